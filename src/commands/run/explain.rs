//! `--explain`: the causes that the minds recorded, in the scenario's own identifiers.

use std::{collections::VecDeque, io::Write};

use anyhow::Result;
use recount_appraisal::Feeling;
use recount_engine::{
    Mind, PlanSketch, Roll,
    memory::{Activity, ActivityKind, EventId, EventKind, Reason, Remembered},
    world::Name,
};
use recount_language::Language;
use recount_scenarios::{Beat, Curtain, StagedDeed, Story, Why};

const INDENT: &str = "      ";

/// Explains one scene, beat by beat.
pub(super) struct Explanation<'a> {
    story: &'a Story,
    scene: usize,
    language: &'a Language,
    /// Each mind with its events of this scene that have not been passed yet.
    minds: Vec<(&'a Mind, VecDeque<&'a Remembered>)>,
}

impl<'a> Explanation<'a> {
    pub(super) fn new(story: &'a Story, scene: usize, language: &'a Language) -> Result<Self> {
        let backstage = story.backstage()?;
        let minds =
            story.scenario().characters().iter().filter_map(|member| backstage.mind(member.id.as_str()));
        let lived = |mind| story.episodes(mind, scene).flat_map(|episode| episode.events()).collect();
        Ok(Self { story, scene, language, minds: minds.map(|mind| (mind, lived(mind))).collect() })
    }

    /// The internal events of those who witness the happening, up to it. Without one, all that are left.
    pub(super) fn write_thoughts(&mut self, out: &mut impl Write, happening: Option<u32>) -> Result<()> {
        for (mind, events) in &mut self.minds {
            let end = events.iter().position(|memory| happening.is_some() && memory.happening == happening);
            for memory in events.drain(..end.unwrap_or(if happening.is_some() { 0 } else { events.len() })) {
                if memory.kind == EventKind::Internal {
                    write_thought(out, self.language, mind, memory)?;
                }
            }
        }
        Ok(())
    }

    pub(super) fn write_deed(&self, out: &mut impl Write, deed: &StagedDeed) -> Result<()> {
        let act = &deed.act;
        if let Some(actor) = self.story.backstage()?.mind(act.event.subject.as_str()) {
            let why = reason(self.language, actor, &act.reason)?;
            writeln!(out, "{INDENT}why: {why} ({:.1})", act.strength.get())?;
        }
        let lost = act.rivals.iter().map(|rival| format!("{} ({:.1})", rival.name, rival.strength.get()));
        write_list(out, "lost", lost)?;
        write_list(out, "effects", deed.changes.iter().map(ToString::to_string))?;
        for (mind, events) in &self.minds {
            let Some(memory) = events.front().filter(|memory| memory.happening == Some(deed.happening))
            else {
                continue;
            };
            if let Some(rule) =
                context(mind, ActivityKind::Reaction, memory.id).filter(|rule| !rule.feelings.is_empty())
            {
                let feelings: Vec<String> = rule.feelings.iter().map(feeling).collect();
                let reminder = memory
                    .reminded_of
                    .map(|id| format!("; reminded of {}", cite(mind, id)))
                    .unwrap_or_default();
                writeln!(
                    out,
                    "{INDENT}{} feels {} by the rule `{}`{reminder}",
                    mind.name(),
                    feelings.join(", "),
                    rule.name
                )?;
            }
        }
        Ok(())
    }

    pub(super) fn write_rolls(out: &mut impl Write, beat: &Beat) -> Result<()> {
        let shown = |roll: &Roll| {
            if let Some(amount) = roll.amount {
                return format!("{} {amount}", roll.about);
            }
            format!(
                "{} ({:.0}%) {}",
                roll.about,
                100.0 * roll.chance.get(),
                if roll.came_up { "yes" } else { "no" }
            )
        };
        write_list(out, "rolled", beat.rolls.iter().map(shown))
    }

    pub(super) fn write_traits(&self, out: &mut impl Write) -> Result<()> {
        self.minds.iter().try_for_each(|(mind, _)| {
            let traits = mind.traits().map(|(name, value)| format!("{name} {}", value.get()));
            write_list(out, &format!("traits of {}", mind.name()), traits)
        })
    }

    pub(super) fn write_scene_end(&self, out: &mut impl Write) -> Result<()> {
        let why = match self.story.scenes().get(self.scene).map(|played| played.curtain) {
            Some(Curtain::Condition) => "one of its `ends_when` conditions holds",
            Some(Curtain::Quiet) => "nobody has anything left to do",
            Some(Curtain::ActLimit) => "it has reached its `max_acts`",
            _ => "it has stalled",
        };
        Ok(writeln!(out, "{INDENT}the scene ends because {why}")?)
    }
}

fn write_thought(out: &mut impl Write, language: &Language, mind: &Mind, memory: &Remembered) -> Result<()> {
    let why = memory
        .because
        .as_ref()
        .map(|because| reason(language, mind, because))
        .transpose()?
        .unwrap_or_default();
    let felt =
        memory.emotion.as_ref().map(|emotion| format!("; feels {}", feeling(emotion))).unwrap_or_default();
    writeln!(out, "{INDENT}[{}] {why}{felt}", memory.event)?;
    let intention = context(mind, ActivityKind::Intention, memory.id);
    if let Some(sketch) = intention.and_then(|intention| intention.plan.as_deref()) {
        writeln!(out, "{INDENT}  {}", plan(sketch))?;
    }
    Ok(())
}

fn write_list(out: &mut impl Write, label: &str, items: impl Iterator<Item = String>) -> Result<()> {
    let items: Vec<String> = items.collect();
    if items.is_empty() { Ok(()) } else { Ok(writeln!(out, "{INDENT}{label}: {}", items.join(", "))?) }
}

fn context(mind: &Mind, kind: ActivityKind, event: EventId) -> Option<&Activity> {
    let mut activities = mind.activities().records().iter().rev().chain(mind.intentions());
    activities.find(|activity| activity.kind == kind && activity.event == Some(event))
}

fn cite(mind: &Mind, id: EventId) -> String {
    mind.autobiography()
        .event(id)
        .map_or_else(|| format!("event {id}"), |memory| format!("`{}` (event {id})", memory.event))
}

fn feeling(feeling: &Feeling<Name>) -> String {
    let toward = feeling.toward.map(|person| format!(" toward {person}")).unwrap_or_default();
    format!("{} {:.1}{toward}", feeling.kind, feeling.intensity.get())
}

fn plan(sketch: &PlanSketch) -> String {
    let steps = sketch
        .steps
        .iter()
        .map(|step| if step.expected { format!("{} (expected)", step.event) } else { step.event.clone() });
    format!(
        "plan, {:.0}% likely: {}",
        100.0 * sketch.probability.get(),
        steps.collect::<Vec<_>>().join(" → ")
    )
}

fn reason(language: &Language, mind: &Mind, reason: &Reason) -> Result<String> {
    let text = Why::of(reason).text(language, mind.name().as_str())?;
    let after = match reason {
        Reason::Urge { stirred_by: Some(id), .. }
        | Reason::Reply { to: Some(id), .. }
        | Reason::Prompted { by: Some(id), .. }
        | Reason::Achieved { by: Some(id), .. }
        | Reason::Failed { by: Some(id), .. } => format!(" after {}", cite(mind, *id)),
        _ => String::new(),
    };
    Ok(format!("{}{after}", text.trim_end_matches('.')))
}
