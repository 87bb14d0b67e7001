//! One Fluent message, with what the engine needs to know about it.

use std::sync::{Arc, OnceLock, atomic::AtomicBool};

use super::{Conditions, Skeleton, Variable};
use crate::{Problem, SourceFile};

/// The attributes of a verb entry that every clause template receives, empty if absent.
pub(crate) const VERB_ATTRIBUTES: [&str; 15] = [
    "subject", "object", "thing", "rest", "tail", "inner", "denied", "adverb", "end", "aux", "negated",
    "setting", "when", "act", "like",
];

/// What an entry words, as the start of its id says.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Family {
    Action,
    Goal,
    /// What an interest guards against.
    Harm,
    Emotion,
    /// A verb that holds a deed: wanting it, trying it, keeping on with it.
    Frame,
    /// How an intention that was just told ended.
    Outcome,
    Place,
    Thing,
    Person,
    Line,
}

impl Family {
    pub(crate) const ALL: [Self; 10] = [
        Self::Action,
        Self::Goal,
        Self::Harm,
        Self::Emotion,
        Self::Frame,
        Self::Outcome,
        Self::Place,
        Self::Thing,
        Self::Person,
        Self::Line,
    ];

    pub(crate) fn prefix(self) -> &'static str {
        [
            "action-", "goal-", "harm-", "emotion-", "frame-", "outcome-", "place-", "thing-", "person-",
            "line-",
        ][self as usize]
    }

    /// The family of an id, and the name that it words: `mock` for `action-mock-2` or `line-mock-shoes`.
    pub(crate) fn of(id: &str) -> Option<(Self, &str)> {
        let (family, name) = Self::ALL.into_iter().find_map(|f| Some((f, id.strip_prefix(f.prefix())?)))?;
        match name.split_once('-') {
            None => Some((family, name)),
            Some((name, number)) if family.is_verb() && number.parse::<u32>().is_ok() => Some((family, name)),
            Some((name, _)) if family == Self::Line => Some((family, name)),
            Some(_) => None,
        }
    }

    /// The id of the first phrasing: `action-mock` for `action-mock-2`.
    pub(crate) fn head(id: &str) -> &str {
        Self::of(id).map_or(id, |(family, name)| &id[..family.prefix().len() + name.len()])
    }

    pub(crate) fn is_verb(self) -> bool {
        !matches!(self, Self::Place | Self::Thing | Self::Person | Self::Line)
    }

    pub(crate) fn takes_roles(self) -> bool {
        self.is_verb() || self == Self::Line
    }
}

/// A part that someone or something plays in a clause.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Target,
    Other,
    Thing,
    Place,
    Goal,
    Deed,
}

impl Role {
    pub(crate) const ALL: [Self; 6] =
        [Self::Target, Self::Other, Self::Thing, Self::Place, Self::Goal, Self::Deed];

    pub(crate) const fn name(self) -> &'static str {
        ["target", "other", "thing", "place", "goal", "deed"][self as usize]
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|role| role.name() == name)
    }

    pub(crate) const fn bit(self) -> u8 {
        1 << self as u8
    }
}

#[derive(Debug)]
pub(crate) struct Selector {
    pub(crate) variable: Variable,
    pub(crate) keys: Vec<Box<str>>,
}

/// The value of a message, or one attribute.
#[derive(Debug)]
pub(crate) struct Phrase {
    /// `id` or `id.attribute`.
    pub(crate) key: Arc<str>,
    /// Empty for the value.
    pub(crate) attribute: Box<str>,
    pub(crate) line: usize,
    pub(crate) literal: Option<Box<str>>,
    pub(crate) printed: Vec<Variable>,
    pub(crate) selectors: Vec<Selector>,
    /// The ids of the messages that it includes.
    pub(crate) references: Vec<Box<str>>,
    /// The only skeleton of a phrase without selectors.
    pub(crate) fixed: OnceLock<Arc<Skeleton>>,
}

impl Phrase {
    pub(crate) fn variables(&self) -> impl Iterator<Item = &Variable> {
        self.printed.iter().chain(self.selectors.iter().map(|selector| &selector.variable))
    }
}

