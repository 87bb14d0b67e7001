//! Seeded randomness.

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};
use recount_appraisal::Probability;

/// The source of every random choice. One seed and stream give the same rolls on any machine.
///
/// Rolls are made from the cipher's raw output, because `rand` may change its sampling between
/// versions and that would change every story.
#[derive(Debug, Clone)]
pub struct Dice(ChaCha8Rng);

impl Dice {
    /// Dice for one seed. Different streams of a seed are independent.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut cipher = ChaCha8Rng::seed_from_u64(seed);
        cipher.set_stream(stream);
        Self(cipher)
    }

    /// A number from 0 up to, but not including, 1.
    pub fn unit(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// True with the given probability.
    pub fn roll(&mut self, probability: Probability) -> bool {
        probability == Probability::MAX || self.unit() < probability.get()
    }

    /// A whole number under `bound`, or 0 if that is 0.
    pub fn below(&mut self, bound: usize) -> usize {
        (self.unit() * bound as f64) as usize
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
