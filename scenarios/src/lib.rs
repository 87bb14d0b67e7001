//! Scenario files, the director, the conversation and playtesting for Recount.

mod builtin;
mod bundle;
mod format;
mod look;
mod map;
mod problem;
mod reach;
mod scenario;
mod text;

pub use bundle::{Bundle, BundleFile};
pub use format::schema;
pub use look::{Build, Clothes, Extra, Gesture, Hair, HairColour, Look, Skin};
pub use map::{Link, Stop, StopKind, StoryMap};
pub use problem::{Problem, Problems, Severity};
pub use scenario::{CastMember, Ending, Place, Scenario};
pub use text::Text;
