## Maya: the trouble itself

about-maya-the_trouble = It began with Priya's party, and Chloe not wanting me there. It's hard to think about anything else.
    .over = It began with Priya's party, and Chloe not wanting me there. She has stopped now, and I can think about other things again.
    .asked =
        how did all this start
        what is all the trouble about
        where did the whole thing begin
        what started all this with chloe
        is all this just about the party
        what's the big problem really

about-maya-the_trouble-is_bullying = Mr Okafor says it's bullying when someone is left out on purpose, again and again. Even once hurts a lot.
    .over = I think it was bullying, even without any hitting. I'm so glad that it has stopped.
    .asked =
        is that bullying
        are you being bullied
        does it count as bullying if she doesn't hit you
        is chloe a bully
        is what chloe did bullying
        would you call it bullying

about-maya-the_trouble-my_fault = Sometimes at night I wonder if it's me. But wanting to go to my friend's party isn't doing anything wrong.
    .asked =
        do you think it's your fault
        do you blame yourself
        is it your fault
        do you feel like you did something wrong
        do you think it's because of you
        do you feel guilty about it

about-maya-the_trouble-did_something = I've thought and thought, and I can't find anything that started it. I was just Priya's friend.
    .asked =
        what did you do to make chloe cross
        did you do something to her first
        did you upset chloe
        did you annoy her somehow
        what have you ever done to her
        did you start it
        were you mean to chloe before all this

about-maya-the_trouble-why_me = I think it's because I was Priya's best friend, and Chloe wanted that place. It could have been anybody who had it.
    .asked =
        why you of all people
        why does chloe pick on you and not the others
        why is it always you
        why did she choose you
        how come it's only you
        why were you the only one uninvited

about-maya-the_trouble-because_small = I don't think it's about how I look. I was small last year too, and Chloe didn't mind then.
    .asked =
        is it because you're small
        is it because of how you look
        does she do it because you're little
        is it because of your hair
        is it about your clothes
        does chloe pick on you for your looks

about-maya-the_trouble-because_skin = I don't think it's about my skin. I think it's about Priya. If it ever were, that would be really serious, and a grown-up should know.
    .asked =
        is it because of your skin colour
        is chloe racist
        is it racism
        does she leave you out because you're brown
        is it because you're black
        is she being racist to you

about-maya-the_trouble-because_shy = Maybe it's easier to be mean to someone quiet. But being quiet is allowed.
    .asked =
        is it because you're shy
        does she do it because you're quiet
        are you an easy target
        is it because you don't say much
        does chloe think you're weak
        would she do it if you were louder

about-maya-the_trouble-sleep = It takes me ages to fall asleep, because my head keeps playing it again. Mango on my feet helps.
    .over = I sleep much better now. Only Mango wakes me up.
    .asked =
        can you sleep at night
        does it keep you awake
        do you lie awake thinking about it
        are you sleeping ok
        will you be able to sleep tonight
        do you have nightmares about chloe

about-maya-the_trouble-cry = Sometimes I feel like crying about it, mostly when I'm in bed. Mango doesn't mind getting wet.
    .over = I often felt like crying about it. Now the lump in my throat has nearly gone.
    .asked =
        do you cry about it at home
        does it make you want to cry
        do you cry at night
        do you ever cry because of chloe
        do you cry when nobody is looking
        do you feel like crying

about-maya-the_trouble-think_about = It pops into my head all the time, even when I brush my teeth. Drawing pushes it out for a bit.
    .over = I still think of it sometimes. But it's getting smaller, like a ship going away.
    .asked =
        do you think about it a lot
        is it always on your mind
        can you forget about it
        do you keep thinking about what she said
        does it go round in your head
        do you think about it at home too

about-maya-the_trouble-lonely = It's a lonely feeling, most of all at break. Talking to you helps.
    .over = I felt very lonely for a while. It's much better now that Chloe has stopped.
    .friend = Sometimes I feel lonely. But I've had someone to play with, and that helps a lot.
    .asked =
        are you lonely
        do you feel all alone
        is it lonely without priya
        do you get lonely at school
        you must be so lonely
        do you feel like you've got nobody

about-maya-the_trouble-whats_it_like = Being left out is like standing outside a window. You can see everyone, but you can't get in.
    .asked =
        what is it like to be left out
        what's it like being bullied
        how does being left out feel inside
        can you describe what it's like
        what is it like when nobody wants you there
        why does being left out hurt so much

about-maya-the_trouble-words_hurt = Words can hurt as much as a push, I think. And you've got no plaster to show anyone.
    .asked =
        it's only words
        sticks and stones
        at least she didn't hit you
        can words really hurt
        is it worse than being hit
        words can't hurt you

about-maya-the_trouble-revenge = Sometimes I imagine Chloe being left out, just for a minute. But mostly I only want it to stop.
    .over = I don't want to pay Chloe back. She has stopped, and that's all I wanted.
    .asked =
        do you want revenge
        do you want to get her back
        don't you want to pay chloe back
        do you wish it happened to her
        would you like her to know how it feels
        do you ever dream of getting even

about-maya-the_trouble-angry_inside = There's some cross in me too, underneath the sad. It just doesn't come out very loudly.
    .asked =
        don't you ever get angry
        why aren't you more angry
        do you ever want to scream
        doesn't it make your blood boil
        how do you stay so calm
        do you ever lose your temper

about-maya-the_trouble-voice_goes = When someone is mean, my throat goes tight and the words hide. They turn up in the evening, in the bath.
    .asked =
        why do you always go quiet
        is it hard to answer back
        why can't you think of anything to say
        do your words get stuck
        does your mind go blank
        do you think of good answers later

about-maya-the_trouble-breathing = I breathe in slowly and out even more slowly, like a whale coming up. It makes the wobble smaller.
    .asked =
        does deep breathing help
        why do you take deep breaths
        how do you calm down
        what does the breathing do
        does breathing in and out work
        how do you stop yourself panicking

about-maya-the_trouble-cheer_up = Mango, my threads and a really long skip cheer me up. And someone asking, like you.
    .asked =
        what makes you feel better
        what cheers you up when you're sad
        what would cheer you up
        how do you cope
        what do you do when it gets too much
        what takes your mind off it

about-maya-the_trouble-eating = Worry takes up the room in my tummy where the food should go.
    .over = My tummy is back to normal. There's room for four pancakes again.
    .asked =
        can you still eat
        does it put you off your food
        does it make you feel sick
        are you eating properly
        have you lost your appetite
        does worrying make your tummy hurt

about-maya-the_trouble-lessons = It's hard to listen in lessons when half of me is listening for whispers.
    .over = I can listen in lessons again. Sadly, maths is still maths.
    .asked =
        can you concentrate in class
        does it affect your school work
        is it hard to do your lessons
        can you still learn with all this
        is your work getting worse
        can you focus at school

about-maya-the_trouble-believe_her = When I hear something mean, a small bit of me believes it. Then I think of what Dad would say, and it shrinks.
    .asked =
        do you believe what she says about you
        do you think chloe is right about you
        does it make you feel bad about yourself
        do you still like yourself
        do you start to believe the mean things
        do you think there's something wrong with you

about-maya-the_trouble-surprised = I never saw it coming. One minute I was invited, and the next minute I wasn't.
    .asked =
        did you see it coming
        did you expect her to take it back
        was it a shock
        did you know chloe would do that
        did it come out of nowhere
        did you ever think priya would do that

about-maya-the_trouble-who_worse = Chloe was meaner, but Priya's bit hurt more. I never expected anything from Chloe.
    .asked =
        who is worse chloe or priya
        who hurt you more
        whose fault is it priya's or chloe's
        who are you more upset with
        who do you blame most
        is priya as bad as chloe

about-maya-the_trouble-just_a_row = In a row, both people are cross about something. I never wanted a row, I only wanted to be there too.
    .asked =
        is it just an argument
        did you two just fall out
        it's just girl drama
        isn't it just a normal row
        girls always fall out
        is it only a little quarrel

about-maya-the_trouble-only_joking = A joke is when everyone can laugh. It didn't feel like one to me.
    .asked =
        maybe she was only joking
        was chloe just kidding
        maybe she didn't mean it like that
        could it have been a joke
        she's probably just messing about
        isn't it just banter

about-maya-the_trouble-too_sensitive = Maybe I do feel things a lot. But I think this would hurt anyone.
    .asked =
        you're too sensitive
        aren't you overreacting
        you're making a big fuss
        it's not that bad
        you take things too seriously
        why do you care so much

about-maya-the_trouble-outside_school = Once I'm home, nobody can get at me. That's one good thing about having no phone.
    .asked =
        does she bully you online too
        does chloe send you mean messages
        are you safe at home
        does she bother you at home
        does it happen on the internet as well
        does she text you nasty things

about-maya-the_trouble-safe_place = The reading corner is my safest place at school. Behind the fat cushions, even my shoulders go down.
    .asked =
        where do you feel safe
        have you got a safe place at school
        where do you go to get some peace
        is there anywhere you can relax at school
        have you got a hiding place
        where is it nicest when you're sad

about-maya-the_trouble-magic_wand = I'd wish us back to the moment when I said yes to Priya. And then everyone would just be glad.
    .over = My biggest wish has come true, because Chloe has stopped. Now I'd wish that it never happens to anyone else.
    .asked =
        what would you change if you had a magic wand
        do you wish you could turn back time
        if you could change one thing about all this what would it be
        do you wish it never happened
        do you want things back how they were
        what if you had a time machine

about-maya-the_trouble-left_someone_out = I don't think I've ever left anyone out on purpose. But when Grace was new, I didn't think of asking her over, and I wish I had.
    .asked =
        have you ever left someone out
        have you ever bullied anyone
        have you ever been mean to someone
        did you ever do that to somebody
        would you ever uninvite someone
        would you do that to a friend

about-maya-the_trouble-give_up = Some days I feel like a flat tyre. But Dad says nearly every one can be mended, so I keep going.
    .over = I'm glad I kept going. On some days I didn't think it would ever stop.
    .asked =
        are you tired of trying
        how do you keep going
        are you fed up with it all
        do you think it's hopeless
        aren't you sick of it
        have you still got hope

## Maya: what she makes of Chloe

about-maya-on_chloe = I don't really understand Chloe. I think there's more going on in her than she shows.
    .asked =
        do you understand chloe
        what goes on in chloe's head
        what's the deal with chloe
        what do you think chloe is like inside
        can you work her out
        what is up with that girl

about-maya-on_chloe-dislikes_me = I'm not sure it's really me that Chloe minded. She hardly knows me. I think I was just in the way of her and Priya.
    .asked =
        why doesn't chloe like you
        why does she hate you
        what has chloe got against you
        does chloe hate you
        what doesn't she like about you
        what does chloe think of you
        does chloe like you at all

about-maya-on_chloe-jealous = I think Chloe might be jealous, because Priya and I go back so far. It's odd, I never thought I had anything she'd want.
    .opened = Chloe told me her reason herself, and it did sound like jealousy. It was never about anything I'd done.
    .asked =
        is chloe jealous
        she's just jealous of you
        i think chloe is jealous
        do you think she's jealous of you and priya
        chloe envies you
        maybe she is jealous of your friendship

about-maya-on_chloe-wants_priya = I think Chloe wanted Priya all to herself. But a friend isn't a thing that you can keep in your bag.
    .asked =
        chloe wants priya all to herself
        is she trying to steal your best friend
        she's stealing priya from you
        does chloe want to be priya's best friend
        she's trying to split you two up
        why does chloe want priya so much

about-maya-on_chloe-lonely = Chloe might be lonely underneath, I don't know. You can have people all round you and still feel it.
    .asked =
        is chloe lonely
        maybe she's lonely
        do you think chloe is sad inside
        maybe chloe is unhappy
        i think she feels left out herself
        is she insecure

about-maya-on_chloe-at_home = I don't know much about Chloe's home. If it's hard there, I'm sorry for her. It still isn't fair to pass it on to me.
    .asked =
        maybe chloe has problems at home
        is something wrong in her family
        maybe it's because her dad left
        do you think she has a hard time at home
        maybe her parents aren't nice to her
        is it because her parents split up

about-maya-on_chloe-was_bullied = I don't know if anyone ever did it to Chloe. If they did, she'd know how it feels.
    .asked =
        was chloe ever bullied
        maybe someone left her out once
        has it happened to her too
        maybe she got bullied herself
        did anyone ever do that to chloe
        i bet somebody was mean to her first

about-maya-on_chloe-always = Chloe always liked being in charge, but she used to leave me alone. It only changed this year.
    .asked =
        was chloe always like this
        has she always been mean
        did chloe use to be nice
        when did she turn nasty
        was she like that when you were little
        what was chloe like before

about-maya-on_chloe-good_side = Chloe can be kind. She was the one who gave Grace a seat last year. That's what makes it so confusing.
    .asked =
        is chloe ever nice
        has she got a good side
        is there anything you like about chloe
        is she nice to other people
        can you say one good thing about her
        is chloe nice deep down

about-maya-on_chloe-be_friends = I can't picture being Chloe's friend yet. She'd have to be kind for quite a long time first.
    .chloe_sorry = Chloe did say sorry, so maybe one day. I'd start with hello and see how that goes.
    .over = Maybe one day. For now it's enough that she leaves me alone.
    .asked =
        could you ever be friends with chloe
        would you like to be her friend
        do you want to be friends with chloe
        will you and chloe be friends one day
        would you play with chloe if she asked
        could you two ever get on

about-maya-on_chloe-would_say = I'd like to tell Chloe that I never wanted to take Priya away from anyone. There was always room for her too.
    .asked =
        what would you like to say to chloe
        what would you tell her if you weren't scared
        if chloe was here what would you say
        what do you want chloe to know
        is there a message you'd give her
        what would you write to chloe in a letter

