# What children ask and say about the story and its people. The cases are in lives.toml.

## Nina: Emil

about-nina-about_emil = I think about Emil a lot. I wish I could see inside his head, just for a minute.
    .asked =
        do you think about emil
        is emil on your mind
        do you think about him a lot
        do you keep thinking of emil
        do you ever wonder about emil
        do you care about emil
about-nina-about_emil-ok = I don't think Emil is really okay. Being copied and laughed at must hurt, even when he doesn't show it.
    .over = I think Emil is much better, now that Marco has stopped. It might take him a while to believe it.
    .friends = I think it's still hard for Emil. But he isn't on his own with it now.
    .asked =
        is emil ok
        is emil okay now
        is he all right
        how is emil
        how is emil doing
        is emil feeling better
        i hope emil is okay
        is emil alright after that
about-nina-about_emil-sad = I think Emil is sad about it, and ashamed too, though he has no reason to be. I would be.
    .over = I think Emil was very sad about it. My guess is that he's mostly relieved now.
    .asked =
        is emil sad
        how do you think emil feels
        emil must be so sad
        i bet he feels awful
        is emil unhappy
        what is it like for emil
        emil must feel embarrassed
about-nina-about_emil-cross = I don't know if Emil is cross with me. He'd be allowed to be. I think he was more disappointed.
    .friends = I don't think Emil is cross with me now. We get on, and that's more than I hoped for.
    .said = I've told Emil I'm sorry, so I hope he isn't cross. But that's up to him.
    .asked =
        is emil cross with you
        is emil mad at you
        is emil angry that you laughed
        emil isn't cross with you
        does emil hate you now
        is he upset with you for laughing
        i don't think emil is mad at you
about-nina-about_emil-forgive_me = I hope Emil can forgive me for laughing. He's kind, but he doesn't have to.
    .friends = It feels as if Emil has given me another chance. I want to be careful with it.
    .asked =
        will emil forgive you
        has emil forgiven you
        do you think he forgives you
        emil will forgive you
        i'm sure he will forgive you for laughing
        can emil forgive you
about-nina-about_emil-likes_me = I think Emil used to like me a bit. I hope my laugh hasn't spoilt that.
    .friends = I think Emil likes me. I definitely like him.
    .asked =
        does emil like you
        what does emil think of you
        do you think emil likes you
        does he still like you
        emil likes you
        i think emil likes you as a friend
about-nina-about_emil-trust = If I was Emil, I'd be careful about trusting me. You can't just ask for trust, you have to show it.
    .friends = I think Emil is starting to trust me. I don't want to drop that.
    .asked =
        does emil trust you
        can emil trust you
        will he ever trust you
        do you think emil trusts you now
        does emil believe you mean it
        can he count on you
about-nina-about_emil-knows_scared = A scared laugh sounds like any other laugh. Emil couldn't hear the difference, I think.
    .asked =
        does emil know you didn't mean it
        could emil tell you were scared
        emil knows you didn't mean it
        did he know it was a fake laugh
        does he think you really found it funny
        could he hear that it was pretend
about-nina-about_emil-saw_me = Emil saw me laugh that time he was reading. He looked at me, just for a second.
    .asked =
        did emil see you laugh
        did emil hear you laughing
        does emil know you laughed
        did he notice you laughing
        maybe emil didn't see you laugh
        did he catch you laughing
about-nina-about_emil-face = When I laughed, Emil looked sort of surprised, and very small. I keep seeing it.
    .asked =
        how did emil look
        what was emil's face like
        what did his face look like when you laughed
        did emil look hurt
        what expression did emil have
        how did he look when everyone laughed
about-nina-about_emil-lonely = I think Emil is lonely at school. It's hard to join in when you're scared to open your mouth.
    .close = I think Emil was very lonely. Now he's got me, at least.
    .over = I think Emil was lonely for a long time. I hope that changes, now that Marco has stopped.
    .asked =
        is emil lonely
        emil must be lonely
        does he feel left out
        does emil feel alone
        emil needs a friend
        i bet he feels all alone
about-nina-about_emil-scared = I think Emil is scared of Marco, and of talking when Marco is near. Anyone would be.
    .over = Emil might still be a bit jumpy near Marco. Being scared doesn't stop on the same day.
    .asked =
        is emil scared of marco
        is emil afraid
        is emil scared to talk
        does marco frighten emil
        emil must be scared
        is he frightened of speaking
about-nina-about_emil-school = I'd guess Emil's mornings are horrible. And he comes to school anyway.
    .over = I'd guess Emil finds it much easier to come to school now.
    .asked =
        does emil want to come to school
        is emil scared to go to school
        does emil hate school
        does emil like school
        does he dread school
        does emil stay off school
about-nina-about_emil-cries_home = I don't know what Emil does at home. If it was me, I'd save my crying for there.
    .asked =
        does emil cry at home
        do you think he cries at night
        i bet emil cries in bed
        does emil cry in secret
        is emil sad at home too
        does he cry when he is alone
about-nina-about_emil-wants = I think Emil just wants to finish his sentences, like everybody else. And someone to sit with.
    .asked =
        what does emil want
        what does emil need
        what would emil like
        what would make emil happy
        what do you think he wishes for
        what would cheer emil up
about-nina-about_emil-wants_help = I think Emil would be glad of help, as long as nobody treats him like a baby.
    .asked =
        does emil want help
        would emil mind if you helped
        does he want you to help
        would he be embarrassed if you helped
        maybe emil doesn't want help
        is emil glad when someone helps
about-nina-about_emil-answer_back = Answering back is extra hard for Emil. The more upset he is, the more his words stick.
    .asked =
        why doesn't emil stand up for himself
        why doesn't emil fight back
        can't emil defend himself
        why does he just take it
        why does emil go quiet
        why can't he just answer back
about-nina-about_emil-telling = I think telling is very hard for Emil. He has to say it all out loud, and talking is the very thing.
    .asked =
        why doesn't emil tell the teacher
        why won't emil tell someone
        can't emil tell mr okafor himself
        why doesn't he get help himself
        is emil scared to tell
        why doesn't emil tell his mum
about-nina-about_emil-family_knows = I don't know what Emil has told them at home. I hope somebody there knows.
    .asked =
        do emil's parents know
        does emil's mum know
        does his sister know about marco
        has emil told his family
        does ada know
        does his dad know he gets bullied
about-nina-about_emil-fault = None of it is Emil's fault. He talks the way he talks, and he never hurt anybody.
    .asked =
        is it emil's fault
        it's not emil's fault
        emil did nothing wrong
        did emil do something to marco
        did emil start it
        he didn't do anything to deserve it
        what did emil ever do to him
about-nina-about_emil-cant_help = Emil can't help stammering, any more than I can help my freckles.
    .asked =
        emil can't help it
        he can't help stammering
        it's not his fault he stutters
        he doesn't do it on purpose
        does emil stammer on purpose
        he was born like that
about-nina-about_emil-talk_properly = Emil does talk properly, it just takes longer. Trying harder only makes it stick more.
    .asked =
        why can't emil talk properly
        why doesn't he just talk normally
        can't he just stop stuttering
        emil should just speak faster
        can't emil try harder
        why does he talk so slowly
about-nina-about_emil-sounds_funny = It can sound unusual when it's new to you. But for Emil it's hard work, so it isn't for laughing at.
    .asked =
        emil talks funny
        his stutter is funny
        he does sound a bit silly
        emil sounds weird
        it is kind of funny how he talks
        i laughed at emil too
about-nina-about_emil-deserves_it = No. Nobody deserves that, and Emil least of all.
    .asked =
        emil deserves it
        emil is asking for it
        serves emil right
        emil is a loser
        emil is annoying
        it's his own fault for stuttering
about-nina-about_emil-poor = I feel so sorry for him too. All he did was read when it was his turn.
    .over = He had a horrible time. I'm so glad Marco has stopped.
    .asked =
        poor emil
        i feel sorry for emil
        i feel so bad for him
        aw poor boy
        that's so sad for emil
        do you feel sorry for emil
about-nina-about_emil-brave = I think Emil is the bravest in our class. He knows a word might stick, and he starts it anyway.
    .asked =
        emil is brave
        is emil brave
        emil was so brave
        well done emil
        he is brave to read out loud
        i'm proud of emil
        go emil
about-nina-about_emil-nice = I think so too. There's a lot more to Emil than his stammer.
    .asked =
        emil seems nice
        i like emil
        emil is cool
        emil sounds really kind
        emil is my favourite
        emil is sweet
about-nina-about_emil-my_friend = Emil would like that. You'd only need to be good at waiting, and at fetching planes out of bushes.
    .asked =
        i would be emil's friend
        i want to be friends with emil
        i would play with emil
        emil can sit with me
        i wish emil was in my class
        i would never laugh at emil
about-nina-about_emil-could_be_friends = I'd like to be Emil's friend, if he'll have me. I think we'd get on.
    .friends = Emil and I are friends now, and I want it to stay that way.
    .asked =
        do you want to be emil's friend
        could you and emil be friends
        would you like to be friends with him
        will you stay friends with emil
        you and emil would be good friends
        will emil be your best friend
about-nina-about_emil-say_to = I'd like Emil to know that I never found it funny. And that I don't mind waiting.
    .asked =
        what would you like to say to emil
        what do you want emil to know
        if emil was here what would you say
        what would you tell emil
        have you got a message for emil
        what would you write to emil
about-nina-about_emil-kind_once = When I was seven, I spilt water on my trousers and the class laughed. Emil didn't, and he lent me his gym shorts.
    .asked =
        what did he do that was kind
        how was emil kind to you
        when was emil nice to you
        what kind thing did emil do
        did emil ever help you
        what did emil do for you
about-nina-about_emil-owe = Emil didn't laugh at me when everybody else did. That's why my laugh feels so bad.
    .asked =
        you owe emil
        he helped you and you laughed at him
        emil didn't laugh at you
        he was kind to you though
        emil would never do that to you
        do you owe him
about-nina-about_emil-would_help_me = I think Emil would help me. He did once, without being asked.
    .asked =
        would emil help you
        would emil stick up for you
        would emil laugh if it was you
        would he do the same for you
        emil would help you
        what would emil do in your place
about-nina-about_emil-leave = I'd hate it if Emil left, like Lotte did. I haven't heard that he wants to.
    .over = I was scared he'd leave, like Lotte. Now that Marco has stopped, I think he'll stay.
    .asked =
        will emil change schools
        what if emil leaves
        is emil going to leave like lotte
        does emil want to move school
        what if he never comes back
        are you scared emil will leave
about-nina-about_emil-forgive_marco = Only Emil can say if he forgives Marco. He can take as long as he likes.
    .asked =
        will emil forgive marco
        has emil forgiven marco
        should emil forgive him
        does emil hate marco
        is emil angry with marco
        can emil ever forgive marco
about-nina-about_emil-with_marco = I can't picture Emil and Marco as friends. Leaving each other in peace is plenty.
    .asked =
        could emil and marco be friends
        will marco and emil become friends
        are emil and marco friends now
        maybe marco and emil can be mates
        will they ever play together
        do marco and emil get on now
about-nina-about_emil-worse = I think Emil's words stick more when he's being stared at. So copying him makes it worse.
    .asked =
        does the teasing make his stammer worse
        does emil stutter more near marco
        does he stammer more when he is nervous
        is his stutter worse now
        laughing makes him stutter more
        does being scared make it worse
about-nina-about_emil-still_stammers = Emil still stammers, and that's fine. The stammer was never what needed to change.
    .asked =
        does emil still stammer
        does he still stutter
        has his stammer gone now
        is emil cured
        can emil talk normally now
        did the stutter stop
about-nina-about_emil-minds = I think the stammer annoys Emil sometimes. But what people make of it is much worse.
    .asked =
        does emil mind his stammer
        is emil ashamed of stuttering
        does he hate his stutter
        does emil wish he didn't stammer
        does the stammer bother him
        is he embarrassed about how he talks
about-nina-about_emil-i_mind = I don't mind Emil's stammer at all. After a while you only hear what he's saying.
    .asked =
        do you mind his stammer
        does his stutter annoy you
        do you get bored waiting for emil
        is it hard to listen to emil
        do you think he talks funny
        does it bother you how emil talks
about-nina-about_emil-nothing_wrong = That's what I think. Stammering is just one way of talking.
    .asked =
        there is nothing wrong with stammering
        stuttering is normal
        lots of people stutter
        it doesn't matter how he talks
        everyone is different
        it's okay to have a stammer
about-nina-about_emil-know_someone = Then you know more about it than most of my class. I hope people let them finish.
    .asked =
        my friend has a stammer
        a boy in my class stutters
        my brother stammers too
        i know someone who stutters
        my cousin has a stutter
        a girl at my school talks like emil
about-nina-about_emil-me_too = Thanks for telling me. What you have to say is worth waiting for, just like with Emil.
    .asked =
        i stammer too
        i have a stutter
        i stutter sometimes
        my words get stuck too
        i talk like emil
        i used to stammer
about-nina-about_emil-good_planes = Emil's planes are the best in the school. He's like a real engineer.
    .asked =
        does emil make good planes
        emil's planes are so cool
        are his planes any good
        he is great at paper planes
        i love emil's planes
        that plane was amazing
about-nina-about_emil-loop = For a loop, I think you bend the back of the wings up a bit. Emil is the expert, though.
    .asked =
        how does the plane do a loop
        how do you make a plane loop
        can his plane really do a loop
        how does emil make it loop the loop
        what is the trick for a loop
        can you make a looping plane
about-nina-about_emil-future = I think Emil will build real planes one day. And people will wait to hear what he says.
    .asked =
        what will emil be when he grows up
        emil could be a pilot
        will emil be okay when he is older
        emil will be famous one day
        what will happen to emil
        can emil get a job with a stammer
about-nina-about_emil-happy = I don't think Emil is very happy at school. With a plane in his hand he looks it, though.
    .over = I think Emil is a lot happier now. I know I am.
    .friends = I think Emil is a bit happier, now that he has someone.
    .asked =
        is emil happy
        is emil happy now
        does emil ever smile
        is he happier
        does emil laugh sometimes
        is emil glad
about-nina-about_emil-where_goes = When it gets too much, I think Emil looks for somewhere quiet. Behind the coats, or by the fence.
    .asked =
        where did emil run to
        where does emil hide
        where does he go when he is upset
        where did he run off to
        where does emil go to be alone
        has emil got a hiding place
about-nina-about_emil-how_long = It has been going on for weeks. It started small, and I can't even say on which day.
    .over = It went on for weeks, and that's far too long. But Marco has stopped now.
    .asked =
        how long has emil been bullied
        when did marco start on emil
        how long has this been going on
        how did it all start
        since when does marco copy him
        has it been like this for long
about-nina-about_emil-others_tease = Marco is the one who started it. The others mostly laughed or looked away, me too.
    .asked =
        does anyone else bully emil
        is it only marco
        do other kids copy emil too
        who else is mean to emil
        is the whole class mean to him
        do the big kids tease emil
about-nina-about_emil-hello = That's kind of you. I can't carry messages out of here, but I think Emil would be pleased.
    .asked =
        say hi to emil from me
        give emil my love
        send emil a hello from me
        wish emil luck from me
        pass on my hello to emil
        give emil a high five from me
about-nina-about_emil-hand_up = I think Emil often knows the answer and keeps his hand down. It must be like holding in a sneeze.
    .over = I hope Emil will put his hand up lots now. He knows more answers than I do.
    .asked =
        does emil put his hand up
        does emil talk in class
        will emil speak in lessons again
        why doesn't he answer questions
        has emil stopped talking
        does he join in in lessons
