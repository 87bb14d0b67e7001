//! The record of a scene, moment by moment, in no language.

use recount_appraisal::{Feeling, Rating};
use recount_dialogue::host::shown_feeling;
use recount_engine::{
    Act, Mind, Roll,
    memory::Summary,
    world::{Change, Content, Event, Name, Time},
};
use serde::{Deserialize, Serialize};

/// One moment on the stage: the opening, an entrance or an act.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Beat {
    /// When, in narrative time.
    pub at: Time,
    /// The place that is shown.
    pub place: Name,
    /// Who is there, and how they look just afterwards. Someone who leaves in this beat is still shown.
    pub figures: Vec<Figure>,
    /// Who comes in, if this is an entrance.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub enters: Option<Name>,
    /// What is done, if this is an act.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deed: Option<StagedDeed>,
    /// What was left to chance since the beat before: which scene, who comes in what mood, whose turn it is, what
    /// occurs to whom, which plan seems best, and what the act brings about. The last beat also has the rolls after it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rolls: Vec<Roll>,
}

/// An act on the stage.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct StagedDeed {
    /// The event as it seems to witnesses, and so to the child.
    pub event: Event,
    /// The true event, why it was chosen and what lost.
    pub act: Act,
    /// The number under which every witness remembers it.
    pub happening: u32,
    /// What it changed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub changes: Vec<Change>,
    /// What the actor told from memory.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub account: Option<Summary>,
    /// What was said, and what it was about.
    #[serde(default, skip_serializing_if = "Content::is_empty")]
    pub content: Content,
}

/// A character as the audience sees it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Figure {
    /// Who it is.
    pub who: Name,
    /// The emotion on its face.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub feeling: Option<Feeling<Name>>,
    /// Its mood.
    pub mood: Rating,
}

impl Figure {
    /// A face shows what `event` stirred, or else the strongest emotion. Merely seeing someone does not show.
    pub fn of(mind: &Mind, event: Option<&Event>) -> Self {
        Self { who: mind.name(), feeling: shown_feeling(mind, event), mood: mind.affect().mood() }
    }
}

/// Why a scene ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Curtain {
    /// One of its `ends_when` conditions came to hold.
    Condition,
    /// Nobody had anything left to do.
    Quiet,
    /// It reached its `max_acts`.
    ActLimit,
    /// Someone kept waiting or thinking, and nobody acted.
    Stalled,
}
