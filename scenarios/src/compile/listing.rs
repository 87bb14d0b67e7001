//! Lists the names that an author can build on, with what each means and what uses it.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
};

use recount_engine::world::{Name, Term};
use recount_language::Language;
use serde::Serialize;
use toml::de::{DeTable, DeValue};

use super::{
    bundle::{MAIN_FILE, library_names},
    file::{RoleFile, ScenarioFile},
    inflect,
    merge::merge,
    names::Names,
    read::{Key, List, Read, Table},
    report::Report,
};
use crate::play::{Bundle, Problems, builtin};

/// The facts that no file defines.
const BUILT_IN: [(Name, &str); builtin::FACTS.len()] = [
    (Name::AT, "tom is at gym: where he is. `away` is outside the scene"),
    (Name::ADVISED, "mia is advised tell_teacher: the advice in force"),
    (Name::ADVISED_FOR, "mia is advised_for noah: the person or place that the advice in force named"),
    (Name::DREAD, "i dread gym: has learned that bad things happen there"),
    (Name::REGRET, "i regret laugh_at: has learned that the act feels bad afterwards"),
    (Name::VALUE, "i value defend: has learned that the act feels good afterwards"),
    (builtin::NEARBY, "gym is nearby: it is one of this scene's places"),
    (builtin::PLAYED, "first_day was played: the story has had that scene"),
    (builtin::CHARACTER, "?who is a character: anyone in the cast"),
    (builtin::THING, "?what is a thing: any of `things`"),
];
/// The keys of a definition that say what it does.
const TELLING_KEYS: [&str; 22] = [
    "inherits",
    "goals",
    "interests",
    "tendencies",
    "objects",
    "needs",
    "effects",
    "says",
    "lasts",
    "single",
    "online",
    "advice",
    "aims",
    "called",
    "when",
    "success",
    "failure",
    "protects",
    "emotion",
    "cause",
    "replies_to",
    "does",
];

/// All that a scenario or a vocabulary defines for others to name, each by name.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Listing {
    /// What characters inherit.
    pub roles: Vec<Listed>,
    /// What characters can want, and be advised.
    pub goals: Vec<Listed>,
    /// What they want to keep safe.
    pub interests: Vec<Listed>,
    /// What they do without a plan.
    pub tendencies: Vec<Listed>,
    /// What characters can do.
    pub actions: Vec<Listed>,
    /// Kinds of action.
    pub groups: Vec<Listed>,
    /// What can be true.
    pub facts: Vec<Listed>,
    /// Where scenes can happen.
    pub places: Vec<Listed>,
    /// What characters can have.
    pub things: Vec<Listed>,
    /// What can happen in a past without being an action.
    pub occurrences: Vec<Listed>,
}

/// One name of a [`Listing`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Listed {
    /// The name.
    pub name: Name,
    /// The comment beside or above its definition. For a group, its actions.
    pub meaning: Option<String>,
    /// How it is put into words, if it is.
    pub wording: Option<String>,
    /// The keys of its definition that say what it does, with their values as written.
    pub keys: BTreeMap<String, String>,
    /// `file:line`, unless it is built in or a group.
    pub defined_at: Option<String>,
    /// The definitions that name it, by their headings, such as `goals.stand_up`.
    pub used_by: BTreeSet<String>,
}

impl Bundle {
    /// A bundle that holds nothing but the shipped vocabulary of this name, if there is one. It has no story.
    pub fn vocabulary(name: &str) -> Option<Self> {
        let name = library_names(false).into_iter().find(|known| known.eq_ignore_ascii_case(name))?;
        Self::from_files(&name, [(MAIN_FILE, format!("uses = [\"{name}\"]"))]).ok()
    }
}

