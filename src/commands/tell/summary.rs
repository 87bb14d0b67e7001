//! The JSON that `recount tell` reads.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, bail, ensure};
use recount_appraisal::EmotionKind;
use recount_language::{
    Account, CHILD, Cast, Cause, Deed, Event, Failure, Feeling, Gender, Person, Stance, Voice, When,
};
use serde::{Deserialize, de::IgnoredAny};
use time::{OffsetDateTime, PrimitiveDateTime, format_description::well_known::Iso8601};

const MAX_EVENTS: usize = 1_000;
const MAX_NAME_CHARACTERS: usize = 100;

type Unknown = BTreeMap<String, IgnoredAny>;

pub(super) struct Summary {
    pub(super) teller: String,
    pub(super) listener: String,
    pub(super) cast: Cast,
    pub(super) account: Account,
}

#[derive(Deserialize)]
#[serde(expecting = "a summary: an object with `teller`, `cast` and `events`")]
pub(super) struct Written {
    teller: String,
    listener: Option<String>,
    cast: BTreeMap<String, WrittenPerson>,
    location: Option<String>,
    happened_at: Option<String>,
    told_at: Option<String>,
    events: Vec<WrittenEvent>,
    #[serde(flatten)]
    unknown: Unknown,
}

#[derive(Deserialize)]
#[serde(expecting = "a person: an object with `name` and `gender`")]
struct WrittenPerson {
    name: String,
    gender: Option<Gender>,
    voice: Option<Voice>,
    #[serde(flatten)]
    unknown: Unknown,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
enum EventKind {
    External,
    Internal,
}

#[derive(Deserialize)]
#[serde(expecting = "an event: an object with `kind`, `subject` and `action`")]
struct WrittenEvent {
    id: Option<u64>,
    kind: EventKind,
    subject: String,
    action: String,
    target: Option<String>,
    params: Option<Vec<String>>,
    count: Option<u32>,
    emotion: Option<WrittenEmotion>,
    cause: Option<WrittenCause>,
    reason: Option<Failure>,
    advised: Option<bool>,
    nth_this_week: Option<u32>,
    first_time: Option<bool>,
    #[serde(flatten)]
    unknown: Unknown,
}

#[derive(Deserialize)]
#[serde(expecting = "an emotion: an object with `type` and `intensity`")]
struct WrittenEmotion {
    #[serde(rename = "type")]
    kind: EmotionKind,
    intensity: f64,
    toward: Option<String>,
    #[serde(flatten)]
    unknown: Unknown,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum WrittenCause {
    Event(u64),
    Emotion(WrittenEmotion),
}

impl Written {
    pub(super) fn unknown_fields(&self) -> BTreeSet<&String> {
        let people = self.cast.values().map(|person| &person.unknown);
        let events = self.events.iter().map(|event| &event.unknown);
        let emotions = self.events.iter().filter_map(|event| Some(&event.emotion.as_ref()?.unknown));
        [&self.unknown]
            .into_iter()
            .chain(people)
            .chain(events)
            .chain(emotions)
            .flat_map(Unknown::keys)
            .collect()
    }

    pub(super) fn resolve(self) -> Result<Summary> {
        let people =
            self.cast.iter().map(|(id, person)| person.resolve(id).with_context(|| format!("cast: `{id}`")));
        let cast: Cast = people.collect::<Result<_>>()?;
        let listener = self.listener.clone().unwrap_or_else(|| CHILD.to_owned());
        for (part, id) in [("teller", &self.teller), ("listener", &listener)] {
            ensure!(cast.get(id).is_some(), "the {part} `{id}` is not in the cast");
        }
        ensure!(self.teller != listener, "`{listener}` cannot be both the teller and the listener");
        ensure!((1..=MAX_EVENTS).contains(&self.events.len()), "`events` must hold 1 to {MAX_EVENTS} events");
        let events = (1..).zip(&self.events).map(|(number, event)| {
            event.resolve(number, &self.teller, &cast).with_context(|| format!("event {number}"))
        });
        let account =
            Account { events: events.collect::<Result<_>>()?, time: self.time()?, place: self.location };
        Ok(Summary { teller: self.teller, listener, cast, account })
    }

