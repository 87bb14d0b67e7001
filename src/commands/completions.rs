//! `recount completions`.

use std::io::{self, Write};

use clap::CommandFactory;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The shell to complete for
    shell: clap_complete::Shell,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    // The generator panics on a failed write, so it never sees the pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut crate::Cli::command(), "recount", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
