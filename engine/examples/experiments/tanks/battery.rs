//! Virtual sensing: find the battery from what the radar once showed in passing (section 8.4).

use std::{collections::BTreeMap, ops::Range};

use recount_engine::memory::store::{Query, SnapshotId, Store, WorkingMemory};

use super::Rover;
use crate::{
    Result,
    chart::{Chart, Series},
    grid::{Cell, Direction, pick},
};

const EXPLORING_MOVES: usize = 300;
const SEARCHES: usize = 40;

#[derive(Clone, Copy, PartialEq)]
enum Searcher {
    Memory,
    /// Drives at random until the battery shows on the radar.
    Radar,
    /// Drives at random until it stands on the battery.
    Blind,
    /// Knows the map.
    Ideal,
}

pub(crate) fn charts(seeds: Range<u64>) -> Result<Vec<Chart>> {
    Ok(vec![chart(&seeds, SEARCHES)?])
}

fn chart(seeds: &Range<u64>, searches: usize) -> Result<Chart> {
    let series =
        |label, searcher| Series::over(label, seeds, |seed| moves_per_search(seed, searches, searcher));
    Ok(Chart {
        name: "battery",
        title: "Tank: finding the battery",
        x_label: "Searches",
        y_label: "Moves (logarithmic)",
        is_logarithmic: true,
        step: 1,
        series: vec![
            series("From memory", Searcher::Memory)?,
            series("Random search", Searcher::Blind)?,
            series("Random search with radar", Searcher::Radar)?,
            series("Shortest path", Searcher::Ideal)?,
        ],
    })
}

struct Tank {
    rover: Rover,
    battery: Cell,
    state: WorkingMemory,
    store: Store,
    /// Cells from which the way is known: its direction and its length.
    ways: BTreeMap<Cell, (Direction, usize)>,
}

impl Tank {
    fn in_sight(&self) -> Vec<Cell> {
        self.rover.maze.ahead(self.rover.at, self.rover.facing).collect()
    }

    /// Turns, which lets the radar look that way, and moves one cell.
    fn drive(&mut self, direction: Direction, searcher: Searcher) -> Result<()> {
        let remembers = searcher == Searcher::Memory;
        if std::mem::replace(&mut self.rover.facing, direction) != direction && remembers {
            self.record()?;
        }
        self.rover.drive(direction);
        if remembers { self.record() } else { Ok(()) }
    }

    fn record(&mut self) -> Result<()> {
        let in_sight = self.in_sight();
        self.state.perceive("at", self.rover.at.number());
        self.state.perceive("facing", self.rover.facing.0 as u32);
        self.state.perceive_all("radar.cell", in_sight.iter().map(|cell| cell.number()));
        self.state
            .perceive_all("radar.battery", in_sight.contains(&self.battery).then(|| self.battery.number()));
        self.state.end_cycle(&mut self.store)?;
        Ok(())
    }

    /// Asks whether the battery was ever seen from here, or else a cell from which the way is known.
    fn recall_way(&mut self) -> Result<()> {
        let mut known: Vec<_> =
            self.ways.iter().map(|(cell, &(_, length))| (length, cell.number())).collect();
        known.sort_unstable();
        let battery = self.store.holding_all(&Query::new().cue_range("radar.battery", ..))?.next();
        let battery = battery.and_then(|id| self.number_in(id, "radar.battery"));
        for (length, target) in battery.map(|cell| (0, cell)).into_iter().chain(known) {
            let seen = Query::new().cue("at", self.rover.at.number()).cue("radar.cell", target);
            let sighting = self.store.holding_all(&seen)?.next();
            if let Some(facing) = sighting.and_then(|id| self.number_in(id, "facing")) {
                self.learn_way(Direction(facing as usize), target, length);
                break;
            }
        }
        Ok(())
    }

    fn number_in(&self, id: SnapshotId, path: &str) -> Option<i32> {
        Some(self.store.rebuild(id)?.get(path)?.as_number()? as i32)
    }

    /// Notes the straight way from here to `target`, from which `length` moves remain.
    fn learn_way(&mut self, direction: Direction, target: i32, length: usize) {
        let line = std::iter::successors(Some(self.rover.at), |cell| Some(cell.step(direction)));
        let line: Vec<_> = line.take_while(|cell| cell.number() != target).collect();
        for (cell, length) in line.into_iter().rev().zip(length + 1..) {
            let way = self.ways.entry(cell).or_insert((direction, length));
            if length < way.1 {
                *way = (direction, length);
            }
        }
    }

    fn choose(&mut self, searcher: Searcher) -> Result<Direction> {
        if searcher == Searcher::Memory && !self.ways.contains_key(&self.rover.at) {
            self.recall_way()?;
        }
        Ok(match self.ways.get(&self.rover.at) {
            Some(&(direction, _)) => direction,
            None if searcher == Searcher::Radar && self.in_sight().contains(&self.battery) => {
                self.rover.facing
            }
            None => self.rover.random_direction(),
        })
    }
}

/// For one seed every searcher gets the same maze, battery and starting cells.
fn moves_per_search(seed: u64, searches: usize, searcher: Searcher) -> Result<Vec<f64>> {
    let mut rover = Rover::new(seed);
    let battery = pick(&mut rover.rng, &rover.maze.open);
    let starts: Vec<_> = (0..searches).map(|_| pick(&mut rover.rng, &rover.maze.open)).collect();
    if searcher == Searcher::Ideal {
        let distances = rover.maze.distances_to(battery);
        return Ok(starts.iter().map(|start| distances[start].into()).collect());
    }
    let mut tank =
        Tank { rover, battery, state: WorkingMemory::new(), store: Store::new(), ways: BTreeMap::new() };
    for _ in 0..EXPLORING_MOVES {
        let direction = tank.rover.random_direction();
        tank.drive(direction, searcher)?;
    }
    let mut curve = Vec::new();
    for start in starts {
        let mut moves = 0;
        tank.rover.at = start;
        while tank.rover.at != battery {
            let direction = tank.choose(searcher)?;
            tank.drive(direction, searcher)?;
            moves += 1;
        }
        curve.push(moves.into());
    }
    Ok(curve)
}

#[test]
fn memory_reaches_the_battery_in_a_tenth_of_the_moves_of_a_random_search() {
    let chart = chart(&(101..104), 24).unwrap();
    let [memory, random, _, shortest] = [0, 1, 2, 3].map(|index| chart.series[index].late().mean);
    assert!(shortest <= memory && memory < random / 10.0, "{chart}");
}
