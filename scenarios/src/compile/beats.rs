//! Builds a scene's scripted beats, and gives their words to each language.

use recount_engine::world::{Action, Bindings, Condition, Event, Fact, Name, Term};

use super::{
    conditions::{Bound, Checker},
    file::{Beat, SceneFile},
    names::Kind,
    report::At,
};
use crate::play::{Scenario, Text, builtin, scenario::Scene, scripted::ScriptedBeat};

impl Checker<'_> {
    pub(super) fn beats(&mut self, file: &SceneFile, scene: &Scene) -> Vec<ScriptedBeat> {
        if let Some(surplus) = file.beats.items().get(scene.max_acts) {
            let cause = format!("the scene ends after {} acts, before this beat", scene.max_acts);
            self.report.error(surplus.spot, cause, "raise the scene's `max_acts`");
        }
        let is_cast_known = scene.cast.len() == file.cast.items().len();
        let mut beats = Vec::new();
        for (beat, number) in file.beats.items().iter().take(scene.max_acts).zip(1..) {
            let (when, after) =
                (self.all_of(&beat.0.when, &mut Bound::new()), self.all_of(&beat.0.after, &mut Bound::new()));
            let Some(event) = self.scripted_event(beat) else { continue };
            for who in event.args().take(2).filter(|_| is_cast_known) {
                let is_needed = who == event.subject || self.names.is(who, &[Kind::Character]);
                if is_needed && scene.cast.iter().all(|entrance| entrance.who != who) {
                    let spot = self.report.narrow(beat.spot, who.as_str());
                    let cause = format!("`{who}` is not in this scene, so this beat is never played");
                    self.report.missing(spot, cause, format!("add \"{who}\" to the cast"));
                }
            }
            beats.push(ScriptedBeat { event, number, when, after });
        }
        beats
    }

    fn scripted_event(&mut self, beat: &At<Beat>) -> Option<Event> {
        let file = &beat.0;
        if file.does.is_absent() {
            if file.who.is_absent() {
                let remedy = "write it like { who = \"mia\", says = \"Hello!\" } or \"tom push mia\"";
                self.report.missing(beat.spot, "this beat has neither `does` nor `who`", remedy);
            }
            let [who, to] = [&file.who, &file.to].map(|key| self.key_name(key, &[Kind::Character]));
            return Some(Event::new(who?, builtin::SPEAK_TO, to));
        }
        if let Some(spot) = file.who.spot.or(file.to.spot) {
            self.report.error(spot, "`does` already says who and to whom", "leave out `who` and `to`");
        }
        let act = file.does.at()?;
        self.pattern(act.value, act.spot, &[Kind::Action]);
        let (_, action) = self.file.actions.entry(&act.attribute)?;
        if let Some(object) = super::actions::objects(action).get(act.args.len() - 1) {
            let cause = format!("`{}` also needs its `?{object}`", act.attribute);
            self.report.error(act.spot, cause, "add a name at the end");
        }
        let ground = act.ground(&Bindings::default());
        if ground.is_none() {
            let remedy = "write names in place of `i`, `anyone` and variables";
            self.report.error(act.spot, "this must say exactly who and what", remedy);
        }
        let is_known = |term: &Term| matches!(term, Term::Name(who) if self.names.is(*who, Kind::PEOPLE));
        ground.filter(|_| is_known(&act.args[0])).map(Event::from)
    }

    /// A line that is only spoken stirs nothing, which is seldom meant where the speaker is set against the listener.
    pub(super) fn find_unfelt_lines(&mut self, scenario: &Scenario) {
        let is_unkind =
            |it: &&Action| scenario.vocabulary.unkindness.is_some_and(|kind| it.groups.contains(&kind));
        let is_quoted = |it: &&Action| scenario.vocabulary.meanings.get(&it.name).is_some_and(|it| it.quoted);
        let taunts: Vec<_> = scenario.domain.actions().iter().filter(is_unkind).filter(is_quoted).collect();
        for ((_, file), scene) in self.file.scenes.entries().iter().zip(&scenario.scenes) {
            for beat in &scene.beats {
                let written = file.beats.items().get(beat.number - 1).filter(|it| it.0.does.is_absent());
                let (Some(written), who, Some(to)) = (written, beat.event.subject, beat.event.target) else {
                    continue;
                };
                let is_licence = |need: &Condition| {
                    let bond =
                        need.fact().filter(|it| need.holds && it.args.len() == 2 && it.args[0] == Term::ME);
                    bond.is_some_and(|it| scenario.facts.contains(&Fact::new(who, it.attribute, [to])))
                };
                if let Some(taunt) = taunts.iter().find(|it| it.needs.iter().any(is_licence)) {
                    self.report.warn(
                        written.spot,
                        format!("`{to}` feels nothing at this line of `{who}`, and will not tell of it"),
                        format!(
                            "in place of `who` and `to`, write does = \"{who} {} {to}\", or \"{who} {} {to}\" if it is harmless",
                            taunt.name,
                            builtin::SPEAK_TO
                        ),
                    );
                }
            }
        }
    }

    /// What the TOML files have the beats say in this language, as Fluent entries in which nothing is syntax.
    pub(super) fn spoken_in(&self, tag: &str) -> String {
        let entry = |scene: Name, number, beat: &Beat| {
            let words = beat.0.says.get()?;
            let text =
                words.meant_for(tag).or(words.any.as_ref())?.split_whitespace().collect::<Vec<_>>().join(" ");
            let literal = |c| if matches!(c, '{' | '}') { format!("{{ \"{c}\" }}") } else { c.to_string() };
            let text: String = text.chars().map(literal).collect();
            (!text.is_empty()).then(|| format!("{} = {text}\n", Text::Beat(scene, number).entry()))
        };
        let beats = self.file.scenes.entries().iter().flat_map(|(id, scene)| {
            scene
                .beats
                .items()
                .iter()
                .zip(1..)
                .filter_map(move |(beat, number)| entry(id.value, number, beat))
        });
        beats.collect()
    }
}
