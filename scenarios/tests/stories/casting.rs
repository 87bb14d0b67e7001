//! What an author can say about the cast with no hidden knowledge: roles that change, actions that are taken away,
//! adults of other kinds, and an action's group.

use std::sync::Arc;

use recount_engine::memory::MemoryMode;
use recount_scenarios::{Bundle, Scenario, Story};

use crate::{play, small};

/// In how many of 20 stories an act that starts so is done in the scene.
fn times(scenario: &Arc<Scenario>, advice: &str, scene: usize, act: &str) -> usize {
    let is_done = |story: &Story| {
        let mut deeds =
            story.backstage().expect("it is whole").beats(scene).iter().flat_map(|beat| &beat.deed);
        deeds.any(|deed| deed.act.event.to_string().starts_with(act))
    };
    (0..20).map(|seed| play(scenario, seed, MemoryMode::Both, advice)).filter(is_done).count()
}

fn worded(rules: &str, words: &str) -> Arc<Scenario> {
    let files = [("scenario.toml", rules), ("locales/en/story.ftl", words)];
    Arc::new(Bundle::from_files("worded", files).and_then(Scenario::compile).expect("it compiles"))
}

#[test]
fn a_role_that_a_scene_gives_or_takes_holds_from_then_on_and_through_a_save() {
    let scenario = small(
        r#"characters.cy = { inherits = "bystander", likes = { bo = 10, ann = -6 } }
        characters.di.inherits = "bystander"
        scenes.one = { place = "gym", cast = ["ann", "bo", "cy", "di"], latest = 1 }
        scenes.two = { place = "gym", cast = ["ann", "bo", "cy", "di"], earliest = 2, latest = 2, facts = ["cy is an assistant", "di is not a bystander"] }
        scenes.three = { place = "gym", cast = ["ann", "bo", "cy", "di"], earliest = 3 }"#,
    );
    let by_scene = |act| [0, 1, 2].map(|scene| times(&scenario, "", scene, act));
    let (laughs, looks_away) = (by_scene("cy laugh_at"), by_scene("di look_away"));
    assert!(laughs[0] == 0 && laughs[1] > 5 && laughs[2] > 5, "{laughs:?}");
    assert!(looks_away[0] > 5 && looks_away[1..] == [0, 0], "{looks_away:?}");

    let saved = play(&scenario, 1, MemoryMode::Both, "").save().unwrap();
    let story = Story::load(scenario, &saved).unwrap();
    let cy = story.backstage().unwrap().mind("cy").unwrap();
    assert!(cy.character().goal("impress".parse().unwrap()).is_some());
    assert!(cy.thinks(&["di is a pupil".parse().unwrap(), "di is not a bystander".parse().unwrap()]));
}

