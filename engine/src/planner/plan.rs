//! The parts of a plan.

use petgraph::{
    Direction,
    algo::has_path_connecting,
    stable_graph::{NodeIndex, StableDiGraph},
};

use super::{
    Problem,
    luck::Luck,
    unifier::{Scope, Slot, Unifier},
};
use crate::world::{Action, Bindings, Condition, Domain, Effect, Event, Name, Pattern, Term};

pub(super) type Node = NodeIndex<u8>;

const GOAL_SCOPE: Scope = 0;

#[derive(Debug, Clone, Copy)]
pub(super) struct Step {
    /// The action's position in the domain.
    pub(super) action: usize,
    pub(super) scope: Scope,
    /// False for a step that is expected of another character.
    pub(super) own: bool,
    /// A factor on the plan's cost, from 1 up.
    pub(super) whim: f64,
}

/// A precondition of a step, or one of the goal's success conditions.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Need {
    pub(super) node: Node,
    pub(super) index: usize,
}

/// An effect of a step.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Outcome {
    pub(super) node: Node,
    pub(super) index: usize,
}

/// A causal link. Without a producer, the need is met in the present.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Link {
    pub(super) producer: Option<Outcome>,
    pub(super) need: Need,
}

/// An effect that may undo a link before it is used.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Conflict {
    pub(super) undoing: Outcome,
    pub(super) link: Link,
}

#[derive(Debug, Clone)]
pub(crate) struct Plan {
    /// An edge says that one node comes before another. The goal is the node without a step.
    pub(super) order: StableDiGraph<Option<Step>, (), u8>,
    pub(super) links: Vec<Link>,
    pub(super) open: Vec<Need>,
    /// Needs that hold now but that a step will undo, so that another step must restore them.
    pub(super) to_restore: Vec<Need>,
    /// Conflicts that wishful thinking overlooks.
    pub(super) ignored: Vec<Conflict>,
    /// Harmful effects that the character has accepted.
    pub(super) accepted: Vec<Outcome>,
    pub(super) unifier: Unifier,
    pub(super) last_scope: Scope,
    pub(super) luck: Luck,
}

/// What a flawless plan calls for.
pub(crate) enum Next {
    /// One's own step, with the values of its variables.
    Do(Event, Box<Bindings>),
    /// Another character's step.
    Await(Expectation),
}

/// A step that is expected of another character.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Expectation {
    /// The action's position in the domain.
    pub(crate) action: usize,
    /// Without one, anybody will do.
    pub(crate) actor: Option<Name>,
}

impl Plan {
    /// The plan with no steps, in which every success condition is open.
    pub(crate) fn empty(success: &[Condition], bindings: &Bindings) -> Self {
        let mut order = StableDiGraph::default();
        let goal = order.add_node(None);
        let mut unifier = Unifier::default();
        unifier.adopt(GOAL_SCOPE, bindings);
        Self {
            order,
            links: Vec::new(),
            open: (0..success.len()).rev().map(|index| Need { node: goal, index }).collect(),
            to_restore: Vec::new(),
            ignored: Vec::new(),
            accepted: Vec::new(),
            unifier,
            last_scope: GOAL_SCOPE,
            luck: Luck::default(),
        }
    }

    /// A step with no predecessor, preferring one's own. None if that leaves open what exactly to do.
    pub(crate) fn next(&self, problem: Problem<'_>) -> Option<Next> {
        let first = |node: &Node| self.order.neighbors_directed(*node, Direction::Incoming).next().is_none();
        let (_, step) = self.steps().filter(|(node, _)| first(node)).min_by_key(|(_, step)| !step.own)?;
        if !step.own {
            let actor = self.unifier.value(step.scope, Term::ME);
            return Some(Next::Await(Expectation { action: step.action, actor }));
        }
        let terms = step.action(problem).needs.iter().flat_map(Condition::terms);
        Some(Next::Do(self.event(step, problem)?, Box::new(self.unifier.bindings(step.scope, terms))))
    }

    /// Whether all that is left is for others to do.
    pub(crate) fn rests_on_others(&self) -> bool {
        self.steps().next().is_some() && self.steps().all(|(_, step)| !step.own)
    }

