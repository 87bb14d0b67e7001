//! Yes and no. Either is said only of a question whose every word is placed, and follows from the record alone.

use recount_engine::{memory::Remembered, world::Name};

use super::{Witness, is_deed, premise::Fit};
use crate::{
    Topic,
    line::{Line, Say},
    question::{Premise, Question},
    remark::{Citation, Cited},
};

/// What the record says of one premise.
#[derive(Clone, Copy)]
enum Finding<'a> {
    So(&'a Remembered),
    /// It was done, but this many times.
    Miscounted(&'a Remembered),
    NotSo,
    /// Something like it is on record, or it is not known who did it.
    Unsettled(&'a Remembered),
}

impl<'a> Witness<'a> {
    pub(super) fn whether(&mut self, question: &Question) {
        let Some(first) = &question.premise else { return self.what_happened(question) };
        if first.is_of_everyone && question.is_placed {
            return self.whether_everyone(first, question);
        }
        let premises = || std::iter::once(first).chain(&question.further);
        let findings: Vec<_> = premises().map(|premise| self.find(premise, question)).collect();
        let is_so = |finding: &Finding<'_>| matches!(finding, Finding::So(_));
        let is_not = |finding: &Finding<'_>| matches!(finding, Finding::NotSo | Finding::Miscounted(_));
        let (holds, fails) = match question.is_either {
            true => (findings.iter().any(is_so), findings.iter().all(is_not)),
            false => (findings.iter().all(is_so), findings.iter().any(is_not)),
        };
        // After "didn't he…?" nobody agrees on what a yes means, so the facts have to do.
        let may_judge = question.is_placed && self.remembers_deeds() && premises().all(|it| !it.is_negated);
        let is_witness =
            premises().zip(&findings).all(|(premise, found)| !is_not(found) || self.would_know(premise));
        match (holds, fails) {
            (true, _) if may_judge => self.say(Line::Yes),
            (_, true) if may_judge => self.say(if is_witness { Line::No } else { Line::NotSeen }),
            (false, false) if may_judge && findings.len() == 1 && !self.is_unseen(&findings[0]) => {
                self.say(Line::SortOf)
            }
            _ => {}
        }

        let mut told: Vec<_> = premises().zip(findings).collect();
        told.sort_by_key(|(_, finding)| is_not(finding));
        told.retain(|(_, finding)| !(question.is_either && holds) || is_so(finding));
        let is_alone = told.len() == 1;
        for (premise, finding) in told {
            match finding {
                Finding::So(memory) | Finding::Unsettled(memory) => self.say_who_did(memory),
                Finding::Miscounted(memory) => self.say_count(premise, question, memory),
                Finding::NotSo if is_alone || !question.is_placed => self.correct(premise, question),
                Finding::NotSo => _ = self.deny(premise, question, None),
            }
        }
    }

    /// "Was it Luke?" and "was that yesterday?" are about the event in focus.
    pub(super) fn judge_guess(&mut self, question: &Question) {
        let plain = Question::new(question.topic);
        let about = if question.topic == Topic::WhoDidIt {
            self.deed_asked_about(&plain)
        } else {
            self.subject_of(&plain)
        };
        let Some(memory) = about else { return };
        let doer = self.truth(memory).subject;
        let is_there = self.within(question).iter().any(|it| it.id == memory.id);
        if doer != Name::SOMEONE || question.person.is_none() {
            let is_so = is_there && question.person.as_ref().is_none_or(|it| it.contains(&doer));
            self.say(if is_so { Line::Yes } else { Line::No });
        }
        self.answer_topic(&plain);
    }

    fn is_unseen(&self, finding: &Finding<'a>) -> bool {
        matches!(finding, Finding::Unsettled(memory) if memory.is_past() || self.truth(memory).subject == Name::SOMEONE)
    }

    fn find(&self, premise: &Premise, question: &Question) -> Finding<'a> {
        let instances = self.instances(premise, question);
        let is_likeliest = |memory: &Remembered| {
            !premise.is_guess
                || premise.subject.as_ref().and_then(|it| it.first()) == Some(&self.truth(memory).subject)
        };
        let exact: Vec<_> =
            instances.iter().filter(|(fit, it)| *fit == Fit::Exact && is_likeliest(it)).collect();
        let by_anyone = Premise { subject: None, except: Vec::new(), ..premise.clone() };
        let is_unseen = |(_, memory): &(Fit, &Remembered)| self.truth(memory).subject == Name::SOMEONE;
        let is_me = premise.subject == Some(vec![self.me()]);
        let unseen = self.instances(&by_anyone, question).into_iter().find(is_unseen).filter(|_| !is_me);
        match (self.bearing_out(premise, question), question.count) {
            (Some(memory), _)
                if exact.is_empty() || (is_unseen(&(Fit::Exact, memory)) && !premise.except.is_empty()) =>
            {
                Finding::Unsettled(memory)
            }
            (Some(memory), Some(count)) if exact.len() != count as usize => Finding::Miscounted(memory),
            (Some(memory), _) => Finding::So(memory),
            (None, _) => (question.echoed.and_then(|id| self.event(id)))
                .or(unseen.map(|(_, memory)| memory))
                .or_else(|| self.in_the_past(premise))
                .map_or(Finding::NotSo, Finding::Unsettled),
        }
    }

    /// An event of an authored episode that the premise describes.
    pub(super) fn in_the_past(&self, premise: &Premise) -> Option<&'a Remembered> {
        let mut past =
            self.mind.autobiography().events().records().iter().filter(|it| self.may_tell(it.kind));
        past.rfind(|it| {
            it.content.past.is_some_and(|id| self.knows(id)) && self.fit(premise, it) == Some(Fit::Exact)
        })
    }

    /// Only of what concerns itself can a character be sure that it did not happen out of its sight.
    fn would_know(&self, premise: &Premise) -> bool {
        let roles = [&premise.subject, &premise.owner].into_iter().chain(premise.objects.first());
        roles.flatten().any(|it| it[..] == [self.me()])
    }

    /// Says that it was not done, if that can be said truly. `shown_by` is what was done instead.
    fn deny(&mut self, premise: &Premise, question: &Question, shown_by: Option<&Remembered>) -> bool {
        let is_plain = premise.except.is_empty()
            && !question.is_narrowed()
            && question.is_placed
            && self.remembers_deeds();
        let denied =
            self.as_event(premise).filter(|it| is_plain && self.would_know(premise) && self.can_deny(it));
        denied.map(|event| self.say(Cited::NotDone(event).citing(shown_by.map(|it| it.id)))).is_some()
    }

    /// Says what is so in place of what the question takes to have happened.
    pub(super) fn correct(&mut self, premise: &Premise, question: &Question) {
        if self.pass_on_hearsay(premise) {
            return;
        }
        if let Some(memory) = self.in_the_past(premise) {
            return self.state(memory);
        }
        let has_verdict = !self.answer.remarks.is_empty();
        let anytime = Question { place: None, period: None, ..question.clone() };
        if let Some(memory) = self.bearing_out(premise, &anytime) {
            if !has_verdict {
                self.say(Line::NotQuite.citing([memory.id]));
            }
            self.say(Citation::of(memory).set_like(memory));
            return self.dwell_on(memory);
        }
        let instead = self.nearest(premise, &anytime);
        let has_denied = self.deny(premise, question, instead);
        let is_own_telling = premise.subject == Some(vec![self.me()])
            && premise.senses.iter().any(|it| self.tells_by(it.action));
        match instead {
            _ if is_own_telling && question.topic == Topic::Whether && question.is_placed => {
                self.answer.inspiration = question.strategy
            }
            _ if has_denied || has_verdict => {}
            Some(_) if !question.is_placed => self.say(Line::UnsureWord),
            None if !question.is_placed => self.say(Line::AskAgain),
            _ => self.say(if self.remembers_deeds() && question.is_polar {
                Line::NotSeen
            } else {
                Line::DontRemember
            }),
        }
        instead.into_iter().for_each(|memory| self.say_who_did(memory));
    }

    fn tells_by(&self, action: Name) -> bool {
        self.mind.domain().action(action).is_some_and(|action| action.recounts)
    }

    /// The same deed with one role otherwise, a deed that is told with the same word, or what that person did.
    fn nearest(&self, premise: &Premise, question: &Question) -> Option<&'a Remembered> {
        let is_me = premise.subject == Some(vec![self.me()]);
        let is_speech = premise.senses.iter().any(|sense| sense.action == crate::reading::SPEAK);
        let loosened = [
            Premise { thing: None, ..premise.clone() },
            Premise { subject: None, except: Vec::new(), ..premise.clone() },
        ];
        let exact =
            |loose: &Premise| self.instances(loose, question).into_iter().find(|(fit, _)| *fit == Fit::Exact);
        let same = loosened.iter().filter(|_| !is_speech).find_map(exact).map(|(_, memory)| memory);
        let theirs = |memory: &&Remembered| {
            is_deed(memory)
                && premise.subject.as_ref().and_then(|it| it.first()) == Some(&memory.event.subject)
        };
        let deeds: Vec<_> = self.within(question).into_iter().filter(theirs).collect();
        let akin = deeds.iter().copied().find(|memory| premise.akin.contains(&memory.event.action));
        akin.or(same).or_else(|| self.standing_out(&deeds, question).filter(|_| !is_me))
    }

    pub(super) fn how_often(&mut self, question: &Question) {
        let Some(premise) = &question.premise else { return self.happened_before(question) };
        match self.find(premise, &Question { count: None, ..question.clone() }) {
            Finding::So(memory) if question.is_placed => self.say_count(premise, question, memory),
            Finding::So(memory) | Finding::Miscounted(memory) | Finding::Unsettled(memory) => {
                self.say_who_did(memory)
            }
            Finding::NotSo => self.correct(premise, question),
        }
    }

    fn say_count(&mut self, premise: &Premise, question: &Question, latest: &'a Remembered) {
        let by =
            premise.is_guess.then(|| vec![self.truth(latest).subject]).or_else(|| premise.subject.clone());
        let instances = self.instances(&Premise { subject: by, ..premise.clone() }, question);
        let times: Vec<_> =
            instances.iter().rev().filter(|(fit, _)| *fit == Fit::Exact).map(|(_, it)| it.id).collect();
        self.say(Line::Times.counting(times.len()).citing(times));
        self.dwell_on(latest);
    }

    /// Who did it, in the latest span in which anyone did, and who else was there.
    fn doers(&self, premise: &Premise, question: &Question) -> (Vec<&'a Remembered>, Vec<Name>) {
        let mut deeds = self.instances(premise, question);
        let best = deeds.iter().map(|(fit, _)| *fit).max();
        deeds.retain(|(fit, _)| Some(*fit) == best);
        let span = self.span_around(deeds.first().map(|(_, memory)| *memory));
        let role = |memory: &Remembered| {
            if premise.is_object_open { memory.event.target } else { Some(self.truth(memory).subject) }
        };
        let mut doers: Vec<&Remembered> = Vec::new();
        for (_, memory) in deeds.into_iter().filter(|(_, memory)| span.contains(&memory.at)) {
            if doers.iter().all(|other| role(other) != role(memory)) {
                doers.insert(0, memory);
            }
        }
        let mut others: Vec<_> = doers.iter().flat_map(|memory| memory.present.iter().copied()).collect();
        others.retain(|who| doers.iter().all(|memory| role(memory) != Some(*who)));
        others.sort_unstable();
        others.dedup();
        (doers, others)
    }

    /// "Who laughed?" and "Who didn't?"
    pub(super) fn who_among(&mut self, premise: &Premise, question: &Question) {
        let (doers, others) = self.doers(premise, question);
        if doers.is_empty() {
            return self.correct(premise, question);
        }
        if premise.is_negated
            && !premise.is_object_open
            && doers.iter().all(|it| self.is_someone_else(it.event.subject))
        {
            let line = if others.is_empty() { Line::EveryoneDid } else { Line::OnlyThey };
            self.say(
                line.about(doers.iter().map(|it| it.event.subject)).citing(doers.iter().map(|it| it.id)),
            );
            return doers.into_iter().for_each(|memory| self.dwell_on(memory));
        }
        doers.into_iter().for_each(|memory| self.say_who_did(memory));
    }

    fn whether_everyone(&mut self, premise: &Premise, question: &Question) {
        let (doers, others) = self.doers(premise, question);
        if self.remembers_deeds() && (doers.is_empty() || !others.is_empty()) {
            self.say(if self.would_know(premise) || !doers.is_empty() { Line::No } else { Line::NotSeen });
        }
        self.who_among(&Premise { is_negated: true, ..premise.clone() }, question);
    }
}
