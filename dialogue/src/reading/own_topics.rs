//! Finds the one of a speaker's own topics, or of their details, that answers a line best.

use std::collections::BTreeSet;

use recount_engine::world::Name;
use recount_language::{Kind as Entry, Language, understand::Proofreader};

use super::{
    KINDS, Kind,
    likeness::{Alike, Likeness},
    sorting::Hearer,
    words::{Function, Word, Words},
};
use crate::{
    Vocabulary,
    own::{MORE, Subject, detail_of},
};

/// Below this logit a subject is no answer, however poor the others are.
const LEAST: f32 = 1.5;
/// The logit from which a subject is meant although the speaker has nothing to say on it yet.
const UNMISTAKABLE: f32 = 8.0;
/// The weights were fitted to speakers with about this many subjects. Among fewer, each is likelier to be meant.
const USUAL_SUBJECTS: f32 = 800.0;
const RARITY: f32 = 0.35;
/// How many of the language's questions on a common topic show what its first answer is for. The plainest come first.
const COMMON_QUESTIONS: usize = 15;
/// How many lines of each kind show which words are common.
const BACKGROUND: usize = 5;
/// A subject's examples that mean it anywhere, those that do only straight after its topic, and its answers.
const GROUPS: usize = 3;

type Lines = Vec<Vec<String>>;

/// The words of every example and answer.
pub(super) struct Examples {
    /// By speaker, and each topic before its details.
    subjects: Vec<(Name, Subject, [Lines; GROUPS])>,
    common: Vec<(Name, Lines)>,
    /// Lines of every kind. Among a few examples alone, "what" would seem as telling as "kite".
    background: Lines,
}

impl Examples {
    pub(super) fn new(language: &Language, vocabulary: &Vocabulary, proofreader: &Proofreader) -> Self {
        let details: Vec<_> = language.ids(Entry::Message).into_iter().filter_map(detail_of).collect();
        let lines = |ids: &[&str]| {
            let texts = ids.iter().filter_map(|id| language.message(id, &[]).ok()).collect::<Vec<_>>();
            texts.iter().flat_map(|text| text.lines()).map(|line| proofreader.plain(line)).collect()
        };
        let mut subjects = Vec::new();
        for (&who, topics) in &vocabulary.topics {
            for &topic in topics.keys() {
                let own = details.iter().filter(|it| (it.0, it.1) == (who, topic)).map(|it| Some(it.2));
                for subject in [None].into_iter().chain(own).map(|detail| Subject { topic, detail }) {
                    let entry = subject.entry(who);
                    let [asked, after, more] =
                        ["asked", "after", MORE.as_str()].map(|it| format!("{entry}.{it}"));
                    subjects.push((
                        who,
                        subject,
                        [lines(&[&asked]), lines(&[&after]), lines(&[&entry, &more])],
                    ));
                }
            }
        }
        let common = |topic: Name| {
            let text = language.file(&format!("{KINDS}about.{topic}.txt"))?.text().ok()?;
            let questions = text.lines().filter(|line| !line.starts_with('#')).take(COMMON_QUESTIONS);
            Some((topic, questions.map(|line| proofreader.plain(line)).collect()))
        };
        let topics: BTreeSet<_> = subjects.iter().map(|it| it.1.topic).collect();
        let files = language.files().iter().filter(|file| file.name().starts_with(KINDS));
        let texts: Vec<_> = files.filter_map(|file| file.text().ok()).collect();
        let lines = texts.iter().flat_map(|text| text.lines().take(BACKGROUND));
        let background = lines.map(|line| proofreader.plain(line)).collect();
        Self { subjects, common: topics.into_iter().filter_map(common).collect(), background }
    }

    pub(super) fn words(&self) -> impl Iterator<Item = &String> {
        self.subjects.iter().flat_map(|it| &it.2).flatten().flatten()
    }
}

