//! What the speaker's author has written about it: its self, its past, and the particulars of what it remembers.

use recount_engine::{
    memory::{EventId, Remembered, Unused},
    world::{Fact, Name},
};

use super::{Witness, strongest};
use crate::{
    Knowledge, Topic,
    line::Line,
    own::{KNOWS, MORE, Subject, topic_entry},
    question::Question,
    remark::Own,
};

impl<'a> Witness<'a> {
    pub(super) fn about_myself(&mut self, question: &Question) {
        let Some(topic) = question.own else {
            // Asked again, it goes on to the next topic.
            let next = self
                .own_topics()
                .find(|(topic, how)| *how == Knowledge::Believed && Some(*topic) > self.answer.focus.topic);
            return match next {
                Some((topic, _)) => _ = self.tell_own(topic),
                None => self.say(Line::AboutMe),
            };
        };
        if question.detail.is_some() && self.tell_subject(Subject { topic, detail: question.detail }) {
            return;
        }
        if self.answer.focus.topic == Some(topic)
            && (question.needs_more || question.is_polar)
            && self.tell_more(topic)
        {
            return;
        }
        if !self.tell_own(topic) {
            let is_lived = self.own_topics().any(|it| it == (topic, Knowledge::Lived));
            self.say(if is_lived { Line::DontKnowThat } else { Line::SmallTalk });
        } else if question.needs_more {
            self.tell_more(topic);
        }
    }

    /// "Tell me more", or "what's it called?"
    pub(super) fn go_on(&mut self, last_topic: Option<Name>) {
        match last_topic {
            Some(topic) if self.tell_more(topic) => {}
            Some(_) => self.say(Line::NoMore),
            None => self.then_what(),
        }
    }

    /// Says the topic's second part, after which there is no more to ask for. False if it has none.
    fn tell_more(&mut self, topic: Name) -> bool {
        let has_more = self.is_worded(&topic_entry(self.me(), topic), MORE) && !self.has_told_more(topic);
        let Some(events) = self.grounds(topic).filter(|_| has_more) else { return false };
        let cites = events.iter().map(|memory| memory.id).collect();
        self.say_own(Own { topic, case: Some(MORE), detail: None, cites });
        true
    }

    fn say_own(&mut self, own: Own) {
        self.answer.focus.topic = Some(own.topic);
        self.say(own);
    }

    fn has_told_more(&self, topic: Name) -> bool {
        self.answer.focus.topic == Some(topic)
            && self.answer.focus.asked == Some(Topic::More)
            && self.answer.remarks.is_empty()
    }

    fn is_worded(&self, entry: &str, attribute: Name) -> bool {
        let id = format!("{entry}.{attribute}");
        self.situation.languages.iter().any(|it| it.has(recount_language::Kind::Message, &id))
    }

    /// Tells the past episode that comes to mind most readily, of those told least.
    pub(super) fn reminisce(&mut self) {
        let events =
            self.mind.autobiography().events().records().iter().take_while(|memory| memory.is_past());
        let known: Vec<_> =
            events.filter(|it| it.content.past.is_some_and(|past| self.knows(past))).collect();
        let least = known.iter().map(|memory| memory.recalls).min();
        match strongest(known.into_iter().filter(|it| Some(it.recalls) == least))
            .and_then(|it| it.content.past)
        {
            Some(past) => _ = self.tell_own(past),
            None => self.say(Line::DontRemember),
        }
    }

    fn own_topics(&self) -> impl Iterator<Item = (Name, Knowledge)> + use<'a> {
        self.vocabulary.topics.get(&self.me()).into_iter().flatten().map(|(topic, how)| (*topic, *how))
    }

    /// Whether the speaker has something to say on the topic.
    pub fn knows(&self, topic: Name) -> bool {
        self.grounds(topic).is_some()
    }

    /// The events that a topic rests on, which are none for a part of the self. Absent if it is not known.
    fn grounds(&self, topic: Name) -> Option<Vec<&'a Remembered>> {
        if *self.vocabulary.topics.get(&self.me())?.get(&topic)? == Knowledge::Believed {
            let fact = Fact::new(self.me(), KNOWS, [topic]);
            let is_dormant = |it: &recount_engine::memory::Dormant| matches!(&it.what, Unused::Belief(it) if it.fact == fact);
            let is_held = self.mind.beliefs().any(|it| it.fact == fact)
                || self.mind.long_term().records().iter().any(is_dormant);
            return is_held.then(Vec::new);
        }
        let events = || {
            self.mind.autobiography().events().records().iter().filter(|memory| self.may_tell(memory.kind))
        };
        let episode: Vec<_> = events().filter(|memory| memory.content.past == Some(topic)).collect();
        let latest = events().rfind(|memory| memory.content.about.contains(&topic));
        if episode.is_empty() { latest.map(|memory| vec![memory]) } else { Some(episode) }
    }

    /// Says what is written on the topic for how things stand now. False if it knows nothing of it.
    pub fn tell_own(&mut self, topic: Name) -> bool {
        self.tell_subject(Subject { topic, detail: None })
    }

    /// The same for a topic or one of its details.
    pub fn tell_subject(&mut self, subject: Subject) -> bool {
        let (Subject { topic, detail }, entry) = (subject, subject.entry(self.me()));
        let Some(events) = self.grounds(topic) else { return false };
        let mut cites: Vec<EventId> = events.iter().map(|memory| memory.id).collect();
        let mut cases = self.vocabulary.cases.get(&topic).into_iter().flatten();
        let case = cases.find(|(case, when)| self.is_worded(&entry, *case) && self.mind.thinks(when));
        for attribute in case.iter().flat_map(|(_, when)| when).filter_map(|it| Some(it.fact()?.attribute)) {
            let formed = self
                .mind
                .beliefs()
                .filter(|it| it.fact.attribute == attribute)
                .filter_map(|it| it.context.event);
            cites.extend(formed.filter(|id| self.event(*id).is_some()).max());
        }
        self.say_own(Own { topic, case: case.map(|(case, _)| *case), detail, cites });
        true
    }
}
