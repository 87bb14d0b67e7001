### What characters do. Each entry gives its verb (base, past, -ing) and the words that follow it.

## Coming and going

action-go_to = go, went, going
    .rest = { $place-to }
action-go_to-2 = go, went, going
    .rest = over to { $target }
action-go_to-3 = go, went, going
    .rest = somewhere else
    .denied = anywhere else

action-leave = leave, left, leaving
action-leave-2 = go, went, going
    .rest = away
action-leave-3 = go, went, going
    .rest = offline
    .when = online

action-run_away = run, ran, running
    .rest = away
action-run_away-2 = run, ran, running
    .rest = off
action-run_away-3 = go, went, going
    .rest = offline
    .when = online

action-walk_away_from = walk, walked, walking
    .rest = away from { $target }
action-walk_away_from-2 = walk, walked, walking
    .rest = away
action-walk_away_from-3 = stop, stopped, stopping
    .rest = chatting with { $target }
    .when = online

action-back_off = back, backed, backing
    .rest = off

action-fall = fall, fell, falling
    .rest = over

## Being unkind

action-mock = make, made, making
    .rest = fun of { $target }

action-tease = tease, teased, teasing
    .rest = { $target }
    .like = mock
action-tease-2 = pick, picked, picking
    .rest = on { $target }

action-insult = call, called, calling
    .rest = { $target } names
action-insult-2 = say, said, saying
    .rest = mean things to { $target }
    .denied = anything mean to { $target }

action-threaten = threaten, threatened, threatening
    .rest = { $target }

action-push = push, pushed, pushing
    .rest = { $target }
action-push-2 = shove, shoved, shoving
    .rest = { $target }

action-hit = hit, hit, hitting
    .rest = { $target }

action-trip = trip, tripped, tripping
    .rest = { $target } up

action-take = take, took, taking
    .rest = { $thing-of-target }
action-take-2 = grab, grabbed, grabbing
    .rest = { $thing-of-target }
action-take-3 = take, took, taking
    .rest = { $thing }
action-take-4 = take, took, taking
    .rest = something from { $target }
    .denied = anything from { $target }

action-hide = hide, hid, hiding
    .rest = { $thing-of-target }
action-hide-2 = hide, hid, hiding
    .rest = { $thing }

action-laugh_at = laugh, laughed, laughing
    .rest = at { $target }

action-cheer_on = cheer, cheered, cheering
    .rest = { $target } on
    .setting = apart
action-cheer_on-2 = egg, egged, egging
    .rest = { $target } on
    .setting = apart
    .when = brash

action-join_in = join, joined, joining
    .rest = in
    .setting = apart

action-turn_down = say, said, saying
    .rest = no to { $target }
action-turn_down-2 = turn, turned, turning
    .rest = { $target } down

action-exclude = leave, left, leaving
    .rest = { $target } out
action-exclude-2 = let, let, letting
    .rest = { $target } join in
    .setting = apart
    .negated = yes

action-whisper_about = whisper, whispered, whispering
    .rest = about { $target }
action-whisper_about-3 = gossip, gossiped, gossiping
    .rest = about { $target }
    .when = online

action-spread_rumour = spread, spread, spreading
    .rest = a rumour about { $target }
    .when = not repeated
action-spread_rumour-2 = spread, spread, spreading
    .rest = rumours about { $target }
    .when = repeated

action-sabotage_invitation = tell, told, telling
    .rest = { $target } not to let { $other } come to the party
    .setting = apart
action-sabotage_invitation-2 = tell, told, telling
    .rest = { $target } that { $other-nom } shouldn't come to the party
    .setting = apart
action-sabotage_invitation-3 = tell, told, telling
    .rest = { $target } to keep { $other } away from the party
    .setting = apart
action-sabotage_invitation-4 = try, tried, trying
    .rest = to spoil { $target-poss } party plans

action-withdraw_invitation = take, took, taking
    .rest = back { $target-poss } invitation
action-withdraw_invitation-2 = say, said, saying
    .rest = { $target-nom } couldn't come to the party after all
    .setting = apart
    .when = done, not now
action-withdraw_invitation-3 = tell, told, telling
    .rest = { $target } not to come to the party after all
    .setting = apart

## Standing by

action-watch = watch, watched, watching
action-watch-2 = watch, watched, watching
    .adverb = just
    .when = done
action-watch-4 = read, read, reading
    .rest = the messages
    .when = online

action-look_away = look, looked, looking
    .rest = away
action-look_away-2 = look, looked, looking
    .rest = the other way
action-look_away-3 = stay, stayed, staying
    .rest = out of it
    .when = online

action-ignore = ignore, ignored, ignoring
    .rest = { $target }
action-ignore-2 = ignore, ignored, ignoring
    .adverb = just
    .rest = { $target }
    .when = done
action-ignore-3 = ignore, ignored, ignoring
    .rest = { $target } again
    .when = again

## Answering back

action-cry = cry, cried, crying
action-cry-2 = start, started, starting
    .rest = crying
    .when = done

action-sulk = sulk, sulked, sulking

action-joke = make, made, making
    .rest = a joke
    .when = not repeated
action-joke-2 = make, made, making
    .rest = jokes
    .when = repeated

action-hit_back = hit, hit, hitting
    .rest = { $target }
action-hit_back-2 = hit, hit, hitting
    .rest = out
action-hit_back-3 = hit, hit, hitting
    .rest = { $target } back
    .when = after hit or push or trip

action-insult_back = call, called, calling
    .rest = { $target } names back
    .when = after insult
action-insult_back-2 = say, said, saying
    .rest = something mean back to { $target }
    .denied = anything mean back to { $target }
