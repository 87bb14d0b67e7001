//! Mends one flaw of a plan, in every possible way.

use std::ops::ControlFlow::{Break, Continue};

use super::{
    Plan, Problem,
    plan::{Conflict, Link, Need, Outcome, Step},
    unifier::Scope,
};
use crate::{
    Dice,
    world::{Condition, Effect, Term},
};

/// No plan grows longer than this.
const MAX_STEPS: usize = 12;
/// The most ways in which beliefs are tried for one need.
const MAX_BINDINGS: usize = 16;

/// What came of looking for a flaw.
#[allow(clippy::large_enum_variant, reason = "it is taken apart at once, and never stored")]
pub(crate) enum Refined {
    Into(Vec<Plan>),
    Flawless(Plan),
}

impl Plan {
    /// The plans that mend the next flaw: a conflict first, else an open need. A flawless plan comes back.
    pub(crate) fn refine(self, problem: Problem<'_>, wishful: bool, dice: &mut Dice) -> Refined {
        let conflict = (self.links.iter().flat_map(|link| self.conflicts_with(*link, problem)))
            .find(|conflict| !self.ignored.contains(conflict));
        let mut plans = match (conflict, self.most_pressing(problem)) {
            (Some(conflict), _) => self.resolve(conflict, problem, wishful),
            (None, Some(need)) => self.meet(need, problem, dice),
            (None, None) => return Refined::Flawless(self),
        };
        plans.retain(|plan| plan.expects_nothing_of_me(problem));
        Refined::Into(plans)
    }

    /// Tests that can be decided come first because they prune, and denials with free variables last
    /// because they cannot bind them.
    fn most_pressing(&self, problem: Problem<'_>) -> Option<Need> {
        self.open.iter().rev().copied().min_by_key(|need| {
            let (scope, condition) = self.condition(*need, problem);
            match self.is_ground(scope, condition) {
                true if condition.fact().is_none() => 0,
                false if !condition.binds() => 2,
                _ => 1,
            }
        })
    }

    fn resolve(&self, conflict: Conflict, problem: Problem<'_>, wishful: bool) -> Vec<Self> {
        let Conflict { undoing, link } = conflict;
        let promoted = self.changed(|plan| plan.put_before(link.need.node, undoing.node));
        let demoted_or_restored = self.changed(|plan| match link.producer {
            Some(producer) => plan.put_before(undoing.node, producer.node),
            None => {
                plan.reopen(link);
                plan.to_restore.push(link.need);
                true
            }
        });
        // There is no wishing away what is certain.
        let doubtful = self.order[undoing.node]
            .is_some_and(|step| !step.action(problem).effects[undoing.index].is_certain());
        let overlooked = self.changed(|plan| {
            plan.ignored.push(conflict);
            wishful && doubtful
        });
        [promoted, demoted_or_restored, overlooked].into_iter().flatten().collect()
    }

    fn meet(mut self, need: Need, problem: Problem<'_>, dice: &mut Dice) -> Vec<Self> {
        let (scope, condition) = self.condition(need, problem);
        let (believable, present) = (!self.to_restore.contains(&need), Link { producer: None, need });
        let binds = condition.binds() && !self.is_ground(scope, condition) && !self.is_private(need, problem);
        // With nothing to choose, the present is the only way that is tried, until a step undoes it.
        if believable && !binds && self.holds_now(need, problem) {
            self.close(present);
            return vec![self];
        }
        let mut plans = if believable && binds { self.met_by_beliefs(need, problem) } else { Vec::new() };
        let Some(fact) = condition.fact() else {
            return plans;
        };
        for (outcome, effect_scope, effect) in self.outcomes(problem) {
            if provides(effect, condition, problem) {
                plans.extend(
                    self.changed(|plan| plan.support(need, outcome, (effect_scope, effect), problem)),
                );
            }
        }
        if self.order.node_count() <= MAX_STEPS {
            for &(position, index) in problem.domain.producers(fact.attribute) {
                let action = &problem.domain.actions()[position];
                let actors: &[bool] = if action.by_others.get() > 0.0 { &[true, false] } else { &[true] };
                let actors =
                    actors.iter().filter(|own| !(**own && problem.never_does.contains(&action.name)));
                for &own in actors.filter(|_| provides(&action.effects[index], condition, problem)) {
                    let whim = 1.0 + problem.domain.tuning().whim.get() * dice.unit();
                    let step = Step { action: position, scope: self.last_scope.wrapping_add(1), own, whim };
                    plans.extend(self.changed(|plan| plan.add(step, index, need, problem)));
                }
            }
        }
        plans
    }

