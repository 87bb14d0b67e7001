//! `recount graph`: prints the story map.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Result, ensure};
use recount_scenarios::{Bundle, Scenario, StoryMap};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A scenario's folder, or the name of a shipped one
    scenario: PathBuf,
    /// What to print
    #[arg(long, value_enum, default_value_t = Format::Dot)]
    format: Format,
    /// The language of the titles [default: the scenario's first]
    #[arg(long)]
    lang: Option<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// Input for Graphviz
    Dot,
    /// A picture that any browser shows
    Svg,
    /// The map as data
    Json,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let scenario = Scenario::compile_with(Bundle::open(&args.scenario)?, &crate::locales::get()?)?;
    let languages: Vec<_> = scenario.languages().collect();
    let lang = args.lang.as_deref().or(languages.first().copied()).unwrap_or_default();
    ensure!(
        scenario.language(lang).is_some(),
        "{} has no language `{lang}`; choose from: {}",
        scenario.id(),
        languages.join(", ")
    );
    let map = StoryMap::new(&scenario, lang);
    let text = match args.format {
        Format::Dot => map.to_dot(),
        Format::Svg => map.to_svg(),
        Format::Json => serde_json::to_string(&map)? + "\n",
    };
    Ok(io::stdout().write_all(text.as_bytes())?)
}
