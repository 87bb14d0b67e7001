//! How easily each emotion starts and how fast it fades.

use crate::{EmotionKind, Intensity};

/// A character's leaning toward one emotion type.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Disposition {
    /// A potential at or under this is not felt.
    pub threshold: Intensity,
    /// The emotion loses 2% of its intensity per second for each point.
    pub decay: Intensity,
}

impl Default for Disposition {
    fn default() -> Self {
        Self { threshold: Intensity::clamped(1.0), decay: Intensity::clamped(2.0) }
    }
}

/// A disposition for each of the 22 emotion types.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Personality([Disposition; EmotionKind::ALL.len()]);

impl Personality {
    /// The same disposition for every type.
    pub fn uniform(disposition: Disposition) -> Self {
        Self([disposition; EmotionKind::ALL.len()])
    }

    /// The disposition for one type.
    #[inline]
    pub fn get(&self, kind: EmotionKind) -> Disposition {
        self.0[kind as usize]
    }

    /// Changes the disposition for one type.
    pub fn set(&mut self, kind: EmotionKind, disposition: Disposition) {
        self.0[kind as usize] = disposition;
    }
}
