//! OCC emotions, mood, personality and relations for game characters.

mod kind;

pub use kind::{EmotionKind, UnknownEmotion};
