//! The report on advice, and whether it was followed.

use std::ops::Range;

use recount_appraisal::EmotionKind;
use recount_engine::{
    memory::{EventId, EventKind, Failure, Reason, Remembered, SearchKeys},
    world::{Condition, Event, Name, Term, Time},
};

use super::{Tellable, Witness, is_deed, trouble::Trouble};
use crate::{
    line::{Line, Say},
    listener::deeds,
    question::Question,
    remark::{Citation, Remark, Telling},
    situation::Span,
};

/// What is remembered of pursuing a strategy in one span. A memory that stores only one kind of event has gaps.
pub(super) struct Attempt<'a> {
    pub(super) strategy: Name,
    pub(super) aim: Option<Name>,
    pub(super) during: Range<Time>,
    pub(super) span: Tellable<'a>,
    /// How things stood when the span ended.
    pub(super) trouble: Option<Trouble<'a>>,
    /// The end of the intention: a success if there was one, else the last failure.
    ending: Option<&'a Remembered>,
    start: Option<&'a Remembered>,
    /// The last thing that was done for it.
    pub(super) step: Option<&'a Remembered>,
}

impl<'a> Attempt<'a> {
    /// The event with which the advice had been acted on.
    pub(super) fn done(&self) -> Option<&'a Remembered> {
        self.ending.or(self.step).filter(|_| self.failure().is_none())
    }

    fn failure(&self) -> Option<&'a Remembered> {
        self.ending.filter(|memory| memory.event.action == Name::FAIL)
    }
}

