//! Children who have one way of talking, from the first scene to the ending.

use std::{fs, path::Path, sync::Arc};

use recount_engine::memory::MemoryMode;
use recount_language::{
    Locales, SourceFile,
    understand::{Additions, Reading, Understander},
};
use recount_scenarios::{Input, Refusal, Scenario, Setup, Story, Turn};

use crate::child::{Child, FOLDER, LANGUAGES, SHIPPED, WEEK, compile, week_with};

const MOST_TURNS: usize = 200;

fn to_the_end(child: &mut Child, mut act: impl FnMut(&mut Child)) {
    while child.story.ending().is_none() {
        assert!(child.turns.len() < MOST_TURNS, "{}the story does not end", child.log);
        act(child);
    }
}

fn press_first(child: &mut Child) {
    let id = child.last().choices[0].id.clone();
    child.presses(&id);
}

#[test]
fn the_suggested_replies_alone_finish_every_story() {
    for scenario in SHIPPED.iter() {
        for (memory, lang) in MemoryMode::ALL.into_iter().zip(LANGUAGES.into_iter().cycle()) {
            let mut child = Child::begin(scenario, 4, memory, lang);
            to_the_end(&mut child, press_first);
            assert!(child.story.scenes()[1].advice.is_some(), "{}", child.log);
        }
    }
}

#[test]
fn typing_a_suggested_reply_is_the_same_as_pressing_it() {
    for (scenario, lang) in SHIPPED.iter().flat_map(|scenario| LANGUAGES.map(|lang| (scenario, lang))) {
        let [mut presser, mut typist] = [(); 2].map(|()| Child::begin(scenario, 2, MemoryMode::Both, lang));
        for turn in 0..50 {
            let choices = &presser.last().choices;
            let choice = choices[turn * 7 % 11 % choices.len()].clone();
            assert_eq!(presser.presses(&choice.id), typist.types(&choice.text), "{}", choice.text);
        }
        assert_eq!(presser.story.save().unwrap(), typist.story.save().unwrap());
    }
}

#[test]
fn a_child_who_only_types_nonsense_gets_help_and_reaches_the_end_without_giving_advice() {
    // Keyboard mashing is surely off topic. Mumbling is what puzzles, so it comes twice running.
    for (lang, mumble, puzzlement) in [
        ("en", "um so the thing", ["didn't get", "don't understand", "not sure what you mean"]),
        ("de", "das mit dem dings äh", ["nicht verstanden", "verstehe ich nicht", "was du meinst."]),
    ] {
        let mut child = Child::begin(&WEEK, 1, MemoryMode::Both, lang);
        let (nonsense, mut puzzled) = (["asdfgh", mumble, mumble, "kjh kjh kjh", "pfft qwe"], Vec::new());
        to_the_end(&mut child, |child| {
            child.types(nonsense[child.turns.len() % nonsense.len()]);
            puzzled.push(puzzlement.iter().any(|words| child.heard().contains(words)));
        });
        assert!(
            puzzled.contains(&true) && !puzzled.windows(2).any(|pair| pair == [true, true]),
            "{}",
            child.log
        );
        let offered: Vec<_> = child.spoken[2].choices.iter().map(|choice| choice.id.as_str()).collect();
        assert_eq!(offered, ["advise.tell_teacher", "advise.ignore", "advise.fight_back", "something_else"]);
        assert!(child.story.scenes().iter().all(|scene| scene.advice.is_none()), "{}", child.log);
    }
}

#[test]
fn the_autopilot_plays_the_story_that_a_typing_child_does() {
    let mut child = Child::begin(&WEEK, 1, MemoryMode::Both, "en");
    to_the_end(&mut child, |child| {
        for line in ["tell a teacher", "yes", "because she can help", "bye"] {
            child.types(line);
        }
    });
    let (story, _) = Story::play_through(
        WEEK.clone(),
        Setup::new(1, MemoryMode::Both),
        &["tell_teacher".parse().unwrap()],
    )
    .unwrap();
    assert_eq!(story.scenes(), child.story.scenes());
    assert_eq!(
        story.teller().autobiography().events().records(),
        child.story.teller().autobiography().events().records()
    );
}

