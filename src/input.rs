//! Reads the `FILE` argument of a command, where `-` is standard input.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::Path,
};

use anyhow::{Context, Result, anyhow, ensure};

const MAX_TEXT_MEBIBYTES: u64 = 64;
/// The rest of a longer line is skipped, so that endless input cannot exhaust memory.
const MAX_LINE_BYTES: u64 = 16 << 20;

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

/// Each line as soon as it arrives, so that a script can wait for one answer before it goes on.
pub(crate) fn lines(path: &Path) -> Result<Box<dyn Iterator<Item = Result<String>>>> {
    let unreadable = format!("cannot read {}", name(path));
    let mut reader = BufReader::new(open(path)?);
    if let [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [1..=255, 0, 1..=255, 0, ..] =
        reader.fill_buf().context(unreadable.clone())?
    {
        // UTF-16 cannot be cut at newline bytes.
        let lines: Vec<_> = decode_all(path, reader)?.lines().map(str::to_owned).collect();
        return Ok(Box::new(lines.into_iter().map(Ok)));
    }
    Ok(Box::new(std::iter::from_fn(move || {
        next_line(&mut reader).with_context(|| unreadable.clone()).transpose()
    })))
}

fn next_line(reader: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    if reader.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() as u64 == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        reader.skip_until(b'\n')?;
    }
    // A line with stray bytes still gets its answer, and is still searched for a disclosure.
    let decoded = if bytes.contains(&0) { None } else { recount_language::decode(&bytes).ok() };
    let text = decoded.unwrap_or_else(|| String::from_utf8_lossy(&bytes).into_owned());
    Ok(Some(text.trim_end_matches(['\n', '\r']).to_owned()))
}
