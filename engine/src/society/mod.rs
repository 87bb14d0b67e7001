//! Several minds in one world, each perceiving only what happens where it is.

mod turns;
mod world;

use std::{ops::ControlFlow, sync::Arc};

use turns::Turns;
pub use world::World;

use crate::{
    Act, Decision, Dice, Mind,
    knowledge::{Knowledge, Visit},
    memory::Source,
    world::{Bindings, Change, Condition, Content, Domain, Event, Fact, Happening, Name, Time},
};

/// Seconds that pass while everyone waits.
const PAUSE: i64 = 5;

/// A world with its inhabitants.
#[derive(Debug, Clone)]
pub struct Society {
    domain: Arc<Domain>,
    world: World,
    minds: Vec<Mind>,
}

/// What came of one [step](Society::step).
#[derive(Debug, Clone, PartialEq)]
pub enum Step {
    /// Someone did something.
    Acted(Box<Deed>),
    /// Nobody did, but someone still may.
    Waited,
    /// Nobody has anything left to do.
    Idle,
}

/// An act and what came of it.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Deed {
    /// What was chosen, and why.
    pub act: Act,
    /// What happened.
    pub happening: Happening,
}

impl Knowledge for Society {
    fn facts(&self, attribute: Name, visit: Visit<'_, Fact>) -> ControlFlow<()> {
        self.world.about(attribute).try_for_each(visit)
    }

    fn minds(&self) -> &[Mind] {
        &self.minds
    }
}

impl Society {
    /// Puts minds into a new or a saved world.
    pub fn new(domain: Arc<Domain>, mut world: World, minds: Vec<Mind>) -> Self {
        world.now = minds.iter().map(Mind::now).fold(world.now, Time::max);
        Self { domain, world, minds }
    }

    /// Takes the society apart, as for saving.
    pub fn into_parts(self) -> (World, Vec<Mind>) {
        (self.world, self.minds)
    }

    /// What is really so.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// Every mind.
    pub fn minds(&self) -> &[Mind] {
        &self.minds
    }

    /// One character's mind.
    pub fn mind(&self, who: Name) -> Option<&Mind> {
        self.minds.iter().find(|mind| mind.name() == who)
    }

    /// One character's mind, to advise it or tell it something.
    pub fn mind_mut(&mut self, who: Name) -> Option<&mut Mind> {
        self.minds.iter_mut().find(|mind| mind.name() == who)
    }

    /// Who is at the place, in the order of the minds.
    pub fn present_at(&self, place: Name) -> Vec<Name> {
        self.minds
            .iter()
            .map(Mind::name)
            .filter(|who| place != Name::AWAY && self.world.place_of(*who) == place)
            .collect()
    }

    /// Whether all the conditions really hold, with `me` standing for the given character. They may
    /// look into any mind.
    pub fn holds(&self, conditions: &[Condition], me: Name) -> bool {
        self.first_way(&Condition::arranged(conditions), &Bindings::of(me)).is_some()
    }

    /// Makes something so, and lets those in `known_to` know.
    pub fn establish(&mut self, change: &Change, known_to: &[Name]) {
        self.world.apply(change, &self.domain);
        for mind in self.minds.iter_mut().filter(|mind| known_to.contains(&mind.name())) {
            mind.believe(change, Source::Given);
        }
    }

    /// Starts a scene at `now`, with everybody away.
    pub fn begin_scene(&mut self, now: Time) {
        self.world.now = self.world.now.max(now);
        self.world.last = None;
        self.world.drop_fleeting(&self.domain);
        for mind in &mut self.minds {
            mind.begin_scene(self.world.now);
        }
    }

    /// Ends the scene for every mind.
    pub fn end_scene(&mut self) {
        self.minds.iter_mut().for_each(Mind::end_scene);
    }

    /// Lets time pass.
    pub fn wait(&mut self, seconds: i64) {
        self.world.now = self.world.now.plus(seconds.max(0));
        for mind in &mut self.minds {
            mind.advance_to(self.world.now);
        }
    }

    /// Puts someone at a place without an action, as at the start of a scene.
    pub fn enter(&mut self, who: Name, place: Name) {
        let from = self.world.place_of(who);
        self.world.apply(&Fact::new(who, Name::AT, [place]).into(), &self.domain);
        self.follow_move(who, from, place);
    }

    /// Lets the first character who wants to act do so.
    pub fn step(&mut self, dice: &mut Dice) -> Step {
        self.step_with(dice, |_, _| Content::default())
    }

    /// As [`step`](Self::step). `content` is given the act and its place, and says what witnesses hear in it.
    pub fn step_with(&mut self, dice: &mut Dice, content: impl FnOnce(&Event, Name) -> Content) -> Step {
        let mut waiting = false;
        let turns = Turns::draw(self, dice);
        for &(position, _) in turns.order() {
            match self.minds[position].decide(dice) {
                Decision::Act(act) => {
                    turns.note(dice);
                    let content = content(&act.event, self.world.place_of(act.event.subject));
                    let happening = self.perform_with(act.event.clone(), content, dice);
                    return Step::Acted(Box::new(Deed { act: *act, happening }));
                }
                Decision::Wait => waiting = true,
                Decision::Idle => {}
            }
        }
        if !waiting {
            return Step::Idle;
        }
        self.wait(PAUSE);
        Step::Waited
    }

