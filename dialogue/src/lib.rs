//! A mind and a language: a character recounts an episode, answers a question and explains an act.
//!
//! Whatever it says about the past is found in its memory, and cites it. Start with [`Dialogue`], as
//! `examples/gatekeeper_answers.rs` does.
#![allow(missing_docs, reason = "most modules are only reached through the hidden `host`")]

mod account;
mod answer;
#[warn(missing_docs)]
mod dialogue;
mod line;
mod listener;
mod own;
mod question;
mod reading;
mod remark;
mod situation;
#[warn(missing_docs)]
mod topic;
#[warn(missing_docs)]
mod vocabulary;
mod wording;

pub use dialogue::{Dialogue, Error, Utterance};
pub use topic::Topic;
pub use vocabulary::{Knowledge, Meaning, Vocabulary};

/// The steps of a [`Dialogue`] one by one, for `recount-scenarios`, which stores answers before it words them.
/// The two crates are released together, and nothing here is promised to anyone else.
#[doc(hidden)]
pub mod host {
    pub use crate::{
        account::{account, action, complaint},
        answer::{Answer, Taken, Witness, shown_feeling},
        line::{Line, Say},
        listener::{Trust, deeds},
        own::{ABOUT, EXCUSE, KNOWS, Subject, detail_of, topic_entry, topic_of},
        question::{Focus, Question},
        reading::{Chat, Expected, Kind, Part, Reader, is_common},
        remark::{Phrase, Remark},
        situation::{Situation, Span, summary},
        wording::{Worded, Wording, faces, idea},
    };
}
