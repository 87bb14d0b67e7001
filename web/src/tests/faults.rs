//! Damage and outages stay where they happen, and pass without a restart.

use recount_scenarios::SavedParts;
use tokio::task::JoinSet;

use super::site::{Child, Site};
use crate::{
    Database,
    service::packing::{pack, unpack},
    storage::{Commit, Outcome, TurnRow},
};

on_both_databases!(
    a_damaged_story_does_not_affect_the_others,
    only_a_scene_rewrites_the_backstage_and_damage_to_it_is_reported,
    a_failing_turn_is_not_half_written_and_spares_its_batch,
    a_save_of_a_newer_format_is_refused_and_left_alone,
    service_resumes_when_the_database_is_back,
    a_read_only_database_is_not_healthy,
);

async fn overwrite_save(site: &Site, child: &Child, save: &[u8]) {
    let query =
        sqlx::query("UPDATE stories SET save = $1 WHERE id = $2").bind(save).bind(child.id.to_string());
    query.execute(site.app.storage.pool()).await.unwrap();
}

async fn a_damaged_story_does_not_affect_the_others(site: Site) {
    let (sound, damaged) = (site.child().await, site.child().await);
    let save = site.app.storage.saved(damaged.id).await.unwrap().save;
    let mut flipped = save.clone();
    flipped[save.len() / 2] ^= 1;
    for broken in [&flipped, &save[..save.len() / 2], b"", &pack(b"{}").unwrap(), &pack(b"[[[").unwrap()] {
        overwrite_save(&site, &damaged, broken).await;
        damaged.say("hi").await.problem(500, "damaged");
        damaged.read().await.problem(500, "damaged");
        sound.say("hi").await.expect(200);
    }
    damaged.call("DELETE", "", serde_json::Value::Null).await.expect(204);
}

async fn only_a_scene_rewrites_the_backstage_and_damage_to_it_is_reported(site: Site) {
    let child = site.child().await;
    let backstage = async || site.app.storage.saved(child.id).await.unwrap().backstage;
    let at_first = backstage().await;
    for text in ["what happened", "tell the teacher", "yes", "because she can help"] {
        child.say(text).await.expect(200);
    }
    assert_eq!(backstage().await, at_first);

    let overwrite = async |bytes: &[u8]| {
        let query = sqlx::query("UPDATE backstages SET backstage = $1").bind(bytes);
        query.execute(site.app.storage.pool()).await.unwrap();
    };
    overwrite(&at_first[1..]).await;
    child.say("bye").await.problem(500, "damaged");
    child.read().await.problem(500, "damaged");

    overwrite(&at_first).await;
    child.say("bye").await.expect(200);
    assert_ne!(backstage().await, at_first);
}

async fn a_failing_turn_is_not_half_written_and_spares_its_batch(site: Site) {
    let mut children = Vec::new();
    for _ in 0..5 {
        children.push(site.child().await);
    }
    // The story's row is updated first, and this stray row then fails the second half of the commit.
    let broken = children[2].id;
    site.sql(&format!("INSERT INTO turns VALUES ('{broken}', 1, '', '')")).await;
    let before = site.app.storage.saved(broken).await.unwrap();

    let mut commits = JoinSet::new();
    for story in children.iter().map(|child| child.id) {
        let turn = TurnRow { number: 1, fingerprint: String::new(), record: String::new() };
        let commit = Commit {
            story,
            turn,
            save: vec![1],
            backstage: Some(vec![2]),
            progress: String::new(),
            flag: None,
        };
        let app = site.app.clone();
        commits.spawn(async move { (story, app.storage.commit(commit).await) });
    }
    for (story, outcome) in commits.join_all().await {
        assert_eq!(outcome.ok(), (story != broken).then_some(Outcome::Committed));
    }
    let after = site.app.storage.saved(broken).await.unwrap();
    assert_eq!((after.turn, after.save, after.backstage), (0, before.save, before.backstage));
    assert_eq!(site.count("stories WHERE turn = 1").await, 4);
}

async fn a_save_of_a_newer_format_is_refused_and_left_alone(site: Site) {
    let child = site.child().await;
    let save = unpack(&site.app.storage.saved(child.id).await.unwrap().save).unwrap();
    let mut save: serde_json::Value = serde_json::from_slice(&SavedParts::as_json(save).unwrap()).unwrap();
    save["format"] = 999.into();
    let newer = pack(save.to_string().as_bytes()).unwrap();
    overwrite_save(&site, &child, &newer).await;

    assert!(child.say("hi").await.problem(409, "newer_format").contains("newer release"));
    assert_eq!(site.app.storage.saved(child.id).await.unwrap().save, newer);
}

async fn service_resumes_when_the_database_is_back(site: Site) {
    let child = site.child().await;
    site.make_reachable(false).await;
    let refusal = child.answer(0, "hi").await;
    assert_eq!(refusal.header("retry-after"), "2");
    refusal.problem(503, "unavailable");
    site.client().get("/healthz").await.problem(503, "unavailable");

    site.make_reachable(true).await;
    site.client().get("/healthz").await.expect(200);
    assert_eq!(child.answer(0, "hi").await.expect(200).json()["turn"], 1);
}

async fn a_read_only_database_is_not_healthy(site: Site) {
    let site = match site.database() {
        Database::Postgres(url) => {
            let name = url.rsplit('/').next().unwrap();
            site.sql(&format!("ALTER DATABASE {name} SET default_transaction_read_only = on")).await;
            site.another_server(|_| {}).await
        }
        Database::Sqlite(_) => {
            site.sql("PRAGMA query_only = ON").await;
            site
        }
    };
    assert_eq!(site.count("stories").await, 0);
    site.client().get("/healthz").await.problem(503, "unavailable");
}

#[tokio::test]
async fn a_full_disk_refuses_turns_until_there_is_room() {
    let site = Site::on_sqlite().await;
    let child = site.child().await;
    // At this limit SQLite fails exactly as it does on a full disk.
    site.sql("PRAGMA max_page_count = 1").await;
    let mut turn = 0;
    let refusal = loop {
        match child.answer(turn, "what happened").await {
            answer if answer.status == 200 && turn < 200 => turn += 1,
            answer => break answer,
        }
    };
    assert!(refusal.problem(503, "unavailable").contains("full"));
    assert_eq!(child.state().await["turn"], turn);
    assert_eq!(site.count("turns").await, i64::from(turn) + 1);
    site.client().get("/healthz").await.problem(503, "unavailable");

    site.sql("PRAGMA max_page_count = 1000000").await;
    site.client().get("/healthz").await.expect(200);
    child.answer(turn, "what happened").await.expect(200);
}