about-nina-about_emil-everyone_hates = I can see why Emil might think that everybody is against him. But I don't hate him, and I don't think anyone does.
    .asked =
        why did emil think you all hate him
        does emil think everyone hates him
        he thinks nobody likes him
        do you hate emil
        does he think you are all against him
        does nobody like emil

## Nina: Marco

about-nina-about_marco = I can't work Marco out. He can be so funny and so mean, with the very same mouth.
    .asked =
        do you understand marco
        can you work marco out
        what is going on with marco
        what is marco's deal
        what goes on in marco's head
        i don't get marco
about-nina-about_marco-angry = I don't know if Marco is angry with me. He doesn't like anyone who won't laugh, so I watch his face a lot.
    .over = I don't know what Marco thinks of me now. He has stopped, so it worries me much less.
    .stood = Marco might well be angry with me, because I've spoken up. That's scary, but I'm not sorry.
    .asked =
        is marco angry with you now
        is marco mad at you
        is marco cross with you
        does marco hate you
        is he out to get you
        has marco got it in for you
        is he annoyed with you
about-nina-about_marco-likes_me = I don't think Marco thinks about me much. To him I'm one of the audience.
    .asked =
        does marco like you
        what does marco think of you
        is marco nice to you
        does marco think you are his friend
        does he want you in his gang
        how does marco see you
about-nina-about_marco-scared_of = Marco does scare me. He only has to look at me, and my throat goes tight.
    .over = Marco scares me much less since he stopped. I'm still a bit careful.
    .asked =
        are you scared of marco
        are you still afraid of marco
        does marco frighten you
        is marco scary
        why are you so scared of him
        what is so scary about marco
about-nina-about_marco-why_mean = My guess is that Marco needs the laughs. When everybody looks at someone else, he feels safe.
    .asked =
        why is marco so mean
        what makes marco so nasty
        why is he such a bully
        how can marco be so horrible
        why is marco like that
        what does marco get out of it
about-nina-about_marco-why_emil = I think Marco chose Emil because he can't answer back fast. That says something about Marco, not about Emil.
    .asked =
        why does marco pick on emil of all people
        why always emil
        why emil and not someone else
        is it just because he stammers
        why did he choose emil
        what has marco got against emil
about-nina-about_marco-jealous = Marco might be jealous. Emil is clever and has read piles of books. But I'm only guessing.
    .asked =
        is marco jealous of emil
        marco is just jealous
        maybe he is jealous of the planes
        i think marco envies emil
        he is jealous because emil is clever
        could marco be jealous
about-nina-about_marco-lonely = Marco could be lonely. He has lots of people laughing, but that isn't the same as friends.
    .asked =
        is marco lonely
        maybe marco has no real friends
        marco just wants friends
        i think he is lonely really
        has marco got any true friends
        marco needs a friend
about-nina-about_marco-sad = Maybe Marco is sad about something. That would explain it a bit, but it wouldn't make it okay.
    .asked =
        maybe marco is sad inside
        is marco unhappy
        maybe he has problems at home
        bullies are usually sad
        maybe his dad is mean to him
        is something wrong in marco's life
about-nina-about_marco-attention = I think so too. Marco needs people looking at him like a plant needs water.
    .asked =
        marco just wants attention
        he is a show off
        marco only does it for laughs
        he wants to look cool
        marco thinks he is so funny
        he just wants to be popular
about-nina-about_marco-reading = I think reading is hard for Marco, and he doesn't want us to see. That's no reason to hurt Emil.
    .asked =
        marco can't read
        did you know marco is bad at reading
        marco is scared of reading aloud
        he does it to hide his reading
        is marco dyslexic
        marco has trouble with letters
about-nina-about_marco-bullied = I don't know if anyone has ever picked on Marco. If so, he should know how it feels.
    .asked =
        was marco ever bullied
        maybe marco got bullied himself
        does anyone pick on marco
        has anyone laughed at marco
        maybe someone is mean to him
        does marco know how it feels
about-nina-about_marco-coward = Picking on the smallest boy when the teacher is out isn't brave. I hadn't seen it like that before.
    .asked =
        marco is a coward
        he only picks on small kids
        marco isn't so tough
        he is scared really
        he should pick on someone his own size
        marco is the weak one
about-nina-about_marco-bully = What Marco does to Emil is bullying. It's a big word, but it's the right one.
    .over = What Marco did to Emil was bullying. I'm glad I can say "was".
    .asked =
        marco is a bully
        is marco a bully
        that is bullying
        is it bullying
        he is bullying emil
        does that count as bullying
        what a bully
about-nina-about_marco-not_funny = Copying Emil isn't funny at all. It only sounds like a joke because people laugh.
    .asked =
        marco isn't even funny
        that wasn't funny
        his jokes are rubbish
        copying people is not funny
        there is nothing funny about it
        marco's impression was stupid
about-nina-about_marco-is_funny = Marco is good at voices, that's true. But it stops being funny when you look at Emil.
    .asked =
        marco is funny though
        i like marco
        marco is cool
        it was a good impression
        marco was only joking
        it's just banter
about-nina-about_marco-knows = I think Marco knows it's wrong. Why else would he wait until the teacher has gone?
    .over = I think Marco knew it was wrong. Maybe he didn't know how much it hurt.
    .asked =
        does marco know it's wrong
        does he know it hurts emil
        does marco do it on purpose
        maybe he doesn't realise
        does marco know he is being mean
        does he understand what he does to emil
about-nina-about_marco-guilty = I can't tell if Marco feels bad. If he does, he hides it well.
    .apologised = Marco has said sorry, so I think he does feel bad. It didn't look easy for him.
    .over = Marco has stopped, so maybe he feels bad. I can't see inside him.
    .asked =
        does marco feel bad
        does marco feel guilty
        is marco ashamed
        has marco got a conscience
        do you think he regrets it
        is marco really sorry
about-nina-about_marco-change = I think Marco could change. He wasn't always mean, so it can't be stuck on.
    .over = Marco has stopped, and that's a change already. I hope it goes all the way through.
    .asked =
        can marco change
        will marco ever be nice
        has marco changed
        people like marco never change
        is marco nice now
        could he become kind
about-nina-about_marco-will_stop = I don't think Marco will stop all by himself. Not while he gets something out of it.
    .over = Marco has stopped. I keep checking, but it seems to be true.
    .stepped_in = Mr Okafor has talked to Marco, so maybe he'll stop. I can't be sure yet.
    .asked =
        will marco ever stop
        do you think he will stop
        will he get bored of it
        when will marco stop
        will it stop by itself
        is marco going to leave emil alone
about-nina-about_marco-friend = I can't be Marco's friend while he's like that to Emil. Afterwards, who knows?
    .over = Maybe one day, if it stays like this. For now, not being scared of Marco is enough.
    .asked =
        could you be friends with marco
        would you ever be marco's friend
        do you want marco as a friend
        would you play with marco
        will you and marco be friends one day
        would you invite marco to your birthday
about-nina-about_marco-say_to = I'd like to tell Marco that he's funnier when nobody gets hurt. In my head I say it really calmly.
    .asked =
        what would you like to say to marco
        what would you tell marco if you weren't scared
        if marco was here what would you say
        what do you want marco to know
        what would you ask marco
        have you got a message for marco
about-nina-about_marco-revenge = I don't want revenge. Then there'd just be somebody else being laughed at, and I'd have the tummy ache again.
    .asked =
        do you want revenge
        do you want to get marco back
        do you wish marco got laughed at
        would you like to see him suffer
        marco deserves a taste of his own medicine
        do you want payback
about-nina-about_marco-punish = I don't care much about punishing Marco. What matters to me is that Emil is left in peace.
    .asked =
        should marco be punished
        marco should be expelled
        he deserves detention
        what punishment should marco get
        do you want him to get in trouble
        will marco get kicked out of school
about-nina-about_marco-pity = I feel a tiny bit sorry for Marco. But much more for Emil.
    .asked =
        do you feel sorry for marco
        i feel a bit sorry for marco
        poor marco
        do you pity marco
        i feel bad for marco too
        marco has it hard too
about-nina-about_marco-my_anger = I am angry with Marco, underneath the being scared. He made me into someone who laughs at Emil, and I let him.
    .over = I was angry with Marco. It's wearing off, now that he has stopped.
    .asked =
        are you angry with marco
        are you mad at marco
        does marco make you cross
        aren't you furious with him
        does he make your blood boil
        are you still cross with marco
about-nina-about_marco-boss = Nobody ever voted for Marco. He's only the boss because each of us thinks the others want it.
    .asked =
        why does everyone do what marco says
        who made marco the boss
        marco isn't the boss of you
        why does everyone follow him
        is marco the leader of the class
        he can't tell you what to do
about-nina-about_marco-all_scared = I think lots of us have been scared of Marco. We've just been scared one at a time.
    .asked =
        is everyone scared of marco
        are the others afraid of him too
        is the whole class frightened
        i bet they are all scared of marco
        is anyone not scared of marco
        you aren't the only one who is scared
about-nina-about_marco-outnumber = There are twenty-four of us, and only one is Marco. When you count it, it's quite silly.
    .asked =
        there are more of you than him
        he is only one person
        marco can't pick on everyone
        you outnumber him
        marco is nothing without the class
        it's the whole class against one
about-nina-about_marco-parents = I don't know what Marco's parents think. I can't imagine he tells them that sort of thing himself.
    .called_home = Mr Okafor is bringing Marco's parents into it. I don't know what they'll say.
    .asked =
        do marco's parents know
        what would marco's mum say
        does his dad know what he does
        are marco's parents cross
        will marco be in trouble at home
        does marco's mum know he is a bully
about-nina-about_marco-sneaky = Marco is careful. He knows exactly where the teacher is, like a cat knows where the dog is.
    .asked =
        marco is so sneaky
        how does marco get away with it
        why doesn't he get caught
        he waits until the teacher has gone
        why does he check where the teacher is
        he only does it when no adult is looking
about-nina-about_marco-threat = "Do you want to be next" is a threat, really. It only sounds like a question.
    .asked =
        marco threatened you
        that was a threat
        he is bullying you too
        marco forced you to laugh
        he made you laugh
        it's not fair that he threatened you
about-nina-about_marco-stare = When Marco stares, he doesn't blink. It feels like a torch shining right in your face.
    .asked =
        what is marco's glare like
        was his stare scary
        how did marco look at you
        that glare was creepy
        what does it feel like when he stares
        did he give you an evil look
about-nina-about_marco-bluff = I don't think Marco was bluffing. He really did it to Lotte.
    .asked =
        marco is just bluffing
        he wouldn't really pick on you
        would he really do it
        he is all talk
        do you think he meant the threat
        he only says that to scare you
about-nina-about_marco-good_side = Marco can be lovely with his little sister, and he's really talented. That's what makes it such a waste.
    .asked =
        is there anything good about marco
        is marco ever nice
        has marco got a good side
        maybe he is nice deep down
        say something nice about marco
        has marco ever been kind
about-nina-about_marco-no_laugh = When a joke gets no laugh, Marco doesn't know where to put his face. I think it's his worst thing.
    .asked =
        what does marco do when nobody laughs
        was marco embarrassed when no one laughed
        he hates it when nobody laughs
        marco looked so silly waiting for a laugh
        how does marco feel without laughs
        his joke flopped
about-nina-about_marco-why_stopped = Marco hasn't stopped, as far as I know. I wish he had.
    .over = I can only guess why Marco stopped. I think it just wasn't worth it for him any more.
    .asked =
        what made marco give up
        how come marco finally stopped
        what changed his mind
        why is marco leaving emil alone now
        what do you think made him stop
        did marco learn his lesson
about-nina-about_marco-knows_told = I don't know how much Marco knows. He's good at guessing, and that worries me.
    .over = I don't know what Marco has worked out. It matters much less now that he has stopped.
    .asked =
        does marco know you told
        does he know it was you
        does marco suspect you
        has he worked out who told
        how would marco know who told
        does marco think you told on him
about-nina-about_marco-gone = If Marco wasn't in our class, it would be quieter. But really I only want the mean bit gone, not all of him.
    .asked =
        do you wish marco would leave
        would it be better without marco
        what is it like when marco is off sick
        do you want him in another class
        i wish marco would move away
        is the class nicer without him
about-nina-about_marco-sister_reads = A four-year-old can't read at all. Saying she's faster than Emil is just made up to hurt.
    .asked =
        can marco's sister really read faster
        does his four year old sister read
        that thing about his sister was a lie
        four year olds can't read
        is it true about his little sister
        no way his sister reads faster

## Nina: Kira

about-nina-about_kira = It's like there are two Kiras, mine and Marco's. I like mine much better.
    .asked =
        has kira changed
        is kira different now
        what is going on with kira
        is kira two faced
        does kira act different with marco
        was kira always like that
about-nina-about_kira-miss = I miss Kira the way she was, with just us two. It's odd to miss someone who sits next to you.
    .asked =
        do you miss kira
        do you miss the old kira
        do you want kira back
        do you miss being with kira
        is it sad without kira
        do you wish kira was like before
about-nina-about_kira-scared = I think Kira is scared too. She just does her being scared more loudly.
    .asked =
        is kira scared too
        maybe kira is afraid of marco
        kira only laughs because she is scared
        i think kira is just pretending
        is kira faking her laugh
        does kira really find it funny
about-nina-about_kira-mean = It was mean of Kira to laugh. But I laughed too, so I can't really point at her.
    .asked =
        kira is mean too
        kira is as bad as marco
        is kira a bully
        i don't like kira
        kira is horrible for laughing
        kira makes it worse
about-nina-about_kira-real_friend = Kira has been a real friend for seven years. I don't like her laughing at Emil, but I'm not giving up on her.
    .asked =
        kira isn't a real friend
        a real friend wouldn't do that
        why are you friends with kira
        is kira a good friend
        you deserve a better friend than kira
        kira is a fake friend
about-nina-about_kira-cross = I'm a bit cross with Kira, for laughing. Mostly because I know she's nicer than that.
    .asked =
        are you cross with kira
        are you mad at kira
        are you disappointed in kira
        does kira annoy you
        are you upset that kira laughed
        do you blame kira
about-nina-about_kira-likes_me = I think Kira still likes me. Seven years don't wash out that fast.
    .asked =
        does kira still like you
        is kira cross with you
        does kira miss you
        what does kira think of you
        does kira care about you
        is kira mad at you
about-nina-about_kira-lose = Losing Kira is one of the things I'm scared of. But I don't want to keep her by being mean.
    .asked =
        what if kira stops being your friend
        are you scared of losing kira
        what if kira picks marco
        will kira drop you
        what if kira gets angry with you
        would kira choose you or marco
about-nina-about_kira-laugh_at_me = I don't know if Kira would laugh at me. I hate that I don't know.
    .asked =
        would kira laugh at you
        would kira stick up for you
        what if kira laughs at you too
        would kira help if marco picked on you
        is kira on your side
        can you count on kira
about-nina-about_kira-tell_marco = Kira has never passed on a secret of mine. With Marco around, I'm a little less sure.
    .asked =
        will kira tell marco
        can you trust kira
        what if kira tells marco what you said
        can kira keep a secret
        would kira tell on you
        is kira marco's spy
about-nina-about_kira-guilty = I think Kira feels bad sometimes, when she's on her own. She's not made of stone.
    .kira_sorry = Kira has said sorry to Emil. That's the Kira I know.
    .asked =
        does kira feel bad
        does kira feel guilty
        is kira sorry
        does kira know it's wrong
        does kira care about emil
        is kira ashamed
