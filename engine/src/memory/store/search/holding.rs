//! Lists the snapshots that match a query perfectly.

use smallvec::SmallVec;

use super::{
    super::{
        bits::take_highest,
        row::{SEGMENT_WORDS, WORD_SLOTS},
    },
    Error, Query, SnapshotId, Store, Window, terms,
};

impl Store {
    /// The allowed snapshots that hold every cue feature and no negative one, newest first. Weights play no
    /// part, and an empty cue is held by every snapshot. The work is done as the ids are taken.
    ///
    /// # Errors
    /// As [`Self::best`].
    pub fn holding_all<'s>(
        &'s self,
        query: &Query,
    ) -> Result<impl Iterator<Item = SnapshotId> + use<'s>, Error> {
        query.check()?;
        let window = Window::new(self, query);
        let mut terms = terms::of(self, query, &window);
        terms.retain(|term| {
            term.wanted = term.admits;
            term.cardinality != 0
        });
        terms.sort_by_key(|term| (!term.wanted, term.posting.count()));
        let cue_size = query.entries.iter().filter(|entry| !entry.negative).count();
        let is_possible = terms.iter().filter(|term| term.wanted).count() == cue_size;

        let mut segments = if is_possible { window.segments() } else { 0..0 };
        let (mut words, mut index, mut slots) = (0, 0, 0);
        Ok(std::iter::from_fn(move || {
            while slots == 0 {
                // `segments.end` is the segment that is being read.
                while words == 0 {
                    let segment = segments.next_back()?;
                    let met = terms.iter().map(|term| term.words_met(&term.posting.cursor().piece(segment)));
                    words = met.fold(window.words_of(segment), |words, met| words & met);
                }
                let pieces: SmallVec<[_; 8]> =
                    terms.iter().map(|term| (term, term.posting.cursor().piece(segments.end))).collect();
                while slots == 0
                    && let Some(word) = take_highest(&mut words)
                {
                    index = segments.end * SEGMENT_WORDS + word;
                    slots = pieces
                        .iter()
                        .fold(u64::MAX, |slots, (term, piece)| slots & term.met(piece.word(word)));
                    if slots != 0 {
                        slots &= window.slots_of(index);
                    }
                }
            }
            Some(self.numbering.id(index * WORD_SLOTS + take_highest(&mut slots)?))
        }))
    }
}
