//! Saves with wrong content. The fuzzer in `.fuzz/` drives this too.

use std::{
    collections::BTreeMap,
    ops::Range,
    sync::{Arc, LazyLock},
};

use recount_engine::memory::MemoryMode;
use recount_language::safety::Helplines;
use recount_scenarios::{Bundle, Input, LoadError, Scenario, Setup, Story};
use serde_json::{Value, json, value::RawValue};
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

/// What a story can do next: hear a line of [`TALK`], go on to a scene, or show its last one.
pub(crate) const STEPS: usize = TALK.len() + 2;

/// A save after two scenes.
struct Sound {
    scenario: Arc<Scenario>,
    json: String,
    /// Where each value stands in the JSON.
    places: Vec<Range<usize>>,
    /// The front, and then the backstage.
    compact: Vec<u8>,
    front_length: usize,
}

static SOUND: LazyLock<Sound> = LazyLock::new(|| {
    let scenario = Arc::new(Bundle::starter().and_then(Scenario::compile).expect("it compiles"));
    let (mut story, _) =
        Story::begin(scenario.clone(), Setup::new(3, MemoryMode::Both), NOW).expect("it begins");
    story.follow("tell_teacher".parse().ok(), NOW).expect("it goes on");
    let json = String::from_utf8(story.save().expect("it is saved")).expect("it is text");
    let mut places = Vec::new();
    list_places(&json, &json, &mut places);
    let parts = story.save_compact_parts().expect("it is saved");
    let front_length = parts.front.len();
    let compact = [parts.front, parts.backstage.expect("it is new")].concat();
    Sound { scenario, json, places, compact, front_length }
});

fn list_places(value: &str, whole: &str, places: &mut Vec<Range<usize>>) {
    let fields =
        serde_json::from_str::<BTreeMap<&str, &RawValue>>(value).map(|it| it.into_values().collect());
    let children: Vec<&RawValue> = fields.or_else(|_| serde_json::from_str(value)).unwrap_or_default();
    for child in children.into_iter().map(RawValue::get) {
        list_places(child, whole, places);
        let start = child.as_ptr().addr() - whole.as_ptr().addr();
        places.push(start..start + child.len());
    }
}

fn value_at(place: &Range<usize>) -> Value {
    serde_json::from_str(&SOUND.json[place.clone()]).expect("it is JSON")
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
            let mut onward = SOUND.places.iter().cycle().skip(choice);
            onward
                .find(|other| old.is_null() || SOUND.json[other.start..].starts_with('"'))
                .map(value_at)
                .unwrap_or_default()
        }
    }
}

/// Replaces values of the save's JSON, opens it and plays on. Returns whether it was accepted.
pub(crate) fn survives(blows: &[Blow], steps: impl IntoIterator<Item = usize>) -> bool {
    let Sound { scenario, json, places, .. } = &*SOUND;
    let mut blows =
        Vec::from_iter(blows.iter().map(|&(at, choice)| (&places[usize::from(at) % places.len()], choice)));
    blows.sort_by_key(|(place, _)| place.start);
    let (mut damaged, mut copied) = (String::with_capacity(json.len()), 0);
    for (place, choice) in blows {
        // A value inside one that has been replaced is gone.
        if let Some(before) = json.get(copied..place.start) {
            damaged += before;
            damaged += &replacement(&value_at(place), choice.into()).to_string();
            copied = place.end;
        }
    }
    damaged += &json[copied..];
    Story::load(scenario.clone(), damaged.as_bytes()).map(|story| play_on(story, steps)).is_ok()
}

/// The same with single bytes of the compact form.
pub(crate) fn survives_compactly(blows: &[Blow], steps: impl IntoIterator<Item = usize>) -> bool {
    let mut front = SOUND.compact.clone();
    for &(at, byte) in blows {
        front[usize::from(at) % SOUND.compact.len()] = byte as u8;
    }
    let backstage = front.split_off(SOUND.front_length);
    open(&front, backstage).map(|story| play_on(story, steps)).is_ok()
}

fn open(front: &[u8], backstage: Vec<u8>) -> Result<Story, LoadError> {
    Story::load_parts(SOUND.scenario.clone(), front, move || Ok(backstage.clone()))
        .and_then(|story| story.verify().map(|()| story))
}

/// Anything may be refused, but nothing may panic or hang, and what is saved again must open.
fn play_on(mut story: Story, steps: impl IntoIterator<Item = usize>) {
    for step in steps.into_iter().map(|step| step % STEPS) {
        match TALK.get(step) {
            Some(&text) => {
                if let Ok(turn) = story.play(Input::Typed { text: text.into(), lang: "en".into() }, NOW) {
                    drop(story.say(&turn, "en", &Helplines::default()));
                }
            }
            None if step == TALK.len() => drop(story.follow(None, NOW)),
            None => drop(story.script(story.scenes().len() - 1, "de")),
        }
    }
    let parts = story.save_compact_parts().expect("it is saved");
    let reopened = match parts.backstage {
        Some(backstage) => open(&parts.front, backstage),
        None => Story::load_parts(SOUND.scenario.clone(), &parts.front, || Ok(Vec::new())),
    };
    reopened.expect("what was saved opens");
}
