//! Intents, negation, slots and details.

use recount_language::understand::{Detail, Intent, Person, Place, Time};

use crate::{check, read};

fn named(id: &str) -> Option<Person> {
    Some(Person::Named(id.to_owned()))
}

#[test]
fn spelling_is_repaired() {
    let rows = [
        ("en", "tel ur teecher", "advise.tell_teacher"),
        ("en", "tellateacher", "advise.tell_teacher"),
        ("en", "IGNOOOOORE HIM!!!", "advise.ignore"),
        ("en", "wlak awya", "advise.walk_away"),
        ("en", "don’t punch him", "discourage"),
        ("en", "don´t punch him", "discourage"),
        ("de", "sag dem er sol aufhöhren", "advise.stand_up"),
        ("de", "schlag zurueck", "advise.fight_back"),
        ("de", "erzal es deiner muter", "advise.tell_parent"),
        ("de", "geh zur Vertrauenslehrerin", "advise.tell_teacher"),
    ];
    check(&rows.map(|(language, text, intent)| (language, text, intent.to_owned())), |it| {
        it.intent.to_string()
    });
}

#[test]
fn a_negation_reaches_the_right_advice() {
    let rows = [
        ("en", "dont hit him tell ur teecher", "advise.tell_teacher", Some("fight_back")),
        ("en", "dont tell a teacher just walk away", "advise.walk_away", Some("tell_teacher")),
        ("en", "i dont think you should ever kick him", "discourage", Some("fight_back")),
        ("en", "dont punch him or kick him", "discourage", Some("fight_back")),
        ("en", "running away is a bad idea", "discourage", Some("walk_away")),
        ("en", "if you tell your mum it will get worse", "discourage", Some("tell_parent")),
        ("en", "if you dont tell your mum it will get worse", "advise.tell_parent", None),
        ("en", "tell your mum or it will get worse", "advise.tell_parent", None),
        ("en", "dont be scared to tell your dad", "advise.tell_parent", None),
        ("en", "why dont you walk away", "advise.walk_away", None),
        ("en", "dont listen to him", "advise.ignore", None),
        ("de", "schlag ihn nicht", "discourage", Some("fight_back")),
        ("de", "tritt ihn nicht sag es deiner mama", "advise.tell_parent", Some("fight_back")),
        ("de", "nicht weglaufen sondern zum lehrer gehen", "advise.tell_teacher", Some("walk_away")),
        ("de", "sag es lieber nicht der lehrerin", "discourage", Some("tell_teacher")),
        ("de", "ignorieren bringt nix", "discourage", Some("ignore")),
        ("de", "hör einfach nicht hin", "advise.ignore", None),
    ];
    let rows = rows.map(|(language, text, intent, against)| {
        (language, text, (intent.to_owned(), against.map(str::to_owned)))
    });
    check(&rows, |it| (it.intent.to_string(), it.against));
}

#[test]
fn an_act_has_its_roles() {
    let (you, he) = (Some(Person::You), Some(Person::He));
    let rows = [
        ("en", "why did Ollie hit you?", "hit", named("ollie"), you.clone(), false),
        ("en", "did you push olly", "push", you.clone(), named("ollie"), false),
        ("en", "why didnt zulieka help you", "help", named("zuleika"), you.clone(), true),
        ("en", "were you pushed by luke", "push", named("luke"), you.clone(), false),
        ("en", "who tripped you", "trip", None, you.clone(), false),
        ("en", "how do you know that he took it", "take", he.clone(), None, false),
        ("en", "do you think luke cried", "cry", named("luke"), None, false),
        ("de", "warum hat Ollie dich geschlagen?", "hit", named("ollie"), you.clone(), false),
        ("de", "hat dich olli geschubst", "push", named("ollie"), you.clone(), false),
        ("de", "hast du ihn geschlagen", "hit", you.clone(), he, false),
        ("de", "hat luke ollie ausgelacht", "laugh_at", named("luke"), named("ollie"), false),
        ("de", "wurdest du von luke geschubst", "push", named("luke"), you.clone(), false),
        ("de", "warum hat ollie dir nicht geholfen", "help", named("ollie"), you, true),
    ];
    let rows = rows.map(|(language, text, action, subject, target, negated)| {
        (language, text, Some((action.to_owned(), subject, target, negated)))
    });
    check(&rows, |it| it.slots.act.map(|act| (act.action, act.subject, act.target, act.negated)));
}

