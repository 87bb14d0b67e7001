//! The deliberative level: attention, and the cycle that carries a plan forward.

use recount_appraisal::{Intensity, Probability};

use super::{Act, Decision, Mind, intention::Intention};
use crate::{
    Dice,
    character::{Coping, Goal},
    memory::{EventId, Failure, Reason},
    planner::{Next, Plan, Problem, Refined},
    world::{Bindings, Event},
};

/// The most cycles behind one decision. A mind that needs more goes on at the next.
const MAX_CYCLES: u32 = 400;
/// The most flaws that are mended for one intention in one scene.
const MAX_REFINEMENTS: u32 = 1_000;
/// The most plans that one intention keeps.
const MAX_PLANS: usize = 100;

/// What one cycle did for an intention.
enum Progress {
    Planning,
    Ready(Event),
    Waiting,
    Hopeless(Failure),
}

impl Mind {
    pub(super) fn deliberate(&mut self, dice: &mut Dice) -> Decision {
        let character = self.character.clone();
        let (mut waiting, mut gave_up) = (Vec::new(), false);
        for _ in 0..MAX_CYCLES {
            let Some(position) = self.attend(&waiting) else {
                // Giving up stirs emotions, which may yet set off an urge or another goal.
                return if gave_up || !waiting.is_empty() { Decision::Wait } else { Decision::Idle };
            };
            let mut intention = self.intentions.remove(position);
            let Some(goal) = character.goal(intention.goal()) else { continue };
            let mut decision = None;
            match self.cycle(&mut intention, goal, dice) {
                Progress::Planning => {}
                Progress::Waiting => waiting.push(intention.cause.event.clone()),
                Progress::Ready(event) => decision = Some(self.take_step(&mut intention, event)),
                // Starting again at once would spend every try on the same world.
                Progress::Hopeless(Failure::NoPlan)
                    if goal.resumes || self.life.tally.may_start(&intention.cause.event, goal) =>
                {
                    intention.postponed = true
                }
                Progress::Hopeless(failure) => {
                    self.conclude(intention, Err(failure), None);
                    gave_up = true;
                    continue;
                }
            }
            self.intentions.insert(position, intention);
            if let Some(decision) = decision {
                return decision;
            }
        }
        Decision::Wait
    }

    /// The intention with the strongest hope or fear; without any, the one with most at stake.
    fn attend(&self, waiting: &[Event]) -> Option<usize> {
        let at_stake = |intention: &Intention| {
            let (importance, p) =
                (self.importance(intention.goal()).unwrap_or_default(), intention.probability.get());
            Intensity::clamped((p * importance.success.get()).max((1.0 - p) * importance.failure.get()))
        };
        let ready = self
            .intentions
            .iter()
            .enumerate()
            .filter(|(_, intention)| !intention.postponed && !waiting.contains(&intention.cause.event));
        ready
            .rev()
            .max_by_key(|(_, intention)| (self.urgency(intention), at_stake(intention)))
            .map(|(position, _)| position)
    }

    /// Takes the best plan, feels its prospects, copes, and then mends one flaw or acts.
    fn cycle(&mut self, intention: &mut Intention, goal: &Goal, dice: &mut Dice) -> Progress {
        let mut plan = match self.best_plan(intention, goal) {
            Ok(plan) => plan,
            Err(failure) => return Progress::Hopeless(failure),
        };
        self.weigh(intention, &plan, goal);
        if let Err(setback) = self.cope(intention, &mut plan, goal) {
            plan.note_luck(&intention.search.plans, self.problem(goal), dice);
            self.drop_plan(intention, &plan, goal, setback);
            return Progress::Planning;
        }
        let wishful = self.character.coping.contains(&Coping::WishfulThinking);
        let mut refinements = match plan.refine(self.problem(goal), wishful, dice) {
            Refined::Into(plans) => plans,
            Refined::Flawless(mut plan) => {
                plan.note_luck(&intention.search.plans, self.problem(goal), dice);
                return self.carry_out(intention, plan, goal);
            }
        };
        Plan::draw_lots(&mut refinements, self.problem(goal), dice);
        intention.search.refinements += 1;
        self.keep_plans(intention, refinements, goal);
        Progress::Planning
    }

    fn best_plan(&self, intention: &mut Intention, goal: &Goal) -> Result<Plan, Failure> {
        self.repair_plans(intention, goal);
        let search = &mut intention.search;
        if intention.tries >= goal.tries {
            search.plans.retain(|(_, plan)| plan.rests_on_others());
            let affordable = search.plans.pop().filter(|_| search.refinements < MAX_REFINEMENTS);
            return affordable.map(|(_, plan)| plan).ok_or(Failure::DidNotWork);
        }
        if search.refinements < MAX_REFINEMENTS {
            if let Some((_, plan)) = search.plans.pop() {
                return Ok(plan);
            }
            if !std::mem::replace(&mut search.current, true) {
                return Ok(Plan::empty(&goal.success, &intention.context.bindings));
            }
        }
        Err(match intention.setback {
            Some(Failure::Unlikely) if intention.tries > 0 => Failure::DidNotWork,
            None if intention.tries > 0 && !goal.resumes => Failure::DidNotWork,
            setback => setback.unwrap_or(Failure::NoPlan),
        })
    }

