//! The episodic store.
