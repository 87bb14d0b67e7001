//! The features of each slot, for rebuilding snapshots.
//!
//! A row lists either all the features of its slot or those that came or went since the slot before.
//! It starts with its length in bytes, doubled, plus one if it lists changes.

use super::{FeatureId, Slot, growth, varint};

/// Every so many rows one is whole, which bounds the work of rebuilding.
const GROUP: Slot = 32;

#[derive(Clone, Default)]
pub(super) struct Log {
    rows: Vec<u8>,
    group_starts: Vec<usize>,
}

impl Log {
    pub(super) fn push(&mut self, slot: Slot, held: &[FeatureId], changed: &[FeatureId]) {
        let starts_group = slot.is_multiple_of(GROUP);
        if starts_group {
            growth::push(&mut self.group_starts, self.rows.len());
        }
        let lists_changes = !starts_group && 2 * changed.len() < held.len();
        let features = if lists_changes { changed } else { held };
        let length: usize = features.iter().map(|&feature| varint::length(feature.into())).sum();
        let header = 2 * length as u64 + u64::from(lists_changes);
        growth::reserve(&mut self.rows, varint::length(header) + length);
        varint::write(&mut self.rows, header);
        for &feature in features {
            varint::write(&mut self.rows, feature.into());
        }
    }

    /// The features of `slot`, in ascending order.
    pub(super) fn features(&self, slot: Slot) -> Vec<FeatureId> {
        let mut rows = Rows(&self.rows[self.group_starts[(slot / GROUP) as usize]..]);
        let mut needed = (rows.clone(), 0);
        for _ in 0..=slot % GROUP {
            let start = rows.clone();
            match rows.next() {
                Some(Row { lists_changes: false, .. }) => needed = (start, 1),
                _ => needed.1 += 1,
            }
        }
        let mut features = Vec::new();
        needed.0.take(needed.1).for_each(|row| row.append_to(&mut features));
        cancel_pairs(&mut features);
        features
    }

    /// Calls `visit` with the features of every slot in turn, in ascending order.
    pub(super) fn for_each(&self, mut visit: impl FnMut(Slot, &[FeatureId])) {
        let mut features = Vec::new();
        for (row, slot) in Rows(&self.rows).zip(0..) {
            if !row.lists_changes {
                features.clear();
            }
            row.append_to(&mut features);
            cancel_pairs(&mut features);
            visit(slot, &features);
        }
    }

    pub(super) fn heap_bytes(&self) -> usize {
        growth::heap_bytes(&self.rows) + growth::heap_bytes(&self.group_starts)
    }
}

/// Sorts, and keeps the features that were toggled an odd number of times.
fn cancel_pairs(features: &mut Vec<FeatureId>) {
    features.sort();
    let mut kept = 0;
    for index in 0..features.len() {
        if kept > 0 && features[kept - 1] == features[index] {
            kept -= 1;
        } else {
            features[kept] = features[index];
            kept += 1;
        }
    }
    features.truncate(kept);
}

#[derive(Clone)]
struct Rows<'a>(&'a [u8]);

struct Row<'a> {
    lists_changes: bool,
    bytes: &'a [u8],
}

impl<'a> Iterator for Rows<'a> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        let header = varint::read(&mut self.0)? as usize;
        Some(Row { lists_changes: header % 2 == 1, bytes: self.0.split_off(..header / 2)? })
    }
}

impl Row<'_> {
    fn append_to(mut self, features: &mut Vec<FeatureId>) {
        features.reserve(self.bytes.len());
        while let Some(feature) = varint::read(&mut self.bytes) {
            features.push(feature as FeatureId);
        }
    }
}
