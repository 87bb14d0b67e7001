//! What a character remembers.

pub mod store;
