//! Each mistake is reported once, on its line, with a remedy.

use recount_scenarios::Severity::{self, Error, Warning};

use crate::{SMALL, compile, compile_files, edited, german::is_all_german, problems_of};

/// Each case: the text to replace, its replacement, what gets underlined, and part of the message.
#[track_caller]
fn each_gives_one(severity: Severity, cases: &[(&str, &str, &str, &str)]) {
    let mut failures = Vec::new();
    for (old, new, underlined, said) in cases {
        let text = edited(&[(old, new)]);
        let found = problems_of(compile(&text));
        let is_right = matches!(&found[..], [only] if {
            let marked: String = only.excerpt.chars().take(only.highlight.end).skip(only.highlight.start).collect();
            let line = text.lines().nth(only.line - 1).unwrap_or_default();
            only.severity == severity
                && marked == *underlined
                && only.to_string().contains(said)
                && is_all_german(only)
                && line.replace(' ', "") == only.excerpt.replace(' ', "")
        });
        if !is_right {
            let shown: Vec<_> =
                found.iter().map(|it| it.illustrated(false) + &it.illustrated_in("de", false)).collect();
            failures.push(format!("{new}\n{}", shown.concat()));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn the_unedited_scenario_has_none() {
    assert_eq!(problems_of(compile(SMALL)), []);
}

#[test]
#[rustfmt::skip]
fn syntax() {
    each_gives_one(Error, &[
        (r#"teller = "ann""#, "teller = ann", "ann", "put text in \"quotes\""),
        (r#"teller = "ann""#, r#"teller = "ann"#, "\"", "this quote is not closed"),
        (r#"["ann", "bob"]"#, r#"["ann", "bob""#, "[", "close it with `]`"),
        (r#"["ann", "bob"]"#, r#"["ann", "bob]"#, "\"", "this quote is not closed"),
        ("failure = 2 }", "failure = 2", "{", "close it with `}`"),
        ("[scenes.first]", "[scenes.first", "[", "close it with `]`"),
        ("advice = true", "advice = True", "True", "small letters"),
        ("weight = 0.5", "weight = 0.5\nweight = 2", "weight", "defined twice"),
        ("weight = 0.5", "weight =", "weight =", "has no value"),
        ("[scenes.second]", "[scenes.first]", "first", "defined twice"),
        ("format = 1", "format = 9\nnovelty = 3", "9", "in format 9, and this Recount reads formats up to 2; update"),
    ]);
}

#[test]
#[rustfmt::skip]
fn keys_and_values() {
    each_gives_one(Error, &[
        (r#"place = "park""#, r#"plase = "park""#, "plase", "a scene has no key `plase`; did you mean `place`?"),
        ("[characters.bob]", "[character.bob]", "character", "did you mean `characters`?"),
        ("weight = 0.5", "max_scenes = 3", "max_scenes", "move it above the first [heading]"),
        ("weight = 0.5", "colour = 3", "colour", "choose from: title, intro, place"),
        ("weight = 0.5", "weight = 1\nWeight = 2", "Weight", "given twice"),
        ("intensity = 3", "intensity = 30", "30", "30 is out of range; choose one from 0 to 10"),
        ("intensity = 3", "intensity = nan", "nan", "out of range"),
        ("intensity = 3", r#"intensity = "high""#, r#""high""#, "a number from 0 to 10 belongs here"),
        ("bob = -2", "bob = -11", "-11", "from -10 to 10"),
        ("advice = true", "advice = true\nchance = 50", "50", "\"0%\" to \"100%\""),
        ("advice = true", "advice = true\ntries = 2.5", "2.5", "write 2 or 3"),
        ("advice = true", "advice = true\nkeep = 3", "3", "\"3 days\""),
        ("weight = 0.5", r#"time = "25:00""#, r#""25:00""#, "a time of day"),
        ("format = 1", "format = 1\nfirst_day = \"02/03/2026\"", r#""02/03/2026""#, "year, month, day"),
        (r#""distress""#, r#""distres""#, r#""distres""#, "did you mean `distress`?"),
        ("emotions.all", "emotions.feer", "feer", "did you mean `fear`?"),
        (r#"place = "street""#, r#"place = "the street""#, r#""the street""#, "write `the_street`"),
        (r#"place = "street""#, "", "second", "the scene `second` has no `place`"),
        ("[scenes.second]", "[[scenes.second]]", "[[scenes.second]]", "single brackets"),
        ("weight = 0.5", "earliest = 1\nlatest = 0", "0", "from 1 to 50"),
        (r#"text = "Won.""#, r#"text = " ""#, r#"" ""#, "this text is empty"),
    ]);
}

#[test]
#[rustfmt::skip]
fn names() {
    each_gives_one(Error, &[
        (r#"place = "park""#, r#"place = "prak""#, "prak", "there is no place `prak`; did you mean `park`?"),
        (r#"place = "park""#, r#"place = "bob""#, "bob", "`bob` is a character, not a place"),
        (r#"teller = "ann""#, r#"teller = "anne""#, "anne", "did you mean `ann`?"),
        ("bob = -2", "carl = -2", "carl", "define it under [characters.carl]"),
        (r#"["get_back"]"#, r#"["getback"]"#, "getback", "did you mean `get_back`?"),
        ("is upset (50%)", "is upsett (50%)", "upsett", "did you mean `upset`?"),
        ("is upset (50%)", "gets upset (50%)", "gets", "write `is upset`"),
        ("anyone take me", "anyone tkae me", "tkae", "did you mean `take`?"),
        ("first was played", "frist was played", "frist", "there is no scene `frist`; did you mean `first`?"),
        ("?other is not me", "i feel angry", "angry", "did you mean `anger`?"),
        ("anyone take me", "anyone cry me", "\"anyone cry me\"", "more objects than the 0 that `cry` has"),
        ("first was played", "bob does not kid ann", "\"bob does not kid ann\"", "`kid` is a role"),
        ("format = 1", "format = 1\nvalues = \"bob\"", "bob", "`bob` is already a value (scenario.toml:2)"),
        ("[facts]", "[facts]\nkid = {}", "kid", "`kid` is already a fact"),
        ("[facts]", "[facts]\nadvised = {}", "advised", "built in"),
        ("[facts]", "[facts]\nlikes = {}", "likes", "a meaning of its own in conditions"),
        ("format = 1", "format = 1\nlanguages2 = 1", "languages2", "did you mean `languages`?"),
        (r#"["en"]"#, r#"["en", "xx"]"#, r#""xx""#, "there is no language `xx`"),
    ]);
}

#[test]
#[rustfmt::skip]
fn conditions_and_variables() {
    each_gives_one(Error, &[
        ("?target is upset", "?targt is upset", "?targt", "did you mean `?target`?"),
        ("?target is upset", "?witness is upset", "?witness", "add it to the action's `objects`"),
        ("?target is upset", "anyone is upset", "\"anyone is upset (50%)\"", "exactly who and what"),
        ("(50%)", "(150%)", "\"?target is upset (150%)\"", "between 0% and 100%"),
        ("?other is not me", "?third is not upset", "?third", "a denial cannot pick anyone out"),
        ("?other has ball", "?other has ball and i cry", "\"?other has ball and i cry\"", "each condition on its own"),
        ("advice = true", "advice = true\nabout = \"?stranger\"", "?stranger", "a condition in `when`"),
        ("advice = true", "advice = true\nfailure = \"?x is not upset\"", "?x", "a denial"),
        (r#"does = "i cry""#, r#"does = "i take ?whom""#, "?whom", "`cause` or `when`"),
        (r#"does = "i cry""#, r#"does = "bob cry""#, r#""bob cry""#, "start with `i`"),
        ("[actions.cry]", "[actions.cry]\nobjects = \"bob\"", "\"bob\"", "each object is a variable"),
        ("bob has ball", "?x has ball", "\"?x has ball\"", "exactly who and what"),
        ("weight = 0.5", "facts = \"ann is upset (50%)\"", "\"ann is upset (50%)\"", "a scene's facts are certain"),
    ]);
}

#[test]
#[rustfmt::skip]
fn structure() {
    each_gives_one(Error, &[
        ("-5 }", "-5 }\n\"?x take me ?y\" = { desirability = 1 }", "\"?x take me ?y\"", "the same events as the reaction at scenario.toml:38"),
        ("[roles.kid]", "[roles.tot]\ninherits = \"kid\"\n[roles.kid]\ninherits = \"tot\"", "\"kid\"", "kid → tot → kid"),
        ("[roles.kid]", "[roles.kid]\ninherits = \"kid\"", "\"kid\"", "kid → kid"),
        (r#"cast = ["ann"]"#, r#"cast = ["bob"]"#, r#"["bob"]"#, "`ann` is not in this scene"),
        (r#"cast = ["ann"]"#, r#"cast = ["ann", { who = "ann" }]"#, r#"{ who = "ann" }"#, "in this cast twice"),
        ("weight = 0.5", "earliest = 2", "first", "no scene can be the first"),
        ("weight = 0.5", "when = \"ann is advised get_back\"", "first", "no scene can be the first"),
        (r#"text = "Lost.""#, "text = \"Lost.\"\nwhen = \"bob has ball\"", "lost", "put an ending without `when`"),
        (r#"teller = "ann""#, "", "", "the scenario has no `teller`"),
        (r#"text = "Lost.""#, "text = \"Lost.\"\n[[expect]]\nsolved = true\nbetween = [0.6, 0.2]", "[0.6, 0.2]", "the least share and then"),
        ("i cry", "i push bob", "push", "`push` has words, but is not an action of this story; define it under [actions.push]"),
        ("first was played", "first was played or second", "\"first was played or second\"", "a whole condition on each side of `or`"),
        ("first was played", "first was played or ann is upsett", "upsett", "did you mean `upset`?"),
        ("first was played", "?who is upset or first was played", "?who", "with `or` cannot pick anyone out"),
        (r#"cast = ["ann"]"#, "cast = [\"ann\"]\nteller = \"bob\"", "[\"ann\"]", "`bob` is not in this scene"),
        (r#"cast = ["ann"]"#, "cast = [\"ann\"]\nbeats = \"bob cry\"", "bob", "this beat is never played"),
        ("weight = 0.5", "beats = \"bob take ann\"", "\"bob take ann\"", "also needs its `?thing`"),
        ("weight = 0.5", "beats = \"anyone cry\"", "\"anyone cry\"", "exactly who and what"),
        ("weight = 0.5", "beats = { who = \"ann\" }", "{ who = \"ann\" }", "this beat says nothing"),
        ("weight = 0.5", "beats = { says = \"Hi\" }", "{ says = \"Hi\" }", "neither `does` nor `who`"),
        ("weight = 0.5", "beats = { does = \"ann cry\", to = \"bob\" }", "\"bob\"", "already says who"),
        ("weight = 0.5", "beats = [\"ann cry\", \"bob cry\"]\nmax_acts = 1", "\"bob cry\"", "before this beat"),
        ("[actions.cry]", "[actions.cry]\n[actions.juggle]", "juggle", "add `action-juggle = …` to locales/en/story.ftl"),
        ("[actions.cry]", "[actions.cry]\n[actions.push]", "push", "has 0 in `objects`, but is worded with 1"),
        (r#"things = ["ball"]"#, r#"things = ["ball", "kite"]"#, r#""kite""#, "`kite` has no wording in `en`"),
    ]);
}

#[test]
#[rustfmt::skip]
fn what_can_never_come_about() {
    each_gives_one(Warning, &[
        ("first was played", "second was played", "\"second was played\"", "that scene cannot come before it"),
        ("first was played", "ann is upset park", "\"ann is upset park\"", "`second` can never be played, because nothing makes this true"),
        ("first was played", "bob is not a kid", "\"bob is not a kid\"", "nothing ends this fact"),
        ("first was played", "bob is advised get_back", "\"bob is advised get_back\"", "this advice is never given"),
        ("first was played", "bob remembers bob succeed get_back", "\"bob remembers bob succeed get_back\"", "this never happens"),
        (r#"cast = ["ann"]"#, "cast = [\"ann\"]\nearliest = 7", "7", "no story is this long"),
        (r#"cast = ["ann"]"#, "cast = [\"ann\"]\nearliest = 3", "second", "its turn never comes"),
        ("weight = 0.5", "repeats = true\npriority = 1", "second", "its turn never comes"),
        ("weight = 0.5", "last = true", "second", "its turn never comes"),
        (r#"when = ["ann has ball"]"#, "", "lost", "`won` is always taken first"),
        ("ann has ball", "ann is upset park", "\"ann is upset park\"", "the ending `won` can never be reached"),
        (r#"success = ["i has ball"]"#, r#"success = ["i am a kid"]"#, "\"i am a kid\"", "no action can achieve the goal `get_back`"),
        (r#"success = ["i has ball"]"#, r#"success = ["i like bob > 3"]"#, "\"i like bob > 3\"", "a plan can only bring about plain facts"),
        ("first was played", "ann is not upset park", "\"ann is not upset park\"", "this always holds"),
        ("first was played", "ann is upset park or bob is not a kid", "\"ann is upset park or bob is not a kid\"", "can never be played"),
        ("weight = 0.5", "beats = { does = \"ann cry\", after = \"ann is upset park\" }", "\"ann is upset park\"", "this beat is never played"),
        ("park = {}", "park.backdrop = \"gim\"", "\"gim\"", "did you mean `gym`?"),
        ("[characters.bob]", "[characters.carl]\n[characters.bob]", "carl", "is in no scene"),
        (r#"goals = ["get_back"]"#, "", "get_back", "is nobody's goal"),
        (r#"text = "Won.""#, "", "won", "has no text"),
    ]);
}

#[test]
fn a_misspelt_group_is_caught() {
    let grouped = |group| {
        let cry = format!("[actions.cry]\ngroups = \"{group}\"");
        let take = "[actions.take]\ngroups = \"bullying\"";
        problems_of(compile(edited(&[
            ("[actions.cry]", &cry),
            ("[actions.take]", take),
            ("anyone take", "anyone bullying"),
        ])))
    };
    assert_eq!(
        grouped("bulying").iter().map(|it| &it.remedy).collect::<Vec<_>>(),
        ["did you mean `bullying`?"]
    );
    assert_eq!(grouped("sobbing"), []);
}

#[test]
fn every_fault_of_an_entry_comes_at_once_and_a_title_that_cannot_be_shown_is_one() {
    let causes = |words| {
        let found = problems_of(compile_files(&[("scenario.toml", SMALL), ("locales/en/story.ftl", words)]));
        found.into_iter().map(|problem| problem.cause).collect::<Vec<_>>()
    };
    assert_eq!(causes("place-park = in the park").len(), 2);
    assert_eq!(causes("action-cry = cry, cried, crying\n  .rset = loudly\n  .tale = again").len(), 2);
    assert_eq!(causes("story-title = { $who }"), ["`story-title` cannot be shown in `en`"]);
}

#[test]
fn all_mistakes_come_in_one_go() {
    let text = edited(&[
        (r#"things = ["ball"]"#, r#"things = ["ball""#),
        ("?target is upset", "?targt is upset"),
        ("intensity = 3", "intensity = 30"),
        ("likes =", "like ="),
        (r#"place = "park""#, r#"place = "prak""#),
        ("first was played", "second was played"),
    ]);
    let found: Vec<_> =
        problems_of(compile(text)).iter().map(|problem| (problem.line, problem.severity)).collect();
    assert_eq!(found, [(4, Error), (18, Error), (30, Error), (43, Error), (50, Error), (57, Warning)]);
}

#[test]
fn an_excerpt_is_drawn_under_its_own_line_number() {
    let found = problems_of(compile(edited(&[(r#"place = "park""#, r#"place = "prak""#)])));
    let expected = "\
scenario.toml:50: error: there is no place `prak`
   50 │ place = \"prak\"
      │          ──┬─
      │            ╰─── did you mean `park`?
";
    assert_eq!(found[0].illustrated(false), expected);
}

#[test]
fn a_name_in_two_files_points_to_both() {
    let found = problems_of(compile_files(&[("scenario.toml", SMALL), ("more.toml", "\n[characters.bob]")]));
    let expected =
        "more.toml:2: `bob` is defined twice; rename it, or join it with the one at scenario.toml:45";
    assert_eq!(found.iter().map(ToString::to_string).collect::<Vec<_>>(), [expected]);
}

#[test]
fn a_slip_in_wording_is_shown_in_its_file() {
    let found = problems_of(compile_files(&[
        ("scenario.toml", SMALL),
        ("locales/en/story.ftl", "\nscene-first = { $a\n"),
    ]));
    assert_eq!((found.len(), &*found[0].file, found[0].line), (1, "locales/en/story.ftl", 2));
    assert_eq!(found[0].excerpt, "scene-first = { $a");
}

#[test]
fn a_slip_of_syntax_is_not_buried_under_what_follows_from_it_in_other_files() {
    let main = edited(&[("things = [\"ball\"]", "things = ")]);
    let more = "scenes.third = { place = \"park\", cast = \"ann\", facts = \"ann has ball\" }";
    let problems = crate::problems_of(crate::compile_files(&[("scenario.toml", &main), ("more.toml", more)]));
    assert!(problems[0].file.ends_with("scenario.toml") && problems[0].line == 4, "{problems:?}");
}