about-nina-about_kira-follows = I think Kira sticks to Marco so that she's never left standing alone again.
    .asked =
        why does kira follow marco around
        kira is marco's sidekick
        kira just copies marco
        why does she run after him
        kira is like his puppy
        why does kira suck up to marco
about-nina-about_kira-stop = I think Kira could stop laughing along, if she knew she wouldn't be left alone.
    .over = Marco has stopped, so Kira has nothing to laugh along with. I hope she's relieved too.
    .asked =
        will kira stop laughing
        could kira change sides
        would kira help emil
        do you think kira will change
        would kira listen to you
        can kira be nice to emil
about-nina-about_kira-say_to = I'd like to tell Kira that she doesn't need Marco. She's got me, and half a bag of sour worms.
    .asked =
        what would you like to say to kira
        what do you want kira to know
        what would you tell kira
        if kira was here what would you say
        what do you wish kira would do
        have you got a message for kira
about-nina-about_kira-same = Kira and I both laughed. Hers was louder, but I don't think that makes mine better.
    .asked =
        you are just like kira
        are you the same as kira
        you are better than kira
        kira laughed more than you
        what is the difference between you and kira
        at least you aren't like kira

## Nina: Theo

about-nina-about_theo = I don't think Theo has ever found it funny. He's much too fair for that.
    .asked =
        what does theo think about it
        does theo find it funny
        whose side is theo on
        does theo hate it too
        how does theo feel about the bullying
        does theo agree with you
about-nina-about_theo-scared = I think Theo knows the same fear as me. He worries that he could be next.
    .asked =
        is theo scared too
        is theo afraid of marco
        theo is scared like you
        why does theo look away
        why doesn't theo do more
        is theo a coward
about-nina-about_theo-nice = Theo is really nice. He's quiet about it, so you have to look twice.
    .asked =
        theo is nice
        i like theo
        theo seems kind
        theo is a good friend
        well done theo
        theo is the best
about-nina-about_theo-would_help = I think Theo would help, if he didn't have to go first.
    .with_theo = Theo has said he's with me. When Theo says something, he has thought about it.
    .asked =
        would theo help you
        will theo back you up
        can you count on theo
        do you trust theo
        would theo join in if you said something
        will theo stick by you
about-nina-about_theo-with_emil = I think Theo likes Emil. They both like maths and building things, so they'd fit.
    .theo_friends = Theo sticks by Emil now. They both like maths and building things, so it fits.
    .asked =
        does theo like emil
        are theo and emil friends
        could theo be emil's friend
        does emil like theo
        do theo and emil get on
        theo and emil would be good mates
about-nina-about_theo-braver = Theo didn't laugh when Emil was reading, and I did. So that time he did better than me.
    .asked =
        theo is braver than you
        theo didn't laugh
        is theo braver than you
        why can't you be like theo
        theo did better than you
        who is braver you or theo
about-nina-about_theo-thinks_of_me = I hope Theo doesn't think badly of me. I think he knows what a scared laugh is.
    .asked =
        what does theo think of you
        is theo cross that you laughed
        does theo like you
        is theo disappointed in you
        does theo think you are mean
        is theo mad at you
about-nina-about_theo-next = I'd hate it if Marco started on Theo. Nobody should be next.
    .asked =
        what if marco picks on theo
        will theo be next
        could marco go after theo
        what if theo gets bullied too
        are you worried about theo
        would you help theo
about-nina-about_theo-team = Emil, Theo and me would make a good team. One folds, one thinks, and one catches.
    .friends = I think we make a good team. Emil folds, Theo thinks, and I catch.
    .asked =
        you three are a good team
        you and theo and emil are like a gang
        are you three a team now
        you make a good trio
        the three of you belong together
        what would your team be like

## Nina: the grown-ups

about-nina-about_teacher = I trust Mr Okafor. He really listens, and he'd hate anyone in his class to be unhappy.
    .asked =
        do you trust mr okafor
        does your teacher care
        can you talk to mr okafor
        does mr okafor care about emil
        is mr okafor on your side
        does the teacher listen
about-nina-about_teacher-where = Marco picks moments when Mr Okafor isn't close by. That time with the reading, he was fetching books.
    .over = Marco picked moments when Mr Okafor wasn't close by. That time with the reading, he was fetching books.
    .asked =
        where was the teacher
        where was mr okafor
        why is the teacher never there
        why wasn't there a teacher
        where are the grown ups when it happens
        why is mr okafor always away
about-nina-about_teacher-notice = It's hard for a teacher to spot. When he comes in, all he sees is a class that looks cheerful.
    .teacher_knows = Mr Okafor knows now. Before that, all he saw was a class that looked cheerful.
    .asked =
        why doesn't the teacher notice
        how can mr okafor not see it
        is the teacher blind
        hasn't he noticed emil is sad
        teachers never notice anything
        why didn't mr okafor realise
about-nina-about_teacher-would_do = I think Mr Okafor would talk to Marco in his very quiet voice. That's worse than shouting.
    .over = Marco has stopped. If it started again, I'm sure Mr Okafor would step in.
    .stepped_in = Mr Okafor has talked to Marco. I think he'll keep watching, too.
    .asked =
        what would mr okafor do
        what will the teacher do about it
        would the teacher help
        can mr okafor stop him
        what would he say to marco
        will the teacher sort it out
about-nina-about_teacher-in_trouble = I do worry about having laughed too. But I think Mr Okafor cares more about owning up than about blaming.
    .asked =
        will you get in trouble for laughing
        will mr okafor be cross with you
        are you in trouble too
        what if the teacher tells you off
        you won't get in trouble
        will you be punished as well
about-nina-about_teacher-good = Mr Okafor is the best teacher I've had. And not only because of the socks.
    .asked =
        mr okafor is a good teacher
        your teacher is great
        i like mr okafor
        i wish i had mr okafor
        well done mr okafor
        your teacher seems kind
about-nina-about_teacher-useless = I don't think that's fair on Mr Okafor. He can't be everywhere, and he only knows what he sees or is told.
    .asked =
        mr okafor is useless
        it's the teacher's fault
        teachers never help
        he shouldn't leave the class alone
        your teacher is rubbish
        the teacher should do more
about-nina-about_teacher-hard_to_tell = Going to a teacher is scary. You have to walk all the way over, and anybody might see.
    .told = Telling was scary, most of all the first word. After that the rest came tumbling out.
    .asked =
        is it hard to tell a teacher
        was it scary telling mr okafor
        are you nervous about telling
        were you nervous telling the teacher
        what is so hard about telling
        was telling difficult
about-nina-about_teacher-glad_told = I haven't been to Mr Okafor about it myself. I think it would feel like putting down a heavy bag.
    .told = I'm glad I told Mr Okafor. It was like putting down a heavy bag.
    .mum_knows = I'm glad I told Mum. It was like putting down a heavy bag.
    .asked =
        are you glad you told
        do you feel better after telling
        was telling the right thing
        do you regret telling
        was it a relief to tell
        did it feel good to tell someone
about-nina-about_teacher-not_snitch = That helps. Getting help for somebody isn't telling tales, even if my knees think so.
    .asked =
        you are not a snitch
        telling isn't snitching
        it's not telling tales if someone is hurt
        you aren't a tell tale
        getting help isn't grassing
        that doesn't make you a snitch
about-nina-about_teacher-is_snitch = I don't think it's snitching when somebody is getting hurt. Keeping quiet only helps the one who does it.
    .asked =
        you are a snitch
        telling is snitching
        nobody likes a tell tale
        isn't that telling tales
        only snitches tell
        that is grassing
about-nina-about_teacher-make_read = Everybody gets a turn at reading. Emil is allowed to pass, but he doesn't want to be the only one who does.
    .asked =
        why does the teacher make emil read
        it's unfair that emil has to read
        emil shouldn't have to read aloud
        why did emil have to read
        can't emil skip his turn
        it's mean to make him read out
about-nina-about_mum = I think Mum would be sad that I laughed, and then she'd want to help. She always does both.
    .mum_knows = Mum knows, even that I laughed. She wasn't cross, and she wants to help.
    .asked =
        what would your mum think
        what does your mum think about it
        would your mum be disappointed
        is your mum disappointed in you
        what if your mum finds out you laughed
        would your mum understand
about-nina-about_mum-noticed = Mum notices everything. I'm sure she can tell that something is up.
    .mum_knows = Mum noticed that something was up, and now I've told her.
    .over = Mum notices everything. She can probably tell that I'm lighter now.
    .asked =
        has your mum noticed
        can your mum tell you are sad
        is your mum worried about you
        does your mum know something is wrong
        how did your mum know
        does your mum suspect anything
about-nina-about_mum-in_my_place = Mum would say something, in her bus voice. She once stopped the whole bus for a little boy.
    .asked =
        what would your mum do
        would your mum have laughed
        what would your mum do in your place
        would your mum stand up to marco
        could your mum stop marco
        is your mum braver than you
about-nina-about_mum-proud = I hope so. Mum says she's proudest when I do something in spite of being scared.
    .asked =
        your mum would be proud
        is your mum proud of you
        your mum must be so proud
        your grandad would be proud
        i bet your family is proud of you
        your mum loves you anyway
about-nina-about_mum-embarrassing = Having your mum come into school is a bit embarrassing. But it's also like having a bus on your side.
    .asked =
        is it embarrassing if your mum comes to school
        was it embarrassing with your mum there
        do you mind your mum talking to the teacher
        what if your mum makes a fuss
        what if people see your mum at school
        do you want your mum to come in
about-nina-about_mum-jonas = Jonas would say, "Noodle, you know what's right." And then he'd make pancakes.
    .asked =
        what would jonas say
        what would your brother do
        what would your brother say about marco
        would jonas help you
        what would your brother think of you laughing
        would jonas be cross
about-nina-about_mum-grandad = Grandad would listen for ages. Then he'd say that most things can be mended.
    .asked =
        what would your grandad say
        what would grandad do
        what would your grandpa think
        would your grandad understand
        what advice would grandad give
        would grandad be cross about it

## Nina: her conscience

about-nina-conscience = I feel bad about laughing at Emil. It sits in my tummy like a stone.
    .over = I still wish I hadn't laughed. But it's much lighter now that Emil is left in peace.
    .said = I still feel bad about laughing. It's a bit lighter since I said sorry.
    .asked =
        do you feel guilty
        do you feel bad about laughing
        are you ashamed
        have you got a bad conscience
        do you still feel guilty
        you must feel awful about laughing
about-nina-conscience-my_fault = What Marco did is Marco's fault. But my laugh is mine.
    .asked =
        is it your fault
        do you blame yourself
        whose fault is it
        do you think you are to blame
        who is to blame for it
        is it partly your fault
about-nina-conscience-not_all = Thank you. It isn't all my fault, that's true. There's just one small piece that is.
    .asked =
        it's not all your fault
        you didn't start it
        it's marco's fault not yours
        you aren't the only one who laughed
        don't blame yourself for everything
        you are not the bully
about-nina-conscience-only_scared = I was scared, that's true. Thanks for understanding. I just wish Emil hadn't had to pay for it.
    .asked =
        you only laughed because you were scared
        you didn't mean it
        i understand why you laughed
        you were just frightened
        you had no choice
        you didn't want to laugh
about-nina-conscience-me_too = Really? Then you know the feeling. It helps that I'm not the only one.
    .asked =
        i would have laughed too
        i have laughed along before
        i did that once too
        i would be scared too
        i laughed at someone once and felt bad
        anyone would have laughed
about-nina-conscience-was_mean = You're right, it was mean. Being scared is why I did it, but it doesn't make it okay.
    .asked =
        it was mean of you to laugh
        you shouldn't have laughed
        that was not nice of you
        how could you laugh at him
        laughing was wrong
        you hurt emil's feelings
        shame on you for laughing
about-nina-conscience-as_bad = That stings. I don't think I'm the same as Marco, but my laugh did help him.
    .asked =
        you are as bad as marco
        you are a bully too
        laughing makes you a bully
        you are no better than him
        you are helping the bully
        you are on marco's side
about-nina-conscience-not_like_marco = Thank you. That's the thing I most wanted somebody to say.
    .asked =
        you are not like marco
        you are not a bad person
        you are a good person really
        you aren't mean
        you have a kind heart
        feeling bad shows you care
about-nina-conscience-bad_person = I don't think I'm a bad person. I think I did a bad thing, and those are different.
    .asked =
        do you think you are a bad person
        are you a mean girl
        are you a good person
        do you think you are horrible
        are you nice or mean
        does laughing make you bad
about-nina-conscience-funny = I didn't find it funny, not even a bit. My mouth laughed without me.
    .asked =
        did you actually find it funny
        was it funny though
        be honest was it a bit funny
        was your laugh fake
        did you secretly enjoy it
        was it a real laugh
about-nina-conscience-just_laugh = It was only one laugh, but a whole room is made of single laughs.
    .asked =
        it was only a laugh
        it's no big deal
        laughing doesn't hurt anyone
        why make such a fuss about laughing
        one laugh doesn't matter
        you are overreacting
about-nina-conscience-not_your_problem = It isn't me he picked on. But I was there, so it feels like my business.
    .asked =
        why do you care
        it isn't even your problem
        why does it bother you if it's not you
        what has it got to do with you
        you aren't the one being bullied
        why do you want to help emil
about-nina-conscience-take_back = If I could go back, I'd keep my mouth shut and look at Emil. That's all it would have taken.
    .asked =
        do you wish you could take it back
        what would you do differently
        if you could go back in time what would you do
        do you wish you hadn't laughed
        what should you have done
        would you change what you did
about-nina-conscience-again = I don't want to laugh at anyone like that again. I can't swear that I'll never be scared, though.
    .asked =
        will you laugh again
        would you do it again
        will you laugh next time
        what if you laugh again
        what if a laugh slips out
        are you going to keep laughing along
about-nina-conscience-forgive_self = I'm working on forgiving myself. It's like four balls, I keep dropping it.
    .asked =
        can you forgive yourself
        have you forgiven yourself
        don't be so hard on yourself
        you are too hard on yourself
        stop beating yourself up
        are you angry with yourself
about-nina-conscience-mistakes = That's true, everybody gets things wrong. I just don't want it to become a habit.
    .asked =
        everyone laughs at the wrong time sometimes
        nobody is perfect
        it was just a mistake
        we all do things we regret
        you can learn from it
        one mistake doesn't make you bad
about-nina-conscience-too_late = I hope it's never too late. With Lotte I waited until it was.
    .over = It wasn't too late, and I'm so glad. With Lotte I waited too long.
    .asked =
        it's not too late
        is it too late to help
        you can still put it right
        you can still change
        is it too late to say sorry
        you can make up for it
about-nina-conscience-honest = It's easier to be honest with you. You don't sit in my class.
    .asked =
        at least you are honest
        it's brave to admit it
        good that you own up
        thanks for being honest about laughing
        at least you know it was wrong
        most people wouldn't admit that
about-nina-conscience-cry = Sometimes my eyes prickle about it, in bed. Captain, my otter, is good at soaking things up.
    .over = It used to make my eyes prickle, in bed. Now that it's over, I don't feel like crying.
    .asked =
        do you cry about it
        does it make you want to cry
        do you cry at night
        do you ever cry about emil
        do you feel like crying
        do you cry at home
about-nina-conscience-sleep = It takes me ages to fall asleep. My head keeps playing it again.
    .over = I think I'll sleep much better now. My head has less to play back.
    .asked =
        can you sleep at night
        does it keep you awake
        do you have nightmares about marco
        will you be able to sleep
        are you sleeping better
        do you lie awake thinking about it
