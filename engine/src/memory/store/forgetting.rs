//! Keeps the store within a size limit.
//!
//! Forgetting only marks a slot. Once the marked slots outnumber the others the index is built anew without
//! them, which costs a constant amount per snapshot and frees their features too.

use std::{collections::BTreeMap, num::NonZeroU32};

use super::{Activation, FeatureId, Slot, SnapshotId, Store, Value, growth, row::WORD_SLOTS};

/// Ranking by activation reads every snapshot, so it makes room for this share of the limit at once.
const BATCH_DIVISOR: usize = 64;

/// How many snapshots to keep, and which go first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limit {
    /// The store never holds more.
    pub snapshots: NonZeroU32,
    /// Which go first. [Spared](Store::spare) snapshots go only when no others are left to go.
    pub forget: Forget,
}

/// Which snapshots are forgotten first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Forget {
    /// The oldest, one for each new one.
    Oldest,
    /// Those with the lowest [activation](Store::activation), a 64th of the limit at a time.
    LeastActivated,
}

impl Limit {
    /// At most `snapshots`, forgetting in this order.
    pub fn new(snapshots: NonZeroU32, forget: Forget) -> Self {
        Self { snapshots, forget }
    }
}

#[derive(Clone, Default)]
pub(super) struct Retention {
    pub(super) limit: Option<Limit>,
    /// Only snapshots that have been recalled. The activation of any other follows from its id.
    pub(super) recalled: BTreeMap<SnapshotId, Activation>,
    pub(super) spared: Marks,
    forgotten: Marks,
    forgotten_count: u32,
    /// Every slot below is forgotten.
    first_remembered: Slot,
    /// Every slot below is forgotten or spared.
    first_ordinary: Slot,
}

/// A set of slots.
#[derive(Clone, Default)]
pub(super) struct Marks(Vec<u64>);

impl Store {
    /// Sets or lifts the size limit, and forgets at once whatever exceeds it.
    pub fn set_limit(&mut self, limit: Option<Limit>) {
        self.retention.limit = limit;
        self.enforce_limit();
    }

    /// The size limit, if there is one.
    pub fn limit(&self) -> Option<Limit> {
        self.retention.limit
    }

    /// Marks a snapshot as emotional, so that it is forgotten only after all unmarked ones.
    /// Returns whether the snapshot is remembered.
    pub fn spare(&mut self, id: SnapshotId) -> bool {
        self.slot(id).inspect(|&slot| self.retention.spared.insert(slot)).is_some()
    }

    /// Strengthens a snapshot, which a query alone never does. Returns whether it is remembered.
    pub fn recall(&mut self, id: SnapshotId) -> bool {
        let (remembered, now) = (self.contains(id), self.now());
        if remembered {
            self.retention.recalled.entry(id).or_insert_with(|| Activation::new(id.0.into())).boost(now);
        }
        remembered
    }

    /// The base-level [`Activation`] of a snapshot. Recording and each recall are uses, and time is counted in
    /// snapshots recorded.
    pub fn activation(&self, id: SnapshotId) -> Option<f64> {
        self.contains(id).then(|| libm::log(self.strength(id)))
    }

    pub(super) fn enforce_limit(&mut self) {
        let Some(limit) = self.retention.limit else { return };
        let allowed = limit.snapshots.get() as usize;
        let excess = self.len().saturating_sub(allowed);
        if excess == 0 {
            return;
        }
        match limit.forget {
            Forget::Oldest => (0..excess).for_each(|_| self.forget_oldest()),
            Forget::LeastActivated => self.forget_weakest(excess + allowed / BATCH_DIVISOR),
        }
        if self.retention.forgotten_count as usize > self.len().max(WORD_SLOTS as usize) {
            self.compact();
        }
    }

