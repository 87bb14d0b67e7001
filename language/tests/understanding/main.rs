//! Understanding and safety, through the public API.

mod accuracy;
mod additions;
mod input;
mod meaning;
mod misspelt;
mod safety;
mod unknown;

use std::sync::LazyLock;

use recount_language::understand::{Additions, Reading, Understander};

fn cast() -> Additions {
    let mut additions = Additions::default();
    additions.name("john", "John").name("luke", "Luke").name("ollie", "Ollie").name("zuleika", "Zuleika");
    additions
}

fn read(language: &str, text: &str) -> Reading {
    static ENGLISH: LazyLock<Understander> =
        LazyLock::new(|| Understander::new("en", &cast()).expect("it loads"));
    static GERMAN: LazyLock<Understander> =
        LazyLock::new(|| Understander::new("de", &cast()).expect("it loads"));
    if language == "de" { GERMAN.read(text) } else { ENGLISH.read(text) }
}

/// Checks every row before failing, so that one run shows all that a change broke.
#[track_caller]
fn check<T: PartialEq + std::fmt::Debug>(rows: &[(&str, &str, T)], pick: impl Fn(Reading) -> T) {
    let wrong = rows.iter().filter_map(|(language, text, expected)| {
        let found = pick(read(language, text));
        (found != *expected).then(|| format!("{text:?}: {found:?}, not {expected:?}"))
    });
    let wrong: Vec<String> = wrong.collect();
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}
