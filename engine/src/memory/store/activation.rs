//! Base-level activation: what was used often and lately is strong.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

const DECAY: f64 = 0.8;

/// So many moments of use are kept exactly. Earlier ones are taken as evenly spread (Petrov's approximation).
pub(super) const EXACT_USES: usize = 8;

/// The history of one thing's use. Its strength is `Σ age^-0.8` over all uses, where a use has age 1 in its
/// own moment. Time is whatever the caller counts in whole steps.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Activation {
    pub(super) created: u64,
    /// Moments and how many uses each had, oldest first.
    pub(super) recent: SmallVec<[(u64, f64); 2]>,
    /// The number of uses from `created` up to the first of `recent`.
    pub(super) earlier: f64,
}

impl Activation {
    /// Something that comes into being now, which counts as one use.
    pub fn new(now: u64) -> Self {
        Self::with_uses(now, 1.0)
    }

    /// Counts one more use.
    pub fn boost(&mut self, now: u64) {
        match self.recent.last_mut() {
            Some((moment, uses)) if *moment >= now => *uses += 1.0,
            _ => {
                if self.recent.len() >= EXACT_USES {
                    self.earlier += self.recent.remove(0).1;
                }
                self.recent.push((now, 1.0));
            }
        }
    }

    /// The sum of the decayed uses, above 0.
    pub fn strength(&self, now: u64) -> f64 {
        let age = |moment: u64| now.saturating_sub(moment) as f64 + 1.0;
        let exact: f64 = self.recent.iter().map(|&(moment, uses)| uses * decay(age(moment))).sum();
        match self.recent.first() {
            Some(&(moment, _)) if self.earlier > 0.0 => {
                // Half a step either side turns the sum over whole moments into an integral.
                exact + self.earlier * mean_decay(age(moment) + 0.5, age(self.created) + 0.5)
            }
            _ => exact,
        }
    }

    /// The natural logarithm of the [`strength`](Self::strength).
    pub fn level(&self, now: u64) -> f64 {
        libm::log(self.strength(now))
    }

    pub(super) fn with_uses(now: u64, uses: f64) -> Self {
        Self { created: now, recent: smallvec::smallvec![(now, uses)], earlier: 0.0 }
    }

    pub(super) fn heap_bytes(&self) -> usize {
        if self.recent.spilled() { self.recent.capacity() * size_of::<(u64, f64)>() } else { 0 }
    }
}

fn decay(age: f64) -> f64 {
    libm::pow(age, -DECAY)
}

fn mean_decay(youngest: f64, oldest: f64) -> f64 {
    if oldest <= youngest {
        return decay(youngest);
    }
    let integral = |age| libm::pow(age, 1.0 - DECAY) / (1.0 - DECAY);
    (integral(oldest) - integral(youngest)) / (oldest - youngest)
}

#[cfg(test)]
mod tests {
    use super::Activation;

    fn exact(uses: &[u64], now: u64) -> f64 {
        uses.iter().map(|moment| ((now - moment + 1) as f64).powf(-0.8)).sum()
    }

    fn used_at(uses: &[u64]) -> Activation {
        let mut activation = Activation::new(uses[0]);
        uses[1..].iter().for_each(|&moment| activation.boost(moment));
        activation
    }

    #[test]
    fn a_short_history_follows_the_formula() {
        let uses = [3, 3, 7, 20];
        assert!((used_at(&uses).level(25) - exact(&uses, 25).ln()).abs() < 1e-12);
    }

    #[test]
    fn a_long_even_history_stays_small_and_within_two_percent() {
        let uses: Vec<u64> = (0..1000).map(|step| step * 3).collect();
        let activation = used_at(&uses);
        assert_eq!(activation.recent.len(), super::EXACT_USES);
        assert!((activation.strength(3000) / exact(&uses, 3000) - 1.0).abs() < 0.02);
    }
}