about-maya-on_chloe-knows_hurts = I can't tell how much Chloe knows about the hurt. Maybe she tries not to look.
    .chloe_sorry = I think Chloe knows now that it hurt. She did say sorry.
    .over = Maybe Chloe has an idea now how it felt. She has stopped, anyway.
    .asked =
        does chloe know how much it hurts
        does she realise she's hurting you
        do you think chloe feels bad
        does she even have a conscience
        does chloe care about your feelings
        do you think she feels guilty

about-maya-on_chloe-enjoys = Maybe being mean makes Chloe feel big for a minute. I don't think it's the same as being happy.
    .asked =
        does chloe enjoy being mean
        does it make her happy
        what does she get out of it
        she just wants attention
        chloe is just showing off
        she does it to feel powerful

about-maya-on_chloe-can_change = I think people can change, even Chloe. I just don't know what it takes.
    .over = Chloe has stopped, and that's a change already. I hope it goes all the way through.
    .asked =
        can chloe change
        can bullies ever change
        will she ever be nice
        people like her never change
        is there any hope for chloe
        could she turn into a nice person

about-maya-on_chloe-feel_sorry = I feel a tiny bit sorry for Chloe sometimes. It must be tiring to guard a friend all day.
    .asked =
        do you feel sorry for chloe
        i feel a bit sorry for chloe
        poor chloe
        do you pity her
        i feel bad for chloe too
        it's kind of sad for chloe

about-maya-on_chloe-bossy = Chloe does like deciding things. But who is friends with whom isn't hers to decide.
    .asked =
        chloe is so bossy
        she's not the boss of everyone
        who does she think she is
        chloe thinks she's the queen
        she can't tell people what to do
        who put chloe in charge

about-maya-on_chloe-why_obey = I think people do what Chloe says because she sounds so sure. And nobody wants to be the next one left out.
    .asked =
        why does everyone do what chloe says
        why do people listen to her
        why is chloe so popular if she's mean
        is everyone scared of chloe
        how does she get her own way
        why do they all follow her

about-maya-on_chloe-two_faced = Chloe is very polite to teachers. So it can be hard for them to imagine the rest.
    .asked =
        is chloe nice when teachers are around
        she's so two faced
        does she act innocent in front of grown ups
        chloe is sneaky
        is she the teacher's pet
        do the teachers think she's an angel

about-maya-on_chloe-punish = I don't need Chloe to be punished. I'd much rather she understood.
    .asked =
        do you want chloe to be punished
        should she get detention
        what punishment does she deserve
        do you want her to get in trouble
        should chloe be expelled
        would you like her to be kicked out of school

about-maya-on_chloe-want_sorry = A real sorry from Chloe would be nice. But stopping matters more.
    .chloe_sorry = Chloe has said sorry to me. I'm glad, because I never thought she would.
    .over = A sorry from Chloe would be nice. But she has stopped, and that matters more.
    .asked =
        do you want chloe to say sorry
        would an apology help
        chloe owes you an apology
        are you waiting for her to apologise
        would sorry be enough
        do you need a sorry from her

about-maya-on_chloe-share_priya = I'd have shared Priya gladly. I never needed to be the only one, just one of them.
    .asked =
        couldn't you and chloe both have priya
        why can't you all be friends
        why can't priya be friends with both of you
        do you mind priya being friends with chloe
        could the three of you get along
        why does priya have to choose

about-maya-on_chloe-me_jealous = It does pinch a bit when I think of Priya and Chloe together. But I wouldn't shut anyone out for it.
    .asked =
        are you jealous of chloe
        do you wish you were like chloe
        does it hurt to see them together
        are you jealous when priya plays with her
        do you envy chloe
        do you get jealous too

about-maya-on_chloe-seeing_her = We're in one class, so I see Chloe every school day. My tummy notices her before I do.
    .over = I still see Chloe every school day. My tummy is slowly learning that nothing happens.
    .asked =
        do you have to see chloe every day
        what's it like being in her class
        is it awkward seeing her
        do you get nervous when she walks in
        how do you feel when you see chloe
        is it weird sitting in the same room

about-maya-on_chloe-cross_now = I can't see inside Chloe. She may be cross, but I'm allowed to want to belong.
    .over = I can't see inside Chloe. But she leaves me alone now, so I hope she's all right.
    .warned = Chloe may well be cross about being told off. But that came from what she did, not from me.
    .asked =
        is chloe cross with you
        is she mad at you now
        is chloe ok
        how do you think chloe feels now
        is chloe upset
        do you think she's angry with you

about-maya-on_chloe-her_parents = I don't know what Chloe's mum would say. I don't think any mum would be proud of it.
    .asked =
        what would chloe's mum say
        would her parents be cross with her
        what does her mum think about it
        would chloe's dad tell her off
        do her parents let her act like that
        would her mum be ashamed

about-maya-on_chloe-whispers = The worst thing about whispers is the bits you can't hear. My head fills them in with worse things.
    .asked =
        whispering is so rude
        why is whispering so bad
        i hate it when people whisper
        talking behind your back is mean
        why doesn't she say it to your face
        is whispering worse than shouting

about-maya-on_chloe-her_or_me = Making someone choose between two friends is unfair. Whoever they pick, they lose one.
    .asked =
        it's not fair to make priya choose
        that's blackmail
        chloe forced her to pick
        you can't say her or me
        she put priya on the spot
        making someone pick is horrible

about-maya-on_chloe-her_friends = I don't know what will happen with Chloe's friends. I don't want anyone to end up alone, not even her.
    .asked =
        chloe will end up with no friends
        nobody will like her if she carries on
        she'll be the lonely one in the end
        karma will get her
        she's going to lose priya like that
        one day everyone will see what she's like

## Maya: what she makes of Priya

about-maya-on_priya = It's complicated with Priya. I like her so much, and she hurt me, both at once.
    .again = Priya and I are mending. She hurt me, but she said sorry and asked me again.
    .asked =
        how are things between you and priya
        where do you stand with priya
        is it weird with priya now
        what's going on with you and priya
        is it awkward between you two
        are you and priya ok

about-maya-on_priya-miss = I miss how it was with Priya. I keep saving up funny things to tell her.
    .again = I missed Priya so much. I've got a whole pile of things saved up to tell her.
    .asked =
        do you miss priya
        do you miss your best friend
        do you miss playing with her
        you must miss priya
        do you miss how it used to be
        what do you miss most about priya

about-maya-on_priya-still_likes = I think Priya still likes me. She did ask me first, before Chloe said anything.
    .again = I'm sure Priya likes me. She invited me again, and nobody made her.
    .asked =
        does priya still like you
        i'm sure priya still likes you
        do you think she still wants to be your friend
        priya still cares about you
        has priya gone off you
        does priya miss you

about-maya-on_priya-didnt_want = I don't think Priya wanted to do it either. That helps a bit, but she still did it.
    .asked =
        priya didn't really want to do it
        she only did it because of chloe
        it wasn't priya's idea
        i think priya wanted you there
        chloe made her do it
        did priya really want to uninvite you
        priya didn't mean it

about-maya-on_priya-real_friend = A real friend should have stuck by me, and that's why it hurt. But Priya was a real friend for four years, and that counts too.
    .again = Priya did let me down. But she owned up and put it right, and real friends do that too.
    .asked =
        a real friend wouldn't do that
        priya isn't a true friend
        some best friend she is
        priya is a fake friend
        is priya a real friend
        best friends don't uninvite you
        priya betrayed you

about-maya-on_priya-scared = I think Priya was scared, of Chloe and of a row. I know what scared feels like, so I half understand.
    .asked =
        is priya scared of chloe
        priya is just scared
        priya is a coward
        she's too frightened to say no
        why is priya so weak
        why does priya let chloe boss her around

about-maya-on_priya-feels_bad = I think Priya feels bad. She even feels bad for ice creams that she doesn't pick.
    .again = Priya felt bad, and she said sorry. I think we both feel lighter now.
    .priya_sorry = Priya has said sorry for not helping me. So I know it's on her mind too.
    .asked =
        does priya feel bad
        i bet priya feels guilty
        is priya ok
        how do you think priya feels
        do you think she regrets it
        priya looked sad too

about-maya-on_priya-likes_chloe_more = I don't know who Priya likes more. I don't think she wants to count like that.
    .again = Priya can like Chloe too. She wants me there, and that's all I needed to know.
    .asked =
        does priya like chloe more than you
        who does priya like best
        is chloe her best friend now
        has she replaced you
        did priya pick chloe over you
        does she prefer chloe

about-maya-on_priya-want_back = I do want Priya as my friend. I just want her to want it out loud.
    .again = I want Priya as my friend, and I think I've got her back.
    .asked =
        do you still want to be priya's friend
        do you want priya back
        do you still like priya after that
        why do you still want her as a friend
        is priya worth it
        do you want to make up with her

about-maya-on_priya-trust = Trusting Priya will take a while. It's like a knot, you can't pull, you have to wiggle it.
    .asked =
        can you ever trust priya again
        what if priya lets you down again
        will it ever be the same with her
        would you still tell her secrets
        how do you know she won't do it again
        will you two be like before

about-maya-on_priya-would_say = I'd like Priya to know that it was never about the cake. I just wanted her to say, Maya stays.
    .asked =
        what would you like to say to priya
        what do you want priya to know
        if priya was here what would you tell her
        what did you want her to say
        what should priya have done
        what would you write to priya

about-maya-on_priya-should_have = I wish Priya had said no to Chloe too. It's a very short word, but I know it can be heavy.
    .asked =
        priya should have said no
        she should have stuck up for you
        priya should have uninvited chloe instead
        priya needs to stand up to chloe
        she shouldn't have listened to her
        priya should have picked you

about-maya-on_priya-in_her_place = I hope I'd have said no in Priya's place. My voice would have been tiny, but I hope it would have come out.
    .asked =
        what would you have done if you were priya
        would you have given in to chloe
        what if it was the other way round
        would you have uninvited priya
        would you have stuck by her
        what if it was your party and chloe said that

about-maya-on_priya-looks_away = When a friend looks away, it can hurt more than the mean words. I think people do it when they don't know what to do.
    .asked =
        does it hurt when priya looks away
        looking away is just as bad
        priya just stands there
        she pretends not to see
        doing nothing is mean too
        how can she just watch

about-maya-on_priya-need_time = A sorry doesn't make the hurt go straight away. It's more like a plaster, it still has to heal underneath.
    .asked =
        why do you need time to forgive
        isn't sorry enough
        is it hard to forgive
        how long does forgiving take
        you don't have to forgive her straight away
        does it still hurt after a sorry

about-maya-on_priya-lose_her = Losing Priya for good is my biggest worry. I'd be sad for a long time, but I'd still be me.
    .again = I was so scared of losing Priya. Now I don't think I will.
    .asked =
        what if you lose priya for ever
        are you scared of losing your best friend
        what if priya never comes back
        what if she stays with chloe
        what if you're never friends again
        what would you do without priya

about-maya-on_priya-her_mum = I don't know what Priya has said at home. Her mum would notice if I wasn't there, I always have seconds.
    .asked =
        does priya's mum know you were uninvited
        what would priya's parents say
        won't her mum wonder where you are
        what did priya tell her family
        would priya's gran be cross
        do her parents know what she did

about-maya-on_priya-no_room = I don't think it was ever about room. I'm the smallest in the class, I'd fit anywhere.
    .asked =
        is there really no room
        no room is just an excuse
        was the party really full
        she lied about there being no space
        how can there suddenly be no room
        did you believe that there's no room

## Maya: what she makes of Grace

about-maya-on_grace = I don't think Grace is mean inside. I think she's holding on to Chloe very tightly.
    .grace_sorry = Grace said sorry to me, and that took courage. I don't think she's mean inside.
    .asked =
        is grace mean too
        is grace a bully as well
        is grace as bad as chloe
        what's grace like deep down
        grace is just as mean
        is grace nice really

about-maya-on_grace-follows = I think Grace went along with Chloe so as not to be alone again. I can understand that, though I don't like it.
    .asked =
        why does grace follow chloe around
        grace just copies chloe
        why is grace friends with her
        grace is chloe's sidekick
        she does whatever chloe says
        why does grace suck up to chloe

about-maya-on_grace-scared = Maybe Grace is scared of losing her seat next to Chloe. That can't be a comfy way to sit.
    .asked =
        is grace scared of chloe
        grace is afraid of being next
        i think grace is frightened
        does chloe boss grace about
        is chloe mean to grace too
        chloe is just using grace

about-maya-on_grace-be_friends = Grace and I might get on, without Chloe in between. She could draw the horses, and I'd do the whales.
    .asked =
        could you be friends with grace
        would you like grace as a friend
        do you think you and grace would get on
        you and grace are quite alike
        would you play with grace
        might grace be your friend one day

about-maya-on_grace-feels_bad = I can only guess what Grace feels. She knows what being alone is like, so maybe it pinches.
    .grace_sorry = Grace did feel bad. She told me she was sorry.
    .asked =
        does grace feel bad
        is grace ok
        i think grace feels guilty
        how does grace feel about it
        does grace really find it funny
        does grace regret it

about-maya-on_grace-brave = It takes courage for Grace to go against Chloe. She has a lot to lose.
    .grace_sorry = It was brave of Grace to say sorry. She had a lot to lose.
    .known = It was brave of Grace to tell me the truth. She had a lot to lose.
    .asked =
        grace was brave
        that took guts from grace
        good for grace
        is grace brave
        i'm proud of grace
        grace did the right thing

about-maya-on_grace-would_say = I'd tell Grace that there are other chairs. She doesn't have to pay for hers by being mean.
    .asked =
        what would you like to say to grace
        what do you want grace to know
        if grace was here what would you say
        what do you want from grace
        have you got a message for grace
        what should grace do

