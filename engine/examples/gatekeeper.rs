//! A guard who plans, bears a grudge and says why: `cargo run -p recount-engine --example gatekeeper`.

use std::{error::Error, sync::Arc};

use recount_appraisal::{Appraisal, Importance, Intensity, Rating};
use recount_engine::{
    Dice, Mind, Society, Step,
    character::{Character, Goal, Reaction},
    memory::{MemoryMode, Reason},
    world::{Action, Condition, Domain, Name, Time},
};

const GUARD: Name = Name::fixed("guard");

fn conditions(texts: &[&str]) -> Result<Vec<Condition>, Box<dyn Error>> {
    Ok(texts.iter().map(|text| text.parse()).collect::<Result<_, _>>()?)
}

fn domain() -> Result<Domain, Box<dyn Error>> {
    let mut domain = Domain::default();
    for (name, object, needs, effect) in [
        ("fetch", "thing", &[][..], "i have ?thing"),
        ("admit", "visitor", &["i have key", "?visitor is here"], "?visitor is welcome"),
        ("turn_away", "visitor", &["?visitor is here"], "?visitor is not welcome"),
    ] {
        let mut action = Action::new(name.parse()?, [object.parse()?]);
        action.needs = conditions(needs)?;
        action.effects.push(effect.parse()?);
        domain.add(action);
    }
    Ok(domain)
}

fn guard() -> Result<Character, Box<dyn Error>> {
    let mut guard = Character::new(GUARD);
    let outrage =
        Appraisal::default().desirability(Rating::clamped(-6.0)).praiseworthiness(Rating::clamped(-8.0));
    guard.add_reaction(Reaction::new("anyone insult me".parse()?, outrage));
    for (name, when, success) in [
        ("do_duty", "i do not remember ?visitor insult me within 2 days", "i admit ?visitor"),
        ("get_even", "i remember ?visitor insult me within 2 days", "i turn_away ?visitor"),
    ] {
        let importance = Importance { success: Intensity::clamped(5.0), failure: Intensity::clamped(2.0) };
        let mut goal = Goal::new(name.parse()?, conditions(&[success])?, importance);
        goal.when = conditions(&["?visitor is here", when])?;
        goal.about.push("?visitor".parse()?);
        guard.add_goal(goal);
    }
    Ok(guard)
}

fn main() -> Result<(), Box<dyn Error>> {
    let domain = Arc::new(domain()?);
    let mind = Mind::new(Arc::new(guard()?), domain.clone(), MemoryMode::Both, Time(0));
    let (mut town, mut dice) = (Society::new(domain, Default::default(), vec![mind]), Dice::new(1, 0));

    // The player has no mind of its own: the game says where it is and what it does.
    for (day, last_word) in [(0, "player insult guard"), (1, "player shrug"), (4, "player wave")] {
        println!("Day {day}");
        town.begin_scene(Time(day * Time::DAY));
        town.enter(GUARD, "gate".parse()?);
        town.enter("player".parse()?, "gate".parse()?);
        while let Step::Acted(deed) = town.step(&mut dice) {
            if let Reason::Plan { goal, .. } = &deed.act.reason {
                println!("  {}, in order to {}", deed.happening.event, goal.action);
            }
        }
        println!("  {}", town.perform(last_word.parse()?, &mut dice).event);
        town.end_scene();
    }

    println!("What the guard would tell of each day:");
    for episode in town.minds()[0].autobiography().episodes() {
        if let Some((event, Some(feeling))) = episode.gist().map(|gist| (&gist.event, gist.emotion)) {
            println!("  {event}: {} {:.1}", feeling.kind, feeling.intensity);
        }
    }
    Ok(())
}
