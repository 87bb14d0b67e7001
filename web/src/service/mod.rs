//! What can be done, apart from how it is asked for. Pages and the API call the same methods of `App`.

pub(crate) mod accounts;
mod admin;
mod begin;
mod catalogue;
pub(crate) mod packing;
mod play;
mod progress;
pub(crate) mod study;
mod transfer;
mod watch;

pub use admin::{Admin, AdminError, Imported};
pub(crate) use begin::NewStory;
pub(crate) use catalogue::{Catalogue, Entry, language_of};
pub(crate) use play::{Desks, View};
pub(crate) use progress::Progress;
pub(crate) use study::Feeling;
pub(crate) use watch::follow_saves;
