//! A story as it is stored.

use std::sync::Arc;

use recount_engine::{Mind, SavedMind, World, world::Name};
use recount_language::Variety;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::{Lazy, PlayedScene, Setup, Story};
use crate::{Beat, Scenario, conversation::Conversation};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct SavedStory {
    format: u32,
    scenario: String,
    revision: String,
    setup: Setup,
    turn: u32,
    scenes: Vec<PlayedScene>,
    ending: Option<Name>,
    conversation: Conversation,
    variety: Variety,
    world: World,
    teller: SavedMind,
    others: Box<RawValue>,
    beats: Box<RawValue>,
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

fn damaged(cause: impl ToString) -> LoadError {
    LoadError::Damaged(cause.to_string())
}

fn restore(scenario: &Scenario, who: Name, saved: SavedMind) -> Result<Mind, LoadError> {
    let member =
        scenario.character(who.as_str()).ok_or_else(|| damaged(format!("the scenario has no {who}")))?;
    Mind::restore(member.character.clone(), scenario.domain.clone(), saved).map_err(damaged)
}

impl Story {
    /// The story as versioned JSON. It holds nothing that was typed, and no [turns](super::Turn): keep
    /// those beside it if you want the transcript.
    pub fn save(&self) -> serde_json::Result<Vec<u8>> {
        serde_json::to_vec(&SavedStory {
            format: FORMAT,
            scenario: self.scenario.id().to_owned(),
            revision: self.scenario.revision().to_owned(),
            setup: self.setup.clone(),
            turn: self.turn,
            scenes: self.scenes.clone(),
            ending: self.ending,
            conversation: self.conversation.clone(),
            variety: self.variety.clone(),
            world: self.world.clone(),
            teller: self.teller.save(),
            others: self
                .others
                .to_json(|minds| to_raw_value(&minds.iter().map(Mind::save).collect::<Vec<_>>()))?,
            beats: self.beats.to_json(to_raw_value)?,
        })
    }

    /// Opens a save, with the scenario revision that it began with. The parts that a turn of talk does
    /// not need are read later; [`verify`](Self::verify) reads them now.
    pub fn load(scenario: Arc<Scenario>, bytes: &[u8]) -> Result<Self, LoadError> {
        let saved = match serde_json::from_slice::<SavedStory>(bytes) {
            Ok(saved) if saved.format == FORMAT => saved,
            unread => {
                return Err(match (serde_json::from_slice(bytes), unread) {
                    (Ok(Version { format }), _) if format > FORMAT => LoadError::Newer(format),
                    (_, Err(error)) => damaged(error),
                    (_, Ok(saved)) => damaged(format!("there is no format {}", saved.format)),
                });
            }
        };
        if saved.revision != scenario.revision() {
            return Err(LoadError::OtherRevision(saved.revision));
        }
        if saved.scenes.is_empty() {
            return Err(damaged("it has no scenes"));
        }
        Ok(Self {
            teller: restore(&scenario, scenario.teller, saved.teller)?,
            scenario,
            setup: saved.setup,
            turn: saved.turn,
            scenes: saved.scenes,
            ending: saved.ending,
            conversation: saved.conversation,
            variety: saved.variety,
            world: saved.world,
            others: Lazy::saved(saved.others),
            beats: Lazy::saved(saved.beats),
        })
    }

    /// Reads every part of a loaded story, as before accepting an import.
    pub fn verify(&self) -> Result<(), LoadError> {
        self.other_minds()?;
        self.all_beats().map(drop)
    }

    pub(super) fn other_minds(&self) -> Result<&Vec<Mind>, LoadError> {
        self.others.get(|json| {
            let saved: Vec<SavedMind> = serde_json::from_str(json).map_err(damaged)?;
            let others: Vec<Name> = self
                .scenario
                .cast
                .iter()
                .map(|member| member.id)
                .filter(|id| *id != self.scenario.teller)
                .collect();
            if saved.len() != others.len() {
                return Err(damaged("its cast is not the scenario's"));
            }
            others.into_iter().zip(saved).map(|(who, saved)| restore(&self.scenario, who, saved)).collect()
        })
    }

    pub(super) fn all_beats(&self) -> Result<&Vec<Vec<Beat>>, LoadError> {
        self.beats.get(|json| serde_json::from_str(json).map_err(damaged))
    }
}
