//! The `recount` binary, used as a person or a script would use it.

mod appraise;
mod binary;
mod run;
mod memory;
mod tell;
