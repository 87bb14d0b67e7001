//! Aggregation: says once what happened twice, and puts two points into one sentence.

use recount_appraisal::EmotionKind;
use smallvec::{SmallVec, smallvec};

use super::{
    Deed, Event, Feeling, SOMEONE, Stance, Variety,
    plan::{Content, Link, Point},
};

pub(super) type Cites = SmallVec<[u64; 4]>;

/// Neighbouring events that are told as one.
pub(super) struct Happening<'e> {
    pub(super) event: &'e Event,
    /// Those who did the same as the event's subject.
    pub(super) companions: Vec<&'e str>,
    /// The action told just before, if it was aimed at this one's subject.
    pub(super) answers: Option<&'e str>,
    pub(super) count: u32,
    pub(super) feeling: Option<&'e Feeling>,
    pub(super) nth_this_week: Option<u32>,
    /// Whether some of the deeds were only like the first, as teasing is like mocking.
    pub(super) is_mixed: bool,
    pub(super) cites: Cites,
}

pub(super) fn merge_repeats(events: &[Event], is_like: impl Fn(&Deed, &Deed) -> bool) -> Vec<Happening<'_>> {
    let mut merged: Vec<Happening<'_>> = Vec::with_capacity(events.len());
    for event in events {
        if !merged.last_mut().is_some_and(|previous| previous.absorb(event, &is_like)) {
            let before = merged.last().map(|previous| previous.event);
            let before = before.filter(|it| {
                it.stance == Stance::Done && it.deed.target.as_ref() == Some(&event.deed.subject)
            });
            merged.push(Happening {
                event,
                answers: before.map(|it| it.deed.verb.as_str()),
                companions: Vec::new(),
                count: event.count.max(1),
                feeling: event.feeling.as_ref(),
                nth_this_week: event.nth_this_week,
                is_mixed: false,
                cites: smallvec![event.id],
            });
        }
    }
    merged
}

impl<'e> Happening<'e> {
    fn absorb(&mut self, next: &'e Event, is_like: impl Fn(&Deed, &Deed) -> bool) -> bool {
        let (ours, theirs) = (&self.event.deed, &next.deed);
        let is_alike = (ours.is_goal, &ours.target, &ours.params, self.event.stance)
            == (theirs.is_goal, &theirs.target, &theirs.params, next.stance)
            && (ours.verb == theirs.verb
                || next.stance == Stance::Done && ours.subject == theirs.subject && is_like(ours, theirs));
        let feelings_agree = match (self.feeling, &next.feeling) {
            (Some(a), Some(b)) => (a.kind, &a.toward) == (b.kind, &b.toward),
            _ => true,
        };
        let reasons_agree = (&self.event.cause, self.event.advised) == (&next.cause, next.advised);
        // Words that are quoted were said once, by one person.
        let is_quoted = next.line.is_some() || (self.event.line.is_some() && ours.subject != theirs.subject);
        if is_quoted || !(is_alike && feelings_agree && reasons_agree) {
            return false;
        }
        if ours.subject == theirs.subject && self.companions.is_empty() {
            self.count = self.count.saturating_add(next.count.max(1));
        } else if self.takes_companion(next) {
            self.companions.push(&theirs.subject);
        } else {
            return false;
        }
        if let Some(new) = &next.feeling
            && self.feeling.is_none_or(|old| new.intensity > old.intensity)
        {
            self.feeling = Some(new);
        }
        self.nth_this_week = self.nth_this_week.max(next.nth_this_week);
        self.is_mixed |= ours.verb != theirs.verb;
        self.cites.push(next.id);
        true
    }

    fn takes_companion(&self, next: &Event) -> bool {
        let stands_alone = |event: &Event| {
            let deed = &event.deed;
            deed.subject == SOMEONE
                || deed.target.iter().chain(&deed.params).any(|argument| *argument == deed.subject)
                || event.cause.is_some()
                || event.advised
                || event.first_time
                || event.nth_this_week.is_some()
        };
        let subject = next.deed.subject.as_str();
        next.stance == Stance::Done
            && next.count.max(1) == self.count
            && subject != self.event.deed.subject
            && !self.companions.contains(&subject)
            && !stands_alone(self.event)
            && !stands_alone(next)
    }
}

