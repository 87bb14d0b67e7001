action-ask_back = ask, asked, asking
    .rest = { $target } to give { $thing-of-subject } back
    .setting = apart
line-ask_back =
    Give it back, please!
    That's mine. Can I have it back?
    Hey, I need that!

action-let_be = leave, left, leaving
    .rest = { $target } alone
line-let_be =
    All right. I'll leave you alone from now on.
    Forget it. I won't bother you any more.
    Fine. I'm done with all that.

action-own_up = own, owned, owning
    .rest = up
line-own_up =
    It was me. I hid your things.
    You know when your things went missing? That was me.

goal-do_right = stick, stuck, sticking
    .rest = up for { $target }
goal-avoid_trouble = keep, kept, keeping
    .rest = out of trouble
goal-save_face = stop, stopped, stopping
    .rest = looking silly
goal-find_better = find, found, finding
    .rest = something better to do
goal-back_down = back, backed, backing
    .rest = down
goal-avoid_fights = keep, kept, keeping
    .rest = out of fights
goal-step_in = step, stepped, stepping
    .rest = in
goal-join_game = play, played, playing
    .rest = with { $target }
goal-be_friendly = have, had, having
    .rest = a chat
goal-say_sorry = say, said, saying
    .rest = sorry to { $target }
goal-come_clean = tell, told, telling
    .rest = the truth
goal-lie_low = keep, kept, keeping
    .rest = out of trouble
