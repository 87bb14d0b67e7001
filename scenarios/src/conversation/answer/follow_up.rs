//! The questions that are worth suggesting, because the speaker has an answer to them.

use recount_engine::world::Name;

use super::{Witness, is_deed};
use crate::conversation::{Choice, Topic};

impl Witness<'_> {
    /// The most fitting first.
    pub(in crate::conversation) fn questions(&self) -> Vec<Choice> {
        let (focus, scene) = (self.in_focus(), self.scene_in_focus());
        let is_guest = self.me() != self.story.scenario().teller();
        let is_own = focus.is_some_and(|memory| memory.event.subject == self.me());
        let has_failed = focus.is_some_and(|memory| memory.event.action == Name::FAIL);
        let goes_on = self
            .answer
            .focus
            .reached
            .and_then(|id| self.event(id))
            .is_some_and(|memory| !self.deeds_after(memory).is_empty());
        let has_past = self.story.scenes().len() > 1 && focus.is_some();
        let others = self.others_involved();
        let ask = |topic, is_fitting: bool| is_fitting.then_some(Choice::Ask(topic));
        let questions = [
            ask(Topic::WhyNot, has_failed),
            ask(Topic::Why, !has_failed && (is_own || is_guest) && self.own_doing().is_some()),
            ask(Topic::HowDoYouKnow, focus.is_some_and(|memory| self.revision_of(memory).is_some())),
            ask(Topic::Feeling, focus.is_some_and(|memory| memory.emotion.is_some())),
            ask(Topic::ThenWhat, goes_on),
            others.first().filter(|_| !is_guest).map(|who| Choice::Hear(*who)),
            ask(
                Topic::HappenedBefore,
                has_past && !is_guest && scene.iter().any(|memory| self.is_hurtful(memory)),
            ),
            ask(Topic::WhoWasThere, focus.is_some() && !is_guest),
            is_guest.then(|| Choice::Opinion(self.story.scenario().teller())),
            others.get(1).filter(|_| !is_guest).map(|who| Choice::Hear(*who)),
            others.last().map(|who| Choice::Opinion(*who)),
            ask(Topic::Worst, has_past && !is_guest),
            ask(Topic::Best, has_past && !is_guest),
            ask(Topic::Usually, has_past && !is_guest && self.story.scenes().len() > 2),
            ask(Topic::Friends, !is_guest),
        ];
        let mut questions: Vec<_> = questions.into_iter().flatten().collect();
        questions.dedup();
        questions
    }

    /// Who else did something in the scene that is being spoken of, whoever moved the speaker most first.
    pub(in crate::conversation) fn others_involved(&self) -> Vec<Name> {
        let mut events: Vec<_> = self.scene_in_focus().iter().collect();
        events.sort_by_key(|memory| std::cmp::Reverse((is_deed(memory), memory.intensity())));
        let doers = events.iter().map(|memory| memory.event.subject);
        let mut others = Vec::new();
        for who in doers.chain(events.iter().flat_map(|memory| memory.present.iter().copied())) {
            if self.is_someone_else(who) && who != self.story.scenario().teller() && !others.contains(&who) {
                others.push(who);
            }
        }
        others
    }
}
