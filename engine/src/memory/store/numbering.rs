//! Ids, which never shift, and the slots behind them, which close up after forgetting.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::growth;

/// The number of a snapshot. Snapshots are numbered from 1, and a number is never used again.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SnapshotId(pub u32);

impl fmt::Display for SnapshotId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// A snapshot's position in the index, from 0.
pub(super) type Slot = u32;

/// Runs of consecutive ids. A store that has never forgotten has no breaks.
#[derive(Clone, Default)]
pub(super) struct Numbering {
    breaks: Vec<Run>,
    slots: Slot,
    newest: u32,
}

#[derive(Clone, Copy)]
struct Run {
    slot: Slot,
    id: u32,
}

impl Numbering {
    pub(super) fn slots(&self) -> Slot {
        self.slots
    }

    pub(super) fn next_id(&self) -> SnapshotId {
        SnapshotId(self.newest + 1)
    }

    /// `id` must be at least [`Self::next_id`] and less than `u32::MAX`.
    pub(super) fn push(&mut self, id: SnapshotId) -> Slot {
        let slot = self.slots;
        if id != self.next_id() {
            growth::push(&mut self.breaks, Run { slot, id: id.0 });
        }
        (self.slots, self.newest) = (slot + 1, id.0);
        slot
    }

    pub(super) fn id(&self, slot: Slot) -> SnapshotId {
        let run = self.run(self.breaks.partition_point(|run| run.slot <= slot));
        SnapshotId(run.id + (slot - run.slot))
    }

    pub(super) fn slot(&self, id: SnapshotId) -> Option<Slot> {
        Some(self.slots_before(id)).filter(|&slot| slot < self.slots && self.id(slot) == id)
    }

    /// How many slots have a lower id.
    pub(super) fn slots_before(&self, id: SnapshotId) -> Slot {
        let index = self.breaks.partition_point(|run| run.id <= id.0);
        let (run, end) = (self.run(index), self.breaks.get(index).map_or(self.slots, |next| next.slot));
        (run.slot + id.0.saturating_sub(run.id)).min(end)
    }

    /// How many slots have this id or a lower one.
    pub(super) fn slots_through(&self, id: SnapshotId) -> Slot {
        self.slots_before(SnapshotId(id.0.saturating_add(1)))
    }

    pub(super) fn heap_bytes(&self) -> usize {
        growth::heap_bytes(&self.breaks)
    }

    /// The run that follows this many breaks.
    fn run(&self, breaks: usize) -> Run {
        breaks.checked_sub(1).map_or(Run { slot: 0, id: 1 }, |index| self.breaks[index])
    }
}
