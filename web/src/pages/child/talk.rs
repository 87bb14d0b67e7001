//! The talk with the teller after a scene.

use axum::response::{Html, IntoResponse, Redirect, Response};
use recount_language::understand::MAX_CHARS;
use recount_scenarios::Input;
use serde::Deserialize;
use tera::context;

use super::book::{Book, Leaf, SceneIndex};
use crate::{Problem, http::Form, service::Feeling};

/// A message that was not applied: why, and what was typed, which goes back into the box.
#[derive(Default)]
struct Unsent {
    refusal: Option<String>,
    draft: String,
}

pub(super) async fn show(book: Book, SceneIndex(index): SceneIndex) -> Result<Html<String>, Problem> {
    render(book, index, Unsent::default()).await
}

#[derive(Deserialize)]
pub(super) struct Message {
    /// The turn that it answers, so that a repeat is not applied twice.
    turn: u32,
    choice: Option<String>,
    #[serde(default)]
    text: String,
}

pub(super) async fn answer(
    mut book: Book,
    SceneIndex(index): SceneIndex,
    Form(message): Form<Message>,
) -> Result<Response, Problem> {
    let here = Leaf::Talk(index).address(book.access.id);
    let typed = || Input::Typed { text: message.text.clone(), lang: book.access.lang.clone() };
    let input = message.choice.map_or_else(typed, Input::Choice);
    match book.app.play(&book.access, input, Some(message.turn)).await {
        Ok(_) => Ok(Redirect::to(&here).into_response()),
        Err(problem) if problem.status().is_client_error() => {
            let unsent = Unsent { refusal: Some(book.page.explanation(&problem)?), draft: message.text };
            book.page = book.page.returning_to(here);
            Ok((problem.status(), render(book, index, unsent).await?).into_response())
        }
        Err(problem) => Err(problem),
    }
}

#[derive(Deserialize)]
pub(super) struct Tap {
    /// The turn that held the account.
    turn: u32,
    feeling: Feeling,
}

pub(super) async fn feel(
    book: Book,
    SceneIndex(index): SceneIndex,
    Form(tap): Form<Tap>,
) -> Result<Redirect, Problem> {
    book.app.record_feeling(&book.access, tap.turn, tap.feeling).await?;
    Ok(Redirect::to(&Leaf::Talk(index).address(book.access.id)))
}

async fn render(book: Book, index: usize, unsent: Unsent) -> Result<Html<String>, Problem> {
    let asks = book.access.study && book.access.is_player();
    let answered = if asks { book.app.feelings(&book.access).await? } else { Vec::new() };
    let longest = book.app.limits().message_chars.min(MAX_CHARS);
    book.read_talks(move |spread, transcript| {
        let talk = transcript.talks.get(index).ok_or(Problem::NotFound)?;
        let context = context! {
            number => &(index + 1),
            log => &talk.entries,
            companion => &spread.character(talk.companion),
            face => &talk.face,
            reads_typing => &spread.scenario().reads_typing(&spread.lang),
            choices => &transcript.choices,
            onward => &transcript.after(index).map(|leaf| spread.link(leaf)),
            ask_feeling => &talk.account.filter(|turn| asks && answered.iter().all(|(other, _)| other != turn)),
            feelings => &Feeling::ALL,
            study => &spread.access.study,
            flagging => &spread.access.flags,
            refusal => &unsent.refusal,
            draft => &unsent.draft,
            longest => &longest,
        };
        spread.render("talk", context)
    })
    .await
}
