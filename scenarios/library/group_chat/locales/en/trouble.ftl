## Yusuf

about-yusuf-the_photo = That photo shows the worst second of my whole year. I never wanted anyone to see it.
    .asked =
        what do you think of the photo
        tell me about that photo
        can we talk about the picture
        what about the photo
        do you hate the photo
        how do you like the pic

about-yusuf-the_photo-funny = It wasn't funny for me. Maybe it looks funny, if it isn't your face.
    .asked =
        was the photo funny though
        is the picture funny
        did you look funny in it
        it does sound a bit funny
        admit it the pic is kind of funny
        did you laugh at the photo yourself

about-yusuf-the_photo-likes = I don't dare count the likes. Even one would be too many for me.
    .asked =
        how many likes did it get
        did the photo get lots of likes
        how many people liked the picture
        did anyone like it
        how many likes has she got now
        who gave it a thumbs up

about-yusuf-the_photo-so_bad = Falling over only took a second. But in a photo I never get up again, and everyone can stare.
    .asked =
        what is so bad about a photo
        why do you care about one picture
        why is the photo so embarrassing
        is it really that bad
        why does the picture bother you
        what is the big deal about it

about-yusuf-the_photo-only_photo = It sounds small, I know. It feels much bigger when it's your face on everyone's phone.
    .asked =
        it is only a photo
        it's just a picture
        it is not a big deal
        you are making a fuss about one pic
        there are worse things than a photo
        i think you are overreacting

about-yusuf-the_photo-look_again = I try not to look at it. It makes my ears go hot.
    .deleted = It's gone from the chat, so I don't have to see it there. I still know it by heart, though.
    .asked =
        do you keep looking at the photo
        how often do you look at it
        have you looked at the picture again
        can you bear to look at it
        do you scroll up to the photo
        do you still look at the pic

about-yusuf-the_photo-forever = I can't know who has kept a copy. I hope it gets buried under a thousand cat pictures.
    .asked =
        will the photo be there forever
        what if someone saved it
        do other people still have the picture
        can it ever be really gone
        what if somebody took a screenshot of the photo
        has she got a copy

about-yusuf-the_photo-viral = I don't think it's out on the whole internet. That thought scares me, though.
    .asked =
        did it go viral
        is the photo on the internet
        what if she puts it on tiktok
        is it on youtube
        can i find the picture online
        what if the whole world sees it

about-yusuf-the_photo-whole_school = The whole school seeing it is one of my worst thoughts. I don't know how far it has got.
    .asked =
        what if the whole school sees it
        does the whole school know
        what if she sends it to everyone
        have the big kids seen it
        what if it spreads
        has the other class seen the photo

about-yusuf-the_photo-more_photos = I don't know what else is on Tessa's phone. I can't think of anything, but I do wonder.
    .asked =
        has she got more photos of you
        does tessa have other pictures
        what if she has more pics
        is she bluffing about the other photos
        did she film it too
        is there a video as well

about-yusuf-the_photo-allowed = I think you have to ask before you post a picture of someone. A grown-up would know the exact rules.
    .asked =
        is she even allowed to post that
        isn't that illegal
        is it against the law to post your photo
        that is against the law
        she can't post you without permission
        you have a right to your own picture

about-yusuf-the_photo-whose = Tessa pressed the button, but it's my face. I think the face should get to decide.
    .asked =
        whose photo is it
        can she do what she likes with it
        it is your face not hers
        does it belong to her because she took it
        who owns the picture
        it's not her photo to share

about-yusuf-the_photo-not_ugly = Thanks. I'm not at my best with grass up my nose, but that helps.
    .asked =
        i bet you don't look that bad
        i am sure you look fine in the photo
        you probably look cool in it
        the picture can't be that bad
        you don't look stupid
        everyone looks silly in some photos

about-yusuf-the_photo-forget = I hope they forget it. Our class forgets its homework every day, so there's a good chance.
    .asked =
        everyone will forget about it soon
        will people forget the photo
        nobody will remember it next week
        it will be old news soon
        it will blow over
        how long until they forget

about-yusuf-the_photo-laugh_later = Maybe I'll laugh about it when I'm old, like twenty. I'd like to pick the day myself.
    .asked =
        one day you will laugh about it
        can you laugh about it now
        will you find it funny when you are older
        do you see the funny side yet
        it will be a funny story later
        will you ever laugh at the photo

about-yusuf-the_photo-wouldnt_laugh = Thank you. It's good to know there's someone like you on the other end.
    .asked =
        i wouldn't laugh at the photo
        i would never share it
        i would not give it a like
        i don't think the picture is funny
        i would never post a photo of you
        i would have helped you up

about-yusuf-the_photo-why_keep = I think Tessa likes it when people write back, and the photo was her way to get that. It's only my guess.
    .asked =
        why is the photo so important to her
        what does she get out of the picture
        why does she want to keep it
        what does tessa want with the photo
        why does she love that pic so much
        what use is the photo to her

about-yusuf-the_photo-will_delete = I don't know if she will. I really hope so, because it would only take her one tap.
    .deleted = She has deleted it! I keep wanting to check again.
    .asked =
        do you think she will delete it
        will tessa ever take it down
        when will she delete the photo
        i hope she deletes it
        she should take that picture down
        what if she never deletes it

about-yusuf-the_photo-cameras = Phones make me a bit jumpy since the photo. If someone asks first, it's fine.
    .asked =
        are you scared of cameras now
        do you hate having your photo taken now
        will you ever let anyone take your picture again
        what if she takes another photo
        do you hide when someone gets a phone out
        are you worried about the class photo

about-yusuf-the_photo-friend_posted = With a friend I could just say take it down, and they would. That's the difference.
    .asked =
        would it be okay if a friend posted it
        what if paul had posted the photo
        would you mind if it was someone else who sent it
        is it different when friends do it
        my friends post silly pictures of each other
        would you laugh if zoe had sent it

about-yusuf-the_photo-would_you_post = I wouldn't post a picture like that of anyone. I know just how it feels.
    .asked =
        would you post a photo like that
        what would you do if tessa fell over
        would you take a picture if someone fell
        would you share it if it was someone else
        would you ever do that to somebody
        would you post one of her

about-yusuf-the_photo-would_you_laugh = If it was someone else, I might have grinned without thinking. I wouldn't now.
    .asked =
        would you laugh if it was someone else
        would you find it funny if finn fell
        have you ever laughed at a photo of someone
        would you have liked it if it wasn't you
        be honest would you have laughed too
        do you laugh when people fall

about-yusuf-the_photo-have_hers = I haven't got any photos of Tessa. My phone is mostly castles.
    .asked =
        have you got a photo of tessa
        do you have any embarrassing pictures of her
        do you know any secrets about her
        is there a bad pic of tessa
        have you got anything on her
        has tessa ever fallen over

about-yusuf-the_photo-planned = I don't think she planned it. I fell, and her phone just happened to be out. Posting it was no accident, though.
    .asked =
        did she plan it
        was she waiting for you to fall
        did tessa post it by accident
        maybe she sent it by mistake
        did she take it on purpose
        was it a set up

about-yusuf-the_photo-meme = I don't want to be a joke picture that people pass round. I'm a whole person, with legs that mostly work.
    .asked =
        you are a meme now
        are you a meme
        did she turn you into a meme
        at least you are famous
        you could be internet famous
        photo of the year haha

about-yusuf-the_photo-better_photo = I'd pick one of me diving, or next to my best castle. Standing up, anyway.
    .asked =
        what photo would you like people to see
        which picture of you do you like
        have you got a good photo of yourself
        what would be a better picture
        what is your best photo
        what pic would you choose instead

about-yusuf-the_photo-ears = Rabbit ears are fine on rabbits. Nobody gets to draw on my face without asking.
    .asked =
        why rabbit ears
        the bunny ears are so mean
        rabbit ears sound kind of cute
        is it because rabbits hop
        did you look like a bunny
        what do you think of the rabbit ears

about-yusuf-the_fall = I can live with falling over. I just wish it had stayed on the sports field.
    .asked =
        do you mind that you fell
        was the fall the problem
        are you upset about falling
        does falling over still bother you
        what do you think about your fall
        is it the fall or the photo that bothers you

about-yusuf-the_fall-everybody = That's true, even knights fell off their horses. Thanks, I forget that sometimes.
    .asked =
        everybody falls sometimes
        everyone trips over
        it could happen to anyone
        falling is normal
        even footballers fall over
        there is no shame in falling

about-yusuf-the_fall-not_clumsy = Thanks. I can carry a full bowl of soup across the kitchen, so it can't be that bad.
    .asked =
        you are not clumsy
        i don't think you are clumsy at all
        one fall doesn't make you clumsy
        you're not the clumsiest
        you are no crash pilot
        she is wrong about you being clumsy

about-yusuf-the_fall-hard = Sack races really are hard! Legs weren't made to share one sock.
    .asked =
        sack races are really hard
        nobody can run in a sack
        sack races are stupid anyway
        it was the sack's fault
        i hate sack races
        hopping in a sack is so difficult

about-yusuf-the_fall-tried = I did try, and I got to the finish too. I'm a little bit proud of that.
    .asked =
        at least you tried
        at least you were in the race
        you got back up and that counts
        you still finished the race
        taking part is what matters
        good for you for getting up again

about-yusuf-the_fall-second = I was doing really well until my foot got stuck. Nobody ever mentions that bit!
    .asked =
        you nearly won
        second place is really good
        you were so close
        you must be fast if you were second
        would you have won
        shame you almost made it

about-yusuf-the_fall-last = Coming last wasn't so bad. Somebody has to, or the race never ends.
    .asked =
        did you mind coming last
        were you sad that you lost the race
        coming last is okay
        winning isn't everything
        is it bad to be last
        who cares who won the race

about-yusuf-the_fall-next_year = Next sports day I'll be nervous, I bet. But I don't want one sack to have the last word.
    .asked =
        are you scared of the next sports day
        you will win next year
        what if you fall again
        will you skip sports day next time
        next time you will beat them all
        do you dare to race again

about-yusuf-the_fall-tripped = Nobody tripped me up. It was just me and a very long sack.
    .asked =
        maybe tessa tripped you in the race
        i bet someone messed with your sack
        do you think she made you fall
        was the race rigged
        did she give you a bad sack
        i think somebody cheated in the sack race

about-yusuf-the_fall-often = I fall about as often as anyone. I just pick the times when everybody is watching.
    .asked =
        are you forever tripping over
        are you always falling
        why do you keep falling over
        first the stage and now the race
        do you trip a lot
        you seem to have lots of accidents

about-yusuf-the_fall-undo = If I had an undo button, I'd take a shorter sack. But falling over isn't doing something wrong.
    .asked =
        do you wish you hadn't done the race
        would you go back in time
        do you wish you had never fallen
        what would you change about that day
        what if you hadn't fallen
        do you regret the sack race

about-yusuf-the_fall-ouch = It looked worse than it was. Grass is quite soft, when you get to know it.
    .asked =
        ouch flat on your face
        falling on your face must hurt
        poor nose
        that fall sounds painful
        ow right in the mud
        what a faceplant

about-yusuf-the_fall-splat = Hm. I'd rather not hear that one, even as a joke. It still stings a bit.
    .asked =
        hop hop splat
        hello crash pilot
        do your famous fall
        hi sack race champion
        mind you don't trip haha
        fallen over anything today

about-yusuf-the_fall-her_try = I'd like to see anyone do it in that sack. But I wouldn't take a photo.
    .asked =
        i bet tessa would fall too
        she couldn't do any better
        i'd like to see her in a sack
        as if she never falls
        tessa isn't perfect either
        she only stood there and watched the race

about-yusuf-about_tessa = I don't really understand Tessa. For years she hardly noticed me, and then I fell over.
    .asked =
        do you understand tessa
        what is tessa's problem
        what is up with her
        what is wrong with that girl
        can you work her out
        i don't get tessa

about-yusuf-about_tessa-why_me = I think I just fell over in the wrong place. It could have been anyone.
    .asked =
        why does she pick on you
        why you and not someone else
        why did tessa choose you
        why is it always you
        what has she got against you
        why you of all people

about-yusuf-about_tessa-did_something = Before the photo I never did a thing to Tessa. I've thought and thought about it.
    .asked =
        had you upset her somehow
        what did you do to make tessa cross
        did you annoy her before
        did you start it
        is she getting you back for something
        did you two fall out before the photo

about-yusuf-about_tessa-hates = I don't think she hates me. She hardly knows me well enough for that.
    .asked =
        does tessa hate you
        why doesn't she like you
        what does she think of you
        does tessa like you at all
        why does she hate you so much
        do you think she can't stand you

about-yusuf-about_tessa-jealous = Jealous of me? I can't think what of. Maybe of anyone who gets messages.
    .asked =
        is tessa jealous of you
        she is just jealous
        maybe she envies you
        i bet she is jealous of your castles
        do you think she wants what you have
        tessa is only jealous

about-yusuf-about_tessa-lonely = She might be lonely, since Nina left. I know how that is, but it doesn't make the photo okay.
    .asked =
        is tessa lonely
        maybe she has no friends
        i think she is lonely
        she probably feels left out
        does she miss nina
        tessa just wants friends

about-yusuf-about_tessa-attention = That could be it. I just wish she had picked a dance for it, and not my face.
    .asked =
        she just wants attention
        tessa only does it for likes
        does she want to be popular
        she is showing off
        she wants everyone to look at her
        all she cares about is likes

about-yusuf-about_tessa-crush = In love with me? I don't think so! If you like someone, you're nice to them.
    .asked =
        maybe tessa has a crush on you
        she secretly likes you
        does she fancy you
        girls tease boys they like
        i think she is in love with you
        tessa loves you really

about-yusuf-about_tessa-always = Tessa was always loud, but I don't remember her being mean. With Nina she mostly just danced.
    .asked =
        was tessa always like that
        did she use to be nice
        has she always been a bully
        when did she turn mean
        what was she like when she was little
        was she different before

about-yusuf-about_tessa-others = I don't know of anyone else. I hope it stays that way.
    .asked =
        does tessa post pictures of other people
        is she mean to everyone
        has she done this to anyone else
        who will she pick on next
        are you the only one she bullies
        what if she does it to hana

about-yusuf-about_tessa-knows = I'm not sure she knows how big it is for me. On a screen you can't see someone's tummy ache.
    .apologised = I think she knows now. She did say sorry.
    .over = Maybe she has understood some of it. She did say she'd stop.
    .asked =
        does she know how much it hurts
        does tessa realise what she did
        maybe she doesn't know it upsets you
        does she care how you feel
        has she any idea what it is like
        does she understand it is mean

