//! Reads TOML into the file types.
//!
//! Serde stops at the first mistake and forgets where values stood. This reader reports each mistake,
//! goes on, and keeps positions for the later passes. The same declarations yield the JSON Schema.

use std::collections::BTreeMap;

use recount_engine::world::Pattern;
use serde_json::{Value, json};
use toml::de::DeValue;

use super::report::{At, Report, Spot};
use crate::compile::slips::{nearest, suggestion};

/// A TOML value with its position.
#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    pub(super) value: &'a DeValue<'a>,
    pub(super) spot: Spot,
}

impl<'a> Node<'a> {
    /// Reports that something else was expected here.
    pub(super) fn refuse<T>(self, expected: &str, example: &str, report: &mut Report) -> Option<T> {
        let found = match self.value {
            DeValue::String(_) => "this text",
            DeValue::Integer(_) | DeValue::Float(_) => "this number",
            DeValue::Boolean(_) => "true or false",
            DeValue::Datetime(_) => "this date or time",
            DeValue::Array(_) => "a list",
            DeValue::Table(_) => "a table",
        };
        report.error(
            self.spot,
            format!("{expected} belongs here, not {found}"),
            format!("write it like {example}"),
        );
        None
    }

    /// A table's keys and values, in the author's order.
    pub(super) fn entries(self, report: &mut Report) -> Option<Vec<(At<&'a str>, Node<'a>)>> {
        let DeValue::Table(table) = self.value else {
            return self.refuse(
                "a table",
                "{ key = value }, or under a [heading] in single brackets",
                report,
            );
        };
        let spot = |span| Spot::new(self.spot.file, span);
        let mut entries: Vec<_> = (table.iter())
            .map(|(key, value)| {
                let key = At { value: &**key.get_ref(), spot: spot(key.span()) };
                (key, Node { value: value.get_ref(), spot: spot(value.span()) })
            })
            .collect();
        entries.sort_by_key(|(key, _)| key.spot);
        Some(entries)
    }
}

/// Something that a scenario file can hold.
pub(super) trait Read: Sized {
    /// Gives nothing only after reporting why.
    fn read(node: Node<'_>, report: &mut Report) -> Option<Self>;

    fn schema() -> Value;

    /// Takes in a redefinition. Tables keep the keys that it does not give.
    fn overlay(&mut self, newer: Self) {
        *self = newer;
    }

    /// Visits every fact and event that it speaks of.
    fn each_pattern(&mut self, _visit: &dyn Fn(&mut Pattern)) {}
}

/// One key of a section: absent, given, or given wrongly (and reported).
#[derive(Debug, Clone)]
pub(super) struct Key<T> {
    pub(super) value: Option<T>,
    pub(super) spot: Option<Spot>,
}

impl<T> Default for Key<T> {
    fn default() -> Self {
        Self { value: None, spot: None }
    }
}

impl<T: Read> Key<T> {
    pub(super) fn get(&self) -> Option<&T> {
        self.value.as_ref()
    }

    pub(super) fn at(&self) -> Option<At<&T>> {
        Some(At { value: self.value.as_ref()?, spot: self.spot? })
    }

    pub(super) fn or(&self, default: T) -> T
    where
        T: Clone,
    {
        self.value.clone().unwrap_or(default)
    }

    pub(super) fn is_absent(&self) -> bool {
        self.spot.is_none()
    }

    pub(super) fn overlay(&mut self, newer: Self) {
        self.spot = newer.spot.or(self.spot);
        match (&mut self.value, newer.value) {
            (Some(older), Some(newer)) => older.overlay(newer),
            (older @ None, newer) => *older = newer,
            (_, None) => {}
        }
    }
}

/// Any number of values. One alone needs no brackets.
#[derive(Debug, Clone)]
pub(super) struct List<T> {
    pub(super) items: Vec<At<T>>,
    /// False if an item could not be read, so that nothing may be concluded from what is missing.
    pub(super) is_whole: bool,
}

impl<T: Read> Read for List<T> {
    fn read(node: Node<'_>, report: &mut Report) -> Option<Self> {
        let nodes = match node.value {
            DeValue::Array(items) => items
                .iter()
                .map(|item| Node { value: item.get_ref(), spot: Spot::new(node.spot.file, item.span()) })
                .collect(),
            _ => vec![node],
        };
        let items: Vec<_> = nodes
            .iter()
            .filter_map(|&node| Some(At { value: T::read(node, report)?, spot: node.spot }))
            .collect();
        Some(Self { is_whole: items.len() == nodes.len(), items })
    }

