//! Finds the best matches.
//!
//! A query becomes [`terms`]: bitmaps, each with the cost of missing it. The [`scan`] walks the segments from
//! newest to oldest, and the [`sieve`] leaves only the slots that could still beat the matches so far. Those
//! few are scored exactly.

mod holding;
mod scan;
mod sieve;
mod terms;
mod vector_path;
mod window;

use smallvec::SmallVec;

pub use self::vector_path::VectorPath;
use self::{scan::Scan, terms::Term, window::Window};
use super::{Condition, Error, Query, Slot, SnapshotId, Store, limits};

/// So many perfect matches must be expected before the search looks for them alone.
const WORTH_A_TRY: f64 = 0.1;

/// A snapshot that a query found, and how well it fits.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Match {
    /// The snapshot.
    pub id: SnapshotId,
    /// `balance · cardinality + (1 - balance) · weight`.
    pub score: f64,
    /// Cue features held, less negative features held.
    pub cardinality: i32,
    /// The number of features in the cue and the negative cue.
    pub cue_size: usize,
    /// The score divided by the cue size.
    pub normalized_score: f64,
    /// The id that the next snapshot will get, which tells how long ago this one was.
    pub present_id: SnapshotId,
    is_perfect: bool,
    /// One bit for each of the query's entries.
    held: SmallVec<[u64; 2]>,
}

impl Match {
    /// Whether the snapshot holds every cue feature and no negative one.
    pub fn is_perfect(&self) -> bool {
        self.is_perfect
    }

    /// The cue features that the snapshot holds. `query` must be the one that found it.
    pub fn matched<'q>(&self, query: &'q Query) -> impl Iterator<Item = (&'q str, Condition<'q>)> {
        self.held(query, false)
    }

    /// The negative features that the snapshot holds. `query` must be the one that found it.
    pub fn matched_neg<'q>(&self, query: &'q Query) -> impl Iterator<Item = (&'q str, Condition<'q>)> {
        self.held(query, true)
    }

    fn held<'q>(&self, query: &'q Query, negative: bool) -> impl Iterator<Item = (&'q str, Condition<'q>)> {
        let is_held =
            |index: usize| self.held.get(index / 64).is_some_and(|word| word >> (index % 64) & 1 == 1);
        let entries = query.entries.iter().enumerate();
        entries
            .filter(move |(index, entry)| entry.negative == negative && is_held(*index))
            .map(|(_, entry)| (&*entry.path, entry.test.condition()))
    }
}

impl Store {
    /// The best match, or `None` if no allowed snapshot holds a cue feature.
    ///
    /// # Errors
    /// If the query passes one of the [`limits`] or holds a number that makes no sense.
    pub fn best(&self, query: &Query) -> Result<Option<Match>, Error> {
        let mut best = None;
        self.search(query, 1, VectorPath::fastest(), |found| best = Some(found))?;
        Ok(best)
    }

    /// Up to `k` matches, best first.
    ///
    /// # Errors
    /// As [`Self::best`], and if `k` is above [`limits::MATCHES`].
    pub fn best_k(&self, query: &Query, k: usize) -> Result<Vec<Match>, Error> {
        self.best_k_on(VectorPath::fastest(), query, k)
    }

    /// [`Self::best_k`] with the given vector instructions. Every path gives the same answer.
    pub fn best_k_on(&self, path: VectorPath, query: &Query, k: usize) -> Result<Vec<Match>, Error> {
        let mut matches = Vec::new();
        self.search(query, k, path, |found| matches.push(found))?;
        Ok(matches)
    }

    fn search(
        &self,
        query: &Query,
        k: usize,
        path: VectorPath,
        mut emit: impl FnMut(Match),
    ) -> Result<(), Error> {
        query.check()?;
        if k > limits::MATCHES {
            return Err(Error::MatchCount);
        }
        let window = Window::new(self, query);
        let terms = terms::of(self, query, &window);
        if k > 0 && terms.iter().any(|term| term.admits) {
            let mut scan = Scan::new(&terms, &window, k);
            if k == 1 && self.expected_perfect_matches(&terms, &window) >= WORTH_A_TRY {
                scan.expect_perfect();
            }
            path.run(&mut scan);
            scan.best_first().for_each(|slot| emit(self.describe(query, &terms, slot)));
        }
        Ok(())
    }

    /// A guess that takes the features to be independent. It affects only speed.
    fn expected_perfect_matches(&self, terms: &[Term<'_>], window: &Window<'_>) -> f64 {
        let per_slot = 1.0 / f64::from(self.numbering.slots());
        terms.iter().map(|term| f64::from(term.met_by) * per_slot).product::<f64>() * window.span() as f64
    }

    fn describe(&self, query: &Query, terms: &[Term<'_>], slot: Slot) -> Match {
        let cue_size = query.entries.len();
        let mut held = SmallVec::from_elem(0, cue_size.div_ceil(64));
        let (mut cardinality, mut weight) = (0, 0.0);
        for term in terms.iter().filter(|term| term.posting.contains(slot)) {
            held[usize::from(term.entry) / 64] |= 1 << (term.entry % 64);
            cardinality += i32::from(term.cardinality);
            weight += term.weight;
        }
        // Adding zero turns a negative zero into a plain one.
        let score = query.balance * f64::from(cardinality) + (1.0 - query.balance) * weight + 0.0;
        Match {
            id: self.numbering.id(slot),
            score,
            cardinality,
            cue_size,
            normalized_score: score / cue_size as f64,
            present_id: self.next_id(),
            is_perfect: cardinality == query.entries.iter().filter(|entry| !entry.negative).count() as i32,
            held,
        }
    }
}
