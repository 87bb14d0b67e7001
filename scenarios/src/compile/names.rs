//! Which names exist, and as what.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::LazyLock,
};

use recount_engine::{character::Coping, world::Name};
use recount_language::{Language, Locales};

use super::{
    file::ScenarioFile,
    read::{Key, Table},
    report::{At, Report, Spot},
    values::Choice,
};
use crate::{
    compile::slips::nearest,
    play::{Bundle, builtin},
};

const MAX_NAMES: usize = 10_000;
const MAX_MISSES: usize = 1_000;

/// What a name can stand for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    Character,
    Place,
    Thing,
    Value,
    Fact,
    Action,
    Group,
    Role,
    Goal,
    Interest,
    Tendency,
    Scene,
    Ending,
    Trait,
    /// `child` and `someone`, who act in events but are not in the cast.
    Outsider,
    /// `away`.
    Nowhere,
    /// What only happens in a mind or in the talk with the child, such as `succeed` and `advise`.
    Occurrence,
    /// A way of coping or a capability.
    Faculty,
}

impl Kind {
    /// What can stand as the subject or an object of a fact.
    pub(super) const OBJECTS: &[Self] = &[
        Self::Character,
        Self::Place,
        Self::Thing,
        Self::Value,
        Self::Outsider,
        Self::Nowhere,
        Self::Goal,
        Self::Interest,
        Self::Action,
        Self::Group,
        Self::Role,
        Self::Scene,
    ];
    pub(super) const PEOPLE: &[Self] = &[Self::Character, Self::Outsider];
    pub(super) const ATTRIBUTES: &[Self] = &[Self::Fact, Self::Action, Self::Group, Self::Role];
    pub(super) const EVENTS: &[Self] = &[Self::Action, Self::Group, Self::Occurrence];

    fn noun(self) -> &'static str {
        match self {
            Self::Character => "character",
            Self::Place => "place",
            Self::Thing => "thing",
            Self::Value => "value",
            Self::Fact => "fact",
            Self::Action => "action",
            Self::Group => "group of actions",
            Self::Role => "role",
            Self::Goal => "goal",
            Self::Interest => "interest",
            Self::Tendency => "tendency",
            Self::Scene => "scene",
            Self::Ending => "ending",
            Self::Trait => "trait",
            Self::Outsider | Self::Nowhere | Self::Faculty => "built-in name",
            Self::Occurrence => "built-in event",
        }
    }

    fn with_article(self) -> String {
        with_article(self.noun())
    }

    fn how_to_define(self, name: Name) -> String {
        match self {
            Self::Thing | Self::Value => format!("add it to `{}s`", self.noun()),
            Self::Fact => format!("add `{name} = {{}}` under [facts]"),
            Self::Trait => format!("give a role or a character `traits = {{ {name} = [3, 7] }}`"),
            Self::Tendency => format!("define it under [tendencies.{name}]"),
            _ => format!("define it under [{}s.{name}]", self.noun()),
        }
    }

    /// Whether a condition could not tell two things of these kinds apart if they had one name.
    fn clashes_with(self, other: Self) -> bool {
        let family = |kind| match kind {
            Self::Character | Self::Place | Self::Thing | Self::Value | Self::Outsider | Self::Nowhere => 1,
            Self::Fact | Self::Role | Self::Action | Self::Group | Self::Occurrence => 2,
            Self::Goal | Self::Interest => 3,
            _ => 0,
        };
        let are_deeds = [self, other].iter().all(|kind| matches!(kind, Self::Action | Self::Group));
        family(self) != 0 && family(self) == family(other) && !are_deeds
    }
}

fn with_article(noun: &str) -> String {
    format!("{} {noun}", if noun.starts_with(['a', 'e', 'i']) { "an" } else { "a" })
}

/// The words that come with Recount.
pub(super) fn english() -> Option<&'static Language> {
    static ENGLISH: LazyLock<Option<Language>> = LazyLock::new(|| Locales::shipped().load("en").ok());
    ENGLISH.as_ref()
}

#[derive(Default)]
pub(super) struct Names {
    /// For each name, its kinds and where it became each. Built-in names have no place.
    kinds: BTreeMap<Name, Vec<(Kind, Option<Spot>)>>,
    by_kind: BTreeMap<Kind, BTreeSet<Name>>,
    used: BTreeSet<(Name, Kind)>,
    misses: usize,
    /// The actions for which the scenario's own files have words.
    worded: BTreeSet<Name>,
}

