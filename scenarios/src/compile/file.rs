//! Every key of a scenario file. The comments are what editors show, through `recount schema`.

use recount_appraisal::{EmotionKind, Intensity, Probability, Rating};
use recount_engine::{
    character::Capability,
    world::{Condition, Effect, Name, Pattern, Term, Time},
};
use recount_language::{Gender, Voice};
use serde_json::{Value, json};

use super::{
    read::{Key, List, Node, Read, Section, Table, read_both, schema_of_both, section},
    report::Report,
    values::{Keep, Lasts, Length, TimeOfDay, Weight, Whole},
};
use crate::play::{Build, Clothes, Drawn, Extra, Gesture, Hair, HairColour, Skin, text::Words};

pub(super) const MAX_SCENES: i32 = 50;

section! {
    ScenarioFile "a scenario" {
        /// The version of the file format. This is version 2.
        format: Whole<1, 1_000_000>,
        /// Vocabularies whose places, actions, goals and roles the scenario builds on.
        uses: List<Name>,
        /// The story's title.
        title: Words,
        /// A sentence or two for the list of stories.
        blurb: Words,
        /// Questions for a class to discuss afterwards.
        questions: Words,
        /// The languages that it must run in. Without this, every language that has all the wording.
        languages: List<String>,
        /// The character who talks to the child, unless a scene names another.
        teller: Name,
        /// The date of the first scene.
        first_day: Time,
        /// No story has more scenes than this.
        max_scenes: Whole<1, MAX_SCENES>,
        /// Each character starts each scene in a random mood, at most this far from neutral.
        mood_swing: Intensity,
        /// Objects that characters can have, take and speak of.
        things: List<Name>,
        /// For a thing with no picture of its own, another's picture, or "none".
        drawn_like: Table<Name, List<Name>>,
        /// Further names that only appear in facts, and so need no wording.
        values: List<Name>,
        /// What can happen in a character's past without being an action. It needs no wording.
        occurrences: List<Name>,
        /// What is true at the start and known to everyone.
        start_facts: List<Pattern>,
        /// The action word by which a child asks about any `kind` deed that did the teller good.
        kindness: Name,
        /// The action word by which a child asks about any deed that hurt the teller.
        unkindness: Name,
        /// The constants of the characters' minds.
        model: ModelFile,
        /// For a newer action, goal, interest, scene or ending, an older one whose words stand in where it has none.
        worded_like: Table<Name, List<Name>>,
        /// The kinds of fact that conditions and effects can speak of.
        facts: Table<Name, FactFile>,
        /// Where scenes can happen.
        places: Table<Name, PlaceFile>,
        /// What characters can do.
        actions: Table<Name, ActionFile>,
        /// What characters can want.
        goals: Table<Name, GoalFile>,
        /// What characters want to keep safe.
        interests: Table<Name, InterestFile>,
        /// Acts that an emotion sets off without any plan.
        tendencies: Table<Name, TendencyFile>,
        /// Personalities and parts that characters inherit.
        roles: Table<Name, RoleFile>,
        /// The cast.
        characters: Table<Name, CharacterFile>,
        /// Episodes that are remembered without being played. `about-WHO-NAME` words each for whoever lived it.
        past: Table<Name, PastFile>,
        /// Topics that belong to events, each with the events that it is stored on.
        particulars: Table<Name, List<Pattern>>,
        /// For a topic that changes: cases, each with its conditions. The first that holds picks the wording.
        topics: Table<Name, Table<Name, List<Condition>>>,
        /// Situations in which the characters act freely.
        scenes: Table<Name, SceneFile>,
        /// How a story can end. The first whose conditions hold is taken, so the last has none.
        endings: Table<Name, EndingFile>,
        /// What `recount playtest` should find over many stories.
        expect: List<ExpectationFile>,
    }

    ModelFile "the model" {
        /// In a neutral mood, a plan less probable than this is dropped.
        unlikely: Probability,
        /// How much each point of mood raises that bar.
        unlikely_per_mood: Probability,
        /// A harm at least this probable can be accepted.
        inevitable: Probability,
        /// How far the importance of failure falls when a plan is dropped or a harm accepted.
        disengagement: Intensity,
        /// Denial multiplies a probability by this.
        denial: Probability,
        /// Denial works while fear exceeds hope by no more than this.
        denial_range: Intensity,
        /// How far a probability moves toward what just happened.
        learning_rate: Probability,
        /// Each step makes a plan seem up to this much costlier, at random, so that equal means get a turn.
        whim: Probability,
        /// How long a character waits for a step that it expects of another.
        patience: Length,
        /// How long a tendency is blocked after firing.
        tendency_rest: Length,
        /// How long a pause ends an episode.
        episode_gap: Length,
        /// How much an accepted reason adds to a strategy's importance.
        encouragement: Intensity,
        /// Failures in a row after which a strategy is given up.
        give_up_after: Whole<1, 100>,
        /// How long a failure counts toward that, so that nothing is given up for ever.
        give_up_for: Length,
        /// The weight of each remembered outcome relative to the next newer one.
        discount: Probability,
        /// How much more a first-time event counts.
        novelty: Probability,
        /// The share of a remembered emotion that comes back with it.
        echo: Probability,
        /// The sum of feelings after an act from which reflection draws a lesson.
        lesson: Intensity,
        /// After how long an accumulated feeling counts for half.
        half_life: Length,
    }

    FactFile "a fact" {
        /// Whether it ends with the scene, or holds until something changes it.
        lasts: Lasts,
        /// Whether a subject has one value at a time, so that a new one replaces the old.
        single: bool,
        /// Whether anyone who meets the subject can see it.
        visible: bool,
        /// How long a belief in it stays in short-term memory unused.
        keep: Keep,
        /// Where the stage shows the thing that it names: in the subject's hand, or on the ground.
        drawn: Drawn,
    }

    PlaceFile "a place" {
        /// The picture to draw it with. Without this, the one with the place's name.
        backdrop: Name,
        /// Whether it is a chat, where what happens stays for later visitors to read.
        online: bool,
    }

    ActionFile "an action" {
        /// Wider kinds that it belongs to. A condition or reaction may name one in place of the action.
        groups: List<Name>,
        /// The variables for its target and then its further objects.
        objects: List<Term>,
        /// What must hold first.
        needs: List<Condition>,
        /// What it makes true or false, each with an optional percentage.
        effects: List<Effect>,
        /// What witnesses are told, true or not.
        says: List<Effect>,
        /// How likely another character is to do it when a plan counts on that.
        by_others: Probability,
        /// How long it takes.
        seconds: Whole<1, 3_600>,
        /// Whether only the actor and the target perceive it.
        private: bool,
        /// Who seems to witnesses to have done it.
        seems_by: Term,
        /// An earlier event whose true actor it makes known.
        reveals: Pattern,
        /// Whether the actor tells an episode from memory.
        recounts: bool,
        /// Facts, goals and rules that witnesses recall from long-term memory.
        reminds: List<Name>,
        /// The movement that shows it.
        gesture: Gesture,
        /// Other action words by which a child may ask about it.
        called: List<Name>,
        /// Things that it involves without having them as objects.
        about: List<Name>,
        /// Whether it is done with force, so that no other action of its group is taken for it.
        physical: bool,
        /// Whether it helps its target.
        kind: bool,
        /// Whether it answers "did you tell anyone?", as any action that `recounts` does.
        tells: bool,
        /// Whether the words are the point of it, so that a telling quotes them.
        quoted: bool,
        /// Whether the actor says in it why it has acted as it has.
        explains: bool,
    }

    GoalFile "a goal" {
        /// Whether it is a strategy, which a character only pursues when the child advises it.
        advice: bool,
        /// The variables that stand for the person or place that the advice may name.
        aims: List<Term>,
        /// Whether the advice is only taken with such a person or place.
        needs_aim: bool,
        /// Other ideas of `understand/talk/` that it carries out, such as `talk_to`.
        called: List<Name>,
        /// Whether the advice is to hurt somebody, so that it is only taken after asking back.
        hurts: bool,
        /// Whether it can only be done once, so that the teller does not offer to do it again.
        once: bool,
        /// Whom or what it concerns. Without this, the variables of `when` that appear in `success`.
        about: List<Term>,
        /// All of these start it.
        when: List<Condition>,
        /// All of these end it in success.
        success: List<Condition>,
        /// Any of these ends it in failure.
        failure: List<Condition>,
        /// How much it matters.
        importance: ImportanceFile,
        /// How likely it is to occur to the character in a scene.
        chance: Probability,
        /// How often it can start in a scene.
        times: Whole<1, 100>,
        /// How many actions the character spends on it before giving up.
        tries: Whole<1, 100>,
        /// Whether it goes on in the next scene if unfinished, instead of failing.
        resumes: bool,
        /// How long it stays in short-term memory unused.
        keep: Keep,
    }

    ImportanceFile "an importance" {
        /// How good success would be.
        success: Intensity,
        /// How bad failure would be.
        failure: Intensity,
    }

    InterestFile "an interest" {
        /// Facts that should stay true, or stay false.
        protects: List<Condition>,
        /// How bad the harm would be.
        importance: Intensity,
        /// A trait with which it is worse.
        grows_with: Name,
        /// A trait with which it is milder.
        shrinks_with: Name,
        /// Actions or groups after which others may do the harm. How likely that is, is learned.
        risked_by: List<Name>,
        /// How likely it seems at first.
        risk: Probability,
    }

    TendencyFile "a tendency" {
        /// The emotion behind it.
        emotion: EmotionKind,
        /// How strong the emotion must be.
        intensity: Intensity,
        /// The event that must have caused the emotion.
        cause: Pattern,
        /// In place of an emotion and its cause: the event that it answers.
        replies_to: Pattern,
        /// What else must hold.
        when: List<Condition>,
        /// What the character does.
        does: Pattern,
        /// The strategy whose encouragement lowers the intensity needed.
        advice: Name,
        /// How likely the character is to give in to it in a scene.
        chance: Probability,
        /// How often it can fire in a scene.
        times: Whole<1, 100>,
        /// How long it stays in short-term memory unused.
        keep: Keep,
    }

    RoleFile "a role" {
        /// Roles to start from. Later ones, and then the keys given here, win.
        inherits: List<Name>,
        /// Goals to add. A table with a `name` changes that goal's keys for this character.
        goals: List<Either<Named, GoalFile>>,
        /// Interests to add. A table with a `name` changes that interest's keys.
        interests: List<Either<Named, InterestFile>>,
        /// Tendencies to add. A table with a `name` changes that tendency's keys.
        tendencies: List<Either<Named, TendencyFile>>,
        /// Inherited goals, interests, tendencies, ways of coping and capabilities to drop, and actions never to do.
        without: List<Name>,
        /// What memory does for the character.
        capabilities: List<Capability>,
        /// How long a belief, goal or rule stays in short-term memory unused, unless it says otherwise.
        keep: Keep,
        /// How easily each emotion comes and how fast it fades. `all` sets every one.
        emotions: Table<Name, DispositionFile>,
        /// Traits from 0 to 10, each a number or the least and the most from which a story draws it.
        traits: Table<Name, List<Intensity>>,
        /// How the character judges events. The most exact pattern wins.
        reactions: Table<Pattern, ReactionFile>,
        /// How much it likes others at the start.
        likes: Table<Name, Rating>,
        /// How much it respects others at the start.
        respects: Table<Name, Rating>,
        /// What it believes at the start, true or not.
        believes: List<Either<BeliefFile>>,
    }

    Named "this entry" {
        /// Which one to add or change.
        name: Name,
    }

    DispositionFile "an emotion" {
        /// How much it takes before the emotion is felt at all.
        threshold: Intensity,
        /// How fast it fades.
        decay: Intensity,
    }

    ReactionFile "a reaction" {
        /// How good or bad the event is for the character.
        desirability: Rating,
        /// How good or bad it is for the one it happens to.
        desirability_for_other: Rating,
        /// How right or wrong the act is.
        praiseworthiness: Rating,
        /// A remembered deed on which the judgement falls, in place of the event that brings it up.
        reconsiders: Pattern,
        /// A trait with which the judgement is stronger.
        grows_with: Name,
        /// A trait with which it is weaker.
        shrinks_with: Name,
        /// How long the rule stays in short-term memory unused.
        keep: Keep,
    }

    BeliefFile "a belief" {
        /// What is believed.
        fact: Pattern,
        /// How long it stays in short-term memory unused.
        keep: Keep,
    }

    PersonFile "a character" {
        /// The name as it is shown, for all languages or for each. Without this, the identifier with capitals.
        name: Words,
        /// Which pronouns go with the name.
        gender: Gender,
        /// The manner of speaking.
        voice: Voice,
        /// How the character is drawn. What is left out is chosen to differ from the rest of the cast.
        look: LookFile,
    }

    LookFile "a look" {
        /// The skin tone.
        skin: Skin,
        /// The hairstyle.
        hair: Hair,
        /// The hair colour.
        hair_colour: HairColour,
        /// The colour of the top.
        clothes: Clothes,
        /// The colour of a headscarf, which is then worn.
        headscarf: Clothes,
        /// The size.
        build: Build,
        /// Anything worn besides.
        extras: List<Extra>,
    }

    SceneFile "a scene" {
        /// Its title.
        title: Words,
        /// A narrator's sentence or two before it starts.
        intro: Words,
        /// Where it happens.
        place: Name,
        /// Further places that characters can walk to.
        nearby: List<Name>,
        /// Who takes part. A table says where, when and whether one comes in.
        cast: List<Either<EntranceFile>>,
        /// Who talks to the child afterwards, if not the story's usual teller.
        teller: Name,
        /// Lines and acts that are played in this order, among whatever the characters choose to do.
        beats: List<Beat>,
        /// All of these must hold for the director to pick it.
        when: List<Condition>,
        /// The first position in a story, from 1, at which it can be played.
        earliest: Whole<1, MAX_SCENES>,
        /// The last position at which it can be played.
        latest: Whole<1, MAX_SCENES>,
        /// Only the possible scenes of the highest priority compete.
        priority: Whole<-1_000, 1_000>,
        /// How often it wins against others of its priority.
        weight: Weight,
        /// Whether one story can play it more than once.
        repeats: bool,
        /// Whether the story ends after it.
        last: bool,
        /// Days after the scene before it, at least.
        days_later: Whole<0, 3_650>,
        /// Whether it can fall on a Saturday or Sunday.
        weekend: bool,
        /// The time of day.
        time: TimeOfDay,
        /// What is made true or false at its start, and known to its cast.
        facts: List<Effect>,
        /// Facts, goals and rules that the cast recalls from long-term memory.
        reminds: List<Name>,
        /// Any of these ends it. So does everybody having nothing more to do.
        ends_when: List<Condition>,
        /// It ends after this many acts at the latest.
        max_acts: Whole<1, 200>,
    }

    BeatFile "a beat" {
        /// The act, as who, what and to whom. Without this, the beat is only spoken.
        does: Pattern,
        /// Who speaks, in a beat that is only spoken.
        who: Name,
        /// To whom.
        to: Name,
        /// What is said.
        says: Words,
        /// It is left out unless all of these hold when its turn comes.
        when: List<Condition>,
        /// It waits until all of these hold, while the characters act freely.
        after: List<Condition>,
    }

    PastFile "a past episode" {
        /// Who lived it.
        who: List<Name>,
        /// The scene whose opening says that it has happened. Without this, it lies before the story.
        scene: Name,
        /// How long before that scene, or before the story's first day.
        ago: Length,
        /// Where it happened: a place or a value.
        place: Name,
        /// What happened, in order. People outside the cast are values.
        events: List<Pattern>,
        /// What it was about: things or values. A later event about the same brings it to mind.
        about: List<Name>,
    }

    EntranceFile "an entry of the cast" {
        /// The character.
        who: Name,
        /// Where it starts, if not at the scene's place. The others know that, and can walk there.
        at: Name,
        /// Whether the others are not told where it starts.
        hidden: bool,
        /// How long after the start it comes in.
        after: Length,
        /// How likely it is to come at all.
        chance: Probability,
        /// All of these must hold for it to come.
        when: List<Condition>,
    }

    EndingFile "an ending" {
        /// Its title.
        title: Words,
        /// What the narrator says.
        text: Words,
        /// What the child could do next, in the story or in life.
        forward: Words,
        /// All of these must hold.
        when: List<Condition>,
        /// Whether the teller's problem is over.
        solved: bool,
    }

    ExpectationFile "an expectation" {
        /// What is expected, in your words.
        label: String,
        /// The advice in each conversation. The last repeats.
        advice: List<Name>,
        /// Conditions that hold at the end of a story that counts.
        that: List<Condition>,
        /// The ending of a story that counts.
        ending: Name,
        /// Whether a story that counts has a solved ending.
        solved: bool,
        /// The least and the greatest share of stories that should count.
        between: List<Probability>,
    }
}

