//! Talks with the teller, as children would have them.

mod chatter;
mod child;
mod transcripts;
mod whole_stories;
