//! What was said, word for word.

use recount_engine::memory::Remembered;

use super::{Witness, is_deed, premise::Fit};
use crate::{
    line::{Line, Say},
    question::{Premise, Question},
    remark::Citation,
};

/// How many of one person's lines an answer quotes.
const QUOTES: usize = 2;

impl<'a> Witness<'a> {
    pub(super) fn what_was_said(&mut self, question: &Question) {
        if let Some(memory) = question.echoed.and_then(|id| self.event(id)) {
            return self.quote(memory);
        }
        let named = question.premise.as_ref().and_then(|premise| premise.subject.clone());
        let is_own = question.names_you && question.person.is_none() && question.premise.is_none();
        let speakers = named.or_else(|| question.person.clone()).or_else(|| is_own.then(|| vec![self.me()]));
        let span = self.span_around(self.in_focus());
        let is_spoken = |memory: &&Remembered| {
            is_deed(memory) && (memory.content.line.is_some() || self.is_telling(memory))
        };
        let is_meant = |memory: &&Remembered| {
            question.premise.as_ref().is_none_or(|it| {
                self.fit(&Premise { subject: None, ..it.clone() }, memory) == Some(Fit::Exact)
            })
        };
        let spoken: Vec<_> = self.within(question).into_iter().filter(is_spoken).collect();
        let focus = self.in_focus().map(|memory| memory.event.subject);
        let by = |who| spoken.iter().copied().filter(move |memory| memory.event.subject == who);
        let candidates = speakers.clone().unwrap_or_else(|| focus.into_iter().collect());
        let speaker = (candidates.iter().find(|who| by(**who).any(|it| span.contains(&it.at))))
            .or_else(|| candidates.iter().find(|who| by(**who).next().is_some()));
        let Some(&speaker) = speaker else {
            let has_lines =
                self.mind.autobiography().events().records().iter().any(|it| it.content.line.is_some());
            return match candidates
                .first()
                .filter(|who| has_lines && self.remembers_deeds() && self.is_someone_else(**who))
            {
                Some(&who) => self.say(Line::SaidNothing.about([who])),
                None => self.say(Line::ExactWords),
            };
        };
        let mut lines: Vec<_> = by(speaker).filter(is_meant).collect();
        let was_not_heard = |premise: &Premise| {
            let mut done =
                self.instances(premise, question).into_iter().filter(|(fit, _)| *fit == Fit::Exact);
            done.next().is_some_and(|(_, it)| it.event.subject == speaker && !is_spoken(&it))
        };
        if lines.is_empty() && question.premise.as_ref().is_some_and(was_not_heard) {
            return self.say(Line::ExactWords);
        }
        if lines.is_empty() {
            lines = by(speaker).collect();
        }
        let occasion = self
            .span_around(lines.iter().copied().find(|it| span.contains(&it.at)).or(lines.first().copied()));
        lines.retain(|memory| occasion.contains(&memory.at));
        lines.sort_by_key(|it| std::cmp::Reverse((self.vocabulary.quotable(it).is_some(), it.intensity())));
        // A deed that was nothing but its words stirs nothing, and so is in no account.
        let is_mere_speech = |it: &&Remembered| {
            self.vocabulary.quotable(it).is_some() && it.emotion.is_none() && it.groups.is_empty()
        };
        let mere_speech = lines.iter().copied().skip(QUOTES).find(is_mere_speech);
        lines.truncate(QUOTES);
        lines.extend(mere_speech);
        lines.sort_by_key(|memory| memory.id);
        lines.into_iter().for_each(|memory| self.quote(memory));
    }

    pub(super) fn quote(&mut self, memory: &'a Remembered) {
        let citation = Citation::of(memory).quoted();
        self.say(if self.is_at_hand(memory) { citation } else { citation.set_like(memory) });
        self.dwell_on(memory);
    }
}
