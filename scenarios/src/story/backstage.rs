//! The bulk of a story, which a turn of talk does not need and which is only read when asked for.

use std::{cell::OnceCell, fmt};

use recount_engine::{Mind, SavedMind};
use serde::{Deserialize, Serialize};

use super::{
    LoadError,
    save::{damaged, restore},
};
use crate::{Beat, Scenario};

/// Every mind but the teller's, and the record of each scene.
#[derive(Debug, Default)]
pub(super) struct Backstage {
    pub(super) others: Vec<Mind>,
    pub(super) beats: Vec<Vec<Beat>>,
}

#[derive(Serialize, Deserialize)]
struct SavedBackstage<Beats> {
    others: Vec<SavedMind>,
    beats: Beats,
}

impl Backstage {
    fn read(json: &[u8], scenario: &Scenario, scenes: usize) -> Result<Self, LoadError> {
        let SavedBackstage::<Vec<_>> { others, beats } = serde_json::from_slice(json).map_err(damaged)?;
        let cast = || scenario.cast.iter().map(|member| member.id).filter(|id| *id != scenario.teller);
        if others.len() != cast().count() {
            return Err(damaged("its cast is not the scenario's"));
        }
        if beats.len() != scenes {
            return Err(damaged("its two parts are from different scenes"));
        }
        let others = cast().zip(others).map(|(who, saved)| restore(scenario, who, saved));
        Ok(Self { others: others.collect::<Result<_, _>>()?, beats })
    }

    fn to_json(&self) -> serde_json::Result<Vec<u8>> {
        let others = self.others.iter().map(Mind::save).collect();
        serde_json::to_vec(&SavedBackstage { others, beats: &self.beats })
    }
}

type Fetch = Box<dyn Fn() -> Result<Vec<u8>, LoadError> + Send>;

pub(super) struct LazyBackstage {
    /// Gives it as it was saved, for as long as it is unchanged.
    saved: Option<Fetch>,
    parsed: OnceCell<Backstage>,
}

impl LazyBackstage {
    pub(super) fn new(backstage: Backstage) -> Self {
        Self { saved: None, parsed: backstage.into() }
    }

    pub(super) fn saved(fetch: Fetch) -> Self {
        Self { saved: Some(fetch), parsed: OnceCell::new() }
    }

    pub(super) fn get(&self, scenario: &Scenario, scenes: usize) -> Result<&Backstage, LoadError> {
        if let Some(backstage) = self.parsed.get() {
            return Ok(backstage);
        }
        let backstage = Backstage::read(&self.as_saved()?, scenario, scenes)?;
        Ok(self.parsed.get_or_init(|| backstage))
    }

    /// None until it has been read.
    pub(super) fn get_mut(&mut self) -> Option<&mut Backstage> {
        let backstage = self.parsed.get_mut()?;
        self.saved = None;
        Some(backstage)
    }

    /// None if it is still as it was saved.
    pub(super) fn changed_json(&self) -> serde_json::Result<Option<Vec<u8>>> {
        self.parsed.get().filter(|_| self.saved.is_none()).map(Backstage::to_json).transpose()
    }

    pub(super) fn as_saved(&self) -> Result<Vec<u8>, LoadError> {
        self.saved.as_ref().map_or_else(|| Err(damaged("it has no backstage part")), |fetch| fetch())
    }
}

impl fmt::Debug for LazyBackstage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.parsed.fmt(f)
    }
}