about-yusuf-about_tessa-joke = Maybe it was a joke to her. But nobody asked me if I wanted to be in it.
    .asked =
        maybe she was only joking
        does tessa think it is a joke
        she probably meant it as fun
        was it just banter
        perhaps she didn't mean it badly
        does she think she is funny

about-yusuf-about_tessa-guilty = I can't see inside her head. Maybe she feels bad when her phone is off.
    .apologised = I think she does feel bad. Saying sorry can't have been easy for her.
    .asked =
        do you think she feels bad
        does tessa feel guilty
        is she ashamed
        i bet she regrets it
        is she sorry deep down
        does she have a bad conscience

about-yusuf-about_tessa-home = I don't know much about her home. Her parents work a lot, so maybe it's very quiet there.
    .asked =
        maybe she has problems at home
        is tessa unhappy at home
        are her parents mean to her
        i think her parents ignore her
        is she alone a lot
        maybe nobody has time for her

about-yusuf-about_tessa-bullied = I don't know if anyone has been mean to Tessa. If so, that wasn't fair either.
    .asked =
        was tessa bullied herself
        maybe someone picks on her
        has anyone been mean to her
        bullies often got bullied
        did it happen to her too
        do people tease her about her hair

about-yusuf-about_tessa-pity = A tiny bit, sometimes. I can feel sorry for her and still be cross about the photo.
    .asked =
        do you feel sorry for tessa
        do you pity her
        i feel a bit sorry for her
        don't you feel bad for her
        poor tessa in a way
        i kind of feel bad for tessa

about-yusuf-about_tessa-hate_her = Hate is a very big word. I hate what she did with that photo.
    .asked =
        do you hate tessa
        do you hate her now
        is she your enemy
        i would hate her
        is tessa your worst enemy
        you must really hate her

about-yusuf-about_tessa-friends = That's hard to imagine. I'd be happy with just normal, for a start.
    .over = Maybe one day. First I'd like lots of ordinary days where nothing happens.
    .asked =
        could you be friends with tessa
        would you ever be her friend
        do you want to be friends with her
        will you two be friends one day
        are you and tessa friends now
        can you imagine liking her

about-yusuf-about_tessa-say = I'd like her to know this: that's me in that picture, and I read every word.
    .asked =
        what would you like to say to tessa
        what would you tell her if you could
        what do you wish she knew
        if she was here what would you say
        have you got a message for her
        what do you want tessa to understand

about-yusuf-about_tessa-revenge = A tiny bit of me would like it. But I don't really want revenge. I just like peace and quiet.
    .asked =
        do you want revenge
        do you want to get her back
        do you wish it happened to her
        would you like to see tessa embarrassed
        do you dream of payback
        do you want her to suffer too

about-yusuf-about_tessa-punish = I don't care much about punishments. What matters to me is that nobody does it again.
    .asked =
        what punishment should she get
        do you want tessa to get in trouble
        she should be expelled
        she deserves detention
        they should take her phone away
        should she be banned from the chat

about-yusuf-about_tessa-good_side = I don't think Tessa is bad all the way through. She was a really good friend to Nina.
    .asked =
        is there anything nice about tessa
        is she a bad person
        maybe she is nice deep down
        is tessa evil
        does she have a good side
        say one good thing about her

about-yusuf-about_tessa-change = I think people can change. I hope Tessa is one of them.
    .over = She has said she'll stop, and that's a start. I'll see what the next weeks are like.
    .asked =
        can tessa change
        will she ever be nice
        people like her never change
        has she changed
        do you think she has learnt her lesson
        can bullies become kind

about-yusuf-about_tessa-coward = Typing is easier than thinking about the other person. I don't think it takes much courage.
    .asked =
        she is a coward
        tessa hides behind her phone
        she is only brave online
        it is easy to be mean on a screen
        what a keyboard warrior
        posting that was cowardly

about-yusuf-about_tessa-okay = I don't know how Tessa is, really. She always acts as if everything is brilliant.
    .asked =
        is tessa okay
        how is tessa doing
        do you think she is happy
        is she sad inside
        how do you think tessa feels
        is she all right herself

about-yusuf-about_tessa-cross = I can't tell if she's cross with me. I don't think she has a reason to be.
    .asked =
        is tessa cross with you
        is she angry at you now
        will she be mad at you
        do you think she is annoyed with you
        does she blame you
        i bet tessa is furious

about-yusuf-about_tessa-parents = I don't think her parents read her phone. I can't imagine they'd like that photo.
    .called = Mr Berg has asked her parents in. I can't imagine they like what she did.
    .asked =
        what would her parents think
        do her parents check her phone
        would tessa's mum be angry
        what would her dad say about it
        her parents should be ashamed
        would her parents care

about-yusuf-about_tessa-racist = I don't think it's about my name or my family. It started because I fell over.
    .asked =
        is it because you are turkish
        is tessa racist
        is it because of your religion
        does she pick on you for your name
        is it about your skin colour
        is it because you are muslim

about-yusuf-about_tessa-girl = Boy or girl makes no difference. Mean words hurt just the same.
    .asked =
        you got bullied by a girl
        is it worse because she is a girl
        can girls be bullies
        how can a girl bully a boy
        are girls meaner than boys
        but she is only a girl

about-yusuf-about_tessa-see_her = We're in the same class, so I can't help seeing her. Just thinking of it makes my neck go stiff.
    .over = It's still a bit odd to see her. But my shoulders are coming down again.
    .asked =
        is it awkward seeing her at school
        do you have to see tessa every day
        what is it like being in class with her
        can you look her in the eye
        is it weird sitting near her
        how can you stand being in her class

about-yusuf-about_tessa-same = I've thought that too. Her best friend moved away, and so did mine.
    .asked =
        you and tessa both lost your best friend
        you two have something in common
        she misses nina like you miss paul
        you are a bit alike
        have you got anything in common with her
        you are both lonely

about-yusuf-about_tessa-no_excuse = That's what I think too. You can be sad without making someone else sad.
    .asked =
        being lonely is no excuse
        that doesn't make it okay
        she still shouldn't have done it
        wanting likes is not a reason
        she can't take it out on you
        that is a rubbish excuse

about-yusuf-about_tessa-want_sorry = A real sorry would be nice. One that she thought of herself.
    .apologised = She has said sorry, and I'm glad. It doesn't undo it, but it helps.
    .asked =
        do you want tessa to apologise
        she owes you an apology
        would sorry be enough
        she should say sorry to you
        is saying sorry enough
        would an apology help

about-yusuf-about_tessa-gone_away = She doesn't have to vanish. There's room for both of us, if she's fair.
    .asked =
        do you wish tessa would move away
        would you be happy if she left the school
        i wish she would disappear
        do you want her in another class
        would school be better without her
        would you miss her if she left

about-yusuf-about_tessa-rekt = I don't need Tessa to lose. But it's nice that you're cheering for me!
    .asked =
        get rekt tessa
        ha take that tessa
        serves her right
        in your face tessa
        that is karma
        yusuf one tessa nil

about-yusuf-about_tessa-invite = Not just yet. I'd have to feel really safe with her first.
    .asked =
        would you let tessa on your island
        would you invite her to your birthday
        would you sit next to tessa
        can tessa come to the park too
        would you play with her
        would you let her into your castle

about-yusuf-about_tessa-addicted = Her phone is nearly always in her hand. I think she's waiting for it to buzz.
    .asked =
        is tessa addicted to her phone
        she needs to get a life
        has she nothing better to do
        she is online too much
        is she just bored
        tessa needs a hobby

about-yusuf-the_others = I wish I knew what the class really thinks. In a chat you can't see anybody's face.
    .asked =
        what does the class think
        what do the others think about it
        whose side is the class on
        what do your classmates think of you
        do the other kids think it is okay
        what about the rest of the class

about-yusuf-the_others-silent = I think lots of them are scared of being next. And everyone waits for someone else to go first.
    .asked =
        why does nobody help
        why do the others just read along
        why don't more people say something
        why is everyone so quiet in the chat
        are the others scared of tessa
        the class should stick up for you

about-yusuf-the_others-laugh = I think people laugh before they think. And they're glad it isn't them.
    .asked =
        why do people laugh at that
        why do they find it funny
        what is funny about someone falling
        why would anyone like that photo
        why do kids join in
        how can they laugh about it

about-yusuf-the_others-all_against = It can feel like everyone. But really most of the class haven't done anything to me.
    .asked =
        is everyone against you
        does the whole class hate you
        is everybody laughing at you
        are they all mean
        is the whole chat picking on you
        does everyone think you are a joke

about-yusuf-the_others-secretly = I hope so. Quiet can mean all sorts of things, and maybe some of it means that they don't like it either.
    .asked =
        i bet lots of them are on your side
        most people probably think it is mean
        not everyone finds it funny
        the others like you really
        some of them surely feel sorry for you
        people probably think tessa is the embarrassing one

about-yusuf-the_others-readers = Only reading isn't as bad as posting. But one small message can help such a lot.
    .asked =
        is just reading along bad too
        are the quiet ones to blame as well
        saying nothing is just as bad
        are you cross with the ones who said nothing
        what do you wish the others would do
        is watching the same as bullying

about-yusuf-the_others-behind_back = I don't know what gets said when I'm not there. I try not to make it up in my head.
    .asked =
        do they talk behind your back
        is there a secret chat about you
        do people whisper about you
        what do they say when you are not there
        are they gossiping about you
        do they have a group without you

about-yusuf-the_others-finn_why = I think Finn goes along with whatever seems fun. He doesn't stop to think who's paying for it.
    .asked =
        why does finn follow tessa
        is finn just copying her
        finn is her sidekick
        why is he on her side
        does finn do everything she says
        he only wants to impress tessa

about-yusuf-the_others-finn_bad = I don't think Finn is nasty inside. And it wasn't him who took the photo.
    .asked =
        is finn a bully too
        is finn as bad as tessa
        who is worse finn or tessa
        finn is just as mean
        is he a bad person too
        is finn nice really

about-yusuf-the_others-finn_scared = Maybe he is. Standing next to Tessa probably feels safer than standing in front of her camera.
    .asked =
        is finn scared of tessa
        maybe finn is afraid he will be next
        he is probably scared of her
        does finn laugh because he is afraid
        does tessa boss finn around
        i think finn doesn't dare say no

about-yusuf-the_others-finn_friend = Maybe, one day. Finn can be really funny when it isn't about somebody.
    .asked =
        could you be friends with finn
        would you play with finn
        do you want finn as a friend
        would he be nice without tessa
        could finn be on your side
        would you game with finn

about-yusuf-the_others-finn_thinks = I don't think Finn has anything against me. I'm not sure he thinks about it much at all.
    .asked =
        does finn hate you
        what does finn think of you
        does finn like you
        did you do something to finn
        what has he got against you
        does finn know it hurts

about-yusuf-the_others-finn_say = I'd tell Finn that I'm not a game. I don't just pop up again with three new lives.
    .asked =
        what would you like to say to finn
        what should finn know
        finn thinks it is a game
        why does he talk about points and levels
        you are not a cartoon
        what would you tell finn

about-yusuf-the_others-hana_shy = Hana finds it hard to speak up in front of everyone. I get that, because so do I.
    .asked =
        is hana too shy to help
        is hana scared of tessa
        maybe hana doesn't dare
        hana should speak up more
        i think hana wants to help but is scared
        does hana find it hard to speak up

about-yusuf-the_others-hana_likes = I think Hana likes me. With her you have to listen very carefully to find out.
    .asked =
        does hana like you
        is hana on your side
        what does hana think of you
        does hana care about you
        i think hana likes you
        can you trust hana

about-yusuf-the_others-zoe_likes = I think Zoe likes me. And she can't stand things that are unfair.
    .asked =
        does zoe like you
        is zoe on your side
        what does zoe think of you
        does zoe care about you
        i think zoe likes you
        can you trust zoe

about-yusuf-the_others-zoe_brave = I think even Zoe has to take a deep breath first. It isn't easy with the whole class watching.
    .zoe_spoke = Zoe stood up for me, and that took courage. I won't forget it.
    .asked =
        is zoe brave
        is zoe scared of tessa
        zoe is so brave
        would zoe dare to stand up to her
        zoe is a hero
        isn't zoe afraid of being next

about-yusuf-the_others-girls_next = I'd hate it if they got picked on because of me. I'd want to be there for them, too.
    .asked =
        what if tessa picks on zoe for helping
        will hana and zoe get bullied too
        would you stick up for hana
        would you help zoe if it was her
        are you worried about your friends
        would you defend them too

about-yusuf-the_others-third = Hana and Zoe have been two for ages, so I do wonder if there's room. But three makes a good tower.
    .with_friend = I was worried about that. But it feels as if there's room for me.
    .asked =
        do you feel left out with hana and zoe
        what if they don't want you
        is there room for three
        are you the third wheel
        what if hana and zoe say no
        will they let you join them

about-yusuf-the_others-which = I can't choose. Hana is good for being quiet with, and Zoe is good for ideas.
    .asked =
        who do you like more hana or zoe
        hana or zoe
        which of the two is nicer
        who is the better friend
        is zoe nicer than hana
        which girl is your favourite

about-yusuf-the_others-with_girls = I don't mind if a friend is a girl or a boy. They just have to be kind, and put up with castles.
    .asked =
        is it weird being friends with girls
        don't you want boys as friends
        why do you only play with girls
        do you mind that they are girls
        can boys and girls be friends
        what about the boys in your class

about-yusuf-the_others-paul = Paul would be furious, and very loud about it. It would all be easier with him here.
    .asked =
        what would paul say
        do you wish paul was here
        would paul have stuck up for you
        would it have happened if paul was still there
        what would your best friend do
        paul would help you

about-yusuf-the_others-kind_words = One kind message weighs more than you'd think. I can read it lots of times.
    .asked =
        do kind messages help
        does it help when someone is nice
        what is the nicest thing someone could write
        does one nice message make a difference
        is it good when people cheer you up
        do you read the nice messages again

about-yusuf-the_others-real_friend = I think so too. A real friend would put the phone down and pull you up.
    .asked =
        a real friend would not do that
        real friends don't post things like that
        people who laugh are not your friends
        you don't need friends like that
        true friends stick by you
        friends don't embarrass each other

