//! What a teacher sees of a story. It is stored beside the save, so that a class is shown without opening any.

use recount_scenarios::Story;
use serde::{Deserialize, Serialize};

use crate::Problem;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    pub(crate) scenes: usize,
    /// The strategy in force during each scene that had one.
    pub(crate) advice: Vec<String>,
    pub(crate) ending: Option<String>,
    pub(crate) solved: Option<bool>,
}

impl Progress {
    pub(crate) fn of(story: &Story) -> Self {
        Self {
            scenes: story.scenes().len(),
            advice: story.scenes().iter().filter_map(|scene| Some(scene.advice?.to_string())).collect(),
            ending: story.ending().map(|ending| ending.id.to_string()),
            solved: story.ending().map(|ending| ending.solved),
        }
    }

    /// Damage shows as no progress, and the story's next turn repairs it.
    pub(crate) fn read(stored: &str) -> Self {
        serde_json::from_str(stored).unwrap_or_default()
    }

    pub(super) fn stored(&self) -> Result<String, Problem> {
        serde_json::to_string(self).map_err(Problem::internal)
    }
}
