//! A school's worth of children, and the rate at which the servers saturate.

use std::{path::PathBuf, sync::Arc, time::Duration};

use anyhow::{Context, Result, ensure};
use tokio::{
    sync::Semaphore,
    task::JoinSet,
    time::{Instant, sleep_until},
};

use crate::{Fleet, child::Child, latencies::Latencies};

const PAUSE: Duration = Duration::from_secs(5);
const EAGER_CLIENTS: usize = 32;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    school: School,
    /// How long the servers are driven flat out
    #[arg(long, default_value_t = 8)]
    saturate_seconds: u64,
}

#[derive(clap::Args)]
pub(crate) struct CostArgs {
    /// The other build
    against: PathBuf,
    #[command(flatten)]
    school: School,
}

#[derive(clap::Args)]
struct School {
    #[arg(long, default_value_t = 1_000, value_parser = clap::value_parser!(u32).range(1..=8_000))]
    children: u32,
    /// How long the children send for
    #[arg(long, default_value_t = 30)]
    seconds: u64,
    /// Beforehand each child plays up to this many turns, so that stories are at every stage
    #[arg(long, default_value_t = 28)]
    head_start: usize,
}

#[derive(Default)]
struct Tally {
    latencies: Latencies,
    errors: Vec<anyhow::Error>,
    scenes: usize,
    endings: usize,
}

impl Tally {
    async fn step(&mut self, child: &mut Child, due: Instant) {
        match child.carry_on().await {
            Ok(answer) => {
                self.latencies.0.push(due.elapsed());
                self.scenes += answer["scenes"].as_array().map_or(0, Vec::len);
                self.endings += usize::from(child.story.has_ended);
            }
            Err(error) => self.errors.push(error),
        }
    }

    fn add(&mut self, other: Self) {
        self.latencies.0.extend(other.latencies.0);
        self.errors.extend(other.errors);
        self.scenes += other.scenes;
        self.endings += other.endings;
    }

    async fn sum(tasks: JoinSet<(Child, Self)>) -> (Vec<Child>, Self) {
        let (mut children, mut sum) = (Vec::new(), Self::default());
        for (child, tally) in tasks.join_all().await {
            children.push(child);
            sum.add(tally);
        }
        (children, sum)
    }

    fn report(&self) -> Result<()> {
        println!("  {}", self.latencies);
        println!(
            "  {} errors; {} scenes played, {} stories ended",
            self.errors.len(),
            self.scenes,
            self.endings
        );
        ensure!(self.errors.is_empty(), "the first error: {:#}", self.errors[0]);
        Ok(())
    }
}

pub(crate) async fn run(fleet: &Fleet, args: &Args) -> Result<()> {
    let Args { school, saturate_seconds } = args;
    let children = seat_children(fleet, school).await?;

    println!("{} children, a message each every {PAUSE:?}, for {} s:", school.children, school.seconds);
    let used_before = fleet.processor_seconds();
    let (mut children, tally) = at_their_own_pace(children, Duration::from_secs(school.seconds)).await;
    tally.report()?;
    if let (Some(before), Some(after), Some(peak)) =
        (used_before, fleet.processor_seconds(), fleet.peak_megabytes())
    {
        let per_request = (after - before) * 1e3 / tally.latencies.0.len() as f64;
        println!(
            "  {per_request:.2} ms of the servers' processor time per request; peak {peak:.0} MB per server"
        );
    }

    children.truncate(EAGER_CLIENTS);
    let (clients, start) = (children.len(), Instant::now());
    let tally = flat_out(children, start + Duration::from_secs(*saturate_seconds)).await;
    let rate = tally.latencies.0.len() as f64 / start.elapsed().as_secs_f64();
    println!("{clients} clients without a pause: saturates at {rate:.0} requests a second");
    tally.report()
}

/// The builds take turns of one message from each child, so that both meet the machine at the same speed.
pub(crate) async fn cost(fleet: &Fleet, CostArgs { against, school }: &CostArgs) -> Result<()> {
    let other = Fleet::start(against.clone(), fleet.len(), fleet.is_postgres).await?;
    let mut sides = Vec::new();
    for fleet in [fleet, &other] {
        sides.push((fleet, seat_children(fleet, school).await?, 0.0, Tally::default()));
    }
    for _ in 0..school.seconds.div_ceil(PAUSE.as_secs()) {
        for (fleet, children, used, all) in &mut sides {
            let clock = || fleet.processor_seconds().context("processor time is known on Linux only");
            let (before, tally);
            (before, (*children, tally)) =
                (clock()?, at_their_own_pace(std::mem::take(children), PAUSE).await);
            *used += clock()? - before;
            all.add(tally);
        }
    }
    let mut costs = Vec::new();
    for (name, (.., used, tally)) in ["This build", "The other"].into_iter().zip(sides) {
        let per_request = used * 1e3 / tally.latencies.0.len() as f64;
        println!("{name}: {per_request:.2} ms of the servers' processor time per request");
        tally.report()?;
        costs.push(per_request);
    }
    println!("This build takes {:.2} times as much.", costs[0] / costs[1]);
    Ok(())
}

async fn seat_children(fleet: &Fleet, school: &School) -> Result<Vec<Child>> {
    let at_once = Arc::new(Semaphore::new(EAGER_CLIENTS));
    let mut tasks = JoinSet::new();
    for number in 0..school.children as usize {
        let (mut child, place) =
            (Child::new(fleet.addresses(), number), at_once.clone().acquire_owned().await?);
        let head_start = number % (school.head_start + 1);
        tasks.spawn(async move {
            for _ in 0..=head_start {
                child.carry_on().await?;
            }
            drop(place);
            Ok(child)
        });
    }
    tasks.join_all().await.into_iter().collect()
}

/// Each message is timed from when it was due, so a stall counts against every message that it delays.
async fn at_their_own_pace(children: Vec<Child>, length: Duration) -> (Vec<Child>, Tally) {
    let start = Instant::now();
    let end = start + length;
    let mut tasks = JoinSet::new();
    for (number, mut child) in children.into_iter().enumerate() {
        // Scattered, not evenly spaced: real children bunch up.
        let mut due = start + PAUSE.mul_f64(crate::scatter(number));
        tasks.spawn(async move {
            let mut tally = Tally::default();
            while due < end {
                sleep_until(due).await;
                tally.step(&mut child, due).await;
                due += PAUSE;
            }
            (child, tally)
        });
    }
    Tally::sum(tasks).await
}

async fn flat_out(children: Vec<Child>, end: Instant) -> Tally {
    let mut tasks = JoinSet::new();
    for mut child in children {
        tasks.spawn(async move {
            let mut tally = Tally::default();
            while Instant::now() < end && tally.errors.is_empty() {
                tally.step(&mut child, Instant::now()).await;
            }
            (child, tally)
        });
    }
    Tally::sum(tasks).await.1
}
