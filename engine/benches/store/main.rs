//! Times the episodic store as it grows, and prints a Markdown table.
//!
//! `cargo bench -p recount-engine --bench store -- [WORKLOAD…] [SIZE…] [--every-path]`
//!
//! Each figure is one pass over distinct queries, so no query finds the caches warmed by itself.

mod workloads;

use std::{
    collections::HashMap,
    hint::black_box,
    time::{Duration, Instant},
};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use recount_engine::memory::store::{Error, Query, Store, VectorPath};
use workloads::{Cue, Feature, World};

const WORKLOADS: [&str; 3] = ["eaters", "slow", "social"];
const SIZES: [usize; 5] = [1_000, 10_000, 100_000, 1_000_000, 10_000_000];
const QUERIES: usize = 1000;
/// Plain bitmaps of every feature take gigabytes beyond this size.
const MOST_PLAIN_SNAPSHOTS: usize = 1_000_000;
/// Snapshots are made ahead in batches, so that making them is not timed.
const BATCH: usize = 100;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (mut names, mut sizes, mut paths) = (Vec::new(), Vec::new(), vec![VectorPath::fastest()]);
    for argument in std::env::args().skip(1).filter(|argument| argument != "--bench") {
        match argument.parse() {
            Ok(size) => sizes.push(size),
            Err(_) if argument == "--every-path" => paths = VectorPath::available().collect(),
            Err(_) => names.push(argument),
        }
    }
    if names.is_empty() {
        names.extend(WORKLOADS.map(String::from));
    }
    if sizes.is_empty() {
        sizes.extend(SIZES);
    }
    sizes.sort_unstable();

    println!(
        "| Workload | Snapshots | Path | Record µs | Bytes | Match µs | p99 µs | Weights in quarters \
         | Any weights | Reading the bitmaps µs |\n|---|--:|---|--:|--:|--:|--:|--:|--:|--:|"
    );
    for name in &names {
        let world = workloads::named(name).ok_or_else(|| format!("{name} is not one of {WORKLOADS:?}"))?;
        let mut run =
            Run { world, store: Store::new(), recording: Duration::ZERO, plain: HashMap::default() };
        for &size in &sizes {
            run.grow_to(size)?;
            for &path in &paths {
                println!("| {name} | {size} | {path} | {} |", run.measure(path)?);
            }
        }
    }
    Ok(())
}

struct Run {
    world: Box<dyn World>,
    store: Store,
    recording: Duration,
    /// One uncompressed bitmap per feature, as the yardstick for matching.
    plain: HashMap<Feature, Vec<u64>, foldhash::fast::FixedState>,
}

impl Run {
    fn grow_to(&mut self, size: usize) -> Result<(), Error> {
        while self.store.len() < size {
            let first = self.store.len();
            let batch: Vec<_> = (first..size.min(first + BATCH)).map(|_| self.world.step()).collect();
            let start = Instant::now();
            for features in &batch {
                self.store.record(features.iter().copied())?;
            }
            self.recording += start.elapsed();
            for (slot, features) in (first..MOST_PLAIN_SNAPSHOTS).zip(batch) {
                for feature in features {
                    let words = self.plain.entry(feature).or_default();
                    words.resize(slot / 64 + 1, 0);
                    words[slot / 64] |= 1 << (slot % 64);
                }
            }
        }
        Ok(())
    }

    fn measure(&mut self, path: VectorPath) -> Result<String, Error> {
        let cues: Vec<_> = (0..QUERIES).map(|_| self.world.cue()).collect();
        let mut rng = ChaCha8Rng::seed_from_u64(2);
        let plain = self.time_queries(path, &cues, || None)?;
        let quarters = self.time_queries(path, &cues, || Some(f64::from(rng.random_range(1..=16)) / 4.0))?;
        let any = self.time_queries(path, &cues, || Some(rng.random_range(0.25..4.0)))?;
        let reading = match self.store.len() {
            ..=MOST_PLAIN_SNAPSHOTS => format!("{:.2}", self.time_reading(&cues).percentile(50)),
            _ => String::new(),
        };
        let (snapshots, median) = (self.store.len() as f64, plain.percentile(50));
        Ok(format!(
            "{:.2} | {:.1} | {median:.2} | {:.1} | {:.1}× | {:.1}× | {reading}",
            self.recording.as_secs_f64() * 1e6 / snapshots,
            self.store.bytes() as f64 / snapshots,
            plain.percentile(99),
            quarters.percentile(50) / median,
            any.percentile(50) / median,
        ))
    }

    fn time_queries(
        &self,
        path: VectorPath,
        cues: &[Cue],
        mut weight: impl FnMut() -> Option<f64>,
    ) -> Result<Times, Error> {
        let mut times = Vec::new();
        for cue in cues {
            let mut query =
                cue.negative.iter().fold(Query::new(), |query, &(path, value)| query.neg(path, value));
            for &(path, value) in &cue.positive {
                query = weight()
                    .into_iter()
                    .fold(query.cue(path, value), |query, weight| query.weight(path, weight));
            }
            let start = Instant::now();
            black_box(self.store.best_k_on(path, &query, 1)?);
            times.push(start.elapsed());
        }
        Ok(Times::new(times))
    }

    fn time_reading(&self, cues: &[Cue]) -> Times {
        let time = |cue: &Cue| {
            let features = cue.positive.iter().chain(&cue.negative);
            let bitmaps: Vec<_> = features.filter_map(|feature| self.plain.get(feature)).collect();
            let start = Instant::now();
            black_box(bitmaps.iter().fold(0, |sum, words| sum ^ read(words)));
            start.elapsed()
        };
        Times::new(cues.iter().map(time).collect())
    }
}

#[multiversion::multiversion(targets("x86_64+avx2"))]
fn read(words: &[u64]) -> u64 {
    words.iter().fold(0, |sum, word| sum ^ word)
}

/// Sorted, and never empty.
struct Times(Vec<Duration>);

impl Times {
    fn new(mut times: Vec<Duration>) -> Self {
        times.sort_unstable();
        Self(times)
    }

    fn percentile(&self, rank: usize) -> f64 {
        self.0[self.0.len() * rank / 100].as_secs_f64() * 1e6
    }
}
