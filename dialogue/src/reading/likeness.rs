//! Measures how like a group of examples a line is. Nothing is trained, so three examples will do.

use std::hash::BuildHasher;

use foldhash::{HashMap, fast::FixedState};
use recount_language::understand::ANY_NAME;

use super::words::{Function, Word};

/// Beside a word, which counts 1.
const PAIR: f32 = 0.2;
const LETTERS: f32 = 1.2;
const NAME: f32 = 0.5;
/// A word that its stem does not show, such as "dog" under "pet".
const LITERAL: f32 = 0.8;
/// What a feature that no example has says, beside one that a single example has.
const UNSEEN: f32 = 0.9;

#[derive(Debug, Clone, Copy)]
struct Feature {
    key: u64,
    weight: f32,
    is_word: bool,
}

#[derive(Debug)]
pub(super) struct Likeness {
    /// For each feature: how much it says, and its weight in each group that has it.
    index: HashMap<u64, (f32, Vec<(u32, f32)>)>,
    unseen: f32,
    groups: usize,
}

/// How like one group a line is.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Alike {
    /// From 0 to 1.
    pub likeness: f32,
    /// A bit for each of the line's words that the group has.
    pub words: u64,
}

/// A line, measured against every group.
pub(super) struct Measure {
    pub groups: Vec<Alike>,
    /// Each word's share of what the line says.
    shares: Vec<f32>,
}

impl Measure {
    pub(super) fn share(&self, words: u64) -> f32 {
        self.shares.iter().enumerate().filter(|(at, _)| words >> at & 1 == 1).map(|it| it.1).sum()
    }
}

fn key(parts: (u8, &str, &str)) -> u64 {
    FixedState::default().hash_one(parts)
}

/// Each once, in the order of the line: sums must not depend on the order of hashes.
fn features(line: &[Word]) -> Vec<Feature> {
    let mut features = Vec::<Feature>::new();
    let mut add = |parts: (u8, &str, &str), weight: f32| {
        let key = key(parts);
        if features.iter().all(|earlier| earlier.key != key) {
            features.push(Feature { key, weight, is_word: parts.0 == 0 });
        }
    };
    fn start(text: &str, letters: usize) -> &str {
        text.char_indices().nth(letters).map_or(text, |(end, _)| &text[..end])
    }
    let mut last = "^";
    // "Oh wow" says nothing, unless it is all that is said.
    let opening = line.iter().position(|word| !word.is_padding()).unwrap_or(0);
    for word in line[opening..].iter().filter(|word| !(word.is_cast && word.goes_on)) {
        let is_third = word.is_third();
        let stem = match word.is_cast || is_third {
            true => ANY_NAME,
            // "How do you feel?" is not "how did you feel?"
            false if word.is(Function::Opens) => &word.text,
            false => &word.stem,
        };
        add((0, stem, ""), 1.0);
        add((1, last, stem), PAIR);
        last = stem;
        if word.is_cast {
            add((2, "", ""), NAME);
            word.name().into_iter().for_each(|who| add((2, who.as_str(), ""), NAME));
            continue;
        }
        if !is_third && !word.text.starts_with(start(stem, 3)) {
            add((0, "", start(&word.text, 4)), LITERAL);
        }
        if word.text.len() >= 4 {
            let padded = format!("<{}>", word.text);
            let weight = LETTERS / libm::sqrtf((padded.len() - 3) as f32);
            let runs = (0..padded.len() - 3).filter_map(|at| padded.get(at..at + 4));
            runs.for_each(|run| add((3, run, ""), weight));
        }
    }
    add((1, last, "$"), PAIR);
    features
}

impl Likeness {
    pub(super) fn new(groups: &[Vec<Vec<Word>>]) -> Self {
        let groups: Vec<Vec<_>> =
            groups.iter().map(|lines| lines.iter().map(|it| features(it)).collect()).collect();
        let count = groups.iter().map(Vec::len).sum::<usize>().max(1) as f32;
        let says = |uses: f32| libm::logf(count / uses) + 1.0;
        let mut this = Self { index: HashMap::default(), unseen: UNSEEN * says(1.0), groups: groups.len() };
        for feature in groups.iter().flatten().flatten() {
            this.index.entry(feature.key).or_default().0 += 1.0;
        }
        this.index.values_mut().for_each(|(uses, _)| *uses = says(*uses));

        for (number, examples) in (0..).zip(groups) {
            let (mut sum, mut squares) = (HashMap::<u64, f32>::default(), 0.0);
            for Feature { key, weight, .. } in examples.into_iter().flat_map(|it| this.weighed(it)) {
                let total = sum.entry(key).or_default();
                squares += weight * (2.0 * *total + weight);
                *total += weight;
            }
            let length = libm::sqrtf(squares).max(1.0);
            for (key, total) in sum {
                this.index.entry(key).or_default().1.push((number, total / length));
            }
        }
        this
    }

    /// With a length of 1. A feature that no example has counts toward that, so that a strange line is like nothing.
    fn weighed(&self, mut features: Vec<Feature>) -> Vec<Feature> {
        for feature in &mut features {
            feature.weight *= self.index.get(&feature.key).map_or(self.unseen, |(says, _)| *says);
        }
        let length = libm::sqrtf(features.iter().map(|it| it.weight * it.weight).sum()).max(f32::EPSILON);
        features.iter_mut().for_each(|feature| feature.weight /= length);
        features
    }

    pub(super) fn has_word(&self, stem: &str) -> bool {
        self.index.contains_key(&key((0, stem, "")))
    }

    pub(super) fn of(&self, line: &[Word]) -> Measure {
        let (mut groups, mut shares) = (vec![Alike::default(); self.groups], Vec::new());
        for feature in self.weighed(features(line)) {
            let is_counted = feature.is_word && shares.len() < u64::BITS as usize;
            let bit = if is_counted { 1 << shares.len() } else { 0 };
            shares.extend(is_counted.then_some(feature.weight * feature.weight));
            for (number, weight) in self.index.get(&feature.key).into_iter().flat_map(|(_, groups)| groups) {
                let group = &mut groups[*number as usize];
                group.likeness += feature.weight * weight;
                group.words |= bit;
            }
        }
        let total = shares.iter().sum::<f32>().max(f32::EPSILON);
        shares.iter_mut().for_each(|share| *share /= total);
        Measure { groups, shares }
    }
}
