//! Active emotions, and what one appraisal did.

use serde::{Deserialize, Serialize};

use crate::{EmotionKind, Intensity, RelationChange};

/// An active emotion. `P` names a person and `C` a cause.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Emotion<P, C> {
    /// Its type.
    pub kind: EmotionKind,
    /// How strong it is now.
    pub intensity: Intensity,
    /// Whom it points at.
    pub toward: Option<P>,
    /// What brought it about.
    pub cause: C,
}

impl<P: Clone, C> Emotion<P, C> {
    /// The emotion as it stands now, without its cause.
    pub fn feeling(&self) -> Feeling<P> {
        Feeling { kind: self.kind, intensity: self.intensity, toward: self.toward.clone() }
    }
}

/// An emotion at one moment, as a memory keeps it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Feeling<P> {
    /// Its type.
    #[serde(rename = "type")]
    pub kind: EmotionKind,
    /// How strong it was.
    pub intensity: Intensity,
    /// Whom it pointed at.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub toward: Option<P>,
}

/// Everything that one appraisal caused.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Impact<P> {
    /// The emotions that started or were reinforced, in order.
    pub feelings: Vec<Feeling<P>>,
    /// How relations moved, one entry per person.
    pub changes: Vec<RelationChange<P>>,
}

impl<P> Default for Impact<P> {
    fn default() -> Self {
        Self { feelings: Vec::new(), changes: Vec::new() }
    }
}

impl<P> Impact<P> {
    /// The strongest feeling. The earlier one wins a tie.
    pub fn strongest(&self) -> Option<&Feeling<P>> {
        self.feelings.iter().rev().max_by_key(|feeling| feeling.intensity)
    }
}