    /// The features that some remembered snapshot holds, and for each feature its position among those.
    pub(super) fn features_in_use(&self) -> (Vec<(&str, Value<'_>)>, Vec<FeatureId>) {
        let (mut in_use, mut renumbered) = (Vec::new(), Vec::new());
        for (posting, feature) in self.postings.iter().zip(0..) {
            let mut is_held = false;
            posting.for_each_word(|index, word| is_held |= word & !self.retention.forgotten_word(index) != 0);
            renumbered.push(in_use.len() as FeatureId);
            in_use.extend(is_held.then(|| self.vocabulary.get(feature)));
        }
        (in_use, renumbered)
    }

    fn now(&self) -> u64 {
        u64::from(self.next_id().0) - 1
    }

    fn strength(&self, id: SnapshotId) -> f64 {
        match self.retention.recalled.get(&id) {
            Some(activation) => activation.strength(self.now()),
            None => Activation::new(id.0.into()).strength(self.now()),
        }
    }

    /// The newest slot stays, or it would be gone before its owner could spare it.
    fn forgettable_slots(&self) -> Slot {
        self.numbering.slots() - 1
    }

    fn forget_oldest(&mut self) {
        let end = self.forgettable_slots();
        let Retention { forgotten, spared, first_remembered, first_ordinary, .. } = &mut self.retention;
        while *first_ordinary < end
            && (forgotten.contains(*first_ordinary) || spared.contains(*first_ordinary))
        {
            *first_ordinary += 1;
        }
        while forgotten.contains(*first_remembered) {
            *first_remembered += 1;
        }
        let slot = if *first_ordinary < end { *first_ordinary } else { *first_remembered };
        self.forget(slot);
    }

    fn forget_weakest(&mut self, count: usize) {
        let mut ranked: Vec<_> = self
            .remembered(0..self.forgettable_slots())
            // Positive floats order as their bits do.
            .map(|slot| {
                (self.retention.spared.contains(slot), self.strength(self.numbering.id(slot)).to_bits(), slot)
            })
            .collect();
        if count < ranked.len() {
            ranked.select_nth_unstable(count);
            ranked.truncate(count);
        }
        ranked.sort_unstable();
        for (is_spared, _, slot) in ranked {
            // Room to spare is never made at the cost of an emotional snapshot.
            if !is_spared || self.limit().is_some_and(|limit| self.len() > limit.snapshots.get() as usize) {
                self.forget(slot);
            }
        }
    }

    fn forget(&mut self, slot: Slot) {
        self.retention.forgotten.insert(slot);
        self.retention.forgotten_count += 1;
        self.retention.recalled.remove(&self.numbering.id(slot));
    }

    fn compact(&mut self) {
        let mut compacted = Self::new();
        let (in_use, renumbered) = self.features_in_use();
        for (path, value) in in_use {
            compacted.vocabulary.intern(path, value).expect("a part of a vocabulary is within its limits");
        }
        self.log.for_each(|slot, features| {
            if !self.retention.is_forgotten(slot) {
                if self.retention.spared.contains(slot) {
                    compacted.retention.spared.insert(compacted.numbering.slots());
                }
                compacted.incoming.clear();
                compacted.incoming.extend(features.iter().map(|&feature| renumbered[feature as usize]));
                compacted.index_incoming(self.numbering.id(slot));
            }
        });
        compacted.retention.limit = self.retention.limit;
        compacted.retention.recalled = std::mem::take(&mut self.retention.recalled);
        *self = compacted;
    }
}

impl Retention {
    pub(super) fn forgotten_count(&self) -> u32 {
        self.forgotten_count
    }

    pub(super) fn is_forgotten(&self, slot: Slot) -> bool {
        self.forgotten.contains(slot)
    }

    #[inline(always)]
    pub(super) fn forgotten_word(&self, index: u32) -> u64 {
        self.forgotten.word(index)
    }

    pub(super) fn heap_bytes(&self) -> usize {
        // A B-tree does not tell its size; its nodes are at least half full.
        let recalled =
            |activation: &Activation| 2 * size_of::<(SnapshotId, Activation)>() + activation.heap_bytes();
        growth::heap_bytes(&self.spared.0)
            + growth::heap_bytes(&self.forgotten.0)
            + self.recalled.values().map(recalled).sum::<usize>()
    }
}

impl Marks {
    pub(super) fn contains(&self, slot: Slot) -> bool {
        self.word(slot / WORD_SLOTS) >> (slot % WORD_SLOTS) & 1 == 1
    }

    pub(super) fn insert(&mut self, slot: Slot) {
        let index = (slot / WORD_SLOTS) as usize;
        if index >= self.0.len() {
            self.0.resize(index + 1, 0);
        }
        self.0[index] |= 1 << (slot % WORD_SLOTS);
    }

    #[inline(always)]
    fn word(&self, index: u32) -> u64 {
        self.0.get(index as usize).copied().unwrap_or(0)
    }
}
