//! Finds the entries that a language lacks, and decides which of them it can be offered without.

use std::sync::OnceLock;

use super::{
    Layer, Locales, SOURCE_TAG,
    starters::Starter,
    text::{Passage, Passages, references},
};
use crate::{
    Language, Problem, SourceFile, Voice,
    lexicon::{Family, is_rule},
};

pub(super) const GRAMMAR_FILE: &str = "grammar.ftl";
const FEELINGS_FILE: &str = "feelings.ftl";
/// What no child reads: files, and the starts of ids in others.
const FOR_ADULTS: [&str; 2] = ["teacher.ftl", "workbench.ftl"];
const IDS_FOR_ADULTS: [&str; 4] = ["teacher-", "author-", "mind-", "gallery-"];
/// Starts the comment on an entry that a starter can do without.
const OPTIONAL: &str = "Optional";

const FORMAT_1: [&str; 2] = [include_str!("../../format-1.txt"), include_str!("../../format-1-grammar.txt")];
const FORMAT_1_STORIES: [&str; 1] = [include_str!("../../format-1-stories.txt")];

/// How much of English a language has to match.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Coverage {
    /// The two files without which no sentence can be built.
    Telling,
    /// The grammar pack.
    Grammar,
    Everything,
}

/// An entry that every language should have.
#[derive(Clone)]
struct Required {
    file: String,
    id: String,
    attributes: Vec<String>,
}

/// An entry that a language lacks, or an attribute of one.
pub(super) struct Gap {
    pub(super) file: String,
    pub(super) id: String,
    pub(super) attribute: Option<String>,
    pub(super) is_in_story: bool,
}

impl Locales {
    pub(super) fn gaps(&self, language: &Language, starter: Option<Starter>, coverage: Coverage) -> Vec<Gap> {
        static SHIPPED: [OnceLock<Vec<Required>>; 3] = [const { OnceLock::new() }; 3];
        let shipped = SHIPPED[coverage as usize].get_or_init(|| {
            let locales = if coverage == Coverage::Everything { Self::shipped() } else { Self::grammar() };
            let mut all = required(&locales.layers_of(SOURCE_TAG));
            all.retain(|it| !is_rule(&it.id) && (coverage != Coverage::Telling || is_for_telling(&it.file)));
            all
        });
        let mut asked = starter.map(|starter| required(&starter.asked(SOURCE_TAG))).unwrap_or_default();
        asked.retain(|it| shipped.iter().all(|known| known.id != it.id));
        let mut gaps: Vec<_> = shipped.iter().chain(&asked).flat_map(|it| it.gaps(language, false)).collect();

        // An author decides which of the shipped languages a story is told in.
        let is_preview = self.is_previewing(language.tag());
        if coverage != Coverage::Telling && (is_preview || !Self::is_shipped(language.tag())) {
            let mut stories = self.layers_of(SOURCE_TAG);
            stories.retain(|layer| layer.is_story);
            let all = required(&stories);
            let counts = |gap: &Gap| is_preview || starter.is_some() || gap.is_new_to_story();
            gaps.extend(all.iter().flat_map(|it| it.gaps(language, true)).filter(counts));
        }
        gaps
    }
}

/// Further phrasings, and entries that only other entries use, are each language's own affair.
fn required(layers: &[Layer]) -> Vec<Required> {
    let Passages(all) = Passages::as_played(layers);
    let grammar = all.iter().filter(|(file, _)| is_for_telling(file.name()));
    let helpers: Vec<_> = grammar.flat_map(|(_, passage)| references(&passage.body)).collect();
    let is_helper = |file: &SourceFile, id: &str| helpers.contains(&id) && is_for_telling(file.name());
    let is_required = |(file, passage): &&(SourceFile, Passage)| {
        let id = &passage.id;
        Family::head(id) == id && !id.starts_with('-') && !is_optional(passage) && !is_helper(file, id)
    };
    let require = |(file, passage): &(SourceFile, Passage)| {
        let shared = passage.attributes().filter(|name| attribute_is_shared(file.name(), &passage.id, name));
        Required {
            file: file.name().to_owned(),
            id: passage.id.clone(),
            attributes: shared.map(str::to_owned).collect(),
        }
    };
    all.iter().filter(is_required).map(require).collect()
}

pub(super) fn is_optional(passage: &Passage) -> bool {
    // A topic answers in place of a detail, `about-WHO-TOPIC-DETAIL`, that the language lacks.
    let is_detail = passage.id.strip_prefix("about-").is_some_and(|rest| rest.matches('-').count() == 2);
    is_detail || passage.note.starts_with(OPTIONAL)
}

/// Whether every language needs this attribute. Grammatical forms, voices and ways of typing a reply are
/// each language's own affair.
fn attribute_is_shared(file: &str, id: &str, attribute: &str) -> bool {
    !is_for_telling(file)
        && Family::of(id).is_none()
        && attribute != "also"
        && Voice::ALL.iter().all(|voice| voice.name() != attribute)
}

pub(super) fn is_for_telling(file: &str) -> bool {
    [GRAMMAR_FILE, FEELINGS_FILE].contains(&file)
}

pub(super) fn is_for_adults(file: &str, id: &str) -> bool {
    FOR_ADULTS.contains(&file) || IDS_FOR_ADULTS.iter().any(|start| id.starts_with(start))
}

fn is_listed(lists: &[&str], id: &str) -> bool {
    let lines = lists.iter().flat_map(|list| list.lines()).filter(|line| !line.starts_with('#'));
    lines.flat_map(str::split_whitespace).any(|known| known == id)
}

impl Required {
    fn gaps(&self, language: &Language, is_in_story: bool) -> Vec<Gap> {
        let gap = |attribute| Gap { file: self.file.clone(), id: self.id.clone(), attribute, is_in_story };
        let Some(entry) = language.find(&self.id) else { return vec![gap(None)] };
        let lacking = self.attributes.iter().filter(|name| entry.attribute(name).is_none());
        lacking.map(|name| gap(Some(name.clone()))).collect()
    }
}

impl Gap {
    /// Whether the language is kept from children until it is filled. A folder without a starter may be of
    /// format 1, and must not be lost to an entry that was added since.
    pub(super) fn is_owed(&self, has_starter: bool) -> bool {
        let is_of_format_1 =
            || self.attribute.is_none() && !self.is_in_story && is_listed(&FORMAT_1, &self.id);
        !is_for_adults(&self.file, &self.id) && (has_starter || is_of_format_1())
    }

    /// Compiling a scenario finds the older gaps, and an action is better silent than spoken in English.
    fn is_new_to_story(&self) -> bool {
        !self.id.starts_with(Family::Line.prefix()) && !is_listed(&FORMAT_1_STORIES, &self.id)
    }

    pub(super) fn problem(&self, language: &Language) -> Problem {
        let Self { file, id, .. } = self;
        if let Some((name, entry)) = self.attribute.as_ref().zip(language.find(id)) {
            return entry
                .problem(format!("`{id}` lacks the attribute `.{name}`; add a line `.{name} = …` under it"));
        }
        let cause = format!("the entry `{id}` is missing");
        let problem = match language.file(file).filter(|source| !source.is_of_starter()) {
            Some(source) => source.problem(1, cause),
            None => Problem::new(format!("{}/{file}", language.tag()), 1, cause),
        };
        Problem { missing: Some(id.clone()), ..problem }
    }
}
