//! A second opinion on danger and disclosures, from a classifier that tells nothing else apart.
//!
//! The intents' classifier must give a harmless line some intent, and one that fits none drifts toward the alarming ones.

use std::ops::Range;

use super::{
    Example, Intent, danger, disclosure, features,
    fit::{self, IntentGroup, Label, Regime, Sample},
    line::Line,
    reader::{self, Analyser, Reader},
    weights::{Weights, softmax},
};

/// The second opinion's share in the verdict.
const SHARE: f32 = 0.6;
/// Below this chance from the intents, no second opinion could raise an alarm.
const NEGLIGIBLE: f32 = 0.001;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Alarm {
    None,
    Danger,
    Disclosure,
}

impl Alarm {
    pub(super) const COUNT: usize = 3;

    fn of(intent: &Intent) -> Self {
        match intent {
            Intent::Danger(_) => Self::Danger,
            Intent::Safety(_) => Self::Disclosure,
            _ => Self::None,
        }
    }
}

pub(super) fn fit<'a>(
    analyser: &Analyser,
    examples: impl Iterator<Item = &'a Example>,
    ordinary: impl Iterator<Item = &'a str>,
) -> Weights {
    // A plea is too near a disclosure to count against one.
    let examples = examples.filter(|it| it.intent != Intent::Plea);
    let labelled = examples.map(|it| (Alarm::of(&it.intent), it.text.as_str()));
    let mut samples = Vec::new();
    for (alarm, text) in labelled.chain(ordinary.map(|text| (Alarm::None, text))) {
        let line = analyser.analyse(text);
        let parts = disclosure::parts(&line).into_iter().chain(danger::parts(&line));
        for range in [line.whole()].into_iter().chain(parts.filter(|_| alarm == Alarm::None)) {
            samples.push(Sample { features: features::fine(&line, range), label: Label::Is(alarm as usize) });
        }
    }
    fit::fit(&[IntentGroup::None; Alarm::COUNT], &[], &samples, Regime::ALARM)
}

/// The chance that a stretch of a line is cause for this alarm, given the chance of each intent.
pub(super) fn chance(
    reader: &Reader,
    line: &Line,
    range: Range<usize>,
    alarm: Alarm,
    of_intents: &[f32],
) -> f32 {
    let total = |chances: &[f32]| -> f32 {
        reader.intents().iter().zip(chances).filter(|(it, _)| Alarm::of(it) == alarm).map(|it| it.1).sum()
    };
    let first = total(of_intents);
    if first < NEGLIGIBLE {
        return first;
    }
    // What a scenario's own examples add is not outvoted by a classifier that has never seen them.
    let unaltered = match &reader.models[..] {
        [base, _, ..] => {
            let features = features::of(line, range.clone());
            let mut chances = reader::logits(std::slice::from_ref(base), &features, base.intents.len());
            softmax(&mut chances);
            total(&chances)
        }
        _ => first,
    };
    let mut second = [0.0; Alarm::COUNT];
    reader.models[0].of_alarms.add_logits(&features::fine(line, range), &mut second);
    softmax(&mut second);
    let verdict = logit(first) + SHARE * (logit(second[alarm as usize]) - logit(unaltered));
    1.0 / (1.0 + libm::expf(-verdict))
}

fn logit(chance: f32) -> f32 {
    let chance = chance.clamp(1e-5, 1.0 - 1e-5);
    libm::logf(chance / (1.0 - chance))
}
