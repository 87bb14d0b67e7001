//! A mind as it is stored.

use std::sync::Arc;

use recount_appraisal::{Affect, AffectState};
use serde::{Deserialize, Serialize};

use super::{
    Act, Cause, Life, Mind,
    intention::Intention,
    repertoire::{Repertoire, SavedRepertoire},
};
use crate::{
    character::Character,
    planner::{Odds, SavedOdds},
    world::{Domain, Name},
};

const FORMAT: u32 = 1;

/// All that a mind has become, for any self-describing serde format. It names things and holds no
/// positions. Plans are left out: an intention finds its plan again from what the character believes.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct SavedMind {
    format: u32,
    name: Name,
    affect: AffectState<Name, Cause>,
    odds: SavedOdds,
    repertoire: SavedRepertoire,
    intentions: Vec<Intention>,
    pending: Option<Act>,
    life: Life,
}

/// Why a [`SavedMind`] cannot be restored.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RestoreError {
    /// A later version wrote it.
    #[error("this mind was saved in format {0}, and this version reads only format {FORMAT}")]
    UnknownFormat(u32),
    /// It belongs to another character.
    #[error("this is the mind of {0}")]
    OtherCharacter(Name),
    /// It contradicts itself.
    #[error("the saved events and episodes do not line up")]
    Damaged,
}

impl Mind {
    /// What to store.
    pub fn save(&self) -> SavedMind {
        SavedMind {
            format: FORMAT,
            name: self.name(),
            affect: self.affect.state().clone(),
            odds: self.odds.save(&self.domain),
            repertoire: self.repertoire.clone().save(&self.character),
            intentions: self
                .intentions
                .iter()
                .map(|intention| Intention { search: Default::default(), ..intention.clone() })
                .collect(),
            pending: self.pending.clone(),
            life: self.life.clone(),
        }
    }

    /// Carries on from a save.
    pub fn restore(
        character: Arc<Character>,
        domain: Arc<Domain>,
        saved: SavedMind,
    ) -> Result<Self, RestoreError> {
        if saved.format != FORMAT {
            return Err(RestoreError::UnknownFormat(saved.format));
        }
        if saved.name != character.name {
            return Err(RestoreError::OtherCharacter(saved.name));
        }
        if !saved.life.autobiography.is_sound() {
            return Err(RestoreError::Damaged);
        }
        Ok(Self {
            affect: Affect::restore(character.name, character.personality.clone(), saved.affect),
            odds: Odds::restore(&saved.odds, &domain),
            repertoire: Repertoire::restore(&saved.repertoire, &character, &domain, saved.life.now),
            intentions: saved.intentions,
            pending: saved.pending,
            next_sweep: saved.life.now,
            life: saved.life,
            character,
            domain,
        })
    }
}
