//! The size limit.

use std::num::NonZeroU32;

use recount_engine::memory::store::{Forget, Limit, Query, SnapshotId, Store};

fn limited(snapshots: u32, forget: Forget) -> Store {
    let mut store = Store::new();
    store.set_limit(Some(Limit::new(NonZeroU32::new(snapshots).unwrap(), forget)));
    store
}

fn record(store: &mut Store, count: u32) {
    for _ in 0..count {
        store.record([("n", store.next_id().0)]).unwrap();
    }
}

fn ids(store: &Store) -> Vec<u32> {
    store.ids().map(|id| id.0).collect()
}

#[test]
fn recalling_keeps_a_snapshot_and_looking_does_not() {
    let mut store = limited(4, Forget::LeastActivated);
    record(&mut store, 4);
    store.recall(SnapshotId(1));
    store.best(&Query::new().cue("n", 2)).unwrap();
    record(&mut store, 2);
    assert_eq!(ids(&store), [1, 4, 5, 6]);
    record(&mut store, 20);
    assert_eq!(ids(&store), [23, 24, 25, 26], "one recall fades too");
}

#[test]
fn emotional_snapshots_go_last_but_the_limit_holds() {
    for forget in [Forget::Oldest, Forget::LeastActivated] {
        let mut store = limited(3, forget);
        record(&mut store, 2);
        store.spare(SnapshotId(2));
        record(&mut store, 500);
        assert_eq!(ids(&store), [2, 501, 502]);
        store.spare(SnapshotId(501));
        store.spare(SnapshotId(502));
        record(&mut store, 1);
        assert_eq!(ids(&store), [501, 502, 503]);
    }
}

#[test]
fn a_batch_takes_no_emotional_snapshot_that_fits() {
    let mut store = limited(128, Forget::LeastActivated);
    record(&mut store, 128);
    assert!((2..=128).all(|id| store.spare(SnapshotId(id))));
    record(&mut store, 1);
    assert_eq!(ids(&store), Vec::from_iter(2..=129));
}

#[test]
fn a_limited_store_stops_growing_even_if_every_value_is_new() {
    let mut store = limited(200, Forget::Oldest);
    let mut peak = |count| (0..count).map(|_| (record(&mut store, 1), store.bytes()).1).max().unwrap();
    let early = peak(1000);
    assert!(peak(5000) <= early + early / 10);
}

#[test]
fn saving_and_loading_does_not_change_what_is_forgotten_later() {
    let (mut kept, mut reloaded) =
        (limited(130, Forget::LeastActivated), limited(130, Forget::LeastActivated));
    for round in 1..60 {
        for store in [&mut kept, &mut reloaded] {
            record(store, 9);
            store.recall(SnapshotId(round % 3 + 1));
            store.recall(SnapshotId(round * 7));
        }
        reloaded = Store::from_bytes(&reloaded.to_bytes()).unwrap();
        assert_eq!(ids(&kept), ids(&reloaded));
    }
    assert_eq!(ids(&kept)[..3], [1, 2, 3]);
}
