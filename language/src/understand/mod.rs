//! Reads what a child typed.
//!
//! A line is cut into words, their spelling is repaired, a lexicon finds concepts in them, clauses and the
//! scope of each negation are worked out, and a linear classifier weighs it all. Every clause is also
//! searched for a [disclosure](crate::safety::Disclosure) and for [danger](crate::safety::Danger). The words and examples are data in a language's
//! `understand/` folder.
//!
//! ```
//! use recount_language::understand::{Additions, Understander};
//!
//! let english = Understander::new("en", &Additions::default())?;
//! let reading = english.read("dont hit him tell ur teecher");
//! assert_eq!(reading.intent.strategy(), Some("tell_teacher"));
//! assert_eq!(reading.against.as_deref(), Some("fight_back"));
//! # Ok::<(), recount_language::understand::DataError>(())
//! ```

mod additions;
mod alarm;
mod answer;
mod augment;
mod context;
mod danger;
mod data;
mod disclosure;
mod evaluate;
mod features;
mod fit;
mod form;
mod intent;
mod interpret;
mod kinds;
mod lexicon;
mod line;
mod matcher;
mod model;
mod negation;
mod orthography;
mod proofreader;
mod reader;
mod reading;
mod shipped;
mod slots;
mod spelling;
mod tokens;
mod train;
mod understander;
mod unknown;
mod weights;

pub use additions::Additions;
pub use context::{Context, Reason};
pub use data::{DataError, Example, Folder};
pub use evaluate::{Score, Share, TrainingLines};
pub use form::MAX_CHARS;
pub use intent::{Intent, Question, UnknownIntent};
#[doc(hidden)]
pub use kinds::{ANY_NAME, ANY_OWNER};
pub use model::Model;
pub use proofreader::{ProofedWord, Proofreader};
pub use reading::{Act, Detail, Form, Person, Place, Reading, Slots, Time, Unknown};
pub(crate) use shipped::FOLDER;
pub use shipped::MODEL_FILE;
pub use understander::Understander;
