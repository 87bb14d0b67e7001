### What any character answers, apart from the sentences that are made from its memory.
### Each line of a message is one variant, and they take turns. A line that needs a variable which is
### not given is passed over. `$idea` is a strategy, and `$person` someone of the cast.

## The account

say-blank =
    I'd like to tell you what happened, but I can't remember any of it.
    My mind's a blank. I can't remember what happened.
say-nothing-to-tell =
    I can't think of anything to tell you this time.

## What came of the advice

say-you-advised =
    You told me to { $idea }.
    You wanted me to { $idea }.
    You said I should { $idea }.
say-plan-stands =
    I know the plan is to { $idea }.
say-outcome-forgotten =
    But I can't remember how that went.
    I just can't remember what came of it.
say-never-came-up =
    But I didn't get the chance this time.
    But I didn't get round to it.
say-done-before =
    I've already done that.
    Well, I did that already.
say-not-tried-yet =
    I haven't had a chance to try it yet.
    I don't know yet. I still have to try it.
say-no-advice-yet =
    I don't remember any idea of yours yet.
    I can't think of any advice from you so far.
say-still-trying =
    I haven't managed it yet, but I'm not giving up.
say-followed =
    And I did it!
    So I did.
say-dared =
    I was scared, but I did it!
    It was scary, but I did it anyway.
say-tried =
    And I gave it a go.
say-left-alone =
    Nothing else happened after that.
say-glad-i-did =
    I'm glad I listened to you. Thanks!
    That was a good idea!
say-went-on =
    I still got picked on, though.
    But I still got picked on.
say-did-not-stop =
    { $person-nom } didn't stop, though.
    { $person-nom } just carried on.
say-no-blame =
    It's not your fault. It's just hard.
    That's not your fault.
    I'm still glad you're helping me.
say-only-a-jibe =
    { $person-nom } still had a go at me afterwards.
    { $person-nom } was still mean to me afterwards, though.
say-left-off =
    At least { $person-nom } left me alone after that.
    { $person-nom } didn't do anything else to me after that.
say-got-away =
    At least I got away.
    That way I didn't have to put up with any more.
say-stood-by =
    When it got bad, { $person-nom } was there for me.
    I'm glad { $person-nom } was there.
say-rebuffed =
    But it didn't go very well.
    But it didn't go how I wanted.
say-stopped =
    I'm so glad { $person-nom } has stopped.
    I can't believe { $person-nom } has really stopped!
say-stopped-at-last =
    At first { $person-nom } carried on, but now it's over!
    It didn't stop straight away, but now { $person-nom } leaves me alone!
say-over-anyway =
    But that's okay. { $person-nom } isn't being mean to me any more.
say-keeps-starting =
    I just wish { $person-nom } would stop for good.
    The trouble is, { $person-nom } keeps starting again.

## Why the advice was not acted on

say-not-around =
    But I didn't see { $person } this time.
say-nobody-around =
    But the right person wasn't there.
    But this time the right person wasn't around.
say-wrong-place =
    But I couldn't do that { $place }.
say-nobody-mean =
    But nobody was mean to me this time.
    But this time nobody did anything nasty to me.
say-spared =
    But { $person-nom } left me alone this time.
say-doer-unseen =
    But I didn't see who did it, so I couldn't.
say-no-cause =
    But I didn't need to.
say-forestalled =
    But I didn't have to. { $person-nom } got there first.
    But this time { $person-nom } stepped in before I could.
say-came-about =
    But I didn't even have to try. It just happened!
say-no-more-need =
    But I don't need to any more.
    But there's no need now.

## Taking advice

say-decline =
    I don't want to { $idea } any more. It keeps going wrong.
    Not that again, please. I've tried to { $idea }, and it keeps going wrong.

## Small talk

say-small-talk =
    Hmm, I'm not sure. I've never really thought about that.
    Good question! I don't really know.

## Answers

say-yes = Yes.
say-no = No.
say-dont-remember =
    I don't remember that.
    Hmm, I don't remember that.
    Sorry, I don't remember that.
say-dont-know-that =
    I don't know about that.
    I'm not sure. I don't remember anything about that.
say-nothing-of =
    I don't remember { $person } doing anything.
say-exact-words =
    I don't remember the exact words.
    I can't tell you word for word.
say-not-told =
    No, I haven't told { $person }.
say-told-nobody =
    No. I haven't told any of the grown-ups.
say-nobody-else =
    I haven't seen it happen to anyone else.
say-not-there =
    I didn't see { $person } there.
say-not-quite =
    Not quite.
    That's not quite how it was.
say-can-tell-of =
    But I can tell you about what happened { $place }.
    I do remember what happened { $place }, though.
say-dont-remember-feeling =
    No, I don't think I felt like that.