action-insult_back-3 = say, said, saying
    .rest = something mean back
    .denied = anything mean back

action-say_stop = tell, told, telling
    .rest = { $target } to stop
    .setting = apart
action-say_stop-2 = tell, told, telling
    .rest = { $target } to stop it
    .setting = apart
action-say_stop-3 = tell, told, telling
    .rest = { $target } again to stop
    .setting = apart
    .when = again

action-ask_why = ask, asked, asking
    .rest = { $target } why
action-ask_why-2 = ask, asked, asking
    .rest = { $target } what the problem was
    .setting = apart
    .when = done, not now
action-ask_why-3 = ask, asked, asking
    .rest = { $target } why again
    .when = again

action-explain_self_to = talk, talked, talking
    .rest = to { $target } about { $subject-poss } feelings
    .when = not done
action-explain_self_to-2 = tell, told, telling
    .rest = { $target } how { $subject-nom } felt
    .setting = apart
    .when = done, not now
action-explain_self_to-3 = talk, talked, talking
    .rest = to { $target } about { $subject-poss } feelings
    .when = done, now

## Being friendly

action-greet = say, said, saying
    .rest = hello to { $target }
action-greet-2 = say, said, saying
    .rest = hi to { $target }
    .when = not adult
action-greet-3 = say, said, saying
    .rest = hello

action-speak_to = speak, spoke, speaking
    .rest = to { $target }
action-speak_to-2 = say, said, saying
    .rest = something
    .denied = anything
    .when = alone

action-chat_with = chat, chatted, chatting
    .rest = with { $target }
action-chat_with-2 = talk, talked, talking
    .rest = to { $target }

action-smile_at = smile, smiled, smiling
    .rest = at { $target }
action-smile_at-2 = send, sent, sending
    .rest = { $target } a smiley
    .when = online

action-laugh_with = laugh, laughed, laughing
    .rest = with { $target }

action-ask_to_play = ask, asked, asking
    .rest = { $target } to play
    .setting = apart

action-play_with = play, played, playing
    .rest = with { $target }
action-play_with-2 = say, said, saying
    .rest = yes and played with { $target }
    .when = after ask_to_play, done, not now, not mine

action-share = share, shared, sharing
    .rest = { $thing-of-subject } with { $target }

action-give_back = give, gave, giving
    .rest = { $thing-of-target } back
action-give_back-2 = give, gave, giving
    .rest = { $thing } back

action-invite_to_party = invite, invited, inviting
    .rest = { $target } to { $subject-poss } party
    .setting = apart
action-invite_to_party-2 = ask, asked, asking
    .rest = { $target } to come to { $subject-poss } party
    .setting = apart

action-comfort = comfort, comforted, comforting
    .rest = { $target }
    .when = not done, not repeated
action-comfort-2 = try, tried, trying
    .rest = to cheer { $target } up
    .when = done
action-comfort-3 = be
    .rest = really kind to { $target }
    .when = done, not now, not mine
action-comfort-4 = try, tried, trying
    .rest = to cheer { $target } up
    .when = repeated

action-help = help, helped, helping
    .rest = { $target }

action-help_up = help, helped, helping
    .rest = { $target } up
action-help_up-2 = help, helped, helping
    .rest = { $target } get up

action-defend = stand, stood, standing
    .rest = up for { $target }
action-defend-2 = stick, stuck, sticking
    .rest = up for { $target }
    .when = not adult

action-apologise_to = say, said, saying
    .rest = sorry to { $target }
action-apologise_to-2 = say, said, saying
    .rest = sorry

action-forgive = forgive, forgave, forgiving
    .rest = { $target }

action-thank = thank, thanked, thanking
    .rest = { $target }
action-thank-2 = say, said, saying
    .rest = thank you to { $target }

action-praise = say, said, saying
    .rest = well done to { $target }
action-praise-2 = praise, praised, praising
    .rest = { $target }
    .when = adult

action-hug = hug, hugged, hugging
    .rest = { $target }
action-hug-2 = give, gave, giving
    .rest = { $target } a hug
    .when = not repeated
action-hug-3 = send, sent, sending
    .rest = { $target } a heart
    .when = online

## Telling and listening

action-tell_on = tell, told, telling
    .rest = { $target } about { $other }
    .setting = apart
action-tell_on-2 = tell, told, telling
    .rest = { $target } what { $other-nom } did
    .setting = apart
action-tell_on-3 = tell, told, telling
    .rest = { $target } about it
action-tell_on-4 = tell, told, telling
    .rest = on { $other }

action-confide_in = talk, talked, talking
    .rest = to { $target } about it
action-confide_in-2 = tell, told, telling
    .rest = { $target } what was wrong
    .setting = apart
    .when = done, not now
action-confide_in-3 = talk, talked, talking
    .rest = to { $target } about { $other }
    .setting = apart
action-confide_in-4 = tell, told, telling
    .rest = { $target } about { $other }
    .setting = apart

action-recount_to = tell, told, telling
    .rest = { $target } what happened
    .setting = apart
action-recount_to-2 = tell, told, telling
    .rest = { $target } all about it

action-listen_to = listen, listened, listening
    .rest = to { $target }

action-promise_help = promise, promised, promising
    .rest = to help { $target }
    .setting = apart

action-tell_off = tell, told, telling
    .rest = { $target } off

action-warn = warn, warned, warning
    .rest = { $target }
action-warn-2 = give, gave, giving
    .rest = { $target } a warning
    .when = not repeated

action-share_topic = talk, talked, talking
    .rest = to { $target } about { $subject-self }
action-advise = tell, told, telling
    .rest = { $target } to { $goal }
action-advise-2 = give, gave, giving
    .rest = { $target } some advice
    .denied = { $target } any advice
