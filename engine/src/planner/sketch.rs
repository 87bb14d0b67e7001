//! A plan in stable words, for records and tools.

use petgraph::algo::toposort;
use recount_appraisal::Probability;
use serde::{Deserialize, Serialize};

use super::{Plan, Problem, plan::Node, unifier::Scope};
use crate::world::{Pattern, Term};

/// A plan as it stood at one moment.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PlanSketch {
    /// The steps, in an order in which they could be done.
    pub steps: Vec<PlanStep>,
    /// The causal links on facts.
    pub links: Vec<PlanLink>,
    /// How likely the plan seemed to work.
    pub probability: Probability,
}

/// One step of a [`PlanSketch`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PlanStep {
    /// The event, such as `john go_to classroom`. Links name the step by it.
    pub event: String,
    /// Whether it is expected of another character.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub expected: bool,
}

/// One causal link of a [`PlanSketch`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PlanLink {
    /// The step that makes the condition true. Without one, it already is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<String>,
    /// The step that needs it. Without one, the goal does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to: Option<String>,
    /// The condition.
    pub condition: String,
}

impl Plan {
    pub(crate) fn sketch(&self, probability: Probability, problem: Problem<'_>) -> PlanSketch {
        let label = |node: Node| {
            let step = self.order[node]?;
            let action = step.action(problem);
            Some(self.bound(step.scope, &Pattern { attribute: action.name, args: action.terms().collect() }))
        };
        let steps = toposort(&self.order, None).unwrap_or_default().into_iter();
        let steps =
            steps.filter_map(|node| Some(PlanStep { event: label(node)?, expected: !self.order[node]?.own }));
        let links = self.links.iter().filter_map(|link| {
            let (scope, condition) = self.condition(link.need, problem);
            let fact = self.bound(scope, condition.fact()?);
            Some(PlanLink {
                from: link.producer.and_then(|producer| label(producer.node)),
                to: label(link.need.node),
                condition: if condition.holds { fact } else { format!("not {fact}") },
            })
        });
        PlanSketch { steps: steps.collect(), links: links.collect(), probability }
    }

    fn bound(&self, scope: Scope, pattern: &Pattern) -> String {
        let args = pattern.args.iter().map(|term| self.unifier.value(scope, *term).map_or(*term, Term::Name));
        Pattern { attribute: pattern.attribute, args: args.collect() }.to_string()
    }
}
