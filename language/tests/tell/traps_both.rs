//! Mistakes of reference, repetition and truth, which any language can make.

use recount_appraisal::EmotionKind::{Distress, Fear};
use recount_language::{Arg, Cause, Event, Failure, Feeling, Stance};
use time::{UtcOffset, macros::datetime};

use crate::school::*;

#[test]
fn the_listener_takes_part() {
    said(&EN, "child advise john fight_back").sometimes("You told me to fight back.");
    said(&DE, "child advise john fight_back").sometimes("Du hast mir gesagt, dass ich mich wehren soll.");
    let helped = [done(1, "mia help john"), done(2, "child help john")];
    told(&EN, helped.clone()).is(&["You and Mia helped me."]);
    told(&DE, helped.clone()).is(&["Du und Mia, ihr habt mir geholfen."]);
    told(&DE, [&[done(0, "john fall")], &helped[..]].concat()).always("habt ihr, du und Mia, mir geholfen.");
}

#[test]
fn a_pronoun_is_used_only_where_it_cannot_be_misread() {
    told(&EN, [done(1, "luke hit paul"), done(2, "paul sulk")]).always("Paul sulked.");
    told(&EN, [done(1, "luke hit mia"), done(2, "mia sulk")]).always("she sulked.");
    told(&EN, [done(1, "luke hit john"), done(2, "paul tell_off luke")]).always("Paul told Luke off.");
    told(&EN, [done(1, "someone hit luke"), done(2, "luke sulk")]).always("Luke sulked.");
    told(&EN, [done(1, "luke hit kim"), done(2, "kim sulk")]).always("Kim sulked.");
    told(&EN, [done(1, "luke hit paul"), done(2, "john help paul"), done(3, "paul sulk")])
        .always("Paul sulked.");
    let together = [done(1, "luke sulk"), done(2, "paul sulk"), done(3, "john help luke")];
    told(&EN, together).always("I helped Luke.");
}

#[test]
fn german_sie_is_both_she_and_they() {
    told(&DE, [done(1, "mia push jungs"), done(2, "john comfort mia")]).always("ich Mia getröstet.");
    told(&EN, [done(1, "mia hit boys"), done(2, "john threaten mia")]).always("I threatened her.");
}

#[test]
fn repeats_merge_and_connectives_vary() {
    let twice = [done(1, "luke tease john"), done(2, "luke tease john")];
    told(&EN, twice.clone()).sometimes("Luke kept teasing me.").never("then");
    told(&DE, twice).sometimes("Luke hat mich immer wieder geärgert.").never("dann");
    let four = [done(1, "luke hit john"), done(2, "mia sulk"), done(3, "paul fall"), done(4, "john sulk")];
    let heard = told(&DE, four);
    heard.sometimes("Dann ").sometimes("Danach ").sometimes("Und dann ");
    assert!(
        heard
            .0
            .iter()
            .all(|text| ["Dann", "Danach", "Und dann"].iter().all(|word| text.matches(word).count() < 2))
    );
}

#[test]
fn only_the_most_frequent_event_is_remarked_on() {
    let mut events = [done(1, "luke hit john"), done(2, "mia mock john"), done(3, "paul trip john")];
    (events[0].nth_this_week, events[1].nth_this_week, events[2].first_time) = (Some(2), Some(4), true);
    told(&EN, events)
        .always("made fun of me. That's the fourth time this week.")
        .never("second")
        .never("first");
}

#[test]
fn an_intention_is_not_an_act() {
    let wish = Event::new(1, act("john run_away"), Stance::Wanted);
    told(&EN, [wish.clone()]).is(&["I wanted to run away.", "I wanted to run off."]);
    told(&DE, [wish]).always("Ich wollte");
}

#[test]
fn connectives_need_a_recorded_cause() {
    let (cried, hit) = (done(1, "john sulk"), done(2, "luke hit john"));
    told(&EN, [cried.clone(), hit.clone()])
        .sometimes("I sulked. Then Luke hit me.")
        .never("so ")
        .never("why");
    told(&EN, [hit.clone(), cried.clone()]).never("so ").never("because").never("why");
    told(&EN, [hit.clone(), cried.clone().because(Cause::Event(2))]).is(&["Luke hit me. So I sulked."]);
    // Even a recorded cause does not make the teller to blame.
    told(&EN, [cried, hit.because(Cause::Event(1))]).never("so ").never("why");
}

#[test]
fn fear_explains_a_failure_only_if_memory_says_so() {
    let fight = || goal("john fight_back luke");
    let mut wish = Event::new(1, fight(), Stance::Wanted);
    wish.advised = true;
    let failure = Event::new(3, fight(), Stance::Failed(None));
    let scared = failure.clone().because(Cause::Feeling(felt(Fear)));
    told(&EN, [wish.clone(), scared.clone()])
        .sometimes("I wanted to hit back, like you said. But I was too scared.");
    told(&DE, [wish.clone(), scared])
        .sometimes("Ich wollte mich wehren, wie du gesagt hast. Aber ich hatte zu viel Angst.");

    let worry = Event::new(2, goal("john stay_safe"), Stance::Wanted).feeling(felt(Fear));
    told(&EN, [wish.clone(), worry.clone(), failure]).always("hurt").never("too scared").never("dare");
    let too_scared = Event::new(3, fight(), Stance::Failed(Some(Failure::TooScared)));
    told(&EN, [wish, worry.because(Cause::Event(1)), too_scared])
        .always("But I was")
        .sometimes("So I didn't dare.");
}

#[test]
fn a_strong_feeling_is_told_plainly() {
    told(&EN, [done(1, "luke hit john").feeling(Feeling::new(Fear, 8.0))])
        .sometimes("I was really scared.")
        .never("!");
    told(&EN, [done(1, "luke hit john").feeling(Feeling::new(Distress, 3.0))])
        .sometimes("a bit sad")
        .never("really");
}

#[test]
fn time_goes_by_the_calendar() {
    let language = with("en", "test = { $time }");
    let ago = |then, now| {
        Heard::from(&language, "john", |john| john.say("test", &[("time", Arg::Time(when(then, now)))]))
    };
    let wednesday = datetime!(2026-03-04 10:00 UTC);
    ago(datetime!(2026-03-03 20:00 UTC), wednesday).is(&["Last night"]);
    ago(datetime!(2026-03-04 01:00 UTC), wednesday).is(&["Last night"]);
    ago(datetime!(2026-03-03 15:00 UTC), wednesday).is(&["Yesterday", "Yesterday afternoon"]);
    ago(datetime!(2026-03-02 15:00 UTC), wednesday).is(&["The day before yesterday", "Two days ago"]);
    ago(datetime!(2026-02-27 15:00 UTC), wednesday).is(&["On Friday"]);
    ago(datetime!(2026-02-25 15:00 UTC), wednesday).is(&["Last week"]);
    ago(datetime!(2026-02-22 15:00 UTC), wednesday).is(&["Two weeks ago"]);
    ago(datetime!(2025-03-04 09:00 UTC), wednesday).is(&["A long time ago"]);
    let in_sydney = datetime!(2026-03-04 04:00 UTC).to_offset(UtcOffset::from_hms(11, 0, 0).unwrap());
    ago(datetime!(2026-03-03 22:00 UTC), in_sydney).sometimes("This morning");
}
