//! What a child says that is neither advice nor a question, and what the teller asks in return.

use recount_dialogue::host::{Chat, Say, Subject};
use recount_engine::world::Name;

use super::{Choice, Line, Talk, Thread, Voice};
use crate::play::builtin;

/// How many things the teller asks the child in one talk.
const MOST_ASKED: usize = 2;

impl Talk<'_> {
    pub(super) fn chat(&mut self, chat: Chat) {
        let is_guest = self.state.guest.is_some();
        let line = match chat {
            Chat::Greet => return self.greet_back(),
            Chat::Real => {
                self.helper(Voice::NotReal);
                return self.hold_thread();
            }
            Chat::Repeat => return self.repeat(),
            Chat::HearOther => match self.others_involved(&self.witness()).first().copied() {
                Some(who) => return self.hand_over(who),
                None => Line::NobodyToAsk,
            },
            Chat::Appeal | Chat::Verdict | Chat::Theory if is_guest => {
                if self.witness().likes(self.teller.name()) { Line::GuestAgrees } else { Line::GuestListens }
            }
            Chat::Insult if is_guest => Line::GuestStung,
            Chat::Befriend | Chat::Compliment | Chat::Praise | Chat::Luck | Chat::Sympathy if is_guest => {
                Line::GuestThanks
            }
            Chat::Insult => return self.take_insult(),
            Chat::Befriend => return self.take_comfort(Line::Befriended),
            Chat::Sympathy => return self.take_comfort(Line::Sympathy),
            Chat::Compliment => return self.take_comfort(Line::Complimented),
            Chat::Praise => return self.take_comfort(Line::Praised),
            Chat::Luck => return self.take_comfort(Line::Luck),
            Chat::OwnIdea | Chat::HasIdea | Chat::OfferHelp | Chat::Bored if !is_guest => {
                return self.get_to_the_point(chat);
            }
            Chat::Glad if self.witness().was_hurt() && self.needs_advice() => Line::NotGladYet,
            Chat::Glad => Line::GladToo,
            Chat::OwnFeeling => Line::YouToo,
            Chat::MyFault => Line::NotYourFault,
            Chat::Verdict => Line::Verdict,
            Chat::NameCalling => Line::NoNames,
            Chat::LikesOther => Line::AgreeNice,
            Chat::Theory => Line::Theory,
            Chat::Same => Line::Same,
            Chat::Doubt => Line::Really,
            Chat::Correction => {
                // What was misheard is not asked back again.
                if let Thread::Confirm { .. } = self.state.thread {
                    self.state.thread = Thread::Which(Vec::new());
                }
                Line::Correction
            }
            Chat::Laughter if self.witness().was_hurt() && self.focus_topic().is_none() => Line::NotFunny,
            Chat::Laughter => Line::Laughter,
            _ => Line::Yeah,
        };
        self.aside(line);
    }

    /// Answers praise of somebody with what the speaker thinks of them.
    pub(super) fn agree_on(&mut self, who: Name) {
        let line = if self.witness().likes(who) { Line::LikeThemToo } else { Line::NotSoSure };
        self.state.last_said.push(line.about([who]).into());
        self.say(line.about([who]));
        self.pick_up_thread();
    }

    pub(super) fn greet_back(&mut self) {
        self.say(Line::Greeted);
        if self.state.guest.is_none() {
            self.remember(builtin::GREET, None);
            self.ask_thread();
        }
    }

    fn repeat(&mut self) {
        if self.state.last_said.is_empty() && self.state.guest.is_none() {
            return self.ask_thread();
        }
        self.remarks = self.state.last_said.clone();
        self.end_reply();
        self.hold_thread();
    }

    fn get_to_the_point(&mut self, chat: Chat) {
        let is_open = self.takes_advice() && self.state.thread.wants_advice();
        match chat {
            Chat::OwnIdea if is_open => return self.offer_own_idea(),
            Chat::OwnIdea => {
                self.consult(|witness| witness.plan());
                return self.pick_up_thread();
            }
            Chat::HasIdea if is_open => return self.ask_for_advice(Line::GoOn),
            Chat::HasIdea => return self.aside(Line::GoOn),
            Chat::OfferHelp if is_open => self.say(Line::NeedIdea),
            Chat::OfferHelp => return self.aside(Line::AlreadyHelping),
            _ => self.say(Line::KeepItShort),
        }
        self.ask_thread();
    }

    /// Keeps the topic of what the child says about itself, and answers with its own side of it.
    pub(super) fn take_in(&mut self, topic: Name, reply: Option<Subject>) {
        let reply = reply.filter(|it| it.detail.is_some() && self.witness().knows(it.topic));
        if reply.is_none() {
            self.say(self.witness().worded_line("shared", topic).unwrap_or(Line::Shared.id()).bare());
        }
        if self.state.guest.is_none() {
            self.remember(builtin::SHARE, Some(topic));
        }
        if let Some(reply) = reply {
            self.consult(|witness| _ = witness.tell_subject(reply));
        } else if !self.used().contains(&Choice::About(topic)) && self.witness().knows(topic) {
            self.use_up(Choice::About(topic));
            self.consult(|witness| _ = witness.tell_own(topic));
        }
        self.pick_up_thread();
    }

    /// Turns the question on the child, if there is a harmless way of asking it and the child has not said yet.
    pub(super) fn ask_in_return(&mut self, topic: Name) {
        let witness = self.witness();
        let is_free = self.state.guest.is_none()
            && !self.has_more
            && !matches!(self.state.thread, Thread::Confirm { .. });
        let is_new = witness.shared_topics().iter().all(|(shared, _)| *shared != topic);
        let question = witness.worded_line("recall", topic).and(witness.worded_line("ask", topic));
        let asked = self.state.lived.entry(Line::AndYou.id()).or_default();
        let Some(question) = question.filter(|_| is_free && is_new && *asked < MOST_ASKED) else { return };
        *asked += 1;
        self.state.asked_child = Some(topic);
        self.say(Line::AndYou);
        self.say(question);
    }
}
