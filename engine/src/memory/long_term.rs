//! Time-based long-term memory: what went unused, and matches nothing until it is recalled.

use serde::{Deserialize, Serialize};

use super::{Belief, Source, shelf::Indexed, store::Value};
use crate::world::{Name, Time};

/// Something that left short-term memory.
///
/// Its features are `kind` (`belief`, `goal`, `tendency` or `reaction`), `topic` and `day`, and for a
/// belief also `subject`, `target`, `params`, `location`, `source` and `told_by`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Dormant {
    /// What it is.
    pub what: Unused,
    /// The attribute, goal, tendency or action that it concerns.
    pub topic: Name,
    /// When it left.
    pub since: Time,
    /// When it was recalled, after which this record is history.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub recalled: Option<Time>,
    /// When the character found the belief false, after which it cannot be recalled.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub refuted: Option<Time>,
}

impl Dormant {
    pub(crate) fn new(what: Unused, topic: Name, since: Time) -> Self {
        Self { what, topic, since, recalled: None, refuted: None }
    }

    /// Whether a recall would bring it back.
    pub fn is_waiting(&self) -> bool {
        self.recalled.is_none() && self.refuted.is_none()
    }
}

/// What can go unused.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Unused {
    /// A belief, with its context.
    Belief(Box<Belief>),
    /// The goal that the topic names.
    Goal,
    /// The action tendency that the topic names.
    Tendency,
    /// The reaction rule with this pattern.
    Reaction(String),
}

impl Indexed for Dormant {
    fn features<'a>(&'a self, features: &mut Vec<(&'static str, Value<'a>)>) {
        let (kind, formed) = match &self.what {
            Unused::Belief(belief) => ("belief", belief.context.at),
            Unused::Goal => ("goal", self.since),
            Unused::Tendency => ("tendency", self.since),
            Unused::Reaction(_) => ("reaction", self.since),
        };
        features.push(("kind", kind.into()));
        features.push(("topic", self.topic.as_str().into()));
        features.push(("day", formed.0.div_euclid(Time::DAY).into()));
        let Unused::Belief(belief) = &self.what else { return };
        let paths = ["subject", "target"].into_iter().chain(std::iter::repeat("params"));
        features.extend(paths.zip(&belief.fact.args).map(|(path, name)| (path, name.as_str().into())));
        features.push(("location", belief.context.place.as_str().into()));
        features.push(("source", belief.context.source.name().into()));
        if let Source::Told(speaker) = &belief.context.source {
            features.push(("told_by", speaker.as_str().into()));
        }
    }
}
