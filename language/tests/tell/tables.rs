//! Expected sentences for every action and goal, in every person and type of clause.
//!
//! No German grammar checker is at hand, so a change to the grammar shows up here as a difference to read.

use std::{collections::BTreeMap, fmt::Write};

use recount_language::{Arg, Claim, Deed, Kind, Language, Need, Stance, Statement, Variety};

use crate::school::*;

const GERMAN: &str = "
person = { $deed-main } | dann { $deed-inverted } | weil { $deed-final } | { $deed-main_present }
phrase = { $deed } | { $deed-not } | { $deed-zu } | { $deed-imperative } | weil { $deed-final_present }";
const ENGLISH: &str = "
person = { $deed-main } | { $deed-main_present }
phrase = { $deed } | { $deed-ing } | { $deed-dont }";

/// The teller, subject and target that give each person: I, you, he, we, you all, they.
const PERSONS: [(&str, &str, &str, &str); 6] = [
    ("john", "child", "john", "mia"),
    ("john", "child", "child", "john"),
    ("john", "child", "luke", "child"),
    ("kinder", "child", "kinder", "becker"),
    ("john", "jungs", "jungs", "john"),
    ("john", "child", "jungs", "mia"),
];

fn sample(language: &Language, kind: Kind, id: &str, subject: &str, target: &str) -> Deed {
    let needs = language.needs(kind, id).expect("the id was listed");
    let deed = if kind == Kind::Action { Deed::action(subject, id) } else { Deed::goal(subject, id) };
    let deed = if needs.target == Need::No || needs.place != Need::No { deed } else { deed.target(target) };
    let params =
        [(needs.other, "paul"), (needs.thing, "ball"), (needs.place, "gym"), (needs.goal, "tell_parent")];
    deed.params(params.into_iter().filter(|(need, _)| *need != Need::No).map(|(_, id)| id))
}

fn table(language: &Language, persons: &[(&str, &str, &str, &str)]) -> String {
    let mut table = String::new();
    for (kind, id) in
        [Kind::Action, Kind::Goal].iter().flat_map(|&k| language.ids(k).into_iter().map(move |id| (k, id)))
    {
        let say = |message, seed, (teller, listener, subject, target)| {
            let args = [("deed", Arg::Deed(sample(language, kind, id, subject, target)))];
            language.speaker(&CAST, teller, &mut Variety::new(seed)).to(listener).say(message, &args).unwrap()
        };
        // One seed for each phrasing.
        let phrasings: BTreeMap<_, _> = (0..24).map(|seed| (say("phrase", seed, persons[1]), seed)).collect();
        writeln!(table, "## {id}").unwrap();
        for (phrase, seed) in phrasings {
            persons.iter().for_each(|&person| writeln!(table, "{}", say("person", seed, person)).unwrap());
            writeln!(table, "{phrase}").unwrap();
        }
        let told = Statement::new(Claim::Deed(sample(language, kind, id, "mia", "john"), Stance::Done));
        writeln!(table, "{}", Vec::from_iter(stated(language, told).0).join(" ")).unwrap();
    }
    table
}

#[test]
fn german() {
    insta::assert_snapshot!(table(&with("de", GERMAN), &PERSONS));
}

#[test]
fn english() {
    insta::assert_snapshot!(table(&with("en", ENGLISH), &PERSONS[..3]));
}
