//! Compiles a bundle into a scenario, finding every mistake on the way.
//!
//! No pass stops at a problem: each reports it, leaves the faulty part out and goes on.

mod actions;
mod beats;
pub(crate) mod bundle;
mod cast;
mod changing_roles;
mod company;
mod conditions;
mod costs;
mod file;
mod idle;
mod inflect;
pub(crate) mod listing;
mod lives;
mod looks;
mod meanings;
mod merge;
mod motives;
mod names;
mod own;
mod pictures;
mod prospects;
pub(crate) mod reach;
mod read;
mod repair;
mod report;
mod scenes;
pub(crate) mod slips;
mod syntax;
mod typing;
mod undrawn;
mod values;
mod wording;

use std::{collections::BTreeSet, sync::Arc};

use recount_appraisal::Intensity;
use recount_dialogue::Vocabulary;
use recount_engine::world::{Bindings, Claim, Condition, Fact, Name, Term, Time};
use recount_language::{Gender, Locales, Person, Voice};

use self::{
    cast::Member,
    conditions::Checker,
    file::ScenarioFile,
    names::{Kind, Names},
    read::Read,
    report::{Report, Spot},
};
use crate::play::{
    Bundle, CastMember, Look, Place, Problems, Scenario, builtin,
    text::{Text, Words},
};

/// Monday, 2 March 2026. A fixed day, so that a story replays.
const FIRST_DAY: Time = Time(20_514 * Time::DAY);

/// The JSON Schema of a scenario's TOML files, with which an editor can complete and explain keys.
pub fn schema() -> serde_json::Value {
    let mut schema = ScenarioFile::schema();
    schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    schema["title"] = "Recount scenario".into();
    schema
}

impl Scenario {
    /// Reads and checks a bundle. The error holds every problem, not only the first.
    pub fn compile(bundle: Bundle) -> Result<Self, Problems> {
        Self::compile_with(bundle, &Locales::shipped())
    }

    /// As [`compile`](Self::compile), with further or changed languages.
    pub fn compile_with(bundle: Bundle, locales: &Locales) -> Result<Self, Problems> {
        compile(bundle, locales)
    }

    /// Compiles, and makes the slow checks too. If one fails, the warnings come with its faults.
    pub fn check(bundle: Bundle, locales: &Locales) -> Result<Self, Problems> {
        let scenario = compile(bundle, locales)?;
        let (typing, wording) = (scenario.typing_problems(), scenario.check_wording().err());
        let found = [scenario.warnings()].into_iter().chain(&wording).flatten().cloned();
        let problems: Problems = found.chain(typing).collect();
        if problems.errors().next().is_some() {
            Err(problems)
        } else {
            Ok(Self { warnings: problems, ..scenario })
        }
    }
}

/// Runs every pass. The warnings are in the scenario if there is one, and else among the problems.
fn compile(bundle: Bundle, locales: &Locales) -> Result<Scenario, Problems> {
    let mut report = Report::default();
    let Some((mut file, top)) = merge::merge(&bundle, &mut report) else {
        return Err(report.finish());
    };
    let Some(names) = Names::declare(&file, &bundle, &mut report) else {
        return Err(report.finish());
    };
    file.each_pattern(&|pattern| inflect::straighten(pattern, &names));
    let mut checker = Checker::new(&file, names, &mut report);
    let members = checker.cast();
    checker.judge_costs(&members);
    let mut scenario = checker.scenario(bundle, &members, top);
    dwell_on_what_is_asked(&mut scenario);
    scenario.languages = checker.languages(&scenario, locales, top);
    checker.declare_topics(&mut scenario, top);
    if !checker.report.is_garbled() {
        pictures::find_strays(&scenario, checker.report);
        checker.find_undrawn(&scenario.bundle);
        checker.judge_prospects(&scenario, &members);
    }
    if report.has_errors() {
        Err(report.finish())
    } else {
        Ok(Scenario { warnings: report.finish(), ..scenario })
    }
}

