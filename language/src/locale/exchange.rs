//! The round trip of a language through a spreadsheet.

use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};

use super::{
    Locales, SOURCE_TAG, identify,
    parse::{Parsed, is_identifier},
    sheet::{self, Row},
    stamps::{self, Stamps},
    text::{self, Passage, Passages},
};
use crate::{
    Problem, Problems, SourceFile,
    lexicon::{Family, TEMPLATES},
    problem::suggestion,
};

/// Where an entry goes that English has no file for.
const OWN_FILE: &str = "grammar.ftl";

impl Locales {
    /// Every entry beside its English, as CSV. A language that has no folder yet gets empty cells.
    pub fn export(&self, tag: &str) -> Result<String, Problems> {
        let sides = Sides::new(self, tag)?;
        let (english, translated) = (sides.english.by_id(), sides.translated.by_id());
        let all = sides.english.0.iter().chain(&sides.translated.0);
        // Further phrasings are each language's own, so those of English are shown but not asked for.
        let mut rank: HashMap<&str, usize> = HashMap::default();
        let mut placed: Vec<_> = all.enumerate().collect();
        for (at, (_, passage)) in &placed {
            rank.entry(Family::head(&passage.id)).or_insert(*at);
        }
        placed.sort_by_key(|(at, (_, passage))| (rank[Family::head(&passage.id)], *at));

        let mut seen = HashSet::default();
        let mut rows = Vec::new();
        for (_, (file, Passage { id, note, .. })) in placed.into_iter().filter(|(_, p)| seen.insert(&p.1.id))
        {
            let body = |side: &HashMap<&str, &(_, Passage)>| side.get(id.as_str()).map(|p| p.1.body.clone());
            let note = match Family::head(id) {
                head if sides.recorded.is_outdated(head, &sides.current) => {
                    format!("The English has changed. {note}")
                }
                head if head != id || id.starts_with('-') => format!("Optional. {note}"),
                _ => note.clone(),
            };
            let stamp = sides.current.0.get(Family::head(id)).cloned().unwrap_or_default();
            let (source, translation) =
                (body(&english).unwrap_or_default(), body(&translated).unwrap_or_default());
            rows.push([
                id.clone(),
                file.name().to_owned(),
                source,
                translation,
                note.trim().to_owned(),
                stamp,
            ]);
        }
        for name in TEMPLATES {
            let (source, translation) = (self.template(SOURCE_TAG, name)?, self.template(tag, name)?);
            rows.push([name.to_owned(), name.to_owned(), source, translation, String::new(), String::new()]);
        }
        Ok(sheet::write(&rows))
    }

    /// The files to save in the folder that was laid on top, for it to hold what `sheet` says.
    ///
    /// An empty cell changes nothing, and comments and other entries are kept. If any row is faulty, or would
    /// stop a language from loading that loads now, there are no files.
    pub fn import(&self, tag: &str, sheet: &SourceFile) -> Result<Vec<SourceFile>, Problems> {
        let sides = Sides::new(self, tag)?;
        let rows = sheet::read(sheet)?;
        let (templates, entries): (Vec<_>, Vec<_>) =
            rows.iter().partition(|row| TEMPLATES.contains(&&*row.id));
        Problems::refuse_any(sides.faults(&rows, sheet))?;

        let mut files = Vec::new();
        for (name, changes) in sides.changes(&entries) {
            let before = sides.own_file(name).map(SourceFile::text).transpose()?.unwrap_or_default();
            files.push(sides.save(name, text::rewritten(&before, &changes)));
        }
        for row in templates {
            if self.template(tag, &row.id)? != row.translation {
                files.push(sides.save(&row.id, format!("{}\n", row.translation)));
            }
        }
        if !files.is_empty() {
            self.refuse_harm(tag, &files, &rows, sheet)?;
            files.extend(sides.restamped(&entries)?);
        }
        Ok(files)
    }

    /// The file that records every entry of `tag` as being up to date with today's English.
    pub fn accept(&self, tag: &str) -> Result<SourceFile, Problems> {
        let sides = Sides::new(self, tag)?;
        let translated = sides.translated.by_id();
        let mut stamps = Stamps(sides.current.0.clone());
        stamps.0.retain(|id, _| translated.contains_key(id.as_str()));
        Ok(sides.save(stamps::FILE, stamps.text()))
    }

    fn template(&self, tag: &str, name: &str) -> Result<String, Problem> {
        let text =
            self.files(tag).iter().rfind(|file| file.name() == name).map(SourceFile::text).transpose()?;
        Ok(text.unwrap_or_default().trim().lines().map(str::trim_end).collect::<Vec<_>>().join("\n"))
    }

    fn refuse_harm(
        &self,
        tag: &str,
        files: &[SourceFile],
        rows: &[Row],
        sheet: &SourceFile,
    ) -> Result<(), Problems> {
        if self.load_unfinished(tag).is_err() {
            return Ok(());
        }
        let mut after = self.clone();
        let own = if after.layers.len() > 1 { after.layers.pop() } else { None };
        let kept = own
            .iter()
            .flat_map(|own| own.iter())
            .filter(|old| files.iter().all(|new| new.path() != old.path()));
        let Err(problems) = after.with(kept.chain(files).cloned()).load_unfinished(tag) else {
            return Ok(());
        };
        let row_of = |problem: &Problem| {
            let file = files.iter().find(|file| file.path() == problem.file)?;
            let passages = text::passages(&file.text().ok()?);
            let passage = passages.iter().find(|passage| passage.lines.contains(&(problem.line - 1)));
            rows.iter()
                .find(|row| row.id == file.name() || passage.is_some_and(|passage| passage.id == row.id))
        };
        let in_sheet = |problem: Problem| match row_of(&problem) {
            Some(row) => sheet.problem(row.line, problem.cause),
            None => problem,
        };
        Problems::refuse_any(problems.into_iter().map(in_sheet).collect())
    }
}

