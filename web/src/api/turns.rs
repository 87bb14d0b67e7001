//! What a child can do in a conversation.

use axum::{
    extract::{FromRequestParts, State},
    http::{StatusCode, request::Parts},
    response::{IntoResponse, Response},
};
use recount_scenarios::{Input, protocol::Played};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::shapes::TurnNumber;
use crate::{
    App, Problem,
    access::{Admission, StoryAccess},
    http::Json,
    service::{Answer, Feeling, FirstAid},
};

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

#[derive(Serialize, ToSchema)]
struct Answered {
    #[serde(flatten)]
    turn: Played,
    /// Present if only the helper answers, because no turn could be played: the code of the problem. `turn` has
    /// not risen, and with `Retry-After` the request should be sent again.
    #[serde(skip_serializing_if = "Option::is_none")]
    unsaved: Option<&'static str>,
}

/// A request that has a right to the story, or whose right cannot be checked just now.
pub(super) struct Caller(Admission);

impl FromRequestParts<App> for Caller {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        let Ok(admission) = Admission::from_request_parts(parts, app).await;
        match admission.granted() {
            Err(problem) if problem.shuts_out() => Err(problem),
            _ => Ok(Self(admission)),
        }
    }
}

/// Say something to the character
#[utoipa::path(
    post,
    path = "/api/stories/{id}/messages",
    request_body = Message,
    responses((status = 200, description = "The turn, already committed unless `unsaved`.", body = Answered)),
)]
pub(super) async fn send_message(
    State(app): State<App>,
    Caller(admission): Caller,
    Json(message): Json<Message>,
) -> Result<Response, Problem> {
    let lang = admission.access.as_ref().map(|access| access.lang.clone()).unwrap_or_default();
    play(&app, &admission, Input::Typed { text: message.text, lang }, message.turn).await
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
    admission: Admission,
    Json(chosen): Json<Chosen>,
) -> Result<Response, Problem> {
    play(&app, &admission, Input::Choice(chosen.choice), chosen.turn).await
}

/// Press the button "I need help"
#[utoipa::path(
    post,
    path = "/api/stories/{id}/help",
    request_body = HelpWanted,
    responses((status = 200, description = "The turn, already committed unless `unsaved`.", body = Answered)),
)]
pub(super) async fn ask_for_help(
    State(app): State<App>,
    Caller(admission): Caller,
    Json(wanted): Json<HelpWanted>,
) -> Result<Response, Problem> {
    play(&app, &admission, Input::Help, wanted.turn).await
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
    admission: &Admission,
    input: Input,
    turn: Option<TurnNumber>,
) -> Result<Response, Problem> {
    let answers = turn.map(|turn| turn.0);
    match app.answer(admission, input, answers, None).await? {
        Answer::Played(played) => {
            Ok(Json(Answered { turn: Played::new(&played.turn, &played.spoken), unsaved: None })
                .into_response())
        }
        Answer::FirstAid(FirstAid { occasion, responses, cause }) => {
            let at = admission.access.as_ref().ok().map(|access| access.turn).or(answers).unwrap_or(0);
            let body =
                Answered { turn: Played::first_aid(at, occasion, &responses), unsaved: Some(cause.code()) };
            Ok((cause.retry_after(), Json(body)).into_response())
        }
    }
}