about-nina-conscience-tummy = The knot in my tummy comes back when I think of Emil. I'm not ill, it's only worry.
    .over = My tummy is much better since Marco stopped. The knot has come undone.
    .asked =
        does your tummy still hurt
        is your tummy better
        how is your stomach now
        have you still got a tummy ache
        i hope your tummy gets better
        do you still feel sick
about-nina-conscience-tummy_guilt = I think you're right. My tummy knows what's unfair before I do.
    .asked =
        your tummy hurts because you feel guilty
        that is your conscience
        the tummy ache is from worry
        i get a tummy ache when i'm worried too
        your tummy knows it's wrong
        that is guilt in your stomach
about-nina-conscience-heart = When Marco looks at me, my heart bangs like a drum. I always think everybody can hear it.
    .over = Whenever Marco started, my heart banged like a drum. It's having a rest now.
    .asked =
        was your heart beating fast
        was your heart pounding
        were you shaking
        did your knees wobble
        does your heart race
        did your hands get sweaty
about-nina-conscience-freeze = When I'm really scared, the words are all ready and nothing comes out. Maybe that's a bit like it is for Emil.
    .asked =
        what is it like to freeze
        why do you freeze up
        why do your words not come out
        you got stuck like emil
        why do you just stand there
        what happens when you freeze
about-nina-conscience-think_always = It pops into my head all the time, even when I'm cleaning my teeth.
    .over = I think about it much less now. There's room for otters again.
    .asked =
        do you think about it all the time
        can you forget about it
        does it go round in your head
        can you concentrate in lessons
        is it always on your mind
        do you think about it at home
about-nina-conscience-eat = When I'm worried, food doesn't want to go down. It comes back, though. I never miss pancakes.
    .asked =
        can you eat when you are worried
        have you lost your appetite
        why weren't you hungry
        does it put you off your food
        are you eating properly
        did the worry spoil your dinner
about-nina-conscience-lotte_again = It did remind me of Lotte. That's why it matters so much to me this time.
    .asked =
        it's like lotte all over again
        does it remind you of lotte
        don't let it be like with lotte
        is emil the new lotte
        do you feel guilty about lotte
        it's the same as with lotte
about-nina-conscience-know_feeling = I do know how it feels to be laughed at. You'd think that would make me braver, but it made me more scared.
    .asked =
        you know how it feels to be laughed at
        how would you like it
        imagine if it was you
        you were laughed at yourself
        you of all people should know
        you wouldn't like being laughed at
about-nina-conscience-relieved = A tiny bit of me was glad that it wasn't me. That's the bit I'm most ashamed of.
    .asked =
        are you glad it's not you
        were you relieved it was emil
        better him than you
        are you secretly happy it isn't you
        you only think of yourself
        you just wanted to save yourself
about-nina-conscience-fit_in = I do want to belong. I just don't want it to cost somebody else so much.
    .asked =
        do you just want to fit in
        is it peer pressure
        you follow the crowd
        do you want to be popular with marco
        you don't have to copy the others
        do you always do what the others do
about-nina-conscience-nobody_helps = I think everybody waits for somebody else to go first. So it looks as if nobody minds.
    .asked =
        why is it so hard for the class to help
        why do people just watch
        why does nobody stop marco
        why is everyone so quiet about it
        doesn't anybody care
        why does the class let him
about-nina-conscience-class_mean = I don't think my class is mean. One at a time they're nice. It's all together that it goes wrong.
    .asked =
        your class is horrible
        everyone in your class is mean
        is your class always like this
        what a nasty class
        they are all bullies
        i wouldn't want to be in your class
about-nina-conscience-look_away = Looking away feels safe for a minute. But you can still hear it, and so can Emil.
    .asked =
        does looking away help
        is looking away as bad as laughing
        is it wrong to do nothing
        looking away doesn't help emil
        is it better to look away
        doing nothing is bad too
about-nina-conscience-words_hurt = Words can hurt as much as a kick. There's just no bruise to show anyone.
    .asked =
        words can hurt
        words hurt more than hitting
        it's only words
        can laughing really hurt
        being laughed at is the worst
        sticks and stones
about-nina-conscience-with_or_at = Laughing with someone, you look at each other. Laughing at someone, you look at everybody else.
    .asked =
        what is the difference between laughing with and laughing at
        when is laughing okay
        is all laughing bad
        how do you know if a laugh is mean
        is it okay to laugh at jokes
        when does a joke go too far
about-nina-conscience-audience = I think so too. Laughing is like putting coins in Marco.
    .asked =
        laughing encourages him
        the laughs give marco power
        he needs an audience
        without laughs it's no fun for him
        your laughing feeds him
        he does it because people laugh

## Nina: what if

about-nina-what_ifs = My head is full of what-ifs. They're usually bigger at night than in the morning.
    .over = My head was full of what-ifs. It's much quieter in there now.
    .asked =
        what is the worst that could happen
        what are you afraid will happen
        what could go wrong
        what do you think might happen
        what is the worst marco could do
        do you imagine bad things happening
about-nina-what_ifs-next = If Marco started on me, it would be horrible. But I'd have Mum and Mr Okafor to go to.
    .over = Marco has stopped, so I hope nobody is next. If it was me, I could go to Mum or Mr Okafor.
    .asked =
        what if marco picks on you
        what if you are next
        what if he bullies you instead
        what if he turns on you
        what would you do if it was you next
        what if he starts on you
about-nina-what_ifs-snitch = Being called a snitch would sting. But I'd rather be that than the girl who just watched.
    .asked =
        what if marco calls you a snitch
        what if they call you a tell tale
        what if everyone thinks you are a grass
        won't they say you snitched
        are you scared of being called a snitch
        what if the class says you told tales
        what if he calls you a snitch though
about-nina-what_ifs-finds_out = Marco finding out who told is a scary thought. But a grown-up who knows can look out for me too.
    .over = It doesn't scare me much now. Marco has stopped, and helping Emil is nothing to be ashamed of.
    .asked =
        what if marco finds out you told
        what if he finds out it was you
        what if marco sees you going to the teacher
        what if someone tells him you told
        will marco get you back for telling
        what if he wants revenge
about-nina-what_ifs-worse = If it got worse, it would be too big for children. Then a grown-up would have to know, every single time.
    .over = It has stopped, so I hope it won't. If it did, a grown-up would have to know straight away.
    .asked =
        what if it gets worse
        what if marco gets meaner
        what if you make it worse for emil
        what if helping makes it worse
        could it get even worse
        what if he takes it out on emil
about-nina-what_ifs-not_believed = Lots of us saw it, so it wouldn't only be my word. And Mr Okafor believes children.
    .asked =
        what if nobody believes you
        what if the teacher doesn't believe you
        what if marco denies it
        what if marco lies
        what if he says you made it up
        what if it's your word against his
about-nina-what_ifs-nothing_done = If telling once isn't enough, you can tell again, or tell someone else. Grown-ups can't see what they aren't shown.
    .asked =
        what if the teacher does nothing
        what if telling doesn't work
        what if mr okafor can't stop him
        what if marco ignores the teacher
        what if he carries on after being told off
        what if the grown ups don't help
about-nina-what_ifs-all_laugh = Everybody laughing at me is my worst thing. But it happened once, and I'm still here.
    .asked =
        what if they all laugh at you
        what if the class laughs at you
        what if everyone turns against you
        what if you get laughed at
        what if nobody likes you after
        what if you lose all your friends
about-nina-what_ifs-only_one = Being the only one would be lonely. But for Emil, one is a lot more than none.
    .asked =
        what if you are the only one
        what if nobody joins you
        what if the others keep laughing
        what if no one backs you up
        can one person make a difference
        what if you are all alone with it
about-nina-what_ifs-hits = If anybody hit me, I'd get away and go straight to a grown-up. That's too big to sort out alone.
    .asked =
        what if marco hits you
        what if he pushes you
        would marco hurt you
        what if he gets violent
        what if marco wants a fight
        are you scared he will hit you
about-nina-what_ifs-too_scared = Sometimes the fear might win. Then there's always the next day, or a quieter way to help.
    .asked =
        what if you are too scared
        what if you chicken out
        what if you freeze
        what if you can't do it
        what if you lose your nerve
        what if your voice doesn't come out
about-nina-what_ifs-emil_says_no = If Emil didn't want me near, I'd understand. I'd still want to be on his side, from a bit further off.
    .friends = Emil and I get on now, so I'm not so worried about that.
    .asked =
        what if emil says no
        what if emil doesn't want to talk to you
        what if he tells you to go away
        what if emil doesn't forgive you
        what if emil thinks it's a trick
        what if he doesn't want to be your friend
about-nina-what_ifs-starts_again = First it has to stop. But I know now how it starts, so I'd spot it sooner.
    .over = If it started again, I wouldn't want to wait so long. I'd go to Mr Okafor.
    .asked =
        what if marco starts again
        what if it comes back
        what if he does it again next week
        what if he is only pretending to stop
        what will you do if it starts again
        what if marco breaks his promise
about-nina-what_ifs-someone_else = It would be just as wrong with anyone else. I don't want it moved, I want it gone.
    .asked =
        what if marco picks on someone else
        what if he finds a new victim
        would you help another kid
        what if a new kid gets bullied
        who will marco pick on next
        what if it happens to somebody else
about-nina-what_ifs-my_voice = Marco could do my voice, all small and squeaky. I'd go red, but it would still be my voice.
    .asked =
        what if marco copies your voice
        what if he does an impression of you
        what if he makes fun of your freckles
        what if marco mimics you
        what if he brings up the wet trousers
        what if he laughs at your plaits
about-nina-what_ifs-never = I can't bear the thought of it never stopping. I don't believe it has to be like that.
    .over = I used to be scared of that. But it has stopped!
    .asked =
        what if it never stops
        what if nothing works
        what if marco never changes
        will it go on for ever
        is it hopeless
        what if he just keeps going
about-nina-what_ifs-i_stammered = If I stammered, I think I'd hardly dare to speak. That's how I know Emil is brave.
    .asked =
        what if you had a stammer
        would you like to stutter
        imagine you stammered
        how would you cope with a stutter
        what if you talked like emil
        would you read aloud if you stammered
about-nina-what_ifs-hadnt_laughed = If I hadn't laughed, Marco might have turned on me. Or maybe nothing would have happened. I'll never know.
    .asked =
        what if you hadn't laughed
        what would have happened if you didn't laugh
        would marco have picked on you if you hadn't laughed
        what if you had said no
        what if you had kept quiet that day
        did laughing keep you safe
about-nina-what_ifs-says_joke = If it was only a joke, Emil would be laughing too. That's how you can tell.
    .asked =
        what if marco says it's only a joke
        what if he says he was just messing
        what if he says emil doesn't mind
        what if he says you can't take a joke
        what if he says everyone laughs
        what if marco makes excuses
about-nina-what_ifs-says_love = People say that about any girl who's nice to a boy. It's silly, and I'd survive.
    .asked =
        what if they say you love emil
        what if marco says emil is your boyfriend
        they might think you fancy emil
        what if they tease you for sitting with emil
        what if people see you with emil
        are you embarrassed to be seen with emil

## Nina: tomorrow, and looking back

about-nina-tomorrow = I'm a bit nervous about school, but I'll be okay. It helps to talk it over first.
    .over = I think school will be fine now. I'm even looking forward to break.
    .asked =
        will you be ok tomorrow
        are you going to be ok at school tomorrow
        are you nervous about tomorrow
        how do you feel about tomorrow
        are you ready for tomorrow
        are you worried about the next school day
about-nina-tomorrow-school = Some mornings I don't want to go, and it isn't even me he picks on. But I do go.
    .over = I like going to school again. My feet are quicker on the way.
    .asked =
        are you scared to go to school
        do you still want to go to school
        do you dread school now
        why didn't you want to come to school
        is school horrible now
        do you wish you could stay off
about-nina-tomorrow-dare = I don't know if I'll dare. I never know until the moment comes, but I want to.
    .over = There's nothing to dare just now, luckily. Another time, I think I'd be a bit braver.
    .asked =
        will you dare
        are you brave enough
        do you think you can do it
        will you have the courage
        can you manage it
        do you feel brave enough for that
about-nina-tomorrow-perfect_day = On a perfect day, Emil says something long, and everybody just waits. Then we have pasta.
    .asked =
        what would a perfect school day be
        how do you want it to end
        what would a happy ending be
        what would be the best thing that could happen
        how should your class be
        what would make it all okay
about-nina-tomorrow-safe = I'm safe, don't worry. It's more the scared-in-your-tummy kind of trouble.
    .over = I feel much safer now that Marco has stopped.
    .asked =
        do you feel safe at school
        are you safe
        i'm worried about you
        are you in danger from marco
        is it safe in your class
        i don't want you to get hurt
about-nina-tomorrow-see_emil = I find it hard to look at Emil, because of my laugh. I'd like that to be easy again.
    .close = I look forward to seeing Emil now. I can look him in the eye.
    .over = It's easier to look at Emil now that it's over.
    .said = It's easier to look at Emil since I said sorry.
    .asked =
        is it awkward seeing emil
        can you look emil in the eye
        are you nervous about seeing emil
        will it be weird with emil tomorrow
        do you avoid emil
        are you looking forward to seeing emil
about-nina-tomorrow-courage_from = When I need courage, I squeeze a juggling ball in my pocket and think of Mum on her bus.
    .asked =
        what gives you courage
        what makes you feel brave
        how do you get brave
        where do you find the courage
        have you got a lucky charm for courage
        what do you think of when you are scared
about-nina-looking_back = I've learnt that watching isn't nothing. The ones who watch decide how it goes on.
    .asked =
        what have you learnt
        what did you learn from this
        what is the lesson
        what has this taught you
        what is the moral of the story
        did you learn anything
about-nina-looking_back-now_over = It isn't over yet, as far as I can tell. When it is, I'll juggle for a whole break without looking round.
    .over = Now I want to juggle for a whole break without looking round. And learn to fold a proper plane.
    .asked =
        what will you do now that it's over
        what now that marco has stopped
        how will you celebrate
        what are you going to do now it's all sorted
        are you going to celebrate
        what will you do when it's over
about-nina-looking_back-we_did_it = Not quite yet, I think. Marco hasn't stopped for good. But I like the "we".
    .over = We did! Marco has stopped. I could juggle five balls, I'm so glad.
    .asked =
        we did it
        we won
        we beat marco
        we stopped him
        mission complete
        we saved emil
        hooray it's over
about-nina-looking_back-told_you = You can say "told you so" if you like. It's easier to see from where you are.
    .asked =
        told you so
        i told you
        see i was right
        i knew it
        what did i tell you
        you should listen to me more
about-nina-looking_back-changed = I think I'm changing a bit. At least I've stopped telling myself that it's nothing.
    .acted = I think I'm a bit braver than I was. I'm still scared, but I've found out that I can do things anyway.
    .asked =
        have you changed
        are you braver now
        you have changed a lot
        do you feel different now
        you are getting braver
        are you more confident now
about-nina-looking_back-proud = I'm not proud of my laugh. I'm a little bit proud that I'm talking about it.
    .acted = I'm a bit proud, yes. Not of the beginning, but of what I did afterwards.
    .asked =
        are you proud of yourself
        you should be proud
        do you feel proud
        are you pleased with yourself
        you can be proud of that
        what are you proud of in all this
about-nina-looking_back-hardest = The hardest thing is the second before you do something, when you could still not.
    .asked =
        what was the hardest part
        what is the hardest thing about it
        what is the most difficult bit
        what takes the most courage
        which bit do you find hardest
        what was toughest for you
