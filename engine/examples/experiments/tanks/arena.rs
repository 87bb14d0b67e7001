//! The rules of a duel, and the fixed way of fighting.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::grid::{Cell, Direction, Maze, pick, pick_best};

const WALL_SHARE: f64 = 0.15;
const HEALTH: u32 = 3;
const RELOAD_TICKS: u32 = 2;
const WINNING_SCORE: i32 = 50;
const MOST_TICKS: u32 = 1000;
/// Points for the shooter and for the target, as in TankSoar.
const HIT: [i32; 2] = [2, -1];
const KILL: [i32; 2] = [3, -2];
/// So often a tank does something random, which keeps two from mirroring each other for ever.
const WHIM: f64 = 0.1;

pub(super) const FORWARD: usize = 0;
pub(super) const RIGHT: usize = 1;
pub(super) const LEFT: usize = 3;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Action {
    /// Both in quarter turns clockwise from the way the tank faces.
    pub(super) slide: Option<usize>,
    pub(super) turn: usize,
    pub(super) fire: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Tank {
    pub(super) at: Cell,
    pub(super) facing: Direction,
    pub(super) health: u32,
    pub(super) reloading: u32,
    pub(super) score: i32,
}

struct Missile {
    at: Cell,
    heading: Direction,
    owner: usize,
}

/// The enemy on the radar, which shows the tank's own lane and the one on each side.
#[derive(Clone, Copy)]
pub(super) struct Sighting {
    pub(super) lane: usize,
    pub(super) distance: usize,
}

pub(super) struct Arena {
    pub(super) rng: ChaCha8Rng,
    pub(super) maze: Maze,
    pub(super) tanks: [Tank; 2],
    missiles: Vec<Missile>,
    pub(super) kills: u32,
    ticks: u32,
}

impl Arena {
    pub(super) fn new(seed: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let maze = Maze::random(&mut rng, WALL_SHARE);
        let tank = Tank { at: maze.open[0], facing: Direction(0), health: 0, reloading: 0, score: 0 };
        let mut arena = Self { rng, maze, tanks: [tank; 2], missiles: Vec::new(), kills: 0, ticks: 0 };
        (0..2).for_each(|side| arena.respawn(side));
        arena
    }

    pub(super) fn is_over(&self) -> bool {
        self.ticks == MOST_TICKS || self.tanks.iter().any(|tank| tank.score >= WINNING_SCORE)
    }

    pub(super) fn margin(&self) -> i32 {
        self.tanks[0].score - self.tanks[1].score
    }

    pub(super) fn sighting(&self, side: usize) -> Option<Sighting> {
        let Tank { at, facing, .. } = self.tanks[side];
        [FORWARD, RIGHT, LEFT].into_iter().find_map(|lane| {
            let mut beam = self.maze.ahead(at, facing);
            let shifted = |cell: Cell| if lane == FORWARD { cell } else { cell.step(facing.turned(lane)) };
            Some(Sighting {
                lane,
                distance: 1 + beam.position(|cell| shifted(cell) == self.tanks[1 - side].at)?,
            })
        })
    }

    /// How far away the nearest missile is that is flying at this tank.
    pub(super) fn incoming(&self, side: usize) -> Option<usize> {
        let hostile = self.missiles.iter().filter(|missile| missile.owner != side);
        hostile
            .filter_map(|missile| {
                self.maze.ahead(missile.at, missile.heading).position(|cell| cell == self.tanks[side].at)
            })
            .min()
    }

    pub(super) fn can_slide(&self, side: usize, slide: usize) -> bool {
        let to = self.tanks[side].at.step(self.tanks[side].facing.turned(slide));
        self.maze.is_open(to) && to != self.tanks[1 - side].at
    }

    /// What a tank can do while it attacks.
    pub(super) fn attacks(&self, side: usize) -> Vec<Action> {
        let slides = (0..4).filter(|&slide| self.can_slide(side, slide)).map(Some).chain([None]);
        let actions = slides.flat_map(|slide| [false, true].map(|fire| Action { slide, turn: 0, fire }));
        actions.filter(|action| !action.fire || self.tanks[side].reloading == 0).collect()
    }

    /// Lines up with the enemy and fires; while reloading it steps out of a missile's way.
    pub(super) fn fixed_attack(&mut self, side: usize, sighting: Sighting) -> Action {
        let is_loaded = self.tanks[side].reloading == 0;
        let slide = match sighting.lane {
            FORWARD if is_loaded || self.incoming(side).is_none() => None,
            FORWARD => [RIGHT, LEFT].into_iter().find(|&slide| self.can_slide(side, slide)),
            lane => [lane, FORWARD].into_iter().find(|&slide| self.can_slide(side, slide)),
        };
        Action {
            slide,
            turn: 0,
            fire: is_loaded && (sighting.lane == FORWARD || slide == Some(sighting.lane)),
        }
    }

    /// Follows the enemy's smell along a shortest path.
    pub(super) fn chase(&mut self, side: usize) -> Action {
        let (tank, distances) = (self.tanks[side], self.maze.distances_to(self.tanks[1 - side].at));
        let promise = |turn: usize| {
            let distance = distances.get(&tank.at.step(tank.facing.turned(turn)))?;
            Some((turn, if turn == FORWARD { 0.5 } else { 0.0 } - f64::from(*distance)))
        };
        match pick_best(&mut self.rng, &Vec::from_iter((0..4).filter_map(promise))) {
            FORWARD => Action { slide: Some(FORWARD), ..Action::default() },
            turn => Action { turn: if turn == LEFT { LEFT } else { RIGHT }, ..Action::default() },
        }
    }

    pub(super) fn or_whim(&mut self, side: usize, action: Action) -> Action {
        let attacks = self.attacks(side);
        if self.rng.random_bool(WHIM) { pick(&mut self.rng, &attacks) } else { action }
    }

    /// Tanks move, in an order drawn by lot, and fire. Then every missile flies one cell.
    pub(super) fn tick(&mut self, actions: [Action; 2]) {
        let first = self.rng.random_range(0..2);
        for side in [first, 1 - first] {
            let Action { slide, turn, fire } = actions[side];
            let slide = slide.filter(|&slide| self.can_slide(side, slide));
            let tank = &mut self.tanks[side];
            tank.at = slide.map_or(tank.at, |slide| tank.at.step(tank.facing.turned(slide)));
            tank.facing = tank.facing.turned(turn);
            tank.reloading = if fire { RELOAD_TICKS } else { tank.reloading.saturating_sub(1) };
            self.missiles.extend(fire.then_some(Missile { at: tank.at, heading: tank.facing, owner: side }));
        }
        let mut hitters = Vec::new();
        self.missiles.retain_mut(|missile| {
            let from = missile.at;
            missile.at = from.step(missile.heading);
            let hits = [from, missile.at].contains(&self.tanks[1 - missile.owner].at);
            hitters.extend(hits.then_some(missile.owner));
            !hits && self.maze.is_open(missile.at)
        });
        for side in hitters {
            self.award(side, HIT);
            self.tanks[1 - side].health = self.tanks[1 - side].health.saturating_sub(1);
        }
        for side in 0..2 {
            if self.tanks[side].health == 0 {
                self.award(1 - side, KILL);
                self.kills += 1;
                self.respawn(side);
            }
        }
        self.ticks += 1;
    }

    fn award(&mut self, shooter: usize, [gain, loss]: [i32; 2]) {
        self.tanks[shooter].score += gain;
        self.tanks[1 - shooter].score += loss;
    }

    fn respawn(&mut self, side: usize) {
        let free: Vec<_> =
            self.maze.open.iter().copied().filter(|&cell| cell != self.tanks[1 - side].at).collect();
        let (at, facing) = (pick(&mut self.rng, &free), pick(&mut self.rng, &Direction::ALL));
        self.tanks[side] = Tank { at, facing, health: HEALTH, reloading: 0, ..self.tanks[side] };
    }
}
