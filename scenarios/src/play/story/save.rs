//! A story as it is stored.

use std::sync::Arc;

use recount_engine::{Mind, SavedMind, World, character::Character, world::Name};
use recount_language::Variety;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;

use super::{Backstage, LazyBulk, PlayedScene, Setup, Story, backstage::Expected, compact};
use crate::play::{
    Scenario,
    conversation::{Conversation, SavedConversation},
};

/// Format 2 only adds to format 1, so one reader opens both.
const FORMAT: u32 = 2;

#[derive(Serialize, Deserialize)]
struct SavedStory {
    format: u32,
    scenario: String,
    revision: String,
    setup: Setup,
    turn: u32,
    scenes: Vec<PlayedScene>,
    ending: Option<Name>,
    conversation: SavedConversation,
    variety: Variety,
    world: World,
    teller: SavedMind,
    /// Absent if it is stored apart.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    backstage: Option<Box<RawValue>>,
}

/// A story in two pieces, of which most turns change only the small one.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct SavedParts {
    /// The talk and the teller's mind, with the format's version.
    pub front: Vec<u8>,
    /// The other minds and the record of the scenes. Absent if they are still as they were loaded.
    pub backstage: Option<Vec<u8>>,
}

impl SavedParts {
    /// Either part as JSON, whichever way it was saved. It need not be of a format that this version can open.
    pub fn as_json(part: Vec<u8>) -> Result<Vec<u8>, LoadError> {
        if !compact::is_compact(&part) {
            return Ok(part);
        }
        serde_json::to_vec(&parse::<serde_json::Value>(&part)?).map_err(damaged)
    }
}

#[derive(Clone, Copy)]
pub(super) enum Encoding {
    Json,
    Compact,
}

impl Encoding {
    pub(super) fn write(self, value: &impl Serialize) -> serde_json::Result<Vec<u8>> {
        match self {
            Self::Json => serde_json::to_vec(value),
            Self::Compact => compact::write(value),
        }
    }
}

/// What every format has in common.
#[derive(Deserialize)]
struct Version {
    format: u32,
}

/// Why a saved story cannot be opened.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// A later version of Recount wrote it.
    #[error(
        "this story was saved in format {0}, and this version reads formats up to {FORMAT}; upgrade Recount"
    )]
    Newer(u32),
    /// It was begun with other scenario files.
    #[error("this story belongs to revision {0} of its scenario")]
    OtherRevision(String),
    /// It cannot be read.
    #[error("the saved story is damaged: {0}")]
    Damaged(String),
}

pub(super) fn damaged(cause: impl ToString) -> LoadError {
    LoadError::Damaged(cause.to_string())
}

/// Reads either [`Encoding`].
pub(super) fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, LoadError> {
    if compact::is_compact(bytes) {
        return compact::read(bytes).map_err(damaged);
    }
    // `from_slice` would check the UTF-8 of each of thousands of short strings apart.
    serde_json::from_str(str::from_utf8(bytes).map_err(damaged)?).map_err(damaged)
}

pub(super) fn restore(
    scenario: &Scenario,
    character: Arc<Character>,
    saved: SavedMind,
) -> Result<Mind, LoadError> {
    Mind::restore(character, scenario.domain.clone(), saved).map_err(damaged)
}

impl Story {
    /// The story as versioned JSON. It holds nothing that was typed, and no [turns](super::Turn): keep
    /// those beside it if you want the transcript.
    pub fn save(&self) -> serde_json::Result<Vec<u8>> {
        let backstage = self.bulk.to_json(&self.scenario).map_err(serde::ser::Error::custom)?;
        serde_json::to_vec(&self.front(Some(serde_json::from_slice(&backstage)?)))
    }

    /// The same as [`save`](Self::save) in two parts, for a host that saves after every turn.
    pub fn save_parts(&self) -> serde_json::Result<SavedParts> {
        self.parts(Encoding::Json)
    }

    /// The same as [`save_parts`](Self::save_parts) in a binary form, which is quicker to save and to load.
    pub fn save_compact_parts(&self) -> serde_json::Result<SavedParts> {
        self.parts(Encoding::Compact)
    }

