## Coming and going

line-leave =
    This is boring. I'm off.
    Whatever. I've got better things to do.
    I'm off. But I'll be back!
    I'm going. Don't miss me too much.
line-leave-stuck =
    Oh, never mind. I was going anyway.
    I've, um, got to go.
    .when = i did falter
line-leave-blamed =
    I won't forget this!
    We're not finished, you and me.
    .when = i did blame

action-follow = go, went, going
    .rest = after { $target }
action-follow-2 = go, went, going
    .rest = offline, like { $target }
    .when = online
line-follow =
    Wait for me, { $target-name }!
    Hang on, I'm coming too!
    { $target-name }, wait!
line-follow-online =
    I'm off too.
    Then I'm going as well.
    .when = online

## Ordinary life

action-read_book = read, read, reading
    .rest = a book
    .when = not done
action-read_book-2 = be
    .rest = reading a book
    .when = done
line-read_book =
    Just one more page...
    Don't open that door! Oh no, he's opened it.
    I bet the cat did it.

action-eat_lunch = eat, ate, eating
    .rest = { $subject-poss } lunch
    .when = not done
action-eat_lunch-2 = be
    .rest = eating { $subject-poss } lunch
    .when = done
line-eat_lunch =
    Cheese and cucumber. Yum!
    Who put raisins in this?
    I could eat ten of these.

action-draw_picture = draw, drew, drawing
    .rest = a picture
line-draw_picture =
    Just one more corner to colour in.
    A bit more blue... there!

action-kick_ball = practise, practised, practising
    .rest = football tricks
line-kick_ball =
    Seven, eight, nine... a new record!
    Left foot, right foot, knee!
    Off the heel, and up it goes!

action-compliment = say, said, saying
    .rest = something nice to { $target }
    .denied = anything nice to { $target }
line-compliment =
    Hey, you're really good at that!
    Wow. Can you teach me?
    How do you do that, { $target-name }?
    I wish I could do that.
line-compliment-drawing =
    Did you draw that? It looks so real!
    I love those colours, { $target-name }.
    .when = you did draw_picture

action-tell_story = tell, told, telling
    .rest = { $target } a funny story
line-tell_story =
    I once said good night to a bus driver. At eight in the morning!
    I put salt on my cereal by mistake. And I ate it!
    A seagull once stole my whole ice cream. Even the cone!
    I once wore my jumper inside out all day. Nobody told me!
    I once waved at a man for ages. It was a dummy in a shop!

action-share_news = have, had, having
    .rest = news for { $target }
    .when = now
action-share_news-2 = tell, told, telling
    .rest = { $target } something cool
    .denied = { $target } anything cool
    .when = not now
line-share_news =
    Guess what? I saw two rainbows at once!
    I saw a fox last night. Right by our bins!
    I found a coin from another country!
    I found a stone with a shell inside it!

action-marvel = be
    .rest = amazed
    .when = now
action-marvel-2 = think, thought, thinking
    .rest = that was amazing
    .when = not now
line-marvel =
    No way! Really?
    Wow! Tell me more.
    That's so cool!
    That's brilliant!

action-offer_snack = share, shared, sharing
    .rest = a snack with { $target }
action-offer_snack-2 = promise, promised, promising
    .rest = { $target } a biscuit
    .when = online
line-offer_snack =
    Do you like biscuits, { $target-name }? I've got one for you.
    I've saved you a biscuit. It's only a bit squashed.
line-offer_snack-fruit =
    Want a grape, { $target-name }?
    Want some apple? I've got too much.
    .when = not online

action-high_five = give, gave, giving
    .rest = { $target } a high five
action-high_five-2 = send, sent, sending
    .rest = { $target } a star
    .when = online
line-high_five =
    Yes!
    That's more like it!
line-high_five-game =
    What a team!
    We're good at this!
    .when = i did play_with, not after let_be or breathe_out
line-high_five-peace = I'm so glad for you, { $target-name }!
    .when = after let_be or breathe_out

## Bullying

action-throw_down = throw, threw, throwing
    .rest = { $thing-of-target } on the ground
    .setting = apart
line-throw_down =
    Oops. It slipped.
    Go and get it, then!
    I didn't want it anyway.

action-scoff_at = give, gave, giving
    .rest = { $target } a rude answer
    .when = not done
action-scoff_at-2 = send, sent, sending
    .rest = { $target } a rude reply
    .when = online
action-scoff_at-3 = be
    .adverb = just
    .rest = rude to { $target }
    .when = done
line-scoff_at =
    Ooh, I'm so scared!
    As if I care.
    Ooh, listen to you!
