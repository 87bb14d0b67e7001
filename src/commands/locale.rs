//! `recount locale`.

use std::{
    fs,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use recount_language::{Kind, Language, Locales, SourceFile};

use crate::{input, locales};

/// A little more than the largest sheet that is accepted, so that a larger one is refused by name.
const MAX_SHEET_BYTES: u64 = 32 << 20;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(subcommand)]
    task: Task,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Find missing, faulty and outdated entries
    Check {
        /// The languages to check; all if none is named
        languages: Vec<String>,
    },
    /// Print a language and the shipped stories beside their English, as CSV for a spreadsheet
    Export {
        /// A language tag, such as de or pt-BR. It need not have a folder yet
        language: String,
    },
    /// Save a translated sheet into the folder that --locales names
    Import {
        /// A language tag, such as de or pt-BR
        language: String,
        /// The sheet, as CSV; - for standard input
        file: PathBuf,
    },
    /// Record that a language is up to date with today's English
    Accept {
        /// A language tag, such as de or pt-BR
        language: String,
    },
    /// Print an entry in every person and form
    Preview {
        /// Entries such as action-push, emotion-fear or line-mock
        #[arg(required = true)]
        ids: Vec<String>,
        /// The language to show them in
        #[arg(long, default_value = "en")]
        lang: String,
        /// Include the wording of this scenario, a shipped name or a folder
        #[arg(long)]
        scenario: Option<PathBuf>,
    },
}

pub(crate) fn run(args: &Args) -> Result<()> {
    match &args.task {
        Task::Check { languages } => check(languages),
        Task::Export { language } => {
            Ok(io::stdout().write_all(to_translate()?.export(language)?.as_bytes())?)
        }
        Task::Import { language, file } => import(language, file),
        Task::Accept { language } => {
            let (folder, locales) = (writable_folder()?, to_translate()?);
            locales.load_unfinished(language)?;
            save(folder, &[locales.accept(language)?])
        }
        Task::Preview { ids, lang, scenario } => preview(ids, lang, scenario.as_deref()),
    }
}

fn to_translate() -> Result<Locales> {
    locales::covering_stories(locales::get()?)
}

fn check(languages: &[String]) -> Result<()> {
    let locales = to_translate()?;
    let mut found = Vec::new();
    for tag in if languages.is_empty() { locales.tags() } else { languages.to_vec() } {
        match locales.check(&tag) {
            Ok(()) => writeln!(io::stdout(), "{tag}: no problems")?,
            Err(problems) => {
                writeln!(io::stderr(), "{}", problems.summary())?;
                found.extend(problems);
            }
        }
    }
    let has_gaps = found.iter().any(|problem| problem.missing.is_some());
    let hint = if has_gaps { "; `recount locale export` shows each as an empty cell" } else { "" };
    ensure!(found.is_empty(), "{}{hint}", locales::tally(&found));
    Ok(())
}

fn import(language: &str, file: &Path) -> Result<()> {
    let folder = writable_folder()?;
    let mut bytes = Vec::new();
    (input::open(file)?.take(MAX_SHEET_BYTES).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", input::name(file)))?;
    let locales = if folder.exists() { locales::get()? } else { Default::default() };
    let locales = locales::covering_stories(locales)?;
    let files = locales.import(language, &SourceFile::new("sheet", bytes).shown_as(input::name(file)))?;
    if files.is_empty() {
        eprintln!("the sheet changes nothing");
    }
    save(folder, &files)
}

fn writable_folder() -> Result<&'static Path> {
    locales::folder().context("name the folder to write to with --locales DIR")
}

/// Writes every file beside its place before it replaces any, so that a full disk loses nothing.
fn save(folder: &Path, files: &[SourceFile]) -> Result<()> {
    let draft = |file: &SourceFile| -> Result<_> {
        let path = folder.join(file.path());
        let parent = path.parent().unwrap_or(folder);
        fs::create_dir_all(parent)?;
        let mut draft = tempfile::Builder::new().make_in(parent, |path| fs::File::create_new(path))?;
        draft.write_all(file.bytes())?;
        draft.as_file().sync_all()?;
        Ok((draft, path))
    };
    let drafts = files.iter().map(|file| {
        draft(file).with_context(|| format!("cannot write {}", folder.join(file.path()).display()))
    });
    let mut saved = Vec::new();
    for (draft, path) in drafts.collect::<Result<Vec<_>>>()? {
        draft.persist(&path).with_context(|| format!("cannot write {}", path.display()))?;
        saved.push(path);
    }
    Ok(saved.iter().try_for_each(|path| writeln!(io::stdout(), "{}", path.display()))?)
}

fn preview(ids: &[String], lang: &str, scenario: Option<&Path>) -> Result<()> {
    let has_all =
        |language: &Language| ids.iter().map(|id| Kind::of(id)).all(|(kind, name)| language.has(kind, name));
    let language = locales::vocabulary(lang, scenario, has_all)?;
    let mut out = io::stdout().lock();
    for id in ids {
        let (kind, name) = Kind::of(id);
        writeln!(out, "{id}")?;
        for (label, text) in language.preview(kind, name)? {
            writeln!(out, "  {label:<20}{text}")?;
        }
    }
    Ok(())
}
