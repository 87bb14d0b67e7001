//! A language's `talk-grammar.txt`: its function words by what they do, its endings and its synonyms.

use foldhash::HashMap;
use recount_appraisal::EmotionKind;
use recount_engine::world::Name;
use recount_language::understand::{ProofedWord, Proofreader, Time};
use serde::{Deserialize, de::value};

/// No ending is taken off if fewer letters would be left.
const SHORTEST_STEM: usize = 3;
const LONGEST_PHRASE: usize = 6;

/// What a question is after, by its question word.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Asks {
    Whether,
    Who,
    What,
    Where,
    When,
    Why,
    How,
    HowOften,
    HowFelt,
    WhatIf,
}

/// What a word does in a sentence. One word may do several things.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Function {
    /// Opens a question about what is or was so: "did".
    Opens,
    /// Shows that the line is about what could or will be: "should".
    Suggests,
    /// Opens a question about what is always so: "do".
    Habit,
    /// Adds nothing to what is asked: "the", "really".
    Empty,
    Not,
    Except,
    And,
    Or,
    But,
    /// Opens a reason.
    Because,
    /// The helping verb of a passive.
    Passive,
    /// Marks the doer in a passive.
    By,
    /// Marks whom something is about.
    About,
    /// Marks a person as an object: "to", "with".
    Preposition,
    /// Changes what a verb means: "off", "back".
    Particle,
    /// A verb that means little by itself: "make".
    Light,
    /// A verb for saying anything at all.
    Speech,
    /// A verb for asking somebody to do something.
    Request,
    /// Follows a number to make it a count.
    Times,
    /// Asks whether something had happened earlier: "before", "again".
    Before,
    /// Stands for a thing that was spoken of.
    It,
    You,
    Me,
    He,
    She,
    They,
    Anyone,
    Everyone,
    /// A pronoun that is only a subject, only an object, or may be an owner.
    Subject,
    Object,
    Owner,
    /// A line may open with these as a move of their own, or close with those.
    Aside,
    Closes,
    /// Opens a clause that says on which occasion: "when he took it".
    While,
    /// Before the story.
    LongAgo,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Tag {
    Is(Function),
    Asks(Asks),
    Number(u32),
    Count(u32),
    Time(Time),
    Emotion(EmotionKind),
    /// A character, or a role that characters have.
    Person(Name),
    /// A name that is no ordinary word.
    Cast,
    Place(Name),
    Thing(Name),
}

/// A word of a line, with what is known about it.
#[derive(Debug, Clone)]
pub(crate) struct Word {
    pub(crate) text: String,
    /// The same for all its forms and synonyms.
    pub(crate) stem: String,
    /// The tags of the phrase that starts here.
    pub(crate) tags: Vec<Tag>,
    /// Whether it is in the name of somebody of the cast, and no ordinary word besides.
    pub(crate) is_cast: bool,
    pub(crate) is_participle: bool,
    /// What was typed, if that was otherwise.
    pub(crate) typed: Option<String>,
    /// Whether it is a later word of a tagged phrase.
    pub(crate) goes_on: bool,
    pub(crate) follows_comma: bool,
    pub(crate) opens_sentence: bool,
}

impl Word {
    pub(crate) fn is(&self, function: Function) -> bool {
        self.tags.contains(&Tag::Is(function))
    }

    pub(crate) fn find<T>(&self, pick: impl Fn(Tag) -> Option<T>) -> Option<T> {
        self.tags.iter().find_map(|tag| pick(*tag))
    }

    pub(crate) fn asks(&self) -> Option<Asks> {
        self.find(|tag| if let Tag::Asks(asks) = tag { Some(asks) } else { None })
    }

    /// Whether a line may open with it before it comes to the point.
    pub(crate) fn is_padding(&self) -> bool {
        let is_idle = [Function::Empty, Function::Aside, Function::And, Function::Or, Function::But];
        let is_idle = is_idle.into_iter().any(|it| self.is(it));
        self.goes_on || (is_idle && self.asks().is_none() && !self.is(Function::Opens))
    }

    pub(crate) fn is_third(&self) -> bool {
        [Function::He, Function::She, Function::They].into_iter().any(|it| self.is(it))
    }

    pub(crate) fn cast_member(&self) -> Option<Name> {
        self.name().filter(|_| self.is_cast)
    }

    pub(crate) fn name(&self) -> Option<Name> {
        self.find(|tag| if let Tag::Person(who) = tag { Some(who) } else { None })
    }
}

#[derive(Debug, Default)]
pub(crate) struct Words {
    /// Longest first.
    endings: Vec<String>,
    /// The stem that stands for each of a group of synonyms and irregular forms.
    same: HashMap<String, String>,
    phrases: HashMap<String, Vec<Tag>>,
    /// The stems of content words, which are found in any of their forms.
    stems: HashMap<String, Vec<Tag>>,
    /// What a name has after it as an owner: "Lukes".
    owner_endings: Vec<String>,
    participle_endings: Vec<String>,
    /// What makes any verb open a question to "you": "magst du".
    question_endings: Vec<String>,
    /// Further wordings of actions, each with whether it means just the same.
    pub(crate) paraphrases: Vec<(Name, bool, Vec<String>)>,
    /// The first word that is listed for each person or role.
    pub(crate) first_names: HashMap<Name, String>,
    /// Every word that is listed, so that none is taken for a misspelling.
    pub(crate) listed: Vec<String>,
}

