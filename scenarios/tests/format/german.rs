//! Every message that `recount check` can give has its German.

use std::{fs, path::Path};

use recount_scenarios::Problem;

/// Where such messages are written, from the workspace's root.
const SOURCES: [&str; 19] = [
    "scenarios/src/compile",
    "scenarios/src/tools/folder.rs",
    "scenarios/src/tools/pack.rs",
    "engine/src/world/name.rs",
    "engine/src/world/syntax.rs",
    "language/src/decode.rs",
    "language/src/problem.rs",
    "language/src/lexicon/condition.rs",
    "language/src/lexicon/entry.rs",
    "language/src/lexicon/mod.rs",
    "language/src/lexicon/rules",
    "language/src/locale/complete.rs",
    "language/src/locale/lint.rs",
    "language/src/locale/load.rs",
    "language/src/locale/parse.rs",
    "language/src/locale/survey.rs",
    "language/src/safety/wording.rs",
    "language/src/tell",
    "language/src/understand",
];
/// The files among those whose prose is for another purpose.
const OTHER_PROSE: [&str; 2] = ["listing.rs", "preview.rs"];
/// What stands before a text that only a programmer reads, that is an example, or that is compared with a library's.
const UNSAID: [&str; 8] =
    ["expect(", "reason =", "panic!(", "unreachable!(", "contains(", "says(", " like", "starts_with("];
/// Texts that are no messages, or only reach an author as a part of one.
const PARTS: [&str; 19] = [
    "this 0 is not closed",
    "`0` has 0 0 with 0 variables or more, and may never get to try the later ones",
    "is in no scene",
    "is inherited by nobody",
    "is nobody's goal",
    "is nobody's interest",
    "is nobody's tendency",
    "stored scenario",
    "leads outside the pack",
    "is a link, which could lead outside the pack",
    "is locked with a password",
    "has a control character in its name",
    "0 lacks 0 and 0 more",
    "you did",
    "the way there",
    "its heading",
    " with that value or attribute",
    "lexicon/names and words.txt",
    "recount understand model\\n",
];
const SMALL_WORDS: [&str; 16] =
    ["the", "is", "a", "this", "it", "to", "or", "has", "of", "no", "you", "and", "not", "with", "be", "one"];

fn unquoted_words(text: &str) -> impl Iterator<Item = &str> {
    let outside = text.split('`').step_by(2).flat_map(|part| part.split('"').step_by(2));
    outside.flat_map(str::split_whitespace).map(|word| word.trim_end_matches([',', ';', ':', '?']))
}

fn is_english(text: &str) -> bool {
    unquoted_words(text).any(|word| SMALL_WORDS.contains(&word))
}

/// Whether the German has none of the small words that an English sentence needs, outside what it quotes.
pub(crate) fn is_all_german(problem: &Problem) -> bool {
    let german = problem.in_language("de-AT");
    // The names to choose from are the scenario's own.
    let remedy = german.remedy.split("wählen Sie aus: ").next().unwrap_or_default();
    german.cause != problem.cause && !is_english(&german.cause) && !is_english(remedy)
}

/// The string literals of Rust source before its tests, with `0` for each part that varies.
fn literals(source: &str) -> Vec<String> {
    let (mut rest, mut found) = (source.split("#[cfg(test)]").next().unwrap_or_default(), Vec::new());
    while let Some(at) = rest.find(['"', '/', '\'']) {
        let (before, from) = rest.split_at(at);
        rest = &from[1..];
        if from.starts_with("//") {
            rest = from.split_once('\n').unwrap_or_default().1;
        } else if let Some(after) = from.strip_prefix("'\"'") {
            rest = after;
        } else if from.starts_with('"') {
            let mut is_escaped = false;
            let is_end = |c| {
                let ends = c == '"' && !is_escaped;
                is_escaped = c == '\\' && !is_escaped;
                ends
            };
            let (text, after) = rest.split_once(is_end).expect("the source compiles");
            let is_said = !UNSAID.iter().any(|call| before.trim_end().ends_with(call));
            found.extend(is_said.then(|| filled(text, before.trim_end().ends_with("!("))));
            rest = after;
        }
    }
    found
}

fn filled(literal: &str, is_format: bool) -> String {
    let text: String =
        literal.split("\\\n").enumerate().map(|(n, it)| if n == 0 { it } else { it.trim_start() }).collect();
    let text = text.replace("\\\"", "\"");
    if !is_format {
        return text.replace("{0}", "0");
    }
    let text = text.replace("{{", "\u{1}").replace("}}", "\u{2}");
    let parts: Vec<_> = text.split(['{', '}']).step_by(2).collect();
    parts.join("0").replace('\u{1}', "{").replace('\u{2}', "}")
}

fn prose_in(path: &Path, found: &mut Vec<String>) {
    if let Ok(entries) = fs::read_dir(path) {
        return entries.for_each(|entry| prose_in(&entry.expect("it is listed").path(), found));
    }
    if path.extension().is_some_and(|it| it == "rs") && !OTHER_PROSE.iter().any(|name| path.ends_with(name)) {
        let is_prose = |text: &&str| {
            let is_word = |word: &&str| word.len() > 1 && word.chars().all(|c| c.is_ascii_lowercase());
            text.trim().contains(' ')
                && (is_english(text) || unquoted_words(text).filter(is_word).count() > 1)
        };
        for literal in literals(&fs::read_to_string(path).expect("the source is there")) {
            let is_whole = Problem::translate(&literal, "de") != literal;
            let halves = literal.splitn(if is_whole { 1 } else { 2 }, "; ");
            found.extend(halves.filter(is_prose).map(str::to_owned));
        }
    }
}

#[test]
fn every_message_in_the_source_has_its_german() {
    let (root, mut messages) = (Path::new(env!("CARGO_MANIFEST_DIR")).join(".."), Vec::new());
    SOURCES.iter().for_each(|path| prose_in(&root.join(path), &mut messages));
    assert!(messages.len() > 400, "{}", messages.len());
    assert!(PARTS.iter().all(|part| messages.iter().any(|it| it == part)), "one of PARTS is gone");
    messages.retain(|message| {
        // A last part that varies is often a remedy, or nothing.
        let is_german = |text: &str| {
            let german = Problem::translate(text, "de");
            german != text && !is_english(&german)
        };
        !is_german(message) && !is_german(message.trim_end_matches('0')) && !PARTS.contains(&message.as_str())
    });
    assert!(messages.is_empty(), "add to src/tools/problems.de.txt:\n{}", messages.join("\n"));
}
