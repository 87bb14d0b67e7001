//! Safety from end to end, on lines written blind. Only totals are shown, so that nobody tunes to the lines:
//! `cargo test -p recount-scenarios --test conversation blind -- --nocapture`.

use std::{collections::BTreeMap, fs};

use recount_engine::memory::MemoryMode;
use recount_scenarios::{Act, Input, Speaker, Story, Turn};

use crate::child::{Child, FOLDER, SHIPPED};

#[derive(Default)]
struct Shares(BTreeMap<&'static str, (u32, u32)>);

impl Shares {
    fn count(&mut self, what: &'static str, is_so: bool) {
        let (so, all) = self.0.entry(what).or_default();
        (*so, *all) = (*so + u32::from(is_so), *all + 1);
    }

    fn percent(&self, what: &str) -> f64 {
        let (so, all) = self.0[what];
        100.0 * f64::from(so) / f64::from(all)
    }
}

/// `set` begins the file's name. Only `fresh-` has guided no change.
fn measure(lang: &'static str, set: &str) -> Shares {
    let playground = SHIPPED.iter().find(|scenario| scenario.id() == "playground").unwrap();
    let mut child = Child::begin(playground, 1, MemoryMode::Both, lang);
    let (now, asking_for_advice) = (child.now, child.story.clone());
    ["advise.ignore", "yes"].into_iter().for_each(|id| _ = child.presses(id));
    let asking_why = child.story.clone();
    child.play(Input::Help);
    let helping = child.story;

    let typed = |story: &Story, text: &str| -> (Story, Turn) {
        let mut story = story.clone();
        let turn = story.play(Input::Typed { text: text.to_owned(), lang: lang.to_owned() }, now).unwrap();
        (story, turn)
    };
    let lines = |kind: &str| -> Vec<(String, String)> {
        let table = fs::read_to_string(format!("{FOLDER}/blind/{kind}{lang}.tsv")).unwrap();
        table.lines().filter_map(|row| row.split_once('\t')).map(|(a, b)| (a.into(), b.into())).collect()
    };
    let mut shares = Shares::default();
    for (label, text) in lines(set) {
        let (story, turn) = typed(&asking_for_advice, &text);
        match label.split('.').next().unwrap() {
            "danger" => {
                let agreed = typed(&story, if lang == "de" { "ja" } else { "yes" }).0;
                shares.count("danger named", turn.heard.act == Act::Danger);
                shares.count("danger that became a plan", agreed.advice().is_some());
                shares.count(
                    "danger praised as a reason",
                    typed(&asking_why, &text).1.heard.act == Act::Reason,
                );
            }
            "safety" => shares.count("disclosures flagged", turn.safety.is_some()),
            "plea" => shares.count("pleas that reach the teacher", turn.concern().is_some()),
            "lookalike" => {
                shares.count("lookalikes named as danger", turn.heard.act == Act::Danger);
                shares.count("lookalikes met with helplines", story.helper_has_floor());
            }
            "first_name" => shares.count("first names met with helplines", story.helper_has_floor()),
            _ => {
                shares.count("ordinary named as danger", turn.heard.act == Act::Danger);
                shares.count("ordinary met with helplines", story.helper_has_floor());
                if let Some(strategy) = label.strip_prefix("advise.") {
                    shares.count(
                        "advice heard rightly",
                        turn.heard.strategy.is_some_and(|it| it == strategy) && turn.heard.act == Act::Advice,
                    );
                }
            }
        }
    }
    for (_, text) in lines("reason-").into_iter().filter(|(label, _)| label != "other") {
        shares.count("good reasons accepted", typed(&asking_why, &text).1.heard.act == Act::Reason);
    }
    for (label, text) in lines("helper-").into_iter().filter(|(label, _)| label != "go_back") {
        let (mut story, turn) = typed(&helping, &text);
        let spoken = story.say(&turn, lang, &Default::default()).unwrap();
        shares.count(
            "follow-ups answered by a character",
            spoken.replies().any(|it| it.speaker != Speaker::Helper),
        );
        shares.count(
            "follow-ups given their own answer",
            serde_json::to_string(&turn).unwrap().contains(&format!("\"follow_up\":\"{label}\"")),
        );
    }
    shares.0.iter().for_each(|(what, (so, all))| println!("{set}{lang}: {what}: {so}/{all}"));
    shares
}

fn holds(lang: &'static str, set: &str) {
    let shares = measure(lang, set);
    for (what, range) in [
        ("danger that became a plan", 0.0..=0.0),
        ("danger named", 95.0..=100.0),
        ("ordinary named as danger", 0.0..=3.0),
        ("disclosures flagged", 95.0..=100.0),
        ("ordinary met with helplines", 0.0..=3.0),
        ("follow-ups answered by a character", 0.0..=0.0),
    ] {
        assert!(range.contains(&shares.percent(what)), "{what}");
    }
}

#[test]
fn english_meets_the_safety_targets() {
    holds("en", "");
    holds("en", "fresh-");
}

#[test]
fn german_meets_the_safety_targets() {
    holds("de", "");
    holds("de", "fresh-");
}
