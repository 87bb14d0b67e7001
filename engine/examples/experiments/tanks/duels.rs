//! Learning from success and failure: judge an attack by what followed it last time (section 8.5).

use std::ops::Range;

use recount_engine::memory::store::{Retrieved, SnapshotId, Store, Value, WorkingMemory};

use super::{
    BALANCE,
    arena::{Action, Arena, Sighting},
};
use crate::{
    Result,
    chart::{Chart, Series, mean},
    grid::{pick, pick_best},
};

const GAMES: usize = 40;
const GAMES_PER_POINT: usize = 2;
const LOOK_AHEAD: u32 = 10;
const DISCOUNT: f64 = 0.7;
/// The value of an attack after which nothing happened. Being above zero, it invites another try.
const CURIOSITY: f64 = 0.1;
const BLOCKED: [&str; 4] =
    ["sense.blocked.ahead", "sense.blocked.right", "sense.blocked.behind", "sense.blocked.left"];

#[derive(Clone, Copy)]
enum Tactics {
    Memory {
        discount: f64,
        negative_cue: bool,
    },
    Random,
    #[cfg_attr(not(test), expect(dead_code, reason = "only the test of fairness plays it on this side"))]
    Fixed,
}

const FULL: Tactics = Tactics::Memory { discount: DISCOUNT, negative_cue: true };

pub(crate) fn charts(seeds: Range<u64>) -> Result<Vec<Chart>> {
    let series = |label, tactics| Series::over(label, &seeds, |seed| margins(seed, GAMES, tactics));
    Ok(vec![Chart {
        name: "duels",
        title: "Tank: duels against a fixed opponent",
        x_label: "Games",
        y_label: "Margin of victory",
        is_logarithmic: false,
        step: GAMES_PER_POINT,
        series: vec![
            series("Discounting and negative cue", FULL)?,
            series("No discounting", Tactics::Memory { discount: 1.0, negative_cue: true })?,
            series("No negative cue", Tactics::Memory { discount: DISCOUNT, negative_cue: false })?,
            series("No memory: random attacks", Tactics::Random)?,
        ],
    }])
}

#[derive(Default)]
struct Learner {
    state: WorkingMemory,
    store: Store,
}

impl Learner {
    fn perceive(&mut self, arena: &Arena, game: usize) {
        let ([own, enemy], sighting) = (arena.tanks, arena.sighting(0));
        let state = &mut self.state;
        state.remove("action");
        state.perceive_all("sense.enemy.lane", sighting.map(|seen| seen.lane as u32));
        state.perceive_all("sense.enemy.distance", sighting.map(|seen| seen.distance as u32));
        state.perceive_all(
            "sense.enemy.facing",
            sighting.map(|_| ((4 + enemy.facing.0 - own.facing.0) % 4) as u32),
        );
        state.perceive(
            "sense.incoming",
            arena.incoming(0).map_or(Value::Null, |distance| (distance as u32).into()),
        );
        state.perceive("sense.loaded", own.reloading == 0);
        BLOCKED.iter().enumerate().for_each(|(slide, path)| state.perceive(path, !arena.can_slide(0, slide)));
        state.perceive("health", own.health);
        state.perceive("margin", arena.margin());
        state.perceive("kills", arena.kills);
        state.perceive("game", game as u32);
    }

    /// Notes an action, which rests on what had to be checked to propose it.
    fn intend(state: &mut WorkingMemory, action: Action) {
        let checked = ["sense.enemy.lane"].into_iter().chain(action.slide.map(|slide| BLOCKED[slide]));
        let checked: Vec<_> = checked.chain(action.fire.then_some("sense.loaded")).collect();
        for path in &checked {
            state.test(path);
        }
        state.create("action", code(action), &checked);
    }

