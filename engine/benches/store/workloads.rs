//! The worlds of `benches/memory/make_workload.py`, which Python cannot generate by the million in good time.
//! The rules are the same; the random numbers are not.

use std::sync::LazyLock;

use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

pub(crate) type Feature = (&'static str, &'static str);

pub(crate) struct Cue {
    pub(crate) positive: Vec<Feature>,
    pub(crate) negative: Vec<Feature>,
}

pub(crate) trait World {
    /// Takes a step and gives its snapshot.
    fn step(&mut self) -> Vec<Feature>;
    /// Moves on unrecorded, then asks about the present.
    fn cue(&mut self) -> Cue;
}

pub(crate) fn named(name: &str) -> Option<Box<dyn World>> {
    let rng = ChaCha8Rng::seed_from_u64(1);
    Some(match name {
        "eaters" => Box::new(Eaters::new(rng)),
        "slow" => Box::new(Slow { rng, state: [0; _] }),
        "social" => Box::new(Social::new(rng)),
        _ => return None,
    })
}

type Names = LazyLock<Vec<String>>;

static NUMBERS: Names = LazyLock::new(|| (0..2000).map(|number| number.to_string()).collect());
static VALUES: Names = LazyLock::new(|| (0..500).map(|number| format!("v{number}")).collect());
static ATTRIBUTES: Names = LazyLock::new(|| (0..120).map(|number| format!("a{number}")).collect());
static CELLS: Names = LazyLock::new(|| (0..25).map(|cell| format!("c{}{}", cell / 5, cell % 5)).collect());

const MOVES: [(&str, isize, isize); 4] = [("north", 0, -1), ("south", 0, 1), ("east", 1, 0), ("west", -1, 0)];

/// A random walker that eats what it steps on. The board has a margin, so that the view never leaves it.
struct Eaters {
    rng: ChaCha8Rng,
    board: [[&'static str; 18]; 18],
    at: (usize, usize),
    facing: &'static str,
    steps: usize,
    score: usize,
    reward: usize,
}

impl Eaters {
    fn new(mut rng: ChaCha8Rng) -> Self {
        let mut board = [["wall"; 18]; 18];
        for (x, column) in (1..15).zip(&mut board[2..]) {
            let food = if x % 3 == 1 { "bonus" } else { "food" };
            column[2..16].fill_with(|| if rng.random_bool(0.15) { "wall" } else { food });
        }
        let at = (rng.random_range(2..16), rng.random_range(2..16));
        board[at.0][at.1] = "empty";
        Self { rng, board, at, facing: "north", steps: 0, score: 0, reward: 0 }
    }

    fn view(&self, action: &'static str) -> Vec<Feature> {
        let content = |cell: usize| self.board[self.at.0 + cell / 5 - 2][self.at.1 + cell % 5 - 2];
        (0..25).map(|cell| (&*CELLS[cell], content(cell))).chain([("action", action)]).collect()
    }
}

impl World for Eaters {
    fn step(&mut self) -> Vec<Feature> {
        let (action, east, south) = MOVES[self.rng.random_range(0..4)];
        let mut features = self.view(action);
        features.push(("facing", self.facing));
        let numbers =
            [("x", self.at.0 - 1), ("y", self.at.1 - 1), ("score", self.score), ("reward", self.reward)];
        features.extend(numbers.map(|(path, number)| (path, &*NUMBERS[number])));

        let to = (self.at.0.wrapping_add_signed(east), self.at.1.wrapping_add_signed(south));
        let content = &mut self.board[to.0][to.1];
        self.reward = match *content {
            "food" => 5,
            "bonus" => 10,
            _ => 0,
        };
        if *content != "wall" {
            (self.at, *content) = (to, "empty");
        }
        (self.facing, self.score, self.steps) = (action, self.score + self.reward, self.steps + 1);
        if self.steps == 500 {
            *self = Self::new(self.rng.clone());
        }
        features
    }

    fn cue(&mut self) -> Cue {
        (0..37).for_each(|_| drop(self.step()));
        let (action, ..) = MOVES[self.rng.random_range(0..4)];
        Cue { positive: self.view(action), negative: Vec::new() }
    }
}

/// 120 attributes, of which 6 change at each step.
struct Slow {
    rng: ChaCha8Rng,
    state: [usize; 120],
}

impl Slow {
    fn other_value(&mut self, attribute: usize) -> usize {
        let size = [2, 3, 4, 8, 16][attribute % 5];
        (self.state[attribute] + self.rng.random_range(1..size)) % size
    }

    fn feature(attribute: usize, value: usize) -> Feature {
        (&ATTRIBUTES[attribute], &VALUES[value])
    }

    fn change(&mut self) {
        for attribute in rand::seq::index::sample(&mut self.rng, 120, 6) {
            self.state[attribute] = self.other_value(attribute);
        }
    }
}

impl World for Slow {
    fn step(&mut self) -> Vec<Feature> {
        self.change();
        self.state.iter().enumerate().map(|(attribute, &value)| Self::feature(attribute, value)).collect()
    }

    fn cue(&mut self) -> Cue {
        (0..100).for_each(|_| self.change());
        let chosen = rand::seq::index::sample(&mut self.rng, 120, 9).into_vec();
        Cue {
            positive: chosen[..7].iter().map(|&chosen| Self::feature(chosen, self.state[chosen])).collect(),
            negative: chosen[7..]
                .iter()
                .map(|&chosen| Self::feature(chosen, self.other_value(chosen)))
                .collect(),
        }
    }
}

/// Independent events of 6 to 8 features with Zipf-distributed values.
struct Social {
    rng: ChaCha8Rng,
    harmonic_sums: Vec<f64>,
}

impl Social {
    const SIZES: [(&str, usize); 8] = [
        ("who", 200),
        ("what", 60),
        ("whom", 200),
        ("where", 40),
        ("emotion", 22),
        ("strength", 5),
        ("object", 500),
        ("witness", 200),
    ];

    fn new(rng: ChaCha8Rng) -> Self {
        let sums = (1..=500).scan(0.0, |sum, rank| {
            *sum += 1.0 / f64::from(rank);
            Some(*sum)
        });
        Self { rng, harmonic_sums: sums.collect() }
    }
}

impl World for Social {
    fn step(&mut self) -> Vec<Feature> {
        let mut features = Vec::new();
        for (index, (path, size)) in Self::SIZES.into_iter().enumerate() {
            if index < 6 || self.rng.random_bool(0.5) {
                let drawn = self.rng.random_range(0.0..self.harmonic_sums[size - 1]);
                features.push((path, &*VALUES[self.harmonic_sums.partition_point(|&sum| sum < drawn)]));
            }
        }
        features
    }

    fn cue(&mut self) -> Cue {
        let mut positive = self.step();
        positive.shuffle(&mut self.rng);
        positive.truncate(self.rng.random_range(2..=4));
        Cue { positive, negative: Vec::new() }
    }
}
