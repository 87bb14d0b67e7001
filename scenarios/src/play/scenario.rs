//! A scenario after its files have been read and checked.

use std::{collections::BTreeMap, sync::Arc};

use recount_appraisal::{Intensity, Probability};
use recount_dialogue::Vocabulary;
use recount_engine::{
    character::Character,
    world::{Change, Condition, Domain, Fact, Name, Time},
};

use recount_language::{Cast, Language, nearest_tag};

use crate::play::{
    Bundle, Drawn, Gesture, Look, Problems,
    casting::Casting,
    scripted::ScriptedBeat,
    text::{Text, Words, capitalised},
};

/// What an author wrote, ready to play. Any number of stories can share one.
#[derive(Debug)]
pub struct Scenario {
    pub(crate) id: String,
    pub(crate) bundle: Bundle,
    pub(crate) domain: Arc<Domain>,
    /// In the author's order.
    pub(crate) cast: Vec<CastMember>,
    pub(crate) places: Vec<Place>,
    pub(crate) gestures: BTreeMap<Name, Gesture>,
    /// The facts that put a thing on the stage.
    pub(crate) drawn: BTreeMap<Name, Drawn>,
    /// The things that borrow a picture.
    pub(crate) drawn_like: BTreeMap<Name, Name>,
    /// Who talks to the child, unless a scene names another.
    pub(crate) teller: Name,
    /// What any teller can be advised.
    pub(crate) strategies: Vec<Name>,
    /// The strategies that no vocabulary gave it.
    pub(crate) own_strategies: Vec<Name>,
    /// True from the start, and known to everyone.
    pub(crate) facts: Vec<Fact>,
    /// The midnight that begins the first day.
    pub(crate) first_day: Time,
    /// No story has more scenes than this.
    pub(crate) max_scenes: usize,
    /// Each character starts each scene in a random mood, at most this far from neutral.
    pub(crate) mood_swing: Intensity,
    pub(crate) scenes: Vec<Scene>,
    /// The first whose conditions hold is taken. The last has none.
    pub(crate) endings: Vec<Ending>,
    pub(crate) expectations: Vec<Expectation>,
    pub(crate) lives: crate::play::lives::Lives,
    /// The texts that the TOML files give.
    pub(crate) words: BTreeMap<Text, Words>,
    /// Whose words stand in, in a language that was translated before a name was added.
    pub(crate) worded_like: BTreeMap<Name, Name>,
    /// The rules and lines that it does not take from a vocabulary.
    pub(crate) own_parts: std::collections::BTreeSet<crate::play::Part>,
    pub(crate) warnings: Problems,
    /// By language code, each with the scenario's own wording laid over it.
    pub(crate) languages: BTreeMap<String, Language>,
    pub(crate) vocabulary: Vocabulary,
    pub(crate) understanders: crate::play::conversation::Understanders,
}

impl Scenario {
    /// What is allowed but probably not meant, such as a scene that can never be played.
    pub fn warnings(&self) -> &Problems {
        &self.warnings
    }

    /// The shipped name, or the folder's.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The [`id`](Self::id) without the `~` and what follows it, by which a server tells namesakes apart.
    pub fn name(&self) -> &str {
        self.id.rsplit_once('~').map_or(&self.id, |(name, _)| name)
    }

    /// Changes whenever any of the scenario's text does.
    pub fn revision(&self) -> &str {
        self.bundle.revision()
    }

    /// The files that it was made from.
    pub fn bundle(&self) -> &Bundle {
        &self.bundle
    }

    /// The actions, facts and constants that its characters share.
    pub fn domain(&self) -> &Domain {
        &self.domain
    }

    /// The character who talks to the child, unless a scene [has its own](Self::teller_of).
    pub fn teller(&self) -> Name {
        self.teller
    }

    /// The character who talks to the child after this scene.
    pub fn teller_of(&self, scene: Name) -> Name {
        self.scenes.iter().find(|it| it.id == scene).map_or(self.teller, |scene| scene.teller)
    }

    /// The cast, in the author's order.
    pub fn characters(&self) -> &[CastMember] {
        &self.cast
    }

    /// The character with this identifier.
    pub fn character(&self, id: &str) -> Option<&CastMember> {
        self.cast.iter().find(|member| member.id == id)
    }

    /// Every place, those of its vocabularies too.
    pub fn places(&self) -> &[Place] {
        &self.places
    }

    /// The place with this identifier.
    pub fn place(&self, id: &str) -> Option<&Place> {
        self.places.iter().find(|place| place.id == id)
    }

    /// Where the author's first scene is set, which serves as the story's picture.
    pub fn first_place(&self) -> Option<&Place> {
        self.place(self.scenes.first()?.place.as_str())
    }

    /// Every thing.
    pub fn things(&self) -> &[Name] {
        &self.vocabulary.things
    }

    /// The name of the picture that a thing is drawn with, if there is such a picture.
    pub fn drawn_like(&self, thing: Name) -> Name {
        self.drawn_like.get(&thing).copied().unwrap_or(thing)
    }

    /// The advice that its tellers can take.
    pub fn strategies(&self) -> &[Name] {
        &self.strategies
    }

