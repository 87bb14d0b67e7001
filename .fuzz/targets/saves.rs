//! A saved story with some of its values or bytes replaced, which then takes two steps.
#![no_main]

#[path = "../../scenarios/tests/stories/damage.rs"]
mod damage;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [form, first, second, blows @ ..] = bytes else { return };
    let blow = |&[a, b, c, d]: &[u8; 4]| (u16::from_le_bytes([a, b]), u16::from_le_bytes([c, d]));
    let blows = Vec::from_iter(blows.as_chunks().0.iter().take(8).map(blow));
    let steps = [*first, *second].map(usize::from);
    if form.is_multiple_of(2) {
        damage::survives(&blows, steps)
    } else {
        damage::survives_compactly(&blows, steps)
    };
});
