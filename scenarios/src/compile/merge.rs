//! Makes one file of a scenario's files and those of its vocabularies.

use std::collections::BTreeSet;

use super::{
    file::ScenarioFile,
    meanings::Implied,
    read::{Key, Read},
    report::{Report, Spot},
    syntax::parse,
};
use crate::play::builtin;
use crate::{
    compile::{
        bundle::{MAIN_FILE, library_names},
        slips::{nearest, suggestion},
    },
    play::Bundle,
};

const FORMAT: i32 = 2;

/// The merged file and the top of `scenario.toml`, or nothing if judging the rest would only mislead.
pub(super) fn merge(bundle: &Bundle, report: &mut Report) -> Option<(ScenarioFile, Spot)> {
    // The vocabularies come first, so that their spots sort before the scenario's own.
    let in_bundle: BTreeSet<_> = bundle.files().filter_map(|file| file.vocabulary).collect();
    let mut layers: Vec<_> =
        in_bundle.iter().map(|name| (*name, layer(bundle, Some(name), report).0)).collect();
    let (own, top) = layer(bundle, None, report);
    if let Some(newer) = own.format.at().filter(|format| format.0 > FORMAT) {
        report.forget();
        let cause =
            format!("this scenario is in format {}, and this Recount reads formats up to {FORMAT}", newer.0);
        report.error(newer.spot, cause, "update Recount");
        return None;
    }
    if own.format.is_absent() {
        report.warn(
            top,
            "the scenario does not say which format it is in",
            format!("start the file with: format = {FORMAT}"),
        );
    }
    let mut merged = ScenarioFile::default();
    for used in own.uses.items() {
        if !in_bundle.contains(used.as_str()) {
            let remedy = suggestion(used.as_str(), &library_names(false)).unwrap_or_default();
            report.error(used.spot, format!("there is no vocabulary `{}`", used.value), remedy);
        }
        let meant = nearest(used.as_str(), &in_bundle)?;
        if let Some(position) = layers.iter().position(|(name, _)| name == meant) {
            lay_over(&mut merged, layers.remove(position).1);
        }
    }
    if !own.uses.is_whole() {
        return None;
    }
    let mut acts = own.scenes.entries().iter().flat_map(|(_, it)| it.beats.items()).map(|it| &it.0.does);
    if acts.any(|act| act.is_absent() || act.get().is_some_and(|it| it.attribute == builtin::SPEAK_TO)) {
        lay_over(&mut merged, parse("speech.toml".to_owned(), include_str!("speech.toml"), false, report).0);
    }
    settle_namesakes(&mut merged, &own, report);
    lay_over(&mut merged, own);
    Some((merged, top))
}

pub(super) fn is_first_format(file: &ScenarioFile) -> bool {
    file.format.get().is_none_or(|format| format.0 == 1)
}

/// A goal that is written out in full under a vocabulary's name was probably meant to be new.
fn settle_namesakes(vocabulary: &mut ScenarioFile, own: &ScenarioFile, report: &mut Report) {
    let known = is_first_format(own).then(|| Implied::read().known_goals);
    for (name, goal) in own.goals.entries().iter().filter(|(_, goal)| !goal.success.is_absent()) {
        let Some(older) = vocabulary.goals.value.as_mut().and_then(|it| it.get_mut(name)) else { continue };
        match &known {
            Some(known) if known.contains(name) => {}
            Some(_) => {
                *older = Default::default();
                let roles = vocabulary.roles.value.iter_mut().flat_map(|table| &mut table.entries);
                for goals in roles.filter_map(|(_, role)| role.goals.value.as_mut()) {
                    goals.items.retain(|it| it.main.name.value != Some(name.value));
                }
            }
            None => {
                let keys = [
                    ("advice", older.advice.spot, goal.advice.spot),
                    ("aims", older.aims.spot, goal.aims.spot),
                    ("about", older.about.spot, goal.about.spot),
                    ("failure", older.failure.spot, goal.failure.spot),
                ];
                let kept = keys.iter().filter(|(_, old, new)| old.is_some() && new.is_none());
                let kept: Vec<_> = kept.map(|(key, ..)| format!("`{key}`")).collect();
                if !kept.is_empty() && !goal.when.is_absent() {
                    let cause = format!(
                        "the vocabulary has a goal `{}`, and this keeps its {}",
                        name.value,
                        kept.join(", ")
                    );
                    report.warn(name.spot, cause, "choose another name, or give those keys too");
                }
            }
        }
    }
}

/// Joins the files of one folder.
fn layer(bundle: &Bundle, vocabulary: Option<&str>, report: &mut Report) -> (ScenarioFile, Spot) {
    let mut files: Vec<_> =
        bundle.files().filter(|file| file.vocabulary == vocabulary && !file.path.contains('/')).collect();
    files.sort_by_key(|file| file.path != MAIN_FILE);
    let mut parsed =
        files.iter().map(|file| parse(bundle.shown_path(file), file.text, vocabulary.is_none(), report));
    let (mut all, top) = match parsed.next() {
        Some(first) => first,
        None => return parse(MAIN_FILE.to_owned(), "", true, report),
    };
    for (more, _) in parsed.collect::<Vec<_>>() {
        join(&mut all, more, report);
    }
    (all, top)
}

fn join(all: &mut ScenarioFile, more: ScenarioFile, report: &mut Report) {
    fn once<T>(word: &str, key: &mut Key<T>, more: Key<T>, report: &mut Report) {
        match (key.spot, more.spot) {
            (Some(first), Some(second)) => {
                report.error(
                    second,
                    format!("`{word}` is given twice"),
                    format!("keep this or the one at {}", report.place(first)),
                );
            }
            (None, _) => *key = more,
            (_, None) => {}
        }
    }
    if let Some(spot) = more.uses.spot {
        report.error(spot, "`uses` has no effect in this file", format!("move it to {MAIN_FILE}"));
    }
    if more.format.get().is_some_and(|format| format.0 > FORMAT) {
        all.format = more.format;
    }
    macro_rules! join {
        ($($single:ident)*; $($list:ident)*; $($table:ident)*) => {
            $(once(stringify!($single), &mut all.$single, more.$single, report);)*
            $(all.$list.append(more.$list);)*
            $(all.$table.join(more.$table, report);)*
        };
    }
    join! {
        title blurb questions languages teller first_day max_scenes mood_swing kindness unkindness model;
        things values occurrences start_facts expect;
        worded_like drawn_like facts places actions goals interests tendencies roles characters past particulars topics scenes
        endings
    }
}

/// Given keys replace and others stay, except that the lists of the whole scenario add up.
fn lay_over(older: &mut ScenarioFile, mut newer: ScenarioFile) {
    older.things.append(std::mem::take(&mut newer.things));
    older.values.append(std::mem::take(&mut newer.values));
    older.occurrences.append(std::mem::take(&mut newer.occurrences));
    older.start_facts.append(std::mem::take(&mut newer.start_facts));
    // A scenario that names no format is in the first, whatever its vocabularies are in.
    older.format = Key::default();
    older.overlay(newer);
}
