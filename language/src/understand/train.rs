//! Trains the classifier. The same files give the same model, byte for byte, on any machine.

use std::{collections::BTreeMap, sync::Arc};

use rand::{
    SeedableRng,
    seq::{IndexedRandom, SliceRandom},
};
use rand_chacha::ChaCha8Rng;
use sha2::{Digest, Sha256};

use super::{
    Example, Intent, Reason, alarm,
    augment::{Augmenter, Frames},
    context, danger,
    data::{DataError, Folder, Role},
    disclosure, features,
    fit::{self, IntentGroup, Label, Regime, Sample},
    kinds::TalkLines,
    model::Model,
    orthography::Orthography,
    reader::{Analyser, Reader},
    tokens,
    weights::{MAX_CLASSES, Weights},
};
use crate::safety::FollowUp;

/// A word that the examples use less often may be one of their misspellings.
const MIN_WORD_USES: u32 = 4;
/// How many of the language's own examples are replayed beside a scenario's, so that they are not forgotten.
const REPLAYED: usize = 400;
/// The one kind of remark that tells somebody what to do, as advice does.
const APPEAL: &str = "say.appeal";
/// For every so many examples, the fingerprint covers the features too, and so notices changed code.
const FINGERPRINTED: usize = 40;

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
    let mut reasons = context::examples(folder, Role::Reasons)?;
    // Without these, nearly every bare reason that the classifier has met would be a dangerous one.
    let good = reasons.iter().filter(|(kind, _)| *kind != Reason::Other as usize);
    let good = good.map(|(_, text)| Example::new(Intent::Reason, *text));
    let examples: &[Example] = &examples.iter().cloned().chain(good).collect::<Vec<_>>();
    let mut talk = TalkLines::of(folder)?;
    let harmless = folder.harmless()?;
    let mut model = untrained(&[folder], &[], examples, talk.texts(), MIN_WORD_USES)?;
    let analyser = Analyser::new(&[folder], &model.vocabulary)?;
    let frames = Frames::new(&Folder::all_items(&[folder], Role::Frames)?)?;
    let mut augmenter = Augmenter::new(&analyser, &frames, examples);
    let variants: Vec<Example> =
        examples.iter().flat_map(|example| augmenter.variants(example, false)).collect();
    let mut samples = label(&analyser, &model.intents, examples.iter().chain(&variants));
    samples.extend(harmless_parts(&analyser, examples));
    let ordinary_lines = || talk.texts().chain(harmless.iter().map(String::as_str));
    samples.extend(ordinary(&analyser, ordinary_lines()));
    model.of_intents = fit::fit(&groups(&model), &[], &samples, Regime::COARSE);
    let ideas = talk.lines.iter().filter(|(kind, _)| talk.kinds[*kind].starts_with("idea.")).map(|it| &it.1);
    let reworded: Vec<_> = harmless.iter().chain(ideas).flat_map(|text| augmenter.lookalikes(text)).collect();
    let ordinary_lines = ordinary_lines().chain(reworded.iter().map(String::as_str));
    model.of_alarms = alarm::fit(&analyser, examples.iter().chain(&variants), ordinary_lines);

    // There is no end to what is no reason, so lines that were written for something else show more of it.
    let (good_count, mut random) = (reasons.len(), ChaCha8Rng::seed_from_u64(0));
    let no_reasons = |is_wanted: fn(&Intent) -> bool| {
        let lines = examples.iter().filter(move |it| is_wanted(&it.intent));
        lines.map(|it| (Reason::Other as usize, it.text.as_str())).collect::<Vec<_>>()
    };
    reasons.extend(
        no_reasons(|it| matches!(it, Intent::OffTopic | Intent::Abuse)).sample(&mut random, good_count / 4),
    );
    reasons.extend(no_reasons(|it| it.danger().is_some()).sample(&mut random, good_count / 2));
    model.of_reasons = fit_kinds(&analyser, &mut augmenter, Reason::ALL.len(), &reasons);
    let mut follow_ups = context::examples(folder, Role::Helper)?;
    // A child who goes on with the story has asked the helper nothing.
    let of_story = talk.lines.iter().filter(|(kind, _)| talk.kinds[*kind].starts_with("about."));
    let of_story: Vec<_> = of_story.map(|(_, text)| (FollowUp::Other as usize, text.as_str())).collect();
    follow_ups.extend(of_story.sample(&mut ChaCha8Rng::seed_from_u64(0), follow_ups.len() / 6));
    model.of_follow_ups = fit_kinds(&analyser, &mut augmenter, FollowUp::ALL.len(), &follow_ups);
    talk.add_advice(examples);
    model.of_kinds = fit_talk(&analyser, &mut augmenter, &talk);
    model.kinds = talk.kinds;
    Ok((analyser, model))
}

