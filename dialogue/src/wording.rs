//! Puts remarks into a language.

use recount_appraisal::Feeling;
use recount_engine::{
    Mind,
    memory::{EventId, EventKind, Remembered},
    world::{Name, Time},
};
use recount_language::{self as words, Account, Arg, Deed, Kind, Language, Stance};

use crate::{
    Error, account,
    line::{Line, Say},
    own::Subject,
    remark::{Citation, Cited, Ground, Own, Phrase, Remark, Telling},
};

/// Each with the ids of the events that it rests on.
type Sentences = Vec<(String, Vec<u64>)>;

/// A sentence as it is said.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Worded {
    pub text: String,
    pub cites: Vec<u64>,
    /// What the speaker's face shows meanwhile.
    pub face: Option<Feeling<Name>>,
}

/// For each sentence, the strongest feeling of the events that it cites. One that cites none that was felt keeps
/// the face of the one before.
pub fn faces<'c, 'm>(
    cites: impl Iterator<Item = &'c [u64]>,
    memory: impl Fn(EventId) -> Option<&'m Remembered>,
    face: Option<Feeling<Name>>,
) -> Vec<Option<Feeling<Name>>> {
    faces_by(cites, |id| memory(id)?.emotion, face)
}

fn faces_by<'c>(
    cites: impl Iterator<Item = &'c [u64]>,
    feeling: impl Fn(EventId) -> Option<Feeling<Name>>,
    mut face: Option<Feeling<Name>>,
) -> Vec<Option<Feeling<Name>>> {
    let felt = |id: &u64| feeling(recount_engine::memory::store::SnapshotId(u32::try_from(*id).ok()?));
    let next = |cites: &[u64]| {
        face = cites.iter().filter_map(felt).max_by_key(|feeling| feeling.intensity).or(face);
        face
    };
    cites.map(next).collect()
}

/// A strategy as the `$idea` of a message. One that is about somebody else has `goal-ID_with` for its aim.
pub fn idea(language: &Language, who: Name, strategy: Name, aim: Option<Name>) -> Arg {
    let with = aim.map(|_| format!("{strategy}_with")).filter(|with| language.has(Kind::Goal, with));
    Arg::Deed(
        Deed::goal(who.as_str(), with.as_deref().unwrap_or(strategy.as_str()))
            .params(aim.as_ref().map(Name::as_str)),
    )
}

fn numbers(ids: &[EventId]) -> Vec<u64> {
    ids.iter().map(|id| id.0.into()).collect()
}

fn names(people: &[Name]) -> Vec<String> {
    people.iter().map(Name::to_string).collect()
}

/// A character in the middle of one reply.
pub struct Wording<'a> {
    pub mind: &'a Mind,
    pub language: &'a Language,
    pub speaker: words::Speaker<'a>,
    /// When it speaks, for words such as "this morning".
    pub now: Time,
    /// Whether it tells what has just happened, so that "the third time this week" is still true.
    pub is_account: bool,
}

impl<'a> Wording<'a> {
    /// `face` is what the speaker's face showed before.
    pub fn sentences(
        mut self,
        remarks: &[Remark],
        mut face: Option<Feeling<Name>>,
    ) -> Result<Vec<Worded>, Error> {
        let mut worded = Vec::new();
        for remark in remarks {
            let sentences = match remark {
                Remark::Phrase(phrase) => vec![(self.phrase(phrase)?, numbers(&phrase.cites))],
                Remark::Telling(telling) => self.tell(telling)?,
                Remark::Citation(citation) => vec![(self.state(citation)?, numbers(&citation.cites))],
                Remark::Own(own) => vec![(self.own(own)?, numbers(&own.cites))],
            };
            // The feeling that is put into words need not be the event's strongest.
            let told = if let Remark::Telling(telling) = remark { &telling.events[..] } else { &[] };
            let voiced = |id| told.iter().find(|it| it.id == id)?.feeling;
            let felt = |id| voiced(id).or_else(|| self.memory(id).ok()?.emotion);
            let mut shown = faces_by(sentences.iter().map(|it| &it.1[..]), felt, face);
            if let Remark::Citation(Citation { claim: Cited::Felt(named) | Cited::Feels(named), .. }) = remark
            {
                shown.fill(Some(*named));
            }
            face = shown.last().copied().unwrap_or(face);
            worded.extend(sentences.into_iter().zip(shown).map(|((text, cites), face)| Worded {
                text,
                cites,
                face,
            }));
        }
        Ok(worded)
    }

