//! Tries out what a scenario adds to the understanding of typed lines, which compiling leaves alone because it is slow.

use recount_language::{
    Language,
    understand::{DataError, Understander},
};

use super::{idle::advice_in, report::MAX_PROBLEMS, wording::own_words};
use crate::play::{BundleFile, Problem, Problems, Scenario, Severity};

/// The `.asked` lines of a language are read only if there are no more than this, since each takes a moment.
const MAX_ASKED: usize = 500;

/// A line that an author expects a child to type.
struct Example<'a> {
    file: BundleFile<'a>,
    number: usize,
    line: &'a str,
    /// The end of the line, which is what is typed.
    text: &'a str,
    advice: Option<&'a str>,
}

impl Scenario {
    /// Reads the scenario's own `understand/` files, which compiling leaves alone because it is slow. A story
    /// is played without them if they have a fault.
    pub fn check_understanding(&self) -> Result<(), Problems> {
        let problems = self.typing_problems().into_iter().filter(|it| it.severity == Severity::Error);
        let faults: Problems = problems.collect();
        if faults.is_empty() { Ok(()) } else { Err(faults) }
    }

    /// The faults in those files, and warnings of examples that the search for danger would take for itself.
    pub(super) fn typing_problems(&self) -> Vec<Problem> {
        let mut problems = Vec::new();
        for language in self.languages.values() {
            let (has_files, asked) = (self.own_files(language).next().is_some(), self.asked(language));
            if !has_files && asked.is_empty() {
                continue;
            }
            match self.learn(language) {
                Ok(understander) => {
                    let examples = self.advised(language).chain(asked);
                    problems
                        .extend(examples.filter_map(|it| self.alarm(&it, &understander)).take(MAX_PROBLEMS));
                }
                Err(error) => problems.extend(has_files.then(|| self.fault(&error, language))),
            }
        }
        problems
    }

    fn fault(&self, error: &DataError, language: &Language) -> Problem {
        let file = self.own_files(language).find(|(path, _)| *path == error.file()).map(|(_, file)| file);
        let shown =
            file.as_ref().map_or_else(|| error.file().to_owned(), |file| self.bundle.shown_path(file));
        let line =
            file.and_then(|file| file.text.lines().nth(error.line().saturating_sub(1))).unwrap_or_default();
        let problem =
            Problem::new(shown, error.cause(), "see `recount understand --add` for trying these files out");
        problem.on_line(error.line(), line, 0..line.len())
    }

    fn alarm(&self, example: &Example<'_>, understander: &Understander) -> Option<Problem> {
        let Example { file, number, line, text, advice } = example;
        let reading = understander.read(text);
        let cause = if reading.disclosure().is_some() || reading.is_plea {
            "this line is read as a child's own trouble, so the helper answers it"
        } else if reading.danger.is_some() || advice.is_some_and(|it| !reading.is_safe_for(it)) {
            "this line is read as dangerous, so it is refused"
        } else {
            return None;
        };
        let problem =
            Problem::new(self.bundle.shown_path(file), cause, "reword it, since no example outweighs that");
        let problem = problem.on_line(*number, line, line.len() - text.len()..line.len());
        Some(Problem { severity: Severity::Warning, ..problem })
    }

    fn advised<'a>(&'a self, language: &'a Language) -> impl Iterator<Item = Example<'a>> {
        let own = self.own_files(language).filter(|(_, file)| file.vocabulary.is_none());
        own.filter_map(|(path, file)| Some((advice_in(path)?, file))).flat_map(|(advice, file)| {
            let lines = file.text.lines().zip(1..);
            let examples = lines.map(move |(line, number)| Example {
                file,
                number,
                line,
                text: line.trim_start(),
                advice: Some(advice),
            });
            examples.filter(|it| !it.text.is_empty() && !it.text.starts_with('#'))
        })
    }

    fn asked(&self, language: &Language) -> Vec<Example<'_>> {
        let mut examples = Vec::new();
        for file in own_words(&self.bundle, language.tag()) {
            let mut is_asked = false;
            for (line, number) in file.text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()) {
                let mut text = line.trim_start();
                if text.starts_with('.') || text.len() == line.len() {
                    let (name, value) = text.split_once('=').unwrap_or_default();
                    (is_asked, text) = (name.trim_end() == ".asked", value.trim_start());
                }
                if is_asked && !text.is_empty() {
                    examples.push(Example { file, number, line, text, advice: None });
                }
                if examples.len() > MAX_ASKED {
                    return Vec::new();
                }
            }
        }
        examples
    }
}
