//! No file and no condition can panic or hang. The seed is fixed; `PROPTEST_CASES` asks for more cases.

use std::sync::Arc;

use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::{Config, RngSeed},
};
use recount_engine::world::{Condition, Effect, Pattern};
use recount_language::{Locales, SourceFile};
use recount_scenarios::{Bundle, Problem, Scenario, Setup, Story, StoryMap};

use crate::{SMALL, compile, edited, german::is_all_german, problems_of};

const WORDS: &str = "i me my ann bob child someone anyone anything nobody ?x ?y ?target ?other ? is not never a with here at \
    has take cry upset kid ball park away first played advised get_back succeed likes respects mood feels fear toward \
    believes remembers usually times least within days today this week = != > <= 3 -1 0,5 1e999 (50%) ( ) and é \u{0}";
const SPLINTERS: &[&str] = &[
    "\"",
    "'",
    "\"\"\"",
    "[",
    "]",
    "[[",
    "{",
    "}",
    "=",
    ",",
    ".",
    "#",
    "\n",
    "\\",
    "“",
    "’",
    "–",
    "\u{feff}",
    "\u{301}",
    "😀",
    "-",
    "0,5",
    "1e400",
    "99999999999999999999",
    "0x7f",
    "true",
    "[]",
    "{}",
    "9999-12-31",
    "23:59:60",
    "\u{1b}[2J",
];

fn config(cases: u32) -> Config {
    let cases = if std::env::var_os("PROPTEST_CASES").is_some() { Config::default().cases } else { cases };
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

fn word() -> impl Strategy<Value = &'static str> {
    select(WORDS.split(' ').collect::<Vec<_>>())
}

fn phrase() -> impl Strategy<Value = String> {
    prop::collection::vec(word(), 0..9).prop_map(|words| words.join(" "))
}

/// Conditions that are well formed more often than not, so that they get past the parser.
fn likely_condition() -> impl Strategy<Value = String> {
    let who = || select(&["i", "ann", "bob", "?x", "?target", "anyone", "child", "someone"][..]);
    let verbs = [
        "has",
        "take",
        "is at",
        "is with",
        "=",
        "likes",
        "remembers ?x take",
        "believes ?y has",
        "is advised",
    ];
    let what = prop_oneof![who(), select(&["ball", "park", "away", "get_back", ""][..])];
    (select(&["", "", "", "not"][..]), who(), select(verbs.to_vec()), what)
        .prop_map(|(not, who, verb, what)| format!("{not} {who} {verb} {what}"))
}

/// Whatever is refused has a place and a remedy, and whatever is accepted can be drawn and played.
fn survives(text: &[u8]) {
    let outcome = compile(text);
    if let Ok(scenario) = &outcome {
        let map = StoryMap::new(scenario, "en");
        assert!(!map.to_svg().is_empty() && !map.to_dot().is_empty());
    }
    let problems: Vec<Problem> = match outcome {
        Ok(scenario) => {
            let (warnings, scenario) = (scenario.warnings().clone(), Arc::<Scenario>::new(scenario));
            drop(Story::play_through(Arc::clone(&scenario), Setup::default(), scenario.strategies()));
            warnings.iter().cloned().collect()
        }
        Err(problems) => {
            assert!(problems.errors().next().is_some());
            problems.iter().cloned().collect()
        }
    };
    for problem in problems {
        assert!(!problem.remedy.is_empty() && problem.file == "scenario.toml", "{problem:?}");
        assert!(is_all_german(&problem), "{}", problem.in_language("de"));
        assert!(problem.illustrated(false).chars().all(|c| c == '\n' || !c.is_control()), "{problem:?}");
    }
}

proptest! {
    #![proptest_config(config(20_000))]

    #[test]
    fn any_condition_text_is_read_or_refused(text in prop_oneof![phrase(), likely_condition(), ".{0,40}"]) {
        drop((text.parse::<Effect>(), text.parse::<Pattern>()));
        if let Ok(condition) = text.parse::<Condition>() {
            prop_assert!(condition.terms().count() > 0 && !condition.to_string().is_empty());
        }
    }
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn damaged_text(edits in prop::collection::vec((any::<Index>(), 0..12usize, select(SPLINTERS)), 1..6)) {
        let mut chars: Vec<_> = SMALL.chars().collect();
        for (at, length, splinter) in edits {
            let start = at.index(chars.len());
            chars.splice(start..chars.len().min(start + length), splinter.chars());
        }
        survives(String::from_iter(chars).as_bytes());
    }

    #[test]
    fn shuffled_lines(moves in prop::collection::vec((any::<Index>(), any::<Index>(), any::<bool>()), 1..4)) {
        let mut lines: Vec<_> = SMALL.lines().collect();
        for (from, to, copies) in moves {
            let from = from.index(lines.len());
            let line = if copies { lines[from] } else { lines.remove(from) };
            lines.insert(to.index(lines.len()), line);
        }
        survives(lines.join("\n").as_bytes());
    }

    #[test]
    fn any_condition_anywhere(at: Index, condition in prop_oneof![1 => phrase(), 4 => likely_condition()]) {
        let spots: Vec<_> = SMALL.split('"').skip(1).step_by(2).filter(|text| text.contains(' ')).collect();
        survives(edited(&[(*at.get(&spots), &condition)]).as_bytes());
    }

    #[test]
    fn any_bytes(bytes: Vec<u8>) {
        survives(&bytes);
    }
}

