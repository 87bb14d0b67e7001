//! Answers from memory. Whatever is said about the past is found in the speaker's store, and cites it.

mod account;
mod advice;
mod aftermath;
mod causes;
mod events;
mod feelings;
mod follow_up;
mod myself;
mod obstacle;
mod others;
mod outcome;
mod outlook;
mod past;
mod people;
mod plot;
mod premise;
mod sources;
mod things;
mod trouble;
mod whether;
mod words;

use std::{collections::BTreeSet, ops::Range};

pub use advice::Taken;
pub use feelings::shown_feeling;
use recount_engine::{
    Mind,
    memory::{Episode, EventId, EventKind, MemoryMode, Remembered, SearchKeys},
    world::{Name, Time},
};

use crate::{
    Topic, Vocabulary,
    line::Line,
    own::MORE,
    question::{Focus, Period, Premise, Question},
    remark::{Citation, Cited, Remark},
    situation::Situation,
};

/// A character looking into its memory for one answer.
pub struct Witness<'a> {
    pub(crate) mind: &'a Mind,
    pub(crate) vocabulary: &'a Vocabulary,
    pub(crate) situation: Situation<'a>,
    pub(crate) answer: Answer,
    ward: std::cell::OnceCell<Option<Name>>,
}

/// A run of events, less those that the speaker may not speak of.
#[derive(Clone, Copy)]
struct Tellable<'a> {
    events: &'a [Remembered],
    tells: MemoryMode,
}

impl<'a> Tellable<'a> {
    /// Oldest first.
    fn iter(self) -> impl DoubleEndedIterator<Item = &'a Remembered> {
        self.events.iter().filter(move |memory| self.tells.stores(memory.kind) && !memory.is_past())
    }
}

/// What a [`Witness`] has said.
#[derive(Clone)]
pub struct Answer {
    /// In order.
    pub remarks: Vec<Remark>,
    /// What the next question can go on from.
    pub focus: Focus,
    /// A strategy that the question has put into the speaker's head.
    pub inspiration: Option<Name>,
}

impl Answer {
    /// Telling something strengthens the memory of it. Returns the events told, in order.
    pub fn relive(&self, speaker: &mut Mind) -> Vec<EventId> {
        let cited: BTreeSet<_> = self.remarks.iter().flat_map(Remark::cites).collect();
        cited.into_iter().inspect(|id| speaker.relive(*id)).collect()
    }
}

impl<'a> Witness<'a> {
    pub fn new(mind: &'a Mind, vocabulary: &'a Vocabulary, situation: Situation<'a>, focus: Focus) -> Self {
        let answer = Answer { remarks: Vec::new(), focus, inspiration: None };
        Self { mind, vocabulary, situation, answer, ward: Default::default() }
    }

    pub fn answer(&mut self, question: &Question) {
        let (filled_in, last_topic) = (self.filled_in(question), self.answer.focus.topic);
        let question = filled_in.as_ref().unwrap_or(question);
        if ![Topic::Myself, Topic::More].contains(&question.topic) {
            self.answer.focus.topic = None;
        }
        match question.topic {
            _ if question.names_stranger && question.own.is_none() => self.say(Line::Stranger),
            topic if question.names_strange_place && (topic.is_about_a_deed() || topic == Topic::Whether) => {
                self.say(Line::DontRemember);
                self.offer_latest();
            }
            Topic::Feeling if let Some(memory) = self.past_asked_about(question, last_topic) => {
                self.how_it_felt_then(memory, question)
            }
            _ if question.is_guess => self.judge_guess(question),
            _ if last_topic.is_some() && question.is_bare_why() => self.say(Line::JustSo),
            _ => self.answer_topic(question),
        }
        self.answer.focus.deed = question.premise.as_ref().and_then(|premise| self.as_event(premise));
        // After "Ollie didn't push me. Luke did", "he" is Luke.
        if let (Some(&[person]), None) = (question.person.as_deref(), &question.premise) {
            self.mention(person);
        }
        // A past feeling is told with its cause, so a "why?" after it is about the deed.
        let is_explained = question.topic == Topic::Feeling && question.period != Some(Period::Now);
        let told_more =
            matches!(self.answer.remarks.last(), Some(Remark::Own(own)) if own.case == Some(MORE));
        let asked = &mut self.answer.focus.asked;
        // "Do you like Luke?" "Why not?" "And Ollie?" is still about liking.
        if !(question.is_bare_why() && *asked == Some(Topic::Opinion)) {
            *asked = (!is_explained).then_some(if told_more { Topic::More } else { question.topic });
        }
    }

    /// The whole question, if this one leans on the last: "And Ollie?"
    fn filled_in(&self, question: &Question) -> Option<Question> {
        let focus = &self.answer.focus;
        let topic = match focus.asked.filter(|_| question.topic == Topic::WhatAbout) {
            _ if question.topic != Topic::WhatAbout => return None,
            Some(Topic::Whether | Topic::WhoDidIt) if focus.deed.is_some() => {
                let premise = focus
                    .deed
                    .as_ref()
                    .map(|deed| Premise { subject: question.person.clone(), ..Premise::of(deed) });
                return Some(Question { topic: Topic::Whether, premise, is_polar: true, ..question.clone() });
            }
            Some(Topic::Friends) => Topic::Opinion,
            Some(
                asked @ (Topic::Opinion
                | Topic::WhoWasThere
                | Topic::Words
                | Topic::Told
                | Topic::WhoIs
                | Topic::Motive
                | Topic::Helped),
            ) => asked,
            _ => Topic::WhatDidTheyDo,
        };
        Some(Question { topic, is_polar: true, ..question.clone() })
    }

