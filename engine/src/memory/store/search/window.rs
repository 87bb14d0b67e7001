//! The slots that a query may return at all.

use std::ops::Range;

use super::super::{
    Query, Retention, Slot, Store,
    row::{SEGMENT_WORDS, WORD_SLOTS},
};

pub(super) struct Window<'s> {
    slots: Range<Slot>,
    /// Ascending.
    prohibited: Vec<Slot>,
    retention: &'s Retention,
}

impl<'s> Window<'s> {
    pub(super) fn new(store: &'s Store, query: &Query) -> Self {
        let numbering = &store.numbering;
        let start = query.after.map_or(0, |id| numbering.slots_through(id));
        let end = query.before.map_or(numbering.slots(), |id| numbering.slots_before(id));
        let mut prohibited: Vec<_> = query.prohibited.iter().filter_map(|&id| numbering.slot(id)).collect();
        prohibited.sort_unstable();
        Self { slots: if start < end { start..end } else { 0..0 }, prohibited, retention: &store.retention }
    }

    pub(super) fn span(&self) -> usize {
        self.slots.len()
    }

    #[inline(always)]
    pub(super) fn words(&self) -> Range<u32> {
        self.slots.start / WORD_SLOTS..self.slots.end.div_ceil(WORD_SLOTS)
    }

    #[inline(always)]
    pub(super) fn segments(&self) -> Range<u32> {
        self.words().start / SEGMENT_WORDS..self.words().end.div_ceil(SEGMENT_WORDS)
    }

    /// Which words of a segment reach into the window.
    #[inline(always)]
    pub(super) fn words_of(&self, segment: u32) -> u64 {
        bits_within(&self.words(), segment * SEGMENT_WORDS)
    }

    /// Which slots of a word are in time, remembered and not prohibited.
    #[inline(always)]
    pub(super) fn slots_of(&self, word: u32) -> u64 {
        let first = word * WORD_SLOTS;
        let mut allowed = bits_within(&self.slots, first) & !self.retention.forgotten_word(word);
        let from_here = &self.prohibited[self.prohibited.partition_point(|&slot| slot < first)..];
        for slot in from_here.iter().take_while(|&slot| slot - first < WORD_SLOTS) {
            allowed &= !(1 << (slot - first));
        }
        allowed
    }
}

/// Bit `n` says whether `first + n` lies in `range`.
#[inline(always)]
fn bits_within(range: &Range<u32>, first: u32) -> u64 {
    let from = |number: u32| u64::MAX.unbounded_shl(number.saturating_sub(first));
    from(range.start) & !from(range.end)
}
