//! What training yields, and the file that holds it.

use super::{Intent, Reason, alarm::Alarm, weights::Weights};
use crate::safety::FollowUp;

const MAGIC: &[u8] = b"recount understand model\n";
const VERSION: u8 = 4;

/// A language's trained classifiers, each a multinomial logistic regression.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Model {
    /// Of everything that the training saw, so that a stale model is noticed.
    pub(super) fingerprint: [u8; 32],
    pub(super) intents: Vec<Intent>,
    /// The common words of the examples, with how often they are used.
    pub(super) vocabulary: Vec<(String, u32)>,
    pub(super) kinds: Vec<String>,
    pub(super) of_intents: Weights,
    pub(super) of_reasons: Weights,
    pub(super) of_follow_ups: Weights,
    pub(super) of_kinds: Weights,
    pub(super) of_alarms: Weights,
}

impl Model {
    /// The contents of `model.bin`: a header, three lines of text, then each classifier's weights.
    pub fn to_bytes(&self) -> Vec<u8> {
        let intents: Vec<String> = self.intents.iter().map(Intent::to_string).collect();
        let words: Vec<String> =
            self.vocabulary.iter().map(|(word, uses)| format!("{word}={uses}")).collect();
        let text = format!("{}\n{}\n{}\n", intents.join(" "), words.join(" "), self.kinds.join(" "));
        let mut bytes = [MAGIC, &[VERSION], &self.fingerprint, text.as_bytes()].concat();
        for weights in
            [&self.of_intents, &self.of_reasons, &self.of_follow_ups, &self.of_kinds, &self.of_alarms]
        {
            weights.write(&mut bytes);
        }
        bytes
    }

    /// `None` if the bytes are damaged or of another version.
    pub(super) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (fingerprint, rest) = bytes.strip_prefix(MAGIC)?.strip_prefix(&[VERSION])?.split_first_chunk()?;
        let mut parts = rest.splitn(4, |&byte| byte == b'\n');
        let mut words = || str::from_utf8(parts.next()?).ok().map(str::split_ascii_whitespace);
        let intents = words()?.map(|name| name.parse().ok()).collect::<Option<Vec<Intent>>>()?;
        let counted = |entry: &str| {
            entry.split_once('=').and_then(|(word, uses)| Some((word.to_owned(), uses.parse().ok()?)))
        };
        let vocabulary = words()?.map(counted).collect::<Option<_>>()?;
        let kinds: Vec<String> = words()?.map(str::to_owned).collect();
        let rest = &mut parts.next()?;
        Some(Self {
            of_intents: Weights::read(rest, intents.len())?,
            of_reasons: Weights::read(rest, Reason::ALL.len())?,
            of_follow_ups: Weights::read(rest, FollowUp::ALL.len())?,
            of_kinds: Weights::read(rest, kinds.len())?,
            of_alarms: Weights::read(rest, Alarm::COUNT)?,
            fingerprint: *fingerprint,
            kinds,
            intents,
            vocabulary,
        })
    }
}
