//! Facts, the patterns that match them, and variable bindings.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use smallvec::SmallVec;

use super::{Name, name::FromText};

/// Something that is so, such as `john at playground`. Saved as that text.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fact {
    /// What is said.
    pub attribute: Name,
    /// Of whom, then any objects.
    pub args: SmallVec<[Name; 2]>,
}

impl Fact {
    /// The fact `subject attribute objects…`.
    pub fn new(subject: Name, attribute: Name, objects: impl IntoIterator<Item = Name>) -> Self {
        Self { attribute, args: std::iter::once(subject).chain(objects).collect() }
    }

    /// Of whom it is said.
    pub fn subject(&self) -> Option<Name> {
        self.args.first().copied()
    }

    /// The first object.
    pub fn object(&self) -> Option<Name> {
        self.args.get(1).copied()
    }

    /// Whether `other` says this, perhaps with further objects. Here `anything` stands for every value.
    pub fn covers(&self, other: &Self) -> bool {
        self.attribute == other.attribute
            && self.args.len() <= other.args.len()
            && self.args.iter().zip(&other.args).all(|(own, its)| own == its || *own == Name::ANYTHING)
    }
}

/// One position in a [`Pattern`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Term {
    /// Exactly this.
    Name(Name),
    /// The same value wherever the variable appears, written `?name`.
    Variable(Name),
    /// Any value, written `anyone`, `anything` or `anywhere`.
    Any,
}

impl Term {
    /// The variable written `i` or `me`.
    pub const ME: Self = Self::Variable(Name::ME);

    /// The variable's name, if this is one.
    pub fn variable(self) -> Option<Name> {
        if let Self::Variable(name) = self { Some(name) } else { None }
    }
}

/// Matches facts and events, such as `?bully push me`. It ignores objects beyond its last term.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pattern {
    /// The attribute, or for an event the action or its group.
    pub attribute: Name,
    /// The subject, then any objects.
    pub args: Vec<Term>,
}

impl Pattern {
    /// The variables, in order and with repeats.
    pub fn variables(&self) -> impl Iterator<Item = Name> + '_ {
        self.args.iter().filter_map(|term| term.variable())
    }

    /// The fact that the pattern stands for, if every term has a value.
    pub fn ground(&self, bindings: &Bindings) -> Option<Fact> {
        let args = self.args.iter().map(|term| bindings.value(*term)).collect::<Option<_>>()?;
        Some(Fact { attribute: self.attribute, args })
    }

    /// `bindings`, extended so that the terms equal `values`.
    pub(crate) fn bind(
        &self,
        values: impl Iterator<Item = Name> + Clone,
        bindings: &Bindings,
    ) -> Option<Bindings> {
        // Most attempts fail, so the known terms are compared before anything is copied.
        let mut rest = values.clone();
        let fits = |term: &Term| {
            rest.next().is_some_and(|value| bindings.value(*term).is_none_or(|known| known == value))
        };
        if !self.args.iter().all(fits) {
            return None;
        }
        let mut extended = bindings.clone();
        self.args.iter().zip(values).all(|(term, value)| extended.bind(*term, value)).then_some(extended)
    }
}

/// Values for variables.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Bindings(SmallVec<[(Name, Name); 3]>);

impl Bindings {
    /// Bindings in which `me` is the given character.
    pub fn of(me: Name) -> Self {
        Self(smallvec::smallvec![(Name::ME, me)])
    }

    /// The term's value, if it has one.
    pub fn value(&self, term: Term) -> Option<Name> {
        match term {
            Term::Name(name) => Some(name),
            Term::Variable(variable) => {
                self.iter().find(|(bound, _)| *bound == variable).map(|(_, value)| value)
            }
            Term::Any => None,
        }
    }

    /// Makes the term equal `value`. False if it already is something else.
    pub fn bind(&mut self, term: Term, value: Name) -> bool {
        match (self.value(term), term) {
            (Some(known), _) => return known == value,
            (None, Term::Variable(variable)) => self.0.push((variable, value)),
            (None, _) => {}
        }
        true
    }

    pub(crate) fn unbind(&mut self, variable: Name) {
        self.0.retain(|(bound, _)| *bound != variable);
    }

    /// Each variable with its value, in the order of binding.
    pub fn iter(&self) -> impl Iterator<Item = (Name, Name)> + '_ {
        self.0.iter().copied()
    }

    /// Whether no variable has a value.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Serialize for Bindings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

impl<'de> Deserialize<'de> for Bindings {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct InOrder;
        impl<'de> de::Visitor<'de> for InOrder {
            type Value = Bindings;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("variables and their values")
            }

            fn visit_map<A: de::MapAccess<'de>>(self, mut map: A) -> Result<Bindings, A::Error> {
                std::iter::from_fn(|| map.next_entry().transpose()).collect::<Result<_, _>>().map(Bindings)
            }
        }
        deserializer.deserialize_map(InOrder)
    }
}

/// Writes `subject attribute objects…`.
pub(super) fn write_clause(
    f: &mut fmt::Formatter<'_>,
    attribute: Name,
    args: impl IntoIterator<Item = impl fmt::Display>,
) -> fmt::Result {
    let mut args = args.into_iter();
    if let Some(subject) = args.next() {
        write!(f, "{subject} ")?;
    }
    write!(f, "{attribute}")?;
    args.try_for_each(|object| write!(f, " {object}"))
}

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_clause(f, self.attribute, &self.args)
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_clause(f, self.attribute, &self.args)
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Name(name) | Self::Variable(name @ Name::ME) => name.fmt(f),
            Self::Variable(name) => write!(f, "?{name}"),
            Self::Any => f.write_str("anyone"),
        }
    }
}

impl Serialize for Fact {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // The same text as `Display` gives, whose machinery is slow for the thousands of facts in a save.
        let (subject, objects) = self.args.split_at(self.args.len().min(1));
        let mut text = String::with_capacity(2 * Name::MAX_LENGTH);
        for name in subject.iter().chain([&self.attribute]).chain(objects) {
            text.push(' ');
            text.push_str(name.as_str());
        }
        serializer.serialize_str(&text[1..])
    }
}

impl<'de> Deserialize<'de> for Fact {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // Word for word, so that saves do not depend on the authors' syntax.
        deserializer.deserialize_str(FromText("a fact", |text| {
            let mut names = text.split(' ').map(|word| word.parse::<Name>().map_err(|bad| bad.to_string()));
            let (Some(subject), Some(attribute)) = (names.next(), names.next()) else {
                return Err("a fact needs a subject and an attribute".to_owned());
            };
            let args = std::iter::once(subject).chain(names).collect::<Result<_, _>>()?;
            Ok(Fact { attribute: attribute?, args })
        }))
    }
}
