//! Hands what the engine remembers to the language engine, which knows nothing of it.

use recount_engine::{
    memory::{EventKind, Failure, Reason, Remembered, Summary},
    world::{Event, Name, Time},
};
use recount_language::{self as words, Account, Cause, Deed, Stance, When};
use time::OffsetDateTime;

use crate::Vocabulary;

/// A summary as it is told. Only someone who gave the advice is told "like you said".
pub fn account(summary: &Summary, told_at: Time, to_adviser: bool) -> Account {
    let told = summary.details.iter().map(|detail| {
        let mut event = event(&detail.memory);
        event.count = detail.count;
        event.advised &= to_adviser;
        event.feeling =
            detail.memory.emotion.filter(|_| summary.voiced.contains(&detail.memory.id)).map(feeling);
        event
    });
    let mut events: Vec<_> = told.collect();
    remark_on_one_repeat(&mut events);
    Account { place: Some(summary.place.to_string()), time: Some(when(summary.at, told_at)), events }
}

/// A summary as one character tells it to another, at `place`. It quotes the words that hurt most, and has no
/// setting if it is a history of several occasions.
pub fn complaint(summary: &Summary, vocabulary: &Vocabulary, told_at: Time, place: Name) -> Account {
    let mut told = account(summary, told_at, false);
    let memories = || summary.details.iter().map(|detail| &detail.memory);
    // Words that are quoted were said once.
    let quotable = summary.details.iter().filter(|it| vocabulary.quotable(&it.memory).is_some());
    let quoted = quotable.max_by_key(|it| (it.count == 1, it.memory.intensity())).map(|it| &it.memory);
    let last = memories().next_back().filter(|it| it.emotion.is_some());
    for (event, memory) in told.events.iter_mut().zip(memories()) {
        event.line =
            vocabulary.quotable(memory).filter(|_| quoted.is_some_and(|it| it.id == memory.id)).cloned();
        // A feeling in the middle would cut the list in two.
        if let Some(last) = last {
            event.feeling = last.emotion.filter(|_| last.id == memory.id).map(feeling);
        }
        (event.connective, event.nth_this_week) = (Some(words::Connective::Plain), None);
    }
    if memories().any(|memory| memory.at < summary.at) {
        (told.place, told.time) = (None, None);
    }
    told.place.take_if(|_| summary.place == place);
    told
}

/// Leaves "the third time this week" to the event that has been repeated most. More would be a list.
pub(crate) fn remark_on_one_repeat(events: &mut [words::Event]) {
    let most = events.iter().rev().max_by_key(|event| event.nth_this_week).map(|event| event.id);
    for event in events.iter_mut().filter(|event| Some(event.id) != most) {
        event.nth_this_week = None;
    }
}

pub(crate) fn when(happened_at: Time, told_at: Time) -> When {
    let moment =
        |time: Time| OffsetDateTime::from_unix_timestamp(time.0).unwrap_or(OffsetDateTime::UNIX_EPOCH);
    When { happened_at: moment(happened_at), told_at: moment(told_at) }
}

pub fn action(event: &Event) -> Deed {
    let deed = Deed::action(event.subject.as_str(), event.action.as_str())
        .params(event.params.iter().map(Name::as_str));
    event.target.iter().fold(deed, |deed, target| deed.target(target.as_str()))
}

pub(crate) fn feeling(feeling: recount_appraisal::Feeling<Name>) -> words::Feeling {
    let plain = words::Feeling::new(feeling.kind, feeling.intensity.get());
    feeling.toward.iter().fold(plain, |plain, person| plain.toward(person.as_str()))
}

/// The event as if it happened once, with its feeling unvoiced.
pub(crate) fn event(memory: &Remembered) -> words::Event {
    let deed = match (memory.kind, memory.event.target) {
        (EventKind::Internal, Some(goal)) => Deed::goal(memory.event.subject.as_str(), goal.as_str())
            .params(memory.event.params.iter().map(Name::as_str)),
        _ => action(&memory.event),
    };
    let stance = match (memory.kind, &memory.because) {
        (EventKind::External, _) => Stance::Done,
        (_, Some(Reason::Achieved { .. })) => Stance::Succeeded,
        (_, Some(Reason::Failed { failure: how, .. })) => Stance::Failed(failure(*how)),
        _ => Stance::Wanted,
    };
    let mut event = words::Event::new(memory.id.0.into(), deed, stance);
    event.nth_this_week = memory.times_this_week.filter(|_| memory.pleasure() < 0.0);
    event.advised = matches!(memory.because, Some(Reason::Prompted { advised: true, .. }));
    event.cause = match memory.because {
        Some(
            Reason::Urge { stirred_by: Some(id), .. }
            | Reason::Reply { to: Some(id), .. }
            | Reason::Prompted { by: Some(id), advised: false }
            | Reason::Plan { intention: Some(id), .. }
            | Reason::Threatened { intention: Some(id), .. }
            | Reason::Achieved { by: Some(id), .. }
            | Reason::Failed { failure: Failure::TooDangerous(_), by: Some(id), .. }
            | Reason::Failed { failure: Failure::DidNotWork, intention: Some(id), .. },
        ) => Some(Cause::Event(id.0.into())),
        _ => None,
    };
    event
}

fn failure(failure: Failure) -> Option<words::Failure> {
    Some(match failure {
        Failure::TooDangerous(_) => words::Failure::TooScared,
        Failure::Unlikely => words::Failure::Unlikely,
        Failure::NoPlan => words::Failure::NoWay,
        Failure::DidNotWork => words::Failure::DidNotWork,
        Failure::Prevented => words::Failure::Prevented,
        Failure::OutOfTime => words::Failure::NoTime,
        _ => return None,
    })
}
