//! Whether a long life slows a character down: `cargo bench -p recount-engine --bench long_life`.
//!
//! Five characters live 1,000 school days, each of which brings three new beliefs. A decision is one act:
//! everyone who is asked decides, and everyone present perceives the result. One day has too few to time,
//! so the 30 days from day 10 are compared with the 30 up to day 1,000. Both spans are replayed in turn,
//! and the fastest replay counts. The figures sum five lives with different seeds.
#![allow(clippy::unwrap_used)]

#[allow(dead_code)]
#[path = "../tests/mind/build.rs"]
mod build;
#[allow(dead_code)]
#[path = "../tests/mind/school.rs"]
mod school;

use std::time::{Duration, Instant};

use build::{Play, With, name};
use recount_engine::{
    Dice, Mind,
    memory::MemoryMode,
    world::{Attribute, Time},
};
use school::{CAST, character, school_day, vocabulary};

const DAYS: usize = 1_000;
const SPAN: usize = 30;
const FIRST_DAYS: [usize; 2] = [10, DAYS - SPAN + 1];
const LIVES: u64 = 5;
const REPLAYS: usize = 7;

fn main() {
    for (title, keep) in [("long-term memory after 5 days", Some(5)), ("control: no long-term memory", None)]
    {
        println!("{title}\n   day  beliefs held  dormant   events  saved kB  index kB");
        let lives: Vec<_> = (0..LIVES).map(|seed| live(keep, seed)).collect();
        let [young, old] = [0, 1].map(|span| {
            let time: Duration = lives.iter().map(|life| life[span].0).sum();
            let decisions: usize = lives.iter().map(|life| life[span].1).sum();
            println!("{SPAN} days from day {}: {decisions} decisions in {time:.1?}", FIRST_DAYS[span]);
            time.as_secs_f64() * 1e6 / decisions as f64
        });
        println!(
            "a decision: {young:.1} µs at day 10, {old:.1} µs at day {DAYS}, ratio {:.2}\n",
            old / young
        );
    }
}

/// The fastest [`replay`] of each span of one life.
fn live(keep_days: Option<i64>, seed: u64) -> [(Duration, usize); 2] {
    let (mut play, mut eves) = (school(keep_days).with(|play| play.dice = Dice::new(seed, 0)), Vec::new());
    for day in 1..=DAYS {
        if FIRST_DAYS.contains(&(day + 1)) {
            eves.push((play.clone(), day));
        }
        school_day(&mut play, day);
        if seed == 0 && [10, 250, 500, 750, DAYS].contains(&day) {
            report(day, play.mind("john"));
        }
    }
    let mut fastest = [(Duration::MAX, 0); 2];
    for (span, (play, eve)) in (0..REPLAYS).flat_map(|_| eves.iter().enumerate()) {
        fastest[span] = fastest[span].min(replay(play.clone(), *eve));
    }
    fastest
}

/// Only news goes dormant, so that the characters have the same rules and goals all their lives.
fn school(keep_days: Option<i64>) -> Play {
    let news = Attribute::default().with(|news| news.keep = keep_days.map(|days| days * Time::DAY));
    let domain = vocabulary().with(|domain| domain.declare(name("news"), news));
    Play::offstage(domain, CAST[..5].iter().map(|called| character(called, None)), MemoryMode::Both)
}

/// How long a span takes, and how many decisions it has.
fn replay(mut play: Play, eve: usize) -> (Duration, usize) {
    // A copy has no spare capacity, so its first day is not typical.
    school_day(&mut play, eve);
    let start = Instant::now();
    let decisions: usize = (1..=SPAN).map(|day| school_day(&mut play, eve + day).len()).sum();
    (start.elapsed(), decisions)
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
