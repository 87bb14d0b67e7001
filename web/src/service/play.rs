//! A story that is open: playing a turn, reading it, and leaving it.

use std::sync::Arc;

use recount_engine::Mind;
use recount_language::safety::Helplines;
use recount_scenarios::{Input, LoadError, Refusal, Scenario, SpokenTurn, Story, Turn};
use time::OffsetDateTime;
use tokio::sync::{Semaphore, SemaphorePermit};
use uuid::Uuid;

use super::{
    Progress, Wanted, is_shown_once, language_of,
    packing::{pack, unpack},
};
use crate::{
    App, Problem,
    access::{Pass, StoryAccess, secret},
    app::queued,
    http::CookieJar,
    storage::{BYTES_PER_TURN, Commit, Outcome, Saved, SeatStory, TurnRow},
};

const STORIES_IN_MEMORY: usize = 48;
/// How often a message is played again because another server committed a turn first.
const ATTEMPTS: usize = 32;

/// A loaded story with some of its turns.
pub(crate) struct View {
    pub(crate) story: Story,
    pub(crate) turns: Vec<Turn>,
    /// The same turns in words.
    pub(crate) spoken: Vec<SpokenTurn>,
    pub(crate) lang: String,
}

impl View {
    /// The story notes the phrasings that this uses, so it is saved afterwards.
    pub(super) fn of_new_turn(
        mut story: Story,
        turn: Turn,
        lang: String,
        helplines: &Helplines,
    ) -> Result<Self, Problem> {
        let spoken = story.say(&turn, &lang, helplines).map_err(Problem::internal)?;
        Ok(Self { story, turns: vec![turn], spoken: vec![spoken], lang })
    }

    pub(super) fn into_last_turn(mut self) -> Result<PlayedTurn, Problem> {
        let last = self.turns.pop().zip(self.spoken.pop());
        last.map(|(turn, spoken)| PlayedTurn { turn, spoken })
            .ok_or_else(|| Problem::internal("no turn was played"))
    }

    pub(super) fn keeping(self, is_kept: impl Fn(&Turn) -> bool) -> Self {
        let (turns, spoken) =
            self.turns.into_iter().zip(self.spoken).filter(|(turn, _)| is_kept(turn)).unzip();
        Self { turns, spoken, ..self }
    }
}

/// A turn that has been committed.
pub(crate) struct PlayedTurn {
    pub(crate) turn: Turn,
    pub(crate) spoken: SpokenTurn,
}

/// Bounds how many stories are loaded at once, however many children are waiting.
pub(crate) struct StorySlots(Semaphore);

impl StorySlots {
    pub(crate) fn new() -> Self {
        Self(Semaphore::new(STORIES_IN_MEMORY))
    }

    pub(super) async fn take(&self) -> Result<SemaphorePermit<'_>, Problem> {
        queued(self.0.acquire()).await?.map_err(Problem::internal)
    }
}

impl App {
    /// Plays one turn and commits it. If `answers` names a turn, a repeat gets the same turn back.
    pub(super) async fn play(
        &self,
        access: &StoryAccess,
        input: Input,
        answers: Option<u32>,
    ) -> Result<PlayedTurn, Problem> {
        let pass = access.pass()?;
        let limit = self.limits().message_chars;
        if matches!(&input, Input::Typed { text, .. } if text.chars().count() > limit) {
            return Err(Problem::MessageTooLong { limit });
        }
        let _slot = self.slots.take().await?;
        for _ in 0..ATTEMPTS {
            let saved = self.storage.saved(access.id).await?;
            let answered = answers.unwrap_or(saved.turn);
            let fingerprint = fingerprint(pass, answered, &input);
            if answered != saved.turn {
                if let Some(number) =
                    self.storage.turn_with_fingerprint(access.id, answered, &fingerprint).await?
                {
                    return self.retell(access, saved, Wanted::Only(number)).await?.into_last_turn();
                }
                // What needs the helper answers no question of the story's, and so fits any turn.
                if self.needs_helper(&input, Some(access), None).await.is_empty() {
                    return Err(Problem::StaleTurn { current: saved.turn });
                }
            }
            let size_before = saved.save.len() + saved.backstage.len();
            let (played, commit) = self.advance(access, saved, input.clone(), fingerprint).await?;
            if access.seat_id.is_none() {
                let size =
                    commit.backstage.as_ref().map_or(0, |backstage| commit.save.len() + backstage.len());
                self.classless.add(size.saturating_sub(size_before) + BYTES_PER_TURN);
            }
            if self.storage.commit(commit).await? == Outcome::Committed {
                return Ok(played);
            }
        }
        Err(Problem::Busy)
    }

