//! `recount schema`: prints the JSON Schema of scenario files.

use std::io::{self, Write};

pub(crate) fn run() -> anyhow::Result<()> {
    Ok(writeln!(io::stdout(), "{:#}", recount_scenarios::schema())?)
}