    fn answer_topic(&mut self, question: &Question) {
        match question.topic {
            Topic::WhatHappened => self.what_happened(question),
            Topic::Feeling => self.how_it_felt(question),
            Topic::Why => self.why(question),
            Topic::WhyNot => self.why_not(question),
            Topic::Outcome => self.did_it_work(question),
            Topic::WhoWasThere => self.who_was_there(question),
            Topic::WhoDidIt => self.who_did_it(question),
            Topic::When | Topic::Where => self.when_and_where(question),
            Topic::ThenWhat if question.person.is_some() => self.what_was_done(question),
            Topic::ThenWhat => self.then_what(),
            Topic::WhatDidYouDo | Topic::WhatDidTheyDo | Topic::WhatAbout => self.what_was_done(question),
            Topic::HappenedBefore => self.happened_before(question),
            Topic::Worst => self.extreme(question, -1.0),
            Topic::Best => self.extreme(question, 1.0),
            Topic::HowDoYouKnow => self.how_it_is_known(question),
            Topic::Usually => self.habits(question),
            Topic::Opinion => self.opinion(question),
            Topic::Friends => self.friends(question),
            Topic::RememberMe => self.remember_the_listener(),
            Topic::Plan => self.plan(),
            Topic::Whether => self.whether(question),
            Topic::HowOften => self.how_often(question),
            Topic::Words => self.what_was_said(question),
            Topic::FeelingNow if question.person.is_some() && !question.names_you => {
                self.their_mind(question)
            }
            Topic::FeelingNow => self.how_it_is_now(question),
            Topic::Injured => self.injuries(),
            Topic::Motive => self.motive(question),
            Topic::OtherVictims => self.other_victims(question),
            Topic::Told => self.who_was_told(question),
            Topic::Helped => self.who_helped(question),
            Topic::Punished => self.what_adults_did(question),
            Topic::Status
                if question
                    .person
                    .as_ref()
                    .is_some_and(|it| self.culprit().is_some_and(|who| !it.contains(&who))) =>
            {
                self.what_was_done(&Question { premise: None, ..question.clone() })
            }
            Topic::Status => self.how_things_stand(),
            Topic::ThingNow => self.what_became_of(question),
            Topic::WhatIf => self.what_if(),
            Topic::Expect => self.expectation(),
            Topic::Fear => self.fears(),
            Topic::Hope => self.hopes(),
            Topic::WhoIs => self.who_is(question),
            Topic::TheirMind => self.their_mind(question),
            Topic::TheirLife => self.their_life(question),
            Topic::Regret => self.regret(),
            Topic::Forgive => self.forgiveness(question),
            Topic::LikeMe => self.opinion_of_listener(),
            Topic::Name => self.say(Line::MyName),
            Topic::Myself => self.about_myself(question),
            Topic::Memory => self.reminisce(),
            Topic::More => self.go_on(self.answer.focus.topic),
        }
    }

    /// Whether it was hurt in the span that is being spoken of.
    pub fn was_hurt(&self) -> bool {
        self.span_in_focus().iter().any(|memory| self.is_hurtful(memory))
    }

    pub fn into_answer(self) -> Answer {
        self.answer
    }

    pub(crate) fn me(&self) -> Name {
        self.mind.name()
    }

    fn say(&mut self, remark: impl Into<Remark>) {
        let mut remark = remark.into();
        if let Remark::Citation(citation) = &mut remark {
            // A talk with the listener is nowhere.
            citation.place.take_if(|place| Some(*place) == self.vocabulary.talk_place);
        }
        if let Remark::Phrase(phrase) = &mut remark {
            phrase.ward = self.ward();
        }
        let told = match &remark {
            Remark::Telling(_) | Remark::Citation(Citation { claim: Cited::Lived(_), .. }) => remark.cites(),
            _ => Vec::new(),
        };
        for memory in told.iter().filter_map(|id| self.mind.autobiography().event(*id)) {
            memory.event.objects().chain([memory.event.subject]).for_each(|person| self.mention(person));
        }
        self.answer.focus.reached = told.into_iter().max().or(self.answer.focus.reached);
        self.answer.remarks.push(remark);
    }

    fn mention(&mut self, person: Name) {
        if self.is_someone_else(person) {
            self.answer.focus.mention(person);
        }
    }

    /// Whether the name is of a character other than the speaker.
    fn is_someone_else(&self, name: Name) -> bool {
        name != self.me() && self.vocabulary.people.contains(&name)
    }

    /// Makes the event what "that" refers to, and its doer what "he" or "she" does.
    fn dwell_on(&mut self, memory: &Remembered) {
        self.answer.focus.event = Some(memory.id);
        self.mention(memory.event.subject);
    }

