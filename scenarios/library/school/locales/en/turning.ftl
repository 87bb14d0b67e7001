## What bullying brings a bully

action-bask = look, looked, looking
    .rest = really pleased with { $subject-self }
line-bask =
    See? They love it.
    At least somebody appreciates me.
line-bask-laughed =
    Good one, wasn't it?
    I'm the funniest in this class.
    .when = after laugh_at

action-look_round = wait, waited, waiting
    .rest = for a laugh
    .when = not done
action-look_round-2 = wait, waited, waiting
    .rest = for a laugh, but nobody laughed
    .setting = apart
    .when = done, not now
action-look_round-3 = wait, waited, waiting
    .rest = for a laugh, but nobody laughs
    .setting = apart
    .when = done, now
line-look_round =
    Well? That was funny! Wasn't it?
    Why is nobody laughing?
    Come on. Anybody?
    Oh. Nobody thinks that's funny.

action-blush = feel, felt, feeling
    .rest = ashamed
line-blush =
    Oh no. Now everyone thinks I'm mean.
    That makes me look really bad.
    I wish nobody knew about this.

action-hang_head = start, started, starting
    .rest = to see how much it hurts
    .setting = apart
line-hang_head =
    I never thought about how it feels to be picked on.
    I'd hate it if someone was that mean to me.
    I didn't think that I was hurting anyone that much.

action-hold_off = leave, left, leaving
    .rest = { $target } alone for once
line-hold_off =
    Hey, { $target-name }, you... no. Better not.
    I'd say something, but it isn't worth the risk.
    You're lucky. I don't dare today.

action-follow_up = have, had, having
    .rest = another talk with { $target }
line-follow_up =
    I'm going to keep asking, { $target-name }. Are you being fair to everyone?
    I haven't forgotten our talk, { $target-name }. I'll ask again next week.

## Why a bully stops

action-fear_trouble = think, thought, thinking
    .rest = about getting into trouble
    .when = not done
action-fear_trouble-2 = be
    .rest = scared of getting into trouble
    .setting = apart
    .when = done
line-fear_trouble =
    The teachers know now, and they keep checking. I don't want any more trouble.
    If I do it again, I'll be told off again. I'm scared of that.

action-feel_ashamed = remember, remembered, remembering
    .rest = being told to stop
    .setting = apart
line-feel_ashamed =
    I keep thinking of how I was told to stop. I tried not to show it, but I felt so ashamed.
    People won't put up with it any more. It just makes me look bad.

action-miss_laughs = think, thought, thinking
    .rest = about how nobody laughs
    .setting = apart
line-miss_laughs =
    I did it to get laughs. But nobody laughs any more.
    Nobody thinks it's funny. So what's the point?

action-get_bored = get, got, getting
    .rest = bored with being mean
line-get_bored =
    It's no fun if I don't get anything back.
    Whatever I say, it just bounces off. That's so boring.

action-tire_of_fights = get, got, getting
    .rest = tired of fighting
line-tire_of_fights =
    It always ends in a row, and I get hurt too.
    I'm sick of all these fights.

action-feel_sorry = feel, felt, feeling
    .rest = sorry
line-feel_sorry =
    I keep thinking about how much it must have hurt. I feel awful.
    I wouldn't want anyone to do that to me. It was wrong.

action-regret_laughing = feel, felt, feeling
    .rest = bad about joining in
line-regret_laughing =
    I went along with it, and I've felt rotten ever since.
    I shouldn't have joined in. It wasn't funny.

## Goals and interests

goal-get_laugh = get, got, getting
    .rest = a laugh
goal-make_good = put, put, putting
    .rest = things right with { $target }
goal-own_part = put, put, putting
    .rest = things right with { $target }
goal-find_voice = speak, spoke, speaking
    .rest = up
    .act = yes
goal-stay_out_of_trouble = stay, stayed, staying
    .rest = out of trouble
harm-stay_out_of_trouble = get, got, getting
    .rest = into trouble
goal-keep_face = look, looked, looking
    .rest = good in front of the others
harm-keep_face = look, looked, looking
    .rest = bad in front of the others
