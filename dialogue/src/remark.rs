//! What a character says, in no language, as references into its memory.
//!
//! Hosts store these, so every serialised name in this file is part of their formats. The language's own
//! `Statement` is made from a [`Citation`] when it is worded.

use recount_appraisal::Feeling;
use recount_engine::{
    memory::{EventId, Remembered, Summary},
    world::{Event, Name, Time},
};
use recount_language::Connective;
use serde::{Deserialize, Serialize};

use crate::line::Say;

/// One part of what a character says. Every id in it is of the speaker's own memory.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Remark {
    Phrase(Phrase),
    Telling(Telling),
    #[serde(rename = "statement")]
    Citation(Citation),
    Own(Own),
}

/// What the speaker's author has written on one of its topics.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Own {
    pub(crate) topic: Name,
    /// The attribute that words how things stood.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) case: Option<Name>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) detail: Option<Name>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) cites: Vec<EventId>,
}

impl Remark {
    pub fn cites(&self) -> Vec<EventId> {
        match self {
            Self::Phrase(Phrase { cites, .. })
            | Self::Citation(Citation { cites, .. })
            | Self::Own(Own { cites, .. }) => cites.clone(),
            Self::Telling(telling) => telling.events.iter().map(|told| told.id).collect(),
        }
    }
}

/// An authored line with its variables.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Phrase {
    pub(crate) line: Name,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) idea: Option<Name>,
    /// The person or place that the idea is to be followed with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) aim: Option<Name>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) thing: Option<Name>,
    /// Whose trouble the speaker has at heart, if not its own. `onlooker-LINE` then words the line, if there is one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) ward: Option<Name>,
    /// With an idea, the first is whom it is meant for.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) people: Vec<Name>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) place: Option<Name>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) count: Option<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) cites: Vec<EventId>,
}

impl Phrase {
    /// As it is said by one whose trouble is what is done to another.
    pub fn on_behalf_of(self, ward: Option<Name>) -> Self {
        Self { ward, ..self }
    }

    #[must_use]
    pub fn with_aim(self, aim: Option<Name>) -> Self {
        Self { aim, ..self }
    }

    pub(crate) fn citing(self, events: impl IntoIterator<Item = EventId>) -> Self {
        Self { cites: events.into_iter().collect(), ..self }
    }
}

/// Several events as a little story.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Telling {
    /// In the order of time.
    pub(crate) events: Vec<Told>,
    /// Whether it says where and when the first of them happened.
    pub(crate) is_set: bool,
    /// Whether it goes on from another telling, which has said when.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) goes_on: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Told {
    pub(crate) id: EventId,
    pub(crate) count: u32,
    /// The feeling to voice.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) feeling: Option<Feeling<Name>>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_quoted: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) connective: Option<Connective>,
}

impl Told {
    pub(crate) fn new(id: EventId, count: u32) -> Self {
        Self { id, count, feeling: None, is_quoted: false, connective: None }
    }
}

impl Telling {
    pub(crate) fn of_summary(summary: &Summary) -> Self {
        let events = summary.details.iter().map(|detail| Told {
            feeling: detail.memory.emotion.filter(|_| summary.voiced.contains(&detail.memory.id)),
            ..Told::new(detail.memory.id, detail.count)
        });
        Self { events: events.collect(), is_set: true, goes_on: false }
    }

    /// The events without their feelings. Identical ones are told once, with a count.
    pub(crate) fn of<'m>(memories: impl IntoIterator<Item = &'m Remembered>) -> Self {
        let mut memories: Vec<_> = memories.into_iter().collect();
        memories.sort_by_key(|memory| memory.id);
        memories.dedup_by_key(|memory| memory.id);
        let events = memories.iter().enumerate().filter_map(|(position, memory)| {
            let same = |other: &&&Remembered| other.event == memory.event;
            let count = memories.iter().filter(same).count() as u32;
            let is_first = !memories[..position].iter().any(|other| same(&other));
            is_first.then_some(Told::new(memory.id, count))
        });
        Self { events: events.collect(), is_set: false, goes_on: false }
    }

    pub(crate) fn set(self) -> Self {
        Self { is_set: true, ..self }
    }

    pub(crate) fn voicing(mut self, memory: &Remembered) -> Self {
        for told in self.events.iter_mut().filter(|told| told.id == memory.id) {
            told.feeling = memory.emotion;
        }
        self
    }
}

/// One sentence from memory.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Citation {
    pub(crate) claim: Cited,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) place: Option<Name>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) at: Option<Time>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) ground: Option<Ground>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_quoted: bool,
    pub(crate) cites: Vec<EventId>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Cited {
    /// A remembered action or intention.
    Lived(EventId),
    /// An action that is known to have happened, though it did not seem so at the time.
    Done(Event),
    NotDone(Event),
    Usually(Event),
    Felt(Feeling<Name>),
    Feels(Feeling<Name>),
    Present(Vec<Name>),
    /// Only the sentence's place and time.
    Setting,
    Heard {
        from: Name,
        what: Option<Event>,
    },
    NthTimeThisWeek(u32),
}

/// What follows "because".
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ground {
    Feeling(Feeling<Name>),
    Lived(EventId),
    /// `me GOAL about…`
    Goal(Event),
}

impl Cited {
    pub(crate) fn citing(self, cites: impl IntoIterator<Item = EventId>) -> Citation {
        Citation {
            claim: self,
            place: None,
            at: None,
            ground: None,
            is_quoted: false,
            cites: cites.into_iter().collect(),
        }
    }
}

impl Citation {
    pub(crate) fn of(memory: &Remembered) -> Self {
        Cited::Lived(memory.id).citing([memory.id])
    }

    /// Adds the words that were spoken, if there were any.
    pub(crate) fn quoted(self) -> Self {
        Self { is_quoted: true, ..self }
    }

    /// Adds where and when the event happened.
    pub(crate) fn set_like(self, memory: &Remembered) -> Self {
        // "In the gym I went to the gym."
        let is_telling = memory.event.target != Some(memory.place);
        Self { place: is_telling.then_some(memory.place), at: Some(memory.at), ..self }
    }

    pub(crate) fn because(mut self, ground: Ground) -> Self {
        if let Ground::Lived(id) = ground {
            self.cites.push(id);
        }
        Self { ground: Some(ground), ..self }
    }
}

impl<L: Say> From<L> for Remark {
    fn from(line: L) -> Self {
        Self::Phrase(line.bare())
    }
}

impl From<Phrase> for Remark {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(phrase)
    }
}

impl From<Telling> for Remark {
    fn from(telling: Telling) -> Self {
        Self::Telling(telling)
    }
}

impl From<Citation> for Remark {
    fn from(citation: Citation) -> Self {
        Self::Citation(citation)
    }
}

impl From<Own> for Remark {
    fn from(own: Own) -> Self {
        Self::Own(own)
    }
}
