//! Reloads the author's folder whenever a file in it is saved.

use std::time::Duration;

use notify::{Event, RecursiveMode, Watcher};
use tokio::{sync::mpsc, task, time::sleep};

use crate::App;

/// An editor saves in several steps, which are read as one.
const SETTLE: Duration = Duration::from_millis(80);
/// How often the folder is read where the system cannot watch it.
const POLL: Duration = Duration::from_secs(2);

pub(crate) async fn follow_saves(app: App) {
    let Some(folder) = app.catalogue().folder() else { return };
    let (touched, mut touches) = mpsc::channel(1);
    let report = move |event: notify::Result<Event>| {
        // Reloading reads the files, which must not count as a change.
        if !event.is_ok_and(|event| event.kind.is_access()) {
            let _ = touched.try_send(());
        }
    };
    let watcher = notify::recommended_watcher(report)
        .and_then(|mut watcher| watcher.watch(folder, RecursiveMode::Recursive).map(|()| watcher));
    if let Err(error) = &watcher {
        tracing::warn!("cannot watch {}, so it is read every {POLL:?}: {error}", folder.display());
    }
    loop {
        // The first pass catches a save made between loading and watching.
        let catalogue = app.catalogue().clone();
        let _ = task::spawn_blocking(move || catalogue.reload()).await;
        let watched = watcher.is_ok() && touches.recv().await.is_some();
        sleep(if watched { SETTLE } else { POLL }).await;
        let _ = touches.try_recv();
    }
}
