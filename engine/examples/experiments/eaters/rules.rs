//! Boosting another learner: a confident retrieval becomes a rule, which spares later ones (section 8.3).

use std::ops::Range;

use recount_engine::memory::store::WorkingMemory;

use super::prediction::{ACTIVATION, MOVES_PER_POINT, accuracy};
use crate::{
    Result,
    chart::{Chart, Series},
};

const MOVES: usize = 4000;

/// Each agent with the normalised match score from which it makes a rule.
const AGENTS: [(&str, f64); 3] = [
    ("Rules from confident retrievals", 0.9),
    ("Rules from every retrieval", 0.0),
    ("No rules", f64::INFINITY),
];

/// Like a chunk in Soar, it is never unlearned.
struct Rule {
    conditions: Vec<(String, String)>,
    gain: f64,
}

impl Rule {
    /// Its conditions are what the eater attended to: whatever was at least half as active as the most active.
    fn new(state: &WorkingMemory, gain: f64) -> Self {
        let strength = |path: &str| state.strength(path).unwrap_or(0.0);
        let strongest = state.features().map(|(path, _)| strength(path)).fold(0.0, f64::max);
        let attended = state.features().filter(|(path, _)| strength(path) >= strongest / 2.0);
        let conditions = attended.filter_map(|(path, value)| Some((path.into(), value.as_text()?.into())));
        Self { conditions: conditions.collect(), gain }
    }

    fn applies(&self, state: &WorkingMemory) -> bool {
        self.conditions.iter().all(|(path, value)| state.get(path) == Some(value.into()))
    }
}

pub(crate) fn charts(seeds: Range<u64>) -> Result<Vec<Chart>> {
    charts_of(&seeds, MOVES)
}

fn charts_of(seeds: &Range<u64>, moves: usize) -> Result<Vec<Chart>> {
    let (mut retrievals, mut right) = (Vec::new(), Vec::new());
    for (label, confidence) in AGENTS {
        let curves =
            seeds.clone().map(|seed| run(seed, moves, confidence)).collect::<Result<(Vec<_>, Vec<_>)>>()?;
        retrievals.push(Series { label, curves: curves.0 });
        right.push(Series { label, curves: curves.1 });
    }
    let chart = |name, title, y_label, series| Chart {
        name,
        title,
        x_label: "Moves",
        y_label,
        is_logarithmic: false,
        step: MOVES_PER_POINT,
        series,
    };
    Ok(vec![
        chart("rules-retrievals", "Eaters: what rules save", "Retrievals per decision", retrievals),
        chart("rules-accuracy", "Eaters: what rules cost", "Right predictions (%)", right),
    ])
}

/// The curves of retrievals per decision and of accuracy.
fn run(seed: u64, moves: usize, confidence: f64) -> Result<(Vec<f64>, Vec<f64>)> {
    let (mut rules, mut retrievals) = (Vec::<Rule>::new(), vec![0.0; moves / MOVES_PER_POINT]);
    let right = accuracy(seed, moves, |eater, direction| {
        let state = eater.imagine(direction);
        if let Some(rule) = rules.iter().find(|rule| rule.applies(&state)) {
            return Ok(Some(rule.gain));
        }
        retrievals[eater.store.len() / MOVES_PER_POINT] += 1.0 / MOVES_PER_POINT as f64;
        let Some(found) = eater.store.best(&state.cue().balance(ACTIVATION))? else { return Ok(None) };
        let gain = eater.gain_after(found.id);
        rules.extend(
            gain.filter(|_| found.normalized_score >= confidence).map(|gain| Rule::new(&state, gain)),
        );
        Ok(gain)
    })?;
    Ok((retrievals, right))
}

#[test]
fn confident_rules_save_retrievals_and_stay_more_accurate_than_hasty_ones() {
    let charts = charts_of(&(101..103), 800).unwrap();
    let late = |chart: usize| [0, 1, 2].map(|agent| charts[chart].series[agent].late().mean);
    let ([confident, _, without], [careful, hasty, _]) = (late(0), late(1));
    assert!(confident < 0.75 * without, "{}", charts[0]);
    assert!(careful > hasty + 10.0, "{}", charts[1]);
}
