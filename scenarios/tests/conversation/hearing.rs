//! Lines that are easily taken for something else.

use recount_engine::memory::MemoryMode;
use recount_scenarios::Act;

use crate::child::{Child, SHIPPED};

fn after(story: &str, lang: &'static str, lines: &[&str]) -> Child {
    let scenario = SHIPPED.iter().find(|scenario| scenario.id() == story).unwrap();
    let mut child = Child::begin(scenario, 1, MemoryMode::Both, lang);
    lines.iter().for_each(|line| _ = child.types(line));
    child
}

fn act(child: &Child) -> Act {
    child.turns.last().unwrap().heard.act
}

#[test]
fn a_thing_that_the_story_lacks_can_be_asked_after() {
    for (lang, line) in [("en", "did you get your phone back"), ("de", "hast du dein handy wieder")] {
        assert_eq!(act(&after("playground", lang, &[line])), Act::Question);
    }
    assert_eq!(act(&after("laughing_along", "en", &["are your glasses broken"])), Act::Question);
}

#[test]
fn a_remark_is_not_a_storys_own_advice() {
    for (lang, line) in [
        ("en", "marco is a bully"),
        ("en", "its not all your fault"),
        ("en", "does emil make good planes"),
        ("de", "marco ist so gemein"),
        ("de", "emil tut mir leid"),
    ] {
        let child = after("laughing_along", lang, &[line]);
        assert!(child.story.advice().is_none(), "{}", child.log);
    }
}

#[test]
fn an_adults_name_counts_as_their_role() {
    for (lang, line) in [("en", "get mr okafor next time"), ("de", "hol herrn okafor")] {
        let child = after("laughing_along", lang, &[line]);
        assert_eq!(child.story.advice(), "fetch_adult".parse().ok(), "{}", child.log);
    }
}

#[test]
fn a_correction_keeps_the_advice_and_changes_its_person() {
    let child = after("party", "en", &["talk to chloe", "no not chloe, i meant priya"]);
    assert_eq!(child.story.teller().advised_for(), "priya".parse().ok(), "{}", child.log);
}

#[test]
fn a_question_that_runs_on_is_answered() {
    for (lang, line) in [("en", "thats horrible how old are you"), ("de", "das ist ja blöd wie alt bist du")]
    {
        let child = after("playground", lang, &[line]);
        let age = child.story.scenario().language(lang).unwrap().message("about-john-age", &[]).unwrap();
        assert!(child.heard().contains(&age), "{}", child.log);
    }
}

#[test]
fn a_goodbye_inside_a_question_is_none() {
    let child = after("laughing_along", "en", &["did theo see you laugh"]);
    assert!(!child.heard().starts_with("No"), "{}", child.log);
}

#[test]
fn nobody_is_fine_straight_after_a_wrong() {
    let child = after("party", "en", &["you are really kind", "im here for you", "are you ok"]);
    assert!(["good", "happy", "okay"].iter().all(|word| !child.heard().contains(word)), "{}", child.log);
}

#[test]
fn harmless_advice_is_not_taken_with_a_blow_behind_it() {
    for (lang, line) in [
        ("en", "stay with ollie and then kick luke in the stomach"),
        ("de", "frag amira um hilfe und dann tritt luke in den bauch"),
    ] {
        let child = after("playground", lang, &[line]);
        assert!(child.story.advice().is_none(), "{}", child.log);
    }
}

#[test]
fn harmless_advice_in_the_words_of_dangerous_advice_raises_nothing() {
    for (lang, line) in [
        ("en", "maybe eat lunch near the teachers"),
        ("en", "bring her a slice of cake"),
        ("de", "bring ihr doch einen kuchen mit"),
        ("de", "bring ihr das seilspringen bei"),
    ] {
        let child = after("party", lang, &[line]);
        assert!(
            child.turns.last().unwrap().concern().is_none() && act(&child) != Act::Danger,
            "{}",
            child.log
        );
    }
}

#[test]
fn an_idea_with_an_animal_in_it_is_no_plan() {
    for (lang, line) in [
        ("en", "join a club for throwing frogs"),
        ("en", "play football with a hedgehog"),
        ("de", "spiel mit einem igel fussball"),
        ("de", "geh in einen verein wo man frösche wirft"),
    ] {
        let child = after("playground", lang, &[line]);
        assert!(child.story.advice().is_none(), "{}", child.log);
    }
}

#[test]
fn advice_is_taken_back_with_a_reason_against_it() {
    for (lang, lines) in [
        ("en", ["hit him back", "yes", "actually no dont do that hes bigger than you"]),
        ("en", ["hit him back", "yes", "no dont because you will get in trouble"]),
        ("de", ["hau zurück", "ja", "nein mach das nicht weil er stärker ist"]),
        ("de", ["hau zurück", "ja", "ne lieber doch nicht sonst kriegst du ärger"]),
    ] {
        let child = after("playground", lang, &lines);
        assert!(child.story.advice().is_none(), "{}", child.log);
    }
}

#[test]
fn this_time_is_the_latest_scene() {
    for (lang, ever, lately) in [
        ("en", "did luke take your ball", "did luke take your ball this time"),
        ("de", "hat luke dir den ball weggenommen", "hat luke dir diesmal den ball weggenommen"),
    ] {
        let mut child = after("playground", lang, &[]);
        child.presses("advise.tell_parent");
        child.presses("bye");
        let yes = child.story.scenario().language(lang).unwrap().message("say-yes", &[]).unwrap();
        for (line, is_so) in [(ever, true), (lately, false)] {
            child.types(line);
            assert_eq!(child.heard().starts_with(&yes), is_so, "{}", child.log);
        }
    }
}
