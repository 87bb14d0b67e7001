//! A child who needs the helper gets it, even when the turn cannot be played or stored.

use std::collections::BTreeMap;

use recount_language::safety::{Disclosure, Occasion, Response};
use recount_scenarios::Input;

use super::PlayedTurn;
use crate::{
    App, Problem,
    access::{Admission, StoryAccess},
};

pub(crate) enum Answer {
    Played(Box<PlayedTurn>),
    FirstAid(FirstAid),
}

/// The helper's answer to an input that changed nothing in the story.
pub(crate) struct FirstAid {
    pub(crate) occasion: Occasion,
    /// One for each language that the input may have been in.
    pub(crate) responses: Vec<Response>,
    /// Why no turn was played.
    pub(crate) cause: Problem,
}

impl App {
    /// Plays a turn, or else gives first aid. `lang` is a guess, for when the story's own cannot be read.
    pub(crate) async fn answer(
        &self,
        admission: &Admission,
        input: Input,
        answers: Option<u32>,
        lang: Option<&str>,
    ) -> Result<Answer, Problem> {
        let played = async { self.play(admission.granted()?, input.clone(), answers).await };
        let cause = match played.await {
            Ok(played) => return Ok(Answer::Played(Box::new(played))),
            Err(Problem::ReadOnly) => return Err(Problem::ReadOnly),
            Err(cause) => cause,
        };
        let access = admission.access.as_ref().ok();
        let mut needs = self.needs_helper(&input, access, lang).await;
        if matches!(cause, Problem::MessageTooLong { .. }) {
            // A digit key held down reads as a telephone number.
            needs.retain(|(occasion, _)| *occasion != Occasion::Disclosure(Disclosure::PersonalInfo));
        }
        let Some(&(occasion, _)) = needs.iter().min_by_key(|(occasion, _)| occasion.concern()) else {
            return Err(cause);
        };
        if let Some((access, concern)) = access.filter(|access| access.raises_flags()).zip(occasion.concern())
        {
            let (app, id) = (self.clone(), access.id);
            Self::try_briefly(async move { app.storage.raise_flag(id, concern.name()).await }).await;
        }
        let responses = needs.into_iter().map(|(_, response)| response).collect();
        Ok(Answer::FirstAid(FirstAid { occasion, responses, cause }))
    }

    /// Reads the input without the database: in the story's language if that is known, and else in each.
    pub(super) async fn needs_helper(
        &self,
        input: &Input,
        access: Option<&StoryAccess>,
        lang: Option<&str>,
    ) -> Vec<(Occasion, Response)> {
        let mut scenarios = self.catalogue().scenarios();
        scenarios.sort_by_key(|scenario| access.is_some_and(|access| access.scenario == scenario.id()));
        let mut readers = BTreeMap::new();
        for scenario in &scenarios {
            readers.extend(scenario.languages().map(|tag| (tag.to_owned(), scenario.clone())));
        }
        let known = access.map(|access| access.lang.as_str()).or(lang);
        if let Some(known) = known.filter(|known| readers.contains_key(*known)) {
            readers.retain(|tag, _| tag == known);
        }
        let (is_typed, input, helplines) =
            (matches!(input, Input::Typed { .. }), input.clone(), self.helplines().clone());
        let read = move || {
            let needs = readers.iter().filter_map(|(tag, scenario)| {
                let input = match &input {
                    Input::Typed { text, .. } => Input::Typed { text: text.clone(), lang: tag.clone() },
                    other => other.clone(),
                };
                let occasion = scenario.first_aid(&input).filter(|occasion| occasion.concern().is_some())?;
                Some((occasion, helplines.respond(occasion, scenario.language(tag)?)))
            });
            needs.collect()
        };
        // The button needs no core, and so is answered however busy the server is.
        if is_typed { self.compute(read).await.unwrap_or_default() } else { read() }
    }
}
