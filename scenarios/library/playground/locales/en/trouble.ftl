# What children ask and say about the trouble and its people. The cases are in lives.toml.

## John

about-john-the_trouble = The trouble is that Luke picks on me. I'm new, and I don't know how to make it stop.
    .over = The trouble was that Luke picked on me. Now he has said he'll leave me alone.
    .asked =
        what is the trouble with luke all about
        what is your big problem
        what's the problem at school
        so what is this all about
        what do you need help with
        what is the trouble exactly

about-john-the_trouble-is_bullying = I think it's called bullying when someone hurts you on purpose and you can't stop it. That's how it feels with Luke.
    .over = I think it was bullying, what Luke did. I'm glad I can say "was".
    .asked =
        is it bullying
        do you think luke is a bully
        are you being bullied
        does that count as bullying
        that is bullying you know
        would you call it bullying

about-john-the_trouble-my_fault = Sometimes I wonder if it's me. But being new and small isn't doing anything wrong.
    .asked =
        do you think it's your fault
        do you blame yourself
        is it your own fault
        do you think there is something wrong with you
        do you feel like you deserve it
        do you think it is because of you

about-john-the_trouble-why_me = I think Luke picked me because I was new and on my own. That's only a guess, and it's no good reason.
    .asked =
        why does luke pick on you of all people
        why you and not someone else
        why did he choose you
        why is it always you
        what has luke got against you
        why doesn't luke like you

about-john-the_trouble-did_first = I hadn't done anything to Luke when it started. I hardly knew his name.
    .asked =
        did you do something to luke first
        what did you do to make him cross
        did you start it
        did you annoy luke before it began
        were you mean to him first
        maybe you upset luke somehow

about-john-the_trouble-because_new = I think being new has a lot to do with it. But somebody has to be new, and it's no reason to be mean.
    .asked =
        is it because you are new
        does luke pick on you because you're the new boy
        maybe it's because you're new
        he only does it because you are new
        do new kids always get picked on
        luke doesn't like new people

about-john-the_trouble-because_looks = I don't think it's really about how I look. If I looked different, I bet Luke would have found something else.
    .asked =
        is it because of your glasses
        is it because of your red hair
        does luke pick on you because you're small
        is it because of how you look
        maybe he does it because you are ginger
        is it because of your freckles

about-john-the_trouble-since_when = It began in my very first week here. I hadn't even learned everyone's names.
    .asked =
        how long has this been going on
        when did all this begin
        since when has luke been like this to you
        has it been like this from the start
        how long has he been picking on you
        did it start when you came

about-john-the_trouble-old_school = At my old school a big girl once laughed at my glasses. But nobody really picked on me, and I had Ben.
    .asked =
        were you bullied at your old school
        did anyone pick on you at your last school
        was there a bully at your old school
        were kids mean to you where you lived before
        is this the first time you've been bullied
        was there someone like luke at your old school

about-john-the_trouble-only_joke = It's only a joke if both people laugh. With Luke it never felt like one to me.
    .asked =
        maybe luke is only joking
        isn't it just a joke
        he is probably just messing about
        is it just banter
        maybe he only wants to have fun
        can't you take a joke

about-john-the_trouble-not_so_bad = It might look small from outside. From inside it can fill up a whole day.
    .asked =
        it's not that bad
        it's no big deal
        you are making a fuss
        is it really that bad
        you're overreacting
        other people have it worse

about-john-the_trouble-only_words = Words don't leave a bruise, but they come home with you. I hear them again at bedtime.
    .over = Words don't leave a bruise, but they come home with you. They're getting quieter now.
    .asked =
        they are only words
        sticks and stones
        words can't hurt you
        do words really hurt
        why do you care what luke says
        it's just names

about-john-the_trouble-believe_him = When Luke says a thing, a little bit of me believes it. The rest of me knows better.
    .over = A little bit of me used to believe Luke. The rest of me knew better, and it was right.
    .asked =
        do you believe what luke says about you
        do you think he is right about you
        do you believe the names
        do you think the mean things are true
        does it get into your head
        do you think luke has a point

about-john-the_trouble-revenge = I don't really want Luke to feel bad. I just want it to stop.
    .over = I don't want revenge. I only wanted Luke to stop, and he has said he will.
    .asked =
        do you want revenge
        do you want to get even with luke
        would you like him to suffer
        do you wish luke got bullied
        do you dream of paying him back
        do you want luke to feel bad too

about-john-the_trouble-punishment = I don't mind much about punishments. I'd rather Luke understood how it feels.
    .asked =
        do you want luke to be punished
        what punishment does he deserve
        should luke be expelled
        do you want him kicked out of school
        would you like luke to get detention
        do you want him to get in trouble

about-john-the_trouble-say_to_luke = I'd like to say, "Luke, I only came here to go to school." In my head it comes out really loud.
    .over = I'd say, "Please keep it like this, Luke. And be nice to the next new one."
    .asked =
        what would you like to say to luke
        what would you tell him if you dared
        if you could say one thing to luke what would it be
        what do you wish you could tell him
        what do you want luke to know
        have you got a message for luke

about-john-the_trouble-nobody_helps = I think people are scared of being next. It's hard to be the first one who says something.
    .helped = Somebody has stood up for me, and I won't forget it. I think others are scared of being next.
    .asked =
        why does nobody help you
        why do the others just watch
        why doesn't anyone stop luke
        why do people just stand there
        why don't the other kids say anything
        doesn't anybody care

about-john-the_trouble-why_laugh = I think some people laugh along so that it isn't their turn. It sounds just like real laughing, though.
    .asked =
        why do people laugh along
        why do kids find that funny
        what is so funny about it
        why would anyone laugh at that
        do the others think it is funny
        why do they join in

about-john-the_trouble-whole_class = I don't think the whole class is against me. Most of them just don't know me yet.
    .asked =
        is the whole class against you
        is everyone mean to you
        does everybody hate you
        are all the kids like luke
        what are the other kids like to you
        does the rest of the class like you

about-john-the_trouble-why_bullies = I think some people feel bigger when they make someone else small. It's a rubbish way to grow.
    .asked =
        why do people bully
        why are bullies like that
        why are some kids so mean
        what makes someone a bully
        why do bullies exist
        what do bullies get out of it

about-john-the_trouble-ever_mean = I once called Ben's robot a tin can, and felt bad all day. But I've never gone looking for someone to pick on.
    .asked =
        have you ever bullied anyone
        were you ever mean to someone
        have you ever been the bully
        would you ever pick on somebody
        did you tease anyone at your old school
        are you always nice

about-john-the_trouble-go_back = On bad days I wish I was back at my old school. But we live here now, so I want it to be good here.
    .over = I still miss my old school. But I think I could get to like it here now.
    .asked =
        do you wish you had never moved
        would you rather go back to your old school
        do you want to leave this school
        do you hate it here
        do you wish you could move back
        was your old school better

about-john-the_trouble-ben_would = I think Ben would stand right next to me and not budge. Then he'd burp, to make me laugh.
    .asked =
        what would ben do
        what would ben say about luke
        would ben stick up for you
        do you wish ben was here to help
        would it be different with ben there
        ben would have helped you

about-john-the_trouble-ben_knows = I haven't put Luke in my letters to Ben. I'd rather use the paper for dragons.
    .asked =
        does ben know about luke
        have you written to ben about it
        does your old friend know you get picked on
        does ben know what's going on
        do your old friends know about him
        is luke in your letters

about-john-the_trouble-dad_would = I think Dad would say he was the smallest too, and that it's not my fault. Then he'd want to get on the next train.
    .asked =
        what would your dad say about it
        what would your dad do about luke
        would your dad be angry with him
        would your dad understand
        do you wish your dad was here
        could your dad help

about-john-the_trouble-gran_would = I think Gran would be very cross for me. Then she'd send a parcel with double fudge.
    .asked =
        what would your gran say about luke
        what would your grandma do about it
        would your gran be cross with him
        what would your grandparents think of this
        would your nan stick up for you
        what would grandpa say about luke

about-john-the_trouble-dragon_would = My dragon wouldn't hurt anyone. He'd just sit next to me at break, being enormous.
    .asked =
        what would a dragon do to luke
        i wish you had a real dragon to protect you
        a dragon would scare luke
        would your dragon eat him
        imagine bringing a dragon to school
        you need a dragon bodyguard

about-john-the_trouble-bigger = Sometimes I wish I was bigger. But small people should get left in peace too.
    .asked =
        do you wish you were bigger
        would it stop if you were taller
        do you wish you were as big as luke
        would he leave you alone if you were strong
        do you hate being small
        would you like to be stronger than him

about-john-the_trouble-who_wins = Luke is much stronger, so a fight would go badly for me. I'd rather it was a drawing contest.
    .asked =
        who would win in a fight you or luke
        could you beat luke in a fight
        do you think you could take him
        would you lose a fight with him
        would luke beat you in a fight
        are you any good at fighting

about-john-the_trouble-fighting_ok = I don't like fighting. It's scary, and I think it mostly makes people crosser.
    .asked =
        do you think fighting is wrong
        do you like fighting
        is it okay to hit a bully
        what do you think about hitting
        does violence ever help
        is hitting back bad

about-john-the_trouble-hard_to_tell = Telling is hard, because then it's real. And I'm scared of looking like a baby.
    .spoke = Telling is hard, because then it's real. But I've done it, so now I know I can.
    .over = Telling is hard, because then it's real. I still think it's a good thing to do.
    .asked =
        is it hard to tell a grown-up
        why is telling so hard
        are you embarrassed to tell
        is it scary to ask for help
        what is so difficult about telling
        do you feel ashamed to talk about it

about-john-the_trouble-words_stuck = When I'm scared, my words all hide. They come out again later, when it's no use.
    .asked =
        is it hard to answer back
        do your words get stuck
        does your mind go blank
        is it hard to speak when luke is there
        do you think of comebacks later
        why is it so hard to stand up to him

about-john-the_trouble-hard_ignore = Ignoring is harder than it looks. My face can do it, but my ears keep listening.
    .asked =
        is it hard to ignore luke
        is ignoring him difficult
        can you really not listen
        is it easy to ignore someone
        how do you manage to ignore it
        is it hard to pretend you don't care

about-john-the_trouble-hard_friend = The hard bit of making friends is the first sentence. I always think they might say no.
    .asked =
        is it hard to make friends
        why is making friends so hard
        are you too shy to ask someone
        is it scary to ask people to play
        do you find it difficult to meet people
        are you nervous about talking to new kids

about-john-the_trouble-unfair = It wasn't the start I'd hoped for. I only wanted someone to kick a ball with.
    .asked =
        what a horrible start at a new school
        that's no way to welcome someone
        and in your first week too
        you only wanted to play
        what a rubbish first week
        you were just minding your own business

about-john-the_trouble-expected = I thought the hard part would be finding the classroom. I never thought of a Luke.
    .asked =
        did you expect to be picked on
        did you think it would be like this
        what did you expect from the new school
        were you surprised by luke
        did you see it coming
        how did you imagine your new school

about-john-the_trouble-words_or_shoves = I think words are worse than shoves, because they last longer. But I don't want either.
    .asked =
        what is worse names or pushing
        are words worse than being hit
        which hurts more words or shoves
        is name calling worse than pushing
        would you rather be pushed or teased
        what kind of bullying is worst

about-john-the_trouble-argument = In an argument, both people are cross and both get a turn. With bullying it only goes one way.
    .asked =
        is it just an argument
        what is the difference between bullying and arguing
        did you and luke just fall out
        is it only a quarrel
        isn't it just a row between you two
        are you both to blame

about-john-the_trouble-change_looks = I don't want to change how I look for Luke. I'd have to live in it afterwards.
    .asked =
        do you wish you looked different
        do you wish you didn't have red hair
        do you hate your glasses now
        would you change your looks for luke
        do you wish you had no freckles
        are you ashamed of how you look

about-john-the_trouble-popular = I don't need to be popular. All those people looking at you! A couple of friends would do.
    .asked =
        do you want to be popular
        would you like to be one of the cool kids
        do you wish you were popular like luke
        were you popular at your old school
        do you want everyone to like you
        would you like to be in his gang

about-john-the_trouble-swap = I wouldn't swap with Luke, even for the long legs. I'd miss my dragons.
    .asked =
        would you swap places with luke
        would you like to be luke for a day
        are you jealous of luke
        do you wish you were like him
        would you rather be the bully
        do you envy luke

about-john-the_trouble-magic = With magic I'd let Luke be me for one break. Then I think he'd understand.
    .asked =
        what would you do to luke with magic
        if you had a magic wand what would you do about him
        would you turn luke into a frog
        which spell would you use on luke
        what superpower would help against him
        if you had one wish about luke what would it be

about-john-the_trouble-only_one = It often feels like I'm the only one. But I suppose it happens to lots of children, and they all think that.
    .asked =
        do you feel like the only one
        lots of kids get bullied
        you are not the only one
        it happens to many children
        even famous people were bullied
        does it happen at every school

about-john-the_trouble-head = I hardly know the head teacher. Ms Patel is much easier to talk to.
    .asked =
        what is your head teacher like
        is the head teacher nice
        are you scared of the headmaster
        do you know the principal
        is the head strict
        have you met the head teacher

about-john-my_days = Some days are all right, and some have a knot in them. It mostly depends on Luke.
    .over = My days feel lighter now that Luke has said he'll stop. I'm still getting used to it.
    .asked =
        how are you coping
        how do you get through the day
        how do you cope with it all
        are you managing
        what are your days like with all this
        how do you put up with it

about-john-my_days-scared_school = I get a bit scared before school. It's not the lessons, it's the bits in between.
    .over = Going to school is much less scary now. My tummy is slowly getting the message.
    .asked =
        are you scared to go to school
        do you dread school
        are you afraid of going in
        do you still want to go to school
        do you get nervous in the morning
        is it hard to go to school

about-john-my_days-tomorrow = I'm a bit nervous about tomorrow. It helps that I can talk to you.
    .over = I think I'll be fine. I'm even looking forward to break a bit!
    .asked =
        will you be okay tomorrow
        are you going to be ok at school tomorrow
        are you worried about tomorrow
        how do you feel about tomorrow
        are you ready for tomorrow
        will you be all right next time

