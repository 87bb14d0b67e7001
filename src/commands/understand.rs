//! `recount understand`.

mod evaluate;
mod folder;

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use recount_language::understand::{Additions, Understander};

use crate::input;

/// The rest of a longer line is skipped, so that endless input cannot exhaust memory.
const MAX_LINE_BYTES: u64 = 16 << 20;

#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("task").args(["file", "evaluate", "train", "cross_validate"])))]
pub(crate) struct Args {
    /// Typed lines, each answered with one line of JSON [default: standard input]
    file: Option<PathBuf>,
    /// The language of the lines
    #[arg(long, default_value = "en")]
    lang: String,
    /// Add a scenario's own understand/ folder
    #[arg(long, value_name = "DIR", conflicts_with_all = ["train", "cross_validate"])]
    add: Option<PathBuf>,
    /// Also show each line's spelling, clauses and concepts, on standard error
    #[arg(long, conflicts_with_all = ["evaluate", "train", "cross_validate"])]
    explain: bool,
    /// Score labelled lines: `INTENT<tab>TEXT`, or JSON with `intent`, `text` and perhaps `lang`
    #[arg(long, value_name = "FILE")]
    evaluate: Option<PathBuf>,
    /// Rebuild model.bin in these understand/ folders
    #[arg(long, value_name = "DIR", num_args = 1..)]
    train: Vec<PathBuf>,
    /// Score an understand/ folder's examples, each with a model that has not seen it
    #[arg(long, value_name = "DIR")]
    cross_validate: Option<PathBuf>,
    /// With --evaluate or --cross-validate, list the misread lines on standard error
    #[arg(long)]
    errors: bool,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    if !args.train.is_empty() {
        return args.train.iter().try_for_each(|path| folder::train(path));
    }
    if let Some(path) = &args.cross_validate {
        return evaluate::folds(path, args.errors);
    }
    let understander = load(args)?;
    if let Some(path) = &args.evaluate {
        return evaluate::file(&understander, path, &args.lang, args.errors);
    }
    let mut output = io::stdout().lock();
    for_each_line(args.file.as_deref().unwrap_or(Path::new("-")), |line| {
        if args.explain {
            eprintln!("{}", understander.explain(line));
        }
        serde_json::to_writer(&mut output, &understander.read(line))?;
        Ok(writeln!(output)?)
    })
}

fn load(args: &Args) -> Result<Understander> {
    let mut additions = Additions::default();
    if let Some(path) = &args.add {
        for (name, text) in folder::texts(path)? {
            additions.file(&name, text);
        }
    }
    let understander = Understander::new(&args.lang, &additions)
        .map_err(|error| folder::locate(args.add.as_deref().unwrap_or(Path::new("")), &error))?;
    ensure!(
        understander.reads_typing(),
        "typing in `{}` cannot be read, because the language has no examples in an understand/ folder; try --lang {}",
        args.lang,
        Understander::shipped_languages().join(" or --lang ")
    );
    Ok(understander)
}

/// Hands over each line as soon as it arrives, so that a script can wait for one answer before it goes on.
fn for_each_line(path: &Path, mut each: impl FnMut(&str) -> Result<()>) -> Result<()> {
    let unreadable = || format!("cannot read {}", input::name(path));
    let mut reader = BufReader::new(input::open(path)?);
    let mut bytes = Vec::new();
    if let [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [1..=255, 0, 1..=255, 0, ..] =
        reader.fill_buf().with_context(unreadable)?
    {
        // UTF-16 cannot be cut at newline bytes.
        return input::decode_all(path, reader)?.lines().try_for_each(each);
    }
    while reader.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes).with_context(unreadable)? > 0 {
        if bytes.len() as u64 == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
            reader.skip_until(b'\n').with_context(unreadable)?;
        }
        // A line with stray bytes still gets its answer, and is still searched for a disclosure.
        let decoded = if bytes.contains(&0) { None } else { recount_language::decode(&bytes).ok() };
        let text = decoded.unwrap_or_else(|| String::from_utf8_lossy(&bytes).into_owned());
        each(text.trim_end_matches(['\n', '\r']))?;
        bytes.clear();
    }
    Ok(())
}
