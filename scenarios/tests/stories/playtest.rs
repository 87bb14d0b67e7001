use recount_engine::memory::MemoryMode;
use recount_scenarios::{
    Setup, Story,
    playtest::{FindingKind, Playtest},
};

use crate::{names, scene_ids, small};

const FAULTY: &str = r#"
    max_scenes = 4
    facts.won = {}
    actions.sulk = { effects = "i am won (1%)" }
    characters.cy = { inherits = "pupil", without = "accept_unlikely", reactions."anyone hug me" = { desirability = 1 } }
    goals.have_fun = { when = "i am cheerful", success = "i am won", tries = 8 }
    scenes.start = { place = "gym", cast = ["ann", "bo"], latest = 1, priority = 5 }
    scenes.empty = { place = "park", cast = ["ann"], when = "ann is advised ignore" }
    scenes.humming = { place = "park", cast = ["ann", "cy"], facts = "cy is cheerful", when = "ann is advised walk_away" }
    scenes.unlikely = { place = "park", cast = ["ann"], when = "ann likes bo > 9" }

    [[expect]]
    label = "Bo is always mean"
    that = "ann remembers bo is bullying ann"
    between = ["100%", "100%"]

    [[expect]]
    label = "Ann mostly likes Bo"
    advice = "ignore"
    that = "ann likes bo"
    between = ["50%", "100%"]
"#;

#[test]
fn it_finds_what_is_unreached_stalls_loops_and_dead_ends_each_with_a_seed_that_shows_it() {
    let scenario = small(FAULTY);
    let report = Playtest::new(60).run(&scenario, || {});
    let unreached: Vec<&str> = report.unreached().map(|part| part.name.as_str()).collect();
    assert!(
        unreached.contains(&"unlikely")
            && unreached.contains(&"anyone hug me")
            && !unreached.contains(&"empty"),
        "{unreached:?}"
    );

    for (kind, scene) in
        [(FindingKind::Stall, "empty"), (FindingKind::Loop, "humming"), (FindingKind::DeadEnd, "start")]
    {
        let finding = report
            .findings
            .iter()
            .find(|finding| finding.kind == kind && finding.scene == Some(names(scene)[0]));
        let recipe = &finding.unwrap_or_else(|| panic!("no {kind:?} in\n{report}")).example;
        let (again, _) =
            Story::play_through(scenario.clone(), Setup::new(recipe.seed, MemoryMode::Both), &recipe.advice)
                .unwrap();
        assert!(scene_ids(&again).contains(&names(scene)[0]));
    }
    let verdicts: Vec<_> = report.expectations.iter().map(|verdict| verdict.met).collect();
    assert_eq!(verdicts, [Some(true), Some(false)]);
    assert!(!report.is_clean());
}

#[test]
fn the_report_does_not_depend_on_the_number_of_cores() {
    let scenario = small(FAULTY);
    let on = |cores| {
        rayon::ThreadPoolBuilder::new()
            .num_threads(cores)
            .build()
            .unwrap()
            .install(|| Playtest::new(30).run(&scenario, || {}))
    };
    assert_eq!(on(1), on(3));
}

#[test]
fn an_authors_markup_stays_text_in_the_page() {
    let scenario = small(
        "scenes.only = { place = 'gym', cast = ['ann', 'bo'] }\n[[expect]]\nlabel = '<b>bold</b>'\nthat = 'ann likes bo'",
    );
    let page = Playtest::new(2).run(&scenario, || {}).to_html().unwrap();
    assert!(page.contains("&lt;b&gt;bold") && !page.contains("<b>"));
}

#[test]
fn walking_away_and_back_with_no_step_between_is_a_loop() {
    let walks = |aim: &str| {
        let scenario = small(&format!(
            r#"facts.won = {{}}
            facts.seen = {{}}
            actions.go_to.effects = ["i am at ?target", "i seen ?target"]
            actions.joke = {{ needs = "i am at corridor", effects = "i am won" }}
            goals.joke = {{ success = ["{aim}", "i am at gym"], importance.success = 8 }}
            characters.cy = {{ inherits = "pupil", goals = "joke" }}
            scenes.one = {{ place = "gym", nearby = "corridor", cast = ["ann", "cy"] }}"#
        ));
        let report = Playtest::new(4).run(&scenario, || {});
        let mut loops = report.findings.iter().filter(|it| it.kind == FindingKind::Loop);
        loops.any(|it| it.cause.contains("`cy` walks away and back for `joke`"))
    };
    assert!(walks("i seen corridor"));
    assert!(!walks("i am won"));
}
