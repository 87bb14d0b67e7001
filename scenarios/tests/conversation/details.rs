//! A topic's details answer a child's second question.

use std::sync::Arc;

use recount_engine::memory::MemoryMode;
use recount_language::Kind;
use recount_scenarios::{Input, Scenario};

use crate::child::{Child, LANGUAGES, SHIPPED, compile, week_with};

const KITE: &str = "
about-TELLER-kite = I've got a red kite.
    .asked =
        do you have a kite
        have you got a kite
about-TELLER-kite-name = It's called Zoom.
    .asked =
        what is your kite called
        does your kite have a name
about-TELLER-kite-red = So that I can see it against the clouds.
    .after =
        why red
        why that one
about-TELLER-kite-sharing = Nobody else has flown it.
    .advised = You can have a go, since you help me.
    .asked =
        can i fly your kite
        may i have a go with your kite
";

fn with_kite(more: &str) -> recount_scenarios::Bundle {
    let teller = crate::child::WEEK.teller();
    let words = [KITE, more].concat().replace("TELLER", teller.as_str());
    let cases = "[topics.kite]\nadvised = \"i remember child advise me\"\n";
    week_with(
        |text| text,
        &[("locales/en/kite.ftl", &words), ("locales/de/kite.ftl", &words), ("kite.toml", cases)],
    )
}

fn last_reply(scenario: &Arc<Scenario>, lines: &[&str]) -> String {
    let mut child = Child::begin(scenario, 1, MemoryMode::Both, "en");
    child.saves = true;
    lines.iter().for_each(|line| _ = child.types(line));
    child.heard()
}

#[test]
fn a_detail_answers_its_own_question_and_a_short_one_only_after_its_topic() {
    let scenario = compile(with_kite(""));
    for (lines, reply, is_given) in [
        (&["have you got a kite"][..], "red kite", true),
        (&["whats your kite called"], "Zoom", true),
        (&["do you have a kite", "but why that one"], "clouds", true),
        (&["why that one"], "clouds", false),
        (&["what is your teacher called"], "Zoom", false),
        (&["can i have a sweet"], "Nobody else", false),
        (&["do you have a kite", "how did you feel", "why that one"], "clouds", false),
        (&["can i fly your kite"], "Nobody else", true),
        (&["tell the teacher", "can i fly your kite"], "since you help me", true),
    ] {
        let heard = last_reply(&scenario, lines);
        assert_eq!(heard.contains(reply), is_given, "{lines:?}: {heard}");
    }
}

#[test]
fn check_names_a_detail_that_nobody_can_reach() {
    for (entry, cause) in [
        ("about-TELLER-kyte-tail = It's long.\n    .asked = has it got a tail\n", "which has no wording"),
        ("about-TELLER-kite-tail = It's long.\n", "no child can ask about"),
    ] {
        let warnings = compile(with_kite(entry)).warnings().to_string();
        assert!(warnings.contains(cause) && warnings.contains("-tail"), "{warnings}");
    }
}

#[test]
fn both_languages_have_the_same_details_and_their_questions_can_be_answered() {
    const EVERY: usize = 12;
    for scenario in SHIPPED.iter() {
        let own = format!("about-{}-", scenario.teller());
        let ids = |lang| {
            let all = scenario.language(lang).unwrap().ids(Kind::Message).into_iter();
            all.filter(|id| id.starts_with("about-")).collect::<Vec<_>>()
        };
        assert_eq!(ids("en"), ids("de"));
        for lang in LANGUAGES {
            let child = Child::begin(scenario, 1, MemoryMode::Both, lang);
            for id in ids(lang).into_iter().filter(|id| id.starts_with(&own)).step_by(EVERY) {
                let asked = scenario.language(lang).unwrap().message(&format!("{id}.asked"), &[]);
                let Some(text) = asked.ok().and_then(|it| it.lines().next().map(str::to_owned)) else {
                    continue;
                };
                let mut story = child.story.clone();
                let turn = story.play(Input::Typed { text, lang: lang.into() }, child.now).unwrap();
                assert!(story.say(&turn, lang, &Default::default()).is_ok(), "{id}");
            }
        }
    }
}
