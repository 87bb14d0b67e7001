//! One child's run of a scenario.

mod backstage;
mod compact;
mod props;
mod save;
mod script;
mod speech;
mod turn;

use std::{ops::Range, sync::Arc};

pub use backstage::Backstage;
use backstage::{Bulk, LazyBulk};
pub use props::Prop;
use recount_dialogue::host;
use recount_engine::{
    Dice, Mind, Society, World,
    memory::{Episode, MemoryMode, Summary},
    world::{Name, Time},
};
use recount_language::Variety;
pub use save::{LoadError, SavedParts};
pub use script::ScriptLine;
use serde::{Deserialize, Serialize};
pub use speech::{Speaker, SpokenChoice, SpokenItem, SpokenReply, SpokenTurn, WordingError};
use time::OffsetDateTime;
pub use turn::{Input, Item, Refusal, Turn, Via};

use crate::play::{
    Beat, Choice, Curtain, Ending, Scenario,
    conversation::{Conversation, Flow, Progress, Talk},
    director,
    scenario::Scene,
    stage,
    withheld::Withheld,
};

const HOUR: i64 = 3_600;
/// Advice, yes, a reason, and two goodbyes at the most.
const LONGEST_FOLLOWING: usize = 5;

/// Each use of a story's seed has its own stream, so that one never disturbs another.
#[derive(Clone, Copy)]
enum Stream {
    Director,
    Scene,
    /// The dialogue has 2.
    Traits = 3,
    Lines,
}

impl Stream {
    fn dice(self, seed: u64, index: usize) -> Dice {
        Dice::new(seed, (self as u64) << 32 | index as u64)
    }
}

/// How a story starts.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Setup {
    /// With the same scenario and inputs, a seed gives the same story.
    pub seed: u64,
    /// Which events the characters remember.
    pub memory: MemoryMode,
    /// Which events they may speak of to the child. Unlike `memory`, it changes nothing that happens.
    #[serde(default)]
    pub tells: MemoryMode,
    /// The scene to start at, whatever its conditions, in place of the director's choice.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_scene: Option<Name>,
    /// Advice that the teller has already accepted, for starting in the middle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_advice: Option<Name>,
    #[serde(skip)]
    pub(crate) withheld: Withheld,
}

impl Setup {
    /// A story from the beginning.
    pub fn new(seed: u64, memory: MemoryMode) -> Self {
        Self { seed, memory, ..Self::default() }
    }
}

/// A scene as it went in one story.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PlayedScene {
    /// The scene's identifier.
    pub id: Name,
    /// The strategy that was in force for its teller.
    pub advice: Option<Name>,
    /// The person or place that the advice named.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub aim: Option<Name>,
    /// The advice that others than the scene's teller were following: who, which strategy, and its aim.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) others_advice: Vec<(Name, Name, Option<Name>)>,
    /// When it started.
    pub start: Time,
    /// When it ended.
    pub end: Time,
    /// Why it ended.
    pub curtain: Curtain,
}

impl PlayedScene {
    /// When the teller talks about it, in narrative time: after school, or an hour on if it was later.
    pub fn told_at(&self) -> Time {
        self.end.plus(HOUR).max(self.start.start_of_day().plus(16 * HOUR))
    }

    /// The strategy that a character was following, with its aim.
    pub(crate) fn advice_of(&self, who: Name, scenario: &Scenario) -> Option<(Name, Option<Name>)> {
        if who == scenario.teller_of(self.id) {
            return self.advice.map(|strategy| (strategy, self.aim));
        }
        self.others_advice.iter().find(|held| held.0 == who).map(|held| (held.1, held.2))
    }

    pub(crate) fn during(&self) -> Range<Time> {
        self.start..self.end.plus(1)
    }
}

/// One child's run of a scenario. Terminal, browser and playtest all move it on through [`play`](Self::play).
#[derive(Debug, Clone)]
pub struct Story {
    scenario: Arc<Scenario>,
    setup: Setup,
    turn: u32,
    scenes: Vec<PlayedScene>,
    ending: Option<Name>,
    conversation: Conversation,
    variety: Variety,
    world: World,
    teller: Mind,
    bulk: LazyBulk,
}