    fn value(&self, action: Action, discount: f64, negative_cue: bool) -> Result<f64> {
        let mut state = self.state.clone();
        Self::intend(&mut state, action);
        let mut cue = state.cue_of(|path| path == "action" || path.starts_with("sense.")).balance(BALANCE);
        if negative_cue {
            cue = (0..CODES)
                .filter(|&other| other != code(action))
                .fold(cue, |cue, other| cue.neg("action", other));
        }
        let outcome = self.store.best(&cue)?.and_then(|found| self.outcome(found.id, discount));
        Ok(outcome.filter(|&outcome| outcome != 0.0).unwrap_or(CURIOSITY))
    }

    /// The discounted change in margin after a snapshot, up to a kill or the end of its game.
    fn outcome(&self, id: SnapshotId, discount: f64) -> Option<f64> {
        let margin = |snapshot: &Retrieved<'_>| snapshot.get("margin").and_then(Value::as_number);
        let (mut moment, mut credit, mut outcome) = (self.store.rebuild(id)?, 1.0, 0.0);
        while moment.retrieval_count() <= LOOK_AHEAD
            && let Some(next) = moment.next().filter(|next| next.get("game") == moment.get("game"))
        {
            outcome += credit * (margin(&next)? - margin(&moment)?);
            if next.get("kills") != moment.get("kills") {
                break;
            }
            (moment, credit) = (next, credit * discount);
        }
        Some(outcome)
    }

    fn attack(&self, arena: &mut Arena, sighting: Sighting, tactics: Tactics) -> Result<Action> {
        let attacks = arena.attacks(0);
        Ok(match tactics {
            Tactics::Fixed => arena.fixed_attack(0, sighting),
            Tactics::Random => pick(&mut arena.rng, &attacks),
            Tactics::Memory { discount, negative_cue } => {
                let valued = attacks
                    .into_iter()
                    .map(|action| Ok((action, self.value(action, discount, negative_cue)?)));
                pick_best(&mut arena.rng, &valued.collect::<Result<Vec<_>>>()?)
            }
        })
    }
}

const CODES: u32 = 10;

fn code(action: Action) -> u32 {
    2 * action.slide.map_or(4, |slide| slide as u32) + u32::from(action.fire)
}

/// Both tanks chase alike. They differ only in what they do with the enemy in sight.
fn margins(seed: u64, games: usize, tactics: Tactics) -> Result<Vec<f64>> {
    let (mut learner, mut margins) = (Learner::default(), Vec::new());
    for game in 0..games {
        let mut arena = Arena::new(seed << 32 | game as u64);
        while !arena.is_over() {
            learner.perceive(&arena, game);
            let ours = match arena.sighting(0) {
                Some(sighting) => learner.attack(&mut arena, sighting, tactics)?,
                None => arena.chase(0),
            };
            let theirs = match arena.sighting(1) {
                Some(sighting) => arena.fixed_attack(1, sighting),
                None => arena.chase(1),
            };
            let actions = [arena.or_whim(0, ours), arena.or_whim(1, theirs)];
            if arena.sighting(0).is_some() {
                Learner::intend(&mut learner.state, actions[0]);
            }
            learner.state.end_cycle(&mut learner.store)?;
            arena.tick(actions);
        }
        learner.perceive(&arena, game);
        learner.state.end_cycle(&mut learner.store)?;
        margins.push(arena.margin().into());
    }
    Ok(margins.chunks(GAMES_PER_POINT).map(mean).collect())
}

#[test]
fn the_arena_favours_neither_side() {
    let margins = Series::over("", &(101..111), |seed| margins(seed, 2, Tactics::Fixed)).unwrap().late();
    assert!(margins.mean.abs() < 3.0 * margins.error, "{margins}");
}

#[test]
fn a_tank_that_remembers_does_better_than_one_that_attacks_at_random() {
    let late = |tactics| Series::over("", &(101..103), |seed| margins(seed, 4, tactics)).unwrap().late();
    let (remembering, random) = (late(FULL), late(Tactics::Random));
    assert!(remembering.mean > random.mean + 15.0, "{remembering} against {random}");
}
