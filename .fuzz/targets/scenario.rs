//! Any bytes as a `scenario.toml`. What is accepted is drawn and played.
#![no_main]

use std::sync::Arc;

use recount_language::Locales;
use recount_scenarios::{Bundle, Problems, Scenario, Setup, Story, StoryMap};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Loading languages takes most of the time, so of the inputs that are refused anyway only one in this many does it.
const WORDED: u32 = 64;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let compile = |locales: Locales| {
        Bundle::from_files("fuzzed", [("scenario.toml", bytes)])
            .and_then(|it| Scenario::compile_with(it, &locales))
    };
    let problems = compile(Locales::none()).expect_err("a scenario needs a language");
    if !problems.iter().any(|problem| problem.cause.contains("in any language")) {
        explain(&problems);
        if !crc32fast::hash(bytes).is_multiple_of(WORDED) {
            return;
        }
    }
    match compile(Locales::shipped()) {
        Ok(scenario) => {
            drop(StoryMap::new(&scenario, "en").to_svg());
            let scenario = Arc::new(scenario);
            drop(Story::play_through(scenario.clone(), Setup::default(), scenario.strategies()));
        }
        Err(problems) => explain(&problems),
    }
});

fn explain(problems: &Problems) {
    assert!(problems.iter().all(|problem| !problem.illustrated(false).is_empty()));
}
