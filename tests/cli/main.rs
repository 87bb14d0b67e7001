//! The `recount` binary, used as a person or a script would use it.

mod appraise;
mod binary;
mod memory;
mod run;
mod tell;
