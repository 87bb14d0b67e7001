//! The bulk of a story, which a turn of talk does not need and which is only read when asked for.

use std::{
    fmt,
    sync::{Arc, Mutex, OnceLock, PoisonError},
};

use recount_engine::{Mind, SavedMind, character::Character};
use serde::{Deserialize, Serialize};

use super::{
    LoadError,
    compact::is_compact,
    save::{Encoding, damaged, parse, restore},
};
use crate::play::{Beat, Scenario};

/// Every mind of a story and the record of its scenes, read in full. Looking changes nothing.
#[derive(Debug, Clone, Copy)]
pub struct Backstage<'a> {
    pub(super) teller: &'a Mind,
    pub(super) bulk: &'a Bulk,
}

impl<'a> Backstage<'a> {
    /// The mind of a character, if the cast has one of this name.
    pub fn mind(self, who: &str) -> Option<&'a Mind> {
        std::iter::once(self.teller).chain(&self.bulk.others).find(|mind| mind.name() == who)
    }

    /// The record of a scene, counted from 0. Empty if there is no such scene.
    pub fn beats(self, scene: usize) -> &'a [Beat] {
        self.bulk.beats.get(scene).map_or(&[], Vec::as_slice)
    }
}

/// Every mind but the teller's, and the record of each scene.
#[derive(Debug, Clone)]
pub(super) struct Bulk {
    pub(super) others: Vec<Mind>,
    pub(super) beats: Vec<Vec<Beat>>,
}

#[derive(Serialize, Deserialize)]
struct SavedBackstage<Beats> {
    others: Vec<SavedMind>,
    beats: Beats,
}

impl Bulk {
    fn read(
        bytes: &[u8],
        scenario: &Scenario,
        Expected { cast, scenes }: &Expected,
    ) -> Result<Self, LoadError> {
        let SavedBackstage::<Vec<Vec<_>>> { others, beats } = parse(bytes)?;
        if others.len() != cast.len() {
            return Err(damaged("its cast is not the scenario's"));
        }
        if beats.len() != *scenes {
            return Err(damaged("its two parts are from different scenes"));
        }
        if beats.iter().any(Vec::is_empty) {
            return Err(damaged("one of its scenes is empty"));
        }
        let others =
            cast.iter().zip(others).map(|(character, saved)| restore(scenario, character.clone(), saved));
        Ok(Self { others: others.collect::<Result<_, _>>()?, beats })
    }

    pub(super) fn write(&self, encoding: Encoding) -> serde_json::Result<Vec<u8>> {
        let others = self.others.iter().map(Mind::save).collect();
        encoding.write(&SavedBackstage { others, beats: &self.beats })
    }
}

/// What the front of a save says that its backstage holds.
#[derive(Clone)]
pub(super) struct Expected {
    /// Everyone but the teller, each with the roles that it has now.
    pub(super) cast: Vec<Arc<Character>>,
    pub(super) scenes: usize,
}

/// A host's function need not be `Sync`, hence the lock.
type Fetch = Arc<Mutex<dyn Fn() -> Result<Vec<u8>, LoadError> + Send>>;

fn call(fetch: &Fetch) -> Result<Vec<u8>, LoadError> {
    fetch.lock().unwrap_or_else(PoisonError::into_inner)()
}

/// A [`Bulk`] that can only be reached through a `Result`, since reading it may find damage.
#[derive(Clone)]
pub(super) enum LazyBulk {
    AsSaved { fetch: Fetch, expected: Expected, read: OnceLock<Bulk> },
    Changed(Bulk),
}

impl LazyBulk {
    pub(super) fn saved(
        expected: Expected,
        fetch: impl Fn() -> Result<Vec<u8>, LoadError> + Send + 'static,
    ) -> Self {
        Self::AsSaved { fetch: Arc::new(Mutex::new(fetch)), expected, read: OnceLock::new() }
    }

    pub(super) fn get(&self, scenario: &Scenario) -> Result<&Bulk, LoadError> {
        match self {
            Self::Changed(bulk) => Ok(bulk),
            Self::AsSaved { fetch, expected, read } => match read.get() {
                Some(bulk) => Ok(bulk),
                None => {
                    let bulk = Bulk::read(&call(fetch)?, scenario, expected)?;
                    Ok(read.get_or_init(|| bulk))
                }
            },
        }
    }

    pub(super) fn get_mut(&mut self, scenario: &Scenario) -> Result<&mut Bulk, LoadError> {
        match self {
            Self::Changed(bulk) => Ok(bulk),
            Self::AsSaved { fetch, expected, read } => {
                let bulk = read.take().map_or_else(|| Bulk::read(&call(fetch)?, scenario, expected), Ok)?;
                *self = Self::Changed(bulk);
                self.get_mut(scenario)
            }
        }
    }

    pub(super) fn to_json(&self, scenario: &Scenario) -> Result<Vec<u8>, LoadError> {
        if let Self::AsSaved { fetch, .. } = self
            && let saved = call(fetch)?
            && !is_compact(&saved)
        {
            return Ok(saved);
        }
        self.get(scenario)?.write(Encoding::Json).map_err(damaged)
    }
}

impl fmt::Debug for LazyBulk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Changed(bulk) => bulk.fmt(f),
            Self::AsSaved { read, .. } => read.fmt(f),
        }
    }
}
