//! What the recorded FAtiMA traces do not cover.

use proptest::prelude::*;
use recount_appraisal::{
    Affect, Appraisal, EmotionKind, Importance, Intensity, Personality, Probability, Rating, RelationChange,
};

fn ann() -> Affect<String, u8> {
    Affect::new("ann".into(), Personality::default())
}

#[test]
fn seeing_someone_brings_love_or_hate_from_rounded_liking() {
    for (like, kind) in [(5.6, EmotionKind::Love), (-6.4, EmotionKind::Hate)] {
        let mut ann = ann();
        ann.shift_relation(RelationChange { toward: "bo".into(), like, respect: 0.0 });
        let feeling = ann.see(&"bo".into(), &0).feelings.remove(0);
        assert_eq!((feeling.kind, feeling.toward.as_deref()), (kind, Some("bo")));
        assert!((feeling.intensity.get() - (0.7 * 6.0 - 1.0)).abs() < 1e-9);
    }
}

#[test]
fn a_goal_that_stirred_nothing_ends_without_feeling() {
    let importance = Importance { success: Intensity::MAX, failure: Intensity::MAX };
    assert!(ann().succeed(&0, importance).feelings.is_empty());
}

#[test]
fn scales_refuse_what_is_outside_them() {
    assert_eq!(Rating::try_from(11.0).unwrap_err().to_string(), "11 is not between -10 and 10");
    assert!(Probability::try_from(f64::NAN).is_err());
    assert!(serde_json::from_str::<Intensity>("-1").is_err());
}

proptest! {
    #[test]
    fn impacts_account_for_every_move_in_a_relation_and_state_survives_saving(
        events in prop::collection::vec((0..4u8, -10.0..10.0, -10.0..10.0, -10.0..10.0), 1..40),
    ) {
        let (mut ann, mut like) = (ann(), 0.0);
        for (cause, d, o, w) in events {
            let appraisal = Appraisal::default()
                .desirability(Rating::clamped(d))
                .desirability_for_other(Rating::clamped(o))
                .praiseworthiness(Rating::clamped(w));
            let impact = ann.appraise(&cause, &"bo".into(), Some(&"ann".into()), &appraisal);
            like += impact.changes.iter().map(|change| change.like).sum::<f64>();
            ann.advance(5.0);
        }
        prop_assert!((ann.relation(&"bo".into()).like.get() - like).abs() < 1e-6);
        let state = serde_json::from_str(&serde_json::to_string(ann.state()).unwrap()).unwrap();
        prop_assert_eq!(Affect::restore("ann".into(), Personality::default(), state), ann);
    }
}
