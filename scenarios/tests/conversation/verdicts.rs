//! What the teller says came of the advice, held against what happened on the stage.

use std::collections::BTreeMap;

use recount_engine::{
    memory::{MemoryMode, Reason},
    world::Name,
};
use recount_scenarios::{Item, Setup, StagedDeed, Story, Uptake};
use serde_json::Value;

use crate::child::SHIPPED;

const STORIES: u64 = 45;

/// The id of each authored line that a turn holds.
fn lines(value: &Value) -> Vec<&str> {
    match value {
        Value::Object(fields) => match fields.get("phrase") {
            Some(phrase) => phrase["line"].as_str().into_iter().collect(),
            None => fields.values().flat_map(lines).collect(),
        },
        Value::Array(items) => items.iter().flat_map(lines).collect(),
        _ => Vec::new(),
    }
}

/// Whether the stage bears the line out. Absent for a line that is no verdict.
fn is_true(line: &str, story: &Story, scene: usize) -> Option<bool> {
    let (backstage, advice) = (story.backstage().unwrap(), story.advice_in(scene).unwrap()?);
    let deeds: Vec<&StagedDeed> = backstage.beats(scene).iter().filter_map(|it| it.deed.as_ref()).collect();
    let is_in = |deed: &StagedDeed, groups: &[&str]| {
        story.scenario().domain().groups(deed.act.event.action).iter().any(|it| groups.contains(&it.as_str()))
    };
    let first_scene = backstage.beats(0).iter().filter_map(|it| it.deed.as_ref());
    let attack = &first_scene.rev().find(|it| is_in(it, &["bullying"])).unwrap().act.event;
    let (bully, victim) = (attack.subject, attack.target.unwrap());
    let is_at_us = |deed: &StagedDeed| deed.event.objects().any(|who| who == victim || who == advice.who);
    let is_attack = |it: &&StagedDeed| {
        is_at_us(it)
            && (is_in(it, &["bullying"]) || it.event != it.act.event || it.event.action == "throw_down")
    };
    let is_mean = |it: &&StagedDeed| {
        it.act.event.subject == bully
            && is_at_us(it)
            && (is_in(it, &["bullying", "retorting"]) || is_attack(it) || it.event.action == "blame")
    };
    let is_step = |it: &&StagedDeed| {
        let is_planned =
            matches!(&it.act.reason, Reason::Plan { goal, .. } if goal.action == advice.strategy);
        it.act.event.subject == advice.who && is_planned
    };
    let step = deeds.iter().rposition(is_step);
    let (before, after) = deeds.split_at(step.map_or(0, |at| at + 1));
    let (ally, is_done) = (step.and_then(|at| deeds[at].event.target), advice.uptake == Uptake::Followed);
    let by_ally = || after.iter().filter(|it| Some(it.act.event.subject) == ally && ally != Some(bully));
    let pleasure = |deed: &StagedDeed| {
        let memories = story.teller().autobiography().events().records();
        memories.iter().find(|it| it.happening == Some(deed.happening)).map_or(0.0, |it| it.pleasure())
    };
    let gives_up =
        |it: &StagedDeed| it.changes.iter().any(|change| !change.holds && change.fact.attribute == "bullies");
    let has_left =
        || before.last().is_some_and(|it| it.changes.iter().any(|it| it.fact.attribute == Name::AT));
    // The teller cannot know what is done once it has gone.
    let stays = step.is_none() || !has_left();
    Some(match line {
        "followed" | "dared" => is_done,
        "glad_i_did" => by_ally().any(|it| pleasure(it) > 0.0),
        "stood_by" => after.iter().any(is_attack) && by_ally().any(|it| is_at_us(it) && pleasure(it) > 0.0),
        "rebuffed" => by_ally().next().is_some_and(|it| is_at_us(it) && pleasure(it) <= 0.0),
        "did_not_stop" => before.iter().any(is_mean) && after.iter().any(is_mean),
        "went_on" => after.iter().any(is_attack),
        "only_a_jibe" => after.iter().any(|it| it.act.event.subject == bully && is_at_us(it)),
        "left_off" => stays && before.iter().any(is_mean) && !after.iter().any(is_mean),
        "got_away" => has_left() && before.iter().any(is_mean),
        "stopped" | "stopped_at_last" => after.iter().any(|it| gives_up(it)),
        "no_more_need" | "over_anyway" => {
            (0..=scene).flat_map(|it| backstage.beats(it)).filter_map(|it| it.deed.as_ref()).any(gives_up)
        }
        "nobody_mean" => !deeds.iter().any(is_attack),
        "never_came_up" | "not_around" | "nobody_around" | "wrong_place" => !is_done,
        "done_before" => (0..scene)
            .filter_map(|it| story.advice_in(it).unwrap())
            .any(|it| (it.strategy, it.uptake) == (advice.strategy, Uptake::Followed)),
        _ => return None,
    })
}

#[test]
fn every_verdict_on_advice_is_borne_out_by_the_stage() {
    let (mut checked, mut false_ones) = (BTreeMap::<String, usize>::new(), Vec::new());
    for (scenario, seed) in SHIPPED.iter().flat_map(|it| (0..STORIES).map(move |seed| (it, seed))) {
        let strategies = scenario.strategies();
        let advice = [seed, seed, seed / 2 + 3].map(|it| strategies[it as usize % strategies.len()]);
        let (story, turns) =
            Story::play_through(scenario.clone(), Setup::new(seed, MemoryMode::Both), &advice).unwrap();
        for turn in &turns {
            let scene = turn
                .items
                .iter()
                .find_map(|it| if let Item::Scene(scene) = it { Some(*scene) } else { None });
            let said = serde_json::to_value(turn).unwrap();
            for (scene, line) in
                scene.into_iter().flat_map(|it| lines(&said).into_iter().map(move |line| (it, line)))
            {
                let Some(is_true) = is_true(line, &story, scene) else { continue };
                *checked.entry(line.to_owned()).or_default() += 1;
                if !is_true {
                    false_ones.push(format!(
                        "{line}: {} {seed} {advice:?}, scene {}",
                        scenario.id(),
                        scene + 1
                    ));
                }
            }
        }
    }
    println!("{checked:?}");
    assert!(false_ones.is_empty(), "{false_ones:#?}");
    assert!(checked.len() >= 14 && checked.values().sum::<usize>() > 800, "{checked:?}");
}
