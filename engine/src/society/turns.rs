//! Who gets the chance to act before whom.

use recount_appraisal::Probability;

use super::Society;
use crate::{
    Dice, Mind,
    world::{Fact, Name},
};

/// How often the target of an act gets the first chance to answer it.
const RIGHT_OF_REPLY: Probability = Probability::clamped(0.7);
const REPLIES_FIRST: Name = Name::fixed("replies_first");
const GOES_BEFORE: Name = Name::fixed("goes_before");

/// The order of one step.
pub(super) struct Turns {
    /// The position and name of each mind that is not away.
    order: Vec<(usize, Name)>,
    /// Whoever was just addressed, and whether that gave them the first turn.
    reply: Option<(Name, bool)>,
    /// How many owe their place to the shuffle.
    shuffled: usize,
}

impl Turns {
    /// Random, except that whoever was just addressed tends to come first and whoever just acted comes last.
    pub(super) fn draw(society: &Society, dice: &mut Dice) -> Self {
        let everyone = society.minds.iter().map(Mind::name).enumerate();
        let mut order: Vec<_> =
            everyone.filter(|(_, who)| society.world.place_of(*who) != Name::AWAY).collect();
        dice.shuffle(&mut order);
        let (actor, target) = society.world.last.unzip();
        let reply = (target.flatten().map(|who| (who, dice.roll(RIGHT_OF_REPLY))))
            .filter(|(who, _)| Some(*who) != actor && order.iter().any(|it| it.1 == *who));
        let rank = |who: Name| (Some(who) == actor, reply != Some((who, true)));
        order.sort_by_key(|(_, who)| rank(*who));
        let shuffled = order.iter().filter(|(_, who)| rank(*who) == (false, true)).count();
        Self { order, reply, shuffled }
    }

    pub(super) fn order(&self) -> &[(usize, Name)] {
        &self.order
    }

    /// Records the rolls. That is due only if somebody acts: otherwise everyone has had a turn.
    pub(super) fn note(&self, dice: &mut Dice) {
        if let Some((who, is_first)) = self.reply {
            dice.note(RIGHT_OF_REPLY, is_first, || Fact::new(who, REPLIES_FIRST, []));
        }
        let orders: f64 = (1..=self.shuffled).map(|number| number as f64).product();
        let about = || Fact { attribute: GOES_BEFORE, args: self.order.iter().map(|it| it.1).collect() };
        dice.note(Probability::clamped(1.0 / orders), true, about);
    }
}
