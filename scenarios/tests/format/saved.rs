//! Files as people save them mean what clean ones do.

use recount_scenarios::{Scenario, StoryMap, Text};

use crate::{SMALL, compile, compile_files, edited};

/// All that a scenario's files decide, short of playing it.
fn meaning(scenario: &Scenario) -> String {
    format!("{:?} {:?} {:?}", scenario.domain(), scenario.characters(), StoryMap::new(scenario, "en"))
}

#[test]
fn encodings_and_line_ends_do_not_even_change_the_revision() {
    let clean = compile(SMALL).unwrap();
    for saved in [
        format!("\u{feff}{SMALL}").into_bytes(),
        SMALL.replace('\n', "\r\n").into_bytes(),
        SMALL.replace('ü', "u\u{308}").into_bytes(),
        format!("\u{feff}{SMALL}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        SMALL.chars().map(|c| u8::try_from(c).unwrap()).collect(),
    ] {
        assert_eq!(compile(saved).unwrap().revision(), clean.revision());
    }
}

#[test]
fn other_ways_of_typing_mean_the_same() {
    let with_quotes = |open, close| {
        let mut quotes = [open, close].into_iter().cycle();
        SMALL.chars().map(|c| if c == '"' { quotes.next().unwrap() } else { c }).collect()
    };
    let variants: [String; 9] = [
        with_quotes('“', '”'),
        with_quotes('„', '“'),
        with_quotes('‘', '’'),
        SMALL.replace(" = ", "\t=\t").replace("\n", "\n\t"),
        SMALL.replace(' ', "\u{a0}"),
        SMALL.replace("-2", "–2").replace("-5", "−5,0").replace("0.5", "0,5").replace("50%", "50,0 %"),
        SMALL
            .replace("= 3", "= 3.0")
            .replace("success = 5", "success = \"5\"")
            .replace("format = 1", "format = 1.0"),
        SMALL
            .replace("ann", "Ann")
            .replace("take", "TAKE")
            .replace("cast", "Cast")
            .replace("distress", "Distress"),
        edited(&[(r#"["kid"]"#, r#""kid""#), (r#"["i has ball"]"#, r#"" I  has the ball ""#)]),
    ];
    let clean = meaning(&compile(SMALL).unwrap());
    for text in variants {
        assert_eq!(
            meaning(&compile(&text).unwrap_or_else(|problems| panic!("{text}\n{problems}"))),
            clean,
            "{text}"
        );
    }
}

#[test]
fn wording_pasted_from_a_web_page_is_read() {
    let wording = "scene-second\u{a0}=\u{a0}Late\n\u{a0}\u{a0}.intro\u{a0}= At 5\u{a0}pm.\n";
    let scenario = compile_files(&[("scenario.toml", SMALL), ("locales/en/story.ftl", wording)]).unwrap();
    assert_eq!(scenario.text("en", Text::SceneIntro("second".parse().unwrap())).unwrap(), "At 5\u{a0}pm.");
}

#[test]
fn what_cannot_be_mended_is_named() {
    for (saved, said) in [
        (b"{\\rtf1\\ansi format = 1}".to_vec(), "scenario.toml:1: this file is saved as rich text"),
        (b"PK\x03\x04\x14\0\x06\0".to_vec(), "scenario.toml:1: this is not a text file"),
        (edited(&[("weight = 0.5", "weight = 1,000")]).into_bytes(), "write numbers without separators"),
        (
            format!("```toml\n{SMALL}").into_bytes(),
            "scenario.toml:1: this line was copied from around an example",
        ),
        (
            edited(&[("Won.", "\u{1b}[1mWon.")]).into_bytes(),
            "scenario.toml:60: this line holds an invisible control",
        ),
        (Vec::new(), "scenario.toml:1: this file is empty"),
    ] {
        let refusal = compile(saved).unwrap_err().to_string();
        assert!(refusal.contains(said) && refusal.lines().count() == 1, "{refusal}");
    }
}
