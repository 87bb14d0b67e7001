//! Reaction rules and action tendencies.

use recount_appraisal::{EmotionKind, Rating};
use recount_engine::{
    Origin,
    character::{Character, Reaction},
    memory::Reason,
    world::Domain,
};

use crate::build::*;

fn roughness() -> Domain {
    let rough = |title, groups| action(title, "", "").with(|action| action.groups = list(groups));
    domain([rough("push ?x ?into", "bully"), rough("mock ?x", "bully"), rough("shove ?x", "push; bully")])
}

/// Which of the rules judges the event. It must not matter in which order they are written.
fn winner<'r>(rules: &[&'r str], event: &str) -> Option<&'r str> {
    let in_order = |order: Vec<usize>| {
        let ann =
            order.into_iter().fold(who("ann"), |ann, at| ann.judges(rules[at], desirable(at as f64 + 2.0)));
        let impact = Play::new(roughness(), [ann]).mind_mut("ann").react(&parse(event));
        assert!(impact.feelings.len() <= 1);
        impact.strongest().map(|joy| rules[joy.intensity.get() as usize - 1])
    };
    in_order((0..rules.len()).collect())
        .with(|won| assert_eq!(*won, in_order((0..rules.len()).rev().collect())))
}

#[test]
fn subject_action_target_and_parameters_count_in_that_order() {
    let rules = [
        "bo anything",
        "anyone push me mud",
        "anyone push me",
        "anyone push anyone mud",
        "anyone push",
        "anyone bully me",
        "anyone anything me",
    ];
    for first in 0..rules.len() {
        assert_eq!(winner(&rules[first..], "bo push ann mud"), Some(rules[first]));
    }
}

#[test]
fn matching_backtracks_from_an_exact_subject() {
    let rules = ["bo mock cy", "bo push anyone", "anyone mock me"];
    assert_eq!(winner(&rules, "bo mock ann"), Some("anyone mock me"));
    assert_eq!(winner(&rules, "bo mock di"), None);
}

#[test]
fn an_action_that_doubles_as_a_group_ranks_between_its_members_and_its_groups() {
    let rules = ["anyone shove", "anyone push", "anyone bully"];
    assert_eq!(winner(&rules, "bo shove ann"), Some("anyone shove"));
    assert_eq!(winner(&rules, "bo push ann mud"), Some("anyone push"));

    let mut play = Play::new(roughness(), [who("ann"), who("bo")]);
    play.happen("bo shove ann");
    play.happen("bo push ann mud");
    assert!(play.thinks("ann", "i remember bo push me exactly 2 times"));
}

#[test]
fn two_rules_with_one_pattern_are_reported() {
    let mut ann = who("ann").judges("?x push me", desirable(-1.0));
    assert!(ann.add_reaction(Reaction::new(parse("anyone push me"), desirable(-2.0))).is_some());
    assert!(ann.add_reaction(Reaction::new(parse("anyone push bo"), desirable(-2.0))).is_none());
}

fn stung(ann: Character) -> Play {
    let actions = ["cry", "read", "run"].map(|title| action(title, "", ""));
    let others = [action("glare ?x", "?x is here", ""), go_to()];
    let ann = ann.judges("anyone mock me", desirable(-9.0).praiseworthiness(Rating::clamped(-6.0)));
    let mut play = Play::new(domain(actions.into_iter().chain(others)), [ann, who("bo")]);
    play.happen("bo mock ann");
    play
}

#[test]
fn a_tendency_pre_empts_a_plan_and_records_its_cause() {
    let mut play =
        stung(who("ann").wants(goal("study", "", "i read")).tends(tendency("distress", 5.0, "i cry")));
    let act = play.deed().unwrap().act;
    let Reason::Urge { tendency, feeling, stirred_by } = act.reason else { panic!("{act:?}") };
    assert_eq!((tendency, feeling.kind), (name("cry"), EmotionKind::Distress));
    assert_eq!(stirred_by, Some(play.memories("ann")[0].id));
    assert_eq!(act.rivals[0].name, "study");
    assert_eq!(play.run(), ["ann read"]);
}

#[test]
fn an_emotion_is_traced_to_its_event_in_an_earlier_episode() {
    let mut play = stung(who("ann").tends(tendency("distress", 3.0, "i cry")));
    play.happen("ann go_to gym");
    play.happen("ann read");
    assert_eq!(play.deed().unwrap().act.reason.events().next(), Some(play.memories("ann")[0].id));
    assert!(play.mind("ann").affect().emotions().iter().all(|emotion| {
        emotion.cause.origin == Origin::Event && emotion.cause.event == parse("bo mock ann")
    }));
}

#[test]
fn a_tendency_rests_for_thirty_seconds() {
    let mut play = stung(who("ann").tends(tendency("distress", 1.0, "i cry")));
    assert_eq!(play.run(), ["ann cry"]);
    play.society.wait(24);
    assert_eq!(play.run(), NOTHING);
    play.society.wait(1);
    assert_eq!(play.run(), ["ann cry"]);
}

#[test]
fn the_strongest_emotion_wins_and_its_cause_binds_the_act() {
    let glare = tendency("reproach", 2.0, "i glare ?x").with(|glare| glare.cause = Some(parse("?x mock me")));
    let mut play = stung(who("ann").tends(glare).tends(tendency("distress", 2.0, "i cry")));
    assert_eq!(play.run(), ["ann cry", "ann glare bo"]);
}

#[test]
fn a_tendency_needs_its_intensity_cause_and_conditions() {
    let cry = || tendency("distress", 5.0, "i cry");
    for blocked in [
        tendency("distress", 9.0, "i cry"),
        cry().with(|cry| cry.cause = Some(parse("anyone push me"))),
        cry().with(|cry| cry.when = list("nobody is here")),
        tendency("distress", 5.0, "i glare cy"),
    ] {
        assert_eq!(stung(who("ann").tends(blocked)).run(), NOTHING);
    }
}

#[test]
fn an_accepted_reason_lowers_the_intensity_that_a_tendency_needs() {
    let mut play = stung(
        who("ann").tends(tendency("distress", 8.0, "i run").with(|run| run.advice = Some(name("flee")))),
    );
    assert_eq!(play.run(), NOTHING);
    play.mind_mut("ann").encourage(name("flee"));
    assert_eq!(play.run(), ["ann run"]);
}
