//! The last page: how it ended, and a look back at the child's advice.

use axum::response::{IntoResponse, Redirect, Response};
use recount_engine::world::Name;
use recount_scenarios::Text;
use serde::Serialize;
use tera::context;

use super::{
    Face,
    book::{Book, Character, Spread},
    diary::DiaryEntry,
};
use crate::{Problem, pages::teacher::wording::as_advice};

/// A piece of advice, and the teller's memory of the scene in which it held.
#[derive(Serialize)]
struct LookBack {
    advice: Option<String>,
    outcome: Option<DiaryEntry>,
}

#[derive(Serialize)]
struct Bow<'a> {
    character: Character<'a>,
    face: Face,
}

pub(super) async fn show(book: Book) -> Result<Response, Problem> {
    book.read_talks(|spread, transcript| {
        let story = &spread.story;
        let (Some(ending), Some(epilogue)) = (story.ending(), &transcript.epilogue) else {
            return Ok(Redirect::to(&transcript.bookmark().address(spread.access.id)).into_response());
        };
        let last_beats = story.beats(story.scenes().len().saturating_sub(1));
        let teller = spread.scenario().teller();
        let curtain = last_beats.iter().rfind(|beat| beat.figures.iter().any(|figure| figure.who == teller));
        let figures = curtain.into_iter().flat_map(|beat| &beat.figures);
        let bows = figures.filter_map(|figure| {
            Some(Bow { character: spread.character(figure.who)?, face: Face::of(figure) })
        });
        let context = context! {
            title => &spread.text(Text::EndingTitle(ending.id)),
            text => &spread.text(Text::EndingText(ending.id)),
            way_forward => &spread.text(Text::WayForward(ending.id)),
            solved => &ending.solved,
            place => &curtain.map(|beat| spread.setting(beat.place)),
            bows => &bows.collect::<Vec<_>>(),
            epilogue => &epilogue.entries,
            looks_back => &looks_back(spread)?,
        };
        Ok(spread.render("ending", context)?.into_response())
    })
    .await
}

fn looks_back(spread: &Spread) -> Result<Vec<LookBack>, Problem> {
    let story = &spread.story;
    let advised =
        story.scenes().iter().enumerate().filter_map(|(scene, played)| Some((scene, played.advice?)));
    let look_back = |(scene, strategy): (usize, Name)| {
        let strongest = story.episodes(story.teller(), scene).max_by_key(|episode| episode.intensity());
        let outcome = strongest.map(|episode| DiaryEntry::new(spread, scene, episode)).transpose()?.flatten();
        Ok(LookBack { advice: as_advice(spread.scenario(), &spread.lang, strategy.as_str()), outcome })
    };
    advised.map(look_back).collect()
}
