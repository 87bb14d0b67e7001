//! Talks with the teller, as children would have them.
#![allow(clippy::unwrap_used, reason = "a helper that fails should fail its test")]

mod accounts;
mod authored;
mod blind;
mod chatter;
mod child;
mod details;
mod hearing;
mod reports;
mod tellers;
mod tells;
mod transcripts;
mod truth;
mod verdicts;
mod whole_stories;
