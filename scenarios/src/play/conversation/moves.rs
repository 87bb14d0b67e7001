//! What a child can do with a turn.

use recount_dialogue::host::{Chat, Question, Subject};
use recount_engine::world::Name;
use recount_language::{
    safety::{Danger, Occasion},
    understand::Reason,
};

use super::{Choice, Line, views::Views};

/// One thing that the child does with a turn.
#[derive(Debug, Clone)]
pub(crate) enum Move {
    /// The helper takes the floor, or keeps it.
    Safety(Occasion),
    Danger(Danger),
    /// Advice, or a yes to it, in words that could make it dangerous.
    Suspect,
    /// Yes and no at once.
    Mixed,
    FirstName,
    /// Input that is no message. The line says why.
    Unreadable(Line),
    /// Something that a suggested reply could have said.
    Say(Choice),
    Advice(Advice),
    /// A yes with a reason in the same line.
    ReasonedYes(Reason),
    Reason(Reason),
    /// Advice that this story cannot play.
    Idea(Name),
    /// Advice that cannot be followed with this person.
    NotWith(Name),
    Discourage(Option<Name>),
    Ask(Box<Views<Question>>),
    /// Something about the child's own life on this topic, with what the speaker can say to just that.
    Share(Name, Option<Subject>),
    Chat(Chat),
    /// Speaks well of this character.
    Likes(Name),
    /// Something that has an authored reply under this name, and whether it is a question.
    Aside(Name, bool),
    /// Perhaps one of these strategies.
    Vague(Vec<Name>),
    Unclear,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Advice {
    pub(super) strategy: Name,
    /// The person or place that it names.
    pub(super) aim: Option<Name>,
    pub(super) reason: Option<Reason>,
    pub(super) is_clear: bool,
}

impl Move {
    /// Whether it gives the floor to a character other than the teller.
    pub(crate) fn invites_guest(&self) -> bool {
        matches!(self, Self::Say(Choice::Hear(_)) | Self::Chat(Chat::HearOther))
    }

    pub(super) fn as_choice(&self) -> Option<Choice> {
        match *self {
            Self::Say(choice) => Some(choice),
            Self::ReasonedYes(_) => Some(Choice::Yes),
            Self::Advice(Advice { strategy, aim: Some(aim), .. }) => Some(Choice::AdviseFor(strategy, aim)),
            Self::Advice(Advice { strategy, .. }) => Some(Choice::Advise(strategy)),
            _ => None,
        }
    }

    pub(super) fn advises(&self) -> bool {
        matches!(
            self,
            Self::Advice(_)
                | Self::Idea(_)
                | Self::NotWith(_)
                | Self::Discourage(_)
                | Self::Vague(_)
                | Self::Suspect
        )
    }
}
