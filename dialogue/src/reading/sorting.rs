//! Sorts one part of a line into its kind, by the grammar, the classifier and the speaker's own topics.

use recount_engine::world::Name;
use recount_language::{
    Language, Problem,
    understand::{ANY_NAME, ANY_OWNER, Proofreader, Reading, Understander, Unknown},
};

use super::{
    Asks, CERTAIN, CLEAR, Chat, Clause, Expected, GRAMMAR, KINDS, Kind, Part,
    deeds::Glossary,
    own_topics::{Examples, OwnTopics},
    words::{Function, Tag, Word, Words},
};
use crate::{Topic, Vocabulary, own::Subject};

const MEANINGS: &str = "talk-meanings.txt";
/// Below this chance a line is like nothing.
const LIKELY: f32 = 0.25;
/// From this chance a line is a world's own advice, whatever kind its words would make it.
const UNDOUBTED: f32 = 0.95;
/// How much less likely advice is in a question that suggests nothing.
const ASKED_ADVICE: f32 = 0.2;
/// What it adds to the logit that an own subject has to beat, if the line is placed as a why or what, or as any other question.
const OPEN_QUESTION: f32 = -1.0;
const CLOSED_QUESTION: f32 = 3.6;

#[derive(Debug)]
pub(super) struct Data {
    pub proofreader: Proofreader,
    pub words: Words,
    glossary: Glossary,
    /// Those of the classifier, in its order. Absent for a heading that means nothing here.
    kinds: Vec<Option<Kind>>,
    own: OwnTopics,
    /// The ideas by which this world's strategies are called.
    ideas: Vec<Name>,
    /// What the classifier's examples call those of the cast whose role has a word: "teacher".
    role_words: Vec<(Name, String)>,
}

/// What is known of the one to whom a line is said.
#[derive(Clone, Copy)]
pub(super) struct Hearer<'a> {
    pub name: Name,
    pub expected: Expected,
    /// Its own topic that was spoken of last, and whom the pronouns are likeliest to mean.
    pub topic: Option<Name>,
    pub he: Option<Name>,
    pub she: Option<Name>,
    pub knows: &'a dyn Fn(Name) -> bool,
    pub understander: &'a Understander,
}

impl Data {
    pub(super) fn new(
        proofreader: &Proofreader,
        headings: &[String],
        language: &Language,
        vocabulary: &Vocabulary,
    ) -> Result<Self, Problem> {
        let mut words = Words::default();
        for name in [GRAMMAR, MEANINGS] {
            let text = language.file(name).map(|file| file.text()).transpose()?.unwrap_or_default();
            words.read(&text, proofreader).map_err(|line| {
                let cause = "this heading means nothing; docs/understanding.md lists them";
                Problem::new(format!("{}/{name}", language.tag()), line, cause)
            })?;
        }
        let (glossary, mut known) = Glossary::new(language, &mut words, proofreader);

        let examples = Examples::new(language, vocabulary, proofreader);
        known.extend(examples.words().cloned());

        for (tag, name) in names(language, vocabulary) {
            let phrase = proofreader.plain(&name);
            words.add(&phrase, tag);
            if let (Tag::Person(_), Some(last)) = (tag, phrase.last()) {
                if !words.listed.contains(last) {
                    words.add(&phrase, Tag::Cast);
                }
                known.extend(words.owner_forms(last));
            }
            known.extend(phrase);
        }
        known.append(&mut words.listed);
        let proofreader = proofreader.knowing(known.into_iter().map(|word| (word, 1)));

        let own = OwnTopics::new(examples, &words);
        // The kinds are the school's, which a game that loads only the grammar has no use for.
        let has_kinds = language.files().iter().any(|file| file.name().starts_with(KINDS));
        let kinds = headings.iter().filter(|_| has_kinds).map(|heading| Kind::named(heading)).collect();
        let role_word = |(who, role): &(Name, Name)| Some((*who, words.first_names.get(role)?.clone()));
        let role_words = vocabulary.roles.iter().filter_map(role_word).collect();
        let ideas = vocabulary.ideas.iter().map(|it| it.0).collect();
        Ok(Self { proofreader, words, glossary, kinds, own, ideas, role_words })
    }

