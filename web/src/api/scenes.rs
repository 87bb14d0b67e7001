//! What a child watches.

use axum::extract::State;
use recount_scenarios::Text;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    App, Problem,
    access::StoryAccess,
    http::{Json, Path},
};

#[derive(Deserialize)]
pub(super) struct SceneAddress {
    number: usize,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Scene {
    id: String,
    title: String,
    /// The strategy that was in force.
    #[schema(required)]
    advice: Option<String>,
    beats: Vec<Beat>,
}

#[derive(Serialize, ToSchema)]
struct Beat {
    place: String,
    /// What the narrator says.
    caption: String,
    /// The character who acts.
    #[schema(required)]
    actor: Option<String>,
    /// What the actor says.
    #[schema(required)]
    speech: Option<String>,
}

/// Read a scene that has been played
#[utoipa::path(
    get,
    path = "/api/stories/{id}/scenes/{number}",
    params(("number" = u32, Path, description = "From 0.", example = 0)),
    responses((status = 200, description = "Its script, in the story's language.", body = Scene)),
)]
pub(super) async fn read_scene(
    State(app): State<App>,
    access: StoryAccess,
    Path(SceneAddress { number }): Path<SceneAddress>,
) -> Result<Json<Scene>, Problem> {
    let story = app.story(&access).await?;
    app.compute(move || {
        let played = story.scenes().get(number).ok_or(Problem::NotFound)?;
        let lines = story.script(number, &access.lang).map_err(Problem::internal)?;
        let beats = story.beats(number).iter().zip(lines).map(|(beat, line)| Beat {
            place: beat.place.to_string(),
            caption: line.caption,
            actor: beat
                .deed
                .as_ref()
                .map(|deed| deed.event.subject)
                .or(beat.enters)
                .map(|who| who.to_string()),
            speech: line.speech,
        });
        Ok(Json(Scene {
            id: played.id.to_string(),
            title: story.scenario().text(&access.lang, Text::SceneTitle(played.id)).unwrap_or_default(),
            advice: played.advice.map(|strategy| strategy.to_string()),
            beats: beats.collect(),
        }))
    })
    .await?
}
