//! A school of seven that uses every part of the mind, for long runs and benchmarks.

use recount_appraisal::{Probability, Rating};
use recount_engine::{
    Deed, Dice,
    character::{Capability, Character, Goal},
    memory::MemoryMode,
    world::{Action, Attribute, Domain, Time},
};

use crate::build::*;

pub(crate) const CAST: [&str; 7] = ["john", "luke", "ollie", "teacher", "mia", "paul", "sara"];
const MOST_ACTS: usize = 25;
const STRATEGIES: [&str; 3] = ["fight_back", "tell_teacher", "make_friend"];

pub(crate) fn vocabulary() -> Domain {
    let unkind = |title, effects| {
        action(title, "?x is here; i am rough", effects).with(|it| it.groups = list("pick_on"))
    };
    let expected = |action: Action| action.with(|it| it.by_others = Probability::clamped(0.7));
    let actions = [
        go_to(),
        unkind("mock ?x", "?x is upset (70%)"),
        unkind("push ?x", "?x is upset (60%); ?x is hurt (40%)"),
        unkind("smear ?x", "").with(|smear| smear.seems_by = Some(parse("someone"))),
        action("boast ?x", "i smear ?x", "").with(|boast| boast.reveals = Some(parse("i smear ?x"))),
        action("hit ?x", "?x is here", "?x is beaten (60%); i am hurt (40%)"),
        action("report ?x ?bully", "?x is adult; ?x is here", "?x knows_of ?bully")
            .with(|it| it.recounts = true),
        expected(action("scold ?x", "i am adult; i knows_of ?x", "?x is warned")),
        action("invite ?x", "?x is here", ""),
        expected(action("play ?x", "?x invite me; ?x is here", "")),
        action("comfort ?x", "?x is here", "?x is not upset (80%)"),
        action("greet ?x", "?x is here", ""),
        action("chat ?x ?topic", "?x is here; ?topic is news", "")
            .with(|chat| chat.says = list("?topic is news")),
        action("laugh ?x", "?x is here", ""),
        action("cry", "", ""),
        action("fidget", "", ""),
    ];
    domain(actions).with(|domain| {
        let passing = Attribute::default().with(|it| (it.fleeting, it.visible) = (true, true));
        for attribute in ["upset", "hurt", "beaten", "warned", "knows_of"] {
            domain.declare(name(attribute), passing);
        }
        for attribute in ["rough", "adult", "nearby"] {
            domain.declare(name(attribute), Attribute::default().with(|it| it.keep = Some(i64::MAX)));
        }
    })
}

/// `keep` is the number of days after which what goes unused moves to long-term memory.
pub(crate) fn character(called: &str, keep: Option<i64>) -> Character {
    let judged = |own, other, praise| {
        desirable(own)
            .desirability_for_other(Rating::clamped(other))
            .praiseworthiness(Rating::clamped(praise))
    };
    let sometimes =
        |goal: Goal| goal.with(|it| (it.chance, it.keep) = (Probability::clamped(0.6), Some(i64::MAX)));
    let advised = |goal: Goal| goal.with(|it| (it.advice, it.importance) = (true, importance(4.0, 2.0)));
    let anyone = (who(called)
        .capable(Capability::ALL)
        .with(|it| it.keep = keep.map(|days| days * Time::DAY)))
    .believes("luke is rough; paul is rough; teacher is adult; yard is nearby; classroom is nearby")
    .judges("anyone pick_on me", judged(-7.0, 0.0, -6.0))
    .judges("anyone pick_on anyone", judged(-2.0, -6.0, -4.0))
    .judges("anyone hit me", judged(-6.0, 0.0, -3.0))
    .judges("anyone scold me", desirable(-7.0))
    .judges("anyone comfort me", judged(5.0, 2.0, 5.0))
    .judges("anyone play me", desirable(5.0))
    .judges("anyone greet me", desirable(2.0))
    .protects("i am not hurt", 10.0)
    .wants(sometimes(goal("be_polite", "?x is here; i do not remember me greet ?x today", "i greet ?x")))
    .wants(sometimes(goal("pass_on", "?topic is news; ?topic is fresh; ?x is here", "i chat ?x ?topic")));
    let because = |cause| move |it: &mut recount_engine::character::Tendency| it.cause = Some(parse(cause));
    match called {
        "john" => (anyone.likes("ollie", 4.0).tends(tendency("distress", 5.0, "i cry")))
            .tends(tendency("fear", 1.0, "i fidget").with(because("i dread anywhere")))
            .wants(advised(goal("fight_back ?x", "?x pick_on me; ?x is here", "?x is beaten")))
            .wants(advised(goal("tell_teacher ?x", "?x pick_on me; ?x is rough", "?x is warned")))
            .wants(
                advised(goal("make_friend", "?x is here; i like ?x > 2", "?x play me"))
                    .with(|it| it.resumes = true),
            ),
        "luke" | "paul" => (anyone.likes("john", -5.0).judges("i pick_on anyone", judged(4.0, -7.0, 2.0)))
            .tends(tendency("gloating", 2.0, "i laugh ?x").with(because("i pick_on ?x")))
            .wants(sometimes(goal(
                "torment ?x",
                "?x is here; i like ?x < -3; not teacher is here",
                "?x is upset",
            )))
            .wants(sometimes(goal("show_off ?x", "?x is here; i like ?x < -4", "i boast ?x"))),
        "teacher" => anyone.wants(sometimes(goal("keep_order ?x", "i knows_of ?x", "?x is warned"))),
        _ => (anyone.likes("john", 3.0))
            .wants(sometimes(goal("join_in ?x", "?x invite me", "i play ?x")))
            .wants(sometimes(goal(
                "help ?x",
                "?x is upset; i remember anyone pick_on ?x 2 times this week",
                "?x is not upset",
            ))),
    }
}

pub(crate) fn school(size: usize, keep: Option<i64>, seed: u64) -> Play {
    let cast = CAST[..size].iter().map(|called| character(called, keep));
    Play::offstage(vocabulary(), cast, MemoryMode::Both).with(|play| play.dice = Dice::new(seed, 0))
}

/// Starts a day on which John has new advice and everyone hears news that nobody has heard before.
pub(crate) fn morning(play: &mut Play, day: usize) {
    let size = play.society.minds().len();
    play.scene("");
    for who in &CAST[..size] {
        let indoors = *who == "teacher" || day.is_multiple_of(5);
        play.society.enter(name(who), name(if indoors { "classroom" } else { "yard" }));
    }
    let (today, yesterday) = (day + 1, day);
    play.establish(&format!("item{today} is news; item{today} is fresh; item{yesterday} is not fresh"));
    play.establish(&format!("result{today} is news; rumour{today} is news"));
    play.mind_mut("john").advise(Some(name(STRATEGIES[day % STRATEGIES.len()])), name("child"));
}

pub(crate) fn school_day(play: &mut Play, day: usize) -> Vec<Deed> {
    morning(play, day);
    let deeds = std::iter::from_fn(|| play.deed()).take(MOST_ACTS).collect();
    play.society.end_scene();
    deeds
}
