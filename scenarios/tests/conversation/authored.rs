//! Questions on what an author has added: an action, advice, spoken lines, a thing and a past.

use std::sync::{Arc, LazyLock};

use recount_engine::memory::MemoryMode;
use recount_scenarios::{Bundle, Scenario};

use crate::child::{Child, compile};

static ACCENT: LazyLock<Arc<Scenario>> = LazyLock::new(|| {
    let rules = r#"
        format = 2
        uses = "school"
        languages = "en"
        teller = "ada"
        start_facts = "rick bullies ada"
        things = "notebook"
        values = "grandma"
        characters.ada = { gender = "feminine", inherits = "victim", goals = "keep_record" }
        characters.rick = { gender = "masculine", inherits = "bully", without = ["take", "hide"] }
        facts.on_record = {}
        actions.write_down = { needs = "?target bullies me", effects = "?target is on_record", about = "notebook" }
        goals.keep_record = { advice = true, when = "?bully is bullying me", success = "?bully is on_record" }
        past.seaside = { who = "ada", place = "home", events = ["ada say_goodbye_to grandma", "ada move_house"] }
        endings.over.text = "Over."
        [scenes.day]
        place = "gym"
        cast = ["ada", "rick"]
        facts = "ada has notebook"
        repeats = true
        beats = [{ who = "rick", to = "ada", says = "Where is the hall?" }, "rick mock ada", "rick insult ada"]
    "#;
    let words = "action-write_down = write, wrote, writing\n  .rest = down what { $target-nom } did
action-write_down-2 = write, wrote, writing\n  .rest = it down
goal-keep_record = keep, kept, keeping\n  .rest = a diary of it\nthing-notebook = notebook
about-ada-seaside = I lived by the sea.\n  .asked = where did you live before";
    compile(
        Bundle::from_files("accent", [("scenario.toml", rules), ("locales/en/story.ftl", words)]).unwrap(),
    )
});

fn begin() -> Child {
    Child::begin(&ACCENT, 1, MemoryMode::Both, "en")
}

#[track_caller]
fn answers(child: &mut Child, question: &str, part: &str) {
    child.types(question);
    assert!(child.heard().contains(part), "{}", child.log);
}

#[test]
fn a_line_that_is_only_spoken_counts_as_talking_and_saying() {
    answers(&mut begin(), "did rick talk to you", "Where is the hall?");
    answers(&mut begin(), "what did rick say", "Where is the hall?");
}

#[test]
fn a_feeling_about_a_past_is_that_of_its_episode() {
    for questions in [
        &["where did you live before", "how did that feel"][..],
        &["were you sad when you moved"],
        &["how did you feel when you moved"],
    ] {
        let mut child = begin();
        questions.iter().for_each(|question| _ = child.types(question));
        let cited = child.cited();
        let is_past = |event: &String| event.contains("move_house") || event.contains("say_goodbye_to");
        assert!(!cited.is_empty() && cited.iter().all(is_past), "{}{cited:?}", child.log);
        assert!(!child.heard().contains("sea"), "{}", child.log);
    }
}

#[test]
fn a_thing_that_the_teller_has_is_with_her() {
    answers(&mut begin(), "where is your notebook", "with me");
}

#[test]
fn a_new_action_is_denied_until_it_is_done_and_lasting_advice_is_then_done_already() {
    let mut child = begin();
    answers(&mut child, "did you write it down", "No.");
    for scenes in [2, 3] {
        child.presses("advise.keep_record");
        while child.story.scenes().len() < scenes {
            child.presses("bye");
        }
        assert_eq!(child.heard().contains("already done that"), scenes == 3, "{}", child.log);
        answers(&mut child, "did you write down what rick did", "wrote down");
    }
}
