//! Action modelling: predict a move's points from the most similar moment (sections 7.4.1 and 8.1.1).

use std::ops::Range;

use super::Eater;
use crate::{
    Result,
    chart::{Chart, Series, mean},
    grid::{Direction, pick_best},
};

const MOVES: usize = 6000;
pub(super) const MOVES_PER_POINT: usize = 200;

/// Balances between cardinality and weight.
pub(super) const ACTIVATION: f64 = 0.0;
const NO_WEIGHTS: f64 = 1.0;

pub(crate) fn charts(seeds: Range<u64>) -> Result<Vec<Chart>> {
    Ok(vec![chart(&seeds, MOVES)?])
}

fn chart(seeds: &Range<u64>, moves: usize) -> Result<Chart> {
    let by_memory = |balance| {
        move |seed| {
            accuracy(seed, moves, |eater, direction| {
                let found = eater.store.best(&eater.imagine(direction).cue().balance(balance))?;
                Ok(found.and_then(|found| eater.gain_after(found.id)))
            })
        }
    };
    Ok(Chart {
        name: "prediction",
        title: "Eaters: predicting a move's points",
        x_label: "Moves",
        y_label: "Right predictions (%)",
        is_logarithmic: false,
        step: MOVES_PER_POINT,
        series: vec![
            Series::over("Weights from activation", seeds, by_memory(ACTIVATION))?,
            Series::over("No weights", seeds, by_memory(NO_WEIGHTS))?,
            Series::over("No memory: always \"no points\"", seeds, |seed| {
                accuracy(seed, moves, |_, _| Ok(Some(0.0)))
            })?,
        ],
    })
}

/// Predicts every legal move and takes the most promising. Having no prediction counts as wrong.
pub(super) fn accuracy(
    seed: u64,
    moves: usize,
    mut predict: impl FnMut(&Eater, Direction) -> Result<Option<f64>>,
) -> Result<Vec<f64>> {
    let (mut eater, mut curve) = (Eater::new(seed), Vec::new());
    for _ in 0..moves / MOVES_PER_POINT {
        let mut marks = Vec::new();
        for _ in 0..MOVES_PER_POINT {
            let mut options = Vec::new();
            for direction in eater.perceive() {
                let predicted = predict(&eater, direction)?;
                marks.push(if predicted == Some(eater.board.reward(direction)) { 100.0 } else { 0.0 });
                options.push((direction, predicted.unwrap_or(0.0)));
            }
            let chosen = pick_best(&mut eater.rng, &options);
            eater.act(chosen)?;
        }
        curve.push(mean(&marks));
    }
    Ok(curve)
}

#[test]
fn accuracy_rises_and_activation_beats_no_weights() {
    let chart = chart(&(101..103), 600).unwrap();
    let [activation, unweighted, guessing] = [0, 1, 2].map(|index| chart.series[index].late().mean);
    assert!(activation > chart.series[0].estimate(0..1).mean + 5.0, "{chart}");
    assert!(activation > unweighted + 15.0 && activation > guessing + 15.0, "{chart}");
}
