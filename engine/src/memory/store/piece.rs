//! One segment of a posting, as queries see it.

use super::{bits::ones, row::Row};

#[derive(Clone, Copy)]
pub(super) enum Piece<'a> {
    Whole(&'a Row),
    Packed(Packed<'a>),
}

/// Bit `n` of each mask stands for word `n`. A word that is in no mask is zero.
#[derive(Clone, Copy, Default)]
pub(super) struct Packed<'a> {
    pub(super) stored: u64,
    /// Starts with the stored words.
    pub(super) words: &'a [u64],
    /// Words that are all ones.
    pub(super) full: u64,
    /// The posting's open word, if it lies in this segment.
    pub(super) open: u64,
    pub(super) open_word: u64,
}

impl Piece<'_> {
    /// The words in which some slot may hold the feature.
    #[inline(always)]
    pub(super) fn occupied(&self) -> u64 {
        match self {
            Self::Whole(_) => u64::MAX,
            Self::Packed(packed) => packed.stored | packed.full | packed.open,
        }
    }

    /// Words in which every slot holds the feature.
    #[inline(always)]
    pub(super) fn full(&self) -> u64 {
        match self {
            Self::Whole(_) => 0,
            Self::Packed(packed) => packed.full,
        }
    }

    #[inline(always)]
    pub(super) fn word(&self, index: u32) -> u64 {
        match self {
            Self::Whole(row) => row.0[index as usize],
            Self::Packed(packed) => packed.word(index),
        }
    }
}

impl Packed<'_> {
    /// Has no branches, because the kind of the next word cannot be predicted.
    #[inline(always)]
    pub(super) fn word(&self, index: u32) -> u64 {
        let if_in = |mask: u64, word: u64| (mask >> index & 1).wrapping_neg() & word;
        let rank = (self.stored & ((1 << index) - 1)).count_ones() as usize;
        if_in(self.stored, self.words.get(rank).copied().unwrap_or(0))
            | if_in(self.open, self.open_word)
            | if_in(self.full, u64::MAX)
    }

    #[inline(always)]
    pub(super) fn unpack(&self, Row(words): &mut Row) {
        *words = [0; _];
        // A common feature's newest segment starts with an unbroken series of stored words.
        let leading = self.stored.trailing_ones() as usize;
        words[..leading].copy_from_slice(&self.words[..leading]);
        for (index, &word) in ones(self.stored & self.stored.wrapping_add(1)).zip(&self.words[leading..]) {
            words[index as usize] = word;
        }
        for index in ones(self.full) {
            words[index as usize] = u64::MAX;
        }
        if self.open != 0 {
            words[self.open.trailing_zeros() as usize] = self.open_word;
        }
    }
}
