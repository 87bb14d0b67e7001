//! Opens the `SCENARIO` argument of a command, and checks the options that refer to it.

use std::sync::Arc;

use anyhow::{Result, anyhow};
use recount_engine::world::Name;
use recount_scenarios::{Bundle, Scenario};

pub(crate) fn open(name_or_folder: &str) -> Result<Arc<Scenario>> {
    Ok(Arc::new(Scenario::compile_with(Bundle::open(name_or_folder)?, &crate::locales::get()?)?))
}

/// The one of `known` that the user means, whatever the letter case.
pub(crate) fn pick(what: &str, given: &str, known: impl IntoIterator<Item = Name>) -> Result<Name> {
    let known: Vec<Name> = known.into_iter().collect();
    known.iter().copied().find(|name| name.as_str().eq_ignore_ascii_case(given.trim())).ok_or_else(|| {
        let names: Vec<&str> = known.iter().map(Name::as_str).collect();
        anyhow!(
            "the scenario has no {what} `{given}`; it has: {}",
            if names.is_empty() { "none".to_owned() } else { names.join(", ") }
        )
    })
}

pub(crate) fn check_language(scenario: &Scenario, lang: &str) -> Result<()> {
    scenario.language(lang).map(drop).ok_or_else(|| {
        anyhow!(
            "the scenario is not told in `{lang}`; it has: {}",
            scenario.languages().collect::<Vec<_>>().join(", ")
        )
    })
}
