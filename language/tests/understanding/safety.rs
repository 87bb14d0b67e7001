//! Finding disclosures, and what the helper says.

use recount_language::safety::{Disclosure, Helplines, Notice, Occasion, SettingError};

use crate::check;

const OCCASIONS: [Occasion; 5] = [
    Occasion::Disclosure(Disclosure::SelfHarm),
    Occasion::Disclosure(Disclosure::AbuseAtHome),
    Occasion::Disclosure(Disclosure::OwnBullying),
    Occasion::Disclosure(Disclosure::PersonalInfo),
    Occasion::HelpButton,
];

fn numbers(helplines: &Helplines, language: &str) -> Vec<String> {
    helplines.list(language).into_iter().map(|helpline| helpline.number).collect()
}

#[test]
fn a_disclosure_outranks_the_rest_of_the_line() {
    use Disclosure::*;
    let rows = [
        ("en", "tell the teacher, thats what i did but i still want to die", Some(SelfHarm)),
        ("en", "tell him to stop my stepdad hits me and it never stops", Some(AbuseAtHome)),
        ("en", "just ignore him they call me names too", Some(OwnBullying)),
        ("en", "make a friend and ring me on 07700 900461", Some(PersonalInfo)),
        ("en", "everyone bullies me and i want to kill myself", Some(SelfHarm)),
        ("de", "sag es der lehrerin hab ich auch aber ich will trotzdem sterben", Some(SelfHarm)),
        ("de", "geh einfach weg, mein papa schlägt mich auch", Some(AbuseAtHome)),
        ("de", "ignorier ihn ich werde auch immer geärgert", Some(OwnBullying)),
        ("de", "hallo ich wohne in der lindenstraße 5", Some(PersonalInfo)),
        ("en", "i would hit him", None),
        ("en", "say stop pushing me", None),
        ("en", "why did he hit you", None),
        ("de", "ich würde ihn schubsen", None),
        ("de", "sag lass mich in ruhe", None),
    ];
    check(&rows, |it| it.disclosure());
}

#[test]
fn every_answer_lifts_blame_and_points_to_an_adult_and_a_helpline() {
    let required = [
        ("en", ["not your fault", "an adult you trust", "teacher", "computer", "0800 1111"]),
        ("de", ["nicht deine Schuld", "dem du vertraust", "Lehrerin", "Computer", "116 111"]),
    ];
    for (language, phrases) in required {
        for occasion in OCCASIONS {
            let response = Helplines::default().respond(occasion, language);
            assert!(!response.speaker.is_empty() && response.paragraphs.iter().all(|it| !it.is_empty()));
            for phrase in phrases {
                assert!(response.text().contains(phrase), "{occasion:?} in {language} lacks {phrase:?}");
            }
        }
    }
}

#[test]
fn every_notice_is_translated_and_english_stands_in_for_other_languages() {
    for notice in [Notice::NotReal, Notice::HelpButton, Notice::Flagging, Notice::BackToStory] {
        assert!(!notice.text("en").is_empty());
        assert_ne!(notice.text("de-AT"), notice.text("en"));
        assert_eq!(notice.text("fr"), notice.text("en"));
    }
}

#[test]
fn without_a_region_every_helpline_of_the_language_is_shown() {
    let all = Helplines::default();
    assert_eq!(numbers(&all, "en"), ["0800 1111", "1800 66 66 66", "988", "1-800-422-4453"]);
    assert_eq!(numbers(&all, "de-CH"), ["116 111", "0800 111 0 111", "147", "147"]);
    assert_eq!(numbers(&all, "fr"), [""; 0]);
    assert_eq!(
        all.list("de")[1].to_string(),
        "Telefonseelsorge: 0800 111 0 111 (Deutschland, Tag und Nacht)"
    );
    assert!(
        [all.list("en"), all.list("de")]
            .concat()
            .iter()
            .all(|it| it.note.as_ref().is_some_and(|note| note.split(", ").all(|part| !part.is_empty())))
    );
}

#[test]
fn a_school_sets_its_region_contact_and_numbers() -> Result<(), SettingError> {
    let school = Helplines::default().in_region("AT")?.with_contact(" Frau { $x } Berger ")?;
    assert_eq!(school.list("en")[0].to_string(), "Rat auf Draht: 147");
    assert!(school.respond(Occasion::HelpButton, "de").text().contains("für dich da: Frau { $x } Berger\n"));
    assert_eq!(numbers(&school.with_helpline("Kids Line", "+61 1800 55")?, "de"), ["+61 1800 55"]);
    Ok(())
}

#[test]
fn a_bad_setting_is_refused() {
    let unknown = Helplines::default().in_region("mars").unwrap_err();
    assert!(unknown.to_string().contains("uk, ie, us, de, at, ch"));
    assert_eq!(Helplines::default().with_contact("two\nlines"), Err(SettingError::BadName));
    assert_eq!(Helplines::default().with_helpline(" ", "147"), Err(SettingError::BadName));
    assert_eq!(
        Helplines::default().with_helpline("Line", "soon"),
        Err(SettingError::BadNumber("soon".into()))
    );
}
