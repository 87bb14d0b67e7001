//! The questions that a mind asks its own memory many times a scene.

use std::ops::Range;

use smallvec::SmallVec;

use super::{Autobiography, EventKind, Remembered, store::Query};
use crate::world::{Name, Span, Time};

type Found<'a> = smallvec::IntoIter<[&'a Remembered; 8]>;

/// Which events are meant. It can be put to one event, or to the store.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Cue {
    pub(crate) kind: Option<EventKind>,
    pub(crate) subject: Option<Name>,
    pub(crate) action: Option<Name>,
    pub(crate) group: Option<Name>,
    pub(crate) target: Option<Name>,
    pub(crate) place: Option<Name>,
    pub(crate) present: Option<Name>,
}

impl Cue {
    /// An action or, if the name is that of a group, any of its members.
    pub(crate) fn doing(name: Name, is_group: bool) -> Self {
        Self { action: (!is_group).then_some(name), group: is_group.then_some(name), ..Self::default() }
    }

    fn fits(&self, memory: &Remembered) -> bool {
        let is = |wanted: &Option<Name>, name: &Name| wanted.as_ref().is_none_or(|wanted| wanted == name);
        let among =
            |wanted: &Option<Name>, names: &[Name]| wanted.as_ref().is_none_or(|name| names.contains(name));
        self.kind.is_none_or(|kind| kind == memory.kind)
            && is(&self.action, &memory.event.action)
            && is(&self.subject, &memory.event.subject)
            && among(&self.target, memory.event.target.as_slice())
            && is(&self.place, &memory.place)
            && among(&self.group, &memory.groups)
            && among(&self.present, &memory.present)
    }

    pub(super) fn query(&self) -> Query {
        let named = [
            ("subject", self.subject),
            ("action", self.action),
            ("group", self.group),
            ("target", self.target),
            ("location", self.place),
            ("present", self.present),
        ];
        let names = named.iter().filter_map(|(path, name)| Some((*path, name.as_ref()?.as_str())));
        let features = names.chain(self.kind.map(|kind| ("kind", kind.name())));
        features.fold(Query::new(), |query, (path, value)| query.cue(path, value))
    }
}

impl Autobiography {
    /// The positions of the events in a stretch of the past.
    pub(crate) fn during(&self, span: Span, now: Time) -> Range<usize> {
        let (end, midnight) = (self.events().records().len(), now.start_of_day());
        let (present, from) =
            (self.start_of_present().0 as usize - 1, |time| self.first_from(time).0 as usize - 1);
        match span {
            Span::Ever => 0..end,
            Span::ThisEpisode => present..end,
            Span::BeforeThisEpisode => 0..present,
            Span::Today => from(midnight)..end,
            Span::Yesterday => from(midnight.plus(-Time::DAY))..from(midnight),
            Span::ThisWeek => from(now.start_of_week())..end,
            Span::Within(seconds) => from(now.plus(seconds.saturating_neg()))..end,
        }
    }

    /// Up to `limit` of the events at these positions that fit the cue and are `wanted`, newest first.
    pub(crate) fn find(
        &self,
        cue: &Cue,
        within: Range<usize>,
        wanted: impl Fn(&Remembered) -> bool,
        limit: usize,
    ) -> Found<'_> {
        let found =
            self.events().find(within, || cue.query(), |memory| cue.fits(memory) && wanted(memory), limit);
        found.into_iter().map(|(_, memory)| memory).collect::<SmallVec<_>>().into_iter()
    }

    /// The latest `limit` events that fit the cue, newest first.
    pub(crate) fn latest(&self, cue: &Cue, limit: usize) -> Found<'_> {
        self.find(cue, self.events().all(), |_| true, limit)
    }

    /// The latest event before a position that fits the cue.
    pub(crate) fn last_before(&self, cue: &Cue, end: usize) -> Option<&Remembered> {
        self.find(cue, 0..end, |_| true, 1).next()
    }
}
