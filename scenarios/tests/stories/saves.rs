use recount_engine::memory::MemoryMode;
use recount_scenarios::{Bundle, LoadError, Setup, Story};
use serde_json::Value;
use time::OffsetDateTime;

use crate::{names, play, shipped};

const NOW: OffsetDateTime = OffsetDateTime::UNIX_EPOCH;

#[test]
fn a_story_that_is_saved_after_every_scene_ends_up_exactly_as_one_that_is_not() {
    for (name, advice) in
        Bundle::shipped_names().into_iter().zip(["tell_parent", "make_friend", "tell_teacher"])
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
fn a_newer_a_foreign_and_a_damaged_save_are_told_apart() {
    let scenario = shipped("playground");
    let bytes = play(&scenario, 1, MemoryMode::Both, "").save().unwrap();
    let load = |bytes: &[u8]| Story::load(scenario.clone(), bytes).and_then(|story| story.verify());

    assert_eq!(load(br#"{"format": 2, "all": "new"}"#), Err(LoadError::Newer(2)));
    assert!(matches!(Story::load(shipped("party"), &bytes), Err(LoadError::OtherRevision(_))));
    assert!(matches!(load(&bytes[..bytes.len() / 2]), Err(LoadError::Damaged(_))));

    let mut save: Value = serde_json::from_slice(&bytes).unwrap();
    save["others"].as_array_mut().unwrap().reverse();
    assert!(matches!(load(save.to_string().as_bytes()), Err(LoadError::Damaged(_))));
}
