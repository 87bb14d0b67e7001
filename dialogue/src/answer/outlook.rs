//! What the speaker makes of its trouble: how it stands, what it expects, hopes and fears, and why it may be.

use recount_appraisal::EmotionKind;
use recount_engine::{
    memory::{Reason, Remembered},
    world::{Event, Name},
};

use super::{Witness, is_deed, strongest, trouble::Trouble};
use crate::{
    Topic,
    line::{Line, Say},
    question::Question,
    remark::{Phrase, Telling},
};

/// How many deeds after an attack count as what it brought about.
const AFTERMATH: usize = 3;

impl<'a> Witness<'a> {
    fn of_trouble(&self, line: Line, trouble: Trouble<'_>) -> Phrase {
        line.about([trouble.culprit()]).citing([trouble.end.unwrap_or(trouble.attack).id])
    }

    fn admit_no_trouble(&mut self) {
        self.say(if self.remembers_deeds() { Line::NoTrouble } else { Line::DontRemember });
    }

    pub(super) fn how_things_stand(&mut self) {
        let Some(trouble) = self.trouble() else { return self.admit_no_trouble() };
        let is_recent = self.span_around(None).contains(&trouble.attack.at);
        let line = match trouble.end {
            Some(_) => Line::IsOver,
            None if is_recent => Line::NotOver,
            None => Line::QuietNow,
        };
        self.say(self.of_trouble(line, trouble));
        self.state(trouble.end.unwrap_or(trouble.attack));
    }

    /// It expects again what it has met on more than one occasion.
    fn say_what_is_expected(&mut self, trouble: Trouble<'a>) {
        let earlier = self.trouble_by(self.span_around(Some(trouble.attack)).start);
        let line = match (trouble.end, earlier) {
            (Some(_), _) => Line::ExpectPeace,
            (None, Some(_)) => Line::ExpectAgain,
            (None, None) => Line::FearAgain,
        };
        self.say(self.of_trouble(line, trouble));
        self.mention(trouble.culprit());
    }

    pub(super) fn expectation(&mut self) {
        match (self.trouble(), self.mind.advised().filter(|_| self.situation.has_future)) {
            (Some(Trouble { end: None, .. }), Some(strategy)) => {
                self.say(self.aimed(Line::ExpectHelp, strategy))
            }
            (Some(trouble), _) => self.say_what_is_expected(trouble),
            (None, _) => self.say(Line::DontKnowThat),
        }
    }

    pub(super) fn what_if(&mut self) {
        match (self.mind.advised(), self.trouble()) {
            (Some(strategy), _) => {
                self.say(self.aimed(Line::ThenPlan, strategy));
                self.say(Line::ThenAsk);
            }
            (None, Some(trouble)) => {
                self.say_what_is_expected(trouble);
                self.say(if trouble.end.is_some() { Line::ThenAsk } else { Line::ThenNoPlan });
            }
            (None, None) => self.say(Line::DontKnowThat),
        }
    }

    pub(super) fn fears(&mut self) {
        let is_worry = |it: &&Remembered| {
            matches!(it.because, Some(Reason::Threatened { .. })) && it.stirred(EmotionKind::Fear)
        };
        let worry = strongest(self.during(&self.span_around(None)).iter().filter(is_worry));
        match self.trouble() {
            Some(trouble @ Trouble { end: Some(_), .. }) => {
                self.say(self.of_trouble(Line::FearLess, trouble))
            }
            Some(trouble) => self.say_what_is_expected(trouble),
            None if worry.is_none() => {
                return self.whether_it_felt(&Question {
                    emotion: Some(EmotionKind::Fear),
                    ..Question::new(Topic::Feeling)
                });
            }
            None => {}
        }
        worry.into_iter().for_each(|worry| self.say(Telling::of([worry]).voicing(worry)));
    }

    pub(super) fn hopes(&mut self) {
        match self.trouble() {
            Some(trouble) => {
                self.say(self.of_trouble(
                    if trouble.end.is_some() { Line::HopeStays } else { Line::HopeStop },
                    trouble,
                ))
            }
            None => self.say(Line::DontKnowThat),
        }
    }