    fn met_by_beliefs(&self, need: Need, problem: Problem<'_>) -> Vec<Self> {
        let (scope, condition) = self.condition(need, problem);
        let (known, mut ways) = (self.unifier.bindings(scope, condition.terms()), Vec::new());
        let _ = problem.beliefs.ways(condition, &known, &mut |way| {
            if !ways.contains(way) {
                ways.push(way.clone());
            }
            if ways.len() < MAX_BINDINGS { Continue(()) } else { Break(()) }
        });
        let link = |plan: &mut Self, way| {
            plan.close(Link { producer: None, need });
            plan.unifier.adopt(scope, way)
        };
        ways.iter().filter_map(|way| self.changed(|plan| link(plan, way))).collect()
    }

    fn add(&mut self, step: Step, effect: usize, need: Need, problem: Problem<'_>) -> bool {
        let (action, node) = (step.action(problem), self.order.add_node(Some(step)));
        self.last_scope = step.scope;
        self.open.extend((0..action.needs.len()).rev().map(|index| Need { node, index }));
        (!step.own || self.unifier.unify((step.scope, Term::ME), (step.scope, Term::Name(problem.me))))
            && self.support(
                need,
                Outcome { node, index: effect },
                (step.scope, &action.effects[effect]),
                problem,
            )
    }

    fn support(
        &mut self,
        need: Need,
        producer: Outcome,
        (effect_scope, effect): (Scope, &Effect),
        problem: Problem<'_>,
    ) -> bool {
        let (scope, condition) = self.condition(need, problem);
        self.close(Link { producer: Some(producer), need });
        // A new value ends the old one, so then only the subjects must agree.
        let agreeing = if effect.holds == condition.holds { usize::MAX } else { 1 };
        let mut pairs = effect.fact.args.iter().zip(condition.terms()).take(agreeing);
        pairs.all(|(made, needed)| self.unifier.unify((effect_scope, *made), (scope, needed)))
            && self.put_before(producer.node, need.node)
    }

    fn close(&mut self, link: Link) {
        self.open.retain(|open| *open != link.need);
        self.to_restore.retain(|need| *need != link.need);
        self.links.push(link);
    }

    fn expects_nothing_of_me(&self, problem: Problem<'_>) -> bool {
        self.steps().all(|(_, step)| step.own || self.unifier.value(step.scope, Term::ME) != Some(problem.me))
    }

    fn changed(&self, change: impl FnOnce(&mut Self) -> bool) -> Option<Self> {
        let mut plan = self.clone();
        change(&mut plan).then_some(plan)
    }
}

/// Whether the effect is of the right shape to meet the condition. A pattern ignores objects beyond
/// its last term, so making a fact true must say at least as much, and making one false no more,
/// unless a new value replaces it.
fn provides(effect: &Effect, condition: &Condition, problem: Problem<'_>) -> bool {
    condition.fact().is_some_and(|fact| {
        let (made, needed) = (effect.fact.args.len(), fact.args.len());
        fact.attribute == effect.fact.attribute
            && match (effect.holds, condition.holds) {
                (true, true) => made >= needed,
                (false, false) => made <= needed,
                (true, false) => needed > 1 && problem.domain.attribute(fact.attribute).single,
                (false, true) => false,
            }
    })
}
