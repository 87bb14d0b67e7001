//! Walks the segments from newest to oldest and keeps the best slots.
//!
//! Ties go to the newest, so a slot must be strictly better than the worst one kept. As that limit falls, more
//! terms cost too much to be missed at all, and their masks rule out words and segments unread.

use std::{cell::Cell, cmp::Reverse};

use smallvec::SmallVec;

use super::{
    super::{
        Slot,
        bits::take_highest,
        piece::Piece,
        posting::Cursor,
        row::{Row, SEGMENT_WORDS, WORD_SLOTS},
    },
    Term, Window,
    sieve::Sieve,
};

/// Up to this many words, a term is applied to each in turn rather than to the whole segment.
const FEW_WORDS: u32 = 6;
/// Up to this much work (words times terms that may be missed), slots are scored without the sieve.
const LITTLE_WORK: usize = 16;

thread_local! {
    /// Allocating and clearing these would take longer than most queries do.
    static BUFFERS: Cell<Option<Box<Buffers>>> = const { Cell::new(None) };
}

#[derive(Default)]
struct Buffers {
    sieve: Sieve,
    /// How many terms were required when the sieve was planned.
    planned_for: Option<usize>,
    unpacked: Vec<Row>,
}

pub(super) struct Scan<'a> {
    terms: &'a [Term<'a>],
    window: &'a Window<'a>,
    k: usize,
    /// Penalties and slots, best first.
    kept: SmallVec<[(u64, Reverse<Slot>); 4]>,
    /// Only a penalty below this is of interest.
    limit: u64,
    /// No slot has a penalty below this, so the scan ends when the limit gets here.
    floor: u64,
    /// So many terms, from the first, cost at least the limit.
    required: usize,
    /// The least penalty of a slot that holds no cue feature.
    penalty_without_cue: u64,
}

