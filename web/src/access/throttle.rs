//! Slows down guessing. The counts are in the database, so they hold across servers and restarts.
//!
//! A class shares one address. Each browser therefore has a small allowance of wrong guesses, and the
//! address a large one that stops a script which makes up browsers. A refused guess counts against
//! neither, so one child cannot use up the allowance of the class.

use tokio::sync::Mutex;

use super::{Client, secret};
use crate::{App, Problem, storage};

const WINDOW_SECONDS: i64 = 5 * 60;
const PER_BROWSER: u32 = 10;
const PER_ACCOUNT: u32 = 20;
const PER_ADDRESS: u32 = 600;

/// An allowance of wrong guesses.
pub(crate) struct Bucket {
    key: String,
    limit: u32,
}

impl Bucket {
    pub(crate) fn for_codes(client: &Client) -> Vec<Self> {
        Self::for_client("code", client)
    }

    /// A browser in which the teacher has signed in before has an allowance that nobody else can use up.
    pub(crate) fn for_password(client: &Client, account: &str, known_browser: Option<&str>) -> Vec<Self> {
        if let Some(browser) = known_browser {
            return vec![Self::new(&["known browser", browser], PER_BROWSER)];
        }
        let mut buckets = Self::for_client("password", client);
        buckets.push(Self::new(&["account", account], PER_ACCOUNT));
        buckets
    }

    fn for_client(what: &str, client: &Client) -> Vec<Self> {
        let address = client.address.to_string();
        vec![
            Self::new(&[what, &address, &client.browser], PER_BROWSER),
            Self::new(&[what, &address], PER_ADDRESS),
        ]
    }

    fn new(parts: &[&str], limit: u32) -> Self {
        Self { key: secret::hash(parts), limit }
    }
}

impl App {
    /// Runs `guess` unless a bucket is used up. `None` is a wrong guess, and is counted.
    pub(crate) async fn throttled<T>(
        &self,
        queue: &Mutex<()>,
        buckets: &[Bucket],
        guess: impl Future<Output = Result<Option<T>, Problem>>,
    ) -> Result<Option<T>, Problem> {
        let _turn = queue.lock().await;
        for Bucket { key, limit } in buckets {
            if let Some(until) = self.storage.throttled_until(key, *limit).await? {
                let wait = (until - storage::now()).max(1).unsigned_abs();
                return Err(Problem::TooManyGuesses { limit: *limit, wait });
            }
        }
        let found = guess.await?;
        if found.is_none() {
            let keys: Vec<&str> = buckets.iter().map(|bucket| bucket.key.as_str()).collect();
            self.storage.count_wrong_guess(&keys, WINDOW_SECONDS).await?;
        }
        Ok(found)
    }
}
