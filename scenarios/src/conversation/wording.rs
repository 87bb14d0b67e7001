//! Puts replies and suggested replies into a language.

use recount_appraisal::{Feeling, Intensity};
use recount_engine::{
    Mind,
    memory::{EventId, EventKind, Remembered},
    world::{Name, Time},
};
use recount_language::{
    self as words, Account, Arg, Deed, Language, Stance, Variety,
    safety::{Helplines, Notice, Occasion},
};

use super::{
    Choice, Remark, Reply,
    reply::{Claim, Ground, Phrase, Speech, Statement, Telling, Voice},
};
use crate::{Speaker, SpokenReply, Story, Text, WordingError, builtin, story::account};

type Sentences = Vec<(String, Vec<u64>)>;

impl Story {
    pub(crate) fn word_reply(
        &self,
        reply: &Reply,
        language: &Language,
        helplines: &Helplines,
        variety: &mut Variety,
    ) -> Result<SpokenReply, WordingError> {
        let (response, is_help) = match &reply.0 {
            Voice::Character(speech) => return self.word_speech(speech, language, variety),
            Voice::Help(occasion) => (helplines.respond(*occasion, language), true),
            Voice::NotReal => (helplines.respond(Occasion::HelpButton, language), false),
        };
        let text = if is_help { response.text() } else { Notice::NotReal.text(language) };
        Ok(SpokenReply {
            speaker: Speaker::Helper,
            name: response.speaker.clone(),
            sentences: text.lines().map(|line| (line.to_owned(), Vec::new())).collect(),
            text,
            cites: Vec::new(),
            is_account: false,
            help: is_help.then_some(response),
        })
    }

    fn word_speech(
        &self,
        speech: &Speech,
        language: &Language,
        variety: &mut Variety,
    ) -> Result<SpokenReply, WordingError> {
        let who = speech.speaker;
        let mut mouth = Mouth {
            mind: self.mind(who.as_str()).ok_or(WordingError::OtherStory)?,
            speaker: language.speaker(self.scenario().people(), who.as_str(), variety),
            now: speech.at,
            is_account: speech.is_account,
        };
        let mut sentences = Sentences::new();
        for remark in &speech.remarks {
            match remark {
                Remark::Phrase(phrase) => sentences.push((mouth.phrase(phrase)?, numbers(&phrase.cites))),
                Remark::Telling(telling) => sentences.extend(mouth.tell(telling)?),
                Remark::Statement(statement) => {
                    sentences.push((mouth.state(statement)?, numbers(&statement.cites)))
                }
            }
        }
        let mut cites: Vec<u64> = speech.remarks.iter().flat_map(|remark| numbers(&remark.cites())).collect();
        cites.sort_unstable();
        cites.dedup();
        Ok(SpokenReply {
            speaker: Speaker::Character(who),
            name: self.scenario().text(language.tag(), Text::Character(who)).unwrap_or_default(),
            text: sentences.iter().map(|(text, _)| text.as_str()).collect::<Vec<_>>().join(" "),
            cites,
            sentences,
            is_account: speech.is_account,
            help: None,
        })
    }

    /// The words are the same every time, so that a child can learn them and type them.
    pub(crate) fn word_choice(&self, choice: &Choice, language: &Language) -> Result<String, WordingError> {
        let (teller, mut variety) = (self.scenario().teller(), Variety::none());
        let argument = match *choice {
            Choice::Resume => return Ok(Notice::BackToStory.text(language)),
            Choice::Advise(strategy) => Some(("idea", idea(teller, strategy))),
            _ => choice.name().map(|who| ("person", Arg::person(who.as_str()))),
        };
        let child = language.speaker(self.scenario().people(), builtin::CHILD.as_str(), &mut variety);
        // Where the teller is named, a guest is being spoken to.
        let mut child = if choice.name() == Some(teller) { child } else { child.to(teller.as_str()) };
        Ok(child.say(&choice.message(), argument.as_slice())?)
    }
}

fn idea(who: Name, strategy: Name) -> Arg {
    Arg::Deed(Deed::goal(who.as_str(), strategy.as_str()))
}

fn numbers(ids: &[EventId]) -> Vec<u64> {
    ids.iter().map(|id| id.0.into()).collect()
}

fn names(people: &[Name]) -> Vec<String> {
    people.iter().map(Name::to_string).collect()
}

