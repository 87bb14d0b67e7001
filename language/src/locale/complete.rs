//! Finds the entries that a language lacks.

use std::sync::LazyLock;

use super::{Locales, SOURCE_TAG, parse::Parsed};
use crate::{Language, Problem, Voice, lexicon::Family};

pub(super) const GRAMMAR_FILE: &str = "grammar.ftl";
const FEELINGS_FILE: &str = "feelings.ftl";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Coverage {
    Grammar,
    Everything,
}

struct Required {
    file: String,
    id: String,
    attributes: Vec<String>,
}

static REQUIRED: LazyLock<Vec<Required>> = LazyLock::new(|| {
    let mut required = Vec::new();
    for file in Locales::shipped().files(SOURCE_TAG).iter().filter(|file| file.is_fluent()) {
        // Loading English itself reports what is wrong with it.
        let Some(parsed) = Parsed::new(file, &mut Vec::new()) else { continue };
        // Further phrasings, and entries that only other entries use, are each language's own affair.
        let is_helper =
            |id: &str| is_grammar(file.name()) && parsed.resource.source().contains(&format!("{{ {id} }}"));
        for message in
            parsed.messages().filter(|m| Family::head(m.id.name) == m.id.name && !is_helper(m.id.name))
        {
            let names = message.attributes.iter().map(|attribute| attribute.id.name);
            let shared = names.filter(|name| attribute_is_shared(file.name(), message.id.name, name));
            required.push(Required {
                file: file.name().to_owned(),
                id: message.id.name.to_owned(),
                attributes: shared.map(str::to_owned).collect(),
            });
        }
    }
    required
});

/// Whether every language needs this attribute. Grammatical forms and voices are each language's own affair.
pub(super) fn attribute_is_shared(file: &str, id: &str, attribute: &str) -> bool {
    !is_grammar(file) && Family::of(id).is_none() && Voice::ALL.iter().all(|voice| voice.name() != attribute)
}

pub(super) fn is_grammar(file: &str) -> bool {
    [GRAMMAR_FILE, FEELINGS_FILE].contains(&file)
}

pub(super) fn missing(language: &Language, coverage: Coverage) -> Vec<Problem> {
    let mut problems = Vec::new();
    for required in REQUIRED.iter().filter(|r| coverage == Coverage::Everything || is_grammar(&r.file)) {
        let Required { file, id, attributes } = required;
        match language.find(id) {
            Some(entry) => problems.extend(
                attributes
                    .iter()
                    .filter(|name| entry.attribute(name).is_none())
                    .map(|name| entry.problem(format!("`{id}` lacks the attribute `.{name}`"))),
            ),
            None => {
                let cause = format!("the entry `{id}` is missing");
                problems.push(match language.files().iter().rfind(|source| source.name() == file) {
                    Some(source) => source.problem(1, cause),
                    None => Problem::new(format!("{}/{file}", language.tag()), 1, cause),
                });
            }
        }
    }
    problems
}
