## Coming and going

line-leave =
    This is boring. I'm off.
    Whatever. I've got better things to do.
    See you tomorrow. Don't forget me!
    That's enough fun for today.
    I'm going. Don't miss me too much.

action-follow = go, went, going
    .rest = after { $target }
line-follow =
    Wait for me, { $target-name }!
    Hang on, I'm coming too!
    { $target-name }, wait!

## Ordinary life

action-read_book = read, read, reading
    .rest = a book
line-read_book =
    Just one more page...
    Don't open that door! Oh no, he's opened it.
    I bet the cat did it.

action-eat_lunch = start, started, starting
    .rest = to eat
line-eat_lunch =
    Cheese and cucumber. My favourite!
    Who put raisins in this?
    I could eat ten of these.

action-draw_picture = draw, drew, drawing
    .rest = a picture
line-draw_picture =
    Now it just needs a tail.
    A bit more blue... there!

action-kick_ball = practise, practised, practising
    .rest = football tricks
line-kick_ball =
    Seven, eight, nine... a new record!
    Left foot, right foot, knee!
    And he shoots... goal!

action-compliment = say, said, saying
    .rest = something nice to { $target }
    .denied = anything nice to { $target }
line-compliment =
    Hey, you're really good at that!
    Wow. Can you teach me?
    How do you do that, { $target-name }?
    I wish I could do that.

action-tell_story = tell, told, telling
    .rest = { $target } a funny story
line-tell_story =
    My rabbit got out last night. We found him asleep in a boot!
    My little brother tried to post a pancake to Grandma.
    Our dog is scared of his own tail. He barks at it!
    Grandpa looked for his glasses for an hour. They were on his head.
    I put salt on my cereal by mistake. And I ate it!
    Our cat fell in the bath. She looked like a wet sock.
    My aunt went to work in her slippers. The ones with ears!
    A seagull once stole my whole ice cream. Even the cone!
    My sister talks in her sleep. Last night she ordered a pizza.
    I sneezed so loudly that our hamster fell off his wheel.

action-share_news = tell, told, telling
    .rest = { $target } some news
    .denied = { $target } any news
line-share_news =
    Guess what? We're getting a puppy!
    I saw a fox last night. Right by our bins!
    I can do a handstand now. For nearly two seconds.
    I'm going to sleep in a tent this weekend. In the living room!
    There's a bird's nest right outside my window. With three eggs!
    I jumped off the high board at the pool. With my eyes open!

action-marvel = be
    .rest = amazed
line-marvel =
    No way! Really?
    Wow. You're so lucky!
    Cool! I wish I could see that.
    That's brilliant!

action-offer_snack = offer, offered, offering
    .rest = { $target } a snack
line-offer_snack =
    Want a grape, { $target-name }?
    Have half of my biscuit. It's only a bit squashed.
    I baked these myself. Take the one that isn't burnt.
    Want some apple? I've got too much.

action-high_five = give, gave, giving
    .rest = { $target } a high five
line-high_five =
    What a team!
    Yes! High five!
    That's more like it!

## Bullying

action-throw_down = throw, threw, throwing
    .rest = { $thing-of-target } on the ground
    .setting = apart
line-throw_down =
    Oops. It slipped.
    Go and get it, then!
    I didn't want it anyway.

action-scoff_at = sneer, sneered, sneering
    .rest = at { $target }
line-scoff_at =
    Ooh, I'm so scared!
    Says who? You?
    And what if I don't?
    Who asked you, { $target-name }?

action-pester = pester, pestered, pestering
    .rest = { $target }
line-pester =
    Hello? I'm talking to you!
    Don't pretend I'm not here!
    { $target-name }. { $target-name }. { $target-name }!
    Say something, then!

action-falter = get, got, getting
    .rest = stuck for words
line-falter =
    Well... you... oh, forget it.
    Huh? That's not... um.
    I... er... so what?
    Yeah, well. Anyway.

action-call_after = call, called, calling
    .rest = after { $target }
line-call_after =
    Hey! I wasn't finished!
    Where are you going, { $target-name }?
    Come back! It's no fun without you!

action-blame = blame, blamed, blaming
    .rest = { $target }
line-blame =
    { $target-name } started it! Everybody knows!
    Now you're the one who's in trouble.
    I'm telling on you, { $target-name }!