impl Listing {
    /// Lists what the files define even if they have mistakes, since that is when an author looks things up.
    pub fn of(bundle: &Bundle, language: Option<&Language>) -> Result<Self, Problems> {
        let mut report = Report::default();
        let Some((mut file, _)) = merge(bundle, &mut report) else { return Err(report.finish()) };
        let Some(names) = Names::declare(&file, bundle, &mut report) else { return Err(report.finish()) };
        file.each_pattern(&|pattern| inflect::straighten(pattern, &names));
        let (definitions, uses) = (definitions(bundle), Uses::of(&mut file));
        let list = |section: &'static str,
                    names: BTreeSet<Name>,
                    word: &dyn Fn(&Language, &str) -> Option<String>| {
            let entries = names.into_iter().map(|name| {
                let definition = definitions.get(&(section.to_owned(), name)).cloned().unwrap_or_default();
                Listed {
                    name,
                    meaning: definition.comment,
                    wording: language.and_then(|language| word(language, name.as_str())),
                    keys: definition.keys,
                    defined_at: definition.place,
                    used_by: uses.of_name(section, name),
                }
            });
            entries.collect::<Vec<_>>()
        };
        let sample = |kind| {
            move |language: &Language, id: &str| Some(language.preview(kind, id).ok()?.into_iter().next()?.1)
        };
        let (action, unworded) = (sample(recount_language::Kind::Action), |_: &Language, _: &str| None);

        let mut members = BTreeMap::<Name, BTreeSet<&str>>::new();
        for (name, action) in file.actions.entries() {
            for group in action.groups.items() {
                members.entry(group.value).or_default().insert(name.value.as_str());
            }
        }
        let mut listing = Self {
            roles: list("roles", keys(&file.roles).collect(), &unworded),
            goals: list("goals", keys(&file.goals).collect(), &sample(recount_language::Kind::Goal)),
            interests: list("interests", keys(&file.interests).collect(), &unworded),
            tendencies: list("tendencies", keys(&file.tendencies).collect(), &unworded),
            occurrences: list("occurrences", file.occurrences.values().into_iter().collect(), &unworded),
            actions: list("actions", keys(&file.actions).collect(), &action),
            groups: list("groups", members.keys().copied().collect(), &action),
            facts: list("facts", keys(&file.facts).chain(builtin::FACTS).collect(), &unworded),
            places: list("places", keys(&file.places).collect(), &|it, id| it.place_name(id).ok()),
            things: list(
                "things",
                file.things.values().into_iter().collect(),
                &sample(recount_language::Kind::Thing),
            ),
        };
        for (group, actions) in listing.groups.iter_mut().zip(members.into_values()) {
            group.keys.insert("actions".to_owned(), Vec::from_iter(actions).join(", "));
            group.meaning.get_or_insert_with(|| "any of its actions".to_owned());
        }
        // An occurrence is nothing but how it is felt.
        for occurrence in &mut listing.occurrences {
            let felt = file.roles.entries().iter().flat_map(|(_, role)| role.reactions.entries());
            let felt = felt.filter(|(event, _)| event.attribute == occurrence.name);
            let felt: BTreeSet<_> =
                felt.map(|(event, _)| report.quote(event.spot).trim_matches('"')).collect();
            occurrence.keys.extend(
                (!felt.is_empty()).then(|| ("reactions".to_owned(), Vec::from_iter(felt).join(", "))),
            );
        }
        for fact in &mut listing.facts {
            let built_in = BUILT_IN.iter().find(|(name, _)| *name == fact.name);
            fact.meaning = built_in.map(|(_, meaning)| (*meaning).to_owned()).or(fact.meaning.take());
        }
        Ok(listing)
    }

