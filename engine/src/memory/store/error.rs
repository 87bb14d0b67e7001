//! Why the store refuses a snapshot or a query.

use super::limits;

/// Why a snapshot or a query was refused.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message documents it")]
pub enum Error {
    #[error("a snapshot may hold at most {} features", limits::SNAPSHOT_FEATURES)]
    SnapshotTooLarge,
    #[error(
        "a query may hold at most {0} features in cue and neg together, and {0} weights",
        limits::CUE_FEATURES
    )]
    CueTooLarge,
    #[error("a query may hold at most {} ranges and nearness conditions", limits::NUMERIC_CONDITIONS)]
    TooManyNumericConditions,
    #[error("a query may prohibit at most {} snapshots", limits::PROHIBITED)]
    TooManyProhibited,
    #[error("k must be from 1 to {}", limits::MATCHES)]
    MatchCount,
    #[error("the rebuilt snapshots are too large for one answer; lower k")]
    AnswerTooLarge,
    #[error("a path may be at most {} bytes long", limits::PATH_BYTES)]
    PathTooLong,
    #[error("the text of `{path}` is longer than the limit of {} bytes", limits::TEXT_BYTES)]
    TextTooLong { path: String },
    #[error("the number given for `{path}` is not finite")]
    NotFinite { path: String },
    #[error("the weight of `{path}` must be a number from -{0} to {0}", limits::WEIGHT)]
    Weight { path: String },
    #[error("balance must be from 0 to 1")]
    Balance,
    #[error("nearness of `{path}` needs a distance above 0")]
    Distance { path: String },
    #[error("the store has run out of ids or of room for text")]
    Full,
}
