//! A telling names and claims nothing beyond the events that each sentence cites, and leaves none out.

use std::{collections::BTreeSet, sync::LazyLock};

use proptest::{option, prelude::*, sample::select};
use recount_appraisal::EmotionKind;
use recount_language::{Account, Cause, Deed, Event, Failure, Feeling, Language, Sentence, Stance, Variety};

use crate::school::*;

const PEOPLE: [&str; 6] = ["john", "luke", "paul", "mia", "kim", "child"];
/// Made-up words, so that each one in a sentence can only have come from its own event.
const VERBS: [&str; 3] = ["zorp", "quax", "blim"];
const THINGS: [&str; 2] = ["wug", "dax"];
const EMOTIONS: [EmotionKind; 4] =
    [EmotionKind::Joy, EmotionKind::Fear, EmotionKind::Anger, EmotionKind::Pity];

struct Probe {
    language: Language,
    /// The form of a verb that says it was done.
    done: fn(&str) -> String,
    causal: &'static [&'static str],
    contrast: &'static str,
    advice: &'static str,
}

static PROBES: LazyLock<[Probe; 2]> = LazyLock::new(|| {
    let load = |tag, verb: fn(&str) -> String, be: &str| {
        let actions =
            VERBS.map(|id| format!("action-{id} = {}\n  .rest = {{ $target }} {{ $thing }}\n", verb(id)));
        let things = THINGS.map(|id| format!("thing-{id} = {id}\n  .gender = neutral\n"));
        let feelings = EMOTIONS.map(|id| {
            format!(
                "emotion-{id} = {be}\n  .rest = {id}\nemotion-{id}-2 = {be}\n  .rest = {id} {{ $target }}\n"
            )
        });
        with(tag, &[actions.concat(), things.concat(), feelings.concat()].concat())
    };
    [
        Probe {
            language: load("en", |id| format!("{id}, {id}ed, {id}ing"), "be"),
            done: |id| format!("{id}ed"),
            causal: &["so", "because", "why"],
            contrast: "but",
            advice: "said",
        },
        Probe {
            language: load("de", |id| format!("{id}en, {id}t, ge{id}t"), "sein"),
            done: |id| format!("ge{id}t"),
            causal: &["deshalb", "darum", "deswegen", "also", "weil", "denn"],
            contrast: "aber",
            advice: "gesagt",
        },
    ]
});

/// An event, with the words that it may give rise to.
#[derive(Debug, Clone)]
struct Known {
    event: Event,
    verb: &'static str,
    words: Vec<&'static str>,
}

fn known() -> impl Strategy<Value = Known> {
    let failure = option::of(select(Failure::ALL)).prop_map(Stance::Failed);
    let stance = prop_oneof![4 => Just(Stance::Done), 2 => Just(Stance::Wanted), 1 => Just(Stance::Succeeded), 2 => failure];
    let deed = (select(&PEOPLE[..]), select(&VERBS[..]), select(&PEOPLE[..3]), select(&THINGS[..]));
    let feeling = option::weighted(0.3, (select(&EMOTIONS[..]), 0.0..10.0, option::of(select(&PEOPLE[..]))));
    let cause =
        option::weighted(0.3, prop_oneof![(0..6u64).prop_map(Ok), select(&EMOTIONS[..]).prop_map(Err)]);
    (deed, stance, 1..3u32, feeling, cause, prop::bool::weighted(0.2)).prop_map(
        |((subject, verb, target, thing), stance, count, feeling, cause, advised)| {
            let mut words = vec![subject, verb, target, thing];
            let mut event = Event::new(0, Deed::action(subject, verb).target(target).param(thing), stance);
            (event.count, event.advised) = (count, advised);
            event.feeling = feeling.map(|(kind, intensity, toward)| {
                words.extend(toward.into_iter().chain([kind.name()]));
                toward.into_iter().fold(Feeling::new(kind, intensity), Feeling::toward)
            });
            words.extend(cause.and_then(Result::err).map(EmotionKind::name));
            event.cause =
                cause.map(|cause| cause.map_or_else(|kind| Cause::Feeling(felt(kind)), Cause::Event));
            Known { event, verb, words }
        },
    )
}

/// Some events take up the deed before them, so that repeats merge and intentions end.
fn account() -> impl Strategy<Value = Vec<Known>> {
    prop::collection::vec((known(), any::<bool>()), 1..7).prop_map(|drawn| {
        let mut events: Vec<Known> = Vec::new();
        for (id, (mut known, follows_on)) in (0..).zip(drawn) {
            if let Some(previous) = events.last().filter(|_| follows_on) {
                (known.event.deed, known.verb) = (previous.event.deed.clone(), previous.verb);
                known.words[..4].copy_from_slice(&previous.words[..4]);
            }
            known.event.id = id;
            events.push(known);
        }
        events
    })
}

fn check(probe: &Probe, sentence: &Sentence, events: &[Known]) -> Result<(), TestCaseError> {
    let cited: Vec<_> = sentence.cites.iter().map(|&id| &events[id as usize]).collect();
    let text = sentence.text.to_lowercase();
    let words: BTreeSet<_> = text.split(|c: char| !c.is_alphabetic()).collect();
    let any = |holds: &dyn Fn(&Known) -> bool| cited.iter().any(|known| holds(known));
    prop_assert!(!cited.is_empty(), "{text}");

    let contents = PEOPLE.into_iter().chain(VERBS).chain(THINGS).chain(EMOTIONS.map(EmotionKind::name));
    for word in contents.filter(|word| text.contains(word)) {
        prop_assert!(any(&|known| known.words.contains(&word)), "`{word}` in `{text}`");
    }
    for verb in VERBS.into_iter().filter(|verb| words.contains(&*(probe.done)(verb))) {
        prop_assert!(
            any(&|known| known.verb == verb && known.event.stance == Stance::Done),
            "done in `{text}`"
        );
    }
    if probe.causal.iter().any(|word| words.contains(word)) {
        let is_explained = |known: &Known| match &known.event.cause {
            Some(Cause::Event(id)) if sentence.cites.contains(id) => true,
            Some(Cause::Feeling(_)) => true,
            _ => known.event.stance == Stance::Failed(Some(Failure::TooScared)),
        };
        prop_assert!(any(&is_explained), "cause in `{text}`");
    }
    if words.contains(probe.contrast) {
        prop_assert!(any(&|known| matches!(known.event.stance, Stance::Failed(_))), "contrast in `{text}`");
    }
    if words.contains(probe.advice) {
        prop_assert!(any(&|known| known.event.advised), "advice in `{text}`");
    }
    Ok(())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn sentences_rest_on_the_events_that_they_cite(events in account(), seed: u64) {
        let account = Account {
            place: Some("gym".into()),
            time: Some(THIS_MORNING),
            events: events.iter().map(|known| known.event.clone()).collect(),
        };
        for probe in &*PROBES {
            let sentences = probe.language.speaker(&CAST, "john", &mut Variety::new(seed)).tell(&account)?;
            sentences.iter().try_for_each(|sentence| check(probe, sentence, &events))?;
            let cited: BTreeSet<_> = sentences.iter().flat_map(|sentence| &sentence.cites).collect();
            prop_assert_eq!(cited.len(), events.len());
        }
    }
}
