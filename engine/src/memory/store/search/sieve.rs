//! Scores all 4,096 slots of a segment at once, closely enough to discard nearly all of them.
//!
//! Each term that a slot meets earns it points. The totals are kept bit-sliced: plane `n` holds bit `n` of
//! every slot's total, so one vector instruction adds for hundreds of slots. Points are costs divided by a unit
//! and rounded down, so a slot never seems worse than it is.

use smallvec::SmallVec;

use super::{
    super::{bits::ones, row::Row},
    terms::Term,
};

/// Costs are counted exactly if their common divisor goes into the median at most this often.
const EXACT_MEDIAN_POINTS: u64 = 128;
/// Otherwise the median gets this many points. More would discard more slots, and take more additions.
const ROUNDED_MEDIAN_POINTS: u64 = 24;
/// Bounds the number of planes.
const MOST_POINTS: u64 = 1 << 24;

#[derive(Default)]
pub(super) struct Sieve {
    plan: Plan,
    planes: Vec<Row>,
    /// Rows waiting to be added to the current plane, the next and the one after.
    carries: [Vec<Row>; 3],
}

/// Which terms add to which plane.
#[derive(Default)]
struct Plan {
    unit: u64,
    total_points: u64,
    /// The terms of plane 0, then those of plane 1, and so on.
    addends: Vec<u16>,
    addends_per_plane: Vec<u16>,
}

impl Sieve {
    /// Prepares to count these terms, dearest first.
    pub(super) fn plan(&mut self, terms: &[Term<'_>]) {
        self.plan.fill(&terms[..terms.partition_point(|term| term.cost > 0)]);
        Row::provide(&mut self.planes, self.plan.addends_per_plane.len());
        // Each carry replaces at least two rows, so no plane gets more carries than there are terms.
        self.carries.iter_mut().for_each(|rows| Row::provide(rows, terms.len() + 2));
    }

    /// Adds up every slot's points, given for each planned term the slots that meet it.
    #[inline(always)]
    pub(super) fn count(&mut self, met: &[&Row]) {
        let Self { plan, planes, carries } = self;
        let [mut ones, mut twos, mut fours] = carries.each_mut().map(|rows| Carries { rows, count: 0 });
        let mut addends = &plan.addends[..];
        for (plane, &count) in planes.iter_mut().zip(&plan.addends_per_plane) {
            let own;
            (own, addends) = addends.split_at(count.into());
            let input = |index: usize| match own.get(index) {
                Some(&term) => met[usize::from(term)],
                None => &ones.rows[index - own.len()],
            };
            let mut left = own.len() + ones.count;
            let mut start = Some(if left % 2 == 1 { input(left - 1) } else { &Row::EMPTY });
            left -= left % 2;
            let mut next = 0;
            while left - next >= 6 {
                let rows = [
                    input(next),
                    input(next + 1),
                    input(next + 2),
                    input(next + 3),
                    input(next + 4),
                    input(next + 5),
                ];
                plane.add_six(start.take(), rows, twos.push(), fours.push());
                next += 6;
            }
            while next < left {
                plane.add_two(start.take(), [input(next), input(next + 1)], twos.push());
                next += 2;
            }
            if let Some(only) = start {
                *plane = *only;
            }
            (ones, twos, fours) = (twos, fours, Carries { count: 0, ..ones });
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
                enough.combine(plane, |lower_places, bit| lower_places & bit);
            } else {
                enough.combine(plane, |lower_places, bit| lower_places | bit);
            }
        }
        slots.combine(&enough, |slots, enough| slots & enough);
    }
}

struct Carries<'r> {
    rows: &'r mut [Row],
    count: usize,
}

impl Carries<'_> {
    #[inline(always)]
    fn push(&mut self) -> &mut Row {
        self.count += 1;
        &mut self.rows[self.count - 1]
    }
}

impl Plan {
    fn fill(&mut self, terms: &[Term<'_>]) {
        self.unit = unit_for(terms);
        // Equal costs are the usual case, and dividing is slow.
        let points = |term: &Term<'_>| if term.cost == self.unit { 1 } else { term.cost / self.unit };
        let points: SmallVec<[u64; 32]> = terms.iter().map(points).collect();
        self.total_points = points.iter().sum();

        self.addends.clear();
        self.addends_per_plane.clear();
        self.addends_per_plane.resize((u64::BITS - self.total_points.leading_zeros()) as usize, 0);
        for place in ones(points.iter().fold(0, |any, points| any | points)) {
            let start = self.addends.len();
            let adding = points.iter().zip(0..).filter(|&(points, _)| points >> place & 1 == 1);
            self.addends.extend(adding.map(|(_, term)| term));
            self.addends_per_plane[place as usize] = (self.addends.len() - start) as u16;
        }
    }
}

/// The cost of one point, for terms with costs above 0, dearest first.
fn unit_for(terms: &[Term<'_>]) -> u64 {
    let Some(dearest) = terms.first() else { return 1 };
    let median = terms[terms.len() / 2].cost;
    let finest = median.div_ceil(EXACT_MEDIAN_POINTS);
    if terms.last().is_some_and(|cheapest| cheapest.cost == dearest.cost) {
        return dearest.cost;
    }
    let exact = terms.iter().try_fold(dearest.cost, |divisor, term| {
        Some(greatest_common_divisor(term.cost, divisor)).filter(|&divisor| divisor >= finest)
    });
    exact.unwrap_or(median / ROUNDED_MEDIAN_POINTS).max(dearest.cost.div_ceil(MOST_POINTS))
}

fn greatest_common_divisor(mut first: u64, mut second: u64) -> u64 {
    while second != 0 {
        (first, second) = (second, first % second);
    }
    first
}
