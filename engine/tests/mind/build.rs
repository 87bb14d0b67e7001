//! Builds worlds from the text that authors write. Lists are separated by semicolons.

use std::{fmt::Debug, str::FromStr, sync::Arc};

use recount_appraisal::{Appraisal, Importance, Intensity, Rating, Relation};
use recount_engine::{
    Deed, Dice, Mind, Society, Step,
    character::{Capability, Character, Coping, Goal, Interest, Reaction, Tendency},
    memory::{EventKind, Failure, MemoryMode, Reason, Remembered},
    world::{Action, Change, Condition, Domain, Effect, Fact, Happening, Name, Term, Time},
};

/// Ten in the morning on a Monday.
pub(crate) const MONDAY: Time = Time(4 * Time::DAY + 10 * 3_600);
pub(crate) const NOTHING: [&str; 0] = [];

pub(crate) fn parse<T: FromStr<Err: Debug>>(text: &str) -> T {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error:?}"))
}

pub(crate) fn list<T: FromStr<Err: Debug>>(text: &str) -> Vec<T> {
    text.split(';').map(str::trim).filter(|item| !item.is_empty()).map(parse).collect()
}

pub(crate) fn name(text: &str) -> Name {
    parse(text)
}

pub(crate) fn change(text: &str) -> Change {
    let Effect { fact, holds, .. } = parse(text);
    Change { fact: fact.ground(&Default::default()).unwrap(), holds }
}

pub(crate) trait With: Sized {
    fn with(mut self, adjust: impl FnOnce(&mut Self)) -> Self {
        adjust(&mut self);
        self
    }
}

impl<T> With for T {}

/// Splits `push ?target` into a name and its terms.
fn heading(text: &str) -> (Name, Vec<Term>) {
    let mut words = text.split(' ');
    (name(words.next().unwrap()), words.map(parse).collect())
}

pub(crate) fn action(title: &str, needs: &str, effects: &str) -> Action {
    let (name, objects) = heading(title);
    Action::new(name, objects.into_iter().filter_map(Term::variable))
        .with(|action| (action.needs, action.effects) = (list(needs), list(effects)))
}

pub(crate) fn go_to() -> Action {
    action("go_to ?place", "?place is nearby", "i am at ?place")
}

pub(crate) fn domain(actions: impl IntoIterator<Item = Action>) -> Domain {
    Domain::default().with(|domain| actions.into_iter().for_each(|action| assert!(domain.add(action))))
}

pub(crate) fn goal(title: &str, when: &str, success: &str) -> Goal {
    let (name, about) = heading(title);
    Goal::new(name, list(success), importance(6.0, 2.0))
        .with(|goal| (goal.about, goal.when) = (about, list(when)))
}

pub(crate) fn importance(success: f64, failure: f64) -> Importance {
    Importance { success: Intensity::clamped(success), failure: Intensity::clamped(failure) }
}

pub(crate) fn tendency(emotion: &str, intensity: f64, act: &str) -> Tendency {
    let act: recount_engine::world::Pattern = parse(act);
    Tendency::new(act.attribute, parse(emotion), Intensity::clamped(intensity), act)
}

pub(crate) fn desirable(rating: f64) -> Appraisal {
    Appraisal::default().desirability(Rating::clamped(rating))
}

pub(crate) fn who(text: &str) -> Character {
    Character::new(name(text))
}

pub(crate) trait Author: Sized {
    fn edit(self, adjust: impl FnOnce(&mut Character)) -> Self;

    fn wants(self, goal: Goal) -> Self {
        self.edit(|character| drop(character.add_goal(goal)))
    }

    fn tends(self, tendency: Tendency) -> Self {
        self.edit(|character| drop(character.add_tendency(tendency)))
    }

    fn judges(self, event: &str, appraisal: Appraisal) -> Self {
        self.edit(|character| drop(character.add_reaction(Reaction::new(parse(event), appraisal))))
    }

    fn believes(self, facts: &str) -> Self {
        self.edit(|character| character.beliefs.extend(list(facts).into_iter().map(|fact| (fact, None))))
    }

    fn likes(self, other: &str, like: f64) -> Self {
        let relation = Relation { like: Rating::clamped(like), ..Relation::default() };
        self.edit(|character| character.relations.extend([(name(other), relation)]))
    }

    fn protects(self, condition: &str, importance: f64) -> Self {
        let interest = Interest::new(name("stay_safe"), list(condition), Intensity::clamped(importance));
        self.edit(|character| character.interests.push(interest))
    }

    fn copes(self, strategies: &[Coping]) -> Self {
        self.edit(|character| character.coping = strategies.iter().copied().collect())
    }

