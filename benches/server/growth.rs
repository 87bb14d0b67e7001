//! Whether a turn gets slower as its story grows, or as the database does.

use std::time::{Duration, Instant};

use anyhow::Result;
use sqlx::AssertSqlSafe;

use crate::{
    Fleet,
    child::{Child, QUESTIONS},
    latencies::Latencies,
};

/// A turn is measured with its neighbours, so that each side has every kind of question.
const WINDOW: u64 = 2 * QUESTIONS.len() as u64;
const COPIES_AT_ONCE: u32 = 2_000;

#[derive(clap::Args)]
pub(crate) struct LongArgs {
    #[arg(long, default_value_t = 1_000, value_parser = clap::value_parser!(u64).range(30..=4_000))]
    turns: u64,
    /// How many stories of each kind are played
    #[arg(long, default_value_t = 5)]
    stories: usize,
}

#[derive(clap::Args)]
pub(crate) struct CrowdArgs {
    #[arg(long, default_value_t = 100_000)]
    stories: u32,
    /// How many stories are played in each database
    #[arg(long, default_value_t = 50)]
    sample: usize,
}

async fn ask(child: &mut Child) -> Result<Duration> {
    let start = Instant::now();
    child.say(QUESTIONS[child.story.turn as usize % QUESTIONS.len()]).await?;
    Ok(start.elapsed())
}

pub(crate) async fn long(fleet: &Fleet, args: &LongArgs) -> Result<()> {
    for (plays_scenes, title) in
        [(false, "one long conversation"), (true, "every scene played, then questions")]
    {
        let (mut early, mut late) = (Latencies::default(), Latencies::default());
        let mut ended = 0;
        for number in 0..args.stories {
            let mut child = Child::new(fleet.addresses(), number);
            child.begin().await?;
            while child.story.turn < args.turns {
                let turn = child.story.turn + 1;
                if turn > args.turns - WINDOW {
                    late.0.push(ask(&mut child).await?);
                } else if (6..6 + WINDOW).contains(&turn) {
                    early.0.push(ask(&mut child).await?);
                } else if plays_scenes && turn > WINDOW && !child.story.has_ended {
                    child.carry_on().await?;
                } else {
                    ask(&mut child).await?;
                }
            }
            ended += usize::from(child.story.has_ended);
        }
        println!(
            "{title} ({ended} of {} stories ended):\n  around turn 10: {early}\n  up to turn {}: {late}",
            args.stories, args.turns
        );
        println!("  ratio of medians: {:.2}", late.percentile(50) / early.percentile(50));
    }
    Ok(())
}

pub(crate) async fn crowd(fleet: &Fleet, args: &CrowdArgs) -> Result<()> {
    let control = Fleet::start(fleet.program.clone(), fleet.len(), fleet.is_postgres).await?;
    // The first story pays for compiling the scenario.
    for each in [&control, fleet] {
        sample(each, 0).await?;
    }
    let stored = fill(fleet, args.stories).await?;
    // The two take turns, so that the machine's drift touches both alike.
    let (mut alone, mut crowded) = (Latencies::default(), Latencies::default());
    for number in 0..args.sample {
        alone.0.extend(sample(&control, number).await?);
        crowded.0.extend(sample(fleet, number).await?);
    }
    println!("in an almost empty database: {alone}\namong {stored} stories: {crowded}");
    println!("ratio of medians: {:.2}", crowded.percentile(50) / alone.percentile(50));
    Ok(())
}

/// The times of the first turns of a new story.
async fn sample(fleet: &Fleet, number: usize) -> Result<Vec<Duration>> {
    let (mut child, mut times) = (Child::new(fleet.addresses(), number), Vec::new());
    child.begin().await?;
    for _ in 0..WINDOW {
        times.push(ask(&mut child).await?);
    }
    Ok(times)
}

/// Copies a played story, with its turns and a token, under random ids. Playing them all would take hours.
async fn fill(fleet: &Fleet, stories: u32) -> Result<i64> {
    let mut database = fleet.connect_to_database().await?;
    let random = if fleet.is_postgres { "md5(random()::text)" } else { "lower(hex(randomblob(16)))" };
    let model: String = sqlx::query_scalar("SELECT MIN(id) FROM stories").fetch_one(&mut database).await?;
    if !fleet.is_postgres {
        let hurry = "PRAGMA synchronous = OFF; PRAGMA cache_size = -500000";
        sqlx::raw_sql(hurry).execute(&mut database).await?;
    }
    for done in (0..stories).step_by(COPIES_AT_ONCE as usize) {
        let count = COPIES_AT_ONCE.min(stories - done);
        let copy = format!(
            "BEGIN;
             CREATE TEMPORARY TABLE copies AS
                 WITH RECURSIVE counted (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counted WHERE n < {count})
                 SELECT {random} AS copy FROM counted;
             INSERT INTO stories
                 SELECT copy, scenario, revision, NULL, {random}, lang, turn, progress, created_at, played_at, save
                 FROM copies, stories WHERE id = '{model}';
             INSERT INTO backstages SELECT copy, backstage FROM copies, backstages WHERE story_id = '{model}';
             INSERT INTO tokens SELECT {random}, copy, 0, 0, 0 FROM copies;
             INSERT INTO turns SELECT copy, number, fingerprint, record FROM copies, turns WHERE story_id = '{model}';
             DROP TABLE copies;
             COMMIT"
        );
        sqlx::raw_sql(AssertSqlSafe(copy)).execute(&mut database).await?;
    }
    // The copies are flushed now, so that the measured turns do not wait behind them.
    let flush = if fleet.is_postgres {
        "CHECKPOINT"
    } else {
        "PRAGMA synchronous = FULL; PRAGMA wal_checkpoint(TRUNCATE)"
    };
    sqlx::raw_sql(flush).execute(&mut database).await?;
    Ok(sqlx::query_scalar("SELECT COUNT(*) FROM stories").fetch_one(&mut database).await?)
}