pub(super) fn variant<'a, T: Deserialize<'a>>(name: &'a str) -> Option<T> {
    T::deserialize(value::StrDeserializer::<value::Error>::new(name)).ok()
}

fn tag(head: &str) -> Option<Tag> {
    Some(match head.split_once('.') {
        None => Tag::Is(variant(head)?),
        Some(("asks", kind)) => Tag::Asks(variant(kind)?),
        Some(("number", number)) => Tag::Number(number.parse().ok()?),
        Some(("count", number)) => Tag::Count(number.parse().ok()?),
        Some(("time", name)) => Tag::Time(variant(name)?),
        Some(("emotion", name)) => Tag::Emotion(name.parse().ok()?),
        Some(("person", id)) => Tag::Person(id.parse().ok()?),
        Some(("place", id)) => Tag::Place(id.parse().ok()?),
        Some(("thing", id)) => Tag::Thing(id.parse().ok()?),
        Some(_) => return None,
    })
}

impl Words {
    /// Reads lines of `HEAD: phrase, phrase`. The error is the number of a line whose head means nothing.
    pub(crate) fn read(&mut self, text: &str, proofreader: &Proofreader) -> Result<(), usize> {
        let mut rows = Vec::<(usize, &str, Vec<_>)>::new();
        for (number, line) in (1_usize..).zip(text.lines()) {
            let phrases = |list: &str| {
                list.split(',')
                    .map(|it| proofreader.plain(it))
                    .filter(|it| !it.is_empty())
                    .collect::<Vec<_>>()
            };
            match (line.split_once(':'), rows.last_mut()) {
                _ if line.trim().is_empty() || line.trim_start().starts_with('#') => {}
                (Some((head, list)), _) => rows.push((number, head.trim(), phrases(list))),
                (None, Some(last)) if line.starts_with(char::is_whitespace) => last.2.extend(phrases(line)),
                (None, _) => return Err(number),
            }
        }
        // Stems depend on the endings, and everything else on the stems.
        rows.sort_by_key(|(_, head, _)| (*head != "endings", *head != "same"));
        let words = self;
        for (number, head, phrases) in rows {
            words.listed.extend(phrases.iter().flatten().filter(|_| !head.ends_with("endings")).cloned());
            match head.split_once('.').unwrap_or((head, "")) {
                ("endings", "") => {
                    words.endings.extend(phrases.concat());
                    words.endings.sort_by_key(|ending| std::cmp::Reverse(ending.len()));
                }
                ("owner_endings", "") => words.owner_endings.extend(phrases.concat()),
                ("participle_endings", "") => words.participle_endings.extend(phrases.concat()),
                ("question_endings", "") => words.question_endings.extend(phrases.concat()),
                ("same", "") => words.equate(&phrases.concat()),
                ("known", "") => {}
                (kind @ ("means" | "near"), action) => {
                    let action = action.parse().map_err(|_| number)?;
                    words.paraphrases.extend(phrases.into_iter().map(|it| (action, kind == "means", it)));
                }
                _ => {
                    let tag = tag(head).ok_or(number)?;
                    phrases.iter().for_each(|phrase| words.add(phrase, tag));
                    if let (Tag::Person(who), Some(first)) = (tag, phrases.first()) {
                        words.first_names.entry(who).or_insert_with(|| first.join(" "));
                    }
                }
            }
        }
        Ok(())
    }

    /// Makes the words stand for each other, and for whatever one of them already stands for.
    pub(crate) fn equate(&mut self, group: &[String]) {
        let known = group.iter().find_map(|word| self.same.get(self.cut(word))).cloned();
        let Some(head) = known.or_else(|| Some(self.cut(group.first()?).to_owned())) else { return };
        for word in group {
            self.same.entry(self.cut(word).to_owned()).or_insert_with(|| head.clone());
        }
    }

    pub(crate) fn add(&mut self, phrase: &[String], tag: Tag) {
        let is_inflected =
            matches!(tag, Tag::Thing(_) | Tag::Is(Function::Light | Function::Speech | Function::Request));
        let tags = match phrase {
            [word] if is_inflected => self.stems.entry(self.stem(word)).or_default(),
            _ => self.phrases.entry(phrase.join(" ")).or_default(),
        };
        if !tags.contains(&tag) {
            tags.push(tag);
        }
    }

