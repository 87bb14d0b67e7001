//! Whether a long life slows a character down: `cargo bench -p recount-engine --bench long_life`.
//!
//! Five characters live 1,000 school days, each of which brings three new beliefs. A decision is one act:
//! everyone who is asked decides, and everyone present perceives the result. One day has too few to time,
//! so the 30 days from day 10 are compared with the 30 up to day 1,000, summed over five seeds.
//!
//! Each life has a process of its own, so that both spans get their memory from the system. In a shared one,
//! only the early span would find enough lying freed. Of the repeats of a life, each span's fastest counts.
#![allow(clippy::unwrap_used)]

#[allow(dead_code)]
#[path = "../tests/mind/build.rs"]
mod build;
#[allow(dead_code)]
#[path = "../tests/mind/school.rs"]
mod school;

use std::{
    env,
    process::Command,
    time::{Duration, Instant},
};

use build::{Play, With, name};
use recount_engine::{
    Dice, Mind,
    memory::MemoryMode,
    world::{Attribute, Time},
};
use school::{CAST, character, school_day, vocabulary};
use serde_json::json;

const DAYS: usize = 1_000;
const SPAN: usize = 30;
const FIRST_DAYS: [usize; 2] = [10, DAYS - SPAN + 1];
const SEEDS: u64 = 5;
const REPEATS: usize = 5;
/// Set for a process that is to live one life.
const LIFE: &str = "RECOUNT_BENCH_LIFE";

/// How long a span takes, and how many decisions it has.
type Cost = (Duration, usize);

fn main() {
    if let Ok(life) = env::var(LIFE) {
        let (keep_days, seed) = serde_json::from_str(&life).unwrap();
        return println!("{}", json!(live(keep_days, seed, |_, _| {})));
    }
    for (title, keep) in [("long-term memory after 5 days", Some(5)), ("control: no long-term memory", None)]
    {
        println!("{title}\n   day  beliefs held  dormant   events  saved kB  index kB");
        live(keep, 0, |day, play| {
            if [10, 250, 500, 750, DAYS].contains(&day) {
                report(day, play.mind("john"));
            }
        });
        let repeats = |seed| Vec::from_iter((0..REPEATS).map(|_| live_apart(keep, seed)));
        let lives = Vec::from_iter((0..SEEDS).map(repeats));
        let [young, old] = [0, 1].map(|span| {
            let fastest = lives.iter().map(|repeats| repeats.iter().map(|life| life[span]).min().unwrap());
            let (time, decisions) = fastest.fold(Cost::default(), |sum, it| (sum.0 + it.0, sum.1 + it.1));
            println!("{SPAN} days from day {}: {decisions} decisions in {time:.1?}", FIRST_DAYS[span]);
            time.as_secs_f64() * 1e6 / decisions as f64
        });
        println!(
            "a decision: {young:.1} µs at day 10, {old:.1} µs at day {DAYS}, ratio {:.2}\n",
            old / young
        );
    }
}

fn live_apart(keep_days: Option<i64>, seed: u64) -> [Cost; 2] {
    let life =
        Command::new(env::current_exe().unwrap()).env(LIFE, json!((keep_days, seed)).to_string()).output();
    serde_json::from_slice(&life.unwrap().stdout).unwrap()
}

fn live(keep_days: Option<i64>, seed: u64, each_evening: impl Fn(usize, &Play)) -> [Cost; 2] {
    let mut play = school(keep_days).with(|play| play.dice = Dice::new(seed, 0));
    let mut costs = [Cost::default(); 2];
    for day in 1..=DAYS {
        let start = Instant::now();
        let decisions = school_day(&mut play, day).len();
        if let Some(span) = FIRST_DAYS.iter().position(|first| (*first..first + SPAN).contains(&day)) {
            costs[span] = (costs[span].0 + start.elapsed(), costs[span].1 + decisions);
        }
        each_evening(day, &play);
    }
    costs
}

/// Only news goes dormant, so that the characters have the same rules and goals all their lives.
fn school(keep_days: Option<i64>) -> Play {
    let news = Attribute::default().with(|news| news.keep = keep_days.map(|days| days * Time::DAY));
    let domain = vocabulary().with(|domain| domain.declare(name("news"), news));
    Play::offstage(domain, CAST[..5].iter().map(|called| character(called, None)), MemoryMode::Both)
}

fn report(day: usize, mind: &Mind) {
    let (events, dormant) = (mind.autobiography().events(), mind.long_term());
    let index = events.store().bytes() + dormant.store().bytes() + mind.activities().store().bytes();
    println!(
        "{day:6} {:13} {:8} {:8} {:9} {:9}",
        mind.beliefs().count(),
        dormant.records().len(),
        events.records().len(),
        serde_json::to_vec(&mind.save()).unwrap().len() / 1_000,
        index / 1_000,
    );
}
