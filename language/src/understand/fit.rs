//! Fits the classifier's weights: cross-entropy, minimised by AdaGrad with dropout.

use std::sync::Arc;

use foldhash::HashMap;
use rand::{Rng, RngExt, SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::{
    Intent,
    features::{Features, View},
    model::Model,
    reader,
    weights::{WEIGHT_STEP, Weights, softmax},
};

const EPOCHS: f32 = 8.0;
/// The share of samples shown with no concepts, since the lexicon misses some words.
const WITHOUT_CONCEPTS: f32 = 0.2;
/// How much of what is learnt for one intent goes to its group: to all advice, all disclosures or all dangers.
const GROUP_SHARE: f32 = 0.3;

/// What differs between the classifiers.
#[derive(Debug, Clone, Copy)]
pub(super) struct Regime {
    learning_rate: f32,
    /// Damps the first steps of a feature, so that a rare one cannot explain its line alone.
    damping: f32,
    /// The share of features hidden at random, which spreads the evidence over many.
    dropout: f32,
    /// The share of samples shown with no words, since new lines bring new words.
    without_words: f32,
    /// Smaller weights are not stored, which shrinks the model to a fraction at little cost in accuracy.
    least_weight: f32,
    /// A feature that fewer samples have is left out.
    least_uses: u32,
}

impl Regime {
    /// For classes that the lexicon's concepts can tell apart.
    pub(super) const COARSE: Self = Self {
        learning_rate: 0.3,
        damping: 6.0,
        dropout: 0.3,
        without_words: 0.2,
        least_weight: 0.08,
        least_uses: 2,
    };
    /// For the few classes of alarm, which rare words often decide.
    pub(super) const ALARM: Self = Self {
        learning_rate: 0.5,
        damping: 4.0,
        dropout: 0.4,
        without_words: 0.05,
        least_weight: 0.14,
        least_uses: 5,
    };
    /// For the talk's kinds, most of which the lexicon has no concept for.
    pub(super) const FINE: Self = Self {
        learning_rate: 1.5,
        damping: 4.0,
        dropout: 0.5,
        without_words: 0.0,
        least_weight: 0.2,
        least_uses: 3,
    };
}

pub(super) enum Label {
    Is(usize),
    /// Part of a harmless line: its intent is unknown, but it is neither a disclosure nor a danger.
    Harmless,
    /// Harmless, and no plea for help either.
    Ordinary,
    /// Any of the first so many classes.
    AmongFirst(usize),
}

pub(super) struct Sample {
    pub features: Features,
    pub label: Label,
}

/// For the fingerprint.
pub(super) fn settings() -> String {
    let shared = [EPOCHS, WITHOUT_CONCEPTS, GROUP_SHARE];
    format!("{shared:?} {:?}", [Regime::COARSE, Regime::ALARM, Regime::FINE])
}

/// The classes that learn from each other's examples.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum IntentGroup {
    None,
    Advice,
    Disclosure,
    Danger,
    Plea,
}

impl IntentGroup {
    pub(super) fn of(intent: &Intent) -> Self {
        match intent {
            Intent::Advise(_) => Self::Advice,
            Intent::Safety(_) => Self::Disclosure,
            Intent::Danger(_) => Self::Danger,
            Intent::Plea => Self::Plea,
            _ => Self::None,
        }
    }

    pub(super) fn is_harmless(self) -> bool {
        self.is_ordinary() || self == Self::Plea
    }

    fn is_ordinary(self) -> bool {
        matches!(self, Self::None | Self::Advice)
    }
}

/// Weights for the classes, which add to the logits of the `frozen` models.
pub(super) fn fit(
    classes: &[IntentGroup],
    frozen: &[Arc<Model>],
    samples: &[Sample],
    regime: Regime,
) -> Weights {
    let keys = repeated_keys(samples, regime.least_uses);
    let rows: HashMap<u32, usize> = keys.iter().copied().zip(0..).collect();
    let width = classes.len();
    let prepare = |sample: &Sample| {
        let known = sample.features.iter().filter_map(|(key, strength)| Some((*rows.get(key)?, *strength)));
        (known.collect::<Vec<_>>(), reader::logits(frozen, &sample.features, width))
    };
    let mut prepared: Vec<_> = samples.iter().map(|sample| (prepare(sample), &sample.label)).collect();
    let mut learner = Learner {
        classes,
        weights: vec![0.0; keys.len() * width],
        squared_errors: vec![regime.damping; keys.len()],
    };
    let mut random = ChaCha8Rng::seed_from_u64(0);
    for epoch in 0..EPOCHS as u8 {
        let rate = regime.learning_rate * (2.0 - 2.0 * f32::from(epoch) / EPOCHS).min(1.0);
        prepared.shuffle(&mut random);
        for ((features, logits), label) in &prepared {
            learner.learn(&drop_out(features, &keys, regime, &mut random), logits.clone(), label, rate);
        }
    }
    let mut fitted = Weights::default();
    for (key, row) in keys.into_iter().zip(learner.weights.chunks_exact(width.max(1))) {
        let large = (0..=u8::MAX).zip(row).filter(|(_, weight)| weight.abs() >= regime.least_weight);
        fitted.push_row(key, large.map(|(class, weight)| (class, (weight / WEIGHT_STEP).round() as i8)));
    }
    fitted
}