    fn parts(&self, encoding: Encoding) -> serde_json::Result<SavedParts> {
        let backstage = match &self.bulk {
            LazyBulk::Changed(bulk) => Some(bulk.write(encoding)?),
            LazyBulk::AsSaved { .. } => None,
        };
        Ok(SavedParts { front: encoding.write(&self.front(None))?, backstage })
    }

    fn front(&self, backstage: Option<Box<RawValue>>) -> SavedStory {
        SavedStory {
            format: FORMAT,
            scenario: self.scenario.id().to_owned(),
            revision: self.scenario.revision().to_owned(),
            setup: self.setup.clone(),
            turn: self.turn,
            scenes: self.scenes.clone(),
            ending: self.ending,
            conversation: self.conversation.clone().into(),
            variety: self.variety.clone(),
            world: self.world.clone(),
            teller: self.teller.save(),
            backstage,
        }
    }

    /// Opens a save, with the scenario revision that it began with, and reads all of it.
    pub fn load(scenario: Arc<Scenario>, bytes: &[u8]) -> Result<Self, LoadError> {
        let mut saved = SavedStory::read(bytes)?;
        let backstage = saved.backstage.take().ok_or_else(|| damaged("it has no backstage part"))?;
        let story = saved.open(scenario, move || Ok(backstage.get().into()))?;
        story.verify().map(|()| story)
    }

    /// Opens the latest of each of the [`SavedParts`]. `backstage` is only called if that part is needed.
    pub fn load_parts(
        scenario: Arc<Scenario>,
        front: &[u8],
        backstage: impl Fn() -> Result<Vec<u8>, LoadError> + Send + 'static,
    ) -> Result<Self, LoadError> {
        SavedStory::read(front)?.open(scenario, backstage)
    }

    /// Reads every part of a loaded story, as before accepting an import.
    pub fn verify(&self) -> Result<(), LoadError> {
        self.backstage().map(drop)
    }

    /// Every mind and every scene's record. It fails if the story was [loaded in parts](Self::load_parts) and
    /// this one is damaged.
    pub fn backstage(&self) -> Result<Backstage<'_>, LoadError> {
        Ok(Backstage { teller: &self.teller, bulk: self.bulk.get(&self.scenario)? })
    }
}

impl SavedStory {
    fn read(bytes: &[u8]) -> Result<Self, LoadError> {
        match parse::<Self>(bytes) {
            Ok(saved) if (1..=FORMAT).contains(&saved.format) => Ok(saved),
            unread => Err(match (parse(bytes), unread) {
                (Ok(Version { format }), _) if format > FORMAT => LoadError::Newer(format),
                (_, Err(error)) => error,
                (_, Ok(saved)) => damaged(format!("there is no format {}", saved.format)),
            }),
        }
    }

    fn open(
        self,
        scenario: Arc<Scenario>,
        backstage: impl Fn() -> Result<Vec<u8>, LoadError> + Send + 'static,
    ) -> Result<Story, LoadError> {
        if self.revision != scenario.revision() {
            return Err(LoadError::OtherRevision(self.revision));
        }
        let teller = scenario.teller_of(self.scenes.last().ok_or_else(|| damaged("it has no scenes"))?.id);
        let characters = scenario.cast.iter().map(|member| member.character_in(&self.world));
        let (mut tellers, cast): (Vec<_>, _) = characters.partition(|character| character.name == teller);
        let teller = tellers.pop().ok_or_else(|| damaged(format!("the scenario has no {teller}")))?;
        let conversation = Conversation::from(self.conversation);
        if let Some(guest) = conversation.guest.filter(|who| scenario.character(who.as_str()).is_none()) {
            return Err(damaged(format!("the scenario has no {guest}")));
        }
        Ok(Story {
            bulk: LazyBulk::saved(Expected { cast, scenes: self.scenes.len() }, backstage),
            teller: restore(&scenario, teller, self.teller)?,
            scenario,
            setup: self.setup,
            turn: self.turn,
            scenes: self.scenes,
            ending: self.ending,
            conversation,
            variety: self.variety,
            world: self.world,
        })
    }
}