    fn cut<'w>(&self, mut word: &'w str) -> &'w str {
        let shorter = |word: &'w str| {
            let mut stems = self.endings.iter().filter_map(|ending| word.strip_suffix(ending.as_str()));
            let undoubled = match word.as_bytes() {
                [.., one, other] if one == other && one.is_ascii() => Some(&word[..word.len() - 1]),
                _ => None,
            };
            stems
                .find(|stem| stem.len() >= SHORTEST_STEM)
                .or(undoubled.filter(|it| it.len() >= SHORTEST_STEM))
        };
        while let Some(stem) = shorter(word) {
            word = stem;
        }
        word
    }

    pub(crate) fn stem(&self, word: &str) -> String {
        let cut = self.cut(word);
        self.same.get(cut).map_or(cut, String::as_str).to_owned()
    }

    /// The words of a text that is spelt rightly.
    pub(crate) fn of_plain(&self, words: Vec<String>) -> Vec<Word> {
        let proofed = |text| ProofedWord { text, typed: None, follows_comma: false, opens_sentence: false };
        self.tag(words.into_iter().map(proofed).collect())
    }

    /// Tags the longest phrase at each point.
    pub(crate) fn tag(&self, proofed: Vec<ProofedWord>) -> Vec<Word> {
        let mut words: Vec<_> = proofed.into_iter().map(|word| self.word(word)).collect();
        let mut at = 0;
        while at < words.len() {
            let (mut phrase, mut longest) = (String::new(), None);
            for (length, word) in (1..=LONGEST_PHRASE).zip(&words[at..]) {
                if length > 1 && (word.opens_sentence || word.follows_comma) {
                    break;
                }
                phrase.extend([if length > 1 { " " } else { "" }, &word.text]);
                longest = self.phrases.get(&phrase).map(|tags| (length, tags)).or(longest);
            }
            let length = longest.map_or(1, |(length, _)| length);
            for word in words[at..at + length].iter_mut().filter(|_| length > 1) {
                (word.tags, word.goes_on) = (Vec::new(), true);
            }
            words[at].goes_on = false;
            words[at].tags.extend(longest.into_iter().flat_map(|(_, tags)| tags));
            let is_cast = words[at].tags.contains(&Tag::Cast);
            words[at..at + length].iter_mut().for_each(|word| word.is_cast = is_cast);
            at += length;
        }
        let padding = words
            .iter()
            .take_while(|it| {
                it.goes_on || [Function::Empty, Function::Aside, Function::And].iter().any(|f| it.is(*f))
            })
            .count();
        // "Magst du …", or after a question word "was für Burgen baust du".
        let reach =
            if words.get(padding).is_some_and(|it| it.asks().is_some()) { words.len() } else { padding + 2 };
        let mut verbs = (padding..reach.min(words.len()).saturating_sub(1))
            .take_while(|at| !words[*at].is(Function::Opens));
        if let Some(at) = verbs.find(|at| self.asks_you(&words[*at], &words[at + 1])) {
            words[at].tags.extend([Tag::Is(Function::Opens), Tag::Is(Function::Habit)]);
        }
        words
    }

    /// Whether the two words open a question to the listener: "do you", "magst du".
    pub(crate) fn asks_you(&self, verb: &Word, you: &Word) -> bool {
        let has_ending = self.question_endings.iter().any(|ending| verb.text.ends_with(ending.as_str()));
        you.is(Function::You) && (verb.is(Function::Opens) || has_ending)
    }

    /// A stretch of a line, tagged as a line of its own.
    pub(crate) fn anew(&self, piece: &[Word]) -> Vec<Word> {
        let proofed = |word: &Word| ProofedWord {
            text: word.text.clone(),
            typed: word.typed.clone(),
            follows_comma: word.follows_comma,
            opens_sentence: word.opens_sentence,
        };
        self.tag(piece.iter().map(proofed).collect())
    }

    fn word(&self, proofed: ProofedWord) -> Word {
        let ProofedWord { text, typed, follows_comma, opens_sentence } = proofed;
        let stem = self.stem(&text);
        let mut tags = self.stems.get(&stem).cloned().unwrap_or_default();
        tags.extend(text.parse().ok().map(Tag::Number));
        if !self.phrases.contains_key(&text) {
            let mut bare = self.owner_endings.iter().filter_map(|ending| text.strip_suffix(ending.as_str()));
            let owner = bare.find_map(|name| {
                self.phrases.get(name).filter(|it| it.iter().any(|it| matches!(it, Tag::Person(_))))
            });
            tags.extend(
                owner.into_iter().flat_map(|tags| tags.iter().copied().chain([Tag::Is(Function::Owner)])),
            );
        }
        let is_participle = self.participle_endings.iter().any(|ending| text.ends_with(ending.as_str()));
        Word {
            text,
            stem,
            tags,
            is_participle,
            typed,
            is_cast: false,
            goes_on: false,
            follows_comma,
            opens_sentence,
        }
    }

    pub(crate) fn owner_forms<'a>(&'a self, name: &'a str) -> impl Iterator<Item = String> + 'a {
        self.owner_endings.iter().map(move |ending| format!("{name}{ending}"))
    }
}
