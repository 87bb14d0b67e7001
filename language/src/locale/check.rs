//! Everything that can be found wrong with a language before a child reads it.

use foldhash::HashSet;

use super::{
    Locales, SOURCE_TAG,
    complete::{self, Coverage},
    exchange::Sides,
    lint::Forms,
};
use crate::{
    Language, Problem, Problems,
    lexicon::{Entry, Family, Phrase, Selector},
    problem::suggestion,
    tell::{Facet, keys_of},
};

const PLURAL_CATEGORIES: [&str; 5] = ["zero", "one", "two", "few", "many"];
/// Every entry has these.
const PARTICIPANTS: [&str; 2] = ["speaker", "listener"];

impl Locales {
    /// Finds missing entries, unknown variables, forms and selector keys, entries that nothing uses, and
    /// translations whose English has changed. It also renders every entry in every form.
    pub fn check(&self, tag: &str) -> Result<(), Problems> {
        let (language, mut problems) = self.read(tag, &[])?;
        if !problems.is_empty() {
            return Problems::refuse_any(problems);
        }
        problems.extend(complete::missing(&language, Coverage::Everything));
        if complete::missing(&language, Coverage::Grammar).is_empty() {
            problems.extend(language.rehearse());
        }
        let sides = Sides::new(self, tag)?;
        let (english, _) = self.read(SOURCE_TAG, &[])?;
        let comparison = Comparison { english: &english, sides: &sides, forms: Forms::of(&language) };
        let phrases = language.entries().iter().flat_map(Entry::phrases);
        let referred: HashSet<&str> = phrases.flat_map(|phrase| &phrase.references).map(|id| &**id).collect();
        for entry in language.entries() {
            if sides.recorded.is_outdated(&entry.id, &sides.current) {
                let advice = "revise it, or run `recount locale accept`";
                problems.push(entry.problem(format!("the English of `{}` has changed; {advice}", entry.id)));
            }
            match english.find(&entry.id) {
                _ if entry.family.is_some() => {}
                Some(source) => problems.extend(comparison.faults(entry, source)),
                None if referred.contains(&*entry.id) => {}
                None => {
                    let hint = suggestion(&entry.id, english.entries().iter().map(|known| &*known.id));
                    problems.push(entry.problem(format!("nothing uses `{}`{hint}", entry.id)));
                }
            }
        }
        Problems::refuse_any(problems)
    }
}

/// The program gives a message its arguments, so English is the only witness to what they are.
struct Comparison<'a> {
    english: &'a Language,
    sides: &'a Sides,
    forms: Forms<'a>,
}

impl Comparison<'_> {
    fn faults(&self, entry: &Entry, source: &Entry) -> Vec<Problem> {
        // Rehearsing has already tried these with all that the engine gives them.
        if complete::is_grammar(source.file.name()) {
            return Vec::new();
        }
        let given: Vec<_> = source.phrases().iter().flat_map(Phrase::variables).collect();
        let note =
            self.sides.english.0.iter().find(|(_, passage)| *passage.id == *entry.id).map(|(_, p)| &p.note);
        let is_given = |name: &str| {
            PARTICIPANTS.contains(&name)
                || given
                    .iter()
                    .any(|variable| *variable.argument == *name || variable.owner.as_deref() == Some(name))
                || note.is_some_and(|note| note.contains(&format!("${name}")))
        };
        let mut faults = Vec::new();
        for phrase in entry.phrases() {
            for variable in phrase.variables().filter(|v| given.iter().all(|known| known.name != v.name)) {
                let cause = match [&variable.argument]
                    .into_iter()
                    .chain(&variable.owner)
                    .find(|name| !is_given(name))
                {
                    Some(name) => {
                        let hint = suggestion(name, given.iter().map(|known| &*known.argument));
                        format!("`{}` is not given `${name}`{hint}", entry.id)
                    }
                    None if self.forms.knows(&variable.form) => continue,
                    None => format!("`${}` has no form `{}`", variable.argument, variable.form),
                };
                faults.push(entry.problem_in(phrase, cause));
            }
            let unknown = phrase.selectors.iter().filter_map(|selector| self.unknown_key(selector));
            faults.extend(unknown.map(|cause| entry.problem_in(phrase, cause)));
        }
        faults
    }

    fn unknown_key(&self, selector: &Selector) -> Option<String> {
        let variable = &selector.variable;
        if keys_of(variable).is_some() || Facet::named(&variable.form).is_some() || !variable.form.is_empty()
        {
            return None;
        }
        let phrases = self.english.entries().iter().filter(|entry| Family::of(&entry.id).is_none());
        let selectors = phrases.flat_map(Entry::phrases).flat_map(|phrase| &phrase.selectors);
        let in_english =
            selectors.filter(|known| known.variable.name == variable.name).flat_map(|known| &known.keys);
        let known: Vec<&str> = in_english.map(|key| &**key).chain(PLURAL_CATEGORIES).collect();
        let key = selector.keys.iter().find(|key| !known.contains(&&***key))?;
        Some(format!("`${}` is never `{key}`{}", variable.name, suggestion(key, known)))
    }
}
