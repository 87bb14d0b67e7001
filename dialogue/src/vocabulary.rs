//! Who and what there is to speak of, and what the words for it mean.

use std::collections::{BTreeMap, BTreeSet};

use recount_engine::{
    memory::Remembered,
    world::{Condition, Domain, Name},
};
use recount_language::{Cast, Language, Person, Voice, understand::Additions};

/// Words whose meaning depends on their being said to a character.
const WORDS: &str = "talk-words.txt";

/// What the characters of one world can be asked about. Only the people are needed to start with.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Vocabulary {
    /// Who asks, and is called "you".
    pub listener: Name,
    /// The places that a question can name.
    pub places: Vec<Name>,
    /// The things that a question can name.
    pub things: Vec<Name>,
    /// The facts that say that their subject has a thing with it.
    pub holding: Vec<Name>,
    /// Who has which role, by which a question can name them too.
    pub roles: Vec<(Name, Name)>,
    /// The goals that the listener can advise.
    pub strategies: Vec<Name>,
    /// Who comes to the listener with a trouble. If it is another who is attacked most, that is their trouble.
    pub tellers: Vec<Name>,
    /// The strategies that are only taken with a person or a place.
    pub need_aim: Vec<Name>,
    /// The strategies that hurt somebody, which are not taken without asking back.
    pub hurting: Vec<Name>,
    /// The strategies that can only be followed once.
    pub one_off: Vec<Name>,
    /// What can happen without being anyone's action, and so is never denied.
    pub occurrences: Vec<Name>,
    /// Each word for an idea with a strategy that it may mean, where the two are not called the same.
    pub ideas: Vec<(Name, Name)>,
    /// What each character can tell of itself. `about-WHO-TOPIC` words it, and its `.asked` has example questions.
    pub topics: BTreeMap<Name, BTreeMap<Name, Knowledge>>,
    /// For a topic that changes: the attributes that word it, each with its conditions. The first that holds is used.
    pub cases: BTreeMap<Name, Vec<(Name, Vec<Condition>)>>,
    /// What actions mean, beyond their names and groups.
    pub meanings: BTreeMap<Name, Meaning>,
    /// The action word that asks about any [kind](Meaning::kind) deed that did the speaker good.
    pub kindness: Option<Name>,
    /// The action word that asks about any deed that hurt the speaker.
    pub unkindness: Option<Name>,
    /// Where the speaker remembers its talks with the listener, if they are no part of what it recounts.
    pub talk_place: Option<Name>,
    /// Everyone but the listener, the likeliest to be meant first.
    pub(crate) people: Vec<Name>,
    cast: Cast,
}

/// How a character knows one of its topics.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Knowledge {
    /// It is a part of its self.
    Believed,
    /// Only if it remembers an event that is about the topic, or from the past episode of that name.
    Lived,
}

/// What a question can mean an action by.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Meaning {
    /// Other action words for it, such as `hit` for `hit_back`.
    pub called: Vec<Name>,
    /// Things that it involves without having them as objects.
    pub about: Vec<Name>,
    /// Whether it is done with force, so that no other action of its group is taken for it.
    pub physical: bool,
    /// Whether it helps its target.
    pub kind: bool,
    /// Whether it answers "did you tell anyone?", as any action that recounts does.
    pub tells: bool,
    /// Whether the words are the point of it, so that a telling quotes them.
    pub quoted: bool,
    /// Whether the actor says in it why it has acted as it has.
    pub explains: bool,
}

impl Vocabulary {
    /// The people, with the listener among them. Anyone whose id is no [`Name`] can be in no event, and is left out.
    pub fn new(people: impl IntoIterator<Item = Person>, listener: Name) -> Self {
        let people: Vec<_> = people.into_iter().collect();
        Self {
            listener,
            places: Vec::new(),
            things: Vec::new(),
            holding: Vec::new(),
            roles: Vec::new(),
            strategies: Vec::new(),
            tellers: Vec::new(),
            need_aim: Vec::new(),
            hurting: Vec::new(),
            one_off: Vec::new(),
            occurrences: Vec::new(),
            ideas: Vec::new(),
            topics: BTreeMap::new(),
            cases: BTreeMap::new(),
            meanings: BTreeMap::new(),
            kindness: None,
            unkindness: None,
            talk_place: None,
            people: people
                .iter()
                .filter_map(|it| it.id.parse().ok())
                .filter(|who| *who != listener)
                .collect(),
            cast: people.into_iter().collect(),
        }
    }