about-nina-looking_back-advice = I'd say that you don't have to be a hero. Don't laugh, be kind afterwards, and tell a grown-up.
    .asked =
        what would you tell other kids
        what advice would you give a bystander
        what should kids do when someone is laughed at
        have you got a tip for others
        what would you say to someone who laughs along
        how can people help someone like emil
about-nina-looking_back-worth = I think helping is worth being scared for. The fear goes away, and the bad conscience doesn't.
    .asked =
        was it worth it
        is it worth the risk
        is helping worth it
        would you help him again
        is emil worth the trouble
        is it worth being scared for
about-nina-looking_back-class_now = Our class is fine in lessons. It's when the teacher goes out that everybody gets watchful.
    .over = Our class feels lighter now, like after a thunderstorm.
    .asked =
        what is your class like now
        is the class nicer now
        how is the mood in class
        is it different in class now
        is everyone getting on now
        is it peaceful in class
about-nina-looking_back-remember = I don't think I'll ever forget it. And I don't want to, because it reminds me what not to do.
    .asked =
        will you ever forget this
        will you remember this when you are older
        can you put it behind you
        will you tell your children about it
        will you think about it when you grow up
        do you want to forget it
about-nina-looking_back-what_brave = I used to think brave meant not being scared. Now I think it's doing it with your knees wobbling.
    .asked =
        what does it mean to be brave
        brave people are scared too
        being brave means doing it anyway
        can you be brave and scared
        what is courage
        courage is doing it when you are afraid
about-nina-looking_back-helped = It helps a lot to have you to talk to. Before, it only went round and round in my head.
    .over = You were a big help. I had someone to think with, and now it's over.
    .asked =
        was i any help
        did i help you
        was i useful
        could you have done it without me
        does talking to me help
        did i make a difference
about-nina-looking_back-help_me = I'd want to help you, with wobbly knees and all. For real life you need someone who is really there, like a teacher or a parent.
    .asked =
        would you stick up for me
        would you laugh at me
        would you help me if it was me
        would you defend me
        would you laugh if i stammered
        would you be on my side

## Nina: kind words and sharp ones

about-nina-kind_words = Thanks. When somebody believes in me, I feel about two centimetres taller.
    .asked =
        i believe in you nina
        you are stronger than you think
        you are braver than you think
        i know you have it in you
        you have more courage than you know
        go nina go
about-nina-kind_words-brave = Thank you. I don't feel brave yet, but I'd like to grow into it.
    .acted = Thank you. It didn't feel brave from inside. It felt like jelly.
    .asked =
        you were so brave
        that was brave of you
        you are really brave
        that took guts
        how brave of you
        that took a lot of courage
about-nina-kind_words-hero = I'm no hero. Heroes don't start by laughing along. But thank you.
    .asked =
        you are a hero
        you are emil's hero
        nina the hero
        you are like a superhero
        you saved the day
        you are a legend nina
about-nina-kind_words-good_friend = I'd like to be a good friend to Emil. I've got some catching up to do.
    .friends = Thank you. I started late, but I'm lucky to have Emil too.
    .asked =
        emil is lucky to have you
        you are a good friend to emil
        you are so kind to emil
        emil needs someone like you
        it's nice that you care about emil
        you made emil's day
about-nina-kind_words-okay_scared = Thanks. I always thought being scared meant there was something wrong with me.
    .asked =
        it's okay to be scared of marco
        anyone would be scared of him
        being scared is normal
        it's hard to stand up to a bully
        no wonder you were frightened
        everyone gets scared sometimes
about-nina-kind_words-tried = Thank you. Wanting to is a start, I suppose. It's just not the whole way.
    .asked =
        at least you tried
        you did your best
        it's okay that you froze
        never mind you can try again
        you nearly did it
        it's okay that you didn't dare
about-nina-kind_words-small_steps = Small steps suit me. Juggling started with one ball too.
    .asked =
        one step at a time
        small steps count
        it's a good start
        baby steps
        it gets easier with practice
        it's like learning to juggle
about-nina-kind_words-no_laugh_praise = I haven't really managed a straight face in front of Marco. I'd like to earn that.
    .straight = Thank you! I never knew that keeping your face still could be such hard work.
    .acted = Thank you. It feels so much better than laughing along.
    .over = Thank you. It feels so much better without the laughing.
    .asked =
        well done for keeping a straight face
        great straight face
        good job keeping your face still
        you kept a straight face
        nice poker face
        i'm proud of your straight face
about-nina-kind_words-coward = I know I get scared. Hearing it doesn't make me braver, though. Ideas do.
    .asked =
        you are such a chicken
        scaredy cat
        you are a wimp nina
        you have no backbone
        you are too weak to help
        you never dare anything
about-nina-kind_words-easy = It looks easy from outside. From inside it's like the high diving board.
    .asked =
        it's not that hard
        it's easy to say stop
        how hard can it be
        i wouldn't be scared of marco
        i would just do it
        what is the big deal about speaking up
about-nina-kind_words-with_you = I wish you were in my class. With two of us it would only be half as scary.
    .asked =
        i wish i was in your class
        i would stand next to you
        if i was there i would help
        i would stick up for emil
        i would back you up
        we could face marco together
about-nina-kind_words-not_boring = Thanks. If not laughing at people is boring, I could get used to being boring.
    .asked =
        you are not boring
        marco is the boring one
        being kind isn't boring
        don't listen when he calls you boring
        who cares if he thinks you are boring
        kind is cooler than mean
about-nina-kind_words-wont_be_next = I hope you're right. Nobody can promise it, but it's nice to hear.
    .asked =
        you won't be next
        marco won't pick on you
        nothing will happen to you
        he won't dare bully you
        nobody will laugh at you
        there is nothing to tease you about
about-nina-kind_words-deserve = Thank you. I think everybody deserves a class where they don't have to be careful all day.
    .asked =
        you deserve good friends
        you deserve better
        emil deserves better
        nobody should be scared at school
        everyone deserves to be listened to
        you both deserve to be happy
about-nina-kind_words-not_alone = That's good to hear. It felt like a thing I had to carry by myself.
    .asked =
        you don't have to fix it alone
        it's not your job to stop marco
        that is a lot for one kid
        you can't do everything yourself
        it's hard for you too
        your feelings matter too
about-nina-kind_words-trousers = Thanks. It was only water, but it felt like the end of the world.
    .asked =
        everyone spills things
        it was only water on your trousers
        they were mean to laugh at your trousers
        nobody remembers the wet trousers
        the trousers thing wasn't your fault
        that must have been so embarrassing with the trousers
about-nina-kind_words-juggling = Thank you! The "oops" is part of the act.
    .asked =
        your juggling was great
        nice juggling
        i saw you juggle
        you dropped a ball
        you are so good at juggling
        i liked your juggling at break
about-nina-kind_words-freckles = Thank you! I'll try to remember that when I feel looked at.
    .asked =
        your freckles are cute
        i like your plaits
        your orange jumper is cool
        your freckles are nice
        your hair looks lovely
        your voice is fine as it is
about-nina-kind_words-my_class = Then you know how it feels to watch. If it's still going on, a grown-up you trust would want to know.
    .asked =
        we have a marco in our class
        there is a boy like marco at my school
        i know someone like kira
        my class is a bit like yours
        i know a kid just like marco
        every class has a marco
about-nina-kind_words-i_helped = That was brave. I bet they still remember it. I still remember who was kind to me.
    .asked =
        i stood up for someone once
        i helped a kid who was laughed at
        i told a bully to stop once
        i always stick up for my friends
        i sat with a lonely kid once
        i defended my friend at school

## Nina: things in the scenes

about-nina-school_moments = The tricky moments are the in-between ones: queues, corridors, and when the teacher pops out.
    .asked =
        when is it worst at school
        which times of day are tricky
        when do you have to watch out
        which part of the day do you dread
        is it worse at break or in class
        what are the risky moments
about-nina-school_moments-play_about = Our play is about a king who loses his crown. It turns out that the goat has got it.
    .asked =
        what is the play about
        what are you rehearsing
        what play is it
        what happens in the play
        what was the rehearsal for
        what is the story of your play
about-nina-school_moments-play_emil = I think Emil will be a good messenger. If a word sticks, the king will just have to wait for his news.
    .asked =
        will emil manage in the play
        what if emil stammers on stage
        is emil nervous about the play
        will they laugh at emil in the play
        can emil say his lines
        will marco spoil the play
about-nina-school_moments-pencil = Sharpening a pencil is what I do when I want to say something and can't start. It gives my hands a reason to stay.
    .asked =
        why were you sharpening a pencil
        the pencil was already sharp
        why sharpen a sharp pencil
        what was the pencil for
        were you just pretending with the pencil
        why did you fiddle with the sharpener
about-nina-school_moments-big_book = A big book is good for hiding behind. The trouble is that your ears stick out.
    .asked =
        why did you hide behind a book
        why the biggest book
        were you really reading that book
        does hiding behind a book work
        were you hiding in the library
        you can't hide behind a book for ever
about-nina-school_moments-fists = When I'm angry and scared at once, my hands make fists by themselves. They're much better at juggling.
    .asked =
        why were your hands fists
        why did you clench your fists
        are you a fighter
        could you beat marco in a fight
        are you good at fighting
        did your fists mean you were angry
about-nina-school_moments-shoes = If you sit behind the coats, only your shoes show. People go there when they don't want to be looked at.
    .asked =
        why was emil under the coats
        why did he hide in the coats
        whose shoes were under the coats
        how did you spot him in the coats
        what was he doing behind the coats
        it's sad that he hid in the coats
about-nina-school_moments-eats_alone = I think people were scared that sitting with Emil would make them next. Eating alone must be horrible.
    .asked =
        why did emil eat alone
        why did nobody sit with emil
        eating alone is so sad
        why was he on his own at lunch
        why did people avoid emil
        why was emil standing by himself
about-nina-school_moments-contest = In any plane contest, I'd bet on Emil. I'd come last, a long way behind Theo.
    .asked =
        who won the plane contest
        whose plane flew furthest
        who is best at paper planes
        did your plane win
        can you beat emil at planes
        is theo good at planes
about-nina-school_moments-wings = I always make the wings too big, because I think bigger must fly better. It just flops.
    .asked =
        why were your wings too big
        what was wrong with your plane
        what is wrong with big wings
        why doesn't your plane fly
        how big should the wings be
        are your wings still too big
about-nina-school_moments-queue = In the dinner queue you have to say it out loud, with everyone waiting behind you. For Emil that's like a test every day.
    .asked =
        why is the dinner queue hard for emil
        can't emil just point at the food
        is ordering lunch hard for him
        why does he have to say what he wants
        did emil get his pasta
        does emil hate the lunch queue
about-nina-school_moments-dinner_lady = It's so loud in the canteen that the grown-ups hardly hear a thing. They're busy with the ladles.
    .asked =
        didn't the dinner lady hear
        why didn't the lunch staff help
        are there no adults in the canteen
        did the cook notice
        what about the dinner ladies
        don't the canteen people see it
about-nina-school_moments-my_bus = "That's my bus" is the sort of thing I say to get away. It's easier than saying no, but it feels worse after.
    .asked =
        was it really your bus
        was the bus an excuse
        did you make up the bus
        why did you say that's my bus
        did you lie about the bus
        was your bus really coming
about-nina-school_moments-do_voice = I don't want to do Emil's voice, whether he can hear it or not. I'd hear it.
    .asked =
        would you copy emil if marco asked
        can you do emil's voice
        show me how emil talks
        do an impression of emil
        were you tempted to copy him
        why did marco want you to do emil
about-nina-school_moments-swing = Without an audience, Marco is just a boy. I think he doesn't know what to do with himself then.
    .asked =
        why was marco alone on the swing
        why did marco look smaller
        what was marco doing in the park
        did marco look sad on the swing
        is he less scary on his own
        why does he sit on the swings by himself
about-nina-school_moments-table = Marco likes sitting on tables, because it's like a stage. We're not really allowed.
    .asked =
        why does marco sit on the table
        is he allowed to sit on tables
        why was marco on a table
        he shouldn't sit on the table
        does marco always sit on desks
        why does he sit where everyone sees him
about-nina-school_moments-slow_coat = When I'm dreading something, I do everything very slowly. As if it might be over before I get there.
    .asked =
        why did you hang up your coat so slowly
        why were you dawdling
        why were you so slow with your coat
        were you putting off going in
        why did you take so long in the corridor
        were you stalling
about-nina-school_moments-floor = When I'm ashamed, I look at the floor. I know our classroom floor very well.
    .asked =
        why do you stare at the floor
        why did you look down
        what is on the floor
        why were you looking at your feet
        you kept staring at the ground
        why did you hang your head
about-nina-school_moments-emils_talk = Emil knows more about planes than anyone, so a talk by him is worth the wait.
    .asked =
        was emil's talk good
        did you like his talk about planes
        is emil good at giving talks
        was the plane talk interesting
        i wanted to hear emil's talk
        what mark will emil get for his talk
about-nina-school_moments-drawing = Emil mostly draws planes, with every little screw. He uses up all the blue.
    .asked =
        what was emil drawing
        what does emil draw
        is emil good at drawing
        what was his picture of
        what was the blue for
        was emil's drawing nice
about-nina-school_moments-his_book = Emil always has a book on the go, and I can't keep up with which. He gets so far in that he talks to it.
    .asked =
        what book was emil reading to himself
        did the cat do it
        why does emil talk to his book
        what was behind the door in his book
        is emil reading a mystery
        what cat did emil mean
about-nina-school_moments-captain = I think Emil makes a good captain. He really cares whether the ship gets home.
    .asked =
        emil read really well
        emil does a great captain
        i liked emil's reading
        why is emil the best captain
        his reading was good
        do you like it when emil reads
about-nina-school_moments-breath = I think a deep breath helps Emil to steady himself. I do it too, before I juggle.
    .asked =
        why does emil take a deep breath
        does breathing help emil
        why was he breathing like that
        why does emil talk to himself
        how does emil calm down
        how does emil cope with it
about-nina-school_moments-peg = When Marco hangs about near Emil, I can't help keeping an eye on it. You never know what he wants.
    .asked =
        why was marco waiting at emil's peg
        why did you stay close to emil
        what did marco want at the pegs
        were you guarding emil
        did you think marco was up to something
        why did marco wait with nobody watching
about-nina-school_moments-box = Emil has boxes and boxes of planes. On a windy day in the park, you spend more time fetching than throwing.
    .asked =
        how many planes were in the box
        how many planes has emil got
        did a plane get stuck in a tree
        is the park good for planes
        did he fold the whole box himself
        is wind good for paper planes
about-nina-school_moments-swap = I'd love to swap: juggling lessons for folding lessons. We'd both be terrible at first.
    .asked =
        can emil juggle
        would emil like juggling
        will emil teach you planes
        would you like emil to show you folding
        does emil like your juggling
        could emil learn to juggle
about-nina-school_moments-ada_late = Emil's sister Ada is nearly always late. I don't think she knows how long those minutes at the gate can be.
    .asked =
        why was emil's sister late
        where was his sister
        does emil wait long at the gate
        his sister should be on time
        why is ada always late
        why doesn't emil walk home by himself
about-nina-school_moments-bibs = Bibs are the coloured vests that show which team you're in. They're kept in the gym, and they smell of old cheese.
    .asked =
        what are bibs
        why do you need bibs
        why did the teacher fetch bibs
        aren't bibs for babies
        what are the bibs for
        where are the bibs kept
