//! Saves that are well-formed JSON with wrong content. The fuzzer in `.fuzz/` drives this too.

use std::sync::{Arc, LazyLock};

use recount_engine::memory::MemoryMode;
use recount_language::safety::Helplines;
use recount_scenarios::{Bundle, Input, Scenario, Setup, Story};
use serde_json::{Value, json};
use time::OffsetDateTime;

const NOW: OffsetDateTime = OffsetDateTime::UNIX_EPOCH;
const TALK: [&str; 9] = [
    "what happened yesterday",
    "why did you do that",
    "did my idea work",
    "has he done that before",
    "what does tom say",
    "and then what",
    "back to mia",
    "hit him back",
    "yes",
];

/// A save after two scenes, with the JSON pointer of each value in it.
struct Sound {
    scenario: Arc<Scenario>,
    save: Value,
    places: Vec<String>,
}

static SOUND: LazyLock<Sound> = LazyLock::new(|| {
    let scenario = Arc::new(Bundle::starter().and_then(Scenario::compile).expect("it compiles"));
    let (mut story, _) =
        Story::begin(scenario.clone(), Setup::new(3, MemoryMode::Both), NOW).expect("it begins");
    story.follow("tell_teacher".parse().ok(), NOW).expect("it goes on");
    let save = serde_json::from_slice(&story.save().expect("it is saved")).expect("it is JSON");
    let mut places = Vec::new();
    list_places(&save, "", &mut places);
    Sound { scenario, save, places }
});

fn list_places(value: &Value, place: &str, places: &mut Vec<String>) {
    let children: Vec<(String, &Value)> = match value {
        Value::Array(items) => items.iter().enumerate().map(|(at, item)| (at.to_string(), item)).collect(),
        Value::Object(fields) => fields.iter().map(|(key, field)| (key.clone(), field)).collect(),
        _ => Vec::new(),
    };
    for (key, child) in children {
        let place = format!("{place}/{key}");
        list_places(child, &place, places);
        places.push(place);
    }
}

/// Where to strike, and what to put there.
pub(crate) type Blow = (u16, u16);

/// Mostly a value of the same type, so that the save gets past its parser.
fn replacement(old: &Value, choice: usize) -> Value {
    let pick = |options: Value| options[choice % options.as_array().map_or(1, Vec::len)].clone();
    match old {
        Value::Number(number) if number.is_f64() => pick(json!([0.0, -10.0, 10.0, 1e308, -1e308, 5e-324])),
        Value::Number(_) => {
            pick(json!([0, 1, 2, 7, 40, -1, 255, 65_535, u32::MAX, i64::MAX, i64::MIN, u64::MAX]))
        }
        Value::Bool(truth) => json!(!truth),
        Value::Array(items) => {
            let (reversed, rest) = (Vec::from_iter(items.iter().rev()), items.get(1..).unwrap_or_default());
            let twice = [&items[..], items].concat();
            pick(json!([[], reversed, rest, twice]))
        }
        Value::Object(fields) => {
            let others = fields.iter().enumerate().filter(|(at, _)| *at != choice % fields.len());
            others.map(|(_, (key, field))| (key.clone(), field.clone())).collect()
        }
        Value::String(_) | Value::Null => {
            let onward = SOUND.places.iter().cycle().skip(choice).filter_map(|it| SOUND.save.pointer(it));
            onward.into_iter().find(|other| old.is_null() || other.is_string()).cloned().unwrap_or_default()
        }
    }
}

/// Opens the damaged save and plays on. Anything may be refused, but nothing may panic or hang, and
/// what is saved again must open. Returns whether the save was accepted.
pub(crate) fn survives(blows: &[Blow]) -> bool {
    let Sound { scenario, save, places } = &*SOUND;
    let mut save = save.clone();
    for (place, choice) in blows {
        if let Some(value) = save.pointer_mut(&places[usize::from(*place) % places.len()]) {
            *value = replacement(value, usize::from(*choice));
        }
    }
    let open = |bytes: &[u8]| Story::load(scenario.clone(), bytes).and_then(|it| it.verify().map(|()| it));
    let Ok(mut story) = open(save.to_string().as_bytes()) else { return false };
    for text in TALK {
        if let Ok(turn) = story.play(Input::Typed { text: text.into(), lang: "en".into() }, NOW) {
            drop(story.say(&turn, "en", &Helplines::default()));
        }
    }
    drop(story.follow(None, NOW));
    drop(story.script(story.scenes().len() - 1, "de"));
    open(&story.save().expect("it is saved")).expect("what was saved opens");
    true
}
