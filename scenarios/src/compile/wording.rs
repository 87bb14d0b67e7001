//! Loads each language with the scenario's own wording, and finds what cannot be said in it.

use std::collections::{BTreeMap, BTreeSet};

use recount_engine::world::Name;
use recount_language::{Cue, Kind, Language, Locales, Need, SourceFile, nearest_tag};

use super::{
    conditions::Checker,
    read::{Key, Table},
    report::{At, MAX_PROBLEMS, Spot},
};
use crate::{
    compile::{bundle::usual_tag, slips::suggestion},
    play::{Bundle, BundleFile, Problem, Problems, Scenario, Severity, Text, text::Words},
};

/// Of languages that are equally far from complete, the author is told about this one.
const MANUAL_LANGUAGE: &str = "en";
/// The language that fills the gaps of others.
const SOURCE_LANGUAGE: &str = "en";

/// Something that one language cannot say.
struct Gap {
    spot: Spot,
    cause: String,
    remedy: String,
}

/// Something that characters speak of, with the number of names that come with it.
struct Subject {
    kind: Kind,
    name: At<Name>,
    objects: Option<usize>,
}

impl<'a> Checker<'a> {
    /// Every language that the scenario can be played in.
    pub(super) fn languages(
        &mut self,
        scenario: &Scenario,
        locales: &Locales,
        top: Spot,
    ) -> BTreeMap<String, Language> {
        let (bundle, is_listed) = (&scenario.bundle, !self.file.languages.items().is_empty());
        let (mut loaded, mut has_broken_file) = (BTreeMap::new(), false);
        for tag in self.wanted_tags(bundle, locales, top) {
            match load(bundle, locales, &tag, self.cast_in(scenario, &tag)) {
                Ok(mut language) => {
                    for (new, old) in &scenario.worded_like {
                        for kind in [Kind::Action, Kind::Goal, Kind::Harm] {
                            language.word_like(kind, new.as_str(), old.as_str());
                        }
                        for text in [Text::SceneTitle, Text::EndingTitle] {
                            language.word_like(Kind::Message, &text(*new).entry(), &text(*old).entry());
                        }
                    }
                    loaded.insert(tag, language);
                }
                // The author cannot mend a translation that is under way, and need not read every gap in it.
                Err(problems) if !is_listed && problems.iter().all(|it| it.missing.is_some()) => {
                    let cause =
                        format!("the language `{tag}` is unfinished, so the story is not offered in it");
                    self.report.warn(top, cause, format!("run `recount locale check {tag}`"));
                }
                Err(problems) => {
                    has_broken_file |= problems.iter().any(|problem| located(problem, bundle).1);
                    problems
                        .iter()
                        .take(MAX_PROBLEMS)
                        .for_each(|problem| self.pass_on(problem, bundle, is_listed));
                }
            }
        }
        self.check_cues(scenario, &loaded);
        let subjects = self.subjects(scenario);
        let texts = self.texts(&loaded, top);
        let mut gaps = BTreeMap::new();
        for (tag, language) in &loaded {
            let unsaid = subjects.iter().filter_map(|subject| subject_gap(subject, language));
            let stands_in = |text: &Text| {
                text.worded_like(&scenario.worded_like)
                    .is_some_and(|like| language.has(Kind::Message, &like.entry()))
            };
            let untranslated = texts
                .iter()
                .filter(|(text, ..)| !stands_in(text) && !locales.is_previewing(tag))
                .filter_map(|(text, words, spot)| text_gap(*text, *words, *spot, language));
            gaps.insert(tag.clone(), unsaid.chain(untranslated).take(MAX_PROBLEMS + 1).collect::<Vec<_>>());
        }
        // Unless the author lists languages, one that is complete will do. If none is, the nearest is explained.
        let is_begun = |tag: &str| {
            own_tags(bundle).contains(tag)
                || locales.has_translation_of(bundle.id(), tag)
                || texts.iter().any(|(_, words, _)| words.is_some_and(|it| it.by_language.contains_key(tag)))
        };
        let nearest =
            gaps.iter().min_by_key(|(tag, gaps)| (gaps.len(), !is_begun(tag), *tag != MANUAL_LANGUAGE));
        for (tag, gaps) in &gaps {
            // The author's own language may be the one that did not load.
            let is_nearest = !has_broken_file && nearest.is_some_and(|(nearest, _)| nearest == tag);
            let is_needed = is_listed && !locales.is_previewing(tag) || is_nearest;
            if !gaps.is_empty() {
                loaded.remove(tag);
            }
            if is_needed {
                gaps.iter().for_each(|gap| self.report.missing(gap.spot, &gap.cause, &gap.remedy));
            } else if !gaps.is_empty() && is_begun(tag) {
                for gap in gaps {
                    self.report.warn(
                        gap.spot,
                        format!("{}, so the story is not offered in it", gap.cause),
                        &gap.remedy,
                    );
                }
            }
        }
        self.find_untranslated(scenario, &loaded, top);
        if loaded.is_empty() && !self.report.has_errors() {
            self.report.error(
                top,
                "the scenario cannot be played in any language",
                "mend the language folders named in the warnings",
            );
        }
        loaded
    }

