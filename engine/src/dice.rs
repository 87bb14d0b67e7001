//! Seeded randomness.

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};
use recount_appraisal::Probability;
use serde::{Deserialize, Serialize};

use crate::world::Fact;

/// The source of every random choice. One seed and stream give the same rolls on any machine.
///
/// Rolls are made from the cipher's raw output, because `rand` may change its sampling between
/// versions and that would change every story.
#[derive(Debug, Clone)]
pub struct Dice {
    cipher: ChaCha8Rng,
    record: Option<Vec<Roll>>,
}

/// Something that was left to chance, and how it came out.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Roll {
    /// What it decided, such as `john upset` for an effect, or `sam impress` for whether Sam thinks of that goal.
    pub about: Fact,
    /// How likely that was.
    pub chance: Probability,
    /// Whether it came about.
    pub came_up: bool,
    /// The number that was rolled, if it was not a matter of yes or no. Such a roll is certain to come up.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub amount: Option<f64>,
}

impl Dice {
    /// Dice for one seed. Different streams of a seed are independent.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut cipher = ChaCha8Rng::seed_from_u64(seed);
        cipher.set_stream(stream);
        Self { cipher, record: None }
    }

    /// Makes the dice keep each [`Roll`] until it is [taken](Self::take_rolls).
    #[must_use]
    pub fn recording(self) -> Self {
        Self { record: Some(Vec::new()), ..self }
    }

    /// The rolls since the last call, if the dice are [recording](Self::recording).
    pub fn take_rolls(&mut self) -> Vec<Roll> {
        self.record.as_mut().map(std::mem::take).unwrap_or_default()
    }

    /// As [`roll`](Self::roll), and on the record unless the outcome was certain.
    pub fn roll_for(&mut self, chance: Probability, about: impl FnOnce() -> Fact) -> bool {
        let came_up = self.roll(chance);
        self.note(chance, came_up, about);
        came_up
    }

    /// One of the `options` by its `weight`, and on the record unless it was the only one.
    pub fn draw_for<'o, T>(
        &mut self,
        options: &'o [T],
        weight: impl Fn(&T) -> f64,
        about: impl FnOnce(&T) -> Fact,
    ) -> Option<&'o T> {
        let total: f64 = options.iter().map(&weight).sum();
        let mut left = self.unit() * total;
        let reached = options.iter().find(|option| {
            left -= weight(option);
            left < 0.0
        });
        let drawn = reached.or(options.last())?;
        self.note(Probability::clamped(weight(drawn) / total), true, || about(drawn));
        Some(drawn)
    }

    /// Puts a number that was rolled on the record, to three decimals.
    pub fn note_amount(&mut self, amount: f64, about: impl FnOnce() -> Fact) {
        if let Some(record) = &mut self.record {
            let amount = Some((amount * 1e3).round() / 1e3);
            record.push(Roll { about: about(), chance: Probability::MAX, came_up: true, amount });
        }
    }

    pub(crate) fn is_recording(&self) -> bool {
        self.record.is_some()
    }

    pub(crate) fn note(&mut self, chance: Probability, came_up: bool, about: impl FnOnce() -> Fact) {
        if let Some(record) = self.record.as_mut().filter(|_| chance != Probability::MAX) {
            record.push(Roll { about: about(), chance, came_up, amount: None });
        }
    }

    /// A number from 0 up to, but not including, 1.
    pub fn unit(&mut self) -> f64 {
        (self.cipher.next_u64() >> 11) as f64 / (1u64 << 53) as f64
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
