//! The report on advice says what stood in the way, or what really followed.

use recount_engine::memory::MemoryMode;
use recount_scenarios::Setup;

use crate::child::{Child, LANGUAGES, compile, week_with};

type Changes<'a> = &'a [(&'a str, &'a str)];

const TUESDAY: usize = 0;
const WEDNESDAY: usize = 1;
const THURSDAY: usize = 2;

const PRAISE: &str = "thank / good idea / in peace | danke / gute idee / meine ruhe";
const LEFT_OFF: &str =
    "luke left me alone / luke didn't do anything else | in ruhe gelassen / nichts mehr getan";
const CONSOLATION: &str = "your fault / helping me | nichts dafür / mir hilfst";

/// More for people to do, and a feud that Luke can give up. Nobody hides the bag.
const MORE: Changes = &[
    ("[facts]", "[facts]\nbullies = {}"),
    ("mock = { ", r#"mock = { effects = "i bullies ?target", "#),
    (r#""?victim is a victim""#, r#"["?victim is a victim", "i do not remember i let_be"]"#),
    (
        "[actions]",
        r#"[actions]
        scoff_at = { needs = "?target is here" }
        laugh_at = { needs = "?target is here" }
        give_back = { objects = ["?target", "?thing"] }
        let_be = { objects = "?target", effects = "i do not bully ?target" }"#,
    ),
    (
        "[roles.victim.reactions]",
        r#"[roles.victim.reactions]
        "anyone scoff_at me" = { desirability = -0.5 }
        "anyone laugh_at me" = { desirability = -4 }
        "anyone take me" = { desirability = -7 }
        "anyone give_back me" = { desirability = 5 }"#,
    ),
    (r#"["have_fun", "make_up"]"#, "[]"),
];

const WORDING: &[(&str, &str)] = &[
    (
        "locales/en/more.ftl",
        "action-scoff_at = sneer, sneered, sneering\naction-let_be = stop, stopped, stopping\n",
    ),
    (
        "locales/de/more.ftl",
        "action-scoff_at = grinsen, grinst, gegrinst\naction-let_be = auf|hören, hört, gehört\n",
    ),
];

/// The talks from Tuesday on, in each language, with the same advice throughout.
struct Week([Vec<String>; 2]);

impl Week {
    fn of(advice: &str, changes: Changes) -> Self {
        Self::telling(MemoryMode::Both, advice, changes)
    }

    fn telling(tells: MemoryMode, advice: &str, changes: Changes) -> Self {
        let change =
            |text| MORE.iter().chain(changes).fold(text, |text: String, (old, new)| text.replace(old, new));
        let scenario = compile(week_with(change, WORDING));
        Self(LANGUAGES.map(|lang| {
            let mut setup = Setup::new(1, MemoryMode::Both);
            setup.tells = tells;
            let mut child = Child::with(&scenario, setup, lang);
            let next_talk = |_| {
                for choice in [&format!("advise.{advice}"), "yes", "dont_know", "bye"] {
                    child.presses(choice);
                }
                let replies = child.last().replies().skip_while(|reply| !reply.is_account).skip(1);
                replies.map(|reply| reply.text.to_lowercase()).collect::<Vec<_>>().join(" ")
            };
            (TUESDAY..=THURSDAY).map(next_talk).collect()
        }))
    }

    /// Being ignored makes `who` do these deeds, one after the other.
    fn ignoring(who: &str, deeds: &[&str]) -> Self {
        let names = &["impress", "keep_order"][..deeds.len()];
        let cues = std::iter::once(&"john ignore luke").chain(deeds);
        let goals = names.iter().zip(cues).zip(deeds);
        let goals: Vec<_> = goals
            .map(|((name, cue), deed)| format!("{name} = {{ when = {cue:?}, success = {deed:?} }}"))
            .collect();
        let own = if who == "luke" { r#"goals = ["pick_on", "show_off"]"# } else { "goals = []" };
        let added = format!("goals = {:?}", [names, if who == "luke" { &["pick_on"] } else { &[] }].concat());
        Self::of("ignore", &[("[goals]\n", &format!("[goals]\n{}\n", goals.join("\n"))), (own, &added)])
    }

    /// `words` are English and German, with `/` between alternatives.
    #[track_caller]
    fn check(&self, day: usize, words: &str, is_expected: bool) -> &Self {
        for (talks, words) in self.0.iter().zip(words.split(" | ")) {
            let is_said = words.split(" / ").any(|words| talks[day].contains(words));
            assert_eq!(is_said, is_expected, "`{words}` in {:?}", talks[day]);
        }
        self
    }

    #[track_caller]
    fn says(&self, day: usize, words: &str) -> &Self {
        self.check(day, words, true)
    }

    #[track_caller]
    fn never(&self, day: usize, words: &str) -> &Self {
        self.check(day, words, false)
    }
}

/// Ollie comes in his place, and does something, so that there is a company to remember.
const WITHOUT_LUKE: Changes = &[
    (r#""luke", "mia", "ms_patel""#, r#""ollie", "ms_patel""#),
    (r#"["i am at corridor", "luke mock john"]"#, r#""i am at classroom""#),
];

#[test]
fn whoever_was_needed_and_not_there_is_named() {
    Week::of("ignore", WITHOUT_LUKE).says(TUESDAY, "see luke | luke nicht");
    Week::of("tell_teacher", &[]).says(WEDNESDAY, "see ms patel | patel nicht");
}

#[test]
fn an_answer_needs_something_to_answer() {
    Week::of("ignore", &[("i do not remember i let_be", "i am at playground")])
        .says(TUESDAY, "nobody was mean / nobody did anything nasty | niemand gemein / niemand geärgert");
    Week::of("walk_away", &[]).says(TUESDAY, "ollie didn't | ollie hat mich nicht");
}

#[test]
fn a_place_that_rules_the_strategy_out_is_named() {
    let not_in_the_gym =
        (r#"when = "?bully is bullying me""#, r#"when = ["?bully is bullying me", "i am not at gym"]"#);
    Week::of("ignore", &[not_in_the_gym]).says(THURSDAY, "couldn't do that in the gym | turnhalle ging das");
}

#[test]
fn an_obstacle_is_told_only_from_deeds_that_may_be_told() {
    for tells in MemoryMode::ALL {
        let has_deeds = matches!(tells, MemoryMode::External | MemoryMode::Both);
        Week::telling(tells, "ignore", WITHOUT_LUKE).check(TUESDAY, "luke | luke", has_deeds);
    }
}

#[test]
fn a_lull_is_told_once_without_credit_and_trouble_that_comes_back_is_named() {
    Week::of("ignore", &[])
        .says(TUESDAY, LEFT_OFF)
        .never(TUESDAY, PRAISE)
        .says(TUESDAY, "ignore luke | luke zu ignorieren / luke ignorieren")
        .never(TUESDAY, "i ignored / no notice / starting again | ignoriert / immer wieder")
        .says(THURSDAY, "luke keeps starting again / stop for good | immer wieder an / ganz aufhören");
}

#[test]
fn a_sneer_is_no_peace_even_if_it_stirred_no_feeling() {
    Week::ignoring("luke", &["luke scoff_at john"])
        .says(TUESDAY, "still mean / still had a go | noch gemein")
        .never(TUESDAY, PRAISE);
}

#[test]
fn a_hanger_on_who_laughs_is_no_failure() {
    Week::ignoring("mia", &["mia laugh_at john"]).says(TUESDAY, LEFT_OFF).never(TUESDAY, CONSOLATION);
}

#[test]
fn handing_a_thing_back_does_not_make_the_advice_good() {
    Week::ignoring("luke", &["luke take john ball", "luke give_back john ball"])
        .says(TUESDAY, CONSOLATION)
        .never(TUESDAY, PRAISE);
}

#[test]
fn once_the_bully_has_given_up_the_talk_knows_it() {
    Week::ignoring("luke", &["luke take john ball", "luke let_be john"])
        .says(TUESDAY, "at first / straight away | erst hat / nicht gleich")
        .never(TUESDAY, CONSOLATION)
        .never(TUESDAY, "? | ?")
        .says(WEDNESDAY, "don't need to / no need | nicht mehr nötig / muss ich jetzt gar nicht");
}