/// A character: a person, and everything that a role can have.
#[derive(Debug, Clone, Default)]
pub(super) struct CharacterFile {
    pub(super) person: PersonFile,
    pub(super) role: RoleFile,
}

impl Read for CharacterFile {
    fn read(node: Node<'_>, report: &mut Report) -> Option<Self> {
        read_both(node, report).map(|(person, role)| Self { person, role })
    }

    fn schema() -> Value {
        schema_of_both::<PersonFile, RoleFile>()
    }

    fn overlay(&mut self, newer: Self) {
        self.person.overlay(newer.person);
        self.role.overlay(newer.role);
    }

    fn each_pattern(&mut self, visit: &dyn Fn(&mut Pattern)) {
        self.role.each_pattern(visit);
    }
}

/// A beat's table, or just the text for what it `does`.
#[derive(Debug, Clone)]
pub(super) struct Beat(pub(super) BeatFile);

impl Read for Beat {
    fn read(node: Node<'_>, report: &mut Report) -> Option<Self> {
        if node.value.is_table() {
            return BeatFile::read(node, report).map(Self);
        }
        let mut beat = BeatFile::default();
        beat.fill("does", node, report);
        Some(Self(beat))
    }

    fn schema() -> Value {
        json!({ "anyOf": [Pattern::schema(), BeatFile::schema()] })
    }