impl<'a> Witness<'a> {
    /// Reports on the advice that was in force in the latest span, and says whether it went well.
    pub fn report_after(&mut self, account: &[Remark]) -> bool {
        let told = account.iter().flat_map(Remark::cites).filter_map(|id| self.event(id));
        let told: Vec<_> = told.map(|memory| &memory.event).collect();
        // Advice that has outlived the trouble is not brought up again.
        let is_stale = |attempt: &Attempt<'a>| {
            let mut keys = SearchKeys::default();
            (keys.subject, keys.action) = (Some(self.vocabulary.listener), Some(deeds::ADVISE));
            let given = self.search_all(&keys).first().map(|it| it.id);
            let is_outlived = |end: &Remembered| end.at < attempt.during.start && given < Some(end.id);
            attempt.trouble.and_then(|it| it.end).is_some_and(is_outlived) && attempt.start.is_none()
        };
        let attempt =
            self.situation.spans.last().and_then(|span| self.attempt(span)).filter(|it| !is_stale(it));
        let focus = self.answer.focus.clone();
        let went_well = attempt.is_some_and(|attempt| self.report(&attempt, &told));
        // "And then?" and "he" still belong to the account.
        (self.answer.focus.reached, self.answer.focus.people) = (focus.reached, focus.people);
        went_well
    }

    /// The thoughts that the report will tell.
    pub(super) fn reported_events(&self) -> Vec<EventId> {
        let Some(attempt) = self.situation.spans.last().and_then(|span| self.attempt(span)) else {
            return Vec::new();
        };
        let belongs = |memory: &&Remembered| match &memory.because {
            Some(Reason::Threatened { goal, .. }) => goal.action == attempt.strategy,
            _ => !is_deed(memory) && memory.event.target == Some(attempt.strategy),
        };
        attempt.span.iter().filter(belongs).map(|memory| memory.id).collect()
    }

    pub(super) fn did_it_work(&mut self, question: &Question) {
        let mut spans = self.situation.spans.iter().rev().filter(|span| span.advice.is_some());
        let span = spans.find(|span| question.strategy.is_none_or(|strategy| span.advice == Some(strategy)));
        match span.and_then(|span| self.attempt(span)) {
            Some(attempt) if self.has_any_memory() || self.mind.advised() == Some(attempt.strategy) => {
                self.report(&attempt, &[]);
            }
            Some(_) => self.say(Line::DontRemember),
            None if question.premise.is_some()
                && question.strategy.is_none_or(|it| self.mind.advised() != Some(it)) =>
            {
                self.whether(question)
            }
            None if self.mind.advised().is_some()
                && question.strategy.is_none_or(|it| Some(it) == self.mind.advised()) =>
            {
                self.say(Line::NotTriedYet);
            }
            None if question.strategy.is_some() => {
                self.say(if self.remembers(EventKind::Internal) {
                    Line::NeverThought
                } else {
                    Line::DontRemember
                });
                self.answer.inspiration = question.strategy;
            }
            // "Did you do anything about it?" sounds like a question about advice.
            None if question.names_you || question.person.is_some() => self.what_was_done(question),
            None => self.say(Line::NoAdviceYet),
        }
    }

    pub fn decline(&mut self, strategy: Name) {
        let failures = self.search(|keys| (keys.action, keys.target) = (Some(Name::FAIL), Some(strategy)));
        self.say(Line::Decline.idea(strategy).citing(failures.iter().rev().map(|memory| memory.id)));
    }

    pub fn plan(&mut self) {
        match self.mind.advised().filter(|_| self.situation.has_future) {
            Some(strategy) => self.say(self.aimed(Line::Plan, strategy)),
            None => self.say(Line::NoPlan),
        }
    }

    /// Says that the listener gave this advice. Without an event to show for it, the speaker only knows the plan.
    pub(super) fn recall_advice(&mut self, strategy: Name) {
        let mut keys = SearchKeys::default();
        (keys.subject, keys.action, keys.params) =
            (Some(self.vocabulary.listener), Some(deeds::ADVISE), vec![strategy]);
        let heard = self.search_all(&keys).first().copied();
        let followed = || {
            self.search(|keys| (keys.action, keys.target) = (Some(Name::ACTIVATE), Some(strategy)))
                .first()
                .copied()
        };
        match heard.or_else(followed) {
            Some(memory) => self.say(self.aimed(Line::YouAdvised, strategy).citing([memory.id])),
            None => self.say(Line::PlanStands.idea(strategy)),
        }
    }

    fn has_any_memory(&self) -> bool {
        self.remembers(EventKind::External) || self.remembers(EventKind::Internal)
    }

    fn attempt(&self, span: &Span) -> Option<Attempt<'a>> {
        let (strategy, aim, during, span) =
            (span.advice?, span.aim, span.during.clone(), self.during(&span.during));
        let stage = |stage: Name| {
            span.iter().rfind(|memory| memory.event.action == stage && memory.event.target == Some(strategy))
        };
        let ending = stage(Name::SUCCEED).or_else(|| stage(Name::FAIL));
        let start = match ending.and_then(|memory| memory.because.as_ref()) {
            Some(Reason::Achieved { intention, .. } | Reason::Failed { intention, .. }) => {
                intention.and_then(|id| self.event(id))
            }
            _ => stage(Name::ACTIVATE),
        };
        Some(Attempt {
            strategy,
            aim,
            trouble: self.trouble_by(during.end),
            during,
            span,
            ending,
            start,
            step: span.iter().rfind(|memory| self.serves(memory, strategy)),
        })
    }

    /// Whether the speaker did this as a step toward the goal, or from an urge that the advice eases.
    pub(super) fn serves(&self, memory: &Remembered, goal: Name) -> bool {
        match &memory.because {
            Some(Reason::Plan { goal: purpose, .. }) => purpose.action == goal,
            Some(Reason::Urge { tendency, .. }) => self
                .mind
                .character()
                .tendencies()
                .iter()
                .any(|known| known.name == *tendency && known.advice == Some(goal)),
            _ => false,
        }
    }

    /// Earlier spans under the same advice.
    pub(super) fn attempts_before(&self, attempt: &Attempt<'a>) -> impl Iterator<Item = Attempt<'a>> {
        let (strategy, start) = (Some(attempt.strategy), attempt.during.start);
        let spans =
            self.situation.spans.iter().filter(move |it| it.advice == strategy && it.during.start < start);
        spans.filter_map(|span| self.attempt(span))
    }

    pub(super) fn success_before(&self, attempt: &Attempt<'a>) -> Option<&'a Remembered> {
        let endings = self.attempts_before(attempt).filter_map(|earlier| earlier.ending);
        endings.filter(|ending| ending.event.action == Name::SUCCEED).last()
    }

    /// The speaker's own half of what the goal wants of another. Whoever has played with somebody has not failed to
    /// get them to play.
    fn as_good_as_done(&self, attempt: &Attempt<'a>) -> Option<&'a Remembered> {
        let goal = self.mind.character().goal(attempt.strategy).filter(|_| attempt.done().is_none())?;
        let wanted = goal.success.iter().filter(|it| it.holds).find_map(|it| it.fact())?;
        let is_half = |it: &&Remembered| it.event.subject == self.me() && it.event.action == wanted.attribute;
        attempt.span.iter().find(is_half).filter(|_| wanted.args.get(1) == Some(&Term::ME))
    }

    /// `told` is what the listener has just heard.
    fn report(&mut self, attempt: &Attempt<'a>, told: &[&Event]) -> bool {
        if let Some(deed) = self.as_good_as_done(attempt) {
            self.recall_advice(attempt.strategy);
            self.say(Line::CameAbout.citing([deed.id]));
            self.add_untold(deed, told);
            return true;
        }
        if let Some(failure) = attempt.failure() {
            // The speaker knows how well enough. Something was missing.
            if matches!(failure.because, Some(Reason::Failed { failure: Failure::NoPlan, .. }))
                && self.remembers_deeds()
            {
                self.recall_advice(attempt.strategy);
                self.say(Line::NeverCameUp.citing([failure.id]));
                self.answer.focus.event = Some(failure.id);
                return false;
            }
            self.tell_failure(failure, attempt.start);
            self.say(match attempt.trouble {
                Some(Trouble { attack, end: Some(end) }) => {
                    Line::OverAnyway.about([attack.event.subject]).citing([end.id])
                }
                _ => Line::NoBlame.bare(),
            });
            return false;
        }
        self.recall_advice(attempt.strategy);
        let Some(done) = attempt.done() else {
            match attempt.start {
                Some(start) => self.say(Line::StillTrying.citing([start.id])),
                None => self.tell_obstacle(attempt, told),
            }
            return false;
        };
        // A step alone shows that the speaker set out to do it, but not that it got there.
        let (line, fear) = match (attempt.ending, self.fear_of(attempt)) {
            (None, _) => (Line::Tried, None),
            (Some(_), None) => (Line::Followed, None),
            (Some(_), fear) => (Line::Dared, fear),
        };
        self.say(line.citing([fear, attempt.ending, attempt.step].iter().flatten().map(|memory| memory.id)));
        if let Some(step) = attempt.step.filter(|step| !self.goes_without_saying(step, attempt)) {
            self.add_untold(step, told);
        }
        self.tell_aftermath(attempt, done, told)
    }

    /// The fear that the plan stirred while the culprit was there.
    fn fear_of(&self, attempt: &Attempt<'a>) -> Option<&'a Remembered> {
        let culprit = attempt.trouble?.culprit();
        attempt.span.iter().find(|it| {
            matches!(&it.because, Some(Reason::Threatened { goal, .. }) if goal.action == attempt.strategy)
                && it.emotion.is_some()
                && it.present.contains(&culprit)
        })
    }

    /// Whether the step is just what was advised, and names nobody new: "And I did it! I made a joke."
    fn goes_without_saying(&self, step: &Remembered, attempt: &Attempt<'a>) -> bool {
        let goal = self.mind.character().goal(attempt.strategy);
        let aims = goal.into_iter().flat_map(|goal| &goal.success).filter(|condition| condition.holds);
        aims.filter_map(Condition::fact).any(|aim| self.is_case_of(step, aim))
            && step.event.target.is_none_or(|target| Some(target) == attempt.trouble.map(Trouble::culprit))
    }

    /// "I wanted to hit back, like you said. But I was too scared."
    pub(super) fn tell_failure(&mut self, failure: &'a Remembered, start: Option<&'a Remembered>) {
        let obstacle = match failure.because {
            Some(Reason::Failed { failure: Failure::Prevented, by, .. }) => by.and_then(|id| self.event(id)),
            _ => None,
        };
        let telling = Telling::of(start.into_iter().chain([failure]));
        // A confirmed fear says nothing that the failure has not.
        let is_telling = failure.emotion.is_some_and(|feeling| feeling.kind != EmotionKind::FearsConfirmed);
        self.say(if is_telling { telling.voicing(failure) } else { telling });
        if let Some(obstacle) = obstacle {
            self.say(Citation::of(obstacle));
        }
        self.answer.focus.event = Some(failure.id);
    }
}