about-maya-on_grace-likes_me = I don't think Grace has anything against me. We've just never talked much.
    .asked =
        does grace like you
        does grace hate you too
        what has grace got against you
        what does grace think of you
        why doesn't grace like you
        did you do something to grace

## Maya: what she makes of Noah

about-maya-on_noah = I think Noah would make a good friend. He doesn't care who is popular.
    .noah_friend = Noah is good to be with. He has played with me, and he doesn't care who is popular.
    .asked =
        would noah be a good friend
        is noah a good friend
        noah seems like a real friend
        can you count on noah
        is noah someone you can trust
        noah is a better friend than priya

about-maya-on_noah-brave = Noah says what he thinks, and I'd love to be like that.
    .noah_helped = Noah stuck up for me, out loud. I won't ever forget that.
    .asked =
        noah is so brave
        noah is a hero
        isn't noah scared of chloe
        noah is a legend
        how is noah so brave
        i wish everyone was like noah

about-maya-on_noah-crush = Noah is just nice, that's all! A boy and a girl can simply get on.
    .asked =
        have you fallen for noah
        is noah your boyfriend
        noah has a crush on you
        maya loves noah
        are you in love with noah
        you and noah would be a cute couple

about-maya-on_noah-boy_friend = I don't mind if a friend is a boy or a girl. They only have to be kind, and not laugh at whales.
    .asked =
        can you be friends with a boy
        is it weird playing with a boy
        do you mind that noah is a boy
        can a boy be your best friend
        are boys nicer than girls
        do you play with boys too

about-maya-on_noah-picked_on = I'd hate it if Noah got trouble because of me. But he always makes up his own mind.
    .asked =
        what if chloe picks on noah too
        will noah get in trouble for helping
        is noah ok
        are you worried about noah
        what if they leave noah out as well
        will noah be next

about-maya-on_noah-likes_me = I think Noah likes me. He shows me tricks, even the ones that aren't ready.
    .asked =
        does noah like you
        i think noah likes you as a friend
        what does noah think of you
        does noah want to be your friend
        noah cares about you
        is noah just being polite

about-maya-on_noah-new_best = I don't want to swap Priya for anyone. But I think there's room in me for more than one friend.
    .asked =
        is noah your new best friend
        do you like noah more than priya
        who is better noah or priya
        will noah replace priya
        would you swap priya for noah
        who would you pick priya or noah

## Maya: the rest of the class

about-maya-the_class = I think most of my class hardly notice. Being left out is a very quiet thing.
    .asked =
        what does the rest of the class think
        do the other kids notice
        what do the others say about it
        does your class know what's going on
        whose side is the class on
        do the other children care

about-maya-the_class-nobody_helps = I think people wait for someone else to go first. Helping is scary when you might be next.
    .noah_helped = Noah did stick up for me. I think the others wait for someone else to go first.
    .asked =
        why does nobody help you
        why do they all just watch
        why doesn't anyone say something
        why won't the others stick up for you
        someone should help you
        how can they all do nothing

about-maya-the_class-why_laugh = I think people laugh along so that it isn't about them. It doesn't always mean that it's funny.
    .asked =
        why do people laugh along
        why do they find it funny
        what's so funny about it
        why do kids laugh when someone is mean
        laughing along is mean too
        it's not even funny

about-maya-the_class-everyone_hates = It can feel like everyone, but when I count, it isn't. Most of my class have never been mean to me.
    .asked =
        does everyone hate you
        is the whole class against you
        are they all mean to you
        does nobody like you
        are you unpopular
        is everybody on chloe's side

about-maya-the_class-others_nice = There are nice ones in my class, I think. I just never got to know them well, because I always had Priya.
    .asked =
        are there any nice kids in your class
        aren't there other girls to play with
        are the others nice to you
        is there anyone else you like in class
        what about the other children
        do you know kids in other classes

about-maya-the_class-want_them = It would be enough if one person said, come and sit here. It doesn't take a speech.
    .asked =
        what could the others do to help
        what do you wish your class would do
        how can someone help a left out kid
        what should i do if i see someone left out
        what would a good classmate do
        what helps most when you're left out

about-maya-the_class-popular = I don't need to be popular. Two or three people who are glad to see me would be plenty.
    .asked =
        do you want to be popular
        do you wish you had loads of friends
        would you like to be in the cool group
        is being popular important
        how many friends would you like
        do you want to be in chloe's gang

about-maya-the_class-making_friends = The first hello is the hard part for me. After that I'm quite good at being a friend.
    .asked =
        do you struggle to get to know people
        are you good at making friends
        is it scary asking to play
        are you too shy to ask people
        do you find it hard to join in
        why is making friends so hard

about-maya-the_class-break_now = At break I like the bench, or the flat bit with my rope. It's best when somebody comes over.
    .over = Break is much nicer now. I can skip or sit on the bench without listening for whispers.
    .asked =
        where do you sit at break now
        what do you do at break these days
        what are break times like now
        how do you spend playtime now
        is break time the worst
        what do you do at break without priya

about-maya-the_class-lunch_now = Walking in with my tray is the scary bit. I look for a friendly face and try not to spill.
    .over = Lunch is just lunch again. I only have to worry about raisins.
    .asked =
        what is lunch like now
        is it scary going into the canteen
        do you dread lunchtime
        is it hard finding a seat at lunch
        are you worried about eating alone
        how is lunchtime these days

about-maya-the_class-picked_last = Waiting to be picked is horrible. I always look very hard at my laces.
    .asked =
        do you get picked last
        what if nobody wants to be your partner
        is it horrible finding a partner
        what if you're left over in pe
        being picked last is the worst
        are you scared of having no partner

## Maya: the grown-ups

about-maya-grown_ups = Telling a grown-up is hard, because saying it out loud makes it real.
    .told = Telling Mr Okafor was hard, but I did it. It's lighter when you don't carry it alone.
    .dad_knows = Telling Dad was hard, but I did it. It's lighter when you don't carry it alone.
    .asked =
        is it hard to tell a grown up
        why is telling so difficult
        is it scary to tell an adult
        does it take courage to tell
        is it embarrassing to tell someone
        what's the hardest thing about telling

about-maya-grown_ups-snitch = Being called a snitch would sting. But asking for help isn't snitching, even if someone calls it that.
    .asked =
        what if they call you a snitch
        what if chloe calls you a tell tale
        isn't that snitching
        are you scared of being a grass
        is telling the same as snitching
        won't they say you're a tattletale

about-maya-grown_ups-not_believed = Not being believed is a scary thought, because whispers leave no marks. But I'd still know it was true.
    .warned = Mr Okafor did believe it. He told Chloe off.
    .asked =
        what if nobody believes you
        what if the teacher doesn't believe you
        will mr okafor believe you
        what if chloe says you're lying
        what if she denies it
        what if he believes chloe instead

about-maya-grown_ups-does_nothing = I don't think Mr Okafor would just shrug. And if one grown-up can't help, there are others.
    .warned = Mr Okafor didn't just shrug. He told Chloe off.
    .asked =
        what if the teacher does nothing
        teachers never do anything
        what if mr okafor doesn't care
        what if he says sort it out yourselves
        do teachers even help
        what if he's too busy

about-maya-grown_ups-doesnt_see = Teachers can't hear whispers from far away. Leaving someone out looks like nothing at all from outside.
    .asked =
        why don't the teachers notice
        how can mr okafor not see it
        is the teacher blind
        why don't grown ups see what's going on
        teachers should pay more attention
        why is there never a teacher around

about-maya-grown_ups-trust_teacher = I trust Mr Okafor. He crouches down and lets you finish, even if you're slow.
    .asked =
        do you trust mr okafor
        is your teacher easy to talk to
        would mr okafor take you seriously
        can you talk to him about problems
        would your teacher understand
        is he the kind of teacher who helps

about-maya-grown_ups-force_invite = I wouldn't want a grown-up to make Priya invite me. It only counts if she wants to.
    .again = Nobody had to make Priya. She asked me again by herself, and that's why it counts.
    .asked =
        can the teacher make priya invite you
        can't a grown up force her to let you come
        would you want to go if they made her ask you
        can your dad get you invited
        can teachers do anything about a party
        is there a rule that everyone gets invited

about-maya-grown_ups-dad_cross = Dad wouldn't be cross with me. I'm more scared of making him sad.
    .dad_knows = Dad wasn't cross with me at all. I don't know why I was so nervous.
    .asked =
        what if your dad is cross
        will your dad be angry with you
        would you get in trouble at home
        are you scared of what your dad will say
        would dad blame you
        what if your dad shouts

about-maya-grown_ups-dad_worry = I don't like worrying Dad, he has the shop and me all by himself. But he always says he'd rather know.
    .asked =
        are you scared of worrying your dad
        will it make your dad sad
        is your dad worried about you
        do you hide things from your dad
        don't you want to upset your dad
        your dad would want to know

about-maya-grown_ups-dad_notices = Dad notices when I go quiet. He says it's like a bike that has stopped ticking.
    .asked =
        can your dad tell when you're sad
        does your dad notice something is wrong
        how does your dad know when you're upset
        can you fool your dad
        does dad see it in your face
        do you pretend to be fine at home

about-maya-grown_ups-dad_at_school = Having Dad at school is a bit embarrassing, with his oily thumbs. But mostly it feels like having a wall behind me.
    .asked =
        is it embarrassing if your dad comes to school
        would you mind your dad talking to the teacher
        what if dad makes a scene
        do you like having your dad with you at school
        what if the others see your dad there
        is it cringe when parents come in

about-maya-grown_ups-mum_would_say = I think Mum would say that even whales need their pod. Then she'd hug me until I squeaked.
    .asked =
        what would your mum say about this
        what would your mum do
        do you wish your mum was here now
        would it be easier with your mum at home
        what advice would your mum give
        you need your mum right now

about-maya-grown_ups-mum_knows = I haven't told Mum about it. We only get ten minutes on Sundays, and I don't like to fill them with sad things.
    .asked =
        does your mum know about chloe
        does your mum on the ship know
        have you said anything to your mum on the phone
        does mum know you were uninvited
        do you talk to your mum about it
        has your mum heard about all this

about-maya-grown_ups-phone_mum = Mum rings from the ship every Sunday, for ten minutes. I can't just ring her, because everyone shares one phone.
    .asked =
        can you call her on the ship
        do you get to phone your mum
        can you ring your mum when you're sad
        how do you talk to your mum at sea
        can you reach your mum whenever you like
        is there a phone on the ship

about-maya-grown_ups-mango_knows = Mango gets told everything. His advice is always to have a nap.
    .asked =
        does mango know about chloe
        does your cat comfort you
        what does mango think about it
        does cuddling mango help with all this
        at least you've got mango
        your cat still loves you

about-maya-grown_ups-glad_told = I think it's better when a grown-up knows. It's just the first sentence that's so hard.
    .told = I'm glad I told Mr Okafor. The first sentence was the worst bit.
    .dad_knows = I'm glad I told Dad. The first sentence was the worst bit.
    .asked =
        are you glad you told
        was telling worth it
        is it better when a grown up knows
        do you regret telling
        would you tell again
        is it a relief that someone knows

about-maya-grown_ups-priya_trouble = I wouldn't want Priya to get into trouble. That's one thing that makes it hard to talk about.
    .asked =
        will priya get in trouble too
        what if priya gets told off
        do you want priya to be punished
        are you protecting priya
        should priya be in trouble as well
        what if telling gets priya into trouble

## Maya: what is to come

about-maya-tomorrow = I'm a bit nervous about the next school day. But I'll go, and I'll wear my yellow jumper.
    .over = I think school will be fine now. I'm even looking forward to break!
    .asked =
        are you going to be ok at school tomorrow
        will you be alright tomorrow
        are you worried about tomorrow
        are you ready for tomorrow
        how do you feel about going back
        will you manage at school
        are you nervous about the next day

about-maya-tomorrow-scared_school = My feet get slower the nearer I get to school. I still like the lessons, it's the bits in between.
    .over = I'm not scared of school any more. My feet have gone back to their normal speed.
    .asked =
        are you scared to go to school
        do you dread school
        do you still want to go to school
        do you wish you could stay at home
        is it hard to get up for school
        do you hate school now

about-maya-tomorrow-gets_worse = I worry about it getting worse too. Then I'd need more help, not less.
    .over = It has stopped, so I try not to think about worse. If it came back, I wouldn't keep it to myself.
    .asked =
        what if it gets worse
        what if chloe gets even meaner
        what if that makes her angrier
        could it get worse
        what if she gets you back for it
        what if it backfires

about-maya-tomorrow-never_stops = For ever is a scary thought. But it got better at holiday camp, so I know that things can stop.
    .over = It felt as if it would never stop. And then it did.
    .asked =
        what if it never stops
        will it go on for ever
        what if chloe never gives up
        what if nothing works
        what if it's like this all year
        is it ever going to end

about-maya-tomorrow-starts_again = If Chloe does it again, it'll hurt, but it won't be my fault. And I've got you to think with.
    .over = A small bit of me worries that it could start again. But now I know that it can stop, too.
    .asked =
        what if she starts again
        what if chloe does it again
        are you worried it will come back
        what if she's only pretending to be nice
        what if it happens again next week
        what if she goes back to being mean

about-maya-tomorrow-says_no = If someone said no to me, I'd go hot all over. But one no isn't everybody's no.
    .asked =
        what if they say no
        what if nobody wants to play with you
        what if noah says no
        what if they turn you down
        what if priya won't talk to you
        what if they ignore you

about-maya-tomorrow-lose_nerve = Sometimes my courage runs off at the last moment. Then it's not lost, it's only late.
    .asked =
        what if you get too scared
        what if you chicken out
        what if you freeze
        what if you can't get the words out
        are you brave enough
        what if you lose your nerve