    fn time(&self) -> Result<Option<When>> {
        let (happened_at, told_at) = match (&self.happened_at, &self.told_at) {
            (Some(happened_at), Some(told_at)) => {
                (instant("happened_at", happened_at)?, instant("told_at", told_at)?)
            }
            (None, None) => return Ok(None),
            _ => bail!("give both `happened_at` and `told_at`, or neither"),
        };
        ensure!(happened_at <= told_at, "`told_at` is before `happened_at`");
        Ok(Some(When { happened_at, told_at }))
    }
}

fn instant(field: &str, text: &str) -> Result<OffsetDateTime> {
    let iso = text.trim().replacen(' ', "T", 1).to_ascii_uppercase();
    OffsetDateTime::parse(&iso, &Iso8601::DEFAULT)
        .or_else(|_| PrimitiveDateTime::parse(&iso, &Iso8601::DEFAULT).map(PrimitiveDateTime::assume_utc))
        .ok()
        .with_context(|| format!("`{field}` is `{text}`; write a time such as 2026-03-02T09:30:00Z"))
}

impl WrittenPerson {
    fn resolve(&self, id: &str) -> Result<Person> {
        let name = self.name.split_whitespace().collect::<Vec<_>>().join(" ");
        ensure!(
            (1..=MAX_NAME_CHARACTERS).contains(&name.chars().count()) && !name.contains(char::is_control),
            "a name must be 1 to {MAX_NAME_CHARACTERS} printable characters"
        );
        Ok(Person::new(id, name, self.gender.unwrap_or(Gender::Neutral))
            .with_voice(self.voice.unwrap_or_default())
            .keeping_name())
    }
}

impl WrittenEvent {
    fn resolve(&self, number: u64, teller: &str, cast: &Cast) -> Result<Event> {
        let (deed, stance) = self.deed()?;
        let deed = deed.params(self.params.iter().flatten());
        let mut event = Event::new(self.id.unwrap_or(number), deed, stance);
        event.count = self.count.unwrap_or(1);
        ensure!(event.count > 0, "`count` must be at least 1");
        event.feeling =
            self.emotion.as_ref().map(|emotion| emotion.resolve(self, teller, cast)).transpose()?;
        event.cause = match &self.cause {
            Some(WrittenCause::Event(id)) => Some(Cause::Event(*id)),
            Some(WrittenCause::Emotion(emotion)) => Some(Cause::Feeling(emotion.feeling(None)?)),
            None => None,
        };
        event.advised = self.advised.unwrap_or_default();
        event.nth_this_week = self.nth_this_week;
        event.first_time = self.first_time.unwrap_or_default();
        Ok(event)
    }

    fn deed(&self) -> Result<(Deed, Stance)> {
        let is_failure = self.kind == EventKind::Internal && self.action == "fail";
        ensure!(is_failure || self.reason.is_none(), "only an internal `fail` has a `reason`");
        if self.kind == EventKind::External {
            let deed = Deed::action(&self.subject, &self.action);
            return Ok((self.target.iter().fold(deed, Deed::target), Stance::Done));
        }
        let stance = match self.action.as_str() {
            "activate" => Stance::Wanted,
            "succeed" => Stance::Succeeded,
            "fail" => Stance::Failed(self.reason),
            other => {
                bail!("the action of an internal event is `activate`, `succeed` or `fail`, not `{other}`")
            }
        };
        let goal = self.target.as_ref().context("an internal event needs its goal as `target`")?;
        Ok((Deed::goal(&self.subject, goal), stance))
    }
}

impl WrittenEmotion {
    /// Without `toward`, an emotion points where appraisal would have pointed it.
    fn resolve(&self, event: &WrittenEvent, teller: &str, cast: &Cast) -> Result<Feeling> {
        use EmotionKind::{
            Admiration, Anger, Gloating, Gratitude, HappyFor, Hate, Love, Pity, Reproach, Resentment,
        };
        let is_another = |id: &&String| *id != teller && cast.get(id).is_some();
        let actor = Some(&event.subject).filter(is_another);
        let target = event.target.as_ref().filter(is_another).filter(|_| event.kind == EventKind::External);
        self.feeling(match self.kind {
            Anger | Reproach | Admiration | Gratitude => actor,
            Love | Hate => actor.or(target),
            HappyFor | Resentment | Gloating | Pity => target.or(actor),
            _ => None,
        })
    }

    fn feeling(&self, otherwise_toward: Option<&String>) -> Result<Feeling> {
        ensure!(
            (0.0..=10.0).contains(&self.intensity),
            "`intensity` is {}; it must be from 0 to 10",
            self.intensity
        );
        let toward = self.toward.as_ref().or(otherwise_toward);
        Ok(toward.into_iter().fold(Feeling::new(self.kind, self.intensity), Feeling::toward))
    }
}
