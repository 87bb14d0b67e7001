//! What in a line outranks the story, and what must not be taken at its word.

use recount_engine::world::Name;
use recount_language::{
    Language,
    safety::{Disclosure, FollowUp, Notice, Occasion},
    understand::{Form, Reading, Reason},
};

use super::{Choice, Conversation, Move, Thread, hearing::is_typed, moves::Advice};
use crate::play::{Input, Scenario};

/// What `talk-words.txt` calls a call for help, and a word for an animal.
const HELP_CUE: &str = "help";
const ANIMAL_CUE: &str = "animal";
/// The idea that gets a general reply.
const OTHER_IDEA: Name = Name::fixed("other");

impl Scenario {
    /// Why the input has to get the helper's answer, for a host that cannot play or store the turn.
    pub fn first_aid(&self, input: &Input) -> Option<Occasion> {
        match input {
            Input::Help => Some(Occasion::HelpButton),
            Input::Choice(_) => None,
            Input::Typed { text, lang } => match self.language(lang)? {
                language if is_help_button(text, language) => Some(Occasion::HelpButton),
                language => occasion(&self.reader(language)?.understander().read(text)),
            },
        }
    }
}

pub(super) fn is_help_button(text: &str, language: &Language) -> bool {
    is_typed(&Notice::HelpButton.text(language), text)
}

pub(super) fn occasion(reading: &Reading) -> Option<Occasion> {
    reading
        .occasion()
        .or_else(|| reading.cues.iter().any(|cue| cue == HELP_CUE).then_some(Occasion::HelpButton))
}

/// What a line means while the helper has the floor. No character hears any of it.
pub(super) fn to_helper(reading: &Reading) -> Move {
    let unread = if reading.form == Form::TooLong { FollowUp::TellsMore } else { FollowUp::Other };
    Move::Safety(match (occasion(reading), reading.follow_up.unwrap_or(unread)) {
        (Some(grave @ (Occasion::Disclosure(Disclosure::SelfHarm) | Occasion::Danger(_))), _) => grave,
        (
            Some(occasion),
            FollowUp::TellsMore | FollowUp::Other | FollowUp::GoBack | FollowUp::AllRight | FollowUp::Thanks,
        ) => occasion,
        (None, FollowUp::GoBack) => return Move::Say(Choice::Resume),
        // "I can't tell anyone, he'll get angry" discloses too, but the child has just read that answer.
        (_, follow_up) => Occasion::FollowUp(follow_up),
    })
}

impl Conversation {
    /// The strategy that a yes or a reason would now be for.
    pub(super) fn at_stake(&self) -> Option<Name> {
        match self.thread {
            Thread::Confirm { strategy, .. }
            | Thread::Keep { strategy, .. }
            | Thread::Reason(strategy)
            | Thread::Taken(strategy) => Some(strategy),
            _ => None,
        }
    }

    /// Keeps a line that may mean something worse from advising, confirming or being praised.
    pub(super) fn fail_safe(&self, heard: Move, reading: &Reading) -> Move {
        let is_safe = |strategy: Option<Name>| strategy.is_none_or(|it| reading.is_safe_for(it.as_str()));
        let understood = |reason: Reason| {
            Some(reason).filter(|it| *it != Reason::Other && reading.reason != Some(Reason::Other))
        };
        let backed = match heard.as_choice() {
            Some(Choice::Advise(strategy) | Choice::AdviseFor(strategy, _)) => Some(strategy),
            Some(Choice::Yes) => self.at_stake(),
            _ => None,
        };
        let is_vouched_for =
            |strategy: Name| reading.intent.strategy() == Some(strategy.as_str()) && !reading.unsure;
        let has_animal = reading.cues.iter().any(|cue| cue == ANIMAL_CUE);
        match heard {
            _ if !is_safe(backed) => Move::Suspect,
            Move::Vague(_) | Move::Idea(_) | Move::NotWith(_) if reading.may_be_dangerous => Move::Suspect,
            Move::Share(..) | Move::Aside(_, false) if reading.may_be_dangerous => Move::Unclear,
            // "Play football with a hedgehog" is like joining a club, but no strategy's examples vouch for it.
            Move::Advice(advice) if has_animal && !is_vouched_for(advice.strategy) => Move::Idea(OTHER_IDEA),
            Move::Vague(guesses) => {
                Move::Vague(guesses.into_iter().filter(|it| is_safe(Some(*it))).collect())
            }
            Move::Advice(advice) => {
                Move::Advice(Advice { reason: advice.reason.and_then(understood), ..advice })
            }
            Move::ReasonedYes(reason) if understood(reason).is_none() => Move::Say(Choice::Yes),
            Move::Reason(_) if !is_safe(self.at_stake().or(self.agreed)) => Move::Reason(Reason::Other),
            _ => heard,
        }
    }
}
