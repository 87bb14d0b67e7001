//! What questions can mean a scenario's actions by.

use recount_dialogue::{Meaning, Vocabulary};
use recount_engine::world::Name;
use serde::Deserialize;

use super::{conditions::Checker, file::ActionFile, names::Kind, report::At};
use crate::play::{Drawn, Gesture};

/// What format 1, which had no keys for meanings, took for granted.
#[derive(Deserialize)]
pub(super) struct Implied {
    pub(super) known_goals: Vec<Name>,
    kindness: Name,
    unkindness: Name,
    telling_actions: Vec<Name>,
    hurting_goals: Vec<Name>,
    physical_gestures: Vec<Gesture>,
    kind_gestures: Vec<Gesture>,
}

impl Implied {
    pub(super) fn read() -> Self {
        toml::from_str(include_str!("format-1.toml")).expect("the tests compile format 1")
    }

    fn meaning(&self, name: Name, action: &ActionFile) -> Meaning {
        let (mut meaning, gesture) = (Meaning::default(), action.gesture.or(Gesture::None));
        meaning.called = name.as_str().split('_').filter_map(|part| part.parse().ok()).collect();
        meaning.about = meaning.called.clone();
        meaning.physical = self.physical_gestures.contains(&gesture);
        meaning.kind = self.kind_gestures.contains(&gesture);
        meaning.tells = self.telling_actions.contains(&name);
        meaning
    }
}

impl Checker<'_> {
    pub(super) fn declare_meanings(&mut self, vocabulary: &mut Vocabulary) {
        let file = self.file;
        let implied = self.is_first_format().then(Implied::read);
        vocabulary.kindness = file.kindness.value.or(implied.as_ref().map(|it| it.kindness));
        vocabulary.unkindness = file.unkindness.value.or(implied.as_ref().map(|it| it.unkindness));
        let held = file.facts.entries().iter().filter(|(_, fact)| fact.drawn.value == Some(Drawn::Held));
        vocabulary.holding = held.map(|(name, _)| name.value).collect();
        vocabulary.occurrences.extend(file.occurrences.values());
        for (At { value: name, .. }, goal) in file.goals.entries() {
            let hurts = goal.hurts.or(implied.as_ref().is_some_and(|it| it.hurting_goals.contains(name)));
            vocabulary.hurting.extend(hurts.then_some(name));
            vocabulary.one_off.extend(goal.once.or(false).then_some(name));
            vocabulary.need_aim.extend(goal.needs_aim.or(false).then_some(name));
            vocabulary.ideas.extend(goal.called.values().into_iter().map(|idea| (idea, *name)));
        }
        for (name, action) in file.actions.entries() {
            let mut meaning = implied.as_ref().map(|it| it.meaning(name.value, action)).unwrap_or_default();
            meaning.called.extend(action.called.values());
            meaning.about.extend(self.name_list(&action.about, &[Kind::Thing]));
            meaning.physical = action.physical.or(meaning.physical);
            meaning.kind = action.kind.or(meaning.kind);
            meaning.tells = action.tells.or(meaning.tells);
            (meaning.quoted, meaning.explains) = (action.quoted.or(false), action.explains.or(false));
            vocabulary.meanings.insert(name.value, meaning);
        }
    }
}
