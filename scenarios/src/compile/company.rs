//! Warns where the people whom a beat or a piece of advice needs never come together.

use recount_engine::{
    character::Goal,
    world::{Claim, Condition, Name, Pattern, Term},
};

use super::{cast::Member, conditions::Checker, reach::Reach};
use crate::play::{Scenario, scenario::Scene};

impl Checker<'_> {
    /// The child is offered all of a teller's advice, so some later scene should give each a chance.
    pub(super) fn judge_company(&mut self, scenario: &Scenario, teller: &Member<'_>, reach: &Reach<'_>) {
        let me = teller.id.value;
        let advice: Vec<_> = teller.character.goals().iter().filter(|goal| goal.advice).collect();
        let Some(later) = scenes_after_a_talk(scenario, me, reach).filter(|_| !advice.is_empty()) else {
            return;
        };
        if later.is_empty() {
            let cause = format!("`{me}` asks for advice, but is in no later scene to follow it");
            let remedy =
                format!("add \"{me}\" to the cast of one, or make the scene that they tell the `last`");
            return self.report.warn(teller.id.spot, cause, remedy);
        }
        for goal in advice.into_iter().filter(|goal| goal.when.iter().all(|it| reach.allows(it))) {
            let is_met = |other: Term| later.iter().any(|scene| meets(me, other, goal, scene, reach));
            let Some(missed) = goal.when.iter().filter_map(sought).find(|other| !is_met(*other)) else {
                continue;
            };
            let written = self.file.goals.entry(&goal.name).into_iter().flat_map(|(_, it)| it.when.items());
            let written = written.filter(|it| it.terms().any(|term| term == missed));
            let written: Vec<_> = written.map(|it| self.report.quote(it.spot)).collect();
            self.report.warn(
                teller.id.spot,
                format!(
                    "`{me}` meets nobody in a later scene with whom to follow the advice `{}`",
                    goal.name
                ),
                format!("cast someone for {}, or add without = [\"{}\"]", written.join(", "), goal.name),
            );
        }
    }

    /// Until somebody has had a chance to move, a beat between people in two places is left out.
    pub(super) fn find_beats_apart(&mut self, scenario: &Scenario) {
        for ((_, file), scene) in self.file.scenes.entries().iter().zip(&scenario.scenes) {
            let moves = |action| {
                let mut effects = scenario.domain.action(action).into_iter().flat_map(|it| &it.effects);
                effects.any(|effect| effect.fact.attribute == Name::AT)
            };
            let entrance = |who| scene.cast.iter().find(|entrance| Some(entrance.who) == who);
            for beat in scene.beats.iter().take_while(|it| it.after.is_empty() && !moves(it.event.action)) {
                let people = [Some(beat.event.subject), beat.event.target].map(entrance);
                if people.iter().flatten().any(|it| it.after > 0) {
                    break;
                }
                if let ([Some(one), Some(other)], Some(written)) =
                    (people, file.beats.items().get(beat.number - 1))
                    && one.place != other.place
                {
                    self.report.warn(
                        written.spot,
                        format!(
                            "`{}` and `{}` start in different places, so this beat is never played",
                            one.who, other.who
                        ),
                        format!(
                            "let them start together, or give the beat after = \"{} is with {}\"",
                            one.who, other.who
                        ),
                    );
                }
            }
        }
    }
}

/// The scenes with the teller in them that can follow one of its talks. None if no scene follows any.
fn scenes_after_a_talk<'s>(
    scenario: &'s Scenario,
    teller: Name,
    reach: &Reach<'_>,
) -> Option<Vec<&'s Scene>> {
    let scenes = || scenario.scenes.iter().zip(&reach.positions);
    let told = scenes().filter(|(scene, _)| scene.teller == teller && !scene.last);
    let mut talks: Vec<_> =
        told.filter_map(|(scene, positions)| Some((*positions.first()?, scene.id))).collect();
    // Of the two earliest, one is another scene than whichever is to follow.
    talks.sort();
    talks.truncate(2);
    let follows = |(scene, positions): &(&Scene, &Vec<usize>)| {
        talks.iter().any(|(at, id)| positions.last() > Some(at) && (scene.repeats || scene.id != *id))
    };
    let mut later = scenes().filter(follows).map(|(scene, _)| scene).peekable();
    later.peek()?;
    Some(later.filter(|scene| scene.cast.iter().any(|entrance| entrance.who == teller)).collect())
}

/// Whom the condition wants beside the character, or somewhere in the scene.
fn sought(condition: &Condition) -> Option<Term> {
    let other = match &condition.claim {
        Claim::With(other, Term::ME) | Claim::With(Term::ME, other) => *other,
        Claim::Fact(fact)
            if fact.attribute == Name::AT && fact.args.get(1) != Some(&Term::Name(Name::AWAY)) =>
        {
            *fact.args.first()?
        }
        _ => return None,
    };
    (condition.holds && other != Term::ME && other != Term::Any).then_some(other)
}

/// Whether anyone in the scene may be the goal's `other`.
fn meets(me: Name, other: Term, goal: &Goal, scene: &Scene, reach: &Reach<'_>) -> bool {
    let own_place = scene.cast.iter().find(|it| it.who == me).map(|it| it.place);
    let mut others = scene.cast.iter().filter(|it| it.who != me);
    others.any(|entrance| {
        let named = |term: &Term| match *term {
            Term::ME => Term::Name(me),
            term if term == other => Term::Name(entrance.who),
            term => term,
        };
        let fits = |condition: &Condition| match &condition.claim {
            Claim::With(..) if sought(condition) == Some(other) => Some(entrance.place) == own_place,
            Claim::Fact(fact) if fact.args.contains(&other) => {
                let fact = Pattern { attribute: fact.attribute, args: fact.args.iter().map(named).collect() };
                reach.allows(&Condition { claim: Claim::Fact(fact), holds: condition.holds })
            }
            _ => true,
        };
        (other.variable().is_some() || other == Term::Name(entrance.who)) && goal.when.iter().all(fits)
    })
}
