//! Planning: decides what each clause will say, and which connective it has earned.

use recount_appraisal::EmotionKind;

use super::{
    Cause, Deed, Failure, Feeling, Stance,
    aggregate::{Cites, Happening},
};

/// How a point relates to the one before it. "So" and "but" are claims, so each needs a record.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Link {
    Opening,
    /// After a sentence that only set the scene.
    There,
    Then,
    /// Before an intention, which arises more than it follows.
    Wish,
    So,
    But,
    /// An intention that was just told came true.
    Indeed,
    InTheEnd,
    Feeling,
    None,
}

impl Link {
    pub(super) fn entry(self) -> Option<&'static str> {
        Some(match self {
            Self::There => "link-there",
            Self::Then => "link-then",
            Self::Wish => "link-wish",
            Self::So => "link-so",
            Self::But => "link-but",
            Self::Indeed => "link-indeed",
            Self::InTheEnd => "link-in_the_end",
            Self::Opening | Self::Feeling | Self::None => return None,
        })
    }
}

/// What sort of goal the lexicon takes a deed for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Nature {
    /// Something to protect, such as staying safe.
    Interest,
    /// Achieved by doing just that, such as telling a teacher.
    Act,
    Other,
}

pub(super) enum Content<'e> {
    Act(&'e Happening<'e>),
    Intention(&'e Deed, Stance),
    /// An interest under threat, with the fear if it is voiced.
    Worry(&'e Deed, Option<&'e Feeling>),
    /// How the intention that was just told ended, without naming it again.
    Outcome {
        deed: &'e Deed,
        stance: Stance,
        after_fear: bool,
    },
    /// The failure of an intention told earlier, named again.
    Setback(&'e Deed, Option<Failure>),
    /// With the stance of the event that caused it.
    Feeling(&'e Feeling, Stance),
    NthTime(u32),
    FirstTime,
}

/// What one clause says.
pub(super) struct Point<'e> {
    pub(super) link: Link,
    pub(super) content: Content<'e>,
    pub(super) advised: bool,
    pub(super) because: Option<&'e Cause>,
    pub(super) cites: Cites,
}

impl<'e> Point<'e> {
    fn new(link: Link, content: Content<'e>, cites: &Cites) -> Self {
        Self { link, content, advised: false, because: None, cites: cites.clone() }
    }

    /// Whether it takes a single clause.
    pub(super) fn is_simple(&self) -> bool {
        !self.advised
            && self.because.is_none()
            && !matches!(self.content, Content::Intention(_, Stance::Failed(_)))
    }
}

impl Happening<'_> {
    pub(super) fn subject(&self) -> &str {
        &self.event.deed.subject
    }
}

pub(super) fn plan<'e>(
    happenings: &'e [Happening<'e>],
    teller: Option<&str>,
    nature: impl Fn(&Deed) -> Nature,
) -> Vec<Point<'e>> {
    // One remark on how often is telling; one after every event is a list.
    let remarkable = |index: &usize| {
        (happenings[*index].last.nth_this_week.filter(|&nth| nth > 1), happenings[*index].event.first_time)
    };
    let remarked = (0..happenings.len()).rev().max_by_key(remarkable);
    let mut planner = Planner { teller, points: Vec::with_capacity(happenings.len() + 2), advice: None };
    for (index, happening) in happenings.iter().enumerate() {
        let previous = index.checked_sub(1).map(|index| &happenings[index]);
        let mut point = planner.introduce(happening, nature(&happening.event.deed));
        planner.explain(&mut point, happening, previous);
        planner.credit_advice(&mut point, happening);
        planner.add(point, happening, remarked == Some(index));
    }
    planner.points
}

struct Planner<'e, 't> {
    teller: Option<&'t str>,
    points: Vec<Point<'e>>,
    /// The deed that was last said to follow advice.
    advice: Option<&'e Deed>,
}

/// How far back an intention is still in the listener's mind, in points.
const ATTENTION_SPAN: usize = 12;