line-scoff_at-demand =
    Says who? You?
    And what if I don't?
    .when = after say_stop, not again
line-scoff_at-defender =
    Who asked you, { $target-name }?
    Keep out of it, { $target-name }.
    .when = after defend, not again
line-scoff_at-again =
    You said that last time, too.
    You again? You don't give up, do you?
    Yes, yes. I know that one by heart.
    .when = again

action-pester = pester, pestered, pestering
    .rest = { $target }
line-pester =
    Hello? I'm talking to you!
    Don't pretend I'm not here!
    { $target-name }. { $target-name }. { $target-name }!
    Say something, then!
line-pester-again =
    Not the silent act again!
    You can't ignore me for ever, { $target-name }!
    .when = again

action-falter = run, ran, running
    .rest = out of things to say
line-falter =
    Well... you... oh, forget it.
    Huh? That's not... um.
    I... er... so what?
    Yeah, well. Anyway.
line-falter-moved =
    I... I don't know what to say.
    I didn't... I mean... oh.
    .when = i did hang_head

action-call_after = try, tried, trying
    .rest = to get { $target } to come back
    .setting = apart
    .when = not now
action-call_after-2 = call, called, calling
    .rest = after { $target }
    .when = now
action-call_after-3 = send, sent, sending
    .rest = { $target } one more message
    .when = online
line-call_after =
    Hey! I wasn't finished!
    Where are you going, { $target-name }?
    Come back! It's no fun without you!

action-blame = blame, blamed, blaming
    .rest = { $target }
line-blame =
    { $target-name } started it! Everybody knows!
    Now you're the one who's in trouble.
    It's all your fault, { $target-name }!

action-make_excuse = make, made, making
    .rest = excuses
action-make_excuse-2 = make, made, making
    .rest = more excuses
    .when = again
line-make_excuse =
    It was only a joke!
    I was just messing about.
    Everybody does it. Not just me.
    It's not even that bad.
line-make_excuse-again =
    I said so last time. It doesn't mean anything!
    Not this again. I hardly did anything!
    I don't know why I keep doing it, all right?
    It was only a... oh, I've said that before.
    .when = again

## Standing by

action-have_doubts = stop, stopped, stopping
    .rest = laughing
line-have_doubts =
    Um... maybe that's enough now.
    It's not really funny any more.
    Can't we do something else?

action-break_up = try, tried, trying
    .rest = to stop the fight
line-break_up =
    Stop! That only makes it worse!
    Don't! You'll both get into trouble.
    That's enough, both of you!

action-own_silence = say, said, saying
    .rest = sorry to { $target } for not helping
    .setting = apart
line-own_silence =
    I wanted to say something. I was too scared.
    I should have helped. I didn't know how.

## Answering

action-go_quiet = go, went, going
    .rest = all quiet
action-go_quiet-2 = write, wrote, writing
    .rest = back
    .negated = yes
    .when = online

action-freeze = freeze, froze, freezing
action-freeze-2 = stare, stared, staring
    .rest = at the screen
    .when = online
line-freeze =
    I... I...
    Um... I...
    You... I...

action-take_breath = take, took, taking
    .rest = a deep breath
line-take_breath =
    It's not my fault. I know it isn't.
    In... and out. Okay.
    I can get through this.
    I didn't do anything to deserve that.

action-pick_up = pick, picked, picking
    .rest = { $thing-of-subject } up
line-pick_up =
    It's only a bit dirty.
    At least I've got it back.

action-ask_back = ask, asked, asking
    .rest = { $target } to give { $thing-of-subject } back
    .setting = apart
line-ask_back =
    Give it back, please!
    That's mine. Can I have it back?
    Hey, I need that!

## Being a friend

action-ask_after = ask, asked, asking
    .rest = { $target } what's wrong
    .setting = apart
    .when = now
action-ask_after-2 = ask, asked, asking
    .rest = { $target } what was wrong
    .setting = apart
    .when = not now
line-ask_after =
    What's up, { $target-name }? Has something happened?
    Are you all right? You don't seem it.
    Hey, { $target-name }. Bad day?
    .adult =
        You're very quiet, { $target-name }. Is something wrong?
        You don't look happy. What's the matter?
        Is something on your mind, { $target-name }?
line-ask_after-again =
    You look sad again, { $target-name }. Is it still going on?
    How have things been since we talked, { $target-name }?
    .when = again, adult

action-admit_sadness = sigh, sighed, sighing
    .when = now