impl Names {
    /// Collects every definition, and reports keywords and clashes among them. None if there are too many.
    pub(super) fn declare(file: &ScenarioFile, bundle: &Bundle, report: &mut Report) -> Option<Self> {
        fn keys<V>(table: &Key<Table<Name, V>>) -> Vec<At<Name>> {
            table.entries().iter().map(|(name, _)| *name).collect()
        }
        let wording = bundle.files().filter(|file| file.vocabulary.is_none() && file.path.ends_with(".ftl"));
        let worded = wording
            .flat_map(|file| file.text.lines())
            .filter_map(|line| line.strip_prefix("action-")?.split([' ', '=', '-']).next()?.parse().ok());
        let mut names = Self { worded: worded.collect(), ..Self::default() };
        let faculties = Coping::words().into_iter().chain(recount_engine::character::Capability::words());
        let faculties: Vec<Name> = faculties.filter_map(|word| word.parse().ok()).collect();
        for (kind, built_in) in [
            (Kind::Outsider, &[builtin::CHILD, Name::SOMEONE][..]),
            (Kind::Nowhere, &[Name::AWAY]),
            (Kind::Fact, &builtin::FACTS),
            (Kind::Occurrence, &[Name::ACTIVATE, Name::SUCCEED, Name::FAIL]),
            (Kind::Faculty, &faculties),
        ] {
            built_in.iter().for_each(|&name| names.insert(name, kind, None));
        }
        let groups =
            file.actions.entries().iter().flat_map(|(_, action)| action.groups.items()).copied().collect();
        let mut defined: Vec<_> = [
            (Kind::Character, keys(&file.characters)),
            (Kind::Place, keys(&file.places)),
            (Kind::Thing, file.things.items().to_vec()),
            (Kind::Value, file.values.items().to_vec()),
            (Kind::Fact, keys(&file.facts)),
            (Kind::Action, keys(&file.actions)),
            (Kind::Group, groups),
            (Kind::Role, keys(&file.roles)),
            (Kind::Goal, keys(&file.goals)),
            (Kind::Interest, keys(&file.interests)),
            (Kind::Tendency, keys(&file.tendencies)),
            (Kind::Scene, keys(&file.scenes)),
            (Kind::Ending, keys(&file.endings)),
        ]
        .into_iter()
        .flat_map(|(kind, names)| names.into_iter().map(move |name| (name, kind)))
        .collect();
        // Vocabularies are read first, so a clash is laid at the door of the file that the author can change.
        defined.sort_by_key(|(name, _)| name.spot);
        if let Some((surplus, _)) = defined.get(MAX_NAMES) {
            let cause = format!("the scenario defines more than the limit of {MAX_NAMES} names");
            report.error(surplus.spot, cause, "make two scenarios of this one");
            return None;
        }
        for (name, kind) in defined {
            names.define(name, kind, report);
        }
        let roles = file.roles.entries().iter().map(|(_, role)| role);
        for role in roles.chain(file.characters.entries().iter().map(|(_, character)| &character.role)) {
            for name in keys(&role.traits) {
                if !names.is(name.value, &[Kind::Trait]) {
                    names.insert(name.value, Kind::Trait, None);
                }
            }
        }
        // A scenario may make these actions of its own.
        for name in builtin::TALK.into_iter().chain(file.occurrences.values()) {
            names.insert(name, Kind::Occurrence, None);
        }
        Some(names)
    }

    pub(super) fn is(&self, name: Name, kinds: &[Kind]) -> bool {
        self.kinds.get(&name).is_some_and(|own| own.iter().any(|(kind, _)| kinds.contains(kind)))
    }

    pub(super) fn of(&self, kind: Kind) -> impl Iterator<Item = Name> {
        self.by_kind.get(&kind).into_iter().flatten().copied()
    }

    /// Notes a reference to the name, if it is of one of the kinds.
    pub(super) fn mark_used(&mut self, name: Name, kinds: &[Kind]) -> bool {
        let kind = kinds.iter().find(|kind| self.is(name, &[**kind]));
        self.used.extend(kind.map(|kind| (name, *kind)));
        kind.is_some()
    }

