//! Turns a query into bitmaps with costs.
//!
//! A slot's penalty is the sum of the costs of the terms that it misses, so the lowest penalty is the highest
//! score. Costs are whole numbers, which makes the ranking exact and independent of the order of adding.

use std::{borrow::Cow, ops::RangeBounds};

use smallvec::SmallVec;

use super::{
    super::{Posting, Query, Store, bits::ones, piece::Piece, query::Test, row::Row},
    Window,
};

/// Cost units in a score of 1. Binary fractions and three decimal places both come out whole, and the largest
/// query within the limits sums to less than 2^61.
const UNITS: f64 = (1000 << 20) as f64;

/// Binary places of the distance in a nearness condition.
const DISTANCE_BITS: usize = 16;

pub(super) type Terms<'s> = SmallVec<[Term<'s>; 8]>;

pub(super) struct Term<'s> {
    pub(super) posting: Cow<'s, Posting>,
    /// The penalty for missing this term.
    pub(super) cost: u64,
    /// Whether the term is missed by lacking the feature, rather than by holding it.
    pub(super) wanted: bool,
    /// Whether holding the feature makes a slot a candidate.
    pub(super) admits: bool,
    /// What holding the feature adds to a match's cardinality and weight.
    pub(super) cardinality: i8,
    pub(super) weight: f64,
    /// How many slots meet the term.
    pub(super) met_by: u32,
    /// The position of the query's entry that this term comes from.
    pub(super) entry: u16,
}

impl Term<'_> {
    /// The slots of a word that do not miss this term.
    #[inline(always)]
    pub(super) fn met(&self, held: u64) -> u64 {
        if self.wanted { held } else { !held }
    }

    /// The slots of a segment that meet this term: in place if possible, else written to `buffer`.
    #[inline(always)]
    pub(super) fn row<'r>(&self, piece: &Piece<'r>, buffer: &'r mut Row) -> &'r Row {
        match piece {
            Piece::Whole(row) if self.wanted => return row,
            Piece::Whole(row) => *buffer = **row,
            Piece::Packed(packed) => packed.unpack(buffer),
        }
        if !self.wanted {
            buffer.combine(&Row::FULL, |held, all| held ^ all);
        }
        buffer
    }

    /// The words of a segment in which some slot may meet this term.
    #[inline(always)]
    pub(super) fn words_met(&self, piece: &Piece<'_>) -> u64 {
        if self.wanted { piece.occupied() } else { !piece.full() }
    }
}

/// The terms of a query, dearest first and then rarest first. A feature that no snapshot holds has none.
pub(super) fn of<'s>(store: &'s Store, query: &Query, window: &Window<'_>) -> Terms<'s> {
    let mut terms = Terms::with_capacity(query.entries.len());
    for (entry, position) in query.entries.iter().zip(0..) {
        let sign: i8 = if entry.negative { -1 } else { 1 };
        let weight = f64::from(sign) * query.weight_of(&entry.path);
        let mut add = |posting: Cow<'s, Posting>, cardinality: i8, weight: f64| {
            let gain = query.balance * f64::from(cardinality) + (1.0 - query.balance) * weight;
            let cost = (gain.abs() * UNITS + 0.5) as u64;
            if posting.end() > 0 {
                let (wanted, admits) = (gain >= 0.0, cardinality > 0);
                let met_by = if wanted { posting.count() } else { store.numbering.slots() - posting.count() };
                terms.push(Term {
                    posting,
                    cost,
                    wanted,
                    admits,
                    met_by,
                    cardinality,
                    weight,
                    entry: position,
                });
            }
        };
        match entry.test {
            Test::Is(ref value) => {
                let feature = store.vocabulary.find(&entry.path, value.get());
                if let Some(posting) = feature.and_then(|feature| store.postings.get(feature as usize)) {
                    posting.prefetch();
                    add(Cow::Borrowed(posting), sign, weight);
                }
            }
            Test::Range(low, high) => {
                let inside = |number| (low, high).contains(&number).then_some(0);
                add(Cow::Owned(Distances::of(store, &entry.path, window, inside).held()), sign, weight);
            }
            Test::Near { target, within } => {
                let steps = |number: f64| {
                    let distance = (number - target).abs();
                    (distance < within).then(|| (distance / within * f64::from(1 << DISTANCE_BITS)) as u16)
                };
                // Each binary place of the distance is a term that takes its share of the weight back.
                let distances = Distances::of(store, &entry.path, window, steps);
                add(Cow::Owned(distances.held()), sign, weight);
                for (place, posting) in distances.places().enumerate() {
                    add(Cow::Owned(posting), 0, -weight / f64::from(1 << (DISTANCE_BITS - place)));
                }
            }
        }
    }
    terms.sort_unstable_by_key(|term| u128::from(!term.cost) << u32::BITS | u128::from(term.met_by));
    terms
}

/// For each slot of the window, whether a path has an acceptable number there, and how far off the nearest is.
struct Distances {
    first_word: u32,
    held: Vec<u64>,
    places: [Vec<u64>; DISTANCE_BITS],
}

impl Distances {
    fn of(store: &Store, path: &str, window: &Window<'_>, distance: impl Fn(f64) -> Option<u16>) -> Self {
        let mut nearest_first: Vec<_> = store
            .vocabulary
            .numbers(path)
            .filter_map(|(feature, number)| Some((distance(number)?, store.postings.get(feature as usize)?)))
            .collect();
        nearest_first.sort_by_key(|&(distance, _)| distance);

        let words = window.words();
        let (mut held, mut places) = (vec![0; words.len()], <[Vec<u64>; DISTANCE_BITS]>::default());
        for (distance, posting) in nearest_first {
            ones(distance.into()).for_each(|place| places[place as usize].resize(words.len(), 0));
            posting.for_each_word(|index, word| {
                if words.contains(&index) {
                    let index = (index - words.start) as usize;
                    let unclaimed = word & !held[index];
                    held[index] |= word;
                    ones(distance.into()).for_each(|place| places[place as usize][index] |= unclaimed);
                }
            });
        }
        Self { first_word: words.start, held, places }
    }

    fn held(&self) -> Posting {
        Posting::from_words(self.first_word, &self.held)
    }

    fn places(&self) -> impl Iterator<Item = Posting> {
        self.places.iter().map(|words| Posting::from_words(self.first_word, words))
    }
}
