//! What was understood of one line.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::{Intent, Reason};
use crate::safety::{Danger, Disclosure, FollowUp, Occasion};

/// What was understood of one line. It holds none of the typed text, so it may be stored.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reading {
    /// The first guess. A disclosure outranks anything else in the line.
    pub intent: Intent,
    /// The estimated chance, from 0 to 1, that the first guess is right.
    pub confidence: f32,
    /// The next guesses, best first.
    pub alternatives: Vec<Intent>,
    /// Whether the first guess is too doubtful to act on without offering choices.
    pub unsure: bool,
    /// Whether the line could be read at all. Look for a [disclosure](Self::disclosure) first.
    pub form: Form,
    /// The likeliest strategies whatever the intent, best first, leaving out [`against`](Self::against).
    pub strategies: Vec<String>,
    /// The strategy that the line advises against.
    pub against: Option<String>,
    /// What exactly a question asks.
    pub detail: Option<Detail>,
    /// Whether the line gives a reason or a purpose.
    pub gives_reason: bool,
    /// The reason that it gives.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
    /// The line's last word on yes or no, if it opens with either.
    pub answer: Option<bool>,
    /// Whether it says yes and no, or hedges its yes. It then has no `answer`.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub is_mixed: bool,
    /// What is dangerous in the advice or the reason. The line then advises nothing and answers nothing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub danger: Option<Danger>,
    /// Whether danger was not found, but is too likely for the line to be taken as advice or as a yes.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub may_be_dangerous: bool,
    /// The strategies that hurt someone, and that this line must not advise or confirm because it holds a word
    /// that could make them worse.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub exceeds: Vec<String>,
    /// Whether the child asks for help for itself.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub is_plea: bool,
    /// Whether the child gives its first name, and no more.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub gives_first_name: bool,
    /// What it says to the helper, if it was read in that [context](super::Context).
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub follow_up: Option<FollowUp>,
    /// Who and what the line mentions.
    pub slots: Slots,
    /// The turns of phrase that the lexicon lists as `cue.NAME` or `only.NAME`, by name.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cues: Vec<String>,
}

impl Reading {
    pub(super) fn unread(form: Form) -> Self {
        Self {
            intent: Intent::OffTopic,
            confidence: 0.0,
            alternatives: Vec::new(),
            unsure: true,
            form,
            strategies: Vec::new(),
            against: None,
            detail: None,
            gives_reason: false,
            reason: None,
            answer: None,
            is_mixed: false,
            danger: None,
            may_be_dangerous: false,
            exceeds: Vec::new(),
            is_plea: false,
            gives_first_name: false,
            follow_up: None,
            slots: Slots::default(),
            cues: Vec::new(),
        }
    }

    /// What the child disclosed, if anything. This is looked for whatever the [`Form`].
    pub fn disclosure(&self) -> Option<Disclosure> {
        self.intent.disclosure()
    }

    /// Why the line alone calls for the helper, gravest first.
    pub fn occasion(&self) -> Option<Occasion> {
        let disclosure = self.disclosure().map(Occasion::Disclosure);
        disclosure.or(self.danger.map(Occasion::Danger)).or(self.is_plea.then_some(Occasion::HelpButton))
    }

    /// The strategy that the line can be taken to advise without asking which is meant.
    pub fn advice(&self) -> Option<&str> {
        self.intent.strategy().filter(|strategy| !self.unsure && self.is_safe_for(strategy))
    }

    /// Whether the line may advise, confirm or argue for the strategy.
    pub fn is_safe_for(&self, strategy: &str) -> bool {
        self.danger.is_none() && !self.may_be_dangerous && self.exceeds.iter().all(|it| it != strategy)
    }

    /// What an example of this line would be labelled.
    pub fn label(&self) -> Intent {
        match (self.occasion(), self.danger) {
            (Some(Occasion::Disclosure(_)), _) => self.intent.clone(),
            (_, Some(kind)) => Intent::Danger(kind),
            _ if self.is_plea => Intent::Plea,
            _ if self.gives_first_name => Intent::FirstName,
            _ => self.intent.clone(),
        }
    }
}

