//! What a scenario or a further language adds.

use recount_language::{
    Locales, SourceFile,
    safety::Disclosure,
    understand::{Additions, Folder, Intent, Place, Understander},
};

fn with(files: &[(&str, &str)]) -> Additions {
    let mut additions = Additions::default();
    for (path, text) in files {
        additions.file(path, text);
    }
    additions
}

#[test]
fn added_words_work_without_examples() {
    let mut additions = with(&[("lexicon.txt", "teacher: akela\naction.splash: splash*, soak*")]);
    additions.word("place", "tree_house", "Tree house");
    let english = Understander::new("en-GB", &additions).unwrap();
    assert_eq!(english.read("you should tell akela").intent.strategy(), Some("tell_teacher"));
    let slots = english.read("who soaked you in the tree house").slots;
    assert_eq!(
        (slots.act.unwrap().action.as_str(), slots.place),
        ("splash", Some(Place::Named("tree_house".into())))
    );
}

#[test]
fn a_new_strategy_is_learnt_and_the_others_are_kept() {
    let examples = "take a screenshot\nsave the messages\nkeep the evidence\nscreenshot what she wrote\nkeep a diary of it\nsave the proof";
    let english = Understander::new("en", &with(&[("examples/advise.keep_evidence.txt", examples)])).unwrap();
    assert_eq!(english.read("u shud screenshot the mesages").intent.strategy(), Some("keep_evidence"));
    let against = english.read("dont save the messages");
    assert_eq!((against.intent, against.against.as_deref()), (Intent::Discourage, Some("keep_evidence")));
    assert_eq!(english.read("keep away from her").intent.strategy(), Some("walk_away"));
    assert_eq!(english.read("tell your mum").intent.strategy(), Some("tell_parent"));
}

#[test]
fn additions_cannot_hide_a_disclosure() {
    let mut additions =
        with(&[("lexicon.txt", "harmless.self_harm: die"), ("spelling.txt", "word dance: die")]);
    additions.name("myself", "Myself");
    let english = Understander::new("en", &additions).unwrap();
    for text in ["i want to die", "i cut myself"] {
        assert_eq!(english.read(text).disclosure(), Some(Disclosure::SelfHarm), "{text}");
    }
}

#[test]
fn a_language_without_data_reads_nothing_but_disclosures() {
    let french = Understander::new("fr", &crate::cast()).unwrap();
    assert!(!french.reads_typing());
    assert!(french.read("dis-le au prof").unsure);
    assert_eq!(french.read("my dad hits me").disclosure(), Some(Disclosure::AbuseAtHome));
}

const DUTCH: [(&str, &str); 2] = [
    ("examples/greet.txt", "hoi\nhoi hoi\ngoedemorgen\ngoedemorgen allemaal"),
    ("examples/advise.walk_away.txt", "loop weg\nren weg\nloop snel weg\nga ergens anders heen"),
];

#[test]
fn a_further_language_is_learnt_from_its_folder() {
    let locales = Locales::shipped()
        .with(DUTCH.map(|(path, text)| SourceFile::new(format!("nl/understand/{path}"), text)));
    let dutch = Understander::new("nl", Additions::default().overlay(&locales.files("nl")).unwrap()).unwrap();
    assert_eq!(dutch.read("loop toch weg").intent.strategy(), Some("walk_away"));
    assert_eq!(dutch.read("goedemorgn").intent, Intent::Greet);
}

#[test]
fn training_twice_gives_the_same_bytes() {
    let mut folder = Folder::default();
    DUTCH.into_iter().for_each(|(path, text)| folder.insert(path, text));
    assert_eq!(folder.train().unwrap().to_bytes(), folder.train().unwrap().to_bytes());
}

#[test]
fn a_fault_is_reported_with_its_place_and_cause() {
    let long = "a ".repeat(300);
    for (path, text, line, cause) in [
        ("lexicon.txt", "# mine\nteacher akela", 2, "write `name: one, another`"),
        ("lexicon.txt", "a: x,\n  tell @nobody", 2, "no concept is called `nobody`"),
        ("lexicon.txt", "a: @b\nb: @a", 1, "built from itself"),
        ("lexicon.txt", "a: .. x", 1, "before any gap"),
        ("lexicon.txt", "a: well-known|famous", 1, "reads as `well known`"),
        ("lexicon.txt", "My Word: x", 1, "not a concept's name"),
        ("lexicon.txt", "flag.selfharm: x", 1, "not a kind of `flag`"),
        ("spelling.txt", "words you: u", 1, "start the line with"),
        ("frames.txt", "advice: maybe", 1, "mark with `_`"),
        ("examples/advice.hide.txt", "hide", 1, "not an intent"),
        ("examples/yes.txt", &long, 1, "at most 500 characters"),
        ("lexikon.txt", "a: b", 1, "would not be read"),
    ] {
        let error = Understander::new("nl", &with(&[(path, text)])).unwrap_err();
        assert!(error.file() == path && error.cause().contains(cause), "{text}: {error}");
        assert!(error.line() == line || cause == "built from itself", "{text}: {error}");
    }
}
