//! Why, why not, and what the speaker usually does: all from recorded causes.

use recount_appraisal::EmotionKind;
use recount_engine::{
    Habit,
    memory::{EventKind, Failure, Reason, Remembered},
    world::{Claim as Condition, Event, Name},
};
use recount_language::Voice;

use super::{Witness, is_deed, premise::Fit, strongest};
use crate::{
    Topic,
    line::{Line, Say},
    own::EXCUSE,
    question::{Premise, Question},
    remark::{Citation, Cited, Ground, Telling},
};

impl<'a> Witness<'a> {
    pub(super) fn why(&mut self, question: &Question) {
        if question.premise.as_ref().is_some_and(|it| it.is_negated) {
            return self.why_not(question);
        }
        if question.emotion.is_some() && question.premise.is_none() && question.person.is_none() {
            return self.how_it_felt(question);
        }
        if self.goes_on_from_last_answer(question) {
            return;
        }
        let is_about_others = question.person.is_some() && question.premise.is_none();
        let memory = match self.own_doing() {
            _ if is_about_others => self.deed_asked_about(question),
            Some(own)
                if question.premise.is_none()
                    && !question.is_narrowed()
                    && (question.names_you || self.is_own_in_focus()) =>
            {
                Some(own)
            }
            _ => self.subject_of(question),
        };
        let Some(memory) = memory else { return };
        let doer = self.revision_of(memory).map_or(memory.event.subject, |revision| revision.event.subject);
        if doer == self.me() {
            self.explain(memory, question.premise.is_some() || self.answer.focus.event == Some(memory.id));
        } else if !self.is_someone_else(doer) {
            self.say(if doer == Name::SOMEONE { Line::DontKnowWho } else { Line::DontKnowWhy });
        } else if Some(doer) == self.culprit() && self.is_unkind(memory) {
            self.guess_motive(doer);
        } else if let Some(told) = self.explanation_by(doer) {
            self.say(Line::TheyToldMe.about([doer]).citing([told.id]));
            self.quote(told);
        } else if self.is_onlooker(doer) && (self.is_unkind(memory) || memory.pleasure() < 0.0) {
            let line = if self.is_unkind(memory) { Line::GuessAlong } else { Line::GuessScared };
            self.say(line.about([doer]).citing([memory.id]));
        } else {
            self.say(Line::CannotKnow.about([doer]).citing([memory.id]));
            // What came just before is all that it has to go on.
            let is_cause = |it: &&Remembered| {
                it.id < memory.id
                    && is_deed(it)
                    && it.event.target == Some(doer)
                    && it.event.subject != self.me()
            };
            if let Some(before) = strongest(
                self.during(&self.span_around(Some(memory)))
                    .iter()
                    .filter(is_cause)
                    .filter(|it| it.pleasure() < 0.0),
            ) {
                self.say(Line::OnlySaw.citing([before.id]));
                self.state(before);
            }
        }
        self.dwell_on(memory);
    }

    /// A bare "why?" or "why not?" after an opinion or a mood asks for its ground.
    fn goes_on_from_last_answer(&mut self, question: &Question) -> bool {
        match (self.answer.focus.asked.filter(|_| question.is_bare_why()), self.answer.focus.people.first()) {
            (Some(Topic::Opinion | Topic::Friends), Some(&who)) => self.ground_opinion(who),
            (Some(Topic::Feeling | Topic::FeelingNow), _) => self.ground_mood(),
            _ => return false,
        }
        true
    }

    pub fn is_own_in_focus(&self) -> bool {
        self.in_focus().is_some_and(|memory| memory.event.subject == self.me())
    }

