//! Server-rendered pages.

use axum::Router;

use crate::{App, routes::Routes};

pub(crate) fn routes() -> Routes {
    Routes::new()
}

/// Adds the layers that only pages need.
pub(crate) fn dress(router: Router<App>, _app: &App) -> Router<App> {
    router
}
