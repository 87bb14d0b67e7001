//! "I need help". Every child's page holds the answer in a dialog; these pages serve browsers without scripts.

use axum::{
    extract::State,
    response::{Html, Redirect},
};
use recount_language::safety::{Helpline, Helplines, Occasion, Response, Wording};
use recount_scenarios::Input;
use serde::Serialize;
use tera::context;

use super::book::Book;
use crate::{App, Problem, pages::Page};

/// The argument of the component `child.safety`.
#[derive(Serialize)]
pub(super) struct SafetyPanel {
    speaker: String,
    paragraphs: Vec<String>,
    helplines: Vec<Helpline>,
}

impl From<Response> for SafetyPanel {
    fn from(response: Response) -> Self {
        Self { speaker: response.speaker, paragraphs: response.paragraphs, helplines: response.helplines }
    }
}

pub(super) fn offer(helplines: &Helplines, page: &Page) -> SafetyPanel {
    let wording = page.language().map_or(Wording::from(page.lang()), Wording::from);
    helplines.respond(Occasion::HelpButton, wording).into()
}

pub(super) async fn show(State(app): State<App>, page: Page) -> Result<Html<String>, Problem> {
    render(&app, &page, "/")
}

pub(super) async fn show_in_story(book: Book) -> Result<Html<String>, Problem> {
    render(&book.app, &book.page, &book.address())
}

pub(super) async fn ask(book: Book) -> Redirect {
    // The child gets the help even if the story cannot take another turn.
    if let Err(problem) = book.app.play(&book.access, Input::Help, None).await {
        tracing::debug!(problem = problem.code(), "a press of the help button was not recorded");
    }
    Redirect::to(&format!("{}/help", book.address()))
}

fn render(app: &App, page: &Page, back: &str) -> Result<Html<String>, Problem> {
    page.render("child/help.html", context! { help => &offer(app.helplines(), page), back })
}
