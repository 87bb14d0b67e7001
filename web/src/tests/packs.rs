//! A teacher's own stories.

use recount_scenarios::Bundle;
use serde_json::json;

use super::site::{Answer, Client, Site};

on_both_databases!(
    an_upload_reaches_her_class_on_every_server_and_nobody_else,
    a_replaced_or_removed_story_plays_on_for_those_who_have_begun_it,
);

const BACKDROP: &str = r#"<svg xmlns="http://www.w3.org/2000/svg"><title>Our yard</title></svg>"#;

fn starter() -> String {
    Bundle::starter().unwrap().files().find(|file| file.vocabulary.is_none()).unwrap().text.to_owned()
}

/// The starter after one change, with a backdrop of its own.
fn pack_with(old: &str, new: &str) -> Vec<u8> {
    let main = starter().replace(old, new);
    let files = [("scenario.toml", main.as_str()), ("art/playground.svg", BACKDROP)];
    Bundle::from_files("Mias Woche", files).unwrap().to_pack().unwrap()
}

fn pack_about(bully: &str) -> Vec<u8> {
    pack_with("[characters.tom]", &format!("[characters.tom]\nname = \"{bully}\""))
}

impl Client {
    async fn send_pack(&mut self, fields: &[(&str, &str)], pack: &[u8]) -> Answer {
        let part = |name: &str| format!("--edge\r\nContent-Disposition: form-data; name=\"{name}\"");
        let mut head: String =
            fields.iter().map(|(name, value)| format!("{}\r\n\r\n{value}\r\n", part(name))).collect();
        head += &format!("{}; filename=\"<b>.zip\"\r\n\r\n", part("pack"));
        let body = [head.as_bytes(), pack, b"\r\n--edge--\r\n"].concat();
        self.send("POST", "/teacher/uploads", "multipart/form-data; boundary=edge", body).await
    }

    async fn upload(&mut self, fields: &[(&str, &str)], pack: &[u8]) -> Answer {
        let csrf = self.csrf().await;
        self.send_pack(&[fields, &[("csrf", &csrf)]].concat(), pack).await
    }

    /// Uploads a pack and gives it to a new class. Returns the pack's page and id, the class's page, and its codes.
    async fn class_with(&mut self, pack: &[u8]) -> (String, String, String, Vec<String>) {
        let (class, codes) = self.class(3, &[]).await;
        let page =
            self.upload(&[], pack).await.expect(303).header("location").replace("?done=pack-added", "");
        self.submit(&format!("{page}/give"), &[("class", class.rsplit('/').next().unwrap())])
            .await
            .expect(303);
        (page.clone(), page.rsplit('/').next().unwrap().to_owned(), class, codes)
    }
}

