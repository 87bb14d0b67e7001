//! One reading of a whole line: a list of moves, each with its kind, its roles and what could not be placed.
//!
//! The line is cut where a new move may begin. Each part is parsed as a `clause`, and its `kind` is weighed from the
//! language's classifier, the point of the talk, and its `likeness` to the speaker's own topics. A question whose every
//! word the grammar places is what the grammar says it is. Any other line is the likeliest kind.

mod clause;
mod deeds;
mod kind;
mod likeness;
mod own_topics;
mod parse;
mod roles;
mod sorting;
mod words;

use recount_engine::world::Name;
use recount_language::{
    Language, Problem,
    understand::{Context, Reading, Understander},
};

pub use self::kind::{Chat, Expected, Kind};
pub(crate) use self::{
    clause::{Claim, Clause, SPEAK, Who},
    deeds::Sense,
    words::Asks,
};
use self::{
    sorting::{Data, Hearer},
    words::{Function, Word, Words},
};
use crate::{Vocabulary, answer::Witness, own::Subject};

const GRAMMAR: &str = "talk-grammar.txt";
const KINDS: &str = "understand/talk/";
/// From this chance a part of a line is a move of its own.
const CLEAR: f32 = 0.5;
/// From this chance a line is of its kind, whatever else its words could be parsed as.
const CERTAIN: f32 = 0.9;
/// From this chance an own subject answers a line that could also be cut into moves.
const ANSWERED: f32 = 0.97;
const MOST_MOVES: usize = 3;
/// The most words of a phrase such as "what kind of board games".
const QUESTION_PHRASE: usize = 5;

/// Reads lines that are typed to the characters of one world, in one language.
#[derive(Debug)]
pub struct Reader {
    understander: Understander,
    /// Absent if the language has no data for the talk, and so is read by the classifier alone.
    talk: Option<Data>,
}

/// One move of a line.
#[derive(Debug, Clone)]
pub struct Part {
    /// Absent if it is like nothing.
    pub kind: Option<Kind>,
    /// About the chance that it is of that kind.
    pub score: f32,
    /// What the speaker can say of itself in reply.
    pub subject: Option<Subject>,
    /// Whether it has the form of a question.
    pub is_question: bool,
    /// What the classifier makes of these words alone.
    pub reading: Reading,
    pub(crate) clause: Clause,
}

impl Part {
    pub fn names(&self, who: Name) -> bool {
        self.clause.people.contains(&Who::Named(who))
    }

    /// As if it did not name them.
    pub fn without(&self, who: Name) -> Self {
        let mut part = self.clone();
        part.clause.people.retain(|it| *it != Who::Named(who));
        part
    }
}

/// Whether the language has example questions for the topic.
pub fn is_common(language: &Language, topic: Name) -> bool {
    language.file(&format!("{KINDS}about.{topic}.txt")).is_some()
}

impl Reader {
    pub fn new(
        understander: Understander,
        language: &Language,
        vocabulary: &Vocabulary,
    ) -> Result<Self, Problem> {
        let talk = understander.proofreader().filter(|_| language.file(GRAMMAR).is_some());
        let talk = talk
            .map(|proofreader| Data::new(&proofreader, understander.kinds(), language, vocabulary))
            .transpose()?;
        Ok(Self { understander, talk })
    }

    /// One that reads by the classifier alone.
    pub fn plain(understander: Understander) -> Self {
        Self { understander, talk: None }
    }

    pub fn understander(&self) -> &Understander {
        &self.understander
    }

    /// The moves of a line that is said to the witness, in order. `whole` is the classifier's reading of it.
    pub fn read(&self, text: &str, whole: &Reading, witness: &Witness<'_>, expected: Expected) -> Vec<Part> {
        let speaker = witness.me();
        let (knows, understander) = (&|topic| witness.knows(topic), &self.understander);
        let [he, she] = [Who::He, Who::She].map(|who| witness.candidates(who)?.first().copied());
        let topic = witness.answer.focus.topic;
        let hearer = Hearer { name: speaker, expected, topic, he, she, knows, understander };
        let Some(data) = &self.talk else {
            let kind = Some(Kind::of_intent(whole)).filter(|_| whole.confidence >= crate::topic::LIKELY);
            let kind =
                if expected == Expected::Reason && whole.gives_reason { Some(Kind::Reason) } else { kind };
            return vec![Part {
                kind,
                score: whole.confidence,
                subject: None,
                is_question: text.contains('?'),
                reading: whole.clone(),
                clause: Clause::of_slots(whole),
            }];
        };
        let line = without_address(data.words.tag(data.proofreader.proof(text)), speaker);
        let entire = data.part(&line, whole.clone(), text.contains('?'), hearer);
        let runs_on = !entire.kind.is_some_and(Kind::advises) || entire.score < CLEAR;
        let pieces = cut(&line, runs_on.then_some(&data.words));
        // An author who has written a reply to the whole line knows best.
        let is_one_sentence = line.iter().skip(1).all(|word| !word.opens_sentence);
        let is_answered = entire.subject.is_some() && entire.score >= ANSWERED && is_one_sentence;
        if !(2..=MOST_MOVES).contains(&pieces.len()) || whole.is_mixed || is_answered {
            return vec![entire];
        }
        let read = |(at, piece): (usize, &&[Word])| {
            let typed = piece.iter().map(|word| word.text.as_str()).collect::<Vec<_>>().join(" ");
            let is_asked = text.trim_end().ends_with('?') && at + 1 == pieces.len();
            data.part(
                &data.words.anew(piece),
                self.understander.read_in(Context::Open, &typed),
                is_asked,
                hearer,
            )
        };
        as_moves(pieces.iter().enumerate().map(read).collect(), whole).unwrap_or_else(|| vec![entire])
    }

