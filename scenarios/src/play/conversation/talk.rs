//! One turn of talk: what the child's move leads to.

use recount_dialogue::{
    Topic,
    host::{Chat, Focus, Question, Remark, Say, Trust, shown_feeling},
};
use recount_engine::{
    Mind,
    memory::MemoryMode,
    world::{Name, Time},
};
use recount_language::{safety::Occasion, understand::Reason};

use super::{
    Choice, Conversation, Flow, Line, Move, Reply, Speech, Thread, Voice, moves::Advice, views::Views,
};
use crate::play::{Item, PlayedScene, Scenario, Turn};

/// A child who has been away this long gets a recap. It is short of a week because a weekly lesson may start earlier.
const LONG_ABSENCE: i64 = 6 * Time::DAY;
/// No calendar tells longer absences apart.
const LONGEST_AWAY: i64 = 70 * Time::DAY;
/// After this many messages in a row that were not understood, the story goes on without them.
const MOST_MISSES: u8 = 6;

/// A turn that is being played.
pub(crate) struct Talk<'a> {
    pub(crate) scenario: &'a Scenario,
    pub(crate) progress: Progress<'a>,
    pub(crate) state: &'a mut Conversation,
    pub(crate) teller: &'a mut Mind,
    /// Those who may have the floor in this turn.
    pub(crate) guests: &'a mut [Mind],
    pub(crate) turn: &'a mut Turn,
    /// The reply under way.
    pub(crate) remarks: Vec<Remark>,
    /// Whether the line has another move after this one.
    pub(crate) has_more: bool,
}

/// How far the story has got.
pub(crate) struct Progress<'a> {
    pub(crate) seed: u64,
    pub(crate) tells: MemoryMode,
    pub(crate) scenes: &'a [PlayedScene],
    pub(crate) is_last_scene: bool,
    pub(crate) has_ended: bool,
}

