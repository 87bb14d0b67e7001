//! Tells remembered events in a child's words, and understands how children type.

mod decode;
mod lexicon;
mod locale;
mod problem;
pub mod safety;
mod tell;
pub mod understand;

pub use decode::{DecodeError, decode};
pub use lexicon::{Kind, Language, Need, Needs};
pub use locale::{Locales, SourceFile};
pub use problem::{Problem, Problems, Unworded};
pub use tell::{
    Account, Arg, CHILD, Cast, Cause, Claim, Deed, Event, Failure, Feeling, Gender, Person, SOMEONE,
    Sentence, Speaker, Stance, Statement, Variety, Voice, When,
};