impl Story {
    /// Plays the first scene and opens the conversation. `now` is the real time.
    pub fn begin(
        scenario: Arc<Scenario>,
        setup: Setup,
        now: OffsetDateTime,
    ) -> Result<(Self, Turn), Refusal> {
        let born = |(position, member): (usize, &crate::play::CastMember)| {
            let character = setup.withheld.character(member.character.clone());
            let memory = setup.withheld.memory_of(member.id, setup.memory);
            let mut mind = Mind::new(character, scenario.domain.clone(), memory, scenario.first_day);
            mind.draw_traits(&mut Stream::Traits.dice(setup.seed, position));
            mind
        };
        let mut society = Society::new(
            scenario.domain.clone(),
            World::default(),
            scenario.cast.iter().enumerate().map(born).collect(),
        );
        stage::establish_start(&scenario, &mut society);
        scenario.lives.recollect(None, scenario.first_day, &mut society);
        let (world, mut others) = society.into_parts();
        let teller = setup.first_scene.map_or(scenario.teller, |scene| scenario.teller_of(scene));
        let position = others.iter().position(|mind| mind.name() == teller).ok_or(Refusal::NoFirstScene)?;
        let mut story = Self {
            teller: others.remove(position),
            bulk: LazyBulk::Changed(Bulk { others, beats: Vec::new() }),
            variety: Variety::new(setup.seed),
            conversation: Conversation::default(),
            scenario,
            setup,
            turn: 0,
            scenes: Vec::new(),
            ending: None,
            world,
        };
        if let Some(strategy) = story.setup.first_advice.and_then(|advice| story.as_tellers(advice)) {
            story.teller.advise(Some(strategy), crate::play::builtin::CHILD);
            story.teller.encourage(strategy);
        }
        let mut turn = Turn::new(0);
        story.move_on(&mut turn, real(now))?;
        if story.scenes.is_empty() {
            return Err(Refusal::NoFirstScene);
        }
        Ok((story, turn))
    }

    /// Plays one turn: the teller answers, and if the talk is over the next scene follows. A refused
    /// input changes nothing.
    pub fn play(&mut self, input: Input, now: OffsetDateTime) -> Result<Turn, Refusal> {
        let mut turn = Turn::new(self.turn.saturating_add(1));
        let has_guest = self.conversation.guest.is_some();
        let heard = self.talk(&mut turn, has_guest)?.hear(&input)?;
        let with_guests = has_guest || heard.iter().any(|heard| heard.invites_guest());
        let flow = self.talk(&mut turn, with_guests)?.take_turn(heard, real(now));
        if flow == Flow::Over && self.ending.is_none() {
            self.move_on(&mut turn, real(now))?;
        }
        self.turn = turn.number;
        Ok(turn)
    }

    /// Plays the turn in which the teller recaps, if the child has been away for about a week. A host calls it as
    /// the child opens the story. Without that, the recap comes with the child's next message.
    pub fn welcome_back(&mut self, now: OffsetDateTime) -> Result<Option<Turn>, Refusal> {
        let mut turn = Turn { via: Via::Return, ..Turn::new(self.turn.saturating_add(1)) };
        if !self.talk(&mut turn, false)?.take_return(real(now)) {
            return Ok(None);
        }
        self.turn = turn.number;
        Ok(Some(turn))
    }

    /// Plays a whole story with no child. Each talk takes the next piece of advice, and the last one
    /// repeats. With a [first scene](Setup::first_scene), the first piece is in force from the start.
    pub fn play_through(
        scenario: Arc<Scenario>,
        mut setup: Setup,
        advice: &[Name],
    ) -> Result<(Self, Vec<Turn>), Refusal> {
        let mut advice = advice.iter().copied().chain(advice.last().copied().into_iter().cycle());
        if setup.first_scene.is_some() {
            setup.first_advice = advice.next();
        }
        // No real time passes, and none is read, so that the result depends on the arguments alone.
        let now = OffsetDateTime::UNIX_EPOCH;
        let talks = scenario.max_scenes;
        let (mut story, opening) = Self::begin(scenario, setup, now)?;
        let mut turns = vec![opening];
        for _ in 0..talks {
            if story.ending.is_none() {
                turns.extend(story.follow(advice.next(), now)?);
            }
        }
        Ok((story, turns))
    }

