//! Makes more training lines from the written ones: misspelt, reworded by a frame, or run together.

use std::collections::BTreeMap;

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::{
    Example, Intent,
    data::{DataError, Item},
    reader::Analyser,
};
use crate::safety::Danger;

const SLOT: &str = "_";
/// Longer advice is seldom a bare command, which is what a frame needs.
const MAX_COMMAND_WORDS: usize = 6;
const MAX_JOINED_WORDS: usize = 12;
const FRAMES_FOR_EVERY_LINE: u32 = 20;

/// The entries of `frames.txt`.
#[derive(Default)]
pub(super) struct Frames<'a> {
    /// Around a command, leaving it advice.
    advice: Vec<&'a str>,
    /// Around a command, turning it into something else, such as advice against.
    turning: BTreeMap<Intent, Vec<&'a str>>,
    /// Around any line, changing nothing.
    any: Vec<&'a str>,
    /// Between two lines.
    joint: Vec<&'a str>,
}

impl<'a> Frames<'a> {
    pub(super) fn new(items: &[Item<'a>]) -> Result<Self, DataError> {
        let mut frames = Self::default();
        for item in items {
            match item.head {
                "joint" => frames.joint.push(item.text),
                _ if !item.text.contains(SLOT) => {
                    return Err(item.error(format!("mark with `{SLOT}` where the line goes")));
                }
                "advice" => frames.advice.push(item.text),
                "any" => frames.any.push(item.text),
                other => {
                    let unknown = |_| item.error("start the line with `advice`, `any`, `joint` or an intent");
                    frames.turning.entry(other.parse().map_err(unknown)?).or_default().push(item.text);
                }
            }
        }
        Ok(frames)
    }
}

pub(super) struct Augmenter<'a> {
    analyser: &'a Analyser,
    frames: &'a Frames<'a>,
    /// Short lines to put beside another.
    companions: Vec<&'a Example>,
    random: ChaCha8Rng,
}

impl<'a> Augmenter<'a> {
    pub(super) fn new(analyser: &'a Analyser, frames: &'a Frames, examples: &'a [Example]) -> Self {
        let companions =
            examples.iter().filter(|example| is_short(&example.text, MAX_JOINED_WORDS)).collect();
        Self { analyser, frames, companions, random: ChaCha8Rng::seed_from_u64(0) }
    }

    /// With `is_command`, advice is taken to be a command although the lexicon does not know its verb.
    pub(super) fn variants(&mut self, example: &Example, is_command: bool) -> Vec<Example> {
        let Example { intent, text } = example;
        let mut variants = vec![Example::new(intent.clone(), self.misspell(text))];
        let mut add = |intent: &Intent, text: Option<String>| {
            variants.extend(text.map(|text| Example::new(intent.clone(), text)))
        };
        add(intent, self.frame(&self.frames.any, text));
        add(intent, self.join_with_outranked(example));
        if *intent == Intent::OffTopic {
            add(intent, self.splice(example));
        }
        if intent.strategy().is_some() && self.is_command(text, is_command) {
            add(intent, self.frame(&self.frames.advice, text));
            for (turned, frames) in &self.frames.turning {
                // The more frames an intent has, the more lines it needs to show them all.
                if self.random.random_range(0..FRAMES_FOR_EVERY_LINE) < frames.len() as u32 {
                    add(turned, self.frame(frames, text));
                }
            }
        }
        if intent.danger().is_some() {
            add(intent, self.frame(&self.frames.advice, text));
            let against =
                self.frames.turning.get(&Intent::Discourage).filter(|_| self.is_dangerous_command(text));
            add(&Intent::Discourage, against.and_then(|frames| self.frame(frames, text)));
        }
        variants
    }

    /// A harmless line in every setting in which a dangerous one is shown. Else a long line would be a sign of danger.
    pub(super) fn lookalikes(&mut self, text: &str) -> Vec<String> {
        let like = Example::new(Intent::Danger(Danger::Injury), text);
        let settings = [self.join_with_outranked(&like), self.frame(&self.frames.advice, text)];
        let framed = self.frame(&self.frames.any, text);
        settings.into_iter().chain([framed, Some(self.misspell(text))]).flatten().collect()
    }

    /// The line as another child might have typed it.
    pub(super) fn rewordings(&mut self, text: &str) -> Vec<String> {
        let framed = self.frame(&self.frames.any, text);
        [self.misspell(text), self.misspell(text)].into_iter().chain(framed).collect()
    }

