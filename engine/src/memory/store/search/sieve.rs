//! Scores all 4,096 slots of a segment at once, closely enough to discard nearly all of them.
//!
//! Each term that a slot meets earns it points. The totals are kept bit-sliced: plane `n` holds bit `n` of
//! every slot's total, so one vector instruction adds for hundreds of slots. Points are costs divided by a unit
//! and rounded down, so a slot never seems worse than it is.

use smallvec::SmallVec;

use super::{
    super::posting::{Piece, Words, ones},
    lanes::Row,
    terms::Term,
};

/// Costs are counted exactly if their common divisor goes into the median at most this often.
const EXACT_MEDIAN_POINTS: u64 = 128;
/// Otherwise the median gets this many points. More would discard more slots, and take more additions.
const ROUNDED_MEDIAN_POINTS: u64 = 24;
/// Bounds the number of planes.
const MOST_POINTS: u64 = 1 << 24;

pub(super) struct Sieve<'a> {
    terms: &'a [Term<'a>],
    /// For each term the slots that meet it: in place where possible, else in `unpacked`.
    in_place: SmallVec<[Option<&'a Words>; 32]>,
    unpacked: Vec<Row>,
    plan: Plan,
    planes: Vec<Row>,
    carries: [Vec<Row>; 2],
}

/// Which terms add to which plane.
#[derive(Default)]
struct Plan {
    /// Terms before this one earn no points, because they cannot be missed at all.
    first_counted: Option<usize>,
    unit: u64,
    total_points: u64,
    /// The terms of plane 0, then those of plane 1, and so on.
    addends: SmallVec<[u16; 32]>,
    addends_per_plane: SmallVec<[u16; 32]>,
}

impl<'a> Sieve<'a> {
    pub(super) fn new(terms: &'a [Term<'a>]) -> Self {
        Self {
            terms,
            in_place: SmallVec::new(),
            unpacked: Vec::new(),
            plan: Plan::default(),
            planes: Vec::new(),
            carries: [Vec::new(), Vec::new()],
        }
    }

    /// Turns to a new segment, given one piece for each term.
    #[inline(always)]
    pub(super) fn load(&mut self, pieces: &[Piece<'a>]) {
        grow(&mut self.unpacked, self.terms.len());
        self.in_place.resize(self.terms.len(), None);
        let rows = self.in_place.iter_mut().zip(&mut self.unpacked);
        for ((term, piece), (in_place, unpacked)) in self.terms.iter().zip(pieces).zip(rows) {
            *in_place = piece.whole().filter(|_| term.wanted);
            if in_place.is_none() {
                piece.unpack(&mut unpacked.0);
                if !term.wanted {
                    unpacked.0.iter_mut().for_each(|word| *word = !*word);
                }
            }
        }
    }

    /// The slots that meet a term.
    #[inline(always)]
    pub(super) fn row(&self, term: usize) -> &Words {
        self.in_place[term].unwrap_or(&self.unpacked[term].0)
    }

    /// Adds up every slot's points from the terms after the first `required`.
    #[inline(always)]
    pub(super) fn count(&mut self, required: usize) {
        if self.plan.first_counted != Some(required) {
            self.plan = Plan::new(self.terms, required);
            grow(&mut self.planes, self.plan.addends_per_plane.len());
            self.carries.iter_mut().for_each(|rows| grow(rows, self.plan.most_carries()));
        }
        let Self { in_place, unpacked, plan, planes, carries: [incoming, outgoing], .. } = self;
        let (in_place, mut addends) = (&in_place[..], &plan.addends[..]);
        let (mut incoming, mut outgoing, mut carried) = (&mut incoming[..], &mut outgoing[..], 0);
        for (plane, &count) in planes.iter_mut().zip(&plan.addends_per_plane) {
            let own;
            (own, addends) = addends.split_at(count.into());
            let input = |index: usize| match own.get(index) {
                Some(&term) => in_place[usize::from(term)].unwrap_or(&unpacked[usize::from(term)].0),
                None => &incoming[index - own.len()].0,
            };
            let inputs = own.len() + carried;
            let mut sum = if inputs % 2 == 1 { Row(*input(inputs - 1)) } else { Row::EMPTY };
            carried = inputs / 2;
            for (pair, carry) in outgoing[..carried].iter_mut().enumerate() {
                sum.add(input(2 * pair), input(2 * pair + 1), carry);
            }
            *plane = sum;
            std::mem::swap(&mut incoming, &mut outgoing);
        }
    }

    /// Removes from `slots` those whose counted penalty is surely `limit` or more. `limit` is above 0.
    #[inline(always)]
    pub(super) fn keep_below(&self, limit: u64, slots: &mut Row) {
        let needed = self.plan.total_points.saturating_sub((limit - 1) / self.plan.unit);
        if needed == 0 {
            return;
        }
        let mut enough = Row::FULL;
        let planes = self.planes[..self.plan.addends_per_plane.len()].iter().enumerate();
        for (place, plane) in planes.skip(needed.trailing_zeros() as usize) {
            if needed >> place & 1 == 1 {
                enough.combine(&plane.0, |lower_places, bit| lower_places & bit);
            } else {
                enough.combine(&plane.0, |lower_places, bit| lower_places | bit);
            }
        }
        slots.combine(&enough.0, |slots, enough| slots & enough);
    }
}

impl Plan {
    fn new(terms: &[Term<'_>], first_counted: usize) -> Self {
        let counted = &terms[first_counted..terms.partition_point(|term| term.cost > 0).max(first_counted)];
        let unit = unit_for(counted);
        let points: SmallVec<[u64; 32]> = counted.iter().map(|term| term.cost / unit).collect();
        let total_points: u64 = points.iter().sum();

        let mut addends_per_plane =
            SmallVec::from_elem(0, (u64::BITS - total_points.leading_zeros()) as usize);
        let mut addends = SmallVec::new();
        for place in ones(points.iter().fold(0, |any, points| any | points)) {
            let start = addends.len();
            let numbered = points.iter().zip(first_counted as u16..);
            addends.extend(numbered.filter(|&(points, _)| points >> place & 1 == 1).map(|(_, term)| term));
            addends_per_plane[place as usize] = (addends.len() - start) as u16;
        }
        Self { first_counted: Some(first_counted), unit, total_points, addends, addends_per_plane }
    }

    fn most_carries(&self) -> usize {
        let carries = self.addends_per_plane.iter().scan(0, |carried, &own| {
            *carried = (usize::from(own) + *carried) / 2;
            Some(*carried)
        });
        carries.max().unwrap_or(0)
    }
}

/// The cost of one point, for terms with costs above 0, dearest first.
fn unit_for(terms: &[Term<'_>]) -> u64 {
    let Some(dearest) = terms.first() else { return 1 };
    let median = terms[terms.len() / 2].cost;
    let finest = median.div_ceil(EXACT_MEDIAN_POINTS);
    let exact = terms.iter().try_fold(dearest.cost, |divisor, term| {
        Some(greatest_common_divisor(term.cost, divisor)).filter(|&divisor| divisor >= finest)
    });
    exact.unwrap_or(median / ROUNDED_MEDIAN_POINTS).max(dearest.cost.div_ceil(MOST_POINTS))
}

fn greatest_common_divisor(mut first: u64, mut second: u64) -> u64 {
    while second != 0 && second != first {
        (first, second) = (second, first % second);
    }
    first
}

fn grow(rows: &mut Vec<Row>, length: usize) {
    if rows.len() < length {
        rows.resize(length, Row::EMPTY);
    }
}