    /// Plays the talk that is open to its end, as a child would who gives this advice with a good reason,
    /// or no advice. A teller takes it as its own strategy that is `called` so, and gets none if it is only for
    /// another teller. The last turn holds the next scene or the ending.
    pub fn follow(&mut self, advice: Option<Name>, now: OffsetDateTime) -> Result<Vec<Turn>, Refusal> {
        let (scenes, mut turns) = (self.scenes.len(), Vec::new());
        let advice = advice.and_then(|advice| self.as_tellers(advice));
        let mut unsaid = advice.filter(|_| !self.is_last_scene()).map(Choice::Advise);
        while self.scenes.len() == scenes && self.ending.is_none() && turns.len() < LONGEST_FOLLOWING {
            let suggested = turns.last().map_or(&[][..], |turn: &Turn| &turn.choices);
            let choice = unsaid.take().unwrap_or_else(|| self.conversation.following(advice, suggested));
            turns.push(self.play(Input::Choice(choice.to_string()), now)?);
        }
        Ok(turns)
    }

    /// Advice that no teller knows is left as it is, to be refused.
    fn as_tellers(&self, advice: Name) -> Option<Name> {
        let strategy = self.scenario.strategy_for(self.teller.character(), advice);
        strategy.or_else(|| Some(advice).filter(|it| !self.scenario.advice_names().contains(it)))
    }

    /// The other minds are left unread unless the turn is one `with_guests`.
    fn talk<'a>(&'a mut self, turn: &'a mut Turn, with_guests: bool) -> Result<Talk<'a>, LoadError> {
        let (is_last_scene, has_ended) = (self.is_last_scene(), self.ending.is_some());
        Ok(Talk {
            scenario: &self.scenario,
            progress: Progress {
                seed: self.setup.seed,
                tells: self.setup.tells,
                scenes: &self.scenes,
                is_last_scene,
                has_ended,
            },
            state: &mut self.conversation,
            teller: &mut self.teller,
            guests: if with_guests { &mut self.bulk.get_mut(&self.scenario)?.others } else { &mut [] },
            turn,
            remarks: Vec::new(),
            has_more: false,
        })
    }

    /// Brings all the minds together, and plays the next scene and opens the talk about it, or else ends the story.
    fn move_on(&mut self, turn: &mut Turn, now: Time) -> Result<(), LoadError> {
        let scenario = self.scenario.clone();
        let position = |teller| scenario.cast.iter().take_while(|member| member.id != teller).count();
        let mut minds = std::mem::take(&mut self.bulk.get_mut(&scenario)?.others);
        minds.insert(position(self.teller.name()), self.teller.clone());
        let mut society = Society::new(scenario.domain.clone(), std::mem::take(&mut self.world), minds);

        director::note_advice(&scenario, &mut society);
        let mut dice = self.dice(Stream::Director, self.scenes.len()).recording();
        let scene = self.choose_scene(&scenario, &society, &mut dice);
        let earlier = std::mem::take(&mut self.bulk.get_mut(&scenario)?.beats);
        let mut beats = scene.map(|scene| self.perform(scene, &mut society, &earlier, now));
        if let Some(first) = beats.iter_mut().flatten().next() {
            first.rolls.splice(..0, dice.take_rolls());
        }
        if beats.is_none() {
            self.ending = director::ending(&scenario, &society).map(|ending| ending.id);
        }

        let bulk = self.bulk.get_mut(&scenario)?;
        ((self.world, bulk.others), bulk.beats) = (society.into_parts(), earlier);
        self.teller = bulk.others.remove(position(scene.map_or(self.teller.name(), |scene| scene.teller)));
        match beats {
            Some(beats) => {
                bulk.beats.push(beats);
                turn.items.push(Item::Scene(self.scenes.len() - 1));
                self.talk(turn, false)?.open(now);
            }
            None => turn.items.extend(self.ending.map(Item::Ending)),
        }
        Ok(())
    }

