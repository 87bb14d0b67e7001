//! What a plan is worth: its probability, its threats to interests and its cost.

use recount_appraisal::Probability;

use super::{Plan, Problem, plan::Outcome, unifier::Slot};
use crate::world::{Bindings, Name, Term};

/// An effect that would harm an interest.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Threat {
    pub(crate) interest: Name,
    pub(crate) probability: Probability,
    pub(crate) outcome: Outcome,
}

impl Plan {
    /// The product over steps expected of others, effects behind links, and ignored conflicts not occurring.
    pub(crate) fn probability(&self, problem: Problem<'_>) -> f64 {
        let others = self
            .steps()
            .filter(|(_, step)| !step.own)
            .map(|(_, step)| problem.odds.of_step(step.action, problem.domain));
        let effects =
            self.links.iter().filter_map(|link| link.producer).map(|outcome| self.odds_of(outcome, problem));
        let spared = self.ignored.iter().map(|conflict| 1.0 - self.odds_of(conflict.undoing, problem));
        others.chain(effects).chain(spared).product()
    }

    /// Lower is better. A threat weighs as much as two steps.
    pub(crate) fn cost(&self, problem: Problem<'_>) -> f64 {
        let size = self.order.node_count() + self.open.len() + 2 * self.threats(problem).len();
        let whim: f64 = self.steps().map(|(_, step)| step.whim).product();
        size as f64 * whim / self.probability(problem)
    }

    pub(crate) fn threats(&self, problem: Problem<'_>) -> Vec<Threat> {
        let me = Bindings::of(problem.me);
        let resolve = |term: Term| me.value(term).map_or(Slot::Any, Slot::Value);
        let mut threats = Vec::new();
        for interest in problem.interests {
            for (outcome, scope, effect) in self.outcomes(problem) {
                let harms = interest
                    .protects
                    .iter()
                    .any(|protected| self.undoes((scope, effect), protected, resolve, problem));
                if harms && !self.accepted.contains(&outcome) {
                    let probability = Probability::clamped(self.odds_of(outcome, problem));
                    threats.push(Threat { interest: interest.name, probability, outcome });
                }
            }
        }
        threats
    }

    pub(crate) fn accept(&mut self, threat: Threat) {
        self.accepted.push(threat.outcome);
    }

    /// The action and effect, by position, behind each ignored conflict.
    pub(crate) fn ignored_effects(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        self.ignored
            .iter()
            .filter_map(|conflict| Some((self.order[conflict.undoing.node]?.action, conflict.undoing.index)))
    }

    fn odds_of(&self, outcome: Outcome, problem: Problem<'_>) -> f64 {
        self.order[outcome.node]
            .map_or(1.0, |step| problem.odds.of_effect(step.action, outcome.index, problem.domain))
    }
}
