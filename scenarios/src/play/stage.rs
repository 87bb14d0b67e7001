//! Sets a scene up and lets the characters act in it.

use recount_appraisal::Rating;
use recount_engine::{
    Deed, Dice, Society, Step,
    world::{Event, Fact, Name, Time},
};

use crate::play::{
    Beat, Curtain, Figure, Scenario, StagedDeed, Text, builtin,
    casting::recast,
    prompter::Prompter,
    scenario::{Entrance, Scene},
    scripted::Script,
    withheld::Withheld,
};

/// A scene has stalled after this many pauses in a row.
const MAX_PAUSES: usize = 40;

/// A scene that is being played.
struct Stage<'a> {
    scenario: &'a Scenario,
    scene: &'a Scene,
    society: &'a mut Society,
    start: Time,
    /// Those who take part this time.
    cast: Vec<Name>,
    /// Those still to come, the next one last.
    wings: Vec<&'a Entrance>,
    script: Script<'a>,
    withheld: &'a Withheld,
    beats: Vec<Beat>,
    prompter: Prompter<'a>,
    /// For the lines, so that which words an act has changes nothing that happens.
    line_dice: Dice,
}

/// What a scene is played on from.
pub(crate) struct Outset<'a> {
    pub(crate) start: Time,
    pub(crate) withheld: &'a Withheld,
    pub(crate) earlier: &'a [Vec<Beat>],
    pub(crate) line_dice: Dice,
}

/// Plays the scene to its end.
pub(crate) fn play(
    scenario: &Scenario,
    scene: &Scene,
    society: &mut Society,
    Outset { start, withheld, earlier, line_dice }: Outset<'_>,
    dice: &mut Dice,
) -> (Vec<Beat>, Curtain) {
    let takes_part = |entrance: &&Entrance| {
        society.holds(&entrance.when, scene.teller)
            && dice.roll_for(entrance.chance, || Fact::new(entrance.who, Name::AT, [entrance.place]))
    };
    let mut wings: Vec<&Entrance> = scene.cast.iter().filter(takes_part).collect();
    // Only after the rolls, so that the same others come.
    wings.retain(|entrance| Some(entrance.who) != withheld.absentee());
    wings.sort_by_key(|entrance| entrance.after);
    wings.reverse();

    let prompter = Prompter::after(scenario, earlier);
    let script = Script { beats: &scene.beats, teller: scene.teller };
    let mut stage = Stage {
        scenario,
        scene,
        society,
        start,
        cast: wings.iter().map(|entrance| entrance.who).collect(),
        wings,
        script,
        withheld,
        beats: Vec::new(),
        prompter,
        line_dice,
    };
    stage.set_up(dice);
    stage.note_rolls(dice);
    let curtain = stage.run(dice);
    stage.note_rolls(dice);
    stage.society.end_scene();
    stage.society.establish(&Fact::new(scene.id, builtin::PLAYED, []).into(), &everyone(scenario));
    (stage.beats, curtain)
}

pub(crate) fn everyone(scenario: &Scenario) -> Vec<Name> {
    scenario.cast.iter().map(|member| member.id).collect()
}

/// Everyone knows the facts at the start, except that those who are in no scene know nothing of each other: their
/// minds would otherwise grow with the square of their number.
pub(crate) fn establish_start(scenario: &Scenario, society: &mut Society) {
    let is_in = |scene: &Scene, who: Name| scene.teller == who || scene.cast.iter().any(|it| it.who == who);
    let is_cast = |who: &Name| scenario.scenes.iter().any(|scene| is_in(scene, *who));
    let everyone = everyone(scenario);
    let (cast, offstage): (Vec<Name>, Vec<Name>) = everyone.iter().copied().partition(is_cast);
    for fact in &scenario.facts {
        let concerned: Vec<Name> = fact.args.iter().copied().filter(|who| offstage.contains(who)).collect();
        let knowing = if concerned.is_empty() { &everyone } else { &[&cast[..], &concerned].concat() };
        society.establish(&fact.clone().into(), knowing);
    }
}

