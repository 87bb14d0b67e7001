//! Any text as a condition, effect, pattern, fact or length of time.
#![no_main]

use recount_engine::world::{Condition, Effect, Fact, Pattern, Time};

libfuzzer_sys::fuzz_target!(|text: &str| {
    drop((text.parse::<Effect>(), text.parse::<Pattern>(), text.parse::<Fact>(), Time::parse_length(text)));
    if let Ok(condition) = text.parse::<Condition>() {
        assert_eq!(condition.to_string().parse(), Ok(condition), "it reads back from its own text");
    }
});