about-maya-tomorrow-cry_in_front = Crying in front of everyone would be embarrassing. But it would only show that it hurts, and that's true.
    .asked =
        what if you cry in front of them
        what if she sees you cry
        are you scared of crying at school
        what if you burst into tears
        what if they laugh at you for crying
        do you hold your tears in at school

about-maya-tomorrow-hits = I don't think Chloe would start hitting, she does it with words. If anyone did, I'd need a grown-up straight away.
    .asked =
        what if chloe hits you
        would she ever hurt you for real
        what if she gets violent
        are you scared she'll push you
        could chloe beat you up
        is she dangerous

about-maya-tomorrow-turns_all = It scares me that Chloe could turn people against me. But there are twenty-four of us, and they've all got their own heads.
    .over = I was scared of that. But Chloe has stopped, and everyone has their own head anyway.
    .asked =
        what if chloe turns everyone against you
        what if they all stop talking to you
        what if she takes all your friends
        what if the others join in
        what if you end up with no friends
        what if the whole class leaves you out

about-maya-tomorrow-someone_else = I'd hate it to happen to someone else. I'd go and stand next to them, even if I couldn't say much.
    .asked =
        what if she picks on someone else
        would you help if it happened to another kid
        what if grace is next
        what would you do if you saw someone left out
        would you stick up for someone else
        what if chloe finds a new victim

about-maya-tomorrow-other_school = I don't want a different school. This one has my library, and I shouldn't have to be the one who goes.
    .asked =
        do you wish you went to another school
        have you thought about leaving
        would you rather be in a different class
        do you wish chloe would move away
        would a new school be better
        do you ever want to be somewhere else

about-maya-tomorrow-looking_forward = I'm looking forward to Mum coming home in summer. Nobody can uninvite me from that.
    .been = I'm looking forward to Mum coming home in summer. I've got so much to tell her!
    .again = I'm looking forward to Priya's party! And after that, to Mum coming home.
    .asked =
        what are you looking forward to
        is there anything good coming up
        have you got something nice to look forward to
        what are you excited about
        what's the next nice thing
        is anything fun happening soon

about-maya-tomorrow-tonight = Tonight I'd like a bath, a chapter and a cat. In that order, if the cat agrees.
    .asked =
        what will you do tonight
        what are you doing this evening
        will you do something nice later
        what will you do after we talk
        what are you going to do at home today
        how will you spend the evening

## Maya: what she has learnt

about-maya-looking_back = I'm still in the middle of it. But I've learnt that it's lighter when I talk to someone.
    .over = I've learnt that it wasn't my fault, and that it can stop. And that talking about it makes it lighter.
    .asked =
        what have you learnt
        what did you learn from all this
        has this taught you anything
        what's the lesson
        what do you know now that you didn't before
        what's the moral of the story

about-maya-looking_back-now_over = It isn't over yet. When it is, I'm going to skip for a whole break without looking round once.
    .over = Now I want to have lots of ordinary days. Skipping, drawing, and not looking over my shoulder.
    .asked =
        what will you do now that it's over
        what will you do when it's all over
        how will you celebrate
        what's next for you now she has stopped
        what's the first thing you'll do when it stops
        are you going to celebrate

about-maya-looking_back-braver = I don't feel very brave. But I'm talking about it, and that's a start.
    .over = I think I'm a bit braver than before. Not lion brave, but maybe cat brave.
    .asked =
        do you feel braver now
        has it made you stronger
        have you changed
        are you more confident now
        are you proud of yourself
        do you feel different now

about-maya-looking_back-tip = I'd tell another child that it isn't their fault. And that they shouldn't carry it about alone.
    .asked =
        what would you tell another kid who is left out
        what advice would you give someone else
        have you got a tip for other children
        what would you say to someone being bullied
        what should other kids know
        what would you tell your younger self

about-maya-looking_back-forget = I don't think I'll forget it. But I hope it turns into one of those things that happened long ago.
    .asked =
        will you ever forget this
        will you remember this when you're grown up
        will you get over it
        will it always hurt
        will you laugh about it one day
        how long until you're over it

about-maya-looking_back-anything_good = One good thing has come out of it. I got to talk to you.
    .asked =
        has anything good come out of it
        is there a bright side
        is there any good in all this
        what's the silver lining
        was it good for anything
        can you see something positive

about-maya-looking_back-happy_ending = I don't know how it ends yet. In my books I'm nearly always wrong, so I'm just hoping.
    .again = It feels like a happy ending to me. Chloe has stopped, and Priya asked me again!
    .over = Chloe has stopped, so that part is happy. The party part is still a bit sore.
    .asked =
        will there be a happy ending
        is this a happy ending
        is everything perfect now
        all's well that ends well
        how do you think it will end
        is it all good now

## Maya: the child who listens

about-maya-you_and_me = You help just by listening. It's much less heavy when I've told you.
    .over = You helped me a lot. You listened every time, even when it was all gloomy.
    .asked =
        was i any help
        did i help you
        does talking to me help
        am i a good helper
        have i been useful
        could you have done it without me

about-maya-you_and_me-we_did_it = We make a good team. It isn't over with Chloe yet, but I'm glad of every good bit.
    .over = We did it! Chloe has stopped. I'd give you a high five if the screen weren't in the way.
    .asked =
        we did it
        we make a great team
        we beat her
        mission accomplished
        we fixed it together
        teamwork
        we won

about-maya-you_and_me-told_you = You can say I told you so, I don't mind. I'm just glad you think it through with me.
    .asked =
        told you so
        i told you
        see i was right
        i knew that would happen
        what did i tell you
        didn't i say so

about-maya-you_and_me-hug = A hug would be lovely. I'll squeeze Bubbles, my whale, and pretend it's from you.
    .asked =
        do you want a hug
        sending you a big hug
        i wish i could hug you
        here's a hug
        you need a hug
        virtual hug

about-maya-you_and_me-my_party = That's the nicest thing to hear. I can't come out of the screen, but I feel invited.
    .asked =
        you can come to my party
        i would invite you
        i'd never uninvite you
        come to my birthday instead
        you're invited to mine
        i would want you at my party

about-maya-you_and_me-my_class = I'd like that so much. Maybe there's someone like me in your class, who would love it too.
    .asked =
        i wish you were in my class
        i would sit with you
        i'd play with you at break
        if i was there i'd stick up for you
        i wish i went to your school
        i would be your partner

about-maya-you_and_me-tell_her_off = It's nice that you'd do that for me. You can't get into my school, but it helps to imagine you next to me.
    .asked =
        i'd give chloe a piece of my mind
        i want to tell her off
        shall i come to your school
        i'll sort her out for you
        i wish i could come and tell her to stop
        i'll protect you

about-maya-you_and_me-believe_you = Thank you for believing me. That's the thing I was most nervous about.
    .asked =
        i believe you
        i know you're telling the truth
        i'm on your side maya
        i'm team maya
        you're not making it up
        i've got your back

about-maya-you_and_me-cross_with_me = I'm not cross with you. Nobody can know beforehand how an idea will go.
    .asked =
        are you cross with me
        are you mad that my idea didn't work
        do you blame me
        do you still trust my ideas
        was my advice bad
        are you disappointed in me

about-maya-you_and_me-without_me = I'll be all right. I've got Dad and Mango, and I'll remember that you listened.
    .asked =
        will you be ok without me
        what will you do when i'm gone
        can you manage on your own
        do you still need me
        who will you talk to after me
        will you cope if i leave

## Maya: comfort, cheering and teasing

about-maya-kind_words = Thank you. I'm going to keep that, for when the clock goes slowly.
    .asked =
        you deserve good friends
        you deserve better
        you deserve to be happy
        you deserve friends who pick you
        nobody deserves to be treated like that
        you're worth more than that

about-maya-kind_words-their_loss = I never thought of it that way round. I am quite good at parties, I blow up the balloons.
    .asked =
        it's their loss
        they're the ones missing out
        the party will be boring without you
        it's priya's loss
        they don't know what they're missing
        they'd be lucky to have you

about-maya-kind_words-good_friend = Thank you. I do try to be a good friend, and I never forget a birthday.
    .asked =
        anyone would be lucky to be your friend
        you'd be a great best friend
        you're a better friend than they are
        you're so loyal
        priya is lucky to have you
        you're much nicer than chloe

about-maya-kind_words-be_yourself = That's good, because I only know how to be me. I'd be terrible at being anyone else.
    .asked =
        you're fine just as you are
        there's nothing wrong with you
        don't change for them
        you're perfect the way you are
        i like you how you are
        stay just as you are

about-maya-kind_words-brave = Me, brave? My knees don't think so. But Mum says it only counts as brave if you're scared.
    .asked =
        you're so brave
        you are braver than you think
        that was brave of you
        you're stronger than you know
        you're tougher than chloe
        you've got real courage

about-maya-kind_words-jumper = Thank you! Gran would be so pleased. She knitted every stitch.
    .asked =
        i like your jumper
        your yellow jumper is lovely
        you don't look like a highlighter
        yellow suits you
        your clothes are cool
        your jumper looks like sunshine

about-maya-kind_words-shoes = Thanks! My shoes are a bit big, but they're good at skipping.
    .asked =
        your shoes are fine
        i like your shoes
        they aren't clown shoes
        there's nothing wrong with your trainers
        your shoes are cool
        big shoes are ok

about-maya-kind_words-braids = Thank you! I'll tell Dad, they're his work. And the mop's.
    .asked =
        i love your braids
        your hair is so pretty
        your plaits look nice
        cool hair
        you look really pretty
        your dad did your hair well

about-maya-kind_words-not_boring = Thank you. It's funny, with you I don't run out of things to say.
    .asked =
        you're not boring
        you aren't weird
        i think you're interesting
        you're really funny
        you're fun to talk to
        weird is good anyway

about-maya-kind_words-not_baby = Thanks. I'm nine, and babies can't do criss-cross.
    .asked =
        you're not a baby
        you're no crybaby
        chloe is the babyish one
        being small doesn't make you a baby
        you're more grown up than her
        dolls aren't babyish

about-maya-kind_words-not_tag_along = Thank you. Wanting to be with your friend is just what friends do, isn't it?
    .asked =
        you're not a tag along
        you don't follow her like a puppy
        you're not clingy
        you were her friend first
        you have every right to be there
        you do belong

about-maya-kind_words-quiet_ok = I'm glad you think so. Quiet people notice a lot, like where the cat is hiding.
    .asked =
        it's ok to be shy
        being quiet is fine
        shy people are the nicest
        there's nothing wrong with being quiet
        you don't have to be loud
        quiet people are cool

about-maya-kind_words-ok_to_be_sad = Thank you. It's tiring to pretend that I don't mind.
    .asked =
        it's ok to be sad
        you're allowed to be upset
        it's fine to cry
        anyone would be hurt by that
        you don't have to pretend with me
        let it all out

about-maya-kind_words-new_friends = I hope so. Maybe there are friends about that I just haven't bumped into yet. I found the last one in a cupboard.
    .asked =
        you'll find better friends
        there are plenty of other friends out there
        you'll make new friends soon
        lots of people will like you
        one day you'll have loads of friends
        the right friends will come

about-maya-kind_words-dont_need = Maybe I don't need them the way I need air. But I'd still like to have Priya.
    .asked =
        you don't need them
        you're better off without them
        who needs friends like that
        you don't need priya
        they're not worth it
        you're too good for them

about-maya-kind_words-get_better = I hope you're right. Mum says that every storm runs out of wind.
    .over = It has got better already. Mum says that every storm runs out of wind, and this one did.
    .asked =
        it will get better
        it won't be like this for ever
        things will work out
        tomorrow is a new day
        this will pass
        it'll all be fine in the end

about-maya-kind_words-chloe_wrong = I'll try to remember that. Something doesn't get true just because Chloe says it.
    .asked =
        chloe is wrong about you
        what she says isn't true
        she doesn't even know you
        that says more about her than you
        her opinion doesn't matter
        chloe is talking rubbish

about-maya-kind_words-family_loves = That's true, I've got Mum, Dad, Gran, Grandpa and Mango. That's quite a crowd, when I count.
    .asked =
        your family loves you
        you've still got your dad
        your mum would be proud of you
        lots of people love you
        your dad really cares about you
        you've got people who care

about-maya-kind_words-skipping = Thank you! Skipping is the one thing where my feet know what to do.
    .asked =
        you're great at skipping
        you don't skip like a goat
        fifty jumps is amazing
        your skipping is so good
        i wish i could skip like you
        you're a skipping champion

about-maya-kind_words-small_mighty = Thank you. Dad says the smallest part of a bike is often the one that holds it together.
    .asked =
        small but mighty
        being small is cute
        good things come in small packages
        it doesn't matter that you're little
        size doesn't matter
        small people can be strong

about-maya-kind_words-not_surprised = Ouch. That one went in. I'd rather you helped me than joined in.
    .asked =
        no wonder they uninvited you
        i wouldn't invite you either
        chloe is right about you
        i'm on chloe's side
        ha ha you can't go to the party
        you are a tag along though

## Maya: the party and missing it

about-maya-missing_out = I do still want to go, but only if Priya really wants me there.
    .been = I wanted to go so much, and in the end I did!
    .again = I want to go more than ever, now that Priya has asked me again!
    .asked =
        do you still want to go to the party
        would you go if she asked you again
        do you even want to go any more
        would you say yes if priya invited you back
        do you still care about the party
        why would you want to go after that

about-maya-missing_out-only_a_party = I know it's only one afternoon. But it felt like being told that I don't belong.
    .asked =
        it's only a party
        it's just one birthday
        there will be other parties
        who cares about a silly party
        why is the party so important
        parties aren't everything

about-maya-missing_out-rubbish_anyway = That's kind, but Priya's parties are really good. I don't want hers to go wrong, either.
    .been = Priya's party wasn't rubbish at all. I'm so glad I was there.
    .asked =
        the party will be rubbish anyway
        i bet it's a boring party
        i hope it rains on her party
        you're not missing much
        i hope nobody turns up
        do you hope the party goes wrong