    fn capable(self, capabilities: &[Capability]) -> Self {
        self.edit(|character| character.capabilities.extend(capabilities))
    }
}

impl Author for Character {
    fn edit(self, adjust: impl FnOnce(&mut Character)) -> Self {
        self.with(adjust)
    }
}

/// A society, with dice and shorthand.
#[derive(Clone)]
pub(crate) struct Play {
    pub(crate) society: Society,
    pub(crate) dice: Dice,
    day: i64,
}

impl Play {
    /// Everyone is in the yard on a Monday.
    pub(crate) fn new(domain: Domain, cast: impl IntoIterator<Item = Character>) -> Self {
        Self::offstage(domain, cast, MemoryMode::Both).with(Self::next_day)
    }

    /// Before the first scene.
    pub(crate) fn offstage(
        domain: Domain,
        cast: impl IntoIterator<Item = Character>,
        memory: MemoryMode,
    ) -> Self {
        let domain = Arc::new(domain);
        let mind = |character| Mind::new(Arc::new(character), domain.clone(), memory, MONDAY);
        let minds = cast.into_iter().map(mind).collect();
        Self { society: Society::new(domain, Default::default(), minds), dice: Dice::new(1, 0), day: 0 }
    }

    /// Starts a scene on the next day, from whereabouts such as `john at yard; luke at gym`.
    pub(crate) fn scene(&mut self, whereabouts: &str) {
        self.society.end_scene();
        self.society.begin_scene(MONDAY.plus(self.day * Time::DAY));
        self.day += 1;
        for fact in list::<Fact>(whereabouts) {
            self.society.enter(fact.args[0], fact.args[1]);
        }
    }

    pub(crate) fn next_day(&mut self) {
        self.scene("");
        for who in self.everyone() {
            self.society.enter(who, name("yard"));
        }
    }

    /// Makes facts so, or not so, for all to know.
    pub(crate) fn establish(&mut self, facts: &str) {
        for fact in facts.split(';') {
            self.society.establish(&change(fact), &self.everyone());
        }
    }

    pub(crate) fn happen(&mut self, event: &str) -> Happening {
        self.society.perform(parse(event), &mut self.dice)
    }

    /// The next act, unless everyone comes to rest first.
    pub(crate) fn deed(&mut self) -> Option<Deed> {
        for _ in 0..100 {
            match self.society.step(&mut self.dice) {
                Step::Acted(deed) => return Some(*deed),
                Step::Waited => {}
                Step::Idle => return None,
            }
        }
        panic!("somebody waits for ever");
    }

    /// Up to `most` acts.
    pub(crate) fn acts(&mut self, most: usize) -> Vec<String> {
        std::iter::from_fn(|| self.deed()).take(most).map(|deed| deed.happening.event.to_string()).collect()
    }

    /// The acts until everyone is at rest.
    pub(crate) fn run(&mut self) -> Vec<String> {
        self.acts(100).with(|acts| assert!(acts.len() < 100, "the scene does not end: {acts:?}"))
    }

    pub(crate) fn mind(&self, who: &str) -> &Mind {
        self.society.mind(name(who)).unwrap()
    }

    pub(crate) fn mind_mut(&mut self, who: &str) -> &mut Mind {
        self.society.mind_mut(name(who)).unwrap()
    }

    pub(crate) fn thinks(&self, who: &str, conditions: &str) -> bool {
        self.mind(who).thinks(&list::<Condition>(conditions))
    }

    pub(crate) fn memories(&self, who: &str) -> &[Remembered] {
        self.mind(who).autobiography().events().records()
    }

    pub(crate) fn remembered(&self, who: &str) -> Vec<String> {
        self.memories(who).iter().map(|memory| memory.event.to_string()).collect()
    }

    /// How the latest intention to end did so.
    pub(crate) fn ending(&self, who: &str) -> Result<(), Failure> {
        let thoughts = self.memories(who).iter().rev().filter(|memory| memory.kind == EventKind::Internal);
        let mut endings = thoughts.filter_map(|memory| match memory.because {
            Some(Reason::Achieved { .. }) => Some(Ok(())),
            Some(Reason::Failed { failure, .. }) => Some(Err(failure)),
            _ => None,
        });
        endings.next().expect("no intention has ended")
    }

    /// Shows one character an event that changes nothing, whatever its action usually brings about.
    pub(crate) fn show_in_vain(&mut self, who: &str, event: &str) {
        let (now, place) = (self.society.world().now(), self.society.world().place_of(name(who)));
        self.mind_mut(who).perceive(&Happening::new(parse(event), now, place));
    }

    fn everyone(&self) -> Vec<Name> {
        self.society.minds().iter().map(Mind::name).collect()
    }
}
