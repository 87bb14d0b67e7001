//! Parses one Fluent file, within limits that keep the parser safe.

use fluent::FluentResource;
use fluent_syntax::{ast, parser::ErrorKind};

use crate::{Problem, SourceFile};

const MAX_FILE_MEBIBYTES: usize = 4;
/// The parser recurses on each bracket, and has no limit of its own.
const MAX_BRACKETS_PER_ENTRY: usize = 128;
/// At the start of a line, these open a variant or an attribute.
const SIGNS: [char; 3] = ['*', '[', '.'];

pub(super) struct Parsed {
    pub(super) file: SourceFile,
    pub(super) resource: FluentResource,
    line_starts: Vec<usize>,
}

impl Parsed {
    /// Whatever can be read of `file`; the rest is added to `problems`.
    pub(super) fn new(file: &SourceFile, problems: &mut Vec<Problem>) -> Option<Self> {
        let text = safe_text(file).map_err(|problem| problems.push(problem)).ok()?;
        let line_starts = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        let (resource, errors) = match FluentResource::try_new(text) {
            Ok(resource) => (resource, Vec::new()),
            Err(partial) => partial,
        };
        let parsed = Self { file: file.clone(), resource, line_starts };
        for error in errors {
            // An unclosed brace is noticed only where the next entry starts.
            let last = error.slice.map_or(usize::MAX, |skipped| skipped.end.saturating_sub(1));
            let mut line = parsed.line_at(error.pos.start.min(last));
            // An entry whose first line opens with a sign is taken to have no words.
            let is_empty = matches!(error.kind, ErrorKind::ExpectedMessageField { .. });
            line += usize::from(is_empty && parsed.text_of(line + 1).trim_start().starts_with(SIGNS));
            let text = parsed.text_of(line);
            problems.push(file.problem(line, advice(&error.kind, text)));
        }
        Some(parsed)
    }

    /// The line of a piece of the syntax tree, all of which borrows from the source.
    pub(super) fn line_of(&self, piece: &str) -> usize {
        self.line_at(piece.as_ptr().addr().saturating_sub(self.resource.source().as_ptr().addr()))
    }

    pub(super) fn messages(&self) -> impl Iterator<Item = &ast::Message<&str>> {
        self.resource.entries().filter_map(|entry| match entry {
            ast::Entry::Message(message) => Some(message),
            _ => None,
        })
    }

    pub(super) fn terms(&self) -> impl Iterator<Item = &ast::Term<&str>> {
        self.resource.entries().filter_map(|entry| match entry {
            ast::Entry::Term(term) => Some(term),
            _ => None,
        })
    }

    fn text_of(&self, line: usize) -> &str {
        let start = self.line_starts.get(line - 1).copied().unwrap_or(usize::MAX);
        self.resource.source().get(start..).and_then(|rest| rest.lines().next()).unwrap_or_default()
    }

    fn line_at(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset)
    }
}

fn safe_text(file: &SourceFile) -> Result<String, Problem> {
    if file.bytes().len() > MAX_FILE_MEBIBYTES << 20 {
        return Err(file.problem(1, format!("the file is larger than {MAX_FILE_MEBIBYTES} MiB; split it")));
    }
    let text = indent_with_spaces(file.text()?);
    let mut brackets = 0;
    for (index, line) in text.lines().enumerate().filter(|(_, line)| !line.starts_with('#')) {
        if starts_entry(line) {
            brackets = 0;
        }
        brackets += line.bytes().filter(|byte| matches!(byte, b'{' | b'(')).count();
        if brackets > MAX_BRACKETS_PER_ENTRY {
            let cause = format!("this entry has more than {MAX_BRACKETS_PER_ENTRY} brackets; split it");
            return Err(file.problem(index + 1, cause));
        }
    }
    Ok(text)
}

/// Fluent knows only plain spaces before a value, but editors insert tabs, and web pages no-break spaces.
fn indent_with_spaces(text: String) -> String {
    const NO_BREAK: char = '\u{a0}';
    if !text.contains(['\t', NO_BREAK]) {
        return text;
    }
    let mend = |line: &str| {
        let words = line.trim_start();
        let value = match words.split_once('=') {
            Some((id, value)) if is_identifier(id.trim_end().trim_start_matches(['-', '.'])) => {
                value.trim_start()
            }
            _ => words,
        };
        line[..line.len() - value.len()].replace(NO_BREAK, " ") + value
    };
    text.replace('\t', "    ").split_inclusive('\n').map(mend).collect()
}

pub(super) fn starts_entry(line: &str) -> bool {
    line.split_once('=').is_some_and(|(id, _)| is_identifier(id.trim_end().trim_start_matches('-')))
}

pub(super) fn is_identifier(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_alphabetic())
        && word.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_'))
}

/// What is wrong with `line`, and the remedy.
fn advice(kind: &ErrorKind, line: &str) -> String {
    let words = line.trim_start();
    let opening = words.chars().next().filter(|sign| SIGNS.contains(sign));
    let is_attribute =
        words.split_once('=').is_some_and(|(name, _)| is_identifier(name.trim_start_matches('.').trim_end()));
    let advice = match (kind, opening) {
        (ErrorKind::ExpectedToken('}'), _) => "a `{` is not closed; add its `}`",
        (ErrorKind::MissingDefaultVariant, _) => "no variant is the default; mark one, as in `*[other]`",
        (ErrorKind::MultipleDefaultVariants, _) => "several variants are the default; keep the `*` on one",
        (ErrorKind::MissingValue, Some(_)) => "the words are missing; write `{ \"\" }` for none",
        (_, Some('.')) if is_attribute => "this attribute belongs to no entry; put it directly under one",
        (_, Some(sign)) if !is_variant(words) => {
            return format!(
                "a line of text cannot open with `{sign}`; write `{{ \"{sign}\" }}` in its place"
            );
        }
        (_, Some(_)) => {
            "this reads as a variant; put `{ $variable ->` above it, or write text that opens with `[` as `{ \"[\" }`"
        }
        (ErrorKind::ExpectedToken('='), _) => {
            "expected `id = text`; indent a line that continues the entry above"
        }
        (ErrorKind::ExpectedCharRange { .. }, _) if words.len() == line.len() => {
            "expected `id = text`, with an id in English letters; indent a line that continues the entry above"
        }
        (
            ErrorKind::ExpectedMessageField { .. }
            | ErrorKind::ExpectedTermField { .. }
            | ErrorKind::MissingValue,
            _,
        ) => "the words are missing; write `{ \"\" }` for none",
        (ErrorKind::UnbalancedClosingBrace, _) => {
            "a `}` closes nothing; remove it, or write `{ \"}\" }` to show one"
        }
        (ErrorKind::UnterminatedStringLiteral, _) => "a `\"` in braces is not closed; add the second one",
        (ErrorKind::MessageReferenceAsSelector, _) => "only a variable can be selected on; put `$` before it",
        (other, _) => {
            return format!(
                "these braces cannot be read ({other}); braces hold a variable, as in `{{ $name }}`, or text in plain quotation marks"
            );
        }
    };
    advice.to_owned()
}

fn is_variant(line: &str) -> bool {
    let key = line.strip_prefix('*').unwrap_or(line).strip_prefix('[').and_then(|rest| rest.split_once(']'));
    key.is_some_and(|(key, _)| is_identifier(key.trim()) || key.trim().parse::<f64>().is_ok())
}
