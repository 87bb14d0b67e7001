//! Choosing words: finds a phrasing for each deed and feeling, and binds its roles.

use smallvec::smallvec;

use super::{
    Cast, Cause, Deed, Failure, Feeling, Speaker, Stance, Voice,
    aggregate::Happening,
    cast::Who,
    ids,
    plan::GoalKind,
    syntax::{Body, Clause, Group, Participant, Roles},
    variety::candidates,
};
use crate::{
    Cue, Language, Unworded,
    lexicon::{Entry, Family, Role, Situation},
};

/// Intensities above which a feeling is worded as normal and as strong.
const NORMAL_ABOVE: f64 = 3.0;
const STRONG_ABOVE: f64 = 5.0;
/// The thing that stands in for one that an event leaves out.
const UNKNOWN_THING: &str = "something";

impl<'a> Speaker<'a> {
    /// A deed in a stance. `advised` adds that the listener had said so.
    pub(super) fn claim(&mut self, deed: &Deed, stance: Stance, advised: bool) -> Result<Body<'a>, Unworded> {
        let clause = match stance {
            Stance::Done => self.deed(deed, &[], Situation::DONE)?,
            Stance::Happening => {
                Clause { is_present: true, ..self.deed(deed, &[], Situation::DONE | Situation::NOW)? }
            }
            Stance::NotDone => deny(self.deed(deed, &[], Situation::DENIED)?),
            Stance::Wanted if self.is_interest(deed) => self.worry(deed, None)?,
            Stance::Wanted => self.framed("wanted", deed, Situation::NONE)?,
            Stance::NotWanted => deny(self.framed("wanted", deed, Situation::DENIED)?),
            Stance::Tried | Stance::Failed(Some(Failure::DidNotWork)) => {
                self.framed("tried", deed, Situation::NONE)?
            }
            Stance::Failed(_) => self.framed("wanted", deed, Situation::NONE)?,
            Stance::Succeeded if self.goal_kind(deed) == GoalKind::Act => {
                self.deed(deed, &[], Situation::DONE)?
            }
            Stance::Succeeded => match self.deed(deed, &[], Situation::ACHIEVED)? {
                outright if outright.entry.conditions.required.has(Situation::ACHIEVED) => outright,
                deed => self.frame("succeeded", deed, Situation::NONE)?,
            },
            Stance::Usually => Clause { is_present: true, ..self.framed("usually", deed, Situation::NOW)? },
        };
        let body = self.advised(clause, advised)?;
        if !matches!(stance, Stance::Failed(_)) {
            return Ok(body);
        }
        let outcome = self.outcome(deed, stance, Situation::NONE)?;
        Ok(body.joined(self.language.entry(ids::JOIN_BUT)?, Some(Body::Clause(outcome))))
    }

    pub(super) fn advised(&self, clause: Clause<'a>, advised: bool) -> Result<Body<'a>, Unworded> {
        let body = Body::Clause(clause);
        Ok(if advised { body.joined(self.language.entry(ids::JOIN_ADVISED)?, None) } else { body })
    }

    /// Adds a cause. `subject` is whose feeling it would be.
    pub(super) fn because(
        &mut self,
        body: Body<'a>,
        subject: Who,
        cause: &Cause,
    ) -> Result<Body<'a>, Unworded> {
        let cause = match cause {
            Cause::Event(_) => return Ok(body),
            Cause::Feeling(feeling) => Body::Clause(self.feeling(subject, feeling, Situation::NONE)?),
            Cause::Deed(deed) => self.claim(deed, Stance::Done, false)?,
            Cause::Goal(goal) => self.claim(goal, Stance::Wanted, false)?,
        };
        Ok(body.joined(self.language.entry(ids::JOIN_BECAUSE)?, Some(cause)))
    }

    /// `exactness` is what a frame for repeats may say of their number.
    pub(super) fn act(&mut self, act: &Happening<'_>, exactness: Situation) -> Result<Clause<'a>, Unworded> {
        if act.count < 2 {
            self.answered = act.answers.and_then(|verb| self.language.first(Family::Action, verb));
            let clause = self.deed(&act.event.deed, &act.companions, Situation::DONE);
            self.answered = None;
            return clause;
        }
        let deed = self.deed(&act.event.deed, &act.companions, Situation::REPEATED)?;
        let facts = Situation::TWICE.only_if(act.count == 2) | Situation::LONG.only_if(deed.is_long());
        self.frame("repeated", deed, facts | exactness)
    }

    /// Whether the lexicon says of either action that it is `.like` the other.
    pub(super) fn are_alike(&self, a: &Deed, b: &Deed) -> bool {
        [(a, b), (b, a)].into_iter().any(|(deed, other)| {
            let entry = self.language.first(Family::Action, &deed.verb);
            entry.and_then(|entry| entry.literal("like")) == Some(&other.verb)
        })
    }

    pub(super) fn goal_kind(&self, deed: &Deed) -> GoalKind {
        let goal = deed.is_goal.then(|| self.language.first(Family::Goal, &deed.verb)).flatten();
        match goal {
            _ if self.is_interest(deed) => GoalKind::Interest,
            Some(goal) if goal.attribute("act").is_some() => GoalKind::Act,
            _ => GoalKind::Other,
        }
    }

    fn is_interest(&self, deed: &Deed) -> bool {
        deed.is_goal && self.language.first(Family::Harm, &deed.verb).is_some()
    }

    pub(super) fn worry(&mut self, interest: &Deed, fear: Option<&Feeling>) -> Result<Clause<'a>, Unworded> {
        let roles = self.bind(interest, &[])?;
        let harm = self.clause(Family::Harm, &interest.verb, roles, Situation::NONE)?;
        let Some(fear) = fear else { return self.frame("worried", harm, Situation::NONE) };
        let (strength, degree) = self.strength(fear)?;
        Ok(Clause { degree: Some(degree), ..self.frame("afraid", harm, strength)? })
    }

    pub(super) fn outcome(
        &mut self,
        deed: &Deed,
        stance: Stance,
        facts: Situation,
    ) -> Result<Clause<'a>, Unworded> {
        let name = match stance {
            Stance::Failed(None) => "failed",
            Stance::Failed(Some(Failure::TooScared)) => "too_scared",
            Stance::Failed(Some(Failure::Unlikely)) => "unlikely",
            Stance::Failed(Some(Failure::NoWay)) => "no_way",
            Stance::Failed(Some(Failure::NoTime)) => "no_time",
            Stance::Failed(Some(Failure::Prevented)) => "prevented",
            Stance::Failed(Some(Failure::DidNotWork)) => "did_not_work",
            _ => "succeeded",
        };
        let roles = Roles { subject: smallvec![self.who(&deed.subject)?], ..Roles::default() };
        self.clause(Family::Outcome, name, roles, facts)
    }

    pub(super) fn feeling(
        &mut self,
        who: Who,
        feeling: &Feeling,
        facts: Situation,
    ) -> Result<Clause<'a>, Unworded> {
        let toward = feeling.toward.as_deref().map(|id| self.who(id)).transpose()?;
        // Pride and shame point at oneself, which goes without saying.
        let target =
            toward.filter(|&toward| toward != who && !Cast::is_unnamed(toward)).map(Participant::Person);
        let roles = Roles { subject: smallvec![who], target, ..Roles::default() };
        let (strength, degree) = self.strength(feeling)?;
        let is_negated = facts.has(Situation::DENIED);
        let facts = facts | if is_negated { Situation::NORMAL } else { strength };
        let clause = self.clause(Family::Emotion, feeling.kind.name(), roles, facts)?;
        let is_present = facts.has(Situation::NOW);
        Ok(Clause {
            degree: (!is_negated).then_some(degree),
            is_negated: is_negated || clause.is_negated,
            is_present,
            ..clause
        })
    }

    fn strength(&self, feeling: &Feeling) -> Result<(Situation, &'a Entry), Unworded> {
        let (strength, degree) = match feeling.intensity {
            intensity if intensity > STRONG_ABOVE => (Situation::STRONG, "degree-strong"),
            intensity if intensity > NORMAL_ABOVE => (Situation::NORMAL, "degree-normal"),
            _ => (Situation::SLIGHT, "degree-slight"),
        };
        Ok((strength, self.language.entry(degree)?))
    }

    pub(super) fn framed(
        &mut self,
        frame: &str,
        deed: &Deed,
        facts: Situation,
    ) -> Result<Clause<'a>, Unworded> {
        let deed = self.deed(deed, &[], facts)?;
        self.frame(frame, deed, facts)
    }

    pub(super) fn frame(
        &mut self,
        name: &str,
        deed: Clause<'a>,
        facts: Situation,
    ) -> Result<Clause<'a>, Unworded> {
        let subject = deed.roles.subject.clone();
        let roles = Roles { subject, deed: Some(Box::new(deed)), ..Roles::default() };
        let mut frame = self.clause(Family::Frame, name, roles, facts)?;
        if frame.entry.value().is_none()
            && let Some(deed) = frame.roles.deed.take()
        {
            return Ok(Clause { modifier: Some(frame.entry), ..*deed });
        }
        if frame.entry.attribute("negated").is_some() {
            frame.negate();
        }
        Ok(frame)
    }

    pub(super) fn deed(
        &mut self,
        deed: &Deed,
        companions: &[&str],
        facts: Situation,
    ) -> Result<Clause<'a>, Unworded> {
        let roles = self.bind(deed, companions)?;
        let (own, other) =
            if deed.is_goal { (Family::Goal, Family::Action) } else { (Family::Action, Family::Goal) };
        // A goal named after an action needs no entry of its own, and the other way round.
        let has = |family| self.language.first(family, &deed.verb).is_some();
        self.clause(if !has(own) && has(other) { other } else { own }, &deed.verb, roles, facts)
    }

    /// Gives each argument the role that suits what it names.
    pub(super) fn bind(&mut self, deed: &Deed, companions: &[&str]) -> Result<Roles<'a>, Unworded> {
        let subjects = [deed.subject.as_str()].into_iter().chain(companions.iter().copied());
        let mut roles = Roles { subject: self.group(subjects)?, ..Roles::default() };
        let mut goal = None;
        for (index, id) in deed.target.iter().chain(&deed.params).enumerate() {
            if let Some(who) = self.cast.find(id) {
                let is_target =
                    if deed.is_goal { roles.target.is_none() } else { index == 0 && deed.target.is_some() };
                match is_target {
                    true => roles.target = Some(Participant::Person(who)),
                    false => roles.other = roles.other.or(Some(who)),
                }
            } else if let Some(thing) = self.language.first(Family::Thing, id) {
                roles.thing = roles.thing.or(Some(thing));
            } else if let Some(place) = self.language.first(Family::Place, id) {
                roles.place = roles.place.or(Some(place));
            } else if let Some(family) = [Family::Goal, Family::Action]
                .into_iter()
                .find(|&family| self.language.first(family, id).is_some())
            {
                goal = goal.or(Some((family, id)));
            } else {
                return Err(Unworded::UnknownArgument(id.clone()));
            }
        }
        if let Some((family, id)) = goal {
            // Advice is for its target to follow, and concerns the other person.
            let subject = roles.target_person().map_or_else(|| roles.subject.clone(), |who| smallvec![who]);
            let target = roles.other.map(Participant::Person);
            let inner = Roles { subject, target, thing: roles.thing, ..Roles::default() };
            roles.goal = Some(Box::new(self.clause(family, id, inner, Situation::ADVICE)?));
        }
        Ok(roles)
    }

    /// The listener first and the speaker last, as is polite.
    pub(super) fn group<'i>(&self, ids: impl IntoIterator<Item = &'i str>) -> Result<Group, Unworded> {
        let mut group = Group::new();
        for id in ids {
            let who = self.who(id)?;
            if !group.contains(&who) {
                group.push(who);
            }
        }
        group.sort_by_key(|&who| (Some(who) == self.me, who != self.listener));
        Ok(group)
    }

    pub(super) fn clause(
        &mut self,
        family: Family,
        name: &str,
        mut roles: Roles<'a>,
        facts: Situation,
    ) -> Result<Clause<'a>, Unworded> {
        let head = self.language.require(family, name)?;
        let is_mine = self.me.is_some_and(|me| roles.subject[..] == [me]);
        let situation = facts
            | self.voice_situation()
            | Situation::MINE.only_if(is_mine)
            | Situation::ALONE.only_if(roles.target.is_none());
        let mut entry = self.phrasing(head, family, name, &roles, situation);
        if entry.is_none() {
            self.fill_gaps(head, &mut roles);
            entry = self.phrasing(head, family, name, &roles, situation);
        }
        let entry = entry.ok_or_else(|| {
            let lacking =
                Role::ALL.into_iter().find(|&role| head.names(role) && roles.filled() & role.bit() == 0);
            head.problem(match lacking {
                Some(role) => format!("`{}` needs a {}, and none was given", head.id, role.name()),
                None => format!("`{}` needs a phrasing without `.when` and `.negated`", head.id),
            })
        })?;
        let is_negated = family != Family::Frame && entry.attribute("negated").is_some();
        Ok(Clause { is_negated, ..Clause::new(entry, roles) })
    }

    fn phrasing(
        &mut self,
        head: &Entry,
        family: Family,
        name: &str,
        roles: &Roles<'a>,
        situation: Situation,
    ) -> Option<&'a Entry> {
        let (entries, phrasings) = (self.language.entries(), self.language.phrasings(family, name));
        // "Didn't let me play" cannot be denied, wanted or advised.
        let is_deed = matches!(family, Family::Action | Family::Goal);
        let filled = roles.filled();
        let suits = |entry: &Entry| {
            entry.roles & !filled == 0
                && entry.conditions.hold_in(situation, |cue| self.holds(cue, roles))
                && (!is_deed || situation.has(Situation::DONE) || entry.attribute("negated").is_none())
        };
        let all = || phrasings.iter().map(|&index| &entries[index]);
        let mut suitable = candidates(all().map(suits));
        // An event is told with everyone in it, but "fight back" is as good as "hit Luke back".
        if phrasings.len() > 1 {
            let optional = if family == Family::Goal { Role::Target.bit() } else { 0 };
            let detail = |entry: &Entry| (entry.roles & !optional).count_ones();
            let most = all().filter(|entry| suits(entry)).map(detail).max();
            suitable &= candidates(all().map(|entry| Some(detail(entry)) == most));
            let rank = |entry: &Entry| (detail(entry), entry.conditions.weight());
            if all().any(|entry| entry.conditions.weight() > 0) {
                let best = all().filter(|entry| suits(entry)).map(rank).max();
                suitable &= candidates(all().map(|entry| Some(rank(entry)) == best));
            }
        }
        if situation.has(Situation::ACHIEVED) {
            let outright = candidates(all().map(|entry| entry.conditions.required.has(Situation::ACHIEVED)));
            suitable &= if suitable & outright == 0 { suitable } else { outright };
        }
        self.variety.pick(&head.id, suitable).map(|position| &entries[phrasings[position]])
    }

    /// Makes do when an event has fewer or other arguments than its entry expects.
    fn fill_gaps(&self, entry: &Entry, roles: &mut Roles<'a>) {
        if entry.names(Role::Target) && roles.target.is_none() {
            let thing = if entry.names(Role::Thing) { None } else { roles.thing.map(Participant::Thing) };
            let other = if entry.names(Role::Other) { None } else { roles.other.map(Participant::Person) };
            roles.target = other.or(thing).or(Some(Participant::Person(Cast::SOMEONE)));
        }
        roles.other = roles.other.or(Some(Cast::SOMEONE));
        roles.thing = roles.thing.or_else(|| self.language.first(Family::Thing, UNKNOWN_THING));
    }

    pub(super) fn holds(&self, cue: &Cue, roles: &Roles<'a>) -> bool {
        let is = |who: Who, id: &str| self.cast.person(who).id == id;
        self.cues.contains(cue)
            || match cue {
                Cue::By(id) => matches!(roles.subject[..], [who] if is(who, id)),
                Cue::To(id) => roles.target_person().is_some_and(|who| is(who, id)),
                Cue::At(id) => self.place == Some(id),
                Cue::After(id) => {
                    self.answered.and_then(|it| Family::of(&it.id)).is_some_and(|(_, it)| it == id)
                }
                Cue::Online => self.place.is_some_and(|place| self.cast.is_online(place)),
                _ => false,
            }
    }

    pub(super) fn voice_situation(&self) -> Situation {
        match self.voice {
            Voice::Plain => Situation::PLAIN,
            Voice::Shy => Situation::SHY,
            Voice::Brash => Situation::BRASH,
            Voice::Adult => Situation::ADULT,
        }
    }
}

/// Whether some phrasing of an action would seem to take in a clause that is joined to it.
pub(super) fn may_be_long(language: &Language, deed: &Deed) -> bool {
    let phrasings = language.phrasings(Family::Action, &deed.verb);
    phrasings.iter().any(|&index| language.entries()[index].is_long)
}

/// Negates a clause. "Someone did not" would claim that there was someone, so it becomes "nobody did".
fn deny(mut clause: Clause<'_>) -> Clause<'_> {
    if clause.roles.subject[..] == [Cast::SOMEONE] {
        clause.roles.subject = smallvec![Cast::NOBODY];
    } else if clause.roles.target_person() == Some(Cast::SOMEONE) && clause.entry.names(Role::Target) {
        clause.roles.target = Some(Participant::Person(Cast::NOBODY));
    } else {
        clause.negate();
    }
    clause
}