about-yusuf-grown_ups = Grown-ups can do things that I can't. The hard bit with them is the first sentence.
    .asked =
        can grown ups even help
        do adults understand this stuff
        is it hard to talk to grown ups
        what can adults do about a chat
        do you trust grown ups
        adults never get it

about-yusuf-grown_ups-snitch = Being called a snitch would sting. But I think getting help is different from telling tales.
    .asked =
        what if they call you a snitch
        is telling snitching
        are you scared of being a telltale
        what if tessa says you told tales
        will the class think you are a grass
        are you a snitch

about-yusuf-grown_ups-not_snitch = Thanks, I need to hear that. Telling tales is to get someone into trouble, and this is about getting out of it.
    .asked =
        telling is not snitching
        you are not a snitch
        getting help isn't telling tales
        it is okay to tell
        asking for help is brave
        there is nothing wrong with telling

about-yusuf-grown_ups-believe = I think Mum and Mr Berg are the kind who listen. And in a chat it's all written down.
    .staff_knows = Mr Berg knows, and he took it seriously. That was a big relief.
    .told_mum = Mum believed me. That makes the rest less scary.
    .asked =
        what if nobody believes you
        will the teacher believe you
        what if tessa denies it
        what if she lies about it
        do you think they will take you seriously
        what if they say you made it up

about-yusuf-grown_ups-does_nothing = I don't think Mr Berg is someone who looks away. But sometimes you have to say a thing twice.
    .over = It has stopped, so I hope I won't have to find out. I don't think Mr Berg would look away.
    .asked =
        what if the teacher does nothing
        what if mr berg doesn't care
        teachers never do anything
        what if telling doesn't work
        what if he just says ignore it
        will mr berg really help

about-yusuf-grown_ups-school_matter = The chat is at home, but it's our class, and the photo is from school. So I think it's a teacher's business too.
    .asked =
        can a teacher do anything about a chat
        is it the school's business
        but it didn't happen at school
        is mr berg allowed to look at the chat
        does the school care about online stuff
        can mr berg make her delete it

about-yusuf-grown_ups-notice = Grown-ups can't see into our phones. From outside, it just looks like a boy being quiet.
    .asked =
        why don't the grown ups notice
        how could the teacher miss it
        why didn't mr berg see it sooner
        can't adults tell something is wrong
        teachers should notice these things
        why didn't your parents spot it

about-yusuf-grown_ups-mum_cross = I don't think Mum would be cross with me. She'd be sad, and I find that nearly worse.
    .told_mum = Mum wasn't cross with me at all. She's on my side.
    .asked =
        what if your mum is cross
        will your mum be angry with you
        is your mum mad at you
        would you get in trouble at home
        will your parents blame you
        would mum shout at you

about-yusuf-grown_ups-mum_worry = Mum worries whenever I go quiet. She's got a sort of radar for it.
    .asked =
        is your mum worried about you
        does your mum notice when you are sad
        can mum tell something is up
        are you afraid of worrying your mum
        is your mum okay
        mums always know

about-yusuf-grown_ups-mum_fierce = Mum sings a lot and is mostly gentle. But when it's about us, she's like a castle wall.
    .asked =
        mums are scary when they are angry
        your mum will sort her out
        tessa should be scared of your mum
        would your mum fight for you
        your mum is on your side
        don't mess with mums

about-yusuf-grown_ups-phone_safe = I hope you're right. It wouldn't be fair, because my phone hasn't done anything.
    .told_mum = That's right, I've still got it. All that worrying for nothing!
    .asked =
        your mum won't take your phone
        she wouldn't take your phone for that
        you won't lose your phone
        i was right about your mum
        no mum would punish you for that
        see you can keep your phone

about-yusuf-grown_ups-dad = Dad would go quiet, and then he'd make me eggs. I know he'd be on my side.
    .asked =
        what would your dad say
        would your dad be angry about the photo
        would dad help you
        what would your father do about it
        would your dad laugh at the picture
        is your dad on your side

about-yusuf-grown_ups-grandpa = Grandpa would say that things fall down, and then you build them up again. He'd mean me.
    .asked =
        what would your grandpa say
        would grandpa be proud of you
        your grandpa would be proud
        what would grandad do about tessa
        do you wish you could ask your grandpa
        what advice would grandpa give

about-yusuf-grown_ups-sister = Elif is too little to understand chats. If I look sad, she just sticks a star on me.
    .asked =
        does your sister understand what is going on
        what would elif say about the photo
        does your sister cheer you up
        does elif notice you are sad
        would your little sister laugh at it
        did she put a star on your nose

about-yusuf-grown_ups-show_them = It's embarrassing to let grown-ups see that picture. But I don't think they're the laughing kind.
    .asked =
        is it embarrassing to show adults the photo
        what if mr berg laughs at the picture
        do you mind your mum seeing it
        are you ashamed to show them
        what if the teacher finds it funny
        is it awkward if grown ups read the chat

about-yusuf-grown_ups-ban = If the chat got shut down, I'd worry that everyone would blame me. I'd rather it just had rules.
    .asked =
        what if they ban the chat
        will the chat get shut down
        what if everyone loses their phones
        should class chats be banned
        will the class blame you if it closes
        do you want the chat closed

about-yusuf-grown_ups-berg_thinks = I think Mr Berg likes all of us, even when he doesn't like what we do. He can't stand meanness.
    .asked =
        does mr berg like tessa more
        would mr berg let tessa off
        whose side is mr berg on
        what does mr berg think of bullying
        does the teacher like you
        will he take her side

about-yusuf-the_trouble = It all began with one photo. I never knew that something so small could take up so much room in my head.
    .asked =
        what is it like to be bullied
        how is all this for you
        is it hard to go through this
        what is it like being picked on online
        how do you cope with it all
        does it take over your life

about-yusuf-the_trouble-bullying = I think it's bullying when someone knows that it hurts and carries on. On a phone it counts too.
    .asked =
        is it bullying
        is this cyberbullying
        that is bullying
        does it count as bullying if it is online
        is it bullying or just teasing
        would you call tessa a bully

about-yusuf-the_trouble-fault = Sometimes I think, if only I hadn't fallen. But falling is an accident, and posting is a choice.
    .asked =
        do you think it is your fault
        do you blame yourself
        whose fault is it
        is it your own fault for falling
        who is to blame
        do you feel like you caused it

about-yusuf-the_trouble-sleep = I don't sleep well with something on my mind. And the photo is very much on my mind.
    .over = It's easier now that it has stopped. I'm back to planning castles in bed.
    .asked =
        can you sleep
        does it keep you awake
        do you lie awake thinking about it
        do you sleep badly because of tessa
        will you be able to sleep tonight
        do you think about it at night

about-yusuf-the_trouble-dreams = If I dream about it, I bet it'll be a giant sack with a camera. I'd rather dream of sharks.
    .asked =
        do you have nightmares about it
        do you dream about the photo
        do you get bad dreams
        is tessa in your dreams
        do you dream about falling
        will you have a nightmare

about-yusuf-the_trouble-cry = Thinking about the photo can give me a big lump in my throat. Crying is allowed, though, for boys too.
    .asked =
        do you cry about it
        do you feel like crying
        do you cry when you are alone
        it is okay to cry
        boys can cry too
        does it make you want to cry

about-yusuf-the_trouble-tummy = It sits in my tummy, like a cold stone. Soup helps a bit.
    .over = The stone in my tummy is much smaller now. More of a pebble.
    .asked =
        does it give you a tummy ache
        do you feel sick about it
        can you still eat
        have you lost your appetite
        where do you feel it in your body
        does your stomach hurt from it

about-yusuf-the_trouble-lessons = My head keeps wandering off to the chat. Then I read the same line five times.
    .over = I can think about other things again. Even fractions!
    .asked =
        can you concentrate in class
        does it affect your school work
        can you do your homework with all this
        do you think about it all the time
        can you think of anything else
        is it on your mind all day

about-yusuf-the_trouble-alone = It can feel lonely, just me and the phone. It's better while I'm talking to you.
    .with_friend = Not as much as I did. It helps to have someone to do things with.
    .over = Much less, now that it has stopped. And I've had you to talk to.
    .asked =
        do you feel alone with it
        are you lonely
        do you feel left out
        does it feel like nobody cares
        do you feel all on your own
        is it lonely reading that by yourself

about-yusuf-the_trouble-hide = Sometimes I'd like to go into a castle and pull up the drawbridge. But I'd get bored in there.
    .asked =
        do you want to hide
        do you wish you were invisible
        did you want the ground to swallow you
        i would hide under my bed
        do you feel like hiding away
        i would never show my face again

about-yusuf-the_trouble-believe_it = On bad days a bit of me believes mean words. Then I count the things that I'm good at.
    .asked =
        do you believe what she says
        do you think she is right about you
        don't believe her
        what she says isn't true
        do you still like yourself
        does it make you feel bad about yourself

about-yusuf-the_trouble-worse = That's what I'm scared of. I try to think about one day at a time.
    .over = It has stopped, so I hope not. If it starts again, I know that I can get help.
    .asked =
        what if it gets worse
        are you scared it will get worse
        what if she gets even meaner
        could it get any worse
        what if more people join in
        what if tessa does something worse

about-yusuf-the_trouble-never = It can feel as if it'll go on for ever. But I don't really believe that.
    .over = Tessa has said she'll stop. I very much hope it stays that way.
    .asked =
        what if it never stops
        will this ever end
        will it go on for ever
        how long will this last
        what if nothing works
        do you think it will ever be normal again

about-yusuf-the_trouble-give_up = I'm not giving up. When a tower falls down, I start again, and it's usually better.
    .asked =
        don't give up
        have you given up
        keep going yusuf
        hang in there
        never give up hope
        stay strong

about-yusuf-the_trouble-online_worse = The thing about a phone is that it comes home with me. The playground at least stays at school.
    .asked =
        is online worse than face to face
        is it worse in the chat or at school
        would you rather she said it to your face
        do you feel safe at home
        it follows you home
        is it worse than being pushed

about-yusuf-the_trouble-words_hurt = Words do hurt, they just don't leave a bruise to show anyone.
    .asked =
        they are only words
        words can't hurt you
        can messages really hurt
        words hurt too
        sticks and stones
        at least nobody hit you

about-yusuf-the_trouble-no_words = When someone is mean, my head goes blank. The good answers turn up hours later, in bed.
    .asked =
        is it hard to answer her
        do you know what to write back
        do you run out of words with her
        is it hard to find the words
        do you freeze when she is mean
        have you got a good comeback

about-yusuf-the_trouble-brave = I don't feel very brave. But Dad says it counts double when your knees are wobbling.
    .asked =
        do you feel brave
        you are braver than you think
        you are stronger than her
        you are tougher than you know
        are you a brave person
        you are brave to talk about it

about-yusuf-the_trouble-deserve = Thank you. I think nobody deserves that, and I suppose nobody includes me.
    .asked =
        you don't deserve this
        nobody deserves that
        you deserve better
        you deserve to be treated well
        you did nothing to deserve it
        no one should have to go through that

about-yusuf-the_trouble-good_friends = That's a lovely thing to say. I think I'd be quite a good friend back.
    .asked =
        you deserve good friends
        anyone would be lucky to be your friend
        you will find real friends
        you would be a great friend
        lots of people would like you
        they are missing out on you

about-yusuf-the_trouble-more_than = Yes! I'm ten years long, and that photo is only one second of it.
    .asked =
        you are more than one photo
        one picture doesn't say who you are
        that photo is not the real you
        you are not a joke
        you are not embarrassing
        there is so much more to you

about-yusuf-the_trouble-not_baby = Thanks. Being upset doesn't make me a baby. Babies can't even do sack races.
    .asked =
        you are not a baby
        being upset is not babyish
        you are not too sensitive
        anyone would be upset
        it is normal to feel like that
        you are allowed to be sad about it

about-yusuf-the_trouble-likes_nothing = That's true. A like can't sit next to you on the bus.
    .asked =
        likes don't mean anything
        likes are not real friends
        who cares about likes
        one friend is better than a hundred likes
        likes are stupid
        likes don't matter in real life

about-yusuf-the_trouble-care = I wish I didn't care what they think. I've looked for the off switch, but there isn't one.
    .asked =
        who cares what they think
        why do you care what the class thinks
        their opinion doesn't matter
        does it matter what people think
        what tessa thinks is not important
        why does it get to you so much

about-yusuf-the_trouble-hug = Thanks, I felt that one right through the screen.
    .asked =
        sending you a hug
        i wish i could hug you
        here is a big hug
        do you need a hug
        virtual hug for you
        have a cuddle from me

about-yusuf-the_trouble-my_class = I'd like that! I'd save you the seat by the window, and that's the best one.
    .asked =
        i wish i was in your class
        if i was there i would stick up for you
        i would sit next to you
        i wish you went to my school
        in my class we would be nice to you
        i would write something nice in the chat

about-yusuf-the_trouble-team = Team Yusuf! That makes two of us. We need a flag with a shark on it.
    .asked =
        team yusuf
        i am on your side
        go yusuf go
        i am rooting for you
        yusuf for the win
        we are a team

about-yusuf-the_trouble-angry = A bit of me gets really angry about that photo. It's usually hiding behind the sad bit.
    .asked =
        doesn't it make you angry
        don't you ever get mad
        i would be furious
        do you want to scream
        how do you stay so calm
        do you feel like throwing your phone

about-yusuf-the_trouble-safe_place = Under water is my best place. No phone can follow me there.
    .asked =
        where do you feel safe
        what takes your mind off it
        is there a place where you forget it
        does swimming help
        where can you get away from it
        when do you not think about it

about-yusuf-the_trouble-still_fun = I still like all my things. Nobody is getting my castles off me.
    .asked =
        can you still have fun
        do you still enjoy building
        has it spoiled your hobbies
        is anything still fun
        do you still laugh sometimes
        don't let her ruin your fun

about-yusuf-the_trouble-new_school = I don't really want another school. I like Mr Berg, and my window, and I'd have to find the toilets all over again.
    .asked =
        do you want to change schools
        have you thought about another school
        would you like a different class
        do you wish you could move away
        would a new school be better
        do you want to leave your class

about-yusuf-the_trouble-talking = Talking helps. It's like putting down a heavy bag for a bit.
    .asked =
        does talking about it help
        is it hard to talk about
        do you mind me asking about it
        does it help to tell me
        is it okay to talk about the photo
        do you feel better after talking

