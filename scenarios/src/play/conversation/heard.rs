//! What the talk made of a line, for hosts and testers. It holds none of the line's words.

use recount_dialogue::host::Chat;
use recount_engine::world::Name;
use recount_language::{
    safety::{Danger, Occasion},
    understand::Reason,
};
use serde::{Deserialize, Serialize};

use super::{Choice, Move};

/// What the talk made of the child's input.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Heard {
    /// The kind of thing that the child did.
    pub act: Act,
    /// The strategy that was advised, or advised against.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub strategy: Option<Name>,
    /// What was dangerous, if the act is [`Act::Danger`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub danger: Option<Danger>,
}

/// The kinds of thing that a child can do in a turn.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Act {
    /// Gives dangerous advice, or a dangerous reason.
    Danger,
    /// Discloses something about its own life.
    Disclosure,
    /// Asks for help.
    Help,
    /// Goes on talking to the helper.
    FollowUp,
    /// Gives advice.
    Advice,
    /// Advises against something.
    Discourage,
    /// Gives a reason that was understood.
    Reason,
    /// Asks something.
    Question,
    /// Agrees.
    Yes,
    /// Disagrees.
    No,
    /// Ends the talk.
    Bye,
    /// Says something else that was understood, such as a greeting or comfort.
    Chat,
    /// Says something that was not understood, or nothing.
    #[default]
    Unknown,
}

impl Heard {
    pub(crate) fn is_unknown(&self) -> bool {
        self.act == Act::Unknown
    }

    pub(super) fn of(heard: &Move, danger: Option<Danger>) -> Self {
        let (act, strategy) = match *heard {
            _ if danger.is_some() => (Act::Danger, None),
            Move::Safety(Occasion::HelpButton) => (Act::Help, None),
            Move::Safety(Occasion::FollowUp(_)) => (Act::FollowUp, None),
            Move::Safety(_) => (Act::Disclosure, None),
            _ if let Some(choice) = heard.as_choice() => match choice {
                Choice::Advise(strategy) | Choice::AdviseFor(strategy, _) => (Act::Advice, Some(strategy)),
                Choice::BecauseItStops | Choice::BecauseItFeelsBetter => (Act::Reason, None),
                Choice::Ask(_) | Choice::About(_) => (Act::Question, None),
                _ if choice.person().is_some() => (Act::Question, None),
                Choice::Yes => (Act::Yes, None),
                Choice::No => (Act::No, None),
                Choice::Bye => (Act::Bye, None),
                _ => (Act::Chat, None),
            },
            Move::Idea(_) | Move::NotWith(_) => (Act::Advice, None),
            Move::Discourage(strategy) => (Act::Discourage, strategy),
            Move::Reason(reason) if reason != Reason::Other => (Act::Reason, None),
            Move::Ask(_)
            | Move::Aside(_, true)
            | Move::Chat(Chat::Real | Chat::HearOther | Chat::Repeat | Chat::OwnIdea) => {
                (Act::Question, None)
            }
            Move::Chat(Chat::OffTopic) => (Act::Unknown, None),
            Move::FirstName | Move::Likes(_) | Move::Aside(..) | Move::Share(..) | Move::Chat(_) => {
                (Act::Chat, None)
            }
            _ => (Act::Unknown, None),
        };
        Self { act, strategy, danger }
    }
}
