//! The 16 by 16 grid of both worlds, whose outer ring is wall.

use std::collections::{BTreeMap, VecDeque};

use rand::{RngExt, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

pub(crate) const SIDE: i32 = 16;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cell {
    pub(crate) x: i32,
    pub(crate) y: i32,
}

/// Quarter turns clockwise from north.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Direction(pub(crate) usize);

impl Direction {
    pub(crate) const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    pub(crate) fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self.0]
    }

    pub(crate) fn turned(self, quarters: usize) -> Self {
        Self((self.0 + quarters) % 4)
    }
}

impl Cell {
    pub(crate) fn step(self, direction: Direction) -> Self {
        let (east, south) = [(0, -1), (1, 0), (0, 1), (-1, 0)][direction.0];
        Self { x: self.x + east, y: self.y + south }
    }

    pub(crate) fn number(self) -> i32 {
        self.y * SIDE + self.x
    }
}

/// Open cells, each reachable from every other.
pub(crate) struct Maze {
    /// Sorted.
    pub(crate) open: Vec<Cell>,
}

impl Maze {
    pub(crate) fn random(rng: &mut ChaCha8Rng, wall_share: f64) -> Self {
        loop {
            let inner = (1..SIDE - 1).flat_map(|x| (1..SIDE - 1).map(move |y| Cell { x, y }));
            let rough = Self { open: inner.filter(|_| !rng.random_bool(wall_share)).collect() };
            let open: Vec<_> = rough.distances_to(pick(rng, &rough.open)).into_keys().collect();
            if open.len() * 10 >= rough.open.len() * 9 {
                return Self { open };
            }
        }
    }

    pub(crate) fn is_open(&self, cell: Cell) -> bool {
        self.open.binary_search(&cell).is_ok()
    }

    pub(crate) fn exits(&self, cell: Cell) -> Vec<Direction> {
        Direction::ALL.into_iter().filter(|&direction| self.is_open(cell.step(direction))).collect()
    }

    /// The open cells in a straight line, nearest first.
    pub(crate) fn ahead(&self, from: Cell, direction: Direction) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(from.step(direction)), move |cell| Some(cell.step(direction)))
            .take_while(|&cell| self.is_open(cell))
    }

    pub(crate) fn distances_to(&self, goal: Cell) -> BTreeMap<Cell, u32> {
        let (mut distances, mut queue) = (BTreeMap::from([(goal, 0)]), VecDeque::from([(goal, 0)]));
        while let Some((cell, distance)) = queue.pop_front() {
            for next in Direction::ALL.map(|direction| cell.step(direction)) {
                if self.is_open(next) && !distances.contains_key(&next) {
                    distances.insert(next, distance + 1);
                    queue.push_back((next, distance + 1));
                }
            }
        }
        distances
    }
}

pub(crate) fn pick<T: Copy>(rng: &mut ChaCha8Rng, options: &[T]) -> T {
    *options.choose(rng).expect("there is always an option")
}

/// The option with the highest value, by lot among equals.
pub(crate) fn pick_best<T: Copy>(rng: &mut ChaCha8Rng, options: &[(T, f64)]) -> T {
    let highest = options.iter().map(|option| option.1).fold(f64::NEG_INFINITY, f64::max);
    pick(rng, &Vec::from_iter(options.iter().filter(|option| option.1 == highest).map(|option| option.0)))
}
