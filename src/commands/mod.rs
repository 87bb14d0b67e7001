//! One module per subcommand.

mod completions;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Print a completion script for your shell
    Completions(completions::Args),
}

impl Command {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Completions(args) => completions::run(&args),
        }
    }
}