/// A language beside its source.
pub(super) struct Sides {
    tag: String,
    pub(super) english: Passages,
    pub(super) translated: Passages,
    pub(super) current: Stamps,
    pub(super) recorded: Stamps,
    /// The files of the language's own folder in the top layer, which alone can be written to.
    own: Vec<SourceFile>,
}

impl Sides {
    pub(super) fn new(locales: &Locales, tag: &str) -> Result<Self, Problem> {
        let tag = identify(tag).map(|id| id.to_string()).ok_or_else(|| locales.no_such_language(tag))?;
        let layers = locales.layers_of(&tag);
        layers.iter().flatten().filter(|file| file.is_fluent()).try_for_each(|file| file.text().map(drop))?;
        let english = Passages::in_force(&locales.layers_of(SOURCE_TAG));
        let top = locales.layers.iter().skip(1).next_back().into_iter().flat_map(|layer| layer.iter());
        Ok(Self {
            own: top.filter(|file| file.is_in(&tag)).cloned().collect(),
            current: Stamps::of(&english),
            recorded: Stamps::read(&layers.concat())?,
            translated: Passages::in_force(&layers),
            english,
            tag,
        })
    }

    fn own_file(&self, name: &str) -> Option<&SourceFile> {
        self.own.iter().find(|file| file.name() == name)
    }

    fn save(&self, name: &str, text: String) -> SourceFile {
        SourceFile::new(format!("{}/{name}", self.own.first().map_or(&*self.tag, SourceFile::folder)), text)
    }

    fn faults<'r>(&self, rows: &'r [Row], sheet: &SourceFile) -> Vec<Problem> {
        let (english, translated) = (self.english.by_id(), self.translated.by_id());
        let words = rows.iter().flat_map(|row| row.translation.split('{').skip(1));
        let referred: HashSet<_> =
            words.filter_map(|after| after.trim_start().split([' ', '.', '}']).next()).collect();
        let mut first: HashMap<&str, &Row> = HashMap::default();
        let fault = |row: &'r Row| {
            let Row { id, translation, .. } = row;
            let earlier = *first.entry(id).or_insert(row);
            let is_known =
                english.contains_key(&**id) || translated.contains_key(&**id) || referred.contains(&**id);
            let cause = if earlier.translation != *translation {
                format!("`{id}` has another translation on line {}", earlier.line)
            } else if TEMPLATES.contains(&&**id) {
                return None;
            } else if !is_identifier(id.strip_prefix('-').unwrap_or(id))
                || !is_known && Family::of(id).is_none()
            {
                format!("there is no entry `{id}`{}", suggestion(id, english.keys().copied()))
            } else {
                let mut problems = Vec::new();
                Parsed::new(&SourceFile::new("", text::source(id, translation)), &mut problems);
                format!("`{id}`: {}", problems.first()?.cause)
            };
            Some(sheet.problem(row.line, cause))
        };
        rows.iter().filter_map(fault).take(MAX_FAULTS).collect()
    }

    /// The entries to write, by file.
    fn changes<'a>(&'a self, rows: &[&'a Row]) -> BTreeMap<&'a str, Vec<(&'a str, &'a str)>> {
        let (english, translated) = (self.english.by_id(), self.translated.by_id());
        let differs =
            |row: &&&Row| translated.get(&*row.id).is_none_or(|(_, old)| old.body != row.translation);
        let changed: HashSet<_> = rows.iter().filter(differs).map(|row| row.id.as_str()).collect();
        // Writing an action into a new layer retires its other phrasings, so those move with it.
        let must_move = |(file, old): &&(SourceFile, Passage)| {
            changed.contains(Family::head(&old.id)) && !self.own.contains(file)
        };
        let moved =
            self.translated.0.iter().filter(must_move).map(|(_, old)| (old.id.as_str(), old.body.as_str()));
        let written = rows.iter().filter(differs).map(|row| (row.id.as_str(), row.translation.as_str()));

        let mut seen = HashSet::default();
        let mut changes: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (id, body) in written.chain(moved).filter(|(id, _)| seen.insert(*id)) {
            let head = Family::head(id);
            let home = translated.get(id).or(translated.get(head)).or(english.get(head));
            changes.entry(home.map_or(OWN_FILE, |(file, _)| file.name())).or_default().push((id, body));
        }
        changes
    }

    /// A changed row is taken to translate the English that stood beside it in the sheet.
    fn restamped(&self, rows: &[&Row]) -> Result<Option<SourceFile>, Problem> {
        let translated = self.translated.by_id();
        let mut stamps = Stamps::read(&self.own)?;
        for row in
            rows.iter().filter(|row| translated.get(&*row.id).is_none_or(|old| old.1.body != row.translation))
        {
            let head = Family::head(&row.id);
            let stamp = Some(&row.stamp).filter(|stamp| !stamp.is_empty()).or(self.current.0.get(head));
            stamps.0.extend(stamp.map(|stamp| (head.to_owned(), stamp.clone())));
        }
        Ok((self.tag != SOURCE_TAG).then(|| self.save(stamps::FILE, stamps.text())))
    }
}

/// A sheet with more is the wrong file, and each unknown id costs a search for the nearest.
const MAX_FAULTS: usize = 100;
