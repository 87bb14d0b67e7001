### Advice that names a person, who is the target.

goal-tell_teacher_with = tell, told, telling
    .rest = { $target }
    .act = yes
goal-tell_parent_with = tell, told, telling
    .rest = { $target }
    .act = yes
goal-make_friend_with = make, made, making
    .rest = friends with { $target }
goal-talk_to_bully_with = talk, talked, talking
    .rest = to { $target }
    .act = yes

## Telling another adult

goal-tell_adult = tell, told, telling
    .rest = another grown-up
    .act = yes
goal-tell_adult_with = tell, told, telling
    .rest = { $target }
    .act = yes

## Staying near somebody

goal-stay_near = stay, stayed, staying
    .rest = near somebody nice
    .act = yes
goal-stay_near_with = stay, stayed, staying
    .rest = near { $target }
    .act = yes
action-stay_beside = stay, stayed, staying
    .rest = close to { $target }
line-stay_beside =
    Can I stay here with you, { $target-name }?
    I don't want to be on my own today. Can I stay with you?
action-make_room = let, let, letting
    .rest = { $target } stay
    .setting = apart
line-make_room =
    Of course. Stay as long as you like.
    Sure! It's nicer with two.
    .adult =
        Of course, { $target-name }. And if something is wrong, you can tell me.
        You are always welcome here, { $target-name }.
goal-back_up = stick, stuck, sticking
    .rest = up for { $target }
    .act = yes

## Asking for help

goal-ask_for_help = ask, asked, asking
    .rest = a classmate for help
    .when = alone
    .act = yes
goal-ask_for_help-2 = ask, asked, asking
    .rest = { $target } for help
goal-ask_for_help_with = ask, asked, asking
    .rest = { $target } for help
    .act = yes
action-ask_to_help = ask, asked, asking
    .rest = { $target } for help
line-ask_to_help =
    I keep getting picked on, { $target-name }. Will you help me next time?
    I can't do this on my own. Will you back me up, { $target-name }?
line-ask_to_help-again = I know it's scary, { $target-name }. But I still need help.
    .when = again
action-agree_to_help = promise, promised, promising
    .rest = to stick up for { $target }
    .setting = apart
line-agree_to_help =
    Yes. Next time I'll say something.
    I'm glad you asked. You can count on me.
    .shy = I'm a bit scared. But yes, I'll try.
action-shy_away = be
    .rest = too scared to help { $target }
    .setting = apart
line-shy_away =
    I want to, but I don't dare. Can you ask a grown-up?
    I'm sorry. I'm scared that I'll be next. A teacher could help.

## Talking it over

goal-talk_to = talk, talked, talking
    .rest = to a classmate
    .when = alone
    .act = yes
goal-talk_to-2 = talk, talked, talking
    .rest = to { $target }
goal-talk_to_with = talk, talked, talking
    .rest = to { $target }
    .act = yes
action-talk_over_with = talk, talked, talking
    .rest = to { $target } about being picked on
    .setting = apart
line-talk_over_with =
    You know how I get picked on, { $target-name }. It really hurts.
    I feel so alone when it happens. I wanted you to know.
line-talk_over_with-assistant =
    It hurts even more when people laugh, { $target-name }.
    It isn't funny for me, { $target-name }. Please don't join in.
    .when = to assistant
line-talk_over_with-again = It's still going on, { $target-name }. It still hurts.
    .when = again
action-play_down = act, acted, acting
    .rest = like it's no big deal
    .setting = apart
    .when = now
action-play_down-2 = act, acted, acting
    .rest = like it was no big deal
    .setting = apart
    .when = not now
line-play_down =
    I'm not the one who starts it. Don't blame me.
    It's only a bit of fun. Isn't it?

## Joining a club

goal-join_club = join, joined, joining
    .rest = a club
    .act = yes
action-join_club = join, joined, joining
    .rest = a club
line-join_club =
    Hello. Have you got room for one more?
    I'm new here. Can I join?
action-team_up_with = team, teamed, teaming
    .rest = up with { $target }
line-team_up_with =
    Come on, { $target-name }! Be my partner!
    Over here, { $target-name }! I'll show you what we do.
