//! Mistakes that German sentences made from parts are prone to.

use recount_appraisal::EmotionKind::{Anger, Distress, Fear, Shame};
use recount_language::{Arg, Cause, Claim, Stance, Statement};
use time::macros::datetime;

use crate::school::*;

#[test]
fn each_verb_has_its_case() {
    said(&DE, "mia help john").is(&["Mia hat mir geholfen."]);
    said(&DE, "luke threaten john").is(&["Luke hat mir gedroht."]);
    said(&DE, "luke push john").is(&["Luke hat mich geschubst."]);
}

#[test]
fn two_objects_swap_when_the_thing_is_a_pronoun() {
    said(&DE, "luke take john ball").is(&["Luke hat mir meinen Ball weggenommen."]);
    told(&DE, [done(1, "mia give_back john ball"), done(2, "luke take john ball")])
        .always("Luke ihn mir weggenommen.");
}

#[test]
fn the_verb_stays_second() {
    told(&DE, [done(1, "mia help john"), done(2, "luke push john")]).always("hat Luke mich geschubst.");
    stated(&DE, ran_from_fear()).sometimes("Weil ich Angst hatte, bin ich weggelaufen.");
}

fn ran_from_fear() -> Statement {
    Statement::new(Claim::Deed(act("john run_away"), Stance::Done)).because(Cause::Feeling(felt(Fear)))
}

#[test]
fn connectives_keep_invert_or_end_with_the_verb() {
    stated(&DE, ran_from_fear()).sometimes("Ich bin weggelaufen, denn ich hatte Angst.").never("denn hatte");
    let cried = Statement::new(Claim::Deed(act("john cry"), Stance::Done));
    stated(&DE, cried.because(Cause::Deed(act("luke push john")))).is(&[
        "Ich habe geweint, denn Luke hat mich geschubst.",
        "Ich habe geweint, weil Luke mich geschubst hat.",
        "Weil Luke mich geschubst hat, habe ich geweint.",
    ]);
    told(&DE, [done(1, "luke push john"), done(2, "john cry").because(Cause::Event(1))])
        .sometimes("Da habe ich geweint.");
}

#[test]
fn separable_verbs_part_and_rejoin() {
    claimed(&DE, act("luke laugh_at john"), Stance::Happening).sometimes("Luke lacht mich aus.");
    said(&DE, "luke laugh_at john").sometimes("Luke hat mich ausgelacht.");
    said(&DE, "luke insult john").is(&["Luke hat mich beleidigt.", "Luke hat mich beschimpft."]);
    said(&DE, "luke ignore john").sometimes("ignoriert").never("geignoriert");
    spoken("de", "weil { $deed-final_present }", &[("deed", act("luke laugh_at john").into())])
        .sometimes("weil Luke mich auslacht");
}

#[test]
fn zu_goes_inside_the_verb_and_never_after_a_modal() {
    claimed(&DE, act("john run_away"), Stance::Tried)
        .is(&["Ich habe versucht, wegzulaufen.", "Ich habe versucht, wegzurennen."]);
    claimed(&DE, act("john run_away"), Stance::Wanted)
        .is(&["Ich wollte weglaufen.", "Ich wollte wegrennen."]);
}

#[test]
fn a_modal_verb_stands_before_a_following_clause() {
    let went = Statement::new(Claim::Deed(act("john go_to gym"), Stance::Done));
    stated(&DE, went.because(Cause::Goal(act("john ask_why luke"))))
        .sometimes("weil ich Luke fragen wollte, was das soll.")
        .sometimes("Weil ich Luke fragen wollte, was das soll, bin ich in die Turnhalle gegangen.");
}

#[test]
fn reflexives_follow_the_subject() {
    claimed(&DE, goal("john fight_back"), Stance::Done).sometimes("Ich habe mich gewehrt.");
    claimed(&DE, goal("child fight_back"), Stance::Done).sometimes("Du hast dich gewehrt.");
    claimed(&DE, goal("mia fight_back"), Stance::Done).sometimes("Mia hat sich gewehrt.");
    let graze = "action-graze = auf|schlagen, schlägt, geschlagen\n  .object = { $subject-self_dat }\n  .thing = das Knie";
    let language = with("de", graze);
    said(&language, "john graze").is(&["Ich habe mir das Knie aufgeschlagen."]);
    said(&language, "mia graze").is(&["Mia hat sich das Knie aufgeschlagen."]);
}

#[test]
fn merged_clauses_keep_both_auxiliaries() {
    said(&DE, "john fall").is(&["Ich bin hingefallen."]);
    told(&DE, [done(1, "john cry"), done(2, "john run_away")])
        .sometimes("Ich habe geweint und bin weggelaufen.")
        .never("und weg");
}

#[test]
fn merged_clauses_keep_both_cases() {
    told(&DE, [done(1, "mia comfort john"), done(2, "mia help john")])
        .sometimes("Mia hat mich getröstet und mir geholfen.")
        .never("und geholfen");
}

#[test]
fn places_are_whole_phrases() {
    let at = |place| stated(&DE, Statement::new(Claim::Setting).at(place));
    at("playground").sometimes("Das war auf dem Schulhof.");
    at("corridor").sometimes("Das war im Flur.");
    at("classroom").sometimes("Das war in der Klasse.");
    at("home").always("zu Hause");
    said(&DE, "john go_to home").is(&["Ich bin nach Hause gegangen."]);
}