impl Stage<'_> {
    fn set_up(&mut self, dice: &mut Dice) {
        self.scenario.lives.recollect(Some(self.scene.id), self.start, self.society);
        self.society.begin_scene(self.start);
        for &who in &self.cast {
            let swing = self.scenario.mood_swing.get() * (2.0 * dice.unit() - 1.0);
            if swing != 0.0 {
                dice.note_amount(swing, || Fact::new(who, builtin::MOOD_SWING, []));
            }
            if let Some(mind) = self.society.mind_mut(who) {
                mind.set_mood(Rating::clamped(mind.affect().mood().get() + swing));
                self.scene.reminds.iter().for_each(|topic| mind.remind(*topic));
            }
        }
        for &place in std::iter::once(&self.scene.place).chain(&self.scene.nearby) {
            self.society.establish(&Fact::new(place, builtin::NEARBY, []).into(), &self.cast);
        }
        for change in &self.scene.facts {
            self.society.establish(change, &self.cast);
        }
        recast(self.scenario, self.society, &self.scene.facts, self.withheld);
        while let Some(entrance) = self.wings.pop_if(|entrance| entrance.after == 0) {
            self.enter(entrance);
        }
        // Those who start elsewhere know who is at the scene's place, as a teacher knows where her class is.
        let on_stage = self.society.present_at(self.scene.place);
        let elsewhere: Vec<Name> =
            self.scene.nearby.iter().flat_map(|place| self.society.present_at(*place)).collect();
        for who in on_stage {
            self.society.establish(&Fact::new(who, Name::AT, [self.scene.place]).into(), &elsewhere);
        }
        self.show(self.scene.place, None, None);
    }

    fn run(&mut self, dice: &mut Dice) -> Curtain {
        let (mut acts, mut pauses) = (0, 0);
        while acts < self.scene.max_acts {
            self.let_in();
            match self.step(dice) {
                Step::Acted(deed) => {
                    recast(self.scenario, self.society, &deed.happening.changes, self.withheld);
                    self.show_deed(*deed);
                    self.note_rolls(dice);
                    (acts, pauses) = (acts + 1, 0);
                }
                Step::Waited if pauses == MAX_PAUSES => return Curtain::Stalled,
                Step::Waited => pauses += 1,
                Step::Idle => match self.wings.last() {
                    Some(next) => {
                        self.society.wait(self.start.plus(next.after).since(self.society.world().now()))
                    }
                    None if self.script.skip() => {}
                    None => return Curtain::Quiet,
                },
            }
            if self
                .scene
                .ends_when
                .chunks(1)
                .any(|condition| self.society.holds(condition, self.scene.teller))
            {
                return Curtain::Condition;
            }
        }
        Curtain::ActLimit
    }

    /// The next scripted beat if it is due, or else whatever a character chooses.
    fn step(&mut self, dice: &mut Dice) -> Step {
        let domain = &self.scenario.domain;
        let Some(beat) = self.script.next(self.society, |who| self.wings.iter().any(|it| it.who == who))
        else {
            let content = |event: &Event, place| {
                self.prompter.content(&domain.as_it_seems(event), place, &mut self.line_dice)
            };
            return self.society.step_with(dice, content);
        };
        let (seeming, place) =
            (domain.as_it_seems(&beat.event), self.society.world().place_of(beat.event.subject));
        let content =
            (self.prompter.given_content(&seeming, &Text::Beat(self.scene.id, beat.number).entry()))
                .unwrap_or_else(|| self.prompter.content(&seeming, place, &mut self.line_dice));
        self.society
            .direct(beat.event.clone(), content, dice)
            .map_or(Step::Waited, |deed| Step::Acted(Box::new(deed)))
    }

    fn note_rolls(&mut self, dice: &mut Dice) {
        self.beats.last_mut().into_iter().for_each(|beat| beat.rolls.extend(dice.take_rolls()));
    }

    fn let_in(&mut self) {
        let (start, now) = (self.start, self.society.world().now());
        while let Some(entrance) = self.wings.pop_if(|entrance| start.plus(entrance.after) <= now) {
            self.enter(entrance);
            self.show(entrance.place, Some(entrance.who), None);
        }
    }

    fn enter(&mut self, entrance: &Entrance) {
        self.society.enter(entrance.who, entrance.place);
        if entrance.is_announced {
            let fact = Fact::new(entrance.who, Name::AT, [entrance.place]);
            self.society.establish(&fact.into(), &self.cast);
        }
    }

    fn show_deed(&mut self, deed: Deed) {
        let Deed { act, happening, .. } = deed;
        let event = self.scenario.domain.as_it_seems(&happening.event);
        let staged = StagedDeed {
            event,
            act,
            happening: happening.number,
            changes: happening.changes,
            account: happening.account,
            content: happening.content,
        };
        self.show(happening.place, None, Some(staged));
    }

    fn show(&mut self, place: Name, enters: Option<Name>, deed: Option<StagedDeed>) {
        let world = self.society.world();
        let actor = deed.as_ref().map(|deed| deed.act.event.subject);
        let seen_by = |who: Name| -> Option<&Event> {
            deed.as_ref().map(|deed| if Some(who) == actor { &deed.act.event } else { &deed.event })
        };
        let figures = (self.society.minds().iter())
            .filter(|mind| world.place_of(mind.name()) == place || Some(mind.name()) == actor)
            .map(|mind| Figure::of(mind, seen_by(mind.name())))
            .collect();
        self.beats.push(Beat { at: world.now(), place, figures, enters, deed, rolls: Vec::new() });
    }
}