    async fn advance(
        &self,
        access: &StoryAccess,
        mut saved: Saved,
        input: Input,
        fingerprint: String,
    ) -> Result<(PlayedTurn, Commit), Problem> {
        let limit = self.limits().turns_per_story;
        if saved.turn >= limit {
            return Err(Problem::TooManyTurns { limit });
        }
        if access.seat_id.is_none() {
            self.check_room_for_turn().await?;
        }
        let scenario = self.pinned(&saved.revision).await?;
        let (id, raises_flags) = (access.id, access.raises_flags());
        let (helplines, is_held) = (self.helplines().clone(), access.is_held());
        let before = Progress::read(&access.progress);
        self.compute(move || {
            let mut story = restore(scenario, &mut saved)?;
            let turn = story.play(input, OffsetDateTime::now_utc())?;
            if is_held && !is_shown_once(&turn) && turn.concern().is_none() {
                return Err(Problem::ClassPaused);
            }
            let progress = before.after(&story, &turn).stored()?;
            let flag = turn.concern().filter(|_| raises_flags).map(|kind| kind.name().to_owned());
            let row = turn_row(&turn, fingerprint)?;
            let view = View::of_new_turn(story, turn, saved.lang, &helplines)?;
            let (save, backstage) = packed(&view.story)?;
            // The story is dropped on the thread that made it, where that is cheapest and holds up no connection.
            Ok((view.into_last_turn()?, Commit { story: id, turn: row, save, backstage, progress, flag }))
        })
        .await?
    }

    /// Gives a child who has been away a recap, without waiting for a message.
    pub(crate) async fn welcome_back(&self, access: &StoryAccess) -> Result<(), Problem> {
        let _slot = self.slots.take().await?;
        let mut saved = self.storage.saved(access.id).await?;
        if !access.is_player() || access.is_held() || saved.turn >= self.limits().turns_per_story {
            return Ok(());
        }
        let (scenario, helplines) = (self.pinned(&saved.revision).await?, self.helplines().clone());
        let (id, before) = (access.id, Progress::read(&access.progress));
        let recap = move || -> Result<_, Problem> {
            let mut story = restore(scenario, &mut saved)?;
            let Some(turn) = story.welcome_back(OffsetDateTime::now_utc())? else { return Ok(None) };
            let (progress, row) = (before.after(&story, &turn).stored()?, turn_row(&turn, String::new())?);
            let (save, backstage) = packed(&View::of_new_turn(story, turn, saved.lang, &helplines)?.story)?;
            Ok(Some(Commit { story: id, turn: row, save, backstage, progress, flag: None }))
        };
        // If another server has committed a turn meanwhile, that one had the recap.
        match self.compute(recap).await?? {
            Some(commit) => self.storage.commit(commit).await.map(drop),
            None => Ok(()),
        }
    }

    /// The story alone, which costs the same however long its transcript is.
    pub(crate) async fn story(&self, access: &StoryAccess) -> Result<Story, Problem> {
        self.stored_story(access.id).await
    }

    /// One of the stories in a teacher's roster.
    pub(crate) async fn story_in_class(&self, listed: &SeatStory) -> Result<Story, Problem> {
        self.stored_story(listed.id).await
    }

