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

        let segments = if is_possible { window.segments() } else { 0..0 };
        let words = segments.rev().flat_map(move |segment| {
            let pieces: SmallVec<[_; 8]> =
                terms.iter().map(|term| (term, term.posting.cursor().piece(segment))).collect();
            let mut words = pieces
                .iter()
                .fold(window.words_of(segment), |words, (term, piece)| words & term.words_met(piece));
            let mut found = SmallVec::<[_; 8]>::new();
            while let Some(word) = take_highest(&mut words) {
                let index = segment * SEGMENT_WORDS + word;
                let met = pieces.iter().map(|(term, piece)| term.met(piece.word(word)));
                found.push((index, met.fold(window.slots_of(index), |slots, met| slots & met)));
            }
            found
        });
        Ok(words
            .flat_map(|(index, mut slots)| {
                std::iter::from_fn(move || take_highest(&mut slots)).map(move |bit| index * WORD_SLOTS + bit)
            })
            .map(|slot| self.numbering.id(slot)))
    }
}
