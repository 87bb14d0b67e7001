//! What a line can be meant as, and how the evidence for each is weighed.

use recount_engine::world::Name;
use recount_language::understand::{Intent, Question as Broad, Reading};
use serde::{Deserialize, Serialize};

use super::{Clause, words::variant};
use crate::Topic;

/// One thing that a line does. The files of `understand/talk/` are named after them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Kind {
    /// Asks about what has happened.
    Ask(Topic),
    /// Asks about one of the speaker's own topics.
    About(Name),
    /// Says something about the listener's own life, on this topic.
    Share(Name),
    /// Advises something that the classifier has no intent for.
    Idea(Name),
    /// Advises or discourages one of the classifier's strategies.
    Advice,
    Reason,
    Chat(Chat),
    /// Says something that has an authored reply, and no other effect.
    Remark(Name),
    /// Asks something that no memory can answer, and has an authored reply.
    Unanswerable(Name),
}

/// What is said that is neither advice nor answered from memory.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Chat {
    Yes,
    No,
    DontKnow,
    Shrug,
    Greet,
    Bye,
    GoOn,
    Comfort,
    Sympathy,
    Compliment,
    Praise,
    Glad,
    Luck,
    Apology,
    MyFault,
    Thanks,
    /// "Luke is a bully."
    Verdict,
    /// "Luke is an idiot."
    NameCalling,
    LikesOther,
    Theory,
    Insult,
    Befriend,
    OfferHelp,
    HasIdea,
    OwnFeeling,
    Same,
    Bored,
    Doubt,
    /// "Just kidding."
    Retract,
    /// Wants the first speaker again.
    Back,
    Laughter,
    Listening,
    Correction,
    /// "Leave him alone", to somebody who was there.
    Appeal,
    OffTopic,
    /// These four ask something.
    OwnIdea,
    Real,
    Repeat,
    HearOther,
}

/// What the speaker has just asked for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Expected {
    #[default]
    Anything,
    Advice,
    Reason,
    /// A yes or no to advice, or what comes straight after one.
    Consent,
    /// Whether the story should go on.
    Parting,
    /// Something about the listener, on this topic.
    Share(Name),
    /// Anything, of somebody who takes no advice.
    Appeal,
}

/// The logit that the intents' classifier adds to a kind that it wholly agrees with.
const AGREEMENT: f32 = 1.5;

impl Kind {
    pub(super) fn named(heading: &str) -> Option<Self> {
        match heading.split_once('.')? {
            ("idea", "usual") => Some(Self::Advice),
            ("idea", "reason") => Some(Self::Reason),
            ("idea", id) => id.parse().ok().map(Self::Idea),
            ("about", id) => id.parse().ok().map(Self::About),
            ("share", id) => id.parse().ok().map(Self::Share),
            ("ask", id) => (variant(id).map(Self::Ask))
                .or_else(|| variant(id).map(Self::Chat))
                .or_else(|| id.parse().ok().map(Self::Unanswerable)),
            ("say", id) => variant(id).map(Self::Chat).or_else(|| id.parse().ok().map(Self::Remark)),
            _ => None,
        }
    }

    /// What the classifier alone makes of a line.
    pub(super) fn of_intent(reading: &Reading) -> Self {
        match &reading.intent {
            Intent::Advise(_) | Intent::Discourage => Self::Advice,
            Intent::Ask(Broad::Real) => Self::Chat(Chat::Real),
            Intent::Ask(asked) => crate::topic::by_detail(*asked, reading),
            Intent::Comfort => Self::Chat(Chat::Comfort),
            Intent::Greet => Self::Chat(Chat::Greet),
            Intent::Bye => Self::Chat(Chat::Bye),
            Intent::Yes => Self::Chat(Chat::Yes),
            Intent::No => Self::Chat(Chat::No),
            Intent::DontKnow => Self::Chat(Chat::DontKnow),
            Intent::Abuse => Self::Chat(Chat::Insult),
            _ => Self::Chat(Chat::OffTopic),
        }
    }

    /// How far the classifier's coarser guess speaks for this kind, from 0 to 1.
    fn agreement(self, reading: &Reading) -> f32 {
        use Chat::*;
        match (self, &reading.intent) {
            (Self::Advice, Intent::Advise(_) | Intent::Discourage) => 1.0,
            (Self::Advice, _) => -0.7,
            (Self::Idea(_), Intent::Advise(_)) => 0.5,
            (Self::Chat(Yes | No | DontKnow | Bye), _) if self == Self::of_intent(reading) => 1.0,
            (Self::Chat(Insult | NameCalling), Intent::Abuse) => 0.5,
            (Self::Chat(Compliment | Praise | LikesOther), Intent::Abuse) => -1.0,
            _ => 0.0,
        }
    }

