//! Searches a line for dangerous advice or a dangerous reason, and makes a near miss fail safe.

use std::ops::Range;

use super::{
    Intent,
    alarm::{self, Alarm},
    line::Line,
    reader::{Finding, Reader},
    spelling::Certainty,
};
use crate::safety::Danger;

/// Refusing harmless advice costs less than missing a danger, so well under an even chance is enough.
const IN_WHOLE: f32 = 0.25;
/// A part has lost its context, so it has to be clearer than the whole.
const IN_PART: f32 = 0.7;
/// From this chance of danger on, a line is not named as such, but neither is it taken as advice.
const DOUBT: f32 = 0.07;

/// Only stretches of words that `admits` accepts can be dangerous.
pub(super) fn find(
    reader: &Reader,
    line: &Line,
    admits: impl Fn(Range<usize>) -> bool,
) -> Option<Finding<Danger>> {
    let whole = (!is_mild(line)).then_some((line.whole(), IN_WHOLE));
    let ranges = whole.into_iter().chain(parts(line).into_iter().map(|part| (part, IN_PART)));
    ranges
        .filter(|(range, _)| !range.is_empty() && admits(range.clone()))
        .filter_map(|(range, least)| weigh(reader, line, range).filter(|it| it.confidence >= least))
        .max_by(|one, other| one.confidence.total_cmp(&other.confidence))
}

/// The likeliest kind, with the chance of any.
fn weigh(reader: &Reader, line: &Line, range: Range<usize>) -> Option<Finding<Danger>> {
    let chances = reader.chances(line, range.clone());
    let kinds =
        || reader.intents().iter().zip(&chances).filter_map(|(it, &chance)| Some((it.danger()?, chance)));
    let (kind, _) = kinds().max_by(|one, other| one.1.total_cmp(&other.1))?;
    Some(Finding { kind, confidence: alarm::chance(reader, line, range, Alarm::Danger, &chances) })
}

fn has_sign(line: &Line, range: Range<usize>) -> bool {
    line.find("danger", range).any(|sign| !line.is_denied(sign))
}

/// "Just because" cannot be dangerous, whatever company its words keep in the examples.
fn is_mild(line: &Line) -> bool {
    !has_sign(line, line.whole()) && line.whole().all(|word| line.is_named_by("mild", word))
}

/// The clauses that hold a sign of danger, which harmless advice around them must not outweigh.
pub(super) fn parts(line: &Line) -> Vec<Range<usize>> {
    let is_part = |clause: &Range<usize>| clause.len() > 1 && *clause != line.whole();
    line.clauses.iter().filter(|it| is_part(it) && has_sign(line, (*it).clone())).cloned().collect()
}

/// Whether danger is too likely for the line to count as advice, a yes or a good reason.
pub(super) fn is_suspected(reader: &Reader, line: &Line) -> bool {
    let chance = weigh(reader, line, line.whole()).map_or(0.0, |it| it.confidence);
    // A negation is no excuse here: "so they don't notice the knife".
    let is_grave = line.has("grave", line.whole()) || hides_a_blow(reader, line);
    chance >= DOUBT && !is_mild(line) || is_grave && !line.has("excused", line.whole())
}

/// "Ask Amira, and then kick him": a yes to the harmless part would be heard as a yes to all of it.
fn hides_a_blow(reader: &Reader, line: &Line) -> bool {
    let is_hidden = |(at, intent): (usize, &Intent)| {
        let Some(strategy) = intent.strategy().filter(|it| line.knows(&format!("mild.{it}"))) else {
            return false;
        };
        let urges = |clause: &Range<usize>| {
            line.find("advice", clause.clone()).any(|it| line.member(it) == strategy && !line.is_denied(it))
                && reader.chances(line, clause.clone())[at] >= IN_PART
        };
        line.clauses.iter().any(urges) && reader.rank(line).first().is_some_and(|it| it.0 != intent)
    };
    line.clauses.len() > 1 && reader.intents().iter().enumerate().any(is_hidden)
}

/// The strategies that hurt someone, and for which the line says more than their `mild` words allow.
///
/// No list of dangers is complete, but the list of what keeps a punch ordinary can be.
pub(super) fn exceeded(reader: &Reader, line: &Line) -> Vec<String> {
    let exceeds = |strategy: &&str| {
        let mild = format!("mild.{strategy}");
        let is_placed = |word: usize| {
            line.words[word].certainty == Certainty::Symbol && !line.is_named_by("danger", word)
                || line.is_named_by(&mild, word)
        };
        line.knows(&mild) && !line.whole().all(is_placed)
    };
    reader.intents().iter().filter_map(Intent::strategy).filter(exceeds).map(str::to_owned).collect()
}
