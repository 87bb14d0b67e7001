//! Decides what a typed line or a pressed button means at this point of the talk.

use recount_dialogue::{
    Topic,
    host::{Chat, Expected, Kind, Part, Reader, Taken},
};
use recount_engine::world::Name;
use recount_language::{
    Language,
    safety::{Notice, Occasion},
    understand::{Context, Form, Intent, Person, Reading, Reason},
};

use super::{Choice, Heard, Line, Move, Talk, Thread, moves::Advice, safeguard, views::Views};
use crate::play::{Input, Refusal, Via};

/// These have no intent of their own, and so list the other ways of typing them.
const SHORT_FORMS: [Choice; 4] = [Choice::Sorry, Choice::Thanks, Choice::SomethingElse, Choice::Back];
/// The reply to a child who asks for the one that it is talking to.
const HERE: Name = Name::fixed("here");
/// Advice that scores less is said back as a question before it is taken.
pub(super) const CLEAR: f32 = 0.5;
/// So is advice that has no word for its strategy, below this chance.
const PLAIN: f32 = 0.85;
/// From this chance the likeliest strategy is asked about alone, and not as one of three.
const LIKELY: f32 = 0.4;

impl Talk<'_> {
    /// The moves of the input, in order. Notes in the turn what it means, and changes nothing else.
    pub(crate) fn hear(&mut self, input: &Input) -> Result<Vec<Move>, Refusal> {
        let (moves, reading) = self.read(input)?;
        let weight =
            |heard: &&Move| (heard.advises(), matches!(heard, Move::Ask(_)), heard.as_choice().is_some());
        let main = moves.iter().rev().max_by_key(weight).unwrap_or(&Move::Unclear);
        self.turn.said = main.as_choice();
        self.turn.safety = reading.as_ref().and_then(Reading::disclosure);
        self.turn.heard = Heard::of(main, reading.and_then(|reading| reading.danger));
        self.turn.via = match input {
            Input::Typed { .. } => Via::Typed,
            Input::Choice(_) => Via::Choice,
            Input::Help => Via::Help,
        };
        Ok(moves)
    }

    /// The moves, with the reading of the line if there was one to read.
    fn read(&self, input: &Input) -> Result<(Vec<Move>, Option<Reading>), Refusal> {
        let unread = match input {
            Input::Help => Move::Safety(Occasion::HelpButton),
            Input::Choice(id) => {
                let choice = id.parse()?;
                self.is_possible(choice).then_some(Move::Say(choice)).ok_or(Refusal::UnknownChoice)?
            }
            Input::Typed { text, lang } => {
                let language =
                    self.scenario.language(lang).ok_or_else(|| Refusal::UnknownLanguage(lang.clone()))?;
                match (self.suggestion_typed(text, language), self.scenario.reader(language)) {
                    _ if safeguard::is_help_button(text, language) => Move::Safety(Occasion::HelpButton),
                    (Some(choice), _) => Move::Say(choice),
                    (None, Some(reader)) => {
                        let reading = reader.understander().read_in(self.context(), text);
                        return Ok((self.interpret(text, &reading, &reader, language), Some(reading)));
                    }
                    (None, None) => Move::Unreadable(Line::NoTyping),
                }
            }
        };
        Ok((vec![unread], None))
    }

    fn is_possible(&self, choice: Choice) -> bool {
        match choice {
            Choice::Advise(strategy) => [self.speaker(), self.teller]
                .iter()
                .any(|it| it.character().goal(strategy).is_some_and(|it| it.advice)),
            Choice::AdviseFor(strategy, aim) => self.teller_witness().aims_for(strategy).contains(&aim),
            Choice::About(topic) => self.witness().worded_line("ask", topic).is_some(),
            _ => choice.person().is_none_or(|who| self.scenario.character(who.as_str()).is_some()),
        }
    }

    fn context(&self) -> Context {
        match self.expected() {
            _ if self.state.helper_has_floor => Context::Helper,
            Expected::Reason => Context::Reason,
            _ => Context::Open,
        }
    }

    pub(super) fn expected(&self) -> Expected {
        match (self.state.asked_child, &self.state.thread) {
            (Some(topic), _) => Expected::Share(topic),
            _ if self.state.guest.is_some() => Expected::Appeal,
            (_, Thread::Reason(_)) => Expected::Reason,
            (_, Thread::Confirm { .. } | Thread::Taken(_)) => Expected::Consent,
            (_, Thread::Leave) => Expected::Parting,
            (_, thread) if thread.wants_advice() => Expected::Advice,
            _ => Expected::Anything,
        }
    }

    /// The suggested reply, or the strategy on another page of them, whose words these are.
    fn suggestion_typed(&self, text: &str, language: &Language) -> Option<Choice> {
        if self.state.helper_has_floor {
            return is_typed(&Notice::BackToStory.text(language), text).then_some(Choice::Resume);
        }
        let strategies = self.speakers_strategies().into_iter().map(Choice::Advise);
        let mut choices = self.choices(&self.witness()).into_iter().chain(strategies);
        let shortened = || {
            let also = |choice: &Choice| {
                language.message(&format!("{}.also", choice.message()), &[]).unwrap_or_default()
            };
            SHORT_FORMS.into_iter().find(|choice| also(choice).lines().any(|form| is_typed(form, text)))
        };
        choices
            .find(|choice| {
                choice
                    .text(self.scenario, self.teller.name(), language)
                    .is_ok_and(|label| is_typed(&label, text))
            })
            .or_else(shortened)
    }

    fn interpret(&self, text: &str, reading: &Reading, reader: &Reader, language: &Language) -> Vec<Move> {
        let unreadable = match (safeguard::occasion(reading), reading.form) {
            _ if self.state.helper_has_floor => return vec![safeguard::to_helper(reading)],
            (Some(Occasion::Danger(kind)), _) => return vec![Move::Danger(kind)],
            (Some(occasion), _) => return vec![Move::Safety(occasion)],
            _ if !reader.understander().reads_typing() => Line::NoTyping,
            (_, Form::Plain) => {
                return self.moves(
                    &reader.read(text, reading, &self.witness(), self.expected()),
                    reading,
                    reader,
                    language,
                );
            }
            (_, Form::Empty) => Line::Empty,
            (_, Form::TooLong) => Line::TooLong,
            (_, Form::OtherLanguage) => Line::OtherLanguage,
            _ => Line::StrangeSigns,
        };
        vec![Move::Unreadable(unreadable)]
    }

    fn moves(&self, parts: &[Part], whole: &Reading, reader: &Reader, language: &Language) -> Vec<Move> {
        let hear = |part| {
            let heard = self.as_answer(part).unwrap_or_else(|| self.at_face_value(part, reader, language));
            self.state.fail_safe(heard, whole)
        };
        let mut moves: Vec<_> = parts.iter().map(hear).collect();
        moves.dedup_by(|one, other| match (one, other) {
            (Move::Say(one), Move::Say(other)) => one == other,
            (one, other) => matches!((one, other), (Move::Share(..), Move::Share(..))),
        });
        if moves.iter().any(|heard| matches!(heard, Move::Share(..))) {
            moves.retain(|heard| !matches!(heard, Move::Unclear | Move::Say(Choice::Yes | Choice::No)));
        }
        if whole.gives_first_name {
            moves.retain(|heard| parts.len() > 1 && matches!(heard, Move::Ask(_)));
            moves.insert(0, Move::FirstName);
        }
        // A yes before another idea or a question is a way of starting to speak, and settles nothing.
        let goes_elsewhere = moves.iter().any(|heard| heard.advises() || matches!(heard, Move::Ask(_)));
        let is_leaving = moves.iter().any(|heard| heard.as_choice() == Some(Choice::Bye));
        let is_filler = |heard: &Move| match heard {
            Move::Aside(id, _) => *id == HERE,
            // "Go on then, bye."
            Move::Ask(asked) => is_leaving && matches!(asked.whole.topic, Topic::More | Topic::ThenWhat),
            Move::Say(Choice::Yes) => goes_elsewhere,
            _ => matches!(heard, Move::Chat(Chat::Listening | Chat::Correction | Chat::Laughter)),
        };
        if !moves.iter().all(is_filler) {
            moves.retain(|heard| !is_filler(heard));
        }
        moves
    }

    fn at_face_value(&self, part: &Part, reader: &Reader, language: &Language) -> Move {
        let reading = &part.reading;
        match part.kind {
            None if reading.intent.strategy().is_some() && !part.is_question => self.usual_advice(part),
            None if reading.intent == Intent::OffTopic && !reading.unsure && !part.is_question => {
                Move::Chat(Chat::OffTopic)
            }
            None => Move::Unclear,
            Some(Kind::Ask(_) | Kind::About(_)) => match self
                .in_each_view(|witness| witness.question(part, reader, language))
            {
                Views { whole: Some(whole), told: Some(told) } => Move::Ask(Box::new(Views { whole, told })),
                _ => Move::Unclear,
            },
            Some(Kind::Share(topic)) => Move::Share(topic, part.subject),
            // "I'd have hit him" must not be nodded through.
            Some(Kind::Remark(_)) if self.would_hurt(reading) => self.usual_advice(part),
            Some(Kind::Remark(id)) => Move::Aside(id, false),
            Some(Kind::Unanswerable(id)) => Move::Aside(id, true),
            Some(Kind::Reason) => Move::Reason(reading.reason.unwrap_or(Reason::Other)),
            Some(Kind::Idea(_))
                if reading.unsure && reading.intent.strategy().is_some() && part.score < CLEAR =>
            {
                self.usual_advice(part)
            }
            Some(Kind::Idea(idea)) => self.advice(idea, part, part.score >= CLEAR),
            Some(Kind::Advice) => self.usual_advice(part),
            Some(Kind::Chat(chat)) => match chat {
                Chat::Yes | Chat::No if reading.is_mixed => Move::Mixed,
                // The words for yes and no have the last say, since likeness does not see their order.
                Chat::Yes | Chat::No => Move::Say(if reading.answer.unwrap_or(chat == Chat::Yes) {
                    Choice::Yes
                } else {
                    Choice::No
                }),
                // To take these wrongly costs more than not to understand.
                Chat::Listening
                | Chat::Shrug
                | Chat::Apology
                | Chat::Retract
                | Chat::Insult
                | Chat::GoOn
                | Chat::HearOther
                    if part.score < CLEAR =>
                {
                    Move::Unclear
                }
                Chat::DontKnow => Move::Say(Choice::DontKnow),
                Chat::Shrug if self.expected() == Expected::Reason => Move::Say(Choice::DontKnow),
                Chat::Bye | Chat::GoOn => Move::Say(Choice::Bye),
                Chat::Comfort => Move::Say(Choice::Comfort),
                Chat::Retract if self.state.at_stake().is_some() && self.state.guest.is_none() => {
                    Move::Say(Choice::No)
                }
                Chat::LikesOther if let Some(&[who]) = self.witness().person_in(part).as_deref() => {
                    Move::Likes(who)
                }
                Chat::Back => Move::Say(Choice::Back),
                Chat::HearOther if part.names(self.speaker().name()) => Move::Aside(HERE, false),
                Chat::Apology | Chat::Retract => Move::Say(Choice::Sorry),
                Chat::Thanks => Move::Say(Choice::Thanks),
                Chat::Insult if !insults_listener(reading) => Move::Chat(Chat::NameCalling),
                Chat::Appeal
                    if reading.intent.strategy().is_some_and(|it| {
                        self.state.guest.is_none() || !reading.unsure && self.speakers_strategy(it).is_some()
                    }) =>
                {
                    self.usual_advice(part)
                }
                Chat::HearOther => {
                    let named = self.witness().person_in(part).and_then(|it| it.first().copied());
                    named.map_or(Move::Chat(chat), |who| Move::Say(Choice::Hear(who)))
                }
                _ => Move::Chat(chat),
            },
        }
    }

    fn would_hurt(&self, reading: &Reading) -> bool {
        let advised = reading.intent.strategy().filter(|_| !reading.unsure);
        self.scenario.vocabulary.hurting.iter().any(|it| Some(it.as_str()) == advised)
    }

    /// Advice of a kind that the classifier knows.
    fn usual_advice(&self, part: &Part) -> Move {
        let reading = &part.reading;
        let teller = Person::Named(self.teller.name().to_string());
        match (&reading.intent, reading.intent.strategy().and_then(|name| name.parse().ok())) {
            // "Say sorry to John" is no advice for one who takes none.
            _ if self.speakers_strategies().is_empty()
                && self.state.guest.is_some()
                && reading.slots.people.contains(&teller) =>
            {
                Move::Chat(Chat::Appeal)
            }
            (Intent::Discourage, _) if !reading.unsure => {
                Move::Discourage(reading.against.as_deref().and_then(|it| self.speakers_strategy(it)))
            }
            (_, Some(strategy)) if !reading.unsure => {
                let is_named = reading.slots.strategy.is_some() || reading.confidence >= PLAIN;
                self.advice(strategy, part, part.score >= CLEAR && is_named)
            }
            (_, Some(strategy))
                if reading.confidence >= LIKELY && !self.scenario.vocabulary.hurting.contains(&strategy) =>
            {
                self.advice(strategy, part, false)
            }
            _ => Move::Vague(
                reading.strategies.iter().filter_map(|name| self.speakers_strategy(name)).collect(),
            ),
        }
    }

    /// The next likeliest strategy, if it can be followed with the person named. It is asked back.
    fn runner_up(&self, part: &Part) -> Option<Move> {
        let guess = part.reading.strategies.get(1)?.parse().ok()?;
        let Taken::As(strategy, aim @ Some(_)) = self.witness().take(guess, part) else { return None };
        let advice = Advice { strategy, aim, reason: part.reading.reason, is_clear: false };
        (!self.scenario.vocabulary.hurting.contains(&strategy)).then_some(Move::Advice(advice))
    }

    pub(super) fn advice(&self, idea: Name, part: &Part, is_clear: bool) -> Move {
        let (strategy, aim) = match self.witness().take(idea, part) {
            Taken::As(strategy, aim) => (strategy, aim),
            Taken::WithWhom(strategy) => (strategy, None),
            Taken::NotWith(who) => return self.runner_up(part).unwrap_or(Move::NotWith(who)),
            Taken::Impossible => return Move::Idea(idea),
        };
        Move::Advice(Advice { strategy, aim, reason: part.reading.reason, is_clear })
    }
}

/// Whether the text is a button's label, whatever its capitals and closing marks.
pub(super) fn is_typed(label: &str, text: &str) -> bool {
    fn letters(text: &str) -> impl Iterator<Item = char> {
        text.trim().trim_end_matches(['.', '!', '?']).chars().flat_map(char::to_lowercase)
    }
    letters(label).eq(letters(text))
}

fn insults_listener(reading: &Reading) -> bool {
    let people = &reading.slots.people;
    people.contains(&Person::You) || people.iter().all(|person| *person == Person::Me)
}
