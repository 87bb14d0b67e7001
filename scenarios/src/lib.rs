//! Scenario files, the director, the conversation and playtesting for Recount.

mod builtin;
mod bundle;
mod format;
mod look;
mod problem;
mod scenario;
mod text;

pub use bundle::{Bundle, BundleFile};
pub use format::schema;
pub use look::{Build, Clothes, Extra, Gesture, Hair, HairColour, Look, Skin};
pub use problem::{Problem, Problems, Severity};
pub use scenario::{CastMember, Ending, Place, Scenario};
pub use text::Text;
