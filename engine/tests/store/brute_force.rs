//! Random histories and queries, against a matcher that reads every snapshot.

use std::{
    collections::{BTreeMap, BTreeSet},
    num::NonZeroU32,
};

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use recount_engine::memory::store::{Features, Forget, Limit, Query, SnapshotId, Store, Value, VectorPath};
use serde_json::json;

/// Each path with its number of values and its chance of changing: common, rare and lasting features.
const PATHS: [(&str, i64, f64); 10] = [
    ("a", 2, 1.0),
    ("b", 3, 0.5),
    ("c", 5, 1.0),
    ("rare", 400, 1.0),
    ("lasting", 3, 0.002),
    ("at.x", 4, 0.05),
    ("at.y", 40, 0.3),
    ("at.deep.z", 2, 0.0005),
    ("many", 6, 1.0),
    ("d", 2, 1.0),
];

/// Pairs of an index into `PATHS` and a value.
type Snapshot = BTreeSet<(usize, i64)>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Test {
    Is(i64),
    From(i64, i64),
    Near(i64, i64),
}

#[derive(Debug)]
struct Question {
    /// Path, test and whether it is negative.
    entries: BTreeSet<(usize, Test, bool)>,
    weights: [f64; PATHS.len()],
    balance: f64,
    after: u32,
    before: u32,
    prohibited: Vec<u32>,
}

impl Question {
    fn random(rng: &mut ChaCha8Rng, newest: u32, paths: usize) -> Self {
        let size = [3, 8, 30][rng.random_range(0..3)];
        let entries = (0..rng.random_range(0..=size))
            .map(|_| {
                let path = rng.random_range(0..paths);
                let value = rng.random_range(0..=PATHS[path].1);
                let test = match rng.random_range(0..16) {
                    0 => Test::From(value, value + rng.random_range(0..20)),
                    1 => Test::Near(value, 1 << rng.random_range(0..6)),
                    _ => Test::Is(value),
                };
                (path, test, rng.random_bool(0.25))
            })
            .collect();
        // Binary fractions keep the matcher's floats exact. The fine ones make the store's sieve round.
        let style = rng.random_range(0..5);
        let weights = PATHS.map(|_| match style {
            0 | 1 => 1.0,
            2 => f64::from(rng.random_range(-4..=16)) / 4.0,
            3 => f64::from(rng.random_range(1..8192)) / 2048.0,
            _ => f64::from(1 << rng.random_range(0..26)) / 128.0,
        });
        let before = if rng.random_bool(0.3) { rng.random_range(0..newest + 3) } else { u32::MAX };
        let after = if rng.random_bool(0.3) { rng.random_range(0..newest + 3) } else { 0 };
        let top = before.min(newest + 2);
        let prohibited = (top.saturating_sub(70)..top).filter(|_| rng.random_bool(0.2)).collect();
        Self {
            entries,
            weights,
            balance: f64::from(rng.random_range(0..=4)) / 4.0,
            after,
            before,
            prohibited,
        }
    }

    fn query(&self) -> Query {
        let mut query =
            Query::new().balance(self.balance).after(SnapshotId(self.after)).before(SnapshotId(self.before));
        for &(index, test, negative) in &self.entries {
            let path = PATHS[index].0;
            query = match (test, negative) {
                (Test::Is(value), false) => query.cue(path, value),
                (Test::Is(value), true) => query.neg(path, value as f64),
                (Test::From(low, high), false) => query.cue_range(path, low as f64..high as f64),
                (Test::From(low, high), true) => query.neg_range(path, low as f64..high as f64),
                (Test::Near(target, within), false) => query.cue_near(path, target as f64, within as f64),
                (Test::Near(target, within), true) => query.neg_near(path, target as f64, within as f64),
            }
            .weight(path, self.weights[index]);
        }
        self.prohibited.iter().fold(query, |query, &id| query.prohibit(SnapshotId(id)))
    }

    fn allows(&self, id: u32) -> bool {
        self.after < id && id < self.before && !self.prohibited.contains(&id)
    }

