//! Retrieval from the autobiography: by search keys, and for conditions.

use std::ops::ControlFlow::{self, Continue};

use recount_appraisal::EmotionKind;

use super::{
    Autobiography, Cue, Episode, EventKind, Remembered,
    store::{Query, SnapshotId},
};
use crate::{
    knowledge::Visit,
    world::{Bindings, Name, Recollection, Term, Time},
};

/// What to look for. An event must fit every key that is given.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct SearchKeys {
    /// Who was there or took part.
    pub people: Vec<Name>,
    /// Things that were the target or a parameter.
    pub objects: Vec<Name>,
    /// Where it happened.
    pub place: Option<Name>,
    /// External or internal.
    pub kind: Option<EventKind>,
    /// Who did it.
    pub subject: Option<Name>,
    /// The action.
    pub action: Option<Name>,
    /// A group that the action is in.
    pub group: Option<Name>,
    /// To whom it was done.
    pub target: Option<Name>,
    /// Its parameters, in any order.
    pub params: Vec<Name>,
    /// Its strongest emotion.
    pub emotion: Option<EmotionKind>,
    /// Not earlier than this, in narrative time.
    pub from: Option<Time>,
    /// Earlier than this.
    pub until: Option<Time>,
}

impl Autobiography {
    /// The keys as a cue for the store. People and objects, which can fill several roles, are left out.
    pub fn cue(&self, keys: &SearchKeys) -> Query {
        let SearchKeys { kind, subject, action, group, target, place, .. } = *keys;
        let query = Cue { kind, subject, action, group, target, place, present: None }.query();
        let mut query = keys.params.iter().fold(query, |query, param| query.cue("params", param.as_str()));
        if let Some(emotion) = keys.emotion {
            query = query.cue("emotion", emotion.name());
        }
        if let Some(time) = keys.from {
            query = query.after(SnapshotId(self.first_from(time).0 - 1));
        }
        if let Some(time) = keys.until {
            query = query.before(self.first_from(time));
        }
        query
    }

    /// The events that fit the keys, newest first. Searching never strengthens a memory.
    pub fn search(&self, keys: &SearchKeys) -> Vec<&Remembered> {
        let involves = |memory: &Remembered, person| {
            memory.present.contains(person) || memory.event.args().any(|arg| arg == *person)
        };
        (self.events().holding_all(&self.cue(keys), usize::MAX).into_iter())
            .map(|(_, memory)| memory)
            .filter(|memory| keys.people.iter().all(|person| involves(memory, person)))
            .filter(|memory| {
                keys.objects.iter().all(|object| memory.event.objects().any(|arg| arg == *object))
            })
            .collect()
    }

    /// The episodes that hold an event which fits the keys, newest first.
    pub fn search_episodes(&self, keys: &SearchKeys) -> Vec<Episode<'_>> {
        let mut episodes: Vec<_> =
            self.search(keys).into_iter().filter_map(|memory| self.episode_of(memory.id)).collect();
        episodes.dedup_by_key(|episode| episode.number());
        episodes
    }

    /// Each way of binding a memory condition's variables under which enough events are remembered.
    pub(crate) fn ways(
        &self,
        recollection: &Recollection,
        is_group: bool,
        bindings: &Bindings,
        now: Time,
        visit: Visit<'_, Bindings>,
    ) -> ControlFlow<()> {
        let pattern = &recollection.event;
        let value = |position: usize| pattern.args.get(position).and_then(|term| bindings.value(*term));
        let doing = match pattern.attribute {
            Name::ANYTHING => Cue { kind: Some(EventKind::External), ..Cue::default() },
            named => Cue::doing(named, is_group),
        };
        let cue =
            Cue { subject: value(0), target: value(1), place: bindings.value(recollection.place), ..doing };
        // A count that zero satisfies cannot tell whom it is about, so all matches count together.
        let open = |term: &Term| *term != Term::Any && bindings.value(*term).is_none();
        let binds =
            !recollection.times.accepts(0.0) && pattern.args.iter().chain([&recollection.place]).any(open);
        // Where the cue says all that the pattern does, one match past the count settles the matter.
        let cue_is_exact = pattern.args.len() == 1 + usize::from(cue.target.is_some());
        let enough = if cue_is_exact && !binds { recollection.times.value + 1.0 } else { f64::MAX };
        let enough = (enough as usize).min(Recollection::MOST_COUNTED);

        let mut tallies: Vec<(Bindings, u32)> = if binds { Vec::new() } else { vec![(bindings.clone(), 0)] };
        for memory in self.find(&cue, self.during(recollection.span, now), |_| true, enough) {
            let Some(mut way) = memory.event.matches(pattern, &memory.groups, bindings) else { continue };
            if way.bind(recollection.place, memory.place) {
                match tallies.iter_mut().find(|(known, _)| !binds || *known == way) {
                    Some((_, count)) => *count += 1,
                    None => tallies.push((way, 1)),
                }
            }
        }
        tallies.iter().try_for_each(|(way, count)| {
            if recollection.times.accepts(f64::from(*count)) { visit(way) } else { Continue(()) }
        })
    }
}