async fn an_upload_reaches_her_class_on_every_server_and_nobody_else(site: Site) {
    let (mut owner, mut colleague) = (site.teacher("Owner").await, site.teacher("Colleague").await);
    let (page, id, class, codes) = owner.class_with(&pack_about("Oldrich")).await;
    site.admin().await.expire(90).await.unwrap();
    // With a folder of its own, it shares no compiled scenario with the first.
    std::fs::create_dir(site.path("none")).unwrap();
    let other = site.another_server(|settings| settings.scenarios = Some(site.path("none"))).await;

    let (mut browser, story) = other.browser_with_code(&codes[0]).await;
    let scene = browser.get(&format!("{story}/scenes/1")).await.expect(200);
    assert!(scene.text.contains("Oldrich") && browser.get("/").await.text.contains(&id));
    let backdrop = browser.get(&scene.all_between("class=\"backdrop\" src=\"", "\"")[0]).await.expect(200);
    assert_eq!(backdrop.text, BACKDROP);
    assert!(backdrop.header("content-security-policy").ends_with("sandbox"));
    for unknown in ["/art/00/playground", "/art/%00/playground"] {
        browser.get(unknown).await.expect(404);
    }
    owner.submit(&format!("{class}/board/story"), &[("scenario", &id)]).await.expect(303);
    for tab in ["", "/guide", "/results", "/settings", "/board/story/scenes/1"] {
        assert!(
            owner.via(&other).get(&format!("{class}{tab}")).await.expect(200).text.contains("Mia"),
            "{tab}"
        );
    }

    for list in ["/", "/api/scenarios"] {
        assert!(!site.client().get(list).await.expect(200).text.contains(&id));
    }
    let beginning = json!({"scenario": id, "lang": "en"});
    site.client().json("POST", "/api/stories", &beginning).await.problem(422, "no_such_scenario");
    let (their_class, their_codes) = colleague.class(1, &[]).await;
    let their_id = their_class.rsplit('/').next().unwrap();
    let (mut their_child, _) = site.browser_with_code(&their_codes[0]).await;
    their_child.form("/stories", &[("scenario", &id), ("lang", "en")]).await.expect(422);
    colleague
        .submit("/teacher/classes", &[("name", "5a"), ("scenario", &id), ("lang", "en")])
        .await
        .expect(422);
    for address in [page.clone(), format!("{page}/download"), format!("/author/replay?scenario={id}")] {
        owner.get(&address).await.expect(200);
        colleague.get(&address).await.expect(404);
    }
    colleague.submit(&format!("{page}/remove"), &[("sure", "true")]).await.expect(404);
    colleague.upload(&[("replaces", &id)], &pack_about("Newton")).await.expect(404);
    for teacher in [&mut owner, &mut colleague] {
        teacher.submit(&format!("{page}/give"), &[("class", their_id)]).await.expect(404);
    }
}

async fn a_replaced_or_removed_story_plays_on_for_those_who_have_begun_it(site: Site) {
    let mut teacher = site.teacher("Owner").await;
    let (page, id, class, codes) = teacher.class_with(&pack_about("Oldrich")).await;
    let early = site.child_with_code(&codes[0]).await;

    let broken = teacher.upload(&[("replaces", &id)], &pack_with("\"park\"", "\"prak\"")).await.expect(422);
    assert!(
        broken.text.contains("<code>scenario.toml:59</code>") && broken.text.contains("`park`"),
        "{}",
        broken.text
    );
    teacher.upload(&[("replaces", &id)], &pack_about("Unseen")).await.expect(303);
    teacher.upload(&[("replaces", &id)], &pack_about("Newton")).await.expect(303);
    assert_eq!((site.count("packs").await, site.count("scenarios").await), (1, 2));
    let late = site.child_with_code(&codes[1]).await;

    teacher.submit(&format!("{page}/remove"), &[]).await.expect(422);
    teacher.submit(&format!("{page}/remove"), &[("sure", "true")]).await.expect(303);
    for (child, bully) in [(early, "Oldrich"), (late, "Newton")] {
        assert!(child.say("what happened").await.expect(200).text.contains(bully));
    }
    site.client()
        .json("POST", "/api/codes", &json!({"code": codes[2]}))
        .await
        .problem(422, "no_such_scenario");
    assert!(teacher.get(&class).await.expect(200).text.contains("no longer on the server"));
}

#[tokio::test]
async fn a_server_offers_a_pack_on_its_disk_unless_its_folder_lies_beside_it() {
    let site = Site::on_sqlite().await;
    let bully = async |scenarios: &str| {
        let server = site.another_server(|settings| settings.scenarios = Some(site.path(scenarios))).await;
        assert_eq!(server.app.catalogue().entries().len(), Bundle::shipped_names().len() + 1);
        server.app.catalogue().get("Mias Woche").unwrap().character("tom").unwrap().name.clone()
    };
    std::fs::create_dir_all(site.path("own/Mias Woche")).unwrap();
    std::fs::write(site.path("own/A.ZIP"), pack_about("Oldrich")).unwrap();
    assert_eq!([bully("own").await, bully("own/A.ZIP").await], ["Oldrich"; 2]);
    std::fs::write(site.path("own/Mias Woche/scenario.toml"), starter()).unwrap();
    assert_eq!(bully("own").await, "Tom");
}

