//! Walks the segments from newest to oldest and keeps the best slots.
//!
//! Ties go to the newest, so a slot must be strictly better than the worst one kept. As that limit falls, more
//! terms cost too much to be missed at all, and their masks rule out words and segments unread.

use std::{cmp::Reverse, collections::BinaryHeap};

use smallvec::SmallVec;

use super::{
    super::{
        Slot,
        posting::{Piece, SEGMENT_WORDS, WORD_SLOTS, take_highest},
    },
    Term, Window,
    lanes::Row,
    sieve::Sieve,
};

/// Up to this much work (words, times one more than the terms that may be missed) is done without the sieve.
const WORD_BY_WORD: usize = 16;

pub(super) struct Scan<'a> {
    terms: &'a [Term<'a>],
    window: &'a Window<'a>,
    k: usize,
    /// The worst is on top.
    kept: BinaryHeap<(u64, Reverse<Slot>)>,
    /// Only a penalty below this is of interest.
    limit: u64,
    /// So many terms, from the first, cost at least the limit.
    required: usize,
    /// The least penalty of a slot that holds no cue feature.
    penalty_without_cue: u64,
}

impl<'a> Scan<'a> {
    pub(super) fn new(terms: &'a [Term<'a>], window: &'a Window<'a>, k: usize) -> Self {
        let penalty_without_cue =
            terms.iter().filter(|term| term.admits && term.wanted).map(|term| term.cost).sum();
        Self { terms, window, k, kept: BinaryHeap::new(), limit: u64::MAX, required: 0, penalty_without_cue }
    }

    pub(super) fn best_first(self) -> impl Iterator<Item = Slot> {
        self.kept.into_sorted_vec().into_iter().map(|(_, Reverse(slot))| slot)
    }

    #[inline(always)]
    pub(super) fn run(&mut self) {
        let mut sieve = Sieve::new(self.terms);
        let mut pieces = SmallVec::<[_; 8]>::from_elem(Piece::default(), self.terms.len());
        let pieces = &mut pieces[..];
        let mut segments = self.window.segments();
        while self.limit > 0
            && let Some(segment) = segments.next_back()
        {
            let words = self.promising_words(segment, pieces, &mut segments.end);
            if words.count_ones() as usize * (1 + self.terms.len() - self.required) <= WORD_BY_WORD {
                self.scan_words(segment, words, pieces);
            } else {
                sieve.load(pieces);
                self.sift(segment, words, &mut sieve);
            }
        }
    }

    /// The words of a segment that the masks do not rule out. Unless there are none, `pieces` is filled.
    /// Lowers `end` past segments that lack a required feature.
    #[inline(always)]
    fn promising_words(&self, segment: u32, pieces: &mut [Piece<'a>], end: &mut u32) -> u64 {
        let (mut words, mut admitted, mut certain_penalty) = (self.window.words_of(segment), 0, 0);
        for (index, (term, piece)) in self.terms.iter().zip(pieces).enumerate() {
            *piece = term.posting.piece(segment);
            let met = term.words_met(piece);
            if index < self.required {
                words &= met;
                if met == 0 && term.wanted {
                    *end = term.posting.segment_before(segment).map_or(0, |earlier| earlier + 1);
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

    #[inline(always)]
    fn scan_words(&mut self, segment: u32, mut words: u64, pieces: &[Piece<'a>]) {
        let terms = self.terms;
        'words: while self.limit > 0
            && let Some(word) = take_highest(&mut words)
        {
            let mut slots = u64::MAX;
            for (term, piece) in terms.iter().zip(pieces).take(self.required) {
                slots &= term.met(piece.word(word));
                if slots == 0 {
                    continue 'words;
                }
            }
            let (mut admitted, mut met) = (0, SmallVec::<[u64; 16]>::new());
            for (term, piece) in terms.iter().zip(pieces) {
                let held = piece.word(word);
                admitted |= if term.admits { held } else { 0 };
                met.push(term.met(held));
            }
            let index = segment * SEGMENT_WORDS + word;
            slots &= admitted & self.window.slots_of(index);
            while let Some(bit) = take_highest(&mut slots) {
                let (mut penalty, mut may_be_better) = (0, 0);
                for (term, met) in terms.iter().zip(&met) {
                    let missed = (!met >> bit & 1).wrapping_neg();
                    penalty += term.cost & missed;
                    may_be_better |= met & missed;
                }
                self.offer(penalty, index * WORD_SLOTS + bit);
                if penalty >= self.limit {
                    slots &= may_be_better;
                }
            }
        }
    }

    #[inline(always)]
    fn sift(&mut self, segment: u32, mut words: u64, sieve: &mut Sieve<'a>) {
        let terms = self.terms;
        let mut slots = Row::FULL;
        for term in 0..self.required {
            slots.combine(sieve.row(term), |slots, met| slots & met);
        }
        if self.required > 0 && slots.is_empty() {
            return;
        }
        if self.penalty_without_cue < self.limit {
            let mut admitted = Row::EMPTY;
            for (index, term) in terms.iter().enumerate().filter(|(_, term)| term.admits) {
                admitted.combine(sieve.row(index), |admitted, met| admitted | term.met(met));
            }
            slots.combine(&admitted.0, |slots, admitted| slots & admitted);
        }
        sieve.count(self.required);
        sieve.keep_below(self.limit, &mut slots);

        words &= slots.occupied();
        while let Some(word) = take_highest(&mut words) {
            let index = segment * SEGMENT_WORDS + word;
            let mut pending = self.window.slots_of(index) & slots.0[word as usize];
            while let Some(bit) = take_highest(&mut pending) {
                let missed = |term: usize| !sieve.row(term)[word as usize] >> bit & 1;
                let penalty = terms.iter().enumerate().map(|(index, term)| term.cost * missed(index)).sum();
                let earlier_limit = self.limit;
                self.offer(penalty, index * WORD_SLOTS + bit);
                if self.limit == 0 {
                    return;
                } else if self.limit < earlier_limit {
                    sieve.keep_below(self.limit, &mut slots);
                } else if penalty >= self.limit {
                    // Rounding let this slot through. It would do so for all that miss the same terms.
                    let mut may_be_better = Row::EMPTY;
                    for term in (0..terms.len()).filter(|&term| missed(term) == 1) {
                        may_be_better.combine(sieve.row(term), |better, met| better | met);
                    }
                    slots.combine(&may_be_better.0, |slots, better| slots & better);
                } else {
                    continue;
                }
                pending &= slots.0[word as usize];
                words &= slots.occupied();
            }
        }
    }

    #[inline(always)]
    fn offer(&mut self, penalty: u64, slot: Slot) {
        if penalty >= self.limit {
            return;
        }
        if self.kept.len() == self.k {
            self.kept.pop();
        }
        self.kept.push((penalty, Reverse(slot)));
        if self.kept.len() == self.k
            && let Some(&(worst, _)) = self.kept.peek()
        {
            self.limit = worst;
            self.required += self.terms[self.required..].iter().take_while(|term| term.cost >= worst).count();
        }
    }
}
