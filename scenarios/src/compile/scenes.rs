//! Builds scenes, endings and expectations.

use recount_appraisal::Probability;
use recount_engine::world::{Bindings, Change, Condition, Fact, Name};

use super::{
    actions::RECALLABLE,
    conditions::{Bound, Checker},
    file::{EntranceFile, ExpectationFile, MAX_SCENES, SceneFile},
    names::Kind,
    read::{Key, List},
    report::{At, Spot},
};
use crate::play::scenario::{Ending, Entrance, Expectation, Scene};

const MAX_ON_STAGE: usize = 12;
const MORNING_BREAK: i64 = 10 * 3_600 + 30 * 60;

impl Checker<'_> {
    pub(super) fn scene(&mut self, id: &At<Name>, file: &SceneFile, teller: Option<Name>) -> Scene {
        self.require(&file.place, id, "scene", "place", "\"playground\"");
        self.require(&file.cast, id, "scene", "cast", "[\"mia\", \"tom\"]");
        let place = self.key_name(&file.place, &[Kind::Place]).unwrap_or(Name::AWAY);
        let teller =
            if file.teller.is_absent() { teller } else { self.key_name(&file.teller, &[Kind::Character]) };
        let mut scene = Scene {
            id: id.value,
            place,
            nearby: self
                .name_list(&file.nearby, &[Kind::Place])
                .into_iter()
                .filter(|near| *near != place)
                .collect(),
            cast: Vec::new(),
            teller: teller.unwrap_or(Name::SOMEONE),
            beats: Vec::new(),
            when: self.all_of(&file.when, &mut Bound::new()),
            when_as_written: self.as_written(&file.when),
            earliest: file.earliest.get().map_or(1, |position| position.0 as usize),
            latest: file.latest.get().map_or(MAX_SCENES, |position| position.0) as usize,
            priority: file.priority.get().map_or(0, |priority| priority.0),
            weight: file.weight.get().map_or(1.0, |weight| weight.0),
            repeats: file.repeats.or(false),
            last: file.last.or(false),
            days_later: file.days_later.get().map_or(1, |days| days.0.into()),
            weekend: file.weekend.or(false),
            time: file.time.get().map_or(MORNING_BREAK, |time| time.0),
            facts: Vec::new(),
            reminds: self.name_list(&file.reminds, RECALLABLE),
            ends_when: self.any_of(&file.ends_when, &Bound::new()),
            max_acts: file.max_acts.get().map_or(24, |acts| acts.0 as usize),
        };
        if let (Some(spot), true) = (file.latest.spot, scene.latest < scene.earliest) {
            self.report.error(
                spot,
                "`latest` lies before `earliest`",
                format!("make it {} or more", scene.earliest),
            );
        }
        for effect in file.facts.items() {
            if !effect.is_certain() {
                self.report.error(
                    effect.spot,
                    "a scene's facts are certain",
                    "remove the percentage, or write two scenes with a `weight` each",
                );
            }
            let fact = self.ground(&effect.fact, effect.spot, &Bindings::default());
            scene.facts.extend(fact.map(|fact| Change { fact, holds: effect.holds }));
        }
        for entry in file.cast.items().iter().take(MAX_ON_STAGE) {
            match self.entrance(&entry.main, &mut scene) {
                Some(entrance) if scene.cast.iter().any(|other| other.who == entrance.who) => {
                    self.report.error(
                        entry.spot,
                        format!("`{}` is in this cast twice", entrance.who),
                        "keep one of the two",
                    );
                }
                entrance => scene.cast.extend(entrance),
            }
        }
        if let Some(surplus) = file.cast.items().get(MAX_ON_STAGE) {
            let cause = format!("this cast is larger than the limit of {MAX_ON_STAGE}");
            self.report.error(surplus.spot, cause, "keep those who act or matter as witnesses");
        } else if let (Some(teller), Some(spot)) = (teller, file.cast.spot)
            && scene.cast.len() == file.cast.items().len()
            && scene.cast.iter().all(|entrance| entrance.who != teller)
        {
            let cause = format!("`{teller}` is not in this scene, and so would have nothing to tell");
            self.report.missing(
                spot,
                cause,
                format!("add \"{teller}\" to the cast, or give the scene another `teller`"),
            );
        }
        for entrance in &mut scene.cast {
            let whereabouts = Fact::new(entrance.who, Name::AT, [entrance.place]);
            entrance.is_announced &= scene.facts.iter().all(|change| change.fact != whereabouts);
        }
        scene.beats = self.beats(file, &scene);
        scene
    }

    fn as_written(&self, conditions: &Key<List<Condition>>) -> Vec<String> {
        let unquoted = |condition: &At<Condition>| {
            self.report
                .quote(condition.spot)
                .trim_matches(['"', '\''])
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" ")
                .to_lowercase()
        };
        conditions.items().iter().map(unquoted).collect()
    }

    fn entrance(&mut self, file: &EntranceFile, scene: &mut Scene) -> Option<Entrance> {
        let place = self.key_name(&file.at, &[Kind::Place, Kind::Nowhere]).unwrap_or(scene.place);
        if let Some(spot) = file.at.spot
            && ![scene.place, Name::AWAY].contains(&place)
            && scene.place != Name::AWAY
            && !scene.nearby.contains(&place)
        {
            if self.is_first_format() {
                let cause = format!("nobody can walk to `{place}` in this scene");
                self.report.warn(spot, cause, "add it to the scene's `nearby`");
            } else {
                scene.nearby.push(place);
            }
        }
        let when = self.all_of(&file.when, &mut Bound::new());
        Some(Entrance {
            who: self.key_name(&file.who, &[Kind::Character])?,
            place,
            is_announced: scene.nearby.contains(&place) && !file.hidden.or(self.is_first_format()),
            after: file.after.get().map_or(0, |after| after.0),
            chance: file.chance.or(Probability::MAX),
            when,
        })
    }

    pub(super) fn endings(&mut self, top: Spot) -> Vec<Ending> {
        let endings = self.file.endings.entries();
        match endings.last() {
            None => self.report.missing(
                top,
                "the scenario has no ending",
                "add one, such as [endings.the_end], with a `title` and a `text`",
            ),
            Some((id, last)) if !last.when.items().is_empty() => {
                let cause =
                    format!("a story in which the conditions of `{}` do not hold has no ending", id.value);
                self.report.missing(id.spot, cause, "put an ending without `when` after all the others");
            }
            Some(_) => {}
        }
        let build = |(id, file): &(At<Name>, super::file::EndingFile)| Ending {
            id: id.value,
            solved: file.solved.or(false),
            when_as_written: self.as_written(&file.when),
            when: self.all_of(&file.when, &mut Bound::new()),
        };
        endings.iter().map(build).collect()
    }

    pub(super) fn expectation(&mut self, file: &At<ExpectationFile>, strategies: &[Name]) -> Expectation {
        if file.that.is_absent() && file.ending.is_absent() && file.solved.is_absent() {
            self.report.missing(
                file.spot,
                "this does not say what is expected",
                "add `that`, `ending` or `solved`",
            );
        }
        let (mut at_least, mut at_most) = (Probability::MAX, Probability::MAX);
        match (file.between.spot, &file.between.values()[..]) {
            (_, &[least, most]) if least.get() <= most.get() => (at_least, at_most) = (least, most),
            (Some(spot), _) if file.between.is_whole() => {
                self.report.error(
                    spot,
                    "`between` takes the least share and then the greatest",
                    "write it like [\"20%\", \"60%\"]",
                );
            }
            _ => {}
        }
        for advice in file.advice.items() {
            if self.name(*advice, &[Kind::Goal]).is_some_and(|name| !strategies.contains(&name))
                && !self.report.has_errors()
            {
                let cause = format!("`{}` is not advice that a teller can take", advice.value);
                self.report.error(advice.spot, cause, "give a teller this goal, with `advice = true`");
            }
        }
        Expectation {
            label: file.label.value.clone().unwrap_or_else(|| self.report.place(file.spot)),
            advice: file.advice.values(),
            that: self.all_of(&file.that, &mut Bound::new()),
            ending: self.key_name(&file.ending, &[Kind::Ending]),
            solved: file.solved.value,
            at_least,
            at_most,
        }
    }
}