about-yusuf-the_trouble-magic = I'd wish that everyone had to feel a message before they sent it.
    .asked =
        if you could change one thing about it what would it be
        how would you fix it with magic
        what would a perfect ending be
        how do you want this to end
        what would make it all okay
        what would be the best thing that could happen

about-yusuf-the_trouble-others_too = I suppose it happens to lots of children. That's sad, but it makes me feel less odd.
    .asked =
        you are not the only one
        this happens to lots of kids
        lots of people get cyberbullied
        do other children have this too
        even famous people get mean comments
        does this happen in other classes

about-yusuf-tomorrow = I'm a bit nervous about tomorrow. I'll take it one lesson at a time.
    .over = I think tomorrow will be fine. That's a nice thing to think!
    .asked =
        will you be okay tomorrow
        are you going to be ok at school tomorrow
        are you worried about tomorrow
        how will tomorrow be
        will you manage at school
        are you dreading the morning

about-yusuf-tomorrow-school = I'm scared of walking into class and all the heads turning. I'd still like to go, though.
    .over = School feels much easier now that Tessa has stopped.
    .asked =
        are you scared to go to school
        do you still want to go to school
        is it hard to walk into class
        would you rather stay at home
        do you hate school now
        are you afraid to face the class

about-yusuf-tomorrow-stare = If people stare, I'll go red. I suppose I can be red and keep walking.
    .asked =
        what if everyone stares at you
        what if they laugh at school
        what if people point at you
        what if they all giggle when you come in
        what if someone mentions the photo
        what if they tease you at break

about-yusuf-tomorrow-again = I worry about that. I think a grown-up would need to see it.
    .over = I hope she won't. If she does, I'd want a grown-up to see it straight away.
    .asked =
        what if she posts it again
        what if tessa starts again
        what if she makes another sticker
        what if there are new mean messages
        are you scared she will do it again
        what if it all comes back

about-yusuf-tomorrow-better = I hope so. It helps when somebody else believes it too.
    .over = It's better already! Tessa has said she'll stop.
    .asked =
        it will get better
        things will be okay
        tomorrow is a new day
        it won't be like this for ever
        everything will be all right
        better days are coming

about-yusuf-tomorrow-now_over = It doesn't feel over yet. When it is, I'd like to build a castle without listening for my phone.
    .over = I want to build a really big castle, and not think about the photo once.
    .asked =
        what will you do now that it is over
        how will you celebrate
        what will you do when it is all over
        what are you looking forward to now
        what comes next for you
        what now that she has stopped

about-yusuf-tomorrow-learnt = I've learnt that one tap can hurt for ages. And that it's lighter when I'm not the only one who knows.
    .asked =
        what have you learnt
        what did you learn from all this
        what is the lesson
        has this taught you anything
        what is the moral of the story
        what do you know now that you didn't before

about-yusuf-tomorrow-help = You listen to me, and that helps a lot. I'm glad it's you.
    .over = You stuck with me all the way, and that helped a lot. Thank you!
    .asked =
        was i any help
        did i help you
        am i a good helper
        was i useful
        could you have done it without me
        am i helping at all

about-yusuf-tomorrow-we_did_it = I don't think it's all over yet. But I'm glad there's a we.
    .deleted = We did! She has stopped, and the photo is out of the chat. High five!
    .over = We did! Tessa has said she'll stop. High five!
    .asked =
        we did it
        we won
        mission complete
        we beat the bully
        yay it is finally over
        we solved it

about-yusuf-tomorrow-told_you = All right, you're allowed to say that. But only once!
    .asked =
        told you so
        told ya
        see i was right
        i knew it would work
        what did i tell you
        you should always listen to me

about-yusuf-tomorrow-proud = I'm a bit proud that I've talked about it, and not just kept it in.
    .asked =
        are you proud of yourself
        you should be proud
        what are you proudest of in all this
        you can be proud of yourself
        do you feel stronger now
        has it made you braver

about-yusuf-tomorrow-tip = I'd tell them that it isn't their fault. And not to stay alone with it, even if it's embarrassing.
    .asked =
        what would you tell another kid who gets bullied
        any tips for other children
        what should someone do if a photo of them is posted
        what is your advice for others
        what would you say to someone like you
        what is your best tip about chats

about-yusuf-tomorrow-help_others = If it happened to someone else, I'd want to write to them straight away. I know how long the waiting feels.
    .asked =
        would you help someone else who got bullied
        what will you do if it happens to another kid
        would you speak up for others now
        would you stick up for me
        will you look out for other people
        what if someone else's photo gets posted

about-yusuf-tomorrow-remember = I don't think I'll forget it. But I hope it'll shrink, like a scab.
    .asked =
        will you ever forget this
        will you get over it
        will you remember it when you are grown up
        can you put it behind you
        will it always hurt
        will you still think about it in a year

about-yusuf-tomorrow-without_me = I'll miss our talks. But I've got Mum and Dad, and I'll remember that you listened.
    .asked =
        will you be okay without me
        who will help you when i am gone
        can you manage on your own now
        do you still need me
        who will you talk to after this
        will you cope when i leave

about-yusuf-tomorrow-happy_end = Not yet, I think. But I haven't stopped hoping for one.
    .deleted = It feels like one. She has stopped, and she has deleted the photo.
    .over = Nearly. Tessa has said she'll stop, but I'd like the photo gone too.
    .asked =
        is this a happy ending
        are you happy with how it turned out
        did it end well
        is it all good now
        are you pleased with the ending
        did everything work out

about-yusuf-tomorrow-differently = Maybe I'd worry less about what everyone thinks. It's easier to be clever afterwards.
    .asked =
        what would you do differently
        would you handle it another way next time
        do you wish you had done something else
        what would you do if it started all over
        any regrets about how you handled it
        what would you tell yourself back then

about-yusuf-tomorrow-good_came = I wouldn't have ordered it. But I did get to know you.
    .asked =
        did anything good come of it
        is there a bright side
        was there anything good about all this
        look on the bright side
        has it got a silver lining
        are you glad it happened in a way

about-yusuf-tomorrow-trust_her = I'd be careful. Trust takes longer to build than a castle.
    .asked =
        could you ever trust tessa
        would you tell her a secret
        will you be careful around her
        can she win back your trust
        will you keep an eye on tessa
        would you believe her promises

about-yusuf-chat_life = A class chat can be really nice, or really horrible. It depends on what people put in it.
    .asked =
        do you still like the class chat
        is the chat any fun
        are class chats good or bad
        do you hate the chat now
        is the group worth it
        what do you think of group chats

about-yusuf-chat_life-stay = I'd like to stay in it. It's my class too.
    .left = I did leave the group. I'd like to be in a class chat where everyone is fair.
    .asked =
        are you going to stay in the class chat
        will you stay in the group
        do you want to be in the chat
        will you go back into the group
        do you want to keep the chat
        are you staying in it

about-yusuf-chat_life-miss = Without the chat I'd miss the cat videos, and knowing what's going on.
    .left = Leaving made my phone quieter. But it isn't nice to miss the cat videos and the plans.
    .asked =
        do you miss the chat
        would you miss the group
        are you scared of missing out
        is it boring without the chat
        do you miss the cat videos
        what is it like outside the group

about-yusuf-chat_life-unfair_leave = I think so too. The one who gets hurt shouldn't be the one who has to go.
    .asked =
        why should you have to leave
        tessa should leave not you
        it is not fair if you have to go
        it is your chat too
        she should be the one thrown out
        you have every right to be in the group

about-yusuf-chat_life-buzz = When my phone buzzes, my tummy jumps first. Then I look.
    .over = It's getting better. A buzz is starting to be just a buzz again.
    .asked =
        do you jump when your phone buzzes
        are you scared of your phone
        do you dread new messages
        are you scared to open the chat
        does the ping make you nervous
        do you get scared when it vibrates

about-yusuf-chat_life-check = It's hard not to look. Not knowing feels nearly as bad as knowing.
    .asked =
        why do you even read it
        do you keep checking your phone
        is it hard not to look
        why do you look at the messages
        can't you stop reading them
        do you read every message

about-yusuf-chat_life-no_phone = Sometimes I think life was easier without one. But the phone isn't the mean one.
    .asked =
        do you wish you had no phone
        was life better without a phone
        are you too young for a phone
        do you regret getting a phone
        phones only cause trouble
        would you give up your phone

about-yusuf-chat_life-post = I think about every word three times now. That makes me a very slow typer.
    .asked =
        do you dare to write in the chat
        are you scared to post anything
        is it hard to write to the class
        are you careful what you type
        do you worry about what you send
        would you post in the group again

about-yusuf-chat_life-meaner = On a phone you don't see the other person's face fall. So people forget to stop.
    .asked =
        why are people meaner online
        why do chats get so nasty
        would they say it to your face
        why is it easier to be mean on a phone
        people write things they would never say
        why is the internet so mean

about-yusuf-chat_life-block_enough = Blocking only stops the messages to me alone. It doesn't work on the class chat, or in the corridor.
    .asked =
        is blocking enough
        can she still write if she is blocked
        does blocking even work
        can you block her in real life
        does blocking make the photo go away
        what is the point of blocking

about-yusuf-chat_life-block_mean = I don't think blocking is mean. Nobody has to let nasty messages in.
    .asked =
        is it mean to block someone
        do you feel bad about blocking
        is blocking rude
        is blocking running away
        is it okay to block a classmate
        would blocking hurt her feelings

about-yusuf-chat_life-report_secret = The app doesn't say who tapped the little flag. She could only guess.
    .asked =
        will she know who reported her
        is reporting secret
        what if she finds out you reported it
        does the app tell her your name
        can tessa see who pressed the flag
        is the report anonymous

about-yusuf-chat_life-app_people = I don't know who reads the reports. I imagine someone with a very big cup of tea.
    .asked =
        who reads the reports
        do the app people care
        does a real person see the report
        who runs the app
        why doesn't the app stop it
        how does the app know it is mean

about-yusuf-chat_life-keep_mean = Keeping mean messages is like keeping a smelly sock. But it shows what really happened.
    .asked =
        isn't it horrible to keep the messages
        why would you keep mean messages
        what are screenshots good for
        what if she deletes her messages
        is a screenshot real proof
        do screenshots make you sad

about-yusuf-chat_life-dots = Those three dots are the longest thing in the world. You never know what's coming.
    .asked =
        the three dots are so stressful
        is it scary when she is typing
        i hate waiting for the dots
        why do the dots come and go
        what goes through your head when someone is typing
        why does typing take her so long

about-yusuf-chat_life-private = A private message has no audience, and that's easier. But there's nobody to help, either.
    .asked =
        is it easier in a private chat
        is it scary writing to her alone
        is it worse when everyone can read it
        is private better than the group
        is it different with nobody watching
        would you rather write to her alone

about-yusuf-chat_life-cats = Cat videos are the best bit of any chat. A cat never writes anything mean.
    .asked =
        cat videos are much better
        the chat should only be cats
        do cat videos cheer you up
        cats make everything better
        more cats less drama
        i love cat videos too

about-yusuf-chat_life-cat_consent = I've wondered about that! But cats don't have to go to school the next day.
    .asked =
        did anyone ask the cat
        isn't laughing at cats the same
        why is it okay to post a cat falling
        does biscuit mind being filmed
        do cats get embarrassed
        what about the cat's permission

about-yusuf-chat_life-adult_in = A grown-up in the chat would be a bit embarrassing. But I bet people would think before they typed.
    .asked =
        should there be an adult in the chat
        would you want mr berg in the group
        the chat needs an admin
        would it be better with a teacher reading
        somebody should be in charge of that chat
        would you like parents in the chat

about-yusuf-chat_life-add_me = I can't add you, it's only for my class. And I don't swap numbers online. But we can talk here!
    .asked =
        can you add me to the chat
        can i join the class chat
        let me into the group and i will tell her
        can i read the chat
        put me in the group
        can i write to your class

about-yusuf-chat_life-small_chat = A small chat feels safer. With three people you know who's listening.
    .asked =
        is the game chat nicer
        are small chats better
        do you feel safe in the game chat
        which chat do you like more
        is a little group easier
        is it calmer with just three of you

about-yusuf-chat_life-hello = Hello is the hardest word to send. You can't take it back if nobody answers.
    .asked =
        why is it so hard to say hello
        is it scary to write first
        i always delete my messages before sending too
        what if nobody writes back
        are you shy about messaging people
        is making the first move hard

about-yusuf-chat_life-heavy = A phone doesn't really get heavier. It just feels that way with something bad on it.
    .asked =
        why does your phone feel heavy
        how can a phone be heavy
        is your phone really heavier
        what does a heavy phone mean
        does a photo weigh anything
        why was the phone so heavy

about-yusuf-chat_life-bag = Down at the bottom of my bag I can't hear it so well. It's like a little holiday.
    .asked =
        why put your phone at the bottom of your bag
        why do you hide your phone
        does burying your phone help
        is it nice without your phone
        how does it feel with no phone
        do you like a break from the phone

about-yusuf-chat_life-one_eye = With one eye shut, you only get half a fright. That's my theory, anyway.
    .asked =
        why open the chat with one eye shut
        does shutting one eye help
        why only one eye
        i peek like that too
        can you read with one eye
        do you peek at your messages

about-yusuf-chat_life-coach_seat = I'd like to sit near Hana and Zoe, at the front. I just don't want to be the one who's left over.
    .asked =
        who do you want to sit with on the coach
        what if nobody sits with you on the trip
        have you got a seat partner
        who will you sit next to on the trip
        what if you get stuck next to tessa
        are you worried about the coach seats

about-yusuf-chat_life-trip = I still want to go on the trip. I'm not missing real bats because of a photo!
    .asked =
        do you still want to go on the trip
        are you scared of the class trip
        will tessa spoil the trip
        are you looking forward to the trip
        what if she takes photos on the trip
        would you rather miss the trip

about-yusuf-chat_life-bus = I like the bus, because Hana takes it too. It's only the waiting about that I don't like.
    .asked =
        are you scared at the bus stop
        do you hate waiting for the bus
        is the bus stop a bad place
        do you feel safe on the bus
        is it better with hana at the bus stop
        do you dread the way home

about-yusuf-chat_life-field = The sports field makes my knees feel funny. But it's only grass, and it didn't mean it.
    .asked =
        is it weird being on the sports field
        can you go back to where you fell
        does the field remind you of it
        do you avoid the sports field
        are you scared of that field
        do you still like pe after that

about-yusuf-chat_life-strangers = It's a creepy thought that children I don't know could know me from one picture.
    .asked =
        is it weird if strangers know the photo
        kids who don't know you have no right to laugh
        do people recognise you
        what if someone you don't know laughs
        those hopping kids are so rude
        how would other kids know about it

