//! Counts requests per minute, in this server's memory.

use std::{
    collections::HashMap,
    hash::Hash,
    sync::{Mutex, PoisonError},
    time::{Duration, Instant},
};

use crate::Problem;

const WINDOW: Duration = Duration::from_secs(60);

pub(crate) struct Rate<K> {
    limit: u32,
    what: &'static str,
    /// All keys share one window, so that forgetting them is a single step.
    window: Mutex<(Instant, HashMap<K, u32>)>,
}

impl<K: Eq + Hash> Rate<K> {
    pub(crate) fn new(limit: u32, what: &'static str) -> Self {
        Self { limit, what, window: Mutex::new((Instant::now(), HashMap::new())) }
    }

    pub(crate) fn count(&self, key: K, now: Instant) -> Result<(), Problem> {
        let (start, counts) = &mut *self.window.lock().unwrap_or_else(PoisonError::into_inner);
        if now >= *start + WINDOW {
            (*start, *counts) = (now, HashMap::new());
        }
        let count = counts.entry(key).or_default();
        if *count >= self.limit {
            let wait = (*start + WINDOW - now).as_secs() + 1;
            return Err(Problem::TooFast { limit: self.limit, what: self.what, wait });
        }
        *count += 1;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_key_has_its_own_allowance_which_returns_after_a_minute() {
        let rate = Rate::new(2, "tries");
        let now = Instant::now();
        assert_eq!(['a', 'a', 'a', 'b'].map(|key| rate.count(key, now).is_ok()), [true, true, false, true]);
        assert_eq!(rate.count('a', now + WINDOW), Ok(()));
    }
}
