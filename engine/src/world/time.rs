//! Moments.

use serde::{Deserialize, Serialize};

/// A moment, in seconds since the start of 1970. Narrative time and real time both use it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Time(pub i64);

impl Time {
    /// Seconds in a day.
    pub const DAY: i64 = 86_400;

    /// This moment moved by `seconds`.
    #[must_use]
    pub fn plus(self, seconds: i64) -> Self {
        Self(self.0.saturating_add(seconds))
    }

    /// Seconds from `earlier` to this moment.
    pub fn since(self, earlier: Self) -> i64 {
        self.0.saturating_sub(earlier.0)
    }

    /// The midnight before this moment.
    #[must_use]
    pub fn start_of_day(self) -> Self {
        self.plus(-self.0.rem_euclid(Self::DAY))
    }

    /// Days since the last Monday.
    pub fn weekday(self) -> i64 {
        // 1970 began on a Thursday.
        (self.0.div_euclid(Self::DAY) + 3).rem_euclid(7)
    }

    /// The midnight that began the last Monday.
    #[must_use]
    pub fn start_of_week(self) -> Self {
        self.start_of_day().plus(-self.weekday() * Self::DAY)
    }
}