    /// The score, and how many cue features and negative features are held.
    fn fit(&self, snapshot: &Snapshot) -> (f64, i32, i32) {
        let (mut weight, mut held, mut against) = (0.0, 0, 0);
        for &(path, test, negative) in &self.entries {
            let shares = snapshot.range((path, 0)..(path + 1, 0)).filter_map(|&(_, value)| match test {
                Test::Is(wanted) => (value == wanted).then_some(1.0),
                Test::From(low, high) => (low..high).contains(&value).then_some(1.0),
                Test::Near(target, within) => {
                    Some(1.0 - (value - target).abs() as f64 / within as f64).filter(|&share| share > 0.0)
                }
            });
            if let Some(share) = shares.reduce(f64::max) {
                weight += self.weights[path] * if negative { -share } else { share };
                *(if negative { &mut against } else { &mut held }) += 1;
            }
        }
        (self.balance * f64::from(held - against) + (1.0 - self.balance) * weight, held, against)
    }
}

struct History {
    rng: ChaCha8Rng,
    state: [i64; PATHS.len()],
    store: Store,
    remembered: BTreeMap<u32, Snapshot>,
    spared: BTreeSet<u32>,
    /// Queries use so many of `PATHS`.
    paths: usize,
}

impl History {
    fn new(seed: u64, limit: Option<Limit>) -> Self {
        let mut store = Store::new();
        store.set_limit(limit);
        let rng = ChaCha8Rng::seed_from_u64(seed);
        Self {
            rng,
            state: [0; _],
            store,
            remembered: BTreeMap::new(),
            spared: BTreeSet::new(),
            paths: PATHS.len(),
        }
    }

    fn record(&mut self) {
        for (value, (_, values, change)) in self.state.iter_mut().zip(PATHS) {
            if self.rng.random_bool(change) {
                *value = self.rng.random_range(0..values);
            }
        }
        let [a, b, c, rare, lasting, x, y, z, many, d] = self.state;
        let another = self.rng.random_range(0..6);
        let mut snapshot: Snapshot = self.state.into_iter().enumerate().chain([(8, another)]).collect();
        let mut nested = json!({"a": a, "b": b, "c": c as f64, "rare": rare, "lasting": lasting,
            "at": {"x": x, "y": y, "deep": {"z": z}}, "many": [many, another], "d": d});
        if self.rng.random_bool(0.01) {
            (nested, snapshot) = (json!({}), Snapshot::new());
        }
        let features: Features = serde_json::from_value(nested).unwrap();
        let id = self.store.record(features.iter()).unwrap();
        assert_eq!(id.0, self.remembered.last_key_value().map_or(1, |(newest, _)| newest + 1));
        self.remembered.insert(id.0, snapshot);
        self.follow_forgetting(id.0);
        if self.rng.random_bool(0.1) {
            self.store.spare(id);
            self.spared.insert(id.0);
        }
        self.store.recall(SnapshotId(self.rng.random_range(0..=id.0)));
    }

    fn follow_forgetting(&mut self, newest: u32) {
        let Some(limit) =
            self.store.limit().filter(|limit| self.remembered.len() > limit.snapshots.get() as usize)
        else {
            return;
        };
        if limit.forget == Forget::Oldest {
            let mut older = self.remembered.range(..newest).map(|(&id, _)| id);
            let oldest = older.clone().find(|id| !self.spared.contains(id)).or(older.next());
            self.remembered.remove(&oldest.unwrap());
        } else {
            self.remembered.retain(|&id, _| self.store.contains(SnapshotId(id)));
        }
        assert!(self.store.len() <= limit.snapshots.get() as usize);
    }

