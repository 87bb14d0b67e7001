//! A scene on the stage.

use std::collections::BTreeMap;

use axum::response::Html;
use recount_engine::world::Name;
use recount_scenarios::{Beat, Gesture, ScriptLine, Text};
use serde::Serialize;
use tera::context;

use super::{
    Face,
    book::{Book, Character, Leaf, SceneIndex, Setting, Spread},
};
use crate::Problem;

/// The stage has sizes for up to this many. More still fit, but overlap.
const LARGEST_CROWD: usize = 7;

#[derive(Serialize)]
struct Staging<'a> {
    title: Option<String>,
    teller: Name,
    cast: Vec<Character<'a>>,
    places: Vec<Setting>,
    /// The most who are on stage at once.
    crowd: usize,
    beats: Vec<Cue>,
}

/// The `Beat` of assets/js/stage.js.
#[derive(Serialize)]
struct Cue {
    place: Name,
    online: bool,
    cast: Vec<Presence>,
    subject: Option<Name>,
    target: Option<Name>,
    gesture: Gesture,
    caption: String,
    line: Option<String>,
    /// The faces that this beat changes, for those who read the scene or hear it read.
    changes: Vec<Change>,
}

#[derive(Serialize)]
struct Presence {
    id: Name,
    #[serde(flatten)]
    face: Face,
}

#[derive(Serialize)]
struct Change {
    name: String,
    emotion: &'static str,
}

pub(super) async fn show(book: Book, SceneIndex(index): SceneIndex) -> Result<Html<String>, Problem> {
    book.read(move |spread| {
        let scene = Staging::new(spread, index)?;
        let beats_json = serde_json::to_string(&scene.beats).map_err(Problem::internal)?;
        let (number, onward) = (index + 1, spread.link(Leaf::Talk(index)));
        spread.render(
            "scene",
            context! { scene => &scene, beats_json => &beats_json, number => &number, onward => &onward },
        )
    })
    .await
}

impl<'a> Staging<'a> {
    fn new(spread: &'a Spread, index: usize) -> Result<Self, Problem> {
        let played = spread.story.scenes().get(index).ok_or(Problem::NotFound)?;
        let beats = spread.story.beats(index);
        if beats.is_empty() {
            return Err(Problem::Damaged);
        }
        let script = spread.story.script(index, &spread.lang).map_err(Problem::internal)?;
        let appearances = beats.iter().flat_map(|beat| &beat.figures).map(|figure| figure.who);
        let mut shown = BTreeMap::new();
        Ok(Self {
            title: spread.text(Text::SceneTitle(played.id)),
            teller: spread.scenario().teller(),
            cast: distinct(appearances).into_iter().filter_map(|who| spread.character(who)).collect(),
            places: distinct(beats.iter().map(|beat| beat.place))
                .into_iter()
                .map(|id| spread.setting(id))
                .collect(),
            crowd: beats.iter().map(|beat| beat.figures.len()).max().unwrap_or(0).min(LARGEST_CROWD),
            beats: beats
                .iter()
                .zip(script)
                .map(|(beat, words)| Cue::new(spread, beat, words, &mut shown))
                .collect(),
        })
    }
}

impl Cue {
    /// `shown` holds the emotion that each character was last described with.
    fn new(
        spread: &Spread,
        beat: &Beat,
        words: ScriptLine,
        shown: &mut BTreeMap<Name, &'static str>,
    ) -> Self {
        let event = beat.deed.as_ref().map(|deed| &deed.event);
        let (subject, target) =
            (event.map(|event| event.subject).or(beat.enters), event.and_then(|event| event.target));
        let involved = beat
            .figures
            .iter()
            .filter(|figure| figure.feeling.is_some() && [subject, target].contains(&Some(figure.who)));
        let changes = involved.filter_map(|figure| {
            let emotion = Face::of(figure).emotion;
            let name = spread.character(figure.who)?.name;
            (shown.insert(figure.who, emotion) != Some(emotion)).then_some(Change { name, emotion })
        });
        Self {
            place: beat.place,
            online: spread.setting(beat.place).online,
            cast: beat
                .figures
                .iter()
                .map(|figure| Presence { id: figure.who, face: Face::of(figure) })
                .collect(),
            subject,
            target,
            gesture: words.gesture,
            caption: words.caption,
            line: words.speech,
            changes: changes.collect(),
        }
    }
}

/// Each name once, in the order of first appearance.
fn distinct(names: impl Iterator<Item = Name>) -> Vec<Name> {
    names.fold(Vec::new(), |mut seen, name| {
        if !seen.contains(&name) {
            seen.push(name);
        }
        seen
    })
}
