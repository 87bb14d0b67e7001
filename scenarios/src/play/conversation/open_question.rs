//! Hears a line as the answer to what the speaker has just asked.

use recount_dialogue::{
    Topic,
    host::{Chat, Expected, Kind, Part, Taken},
};
use recount_engine::world::Name;
use recount_language::understand::{Intent, Person, Reason};

use super::{Choice, Move, Talk, Thread, hearing::CLEAR};

impl Talk<'_> {
    /// The line as an answer to the speaker's open question, if it reads as one.
    pub(super) fn as_answer(&self, part: &Part) -> Option<Move> {
        let (state, reading) = (&self.state, &part.reading);
        let sure = (!reading.unsure).then_some(&reading.intent);
        let goes_elsewhere = |strategy: Option<Name>| match part.kind {
            Some(Kind::Ask(_) | Kind::About(_) | Kind::Idea(_) | Kind::Unanswerable(_)) => true,
            Some(Kind::Share(_)) => state.digressions > 0,
            // A refusal is a refusal, though its words may be like a goodbye's.
            Some(Kind::Chat(Chat::Bye | Chat::GoOn)) => {
                reading.answer != Some(false) || sure == Some(&Intent::Bye)
            }
            Some(Kind::Chat(Chat::Insult | Chat::Real | Chat::Repeat | Chat::HearOther | Chat::OwnIdea)) => {
                true
            }
            Some(Kind::Advice) => match sure.and_then(Intent::strategy) {
                // "Yes, do that" names no other strategy, whichever it is most like.
                Some(_) if reading.answer == Some(true) && reading.slots.strategy.is_none() => false,
                // "Yes, keep talking to her."
                Some(other)
                    if reading.answer == Some(true)
                        && strategy.is_some_and(|own| self.is_akin(own, other)) =>
                {
                    reading.slots.people.iter().any(|it| matches!(it, Person::Named(_)))
                }
                Some(other) => strategy.is_none_or(|own| own != other),
                // "Yes, keep telling them."
                None => reading.answer != Some(true),
            },
            _ => false,
        };
        if let Some(advice) = self.with_somebody_else(part) {
            return Some(advice);
        }
        let reason = reading.reason.unwrap_or(Reason::Other);
        match (self.expected(), &state.thread) {
            (Expected::Share(topic), _) => {
                let is_answer = !part.is_question
                    && match part.kind {
                        Some(Kind::Share(_)) => part.score < CLEAR,
                        kind => matches!(
                            kind,
                            None | Some(Kind::About(_) | Kind::Chat(Chat::Yes | Chat::OffTopic))
                        ),
                    };
                is_answer.then_some(Move::Share(topic, part.subject))
            }
            _ if state.guest.is_some() => None,
            (_, &Thread::Confirm { strategy, .. } | &Thread::Keep { strategy, .. }) => {
                let opposes = sure == Some(&Intent::Discourage)
                    && reading.against.as_deref().is_none_or(|it| strategy == it);
                let repeats = sure.and_then(Intent::strategy).is_some();
                let yes = reading.reason.map_or(Move::Say(Choice::Yes), Move::ReasonedYes);
                match reading.answer {
                    _ if opposes => Some(Move::Say(Choice::No)),
                    _ if reading.is_mixed && !part.is_question => Some(Move::Mixed),
                    _ if goes_elsewhere(Some(strategy))
                        && sure.is_none_or(|it| !matches!(it, Intent::Yes | Intent::No)) =>
                    {
                        None
                    }
                    _ if sure == Some(&Intent::DontKnow) => None,
                    Some(true) => Some(yes),
                    Some(false) if !repeats => Some(Move::Say(Choice::No)),
                    None if repeats && matches!(state.thread, Thread::Confirm { .. }) => Some(yes),
                    _ => None,
                }
            }
            (_, &Thread::Reason(strategy) | &Thread::Taken(strategy))
                if reading.is_mixed && !goes_elsewhere(Some(strategy)) =>
            {
                Some(Move::Mixed)
            }
            // "Actually no, don't, because he's bigger" has a reason in it, but against the advice.
            (_, Thread::Reason(_) | Thread::Taken(_))
                if matches!(reading.intent, Intent::Discourage | Intent::No)
                    && reading.answer == Some(false) =>
            {
                Some(Move::Say(Choice::No))
            }
            (Expected::Reason, &Thread::Reason(strategy)) => {
                let is_plain_reply = matches!(
                    part.kind,
                    Some(Kind::Chat(Chat::Yes | Chat::No | Chat::DontKnow | Chat::Shrug | Chat::Greet))
                );
                let is_remark = matches!(
                    part.kind,
                    Some(
                        Kind::Chat(
                            Chat::Verdict
                                | Chat::Theory
                                | Chat::LikesOther
                                | Chat::OfferHelp
                                | Chat::OffTopic
                        ) | Kind::Share(_)
                            | Kind::Remark(_)
                    )
                );
                let is_reason = part.kind.is_none()
                    || is_remark
                    || (reading.gives_reason || reason != Reason::Other) && !is_plain_reply;
                (is_reason && !goes_elsewhere(Some(strategy))).then_some(Move::Reason(reason))
            }
            (_, Thread::Leave | Thread::Taken(_))
                if part.kind == Some(Kind::Advice)
                    && !goes_elsewhere(None)
                    && reading.answer == Some(true) =>
            {
                Some(Move::Say(Choice::Yes))
            }
            (_, &Thread::WithWhom(strategy))
                if !part.is_question || part.kind == Some(Kind::Ask(Topic::WhatAbout)) =>
            {
                let taken = self.teller_witness().take(strategy, part);
                matches!(taken, Taken::As(_, Some(_)) | Taken::NotWith(_))
                    .then(|| self.advice(strategy, part, true))
            }
            _ => None,
        }
    }

    /// Whether the two strategies are called by the same word.
    fn is_akin(&self, one: Name, other: &str) -> bool {
        let ideas = &self.scenario.vocabulary.ideas;
        one != other
            && ideas
                .iter()
                .any(|&(word, strategy)| strategy == other && (word == one || ideas.contains(&(word, one))))
    }

    /// "No, not Chloe, Priya": the advice that was just heard, with another person.
    fn with_somebody_else(&self, part: &Part) -> Option<Move> {
        let strategy = self
            .state
            .at_stake()
            .or(self.state.agreed)
            .filter(|_| self.state.guest.is_none() && !part.is_question)?;
        let corrects = match part.kind {
            Some(Kind::Chat(Chat::Correction) | Kind::Ask(Topic::WhatAbout)) => true,
            Some(Kind::Chat(Chat::No)) => part.reading.slots.strategy.is_none(),
            _ => false,
        };
        let heard = self.state.aim.or(self.teller.advised_for()).or(self.teller_witness().culprit());
        let part = heard.map_or_else(|| part.clone(), |who| part.without(who));
        let is_other = matches!(self.teller_witness().take(strategy, &part), Taken::As(_, Some(_)));
        (corrects && is_other).then(|| self.advice(strategy, &part, true))
    }
}
