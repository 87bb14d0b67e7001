//! Reads the `FILE` argument of a command, where `-` is standard input.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::{Context, Result, anyhow, ensure};

const MAX_TEXT_MEBIBYTES: u64 = 64;

/// How messages name the file.
pub(crate) fn name(path: &Path) -> String {
    if path == Path::new("-") { "standard input".to_owned() } else { path.display().to_string() }
}

pub(crate) fn open(path: &Path) -> Result<Box<dyn Read>> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin().lock()));
    }
    Ok(Box::new(File::open(path).with_context(|| format!("cannot open {}", path.display()))?))
}

/// The whole file as clean text, however it was saved.
pub(crate) fn read_text(path: &Path) -> Result<String> {
    decode_all(path, open(path)?)
}

/// Like [`read_text`], for a file that is already open.
pub(crate) fn decode_all(path: &Path, file: impl Read) -> Result<String> {
    let limit = MAX_TEXT_MEBIBYTES << 20;
    let mut bytes = Vec::new();
    file.take(limit + 1).read_to_end(&mut bytes).with_context(|| format!("cannot read {}", name(path)))?;
    ensure!(
        bytes.len() as u64 <= limit,
        "{} is larger than the limit of {MAX_TEXT_MEBIBYTES} MiB",
        name(path)
    );
    recount_language::decode(&bytes).map_err(|error| anyhow!("{}:{}: {error}", name(path), error.line()))
}