    fn own(&mut self, own: &Own) -> Result<String, Error> {
        let entry = Subject { topic: own.topic, detail: own.detail }.entry(self.mind.name());
        let id = own.case.map_or_else(|| entry.clone(), |case| format!("{entry}.{case}"));
        if self.language.has(Kind::Message, &id) {
            return Ok(self.speaker.say(&id, &[])?);
        }
        self.phrase(&Line::NoWords.bare())
    }

    fn memory(&self, id: EventId) -> Result<&'a Remembered, Error> {
        self.mind.autobiography().event(id).ok_or(Error::NotRemembered)
    }

    fn phrase(&mut self, phrase: &Phrase) -> Result<String, Error> {
        let aimed = |strategy: Name| match phrase.people.first().filter(|_| phrase.aim.is_none()) {
            Some(who) => {
                Arg::Deed(Deed::goal(self.mind.name().as_str(), strategy.as_str()).param(who.as_str()))
            }
            None => idea(self.language, self.mind.name(), strategy, phrase.aim),
        };
        let arguments = [
            phrase.idea.map(|strategy| ("idea", aimed(strategy))),
            (!phrase.people.is_empty()).then(|| ("person", Arg::People(names(&phrase.people)))),
            phrase.place.map(|place| ("place", Arg::Place(place.to_string()))),
            phrase.thing.map(|thing| ("thing", Arg::Thing(thing.to_string()))),
            phrase.count.map(|count| ("count", count.into())),
            phrase.ward.map(|who| ("victim", Arg::person(who.as_str()))),
        ];
        let line = phrase.line.as_str().replace('_', "-");
        let message = (phrase.ward.map(|_| format!("onlooker-{line}")))
            .filter(|id| self.language.has(Kind::Message, id))
            .unwrap_or_else(|| format!("say-{line}"));
        Ok(self.speaker.say(&message, &arguments.into_iter().flatten().collect::<Vec<_>>())?)
    }

    fn tell(&mut self, telling: &Telling) -> Result<Sentences, Error> {
        let mut told = Account::default();
        for part in &telling.events {
            let memory = self.memory(part.id)?;
            if telling.is_set && told.events.is_empty() {
                (told.place, told.time) = (
                    Some(memory.place.to_string()),
                    (!telling.goes_on).then(|| account::when(memory.at, self.now)),
                );
            }
            let mut event = account::event(memory);
            (event.count, event.feeling) = (part.count, part.feeling.map(account::feeling));
            (event.line, event.connective) =
                (memory.content.line.clone().filter(|_| part.is_quoted), part.connective);
            // The connective stands for the cause, which would keep two who did the same apart.
            event.cause.take_if(|_| part.connective.is_some() && memory.kind == EventKind::External);
            event.nth_this_week.take_if(|_| !self.is_account || part.connective.is_some());
            told.events.push(event);
        }
        account::remark_on_one_repeat(&mut told.events);
        Ok(self.speaker.tell(&told)?.into_iter().map(|sentence| (sentence.text, sentence.cites)).collect())
    }

    fn state(&mut self, citation: &Citation) -> Result<String, Error> {
        let mut worded = words::Statement::new(self.claim(&citation.claim)?);
        if let Some(place) = citation.place {
            worded = worded.at(place.as_str());
        }
        if let Some(time) = citation.at {
            worded = worded.when(account::when(time, self.now));
        }
        if let (Cited::Lived(id), true) = (&citation.claim, citation.is_quoted) {
            worded = self.memory(*id)?.content.line.iter().fold(worded, words::Statement::quoting);
        }
        if let Some(ground) = &citation.ground {
            worded = worded.because(self.cause(ground)?);
        }
        Ok(self.speaker.state(&worded)?.text)
    }

    fn claim(&self, claim: &Cited) -> Result<words::Claim, Error> {
        use words::Claim as Said;
        Ok(match claim {
            Cited::Lived(id) => {
                let event = account::event(self.memory(*id)?);
                Said::Deed(event.deed, event.stance)
            }
            Cited::Done(event) => Said::Deed(account::action(event), Stance::Done),
            Cited::NotDone(event) => Said::Deed(account::action(event), Stance::NotDone),
            Cited::Usually(event) => Said::Deed(account::action(event), Stance::Usually),
            Cited::Felt(feeling) => Said::Felt(account::feeling(*feeling)),
            Cited::Feels(feeling) => Said::Feels(account::feeling(*feeling)),
            Cited::Present(people) => Said::Present(names(people)),
            Cited::Setting => Said::Setting,
            Cited::Heard { from, what } => {
                Said::Heard { from: from.to_string(), what: what.as_ref().map(account::action) }
            }
            Cited::NthTimeThisWeek(count) => Said::NthTimeThisWeek(*count),
        })
    }

    fn cause(&self, ground: &Ground) -> Result<words::Cause, Error> {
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
