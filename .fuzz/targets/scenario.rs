//! Any bytes as a `scenario.toml`. What is accepted is drawn and played.
#![no_main]

use std::sync::Arc;

use recount_scenarios::{Bundle, Scenario, Setup, Story, StoryMap};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match Bundle::from_files("fuzzed", [("scenario.toml", bytes)]).and_then(Scenario::compile) {
        Ok(scenario) => {
            drop(StoryMap::new(&scenario, "en").to_svg());
            let scenario = Arc::new(scenario);
            drop(Story::play_through(scenario.clone(), Setup::default(), scenario.strategies()));
        }
        Err(problems) => assert!(problems.iter().all(|problem| !problem.illustrated(false).is_empty())),
    }
});
