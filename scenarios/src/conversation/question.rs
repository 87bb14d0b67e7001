//! A question, with its pronouns and its words for time resolved.

use std::ops::Range;

use recount_appraisal::EmotionKind;
use recount_engine::world::{Name, Time};
use recount_language::{
    Gender,
    understand::{self, Person, Place, Reading, Unknown},
};

use super::{Cue, Topic};
use crate::{Story, builtin};

/// Everyone whom a word may mean, the likeliest first. Empty for someone who is not in the story.
pub(super) type Candidates = Vec<Name>;

#[derive(Debug, Clone)]
pub(super) struct Question {
    pub(super) topic: Topic,
    /// The first person named other than the one asked.
    pub(super) person: Option<Candidates>,
    /// Whether it also names the one asked.
    pub(super) names_you: bool,
    pub(super) place: Option<Name>,
    pub(super) period: Option<Period>,
    pub(super) emotion: Option<EmotionKind>,
    pub(super) premise: Option<Premise>,
    pub(super) strategy: Option<Name>,
    pub(super) thing: Option<Name>,
    /// What it names that is not in the story.
    pub(super) unknown: Option<Unknown>,
    /// The turn of phrase that makes it a special case of its topic.
    pub(super) cue: Option<Cue>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Period {
    Now,
    Between(Range<Time>),
    Earliest,
}

/// An action that the question takes to have happened, or asks about.
#[derive(Debug, Clone)]
pub(super) struct Premise {
    pub(super) action: Name,
    pub(super) subject: Option<Candidates>,
    pub(super) target: Option<Candidates>,
    pub(super) thing: Option<Name>,
}

impl Question {
    pub(super) fn new(topic: Topic) -> Self {
        Self {
            topic,
            person: None,
            names_you: false,
            place: None,
            period: None,
            emotion: None,
            premise: None,
            strategy: None,
            thing: None,
            unknown: None,
            cue: None,
        }
    }

    pub(super) fn about(self, person: Name) -> Self {
        Self { person: Some(vec![person]), ..self }
    }

    pub(super) fn is_narrowed(&self) -> bool {
        self.place.is_some() || self.period.as_ref().is_some_and(|period| *period != Period::Now)
    }

    /// "Why?" or "Why not?", and no more.
    pub(super) fn is_bare_why(&self) -> bool {
        matches!(self.topic, Topic::Why | Topic::WhyNot)
            && self.premise.is_none()
            && self.person.is_none()
            && self.strategy.is_none()
            && !self.names_you
            && !self.is_narrowed()
    }

    pub(super) fn likeliest_person(&self) -> Option<Name> {
        self.person.as_ref()?.first().copied()
    }
}

impl Story {
    pub(super) fn question(&self, topic: Topic, reading: &Reading) -> Question {
        let (slots, speaker) = (&reading.slots, self.speaker());
        let resolve = |person: &Option<Person>| person.as_ref().map(|person| self.candidates(person));
        let (asked, others): (Vec<_>, Vec<_>) =
            slots.people.iter().map(|person| self.candidates(person)).partition(|it| it[..] == [speaker]);
        // In "tell me about Ollie" the child is only the listener.
        let person = others
            .iter()
            .find(|it| it[..] != [builtin::CHILD])
            .or(others.first().filter(|_| topic == Topic::Opinion));
        let thing =
            self.scenario().things().iter().copied().find(|it| slots.thing.as_deref() == Some(it.as_str()));
        let is_foreign_thing = slots.thing.is_some() && thing.is_none();
        let premise = slots.act.as_ref().and_then(|act| {
            Some(Premise {
                action: act.action.parse().ok()?,
                subject: resolve(&act.subject),
                // A word such as "the teacher" that fits nobody does not make the rest untrue.
                target: resolve(&act.target).filter(|candidates| !candidates.is_empty()),
                thing,
            })
        });
        let place = match &slots.place {
            Some(Place::Named(id)) => id.parse().ok(),
            // "Who was there?" is about the occasion, not about every visit to the place.
            Some(Place::There) if topic == Topic::WhatHappened => self.place_in_focus(),
            _ => None,
        };
        Question {
            topic,
            person: person.cloned(),
            names_you: !asked.is_empty(),
            place,
            period: slots.time.and_then(|time| self.period(time)),
            emotion: slots.emotion.as_deref().and_then(|name| name.parse().ok()),
            premise,
            strategy: slots.strategy.as_deref().and_then(|name| self.strategy(name)),
            thing,
            unknown: slots.unknown.or(is_foreign_thing.then_some(Unknown::Thing)),
            cue: None,
        }
    }

    pub(super) fn strategy(&self, name: &str) -> Option<Name> {
        self.scenario().strategies().iter().copied().find(|strategy| *strategy == name)
    }

    fn place_in_focus(&self) -> Option<Name> {
        let memory = self.mind(self.speaker().as_str())?.autobiography().event(self.focus().event?)?;
        (!super::is_talk(memory)).then_some(memory.place)
    }

    fn candidates(&self, person: &Person) -> Candidates {
        let (scenario, speaker) = (self.scenario(), self.speaker());
        let everyone =
            self.focus().people.iter().copied().chain(scenario.characters().iter().map(|member| member.id));
        let gender = |who: Name| scenario.people().get(who.as_str()).map(|person| person.gender);
        let plays = |who: Name, role: &str| {
            scenario.facts.iter().any(|fact| fact.attribute == role && fact.args[..] == [who])
        };
        let fits = |&who: &Name| match person {
            Person::Named(id) if scenario.character(id).is_some() => who == id.as_str(),
            Person::Named(role) => plays(who, role),
            Person::You => who == speaker,
            Person::He => who != speaker && gender(who) == Some(Gender::Masculine),
            Person::She => who != speaker && gender(who) == Some(Gender::Feminine),
            _ => who != speaker,
        };
        if *person == Person::Me {
            return vec![builtin::CHILD];
        }
        let mut found = Candidates::new();
        for who in everyone.filter(fits) {
            if !found.contains(&who) {
                found.push(who);
            }
        }
        // One word is "she" and "they" in some languages.
        if *person == Person::She && self.focus().people.iter().all(|who| !found.contains(who)) {
            found.extend(self.focus().people.iter().filter(|who| **who != speaker));
        }
        found
    }

    fn period(&self, time: understand::Time) -> Option<Period> {
        use understand::Time as Said;
        const NOON: i64 = Time::DAY / 2;
        let now = self.teller().now();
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
            Said::LastTime => {
                let scene = self.scenes().iter().rev().take(2).next_back()?;
                scene.start..scene.end.plus(1)
            }
            _ => return None,
        }))
    }
}
