//! The talk between the teller and the child after each scene.
//!
//! A turn passes through these stages, each in the module of its name:
//!
//! 1. `hearing` decides what the input means at this point, and forgets the typed words. `safeguard` has
//!    the first and the last say.
//! 2. `talk` makes the move: it steps out for safety, or leaves it to `refusal`, `advice`, `small_talk` or the dialogue.
//! 3. `suggestions` lists what the child could say next.
//!
//! The replies hold no words until they are to be shown.

mod advice;
mod choice;
mod guest_advice;
mod heard;
mod hearing;
mod line;
mod moves;
mod open_question;
mod opening;
mod refusal;
mod safeguard;
mod saved;
mod small_talk;
mod state;
mod suggestions;
mod talk;
mod trust;
mod understanders;
mod views;

pub use self::{
    choice::Choice,
    heard::{Act, Heard},
    saved::Reply,
};
use self::{line::Line, moves::Move, state::Thread};
pub(crate) use self::{
    saved::{SavedConversation, Speech, Voice},
    state::Conversation,
    talk::{Progress, Talk},
    understanders::Understanders,
};

/// Whether the talk goes on after a turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Flow {
    GoesOn,
    Over,
}