#[test]
fn names_take_the_genitive_by_their_sound() {
    said(&DE, "john hide mia book").is(&["Ich habe Mias Buch versteckt."]);
    said(&DE, "john hide lukas book").is(&["Ich habe Lukas’ Buch versteckt."]);
    said(&DE, "john hide max book").is(&["Ich habe Max’ Buch versteckt."]);
    said(&DE, "john hide becker book").is(&["Ich habe Herrn Beckers Buch versteckt."]);
    said(&DE, "john hide lehrerin book").is(&["Ich habe das Buch von der Lehrerin versteckt."]);
    let language = with("de", "person-alice = Alice\n  .poss = Alice’");
    said(&language, "john hide alice book").is(&["Ich habe Alice’ Buch versteckt."]);
}

#[test]
fn weak_nouns_and_the_dative_plural() {
    said(&DE, "john play_with kinder").is(&["Ich habe mit den Kindern gespielt."]);
    said(&DE, "john play_with jungs").is(&["Ich habe mit den Jungs gespielt."]);
    said(&DE, "john play_with junge").is(&["Ich habe mit dem Jungen gespielt."]);
    said(&DE, "john push junge").is(&["Ich habe den Jungen geschubst."]);
    said(&DE, "john help becker").is(&["Ich habe Herrn Becker geholfen."]);
}

#[test]
fn possessives_agree_with_owner_and_noun() {
    said(&DE, "mia invite_to_party john")
        .is(&["Mia hat mich auf ihre Party eingeladen.", "Mia hat mich zu ihrer Party eingeladen."]);
    said(&DE, "ollie share john lunch").is(&["Ollie hat sein Pausenbrot mit mir geteilt."]);
    said(&DE, "luke hide mia homework").is(&["Luke hat Mias Hausaufgaben versteckt."]);
    said(&DE, "luke take mia ball").is(&["Luke hat Mia ihren Ball weggenommen."]);
}

#[test]
fn plural_subjects_agree_and_put_the_speaker_last() {
    told(&DE, [done(1, "luke push john"), done(2, "paul push john")])
        .is(&["Luke und Paul haben mich geschubst."]);
    told(&DE, [done(1, "john apologise_to"), done(2, "ollie apologise_to")])
        .is(&["Ollie und ich haben uns entschuldigt."]);
}

#[test]
fn actions_take_the_perfect_and_modals_the_simple_past() {
    said(&DE, "luke hit john").is(&["Luke hat mich gehauen.", "Luke hat mich geschlagen."]);
    claimed(&DE, goal("john fight_back"), Stance::Wanted).sometimes("Ich wollte mich wehren.").never("habe");
    stated(&DE, Statement::new(Claim::Felt(felt(Fear)))).always("Ich hatte").never("gehabt");
}

#[test]
fn negation_takes_its_word_and_place() {
    stated(&DE, Statement::new(Claim::NotFelt(felt(Fear)))).is(&["Ich hatte keine Angst."]);
    claimed(&DE, act("luke help john"), Stance::NotDone).is(&["Luke hat mir nicht geholfen."]);
    claimed(&DE, act("luke trip john"), Stance::NotDone).is(&["Luke hat mir kein Bein gestellt."]);
    claimed(&DE, goal("john fight_back"), Stance::NotWanted).sometimes("Ich wollte mich nicht wehren.");
}

#[test]
fn emotions_have_their_own_frames() {
    let feeling = |feeling| stated(&DE, Statement::new(Claim::Felt(feeling)));
    feeling(felt(Distress)).sometimes("Ich war traurig.");
    feeling(felt(Shame)).sometimes("Ich habe mich geschämt.");
    told(&DE, [done(1, "luke push john").feeling(felt(Fear).toward("luke"))]).always("Angst vor ihm.");
    told(&DE, [done(1, "luke push john").feeling(felt(Anger).toward("luke"))])
        .sometimes("Ich war wütend auf ihn.");
}

#[test]
fn time_has_its_words() {
    let ago =
        |then| spoken("de", "{ $time }", &[("time", Arg::Time(when(then, datetime!(2026-03-04 15:00 UTC))))]);
    ago(datetime!(2026-03-02 10:00 UTC)).is(&["Vorgestern"]);
    ago(datetime!(2026-03-04 14:00 UTC)).sometimes("Vorhin");
    ago(datetime!(2026-03-04 08:00 UTC)).is(&["Heute Morgen", "Heute früh"]);
    spoken("de", "Als { $deed-final }", &[("deed", act("luke fall").into())])
        .is(&["Als Luke hingefallen ist"]);
}

#[test]
fn pronouns_lead_the_middle_field() {
    let pushed = done(1, "luke help john").feeling(felt(Distress));
    told(&DE, [pushed, done(2, "luke push john")]).always("hat er mich geschubst.");
    told(&DE, [done(1, "john cry"), done(2, "someone push john")]).always("hat mich jemand geschubst.");
}

#[test]
fn commands_are_irregular_where_the_verb_is() {
    let command = |deed| spoken("de", "{ $deed-imperative }!", &[("deed", Arg::Deed(deed))]);
    command(act("john help mia")).is(&["Hilf Mia!"]);
    command(act("john give_back mia ball")).is(&["Gib Mia ihren Ball zurück!"]);
    command(act("john run_away")).is(&["Lauf weg!", "Renn weg!"]);
    command(act("john apologise_to mia")).is(&["Entschuldige dich bei Mia!"]);
    command(act("jungs listen_to john")).is(&["Hört mir zu!"]);
    spoken("de", "{ $deed-dont }!", &[("deed", goal("john fight_back").into())])
        .is(&["Schlag nicht zurück!", "Wehr dich nicht!"]);
}
