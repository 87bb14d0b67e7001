//! The value of a feature.

use std::cmp::Ordering;

use super::{Error, limits};

/// The value of a feature. Numbers are equal by size (`2` is `2.0`), and never equal text or a flag.
#[derive(Debug, Clone, Copy, serde::Serialize)]
#[serde(untagged)]
#[non_exhaustive]
// A word-sized tag keeps a flag out of the padding, where copying it stalled every recorded feature.
#[repr(u64)]
pub enum Value<'a> {
    /// Text, compared byte by byte.
    Text(&'a str),
    /// A whole number.
    Integer(i64),
    /// A finite number. A whole one comes back from the store as an [`Integer`](Self::Integer).
    Real(f64),
    /// True or false.
    Flag(bool),
    /// A path that is present and has no value.
    Null,
}

impl<'a> Value<'a> {
    /// The text, if this is text.
    pub fn as_text(self) -> Option<&'a str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    /// The number, if this is one.
    pub fn as_number(self) -> Option<f64> {
        match self {
            Self::Integer(number) => Some(number as f64),
            Self::Real(number) => Some(number),
            _ => None,
        }
    }

    /// The one spelling under which equal values are stored.
    #[inline]
    pub(super) fn canonical(self) -> Self {
        const WHOLE: std::ops::Range<f64> = i64::MIN as f64..i64::MAX as f64;
        match self {
            Self::Real(number) if WHOLE.contains(&number) && number as i64 as f64 == number => {
                Self::Integer(number as i64)
            }
            other => other,
        }
    }

    pub(super) fn check(self, path: &str) -> Result<(), Error> {
        match self {
            _ if path.len() > limits::PATH_BYTES => Err(Error::PathTooLong),
            Self::Text(text) if text.len() > limits::TEXT_BYTES => {
                Err(Error::TextTooLong { path: path.into() })
            }
            Self::Real(number) if !number.is_finite() => Err(Error::NotFinite { path: path.into() }),
            _ => Ok(()),
        }
    }

    /// A total order for output: numbers, text, flags, null.
    pub(super) fn order(self, other: Self) -> Ordering {
        let key = |value| match value {
            Self::Integer(number) => (0, number, ""),
            Self::Real(_) => (0, i64::MAX, ""),
            Self::Text(text) => (1, 0, text),
            Self::Flag(flag) => (2, flag.into(), ""),
            Self::Null => (3, 0, ""),
        };
        let by_size = self.as_number().zip(other.as_number()).map(|(left, right)| left.total_cmp(&right));
        by_size.unwrap_or(Ordering::Equal).then_with(|| key(self).cmp(&key(other)))
    }
}

impl PartialEq for Value<'_> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        match (self.canonical(), other.canonical()) {
            (Self::Text(left), Self::Text(right)) => left == right,
            (Self::Integer(left), Self::Integer(right)) => left == right,
            (Self::Real(left), Self::Real(right)) => left == right,
            (Self::Flag(left), Self::Flag(right)) => left == right,
            (Self::Null, Self::Null) => true,
            _ => false,
        }
    }
}

macro_rules! value_from {
    ($($variant:ident: $($source:ty),+;)+) => {$($(
        impl<'a> From<$source> for Value<'a> {
            #[inline]
            fn from(source: $source) -> Self {
                Self::$variant(source as _)
            }
        }
    )+)+};
}

value_from! {
    Text: &'a str, &'a String;
    Integer: i64, i32, u32, u8;
    Real: f64, f32;
    Flag: bool;
}

/// A canonical [`Value`] that owns its text.
#[derive(Debug, Clone, PartialEq)]
pub(super) enum OwnedValue {
    Text(Box<str>),
    Other(Value<'static>),
}

impl OwnedValue {
    pub(super) fn new(value: Value<'_>) -> Self {
        match value.canonical() {
            Value::Text(text) => Self::Text(text.into()),
            Value::Integer(number) => Self::Other(Value::Integer(number)),
            Value::Real(number) => Self::Other(Value::Real(number)),
            Value::Flag(flag) => Self::Other(Value::Flag(flag)),
            Value::Null => Self::Other(Value::Null),
        }
    }

    #[inline]
    pub(super) fn get(&self) -> Value<'_> {
        match self {
            Self::Text(text) => Value::Text(text),
            Self::Other(value) => *value,
        }
    }
}
