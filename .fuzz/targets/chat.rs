//! Any lines, typed to a character in each language.
#![no_main]

use std::sync::{Arc, LazyLock};

use recount_language::safety::Helplines;
use recount_scenarios::{Bundle, Input, Scenario, Setup, Story};
use time::OffsetDateTime;

const NOW: OffsetDateTime = OffsetDateTime::UNIX_EPOCH;
const MOST_LINES: usize = 8;

static SCENARIO: LazyLock<Arc<Scenario>> =
    LazyLock::new(|| Arc::new(Bundle::starter().and_then(Scenario::compile).expect("it compiles")));

libfuzzer_sys::fuzz_target!(|typed: &str| {
    let lang = ["en", "de"][typed.len() % 2];
    let (mut story, _) = Story::begin(SCENARIO.clone(), Setup::default(), NOW).expect("it begins");
    for line in typed.lines().take(MOST_LINES) {
        let turn = story.play(Input::Typed { text: line.into(), lang: lang.into() }, NOW);
        let spoken = story.say(&turn.expect("typing is never refused"), lang, &Helplines::default());
        assert!(!spoken.expect("every turn has words").items.is_empty(), "the child gets an answer");
    }
});
