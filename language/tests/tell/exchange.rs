//! The round trip through a spreadsheet.

use recount_language::{Locales, SourceFile};

use crate::school::*;

fn import(locales: &Locales, tag: &str, sheet: impl Into<Vec<u8>>) -> Result<Vec<SourceFile>, String> {
    locales.import(tag, &SourceFile::new("sheet.csv", sheet)).map_err(|problems| problems.to_string())
}

fn text(files: &[SourceFile], path: &str) -> String {
    files.iter().find(|file| file.path() == path).expect(path).text().expect("it is text")
}

#[test]
fn an_untouched_sheet_changes_nothing() {
    let locales = Locales::shipped();
    for tag in ["de", "en", "de-AT"] {
        assert_eq!(import(&locales, tag, locales.export(tag).unwrap()), Ok(Vec::new()));
    }
}

#[test]
fn a_whole_language_survives_the_round_trip() {
    let files = import(&Locales::shipped(), "lb", Locales::shipped().export("de").unwrap()).unwrap();
    let copy = Locales::shipped().with(files).load("lb").unwrap();
    for kind in
        [recount_language::Kind::Action, recount_language::Kind::Emotion, recount_language::Kind::Line]
    {
        for id in DE.ids(kind) {
            assert_eq!(copy.preview(kind, id), DE.preview(kind, id));
        }
    }
    for id in DE.ids(recount_language::Kind::Message).into_iter().filter(|id| id.contains('-')) {
        assert_eq!(copy.message(id, &[]).ok(), DE.message(id, &[]).ok());
    }
}

#[test]
fn every_way_of_saving_a_sheet_gives_the_same_files() {
    let clean = "id,translation\nthing-cap,\"Käppchen, „grün“\n.gender = neutral\"\n";
    let semicolons = "ID;Translation \r\nthing-cap;\"Käppchen, „grün“\r\n.gender = neutral\"\r\n";
    let tabs = semicolons.replace(';', "\t");
    let saved: [Vec<u8>; 7] = [
        format!("\u{feff}{clean}").into(),
        semicolons.into(),
        format!("sep=;\r\nWörter für Österreich;\r\n;\r\n\r\n{semicolons};\r\n\r\n").into(),
        encoding_rs::WINDOWS_1252.encode(semicolons).0.into_owned(),
        [0xfeff].into_iter().chain(tabs.encode_utf16()).flat_map(u16::to_le_bytes).collect(),
        ",translation,mine,id\n1,\"Käppchen, „grün“\n.gender = neutral\",x, thing-cap \n".into(),
        clean.into(),
    ];
    for sheet in saved {
        let files = import(&Locales::shipped(), "de-AT", sheet).unwrap();
        assert_eq!(text(&files, "de-AT/things.ftl"), "thing-cap = Käppchen, „grün“\n    .gender = neutral\n");
    }
}

#[test]
fn importing_keeps_comments_other_entries_and_other_phrasings() {
    let own = "# Ours.\nthing-cap = Haube\n    .gender = feminine\n\n## More\nthing-bag = Sackerl\n    .gender = neutral\n";
    let locales = Locales::shipped().with([SourceFile::new("de-AT/mine.ftl", own)]);
    let sheet = "id,translation\nthing-bag,\nthing-cap,\"Kappe\n.gender = feminine\"\n\
                 action-tease,\"sekkieren, sekkiert, sekkiert\n.object = { $target }\"";
    let files = import(&locales, "de-AT", sheet).unwrap();
    assert_eq!(text(&files, "de-AT/mine.ftl"), own.replace("Haube", "Kappe"));
    said(&Locales::shipped().with(files).load("de-AT").unwrap(), "luke tease john")
        .is(&["Luke hat mich gehänselt.", "Luke hat mich sekkiert."]);
}

#[test]
fn a_faulty_sheet_is_refused_with_its_line() {
    let refusal =
        |rows: &str| import(&Locales::shipped(), "de", format!("id,translation\n{rows}")).unwrap_err();
    assert_eq!(
        refusal("\nlink-bat,x"),
        "sheet.csv:3: there is no entry `link-bat`; did you mean `link-but`?"
    );
    assert_eq!(refusal("link-but,{ $clause"), "sheet.csv:2: `link-but`: a `{` is not closed with `}`");
    assert_eq!(
        refusal("link-but,a\nlink-but,b"),
        "sheet.csv:3: `link-but` has another translation on line 2"
    );
    assert_eq!(refusal(",aber"), "sheet.csv:2: this row has a translation but no id");
    assert!(refusal("link-but,aber, doch").starts_with("sheet.csv:2: the cells of this row have shifted"));
    assert!(
        refusal("link-but,\"aber\nlink-so,also").starts_with("sheet.csv:2: a quotation mark is not closed")
    );
    assert!(refusal("link-but,a\nthing-cap,Haube").starts_with("sheet.csv:3: `thing-cap` needs `.gender`"));
    assert!(refusal("../x.ftl,a").starts_with("sheet.csv:2: there is no entry"));
    assert!(import(&Locales::shipped(), "de", "a,b\n").unwrap_err().contains("no row names the columns"));
}

#[test]
fn a_change_to_the_english_is_noticed_until_it_is_accepted() {
    let translated = import(&Locales::shipped(), "de-AT", "id,translation\nsafety-speaker,Beistand").unwrap();
    let changed = SourceFile::new("en/mine.ftl", "safety-speaker = Guide");
    let locales = Locales::shipped().with(translated).with([changed]);
    let problems = locales.check("de-AT").unwrap_err().to_string();
    assert!(
        problems.starts_with("de-AT/safety.ftl:1: the English of `safety-speaker` has changed"),
        "{problems}"
    );
    assert!(locales.export("de-AT").unwrap().contains("Guide,Beistand,The English has changed."));
    let accepted = locales.accept("de-AT").unwrap();
    assert_eq!(locales.with([accepted]).check("de-AT"), Ok(()));
}
