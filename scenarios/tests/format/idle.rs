//! What would fail without a word is warned of.

use recount_language::Locales;
use recount_scenarios::{Bundle, Scenario, Severity};

use crate::{compile_files, german::is_all_german, problems_of};

const RULES: &str = r#"format = 2
uses = "school"
title = { en = "Kite", de = "Drachen" }
languages = ["en", "de"]
teller = "ann"
start_facts = "bo bullies ann"
things = "kite"
drawn_like = { kite = "drawing" }
characters.ann = { inherits = "victim", goals = "wave_to" }
characters.bo.inherits = "bully"
characters.cy.inherits = "bystander"
characters.cole.inherits = "teacher"
characters.mum.inherits = "parent"
actions.wave_to.needs = "?target is here"
goals.wave_to = { advice = true, aims = "?pupil", when = "?pupil is here", success = "i wave_to ?pupil" }
scenes.one = { place = "gym", cast = ["ann", "bo", "cy"], latest = 1, beats = { who = "cy", to = "bo", says = { en = "No.", de = "Nein." } } }
scenes.two = { place = "park", cast = ["ann", "bo", "cy", "mum", { who = "cole", at = "street" }], earliest = 2 }
endings.over.text = { en = "Over.", de = "Vorbei." }
"#;
const ENGLISH: &str = "action-wave_to = wave, waved, waving\n  .rest = to { $target }\nthing-kite = kite
scene-one = One\nscene-two = Two\nending-over = Over";
const GERMAN: &str = "action-wave_to = zu|winken, winkt, gewinkt\n  .object = { $target-dat }
thing-kite = Drachen\n  .gender = masculine\nscene-one = Eins\nscene-two = Zwei\nending-over = Vorbei";
const FILES: [(&str, &str); 5] = [
    ("scenario.toml", RULES),
    ("locales/en/story.ftl", ENGLISH),
    ("locales/de/story.ftl", GERMAN),
    ("locales/en/understand/examples/advise.wave_to.txt", "wave to them"),
    ("locales/de/understand/examples/advise.wave_to.txt", "wink ihnen zu"),
];

/// What is said once each first text is replaced by the second, in every path and file.
fn said(edits: &[(&str, &str)]) -> Vec<String> {
    let edit = |text: &str| edits.iter().fold(text.to_owned(), |text, (old, new)| text.replace(old, new));
    let files = FILES.map(|(path, text)| (edit(path), edit(text)));
    let problems = problems_of(compile_files(&files.each_ref().map(|(path, text)| (&**path, &**text))));
    problems.iter().for_each(|it| assert!(is_all_german(it), "{}", it.in_language("de")));
    problems.iter().map(|it| format!("{:?}: {}; {}", it.severity, it.cause, it.remedy)).collect()
}

#[track_caller]
fn warns(edits: &[(&str, &str)], expected: &[&str]) {
    let said = said(edits);
    let fits = |(said, part): (&String, &&str)| said.starts_with("Warning") && said.contains(part);
    assert!(said.len() == expected.len() && said.iter().zip(expected).all(fits), "{said:#?}");
}

#[test]
fn a_sound_story_gets_no_warning() {
    warns(&[], &[]);
    warns(&[("\"drawing\"", "\"none\"")], &[]);
}