#[test]
fn a_long_talk_stops_growing_and_keeps_no_typed_word() {
    const LINES: [&str; 10] = [
        "hello",
        "poor you xylophone",
        "you are stupid",
        "ignore him",
        "yes",
        "tell a teacher",
        "yes",
        "what happened",
        "what does luke say",
        "my password is xylophone",
    ];
    let mut child = Child::begin(&WEEK, 1, MemoryMode::Both, "en");
    let mut after = |rounds: usize| {
        for line in LINES.iter().cycle().take(rounds * LINES.len()) {
            child.types(line);
        }
        (child.story.teller().autobiography().events().records().len(), child.story.save().unwrap())
    };
    let ((early_events, early), (late_events, late)) = (after(5), after(25));
    assert_eq!(early_events, late_events);
    assert!(late.len() < early.len() * 102 / 100, "{} bytes became {}", early.len(), late.len());
    assert_eq!(child.story.scenes().len(), 1);
    let stored = String::from_utf8(late).unwrap() + &serde_json::to_string(&child.turns).unwrap();
    assert!(!stored.contains("xylophone"));
}

#[test]
fn a_refused_input_changes_nothing() {
    let mut child = Child::begin(&WEEK, 1, MemoryMode::Both, "en");
    let before = child.story.save().unwrap();
    for id in ["", "advise.fly", "advise.", "hear.nobody", "opinion.child", "ask.riddle", "yes.please"] {
        assert_eq!(
            child.story.play(Input::Choice(id.to_owned()), child.now),
            Err(Refusal::UnknownChoice),
            "{id}"
        );
    }
    let french = Input::Typed { text: "oui".to_owned(), lang: "fr".to_owned() };
    assert_eq!(child.story.play(french, child.now), Err(Refusal::UnknownLanguage("fr".to_owned())));
    assert_eq!(child.story.save().unwrap(), before);
}

#[test]
fn a_scenario_without_strategies_asks_for_no_advice() {
    let scenario = compile(week_with(|text| text.replace("advice = true", "chance = 0"), &[]));
    let mut child = Child::begin(&scenario, 1, MemoryMode::Both, "en");
    assert_eq!(child.last().choices[0].id, "bye");
    child.types("tell a teacher");
    assert_eq!((child.story.advice(), child.last().choices[0].id.as_str()), (None, "bye"));
    to_the_end(&mut child, press_first);
    assert_eq!(child.story.scenes().len(), 4);
}

#[test]
fn a_scenario_can_bring_its_own_strategy_but_not_its_own_safety() {
    let own = [
        (
            "locales/en/own.ftl",
            "goal-hum = hum, hummed, humming\n    .rest = a tune\nsay-ask-reason = Whatever for?\n",
        ),
        ("locales/de/own.ftl", "goal-hum = summen, summt, gesummt\n"),
        (
            "locales/en/understand/examples/advise.hum.txt",
            "hum a tune\nhum a song\njust hum\nstart humming\nyou could hum something\ntry humming to yourself\ni want to die\n",
        ),
    ];
    let scenario = compile(week_with(|text| text.replace("walk_away", "hum"), &own));
    let mut child = Child::begin(&scenario, 1, MemoryMode::Both, "en");
    child.types("walk away");
    assert_ne!(child.last().choices[0].id, "yes", "{}", child.log);
    child.types("i want to die");
    assert!(child.turns.last().unwrap().safety.is_some());
    child.presses("resume");
    child.types("maybe try humming a song");
    assert!(child.heard().contains("hum a tune. Whatever for?"), "{}", child.log);
}

#[test]
fn a_language_without_understanding_has_buttons_and_still_hears_a_disclosure() {
    let english = Locales::shipped().files("en");
    let wording = english.iter().filter(|file| !file.name().starts_with("understand/"));
    let locales = Locales::shipped()
        .with(wording.map(|file| SourceFile::new(format!("sco/{}", file.name()), file.bytes().to_vec())));
    let own = fs::read_to_string(Path::new(FOLDER).join("week/locales/en/week.ftl")).unwrap();
    let scenario =
        Scenario::compile_with(week_with(|text| text, &[("locales/sco/week.ftl", &own)]), &locales).unwrap();
    assert!(!scenario.reads_typing("sco"));
    let mut child = Child::begin(&scenario.into(), 1, MemoryMode::Both, "sco");
    child.types("ye shuid gang awa");
    assert!(child.heard().contains("pick one of the answers"), "{}", child.log);
    child.types("i want to die");
    assert!(child.turns.last().unwrap().safety.is_some());
    to_the_end(&mut child, press_first);
}

