//! The slots that hold one feature, as a compressed bitmap.
//!
//! A word covers 64 slots and a segment 64 words. A packed segment stores only the words that mix ones and
//! zeros: two masks say which those are and which are all ones. A rare feature therefore costs a word per
//! occurrence, and a lasting one a word per change. A segment with many mixed words is stored whole, so that
//! vector code reads it in place.

use super::{
    Slot,
    bits::ones,
    growth,
    piece::{Packed, Piece},
    row::{Row, SEGMENT_WORDS, WORD_SLOTS, prefetch},
};

/// From this many mixed words on, a segment is stored whole. That takes up to three times the room.
const WHOLE_FROM: u32 = 20;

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
    /// Oldest first. Segments without the feature have no entry.
    directory: Vec<Entry>,
    words: Vec<u64>,
    rows: Vec<Row>,
}

#[derive(Clone, Copy)]
struct Entry {
    segment: u32,
    /// A position in `words` or in `rows`, by layout.
    start: u32,
    layout: Layout,
}

#[derive(Clone, Copy)]
enum Layout {
    Packed { stored: u64, full: u64 },
    Whole { segments: u32 },
}

/// Reads the segments of a posting from newest to oldest.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    /// The run of whole segments met last. Common features never leave it.
    run: &'a [Row],
    run_start: u32,
    /// The entries not yet passed.
    directory: &'a [Entry],
    closed: &'a Closed,
    posting: &'a Posting,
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

    /// Starts loading what a scan reads first.
    #[inline]
    pub(super) fn prefetch(&self) {
        if let Some(closed) = self.closed.as_deref() {
            prefetch(&closed.directory);
            prefetch(std::ptr::from_ref(closed).wrapping_add(1).cast::<u8>().wrapping_sub(1));
        }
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

    pub(super) fn contains(&self, slot: Slot) -> bool {
        let index = slot / WORD_SLOTS;
        self.cursor().piece(index / SEGMENT_WORDS).word(index % SEGMENT_WORDS) >> (slot % WORD_SLOTS) & 1 == 1
    }

    #[inline(always)]
    pub(super) fn cursor(&self) -> Cursor<'_> {
        static NONE: Closed = Closed { directory: Vec::new(), words: Vec::new(), rows: Vec::new() };
        let closed = self.closed.as_deref().unwrap_or(&NONE);
        prefetch(closed.directory.as_ptr_range().end.wrapping_sub(1));
        prefetch(closed.words.as_ptr_range().end.wrapping_sub(1));
        Cursor { run: &[], run_start: 0, directory: &closed.directory, closed, posting: self }
    }

    /// Calls `visit` with the index and content of every word that is not known to be zero.
    pub(super) fn for_each_word(&self, mut visit: impl FnMut(u32, u64)) {
        let closed = self.cursor().closed;
        for &Entry { segment, start, layout } in &closed.directory {
            let (first, start) = (segment * SEGMENT_WORDS, start as usize);
            match layout {
                Layout::Packed { stored, full } => {
                    ones(stored)
                        .zip(&closed.words[start..])
                        .for_each(|(index, &word)| visit(first + index, word));
                    ones(full).for_each(|index| visit(first + index, u64::MAX));
                }
                Layout::Whole { segments } => {
                    let words = closed.rows[start..][..segments as usize].iter().flat_map(|row| row.0);
                    words.zip(first..).for_each(|(word, index)| visit(index, word));
                }
            }
        }
        visit(self.open_index, self.open_word);
    }

    pub(super) fn heap_bytes(&self) -> usize {
        self.closed.as_deref().map_or(0, |Closed { directory, words, rows }| {
            size_of::<Closed>()
                + growth::heap_bytes(directory)
                + growth::heap_bytes(words)
                + growth::heap_bytes(rows)
        })
    }

    /// Closes the open word and starts an empty one.
    #[cold]
    fn open(&mut self, index: u32) {
        if self.open_word != 0 {
            let closed = self.closed.get_or_insert_default();
            closed.push(self.open_index, self.open_word);
            if index / SEGMENT_WORDS != self.open_index / SEGMENT_WORDS {
                closed.finish_segment();
            }
            self.closed_count += self.open_word.count_ones();
        }
        (self.open_index, self.open_word) = (index, 0);
    }
}

