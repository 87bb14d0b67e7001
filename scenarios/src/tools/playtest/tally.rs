//! Counts what happens in stories. Tallies merge to the same result in any order.

use std::collections::{BTreeMap, BTreeSet};

use recount_engine::{
    Society,
    memory::{ActivityKind, Outcome, Reason},
    world::{Event, Name},
};
use recount_language::safety::Helplines;

use super::{
    Coverage, Dependence, Finding, FindingKind, Outcomes, Playtest, Recipe, Report, Verdict, policy::Policies,
};
use crate::play::{
    Backstage, Beat, Curtain, Part, PartKind, Scenario, Story, Turn, builtin, scenario::Expectation,
};

/// One act this often in one scene is a loop.
const LOOP: usize = 5;
/// Further sorts of fault are left out, so that memory stays bounded.
const MAX_FINDINGS: usize = 200;

/// Who comes back to a place for a goal, having done nothing for that goal but walk since leaving it.
fn aimless_walk(beats: &[Beat]) -> Option<(Name, Name)> {
    let mut left: BTreeMap<(Name, Name), Vec<Name>> = BTreeMap::new();
    for (beat, deed) in beats.iter().filter_map(|beat| Some((beat, beat.deed.as_ref()?))) {
        let Reason::Plan { goal, .. } = &deed.act.reason else { continue };
        let walker = (deed.act.event.subject, goal.action);
        let arrival = deed
            .changes
            .iter()
            .find(|it| it.holds && it.fact.attribute == Name::AT && it.fact.subject() == Some(walker.0));
        let places = left.entry(walker).or_default();
        match arrival.and_then(|it| it.fact.args.get(1)) {
            Some(place) if places.contains(place) => return Some(walker),
            Some(_) => places.push(beat.place),
            None => places.clear(),
        }
    }
    None
}

/// Everything that could be reached, sorted, each with whether it is the scenario's own.
pub(super) struct Parts(Vec<(Part, bool)>);

impl Parts {
    pub(super) fn of(scenario: &Scenario) -> Self {
        let mut parts = BTreeMap::new();
        for character in scenario.cast.iter().flat_map(|member| member.characters()) {
            let goals = character.goals().iter().map(|goal| Part::new(PartKind::Goal, goal.name));
            let tendencies =
                character.tendencies().iter().map(|tendency| Part::new(PartKind::Tendency, tendency.name));
            let reactions =
                character.reactions().iter().map(|rule| Part::new(PartKind::Reaction, &rule.event));
            parts.extend(goals.chain(tendencies).chain(reactions).map(|part| (part, false)));
        }
        let scenes = scenario.scene_ids().map(|id| Part::new(PartKind::Scene, id));
        let endings = scenario.endings.iter().map(|ending| Part::new(PartKind::Ending, ending.id));
        let strategies = scenario.strategies().iter().map(|strategy| Part::new(PartKind::Goal, strategy));
        parts.extend(
            scenes
                .chain(endings)
                .chain(strategies)
                .chain(scenario.own_parts.iter().cloned())
                .map(|part| (part, true)),
        );
        // Only a child who chats sets these off, and a playtest only advises.
        parts.retain(|part, _| {
            part.kind != PartKind::Reaction || part.name.split(' ').next() != Some(builtin::CHILD.as_str())
        });
        Self(parts.into_iter().collect())
    }

    fn position(&self, kind: PartKind, name: &str) -> Option<usize> {
        self.0.binary_search_by(|(part, _)| (part.kind, part.name.as_str()).cmp(&(kind, name))).ok()
    }
}

/// How often something happened, and the first story in which it did.
#[derive(Clone, Default)]
struct Count {
    times: u64,
    first: Option<Recipe>,
}

impl Count {
    fn add(&mut self, times: u64, recipe: Option<&Recipe>) {
        self.times += times;
        if recipe.is_some_and(|recipe| self.first.as_ref().is_none_or(|first| recipe < first)) {
            self.first = recipe.cloned();
        }
    }

    fn merge(&mut self, other: &Self) {
        self.add(other.times, other.first.as_ref());
    }
}

pub(super) struct Tally {
    reached: Vec<Count>,
    outcomes: Vec<Outcomes>,
    findings: BTreeMap<(FindingKind, Option<Name>, String), Count>,
    /// For each expectation, the stories in which it did not hold and those in which it did.
    expectations: Vec<[Count; 2]>,
    lengths: BTreeSet<usize>,
    scenes: u64,
    acts: u64,
}

impl Tally {
    pub(super) fn new(scenario: &Scenario, parts: &Parts, policies: &Policies) -> Self {
        let outcomes = |policy| Outcomes {
            advice: policies.fixed.get(policy).cloned(),
            endings: vec![0; scenario.endings.len()],
            ..Outcomes::default()
        };
        Self {
            reached: vec![Count::default(); parts.0.len()],
            outcomes: (0..policies.count()).map(outcomes).collect(),
            findings: BTreeMap::new(),
            expectations: vec![Default::default(); scenario.expectations.len()],
            lengths: BTreeSet::new(),
            scenes: 0,
            acts: 0,
        }
    }

