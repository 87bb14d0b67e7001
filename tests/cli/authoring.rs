//! Follows docs/authoring.md from top to bottom, as a reader would.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
};

use serde_json::{Value, json};
use tempfile::TempDir;

#[test]
fn every_example_in_the_guide_does_what_it_says() {
    let guide = fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/authoring.md")).unwrap();
    let home = TempDir::new().unwrap();
    let blocks: Vec<_> =
        guide.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap()).collect();
    assert!(blocks.len() > 15);
    for (label, body) in blocks {
        let words: Vec<_> = label.split(' ').collect();
        let file = home.path().join(words[words.len() - 1]);
        let text = match words[..] {
            ["console"] => {
                body.split("$ recount ").skip(1).for_each(|command| follow(command, home.path()));
                continue;
            }
            [_, "write", _] => body.to_owned(),
            [_, "append", _] => format!("{}\n{body}", fs::read_to_string(&file).unwrap()),
            ["diff", _] => patched(&fs::read_to_string(&file).unwrap(), body),
            _ => panic!("a reader would not know what to do with ```{label}"),
        };
        fs::create_dir_all(file.parent().unwrap()).and_then(|()| fs::write(file, text)).unwrap();
    }
}

fn patched(text: &str, diff: &str) -> String {
    let (mut lines, mut cursor): (Vec<_>, _) = (text.lines().collect(), 0);
    for (mark, line) in diff.lines().map(|change| change.split_at(1)) {
        if mark == "+" {
            lines.insert(cursor, line);
        } else {
            cursor = lines.iter().position(|other| *other == line).expect(line);
        }
        if mark == "-" {
            lines.remove(cursor);
        } else {
            cursor += 1;
        }
    }
    lines.join("\n") + "\n"
}

/// Runs a command, and compares its output with the lines below it, in which `…` stands for anything.
fn follow(session: &str, home: &Path) {
    let (line, shown) = session.split_once('\n').expect("a command ends its line");
    let args: Vec<_> = line.split(' ').take_while(|word| *word != ">").collect();
    let mut command = Command::new(env!("CARGO_BIN_EXE_recount"));
    command.args(&args).current_dir(home);
    let said = if args[0] == "serve" {
        play_in_server(command)
    } else {
        let output = command.output().expect("the binary runs");
        let said = String::from_utf8_lossy(&[output.stderr, output.stdout].concat()).into_owned();
        assert_eq!(output.status.success(), !shown.contains("error: "), "{line}\n{said}");
        said
    };
    let mut parts = shown.split('…').map(str::trim);
    let start = said.trim().strip_prefix(parts.next().unwrap_or_default());
    let rest = parts.fold(start, |rest, part| Some(rest?.split_once(part)?.1));
    let may_go_on = shown.trim().ends_with('…') || line.contains('>');
    assert!(rest.is_some_and(|rest| rest.is_empty() || may_go_on), "{line}\nshown:\n{shown}\nsaid:\n{said}");
}

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

/// Finds the story on the front page and starts it. Returns the greeting as it would read on the usual port.
fn play_in_server(mut command: Command) -> String {
    command
        .args(["--addr", "127.0.0.1:0", "--db", "stories.db"])
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut server = Running(command.spawn().expect("the server starts"));
    let mut lines = BufReader::new(server.0.stdout.take().expect("its output is piped")).lines();
    let greeting = lines.next().expect("it greets").expect("in UTF-8");
    let url = greeting.rsplit(' ').next().expect("an address").trim_end_matches('/');

    let agent: ureq::Agent = ureq::Agent::config_builder().proxy(None).build().into();
    let front = agent.get(url).call().expect("a front page").body_mut().read_to_string().expect("text");
    assert!(front.contains("s drawing"), "{front}");
    let request =
        agent.post(format!("{url}/api/stories")).send_json(json!({ "scenario": "my_story", "lang": "en" }));
    let story: Value = request.expect("a story starts").body_mut().read_json().expect("JSON");
    // The notice that the characters are not real comes first.
    assert_eq!([0, 1].map(|at| &story["replies"][at]["speaker"]), ["helper", "lena"]);
    greeting.replace(url, "http://127.0.0.1:8080")
}