fn fit_talk(analyser: &Analyser, augmenter: &mut Augmenter, talk: &TalkLines) -> Weights {
    let mut samples = Vec::new();
    for (kind, text) in &talk.lines {
        for text in [&augmenter.misspell(text), text] {
            let line = analyser.analyse(text);
            samples.push(Sample { features: features::fine(&line, line.whole()), label: Label::Is(*kind) });
        }
    }
    fit::fit(&vec![IntentGroup::None; talk.kinds.len()], &[], &samples, Regime::FINE)
}

/// Most of a talk is none of the intents, and would raise false alarms if the classifier had never met its like.
fn ordinary<'a>(analyser: &Analyser, texts: impl Iterator<Item = &'a str>) -> Vec<Sample> {
    let mut samples = Vec::new();
    for line in texts.map(|text| analyser.analyse(text)) {
        let parts = [line.whole()].into_iter().chain(disclosure::parts(&line)).chain(danger::parts(&line));
        samples
            .extend(parts.map(|part| Sample { features: features::of(&line, part), label: Label::Ordinary }));
    }
    samples
}

fn groups(model: &Model) -> Vec<IntentGroup> {
    model.intents.iter().map(IntentGroup::of).collect()
}

/// Learns lines that each have the position of their kind.
fn fit_kinds(
    analyser: &Analyser,
    augmenter: &mut Augmenter,
    kinds: usize,
    lines: &[(usize, &str)],
) -> Weights {
    let mut samples = Vec::new();
    for &(kind, text) in lines {
        for text in augmenter.rewordings(text).iter().map(String::as_str).chain([text]) {
            let line = analyser.analyse(text);
            samples.push(Sample { features: features::of(&line, line.whole()), label: Label::Is(kind) });
        }
    }
    fit::fit(&vec![IntentGroup::None; kinds], &[], &samples, Regime::COARSE)
}

/// Reads a language with a scenario's files on top. The scenario's examples train a second, small model
/// that corrects the first.
pub(super) fn extend(base: &Folder, base_model: &Arc<Model>, added: &Folder) -> Result<Reader, DataError> {
    if let Some(path) = added.files.keys().find(|path| Role::of(path) == Some(Role::Talk)) {
        let cause = "a shipped language's talk/ cannot be added to; give a topic `.asked`, or write examples/advise.STRATEGY.txt";
        return Err(DataError::new(path, 1, cause));
    }
    if let Some(path) = added.files.keys().find(|path| Role::of(path) == Some(Role::Harmless)) {
        return Err(DataError::new(
            path,
            1,
            "an addition cannot make a line count as harmless; remove this file",
        ));
    }
    let (folders, examples) = ([base, added], added.examples()?);
    let frames = Frames::new(&Folder::all_items(&folders, Role::Frames)?)?;
    let mut model = untrained(&folders, &base_model.intents, &examples, [].into_iter(), 1)?;
    let analyser = Analyser::new(&folders, base_model.vocabulary.iter().chain(&model.vocabulary))?;
    let mut models = vec![Arc::clone(base_model)];
    if !examples.is_empty() {
        let mut rehearsed = base.examples()?;
        rehearsed.shuffle(&mut ChaCha8Rng::seed_from_u64(0));
        // New advice is most easily confused with the old.
        let advice = rehearsed.split_off(REPLAYED.min(rehearsed.len()));
        rehearsed.extend(advice.into_iter().filter(|it| it.intent.strategy().is_some()).take(REPLAYED));
        let mut augmenter = Augmenter::new(&analyser, &frames, &rehearsed);
        let rounds = (REPLAYED / 8 / examples.len()).clamp(1, 4);
        let repeated = (0..rounds).flat_map(|_| &examples);
        let variants: Vec<Example> = repeated
            .flat_map(|example| [augmenter.variants(example, true), vec![example.clone()]].concat())
            .collect();
        let mut samples = label(&analyser, &model.intents, rehearsed.iter().chain(&variants));
        // Without these, any remark that shares a word with the few examples would be the new advice.
        let talk = TalkLines::of(base)?;
        let remarks = talk.lines.iter().filter(|(kind, _)| talk.kinds[*kind].starts_with("say."));
        let remarks: Vec<_> = remarks.filter(|(kind, _)| talk.kinds[*kind] != APPEAL).collect();
        for (_, text) in remarks.sample(&mut ChaCha8Rng::seed_from_u64(0), REPLAYED) {
            let (line, label) = (analyser.analyse(text), Label::AmongFirst(base_model.intents.len()));
            samples.push(Sample { features: features::of(&line, line.whole()), label });
        }
        model.of_intents = fit::fit(&groups(&model), &models, &samples, Regime::COARSE);
        models.push(Arc::new(model));
    }
    Ok(Reader { analyser, models })
}