    pub(super) fn count(
        &mut self,
        story: &Story,
        policy: usize,
        recipe: &Recipe,
        parts: &Parts,
        policies: &Policies,
    ) {
        let backstage = story.backstage().expect("a playtest's story is never saved");
        self.count_parts(story, backstage, recipe, parts);
        self.count_outcome(story, backstage, policy);
        self.check_scenes(story, backstage, recipe);
        for (position, expectation) in story.scenario().expectations.iter().enumerate() {
            if policies.fixed.get(policy) == Some(&expectation.advice) {
                self.expectations[position][usize::from(holds(expectation, story, backstage))]
                    .add(1, Some(recipe));
            }
        }
    }

    fn count_parts(&mut self, story: &Story, backstage: Backstage<'_>, recipe: &Recipe, parts: &Parts) {
        let mut reached = vec![false; parts.0.len()];
        let mut reach = |kind, name: &str| {
            parts.position(kind, name).into_iter().for_each(|position| reached[position] = true)
        };
        story.scenes().iter().for_each(|scene| reach(PartKind::Scene, scene.id.as_str()));
        story.ending().into_iter().for_each(|ending| reach(PartKind::Ending, ending.id.as_str()));
        let minds = story.scenario().cast.iter().filter_map(|member| backstage.mind(member.id.as_str()));
        for activity in minds.flat_map(|mind| mind.activities().records()) {
            let kinds: &[PartKind] = match activity.kind {
                ActivityKind::Intention => &[PartKind::Goal],
                ActivityKind::Action => &[PartKind::Action, PartKind::Line],
                ActivityKind::Tendency => &[PartKind::Tendency],
                _ => &[PartKind::Reaction],
            };
            kinds.iter().for_each(|kind| reach(*kind, &activity.name));
        }
        for (count, _) in self.reached.iter_mut().zip(reached).filter(|(_, reached)| *reached) {
            count.add(1, Some(recipe));
        }
    }

    fn count_outcome(&mut self, story: &Story, backstage: Backstage<'_>, policy: usize) {
        let (scenario, outcomes) = (story.scenario(), &mut self.outcomes[policy]);
        outcomes.stories += 1;
        for (count, ending) in outcomes.endings.iter_mut().zip(&scenario.endings) {
            let reached = story.ending().is_some_and(|reached| reached.id == ending.id);
            *count += u64::from(reached);
            outcomes.solved += u64::from(reached && ending.solved);
        }
        let tellers = scenario.vocabulary.tellers.iter().filter_map(|who| backstage.mind(who.as_str()));
        let intentions = tellers
            .flat_map(|teller| teller.activities().records())
            .filter(|activity| activity.kind == ActivityKind::Intention);
        for attempt in intentions.filter(|activity| {
            activity.end.is_some() && scenario.strategies().iter().any(|strategy| *strategy == *activity.name)
        }) {
            outcomes.intended += 1;
            outcomes.followed += u64::from(attempt.outcome == Outcome::Done);
        }
    }

    fn check_scenes(&mut self, story: &Story, backstage: Backstage<'_>, recipe: &Recipe) {
        for (number, scene) in story.scenes().iter().enumerate() {
            let acts: Vec<&Event> = backstage
                .beats(number)
                .iter()
                .filter_map(|beat| Some(&beat.deed.as_ref()?.act.event))
                .collect();
            (self.scenes, self.acts) = (self.scenes + 1, self.acts + acts.len() as u64);
            let repeated = acts.iter().find(|act| acts.iter().filter(|other| other == act).count() >= LOOP);
            let (kind, cause) = match (scene.curtain, repeated) {
                (_, Some(act)) => (FindingKind::Loop, format!("`{act}` happens {LOOP} times or more")),
                _ if let Some((who, goal)) = aimless_walk(backstage.beats(number)) => (
                    FindingKind::Loop,
                    format!(
                        "`{who}` walks away and back for `{goal}`, with no other step between; see what its actions need"
                    ),
                ),
                (Curtain::ActLimit, _) => {
                    (FindingKind::Loop, "the scene is cut off at its `max_acts`".to_owned())
                }
                (Curtain::Stalled, _) => {
                    (FindingKind::Stall, "someone keeps waiting or thinking, and nobody acts".to_owned())
                }
                _ if acts.is_empty() => (FindingKind::Stall, "nobody does anything".to_owned()),
                _ => continue,
            };
            self.find(kind, Some(scene.id), cause, recipe);
        }
        self.lengths.insert(story.scenes().len());
        let scenario = story.scenario();
        let last = story
            .scenes()
            .last()
            .and_then(|played| scenario.scenes.iter().find(|scene| scene.id == played.id));
        // A story that has used up its pool is over, however short.
        let left =
            scenario.scenes.iter().any(|scene| story.scenes().iter().all(|played| played.id != scene.id));
        if let Some(last) =
            last.filter(|last| left && !last.last && story.scenes().len() < scenario.max_scenes)
        {
            let cause = "no scene can follow; add one, or mark this one `last = true`";
            self.find(FindingKind::DeadEnd, Some(last.id), cause.to_owned(), recipe);
        }
    }

