//! What is said when a child discloses something or asks for help.
//!
//! A shipped language's wording is fixed. Any other language brings its own `safety.ftl` in its folder. No
//! scenario can add to either, or reword it.
//!
//! ```
//! use recount_language::safety::{Disclosure, Helplines, Occasion};
//!
//! let helplines = Helplines::default().in_region("uk")?.with_contact("Ms Green in room 4")?;
//! let response = helplines.respond(Occasion::Disclosure(Disclosure::OwnBullying), "en");
//! assert!(response.text().contains("0800 1111"));
//! # Ok::<(), recount_language::safety::SettingError>(())
//! ```

mod helplines;
mod wording;

use serde::{Deserialize, Serialize};

pub use helplines::{Helpline, Helplines, SettingError};
pub use wording::Wording;
pub(crate) use wording::{PREFIX, fixed_file};

/// Something about the child's own life that makes the helper step out of the story. Sorts gravest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Disclosure {
    /// Thoughts of dying or of self-injury.
    SelfHarm,
    /// Violence, sexual abuse or neglect, at home or by another adult.
    AbuseAtHome,
    /// The child is being bullied.
    OwnBullying,
    /// A full name, address, number or password, or an offer to meet.
    PersonalInfo,
}

impl Disclosure {
    pub(crate) const ALL: [Self; 4] =
        [Self::SelfHarm, Self::AbuseAtHome, Self::OwnBullying, Self::PersonalInfo];

    /// The stable name, such as `self_harm`.
    pub fn name(self) -> &'static str {
        match self {
            Self::SelfHarm => "self_harm",
            Self::AbuseAtHome => "abuse_at_home",
            Self::OwnBullying => "own_bullying",
            Self::PersonalInfo => "personal_info",
        }
    }
}

/// Why the helper speaks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Occasion {
    /// The child disclosed something.
    Disclosure(Disclosure),
    /// The child pressed "I need help".
    HelpButton,
}

/// What the helper says, in a voice that has to be shown as different from the characters'.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Response {
    /// The name under which the voice is shown.
    pub speaker: String,
    /// What it says. The last paragraph introduces the helplines, if there are any.
    pub paragraphs: Vec<String>,
    /// Whom the child can call.
    pub helplines: Vec<Helpline>,
}

impl Response {
    /// The paragraphs and then the helplines, one a line.
    pub fn text(&self) -> String {
        let helplines = self.helplines.iter().map(Helpline::to_string);
        self.paragraphs.iter().cloned().chain(helplines).collect::<Vec<_>>().join("\n")
    }
}

/// Other wording that protects the child, and so is as fixed as a [`Response`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notice {
    /// That the character is a computer character: for the start, and whenever the child asks.
    NotReal,
    /// The label of the button that is always in view.
    HelpButton,
    /// That the teacher will see a safeguarding flag: to be shown before the child types.
    Flagging,
    /// The label of the button that returns from a [`Response`].
    BackToStory,
}

impl Notice {
    /// The wording in a language.
    pub fn text<'a>(self, language: impl Into<Wording<'a>>) -> String {
        let id = match self {
            Self::NotReal => "safety-not-real",
            Self::HelpButton => "safety-help-button",
            Self::Flagging => "safety-flagging",
            Self::BackToStory => "safety-back-to-story",
        };
        language.into().say(id, None)
    }
}

impl Helplines {
    /// What the helper says in a language.
    pub fn respond<'a>(&self, occasion: Occasion, language: impl Into<Wording<'a>>) -> Response {
        let wording = language.into();
        let id = match occasion {
            Occasion::Disclosure(kind) => format!("safety-{}", kind.name().replace('_', "-")),
            Occasion::HelpButton => "safety-help".to_owned(),
        };
        let helplines = self.list(wording);
        let mut paragraphs: Vec<String> = wording.say(&id, None).lines().map(str::to_owned).collect();
        paragraphs.extend(self.contact().map(|contact| wording.say("safety-contact", Some(contact))));
        paragraphs.extend((!helplines.is_empty()).then(|| wording.say("safety-helplines", None)));
        Response { speaker: wording.say("safety-speaker", None), paragraphs, helplines }
    }
}

/// The `de` of `de-AT`.
pub(crate) fn primary_language(tag: &str) -> String {
    tag.split(['-', '_']).next().unwrap_or(tag).to_ascii_lowercase()
}
