//! Tells remembered events in a child's words, and understands how children type.

mod decode;
pub mod safety;
pub mod understand;
mod lexicon;
mod locale;
mod problem;
mod tell;

pub use decode::{DecodeError, decode};
pub use lexicon::{Kind, Language, Need, Needs};
pub use locale::{Locales, SourceFile};
pub use problem::{Problem, Problems, Unworded};
pub use tell::{
    Account, Arg, CHILD, Cast, Cause, Claim, Deed, Event, Failure, Feeling, Gender, Person, SOMEONE, Sentence,
    Speaker, Stance, Statement, Variety, Voice, When,
};