    /// Whether the text has a form of each of these words.
    pub(crate) fn has_all(&self, text: &str, stems: &[String]) -> bool {
        self.talk.as_ref().is_some_and(|data| {
            let said: Vec<_> =
                data.proofreader.plain(text).iter().map(|word| data.words.stem(word)).collect();
            stems.iter().all(|stem| said.contains(stem))
        })
    }
}

/// The parts of a line, if each is a move of its own.
fn as_moves(mut parts: Vec<Part>, whole: &Reading) -> Option<Vec<Part>> {
    parts.dedup_by_key(|part| match part.kind {
        Some(Kind::Ask(_) | Kind::About(_)) | None => Err(part.score),
        kind => Ok(kind),
    });
    // Advice is read with its reason, and with whatever it rejects.
    let is_one = parts.iter().filter(|it| it.kind.is_some_and(Kind::advises)).count() > 1
        || parts.iter().any(|it| it.kind == Some(Kind::Reason));
    // In "yes, actually no" only the last word counts, and the classifier reads it so.
    let takes_back = |part: &Part| {
        matches!(part.kind, Some(Kind::Chat(Chat::Yes | Chat::No | Chat::DontKnow | Chat::Shrug)))
    };
    let (first, last) = (parts.first()?, parts.last()?);
    if is_one
        || parts.len() == 1
        || parts[1..].iter().any(takes_back)
        || (whole.answer == Some(false) && first.kind == Some(Kind::Chat(Chat::Yes)))
    {
        return None;
    }
    // A clear question at the end is worth answering, whatever led up to it.
    let asks = last.is_question && last.kind.is_some_and(Kind::may_ask) && last.score >= CLEAR;
    let count = parts.len();
    parts.retain(|part| part.score >= CLEAR);
    (asks || parts.len() == count).then_some(parts)
}

/// "Hi John" and "John, are you okay?" say nothing about John.
fn without_address(mut line: Vec<Word>, speaker: Name) -> Vec<Word> {
    let is_address = |at: usize| {
        let before = at.checked_sub(1).map(|at| &line[at]);
        let is_apart = before
            .is_none_or(|it| it.is(Function::Aside) || it.is(Function::Empty) || line[at].follows_comma);
        let closes = at + 1 == line.len()
            && before.is_some_and(|it| !it.is(Function::Preposition) && !it.is(Function::Opens));
        line[at].name() == Some(speaker) && !line[at].is(Function::Owner) && (is_apart || closes)
    };
    if let Some(at) = (0..line.len()).find(|at| is_address(*at)).filter(|_| line.len() > 1) {
        line.remove(at);
    }
    line
}

/// Cuts before each sentence and each further question, and around the asides at either end: "yes | tell her | bye".
/// With `words`, also before a question that runs on without a mark: "I love it | have you read it".
fn cut<'l>(line: &'l [Word], words: Option<&Words>) -> Vec<&'l [Word]> {
    let is_aside = |word: &&Word| word.is(Function::Aside) || (word.goes_on && !word.is_cast);
    let opening = line.iter().take_while(is_aside).count();
    let closing = line.iter().rposition(|word| !word.goes_on).filter(|at| {
        line[*at].is(Function::Closes) || (line[*at].is(Function::Aside) && line[*at].follows_comma)
    });
    let asks = |at: usize| line.get(at).is_some_and(|word| word.asks().is_some() || word.is(Function::Opens));
    let asks_you = |at: usize| match (line.get(at..), words) {
        (Some([verb, you, ..]), Some(words)) => words.asks_you(verb, you),
        _ => false,
    };
    let runs_on = |at: usize| {
        let before = &line[at.saturating_sub(QUESTION_PHRASE)..at];
        let is_joined = line[at - 1].is(Function::And) || line[at - 1].is(Function::Preposition);
        let opens = match line[at].asks() {
            Some(_) => asks(at + 1) || (at + 1..at + QUESTION_PHRASE).any(asks_you),
            None => asks_you(at) && at + 2 < line.len(),
        };
        opens && at >= 2 && !is_joined && before.iter().all(|it| it.asks().is_none())
    };
    let starts_move = |at: &usize| {
        let (word, is_joint) = (&line[*at], line[*at].is(Function::And) || line[*at].is(Function::But));
        word.opens_sentence
            || [Some(opening), closing].contains(&Some(*at))
            || (word.follows_comma && asks(*at))
            || (is_joint && asks(at + 1))
            || (words.is_some() && runs_on(*at))
    };
    let starts = [0].into_iter().chain((1..line.len()).filter(starts_move)).chain([line.len()]);
    starts.collect::<Vec<_>>().windows(2).map(|pair| &line[pair[0]..pair[1]]).collect()
}