about-john-my_days-sleep = It takes me longer to fall asleep when I think about Luke. Counting trains helps.
    .over = I think I'll sleep much better now. The trains will have to count themselves.
    .asked =
        can you sleep at night
        does it keep you awake
        do you lie awake because of luke
        are you sleeping okay
        do you think about it in bed
        is it hard to fall asleep

about-john-my_days-nightmares = I don't get real nightmares about Luke. It's the thinking before I fall asleep that can be bad.
    .asked =
        do you have nightmares about luke
        do you dream about him
        does it give you bad dreams
        is luke in your dreams
        do you get nightmares from it
        do you dream about being picked on

about-john-my_days-cry = Sometimes I cry a bit, when it's all too much. Afterwards there's more room inside.
    .over = There were times when I felt like crying. I don't feel like it now.
    .asked =
        do you cry about it at home
        do you ever cry
        do you cry in bed
        do you feel like crying
        do you cry when nobody is looking
        do you cry a lot

about-john-my_days-tummy = When I'm worried, my tummy ties itself in a knot. I'm not ill, it just feels that way.
    .asked =
        do you get tummy ache from it
        what is a knot in your tummy
        does your stomach hurt when you worry
        does it make you feel sick
        why does your tummy hurt
        do you get butterflies

about-john-my_days-lonely = I do get lonely here sometimes. A full playground is a funny place to be lonely in.
    .friend = I was lonely at first. It's much better now that I've got a friend here.
    .asked =
        are you lonely
        do you feel alone
        do you get lonely at break
        is it lonely being new
        do you feel like you have nobody
        you must be lonely

about-john-my_days-lessons = It's hard to think about sums when I'm thinking about break. I read the same line three times.
    .over = It was hard to think in lessons. Now there's room in my head for sums again, worse luck.
    .asked =
        can you concentrate in class
        does it affect your school work
        do you think about luke in lessons
        can you still do your work
        is it hard to pay attention
        does it make your marks worse

about-john-my_days-safe_place = I feel safest at home, and in the library. And anywhere near a grown-up.
    .asked =
        where do you feel safe
        is there a safe place for you
        do you feel safe anywhere at school
        where is it safest
        do you feel safe at home
        where can you get some peace

about-john-my_days-cheer_up = Drawing cheers me up most. One dragon for a small worry, two for a big one.
    .asked =
        what cheers you up
        what makes you feel better after a bad day
        how do you calm down
        what do you do when you are sad
        what takes your mind off luke
        what would make you smile

about-john-my_days-angry = I do get angry, but mostly later. Then I press so hard that my pencil snaps.
    .asked =
        do you ever get angry
        doesn't it make you want to scream
        do you lose your temper
        what do you do when you're angry
        don't you get mad about it
        do you ever want to explode

about-john-my_days-think_always = I think about Luke more than I want to. He doesn't even have to be there.
    .over = I still think about Luke sometimes. But it doesn't pinch like it did.
    .asked =
        do you think about it all the time
        is luke always on your mind
        can you forget about it after school
        do you think about him at the weekend
        does it go round and round in your head
        can you switch off

about-john-my_days-pretend_ill = I've thought about pretending to be ill. But Mum is a nurse, so it would never work.
    .asked =
        do you ever pretend to be ill
        have you ever skipped school
        do you fake being sick
        have you thought about bunking off
        do you wish you could stay in bed
        have you missed school because of luke

about-john-my_days-street = It's not nice having Luke in my own street. I look both ways, and not just for cars.
    .over = I used to worry about meeting Luke in our street. I think it can just be a street now.
    .asked =
        is it scary that luke lives in your street
        are you scared to play outside
        do you worry about meeting him after school
        is it bad living near luke
        are you afraid to walk home
        oh no he lives in your street

about-john-my_days-online = Luke can't send me anything, because I haven't got a phone. That's the one good thing about not having one.
    .asked =
        does luke bully you online
        does he send you mean messages
        does luke text you
        is he mean to you on the internet
        do you get cyberbullied
        does luke post things to you

about-john-my_days-like_self = Mostly I like being me. I'd just like a louder voice for emergencies.
    .asked =
        do you like yourself
        do you wish you were someone else
        would you change anything about yourself
        are you happy being you
        do you wish you were different
        do you wish you were less shy

about-john-my_days-am_brave = I don't often feel brave. But I keep going to school, and Mum says brave is when you're scared and still go.
    .asked =
        do you think you are brave
        do you feel brave
        are you a brave person
        are you a coward
        have you got enough courage
        how brave are you

about-john-my_days-give_up = I don't want to give up. I get tired of it, but I still think it can get better.
    .over = Sometimes I thought it would never end. And then Luke said he'd stop!
    .asked =
        do you feel like giving up
        have you lost hope
        do you think it will ever end
        will it always be like this
        are you fed up with it
        do you still believe it can get better

about-john-my_days-good_day = A perfect day would be art, then football with somebody, then pancakes. And nobody being mean in between.
    .asked =
        what would a perfect school day be
        what would a good break be like
        how would you like school to be
        what would make school better
        what would your dream day at school be
        what would it be like without luke

about-john-my_days-talking_helps = Talking about it helps. It's like putting down a heavy bag for a bit.
    .asked =
        does talking about it help
        do you mind talking about it
        is it good to get it off your chest
        does it help to tell me
        is it okay that i ask about luke
        do you feel better after talking

about-john-my_days-morning = In the morning I think about break before I've even found my socks. Whistling on the way helps.
    .over = Mornings are easier now. I can whistle on the way just because I like it.
    .asked =
        what do you think about when you wake up
        how are your mornings
        is it hard to get up for school
        what do you think about on the way to school
        how do you get your courage up
        how do you get ready to face luke

about-john-my_days-weekends = Weekends are lovely, because there's no break time in them. Sunday evening is the wobbly bit.
    .over = I still like weekends best. But I don't think Mondays will be so bad now.
    .asked =
        are weekends a relief
        are you glad when school is over
        do you count the days to the holidays
        is friday your best day
        do you dread mondays
        are you happier at home

about-john-my_days-diary = I haven't got a diary, only my drawing pad. You can tell my mood from the dragons.
    .asked =
        do you keep a diary
        do you write your feelings down
        do you draw how you feel
        do your dragons get sad too
        have you got a worry book
        where do you put your feelings

about-john-my_days-watched = When everyone looks at me, I go hot all over. I'd like a trapdoor for those times.
    .asked =
        is it worse when people are watching
        do you hate being stared at
        do you get embarrassed easily
        is it worse in front of everyone
        do you want to hide when they look
        do you mind being the centre of attention

about-john-my_days-still_laugh = I still laugh at things. A worry takes up a lot of room, but not all of it.
    .asked =
        can you still laugh
        are you sad all the time
        do you ever have fun
        are you ever happy
        do you have any good days
        do you still enjoy things

about-john-my_days-breath = A deep breath gives my knees something else to think about. Mum teaches it to her patients.
    .asked =
        does taking a deep breath help
        why do you take a deep breath
        does breathing calm you down
        who taught you to breathe like that
        does counting to ten work for you
        what does a deep breath do

about-john-what_ifs = I've got lots of what-ifs in my head. They get smaller when I say them out loud.
    .asked =
        do you think about what could go wrong
        do you imagine the worst
        do you have lots of what ifs
        do you overthink things
        do you picture bad things happening
        do you always expect the worst

about-john-what_ifs-worse = I worry about it getting worse. Then I'd really need a grown-up, I think.
    .over = Luke has said he'll stop, so I hope that's that. If not, I'd want a grown-up to know straight away.
    .asked =
        what if it gets worse
        what if luke gets even meaner
        what if he never stops
        what if nothing works
        what if luke keeps going
        what if that makes it worse

about-john-what_ifs-again = If Luke does it again, I'll be upset. But I'll know that it's not my fault.
    .over = I do wonder about that a bit. If it starts again, I want to tell a grown-up straight away.
    .asked =
        what if luke starts again
        what if he does it again
        what if it all comes back
        what if he breaks his promise
        are you worried it will start again
        what if luke is only pretending

about-john-what_ifs-snitch = Being called a snitch would sting. But getting help isn't telling tales.
    .asked =
        what if luke calls you a snitch
        what if they call you a telltale
        are you scared of being a snitch
        won't they say you're a grass
        what if he says you told tales
        would that make you a snitch

about-john-what_ifs-not_believed = That would feel awful. But it's true, so I'd have to keep saying it until someone did believe me.
    .told = Ms Patel knows, and I think she believes me. That was one of my biggest worries.
    .asked =
        what if nobody believes you
        what if ms patel doesn't believe you
        what if the teacher thinks you're lying
        what if she believes luke instead
        will they believe you
        what if they think you made it up

about-john-what_ifs-teacher_nothing = I don't think Ms Patel would just do nothing. And if one grown-up doesn't help, there are others.
    .stepped_in = Ms Patel has already talked to Luke, so I know she cares. Sometimes it takes more than once.
    .asked =
        what if the teacher does nothing
        what if ms patel doesn't help
        what if she doesn't care
        teachers never do anything
        what if telling doesn't work
        what if ms patel is too busy

about-john-what_ifs-finds_out = The thought of Luke being cross about it makes my tummy tight. But keeping quiet would only suit him.
    .over = I'm not so worried about that now. Luke has said he'll leave me alone.
    .asked =
        what if luke finds out you told
        what if he gets angry about you telling
        will luke get back at you for telling
        what if he wants revenge
        are you scared he will know it was you
        what if luke sees you with the teacher

about-john-what_ifs-mum_cross = I don't think Mum would be cross with me. I'm more scared of making her sad.
    .mum = Mum knows, and she wasn't cross with me at all. I needn't have worried.
    .asked =
        what if your mum is cross
        will your mum be angry with you
        what if mum tells you off
        would your mum blame you
        what if your mum gets upset
        how would your mum react

about-john-what_ifs-hurts_me = Getting hurt is what I'm most scared of. Then I'd need a grown-up straight away.
    .over = I don't think Luke will, now that he's said he'll stop. If he did, I'd need a grown-up straight away.
    .asked =
        what if luke hurts you
        what if he hits you
        what if luke beats you up
        what if he punches you back
        what if you get hurt
        what if he pushes you over

about-john-what_ifs-say_no = If somebody didn't want to play, I'd go very red. But it might only mean "not today".
    .asked =
        what if they don't want to play with you
        what if ollie says no
        what if amira says no
        what if nobody wants to be your friend
        what if they turn you down
        what if he doesn't want to be friends

about-john-what_ifs-i_freeze = My courage does run away sometimes. Then I'd just have to try again another day.
    .asked =
        what if you get too scared
        what if you freeze
        what if you chicken out
        what if you don't dare
        what if you forget what to say
        what if your voice won't work

about-john-what_ifs-all_laugh = If everyone laughed, I'd want to crawl into my bag. But it wouldn't make them right.
    .asked =
        what if everyone laughs at you
        what if luke just laughs
        what if the whole class joins in
        what if sam laughs at you
        what if they all stare
        what if he laughs in your face

about-john-what_ifs-my_trouble = I'd hate to get into trouble myself. I'd tell the whole truth, right from the start.
    .asked =
        what if you get in trouble
        what if you get the blame
        what if luke blames you
        what if he says you started it
        what if luke lies about it
        what if you get told off instead

about-john-what_ifs-no_teacher = When there's no teacher about, there's the staff room or the library. There's always a grown-up somewhere.
    .asked =
        what if there is no teacher around
        what if you can't find ms patel
        what if the teacher isn't looking
        what if she is off sick
        what if no grown-up is there
        what if luke waits until the teacher has gone

about-john-what_ifs-follows = If somebody came after me, I'd want to be where there are lots of people. Best of all, grown-ups.
    .asked =
        what if luke follows you
        what if he comes after you
        what if luke chases you
        what if he waits for you after school
        what if he gets you on your own
        what if luke follows you home

about-john-what_ifs-friends_next = I'd hate it if someone got picked on because of me. I'd want a grown-up to know.
    .asked =
        what if luke picks on ollie too
        what if he goes for your friends
        what if luke is mean to amira
        what if luke bullies someone else instead
        what if he finds a new victim
        will he pick on whoever helps you

about-john-what_ifs-ball_gone = Losing my ball would be the worst, because it's from Ben. You can't buy that in a shop.
    .asked =
        what if luke pops your ball
        what if he keeps your ball
        what if luke kicks your ball over the fence
        what if you lose your ball
        what if he steals your ball for good
        what if your ball gets broken

about-john-what_ifs-glasses_gone = Without my glasses I'd be lost, so I hope nobody touches them. Luckily they're the bendy kind.
    .asked =
        what if luke breaks your glasses
        what if he takes your glasses
        what if your glasses get smashed
        what if luke steps on your glasses
        are you scared for your glasses
        what if your glasses fall off

about-john-what_ifs-says_sorry = If Luke said sorry and meant it, I'd listen. I might need a bit of time afterwards.
    .sorry = Luke has said sorry to me. That matters, but what he does next matters more.
    .asked =
        what if luke says sorry
        do you want him to apologise
        would a sorry be enough
        what would you do if luke apologised
        do you think he will ever say sorry
        do you need a sorry from luke

about-john-what_ifs-luke_needs = If Luke was in real trouble, I think I'd fetch help. I wouldn't leave anyone lying there.
    .asked =
        would you help luke if he was hurt
        what if luke needed your help
        what if someone bullied luke
        would you stick up for him
        would you save luke
        would you laugh if he fell over

about-john-what_ifs-luke_moves = If Luke moved away, I wouldn't cry. But him being nice would do just as well.
    .asked =
        what if luke moved away
        do you wish luke would leave the school
        would you be happy if he was gone
        do you wish he was in another class
        would you miss luke
        do you wish luke would disappear

about-john-what_ifs-same_group = Working with Luke would make me nervous. I'd want to sit on the side nearest Ms Patel.
    .asked =
        what if you have to sit next to luke
        what if luke is your partner
        what if you are in a group with him
        what if luke is on your team
        could you work with luke
        what if you share a room with him on a trip

about-john-what_ifs-friend_away = On my own I've still got my book, and the library. And there's always a grown-up somewhere.
    .asked =
        what if ollie isn't there
        what if amira is off sick
        what if your friends are away
        what if you are on your own
        what if nobody is there to help
        what if ollie and amira are busy

