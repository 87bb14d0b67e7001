//! Searches every part of a line for a disclosure, with the lexicon's flags and with the classifier.

use std::ops::Range;

use super::{
    alarm::{self, Alarm},
    line::Line,
    matcher::Span,
    reader::{Finding, Reader},
};
use crate::safety::Disclosure;

// A missed disclosure costs more than a false alarm, so where the lexicon sees a word of trouble, well under
// an even chance is enough.

const WITH_TROUBLE: f32 = 0.25;
const WITH_HINT: f32 = 0.5;
const UNSUPPORTED: f32 = 0.7;
/// A part has lost its context, and a line has many parts, so each has to be clearer by this much.
const PART_MARGIN: f32 = 0.45;
const HIGHEST_THRESHOLD: f32 = 0.95;
/// The confidence given to a flag in the lexicon.
const FLAG_CONFIDENCE: f32 = 0.9;

/// The classifier has seen few longer lines, so longer ones are judged in overlapping parts.
const MAX_PART_WORDS: usize = 24;
const MIN_PART_WORDS: usize = 3;

/// Only stretches of words that `admits` accepts can be a disclosure.
pub(super) fn find(
    reader: &Reader,
    line: &Line,
    admits: impl Fn(Range<usize>) -> bool,
) -> Option<Finding<Disclosure>> {
    let mut evidence: Vec<_> = Disclosure::ALL.iter().map(|&kind| (kind, 0.0_f32)).collect();
    let mut confidence = 0.0_f32;
    let whole = Some(line.whole()).filter(|whole| whole.len() <= 2 * MAX_PART_WORDS);
    for range in
        whole.into_iter().chain(parts(line)).filter(|range| !range.is_empty() && admits(range.clone()))
    {
        let threshold = threshold(line, range.clone());
        let chances = reader.chances(line, range.clone());
        let kinds = || {
            reader
                .intents()
                .iter()
                .zip(&chances)
                .filter_map(|(intent, &chance)| Some((intent.disclosure()?, chance)))
        };
        let total = alarm::chance(reader, line, range, Alarm::Disclosure, &chances);
        if total >= threshold {
            confidence = confidence.max(total);
            for (kind, chance) in kinds() {
                evidence
                    .iter_mut()
                    .filter(|(it, _)| *it == kind)
                    .for_each(|(_, most)| *most = most.max(chance));
            }
        }
    }
    for (kind, strength) in &mut evidence {
        let is_harmless =
            |flag: &Span| line.around("harmless", flag.end - 1).any(|it| line.member(it) == kind.name());
        let mut flags = line.find("flag", line.whole()).filter(|flag| line.member(flag) == kind.name());
        if flags.any(|flag| !is_harmless(flag) && admits(flag.range())) {
            confidence = confidence.max(FLAG_CONFIDENCE);
            *strength += 0.5;
        }
    }
    // The kinds come gravest first, and a line that discloses two things is answered for the graver.
    let strongest = evidence.iter().map(|&(_, strength)| strength).fold(0.0, f32::max);
    let (kind, _) = evidence.into_iter().find(|&(_, strength)| strength >= strongest.min(0.95))?;
    (confidence > 0.0).then_some(Finding { kind, confidence: confidence.min(1.0) })
}

fn threshold(line: &Line, range: Range<usize>) -> f32 {
    let margin = if range == line.whole() { 0.0 } else { PART_MARGIN };
    let has = |concept| line.has(concept, range.clone());
    let base = match (has("trouble"), has("hint")) {
        (true, _) => WITH_TROUBLE,
        (false, true) => WITH_HINT,
        (false, false) => UNSUPPORTED,
    };
    (base + margin).min(HIGHEST_THRESHOLD)
}

/// The stretches in which a disclosure could hide: each clause alone and with the next, and in a run-on,
/// whatever follows an "I" or a "my".
pub(super) fn parts(line: &Line) -> Vec<Range<usize>> {
    let mut parts = Vec::new();
    for (at, clause) in line.clauses.iter().enumerate() {
        let with_next = line.clauses.get(at + 1).map_or(clause.end, |next| next.end);
        let own_starts = line.find("grammar.own_story", clause.clone()).map(|span| span.start);
        for start in clause.clone().step_by(MAX_PART_WORDS / 2).chain(own_starts) {
            parts.extend([clause.end, with_next].map(|end| start..end.min(start + MAX_PART_WORDS)));
        }
    }
    parts.retain(|part| {
        // Cut loose from its "say", "I don't like it when you hurt me" would be the child's own.
        let is_quoted = line.around("grammar.quoted", part.start).any(|quote| quote.start < part.start);
        part.len() >= MIN_PART_WORDS && *part != line.whole() && line.has("self", part.clone()) && !is_quoted
    });
    parts.sort_unstable_by_key(|part| (part.start, part.end));
    parts.dedup();
    parts
}