action-make_excuse = make, made, making
    .rest = excuses
line-make_excuse =
    It was only a joke!
    I was just messing about.
    Everybody does it. Not just me.
    It's not even that bad.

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
    .rest = very quiet

action-freeze = freeze, froze, freezing
line-freeze =
    I... I...
    Um... I...
    You... I...

action-take_breath = take, took, taking
    .rest = a deep breath
line-take_breath =
    It's not my fault. I know it isn't.
    In... and out. Okay.
    It's over for today.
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

action-admit_sadness = sigh, sighed, sighing
line-admit_sadness =
    It's been a horrible day.
    I've got a knot in my tummy.
    I don't feel very good.
    I'm just so fed up.

action-fetch = pick, picked, picking
    .rest = { $thing-of-target } up
line-fetch =
    Here you are. I wiped it on my sleeve.
    Here, { $target-name }. This is yours.

action-suggest_telling = give, gave, giving
    .rest = { $target } an idea
line-suggest_telling =
    You could tell a grown-up, you know. That's not telling tales.
    Does anyone at home know about this? You could tell them.
    It happened to my cousin. It got better when she told someone.

## Getting help

action-ask_for_word = ask, asked, asking
    .rest = to talk to { $target }
line-ask_for_word =
    Can I talk to you for a minute?
    There's something I want to tell you.
    Have you got a moment? It's important.
    .brash =
        Hey. Um. Have you got a minute?
        Wait, { $target-name }. I want to say something.
    .adult =
        Could I have a word, { $target-name }?
        Have you got a moment, { $target-name }?

# Here listening comes before the telling.
line-listen_to =
    Go on, I'm listening.
    Okay. What is it?
    .adult =
        Of course. I'm listening, { $target-name }.
        Take your time. There's no hurry.
        I always have time for that. What is it?

action-voice_worry = share, shared, sharing
    .rest = a worry with { $target }
line-voice_worry =
    What if it gets worse now?
    Will everyone say that I tell tales?
    Is it because of something I did?
    I thought I had to sort it out by myself.
    What if it never stops?

action-calm_fears = reassure, reassured, reassuring
    .rest = { $target }
line-calm_fears =
    You have done nothing wrong. Whatever happens, come and tell me.
    Asking for help is brave. None of this is your fault.
    You are not to blame, and you are not on your own any more.
    It was right to tell me. I will keep helping until it stops.
    Nobody deserves this. Sorting it out is a job for grown-ups.

action-make_plan = make, made, making
    .rest = a plan with { $target }
line-make_plan =
    We'll talk to your teacher before school. I'll be right beside you.
    Let's write down what happened, and take it to school together.

action-ask_to_imagine = have, had, having
    .rest = a serious talk with { $target }
line-ask_to_imagine =
    How would you feel if somebody did that to you?
    It is only fun if it's fun for everyone. Think about that.
    It hurts, { $target-name }, even if you think it's nothing.

action-call_home = ask, asked, asking
    .rest = { $target-poss } parents to come in
    .setting = apart
line-call_home =
    I warned you, { $target-name }. Now your parents and I are going to meet.
    We will sit down with your parents, as often as it takes.

## Stopping

action-let_be = stop, stopped, stopping
    .rest = picking on { $target }
line-let_be =
    All right. I'll leave you alone from now on.
    Forget it. I won't bother you any more.
    Fine. I'm done with all that.

action-breathe_out = breathe, breathed, breathing
    .rest = a sigh of relief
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
line-ask_reason =
    Why did you do it?
    Why me, { $target-name }?

action-open_up = give, gave, giving
    .rest = { $target } an honest answer
line-open_up =
    I liked it when the others laughed. It was never about you.
    I was in a bad mood, and I took it out on you. That wasn't fair.
    I was scared that they'd laugh at me instead. You did nothing wrong.

action-need_time = ask, asked, asking
    .rest = for some time
line-need_time =
    It really hurt. I can't say it's okay yet.
    I'm glad you said that. But I need some time.

action-promise_better = make, made, making
    .rest = a promise
line-promise_better =
    It won't happen again. You'll see.
    And if the others start, I'll tell them to stop.

## Goals

goal-pass_time = enjoy, enjoyed, enjoying
    .rest = { $subject-self }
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