    /// The names that the TOML files give for this language in particular, as Fluent entries, and a term
    /// `-role-ID` with the gender of each role whose members share one, and what the beats say.
    fn cast_in(&self, scenario: &Scenario, tag: &str) -> SourceFile {
        let characters = self.file.characters.entries().iter().filter(|_| !self.report.has_errors());
        let entries = characters.filter_map(|(id, it)| {
            Some(format!(
                "{} = {}\n",
                Text::Character(id.value).entry(),
                it.person.name.get()?.meant_for(tag)?
            ))
        });
        let term = |role: Name| {
            let facts = scenario.facts.iter().filter(|fact| fact.attribute == role && fact.args.len() == 1);
            let mut genders =
                facts.filter_map(|fact| Some(scenario.people().get(fact.subject()?.as_str())?.gender));
            let gender = genders.next().filter(|first| genders.all(|other| other == *first))?;
            let is_fluent = role.as_str().is_ascii();
            is_fluent.then(|| format!("-role-{role} = {role}\n    .gender = {}\n", gender.name()))
        };
        let terms = self.file.roles.entries().iter().filter_map(|(id, _)| term(id.value));
        SourceFile::new(
            format!("{tag}/names.ftl"),
            entries.chain(terms).chain([self.spoken_in(tag)]).collect::<String>(),
        )
    }

    fn wanted_tags(&mut self, bundle: &Bundle, locales: &Locales, top: Spot) -> BTreeSet<String> {
        /// Each takes some milliseconds to load.
        const MAX_LANGUAGES: usize = 40;
        let known = locales.tags();
        let exists = |tag: &str| nearest_tag(tag, &known).is_some();
        let remedy = |tag: &str| suggestion(tag, &known).unwrap_or_default();
        for file in bundle.files().filter(|file| file.vocabulary.is_none()) {
            if let Some(tag) = tag_of(file.path).filter(|tag| !exists(tag)) {
                let cause = format!(
                    "Recount has no language `{tag}` unless `--locales` gives it one, so this file is not used"
                );
                self.report
                    .push(Problem::new(bundle.shown_path(&file), cause, remedy(tag)), Severity::Warning);
            }
        }
        let names = self.file.characters.entries().iter().map(|(_, character)| &character.person.name);
        for key in super::plain_words(self.file).map(|(_, key)| key).chain(names) {
            for tag in key.get().iter().flat_map(|words| words.by_language.keys()).filter(|tag| !exists(tag))
            {
                self.report.warn(
                    key.spot.unwrap_or_default(),
                    format!("there is no language `{tag}`"),
                    remedy(tag),
                );
            }
        }
        let listed = self.file.languages.items();
        for tag in listed.iter().filter(|tag| !exists(tag)) {
            self.report.error(tag.spot, format!("there is no language `{}`", tag.value), remedy(tag));
        }
        // Listing `de` promises German, and leaves room for a `de-AT` that a school adds.
        let listed: BTreeSet<_> = listed.iter().map(|tag| usual_tag(tag)).collect();
        let is_welcome = |tag: &String| {
            listed.is_empty() || locales.is_previewing(tag) || nearest_tag(tag, &listed).is_some()
        };
        let offered =
            known.iter().cloned().chain(own_tags(bundle).into_iter().map(str::to_owned)).filter(is_welcome);
        let (mut wanted, mut surplus) = (BTreeSet::new(), BTreeSet::new());
        for tag in listed.iter().cloned().chain(offered).filter(|tag| exists(tag)) {
            let has_room = wanted.len() < MAX_LANGUAGES || wanted.contains(&tag);
            BTreeSet::insert(if has_room { &mut wanted } else { &mut surplus }, tag);
        }
        if !surplus.is_empty() {
            let cause = format!(
                "there are more than the limit of {MAX_LANGUAGES} languages, so the story is not offered in {}",
                Vec::from_iter(surplus).join(", ")
            );
            self.report.warn(top, cause, "list those that matter most in `languages`");
        }
        wanted
    }

