//! Retroactive learning: act without time to think, then learn rules from memory at leisure (section 8.2).

use std::{collections::BTreeMap, ops::Range};

use recount_engine::memory::store::{Query, Value};

use super::Eater;
use crate::{
    Result,
    chart::{Chart, Series, mean},
    grid::{Direction, pick_best},
};

const MOVES_PER_POINT: usize = 50;
const POINTS: usize = 12;
const POINTS_BEFORE_PAUSE: usize = 6;

pub(crate) fn charts(seeds: Range<u64>) -> Result<Vec<Chart>> {
    Ok(vec![Chart {
        name: "reflection",
        title: "Eaters: one pause to reflect, after 300 moves",
        x_label: "Moves",
        y_label: "Best move taken (%)",
        is_logarithmic: false,
        step: MOVES_PER_POINT,
        series: vec![
            Series::over("Reflects", &seeds, |seed| best_moves(seed, true))?,
            Series::over("Does not reflect", &seeds, |seed| best_moves(seed, false))?,
        ],
    }])
}

/// What one action brought, by the value of one path.
struct Rule {
    path: String,
    gains: BTreeMap<String, f64>,
    /// How often the rule, as it stood, foretold the next memory.
    foretold: u32,
}

/// Relives every use of an action, and keeps the path that foretold its gain best. No path is favoured.
fn reflect(eater: &Eater, direction: Direction) -> Result<Option<Rule>> {
    let mut rules = BTreeMap::new();
    for id in eater.store.holding_all(&Query::new().cue("action", direction.name()))? {
        let (Some(snapshot), Some(gain)) = (eater.store.rebuild(id), eater.gain_after(id)) else { continue };
        for (path, value) in snapshot.features() {
            let rule = rules.entry(path).or_insert_with(|| Rule {
                path: path.into(),
                gains: BTreeMap::new(),
                foretold: 0,
            });
            rule.foretold += u32::from(rule.gains.insert(key(value), gain) == Some(gain));
        }
    }
    Ok(rules.into_values().max_by_key(|rule| rule.foretold))
}

fn key(value: Value<'_>) -> String {
    format!("{value:?}")
}

/// Only moves at which the options differ are marked.
fn best_moves(seed: u64, reflects: bool) -> Result<Vec<f64>> {
    let (mut eater, mut curve, mut rules) = (Eater::new(seed), Vec::new(), [const { None }; 4]);
    for point in 0..POINTS {
        if reflects && point == POINTS_BEFORE_PAUSE {
            for direction in Direction::ALL {
                rules[direction.0] = reflect(&eater, direction)?;
            }
        }
        let mut marks = Vec::new();
        for _ in 0..MOVES_PER_POINT {
            let legal = eater.perceive();
            let expected = |direction: Direction| {
                let rule: &Rule = rules[direction.0].as_ref()?;
                rule.gains.get(&key(eater.state.get(&rule.path)?)).copied()
            };
            let options: Vec<_> =
                legal.iter().map(|&legal| (legal, expected(legal).unwrap_or(0.0))).collect();
            let chosen = pick_best(&mut eater.rng, &options);

            let regrets = legal.iter().map(|&other| eater.board.reward(other) - eater.board.reward(chosen));
            if regrets.clone().any(|regret| regret != 0.0) {
                marks.push(if regrets.clone().all(|regret| regret <= 0.0) { 100.0 } else { 0.0 });
            }
            eater.act(chosen)?;
        }
        // Fifty moves without a real choice say nothing new.
        curve.push(if marks.is_empty() { curve.last().copied().unwrap_or(0.0) } else { mean(&marks) });
    }
    Ok(curve)
}

#[test]
fn moves_become_nearly_ideal_only_after_reflecting() {
    let chart = &charts(101..104).unwrap()[0];
    let (reflecting, control) = (&chart.series[0], &chart.series[1]);
    assert_eq!(reflecting.curves[0][..POINTS_BEFORE_PAUSE], control.curves[0][..POINTS_BEFORE_PAUSE]);
    assert!(reflecting.late().mean > 95.0 && control.late().mean < 55.0, "{chart}");
}
