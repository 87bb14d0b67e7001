//! Language folders: finding, layering, loading and checking them.

mod check;
mod complete;
mod exchange;
mod export;
mod lint;
mod load;
mod notes;
mod packs;
mod parse;
mod po;
mod sheet;
mod source;
mod stamps;
mod stand_ins;
mod starters;
mod stories;
mod survey;
mod text;
mod trial;
mod typing;

use std::sync::Arc;

use self::{
    complete::{Coverage, Gap},
    export::Beginning,
    stories::Covered,
};
pub use self::{
    export::{Progress, Sheet},
    source::SourceFile,
};
use crate::{
    Language, Problem, Problems, safety,
    tag::{fallbacks, identify},
};

/// The language that the others are translated from.
pub(crate) const SOURCE_TAG: &str = "en";

/// The language folders that are available: the shipped ones, and any laid over them.
///
/// ```
/// use recount_language::{Locales, SourceFile};
///
/// let austrian = SourceFile::new("de-AT/places.ftl", "place-gym = im Turnsaal\n  .to = in den Turnsaal\n  .name = Turnsaal");
/// let language = Locales::shipped().with([austrian]).load("de-AT")?;
/// assert_eq!(language.place_name("gym")?, "Turnsaal");
/// assert_eq!(language.place_name("playground")?, "Schulhof");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Locales {
    layers: Vec<Layer>,
    covered: Vec<Covered>,
    beginning: Beginning,
    /// What a language needs to be whole, which follows from the packs in the lowest layer.
    whole: Coverage,
    /// The language whose gaps are all filled.
    preview: Option<String>,
}

/// Files that were laid on together.
#[derive(Debug, Clone)]
struct Layer {
    files: Arc<[SourceFile]>,
    /// A story's words, which are trusted less than a language's own.
    is_story: bool,
}

/// As much of a language as can be read.
struct Reading {
    language: Language,
    /// English stands in for each of them.
    gaps: Vec<Gap>,
    faults: Vec<Problem>,
}

impl Layer {
    fn new(files: impl IntoIterator<Item = SourceFile>, is_story: bool) -> Self {
        Self { files: files.into_iter().collect(), is_story }
    }

    fn only(&self, keep: impl Fn(&SourceFile) -> bool) -> Self {
        Self { files: self.files.iter().filter(|file| keep(file)).cloned().collect(), ..*self }
    }
}

impl Default for Locales {
    fn default() -> Self {
        Self::shipped()
    }
}

impl Locales {
    /// The languages built into the crate, with their grammar, the school's words and the pages' words.
    pub fn shipped() -> Self {
        Self::built_in(&packs::SHIPPED, Coverage::Everything)
    }

    /// Only the grammar of the built-in languages, for a game that brings its own actions, goals, places and
    /// things. A language that is laid over these is whole once it has its grammar.
    pub fn grammar() -> Self {
        Self::built_in(&packs::GRAMMAR, Coverage::Grammar)
    }

    /// No language at all, which lets a fuzzer check a scenario's other parts quickly.
    #[doc(hidden)]
    pub fn none() -> Self {
        Self::built_in(&Arc::default(), Coverage::Everything)
    }

    fn built_in(files: &Arc<[SourceFile]>, whole: Coverage) -> Self {
        let layers = vec![Layer { files: files.clone(), is_story: false }];
        Self { layers, covered: Vec::new(), beginning: Beginning::default(), whole, preview: None }
    }

    /// Lays files over these. An entry replaces an earlier one with the same id, whatever its file.
    #[must_use]
    pub fn with(self, files: impl IntoIterator<Item = SourceFile>) -> Self {
        self.lay(files, false)
    }

    fn lay(mut self, files: impl IntoIterator<Item = SourceFile>, is_story: bool) -> Self {
        let mut files: Vec<_> = files.into_iter().collect();
        files.sort_by(|a, b| a.path().cmp(b.path()));
        self.layers.push(Layer { files: files.into(), is_story });
        self
    }

    /// Lets `tag` load however little of it there is, for its translator to hear. English fills every gap, between
    /// `⟦` and `⟧`, so it is not for children.
    #[must_use]
    pub fn previewing(self, tag: &str) -> Self {
        Self { preview: identify(tag).map(|id| id.to_string()), ..self }
    }

    /// Whether [`previewing`](Self::previewing) was asked for this language.
    pub fn is_previewing(&self, tag: &str) -> bool {
        self.preview.is_some() && self.preview == identify(tag).map(|id| id.to_string())
    }

    /// Whether the language, or the one that it is a region of, is built in.
    fn is_shipped(tag: &str) -> bool {
        !Self::grammar().folder_layers(tag).is_empty()
    }