#[test]
fn each_limit_is_named() {
    let many = |count, each: &dyn Fn(usize) -> String| (0..count).map(each).collect::<String>();
    let with = |more: String| format!("{SMALL}\n{more}");
    let when = |conditions: String| edited(&[("\"first was played\"", &conditions)]);
    for (text, said) in [
        (with("#".repeat(3 << 20)), "limit of 2 MiB"),
        (with(format!("x = {}", "[".repeat(100_000))), "not closed"),
        (with(format!("x = {}{}", "{ a = ".repeat(5_000) + "1", "}".repeat(5_000))), "limit of 80 levels"),
        (with(format!("[{}a]", "a.".repeat(5_000))), "limit of 80 levels"),
        (
            with(many(300, &|n| {
                format!("[roles.r{n}]\ninherits = [\"r{}\", \"r{}\"]\n", (n + 1) % 300, (n + 2) % 300)
            })),
            "limit of 32 roles",
        ),
        (with(many(201, &|n| format!("[characters.c{n}]\n"))), "limit of 200 characters"),
        (with(many(10_001, &|n| format!("[facts.f{n}]\n"))), "limit of 10000 names"),
        (with(many(20_000, &|n| format!("key{n} = 1\n"))), "only the first 200 problems"),
        (when("\"ann has ball\",".repeat(25)), "limit of 24"),
        (when(many(7, &|n| format!("\"?v{n} has ball\","))), "limit of 6 variables"),
        (when(format!("\"{}\"", "ann ".repeat(100))), "limit of 300 characters"),
        (edited(&[("cast = [\"ann\"]", &format!("cast = [{}]", "\"ann\",".repeat(13)))]), "limit of 12"),
    ] {
        let found = problems_of(compile(text));
        assert!(
            found.iter().any(|problem| problem.to_string().contains(said)),
            "{said}: {:?}",
            found.first()
        );
        assert!(found.len() <= 402 && found.iter().all(|problem| problem.excerpt.chars().count() <= 300));
    }
}

#[test]
fn characters_who_are_in_no_scene_cost_in_step_with_their_number() {
    let [none, hundred, double] = [0, 95, 190].map(|count| {
        let extras: String = (0..count).map(|n| format!("[characters.c{n}]\n")).collect();
        let scenario = Arc::new(compile(format!("{SMALL}\n{extras}")).unwrap());
        Story::play_through(scenario, Setup::default(), &[]).unwrap().0.save().unwrap().len()
    });
    assert!(double - hundred < (hundred - none) * 11 / 10 && double < 1 << 20, "{none}, {hundred}, {double}");
}

#[test]
fn rules_that_would_use_up_a_decision_are_warned_of() {
    let when = (0..6).map(|n| format!("\"?v{n} has ball\",")).collect::<String>();
    let warnings = |count| {
        let rule =
            |n| format!("[tendencies.t{n}]\nemotion = \"distress\"\ndoes = \"i cry\"\nwhen = [{when}]\n");
        let names: String = (0..count).map(|n| format!("\"t{n}\",")).collect();
        let rules: String = (0..count).map(rule).collect();
        let scenario = compile(format!("{SMALL}\n{rules}[characters.cy]\ntendencies = [{names}]\n"));
        scenario.unwrap().warnings().to_string()
    };
    assert!(warnings(11).contains("`cy` has 11 tendencies with 5 variables or more"));
    assert!(!warnings(10).contains("variables or more"));
}

#[test]
fn languages_beyond_the_limit_are_named() {
    let regions = (100..140).map(|region| SourceFile::new(format!("nl-{region}/words.ftl"), "a = b"));
    let bundle =
        Bundle::from_files("small", [("scenario.toml", edited(&[("languages = [\"en\"]", "")]).as_bytes())]);
    let scenario = Scenario::compile_with(bundle.unwrap(), &Locales::shipped().with(regions)).unwrap();
    let warnings = scenario.warnings().to_string();
    assert!(
        warnings.contains("limit of 40 languages, so the story is not offered in nl-138, nl-139"),
        "{warnings}"
    );
}
