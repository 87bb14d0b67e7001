//! Builds what characters know of themselves: their past, the particulars of events, and their topics.

use std::collections::{BTreeMap, BTreeSet};

use recount_dialogue::{
    Knowledge,
    host::{self, KNOWS},
};
use recount_engine::world::{Bindings, Event, Fact, Name, Pattern, Term, Time};
use recount_language::{Kind as Words, Language};

use super::{
    conditions::{Bound, Checker},
    file::PastFile,
    names::Kind,
    report::{At, Spot},
};
use crate::play::{
    Bundle, Problem, Scenario, Severity,
    lives::{Lives, Past},
};

const MAX_EVENTS: usize = 20;
const MAX_TOPICS_EACH: usize = 200;
/// Whoever is not in the cast is a value.
const PEOPLE: &[Kind] = &[Kind::Character, Kind::Outsider, Kind::Value];

impl Checker<'_> {
    pub(super) fn lives(&mut self) -> Lives {
        let file = self.file;
        let mut past: Vec<_> = file.past.entries().iter().map(|(id, it)| self.past(id, it)).collect();
        past.sort_by_key(|episode| std::cmp::Reverse(episode.ago));
        let mut particulars = Vec::new();
        for (id, events) in file.particulars.entries() {
            for event in events.items.iter() {
                self.event(event, event.spot);
                particulars.push((id.value, event.value.clone()));
            }
        }
        Lives { past, particulars }
    }

    fn past(&mut self, id: &At<Name>, file: &PastFile) -> Past {
        self.require(&file.who, id, "past episode", "who", "\"mia\"");
        self.require(&file.place, id, "past episode", "place", "\"park\"");
        self.require(&file.events, id, "past episode", "events", "[\"mia play_with tom\"]");
        if let Some(surplus) = file.events.items().get(MAX_EVENTS) {
            let cause = format!("this episode has more than the limit of {MAX_EVENTS} events");
            self.report.error(surplus.spot, cause, "make two episodes of it");
        }
        let usual = if file.scene.is_absent() { 100 * Time::DAY } else { 3_600 };
        Past {
            id: id.value,
            who: self.name_list(&file.who, &[Kind::Character]),
            scene: self.key_name(&file.scene, &[Kind::Scene]),
            ago: file.ago.get().map_or(usual, |length| length.0),
            place: self.key_name(&file.place, &[Kind::Place, Kind::Value]).unwrap_or(Name::AWAY),
            events: file
                .events
                .items()
                .iter()
                .take(MAX_EVENTS)
                .filter_map(|it| self.past_event(it))
                .collect(),
            about: self.name_list(&file.about, Kind::OBJECTS),
        }
    }

    fn past_event(&mut self, event: &At<Pattern>) -> Option<Event> {
        self.term(Term::Name(event.attribute), event.spot, &[Kind::Action, Kind::Occurrence]);
        for (position, term) in event.args.iter().enumerate() {
            self.term(*term, event.spot, if position == 0 { PEOPLE } else { Kind::OBJECTS });
        }
        let ground = event.ground(&Bindings::default());
        if ground.is_none() {
            let remedy = "write names in place of `i`, `anyone` and variables";
            self.report.error(event.spot, "this must say exactly who and what", remedy);
        }
        ground.map(Event::from)
    }

    /// Gives each character the topics that are worded for it, and warns of words that are missing.
    pub(super) fn declare_topics(&mut self, scenario: &mut Scenario, top: Spot) {
        let file = self.file;
        for (topic, cases) in file.topics.entries() {
            let cases = cases.entries.iter().map(|(case, when)| {
                let when = super::read::Key { value: Some(when.clone()), spot: Some(case.spot) };
                (case.value, self.all_of(&when, &mut Bound::new()))
            });
            scenario.vocabulary.cases.insert(topic.value, cases.collect());
        }
        let mut worded: BTreeMap<(Name, Name), BTreeSet<&str>> = BTreeMap::new();
        for (tag, language) in &scenario.languages {
            for id in language.ids(Words::Message).into_iter().filter(|id| id.starts_with(host::ABOUT)) {
                match host::topic_of(id).filter(|(who, _)| self.names.is(*who, &[Kind::Character])) {
                    Some(topic) => _ = worded.entry(topic).or_default().insert(tag),
                    None if let Some((who, topic, _)) = host::detail_of(id) => {
                        if let Some(gap) = detail_gap(id, who, topic, language) {
                            self.warn_of_entry(&scenario.bundle, tag, id, top, gap);
                        }
                    }
                    None if language.has(Words::Message, &format!("{id}.asked"))
                        || id.matches('-').count() == 2 =>
                    {
                        let cause = format!("`{id}` in `{tag}` is about nobody of the cast");
                        let remedy = "call it `about-WHO-TOPIC`, each part in snake_case".to_owned();
                        self.warn_of_entry(&scenario.bundle, tag, id, top, (cause, remedy));
                    }
                    None => {}
                }
            }
        }
        for (id, episode) in file.past.entries() {
            for who in episode.who.values().into_iter().filter(|who| !worded.contains_key(&(*who, id.value)))
            {
                let remedy = format!("add `{} = …` to the story's words", host::topic_entry(who, id.value));
                self.report.warn(
                    id.spot,
                    format!("`{who}` has no words for `{}`, and cannot tell it", id.value),
                    remedy,
                );
            }
        }
        for (&(who, topic), tags) in &worded {
            let is_lived = file.past.entry(&topic).is_some() || file.particulars.entry(&topic).is_some();
            let knowledge = if is_lived { Knowledge::Lived } else { Knowledge::Believed };
            let topics = scenario.vocabulary.topics.entry(who).or_default();
            if topics.len() == MAX_TOPICS_EACH {
                let cause = format!("`{who}` has more than the limit of {MAX_TOPICS_EACH} topics");
                return self.report.error(top, cause, "join some of them into one");
            }
            topics.insert(topic, knowledge);
            for member in scenario.cast.iter_mut().filter(|member| member.id == who && !is_lived) {
                let beliefs = &mut std::sync::Arc::make_mut(&mut member.character).beliefs;
                beliefs.push((Fact::new(who, KNOWS, [topic]), Some(i64::MAX)));
            }
            for (tag, language) in &scenario.languages {
                let is_own = super::wording::own_tags(&scenario.bundle).contains(tag.as_str());
                if let Some((cause, remedy)) =
                    topic_gap(who, topic, language, tags.contains(tag.as_str())).filter(|_| is_own)
                {
                    // Where it is missing, the entry to translate is shown.
                    let shown = tags.get(tag.as_str()).or(tags.first()).copied().unwrap_or(tag);
                    self.warn_of_entry(
                        &scenario.bundle,
                        shown,
                        &host::topic_entry(who, topic),
                        top,
                        (cause, remedy),
                    );
                }
            }
        }
    }

    /// Warns at the entry's line in the scenario's own words for the language, or else at `top`.
    fn warn_of_entry(
        &mut self,
        bundle: &Bundle,
        tag: &str,
        id: &str,
        top: Spot,
        (cause, remedy): (String, String),
    ) {
        match super::wording::own_entry(bundle, tag, id) {
            Some((file, number, line)) => {
                let problem = Problem::new(bundle.shown_path(&file), cause, remedy);
                self.report.push(problem.on_line(number, line, 0..id.len()), Severity::Warning);
            }
            None => self.report.warn(top, cause, remedy),
        }
    }
}

