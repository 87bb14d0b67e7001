use recount_engine::{memory::MemoryMode, world::Time};

use crate::{names, play, scene_ids, small};

#[test]
fn advice_and_priority_choose_the_scene_and_a_last_scene_ends_the_story() {
    let scenario = small(
        r#"
        scenes.start = { place = "gym", cast = ["ann", "bo"], latest = 1, priority = 5 }
        scenes.usual = { place = "gym", cast = ["ann", "bo"] }
        scenes.brave = { place = "park", cast = ["ann", "bo"], when = "ann is advised stand_up", priority = 1, last = true }
        "#,
    );
    for (advice, scenes) in
        [("stand_up", "start brave"), ("ignore", "start usual"), ("ignore stand_up", "start usual brave")]
    {
        let story = play(&scenario, 1, MemoryMode::Both, advice);
        assert_eq!(scene_ids(&story), names(scenes));
        assert!(story.ending().is_some());
    }
}

#[test]
fn school_days_skip_the_weekend() {
    let scenario = small(
        "first_day = 2026-03-05\nmax_scenes = 4\nscenes.day = { place = 'gym', cast = ['ann', 'bo'], repeats = true }",
    );
    let story = play(&scenario, 1, MemoryMode::Both, "");
    let first = story.scenes()[0].start;
    let days: Vec<i64> = story.scenes().iter().map(|scene| scene.start.since(first) / Time::DAY).collect();
    assert_eq!(days, [0, 1, 4, 5]);
}

#[test]
fn a_late_entrance_is_waited_for_and_misses_what_came_before() {
    let scenario = small(
        r#"
        characters.cy = { inherits = "defender" }
        scenes.only = { place = "gym", cast = ["ann", "bo", { who = "cy", after = "3 minutes" }] }
        "#,
    );
    let story = play(&scenario, 1, MemoryMode::Both, "");
    let beats = story.backstage().unwrap().beats(0);
    let entrance = beats.iter().position(|beat| beat.enters.is_some()).unwrap();
    assert_eq!(beats[entrance].at.since(beats[0].at), 180);
    assert!(beats[..entrance].iter().any(|beat| beat.deed.is_some()));
    assert!(
        story
            .backstage()
            .unwrap()
            .mind("cy")
            .unwrap()
            .autobiography()
            .events()
            .records()
            .iter()
            .all(|memory| memory.at >= beats[entrance].at)
    );
}

#[test]
fn the_draw_of_a_scene_and_of_who_comes_in_what_mood_are_on_the_record() {
    let scenario = small(
        r#"max_scenes = 1
        scenes.likely = { place = "playground", weight = 3, cast = ["ann", { who = "bo", chance = "40%" }] }
        scenes.rare = { place = "playground", cast = "ann" }"#,
    );
    let mut seen = std::collections::BTreeSet::new();
    for seed in 0..30 {
        let story = play(&scenario, seed, MemoryMode::Both, "");
        let rolls = &story.backstage().unwrap().beats(0)[0].rolls;
        let (moods, draws): (Vec<_>, Vec<_>) = rolls.iter().partition(|roll| roll.amount.is_some());
        let figures = &story.backstage().unwrap().beats(0)[0].figures;
        assert_eq!(moods.len(), figures.len());
        for figure in figures {
            let roll = moods.iter().find(|it| it.about.to_string() == format!("{} mood_swing", figure.who));
            assert!((roll.unwrap().amount.unwrap() - figure.mood.get()).abs() < 0.001);
        }
        seen.extend(
            draws.iter().map(|roll| format!("{} {} {}", roll.about, roll.chance.get(), roll.came_up)),
        );
    }
    let expected = [
        "bo at playground 0.4 false",
        "bo at playground 0.4 true",
        "likely played 0.75 true",
        "rare played 0.25 true",
    ];
    assert_eq!(Vec::from_iter(seen), expected);
}