impl<'a> Scan<'a> {
    pub(super) fn new(terms: &'a [Term<'a>], window: &'a Window<'a>, k: usize) -> Self {
        let penalty_without_cue =
            terms.iter().filter(|term| term.admits && term.wanted).map(|term| term.cost).sum();
        Self {
            terms,
            window,
            k,
            kept: SmallVec::new(),
            limit: u64::MAX,
            floor: 0,
            required: 0,
            penalty_without_cue,
        }
    }

    pub(super) fn best_first(self) -> impl Iterator<Item = Slot> {
        self.kept.into_iter().map(|(_, Reverse(slot))| slot)
    }

    /// Expects a perfect match to exist, which is much quicker to look for. If none does, the knowledge ends
    /// the search that follows at the first slot that misses only the cheapest term.
    pub(super) fn expect_perfect(&mut self) {
        self.lower_limit(1);
    }

    #[inline(always)]
    pub(super) fn run(&mut self) {
        let mut buffers = BUFFERS.try_with(Cell::take).ok().flatten().unwrap_or_default();
        buffers.planned_for = None;
        let mut pieces = SmallVec::<[_; 12]>::from_elem(Piece::Whole(&Row::EMPTY), self.terms.len());
        loop {
            self.scan_segments(&mut pieces, &mut buffers);
            if self.limit != 1 || !self.kept.is_empty() || self.required == 0 {
                break;
            }
            (self.floor, self.limit, self.required) = (self.terms[self.required - 1].cost, u64::MAX, 0);
        }
        BUFFERS.try_with(|kept| kept.set(Some(buffers))).ok();
    }

    #[inline(always)]
    fn scan_segments(&mut self, pieces: &mut [Piece<'a>], buffers: &mut Buffers) {
        let mut segments = self.window.segments();
        let mut cursors: SmallVec<[_; 12]> = self.terms.iter().map(|term| term.posting.cursor()).collect();
        let cursors = &mut cursors[..];
        while self.limit > self.floor
            && let Some(segment) = segments.next_back()
        {
            let words = self.promising_words(segment, cursors, pieces, &mut segments.end);
            if words == 0 {
                continue;
            }
            let mut slots = Row::FULL;
            let words = self.meet_required(words, pieces, &mut slots);
            let optional = self.terms.len() - self.required;
            if words.count_ones() as usize * optional <= LITTLE_WORK {
                self.score_words(segment, words, &slots, pieces);
            } else {
                self.sift(segment, words, &mut slots, pieces, buffers);
            }
        }
    }

    /// The words of a segment that the masks do not rule out. Unless there are none, `pieces` is filled.
    /// Lowers `end` past segments that lack a required feature.
    #[inline(always)]
    fn promising_words(
        &self,
        segment: u32,
        cursors: &mut [Cursor<'a>],
        pieces: &mut [Piece<'a>],
        end: &mut u32,
    ) -> u64 {
        let (mut words, mut admitted, mut certain_penalty) = (self.window.words_of(segment), 0, 0);
        for (index, ((term, cursor), piece)) in self.terms.iter().zip(cursors).zip(pieces).enumerate() {
            if let Some(row) = cursor.row(segment) {
                *piece = Piece::Whole(row);
                admitted |= u64::from(term.admits).wrapping_neg();
                continue;
            }
            *piece = cursor.piece(segment);
            let met = term.words_met(piece);
            if index < self.required {
                words &= met;
                if met == 0 && term.wanted {
                    *end = cursor.end_before(segment);
                }
            } else if met == 0 {
                certain_penalty += term.cost;
            }
            if words == 0 || certain_penalty >= self.limit {
                return 0;
            }
            admitted |= if term.admits { piece.occupied() } else { 0 };
        }
        words & admitted
    }

    /// Narrows `slots` to those that meet every required term, and returns the words in which some are left.
    #[inline(always)]
    fn meet_required(&self, mut words: u64, pieces: &[Piece<'a>], slots: &mut Row) -> u64 {
        for (term, piece) in self.terms[..self.required].iter().zip(pieces) {
            if let Piece::Whole(row) = piece {
                // A term that had to be read here will probably have to be in the next segment too.
                row.prefetch(1);
            }
            match piece {
                Piece::Whole(row) if words.count_ones() > FEW_WORDS => {
                    slots.combine(row, |slots, held| slots & term.met(held));
                    words &= slots.occupied();
                }
                Piece::Whole(row) => words = slots.narrow(words, |word| term.met(row.0[word as usize])),
                Piece::Packed(packed) if words.count_ones() > 2 * FEW_WORDS => {
                    let mut row = Row::EMPTY;
                    packed.unpack(&mut row);
                    slots.combine(&row, |slots, held| slots & term.met(held));
                    words &= slots.occupied();
                }
                Piece::Packed(packed) => words = slots.narrow(words, |word| term.met(packed.word(word))),
            }
            if words == 0 {
                break;
            }
        }
        words
    }

    #[inline(always)]
    fn score_words(&mut self, segment: u32, mut words: u64, slots: &Row, pieces: &[Piece<'a>]) {
        let (terms, pieces) = (&self.terms[self.required..], &pieces[self.required..]);
        let is_admitted = self.is_admitted();
        let mut met = [0; LITTLE_WORK];
        while self.limit > self.floor
            && let Some(word) = take_highest(&mut words)
        {
            let mut admitted = if is_admitted { u64::MAX } else { 0 };
            for ((term, piece), met) in terms.iter().zip(pieces).zip(&mut met) {
                let held = piece.word(word);
                admitted |= if term.admits { held } else { 0 };
                *met = term.met(held);
            }
            let index = segment * SEGMENT_WORDS + word;
            let mut pending = slots.0[word as usize] & admitted & self.window.slots_of(index);
            while let Some(bit) = take_highest(&mut pending) {
                let (mut penalty, mut may_be_better) = (0, 0);
                for (term, met) in terms.iter().zip(&met) {
                    let missed = (!met >> bit & 1).wrapping_neg();
                    penalty += term.cost & missed;
                    may_be_better |= met & missed;
                }
                self.offer(penalty, index * WORD_SLOTS + bit);
                if penalty >= self.limit {
                    pending &= may_be_better;
                }
            }
        }
    }

    #[inline(always)]
    fn sift(
        &mut self,
        segment: u32,
        mut words: u64,
        slots: &mut Row,
        pieces: &[Piece<'a>],
        buffers: &mut Buffers,
    ) {
        let (terms, pieces) = (&self.terms[self.required..], &pieces[self.required..]);
        let Buffers { sieve, planned_for, unpacked } = buffers;
        if planned_for.replace(self.required) != Some(self.required) {
            sieve.plan(terms);
            Row::provide(unpacked, terms.len());
        }
        let mut met = SmallVec::<[&Row; 32]>::from_elem(&Row::EMPTY, terms.len());
        let met = &mut met[..];
        for (((term, piece), unpacked), met) in terms.iter().zip(pieces).zip(unpacked).zip(&mut *met) {
            *met = term.row(piece, unpacked);
        }
        if !self.is_admitted() {
            let mut admitted = Row::EMPTY;
            for (term, met) in terms.iter().zip(&*met).filter(|(term, _)| term.admits) {
                admitted.combine(met, |admitted, met| admitted | term.met(met));
            }
            slots.combine(&admitted, |slots, admitted| slots & admitted);
        }
        sieve.count(met);
        sieve.keep_below(self.limit, slots);

        words &= slots.occupied();
        while let Some(word) = take_highest(&mut words) {
            let index = segment * SEGMENT_WORDS + word;
            let mut pending = self.window.slots_of(index) & slots.0[word as usize];
            while let Some(bit) = take_highest(&mut pending) {
                let misses = |met: &Row| (!met.0[word as usize] >> bit & 1).wrapping_neg();
                let mut penalty = 0;
                for (term, met) in terms.iter().zip(&*met) {
                    penalty += term.cost & misses(met);
                }
                let earlier_limit = self.limit;
                self.offer(penalty, index * WORD_SLOTS + bit);
                if self.limit <= self.floor {
                    return;
                } else if self.limit < earlier_limit {
                    sieve.keep_below(self.limit, slots);
                } else if penalty >= self.limit {
                    // Rounding let this slot through. It would do so for all that miss the same terms.
                    let mut may_be_better = Row::EMPTY;
                    for met in met.iter().filter(|met| misses(met) != 0) {
                        may_be_better.combine(met, |better, met| better | met);
                    }
                    slots.combine(&may_be_better, |slots, better| slots & better);
                } else {
                    continue;
                }
                pending &= slots.0[word as usize];
                words &= slots.occupied();
            }
        }
    }

    /// Whether every slot that beats the limit is sure to hold a cue feature.
    #[inline(always)]
    fn is_admitted(&self) -> bool {
        self.penalty_without_cue >= self.limit
    }

    #[inline(always)]
    fn offer(&mut self, penalty: u64, slot: Slot) {
        if penalty >= self.limit {
            return;
        }
        self.kept.truncate(self.k - 1);
        let entry = (penalty, Reverse(slot));
        self.kept.insert(self.kept.partition_point(|better| *better < entry), entry);
        if let Some(&(worst, _)) = self.kept.get(self.k - 1) {
            self.lower_limit(worst);
        }
    }

    #[inline(always)]
    fn lower_limit(&mut self, limit: u64) {
        self.limit = limit;
        self.required += self.terms[self.required..].iter().take_while(|term| term.cost >= limit).count();
    }
}
