//! A snapshot rebuilt from the store.

use std::fmt;

use super::{FeatureId, SnapshotId, Store, Value};

/// A remembered snapshot. It has a type of its own so that memory is never mistaken for perception.
#[derive(Clone)]
pub struct Retrieved<'s> {
    store: &'s Store,
    id: SnapshotId,
    features: Vec<FeatureId>,
    retrieval_count: u32,
}

impl Store {
    /// The whole snapshot, unless it was never recorded or has been forgotten.
    pub fn rebuild(&self, id: SnapshotId) -> Option<Retrieved<'_>> {
        Some(Retrieved { store: self, id, features: self.log.features(self.slot(id)?), retrieval_count: 1 })
    }
}

impl<'s> Retrieved<'s> {
    /// The snapshot's number.
    pub fn id(&self) -> SnapshotId {
        self.id
    }

    /// Every feature, sorted by path and then by value.
    pub fn features(&self) -> impl ExactSizeIterator<Item = (&'s str, Value<'s>)> + use<'s> {
        sorted(self.unsorted().collect())
    }

    /// The values of one path, sorted.
    pub fn values(&self, path: &str) -> impl Iterator<Item = Value<'s>> + use<'s> {
        sorted(self.unsorted().filter(|feature| feature.0 == path).collect()).map(|(_, value)| value)
    }

    /// The value of a path, or the first of its [`values`](Self::values).
    pub fn get(&self, path: &str) -> Option<Value<'s>> {
        let values = self.unsorted().filter(|feature| feature.0 == path).map(|(_, value)| value);
        values.min_by(|left, right| left.order(*right))
    }

    /// What was remembered next.
    pub fn next(&self) -> Option<Self> {
        self.step_to(self.store.next(self.id)?)
    }

    /// What was remembered before.
    pub fn previous(&self) -> Option<Self> {
        self.step_to(self.store.previous(self.id)?)
    }

    /// How many snapshots this sequence has retrieved: 1, and one more for each step to a neighbour.
    pub fn retrieval_count(&self) -> u32 {
        self.retrieval_count
    }

    fn step_to(&self, id: SnapshotId) -> Option<Self> {
        Some(Self { retrieval_count: self.retrieval_count.saturating_add(1), ..self.store.rebuild(id)? })
    }

    fn unsorted(&self) -> impl Iterator<Item = (&'s str, Value<'s>)> {
        self.features.iter().map(|&feature| self.store.vocabulary.get(feature))
    }
}

fn sorted<'s>(mut features: Vec<(&'s str, Value<'s>)>) -> std::vec::IntoIter<(&'s str, Value<'s>)> {
    features.sort_by(|left, right| left.0.cmp(right.0).then_with(|| left.1.order(right.1)));
    features.into_iter()
}

impl fmt::Debug for Retrieved<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Retrieved({}) ", self.id)?;
        formatter.debug_map().entries(self.features()).finish()
    }
}
