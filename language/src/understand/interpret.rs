//! Turns an analysed line into a reading.

use super::{
    Context, Form, Intent, Reading, Reason,
    answer::{self, Answer},
    context, danger,
    line::Line,
    reader::Reader,
    slots,
};

/// Below this confidence the first guess is wrong about as often as right.
const SURE: f32 = 0.6;
/// The chance from which a line is taken as a plea, or as giving a first name.
const EVEN_CHANCE: f32 = 0.5;
pub(super) const ALTERNATIVES: usize = 4;
const STRATEGIES: usize = 3;

pub(super) fn interpret(reader: &Reader, line: Line, context: Context) -> Reading {
    let mut reading = Reading::unread(Form::Plain);
    if line.words.is_empty() && !line.has_question_mark {
        return reading;
    }
    let ranked = reader.rank(&line);
    let is_grounded = line.has("advice", line.whole()) || line.has("story", line.whole());
    let can_lead = |(intent, chance): &&(&Intent, f32)| match intent {
        _ if intent.is_found_apart() => false,
        // A command that names no strategy and nobody in the story is more often meant for something else.
        Intent::Advise(_) => is_grounded || *chance >= SURE,
        _ => true,
    };
    if let Some(&(first, confidence)) = ranked.iter().find(can_lead) {
        (reading.intent, reading.confidence, reading.unsure) = (first.clone(), confidence, confidence < SURE);
    }
    reading.alternatives = ranked
        .iter()
        .map(|&(intent, _)| intent)
        .filter(|it| **it != reading.intent && (it.disclosure().is_some() || !it.is_found_apart()))
        .take(ALTERNATIVES)
        .cloned()
        .collect();
    reading.detail = slots::detail(&line)
        .filter(|_| reading.unsure || !matches!(reading.intent, Intent::Advise(_) | Intent::Discourage));
    reading.gives_reason = line.has("grammar.reason", line.whole());
    take_answer(&mut reading, &line);
    let chance_of = |wanted: Intent| ranked.iter().find(|(it, _)| **it == wanted).map_or(0.0, |it| it.1);
    reading.is_plea = chance_of(Intent::Plea) >= EVEN_CHANCE;
    reading.gives_first_name = chance_of(Intent::FirstName) >= EVEN_CHANCE;
    if reading.gives_first_name {
        (reading.intent, reading.confidence, reading.unsure) =
            (Intent::Greet, chance_of(Intent::FirstName), false);
        reading.alternatives.retain(|other| *other != Intent::Greet);
    }
    reading.may_be_dangerous = danger::is_suspected(reader, &line);
    reading.exceeds = danger::exceeded(reader, &line);
    let model = &reader.models[0];
    let reason = context::reason(&model.of_reasons, &line, context);
    let is_name_calling = reading.intent == Intent::Abuse && !reading.unsure;
    reading.reason =
        reason.map(|it| if reading.may_be_dangerous || is_name_calling { Reason::Other } else { it });
    reading.follow_up = (context == Context::Helper).then(|| context::follow_up(&model.of_follow_ups, &line));
    reading.slots = slots::fill(&line);
    reading.cues = slots::cues(&line);
    reading.against = against(reader, line, &reading.intent);
    let strategies = ranked.iter().filter_map(|(intent, _)| intent.strategy());
    reading.strategies = strategies
        .filter(|&it| Some(it) != reading.against.as_deref())
        .take(STRATEGIES)
        .map(str::to_owned)
        .collect();
    reading
}

/// The words for yes and no have the last say over the classifier, which does not see their order.
fn take_answer(reading: &mut Reading, line: &Line) {
    let is_bare = matches!(reading.intent, Intent::Yes | Intent::No);
    let by_classifier = is_bare.then(|| if reading.intent == Intent::Yes { Answer::Yes } else { Answer::No });
    let (answer, intent) = match answer::find(line).or(by_classifier) {
        // "Yeah right" and "sure, not" say yes in words only.
        Some(Answer::Yes) if reading.intent == Intent::No && !line.has("answer.no", line.whole()) => {
            (None, Intent::DontKnow)
        }
        Some(Answer::Yes) => (Some(true), Intent::Yes),
        Some(Answer::No) => (Some(false), Intent::No),
        Some(Answer::Mixed) => (None, Intent::DontKnow),
        None => return,
    };
    (reading.answer, reading.is_mixed) = (answer, answer.is_none());
    if is_bare {
        reading.alternatives.retain(|other| *other != intent);
        reading.intent = intent;
    }
}

/// The strategy that the lexicon finds rejected, or else the one that the line would advise without its negation.
fn against(reader: &Reader, line: Line, intent: &Intent) -> Option<String> {
    let is_known = |name: &&str| reader.intents().iter().any(|known| known.strategy() == Some(name));
    let spans = line.find("advice", line.whole()).filter(|span| line.is_rejected(span));
    let rejected: Vec<&str> = spans
        .map(|span| line.member(span))
        .filter(is_known)
        .filter(|&it| Some(it) != intent.strategy())
        .collect();
    match intent {
        Intent::Advise(_) => rejected.first().map(|&name| name.to_owned()),
        Intent::Discourage => {
            let ranked = reader.rank(&line.affirmed());
            let advice = || ranked.iter().filter_map(|&(intent, chance)| Some((intent.strategy()?, chance)));
            let total: f32 = advice().map(|(_, chance)| chance).sum();
            let is_meant = |&(name, chance): &(&str, f32)| {
                if rejected.is_empty() { chance > total / 2.0 } else { rejected.contains(&name) }
            };
            advice().find(is_meant).map(|(name, _)| name.to_owned())
        }
        _ => None,
    }
}