    /// The tag of every folder, in alphabetical order.
    pub fn tags(&self) -> Vec<String> {
        let files = self
            .layers
            .iter()
            .flat_map(|layer| layer.files.iter())
            .filter(|file| file.is_fluent() || file.name() == starters::FILE);
        let mut tags: Vec<_> =
            files.filter_map(|file| identify(file.folder())).map(|id| id.to_string()).collect();
        tags.extend(self.preview.clone());
        tags.sort();
        tags.dedup();
        tags
    }

    /// Every file that `tag` draws on, each before those that override it.
    pub fn files(&self, tag: &str) -> Vec<SourceFile> {
        self.layers_of(tag).iter().flat_map(|layer| layer.files.iter().cloned()).collect()
    }

    /// Loads a language, which must have every entry that a child reads. English stands in for the teacher's and
    /// the author's pages and, unless the folder names a starter, for entries newer than the first release, all of
    /// which [`check`](Self::check) reports. `de-AT` falls back to `de`.
    pub fn load(&self, tag: &str) -> Result<Language, Problems> {
        self.load_with(tag, &[])
    }

    /// Loads a language with a scenario's own Fluent files on top. These cannot word a safety message.
    pub fn load_with(&self, tag: &str, scenario: &[SourceFile]) -> Result<Language, Problems> {
        self.assemble(tag, scenario, self.whole)
    }

    /// Loads a language that has its grammar and feelings but may lack other entries, as a
    /// translation under way does. Asking for one of those gives [`Unworded::Missing`](crate::Unworded).
    pub fn load_unfinished(&self, tag: &str) -> Result<Language, Problems> {
        self.assemble(tag, &[], if self.is_previewing(tag) { self.whole } else { Coverage::Telling })
    }

    fn assemble(&self, tag: &str, scenario: &[SourceFile], coverage: Coverage) -> Result<Language, Problems> {
        let Reading { language, gaps, mut faults } = self.read(tag, scenario, coverage)?;
        // An entry that failed to parse would be reported a second time, as missing.
        if faults.is_empty() && !self.is_previewing(tag) {
            let has_starter = self.starter(tag)?.is_some();
            faults
                .extend(gaps.iter().filter(|gap| gap.is_owed(has_starter)).map(|gap| gap.problem(&language)));
        }
        Problems::refuse_any(faults).map(|()| language)
    }

    fn read(&self, tag: &str, scenario: &[SourceFile], coverage: Coverage) -> Result<Reading, Problem> {
        let (mut layers, starter) = (self.layers_in_use(tag), self.starter(tag)?);
        let id = identify(tag).filter(|_| !layers.is_empty() || self.is_previewing(tag));
        let id = id.ok_or_else(|| self.no_such_language(tag))?;
        layers.push(Layer { files: scenario.into(), is_story: true });
        let (mut language, mut faults) = load::load(id.clone(), &layers, self.fixed_safety(tag));
        let gaps = self.gaps(&language, starter, coverage);
        if let Some(english) = (!gaps.is_empty()).then(stand_ins::english_grammar).flatten() {
            layers.insert(0, self.stand_ins(&language, starter, &gaps));
            (language, faults) = load::load(id, &layers, self.fixed_safety(tag));
            language.lean_on(english, self.is_previewing(tag));
            faults.retain(|fault| !fault.file.ends_with(stand_ins::FILE));
        }
        // What a broken file failed to declare would be reported wherever it is used.
        if faults.is_empty() {
            faults = lint::lexicon(&language);
        }
        Ok(Reading { language, gaps, faults })
    }

    /// The safety messages that no folder can change, if the school's pack is in use.
    fn fixed_safety(&self, tag: &str) -> Option<&'static SourceFile> {
        (self.whole == Coverage::Everything).then(|| safety::fixed_file(tag))?
    }

    fn no_such_language(&self, tag: &str) -> Problem {
        let cause = format!("there is no language `{tag}`; choose from {}", self.tags().join(", "));
        Problem::new(format!("{tag}/{}", complete::GRAMMAR_FILE), 1, cause)
    }

    /// Without the translations of stories that are not being played.
    fn layers_in_use(&self, tag: &str) -> Vec<Layer> {
        let in_use = |layer: &Layer| layer.only(|file| layer.is_story || file.story().is_none());
        self.layers_of(tag).iter().map(in_use).collect()
    }

    fn layers_of(&self, tag: &str) -> Vec<Layer> {
        let starter = self.starter(tag).ok().flatten();
        [starter.map(|starter| starter.given(tag)).unwrap_or_default(), self.folder_layers(tag)].concat()
    }

    /// The general folder before the regional one, so that a region's words always win.
    fn folder_layers(&self, tag: &str) -> Vec<Layer> {
        let mut found = Vec::new();
        for folder in fallbacks(tag).iter().map(ToString::to_string) {
            found.extend(self.layers.iter().map(|layer| layer.only(|file| file.is_in(&folder))));
        }
        found.retain(|layer| !layer.files.is_empty());
        found
    }
}
