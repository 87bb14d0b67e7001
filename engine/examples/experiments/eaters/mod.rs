//! Eaters: a creature on a board of food knows which moves are legal, and nothing of what they bring.

pub(crate) mod prediction;
pub(crate) mod reflection;
pub(crate) mod rules;

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use recount_engine::memory::store::{Retrieved, SnapshotId, Store, Value, WorkingMemory};

use crate::{
    Result,
    grid::{Cell, Direction, Maze, pick},
};

const WALL_SHARE: f64 = 0.15;
/// On a bare board "no points" would always be the right prediction.
const MOVES_PER_BOARD: usize = 100;

/// The board, which only `Eater::perceive` and the scoring of experiments may look at.
struct Board {
    maze: Maze,
    eaten: BTreeSet<Cell>,
    at: Cell,
}

impl Board {
    fn random(rng: &mut ChaCha8Rng) -> Self {
        let maze = Maze::random(rng, WALL_SHARE);
        let at = pick(rng, &maze.open);
        Self { maze, eaten: BTreeSet::from([at]), at }
    }

    /// What a cell holds, and the points for entering it.
    fn content(&self, cell: Cell) -> (&'static str, i32) {
        match cell {
            _ if !self.maze.is_open(cell) => ("wall", 0),
            _ if self.eaten.contains(&cell) => ("empty", 0),
            Cell { x, .. } if x % 3 == 1 => ("bonus", 10),
            _ => ("food", 5),
        }
    }

    fn reward(&self, direction: Direction) -> f64 {
        self.content(self.at.step(direction)).1.into()
    }
}

struct Eater {
    rng: ChaCha8Rng,
    board: Board,
    score: i32,
    state: WorkingMemory,
    store: Store,
}

impl Eater {
    fn new(seed: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        Self {
            board: Board::random(&mut rng),
            rng,
            score: 0,
            state: WorkingMemory::new(),
            store: Store::new(),
        }
    }

    /// Takes in the 5 by 5 view and the score, and proposes the legal moves.
    fn perceive(&mut self) -> Vec<Direction> {
        for (x, y) in (-2..=2).flat_map(|x| (-2..=2).map(move |y| (x, y))) {
            let (content, _) = self.board.content(Cell { x: self.board.at.x + x, y: self.board.at.y + y });
            self.state.perceive(&view_path(Cell { x, y }), content);
        }
        self.state.perceive("score", self.score);
        Direction::ALL.into_iter().filter(|&direction| is_legal(&mut self.state, direction)).collect()
    }

    /// The present state with a move in mind. Considering a move checks again that it is legal, and the move
    /// inherits the activation of what was checked. Nothing else sets one cell apart from another.
    fn imagine(&self, direction: Direction) -> WorkingMemory {
        let mut state = self.state.clone();
        is_legal(&mut state, direction);
        state.create("action", direction.name(), &[&obstacle_path(direction)]);
        state
    }

    fn act(&mut self, direction: Direction) -> Result<()> {
        self.state = self.imagine(direction);
        self.state.end_cycle(&mut self.store)?;
        self.state.remove("action");

        self.board.at = self.board.at.step(direction);
        self.score += self.board.content(self.board.at).1;
        self.board.eaten.insert(self.board.at);
        if self.store.len().is_multiple_of(MOVES_PER_BOARD) {
            self.board = Board::random(&mut self.rng);
        }
        Ok(())
    }

    /// The change in score that followed a snapshot.
    fn gain_after(&self, id: SnapshotId) -> Option<f64> {
        let score = |snapshot: &Retrieved<'_>| snapshot.get("score").and_then(Value::as_number);
        let snapshot = self.store.rebuild(id)?;
        let later = snapshot.next().map_or(Some(self.score.into()), |next| score(&next));
        Some(later? - score(&snapshot)?)
    }
}

/// The eater's only inborn rule.
fn is_legal(state: &mut WorkingMemory, direction: Direction) -> bool {
    state.test(&obstacle_path(direction)) != Some("wall".into())
}

fn obstacle_path(direction: Direction) -> String {
    view_path(Cell { x: 0, y: 0 }.step(direction))
}

fn view_path(offset: Cell) -> String {
    format!("view.{}{}", offset.x + 2, offset.y + 2)
}
