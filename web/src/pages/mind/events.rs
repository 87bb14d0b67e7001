//! Single events, each with why it happened and what came of it.

use axum::response::Html;
use recount_engine::{
    Mind,
    memory::{ActivityKind, EventId, Reason, Remembered, store::SnapshotId},
};
use recount_scenarios::{Beat, Why};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{MindPage, MindView, shown::tenths};
use crate::{Problem, http::Query};

/// No sentence rests on more events than this.
const MOST_SHOWN: usize = 32;

#[derive(Deserialize)]
pub(super) struct Asked {
    /// Separated by commas.
    #[serde(default)]
    ids: String,
}

pub(super) async fn show(page: MindPage, Query(asked): Query<Asked>) -> Result<Html<String>, Problem> {
    page.show("events", move |view| {
        let ids = asked.ids.split(',').filter_map(|id| id.trim().parse().ok()).take(MOST_SHOWN);
        let memories = ids.filter_map(|id| view.mind.autobiography().event(SnapshotId(id)));
        Ok(json!({"events": memories.map(|memory| view.explained(memory)).collect::<Vec<_>>()}))
    })
    .await
}

impl MindView<'_> {
    fn explained(&self, memory: &Remembered) -> Value {
        let mut activities = self.mind.activities().records().iter();
        let rule = activities
            .find(|activity| activity.kind == ActivityKind::Reaction && activity.event == Some(memory.id));
        let later = self.mind.autobiography().events().records().iter();
        let led_to =
            later.filter(|other| other.because.iter().flat_map(Reason::events).any(|id| id == memory.id));
        let rolls = self.beat_of(memory).into_iter().flat_map(|beat| &beat.rolls).map(|roll| {
            json!({"about": roll.about.to_string(), "percent": (100.0 * roll.chance.get()).round() as u8, "came_up": roll.came_up,
                "amount": roll.amount.map(|amount| amount.to_string())})
        });
        json!({
            "rolls": rolls.collect::<Vec<_>>(),
            "event": self.event(memory),
            "why": self.why(memory),
            "rule": rule.map(|rule| {
                json!({"pattern": rule.name, "feelings": rule.feelings.iter().map(|felt| self.feeling(Some(*felt))).collect::<Vec<_>>()})
            }),
            "effects": memory.effects.iter().map(ToString::to_string).collect::<Vec<_>>(),
            "evaluation": self.changes(&memory.evaluation),
            "reminded_of": self.cited(self.mind, memory.reminded_of),
            "recalls": memory.recalls,
            "led_to": led_to.map(|other| self.event(other)).collect::<Vec<_>>(),
            "witnesses": self.witnesses(memory),
        })
    }

    fn beat_of(&self, memory: &Remembered) -> Option<&Beat> {
        let mut beats = (0..self.story.scenes().len()).flat_map(|scene| self.backstage.beats(scene));
        beats.find(|beat| beat.deed.as_ref().is_some_and(|deed| Some(deed.happening) == memory.happening))
    }

    /// An act's reason lies in its actor's mind, which the tester may see although a witness cannot.
    pub(super) fn why(&self, memory: &Remembered) -> Option<Value> {
        let act = self.beat_of(memory).and_then(|beat| beat.deed.as_ref()).map(|deed| &deed.act);
        let (mind, reason) = match act {
            Some(act) => (self.backstage.mind(act.event.subject.as_str())?, &act.reason),
            None => (self.mind, memory.because.as_ref()?),
        };
        let why = Why::of(reason);
        let rivals = act
            .iter()
            .flat_map(|act| &act.rivals)
            .map(|rival| format!("{} ({})", rival.name, tenths(rival.strength.get())));
        Some(json!({
            "who": mind.name(),
            "name": self.name(mind.name()),
            "message": why.kind,
            "subject": why.subject,
            "causes": self.cited(mind, reason.events()),
            "rivals": rivals.collect::<Vec<_>>(),
        }))
    }

    fn cited(&self, mind: &Mind, ids: impl IntoIterator<Item = EventId>) -> Vec<Value> {
        ids.into_iter()
            .filter_map(|id| mind.autobiography().event(id))
            .map(|memory| self.event(memory))
            .collect()
    }

    fn witnesses(&self, memory: &Remembered) -> Vec<Value> {
        let others = self
            .story
            .scenario()
            .characters()
            .iter()
            .filter(|member| member.id != self.mind.name() && memory.happening.is_some());
        let theirs = others.filter_map(|member| {
            let events = self.backstage.mind(member.id.as_str())?.autobiography().events().records();
            let theirs = events.iter().find(|theirs| theirs.happening == memory.happening && theirs.event.action == memory.event.action)?;
            Some(json!({"who": member.id, "name": self.name(member.id), "id": theirs.id, "feeling": self.feeling(theirs.emotion)}))
        });
        theirs.collect()
    }
}