/// In ascending order.
fn repeated_keys(samples: &[Sample], least: u32) -> Vec<u32> {
    let mut uses: HashMap<u32, u32> = HashMap::default();
    for (key, _) in samples.iter().flat_map(|sample| &sample.features) {
        *uses.entry(*key).or_default() += 1;
    }
    let mut keys: Vec<u32> =
        uses.into_iter().filter(|&(_, uses)| uses >= least).map(|(key, _)| key).collect();
    keys.sort_unstable();
    keys
}

/// Hides features at random, and strengthens the rest so that their expected sum stays the same.
fn drop_out(
    features: &[(usize, f32)],
    keys: &[u32],
    regime: Regime,
    random: &mut ChaCha8Rng,
) -> Vec<(usize, f32)> {
    let hidden = match random.random::<f32>() {
        draw if draw < regime.without_words => Some(View::Words),
        draw if draw < regime.without_words + WITHOUT_CONCEPTS => Some(View::Concepts),
        _ => None,
    };
    let mut dice = vec![0_u8; features.len()];
    random.fill_bytes(&mut dice);
    let is_shown = |row: usize, die: u8| {
        f32::from(die) >= 256.0 * regime.dropout && !hidden.is_some_and(|view| view.holds(keys[row]))
    };
    let shown = features.iter().zip(dice).filter(|&(&(row, _), die)| is_shown(row, die));
    shown.map(|(&(row, strength), _)| (row, strength / (1.0 - regime.dropout))).collect()
}

struct Learner<'a> {
    classes: &'a [IntentGroup],
    /// A row for each feature, a column for each class.
    weights: Vec<f32>,
    squared_errors: Vec<f32>,
}

impl Learner<'_> {
    fn learn(&mut self, features: &[(usize, f32)], mut logits: Vec<f32>, label: &Label, rate: f32) {
        let width = self.classes.len();
        for &(row, strength) in features {
            logits
                .iter_mut()
                .zip(&self.weights[row * width..])
                .for_each(|(logit, weight)| *logit += weight * strength);
        }
        softmax(&mut logits);
        let errors = self.errors(logits, label);
        let squared_error: f32 = errors.iter().map(|error| error * error).sum();
        for &(row, strength) in features.iter().filter(|_| squared_error > 1e-5) {
            self.squared_errors[row] += squared_error;
            let step = rate * strength / self.squared_errors[row].sqrt();
            self.weights[row * width..]
                .iter_mut()
                .zip(&errors)
                .for_each(|(weight, error)| *weight -= step * error);
        }
    }

    /// The gradient of the loss with respect to the logits, shared within each group.
    fn errors(&self, mut chances: Vec<f32>, label: &Label) -> Vec<f32> {
        let toward_any = |chance: f32, total: f32| chance - chance / total.max(f32::MIN_POSITIVE);
        match label {
            Label::Is(class) => chances[*class] -= 1.0,
            Label::Harmless => self.adjust(&mut chances, IntentGroup::is_harmless, toward_any),
            Label::Ordinary => self.adjust(&mut chances, IntentGroup::is_ordinary, toward_any),
            Label::AmongFirst(count) => {
                let total = chances[..*count].iter().sum();
                chances[..*count].iter_mut().for_each(|chance| *chance = toward_any(*chance, total));
            }
        }
        for group in [IntentGroup::Advice, IntentGroup::Disclosure, IntentGroup::Danger] {
            self.adjust(&mut chances, |other| other == group, |error, total| error + GROUP_SHARE * total);
        }
        chances
    }

    /// Changes the values of a group of classes, given each value and the group's total.
    fn adjust(
        &self,
        values: &mut [f32],
        in_group: impl Fn(IntentGroup) -> bool,
        change: impl Fn(f32, f32) -> f32,
    ) {
        let total =
            values.iter().zip(self.classes).filter(|(_, it)| in_group(**it)).map(|(value, _)| value).sum();
        for (value, _) in values.iter_mut().zip(self.classes).filter(|(_, it)| in_group(**it)) {
            *value = change(*value, total);
        }
    }
}
