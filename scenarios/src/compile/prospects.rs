//! Finds what is well formed but can never come about.

use recount_engine::world::{Claim, Condition, Domain, Name, Pattern, Term};

use super::{
    cast::Member,
    conditions::Checker,
    file::{GoalFile, SceneFile},
    names::Kind,
    read::{Key, List},
    report::{At, Spot},
};
use crate::{
    compile::reach::{Possible, Reach},
    play::Scenario,
};

/// What a plan can change.
struct PlannableEffects<'a> {
    domain: &'a Domain,
    makes: Possible,
    ends: Possible,
}

impl<'a> PlannableEffects<'a> {
    fn of(domain: &'a Domain) -> Self {
        let mut effects = Self { domain, makes: Possible::default(), ends: Possible::default() };
        for effect in domain.actions().iter().flat_map(|action| &action.effects) {
            if effect.holds { &mut effects.makes } else { &mut effects.ends }.add_pattern(&effect.fact);
        }
        effects
    }

    fn can_bring_about(&self, condition: &Condition) -> bool {
        let is_replaced = |attribute| {
            let any = Pattern { attribute, args: vec![Term::Any] };
            self.domain.attribute(attribute).single && self.makes.has(&any)
        };
        match &condition.claim {
            Claim::Fact(pattern) if condition.holds => self.makes.has(pattern),
            Claim::Fact(pattern) => self.ends.has(pattern) || is_replaced(pattern.attribute),
            Claim::With(..) => is_replaced(Name::AT),
            _ => false,
        }
    }
}

