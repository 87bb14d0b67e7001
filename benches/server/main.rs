//! Measures the built server from outside, over loopback, on a database of its own.
//!
//! `cargo bench --bench server -- load`, or `cost`, `long`, `crowd` or `crash`. For PostgreSQL, put
//! `scripts/with-postgres` in front and add `--postgres`.

mod child;
mod crash;
mod fleet;
mod growth;
mod latencies;
mod load;

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    path::PathBuf,
};

use anyhow::Result;
use clap::Parser;

use fleet::Fleet;

#[derive(Parser)]
struct Cli {
    #[command(subcommand)]
    measure: Option<Measure>,
    /// Use a new database on the PostgreSQL server that RECOUNT_TEST_POSTGRES names
    #[arg(long, global = true)]
    postgres: bool,
    /// How many servers share the database. Each child's messages go to them in rotation
    #[arg(long, global = true, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=8))]
    servers: u8,
    /// The build to measure
    #[arg(long, global = true, default_value = env!("CARGO_BIN_EXE_recount"))]
    program: PathBuf,
    /// Passed by `cargo bench`
    #[arg(long, global = true, hide = true)]
    bench: bool,
}

#[derive(clap::Subcommand)]
enum Measure {
    /// Children who each send a message every five seconds, then as many turns as will go
    Load(load::Args),
    /// The processor time per request under that load, against another build's
    Cost(load::CostArgs),
    /// A late turn of a story against an early one
    Long(growth::LongArgs),
    /// A turn in a database full of stories, against one in an empty database
    Crowd(growth::CrowdArgs),
    /// Kills servers under load, and checks every acknowledged turn
    Crash(crash::Args),
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let cli = Cli::parse();
    let Some(measure) = cli.measure else {
        eprintln!("name a measurement: cargo bench --bench server -- load|cost|long|crowd|crash");
        return Ok(());
    };
    rlimit::increase_nofile_limit(16_384)?;
    let mut fleet = Fleet::start(cli.program, cli.servers.into(), cli.postgres).await?;
    println!(
        "{} server(s) on {}, {} build, {} cores shared with this client",
        cli.servers,
        if cli.postgres { "PostgreSQL" } else { "SQLite" },
        if cfg!(debug_assertions) { "debug" } else { "release" },
        std::thread::available_parallelism()?,
    );
    match measure {
        Measure::Load(args) => load::run(&fleet, &args).await,
        Measure::Cost(args) => load::cost(&fleet, &args).await,
        Measure::Long(args) => growth::long(&fleet, &args).await,
        Measure::Crowd(args) => growth::crowd(&fleet, &args).await,
        Measure::Crash(args) => crash::run(&mut fleet, &args).await,
    }
}

/// A number from 0 to 1 that looks random and is the same on every run.
fn scatter(index: usize) -> f64 {
    let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(index);
    (hash >> 11) as f64 / (1u64 << 53) as f64
}