about-nina-school_moments-rain = On wet breaks we're all shut in one room. There's nowhere to get out of anyone's way.
    .asked =
        is it worse when it rains
        are wet breaks bad for emil
        do you hate indoor break
        why are rainy breaks tricky
        is it crowded at wet break
        is it louder when you stay inside
about-nina-school_moments-bath_blame = Whenever Pepper slips into the bath, she glares at me as if I'd put it there. She's always fine afterwards.
    .asked =
        why did pepper blame you
        how can a cat blame you
        was pepper okay after the bath
        did you push the cat in the bath
        haha the cat fell in the bath
        is pepper still cross about the bath
about-nina-school_moments-seagull = A seagull would take a whole ice cream, I believe that. They've got no manners at all.
    .asked =
        did a seagull really steal the ice cream
        the seagull story was funny
        haha the seagull
        can a seagull take a whole cone
        poor theo and his ice cream
        what was that about a seagull
about-nina-school_moments-salt = Salt on cereal sounds disgusting. I'd probably eat it too, just to be polite.
    .asked =
        salt on cereal yuck
        did he really eat salty cereal
        the salt story was funny
        who puts salt on cereal
        would you eat cereal with salt
        what was that about the salt
about-nina-school_moments-good_night = Bus drivers hear all sorts. Mum would just say "sleep well" and drive on.
    .asked =
        he said good night to the bus driver
        was the bus driver your mum
        good night in the morning haha
        the bus driver story was funny
        what did the bus driver say back
        who says good night at eight in the morning
about-nina-school_moments-dummy = Waving at a shop dummy could happen to anyone. At least it can't laugh at you.
    .asked =
        he waved at a dummy
        the shop dummy story was funny
        did he really wave at a mannequin
        haha waving at a dummy
        have you ever waved at a dummy
        what was that about the dummy in the shop
about-nina-school_moments-inside_out = A jumper inside out is only funny when you tell it yourself. That's the good kind of laughing.
    .asked =
        his jumper was inside out
        the inside out jumper was funny
        why did nobody tell him about the jumper
        haha inside out all day
        is it okay to laugh at theo's stories
        have you worn a jumper inside out

## Nina: fairness, and more about the others

about-nina-fairness = It isn't fair at all. Emil has to work harder than any of us to talk, and he got laughed at for it.
    .asked =
        is it fair on emil
        why is life so unfair for emil
        emil has it so much harder
        why should emil suffer for it
        do you think it's unfair
        how is that fair on him
about-nina-fairness-different = I think some people laugh at anything different, so that nobody looks at what's different about them.
    .asked =
        why do people laugh at people who are different
        why do kids bully
        why are people so mean
        why does bullying exist
        why can't everyone be nice
        why do people make fun of others
about-nina-fairness-wheelchair = It's just like laughing at someone's glasses or crutches. People only forget because you can't see a stammer.
    .asked =
        it's like laughing at someone in a wheelchair
        is a stammer a disability
        you wouldn't laugh at a blind person
        it's like teasing someone for glasses
        you shouldn't mock a disability
        it's like laughing at a broken leg
about-nina-fairness-rules = We all signed the rule about not laughing at anyone. Signing was the easy part.
    .asked =
        marco broke the class rules
        you broke the rule about laughing
        what good are the rules
        you all signed the rules
        isn't that against the rules
        nobody keeps the rules
about-nina-fairness-worst_off = It's been worst for Emil, by miles. I've only had to watch.
    .asked =
        who has it worse you or emil
        it's worse for emil than for you
        emil is the real victim
        are you a victim too
        who suffers most
        it's not about you it's about emil
about-nina-fairness-side = Inside, I've always been on Emil's side. The trouble is that nobody can see your inside.
    .friends = I'm on Emil's side, and now it shows on the outside too.
    .asked =
        whose side are you on
        are you on emil's side
        are you team emil or team marco
        who do you like more emil or marco
        you have to pick a side
        are you with emil or with marco
about-nina-fairness-worse_one = Marco started it, so he's the most to blame. Kira and I both laughed, and I can't wriggle out of that.
    .asked =
        who is worse marco or kira
        who is the meanest
        who is most to blame
        is kira worse than marco
        who behaved worst
        who is the baddie
about-nina-fairness-before = Before all this we were just a noisy class. Emil got stuck on words, and we waited without even noticing.
    .asked =
        what was your class like before
        was it nicer before
        did people use to like emil
        was emil happy before
        did you all get on before
        was emil always picked on
about-nina-fairness-online = I haven't got a phone, so I wouldn't see. I've never heard of anything like that.
    .asked =
        does marco bully emil online
        has anyone filmed emil
        is there a video of emil
        does marco send emil messages
        do they laugh at emil in a chat
        is it on the internet too
about-nina-fairness-emil_funny = Emil is really funny, if you wait for the end. His jokes just have a longer run-up.
    .asked =
        is emil funny
        does emil tell jokes
        is emil fun to be with
        is emil funnier than marco
        has emil got a sense of humour
        is emil good company
about-nina-fairness-talk_about = Planes would be the easiest thing to talk to Emil about. One question, and break would be over.
    .asked =
        what would you talk to emil about
        what do you and emil chat about
        how do you start talking to emil
        what does emil like talking about
        what could you play with emil
        is it easy to talk to emil
about-nina-fairness-only_pity = It isn't only that I feel sorry for Emil. I'd like him even if nobody had ever been mean.
    .asked =
        do you only like emil out of pity
        are you just nice because you feel guilty
        do you really like emil or just feel sorry
        would you like him without the bullying
        is it only pity
        are you only helping to feel better
about-nina-fairness-crush = I'm not in love with Emil! You can care about a boy without all that.
    .asked =
        do you fancy emil
        you love emil
        is emil your boyfriend
        nina and emil sitting in a tree
        have you got a crush on emil
        will you marry emil
about-nina-fairness-emil_stop = Saying stop is hard for anyone. For Emil it must take twice the courage.
    .asked =
        is it hard for emil to say stop
        it takes guts for emil to answer marco
        can emil say stop
        how does emil dare to answer him
        emil is finding his voice
        does emil dare to speak up
about-nina-fairness-sings = Emil doesn't stammer when he sings. But he shouldn't have to sing for his pasta.
    .asked =
        why doesn't emil just sing everything
        emil could sing instead of talking
        could emil write things down instead
        why doesn't he use notes
        emil could rap his answers
        can't he whisper instead
about-nina-fairness-famous = Mr Okafor says that even some actors stammer. So it doesn't have to stop you doing anything.
    .asked =
        famous people stutter too
        ed sheeran had a stammer
        a president had a stutter
        some singers stammer
        there was a king who stammered
        lots of clever people stutter
about-nina-fairness-marco_leaves = I think Marco goes when the show is over. Staying would mean seeing Emil's face.
    .asked =
        where does marco go afterwards
        why does marco always walk off
        marco just runs away after
        where did marco go off to
        why doesn't he stay after
        he always leaves straight after
about-nina-fairness-marco_listens = I don't know if Marco would listen to me. Maybe more when there's nobody to show off to.
    .over = I don't know who Marco listens to. But something got through, because he has stopped.
    .asked =
        would marco listen to you
        does marco listen to anyone
        can you reason with marco
        is there any point talking to marco
        who does marco listen to
        does marco take you seriously
about-nina-fairness-marco_teacher = I think Marco cares what Mr Okafor thinks. He just doesn't want us to see it.
    .asked =
        is marco scared of the teacher
        is marco afraid of anything
        does marco care about being told off
        what is marco scared of
        does he mind getting in trouble
        has marco got a weak spot
about-nina-fairness-forgive_marco = It's mostly Emil who has something to forgive. For scaring me, I think I could, in time.
    .asked =
        can you forgive marco for scaring you
        does marco deserve a second chance
        would you give marco another chance
        should marco be forgiven
        does he owe you a sorry too
        should marco say sorry to you
about-nina-fairness-trust_marco = I wouldn't trust Marco with anything you can make a joke out of.
    .over = I don't quite trust Marco yet. Every quiet day helps a bit.
    .asked =
        do you trust marco
        don't trust marco
        can marco be trusted
        i don't trust him one bit
        would you tell marco a secret
        do you trust marco now
about-nina-fairness-did_to_marco = I hadn't done anything to Marco. I just wasn't laughing yet, and that was enough.
    .asked =
        did you do something to marco
        what did you do to make marco cross
        did you annoy marco
        what has marco got against you
        had you upset him
        did you have a row with marco before
about-nina-fairness-secret = I'm good at looking as if I'm fine. Inside it's quite different.
    .asked =
        is it a secret that you feel bad
        do the others know you hate it
        does anyone know how you really feel
        do you hide how you feel
        do you pretend to be fine
        can people tell you don't like it
about-nina-fairness-ten_seconds = With ten brave seconds I'd say "let him finish". That only takes two, so I'd have eight left for wobbling.
    .asked =
        what would you do with ten brave seconds
        what would you do if you weren't scared
        if you were really brave what would you do
        ten seconds of courage is all you need
        what would brave nina do
        what would you do with no fear
about-nina-fairness-ronia = Ronia would never have laughed. But she didn't have to sit in the same class with everybody the next day.
    .asked =
        what would ronia do
        would ronia have laughed
        what would the girls in your books do
        you could be like ronia
        what would a book hero do
        ronia would stand up to marco
about-nina-fairness-otters = Otters hold hands so that nobody drifts away. I wish classes did that.
    .asked =
        otters wouldn't let emil drift away
        your class should be like otters
        friends stick together like otters
        you are like an otter for emil
        emil is drifting away
        what would an otter do
about-nina-fairness-pepper = Pepper has heard the whole story. She fell asleep at the worst bit, but on my tummy, so it helped.
    .asked =
        do you tell pepper about it
        does your cat know you are sad
        does pepper comfort you
        what would pepper do to marco
        do you talk to your cat about emil
        does your cat help
about-nina-fairness-how_long_brave = I think I was braver before the wet trousers. After that I got careful.
    .asked =
        were you always this scared
        have you always been so careful
        were you braver when you were little
        when did you get so scared
        have you always gone along with things
        what made you so nervous
about-nina-fairness-real_laugh = I still like laughing. I just want it to be the real kind, with the snort.
    .asked =
        do you still like laughing
        are you scared to laugh now
        can you still have fun
        will you ever laugh again
        has it spoilt laughing for you
        do you still laugh at funny things
about-nina-fairness-sorry_enough = I don't think sorry is enough by itself. It's more like the first ball, and then you have to keep going.
    .asked =
        is saying sorry enough for your laugh
        does sorry make up for laughing
        sorry doesn't fix it
        actions matter more than sorry
        how can you make it up to emil
        how do you show emil you mean it
about-nina-fairness-pushing = Pushing doesn't make anyone kinder. It only gives the class something else to stare at.
    .asked =
        does pushing marco help
        is hitting ever the answer
        violence doesn't solve anything
        is it wrong to push a bully
        fighting makes it worse
        is shoving him fair

## Marco

about-marco-what_i_did = It was only meant to be a laugh. I didn't think much about what it's like for Emil.
    .stopped = I've stopped doing Emil. I don't much like thinking about it.
    .asked =
        do you ever think about emil
        do you care about emil
        what about emil's feelings
        do you know how emil feels
        how do you think emil feels
        did you think about emil at all
about-marco-what_i_did-hurts = He never said it was that bad. Well. I suppose I never let him finish.
    .stopped = Yeah, I get that it hurt him. That's why I don't like talking about it.
    .asked =
        you are hurting emil
        you made emil sad
        emil is really upset
        you hurt his feelings
        emil is scared of you
        you make his life miserable
about-marco-what_i_did-bully = I'm not a bully, I'm funny. Bullies are different. Aren't they?
    .stopped = I hate that word. But I suppose it fitted. I've stopped now.
    .asked =
        you are a bully
        are you a bully
        that is bullying marco
        do you know you are a bully
        you bullied emil
        you are just a big bully
about-marco-what_i_did-mean = Mean? It's called comedy. All right, maybe it was a bit mean.
    .stopped = Yeah, it was mean. You don't have to go on about it.
    .asked =
        you are so mean
        that was horrible of you
        that was cruel
        you were nasty to emil
        how could you
        that was not okay marco
about-marco-what_i_did-not_funny = They laughed, didn't they? Most of them. Some of them.
    .asked =
        you are not funny
        it wasn't funny
        nobody thinks it's funny
        your jokes are rubbish
        copying emil isn't funny
        that is not a joke
about-marco-what_i_did-fear_laugh = Scared? Of me? That's not the same as thinking I'm funny. I don't like that.
    .asked =
        they only laugh because they are scared
        everyone is afraid of you
        nina only laughed out of fear
        their laughs are fake
        people are scared of you not your friends
        the class is frightened of you
about-marco-what_i_did-stop = You can't tell me what to do. I'm not promising anything. But I heard you.
    .stopped = I have stopped. Ask anyone.
    .asked =
        leave emil alone
        stop copying emil
        please stop picking on him
        will you stop
        promise you will stop
        stop making fun of his stammer
        are you going to stop
about-marco-what_i_did-say_sorry = Sorry is a hard word. I can do any voice, but not that one. Not just like that.
    .said = I've said sorry to him. It was harder than any voice I've ever done.
    .asked =
        say sorry to emil
        you should apologise
        will you say sorry
        you owe emil an apology
        go and apologise to him
        why don't you say sorry
about-marco-what_i_did-guilty = No. Well, sometimes at night, when there's nobody to laugh. Then it seems less funny.
    .said = I do feel bad. That's why I said sorry.
    .stopped = A bit. It doesn't seem as funny now as it did.
    .asked =
        do you feel bad
        do you feel guilty
        aren't you ashamed
        do you have a conscience
        are you sorry at all
        do you regret it
about-marco-what_i_did-proud = Proud? It got a laugh. That's not really the same, is it?
    .asked =
        are you proud of yourself
        does it make you feel big
        do you think you are cool
        do you feel clever now
        does that make you tough
        happy now
about-marco-what_i_did-coward = I'm not a coward! He just happened to be there. And small. Oh, be quiet.
    .asked =
        you are a coward
        pick on someone your own size
        you only pick on small kids
        you wouldn't dare with a big kid
        it's cowardly to mock emil
        emil is braver than you
about-marco-what_i_did-tell = Go on, then. Only, don't. Mr Okafor does that quiet voice.
    .stopped = There's nothing new to tell. I've stopped.
    .told_off = Mr Okafor has been on at me already. I don't need any more of that.
    .asked =
        i will tell the teacher on you
        i'm telling mr okafor
        you will get in trouble
        you will get expelled
        i'm going to report you
        the teacher will find out
about-marco-what_i_did-parents = Leave my parents out of it. Mum would go all quiet, and Mum is never quiet.
    .asked =
        what would your mum say
        i will tell your parents
        would your dad be proud of that
        what do your parents think
        your mum would be ashamed
        would your gran like that
about-marco-what_i_did-sister = If anyone did that to my sister, I'd go mad. That's different. Okay, it isn't.
    .asked =
        what if someone did that to your sister
        what if lia had a stammer
        would you laugh at your sister
        imagine your sister got bullied
        is that what you teach your sister
        what would your little sister think
about-marco-what_i_did-you_stammer = If I stammered, I'd never open my mouth. And he reads out loud. Huh.
    .asked =
        what if you had a stammer
        imagine you stuttered
        how would you feel in emil's place
        put yourself in his shoes
        would you like to be emil
        try being emil for a day
about-marco-what_i_did-nina_threat = I only asked if she wanted to be next. It's a question. All right, it's not a nice question.
    .asked =
        why did you threaten nina
        you scared nina
        don't threaten nina
        you forced nina to laugh
        leave nina alone
        that was a threat marco