    /// The line as the classifier's examples are written.
    fn without_names(&self, line: &[Word], as_typed: bool) -> String {
        let said = line.iter().filter(|word| !(word.is_cast && word.goes_on));
        let role = |word: &Word| self.role_words.iter().find(|it| Some(it.0) == word.name());
        let words = said.map(|word| match (word.is_cast, word.is(Function::Owner)) {
            (true, true) => ANY_OWNER,
            (true, false) => role(word).map_or(ANY_NAME, |it| &it.1),
            (false, _) => word.typed.as_ref().filter(|_| as_typed).unwrap_or(&word.text),
        });
        words.collect::<Vec<_>>().join(" ")
    }

    /// A repair may be wrong, and a misspelling says little, so both are read and the surer reading is kept.
    fn classify(&self, line: &[Word], understander: &Understander) -> Option<Vec<f32>> {
        let read = |as_typed| understander.chances_of_kinds(&self.without_names(line, as_typed));
        let is_repaired = line.iter().any(|word| word.typed.is_some());
        let surest = |chances: &Vec<f32>| chances.iter().copied().fold(0.0, f32::max);
        let readings = read(true).into_iter().chain(is_repaired.then(|| read(false)).flatten());
        readings.max_by(|one, other| surest(one).total_cmp(&surest(other)))
    }

    /// Each kind that the line may be, with its chance.
    fn chances(
        &self,
        line: &[Word],
        reading: &Reading,
        only_asks: bool,
        is_question: bool,
        hearer: Hearer<'_>,
    ) -> Vec<(Kind, f32)> {
        let is_added = hearer.understander.is_added(&reading.intent) && !reading.unsure;
        let chances = self.classify(line, hearer.understander);
        let is_played = |(kind, chance): (&Option<Kind>, &f32)| {
            *chance >= CERTAIN && matches!(kind, Some(Kind::Idea(idea)) if self.ideas.contains(idea))
        };
        let is_known_idea = self.kinds.iter().zip(chances.iter().flatten()).any(is_played);
        // The kinds know nothing of a world's own advice.
        let is_own_advice = is_added && !only_asks && !is_known_idea;
        let is_plain = reading.confidence >= UNDOUBTED && hearer.expected != Expected::Reason;
        if self.kinds.is_empty() || is_own_advice && (is_plain || chances.is_none()) {
            return vec![(Kind::of_intent(reading), reading.confidence)];
        }
        let Some(chances) = chances else { return vec![(Kind::Chat(Chat::OffTopic), CLEAR)] };
        let weigh = |(kind, chance): (&Option<Kind>, f32)| {
            let chance =
                if is_own_advice && *kind == Some(Kind::Advice) { f32::max(chance, LIKELY) } else { chance };
            let chance =
                if only_asks && kind.is_some_and(Kind::advises) { chance * ASKED_ADVICE } else { chance };
            kind.map(|kind| (kind, chance * kind.odds(reading, is_question, hearer.expected)))
        };
        let mut chances: Vec<_> = self.kinds.iter().zip(chances).filter_map(weigh).collect();
        let total: f32 = chances.iter().map(|(_, chance)| chance).sum();
        chances.iter_mut().for_each(|(_, chance)| *chance /= total.max(f32::MIN_POSITIVE));
        chances
    }

    /// The own topic or detail that the line is most like, if that makes a better answer than its kind or its grammar.
    fn own_subject(
        &self,
        line: &[Word],
        clause: &Clause,
        chances: &[(Kind, f32)],
        hearer: Hearer<'_>,
    ) -> Option<(Subject, f32)> {
        let of_record = match clause.topic().filter(|_| clause.is_placed()) {
            None => 0.0,
            Some(_) if !clause.is_plain() => return None,
            Some(Topic::Why | Topic::WhyNot | Topic::WhatHappened | Topic::Feeling) => OPEN_QUESTION,
            Some(_) => CLOSED_QUESTION,
        };
        let (subject, logit) = self.own.best(line, chances, hearer)?;
        let of_kinds: f32 = chances
            .iter()
            .map(|(kind, chance)| chance * kind.resistance(clause.is_placed(), hearer.knows))
            .sum();
        let lead = logit - of_kinds - of_record;
        (lead > 0.0).then(|| (subject, 1.0 / (1.0 + libm::expf(-lead))))
    }

