//! What all handlers share.

use std::{num::NonZero, ops::Deref, sync::Arc, thread, time::Duration};

use tokio::{sync::Semaphore, task, time::timeout};

use crate::{
    Limits, Problem, Settings, StartError,
    access::{Gates, secret},
    storage::Storage,
};

/// How long work may queue for a core before the client is told to come back.
const LONGEST_QUEUE: Duration = Duration::from_secs(20);

#[derive(Clone)]
pub(crate) struct App(Arc<Shared>);

pub(crate) struct Shared {
    pub(crate) settings: Settings,
    pub(crate) storage: Storage,
    pub(crate) gates: Gates,
    /// Printed at start, so that only the person at the machine knows it.
    pub(crate) author_key: String,
    cores: Arc<Semaphore>,
}

impl App {
    pub(crate) async fn new(settings: Settings) -> Result<Self, StartError> {
        Ok(Self(Arc::new(Shared {
            storage: Storage::open(&settings.database).await?,
            gates: Gates::new(&settings.limits),
            author_key: secret::random(),
            cores: Arc::new(Semaphore::new(thread::available_parallelism().map_or(2, NonZero::get).max(2))),
            settings,
        })))
    }

    pub(crate) fn limits(&self) -> &Limits {
        &self.settings.limits
    }

    /// Runs work off the async threads, one piece per core at a time, which also bounds its memory.
    pub(crate) async fn compute<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let core = timeout(LONGEST_QUEUE, self.cores.clone().acquire_owned())
            .await
            .map_err(|_| Problem::Busy)?
            .map_err(Problem::internal)?;
        let work = move || {
            let _core = core;
            work()
        };
        task::spawn_blocking(work).await.map_err(|_| Problem::internal("a computation panicked"))
    }
}

impl Deref for App {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}