about-marco-what_i_did-nina_next = I say stuff like that so people laugh. I haven't got a list or anything.
    .stopped = I'm not looking for anyone new. It wasn't worth it.
    .asked =
        is nina next
        will you pick on nina
        who is next
        would you really bully nina
        will you find someone else
        are you going to start on theo
about-marco-what_i_did-angry_nina = I don't like it when people spoil my jokes. But I haven't really got anything against Nina.
    .asked =
        are you angry with nina
        are you mad at nina
        do you hate nina
        are you cross with her
        do you blame nina
        have you got something against nina
about-marco-what_i_did-who_told = I'd like to know, that's all, if anyone goes telling. I suppose it's my own fault if there's something to tell.
    .asked =
        why do you care who told
        it doesn't matter who told
        telling isn't snitching marco
        what will you do to whoever told
        whoever told was right
        do you know who told on you
about-marco-what_i_did-sneaky = I'm not going to do it in front of a teacher, am I? Yeah, I know what that shows.
    .stopped = I wasn't going to do it in front of a teacher, was I? So I suppose I knew it was wrong.
    .asked =
        why only when the teacher is away
        would you do it in front of mr okafor
        you know it's wrong
        if it's a joke why hide it
        you are so sneaky
        why do you wait until the teacher leaves
about-marco-what_i_did-emil_laughs = Emil doesn't laugh about it, no. I thought that didn't count.
    .asked =
        emil isn't laughing
        does emil find it funny
        it's only a joke if he laughs too
        is it fun for emil
        a joke should be fun for everyone
        did emil laugh at your joke
about-marco-what_i_did-robot = It's just a name, it popped out. I wouldn't want it stuck on me, though.
    .asked =
        emil is not a robot
        don't call him names
        broken robot is a horrible name
        he isn't weird
        would you like to be called that
        name calling is mean
about-marco-what_i_did-wait = Waiting is boring. It's only a few seconds, I suppose.
    .asked =
        just let him finish
        why can't you wait for emil
        be patient with him
        give emil time to talk
        have you ever listened to emil
        it only takes a few seconds
about-marco-what_i_did-planes = His planes are all right. Okay, they're brilliant. Don't tell him I said so.
    .asked =
        do you like emil's planes
        his planes are cool
        emil is good at planes
        can you fold planes like emil
        say something nice about emil
        emil is really clever you know
about-marco-what_i_did-friends = Me and Emil? I don't think he'd want to. I wouldn't, if I was him.
    .asked =
        could you be friends with emil
        be emil's friend
        why not play with emil
        would you like emil as a friend
        you and emil could be mates
        try being nice to emil
about-marco-what_i_did-forgive = That's up to him. I wouldn't be in a hurry, if I was Emil.
    .asked =
        will emil forgive you
        do you want emil to forgive you
        does emil hate you
        do you think he likes you
        has emil forgiven you
        what does emil think of you
about-marco-about_myself = I'm the funny one. If I'm not that, I don't know what I am.
    .asked =
        why do you need people to laugh
        why do you always show off
        why do you want attention
        do you always have to be funny
        you just want attention
        what are you without your jokes
about-marco-about_myself-okay = Me? I'm always okay. Nobody usually asks.
    .asked =
        are you okay marco
        are you sad inside
        is something wrong at home
        are you unhappy
        is something bothering you
        are you hurting too
about-marco-about_myself-nobody_likes = Loads of people like me. They stand near me, anyway. That's the same. Isn't it?
    .asked =
        nobody likes a bully
        you will lose all your friends
        you have no real friends
        people don't really like you
        you will end up alone
        they aren't your real friends
about-marco-about_myself-talent = You think I'm good? Without anyone going red? Nobody has said that for a while.
    .asked =
        you can be funny without being mean
        you are good at voices
        use your talent for nice things
        you could be a real comedian
        you don't need to be mean to be liked
        people would like you more if you were kind
about-marco-about_myself-reading_ok = You're not laughing? About the reading? Oh. Okay. Thanks.
    .asked =
        it's okay to be bad at reading
        lots of people find reading hard
        i won't laugh at your reading
        you are not stupid
        reading is hard for me too
        you can learn to read better
about-marco-about_myself-emil_teach = Emil help me with reading? After all that? He probably wouldn't even laugh. That's the worst bit.
    .asked =
        emil could help you read
        ask emil to help with reading
        emil wouldn't laugh at your reading
        you could read together
        emil is good at reading he could teach you
        you two could help each other
about-marco-about_myself-cant_read = Don't. That's not funny. Oh. So that's what it feels like.
    .asked =
        haha you can't read
        you can't even read
        i will tell everyone you can't read
        at least emil can read
        you are worse at reading than emil
        you can't spell
about-marco-about_myself-change = Maybe I could. I don't know what I'd do all break, though.
    .stopped = I've stopped, so that's something. The rest I'm still working out.
    .asked =
        you can change
        can you be nice
        i think you are good deep down
        it's not too late marco
        have you changed
        you are better than this
about-marco-about_myself-well_done = For what? I haven't done anything to be thanked for. Not yet, anyway.
    .said = Thanks. Saying sorry got no laughs at all, and it still felt all right.
    .stopped = Yeah, well. It's only not doing something. But thanks.
    .asked =
        well done for stopping
        thank you for leaving emil alone
        i'm proud of you marco
        good that you stopped
        you did the right thing marco
        that was big of you
about-marco-about_myself-again = I don't know what I'll do. Mostly it's out before I've thought.
    .stopped = I don't want to start again. I've got sheep and teachers to do.
    .asked =
        will you do it again
        will you start again
        are you going to copy him tomorrow
        have you really stopped
        can we trust you
        what will you do tomorrow marco
about-marco-about_myself-silence = When nobody laughs, it's like missing a stair. I hate it.
    .asked =
        what if nobody laughs
        how does it feel when no one laughs
        nobody is laughing now
        would you stop if nobody laughed
        was it embarrassing when nobody laughed
        what if they all stop laughing
about-marco-about_myself-cheer = Ha. Yeah. Funny, it doesn't sound so good when somebody else says it.
    .stopped = No. I'm done with that. Find something else to laugh at.
    .asked =
        emil does sound stupid
        you were right to mock him
        that impression of emil was great
        emil deserved it
        copying emil was hilarious
        i laughed at your emil voice
about-marco-about_myself-do_emil = No. Not for you, and not when you ask like that. I'll do a sheep. Baa.
    .asked =
        do emil's voice
        copy emil again
        do the stutter
        show me your emil impression
        make fun of emil for me
        talk like emil
about-marco-about_myself-laughed_at = My cousins laughed at my spelling test once. I don't want to talk about it.
    .asked =
        have you ever been bullied
        has anyone laughed at you
        was anyone ever mean to you
        do you know what being laughed at is like
        did someone bully you first
        has anyone made fun of you

## Emil

about-emil-how_it_is = It's hard. But it helps when somebody asks, and then w-waits for the answer.
    .over = I'm much better, now that Marco has stopped. I still check where he is, s-sometimes.
    .asked =
        are you ok emil
        are you all right after that
        how are you coping
        is it hard for you
        i hope you are okay emil
        are you doing better
about-emil-how_it_is-like_talk = Really? Nobody has ever said that. Th-thank you.
    .asked =
        i like the way you talk
        i like your voice
        your stammer is fine
        there is nothing wrong with how you talk
        i like listening to you
        you talk just fine
        i don't mind your stutter
about-emil-how_it_is-take_time = Thanks. When I know somebody will wait, it comes out m-much easier.
    .asked =
        take your time
        i will wait for you
        no rush emil
        i don't mind waiting
        you can finish
        i won't interrupt you
about-emil-how_it_is-not_fault = I know it isn't, in my head. It's good to hear it from outside, th-though.
    .asked =
        it's not your fault emil
        you did nothing wrong
        you don't deserve that
        you can't help stammering
        marco is the problem not you
        you don't have to change
about-emil-how_it_is-brave = I don't feel brave. I just have things to say, so I have to s-start.
    .asked =
        you are brave emil
        it was brave to read aloud
        you are so strong
        i'm proud of you emil
        well done for reading
        you read really well
about-emil-how_it_is-not_robot = Thanks. I'm not broken, and I'm not weird. I just take the s-slow road.
    .asked =
        you are not a robot
        you are not weird
        you aren't broken
        you are not stupid
        don't believe what marco says
        people do want to listen to you
about-emil-how_it_is-planes = Thank you! With planes, nobody minds how long the folding t-takes.
    .asked =
        your planes are amazing
        i love your planes
        that loop was cool
        you are so good at paper planes
        you are a plane genius
        your plane flew so well
about-emil-how_it_is-loop = Bend the back of both wings up a little. Then throw it hard, and a bit upwards. It l-loops by itself.
    .asked =
        how do you make a plane do a loop
        teach me the loop
        how does your plane loop
        what is the secret of the loop
        can you show me a looping plane
        how do i get my plane to loop
about-emil-how_it_is-cross_nina = It hurt when Nina laughed, because she's usually nice. I was more sad than c-cross.
    .nina_sorry = It hurt when she laughed. But she said sorry, and that c-counts.
    .nina_kind = It hurt when she laughed. But she's been kind to me since, and that c-counts.
    .asked =
        are you cross with nina
        are you angry that nina laughed
        do you hate nina
        did it hurt when nina laughed
        are you mad at her
        do you blame nina
about-emil-how_it_is-forgive_nina = I think I could forgive Nina. I'd like to see that she m-means it.
    .nina_sorry = She said sorry, and I think she meant it. I'd like to start a-again.
    .nina_kind = She's been kind to me since. I don't want to stay c-cross.
    .asked =
        do you forgive nina
        can you forgive her for laughing
        will you give nina a chance
        would you be nina's friend
        please forgive nina
        do you trust nina
about-emil-how_it_is-nina_scared = She was scared? I know what that's like. From my seat, it all sounded the s-same.
    .asked =
        nina didn't mean it
        nina only laughed because she was scared
        nina feels bad about it
        nina wants to help you
        nina is sorry
        nina likes you really
about-emil-how_it_is-not_hated = That's good to know. When a whole room laughs, you can't hear who l-likes you.
    .asked =
        nobody hates you
        not everyone is against you
        people do like you
        you are not alone emil
        they only laugh because of marco
        lots of them are on your side
about-emil-how_it_is-scared = Marco scares me. Mostly just before I have to s-say something.
    .over = Less than before. It takes a while for your tummy to f-find out.
    .asked =
        are you scared of marco
        are you afraid to talk
        are you scared to go to school
        does marco frighten you
        do you dread school
        are you still afraid of him
about-emil-how_it_is-why_me = I think he picked me because it's easy. I never did anything to h-him.
    .asked =
        why does marco pick on you
        why you
        did you do something to marco
        what has marco got against you
        why does he copy you of all people
        is marco jealous of you
about-emil-how_it_is-copied = Being copied is like a horrible mirror. Afterwards I hear it every time I open my m-mouth.
    .asked =
        what is it like being copied
        does it hurt when he copies you
        do you mind the impression
        do you really sound like that
        is the copying the worst
        what do you think when he does your voice
about-emil-how_it_is-forgive_marco = I don't know about forgiving. First I'd like him to s-stop.
    .marco_sorry = He said sorry. I'm still deciding. I'm allowed to take my t-time.
    .over = He has stopped, and that's the main thing. Forgiving might take l-longer.
    .asked =
        do you forgive marco
        could you be friends with marco
        do you hate marco
        will you ever forgive him
        are you angry with marco
        can you forgive what marco did
about-emil-how_it_is-revenge = I don't want anyone laughed at, not even Marco. I know what it's l-like.
    .asked =
        do you want revenge
        do you want to get marco back
        would you laugh at marco
        would you make fun of his reading
        should marco get laughed at
        do you want him to suffer
about-emil-how_it_is-say_to = I'd tell them that I've got lots to say. It's all in here, it just needs a m-moment.
    .asked =
        what would you like to say to marco
        what would you tell the class
        what do you want them to know
        what do you wish people understood
        what would you say if they all listened
        have you got a message for your class
about-emil-how_it_is-help = Don't laugh, and let me finish. And sitting next to me is n-nice.
    .asked =
        how can nina help you
        what would help you
        what do you need emil
        what can the others do
        do you want help
        what should nina do for you
about-emil-how_it_is-telling = Telling means a lot of talking, with someone looking at me. I'd be glad if somebody came w-with me.
    .over = It has stopped now. If it came back, I'd want somebody to come with me and t-tell.
    .asked =
        is it hard to tell a grown up
        would you mind if nina told the teacher
        why is telling hard for you
        do you want someone to tell mr okafor
        are you scared to tell
        would you go to the teacher with nina
about-emil-how_it_is-lonely = School can be lonely. Planes are good company, but they keep l-leaving.
    .included = I was very lonely. It's better since I was asked to j-join in.
    .asked =
        are you lonely
        do you feel left out
        is it sad being on your own
        do you want more friends
        do you feel alone at school
        do you like being by yourself
about-emil-how_it_is-cry = Sometimes, at home. I tell my budgie about it, and he never interrupts.
    .over = I did sometimes, at home. My budgie gets better news n-now.
    .asked =
        do you cry at home
        do you cry about it
        does it make you cry at night
        do you ever cry in secret
        are you sad at home too
        do you cry in bed
about-emil-how_it_is-read_again = I want to keep reading aloud. I love that book, and it's my turn t-too.
    .asked =
        will you read aloud again
        do you still want to read in class
        don't stop talking emil
        keep putting your hand up
        would you read out again
        don't give up reading
about-emil-how_it_is-me_too = You too? Then you know. We're not slow, we just have l-longer runways.
    .asked =
        i stammer too
        i have a stutter as well
        my words get stuck too
        i talk like you
        i used to stutter
        i go to speech therapy too
about-emil-how_it_is-tease = I've heard that before. It still hurts. I talk as well as I c-can.
    .asked =
        you talk funny
        talk properly
        hurry up emil
        just spit it out
        why can't you speak normally
        your stutter is annoying
about-emil-how_it_is-theo = I think Theo is all right. He's slow to start too, in his own w-way.
    .asked =
        is theo nice to you
        do you trust theo
        would you like theo as a friend
        theo likes you
        is theo on your side
        do you get on with theo
about-emil-how_it_is-leave = I don't want to change schools. I didn't do anything, so why should I be the one to g-go?
    .asked =
        do you want to change schools
        will you leave like lotte
        would you rather be in another class
        do you want to move away
        please don't leave the school
        have you thought of moving school

## Kira

about-kira-laughing_too = I laughed, so what? So did lots of people. I know that's not much of an answer.
    .said = I know I shouldn't have laughed. I've told Emil I'm sorry.
    .asked =
        you shouldn't have laughed kira
        it was mean to laugh
        you laughed at emil
        that was nasty of you
        how could you laugh at him
        shame on you kira
about-kira-laughing_too-as_bad = I'm not the one who did the voice! I only laughed. First. And loudest.
    .asked =
        you are as bad as marco
        you are a bully too
        you egg him on
        you make it worse
        laughing helps marco
        you are his helper
about-kira-laughing_too-guilty = Sometimes I feel bad, on the way home. Then I put music on.
    .said = I felt bad. That's why I said sorry.
    .asked =
        do you feel bad
        do you feel guilty
        aren't you ashamed
        do you regret laughing
        do you feel sorry for emil
        does it bother you
