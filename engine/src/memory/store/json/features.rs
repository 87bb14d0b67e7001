//! A snapshot's features, read from JSON.

use std::ops::Range;

use serde::{Deserialize, Deserializer, de::DeserializeSeed};

use super::{
    super::{Condition, Error, Value, limits, value::OwnedValue},
    leaves::Leaves,
};

/// The features of a JSON object, ready for [`Store::record`](super::super::Store::record).
///
/// Nested objects give dotted paths, and an array gives its path several values.
///
/// ```
/// use recount_engine::memory::store::{Features, Value};
///
/// let features: Features = serde_json::from_str(r#"{"at": {"x": 3}, "with": ["ann", "bo"]}"#)?;
/// let expected = [("at.x", Value::from(3)), ("with", "ann".into()), ("with", "bo".into())];
/// assert!(features.iter().eq(expected));
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Features {
    /// Every path and text value, end to end.
    text: String,
    items: Vec<(Range<usize>, Item)>,
}

#[derive(Debug, Clone)]
enum Item {
    Text(Range<usize>),
    Other(OwnedValue),
}

impl Features {
    /// Each path with its value, in the order written.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, Value<'_>)> {
        self.items.iter().map(|(path, item)| {
            let value = match item {
                Item::Text(range) => Value::Text(&self.text[range.clone()]),
                Item::Other(value) => value.get(),
            };
            (&self.text[path.clone()], value)
        })
    }

    fn push(&mut self, path: &str, value: Value<'_>) -> Result<(), Error> {
        value.check(path)?;
        if self.items.len() == limits::SNAPSHOT_FEATURES {
            return Err(Error::SnapshotTooLarge);
        }
        let mut append = |text: &str| {
            self.text.push_str(text);
            self.text.len() - text.len()..self.text.len()
        };
        let path = append(path);
        let item = match value {
            Value::Text(text) => Item::Text(append(text)),
            other => Item::Other(OwnedValue::new(other)),
        };
        self.items.push((path, item));
        Ok(())
    }
}

impl<'de> Deserialize<'de> for Features {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut features = Self { text: String::with_capacity(256), items: Vec::with_capacity(16) };
        Leaves::values(|path, condition| match condition {
            Condition::Is(value) => features.push(path, value),
            _ => Ok(()),
        })
        .deserialize(deserializer)?;
        Ok(features)
    }
}
