//! The replies that are suggested. The first always moves the talk on, so they alone can finish a story.

use super::{Choice, Thread, trust::Trust};
use crate::Story;

/// How many strategies are suggested at once.
pub(super) const PAGE: usize = 4;
const MOST_SUGGESTED: usize = 8;
const MOST_QUESTIONS: usize = 4;

impl Story {
    /// The replies to suggest now.
    pub(crate) fn choices(&self) -> Vec<Choice> {
        let state = &self.conversation;
        let advise = |strategies: &[_]| strategies.iter().copied().map(Choice::Advise).collect::<Vec<_>>();
        let (first, last) = match &state.thread {
            _ if state.pause.is_some() => return vec![Choice::Resume],
            _ if state.guest.is_some() => (vec![Choice::Back], vec![]),
            Thread::Confirm { .. } => return vec![Choice::Yes, Choice::No],
            Thread::Which(strategies) => return [advise(strategies), vec![Choice::SomethingElse]].concat(),
            Thread::Reason(_) => {
                return vec![Choice::BecauseItStops, Choice::BecauseItFeelsBetter, Choice::DontKnow];
            }
            Thread::Keep { .. } if state.digressions == 0 => (vec![Choice::Yes, Choice::No], vec![]),
            Thread::Keep { strategy, .. } => (vec![Choice::Advise(*strategy), Choice::SomethingElse], vec![]),
            Thread::Advice => {
                let strategies = self.open_strategies();
                let page =
                    strategies.get(state.page..).filter(|rest| !rest.is_empty()).unwrap_or(&strategies);
                let mut first = advise(&page[..page.len().min(PAGE)]);
                first.extend((strategies.len() > PAGE).then_some(Choice::SomethingElse));
                (first, vec![Choice::DontKnow])
            }
            Thread::Leave | Thread::Over => (vec![Choice::Bye], vec![]),
        };
        let room = MOST_SUGGESTED.saturating_sub(first.len() + last.len()).min(MOST_QUESTIONS);
        first.into_iter().chain(self.digressions().into_iter().take(room)).chain(last).collect()
    }

    /// Things to say beside the thread, the most fitting first.
    fn digressions(&self) -> Vec<Choice> {
        let state = &self.conversation;
        let mut choices = self.witness().map(|witness| witness.questions()).unwrap_or_default();
        if state.guest.is_none() {
            choices.insert(choices.len().min(3), Choice::Comfort);
        }
        let used = if state.guest.is_some() { &state.used_on_guest } else { &state.used };
        choices.retain(|choice| !used.contains(choice));
        let may_make_up = state.is_hurt || (self.trust() == Trust::Wary && !used.contains(&Choice::Comfort));
        if state.guest.is_none() && may_make_up {
            choices.retain(|choice| *choice != Choice::Comfort);
            choices.insert(0, Choice::Sorry);
        }
        choices
    }
}
