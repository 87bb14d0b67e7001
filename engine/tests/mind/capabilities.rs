//! Each capability makes a character with memory act otherwise than the same one without.

use recount_appraisal::{EmotionKind, Rating};
use recount_engine::{
    character::{Capability, Character},
    memory::{MemoryMode, Reason, Source},
    world::Action,
};

use crate::build::*;

/// Lives one story three times: with the capability and memory, and then lacking either. The story
/// returns what Ann does in the end. This returns the first life.
fn contrast(
    capability: Capability,
    (actions, ann): (Vec<Action>, Character),
    story: impl Fn(&mut Play) -> Vec<String>,
    with: &[&str],
    without: &[&str],
) -> Play {
    let live = |capabilities: &[Capability], memory, expected: &[&str]| {
        let cast = [ann.clone().capable(capabilities), who("bo"), who("cy")];
        let mut play = Play::offstage(domain(actions.clone()), cast, memory).with(Play::next_day);
        assert_eq!(story(&mut play), expected, "with {capabilities:?} and memory {memory:?}");
        play
    };
    assert_ne!(with, without);
    live(&[capability], MemoryMode::None, without);
    live(&[], MemoryMode::Both, without);
    live(&[capability], MemoryMode::Both, with)
}

fn simple(titles: &[&str]) -> Vec<Action> {
    titles.iter().map(|title| action(title, "", "")).collect()
}

fn daily(play: &mut Play, days: usize, event: &str) {
    for _ in 0..days {
        play.happen(event);
        play.next_day();
    }
}

#[test]
fn action_modelling_learns_from_watching_others() {
    let actions = vec![action("kick", "", "door is open (80%)"), action("pry", "", "door is open (50%)")];
    let ann = who("ann").wants(goal("get_in", "", "door is open"));
    let story = |play: &mut Play| {
        (0..2).for_each(|_| play.show_in_vain("ann", "bo kick"));
        play.acts(1)
    };
    contrast(Capability::ActionModelling, (actions, ann), story, &["ann pry"], &["ann kick"]);
}

#[test]
fn past_outcomes_shift_hope_and_the_latest_count_most() {
    let actions = vec![
        action("fetch", "", ""),
        action("kick", "i fetch", ""),
        action("read", "", ""),
        action("snatch", "", ""),
    ];
    let football = goal("football", "", "i kick").with(|goal| goal.failure = list("bo snatch"));
    let reading =
        goal("reading", "library is open", "i read").with(|goal| goal.importance = importance(4.0, 0.0));
    let ann = who("ann").wants(football).wants(reading);
    let after = |spoiled: [bool; 3]| {
        move |play: &mut Play| {
            for spoiled in spoiled {
                assert_eq!(play.acts(1), ["ann fetch"]);
                play.happen(if spoiled { "bo snatch" } else { "ann kick" });
                play.next_day();
            }
            play.establish("library is open");
            play.acts(1)
        }
    };
    let setting = (actions.clone(), ann.clone());
    contrast(Capability::PastOutcomes, setting, after([false, true, true]), &["ann read"], &["ann fetch"]);

    let hope = |spoiled| {
        let mut play =
            Play::new(domain(actions.clone()), [ann.clone().capable(&[Capability::PastOutcomes]), who("bo")]);
        after(spoiled)(&mut play);
        play.mind("ann").intentions().next().unwrap().priority
    };
    assert!(hope([true, false, false]) > hope([false, false, true]));
}

