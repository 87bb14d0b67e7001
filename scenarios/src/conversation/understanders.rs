//! A scenario's understanding of each of its languages, built when a child first types in it.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use recount_language::{
    Language,
    understand::{Additions, DataError, Understander},
};

use crate::Scenario;

const FOLDER: &str = "understand/";

type Slot = Arc<OnceLock<Option<Arc<Understander>>>>;

/// By language code.
#[derive(Debug, Default)]
pub(crate) struct Understanders(Mutex<std::collections::BTreeMap<String, Slot>>);

impl Scenario {
    /// Whether typing in the language can be understood. If not, a child has only the suggested replies.
    ///
    /// The first call for a language loads its understanding, so a server can make it ahead of need.
    pub fn reads_typing(&self, lang: &str) -> bool {
        self.language(lang)
            .and_then(|language| self.understander(language))
            .is_some_and(|it| it.reads_typing())
    }

    pub(super) fn understander(&self, language: &Language) -> Option<Arc<Understander>> {
        let mut slots = self.understanders.0.lock().unwrap_or_else(PoisonError::into_inner);
        let slot = slots.entry(language.tag().to_owned()).or_default().clone();
        drop(slots);
        // A fault in the scenario's own files must not cost a child the search for disclosures.
        let as_shipped = |_| Understander::new(language.tag(), &Additions::default());
        slot.get_or_init(|| self.learn(language).or_else(as_shipped).ok().map(Arc::new)).clone()
    }

    /// The language's understanding, with the scenario's names, places and own `understand/` files.
    pub(crate) fn learn(&self, language: &Language) -> Result<Understander, DataError> {
        let mut additions = Additions::default();
        for person in self.cast.iter().filter_map(|member| self.people().get(member.id.as_str())) {
            let name = language.name_of(person);
            additions.name(&person.id, name);
            // "Ms Patel" is also "Patel".
            if let Some((_, last)) = name.rsplit_once(' ') {
                additions.name(&person.id, last);
            }
        }
        for place in &self.places {
            if let Ok(name) = language.place_name(place.id.as_str()) {
                additions.word("place", place.id.as_str(), &name);
            }
        }
        let tag = language.tag();
        let primary = tag.split('-').next().unwrap_or(tag);
        if !Understander::shipped_languages().contains(&primary) {
            for file in language.files() {
                if let (Some(path), Ok(text)) = (file.name().strip_prefix(FOLDER), file.text()) {
                    additions.file(path, text);
                }
            }
        }
        for file in self.bundle.files() {
            let inside = file.path.strip_prefix("locales/").and_then(|path| path.split_once('/'));
            let own =
                inside.filter(|(folder, _)| [tag, primary].iter().any(|it| it.eq_ignore_ascii_case(folder)));
            if let Some(path) = own.and_then(|(_, path)| path.strip_prefix(FOLDER)) {
                additions.file(path, file.text);
            }
        }
        Understander::new(tag, &additions)
    }
}
