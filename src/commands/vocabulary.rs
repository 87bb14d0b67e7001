//! `recount vocabulary`: lists the names that an author can build on.

use std::{
    collections::BTreeMap,
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Result, ensure};
use recount_scenarios::{Bundle, Listed, Listing};

use crate::terminal;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A scenario's folder or pack, the name of a shipped one, or a vocabulary such as school
    scenario: PathBuf,
    /// List only the names that contain this
    name: Option<String>,
    /// The language of the wording
    #[arg(long, default_value = "en")]
    lang: String,
    /// Print the lists as one JSON object
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let is_own = args.scenario.join("scenario.toml").exists();
    let shipped = args.scenario.to_str().filter(|_| !is_own).and_then(Bundle::vocabulary);
    let bundle = shipped.map_or_else(|| Bundle::open(&args.scenario), Ok)?;
    let locales = crate::locales::get()?;
    let alone = locales.load_unfinished(&args.lang)?;
    let language =
        crate::locales::lay_over(locales, &bundle).load_unfinished(&args.lang).unwrap_or_else(|problems| {
            terminal::note(format_args!(
                "warning: the scenario's own wording is left out, because it has problems:\n{problems}"
            ));
            alone
        });
    let listing = Listing::of(&bundle, Some(&language))?;

    let wanted = args.name.as_deref().unwrap_or_default().to_lowercase();
    let sections = listing.sections().map(|(section, entries)| {
        (section, entries.iter().filter(|entry| entry.name.as_str().contains(&wanted)).collect::<Vec<_>>())
    });
    ensure!(sections.iter().any(|(_, entries)| !entries.is_empty()), "no name contains `{wanted}`");
    let mut out = terminal::stdout();
    if args.json {
        return Ok(writeln!(out, "{}", serde_json::to_string(&BTreeMap::from(sections))?)?);
    }
    for (section, entries) in sections.iter().filter(|(_, entries)| !entries.is_empty()) {
        writeln!(out, "[{section}]\n")?;
        entries.iter().try_for_each(|entry| print(&mut out, entry))?;
    }
    Ok(())
}

fn print(out: &mut impl Write, entry: &Listed) -> io::Result<()> {
    let wording = entry.wording.as_ref().map(|wording| format!("“{}”", wording.replace('\n', " ")));
    let head = [Some(entry.name.to_string()), wording, entry.meaning.clone()];
    writeln!(out, "{}", head.into_iter().flatten().collect::<Vec<_>>().join("  "))?;
    let users = Vec::from_iter(entry.used_by.iter().map(String::as_str)).join(", ");
    let users = if users.is_empty() { "nothing yet" } else { &users };
    let keys = entry.keys.iter().map(|(key, value)| (key.as_str(), value.as_str()));
    for (key, value) in
        keys.chain([("used by", users)]).chain(entry.defined_at.as_deref().map(|at| ("from", at)))
    {
        writeln!(out, "    {key:<10} {value}")?;
    }
    writeln!(out)
}
