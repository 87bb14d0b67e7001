//! OCC emotions, mood, personality and relations for game characters.
//!
//! Plain numbers go in and come out. You choose the types that name people and causes, and you say
//! when time passes. The formulas are FAtiMA's.
//!
//! ```
//! use recount_appraisal::{Affect, Appraisal, EmotionKind, Personality, Rating};
//!
//! let mut guard = Affect::new("guard", Personality::default());
//! let theft = Appraisal::default()
//!     .desirability(Rating::clamped(-6.0))
//!     .praiseworthiness(Rating::clamped(-7.0));
//! guard.appraise(&"stole the key", &"thief", Some(&"guard"), &theft);
//!
//! assert!(guard.emotions().iter().any(|emotion| emotion.kind == EmotionKind::Anger));
//! assert!(guard.relation(&"thief").like.get() < 0.0);
//!
//! guard.advance(600.0);
//! assert!(guard.emotions().is_empty());
//! ```

mod affect;
mod emotion;
mod events;
mod kind;
mod personality;
mod prospects;
mod relations;
mod scales;

pub use affect::{Affect, AffectState};
pub use emotion::{Emotion, Feeling, Impact};
pub use events::Appraisal;
pub use kind::{EmotionKind, UnknownEmotion};
pub use personality::{Disposition, Personality};
pub use prospects::Importance;
pub use relations::{Relation, RelationChange};
pub use scales::{Intensity, OutOfRange, Probability, Rating};
