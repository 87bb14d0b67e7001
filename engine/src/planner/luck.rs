//! What chance had to do with the choice of a plan.

use recount_appraisal::Probability;

use super::{Plan, Problem};
use crate::{
    Dice,
    world::{Fact, Name},
};

const WHIM: Name = Name::fixed("whim");
const PLANS: Name = Name::fixed("plans");

/// The part of a plan's luck that is not yet on the record.
#[derive(Debug, Clone, Copy)]
pub(super) struct Luck {
    /// How many plans of equal cost it was drawn from.
    among: u32,
    is_noted: bool,
}

impl Default for Luck {
    fn default() -> Self {
        Self { among: 1, is_noted: false }
    }
}

impl Plan {
    /// Puts the refinements of one plan in a random order, which decides between those of equal cost.
    pub(crate) fn draw_lots(plans: &mut [Self], problem: Problem<'_>, dice: &mut Dice) {
        dice.shuffle(plans);
        if dice.is_recording() && plans.len() > 1 {
            let costs: Vec<_> = plans.iter().map(|plan| plan.cost(problem).to_bits()).collect();
            for (plan, cost) in plans.iter_mut().zip(&costs) {
                let equals = costs.iter().filter(|other| *other == cost).count();
                plan.luck.among = plan.luck.among.saturating_mul(equals as u32);
            }
        }
        plans.iter_mut().for_each(|plan| plan.luck.is_noted = false);
    }

    /// Records the rolls that put this plan before its `rivals`. Without a rival they decided nothing.
    pub(crate) fn note_luck(&mut self, rivals: &[(f64, Self)], problem: Problem<'_>, dice: &mut Dice) {
        let luck = std::mem::replace(&mut self.luck, Luck { among: 1, is_noted: true });
        if luck.is_noted || rivals.is_empty() || !dice.is_recording() {
            return;
        }
        dice.note(Probability::clamped(1.0 / f64::from(luck.among)), true, || self.as_fact(PLANS, problem));
        let all = || std::iter::once(&*self).chain(rivals.iter().rev().map(|(_, plan)| plan));
        if all().any(|plan| plan.whim() != self.whim()) {
            all().for_each(|plan| dice.note_amount(plan.whim(), || plan.as_fact(WHIM, problem)));
        }
    }

    /// The factor on its cost.
    pub(super) fn whim(&self) -> f64 {
        self.steps().map(|(_, step)| step.whim).product()
    }

    /// `me attribute` and the action of each step, with its objects as far as they are settled.
    fn as_fact(&self, attribute: Name, problem: Problem<'_>) -> Fact {
        let words = self.steps().flat_map(|(_, step)| {
            let action = step.action(problem);
            let objects = action.terms().skip(1).filter_map(move |it| self.unifier.value(step.scope, it));
            std::iter::once(action.name).chain(objects)
        });
        Fact::new(problem.me, attribute, words)
    }
}
