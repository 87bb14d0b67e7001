//! The episodic store, through its public interface.

#![allow(clippy::unwrap_used)]

mod brute_force;
mod file;
mod forgetting;
mod json;
mod size;
mod working;
