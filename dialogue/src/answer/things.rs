//! How things stand with the speaker's belongings and its body.

use recount_engine::{
    memory::Remembered,
    world::{Bindings, Name},
};

use super::{Witness, is_deed};
use crate::{
    line::{Line, Say},
    question::Question,
    remark::Phrase,
};

impl<'a> Witness<'a> {
    /// "Did you get it back?" goes by the last thing that was done with it.
    pub(super) fn what_became_of(&mut self, question: &Question) {
        let thing_of =
            |memory: &Remembered| memory.event.objects().find(|it| self.vocabulary.things.contains(it));
        let deeds: Vec<_> = self.search(|_| {}).into_iter().filter(|memory| is_deed(memory)).collect();
        let lost = deeds.iter().filter(|memory| self.is_unkind(memory)).find_map(|memory| thing_of(memory));
        let at_issue = || {
            let wrong = deeds.iter().find(|it| {
                self.is_unkind(it) && !self.vocabulary.meaning(it.event.action).about.is_empty()
            })?;
            self.vocabulary
                .meaning(wrong.event.action)
                .about
                .iter()
                .copied()
                .find(|it| self.vocabulary.things.contains(it))
        };
        let Some(thing) = question.thing.or(lost).or_else(at_issue) else { return self.say(Line::AskAgain) };
        // The lexicon knows things that this world lacks, and has no words for.
        if !self.vocabulary.things.contains(&thing) {
            return self.say(Line::DontKnowThat);
        }
        let of = |line: Line, memory: Option<&Remembered>| Phrase {
            thing: Some(thing),
            ..line.citing(memory.map(|it| it.id))
        };
        // Asking for a thing, or looking for it, leaves it where it is.
        let moves = |it: &&&Remembered| {
            thing_of(it) == Some(thing) && (it.event.subject != self.me() || !it.effects.is_empty())
        };
        match (deeds.iter().find(moves), deeds.iter().find(|memory| self.concerns(memory, thing))) {
            (Some(last), _) => {
                self.say(of(if self.is_unkind(last) { Line::NotBack } else { Line::GotItBack }, Some(last)));
                self.say_who_did(last);
            }
            (None, last) if self.has_with_it(thing) && last.is_none_or(|it| !self.is_unkind(it)) => {
                self.say(of(Line::StillHave, None))
            }
            (None, Some(last)) => {
                if self.is_unkind(last) {
                    self.say(of(Line::NothingNew, Some(last)));
                }
                self.say_who_did(last)
            }
            (None, None) if self.remembers_deeds() => self.say(of(Line::ThingIsFine, None)),
            (None, None) => self.say(Line::DontRemember),
        }
    }

    fn has_with_it(&self, thing: Name) -> bool {
        let mut facts = self.mind.beliefs().map(|belief| &belief.fact);
        facts.any(|it| self.vocabulary.holding.contains(&it.attribute) && it.args[..] == [self.me(), thing])
    }

    /// A body is hurt if a deed of force harmed one of the speaker's interests.
    pub(super) fn injuries(&mut self) {
        let me = Bindings::of(self.me());
        let guarded = self.mind.character().interests.iter().flat_map(|interest| &interest.protects);
        let harms: Vec<_> = guarded.filter(|it| !it.holds).filter_map(|it| it.fact()?.ground(&me)).collect();
        let is_mine = |memory: &Remembered| memory.event.args().take(2).any(|who: Name| who == self.me());
        let is_force = |it: &&Remembered| {
            is_mine(it)
                && self.vocabulary.meaning(it.event.action).physical
                && it.event.params.is_empty()
                && it.event.target.is_some_and(|who| !self.vocabulary.things.contains(&who))
        };
        let mut blows = self.span_in_focus().iter().filter(is_force);
        let hurt = self
            .span_in_focus()
            .iter()
            .find(|it| it.effects.iter().any(|it| it.holds && harms.first() == Some(&it.fact)));
        match (hurt, blows.next()) {
            _ if !self.remembers_deeds() => self.say(Line::DontRemember),
            (Some(memory), _) => self.say(Line::BodyHurt.citing([memory.id])),
            (None, Some(memory)) => self.say(Line::BodyShaken.citing([memory.id])),
            (None, None) if self.was_hurt() => self.say(Line::BodyFine.citing(self.answer.focus.event)),
            (None, None) => self.how_it_is_now(&Question::new(crate::Topic::FeelingNow)),
        }
    }
}
