//! Walks the set bits of a word.

/// The positions of the set bits, lowest first.
#[inline(always)]
pub(super) fn ones(mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let position = std::num::NonZero::new(bits)?.trailing_zeros();
        bits &= bits - 1;
        Some(position)
    })
}

/// Clears the highest set bit and returns its position.
#[inline(always)]
pub(super) fn take_highest(bits: &mut u64) -> Option<u32> {
    let position = bits.checked_ilog2()?;
    *bits ^= 1 << position;
    Some(position)
}
