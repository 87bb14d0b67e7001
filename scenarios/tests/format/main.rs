//! Scenario files, from the bytes on disk to the problems that an author is shown.

mod bundles;
mod german;
mod hostile;
mod idle;
mod listing;
mod map;
mod meaning;
mod packs;
mod problems;
mod reference;
mod saved;

use recount_scenarios::{Bundle, Problem, Problems, Scenario};

/// A sound scenario that uses no vocabulary, and only words that English has already.
const SMALL: &str = r#"format = 1
languages = ["en"]
teller = "ann"
things = ["ball"]
start_facts = ["bob has ball"]

[facts]
has = { single = true }
upset = { lasts = "scene" }

[places]
park = {}
street = {}

[actions.take]
objects = ["?target", "?thing"]
needs = ["?target has ?thing", "?target is here"]
effects = ["i has ?thing", "?target is upset (50%)"]

[actions.cry]

[goals.get_back]
advice = true
when = ["?other has ball", "?other is not me"]
success = ["i has ball"]
importance = { success = 5, failure = 2 }

[tendencies.cry]
emotion = "distress"
intensity = 3
does = "i cry"

[roles.kid]
tendencies = ["cry"]
emotions.all = { threshold = 1, decay = 2 }

[roles.kid.reactions]
"anyone take me" = { desirability = -5 }

[characters.ann]
inherits = ["kid"]
goals = ["get_back"]
likes = { bob = -2 }

[characters.bob]
inherits = ["kid"]

[scenes.first]
title = "Grüße"
place = "park"
cast = ["ann", "bob"]
weight = 0.5

[scenes.second]
place = "street"
cast = ["ann"]
when = ["first was played"]

[endings.won]
text = "Won."
when = ["ann has ball"]

[endings.lost]
text = "Lost."
"#;

/// [`SMALL`] with each first text replaced by the second.
#[track_caller]
fn edited(edits: &[(&str, &str)]) -> String {
    edits.iter().fold(SMALL.to_owned(), |text, (old, new)| {
        assert!(text.contains(old), "nothing to replace: {old}");
        text.replacen(old, new, 1)
    })
}

fn compile(main: impl AsRef<[u8]>) -> Result<Scenario, Problems> {
    Scenario::compile(Bundle::from_files("small", [("scenario.toml", main)])?)
}

fn compile_files(files: &[(&str, &str)]) -> Result<Scenario, Problems> {
    Scenario::compile(Bundle::from_files("small", files.iter().copied())?)
}

/// The errors and warnings alike.
fn problems_of(outcome: Result<Scenario, Problems>) -> Vec<Problem> {
    outcome.map_or_else(|problems| problems, |scenario| scenario.warnings().clone()).iter().cloned().collect()
}