#[test]
fn a_defender_steps_in_the_first_time_unless_hesitant() {
    let defends = |roles: &str| {
        let rest = format!(
            "characters.cy.inherits = [{roles}]\nscenes.one = {{ place = \"gym\", cast = [\"ann\", \"bo\", \"cy\"] }}"
        );
        times(&small(&rest), "", 0, "cy defend ann")
    };
    assert!(defends(r#""defender""#) > 5 && defends(r#""bystander", "defender""#) > 5);
    assert_eq!(defends(r#""defender", "hesitant""#), 0);
}

#[test]
fn an_action_can_give_a_role() {
    let scenario = small(
        r#"characters.cy = { inherits = "pupil", likes = { bo = 5 } }
        actions.high_five.effects = "?target is an assistant"
        scenes.one = { place = "gym", cast = ["ann", "bo", "cy"], beats = "bo high_five cy" }"#,
    );
    assert!(times(&scenario, "", 0, "cy laugh_at") > 5);
}

#[test]
fn an_action_or_a_group_can_be_taken_away() {
    let with = |dropped: &str| {
        small(&format!(
            r#"roles.bully.without = [{dropped}]
            scenes.one = {{ place = "gym", cast = ["ann", "bo"] }}"#
        ))
    };
    assert!(times(&with(""), "", 0, "bo tease") > 0);
    let no_teasing = with(r#""tease", "insult""#);
    assert_eq!([times(&no_teasing, "", 0, "bo tease"), times(&no_teasing, "", 0, "bo mock")], [0, 20]);
    assert_eq!(times(&with(r#""bullying""#), "", 0, "bo mock"), 0);
}

#[test]
fn an_adult_who_is_no_teacher_can_be_told_and_steps_in() {
    let scenario = small(
        r#"characters.coach = { inherits = "staff", voice = "adult" }
        roles.victim.goals = "tell_adult"
        scenes.one = { place = "gym", cast = ["ann", "bo"], latest = 1 }
        scenes.two = { place = "gym", cast = ["ann", "bo", "coach"], earliest = 2 }"#,
    );
    assert!(times(&scenario, "tell_adult", 1, "ann tell_on coach bo") > 10);
    assert!(times(&scenario, "tell_adult", 1, "coach tell_off bo") > 10);
}

#[test]
fn an_adult_who_starts_elsewhere_can_be_fetched_unless_hidden() {
    let told = |format: u8, more: &str| {
        let rules = format!(
            r#"format = {format}
            uses = "school"
            teller = "ann"
            start_facts = "bo bullies ann"
            characters = {{ ann.inherits = "victim", bo.inherits = "bully", cole.inherits = "teacher" }}
            scenes.one = {{ place = "gym", cast = ["ann", "bo"], latest = 1 }}
            scenes.two = {{ place = "gym", cast = ["ann", "bo", {{ who = "cole", at = "library"{more} }}], earliest = 2 }}
            endings.over.text = "Over.""#
        );
        times(&worded(&rules, "# No words"), "tell_teacher", 1, "ann tell_on cole bo")
    };
    assert!(told(2, "") > 10 && told(2, r#", after = "5 seconds""#) > 10);
    assert_eq!([told(2, ", hidden = true"), told(1, "")], [0, 0]);
}

#[test]
fn being_in_the_group_bullying_is_enough_for_an_action_to_be_told() {
    let scenario = worded(
        r#"format = 2
        uses = "school"
        teller = "ann"
        max_scenes = 2
        start_facts = "bo bullies ann"
        characters.ann.inherits = "victim"
        characters.bo = { inherits = "bully", without = ["pick_on", "show_off"], goals = "mimic" }
        characters.mr_cole.inherits = "teacher"
        actions.mimic = { groups = "bullying", needs = "?target is here" }
        goals.mimic = { about = "ann", success = "i mimic ann" }
        scenes.one = { place = "gym", cast = ["ann", "bo", "mr_cole"], repeats = true }
        endings.over.text = "Over.""#,
        "action-mimic = mimic, mimicked, mimicking\n    .rest = { $target }",
    );
    assert!(times(&scenario, "tell_teacher", 1, "ann tell_on mr_cole bo") > 10);
}

#[test]
fn a_goal_with_no_plan_waits_until_the_way_is_open() {
    let scenario = worded(
        r#"format = 2
        teller = "ann"
        places.park = {}
        facts.free = {}
        actions = { unlock = { needs = "i am a keeper", effects = "ann is free" }, enter = { needs = "i am free" } }
        goals = { unlock = { success = "ann is free" }, enter = { success = "i enter", times = 2 } }
        roles.keeper.goals = "unlock"
        characters = { ann = { goals = "enter" }, bo = { inherits = "keeper" } }
        scenes.one = { place = "park", cast = ["ann", { who = "bo", after = "60 seconds" }] }
        endings.over.text = "Over.""#,
        "action-unlock = unlock, unlocked, unlocking\naction-enter = enter, entered, entering",
    );
    assert_eq!(times(&scenario, "", 0, "ann enter"), 20);
}