    async fn stored_story(&self, id: Uuid) -> Result<Story, Problem> {
        let _slot = self.slots.take().await?;
        let mut saved = self.storage.saved(id).await?;
        let scenario = self.pinned(&saved.revision).await?;
        self.compute(move || {
            let story = restore(scenario, &mut saved)?;
            story.verify()?;
            Ok(story)
        })
        .await?
    }

    pub(crate) async fn set_language(&self, access: &StoryAccess, lang: &str) -> Result<(), Problem> {
        access.pass()?;
        let scenario = self.pinned(&self.storage.saved(access.id).await?.revision).await?;
        self.storage.set_language(access.id, &language_of(&scenario, lang)?).await
    }

    pub(crate) async fn erase(&self, access: &StoryAccess) -> Result<CookieJar, Problem> {
        let pass = access.pass()?;
        self.storage.erase_story(access.id).await?;
        self.transcripts.forget(access.id);
        Ok(pass.cookie_removal())
    }
}

pub(crate) fn mind_of<'s>(story: &'s Story, who: &str) -> Result<&'s Mind, Problem> {
    story.backstage().map_err(Problem::damaged)?.mind(who).ok_or_else(|| {
        let known: Vec<&str> =
            story.scenario().characters().iter().map(|member| member.id.as_str()).collect();
        Problem::NoSuchCharacter { name: who.to_owned(), known: known.join(", ") }
    })
}

pub(super) fn restore(scenario: Arc<Scenario>, saved: &mut Saved) -> Result<Story, Problem> {
    let backstage = std::mem::take(&mut saved.backstage);
    let backstage = move || unpack(&backstage).map_err(|problem| LoadError::Damaged(problem.to_string()));
    let story = Story::load_parts(scenario, &unpack(&saved.save)?, backstage)?;
    if story.turn() != saved.turn {
        return Err(Problem::damaged("a save is not at the turn that its row names"));
    }
    Ok(story)
}

impl From<LoadError> for Problem {
    fn from(error: LoadError) -> Self {
        if matches!(error, LoadError::Newer(_)) { Self::NewerFormat } else { Self::damaged(error) }
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Damaged(error) => error.into(),
            refusal => Self::Refused(refusal.to_string()),
        }
    }
}

/// The front of its save, and the backstage if that has changed.
fn packed(story: &Story) -> Result<(Vec<u8>, Option<Vec<u8>>), Problem> {
    let parts = story.save_compact_parts().map_err(Problem::internal)?;
    Ok((pack(&parts.front)?, parts.backstage.as_deref().map(pack).transpose()?))
}

/// All of a story that is not in the database yet. One that was loaded brings its backstage along.
pub(super) fn first_save(
    story: &Story,
    scenario: String,
    lang: String,
    loaded_backstage: &str,
) -> Result<Saved, Problem> {
    let (save, changed) = packed(story)?;
    let backstage = changed.map_or_else(|| pack(loaded_backstage.as_bytes()), Ok)?;
    let revision = story.scenario().revision().to_owned();
    Ok(Saved { scenario, revision, lang, turn: story.turn(), save, backstage })
}

pub(super) fn read_turns(rows: &[TurnRow]) -> Result<Vec<Turn>, Problem> {
    rows.iter().map(|row| serde_json::from_str(&row.record).map_err(Problem::damaged)).collect()
}

pub(super) fn turn_row(turn: &Turn, fingerprint: String) -> Result<TurnRow, Problem> {
    Ok(TurnRow {
        number: turn.number,
        fingerprint,
        record: serde_json::to_string(turn).map_err(Problem::internal)?,
    })
}

/// Tells a retry from another message to the same turn. Without the token it cannot be tried against guesses.
fn fingerprint(pass: &Pass, answered: u32, input: &Input) -> String {
    let (kind, content) = match input {
        Input::Typed { text, .. } => ("typed", text.clone()),
        Input::Choice(id) => ("choice", id.clone()),
        other => ("other", format!("{other:?}")),
    };
    secret::hash(&[&pass.token, &answered.to_string(), kind, &content])
}
