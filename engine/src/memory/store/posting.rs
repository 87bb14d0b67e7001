//! The slots that hold one feature, as a compressed bitmap.
//!
//! A word covers 64 slots and a segment 64 words. Only words that mix ones and zeros are stored: two masks
//! per segment say which words those are and which are all ones. A rare feature therefore costs a word per
//! occurrence, and a lasting one a word per change. A segment that is mostly mixed is stored whole, so that
//! vector code reads it in place.

use super::{Slot, growth};

pub(super) const WORD_SLOTS: u32 = u64::BITS;
pub(super) const SEGMENT_WORDS: u32 = u64::BITS;

pub(super) type Words = [u64; SEGMENT_WORDS as usize];

/// From this many mixed words on, unpacking a segment for each query costs more than padding it once.
const PAD_FROM: u32 = 36;

#[derive(Clone, Default)]
pub(super) struct Posting {
    /// The newest word that is not zero. It lies here so that a feature seen once allocates nothing.
    open_word: u64,
    open_index: u32,
    /// How many slots hold the feature, not counting the open word.
    closed_count: u32,
    closed: Option<Box<Closed>>,
}

#[derive(Clone, Default)]
struct Closed {
    directory: Vec<Entry>,
    words: Vec<u64>,
}

#[derive(Clone, Copy)]
struct Entry {
    segment: u32,
    start: u32,
    stored: u64,
    full: u64,
}

/// One segment of a posting. Bit `n` of each mask stands for word `n`.
#[derive(Clone, Copy, Default)]
pub(super) struct Piece<'a> {
    stored: u64,
    full: u64,
    open: u64,
    open_word: u64,
    /// Starts with this segment's stored words.
    words: &'a [u64],
}

impl Posting {
    /// Builds a posting from a plain bitmap whose first word has this index.
    pub(super) fn from_words(first_index: u32, words: &[u64]) -> Self {
        let mut posting = Self::default();
        for (&word, index) in words.iter().zip(first_index..).filter(|&(&word, _)| word != 0) {
            posting.open(index);
            posting.open_word = word;
        }
        posting
    }

    /// One past the newest slot, or 0.
    #[inline]
    pub(super) fn end(&self) -> Slot {
        self.open_index * WORD_SLOTS + (WORD_SLOTS - self.open_word.leading_zeros())
    }

    pub(super) fn count(&self) -> u32 {
        self.closed_count + self.open_word.count_ones()
    }

    /// `slot` must be at least [`Self::end`].
    #[inline]
    pub(super) fn push(&mut self, slot: Slot) {
        if slot / WORD_SLOTS != self.open_index {
            self.open(slot / WORD_SLOTS);
        }
        self.open_word |= 1 << (slot % WORD_SLOTS);
    }

    #[inline(always)]
    pub(super) fn contains(&self, slot: Slot) -> bool {
        let index = slot / WORD_SLOTS;
        self.piece(index / SEGMENT_WORDS).word(index % SEGMENT_WORDS) >> (slot % WORD_SLOTS) & 1 == 1
    }

    #[inline(always)]
    pub(super) fn piece(&self, segment: u32) -> Piece<'_> {
        let mut piece = Piece::default();
        if let Some(closed) = &self.closed
            && let Some(entry) = closed.find(segment)
        {
            (piece.stored, piece.full) = (entry.stored, entry.full);
            piece.words = &closed.words[entry.start as usize..];
        }
        if self.open_index / SEGMENT_WORDS == segment {
            (piece.open, piece.open_word) = (1 << (self.open_index % SEGMENT_WORDS), self.open_word);
        }
        piece
    }

    /// The newest segment before this one that holds the feature.
    pub(super) fn segment_before(&self, segment: u32) -> Option<u32> {
        let open_segment = self.open_index / SEGMENT_WORDS;
        if open_segment < segment {
            return Some(open_segment);
        }
        let directory = &self.closed.as_ref()?.directory;
        let earlier = &directory[..directory.partition_point(|entry| entry.segment < segment)];
        earlier.last().map(|entry| entry.segment)
    }

    /// Calls `visit` with the index and content of every word that is not known to be zero.
    pub(super) fn for_each_word(&self, mut visit: impl FnMut(u32, u64)) {
        if let Some(closed) = &self.closed {
            for entry in &closed.directory {
                let first = entry.segment * SEGMENT_WORDS;
                for (index, &word) in ones(entry.stored).zip(&closed.words[entry.start as usize..]) {
                    visit(first + index, word);
                }
                ones(entry.full).for_each(|index| visit(first + index, u64::MAX));
            }
        }
        visit(self.open_index, self.open_word);
    }

    pub(super) fn heap_bytes(&self) -> usize {
        self.closed.as_ref().map_or(0, |closed| {
            size_of::<Closed>() + growth::heap_bytes(&closed.directory) + growth::heap_bytes(&closed.words)
        })
    }

    /// Closes the open word and starts an empty one.
    fn open(&mut self, index: u32) {
        if self.open_word != 0 {
            let closed = self.closed.get_or_insert_default();
            closed.push(self.open_index, self.open_word);
            if index / SEGMENT_WORDS != self.open_index / SEGMENT_WORDS {
                closed.pad_newest_segment();
            }
            self.closed_count += self.open_word.count_ones();
        }
        (self.open_index, self.open_word) = (index, 0);
    }
}

