story-title = The lost hamster
story-blurb = The class hamster is on the loose, and it was Ada's week to look after him.
story-questions =
    Why did Ben say sorry?
    When is it good to ask a grown-up for help?

scene-monday = Monday morning
    .intro = This week it is Ada's turn to look after the class hamster.
scene-next_day = Still missing
    .intro = The cage is still empty. Something rustles behind the cupboard.
ending-found = Home again
    .text = The hamster is back in his cage, dusty and very hungry.
    .forward = Ada and Ben make a sign for the cage door together.
ending-still_hiding = Still hiding
    .text = The hamster has not come out yet, but he has been at the sunflower seeds.
    .forward = Tomorrow the whole class will help to look.

person-caretaker = Mr Okafor
thing-hamster = hamster
thing-carrot = carrot

action-let_out = let, let, letting
    .rest = { $thing } out
action-look_for = look, looked, looking
    .rest = for { $thing }
action-put_out = put, put, putting
    .rest = { $thing } on the floor
action-ask_for_help = ask, asked, asking
    .rest = { $target } for help
action-move_cupboard = move, moved, moving
    .rest = the cupboard
action-catch = catch, caught, catching
    .rest = { $thing }

goal-search = search, searched, searching
    .rest = the room
goal-lure = tempt, tempted, tempting
    .rest = the hamster with food
goal-rescue = rescue, rescued, rescuing
    .rest = the hamster

line-let_out = I only want to hold him. Oops!
line-look_for = Where are you, little one?
line-put_out = Look, your favourite!
line-ask_for_help = Our hamster got out. Can you help, please?
line-move_cupboard = Let's have a look behind here.
line-catch = Got you!
line-cry = Oh no! I was meant to look after him!
line-apologise_to = Sorry, { $target-name }. I should have asked you first.
