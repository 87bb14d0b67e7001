//! The vocabulary that all characters of one world share.

use std::collections::{BTreeMap, BTreeSet};

use recount_appraisal::Probability;

use super::{Action, Condition, Effect, Event, Name, Pattern};
use crate::character::Tuning;

/// How facts with one attribute behave.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attribute {
    /// Whether a subject has one value at a time, so that a new one replaces the old.
    pub single: bool,
    /// Whether such facts end with the scene.
    pub fleeting: bool,
    /// Whether anyone who meets the subject can see it.
    pub visible: bool,
    /// Seconds without use after which a belief in it moves to long-term memory.
    pub keep: Option<i64>,
}

/// Actions, attributes, online places and the model's constants.
#[derive(Debug, Clone)]
pub struct Domain {
    actions: Vec<Action>,
    positions: BTreeMap<Name, usize>,
    /// For each attribute, the positions of every action and effect that changes it.
    producers: BTreeMap<Name, Vec<(usize, usize)>>,
    attributes: BTreeMap<Name, Attribute>,
    groups: BTreeSet<Name>,
    online: BTreeSet<Name>,
    tuning: Tuning,
}

impl Default for Domain {
    fn default() -> Self {
        Self::new(Tuning::default())
    }
}

impl Domain {
    /// A domain with no actions yet.
    pub fn new(tuning: Tuning) -> Self {
        let lasting = Attribute { keep: Some(i64::MAX), ..Attribute::default() };
        let attributes = BTreeMap::from([
            (Name::AT, Attribute { single: true, fleeting: true, ..lasting }),
            (Name::ADVISED, Attribute { single: true, ..lasting }),
            (Name::DREAD, Attribute { fleeting: true, ..lasting }),
            (Name::REGRET, Attribute::default()),
            (Name::VALUE, Attribute::default()),
        ]);
        Self {
            actions: Vec::new(),
            positions: BTreeMap::new(),
            producers: BTreeMap::new(),
            attributes,
            groups: BTreeSet::new(),
            online: BTreeSet::new(),
            tuning,
        }
    }

    /// Says how an attribute behaves. One that is not declared lasts, and has any number of values.
    pub fn declare(&mut self, name: Name, attribute: Attribute) {
        self.attributes.insert(name, attribute);
    }

    /// Makes a place online: what happens there stays for later visitors to read.
    pub fn put_online(&mut self, place: Name) {
        self.online.insert(place);
    }

    /// Adds an action, with the fact of having done it among its effects. False if its name is taken.
    pub fn add(&mut self, mut action: Action) -> bool {
        let position = self.actions.len();
        if *self.positions.entry(action.name).or_insert(position) != position {
            return false;
        }
        action.needs = Condition::for_planning(action.needs);
        for attribute in std::iter::once(action.name).chain(action.groups.clone()) {
            let fact = Pattern { attribute, args: action.terms().collect() };
            action.effects.push(Effect { fact, holds: true, probability: Probability::MAX });
            self.attributes.entry(attribute).or_insert(Attribute { fleeting: true, ..Attribute::default() });
        }
        for (index, effect) in action.effects.iter().enumerate() {
            self.producers.entry(effect.fact.attribute).or_default().push((position, index));
        }
        self.groups.extend(&action.groups);
        self.actions.push(action);
        true
    }

    /// Every action, in the order of adding.
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// The action with this name.
    pub fn action(&self, name: Name) -> Option<&Action> {
        self.position(name).map(|position| &self.actions[position])
    }

    /// The groups of the action with this name.
    pub fn groups(&self, action: Name) -> &[Name] {
        self.action(action).map_or(&[], |action| &action.groups)
    }

    /// The event as its witnesses take it, which differs if its action hides the actor.
    pub fn as_it_seems(&self, event: &Event) -> Event {
        let seeming = self.action(event.action).and_then(|action| Some((action.seems_by?, action)));
        let subject =
            seeming.map(|(term, action)| action.bindings(event).value(term).unwrap_or(Name::SOMEONE));
        Event { subject: subject.unwrap_or(event.subject), ..event.clone() }
    }

    /// Whether some action is in a group of this name.
    pub fn is_group(&self, name: Name) -> bool {
        self.groups.contains(&name)
    }

    /// How the attribute behaves.
    pub fn attribute(&self, name: Name) -> Attribute {
        self.attributes.get(&name).copied().unwrap_or_default()
    }

    /// Whether the place is online.
    pub fn is_online(&self, place: Name) -> bool {
        self.online.contains(&place)
    }

    /// The model's constants.
    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }

    pub(crate) fn visible_attributes(&self) -> impl Iterator<Item = Name> + '_ {
        self.attributes.iter().filter(|(_, attribute)| attribute.visible).map(|(name, _)| *name)
    }

    pub(crate) fn position(&self, action: Name) -> Option<usize> {
        self.positions.get(&action).copied()
    }

    pub(crate) fn producers(&self, attribute: Name) -> &[(usize, usize)] {
        self.producers.get(&attribute).map_or(&[], Vec::as_slice)
    }
}
