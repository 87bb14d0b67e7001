//! Holds what a question takes to have happened against the record.

use recount_engine::{
    memory::{Remembered, Revision, SearchKeys},
    world::{Event, Name},
};
use recount_language::{Kind, Need};

use super::{Witness, is_deed, narrow, strongest};
use crate::{
    line::{Line, Say},
    listener::deeds,
    question::{Candidates, Period, Premise, Question},
    reading::{SPEAK, Sense},
};

/// How well a question's words describe an event.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    /// A listener could mean it so, as with "tease" for mocking. That is neither a yes nor a no.
    Near,
    Exact,
}

fn is_among(candidates: Option<&Candidates>, who: Option<Name>) -> bool {
    candidates.is_none_or(|candidates| who.is_some_and(|who| candidates.contains(&who)))
}

impl<'a> Witness<'a> {
    /// The event that the question is about. If there is none, the speaker has said so.
    pub(super) fn subject_of(&mut self, question: &Question) -> Option<&'a Remembered> {
        if let Some(premise) = &question.premise {
            let found = self.bearing_out(premise, question).or_else(|| self.event(question.echoed?));
            if found.is_none() {
                self.correct(premise, question);
            }
            return found;
        }
        let with_thing =
            |thing| self.within(question).into_iter().find(|it| is_deed(it) && self.concerns(it, thing));
        let found = match question.thing.and_then(with_thing) {
            None if question.thing.is_some() && question.topic == crate::Topic::WhatHappened => None,
            None if question.is_narrowed() => self.standing_out(&self.within(question), question),
            found => found.or_else(|| self.in_focus()),
        };
        if found.is_none() {
            self.admit_gap(question);
        }
        found
    }

    /// As [`subject_of`](Self::subject_of), for a question about what somebody else did.
    pub(super) fn deed_asked_about(&mut self, question: &Question) -> Option<&'a Remembered> {
        let anchor = self.subject_of(question)?;
        if question.premise.is_some() {
            return Some(anchor);
        }
        let me = self.me();
        let by = |who: Option<Name>, memory: &Remembered| {
            is_deed(memory) && who.map_or(memory.event.subject != me, |who| memory.event.subject == who)
        };
        let best = |events: Vec<&'a Remembered>| {
            events.into_iter().max_by_key(|memory| {
                (memory.id == anchor.id, memory.event.target == Some(me), memory.intensity())
            })
        };
        let (span, life) = (self.during(&self.span_around(Some(anchor))), self.within(question));
        let deed_by = |who| {
            best(span.iter().filter(|it| by(who, it)).collect())
                .or_else(|| best(life.iter().copied().filter(|it| by(who, it)).collect()))
        };
        let found = match &question.person {
            Some(candidates) => candidates.iter().find_map(|who| deed_by(Some(*who))),
            None if question.names_you => deed_by(Some(me)),
            None => deed_by(None).or(Some(anchor)),
        };
        if found.is_none() {
            self.say(Line::DontRemember);
        }
        found
    }

    /// Of events that are given newest first, the one felt most on the day that the question most likely means.
    pub(super) fn standing_out(
        &self,
        events: &[&'a Remembered],
        question: &Question,
    ) -> Option<&'a Remembered> {
        let mut felt = events.iter().filter(|memory| memory.emotion.is_some());
        let edge = match question.period {
            Some(Period::Between(_)) => return strongest(events.iter().copied()),
            Some(Period::Earliest) => felt.next_back().or(events.last()),
            _ => felt.next().or(events.first()),
        };
        let span = self.span_around(Some(edge?));
        strongest(events.iter().copied().filter(|memory| span.contains(&memory.at)))
    }

    pub(super) fn admit_gap(&mut self, question: &Question) {
        let past = self.mind.autobiography().events().records().iter().filter(|it| it.is_past());
        let mut there = past.filter(|it| {
            Some(it.place) == question.place && question.premise.is_none() && question.period.is_none()
        });
        if there.any(|it| it.content.past.is_some_and(|episode| self.tell_own(episode))) {
            return;
        }
        self.say(Line::DontRemember);
        if question.is_narrowed() {
            self.offer_latest();
        }
    }

    pub(super) fn offer_latest(&mut self) {
        let events = self.strongest_episode().into_iter().flat_map(|episode| self.events_of(episode).iter());
        let felt = events.rev().filter(|memory| memory.emotion.is_some());
        if let Some(memory) = felt.max_by_key(|memory| memory.intensity()) {
            self.say(Line::CanTellOf.at(memory.place).citing([memory.id]));
            self.dwell_on(memory);
        }
    }

    /// "Did he kick you?" is about the culprit, even if the last answer was about a comforter who did no such thing.
    pub(crate) fn with_likeliest_doer(&self, mut premise: Premise) -> Premise {
        let is_kind = premise.senses.iter().any(|sense| self.vocabulary.meaning(sense.action).kind);
        let (anytime, culprit) =
            (Question::new(crate::Topic::Whether), self.culprit().filter(|_| premise.is_guess && !is_kind));
        let first = Premise {
            subject: premise.subject.as_ref().map(|it| it.iter().copied().take(1).collect()),
            ..premise.clone()
        };
        if let (Some(culprit), Some(candidates)) = (culprit, &mut premise.subject)
            && self.instances(&first, &anytime).is_empty()
        {
            candidates.sort_by_key(|who| *who != culprit);
        }
        premise
    }

    /// Every event at the question's place and time that the premise describes, newest first.
    pub(super) fn instances(&self, premise: &Premise, question: &Question) -> Vec<(Fit, &'a Remembered)> {
        let mut keys = SearchKeys::default();
        narrow(&mut keys, question);
        let listener = Some(vec![self.vocabulary.listener]);
        let involves_listener = premise.subject == listener || premise.objects.contains(&listener);
        let events =
            self.search_all(&keys).into_iter().filter(|it| involves_listener || !self.vocabulary.is_talk(it));
        events.filter_map(|memory| Some((self.fit(premise, memory)?, memory))).collect()
    }

    /// The one of them that is most likely meant. A pronoun means whoever makes it true.
    pub(super) fn bearing_out(&self, premise: &Premise, question: &Question) -> Option<&'a Remembered> {
        let rank = |memory: &Remembered| {
            let doer = self.truth(memory).subject;
            premise
                .subject
                .as_ref()
                .filter(|_| premise.is_guess)
                .and_then(|it| it.iter().position(|who| *who == doer))
        };
        let order = |memory: &Remembered| {
            i64::from(memory.id.0) * if question.period == Some(Period::Earliest) { -1 } else { 1 }
        };
        let in_focus =
            |memory: &Remembered| self.answer.focus.event == Some(memory.id) && question.period.is_none();
        let best = self.instances(premise, question).into_iter().max_by_key(|&(fit, memory)| {
            (fit, std::cmp::Reverse(rank(memory)), in_focus(memory), order(memory))
        });
        best.map(|(_, memory)| memory)
    }

    pub(super) fn fit(&self, premise: &Premise, memory: &Remembered) -> Option<Fit> {
        let event = self.truth(memory);
        let fit = |sense: &Sense| {
            let fit =
                self.likeness(memory, sense.action).filter(|_| self.has_roles(premise, sense, event))?;
            let has_thing = premise.thing.is_none_or(|thing| self.concerns(memory, thing));
            match () {
                () if has_thing && sense.is_exact => Some(fit),
                // "Did he laugh at your ball?" may be so without the ball's being on record.
                () => (has_thing || !sense.shape.has_thing).then_some(Fit::Near),
            }
        };
        premise.senses.iter().filter(|_| is_deed(memory)).filter_map(fit).max()
    }

    pub(super) fn has_roles(&self, premise: &Premise, sense: &Sense, event: &Event) -> bool {
        let is_person = |who: &Name| *who == self.vocabulary.listener || self.vocabulary.people.contains(who);
        let people: Vec<_> = event.objects().filter(is_person).collect();
        let object = |position: usize| people.get(position + usize::from(sense.skips_target)).copied();
        let owner = if sense.shape.is_own_thing { Some(event.subject) } else { event.target };
        let open = if premise.is_object_open { object(0) } else { Some(event.subject) };
        is_among(premise.subject.as_ref(), Some(event.subject))
            && premise
                .objects
                .iter()
                .enumerate()
                .all(|(at, it)| object(at).is_some() && is_among(it.as_ref(), object(at)))
            && premise.about.as_ref().is_none_or(|it| people.iter().any(|who| it.contains(who)))
            && premise.owner.as_ref().is_none_or(|it| {
                is_among(Some(it), owner)
                    || (!sense.shape.has_thing && event.args().any(|who| it.contains(&who)))
            })
            && open.is_none_or(|who| !premise.except.contains(&who))
    }

    /// How well the word for an action describes the event.
    fn likeness(&self, memory: &Remembered, word: Name) -> Option<Fit> {
        let (vocabulary, action) = (self.vocabulary, memory.event.action);
        let meaning = vocabulary.meaning(action);
        let is_spoken = memory.content.line.is_some() || self.is_telling(memory);
        let is_kindness = Some(word) == vocabulary.kindness && (meaning.kind || action == deeds::COMFORT);
        if action == word
            || memory.groups.contains(&word)
            || meaning.called.contains(&word)
            || (word == SPEAK && is_spoken)
        {
            return Some(Fit::Exact);
        }
        let is_unkindness = Some(word) == vocabulary.unkindness && self.is_hurtful(memory);
        (is_kindness || is_unkindness || word == SPEAK).then_some(Fit::Near)
    }

    pub(super) fn is_telling(&self, memory: &Remembered) -> bool {
        let action = memory.event.action;
        self.vocabulary.meaning(action).tells
            || self.mind.domain().action(action).is_some_and(|it| it.recounts)
    }

    /// What the speaker has since learned about the event.
    pub(super) fn revision_of(&self, memory: &Remembered) -> Option<&'a Revision> {
        let episode = self.mind.autobiography().episode_of(memory.id)?;
        episode.revisions().iter().rfind(|revision| revision.original == memory.id)
    }

    pub(super) fn truth<'m>(&self, memory: &'m Remembered) -> &'m Event
    where
        'a: 'm,
    {
        self.revision_of(memory).map_or(&memory.event, |revision| &revision.event)
    }

    /// The premise as an event, with the likeliest person in each role.
    pub(super) fn as_event(&self, premise: &Premise) -> Option<Event> {
        let is_here = |sense: &&Sense| self.mind.domain().action(sense.action).is_some();
        let mut exact = premise.senses.iter().filter(|sense| sense.is_exact && !sense.skips_target);
        let sense = exact.clone().find(is_here).or_else(|| exact.next())?;
        let first = |candidates: &Option<Candidates>| candidates.as_ref()?.first().copied();
        let owner = first(&premise.owner).filter(|_| !sense.shape.is_own_thing && premise.objects.is_empty());
        let people = premise
            .objects
            .iter()
            .map(|it| first(it).unwrap_or(Name::SOMEONE))
            .chain(owner)
            .chain(first(&premise.about));
        let objects = people.chain(premise.thing.filter(|_| sense.shape.has_thing));
        Some(Event::new(first(&premise.subject).unwrap_or(Name::SOMEONE), sense.action, objects))
    }

    /// Whether every language can deny just this, with nothing made up to fill a role.
    pub(super) fn can_deny(&self, event: &Event) -> bool {
        let is_thing = |name: &Name| self.vocabulary.things.contains(name);
        let (things, people) =
            (event.objects().filter(is_thing).count(), event.objects().filter(|it| !is_thing(it)).count());
        let suits = |need, given: bool| if given { need != Need::No } else { need != Need::Required };
        let is_sayable = |language: &&recount_language::Language| {
            language.needs(Kind::Action, event.action.as_str()).is_some_and(|needs| {
                [
                    (needs.place, false),
                    (needs.goal, false),
                    (needs.thing, things > 0),
                    (needs.target, people > 0),
                    (needs.other, people > 1),
                ]
                .into_iter()
                .all(|(need, given)| suits(need, given))
            })
        };
        event.target != Some(event.subject) && self.situation.languages.iter().all(is_sayable)
    }

    pub(super) fn concerns(&self, memory: &Remembered, thing: Name) -> bool {
        memory.event.objects().any(|object| object == thing)
            || memory.content.about.contains(&thing)
            || self.vocabulary.meaning(memory.event.action).about.contains(&thing)
    }
}