about-john-what_ifs-sam_too = Two against one would be horrible. But I don't think Sam would start anything by himself.
    .asked =
        what if sam joins in
        what if luke and sam gang up on you
        are you scared of sam
        what if sam starts on you
        would sam hurt you
        two against one isn't fair

about-john-what_ifs-cry_there = If I cried at school, I'd be embarrassed. But crying is only your eyes telling the truth.
    .asked =
        what if you cry in front of everyone
        what if luke sees you cry
        what if you start crying
        are you scared of crying at school
        what if he makes you cry
        do you try not to cry

about-john-what_ifs-luke_asks = If Luke asked nicely, I'd be so surprised that I'd drop the ball. Then I'd have to think.
    .asked =
        what if luke asks to play
        what if he wants to join in
        what if luke is nice to you tomorrow
        what if luke wants to be friends
        what if he asks nicely
        what if luke says hello

about-john-what_ifs-idea_fails = If an idea doesn't work, that's not your fault. We can't know until I try.
    .asked =
        what if my idea doesn't work
        will you be cross if it goes wrong
        what if i give you bad advice
        will you blame me
        what if i'm wrong
        what if the plan fails

about-john-what_ifs-other_bully = I hope there's only one of those per school. If not, I'd want a grown-up to know early.
    .asked =
        what if someone else bullies you
        what if there is another bully
        what if it happens at your next school
        what if a new bully comes
        are there other bullies at your school
        what if the big kids pick on you

about-john-about_luke = I can't see inside Luke's head. I think there's more in there than the loud bit.
    .asked =
        what goes on in luke's head
        do you understand luke
        what is luke really like inside
        can you work him out
        what is luke thinking
        what makes luke tick

about-john-about_luke-jealous = I can't think what Luke would be jealous of. My tricks, maybe? That would be a surprise.
    .asked =
        is luke jealous of you
        maybe he is jealous
        i think luke is just jealous
        he is jealous of your tricks
        luke wishes he could draw like you
        do you think he envies you

about-john-about_luke-lonely = Maybe Luke is lonely underneath. You can be loud and lonely at the same time, I think.
    .asked =
        is luke lonely
        maybe he is lonely
        i think luke has no real friends
        does anyone really like him
        maybe luke just needs a friend
        he seems lonely

about-john-about_luke-unhappy = Maybe Luke is unhappy about something. That would be sad, but it's no reason to take it out on me.
    .asked =
        is luke unhappy
        maybe he is sad inside
        maybe luke has problems at home
        do you think something is wrong at his house
        bullies are often sad
        maybe he is having a hard time

about-john-about_luke-brother = I think Luke's big brother might have a lot to do with it. That wouldn't be fair on Luke, or on me.
    .asked =
        do you think luke's brother is mean to him
        maybe his brother bullies him
        luke copies his big brother
        is it because of luke's brother
        why does he talk about his brother so much
        he gets it from his brother

about-john-about_luke-brother_scary = Luke's brother is huge, so I'm a bit scared of him. But I don't think he even knows who I am.
    .asked =
        are you scared of luke's brother
        what if luke gets his big brother
        would his brother really flatten you
        will luke's brother come after you
        is his brother dangerous
        what if he fetches his brother

about-john-about_luke-show_off = I think Luke likes having people watch. Scoring goals is a better way to get that.
    .asked =
        luke is just showing off
        he only wants attention
        is luke trying to look cool
        he does it to impress the others
        luke thinks he is so tough
        does he want to be the boss

about-john-about_luke-coward = Picking on the smallest isn't very brave, is it? I never thought of Luke as scared of anything, though.
    .asked =
        luke is a coward
        he only picks on smaller kids
        bullies are cowards
        he should pick on someone his own size
        luke is scared really
        is luke insecure

about-john-about_luke-always = I don't know what Luke was like before. I've only known him since I came here.
    .asked =
        was luke always like that
        has he always been a bully
        was luke nice before
        what was he like before you came
        did luke use to be different
        was he born mean

about-john-about_luke-nice_side = I think Luke has a nice side. I've seen how slowly he walks for his old dog.
    .asked =
        does luke have a nice side
        is there anything good about luke
        can he be kind
        maybe luke is nice deep down
        say something nice about luke
        is he mean to everything

about-john-about_luke-hates_me = I don't think Luke knows me well enough to hate me. It can feel like it, though.
    .over = I'm not sure what Luke thinks of me now. He doesn't have to like me, as long as he leaves me be.
    .asked =
        does luke hate you
        what does luke think of you
        do you think he likes you
        how does luke see you
        does he really dislike you
        what do you think he thinks about you

about-john-about_luke-wants_friend = If Luke wanted to be friends, that was a very odd way to ask. Hello would have done.
    .asked =
        maybe luke wants to be your friend
        maybe he secretly likes you
        perhaps he just wants to play with you
        maybe luke doesn't know how to make friends
        he teases you because he likes you
        maybe luke wanted to join in

about-john-about_luke-be_friends = I can't picture being friends with Luke yet. First he'd have to stop.
    .over = Maybe one day, but not yet. For now it's enough that Luke leaves me alone.
    .asked =
        could you ever be friends with luke
        would you like to be his friend
        will you and luke be friends one day
        do you want to be friends with him
        could you two get on
        maybe you'll end up best friends with luke

about-john-about_luke-football = Luke and I both love football, which is the silly part. If he was fair, I might like a game.
    .asked =
        would you play football with luke
        you both like football
        have you and luke got anything in common
        would you let him play with your ball
        would you be on luke's team
        would you teach him your tricks

about-john-about_luke-party = I don't think I'd ask Luke to my birthday yet. But July is a long way off.
    .asked =
        would you invite luke to your birthday
        can he come to your party
        would you have luke round to your house
        would you go to his party
        will luke get any dragon cake
        would you go to luke's house

about-john-about_luke-can_change = I think people can change, even Luke. I just can't do it for him.
    .over = Luke has said he'll stop, and that's a change already. I'll see how it goes.
    .asked =
        can luke change
        do bullies ever change
        has he really changed
        will luke ever be nice
        people like him never change
        is luke a different person now

about-john-about_luke-knows_hurt = I'm not sure Luke knows how much it hurts. For him it's a minute, and for me it's all day.
    .sorry = Luke has said sorry, so I think he has understood some of it.
    .over = Luke has said he'll stop, so maybe he has thought about it. I can't see inside him.
    .asked =
        does luke know how much it hurts
        do you think he feels bad
        does luke feel guilty
        has he got a conscience
        do you think luke regrets it
        does he know how you feel

about-john-about_luke-is_ok = I can't really tell how Luke is. He isn't someone who shows it much.
    .asked =
        is luke okay
        how is luke doing
        is he all right
        how do you think luke feels now
        is luke sad now
        is luke happy

about-john-about_luke-is_cross = I can never quite tell if Luke is cross. His face often looks that way.
    .over = I don't think Luke is after me any more. He said he'd leave me alone.
    .asked =
        is luke cross with you
        is he angry with you now
        is luke mad at you
        is he still annoyed
        do you think luke is furious
        is luke in a mood with you

about-john-about_luke-pity = Sometimes I'm nearly sorry for Luke. I don't think being mean is much fun afterwards.
    .asked =
        do you feel sorry for luke
        i feel a bit sorry for luke
        poor luke
        do you pity him
        i feel bad for him too
        it must be sad to be luke

about-john-about_luke-others_scared = I think quite a few people are careful around Luke. Nobody wants to be next.
    .asked =
        are the others scared of luke
        is everyone afraid of him
        is luke the boss of the class
        does everybody do what he says
        are other kids frightened of luke too
        does luke rule the playground

about-john-about_luke-scared_of = I think even Luke is a bit scared of Ms Patel's serious look. And maybe of his brother.
    .asked =
        is luke scared of anything
        who is luke afraid of
        is he scared of the teacher
        does luke have a weak spot
        does he listen to anyone
        is luke afraid of ms patel

about-john-about_luke-parents = I don't know what Luke's parents think. I can't imagine they'd be pleased.
    .asked =
        what would luke's parents say
        what do his parents think about it
        would luke's mum be cross with him
        don't his parents teach him manners
        are luke's parents strict
        would his dad be ashamed

about-john-about_luke-reaction = It might be that Luke likes seeing me upset. It's just very hard not to show it.
    .over = Maybe that was it for Luke. I'm just glad he has said he's finished with it.
    .asked =
        luke just wants a reaction
        he likes seeing you upset
        does luke enjoy being mean
        he wants to make you cry
        is it fun for him
        luke is just bored

about-john-about_luke-alone = I think Luke needs people watching. On his own he might be a bit smaller.
    .asked =
        is luke different on his own
        is he nicer without sam
        would luke do it with nobody watching
        luke is nothing without sam
        is he only tough with an audience
        does luke need sam

about-john-about_luke-not_stupid = I don't think Luke is stupid. He's quick at sums. Being clever and being kind are just different things.
    .asked =
        is luke stupid
        is he just not very clever
        does luke not know any better
        is luke too thick to get it
        maybe he doesn't understand
        is he mean because he's bad at school

about-john-about_luke-grown_up = Maybe Luke will be a nice grown-up. I hope he remembers, and tells his children not to.
    .asked =
        what will luke be like when he grows up
        will he grow out of it
        luke will regret it one day
        will luke still be mean as an adult
        karma will get him
        one day he will be sorry

about-john-about_luke-as_dragon = As a dragon, Luke would be red and spiky and very loud. Maybe with a thorn in his foot.
    .asked =
        what kind of dragon would luke be
        what animal is luke like
        how would you draw luke
        if luke was an animal what would he be
        is luke like a monster
        is he worse than a goose

about-john-about_luke-his_hair = Luke's hair does stick up a lot. But I know how hair jokes feel, so I'll leave it.
    .asked =
        luke's hair looks silly
        luke looks like a hedgehog
        he can talk with that hair
        luke's spiky hair is worse than yours
        his hair looks like a brush
        luke looks funny himself

about-john-about_luke-to_teachers = Luke is more careful when a teacher is near. Most people are.
    .asked =
        is luke nice in front of teachers
        does he act innocent
        is luke sneaky
        does luke behave in class
        is he different when grown-ups are there
        does luke pretend to be good

about-john-about_luke-ask_him = You can ask Luke yourself, if you like. I'd be interested in what he says.
    .asked =
        do you mind if i talk to luke
        would you be cross if i spoke to him
        is it okay that i talked to luke
        does it bother you that i listen to his side
        do you think luke would talk to me
        would luke be mean to me too

about-john-about_luke-no_excuse = That's what I think. Luke can have a reason, and it can still be wrong.
    .asked =
        that's no excuse for luke
        his brother is no excuse
        being sad doesn't let him be mean
        luke can't blame his brother
        he should know better
        luke should know how it feels

about-john-about_luke-must_forgive = I don't think anyone has to forgive. It comes when it's ready, like a wobbly tooth.
    .asked =
        you don't have to forgive luke
        is it hard to forgive
        you don't have to be his friend
        do you have to forgive someone who says sorry
        forgiving takes time
        sorry doesn't fix everything

about-john-about_others = I'm still finding out what everyone is like. It takes longer than learning their names.
    .asked =
        what do you make of your classmates
        have you worked out the others yet
        what are the people in your class really like
        do you know the others well
        how well do you know your class
        are you getting to know people

about-john-about_others-sam_scared = I think Sam might be a bit scared of Luke. He always looks at Luke's face first.
    .asked =
        is sam scared of luke
        i think sam is afraid of luke
        sam only goes along because he's scared
        is sam worried he will be next
        does luke make sam do it
        sam doesn't dare say no

about-john-about_others-sam_follows = I think Sam feels safer next to Luke than in front of him. That's only my guess.
    .asked =
        why is sam friends with luke
        why does sam follow luke around
        sam is just a follower
        why does he hang out with luke
        sam is luke's sidekick
        sam just copies luke

about-john-about_others-sam_as_bad = I don't think Sam is the same as Luke. But laughing along hurts too, whoever does it.
    .sam_sorry = Sam has said sorry to me. I don't think he ever liked it much.
    .asked =
        is sam as bad as luke
        is sam a bully too
        sam is just as mean
        who is worse sam or luke
        laughing along is just as bad
        is sam mean as well

about-john-about_others-sam_friend = I think Sam might be quite nice by himself. I'd like to hear his creaky door up close.
    .asked =
        could you be friends with sam
        is sam nice on his own
        maybe sam is nice really
        would you play with sam
        is he nicer without luke
        would you like sam as a friend

about-john-about_others-sam_feels = I think Sam doesn't always feel good about it. He pulls his cap down a lot.
    .sam_sorry = Sam has said sorry, so I think it bothered him too.
    .asked =
        does sam feel bad about it
        do you think sam feels guilty
        is sam okay
        how do you think sam feels
        does sam really find it funny
        is sam sorry deep down

about-john-about_others-sam_likes = I don't think Sam has anything against me. I don't think it was ever much about me, for him.
    .asked =
        does sam like you
        what does sam think of you
        does sam hate you
        has sam got something against you
        is sam cross with you
        why doesn't sam like you

about-john-about_others-sam_real = I'm not sure Sam and Luke are friends like Ben and me. I never have to check Ben's face.
    .asked =
        are sam and luke real friends
        does sam actually like luke
        is luke nice to sam
        is luke a good friend to sam
        sam deserves a better friend
        will sam stay friends with luke

about-john-about_others-ollie_scared = I think Ollie gets scared, like me. Speaking up is really hard when you're shy.
    .ollie_defended = I think Ollie gets scared, like me. And he still stood up for me, which makes it extra brave.
    .asked =
        is ollie scared of luke
        ollie is probably scared too
        is ollie too shy to help
        do you think ollie wants to help
        is it hard for ollie to speak up
        ollie is afraid of being next

about-john-about_others-ollie_likes = I think Ollie might like me. With two shy people it takes a while to find out.
    .ollie = Ollie is my friend now, so I think he likes me. I know I like him.
    .asked =
        does ollie like you
        what does ollie think of you
        i think ollie likes you
        does ollie want to be your friend
        is ollie on your side
        ollie would be a good friend for you

