//! What is really so.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::world::{Change, Domain, Fact, Happening, Name, Time};

/// An online place keeps this many happenings for those who have not read them.
const MAX_POSTS: usize = 200;

/// The facts, the clock and the unread posts of a [`Society`](crate::Society). Save it beside the minds.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct World {
    pub(super) now: Time,
    /// How many happenings there have been.
    pub(super) happenings: u32,
    /// The actor and the target of the last one.
    pub(super) last: Option<(Name, Option<Name>)>,
    facts: BTreeMap<Name, Vec<Fact>>,
    posts: Vec<Post>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
struct Post {
    happening: Happening,
    unread_by: Vec<Name>,
}

impl World {
    /// The narrative time.
    pub fn now(&self) -> Time {
        self.now
    }

    /// Where someone is.
    pub fn place_of(&self, who: Name) -> Name {
        let whereabouts = self.about(Name::AT).iter().find(|fact| fact.subject() == Some(who));
        whereabouts.and_then(Fact::object).unwrap_or(Name::AWAY)
    }

    /// Every fact, by attribute.
    pub fn facts(&self) -> impl Iterator<Item = &Fact> {
        self.facts.values().flatten()
    }

    pub(super) fn about(&self, attribute: Name) -> &[Fact] {
        self.facts.get(&attribute).map_or(&[], Vec::as_slice)
    }

    pub(super) fn apply(&mut self, change: &Change, domain: &Domain) {
        let single = domain.attribute(change.fact.attribute).single;
        let facts = self.facts.entry(change.fact.attribute).or_default();
        facts.retain(|fact| !change.supersedes(fact, single));
        facts.extend(change.holds.then(|| change.fact.clone()));
    }

    pub(super) fn drop_fleeting(&mut self, domain: &Domain) {
        self.facts.retain(|attribute, facts| !facts.is_empty() && !domain.attribute(*attribute).fleeting);
    }

    pub(super) fn post(&mut self, happening: &Happening, unread_by: Vec<Name>) {
        if !unread_by.is_empty() {
            self.posts.push(Post { happening: happening.clone(), unread_by });
            self.posts.drain(..self.posts.len().saturating_sub(MAX_POSTS));
        }
    }

    /// What `reader` has missed at the place, which now counts as read.
    pub(super) fn catch_up(&mut self, reader: Name, place: Name) -> Vec<Happening> {
        let mut missed = Vec::new();
        self.posts.retain_mut(|post| {
            if post.happening.place == place && post.unread_by.contains(&reader) {
                post.unread_by.retain(|other| *other != reader);
                missed.push(post.happening.clone());
            }
            !post.unread_by.is_empty()
        });
        missed
    }
}