impl Checker<'_> {
    /// Such a scenario is played as it always was, and gets none of the warnings that came later.
    fn is_first_format(&self) -> bool {
        merge::is_first_format(self.file)
    }

    fn scenario(&mut self, bundle: Bundle, members: &[Member<'_>], top: Spot) -> Scenario {
        let file = self.file;
        if file.teller.is_absent() {
            self.report.missing(
                top,
                "the scenario has no `teller`",
                "name the character who talks to the child, above the first [heading]",
            );
        }
        if file.scenes.entries().is_empty() {
            self.report.missing(
                top,
                "the scenario has no scene",
                "add one, such as [scenes.first_day], with a `place` and a `cast`",
            );
        }
        let teller = self.key_name(&file.teller, &[Kind::Character]);
        let scenes: Vec<_> =
            file.scenes.entries().iter().map(|(id, scene)| self.scene(id, scene, teller)).collect();
        let tellers = distinct(teller.into_iter().chain(scenes.iter().map(|scene| scene.teller)));
        let cast: Vec<_> = members.iter().zip(looks::looks(members)).map(cast_member).collect();
        let strategies = strategies_of(tellers.iter().filter_map(|who| cast.iter().find(|it| it.id == *who)));
        let is_own = |goal: &Name| {
            let advice = file.goals.entry(goal).and_then(|(_, goal)| goal.advice.spot);
            advice.is_some_and(|spot| self.report.is_own(spot))
        };
        let own_strategies = strategies.iter().copied().filter(is_own).collect();
        let things = self.name_list(&file.things, &[Kind::Thing]);
        let facts = self.start_facts(members, &things);
        let expectations = file.expect.items().iter().map(|it| self.expectation(it, &strategies)).collect();
        let online = file.places.entries().iter().filter(|(_, place)| place.online.or(false));
        let mut vocabulary = Vocabulary::new(members.iter().map(person), builtin::CHILD)
            .meeting_online(online.map(|(id, _)| id.value));
        (vocabulary.things, vocabulary.tellers) = (things, tellers);
        vocabulary.strategies = distinct(strategies.iter().copied().chain(strategies_of(cast.iter())));
        vocabulary.places = file.places.entries().iter().map(|(id, _)| id.value).collect();
        let role = |fact: &Fact| fact.subject().filter(|_| fact.args.len() == 1).zip(Some(fact.attribute));
        vocabulary.roles = facts.iter().filter_map(role).collect();
        vocabulary.talk_place = Some(builtin::WITH_CHILD);
        self.declare_meanings(&mut vocabulary);
        Scenario {
            id: bundle.id().to_owned(),
            own_parts: self.own_parts(&bundle),
            bundle,
            domain: Arc::new(self.domain()),
            cast,
            strategies,
            own_strategies,
            places: (file.places.entries().iter())
                .map(|(id, place)| Place {
                    id: id.value,
                    backdrop: place.backdrop.or(id.value),
                    online: place.online.or(false),
                })
                .collect(),
            gestures: file
                .actions
                .entries()
                .iter()
                .map(|(id, it)| (id.value, it.gesture.or(Default::default())))
                .collect(),
            drawn: (file.facts.entries().iter())
                .filter_map(|(id, fact)| Some((id.value, fact.drawn.value?)))
                .collect(),
            drawn_like: self.drawn_like(),
            teller: teller.unwrap_or(Name::SOMEONE),
            facts,
            first_day: file.first_day.or(FIRST_DAY),
            max_scenes: file.max_scenes.get().map_or(6, |most| most.0 as usize),
            mood_swing: file.mood_swing.or(Intensity::clamped(2.0)),
            scenes,
            endings: self.endings(top),
            expectations,
            lives: self.lives(),
            vocabulary,
            worded_like: file
                .worded_like
                .entries()
                .iter()
                .filter_map(|(new, old)| Some((new.value, old.items.first()?.value)))
                .collect(),
            understanders: Default::default(),
            languages: Default::default(),
            warnings: Problems::default(),
            words: plain_words(file).filter_map(|(text, words)| Some((text, words.value.clone()?))).collect(),
        }
    }

    fn start_facts(&mut self, members: &[Member<'_>], things: &[Name]) -> Vec<Fact> {
        let mut facts = Vec::new();
        for member in members {
            let parts = member.roles.iter().chain(&[builtin::CHARACTER]);
            facts.extend(parts.map(|part| Fact::new(member.id.value, *part, [])));
        }
        facts.extend(things.iter().map(|thing| Fact::new(*thing, builtin::THING, [])));
        for fact in self.file.start_facts.items() {
            facts.extend(self.ground(fact, fact.spot, &Bindings::default()));
        }
        let mut seen = BTreeSet::new();
        facts.retain(|fact| seen.insert(fact.clone()));
        facts
    }
}

/// Feelings accumulate only about what some condition asks after.
fn dwell_on_what_is_asked(scenario: &mut Scenario) {
    let scenes = scenario.scenes.iter().flat_map(|scene| {
        let beats = scene.beats.iter().flat_map(|beat| beat.when.iter().chain(&beat.after));
        let entrances = scene.cast.iter().flat_map(|entrance| &entrance.when);
        scene.when.iter().chain(&scene.ends_when).chain(entrances).chain(beats)
    });
    let conditions = scenes
        .chain(scenario.endings.iter().flat_map(|ending| &ending.when))
        .chain(scenario.expectations.iter().flat_map(|expectation| &expectation.that))
        .chain(scenario.domain.actions().iter().flat_map(|action| &action.needs));
    let conditions: Vec<_> = conditions
        .flat_map(Condition::alternatives)
        .filter(|condition| matches!(condition.claim, Claim::Felt(..)))
        .collect();
    for member in &mut scenario.cast {
        let is_asked =
            |it: &&Condition| !matches!(it.holder(), Some(Term::Name(other)) if other != member.id);
        let mut asked: Vec<_> = conditions.iter().copied().filter(is_asked).cloned().collect();
        // What it felt before it took on a role counts afterwards too.
        for character in member.castings.iter().map(|casting| &casting.character) {
            let goals = character.goals().iter().flat_map(|goal| goal.when.iter().chain(&goal.failure));
            asked.extend(goals.chain(character.tendencies().iter().flat_map(|it| &it.when)).cloned());
        }
        for character in member.castings.iter_mut().map(|it| &mut it.character).chain([&mut member.character])
        {
            Arc::make_mut(character).dwell_on(&asked);
        }
    }
}

fn distinct(names: impl Iterator<Item = Name>) -> Vec<Name> {
    let mut seen = BTreeSet::new();
    names.filter(|name| seen.insert(*name)).collect()
}

fn strategies_of<'a>(cast: impl Iterator<Item = &'a CastMember>) -> Vec<Name> {
    let goals = cast.flat_map(CastMember::characters).flat_map(|character| character.goals());
    distinct(goals.filter(|goal| goal.advice).map(|goal| goal.name))
}