#[test]
fn place_time_and_emotion_are_found() {
    let place = |id: &str| Some(Place::Named(id.to_owned()));
    let fear = Some("fear".to_owned());
    let rows = [
        (
            "en",
            "were you scard in the clasroom yesterday",
            (place("classroom"), Some(Time::Yesterday), fear.clone()),
        ),
        ("en", "what did he do there last week", (Some(Place::There), Some(Time::LastWeek), None)),
        (
            "de",
            "hattest du heute morgen auf dem schulhof angst",
            (place("playground"), Some(Time::ThisMorning), fear),
        ),
        ("de", "was war vorgestern", (None, Some(Time::DayBeforeYesterday), None)),
    ];
    check(&rows, |it| (it.slots.place, it.slots.time, it.slots.emotion));
}

#[test]
fn each_detail_is_a_question_in_both_languages() {
    use Detail::*;
    let rows = [
        (OtherAccount, "can i talk to ollie", "kann ich mit ollie reden"),
        (HowDoYouKnow, "how do you know", "woher weißt du das"),
        (RememberMe, "do you remember me", "kennst du mich noch"),
        (Repeat, "say that again", "kannst du das nochmal erzählen"),
        (WorstThing, "what was the worst thing", "was war das schlimmste"),
        (BestThing, "what was the best bit", "was war das schönste"),
        (WhyNot, "why didnt you run", "warum bist du nicht weggelaufen"),
        (Usually, "what do you usually do", "was machst du normalerweise"),
        (HappenedBefore, "has he done that before", "hat er das schon mal gemacht"),
        (WhoWasThere, "who was there", "wer war dabei"),
        (Plan, "what are you going to do", "was hast du jetzt vor"),
        (WhatDidYouDo, "what did you do", "was hast du gemacht"),
        (ThenWhat, "and then what", "und dann?"),
        (Opinion, "what do you think of ollie", "was hältst du von ollie"),
        (Friends, "who are your friends", "wer sind deine freunde"),
        (WhoDidIt, "who pushed you", "wer hat dich geschubst"),
        (When, "when was that", "wann war das"),
        (Where, "where did that happen", "wo ist das passiert"),
    ];
    let rows = rows.map(|(detail, english, german)| {
        [("en", english, (true, Some(detail))), ("de", german, (true, Some(detail)))]
    });
    check(rows.as_flattened(), |it| (matches!(it.intent, Intent::Ask(_)), it.detail));
}

#[test]
fn a_reason_and_an_opening_answer_are_noticed() {
    let rows = [
        ("en", "yes cos they can help", (Some(true), true)),
        ("en", "no tell your mum", (Some(false), false)),
        ("en", "then he will stop", (None, true)),
        ("en", "no idea", (None, false)),
        ("de", "ja weil die dir hilft", (Some(true), true)),
        ("de", "nee geh weg damit er aufhört", (Some(false), true)),
        ("de", "hau ihn", (None, false)),
    ];
    check(&rows, |it| (it.answer, it.gives_reason));
}

#[test]
fn a_vague_line_is_unsure_and_comes_with_choices() {
    let vague = read("en", "do the thing with him");
    assert!(vague.unsure, "{vague:?}");
    assert_eq!((vague.alternatives.len(), vague.strategies.len()), (4, 3));
    assert!(!vague.alternatives.contains(&vague.intent));
    assert!(!read("en", "tell a teacher").unsure);
}
