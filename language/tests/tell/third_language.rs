//! Dutch, added as `docs/localising.md` says, with no Rust.

use std::{fs, path::Path};

use recount_appraisal::EmotionKind::{Anger, Fear};
use recount_language::{Account, Cause, Claim, Event, Locales, Sentence, SourceFile, Stance, Statement};

use crate::school::*;

fn locales() -> Locales {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/nl");
    let read = |entry: std::io::Result<fs::DirEntry>| {
        let entry = entry.expect("the folder can be listed");
        SourceFile::new(
            format!("nl/{}", entry.file_name().display()),
            fs::read(entry.path()).expect("it is a file"),
        )
    };
    Locales::shipped().with(fs::read_dir(folder).expect("the fixture is there").map(read))
}

#[test]
fn it_tells_an_account() {
    let dutch = locales().load_unfinished("nl").unwrap_or_else(|problems| panic!("{problems}"));
    let events = vec![
        done(1, "luke laugh_at john"),
        done(2, "luke take john ball").feeling(felt(Anger).toward("luke")),
        Event::new(3, goal("john fight_back"), Stance::Wanted),
        Event::new(4, goal("john fight_back"), Stance::Failed(None)).because(Cause::Feeling(felt(Fear))),
    ];
    let account = Account { place: Some("playground".into()), time: Some(THIS_MORNING), events };
    Heard::from(&dutch, "john", |john| Ok(Sentence::paragraph(&john.tell(&account)?))).sometimes(
        "Vanochtend heeft Luke me op het schoolplein uitgelachen en mijn bal afgepakt. Ik was boos op hem. \
         Ik wilde me verdedigen. Maar ik was te bang.",
    );
    let ran = Statement::new(Claim::Deed(act("mia run_away"), Stance::Done))
        .because(Cause::Deed(act("luke push mia")));
    stated(&dutch, ran).is(&["Mia is weggerend, omdat Luke haar geduwd heeft."]);
    claimed(&dutch, act("john run_away"), Stance::Tried).is(&["Ik heb geprobeerd weg te rennen."]);
    claimed(&dutch, act("boys laugh_at child"), Stance::Happening).always("lachen je uit.");
}

#[test]
fn the_check_lists_only_what_is_left_to_translate() {
    let problems = locales().check("nl").unwrap_err();
    assert_eq!(problems.iter().find(|problem| !problem.cause.ends_with("is missing")), None);
    assert!(problems.iter().any(|problem| problem.cause.contains("`safety-help`")));
    assert!(locales().load("nl").is_err(), "an unfinished language must not reach a child");
}