    pub(super) fn check_talks(&mut self, story: &Story, turns: &[Turn], recipe: &Recipe) {
        let openings = turns.iter().filter(|turn| turn.gives_account).zip(story.scenes());
        for (_, scene) in openings.filter(|(turn, _)| turn.asks_without_cause) {
            let cause = "the teller asks for advice, but nothing that it remembers was unkind to it";
            self.find(FindingKind::NoTrouble, Some(scene.id), cause.to_owned(), recipe);
        }
    }

    pub(super) fn check_wording(&mut self, story: &Story, turns: &[Turn], recipe: &Recipe) {
        for lang in story.scenario().languages() {
            // Wording the last scene words those before it too.
            let script = story.script(story.scenes().len().saturating_sub(1), lang);
            if let Err(error) = script.and_then(|_| story.retell(turns, lang, &Helplines::default())) {
                self.find(FindingKind::Unworded, None, format!("in `{lang}`: {error}"), recipe);
            }
        }
    }

    pub(super) fn find(&mut self, kind: FindingKind, scene: Option<Name>, cause: String, recipe: &Recipe) {
        self.add_finding((kind, scene, cause), &Count { times: 1, first: Some(recipe.clone()) });
    }

    fn add_finding(&mut self, key: (FindingKind, Option<Name>, String), count: &Count) {
        self.findings.entry(key).or_default().merge(count);
        if self.findings.len() > MAX_FINDINGS {
            self.findings.pop_last();
        }
    }

    pub(super) fn merge(mut self, other: Self) -> Self {
        let own = self.reached.iter_mut().chain(self.expectations.iter_mut().flatten());
        own.zip(other.reached.iter().chain(other.expectations.iter().flatten()))
            .for_each(|(count, other)| count.merge(other));
        for (outcomes, other) in self.outcomes.iter_mut().zip(other.outcomes) {
            outcomes.stories += other.stories;
            outcomes.solved += other.solved;
            outcomes.intended += other.intended;
            outcomes.followed += other.followed;
            outcomes.endings.iter_mut().zip(other.endings).for_each(|(count, other)| *count += other);
        }
        other.findings.into_iter().for_each(|(key, count)| self.add_finding(key, &count));
        self.lengths.extend(other.lengths);
        Self { scenes: self.scenes + other.scenes, acts: self.acts + other.acts, ..self }
    }

    pub(super) fn report(
        self,
        playtest: &Playtest,
        scenario: &Scenario,
        parts: &Parts,
        dependence: Option<Dependence>,
    ) -> Report {
        let coverage = parts.0.iter().cloned().zip(self.reached);
        let findings = self.findings.into_iter().filter_map(|((kind, scene, cause), count)| {
            Some(Finding { kind, scene, cause, times: count.times, example: count.first? })
        });
        Report {
            scenario: scenario.id.clone(),
            stories: playtest.count,
            fewest_scenes: self.lengths.first().copied().unwrap_or(0),
            most_scenes: self.lengths.last().copied().unwrap_or(0),
            acts_per_scene: self.acts as f64 / self.scenes.max(1) as f64,
            endings: scenario.endings.iter().map(|ending| ending.id).collect(),
            outcomes: self.outcomes.into_iter().filter(|outcomes| outcomes.stories > 0).collect(),
            coverage: coverage
                .map(|((part, own), count)| Coverage {
                    part,
                    own,
                    stories: count.times,
                    example: count.first,
                })
                .collect(),
            findings: findings.collect(),
            expectations: scenario.expectations.iter().zip(self.expectations).map(verdict).collect(),
            dependence,
        }
    }
}

fn holds(expectation: &Expectation, story: &Story, backstage: Backstage<'_>) -> bool {
    let scenario = story.scenario();
    let society = || {
        let minds = scenario.cast.iter().filter_map(|member| backstage.mind(member.id.as_str()));
        Society::new(scenario.domain.clone(), story.world().clone(), minds.cloned().collect())
    };
    let ending = story.ending();
    expectation.ending.is_none_or(|id| ending.is_some_and(|ending| ending.id == id))
        && expectation.solved.is_none_or(|solved| ending.is_some_and(|ending| ending.solved) == solved)
        && society().holds(&expectation.that, scenario.teller)
}

fn verdict((expectation, [missed, held]): (&Expectation, [Count; 2])) -> Verdict {
    let (stories, at_least, at_most) =
        (missed.times + held.times, expectation.at_least.get(), expectation.at_most.get());
    Verdict {
        label: expectation.label.clone(),
        met: (stories > 0).then(|| (at_least..=at_most).contains(&(held.times as f64 / stories as f64))),
        at_least,
        at_most,
        stories,
        held: held.times,
        example: held.first,
        counterexample: missed.first,
    }
}
