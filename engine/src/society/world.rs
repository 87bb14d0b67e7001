//! What is really so.

use std::collections::BTreeSet;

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
    facts: BTreeSet<Fact>,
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
        let whereabouts = self.stating(Name::AT, &[who]).next();
        whereabouts.and_then(Fact::object).unwrap_or(Name::AWAY)
    }

    /// Every fact, by attribute.
    pub fn facts(&self) -> impl Iterator<Item = &Fact> {
        self.facts.iter()
    }

    pub(super) fn about(&self, attribute: Name) -> impl Iterator<Item = &Fact> {
        self.stating(attribute, &[])
    }

    /// The facts with the attribute whose arguments start as given. They lie together in the set's order.
    fn stating<'w>(&'w self, attribute: Name, start: &[Name]) -> impl Iterator<Item = &'w Fact> + use<'w> {
        let first = Fact { attribute, args: start.into() };
        (self.facts.range(&first..))
            .take_while(move |fact| fact.attribute == attribute && fact.args.starts_with(&first.args))
    }

    pub(super) fn apply(&mut self, change: &Change, domain: &Domain) {
        let Fact { attribute, args } = &change.fact;
        let single = domain.attribute(*attribute).single;
        let settled = match (change.holds, single) {
            (true, true) => args.len().min(1),
            _ => args.iter().take_while(|arg| **arg != Name::ANYTHING).count(),
        };
        let concerned = self.stating(*attribute, &args[..settled]);
        for ended in concerned.filter(|fact| change.supersedes(fact, single)).cloned().collect::<Vec<_>>() {
            self.facts.remove(&ended);
        }
        self.facts.extend(change.holds.then(|| change.fact.clone()));
    }

    pub(super) fn drop_fleeting(&mut self, domain: &Domain) {
        let fleeting = domain.fleeting_attributes().flat_map(|attribute| self.about(attribute));
        for ended in fleeting.cloned().collect::<Vec<_>>() {
            self.facts.remove(&ended);
        }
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
