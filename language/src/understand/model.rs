//! The classifier's weights, and the file that holds them.

use super::{Intent, features::Features};

const MAGIC: &[u8] = b"recount understand model\n";
const VERSION: u8 = 1;

/// Intents are stored in a byte.
pub(super) const MAX_INTENTS: usize = 255;
/// A stored weight counts in steps of this much logit.
pub(super) const WEIGHT_STEP: f32 = 1.0 / 32.0;

/// A trained classifier: multinomial logistic regression with sparse, byte-sized weights.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Model {
    /// Of everything that the training saw, so that a stale model is noticed.
    pub(super) fingerprint: [u8; 32],
    pub(super) intents: Vec<Intent>,
    /// The common words of the examples, with how often they are used.
    pub(super) vocabulary: Vec<(String, u32)>,
    /// Ascending feature keys, each with where its weights end.
    rows: Vec<(u32, u32)>,
    weights: Vec<(u8, i8)>,
}

impl Model {
    /// Rows have to come in order of their keys.
    pub(super) fn push_row(&mut self, key: u32, weights: impl Iterator<Item = (u8, i8)>) {
        let before = self.weights.len();
        self.weights.extend(weights);
        if self.weights.len() > before {
            self.rows.push((key, self.weights.len() as u32));
        }
    }

    /// Adds each intent's evidence to its logit.
    pub(super) fn add_logits(&self, features: &Features, logits: &mut [f32]) {
        for &(key, strength) in features {
            let Ok(row) = self.rows.binary_search_by_key(&key, |&(key, _)| key) else { continue };
            for &(intent, weight) in self.row(row) {
                logits[usize::from(intent)] += f32::from(weight) * WEIGHT_STEP * strength;
            }
        }
    }

    fn row(&self, row: usize) -> &[(u8, i8)] {
        let start = row.checked_sub(1).map_or(0, |before| self.rows[before].1);
        &self.weights[start as usize..self.rows[row].1 as usize]
    }

    /// The contents of `model.bin`: a header, two lines of text, then each feature's key and weights.
    pub fn to_bytes(&self) -> Vec<u8> {
        let intents: Vec<String> = self.intents.iter().map(Intent::to_string).collect();
        let words: Vec<String> =
            self.vocabulary.iter().map(|(word, uses)| format!("{word}={uses}")).collect();
        let text = format!("{}\n{}\n", intents.join(" "), words.join(" "));
        let mut bytes = [MAGIC, &[VERSION], &self.fingerprint, text.as_bytes()].concat();
        for (row, (key, _)) in self.rows.iter().enumerate() {
            bytes.extend(key.to_le_bytes());
            bytes.push(self.row(row).len() as u8);
            bytes.extend(self.row(row).iter().flat_map(|&(intent, weight)| [intent, weight.cast_unsigned()]));
        }
        bytes
    }

    /// `None` if the bytes are damaged or of another version.
    pub(super) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (fingerprint, rest) = bytes.strip_prefix(MAGIC)?.strip_prefix(&[VERSION])?.split_first_chunk()?;
        let mut parts = rest.splitn(3, |&byte| byte == b'\n');
        let mut words = || str::from_utf8(parts.next()?).ok().map(str::split_ascii_whitespace);
        let intents = words()?.map(|name| name.parse().ok()).collect::<Option<Vec<Intent>>>()?;
        let counted = |entry: &str| {
            entry.split_once('=').and_then(|(word, uses)| Some((word.to_owned(), uses.parse().ok()?)))
        };
        let vocabulary = words()?.map(counted).collect::<Option<_>>()?;
        let mut model = Self { fingerprint: *fingerprint, intents, vocabulary, ..Self::default() };
        let mut rest = parts.next()?;
        while !rest.is_empty() {
            let (&[key @ .., count], after) = rest.split_first_chunk::<5>()?;
            let (weights, after) = after.split_at_checked(2 * usize::from(count))?;
            model.push_row(
                u32::from_le_bytes(key),
                weights.as_chunks().0.iter().map(|&[intent, weight]| (intent, weight.cast_signed())),
            );
            rest = after;
        }
        model.weights.iter().all(|&(intent, _)| usize::from(intent) < model.intents.len()).then_some(model)
    }
}

/// Turns logits into probabilities.
pub(super) fn softmax(logits: &mut [f32]) {
    let highest = logits.iter().copied().fold(f32::MIN, f32::max);
    logits.iter_mut().for_each(|logit| *logit = libm::expf(*logit - highest));
    let sum: f32 = logits.iter().sum();
    logits.iter_mut().for_each(|logit| *logit /= sum);
}
