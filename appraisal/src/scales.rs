//! Numbers that cannot leave their range.

use std::{cmp::Ordering, fmt};

use serde::{Deserialize, Serialize};

/// A number outside the range of its scale.
#[derive(Debug, Clone, Copy, PartialEq, thiserror::Error)]
#[error("{value} is not between {min} and {max}")]
pub struct OutOfRange {
    value: f64,
    min: f64,
    max: f64,
}

macro_rules! scale {
    ($(#[$doc:meta])* $name:ident, $min:literal, $max:literal) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
        #[serde(try_from = "f64", into = "f64")]
        pub struct $name(f64);

        impl $name {
            /// Zero.
            pub const ZERO: Self = Self(0.0);
            /// The top of the scale.
            pub const MAX: Self = Self($max);

            /// The nearest value on the scale. NaN becomes zero.
            #[inline]
            pub const fn clamped(value: f64) -> Self {
                // Adding zero turns -0 into 0, which keeps the ordering total.
                if value.is_nan() { Self::ZERO } else { Self(value.clamp($min, $max) + 0.0) }
            }

            /// The plain number.
            pub const fn get(self) -> f64 {
                self.0
            }
        }

        impl TryFrom<f64> for $name {
            type Error = OutOfRange;

            fn try_from(value: f64) -> Result<Self, OutOfRange> {
                if ($min..=$max).contains(&value) {
                    Ok(Self::clamped(value))
                } else {
                    Err(OutOfRange { value, min: $min, max: $max })
                }
            }
        }

        impl From<$name> for f64 {
            fn from(value: $name) -> f64 {
                value.0
            }
        }

        impl Eq for $name {}

        impl Ord for $name {
            #[inline]
            fn cmp(&self, other: &Self) -> Ordering {
                self.0.total_cmp(&other.0)
            }
        }

        impl PartialOrd for $name {
            fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
                Some(self.cmp(other))
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

scale!(
    /// A strength from 0 to 10: of an emotion, a threshold, a decay rate or a goal's importance.
    Intensity, 0.0, 10.0
);
scale!(
    /// A judgement from -10 to 10: desirability, praiseworthiness, mood, Like or Respect.
    Rating, -10.0, 10.0
);
scale!(
    /// A probability from 0 to 1.
    Probability, 0.0, 1.0
);
