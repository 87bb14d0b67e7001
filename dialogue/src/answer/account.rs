//! Whole accounts: of the latest span, of another character's side, and for a listener who has been away.

use recount_engine::{
    memory::{Episode, EventKind, MemoryMode, Reason, Remembered},
    world::{Name, Time},
};

use super::{Witness, highlights, is_deed, plot::Thread, strongest, trouble::Trouble};
use crate::{
    line::{Line, Say},
    remark::{Telling, Told},
    situation::summary,
};

/// Only what lies this far back is "something from before".
const LONG_BEFORE: i64 = 2 * Time::DAY;

impl<'a> Witness<'a> {
    /// Tells the latest span around its point, and then what could not be seen. What came of the advice is left
    /// for the report.
    pub fn give_account(&mut self) {
        let span = self.during(&self.span_around(None));
        let advice = self.situation.spans.last().and_then(|span| span.advice);
        let Some(thread) = self.thread(span, advice) else { return self.tell_unfelt() };
        self.tell_thread(&thread);
        let (reached, people) = (self.answer.focus.reached, self.answer.focus.people.clone());

        let reminder = |memory: &'a Remembered| {
            let earlier = self.event(memory.reminded_of?).filter(|it| memory.at.since(it.at) >= LONG_BEFORE);
            let earlier =
                earlier.filter(|earlier| memory.pleasure() < 0.0 && self.is_plainly_like(memory, earlier))?;
            Some((memory, earlier.content.past.filter(|past| self.knows(*past))?))
        };
        let latest_first = thread.events.iter().copied().rev();
        // One closing thought is enough, and none straight after a feeling.
        let is_unsaid =
            thread.relief.is_none() && thread.events.last().is_some_and(|it| it.id != thread.heart.id);
        if let Some((memory, past)) = [thread.heart].into_iter().chain(latest_first).find_map(reminder) {
            self.say(self.naming_doer(Line::Reminded, Line::RemindedPlain, memory));
            self.tell_own(past);
        } else if self.is_unkind(thread.heart) && is_unsaid {
            self.tell_how_it_is_left(thread.heart);
        }
        let is_open = |it: &Trouble<'_>| it.end.is_none() && self.situation.has_future;
        if let Some(trouble) = self.trouble().filter(is_open).filter(|_| !self.is_unkind(thread.heart)) {
            self.say(Line::StillTrouble.about([trouble.culprit()]).citing([trouble.attack.id]));
        }
        let focus = &mut self.answer.focus;
        (focus.event, focus.reached, focus.people, focus.topic) =
            (Some(thread.heart.id), reached, people, None);
    }

    /// Whether a listener could see the likeness. A thing that the words only hinted at is too little.
    fn is_plainly_like(&self, memory: &Remembered, earlier: &Remembered) -> bool {
        let shared: Vec<_> =
            earlier.content.about.iter().filter(|it| memory.content.about.contains(it)).collect();
        let is_plain = |topic: &&Name| {
            !self.vocabulary.things.contains(topic)
                || memory.event.objects().any(|it| it == **topic)
                || self.vocabulary.meaning(memory.event.action).about.contains(topic)
        };
        shared.is_empty() || shared.iter().any(is_plain)
    }

    /// The first line if somebody else did it whom it can name, and else the second.
    pub(super) fn naming_doer(&self, line: Line, plain: Line, memory: &Remembered) -> crate::remark::Phrase {
        let doer = memory.event.subject;
        if self.is_someone_else(doer) {
            line.about([doer]).citing([memory.id])
        } else {
            plain.citing([memory.id])
        }
    }

    pub(super) fn tell_thread(&mut self, thread: &Thread<'a>) {
        self.tellings(thread).into_iter().for_each(|telling| self.say(telling));
        self.dwell_on(thread.heart);
    }

    /// Tells a span in which no deed was felt, or none may be told.
    fn tell_unfelt(&mut self) {
        let Some(episode) = self.strongest_episode() else { return self.admit_no_account() };
        let reported = self.reported_events();
        let mut telling = summary(episode, self.situation.seed, self.situation.tells)
            .map(|summary| Telling::of_summary(&summary));
        if let Some(telling) = &mut telling {
            telling.events.retain(|told| !reported.contains(&told.id));
        }
        match telling.filter(|telling| !telling.events.is_empty()) {
            Some(telling) => self.tell(telling),
            None => self
                .tell_plainly(self.events_of(episode).iter().filter(|memory| !reported.contains(&memory.id))),
        }
        // A quiet day is no reason to ask for advice.
        if let Some(trouble) = self.trouble().filter(|it| it.end.is_none() && self.situation.has_future) {
            self.say(Line::StillTrouble.about([trouble.culprit()]).citing([trouble.attack.id]));
        }
    }

    fn admit_no_account(&mut self) {
        if self.remembers(EventKind::External) {
            self.say(Line::NothingToTell);
        } else if self.situation.tells == MemoryMode::Internal {
            // With no intention to tell of, its inner life is still how it feels.
            self.say_what_weighs();
        } else {
            self.say(Line::Blank);
        }
    }

    /// The number by which every witness knows the event that is being spoken of, or one near it.
    pub fn happening_in_focus(&self) -> Option<u32> {
        let deed = self.in_focus().filter(|memory| is_deed(memory) && !self.vocabulary.is_talk(memory));
        deed.or_else(|| strongest(self.span_in_focus().iter().filter(|memory| is_deed(memory))))?.happening
    }

    /// A guest's account of the episode that holds the happening.
    pub fn give_own_side(&mut self, happening: Option<u32>) {
        let autobiography = self.mind.autobiography();
        let shared = autobiography
            .events()
            .records()
            .iter()
            .rfind(|memory| happening.is_some() && memory.happening == happening)
            .filter(|memory| self.may_tell(memory.kind));
        // Whoever missed that has still seen other things, best of all in the latest span.
        let latest = || {
            strongest(
                self.during(&self.span_around(None))
                    .iter()
                    .filter(|it| is_deed(it) && !self.vocabulary.is_talk(it)),
            )
        };
        let felt = || {
            self.search(|_| {}).into_iter().find(|it| {
                is_deed(it) && it.emotion.is_some() && !self.is_unkind(it) && self.involves_focus(it)
            })
        };
        let Some(anchor) = shared
            .or_else(latest)
            .or_else(felt)
            .or_else(|| self.search(|_| {}).into_iter().find(|it| it.emotion.is_some()))
        else {
            return if self.may_tell(EventKind::External) {
                self.say(Line::GuestAbsent)
            } else {
                self.admit_no_account()
            };
        };
        self.say(Line::GuestHello);
        let span = self.during(&self.span_around(Some(anchor)));
        let is_own = |memory: &&Remembered| is_deed(memory) && memory.event.subject == self.me();
        let deed = shared.filter(is_own).or_else(|| strongest(span.iter().filter(is_own)));
        match (self.side(span, shared), autobiography.episode_of(anchor.id)) {
            (Some(thread), _) => self.tell_thread(&thread),
            (None, Some(episode)) => self.tell_episode(episode),
            (None, None) => {}
        }
        // "Why did you do that?" will be about a deed, not about the satisfaction that it gave.
        self.answer.focus.event = deed.map(|memory| memory.id).or(self.answer.focus.event);
    }

    fn involves_focus(&self, memory: &Remembered) -> bool {
        memory.event.args().any(|who| self.answer.focus.people.contains(&who))
    }

    pub fn recap(&mut self) {
        let span = self.during(&self.span_around(None));
        let worst = strongest(span.iter().filter(|memory| self.is_hurtful(memory)));
        match worst.or_else(|| strongest(span.iter())) {
            Some(memory) => self.tell(Telling::of([memory]).voicing(memory).set()),
            None => self.admit_no_account(),
        }
        if let Some(strategy) = self.mind.advised() {
            self.recall_advice(strategy);
        }
    }

    pub(crate) fn tell_episode(&mut self, episode: Episode<'a>) {
        if let Some(past) = episode.events()[0].content.past {
            self.tell_own(past);
            return;
        }
        if let Some(thread) = self.thread(self.events_of(episode), None) {
            return self.tell_thread(&thread);
        }
        match summary(episode, self.situation.seed, self.situation.tells) {
            Some(summary) => self.tell(Telling::of_summary(&summary)),
            None => self.tell_plainly(self.events_of(episode).iter()),
        }
    }

    /// Tells events that stirred no feeling, and so have no summary.
    fn tell_plainly<'m>(&mut self, events: impl IntoIterator<Item = &'m Remembered>) {
        let events: Vec<_> = events.into_iter().collect();
        let deeds = highlights(events.iter().copied().filter(|memory| is_deed(memory)));
        match (deeds.is_empty(), events.first()) {
            (false, _) => self.tell(Telling::of(deeds).set()),
            (true, Some(_)) => self.tell(Telling::of(highlights(events)).set()),
            (true, None) => {}
        }
    }

    /// Says the telling, and dwells on the part of it that was felt most.
    pub(super) fn tell(&mut self, mut telling: Telling) {
        // "I told her about it. I managed to tell a teacher."
        let ids: Vec<_> = telling.events.iter().map(|told| told.id).collect();
        telling.events.retain(|told| {
            let reason = self.event(told.id).and_then(|memory| memory.because.as_ref());
            told.feeling.is_some()
                || !matches!(reason, Some(Reason::Achieved { by: Some(by), .. }) if ids.contains(by))
        });
        let felt = |told: &&Told| {
            let memory = self.event(told.id);
            (told.feeling.map(|feeling| feeling.intensity), memory.map(Remembered::intensity))
        };
        let heart = telling.events.iter().max_by_key(felt).and_then(|told| self.event(told.id));
        self.say(telling);
        if let Some(memory) = heart {
            self.dwell_on(memory);
        }
    }

    pub(super) fn strongest_episode(&self) -> Option<Episode<'a>> {
        let latest = &self.situation.spans.last()?.during;
        let episodes = self.mind.autobiography().episodes();
        let episodes =
            episodes.filter(|it| latest.contains(&it.narrative_time()) && !it.events()[0].is_past());
        let height = |episode| self.events_of(episode).iter().map(Remembered::intensity).max();
        let tellable = episodes.filter_map(|episode| Some((height(episode)?, episode)));
        tellable.max_by_key(|(height, _)| *height).map(|(_, episode)| episode)
    }
}