    fn check_query(&mut self) {
        let question = Question::random(&mut self.rng, self.store.next_id().0 - 1, self.paths);
        let query = question.query();
        let allowed = self.remembered.iter().rev().filter(|(id, _)| question.allows(**id));
        let mut fits: Vec<_> = allowed.map(|(&id, snapshot)| (id, question.fit(snapshot))).collect();

        let cue_size = question.entries.iter().filter(|entry| !entry.2).count() as i32;
        let perfect: Vec<_> =
            fits.iter().filter(|(_, fit)| (fit.1, fit.2) == (cue_size, 0)).map(|fit| fit.0).collect();
        let holding: Vec<_> = self.store.holding_all(&query).unwrap().map(|id| id.0).collect();
        assert_eq!(holding, perfect, "{question:?}");

        fits.retain(|(_, fit)| fit.1 > 0);
        fits.sort_by(|left, right| right.1.0.partial_cmp(&left.1.0).unwrap());
        for k in [1, self.rng.random_range(2..40)] {
            for path in VectorPath::available() {
                let matches = self.store.best_k_on(path, &query, k).unwrap();
                let mut found = Vec::new();
                for matched in matches {
                    let held = matched.matched(&query).count() as i32;
                    let against = matched.matched_neg(&query).count() as i32;
                    assert_eq!(matched.cardinality, held - against);
                    assert_eq!(matched.is_perfect(), (held, against) == (cue_size, 0));
                    found.push((matched.id.0, (matched.score, held, against)));
                }
                assert_eq!(found, fits[..k.min(fits.len())], "{path} {question:?}");
            }
        }
    }

    fn check_snapshots(&mut self) {
        assert!(self.store.ids().map(|id| id.0).eq(self.remembered.keys().copied()));
        for _ in 0..20 {
            let id = self.rng.random_range(0..self.store.next_id().0 + 2);
            let expected = self.remembered.get(&id).map(|snapshot| {
                let mut features: Vec<_> =
                    snapshot.iter().map(|&(path, value)| (PATHS[path].0, value)).collect();
                features.sort_unstable();
                features.into_iter().map(|(path, value)| (path, Value::from(value))).collect::<Vec<_>>()
            });
            assert_eq!(self.store.rebuild(SnapshotId(id)).map(|found| found.features().collect()), expected);
            let id_of = |(&id, _)| SnapshotId(id);
            assert_eq!(self.store.next(SnapshotId(id)), self.remembered.range(id + 1..).next().map(id_of));
            assert_eq!(
                self.store.previous(SnapshotId(id)),
                self.remembered.range(..id).next_back().map(id_of)
            );
        }
    }

    fn run(mut self, snapshots: usize, rounds: usize, queries: usize) {
        for _ in 0..rounds {
            (0..snapshots / rounds).for_each(|_| self.record());
            if self.rng.random_bool(0.3) {
                let saved = self.store.to_bytes();
                self.store = Store::from_bytes(&saved).unwrap();
                assert_eq!(self.store.to_bytes(), saved);
            }
            self.check_snapshots();
            (0..queries).for_each(|_| self.check_query());
        }
    }
}

fn limit(snapshots: u32, forget: Forget) -> Limit {
    Limit::new(NonZeroU32::new(snapshots).unwrap(), forget)
}

proptest! {
    #![proptest_config(Config { cases: 40, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn small_stores_answer_as_brute_force_does(
        seed: u64,
        snapshots in 0..500_usize,
        kept in proptest::option::of(1..150_u32),
        forget in prop_oneof![Just(Forget::Oldest), Just(Forget::LeastActivated)],
    ) {
        History::new(seed, kept.map(|kept| limit(kept, forget))).run(snapshots, 5, 4);
    }
}

#[test]
fn a_store_of_several_segments_answers_as_brute_force_does() {
    History::new(1, None).run(4096 * 3, 6, 20);
}

/// Each feature is absent, rare, common or constant for a few thousand snapshots at a time.
#[test]
fn so_does_one_whose_features_change_their_habits() {
    let mut history = History::new(3, None);
    let mut chances = [0.0; 6];
    for number in 0..40_000 {
        let mut snapshot = Snapshot::new();
        for (index, chance) in chances.iter_mut().enumerate() {
            if number == 0 || history.rng.random_ratio(1, 7000) {
                *chance = [0.0, 0.0, 0.001, 0.1, 0.9995][history.rng.random_range(0..5)];
            }
            snapshot.extend(history.rng.random_bool(*chance).then_some((index / 2, index as i64 % 2)));
        }
        let id = history.store.record(snapshot.iter().map(|&(path, value)| (PATHS[path].0, value))).unwrap();
        history.remembered.insert(id.0, snapshot);
    }
    history.paths = 3;
    history.run(0, 1, 60);
}

#[test]
fn so_does_one_that_forgets() {
    History::new(2, Some(limit(3000, Forget::Oldest))).run(8000, 8, 8);
}