impl Talk<'_> {
    pub(crate) fn take_turn(mut self, moves: Vec<Move>, now: Time) -> Flow {
        if !matches!(
            moves[..],
            [Move::Chat(Chat::Repeat | Chat::Real) | Move::Unreadable(_) | Move::Safety(_)]
        ) {
            self.state.last_said.clear();
        }
        let (mut flow, mut moves) = (Flow::GoesOn, moves.into_iter().peekable());
        while let Some(heard) = moves.next().filter(|_| flow == Flow::GoesOn) {
            self.has_more = moves.peek().is_some();
            flow = self.respond(heard, now);
        }
        self.finish();
        flow
    }

    /// Recaps for a child who has been away, before it has said anything. False if it has not been.
    pub(crate) fn take_return(mut self, now: Time) -> bool {
        let is_back = !self.progress.has_ended && self.note_return(now);
        if is_back {
            self.ask_thread();
            self.finish();
        }
        is_back
    }

    fn note_return(&mut self, now: Time) -> bool {
        const WEEK: i64 = 7 * Time::DAY;
        let absence = now.since(self.state.last_seen);
        if absence < LONG_ABSENCE {
            return false;
        }
        let state = &mut *self.state;
        state.away =
            state.away.saturating_add(absence.saturating_add(WEEK / 2) / WEEK * WEEK).min(LONGEST_AWAY);
        (state.last_seen, state.guest, state.helper_has_floor, state.asked_child) = (now, None, false, None);
        state.last_said.clear();
        self.welcome_back();
        true
    }

    fn respond(&mut self, heard: Move, now: Time) -> Flow {
        if self.progress.has_ended {
            self.state.thread = Thread::Over;
        }
        let (has_refused, was_asked) =
            (std::mem::take(&mut self.state.has_refused), self.state.asked_child.take().is_some());
        if matches!(heard, Move::Safety(_) | Move::Danger(_)) {
            return self.meet(heard);
        }
        if has_refused && matches!(heard, Move::Reason(_) | Move::ReasonedYes(_))
            || has_refused && heard.as_choice() == Some(Choice::Yes) && self.state.thread.wants_advice()
        {
            self.refuse(Line::StillNo);
            return Flow::GoesOn;
        }
        let is_miss = matches!(heard, Move::Unclear | Move::Chat(Chat::OffTopic) | Move::Vague(_));
        let is_plain_answer = matches!(heard, Move::Say(Choice::Yes | Choice::No | Choice::DontKnow));
        let only_answers = is_miss
            || is_plain_answer
            || matches!(
                heard,
                Move::Reason(_)
                    | Move::Mixed
                    | Move::Share(..)
                    | Move::Aside(..)
                    | Move::Likes(_)
                    | Move::Say(Choice::Resume | Choice::Thanks | Choice::Back)
            )
            || matches!(heard, Move::Chat(chat) if !matches!(chat, Chat::Real | Chat::HearOther | Chat::Insult));
        let was_paused = std::mem::take(&mut self.state.helper_has_floor);
        let is_back = self.note_return(now);
        self.state.last_seen = now;
        // A button left over from before must settle no advice.
        if only_answers && (is_back || was_paused) {
            self.state.guest = None;
            self.remarks.extend((!is_back).then(|| Line::BackToStory.into()));
            self.ask_thread();
            return Flow::GoesOn;
        }
        if was_asked && is_plain_answer {
            self.aside(Line::Okay);
            return Flow::GoesOn;
        }
        if !is_miss && !matches!(heard, Move::Unreadable(_) | Move::Chat(Chat::Listening)) {
            self.state.misses = 0;
        }
        match self.state.guest {
            Some(_) => self.meet_guest(heard),
            None => self.meet(heard),
        }
    }

    fn meet(&mut self, heard: Move) -> Flow {
        match heard {
            Move::Say(choice) => return self.choose(choice),
            Move::ReasonedYes(reason) => return self.hear_yes(Some(reason)),
            Move::Advice(advice) => self.hear_advice(advice),
            Move::Vague(strategies) if self.takes_advice() && self.state.misses < 2 => {
                self.state.misses += 1;
                self.offer_three(strategies, Line::Which);
            }
            Move::Vague(_) | Move::Unclear => return self.miss(Line::NotUnderstood),
            Move::Chat(Chat::OffTopic) => return self.miss(Line::OffTopic),
            Move::Safety(occasion) => self.step_out(occasion),
            Move::Danger(kind) => self.refuse_danger(kind),
            Move::Suspect => self.refuse(Line::OnlyIfSafe),
            Move::Mixed => {
                self.say(Line::YesOrNo);
                match self.state.thread {
                    Thread::Reason(strategy) | Thread::Taken(strategy) => {
                        self.rule_out(strategy);
                        self.take_up(Thread::Confirm { strategy, is_own: false, has_reason: false });
                    }
                    _ => self.ask_thread(),
                }
            }
            Move::Unreadable(line) => {
                self.say(line);
                self.hold_thread();
            }
            Move::Chat(chat) => self.chat(chat),
            Move::Aside(id, _) => match self.witness().worded_line("reply", id) {
                Some(reply) => self.aside(reply),
                None => return self.miss(Line::NotUnderstood),
            },
            Move::Likes(who) => self.agree_on(who),
            Move::Share(topic, reply) => self.take_in(topic, reply),
            Move::Reason(reason) => self.take_reason(reason),
            Move::Idea(idea) => {
                let reply = self.witness().worded_line("idea", idea).unwrap_or(Line::NotPossible.id());
                self.put_aside(reply.bare());
            }
            Move::NotWith(who) => self.put_aside(Line::NotWith.about([who])),
            Move::Discourage(strategy) => self.take_warning(strategy),
            Move::Ask(question) => self.answer(&question),
            Move::FirstName => {
                self.helper(Voice::Help(Occasion::FirstName));
                self.greet_back();
            }
        }
        Flow::GoesOn
    }

    /// The helper takes the floor. Nothing else in the message counts, and the thread waits.
    fn step_out(&mut self, occasion: Occasion) {
        if self.turn.heard.danger.is_some() {
            self.withdraw_what_is_open();
        }
        (self.state.helper_has_floor, self.state.misses) = (true, 0);
        self.helper(Voice::Help(occasion));
    }

    fn choose(&mut self, choice: Choice) -> Flow {
        let advice = |strategy, aim| Advice { strategy, aim, reason: None, is_clear: true };
        let ask = |topic, who| Views::alike(Question::new(topic).about(who));
        match choice {
            Choice::Advise(strategy) => self.hear_advice(advice(strategy, None)),
            Choice::AdviseFor(strategy, aim) => self.hear_advice(advice(strategy, Some(aim))),
            Choice::Yes => return self.hear_yes(None),
            Choice::No => self.hear_no(),
            Choice::SomethingElse => self.turn_page(),
            Choice::DontKnow => self.hear_dont_know(),
            Choice::BecauseItStops => self.take_reason(Reason::Stops),
            Choice::BecauseItFeelsBetter => self.take_reason(Reason::FeelsBetter),
            Choice::Comfort => self.take_comfort(Line::Thanks),
            Choice::Sorry => self.take_comfort(Line::Apology),
            Choice::Thanks => self.aside(Line::Welcome),
            Choice::Ask(topic) => self.answer(&Views::alike(Question::new(topic))),
            Choice::About(topic) => self.answer(&Views::alike(Question::on(topic))),
            Choice::Opinion(who) => self.answer(&ask(Topic::Opinion, who)),
            Choice::Words(who) => self.answer(&ask(Topic::Words, who)),
            Choice::Deeds(who) => self.answer(&ask(Topic::WhatDidTheyDo, who)),
            Choice::Motive(who) => self.answer(&ask(Topic::Motive, who)),
            Choice::Hear(who) if who == self.teller.name() => {
                self.answer(&Views::alike(Question::new(Topic::WhatHappened)))
            }
            Choice::Hear(who) => self.hand_over(who),
            Choice::Back | Choice::Resume => self.ask_thread(),
            Choice::Bye => return self.hear_bye(),
        }
        Flow::GoesOn
    }

    /// A guest answers questions, and takes what is said to it. Leaving is for the teller, who then takes over again.
    fn meet_guest(&mut self, heard: Move) -> Flow {
        if self.advise_guest(&heard) {
            return Flow::GoesOn;
        }
        let reply = match heard {
            Move::Say(Choice::Comfort | Choice::Sorry | Choice::Thanks) => Line::GuestThanks,
            Move::Say(Choice::Yes | Choice::No | Choice::DontKnow) | Move::ReasonedYes(_) | Move::Mixed => {
                Line::Okay
            }
            Move::Reason(_) | Move::Discourage(_) => Line::GuestListens,
            Move::Unclear | Move::Chat(Chat::OffTopic) | Move::Vague(_) if self.state.misses == 0 => {
                self.state.misses = 1;
                Line::NotUnderstood
            }
            Move::Say(Choice::Hear(who)) if who == self.teller.name() => return self.hand_back(None),
            Move::Say(Choice::Back | Choice::Resume | Choice::Bye)
            | Move::Unclear
            | Move::Chat(Chat::OffTopic)
            | Move::Vague(_) => {
                return self.hand_back(None);
            }
            Move::Ask(_)
            | Move::Chat(_)
            | Move::Aside(..)
            | Move::Likes(_)
            | Move::Share(..)
            | Move::FirstName
            | Move::Unreadable(_) => {
                return self.meet(heard);
            }
            Move::Say(choice)
                if choice.person().is_some() || matches!(choice, Choice::Ask(_) | Choice::About(_)) =>
            {
                return self.meet(heard);
            }
            _ => return self.hand_back(Some(heard)),
        };
        self.say(reply);
        Flow::GoesOn
    }

    fn hand_back(&mut self, heard: Option<Move>) -> Flow {
        self.end_reply();
        self.state.guest = None;
        self.say(Line::TellerReturns);
        self.meet(heard.unwrap_or(Move::Say(Choice::Back)))
    }

    pub(super) fn hand_over(&mut self, who: Name) {
        self.use_up(Choice::Hear(who));
        if self.state.guest.is_none() {
            self.say(Line::HandOver.about([who]));
        }
        self.end_reply();
        let happening = self.in_each_view(|witness| witness.happening_in_focus());
        let teller = self.teller.name();
        self.state.guest = Some(who);
        self.state.used_on_guest.clear();
        self.state.guest_focus = Focus { people: vec![teller], ..Focus::default() };
        self.state.told_guest_focus = self.state.guest_focus.clone();
        self.state.digressions = 1;
        self.consult_on(&happening, |witness, happening| witness.give_own_side(*happening));
    }

    fn answer(&mut self, asked: &Views<Question>) {
        let question = &asked.whole;
        let is_new =
            |topic: &Name| question.detail.is_none() && !self.used().contains(&Choice::About(*topic));
        let own = question.own.filter(is_new);
        self.use_up(
            match (
                question.topic,
                question.likeliest_person(),
                question.own.filter(|_| question.detail.is_none()),
            ) {
                (.., Some(topic)) => Choice::About(topic),
                (Topic::Opinion, Some(who), _) => Choice::Opinion(who),
                (Topic::Words, Some(who), _) => Choice::Words(who),
                (Topic::WhatDidTheyDo, Some(who), _) => Choice::Deeds(who),
                (Topic::Motive, Some(who), _) => Choice::Motive(who),
                (topic, ..) => Choice::Ask(topic),
            },
        );
        let is_guarded = self.state.is_hurt || self.trust() == Trust::Wary;
        let is_personal = matches!(question.topic, Topic::Feeling | Topic::FeelingNow)
            && (question.names_you || question.person.is_none());
        if is_personal && self.state.guest.is_none() && is_guarded {
            return self.aside(Line::Guarded);
        }
        match self.consult_on(asked, |witness, question| witness.answer(question)).whole.inspiration {
            Some(strategy)
                if self.needs_advice()
                    && self.state.guest.is_none()
                    && self.would_try(strategy)
                    && !self.scenario.vocabulary.hurting.contains(&strategy)
                    && self.state.agreed.is_none() =>
            {
                self.offer(strategy)
            }
            _ => {
                own.into_iter().for_each(|topic| self.ask_in_return(topic));
                self.pick_up_thread()
            }
        }
    }

    /// Whoever has the floor.
    pub(super) fn speaker(&self) -> &Mind {
        self.guests.iter().find(|mind| Some(mind.name()) == self.state.guest).unwrap_or(self.teller)
    }

    /// Each miss in a row gets more help than the last, and only the first is called one.
    fn miss(&mut self, line: Line) -> Flow {
        let state = &mut *self.state;
        state.misses = state.misses.saturating_add(1);
        match (state.misses, state.thread.clone()) {
            (1, _) => {
                self.say(line);
                self.pick_up_thread();
                return Flow::GoesOn;
            }
            (MOST_MISSES.., thread) if thread != Thread::Over => {
                self.say(Line::MustGo);
                return self.close();
            }
            (2, Thread::Advice | Thread::Which(_) | Thread::Keep { .. }) => {
                self.offer_three(Vec::new(), Line::LetMeHelp);
                return Flow::GoesOn;
            }
            (3, Thread::Advice | Thread::Which(_)) => {
                self.offer_own_idea();
                return Flow::GoesOn;
            }
            (_, Thread::Reason(strategy)) => {
                self.go_without_reason(strategy);
                return Flow::GoesOn;
            }
            (misses, _) => self.say(if misses % 2 == 0 { Line::UseSuggestions } else { Line::TakeYourTime }),
        }
        self.ask_thread();
        Flow::GoesOn
    }

    /// Says something that leaves the thread where it is.
    pub(super) fn aside(&mut self, line: impl Say) {
        self.state.last_said.push(line.bare().into());
        self.say(line.bare());
        self.pick_up_thread();
    }

    /// What has been asked of whoever has the floor.
    pub(super) fn used(&self) -> &[Choice] {
        if self.state.guest.is_some() { &self.state.used_on_guest } else { &self.state.used }
    }

    pub(super) fn use_up(&mut self, choice: Choice) {
        let state = &mut *self.state;
        if state.guest.is_none() || matches!(choice, Choice::Hear(_)) {
            if !state.used.contains(&choice) {
                state.used.push(choice);
            }
        } else if !state.used_on_guest.contains(&choice) {
            state.used_on_guest.push(choice);
        }
    }

    pub(super) fn say(&mut self, remark: impl Into<Remark>) {
        self.remarks.push(remark.into());
    }

    /// Ends the reply under way, so that what follows is a reply of its own.
    pub(super) fn end_reply(&mut self) {
        self.end_speech(false);
    }

    pub(super) fn end_speech(&mut self, is_account: bool) {
        if !self.remarks.is_empty() {
            // The teller's own clock stays at the end of the scene, so that its feelings are still fresh.
            let at = self
                .progress
                .scenes
                .last()
                .map_or(self.teller.now(), PlayedScene::told_at)
                .plus(self.state.away);
            let speaker = self.speaker().name();
            let speech = Speech { speaker, at, remarks: std::mem::take(&mut self.remarks), is_account };
            self.turn.items.push(Item::Reply(Reply(Voice::Character(speech))));
        }
    }

    pub(super) fn helper(&mut self, voice: Voice) {
        self.end_reply();
        self.turn.items.push(Item::Reply(Reply(voice)));
    }

    pub(super) fn finish(mut self) {
        // After the ending there is no question to put again, and a child must never be met with silence.
        if self.remarks.is_empty() && self.turn.items.is_empty() {
            self.say(Line::Okay);
        }
        self.end_reply();
        self.turn.speaker = self.state.guest;
        self.turn.teller = Some(self.teller.name()).filter(|who| *who != self.scenario.teller);
        self.turn.choices = self.choices(&self.told_witness());
        if !self.turn.gives_account {
            let latest = self.told_focus().event.and_then(|id| self.speaker().autobiography().event(id));
            self.turn.feeling = shown_feeling(self.speaker(), latest.map(|memory| &memory.event));
        }
    }
}