#[test]
fn virtual_sensing_finds_someone_where_they_were_last_seen() {
    let actions = vec![go_to(), action("tell ?x", "?x is here", "")];
    let ann = who("ann").believes("gym is nearby; library is nearby").wants(goal(
        "report",
        "i am upset",
        "i tell bo",
    ));
    let story = |now: &'static str| {
        move |play: &mut Play| {
            for place in ["gym", "library"] {
                play.scene(&format!("ann at {place}; bo at {place}"));
                play.happen("bo yawn");
            }
            play.scene(&format!("ann at yard; bo at {now}"));
            play.establish("ann is upset");
            play.run()
        }
    };
    let setting = || (actions.clone(), ann.clone());
    let mut play = contrast(
        Capability::VirtualSensing,
        setting(),
        story("library"),
        &["ann go_to library", "ann tell bo"],
        &[],
    );
    play.scene("ann at yard");
    let guess = play.mind("ann").beliefs().find(|belief| belief.fact == parse("bo at library")).unwrap();
    assert_eq!(guess.context.source, Source::Concluded);

    // A memory can be out of date.
    contrast(Capability::VirtualSensing, setting(), story("gym"), &["ann go_to library"], &[]);
}

#[test]
fn environment_modelling_dreads_the_place_where_it_keeps_happening() {
    let hide = tendency("fear", 2.0, "i hide").with(|hide| hide.cause = Some(parse("i dread anywhere")));
    let ann = who("ann").judges("anyone push me", desirable(-8.0)).tends(hide);
    let story = |play: &mut Play| {
        daily(play, 1, "bo push ann");
        assert_eq!(play.run(), NOTHING, "once is no pattern");
        play.happen("bo push ann");
        play.scene("ann at gym");
        assert_eq!(play.run(), NOTHING, "nothing happened here");
        play.next_day();
        play.run()
    };
    let play =
        contrast(Capability::EnvironmentModelling, (simple(&["hide"]), ann), story, &["ann hide"], &[]);
    let [_, latest_push, hiding] = play.memories("ann") else { panic!("three events") };
    assert_eq!(hiding.because.as_ref().unwrap().events().next(), Some(latest_push.id));
}

#[test]
fn novelty_makes_the_first_time_count_more() {
    let ann = who("ann").judges("anyone mock me", desirable(-5.0)).tends(tendency("distress", 4.0, "i gasp"));
    let story = |play: &mut Play| {
        let mut day = |event| {
            play.next_day();
            play.happen(event);
            play.run()
        };
        [day("bo mock ann"), day("bo mock ann"), day("cy mock ann")].concat()
    };
    let play = contrast(Capability::Novelty, (simple(&["gasp"]), ann), story, &["ann gasp"; 2], &[]);
    assert_eq!(
        play.memories("ann").iter().map(|memory| memory.first_time).collect::<Vec<_>>(),
        [true, false, false, true, false]
    );
}

#[test]
fn repetition_is_counted_and_a_strategy_that_keeps_failing_is_dropped() {
    let actions = vec![action("plead", "", "bo is sorry (0.001%)")];
    let ann = who("ann").copes(&[]).wants(goal("reason", "", "bo is sorry").with(|goal| goal.tries = 1));
    let story = |play: &mut Play| {
        for _ in 0..3 {
            assert_eq!(play.run(), ["ann plead"]);
            play.happen("bo mock ann");
            daily(play, 1, "bo mock ann");
        }
        play.run()
    };
    let mut play = contrast(Capability::Repetition, (actions, ann), story, &[], &["ann plead"]);
    assert!(play.mind("ann").keeps_failing(name("reason")));
    (0..4).for_each(|_| play.next_day());
    play.happen("bo mock ann");
    let mockings = play.memories("ann").iter().filter(|memory| memory.event.action == "mock");
    let counts: Vec<_> = mockings.map(|memory| memory.times_this_week).collect();
    assert_eq!(counts, [None, None, Some(2), Some(2), Some(3), Some(3), None]);

    (0..8).for_each(|_| play.next_day());
    assert_eq!(play.run(), ["ann plead"], "the first failure is over a fortnight ago");
}

#[test]
fn retroactive_learning_regrets_an_act_for_what_followed_it() {
    let ann = who("ann").judges("anyone scold me", desirable(-10.0));
    let ann = ann.wants(
        goal("fun", "i do not regret tease", "i tease").with(|goal| goal.importance = importance(1.0, 0.0)),
    );
    let story = |play: &mut Play| {
        assert_eq!(play.run(), ["ann tease"]);
        play.happen("bo scold ann");
        assert!(play.thinks("ann", "i do not regret tease"), "the lesson is drawn between scenes");
        play.next_day();
        play.run()
    };
    contrast(Capability::RetroactiveLearning, (simple(&["tease"]), ann), story, &[], &["ann tease"]);
}

