//! A story as one JSON file, complete with its scenario, so that it plays on anywhere.

use recount_language::{Locales, safety::Helplines};
use recount_scenarios::{Bundle, SavedParts, Story, Turn};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use uuid::Uuid;

use super::{
    AdminError, Progress,
    begin::store_with_new_code,
    catalogue::compile,
    language_of,
    packing::unpack,
    play::{first_save, turn_row},
    privacy::{blank, is_shown_once},
};
use crate::{
    App, Problem,
    access::{Pass, StoryAccess},
    storage::{Saved, Storage, StoryRow},
};

const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
struct StoryFile {
    format: u64,
    lang: String,
    turns: Vec<Box<RawValue>>,
    /// The study's answers. They belong to a class, so an import leaves them out.
    #[serde(default)]
    feelings: Vec<FeelingInFile>,
    save: Box<RawValue>,
    backstage: Box<RawValue>,
    scenario: Box<RawValue>,
}

#[derive(Serialize, Deserialize)]
struct FeelingInFile {
    turn: u32,
    child: String,
    teller: String,
}

/// A story's rows. It is not loaded, so even a save of a newer format can be exported.
pub(super) struct Export {
    saved: Saved,
    bundle: Vec<u8>,
    records: Vec<String>,
    feelings: Vec<FeelingInFile>,
}

impl Export {
    pub(super) async fn read(storage: &Storage, id: Uuid) -> Result<Self, Problem> {
        let saved = storage.saved(id).await?;
        let records = storage.turns(id, 0..=saved.turn).await?.into_iter().map(|row| row.record).collect();
        let feelings = storage.feelings(id).await?.into_iter();
        let feelings = feelings.map(|(turn, child, teller)| FeelingInFile { turn, child, teller }).collect();
        Ok(Self { bundle: storage.bundle(&saved.revision).await?, saved, records, feelings })
    }

    fn blank_private_turns(&mut self) -> Result<(), Problem> {
        for record in &mut self.records {
            if let Some(mut turn) = serde_json::from_str(record).ok().filter(is_shown_once) {
                blank(&mut turn);
                *record = serde_json::to_string(&turn).map_err(Problem::internal)?;
            }
        }
        Ok(())
    }

    pub(super) fn into_json(self) -> Result<String, Problem> {
        let raw = |json: &[u8]| serde_json::from_slice::<Box<RawValue>>(json).map_err(Problem::damaged);
        let file = StoryFile {
            format: FORMAT,
            turns: self.records.iter().map(|record| raw(record.as_bytes())).collect::<Result<_, _>>()?,
            feelings: self.feelings,
            save: raw(&SavedParts::as_json(unpack(&self.saved.save)?)?)?,
            backstage: raw(&SavedParts::as_json(unpack(&self.saved.backstage)?)?)?,
            scenario: raw(&unpack(&self.bundle)?)?,
            lang: self.saved.lang,
        };
        Ok(serde_json::to_string_pretty(&file).map_err(Problem::internal)? + "\n")
    }
}

impl App {
    pub(crate) async fn export(&self, access: &StoryAccess) -> Result<String, Problem> {
        access.pass()?;
        let _slot = self.slots.take().await?;
        let mut export = Export::read(&self.storage, access.id).await?;
        if access.is_in_browser() {
            export.blank_private_turns()?;
        }
        self.compute(|| export.into_json()).await?
    }
}

/// Checks the whole file, then stores it as a new story with a new id, token and code.
pub(super) async fn import(storage: &Storage, locales: &Locales, json: &str) -> Result<Pass, AdminError> {
    #[derive(Deserialize)]
    struct Versioned {
        format: u64,
    }
    let not_a_story =
        |error: serde_json::Error| AdminError::new(format!("this is not an exported story: {error}"));
    let Versioned { format } = serde_json::from_str(json).map_err(not_a_story)?;
    if format != FORMAT {
        return Err(AdminError::new(format!(
            "the story has format {format}, but this release of Recount reads format {FORMAT}; upgrade Recount"
        )));
    }
    let file: StoryFile = serde_json::from_str(json).map_err(not_a_story)?;
    let bundle = Bundle::from_bytes(file.scenario.get().as_bytes());
    let scenario = bundle.and_then(|bundle| compile(bundle, locales)).map_err(AdminError::new)?;
    let backstage = file.backstage.clone();
    let story =
        Story::load_parts(scenario.clone(), file.save.get().as_bytes(), move || Ok(backstage.get().into()));
    let story = story
        .and_then(|story| story.verify().map(|()| story))
        .map_err(|error| AdminError::new(format!("save: {error}")))?;

    let mut turns = Vec::new();
    for (index, record) in file.turns.iter().enumerate() {
        let turn = serde_json::from_str::<Turn>(record.get());
        let turn = turn.map_err(|error| AdminError::new(format!("turns[{index}]: {error}")))?;
        turns.push(turn);
    }
    if !turns.iter().map(|turn| turn.number).eq(0..=story.turn()) {
        return Err(AdminError::new(format!(
            "turns: expected each of the turns 0 to {}, in order",
            story.turn()
        )));
    }
    let lang = language_of(&scenario, &file.lang)?;
    story
        .retell(&turns, &lang, &Helplines::default())
        .map_err(|error| AdminError::new(format!("turns: {error}")))?;
    let turns = turns.iter().map(|turn| turn_row(turn, String::new())).collect::<Result<_, _>>()?;
    let saved = first_save(&story, scenario.id().to_owned(), lang, file.backstage.get())?;
    let progress = Progress::of(&story).stored()?;
    let row = StoryRow { id: Uuid::new_v4(), seat: None, code_hash: None, saved, progress, turns };
    Ok(store_with_new_code(storage, &scenario, row).await?)
}