/// A bit for the way in which a line opens: with each question word, with a verb, or as a statement.
fn form(line: &[Word]) -> u16 {
    let opening = line.iter().filter(|word| !word.is_padding()).take(2).find_map(Word::asks);
    let first = line.iter().find(|word| !word.is_padding());
    match opening {
        Some(asks) => 4 << asks as u16,
        None if first.is_some_and(|word| word.is(Function::Opens)) => 2,
        None => 1,
    }
}

/// The others of the cast whom a line names, and whether it has a pronoun for somebody.
#[derive(Debug)]
struct Cast {
    named: Vec<Name>,
    has_pronoun: bool,
}

impl Cast {
    fn of(line: &[Word], speaker: Name) -> Self {
        let named = line.iter().filter_map(Word::cast_member).filter(|who| *who != speaker).collect();
        Self { named, has_pronoun: line.iter().any(Word::is_third) }
    }

    /// Whether a line could speak of the same people as this example.
    fn admits(&self, line: &Self) -> bool {
        let lacks =
            |one: &Self, other: &Self| one.named.iter().filter(|it| !other.named.contains(it)).count();
        let is_alone = |cast: &Self| cast.named.is_empty() && !cast.has_pronoun;
        is_alone(self) == is_alone(line)
            && lacks(self, line) <= usize::from(line.has_pronoun)
            && lacks(line, self) <= usize::from(self.has_pronoun)
    }
}

#[derive(Debug)]
struct Candidate {
    who: Name,
    subject: Subject,
    /// Those of the cast whom its words name.
    people: Vec<Name>,
    /// Whom each example that means it anywhere speaks of.
    casts: Vec<Cast>,
    /// Of the examples that mean it anywhere, and of those that do after its topic.
    forms: [u16; 2],
    /// Its position among the common topics.
    common: Option<usize>,
}

#[derive(Debug)]
pub(super) struct OwnTopics {
    candidates: Vec<Candidate>,
    /// The candidates' groups, then one for each common topic, and the background.
    likeness: Likeness,
    common_forms: Vec<u16>,
}

/// What speaks for a subject, each from 0 to 1.
struct Evidence {
    /// The line's likeness to its examples, to its answers, and to the language's questions on it.
    asked: f32,
    answer: f32,
    usual: f32,
    /// The share of the line that lies in the words of those examples and questions.
    share: f32,
    /// The classifier's chance for its topic.
    common: f32,
    /// The share of its examples that could speak of the same people.
    cast: f32,
    has_form: bool,
    is_in_focus: bool,
    is_detail: bool,
}

impl Evidence {
    /// The weights, and [`Kind::resistance`], are a logistic fit to model-labelled talks.
    fn logit(&self) -> f32 {
        let likeness = 10.2 * self.asked + 1.8 * self.answer + 2.6 * (self.usual - self.asked).max(0.0);
        let signs = [(self.has_form, 1.4), (self.is_in_focus, 0.6), (self.is_detail, -0.7)];
        let signs: f32 = signs.into_iter().filter_map(|(holds, weight)| holds.then_some(weight)).sum();
        likeness + 1.8 * self.share + self.common + 1.3 * self.cast + signs - 4.8
    }
}

fn likest(one: Alike, other: Alike) -> Alike {
    Alike { likeness: one.likeness.max(other.likeness), words: one.words | other.words }
}

impl OwnTopics {
    pub(super) fn new(examples: Examples, words: &Words) -> Self {
        let tagged = |lines: Lines| lines.into_iter().map(|line| words.of_plain(line)).collect::<Vec<_>>();
        let forms = |lines: &Vec<Vec<Word>>| lines.iter().fold(0, |forms, line| forms | form(line));
        let (mut candidates, mut groups) = (Vec::new(), Vec::new());
        for (who, subject, own) in examples.subjects {
            let own = own.map(tagged);
            let mut people: Vec<_> = own.iter().flatten().flatten().filter_map(Word::cast_member).collect();
            people.sort_unstable();
            people.dedup();
            let common = examples.common.iter().position(|it| it.0 == subject.topic);
            let casts = own[0].iter().map(|line| Cast::of(line, who)).collect();
            candidates.push(Candidate {
                who,
                subject,
                people,
                casts,
                forms: [forms(&own[0]), forms(&own[1])],
                common,
            });
            groups.extend(own);
        }
        let common: Vec<_> = examples.common.into_iter().map(|(_, lines)| tagged(lines)).collect();
        let common_forms = common.iter().map(forms).collect();
        groups.extend(common);
        groups.push(tagged(examples.background));
        Self { candidates, likeness: Likeness::new(&groups), common_forms }
    }