    fn choose_scene<'s>(
        &self,
        scenario: &'s Scenario,
        society: &Society,
        dice: &mut Dice,
    ) -> Option<&'s Scene> {
        if let Some(first) = self.setup.first_scene.filter(|_| self.scenes.is_empty()) {
            return scenario.scenes.iter().find(|scene| scene.id == first);
        }
        if self.is_last_scene() {
            return None;
        }
        let played: Vec<Name> = self.scenes.iter().map(|scene| scene.id).collect();
        director::next_scene(scenario, society, &played, dice)
    }

    fn perform(
        &mut self,
        scene: &Scene,
        society: &mut Society,
        earlier: &[Vec<Beat>],
        now: Time,
    ) -> Vec<Beat> {
        for who in stage::everyone(&self.scenario) {
            if let Some(mind) = society.mind_mut(who) {
                mind.set_real_time(now);
            }
        }
        let advice = society.mind(scene.teller).and_then(Mind::advised);
        let aim = society.mind(scene.teller).and_then(Mind::advised_for);
        let others = society.minds().iter().filter(|mind| mind.name() != scene.teller);
        let others_advice =
            others.filter_map(|it| Some((it.name(), it.advised()?, it.advised_for()))).collect();
        let start =
            director::start_of(scene, &self.scenario, self.scenes.last().map(|_| society.world().now()));
        let (beats, curtain) = stage::play(
            &self.scenario,
            scene,
            society,
            stage::Outset {
                start,
                withheld: &self.setup.withheld,
                earlier,
                line_dice: self.dice(Stream::Lines, self.scenes.len()),
            },
            &mut self.dice(Stream::Scene, self.scenes.len()).recording(),
        );
        self.scenes.push(PlayedScene {
            id: scene.id,
            advice,
            aim,
            others_advice,
            start,
            end: society.world().now(),
            curtain,
        });
        beats
    }

    /// The scenario that it plays.
    pub fn scenario(&self) -> &Arc<Scenario> {
        &self.scenario
    }

    /// How it was started.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The number of the last turn. The opening is turn 0.
    pub fn turn(&self) -> u32 {
        self.turn
    }

    /// The scenes so far, in order.
    pub fn scenes(&self) -> &[PlayedScene] {
        &self.scenes
    }

    /// The record of a scene, counted from 0. Empty if there is no such scene.
    #[deprecated = "it cannot report damage; use `backstage()?.beats(scene)`"]
    pub fn beats(&self, scene: usize) -> &[Beat] {
        self.backstage().map_or(&[], |backstage| backstage.beats(scene))
    }

    /// How it ended, once it has.
    pub fn ending(&self) -> Option<&Ending> {
        self.scenario.endings.iter().find(|ending| Some(ending.id) == self.ending)
    }

    /// Whether the scene just played is known to be the last.
    pub fn is_last_scene(&self) -> bool {
        let last = self
            .scenes
            .last()
            .and_then(|played| self.scenario.scenes.iter().find(|scene| scene.id == played.id));
        self.ending.is_some()
            || self.scenes.len() >= self.scenario.max_scenes
            || last.is_some_and(|scene| scene.last)
    }

    /// The strategy that the teller is following.
    pub fn advice(&self) -> Option<Name> {
        self.teller.advised()
    }

    /// What is really so.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The mind of the character who talks to the child now.
    pub fn teller(&self) -> &Mind {
        &self.teller
    }

    /// The mind of the character who told a scene, counted from 0. The backstage is only read for an earlier teller.
    pub fn teller_of(&self, scene: usize) -> Result<&Mind, LoadError> {
        match self.scenes.get(scene).map(|played| self.scenario.teller_of(played.id)) {
            Some(who) if who != self.teller.name() => {
                Ok(self.backstage()?.mind(who.as_str()).unwrap_or(&self.teller))
            }
            _ => Ok(&self.teller),
        }
    }

    /// Whether the story is waiting until the child chooses to go back to it.
    pub fn helper_has_floor(&self) -> bool {
        self.conversation.helper_has_floor
    }

    /// Any character's mind. Looking into it changes nothing.
    #[deprecated = "it cannot report damage; use `backstage()?.mind(who)`"]
    pub fn mind(&self, who: &str) -> Option<&Mind> {
        if self.teller.name() == who { Some(&self.teller) } else { self.backstage().ok()?.mind(who) }
    }

    /// The episodes that a character lived through during a scene, counted from 0.
    pub fn episodes<'m>(&self, mind: &'m Mind, scene: usize) -> impl Iterator<Item = Episode<'m>> + use<'m> {
        let during = self.scenes.get(scene).map_or(Time(0)..Time(0), PlayedScene::during);
        mind.autobiography().episodes().filter(move |episode| {
            during.contains(&episode.narrative_time()) && !episode.events()[0].is_past()
        })
    }

    /// The summary of what [may be told](Setup::tells) of an episode. It is the same whenever this story is asked for it.
    pub fn summary(&self, episode: Episode<'_>) -> Option<Summary> {
        host::summary(episode, self.setup.seed, self.setup.tells)
    }

    fn dice(&self, stream: Stream, index: usize) -> Dice {
        stream.dice(self.setup.seed, index)
    }
}

fn real(now: OffsetDateTime) -> Time {
    Time(now.unix_timestamp())
}