    /// Keeps the cheapest plan last, and the newest of equals, so that search goes deep before it goes wide.
    fn keep_plans(&self, intention: &mut Intention, plans: impl IntoIterator<Item = Plan>, goal: &Goal) {
        let kept = &mut intention.search.plans;
        for plan in plans {
            let cost = plan.cost(self.problem(goal));
            kept.insert(kept.partition_point(|(other, _)| *other >= cost), (cost, plan));
        }
        kept.drain(..kept.len().saturating_sub(MAX_PLANS));
    }

    pub(super) fn weigh(&mut self, intention: &mut Intention, plan: &Plan, goal: &Goal) {
        intention.probability =
            Probability::clamped(plan.probability(self.problem(goal)) * intention.track_record.get());
        self.affect.appraise_prospect(
            &intention.cause,
            self.importance(goal.name).unwrap_or_default(),
            intention.probability,
        );
    }

    fn carry_out(&mut self, intention: &mut Intention, plan: Plan, goal: &Goal) -> Progress {
        let Some(next) = plan.next(self.problem(goal)) else {
            return Progress::Planning;
        };
        if intention.context.steps.is_empty() || intention.context.plan.is_none() {
            intention.context.plan = Some(Box::new(plan.sketch(intention.probability, self.problem(goal))));
        }
        let progress = match next {
            Next::Do(event, bindings) => {
                self.rely_on_needs(&event, &bindings);
                if let Some(position) = self.character.goals().iter().position(|own| own.name == goal.name) {
                    self.repertoire.goals.keep_in_use(position, self.life.now);
                }
                intention.waiting_since = None;
                Progress::Ready(event)
            }
            Next::Await(step) if intention.search.in_vain.contains(&step) => return Progress::Planning,
            Next::Await(step) => {
                let since = *intention.waiting_since.get_or_insert(self.life.now);
                if self.life.now.since(since) >= self.domain.tuning().patience {
                    self.odds.learn((step.action, None), self.with(step.actor), false, &self.domain);
                    intention.search.in_vain.push(step);
                    (intention.waiting_since, intention.setback) = (None, Some(Failure::DidNotWork));
                    // Beginning again would only mean waiting for the same step again.
                    (intention.search.current, intention.search.repaired) = (true, false);
                    return Progress::Planning;
                }
                Progress::Waiting
            }
        };
        self.keep_plans(intention, [plan], goal);
        progress
    }

    fn rely_on_needs(&mut self, event: &Event, bindings: &Bindings) {
        if let Some(action) = self.domain.clone().action(event.action) {
            self.rely_on(&action.needs, bindings);
        }
    }

    fn take_step(&self, intention: &mut Intention, event: Event) -> Decision {
        intention.context.go_on(self.life.now, self.life.place);
        let reason = Reason::Plan { goal: intention.cause.event.clone(), intention: intention.context.event };
        Decision::Act(Box::new(Act {
            event,
            reason,
            strength: self.urgency(intention),
            rivals: self.rival_intentions().collect(),
        }))
    }

    /// Takes the event out of the plans that counted on it, ends what it settled, and says whether any plan did count on it.
    pub(super) fn tick_off_steps(&mut self, event: &Event, id: Option<EventId>) -> bool {
        let (character, mut intentions, mut counted_on) =
            (self.character.clone(), std::mem::take(&mut self.intentions), false);
        for intention in &mut intentions {
            let Some(goal) = character.goal(intention.goal()) else { continue };
            for (_, plan) in &mut intention.search.plans {
                if plan.tick_off(event, self.problem(goal)) {
                    counted_on = true;
                    intention.waiting_since = None;
                }
            }
        }
        self.intentions = intentions;
        self.settle_intentions(id);
        counted_on
    }

    /// Notes that the world has changed. Plans are repaired when their intention is next attended to.
    pub(super) fn mark_plans_stale(&mut self) {
        for intention in &mut self.intentions {
            (intention.search.current, intention.search.repaired, intention.postponed) =
                (false, false, false);
        }
    }

    /// Brings the plans up to date with the beliefs and odds.
    fn repair_plans(&self, intention: &mut Intention, goal: &Goal) {
        if !std::mem::replace(&mut intention.search.repaired, true) {
            let mut plans: Vec<Plan> = intention.search.plans.drain(..).map(|(_, plan)| plan).collect();
            plans.iter_mut().for_each(|plan| plan.repair(self.problem(goal)));
            self.keep_plans(intention, plans, goal);
        }
    }

    pub(super) fn problem<'a>(&'a self, goal: &'a Goal) -> Problem<'a> {
        Problem {
            me: self.name(),
            place: self.life.place,
            success: &goal.success,
            interests: &self.character.interests,
            never_does: &self.character.never_does,
            domain: &self.domain,
            odds: &self.odds,
            beliefs: self,
        }
    }
}
