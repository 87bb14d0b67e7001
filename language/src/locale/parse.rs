//! Parses one Fluent file, within limits that keep the parser safe.

use fluent::FluentResource;
use fluent_syntax::{ast, parser::ErrorKind};

use crate::{Problem, SourceFile};

const MAX_FILE_MEBIBYTES: usize = 4;
/// The parser recurses on each bracket, and has no limit of its own.
const MAX_BRACKETS_PER_ENTRY: usize = 128;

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
            problems.push(file.problem(parsed.line_at(error.pos.start.min(last)), advice(&error.kind)));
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

fn advice(kind: &ErrorKind) -> String {
    match kind {
        ErrorKind::ExpectedToken('=') => {
            "expected `id = text`; indent a line that continues the entry above".to_owned()
        }
        ErrorKind::ExpectedToken('}') => "a `{` is not closed with `}`".to_owned(),
        ErrorKind::MissingDefaultVariant => "mark one variant as the default, as in `*[other]`".to_owned(),
        other => other.to_string(),
    }
}
