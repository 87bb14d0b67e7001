//! The story waits while the helper has the floor.

use recount_language::safety::{Disclosure, Occasion};

use super::{Choice, Cue, Line, Move, Talk, reply::Voice, state::Pause};

impl Talk<'_> {
    /// The helper takes the floor. Nothing else in the message counts, and the thread stays where it was.
    pub(super) fn step_out(&mut self, occasion: Occasion) {
        if let Occasion::Disclosure(kind) = occasion {
            self.turn.safety = Some(kind);
        }
        let may_go_on =
            !matches!(occasion, Occasion::Disclosure(Disclosure::PersonalInfo) | Occasion::HelpButton);
        let state = self.state();
        state.pause = Some(if may_go_on { Pause::Listening } else { Pause::Done });
        state.misses = 0;
        self.helper(Voice::Help(occasion));
    }

    pub(super) fn resume(&mut self) {
        self.state().guest = None;
        self.say(Line::BackToStory);
        self.ask_thread();
    }

    /// Whether the child is still talking to the helper. Such words must not get a character's shrug.
    pub(super) fn is_for_helper(&self, heard: &Move) -> bool {
        let Some(pause) = self.story.conversation.pause else { return false };
        match heard {
            // No character may say "okay" to "don't tell anyone", or "too long" to a child's own story.
            Move::Discourage(_) | Move::Unreadable(_) | Move::Chat(Cue::OwnFeeling | Cue::MyFault) => true,
            Move::Say(Choice::No | Choice::DontKnow | Choice::Comfort | Choice::Sorry)
            | Move::Unclear
            | Move::OffTopic
            | Move::Vague(_)
            | Move::Reason
            | Move::Insult
            | Move::Chat(_) => pause == Pause::Listening,
            _ => false,
        }
    }
}
