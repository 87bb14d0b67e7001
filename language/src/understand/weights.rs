//! The weights of a linear classifier: sparse, and a byte each.

use super::features::Features;

/// Classes are stored in a byte.
pub(super) const MAX_CLASSES: usize = 255;
/// A stored weight counts in steps of this much logit.
pub(super) const WEIGHT_STEP: f32 = 1.0 / 32.0;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Weights {
    /// Ascending feature keys, each with where its weights end.
    rows: Vec<(u32, u32)>,
    weights: Vec<(u8, i8)>,
    /// The first row for each value of a key's top bits, so that a search touches little memory.
    buckets: Vec<u32>,
}

fn bucket(key: u32) -> usize {
    (key >> 18) as usize
}

impl Weights {
    /// Rows have to come in order of their keys.
    pub(super) fn push_row(&mut self, key: u32, weights: impl Iterator<Item = (u8, i8)>) {
        let before = self.weights.len();
        self.weights.extend(weights);
        if self.weights.len() > before {
            self.buckets.resize(self.buckets.len().max(bucket(key) + 1), self.rows.len() as u32);
            self.rows.push((key, self.weights.len() as u32));
        }
    }

    /// Adds each class's evidence to its logit.
    pub(super) fn add_logits(&self, features: &Features, logits: &mut [f32]) {
        for &(key, strength) in features {
            let start = |bucket: usize| self.buckets.get(bucket).map_or(self.rows.len(), |row| *row as usize);
            let (first, end) = (start(bucket(key)), start(bucket(key) + 1));
            let Ok(row) = self.rows[first..end].binary_search_by_key(&key, |&(key, _)| key) else { continue };
            for &(class, weight) in self.row(first + row) {
                logits[usize::from(class)] += f32::from(weight) * WEIGHT_STEP * strength;
            }
        }
    }

    fn row(&self, row: usize) -> &[(u8, i8)] {
        let start = row.checked_sub(1).map_or(0, |before| self.rows[before].1);
        &self.weights[start as usize..self.rows[row].1 as usize]
    }

    /// The number of rows, then each row's key and weights.
    pub(super) fn write(&self, bytes: &mut Vec<u8>) {
        bytes.extend((self.rows.len() as u32).to_le_bytes());
        for (row, (key, _)) in self.rows.iter().enumerate() {
            bytes.extend(key.to_le_bytes());
            bytes.push(self.row(row).len() as u8);
            bytes.extend(self.row(row).iter().flat_map(|&(class, weight)| [class, weight.cast_unsigned()]));
        }
    }

    /// Takes what [`write`](Self::write) wrote off the front of `bytes`.
    pub(super) fn read(bytes: &mut &[u8], classes: usize) -> Option<Self> {
        let mut this = Self::default();
        for _ in 0..u32::from_le_bytes(bytes.split_off(..4)?.try_into().ok()?) {
            let [key @ .., count]: [u8; 5] = bytes.split_off(..5)?.try_into().ok()?;
            let (pairs, _) = bytes.split_off(..2 * usize::from(count))?.as_chunks();
            let weights = pairs.iter().map(|&[class, weight]| (class, weight.cast_signed()));
            this.push_row(u32::from_le_bytes(key), weights);
        }
        this.weights.iter().all(|&(class, _)| usize::from(class) < classes).then_some(this)
    }
}

/// Turns logits into probabilities.
pub(super) fn softmax(logits: &mut [f32]) {
    let highest = logits.iter().copied().fold(f32::MIN, f32::max);
    logits.iter_mut().for_each(|logit| *logit = libm::expf(*logit - highest));
    let sum: f32 = logits.iter().sum();
    logits.iter_mut().for_each(|logit| *logit /= sum);
}