    fn each_pattern(&mut self, visit: &dyn Fn(&mut Pattern)) {
        self.0.each_pattern(visit);
    }
}

/// A table with the keys of both sections, or just the text for the first key of `A`.
#[derive(Debug, Clone)]
pub(super) struct Either<A, B = A> {
    pub(super) main: A,
    pub(super) changes: Option<B>,
}

impl<A: Section, B: Section> Read for Either<A, B> {
    fn read(node: Node<'_>, report: &mut Report) -> Option<Self> {
        let first = A::KEYS[0];
        let Some(table) = node.value.as_table() else {
            let mut main = A::default();
            main.fill(first, node, report);
            return Some(Self { main, changes: None });
        };
        if table.keys().all(|key| strsim::osa_distance(&key.get_ref().to_lowercase(), first) > 1) {
            report.missing(
                node.spot,
                format!("{} has no `{first}`", A::NOUN),
                format!("add {first} = \"…\""),
            );
        }
        read_both(node, report).map(|(main, changes)| Self { main, changes: Some(changes) })
    }

    fn schema() -> Value {
        let mut table = schema_of_both::<A, B>();
        table["required"] = json!([A::KEYS[0]]);
        json!({ "anyOf": [table["properties"][A::KEYS[0]], table] })
    }

    fn each_pattern(&mut self, visit: &dyn Fn(&mut Pattern)) {
        self.main.each_pattern(visit);
        self.changes.iter_mut().for_each(|changes| changes.each_pattern(visit));
    }
}