    /// The identifiers of the scenes, in the author's order.
    pub fn scene_ids(&self) -> impl Iterator<Item = Name> + '_ {
        self.scenes.iter().map(|scene| scene.id)
    }

    /// No story has more scenes than this.
    pub fn max_scenes(&self) -> usize {
        self.max_scenes
    }

    /// The endings, in the order in which they are tried.
    pub fn endings(&self) -> &[Ending] {
        &self.endings
    }

    /// The movement that shows an action.
    pub fn gesture(&self, action: Name) -> Gesture {
        self.gestures.get(&action).copied().unwrap_or_default()
    }

    /// The codes of the languages that it can be played in, in alphabetical order.
    pub fn languages(&self) -> impl Iterator<Item = &str> {
        self.languages.keys().map(String::as_str)
    }

    /// The language for a reader who wants none that it has: English, or else its first.
    pub fn default_language(&self) -> &str {
        self.languages().min_by_key(|tag| *tag != "en").unwrap_or_default()
    }

    /// A language, with the scenario's own wording laid over it. `de-AT` falls back to `de`.
    pub fn language(&self, lang: &str) -> Option<&Language> {
        self.languages.get(lang).or_else(|| self.languages.get(nearest_tag(lang, self.languages())?))
    }

    /// The cast, as a [`Language`] needs it to speak of them.
    pub fn people(&self) -> &Cast {
        self.vocabulary.cast()
    }

    /// One of the scenario's own texts in a language. A title or name that the author left out is made
    /// from the identifier; any other text is then `None`.
    pub fn text(&self, lang: &str, text: Text) -> Option<String> {
        let (words, language) = (self.words.get(&text), self.language(lang));
        let given = (words.and_then(|words| words.meant_for(language.map_or(lang, Language::tag)).cloned()))
            .or_else(|| language?.message(&text.entry(), &[]).ok())
            .or_else(|| words?.any.clone())
            .or_else(|| language?.message(&text.worded_like(&self.worded_like)?.entry(), &[]).ok())
            .or_else(|| Some(language.filter(|it| it.is_preview())?.marked(words?.meant_for("en")?)));
        given.or_else(|| match text {
            Text::Title => Some(capitalised(self.name())),
            Text::SceneTitle(id) | Text::EndingTitle(id) => Some(capitalised(id.as_str())),
            Text::Character(id) => Some(self.character(id.as_str())?.name.clone()),
            _ => None,
        })
    }
}

/// A character with its appearance.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct CastMember {
    /// Its identifier.
    pub id: Name,
    /// Its name in any language that has no other for it.
    pub name: String,
    /// How it is drawn.
    pub look: Look,
    pub(crate) character: Arc<Character>,
    /// The roles that it can take on or give up in mid-story.
    pub(crate) changing_roles: Vec<Name>,
    /// One for each choice among those, if there are any.
    pub(crate) castings: Vec<Casting>,
}

impl CastMember {
    /// Its personality, rules and goals.
    pub fn character(&self) -> &Character {
        &self.character
    }
}

/// A place where scenes happen.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Place {
    /// Its identifier.
    pub id: Name,
    /// The picture to draw it with.
    pub backdrop: Name,
    /// Whether it is a chat rather than a room.
    pub online: bool,
}

/// A situation in which the characters act freely.
#[derive(Debug, Clone)]
pub(crate) struct Scene {
    pub(crate) id: Name,
    pub(crate) place: Name,
    /// Further places that characters can walk to.
    pub(crate) nearby: Vec<Name>,
    pub(crate) cast: Vec<Entrance>,
    /// Who talks to the child afterwards.
    pub(crate) teller: Name,
    pub(crate) beats: Vec<ScriptedBeat>,
    /// All must hold, in the world and with `me` as the teller, for the director to pick it.
    pub(crate) when: Vec<Condition>,
    pub(crate) when_as_written: Vec<String>,
    /// The first and last position in a story, from 1, at which it can be played.
    pub(crate) earliest: usize,
    pub(crate) latest: usize,
    /// Only the scenes of the highest priority that are possible compete, each by its weight.
    pub(crate) priority: i32,
    pub(crate) weight: f64,
    /// Whether one story can play it more than once.
    pub(crate) repeats: bool,
    /// Whether the story ends after it.
    pub(crate) last: bool,
    /// Days after the scene before it, at least.
    pub(crate) days_later: i64,
    /// Whether it can fall on a Saturday or Sunday.
    pub(crate) weekend: bool,
    /// Seconds after midnight.
    pub(crate) time: i64,
    /// Made so at the start, and known to the whole cast.
    pub(crate) facts: Vec<Change>,
    /// Attributes, goals and rules that the cast recalls from long-term memory.
    pub(crate) reminds: Vec<Name>,
    /// Any of these ends it. So does everybody having nothing more to do.
    pub(crate) ends_when: Vec<Condition>,
    pub(crate) max_acts: usize,
}

/// How one character comes into a scene.
#[derive(Debug, Clone)]
pub(crate) struct Entrance {
    pub(crate) who: Name,
    pub(crate) place: Name,
    /// Whether the cast has yet to be told that it is at that place, which is not the scene's own.
    pub(crate) is_announced: bool,
    /// Seconds after the start.
    pub(crate) after: i64,
    pub(crate) chance: Probability,
    pub(crate) when: Vec<Condition>,
}

/// How a story can end.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Ending {
    /// Its identifier.
    pub id: Name,
    /// Whether the teller's problem is over.
    pub solved: bool,
    pub(crate) when: Vec<Condition>,
    pub(crate) when_as_written: Vec<String>,
}

/// What an author expects of many stories, such as "with this advice, this happens in 20 to 60% of them".
#[derive(Debug, Clone)]
pub(crate) struct Expectation {
    pub(crate) label: String,
    /// One piece per conversation; the last repeats.
    pub(crate) advice: Vec<Name>,
    /// All are tested at the end of the story.
    pub(crate) that: Vec<Condition>,
    pub(crate) ending: Option<Name>,
    pub(crate) solved: Option<bool>,
    pub(crate) at_least: Probability,
    pub(crate) at_most: Probability,
}
