//! A tank in a maze, modelled on TankSoar but much simpler.

mod arena;
pub(crate) mod battery;
pub(crate) mod duels;
pub(crate) mod radar;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::grid::{Cell, Direction, Maze, pick};

const WALL_SHARE: f64 = 0.3;
/// The dissertation found that small cues do best when cardinality outweighs activation.
const BALANCE: f64 = 0.75;

/// A tank alone in a maze. It faces the way it last moved.
struct Rover {
    rng: ChaCha8Rng,
    maze: Maze,
    at: Cell,
    facing: Direction,
}

impl Rover {
    fn new(seed: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let maze = Maze::random(&mut rng, WALL_SHARE);
        Self { at: pick(&mut rng, &maze.open), facing: Direction(0), rng, maze }
    }

    /// Onwards in a straight corridor, and elsewhere any way that is open.
    fn random_direction(&mut self) -> Direction {
        let exits = self.maze.exits(self.at);
        let is_corridor =
            exits.len() == 2 && exits.contains(&self.facing) && exits.contains(&self.facing.turned(2));
        if is_corridor { self.facing } else { pick(&mut self.rng, &exits) }
    }

    fn drive(&mut self, direction: Direction) {
        (self.at, self.facing) = (self.at.step(direction), direction);
    }
}