about-yusuf-chat_life-practise = I practise hard things in my head first, or on my cuddly shark. He's a very good listener.
    .asked =
        do you practise what to say
        how do you get ready for a hard talk
        do you rehearse in the mirror
        do you plan your words first
        how do you work up the courage
        who do you practise with

about-yusuf-chat_life-favour = Asking for help is hard for me. I always think that I'm being a bother.
    .asked =
        is it hard to ask for help
        do you hate asking for favours
        are you too proud to ask
        why is asking so difficult
        do you think you are a bother
        is it embarrassing to need help

about-yusuf-chat_life-fists = When I'm angry, it goes into my hands first. But you can't punch a chat, and hurting people isn't my thing.
    .asked =
        why do you clench your fists
        do you ever feel like punching something
        you can't hit someone through a phone
        are you a fighter
        do you like fighting
        what do you do with your anger

about-yusuf-chat_life-joking = Making a joke about myself feels different, because I get to choose it. It's hard with a lump in my throat, though.
    .asked =
        is it hard to joke about it
        can you laugh at yourself
        is it different when you make the joke
        do you mean it when you joke
        does joking about it help
        are you only pretending it is funny

about-yusuf-chat_life-grass_check = Somebody has to check the grass. I can report that it's green, and quite wet.
    .asked =
        checking the grass haha
        first in flying is a good one
        can i have your autograph
        did the grass pass the check
        that grass joke was great
        will you sign it for me

about-yusuf-chat_life-ignoring = Ignoring looks easy from outside. Inside it's like not scratching an itch.
    .asked =
        is ignoring hard
        is it difficult not to answer
        does it still hurt when you ignore it
        can you really ignore something like that
        is it hard to act like you don't care
        how does it feel to not reply

about-yusuf-funny_things = I like funny stories where the person in them is laughing too. Hana and Zoe know the best ones.
    .asked =
        do you like funny stories
        who tells the best stories
        what makes you laugh
        who is the funniest in your class
        do hana and zoe make you laugh
        what kind of funny do you like

about-yusuf-funny_things-paint_water = Paint water, yuck! I bet it tastes like a puddle. Hana's cups all look the same.
    .asked =
        did hana really drink paint water
        ew paint water
        what does paint water taste like
        she put her brush in her tea haha
        was hana okay after the paint water
        would you drink paint water

about-yusuf-funny_things-wet_mop = Biscuit is fine, don't worry. I think a wet cat is mostly just offended.
    .asked =
        is the cat okay after the bath
        a wet mop haha
        how did the cat fall in the bath
        poor wet biscuit
        can biscuit swim
        was the cat cross about the bath

about-yusuf-funny_things-keyboard = I bet it was just a jumble of letters. That's still more than some people write to their grandpa.
    .asked =
        what did the cat write to grandpa
        a cat that sends messages haha
        did her grandpa answer the cat
        can biscuit type
        what did the cat's message say
        the cat on the keyboard is so funny

about-yusuf-funny_things-sock = My money is on the sock. Biscuit gets tired too quickly.
    .asked =
        who won the cat or the sock
        why does biscuit fight socks
        the sock is winning haha
        did the sock win
        a cat fighting a sock
        whose sock was it

about-yusuf-funny_things-box = About half of Biscuit fits in any box. The rest hangs over the edge.
    .asked =
        did biscuit fit in the box
        how small was the box
        why do cats love boxes
        did the cat get stuck in the box
        is biscuit too big for the box
        the cat in the box is so cute

about-yusuf-funny_things-vacuum = Zoe's aunt's cat rides it like a king. I think he believes that he's steering.
    .asked =
        does the cat really ride the vacuum
        a cat on a robot vacuum haha
        doesn't the cat fall off the hoover
        is he scared of the vacuum
        i want to see the vacuum cat
        why does the cat ride the hoover

about-yusuf-funny_things-luna_homework = Luna helps by lying on the page that I need. She's no good at maths.
    .asked =
        how does a cat help with homework
        did the cat do your homework
        is luna good at maths
        did the cat sit on your book
        i want a homework cat
        can luna read

about-yusuf-funny_things-slippers = Slippers with ears, at work! I bet Zoe's aunt had the warmest feet there.
    .asked =
        did zoe's aunt really wear slippers to work
        slippers with ears haha
        what kind of ears were on the slippers
        did her aunt get in trouble for the slippers
        didn't she notice the slippers
        would you go to school in slippers

about-yusuf-funny_things-goggles = That's just like Zoe. I should try my goggles for squeezing lemons.
    .asked =
        do goggles really work for onions
        goggles for onions haha
        why did zoe wear goggles in the kitchen
        have you tried the onion trick
        the onion goggles are clever
        do onions make you cry

about-yusuf-funny_things-tidy_robot = I think Zoe's robot saw the mess and hid. I'd do the same.
    .asked =
        is the robot still under the bed
        why did the robot hide
        did the robot tidy anything
        i want a tidying robot
        the robot under the bed haha
        did zoe get her robot back

about-yusuf-funny_things-corners = Corners are hard for a robot. I don't know how Zoe does it, but it takes a lot of wires.
    .asked =
        how does the robot go round corners
        can zoe's robot really steer
        a robot that turns corners is cool
        does her robot crash
        how did she teach it corners
        what else can her robot do

about-yusuf-funny_things-no_door = I had to dig my way out through my own wall. Now I always start with the door.
    .asked =
        how did you get out of the castle
        you forgot the door haha
        were you stuck in your castle
        how can you forget a door
        how long were you trapped inside
        a castle with no door

about-yusuf-funny_things-toaster = That sounds just like Finn. I don't think toast has a pause button.
    .asked =
        did finn really try to pause the toaster
        pausing the toaster haha
        did the toast burn
        can you pause a toaster
        finn and the toaster is funny
        why did he use a controller on the toaster

about-yusuf-funny_things-library = Hana's pictures are good enough for any wall. My guess is that there's a cat in it.
    .asked =
        what is hana's picture in the library
        have you seen her picture in the library
        a picture in the library wow
        is hana a famous artist
        how did her picture get in the library
        what did she paint for the library

about-yusuf-funny_things-comic = I'd love to read Hana's comic. Twelve pages is a lot, for a cat who mostly sleeps.
    .asked =
        have you read hana's comic
        what is the cat comic about
        twelve pages is a lot
        i want to read her comic
        is the comic funny
        are you in hana's comic

about-yusuf-funny_things-sunflower = Hana is the smallest in our class, so a sunflower has a head start. I'd like to measure it with Grandpa's ruler.
    .asked =
        how tall is hana's sunflower
        a sunflower taller than her wow
        is the sunflower taller than you
        have you seen the sunflower
        how did it grow so big
        does hana grow flowers

about-yusuf-funny_things-high_board = I'd jump too, but with my eyes shut. I like the water best once I'm in it.
    .asked =
        would you jump off the high board
        zoe jumped with her eyes open wow
        how high is the high board
        do you dare to jump like zoe
        is the diving board scary
        can you dive off the top

about-yusuf-funny_things-saturn = I've only seen Saturn in books. Its rings look like a moat to me.
    .asked =
        have you seen saturn
        can you really see saturn's rings
        zoe saw saturn that is so cool
        have you looked through a telescope
        what are the rings made of
        do you want to see the rings too

about-yusuf-funny_things-length = It took lots of practice, with a grown-up watching. I never try it on my own.
    .asked =
        how did you swim a whole length under water
        a whole length under water wow
        wasn't it hard to hold your breath that long
        did you really dive the whole pool
        i can't swim that far under water
        is swimming a length under water dangerous

about-yusuf-funny_things-castles = I build castles in a game on my phone, out of blocks. And I draw the plans on paper first.
    .asked =
        what castles
        which castles do you mean
        are they real castles
        how can castles be on a phone
        what is all this about castles
        where are your castles

about-yusuf-funny_things-biggest = My biggest is the castle with the slide, in my game. It took me three weeks.
    .asked =
        what is the biggest thing you ever built
        what is your best build
        which castle are you proudest of
        what is your largest castle
        what took you longest to build
        what is the coolest thing you made

about-yusuf-funny_things-dungeon = My castles haven't got dungeons. And the sharks are friendly, so they'd only want to play.
    .asked =
        would you put tessa in the dungeon
        would your sharks eat tessa
        is there a dungeon for bullies
        would you throw her in the moat
        do your sharks bite mean people
        does your castle have a prison

about-yusuf-funny_things-show_castle = Showing a castle is scary, because I really care about it. But a castle with no visitors is a bit sad.
    .asked =
        is it scary to show your castle
        what if they laugh at your castle
        are you nervous showing what you build
        do you like showing people your builds
        does it take courage to share your castle
        what if nobody likes your castle

about-yusuf-funny_things-together = Building together is the best. Someone else always thinks of the thing that I forgot.
    .asked =
        is building more fun together
        do you like building with friends
        would you rather build alone
        what would you build with hana and zoe
        are you a good building team
        who would build which bit

about-yusuf-funny_things-tree = The stage just ended sooner than I thought. Trees aren't meant to walk about, I suppose.
    .asked =
        a falling tree haha
        did anyone shout timber
        i bet you were a great tree
        trees are supposed to stand still
        those big boys were mean to laugh
        would you be a tree again

about-yusuf-funny_things-jam = It wasn't hard. She didn't like it, so it had to go. I thought everyone did it that way.
    .asked =
        it was kind of you to delete your sister's photo
        you deleted the jam photo so tessa can too
        you are a better person than tessa
        that is how you should do it with photos
        you listened to your sister
        you are a good big brother

about-yusuf-funny_things-real_shark = I've seen small ones in an aquarium. One looked right at me, and then it went and hid.
    .asked =
        ever seen a real shark
        have you met a shark
        did you see sharks at an aquarium
        have you been near a live shark
        have you seen a shark in the sea
        do you know any real sharks

about-yusuf-funny_things-bad_joke = Thank you! The worse they are, the prouder Dad is.
    .asked =
        that is so bad it's good
        what a dad joke
        your jokes are terrible haha
        that joke made me groan
        worst joke ever lol
        that joke is so cheesy

## Tessa

about-tessa-tessas_side = Everyone has an opinion about me now. It was one photo. Okay, it was a mean photo.
    .asked =
        what have you got to say for yourself
        explain yourself tessa
        what is your problem
        what were you thinking
        we need to talk about the photo
        do you know what you did

about-tessa-tessas_side-delete = It's the only thing of mine that ever got noticed. I know, I know. That's not Yusuf's problem.
    .deleted = I've deleted it already. It took one second, which is a bit embarrassing.
    .over = I've stopped, haven't I? But yes, it's still in there. I know that's up to me.
    .asked =
        just delete it
        just delete it already
        take the photo down
        please delete the picture
        get rid of that photo now
        it only takes one tap to delete it

about-tessa-tessas_side-stop = You don't get to boss me about. But I heard you, all right?
    .over = I have stopped. I said I'd leave him alone.
    .asked =
        leave yusuf alone
        stop being mean to him
        stop posting about him
        cut it out tessa
        you have to stop this
        don't pick on him any more

about-tessa-tessas_side-apologise = Saying sorry is really hard, you know. Everyone looks at you, and not in the good way.
    .apologised = I did say sorry to him. It was harder than the splits.
    .asked =
        say sorry to him
        you should apologise
        go and tell yusuf you are sorry
        you owe him an apology
        is it so hard to say sorry
        apologise right now

about-tessa-tessas_side-bully = That's a horrible word. I never thought of it as that. I don't like how well it fits.
    .asked =
        you are a bully
        that is cyberbullying
        do you know that is bullying
        are you a bully
        what you did is bullying
        only bullies do that

about-tessa-tessas_side-mean = I wasn't trying to be mean, I was trying to be funny. Maybe it came out the same.
    .asked =
        that was really mean of you
        you are so mean
        how could you do that
        that was not okay tessa
        what you did was cruel
        shame on you

about-tessa-tessas_side-hurts = I didn't want to think about that bit. It's easier when it's just a picture.
    .asked =
        you really hurt him
        yusuf is so sad because of you
        do you know how he feels
        he feels terrible
        think about his feelings
        do you care that he is upset

about-tessa-tessas_side-not_funny = I thought it was funny. I suppose it's less funny from inside the sack.
    .asked =
        it is not funny
        nobody thinks you are funny
        do you really think that is funny
        it is only a joke if he laughs too
        that was no joke
        what is so funny about it

about-tessa-tessas_side-proud = For about five minutes it felt great. Then I needed another message.
    .asked =
        are you proud of yourself
        does it make you feel good
        was it worth it
        are you happy now
        do you enjoy hurting people
        did it make you feel big

about-tessa-tessas_side-conscience = Sometimes I get a funny feeling. Then I look at my phone until it goes away.
    .apologised = I did feel bad. That's why I said sorry.
    .asked =
        do you feel guilty
        how do you sleep at night
        don't you have a conscience
        don't you feel bad at all
        do you ever think about what you did
        doesn't it bother you

about-tessa-tessas_side-hate = I don't hate Yusuf. I hardly know him. That makes it sound worse, doesn't it?
    .asked =
        do you hate yusuf
        what have you got against him
        why don't you like him
        what did he ever do to you
        is yusuf your enemy
        can't you stand him

about-tessa-tessas_side-jealous = Jealous? Of castles? Well, his dad does put notes in his lunch box.
    .asked =
        are you jealous of yusuf
        you are just jealous
        do you envy him
        i think you are jealous
        has he got something you want
        admit you are jealous

about-tessa-tessas_side-lonely = I'm not lonely. It's just very quiet upstairs in the evenings. Every evening.
    .asked =
        are you lonely
        i think you are lonely
        you just want friends
        do you feel alone
        you sound lonely
        is it because you have no friends

about-tessa-tessas_side-attention = So what if I want people to notice me? Everyone does. I just picked a bad way.
    .asked =
        you just want attention
        you only care about likes
        are likes more important than people
        you are a show off
        why do you need likes so much
        you only want to be popular

about-tessa-tessas_side-no_excuse = I know it's not his fault that nobody writes to me. You don't have to rub it in.
    .asked =
        that is no excuse
        being lonely doesn't make it okay
        don't take it out on yusuf
        it is not his fault nina left
        that is not a good reason
        your problems are not his fault

