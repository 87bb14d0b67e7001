//! The figures of `--stats`.

use std::time::{Duration, Instant};

use recount_engine::memory::store::{Store, VectorPath};
use serde_json::json;

#[derive(Default)]
pub(super) struct Stats {
    /// Without this no times are kept, so that an endless stream needs no more memory than its store.
    wanted: bool,
    records: u64,
    recording: Duration,
    matching: Vec<Duration>,
}

impl Stats {
    pub(super) fn new(wanted: bool) -> Self {
        Self { wanted, ..Self::default() }
    }

    pub(super) fn time_record<T>(&mut self, record: impl FnOnce() -> T) -> T {
        let (result, time) = timed(record);
        self.records += 1;
        self.recording += time;
        result
    }

    pub(super) fn time_match<T>(&mut self, search: impl FnOnce() -> T) -> T {
        let (result, time) = timed(search);
        self.matching.extend(self.wanted.then_some(time));
        result
    }

    /// A figure that has nothing to measure is null.
    pub(super) fn summary(mut self, store: &Store) -> serde_json::Value {
        self.matching.sort_unstable();
        let microseconds = |time: &Duration| time.as_nanos() as f64 / 1e3;
        let percentile = |rank: usize| self.matching.get(self.matching.len() * rank / 100).map(microseconds);
        let mean = |total: f64, count: f64| (count > 0.0).then(|| (total / count * 1e3).round() / 1e3);
        json!({
            "records": self.records,
            "queries": self.matching.len(),
            "snapshots": store.len(),
            "store_us_per_record": mean(microseconds(&self.recording), self.records as f64),
            "match_us": {
                "median": percentile(50),
                "p99": percentile(99),
                "mean": mean(microseconds(&self.matching.iter().sum()), self.matching.len() as f64),
                "max": self.matching.last().map(microseconds),
            },
            "bytes_per_snapshot": mean(store.bytes() as f64, store.len() as f64),
            "vector_path": VectorPath::fastest().to_string(),
        })
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    let result = work();
    (result, start.elapsed())
}
