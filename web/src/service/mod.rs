//! What can be done, apart from how it is asked for. Pages and the API call the same methods of `App`.

pub(crate) mod accounts;
mod admin;
mod answers;
mod begin;
mod board;
mod browser;
mod catalogue;
mod classes;
mod classless;
mod expiry;
mod first_aid;
mod flags;
mod offer;
pub(crate) mod packing;
mod packs;
mod play;
mod privacy;
mod progress;
mod room;
pub(crate) mod study;
mod transcripts;
mod transfer;
mod watch;

pub use admin::{Admin, AdminError, Imported};
pub(crate) use answers::{Faces, StudyResults};
pub(crate) use begin::{Entrance, NewStory};
pub(crate) use board::BoardStory;
pub(crate) use browser::OpenStories;
pub(crate) use catalogue::{Catalogue, Entry, Origin, language_of, language_or_default};
pub(crate) use classes::Roster;
pub(crate) use classless::ClasslessRoom;
pub(crate) use first_aid::{Answer, FirstAid};
pub(crate) use offer::Offer;
pub(crate) use packs::Uploaded;
pub(crate) use play::{PlayedTurn, StorySlots, View, mind_of};
pub(crate) use privacy::is_shown_once;
pub(crate) use progress::{Progress, Stuck};
pub(crate) use room::{Ballot, BallotOption};
pub(crate) use study::Feeling;
pub(crate) use transcripts::{Transcripts, Wanted};
pub(crate) use watch::follow_saves;

pub(crate) use crate::storage::{
    Class, ClassChoices, PACKS_PER_TEACHER, Pace, Room, SEATS_PER_CLASS, SeatStory, now,
};
