//! How much memory a store takes.

use recount_engine::memory::store::Store;

fn bytes_per_snapshot(snapshots: u32, features: impl Fn(u32) -> Vec<(&'static str, u32)>) -> usize {
    let mut store = Store::new();
    for number in 0..snapshots {
        store.record(features(number)).unwrap();
    }
    store.bytes() / store.len()
}

#[test]
fn an_empty_store_holds_only_itself() {
    assert_eq!(Store::new().bytes(), size_of::<Store>());
}

#[test]
fn two_hundred_events_take_under_twenty_kilobytes() {
    let event = |n| {
        vec![("subject", n % 6), ("action", n % 31), ("target", n % 7), ("place", n / 25), ("felt", n % 11)]
    };
    assert!(bytes_per_snapshot(200, event) < 100);
}

#[test]
fn unique_values_cost_the_same_however_many_there_are() {
    for snapshots in [1_000, 100_000] {
        assert!(bytes_per_snapshot(snapshots, |number| vec![("serial", number)]) < 80);
    }
}

#[test]
fn features_that_last_cost_almost_nothing() {
    let lasting = |number| (0..20).map(|value| ("lasting", value + number / 5000)).collect();
    assert!(bytes_per_snapshot(20_000, lasting) <= 3);
}
