//! How a talk begins: the greeting, the account of the scene, and the report on the last advice.

use recount_engine::{memory::EventKind, world::Event};

use super::{Line, Talk, Thread, reply::Voice, trust::Trust};
use crate::builtin;

impl Talk<'_> {
    pub(super) fn open(&mut self) {
        self.step_aside();
        self.greet();

        self.consult(|witness| witness.give_account());
        self.turn.gives_account = true;
        let teller = self.story.teller();
        self.turn.feeling = self.story.focus().event.and_then(|id| teller.autobiography().event(id)?.emotion);
        let account = self.state().last_said.clone();
        self.end_reply(true);
        self.perceive(Event::new(self.story.scenario().teller(), builtin::RECOUNT_TO, [builtin::CHILD]));

        let (advice, mut went_well) = (self.story.advice(), false);
        self.consult(|witness| witness.tell_what_was_learned());
        self.breathe();
        self.consult(|witness| went_well = witness.report_after(&account));
        self.state().last_said.splice(..0, account);
        self.breathe();

        match advice {
            _ if self.story.is_last_scene() => {
                self.say(Line::LastTalk);
                (self.state().thread, self.state().digressions) = (Thread::Leave, 1);
            }
            Some(strategy) if self.story.would_try(strategy) => {
                self.take_up(Thread::Keep { strategy, went_well })
            }
            Some(strategy) => {
                self.rule_out(strategy);
                self.consult(|witness| witness.decline(strategy));
                self.ask_for_advice(Line::AskOtherAdvice);
            }
            None if self.takes_advice() => self.ask_for_advice(Line::AskAdvice),
            None => {
                self.say(Line::JustListen);
                self.take_up(Thread::Leave);
            }
        }
    }

    /// The talk is an episode of its own, which begins just after the scene's last.
    fn step_aside(&mut self) {
        let (real_time, teller) = (self.story.conversation.last_seen, self.story.teller_mut());
        teller.set_real_time(real_time);
        teller.advance_to(teller.now().plus(1));
        teller.arrive(builtin::WITH_CHILD, &[]);
    }

    fn greet(&mut self) {
        let remembers = self.story.teller().autobiography().mode().stores(EventKind::External);
        let line = match self.story.trust() {
            _ if self.story.scenes().len() == 1 => {
                self.helper(Voice::NotReal);
                Line::HelloFirst
            }
            _ if !remembers => Line::HelloForgotten,
            Trust::Wary => Line::HelloWary,
            Trust::Open => Line::HelloAgain,
            Trust::Friend => Line::HelloFriend,
        };
        self.say(line);
        self.breathe();
    }

    pub(super) fn welcome_back(&mut self) {
        self.helper(Voice::NotReal);
        self.say(Line::WelcomeBack);
        self.consult(|witness| witness.recap());
        self.breathe();
    }
}