    /// States an event with its place and time, unless it belongs to the episode that is being spoken of.
    fn state(&mut self, memory: &Remembered) {
        if let Some(episode) = memory.content.past {
            self.tell_own(episode);
            return;
        }
        let citation =
            Citation { is_quoted: self.vocabulary.quotable(memory).is_some(), ..Citation::of(memory) };
        self.say(if self.is_at_hand(memory) { citation } else { citation.set_like(memory) });
        self.dwell_on(memory);
    }

    fn is_at_hand(&self, memory: &Remembered) -> bool {
        self.in_focus().is_some_and(|focus| self.episode_number(focus) == self.episode_number(memory))
    }

    fn event(&self, id: EventId) -> Option<&'a Remembered> {
        self.mind.autobiography().event(id).filter(|memory| self.may_tell(memory.kind))
    }

    fn events_of(&self, episode: Episode<'a>) -> Tellable<'a> {
        Tellable { events: episode.events(), tells: self.situation.tells }
    }

    fn may_tell(&self, kind: EventKind) -> bool {
        self.situation.tells.stores(kind)
    }

    pub(crate) fn in_focus(&self) -> Option<&'a Remembered> {
        self.event(self.answer.focus.event?)
    }

    fn episode_number(&self, memory: &Remembered) -> Option<usize> {
        self.mind.autobiography().episode_of(memory.id).map(|episode| episode.number())
    }

    /// Whether it both stores and may speak of events of this kind.
    fn remembers(&self, kind: EventKind) -> bool {
        self.mind.autobiography().mode().stores(kind) && self.may_tell(kind)
    }

    fn remembers_deeds(&self) -> bool {
        self.remembers(EventKind::External)
    }

    /// The events that fit the keys, those of talks included, newest first.
    fn search_all(&self, keys: &SearchKeys) -> Vec<&'a Remembered> {
        let mut found = self.mind.autobiography().search(keys);
        found.retain(|memory| self.may_tell(memory.kind) && !memory.is_past());
        found
    }

    /// The events of the spans that fit the keys, newest first.
    fn search(&self, choose: impl FnOnce(&mut SearchKeys)) -> Vec<&'a Remembered> {
        let mut keys = SearchKeys::default();
        choose(&mut keys);
        let mut found = self.search_all(&keys);
        found.retain(|memory| !self.vocabulary.is_talk(memory));
        found
    }

    /// The events at the place and time that the question names, newest first.
    pub(crate) fn within(&self, question: &Question) -> Vec<&'a Remembered> {
        self.search(|keys| narrow(keys, question))
    }

    /// The span that holds the event, or else the latest.
    fn span_around(&self, memory: Option<&Remembered>) -> Range<Time> {
        let mut spans = self.situation.spans.iter().rev();
        let span = spans.find(|span| memory.is_none_or(|memory| span.during.start <= memory.at));
        span.map_or(Time(0)..Time(0), |span| span.during.clone())
    }

    /// The events of a stretch of time, oldest first.
    fn during(&self, span: &Range<Time>) -> Tellable<'a> {
        let events = self.mind.autobiography().events().records();
        let position = |time: Time| events.partition_point(|memory| memory.at < time);
        let events = events.get(position(span.start)..position(span.end)).unwrap_or_default();
        Tellable { events, tells: self.situation.tells }
    }

    /// The events of the span that is being spoken of, oldest first.
    fn span_in_focus(&self) -> Tellable<'a> {
        self.during(&self.span_around(self.in_focus()))
    }

    /// Whether somebody else did it to the speaker, and it hurt.
    fn is_hurtful(&self, memory: &Remembered) -> bool {
        memory.event.subject != self.me() && memory.event.target == Some(self.me()) && memory.pleasure() < 0.0
    }
}

fn narrow(keys: &mut SearchKeys, question: &Question) {
    keys.place = question.place;
    if let Some(Period::Between(span)) = &question.period {
        (keys.from, keys.until) = (Some(span.start), Some(span.end));
    }
}

fn is_deed(memory: &Remembered) -> bool {
    memory.kind == EventKind::External
}

/// The event that comes to mind most readily, by how it was felt and how often it has been told. Of equals, the latest.
fn strongest<'m>(memories: impl IntoIterator<Item = &'m Remembered>) -> Option<&'m Remembered> {
    memories.into_iter().max_by(|a, b| a.availability().total_cmp(&b.availability()).then(a.id.cmp(&b.id)))
}

/// The few different events that were felt most, with their repeats.
fn highlights<'m>(memories: impl IntoIterator<Item = &'m Remembered>) -> Vec<&'m Remembered> {
    const MOST: usize = 3;
    let mut memories: Vec<_> = memories.into_iter().collect();
    memories.sort_by_key(|memory| std::cmp::Reverse(memory.intensity()));
    let mut chosen = Vec::new();
    memories.retain(|memory| {
        if chosen.len() < MOST && !chosen.contains(&&memory.event) {
            chosen.push(&memory.event);
        }
        chosen.contains(&&memory.event)
    });
    memories
}
