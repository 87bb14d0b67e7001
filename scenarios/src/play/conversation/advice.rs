//! The thread of a talk: asking for advice, taking it, asking why, and saying goodbye.

use recount_dialogue::host::{Phrase, Say, Trust};
use recount_engine::world::Name;
use recount_language::understand::Reason;

use super::{Choice, Flow, Line, Talk, Thread, moves::Advice, suggestions::PAGE};
use crate::play::builtin;

/// How many strategies an unsure teller asks about.
const GUESSES: usize = 3;
/// An open question is put again after this many other replies.
const PATIENCE: u8 = 5;
/// Half-settled advice is taken up again this often, and then let go.
const MOST_REMINDERS: u8 = 1;

impl Talk<'_> {
    pub(super) fn would_try(&self, strategy: Name) -> bool {
        !self.teller.keeps_failing(strategy)
    }

    /// The strategies that are worth suggesting, in the author's order.
    pub(super) fn open_strategies(&self) -> Vec<Name> {
        let mut strategies = self.scenario.strategies_of(self.teller.character());
        strategies.retain(|strategy| self.would_try(*strategy));
        let ruled_out = &self.state.ruled_out;
        // A child who has said no to everything gets to choose again.
        if strategies.iter().any(|strategy| !ruled_out.contains(strategy)) {
            strategies.retain(|strategy| !ruled_out.contains(strategy));
        }
        strategies
    }

    pub(super) fn takes_advice(&self) -> bool {
        !self.progress.is_last_scene && !self.open_strategies().is_empty()
    }

    /// Whether the teller asks for advice. It still listens to any once its trouble is over.
    pub(super) fn needs_advice(&self) -> bool {
        self.takes_advice() && !self.teller_witness().is_trouble_over()
    }

    /// Puts the thread's question, unless the line has another move that may answer it.
    pub(super) fn ask_thread(&mut self) {
        self.state.digressions = 0;
        match self.state.thread.clone() {
            _ if self.has_more => {}
            Thread::Advice => self.say(Line::AskAdvice),
            Thread::Keep { strategy, went_well } => {
                let line = if went_well { Line::AskAgain } else { Line::AskKeep };
                let question = self.told_witness().aimed(line, strategy);
                self.say(question)
            }
            Thread::Which(_) => self.say(Line::HowAbout),
            Thread::Confirm { strategy, is_own, .. } => self.say(
                if is_own { Line::Offer } else { Line::Confirm }.idea(strategy).with_aim(self.state.aim),
            ),
            Thread::Reason(_) => self.say(Line::AskReason),
            Thread::Taken(_) => self.say(Line::SayWhen),
            Thread::WithWhom(strategy) => self.say(Line::WithWhom.idea(strategy)),
            Thread::Leave if self.progress.is_last_scene => self.say(Line::AskPart),
            Thread::Leave => self.say(Line::AskLeave),
            Thread::Over => {}
        }
    }

    /// After a digression: half-settled advice is taken up at once, and an open question after a while.
    pub(super) fn pick_up_thread(&mut self) {
        let state = &mut *self.state;
        if state.guest.is_some() || self.has_more {
            return;
        }
        let lapses = match state.thread {
            Thread::Which(_) | Thread::Taken(_) | Thread::WithWhom(_) => true,
            // Why is asked once. A reason that comes later still counts.
            Thread::Reason(_) => true,
            // The teller does not press an idea of its own.
            Thread::Confirm { is_own: true, .. } => true,
            Thread::Confirm { .. } => state.reminders >= MOST_REMINDERS,
            _ => false,
        };
        if lapses {
            state.thread = if state.agreed.is_some() { Thread::Leave } else { Thread::Advice };
        }
        let is_half_settled = matches!(state.thread, Thread::Confirm { .. });
        state.reminders = if is_half_settled { state.reminders.saturating_add(1) } else { 0 };
        state.digressions = state.digressions.saturating_add(1);
        let is_due = state.digressions >= PATIENCE && state.thread.wants_advice();
        if (is_due || is_half_settled) && state.asked_child.is_none() {
            self.end_reply();
            self.ask_thread();
        }
    }

    /// Leaves everything as it is, and puts the question again if it was the last thing said.
    pub(super) fn hold_thread(&mut self) {
        if self.state.digressions == 0 && self.state.guest.is_none() {
            self.ask_thread();
        }
    }

    pub(super) fn take_up(&mut self, thread: Thread) {
        (self.state.thread, self.state.reminders) = (thread, 0);
        self.ask_thread();
    }

    /// Asks for advice with this line, or gets ready to leave if none is needed.
    pub(super) fn ask_for_advice(&mut self, line: Line) {
        if self.state.agreed.is_some() || !self.needs_advice() {
            return self.take_up(Thread::Leave);
        }
        (self.state.thread, self.state.digressions) = (Thread::Advice, 0);
        if !self.has_more {
            self.say(line);
        }
    }

    /// Clear, harmless advice is said back and taken. Any other is said back as a question.
    pub(super) fn hear_advice(&mut self, advice: Advice) {
        let (Advice { strategy, aim, reason, is_clear }, vocabulary) = (advice, &self.scenario.vocabulary);
        let is_agreed = self.state.agreed == Some(strategy)
            && aim.is_none_or(|aim| self.teller.advised_for() == Some(aim));
        let aim = aim
            .or(self.teller.advised_for().filter(|_| {
                self.teller.advised() == Some(strategy) && vocabulary.need_aim.contains(&strategy)
            }));
        (self.state.aim, self.state.detained) = (aim, false);
        match reason {
            _ if self.progress.is_last_scene => self.aside(Line::StoryOver),
            _ if !self.would_try(strategy) => {
                self.consult(|witness| witness.decline(strategy));
                self.ask_for_advice(Line::AskOtherAdvice);
            }
            Some(reason) if is_agreed => self.accept_reason(strategy, reason),
            None if is_agreed => {
                self.say(Line::AlreadyAgreed.idea(strategy).with_aim(self.teller.advised_for()));
                self.take_up(Thread::Taken(strategy));
            }
            _ if aim.is_none() && vocabulary.need_aim.contains(&strategy) => {
                self.take_up(Thread::WithWhom(strategy))
            }
            _ if is_clear && !vocabulary.hurting.contains(&strategy) => self.agree(strategy, reason),
            _ => self.take_up(Thread::Confirm { strategy, is_own: false, has_reason: reason.is_some() }),
        }
    }

    pub(super) fn hear_yes(&mut self, reason: Option<Reason>) -> Flow {
        match self.state.thread.clone() {
            Thread::Over => self.say(Line::Okay),
            Thread::Advice if self.has_more => {}
            // A second yes with no idea behind it gets some to choose from.
            Thread::Advice if self.state.digressions == 0 && self.state.used.contains(&Choice::Yes) => {
                self.offer_three(Vec::new(), Line::HowAbout)
            }
            Thread::Advice if self.state.digressions == 0 => {
                self.use_up(Choice::Yes);
                self.say(Line::GoOn)
            }
            // This is an "okay" to whatever was said last, and no answer to the question before that.
            _ if self.state.digressions > 0 => self.ask_thread(),
            Thread::Keep { strategy, .. } => {
                self.state.aim = self.teller.advised_for();
                self.agree(strategy, reason)
            }
            Thread::Confirm { strategy, has_reason, .. } => {
                self.agree(strategy, reason.or(has_reason.then_some(Reason::Other)))
            }
            Thread::Reason(strategy) | Thread::Taken(strategy) if let Some(reason) = reason => {
                self.accept_reason(strategy, reason)
            }
            Thread::Reason(_) if self.state.reminders == 0 => {
                self.state.reminders = 1;
                self.say(Line::Settled);
            }
            Thread::Reason(strategy) => self.go_without_reason(strategy),
            Thread::Taken(_) => self.take_up(Thread::Leave),
            Thread::Leave | Thread::Which(_) | Thread::WithWhom(_) if self.has_more => {}
            Thread::Leave => return self.hear_bye(),
            Thread::Advice | Thread::Which(_) | Thread::WithWhom(_) => self.say(Line::WhichOne),
        }
        Flow::GoesOn
    }

    pub(super) fn hear_no(&mut self) {
        match self.state.thread.clone() {
            Thread::Over => self.say(Line::Okay),
            _ if self.state.digressions > 0 => self.ask_thread(),
            Thread::Keep { strategy, .. }
            | Thread::Confirm { strategy, .. }
            | Thread::Reason(strategy)
            | Thread::Taken(strategy)
            | Thread::WithWhom(strategy) => {
                self.rule_out(strategy);
                if !self.has_more {
                    self.say(Line::Dropped);
                }
                self.ask_for_advice(Line::AskOtherAdvice);
            }
            Thread::Which(_) => self.turn_page(),
            Thread::Advice | Thread::Leave if self.has_more => {}
            Thread::Advice => self.hear_dont_know(),
            Thread::Leave => {
                self.state.digressions = 1;
                self.say(Line::Stay);
            }
        }
    }

    pub(super) fn hear_dont_know(&mut self) {
        match self.state.thread.clone() {
            Thread::Reason(strategy) => self.go_without_reason(strategy),
            Thread::Taken(_) | Thread::Leave | Thread::Over => self.aside(Line::TakeYourTime),
            Thread::Confirm { strategy, .. } | Thread::Keep { strategy, .. } => {
                self.say(Line::NoIdeaEither);
                let others = self.open_strategies().into_iter().filter(|other| *other != strategy);
                self.offer_three(std::iter::once(strategy).chain(others).collect(), Line::HowAbout);
            }
            Thread::Advice | Thread::Which(_) | Thread::WithWhom(_) => {
                self.say(Line::NoIdeaEither);
                self.offer_own_idea();
            }
        }
    }

    pub(super) fn hear_bye(&mut self) -> Flow {
        let needs_advice =
            self.teller.advised().is_none() || matches!(self.state.thread, Thread::Confirm { .. });
        if self.state.thread.wants_advice()
            && needs_advice
            && !std::mem::replace(&mut self.state.detained, true)
        {
            self.say(Line::Wait);
            self.ask_thread();
            return Flow::GoesOn;
        }
        self.say(match self.teller.advised() {
            _ if self.progress.is_last_scene => Line::ByeForGood,
            Some(_) => Line::Bye,
            None => Line::ByeUnadvised,
        });
        self.close()
    }

    /// Ends the talk. However often the child changed its mind, the advice that stands is remembered.
    pub(super) fn close(&mut self) -> Flow {
        let last_heard =
            self.talk_so_far().iter().rev().find(|memory| memory.event.action == builtin::ADVISE);
        let last_heard = last_heard.and_then(|memory| memory.event.params.first().copied());
        let agreed = self.state.agreed;
        if agreed.is_some() && last_heard.is_some() && agreed != last_heard {
            self.live_through(builtin::ADVISE, agreed);
        }
        self.state.thread = Thread::Over;
        Flow::Over
    }

    /// A reason that was not understood is neither praised nor counted, though the advice stands.
    pub(super) fn take_reason(&mut self, reason: Reason) {
        match (self.state.thread.clone(), self.state.agreed) {
            (Thread::Reason(_), _) if reason == Reason::Other => {
                self.say(Line::ReasonUnclear);
                self.take_up(Thread::Leave);
            }
            _ if reason == Reason::Other => {
                self.say(Line::NotUnderstood);
                self.ask_thread();
            }
            // Whoever argues for harmless advice means it.
            (Thread::Confirm { strategy, .. }, _)
                if !self.scenario.vocabulary.hurting.contains(&strategy) =>
            {
                self.agree(strategy, Some(reason))
            }
            (Thread::Confirm { strategy, is_own, .. }, _) => {
                self.take_up(Thread::Confirm { strategy, is_own, has_reason: true })
            }
            (Thread::Keep { strategy, .. }, _) => {
                let aim = self.teller.advised_for();
                self.hear_advice(Advice { strategy, aim, reason: Some(reason), is_clear: true });
            }
            (Thread::Reason(_) | Thread::Taken(_) | Thread::Leave, Some(strategy)) => {
                self.weigh_reason(strategy, reason);
                self.take_up(Thread::Leave);
            }
            (Thread::Advice | Thread::Which(_), None) => self.ask_for_advice(Line::ReasonForWhat),
            _ => self.aside(Line::Okay),
        }
    }

    pub(super) fn go_without_reason(&mut self, strategy: Name) {
        if self.trust() == Trust::Friend {
            self.encourage(strategy);
            self.say(Line::OnTrust);
        } else {
            self.say(Line::WithoutReason);
        }
        self.take_up(Thread::Leave);
    }

    pub(super) fn take_warning(&mut self, strategy: Option<Name>) {
        if self.progress.is_last_scene {
            return self.aside(Line::Okay);
        }
        // "Don't do that" is about the advice that was just given.
        let strategy = strategy.or(self.state.at_stake());
        match strategy {
            Some(strategy) => {
                self.rule_out(strategy);
                self.say(Line::WillNot.idea(strategy));
            }
            None => self.say(Line::WillNotThat),
        }
        match self.state.thread {
            Thread::Confirm { strategy: open, .. } | Thread::Reason(open) if Some(open) != strategy => {
                self.pick_up_thread()
            }
            _ => self.ask_for_advice(Line::AskOtherAdvice),
        }
    }

    /// Hears an idea that the story cannot play, and says so. It never becomes another one.
    pub(super) fn put_aside(&mut self, reply: Phrase) {
        if self.progress.is_last_scene {
            return self.aside(Line::StoryOver);
        }
        self.say(reply);
        self.state.detained = true;
        match self.state.agreed {
            Some(_) => self.pick_up_thread(),
            None => self.ask_for_advice(Line::AskOtherAdvice),
        }
    }

    /// Offers these strategies, made up to three with others.
    pub(super) fn offer_three(&mut self, mut strategies: Vec<Name>, line: Line) {
        strategies.retain(|strategy| self.would_try(*strategy));
        for other in self.open_strategies() {
            if !strategies.contains(&other) {
                strategies.push(other);
            }
        }
        strategies.truncate(GUESSES);
        (self.state.thread, self.state.digressions) = (Thread::Which(strategies), 0);
        self.say(line);
    }

    pub(super) fn turn_page(&mut self) {
        if !self.takes_advice() {
            return self.aside(Line::Okay);
        }
        let (count, state) = (self.open_strategies().len(), &mut *self.state);
        state.page = match state.thread {
            Thread::Advice if state.page + PAGE < count => state.page + PAGE,
            _ => 0,
        };
        (state.thread, state.digressions) = (Thread::Advice, 0);
        self.say(Line::MoreIdeas);
    }

    /// The teller thinks of what matters most to it, of those strategies that it is not already following.
    pub(super) fn offer_own_idea(&mut self) {
        let (teller, mut strategies) = (&*self.teller, self.open_strategies());
        let vocabulary = &self.scenario.vocabulary;
        strategies.retain(|it| !vocabulary.need_aim.contains(it) && !vocabulary.hurting.contains(it));
        strategies.reverse();
        let appeal = |strategy: &Name| {
            (teller.advised() != Some(*strategy), teller.importance(*strategy).map(|it| it.success))
        };
        match strategies.into_iter().max_by_key(appeal) {
            Some(strategy) => self.offer(strategy),
            None => self.take_up(Thread::Leave),
        }
    }

    pub(super) fn offer(&mut self, strategy: Name) {
        self.state.aim = None;
        self.take_up(Thread::Confirm { strategy, is_own: true, has_reason: false });
    }

    /// Takes the advice, and asks why unless it has done so before.
    fn agree(&mut self, strategy: Name, reason: Option<Reason>) {
        let aim = self.state.aim.take();
        match aim {
            Some(aim) => self.teller.advise_for(strategy, aim, builtin::CHILD),
            None => self.teller.advise(Some(strategy), builtin::CHILD),
        }
        self.remember(builtin::ADVISE, Some(strategy));
        self.state.agreed = Some(strategy);
        self.state.ruled_out.retain(|other| *other != strategy);
        self.say(Line::Accept.idea(strategy).with_aim(aim));
        let has_asked = self.state.asked_why.contains(&strategy);
        self.state.asked_why.extend((!has_asked).then_some(strategy));
        match reason {
            Some(reason) => self.accept_reason(strategy, reason),
            None if !has_asked => self.take_up(Thread::Reason(strategy)),
            None => {
                if self.state.convinced.contains(&strategy) && self.trust() != Trust::Wary {
                    self.encourage(strategy);
                }
                self.take_up(Thread::Taken(strategy));
            }
        }
    }

    fn accept_reason(&mut self, strategy: Name, reason: Reason) {
        self.weigh_reason(strategy, reason);
        self.take_up(Thread::Taken(strategy));
    }

    /// Answers the reason that was given. [`Reason::Other`] here is a good one whose kind was not kept.
    fn weigh_reason(&mut self, strategy: Name, reason: Reason) {
        if self.trust() == Trust::Wary {
            return self.say(Line::Unconvinced);
        }
        self.encourage(strategy);
        if !self.state.convinced.contains(&strategy) {
            self.state.convinced.push(strategy);
        }
        let line = match reason {
            Reason::Stops => Line::ReasonStops,
            Reason::Helped => Line::ReasonHelped,
            Reason::FeelsBetter => Line::ReasonFeelsBetter,
            Reason::Safe => Line::ReasonSafe,
            Reason::Fair => Line::ReasonFair,
            Reason::Experience => Line::ReasonExperience,
            Reason::Proof => Line::ReasonProof,
            Reason::Kindly => Line::ReasonKindly,
            Reason::Understands => Line::ReasonUnderstands,
            _ => Line::Convinced,
        };
        self.say(line.bare().on_behalf_of(self.teller_witness().ward()));
    }

    /// Boosts add up over the talks, but saying the same thing twice in one talk is not more convincing.
    fn encourage(&mut self, strategy: Name) {
        if !self.state.encouraged.contains(&strategy) {
            self.state.encouraged.push(strategy);
            self.teller.encourage(strategy);
        }
    }

    pub(super) fn rule_out(&mut self, strategy: Name) {
        if self.teller.advised() == Some(strategy) {
            self.teller.advise(None, builtin::CHILD);
        }
        let state = &mut *self.state;
        state.agreed.take_if(|agreed| *agreed == strategy);
        state.page = 0;
        if !state.ruled_out.contains(&strategy) {
            state.ruled_out.push(strategy);
        }
    }
}