    /// Each list under its name.
    pub fn sections(&self) -> [(&'static str, &[Listed]); 10] {
        [
            ("roles", &self.roles),
            ("goals", &self.goals),
            ("interests", &self.interests),
            ("tendencies", &self.tendencies),
            ("actions", &self.actions),
            ("groups", &self.groups),
            ("facts", &self.facts),
            ("places", &self.places),
            ("things", &self.things),
            ("occurrences", &self.occurrences),
        ]
    }
}

fn keys<V>(table: &Key<Table<Name, V>>) -> impl Iterator<Item = Name> {
    table.entries().iter().map(|(name, _)| name.value)
}

/// For each name, the headings under which it appears.
#[derive(Default)]
struct Uses {
    names: BTreeMap<Name, BTreeSet<String>>,
    /// Goals, interests and tendencies, by section too, since they often share a name with an action.
    motives: BTreeMap<(&'static str, Name), BTreeSet<String>>,
}

impl Uses {
    fn of_name(&self, section: &'static str, name: Name) -> BTreeSet<String> {
        let is_motive = ["goals", "interests", "tendencies"].contains(&section);
        if is_motive { self.motives.get(&(section, name)) } else { self.names.get(&name) }
            .cloned()
            .unwrap_or_default()
    }

    fn note_motives(&mut self, heading: &str, role: &RoleFile) {
        let goals = role.goals.items().iter().map(|it| ("goals", it.main.name.value));
        let interests = role.interests.items().iter().map(|it| ("interests", it.main.name.value));
        let tendencies = role.tendencies.items().iter().map(|it| ("tendencies", it.main.name.value));
        for (section, name) in goals.chain(interests).chain(tendencies) {
            name.into_iter().for_each(|name| {
                _ = self.motives.entry((section, name)).or_default().insert(heading.to_owned())
            });
        }
    }

    fn of(file: &mut ScenarioFile) -> Self {
        let lists =
            |lists: &[&Key<List<Name>>]| lists.iter().flat_map(|list| list.values()).collect::<Vec<_>>();
        let inherited = |role: &RoleFile| role.inherits.values();
        let mut uses = Self::default();
        for (name, role) in file.roles.entries() {
            uses.note_motives(&format!("roles.{}", name.value), role);
        }
        for (name, character) in file.characters.entries() {
            uses.note_motives(&format!("characters.{}", name.value), &character.role);
        }
        uses.table("roles", &mut file.roles, inherited);
        uses.table("characters", &mut file.characters, |it| inherited(&it.role));
        uses.table("actions", &mut file.actions, |it| lists(&[&it.about, &it.reminds, &it.called]));
        uses.table("goals", &mut file.goals, |_| Vec::new());
        uses.table("interests", &mut file.interests, |it| it.risked_by.values());
        uses.table("tendencies", &mut file.tendencies, |_| Vec::new());
        uses.table("past", &mut file.past, |it| [it.about.values(), Vec::from_iter(it.place.value)].concat());
        uses.table("particulars", &mut file.particulars, |_| Vec::new());
        uses.table("topics", &mut file.topics, |_| Vec::new());
        uses.table("endings", &mut file.endings, |_| Vec::new());
        uses.table("scenes", &mut file.scenes, |scene| {
            let starts = scene.cast.items().iter().filter_map(|entrance| entrance.main.at.value);
            starts.chain(scene.place.value).chain(lists(&[&scene.nearby, &scene.reminds])).collect()
        });
        uses.note("start_facts", file.start_facts.value.iter_mut().flat_map(in_patterns));
        uses.note("expect", file.expect.value.iter_mut().flat_map(in_patterns));
        uses.note("kindness", file.kindness.value);
        uses.note("unkindness", file.unkindness.value);
        for (name, action) in file.actions.entries() {
            for group in action.groups.items() {
                uses.note(&format!("groups.{}", group.value), [name.value]);
            }
        }
        uses
    }

    /// `plain` gives the names that an entry has outside its conditions, facts and events.
    fn table<V: Read>(
        &mut self,
        section: &str,
        table: &mut Key<Table<Name, V>>,
        plain: impl Fn(&V) -> Vec<Name>,
    ) {
        for (name, entry) in table.value.iter_mut().flat_map(|table| &mut table.entries) {
            self.note(&format!("{section}.{}", name.value), [plain(entry), in_patterns(entry)].concat());
        }
    }