action-admit_sadness-2 = say, said, saying
    .rest = { $subject-nom } felt awful
    .setting = apart
    .when = not now
line-admit_sadness =
    I'm having a horrible time.
    I've got a knot in my tummy.
    I don't feel very good.
    I'm just so fed up.

action-fetch = pick, picked, picking
    .rest = { $thing-of-target } up for { $target-pronoun }
line-fetch =
    Here you are. I wiped it on my sleeve.
    Here, { $target-name }. This is yours.

action-suggest_telling = say, said, saying
    .rest = { $target-nom } should go to a grown-up
    .setting = apart
line-suggest_telling =
    You can always go to a grown-up. That's not telling tales.
    This is too much for one person. Ask a grown-up to help.

## Getting help

action-ask_for_word = ask, asked, asking
    .rest = to talk to { $target }
    .when = now
action-ask_for_word-2 = ask, asked, asking
    .rest = if { $subject-nom } could talk to { $target }
    .setting = apart
    .when = not now
line-ask_for_word =
    Can I talk to you for a minute?
    There's something I want to tell you.
    Can I say something? It's important.
    .brash =
        Hey. Um. Have you got a minute?
        Wait, { $target-name }. I want to say something.
    .adult =
        Could I have a word, { $target-name }?
        Have you got a moment, { $target-name }?
line-ask_for_word-again =
    It's me again. It hasn't stopped.
    Can we talk again? It's still going on.
    I've told you before, but it's no better.
    .when = again, by victim, to adult, not you did stepping_in
line-ask_for_word-asked = Yes, there is something. Can I tell you?
    .when = you did ask_after, by victim, to adult, not again
line-warn-untold = I can tell that it has been going on again, { $target-name }. I'm warning you.
    .when = not i did listen_to
line-ask_for_word-parent = I'm sorry to come again, { $target-name }. It hasn't stopped.
    .when = again, by parent

# Here listening comes before the telling.
line-listen_to =
    Go on, I'm listening.
    Okay. What is it?
    .adult =
        Of course. I'm listening, { $target-name }.
        Take your time. There's no hurry.
        I always have time for that. What is it?
line-listen_to-again =
    I remember, { $target-name }. Tell me all of it.
    You can come to me as often as you need. Go on.
    I'm glad you came back. I'm listening.
    .when = again, adult

action-voice_worry = tell, told, telling
    .rest = { $target } what's worrying { $subject }
    .setting = apart
    .when = now
action-voice_worry-2 = tell, told, telling
    .rest = { $target } what was worrying { $subject }
    .setting = apart
    .when = not now
line-voice_worry =
    What if it gets worse now?
    Will everyone say that I tell tales?
    Is it because of something I did?
    I thought I had to sort it out by myself.
    What if it never stops?
line-voice_worry-again =
    I told you before, and it still went on.
    Am I being a bother, coming back again?
    .when = again

action-calm_fears = calm, calmed, calming
    .rest = { $target } down
    .when = not done
action-calm_fears-2 = tell, told, telling
    .rest = { $target } not to worry
    .setting = apart
    .when = done
line-calm_fears =
    You have done nothing wrong. Whatever happens, come and tell me.
    Asking for help is brave. None of this is your fault.
    You are not to blame, and you are not on your own any more.
    It was right to tell me. I will keep helping until it stops.
    Nobody deserves this. Sorting it out is a job for grown-ups.
line-calm_fears-again =
    Sometimes it takes more than one try. Keep telling me.
    You are never a bother. I'll keep going until it stops.
    .when = again

action-make_plan = make, made, making
    .rest = a plan with { $target }
line-make_plan =
    We'll talk about it at school, first thing. I'll be right beside you.
    Let's write down what happened, and take it to school together.
line-make_plan-again = Then we'll go to school again. As often as it takes.
    .when = again

action-ask_to_imagine = have, had, having
    .rest = a serious talk with { $target }
line-ask_to_imagine =
    How would you feel if somebody did that to you?
    It is only fun if it's fun for everyone. Think about that.
    It hurts, { $target-name }, even if you think it's nothing.
line-ask_to_imagine-again =
    I have heard your excuses before, { $target-name }. It still hurts.
    We have talked about this. Imagine it was you, every day.
    .when = again

action-call_home = ask, asked, asking
    .rest = { $target-poss } parents to come in
    .setting = apart
line-call_home =
    I warned you, { $target-name }. Now your parents and I are going to meet.
    We will sit down with your parents, as often as it takes.
line-call_home-again = One meeting was not enough, { $target-name }. Your parents will have to come in again.
    .when = again
