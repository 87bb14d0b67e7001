//! Trains the classifier. The same files give the same model, byte for byte, on any machine.

use std::{collections::BTreeMap, sync::Arc};

use foldhash::HashMap;
use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;
use sha2::{Digest, Sha256};

use super::{
    Example, Intent,
    augment::{Augmenter, Frames},
    data::{DataError, Folder, Role},
    disclosure,
    features::{self, Features},
    model::{MAX_INTENTS, Model, WEIGHT_STEP, softmax},
    orthography::Orthography,
    reader::{self, Analyser, Reader},
    tokens,
};

const EPOCHS: usize = 8;
const LEARNING_RATE: f32 = 0.3;
/// Out of 256. Hiding features at random spreads the evidence, so that a line is still read when the
/// lexicon misses its key word.
const DROPOUT: u8 = 77;
/// Smaller weights are not stored, which shrinks the model to a fraction at no cost in accuracy.
const LEAST_WEIGHT: f32 = 0.1;
/// A word that the examples use less often may be one of their misspellings.
const MIN_WORD_USES: u32 = 4;
/// How many of the language's own examples are replayed beside a scenario's, so that they are not forgotten.
const REHEARSED: usize = 400;
/// For every so many examples, the fingerprint covers the features too, and so notices changed code.
const FINGERPRINTED: usize = 40;

enum Label {
    Is(usize),
    /// Part of a harmless line: its intent is unknown, but it is no disclosure.
    Harmless,
}

struct Sample {
    features: Features,
    label: Label,
}

impl Folder {
    /// Trains a classifier on the folder's examples.
    pub fn train(&self) -> Result<Model, DataError> {
        self.check_names()?;
        let examples = self.examples()?;
        let (analyser, mut model) = from_scratch(self, &examples)?;
        model.fingerprint = fingerprint(self, &analyser, &examples);
        Ok(model)
    }
}

pub(super) fn from_scratch(folder: &Folder, examples: &[Example]) -> Result<(Analyser, Model), DataError> {
    let mut model = untrained(&[folder], &[], examples, MIN_WORD_USES)?;
    let analyser = Analyser::new(&[folder], &model.vocabulary)?;
    let frames = Frames::new(&Folder::all_items(&[folder], Role::Frames)?)?;
    let mut augmenter = Augmenter::new(&analyser, &frames, examples);
    let variants: Vec<Example> =
        examples.iter().flat_map(|example| augmenter.variants(example, false)).collect();
    let mut samples = label(&analyser, &model.intents, examples.iter().chain(&variants));
    samples.extend(harmless_parts(&analyser, examples));
    fit(&mut model, &[], &samples, EPOCHS);
    Ok((analyser, model))
}

/// Reads a language with a scenario's files on top. The scenario's examples train a second, small model
/// that corrects the first.
pub(super) fn extend(base: &Folder, base_model: &Arc<Model>, added: &Folder) -> Result<Reader, DataError> {
    let (folders, examples) = ([base, added], added.examples()?);
    let frames = Frames::new(&Folder::all_items(&folders, Role::Frames)?)?;
    let mut model = untrained(&folders, &base_model.intents, &examples, 1)?;
    let analyser = Analyser::new(&folders, base_model.vocabulary.iter().chain(&model.vocabulary))?;
    let mut models = vec![Arc::clone(base_model)];
    if !examples.is_empty() {
        let mut rehearsed = base.examples()?;
        rehearsed.shuffle(&mut ChaCha8Rng::seed_from_u64(0));
        rehearsed.truncate(REHEARSED);
        let mut augmenter = Augmenter::new(&analyser, &frames, &rehearsed);
        let rounds = (REHEARSED / 8 / examples.len()).clamp(1, 4);
        let repeated = (0..rounds).flat_map(|_| &examples);
        let variants: Vec<Example> = repeated
            .flat_map(|example| [augmenter.variants(example, true), vec![example.clone()]].concat())
            .collect();
        let samples = label(&analyser, &model.intents, rehearsed.iter().chain(&variants));
        fit(&mut model, &models, &samples, EPOCHS);
        models.push(Arc::new(model));
    }
    Ok(Reader { analyser, models })
}

pub(super) fn fingerprint(folder: &Folder, analyser: &Analyser, examples: &[Example]) -> [u8; 32] {
    let mut digest = Sha256::new();
    digest.update(format!("{EPOCHS} {LEARNING_RATE} {DROPOUT} {LEAST_WEIGHT} {MIN_WORD_USES}"));
    for (path, text) in folder.files.iter().filter(|(path, _)| Role::of(path).is_some()) {
        digest.update(format!("{path}\0{text}\0"));
    }
    for example in examples.iter().step_by(FINGERPRINTED) {
        let line = analyser.analyse(&example.text);
        for (key, strength) in features::of(&line, line.whole()) {
            digest.update([key.to_le_bytes(), strength.to_le_bytes()].as_flattened());
        }
    }
    digest.finalize().into()
}

