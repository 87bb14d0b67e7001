//! A question, with its pronouns and its words for time resolved.

use std::ops::Range;

use recount_appraisal::EmotionKind;
use recount_engine::{
    memory::EventId,
    world::{Event, Name, Time},
};
use recount_language::{
    Gender, Language, Variety,
    understand::{self, Unknown},
};

use crate::{
    Topic, account,
    answer::Witness,
    own::{MORE, topic_entry},
    reading::{Asks, Claim, Clause, Kind, Part, Reader, Sense, Who},
};

/// What "that", "he" and "there" refer to.
#[derive(Debug, Clone, Default)]
pub struct Focus {
    /// The event that was at the heart of the last answer.
    pub event: Option<EventId>,
    /// The last event that was told, from which "and then?" goes on.
    pub reached: Option<EventId>,
    /// Who has been spoken of, the likeliest to be meant first.
    pub people: Vec<Name>,
    /// The last question, from which "why?" and "and Ollie?" go on.
    pub asked: Option<Topic>,
    /// The deed that the last question asked about.
    pub deed: Option<Event>,
    /// The speaker's own topic, if the last answer was on one.
    pub topic: Option<Name>,
}

impl Focus {
    pub(crate) fn mention(&mut self, person: Name) {
        self.people.retain(|other| *other != person);
        self.people.insert(0, person);
    }
}

/// Everyone whom a word may mean, the likeliest first. Empty for someone who is not in the vocabulary.
pub(crate) type Candidates = Vec<Name>;

#[derive(Debug, Clone)]
pub struct Question {
    pub topic: Topic,
    /// The speaker's own topic, if it asks about one.
    pub own: Option<Name>,
    /// The detail of that topic which it is after.
    pub detail: Option<Name>,
    /// The first person named other than the one asked.
    pub person: Option<Candidates>,
    /// Whether it also names the one asked.
    pub names_you: bool,
    /// Whether it has the form that asks for a yes or a no.
    pub(crate) is_polar: bool,
    pub(crate) place: Option<Name>,
    pub(crate) period: Option<Period>,
    pub(crate) emotion: Option<EmotionKind>,
    pub(crate) premise: Option<Premise>,
    /// The premises that "and" or "or" join to the first.
    pub(crate) further: Vec<Premise>,
    pub(crate) is_either: bool,
    pub(crate) count: Option<u32>,
    pub(crate) strategy: Option<Name>,
    pub(crate) thing: Option<Name>,
    /// Whether every content word is accounted for. Only then is there a yes or a no.
    pub(crate) is_placed: bool,
    /// The event whose spoken line has the words that were not placed, or the thing that is named.
    pub(crate) echoed: Option<EventId>,
    /// Whether it names somebody who is not in the vocabulary.
    pub(crate) names_stranger: bool,
    pub(crate) names_strange_place: bool,
    /// Whether it only guesses who, where or when: "was it Luke?"
    pub(crate) is_guess: bool,
    /// Whether the first part of what is written on its own topic is unlikely to answer it.
    pub(crate) needs_more: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Period {
    Now,
    Between(Range<Time>),
    Earliest,
}

/// A deed that the question takes to have happened, or asks about. A role that is absent may be anyone's.
#[derive(Debug, Clone, Default)]
pub(crate) struct Premise {
    pub(crate) senses: Vec<Sense>,
    pub(crate) akin: Vec<Name>,
    pub(crate) subject: Option<Candidates>,
    pub(crate) objects: Vec<Option<Candidates>>,
    pub(crate) about: Option<Candidates>,
    pub(crate) owner: Option<Candidates>,
    pub(crate) thing: Option<Name>,
    pub(crate) except: Candidates,
    /// Whether the exception, or the question word, is about the object rather than the subject.
    pub(crate) is_object_open: bool,
    /// Whether the subject is a pronoun, of which only the first candidate is likely to be meant.
    pub(crate) is_guess: bool,
    pub(crate) is_of_everyone: bool,
    pub(crate) is_negated: bool,
}

impl Premise {
    pub(crate) fn of(event: &Event) -> Self {
        let sense =
            Sense { action: event.action, is_exact: true, skips_target: false, shape: Default::default() };
        let objects = event.target.iter().map(|who| Some(vec![*who])).collect();
        Self { senses: vec![sense], objects, ..Self::default() }
    }
}

impl Question {
    pub fn new(topic: Topic) -> Self {
        Self {
            topic,
            own: None,
            detail: None,
            person: None,
            names_you: false,
            is_polar: false,
            place: None,
            period: None,
            emotion: None,
            premise: None,
            further: Vec::new(),
            is_either: false,
            count: None,
            strategy: None,
            thing: None,
            is_placed: true,
            echoed: None,
            names_stranger: false,
            names_strange_place: false,
            is_guess: false,
            needs_more: false,
        }
    }

