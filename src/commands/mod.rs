//! One module per subcommand.

mod appraise;
mod completions;
mod serve;
mod tell;
mod understand;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Run the web app and the HTTP API
    Serve(serve::Args),
    /// Try a personality on traces of events
    Appraise(appraise::Args),
    /// Read lines as a child would type them, and print what each means
    Understand(understand::Args),
    /// Put the summary of an episode into words
    Tell(tell::Args),
    /// Print a completion script for your shell
    Completions(completions::Args),
}

impl Command {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Serve(args) => serve::run(&args),
            Self::Appraise(args) => appraise::run(&args),
            Self::Understand(args) => understand::run(&args),
            Self::Tell(args) => tell::run(&args),
            Self::Completions(args) => completions::run(&args),
        }
    }
}
