//! Tells remembered events in a child's words, and understands how children type.

mod decode;

pub use decode::{DecodeError, decode};