impl Checker<'_> {
    pub(super) fn judge_prospects(&mut self, scenario: &Scenario, members: &[Member<'_>]) {
        let (file, has_errors) = (self.file, self.report.has_errors());
        let roles = file.roles.entries().iter().map(|(name, _)| name.value);
        let doubtful =
            roles.chain([Name::ADVISED, Name::ACTIVATE, Name::SUCCEED, Name::FAIL]).filter(|_| has_errors);
        let doubtful = doubtful.chain(self.report.words_in_doubt().filter_map(|word| word.parse().ok()));
        let reach = Reach::of(scenario, &doubtful.collect::<Vec<_>>());
        if let Some((first, _)) =
            file.scenes.entries().first().filter(|_| reach.positions.iter().all(Vec::is_empty))
        {
            let remedy =
                "give one scene neither `earliest` nor a `when` that depends on earlier scenes or on advice";
            return self.report.missing(first.spot, "no scene can be the first", remedy);
        }
        for (((id, scene), positions), built) in
            file.scenes.entries().iter().zip(&reach.positions).zip(&scenario.scenes)
        {
            if positions.is_empty() {
                self.explain_unplayed(id, scene, &reach, built.earliest > scenario.max_scenes);
            }
            for entrance in scene.cast.items() {
                self.never(&entrance.main.when, &reach, "this character never comes in");
            }
            for conditions in scene.beats.items().iter().flat_map(|beat| [&beat.0.when, &beat.0.after]) {
                self.never(conditions, &reach, "this beat is never played");
            }
        }
        self.judge_endings(&reach);
        let lists = file
            .scenes
            .entries()
            .iter()
            .map(|(_, scene)| &scene.when)
            .chain(file.endings.entries().iter().map(|(_, ending)| &ending.when));
        for denial in
            lists.flat_map(Key::items).filter(|condition| !condition.holds && condition.fact().is_some())
        {
            if !reach.allows(&Condition { holds: true, ..denial.value.clone() }) {
                self.report.warn(
                    denial.spot,
                    "this always holds, because what it denies never does",
                    "check the order of the names, or leave it out",
                );
            }
        }
        let effects = PlannableEffects::of(&scenario.domain);
        for (name, goal) in file.goals.entries() {
            if self.report.is_own(name.spot) {
                self.judge_goal(name, goal, &reach, &effects);
            }
        }
        for (name, action) in file.actions.entries() {
            self.never(&action.needs, &reach, &format!("nobody can ever do `{}`", name.value));
        }
        for (name, tendency) in file.tendencies.entries() {
            self.never(&tendency.when, &reach, &format!("the tendency `{}` can never fire", name.value));
        }
        if !has_errors {
            let tellers = || members.iter().filter(|it| scenario.vocabulary.tellers.contains(&it.id.value));
            tellers().for_each(|it| self.judge_teller(it, &reach));
            self.find_unused();
            if !self.is_first_format() {
                tellers().for_each(|it| self.judge_company(scenario, it, &reach));
                self.find_beats_apart(scenario);
                self.find_unfelt_lines(scenario);
                self.find_spent_advice(scenario, &effects);
                self.find_idle(scenario);
            }
        }
    }

    /// A goal does not start while its success holds, so advice that is for a lasting fact is followed once.
    fn find_spent_advice(&mut self, scenario: &Scenario, effects: &PlannableEffects<'_>) {
        let file = self.file;
        let is_reset = |fact: &Pattern| {
            let mut facts = file.scenes.entries().iter().flat_map(|(_, scene)| scene.facts.items());
            facts.any(|it| !it.holds && it.fact.attribute == fact.attribute)
        };
        let stays = |condition: &At<Condition>| {
            condition.fact().is_some_and(|fact| {
                condition.holds
                    && file.facts.entry(&fact.attribute).is_some()
                    && !scenario.domain.attribute(fact.attribute).fleeting
                    && !effects.can_bring_about(&Condition { holds: false, ..condition.value.clone() })
                    && !is_reset(fact)
            })
        };
        for (name, goal) in file.goals.entries() {
            let success = goal.success.items();
            if let Some((first, fact)) = success.first().and_then(|it| Some((it, it.fact()?)))
                && self.report.is_own(first.spot)
                && scenario.strategies.contains(&name.value)
                && !goal.once.or(false)
                && success.iter().all(stays)
            {
                self.report.warn(
                    first.spot,
                    format!("this stays true, so the advice `{}` works only once in a story", name.value),
                    format!("give the fact `{}` lasts = \"scene\", or the goal once = true", fact.attribute),
                );
            }
        }
    }

    /// Warns of the first of the author's own conditions that can never hold. False if there is none.
    fn never(&mut self, conditions: &Key<List<Condition>>, reach: &Reach<'_>, outcome: &str) -> bool {
        let is_hopeless =
            |condition: &&At<Condition>| self.report.is_own(condition.spot) && !reach.allows(condition);
        let Some(condition) = conditions.items().iter().find(is_hopeless) else {
            return false;
        };
        let (why, remedy) = match (&condition.claim, condition.holds) {
            (Claim::Fact(fact), true) if fact.attribute == crate::play::builtin::PLAYED => (
                "that scene cannot come before it",
                "see to that scene first: it must be playable, and not `last`",
            ),
            (Claim::Fact(fact), true) if fact.attribute == Name::ADVISED => (
                "this advice is never given",
                "a character is only advised of its own goals with `advice = true`",
            ),
            (Claim::Fact(fact), true) if self.names.is(fact.attribute, &[Kind::Role]) => {
                ("nobody here has this role", "let a character inherit it")
            }
            (Claim::Fact(fact), true) if self.names.is(fact.attribute, Kind::EVENTS) => {
                ("nobody can do this", "see to the action's `needs`")
            }
            (Claim::Remembers(..), _) => {
                ("this never happens", "see to the action's `needs`, or give the character that goal")
            }
            (_, true) => (
                "nothing makes this true",
                "add it to an action's `effects`, a scene's `facts` or `start_facts`",
            ),
            (_, false) => ("nothing ends this fact", "deny it in an action's `effects` or a scene's `facts`"),
        };
        self.report.warn(condition.spot, format!("{outcome}, because {why}"), remedy);
        true
    }

    fn explain_unplayed(&mut self, id: &At<Name>, scene: &SceneFile, reach: &Reach<'_>, is_too_late: bool) {
        let outcome = format!("the scene `{}` can never be played", id.value);
        if is_too_late {
            let cause = format!("{outcome}, because no story is this long");
            self.report.warn(
                scene.earliest.spot.unwrap_or(id.spot),
                cause,
                "lower `earliest`, or raise `max_scenes`",
            );
        } else if !self.never(&scene.when, reach, &outcome) {
            let cause = format!("{outcome}, because its turn never comes");
            let remedy = "a story must get as far as `earliest`, `when` must hold by `latest`, and no sure scene may have a higher `priority`";
            self.report.warn(id.spot, cause, remedy);
        }
    }

    fn judge_endings(&mut self, reach: &Reach<'_>) {
        /// An ending is compared with this many before it, which keeps the work linear.
        const LOOK_BACK: usize = 32;
        let endings = self.file.endings.entries();
        for (index, (id, ending)) in endings.iter().enumerate() {
            let outcome = format!("the ending `{}` can never be reached", id.value);
            let asks_no_more = |when: &Key<List<Condition>>| {
                let is_asked = |condition: &At<Condition>| {
                    ending.when.items().iter().take(LOOK_BACK).any(|own| own.value == condition.value)
                };
                when.is_whole() && when.items().iter().take(LOOK_BACK).all(is_asked)
            };
            match endings[index.saturating_sub(LOOK_BACK)..index]
                .iter()
                .find(|(_, earlier)| asks_no_more(&earlier.when))
            {
                Some((earlier, _)) if ending.when.is_whole() => {
                    let remedy =
                        format!("put it before `{}`, or give that a condition of its own", earlier.value);
                    self.report.warn(
                        id.spot,
                        format!("{outcome}, because `{}` is always taken first", earlier.value),
                        remedy,
                    );
                }
                _ => drop(self.never(&ending.when, reach, &outcome)),
            }
        }
    }

    fn judge_goal(
        &mut self,
        name: &At<Name>,
        goal: &GoalFile,
        reach: &Reach<'_>,
        effects: &PlannableEffects<'_>,
    ) {
        self.never(&goal.when, reach, &format!("the goal `{}` can never start", name.value));
        let outcome = format!("no action can achieve the goal `{}`", name.value);
        let success = goal.success.items();
        if !self.never(&goal.success, reach, &outcome)
            && goal.success.is_whole()
            && let Some(first) = success.first()
            && !success.iter().any(|condition| effects.can_bring_about(condition))
        {
            let remedy = match first.fact() {
                Some(_) => "add this to an action's `effects`",
                None => {
                    "a plan can only bring about plain facts: name an action that is done, or one of its `effects`"
                }
            };
            self.report.warn(first.spot, outcome, remedy);
        }
    }

    /// The child is offered every strategy of the teller, so each should be able to start.
    fn judge_teller(&mut self, teller: &Member<'_>, reach: &Reach<'_>) {
        for goal in teller.character.goals().iter().filter(|goal| goal.advice) {
            let is_own = |spot: Spot| self.report.is_own(spot);
            if let Some((name, file)) = self.file.goals.entry(&goal.name)
                && !is_own(name.spot)
                && let Some(lacking) =
                    goal.when.iter().chain(&goal.success).find(|condition| !reach.allows(condition))
            {
                let written =
                    file.when.items().iter().chain(file.success.items()).find(|it| it.value == *lacking);
                let lacking =
                    written.map_or_else(|| lacking.to_string(), |it| self.report.quote(it.spot).to_owned());
                let cause = format!(
                    "`{}` can never follow the advice `{}`, which needs {lacking}",
                    teller.id.value, goal.name
                );
                self.report.warn(
                    teller.id.spot,
                    cause,
                    format!("provide for that, or add without = [\"{}\"]", goal.name),
                );
            }
        }
    }

    fn find_unused(&mut self) {
        for (name, kind, spot) in self.names.unused() {
            if kind == Kind::Group
                && self.report.is_own(spot)
                && let Some(meant) = self.names.group_meant_by(name)
            {
                let cause = format!("no condition or reaction speaks of the group `{name}`");
                self.report.warn(spot, cause, format!("did you mean `{meant}`?"));
            }
            let (state, remedy) = match kind {
                Kind::Character => ("is in no scene", "add it to a scene's `cast`"),
                Kind::Role => ("is inherited by nobody", "add it to a character's `inherits`"),
                Kind::Goal => ("is nobody's goal", "add it to the `goals` of a character or role"),
                Kind::Interest => {
                    ("is nobody's interest", "add it to the `interests` of a character or role")
                }
                Kind::Tendency => {
                    ("is nobody's tendency", "add it to the `tendencies` of a character or role")
                }
                _ => continue,
            };
            if self.report.is_own(spot) {
                self.report.warn(spot, format!("`{name}` {state}"), remedy);
            }
        }
    }
}