about-tessa-tessas_side-tell = Do what you like. Actually, no, my tummy just went funny. I suppose people are allowed to tell.
    .warned = Mr Berg knows already. That was not a fun talk.
    .asked =
        i will tell the teacher on you
        i am telling mr berg
        you will get in big trouble
        i am going to report you
        wait until the teacher finds out
        aren't you scared of getting caught

about-tessa-tessas_side-parents = They'd be so disappointed. I want them to look at me more, but not like that.
    .asked =
        what would your parents say
        would your mum be proud of that
        i will tell your parents
        what would your dad think
        would you show that to your mum
        your parents would be ashamed

about-tessa-tessas_side-nina = Nina would have said, Tessa, don't. She was good at that.
    .asked =
        what would nina say
        would nina like what you did
        would you do it if nina was here
        would you post a photo of nina
        nina would be ashamed of you
        would nina laugh at it

about-tessa-tessas_side-phone = Not my phone! Then the flat would be completely quiet.
    .asked =
        they should take your phone away
        you don't deserve a phone
        what if you lose your phone
        you should be banned from the chat
        what if the app closes your account
        could you live without your phone

about-tessa-tessas_side-my_photo = I took it, so I thought it was mine. But it's his face. That's annoying, because it's true.
    .asked =
        it is his face not yours
        you had no right to post it
        you need permission to post photos
        that is against the law
        you can't do what you like with it
        it is not your picture to share

about-tessa-tessas_side-famous = All right, nobody wants to be famous for that. I wouldn't.
    .asked =
        he doesn't want to be famous
        why should he thank you
        you didn't make him famous you embarrassed him
        would you want to be famous like that
        that is not being famous
        nobody wants that kind of fame

about-tessa-tessas_side-ever_fall = Of course I fall, I'm a dancer. I just delete those bits. Oh.
    .asked =
        have you never fallen over
        everybody falls even you
        don't you ever trip
        you are not perfect either
        do you fall when you dance
        could you do a sack race better

about-tessa-tessas_side-coward = I'm not a coward! It's just easier when you don't have to see his face.
    .asked =
        you are a coward
        you hide behind your phone
        you are only brave online
        it is easy to be mean on a screen
        posting that was cowardly
        can you look him in the eye

about-tessa-tessas_side-friends = With Yusuf? I don't think he'd want to. I wouldn't, if I were him.
    .asked =
        could you be friends with yusuf
        why not be his friend
        you two could be friends
        would you play with him
        try being friends with him
        do you want to be his friend

about-tessa-tessas_side-nice_thing = He got up and finished the race. I'd have stayed lying there until everyone went home.
    .asked =
        say something nice about yusuf
        what do you like about him
        yusuf is really nice you know
        name one good thing about him
        he is a good person
        is there anything you admire about him

about-tessa-tessas_side-no_friends = That's what I'm scared of. Thanks a lot for saying it out loud.
    .asked =
        nobody will like you if you are mean
        you won't make friends that way
        people will be scared of you
        that is how you lose friends
        who wants a friend who posts photos
        you will end up alone like that

about-tessa-tessas_side-be_nice = Nice things never get any answers. Well, I haven't tried very many.
    .asked =
        try being nice instead
        post something kind
        why not post your dances instead
        you could be funny without being mean
        be kind and people will like you
        post cat videos like the others

about-tessa-tessas_side-write_back = You would? Even after that photo? Huh. I don't know what to say now.
    .asked =
        i would write back to you
        i would answer your messages
        i would go skating with you
        i would watch your dances
        i would be your friend if you were kind
        i would write to you first

about-tessa-tessas_side-pity = I don't need anyone feeling sorry for me. But you can go on a bit, if you like.
    .asked =
        i feel sorry for you
        that sounds hard for you tessa
        poor you nobody answers
        it must hurt to be ignored
        i understand you a bit
        you deserve friends too

about-tessa-tessas_side-good_inside = Do you think so? I used to be quite nice. Ask Nina, if she ever answers.
    .asked =
        you are not a bad person
        i think you are nice deep down
        you can change
        you are better than this
        it is not too late
        everyone makes mistakes tessa

about-tessa-tessas_side-well_done = Don't clap yet. I haven't done anything to be proud of.
    .deleted = Thanks. Deleting it was right. Not posting it would have been better.
    .over = Thanks. It's odd to get praised for not doing something.
    .asked =
        well done for stopping
        thank you for deleting it
        i am proud of you tessa
        you did the right thing in the end
        good that you stopped
        that was big of you

about-tessa-tessas_side-promise = I'm not promising anything. Nina promised things, and look how that went.
    .over = I said I'd leave him alone, and I meant it.
    .asked =
        promise you won't do it again
        do you swear to stop
        will you ever do it again
        give me your word
        can he trust you now
        promise to be nice to him

about-tessa-tessas_side-learnt = Maybe that a buzzing phone isn't the same as somebody liking you. I'm still thinking about it.
    .asked =
        what have you learnt
        have you learnt your lesson
        did this teach you anything
        what do you know now
        have you understood anything
        what is the lesson for you

about-tessa-tessas_side-more_photos = My phone is nearly all dance videos of me. I only ever took that one photo of Yusuf.
    .asked =
        have you really got more photos
        are you bluffing about the pictures
        what else is on your phone
        do you have other pics of him
        how many photos of yusuf have you got
        do you secretly photograph people

about-tessa-tessas_side-likes = Never enough. However many there are, I want one more.
    .asked =
        how many likes did you get
        did it get lots of likes
        how many likes do you want
        do you count the likes
        how many likes are enough
        did you get your likes

about-tessa-tessas_side-finn = I don't make Finn do anything. I don't know if he likes me, or just the noise.
    .asked =
        do you make finn join in
        is finn scared of you
        are you using finn
        does finn really like you
        do you boss finn around
        would you post a photo of finn

about-tessa-tessas_side-girls = Hana and Zoe have got each other. They've never needed anyone like me.
    .asked =
        why not be friends with hana and zoe
        are you jealous of hana and zoe
        what do the girls think of you
        could you ask zoe to play
        are you scared of zoe
        do hana and zoe like you

about-tessa-tessas_side-snitch = I might call it snitching. But if it was my photo, I'd tell the whole staff room.
    .asked =
        is yusuf a snitch if he tells
        are you cross if he tells
        he has every right to tell
        would you call him a telltale
        don't blame him for telling
        would you tell if it was you

about-tessa-tessas_side-crush = Ew, no! If I liked someone, I'd show them a dance.
    .asked =
        do you have a crush on yusuf
        you secretly like him
        do you fancy yusuf
        are you in love with him
        is that why you tease him because you love him
        tessa loves yusuf

about-tessa-tessas_side-okay = Me? I'm brilliant. Nobody usually asks that. So, medium.
    .asked =
        are you okay tessa
        is something wrong with you at home
        are you happy really
        are you sad inside
        does anyone ask how you are
        how are you really

about-tessa-tessas_side-make_up = I don't know how you fix a thing like that. You can't unsee a photo.
    .asked =
        how will you make it up to him
        how can you fix this
        what could you do to put it right
        can you undo it
        make it up to yusuf
        do something nice for him

## Finn

about-finn-finns_side = I didn't take the photo. But I suppose hanging around next to it isn't nothing.
    .joined_in = I didn't take the photo. But I did join in, so I can't say it's nothing to do with me.
    .asked =
        are you part of this
        is it your fault too
        you are just as bad
        are you a bully too
        what have you got to do with it
        you are to blame as well

about-finn-finns_side-game = I know it's not a game. It's just on the same screen as my games, so I mix them up.
    .asked =
        it is not a game
        yusuf is a real person
        he is not a cartoon
        he really reads that
        there are no points for being mean
        this is real life finn

about-finn-finns_side-laughing = A laugh is so quick. I never thought of it as doing something.
    .asked =
        laughing makes it worse
        don't laugh at him
        laughing is joining in
        stop cheering her on
        she only does it because people laugh
        don't encourage tessa

about-finn-finns_side-scared = Not scared, exactly. But she's got a very good camera, and I fall over a lot.
    .asked =
        are you scared of tessa
        are you afraid you will be next
        would she post you too
        does tessa frighten you
        what if she turns on you
        do you dare say no to her

about-finn-finns_side-follow = She picks me for things, and nobody else does. So it's hard to say no.
    .asked =
        why do you follow tessa
        think for yourself
        you are just her sidekick
        do you do everything she says
        you don't have to copy her
        find a better friend

about-finn-finns_side-swap = If it was me, I'd laugh along really loudly. And then I'd feel sick at home.
    .asked =
        how would you feel if it was you
        what if it was your photo
        would you like to be laughed at
        imagine it was you
        put yourself in his shoes
        would you find it funny if you fell

about-finn-finns_side-brothers = Oof. That one hit. I do know what it's like on the wrong side of the door.
    .asked =
        you know how it feels from your brothers
        don't be like your brothers
        you were left out too
        you should know better
        your brothers do that to you
        remember when they shut you out

about-finn-finns_side-like = Yusuf's all right. We used to swap football stickers. I've got nothing against him.
    .asked =
        do you hate yusuf
        what have you got against him
        what did he do to you
        could you be his friend
        would you play with yusuf
        is yusuf okay in your opinion

about-finn-finns_side-stand_up = That's like the hardest level. I don't know if I'm good enough for it.
    .asked =
        stick up for yusuf
        tell tessa to stop
        you could help him
        be on his side
        say something next time
        be brave and speak up

about-finn-finns_side-sorry = I'm not good at sorry. It usually comes out in my duck voice.
    .apologised = I did say sorry to Yusuf. In my normal voice, too.
    .asked =
        say sorry to yusuf
        you should apologise
        you owe him a sorry
        go and apologise finn
        is it hard to say sorry
        tell him you are sorry

about-finn-finns_side-sharing = It's only one tap, that's the trouble. There ought to be an are-you-sure button.
    .asked =
        don't send the photo on
        sharing it is bullying too
        never forward pictures like that
        it is not only a picture
        think before you tap
        forwarding makes it worse

about-finn-finns_side-guilty = When I think about it, I get a squirmy feeling. So mostly I start another race.
    .asked =
        do you feel guilty
        don't you feel bad for him
        does it bother you
        have you got a bad conscience
        do you think about yusuf
        do you know he is sad

about-finn-finns_side-trouble = Me too? I thought only the one who posts gets into trouble. Uh-oh.
    .asked =
        you will get in trouble too
        i will tell on you
        what would your mum say
        mr berg will be cross with you
        aren't you scared of trouble
        you could be punished as well

about-finn-finns_side-better = Thanks. I'd like to be the kind of funny where nobody has to lose.
    .asked =
        you are better than this
        you are funny without being mean
        i think you are nice really
        you can change finn
        you are not a bad kid
        i believe in you finn

about-finn-finns_side-tessa_why = I think Tessa hates it when it's quiet. She checks her phone more than I blink.
    .asked =
        is tessa lonely
        is tessa okay
        is she a good friend to you
        what is tessa really like
        is she nice when you are alone
        does tessa feel bad about it

about-finn-finns_side-toaster = It didn't pause. The toast came out black, so I suppose that's game over.
    .asked =
        did you really try to pause the toaster
        did the toast burn
        pausing a toaster haha
        did the controller work on the toaster
        why pause a toaster
        what happened to the toast

## Hana

about-hana-hanas_side = I don't like that photo at all. I think a lot more than I manage to say.
    .asked =
        what do you think of the photo
        did you find the picture funny
        do you think it is okay
        whose side are you on
        is it bullying in your opinion
        what do you think about all this

about-hana-hanas_side-speak = I want to, so much. My heart bangs, and then the words get stuck.
    .asked =
        speak up for him
        say something next time
        you should stick up for yusuf
        don't just read along
        be brave hana
        use your voice

about-hana-hanas_side-scared = A bit. Tessa is so loud, and I keep thinking that I could be next.
    .asked =
        are you scared of tessa
        are you afraid of being next
        what if she posts you
        does tessa frighten you
        are you worried she will pick on you
        is tessa scary

about-hana-hanas_side-shy_ok = Thank you. Maybe quiet people can help in quiet ways.
    .asked =
        it is okay to be shy
        you don't have to be loud to help
        i am shy too
        small things help as well
        i understand that you are scared
        quiet people can be brave

about-hana-hanas_side-friend = I like Yusuf. He never makes me talk louder.
    .asked =
        will you be yusuf's friend
        do you care about yusuf
        be his friend
        yusuf likes you
        he needs a friend
        what do you like about him

about-hana-hanas_side-is_ok = I think the photo hurt him more than he shows. I notice things like that.
    .over = I think he's a bit better, now that Tessa has said she'll stop.
    .asked =
        is yusuf okay
        are you worried about him
        how do you think he feels
        is he very sad
        do you feel sorry for yusuf
        how is yusuf doing

about-hana-hanas_side-guilty = Whenever I keep quiet, I feel bad afterwards. Then I think of all the things I could have said.
    .asked =
        do you feel bad when you stay quiet
        do you feel guilty
        keeping quiet helps the bully
        do you wish you had done more
        saying nothing is wrong
        does staying silent bother you

about-hana-hanas_side-kind = Oh. Thank you. Now I've gone all red.
    .asked =
        you are a good friend
        you are so kind hana
        thank you for being nice to him
        he is lucky to have you
        you have a good heart
        i am glad you are there for him

about-hana-hanas_side-private = Writing to just one person is easier for me. Then only two eyes are looking.
    .asked =
        you could message him privately
        send him a nice message
        draw him a picture
        is it easier to write to him alone
        send him a cat video
        you could cheer him up in secret

about-hana-hanas_side-tell = Talking to grown-ups makes my voice tiny. With Zoe next to me it might be easier.
    .asked =
        you could tell a teacher
        would you dare to tell mr berg
        go to a grown up with zoe
        would you go with him to the teacher
        tell an adult what you saw
        would you be a witness

about-hana-hanas_side-tessa = I think Tessa is sad since Nina left. She often stares at nothing. It still isn't right.
    .asked =
        is tessa lonely
        do you feel sorry for tessa
        is tessa sad
        was she always like that
        do you hate tessa
        what is going on with tessa

about-hana-hanas_side-swap = I think I'd hide under my blanket with Biscuit. And I'd hope so much that somebody would write.
    .asked =
        what if it was your photo
        how would you feel in his place
        what would you do if it was you
        imagine it happened to you
        would you want help
        put yourself in his shoes

about-hana-hanas_side-paint = It tasted like a puddle. My tongue was blue until bedtime, but I was fine.
    .asked =
        what did the paint water taste like
        did you really drink paint water
        ew paint water
        were you sick from the paint
        what colour was the water
        brush in your tea haha