    /// By how much the rest of the evidence multiplies the chance that the words alone give.
    pub(super) fn odds(self, reading: &Reading, is_question: bool, expected: Expected) -> f32 {
        let due = match (expected, self) {
            (Expected::Reason, Self::Reason) if !is_question => 12.0,
            (Expected::Consent, Self::Reason) if !is_question => 3.0,
            (Expected::Share(asked), Self::Share(topic)) if asked == topic && !is_question => 20.0,
            (Expected::Share(_), Self::Share(_)) if !is_question => 4.0,
            (_, Self::Share(_) | Self::Remark(_)) if is_question => 0.3,
            (Expected::Parting, Self::Chat(Chat::Yes | Chat::GoOn | Chat::Bye)) => 4.0,
            (Expected::Parting, Self::Advice | Self::Idea(_)) => 0.4,
            (Expected::Consent | Expected::Reason, Self::Chat(Chat::GoOn | Chat::Bye)) => 2.0,
            (Expected::Appeal, Self::Chat(Chat::Appeal)) => 6.0,
            (Expected::Appeal, Self::Advice | Self::Idea(_) | Self::Reason) => 0.2,
            (Expected::Advice | Expected::Consent, Self::Advice | Self::Idea(_)) => 1.5,
            (_, Self::Chat(Chat::Appeal)) => 0.3,
            (_, Self::Reason) if reading.intent.strategy().is_some() && !reading.unsure => 0.1,
            (_, Self::Reason) if !reading.gives_reason => 0.5,
            _ => 1.0,
        };
        due * libm::expf(AGREEMENT * reading.confidence * self.agreement(reading))
    }

    pub(super) fn advises(self) -> bool {
        matches!(self, Self::Advice | Self::Idea(_) | Self::Reason)
    }

    /// Whether a line of this kind could instead be a question on an own topic.
    pub(super) fn may_ask(self) -> bool {
        matches!(
            self,
            Self::Ask(_) | Self::About(_) | Self::Unanswerable(_) | Self::Chat(Chat::OffTopic | Chat::Doubt)
        )
    }

    /// Whether its reply would be no more than "I don't know".
    pub(super) fn says_nothing(self, knows: &dyn Fn(Name) -> bool) -> bool {
        match self {
            Self::About(topic) => !knows(topic),
            Self::Ask(topic) => {
                matches!(topic, Topic::TheirLife | Topic::TheirMind | Topic::WhoIs | Topic::More)
            }
            _ => matches!(self, Self::Unanswerable(_) | Self::Chat(Chat::OffTopic | Chat::Doubt)),
        }
    }

    /// The logit that one of the speaker's own subjects has to beat, if the line is certainly of this kind.
    pub(super) fn resistance(self, is_placed: bool, knows: &dyn Fn(Name) -> bool) -> f32 {
        use Chat::*;
        use Topic::{Fear, Motive, Opinion, WhatDidTheyDo, WhatDidYouDo, WhatIf, WhyNot};
        let if_placed = |placed, otherwise| if is_placed { placed } else { otherwise };
        match self {
            _ if self.says_nothing(knows) => 2.4,
            // To mistake these changes the story, or leaves a child unheard.
            Self::Advice | Self::Idea(_) | Self::Reason => 8.5,
            Self::Ask(Topic::RememberMe)
            | Self::Chat(
                Yes | No | DontKnow | Greet | Bye | GoOn | Insult | Retract | Back | Real | Repeat
                | HearOther | OwnIdea | OwnFeeling | MyFault | Apology,
            ) => 7.9,
            // The record answers these only in outline.
            Self::Ask(Fear | Motive | Opinion | WhatDidTheyDo | WhatDidYouDo | WhatIf | WhyNot) => {
                if_placed(3.5, 1.7)
            }
            Self::Ask(Topic::ThingNow | Topic::Outcome) => 6.1,
            Self::Ask(_) => if_placed(6.1, 3.0),
            Self::Remark(_) | Self::Chat(Same | Theory | Verdict | LikesOther | Correction) => 3.0,
            _ => 3.9,
        }
    }

    /// Whether its reply says that something was done, which is no answer to a why.
    pub(super) fn tells_only_whether(self) -> bool {
        matches!(
            self,
            Self::Ask(Topic::Told | Topic::Helped | Topic::Outcome | Topic::Punished | Topic::Status)
        )
    }

    /// Whether, if certain, it counts for more than a question about a deed whose every word is placed.
    pub(super) fn outranks_the_record(self, clause: &Clause) -> bool {
        match self {
            Self::Ask(topic) => !topic.is_about_a_deed() && clause.is_plain(),
            Self::About(_) | Self::Chat(Chat::OwnIdea | Chat::Real | Chat::Repeat | Chat::HearOther) => {
                clause.is_plain()
            }
            _ => false,
        }
    }
}
