//! How something felt, and how the speaker feels now.

use recount_appraisal::{EmotionKind, Feeling};
use recount_engine::{
    Mind, Origin,
    memory::Remembered,
    world::{Event, Name},
};

use super::{Witness, is_deed, strongest};
use crate::{
    Topic,
    line::{Line, Say},
    question::{Period, Question},
    remark::{Citation, Cited, Ground, Telling},
};

/// A mood is worth mentioning from this far from neutral.
const NOTICEABLE_MOOD: f64 = 1.0;

/// Whether a listener who says `word` would count `felt` as that. People have fewer words than the model has types.
fn is_called(felt: EmotionKind, word: EmotionKind) -> bool {
    use EmotionKind::*;
    felt == word
        || match word {
            Joy => felt.is_pleasant() && !matches!(felt, Hope | Gloating),
            Distress => matches!(felt, Disappointment | FearsConfirmed | Remorse | Pity),
            Anger => matches!(felt, Reproach | Resentment | Hate),
            Shame => felt == Remorse,
            Remorse => felt == Shame,
            Pride => felt == Gratification,
            _ => false,
        }
}

/// Whether it is the feeling that was asked about: anger at Chloe is no yes to "are you cross with Priya?"
pub(super) fn is_asked(feeling: Feeling<Name>, question: &Question) -> bool {
    let people = question.person.as_ref().filter(|_| question.premise.is_none());
    question.emotion.is_some_and(|word| is_called(feeling.kind, word))
        && people.zip(feeling.toward).is_none_or(|(people, toward)| people.contains(&toward))
}

/// A face shows what `event` stirred, or else the strongest emotion. Merely seeing someone does not show.
pub fn shown_feeling(mind: &Mind, event: Option<&Event>) -> Option<Feeling<Name>> {
    let shown = mind.affect().emotions().iter().filter(|emotion| emotion.cause.origin != Origin::Sight);
    let strongest = shown.max_by_key(|emotion| (Some(&emotion.cause.event) == event, emotion.intensity));
    strongest.map(|emotion| emotion.feeling())
}

impl<'a> Witness<'a> {
    pub(super) fn how_it_felt(&mut self, question: &Question) {
        let other = question.likeliest_person().filter(|who| self.is_someone_else(*who));
        if let (Some(other), false, None) = (other, question.names_you, &question.premise) {
            return self.their_mind(&Question { person: Some(vec![other]), ..question.clone() });
        }
        if question.period == Some(Period::Now) && question.premise.is_none() {
            return self.how_it_is_now(question);
        }
        match question.emotion {
            Some(_) => self.whether_it_felt(question),
            None if self.in_focus().is_none() && question.premise.is_none() && !question.is_narrowed() => {
                self.say(Line::DontRemember);
                self.how_it_is_now(question);
            }
            None => {
                let Some(memory) = self.subject_of(question) else { return };
                // A merged event is told with the strongest feeling of its repeats.
                let repeats = self
                    .during(&self.span_around(Some(memory)))
                    .iter()
                    .filter(|other| other.event == memory.event);
                self.say_feeling(strongest(repeats).unwrap_or(memory));
            }
        }
    }

    pub(super) fn whether_it_felt(&mut self, question: &Question) {
        let fits = |memory: &&Remembered| memory.feelings().any(|feeling| is_asked(feeling, question));
        let is_particular = question.premise.is_some();
        let anchor = if is_particular { self.subject_of(question) } else { self.in_focus() };
        let found = match anchor {
            None if is_particular => return,
            _ if is_particular => anchor.filter(fits),
            _ if question.is_narrowed() => strongest(self.within(question).into_iter().filter(fits)),
            _ => anchor.filter(fits).or_else(|| strongest(self.span_in_focus().iter().filter(fits))),
        };
        let asks_whether = question.is_polar && (question.is_placed || question.premise.is_none());
        match (found, anchor.filter(|memory| memory.emotion.is_some() && !question.is_narrowed())) {
            (Some(memory), _) => {
                if asks_whether {
                    self.say(Line::Yes);
                }
                let asked = memory.feelings().filter(|feeling| is_asked(*feeling, question));
                self.say_named_feeling(memory, &asked.map(|feeling| feeling.kind).collect::<Vec<_>>());
            }
            (None, Some(memory)) => {
                self.say(Line::NotMainly.citing([memory.id]));
                self.say_feeling(memory);
            }
            (None, None) => self.say(Line::DontRememberFeeling),
        }
    }

    fn say_feeling(&mut self, memory: &'a Remembered) {
        self.say_named_feeling(memory, &[]);
        // A second feeling is told if it is of another sort, as anger is beside sadness.
        let is_other = |it: &Feeling<Name>| {
            memory.emotion.is_some_and(|first| {
                !is_called(it.kind, first.kind) && it.kind.is_pleasant() == first.kind.is_pleasant()
            })
        };
        if let Some(mut second) = memory
            .also_felt
            .iter()
            .copied()
            .filter(is_other)
            .min_by_key(|it| it.kind != EmotionKind::Anger)
            .filter(|it| !it.kind.is_pleasant())
        {
            second.toward.take_if(|who| *who == Name::SOMEONE);
            self.say(Cited::Felt(second).citing([memory.id]));
        }
    }