/// A character in the middle of one reply.
struct Mouth<'a> {
    mind: &'a Mind,
    speaker: words::Speaker<'a>,
    now: Time,
    is_account: bool,
}

impl<'a> Mouth<'a> {
    fn memory(&self, id: EventId) -> Result<&'a Remembered, WordingError> {
        self.mind.autobiography().event(id).ok_or(WordingError::OtherStory)
    }

    fn phrase(&mut self, phrase: &Phrase) -> Result<String, WordingError> {
        let arguments = [
            phrase.idea.map(|strategy| ("idea", idea(self.mind.name(), strategy))),
            (!phrase.people.is_empty()).then(|| ("person", Arg::People(names(&phrase.people)))),
            phrase.place.map(|place| ("place", Arg::Place(place.to_string()))),
            phrase.count.map(|count| ("count", count.into())),
        ];
        Ok(self.speaker.say(&phrase.line.message(), &arguments.into_iter().flatten().collect::<Vec<_>>())?)
    }

    fn tell(&mut self, telling: &Telling) -> Result<Sentences, WordingError> {
        let mut told = Account::default();
        for part in &telling.events {
            let memory = self.memory(part.id)?;
            if telling.is_set && told.events.is_empty() {
                (told.place, told.time) =
                    (Some(memory.place.to_string()), Some(account::when(memory.at, self.now)));
            }
            let mut event = account::event(memory);
            (event.count, event.feeling) = (part.count, part.feeling.map(account::feeling));
            // Told later, the count would be out of date.
            event.nth_this_week.take_if(|_| !self.is_account);
            told.events.push(event);
        }
        account::remark_on_one_repeat(&mut told.events);
        Ok(self.speaker.tell(&told)?.into_iter().map(|sentence| (sentence.text, sentence.cites)).collect())
    }

    fn state(&mut self, statement: &Statement) -> Result<String, WordingError> {
        let mut worded = words::Statement::new(self.claim(&statement.claim)?);
        if let Some(place) = statement.place {
            worded = worded.at(place.as_str());
        }
        if let Some(time) = statement.at {
            worded = worded.when(account::when(time, self.now));
        }
        if let Some(ground) = &statement.ground {
            worded = worded.because(self.cause(ground)?);
        }
        Ok(self.speaker.state(&worded)?.text)
    }

    fn claim(&self, claim: &Claim) -> Result<words::Claim, WordingError> {
        use words::Claim as Worded;
        Ok(match claim {
            Claim::Lived(id) => {
                let event = account::event(self.memory(*id)?);
                Worded::Deed(event.deed, event.stance)
            }
            Claim::Done(event) => Worded::Deed(account::action(event), Stance::Done),
            Claim::NotDone(event) => Worded::Deed(account::action(event), Stance::NotDone),
            Claim::Usually(event) => Worded::Deed(account::action(event), Stance::Usually),
            Claim::Felt(feeling) => Worded::Felt(account::feeling(*feeling)),
            Claim::NotFelt(kind) => Worded::NotFelt(account::feeling(Feeling {
                kind: *kind,
                intensity: Intensity::ZERO,
                toward: None,
            })),
            Claim::Feels(feeling) => Worded::Feels(account::feeling(*feeling)),
            Claim::Present(people) => Worded::Present(names(people)),
            Claim::Setting => Worded::Setting,
            Claim::Heard { from, what } => {
                Worded::Heard { from: from.to_string(), what: what.as_ref().map(account::action) }
            }
            Claim::NthTimeThisWeek(count) => Worded::NthTimeThisWeek(*count),
        })
    }

    fn cause(&self, ground: &Ground) -> Result<words::Cause, WordingError> {
        Ok(match ground {
            Ground::Feeling(feeling) => words::Cause::Feeling(account::feeling(*feeling)),
            Ground::Goal(goal) => words::Cause::Goal(
                Deed::goal(goal.subject.as_str(), goal.action.as_str())
                    .params(goal.objects().map(|it| it.to_string())),
            ),
            Ground::Lived(id) => {
                let memory = self.memory(*id)?;
                let deed = account::event(memory).deed;
                if memory.kind == EventKind::Internal {
                    words::Cause::Goal(deed)
                } else {
                    words::Cause::Deed(deed)
                }
            }
        })
    }
}
