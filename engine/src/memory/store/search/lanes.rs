//! Bitwise operations on a whole segment, in a shape that compilers turn into vector instructions.
//!
//! Everything here must be inlined, or it would be built for the portable instruction set only.

use super::super::posting::Words;

/// One bit for each slot of a segment, on cache lines of its own.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row(pub(super) Words);

impl Row {
    pub(super) const EMPTY: Self = Self([0; _]);
    pub(super) const FULL: Self = Self([u64::MAX; _]);

    #[inline(always)]
    pub(super) fn combine(&mut self, other: &Words, operation: impl Fn(u64, u64) -> u64) {
        for (word, &other) in self.0.iter_mut().zip(other) {
            *word = operation(*word, other);
        }
    }

    /// Adds two rows to this one, slot by slot, as a full adder does.
    #[inline(always)]
    pub(super) fn add(&mut self, first: &Words, second: &Words, carry: &mut Self) {
        for index in 0..self.0.len() {
            let (sum, first, second) = (self.0[index], first[index], second[index]);
            self.0[index] = sum ^ first ^ second;
            carry.0[index] = (first & second) | (sum & (first ^ second));
        }
    }

    #[inline(always)]
    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Bit `n` says whether word `n` has a bit set.
    #[inline(always)]
    pub(super) fn occupied(&self) -> u64 {
        self.0.iter().enumerate().fold(0, |mask, (index, &word)| mask | u64::from(word != 0) << index)
    }
}