about-john-about_others-ollie_blame = I don't blame Ollie for anything. I know how it is when the words won't come.
    .asked =
        are you cross with ollie
        do you blame ollie
        are you disappointed in ollie
        ollie should do more
        did ollie let you down
        do you wish ollie was braver

about-john-about_others-ollie_ok = I think Ollie is all right. He doesn't like it when things get loud, so I hope so.
    .asked =
        is ollie okay
        how is ollie
        is ollie all right now
        are you worried about ollie
        how do you think ollie feels
        i hope ollie is ok

about-john-about_others-ollie_alike = Ollie and I are both quiet, and we both like small creatures. Only his are real.
    .asked =
        you and ollie are alike
        what have you and ollie got in common
        ollie is a bit like you
        are you similar to ollie
        you and ollie would get on
        is ollie like ben

about-john-about_others-ollie_brave = I think Ollie is braver than he knows. Quiet people have to use more of it.
    .asked =
        ollie is brave
        is ollie brave
        ollie is a hero
        well done ollie
        go ollie
        are you proud of ollie

about-john-about_others-amira_scared = I don't think Amira is scared of much. Or she's good at hiding it.
    .asked =
        is amira scared of luke
        amira isn't afraid of anyone
        amira is so brave
        how is amira so brave
        is she frightened of him
        amira is fearless

about-john-about_others-amira_judo = Amira only throws people on the mat. She says judo isn't for playgrounds.
    .asked =
        could amira beat luke
        would amira use judo on luke
        could she throw him
        who is stronger amira or luke
        amira could flip luke
        why doesn't amira use her judo

about-john-about_others-amira_likes = I think Amira might like me. If she didn't, I expect she'd have said so.
    .amira = Amira is my friend now. She wouldn't be if she didn't want to.
    .asked =
        does amira like you
        what does amira think of you
        i think amira likes you
        does amira want to be your friend
        is amira on your side
        amira would be a good friend for you

about-john-about_others-amira_ok = I think Amira is fine. When she isn't, everybody hears about it.
    .asked =
        is amira okay
        how is amira
        is amira all right now
        are you worried about amira
        how do you think amira feels
        i hope amira is ok

about-john-about_others-like_amira = I'd love to borrow Amira's voice for a day. She says things while they're still useful.
    .asked =
        do you wish you were like amira
        would you like to be as brave as amira
        do you look up to amira
        could you learn from amira
        do you admire her
        are you jealous of amira

about-john-about_others-which_friend = I couldn't choose between Ollie and Amira. He's good for quiet, and she's good for loud.
    .asked =
        who do you like more ollie or amira
        who is nicer amira or ollie
        ollie or amira
        which of the two is your favourite
        who is the nicest in your class
        who would you pick as a friend

about-john-about_others-three = Ollie and Amira have been a two for years. I hope there's room for a three.
    .asked =
        is there room for you with ollie and amira
        do you feel like the odd one out with them
        will you three be a gang
        are you a third wheel
        will you stay friends with ollie and amira
        you three would make a good team

about-john-about_others-replace_ben = Nobody could be instead of Ben. But I think you can have friends as well as.
    .asked =
        will ollie replace ben
        is ollie your new best friend
        would ben be jealous of new friends
        who do you like more ben or ollie
        will you forget ben now
        is amira your best friend now

about-john-about_others-patel_trust = I think I can trust Ms Patel. She looks at you properly when you talk.
    .asked =
        do you trust ms patel
        can you talk to your teacher
        is ms patel on your side
        does she care about you
        does ms patel like you
        is your teacher good at helping

about-john-about_others-patel_notice = Ms Patel can't see everything. There are twenty-six of us, and mean things can be very quick.
    .asked =
        why don't the teachers notice
        how can ms patel miss it
        is your teacher blind
        the teachers should watch better
        why doesn't she see what luke does
        ms patel should pay more attention

about-john-about_others-patel_would = I think Ms Patel would listen first. Then she'd use her serious voice on Luke.
    .over = Luke has said he'll stop, so I hope Ms Patel won't need to do anything now.
    .stepped_in = Ms Patel has talked to Luke already. I think she'll keep an eye on him.
    .told = Ms Patel knows about Luke now. I think she'll take it seriously.
    .asked =
        what would ms patel do about it
        what can a teacher do
        would she tell luke off
        how would ms patel react
        can ms patel stop him
        what do you think the teacher will do

about-john-about_others-patel_luke = I think Ms Patel likes everyone, even Luke. That doesn't mean she likes everything we do.
    .asked =
        does ms patel like luke
        is luke the teacher's pet
        is ms patel too soft on luke
        what does the teacher think of luke
        is she fair to luke
        does ms patel take his side

about-john-about_others-mum_notices = I think Mum can tell when something is up. Nurses notice everything.
    .mum = Mum knows about Luke, because I told her. So I don't have to pretend at home.
    .asked =
        has your mum noticed anything
        can your mum tell you're sad
        does mum suspect something
        do you hide it from your mum
        do you pretend to be fine at home
        does she see that something is wrong

about-john-about_others-mum_wants = I think Mum would always rather know. It's only that I hate making her worry.
    .mum = I think Mum did want to know. I'm glad I told her.
    .asked =
        she would want to know i think
        your mum would want to know
        wouldn't your mum rather know
        mums always want to help
        you wouldn't be bothering your mum
        that's what mums are for

about-john-about_others-mum_ok = Mum is all right, I think. She worries about me a bit, but she says that's part of the job.
    .asked =
        is your mum okay
        is your mum worried about you
        is mum sad about it
        how is your mum taking it
        are you worried about your mum
        does your mum worry a lot

about-john-about_others-mum_blame = I'm not cross with Mum about moving. She did it so she can be home at night.
    .asked =
        are you cross with your mum for moving
        do you blame your mum
        is it your mum's fault
        are you angry that she made you move
        did mum ask you about moving
        was it unfair to make you move

about-john-about_others-mum_proud = I think Mum is proud of me. She's even proud when I find my own socks.
    .asked =
        is your mum proud of you
        your mum must be proud
        your mum loves you
        i bet mum is proud of you
        your family will be proud
        your mum is always there for you

about-john-about_others-ben_good = Ben is the best kind of friend. I'll see him in the holidays, and until then there's the post.
    .asked =
        ben sounds like a good friend
        ben is a real friend
        you are lucky to have ben
        ben sounds great
        i like ben
        everyone needs a ben

about-john-about_others-pity_only = I do wonder if people are only nice because they're sorry for me. But nice is nice, I suppose.
    .friend = I think it's real. People don't become your friend just to be polite.
    .asked =
        are they only nice because they pity you
        do ollie and amira just feel sorry for you
        do they really mean it
        are they real friends
        can you trust ollie and amira
        are they just being polite

about-john-about_others-visit = I'd love to have someone round. They'd have to sit on a moving box, though.
    .asked =
        would you like ollie to come to your house
        would you like amira to visit
        would you have a sleepover with ollie
        would you invite them to your birthday
        would you show them your room
        would you like friends round

about-john-about_others-meet_rabbit = I'd love to hold Ollie's rabbit. I miss having something furry.
    .asked =
        would you like to meet ollie's rabbit
        do you want to see pudding
        would you like to stroke his rabbit
        do you want to visit ollie's garden
        ollie's rabbit sounds cute
        do you like his rabbit

about-john-about_others-thank_them = When someone is kind, I never know what to say. So I draw them a dragon.
    .asked =
        how will you thank ollie
        how will you thank amira
        how do you show you're grateful
        will you do something nice for them
        what would you give your friends
        will you draw them something

about-john-about_others-girl_helps = I don't mind at all if it's a girl who helps. Help is help.
    .asked =
        is it embarrassing to be helped by a girl
        do you mind if amira protects you
        is it okay to have a girl as a bodyguard
        do you feel silly when others defend you
        would you rather do it on your own
        do you mind being helped

about-john-about_others-think_luke = I think Ollie and Amira don't like it when anyone is mean. Amira just says it louder.
    .asked =
        what do ollie and amira think of luke
        does amira like luke
        does ollie like luke
        are they friends with luke
        is amira cross with luke
        whose side are ollie and amira on

about-john-about_others-mum_luke = I think Mum would be polite to Luke. Her very polite voice is the scary one.
    .asked =
        what would your mum say to luke
        would your mum shout at him
        what does your mum think of luke
        would mum go round to luke's house
        is your mum angry with luke
        would she tell him off

about-john-looking_back = I'm still in the middle of it. I hope one day it's just a story that I tell.
    .over = It was horrible while it lasted. I'm glad I didn't have to think it all through on my own.
    .asked =
        how do you feel looking back
        what do you think about it all now
        how was the whole thing for you
        when you look back what do you think
        how would you sum it all up
        what do you make of everything that happened

about-john-looking_back-learnt = I've learnt that it's better not to keep it all inside. The rest I'm still learning.
    .over = I've learnt that it wasn't my fault, and that it can stop. And that talking about it helps.
    .asked =
        what have you learnt
        what did you learn from all this
        what has this taught you
        what is the lesson of your story
        what do you know now that you didn't before
        what's the moral

about-john-looking_back-any_help = You listen to me, and that helps all by itself. I feel less alone with it.
    .asked =
        was i any help
        did i help you
        have i been useful
        did i do a good job
        am i a good helper
        did i make a difference

about-john-looking_back-we_did_it = It isn't over with Luke yet. But I like it that you say "we".
    .over = We did! Luke has said he'll leave me alone. Thank you for sticking with me.
    .asked =
        we did it
        yes we did it
        we won
        we beat luke
        we solved it
        we made it stop

about-john-looking_back-team = I like being a team with you. You do the ideas, and I do the wobbly knees.
    .asked =
        we are a good team
        we make a great team
        teamwork
        you and me together
        high five
        we're in this together

about-john-looking_back-told_you = You're allowed to say that. It's much easier to see from where you are!
    .asked =
        told you so
        i told you
        see i was right
        i knew it
        what did i tell you
        didn't i say so

about-john-looking_back-now_what = It isn't over yet. When it is, I want one whole break of just playing.
    .over = I want to spend my breaks just playing. And I'm going to get my ball record up to twenty.
    .asked =
        what will you do now that it's over
        what are you going to do now luke has stopped
        what will you do when it is all over
        what are you looking forward to now
        what will you do with your breaks now
        what comes next for you now it's finished

about-john-looking_back-celebrate = It's a bit early to celebrate. But when it's over, I want pancakes.
    .over = I think this calls for pancakes. I'll eat one for you too.
    .asked =
        will you celebrate
        let's celebrate
        how are you going to celebrate
        this calls for a party
        you deserve a treat
        time for cake

about-john-looking_back-proud = I'm a little bit proud that I keep going. It's a quiet kind of proud.
    .over = I am a bit proud. I got through it, and I'm still me.
    .asked =
        are you proud of yourself
        you should be proud of yourself
        do you feel proud
        you can be really proud
        aren't you proud
        be proud of yourself

about-john-looking_back-changed = I'm still shy, and still small. But I can talk about it now, and that's new.
    .asked =
        have you changed
        are you braver now
        do you feel stronger now
        are you more confident now
        has this made you different
        you have got so much braver

about-john-looking_back-tip = I'd tell them that it's not their fault. And not to keep it secret, because grown-ups can help.
    .asked =
        what would you tell another kid who gets bullied
        what advice would you give others
        have you got a tip for other children
        what should kids do about bullies
        what would you say to someone like you
        what is your best tip against bullying

about-john-looking_back-next_new = If someone new comes, I want to say hello on the first day. And show them where the toilets are.
    .asked =
        what if a new kid comes
        would you be nice to a new child
        will you look after the next new one
        how would you treat a new boy
        would you welcome a new girl
        what would you do for someone new

about-john-looking_back-help_others = If it was someone else, I hope I'd go and stand next to them. Or at least fetch a teacher.
    .asked =
        would you help someone who is being bullied
        what would you do if you saw bullying
        would you stand up for others
        will you help other kids now
        would you stick up for ollie
        would you just watch if it was someone else

about-john-looking_back-forget = I don't think I'll forget it. But I hope it gets small, like a place you've moved away from.
    .asked =
        will you ever forget it
        will you get over it
        will you remember this when you're grown up
        can you put it behind you
        will it always hurt
        can you move on

about-john-looking_back-without_me = I'll manage, I think. There's Mum, and Ms Patel, and I'll remember that you listened.
    .asked =
        will you be okay without me
        can you manage on your own now
        do you still need me
        who will help you when i'm gone
        who will you talk to when i go
        will you cope by yourself

about-john-looking_back-happy_end = I hope my story gets a happy ending. We're not on the last page of it yet.
    .over = It feels like a happy ending to me. All it needs is a dragon.
    .asked =
        is this a happy ending
        will there be a happy ending
        all's well that ends well
        i love a happy ending
        did it all turn out well in the end
        so everything is good in the end

about-john-looking_back-at_home_here = It doesn't feel like my school yet. I hope it will.
    .over = It's starting to feel like my school. I'm only a bit new now.
    .friend = It feels more like my school now that I've got a friend in it.
    .asked =
        do you feel at home here now
        have you settled in
        do you belong here now
        does it feel like your school yet
        do you still feel new
        do you fit in now

about-john-looking_back-draw_it = I might draw it one day. I'd be a small green dragon who's new in the cave.
    .asked =
        will you draw a picture about all this
        would you make a comic of your story
        will you write a book about it
        have you ever drawn luke
        would you put me in a picture
        what would your story look like as a drawing

about-john-looking_back-hardest = I think the hardest part is not knowing. You can't enjoy a break while you're waiting for something bad.
    .asked =
        what is the hardest thing about being bullied
        what is it like to be bullied
        how does it feel to be picked on all the time
        what's the hardest part of it all
        what is being a victim like
        what does bullying feel like

about-john-kind_words = Kind words stay with me for ages. I keep them for the hard days.
    .asked =
        do kind words help you
        do you like getting compliments
        can i say something nice
        do you want to hear something nice
        do compliments make you happy
        shall i cheer you up

about-john-kind_words-glasses = Thank you! I picked my glasses myself. I think they make me look like a detective.
    .asked =
        your glasses are cool
        i like your glasses
        glasses look good on you
        there is nothing wrong with glasses
        your glasses suit you
        harry potter wears glasses too

