//! Finds the picture of a place or a thing, and sends those that a scenario brings along.

use axum::{
    extract::State,
    http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE},
    response::{IntoResponse, Response},
};
use recount_engine::world::Name;
use recount_scenarios::Scenario;

use super::assets;
use crate::{App, Problem, http::Path};

/// Even when it is opened by itself, a picture can run nothing, fetch nothing, and is of no origin.
const INERT: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; frame-ancestors 'none'; sandbox";

/// The address of the scenario's own picture of that name. Only those who are shown it learn the revision.
pub(super) fn own(scenario: &Scenario, name: &str) -> Option<String> {
    let name: Name = scenario.bundle().picture(name)?.name.parse().ok()?;
    Some(format!("/art/{}/{name}", scenario.revision()))
}

pub(super) fn backdrop(scenario: &Scenario, name: Name) -> String {
    own(scenario, name.as_str()).unwrap_or_else(|| assets::backdrop(name.as_str()))
}

/// A thing that nobody has drawn stays out of the picture.
pub(super) fn prop(scenario: &Scenario, thing: Name) -> Option<String> {
    let thing = scenario.drawn_like(thing);
    own(scenario, thing.as_str()).or_else(|| assets::address(&format!("things/{thing}.svg")))
}

pub(super) async fn serve(
    State(app): State<App>,
    Path((revision, name)): Path<(String, String)>,
) -> Result<Response, Problem> {
    let scenario = app.scenario_at(&revision).await?;
    let picture = scenario.bundle().picture(&name).ok_or(Problem::NotFound)?;
    let headers = [
        (CONTENT_TYPE, picture.media_type),
        (CONTENT_SECURITY_POLICY, INERT),
        (CACHE_CONTROL, "private, max-age=31536000, immutable"),
    ];
    Ok((headers, picture.bytes.to_vec()).into_response())
}
