//! The talk between the teller and the child after each scene.

use std::{fmt, str::FromStr};

use recount_engine::{
    memory::Summary,
    world::{Name, Time},
};
use recount_language::{Arg, Deed, Language, Variety, safety::Helplines};
use serde::{Deserialize, Serialize};
use time::OffsetDateTime;

use crate::{
    Input, Item, Refusal, Speaker, SpokenReply, Story, Text, Turn, WordingError, builtin, story::account,
};

/// Where the talk stands.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Conversation {
    advised: bool,
}

/// Something that the child can say. Its text form is the id of a suggested reply.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Choice {
    /// Advises a strategy.
    Advise(Name),
    /// Ends the talk.
    Bye,
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Advise(strategy) => write!(f, "advise.{strategy}"),
            Self::Bye => f.write_str("bye"),
        }
    }
}

impl FromStr for Choice {
    type Err = Refusal;

    fn from_str(id: &str) -> Result<Self, Refusal> {
        match id.strip_prefix("advise.") {
            Some(strategy) => strategy.parse().map(Self::Advise).map_err(|_| Refusal::UnknownChoice),
            None if id == "bye" => Ok(Self::Bye),
            None => Err(Refusal::UnknownChoice),
        }
    }
}

/// Something said to the child, in no language.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    summary: Summary,
    told_at: Time,
}

/// Whether the talk goes on after a turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Flow {
    GoesOn,
    Over,
}

impl Flow {
    pub(crate) fn is_over(self) -> bool {
        self == Self::Over
    }
}

impl Story {
    /// Plays the talk that is open to its end, as a child would who gives this advice with a good reason,
    /// or no advice. The last turn holds the next scene or the ending.
    pub fn follow(&mut self, advice: Option<Name>, now: OffsetDateTime) -> Result<Vec<Turn>, Refusal> {
        let choices =
            advice.filter(|_| !self.is_last_scene()).map(Choice::Advise).into_iter().chain([Choice::Bye]);
        choices.map(|choice| self.play(Input::Choice(choice.to_string()), now)).collect()
    }

    /// Opens the talk about the scene just played.
    pub(crate) fn open_talk(&mut self, turn: &mut Turn, _now: Time) {
        self.conversation = Conversation::default();
        let strongest =
            self.episodes(self.teller(), self.scenes().len() - 1).max_by_key(|episode| episode.intensity());
        turn.feeling = strongest.and_then(|episode| episode.gist()?.emotion);
        turn.gives_account = true;
        let (summary, told_at) = (
            strongest.and_then(|episode| self.summary(episode)),
            self.scenes().last().map_or(Time(0), crate::PlayedScene::told_at),
        );
        turn.items.extend(summary.map(|summary| Item::Reply(Reply { summary, told_at })));
    }

    pub(crate) fn converse(&mut self, input: Input, turn: &mut Turn, _now: Time) -> Result<Flow, Refusal> {
        let Input::Choice(id) = input else { return Ok(Flow::GoesOn) };
        let choice: Choice = id.parse()?;
        turn.said = Some(choice.clone());
        match choice {
            Choice::Bye => return Ok(Flow::Over),
            Choice::Advise(strategy) if !self.scenario().strategies().contains(&strategy) => {
                return Err(Refusal::UnknownChoice);
            }
            Choice::Advise(strategy) if self.teller().keeps_failing(strategy) => {
                self.teller_mut().advise(None, builtin::CHILD)
            }
            Choice::Advise(strategy) => {
                self.teller_mut().advise(Some(strategy), builtin::CHILD);
                self.teller_mut().encourage(strategy);
            }
        }
        self.conversation.advised = true;
        Ok(Flow::GoesOn)
    }

    /// The replies to suggest now.
    pub(crate) fn choices(&self) -> Vec<Choice> {
        let wanted = !self.conversation.advised && !self.is_last_scene();
        self.scenario()
            .strategies()
            .iter()
            .filter(|_| wanted)
            .copied()
            .map(Choice::Advise)
            .chain([Choice::Bye])
            .collect()
    }

    pub(crate) fn word_reply(
        &self,
        reply: &Reply,
        language: &Language,
        _helplines: &Helplines,
        variety: &mut Variety,
    ) -> Result<SpokenReply, WordingError> {
        let teller = self.scenario().teller();
        let told = language
            .speaker(self.scenario().people(), teller.as_str(), variety)
            .tell(&account::account(&reply.summary, reply.told_at))?;
        Ok(SpokenReply {
            speaker: Speaker::Character(teller),
            name: self.scenario().text(language.tag(), Text::Character(teller)).unwrap_or_default(),
            text: told.iter().map(|sentence| sentence.text.as_str()).collect::<Vec<_>>().join(" "),
            cites: reply.summary.details.iter().map(|detail| detail.memory.id.0.into()).collect(),
            sentences: told.into_iter().map(|sentence| (sentence.text, sentence.cites)).collect(),
        })
    }

    pub(crate) fn word_choice(&self, choice: &Choice, language: &Language) -> Result<String, WordingError> {
        let (teller, mut variety) = (self.scenario().teller(), Variety::new(0));
        let mut child = language
            .speaker(self.scenario().people(), builtin::CHILD.as_str(), &mut variety)
            .to(teller.as_str());
        Ok(match choice {
            Choice::Advise(strategy) => child.say(
                "choice-advise",
                &[("idea", Arg::Deed(Deed::goal(teller.as_str(), strategy.as_str())))],
            )?,
            Choice::Bye => child.say("choice-bye", &[])?,
        })
    }
}