    fn schema() -> Value {
        json!({ "anyOf": [{ "type": "array", "items": T::schema() }, T::schema()] })
    }

    fn each_pattern(&mut self, visit: &dyn Fn(&mut Pattern)) {
        self.items.iter_mut().for_each(|item| item.value.each_pattern(visit));
    }
}

impl<T> Default for List<T> {
    fn default() -> Self {
        Self { items: Vec::new(), is_whole: false }
    }
}

impl<T> Key<List<T>> {
    pub(super) fn items(&self) -> &[At<T>] {
        self.value.as_ref().map_or(&[], |list| &list.items)
    }

    pub(super) fn values(&self) -> Vec<T>
    where
        T: Clone,
    {
        self.items().iter().map(|item| item.value.clone()).collect()
    }

    pub(super) fn is_whole(&self) -> bool {
        self.value.as_ref().is_none_or(|list| list.is_whole)
    }

    /// Adds another file's items.
    pub(super) fn append(&mut self, more: Self) {
        self.spot = self.spot.or(more.spot);
        match (&mut self.value, more.value) {
            (Some(list), Some(more)) => list.items.extend(more.items),
            (list @ None, more) => *list = more,
            (_, None) => {}
        }
    }
}

/// Values under keys that the author chooses, in the author's order.
#[derive(Debug, Clone)]
pub(super) struct Table<K, V> {
    pub(super) entries: Vec<(At<K>, V)>,
    positions: BTreeMap<K, usize>,
}

impl<K, V> Default for Table<K, V> {
    fn default() -> Self {
        Self { entries: Vec::new(), positions: BTreeMap::new() }
    }
}

impl<K: Ord + Clone + std::fmt::Display, V> Table<K, V> {
    pub(super) fn get_mut(&mut self, key: &K) -> Option<&mut V> {
        Some(&mut self.entries.get_mut(*self.positions.get(key)?)?.1)
    }

    /// Adds an entry, and reports it if its key is taken.
    fn add(&mut self, key: At<K>, value: V, report: &mut Report) {
        if let Some(&first) = self.positions.get(&key.value) {
            let remedy =
                format!("rename it, or join it with the one at {}", report.place(self.entries[first].0.spot));
            return report.error(key.spot, format!("`{}` is defined twice", key.value), remedy);
        }
        self.positions.insert(key.value.clone(), self.entries.len());
        self.entries.push((key, value));
    }
}

impl<K: Read + Ord + Clone + std::fmt::Display, V: Read + Default> Read for Table<K, V> {
    fn read(node: Node<'_>, report: &mut Report) -> Option<Self> {
        let mut table = Self::default();
        for (key, node) in node.entries(report)? {
            let text = DeValue::String(key.value.into());
            // A name whose value is wrong still counts as defined, so that its uses are not reported too.
            let (name, value) =
                (K::read(Node { value: &text, spot: key.spot }, report), V::read(node, report));
            if value.is_none() {
                report.silence_line(key.spot);
            }
            if let Some(name) = name {
                table.add(At { value: name, spot: key.spot }, value.unwrap_or_default(), report);
            }
        }
        Some(table)
    }

    fn schema() -> Value {
        json!({ "type": "object", "propertyNames": K::schema(), "additionalProperties": V::schema() })
    }

    fn each_pattern(&mut self, visit: &dyn Fn(&mut Pattern)) {
        for (key, value) in &mut self.entries {
            key.value.each_pattern(visit);
            value.each_pattern(visit);
        }
        self.positions = self.entries.iter().map(|(key, _)| key.value.clone()).zip(0..).collect();
    }

    fn overlay(&mut self, newer: Self) {
        for (key, value) in newer.entries {
            let position = *self.positions.entry(key.value.clone()).or_insert(self.entries.len());
            match self.entries.get_mut(position) {
                Some(older) => {
                    older.0 = key;
                    older.1.overlay(value);
                }
                None => self.entries.push((key, value)),
            }
        }
    }
}

impl<K: Ord + Clone + std::fmt::Display, V> Key<Table<K, V>> {
    pub(super) fn entries(&self) -> &[(At<K>, V)] {
        self.value.as_ref().map_or(&[], |table| &table.entries)
    }

    pub(super) fn entry(&self, key: &K) -> Option<&(At<K>, V)> {
        self.entries().get(*self.value.as_ref()?.positions.get(key)?)
    }