impl Closed {
    #[inline(always)]
    fn find(&self, segment: u32) -> Option<&Entry> {
        // Without gaps the entry lies a known distance from the end. Gaps can only move it closer.
        let distance = self.directory.last()?.segment.checked_sub(segment)? as usize;
        let candidates = &self.directory[(self.directory.len() - 1).saturating_sub(distance)..];
        if candidates[0].segment == segment {
            return candidates.first();
        }
        candidates.binary_search_by_key(&segment, |entry| entry.segment).ok().map(|index| &candidates[index])
    }

    fn push(&mut self, index: u32, word: u64) {
        let (segment, bit) = (index / SEGMENT_WORDS, 1 << (index % SEGMENT_WORDS));
        let (stored, full) = if word == u64::MAX { (0, bit) } else { (bit, 0) };
        match self.directory.last_mut() {
            Some(entry) if entry.segment == segment => {
                entry.stored |= stored;
                entry.full |= full;
            }
            _ => growth::push(
                &mut self.directory,
                Entry { segment, start: self.words.len() as u32, stored, full },
            ),
        }
        if stored != 0 {
            growth::push(&mut self.words, word);
        }
    }

    fn pad_newest_segment(&mut self) {
        let Some(entry) = self.directory.last_mut() else { return };
        if (PAD_FROM..SEGMENT_WORDS).contains(&entry.stored.count_ones()) {
            let (start, mut whole) = (entry.start as usize, [0; _]);
            Piece { stored: entry.stored, full: entry.full, words: &self.words[start..], ..Piece::default() }
                .unpack(&mut whole);
            self.words.truncate(start);
            growth::reserve(&mut self.words, whole.len());
            self.words.extend(whole);
            (entry.stored, entry.full) = (u64::MAX, 0);
        }
    }
}

impl<'a> Piece<'a> {
    /// The words in which some slot may hold the feature.
    #[inline(always)]
    pub(super) fn occupied(&self) -> u64 {
        self.stored | self.full | self.open
    }

    /// Words in which every slot holds the feature.
    #[inline(always)]
    pub(super) fn full(&self) -> u64 {
        self.full
    }

    #[inline(always)]
    pub(super) fn word(&self, index: u32) -> u64 {
        let bit = 1 << index;
        if self.stored & bit != 0 {
            self.words[(self.stored & (bit - 1)).count_ones() as usize]
        } else if self.open == bit {
            self.open_word
        } else {
            (self.full >> index & 1).wrapping_neg()
        }
    }

    /// The words in place, if they are stored whole.
    #[inline(always)]
    pub(super) fn whole(&self) -> Option<&'a Words> {
        self.words.first_chunk().filter(|_| self.stored == u64::MAX)
    }

    #[inline(always)]
    pub(super) fn unpack(&self, words: &mut Words) {
        *words = [0; _];
        let leading = self.stored.trailing_ones() as usize;
        words[..leading].copy_from_slice(&self.words[..leading]);
        for (index, &word) in ones(self.stored & self.stored.wrapping_add(1)).zip(&self.words[leading..]) {
            words[index as usize] = word;
        }
        for index in ones(self.full) {
            words[index as usize] = u64::MAX;
        }
        if self.open != 0 {
            words[self.open.trailing_zeros() as usize] = self.open_word;
        }
    }
}

/// The positions of the set bits, lowest first.
#[inline(always)]
pub(super) fn ones(mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let position = std::num::NonZero::new(bits)?.trailing_zeros();
        bits &= bits - 1;
        Some(position)
    })
}

/// Clears the highest set bit and returns its position.
#[inline(always)]
pub(super) fn take_highest(bits: &mut u64) -> Option<u32> {
    let position = bits.checked_ilog2()?;
    *bits ^= 1 << position;
    Some(position)
}
