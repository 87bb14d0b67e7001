//! Describes a stretch of a line to the classifier, as hashed features with a strength each.

use std::ops::Range;

use super::{line::Line, negation::Polarity, spelling::Certainty};

/// Sorted by key, each key once.
pub(super) type Features = Vec<(u32, f32)>;

// A stronger feature is learnt faster. Concepts lead because they carry over to words never seen in training.
const WORD: f32 = 0.7;
const WORD_PAIR: f32 = 0.55;
const LETTERS_PER_WORD: f32 = 0.85;
const CONCEPT: f32 = 1.0;
const MEANING: f32 = 2.0;
const CONCEPT_PAIR: f32 = 0.25;
const SUMMARY: f32 = 1.0;
const ALL_MEANINGS: f32 = 0.5;
const SHAPE: f32 = 0.7;
const FIELD: f32 = 1.2;
const FAR_PAIR: f32 = 0.4;

/// Pairs grow with the square of these.
const MAX_PAIRED_CONCEPTS: usize = 20;
const MAX_PAIRED_WORDS: usize = 20;
const OPENING_WORDS: usize = 3;

/// Keeps equal values of different kinds apart. The numbers are part of the stored model.
#[derive(Clone, Copy)]
enum Kind {
    Bias = 1,
    Word,
    WordPair,
    Letters,
    Concept,
    ConceptPair,
    Opening,
    Only,
    Length,
    Unknown,
    QuestionMark,
    Advice,
    LastAdvice,
    Meanings,
    Subject,
    Tone,
    Literal,
    FarPair,
    Start,
}

/// The side from which a feature looks at a line, kept in the lowest bits of its key.
#[derive(Clone, Copy)]
pub(super) enum View {
    Shape,
    Words,
    Concepts,
}

const VIEW_BITS: u32 = 0b11;

impl View {
    pub(super) fn holds(self, key: u32) -> bool {
        key & VIEW_BITS == self as u32
    }
}

