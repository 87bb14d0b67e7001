//! Keeps a plan true to the world as it changes.

use super::{
    Plan, Problem,
    plan::{Link, Node, Step},
};
use crate::world::Event;

impl Plan {
    /// Takes out the step that `event` carried out, and says whether there was one.
    pub(crate) fn tick_off(&mut self, event: &Event, problem: Problem<'_>) -> bool {
        let carried_out = |&(_, step): &(Node, Step)| {
            let action = step.action(problem);
            let fits =
                |(term, value)| self.unifier.value(step.scope, term).is_none_or(|known| known == value);
            action.name == event.action
                && step.own == (event.subject == problem.me)
                && action.terms().zip(event.args()).all(fits)
        };
        let Some((node, step)) = self.steps().find(carried_out) else { return false };
        self.unifier.adopt(step.scope, &step.action(problem).bindings(event));
        self.remove(node, problem);
        true
    }

    /// Reopens what stopped being true, links what became true to the present, and drops the steps
    /// that then serve nothing.
    pub(crate) fn repair(&mut self, problem: Problem<'_>) {
        for link in self.links.clone() {
            let (scope, condition) = self.condition(link.need, problem);
            let present = Link { producer: None, ..link };
            if link.producer.is_none() {
                if !self.holds_now(link.need, problem) {
                    self.reopen(link);
                }
            } else if self.is_ground(scope, condition)
                && self.holds_now(link.need, problem)
                && self.conflicts_with(present, problem).next().is_none()
            {
                self.unlink(link);
                self.links.push(present);
            }
        }
        while let Some(node) = self.idle_step() {
            self.remove(node, problem);
        }
    }

    fn idle_step(&self) -> Option<Node> {
        let serves =
            |node| self.links.iter().any(|link| link.producer.is_some_and(|producer| producer.node == node));
        self.steps().map(|(node, _)| node).find(|node| !serves(*node))
    }

    pub(super) fn reopen(&mut self, link: Link) {
        self.unlink(link);
        self.open.push(link.need);
    }

    fn unlink(&mut self, link: Link) {
        self.links.retain(|other| *other != link);
        self.ignored.retain(|conflict| conflict.link != link);
    }

    /// What the step was to bring about is left to the present, where `repair` checks it. The graph
    /// reuses the node's index, so nothing may still point at it.
    fn remove(&mut self, node: Node, problem: Problem<'_>) {
        for link in self.links.clone() {
            if link.need.node == node {
                self.unlink(link);
            } else if link.producer.is_some_and(|producer| producer.node == node) {
                let (scope, condition) = self.condition(link.need, problem);
                self.unlink(link);
                if self.is_ground(scope, condition) {
                    self.links.push(Link { producer: None, ..link });
                } else {
                    self.open.push(link.need);
                }
            }
        }
        self.open.retain(|need| need.node != node);
        self.to_restore.clear();
        self.ignored.retain(|conflict| conflict.undoing.node != node);
        self.accepted.retain(|outcome| outcome.node != node);
        self.order.remove_node(node);
    }
}