about-maya-missing_out-that_saturday = If I can't go, I'll probably test bells in Dad's shop. I'll try not to look at the clock at three.
    .been = I didn't have to stay at home after all. I was at the party!
    .again = I don't need another plan now. I'm invited again!
    .asked =
        what will you do on the day of the party
        what will you do on saturday instead
        will you be sitting at home during the party
        what if you can't go
        what are you doing while they're all there
        what if you never get invited back

about-maya-missing_out-taking_back = Being asked and then unasked is worse than never being asked. I'd already been happy.
    .asked =
        you can't just uninvite someone
        taking an invitation back is so rude
        is she even allowed to uninvite you
        that's worse than not being invited
        no take backs
        who invites someone and then says no

about-maya-missing_out-not_chloes = That's what I think too. It's Priya's birthday, so Chloe shouldn't get to pick the guests.
    .asked =
        it's not even chloe's party
        why does chloe get to decide who comes
        it's priya's party not hers
        chloe has no right to choose
        it's none of chloe's business
        she's only a guest herself

about-maya-missing_out-chloe_there = I wouldn't mind Chloe being there, if she let me be. Priya's house has a lot of stairs to spread out on.
    .been = I was mostly with Priya and Noah at the party. I hardly thought about Chloe.
    .asked =
        would you go if chloe is there
        what if chloe is at the party too
        do you mind chloe being at the party
        do you want chloe to be uninvited
        wouldn't it be awkward with her there
        what if she spoils the party for you

about-maya-missing_out-turn_up = I wouldn't go without being wanted. Ringing that bell only feels good if someone is glad.
    .been = I didn't have to sneak in. Priya invited me, and I rang the bell like everyone else.
    .again = I don't have to sneak in. Priya has invited me again!
    .asked =
        what would happen if you just turned up
        would you ever gatecrash
        have you thought of sneaking in
        would they let you in without an invitation
        would you dare to go anyway
        would you go in disguise

about-maya-missing_out-present_anyway = I'd still like Priya to have her bracelet. I picked the colours for her, so it wouldn't fit anyone else.
    .been = I gave Priya her bracelet at the party.
    .again = Priya is getting a bracelet in five colours. Now I can give it to her at the party!
    .asked =
        will priya get her present anyway
        what happens to the present now
        can you make a bracelet for priya
        does priya still get the bracelet
        will you keep the present yourself
        does she deserve a present

about-maya-missing_out-party_talk = Hearing about a party you can't go to is like smelling someone else's dinner.
    .again = Party talk was hard to listen to. Now I can join in again.
    .asked =
        is it hard when they talk about the party
        does everyone keep going on about the party
        it must hurt hearing about it
        how do you feel when they plan their outfits
        do you hate hearing about the party
        they shouldn't talk about it in front of you

about-maya-missing_out-fountain = I'd be sad to miss the chocolate fountain. But I'd swap it for sitting next to Priya.
    .again = I was sad about the chocolate fountain. But being wanted is much better than chocolate.
    .asked =
        are you sad about missing the chocolate fountain
        shame about the chocolate fountain
        do you mind missing the cake
        what would you miss most about the party
        chocolate fountains are overrated
        is it the treasure hunt you'll miss

about-maya-missing_out-only_one = Not everyone in the class got an envelope. But as far as I know, only I was asked and then unasked.
    .asked =
        are you the only one not invited
        is everyone else going
        was anyone else uninvited
        is the whole class going except you
        who else can't go
        are you the only one left out of the party

about-maya-missing_out-invite_them = I'd ask Priya to my party, I'm nearly sure. With Chloe I'd have to think, but I'd never ask her and then take it back.
    .asked =
        would you invite chloe to your party
        will you invite priya to your birthday
        would you leave chloe out of yours
        who would you invite to your own party
        would priya still be invited to yours
        would you let chloe come to your birthday

about-maya-missing_out-noah_goes = Priya made an envelope for Noah too. I wouldn't want him to miss it because of me.
    .asked =
        do you mind if noah goes to the party
        should noah stay away from the party
        would you be upset if the others go
        should everyone refuse to go
        is it ok that noah is invited
        would noah go without you

about-maya-missing_out-chloe_stays_away = I don't know if Chloe would really have stayed away. I think she wanted to be there too much.
    .asked =
        would chloe really not come
        chloe was bluffing
        would she really miss the party because of you
        let chloe stay at home then
        could she really stop everyone coming
        was that an empty threat

about-maya-missing_out-enjoy_party = I hope the party is a happy one for Priya. You only turn ten once.
    .been = It was lovely to be at the party. The best bit was just being wanted there.
    .again = Thank you! I think I'll be a bit shy at the door, and then it'll be lovely.
    .asked =
        have fun at the party
        enjoy the party
        i hope the party is great
        eat some cake for me
        hope you have the best time at priya's
        have a lovely time on saturday

about-maya-missing_out-fell_ill = I'd never wish for the party to be called off. Priya has been making lists for half a year.
    .been = I'm glad the party wasn't called off. Priya had been making lists for half a year.
    .asked =
        do you wish the party was cancelled
        should priya cancel the party
        the party should be called off
        would it be better with no party at all
        do you wish there had never been a party
        priya doesn't deserve a party

## Maya: the stories that people tell

about-maya-funny_stories = Priya and Noah both tell good stories. Priya's are mostly about her family, and Noah's about his dog.
    .asked =
        who tells the best stories
        who is the funniest in your class
        does priya always tell funny stories
        is noah always that funny
        are their stories true
        do you like their stories

about-maya-funny_stories-shoe_cake = Priya's gran dances so hard that her shoe once flew into a wedding cake. I believe it, I've seen her dance.
    .asked =
        did the shoe really land in the cake
        the shoe in the cake was so funny
        what happened with priya's gran at the wedding
        did they still eat the wedding cake
        her gran sounds hilarious
        how did a shoe get in a cake

about-maya-funny_stories-sleep_pizza = Priya's sister Anita really does talk in her sleep. Sadly, no pizza comes if you order it that way.
    .asked =
        did her sister really order a pizza in her sleep
        did the pizza come
        the sleep talking pizza was funny
        what pizza did she order
        does priya's sister always talk in her sleep
        lol ordering pizza asleep

about-maya-funny_stories-pink_ceiling = Priya made a strawberry shake without the lid. Her kitchen ceiling still has pink spots.
    .asked =
        why is priya's ceiling pink
        what was in the mixer
        is the ceiling really still pink
        the mixer story was funny
        did she really forget the lid
        have you seen the pink ceiling

about-maya-funny_stories-bells = Priya's gran knows a dance where you wear bells on your ankles. As a bell tester, I approve.
    .asked =
        what is the dance with bells
        where do the bells go
        a dance with bells sounds cool
        what dance is priya's gran teaching her
        can you do the bell dance
        why does she dance with bells on

about-maya-funny_stories-three_layers = Priya can bake a cake with three layers, all by herself. I can just about eat one.
    .asked =
        did priya really bake a three layer cake
        three layers is impressive
        did she bake it all by herself
        is priya good at making cakes
        wow a cake with three layers
        how did she do three layers

about-maya-funny_stories-baby_cousin = I haven't met Priya's newest cousin. Babies hold your finger as if they'll never give it back.
    .asked =
        have you seen priya's baby cousin
        what's the baby called
        aww a baby cousin
        how old is the new baby
        the baby holding her finger is cute
        have you held the baby

about-maya-funny_stories-shadow_dog = Noah's dog Pixel is huge, and he barks at his own shadow. So far the shadow is winning.
    .asked =
        is noah's dog really scared of his shadow
        the dog barking at his shadow is so funny
        why is the dog scared of a shadow
        what a silly dog
        does he really bark at it
        poor dog scared of his shadow

about-maya-funny_stories-dad_sings = Noah can switch his hearing aid off when his dad sings. The rest of the family just has to be brave.
    .asked =
        does noah really turn off his hearing aid
        is his dad that bad at singing
        the hearing aid joke was funny
        can he switch it off whenever he likes
        i wish i could switch off my ears
        have you heard noah's dad sing

about-maya-funny_stories-lost_card = Noah once made a card vanish so well that he can't find it. I'd ask the dog.
    .asked =
        did noah find his card
        where did the card go
        the vanishing card was funny
        how did he lose the card
        which card disappeared
        is the card still missing

about-maya-funny_stories-tent = A tent in the living room is my kind of camping. There are no moths.
    .asked =
        why is noah camping in the living room
        a tent indoors sounds fun
        would you sleep in a tent inside
        does the tent fit in the living room
        indoor camping is cool
        have you ever camped indoors

about-maya-funny_stories-card_house = Noah's best house of cards had six floors. Mine are all bungalows.
    .asked =
        six floors is a lot
        how did noah build the house of cards
        can you build a house of cards
        did his card house fall down
        how tall was the card tower
        that card house sounds amazing

about-maya-funny_stories-paw = Noah's dog can shake hands. Mango could too, I think, but he doesn't see the point.
    .asked =
        can noah's dog really shake hands
        how did he teach the dog to give a paw
        a dog shaking hands is cute
        can mango shake hands
        what tricks can pixel do
        clever dog

about-maya-funny_stories-hamster = Grace once sneezed so loudly that her hamster fell off his wheel. Hamsters are very round, so I think he was fine.
    .asked =
        was the hamster ok
        did the hamster really fall off his wheel
        the sneeze story was funny
        how loud does grace sneeze
        poor hamster
        did the sneeze hurt the hamster

## Maya: the rumour

about-maya-the_rumour-believe_me = Thank you. It means a lot that you know I don't copy.
    .asked =
        i know you don't copy
        i don't believe the rumour
        you're not a cheat
        that rumour is a lie
        you would never copy
        nobody sensible believes that

about-maya-the_rumour-who_believes = I can't tell who believes it, and that's the itchy part. I hope the ones who know me don't.
    .asked =
        do people believe the rumour
        does everyone think you copy
        what if they all believe it
        does priya believe it
        has the rumour spread everywhere
        how many people have heard it

about-maya-the_rumour-teacher_hears = Mr Okafor marks my maths, so he must know that I don't copy. Nobody would copy that.
    .asked =
        what if the teacher thinks you copy
        will you get in trouble for copying
        what if mr okafor hears the rumour
        does the teacher believe you cheat
        could you get a bad mark because of it
        what if your dad hears that you copy

about-maya-the_rumour-guess = I've got a guess, but I don't want to start a rumour of my own.
    .known = It was Chloe, Grace told me. It's strange, but knowing is better than wondering.
    .asked =
        who do you suspect
        do you think chloe started the rumour
        can you guess who made it up
        have you got any suspects
        who would make up something like that
        could it have been chloe

about-maya-the_rumour-will_fade = I hope the rumour gets boring soon. There's nothing behind it to keep it going.
    .asked =
        will the rumour go away
        people will forget the rumour
        how long do rumours last
        the truth will come out
        can you stop a rumour
        will they always call you a copycat

about-maya-the_rumour-next_test = In the next test I'll hardly dare to lift my eyes. That's silly, when I've done nothing.
    .asked =
        are you worried about the next test
        will they watch you in tests now
        does the rumour make tests scary
        what if they stare at you in the test
        will you feel watched in class
        are you nervous doing homework now

about-maya-the_rumour-lying_mean = Making things up about someone is so unfair. You can't even show what you didn't do.
    .asked =
        spreading rumours is so mean
        lying about someone is horrible
        rumours are the worst
        gossip is nasty
        making things up is not ok
        is the rumour worse than the party thing

## Maya: things from single scenes

about-maya-the_dance-everyone_slips = Thank you. I suppose even real dancers turn the wrong way sometimes.
    .asked =
        everybody turns the wrong way sometimes
        lots of people mix up left and right
        it was only a practice
        your dancing was fine
        one wrong turn doesn't matter
        you'll get the dance right next time

about-maya-the_dance-still_dance = I still want to be in the show. I'm a bit scared of the turn, but Dad is filming it for Mum.
    .asked =
        will you still dance in the show
        are you scared of the show now
        what if you turn the wrong way on stage
        do you want to quit the dance
        would you do the dance again
        are you nervous about performing

about-maya-whale_poster-like_it = Thank you! I took a lot of trouble over that whale.
    .asked =
        i like your whale
        it doesn't look like a potato
        your whale drawing is great
        i bet your whale was the best
        you're really good at drawing whales
        your poster sounds lovely

about-maya-poster_group-bad_luck = It was very bad luck. Of all the groups, and of all the animals!
    .asked =
        bad luck being in chloe's group
        why did you have to be in her group
        do you wish you had a different group
        that's the worst group for you
        couldn't you swap groups
        how unlucky to get chloe

about-maya-missed_bus-awkward = Just Chloe and me at one bus stop was very awkward. I've never found a timetable so interesting.
    .asked =
        that must have been awkward at the bus stop
        what's it like being alone with chloe
        of all people to miss the bus with
        was it weird waiting with her
        stuck at the bus stop with chloe
        i'd hate to wait with her

about-maya-tummy_ache-faking = I wasn't pretending. It was a worry ache, and those are real too.
    .asked =
        were you faking the tummy ache
        did you pretend to be ill
        was your tummy ache real
        were you just trying to skip school
        were you really sick
        did you make up the stomach ache

about-maya-cold_pancake-waste = I know, it's serious when I leave a pancake. It wasn't the pancake's fault.
    .asked =
        you must be sad if you can't eat pancakes
        not even one pancake
        i would have eaten your pancakes
        what a waste of pancakes
        didn't the pancakes taste good
        poor pancake

about-maya-notebook-detective = It did feel a bit like being a detective. Only I didn't enjoy the case.
    .asked =
        the notebook was clever
        you're like a detective with your notebook
        writing it down was smart
        good thing you kept notes
        now you've got evidence
        was it like being a detective

