//! The ids under which a character's own topics are believed and worded.

use recount_engine::world::Name;

/// `WHO knows_own TOPIC`: the belief behind each topic of a character's self.
pub const KNOWS: Name = Name::fixed("knows_own");
/// How the entry for a topic begins.
pub const ABOUT: &str = "about-";
/// The attribute with what a character says when it is asked further.
pub(crate) const MORE: Name = Name::fixed("more");
/// The topic that says why a character is unkind.
pub const EXCUSE: Name = Name::fixed("excuse");

/// `about-john-pets`.
pub fn topic_entry(who: Name, topic: Name) -> String {
    format!("{ABOUT}{who}-{topic}")
}

/// Whose topic an entry words, and which.
pub fn topic_of(entry: &str) -> Option<(Name, Name)> {
    let (who, topic) = entry.strip_prefix(ABOUT)?.split_once('-')?;
    who.parse().ok().zip(topic.parse().ok())
}

/// A topic, or one detail of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Subject {
    pub topic: Name,
    pub detail: Option<Name>,
}

impl Subject {
    /// `about-john-pets`, or `about-john-pets-name`.
    pub(crate) fn entry(self, who: Name) -> String {
        let entry = topic_entry(who, self.topic);
        self.detail.map_or_else(|| entry.clone(), |detail| format!("{entry}-{detail}"))
    }
}

/// Whose topic an entry gives a detail of, which topic, and which detail.
pub fn detail_of(entry: &str) -> Option<(Name, Name, Name)> {
    let (topic, detail) = entry.rsplit_once('-')?;
    let (who, topic) = topic_of(topic)?;
    Some((who, topic, detail.parse().ok()?))
}