    pub fn on(own: Name) -> Self {
        Self { own: Some(own), ..Self::new(Topic::Myself) }
    }

    pub fn about(self, person: Name) -> Self {
        Self { person: Some(vec![person]), ..self }
    }

    pub(crate) fn is_narrowed(&self) -> bool {
        self.place.is_some() || self.period.as_ref().is_some_and(|period| *period != Period::Now)
    }

    /// "Why?" or "Why not?", and no more.
    pub(crate) fn is_bare_why(&self) -> bool {
        matches!(self.topic, Topic::Why | Topic::WhyNot)
            && self.premise.is_none()
            && self.person.is_none()
            && self.strategy.is_none()
            && !self.names_you
            && !self.is_narrowed()
    }

    pub fn likeliest_person(&self) -> Option<Name> {
        self.person.as_ref()?.first().copied()
    }
}

impl Witness<'_> {
    /// The question that a part of a line asks, if it asks one.
    pub fn question(&self, part: &Part, reader: &Reader, language: &Language) -> Option<Question> {
        let (topic, own) = match part.kind? {
            Kind::Ask(topic) => (topic, None),
            Kind::About(own) => (Topic::Myself, Some(own)),
            _ => return None,
        };
        let (clause, slots) = (&part.clause, &part.reading.slots);
        // After "I've got a sister", "what's her name?" goes on with that.
        let is_of_a_life = matches!(topic, Topic::Name | Topic::Myself | Topic::TheirLife);
        let goes_on = match clause.people[..] {
            [Who::He | Who::She] => is_of_a_life,
            [] | [Who::Me] => topic == Topic::ThenWhat,
            _ => false,
        };
        let detail = part.subject.and_then(|subject| subject.detail).filter(|_| own.is_some());
        if goes_on && part.subject.is_none() && self.answer.focus.topic.is_some() {
            return Some(Question::new(Topic::More));
        }
        // A deed that the grammar did not take the question to be about may be a chance word: "what's she like?"
        let is_of_deed = clause.is_framed && topic.is_about_a_deed()
            || clause.topic().is_some()
                && (topic.is_about_a_deed() || clause.topic() == Some(topic) || clause.is_placed())
                && topic != Topic::Injured;
        let claims =
            clause.claims.iter().filter(|_| is_of_deed || (clause.asks.is_none() && topic.is_about_a_deed()));
        let mut premises = claims.map(|claim| self.with_likeliest_doer(self.premise(claim)));
        let before_story = || {
            Period::Between(
                Time(i64::MIN)..self.situation.spans.first().map_or(Time(0), |it| it.during.start),
            )
        };
        let mut question = Question {
            own,
            detail,
            person: self.person_in(part),
            names_you: clause.people.contains(&Who::You),
            is_polar: clause.asks == Some(Asks::Whether),
            place: clause.place,
            period: clause
                .time
                .and_then(|time| self.period(time))
                .or_else(|| clause.is_long_ago.then(before_story)),
            emotion: clause.emotion,
            premise: premises.next(),
            further: premises.collect(),
            is_either: clause.is_either,
            count: clause.count,
            strategy: slots.strategy.as_deref().and_then(|name| self.vocabulary.strategy(name)),
            thing: clause.thing,
            is_placed: clause.is_placed() && !clause.people.iter().any(|who| self.is_unheld(*who)),
            names_stranger: slots.unknown == Some(Unknown::Person) && !clause.is_placed(),
            names_strange_place: slots.unknown == Some(Unknown::Place) && !clause.is_placed(),
            is_guess: clause.guess() == Some(topic),
            ..Question::new(topic)
        };
        question.is_placed &= question.premise.as_ref().is_none_or(|it| self.could_be_on_record(it));
        question.echoed = self.echo_of(clause, &question, reader, language);
        if let Some(entry) = own.map(|topic| topic_entry(self.me(), topic)) {
            let [first, more] = [entry.clone(), format!("{entry}.{MORE}")]
                .map(|id| language.message(&id, &[]).unwrap_or_default());
            let mut lacking = clause.unplaced.chunks(1).filter(|word| !reader.has_all(&first, word));
            // One word that the answer lacks may be the topic's own name, as in "how old are you?"
            question.needs_more =
                lacking.clone().count() > 1 || lacking.any(|word| reader.has_all(&more, word));
        }
        Some(question)
    }

