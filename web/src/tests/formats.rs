//! Files that format 1 wrote. Every later release must open them and play on, so never write them again.

use std::{fs, path::PathBuf};

use recount_language::Locales;
use serde_json::Value;

use super::site::{Child, Site};
use crate::Database;

on_both_databases!(a_story_exported_in_format_1_plays_on);

fn fixture(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "fixtures", "format-1", name].iter().collect()
}

fn keys() -> Value {
    serde_json::from_slice(&fs::read(fixture("keys.json")).unwrap()).unwrap()
}

async fn plays_on(child: &Child) {
    let state = child.state().await;
    assert_eq!((&state["turn"], &state["advice"]), (&keys()["turn"], &keys()["advice"]));
    assert_eq!(state["advice"][0], "tell_teacher");
    let told = child.say("what happened").await.expect(200).json();
    assert!(told["replies"].as_array().unwrap().iter().any(|reply| reply["cites"][0].is_u64()), "{told}");
    assert!(child.finish().await["ending"].is_string());
}

async fn a_story_exported_in_format_1_plays_on(site: Site) {
    let file = fs::read_to_string(fixture("story.json")).unwrap();
    let imported = site.admin().await.import(&file, &Locales::shipped()).await.unwrap();
    plays_on(&site.child_with_code(&imported.code).await).await;
}

#[tokio::test]
async fn a_database_of_format_1_plays_on() {
    let site = Site::on_sqlite().await;
    fs::copy(fixture("recount.db"), site.path("old.db")).unwrap();
    let site =
        site.another_server(|settings| settings.database = Database::Sqlite(site.path("old.db"))).await;
    let keys = keys();
    let text = |field: &str| keys[field].as_str().unwrap();

    let child = Child::holding(&site, &keys);
    assert_eq!(site.child_with_code(&child.code).await.id, child.id);
    plays_on(&child).await;

    let mut teacher = site.client();
    teacher.sign_in(text("teacher"), text("password")).await.expect(303);
    assert!(teacher.get(text("class")).await.expect(200).text.contains("Thoughts of self-harm"));
    let seated = site.child_with_code(text("seat_code")).await.state().await;
    assert_eq!(seated["transcript"][1]["safety"], "self_harm");
}
