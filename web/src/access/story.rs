//! The guard of a story.

use std::time::Instant;

use axum::{
    extract::FromRequestParts,
    http::{HeaderMap, header, request::Parts},
};
use serde::Deserialize;
use uuid::Uuid;

use super::{Code, Teacher, secret};
use crate::{
    App, Problem,
    http::{Path, SetCookie, cookie},
    storage::StoryHead,
};

/// One cookie per story, so that a story begun in a second tab does not shut out the first.
const COOKIE_PREFIX: &str = "recount_story_";

/// A story's id with one of its tokens.
#[derive(Clone)]
pub(crate) struct Pass {
    pub(crate) id: Uuid,
    pub(crate) token: String,
}

impl Pass {
    /// The token starts with the child's code, which can so be shown again although only its hash is stored.
    pub(crate) fn new(id: Uuid, code: &Code) -> Self {
        Self { id, token: format!("{code}.{}", secret::random()) }
    }

    pub(crate) fn in_cookies(headers: &HeaderMap) -> Vec<Self> {
        let passes = cookie::all(headers).filter_map(|(name, token)| {
            Some(Self { id: name.strip_prefix(COOKIE_PREFIX)?.parse().ok()?, token: token.to_owned() })
        });
        passes.collect()
    }

    pub(crate) fn cookie(&self, app: &App) -> SetCookie {
        SetCookie::new(app, &cookie_name(self.id), &self.token)
    }

    pub(crate) fn cookie_removal(&self, app: &App) -> SetCookie {
        SetCookie::removal(app, &cookie_name(self.id))
    }

    pub(crate) fn code(&self) -> &str {
        self.token.split('.').next().unwrap_or_default()
    }

    pub(crate) fn hash(&self) -> String {
        secret::hash(&[&self.token])
    }
}

fn cookie_name(id: Uuid) -> String {
    format!("{COOKIE_PREFIX}{}", id.simple())
}

/// Proof that the request may open a story, with what is known of it short of loading it.
#[derive(Clone)]
pub(crate) struct StoryAccess {
    pub(crate) id: Uuid,
    pub(crate) scenario: String,
    pub(crate) lang: String,
    /// The number of the child's seat, in a class.
    pub(crate) seat: Option<u32>,
    /// A disclosure raises a flag for the teacher. The child must be told so before typing.
    pub(crate) flags: bool,
    /// The child is asked for their own feeling after each account.
    pub(crate) study: bool,
    /// Absent for the teacher.
    pass: Option<Pass>,
}

impl StoryAccess {
    pub(crate) fn is_player(&self) -> bool {
        self.pass.is_some()
    }

    /// The child's pass, which every change needs.
    pub(crate) fn pass(&self) -> Result<&Pass, Problem> {
        self.pass.as_ref().ok_or(Problem::ReadOnly)
    }

    /// The code that opens the story on another day or computer.
    pub(crate) fn code(&self) -> Option<String> {
        self.pass.as_ref().map(|pass| pass.code().to_owned())
    }

    fn new(id: Uuid, head: StoryHead, pass: Option<Pass>) -> Self {
        Self {
            id,
            seat: head.seat,
            // A child who came in before flags were switched on has not been told, and raises none.
            flags: head.class_flags && head.told_of_flags == Some(true),
            study: head.study,
            scenario: head.scenario,
            lang: head.lang,
            pass,
        }
    }
}

impl App {
    pub(crate) async fn open(&self, pass: &Pass) -> Result<StoryAccess, Problem> {
        Code::parse(pass.code()).ok_or(Problem::TokenNeeded)?;
        let head = self.storage.story_head(pass.id, &pass.hash()).await?.ok_or(Problem::NoSuchStory)?;
        if head.told_of_flags.is_none() {
            return Err(Problem::TokenNeeded);
        }
        Ok(StoryAccess::new(pass.id, head, Some(pass.clone())))
    }

    async fn open_as_teacher(&self, id: Uuid, headers: &HeaderMap) -> Result<StoryAccess, Problem> {
        let teacher = Teacher::signed_in(self, headers).await?.ok_or(Problem::TokenNeeded)?;
        let head = self.storage.story_head(id, "").await?.ok_or(Problem::NoSuchStory)?;
        if head.teacher != Some(teacher.id) {
            return Err(Problem::TokenNeeded);
        }
        Ok(StoryAccess::new(id, head, None))
    }
}

impl FromRequestParts<App> for StoryAccess {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        #[derive(Deserialize)]
        struct Story {
            id: Uuid,
        }
        if let Some(access) = parts.extensions.get::<Self>() {
            return Ok(access.clone());
        }
        let path = Path::from_request_parts(parts, app).await;
        let Path(Story { id }) = path.map_err(|_| Problem::NoSuchStory)?;
        let headers = &parts.headers;
        let access = match bearer(headers).or_else(|| cookie::get(headers, &cookie_name(id))) {
            Some(token) => app.open(&Pass { id, token: token.to_owned() }).await?,
            None => app.open_as_teacher(id, headers).await?,
        };
        // Counted only now, so that a stranger cannot use up a child's allowance.
        app.gates.requests.count(id, Instant::now())?;
        parts.extensions.insert(access.clone());
        Ok(access)
    }
}

fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}