    /// Everyone whom the first word for a third person may mean.
    pub fn person_in(&self, part: &Part) -> Option<Candidates> {
        self.people_in(part).into_iter().next()
    }

    pub(crate) fn people_in(&self, part: &Part) -> Vec<Candidates> {
        let others = part.clause.people.iter().filter(|who| ![Who::You, Who::Me].contains(who));
        others.filter_map(|who| self.candidates(*who)).filter(|it| it[..] != [self.me()]).collect()
    }

    /// "Did he say that your glasses were your gran's?" is about the deed in whose line those words fell.
    fn echo_of(
        &self,
        clause: &Clause,
        question: &Question,
        reader: &Reader,
        language: &Language,
    ) -> Option<EventId> {
        let words: Vec<_> = clause.unplaced.iter().filter(|stem| !stem.is_empty()).cloned().collect();
        if question.premise.is_none() && matches!(question.topic, Topic::WhatHappened | Topic::Words) {
            return self
                .within(question)
                .into_iter()
                .find(|it| clause.alluded.contains(&it.event.action))
                .map(|it| it.id);
        }
        let premise = question.premise.as_ref().filter(|_| !words.is_empty())?;
        let mut variety = Variety::none();
        let mut narrator = language.narrator(self.vocabulary.cast(), &mut variety);
        let by_them = |who: &Name| premise.subject.as_ref().is_none_or(|it| it.contains(who));
        let mut spoken = self.within(question).into_iter().filter(|memory| by_them(&memory.event.subject));
        let has_words = |memory: &&recount_engine::memory::Remembered| {
            let said = memory
                .content
                .line
                .as_ref()
                .and_then(|id| narrator.line_by_id(&account::action(&memory.event), id).ok()?);
            said.is_some_and(|text| reader.has_all(&text, &words))
        };
        spoken.find(has_words).map(|memory| memory.id)
    }

    fn premise(&self, claim: &Claim) -> Premise {
        // A role that nobody has may be anyone's, so the question counts as not placed.
        let some = |who: Option<Who>| self.candidates(who.filter(|who| !self.is_unheld(*who))?);
        let is_open = |who: &Who| matches!(who, Who::Asked | Who::Anyone | Who::Everyone);
        Premise {
            senses: claim.senses.clone(),
            akin: claim.akin.clone(),
            subject: some(claim.subject),
            objects: claim.objects.iter().map(|who| some(Some(*who))).collect(),
            about: some(claim.about),
            owner: some(claim.owner),
            thing: claim.thing,
            except: claim
                .except
                .iter()
                .filter_map(|who| self.candidates(*who))
                .flat_map(|it| it.into_iter().take(1))
                .collect(),
            is_object_open: claim.objects.iter().any(is_open) && !claim.subject.as_ref().is_some_and(is_open),
            is_guess: matches!(claim.subject, Some(Who::He | Who::She)),
            is_of_everyone: claim.subject == Some(Who::Everyone),
            is_negated: claim.is_negated,
        }
    }