    /// Whether the name is of one of the kinds. If not, it is reported in terms of the first.
    pub(super) fn expect(&mut self, name: Name, spot: Spot, kinds: &[Kind], report: &mut Report) -> bool {
        if self.mark_used(name, kinds) {
            return true;
        }
        // Each remedy is a search through all names. After this many, the author has errors enough.
        self.misses += 1;
        if report.is_full() || (self.misses > MAX_MISSES && report.has_errors()) {
            return false;
        }
        let (wanted, spot) = (kinds[0], report.narrow(spot, name.as_str()));
        if kinds.contains(&Kind::Action) && self.has_words(name) {
            let cause = format!("`{name}` has words, but is not an action of this story");
            report.missing(spot, cause, Kind::Action.how_to_define(name));
            return false;
        }
        let candidates =
            || kinds.iter().filter_map(|kind| self.by_kind.get(kind)).flatten().map(Name::as_str);
        let noun = match kinds {
            Kind::OBJECTS => "character, place or thing",
            Kind::ATTRIBUTES => "fact, action or role",
            _ => wanted.noun(),
        };
        let near = nearest(name.as_str(), candidates());
        let few: Vec<_> =
            self.by_kind.get(&wanted).into_iter().flatten().take(21).map(Name::as_str).collect();
        let remedy = match near {
            Some(near) => format!("did you mean `{near}`?"),
            None if kinds == Kind::OBJECTS => {
                format!("add it to the characters, places or `things`, or write `?{name}` for a variable")
            }
            None if (1..=20).contains(&few.len()) => {
                format!("{}, or choose from: {}", wanted.how_to_define(name), few.join(", "))
            }
            None => wanted.how_to_define(name),
        };
        match self.kinds.get(&name).and_then(|own| own.first()) {
            Some((other, _)) => {
                report.error(
                    spot,
                    format!("`{name}` is {}, not {}", other.with_article(), with_article(noun)),
                    remedy,
                );
            }
            None if near.is_some() => report.error(spot, format!("there is no {noun} `{name}`"), remedy),
            None => report.missing(spot, format!("there is no {noun} `{name}`"), remedy),
        }
        false
    }

    fn has_words(&self, action: Name) -> bool {
        !self.is(action, &[Kind::Group])
            && (self.worded.contains(&action)
                || english().is_some_and(|it| it.has(recount_language::Kind::Action, action.as_str())))
    }

    /// The group in use that this one is probably a slip for.
    pub(super) fn group_meant_by(&self, group: Name) -> Option<&str> {
        let groups = self.by_kind.get(&Kind::Group).filter(|_| !self.is(group, &[Kind::Action]))?;
        let in_use = groups.iter().filter(|other| self.used.contains(&(**other, Kind::Group)));
        nearest(group.as_str(), in_use.map(Name::as_str))
    }

    /// The definitions that nothing has referred to.
    pub(super) fn unused(&self) -> Vec<(Name, Kind, Spot)> {
        let all = self
            .kinds
            .iter()
            .flat_map(|(name, own)| own.iter().filter_map(|(kind, spot)| Some((*name, *kind, (*spot)?))));
        all.filter(|(name, kind, _)| !self.used.contains(&(*name, *kind))).collect()
    }

    fn define(&mut self, name: At<Name>, kind: Kind, report: &mut Report) {
        let word = name.value;
        if self.is(word, &[kind]) && matches!(kind, Kind::Group | Kind::Thing | Kind::Value) {
            return;
        }
        let clash = self.kinds.get(&word).into_iter().flatten().find(|(other, _)| kind.clashes_with(*other));
        if (word.is_keyword() || builtin::CONNECTIVES.contains(&word.as_str())) && kind != Kind::Ending {
            let cause = format!(
                "`{word}` has a meaning of its own in conditions, so it cannot name {}",
                kind.with_article()
            );
            report.error(name.spot, cause, "choose another name");
        } else if let Some((other, spot)) = clash {
            let cause = match spot {
                Some(spot) => {
                    format!("`{word}` is already {} ({})", other.with_article(), report.place(*spot))
                }
                None => format!("`{word}` is built in"),
            };
            report.error(
                name.spot,
                cause,
                format!("give this {} another name, so that conditions can tell them apart", kind.noun()),
            );
        }
        self.insert(word, kind, Some(name.spot));
    }

    fn insert(&mut self, name: Name, kind: Kind, spot: Option<Spot>) {
        self.kinds.entry(name).or_default().push((kind, spot));
        self.by_kind.entry(kind).or_default().insert(name);
    }
}