    fn note(&mut self, heading: &str, names: impl IntoIterator<Item = Name>) {
        for name in names {
            self.names.entry(name).or_default().insert(heading.to_owned());
        }
    }
}

fn in_patterns(entry: &mut impl Read) -> Vec<Name> {
    let names = RefCell::new(Vec::new());
    entry.each_pattern(&|pattern| {
        let objects = pattern.args.iter().filter_map(|term| match term {
            Term::Name(name) => Some(*name),
            _ => None,
        });
        names.borrow_mut().extend(objects.chain([pattern.attribute]));
    });
    names.into_inner()
}

#[derive(Clone, Default)]
struct Definition {
    place: Option<String>,
    comment: Option<String>,
    keys: BTreeMap<String, String>,
}

/// What the files say of each section's names. As in compiling, the scenario is laid over its vocabularies.
fn definitions(bundle: &Bundle) -> BTreeMap<(String, Name), Definition> {
    let mut files: Vec<_> = bundle.files().filter(|file| !file.path.contains('/')).collect();
    files.sort_by_key(|file| file.vocabulary.is_none());
    let mut found = BTreeMap::<_, Definition>::new();
    for file in files {
        let (root, lines) = (DeTable::parse_recoverable(file.text).0, Lines::of(file.text));
        for (section, content) in root.get_ref() {
            let entries: Vec<_> = match content.get_ref() {
                DeValue::Table(table) => {
                    table.iter().map(|(key, value)| (&**key.get_ref(), key.span(), Some(value))).collect()
                }
                DeValue::Array(items) => {
                    items.iter().filter_map(|it| Some((it.get_ref().as_str()?, it.span(), None))).collect()
                }
                _ => Vec::new(),
            };
            for (name, span, value) in entries {
                let Ok(name) = name.parse::<Name>() else { continue };
                let definition = found.entry((section.get_ref().to_lowercase(), name)).or_default();
                let line = lines.number_at(span.start);
                definition.place.get_or_insert_with(|| format!("{}:{}", bundle.shown_path(&file), line + 1));
                // A comment on a line of several things is about none of them.
                if value.is_some() || lines.text[line].matches('"').count() == 2 {
                    definition.comment = lines.comment(line).or(definition.comment.take());
                }
                for (key, value) in value.and_then(|value| value.get_ref().as_table()).into_iter().flatten() {
                    if TELLING_KEYS.contains(&&**key.get_ref()) {
                        definition.keys.insert(key.get_ref().to_string(), plain(value.get_ref()));
                    }
                }
            }
        }
    }
    found
}

/// A value without its quotes and brackets.
fn plain(value: &DeValue<'_>) -> String {
    match value {
        DeValue::String(text) => text.replace(char::is_control, " "),
        DeValue::Boolean(switch) => switch.to_string(),
        DeValue::Array(items) => items.iter().map(|it| plain(it.get_ref())).collect::<Vec<_>>().join(", "),
        DeValue::Table(table) => table.get("name").map(|name| plain(name.get_ref())).unwrap_or_default(),
        _ => String::new(),
    }
}

struct Lines<'a> {
    text: Vec<&'a str>,
    ends: Vec<usize>,
}

impl<'a> Lines<'a> {
    fn of(file: &'a str) -> Self {
        Self { text: file.split('\n').collect(), ends: file.match_indices('\n').map(|(at, _)| at).collect() }
    }

    /// From 0.
    fn number_at(&self, byte: usize) -> usize {
        self.ends.partition_point(|end| *end < byte)
    }

    /// The comment that ends the line, or else the one just above it.
    fn comment(&self, number: usize) -> Option<String> {
        let (line, mut is_quoted) = (self.text[number], false);
        let beside = line.split_once(|c| {
            is_quoted ^= c == '"';
            c == '#' && !is_quoted
        });
        let above = self.text[..number].iter().rev().map_while(|line| line.trim().strip_prefix("# "));
        let mut parts: Vec<_> = beside.map_or_else(|| above.collect(), |(_, comment)| vec![comment]);
        parts.reverse();
        Some(parts.join(" ").trim().replace(char::is_control, " ")).filter(|comment| !comment.is_empty())
    }
}
