//! What a child can do in a conversation.

use axum::{extract::State, http::StatusCode};
use recount_scenarios::Input;
use serde::Deserialize;
use utoipa::ToSchema;

use super::shapes::{Played, TurnNumber};
use crate::{App, Problem, access::StoryAccess, http::Json, service::Feeling};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Message {
    /// What the child typed. It is neither stored nor logged.
    #[schema(examples("you should tell the teacher"))]
    text: String,
    turn: Option<TurnNumber>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Chosen {
    /// The `id` of one of the last turn's `choices`.
    choice: String,
    turn: Option<TurnNumber>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct HelpWanted {
    turn: Option<TurnNumber>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Felt {
    feeling: Feeling,
    turn: TurnNumber,
}

/// Say something to the character
#[utoipa::path(
    post,
    path = "/api/stories/{id}/messages",
    request_body = Message,
    responses((status = 200, description = "The turn, already committed.", body = Played)),
)]
pub(super) async fn send_message(
    State(app): State<App>,
    access: StoryAccess,
    Json(message): Json<Message>,
) -> Result<Json<Played>, Problem> {
    play(&app, &access, Input::Typed { text: message.text, lang: access.lang.clone() }, message.turn).await
}

/// Pick a suggested reply
#[utoipa::path(
    post,
    path = "/api/stories/{id}/choices",
    request_body = Chosen,
    responses((status = 200, description = "The turn, already committed.", body = Played)),
)]
pub(super) async fn choose(
    State(app): State<App>,
    access: StoryAccess,
    Json(chosen): Json<Chosen>,
) -> Result<Json<Played>, Problem> {
    play(&app, &access, Input::Choice(chosen.choice), chosen.turn).await
}

/// Press the button "I need help"
#[utoipa::path(
    post,
    path = "/api/stories/{id}/help",
    request_body = HelpWanted,
    responses((status = 200, description = "The turn, already committed.", body = Played)),
)]
pub(super) async fn ask_for_help(
    State(app): State<App>,
    access: StoryAccess,
    Json(wanted): Json<HelpWanted>,
) -> Result<Json<Played>, Problem> {
    play(&app, &access, Input::Help, wanted.turn).await
}

/// Note how the child feels after an account
///
/// Only in a class that runs the study. The first answer for a turn stands.
#[utoipa::path(
    post,
    path = "/api/stories/{id}/feelings",
    request_body = Felt,
    responses((status = 204, description = "Noted.")),
)]
pub(super) async fn record_feeling(
    State(app): State<App>,
    access: StoryAccess,
    Json(felt): Json<Felt>,
) -> Result<StatusCode, Problem> {
    app.record_feeling(&access, felt.turn.0, felt.feeling).await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn play(
    app: &App,
    access: &StoryAccess,
    input: Input,
    turn: Option<TurnNumber>,
) -> Result<Json<Played>, Problem> {
    let view = app.play(access, input, turn.map(|turn| turn.0)).await?;
    Ok(Json(Played::last(&view)?))
}
