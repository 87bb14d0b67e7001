//! What an event, a scene and a story cost: `cargo bench -p recount-engine --bench mind`.
#![allow(clippy::unwrap_used, missing_docs)]

#[allow(dead_code)]
#[path = "../tests/mind/build.rs"]
mod build;
#[allow(dead_code)]
#[path = "../tests/mind/school.rs"]
mod school;

use std::{hint::black_box, sync::Arc};

use build::*;
use criterion::{BatchSize, Criterion, Throughput, criterion_group, criterion_main};
use recount_appraisal::Rating;
use recount_engine::{
    Dice, Mind,
    character::Capability,
    memory::MemoryMode,
    world::{Event, Happening},
};
use school::{CAST, school, school_day};

const ACTIONS: usize = 25;
const EVENTS: usize = 1_000;
/// Seconds between events, in which every active emotion decays.
const PACE: i64 = 5;

/// A character with 50 rules, two for each action, that each set all three appraisal variables.
fn judge(capabilities: &[Capability]) -> Mind {
    let mut dice = Dice::new(1, 0);
    let mut rating = || Rating::clamped(dice.unit() * 16.0 - 8.0);
    let mut john = who("john").capable(capabilities);
    for (number, target) in (0..ACTIONS).flat_map(|number| [(number, "me"), (number, "anyone")]) {
        let appraisal = desirable(rating().get()).desirability_for_other(rating()).praiseworthiness(rating());
        john = john.judges(&format!("anyone act{number} {target}"), appraisal);
    }
    let actions = (0..ACTIONS).map(|number| action(&format!("act{number} ?x"), "", ""));
    Mind::new(Arc::new(john), Arc::new(domain(actions)), MemoryMode::Both, MONDAY)
}

/// Random events among seven people. Every one matches a rule.
fn happenings() -> Vec<Happening> {
    let mut dice = Dice::new(2, 0);
    let mut event = || -> Event {
        let [subject, target] = [(); 2].map(|()| CAST[dice.below(CAST.len())]);
        parse(&format!("{subject} act{} {target}", dice.below(ACTIONS)))
    };
    (0..EVENTS as i64).map(|at| Happening::new(event(), MONDAY.plus(at * PACE), name("yard"))).collect()
}

fn events(criterion: &mut Criterion) {
    let (mut group, happenings) = (criterion.benchmark_group("events"), happenings());
    group.throughput(Throughput::Elements(EVENTS as u64));
    let mut measure = |title: &str, mind: Mind, live: fn(&mut Mind, &Happening)| {
        let live_all = |mind: &mut Mind| happenings.iter().for_each(|happening| live(mind, happening));
        group.bench_function(title, |bench| {
            bench.iter_batched_ref(|| mind.clone(), live_all, BatchSize::PerIteration)
        });
    };
    measure("react", judge(&[]), |mind, happening| {
        mind.advance_to(happening.at);
        black_box(mind.react(&happening.event));
    });
    measure("perceive", judge(&[]), Mind::perceive);
    measure("perceive with all capabilities", judge(Capability::ALL), Mind::perceive);
}

fn scenes(criterion: &mut Criterion) {
    for (title, size, days) in [("scene of five", 5, 1), ("story of seven in six scenes", 7, 6)] {
        let live = |play: &mut Play| (1..=days).map(|day| school_day(play, day).len()).sum::<usize>();
        let (start, mut seed) = (school(size, Some(14), 0), 0);
        let mut fresh = || {
            seed += 1;
            start.clone().with(|play| play.dice = Dice::new(seed, 0))
        };
        println!("{title}: {} acts on average", (0..50).map(|_| live(&mut fresh())).sum::<usize>() / 50);
        criterion
            .bench_function(title, |bench| bench.iter_batched_ref(&mut fresh, live, BatchSize::PerIteration));
    }
}

criterion_group!(benches, events, scenes);
criterion_main!(benches);
