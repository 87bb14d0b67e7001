//! Action modelling: set the radar just far enough to reach the next wall (section 8.1.2).

use std::ops::Range;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use recount_engine::memory::store::{Store, Value, WorkingMemory};

use super::{BALANCE, Rover};
use crate::{
    Result,
    chart::{Chart, Series, mean},
};

const FULL_RANGE: u32 = 14;
const SETTINGS_PER_POINT: usize = 100;
const POINTS: usize = 20;

#[derive(Clone, Copy)]
enum Setter {
    Memory,
    Random,
    /// Walls are mostly near, so this is a harder control than chance.
    Short,
}

pub(crate) fn charts(seeds: Range<u64>) -> Result<Vec<Chart>> {
    let series = |label, setter| Series::over(label, &seeds, |seed| closeness(seed, setter));
    Ok(vec![Chart {
        name: "radar",
        title: "Tank: setting the radar",
        x_label: "Settings",
        y_label: "Closeness to the ideal (%)",
        is_logarithmic: false,
        step: SETTINGS_PER_POINT,
        series: vec![
            series("From memory", Setter::Memory)?,
            series("Random", Setter::Random)?,
            series("Always 2", Setter::Short)?,
        ],
    }])
}

/// How far the wall was in the most similar pose, or the full range if that beam met none.
fn remembered_range(state: &WorkingMemory, store: &Store) -> Result<u32> {
    let found = store.best(&state.cue_of(|path| path.starts_with("pose.")).balance(BALANCE))?;
    let wall = found.and_then(|found| store.rebuild(found.id)?.get("radar.wall")).and_then(Value::as_number);
    Ok(wall.map_or(FULL_RANGE, |distance| distance as u32))
}

/// A setting earns the smaller of itself and the ideal, as a share of the larger.
fn closeness(seed: u64, setter: Setter) -> Result<Vec<f64>> {
    let (mut rover, mut state, mut store) = (Rover::new(seed), WorkingMemory::new(), Store::new());
    let (mut dice, mut marks) = (ChaCha8Rng::seed_from_u64(!seed), Vec::new());
    for _ in 0..POINTS * SETTINGS_PER_POINT {
        state.perceive("pose.x", rover.at.x);
        state.perceive("pose.y", rover.at.y);
        state.perceive("pose.facing", rover.facing.name());
        let setting = match setter {
            Setter::Memory => remembered_range(&state, &store)?,
            Setter::Random => dice.random_range(1..=FULL_RANGE),
            Setter::Short => 2,
        };
        let ideal = rover.maze.ahead(rover.at, rover.facing).count() as u32 + 1;
        marks.push(100.0 * f64::from(setting.min(ideal)) / f64::from(setting.max(ideal)));

        state.create("radar.setting", setting, &[]);
        state.perceive_all("radar.wall", (ideal <= setting).then_some(ideal));
        state.end_cycle(&mut store)?;
        let direction = rover.random_direction();
        rover.drive(direction);
    }
    Ok(marks.chunks(SETTINGS_PER_POINT).map(mean).collect())
}

#[test]
fn remembered_settings_beat_random_and_fixed_ones() {
    let chart = &charts(101..103).unwrap()[0];
    let [memory, random, fixed] = [0, 1, 2].map(|index| chart.series[index].late().mean);
    assert!(memory > random + 30.0 && memory > fixed + 10.0, "{chart}");
}
