//! Makes of an idea, with the people and the place that it names, a strategy that the speaker can follow.

use recount_engine::{
    character::Goal,
    memory::SearchKeys,
    world::{Name, Term},
};

use super::Witness;
use crate::reading::{Part, Who};

/// What an idea comes to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Taken {
    /// A strategy, with the person or place that it is to be followed with.
    As(Name, Option<Name>),
    /// A strategy that needs a person or place, and was given none.
    WithWhom(Name),
    /// A strategy that cannot be followed with this person.
    NotWith(Name),
    /// Nothing that the speaker can do.
    Impossible,
}

impl Witness<'_> {
    /// `idea` is a strategy, or a word that strategies are [called by](crate::Vocabulary::ideas).
    pub fn take(&self, idea: Name, part: &Part) -> Taken {
        let vocabulary = self.vocabulary;
        let called = |word: Name| vocabulary.ideas.iter().filter(move |it| it.0 == word).map(|it| it.1);
        let goals = |names: Vec<Name>| {
            names
                .into_iter()
                .filter(|it| vocabulary.strategies.contains(it))
                .filter_map(|it| self.mind.character().goal(it))
        };
        let meant: Vec<_> = goals([idea].into_iter().chain(called(idea)).collect()).collect();
        // "Talk to Priya" sounds like talking to the bully, and is another way of talking to somebody.
        let siblings = vocabulary
            .ideas
            .iter()
            .filter(|it| it.1 == idea)
            .flat_map(|it| [it.0].into_iter().chain(called(it.0)));
        let Some(first) = meant.first() else { return Taken::Impossible };

        // "A teacher" is whoever has that role, unless the strategy is about just them.
        let holders = |id: Name| {
            vocabulary
                .people
                .iter()
                .copied()
                .filter(move |who| *who == id || vocabulary.roles.contains(&(*who, id)))
        };
        let words: Vec<_> = part
            .clause
            .people
            .iter()
            .filter_map(|who| match who {
                Who::Named(id) => Some(*id),
                Who::He | Who::She => self.just_spoken_of(*who).filter(|it| self.suits(first, *it)),
                _ => None,
            })
            .collect();
        let is_implied = |role: &Name| {
            !vocabulary.people.contains(role)
                && !first.aims.is_empty()
                && holders(*role).eq(self.aims_for(first.name))
        };
        if words.iter().any(is_implied) {
            return Taken::As(first.name, None);
        }
        let named: Vec<_> = words
            .into_iter()
            .flat_map(holders)
            .filter(|who| *who != self.me())
            .chain(part.clause.place)
            .collect();
        // In "tell someone about Luke" he is what it is about.
        let siblings =
            siblings.filter(|_| named.iter().any(|who| Some(*who) != self.culprit()) || first.name != idea);
        for goal in meant.iter().copied().chain(goals(siblings.collect())) {
            if let Some(aim) = named.iter().find(|aim| self.suits(goal, **aim)) {
                return Taken::As(goal.name, Some(*aim));
            }
        }
        let concerns_culprit = self.trouble().is_some_and(|it| self.culprit_in(first, it).is_some());
        let stray = named.iter().find(|who| {
            vocabulary.people.contains(who) && !(concerns_culprit && Some(**who) == self.culprit())
        });
        match stray.filter(|_| !first.aims.is_empty()) {
            Some(who) => Taken::NotWith(*who),
            None if vocabulary.need_aim.contains(&first.name) => Taken::WithWhom(first.name),
            None => Taken::As(first.name, None),
        }
    }

    /// Whom a pronoun means, if the last answer was about somebody other than the culprit.
    fn just_spoken_of(&self, pronoun: Who) -> Option<Name> {
        let focus = &self.answer.focus;
        let latest =
            focus.people.first().filter(|who| focus.asked.is_some() && Some(**who) != self.culprit())?;
        self.candidates(pronoun)?.first().filter(|who| *who == latest).copied()
    }

    /// Whether it can only be followed once, and has been.
    pub fn is_spent(&self, strategy: Name) -> bool {
        let mut keys = SearchKeys::default();
        (keys.action, keys.target) = (Some(Name::SUCCEED), Some(strategy));
        self.vocabulary.one_off.contains(&strategy) && !self.mind.autobiography().search(&keys).is_empty()
    }

    /// Whom or where the strategy could be followed with.
    pub fn aims_for(&self, strategy: Name) -> Vec<Name> {
        let all = self.vocabulary.people.iter().chain(&self.vocabulary.places).copied();
        all.filter(|aim| self.mind.character().goal(strategy).is_some_and(|goal| self.suits(goal, *aim)))
            .collect()
    }

    fn suits(&self, goal: &Goal, aim: Name) -> bool {
        let Some(&variable) = goal.aims.first() else { return false };
        let conditions = goal.when.iter().chain(&goal.success).filter_map(|condition| condition.fact());
        let mut whereabouts = conditions.filter(|fact| fact.attribute == Name::AT);
        let is_place = whereabouts.any(|fact| fact.args.get(1) == Some(&Term::Variable(variable)));
        aim != self.me()
            && is_place == self.vocabulary.places.contains(&aim)
            && self.is_fit_for(Term::Variable(variable), goal, aim)
    }
}