    /// Adds another file's entries, none of which may be here already.
    pub(super) fn join(&mut self, more: Self, report: &mut Report) {
        self.spot = self.spot.or(more.spot);
        for (key, value) in more.value.into_iter().flat_map(|table| table.entries) {
            self.value.get_or_insert_default().add(key, value, report);
        }
    }
}

/// A table with fixed keys. [`section!`] declares one.
pub(super) trait Section: Default {
    /// How a message speaks of it, such as "an action".
    const NOUN: &str;
    const KEYS: &[&str];

    fn fill(&mut self, key: &str, node: Node<'_>, report: &mut Report);

    fn properties() -> serde_json::Map<String, Value>;

    fn merge(&mut self, newer: Self);

    fn visit_keys(&mut self, visit: &dyn Fn(&mut Pattern));
}

/// Reads two sections that share one table. Each key goes to the first that has it.
pub(super) fn read_both<A: Section, B: Section>(node: Node<'_>, report: &mut Report) -> Option<(A, B)> {
    let (mut first, mut second, entries) = (A::default(), B::default(), node.entries(report)?);
    let keys: Vec<_> =
        A::KEYS.iter().chain(B::KEYS.iter().filter(|key| !A::KEYS.contains(key))).copied().collect();
    let mut filled = Vec::new();
    for (written, node) in &entries {
        if report.is_full() {
            break;
        }
        let word = written.to_lowercase().replace(['-', ' '], "_");
        let key = match keys.iter().find(|key| **key == word) {
            Some(key) if filled.contains(key) => {
                report.error(written.spot, format!("`{key}` is given twice"), "keep one of the two");
                continue;
            }
            Some(key) => {
                filled.push(*key);
                key
            }
            None => {
                let cause = format!("{} has no key `{}`", A::NOUN, written.value);
                let remedy = match super::file::ScenarioFile::KEYS.contains(&word.as_str()) {
                    true => {
                        "if it is meant for the whole scenario, move it above the first [heading]".to_owned()
                    }
                    false => suggestion(&word, &keys).unwrap_or_default(),
                };
                report.error(written.spot, cause, remedy);
                // Reading a slip as what was meant keeps one mistake from looking like many.
                let is_free = |key: &&&str| {
                    node.value.is_table() || entries.iter().all(|(other, _)| other.value != **key)
                };
                let Some(meant) = nearest(&word, &keys).filter(is_free) else { continue };
                meant
            }
        };
        if A::KEYS.contains(key) { first.fill(key, *node, report) } else { second.fill(key, *node, report) }
    }
    Some((first, second))
}

pub(super) fn schema_of_both<A: Section, B: Section>() -> Value {
    let mut properties = B::properties();
    properties.extend(A::properties());
    json!({ "type": "object", "properties": properties, "additionalProperties": false })
}

impl<S: Section> Read for S {
    fn read(node: Node<'_>, report: &mut Report) -> Option<Self> {
        read_both::<S, S>(node, report).map(|(section, _)| section)
    }

    fn schema() -> Value {
        json!({ "type": "object", "properties": S::properties(), "additionalProperties": false })
    }

    fn overlay(&mut self, newer: Self) {
        self.merge(newer);
    }

    fn each_pattern(&mut self, visit: &dyn Fn(&mut Pattern)) {
        self.visit_keys(visit);
    }
}

/// Declares sections. Every field becomes a [`Key`], and its comment describes it in the schema.
macro_rules! section {
    ($($name:ident $noun:literal { $($(#[doc = $doc:literal])+ $key:ident: $kind:ty,)* })*) => {$(
        #[derive(Debug, Clone, Default)]
        pub(super) struct $name {
            $($(#[doc = $doc])+ pub(super) $key: Key<$kind>,)*
        }

        impl Section for $name {
            const NOUN: &str = $noun;
            const KEYS: &[&str] = &[$(stringify!($key),)*];

            fn fill(&mut self, key: &str, node: Node<'_>, report: &mut Report) {
                $(if key == stringify!($key) {
                    self.$key.overlay(Key { value: Read::read(node, report), spot: Some(node.spot) });
                })*
            }

            fn properties() -> serde_json::Map<String, serde_json::Value> {
                let mut properties = serde_json::Map::new();
                $(
                    let mut schema = <$kind>::schema();
                    schema["description"] = concat!($($doc),+).trim().into();
                    properties.insert(stringify!($key).to_owned(), schema);
                )*
                properties
            }

            fn merge(&mut self, newer: Self) {
                $(self.$key.overlay(newer.$key);)*
            }

            fn visit_keys(&mut self, visit: &dyn Fn(&mut Pattern)) {
                $(self.$key.value.iter_mut().for_each(|value| value.each_pattern(visit));)*
            }
        }
    )*};
}
pub(super) use section;