    /// The people, as a [`Language`] needs them.
    pub fn cast(&self) -> &Cast {
        &self.cast
    }

    /// Names the places that are on a screen, so that what happened there is worded to suit.
    #[must_use]
    pub fn meeting_online(self, places: impl IntoIterator<Item = Name>) -> Self {
        let places = places.into_iter().map(|place| place.to_string());
        Self { cast: self.cast.meeting_online(places), ..self }
    }

    pub(crate) fn person(&self, who: Name) -> Option<&Person> {
        self.cast.get(who.as_str())
    }

    pub(crate) fn meaning(&self, action: Name) -> &Meaning {
        static PLAIN: Meaning = Meaning {
            called: Vec::new(),
            about: Vec::new(),
            physical: false,
            kind: false,
            tells: false,
            quoted: false,
            explains: false,
        };
        self.meanings.get(&action).unwrap_or(&PLAIN)
    }

    #[doc(hidden)]
    pub fn strategy(&self, name: &str) -> Option<Name> {
        self.strategies.iter().copied().find(|strategy| *strategy == name)
    }

    pub(crate) fn is_talk(&self, memory: &Remembered) -> bool {
        Some(memory.place) == self.talk_place
    }

    /// What each person is called. "Oscar Reed" is also "Oscar" and "Reed", and "Ms Patel" is also "Patel".
    pub(crate) fn names<'a>(&'a self, language: &'a Language) -> Vec<(Name, &'a str)> {
        let mut names = Vec::new();
        for (who, person) in self.people.iter().filter_map(|who| Some((*who, self.person(*who)?))) {
            let name = language.name_of(person);
            let first = name
                .split_once(' ')
                .filter(|(first, _)| person.voice != Voice::Adult && first.starts_with(char::is_uppercase));
            let parts =
                first.map(|(first, _)| first).into_iter().chain(name.rsplit_once(' ').map(|(_, last)| last));
            names.extend(parts.chain([name]).map(|name| (who, name)));
        }
        names
    }

    /// The id of the line that was spoken in an event, if a telling of it quotes the words.
    pub(crate) fn quotable<'m>(&self, memory: &'m Remembered) -> Option<&'m String> {
        memory.content.line.as_ref().filter(|_| self.meaning(memory.event.action).quoted)
    }

    /// The words that the world is told in, so that nobody need list them again for understanding.
    #[doc(hidden)]
    pub fn words(&self, domain: &Domain, language: &Language) -> Additions {
        let mut additions = Additions::default();
        for (who, name) in self.names(language) {
            additions.name(who.as_str(), name);
        }
        for place in &self.places {
            if let Ok(name) = language.place_name(place.as_str()) {
                additions.word("place", place.as_str(), &name);
            }
        }
        for thing in &self.things {
            if let Ok(name) = language.message(&format!("thing-{thing}"), &[]) {
                additions.word("thing", thing.as_str(), &name);
            }
        }
        let mut verbs = BTreeMap::<String, BTreeSet<&str>>::new();
        for action in domain.actions() {
            for form in verb_forms(language, action.name) {
                verbs.entry(form).or_default().insert(action.name.as_str());
            }
        }
        // A verb that several actions share, such as "tell", says nothing by itself.
        for (form, actions) in verbs.iter().filter(|(_, actions)| actions.len() == 1) {
            actions.iter().for_each(|action| _ = additions.word("verb", action, form));
        }
        if let Some(text) = language.file(WORDS).and_then(|file| file.text().ok()) {
            additions.file("lexicon/talk.txt", text);
        }
        additions
    }
}

/// The forms of an action's first wording. `an|geben, gibt, gegeben` gives its particle to each.
fn verb_forms(language: &Language, action: Name) -> Vec<String> {
    let forms = language.message(&format!("action-{action}"), &[]).unwrap_or_default();
    let (particle, forms) = forms.split_once('|').unwrap_or(("", &forms));
    let forms = forms.split(',').map(|form| format!("{particle}{}", form.trim()));
    forms.filter(|form| form.contains(char::is_alphabetic)).collect()
}