#[derive(Debug)]
pub(crate) struct Entry {
    pub(crate) index: usize,
    pub(crate) id: Arc<str>,
    pub(crate) family: Option<Family>,
    pub(crate) file: SourceFile,
    pub(crate) conditions: Conditions,
    /// The bits of the roles that it names.
    pub(crate) roles: u8,
    /// Whether words after it would seem to belong to a part of it.
    pub(crate) is_long: bool,
    /// The helping verb of its past tense, which two clauses must share to share one.
    pub(crate) auxiliary: OnceLock<String>,
    /// Whether it is English, in a language that lacks it.
    pub(crate) is_stand_in: bool,
    /// Kept only for a stand-in.
    pub(super) was_said: AtomicBool,
    line: usize,
    phrases: Vec<Phrase>,
}

impl Entry {
    pub(crate) fn new(
        index: usize,
        id: &str,
        file: SourceFile,
        line: usize,
        phrases: Vec<Phrase>,
        problems: &mut Vec<Problem>,
    ) -> Self {
        let family = Family::of(id).map(|(family, _)| family);
        let named = phrases
            .iter()
            .flat_map(|phrase| &phrase.printed)
            .flat_map(|v| v.owner.iter().chain([&v.argument]));
        let mut roles = named.filter_map(|name| Role::named(name)).fold(0, |bits, role| bits | role.bit());
        // A frame without a verb adds an adverb to its deed, and so names it too.
        if family == Some(Family::Frame) && phrases.iter().all(|phrase| !phrase.attribute.is_empty()) {
            roles |= Role::Deed.bit();
        }
        let is_long = roles & (Role::Goal.bit() | Role::Place.bit()) != 0
            || phrases.iter().any(|phrase| matches!(&*phrase.attribute, "setting" | "tail"));
        let (conditions, auxiliary, was_said) = Default::default();
        let is_stand_in = file.holds_stand_ins();
        let mut entry = Self {
            index,
            id: id.into(),
            family,
            file,
            conditions,
            roles,
            is_long,
            auxiliary,
            is_stand_in,
            was_said,
            line,
            phrases,
        };
        // The first entry of a line is what is left when no other suits.
        let takes_conditions = family.is_some_and(Family::is_verb) || Family::head(id) != id;
        if let Some(when) = entry.attribute("when").filter(|_| takes_conditions) {
            match Conditions::parse(when.literal.as_deref().unwrap_or("{")) {
                Ok(conditions) => entry.conditions = conditions,
                Err(cause) => problems.push(entry.problem_in(when, cause)),
            }
        }
        entry
    }

    pub(crate) fn phrases(&self) -> &[Phrase] {
        &self.phrases
    }

    pub(crate) fn value(&self) -> Option<&Phrase> {
        self.attribute("")
    }

    pub(crate) fn attribute(&self, name: &str) -> Option<&Phrase> {
        self.phrases.iter().find(|phrase| &*phrase.attribute == name)
    }

    pub(crate) fn literal(&self, attribute: &str) -> Option<&str> {
        self.attribute(attribute)?.literal.as_deref()
    }

    /// The attribute for a grammatical form, or for the nearest form that it refines.
    pub(crate) fn inflection(&self, form: &str) -> Option<&Phrase> {
        super::fallbacks(form).find_map(|form| self.attribute(form))
    }

    /// Whether its thing is the subject's own, whoever the target is.
    pub(crate) fn names_own_thing(&self) -> bool {
        let mut variables = self.phrases.iter().flat_map(|phrase| &phrase.printed);
        variables.any(|variable| variable.owner.as_deref() == Some("subject"))
    }

    pub(crate) fn names(&self, role: Role) -> bool {
        self.roles & role.bit() != 0
    }

    pub(crate) fn problem(&self, cause: impl ToString) -> Problem {
        self.file.problem(self.line, cause)
    }

    pub(crate) fn problem_in(&self, phrase: &Phrase, cause: impl ToString) -> Problem {
        self.file.problem(phrase.line, cause)
    }
}