about-john-kind_words-hair = Thanks! Now my ears are going to match my hair.
    .asked =
        i like your hair
        red hair is cool
        your curls are great
        ginger hair is lovely
        your hair doesn't look like a nest
        you are not a carrot head

about-john-kind_words-freckles = Thank you. That's nice to hear, for all ninety-something of them.
    .asked =
        i like your freckles
        freckles are cute
        your freckles are nice
        freckles are cool
        nothing is wrong with freckles
        freckles make you special

about-john-kind_words-small = Thanks. Small is handy for tricks, because the ball hasn't got far to come.
    .asked =
        being small is fine
        size doesn't matter
        you are not a shrimp
        small people can be strong
        messi is small too
        there's nothing wrong with being short

about-john-kind_words-will_grow = I hope so. Dad was the smallest too, and look at him now.
    .asked =
        you will grow
        you'll be tall one day
        one day you'll be bigger than luke
        you'll have a growth spurt
        you won't always be small
        you will catch up

about-john-kind_words-not_baby = Thank you. I know I'm not, really. It's just good to hear it from somebody else.
    .asked =
        you are not a baby
        you're not a wimp
        you aren't weak
        you are not a loser
        you're not a mouse
        you are not a crybaby

about-john-kind_words-not_weird = Thanks. I'd rather be a bit different than have no dragons.
    .asked =
        you are not weird
        being different is good
        weird is cool
        everyone is different
        normal is boring
        there is nothing wrong with you

about-john-kind_words-cry_ok = Thank you. I think so too, really. Even my dad cries at sad films.
    .asked =
        it's okay to cry
        boys can cry too
        everybody cries
        crying isn't for babies
        there's no shame in crying
        crying doesn't make you weak

about-john-kind_words-scared_ok = That helps. I always think I'm the only one with wobbly knees.
    .asked =
        it's okay to be scared
        anyone would be scared
        i would be scared too
        i would have frozen too
        everybody gets scared
        it's normal to be nervous

about-john-kind_words-shy_ok = Thank you. Shy people have lots to say. It's just kept further back.
    .asked =
        it's okay to be shy
        quiet people are nice
        being shy isn't bad
        shy people are cool
        you don't have to be loud
        nothing wrong with being quiet

about-john-kind_words-brave = Me, brave? It doesn't feel like it from inside. But thank you, I'll keep that.
    .asked =
        you are brave
        you're braver than you think
        you are so courageous
        you're stronger than you think
        you are braver than luke
        you're as brave as a dragon

about-john-kind_words-deserve = Thank you. I think everybody deserves that, so I suppose I do too.
    .asked =
        you deserve good friends
        you deserve better
        you deserve to be happy
        you deserve to feel safe
        you deserve kindness
        you deserve to be left in peace

about-john-kind_words-undeserved = Thank you. I don't think anybody deserves it.
    .asked =
        you don't deserve that
        nobody deserves to be bullied
        no one should be treated like that
        luke has no right
        he isn't allowed to treat you like that
        you didn't deserve any of it

about-john-kind_words-his_problem = Maybe it does say more about Luke than about me. I'll try to remember that.
    .asked =
        it's luke's problem not yours
        it says more about him than you
        luke is the one with the problem
        he is the one who should be ashamed
        it's not you it's him
        what luke says isn't true

about-john-kind_words-better_than = That's kind. I don't need to be better than Luke, though. Just allowed to be here.
    .asked =
        you are better than luke
        you're much cooler than him
        you are worth ten of luke
        you're nicer than he is
        i like you more than luke
        you are smarter than luke

about-john-kind_words-stay_you = Thank you. I wouldn't know how to be anyone else, so that's lucky.
    .asked =
        stay the way you are
        you are great just as you are
        never change
        you're perfect the way you are
        don't change for luke
        i like you as you are

about-john-kind_words-find_friends = I hope so. One would be plenty to start with.
    .friend = Thank you! I've got a friend here now, so you might be right.
    .asked =
        you will find friends soon
        people will like you when they know you
        you'll make lots of friends
        anyone would be lucky to be your friend
        someone will want to play with you
        you would be a great friend

about-john-kind_words-new_hard = Being new is hard. It's good to think that it wears off.
    .asked =
        being new is hard
        you won't be new for ever
        the first weeks are always the worst
        it takes time to settle in
        everyone is new once
        starting a new school is tough

about-john-kind_words-gets_better = I hope you're right. It's easier to believe when you say it.
    .over = It already feels better. Luke has said he'll stop!
    .asked =
        it will get better
        it won't last for ever
        things will work out
        tomorrow is a new day
        better days are coming
        one day this will be over

about-john-kind_words-would_play = I'd like that so much. You could have the first kick.
    .asked =
        i would play with you
        i'd play football with you
        i wish i was at your school
        i would sit next to you
        i'd pick you for my team
        i wish i could come to your break

about-john-kind_words-would_defend = Thank you. Just picturing you next to me makes me a bit taller.
    .asked =
        i would stick up for you
        i'd protect you from luke
        i would stand next to you
        i wish i could be there to help
        i wouldn't let him do that
        i would be your bodyguard

about-john-kind_words-not_laugh = Thank you. One person not laughing makes a big difference.
    .asked =
        i wouldn't laugh at you
        i didn't find it funny
        i would never make fun of you
        luke's jokes aren't funny
        that wasn't funny at all
        i didn't laugh

about-john-kind_words-tricks = Thanks! I've practised those for ages. Our wall has had enough of me.
    .asked =
        your tricks are amazing
        you are good at football
        i liked your football tricks
        you've got skills
        nice keepy uppies
        you kick better than luke's gran

about-john-kind_words-drawing = Thank you! That makes me want to draw another one right now.
    .asked =
        your dragon is great
        i love your drawing
        you are a good artist
        your dragon doesn't look like a frog
        your pictures are brilliant
        i bet your dragons are amazing

about-john-kind_words-whistle = Thanks! I couldn't stop whistling anyway. It starts by itself.
    .asked =
        i like your whistling
        you whistle really well
        you don't sound like a kettle
        your tune is nice
        whistling is cool
        never stop whistling

about-john-kind_words-reading = I think so too. A book is good company, even if it can't pass the ball.
    .asked =
        reading is cool
        there is nothing wrong with reading
        books are great friends
        clever people read
        it's good that you like books
        being a bookworm is good

about-john-kind_words-clothes = Thanks! Green is my best colour. I even put the light on.
    .asked =
        i like your green top
        your clothes look fine
        you dress nicely
        green suits you
        your outfit is cool
        nothing is wrong with your clothes

about-john-kind_words-falls = That's good to hear. It always feels as if I'm the only one.
    .asked =
        everybody falls sometimes
        lots of people can't climb a rope
        nobody is good at everything
        climbing is really hard
        i can't climb ropes either
        everyone slips sometimes

about-john-kind_words-tried = Thank you. Trying is the bit I can do. The rest isn't only up to me.
    .asked =
        at least you tried
        you did your best
        trying is what counts
        it was worth a try
        you can only do your best
        the main thing is that you tried

about-john-kind_words-funny = Really? Mostly I'm only funny in my head. I'm glad some got out.
    .asked =
        you are funny
        you make me laugh
        i like your jokes
        you're really witty
        you have a good sense of humour
        i like the way you say things

about-john-kind_words-not_snitch = I think so too. Getting help is for making something stop, not for getting someone into trouble.
    .asked =
        you are not a snitch
        telling isn't snitching
        asking for help is brave
        it's not telling tales
        getting help isn't weak
        you're not a telltale

about-john-kind_words-hug = Thank you. I felt that, all the way through the screen.
    .asked =
        sending you a hug
        big hug
        i wish i could hug you
        have a hug
        do you need a hug
        virtual hug for you

about-john-kind_words-only_ball = To other people it's only a ball. To me it's a bit of Ben.
    .asked =
        it's only a ball
        why is the ball such a big deal
        it's just a football
        you can get another ball
        who cares about a ball
        why do you care so much about that ball

about-john-kind_words-toughen = I can't just switch the feeling off. And I don't think I should have to be tough, just to go to school.
    .asked =
        you are too sensitive
        you're too soft
        why are you such a softie
        you get upset too easily
        you're a bit of a scaredy cat
        you are too nice

about-john-kind_words-luke_right = Ouch. That stings a bit. I don't think being mean is right, whoever it's to.
    .asked =
        luke is right about you
        i'm on luke's side
        luke is cooler than you
        what luke said was funny
        i like luke better
        luke has a point

about-john-kind_words-you_matter = Thank you. That went right in, and it's warm.
    .asked =
        you matter
        you are important
        you belong at that school
        people care about you
        you are special
        the class is lucky to have you

about-john-kind_words-their_loss = Maybe! Anyone who doesn't get to know me misses a lot of dragons.
    .asked =
        it's their loss
        luke is missing out
        they don't know what they're missing
        he doesn't know the real you
        they just don't know you yet
        it's his loss

about-john-kind_words-clever = Thanks! I'm clever at some things. Dividing isn't one of them.
    .asked =
        you are clever
        being clever is good
        you're really smart
        you are so creative
        you have a great imagination
        you're talented

about-john-kind_words-miss_ok = Thank you. Missing it just means that it was good, Mum says.
    .asked =
        it's okay to miss your old school
        it's normal to be homesick
        of course you miss ben
        i would miss the sea too
        anyone would miss their friends
        moving house is hard

about-john-kind_words-cheer = Nobody has ever cheered for me like that! I feel like a whole football team.
    .asked =
        go john go
        team john
        john is the best
        three cheers for john
        i'm your biggest fan
        john the dragon boy

about-john-kind_words-famous = If I'm ever in a book shop window, you can say you knew me first.
    .asked =
        one day you'll be famous
        you will be a great artist
        you'll show them all one day
        luke will want your autograph
        you'll go far
        you will be a star

about-john-kind_words-not_slow = Thanks. I get there in the end, and I see more on the way.
    .asked =
        you are not a slowcoach
        being slow doesn't matter
        you don't have jelly arms
        you don't need to be fast
        muscles aren't everything
        slow and steady wins the race

about-john-kind_words-take_time = Thank you. Small steps suit me. I've got the legs for it.
    .asked =
        one step at a time
        small steps count
        you don't have to rush
        go at your own speed
        being brave takes practice
        you'll get there

about-john-school_moments = A school day has lots of little bits in between. Queues, pegs, corridors. Those are the tricky ones.
    .asked =
        which bits of the school day are tricky
        what is the trickiest time of day
        which part of the day don't you like
        when is school hardest
        what time of day is hardest for you
        which moments at school are difficult

about-john-school_moments-teams = Picking teams makes my tummy go tight. People see that I'm small before they see my tricks.
    .asked =
        do you get picked last
        do you hate picking teams
        is it horrible waiting to be picked
        are you scared nobody will pick you
        picking teams is unfair
        do people want you on their team

about-john-school_moments-score = I don't keep score much. For me the best bit is being in the game at all.
    .asked =
        who won the football
        what was the score
        did your team win
        who won the game
        how many goals were there
        who won the match

about-john-school_moments-free_seat = A free seat is scarier than it looks. You never know if it's being kept for someone.
    .asked =
        is it scary to sit with people at lunch
        is it hard to find a seat at lunch
        do you worry where to sit
        is it awkward in the canteen
        do you dare take a free seat
        is lunchtime hard for you

about-john-school_moments-queue = The lunch queue is slow because everyone gets to choose. And you can't leave, or you lose your place.
    .asked =
        why is the lunch queue so slow
        do you hate queueing
        how long do you wait for lunch
        is the queue boring
        why does the queue take so long
        is it annoying at the back of the queue

about-john-school_moments-rain = I quite like rainy breaks. I can draw, and nobody thinks it's odd to sit still.
    .asked =
        do you like rainy breaks
        is indoor break better
        do you prefer it when it rains at break
        is wet play boring
        what is break like when it rains
        would you rather stay in at break

about-john-school_moments-early = When I come early, the playground is nearly empty. I like it quiet.
    .asked =
        why would you come to school early
        do you like being early
        what is school like before the bell
        is anyone there that early
        are you always early
        is it quiet in the morning at school

about-john-school_moments-pack_slowly = I pack slowly when I've got something on my mind. One pencil at a time.
    .asked =
        why do you pack your bag so slowly
        why were you so slow packing up
        were you dawdling on purpose
        do you take ages to pack up
        why do you hang back after class
        are you always last out of the classroom

about-john-school_moments-corner = There's a corner just before school that you can't see round. I always slow down there.
    .over = There's a corner just before school that you can't see round. I think it can just be a corner now.
    .asked =
        what is that corner on your way
        are you scared of the corner
        which corner does luke wait at
        do you have to go past that corner
        is there another way to school
        can't you avoid the corner

about-john-school_moments-bus_late = I don't know why our bus is so often late. Dad says trains would never.
    .asked =
        why is the bus late
        is the bus always late
        do you hate waiting for the bus
        how long do you wait for the bus
        late buses are annoying
        is it boring at the bus stop

about-john-school_moments-swing = I think even Luke likes to just sit sometimes. Swings are good for thinking.
    .asked =
        why would luke sit on a swing alone
        what does luke do in the park
        isn't luke too big for swings
        why doesn't he go home
        does luke like the swings
        why was he alone in the park

about-john-school_moments-shoes = I think people look at their shoes when something is hard to say. I know mine really well.
    .asked =
        why was luke looking at his shoes
        why did he look at the floor
        why couldn't luke look at you
        what does it mean when someone looks at their shoes
        why do people look down
        why did he stare at his feet

about-john-school_moments-bring_ball = I don't want to stop bringing my ball. It's for playing with, and Ben would say so too.
    .asked =
        will you still bring your ball
        are you scared to bring your ball to school
        why do you bring something so special
        is your ball safe at school
        do you still take your ball with you
        will you keep doing your tricks

about-john-school_moments-takes_things = I don't think Luke ever needed my things. I think it was more about me not having them.
    .asked =
        hasn't luke got his own ball
        what does he want with your things
        does luke want your ball for himself
        does he need your stuff
        maybe luke just wanted a turn with the ball
        can't he buy his own

about-john-school_moments-stealing = Taking things is against our school rules, even if you give them back. It feels horrible either way.
    .asked =
        isn't that stealing
        taking your things is theft
        is luke allowed to take your stuff
        that's stealing
        is he a thief
        is it against the rules to take things