    /// Carries out an event that no mind chose, such as a player's. Its needs are not checked.
    pub fn perform(&mut self, event: Event, dice: &mut Dice) -> Happening {
        self.perform_with(event, Content::default(), dice)
    }

    /// Has a character do what an author wrote. It is remembered as [scripted](crate::memory::Reason::Scripted),
    /// and its needs are not checked. Nothing happens if its subject has no mind here.
    pub fn direct(&mut self, event: Event, content: Content, dice: &mut Dice) -> Option<Deed> {
        let act = self.mind_mut(event.subject)?.follow_script(event.clone());
        Some(Deed { act, happening: self.perform_with(event, content, dice) })
    }

    fn perform_with(&mut self, event: Event, content: Content, dice: &mut Dice) -> Happening {
        let domain = self.domain.clone();
        let action = domain.action(event.action);
        let mut happening = Happening::new(event.clone(), self.world.now, self.world.place_of(event.subject));
        self.world.happenings = self.world.happenings.saturating_add(1);
        self.world.last = Some((event.subject, event.target));
        (happening.number, happening.content) = (self.world.happenings, content);
        if let Some(action) = action {
            let bindings = action.bindings(&event);
            let effects = action.effects.iter().filter(|effect| !action.is_deed(effect.fact.attribute));
            happening.changes = effects
                .filter_map(|effect| {
                    let change = effect.change(&bindings);
                    let about = || {
                        change
                            .as_ref()
                            .map_or_else(|| Fact::new(event.subject, action.name, []), |it| it.fact.clone())
                    };
                    let comes_about = dice.roll_for(effect.probability, about);
                    change.filter(|_| comes_about)
                })
                .collect();
            happening.account = self
                .mind_mut(event.subject)
                .filter(|_| action.recounts)
                .and_then(|mind| mind.account(&event, dice));
            for deed in action.deeds(&event) {
                self.world.apply(&deed.into(), &domain);
            }
        }
        self.show(&happening, action.is_some_and(|action| action.private));
        for change in &happening.changes {
            self.bring_about(change, &happening.changes);
        }
        self.wait(action.map_or(PAUSE, |action| action.seconds.into()));
        happening
    }

    /// Whoever stops being at a place is away, unless another of the `changes` says where.
    fn bring_about(&mut self, change: &Change, changes: &[Change]) {
        if change.fact.attribute != Name::AT {
            return self.world.apply(change, &self.domain);
        }
        if let (true, &[who, place]) = (change.holds, &change.fact.args[..]) {
            return self.enter(who, place);
        }
        let moves_on = |fact: &Fact| changes.iter().any(|other| other.holds && other.supersedes(fact, true));
        let ended = self.world.about(Name::AT).filter(|fact| !change.holds && change.fact.covers(fact));
        for who in ended.filter(|fact| !moves_on(fact)).filter_map(Fact::subject).collect::<Vec<_>>() {
            self.enter(who, Name::AWAY);
        }
    }

    fn show(&mut self, happening: &Happening, private: bool) {
        let (event, mut absent) = (&happening.event, Vec::new());
        for mind in &mut self.minds {
            let (who, place) = (mind.name(), happening.place);
            let meant = !private || event.target == Some(who);
            if who == event.subject || (meant && place != Name::AWAY && self.world.place_of(who) == place) {
                mind.perceive(happening);
            } else if meant {
                absent.push(who);
            }
        }
        // Logging off leaves nothing to read, and would mislead a later reader about who is where.
        if self.domain.is_online(happening.place)
            && happening.changes.iter().all(|change| change.fact.attribute != Name::AT)
        {
            self.world.post(happening, absent);
        }
    }

    fn follow_move(&mut self, who: Name, from: Name, to: Name) {
        let (left_behind, company) = (self.present_at(from), self.present_at(to));
        let visible = self.domain.visible_attributes().flat_map(|attribute| self.world.about(attribute));
        let in_company = |fact: &&Fact| fact.subject().is_some_and(|subject| company.contains(&subject));
        let in_view: Vec<Fact> = visible.filter(in_company).cloned().collect();
        let missed = self.world.catch_up(who, to);
        for mind in &mut self.minds {
            if mind.name() == who {
                mind.arrive(to, &company);
                mind.look_at(&company, &in_view);
                missed.iter().for_each(|happening| mind.perceive(happening));
            } else if company.contains(&mind.name()) {
                mind.see_come(who);
                mind.look_at(&[who], &in_view);
            } else if left_behind.contains(&mind.name()) {
                mind.see_go(who, to);
            }
        }
    }
}