    pub(super) fn part(
        &self,
        line: &[Word],
        mut reading: Reading,
        is_marked: bool,
        hearer: Hearer<'_>,
    ) -> Part {
        let mut clause = Clause::read(&self.glossary.take_apart(line.to_vec(), &self.words), &self.glossary);
        clause.learn_from(&reading);
        // A friend from before the story is in no lexicon, and yet no stranger.
        reading
            .slots
            .unknown
            .take_if(|it| *it == Unknown::Person && clause.unplaced.iter().all(|it| self.own.has_word(it)));
        if is_marked && clause.is_statement && !clause.claims.is_empty() {
            clause.asks.get_or_insert(Asks::Whether);
        }
        let is_question = is_marked || clause.asks.is_some();
        let chances = self.chances(line, &reading, is_question && !clause.suggests, is_question, hearer);
        let (kind, score) =
            chances.iter().copied().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((Kind::Advice, 0.0));
        if let Some((subject, own_score)) = self.own_subject(line, &clause, &chances, hearer) {
            // The speaker still takes in what it is told of the listener.
            let is_shared = matches!(kind, Kind::Share(_)) && !is_question;
            let kind = Some(if is_shared { kind } else { Kind::About(subject.topic) });
            return Part { kind, score: own_score, subject: Some(subject), is_question, reading, clause };
        }

        let is_certain = score >= CERTAIN && kind.outranks_the_record(&clause);
        let (kind, score) = match clause.topic() {
            Some(topic @ (Topic::Why | Topic::WhyNot)) if kind.tells_only_whether() => {
                (Some(Kind::Ask(topic)), score)
            }
            Some(Topic::Why) if clause.is_placed() && !kind.may_ask() => (Some(Kind::Ask(Topic::Why)), 1.0),
            Some(_) if score >= CLEAR && clause.gives_way_to(kind) => (Some(kind), score),
            Some(topic) if clause.is_placed() && !is_certain => (Some(Kind::Ask(topic)), 1.0),
            // What is asked about a deed is then known, though not all of the deed.
            Some(topic) if score < CLEAR || matches!(kind, Kind::Ask(it) if it.is_about_a_deed()) => {
                (Some(Kind::Ask(topic)), score)
            }
            // A false premise has to be corrected, whatever else the line is like.
            Some(topic)
                if clause.presumes_a_deed_to_you()
                    && (kind == Kind::Ask(Topic::Motive) || kind.says_nothing(hearer.knows)) =>
            {
                (Some(Kind::Ask(topic)), score)
            }
            _ if let Some(topic) = clause.guess().filter(|_| is_question) => (Some(Kind::Ask(topic)), CLEAR),
            _ if clause.is_only_a_name() && !(kind.advises() && score >= CLEAR) => {
                (Some(Kind::Ask(Topic::WhatAbout)), CLEAR)
            }
            _ if clause.asks_where_a_thing_is() && !is_certain => (Some(Kind::Ask(Topic::ThingNow)), CLEAR),
            _ if matches!(kind, Kind::Unanswerable(_)) && clause.asks_what_a_thing_was() => {
                (Some(Kind::Ask(Topic::WhatHappened)), CLEAR)
            }
            // Nobody agrees to a statement about itself without looking at the record.
            _ if matches!(kind, Kind::Remark(_)) && !is_question && clause.states_a_deed_to_you() => {
                clause.asks = Some(Asks::Whether);
                (Some(Kind::Ask(Topic::Whether)), score)
            }
            _ => (Some(kind).filter(|_| score >= LIKELY), score),
        };
        Part { kind, score, subject: None, is_question, reading, clause }
    }
}

/// What the world's people, places and things are called. "Oscar Reed" is also "Oscar" and "Reed".
fn names(language: &Language, vocabulary: &Vocabulary) -> Vec<(Tag, String)> {
    let mut names = Vec::new();
    for (who, name) in vocabulary.names(language) {
        names.push((Tag::Person(who), name.to_owned()));
    }
    let place = |id: &Name| Some((Tag::Place(*id), language.place_name(id.as_str()).ok()?));
    let thing = |id: &Name| Some((Tag::Thing(*id), language.message(&format!("thing-{id}"), &[]).ok()?));
    names
        .extend(vocabulary.places.iter().filter_map(place).chain(vocabulary.things.iter().filter_map(thing)));
    names
}