    /// Says the strongest of these feelings that the event stirred, or else its strongest of all.
    pub(super) fn say_named_feeling(&mut self, memory: &'a Remembered, kinds: &[EmotionKind]) {
        let is_at_hand = self.is_at_hand(memory);
        match memory.feelings().find(|feeling| kinds.contains(&feeling.kind)).or(memory.emotion) {
            None => self.say(Line::FeltNothing.citing([memory.id])),
            // "It served him right because I took his ball" makes no sense.
            Some(feeling) if is_at_hand && is_deed(memory) && feeling.kind != EmotionKind::Gloating => {
                self.say(
                    Citation { cites: Vec::new(), ..Cited::Felt(feeling).citing([]) }
                        .because(Ground::Lived(memory.id)),
                );
            }
            Some(feeling) if self.answer.focus.event == Some(memory.id) => {
                self.say(Cited::Felt(feeling).citing([memory.id]))
            }
            feeling => {
                let mut telling = Telling::of([memory]);
                telling.events.iter_mut().for_each(|told| told.feeling = feeling);
                self.say(if is_at_hand { telling } else { telling.set() });
            }
        }
        self.dwell_on(memory);
    }

    /// The event of the latest span that felt most as the speaker does now.
    pub(super) fn ground_mood(&mut self) {
        let now = shown_feeling(self.mind, None).map(|feeling| feeling.kind.is_pleasant());
        let span = self.during(&self.span_around(None)).iter();
        let alike = span.filter(|memory| {
            memory.emotion.is_some_and(|felt| now.is_none_or(|now| felt.kind.is_pleasant() == now))
        });
        match strongest(alike) {
            Some(memory) => self.say_feeling(memory),
            None => self.say(Line::DontKnowWhy),
        }
    }

    /// Closes an account of a wrong with how the speaker feels now.
    pub(super) fn tell_how_it_is_left(&mut self, wrong: &Remembered) {
        let since = self.during(&self.span_around(None)).iter().filter(|it| it.id > wrong.id);
        let cheer = strongest(since.filter(|it| it.pleasure() > 0.0));
        match (shown_feeling(self.mind, None).map(|feeling| feeling.kind.is_pleasant()), cheer) {
            (Some(false), _) => self.say(self.naming_doer(Line::StillFeel, Line::StillFeelPlain, wrong)),
            (Some(true), Some(cheer)) => self.say(Line::FeelBetter.citing([cheer.id])),
            _ => {}
        }
    }

    /// The unpleasant emotion that is strongest now, or else whatever shows.
    pub(super) fn say_what_weighs(&mut self) {
        let emotions = self.mind.affect().emotions().iter();
        let unpleasant = emotions.filter(|it| it.cause.origin != Origin::Sight && !it.kind.is_pleasant());
        match unpleasant.max_by_key(|emotion| emotion.intensity) {
            Some(emotion) => self.say_present_feeling(emotion.feeling()),
            None => self.how_it_is_now(&Question::new(Topic::Feeling)),
        }
    }

    fn say_present_feeling(&mut self, mut feeling: Feeling<Name>) {
        feeling.toward.take_if(|who| *who == Name::SOMEONE);
        self.say(Cited::Feels(feeling).citing([]));
    }

    pub(super) fn how_it_is_now(&mut self, question: &Question) {
        let shown = shown_feeling(self.mind, None);
        let asked =
            self.mind.affect().emotions().iter().filter(|emotion| is_asked(emotion.feeling(), question));
        let asked = asked.max_by_key(|emotion| emotion.intensity).map(|emotion| emotion.feeling());
        let mood = self.mind.affect().mood().get();
        // A kind word lifts the face, but "I'm fine" would be untrue straight after a wrong that still stands.
        let wrong = self.trouble().filter(|it| it.end.is_none()).map(|it| it.attack);
        let wrong = wrong.filter(|it| self.span_around(None).contains(&it.at));
        let is_cheerful = asked.or(shown).map_or(mood > -NOTICEABLE_MOOD, |it| it.kind.is_pleasant());
        if let Some(wrong) = wrong.filter(|_| is_cheerful) {
            return self.say(self.naming_doer(Line::BitBetter, Line::StillFeelPlain, wrong));
        }
        if question.emotion.is_some() && question.is_polar {
            self.say(if asked.is_some() { Line::Yes } else { Line::NotMainly });
        }
        match asked.or(shown) {
            Some(feeling) => self.say_present_feeling(feeling),
            None if mood <= -NOTICEABLE_MOOD => self.say(Line::FeelLow),
            None if mood >= NOTICEABLE_MOOD => self.say(Line::FeelGood),
            None => self.say(Line::FeelCalm),
        }
    }
}
