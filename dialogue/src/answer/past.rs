//! How an episode from before the story felt. Its events have no wording, so only the feeling is said.

use recount_engine::{memory::Remembered, world::Name};

use super::{Witness, feelings::is_asked};
use crate::{
    line::{Line, Say},
    question::Question,
    remark::Cited,
};

impl<'a> Witness<'a> {
    /// The past event that the question names, or else the one felt most in the episode that was just told.
    pub(super) fn past_asked_about(&self, question: &Question, told: Option<Name>) -> Option<&'a Remembered> {
        if let Some(premise) = &question.premise {
            return self.in_the_past(premise).filter(|_| self.bearing_out(premise, question).is_none());
        }
        let is_bare = question.person.is_none() && question.period.is_none() && question.place.is_none();
        self.episode_called(told.filter(|_| is_bare)?).max_by_key(|memory| memory.intensity())
    }

    pub(super) fn how_it_felt_then(&mut self, memory: &'a Remembered, question: &Question) {
        let episode = memory.content.past.into_iter().flat_map(|past| self.episode_called(past));
        let felt =
            [memory].into_iter().chain(episode).flat_map(|it| it.feelings().map(move |felt| (it, felt)));
        let felt: Vec<_> = felt.collect();
        let asked = felt.iter().find(|(_, feeling)| is_asked(*feeling, question));
        match asked.or(felt.first()) {
            Some(&(source, mut feeling)) => {
                if question.is_polar && question.emotion.is_some() {
                    self.say(if asked.is_some() { Line::Yes } else { Line::NotMainly });
                }
                // An outsider has no name to be called by.
                feeling.toward.take_if(|who| !self.vocabulary.people.contains(who));
                self.say(Cited::Felt(feeling).citing([source.id]));
            }
            None => self.say(Line::FeltNothing.citing([memory.id])),
        }
        self.answer.focus.topic = memory.content.past;
    }

    fn episode_called(&self, past: Name) -> impl Iterator<Item = &'a Remembered> {
        let events = self.mind.autobiography().events().records().iter();
        events.filter(move |it| it.content.past == Some(past) && self.may_tell(it.kind))
    }
}
