//! The list of names that an author can build on.

use recount_scenarios::{Bundle, Listed, Listing};

use crate::edited;

fn named<'a>(list: &'a [Listed], name: &str) -> &'a Listed {
    list.iter().find(|entry| entry.name == name).expect("it is listed")
}

fn users(entry: &Listed) -> Vec<&str> {
    entry.used_by.iter().map(String::as_str).collect()
}

#[test]
fn each_name_has_its_comment_its_place_and_its_users_despite_a_mistake() {
    let main = edited(&[
        ("has = { single = true }", "has = { single = true }  # holds it"),
        ("[roles.kid]", "# Small,\n# and cries.\n[roles.kid]"),
        ("[actions.take]", "[actions.take]\ngroups = \"theft\""),
        ("\"anyone take me\"", "\"anyone theft me\""),
        ("teller = \"ann\"", "teller = \"nobody_here\""),
    ]);
    let listing =
        Listing::of(&Bundle::from_files("small", [("scenario.toml", main)]).unwrap(), None).unwrap();
    let (has, kid) = (named(&listing.facts, "has"), named(&listing.roles, "kid"));
    assert_eq!(
        (has.meaning.as_deref(), has.defined_at.as_deref()),
        (Some("holds it"), Some("scenario.toml:8"))
    );
    assert_eq!(users(has), ["actions.take", "endings.won", "goals.get_back", "start_facts"]);
    assert_eq!(
        (kid.meaning.as_deref(), users(kid)),
        (Some("Small, and cries."), vec!["characters.ann", "characters.bob"])
    );
    let theft = named(&listing.groups, "theft");
    assert_eq!((theft.keys["actions"].as_str(), users(theft)), ("take", vec!["roles.kid"]));
    assert_eq!(named(&listing.actions, "take").keys["needs"], "?target has ?thing, ?target is here");
    assert_eq!(users(named(&listing.actions, "cry")), ["tendencies.cry"]);
    assert_eq!(users(named(&listing.places, "street")), ["scenes.second"]);
    assert_eq!(users(named(&listing.things, "ball")), ["endings.won", "goals.get_back", "start_facts"]);
    assert_eq!(users(named(&listing.facts, "played")), ["scenes.second"]);
}

#[test]
fn every_role_and_fact_of_the_school_says_what_it_means() {
    let listing = Listing::of(&Bundle::vocabulary("school").unwrap(), None).unwrap();
    let silent = listing.roles.iter().chain(&listing.facts).filter(|entry| entry.meaning.is_none());
    assert_eq!(silent.map(|entry| entry.name.as_str()).collect::<Vec<_>>(), [""; 0]);
    assert!(users(named(&listing.facts, "rough")).contains(&"actions.push"));
    assert!(Bundle::vocabulary("playground").is_none());
}

#[test]
fn goals_and_occurrences_say_when_they_start_and_how_they_are_written() {
    let listing = Listing::of(&Bundle::vocabulary("school").unwrap(), None).unwrap();
    let ignore = named(&listing.goals, "ignore");
    assert_eq!(
        (&*ignore.keys["when"], &*ignore.keys["advice"]),
        ("?bully is bullying me, ?bully is here", "true")
    );
    assert_eq!(users(ignore), ["roles.victim"], "and not what uses the action of that name");
    assert_eq!(named(&listing.occurrences, "let_down").keys["reactions"], "anyone let_down anyone");
    assert!(users(named(&listing.tendencies, "look_away")).contains(&"roles.bystander"));
    assert!(users(named(&listing.interests, "keep_face")).contains(&"roles.bully"));
}
