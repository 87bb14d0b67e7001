use proptest::{prelude::*, test_runner::RngSeed};
use recount_engine::memory::MemoryMode;
use recount_scenarios::{Bundle, Input, LoadError, Refusal, SavedParts, Setup, Story, WordingError};
use serde_json::{Value, json};
use time::OffsetDateTime;

use crate::{damage, names, play, shipped, small};

const NOW: OffsetDateTime = OffsetDateTime::UNIX_EPOCH;

#[test]
fn a_story_that_is_saved_after_every_scene_ends_up_exactly_as_one_that_is_not() {
    for (name, advice) in
        Bundle::shipped_names().into_iter().zip(["tell_parent", "speak_up", "make_friend", "tell_teacher"])
    {
        let scenario = shipped(&name);
        let (mut story, _) = Story::begin(scenario.clone(), Setup::new(5, MemoryMode::Both), NOW).unwrap();
        while story.ending().is_none() {
            story = Story::load(scenario.clone(), &story.save().unwrap()).unwrap();
            story.follow(Some(names(advice)[0]), NOW).unwrap();
        }
        assert!(
            story.save().unwrap() == play(&scenario, 5, MemoryMode::Both, advice).save().unwrap(),
            "{name}"
        );
    }
}

#[test]
fn a_story_that_is_kept_in_two_parts_ends_up_exactly_as_a_whole_one() {
    keep_in_two_parts("playground", Story::save_parts);
    for name in ["playground", "party", "group_chat"] {
        keep_in_two_parts(name, |story| {
            let (compact, json) = (story.save_compact_parts()?, story.save_parts()?);
            let value = |part: &Vec<u8>| {
                serde_json::from_slice::<Value>(&SavedParts::as_json(part.clone()).unwrap()).unwrap()
            };
            assert!(compact.front.len() * 2 < json.front.len());
            assert!(value(&compact.front) == value(&json.front));
            assert!(compact.backstage.as_ref().map(value) == json.backstage.as_ref().map(value));
            Ok(compact)
        });
    }
}

#[allow(clippy::unwrap_used, reason = "a helper that fails should fail its test")]
fn keep_in_two_parts(name: &str, save: fn(&Story) -> serde_json::Result<SavedParts>) {
    let scenario = shipped(name);
    let (story, _) = Story::begin(scenario.clone(), Setup::new(5, MemoryMode::Both), NOW).unwrap();
    let (mut parts, mut backstage) = (save(&story).unwrap(), Vec::new());
    loop {
        backstage = parts.backstage.unwrap_or(backstage);
        let stored = backstage.clone();
        let mut story =
            Story::load_parts(scenario.clone(), &parts.front, move || Ok(stored.clone())).unwrap();
        assert_eq!(save(&story).unwrap().backstage, None);
        if story.ending().is_some() {
            let whole = play(&scenario, 5, MemoryMode::Both, "tell_teacher");
            return assert!(story.save().unwrap() == whole.save().unwrap());
        }
        story.follow(Some(names("tell_teacher")[0]), NOW).unwrap();
        parts = save(&story).unwrap();
    }
}

#[test]
fn a_newer_a_foreign_and_a_damaged_save_are_told_apart() {
    let scenario = shipped("playground");
    let bytes = play(&scenario, 1, MemoryMode::Both, "").save().unwrap();
    let load = |bytes: &[u8]| Story::load(scenario.clone(), bytes).and_then(|story| story.verify());

    assert_eq!(load(br#"{"format": 99, "all": "new"}"#), Err(LoadError::Newer(99)));
    assert!(matches!(Story::load(shipped("party"), &bytes), Err(LoadError::OtherRevision(_))));
    assert!(matches!(load(&bytes[..bytes.len() / 2]), Err(LoadError::Damaged(_))));

    let mut save: Value = serde_json::from_slice(&bytes).unwrap();
    save["backstage"]["others"].as_array_mut().unwrap().reverse();
    assert!(matches!(load(save.to_string().as_bytes()), Err(LoadError::Damaged(_))));
}

#[test]
fn a_damaged_backstage_is_an_error_and_never_an_empty_cast_or_scene() {
    let scenario = shipped("playground");
    let (whole, _) = Story::begin(scenario.clone(), Setup::new(1, MemoryMode::Both), NOW).unwrap();
    let front = whole.save_parts().unwrap().front;
    let mut story = Story::load_parts(scenario.clone(), &front, || Ok(b"{".to_vec())).unwrap();
    assert!(matches!(story.backstage(), Err(LoadError::Damaged(_))));
    assert!(matches!(story.script(0, "en"), Err(WordingError::Damaged(_))));
    assert!(matches!(story.play(Input::Choice("hear.luke".into()), NOW), Err(Refusal::Damaged(_))));
    assert!(story.play(Input::Help, NOW).is_ok(), "the helper needs no backstage");

    for (part, wrong) in [("/backstage/beats/0", json!([])), ("/conversation/guest", json!("nobody"))] {
        let mut save: Value = serde_json::from_slice(&whole.save().unwrap()).unwrap();
        *save.pointer_mut(part).unwrap() = wrong;
        assert!(
            matches!(Story::load(scenario.clone(), save.to_string().as_bytes()), Err(LoadError::Damaged(_))),
            "{part}"
        );
    }
}

#[test]
fn threads_share_a_story_and_each_copy_goes_its_own_way() {
    let scenario = shipped("playground");
    let (begun, _) = Story::begin(scenario.clone(), Setup::new(5, MemoryMode::Both), NOW).unwrap();
    let story = Story::load(scenario.clone(), &begun.save().unwrap()).unwrap();
    std::thread::scope(|threads| {
        for advice in ["ignore", "tell_teacher"] {
            let (story, scenario) = (&story, &scenario);
            threads.spawn(move || {
                let mut copy = story.clone();
                while copy.ending().is_none() {
                    copy.follow(Some(names(advice)[0]), NOW).unwrap();
                }
                assert!(copy.save().unwrap() == play(scenario, 5, MemoryMode::Both, advice).save().unwrap());
            });
        }
    });
    assert_eq!(story.scenes().len(), 1);
}

#[test]
fn a_clock_that_cannot_advance_does_not_hang_the_next_scene() {
    let scenario = small(
        r#"
        characters.cy = { inherits = "defender" }
        scenes.only = { place = "gym", cast = ["ann", "bo", { who = "cy", after = "3 minutes" }], repeats = true }
        "#,
    );
    let (story, _) = Story::begin(scenario.clone(), Setup::new(1, MemoryMode::Both), NOW).unwrap();
    let mut save: Value = serde_json::from_slice(&story.save().unwrap()).unwrap();
    save["world"]["now"] = i64::MAX.into();
    let mut story = Story::load(scenario, save.to_string().as_bytes()).unwrap();
    story.follow(None, NOW).unwrap();
    assert_eq!(story.scenes().len(), 2);
}

#[test]
fn the_save_that_is_damaged_on_purpose_is_sound_to_begin_with() {
    assert!(damage::survives(&[], 0..damage::STEPS) && damage::survives_compactly(&[], 0..damage::STEPS));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_save_with_wrong_content_is_refused_or_plays_on(blows in prop::collection::vec(any::<damage::Blow>(), 1..4)) {
        damage::survives(&blows, 0..damage::STEPS);
        damage::survives_compactly(&blows[..1], 0..damage::STEPS);
    }
}
