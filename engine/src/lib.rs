//! Characters that appraise, plan and remember, on a fast episodic store.

pub mod memory;