    /// What "why did you do that?" means: the event in focus if it was the speaker's, else its weightiest deed.
    pub(super) fn own_doing(&self) -> Option<&'a Remembered> {
        let is_own =
            |memory: &&Remembered| memory.event.subject == self.me() && !self.vocabulary.is_talk(memory);
        let deeds = self.span_in_focus().iter().filter(is_own).filter(|memory| is_deed(memory));
        self.in_focus().filter(is_own).or_else(|| strongest(deeds))
    }

    /// `is_understood` if the listener already knows which event is meant.
    fn explain(&mut self, memory: &'a Remembered, is_understood: bool) {
        if memory.event.action == Name::FAIL {
            return self.explain_failure(memory);
        }
        let citation = Citation::of(memory);
        match self.mind.explain(memory.id) {
            // "I picked on him because I wanted to pick on him" explains nothing.
            _ if self.is_own_attack(memory) && self.knows(EXCUSE) => _ = self.tell_own(EXCUSE),
            Some(Reason::Urge { feeling, stirred_by, .. }) => {
                self.say(citation.because(Ground::Feeling(*feeling)));
                if let Some(cause) = stirred_by.and_then(|id| self.event(id)) {
                    self.say(Citation::of(cause));
                }
            }
            Some(Reason::Plan { goal, intention } | Reason::Threatened { goal, intention })
                if self.may_tell(EventKind::Internal) =>
            {
                let start = intention.and_then(|id| self.event(id));
                let is_advised = start.is_some_and(|start| {
                    matches!(start.because, Some(Reason::Prompted { advised: true, .. }))
                });
                let cites = [memory.id].into_iter().chain(*intention).collect();
                // "I hit him back because I wanted to hit back" explains nothing.
                if is_advised && is_deed(memory) && self.fulfils(memory.event.action, goal.action) {
                    if !is_understood {
                        self.say(citation);
                    }
                    self.say(Line::BecauseYouSaid.idea(goal.action).citing(cites));
                } else {
                    self.say(Citation { cites, ..citation }.because(Ground::Goal(goal.clone())));
                }
            }
            Some(Reason::Prompted { advised: true, .. }) => {
                self.say(memory.event.target.map_or(Line::DontKnowWhy.citing([]), |goal| {
                    Line::BecauseYouSaid.idea(goal).citing([memory.id])
                }));
            }
            Some(Reason::Prompted { by: Some(cause), .. } | Reason::Reply { to: Some(cause), .. })
                if self.event(*cause).is_some() =>
            {
                self.say(citation.because(Ground::Lived(*cause)))
            }
            Some(Reason::Prompted { .. }) => self.say(Line::JustWanted.citing([memory.id])),
            Some(Reason::Achieved { by, intention }) => {
                let mut earlier = [by, intention].into_iter().filter_map(|id| self.event((*id)?));
                match earlier.find(|cause| cause.id < memory.id && cause.event.subject == self.me()) {
                    Some(cause) => self.explain(cause, false),
                    None => self.say(Line::DontKnowWhy),
                }
            }
            _ => self.say(Line::DontKnowWhy),
        }
    }

    fn is_own_attack(&self, memory: &Remembered) -> bool {
        self.vocabulary.unkindness.is_some_and(|word| memory.groups.contains(&word))
    }

    fn explain_failure(&mut self, memory: &'a Remembered) {
        let Some(Reason::Failed { failure, by, .. }) = memory.because else {
            return self.say(Line::DontKnowWhy);
        };
        self.say(Citation::of(memory));
        let cause = by.and_then(|id| self.event(id));
        if let Some(cause) =
            cause.filter(|_| matches!(failure, Failure::TooDangerous(_) | Failure::Prevented))
        {
            self.say(Telling::of([cause]).voicing(cause));
        }
        self.dwell_on(memory);
    }

    pub(super) fn why_not(&mut self, question: &Question) {
        if self.goes_on_from_last_answer(question) {
            return;
        }
        let is_own = |premise: &Premise| premise.subject.as_ref().is_none_or(|it| it.contains(&self.me()));
        let doer = question
            .premise
            .as_ref()
            .filter(|it| !is_own(it))
            .and_then(|it| it.subject.as_ref()?.first().copied());
        let goal = question
            .strategy
            .or_else(|| self.strategy_of(question.premise.as_ref()?))
            .filter(|_| doer.is_none());
        let is_end = |memory: &&Remembered| matches!(memory.event.action, Name::SUCCEED | Name::FAIL);
        let latest = goal.and_then(|goal| {
            self.within(question).into_iter().filter(is_end).find(|memory| memory.event.target == Some(goal))
        });
        let exact =
            |premise| self.instances(premise, question).into_iter().find(|(fit, _)| *fit == Fit::Exact);
        let done = question.premise.as_ref().and_then(exact).map(|(_, memory)| memory);
        match latest.into_iter().chain(done).max_by_key(|memory| memory.id) {
            Some(failure) if failure.event.action == Name::FAIL => return self.explain_failure(failure),
            Some(memory) => {
                // "Why didn't you say so sooner?" does not deny it.
                if question.is_placed {
                    self.say(Line::ButItHappened.citing([memory.id]));
                }
                return self.state(done.unwrap_or(memory));
            }
            None => {}
        }
        match (doer.or(question.likeliest_person().filter(|_| !question.names_you)), goal) {
            (Some(other), _) if self.is_someone_else(other) => self.guess_why_not(other),
            (_, Some(goal)) if self.mind.advised() == Some(goal) => {
                self.did_it_work(&Question { strategy: Some(goal), premise: None, ..question.clone() })
            }
            (_, Some(goal)) => {
                self.say(if self.remembers(EventKind::Internal) {
                    Line::NeverThought
                } else {
                    Line::DontRemember
                });
                self.answer.inspiration = Some(goal);
            }
            _ => match self.failure_in_focus().filter(|_| question.premise.is_none()) {
                Some(failure) => self.explain_failure(failure),
                None => self.say_what_held_back(),
            },
        }
    }

    /// With no reason on record, how it felt at the time is the nearest that it has to one.
    fn say_what_held_back(&mut self) {
        let span = self.span_in_focus();
        let scared = strongest(span.iter().filter(|it| it.stirred(EmotionKind::Fear)));
        match scared.or_else(|| strongest(span.iter().filter(|it| is_deed(it) && it.pleasure() < 0.0))) {
            Some(memory) => {
                self.say(Line::HardToSay.citing([memory.id]));
                self.say_named_feeling(memory, &[EmotionKind::Fear]);
            }
            None => self.say(Line::DontKnowWhy),
        }
    }

    /// Whether it is a child who is neither side of the trouble.
    fn is_onlooker(&self, who: Name) -> bool {
        let is_child = self.vocabulary.person(who).is_some_and(|it| it.voice != Voice::Adult);
        is_child
            && self.trouble().is_some_and(|it| it.culprit() != who && it.attack.event.target != Some(who))
    }

    fn guess_why_not(&mut self, who: Name) {
        let attacks = self.search(|_| {}).into_iter().filter(|it| self.is_attack(it));
        match attacks.filter(|_| self.is_onlooker(who)).find(|it| it.present.contains(&who)) {
            Some(attack) => self.say(Line::GuessScared.about([who]).citing([attack.id])),
            None => self.say(Line::CannotKnow.about([who])),
        }
    }

    pub(super) fn failure_in_focus(&self) -> Option<&'a Remembered> {
        let is_failure = |memory: &&Remembered| memory.event.action == Name::FAIL;
        self.in_focus().filter(is_failure).or_else(|| self.span_in_focus().iter().rfind(is_failure))
    }

    pub(super) fn strategy_of(&self, premise: &Premise) -> Option<Name> {
        let is_it = |goal: &Name| {
            premise.senses.iter().any(|it| *goal == it.action || self.fulfils(it.action, *goal))
        };
        let is_own = |goal: &Name| self.mind.character().goal(*goal).is_some();
        self.vocabulary.strategies.iter().copied().filter(is_own).find(is_it)
    }

    /// Whether doing the action is what the goal consists in.
    fn fulfils(&self, action: Name, goal: Name) -> bool {
        let mut conditions = self.mind.character().goal(goal).into_iter().flat_map(|goal| &goal.success);
        conditions.any(
            |condition| matches!(&condition.claim, Condition::Fact(pattern) if pattern.attribute == action),
        )
    }

    pub(super) fn habits(&mut self, question: &Question) {
        if question.person.is_some() && !question.names_you {
            return self.happened_before(question);
        }
        let habits = self.mind.habits();
        let remembered =
            |habit: &Habit| habit.events.iter().filter_map(|id| self.event(*id)).collect::<Vec<_>>();
        let is_errand = |memory: &&Remembered| {
            self.vocabulary.is_talk(memory)
                || memory.event.target.is_some_and(|it| self.vocabulary.places.contains(&it))
        };
        let is_pleasantry = |memory: &&Remembered| match &memory.because {
            Some(Reason::Urge { feeling, .. }) => feeling.kind.is_pleasant(),
            reason => matches!(reason, Some(Reason::Reply { .. })),
        };
        // The listener wants to know what the speaker does about trouble, more than that it says thank you.
        let habits = habits.iter().map(remembered).filter(|times| !times.iter().any(is_errand));
        let times = habits.min_by_key(|times| times.iter().all(is_pleasantry)).unwrap_or_default();
        let Some(latest) = times.first() else {
            return self.say(Line::NoHabit);
        };
        let mut event = latest.event.clone();
        if times.iter().any(|memory| memory.event != event) {
            event = Event::new(event.subject, event.action, []);
        }
        self.say(Cited::Usually(event).citing(times.iter().rev().map(|memory| memory.id)));
        self.say(Line::MoreThanOthers.citing([latest.id]));
        self.dwell_on(latest);
    }
}
