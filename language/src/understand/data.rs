//! The files of an `understand/` folder, and the one line format that they share.

use std::collections::BTreeMap;

use super::Intent;

/// A fault in a file of an `understand/` folder, which is named by its path within that folder.
pub type DataError = crate::Problem;

/// What a file is for, which its path says.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Spelling,
    Lexicon,
    Frames,
    Examples,
    Reasons,
    Helper,
    Talk,
    Harmless,
}

impl Role {
    pub(super) fn of(path: &str) -> Option<Self> {
        let name = path.strip_suffix(".txt")?;
        match name.split_once('/').map_or(name, |(folder, _)| folder) {
            "spelling" => Some(Self::Spelling),
            "lexicon" => Some(Self::Lexicon),
            "frames" => Some(Self::Frames),
            "examples" => Some(Self::Examples),
            "reasons" => Some(Self::Reasons),
            "helper" => Some(Self::Helper),
            "talk" => Some(Self::Talk),
            "harmless" => Some(Self::Harmless),
            _ => None,
        }
    }
}

/// The text files of one `understand/` folder, by path within it.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Folder {
    pub(super) files: BTreeMap<String, String>,
}

/// One comma-separated item of a `head: item, item` entry.
#[derive(Debug, Clone, Copy)]
pub(super) struct Item<'a> {
    pub head: &'a str,
    pub text: &'a str,
    pub file: &'a str,
    pub line: usize,
}

impl Item<'_> {
    pub(super) fn error(&self, cause: impl ToString) -> DataError {
        DataError::new(self.file, self.line, cause)
    }
}

/// A line of typing with the intent that it has.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Example {
    /// The right reading.
    pub intent: Intent,
    /// What was typed.
    pub text: String,
}

impl Example {
    /// A labelled line.
    pub fn new(intent: Intent, text: impl Into<String>) -> Self {
        Self { intent, text: text.into() }
    }
}

impl Folder {
    /// Adds a file, such as `lexicon.txt` or `examples/advise.ignore.txt`.
    pub fn insert(&mut self, path: impl Into<String>, text: impl Into<String>) {
        self.files.insert(path.into().replace('\\', "/"), text.into());
    }

    /// Every line of the `examples/` files.
    pub fn examples(&self) -> Result<Vec<Example>, DataError> {
        let lines = self.labelled(Role::Examples, str::parse::<Intent>)?;
        Ok(lines.into_iter().map(|(intent, text)| Example::new(intent, text)).collect())
    }

    /// Lines that have no intent, and only show what is no cause for alarm.
    pub(super) fn harmless(&self) -> Result<Vec<String>, DataError> {
        let lines = self.labelled(Role::Harmless, |_| Ok::<_, String>(()))?;
        Ok(lines.into_iter().map(|((), text)| super::kinds::with_any_name(text)).collect())
    }

    /// Every line of the files with this role, with what its file's name says it is.
    pub(super) fn labelled<L: Clone, E: ToString>(
        &self,
        role: Role,
        label: impl Fn(&str) -> Result<L, E>,
    ) -> Result<Vec<(L, &str)>, DataError> {
        let mut lines = Vec::new();
        for (path, text) in self.with_role(role) {
            let name = path.rsplit('/').next().unwrap_or(path).trim_end_matches(".txt");
            let label = label(name).map_err(|unknown| DataError::new(path, 1, unknown))?;
            for (number, line) in content_lines(text) {
                if line.chars().nth(super::MAX_CHARS).is_some() {
                    let cause = format!("an example may have at most {} characters", super::MAX_CHARS);
                    return Err(DataError::new(path, number, cause));
                }
                lines.push((label.clone(), line.trim()));
            }
        }
        Ok(lines)
    }

    /// A text file that would be passed over is nearly always a misspelt name.
    pub(super) fn check_names(&self) -> Result<(), DataError> {
        let cause = "this file would not be read; name it lexicon.txt, spelling.txt, frames.txt, harmless.txt, examples/INTENT.txt, reasons/KIND.txt, helper/KIND.txt or talk/KIND.txt";
        match self.files.keys().find(|path| Role::of(path).is_none() && !path.ends_with(".md")) {
            Some(path) => Err(DataError::new(path, 1, cause)),
            None => Ok(()),
        }
    }

    pub(super) fn all_items<'a>(folders: &[&'a Self], role: Role) -> Result<Vec<Item<'a>>, DataError> {
        Ok(folders.iter().map(|folder| folder.items(role)).collect::<Result<Vec<_>, _>>()?.concat())
    }

    /// The items of every `head: item, item` entry. A line that starts with a space continues an entry.
    fn items(&self, role: Role) -> Result<Vec<Item<'_>>, DataError> {
        let mut items = Vec::new();
        for (file, text) in self.with_role(role) {
            let mut current = None;
            for (line, content) in content_lines(text) {
                let (head, list) = match (content.split_once(':'), current) {
                    (Some((head, list)), _) => (head.trim(), list),
                    (None, Some(head)) if content.starts_with(char::is_whitespace) => (head, content),
                    _ => {
                        let cause = "write `name: one, another`, and indent a line that continues the list";
                        return Err(DataError::new(file, line, cause));
                    }
                };
                current = Some(head);
                let texts = list.split(',').map(str::trim).filter(|text| !text.is_empty());
                items.extend(texts.map(|text| Item { head, text, file, line }));
            }
        }
        Ok(items)
    }

    fn with_role(&self, role: Role) -> impl Iterator<Item = (&str, &str)> {
        let files = self.files.iter().filter(move |(path, _)| Role::of(path) == Some(role));
        files.map(|(path, text)| (path.as_str(), text.as_str()))
    }
}

fn content_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty() && !line.trim_start().starts_with('#'))
}