line-defend-laughed = We've all had our laugh. Now leave { $target-name } alone.
    .when = i did laugh_with, by pupil

## Stopping

action-let_be = stop, stopped, stopping
    .rest = picking on { $target }
    .when = not done
action-let_be-2 = say, said, saying
    .rest = { $subject-nom } would leave { $target } alone
    .setting = apart
    .when = done, not now
action-let_be-3 = stop, stopped, stopping
    .rest = picking on { $target }
    .when = done, now
line-let_be =
    All right. I'll leave you alone from now on.
    Forget it. I won't bother you any more.
    Fine. I'm done with all that.

action-breathe_out = breathe, breathed, breathing
    .rest = a sigh of relief
    .when = now
action-breathe_out-2 = feel, felt, feeling
    .rest = a lot better
    .when = not now
line-breathe_out =
    Really? Phew!
    At last!
    I hope that's true.

action-own_up = own, owned, owning
    .rest = up
line-own_up =
    It was me. I hid your things.
    You know when your things went missing? That was me.

action-ask_reason = ask, asked, asking
    .rest = { $target } for the reason
    .when = done, now
action-ask_reason-2 = ask, asked, asking
    .rest = { $target } why { $target-pronoun-nom } had been like that
    .setting = apart
    .when = done, not now
action-ask_reason-3 = ask, asked, asking
    .rest = { $target } why
    .when = not done
line-ask_reason =
    Why did you do it?
    Why me, { $target-name }?

action-open_up = tell, told, telling
    .rest = { $target } the real reason
    .when = not done
action-open_up-2 = tell, told, telling
    .rest = { $target } the real reason
    .when = done, now
action-open_up-3 = tell, told, telling
    .rest = { $target } the reason for all the trouble
    .when = done, not now
line-open_up =
    I liked being the big one. It was never about you.
    I was in a bad mood, and I took it out on you. That wasn't fair.

action-need_time = ask, asked, asking
    .rest = for some time
    .when = now
action-need_time-2 = say, said, saying
    .rest = { $subject-nom } needed some time
    .setting = apart
    .when = not now
line-need_time =
    It really hurt. I can't say it's okay yet.
    I'm glad you said that. But I need some time.

action-promise_better = promise, promised, promising
    .rest = to do better
    .setting = apart
line-promise_better =
    It won't happen again. You'll see.
    If anyone else starts, I'll tell them to stop.

## Lines for particular people and moments

line-ask_to_play-ball = Can I have a kick too, { $target-name }?
    .when = you did kick_ball
line-ask_to_play-my_ball = Shall we pass the ball to each other, { $target-name }?
    .when = i did kick_ball
line-ask_to_play-drawing = Can I draw too? I'm good at trees!
    .when = you did draw_picture
line-ask_to_play-my_drawing = Do you want to draw with me, { $target-name }?
    .when = i did draw_picture

line-play_with-ball = Over here! Pass it to me!
    .when = you did kick_ball
line-play_with-my_ball = Here comes the ball, { $target-name }!
    .when = i did kick_ball
line-play_with-drawing = I'll take the green pen!
    .when = you did draw_picture
line-play_with-my_drawing = Here, you can have the green pen.
    .when = i did draw_picture

## Goals

goal-pass_time = have, had, having
    .rest = a nice time
goal-small_talk = be
    .rest = friendly
goal-check_on = check, checked, checking
    .rest = on { $target }
goal-move_on = do, did, doing
    .rest = something else
    .denied = anything else
goal-do_right = stick, stuck, sticking
    .rest = up for { $target }
    .act = yes
goal-avoid_trouble = keep, kept, keeping
    .rest = out of trouble
goal-save_face = stop, stopped, stopping
    .rest = looking silly
goal-find_better = find, found, finding
    .rest = something better to do
goal-back_down = back, backed, backing
    .rest = down
    .act = yes
goal-avoid_fights = keep, kept, keeping
    .rest = out of fights
goal-step_in = step, stepped, stepping
    .rest = in
    .act = yes
goal-join_game = play, played, playing
    .rest = with { $target }
    .act = yes
goal-be_friendly = have, had, having
    .rest = a chat
    .act = yes
goal-say_sorry = say, said, saying
    .rest = sorry to { $target }
    .act = yes
goal-come_clean = tell, told, telling
    .rest = the truth
    .act = yes
goal-lie_low = keep, kept, keeping
    .rest = out of trouble
goal-have_fun = play, played, playing
    .rest = with { $target }
    .act = yes
goal-have_fun-2 = join, joined, joining
    .rest = in
    .setting = apart
    .when = alone