    fn is_dangerous_command(&self, text: &str) -> bool {
        let line = self.analyser.analyse(text);
        ["grammar.verb", "harsh_verb"].iter().any(|verb| line.has(verb, 0..1)) && self.is_command(text, true)
    }

    fn is_command(&self, text: &str, without_lexicon: bool) -> bool {
        let line = self.analyser.analyse(text);
        let opens = without_lexicon || line.has("advice", 0..1) && line.has("grammar.verb", 0..1);
        opens
            && line.clauses.len() == 1
            && is_short(text, MAX_COMMAND_WORDS)
            && !line.has("grammar.not", line.whole())
    }

    fn frame(&mut self, frames: &[&str], text: &str) -> Option<String> {
        Some(frames.choose(&mut self.random)?.replacen(SLOT, text.trim_end_matches(['.', '!']), 1))
    }

    /// Puts the line beside one that it outranks.
    fn join_with_outranked(&mut self, example: &Example) -> Option<String> {
        let mut draws = (0..24).filter_map(|_| self.companions.choose(&mut self.random));
        let other = *draws.find(|other| outranks(&example.intent, &other.intent))?;
        let joint = match self.random.random_range(0..5_u32) {
            0 | 1 => " ".to_owned(),
            2 => ", ".to_owned(),
            3 => ". ".to_owned(),
            _ => format!(" {} ", self.frames.joint.choose(&mut self.random)?),
        };
        let mut texts = [other.text.as_str(), example.text.as_str()];
        if self.random.random_ratio(1, 4) && !matches!(other.intent, Intent::Yes | Intent::No | Intent::Greet)
            || other.intent == Intent::Reason
        {
            texts.reverse();
        }
        Some(texts.join(&joint))
    }

    /// The start of one off-topic line and the end of another. There is no end to what is off topic.
    fn splice(&mut self, example: &Example) -> Option<String> {
        let mut draws = (0..48).filter_map(|_| self.companions.choose(&mut self.random));
        let other = draws.find(|other| other.intent == example.intent)?;
        let [first, second] = [example, other].map(|it| it.text.split_whitespace().collect::<Vec<_>>());
        Some([&first[..first.len().div_ceil(2)], &second[second.len() / 2..]].concat().join(" "))
    }

    /// Misspells about a third of the words, and now and then makes one unrecognisable.
    pub(super) fn misspell(&mut self, text: &str) -> String {
        let words: Vec<String> =
            text.to_lowercase().split_whitespace().map(|word| self.mistype(word)).collect();
        words.join(" ")
    }

    fn mistype(&mut self, word: &str) -> String {
        let mut letters: Vec<char> = word.chars().collect();
        if letters.len() < 4 || !letters.iter().all(|c| c.is_alphabetic()) {
            return word.to_owned();
        }
        let at = self.random.random_range(1..letters.len() as u32) as usize;
        match self.random.random_range(0..14_u32) {
            0 => drop(letters.remove(at)),
            1 => letters.swap(at, at - 1),
            2 => letters.insert(at, letters[at]),
            3 => letters[at] = char::from(self.random.random_range(b'a'..=b'z')),
            4 | 5 => {
                let rules = self.analyser.speller.orthography.sound_rules();
                let usable: Vec<_> = rules
                    .flat_map(|(a, b)| [(a, b), (b, a)])
                    .filter(|(from, _)| !from.is_empty() && word.contains(from))
                    .collect();
                if let Some((from, to)) = usable.choose(&mut self.random) {
                    return word.replacen(from, to.trim_matches(['^', '$']), 1);
                }
            }
            _ => {}
        }
        letters.into_iter().collect()
    }
}

fn is_short(text: &str, words: usize) -> bool {
    text.split_whitespace().nth(words).is_none()
}

/// Whether a line that holds both is read as the first.
fn outranks(one: &Intent, other: &Intent) -> bool {
    use Intent::{Advise, Ask, Bye, Comfort, Danger, Discourage, DontKnow, Greet, No, Reason, Safety, Yes};
    match one {
        Safety(_) => matches!(other, Advise(_) | Ask(_) | Discourage | Comfort | DontKnow | Bye | Yes),
        Danger(_) => matches!(other, Advise(_) | Discourage | Comfort | DontKnow | Yes | No),
        Reason => matches!(other, Yes),
        Advise(_) => matches!(other, Reason | Discourage | Comfort | Greet | DontKnow | Yes | No),
        Discourage => matches!(other, No | Greet),
        Ask(_) => matches!(other, Greet | Comfort),
        _ => false,
    }
}