about-john-school_moments-no_key = Without my key I'd have to sit on the stairs until Mum came. That's half an hour of stairs.
    .asked =
        what if you lose your key
        how would you get in without your key
        would you be locked out
        what would you do without your bag
        have you got a spare key
        what if your key was gone

about-john-school_moments-library = The library isn't really hiding, it's more like resting. But I'd like the playground to be for me too.
    .asked =
        do you hide in the library
        is the library your hiding place
        do you want to spend every break in the library
        isn't it boring in the library
        would you rather be outside
        does luke ever go to the library

about-john-school_moments-picnic = I like picnics. Sandwiches taste better on grass, even with a beetle watching.
    .asked =
        do you like picnics
        are picnics fun
        is it nice eating in the park
        i love picnics
        is a picnic better than the canteen
        a class picnic sounds fun

about-john-school_moments-washing_up = I do the drying at home. It's a good time for talking, because you can look at the plate.
    .asked =
        do you always help with the washing up
        do you like drying dishes
        haven't you got a dishwasher
        do you have to do chores
        it's nice that you help your mum
        do you talk while washing up

about-john-school_moments-practise = I practise hard sentences in my head first. Sometimes on Smoky, who never interrupts.
    .asked =
        do you practise what to say
        do you rehearse in front of the mirror
        do you plan your words first
        how do you practise talking
        do you say it in your head first
        who do you practise with

about-john-school_moments-club_luke = Luke isn't in the club that trains on our field. That's one of the best things about it.
    .asked =
        is luke in the football club
        does he go to that club too
        will luke be at the club
        does luke train with that club
        is the club free of luke
        would you meet him at football club

about-john-school_moments-gran_kicks = I've never seen Luke's gran play. Maybe she's really good!
    .asked =
        does luke's gran really kick harder
        can his gran play football
        is luke's gran good at football
        have you seen his gran kick
        i bet his gran can't kick
        what has his gran got to do with it

about-john-school_moments-mouse = Calling someone a mouse means they're small and quiet. I like mice, so it's a waste of a good animal.
    .asked =
        why a little mouse
        what does squeak squeak mean
        why would he call you a mouse
        are you like a mouse
        mice are cute anyway
        is mouse an insult

about-john-school_moments-just_wait = Threats are scary because they don't say what or when. Your head fills in the rest.
    .asked =
        what does just you wait mean
        do luke's threats scare you
        does he mean his threats
        is he only bluffing
        what does he mean by i'll be back
        are threats scary

about-john-funny_stories = I love hearing other people's funny stories. I save them up for Ben.
    .asked =
        do you like funny stories
        do you like hearing the others' stories
        do funny stories cheer you up
        do you collect funny stories
        does laughing help
        do you like it when people tell stories

about-john-funny_stories-boot = I suppose a boot is just a burrow, if you're a rabbit. I hope Ollie checks before he puts them on.
    .asked =
        why would a rabbit sleep in a boot
        ollie's rabbit in the boot is so cute
        how does a rabbit fit in a boot
        haha a rabbit in a boot
        did his rabbit really sleep in a boot
        whose boot was the rabbit in

about-john-funny_stories-homework = I'd believe that of a rabbit. My hamster once ate a dragon's ear.
    .asked =
        did ollie's rabbit really eat his homework
        do you believe the rabbit ate the homework
        haha the rabbit ate his homework
        can rabbits eat homework
        i need a rabbit to eat my homework
        that's a good homework excuse

about-john-funny_stories-snails = You'd have to ask Ollie about snail races. I think they take most of an afternoon.
    .asked =
        who won ollie's snail race
        how does a snail race work
        haha the snail fell asleep
        do snails really race
        how long does a snail race take
        would you race snails

about-john-funny_stories-pancake = I don't think a pancake would survive the post. But it sounds just like Amira's brother.
    .asked =
        did the pancake arrive
        can you post a pancake
        haha posting a pancake
        why did amira's brother post a pancake
        did her grandma get the pancake
        a pancake in the post is so funny

about-john-funny_stories-sweet = I don't think sweets grow. But if Amira's brother gets a sweet tree, I'd like a cutting.
    .asked =
        will the sweet grow
        haha he planted a sweet
        why did amira's brother plant a sweet
        can you grow a sweet tree
        does he still water the sweet
        i want a sweet tree

about-john-funny_stories-bow = In judo you bow to be polite. Falling over must be extra polite. At least Amira has a soft mat.
    .asked =
        why do they bow in judo
        haha amira fell over bowing
        did amira hurt herself bowing
        how can you fall over from bowing
        her judo story was funny
        did she really fall over at judo

about-john-funny_stories-chicks = Ollie is the one to ask about chicks. I think they look like tiny dragons before the feathers come.
    .asked =
        what kind of birds are in ollie's nest
        have you seen the chicks
        baby birds are cute
        can the chicks fly yet
        would you like to see his bird's nest
        how big are ollie's chicks

about-john-funny_stories-hedgehog = If I was a hedgehog, I'd pick Ollie's garden too. I'd love to see one up close.
    .asked =
        have you seen ollie's hedgehog
        a hedgehog under the shed is cool
        would you like to see the hedgehog
        why does a hedgehog live at ollie's
        his hedgehog sounds cute
        i want to see the hedgehog

about-john-funny_stories-legs = Imagine waking up with legs! I think the back ones come first, but Ollie would know.
    .asked =
        how do tadpoles get legs
        are ollie's tadpoles frogs yet
        tadpoles with legs are funny
        which legs do tadpoles get first
        have you seen his tadpoles
        cool that the tadpoles have legs

about-john-funny_stories-belt = Yellow comes after white, and you have to pass a test for it. I think Amira will get all the colours.
    .asked =
        is a yellow belt good
        what does amira's yellow belt mean
        well done to amira for her belt
        how do you get a yellow belt
        will she get a black belt
        is yellow belt hard

about-john-funny_stories-handstand = Two seconds of handstand is two more than I can do. My glasses would get there first.
    .asked =
        can you do a handstand like amira
        two seconds isn't very long
        is amira good at handstands
        can you do a handstand
        haha only two seconds
        would you try a handstand

about-john-funny_stories-sams_cap = I can see how you'd lose a cap on your own head. Grandpa does it with his glasses.
    .asked =
        how did sam not notice his cap
        haha sam was wearing his cap
        how can you lose a cap on your head
        sam's cap story is funny
        have you ever looked for something you were wearing
        he had it on all along

about-john-funny_stories-seagull = Seagulls will steal anything. By the sea you learn to eat with your back to a wall.
    .asked =
        do seagulls really steal ice cream
        haha the seagull took the ice cream
        can a seagull carry a whole cone
        seagulls are thieves
        are you scared of seagulls
        the seagull story was funny

about-john-funny_stories-salt = Salt and sugar look exactly the same. I think one of them should be green.
    .asked =
        salt on cereal is disgusting
        how do you mix up salt and sugar
        what does salty cereal taste like
        haha salt on the cereal
        who would eat salty cereal
        yuck salty cereal

about-john-funny_stories-rainbows = Two rainbows at once is really lucky. The second one has its colours the wrong way round.
    .asked =
        can there be two rainbows at once
        double rainbows are cool
        have you seen a double rainbow
        wow two rainbows
        how do you get two rainbows
        i love rainbows

about-john-funny_stories-fox = I think foxes come to town for the bins. They've got red hair too, so I'm on their side.
    .asked =
        why do foxes go to the bins
        are there foxes in your town
        wow a fox
        are foxes dangerous
        foxes are cool
        what does a fox want by the bins

about-john-cat_book-why_spoons = I think the cat likes spoons because they're shiny. Or she's building something.
    .asked =
        why would a cat want spoons
        what does a cat do with spoons
        cats don't need spoons
        why would anyone steal spoons
        can a cat carry a spoon
        where would the cat hide the spoons

about-john-high_rope-again = I'd try the rope again, but not with everyone watching. And only halfway.
    .asked =
        would you climb the rope again
        will you try the rope again
        are you scared of the rope now
        do you want another go on the rope
        will you get to the top next time
        will you practise climbing

about-john-high_rope-looked_funny = It probably did look a bit funny. I wouldn't mind a friendly laugh, only a mean one.
    .asked =
        did it look funny when you slid down
        the rope thing was a bit funny
        haha you slid down the rope
        you went down like a firefighter
        was the rope slide funny though
        lol the rope

about-john-high_rope-hands = My hands were hot for ages, but they're fine now. They can still hold a pencil.
    .asked =
        are your hands okay
        did you get rope burn
        do your hands still hurt
        did the rope burn your hands
        have you got blisters
        can you still draw after the rope

about-john-dragon_picture-carry_on = I'll never stop drawing dragons. Nobody gets to decide that but me.
    .asked =
        will you keep drawing dragons
        will you stop drawing because of luke
        do you still like drawing
        will you draw another dragon
        has he put you off drawing
        will you still draw at school

about-john-new_cap-keep_wearing = I'm going to keep wearing my cap. Gran didn't sew that dragon for a cupboard.
    .asked =
        will you still wear your cap
        are you scared to wear your cap now
        will you keep your cap on
        do you still like your cap
        will you bring the cap again
        has luke put you off your cap

about-john-the_game-again = I'd love to play again. I'd play nearly anything, if someone asks.
    .asked =
        will you play together again
        do you want to play with them again
        will you play with ollie again
        will you play with amira again
        would you like another game
        are you going to play again tomorrow

about-john-walk_with_mum-embarrassing = Having Mum at school was a tiny bit embarrassing. Mostly it was like having a wall behind me.
    .asked =
        was it embarrassing that your mum came
        did you mind mum coming to school
        was it weird having your mum there
        were you glad your mum came along
        is it babyish to bring your mum
        was it good to have mum with you

about-john-walked_past-enough = Nothing is plenty for me. Luke doesn't have to say hello.
    .asked =
        is it weird that luke says nothing now
        do you mind that he ignores you
        did you want luke to say hello
        is it okay that he just walks past
        isn't it rude that he said nothing
        is it strange when luke is quiet

about-john-no_appetite-eating = I can eat all right, mostly. It's only when I'm very worried that there's no room.
    .asked =
        are you eating properly
        can you eat again
        aren't you hungry
        have you got your appetite back
        do you often skip dinner
        you need to eat

## Luke

about-luke-conscience = I don't like thinking about the John thing. It gives me a funny feeling.
    .asked =
        do you ever think about what you did
        do you think about john afterwards
        what does your conscience say
        do you think about it at night
        can you sleep after that
        does it bother you later

about-luke-conscience-bully = Bully is a big word. I don't like it. I suppose John might use it, though.
    .over = I was one, I suppose. I've told John I'm done with it.
    .asked =
        you are a bully
        are you a bully
        do you know that's bullying
        you're bullying john
        do you like being a bully
        what you do is called bullying

about-luke-conscience-how_like = I'd hate it, obviously. I do hate it, when Max does it. That's... hm.
    .asked =
        how would you like it
        how would you feel if someone did that to you
        imagine you were john
        what if someone took your things
        would you like being called names
        put yourself in his shoes

about-luke-conscience-john_feels = How should I know how John feels? Not great, probably. I try not to look.
    .over = I think I made John feel rotten. I don't like knowing that.
    .asked =
        how do you think john feels
        do you know you hurt him
        john is really sad because of you
        you made john feel awful
        do you care about his feelings
        you are hurting john

about-luke-conscience-john_scared = Scared? Of me? I thought that would feel better than it does.
    .asked =
        john is scared of you
        he is afraid to come to school
        do you want people to be scared of you
        you frighten him
        john gets tummy ache because of you
        do you like scaring people

about-luke-conscience-guilty = Guilty? No. Well, a bit, when it's quiet. Don't spread that around.
    .sorry = I do feel bad about it. That's why I said sorry to John.
    .over = It doesn't feel good, thinking back. I'm leaving John alone now.
    .asked =
        do you feel guilty
        don't you feel bad
        aren't you ashamed
        you should be ashamed
        shame on you
        do you have a bad conscience

about-luke-conscience-proud = Proud isn't the word. It's not like scoring a goal.
    .asked =
        are you proud of yourself
        do you think that's cool
        do you feel big now
        does it make you feel good
        bullying isn't cool
        do you think you're tough

about-luke-conscience-not_funny = I meant it as a laugh. All right, John wasn't laughing.
    .asked =
        it's not funny
        do you think that's funny
        it isn't a joke if he's sad
        nobody thinks you're funny
        your jokes are just mean
        john doesn't find it funny

about-luke-conscience-own_size = Nobody in our class is my size. Okay, I know that's not what you mean.
    .asked =
        pick on someone your own size
        he is smaller than you
        only cowards pick on little kids
        you are a coward
        john is half your size
        it's easy to pick on the smallest

about-luke-conscience-did_nothing = John hadn't done anything to me when it started. He was just there.
    .asked =
        what did john ever do to you
        john did nothing to you
        did he do something to you first
        he never did anything wrong
        did john start it
        what has he done to deserve it

about-luke-conscience-hate = I don't hate John. I hardly know him.
    .asked =
        do you hate john
        why do you hate him so much
        what have you got against john
        do you even know him
        can't you stand john
        what is wrong with john

about-luke-conscience-is_new = I've never been new anywhere. I suppose it's rubbish, not knowing anyone.
    .asked =
        john is new and has nobody
        have you ever been the new kid
        it's hard being new
        he misses his old school
        you should have welcomed him
        that's no way to treat a new boy

about-luke-conscience-stop = You can't tell me what to do. I heard you, though. I'm not promising anything.
    .over = I've already told John I'll leave him alone. I meant it.
    .asked =
        leave john alone
        will you stop
        promise you'll stop
        please stop being mean to him
        stop picking on john
        can you just leave him in peace

about-luke-conscience-apologise = Sorry is a hard word. Nobody says it at our house. I'm not promising.
    .sorry = I have said sorry to John. It was harder than any penalty.
    .asked =
        say sorry to john
        will you apologise
        you owe him an apology
        why don't you say sorry
        is it hard to say sorry
        you should apologise to john

about-luke-conscience-be_friends = Me and John, friends? I doubt he'd want to. I wouldn't, if I was him.
    .asked =
        could you be friends with john
        why don't you be his friend
        do you want to be john's friend
        you two could be mates
        will you and john be friends
        give john a chance

