//! What followed once advice was acted on.
//!
//! The speaker cannot see into another's mind, so it never says that advice made the culprit stop or go on. It says
//! what happened next, and gives thanks only for a kindness by the one whom it had turned to.

use recount_engine::{memory::Remembered, world::Event};

use super::{Witness, is_deed, outcome::Attempt, plot::is_move, strongest};
use crate::{
    line::{Line, Say},
    remark::Telling,
};

#[derive(Clone, Copy)]
enum Aftermath<'a> {
    /// The culprit gave up for good, by this deed.
    GaveUp(&'a Remembered),
    /// The one whom the speaker turned to answered with this kindness, and no wrong followed.
    Welcomed(&'a Remembered),
    /// The trouble came back, and the one whom the speaker had turned to then did this for it.
    StoodBy(&'a Remembered),
    /// The one whom the speaker turned to answered with this unkindness.
    Rebuffed(&'a Remembered),
    /// Trouble followed, and this was the worst of it.
    WentOn(&'a Remembered),
    /// The culprit answered with this, but made no further attack.
    Jibe(&'a Remembered),
    /// Somebody else did this, but the culprit left off.
    HangerOn(&'a Remembered),
    /// The speaker left the culprit behind, and cannot know what it did next.
    GotAway,
    /// The culprit was there, had made trouble, and made no more.
    Peace,
    /// Nothing followed that bears on the advice.
    Nothing,
}

impl Aftermath<'_> {
    fn is_setback(self) -> bool {
        matches!(self, Self::WentOn(_) | Self::Rebuffed(_))
    }
}

impl<'a> Witness<'a> {
    /// Returns whether it went well.
    pub(super) fn tell_aftermath(
        &mut self,
        attempt: &Attempt<'a>,
        done: &Remembered,
        told: &[&Event],
    ) -> bool {
        if !self.remembers_deeds() {
            return true;
        }
        let aftermath = self.aftermath(attempt, done);
        let culprit = attempt.trouble.map(|trouble| trouble.culprit());
        match aftermath {
            Aftermath::GaveUp(end) => {
                let mut later = attempt.span.iter().filter(|memory| memory.id > done.id);
                let took_time = later.any(|memory| self.is_unkind(memory) && self.settles(end, memory));
                let line = if took_time { Line::StoppedAtLast } else { Line::Stopped };
                self.say(line.about(culprit).citing([end.id]));
            }
            Aftermath::Welcomed(kindness) => {
                let is_told = |event: &&Event| event.subject == kindness.event.subject;
                if !told.iter().any(is_told) {
                    self.say(Telling::of([kindness]).voicing(kindness));
                }
                self.say(Line::GladIDid.citing([kindness.id]));
            }
            Aftermath::StoodBy(help) => self.say(Line::StoodBy.about([help.event.subject]).citing([help.id])),
            Aftermath::Rebuffed(answer) => {
                self.say(Line::Rebuffed.citing([answer.id]));
                self.add_untold(answer, told);
            }
            Aftermath::WentOn(wrong) => self.tell_setback(attempt, done, wrong, told),
            Aftermath::Jibe(jibe) => self.say(Line::OnlyAJibe.about(culprit).citing([jibe.id])),
            Aftermath::HangerOn(wrong) => {
                self.add_untold(wrong, told);
                self.say(Line::LeftOff.about(culprit).citing([wrong.id]));
            }
            Aftermath::GotAway => self.say(Line::GotAway.about(culprit).citing([done.id])),
            Aftermath::Peace => self.say(Line::LeftOff.about(culprit).citing([done.id])),
            Aftermath::Nothing => {}
        }
        match aftermath {
            _ if aftermath.is_setback() => self.say(Line::NoBlame),
            Aftermath::HangerOn(_) | Aftermath::GotAway | Aftermath::Peace => {
                self.tell_relapse(self.relapse(attempt))
            }
            _ => {}
        }
        !aftermath.is_setback()
    }

    /// The span's attack, if the same advice had been followed by a lull before and the trouble is not over.
    pub(super) fn relapse(&self, attempt: &Attempt<'a>) -> Option<&'a Remembered> {
        let attack = attempt.trouble.filter(|trouble| trouble.end.is_none())?.attack;
        let is_lull = |it| matches!(it, Aftermath::Peace | Aftermath::HangerOn(_) | Aftermath::GotAway);
        let mut earlier = self.attempts_before(attempt);
        let had_lull = earlier.any(|it| it.done().is_some_and(|done| is_lull(self.aftermath(&it, done))));
        (had_lull && attempt.during.contains(&attack.at)).then_some(attack)
    }

    pub(super) fn tell_relapse(&mut self, attack: Option<&Remembered>) {
        if let Some(attack) = attack {
            self.say(Line::KeepsStarting.about([attack.event.subject]).citing([attack.id]));
        }
    }

    fn tell_setback(
        &mut self,
        attempt: &Attempt<'a>,
        done: &Remembered,
        wrong: &Remembered,
        told: &[&Event],
    ) {
        let doer = wrong.event.subject;
        let is_earlier = |it: &Remembered| it.id < done.id && it.event.subject == doer && self.is_unkind(it);
        let had_begun = self.is_someone_else(doer) && attempt.span.iter().any(is_earlier);
        self.say(if had_begun { Line::DidNotStop } else { Line::WentOn }.about([doer]).citing([wrong.id]));
        if had_begun || !told.iter().any(|event| event.subject == doer) {
            self.add_untold(wrong, told);
        }
    }

    fn aftermath(&self, attempt: &Attempt<'a>, done: &Remembered) -> Aftermath<'a> {
        let later = || attempt.span.iter().filter(|it| it.id > done.id && is_deed(it));
        let culprit = attempt.trouble.map(|trouble| trouble.culprit());
        let is_culprits = |deed: &&Remembered| Some(deed.event.subject) == culprit;
        let end = attempt.trouble.and_then(|trouble| trouble.end);
        if let Some(end) = end.filter(|end| end.id > done.id && self.gives_up(end)) {
            return Aftermath::GaveUp(end);
        }
        // A wrong is not the outcome if its doer then made up for it.
        let is_open =
            |wrong: &&Remembered| self.is_unkind(wrong) && !later().any(|it| self.settles(it, wrong));
        let open: Vec<_> = later().filter(is_open).collect();
        let attack = self.worst(open.iter().copied().filter(|it| self.is_attack(it) || self.is_physical(it)));

        let ally = attempt.step.and_then(|step| step.event.target);
        if let Some(ally) = ally.filter(|who| self.is_someone_else(*who) && Some(*who) != culprit) {
            let step = attempt.step.map(|step| step.id);
            let theirs = || {
                attempt.span.iter().filter(|it| Some(it.id) > step && is_deed(it) && it.event.subject == ally)
            };
            let kind = || theirs().filter(|it| it.pleasure() > 0.0);
            let help = |wrong: &Remembered| {
                strongest(kind().filter(|it| it.id > wrong.id && self.is_done_to_us(it)))
            };
            return match (theirs().next().filter(|it| self.is_unkind(it)), attack) {
                (Some(answer), _) => Aftermath::Rebuffed(answer),
                (None, Some(wrong)) => (open.first().and_then(|first| help(first)))
                    .filter(|_| Some(ally) != self.ward())
                    .map_or(Aftermath::WentOn(wrong), Aftermath::StoodBy),
                (None, None) => strongest(kind()).map_or(Aftermath::Nothing, Aftermath::Welcomed),
            };
        }

        let was_provoked =
            attempt.span.iter().filter(is_culprits).any(|it| it.id < done.id && self.is_unkind(it));
        let was_there = culprit.is_some_and(|who| attempt.step.unwrap_or(done).present.contains(&who));
        let has_answered =
            later().filter(is_culprits).any(|it| self.is_done_to_us(it) && self.worth(it) <= 0.0);
        match (attack, self.worst(open.iter().copied().filter(is_culprits))) {
            (Some(wrong), _) => Aftermath::WentOn(wrong),
            (None, Some(jibe)) => Aftermath::Jibe(jibe),
            _ if !was_provoked || !was_there || has_answered => Aftermath::Nothing,
            _ if attempt.step.is_some_and(is_move) => Aftermath::GotAway,
            _ => self.worst(open).map_or(Aftermath::Peace, Aftermath::HangerOn),
        }
    }

    fn is_physical(&self, deed: &Remembered) -> bool {
        self.vocabulary.meaning(deed.event.action).physical
    }

    fn worst(&self, wrongs: impl IntoIterator<Item = &'a Remembered>) -> Option<&'a Remembered> {
        wrongs.into_iter().min_by(|a, b| self.worth(a).total_cmp(&self.worth(b)))
    }
}