#[tokio::test]
async fn a_bad_upload_is_refused_and_stores_nothing() {
    let site = Site::on_sqlite().await;
    let (mut teacher, sound) = (site.teacher("Owner").await, pack_about("Tom"));
    assert_eq!(site.client().send_pack(&[], &sound).await.header("location"), "/teacher/sign-in");
    teacher.send_pack(&[("csrf", "another")], &sound).await.expect(403);
    teacher.submit("/teacher/uploads", &[]).await.expect(400);
    let cut = teacher.upload(&[], &sound[..sound.len() / 2]).await.expect(422).text;
    assert!(cut.contains("this pack is damaged") && cut.contains("&lt;b&gt;.zip"), "{cut}");
    let large = teacher.upload(&[], &vec![0; 17 << 20]).await.expect(413).text;
    assert!(large.contains("role=\"alert\"") && large.contains("16 MiB"));
    assert_eq!(site.count("scenarios").await, 0);
}

#[tokio::test]
async fn a_form_sent_twice_makes_one_story_and_a_teacher_has_a_limit() {
    let site = Site::on_sqlite().await;
    let (mut teacher, pack) = (site.teacher("Owner").await, pack_about("Tom"));
    for _ in 0..2 {
        teacher.upload(&[("once", "same")], &pack).await.expect(303);
    }
    assert_eq!(site.count("packs").await, 1);
    for copy in 1..12 {
        site.sql(&format!(
            "INSERT INTO packs SELECT 'copy{copy}', teacher_id, revision, 0 FROM packs LIMIT 1"
        ))
        .await;
    }
    assert!(teacher.upload(&[], &pack).await.expect(409).text.contains("remove an old one"));
}

#[tokio::test]
async fn the_workbench_calls_no_playtest_clean_that_has_an_unmet_or_untested_expectation() {
    let site = Site::on_sqlite().await;
    let mut teacher = site.teacher("Owner").await;
    let mut playtest = async |expectation: &str, count: u32| {
        let main = format!(
            "format = 2\nuses = 'school'\nteller = 'ann'\ncharacters.ann.inherits = 'pupil'\nendings.over.text = 'Over.'\n\
             scenes.one = {{ place = 'park', cast = 'ann', facts = 'ann is busy_with book', last = true }}\n{expectation}"
        );
        let pack = Bundle::from_files("one", [("scenario.toml", main)]).unwrap().to_pack().unwrap();
        let id = teacher.upload(&[], &pack).await.expect(303).header("location").replace(['/', '?'], " ");
        let address = format!("/author/playtest?scenario={}&count={count}", id.split(' ').nth(3).unwrap());
        let page = teacher.get(&address).await.expect(200).text;
        ["Everything was reached", ">not met<", ">not tested<"].map(|text| page.contains(text))
    };
    let never = "[[expect]]\nlabel = 'Never'\nending = 'over'\nbetween = [0, 0]";
    assert_eq!(playtest("", 8).await, [true, false, false]);
    assert_eq!(playtest(never, 8).await, [false, true, false]);
    let advised = format!("characters.ann.goals = 'ignore'\n{never}");
    assert_eq!(playtest(&advised, 1).await, [false, false, true]);
}

#[tokio::test]
async fn a_damaged_upload_costs_its_teacher_no_page_and_can_be_removed() {
    let site = Site::on_sqlite().await;
    let mut teacher = site.teacher("Owner").await;
    site.sql(
        "INSERT INTO scenarios VALUES ('0', x'00'); INSERT INTO packs SELECT 'old', id, '0', 0 FROM teachers",
    )
    .await;
    assert!(teacher.get("/teacher/stories/old").await.expect(200).text.contains("cannot be opened"));
    teacher.submit("/teacher/stories/old/remove", &[("sure", "true")]).await.expect(303);
    assert_eq!(site.count("scenarios").await, 0);
}
