//! What a plan is worth: its probability, its threats to interests and its cost.

use recount_appraisal::Probability;

use super::{Circumstances, Plan, Problem, odds::Matter, plan::Outcome, unifier::Slot};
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
        let others = self.steps().filter(|(_, step)| !step.own).map(|(_, step)| {
            let person = self.unifier.value(step.scope, Term::ME);
            problem.odds.of(
                (step.action, None),
                Circumstances { person, place: problem.place },
                problem.domain,
            )
        });
        let effects =
            self.links.iter().filter_map(|link| link.producer).map(|outcome| self.odds_of(outcome, problem));
        let spared = self.ignored.iter().map(|conflict| 1.0 - self.odds_of(conflict.undoing, problem));
        others.chain(effects).chain(spared).product()
    }

    /// Lower is better. A threat weighs as much as two steps.
    pub(crate) fn cost(&self, problem: Problem<'_>) -> f64 {
        let size = self.order.node_count() + self.open.len() + 2 * self.threats(problem).len();
        size as f64 * self.whim() / self.probability(problem)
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
                let is_own = self.order[outcome.node].is_some_and(|step| step.own);
                let probability = match is_own && interest.risked_by.contains(&effect.fact.attribute) {
                    _ if self.accepted.contains(&outcome) => continue,
                    _ if harms => Probability::clamped(self.odds_of(outcome, problem)),
                    true => problem.odds.of_risk(interest),
                    false => continue,
                };
                threats.push(Threat { interest: interest.name, probability, outcome });
            }
        }
        threats
    }

    pub(crate) fn accept(&mut self, threat: Threat) {
        self.accepted.push(threat.outcome);
    }

    /// The effect behind each ignored conflict.
    pub(crate) fn ignored_effects(&self, problem: Problem<'_>) -> Vec<(Matter, Circumstances)> {
        self.ignored.iter().filter_map(|conflict| self.matter(conflict.undoing, problem)).collect()
    }

    fn matter(&self, outcome: Outcome, problem: Problem<'_>) -> Option<(Matter, Circumstances)> {
        let step = self.order[outcome.node]?;
        let person =
            step.action(problem).terms().nth(1).and_then(|target| self.unifier.value(step.scope, target));
        Some(((step.action, Some(outcome.index)), Circumstances { person, place: problem.place }))
    }

    fn odds_of(&self, outcome: Outcome, problem: Problem<'_>) -> f64 {
        self.matter(outcome, problem)
            .map_or(1.0, |(matter, with)| problem.odds.of(matter, with, problem.domain))
    }
}