    pub(super) fn forgiveness(&mut self, question: &Question) {
        let Some(trouble) = self.trouble() else { return self.admit_no_trouble() };
        let wrong_of = |who: &Name| {
            self.search(|keys| keys.subject = Some(*who)).into_iter().find(|it| self.is_unkind(it))
        };
        let wrong = question.person.iter().flatten().find_map(wrong_of);
        if let (None, Some(&[who])) = (wrong, question.person.as_deref()) {
            return self
                .say(if self.likes(who) { Line::NothingToForgive } else { Line::Neutral }.about([who]));
        }
        let wrong = wrong.unwrap_or(trouble.attack);
        let is_reply = |memory: &&Remembered| {
            let cause = memory.because.as_ref().and_then(|reason| self.event(reason.events().next()?));
            is_deed(memory) && cause.is_some_and(|cause| self.settles(cause, wrong) && !self.gives_up(cause))
        };
        let doer = wrong.event.subject;
        match self.search(|keys| keys.subject = Some(self.me())).into_iter().find(is_reply) {
            Some(reply) => self.quote(reply),
            None if doer != trouble.culprit() && self.is_someone_else(doer) => {
                self.say(Line::ForgiveFriend.about([doer]).citing([wrong.id]))
            }
            None => self.say(self.of_trouble(
                if trouble.end.is_some() { Line::ForgiveMaybe } else { Line::ForgiveNot },
                trouble,
            )),
        }
    }

    pub(super) fn regret(&mut self) {
        let is_sorry = |it: &&Remembered| it.stirred(EmotionKind::Remorse) || it.stirred(EmotionKind::Shame);
        match strongest(self.search(|_| {}).into_iter().filter(is_sorry)) {
            Some(memory) => self.say_named_feeling(memory, &[EmotionKind::Remorse, EmotionKind::Shame]),
            None => self.say(if self.remembers_deeds() { Line::NoRegret } else { Line::DontRemember }),
        }
    }

    pub(super) fn motive(&mut self, question: &Question) {
        let culprit = self.culprit().filter(|who| question.person.as_ref().is_none_or(|it| it.contains(who)));
        match culprit {
            Some(culprit) => self.guess_motive(culprit),
            // The one who is asked may be the one who does it.
            None => self.why(&Question { topic: Topic::Why, ..question.clone() }),
        }
    }

    /// The deed with which they explained themselves.
    pub(super) fn explanation_by(&self, who: Name) -> Option<&'a Remembered> {
        let theirs = self.search(|keys| keys.subject = Some(who));
        theirs.into_iter().find(|memory| self.vocabulary.meaning(memory.event.action).explains)
    }

    /// What they said themselves, or else a guess from what the speaker has seen their attacks bring about.
    pub(super) fn guess_motive(&mut self, culprit: Name) {
        let theirs = self.search(|keys| keys.subject = Some(culprit));
        if let Some(told) = self.explanation_by(culprit) {
            self.say(Line::TheyToldMe.about([culprit]).citing([told.id]));
            return self.quote(told);
        }
        // Another's joining in, or the speaker's own misery.
        let is_reward = |it: &&Remembered| match it.event.subject {
            doer if doer == self.me() => {
                matches!(it.because, Some(Reason::Urge { feeling, .. }) if !feeling.kind.is_pleasant())
                    && it.pleasure() < 0.0
            }
            doer => doer != culprit && self.is_unkind(it),
        };
        let attacks = theirs.iter().filter(|memory| self.is_attack(memory));
        let followers: Vec<_> = attacks
            .flat_map(|attack| {
                let span = self.during(&self.span_around(Some(attack))).iter();
                span.filter(|it| it.id > attack.id && is_deed(it)).take(AFTERMATH).filter(is_reward)
            })
            .collect();
        let times = |event: &Event| followers.iter().filter(|other| other.event == *event).count();
        match followers.iter().max_by_key(|it| (it.event.subject != self.me(), times(&it.event))) {
            Some(usual) => {
                let line = if usual.event.subject == self.me() { Line::GuessMisery } else { Line::Guess };
                self.say(line.about([culprit]).citing([usual.id]));
                self.state(usual);
            }
            None => self.say(Line::NotMyFault.about([culprit]).citing(theirs.first().map(|it| it.id))),
        }
        self.mention(culprit);
    }
}