    pub(super) fn steps(&self) -> impl Iterator<Item = (Node, Step)> + '_ {
        self.order.node_indices().filter_map(|node| Some((node, self.order[node]?)))
    }

    /// Every effect of every step.
    pub(super) fn outcomes<'p>(
        &self,
        problem: Problem<'p>,
    ) -> impl Iterator<Item = (Outcome, Scope, &'p Effect)> {
        let actions = problem.domain.actions();
        self.steps().flat_map(move |(node, step)| {
            let effects = actions[step.action].effects.iter().enumerate();
            effects.map(move |(index, effect)| (Outcome { node, index }, step.scope, effect))
        })
    }

    pub(super) fn condition<'p>(&self, need: Need, problem: Problem<'p>) -> (Scope, &'p Condition) {
        match self.order[need.node] {
            Some(step) => (step.scope, &step.action(problem).needs[need.index]),
            None => (GOAL_SCOPE, &problem.success[need.index]),
        }
    }

    pub(super) fn event(&self, step: Step, problem: Problem<'_>) -> Option<Event> {
        let action = step.action(problem);
        let args: Vec<Name> =
            action.terms().map(|term| self.unifier.value(step.scope, term)).collect::<Option<_>>()?;
        Some(Event::new(*args.first()?, action.name, args.into_iter().skip(1)))
    }

    pub(super) fn precedes(&self, first: Node, second: Node) -> bool {
        has_path_connecting(&self.order, first, second, None)
    }

    /// Puts one node before another, unless that would make a cycle.
    pub(super) fn put_before(&mut self, first: Node, second: Node) -> bool {
        let possible = !self.precedes(second, first);
        if possible {
            self.order.update_edge(first, second, ());
        }
        possible
    }

    pub(super) fn is_ground(&self, scope: Scope, condition: &Condition) -> bool {
        !condition.terms().any(|term| matches!(self.unifier.resolve(scope, term), Slot::Free(..)))
    }

    /// Whether the need is met in the present. What goes on in another's mind is taken on trust.
    pub(super) fn holds_now(&self, need: Need, problem: Problem<'_>) -> bool {
        let (scope, condition) = self.condition(need, problem);
        self.is_private(need, problem)
            || problem.beliefs.holds(condition, &self.unifier.bindings(scope, condition.terms()))
    }

    pub(super) fn is_private(&self, need: Need, problem: Problem<'_>) -> bool {
        self.order[need.node].is_some_and(|step| !step.own)
            && self.condition(need, problem).1.holder().is_some()
    }

    /// Whether the effect, as now bound, makes the condition false.
    #[inline(always)]
    pub(super) fn undoes(
        &self,
        (effect_scope, effect): (Scope, &Effect),
        condition: &Condition,
        resolve: impl Fn(Term) -> Slot,
        problem: Problem<'_>,
    ) -> bool {
        // Planning asks this of every effect and every link, and nearly all differ here already.
        condition.fact().is_some_and(|fact| {
            fact.attribute == effect.fact.attribute
                && self.contradicts((effect_scope, effect), (fact, condition.holds), &resolve, problem.domain)
        })
    }

    #[inline(never)]
    fn contradicts(
        &self,
        (effect_scope, effect): (Scope, &Effect),
        (fact, holds): (&Pattern, bool),
        resolve: &dyn Fn(Term) -> Slot,
        domain: &Domain,
    ) -> bool {
        let mut pairs = (effect.fact.args.iter().zip(&fact.args))
            .map(|(made, needed)| (self.unifier.resolve(effect_scope, *made), resolve(*needed)));
        if effect.holds != holds {
            return pairs.all(|(made, needed)| made == needed || made == Slot::Any || needed == Slot::Any);
        }
        let replaces = effect.holds && domain.attribute(fact.attribute).single;
        replaces
            && pairs.next().is_some_and(|(made, needed)| made == needed)
            && pairs.any(|pair| matches!(pair, (Slot::Value(made), Slot::Value(needed)) if made != needed))
    }

    /// The effects that could undo the link between its producer and its need.
    pub(super) fn conflicts_with(&self, link: Link, problem: Problem<'_>) -> impl Iterator<Item = Conflict> {
        let (scope, condition) = self.condition(link.need, problem);
        // A step's effects come about in order, so a later one can undo an earlier one.
        let between = move |undoing: Outcome| match link.producer {
            Some(producer) if producer.node == undoing.node => undoing.index >= producer.index,
            Some(producer) if self.precedes(undoing.node, producer.node) => false,
            _ => !self.precedes(link.need.node, undoing.node),
        };
        // A denial that the present bears out for a free variable says that the fact holds of nobody.
        let resolve = move |term| match self.unifier.resolve(scope, term) {
            Slot::Free(..) if !condition.holds && link.producer.is_none() => Slot::Any,
            slot => slot,
        };
        let attribute = condition.fact().map(|fact| &fact.attribute);
        self.outcomes(problem)
            .filter(move |(.., effect)| attribute == Some(&effect.fact.attribute))
            .filter(move |&(outcome, effect_scope, effect)| {
                self.undoes((effect_scope, effect), condition, resolve, problem) && between(outcome)
            })
            .map(move |(undoing, ..)| Conflict { undoing, link })
    }
}

impl Step {
    pub(super) fn action<'p>(&self, problem: Problem<'p>) -> &'p Action {
        &problem.domain.actions()[self.action]
    }
}