fn cast_member((member, look): (&Member<'_>, Look)) -> CastMember {
    CastMember {
        id: member.id.value,
        name: member.shown_name(),
        look,
        character: Arc::new(member.character.clone()),
        changing_roles: member.changing_roles.clone(),
        castings: member.castings.clone(),
    }
}

fn person(member: &Member<'_>) -> Person {
    let (gender, voice) = (member.person.gender.or(Gender::Neutral), member.person.voice.or(Voice::Plain));
    Person::new(member.id.as_str(), member.shown_name(), gender).with_voice(voice)
}

/// Each text that the scenario can have, with the key that may hold it.
fn plain_words(file: &ScenarioFile) -> impl Iterator<Item = (Text, &read::Key<Words>)> {
    let scenes = (file.scenes.entries().iter()).flat_map(|(id, scene)| {
        let beats = scene.beats.items().iter().zip(1..);
        [(Text::SceneTitle(id.value), &scene.title), (Text::SceneIntro(id.value), &scene.intro)]
            .into_iter()
            .chain(beats.map(|(beat, number)| (Text::Beat(id.value, number), &beat.0.says)))
    });
    let endings = file.endings.entries().iter().flat_map(|(id, ending)| {
        [
            (Text::EndingTitle(id.value), &ending.title),
            (Text::EndingText(id.value), &ending.text),
            (Text::WayForward(id.value), &ending.forward),
        ]
    });
    let story = [(Text::Title, &file.title), (Text::Blurb, &file.blurb), (Text::Questions, &file.questions)];
    story.into_iter().chain(scenes).chain(endings)
}
