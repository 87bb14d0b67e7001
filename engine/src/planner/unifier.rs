//! A plan's variable bindings.

use crate::world::{Bindings, Name, Term};

/// Keeps apart the variables of different steps, even of one action.
pub(super) type Scope = u16;

/// What a term stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Slot {
    Value(Name),
    Free(Scope, Name),
    Any,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Unifier(Vec<(Scope, Name, Slot)>);

impl Unifier {
    pub(super) fn resolve(&self, scope: Scope, term: Term) -> Slot {
        let mut slot = match term {
            Term::Name(name) => Slot::Value(name),
            Term::Variable(name) => Slot::Free(scope, name),
            Term::Any => Slot::Any,
        };
        // A variable is only ever bound to one that is still free, so chains run forward through the list.
        for &(scope, name, bound_to) in &self.0 {
            match slot {
                Slot::Free(free_scope, free) if free_scope == scope && free == name => slot = bound_to,
                Slot::Free(..) => {}
                _ => break,
            }
        }
        slot
    }

    pub(super) fn value(&self, scope: Scope, term: Term) -> Option<Name> {
        if let Slot::Value(name) = self.resolve(scope, term) { Some(name) } else { None }
    }

    /// Makes two terms stand for the same thing, if they can.
    pub(super) fn unify(&mut self, (a_scope, a): (Scope, Term), (b_scope, b): (Scope, Term)) -> bool {
        match (self.resolve(a_scope, a), self.resolve(b_scope, b)) {
            (a, b) if a == b => true,
            (Slot::Any, _) | (_, Slot::Any) => true,
            (Slot::Free(scope, name), other) | (other, Slot::Free(scope, name)) => {
                self.0.push((scope, name, other));
                true
            }
            (Slot::Value(_), Slot::Value(_)) => false,
        }
    }

    /// The values that the terms already have.
    pub(super) fn bindings(&self, scope: Scope, terms: impl Iterator<Item = Term>) -> Bindings {
        let mut bindings = Bindings::default();
        for term in terms {
            if let Some(value) = self.value(scope, term) {
                bindings.bind(term, value);
            }
        }
        bindings
    }

    pub(super) fn adopt(&mut self, scope: Scope, bindings: &Bindings) -> bool {
        bindings
            .iter()
            .all(|(name, value)| self.unify((scope, Term::Variable(name)), (scope, Term::Name(value))))
    }
}
