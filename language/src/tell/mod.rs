//! Puts events into words.
//!
//! A telling passes through these stages, each in the module of its name:
//!
//! 1. `aggregate` merges repeats and shared deeds, and later pairs clauses into sentences.
//! 2. `plan` decides what each clause says, and which connective memory supports. `ending` does so for how
//!    an intention ended.
//! 3. `choose` picks a phrasing from the lexicon and binds its roles.
//! 4. `order` has the language's templates conjugate and order the clause.
//! 5. `refer` chooses between name and pronoun, as `write` reaches each person.
//! 6. `finish` settles elision, spaces, punctuation and capitals.

mod account;
mod aggregate;
mod calendar;
mod cast;
mod choose;
mod ending;
mod finish;
mod foresight;
mod glossary;
pub(crate) mod ids;
mod lines;
mod message;
mod nouns;
mod order;
mod plan;
mod preview;
mod refer;
mod rehearse;
mod statement;
mod syntax;
mod telling;
mod value;
mod variety;
mod write;

pub use self::{
    account::{
        Account, Arg, Cause, Claim, Connective, Deed, Event, Failure, Feeling, Sentence, Stance, Statement,
    },
    calendar::When,
    cast::{CHILD, Cast, Gender, Person, SOMEONE, Voice},
    glossary::Phrasing,
    lines::SuitedLine,
    variety::Variety,
};
use self::{cast::Who, refer::Discourse, value::Value};
pub(crate) use self::{
    finish::CAPITAL,
    order::{MAIN, PRESENT},
    refer::{BENT, FEMININE_PLURAL},
    value::{Facet, keys_of},
};
use crate::{Cue, Language, Unworded, lexicon::Seam};

/// Someone speaking a language. It remembers whom it has just named, so make one for each reply.
pub struct Speaker<'a> {
    /// English while it names someone in an entry that stands in for a missing one, and otherwise `home`.
    language: &'a Language,
    home: &'a Language,
    cast: &'a Cast,
    variety: &'a mut Variety,
    /// `None` for a narrator.
    me: Option<Who>,
    listener: Who,
    voice: Voice,
    /// A speaker or listener who is not in the cast, to be reported on the first request.
    stranger: Option<String>,
    discourse: Discourse,
    /// When in the day the events being told happened.
    daypart: Option<&'static str>,
    /// Where they happened.
    place: Option<&'a str>,
    cues: &'a [Cue],
    /// The first entry of the action that the one being worded answers, in a telling.
    answered: Option<&'a crate::lexicon::Entry>,
    /// The sentence being written, and how much work it has taken.
    text: String,
    seams: Vec<Seam>,
    depth: u32,
    holes: u32,
}

impl Language {
    /// Lets the person `id` speak, to the child unless [`Speaker::to`] says otherwise.
    pub fn speaker<'a>(&'a self, cast: &'a Cast, id: &str, variety: &'a mut Variety) -> Speaker<'a> {
        let me = cast.find(id);
        let voice = me.map(|me| cast.person(me).voice).unwrap_or_default();
        Speaker { me, voice, stranger: me.is_none().then(|| id.to_owned()), ..self.narrator(cast, variety) }
    }

    /// A speaker who is none of the cast, and so calls them all by name.
    pub fn narrator<'a>(&'a self, cast: &'a Cast, variety: &'a mut Variety) -> Speaker<'a> {
        Speaker {
            language: self,
            home: self,
            cast,
            variety,
            me: None,
            listener: Cast::CHILD,
            voice: Voice::Plain,
            stranger: None,
            discourse: Discourse::default(),
            daypart: None,
            place: None,
            cues: &[],
            answered: None,
            text: String::new(),
            seams: Vec::new(),
            depth: 0,
            holes: 0,
        }
    }
}

impl<'a> Speaker<'a> {
    /// Says what holds at this moment, for the lines and phrasings that ask for it. Who does a deed, to whom,
    /// and the place of an account or statement need no cue.
    #[must_use]
    pub fn cued(self, cues: &'a [Cue]) -> Self {
        Self { cues, ..self }
    }

    /// Sets who is "you".
    #[must_use]
    pub fn to(mut self, listener: &str) -> Self {
        match self.cast.find(listener) {
            Some(who) => self.listener = who,
            None => self.stranger = Some(listener.to_owned()),
        }
        self
    }

    fn begin(&mut self) -> Result<(), Unworded> {
        self.text.clear();
        self.seams.clear();
        self.text.reserve(128);
        (self.holes, self.daypart, self.place) = (0, None, None);
        self.stranger.clone().map_or(Ok(()), |id| Err(Unworded::UnknownPerson(id)))
    }

    /// Punctuates what has been written, as the language's `sentence` entry says.
    fn end_sentence(&mut self, cites: Vec<u64>) -> Result<Sentence, Unworded> {
        self.punctuate(ids::SENTENCE, None, cites)
    }

    /// Ends the sentence with the words that went with the deed: `Luke teased me: “Poor John!”`
    fn end_with_quote(&mut self, deed: &Deed, line: &str, cites: Vec<u64>) -> Result<Sentence, Unworded> {
        match self.line_by_id(deed, line)?.filter(|_| self.language.find(ids::QUOTING).is_some()) {
            Some(words) => self.punctuate(ids::QUOTING, Some(&self.language.quote(&words)), cites),
            None => self.end_sentence(cites),
        }
    }

    fn punctuate(&mut self, id: &str, quote: Option<&str>, cites: Vec<u64>) -> Result<Sentence, Unworded> {
        self.join_words();
        let mut words = self.text.trim_end().to_owned();
        // The full stop of a name such as "J.J." ends the sentence as well.
        words.truncate(words.len() - usize::from(words.ends_with('.') && !words.ends_with("..")));
        self.text.clear();
        self.text.push(finish::CAPITAL);
        let scope = [("words", Some(Value::Text(&words))), ("quote", quote.map(Value::Text))];
        self.write_form(self.language.entry(id)?, "", &scope)?;
        let text = self.finished();
        self.text.clear();
        self.holes = 0;
        self.discourse.end_sentence();
        Ok(Sentence { text, cites })
    }

    fn who(&self, id: &str) -> Result<Who, Unworded> {
        self.cast.find(id).ok_or_else(|| Unworded::UnknownPerson(id.to_owned()))
    }

    /// A narrator has no feelings or memories of its own.
    fn myself(&self) -> Result<Who, Unworded> {
        self.me.ok_or_else(|| Unworded::UnknownPerson("narrator".to_owned()))
    }
}
