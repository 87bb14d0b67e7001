//! Hope and fear about a goal, and what they turn into when it ends.

use serde::{Deserialize, Serialize};

use crate::{
    Affect, EmotionKind,
    EmotionKind::{Disappointment, Fear, FearsConfirmed, Hope, Relief, Satisfaction},
    Impact, Intensity, Probability,
    affect::Occasion,
};

/// How much a goal matters.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Importance {
    /// How good it would be to succeed.
    pub success: Intensity,
    /// How bad it would be to fail.
    pub failure: Intensity,
}

impl<P: Ord + Clone, C: PartialEq + Clone> Affect<P, C> {
    /// Hopes and fears for `goal`, whose best plan works with the given probability.
    pub fn appraise_prospect(
        &mut self,
        goal: &C,
        importance: Importance,
        probability: Probability,
    ) -> Impact<P> {
        let mut impact = Impact::default();
        self.anticipate(Hope, probability.get() * importance.success.get(), goal, &mut impact);
        self.anticipate(Fear, (1.0 - probability.get()) * importance.failure.get(), goal, &mut impact);
        impact
    }

    /// Fears a harm that has the given probability and would be as bad as `severity`.
    pub fn appraise_threat(
        &mut self,
        threat: &C,
        severity: Intensity,
        probability: Probability,
    ) -> Impact<P> {
        let mut impact = Impact::default();
        self.anticipate(Fear, probability.get() * severity.get(), threat, &mut impact);
        impact
    }

    /// The hope now felt for `goal`.
    pub fn hope(&self, goal: &C) -> Intensity {
        self.prospect(Hope, goal)
    }

    /// The fear now felt about a goal or a threat.
    pub fn fear(&self, cause: &C) -> Intensity {
        self.prospect(Fear, cause)
    }

    /// Ends hope and fear in Satisfaction or Relief.
    pub fn succeed(&mut self, goal: &C, importance: Importance) -> Impact<P> {
        self.conclude(goal, importance.success, Satisfaction, Relief)
    }

    /// Ends hope and fear in Disappointment or Fears-confirmed.
    pub fn fail(&mut self, goal: &C, importance: Importance) -> Impact<P> {
        self.conclude(goal, importance.failure, Disappointment, FearsConfirmed)
    }

    fn prospect(&self, kind: EmotionKind, cause: &C) -> Intensity {
        self.position(kind, None, cause).map_or(Intensity::ZERO, |at| self.emotions()[at].intensity)
    }

    /// Thinking about a prospect again replaces the feeling, so that brooding does not pile up.
    fn anticipate(&mut self, kind: EmotionKind, base: f64, cause: &C, impact: &mut Impact<P>) {
        let Some(at) = self.position(kind, None, cause) else {
            return self.admit(kind, base, None, &Occasion::impersonal(cause), impact);
        };
        let intensity = self.potential(kind, base) - self.threshold(kind);
        if intensity <= 0.0 {
            self.state.emotions.remove(at);
        } else {
            self.state.emotions[at].intensity = Intensity::clamped(intensity);
            impact.feelings.push(self.emotions()[at].feeling());
        }
    }

    fn conclude(
        &mut self,
        goal: &C,
        importance: Intensity,
        after_hope: EmotionKind,
        after_fear: EmotionKind,
    ) -> Impact<P> {
        let mut take =
            |kind| self.position(kind, None, goal).map(|at| self.state.emotions.remove(at).intensity);
        let (hope, fear) = (take(Hope), take(Fear));
        let (prospect, intensity, kind) =
            if hope >= fear { (Hope, hope, after_hope) } else { (Fear, fear, after_fear) };
        let mut impact = Impact::default();
        if let Some(intensity) = intensity {
            let base = (intensity.get() + self.threshold(prospect) + 2.0 * importance.get()) / 3.0;
            self.admit(kind, base, None, &Occasion::impersonal(goal), &mut impact);
        }
        impact
    }
}
