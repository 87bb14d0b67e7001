//! Sentences that are grammatical, and that a child would still not say or would misread.

use recount_appraisal::EmotionKind::{self, Distress, Joy};
use recount_language::{Cause, Claim, Event, Feeling, Stance, Statement, Variety};

use crate::school::*;

#[test]
fn a_subject_is_named_beside_someone_who_takes_the_same_pronoun() {
    let laughed = done(1, "paul laugh_at john").feeling(felt(Distress));
    told(&EN, [laughed.clone(), done(2, "paul cheer_on luke")]).always("Paul cheered Luke on.");
    told(&EN, [laughed, done(2, "paul cheer_on mia")]).always("he cheered Mia on.");
}

#[test]
fn people_and_things_that_keep_their_parts_become_pronouns() {
    let helped = [done(1, "luke hit paul"), done(2, "john help paul"), done(3, "mia hug paul")];
    told(&EN, helped).always("I helped Paul").sometimes("hugged him");
    let taken = done(1, "luke take john ball").feeling(felt(Distress));
    told(&EN, [taken, done(2, "luke give_back john ball")]).always("gave it back");
}

#[test]
fn a_phrasing_can_lean_on_the_deed_told_just_before() {
    told(&EN, [done(1, "john ask_to_play mia"), done(2, "mia play_with john")]).always("said yes and played");
    told(&EN, [done(1, "john ask_to_play paul"), done(2, "mia play_with john")]).never("said yes");
}

#[test]
fn a_subject_is_named_again_once_another_has_acted() {
    let events = [done(1, "luke hit john"), done(2, "mia help john"), done(3, "luke sulk")];
    told(&EN, events.clone()).always("Luke sulked.");
    told(&DE, events).never(" er ");
}

#[test]
fn an_object_is_not_named_twice_for_one_actor() {
    told(&EN, [done(1, "luke hit paul"), done(2, "luke trip paul")])
        .sometimes("Luke hit Paul and tripped him up.")
        .never("he tripped")
        .never("Paul up");
    told(&EN, [done(1, "luke hit paul"), done(2, "luke hide paul bag")]).always("Paul's bag");
}

#[test]
fn german_verbs_share_an_object_of_the_same_case() {
    told(&DE, [done(1, "luke push john"), done(2, "luke insult john")])
        .sometimes("Luke hat mich geschubst und beleidigt.")
        .never("und mich");
    told(&DE, [done(1, "luke push john"), done(2, "luke insult mia")]).always("Mia be");
    told(&DE, [done(1, "luke trip john"), done(2, "luke threaten john")]).always("mir gedroht");
}

#[test]
fn then_does_not_open_sentence_after_sentence() {
    let events = [done(1, "luke hit john"), done(2, "mia sulk"), done(3, "paul fall"), done(4, "kim sulk")];
    let is_link =
        |sentence: &str| ["Then", "And then", "After that"].iter().any(|link| sentence.starts_with(link));
    for text in told(&EN, events).0 {
        let links: Vec<_> = text.split(". ").map(is_link).collect();
        assert!(links.contains(&true) && !links.windows(2).any(|pair| pair == [true, true]), "{text}");
    }
}

#[test]
fn a_wish_is_followed_by_then_or_so() {
    let wish = Event::new(1, goal("john walk_away"), Stance::Wanted);
    told(&EN, [wish.clone(), done(2, "luke hit john")]).is(&["I wanted to walk away. Then Luke hit me."]);
    told(&DE, [wish, done(2, "john run_away").because(Cause::Event(1))])
        .always("Ich wollte weggehen. Also bin ich");
}

#[test]
fn and_does_not_blur_what_a_feeling_is_about_or_who_said_what() {
    let opening = done(1, "kim fall");
    let helped = done(3, "mia help john").feeling(felt(Joy));
    told(&EN, [opening.clone(), done(2, "luke hit john"), helped]).never(", and Mia");
    told(&EN, [opening, done(2, "mia withdraw_invitation john").feeling(felt(Distress))]).never(", and");
}

#[test]
fn a_tally_is_not_muddled_with_a_count_or_a_cause() {
    let mut event = done(1, "luke hit john").feeling(felt(Distress));
    event.count = 2;
    told(&EN, [event.clone()]).sometimes("Luke hit me twice. That made me");
    event.nth_this_week = Some(3);
    told(&EN, [event.clone()]).always("Luke kept hitting me. That's the third time").never("That made");
    told(&DE, [event]).never("zweimal");
}

#[test]
fn a_child_calls_the_bedroom_their_own() {
    let there = Statement::new(Claim::Setting).at("bedroom");
    stated(&EN, there.clone()).always("in my room");
    stated(&DE, there.clone()).always("in meinem Zimmer");
    Heard::from(&EN, "becker", |adult| Ok(adult.state(&there)?.text)).always("in the bedroom");
    let caption = EN.narrator(&CAST, &mut Variety::new(0)).caption(&act("mia go_to bedroom"));
    assert_eq!(caption.unwrap(), "Mia goes to the bedroom.");
}

#[test]
fn a_child_has_no_grown_up_words_for_feelings() {
    let bookish = [
        (&*EN, ["impressed", "hopeful", "smug", "let down", "how it went"]),
        (&*DE, ["beeindruckt", "bereut", "elend", "befürchtet", "Hoffnung"]),
    ];
    for (language, words) in bookish {
        for (kind, intensity) in
            EmotionKind::ALL.into_iter().flat_map(|kind| [2.0, 4.0, 8.0].map(|at| (kind, at)))
        {
            let heard = told(language, [done(1, "mia help john").feeling(Feeling::new(kind, intensity))]);
            for word in words {
                heard.never(word);
            }
        }
    }
}

#[test]
fn each_language_has_its_quotation_marks() {
    assert_eq!([EN.quote("Hi!"), DE.quote("Hi!")], ["“Hi!”", "„Hi!“"]);
    assert_eq!(with("de", "sentence = { $words }.").quote("Hi!"), "\"Hi!\"");
}
