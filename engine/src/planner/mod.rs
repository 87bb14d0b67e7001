//! A continuous partial-order planner with probabilistic effects.
//!
//! A [`Plan`] is steps, orderings, causal links and variable bindings. `refine` mends one flaw at a
//! time, `assess` says what a plan is worth, and `monitor` keeps it true to the world after each event.

mod assess;
mod luck;
mod monitor;
mod odds;
mod plan;
mod refine;
mod sketch;
mod unifier;

pub(crate) use odds::{Circumstances, Odds};
pub(crate) use plan::{Expectation, Next, Plan};
pub(crate) use refine::Refined;
pub use sketch::{PlanLink, PlanSketch, PlanStep};

use std::collections::BTreeSet;

use crate::{
    character::Interest,
    knowledge::Knowledge,
    world::{Condition, Domain, Name},
};

/// Everything that planning for one goal depends on.
#[derive(Clone, Copy)]
pub(crate) struct Problem<'a> {
    pub(crate) me: Name,
    pub(crate) place: Name,
    pub(crate) success: &'a [Condition],
    pub(crate) interests: &'a [Interest],
    pub(crate) never_does: &'a BTreeSet<Name>,
    pub(crate) domain: &'a Domain,
    pub(crate) odds: &'a Odds,
    pub(crate) beliefs: &'a dyn Knowledge,
}