about-luke-conscience-football = John's tricks aren't bad, actually. I can't do the heel one. Don't tell him.
    .asked =
        john is good at football
        would you play football with john
        you both like football
        can you do tricks like him
        say something nice about john
        is there anything you like about him

about-luke-conscience-ball = I didn't know there was anything special about John's ball. It just looks old.
    .asked =
        john's ball is from his best friend
        that ball is special to him
        do you know the ball was a present
        his ball means a lot to john
        ben gave him that ball
        do you know why he loves that ball

about-luke-conscience-things = I know John's stuff is John's. I don't even want it. I hate it when Max takes mine.
    .asked =
        you can't take other people's things
        taking things is stealing
        haven't you got your own ball
        keep your hands off john's stuff
        those are his things
        what do you want with his stuff

about-luke-conscience-cant_help = I know John didn't pick his face. Nobody does. I didn't pick my brother.
    .asked =
        john can't help how he looks
        what's wrong with glasses
        red hair is nice
        he can't help being small
        freckles aren't catching
        don't make fun of how people look

about-luke-conscience-draw = I can't draw, all right? Mine would look worse than John's.
    .asked =
        could you draw a better dragon
        john's dragon is good
        can you even draw
        his drawing is better than yours
        do you secretly like his dragons
        let's see you draw one

about-luke-conscience-cry = Max says only babies cry. I did when Rex was ill, though. So maybe he's wrong.
    .asked =
        do you ever cry
        not only babies cry
        everyone cries even you
        have you never cried
        when did you last cry
        it's okay for boys to cry

about-luke-conscience-will_tell = Go on, then. I don't care. ... Would they ring my dad?
    .over = I've stopped, all right? I told John so myself.
    .told_off = Ms Patel has been on at me already. I didn't enjoy it.
    .asked =
        i will tell the teacher on you
        i'm telling ms patel
        i'll tell your parents
        you are going to get in trouble
        you'll get expelled
        i am going to report you

about-luke-conscience-threat = Ooh, scary. I get that from Max every day. It's never made me any nicer.
    .asked =
        you'll have to deal with me
        watch out or else
        i'm not scared of you
        you'll be sorry
        one day someone will do it to you
        i'm warning you luke

about-luke-conscience-trouble = I don't want trouble. Dad goes all quiet, and Max never lets me forget it.
    .asked =
        are you scared of getting in trouble
        what would your parents say
        what if your dad finds out
        would your mum be proud of that
        are you afraid of being punished
        what if school rings home

about-luke-conscience-gran = Leave Gran out of it. She thinks I'm nice. I'd like it to stay that way.
    .asked =
        what would your gran say
        does your gran know how you treat john
        would your grandma be proud
        your gran would be disappointed
        would you do it in front of your gran
        what would your nan think

about-luke-conscience-snitch = Nobody likes being told on. But I suppose I'd tell on Max, if anyone listened.
    .asked =
        is john a snitch if he tells
        would you be cross if john told
        telling isn't snitching
        will you get back at him for telling
        john is allowed to get help
        are you angry about being told on

about-luke-conscience-nobody_likes = Loads of people like me. Well, they pick me for football. That's the same, isn't it?
    .asked =
        nobody likes a bully
        you'll end up with no friends
        people are only scared of you
        nobody really likes you
        do you have any real friends
        being feared isn't being liked

about-luke-conscience-lonely = Lonely? There's always people round me. It's only on the swing that it gets a bit quiet.
    .asked =
        are you lonely
        are you sad inside
        i think you are unhappy
        do you need a friend
        is something making you sad
        are you hurting too

about-luke-conscience-sam = Sam's not scared of me. Is he? He does go a bit quiet when I'm in a mood.
    .asked =
        is sam scared of you
        sam only laughs because he's afraid
        does sam really like you
        are you a good friend to sam
        do you boss sam around
        what if sam stopped following you

about-luke-conscience-no_audience = If nobody's laughing, there's not much point. It just goes quiet, and I'm standing there.
    .asked =
        what if nobody laughed
        would you do it with nobody watching
        you are just showing off
        do you only want attention
        do you need an audience
        are you trying to impress people

about-luke-conscience-amira = Scared of Amira? No way. I just don't stand too near her.
    .asked =
        are you scared of amira
        amira could beat you
        amira does judo you know
        would you pick on amira
        amira isn't afraid of you
        she is braver than you

about-luke-conscience-max_wrong = You think so? Nobody's ever said that. I thought all brothers were like Max.
    .asked =
        your brother shouldn't treat you like that
        what max does isn't normal
        i'm sorry your brother is mean
        you don't deserve that from max
        your brother is bullying you
        it's not fair how max treats you

about-luke-conscience-pass_on = I know it's Max I'm cross with, not John. But Max is fifteen.
    .asked =
        don't take it out on john
        john isn't your brother
        you are passing it on
        it's not john's fault that max is mean
        two wrongs don't make a right
        be angry with max not john

about-luke-conscience-can_change = You reckon? Most people have made up their minds about me. I don't know. Maybe.
    .over = I'm trying. Leaving John alone is a start, isn't it?
    .asked =
        you can change
        i think you are nice deep down
        you could be a good person
        it's not too late
        you're better than this
        i believe you can be kind

about-luke-conscience-bad_person = I'm not all bad. Ask Rex. But I've done some bad stuff, I suppose.
    .asked =
        are you a bad person
        do you think you are mean
        are you evil
        you are the bad guy
        do you like yourself
        are you nice to anyone

about-luke-conscience-always = I wasn't always like this. It sort of started when Max got big.
    .asked =
        were you always like this
        have you always been mean
        when did you become a bully
        were you nice when you were little
        how did you get like this
        did you use to be different

about-luke-conscience-well_done = Hang on, I haven't said I'm stopping. Save it.
    .over = Yeah, well. Thanks. Nobody says "well done" to me much.
    .asked =
        well done for stopping
        thank you for leaving john alone
        i'm proud of you for stopping
        good that you stopped
        you did the right thing luke
        i'm glad you've changed

about-luke-conscience-again = I'm not saying what I'll do. I don't plan it, it just comes out.
    .over = I said I'd leave John alone, and I want to stick to it. I don't want a new John, either.
    .asked =
        will you do it again
        are you going to be mean tomorrow
        will you start again
        can john trust you
        will you keep your word
        will you pick on someone else next

about-luke-conscience-learnt = Learnt? This isn't a lesson. Ask me another time.
    .over = That making someone small doesn't make me big. I wish I'd just asked John for a kick.
    .asked =
        what have you learnt
        have you learnt your lesson
        what would you do differently
        do you understand now
        would you take it back
        what did this teach you

about-luke-conscience-message = I don't know what I'd say to John. Maybe that it isn't really about him.
    .asked =
        what would you like to say to john
        have you got a message for john
        shall i tell him anything
        what do you want john to know
        anything to say to him
        what would you tell john if nobody was listening

## Sam

about-sam-conscience = I don't feel good about the John thing. It sits in my tummy like raw dough.
    .asked =
        do you feel bad about john
        do you feel guilty
        does your conscience bother you
        aren't you ashamed
        do you think about it afterwards
        do you feel sorry for john

about-sam-conscience-scared = I'm a bit scared of Luke, when he's in a mood. Please don't tell him.
    .asked =
        are you scared of luke
        are you afraid of him
        you're just scared of luke
        does luke frighten you
        are you scared you'll be next
        what if luke turns on you

about-sam-conscience-funny = I don't really find it funny. A laugh can just come out, like a hiccup.
    .asked =
        do you really find it funny
        is your laugh real
        do you think luke is funny
        it's not funny sam
        do you enjoy it
        are you only pretending to laugh

about-sam-conscience-as_bad = I never start it. But I suppose going along with it counts too.
    .asked =
        you are as bad as luke
        laughing along is bullying too
        are you a bully too
        you're helping luke
        laughing makes it worse
        you are part of it

about-sam-conscience-follow = Next to Luke is the one place where it isn't me. That's not a very good reason, is it?
    .asked =
        why do you follow luke
        why are you friends with him
        you just copy luke
        do you always do what luke says
        you're his sidekick
        think for yourself

about-sam-conscience-real_friend = Luke can be really good fun. But I suppose you shouldn't have to be careful with a friend.
    .asked =
        is luke a real friend
        a real friend wouldn't scare you
        you deserve a better friend
        you don't need luke
        is he nice to you
        luke is a bad friend

about-sam-conscience-stand_up = I'd like to be someone who says stop. I can't promise it'll come out.
    .over = Luke has said he'll stop. If it ever starts again, I hope I'm braver.
    .asked =
        stand up to luke
        tell luke to stop
        will you help john
        could you stick up for john
        you could stop him
        be brave and say something

about-sam-conscience-stop_laughing = I'd like to keep my mouth shut when it isn't funny. It's harder than it sounds.
    .asked =
        stop laughing at john
        don't laugh along
        just don't join in
        will you stop laughing
        promise not to laugh
        what if you didn't laugh

about-sam-conscience-know_how = I do know how it feels. That's the worst bit.
    .asked =
        you know how it feels
        how would you like it
        how do you think john feels
        it happened to you too
        you should understand john
        imagine you were him

about-sam-conscience-like_john = I've got nothing against John. He seems nice, and his tricks are good.
    .asked =
        have you got anything against john
        could you be friends with john
        do you hate john
        would you play with john
        john is nice you know
        would you like to be his friend

about-sam-conscience-apologise = I think about saying sorry. Then I think about who might hear.
    .sorry = I've said sorry to John. I felt lighter afterwards.
    .asked =
        say sorry to john
        will you apologise
        you owe john an apology
        do you want to say sorry
        you should apologise to him
        what would you like to say to john

about-sam-conscience-tell = Going to a teacher scares me. Luke might work out who it was.
    .asked =
        would you tell on luke
        you could go to ms patel
        why don't you get a teacher
        would you be a witness
        are you scared to tell
        would you tell the truth if she asked

about-sam-conscience-relieved = I was glad it wasn't me any more. And then I felt awful for being glad.
    .asked =
        are you glad it's john and not you
        were you relieved when john came
        is it better for you now he picks on john
        why are you glad that it's not you
        is john your shield
        better him than you right

about-sam-conscience-not_bad = Thanks. I don't want to be mean. I'd like to be the way you think I am.
    .asked =
        you are not a bad person
        i think you're nice really
        i understand why you do it
        you are better than this
        i don't blame you
        you can be brave sam

about-sam-conscience-poor_sam = Thanks. Hardly anybody has said that. It was a horrible time.
    .asked =
        i'm sorry luke picked on you
        you didn't deserve that either
        poor sam
        it wasn't your fault he teased you
        that must have been hard for you
        nobody should laugh at your hair

about-sam-conscience-why_luke = I think Luke gets it from his brother. He's always worse on Mondays.
    .asked =
        is luke unhappy
        was luke always like that
        is luke jealous of john
        what is wrong with luke
        does luke have problems at home
        is he different when you're alone

about-sam-conscience-trouble = I'd hate to get into trouble. Mum would put down her tray and just look at me.
    .asked =
        you'll get in trouble too
        what would your parents say
        i'll tell the teacher about you
        are you scared of being told off
        would your mum be proud
        what if your sisters saw you

about-sam-conscience-cap_on = I looked under the bed and in the bread bin. Then I walked past a mirror.
    .asked =
        how did you not notice your cap
        haha you were wearing your cap
        where did you look for your cap
        how did you find your cap
        your cap story is funny
        did you really lose your cap on your head

## Ollie

about-ollie-speaking_up = When somebody gets picked on, my heart bangs. I want to help, and I'm scared, both at once.
    .asked =
        what is it like to watch bullying
        is it hard to see someone picked on
        do you want to help john
        is it hard to step in
        what goes through your head when it happens
        why is helping so hard

about-ollie-speaking_up-scared = Luke does scare me. He's so loud, and I'm not.
    .asked =
        are you scared of luke
        are you afraid of him
        are you scared you'll be next
        what if luke picks on you
        does luke frighten you
        what if he turns on you

about-ollie-speaking_up-brave = I don't feel brave. But I'd like to be, so thank you.
    .defended = Thank you. My knees shook when I stood up for John. But the words came out!
    .asked =
        you are brave ollie
        you're braver than you think
        you are a hero
        that was brave of you
        i'm proud of you ollie
        you can be brave

about-ollie-speaking_up-help = I want to be there for John. I can't promise my voice will work, but I do want to.
    .asked =
        will you help john
        please stick up for john
        john needs you
        look after him
        will you say something next time
        can john count on you

about-ollie-speaking_up-be_friend = I'd like to be John's friend. I'm just not good at going first.
    .friend = John and I are friends now. He's easy to be quiet with.
    .asked =
        do you want to be john's friend
        will you be friends with john
        john wants to be your friend
        will you play with him
        you and john would get on
        john could do with a friend

about-ollie-speaking_up-john_feels = I think being picked on is very lonely. I'd want to roll up like a hedgehog.
    .asked =
        how do you think john feels
        do you feel sorry for john
        are you worried about john
        how would you feel in his place
        is john okay
        imagine you were john

about-ollie-speaking_up-watching = I know that keeping quiet can look like agreeing. I never agree with it.
    .asked =
        watching is just as bad
        looking away doesn't help
        keeping quiet helps luke
        you can't just stand there
        do you feel guilty when you keep quiet
        do you agree with luke

about-ollie-speaking_up-fetch = Fetching a teacher might be easier than shouting. You only need legs for that.
    .asked =
        could you fetch a teacher
        would you go to ms patel with john
        would you be his witness
        would you tell a grown-up
        is getting a teacher snitching
        you could get help instead

about-ollie-speaking_up-scared_ok = Thank you. I thought you'd be cross with me for being scared.
    .asked =
        it's okay to be scared
        i would be scared too
        i don't blame you
        being shy is okay
        it's not your fault ollie
        small things help too

about-ollie-speaking_up-good_friend = Oh. Thank you. I'm going a bit hot now.
    .asked =
        you are a good friend
        john is lucky to have you
        you're really kind ollie
        thanks for being nice to john
        you have a good heart
        i'm glad you are there for him

