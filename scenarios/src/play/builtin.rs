//! Names that every scenario has, besides the engine's own.

pub(crate) use recount_dialogue::host::deeds::{ADVISE, COMFORT, GREET, INSULT, RECOUNT_TO, SHARE};
use recount_engine::world::Name;

/// The listener.
pub(crate) const CHILD: Name = Name::fixed("child");
/// The place of the talks with the child, in the teller's memory.
pub(crate) const WITH_CHILD: Name = Name::fixed("with_child");

/// The action of a beat that is only spoken.
pub(crate) const SPEAK_TO: Name = Name::fixed("speak_to");

/// `PLACE is nearby`: the places of the scene that is being played.
pub(crate) const NEARBY: Name = Name::fixed("nearby");
/// `SCENE was played`.
pub(crate) const PLAYED: Name = Name::fixed("played");
/// `WHO mood_swing`: what the roll of a mood is about.
pub(crate) const MOOD_SWING: Name = Name::fixed("mood_swing");
/// `WHO is a character`.
pub(crate) const CHARACTER: Name = Name::fixed("character");
/// `WHAT is a thing`.
pub(crate) const THING: Name = Name::fixed("thing");

/// The facts that need no declaration.
pub(crate) const FACTS: [Name; 10] = [
    Name::AT,
    Name::ADVISED,
    Name::ADVISED_FOR,
    Name::DREAD,
    Name::REGRET,
    Name::VALUE,
    NEARBY,
    PLAYED,
    CHARACTER,
    THING,
];
/// The events of the talk with the child.
pub(crate) const TALK: [Name; 6] = [SHARE, ADVISE, COMFORT, INSULT, GREET, RECOUNT_TO];
/// Words that conditions refuse, so that nothing can be called by them.
pub(crate) const CONNECTIVES: [&str; 2] = ["and", "or"];
