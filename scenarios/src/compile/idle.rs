//! Warns of what an author wrote that has no effect: an action that nobody does, and words for nothing.

use std::collections::BTreeSet;

use recount_engine::world::{Action, Condition, Name};
use recount_language::{Kind as Words, Language, Need};

use super::{conditions::Checker, names::Kind, report::At, slips::nearest};
use crate::play::{Problem, Scenario, Severity, Text};

/// A longer chain of actions that need each other is assumed to lead to any.
const MAX_PASSES: usize = 32;
/// What an entry with each prefix can word.
const FAMILIES: [(&str, &[Kind]); 9] = [
    ("action", &[Kind::Action, Kind::Group, Kind::Occurrence, Kind::Goal]),
    ("line", &[Kind::Action]),
    ("goal", &[Kind::Goal]),
    ("harm", &[Kind::Interest]),
    ("place", &[Kind::Place, Kind::Value]),
    ("thing", &[Kind::Thing, Kind::Value]),
    ("person", &[Kind::Character, Kind::Value]),
    ("scene", &[Kind::Scene]),
    ("ending", &[Kind::Ending]),
];
const AIMED: &str = "_with";

impl Checker<'_> {
    pub(super) fn find_idle(&mut self, scenario: &Scenario) {
        self.find_idle_actions(scenario);
        self.find_idle_words(scenario);
        for (name, goal) in self.file.goals.entries() {
            if self.report.is_own(name.spot) && scenario.strategies.contains(&name.value) {
                for language in scenario.languages.values() {
                    self.judge_typing(name, goal.called.items(), language);
                    goal.aims
                        .spot
                        .into_iter()
                        .for_each(|spot| self.judge_aim(scenario, At { value: name.value, spot }, language));
                }
            }
        }
        scenario.languages.values().for_each(|language| self.find_idle_examples(scenario, language));
    }

    fn find_idle_actions(&mut self, scenario: &Scenario) {
        let attributes = |conditions: &[Condition]| -> Vec<Name> {
            conditions.iter().filter_map(Condition::fact).map(|fact| fact.attribute).collect()
        };
        let beats = scenario.scenes.iter().flat_map(|scene| &scene.beats).map(|beat| &beat.event);
        let past = scenario.lives.past.iter().flat_map(|past| &past.events);
        let mut done: BTreeSet<_> = beats.chain(past).map(|event| event.action).collect();
        let mut wanted = BTreeSet::new();
        for character in scenario.cast.iter().flat_map(|member| member.characters()) {
            done.extend(character.tendencies().iter().map(|tendency| tendency.act.attribute));
            wanted.extend(character.goals().iter().flat_map(|goal| attributes(&goal.success)));
        }
        let serves = |action: &Action, wanted: &BTreeSet<Name>| {
            let effects = action.effects.iter().map(|effect| &effect.fact.attribute);
            effects.chain(&action.groups).chain([&action.name]).any(|name| wanted.contains(name))
        };
        let mut idle: Vec<_> = scenario.domain.actions().iter().collect();
        for pass in 0.. {
            let useful: Vec<_> =
                idle.extract_if(.., |action| pass == MAX_PASSES || serves(action, &wanted)).collect();
            if useful.is_empty() {
                break;
            }
            wanted.extend(useful.iter().flat_map(|action| attributes(&action.needs)));
        }
        for action in idle.into_iter().filter(|action| !done.contains(&action.name)) {
            if let Some((name, _)) =
                self.file.actions.entry(&action.name).filter(|it| self.report.is_own(it.0.spot))
            {
                self.report.warn(
                    name.spot,
                    format!("nobody has a reason to do `{}`", action.name),
                    "name it or one of its `effects` in a goal's `success`, or let a tendency or a beat do it",
                );
            }
        }
    }

    fn find_idle_words(&mut self, scenario: &Scenario) {
        let beats =
            scenario.scenes.iter().flat_map(|it| it.beats.iter().map(|beat| Text::Beat(it.id, beat.number)));
        let texts: BTreeSet<_> =
            beats.chain([Text::Title, Text::Blurb, Text::Questions]).map(Text::entry).collect();
        let own =
            scenario.bundle.files().filter(|file| file.vocabulary.is_none() && file.path.ends_with(".ftl"));
        let mut strays = 0..super::report::MAX_PROBLEMS;
        for file in own {
            for (line, number) in file.text.lines().zip(1..) {
                let Some(id) = line.split_once('=').map(|(id, _)| id.trim_end()) else { continue };
                let Some(known) = self.instead_of(id, &texts) else { continue };
                if strays.next().is_none() {
                    return;
                }
                let remedy = match nearest(id, known) {
                    Some(near) => format!("did you mean `{near}`?"),
                    None => "define what it names, or remove it".to_owned(),
                };
                let cause = format!("`{id}` words nothing that this story has");
                let problem = Problem::new(scenario.bundle.shown_path(&file), cause, remedy);
                self.report.push(problem.on_line(number, line, 0..id.len()), Severity::Warning);
            }
        }
    }

    /// The ids of its family that would word something, if this one does not.
    fn instead_of(&self, id: &str, texts: &BTreeSet<String>) -> Option<Vec<String>> {
        let mut parts = id.split('-');
        let (prefix, name) = (parts.next()?, parts.next()?);
        if prefix == "story" || (prefix, name) == ("line", "scene") {
            return (!texts.contains(id)).then(|| texts.iter().cloned().collect());
        }
        let (_, kinds) = FAMILIES.iter().find(|(family, _)| *family == prefix)?;
        let is_defined = |name: &str| name.parse().is_ok_and(|name| self.names.is(name, kinds));
        let is_used = is_defined(name) || name.strip_suffix(AIMED).is_some_and(is_defined);
        let is_shipped = || super::names::english().is_some_and(|it| it.has(Words::Message, id));
        (!is_used && !is_shipped())
            .then(|| self.names.of(kinds[0]).map(|name| format!("{prefix}-{name}")).collect())
    }

    fn judge_typing(&mut self, name: &At<Name>, called: &[At<Name>], language: &Language) {
        let (tag, known) = (language.tag(), typed_advice(language));
        if !known.is_empty() && !called.iter().chain([name]).any(|it| known.contains(it.as_str())) {
            self.report.warn(
                name.spot,
                format!("a child can click the advice `{}` in `{tag}`, but not type it", name.value),
                format!(
                    "write a dozen ways to say it in locales/{tag}/understand/examples/advise.{}.txt",
                    name.value
                ),
            );
        }
        for word in called.iter().filter(|_| !known.is_empty()) {
            if !known.contains(word.as_str()) && !self.names.is(word.value, &[Kind::Goal]) {
                let remedy =
                    super::slips::suggestion(word.as_str(), &Vec::from_iter(&known)).unwrap_or_default();
                self.report.warn(word.spot, format!("no advice is called `{}`", word.value), remedy);
            }
        }
    }

    fn judge_aim(&mut self, scenario: &Scenario, name: At<Name>, language: &Language) {
        let (aimed, tag) = (format!("{}{AIMED}", name.value), language.tag());
        let needs = [(Words::Goal, &*aimed), (Words::Goal, name.as_str()), (Words::Action, name.as_str())];
        let needs = needs.into_iter().find_map(|(kind, id)| language.needs(kind, id));
        let words =
            ["rest", "object"].map(|part| language.message(&format!("goal-{}.{part}", name.value), &[]));
        let names_one = |words: &String| scenario.cast.iter().any(|member| words.contains(&member.name));
        if needs.is_some_and(|it| it.target == Need::No && it.place == Need::No)
            && !words.iter().flatten().any(names_one)
        {
            self.report.warn(
                name.spot,
                format!("the words for `{}` in `{tag}` leave out whom the child named", name.value),
                format!("add `goal-{aimed} = …` with `{{ $target }}` to locales/{tag}/story.ftl"),
            );
        }
    }

    fn find_idle_examples(&mut self, scenario: &Scenario, language: &Language) {
        let goals = scenario.cast.iter().flat_map(|it| it.characters()).flat_map(|it| it.goals());
        let advice = goals.filter(|goal| goal.advice).map(|goal| goal.name).chain(scenario.advice_names());
        let advice: BTreeSet<_> = advice.map(|name| name.to_string()).collect();
        for (path, file) in scenario.own_files(language).filter(|(_, file)| file.vocabulary.is_none()) {
            if let Some(name) = advice_in(path).filter(|name| !advice.contains(*name)) {
                let remedy = match nearest(name, &advice) {
                    Some(near) => format!("did you mean `{near}`?"),
                    None => "give a teller this goal, with `advice = true`".to_owned(),
                };
                let cause = format!("`{name}` is not advice that a teller can take");
                self.report
                    .push(Problem::new(scenario.bundle.shown_path(&file), cause, remedy), Severity::Warning);
            }
        }
    }
}

/// The advice for which the language or the scenario has example lines.
fn typed_advice(language: &Language) -> BTreeSet<&str> {
    let files = language.files().iter().filter(|file| !file.bytes().trim_ascii().is_empty());
    files.filter_map(|file| advice_in(file.name().strip_prefix("understand/")?)).collect()
}

/// The advice that a file of `understand/` has examples of.
pub(super) fn advice_in(path: &str) -> Option<&str> {
    let name = path.rsplit('/').next()?.strip_suffix(".txt")?;
    name.strip_prefix("advise.").or_else(|| name.strip_prefix("idea."))
}