about-maya-answer_ready-mirror = Practising in the mirror felt a bit silly. The mirror never answers back, so it's much easier.
    .asked =
        does practising in the mirror help
        did you feel silly talking to the mirror
        is it easier in the mirror
        practising was a good idea
        is it different saying it for real
        why did you practise first

about-maya-the_present-lovely = Thank you! There's a bit of me in every knot.
    .asked =
        that's such a lovely present
        the bracelet is beautiful
        i bet yours was the best present
        home made presents are the best
        that bracelet was so thoughtful
        three evenings is a lot of work

about-maya-the_kite-again = I'd fly that kite again any day. You can't worry and hold a kite at the same time.
    .asked =
        would you fly the kite again
        kite flying looks so fun
        do you want your own kite
        will you go kite flying with noah again
        i love kites
        did the kite take your mind off things

## Maya: places and moments of the school day

about-maya-single_days = School days are mostly the same: lessons, break, lunch and home. It's the people that make them long or short.
    .asked =
        what is a normal school day like for you
        do the days feel long
        is every day the same
        which part of the day is hardest
        does school drag at the moment
        what makes a day good or bad

about-maya-single_days-counting_minutes = A book is good to hide behind when you've nobody to talk to. But then I read the same page five times.
    .asked =
        why do you count the minutes until the bell
        do you read so you don't look lonely
        is it sad sitting on the bench alone
        do you hide behind your book
        do you like reading by yourself at break
        can you even read with all that going on

about-maya-single_days-table = No table belongs to anybody, that's the rule. It's just harder to remember with a tray in your hands.
    .asked =
        it's not her table
        chloe doesn't own the canteen
        you can sit wherever you like
        she can't save all the seats
        her name isn't on the chair
        why does chloe decide who sits where

about-maya-single_days-rope_turn = The rope is for everyone, and so is the playground. Nobody gets to cancel someone else's turn.
    .asked =
        it was your turn with the rope
        she can't stop you skipping
        it's not her playground
        chloe can't say who is allowed to play
        everyone gets a turn
        she doesn't own the rope

about-maya-single_days-invisible = When people act as if you aren't there, you start checking that you are. I wiggle my toes.
    .asked =
        do you feel invisible
        what's it like being ignored
        the silent treatment is horrible
        pretending you're not there is so mean
        is being ignored worse than names
        do you feel like a ghost

about-maya-single_days-fists = Sometimes my hands go tight all by themselves. But I'm not really a fighting person, I say sorry to trees.
    .asked =
        are you any good at fighting
        could you win a fight with chloe
        why were your fists tight
        do you ever feel like hitting her
        who is stronger you or chloe
        are you a fighter

about-maya-single_days-mean_back = Mean words feel wrong in my mouth, like someone else's toothbrush. I don't want to turn into that.
    .asked =
        is it hard for you to be mean
        are you good at comebacks
        does being mean back feel good
        are you too nice to be nasty
        would that make you as bad as her
        do you like saying mean things back

about-maya-single_days-ignoring = Ignoring is harder than it looks. My face can do it, but my ears can't.
    .asked =
        is it hard to ignore her
        does it still hurt when you ignore it
        how do you manage to ignore someone
        can you really not listen
        is ignoring easy
        do you still hear it when you ignore her

about-maya-single_days-saying_stop = Saying stop is like jumping off the high board. It's only one word, but it's a long way down.
    .asked =
        is it scary to say stop
        is it hard standing up to chloe
        does your voice shake when you stand up to her
        does your heart pound when you answer her
        how do you find the courage to speak up
        is standing up for yourself difficult

about-maya-single_days-walking_off = Walking away isn't losing, I think. It's just taking my ears somewhere nicer.
    .asked =
        is walking away like losing
        does walking off make you a coward
        does chloe win if you leave
        is it hard to just walk away
        isn't that running away
        why should you be the one who goes

about-maya-single_days-joking = A joke is easy when I'm happy. When I'm hurt, I have to dig for it.
    .asked =
        is it hard to joke when you're sad
        how do you think of jokes so fast
        does it still hurt when you laugh it off
        can you really laugh about it
        are you only pretending to find it funny
        is laughing it off hard

about-maya-single_days-way_home = The way home is much longer with nobody to talk to. Then I count ducks.
    .again = Priya and I have the same way home. I'm looking forward to dawdling again.
    .asked =
        is it awkward having the same way home as priya
        is the walk home lonely
        do you miss walking home with her
        what's the way home like now
        do you mind walking home alone
        is it weird walking the same way

about-maya-single_days-new_room = Walking into a room of new people is the hardest thing I know. The door always looks much heavier than it is.
    .joined = I stood at the club's door for ages. It was much lighter than it looked.
    .asked =
        is it scary going to a club alone
        why did you stand at the door so long
        are you nervous meeting new people
        is it hard to walk in somewhere new
        what's scary about joining a club
        do new groups frighten you

about-maya-single_days-good_moments = There are good bits even in bad weeks. I try to collect them, like Mum's postcards.
    .asked =
        do you still have good days
        is it bad all the time
        do you ever have fun at school
        are there any nice moments
        can you still laugh sometimes
        are you sad all day

about-maya-single_days-why_people = I think people are often mean when they're scared of something. That explains it, but it doesn't make it all right.
    .asked =
        why are people so mean
        why do bullies exist
        why can't everyone just be nice
        why do kids leave each other out
        what makes someone a bully
        why are girls so nasty to each other

## Chloe: what a child says to her

about-chloe-my_conscience = I don't see why everyone wants to talk about Maya. All right, maybe I do.
    .over = I've stopped, all right? I don't much like thinking about how I was.
    .asked =
        we need to talk about maya
        what have you got to say for yourself
        i want a word with you chloe
        do you know what you did
        i saw how you treated maya
        explain yourself

about-chloe-my_conscience-bully = Bully is a horrible word. I only wanted Priya for myself. I suppose it doesn't look like that from Maya's side.
    .over = I hate that word. But I suppose it's what I was doing, and I've stopped.
    .asked =
        you're a bully
        are you a bully
        do you know that's bullying
        what you're doing is bullying
        you are bullying maya
        leaving people out is bullying

about-chloe-my_conscience-mean = I'm not mean all the time. That wasn't my best bit, I know.
    .asked =
        you're so mean
        that was really nasty of you
        you were horrible to maya
        how can you be so cruel
        that wasn't nice chloe
        you're being really unkind

about-chloe-my_conscience-how_would_you = I'd hate it, obviously. I know exactly how it feels, that's the stupid thing.
    .asked =
        how would you like it
        how would you feel if you were uninvited
        imagine someone did that to you
        what if you were the one left out
        put yourself in maya's shoes
        would you like to be treated like that

about-chloe-my_conscience-maya_sad = I try not to look at her face. It's easier that way.
    .over = I know I hurt Maya. I tried not to see it for a long time.
    .asked =
        maya is really sad because of you
        do you know how much you hurt her
        you hurt maya's feelings
        don't you care how she feels
        how do you think maya feels
        can't you see she's upset

about-chloe-my_conscience-guilty = Sometimes there's a funny feeling when the light's off. I expect it's just something I ate.
    .said_sorry = I did feel bad. That's why I said sorry to Maya.
    .over = I don't feel great about it, if you must know.
    .asked =
        don't you feel guilty
        do you feel bad about it
        how do you sleep at night
        have you got a conscience
        aren't you ashamed
        you should be ashamed of yourself

about-chloe-my_conscience-proud = It feels like winning, for about a minute. Then I have to check all over again that Priya still likes me.
    .over = It felt like winning, for about a minute. It never lasted.
    .asked =
        are you proud of yourself
        are you happy now
        does it make you feel big
        do you enjoy being mean
        was it worth it
        do you think it's funny

about-chloe-my_conscience-stop = You don't get to tell me what to do. I heard you, though.
    .over = I have stopped. You can ask Maya.
    .asked =
        leave maya alone
        please stop being mean to her
        will you stop
        promise you'll stop
        just be nice to maya
        stop leaving her out

about-chloe-my_conscience-say_sorry = Sorry is a very hard word. I'm not promising anything.
    .said_sorry = I did say sorry to Maya. It was harder than the splits.
    .asked =
        say sorry to maya
        you should apologise
        will you say sorry
        you owe her an apology
        go and tell her you're sorry
        why don't you just apologise

about-chloe-my_conscience-let_her_come = And then I stand there while they do their old jokes? I know it isn't my party. I'm not promising anything.
    .over = It's Priya's party, so she can ask who she likes. I'm keeping out of it.
    .asked =
        let maya come to the party
        tell priya to invite her again
        can maya come after all
        why can't you both go
        would it be so bad if maya came
        give maya her invitation back

about-chloe-my_conscience-own_priya = I know Priya isn't mine. I just feel better when I know where she is.
    .asked =
        you don't own priya
        priya can have more than one friend
        priya can choose her own friends
        she isn't your property
        you have to share your friends
        you can't control priya

about-chloe-my_conscience-lose_priya = Don't say that. That's the exact thing I'm scared of.
    .asked =
        priya won't like you if you're mean
        you'll lose priya like this
        you'll end up with no friends
        nobody likes a bully
        you're pushing everyone away
        what if priya gets fed up with you

about-chloe-my_conscience-priya_scared = Priya isn't scared of me. Is she? I wanted her to like me, not that.
    .asked =
        priya is scared of you
        she only did it because you forced her
        you made priya sad too
        you blackmailed priya
        it's not fair to make her choose
        you ruined priya's birthday

about-chloe-my_conscience-tell_on_you = Go on, then. Actually, I'd rather you didn't.
    .over = There's nothing new to tell. I've stopped.
    .warned = Mr Okafor knows already. Once was bad enough, thanks.
    .asked =
        i'm telling the teacher on you
        you're going to get in trouble
        i'll tell mr okafor what you did
        you'll get detention for this
        aren't you scared of getting caught
        what if the teacher finds out

about-chloe-my_conscience-mum_say = Mum would put her phone down for that. I'd like her to put it down, but not for that.
    .asked =
        what would your mum say
        i'll tell your mum
        would your parents be proud of that
        what would your dad think of you
        what if your mum finds out
        your parents would be so disappointed

about-chloe-my_conscience-hate_maya = I don't hate Maya. It would be easier if I did. She just had what I wanted.
    .asked =
        do you hate maya
        why don't you like maya
        what have you got against her
        what did maya ever do to you
        she never did anything to you
        why do you hate her so much

about-chloe-my_conscience-friends_with_maya = Maya and me? She probably wouldn't want to, after all this. I wouldn't.
    .asked =
        could you be friends with maya
        why not be friends with both of them
        give maya a chance
        you might like maya if you knew her
        you could all be friends
        would you ever play with maya

about-chloe-my_conscience-maya_nice = I know Maya's nice. That's the annoying part. If she were awful, I wouldn't have to worry.
    .asked =
        maya is really nice
        maya is nicer than you
        she's a lovely person
        maya isn't boring at all
        maya doesn't deserve this
        i like maya better than you

about-chloe-my_conscience-are_you_ok = I'm fine. Nobody usually asks. I'm mostly fine.
    .asked =
        are you ok chloe
        is something making you sad
        is everything alright at home
        do you need someone to talk to
        what's really wrong
        are you unhappy inside

about-chloe-my_conscience-lonely = I'm never on my own, I make sure of that. It isn't quite the same as not being lonely.
    .asked =
        are you lonely
        do you feel left out
        i think you're lonely
        have you got any real friends
        do you feel alone sometimes
        are you scared of being alone

about-chloe-my_conscience-understand = Oh. I thought you'd just shout at me. I don't really know what to say now.
    .asked =
        i understand why you're scared
        i feel sorry for you
        that must be hard for you chloe
        i don't think you're a bad person
        you're not all bad
        i know you're nice deep down

about-chloe-my_conscience-liked_anyway = Do you think so? I've never dared to try it and see.
    .asked =
        priya would like you anyway
        you don't have to be mean to have friends
        people would like you more if you were kind
        you don't need to push maya away
        there's room for you too
        being nice gets you more friends

about-chloe-my_conscience-change = Maybe I could. I'm good at learning new steps. I'm not saying that I will.
    .over = I'm trying. It's like learning a dance on the other foot.
    .asked =
        can you change
        you can be better than this
        do you want to be a nicer person
        it's not too late to change
        will you try to be kinder
        have you changed

about-chloe-my_conscience-well_done = Don't clap yet. I haven't earned it.
    .said_sorry = Thanks. Saying sorry was horrible, and afterwards it was better.
    .over = Thanks, I suppose. It's odd being praised for not doing something.
    .asked =
        well done for stopping
        i'm proud of you chloe
        thank you for leaving maya alone
        you did the right thing chloe
        that was big of you
        good that you changed

about-chloe-my_conscience-again = I don't know what I'll do. When I see those two together, it just comes out.
    .over = I don't want to start again. It didn't even get me what I wanted.
    .asked =
        will you do it again
        are you going to keep being mean
        are you planning something else
        can maya trust you now
        how long will you keep this up
        will you start again

about-chloe-my_conscience-grace = I don't make Grace do anything. I suppose I never ask what she wants, either.
    .asked =
        you're just using grace
        do you boss grace around
        grace is scared of you
        isn't grace enough for you
        you've already got grace
        you treat grace like a servant

about-chloe-my_conscience-noah = Noah always has to say what's fair. It's very annoying, mostly because he's right.
    .asked =
        are you scared of noah
        noah is right about you
        does noah annoy you
        noah isn't afraid of you
        will you pick on noah too
        does it bother you when noah speaks up

about-chloe-my_conscience-boss = Somebody has to decide things. If it's me, I can't be the one who gets left out.
    .asked =
        you're so bossy
        who made you the boss
        who do you think you are
        you're not the queen of the class
        why do you always have to be in charge
        you can't always get your way