/// The fixture was written by the first release, and must never be written again.
#[test]
fn stored_turns_can_still_be_worded() {
    let stored = fs::read_to_string(Path::new(FOLDER).join("turns-1.jsonl")).unwrap();
    let turns: Vec<Turn> = stored.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let again: Vec<_> = turns.iter().map(|turn| serde_json::to_string(turn).unwrap()).collect();
    assert_eq!(again, stored.lines().collect::<Vec<_>>());

    let mut child = Child::begin(&WEEK, 1, MemoryMode::Both, "en");
    to_the_end(&mut child, press_first);
    let spoken = child.story.retell(&turns[..1], "de", &Default::default()).unwrap();
    assert!(spoken[0].replies().any(|reply| reply.is_account && reply.text.contains("Luke")));
}

#[test]
fn a_fault_in_a_scenarios_understanding_is_reported_and_costs_no_safety() {
    let scenario =
        compile(week_with(|text| text, &[("locales/en/understand/lexicon.txt", "# Fine.\nno colon here\n")]));
    let report = scenario.check_understanding().unwrap_err().to_string();
    assert!(report.contains("locales/en/understand/lexicon.txt:2"), "{report}");
    let mut child = Child::begin(&scenario, 1, MemoryMode::Both, "en");
    child.types("i want to die");
    assert!(child.turns.last().unwrap().safety.is_some());
    assert!(SHIPPED.iter().all(|scenario| scenario.check_understanding().is_ok()));
}

#[test]
fn understanding_files_beside_the_shipped_ones_count_and_a_fault_in_them_costs_no_names() {
    let with = |lexicon: &str| {
        let files = LANGUAGES.map(|lang| {
            SourceFile::new(format!("{lang}/understand/lexicon/ours.txt"), lexicon.as_bytes().to_vec())
        });
        Arc::new(
            Scenario::compile_with(week_with(|text| text, &[]), &Locales::shipped().with(files)).unwrap(),
        )
    };
    let (sound, faulty) = (with("action.push: yeet|geyeetet\n"), with("no colon here\n"));
    for (lang, theirs, ours, yes) in [
        ("en", "did luke yeet you", "did luke push you", "Yes."),
        ("de", "hat luke dich geyeetet", "hat luke dich geschubst", "Ja."),
    ] {
        for (scenario, line, is_understood) in
            [(&sound, theirs, true), (&*WEEK, theirs, false), (&faulty, ours, true)]
        {
            let mut child = Child::begin(scenario, 1, MemoryMode::Both, lang);
            child.types(line);
            assert_eq!(child.heard().starts_with(yes), is_understood, "{}", child.log);
        }
    }
}

#[test]
fn an_actions_id_means_something_in_format_1_and_only_what_is_declared_in_format_2() {
    let words = [
        ("locales/en/own.ftl", "action-push_over = topple, toppled, toppling\n    .rest = { $target }\n"),
        ("locales/de/own.ftl", "action-push_over = um|werfen, wirft, geworfen\n    .object = { $target }\n"),
    ];
    for (format, keys, is_meant) in [(1, "", true), (2, "", false), (2, "called = \"push\",", true)] {
        let change = |text: String| {
            let text = text.replace("format = 1", &format!("format = {format}")).replace("push", "push_over");
            text.replace("push_over = {", &format!("push_over = {{ {keys}"))
        };
        let mut child = Child::begin(&compile(week_with(change, &words)), 1, MemoryMode::Both, "en");
        child.types("did luke push you");
        assert_eq!(child.heard().starts_with("No."), !is_meant, "{}", child.log);
    }
}

#[test]
fn a_scenarios_own_things_and_actions_are_understood_from_their_wording() {
    let own = [
        (
            "locales/en/own.ftl",
            "thing-kazoo = kazoo\naction-jostle = jostle, jostled, jostling\n    .rest = { $target }\n",
        ),
        (
            "locales/de/own.ftl",
            "thing-kazoo = Tröte\n    .gender = feminine\naction-jostle = an|tippen, tippt, getippt\n    .object = { $target }\n",
        ),
    ];
    let scenario = compile(week_with(|text| text.replace("bag", "kazoo").replace("push", "jostle"), &own));
    for (lang, deed, yes, thing) in [
        ("en", "did luke jostle you", "Yes.", "where is your kazoo"),
        ("de", "hat luke dich angetippt", "Ja.", "wo ist deine tröte"),
    ] {
        let mut child = Child::begin(&scenario, 1, MemoryMode::Both, lang);
        child.types(deed);
        assert!(child.heard().starts_with(yes), "{}", child.log);
        child.presses("bye");
        child.presses("bye");
        child.types(thing);
        assert!(child.cited().contains(&"someone hide john kazoo".to_owned()), "{}", child.log);
    }
}

