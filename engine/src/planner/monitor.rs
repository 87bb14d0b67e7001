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
            step.action(problem).name == event.action && self.event(step, problem).as_ref() == Some(event)
        };
        let node = self.steps().find(carried_out).map(|(node, _)| node);
        node.inspect(|node| self.remove(*node)).is_some()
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
            self.remove(node);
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

    /// The graph reuses the node's index, so nothing may still point at it.
    fn remove(&mut self, node: Node) {
        for link in self.links.clone() {
            if link.need.node == node {
                self.unlink(link);
            } else if link.producer.is_some_and(|producer| producer.node == node) {
                self.reopen(link);
            }
        }
        self.open.retain(|need| need.node != node);
        self.to_restore.clear();
        self.ignored.retain(|conflict| conflict.undoing.node != node);
        self.accepted.retain(|outcome| outcome.node != node);
        self.order.remove_node(node);
    }
}
