//! The JSON API.

use axum::{extract::State, routing::get};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    App, Problem,
    http::Json,
    routes::{Guard, Routes},
};

pub(crate) fn routes() -> Routes {
    Routes::new().route(Guard::Open, "/healthz", get(health))
}

#[derive(Serialize, ToSchema)]
struct Health {
    status: &'static str,
}

async fn health(State(app): State<App>) -> Result<Json<Health>, Problem> {
    app.storage.check_health().await?;
    Ok(Json(Health { status: "ok" }))
}
