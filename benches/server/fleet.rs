//! The server processes under test, and their database.

use std::{
    env, fs,
    io::{BufRead, BufReader},
    net::SocketAddr,
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    time::{SystemTime, UNIX_EPOCH},
};

use anyhow::{Context, Result};
use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tempfile::TempDir;
use tokio::{sync::watch, task};

/// Where the servers listen. A restarted one gets a new port.
pub(crate) type Addresses = watch::Receiver<Vec<SocketAddr>>;

pub(crate) struct Fleet {
    pub(crate) program: PathBuf,
    servers: Vec<Process>,
    addresses: watch::Sender<Vec<SocketAddr>>,
    database: String,
    pub(crate) is_postgres: bool,
    _folder: TempDir,
}

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl Fleet {
    pub(crate) async fn start(program: PathBuf, count: usize, is_postgres: bool) -> Result<Self> {
        sqlx::any::install_default_drivers();
        // Not the system's temporary folder, which may be in memory and make commits free.
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR"))?;
        let database = if is_postgres {
            new_postgres_database().await?
        } else {
            folder.path().join("recount.db").display().to_string()
        };
        let (servers, addresses) =
            (0..count).map(|_| spawn(&program, &database)).collect::<Result<(Vec<_>, Vec<_>)>>()?;
        let addresses = watch::Sender::new(addresses);
        Ok(Self { program, servers, addresses, database, is_postgres, _folder: folder })
    }

    pub(crate) fn len(&self) -> usize {
        self.servers.len()
    }

    pub(crate) fn addresses(&self) -> Addresses {
        self.addresses.subscribe()
    }

    /// `kill -9`, and a new server in its place. The clients run on meanwhile.
    pub(crate) async fn kill_and_restart(&mut self, index: usize) -> Result<()> {
        self.servers[index].0.kill()?;
        let (program, database) = (self.program.clone(), self.database.clone());
        let (server, address) = task::spawn_blocking(move || spawn(&program, &database)).await??;
        self.servers[index] = server;
        self.addresses.send_modify(|addresses| addresses[index] = address);
        Ok(())
    }

    pub(crate) async fn connect_to_database(&self) -> Result<AnyConnection> {
        let scheme = if self.is_postgres { "" } else { "sqlite:" };
        Ok(AnyConnection::connect(&format!("{scheme}{}", self.database)).await?)
    }

    /// The most memory that any one server has held, in MB. Known on Linux only.
    pub(crate) fn peak_megabytes(&self) -> Option<f64> {
        let peaks = self.servers.iter().map(|server| {
            let status = fs::read_to_string(format!("/proc/{}/status", server.0.id())).ok()?;
            status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<f64>().ok()
        });
        Some(peaks.collect::<Option<Vec<_>>>()?.into_iter().fold(0.0, f64::max) * 1024.0 / 1e6)
    }

    /// The processor time that the servers have used, in seconds. Known on Linux only.
    pub(crate) fn processor_seconds(&self) -> Option<f64> {
        let ticks = self.servers.iter().map(|server| {
            let stat = fs::read_to_string(format!("/proc/{}/stat", server.0.id())).ok()?;
            let user_and_system = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(2);
            user_and_system.map(|field| field.parse::<f64>().ok()).sum::<Option<f64>>()
        });
        Some(ticks.sum::<Option<f64>>()? / 100.0)
    }
}

fn spawn(program: &Path, database: &str) -> Result<(Process, SocketAddr)> {
    let mut command = Command::new(program);
    command.args(["serve", "--addr", "127.0.0.1:0", "--db", database, "--log", "warn"]);
    // One story is played here as fast as it will go.
    command.args(["--requests-per-minute", "1000000"]).env("RECOUNT_CLASSLESS_MB", "100000");
    let mut process = Process(command.stdout(Stdio::piped()).spawn()?);
    let mut line = String::new();
    BufReader::new(process.0.stdout.take().context("no output")?).read_line(&mut line)?;
    let address = line.trim().split_once("http://").context("the server did not start")?.1.parse()?;
    Ok((process, address))
}

async fn new_postgres_database() -> Result<String> {
    let server = env::var("RECOUNT_TEST_POSTGRES").context("run this under scripts/with-postgres")?;
    let name = format!("bench_{}", SystemTime::now().duration_since(UNIX_EPOCH)?.as_micros());
    let mut connection = AnyConnection::connect(&format!("{server}/postgres")).await?;
    sqlx::raw_sql(AssertSqlSafe(format!("CREATE DATABASE {name}"))).execute(&mut connection).await?;
    Ok(format!("{server}/{name}"))
}