    /// Reports a fault in a Fluent file. One outside the scenario only costs it that language.
    fn pass_on(&mut self, problem: &recount_language::Problem, bundle: &Bundle, is_listed: bool) {
        let (found, is_own) = located(problem, bundle);
        self.report.push(found, if is_own || is_listed { Severity::Error } else { Severity::Warning });
    }

    /// A plain text, or a title made from a name, is shown in every language. Of those listed, it suits only one.
    fn find_untranslated(&mut self, scenario: &Scenario, languages: &BTreeMap<String, Language>, top: Spot) {
        if self.is_first_format() || self.report.has_errors() {
            return;
        }
        let listed: BTreeSet<_> = self.file.languages.items().iter().map(|tag| usual_tag(tag)).collect();
        for (text, key) in super::plain_words(self.file) {
            let owner = match text {
                Text::Title => Some(top),
                Text::SceneTitle(id) => self.file.scenes.entry(&id).map(|(id, _)| id.spot),
                Text::EndingTitle(id) => self.file.endings.entry(&id).map(|(id, _)| id.spot),
                _ => None,
            };
            let Some(spot) = key.spot.or(owner) else { continue };
            let is_worded = |tag: &str| {
                // A beat's plain text has become an entry of each language.
                let is_entry = |it: &Language| match (text, key.get().and_then(|words| words.any.as_ref())) {
                    (Text::Beat(..), Some(_)) => own_entry(&scenario.bundle, tag, &text.entry()).is_some(),
                    _ => [Some(text), text.worded_like(&scenario.worded_like)]
                        .into_iter()
                        .flatten()
                        .any(|text| it.has(Kind::Message, &text.entry())),
                };
                key.get().is_some_and(|words| words.meant_for(tag).is_some())
                    || languages.get(tag).is_none_or(is_entry)
            };
            let mut bare = listed.iter().filter(|tag| !is_worded(tag));
            if let Some(one) = bare.next()
                && let Some(other) = bare.find(|other| nearest_tag(other, [one.as_str()]).is_none())
            {
                let name = match text {
                    Text::SceneIntro(_) => "intro",
                    Text::EndingText(_) => "text",
                    Text::WayForward(_) => "forward",
                    Text::Beat(..) => "says",
                    Text::Blurb => "blurb",
                    Text::Questions => "questions",
                    _ => "title",
                };
                self.report.warn(
                    spot,
                    format!("this `{name}` is the same in `{one}` and `{other}`"),
                    format!("write `{name} = {{ {one} = \"…\", {other} = \"…\" }}`"),
                );
            }
        }
    }

