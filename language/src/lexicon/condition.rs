//! The `.when` attribute, which keeps a phrasing to the situations that it suits.

use std::ops::BitOr;

use crate::problem::suggestion;

/// A set of facts about the clause being worded.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Situation(u32);

const NAMES: [&str; 19] = [
    "shy", "brash", "adult", "plain", "slight", "normal", "strong", "done", "mine", "reaction", "now",
    "twice", "denied", "advice", "alone", "repeated", "long", "achieved", "exact",
];

impl Situation {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const SHY: Self = Self(1);
    pub(crate) const BRASH: Self = Self(1 << 1);
    pub(crate) const ADULT: Self = Self(1 << 2);
    pub(crate) const PLAIN: Self = Self(1 << 3);
    pub(crate) const SLIGHT: Self = Self(1 << 4);
    pub(crate) const NORMAL: Self = Self(1 << 5);
    pub(crate) const STRONG: Self = Self(1 << 6);
    /// The clause says outright that the deed happened or is happening.
    pub(crate) const DONE: Self = Self(1 << 7);
    /// The speaker is the subject.
    pub(crate) const MINE: Self = Self(1 << 8);
    /// What caused it has just been told.
    pub(crate) const REACTION: Self = Self(1 << 9);
    pub(crate) const NOW: Self = Self(1 << 10);
    pub(crate) const TWICE: Self = Self(1 << 11);
    pub(crate) const DENIED: Self = Self(1 << 12);
    /// The deed is an argument of a message or of another deed.
    pub(crate) const ADVICE: Self = Self(1 << 13);
    /// The deed has no target.
    pub(crate) const ALONE: Self = Self(1 << 14);
    pub(crate) const REPEATED: Self = Self(1 << 15);
    /// A word after the frame's deed would seem to belong to a part of it.
    pub(crate) const LONG: Self = Self(1 << 16);
    /// A goal succeeded. A phrasing that requires this is told outright, with no frame.
    pub(crate) const ACHIEVED: Self = Self(1 << 17);
    /// How often the deed happened may be said as a number.
    pub(crate) const EXACT: Self = Self(1 << 18);

    pub(crate) fn only_if(self, holds: bool) -> Self {
        if holds { self } else { Self::NONE }
    }

    pub(crate) fn has(self, facts: Self) -> bool {
        self.0 & facts.0 == facts.0
    }
}

impl BitOr for Situation {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Conditions {
    pub(crate) required: Situation,
    pub(crate) forbidden: Situation,
}

impl Conditions {
    /// Reads a list such as `strong, not adult`.
    pub(crate) fn parse(text: &str) -> Result<Self, String> {
        let mut conditions = Self::default();
        for item in text.split(',').map(str::trim) {
            let (name, set) = match item.strip_prefix("not ") {
                Some(name) => (name.trim(), &mut conditions.forbidden),
                None => (item, &mut conditions.required),
            };
            let bit = NAMES.iter().position(|known| *known == name).ok_or_else(|| {
                format!(
                    "`.when` takes {}, each with or without `not`{}",
                    NAMES.join(", "),
                    suggestion(name, NAMES)
                )
            })?;
            set.0 |= 1 << bit;
        }
        Ok(conditions)
    }

    pub(crate) fn hold_in(self, situation: Situation) -> bool {
        situation.has(self.required) && situation.0 & self.forbidden.0 == 0
    }
}