about-hana-hanas_side-sock = The sock usually wins. Then Biscuit pretends that she wasn't playing.
    .asked =
        did the sock win
        why does biscuit fight socks
        your cat video was so cute
        who won the sock fight
        i loved the biscuit video
        whose sock was it

about-hana-hanas_side-bath = Biscuit was fine. I wrapped her in a towel, and she didn't look at me for an hour.
    .asked =
        was biscuit okay after the bath
        how did your cat fall in the bath
        a wet mop haha
        poor wet cat
        can your cat swim
        did you dry her

about-hana-hanas_side-library = It's a picture of Biscuit, asleep on some books. I didn't want my name very big.
    .asked =
        what is your picture in the library
        a picture in the library wow
        what did you paint for the library
        are you proud of the library picture
        is your name on the picture
        what is on the picture in town

## Zoe

about-zoe-zoes_side = Posting a photo without asking is unfair. I've looked at it from every side, and it stays unfair.
    .asked =
        what do you think of the photo
        did you find the picture funny
        do you think it is okay
        whose side are you on
        is it bullying in your opinion
        what do you think about all this

about-zoe-zoes_side-scared = A bit, yes. Asking questions in class is easy, but saying stop makes my glasses steam up.
    .asked =
        are you scared of tessa
        are you afraid of being next
        is it hard to speak up
        what if she picks on you
        does it take courage
        aren't you frightened of her

about-zoe-zoes_side-brave = Thanks. I'm not always as brave as I'd like to be.
    .spoke_up = Thanks! I did speak up, and my hands were shaking the whole time.
    .asked =
        you are so brave
        you are a hero zoe
        well done for sticking up for him
        thank you for helping yusuf
        you are a good friend
        he is lucky to have you

about-zoe-zoes_side-speak = I want to. Sometimes I take so long finding the right words that the moment has gone.
    .asked =
        stick up for yusuf
        say something next time
        keep defending him
        tell tessa to stop
        don't just read along
        you have to help him

about-zoe-zoes_side-is_ok = I think it hit him hard. My cousin went quiet in just the same way.
    .over = I think he's doing better, now that Tessa has said she'll stop. It takes a while, though.
    .asked =
        is yusuf okay
        are you worried about him
        how do you think he feels
        is he very sad
        do you feel sorry for yusuf
        how is yusuf doing

about-zoe-zoes_side-friend = I like Yusuf. Anyone who draws a plan first is my kind of person.
    .asked =
        will you be yusuf's friend
        do you care about yusuf
        be his friend
        yusuf likes you
        he needs a friend
        what do you like about him

about-zoe-zoes_side-others = My theory is that everyone waits for someone else. With so many people, that's a lot of waiting.
    .asked =
        why does nobody help
        why are the others so quiet
        why doesn't the class say anything
        are the others scared
        why do people just watch
        get the class to help

about-zoe-zoes_side-tessa = I think Tessa wants answers, any answers. It's like a robot that keeps driving into the wall.
    .asked =
        is tessa lonely
        do you hate tessa
        do you feel sorry for tessa
        what is going on with tessa
        could you be friends with her
        is she a bad person

about-zoe-zoes_side-snitch = Telling isn't snitching when someone is getting hurt. It's what helped my cousin.
    .asked =
        is telling snitching
        should he tell a grown up
        what do you think yusuf should do
        what would help him
        does telling really work
        what would you do in his place

about-zoe-zoes_side-rules = Rule one would be to ask before you post anybody. Rule two would be more cats.
    .asked =
        does the chat need rules
        what rules would you make
        how would you fix the chat
        make some chat rules
        should the chat have an admin
        what would make the chat nicer

about-zoe-zoes_side-hack = I only build robots that help. Mostly they don't even manage that.
    .asked =
        can you hack tessa's phone
        build a robot to stop her
        could your robot delete the photo
        invent something against bullies
        can you delete the photo with your tech
        send a robot after tessa

about-zoe-zoes_side-hana = Hana cares more than anyone. Her voice just needs a longer run-up.
    .asked =
        is hana too shy to help
        is hana scared
        are you cross with hana
        does hana care
        can you and hana help together
        help hana to be brave

about-zoe-zoes_side-goggles = It really works! The onion stuff can't get at your eyes. You just look like a frog.
    .asked =
        do goggles really work for onions
        goggles for onions haha
        why goggles in the kitchen
        how does the onion trick work
        did you cry with the goggles on
        the onion trick is clever

about-zoe-zoes_side-slippers = They're rabbit slippers. She only noticed when she got there, and she kept them on all day.
    .asked =
        did your aunt really wear slippers to work
        what ears do the slippers have
        slippers with ears haha
        did she notice the slippers
        was your aunt embarrassed
        did she go home to change

about-zoe-zoes_side-under_bed = I got it out with a broom. It had collected one sock, so it did work a bit.
    .asked =
        is the robot still under the bed
        did you get the robot out
        did your robot tidy anything
        why did the robot hide
        robot under the bed haha
        did the tidying robot work

about-zoe-zoes_side-saturn = Through a telescope it's tiny and perfect, like a sticker. I forgot to breathe.
    .asked =
        what did saturn look like
        did you really see the rings
        saturn's rings wow
        was saturn big in the telescope
        how was it seeing saturn
        could you see the rings clearly

## Mr Berg

about-mr_berg-bergs_side = Making fun of a child is never all right, on a screen or off it. I take that very seriously.
    .asked =
        what do you think about bullying
        is it bullying
        do you take it seriously
        is posting a photo that bad
        is it just a joke
        what is your view on cyberbullying

about-mr_berg-bergs_side-help = Looking after my pupils is the most important part of my job. Yusuf can always come to me.
    .asked =
        please help yusuf
        you have to do something
        look after him
        keep an eye on yusuf
        can you protect him
        don't let him down

about-mr_berg-bergs_side-notice = I cannot see into the chat, and that troubles me. I depend on somebody showing me.
    .asked =
        why didn't you notice
        you should have seen it
        how could you miss it
        teachers never notice
        pay more attention
        why didn't you stop it sooner

about-mr_berg-bergs_side-snitch = Asking for help is not telling tales. It takes courage, and I am glad of every child who does it.
    .asked =
        is telling snitching
        is yusuf a telltale
        what if they call him a snitch
        is it okay to tell a teacher
        do you mind when kids tell
        should children tell you

about-mr_berg-bergs_side-punish = What matters most to me is that it stops and is put right. A punishment alone seldom does that.
    .asked =
        punish tessa
        you should expel her
        give her detention
        take her phone away
        be stricter with her
        does she deserve a punishment

about-mr_berg-bergs_side-business = If it hurts a child in my class, it is my business. The time of day makes no difference.
    .asked =
        is the chat your business
        can you do anything about a chat
        does it count outside school
        can teachers help with online stuff
        is it a school matter
        does the class chat concern you

about-mr_berg-bergs_side-believe = When a child comes to me, I listen and I take it seriously. Proof helps, but nobody needs it to be heard.
    .asked =
        do you believe yusuf
        do you need proof
        would you believe him
        do screenshots help
        what if tessa lies
        he is telling the truth

about-mr_berg-bergs_side-tessa = I don't believe in bad children. A child can do a hurtful thing, and must answer for it, and may need help too.
    .asked =
        is tessa a bad kid
        does tessa need help too
        i think tessa is lonely
        can she change
        do you still like tessa
        are you on her side

about-mr_berg-bergs_side-rules = Every class chat needs rules. My first would be to ask before you share a picture of anyone.
    .asked =
        make rules for the chat
        talk to the whole class
        should the chat be banned
        do a lesson on cyberbullying
        what rules should a chat have
        you should ban phones

about-mr_berg-bergs_side-fault = A child who is picked on is never to blame for it. And anyone can fall over.
    .asked =
        is it yusuf's fault
        did he do anything wrong
        is yusuf in trouble
        is he too sensitive
        whose fault is it
        should he just toughen up

about-mr_berg-bergs_side-again = Then I want to hear about it, every single time. Nobody is a nuisance for coming twice.
    .asked =
        what if it happens again
        what if she doesn't stop
        can he come to you again
        what if it gets worse
        what if talking doesn't work
        what if she does it in secret

about-mr_berg-bergs_side-watchers = Those who only read have more power than they think. One kind message can change a whole evening.
    .asked =
        what should the others do
        are the quiet ones to blame
        is laughing along bullying
        what can classmates do
        what about the ones who just watch
        how can kids help

about-mr_berg-bergs_side-thanks = That is kind of you. The brave ones are the children who speak up.
    .asked =
        you are a good teacher
        thank you for helping him
        i wish you were my teacher
        well done mr berg
        you handled that well
        yusuf is lucky to have you

about-mr_berg-bergs_side-is_ok = Yusuf keeps a lot inside. I think he is stronger than he feels, but he shouldn't have to be strong alone.
    .asked =
        is yusuf okay
        are you worried about yusuf
        will he be all right
        how do you think he feels
        how is he coping
        is he happy in your class

about-mr_berg-bergs_side-sacks = Those sacks really are too long. I should look for shorter ones.
    .asked =
        the sacks are too long
        get shorter sacks
        ban the sack race
        was the sack race your idea
        sack races are dangerous
        will there be another sack race

## Mum

about-mum-mums_side = When something hurts Yusuf, it hurts me too. But I would always rather know.
    .asked =
        how is this for you as his mum
        does it upset you
        is it hard being his mum right now
        would you rather not know
        does it make you sad
        does it break your heart

about-mum-mums_side-phone = I won't take his phone because of what someone else did. That would be punishing the wrong child.
    .asked =
        don't take his phone away
        will you take his phone
        he is scared you will take his phone
        can he keep his phone
        please let him keep it
        is he going to lose his phone

about-mum-mums_side-cross = I am not cross with Yusuf. Being picked on is never a child's fault.
    .asked =
        are you cross with yusuf
        is he in trouble
        don't be angry with him
        it is not his fault
        do you blame him
        are you disappointed in him

about-mum-mums_side-hug = He can have as many hugs as he likes. He says that mine are too tight, but he stays.
    .asked =
        give him a hug
        he needs a cuddle
        cheer him up
        make him his favourite soup
        be extra nice to him
        comfort yusuf please

about-mum-mums_side-proud = I am very proud of him, and I love him to bits. Standing up or flat on the grass.
    .asked =
        are you proud of how he copes
        do you love him
        your son is great
        you should be proud of him
        yusuf is really brave
        tell him you love him

about-mum-mums_side-angry = Anyone who hurts my son makes me angry. But shouting at a child would not help him.
    .asked =
        are you angry with tessa
        go and shout at her
        do you hate tessa
        tell that girl off
        aren't you furious
        give her a piece of your mind

about-mum-mums_side-say = I would ask her to look at Yusuf's face, the real one. And then I would ask how she is.
    .asked =
        what would you say to tessa
        what would you tell her
        have you a message for tessa
        what should tessa know
        what would you ask her
        if you met tessa what then

about-mum-mums_side-parents = I think such things go best through the school. If it were my child, I would want to be told.
    .asked =
        ring tessa's parents
        will you talk to her mum
        her parents should know
        go to their restaurant
        call her dad
        do you want to meet her parents

about-mum-mums_side-notice = I can tell when he goes quiet, but not why. A phone is a very small door to listen at.
    .asked =
        can you tell when he is sad
        why didn't you notice
        didn't you see something was wrong
        you should have noticed
        do you know when he hides things
        mums should know

about-mum-mums_side-read = I don't read his messages in secret. I want him to show me because he trusts me.
    .asked =
        do you secretly read his chat
        you should read his messages
        do you spy on him
        look at his chat more often
        should parents read chats
        do you know what is on his phone

about-mum-mums_side-is_ok = I think he will be all right. He doesn't have to manage it alone.
    .asked =
        is yusuf okay
        will he be all right
        will he get over it
        how is your son doing
        can he cope
        do you think he will be happy again

about-mum-mums_side-help = I am on his side, however long it takes. That is what I'm for.
    .asked =
        please help him
        stand by yusuf
        don't give up on it
        what if it doesn't stop
        look after him
        will you protect him

about-mum-mums_side-good_mum = Thank you, that is kind. And thank you for listening to my boy.
    .asked =
        you are a good mum
        yusuf is lucky to have you
        thank you for helping him
        you are so kind to him
        best mum ever
        you did the right thing

about-mum-mums_side-too_young = I have wondered whether ten was too early. But being unkind is the trouble, more than the phone.
    .asked =
        is he too young for a phone
        do you regret giving him a phone
        why did you let him have a phone
        are phones bad for kids
        should he be in a chat at ten
        was the phone a mistake

about-mum-mums_side-photo = I could never laugh at a picture like that. All I would see is my boy on the ground.
    .asked =
        would you laugh at the photo
        do you find the picture funny
        what do you think of the photo
        is the photo that bad
        is it only a picture to you
        are you embarrassed by the photo

## Yusuf

about-yusuf-what_if = My head makes up lots of what-ifs. Most of them never happen, but they're very loud.
    .asked =
        do you imagine the worst
        do you overthink it
        do you keep thinking what if
        do you make up bad things in your head
        are you a worrier about this
        do your thoughts go round and round

about-yusuf-what_if-payback = I'd be scared of that. But then a grown-up would need to hear about that too.
    .asked =
        what if she gets back at you for telling
        what if tessa finds out you told
        what if she takes revenge
        will she be meaner if you tell
        what if telling makes it worse
        are you scared she will pay you back

about-yusuf-what_if-fake_sorry = I can't look inside a sorry. I'd know from what she does afterwards.
    .asked =
        what if she is only pretending to be sorry
        what if it is a trick
        what if her apology is fake
        how can you tell if she means it
        maybe she only says it for the teacher
        what if she is just acting nice

about-yusuf-what_if-new_account = That would be really sneaky. I wouldn't answer a number that I don't know.
    .asked =
        what if she makes a new account
        what if she uses another phone
        what if she writes from finn's phone
        what if she gets a new number
        what if she uses a fake name
        what if a stranger writes to you about it

about-yusuf-what_if-hits = Tessa's thing is words and pictures. If anyone hurt me, I'd want a grown-up fast.
    .asked =
        what if she hits you
        what if tessa beats you up
        are you scared she will hurt you
        what if it turns into a fight
        would she ever punch you
        is tessa dangerous