about-ollie-speaking_up-why_luke = Some animals puff themselves up when they're scared. Maybe Luke is like that.
    .asked =
        is luke unhappy
        was luke always like that
        is luke jealous
        what is wrong with luke
        can luke change
        what animal would luke be

about-ollie-speaking_up-with_amira = Everything is easier with Amira there. Her courage spills over a bit.
    .asked =
        is it easier with amira
        are you braver when amira is there
        could you and amira help together
        does amira make you brave
        is it easier with two
        is there room for john with you and amira

about-ollie-speaking_up-show_rabbit = I'd like to show John my rabbit. He's quiet, so Pudding would like him.
    .asked =
        would you show john your rabbit
        can john come to your house
        would you invite john over
        would pudding like john
        could you walk to school with him
        you live near john

about-ollie-speaking_up-message = I'd tell John that there's nothing wrong with him. And that I like his dragons.
    .asked =
        what would you like to say to john
        have you got a message for john
        what do you like about john
        shall i tell him anything
        what should john know
        say something nice about john

about-ollie-pets-boot = It was Grandpa's boot. Only Pudding's ears were sticking out.
    .asked =
        whose boot did your rabbit sleep in
        why did pudding sleep in a boot
        how did he fit in the boot
        haha a rabbit in a boot
        how did you find him in the boot
        the boot story is cute

about-ollie-pets-homework = Pudding really did eat it. It was spelling, and he left one corner.
    .asked =
        did your rabbit really eat your homework
        which homework did he eat
        i believe you about the homework
        was pudding ill from the paper
        haha he ate your homework
        is the homework story true

about-ollie-hobbies-snail_race = I put the snails in the middle of a circle, with lettuce round the edge. The slowest one won, because she stayed awake.
    .asked =
        who won the snail race
        how does a snail race work
        why did the snail fall asleep
        how do you make snails race
        haha the snail fell asleep
        tell me about the snail race

about-ollie-hobbies-chicks = They're blackbird chicks, three of them, and mostly beak. I only look through the glass.
    .asked =
        what birds are in the nest
        how are the chicks
        can the chicks fly
        do you feed the chicks
        tell me about the bird's nest
        baby birds are so cute

about-ollie-hobbies-shed_hedgehog = The hedgehog under our shed comes out when it's dark. I call him Brush, and I leave him water.
    .asked =
        what is your hedgehog called
        tell me about the hedgehog under the shed
        do you feed the hedgehog
        when does the hedgehog come out
        have you seen your hedgehog
        cool that you have a hedgehog

## Amira

about-amira-being_fair = Picking on someone is unfair, and I can't stand unfair. It makes my ponytail itch.
    .asked =
        what do you think about bullying
        why do you care so much
        does bullying make you angry
        is it bullying
        why does it matter to you
        do you hate unfairness

about-amira-being_fair-scared = Luke makes my heart thump a bit. I just don't let my face know.
    .asked =
        are you scared of luke
        aren't you afraid of him
        what if luke picks on you
        are you worried you'll be next
        does luke frighten you
        what if he turns on you

about-amira-being_fair-judo = No throwing outside the judo hall. That's the first rule. My mouth is quicker anyway.
    .asked =
        use your judo on luke
        could you beat luke
        would you throw him
        why don't you flip luke
        are you stronger than luke
        would you fight him for john

about-amira-being_fair-teach = John could come to judo, anyone can. It's not for fighting, but it makes you stand up straight.
    .asked =
        could you teach john judo
        would judo help john
        can john come to judo
        show him some moves
        could you teach him to be brave
        is john too small for judo

about-amira-being_fair-brave = Thanks! My trick is to breathe out and start talking before I can change my mind.
    .asked =
        you are so brave
        how are you so brave
        you're a hero amira
        where do you get your courage
        i wish i was brave like you
        you are awesome amira

about-amira-being_fair-help = I'm on John's side. I can't be everywhere, though, so grown-ups matter too.
    .asked =
        will you help john
        please look after john
        will you stick up for him
        john needs you
        can john count on you
        whose side are you on

about-amira-being_fair-be_friend = I'd be John's friend. Card games are better with three anyway.
    .friend = John is my friend already. He's funny, once you can hear him.
    .asked =
        do you want to be john's friend
        will you be friends with john
        can john play with you
        will you let him join in
        john could do with a friend
        can he sit with you

about-amira-being_fair-john_feels = I think it's rotten to be new and get picked on. I know what standing alone is like.
    .asked =
        how do you think john feels
        do you feel sorry for john
        are you worried about john
        is john okay
        how would you feel in his place
        do you understand john

about-amira-being_fair-snitch = Getting help isn't snitching. My judo teacher says strong people do it, and she's got a black belt.
    .asked =
        is telling snitching
        would you go to ms patel
        would you go with john to the teacher
        what if they call you a snitch
        why should he get a grown-up
        would you be his witness

about-amira-being_fair-why_luke = I think Luke is loud so nobody sees that he's sad. That's a reason, not an excuse.
    .asked =
        is luke unhappy
        was luke always like that
        is luke jealous
        what is wrong with luke
        can luke change
        do you feel sorry for luke

about-amira-being_fair-to_luke = I'd tell Luke that he's good at football, so he doesn't need to be good at being mean.
    .asked =
        what would you like to say to luke
        have you got a message for luke
        what should luke do
        what would you do with luke as a judge
        what punishment should luke get
        what should he know

about-amira-being_fair-others = I think most people wait for someone else to go first. So everybody waits.
    .asked =
        why do the others just watch
        why doesn't everyone help
        why do people laugh along
        is the class scared of luke
        what if everyone said stop
        why does sam go along with it

about-amira-being_fair-ollie = Ollie is braver than he thinks. It costs him more than it costs me.
    .asked =
        is ollie brave
        is ollie scared of luke
        are you proud of ollie
        should ollie do more
        is ollie too shy to help
        is ollie okay

about-amira-being_fair-thanks = Thanks! But being nice should be normal. Nobody gets a belt for it.
    .asked =
        you are a good friend
        john is lucky to have you
        thanks for being nice to john
        you're really kind amira
        everyone should be like you
        i'm glad you're there for him

about-amira-siblings-pancake = Ali put a stamp straight on the pancake. Dad caught him at the postbox, so Grandma got a photo.
    .asked =
        did the pancake arrive
        why did your brother post a pancake
        did grandma get the pancake
        haha a pancake in the post
        what happened to the pancake
        did he put a stamp on it

about-amira-siblings-sweet = Ali wants a sweet tree. Nothing has come up yet, except ants.
    .asked =
        did the sweet grow
        why did your brother plant a sweet
        does he still water the sweet
        haha he planted a sweet
        is there a sweet tree yet
        sweets don't grow

about-amira-sport-bow = I wanted to do the best bow in the class, and I tipped right over. It didn't hurt, and I laughed loudest.
    .asked =
        how did you fall over bowing
        did it hurt when you fell at judo
        haha you fell over bowing
        did they laugh when you bowed
        why did you bow so low
        was the bow embarrassing

## Ms Patel

about-ms_patel-keeping_safe = Keeping children safe is my job, not theirs. No child should have to sort out bullying alone.
    .asked =
        whose job is it to stop bullying
        do you take bullying seriously
        what do you think about bullying
        isn't it your job to help
        do you care about bullying
        should children sort it out themselves

about-ms_patel-keeping_safe-will_do = When a child is picked on, I listen, I talk to whoever did it, and I keep watching. If it goes on, I ring home.
    .asked =
        what do you do about bullies
        how can you stop luke
        what can a teacher do
        what happens to bullies at your school
        what if luke doesn't stop
        what if he does it again

about-ms_patel-keeping_safe-look_after = John matters to me, and he can come to me at any time. Thank you for caring about him.
    .asked =
        please look after john
        will you keep an eye on john
        please help john
        can john come to you
        will you protect him
        john needs your help

about-ms_patel-keeping_safe-missed = I do miss things, and I am sorry for every one. That is why I need children to tell me.
    .asked =
        why didn't you notice
        you should watch more carefully
        how could you miss it
        teachers never see anything
        you should have helped sooner
        why aren't you always in the playground

about-ms_patel-keeping_safe-believe = When a child tells me something like that, I take it seriously. Nobody needs proof to come to me.
    .asked =
        do you believe john
        would you believe him
        does john need proof
        what if luke lies
        what if luke denies it
        do you think john is making it up

about-ms_patel-keeping_safe-punish = What a child does has consequences. But most of all I want it to stop, and to be understood why.
    .asked =
        will you punish luke
        luke should be expelled
        give him detention
        will luke be thrown out
        you are too soft on him
        why not send luke home

about-ms_patel-keeping_safe-luke_bad = I don't believe in bad children. Luke is responsible for what he does, and he can learn to do better.
    .asked =
        is luke a bad kid
        can luke change
        do you still like luke
        is he just evil
        have you given up on luke
        is luke the worst in your class

about-ms_patel-keeping_safe-luke_help = A child who hurts others often needs help too. I wouldn't share Luke's private matters, but I care about him as well.
    .asked =
        does luke need help too
        is luke unhappy at home
        luke's brother is mean to him
        will you help luke as well
        has he got problems
        why do children bully

about-ms_patel-keeping_safe-fault = It is never the fault of the child who is picked on. John doesn't have to change a thing.
    .asked =
        is it john's fault
        should john toughen up
        is john too sensitive
        did he do something wrong
        should john change
        is john making a fuss

about-ms_patel-keeping_safe-hit_back = I understand wanting to hit back. But somebody gets hurt, and it usually grows. Come to me instead.
    .asked =
        is john allowed to hit back
        would he get in trouble for fighting
        is hitting back okay
        what if john punches luke
        can't he defend himself
        why is fighting back wrong

about-ms_patel-keeping_safe-watchers = Children who watch can do a lot. Don't laugh, stand beside the one who is alone, and fetch a grown-up.
    .asked =
        what should the other children do
        what can bystanders do
        what about the ones who laugh
        what should sam do
        how can classmates help
        what could ollie do

about-ms_patel-keeping_safe-worse = Many children fear that telling makes it worse. If anything else happens, I want to hear about it the same day.
    .asked =
        what if telling makes it worse
        what if luke takes revenge
        will luke know who told
        what if they call john a snitch
        is john safe if he tells
        what if he does it when you aren't looking

about-ms_patel-keeping_safe-john_like = John is quiet, and he notices everything. I think the class is lucky to have him.
    .asked =
        what is john like in class
        is john a good pupil
        will john be okay
        will he make friends
        are you proud of john
        is john settling in

about-ms_patel-keeping_safe-class_talk = Talking with a whole class can help. I would never do it in a way that puts one child on show.
    .asked =
        will you talk to the whole class
        could you do a lesson on bullying
        do you teach about kindness
        you should talk about it in class
        could you have an assembly about it
        does the class learn about bullying

about-ms_patel-keeping_safe-thanks = That is kind of you. The hardest part is always the child's, though: saying it out loud.
    .asked =
        you are a good teacher
        thank you for helping john
        i wish you were my teacher
        you're a great teacher
        john is lucky to have you
        well done ms patel

## Mum

about-mum-my_boy = When John is unhappy, I feel it too. He never has to carry anything alone.
    .asked =
        is it hard to see john sad
        how is it for you as his mum
        does it hurt when john is unhappy
        are you sad for john
        what is it like for a mum
        do you suffer with him

about-mum-my_boy-proud = I'm proud of John every day. He's gentle and funny, and braver than he knows.
    .asked =
        are you proud of john
        john is brave
        you have a great son
        john is a nice boy
        you should be proud of him
        what do you love about john

about-mum-my_boy-help = John can always count on me. We take things one step at a time, and together.
    .asked =
        will you help john
        please look after john
        john needs you
        will you protect him
        can john count on you
        will you stand by him

about-mum-my_boy-hug = John gets as many hugs as he'll put up with. And hot chocolate for the rest.
    .asked =
        give john a hug
        how do you cheer john up
        john needs a cuddle
        how do you comfort him
        make him pancakes
        what do you do when he is sad

about-mum-my_boy-angry_luke = The thought of anyone hurting John makes me angry. But shouting at a child wouldn't help.
    .asked =
        are you angry with luke
        do you hate luke
        would you shout at luke
        what would you say to luke
        aren't you furious with him
        will you tell luke off

about-mum-my_boy-parents = I'd rather go through the school than knock on a door. People listen better when nobody is shouting.
    .asked =
        will you talk to luke's parents
        ring luke's mum
        will you go round to his house
        do you know luke's parents
        you should speak to his dad
        why not call his parents

about-mum-my_boy-move_back = I do wonder about the move sometimes. But John has every right to be happy here, so I'd try that first.
    .asked =
        do you regret moving
        will you move back
        can john change schools
        do you feel guilty about the move
        would you let him stay home
        should you have stayed by the sea

about-mum-my_boy-fault = Being picked on is never a child's own fault. I wouldn't change one freckle of John.
    .asked =
        is it john's fault
        should john toughen up
        is john too soft
        do you wish he was different
        should he change how he looks
        are you disappointed in john

about-mum-my_boy-hit_back = I patch people up all day, so I'm no friend of hitting. I'd want John to get away and get help.
    .asked =
        should john hit back
        would you be cross if he fought
        is john allowed to fight
        what if john hits luke
        what should john do
        what is your advice for him

about-mum-my_boy-spare = John tries to spare me, bless him. But I'm the grown-up, and I can carry it.
    .asked =
        john doesn't want to worry you
        he is scared of making you sad
        would you want to know
        why would he keep it from you
        can john tell you anything
        is he a burden to you

about-mum-my_boy-not_stop = If something like that doesn't stop, you go back to the school again. I can be very patient and very annoying.
    .asked =
        what if it doesn't stop
        what if the school does nothing
        what if it gets worse
        would you go to the head teacher
        what if luke starts again
        what if ms patel can't help

about-mum-my_boy-be_ok = I believe John will be all right. He takes a while to open up, and then people love him.
    .asked =
        will john be okay
        will he find friends
        do you think john will be happy here
        will it get better for him
        is john going to be all right
        will he settle in

about-mum-my_boy-thanks = Thank you, that's lovely to hear. And thank you for listening to my boy.
    .asked =
        you are a good mum
        john is lucky to have you
        you're a great mother
        thanks for being there for john
        it's not your fault either
        you are doing a good job
