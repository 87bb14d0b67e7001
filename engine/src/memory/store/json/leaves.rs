//! Walks nested JSON and hands over each leaf with its dotted path, without building a tree.

use std::{borrow::Cow, fmt, ops::Bound};

use serde::{
    Deserialize, Deserializer,
    de::{DeserializeSeed, Error as _, MapAccess, SeqAccess, Visitor},
};

use super::super::{Condition, Error, Value, limits};

pub(super) const MIN: &str = "$min";
pub(super) const MAX: &str = "$max";
pub(super) const ABOVE: &str = "$above";
pub(super) const BELOW: &str = "$below";
pub(super) const NEAR: &str = "$near";
pub(super) const WITHIN: &str = "$within";

/// Reads an object of features. Null stands for an empty one.
pub(super) struct Leaves<F> {
    accept: F,
    /// Whether a nested object may be a range or a nearness condition.
    has_conditions: bool,
    path: String,
    depth: usize,
}

/// A key, borrowed from the input where that is possible.
#[derive(Deserialize)]
pub(super) struct Key<'a>(#[serde(borrow)] pub(super) Cow<'a, str>);

impl<F: FnMut(&str, Condition<'_>) -> Result<(), Error>> Leaves<F> {
    pub(super) fn values(accept: F) -> Self {
        Self { accept, has_conditions: false, path: String::new(), depth: 0 }
    }

    pub(super) fn conditions(accept: F) -> Self {
        Self { has_conditions: true, ..Self::values(accept) }
    }

    fn leaf<E: serde::de::Error>(&mut self, condition: Condition<'_>) -> Result<(), E> {
        if self.depth == 0 {
            return Err(E::custom(NOT_AN_OBJECT));
        }
        (self.accept)(&self.path, condition).map_err(E::custom)
    }

    fn descend<E: serde::de::Error>(&mut self) -> Result<(), E> {
        self.depth += 1;
        if self.depth > limits::NESTING {
            return Err(E::custom(format_args!("features may be nested at most {} deep", limits::NESTING)));
        }
        Ok(())
    }

    fn numeric<'de, A: MapAccess<'de>>(&mut self, first: Key<'de>, mut map: A) -> Result<(), A::Error> {
        let (mut low, mut high, mut target, mut within) = (Bound::Unbounded, Bound::Unbounded, None, None);
        let refuse = |path: &str| {
            A::Error::custom(format_args!(
                "the condition on `{path}` must be a range ({MIN} or {ABOVE}, {MAX} or {BELOW}) \
                 or {NEAR} with {WITHIN}"
            ))
        };
        let mut next = Some(first);
        while let Some(Key(key)) = next {
            match (&*key, low, high) {
                (MIN, Bound::Unbounded, _) => low = Bound::Included(map.next_value()?),
                (ABOVE, Bound::Unbounded, _) => low = Bound::Excluded(map.next_value()?),
                (MAX, _, Bound::Unbounded) => high = Bound::Included(map.next_value()?),
                (BELOW, _, Bound::Unbounded) => high = Bound::Excluded(map.next_value()?),
                (NEAR, ..) => target = Some(map.next_value()?),
                (WITHIN, ..) => within = Some(map.next_value()?),
                _ => return Err(refuse(&self.path)),
            }
            next = map.next_key()?;
        }
        match (low, high, target, within) {
            (_, _, None, None) => self.leaf(Condition::Range(low, high)),
            (Bound::Unbounded, Bound::Unbounded, Some(target), Some(within)) => {
                self.leaf(Condition::Near { target, within })
            }
            _ => Err(refuse(&self.path)),
        }
    }
}

const NOT_AN_OBJECT: &str = r#"expected an object such as {"attribute": value}"#;

impl<'de, F: FnMut(&str, Condition<'_>) -> Result<(), Error>> DeserializeSeed<'de> for &mut Leaves<F> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de, F: FnMut(&str, Condition<'_>) -> Result<(), Error>> Visitor<'de> for &mut Leaves<F> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("features")
    }

    fn visit_str<E: serde::de::Error>(self, text: &str) -> Result<(), E> {
        self.leaf(Condition::Is(Value::Text(text)))
    }

    fn visit_i64<E: serde::de::Error>(self, number: i64) -> Result<(), E> {
        self.leaf(Condition::Is(Value::Integer(number)))
    }

    fn visit_u64<E: serde::de::Error>(self, number: u64) -> Result<(), E> {
        // As a float it would silently equal its neighbours.
        let too_large =
            |_| E::custom(format_args!("the integer of `{}` is too large; write it as text", self.path));
        let number = i64::try_from(number).map_err(too_large)?;
        self.visit_i64(number)
    }

    fn visit_f64<E: serde::de::Error>(self, number: f64) -> Result<(), E> {
        self.leaf(Condition::Is(Value::Real(number)))
    }

    fn visit_bool<E: serde::de::Error>(self, flag: bool) -> Result<(), E> {
        self.leaf(Condition::Is(Value::Flag(flag)))
    }

    fn visit_unit<E: serde::de::Error>(self) -> Result<(), E> {
        if self.depth == 0 { Ok(()) } else { self.leaf(Condition::Is(Value::Null)) }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        if self.depth == 0 {
            return Err(A::Error::custom(NOT_AN_OBJECT));
        }
        self.descend()?;
        while items.next_element_seed(&mut *self)?.is_some() {}
        self.depth -= 1;
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let (is_nested, parent) = (self.depth > 0, self.path.len());
        let mut next = map.next_key::<Key<'de>>()?;
        let is_operator = |key: &Key<'_>| key.0.starts_with('$');
        let may_be_condition = is_nested && self.has_conditions;
        if let Some(first) = next.take_if(|key| may_be_condition && is_operator(key)) {
            return self.numeric(first, map);
        }
        self.descend()?;
        while let Some(key) = next {
            if may_be_condition && is_operator(&key) {
                return Err(A::Error::custom(format_args!(
                    "`{}` mixes attributes with a condition",
                    self.path
                )));
            }
            if parent + usize::from(is_nested) + key.0.len() > limits::PATH_BYTES {
                return Err(A::Error::custom(Error::PathTooLong));
            }
            if is_nested {
                self.path.push('.');
            }
            self.path.push_str(&key.0);
            map.next_value_seed(&mut *self)?;
            self.path.truncate(parent);
            next = map.next_key()?;
        }
        self.depth -= 1;
        Ok(())
    }
}
