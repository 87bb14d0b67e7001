//! Picks the events of a span that make its point, and links them by their causes.

use recount_appraisal::{EmotionKind, Feeling};
use recount_engine::{
    memory::{EventId, Failure, Reason, Remembered},
    world::{Event, Fact, Name},
};
use recount_language::Connective;

use super::{Tellable, Witness, is_deed};
use crate::remark::{Telling, Told};

/// How many events an account tells of what went wrong, of what was tried, and of what went well.
const WRONGS: usize = 3;
const TRIES: usize = 2;
const COMFORTS: usize = 2;
const JOYS: usize = 3;
const QUOTES: usize = 2;
/// A pleasure that involves neither the speaker nor another is told only above this intensity.
const NOTABLE: f64 = 4.0;
/// A reason rests on an intention, and that on an event.
const LONGEST_CHAIN: usize = 3;

/// The events to tell, with the ones whose feeling is voiced.
pub(super) struct Thread<'a> {
    /// In the order of time.
    pub(super) events: Vec<&'a Remembered>,
    /// The worst wrong, or else what was felt most.
    pub(super) heart: &'a Remembered,
    /// The best thing that followed a wrong.
    pub(super) relief: Option<&'a Remembered>,
    span: Tellable<'a>,
}

/// What the speaker is asked for.
#[derive(Clone, Copy)]
enum Angle<'a> {
    /// Its own story, in which this advice was in force.
    Own(Option<Name>),
    /// Its side of another's story, with the event that they spoke of.
    Side(Option<&'a Remembered>),
}

/// Up to `most` different events, those that rank highest first.
fn top<'m, K: Ord>(
    events: impl Iterator<Item = &'m Remembered>,
    most: usize,
    rank: impl Fn(&Remembered) -> K,
) -> Vec<&'m Remembered> {
    let mut events: Vec<_> = events.collect();
    events.sort_by_key(|memory| std::cmp::Reverse(rank(memory)));
    let mut chosen: Vec<&Remembered> = Vec::new();
    for memory in events {
        if chosen.len() < most && chosen.iter().all(|other| other.event != memory.event) {
            chosen.push(memory);
        }
    }
    chosen
}

/// Whether the deed only took its doer somewhere else.
pub(super) fn is_move(deed: &Remembered) -> bool {
    deed.effects
        .iter()
        .any(|it| it.fact.attribute == Name::AT && it.fact.subject() == Some(deed.event.subject))
}

/// Whether the deed ended what an earlier one had brought about.
fn undoes(deed: &Remembered, earlier: &Remembered) -> bool {
    let was_made = |fact: &Fact| earlier.effects.iter().any(|it| it.holds && it.fact == *fact);
    deed.id > earlier.id && deed.effects.iter().any(|end| !end.holds && was_made(&end.fact))
}

impl<'a> Witness<'a> {
    /// What went wrong, what the speaker tried, and how it ended. Absent if the span holds no deed to tell.
    pub(super) fn thread(&self, span: Tellable<'a>, advice: Option<Name>) -> Option<Thread<'a>> {
        self.spin(span, Angle::Own(advice))
    }

    /// What the speaker saw of the trouble, and what it did itself. `shared` is told too, if it is part of that.
    pub(super) fn side(&self, span: Tellable<'a>, shared: Option<&'a Remembered>) -> Option<Thread<'a>> {
        self.spin(span, Angle::Side(shared))
    }

    fn spin(&self, span: Tellable<'a>, angle: Angle<'a>) -> Option<Thread<'a>> {
        let deeds: Vec<_> = span.iter().filter(|it| is_deed(it) && !self.vocabulary.is_talk(it)).collect();
        let wrongs = self.wrongs(&deeds, angle);
        let onset = wrongs.iter().map(|wrong| wrong.id).min();
        let (tries, advice) = match angle {
            Angle::Own(advice) => (self.tries(&deeds, advice, onset), advice),
            Angle::Side(_) => (self.own_part(&deeds, onset), None),
        };
        let mut good = self.comforts(&deeds, onset);
        // "Theo comforted him. I comforted him."
        let is_same = |one: &Event, other: &Event| (one.action, one.target) == (other.action, other.target);
        good.retain(|it| {
            it.event.target.is_none() || !tries.iter().any(|own| is_same(&own.event, &it.event))
        });