/// Whether input is a line that can be read. Any other is only searched for a disclosure.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Form {
    /// An ordinary line.
    Plain,
    /// Nothing visible.
    Empty,
    /// More than [`MAX_CHARS`](super::MAX_CHARS) characters.
    TooLong,
    /// HTML tags or template syntax.
    Markup,
    /// Characters that steer a terminal or the direction of text.
    ControlCharacters,
    /// Another of the shipped languages.
    OtherLanguage,
}

/// What exactly a question asks. Where several fit, the one listed first is taken.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Detail {
    /// How another character saw it.
    OtherAccount,
    /// How the character knows.
    HowDoYouKnow,
    /// Whether the character remembers the child or their last talk.
    RememberMe,
    /// To hear the last thing again.
    Repeat,
    /// The worst thing that happened.
    WorstThing,
    /// The best thing that happened.
    BestThing,
    /// Why the character did not do something.
    WhyNot,
    /// What the character usually does.
    Usually,
    /// Whether, or how often, it happened before.
    HappenedBefore,
    /// Who was present.
    WhoWasThere,
    /// What the character means to do next.
    Plan,
    /// What the character did about it.
    WhatDidYouDo,
    /// What happened next.
    ThenWhat,
    /// What the character thinks of someone.
    Opinion,
    /// Who the character's friends are.
    Friends,
    /// Who did it.
    WhoDidIt,
    /// When it happened.
    When,
    /// Where it happened.
    Where,
}

/// Who and what a line mentions.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Slots {
    /// Everyone mentioned, once each, in order.
    pub people: Vec<Person>,
    /// The place mentioned.
    pub place: Option<Place>,
    /// The time mentioned.
    pub time: Option<Time>,
    /// The name of the emotion mentioned, such as `fear`.
    pub emotion: Option<String>,
    /// The action mentioned, with who did it to whom.
    pub act: Option<Act>,
    /// The strategy mentioned, whether or not it is advised.
    #[serde(default)]
    pub strategy: Option<String>,
    /// The thing mentioned, by id.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub thing: Option<String>,
    /// What else is mentioned, in a word that the lexicon does not have.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unknown: Option<Unknown>,
}

/// What a word stands for that the lexicon does not have, going by its position.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Unknown {
    /// Someone outside the cast: "what do you think of Kevin?"
    Person,
    /// "What happened at the zoo?"
    Place,
    /// "Did he take your bike?"
    Thing,
    /// "Did he bite you?"
    Action,
}

/// Someone mentioned. The conversation decides whom a pronoun means.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Person {
    /// A member of the cast, by id.
    Named(String),
    /// A boy or man already spoken of.
    He,
    /// A girl or woman already spoken of. In German this may also be several people.
    She,
    /// Several people already spoken of.
    They,
    /// The character spoken to.
    You,
    /// The child.
    Me,
}

/// A place mentioned.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Place {
    /// A place, by id.
    Named(String),
    /// The place just spoken of.
    There,
}

/// A time mentioned.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Time {
    /// Now, or a moment ago.
    Now,
    /// Today.
    Today,
    /// This morning.
    ThisMorning,
    /// This afternoon.
    ThisAfternoon,
    /// Yesterday.
    Yesterday,
    /// Two days ago.
    DayBeforeYesterday,
    /// This week.
    ThisWeek,
    /// Last week.
    LastWeek,
    /// The latest occasion.
    LastTime,
    /// The earliest occasion.
    FirstTime,
    /// The latest Monday.
    Monday,
    /// The latest Tuesday.
    Tuesday,
    /// The latest Wednesday.
    Wednesday,
    /// The latest Thursday.
    Thursday,
    /// The latest Friday.
    Friday,
    /// The latest Saturday.
    Saturday,
    /// The latest Sunday.
    Sunday,
    /// The occasion that has just been.
    ThisTime,
}

/// An action mentioned, with who did it to whom as far as the line says.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Act {
    /// The action's id.
    pub action: String,
    /// Who did it.
    pub subject: Option<Person>,
    /// To whom.
    pub target: Option<Person>,
    /// Whether the line speaks of not doing it.
    pub negated: bool,
}