/// How the second point of a sentence is attached.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Join {
    /// "Luke pushed me and ran away."
    SharedSubject,
    And,
    But,
    So,
}

/// The one or two points of a sentence.
pub(super) struct Draft<'e> {
    pub(super) first: Point<'e>,
    pub(super) second: Option<(Join, Point<'e>)>,
    /// Whether it follows a wish or a worry, which is nothing that "after that" could point at.
    pub(super) follows_thought: bool,
}

impl Draft<'_> {
    fn last(&self) -> &Content<'_> {
        &self.second.as_ref().map_or(&self.first, |(_, second)| second).content
    }

    fn ends_in_thought(&self) -> bool {
        match self.last() {
            Content::Feeling(feeling, _) => feeling.kind == EmotionKind::Hope,
            last => matches!(last, Content::Intention(_, Stance::Wanted) | Content::Worry(..)),
        }
    }

    /// Whether the next sentence does without "then". At the start of every sentence, it makes a report.
    fn omits_then(&self) -> bool {
        let ends_in_deed = matches!(self.last(), Content::Act(_) | Content::Intention(_, Stance::Succeeded));
        self.first.link == Link::Then && (ends_in_deed || self.follows_thought)
    }
}

pub(super) fn pair_up<'e>(
    points: Vec<Point<'e>>,
    variety: &mut Variety,
    is_long: impl Fn(&Deed) -> bool,
) -> Vec<Draft<'e>> {
    let mut drafts: Vec<Draft<'e>> = Vec::with_capacity(points.len());
    let mut points = points.into_iter().peekable();
    while let Some(mut first) = points.next() {
        // "She said I couldn't come, and I was sad" would have her say both.
        let is_clear = |join: &Join| {
            *join != Join::And || !matches!(first.content, Content::Act(act) if is_long(&act.event.deed))
        };
        let join = points.peek().and_then(|next| join(&first, next, variety)).filter(is_clear);
        if first.link == Link::Then && drafts.last().is_some_and(Draft::omits_then) {
            first.link = Link::None;
        }
        let second = join.and_then(|join| Some((join, points.next()?)));
        let follows_thought = drafts.last().is_some_and(Draft::ends_in_thought);
        drafts.push(Draft { first, second, follows_thought });
    }
    drafts
}

/// Children speak in short sentences, so most points that could be joined are left apart now and then.
fn join(first: &Point<'_>, second: &Point<'_>, variety: &mut Variety) -> Option<Join> {
    if !first.is_simple() || !second.is_simple() {
        return None;
    }
    let is_opening = first.link == Link::Opening;
    match (&first.content, second.link, &second.content) {
        (Content::Act(a), Link::Then | Link::None, Content::Act(b)) if a.subject() == b.subject() => {
            let is_plain = a.companions.is_empty() && b.companions.is_empty() && a.count == 1;
            // In an account that skips what lay between, deeds to different people are no pair.
            let is_pair = b.event.connective.is_none() || a.event.deed.target == b.event.deed.target;
            (is_plain && is_pair && a.subject() != SOMEONE && !variety.one_in(4))
                .then_some(Join::SharedSubject)
        }
        _ if is_opening => None,
        // After "Luke teased me, and Ollie helped me", a feeling would seem to be about both.
        (Content::Act(_), Link::Then, Content::Act(b)) => {
            (b.feeling.is_none() && variety.one_in(2)).then_some(Join::And)
        }
        (Content::Feeling(..), Link::Feeling, _) => Some(Join::And),
        (Content::Act(_), Link::Feeling, _) => variety.one_in(4).then_some(Join::And),
        (Content::Intention(..), Link::But, _) => variety.one_in(2).then_some(Join::But),
        (Content::Act(_) | Content::Feeling(..) | Content::Intention(..), Link::So, _)
            if first.link != Link::So =>
        {
            variety.one_in(2).then_some(Join::So)
        }
        _ => None,
    }
}