fn topic_gap(who: Name, topic: Name, language: &Language, is_worded: bool) -> Option<(String, String)> {
    let (entry, tag) = (host::topic_entry(who, topic), language.tag());
    if !is_worded {
        return Some((
            format!("`{entry}` has no wording in `{tag}`"),
            format!("add it to locales/{tag}/story.ftl"),
        ));
    }
    let can_be_asked = language.has(Words::Message, &format!("{entry}.asked"))
        || host::is_common(language, topic)
        || topic == host::EXCUSE;
    let remedy = "give it `.asked`, with two or three example questions";
    (!can_be_asked).then(|| (format!("no child can ask about `{entry}` in `{tag}`"), remedy.to_owned()))
}

fn detail_gap(id: &str, who: Name, topic: Name, language: &Language) -> Option<(String, String)> {
    let (entry, tag) = (host::topic_entry(who, topic), language.tag());
    if !language.has(Words::Message, &entry) {
        let cause = format!("`{id}` in `{tag}` is a detail of `{entry}`, which has no wording");
        return Some((cause, format!("add `{entry} = …`, or join the words of a topic's name with `_`")));
    }
    let can_be_asked =
        ["asked", "after"].iter().any(|it| language.has(Words::Message, &format!("{id}.{it}")));
    let remedy = "give it `.asked` or `.after`, with two or three example questions";
    (!can_be_asked).then(|| (format!("no child can ask about `{id}` in `{tag}`"), remedy.to_owned()))
}