impl<'e> Planner<'e, '_> {
    fn introduce(&self, happening: &'e Happening<'e>, nature: Nature) -> Point<'e> {
        let (deed, cites) = (&happening.event.deed, &happening.cites);
        let is_interest = nature == Nature::Interest;
        let is_own = self.teller == Some(happening.subject());
        let fear = happening.feeling.filter(|feeling| is_own && feeling.kind == EmotionKind::Fear);
        match happening.event.stance.given(happening.event.cause.as_ref()) {
            Stance::Done => Point::new(Link::Then, Content::Act(happening), cites),
            Stance::Wanted if is_interest => Point::new(Link::None, Content::Worry(deed, fear), cites),
            Stance::Failed(_) if is_interest => Point::new(Link::Then, Content::Setback(deed, None), cites),
            // "I told Mum. I managed to tell my parents" would say one thing twice.
            Stance::Succeeded
                if nature == Nature::Act
                    && let Some(act) = self.own_act_behind(happening) =>
            {
                let outcome = Content::Outcome { deed, stance: Stance::Succeeded, after_fear: false };
                let mut point = Point::new(Link::None, outcome, cites);
                point.cites.extend(act.cites.iter().copied());
                point
            }
            stance @ (Stance::Succeeded | Stance::Failed(_)) => self.conclude(deed, stance, cites),
            stance => Point::new(Link::Wish, Content::Intention(deed, stance), cites),
        }
    }

    /// The subject's act that was just told, if memory gives it as the cause of `happening`.
    fn own_act_behind(&self, happening: &Happening<'_>) -> Option<&'e Happening<'e>> {
        match (&self.points.last()?.content, &happening.event.cause) {
            (&Content::Act(act), Some(Cause::Event(id))) if act.cites.contains(id) => {
                (act.subject() == happening.subject()).then_some(act)
            }
            _ => None,
        }
    }

    fn conclude(&self, deed: &'e Deed, stance: Stance, cites: &Cites) -> Point<'e> {
        let is_wish =
            |point: &Point<'_>| matches!(point.content, Content::Intention(d, Stance::Wanted) if d == deed);
        let Some(distance) = self.points.iter().rev().take(ATTENTION_SPAN).position(is_wish) else {
            return Point::new(Link::Wish, Content::Intention(deed, stance), cites);
        };
        let since = &self.points[self.points.len() - distance..];
        let only_feelings =
            since.iter().all(|p| matches!(p.content, Content::Feeling(..) | Content::Worry(..)));
        let is_hopeful =
            since.iter().all(|p| matches!(p.content, Content::Feeling(f, _) if f.kind == EmotionKind::Hope));
        let fear = since.last().filter(|point| match point.content {
            Content::Feeling(feeling, _) => feeling.kind == EmotionKind::Fear,
            Content::Worry(..) => true,
            _ => false,
        });
        let outcome = |after_fear| Content::Outcome { deed, stance, after_fear };
        let (link, content, also) = match stance {
            Stance::Failed(_) if is_hopeful => (Link::But, outcome(false), self.points.last()),
            Stance::Failed(Some(Failure::TooScared)) if only_feelings && fear.is_some() => {
                (Link::So, outcome(true), fear)
            }
            Stance::Failed(failure @ (None | Some(Failure::TooScared))) => {
                (Link::InTheEnd, Content::Setback(deed, failure), None)
            }
            Stance::Succeeded if since.is_empty() => (Link::Indeed, outcome(false), self.points.last()),
            Stance::Succeeded => (Link::InTheEnd, Content::Intention(deed, stance), None),
            _ if since.iter().all(|point| matches!(point.content, Content::Feeling(..))) => {
                (Link::InTheEnd, outcome(false), self.points.last())
            }
            _ => (Link::None, Content::Intention(deed, stance), None),
        };
        let mut point = Point::new(link, content, cites);
        point.cites.extend(also.iter().flat_map(|earlier| earlier.cites.iter().copied()));
        point
    }

    fn explain(&self, point: &mut Point<'e>, happening: &'e Happening<'e>, previous: Option<&Happening<'_>>) {
        let Some(cause) = &happening.event.cause else { return };
        let is_own = self.teller == Some(happening.subject());
        let last = self.points.last().filter(|_| matches!(point.link, Link::Then | Link::Wish | Link::None));
        let link = match (cause, last.map(|last| &last.content), &point.content) {
            (Cause::Event(id), ..) if previous.is_none_or(|previous| !previous.cites.contains(id)) => None,
            (Cause::Event(_), Some(Content::Intention(_, Stance::Wanted)), Content::Worry(..)) => {
                Some(Link::But)
            }
            // "I cried, so Luke hit me" blames the teller, even where memory does record it.
            (Cause::Event(_), Some(Content::Act(act)), _)
                if !is_own && self.teller == Some(act.subject()) =>
            {
                None
            }
            (
                Cause::Event(_),
                Some(Content::Act(_)),
                Content::Act(_) | Content::Intention(_, Stance::Wanted),
            )
            | (
                Cause::Event(_),
                Some(Content::Intention(_, Stance::Wanted) | Content::Worry(..)),
                Content::Act(_),
            ) => Some(Link::So),
            (Cause::Event(_), ..) => None,
            _ if happening.event.stance.explains(cause) => None,
            (Cause::Feeling(cause), Some(Content::Feeling(told, _)), _)
                if is_own && cause.kind == told.kind =>
            {
                Some(Link::So)
            }
            (Cause::Goal(goal), Some(Content::Intention(told, Stance::Wanted)), _) if goal == *told => {
                Some(Link::So)
            }
            _ => {
                point.because = Some(cause);
                None
            }
        };
        if let (Some(link), Some(last)) = (link, last) {
            point.link = link;
            point.cites.extend(last.cites.iter().copied());
        }
    }

    /// Says "like you said" once for an intention, not again for its steps and its end.
    fn credit_advice(&mut self, point: &mut Point<'e>, happening: &'e Happening<'e>) {
        let deed = &happening.event.deed;
        if !happening.event.advised || self.advice.is_some_and(|told| told == deed || !deed.is_goal) {
            return;
        }
        self.advice = Some(deed);
        let is_wish = |point: &&mut Point<'_>| matches!(point.content, Content::Intention(d, Stance::Wanted) if d == deed);
        match (self.points.iter_mut().rev().take(ATTENTION_SPAN).find(is_wish), &point.content) {
            (Some(wish), _) => {
                wish.advised = true;
                wish.cites.extend(happening.cites.iter().copied());
            }
            // "I couldn't, like you said" would put the failure in the listener's mouth.
            (None, Content::Setback(..) | Content::Worry(..)) => {}
            (None, _) => point.advised = true,
        }
    }

    fn add(&mut self, mut point: Point<'e>, happening: &'e Happening<'e>, may_remark: bool) {
        if self.points.is_empty() {
            point.link = Link::Opening;
        }
        let is_own = self.teller == Some(happening.subject());
        let is_voiced = |feeling: &Feeling| match (&point.content, point.because) {
            (Content::Worry(_, Some(_)), _) => true,
            (_, Some(Cause::Feeling(cause))) => is_own && cause.kind == feeling.kind,
            _ => {
                let too_scared = Stance::Failed(Some(Failure::TooScared));
                let stance = happening.event.stance.given(happening.event.cause.as_ref());
                is_own && feeling.kind == EmotionKind::Fear && stance == too_scared
            }
        };
        let feeling = happening.feeling.filter(|feeling| self.teller.is_some() && !is_voiced(feeling));
        let remark = match happening.last.nth_this_week {
            _ if !may_remark => None,
            Some(nth @ 2..) => Some(Content::NthTime(nth)),
            _ => happening.event.first_time.then_some(Content::FirstTime),
        };
        self.points.push(point);
        self.points.extend(remark.map(|remark| Point::new(Link::None, remark, &happening.cites)));
        self.points.extend(feeling.map(|f| {
            Point::new(Link::Feeling, Content::Feeling(f, happening.event.stance), &happening.cites)
        }));
    }
}

impl Stance {
    /// A failure caused by fear is being too scared.
    pub(super) fn given(self, cause: Option<&Cause>) -> Self {
        if cause.is_some_and(|cause| self.explains(cause)) {
            Self::Failed(Some(Failure::TooScared))
        } else {
            self
        }
    }

    /// Whether the words for this stance already give the cause.
    pub(super) fn explains(self, cause: &Cause) -> bool {
        matches!(self, Self::Failed(None | Some(Failure::TooScared)))
            && matches!(cause, Cause::Feeling(feeling) if feeling.kind == EmotionKind::Fear)
    }
}
