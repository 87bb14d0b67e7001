//! The sizes past which the store refuses input, so that no request can run long or fill memory.

/// Features in one snapshot.
pub const SNAPSHOT_FEATURES: usize = 65_536;
/// Features in a cue and its negative cue together, and also weights in one query.
pub const CUE_FEATURES: usize = 1_024;
/// Ranges and nearness conditions in one query. Each builds a bitmap of its own.
pub const NUMERIC_CONDITIONS: usize = 16;
/// Prohibited ids in one query.
pub const PROHIBITED: usize = 65_536;
/// Matches asked for at once.
pub const MATCHES: usize = 1_000;
/// Features in all the snapshots that one JSON answer rebuilds.
pub const ANSWER_FEATURES: usize = 2 * SNAPSHOT_FEATURES;
/// Bytes of paths and text in all the snapshots that one JSON answer rebuilds.
pub const ANSWER_BYTES: usize = 128 << 20;
/// The size of a weight, positive or negative.
pub const WEIGHT: f64 = 1e6;
/// Levels of objects and arrays in JSON features.
pub const NESTING: usize = 32;
/// Bytes in a dotted path.
pub const PATH_BYTES: usize = 1_024;
/// Bytes in a text value.
pub const TEXT_BYTES: usize = 65_536;