say-not-mainly =
    Not really.
    Not so much that.
say-felt-nothing =
    I didn't feel much about that.
say-feel-calm =
    Right now I'm okay.
    I feel all right at the moment.
say-feel-low =
    Right now I feel a bit down.
    I'm not feeling great at the moment.
say-feel-good =
    Right now I feel pretty good.
    I'm in a good mood at the moment.
say-cannot-know =
    I can't see inside { $person-poss } head. You could ask { $person-pronoun }.
    I don't know. You'd have to ask { $person }.
say-not-my-fault =
    I can only guess. Maybe { $person-nom } wants to feel big. But I know it's not my fault.
    I'm not sure. Maybe { $person-nom } thinks it's funny. I didn't do anything to deserve it.
say-dont-know-why =
    I don't really know why.
    I'm not sure why.
say-just-wanted =
    I just felt like it.
    I just wanted to.
say-dont-know-who =
    I don't know who it was.
    I wish I knew who it was.
say-because-you-said =
    Because you told me to { $idea }.
    You told me to { $idea }, remember?
say-but-it-happened =
    Actually, that did happen.
    That's not how I remember it.
say-never-thought =
    I don't remember thinking of that.
say-that-was-all =
    That's all I remember.
    I don't remember anything after that.
say-did-nothing =
    I don't remember doing anything about it.
say-worst =
    This was the worst bit.
    That's easy.
say-best =
    This was the best bit.
    Oh, I know!
say-nothing-bad =
    I can't remember anything bad.
say-nothing-good =
    I can't think of anything good yet.
say-times =
    { $count ->
        [1] I remember it happening once.
        [2] I remember it happening twice.
       *[other] I remember it happening { $count } times.
    }
say-only-once =
    I don't remember it happening before that.
    That was the first time, as far as I remember.
say-not-exactly =
    Not exactly that, but something like it.
    Something like it, yes.
say-saw-it =
    I was there. I saw it myself.
    I saw it with my own eyes.
say-read-it =
    I read it myself.
say-happened-to-me =
    Because I was there.
    Well, it was done to me.
say-did-it-myself =
    Well, it was me. I should know!
say-found-out =
    Now I know what really happened.
    I've found something out.
say-thought-it-was =
    At first I thought it was { $person }.
say-no-habit =
    I don't think there's anything I always do.
    I'm not sure. It's different every time.
say-more-than-others =
    I do that more than anyone else I know.
    The others don't do that as much.
say-plan =
    I'm going to try to { $idea }.
    My plan is to { $idea }.
say-no-plan =
    I haven't got a plan yet.

## People

say-about-me =
    I'm { $speaker-name }. I'm not much good at talking about myself, but you can ask me what happened.
    My name's { $speaker-name }. Ask me about my friends, or about what happened.
say-love =
    I really like { $person }.
    I think { $person-nom } is great.
say-like =
    I like { $person }.
    I think { $person-nom } is nice.
say-neutral =
    I'm not sure what to think of { $person }.
    I haven't made up my mind about { $person }.
say-dislike =
    I don't like { $person } much.
    I don't get on with { $person }.
say-loathe =
    I really don't like { $person }.
    I can't stand { $person } right now.
say-like-you =
    I like you, and I trust you.
    I think you're a good friend.
say-neutral-you =
    I'm still getting to know you, but I'm glad you're listening.
say-dislike-you =
    I'm not sure I can trust you.
say-friends =
    I like { $person }.
    I get on well with { $person }.
say-no-friends =
    I don't really have anyone right now. I'm glad I can talk to you.
say-whom =
    I'm not sure who you mean.
say-stranger =
    I don't remember anyone called that.
say-because-of-that =
    Because of what { $person-nom } did.
say-remember-you =
    Of course I remember you!
    Yes, I remember.
say-just-met =
    We've only just met, but I'll remember you.
say-forgot-you =
    I'm sorry, I don't remember talking to you.

## Someone else's account

say-guest-hello =
    I'm { $speaker-name }. This is how I saw it.
    It's me, { $speaker-name }. You want my side? Okay.
    .brash =
        I'm { $speaker-name }. You want my side? Fine.
        Yeah, I'm { $speaker-name }. Here's how I saw it.
    .adult =
        Hello. I'll tell you what I know.
say-guest-absent =
    I'm { $speaker-name }. I don't remember that, so I can't tell you about it.

## Looking back

# `$person` is who did the thing that brought it back.
say-reminded =
    What { $person-nom } did reminded me of something.
say-still-feel =
    I'm still upset about what { $person-nom } did.
    I can't stop thinking about what { $person-nom } did.
say-feel-better =
    I feel a bit better now.
    It's not as bad now as it was.
