//! Records in the order of their making, indexed by the episodic store.

use std::{
    cell::{Ref, RefCell},
    ops::Deref,
};

use serde::{Deserialize, Serialize};

use super::store::{Query, SnapshotId, Store, Value};

/// A record that can describe itself as a snapshot. Nothing that it lists may change afterwards.
pub trait Indexed {
    /// Adds its features to the list.
    fn features<'a>(&'a self, features: &mut Vec<(&'static str, Value<'a>)>);
}

/// Records numbered from 1, each of which is the snapshot with the same id in [`store`](Self::store).
///
/// The store catches up when it is first asked, so a memory that nobody searches costs no indexing
/// and a save holds each record once.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Shelf<T> {
    records: Vec<T>,
    #[serde(skip)]
    index: RefCell<Store>,
}

impl<T> Default for Shelf<T> {
    fn default() -> Self {
        Self { records: Vec::new(), index: RefCell::default() }
    }
}

fn position(id: SnapshotId) -> Option<usize> {
    (id.0 as usize).checked_sub(1)
}

impl<T: Indexed> Shelf<T> {
    /// Every record, oldest first.
    pub fn records(&self) -> &[T] {
        &self.records
    }

    /// The record with this id.
    pub fn get(&self, id: SnapshotId) -> Option<&T> {
        self.records.get(position(id)?)
    }

    /// The index, for any query. Looking never strengthens a memory.
    pub fn store(&self) -> impl Deref<Target = Store> + '_ {
        self.caught_up()
    }

    /// Up to `limit` of the records that hold every feature of the cue, newest first.
    pub fn holding_all(&self, query: &Query, limit: usize) -> Vec<(SnapshotId, &T)> {
        let store = self.caught_up();
        let ids = store.holding_all(query).into_iter().flatten();
        ids.filter_map(|id| Some((id, self.get(id)?))).take(limit).collect()
    }

    pub(crate) fn newest(&self, query: &Query) -> Option<&T> {
        let id = self.caught_up().holding_all(query).ok()?.next()?;
        self.get(id)
    }

    pub(crate) fn next_id(&self) -> SnapshotId {
        SnapshotId(self.records.len() as u32 + 1)
    }

    pub(crate) fn push(&mut self, record: T) -> SnapshotId {
        let id = self.next_id();
        self.records.push(record);
        id
    }

    pub(crate) fn get_mut(&mut self, id: SnapshotId) -> Option<&mut T> {
        self.records.get_mut(position(id)?)
    }

    fn caught_up(&self) -> Ref<'_, Store> {
        let indexed = self.index.borrow().len();
        if indexed < self.records.len() {
            let (mut store, mut features) = (self.index.borrow_mut(), Vec::new());
            for record in &self.records[indexed..] {
                record.features(&mut features);
                if store.record(features.drain(..)).is_err() {
                    // A record past the store's limits cannot be searched for, but keeps its id.
                    let _ = store.record(std::iter::empty::<(&str, Value<'_>)>());
                }
            }
        }
        self.index.borrow()
    }
}