about-chloe-my_conscience-spoilt = I'm not spoilt. I've got two of everything, and it isn't as nice as it sounds.
    .asked =
        you're a spoilt brat
        you're so selfish
        you only think about yourself
        you're such a drama queen
        you're stuck up
        you think you're better than everyone

about-chloe-my_conscience-just_joking = I could say it was only a joke. But it wasn't really meant to be funny for her.
    .asked =
        was it just a joke to you
        did you mean what you said to maya
        do you really think those things about her
        did you do it on purpose
        that's not a joke
        were you trying to hurt her

about-chloe-my_conscience-to_face = Whispering is easier. You don't have to see what it does.
    .asked =
        say it to her face
        whispering is cowardly
        why do you talk behind people's backs
        you're a coward chloe
        it's rude to whisper
        you only do it when no teacher is looking

about-chloe-my_conscience-stay_away = I'd never really have stayed away from Priya's party. I'd picked my outfit already.
    .asked =
        would you really have missed the party
        were you bluffing
        then you stay at home
        you're the one who should be uninvited
        what if priya had picked maya
        what if priya had said no to you

about-chloe-my_conscience-like_emma = That's different. Emma was... all right, it isn't very different.
    .asked =
        you're doing what emma did
        you're just like emma
        you know how it feels so why do it
        maya isn't emma
        don't take it out on maya
        it's not maya's fault what happened to you

about-chloe-my_conscience-take_back = If I could do that day again, I might just say thanks for my envelope. I might.
    .asked =
        would you take it back if you could
        do you wish you hadn't done it
        what would you do differently
        if you could go back would you do it again
        what have you learnt
        would you undo it

about-chloe-my_conscience-message = I wouldn't know how to start. Maybe that it was never really about her.
    .asked =
        what would you like to say to maya
        have you got a message for maya
        shall i tell maya something from you
        what do you want maya to know
        is there anything you want to tell her
        what would you write to maya

about-chloe-my_conscience-told_off = Being told off is the worst thing I can think of. Everyone looks, and not in the good way.
    .warned = Being told off was horrible. I'm usually the one that teachers like.
    .asked =
        serves you right
        you deserve to be told off
        is it embarrassing getting told off
        ha ha you're in trouble
        you had it coming
        do you mind being in trouble

about-chloe-my_conscience-priya_likes = I think Priya likes me. I just can't stop checking.
    .asked =
        does priya even like you
        is priya really your friend
        does priya like you best
        do you think priya wants to be your best friend
        priya likes maya more
        are you sure priya likes you

about-chloe-my_conscience-others = It was only ever about Maya. Nobody else was standing where I wanted to be.
    .asked =
        do you bully other kids too
        why only maya
        who will you pick on next
        have you done this to anyone else
        would you leave me out too
        are you like this with everyone

about-chloe-the_rumour-own_up = Tell everyone that I made it up? My face goes hot just thinking of it. I'm not promising that.
    .asked =
        tell everyone the rumour isn't true
        own up to the rumour
        take the rumour back
        admit you lied in front of the class
        you have to tell them the truth
        will you tell them you made it up

about-chloe-the_rumour-about_me = If someone made something up about me, I'd be furious. Yes, I know. You needn't say it.
    .asked =
        what if someone spread a rumour about you
        how would you like lies told about you
        maya could get in real trouble for that rumour
        spreading lies is horrible
        what if people said you copy
        that rumour was so unfair

## Priya: what a child says to her

about-priya-my_conscience = I keep thinking about Maya and the invitation. It's at the top of my worry list.
    .mended = I got it very wrong with Maya. I'm so glad I asked her again.
    .asked =
        we need to talk about maya
        what have you got to say for yourself
        do you think about what you did
        is it on your mind
        do you know what you did to maya
        i saw what you did priya

about-priya-my_conscience-miss = I miss how it was with Maya. When something funny happens, I still look round for her.
    .mended = I missed Maya so much. Nothing was as funny without her.
    .asked =
        do you miss maya
        do you miss your best friend
        don't you miss her
        is it lonely without maya
        do you miss playing with her
        maya misses you

about-priya-my_conscience-still_like = Of course I like Maya. I never stopped for one minute, and that's what makes it so awful.
    .asked =
        do you still like maya
        do you still want to be her friend
        don't you care about maya
        have you gone off maya
        do you hate maya now
        does maya still matter to you

about-priya-my_conscience-want_her = I always wanted Maya there. Hers was the first envelope I wrote.
    .asked =
        do you want maya at your party
        did you really want to uninvite her
        wouldn't you rather have maya there
        will it be fun without maya
        you want her to come don't you
        won't the party be sad without her

about-priya-my_conscience-invite_back = I want to so much. Then I picture Chloe's face, and I can't promise.
    .mended = I have asked Maya again! I should have done it much sooner.
    .over = I want to. I just have to find the right words first.
    .asked =
        invite maya again
        please let maya come
        will you invite her back
        give her the invitation back
        can maya come after all
        just invite them both

about-priya-my_conscience-bad_friend = I know. I wasn't a good friend when it counted.
    .mended = I know, I wasn't a good friend. I've said sorry, and now I have to show it.
    .asked =
        you're a bad friend
        a real friend wouldn't do that
        how could you do that to your best friend
        you let maya down
        you betrayed her
        that was mean of you priya

about-priya-my_conscience-guilty = I feel sick when I think of it. Even cake mix doesn't taste right.
    .mended = I felt sick about it for ages. It's better now that I've said sorry.
    .asked =
        do you feel guilty
        do you feel bad about uninviting her
        aren't you ashamed
        can you sleep at night
        have you got a bad conscience
        do you wish you could take it back

about-priya-my_conscience-scared = I'm scared of Chloe being cross with me. When someone's cross, I'll say almost anything to make it stop.
    .asked =
        are you scared of chloe
        why do you do what chloe says
        why can't you say no to her
        why do you let her boss you around
        what are you afraid chloe will do
        does chloe frighten you

about-priya-my_conscience-stand_up = I know I should. I practise saying no in my head, and it's so easy in there. I can't promise it'll come out.
    .over = I should have, right at the start. I hope I'd be braver another time.
    .promised = I've told Maya that I'll help her. I'm still scared, but I do mean it.
    .asked =
        stand up to chloe
        just say no to her
        you need to stick up for maya
        be brave priya
        don't let chloe decide
        tell chloe she's not the boss

about-priya-my_conscience-my_party = It is my party. I planned every single thing, and then I let someone else do the most important list.
    .asked =
        it's your party not chloe's
        you decide who comes
        it's your birthday
        why does chloe pick your guests
        whose party is it anyway
        you can invite who you want

about-priya-my_conscience-choose = Please don't make me choose, that's how it all began. I've known Maya longest, and she has never asked me to.
    .asked =
        who do you like more maya or chloe
        who would you pick
        is chloe your best friend now
        do you like chloe better
        maya or chloe
        who is the better friend

about-priya-my_conscience-chloe_bad = It wasn't fair of Chloe to make me choose. I think she's scared of something, but it still wasn't fair.
    .asked =
        chloe isn't a real friend
        a good friend wouldn't make you choose
        chloe was unfair to you
        chloe is using you
        can't you see chloe is mean
        are you cross with chloe

about-priya-my_conscience-uninvite_chloe = Then Chloe would feel like Maya did. I never want to take an invitation back again.
    .asked =
        uninvite chloe instead
        why not leave chloe out
        you should have told chloe to stay home
        kick chloe out of the party
        is chloe still allowed to come
        chloe doesn't deserve to come

about-priya-my_conscience-maya_feels = I think I hurt Maya more than Chloe did. She never expected it from me.
    .asked =
        how do you think maya feels
        maya is really hurt
        you made maya so sad
        is maya ok
        do you know how much that hurt her
        how would you feel if she uninvited you

about-priya-my_conscience-say_sorry = I owe Maya a proper sorry. I keep writing it on lists and crossing it out.
    .mended = I've said sorry to Maya, and I meant every bit.
    .owned = I have told Maya that I'm sorry for not helping. I know that words aren't enough.
    .asked =
        say sorry to maya
        you should apologise to her
        you owe maya an apology
        will you say sorry
        go and make up with her
        tell her you're sorry

about-priya-my_conscience-forgive_me = I hope Maya can feel all right about me again. She can take as long as she needs.
    .asked =
        do you think maya will forgive you
        is maya cross with you
        what if she doesn't want you back
        are you scared of losing maya
        will you be best friends again
        maya still likes you

about-priya-my_conscience-not_your_fault = That's kind. Chloe pushed, but it was my mouth that said it.
    .asked =
        it's not your fault priya
        chloe made you do it
        i know you didn't want to
        that was a hard choice
        you were put on the spot
        don't feel too bad

about-priya-my_conscience-everyone_happy = I tried to keep everyone happy, and then nobody was. Not even me.
    .asked =
        you can't please everyone
        did giving in make it better
        are you happy now
        did it stop the row
        you're a people pleaser
        was it worth it

about-priya-my_conscience-watching = When there's trouble, my feet often stick and my eyes go to the floor. I know that doesn't help Maya at all.
    .asked =
        why do you just stand there
        doing nothing is just as bad
        don't look away
        how can you just watch
        why do you pretend not to see
        you can't just ignore it

about-priya-my_conscience-no_room = It was never about room. There has always been room for Maya.
    .asked =
        is there really no room
        did you lie about there being no room
        is your party really full
        no room was an excuse
        can't you fit one more
        there must be space for her

about-priya-my_conscience-family = Gran would look at me over her glasses and say nothing. That's the worst thing she does.
    .asked =
        what would your mum say
        what would your gran think
        won't your parents ask where maya is
        would your family be cross
        what would your sister say about it
        what if your mum finds out

about-priya-my_conscience-well_done = Thank you, but I haven't put it right yet.
    .mended = Thank you. My voice wobbled, but it's the best thing I've done all year.
    .asked =
        well done priya
        i'm proud of you priya
        you did the right thing
        thank you for being nice to maya
        that was brave of you priya
        good that you put it right

about-priya-my_conscience-message = I'd like Maya to know that she did nothing wrong. Not one single thing.
    .asked =
        what would you like to say to maya
        have you got a message for her
        shall i tell maya something
        what do you want maya to know
        did maya do something wrong
        what would you write to maya

about-priya-my_conscience-learnt = I'm finding out that a row isn't the worst thing. Hurting a friend is worse.
    .asked =
        what have you learnt
        would you do it again
        what would you do differently
        what if chloe makes you choose again
        will you give in next time
        has this taught you something

about-priya-my_conscience-happy_birthday = Thank you! Ten is a lot. I thought I'd feel wiser.
    .asked =
        happy birthday priya
        have a nice birthday
        many happy returns
        i hope you have a lovely party
        happy tenth birthday
        enjoy your party

## Grace: what a child says to her

about-grace-my_conscience = I don't like what happened to Maya. I just never know what to do with my face.
    .said_sorry = I didn't like what happened to Maya, or my part in it. I've told her I'm sorry.
    .asked =
        do you think it's ok what chloe does
        whose side are you on
        do you agree with chloe
        is it fair on maya
        we need to talk about maya
        do you think chloe is right

about-grace-my_conscience-funny = It isn't really funny. A laugh can just come out when you want to stay on the safe side.
    .asked =
        do you really find it funny
        it's not funny grace
        what's so funny about it
        is your laugh fake
        laughing makes it worse
        stop laughing at maya

about-grace-my_conscience-scared = I'm not scared of Chloe exactly. I'm scared of her bag being back on that chair.
    .asked =
        are you scared of chloe
        are you afraid of being next
        what would chloe do if you said no
        are you worried she'll drop you
        what if chloe turns on you
        what are you so afraid of

about-grace-my_conscience-copycat = I do have my own opinions. They're just very quiet ones.
    .asked =
        you just copy chloe
        think for yourself
        you're chloe's puppet
        haven't you got your own opinion
        why do you always agree with her
        you don't have to do what she says

about-grace-my_conscience-as_bad = I tell myself that I never start it. But I know that going along with it counts too.
    .asked =
        you're just as bad as chloe
        you're a bully too
        joining in is bullying as well
        you're helping her be mean
        you're mean too grace
        it's your fault as well

about-grace-my_conscience-know_alone = I do know what being alone is like. That's why it's hard to look at Maya.
    .asked =
        you know how it feels to be alone
        how would you feel in maya's place
        you were left out once too
        how do you think maya feels
        maya is sad
        imagine it was you

about-grace-my_conscience-guilty = It sits in my tummy like a stone. I tell the hamster about it.
    .said_sorry = I felt very bad. Saying sorry made the stone in my tummy smaller.
    .asked =
        do you feel guilty
        do you feel bad for maya
        aren't you ashamed
        does it bother you
        have you got a bad conscience
        do you think about it at home

about-grace-my_conscience-like_maya = I've got nothing against Maya. She draws as much as I do, and I think we might get on.
    .asked =
        do you hate maya
        could you be friends with maya
        you and maya would get on
        why not sit with maya
        what have you got against maya
        maya would be a better friend

about-grace-my_conscience-leave_chloe = Chloe was kind to me when nobody else noticed me. I can't just drop her. I only wish she'd be like that to everyone.
    .asked =
        stop being friends with chloe
        why do you stay with her
        you deserve a better friend
        chloe is just using you
        find other friends grace
        chloe isn't a real friend

about-grace-my_conscience-speak_up = I know I should speak up. I go red just thinking about it, so I can't promise.
    .over = Chloe has stopped now. I wish I'd been braver about it sooner.
    .asked =
        tell chloe to stop
        stand up to chloe
        you should help maya
        be brave grace
        say something next time
        will you stick up for maya

