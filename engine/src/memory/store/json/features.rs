//! A snapshot's features, read from JSON.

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
    /// The length of each path, and its value.
    items: Vec<(usize, Item)>,
}

#[derive(Debug, Clone)]
enum Item {
    Text { length: usize },
    Other(OwnedValue),
}

impl Features {
    /// Each path with its value, in the order written.
    #[inline]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, Value<'_>)> {
        let mut rest = &*self.text;
        self.items.iter().map(move |(path_length, item)| {
            let mut take = |length| {
                let taken;
                (taken, rest) = rest.split_at(length);
                taken
            };
            let path = take(*path_length);
            match item {
                Item::Text { length } => (path, Value::Text(take(*length))),
                Item::Other(value) => (path, value.get()),
            }
        })
    }

    fn push(&mut self, path: &str, value: Value<'_>) -> Result<(), Error> {
        value.check(path)?;
        if self.items.len() == limits::SNAPSHOT_FEATURES {
            return Err(Error::SnapshotTooLarge);
        }
        self.text.push_str(path);
        let item = match value {
            Value::Text(text) => {
                self.text.push_str(text);
                Item::Text { length: text.len() }
            }
            other => Item::Other(OwnedValue::new(other)),
        };
        self.items.push((path.len(), item));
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
