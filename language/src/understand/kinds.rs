//! Sorts a line into the talk's many kinds, such as `ask.motive` or `about.pets`. What they mean is the caller's affair.

use super::{
    Example, Intent, Understander,
    data::{DataError, Folder, Role},
    features,
    spelling::Certainty,
    weights::{MAX_CLASSES, softmax},
};

/// Stands for anyone of the cast, whose names differ from story to story.
pub const ANY_NAME: &str = "anyname";
/// The same, as the owner of something.
pub const ANY_OWNER: &str = "anynames";

/// The kind for advice that the intents tell apart.
const ADVICE: &str = "idea.usual";

pub(super) fn with_any_name(line: &str) -> String {
    line.replace("NAME's", ANY_OWNER).replace("NAMEs", ANY_OWNER).replace("NAME", ANY_NAME)
}

/// The lines of `talk/KIND.txt`.
pub(super) struct TalkLines {
    pub kinds: Vec<String>,
    /// Each with the position of its kind.
    pub lines: Vec<(usize, String)>,
}

impl TalkLines {
    pub(super) fn of(folder: &Folder) -> Result<Self, DataError> {
        let mut this = Self { kinds: Vec::new(), lines: Vec::new() };
        let name = |name: &str| match name.split_once('.') {
            Some(("ask" | "say" | "idea" | "about" | "share", _)) if !name.contains(' ') => {
                Ok(name.to_owned())
            }
            _ => Err("start the name with `ask.`, `say.`, `idea.`, `about.` or `share.`, and use no spaces"),
        };
        for (kind, text) in folder.labelled(Role::Talk, name)? {
            if this.kinds.last() != Some(&kind) {
                if this.kinds.len() == MAX_CLASSES {
                    let cause = format!("the talk may have at most {MAX_CLASSES} kinds");
                    return Err(DataError::new(format!("talk/{kind}.txt"), 1, cause));
                }
                this.kinds.push(kind);
            }
            this.lines.push((this.kinds.len() - 1, with_any_name(text)));
        }
        Ok(this)
    }

    /// The intents' examples of advice show their kind too. A sample will do, since all would drown the other ideas.
    pub(super) fn add_advice(&mut self, examples: &[Example]) {
        let Some(kind) = self.kinds.iter().position(|kind| kind == ADVICE) else { return };
        let advice = examples.iter().filter(|it| matches!(it.intent, Intent::Advise(_) | Intent::Discourage));
        self.lines.extend(advice.step_by(2).map(|it| (kind, it.text.clone())));
    }

    pub(super) fn texts(&self) -> impl Iterator<Item = &str> {
        self.lines.iter().map(|(_, text)| text.as_str())
    }
}

/// Not promised to anyone but `recount-dialogue`.
#[doc(hidden)]
impl Understander {
    /// Empty if the language has no `talk/` folder.
    pub fn kinds(&self) -> &[String] {
        self.own.as_ref().map_or(&[], |own| &own.models[0].kinds)
    }

    /// The chance of each of the [kinds](Self::kinds), for a line that has [`ANY_NAME`] in place of the cast's names.
    /// Absent if there are none, or the line is gibberish.
    pub fn chances_of_kinds(&self, text: &str) -> Option<Vec<f32>> {
        let own = self.own.as_ref().filter(|_| !self.kinds().is_empty())?;
        let line = own.analyser.analyse(text);
        let has = |certainty| line.words.iter().any(|word| word.certainty == certainty);
        if has(Certainty::Unknown) && !has(Certainty::Known) && !has(Certainty::Ordinary) {
            return None;
        }
        let mut chances = vec![0.0; self.kinds().len()];
        own.models[0].of_kinds.add_logits(&features::fine(&line, line.whole()), &mut chances);
        softmax(&mut chances);
        Some(chances)
    }

    /// Whether only a scenario's own examples teach it, so that the kinds know nothing of it.
    pub fn is_added(&self, intent: &Intent) -> bool {
        self.own.as_ref().is_some_and(|own| !own.models[0].intents.contains(intent))
    }
}