#[test]
fn reanalysis_clears_the_innocent_and_keeps_the_original_on_record() {
    let actions = vec![
        action("smear ?x ?name", "", "").with(|smear| smear.seems_by = Some(parse("?name"))),
        action("confess ?x", "", "").with(|confess| confess.reveals = Some(parse("i smear ?x"))),
        action("shun ?x", "", ""),
    ];
    let ann = (who("ann").judges("anyone smear me", desirable(-8.0).praiseworthiness(Rating::clamped(-9.0))))
        .wants(goal("snub ?x", "?x is here; i like ?x < -1", "i shun ?x"));
    let story = |play: &mut Play| {
        daily(play, 1, "bo smear ann cy");
        daily(play, 2, "bo confess ann");
        play.run()
    };
    let play = contrast(Capability::Reanalysis, (actions, ann), story, &["ann shun bo"], &["ann shun cy"]);
    let episode = play.mind("ann").autobiography().episode(0).unwrap();
    let ([original], [revision]) = (episode.events(), episode.revisions()) else { panic!("revised once") };
    assert_eq!((original.event.subject, revision.event.subject), (name("cy"), name("bo")));
    assert_eq!((revision.original, revision.learned_from), (original.id, play.memories("ann")[1].id));
    assert!(play.thinks("ann", "i like cy = 0; i respect cy = 0"));
    let [cy, bo] = episode.evaluation()[..] else { panic!("two relations") };
    assert!(cy.like.abs() < 0.01 && bo.like < -1.0, "{cy:?} {bo:?}");
}

#[test]
fn explaining_answers_from_recorded_causes() {
    let ann = who("ann").judges("anyone push me", desirable(-9.0)).tends(tendency("distress", 4.0, "i run"));
    let why_did_you_run = |play: &mut Play| {
        play.happen("bo push ann");
        play.run();
        let ann = play.mind("ann");
        match play.memories("ann").last().and_then(|run| ann.explain(run.id)) {
            Some(Reason::Urge { feeling, stirred_by: Some(id), .. })
                if feeling.kind == EmotionKind::Distress =>
            {
                vec![ann.autobiography().event(*id).unwrap().event.to_string()]
            }
            _ => vec![],
        }
    };
    contrast(Capability::Explaining, (simple(&["run"]), ann), why_did_you_run, &["bo push ann"], &[]);
}

#[test]
fn identity_compares_what_i_do_with_what_others_do() {
    let ann = who("ann").wants(goal("perform", "i usually sing", "i volunteer"));
    let story = |play: &mut Play| {
        daily(play, 2, "bo sing");
        daily(play, 2, "ann sing");
        assert_eq!(play.run(), NOTHING, "no more than bo");
        daily(play, 1, "ann sing");
        play.run()
    };
    let play =
        contrast(Capability::Identity, (simple(&["sing", "volunteer"]), ann), story, &["ann volunteer"], &[]);
    let [habit] = &play.mind("ann").habits()[..] else { panic!("one habit") };
    assert_eq!((habit.action, habit.events.len(), habit.most_by_another), (name("sing"), 3, 2));
}

#[test]
fn reminding_adds_the_echo_of_last_time() {
    // Distress of 7 has faded to 5.73 by the time that Ann can act. The echo's mood adds 0.15.
    let ann = who("ann").judges("anyone push me", desirable(-8.0)).tends(tendency("distress", 5.8, "i cry"));
    let story = |play: &mut Play| {
        daily(play, 1, "bo push ann");
        play.happen("bo push ann");
        play.run()
    };
    let play = contrast(Capability::Reminding, (simple(&["cry"]), ann), story, &["ann cry"], &[]);
    let [first, second, _] = play.memories("ann") else { panic!("three events") };
    assert_eq!((second.reminded_of, first.recalls), (Some(first.id), 1));
}
