//! The JSON shapes of snapshots, requests and answers.

mod answer;
mod features;
mod leaves;
mod request;

pub use self::{answer::Answer, features::Features, request::Request};