    /// A fall is no action, and may have gone unrecorded as part of a push.
    fn could_be_on_record(&self, premise: &Premise) -> bool {
        premise.senses.iter().any(|it| !self.vocabulary.occurrences.contains(&it.action))
    }

    fn is_unheld(&self, person: Who) -> bool {
        let vocabulary = self.vocabulary;
        matches!(person, Who::Named(id) if !vocabulary.people.contains(&id) && vocabulary.roles.iter().all(|it| it.1 != id))
    }

    /// Absent if it may be anyone.
    pub(crate) fn candidates(&self, person: Who) -> Option<Candidates> {
        let (vocabulary, speaker) = (self.vocabulary, self.me());
        let gender = |who: Name| vocabulary.person(who).map(|person| person.gender);
        let fits = |&who: &Name| match person {
            Who::Named(id) if vocabulary.people.contains(&id) => who == id,
            Who::Named(role) => vocabulary.roles.contains(&(who, role)),
            Who::He => who != speaker && gender(who) == Some(Gender::Masculine),
            Who::She => who != speaker && gender(who) == Some(Gender::Feminine),
            _ => who != speaker,
        };
        match person {
            Who::Asked | Who::Anyone | Who::Everyone => return None,
            Who::You => return Some(vec![speaker]),
            Who::Me => return Some(vec![vocabulary.listener]),
            _ => {}
        }
        let mut found = Candidates::new();
        for who in self.answer.focus.people.iter().chain(&vocabulary.people).copied().filter(fits) {
            if !found.contains(&who) {
                found.push(who);
            }
        }
        // One word is "she" and "they" in some languages.
        if person == Who::She && self.answer.focus.people.iter().all(|who| !found.contains(who)) {
            found.extend(self.answer.focus.people.iter().filter(|who| **who != speaker));
        }
        Some(found)
    }

    fn period(&self, time: understand::Time) -> Option<Period> {
        use understand::Time as Said;
        const NOON: i64 = Time::DAY / 2;
        let now = self.situation.now;
        let day = |offset: i64| now.start_of_day().plus(offset * Time::DAY);
        let monday = now.start_of_week();
        let weekday = |number: i64| {
            let start = monday.plus(number * Time::DAY);
            let start = if start > now { start.plus(-7 * Time::DAY) } else { start };
            start..start.plus(Time::DAY)
        };
        Some(Period::Between(match time {
            Said::Now => return Some(Period::Now),
            Said::FirstTime => return Some(Period::Earliest),
            Said::Today => day(0)..day(1),
            Said::ThisMorning => day(0)..day(0).plus(NOON),
            Said::ThisAfternoon => day(0).plus(NOON)..day(1),
            Said::Yesterday => day(-1)..day(0),
            Said::DayBeforeYesterday => day(-2)..day(-1),
            Said::ThisWeek => monday..day(1),
            Said::LastWeek => monday.plus(-7 * Time::DAY)..monday,
            Said::Monday => weekday(0),
            Said::Tuesday => weekday(1),
            Said::Wednesday => weekday(2),
            Said::Thursday => weekday(3),
            Said::Friday => weekday(4),
            Said::Saturday => weekday(5),
            Said::Sunday => weekday(6),
            Said::ThisTime => self.situation.spans.last()?.during.clone(),
            Said::LastTime => self.situation.spans.iter().rev().take(2).next_back()?.during.clone(),
            _ => return None,
        }))
    }
}
