//! The 22 emotion types of the OCC model.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

macro_rules! emotion_kinds {
    ($($(#[$doc:meta])* $variant:ident $name:literal $pleasant:literal,)*) => {
        /// One of the 22 emotion types of Ortony, Clore and Collins.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum EmotionKind {
            $($(#[$doc])* $variant,)*
        }

        impl EmotionKind {
            /// Every type, each pleasant one followed by its opposite.
            pub const ALL: [Self; 22] = [$(Self::$variant,)*];

            /// The `snake_case` identifier used in files.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }

            /// Whether the emotion lifts the mood.
            pub const fn is_pleasant(self) -> bool {
                match self { $(Self::$variant => $pleasant,)* }
            }
        }
    };
}

emotion_kinds! {
    /// Something desirable happened.
    Joy "joy" true,
    /// Something undesirable happened.
    Distress "distress" false,
    /// Someone likeable is near.
    Love "love" true,
    /// Someone disliked is near.
    Hate "hate" false,
    /// A goal may succeed.
    Hope "hope" true,
    /// A goal may fail, or an interest may be harmed.
    Fear "fear" false,
    /// A hoped-for goal succeeded.
    Satisfaction "satisfaction" true,
    /// A feared failure came about.
    FearsConfirmed "fears_confirmed" false,
    /// A feared failure did not come about.
    Relief "relief" true,
    /// A hoped-for goal failed.
    Disappointment "disappointment" false,
    /// Pleased at another's good fortune.
    HappyFor "happy_for" true,
    /// Displeased at another's good fortune.
    Resentment "resentment" false,
    /// Pleased at another's bad fortune.
    Gloating "gloating" true,
    /// Displeased at another's bad fortune.
    Pity "pity" false,
    /// One's own act was praiseworthy.
    Pride "pride" true,
    /// One's own act was blameworthy.
    Shame "shame" false,
    /// Another's act was praiseworthy.
    Admiration "admiration" true,
    /// Another's act was blameworthy.
    Reproach "reproach" false,
    /// Joy and pride with one cause.
    Gratification "gratification" true,
    /// Distress and shame with one cause.
    Remorse "remorse" false,
    /// Joy and admiration with one cause.
    Gratitude "gratitude" true,
    /// Distress and reproach with one cause.
    Anger "anger" false,
}

impl EmotionKind {
    /// +1 for a pleasant emotion, -1 for an unpleasant one.
    #[inline]
    pub const fn valence(self) -> f64 {
        if self.is_pleasant() { 1.0 } else { -1.0 }
    }
}

impl fmt::Display for EmotionKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A word that names no emotion type.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not an emotion")]
pub struct UnknownEmotion(String);

impl FromStr for EmotionKind {
    type Err = UnknownEmotion;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        Self::ALL.into_iter().find(|kind| kind.name() == name).ok_or_else(|| UnknownEmotion(name.to_owned()))
    }
}