    /// Warns of a `.when` in the scenario's files that names nobody and nothing in it.
    fn check_cues(&mut self, scenario: &Scenario, languages: &BTreeMap<String, Language>) {
        if self.report.has_errors() {
            return;
        }
        let roles = self.file.roles.entries().iter().map(|(id, _)| id.value);
        let people = scenario.cast.iter().map(|member| member.id).chain(roles).map(|id| id.to_string());
        let actions = scenario.domain.actions().iter().flat_map(|it| it.groups.iter().chain([&it.name]));
        let deeds = actions.map(Name::to_string);
        let possible: Vec<_> = (scenario.places.iter().map(|place| Cue::At(place.id.to_string())))
            .chain(people.flat_map(|id| [Cue::By, Cue::To].map(|cue| cue(id.clone()))))
            .chain(deeds.flat_map(|id| [Cue::After, Cue::IDid, Cue::YouDid].map(|cue| cue(id.clone()))))
            .collect();
        let problems: BTreeSet<_> = languages.values().flat_map(|it| it.impossible_cues(&possible)).collect();
        let own = problems.iter().map(|it| located(it, &scenario.bundle)).filter(|(_, is_own)| *is_own);
        own.take(MAX_PROBLEMS).for_each(|(problem, _)| self.report.push(problem, Severity::Warning));
    }

    fn subjects(&self, scenario: &Scenario) -> Vec<Subject> {
        fn defined<V>(table: &Key<Table<Name, V>>, name: Name) -> Option<At<Name>> {
            table.entry(&name).map(|(name, _)| *name)
        }
        let (file, mut subjects) = (self.file, Vec::new());
        let mut add = |kind, name: Option<At<Name>>, objects| {
            subjects.extend(name.map(|name| Subject { kind, name, objects }))
        };
        let count = |objects: usize| Some(objects).filter(|_| !self.report.has_errors());
        for action in scenario.domain.actions() {
            add(Kind::Action, defined(&file.actions, action.name), count(action.objects.len()));
        }
        let characters = || scenario.cast.iter().flat_map(|member| member.characters());
        let goals: BTreeSet<_> =
            characters().flat_map(|it| it.goals()).map(|goal| (goal.name, goal.about.len())).collect();
        for (goal, about) in goals {
            add(Kind::Goal, defined(&file.goals, goal), count(about));
        }
        for interest in characters().flat_map(|it| &it.interests).map(|it| it.name).collect::<BTreeSet<_>>() {
            add(Kind::Harm, defined(&file.interests, interest), None);
        }
        let visited = scenario.scenes.iter().flat_map(|scene| {
            scene
                .cast
                .iter()
                .map(|entrance| entrance.place)
                .chain(scene.nearby.iter().copied())
                .chain([scene.place])
        });
        let own = file
            .places
            .entries()
            .iter()
            .filter(|(name, _)| self.report.is_own(name.spot))
            .map(|(name, _)| name.value);
        for place in visited.chain(own).collect::<BTreeSet<_>>() {
            add(Kind::Place, defined(&file.places, place), None);
        }
        for thing in file.things.items() {
            add(Kind::Thing, Some(*thing), None);
        }
        subjects
    }