        let felt = || deeds.iter().copied().filter(|it| it.emotion.is_some()).max_by_key(|it| it.intensity());
        let heart = wrongs.first().or(good.first()).copied().or_else(felt);
        // Where nothing was felt, the last few things that happened have to do.
        let seen = deeds.iter().rev().copied().filter(|it| !is_move(it) && !self.is_remark(it)).take(JOYS);
        let tries =
            if heart.is_none() && tries.is_empty() && deeds.len() > JOYS { seen.collect() } else { tries };
        let heart = heart.or(tries.first().copied())?;
        let relief = good.iter().copied().max_by_key(|it| it.intensity()).filter(|_| onset.is_some());
        let replies = tries.iter().filter_map(|own| self.reply_to(own, &deeds)).collect();
        let mut events = [wrongs, tries, replies, good, vec![heart]].concat();
        events.extend(self.lead_in(&events, span));
        events.extend(held_back(span, advice));
        events.sort_by_key(|memory| memory.id);
        events.dedup_by_key(|memory| memory.id);
        // "She told me something cool" says nothing without the words.
        let quoted = self.quoted(&events, heart);
        events.retain(|it| {
            let is_wordless = self.vocabulary.quotable(it).is_some() && !quoted.contains(&it.id);
            let is_small_talk =
                it.event.subject != self.me() && !self.is_unkind(it) && !self.is_of_trouble(it);
            !(is_wordless && is_small_talk)
                || [Some(heart), relief].iter().flatten().any(|kept| kept.id == it.id)
        });
        Some(Thread { events, heart, relief, span })
    }

    /// Whether it is only words, which meant nothing to the speaker.
    fn is_remark(&self, deed: &Remembered) -> bool {
        let is_unprompted = matches!(deed.because, None | Some(Reason::Scripted));
        is_unprompted && deed.emotion.is_none() && self.vocabulary.quotable(deed).is_some()
    }

    /// Whether it is the sort of deed that the trouble consists of, whoever did it to whom.
    fn is_of_trouble(&self, deed: &Remembered) -> bool {
        self.vocabulary.unkindness.is_some_and(|it| deed.event.action == it || deed.groups.contains(&it))
    }

    fn has_made_trouble<'m>(&self, mut deeds: impl Iterator<Item = &'m Remembered>) -> bool {
        deeds.any(|it| it.event.subject == self.me() && self.is_of_trouble(it))
    }

    /// The worst first.
    fn wrongs(&self, deeds: &[&'a Remembered], angle: Angle<'a>) -> Vec<&'a Remembered> {
        let unkind = deeds.iter().copied().filter(|it| self.is_unkind(it));
        let rank = |it: &Remembered| (self.is_attack(it), it.intensity());
        let Angle::Side(shared) = angle else { return top(unkind, WRONGS, rank) };
        let mut wrongs = top(unkind, WRONGS - 1, rank);
        wrongs.extend(shared.filter(|it| is_deed(it) && (self.is_of_trouble(it) || it.pleasure() < 0.0)));
        wrongs.extend(deeds.iter().find(|it| self.is_of_trouble(it)));
        wrongs
    }

    /// What the speaker did on advice, or about a wrong, or felt something over.
    fn tries(
        &self,
        deeds: &[&'a Remembered],
        advice: Option<Name>,
        onset: Option<EventId>,
    ) -> Vec<&'a Remembered> {
        let own = || deeds.iter().copied().filter(|it| it.event.subject == self.me());
        let serves = |it: &Remembered| advice.is_some_and(|strategy| self.serves(it, strategy));
        // The steps before the last, such as asking for a word, are no news.
        let advised = own().rfind(|it| serves(it)).map(|it| it.id);
        let is_news = |it: &&Remembered| {
            let (is_aimed, is_felt) = (it.event.target.is_some() && !is_move(it), it.emotion.is_some());
            // Going quiet shows on the stage, and is the same every time.
            let is_reflex =
                matches!(it.because, Some(Reason::Urge { .. })) && !is_aimed && !is_felt && !is_move(it);
            match onset {
                _ if serves(it) => Some(it.id) == advised,
                _ if self.causes(it).any(|cause| self.is_unkind(cause)) => !is_reflex,
                _ if is_move(it) => false,
                // An onlooker's own part is half of its trouble.
                Some(onset) => is_felt && self.ward().is_some() && (is_aimed || it.id > onset),
                None => {
                    is_felt
                        && (is_aimed
                            || it.pleasure() > NOTABLE
                            || it.pleasure() < 0.0 && self.ward().is_some())
                }
            }
        };
        top(own().filter(is_news), TRIES, |it| (Some(it.id) == advised, it.intensity(), it.id))
    }

    /// What somebody who is asked for their side did, less its mere replies.
    fn own_part(&self, deeds: &[&'a Remembered], onset: Option<EventId>) -> Vec<&'a Remembered> {
        let own = || deeds.iter().copied().filter(|it| it.event.subject == self.me() && !is_move(it));
        let last_step = |deed: &Remembered| match deed.because {
            Some(Reason::Plan { .. }) => own().rfind(|it| it.because == deed.because),
            _ => None,
        };
        // Whoever gives up has first shown why.
        let is_turn = |deed: &Remembered| {
            self.vocabulary.meaning(deed.event.action).explains
                || last_step(deed).is_some_and(|it| self.ends_feud(it))
        };
        let is_news = |it: &&Remembered| {
            let is_meant = match last_step(it) {
                Some(last) => last.id == it.id || it.event.target.is_some(),
                None => it.because == Some(Reason::Scripted) && !self.is_remark(it),
            };
            let is_pastime = it.event.target.is_none() && Some(it.id) < onset;
            is_turn(it) || !is_pastime && !self.is_of_trouble(it) && (is_meant || it.emotion.is_some())
        };
        let most = if onset.is_some() { TRIES } else { JOYS + 1 };
        top(own().filter(is_news), most, |it| (is_turn(it), it.event.target.is_some(), it.intensity(), it.id))
    }

    /// The good that others did, the best first.
    fn comforts(&self, deeds: &[&'a Remembered], onset: Option<EventId>) -> Vec<&'a Remembered> {
        let explains = |it: &Remembered| self.vocabulary.meaning(it.event.action).explains;
        let has_made_trouble = self.has_made_trouble(deeds.iter().copied());
        let is_good = |it: &&Remembered| {
            // A troublemaker does not praise those who helped its victim.
            let is_admitted = !has_made_trouble || !it.stirred(EmotionKind::Admiration);
            let concerns_me = onset.is_some() || self.is_done_to_us(it) || it.pleasure() > NOTABLE;
            it.event.subject != self.me()
                && Some(it.id) > onset
                && is_admitted
                && concerns_me
                && (it.pleasure() > 0.0 || explains(it))
        };
        let good = || deeds.iter().copied().filter(is_good);
        let (trouble, culprit) = (self.trouble(), self.culprit());
        let settles = |it: &&Remembered| trouble.is_some_and(|trouble| self.settles(it, trouble.attack));
        let amends =
            top(good().filter(settles).filter(|it| !self.gives_up(it)), COMFORTS, Remembered::intensity);
        // A lesser kindness before the greatest, such as asking for a word, only leads up to it.
        let is_amends = |it: &Remembered| amends.iter().any(|made| made.id == it.id && it.id >= amends[0].id);
        let ends_it = |it: &Remembered| self.gives_up(it) || explains(it) || is_amends(it);
        let steps_in = |it: &Remembered| {
            it.event.objects().any(|who| Some(who) == culprit)
                || it.event.objects().any(|thing| self.vocabulary.things.contains(&thing))
        };
        let rank = |it: &Remembered| (ends_it(it), steps_in(it), it.intensity(), it.id);
        // Of each helper's kindnesses the greatest stands for the rest.
        let is_explained = good().any(explains);
        let stands_out = |it: &&Remembered| {
            let mut theirs = good().filter(|other| other.event.subject == it.event.subject);
            ends_it(it)
                || theirs.all(|other| match (ends_it(other), explains(other)) {
                    (true, true) => true,
                    (true, false) => false,
                    _ => onset.is_none() && !is_explained || rank(other) <= rank(it),
                })
        };
        top(
            good().filter(stands_out),
            if onset.is_some() { COMFORTS } else { JOYS } + usize::from(is_explained),
            rank,
        )
    }

    /// What was asked of somebody is told with their answer.
    fn reply_to(&self, own: &Remembered, deeds: &[&'a Remembered]) -> Option<&'a Remembered> {
        let next = *deeds
            .iter()
            .find(|it| it.id > own.id)
            .filter(|it| Some(it.event.subject) == own.event.target)?;
        let has_words = self.vocabulary.quotable(next).is_some();
        let is_answer = match next.event.target {
            Some(target) => target == self.me() && (next.emotion.is_some() || !has_words),
            None => next.pleasure() < 0.0 || has_words,
        };
        (is_answer && !is_move(next)).then_some(next)
    }

    /// The events that the speaker's own deed goes back to, the nearest first.
    fn causes(&self, memory: &Remembered) -> impl Iterator<Item = &'a Remembered> {
        let cause = |memory: &Remembered| self.event(memory.because.as_ref()?.events().next()?);
        std::iter::successors(cause(memory), move |memory| cause(memory)).take(LONGEST_CHAIN)
    }

    /// What has to be known first: a good thing that a wrong undid, or a wrong that somebody put right.
    fn lead_in(&self, told: &[&'a Remembered], span: Tellable<'a>) -> Option<&'a Remembered> {
        let is_about_a_thing =
            |it: &Remembered| it.event.objects().any(|it| self.vocabulary.things.contains(&it));
        span.iter().find(|first| {
            told.iter().filter(|it| undoes(it, first)).any(|it| match self.is_unkind(first) {
                true => is_about_a_thing(it) && told.iter().all(|other| other.id != first.id),
                false => first.pleasure() > 0.0 && self.is_unkind(it),
            })
        })
    }

    /// The events whose words are told with them.
    fn quoted(&self, events: &[&'a Remembered], heart: &Remembered) -> Vec<EventId> {
        let quotable = events.iter().copied().filter(|it| self.vocabulary.quotable(it).is_some());
        let rank = |it: &Remembered| {
            (it.id == heart.id, self.vocabulary.meaning(it.event.action).explains, it.intensity())
        };
        top(quotable, QUOTES, rank).iter().map(|it| it.id).collect()
    }

    /// The feeling that is put into words after this event of the thread.
    fn voiced(&self, thread: &Thread<'a>, memory: &Remembered) -> Option<Feeling<Name>> {
        // With nothing gone wrong, the pleasure closes the account rather than break into it.
        let is_glad = thread.heart.pleasure() > 0.0
            && thread.relief.is_none()
            && !(self.gives_up(thread.heart)
                || self.is_unkind(thread.heart)
                || self.is_of_trouble(thread.heart));
        let close =
            thread.events.iter().rfind(|it| is_glad && it.pleasure() > 0.0 && it.event.subject != self.me());
        let last = thread
            .events
            .last()
            .filter(|it| close.is_some() && it.emotion.is_some_and(|it| it.kind == EmotionKind::Joy));
        let heart = last.or(close).copied().unwrap_or(thread.heart);
        [Some(heart), thread.relief].iter().flatten().find(|it| it.id == memory.id)?;

        let (is_wrong, has_made_trouble) =
            (self.is_unkind(memory), self.has_made_trouble(thread.span.iter()));
        let is_kindness =
            self.vocabulary.meaning(memory.event.action).kind && memory.event.target != self.culprit();
        // Nobody is glad of a wrong, boasts of a kindness, or owns up to how their victim made them feel.
        let suits = |it: &Feeling<Name>| {
            let boasts = is_kindness && matches!(it.kind, EmotionKind::Pride | EmotionKind::Gratification);
            let owns_up = has_made_trouble
                && matches!(it.kind, EmotionKind::Distress | EmotionKind::Joy)
                && !self.is_of_trouble(memory);
            !(boasts || owns_up || is_wrong && it.kind.is_pleasant())
        };
        let mut feeling = memory.feelings().find(suits)?;
        // "Theo helped. I thought that was good of Theo."
        use EmotionKind::{Admiration, Gloating, Gratitude, Reproach};
        feeling.toward.take_if(|_| matches!(feeling.kind, Admiration | Gratitude | Reproach | Gloating));
        Some(feeling)
    }

    /// One telling for each place of the thread.
    pub(super) fn tellings(&self, thread: &Thread<'a>) -> Vec<Telling> {
        let quoted = self.quoted(&thread.events, thread.heart);
        let mut tellings: Vec<Telling> = Vec::new();
        for (position, memory) in thread.events.iter().enumerate() {
            let before =
                position.checked_sub(1).map(|at| thread.events[at]).filter(|it| it.place == memory.place);
            let is_quoted = quoted.contains(&memory.id);
            let repeats =
                thread.span.iter().filter(|other| other.event == memory.event && !is_quoted).count().max(1);
            let told = Told {
                feeling: self.voiced(thread, memory),
                is_quoted,
                connective: Some(before.map_or(Connective::Plain, |before| {
                    match self.connective(before, memory) {
                        // "I was happy, so I played" makes the feeling the cause.
                        Connective::So if self.voiced(thread, before).is_some() => Connective::Then,
                        other => other,
                    }
                })),
                ..Told::new(memory.id, repeats as u32)
            };
            match tellings.last_mut().filter(|_| before.is_some()) {
                Some(telling) => telling.events.push(told),
                None => tellings.push(Telling { events: vec![told], is_set: true, goes_on: position > 0 }),
            }
        }
        tellings
    }

    /// "So" needs a recorded cause, and "but" a turn from good to bad or back.
    fn connective(&self, before: &Remembered, memory: &Remembered) -> Connective {
        let is_own = |it: &Remembered| it.event.subject == self.me();
        let answers =
            is_own(memory) && !is_own(before) && self.causes(memory).any(|cause| cause.id == before.id);
        // Whoever has no part in the trouble is only saddened by hearing of it.
        let is_setback = self.culprit().is_some() || self.is_of_trouble(before);
        let was_good = before.pleasure() > 0.0 && !self.is_unkind(before) && is_setback;
        let is_refusal = before.event.target == Some(memory.event.subject)
            && memory.event.target.is_none()
            && memory.pleasure() < 0.0
            && is_setback;
        match () {
            () if !is_deed(memory) => Connective::Plain,
            () if answers && matches!(memory.because, Some(Reason::Plan { .. })) => Connective::So,
            () if is_own(before) && is_refusal => Connective::But,
            () if self.is_unkind(memory) && was_good => Connective::But,
            () if self.is_unkind(memory) != self.is_unkind(before) && !is_own(memory) => Connective::Then,
            () => Connective::Plain,
        }
    }
}

/// What nobody could see: a wish that fear put a stop to. The report tells what became of the advice.
fn held_back(span: Tellable<'_>, advice: Option<Name>) -> Option<&Remembered> {
    span.iter().find(|it| {
        matches!(it.because, Some(Reason::Failed { failure: Failure::TooDangerous(_), .. }))
            && it.event.target != advice
    })
}