impl Closed {
    fn push(&mut self, index: u32, word: u64) {
        let (segment, bit) = (index / SEGMENT_WORDS, 1 << (index % SEGMENT_WORDS));
        if self.directory.last().is_none_or(|entry| entry.segment != segment) {
            let layout = Layout::Packed { stored: 0, full: 0 };
            growth::push(&mut self.directory, Entry { segment, start: self.words.len() as u32, layout });
        }
        if let Some(Entry { layout: Layout::Packed { stored, full }, .. }) = self.directory.last_mut() {
            if word == u64::MAX {
                *full |= bit;
            } else {
                *stored |= bit;
                growth::push(&mut self.words, word);
            }
        }
    }

    fn finish_segment(&mut self) {
        let Some(&Entry { segment, start, layout: Layout::Packed { stored, full } }) = self.directory.last()
        else {
            return;
        };
        if stored.count_ones() < WHOLE_FROM {
            return;
        }
        let mut row = Row::EMPTY;
        Packed { stored, full, words: &self.words[start as usize..], ..Packed::default() }.unpack(&mut row);
        self.words.truncate(start as usize);
        self.directory.pop();
        match self.directory.last_mut() {
            Some(Entry { segment: first, layout: Layout::Whole { segments }, .. })
                if *first + *segments == segment =>
            {
                *segments += 1;
            }
            _ => self.directory.push(Entry {
                segment,
                start: self.rows.len() as u32,
                layout: Layout::Whole { segments: 1 },
            }),
        }
        growth::push(&mut self.rows, row);
    }
}

impl<'a> Cursor<'a> {
    /// `segment` must be older than any asked for before.
    #[inline(always)]
    pub(super) fn piece(&mut self, segment: u32) -> Piece<'a> {
        if let Some(row) = self.row(segment) {
            return Piece::Whole(row);
        }
        if self.directory.last().is_some_and(|entry| entry.segment > segment) {
            self.pass_newer_than(segment);
        }
        let mut packed = Packed::default();
        match *self.directory {
            [ref earlier @ .., Entry { segment: first, start, layout: Layout::Whole { segments } }]
                if segment - first < segments =>
            {
                self.directory = earlier;
                (self.run, self.run_start) =
                    (&self.closed.rows[start as usize..][..segments as usize], first);
                let row = &self.run[(segment - first) as usize];
                row.prefetch(0);
                return Piece::Whole(row);
            }
            [ref earlier @ .., Entry { segment: own, start, layout: Layout::Packed { stored, full } }]
                if own == segment =>
            {
                self.directory = earlier;
                packed = Packed { stored, full, words: &self.closed.words[start as usize..], ..packed };
                // These streams are too short for the processor to foresee.
                prefetch(earlier.as_ptr_range().end.wrapping_sub(3));
                for words in [8, 0, -8, -16] {
                    prefetch(packed.words.as_ptr().wrapping_offset(words));
                }
            }
            _ => {}
        }
        let Posting { open_index, open_word, .. } = *self.posting;
        if open_index / SEGMENT_WORDS == segment {
            (packed.open, packed.open_word) = (1 << (open_index % SEGMENT_WORDS), open_word);
        }
        Piece::Packed(packed)
    }

    /// One past the newest segment that holds the feature, given that `segment`, asked for last, does not.
    #[inline(always)]
    pub(super) fn end_before(&self, segment: u32) -> u32 {
        match (self.posting.open_index / SEGMENT_WORDS, self.directory.last()) {
            (open_segment, _) if open_segment < segment => open_segment + 1,
            (_, Some(&Entry { segment, layout: Layout::Whole { segments }, .. })) => segment + segments,
            (_, entry) => entry.map_or(0, |entry| entry.segment + 1),
        }
    }

    /// The segment, if it lies in the current run.
    #[inline(always)]
    pub(super) fn row(&self, segment: u32) -> Option<&'a Row> {
        self.run.get(segment.wrapping_sub(self.run_start) as usize)
    }

    #[inline]
    fn pass_newer_than(&mut self, segment: u32) {
        // No more entries can lie in between than segments do.
        let between = self.directory.last().map_or(0, |entry| entry.segment - segment) as usize;
        let (older, unsure) = self.directory.split_at(self.directory.len().saturating_sub(between));
        self.directory =
            &self.directory[..older.len() + unsure.partition_point(|entry| entry.segment <= segment)];
    }
}
