//! Like and Respect, and how emotions move them.

use serde::{Deserialize, Serialize};

use crate::{EmotionKind, Intensity, Rating};

const LIKE_PER_INTENSITY: f64 = 1.0 / 5.0;
const RESPECT_PER_INTENSITY: f64 = 1.0 / 2.0;

/// What one character thinks of another.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Relation {
    /// How much the other is liked.
    pub like: Rating,
    /// How much the other is respected.
    pub respect: Rating,
}

/// A move in one relation.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct RelationChange<P> {
    /// The other person.
    pub toward: P,
    /// The change in Like.
    pub like: f64,
    /// The change in Respect.
    pub respect: f64,
}

/// The change that a new emotion brings. `done_to_me_by` is the actor, if oneself was the target.
pub(crate) fn change_from<P: Clone>(
    kind: EmotionKind,
    intensity: Intensity,
    toward: Option<&P>,
    done_to_me_by: Option<&P>,
) -> Option<RelationChange<P>> {
    use EmotionKind::{Admiration, Distress, Gloating, HappyFor, Joy, Pity, Reproach, Resentment};
    let (person, like, respect) = match kind {
        Admiration | Reproach => (toward, kind.valence(), kind.valence()),
        HappyFor | Pity => (toward, 1.0, 0.0),
        Gloating | Resentment => (toward, -1.0, 0.0),
        Joy | Distress => (done_to_me_by, kind.valence(), 0.0),
        _ => return None,
    };
    Some(RelationChange {
        toward: person?.clone(),
        like: like * intensity.get() * LIKE_PER_INTENSITY,
        respect: respect * intensity.get() * RESPECT_PER_INTENSITY,
    })
}
