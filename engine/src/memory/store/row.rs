//! Bitwise operations on a whole segment, in a shape that compilers turn into vector instructions.
//!
//! They must be inlined, or they would be built for the portable instruction set only.

use super::bits::ones;

pub(super) const WORD_SLOTS: u32 = u64::BITS;
/// One word can then hold a bit for each word of a segment.
pub(super) const SEGMENT_WORDS: u32 = u64::BITS;

const WORDS: usize = SEGMENT_WORDS as usize;
/// The words of one cache line.
const LINE: usize = 8;

type Line = [u64; LINE];

/// One bit for each slot of a segment, on cache lines of its own.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row(pub(super) [u64; WORDS]);

impl Row {
    pub(super) const EMPTY: Self = Self([0; _]);
    pub(super) const FULL: Self = Self([u64::MAX; _]);

    /// Makes a buffer at least this long.
    pub(super) fn provide(rows: &mut Vec<Self>, length: usize) {
        rows.resize(length.max(rows.len()), Self::EMPTY);
    }

    #[inline(always)]
    pub(super) fn combine(&mut self, other: &Self, operation: impl Fn(u64, u64) -> u64) {
        for (word, &other) in self.0.iter_mut().zip(&other.0) {
            *word = operation(*word, other);
        }
    }

    /// Intersects some words with `other`'s, and returns those in which a bit is left.
    #[inline(always)]
    pub(super) fn narrow(&mut self, words: u64, other: impl Fn(u32) -> u64) -> u64 {
        let mut occupied = 0;
        for index in ones(words) {
            self.0[index as usize] &= other(index);
            occupied |= u64::from(self.0[index as usize] != 0) << index;
        }
        occupied
    }

    /// Sets this row to the sum of `start`, or of itself, and six rows, slot by slot.
    /// What is worth 2 goes to `twos`, and what is worth 4 to `fours`.
    #[inline(always)]
    pub(super) fn add_six(
        &mut self,
        start: Option<&Self>,
        rows: [&Self; 6],
        twos: &mut Self,
        fours: &mut Self,
    ) {
        // Downwards, like the scan, so that each posting is read as one stream.
        for line in (0..WORDS / LINE).rev() {
            let mut sums = start.unwrap_or(self).line(line);
            let first = full_add(&mut sums, rows[0].line(line), rows[1].line(line));
            let second = full_add(&mut sums, rows[2].line(line), rows[3].line(line));
            let mut third = full_add(&mut sums, rows[4].line(line), rows[5].line(line));
            fours.set_line(line, full_add(&mut third, first, second));
            twos.set_line(line, third);
            self.set_line(line, sums);
        }
    }

    /// As [`Self::add_six`], for two rows.
    #[inline(always)]
    pub(super) fn add_two(&mut self, start: Option<&Self>, rows: [&Self; 2], twos: &mut Self) {
        for line in (0..WORDS / LINE).rev() {
            let mut sums = start.unwrap_or(self).line(line);
            twos.set_line(line, full_add(&mut sums, rows[0].line(line), rows[1].line(line)));
            self.set_line(line, sums);
        }
    }

    /// Starts loading the row that lies so many rows before this one in memory, as earlier segments do.
    #[inline(always)]
    pub(super) fn prefetch(&self, back: usize) {
        for line in (0..WORDS / LINE).rev() {
            prefetch(self.0.as_ptr().wrapping_add(line * LINE).wrapping_sub(back * WORDS));
        }
    }

    #[inline(always)]
    fn set_line(&mut self, index: usize, line: Line) {
        self.0.as_chunks_mut().0[index] = line;
    }

    #[inline(always)]
    fn line(&self, index: usize) -> Line {
        self.0.as_chunks().0[index]
    }

    /// Bit `n` says whether word `n` has a bit set.
    #[inline(always)]
    pub(super) fn occupied(&self) -> u64 {
        if self.0.iter().fold(0, |any, word| any | word) == 0 {
            return 0;
        }
        self.0.iter().enumerate().fold(0, |mask, (index, &word)| mask | u64::from(word != 0) << index)
    }
}

/// Adds two bits to each of `sums`, and returns the carries.
#[inline(always)]
fn full_add(sums: &mut Line, mut first: Line, second: Line) -> Line {
    for word in 0..LINE {
        let differs = first[word] ^ second[word];
        first[word] ^= (first[word] ^ sums[word]) & differs;
        sums[word] ^= differs;
    }
    first
}

/// Asks the processor to start loading a cache line. The address need not be valid.
#[inline(always)]
#[allow(unsafe_code, reason = "the prefetch instruction has no safe form")]
pub(super) fn prefetch<T>(_address: *const T) {
    // SAFETY: every x86-64 processor has the instruction, and it neither reads nor faults.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(_address.cast());
    }
}
