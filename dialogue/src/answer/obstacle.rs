//! Why advice was not acted on: the strategy's own conditions, held against what is remembered of the span.

use recount_engine::{
    character::Goal,
    memory::{EventKind, Remembered},
    world::{Bindings, Claim, Condition, Event, Name, Pattern, Term},
};

use super::{
    Witness, is_deed,
    outcome::Attempt,
    trouble::{Trouble, same},
};
use crate::{
    line::{Line, Say},
    remark::{Citation, Cited, Phrase},
};

/// What stood in the way.
enum Obstacle<'a> {
    /// What the strategy is for came about without it, by this deed.
    Needless(&'a Remembered),
    /// Somebody saw to it first, by this deed.
    Forestalled(&'a Remembered),
    /// None of these people, with whom it could be done, was there.
    Absent(Vec<Name>),
    /// It cannot be done at this place.
    WrongPlace(Name),
    NobodyMean,
    /// Others were mean, but not the one that it was meant for.
    Spared(Name),
    /// Nobody was seen to do this deed.
    Hidden(&'a Remembered),
    /// It answers this deed, which was not done.
    Unprovoked(Event),
}

impl<'a> Witness<'a> {
    pub(super) fn tell_obstacle(&mut self, attempt: &Attempt<'a>, told: &[&Event]) {
        let goal = self.mind.character().goal(attempt.strategy).filter(|_| self.remembers_deeds());
        let Some(goal) = goal else { return self.say(self.no_reason()) };
        // An answer to a deed is needed each time. Anything else can have been done already.
        let success = self.success_before(attempt).filter(|_| self.provocations(goal).next().is_none());

        let aimed_at = attempt.trouble.filter(|trouble| self.culprit_in(goal, *trouble).is_some());
        let answers_trouble = aimed_at.is_some() || self.provocations(goal).next().is_some();
        if let Some(Trouble { attack, end: Some(end) }) = attempt.trouble.filter(|_| answers_trouble) {
            return self.say(Line::NoMoreNeed.about([attack.event.subject]).citing([end.id]));
        }
        let is_quiet = !attempt.span.iter().any(|memory| self.is_unkind(memory));
        let obstacle = self.obstacle(goal, attempt, aimed_at).filter(|_| !(is_quiet && success.is_some()));
        let lasting = self.success_before(attempt).filter(|_| self.stays_achieved(goal));
        match (obstacle, success.or(lasting)) {
            (Some(obstacle), _) => self.name_obstacle(obstacle, told),
            (None, Some(success)) => self.say(Line::DoneBefore.citing([success.id])),
            (None, None) => self.say(self.no_reason()),
        }
        self.tell_relapse(self.relapse(attempt));
    }

    /// Whether what the strategy is for outlasts a scene and is so, which leaves nothing to do.
    fn stays_achieved(&self, goal: &Goal) -> bool {
        let lasts = |fact: &Pattern| {
            !self.is_action(fact.attribute) && !self.mind.domain().attribute(fact.attribute).fleeting
        };
        goal.success.iter().all(|it| it.fact().is_some_and(lasts)) && self.mind.thinks(&goal.success)
    }

    /// With no thought of it on record, either it never came to mind or the thought is lost.
    fn no_reason(&self) -> Phrase {
        if self.remembers(EventKind::Internal) { Line::NeverCameUp } else { Line::OutcomeForgotten }.bare()
    }

    fn name_obstacle(&mut self, obstacle: Obstacle<'a>, told: &[&Event]) {
        match obstacle {
            Obstacle::Needless(deed) => {
                self.say(Line::CameAbout.citing([deed.id]));
                self.add_untold(deed, told);
            }
            Obstacle::Forestalled(deed) => {
                self.say(Line::Forestalled.about([deed.event.subject]).citing([deed.id]));
                self.add_untold(deed, told);
            }
            Obstacle::Absent(people) if people.len() == 1 => self.say(Line::NotAround.about(people)),
            Obstacle::Absent(_) => self.say(Line::NobodyAround),
            Obstacle::WrongPlace(place) => self.say(Line::WrongPlace.at(place)),
            Obstacle::NobodyMean => self.say(Line::NobodyMean),
            Obstacle::Spared(culprit) => self.say(Line::Spared.about([culprit])),
            Obstacle::Hidden(deed) => {
                self.add_untold(deed, told);
                self.say(Line::DoerUnseen.citing([deed.id]));
            }
            Obstacle::Unprovoked(deed) => {
                self.say(Line::NoCause);
                self.say(Cited::NotDone(deed).citing([]));
            }
        }
    }

    pub(super) fn add_untold(&mut self, deed: &Remembered, told: &[&Event]) {
        if !told.contains(&&deed.event) {
            self.say(Citation::of(deed));
        }
    }

    fn obstacle(
        &self,
        goal: &Goal,
        attempt: &Attempt<'a>,
        aimed_at: Option<Trouble<'a>>,
    ) -> Option<Obstacle<'a>> {
        let is_peaceful = !attempt.span.iter().any(|memory| self.is_unkind(memory));
        (self.unprovoked(goal, attempt, aimed_at))
            .or_else(|| self.wrong_place(goal, attempt))
            .or_else(|| self.overtaken(goal, attempt))
            .or_else(|| self.absent(goal, attempt))
            .or_else(|| (is_peaceful && self.needs_trouble(goal)).then_some(Obstacle::NobodyMean))
    }

    /// The deeds that the strategy answers.
    fn provocations<'g>(&self, goal: &'g Goal) -> impl Iterator<Item = &'g Pattern> {
        let facts = goal.when.iter().filter(|condition| condition.holds).filter_map(Condition::fact);
        facts.filter(|pattern| self.is_action(pattern.attribute))
    }

    /// What kept a deed that the strategy answers from being done.
    fn unprovoked(
        &self,
        goal: &Goal,
        attempt: &Attempt<'a>,
        aimed_at: Option<Trouble<'a>>,
    ) -> Option<Obstacle<'a>> {
        let is_seen = |memory: &&Remembered| memory.event.subject != Name::SOMEONE;
        let missing = self.provocations(goal).find(|pattern| {
            !attempt.span.iter().filter(is_seen).any(|memory| self.is_case_of(memory, pattern))
        })?;
        if let Some(deed) = missing.ground(&Bindings::of(self.me())) {
            let is_deniable = deed.args.contains(&self.me()) && !self.mind.domain().is_group(deed.attribute);
            return is_deniable.then(|| Obstacle::Unprovoked(deed.into()));
        }
        let wrongs: Vec<_> = attempt.span.iter().filter(|memory| self.is_unkind(memory)).collect();
        let culprit = aimed_at.map(Trouble::culprit);
        if culprit.is_none() && self.vocabulary.unkindness != Some(missing.attribute) {
            return None;
        }
        match (wrongs.iter().find(|wrong| !is_seen(wrong)), culprit) {
            (Some(hidden), _) => Some(Obstacle::Hidden(hidden)),
            (None, Some(culprit)) if was_away(culprit, attempt) => Some(Obstacle::Absent(vec![culprit])),
            _ if wrongs.is_empty() => Some(Obstacle::NobodyMean),
            _ => culprit
                .filter(|it| wrongs.iter().all(|wrong| wrong.event.subject != *it))
                .map(Obstacle::Spared),
        }
    }

    /// Where the speaker was whenever it had cause, if the strategy rules that place out.
    fn wrong_place(&self, goal: &Goal, attempt: &Attempt<'a>) -> Option<Obstacle<'a>> {
        let mut causes = attempt.span.iter().filter(|memory| self.is_attack(memory));
        let place = causes.next()?.place;
        let rules_out = |condition: &Condition| match condition.fact().map(|it| (it.attribute, &it.args[..]))
        {
            Some((Name::AT, [Term::ME, Term::Name(named)])) => (*named == place) != condition.holds,
            _ => false,
        };
        (goal.when.iter().any(rules_out) && causes.all(|cause| cause.place == place))
            .then_some(Obstacle::WrongPlace(place))
    }

    /// A welcome deed that brought about what the strategy is for, or what it must wait without.
    fn overtaken(&self, goal: &Goal, attempt: &Attempt<'a>) -> Option<Obstacle<'a>> {
        let mut barred = goal.when.iter().filter(|condition| !condition.holds).filter_map(Condition::fact);
        barred.find_map(|pattern| {
            let deed = attempt
                .span
                .iter()
                .find(|memory| self.is_case_of(memory, pattern) && self.worth(memory) > 0.0)?;
            let mut aims =
                goal.success.iter().filter(|condition| condition.holds).filter_map(Condition::fact);
            if aims.any(|aim| aim.attribute == deed.event.action) {
                deed.event.args().any(|who| who == self.me()).then_some(Obstacle::Needless(deed))
            } else {
                // Only what others did about somebody else can take the place of the speaker's own act.
                let is_help = deed.event.target.is_some_and(|target| self.is_someone_else(target));
                (is_help && self.is_someone_else(deed.event.subject)).then_some(Obstacle::Forestalled(deed))
            }
        })
    }

    /// The people who could have filled a part that needs somebody at hand, if none of them was.
    fn absent(&self, goal: &Goal, attempt: &Attempt<'a>) -> Option<Obstacle<'a>> {
        // An empty span shows nobody to be missing.
        attempt.span.iter().next()?;
        goal.when.iter().filter(|condition| condition.holds).find_map(|condition| {
            let part = match &condition.claim {
                Claim::With(Term::ME, part) | Claim::With(part, Term::ME) => *part,
                // Somebody next door will do, and only the lack of any intention shows that nobody was.
                Claim::Fact(fact) if fact.attribute == Name::AT && self.remembers(EventKind::Internal) => {
                    *fact.args.first().filter(|part| **part != Term::ME)?
                }
                _ => return None,
            };
            let people = self.fit_for(part, goal, attempt.aim);
            people.iter().all(|person| was_away(*person, attempt)).then_some(Obstacle::Absent(people))
        })
    }

    /// Who meets the lasting conditions on a part, such as being a parent or being liked.
    fn fit_for(&self, part: Term, goal: &Goal, aim: Option<Name>) -> Vec<Name> {
        let aim = aim.filter(|_| part.variable().is_some_and(|it| goal.aims.contains(&it)));
        let people = self
            .vocabulary
            .people
            .iter()
            .copied()
            .filter(|who| *who != self.me() && aim.is_none_or(|it| it == *who));
        people.filter(|person| self.is_fit_for(part, goal, *person)).collect()
    }

    pub(super) fn is_fit_for(&self, part: Term, goal: &Goal, person: Name) -> bool {
        let is_lasting = |condition: &&Condition| match &condition.claim {
            Claim::Fact(Pattern { attribute, .. }) => {
                *attribute != Name::AT
                    && !self.is_action(*attribute)
                    && !self.mind.domain().attribute(*attribute).fleeting
            }
            Claim::Likes(..) | Claim::Respects(..) => true,
            _ => false,
        };
        let is_about_part = |condition: &&Condition| {
            condition.terms().any(|term| term == part)
                && condition.terms().all(|term| [part, Term::ME].contains(&term) || term.variable().is_none())
        };
        let lasting: Vec<_> = goal.when.iter().filter(is_lasting).filter(is_about_part).cloned().collect();
        self.mind.thinks(&[&lasting[..], &[same(part, person)]].concat())
    }

    /// Whether the strategy waits for a state that being attacked brings about, and that the speaker is not in.
    fn needs_trouble(&self, goal: &Goal) -> bool {
        let is_attack = |groups: &[Name]| self.vocabulary.unkindness.is_some_and(|it| groups.contains(&it));
        let attacks = self.mind.domain().actions().iter().filter(|action| is_attack(&action.groups));
        let mut effects = attacks.flat_map(|action| &action.effects).filter(|effect| effect.holds);
        effects.any(|effect| {
            goal.when.iter().flat_map(Condition::alternatives).any(|condition| {
                let is_state = |it: &Pattern| it.attribute == effect.fact.attribute && it.args == [Term::ME];
                condition.holds
                    && condition.fact().is_some_and(is_state)
                    && !self.mind.thinks(std::slice::from_ref(condition))
            })
        })
    }

    /// Whether the deed is of the pattern, or brought about a fact that is.
    pub(super) fn is_case_of(&self, deed: &Remembered, pattern: &Pattern) -> bool {
        let me = Bindings::of(self.me());
        let mut facts =
            deed.effects.iter().filter(|change| change.holds).map(|it| Event::from(it.fact.clone()));
        is_deed(deed)
            && (deed.event.matches(pattern, &deed.groups, &me).is_some()
                || facts.any(|fact| fact.matches(pattern, &[], &me).is_some()))
    }

    fn is_action(&self, attribute: Name) -> bool {
        self.mind.domain().action(attribute).is_some() || self.mind.domain().is_group(attribute)
    }
}

/// Company is remembered with events, so it takes one to know.
fn was_away(person: Name, attempt: &Attempt<'_>) -> bool {
    let shows = |memory: &Remembered| memory.present.contains(&person) || memory.event.subject == person;
    attempt.span.iter().next().is_some() && !attempt.span.iter().any(shows)
}
