//! Gives each distinct feature a small number.

use std::hash::{BuildHasher, Hasher};

use foldhash::fast::RandomState;
use hashbrown::HashTable;

use super::{Error, Value, growth};

pub(super) type FeatureId = u32;

#[derive(Clone, Default)]
pub(super) struct Vocabulary {
    /// Every path and text value, end to end.
    text: String,
    features: Vec<Feature>,
    by_content: HashTable<FeatureId>,
    paths: HashTable<Path>,
    hasher: RandomState,
}

#[derive(Clone, Copy)]
struct Span {
    start: u32,
    end: u32,
}

#[derive(Clone, Copy)]
struct Feature {
    path: Span,
    value: Stored,
}

#[derive(Clone, Copy)]
enum Stored {
    Text(Span),
    Integer(i64),
    Real(f64),
    Flag(bool),
    Null,
}

#[derive(Clone)]
struct Path {
    name: Span,
    /// The features of this path whose value is a number, for ranges and nearness.
    numeric: Vec<FeatureId>,
}

impl Vocabulary {
    pub(super) fn len(&self) -> usize {
        self.features.len()
    }

    pub(super) fn get(&self, id: FeatureId) -> (&str, Value<'_>) {
        self.features[id as usize].read(&self.text)
    }

    /// `value` must be canonical.
    #[inline]
    pub(super) fn find(&self, path: &str, value: Value<'_>) -> Option<FeatureId> {
        let is_wanted = |&id: &FeatureId| self.is(id, path, value);
        self.by_content.find(hash(&self.hasher, path, value), is_wanted).copied()
    }

    /// `value` must be canonical.
    #[inline(always)]
    pub(super) fn is(&self, id: FeatureId, path: &str, value: Value<'_>) -> bool {
        self.features[id as usize].is(&self.text, path, value)
    }

    /// `value` must be canonical.
    #[inline]
    pub(super) fn intern(&mut self, path: &str, value: Value<'_>) -> Result<FeatureId, Error> {
        match self.find(path, value) {
            Some(id) => Ok(id),
            None => self.add(path, value),
        }
    }

    /// Every number that `path` has had.
    pub(super) fn numbers(&self, path: &str) -> impl Iterator<Item = (FeatureId, f64)> {
        let known = self.paths.find(self.hasher.hash_one(path), |known| known.name.read(&self.text) == path);
        let ids = known.map_or(&[][..], |known| &known.numeric);
        ids.iter().filter_map(|&id| Some((id, self.get(id).1.as_number()?)))
    }

    pub(super) fn heap_bytes(&self) -> usize {
        self.text.capacity()
            + growth::heap_bytes(&self.features)
            + self.by_content.allocation_size()
            + self.paths.allocation_size()
            + self.paths.iter().map(|path| growth::heap_bytes(&path.numeric)).sum::<usize>()
    }

    #[cold]
    fn add(&mut self, path: &str, value: Value<'_>) -> Result<FeatureId, Error> {
        value.check(path)?;
        let Self { text, features, by_content, paths, hasher } = self;
        let text_end = text.len() + path.len() + value.as_text().map_or(0, str::len);
        let (Ok(id), Ok(_)) = (FeatureId::try_from(features.len()), u32::try_from(text_end)) else {
            return Err(Error::Full);
        };
        let path_hash = hasher.hash_one(path);
        let known = match paths.find_mut(path_hash, |known| known.name.read(text) == path) {
            Some(known) => known,
            None => {
                let new = Path { name: Span::write(text, path), numeric: Vec::new() };
                paths.insert_unique(path_hash, new, |known| hasher.hash_one(known.name.read(text))).into_mut()
            }
        };
        if value.as_number().is_some() {
            growth::push(&mut known.numeric, id);
        }
        let stored = match value {
            Value::Text(value) => Stored::Text(Span::write(text, value)),
            Value::Integer(number) => Stored::Integer(number),
            Value::Real(number) => Stored::Real(number),
            Value::Flag(flag) => Stored::Flag(flag),
            Value::Null => Stored::Null,
        };
        growth::push(features, Feature { path: known.name, value: stored });
        by_content.insert_unique(hash(hasher, path, value), id, |&id| {
            let (path, value) = features[id as usize].read(text);
            hash(hasher, path, value)
        });
        Ok(id)
    }
}

impl Span {
    fn write(text: &mut String, addition: &str) -> Self {
        let start = text.len() as u32;
        text.push_str(addition);
        Self { start, end: text.len() as u32 }
    }

    fn read(self, text: &str) -> &str {
        &text[self.start as usize..self.end as usize]
    }

    #[inline(always)]
    fn is(self, text: &str, other: &str) -> bool {
        same_bytes(&text.as_bytes()[self.start as usize..self.end as usize], other.as_bytes())
    }
}

impl Feature {
    fn read(self, text: &str) -> (&str, Value<'_>) {
        let value = match self.value {
            Stored::Text(span) => Value::Text(span.read(text)),
            Stored::Integer(number) => Value::Integer(number),
            Stored::Real(number) => Value::Real(number),
            Stored::Flag(flag) => Value::Flag(flag),
            Stored::Null => Value::Null,
        };
        (self.path.read(text), value)
    }

    #[inline(always)]
    fn is(&self, text: &str, path: &str, value: Value<'_>) -> bool {
        let same_value = match (self.value, value) {
            (Stored::Text(span), Value::Text(other)) => span.is(text, other),
            (Stored::Integer(number), Value::Integer(other)) => number == other,
            _ => self.read(text).1 == value,
        };
        same_value && self.path.is(text, path)
    }
}

/// Names are short, and calling `memcmp` for them took a third of the time of recording.
#[inline(always)]
fn same_bytes(left: &[u8], right: &[u8]) -> bool {
    fn same_ends<const N: usize>(left: &[u8], right: &[u8]) -> bool {
        (left.first_chunk::<N>() == right.first_chunk()) & (left.last_chunk::<N>() == right.last_chunk())
    }
    left.len() == right.len()
        && match left.len() {
            2..4 => same_ends::<2>(left, right),
            4..8 => same_ends::<4>(left, right),
            8..=16 => same_ends::<8>(left, right),
            _ => left == right,
        }
}

#[inline]
fn hash(state: &RandomState, path: &str, value: Value<'_>) -> u64 {
    let mut hasher = state.build_hasher();
    hasher.write(path.as_bytes());
    match value {
        Value::Text(text) => hasher.write(text.as_bytes()),
        Value::Integer(number) => hasher.write_i64(number),
        Value::Real(number) => hasher.write_u64(number.to_bits()),
        Value::Flag(flag) => hasher.write_u8(flag.into()),
        Value::Null => {}
    }
    hasher.finish()
}