    /// Whether any example or answer has a word with this stem.
    pub(super) fn has_word(&self, stem: &str) -> bool {
        self.likeness.has_word(stem)
    }

    /// With the logit that it answers the line. `chances` are those of the kinds.
    pub(super) fn best(
        &self,
        line: &[Word],
        chances: &[(Kind, f32)],
        hearer: Hearer<'_>,
    ) -> Option<(Subject, f32)> {
        let weighed = self.evidence(line, chances, hearer).into_iter();
        let count = self.candidates.iter().filter(|it| it.who == hearer.name).count().max(1);
        let prior = RARITY * libm::logf(USUAL_SUBJECTS / count as f32).max(0.0);
        let mut scored: Vec<_> =
            weighed.map(|it| (it.0, it.1.logit() + prior)).filter(|it| it.1 > LEAST).collect();
        scored.sort_by(|a, b| b.1.total_cmp(&a.1));
        // What the speaker has not lived through yet must not draw questions about other things.
        scored.into_iter().find(|(subject, logit)| *logit > UNMISTAKABLE || (hearer.knows)(subject.topic))
    }

    fn evidence(
        &self,
        line: &[Word],
        chances: &[(Kind, f32)],
        hearer: Hearer<'_>,
    ) -> Vec<(Subject, Evidence)> {
        let first = self.candidates.partition_point(|it| it.who < hearer.name);
        let end = self.candidates.partition_point(|it| it.who <= hearer.name);
        let measure = self.likeness.of(line);
        let (own, commons) = measure.groups.split_at(GROUPS * self.candidates.len());
        let named = line.iter().filter_map(Word::cast_member).find(|who| *who != hearer.name);
        let pronoun = |function, who: Option<Name>| who.filter(|_| line.iter().any(|it| it.is(function)));
        let meant = pronoun(Function::He, hearer.he).or(pronoun(Function::She, hearer.she));
        let (form, cast) = (form(line), Cast::of(line, hearer.name));

        let (mut all, mut common) = (Vec::new(), 0.0);
        for (candidate, groups) in self.candidates.iter().zip(own.chunks_exact(GROUPS)).take(end).skip(first)
        {
            let Subject { topic, detail } = candidate.subject;
            let is_in_focus = hearer.topic == Some(topic);
            let (mut asked, mut forms, answer) = (groups[0], candidate.forms[0], groups[2]);
            let usual = candidate.common.filter(|_| detail.is_none());
            forms |= usual.map_or(0, |at| self.common_forms[at]);
            let usual = usual.map_or(Alike::default(), |at| commons[at]);
            asked.words |= usual.words;
            if detail.is_none() {
                let is_on_it = |it: &&(Kind, f32)| [Kind::About(topic), Kind::Share(topic)].contains(&it.0);
                common = chances.iter().filter(is_on_it).map(|it| it.1).sum();
            }
            if is_in_focus {
                (asked, forms) = (likest(asked, groups[1]), forms | candidate.forms[1]);
            }
            // What is written of Noah is no answer about Priya.
            let who = named.or(meant.filter(|_| !is_in_focus && !candidate.people.is_empty()));
            if who.is_some_and(|who| !candidate.people.contains(&who)) {
                continue;
            }
            let alike = candidate.casts.iter().filter(|it| it.admits(&cast)).count();
            let evidence = Evidence {
                asked: asked.likeness,
                answer: answer.likeness,
                usual: usual.likeness,
                share: measure.share(asked.words),
                common,
                cast: alike as f32 / candidate.casts.len().max(1) as f32,
                is_in_focus,
                is_detail: detail.is_some(),
                has_form: forms & form != 0,
            };
            all.push((candidate.subject, evidence));
        }
        all
    }
}