    /// The texts that the author has written in any language, each with the spot that it belongs to.
    fn texts(
        &mut self,
        languages: &BTreeMap<String, Language>,
        top: Spot,
    ) -> Vec<(Text, Option<&'a Words>, Spot)> {
        let (file, mut texts) = (self.file, Vec::new());
        let beat = |id, number: usize| file.scenes.entry(&id)?.1.beats.items().get(number - 1);
        for (text, key) in super::plain_words(file) {
            let owner = match text {
                Text::SceneTitle(id) | Text::SceneIntro(id) => file.scenes.entry(&id).map(|(id, _)| id.spot),
                Text::EndingTitle(id) | Text::EndingText(id) | Text::WayForward(id) => {
                    file.endings.entry(&id).map(|(id, _)| id.spot)
                }
                Text::Beat(id, number) => beat(id, number).map(|beat| beat.spot),
                _ => None,
            };
            let (spot, entry) = (key.spot.or(owner).unwrap_or(top), text.entry());
            let own = languages
                .values()
                .filter(|it| !matches!(text, Text::Beat(..)) && it.has(Kind::Message, &entry));
            for language in own.filter(|language| language.message(&entry, &[]).is_err()) {
                let cause = format!("`{entry}` cannot be shown in `{}`", language.tag());
                self.report.warn(spot, cause, "write it without variables");
            }
            if key.get().is_some() || languages.values().any(|language| language.has(Kind::Message, &entry)) {
                texts.push((text, key.get(), spot));
            } else if let Text::Beat(id, number) = text {
                if key.is_absent()
                    && !languages.is_empty()
                    && beat(id, number).is_some_and(|it| it.0.does.is_absent())
                {
                    self.report.missing(spot, "this beat says nothing", "add says = \"…\"");
                }
            } else if let (Text::EndingText(id), true) = (text, key.is_absent() && !self.report.has_errors())
            {
                self.report.warn(
                    spot,
                    format!("the ending `{id}` has no text"),
                    "add a line such as: text = \"That is how the week ended.\"",
                );
            }
        }
        texts
    }
}

impl Scenario {
    /// Says each of the scenario's own entries in every person and form, which compiling leaves out because it is
    /// slow. A fault found here would otherwise stop a story when it came to that entry.
    pub fn check_wording(&self) -> Result<(), Problems> {
        let own = self.bundle.files().filter(|file| file.vocabulary.is_none());
        let own: BTreeSet<_> = own.map(|file| self.bundle.shown_path(&file)).collect();
        let faults =
            self.languages.values().flat_map(|language| language.check_files(|file| own.contains(file)));
        let faults: BTreeSet<_> = faults.collect();
        let problems: Problems =
            faults.iter().take(MAX_PROBLEMS).map(|it| located(it, &self.bundle).0).collect();
        if problems.is_empty() { Ok(()) } else { Err(problems) }
    }
}

/// A fault in a Fluent file with its line shown, and whether the file is one of the bundle's.
fn located(problem: &recount_language::Problem, bundle: &Bundle) -> (Problem, bool) {
    let (cause, remedy) = problem
        .cause
        .split_once("; ")
        .unwrap_or((&problem.cause, "compare it with the entries in docs/wording.md"));
    let file = bundle.files().find(|file| bundle.shown_path(file) == problem.file);
    let line =
        file.and_then(|file| file.text.lines().nth(problem.line.saturating_sub(1))).unwrap_or_default();
    let indent = line.len() - line.trim_start().len();
    let found = Problem::new(&problem.file, cause, remedy).on_line(problem.line, line, indent..line.len());
    (found, file.is_some())
}

fn subject_gap(subject: &Subject, language: &Language) -> Option<Gap> {
    let (name, tag) = (subject.name.value, language.tag());
    let prefix = match subject.kind {
        Kind::Action => "action",
        Kind::Goal => "goal",
        Kind::Harm => "harm",
        Kind::Place => "place",
        _ => "thing",
    };
    // A goal can borrow the words of the action with its name.
    let is_borrowed = subject.kind == Kind::Goal && language.has(Kind::Action, name.as_str());
    let (cause, remedy) = if !language.has(subject.kind, name.as_str()) && !is_borrowed {
        let known = language.ids(subject.kind);
        let near = crate::compile::slips::nearest(name.as_str(), &known)
            .map(|near| format!(", or did you mean `{near}`?"));
        let remedy =
            format!("add `{prefix}-{name} = …` to locales/{tag}/story.ftl{}", near.unwrap_or_default());
        (format!("`{name}` has no wording in `{tag}`"), remedy)
    } else {
        let (objects, needs) = (subject.objects?, language.needs(subject.kind, name.as_str())?);
        let required = [needs.target, needs.other, needs.thing, needs.place, needs.goal]
            .into_iter()
            .filter(|need| *need == Need::Required)
            .count();
        if required <= objects {
            return None;
        }
        let key = if subject.kind == Kind::Goal { "about" } else { "objects" };
        let cause = format!("`{name}` has {objects} in `{key}`, but is worded with {required} in `{tag}`");
        (cause, format!("add to `{key}`, or reword `{prefix}-{name}` in locales/{tag}/story.ftl"))
    };
    Some(Gap { spot: subject.name.spot, cause, remedy })
}

