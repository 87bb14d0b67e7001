//! A saved story with some of its values replaced.
#![no_main]

#[path = "../../scenarios/tests/stories/damage.rs"]
mod damage;

libfuzzer_sys::fuzz_target!(|blows: Vec<damage::Blow>| {
    damage::survives(&blows[..blows.len().min(8)]);
});
