//! The talk with the teller after a scene.

use axum::{
    extract::State,
    response::{Html, IntoResponse, Redirect, Response},
};
use recount_language::understand::MAX_CHARS;
use recount_scenarios::Input;
use serde::Deserialize;
use tera::context;

use super::{
    help,
    story::{SceneIndex, StoryPage, StoryVisit},
};
use crate::{
    App, Problem,
    access::Admission,
    http::Form,
    pages::Page,
    service::{Answer, Feeling, Wanted, is_shown_once},
};

/// What a page shows because it answers a message.
#[derive(Default)]
struct Outcome {
    /// A turn that no later page shows.
    private_turn: Option<u32>,
    /// Why the message was not applied. What was typed goes back into the box.
    refusal: Option<String>,
    draft: String,
}

pub(super) async fn show(at: StoryVisit, SceneIndex(index): SceneIndex) -> Result<Html<String>, Problem> {
    at.app.welcome_back(&at.access).await?;
    render(at, index, Outcome::default()).await
}

#[derive(Deserialize)]
pub(super) struct Message {
    /// The turn that it answers, so that a repeat is not applied twice.
    turn: u32,
    choice: Option<String>,
    #[serde(default)]
    text: String,
    /// The page's, for when the story's cannot be read.
    lang: Option<String>,
}

pub(super) async fn answer(
    State(app): State<App>,
    admission: Admission,
    page: Page,
    SceneIndex(index): SceneIndex,
    message: Result<Form<Message>, Problem>,
) -> Result<Response, Problem> {
    let Form(message) = message.map_err(|problem| admission.granted().err().unwrap_or(problem))?;
    let page = page.in_language(message.lang.as_deref().unwrap_or_default());
    let lang = admission.access.as_ref().map_or(page.lang(), |access| &access.lang);
    let typed = || Input::Typed { text: message.text.clone(), lang: lang.to_owned() };
    let input = message.choice.map_or_else(typed, Input::Choice);
    let played = match app.answer(&admission, input, Some(message.turn), Some(lang)).await {
        Ok(Answer::FirstAid(aid)) => return help::first_aid(page, &admission, aid),
        Ok(Answer::Played(played)) => Ok(is_shown_once(&played.turn).then_some(played.turn.number)),
        Err(problem) => Err(problem),
    };
    let access = admission.granted()?.clone();
    let here = StoryPage::Talk(index).address(access.id);
    let at = StoryVisit::new(app, access, page.returning_to(&here));
    match played {
        Ok(None) => Ok(Redirect::to(&here).into_response()),
        Ok(private_turn) => {
            Ok(render(at, index, Outcome { private_turn, ..Outcome::default() }).await?.into_response())
        }
        Err(problem) if problem.status().is_client_error() => {
            let refusal = Some(at.page.explanation(&problem)?);
            let outcome = Outcome { private_turn: None, refusal, draft: message.text };
            Ok((problem.status(), render(at, index, outcome).await?).into_response())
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
    at: StoryVisit,
    SceneIndex(index): SceneIndex,
    Form(tap): Form<Tap>,
) -> Result<Redirect, Problem> {
    at.app.record_feeling(&at.access, tap.turn, tap.feeling).await?;
    Ok(Redirect::to(&StoryPage::Talk(index).address(at.access.id)))
}

async fn render(at: StoryVisit, index: usize, outcome: Outcome) -> Result<Html<String>, Problem> {
    let asks = at.access.study && at.access.is_player();
    let answered = if asks { at.app.feelings(&at.access).await? } else { Vec::new() };
    let longest = at.app.limits().message_chars.min(MAX_CHARS);
    // A tab that is behind may have sent a private turn from an earlier talk.
    let wanted = outcome.private_turn.map_or(Wanted::Talk(index), |_| Wanted::LastTalk);
    at.read_talks(wanted, outcome.private_turn, move |loaded, transcript| {
        let index = outcome.private_turn.map_or(index, |_| transcript.talks.len().saturating_sub(1));
        let talk = transcript.talks.get(index).ok_or(Problem::NotFound)?;
        let context = context! {
            number => &(index + 1),
            log => &talk.entries,
            companion => &loaded.character(talk.companion),
            face => &talk.face,
            reads_typing => &loaded.scenario().reads_typing(&loaded.lang),
            choices => &transcript.choices,
            onward => &transcript.after(index).map(|page| loaded.link(page)),
            ask_feeling => &talk.account.filter(|turn| asks && answered.iter().all(|(other, _)| other != turn)),
            feelings => &Feeling::ALL,
            study => &loaded.access.study,
            paused => &(loaded.access.is_player() && loaded.story.helper_has_floor()),
            refusal => &outcome.refusal,
            draft => &outcome.draft,
            longest => &longest,
        };
        loaded.render_with(loaded.teller_of(index), "talk", context)
    })
    .await
}