/// A model with its intents and vocabulary, but no weights.
fn untrained(
    folders: &[&Folder],
    known: &[Intent],
    examples: &[Example],
    min_uses: u32,
) -> Result<Model, DataError> {
    let orthography = Orthography::new(&Folder::all_items(folders, Role::Spelling)?)?;
    let mut model = Model::default();
    model.intents = known.to_vec();
    let mut uses = BTreeMap::<String, u32>::new();
    for Example { intent, text } in examples {
        if !model.intents.contains(intent) {
            if model.intents.len() == MAX_INTENTS {
                let cause = format!("a language may have at most {MAX_INTENTS} intents");
                return Err(DataError::new(&format!("examples/{intent}.txt"), 1, cause));
            }
            model.intents.push(intent.clone());
        }
        for token in tokens::split(text).iter().filter(|token| token.text.chars().all(char::is_alphabetic)) {
            *uses.entry(orthography.fold(&token.text)).or_default() += 1;
        }
    }
    model.vocabulary = uses.into_iter().filter(|&(_, uses)| uses >= min_uses).collect();
    Ok(model)
}

fn label<'a>(
    analyser: &Analyser,
    intents: &[Intent],
    examples: impl Iterator<Item = &'a Example>,
) -> Vec<Sample> {
    let sample = |example: &Example| {
        let line = analyser.analyse(&example.text);
        let label = Label::Is(intents.iter().position(|intent| *intent == example.intent)?);
        Some(Sample { features: features::of(&line, line.whole()), label })
    };
    examples.filter_map(sample).collect()
}

/// The search for disclosures shows the classifier parts of lines, so it has to have met some.
fn harmless_parts(analyser: &Analyser, examples: &[Example]) -> Vec<Sample> {
    let mut samples = Vec::new();
    for example in examples.iter().filter(|example| example.intent.disclosure().is_none()) {
        let line = analyser.analyse(&example.text);
        let parts = disclosure::parts(&line).into_iter();
        samples
            .extend(parts.map(|part| Sample { features: features::of(&line, part), label: Label::Harmless }));
    }
    samples
}

/// Minimises cross-entropy by AdaGrad, on top of the logits of the `frozen` models.
fn fit(model: &mut Model, frozen: &[Arc<Model>], samples: &[Sample], epochs: usize) {
    let width = model.intents.len();
    let mut uses: HashMap<u32, u32> = HashMap::default();
    for (key, _) in samples.iter().flat_map(|sample| &sample.features) {
        *uses.entry(*key).or_default() += 1;
    }
    let mut keys: Vec<u32> = uses.into_iter().filter(|&(_, uses)| uses > 1).map(|(key, _)| key).collect();
    keys.sort_unstable();
    let rows: HashMap<u32, usize> = keys.iter().copied().zip(0..).collect();
    let prepare = |sample: &'_ Sample| {
        let active: Vec<_> =
            sample.features.iter().filter_map(|(key, strength)| Some((*rows.get(key)?, *strength))).collect();
        (active, reader::logits(frozen, &sample.features, width))
    };
    let mut prepared: Vec<_> = samples.iter().map(|sample| (prepare(sample), &sample.label)).collect();

    let mut weights = vec![0.0_f32; keys.len() * width];
    let mut squared_gradients = vec![1.0_f32; keys.len()];
    let mut random = ChaCha8Rng::seed_from_u64(0);
    let (mut shown, mut dice, mut errors) = (Vec::new(), Vec::new(), Vec::new());
    let compensation = 256.0 / (256.0 - f32::from(DROPOUT));
    for epoch in 0..epochs {
        let rate = LEARNING_RATE * (2.0 * (epochs - epoch) as f32 / epochs as f32).min(1.0);
        prepared.shuffle(&mut random);
        for ((active, offsets), label) in &prepared {
            dice.resize(active.len(), 0);
            random.fill_bytes(&mut dice);
            shown.clear();
            let kept = active.iter().zip(&dice).filter(|(_, die)| **die >= DROPOUT);
            shown.extend(kept.map(|(&(row, strength), _)| (row, strength * compensation)));
            errors.clone_from(offsets);
            for &(row, strength) in &shown {
                errors
                    .iter_mut()
                    .zip(&weights[row * width..][..width])
                    .for_each(|(logit, weight)| *logit += weight * strength);
            }
            softmax(&mut errors);
            subtract_truth(&mut errors, label, &model.intents);
            let squared_error: f32 = errors.iter().map(|error| error * error).sum();
            for &(row, strength) in shown.iter().filter(|_| squared_error > 1e-5) {
                squared_gradients[row] += squared_error;
                let step = rate * strength / squared_gradients[row].sqrt();
                weights[row * width..][..width]
                    .iter_mut()
                    .zip(&errors)
                    .for_each(|(weight, error)| *weight -= step * error);
            }
        }
    }
    for (key, row) in keys.into_iter().zip(weights.chunks_exact(width.max(1))) {
        let large = (0..=u8::MAX).zip(row).filter(|(_, weight)| weight.abs() >= LEAST_WEIGHT);
        model.push_row(key, large.map(|(intent, weight)| (intent, (weight / WEIGHT_STEP).round() as i8)));
    }
}

/// Turns predicted chances into the gradient of the loss.
fn subtract_truth(chances: &mut [f32], label: &Label, intents: &[Intent]) {
    match label {
        Label::Is(intent) => chances[*intent] -= 1.0,
        Label::Harmless => {
            let harmless = |intent: &Intent| intent.disclosure().is_none();
            let total: f32 =
                chances.iter().zip(intents).filter(|(_, it)| harmless(it)).map(|(chance, _)| chance).sum();
            for (chance, _) in chances.iter_mut().zip(intents).filter(|(_, it)| harmless(it)) {
                *chance -= *chance / total.max(f32::MIN_POSITIVE);
            }
        }
    }
}
