//! Who is being mean to the speaker, and whether that is over.

use std::collections::BTreeMap;

use recount_engine::{
    character::{Goal, Reaction},
    memory::Remembered,
    world::{Bindings, Claim, Condition, Name, Term, Time},
};

use super::{Witness, is_deed};
use crate::{line::Say, remark::Phrase};

/// How things stand with the one who attacked the speaker last.
#[derive(Clone, Copy)]
pub(super) struct Trouble<'a> {
    pub(super) attack: &'a Remembered,
    /// The deed with which that person has since given up or made amends.
    pub(super) end: Option<&'a Remembered>,
}

impl Trouble<'_> {
    pub(super) fn culprit(self) -> Name {
        self.attack.event.subject
    }
}

impl<'a> Witness<'a> {
    /// Whether the one who attacked it last has given up or made amends.
    pub fn is_trouble_over(&self) -> bool {
        self.trouble().is_some_and(|trouble| trouble.end.is_some())
    }

    pub(super) fn trouble(&self) -> Option<Trouble<'a>> {
        self.trouble_by(Time(i64::MAX))
    }

    /// Who attacked the speaker last.
    pub fn culprit(&self) -> Option<Name> {
        self.trouble().map(Trouble::culprit)
    }

    /// Whether an event of the speaker's memory is the trouble itself.
    pub fn is_trouble(&self, id: recount_engine::memory::EventId) -> bool {
        self.event(id).is_some_and(|memory| self.is_unkind(memory))
    }

    /// A line about a strategy, which names the person that it is meant for if there is one.
    pub fn aimed(&self, line: impl Say, strategy: Name) -> Phrase {
        let is_aimed = |trouble: &Trouble<'_>| {
            self.mind.character().goal(strategy).is_some_and(|goal| {
                self.culprit_in(goal, *trouble).is_some_and(|term| goal.about.first() == Some(&term))
            })
        };
        let mut phrase = line.idea(strategy);
        let last = self.situation.spans.iter().rfind(|span| span.advice == Some(strategy));
        phrase.aim = if self.mind.advised() == Some(strategy) {
            self.mind.advised_for()
        } else {
            last.and_then(|it| it.aim)
        };
        phrase.people.extend(self.trouble().filter(is_aimed).map(Trouble::culprit));
        phrase
    }

    pub(super) fn trouble_by(&self, time: Time) -> Option<Trouble<'a>> {
        let past = self.during(&(Time(i64::MIN)..time));
        let attack = past
            .iter()
            .rfind(|memory| self.is_attack(memory) && self.is_someone_else(memory.event.subject))?;
        let end = past.iter().find(|memory| self.settles(memory, attack));
        Some(Trouble { attack, end })
    }

    /// The term of the goal's conditions that stands for the culprit.
    pub(super) fn culprit_in(&self, goal: &Goal, trouble: Trouble<'_>) -> Option<Term> {
        goal.when.iter().filter(|condition| condition.holds).find_map(|condition| {
            let pattern = condition.fact()?;
            let [doer @ (Term::Variable(_) | Term::Any), Term::ME] = pattern.args[..] else { return None };
            let (attack, me) = (trouble.attack, Bindings::of(self.me()));
            let mut ended = trouble.end.iter().flat_map(|end| &end.effects);
            let fits = attack.event.matches(pattern, &attack.groups, &me).is_some()
                || ended.any(|change| change.fact.attribute == pattern.attribute)
                || self.mind.thinks(&[condition.clone(), same(doer, trouble.culprit())]);
            fits.then_some(doer)
        })
    }

    /// How the speaker judges such a deed. A feeling alone would miss a sneer that a good mood drowned out.
    pub(super) fn worth(&self, memory: &Remembered) -> f64 {
        let (event, me) = (&memory.event, Bindings::of(self.me()));
        let exactness = |rule: &&Reaction| {
            let named = rule.event.args.iter().filter(|term| me.value(**term).is_some()).count();
            (named, rule.event.attribute == event.action)
        };
        let rules = self.mind.character().reactions().iter();
        let rule = rules
            .filter(|rule| event.matches(&rule.event, &memory.groups, &me).is_some())
            .max_by_key(exactness);
        rule.and_then(|rule| rule.appraisal.desirability).map_or(memory.pleasure(), |rating| rating.get())
    }

    /// Whether somebody else did it to the speaker or its ward, and the speaker minds such things.
    pub(super) fn is_unkind(&self, memory: &Remembered) -> bool {
        self.is_done_to_us(memory) && self.worth(memory) < 0.0
    }

    /// Whom a teller has seen attacked more often than it has been itself. That trouble is the one that it brings.
    pub fn ward(&self) -> Option<Name> {
        *self.ward.get_or_init(|| {
            let word = self.vocabulary.unkindness.filter(|_| self.vocabulary.tellers.contains(&self.me()))?;
            let mut attacks = BTreeMap::<Name, usize>::new();
            for memory in self.during(&(Time(i64::MIN)..Time(i64::MAX))).iter() {
                if let Some(target) = memory.event.target.filter(|_| memory.groups.contains(&word)) {
                    *attacks.entry(target).or_default() += usize::from(memory.event.subject != self.me());
                }
            }
            let own = attacks.get(&self.me()).copied().unwrap_or(0);
            let others =
                attacks.into_iter().filter(|(who, count)| self.is_someone_else(*who) && *count > own);
            others.max_by_key(|(_, count)| *count).map(|(who, _)| who)
        })
    }

    fn is_one_of_us(&self, who: Name) -> bool {
        who == self.me() || Some(who) == self.ward()
    }

    /// Whether it is the trouble itself, rather than a jibe or a laugh that goes with it.
    pub(super) fn is_attack(&self, memory: &Remembered) -> bool {
        let is_named = |word| memory.event.action == word || memory.groups.contains(&word);
        self.vocabulary.unkindness.is_none_or(is_named) && self.is_unkind(memory)
    }

    /// Whether the one who did the wrong gave up or made amends with this later deed.
    pub(super) fn settles(&self, deed: &Remembered, wrong: &Remembered) -> bool {
        // Handing back what one has taken is no amends.
        let is_amends = || {
            self.is_done_to_us(deed)
                && self.worth(deed) > 0.0
                && !deed.event.objects().any(|object| self.vocabulary.things.contains(&object))
        };
        deed.id > wrong.id
            && deed.event.subject == wrong.event.subject
            && (self.gives_up(deed) || is_amends())
    }

    /// Whether the doer ended something lasting between itself and the speaker, who does not regret it.
    pub(super) fn gives_up(&self, deed: &Remembered) -> bool {
        self.feuds_ended(deed).any(|other| self.is_one_of_us(other)) && !self.is_unkind(deed)
    }

    /// Whether the doer ended something lasting between itself and anyone.
    pub(super) fn ends_feud(&self, deed: &Remembered) -> bool {
        self.feuds_ended(deed).next().is_some()
    }

    /// Those with whom the doer ended something lasting.
    fn feuds_ended(&self, deed: &Remembered) -> impl Iterator<Item = Name> {
        let ended = deed.effects.iter().filter(|change| !change.holds).map(|change| &change.fact);
        ended.filter(|fact| !self.mind.domain().attribute(fact.attribute).fleeting).filter_map(|fact| {
            let [doer, other] = fact.args[..] else { return None };
            (doer == deed.event.subject).then_some(other)
        })
    }

    pub(super) fn is_done_to_us(&self, memory: &Remembered) -> bool {
        is_deed(memory)
            && memory.event.subject != self.me()
            && memory.event.objects().any(|object| self.is_one_of_us(object))
            && !self.vocabulary.is_talk(memory)
    }
}

/// `term = person`
pub(super) fn same(term: Term, person: Name) -> Condition {
    Condition { claim: Claim::Same(term, Term::Name(person)), holds: true }
}
