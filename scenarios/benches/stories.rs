//! How long a scene, a whole story and a playtest take.

#![allow(missing_docs, reason = "criterion's macros make public items")]

use std::{hint::black_box, sync::Arc, time::Instant};

use criterion::{Criterion, criterion_group, criterion_main};
use recount_engine::{memory::MemoryMode, world::Name};
use recount_scenarios::{Bundle, Scenario, Setup, Story, playtest::Playtest};
use time::OffsetDateTime;

fn shipped(name: &str) -> Arc<Scenario> {
    Arc::new(Scenario::compile(Bundle::shipped(name).expect("it is shipped")).expect("it compiles"))
}

fn playing(criterion: &mut Criterion) {
    let (scenario, mut seeds) = (shipped("playground"), 0..);
    let mut next_setup = || Setup::new(seeds.next().unwrap_or(0), MemoryMode::Both);

    // Includes making the seven minds and opening the talk.
    criterion.bench_function("a five-character scene", |bencher| {
        bencher.iter(|| {
            let mut setup = next_setup();
            (setup.first_scene, setup.first_advice) =
                (Some(Name::fixed("picking_teams")), Some(Name::fixed("fight_back")));
            Story::begin(scenario.clone(), setup, OffsetDateTime::UNIX_EPOCH)
        });
    });
    criterion.bench_function("a whole story", |bencher| {
        bencher.iter(|| Story::play_through(scenario.clone(), next_setup(), &[Name::fixed("make_friend")]));
    });
}

/// The most memory that the process has held, where Linux reports it.
fn peak_memory() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown").trim().to_owned()
}

/// One run is thousands of samples already, so this is timed directly.
fn playtests(_: &mut Criterion) {
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    for name in Bundle::shipped_names() {
        let scenario = shipped(&name);
        for count in [1_000, 10_000] {
            let start = Instant::now();
            black_box(Playtest::new(count).run(&scenario, || {}));
            println!(
                "playtest of {name}: {count} stories in {:.1} s, peak memory {}",
                start.elapsed().as_secs_f64(),
                peak_memory()
            );
        }
    }
}

criterion_group!(benches, playtests, playing);
criterion_main!(benches);
