//! Finds a scenario's files on disk without leaving its folder.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use super::{Allowance, MAIN_FILE, MAX_FILE_MEBIBYTES, belongs};
use crate::Problem;

/// Deep enough for `locales/LANG/understand/examples/`, and an end to links that go in circles.
const MAX_DEPTH: usize = 5;
const MAX_ENTRIES: usize = 20_000;

pub(super) struct Folder {
    pub(super) name: String,
    pub(super) shown_in: String,
    pub(super) files: Vec<(String, Vec<u8>)>,
    root: PathBuf,
    allowance: Allowance,
    entries: usize,
}

pub(super) fn read(path: &Path) -> Result<Folder, Problem> {
    // People often name the file that they are editing instead of its folder.
    let path = match path.parent() {
        Some(parent)
            if path.is_file() && path.extension().is_some_and(|end| end.eq_ignore_ascii_case("toml")) =>
        {
            parent
        }
        _ => path,
    };
    let shown = path.to_string_lossy();
    let shown_in =
        if shown.is_empty() { String::new() } else { format!("{}/", shown.trim_end_matches(['/', '\\'])) };
    let root = Path::new(".").join(path).canonicalize().map_err(|error| unreadable(&shown, &error))?;
    if !root.is_dir() {
        return Err(Problem::new(
            shown,
            "this is not a folder",
            format!("name the folder that holds {MAIN_FILE}"),
        ));
    }
    let misnamed = format!("{MAIN_FILE}.txt");
    if !root.join(MAIN_FILE).exists() && root.join(&misnamed).exists() {
        let cause = "the editor added `.txt` to this file's name";
        return Err(Problem::new(shown_in + &misnamed, cause, format!("rename it to {MAIN_FILE}")));
    }
    let name = root.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let mut folder =
        Folder { name, shown_in, files: Vec::new(), root, allowance: Allowance::default(), entries: 0 };
    folder.visit("", 0)?;
    folder.files.sort();
    Ok(folder)
}

impl Folder {
    fn visit(&mut self, inside: &str, depth: usize) -> Result<(), Problem> {
        let here = format!("{}{inside}", self.shown_in);
        for entry in fs::read_dir(self.root.join(inside)).map_err(|error| unreadable(&here, &error))? {
            self.entries += 1;
            if self.entries > MAX_ENTRIES {
                let cause = format!("this folder holds more than {MAX_ENTRIES} entries");
                return Err(Problem::new(here, cause, "give the scenario a folder of its own"));
            }
            let entry = entry.map_err(|error| unreadable(&here, &error))?;
            let name = entry.file_name().to_string_lossy().into_owned();
            let path = format!("{inside}{name}");
            let may_enter =
                if depth == 0 { name.eq_ignore_ascii_case("locales") } else { !name.starts_with('.') };
            if belongs(&path) {
                let bytes = self.load(&path, &entry.path())?;
                self.files.push((path, bytes));
            } else if may_enter && depth < MAX_DEPTH && entry.path().is_dir() {
                self.confine(&path, &entry.path())?;
                self.visit(&format!("{path}/"), depth + 1)?;
            }
        }
        Ok(())
    }

    fn confine(&self, path: &str, on_disk: &Path) -> Result<PathBuf, Problem> {
        let shown = format!("{}{path}", self.shown_in);
        let real = on_disk.canonicalize().map_err(|error| unreadable(&shown, &error))?;
        if real.starts_with(&self.root) {
            return Ok(real);
        }
        Err(Problem::new(shown, "this link leads out of the scenario's folder", "put a copy here instead"))
    }

    fn load(&mut self, path: &str, on_disk: &Path) -> Result<Vec<u8>, Problem> {
        let (real, shown) = (self.confine(path, on_disk)?, format!("{}{path}", self.shown_in));
        // Opening a pipe or a device could wait for ever.
        if !real.is_file() {
            return Err(Problem::new(shown, "this is not an ordinary file", "rename or remove it"));
        }
        let (mut bytes, limit) = (Vec::new(), (MAX_FILE_MEBIBYTES as u64) << 20);
        let read = File::open(real).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes));
        self.allowance.spend(&shown, read.map_err(|error| unreadable(&shown, &error))?)?;
        Ok(bytes)
    }
}

fn unreadable(shown: &str, error: &io::Error) -> Problem {
    Problem::new(
        shown,
        format!("this cannot be read ({error})"),
        "see that it exists and that you may open it",
    )
}
