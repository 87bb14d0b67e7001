//! What characters can do.

use recount_appraisal::Probability;

use super::{Bindings, Change, Condition, Event, Fact, Name, Pattern, Term};

/// Something that any character can do whenever its needs are met.
///
/// In its conditions and effects, `me` is whoever does it. Doing it also makes the event itself a
/// fact for the rest of the scene, so that `luke push john` can be a condition or a goal.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Action {
    /// Its name.
    pub name: Name,
    /// Wider kinds that it belongs to. A pattern may name one in place of the action.
    pub groups: Vec<Name>,
    /// The variables that make up the event's target and then its parameters.
    pub objects: Vec<Name>,
    /// What must hold first.
    pub needs: Vec<Condition>,
    /// What it may bring about.
    pub effects: Vec<Effect>,
    /// What witnesses are told, true or not. An effect's probability is ignored here.
    pub says: Vec<Effect>,
    /// How likely another character is to do it when a plan counts on that. At zero, no plan does.
    pub by_others: Probability,
    /// How long it takes, in seconds.
    pub seconds: u32,
    /// Whether only the actor and the target perceive it.
    pub private: bool,
    /// Who seems to witnesses to have done it, if not the actor.
    pub seems_by: Option<Term>,
    /// An earlier event whose true actor this makes known.
    pub reveals: Option<Pattern>,
    /// Whether the actor tells an episode from memory.
    pub recounts: bool,
    /// Attributes, goals and rules that witnesses recall from long-term memory.
    pub reminds: Vec<Name>,
}

impl Action {
    /// An action of five seconds that needs and changes nothing.
    pub fn new(name: Name, objects: impl IntoIterator<Item = Name>) -> Self {
        Self {
            name,
            groups: Vec::new(),
            objects: objects.into_iter().collect(),
            needs: Vec::new(),
            effects: Vec::new(),
            says: Vec::new(),
            by_others: Probability::ZERO,
            seconds: 5,
            private: false,
            seems_by: None,
            reveals: None,
            recounts: false,
            reminds: Vec::new(),
        }
    }

    /// The actor and then the objects, as variables.
    pub(crate) fn terms(&self) -> impl Iterator<Item = Term> + '_ {
        std::iter::once(Term::ME).chain(self.objects.iter().copied().map(Term::Variable))
    }

    /// The values that `event` gives to the action's variables.
    pub(crate) fn bindings(&self, event: &Event) -> Bindings {
        let mut bindings = Bindings::default();
        for (term, value) in self.terms().zip(event.args()) {
            bindings.bind(term, value);
        }
        bindings
    }

    /// The facts that record `event` as done.
    pub(crate) fn deeds<'a>(&'a self, event: &'a Event) -> impl Iterator<Item = Fact> + 'a {
        std::iter::once(&self.name)
            .chain(&self.groups)
            .map(|&attribute| Fact { attribute, args: event.args().collect() })
    }

    /// Whether the attribute records that this action was done.
    pub(crate) fn is_deed(&self, attribute: Name) -> bool {
        attribute == self.name || self.groups.contains(&attribute)
    }
}

/// A fact that an action may make true or false. Parse one from text such as `?target is hurt (60%)`.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effect {
    /// The fact, in terms of `me` and the action's objects.
    pub fact: Pattern,
    /// False if the fact stops holding.
    pub holds: bool,
    /// How often it comes about.
    pub probability: Probability,
}

impl Effect {
    /// Whether it always comes about.
    pub fn is_certain(&self) -> bool {
        self.probability == Probability::MAX
    }

    /// The change that it stands for. In a denial, `anyone` stands for every value.
    pub(crate) fn change(&self, bindings: &Bindings) -> Option<Change> {
        let value = |term: &Term| match term {
            Term::Any if !self.holds => Some(Name::ANYTHING),
            _ => bindings.value(*term),
        };
        let args = self.fact.args.iter().map(value).collect::<Option<_>>()?;
        let mut fact = Fact { attribute: self.fact.attribute, args };
        while !self.holds && fact.args.len() > 1 && fact.args.last() == Some(&Name::ANYTHING) {
            fact.args.pop();
        }
        Some(Change { fact, holds: self.holds })
    }
}
