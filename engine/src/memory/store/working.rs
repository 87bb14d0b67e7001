//! Working memory: the present state, which is recorded each cycle and knows what the agent attends to.

use std::collections::BTreeMap;

use super::{Activation, Error, Query, SnapshotId, Store, Value, value::OwnedValue};

/// The features of the present, each path with its [`Activation`].
///
/// An agent that reads its state through [`test`](Self::test) gets cue weights for free: what its rules have
/// used lately weighs most, and nobody has to say which features matter.
///
/// ```
/// use recount_engine::memory::store::{Store, WorkingMemory};
///
/// let (mut state, mut store) = (WorkingMemory::new(), Store::new());
/// state.perceive("ahead", "food");
/// state.perceive("behind", "wall");
/// if state.test("ahead") == Some("food".into()) {
///     state.create("action", "step", &["ahead"]);
/// }
/// assert!(state.strength("action") > state.strength("behind"));
///
/// let id = state.end_cycle(&mut store)?;
/// assert_eq!(store.best(&state.cue())?.map(|found| found.id), Some(id));
/// # Ok::<(), recount_engine::memory::store::Error>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct WorkingMemory {
    elements: BTreeMap<Box<str>, Element>,
    cycle: u64,
}

#[derive(Debug, Clone)]
struct Element {
    values: Vec<OwnedValue>,
    basis: Basis,
}

#[derive(Debug, Clone)]
enum Basis {
    /// Perceived or created: it lasts until it is replaced or removed.
    Lasting(Activation),
    /// Concluded from these lasting paths, and withdrawn when one of them changes.
    Derived(Vec<Box<str>>),
}

impl WorkingMemory {
    /// An empty state at cycle 0.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets a path from the senses. A new value starts with one use; an unchanged one keeps its history.
    pub fn perceive<'a>(&mut self, path: &str, value: impl Into<Value<'a>>) {
        self.perceive_all(path, [value]);
    }

    /// As [`Self::perceive`], for a path with several values.
    pub fn perceive_all<'a>(&mut self, path: &str, values: impl IntoIterator<Item = impl Into<Value<'a>>>) {
        let values: Vec<_> = values.into_iter().map(|value| OwnedValue::new(value.into())).collect();
        if self.lasting(path, &values).is_none() {
            self.replace(path, Element { values, basis: Basis::Lasting(Activation::new(self.cycle)) });
        }
    }

    /// Sets a path by a decision that rested on `support`. A new value starts with one use plus the mean
    /// strength of its support ("pay it forward"); setting the same value again is a use.
    pub fn create<'a>(&mut self, path: &str, value: impl Into<Value<'a>>, support: &[&str]) {
        let (values, now) = (vec![OwnedValue::new(value.into())], self.cycle);
        if let Some(activation) = self.lasting(path, &values) {
            return activation.boost(now);
        }
        let uses = 1.0 + self.mean_strength(&self.lasting_support(support));
        self.replace(path, Element { values, basis: Basis::Lasting(Activation::with_uses(now, uses)) });
    }

    /// Sets a path that follows from `support` and lasts only while that is unchanged. It has no activation
    /// of its own: testing it is a use of the lasting paths behind it ("pay it backward").
    pub fn derive<'a>(&mut self, path: &str, value: impl Into<Value<'a>>, support: &[&str]) {
        let mut support = self.lasting_support(support);
        support.retain(|supporter| **supporter != *path);
        self.replace(
            path,
            Element { values: vec![OwnedValue::new(value.into())], basis: Basis::Derived(support) },
        );
    }

    /// Removes a path and whatever was derived from it.
    pub fn remove(&mut self, path: &str) {
        if let Some(Element { basis: Basis::Lasting(_), .. }) = self.elements.remove(path) {
            self.elements.retain(|_, element| match &element.basis {
                Basis::Derived(support) => support.iter().all(|supporter| **supporter != *path),
                Basis::Lasting(_) => true,
            });
        }
    }

    /// Reads a path's first value as a rule does, which is a use.
    pub fn test(&mut self, path: &str) -> Option<Value<'_>> {
        for used in self.lasting_support(&[path]) {
            if let Some(Element { basis: Basis::Lasting(activation), .. }) = self.elements.get_mut(&used) {
                activation.boost(self.cycle);
            }
        }
        self.get(path)
    }

    /// Reads a path's first value without using it.
    pub fn get(&self, path: &str) -> Option<Value<'_>> {
        self.elements.get(path)?.values.first().map(OwnedValue::get)
    }

    /// The [strength](Activation::strength) of a path, or the mean of its support's if it is derived.
    pub fn strength(&self, path: &str) -> Option<f64> {
        Some(match &self.elements.get(path)?.basis {
            Basis::Lasting(activation) => activation.strength(self.cycle),
            Basis::Derived(support) => self.mean_strength(support),
        })
    }

    /// Every feature, sorted by path.
    pub fn features(&self) -> impl Iterator<Item = (&str, Value<'_>)> {
        self.elements
            .iter()
            .flat_map(|(path, element)| element.values.iter().map(|value| (&**path, value.get())))
    }

    /// The whole state as a cue, weighted by strength. The weights average 1, so that they and the cardinality
    /// are on one scale for [`Query::balance`].
    pub fn cue(&self) -> Query {
        self.cue_of(|_| true)
    }

    /// As [`Self::cue`], for the paths that `include` accepts.
    pub fn cue_of(&self, include: impl Fn(&str) -> bool) -> Query {
        let paths = self.elements.keys().filter(|path| include(path));
        let strengths: Vec<_> = paths.filter_map(|path| Some((path, self.strength(path)?))).collect();
        let total: f64 = strengths.iter().map(|(_, strength)| strength).sum();
        let scale = if total > 0.0 { strengths.len() as f64 / total } else { 1.0 };
        strengths.into_iter().fold(Query::new(), |query, (path, strength)| {
            let values = self.elements[path].values.iter();
            values.fold(query, |query, value| query.cue(path, value.get())).weight(path, strength * scale)
        })
    }

    /// Records the state as a snapshot and moves time on by one cycle.
    pub fn end_cycle(&mut self, store: &mut Store) -> Result<SnapshotId, Error> {
        let id = store.record(self.features())?;
        self.cycle += 1;
        Ok(id)
    }

    /// The activation of `path`, if it is lasting and already has these values.
    fn lasting(&mut self, path: &str, values: &[OwnedValue]) -> Option<&mut Activation> {
        match self.elements.get_mut(path)? {
            Element { values: held, basis: Basis::Lasting(activation) } if held == values => Some(activation),
            _ => None,
        }
    }

    fn replace(&mut self, path: &str, element: Element) {
        self.remove(path);
        self.elements.insert(path.into(), element);
    }

    fn lasting_support(&self, paths: &[&str]) -> Vec<Box<str>> {
        let mut lasting = Vec::new();
        for (path, element) in paths.iter().filter_map(|&path| self.elements.get_key_value(path)) {
            match &element.basis {
                Basis::Lasting(_) => lasting.push(path.clone()),
                Basis::Derived(support) => lasting.extend_from_slice(support),
            }
        }
        lasting.sort_unstable();
        lasting.dedup();
        lasting
    }

    fn mean_strength(&self, paths: &[Box<str>]) -> f64 {
        paths.iter().filter_map(|path| self.strength(path)).sum::<f64>() / paths.len().max(1) as f64
    }
}
