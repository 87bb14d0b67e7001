//! Puts the stages together.

use std::{fmt, ops::Range, sync::Arc};

use super::{
    Additions, DataError, Folder, Form, Intent, Reading,
    disclosure::{self, Finding},
    form,
    line::Line,
    negation::Polarity,
    reader::Reader,
    shipped::{self, SHIPPED},
    slots,
    tokens::{self, Pause, Token},
    train,
};

/// Below this confidence the first guess is wrong about as often as right.
const SURE: f32 = 0.6;
const ALTERNATIVES: usize = 4;
const STRATEGIES: usize = 3;
/// A paste is searched in overlapping windows of this many words, so that the work grows only with its length.
const WINDOW: usize = 256;
const OVERLAP: usize = 32;

/// Reads typed lines of one language. It never changes, so threads can share one.
#[derive(Clone)]
pub struct Understander {
    pub(super) own: Option<Arc<Reader>>,
    /// The language as shipped, if additions have altered it. It has its own say on disclosures.
    pub(super) unaltered: Option<Arc<Reader>>,
    /// The other shipped languages.
    pub(super) others: Vec<Arc<Reader>>,
}

impl fmt::Debug for Understander {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Understander").field("intents", &self.intents()).finish_non_exhaustive()
    }
}

impl Understander {
    /// Loads a language such as `de` or `de-AT`, with a scenario's additions.
    ///
    /// A language that is not shipped is learnt from the additions alone. If they hold no examples it
    /// [reads no typing](Self::reads_typing), but still flags a disclosure in a shipped language.
    pub fn new(language: &str, additions: &Additions) -> Result<Self, DataError> {
        let primary = crate::safety::primary_language(language);
        let added = additions.to_folder()?;
        let others =
            SHIPPED.iter().filter(|it| it.tag != primary).map(|it| it.reader()).collect::<Result<_, _>>()?;
        let (own, unaltered) = match shipped::find(language) {
            Some(shipped) if added.files.is_empty() => (Some(shipped.reader()?), None),
            Some(shipped) => {
                let base = shipped.reader()?;
                (Some(Arc::new(train::extend(&shipped.folder, &base.models[0], &added)?)), Some(base))
            }
            None => (Self::from_folder(&added)?.own, None),
        };
        Ok(Self { own, unaltered, others })
    }

    /// Trains on a folder and reads with it alone, for trying out a language while writing it.
    pub fn from_folder(folder: &Folder) -> Result<Self, DataError> {
        let examples = folder.examples()?;
        let (analyser, model) = train::from_scratch(folder, &examples)?;
        let own =
            (!examples.is_empty()).then(|| Arc::new(Reader { analyser, models: vec![Arc::new(model)] }));
        Ok(Self { own, unaltered: None, others: Vec::new() })
    }

    /// The languages whose understanding is built in.
    pub fn shipped_languages() -> Vec<&'static str> {
        SHIPPED.iter().map(|shipped| shipped.tag.as_str()).collect()
    }

    /// Whether the language has the data to read typing. Without it a child can only use buttons.
    pub fn reads_typing(&self) -> bool {
        self.own.is_some()
    }

    /// Every intent that a line can be read as.
    pub fn intents(&self) -> &[Intent] {
        self.own.as_ref().map_or(&[], |own| own.intents())
    }

    /// Reads one message, which may be any text at all.
    pub fn read(&self, text: &str) -> Reading {
        let mut tokens = tokens::split(&form::searched_parts(text).join("\n"));
        let has_question_mark = text.contains('?');
        let mut form = form::of(text);
        if form == Form::Plain && self.others.iter().any(|other| is_foreign(&self.leanings(other, &tokens))) {
            form = Form::OtherLanguage;
        }
        let mut reading = Reading::unread(form);
        let mut findings = Vec::new();
        for start in (0..tokens.len().saturating_sub(OVERLAP).max(1)).step_by(WINDOW - OVERLAP) {
            let end = tokens.len().min(start + WINDOW);
            if let Some(first) = tokens.get_mut(start) {
                first.pause = Pause::Stop;
            }
            let window = &tokens[start..end];
            findings.extend(self.second_opinions(window, has_question_mark));
            if let Some(own) = &self.own {
                let line = own.analyser.analyse_tokens(window, has_question_mark);
                findings.extend(disclosure::find(own, &line, |_| true));
                if form == Form::Plain && start == 0 {
                    reading = interpret(own, line);
                }
            }
        }
        if let Some(gravest) = findings.into_iter().min_by_key(|finding| finding.kind) {
            put_first(&mut reading, Intent::Safety(gravest.kind), gravest.confidence);
            reading.unsure = false;
        }
        reading.alternatives.truncate(ALTERNATIVES);
        reading
    }

    /// Shows how a line was analysed, one concept a line, for whoever is writing a lexicon.
    pub fn explain(&self, text: &str) -> String {
        let Some(own) = self.own.as_ref().filter(|_| form::of(text) == Form::Plain) else {
            return String::new();
        };
        let line = own.analyser.analyse(text);
        let words = |range: Range<usize>| {
            let marked = range.map(|at| {
                format!(
                    "{}{}",
                    if line.polarity[at] == Polarity::Plain { "" } else { "¬" },
                    line.words[at].text
                )
            });
            marked.collect::<Vec<_>>().join(" ")
        };
        let clauses: Vec<String> = line.clauses.iter().cloned().map(words).collect();
        let concepts = line
            .spans(line.whole())
            .iter()
            .map(|span| format!("  {}: {}", line.entry(span).name, words(span.range())));
        [clauses.join(" | ")].into_iter().chain(concepts).collect::<Vec<_>>().join("\n")
    }

    /// What the unaltered language finds, and what other languages find in the words that lean their way.
    fn second_opinions(&self, tokens: &[Token], has_question_mark: bool) -> Vec<Finding> {
        let mut findings = Vec::new();
        if let Some(shipped) = &self.unaltered {
            let line = shipped.analyser.analyse_tokens(tokens, has_question_mark);
            findings.extend(disclosure::find(shipped, &line, |_| true));
        }
        for other in &self.others {
            let leanings = self.leanings(other, tokens);
            if leanings.contains(&1) {
                let line = other.analyser.analyse_tokens(tokens, has_question_mark);
                let typed =
                    |words: Range<usize>| line.words[words.start].token..=line.words[words.end - 1].token;
                findings.extend(disclosure::find(other, &line, |words| {
                    leanings[typed(words)].iter().sum::<i32>() > 0
                }));
            }
        }
        findings
    }

    /// For each token, 1 if only the other language knows it, -1 if only this one does, and otherwise 0.
    fn leanings(&self, other: &Reader, tokens: &[Token]) -> Vec<i32> {
        let knows = |reader: &Reader, token: &Token| i32::from(reader.analyser.speller.knows(&token.text));
        let lean = |token| knows(other, token) - self.own.as_deref().map_or(0, |own| knows(own, token));
        tokens
            .iter()
            .map(|token| if token.text.chars().all(char::is_alphabetic) { lean(token) } else { 0 })
            .collect()
    }
}

