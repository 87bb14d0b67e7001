//! Tells remembered events in a child's words, and understands how children type.

mod decode;
pub mod safety;
pub mod understand;

pub use decode::{DecodeError, decode};
