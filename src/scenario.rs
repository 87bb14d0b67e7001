//! Opens the `SCENARIO` argument of a command, and checks the options that refer to it.

use std::sync::Arc;

use anyhow::{Result, anyhow, bail};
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
    if scenario.language(lang).is_some() {
        return Ok(());
    }
    let told = scenario.languages().collect::<Vec<_>>().join(", ");
    bail!("the scenario is not told in `{lang}`; it has: {told}\n{}", why_not(scenario, lang)?)
}

/// What keeps a scenario from being told in a language, and the remedy.
fn why_not(scenario: &Scenario, lang: &str) -> Result<String> {
    let (locales, id) = (crate::locales::get()?, scenario.id());
    if locales.files(lang).is_empty() {
        return Ok(format!(
            "There is no language `{lang}`. To add one, name the folder above its own with --locales."
        ));
    }
    let check = format!("`recount locale check {lang}`");
    let is_shipped = Bundle::shipped(id).is_ok_and(|shipped| shipped.revision() == scenario.revision());
    Ok(match locales.load(lang) {
        Err(problems) => {
            format!("The language has {}, which {check} lists.", crate::locales::tally(&problems))
        }
        Ok(_) if is_shipped => {
            format!("The story's words are not all there in {lang}/stories/; {check} lists the gaps.")
        }
        Ok(_) => format!(
            "Translate its words into its own locales/{lang}/story.ftl, and add `{lang}` to its `languages` if it \
             lists any; `recount check` then names the gaps."
        ),
    })
}