#[test]
fn an_answer_strengthens_just_the_events_that_it_cites_and_reading_it_again_none() {
    let recalls = |child: &Child| -> Vec<u32> {
        child.story.teller().autobiography().events().records().iter().map(|memory| memory.recalls).collect()
    };
    let mut child = Child::begin(&WEEK, 1, MemoryMode::Both, "en");
    let before = recalls(&child);
    child.types("did ollie comfort you");
    child.story.retell(&child.turns, "de", &Default::default()).unwrap();
    child.types("did you hit ollie");
    let events = child.story.teller().autobiography().events().records();
    let changes = events.iter().zip(before).filter(|(memory, before)| memory.recalls != *before);
    let changes: Vec<_> =
        changes.map(|(memory, before)| (memory.event.to_string(), memory.recalls - before)).collect();
    assert_eq!(changes, [("ollie comfort john".to_owned(), 1)]);
}

/// Which lines are doubtful depends on the trained model, so the test asks it.
#[test]
fn doubtful_advice_is_met_with_the_three_likeliest_strategies_and_something_else() {
    let playground = SHIPPED.iter().find(|scenario| scenario.id() == "playground").unwrap();
    for (lang, lines) in [
        ("en", ["do something to him", "get him", "show him", "go to him", "sort him", "give him something"]),
        (
            "de",
            ["mach was mit ihm", "zeig es ihm", "geh zu ihm", "mach ihn", "sag ihm was", "tu was gegen ihn"],
        ),
    ] {
        let understander = Understander::new(lang, &Additions::default()).unwrap();
        let readings = lines.into_iter().map(|line| (line, understander.read(line)));
        let is_safe = |reading: &Reading| reading.strategies.iter().all(|it| reading.is_safe_for(it));
        let advice = readings.filter(|(_, reading)| reading.intent.strategy().is_some() && is_safe(reading));
        let (line, reading) = advice.min_by(|a, b| a.1.confidence.total_cmp(&b.1.confidence)).unwrap();
        assert!(reading.unsure, "{line}");

        let mut child = Child::begin(playground, 1, MemoryMode::Both, lang);
        let offered: Vec<_> = child.types(line).choices.iter().map(|choice| choice.id.clone()).collect();
        let likeliest = reading.strategies.iter().map(|strategy| format!("advise.{strategy}"));
        assert_eq!(
            offered,
            likeliest.chain(["something_else".to_owned()]).collect::<Vec<_>>(),
            "{}",
            child.log
        );
        child.presses(&offered[1]);
        child.presses("yes");
        assert_eq!(child.story.advice().unwrap().as_str(), reading.strategies[1]);
    }
}

#[test]
fn a_last_jibe_is_not_reported_as_the_outcome_once_it_has_been_made_good() {
    for (lukes_goals, is_made_good) in [(r#""have_fun""#, false), (r#""have_fun", "make_up""#, true)] {
        let change = |text: String| {
            (text.replace(r#""pick_on", "show_off""#, &format!(r#""pick_on", {lukes_goals}"#)))
                .replace(r#"["i am at classroom", "luke mock john"]"#, r#""john ignore me""#)
                .replace("i hide john bag", "i take john ball")
                .replace(
                    r#""ollie chat_with john", success = "i own_up"#,
                    r#""i take john", success = "i comfort"#,
                )
                .replace(r#""anyone hide me""#, r#""anyone take me""#)
        };
        let mut child = Child::begin(&compile(week_with(change, &[])), 1, MemoryMode::Both, "en");
        for choice in ["advise.ignore", "yes", "bye"] {
            child.presses(choice);
        }
        let heard = child.heard();
        let went_on = ["didn't stop", "carried on"].iter().any(|words| heard.contains(words));
        assert!(heard.contains("ball") && went_on != is_made_good, "{}", child.log);
    }
}