about-grace-my_conscience-say_sorry = I've thought about saying sorry. I get as far as opening my mouth.
    .said_sorry = I have said sorry to Maya. I went as red as a tomato, but I did it.
    .asked =
        say sorry to maya
        you should apologise
        will you say sorry
        you owe maya a sorry
        tell her you're sorry
        why not apologise to her

about-grace-my_conscience-well_done = Thank you. I don't feel very brave, though.
    .said_sorry = Thank you. My knees were shaking, but I'm glad I said sorry.
    .asked =
        well done grace
        that was brave of you
        i'm proud of you grace
        you did the right thing
        thank you for being honest
        you're a good person really

about-grace-my_conscience-not_alone = Do you really think so? When I try to picture it, I only ever see me and my tray.
    .asked =
        you wouldn't be alone without chloe
        other people would sit with you
        you don't owe chloe anything
        you'd find new friends
        people like you for yourself
        you won't have to eat alone

about-grace-my_conscience-why_chloe = I think Chloe is scared that nobody will pick her. She'd never say so.
    .asked =
        is chloe jealous of maya
        what's chloe's problem
        why does chloe hate maya
        is chloe unhappy
        what is chloe scared of
        why is your friend so mean

about-grace-my_conscience-ok = I'm a bit tired from agreeing so much. Thank you for asking.
    .asked =
        are you ok grace
        are you happy with chloe
        is it hard being chloe's friend
        i feel sorry for you
        that must be hard for you
        how are you coping with all this

## Noah: what a child says to him

about-noah-helping = Leaving someone out on purpose is unfair, and I can't stand unfair. It makes my ears hot.
    .asked =
        do you think it's fair on maya
        whose side are you on
        is it bullying
        does it make you angry
        why do you care about it
        what do you make of all this

about-noah-helping-hero = Thanks, but I'm no hero. My cape is only a curtain.
    .noah_helped = Thanks! I only said what anyone could see. I'd take a bow, but it wasn't a trick.
    .asked =
        you're a hero noah
        you're so brave
        well done noah
        thank you for helping maya
        you're a great friend
        you're a legend

about-noah-helping-scared = My heart does thump a bit. But I remember how it was when nobody spoke up for me.
    .asked =
        aren't you scared of chloe
        is it scary to speak up
        how are you so brave
        where do you get the courage
        are you nervous standing up to her
        is it hard to stick up for someone

about-noah-helping-next = If Chloe started on me, I wouldn't like it. But I'd know what to do, I'd tell a teacher.
    .asked =
        what if chloe picks on you
        are you worried you'll be next
        what if she leaves you out too
        what if you get uninvited as well
        what if she makes fun of your hearing aid
        could you get in trouble with chloe

about-noah-helping-look_after = I can't be everywhere, and I miss things in a noisy room. But Maya's always welcome to pick a card.
    .asked =
        please look after maya
        will you be her friend
        stay with maya at break
        can you help maya
        keep an eye on her
        maya needs a friend

about-noah-helping-maya_ok = It's hard to tell with Maya, because she goes quiet. Quiet doesn't always mean fine.
    .over = I think Maya's much better now. She looks about a centimetre taller.
    .asked =
        is maya ok
        are you worried about maya
        how do you think maya feels
        will maya be alright
        does maya seem sad to you
        how is maya doing

about-noah-helping-crush = Maya's just nice, that's all. You can like someone without any hearts, unless it's cards.
    .asked =
        do you fancy maya
        is maya your girlfriend
        you love maya
        have you got a crush on her
        are you in love with maya
        noah loves maya

about-noah-helping-why_chloe = My guess is that Chloe's scared of something. Pixel barks most when he's scared, too.
    .asked =
        what's chloe's problem
        is chloe jealous
        why is chloe like that
        can chloe change
        is chloe a bad person
        why doesn't chloe like maya

about-noah-helping-priya = Priya isn't mean, she just can't bear a row. But sometimes you need a small one.
    .asked =
        is priya a bad friend
        are you cross with priya
        why doesn't priya stand up to chloe
        is priya scared
        should priya do more
        is priya mean too

about-noah-helping-party = I do like cake. But a party isn't much fun if someone has been pushed out of it.
    .asked =
        would you go to the party without maya
        would you skip the party for maya
        you shouldn't go if maya can't
        do you still want to go to the party
        would you boycott the party
        would the party be fun without her

about-noah-helping-others = I think everyone waits for someone else to go first. It's like a cold swimming pool.
    .asked =
        why don't the others help
        why does everyone just watch
        why is nobody else saying anything
        are the others all scared
        why are you the only one
        does the class not care

about-noah-helping-tip = You don't need a clever line. Stand next to the person, and tell a teacher if it goes on.
    .asked =
        how can i be like you
        how do you stick up for someone
        what should i do if i see bullying
        have you got a tip for helping
        what's the best way to help
        what do you say to a bully

about-noah-helping-should_do = What helped me was telling a teacher. And having one person to sit with.
    .asked =
        what should maya do
        what would you do in her place
        what's your advice for maya
        what would help maya most
        have you got an idea for her
        what would you do if it was you

about-noah-helping-fight = No fighting for me. I need these fingers for cards, and it only makes more trouble.
    .asked =
        would you fight chloe
        make chloe disappear
        can you get her back for maya
        set your dog on chloe
        play a trick on chloe
        do you want to hit her

about-noah-helping-funny = Thank you! It's nearly all true, too. You couldn't make my family up.
    .asked =
        you're so funny noah
        i liked your story
        your stories make me laugh
        are your stories true
        you tell the best stories
        you always cheer people up

## Mr Okafor: what a child says to him

about-mr_okafor-helping = When a child is left out on purpose, again and again, that is bullying. I take it as seriously as a punch.
    .asked =
        is leaving someone out bullying
        does it count as bullying
        do you take it seriously
        is it just girls falling out
        is whispering bullying
        is it serious if nobody gets hit

about-mr_okafor-helping-notice = I wish I saw everything. Whispers stop when a teacher comes near, so I need children to tell me.
    .asked =
        why didn't you notice
        how could you miss it
        you should pay more attention
        don't you see what goes on
        why weren't you watching
        you should have seen it sooner

about-mr_okafor-helping-please_help = I want to help any child who is unhappy in my class. It is easiest when Maya tells me herself, even in one sentence.
    .over = Things seem calmer for Maya now. My door stays open all the same.
    .heard = I have been told what happened, and I take it seriously. Maya should not have to manage this alone.
    .asked =
        please help maya
        can you do something about it
        keep an eye on maya
        you have to stop chloe
        will you look after her
        maya needs your help

about-mr_okafor-helping-believe = When a child tells me that something hurts, I believe that it hurts. Then I find out the rest.
    .asked =
        do you believe maya
        what if chloe denies it
        how do you know who is telling the truth
        do you need proof
        maya isn't lying
        whose side are you on

about-mr_okafor-helping-punish = I care more about it stopping than about punishing. If talking is not enough, there are further steps, such as ringing home.
    .asked =
        will you punish chloe
        give chloe detention
        you should expel her
        is a telling off enough
        you're too soft on her
        will you ring her parents

about-mr_okafor-helping-goes_on = If it goes on, I need to hear about it again. Telling me twice is not a nuisance, it is how I know.
    .asked =
        what if chloe doesn't stop
        what if she does it when you're not looking
        what if it gets worse
        what if chloe takes revenge
        can maya come to you again
        what if it starts again

about-mr_okafor-helping-party = I cannot decide who goes to a birthday party. But how children treat each other in my school is very much my business.
    .asked =
        can you make priya invite maya
        can you get maya back to the party
        should everyone be invited
        is a party the school's business
        tell priya to let her come
        should invitations be banned at school

about-mr_okafor-helping-chloe_bad = I do not think any child in my class is bad. A child can do unkind things, and can learn to stop.
    .asked =
        is chloe a bad person
        can chloe change
        do you still like chloe
        chloe is horrible
        does chloe need help too
        is chloe your favourite

about-mr_okafor-helping-maya_ok = Maya is quiet, and quiet children are easy to misread. I would rather ask her than guess.
    .over = Maya seems lighter to me now. These things take a while to heal, though.
    .asked =
        is maya ok
        are you worried about maya
        will maya be alright
        how do you think maya feels
        does maya seem sad
        how is she doing in class

about-mr_okafor-helping-fault = Being left out is never the fault of the child who is left out. And nobody gets into trouble with me for telling.
    .asked =
        is it maya's fault
        will maya get in trouble for telling
        did maya do something wrong
        should maya toughen up
        is she too sensitive
        are you cross with maya

about-mr_okafor-helping-class = The ones who watch have more power than they think. One child saying, sit with us, can change a whole day.
    .asked =
        what can the other children do
        will you talk to the whole class
        what about the ones who just watch
        how can i help someone who is left out
        should the class help
        what should i do if i see it happen

about-mr_okafor-helping-thanks = That is kind of you. The hard part is always done by the child who speaks up.
    .asked =
        you're a good teacher
        thank you for helping maya
        well done mr okafor
        i wish you were my teacher
        you handled that well
        you're really kind sir

about-mr_okafor-helping-separate = Moving seats can give a child some air. But the aim is a class where anyone can sit anywhere.
    .asked =
        can you move chloe away from maya
        put them in different groups
        move chloe to another class
        why not separate them
        can you change the seating
        don't put maya in chloe's group

about-mr_okafor-helping-hit_back = I understand the wish to hit back. But then there are two children hurt, and it is harder for me to help.
    .asked =
        is maya allowed to hit back
        what if maya fights back
        is it ok to be mean back
        would she get in trouble for hitting
        why is hitting back wrong
        shouldn't she get her own back

about-mr_okafor-helping-often = Something like it happens in most classes, sooner or later. That does not make it normal, and it can be stopped.
    .asked =
        does this happen a lot in schools
        have you seen this before
        is there much bullying in your class
        why do children leave others out
        is it normal
        have you dealt with bullies before

## Dad: what a child says to him

about-dad-helping = Whatever is on Maya's mind, I'm on her side. That's the main part of the job.
    .asked =
        are you on maya's side
        will you be there for her
        please look after maya
        maya needs you
        can you help maya
        will you stick by her

about-dad-helping-maya_ok = I don't think Maya is quite herself. I'm ready to listen whenever she's ready to talk.
    .dad_knows = Maya has been hurt, and that takes time. But she has told me, so she isn't alone with it.
    .asked =
        is maya ok
        will maya be alright
        how do you think maya feels
        is she sad at home
        how is maya at home
        do you think something is wrong with her

about-dad-helping-believe = I'd always believe Maya. Her face couldn't tell a lie if it tried.
    .asked =
        do you believe maya
        do you think she's making it up
        is she faking her tummy ache
        maya is telling the truth
        do you think she's exaggerating
        do you trust her

about-dad-helping-angry = If anyone hurts Maya, I boil inside. But shouting never mended a bike, so I try to stay calm.
    .asked =
        are you angry with chloe
        does it make you furious
        will you shout at chloe
        do you want to tell her off
        how do you stay calm
        aren't you mad

about-dad-helping-her_parents = I think trouble at school is best taken to the school first. Two cross parents on a doorstep rarely help.
    .asked =
        will you ring chloe's parents
        go and talk to chloe's mum
        can you phone priya's mum
        why not go round to their house
        should the parents sort it out
        tell her parents what she did

about-dad-helping-stay_home = I'd love to keep her in the shop with me. But staying at home only makes the school door heavier.
    .asked =
        can maya stay at home
        will you let her miss school
        does she have to go to school
        will you move her to another school
        let her have a day off
        why not keep her at home

about-dad-helping-treat = A treat can't mend everything, but it never hurts. There's always flour in the house.
    .asked =
        do something nice with maya
        can you give her a party of her own
        take her somewhere fun on saturday
        how will you cheer her up
        make her some pancakes
        she deserves a treat

about-dad-helping-hug = Hugs are always in stock here. Slightly oily ones, but they work.
    .asked =
        give maya a hug
        she needs a cuddle
        hug her from me
        tell her you love her
        do you love maya
        give her a big squeeze

about-dad-helping-good_dad = Thank you. I'm making it up as I go along, like the braids.
    .asked =
        you're a great dad
        maya is lucky to have you
        thank you for helping her
        you're so kind
        best dad ever
        you did the right thing

about-dad-helping-proud = I'm proud of Maya every day.
    .dad_knows = I'm very proud of Maya. Telling me took more courage than I had at her age.
    .asked =
        are you proud of how she's coping
        maya is so brave
        you must be proud of her
        do you think she's brave
        she's a great kid
        you've got a lovely daughter

about-dad-helping-sooner = I always wish I'd noticed things sooner. Maya is very good at saying fine.
    .asked =
        why didn't you notice sooner
        couldn't you tell she was sad
        you should have asked her earlier
        do you blame yourself
        are you too busy with the shop
        do you wish you had known

about-dad-helping-mum = Her mum would want to swim home. What we tell her on Sunday, I'd decide together with Maya.
    .asked =
        will you tell maya's mum
        what would her mum say
        can her mum come home
        does your wife know
        should you ring the ship
        is it hard without her mum

about-dad-helping-priya = I've known Priya since she was five, and I'm fond of her. Good children can get things badly wrong.
    .asked =
        are you cross with priya
        is priya still welcome at your house
        should maya stay friends with priya
        is priya a bad friend
        do you still like priya
        should she forgive priya

about-dad-helping-not_enough = If one try doesn't work, you try again. I've never given up on a bike, and I'm certainly not giving up on Maya.
    .asked =
        what if the school does nothing
        what if it doesn't stop
        what if the teacher won't listen
        what if it gets worse
        will you go to the head teacher
        what if talking doesn't help

about-dad-helping-only_party = When you're nine, a party is never only a party. I still remember a raft from when I was ten.
    .asked =
        it's only a party isn't it
        is maya making a fuss
        is it really that serious
        won't she just get over it
        should she toughen up
        do you think it's a big deal
