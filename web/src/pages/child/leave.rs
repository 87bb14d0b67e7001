//! Stopping for the day, and the child's say over what is stored.

use axum::response::{Html, Redirect};
use tera::context;

use super::book::Book;
use crate::{Problem, http::SetCookie};

pub(super) async fn show(book: Book) -> Result<Html<String>, Problem> {
    let code = book.access.code().ok_or(Problem::ReadOnly)?;
    let context = context! { code => &code, keep_days => &book.app.settings.keep_days };
    book.read(move |spread| spread.render("leave", context)).await
}

pub(super) async fn leave(book: Book) -> Result<(SetCookie, Redirect), Problem> {
    Ok((book.app.leave(&book.access).await?, Redirect::to("/?farewell=left")))
}

pub(super) async fn erase(book: Book) -> Result<(SetCookie, Redirect), Problem> {
    Ok((book.app.erase(&book.access).await?, Redirect::to("/?farewell=erased")))
}
