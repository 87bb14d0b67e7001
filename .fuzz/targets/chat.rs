//! Any lines, typed to a character. The first byte picks the language, and the point that the talk has reached.
#![no_main]

use std::sync::{Arc, LazyLock};

use recount_language::safety::Helplines;
use recount_scenarios::{Bundle, Input, Scenario, Setup, Story};
use time::OffsetDateTime;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const NOW: OffsetDateTime = OffsetDateTime::UNIX_EPOCH;
const MOST_LINES: usize = 3;

/// The opening, each step of giving advice, a later scene, a guest, the helper, and the end.
static POINTS: LazyLock<Vec<Story>> = LazyLock::new(|| {
    let scenario = Arc::new(Bundle::starter().and_then(Scenario::compile).expect("it compiles"));
    let (mut story, _) = Story::begin(scenario.clone(), Setup::default(), NOW).expect("it begins");
    let mut points = vec![story.clone()];
    let choices = ["ask.what_happened", "advise.tell_teacher", "yes", "because_it_stops", "bye", "hear.tom"];
    for input in choices.map(|id| Input::Choice(id.into())).into_iter().chain([Input::Help]) {
        story.play(input, NOW).expect("it is possible");
        points.push(story.clone());
    }
    points.push(Story::play_through(scenario, Setup::default(), &[]).expect("it ends").0);
    points
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [first, typed @ ..] = bytes else { return };
    let lang = ["en", "de"][usize::from(first % 2)];
    let mut story = POINTS[usize::from(first / 2) % POINTS.len()].clone();
    for line in String::from_utf8_lossy(typed).lines().take(MOST_LINES) {
        let turn = story.play(Input::Typed { text: line.into(), lang: lang.into() }, NOW);
        let spoken = story.say(&turn.expect("typing is never refused"), lang, &Helplines::default());
        assert!(!spoken.expect("every turn has words").items.is_empty(), "the child gets an answer");
    }
});