fn text_gap(text: Text, words: Option<&Words>, spot: Spot, language: &Language) -> Option<Gap> {
    let (tag, entry) = (language.tag(), text.entry());
    if words.is_some_and(|words| words.any.is_some() || words.meant_for(tag).is_some())
        || language.has(Kind::Message, &entry)
    {
        return None;
    }
    let remedy = match (words, entry.split_once('.')) {
        (Some(_), _) => format!("add {tag} = \"…\" to it"),
        (None, Some((id, attribute))) => {
            format!("add `.{attribute} = …` under `{id}` in locales/{tag}/story.ftl")
        }
        (None, None) => format!("add `{entry} = …` to locales/{tag}/story.ftl"),
    };
    Some(Gap { spot, cause: format!("`{entry}` has no wording in `{tag}`"), remedy })
}

/// The file in which the scenario itself words `id`, with the number and text of that line.
pub(super) fn own_entry<'b>(
    bundle: &'b Bundle,
    tag: &str,
    id: &str,
) -> Option<(BundleFile<'b>, usize, &'b str)> {
    let is_entry = |line: &str| line.strip_prefix(id).is_some_and(|rest| rest.trim_start().starts_with('='));
    own_words(bundle, tag).find_map(|file| {
        let (line, number) = file.text.lines().zip(1..).find(|(line, _)| is_entry(line))?;
        Some((file, number, line))
    })
}

/// The scenario's own Fluent files for a language.
pub(super) fn own_words<'b>(bundle: &'b Bundle, tag: &str) -> impl Iterator<Item = BundleFile<'b>> {
    let own = bundle.files().filter(|file| file.vocabulary.is_none() && file.path.ends_with(".ftl"));
    own.filter(move |file| tag_of(file.path) == Some(tag))
}

fn tag_of(path: &str) -> Option<&str> {
    path.strip_prefix("locales/")?.split('/').next()
}

pub(super) fn own_tags(bundle: &Bundle) -> BTreeSet<&str> {
    bundle.files().filter(|file| file.vocabulary.is_none()).filter_map(|file| tag_of(file.path)).collect()
}

/// The language with the vocabularies' wording laid over it, and the scenario's own over that. Each has
/// the language folder's translation of it on top.
fn load(
    bundle: &Bundle,
    locales: &Locales,
    tag: &str,
    names: SourceFile,
) -> Result<Language, recount_language::Problems> {
    let for_tag = |vocabulary: Option<&str>| -> Vec<SourceFile> {
        // A folder's translation of a shipped story may be older than the story, and English fills what is new.
        let name = vocabulary.unwrap_or(bundle.id());
        let is_shipped = || vocabulary.is_some() || Bundle::shipped_names().iter().any(|it| it == name);
        let needs_english =
            locales.is_previewing(tag) || locales.has_translation_of(name, tag) && is_shipped();
        let is_wanted =
            |folder| nearest_tag(tag, folder).is_some() || needs_english && folder == Some(SOURCE_LANGUAGE);
        (bundle.files().filter(|file| file.vocabulary == vocabulary))
            .filter(|file| is_wanted(tag_of(file.path)))
            .map(|file| {
                SourceFile::new(file.path.trim_start_matches("locales/"), file.text)
                    .shown_as(bundle.shown_path(&file))
            })
            .collect()
    };
    let mut locales = locales.clone();
    for vocabulary in bundle.files().filter_map(|file| file.vocabulary).collect::<BTreeSet<_>>() {
        locales = locales.with_scenario(for_tag(Some(vocabulary))).with_translation_of(vocabulary);
    }
    locales.with_scenario([names]).with_scenario(for_tag(None)).with_translation_of(bundle.id()).load(tag)
}