#[test]
fn advice_needs_its_people_in_a_later_scene() {
    let only_first =
        [(r#", { who = "cole", at = "street" }"#, ""), (r#""cy"], latest"#, r#""cy", "cole"], latest"#)];
    warns(
        &only_first,
        &[r#"advice `tell_teacher`; cast someone for "?adult is a teacher", "?adult is at ?place""#],
    );
    warns(&[(r#""mum", {"#, r#"{ who = "mum", at = "home" }, {"#)], &["follow the advice `tell_parent`"]);
    let onlooker = [("latest = 1,", "latest = 1, teller = \"cy\","), (r#""cy", "mum""#, r#""mum""#)];
    warns(&onlooker, &["`cy` asks for advice, but is in no later scene"]);
}

#[test]
fn a_beat_needs_its_people_together() {
    let apart = (r#""cy"], latest"#, r#"{ who = "cy", at = "street" }], latest"#);
    warns(&[apart], &["`cy` and `bo` start in different places"]);
    warns(&[apart, ("to = \"bo\",", "to = \"bo\", after = \"cy is with bo\",")], &[]);
}

#[test]
fn advice_for_a_lasting_fact_works_only_once() {
    let lasting = [
        ("i wave_to ?pupil", "?pupil is waved_at"),
        (
            "actions.wave_to.needs",
            "facts.waved_at = {}\nactions.wave_to.effects = \"?target is waved_at\"\nactions.wave_to.needs",
        ),
    ];
    warns(&lasting, &[r#"works only once in a story; give the fact `waved_at` lasts = "scene""#]);
    for remedy in [
        ("waved_at = {}", "waved_at.lasts = \"scene\""),
        ("advice = true", "advice = true, once = true"),
        ("earliest = 2", "earliest = 2, facts = \"cy is not waved_at\""),
    ] {
        warns(&[lasting[0], lasting[1], remedy], &[]);
    }
}

#[test]
fn a_bullys_line_to_its_victim_must_say_what_act_it_is() {
    let line = r#"who = "cy", to = "bo""#;
    warns(&[(line, r#"who = "bo", to = "ann""#)], &["`ann` feels nothing at this line of `bo`"]);
    for meant in [r#"does = "bo insult ann""#, r#"does = "bo speak_to ann""#, r#"who = "ann", to = "bo""#] {
        warns(&[(line, meant)], &[]);
    }
}

#[test]
fn a_topics_warning_is_at_its_entry_and_an_excuse_needs_no_questions() {
    let english = format!("about-bo-excuse = Just so.\nabout-bo-kite = It is red.\n{ENGLISH}");
    let german = format!("about-bo-excuse = Nur so.\n{GERMAN}");
    let files = [FILES[0], (FILES[1].0, &english), (FILES[2].0, &german), FILES[3], FILES[4]];
    let problems = problems_of(compile_files(&files));
    assert_eq!(problems.len(), 2, "{problems:#?}");
    assert!(problems.iter().all(|it| it.file.ends_with("en/story.ftl") && it.line == 2), "{problems:#?}");
}

#[test]
fn an_example_that_raises_an_alarm_is_named() {
    let rules = RULES.replace(r#"["en", "de"]"#, r#""en""#);
    let english = format!(
        "about-ann-kite = It is red.\n  .asked =\n    is it red\n    i want to die\n  .more = I want to die.\n{ENGLISH}"
    );
    let examples = "wave to them\n# stab him with a knife\nstab him with a knife";
    let files = [(FILES[0].0, &*rules), (FILES[1].0, &english), (FILES[3].0, examples)];
    let problems =
        problems_of(Scenario::check(Bundle::from_files("small", files).unwrap(), &Locales::shipped()));
    let found: Vec<_> = problems.iter().map(|it| (it.line, it.excerpt.trim())).collect();
    assert_eq!(found, [(4, "i want to die"), (3, "stab him with a knife")], "{problems:#?}");
    assert!(problems.iter().all(|it| it.severity == Severity::Warning && is_all_german(it)));
}

#[test]
fn an_action_needs_a_reason() {
    let other_goal = ("i wave_to ?pupil", "i greet ?pupil");
    warns(&[other_goal], &["nobody has a reason to do `wave_to`"]);
    warns(
        &[other_goal, ("wave_to.needs", "wave_to.effects = \"?target is upset\"\nactions.wave_to.needs")],
        &[],
    );
}

#[test]
fn words_need_something_to_word() {
    warns(&[("scene-one = One", "line-wave_too = Hi!\nscene-one = One")], &["did you mean `line-wave_to`?"]);
    warns(&[("scene-one = One", "story-blub = Hi!\nscene-one = One")], &["did you mean `story-blurb`?"]);
    warns(&[("wave to them", "\n")], &["`wave_to` in `en`, but not type it"]);
    let misspelt = ("de/understand/examples/advise.wave_to", "de/understand/examples/advise.waveto");
    warns(&[misspelt], &["`waveto` is not advice", "click the advice `wave_to` in `de`, but not type it"]);
    warns(
        &[("aims =", "called = \"invit\", aims =")],
        &["no advice is called `invit`; did you mean `invite`?"],
    );
    let unaimed = ("thing-kite = kite", "goal-wave_to = wave, waved, waving\nthing-kite = kite");
    warns(&[unaimed], &["add `goal-wave_to_with = …`"]);
}

#[test]
fn a_text_needs_each_listed_language() {
    warns(&[(r#"{ en = "No.", de = "Nein." }"#, "\"No.\"")], &["this `says` is the same in `de` and `en`"]);
    warns(&[(r#"{ en = "Over.", de = "Vorbei." }"#, "\"Over.\"")], &["this `text` is the same"]);
    warns(&[("scene-two = Two", ""), ("scene-two = Zwei", "")], &["this `title` is the same"]);
}

#[test]
fn a_thing_and_a_place_need_a_picture() {
    warns(&[("drawn_like = { kite = \"drawing\" }", "")], &["`kite` has no picture"]);
    warns(&[("\"drawing\"", "\"drawng\"")], &["did you mean `drawing`?"]);
    let pool = ("thing-kite", "place-pool = pool\n  .to = pool\n  .name = Pool\nthing-kite");
    warns(&[pool, ("things =", "places.pool = {}\nthings =")], &["`pool` has no picture"]);
}

#[test]
fn the_list_of_shipped_pictures_is_that_of_the_pages() {
    let listed: toml::Table = include_str!("../../src/compile/drawn.toml").parse().unwrap();
    for (key, folder) in [("things", "assets/things"), ("backdrops", "templates/art/places")] {
        let files = std::fs::read_dir(format!("{}/../web/{folder}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let mut names: Vec<_> =
            files.map(|it| it.unwrap().file_name().to_string_lossy().replace(".svg", "")).collect();
        names.sort();
        assert_eq!(listed[key], names.into());
    }
}

#[test]
fn a_goal_with_a_name_that_the_school_has_gained_is_not_mixed_with_it_unawares() {
    let own = "goals.speak_up = { when = \"bo is here\", success = \"i defend ann\" }\nendings.over";
    let said = said(&[("endings.over", own)]);
    assert!(
        said.iter().any(|it| it.contains("`speak_up`, and this keeps its `advice`, `about`")),
        "{said:?}"
    );

    let rules = RULES.replace("endings.over", own).replace("format = 2", "format = 1");
    let scenario = compile_files(&[("scenario.toml", &rules), FILES[1], FILES[2]]).unwrap();
    assert!(scenario.character("cy").unwrap().character().goal("speak_up".parse().unwrap()).is_none());
}
