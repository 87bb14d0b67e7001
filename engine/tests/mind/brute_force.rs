//! The planner against breadth-first search, on random small domains.

use std::collections::{BTreeSet, VecDeque};

use recount_engine::{Dice, memory::Failure, world::Event};

use crate::build::*;

const THINGS: [&str; 2] = ["cup", "pot"];
const QUALITIES: [&str; 3] = ["hot", "wet", "full"];
/// Every problem with a plan this short must be solved.
const SHORT: usize = 4;

/// One bit for each quality of each thing.
type State = u8;

/// A quality of a thing, or of the action's object if there is none.
#[derive(Debug, Clone, Copy)]
struct Literal {
    thing: Option<usize>,
    quality: usize,
    holds: bool,
}

impl Literal {
    fn random(dice: &mut Dice, may_vary: bool) -> Self {
        let thing = Some(dice.below(THINGS.len())).filter(|_| !may_vary || dice.below(3) == 0);
        Self { thing, quality: dice.below(QUALITIES.len()), holds: dice.below(3) > 0 }
    }

    fn bit(self, object: usize) -> State {
        1 << (self.thing.unwrap_or(object) * QUALITIES.len() + self.quality)
    }
}

fn text(literals: &[Literal]) -> String {
    let one = |literal: &Literal| {
        let (thing, not) =
            (literal.thing.map_or("?x", |thing| THINGS[thing]), if literal.holds { "" } else { "not" });
        format!("{thing} is {not} {}", QUALITIES[literal.quality])
    };
    literals.iter().map(one).collect::<Vec<_>>().join("; ")
}

fn hold(literals: &[Literal], object: usize, state: State) -> bool {
    literals.iter().all(|literal| (state & literal.bit(object) != 0) == literal.holds)
}

fn apply(literals: &[Literal], object: usize, state: State) -> State {
    let one =
        |state: State, it: &Literal| if it.holds { state | it.bit(object) } else { state & !it.bit(object) };
    literals.iter().fold(state, one)
}

#[derive(Debug)]
struct Puzzle {
    /// Needs and effects.
    actions: Vec<(Vec<Literal>, Vec<Literal>)>,
    start: Vec<Literal>,
    success: Vec<Literal>,
}

impl Puzzle {
    fn random(dice: &mut Dice) -> Self {
        let count = 3 + dice.below(3);
        let mut some = |least, most: usize, may_vary| -> Vec<_> {
            (0..least + dice.below(most - least + 1)).map(|_| Literal::random(dice, may_vary)).collect()
        };
        let actions = (0..count).map(|_| (some(0, 2, true), some(1, 2, true))).collect();
        Self { actions, start: some(1, 4, false), success: some(2, 3, false) }
    }

    fn shortest(&self, start: State) -> Option<usize> {
        let (mut seen, mut queue) = (BTreeSet::from([start]), VecDeque::from([(start, 0)]));
        while let Some((state, length)) = queue.pop_front() {
            if hold(&self.success, 0, state) {
                return Some(length);
            }
            for ((needs, effects), object) in
                self.actions.iter().flat_map(|action| [(action, 0), (action, 1)])
            {
                let next = apply(effects, object, state);
                if hold(needs, object, state) && seen.insert(next) {
                    queue.push_back((next, length + 1));
                }
            }
        }
        None
    }

    fn play(&self) -> Play {
        let actions = self.actions.iter().enumerate().map(|(number, (needs, effects))| {
            action(&format!("{number} ?x"), &format!("?x is thing; {}", text(needs)), &text(effects))
        });
        let aim = goal("aim", "", &text(&self.success)).with(|goal| goal.tries = 30);
        let ann = who("ann").believes("cup is thing; pot is thing").wants(aim);
        Play::new(domain(actions), [ann]).with(|play| play.establish(&text(&self.start)))
    }

    /// The state after the event, which must be possible.
    fn after(&self, event: &Event, state: State) -> State {
        let (needs, effects) = &self.actions[parse::<usize>(event.action.as_str())];
        let object = THINGS.iter().position(|thing| event.target.unwrap() == *thing).unwrap();
        assert!(hold(needs, object, state), "{event} is not possible in {state:06b} of {self:?}");
        apply(effects, object, state)
    }
}

#[test]
fn plans_are_sound_and_short_problems_are_solved() {
    let (mut solved, mut impossible) = ([0; SHORT + 1], 0);
    for seed in 0..400 {
        let puzzle = Puzzle::random(&mut Dice::new(seed, 1));
        let (mut state, mut play, mut steps) = (apply(&puzzle.start, 0, 0), puzzle.play(), 0);
        let shortest = puzzle.shortest(state);
        while let Some(deed) = play.deed() {
            (state, steps) = (puzzle.after(&deed.happening.event, state), steps + 1);
        }
        let reached = hold(&puzzle.success, 0, state);
        assert!(reached || steps == 0, "seed {seed} set out on a plan that does not work: {puzzle:?}");
        match shortest {
            Some(length @ 1..=SHORT) => {
                assert!(reached, "seed {seed} has a plan of {length}: {puzzle:?}");
                assert_eq!(play.ending("ann"), Ok(()));
                solved[length] += 1;
            }
            None => {
                assert_eq!(play.ending("ann"), Err(Failure::NoPlan));
                impossible += 1;
            }
            _ => {}
        }
    }
    assert!(solved[1..].iter().all(|count| *count > 0) && impossible > 0, "{solved:?}, {impossible}");
}

#[test]
fn plans_stay_sound_while_the_world_meddles() {
    let mut repaired = 0;
    for seed in 0..600 {
        let mut dice = Dice::new(seed, 2);
        let puzzle = Puzzle::random(&mut dice);
        let mut state = apply(&puzzle.start, 0, 0);
        if puzzle.shortest(state).is_none_or(|length| length < 2) {
            continue;
        }
        let (mut play, mut meddlings) = (puzzle.play(), 0);
        while let Some(deed) = play.deed() {
            state = puzzle.after(&deed.happening.event, state);
            if meddlings < 2 && !hold(&puzzle.success, 0, state) {
                let meddling = [Literal::random(&mut dice, false)];
                play.establish(&text(&meddling));
                (state, meddlings) = (apply(&meddling, 0, state), meddlings + 1);
            }
        }
        let left = puzzle.shortest(state);
        assert!(!matches!(left, Some(1..=SHORT)), "seed {seed} gave up {left:?} from the goal: {puzzle:?}");
        assert_eq!(play.ending("ann").is_ok(), left == Some(0));
        repaired += u32::from(left == Some(0) && meddlings > 0);
    }
    assert!(repaired > 20, "{repaired}");
}
