//! Records which English each translation was made from, so that a change to the English shows.

use std::collections::BTreeMap;

use sha2::{Digest, Sha256};

use super::{
    stories::{bare, head},
    text::Passages,
};
use crate::{Problem, SourceFile};

pub(super) const FILE: &str = "sources.txt";
const HEADING: &str =
    "# The English that each entry was translated from. `recount locale` writes this file.\n";

/// A short hash of the English, by entry. All phrasings of an action share one.
#[derive(Default)]
pub(super) struct Stamps(pub(super) BTreeMap<String, String>);

impl Stamps {
    pub(super) fn of(english: &Passages) -> Self {
        let mut digests: BTreeMap<&str, Sha256> = BTreeMap::new();
        for (_, passage) in english.0.iter().filter(|(_, passage)| !bare(&passage.id).starts_with('-')) {
            let digest = digests.entry(head(&passage.id)).or_default();
            // Indenting an entry afresh changes nothing for a translator.
            passage.body.split_whitespace().for_each(|word| digest.update([word, " "].concat()));
        }
        // The letter keeps a spreadsheet from reading `12e45678` as a number.
        let stamp =
            |digest: Sha256| digest.finalize()[..4].iter().fold("v".to_owned(), |s, b| format!("{s}{b:02x}"));
        Self(digests.into_iter().map(|(id, digest)| (id.to_owned(), stamp(digest))).collect())
    }

    /// The stamps that `files` record, a later one winning.
    pub(super) fn read(files: &[SourceFile]) -> Result<Self, Problem> {
        let mut stamps = Self::default();
        for file in files.iter().filter(|file| file.name() == FILE) {
            for (index, line) in file.text()?.lines().enumerate() {
                match line.split_whitespace().collect::<Vec<_>>()[..] {
                    [] => {}
                    [first, ..] if first.starts_with('#') => {}
                    [id, stamp] if is_stamp(stamp) => drop(stamps.0.insert(id.to_owned(), stamp.to_owned())),
                    _ => return Err(file.problem(index + 1, "expected an id and a stamp; delete this line")),
                }
            }
        }
        Ok(stamps)
    }

    pub(super) fn text(&self) -> String {
        self.0.iter().fold(HEADING.to_owned(), |text, (id, stamp)| text + id + " " + stamp + "\n")
    }

    /// Whether `id` was translated from other English than today's.
    pub(super) fn is_outdated(&self, id: &str, current: &Self) -> bool {
        self.0.get(id).zip(current.0.get(id)).is_some_and(|(then, now)| then != now)
    }
}

pub(super) fn is_stamp(text: &str) -> bool {
    text.strip_prefix('v')
        .is_some_and(|hex| hex.len() == 8 && hex.bytes().all(|byte| byte.is_ascii_hexdigit()))
}