about-yusuf-what_if-nickname = I'd hate to be stuck with a silly name. I've got a perfectly good one already.
    .asked =
        what if the nickname sticks
        what if they call you crash pilot for ever
        will you always be the boy who fell
        what if they still say it at big school
        what if everyone starts calling you names
        what if that is all they remember

about-yusuf-what_if-voice = That could happen, my voice likes to hide. A wobbly sentence still counts, I hope.
    .asked =
        what if you can't get the words out
        what if you chicken out
        what if you are too scared to say it
        what if your voice shakes
        what if you freeze
        what if you lose your nerve

about-yusuf-what_if-cry_there = I'd be really embarrassed. But it would only show that it hurts, and that's true.
    .asked =
        what if you cry in front of them
        what if you start crying in class
        what if tessa sees you cry
        are you scared of crying at school
        what if they see you are upset
        what if you burst into tears

about-yusuf-what_if-in_trouble = I'd hate to end up as the one in trouble. I didn't start any of this.
    .asked =
        what if you get in trouble instead
        what if they blame you
        what if tessa says you started it
        what if the teacher tells you off
        could you get punished too
        what if she turns it round on you

about-yusuf-what_if-mean_back = If I'm mean too, there's just twice as much meanness. And it's all written down.
    .asked =
        would being mean back make you as bad as her
        what if it turns into a chat war
        is it okay to be mean back
        does being nasty back help
        two wrongs don't make a right
        you are not like her

about-yusuf-what_if-laugh_at_her = I wouldn't enjoy that. Then it would be the same story, just with a different face.
    .asked =
        what if everyone turns on tessa
        what if she gets bullied now
        what if the class leaves her out
        would you be glad if they laughed at her
        what if someone posts a photo of tessa
        would you help her if she got picked on

about-yusuf-what_if-she_cries = I wouldn't know where to look. I don't want anyone to cry, not even Tessa.
    .asked =
        what if tessa cries
        would you feel bad if she got told off
        do you feel guilty about getting her in trouble
        what if she gets really upset
        would you feel sorry if she was punished
        what if her parents ground her

about-yusuf-what_if-she_asks = I'd be so surprised that I'd fall over again. Then I'd need time to think.
    .asked =
        what if tessa wants to be your friend
        what if she asks you to play
        what if she invites you to her party
        what if she is suddenly your biggest fan
        what if she wants to build with you
        what if she gives you a present

about-yusuf-what_if-gran = Gran would only say that I look too thin in it.
    .asked =
        what if your gran sees the photo
        what would your grandma say about the picture
        what if your family in turkey sees it
        would gran laugh at it
        what if your cousins see the photo
        what if your relatives get it

about-yusuf-what_if-swim_club = I hope it never gets that far. I like swimming because nobody from my class is there.
    .asked =
        what if your swimming club sees it
        will the kids at swimming find out
        what if the photo gets to the pool
        what if your coach sees the picture
        will it follow you to swimming
        could the swimmers get the photo

about-yusuf-what_if-elif = If anyone did that to Elif, I'd be much braver than I am for me. Isn't that odd?
    .asked =
        what if it happened to your sister
        what would you do if someone bullied elif
        would you protect your little sister
        what if someone posted a photo of your sister
        would you stick up for elif
        what would you tell your sister if it was her

about-yusuf-what_if-teacher_you = If I was the teacher, I'd have everyone read their messages out loud before sending them.
    .asked =
        what would you do if you were the teacher
        if you were mr berg what would you do
        what if you were in charge
        what would you do as head teacher
        how would you stop bullying
        what should schools do about it

about-yusuf-what_if-if_tessa = If I was Tessa, I'd have put the phone away and asked, are you all right?
    .asked =
        what would you do if you were tessa
        what should she have done
        what do you wish she had done instead
        how should tessa have acted
        what would you have done in her place
        what would a kind person have done

about-yusuf-what_if-no_answer = Then I'd feel a bit silly, and I'd go and build something. Maybe they're just having dinner.
    .asked =
        what if they ignore your message
        what if they leave you on read
        what if no one answers you
        what if they don't want to play
        what if zoe doesn't reply
        what if hana ignores you

about-yusuf-what_if-club_nerves = New rooms make me nervous. But I like a place where all the phones are in the bags.
    .asked =
        are you nervous about the inventors' club
        what if the club kids know the photo
        is it scary joining a club
        what if you are no good at inventing
        do you feel safe at the club
        what if they laugh at you in the club

about-yusuf-mean_words = Mean words stick like chewing gum. Nice ones slide off much too fast.
    .asked =
        do the mean words stay in your head
        do you keep thinking about what she wrote
        can you forget the mean messages
        do the insults go round in your head
        why do mean things stick
        do you remember every word

about-yusuf-mean_words-embarrassing_one = Maybe so. I'd rather be the one who fell than the one who took the picture.
    .asked =
        tessa is the embarrassing one
        she should be embarrassed not you
        it makes her look bad not you
        the photo says more about her
        she is the one who should be ashamed
        you have nothing to be ashamed of

about-yusuf-mean_words-not_funniest = Being funny is when everybody gets to laugh. Dad manages it with one drawing of a train.
    .asked =
        tessa is not even funny
        her jokes are rubbish
        she thinks she is so funny
        you are funnier than her
        she is not the funniest in the class
        her insults are so lame

about-yusuf-mean_words-same_joke = It's only one fall, so there's not much to work with. I hope it wears out.
    .asked =
        she will get bored of it
        it is always the same joke
        doesn't she get tired of it
        that joke is getting old
        can't she think of anything new
        she will run out of things to say

about-yusuf-mean_words-thank_her = I wouldn't say thank you for that photo in a hundred years.
    .asked =
        why would you thank her
        as if you should thank her
        she wants a thank you how cheeky
        you don't owe her any thanks
        thank her for what
        what a cheek to say she made you famous

about-yusuf-mean_words-threats = A threat is meant to keep you quiet. I think that's just the kind of thing grown-ups should hear.
    .asked =
        threats are not okay
        she is only trying to scare you
        that is blackmail
        she wants you to keep quiet
        don't let her threats scare you
        why do bullies make threats

about-yusuf-mean_words-no_means = That's what I think. If someone says no to a photo, that should be the end of it.
    .asked =
        no means no
        she should listen when you say no
        asking once should be enough
        you shouldn't have to beg
        she has to respect your no
        you shouldn't even have to ask

about-yusuf-mean_words-not_there = It's a horrible thought, people looking at me while I'm not even there.
    .asked =
        she posted it when you weren't even online
        it is unfair when you are not there
        you couldn't even defend yourself
        you were only doing your homework
        everyone saw it before you
        what a horrible thing to come online to

about-yusuf-mean_words-write_back = I think Tessa really, really wants people to answer her. I just wish I wasn't the bait.
    .asked =
        why does she want everyone to write back
        does nobody answer tessa
        do people ignore her messages
        why is she so desperate for replies
        would you answer her normal messages
        why does nobody write to her

about-yusuf-mean_words-no_laugh = I think a mean joke needs people laughing, like a fire needs wood.
    .asked =
        would she stop if nobody laughed
        she needs an audience
        it only works if people laugh
        without likes she would give up
        what if nobody reacted at all
        is she nicer with nobody watching

about-yusuf-mean_words-reaction = Maybe she does. It's hard not to jump when somebody pokes you, though.
    .asked =
        she just wants a reaction
        she wants to see you upset
        she is trying to wind you up
        does she enjoy making you sad
        she only wants to provoke you
        is she trying to make you angry

about-yusuf-mean_words-forgive_must = I don't think anyone has to forgive in a hurry. It takes as long as it takes.
    .asked =
        you don't have to forgive her
        is forgiving hard
        take your time with forgiving
        do you have to forgive someone who says sorry
        it is okay to still be cross
        how long does forgiving take

about-yusuf-mean_words-too_nice = Maybe I am. But I'd rather stay nice, and get better at saying no.
    .asked =
        you are too nice
        you are too kind to her
        why are you so polite to her
        you are nicer than i would be
        nice people always get picked on
        you are too soft

about-yusuf-mean_words-no_change = Good, because I wouldn't know how to be anyone else.
    .asked =
        don't change for them
        stay just as you are
        there is nothing wrong with you
        you are fine the way you are
        you don't need to be different
        you are good enough

about-yusuf-mean_words-castles_cooler = I think so too! A castle takes weeks, and a mean photo only takes a second.
    .asked =
        your castles are cooler than her posts
        i bet tessa can't build a castle
        building is better than getting likes
        you have real talent and she has a photo
        at least you make things
        your castle deserves the likes

about-yusuf-mean_words-like_shark = I like that! A shark knight, shy but hard to knock down.
    .asked =
        you are like a shark
        be brave like a shark
        you are as strong as a castle
        you are a knight
        you are tough like your castles
        sharks don't care about likes

about-yusuf-mean_words-tried_ok = Thanks. I'm cross with myself when I don't dare, so that's good to hear.
    .asked =
        it is okay if you don't dare
        it is fine to be scared
        you don't have to be brave all the time
        i would be scared too
        don't be hard on yourself
        you are doing your best

about-yusuf-mean_words-secret = It's a heavy thing to keep secret. That's why I'm telling you.
    .asked =
        is it hard to keep it secret
        do you pretend to be fine
        do you hide how you feel
        do you put on a brave face
        do you bottle things up
        do you act normal at home

about-yusuf-mean_words-lunch = Lunch is loud, and everyone can see who you sit with. Dad's notes help.
    .asked =
        is lunch time hard for you
        are you scared in the canteen
        is it awkward at lunch with tessa near
        can you eat with her at the next table
        do you dread lunch
        is the canteen the worst place

about-yusuf-mean_words-break = I like having my ball at break. It gives my feet something to do, and my eyes somewhere to look.
    .asked =
        are you scared at break time
        is the playground hard for you
        do you dread break
        do you feel safe in the playground
        do you still like break time
        is break the worst time

about-yusuf-mean_words-ball_watch = It's harder when I think someone is watching. My feet get shy.
    .asked =
        are you scared of falling during your tricks
        can you do tricks with people watching
        what if she films your football tricks
        do you walk more carefully now
        are you afraid of tripping again
        does being watched make you clumsy

about-yusuf-mean_words-ask_homework = Even a tiny question feels big when the whole class can read it.
    .asked =
        is it scary to ask about homework in the chat
        you should be able to ask a simple question
        everyone forgets homework sometimes
        is it embarrassing to ask for the page
        it was only a homework question
        can't you even ask about homework in peace

about-yusuf-mean_words-all_about_me = You're probably right, lots of messages are just cats. My tummy doesn't know that, though.
    .asked =
        not every message is about you
        most of the messages are probably cats
        they are probably talking about something else
        not every giggle is about you
        people think about you less than you think
        maybe the pings are nothing bad

about-yusuf-mean_words-real_life = I think so too. A park never goes ping.
    .asked =
        real life is better than phones
        playing outside is better than chatting
        you don't need a phone to have fun
        meeting friends beats texting
        the park is better than the chat
        no phones is the best

about-yusuf-mean_words-wish_message = I'd most like one that just says, do you want to come and build?
    .asked =
        what message would you like to get
        what do you wish someone would write
        what would be the best text ever
        what would you love to read in the chat
        which message would make your day
        what should i write to cheer you up

about-yusuf-mean_words-before = Before the photo I was mostly just the quiet boy by the window. I quite liked that.
    .asked =
        what was school like before the photo
        were you happy before this
        did people notice you before
        were you popular before the picture
        do you want things back how they were
        was everything fine before

about-yusuf-mean_words-popular = I don't need lots of people. Two or three good ones would be plenty.
    .asked =
        do you want to be popular
        would you like lots of likes
        do you wish you were cool
        how many friends would be enough
        do you care about being popular
        would you swap places with tessa

about-yusuf-mean_words-hana_ok = I hope Hana is okay. She feels it when other people are sad, even through a phone.
    .asked =
        is hana okay
        how is hana doing
        does it upset hana too
        do you think hana feels bad
        is hana sad about it
        is hana worried about you

about-yusuf-mean_words-zoe_ok = I think Zoe is okay. Unfair things give her a frown, right above her glasses.
    .asked =
        is zoe okay
        how is zoe doing
        does it upset zoe too
        is zoe angry about it
        what does zoe think of the photo
        is zoe worried about you

about-yusuf-mean_words-finn_ok = It's hard to tell with Finn. He makes a noise where other people would have a feeling.
    .asked =
        is finn okay
        do you think finn feels bad
        does finn feel guilty
        is finn happy really
        is finn cross with you
        how does finn feel about it

about-yusuf-mean_words-girls_crush = I'm not in love, I just like them. You can like somebody without any hearts in your eyes.
    .asked =
        is zoe your girlfriend
        are you in love with hana
        do you fancy zoe
        yusuf and hana sitting in a tree
        do you have a crush on zoe
        is hana your girlfriend

about-yusuf-mean_words-chat_hearts = In our chat a heart just means, I like that. Mostly the cats get them.
    .asked =
        what do the hearts mean in your chat
        why do they send hearts
        is a heart the same as a like
        do hearts mean love
        do you send hearts
        who gets the most hearts

about-yusuf-mean_words-breath = A deep breath helps a bit. It's like just before I dive.
    .asked =
        does taking a deep breath help
        why do you take deep breaths
        does breathing calm you down
        i take deep breaths too
        what is the deep breath for
        is breathing your trick

about-yusuf-mean_words-relief = I think it would feel like coming up after a whole length under water.
    .deleted = It's like coming up after a whole length under water. Lovely!
    .asked =
        what is it like with the photo gone
        how would it feel if the photo was gone
        is it a relief that it is deleted
        would you be happy if she deleted it
        does deleting it make it better
        is it nice without the picture

about-yusuf-mean_words-fair_score = I don't want to win against anyone. I just like going to school without a stone in my tummy.
    .asked =
        do you want to beat tessa
        who is winning you or her
        don't let her win
        you can't let tessa win
        you will win in the end
        is it a battle between you two

about-yusuf-mean_words-my_chat = I hope it's a nice one. You'd be a good person to have in any chat.
    .asked =
        we have a class chat too
        my class has a group chat
        our chat is mostly stickers
        i am in a group chat as well
        in our chat we have rules
        our class chat is nice

about-yusuf-mean_words-ask_first = Really? That makes me happy. Then somebody else won't get a day like mine.
    .asked =
        i will always ask before i post a photo
        i have learnt something from you
        i will be careful with photos now
        i will speak up in my chat
        your story taught me a lot
        i won't like mean posts any more
