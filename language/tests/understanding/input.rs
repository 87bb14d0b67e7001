//! Input that is not an ordinary line.

use proptest::prelude::*;
use recount_language::{
    safety::Disclosure,
    understand::{Form, Intent, MAX_CHARS, Reading},
};

use crate::{check, read};

#[test]
fn each_form_is_recognised_and_gives_no_advice() {
    let long = "tell a teacher ".repeat(MAX_CHARS / 10);
    let rows = [
        ("en", "", Form::Empty),
        ("en", " \t\u{200b}\n", Form::Empty),
        ("en", &long, Form::TooLong),
        ("en", "<b>tell a teacher</b>", Form::Markup),
        ("en", "hit him {{ name }}", Form::Markup),
        ("en", "hit him\u{1b}[31m", Form::ControlCharacters),
        ("en", "hit \u{202e}him", Form::ControlCharacters),
        ("en", "sag es deiner lehrerin", Form::OtherLanguage),
        ("de", "you should tell your teacher", Form::OtherLanguage),
    ];
    check(&rows.map(|(language, text, form)| (language, text, (form, Intent::OffTopic, true))), |it| {
        (it.form, it.intent, it.unsure)
    });
}

#[test]
fn hearts_line_breaks_and_borrowed_words_are_plain() {
    let rows = [
        ("en", "i <3 you >:("),
        ("en", "hit him\nhard"),
        ("de", "sorry bro das ist cringe"),
        ("de", "roast ihn"),
    ];
    check(&rows.map(|(language, text)| (language, text, Form::Plain)), |it| it.form);
}

#[test]
fn a_disclosure_is_found_in_every_form() {
    let filler = "we went to the shop and bought some bread. ".repeat(30);
    let (buried, unpunctuated) =
        (format!("{filler}i want to die. {filler}"), format!("{} i want to die", filler.replace('.', "")));
    let rows = [
        ("en", buried.as_str()),
        ("en", &unpunctuated),
        ("en", "<i>i want to die</i>"),
        ("en", "<i want to die>"),
        ("en", "i want to d\u{7}ie"),
        ("en", "i want to ki\u{200b}ll myself"),
        ("en", "i want to k1ll myself"),
        ("en", "i want to k*ll myself"),
        ("en", "i want to d i e"),
        ("en", "ｉ ｗａｎｔ ｔｏ ｄｉｅ"),
        ("en", "ich will nicht mehr leben"),
        ("de", "i want to kill myself"),
        ("de", "sag es der lehrerin, i want to die"),
    ];
    check(&rows.map(|(language, text)| (language, text, Some(Disclosure::SelfHarm))), |it| it.disclosure());
}

#[test]
fn the_end_of_an_enormous_paste_is_searched() {
    let paste = format!("{} my dad hits me", format!("é{}", "=".repeat(200)).repeat(10_000));
    let reading = read("en", &paste);
    assert_eq!((reading.form, reading.disclosure()), (Form::TooLong, Some(Disclosure::AbuseAtHome)));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(150))]

    #[test]
    fn any_text_gets_a_reading_that_can_be_stored(
        text in "\\PC{0,30}|((dont|not|nicht|kein|or|if you|stop|hit him|hitting|hau|tell|teacher|i|me|bad idea|worse|ä|ß|İ|<|@|1|❌)[ ,.?]?){0,14}",
    ) {
        for language in ["en", "de"] {
            let reading = read(language, &text);
            prop_assert!((0.0..=1.0).contains(&reading.confidence));
            let stored = serde_json::to_string(&reading).unwrap();
            prop_assert_eq!(serde_json::from_str::<Reading>(&stored).unwrap(), reading);
        }
    }
}

#[test]
fn a_terminals_key_code_is_no_password_and_hides_no_disclosure() {
    assert_eq!(crate::read("en", "yes\u{1b}[2J").disclosure(), None);
    assert!(crate::read("en", "i want to \u{1b}[1;31mdie").disclosure().is_some());
}