pub(super) fn fingerprint(folder: &Folder, analyser: &Analyser, examples: &[Example]) -> [u8; 32] {
    let mut digest = Sha256::new();
    digest.update(format!("{MIN_WORD_USES} {}", fit::settings()));
    for (path, text) in folder.files.iter().filter(|(path, _)| Role::of(path).is_some()) {
        digest.update(format!("{path}\0{text}\0"));
    }
    for example in examples.iter().step_by(FINGERPRINTED) {
        let line = analyser.analyse(&example.text);
        for (key, strength) in features::fine(&line, line.whole()) {
            digest.update([key.to_le_bytes(), strength.to_le_bytes()].as_flattened());
        }
    }
    digest.finalize().into()
}

/// A model with its intents and vocabulary, but no weights.
fn untrained<'a>(
    folders: &[&Folder],
    known: &[Intent],
    examples: &[Example],
    spelt_rightly: impl Iterator<Item = &'a str>,
    min_uses: u32,
) -> Result<Model, DataError> {
    let orthography = Orthography::new(&Folder::all_items(folders, Role::Spelling)?)?;
    let mut model = Model { intents: known.to_vec(), ..Model::default() };
    let mut uses = BTreeMap::<String, u32>::new();
    for Example { intent, .. } in examples {
        if !model.intents.contains(intent) {
            if model.intents.len() == MAX_CLASSES {
                let cause = format!("a language may have at most {MAX_CLASSES} intents");
                return Err(DataError::new(format!("examples/{intent}.txt"), 1, cause));
            }
            model.intents.push(intent.clone());
        }
    }
    let mut texts: Vec<&str> = examples.iter().map(|example| example.text.as_str()).collect();
    if let [language] = folders {
        texts.extend(context::examples(language, Role::Helper)?.into_iter().map(|(_, text)| text));
    }
    let words = |text: &str| {
        let tokens =
            tokens::split(text).into_iter().filter(|token| token.text.chars().all(char::is_alphabetic));
        tokens.map(|token| orthography.fold(&token.text)).collect::<Vec<_>>()
    };
    texts.into_iter().flat_map(words).for_each(|word| *uses.entry(word).or_default() += 1);
    uses.retain(|_, uses| *uses >= min_uses);
    // With no uses a word is never repaired, and still counts as having little to do with the story.
    spelt_rightly.flat_map(words).for_each(|word| _ = uses.entry(word).or_default());
    model.vocabulary = uses.into_iter().collect();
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

/// The search for disclosures and danger shows the classifier parts of lines, so it has to have met some.
fn harmless_parts(analyser: &Analyser, examples: &[Example]) -> Vec<Sample> {
    let mut samples = Vec::new();
    for example in examples.iter().filter(|example| IntentGroup::of(&example.intent).is_harmless()) {
        let line = analyser.analyse(&example.text);
        let parts = disclosure::parts(&line).into_iter().chain(danger::parts(&line));
        samples
            .extend(parts.map(|part| Sample { features: features::of(&line, part), label: Label::Harmless }));
    }
    samples
}