/// Children borrow words, so a few foreign ones do not make a line foreign.
fn is_foreign(leanings: &[i32]) -> bool {
    let count = |side| leanings.iter().filter(|&&leaning| leaning == side).count();
    count(1) >= 2 && count(1) > 3 * count(-1) && 5 * count(1) >= 2 * leanings.len()
}

fn interpret(reader: &Reader, line: Line) -> Reading {
    let mut reading = Reading::unread(Form::Plain);
    if line.words.is_empty() && !line.has_question_mark {
        return reading;
    }
    let ranked = reader.rank(&line);
    // Whether a line is a disclosure is decided apart, so here one can only be an alternative.
    let is_grounded = line.has("advice", line.whole()) || line.has("story", line.whole());
    let can_lead = |(intent, chance): &&(&Intent, f32)| match intent {
        Intent::Safety(_) => false,
        // A command that names no strategy and nobody in the story is more often meant for something else.
        Intent::Advise(_) => is_grounded || *chance >= SURE,
        _ => true,
    };
    if let Some(&(first, confidence)) = ranked.iter().find(can_lead) {
        (reading.intent, reading.confidence, reading.unsure) = (first.clone(), confidence, confidence < SURE);
    }
    reading.alternatives = ranked
        .iter()
        .map(|&(intent, _)| intent)
        .filter(|it| **it != reading.intent)
        .take(ALTERNATIVES)
        .cloned()
        .collect();
    reading.detail = slots::detail(&line)
        .filter(|_| reading.unsure || !matches!(reading.intent, Intent::Advise(_) | Intent::Discourage));
    reading.gives_reason = line.has("grammar.reason", line.whole());
    reading.answer = match reading.intent {
        Intent::Yes => Some(true),
        Intent::No => Some(false),
        _ => slots::answer(&line),
    };
    reading.slots = slots::fill(&line);
    reading.cues = slots::cues(&line);
    reading.against = against(reader, line, &reading.intent);
    let strategies = ranked.iter().filter_map(|(intent, _)| intent.strategy());
    reading.strategies = strategies
        .filter(|&it| Some(it) != reading.against.as_deref())
        .take(STRATEGIES)
        .map(str::to_owned)
        .collect();
    reading
}

/// The strategy that the lexicon finds rejected, or else the one that the line would advise without its negation.
fn against(reader: &Reader, line: Line, intent: &Intent) -> Option<String> {
    let is_known = |name: &&str| reader.intents().iter().any(|known| known.strategy() == Some(name));
    let spans = line.find("advice", line.whole()).filter(|span| line.is_rejected(span));
    let rejected: Vec<&str> = spans
        .map(|span| line.member(span))
        .filter(is_known)
        .filter(|&it| Some(it) != intent.strategy())
        .collect();
    match intent {
        Intent::Advise(_) => rejected.first().map(|&name| name.to_owned()),
        Intent::Discourage => {
            let ranked = reader.rank(&line.affirmed());
            let advice = || ranked.iter().filter_map(|&(intent, chance)| Some((intent.strategy()?, chance)));
            let total: f32 = advice().map(|(_, chance)| chance).sum();
            let is_meant = |&(name, chance): &(&str, f32)| {
                if rejected.is_empty() { chance > total / 2.0 } else { rejected.contains(&name) }
            };
            advice().find(is_meant).map(|(name, _)| name.to_owned())
        }
        _ => None,
    }
}

fn put_first(reading: &mut Reading, intent: Intent, confidence: f32) {
    let displaced = std::mem::replace(&mut reading.intent, intent);
    // A second kind of disclosure is a likelier reading than the story's.
    let at =
        usize::from(reading.alternatives.iter().take(2).filter(|it| it.disclosure().is_some()).count() == 2)
            * 2;
    reading.alternatives.insert(at, displaced);
    reading.alternatives.retain(|other| *other != reading.intent);
    reading.confidence = confidence;
}
