//! The experiments of Nuxoll's dissertation on episodic memory, run on the unchanged store.
//!
//! `cargo run --release -p recount-engine --example experiments -- [NAME…] [--seeds N] [--plots FOLDER]`
//!
//! `docs/experiments.md` describes them and their results.

mod chart;
mod eaters;
mod grid;
mod plot;
mod tanks;

use std::{ops::Range, path::PathBuf};

use chart::Chart;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;
type Experiment = fn(Range<u64>) -> Result<Vec<Chart>>;

const EXPERIMENTS: [(&str, Experiment); 6] = [
    ("prediction", eaters::prediction::charts),
    ("reflection", eaters::reflection::charts),
    ("rules", eaters::rules::charts),
    ("radar", tanks::radar::charts),
    ("battery", tanks::battery::charts),
    ("duels", tanks::duels::charts),
];

fn main() -> Result<()> {
    let (mut chosen, mut seeds, mut plots) = (Vec::new(), 10, None);
    let mut arguments = std::env::args().skip(1);
    while let Some(argument) = arguments.next() {
        match &*argument {
            "--seeds" => {
                let count = arguments.next().and_then(|count| count.parse().ok());
                seeds = count.filter(|count| (2..=1000).contains(count)).ok_or("--seeds takes 2 to 1000")?;
            }
            "--plots" => plots = Some(PathBuf::from(arguments.next().ok_or("--plots takes a folder")?)),
            name => {
                let experiment = EXPERIMENTS.into_iter().find(|(known, _)| *known == name);
                let names = EXPERIMENTS.map(|(name, _)| name).join(", ");
                chosen.push(experiment.ok_or_else(|| format!("{name} is not one of {names}"))?);
            }
        }
    }
    if chosen.is_empty() {
        chosen.extend(EXPERIMENTS);
    }
    for (_, experiment) in chosen {
        for chart in experiment(1..seeds + 1)? {
            println!("{chart}");
            if let Some(folder) = &plots {
                std::fs::create_dir_all(folder)?;
                std::fs::write(folder.join(format!("{}.svg", chart.name)), plot::svg(&chart)?)?;
            }
        }
    }
    Ok(())
}