about-kira-laughing_too-stop = Not laughing is easy for you to say. You don't have to stand there. I'm not promising, but I'll think about it.
    .over = Marco has stopped anyway. I'm quite glad, really.
    .said = I've said sorry to Emil. I don't want to laugh at him any more.
    .asked =
        stop laughing at emil
        please don't laugh next time
        will you stop laughing
        don't join in with marco
        you don't have to laugh
        promise not to laugh
about-kira-laughing_too-say_sorry = I wouldn't know how to start. He'd look at me.
    .said = I've said sorry already. My face was as red as my hair.
    .asked =
        say sorry to emil
        you should apologise kira
        will you apologise
        you owe emil a sorry
        go and tell him you are sorry
        why don't you say sorry
about-kira-laughing_too-nina_misses = She does? I miss her too. I'm only on the next chair.
    .asked =
        nina misses you
        nina wants you back
        nina still likes you
        nina is sad you are always with marco
        nina needs you
        nina is your real friend
about-kira-laughing_too-miss_nina = I miss it being just Nina and me. I never had to watch what my face was doing.
    .asked =
        do you miss nina
        do you still like nina
        are you still nina's friend
        do you care about nina
        are you cross with nina
        do you want to be with nina more
about-kira-laughing_too-choose = Don't make me choose. It would be Nina. But don't make me.
    .asked =
        nina or marco
        who do you like more nina or marco
        whose side are you on
        would you choose nina
        who is your real friend
        would you leave marco for nina
about-kira-laughing_too-nina_next = I wouldn't want to laugh at Nina. I hope I wouldn't. I wish I was sure.
    .asked =
        would you laugh at nina
        what if marco picks on nina
        would you stick up for nina
        what if nina is next
        would you help nina
        would you let marco bully nina
about-kira-laughing_too-if_you = If they all laughed at me, I'd want to vanish. I try not to think about that.
    .asked =
        how would you feel
        what if they laughed at you
        imagine you were emil
        what if marco turns on you
        what if you are next
        would you like to be laughed at
about-kira-laughing_too-no_need = Maybe I don't need Marco. But last year I had nobody at break, and I can't do that again.
    .asked =
        you don't need marco
        marco isn't a real friend
        marco is using you
        you can find better friends
        why do you follow marco
        stop running after marco
about-kira-laughing_too-good_inside = You think so? Gran says that too. I'd like it to show more.
    .asked =
        you are nice really
        i think you are kind inside
        you are better than this
        i understand you were scared
        you can change kira
        you aren't a bad person
about-kira-laughing_too-gran = Gran would put her spoon down and look at me. I'd rather have detention.
    .asked =
        what would your gran say
        would your gran like that
        what would your dad think
        i will tell your gran
        would your family be proud
        what if your gran saw you laugh
about-kira-laughing_too-tell_marco = Me, tell Marco off? He'd look at me like I was a stranger. I'm not that brave.
    .over = He has stopped now. I'm glad I don't have to.
    .asked =
        tell marco to stop
        marco would listen to you
        why don't you stop marco
        you could talk to marco
        stand up to marco
        can't you make him stop
about-kira-laughing_too-help_emil = I don't think Emil would want me near him. I wouldn't blame him.
    .asked =
        be nice to emil
        would you help emil
        could you be emil's friend
        you could sit with emil
        help nina help emil
        would you play with emil

## Theo

about-theo-watching_it = I think it's unfair, and I always have. Thinking it is the easy part.
    .asked =
        what do you think about the laughing
        do you find it funny
        is it fair on emil
        do you think marco is wrong
        do you hate it too
        whose side are you on
about-theo-watching_it-scared = Marco worries me. I've worked out what he'd say about my glasses, and it's quite good.
    .over = I'm less scared since Marco stopped. About sixty per cent less.
    .asked =
        are you scared of marco
        are you afraid of being next
        does marco frighten you
        are you scared too theo
        what if marco picks on you
        are you worried he will start on you
about-theo-watching_it-guilty = I feel bad about every time I only stood there. I keep count, unfortunately.
    .asked =
        do you feel guilty
        do you feel bad for emil
        do you wish you had done more
        are you ashamed
        do you regret not helping
        does it bother you
about-theo-watching_it-not_only = That's useful to know. It changes the whole sum.
    .asked =
        nina hates it too
        you are not the only one
        nina doesn't find it funny either
        nina wants to help emil
        nina is scared too
        others think like you
about-theo-watching_it-together = With Nina it would be easier. I can't promise how brave I'd be, but two is better than one.
    .sided = I've told Nina that I'm with her, and I meant it.
    .asked =
        will you help nina
        team up with nina
        would you back nina up
        you and nina could do it together
        stick with nina
        will you stand by her
about-theo-watching_it-speak_up = I know the right move. It's picking up the piece that's hard.
    .over = Marco has stopped. Another time, I'd like to be quicker.
    .asked =
        stand up for emil theo
        you should say something
        don't just look away
        be brave theo
        do something next time
        don't just stand there
about-theo-watching_it-kind = Thank you. I'd like to be kind a bit sooner, that's all.
    .asked =
        you are kind theo
        you are a good friend
        well done theo
        that was nice of you
        i like you theo
        emil is lucky to have you
about-theo-watching_it-glasses = Thanks. I chose them myself. It took two hours.
    .asked =
        your glasses are cool
        i like your glasses
        glasses are nothing to laugh at
        i wear glasses too
        your glasses suit you
        nothing wrong with glasses
about-theo-watching_it-nina_laughed = I don't hold it against Nina. Marco was looking right at her. It could have been me.
    .asked =
        are you cross that nina laughed
        do you blame nina
        is nina mean
        what did you think when nina laughed
        are you disappointed in nina
        would you have laughed in her place
about-theo-watching_it-emil_friend = I'd like Emil as a friend. He understands wings, and I understand bridges.
    .friends = I'm sticking with Emil now. He understands wings, and I understand bridges.
    .asked =
        do you want to be emil's friend
        would you play with emil
        are you emil's friend
        would you teach emil chess
        be friends with emil
        do you get on with emil
about-theo-watching_it-emil_ok = I think it's been much worse for Emil than he shows. I can only guess.
    .asked =
        is emil ok
        how do you think emil feels
        is emil sad
        are you worried about emil
        how is emil
        what is it like for emil
about-theo-watching_it-seagull = The seagull came from behind. I was left holding the napkin.
    .asked =
        did a seagull really steal your ice cream
        tell me about the seagull
        the seagull story was funny
        did it take the cone too
        what happened with the seagull
        haha your ice cream got stolen
about-theo-watching_it-salt = The salt and the sugar are in the same kind of pot. I ate it because I'd already poured the milk.
    .asked =
        why did you put salt on your cereal
        did you really eat salty cereal
        how did the salty cereal taste
        the salt story was funny
        why did you eat it with salt
        salt on cereal yuck
about-theo-watching_it-good_night = The twins had kept me awake, so it felt like night. The driver said "sleep well".
    .asked =
        why did you say good night to the bus driver
        what did the bus driver say
        the bus driver story was funny
        good night in the morning haha
        was the driver nina's mum
        were you embarrassed on the bus
about-theo-watching_it-dummy = The dummy had its arm up, so I waved back. I needed new glasses at the time.
    .asked =
        why did you wave at a dummy
        did you really wave at a mannequin
        the dummy story was funny
        how long did you wave
        did the dummy wave back
        did you think the dummy was real
about-theo-watching_it-jumper = I only noticed the jumper at bedtime. The label had been out all day, like a small flag.
    .asked =
        was your jumper really inside out
        when did you notice your jumper
        the jumper story was funny
        why did nobody tell you about the jumper
        inside out all day haha
        how did you not notice the jumper

## Mr Okafor

about-mr_okafor-my_class = Every child in my class has the right to finish a sentence. I take that very seriously.
    .asked =
        do you care about emil
        do you take it seriously
        is bullying allowed in your class
        what do you think about the laughing
        does it matter to you
        is it okay to laugh at a stammer
about-mr_okafor-my_class-missed = Children can hide a great deal from a teacher. I am sorry for whatever I have missed.
    .asked =
        why didn't you notice
        how could you miss it
        you should have seen it
        why didn't you do something sooner
        you should pay more attention
        do you feel bad for not noticing
about-mr_okafor-my_class-will_do = When I learn of such a thing, I talk to the child who did it, and I keep watching. If that is not enough, I speak to the parents.
    .asked =
        what will you do about marco
        can you stop marco
        please help emil
        do something about marco
        what if marco does it again
        will you keep an eye on him
about-mr_okafor-my_class-punish = A punishment alone teaches little. I want the hurting to stop, and I want it understood.
    .asked =
        will you punish marco
        marco should get detention
        expel marco
        you are too soft on him
        what punishment will marco get
        throw him out of the class
about-mr_okafor-my_class-nina_trouble = A child who laughed out of fear and then wants to put it right is in no trouble with me.
    .asked =
        is nina in trouble
        are you cross with nina
        will you punish nina for laughing
        nina laughed too
        don't be angry with nina
        is it nina's fault
about-mr_okafor-my_class-protect = Whoever helps another child can count on me. I look out for them as well.
    .asked =
        will you protect nina
        what if marco goes after nina
        nina is scared of being next
        keep nina safe
        look after nina too
        is nina safe if she tells
about-mr_okafor-my_class-nina_brave = Nina notices a great deal. I think she is braver than she knows.
    .nina_told = Nina came to me for someone else's sake. That took courage, and I am proud of her.
    .asked =
        are you proud of nina
        was nina brave
        did nina do the right thing
        nina is brave isn't she
        is nina a snitch
        are you glad about nina
about-mr_okafor-my_class-marco_bad = I do not believe in bad children. Marco answers for what he does, and he is my pupil too.
    .asked =
        is marco a bad kid
        do you hate marco
        can marco change
        are you angry with marco
        marco is horrible isn't he
        do you still like marco
about-mr_okafor-my_class-marco_reading = I don't discuss one pupil's work with others. But any child who finds reading hard can get help from me, quietly.
    .asked =
        marco can't read
        did you know marco struggles with reading
        marco needs help with reading
        is marco dyslexic
        can you help marco read
        marco is scared of reading aloud
about-mr_okafor-my_class-emil_reads = Emil may always pass. He chooses to read, and I will not take that from him.
    .asked =
        why do you make emil read
        don't make emil read aloud
        does emil have to read
        it's unfair to make him read
        let emil skip reading
        why did emil have to read out
about-mr_okafor-my_class-emil_ok = Emil is clever and tougher than he looks. But no child should have to be tough at school.
    .asked =
        is emil ok
        will emil be all right
        are you worried about emil
        how is emil doing
        does emil need help
        will emil cope
about-mr_okafor-my_class-class_talk = A class can learn what stammering is, and how to wait. I would ask Emil first what he wants said.
    .asked =
        talk to the whole class
        teach them about stammering
        explain stuttering to the class
        do a lesson about bullying
        tell the class not to laugh
        will you speak to everyone about it
about-mr_okafor-my_class-laughers = Those who laugh are part of it, even if they are frightened. They are also the ones who can end it.
    .asked =
        is laughing along bullying
        what about the ones who laughed
        is kira in trouble too
        are the others to blame
        is watching wrong too
        what should bystanders do
about-mr_okafor-my_class-thanks = That is kind. A teacher can only be as good as what the children trust him with.
    .asked =
        you are a good teacher
        thank you for helping emil
        well done mr okafor
        i wish you were my teacher
        you handled that well
        thanks for listening to nina
about-mr_okafor-my_class-believe = I believe a child who comes to me. It is far too hard a walk to make for nothing.
    .asked =
        do you believe nina
        what if marco denies it
        would you believe her
        nina is telling the truth
        do you need proof
        what if marco says it was a joke

## Mum

about-mum-my_nina = Nina has a soft heart and sharp eyes. That makes school hard work sometimes.
    .asked =
        why does nina take it so hard
        is nina sensitive
        does nina worry a lot
        why does it upset nina so much
        is nina a kind girl
        is nina a worrier
about-mum-my_nina-cross = I'm not cross with her. Frightened people do things they don't like. What matters is what comes next.
    .asked =
        are you cross with nina
        are you angry that she laughed
        are you disappointed in nina
        will you punish nina
        don't be mad at nina
        is nina in trouble at home
about-mum-my_nina-proud = I'm proud of Nina every day, and most of all when something is hard for her.
    .confided = I'm very proud. She told me something she was ashamed of, and that's the hardest kind.
    .asked =
        are you proud of nina
        nina was brave
        you should be proud of her
        did nina do the right thing
        is nina brave
        are you glad she talks to you
about-mum-my_nina-love = I love her just the same, whatever she tells me. That isn't something she can lose.
    .asked =
        do you still love nina
        do you love her anyway
        is nina a bad person
        nina thinks she is like marco
        tell nina you love her
        nina feels so guilty
about-mum-my_nina-help = I can listen, and I can talk to the school. A child shouldn't have to sort out such things alone.
    .asked =
        can you help nina
        what can you do about it
        please help her
        could you talk to the school
        will you help emil
        what can a mum do
about-mum-my_nina-next = If anyone started on Nina, I'd be at that school before the bell. With the bus, if need be.
    .asked =
        what if marco picks on nina
        what if nina is next
        will you protect nina
        are you scared for nina
        what if she gets bullied
        nina is scared of marco
about-mum-my_nina-emil = No child should be laughed at for how he talks. I'd want someone to speak up, if he was mine.
    .asked =
        do you feel sorry for emil
        what do you think about emil being laughed at
        poor emil right
        what if emil was your son
        are you worried about emil
        is it fair on emil
about-mum-my_nina-marco = I'd tell a boy like that what I tell them on my bus: everybody rides, or you walk. Then I'd wonder what's the matter with him.
    .asked =
        what would you say to marco
        are you angry with marco
        would you tell marco off
        what do you do with bullies
        would you let marco on your bus
        what if marco was your son
about-mum-my_nina-parents = I'd go through the school first. Doorsteps make people cross, and teachers know both sides.
    .asked =
        will you ring marco's parents
        talk to marco's mum
        call emil's parents
        will you go to marco's house
        tell his dad
        do you know marco's parents
about-mum-my_nina-ever_laughed = I laughed along once, at about her age. I can still remember the girl's coat.
    .asked =
        did you ever laugh along
        were you like nina as a child
        did that happen at your school
        have you ever laughed at someone
        would you have laughed
        were you scared at school
about-mum-my_nina-tummy = Nina's worries go straight to her tummy, and they keep her awake. Talking helps more than medicine.
    .asked =
        nina has a tummy ache
        why can't nina sleep
        why isn't nina eating
        is nina ill
        is nina ok
        will nina be all right
about-mum-my_nina-advice = She doesn't have to be loud. Not laughing, a kind word and telling a grown-up are plenty.
    .asked =
        what should nina do
        what is your advice for nina
        should nina stand up to him
        should nina keep out of it
        what would you do in her place
        how can nina help
about-mum-my_nina-good_mum = Thank you. Mostly I just sit still and wait. You learn that at red lights.
    .asked =
        you are a good mum
        nina is lucky to have you
        thanks for listening to nina
        you are so kind to her
        i like you nina's mum
        you are a great listener
about-mum-my_nina-hug = There's always a hug going. She only has to stand near me.
    .asked =
        give nina a hug
        nina needs a cuddle
        cheer nina up
        make nina some cocoa
        look after nina
        be gentle with her
about-mum-my_nina-kira = Kira has eaten at our table since she was three. I don't think she's unkind. I think she's afraid of being left out.
    .asked =
        is kira a bad friend
        should nina stay friends with kira
        kira laughs too
        is kira a bad influence
        are you cross with kira
        what about kira
