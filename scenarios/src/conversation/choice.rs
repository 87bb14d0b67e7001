//! The things that a child can say without typing.

use std::{fmt, str::FromStr};

use recount_engine::world::Name;
use serde::{Deserialize, Serialize, de::value};

use crate::Refusal;

/// Something that the child can say. Its text form, such as `advise.walk_away`, is the id of a suggested reply.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
#[non_exhaustive]
pub enum Choice {
    /// Advises a strategy, which counts once it has been confirmed.
    Advise(Name),
    /// Agrees.
    Yes,
    /// Disagrees.
    No,
    /// Asks for further ideas.
    SomethingElse,
    /// Has no answer.
    DontKnow,
    /// Gives as a reason that the trouble may stop.
    BecauseItStops,
    /// Gives as a reason that the teller will feel better.
    BecauseItFeelsBetter,
    /// Comforts.
    Comfort,
    /// Apologises.
    Sorry,
    /// Says thank you.
    Thanks,
    /// Asks about what was just said.
    Ask(Topic),
    /// Asks what the speaker thinks of this character.
    Opinion(Name),
    /// Asks for this character's own account.
    Hear(Name),
    /// Turns from another character back to the teller.
    Back,
    /// Returns to the story after the helper has spoken.
    Resume,
    /// Ends the talk.
    Bye,
}

/// What a question is after.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Topic {
    /// What happened, or whether something did.
    WhatHappened,
    /// How the speaker felt or feels.
    Feeling,
    /// Why something was done or felt.
    Why,
    /// Why something was not done.
    WhyNot,
    /// What came of the advice.
    Outcome,
    /// Who was present.
    WhoWasThere,
    /// Who did it.
    WhoDidIt,
    /// When it happened.
    When,
    /// Where it happened.
    Where,
    /// What happened next.
    ThenWhat,
    /// What the speaker did about it.
    WhatDidYouDo,
    /// Whether it had happened before.
    HappenedBefore,
    /// The worst thing.
    Worst,
    /// The best thing.
    Best,
    /// How the speaker knows.
    HowDoYouKnow,
    /// What the speaker usually does.
    Usually,
    /// What the speaker thinks of someone.
    Opinion,
    /// Whom the speaker likes.
    Friends,
    /// Whether the speaker remembers the child.
    RememberMe,
    /// What the speaker means to do.
    Plan,
}

const PLAIN: [(&str, Choice); 12] = [
    ("yes", Choice::Yes),
    ("no", Choice::No),
    ("something_else", Choice::SomethingElse),
    ("dont_know", Choice::DontKnow),
    ("because_it_stops", Choice::BecauseItStops),
    ("because_it_feels_better", Choice::BecauseItFeelsBetter),
    ("comfort", Choice::Comfort),
    ("sorry", Choice::Sorry),
    ("thanks", Choice::Thanks),
    ("back", Choice::Back),
    ("resume", Choice::Resume),
    ("bye", Choice::Bye),
];

impl Choice {
    /// The strategy or character that it names.
    pub(super) fn name(self) -> Option<Name> {
        match self {
            Self::Advise(name) | Self::Opinion(name) | Self::Hear(name) => Some(name),
            _ => None,
        }
    }

    /// The id without its name.
    fn kind(self) -> String {
        match self {
            Self::Advise(_) => "advise".to_owned(),
            Self::Opinion(_) => "opinion".to_owned(),
            Self::Hear(_) => "hear".to_owned(),
            Self::Ask(topic) => format!("ask.{}", super::name_of(&topic)),
            _ => PLAIN.iter().find(|(_, choice)| *choice == self).map_or("", |(id, _)| id).to_owned(),
        }
    }

    /// The message of `talk-choices.ftl` that words it.
    pub(super) fn message(self) -> String {
        format!("choice-{}", self.kind().replace(['.', '_'], "-"))
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.kind())?;
        self.name().map_or(Ok(()), |name| write!(f, ".{name}"))
    }
}

impl FromStr for Choice {
    type Err = Refusal;

    fn from_str(id: &str) -> Result<Self, Refusal> {
        match id.split_once('.') {
            Some(("advise", name)) => name.parse().ok().map(Self::Advise),
            Some(("opinion", name)) => name.parse().ok().map(Self::Opinion),
            Some(("hear", name)) => name.parse().ok().map(Self::Hear),
            Some(("ask", topic)) => {
                Topic::deserialize(value::StrDeserializer::<value::Error>::new(topic)).ok().map(Self::Ask)
            }
            _ => PLAIN.iter().find(|(known, _)| *known == id).map(|(_, choice)| *choice),
        }
        .ok_or(Refusal::UnknownChoice)
    }
}

impl From<Choice> for String {
    fn from(choice: Choice) -> Self {
        choice.to_string()
    }
}

impl TryFrom<String> for Choice {
    type Error = Refusal;

    fn try_from(id: String) -> Result<Self, Refusal> {
        id.parse()
    }
}
