//! The authored things that a character can say.

use recount_engine::{memory::EventId, world::Name};

use crate::remark::Phrase;

/// An authored line, to which variables and evidence can be added.
pub trait Say: Copy {
    /// What a stored remark holds. `dont_remember` is worded by the message `say-dont-remember`.
    fn id(self) -> Name;

    fn bare(self) -> Phrase {
        Phrase {
            line: self.id(),
            idea: None,
            aim: None,
            thing: None,
            ward: None,
            people: Vec::new(),
            place: None,
            count: None,
            cites: Vec::new(),
        }
    }

    fn idea(self, strategy: Name) -> Phrase {
        Phrase { idea: Some(strategy), ..self.bare() }
    }

    fn about(self, people: impl IntoIterator<Item = Name>) -> Phrase {
        Phrase { people: people.into_iter().collect(), ..self.bare() }
    }

    fn at(self, place: Name) -> Phrase {
        Phrase { place: Some(place), ..self.bare() }
    }

    fn counting(self, count: usize) -> Phrase {
        Phrase { count: Some(count), ..self.bare() }
    }

    fn citing(self, events: impl IntoIterator<Item = EventId>) -> Phrase {
        self.bare().citing(events)
    }
}

/// A line whose id comes from data.
impl Say for Name {
    fn id(self) -> Name {
        self
    }
}

/// Declares an enum of lines. The ids are stored and translated, so only the names before them may change.
#[doc(hidden)]
#[macro_export]
macro_rules! lines {
    ($visibility:vis $name:ident: $($line:ident $id:literal)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        $visibility enum $name {
            $($line,)*
        }

        impl $name {
            $visibility const IDS: &[recount_engine::world::Name] = &[$(recount_engine::world::Name::fixed($id),)*];
        }

        impl $crate::host::Say for $name {
            fn id(self) -> recount_engine::world::Name {
                Self::IDS[self as usize]
            }
        }
    };
}

lines! {
    pub Line:
    Blank "blank" NothingToTell "nothing_to_tell"

    YouAdvised "you_advised" PlanStands "plan_stands" OutcomeForgotten "outcome_forgotten"
    NeverCameUp "never_came_up" DoneBefore "done_before" NotTriedYet "not_tried_yet"
    NoAdviceYet "no_advice_yet" StillTrying "still_trying" Followed "followed" Tried "tried"
    LeftAlone "left_alone" WentOn "went_on" DidNotStop "did_not_stop" NoBlame "no_blame"
    GladIDid "glad_i_did" OnlyAJibe "only_a_jibe" LeftOff "left_off" Stopped "stopped"
    StoppedAtLast "stopped_at_last" OverAnyway "over_anyway" Dared "dared"
    KeepsStarting "keeps_starting" GotAway "got_away" StoodBy "stood_by" Rebuffed "rebuffed"

    NotAround "not_around" NobodyAround "nobody_around" NobodyMean "nobody_mean" Spared "spared"
    DoerUnseen "doer_unseen" NoCause "no_cause" Forestalled "forestalled" CameAbout "came_about"
    NoMoreNeed "no_more_need" WrongPlace "wrong_place"

    Decline "decline"

    SmallTalk "small_talk"

    Yes "yes" No "no" DontRemember "dont_remember" NotQuite "not_quite" CanTellOf "can_tell_of"
    DontRememberFeeling "dont_remember_feeling" NotMainly "not_mainly" FeltNothing "felt_nothing"
    FeelCalm "feel_calm" FeelLow "feel_low" FeelGood "feel_good" CannotKnow "cannot_know"
    NotMyFault "not_my_fault" DontKnowWhy "dont_know_why" JustWanted "just_wanted"
    DontKnowWho "dont_know_who" BecauseYouSaid "because_you_said" ButItHappened "but_it_happened"
    NeverThought "never_thought" ThatWasAll "that_was_all" DidNothing "did_nothing" Worst "worst"
    Best "best" NothingBad "nothing_bad" NothingGood "nothing_good" Times "times" OnlyOnce "only_once"
    NotExactly "not_exactly" SawIt "saw_it" ReadIt "read_it" HappenedToMe "happened_to_me"
    DidItMyself "did_it_myself" FoundOut "found_out" ThoughtItWas "thought_it_was" NoHabit "no_habit"
    MoreThanOthers "more_than_others" Plan "plan" NoPlan "no_plan" DontKnowThat "dont_know_that"
    NothingOf "nothing_of" ExactWords "exact_words" NotTold "not_told" ToldNobody "told_nobody"
    NobodyElse "nobody_else" NotThere "not_there"

    AboutMe "about_me" Love "love" Like "like" Neutral "neutral" Dislike "dislike" Loathe "loathe"
    LikeYou "like_you" NeutralYou "neutral_you" DislikeYou "dislike_you" Friends "friends"
    NoFriends "no_friends" Whom "whom" RememberYou "remember_you" JustMet "just_met" ForgotYou "forgot_you"
    Stranger "stranger" BecauseOfThat "because_of_that"

    Reminded "reminded" RemindedPlain "reminded_plain" StillFeelPlain "still_feel_plain" StillFeel "still_feel" FeelBetter "feel_better" StillTrouble "still_trouble"
    NotSeen "not_seen" SortOf "sort_of" OnlyThey "only_they" EveryoneDid "everyone_did" UnsureWord "unsure_word"
    AskAgain "ask_differently" SaidNothing "said_nothing" NoWords "no_words" NobodyHelped "nobody_helped"
    GotItBack "got_it_back" NotBack "not_back" ThingIsFine "thing_is_fine" BodyHurt "body_hurt"
    BodyShaken "body_shaken" BodyFine "body_fine" Guess "guess" GuessMisery "guess_misery" GuessAlong "guess_along" BitBetter "bit_better" TheyToldMe "they_told_me" IsOver "is_over"
    NotOver "not_over" QuietNow "quiet_now" NoTrouble "no_trouble" ExpectAgain "expect_again"
    FearAgain "fear_again" ExpectPeace "expect_peace" ExpectHelp "expect_help" ThenPlan "then_plan"
    ThenNoPlan "then_no_plan" ThenAsk "then_ask" HopeStop "hope_stop" HopeStays "hope_stays"
    FearLess "fear_less" TheirLife "their_life" OnlySaw "only_saw" GoBy "go_by" HardToSay "hard_to_say" GuessScared "guess_scared" Grudge "grudge" NoGrudge "no_grudge" NothingNew "nothing_new" NotToldOff "not_told_off" NoRegret "no_regret" ForgiveNot "forgive_not"
    ForgiveMaybe "forgive_maybe" MyName "my_name" JustSo "just_so" NoMore "no_more" ForgiveFriend "forgive_friend" NothingToForgive "nothing_to_forgive" OtherHand "other_hand"

 StillHave "still_have"

    GuestHello "guest_hello" GuestAbsent "guest_absent"
}
