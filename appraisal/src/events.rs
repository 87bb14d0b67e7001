//! From appraisal variables to emotions.

use crate::{Affect, EmotionKind, Impact, Rating, affect::Occasion};

/// The share of Like that seeing someone turns into Love or Hate.
const ATTRACTION: f64 = 0.7;

/// How a character judges an event. A variable that is left out yields no emotion.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Appraisal {
    /// How good the event is for oneself.
    pub desirability: Option<Rating>,
    /// How good it is for the other person concerned.
    pub desirability_for_other: Option<Rating>,
    /// How right the act was.
    pub praiseworthiness: Option<Rating>,
}

impl Appraisal {
    /// Sets how good the event is for oneself.
    #[must_use]
    pub fn desirability(self, rating: Rating) -> Self {
        Self { desirability: Some(rating), ..self }
    }

    /// Sets how good it is for the other person concerned.
    #[must_use]
    pub fn desirability_for_other(self, rating: Rating) -> Self {
        Self { desirability_for_other: Some(rating), ..self }
    }

    /// Sets how right the act was.
    #[must_use]
    pub fn praiseworthiness(self, rating: Rating) -> Self {
        Self { praiseworthiness: Some(rating), ..self }
    }
}

/// Zero counts as positive.
fn by_sign(value: f64, positive: EmotionKind, negative: EmotionKind) -> EmotionKind {
    if value >= 0.0 { positive } else { negative }
}

fn round_half_up(value: f64) -> f64 {
    libm::floor(value + 0.5)
}

impl<P: Ord + Clone, C: PartialEq + Clone> Affect<P, C> {
    /// Feels an event that `actor` did, to `target` if it had one.
    pub fn appraise(&mut self, cause: &C, actor: &P, target: Option<&P>, appraisal: &Appraisal) -> Impact<P> {
        use EmotionKind::{Admiration, Distress, Joy, Pride, Reproach, Shame};
        let first_with_cause = self.emotions().iter().take_while(|active| active.cause != *cause).count();
        let occasion =
            Occasion { cause, actor: Some(actor), aimed_at_me: target == Some(&self.me), first_with_cause };
        let mut impact = Impact::default();
        if let Some(desirability) = appraisal.desirability.map(Rating::get) {
            self.admit(
                by_sign(desirability, Joy, Distress),
                desirability.abs(),
                None,
                &occasion,
                &mut impact,
            );
            if let Some(for_other) = appraisal.desirability_for_other.map(Rating::get) {
                let other = target.filter(|_| !occasion.aimed_at_me);
                self.appraise_fortunes(desirability, for_other, actor, other, &occasion, &mut impact);
            }
        }
        if let Some(praise) = appraisal.praiseworthiness.map(Rating::get) {
            let kind = if *actor == self.me {
                by_sign(praise, Pride, Shame)
            } else {
                by_sign(praise, Admiration, Reproach)
            };
            self.admit(kind, praise.abs(), Some(actor), &occasion, &mut impact);
        }
        impact
    }

    /// Feels Love or Hate on seeing someone.
    pub fn see(&mut self, person: &P, cause: &C) -> Impact<P> {
        let liking = round_half_up(self.relation(person).like.get());
        let kind = by_sign(liking, EmotionKind::Love, EmotionKind::Hate);
        let mut impact = Impact::default();
        self.admit(kind, ATTRACTION * liking.abs(), Some(person), &Occasion::impersonal(cause), &mut impact);
        impact
    }

    fn appraise_fortunes(
        &mut self,
        desirability: f64,
        for_other: f64,
        actor: &P,
        target: Option<&P>,
        occasion: &Occasion<'_, P, C>,
        impact: &mut Impact<P>,
    ) {
        use EmotionKind::{Gloating, HappyFor, Pity, Resentment};
        let like = |person| self.relation(person).like.get();
        let other_actor = Some(actor).filter(|actor| **actor != self.me);
        // One wishes friends well and enemies ill, which colours how desirable the event seems.
        let (bias, fortunes) = match (target, other_actor) {
            (Some(target), Some(actor)) => (
                (like(target) * for_other / 10.0 + like(actor)) / 2.0,
                [Some((target, for_other)), Some((actor, Rating::MAX.get()))],
            ),
            (Some(person), None) | (None, Some(person)) => {
                (like(person) * for_other / 10.0, [Some((person, for_other)), None])
            }
            (None, None) => return,
        };
        let coloured = round_half_up((desirability + bias) / 2.0);
        for (person, fortune) in fortunes.into_iter().flatten() {
            let kind =
                by_sign(coloured, by_sign(fortune, HappyFor, Gloating), by_sign(fortune, Resentment, Pity));
            self.admit(kind, (coloured.abs() + fortune.abs()) / 2.0, Some(person), occasion, impact);
        }
    }
}
