//! Puts the checker's messages into German. They are written in English where they arise, and a catalogue pairs each
//! with its translation, so a message that it lacks is still shown.

use std::{cmp::Reverse, sync::LazyLock};

use recount_language::nearest_tag;

use crate::play::Problem;

const SLOT: &str = "{}";
/// A message holds a message that holds a noun, and a remedy may be joined to all that.
const DEEPEST: usize = 4;

/// The English around each slot, with the German. The most particular come first.
static GERMAN: LazyLock<Vec<(Vec<&str>, &str)>> = LazyLock::new(|| {
    let pairs = include_str!("problems.de.txt").lines().filter_map(|line| line.split_once(" => "));
    let mut entries: Vec<(Vec<_>, _)> =
        pairs.map(|(english, german)| (english.split(SLOT).collect(), german)).collect();
    entries.sort_by_key(|(pieces, _)| Reverse(pieces.iter().map(|piece| piece.len()).sum::<usize>()));
    entries
});

impl Problem {
    /// The same with its cause and remedy in this language. Only German has words besides English.
    #[must_use]
    pub fn in_language(&self, lang: &str) -> Self {
        Self {
            cause: Self::translate(&self.cause, lang),
            remedy: Self::translate(&self.remedy, lang),
            ..self.clone()
        }
    }

    /// One of the checker's messages in this language, or as it is if there is no translation.
    pub fn translate(message: &str, lang: &str) -> String {
        nearest_tag(lang, ["de"]).and_then(|_| german(message, DEEPEST)).unwrap_or_else(|| message.to_owned())
    }
}

fn german(message: &str, depth: usize) -> Option<String> {
    // The language's faults come with their remedy joined to them.
    let halves = message.split_once("; ").filter(|_| depth > 1);
    if let Some(both) = halves.and_then(|(one, other)| german(one, depth - 1).zip(german(other, depth - 1))) {
        return Some(format!("{}; {}", both.0, both.1));
    }
    let (pieces, template, parts) =
        GERMAN.iter().find_map(|(pieces, template)| Some((pieces, template, slots(message, pieces)?)))?;
    let translated = |(part, before): (&&str, &&str)| {
        let is_message = depth > 1 && !before.ends_with(['`', '"']);
        is_message.then(|| german(part, depth - 1)).flatten().unwrap_or_else(|| (*part).to_owned())
    };
    Some(filled(template, &parts.iter().zip(pieces).map(translated).collect::<Vec<_>>()))
}

/// What stands between the pieces, if the message is made of them. No part reaches across a quoted name's end.
fn slots<'m>(message: &'m str, pieces: &[&str]) -> Option<Vec<&'m str>> {
    let (first, others) = pieces.split_first()?;
    let mut rest = message.strip_prefix(first)?;
    let Some((last, inner)) = others.split_last() else { return rest.is_empty().then(Vec::new) };
    rest = rest.strip_suffix(last)?;
    let mut parts = Vec::new();
    for piece in inner {
        let (part, after) = rest.split_once(piece)?;
        parts.push(part);
        rest = after;
    }
    parts.push(rest);
    let is_whole = |(part, before): (&&str, &&str)| !(before.ends_with('`') && part.contains('`'));
    parts.iter().zip(pieces).all(is_whole).then_some(parts)
}

fn filled(template: &str, parts: &[String]) -> String {
    let (mut sections, mut in_order) = (template.split('{'), parts.iter());
    let mut text = sections.next().unwrap_or_default().to_owned();
    for section in sections {
        let slot = section.split_once('}').and_then(|(number, after)| match number {
            "" => Some((in_order.next()?, after)),
            _ => Some((parts.get(number.parse::<usize>().ok()?.checked_sub(1)?)?, after)),
        });
        text.extend(slot.map_or(["{", section], |(part, after)| [part, after]));
    }
    text
}
