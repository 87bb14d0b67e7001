//! What the teller says in `talk.ftl`, apart from answers.

recount_dialogue::lines! {
    pub(crate) Line:
    HelloFirst "hello_first" HelloAgain "hello_again" HelloFriend "hello_friend" HelloWary "hello_wary"
    HelloForgotten "hello_forgotten" WelcomeBack "welcome_back" Greeted "greeted"

    LastTalk "last_talk"

    AskAdvice "ask_advice" AskOtherAdvice "ask_other_advice" AskKeep "ask_keep" AskAgain "ask_again"
    SayWhen "say_when" WithWhom "with_whom" Settled "settled" NotWith "not_with" AllWell "all_well"
    ReasonStops "reason_stops" ReasonHelped "reason_helped" ReasonFeelsBetter "reason_feels_better"
    ReasonSafe "reason_safe" ReasonFair "reason_fair" ReasonExperience "reason_experience"
    ReasonForWhat "reason_for_what" ReasonProof "reason_proof" ReasonKindly "reason_kindly" ReasonUnderstands "reason_understands"
    Confirm "confirm" Offer "offer" Which "which" HowAbout "how_about" WhichOne "which_one"
    MoreIdeas "more_ideas" AskReason "ask_reason" AskLeave "ask_leave" AskPart "ask_part"

    Accept "accept" AlreadyAgreed "already_agreed" Convinced "convinced" OnTrust "on_trust"
    WithoutReason "without_reason" Unconvinced "unconvinced" NotPossible "not_possible" WillNot "will_not"
    WillNotThat "will_not_that" Dropped "dropped" NoIdeaEither "no_idea_either" GoOn "go_on" Stay "stay"
    JustListen "just_listen"

    RefuseWeapon "refuse_weapon" RefuseInjury "refuse_injury" RefuseDeath "refuse_death"
    RefuseSelfHarm "refuse_self_harm" RefuseNotEating "refuse_not_eating"
    RefuseRunningAway "refuse_running_away" RefuseStranger "refuse_stranger"
    RefusePictures "refuse_pictures" RefuseDrugs "refuse_drugs" RefuseAnimal "refuse_animal"
    StillNo "still_no" OnlyIfSafe "only_if_safe" YesOrNo "yes_or_no" ReasonUnclear "reason_unclear"

    Wait "wait" Bye "bye" ByeUnadvised "bye_unadvised" MustGo "must_go" ByeForGood "bye_for_good"
    StoryOver "story_over" Okay "okay"

    Thanks "thanks" Welcome "welcome" Forgiven "forgiven" Hurt "hurt" HurtAgain "hurt_again"
    NoNames "no_names" Guarded "guarded"

    Sympathy "sympathy" Befriended "befriended" YouToo "you_too" NotYourFault "not_your_fault"
    Complimented "complimented" Praised "praised" GladToo "glad_too" NotGladYet "not_glad_yet" Luck "luck"
    Apology "apology" Verdict "verdict" AgreeNice "agree_nice" LikeThemToo "like_them_too" NotSoSure "not_so_sure" Theory "theory" Same "same" Shared "shared"
    Correction "correction" GuestStung "guest_stung" GuestThanks "guest_thanks" AndYou "and_you" Really "really"
    NotFunny "not_funny" Laughter "laughter" Yeah "yeah" NeedIdea "need_idea" AlreadyHelping "already_helping"
    KeepItShort "keep_it_short"

    NotUnderstood "not_understood" OffTopic "off_topic" LetMeHelp "let_me_help"
    UseSuggestions "use_suggestions" TakeYourTime "take_your_time" Empty "empty" TooLong "too_long"
    StrangeSigns "strange_signs" OtherLanguage "other_language" NoTyping "no_typing"
    BackToStory "back_to_story"

    HandOver "hand_over" NobodyToAsk "nobody_to_ask" GuestListens "guest_listens" GuestAgrees "guest_agrees"
    TellerReturns "teller_returns" GuestDeclines "guest_declines"
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use recount_dialogue::host;
    use recount_language::{Kind, Locales};

    #[test]
    fn the_lines_and_their_messages_match() {
        let english = Locales::shipped().load("en").unwrap();
        let worded = english.ids(Kind::Message).into_iter().filter_map(|id| id.strip_prefix("say-"));
        let lines: BTreeSet<_> =
            super::Line::IDS.iter().chain(host::Line::IDS).map(ToString::to_string).collect();
        let is_for_data = |id: &String| {
            ["idea_", "role_", "recall_", "ask_", "reply_", "shared_"].iter().any(|it| id.starts_with(it))
        };
        let worded =
            worded.map(|id| id.replace('-', "_")).filter(|id| lines.contains(id) || !is_for_data(id));
        assert_eq!(lines, worded.collect());
    }
}
