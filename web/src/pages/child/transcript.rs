//! Cuts a story's turns into its talks, one after each scene.

use recount_language::safety::Occasion;
use recount_scenarios::{Speaker, SpokenChoice, SpokenItem, SpokenReply, SpokenTurn, Turn};
use serde::Serialize;

use super::{
    Face,
    book::{Leaf, Spread},
    help::SafetyPanel,
};

pub(super) struct Transcript {
    /// By scene.
    pub(super) talks: Vec<Talk>,
    /// What was said once the story had ended.
    pub(super) epilogue: Option<Talk>,
    pub(super) choices: Vec<SpokenChoice>,
}

pub(super) struct Talk {
    pub(super) entries: Vec<Entry>,
    /// The teller's, as the talk stands.
    pub(super) face: Face,
    /// The turn in which the teller gave its account.
    pub(super) account: Option<u32>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(super) enum Entry {
    /// What the child was understood to say, if anything. The words typed are not kept.
    Child {
        text: Option<String>,
    },
    Teller {
        text: String,
    },
    Safety {
        response: SafetyPanel,
    },
}

impl Transcript {
    pub(super) fn new(spread: &Spread, turns: &[Turn], spoken: Vec<SpokenTurn>) -> Self {
        let mut transcript = Self { talks: Vec::new(), epilogue: None, choices: Vec::new() };
        for (turn, spoken) in turns.iter().zip(spoken) {
            transcript.add(spread, turn, spoken);
        }
        transcript
    }

    fn add(&mut self, spread: &Spread, turn: &Turn, spoken: SpokenTurn) {
        let is_helped = spoken.replies().any(|reply| reply.speaker == Speaker::Helper);
        let pressed_help = is_helped && turn.safety.is_none();
        if let Some(talk) = self.current().filter(|_| spread.access.is_player() && !pressed_help) {
            talk.entries.push(Entry::Child { text: spoken.said.filter(|_| !is_helped) });
        }
        for item in spoken.items {
            match item {
                SpokenItem::Scene(_) => self.talks.push(Talk::new()),
                SpokenItem::Ending(_) => self.epilogue = Some(Talk::new()),
                SpokenItem::Reply(reply) => {
                    if let Some(talk) = self.current() {
                        talk.entries.push(Entry::of(reply, turn, spread));
                    }
                }
                _ => {}
            }
        }
        if let Some(talk) = self.current() {
            talk.face = Face::feeling(turn.feeling);
            talk.account = talk.account.or(turn.gives_account.then_some(turn.number));
        }
        self.choices = spoken.choices;
    }

    fn current(&mut self) -> Option<&mut Talk> {
        self.epilogue.as_mut().or(self.talks.last_mut())
    }

    /// Where a child who comes back carries on: at the last scene, unless the talk about it has begun.
    pub(super) fn bookmark(&self) -> Leaf {
        let last = self.talks.len().saturating_sub(1);
        let has_spoken = |talk: &Talk| talk.entries.iter().any(|entry| matches!(entry, Entry::Child { .. }));
        match self.talks.last() {
            _ if self.epilogue.is_some() => Leaf::Ending,
            Some(talk) if has_spoken(talk) => Leaf::Talk(last),
            _ => Leaf::Scene(last),
        }
    }

    /// The page after a talk, once that talk is over.
    pub(super) fn after(&self, talk: usize) -> Option<Leaf> {
        if talk + 1 < self.talks.len() {
            Some(Leaf::Scene(talk + 1))
        } else {
            self.epilogue.as_ref().map(|_| Leaf::Ending)
        }
    }
}

impl Talk {
    fn new() -> Self {
        Self { entries: Vec::new(), face: Face::feeling(None), account: None }
    }
}

impl Entry {
    fn of(reply: SpokenReply, turn: &Turn, spread: &Spread) -> Self {
        if reply.speaker != Speaker::Helper {
            return Self::Teller { text: reply.text };
        }
        // A reply is plain text, but the panel sets helplines apart from paragraphs.
        let occasion = turn.safety.map_or(Occasion::HelpButton, Occasion::Disclosure);
        let response = spread.helplines.respond(occasion, &spread.lang);
        let response = if response.text() == reply.text {
            response.into()
        } else {
            SafetyPanel::plain(reply.name, &reply.text)
        };
        Self::Safety { response }
    }
}
