### What characters want. A goal is worded like an action, and its target is the person that it concerns.

## Strategies

goal-tell_teacher = tell, told, telling
    .rest = a teacher
    .act = yes
goal-tell_teacher-2 = talk, talked, talking
    .rest = to a teacher

goal-tell_parent = tell, told, telling
    .rest = { $subject-poss } parents
    .act = yes
goal-tell_parent-2 = talk, talked, talking
    .rest = to { $subject-poss } parents

goal-fight_back = fight, fought, fighting
    .rest = back
    .act = yes
goal-fight_back-2 = hit, hit, hitting
    .rest = back
    .when = not done
goal-fight_back-3 = fight, fought, fighting
    .rest = back against { $target }
    .when = not done

goal-insult_back = say, said, saying
    .rest = something mean back
    .denied = anything mean back
    .act = yes
goal-insult_back-2 = say, said, saying
    .rest = something mean back to { $target }
    .denied = anything mean back to { $target }

goal-stand_up = stand, stood, standing
    .rest = up for { $subject-self }
    .act = yes
goal-stand_up-2 = stand, stood, standing
    .rest = up to { $target }

goal-ignore = ignore, ignored, ignoring
    .rest = { $target }
    .act = yes
goal-ignore-2 = ignore, ignored, ignoring
    .rest = it
    .when = alone

goal-walk_away = walk, walked, walking
    .rest = away
    .act = yes
goal-walk_away-2 = walk, walked, walking
    .rest = away from { $target }
goal-walk_away-3 = close, closed, closing
    .rest = the chat
    .when = online

goal-make_friend = make, made, making
    .rest = friends with { $target }
goal-make_friend-2 = make, made, making
    .rest = a friend
    .when = alone
goal-make_friend-3 = find, found, finding
    .rest = a friend
    .when = alone
goal-make_friend-4 = make, made, making
    .rest = friends with { $target }
    .when = achieved
goal-make_friend-5 = make, made, making
    .rest = a friend
    .when = alone, achieved

goal-laugh_it_off = laugh, laughed, laughing
    .rest = it off
    .act = yes
goal-laugh_it_off-2 = make, made, making
    .rest = a joke of it

goal-talk_to_bully = talk, talked, talking
    .rest = to { $target }
    .act = yes
goal-talk_to_bully-2 = talk, talked, talking
    .rest = it over with { $target }
goal-talk_to_bully-3 = talk, talked, talking
    .rest = to the bully
    .when = alone

## Other goals

goal-show_off = show, showed, showing
    .rest = off
    .act = yes
goal-show_off-2 = show, showed, showing
    .rest = off to { $target }

goal-pick_on = pick, picked, picking
    .rest = on { $target }
    .act = yes

goal-impress = impress, impressed, impressing
    .rest = { $target }
goal-impress-2 = impress, impressed, impressing
    .rest = the others
    .when = alone

goal-protect = protect, protected, protecting
    .rest = { $target }
    .act = yes
goal-protect-2 = look, looked, looking
    .rest = after { $target }

goal-cheer_up = cheer, cheered, cheering
    .rest = { $target } up

goal-get_help = get, got, getting
    .rest = help
goal-get_help-2 = get, got, getting
    .rest = some help
    .denied = any help

goal-keep_order = keep, kept, keeping
    .rest = things calm

goal-make_up = make, made, making
    .rest = up with { $target }
goal-make_up-2 = make, made, making
    .rest = up
    .when = alone

goal-have_fun = have, had, having
    .rest = fun
goal-have_fun-2 = have, had, having
    .rest = some fun
    .denied = any fun
goal-have_fun-3 = have, had, having
    .rest = fun
    .when = achieved

goal-get_back = get, got, getting
    .rest = { $thing-of-subject } back
goal-get_back-2 = get, got, getting
    .rest = it back
goal-get_back-3 = get, got, getting
    .rest = { $thing-of-subject } back
    .when = achieved

## Interests. Each also has a `harm-` entry, which words what is feared.

goal-stay_safe = stay, stayed, staying
    .rest = safe

harm-stay_safe = get, got, getting
    .rest = hurt

goal-keep_friends = keep, kept, keeping
    .rest = { $subject-poss } friends

harm-keep_friends = lose, lost, losing
    .rest = { $subject-poss } friends

goal-stay_out_of_trouble = stay, stayed, staying
    .rest = out of trouble

harm-stay_out_of_trouble = get, got, getting
    .rest = into trouble
