//! The ways into a story: beginning one, and typing a code.

use std::{sync::Arc, time::Instant};

use recount_engine::memory::MemoryMode;
use recount_scenarios::{Scenario, Setup, Story};
use time::OffsetDateTime;
use uuid::Uuid;

use super::{
    Progress, View, language_of,
    packing::pack,
    play::{first_save, turn_row},
    study,
};
use crate::{
    App, Problem,
    access::{Bucket, Client, Code, Pass, secret},
    storage::{Class, Seat, Storage, StoryRow, Token},
};

pub(crate) struct NewStory {
    pub(crate) scenario: String,
    pub(crate) lang: String,
    /// Random if absent.
    pub(crate) seed: Option<u64>,
    pub(crate) memory: Option<MemoryMode>,
}

pub(crate) struct Begun {
    pub(crate) pass: Pass,
    pub(crate) view: View,
}

/// What a code stands for.
enum Door {
    Story(Uuid),
    Seat(Class, Seat),
    Class(Class),
}

impl App {
    pub(crate) async fn begin(&self, client: &Client, new: NewStory) -> Result<Begun, Problem> {
        let scenario = self.catalogue().get(&new.scenario)?;
        let lang = language_of(&scenario, &new.lang)?;
        if !client.is_local {
            self.gates.new_stories.count(client.address, Instant::now())?;
        }
        let _desk = self.desks.take().await?;
        let (view, row) = self.play_first_scene(scenario.clone(), NewStory { lang, ..new }).await?;
        Ok(Begun { pass: store_with_new_code(&self.storage, &scenario, row).await?, view })
    }

    /// Opens whatever a resume, seat or join code stands for. `once` is a random field of the form.
    pub(crate) async fn redeem(
        &self,
        client: &Client,
        typed: &str,
        once: Option<&str>,
    ) -> Result<Pass, Problem> {
        let guess = async {
            let Some(code) = Code::parse(typed) else { return Ok(None) };
            Ok(self.door(&code).await?.map(|door| (code, door)))
        };
        let found = self.throttled(&self.gates.codes, &Bucket::for_codes(client), guess).await?;
        match found.ok_or(Problem::WrongCode)? {
            (code, Door::Story(id)) => self.issue_pass(id, &code, false).await,
            (_, Door::Seat(class, seat)) => self.take_seat(&class, &seat).await,
            (_, Door::Class(class)) => {
                self.catalogue().get(&class.choices.scenario)?;
                let form =
                    once.filter(|once| !once.is_empty()).map(|once| secret::hash(&[once, &client.browser]));
                self.take_seat(&class, &self.storage.add_seat(class.id, form.as_deref()).await?).await
            }
        }
    }

    async fn door(&self, code: &Code) -> Result<Option<Door>, Problem> {
        if code.is_for_joining() {
            return Ok(self.storage.class_with_code(code).await?.map(Door::Class));
        }
        match self.storage.seat_with_code(code).await? {
            Some((class, seat)) => Ok(Some(Door::Seat(class, seat))),
            None => Ok(self.storage.story_with_code(&code.hash()).await?.map(Door::Story)),
        }
    }

    /// Opens the seat's story, which is begun if the child is new to the class's scenario.
    async fn take_seat(&self, class: &Class, seat: &Seat) -> Result<Pass, Problem> {
        let choices = &class.choices;
        let code = Code::parse(&seat.code).ok_or_else(|| Problem::damaged("a seat has no valid code"))?;
        if let Some(id) = self.storage.story_in_seat(seat.id, &choices.scenario).await? {
            return self.issue_pass(id, &code, choices.flags).await;
        }

        let scenario = self.catalogue().get(&choices.scenario)?;
        let lang = language_of(&scenario, &choices.lang)?;
        let mut memory = None;
        if class.study {
            let name = self.storage.assign_memory(class.id, seat.id, study::rarest_condition).await?;
            memory = Some(name.parse().map_err(Problem::damaged)?);
        }
        let new = NewStory { scenario: choices.scenario.clone(), lang, seed: None, memory };
        let _desk = self.desks.take().await?;
        let (_, row) = self.play_first_scene(scenario.clone(), new).await?;
        let (pass, row) = (Pass::new(row.id, &code), StoryRow { seat: Some(seat.id), ..row });
        let token = Token { hash: pass.hash(), told_of_flags: choices.flags };
        if self.storage.insert_story(&row, &token, || pack(&scenario.bundle().to_bytes())).await? {
            return Ok(pass);
        }
        // The other half of a double click was quicker.
        let id = self.storage.story_in_seat(seat.id, &choices.scenario).await?.ok_or(Problem::WrongCode)?;
        self.issue_pass(id, &code, choices.flags).await
    }

    async fn issue_pass(&self, id: Uuid, code: &Code, told_of_flags: bool) -> Result<Pass, Problem> {
        self.gates.requests.count(id, Instant::now())?;
        let pass = Pass::new(id, code);
        self.storage.add_token(id, &Token { hash: pass.hash(), told_of_flags }).await?;
        Ok(pass)
    }

    async fn play_first_scene(
        &self,
        scenario: Arc<Scenario>,
        new: NewStory,
    ) -> Result<(View, StoryRow), Problem> {
        // Short enough to read out, and exact in JavaScript.
        let seed = new.seed.unwrap_or_else(|| u32::from_le_bytes(secret::random_bytes()).into());
        let setup = Setup::new(seed, new.memory.unwrap_or_default());
        let helplines = self.helplines().clone();
        self.compute(move || {
            let (story, turn) = Story::begin(scenario, setup, OffsetDateTime::now_utc())?;
            let first = turn_row(&turn, String::new())?;
            let view = View::of_new_turn(story, turn, new.lang.clone(), &helplines)?;
            let row = StoryRow {
                id: Uuid::new_v4(),
                seat: None,
                code_hash: None,
                saved: first_save(&view.story, new.scenario, new.lang, "")?,
                progress: Progress::of(&view.story).stored()?,
                turns: vec![first],
            };
            Ok((view, row))
        })
        .await?
    }
}

/// Stores a story outside any class, under a resume code that no other has.
pub(super) async fn store_with_new_code(
    storage: &Storage,
    scenario: &Scenario,
    mut row: StoryRow,
) -> Result<Pass, Problem> {
    for _ in 0..4 {
        let code = Code::personal();
        let pass = Pass::new(row.id, &code);
        row.code_hash = Some(code.hash());
        let token = Token { hash: pass.hash(), told_of_flags: false };
        if storage.insert_story(&row, &token, || pack(&scenario.bundle().to_bytes())).await? {
            return Ok(pass);
        }
    }
    Err(Problem::internal("every code drawn was taken"))
}