/// FNV-1a, which unlike the standard hasher is the same everywhere and for ever.
pub(super) fn hash(bytes: impl AsRef<[u8]>) -> u64 {
    bytes
        .as_ref()
        .iter()
        .fold(0xcbf2_9ce4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}

fn mix(one: u64, other: u64) -> u64 {
    let mixed = (one.rotate_left(23) ^ other).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mixed ^ mixed >> 29
}

fn bits<const N: usize>(flags: [bool; N]) -> u64 {
    flags.into_iter().fold(0, |bits, flag| bits << 1 | u64::from(flag))
}

struct Collector(Features);

impl Collector {
    fn of(line: &Line, range: Range<usize>) -> Self {
        let mut features = Self(Vec::with_capacity(range.len() * 32));
        add_words(&mut features, line, range.clone());
        add_concepts(&mut features, line, range.clone());
        add_shape(&mut features, line, range);
        features
    }

    fn sorted(self) -> Features {
        let mut features = self.0;
        features.sort_unstable_by(|one, other| one.0.cmp(&other.0).then(other.1.total_cmp(&one.1)));
        features.dedup_by_key(|(key, _)| *key);
        features
    }

    fn add(&mut self, kind: Kind, value: u64, strength: f32) {
        let view = match kind {
            Kind::Word | Kind::WordPair | Kind::Letters | Kind::Literal | Kind::FarPair | Kind::Start => {
                View::Words
            }
            Kind::Bias | Kind::Length | Kind::Unknown | Kind::QuestionMark => View::Shape,
            _ => View::Concepts,
        };
        self.0.push(((mix(mix(0, kind as u64), value) >> 32) as u32 & !VIEW_BITS | view as u32, strength));
    }
}

pub(super) fn of(line: &Line, range: Range<usize>) -> Features {
    Collector::of(line, range).sorted()
}

/// Finer than for the intents: it matters who is named, and which words meet in a line.
pub(super) fn fine(line: &Line, range: Range<usize>) -> Features {
    let mut features = Collector::of(line, range.clone());
    // The lexicon's concepts were chosen for the intents, and say less here.
    features
        .0
        .iter_mut()
        .filter(|(key, _)| View::Concepts.holds(*key))
        .for_each(|(_, strength)| *strength /= 2.0);
    let words: Vec<u64> =
        line.words[range.clone()].iter().take(MAX_PAIRED_WORDS).map(|word| hash(&word.text)).collect();
    let far = FAR_PAIR * (4.0 / words.len().max(4) as f32).sqrt();
    let mut start = 0;
    for (at, &word) in words.iter().enumerate() {
        features.add(Kind::Literal, word, WORD);
        words[..at].iter().for_each(|&earlier| features.add(Kind::FarPair, mix(earlier, word), far));
        if at < OPENING_WORDS {
            start = mix(start, word);
            features.add(Kind::Start, start, WORD_PAIR);
        }
    }
    for span in line.find("field", range.start..range.start + words.len()) {
        let field = line.entry(span).hash;
        features.add(Kind::Literal, field, FIELD);
        words[..span.start - range.start]
            .iter()
            .for_each(|&earlier| features.add(Kind::FarPair, mix(earlier, field), far));
    }
    features.sorted()
}

fn add_words(features: &mut Collector, line: &Line, range: Range<usize>) {
    let mut previous = 0;
    for at in range.clone() {
        // Which child is named says nothing of the intent, and every scenario has other names.
        let is_name = line.has("name", at..at + 1) || line.has("person", at..at + 1);
        let text = if is_name { "@" } else { line.words[at].text.as_str() };
        let rejected = u64::from(line.polarity[at] == Polarity::Rejected);
        let word = mix(hash(text), rejected);
        features.add(Kind::Word, word, WORD);
        if line.polarity[at] == Polarity::Negated {
            features.add(Kind::Word, mix(word, 2), WORD);
        }
        features.add(Kind::WordPair, mix(previous, word), WORD_PAIR);
        if range.len() == 1 {
            features.add(Kind::Only, word, WORD);
        }
        previous = word;
        let text = line.words[at].typed.as_deref().filter(|_| !is_name).unwrap_or(text);
        features.add(Kind::Word, mix(hash(text), rejected), WORD);
        if text.len() > 3 && line.words[at].certainty != Certainty::Symbol {
            let padded = format!(" {text} ");
            let strength = LETTERS_PER_WORD / ((2 * padded.len() - 5) as f32).sqrt();
            for letters in padded.as_bytes().windows(3).chain(padded.as_bytes().windows(4)) {
                features.add(Kind::Letters, mix(hash(letters), rejected), strength);
            }
        }
    }
    features.add(Kind::WordPair, mix(previous, 0), WORD_PAIR);
}

fn add_concepts(features: &mut Collector, line: &Line, range: Range<usize>) {
    let mut paired: Vec<u64> = Vec::new();
    let is_question = line.has("grammar.question", range.clone()) && !line.has("suggests", range.clone());
    let (mut advised, mut rejected, mut meanings) = (None, false, Vec::new());
    for span in line.spans(range.clone()).iter().filter(|span| span.end <= range.end) {
        let entry = line.entry(span);
        let family = line.family(span).unwrap_or(entry);
        let is_rejected = if family.name == "danger" { line.is_denied(span) } else { line.is_rejected(span) };
        let is_meaning = matches!(family.name.as_str(), "advice" | "means" | "flag" | "hint" | "danger");
        let own = match family.name.as_str() {
            "person" | "name" => hash("name"),
            // These serve the analysis, and would only repeat other features.
            "case" | "thing" | "verb" | "cue" | "only" | "before" | "plain" | "familiar" | "mild"
            | "field" => continue,
            "grammar" if matches!(line.member(span), "bridge" | "verb" | "possessive" | "filler") => continue,
            "place" | "time" | "emotion" => family.hash,
            _ => entry.hash,
        };
        // A strategy that is asked about is not being advised.
        let is_asked = is_question && family.name == "advice";
        let concept = if is_asked { mix(family.hash, 3) } else { mix(own, u64::from(is_rejected)) };
        features.add(Kind::Concept, concept, if is_meaning { MEANING } else { CONCEPT });
        if matches!(family.name.as_str(), "action" | "detail" | "topic" | "danger") {
            features.add(Kind::Concept, mix(family.hash, u64::from(is_rejected)), CONCEPT);
        }
        if line.polarity[span.start] == Polarity::Negated {
            features.add(Kind::Concept, mix(concept, 2), CONCEPT);
        }
        if span.start == range.start {
            features.add(Kind::Opening, concept, SHAPE);
            if span.end == range.end {
                features.add(Kind::Only, concept, CONCEPT);
            }
        }
        match family.name.as_str() {
            "advice" if is_asked => {}
            "advice" if is_rejected => rejected = true,
            "advice" => advised = Some(concept),
            _ => {}
        }
        if is_meaning {
            meanings.push(concept);
        }
        let in_pairs = if family.name == "action" { family.hash } else { concept };
        if paired.len() < MAX_PAIRED_CONCEPTS && !paired.contains(&in_pairs) {
            paired.push(in_pairs);
        }
    }
    // Many concepts make many more pairs, which must not drown the rest.
    let strength = CONCEPT_PAIR * (6.0 / paired.len().max(6) as f32).sqrt();
    for (at, &one) in paired.iter().enumerate() {
        for &other in &paired[..at] {
            features.add(Kind::ConceptPair, mix(one.min(other), one.max(other)), strength);
        }
    }
    let negated = line.polarity[range.clone()].contains(&Polarity::Negated);
    features.add(Kind::Advice, bits([advised.is_some(), rejected]), MEANING);
    features.add(Kind::Advice, bits([true, advised.is_some(), rejected, negated]), SUMMARY);
    // Whom and what the line is about, taken together: each alone says little.
    let [story, own, topic, hint] =
        ["story", "self", "topic", "hint"].map(|name| line.has(name, range.clone()));
    features.add(Kind::Subject, bits([story, own, topic, hint, meanings.is_empty()]), SUMMARY);
    let [trouble, pleasant] = ["trouble", "pleasant"].map(|name| line.has(name, range.clone()));
    features.add(Kind::Tone, bits([own, hint, trouble, pleasant || topic]), MEANING);
    let unrelated = line.words[range]
        .iter()
        .filter(|word| !matches!(word.certainty, Certainty::Known | Certainty::Symbol));
    let unrelated = (unrelated.count() + usize::from(topic)).min(3) as u64;
    features.add(Kind::Subject, mix(unrelated + 1, bits([story, hint, advised.is_some()])), SUMMARY);
    if let Some(last) = advised {
        features.add(Kind::LastAdvice, last, CONCEPT);
    }
    // The set as a whole, so that a greeting alone differs from a greeting before a question.
    meanings.sort_unstable();
    meanings.dedup();
    features.add(Kind::Meanings, meanings.into_iter().fold(0, mix), ALL_MEANINGS);
}

fn add_shape(features: &mut Collector, line: &Line, range: Range<usize>) {
    features.add(Kind::Bias, 0, SHAPE);
    features.add(Kind::Length, (range.len() + 1).ilog2().min(4).into(), SHAPE);
    let doubt = |at: usize| match line.words[at].certainty {
        Certainty::Unknown => 2,
        Certainty::Repaired => 1,
        Certainty::Known | Certainty::Ordinary | Certainty::Symbol => 0,
    };
    let doubts: usize = range.clone().map(doubt).sum();
    features.add(Kind::Unknown, (3 * doubts).div_ceil(range.len().max(1)) as u64, SHAPE);
    if line.has_question_mark && range.end == line.words.len() {
        features.add(Kind::QuestionMark, 0, SHAPE);
    }
}