say-bit-better =
    I'm a bit better now, but I keep thinking about what { $person-nom } did.
    Talking helps a bit. But what { $person-nom } did still bothers me.
say-still-trouble =
    I just hope { $person-nom } leaves me alone now.
    Now I just want { $person } to stop.

## Whether it was so

say-not-seen =
    Not that I saw.
    Not as far as I know.
say-sort-of =
    Sort of.
    Well, something like that.
say-only-they =
    I only remember { $person } doing that.
say-everyone-did =
    Everyone there did.
say-unsure-word =
    I'm not sure that's what you mean, but this is what I remember.
    I didn't get every word, but I can tell you this.
say-ask-differently =
    I'm not sure what you mean. Can you ask that another way?
    Sorry, I didn't get all of that. Can you say it differently?
say-said-nothing =
    I don't remember { $person } saying anything.
say-no-words =
    I don't know how to say that in this language.
say-nobody-helped =
    No, I don't remember anyone helping me.
say-other-hand =
    But there was this, too.
say-just-so =
    That's just how it is.
    I don't know, that's just me.

## Things and hurts

say-got-it-back =
    I've got { $thing } back.
say-still-have =
    I've got { $thing } with me.
say-not-back =
    I still haven't got { $thing } back.
say-thing-is-fine =
    I don't remember anything happening to { $thing }.
say-body-hurt =
    Yes, it hurt.
    Yes. That really hurt.
say-body-shaken =
    I'm not injured, but it gave me a fright.
say-body-fine =
    I'm not injured. It hurt inside, though.
    Not on the outside. But it hurt my feelings.

## Other people's minds

say-guess =
    I can only guess. Maybe { $person-nom } likes it when the others go along with it.
    I can't be sure why. Maybe { $person-nom } wants to look big in front of the others.
say-guess-along =
    I can only guess. Maybe { $person-nom } just went along with it, so as not to be next.
say-guess-misery =
    I can only guess. Maybe { $person-nom } feels strong when it gets to me.
say-they-told-me =
    I heard { $person } explain it.
say-their-life =
    I don't know that about { $person }. You could ask { $person-pronoun }.
say-only-saw =
    I only know what I saw.
    I can only tell you what I saw.
say-no-regret =
    I can't think of anything I'm sorry about.
say-forgive-not =
    Not yet. First { $person-nom } would have to stop.
    Maybe one day, if { $person-nom } stops.
say-forgive-maybe =
    Maybe, if { $person-nom } keeps leaving me alone. It takes time.
say-my-name =
    I'm { $speaker-name }.
    My name's { $speaker-name }.

## How things stand, and what is to come

say-is-over =
    It's over. { $person-nom } leaves me alone now.
    It has stopped. { $person-nom } isn't mean to me any more.
say-not-over =
    It isn't over. { $person-nom } hasn't stopped.
    It's still going on with { $person }.
say-quiet-now =
    It was quiet this time. But I don't think it's over with { $person }.
say-no-trouble =
    Nobody is giving me any trouble.
say-expect-again =
    I'm afraid { $person-nom } will do it again. It wasn't the first time.
say-fear-again =
    I'm worried that { $person-nom } might do it again.
say-expect-peace =
    I think { $person-nom } will leave me alone now.
say-expect-help =
    I don't know yet. I hope it helps if I { $idea }.
say-then-plan =
    Then I'll try to { $idea }, like you said.
say-then-no-plan =
    I don't know what I'd do then. That's why I need your help.
say-then-ask =
    And if I get stuck, I'll ask for help.
say-hope-stop =
    I just want { $person } to leave me alone.
    I hope { $person-nom } stops.
say-hope-stays =
    I hope it stays like this, and { $person-nom } keeps leaving me alone.
say-fear-less =
    I'm not so scared now that { $person-nom } has stopped.
say-reminded-plain =
    It all reminded me of something from before.
say-still-feel-plain =
    I'm still upset about it.
    I can't stop thinking about it.
say-no-more =
    That's all I can think of.
    There isn't much more to tell.
say-forgive-friend =
    I think so, but I need a bit of time. What { $person-nom } did hurt.
say-nothing-to-forgive =
    I don't hold anything against { $person }. I still like { $person-pronoun }.
say-go-by =
    I can only go by what { $person-nom } did.
    I'm not sure. I only know what { $person-nom } did.
say-nothing-new =
    I haven't seen anything change with { $thing }.
say-not-told-off =
    I don't know. I haven't seen a grown-up deal with { $person }.
say-grudge =
    Yes, I still am. I don't like { $person } much right now.
say-no-grudge =
    Not really. I don't want to be cross with { $person }.
say-hard-to-say =
    I just couldn't. It was all too much.
say-guess-scared =
    I can only guess. Maybe { $person-nom } didn't dare.
