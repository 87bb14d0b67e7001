story-title = Yusuf and the Class Chat
story-blurb = One embarrassing photo, and now Yusuf's phone won't stop buzzing.
story-questions =
    Yusuf read the messages later, on his own. How is that different from hearing them?
    Finn only laughed, and Hana only read along. Were they part of it?
    When is it all right to post a photo of someone else?
    Why might Yusuf be afraid to tell his mum?
    Which advice did you give? What happened next?
    How do you save, block and report a message in the apps that you use?
    Which three rules would you want for a class chat?

person-mum = Mum
person-mr_berg = Mr Berg
place-game_chat = in the game chat
    .to = into the game chat
    .name = Game chat

## Actions and goals

action-post_photo = post, posted, posting
    .rest = an embarrassing photo of { $target }
line-post_photo =
    Look at { $target-name }! Flat on his face!
    Photo of the year, starring { $target-name }!
line-post_photo-tessa =
    Look at { $target-name }! Flat on his face! This will get so many likes.
    Photo of the year, starring { $target-name }! Now will you all write back?
    .when = by tessa
    .about = photo
action-repost_photo = post, posted, posting
    .rest = the photo of { $target } again
line-repost_photo =
    Here it is again, for anyone who missed it.
    I can't stop looking at it. Can you?
    Now with a zoom on his face!
line-repost_photo-tessa = I want more likes for this one. Here it is again!
    .when = by tessa
    .about = photo
action-post_sticker = post, posted, posting
    .rest = a mean sticker of { $target }
line-post_sticker =
    Use this one whenever something goes wrong.
    I've made a new sticker. Guess who!
line-post_sticker-ears = Look, I gave him rabbit ears!
    .about = photo
line-post_sticker-pilot = New sticker: { $target-name } the crash pilot!
    .about = falling
action-forward_photo = send, sent, sending
    .rest = the picture of { $target } to other people
line-forward_photo =
    The other class has to see this!
    I'm sending this to my cousin.
line-forward_photo-finn = One tap, and off it goes. It's only a picture!
    .when = by finn
    .about = photo
action-object_to_photo = speak, spoke, speaking
    .rest = up for { $target }
line-object_to_photo =
    Did { $target-name } say you could post that?
    He isn't even here. That's not fair.
action-ask_to_delete = ask, asked, asking
    .rest = { $target } to delete the photo
    .setting = apart
line-ask_to_delete =
    Please delete the photo.
    Take the photo down. I never said you could post it!
line-ask_to_delete-again = I've asked you before. Please delete the photo.
    .when = again
action-refuse_to_delete = refuse, refused, refusing
    .rest = to delete the photo
    .setting = apart
    .when = not done
action-refuse_to_delete-2 = say, said, saying
    .rest = { $subject-nom } wouldn't delete the photo
    .setting = apart
    .when = done, not now
action-refuse_to_delete-3 = refuse, refused, refusing
    .rest = to delete the photo
    .setting = apart
    .when = done, now
action-refuse_to_delete-4 = say, said, saying
    .rest = no
    .when = after ask_to_delete, done, not now
line-refuse_to_delete =
    No way. I want to see how many likes it gets.
    I took it, so I can do what I like with it.
action-leave_note = leave, left, leaving
    .rest = { $target } a nice message
line-leave_note =
    For when you read this, { $target-name }: I don't think it's funny.
    Good idea to switch off. See you at school, { $target-name }!
    Chin up, { $target-name }. Everybody falls over sometimes.
action-save_messages = save, saved, saving
    .rest = the messages
action-delete_photo = delete, deleted, deleting
    .rest = the photo of { $target }
line-delete_photo =
    I've deleted the photo. I asked the others to, as well.
    The photo is gone. I shouldn't have posted it.
action-clench_fists = clench, clenched, clenching
    .rest = { $subject-poss } fists
action-log_off = close, closed, closing
    .rest = the chat

action-post_pet = post, posted, posting
    .rest = a cat video
line-post_pet =
    Wait for the bit where he falls off the sofa!
    This cat can open the fridge!
line-post_pet-hana =
    This is Biscuit. She thinks she fits in that box.
    Biscuit is fighting a sock. The sock is winning.
    .when = by hana
    .about = cat
line-post_pet-zoe = My aunt's cat rides on the robot vacuum!
    .when = by zoe
    .about = cat
line-post_pet-yusuf = The cat next door came to help with my homework.
    .when = by yusuf
    .about = cat
action-send_heart = send, sent, sending
    .rest = { $target } a heart
line-send_heart =
    So sweet! More, please!
    I've watched it five times already.
action-ask_homework = ask, asked, asking
    .rest = about the homework
line-ask_homework =
    Which page do we have to read?
    Was it page twelve or page twenty?
action-name_page = help, helped, helping
    .rest = { $target } with the homework
line-name_page =
    Page twelve. It's the one with the volcano.
    Twelve! And we can skip the last question.
action-build_castle = build, built, building
    .rest = a castle in the game
    .setting = apart
line-build_castle =
    Look, it has a slide instead of stairs!
    I've put sharks in the moat. Friendly ones.

# These also have to make sense on a screen.
action-look_away = keep, kept, keeping
    .rest = quiet
action-look_away-2 = stay, stayed, staying
    .rest = out of it
action-watch = watch, watched, watching
    .when = not done
action-watch-2 = say, said, saying
    .rest = anything
    .negated = yes
action-watch-3 = do, did, doing
    .rest = anything
    .negated = yes
line-mock =
    Oh look, it's { $target-name }. Everybody clap!
    You're the joke of the class, { $target-name }!
line-mock-clumsy = Careful, { $target-name }, don't trip over your own feet!
    .about = clumsiness
line-mock-fall =
    Here's our sack race champion!
    Hop, hop, splat!
    Do your famous fall again, { $target-name }!
    How does the grass taste, { $target-name }?
    .about = falling
line-mock-tessa = Like this if { $target-name } is the clumsiest in the class!
    .when = by tessa, at class_chat
    .about = clumsiness
line-mock-homework = Did the page number fall out when you hit the grass?
    .when = you did ask_homework
    .about = falling
line-mock-castle = Nice castle. Mind you don't fall off it!
    .when = you did build_castle
    .about = falling
line-mock-ball = Careful with that ball, { $target-name }. I've got my camera ready!
    .when = you did kick_ball
    .about = photo
line-insult =
    You're such a baby.
    You're so embarrassing.
line-insult-clumsy = You're so clumsy, { $target-name }.
    .about = clumsiness
line-insult-pilot = Crash pilot! Crash pilot!
    .about = falling
line-threaten =
    You'll be sorry if you tell.
    Just you wait.
line-threaten-photo =
    I've got more photos, you know.
    I could send it to the whole school.
    .about = photo
line-hit_back =
    Just stop it!
    I've had enough!
line-hit_back-photo = That's for the photo!
    .about = photo
line-tell_on =
    { $other } keeps posting things about me.
    It's about { $other }. It keeps happening.
    .adult =
        Look what { $other } has been posting about Yusuf.
        It's about { $other } and the class chat. Yusuf can hardly sleep.
line-tease =
    Are you sulking, { $target-name }?
    Can't you take a joke?
line-tease-fall = Fallen over anything today, { $target-name }?
    .about = falling
line-tease-tessa = You should thank me, { $target-name }. I made you famous!
    .when = by tessa
    .about = photo
line-tease-silent = Why so quiet, { $target-name }?
    .when = after ignore or go_quiet

goal-get_laughs = make, made, making
    .rest = everyone laugh
goal-get_rid_of_photo = get, got, getting
    .rest = rid of the photo
goal-take_it_down = delete, deleted, deleting
    .rest = the photo
    .act = yes
goal-talk_to_bully-3 = talk, talked, talking
    .rest = to Tessa
    .when = alone

## Advice for a chat

goal-block = block, blocked, blocking
    .rest = { $target }
    .act = yes
goal-block-2 = block, blocked, blocking
    .rest = Tessa
    .when = alone
action-block = block, blocked, blocking
    .rest = { $target }
line-block =
    You can still write to the class. But not to me.
    I don't have to read this. Blocked!
action-write_in_vain = try, tried, trying
    .rest = to write to { $target } again
    .setting = apart
line-write_in_vain =
    Hello? Why won't my messages go through?
    Have you blocked me? Now who am I meant to write to?

goal-leave_group = leave, left, leaving
    .rest = the group
    .act = yes
action-leave_group = leave, left, leaving
    .rest = the group
line-leave_group =
    I'm leaving this group. I don't want to read this any more.
    That's enough for me. I'm out.

goal-report_online = report, reported, reporting
    .rest = the mean messages
    .act = yes
action-report_online = report, reported, reporting
    .rest = the mean messages
action-get_warning = get, got, getting
    .rest = a warning from the app
line-get_warning =
    The app says I've broken its rules. Who reported me?
    A warning? Can they really close my account?
line-get_warning-again =
    Another warning! This is no fun any more.
    Not again! Who keeps reporting me?
    .when = again

goal-keep_evidence = save, saved, saving
    .rest = the messages as proof
    .act = yes
action-show_messages = show, showed, showing
    .rest = { $target } the messages from { $other }
line-show_messages =
    I took screenshots. Look, it's all here.
    I saved everything that { $other } wrote. Here it is.
action-confront = read, read, reading
    .rest = the saved messages out to { $target }
line-confront =
    I have seen what you wrote, { $target-name }. These words are not a joke.
    These are your own words, { $target-name }. Would you say them out loud?

## Lines for particular people and moments

line-joke-photo =
    I didn't fall. I was checking the grass!
    Last in the race, but first in flying!
    .when = by yusuf
    .about = falling
line-joke-posted = That's my best side! Who wants it signed?
    .when = after posting
    .about = photo

line-make_excuse-tessa =
    But it got so many likes! People enjoy it.
    If I post normal things, nobody even answers.
    .when = by tessa

line-open_up-tessa =
    Nobody ever answered my messages. Then I posted your photo, and everyone did. I didn't want that to stop.
    I kept counting the likes. It felt like having friends. I didn't think about you at all.
    .when = by tessa
line-open_up-finn = On a screen it all felt like a game. I forgot that you really read it.
    .when = by finn

line-laugh_at-finn =
    Ha ha! It's just like a cartoon!
    Ha ha! This is better than any game!
    .when = by finn

line-cheer_on-finn = Ten points to { $target-name }! Next level!
    .when = by finn

line-have_doubts-finn = Wait. This isn't a game for Yusuf, is it?
    .when = by finn

line-draw_picture-yusuf = This is the plan for my next castle. It has nine towers!
    .when = by yusuf
    .about = castle

line-compliment-castle =
    That's the best castle I've ever seen!
    How did you build that, { $target-name }?
    .when = you did build_castle
    .about = castle

line-ask_to_play-castle = Do you want to build with me, { $target-name }?
    .when = i did build_castle

line-play_with-castle =
    I'll build the bridge, and you do the tower!
    I'm on my way, with a cart full of bricks!
    .when = you did build_castle

line-tell_story-hana = I dipped my brush in my tea, and drank the paint water.
    .when = by hana
line-tell_story-hana_cat =
    Our cat fell in the bath. She looked like a wet mop.
    Our cat walked over the keyboard and sent Grandpa a message!
    .when = by hana
    .about = cat
line-tell_story-zoe =
    My aunt went to work in her slippers. The ones with ears!
    I wore my swimming goggles to cut onions. It works!
    .when = by zoe
line-tell_story-zoe_robot = I built a robot to tidy my room. It drove under the bed and stayed there.
    .when = by zoe
    .about = robot
line-tell_story-yusuf = I built a castle and forgot the door. I was inside!
    .when = by yusuf
    .about = castle
line-tell_story-finn = I tried to pause the toaster with my controller.
    .when = by finn
    .about = game

line-share_news-hana_picture = One of my pictures is hanging in the town library!
    .when = by hana
    .about = drawing
line-share_news-hana_comic = I've made a comic about our cat. It has twelve pages!
    .when = by hana
    .about = cat
line-share_news-hana_sunflower = My sunflower is taller than me now.
    .when = by hana
    .about = sunflower
line-share_news-zoe_pool = I jumped off the high board at the pool. With my eyes open!
    .when = by zoe
    .about = swimming
line-share_news-zoe_robot = My robot can go round corners now!
    .when = by zoe
    .about = robot
line-share_news-zoe_stars = I saw the rings of Saturn through a telescope!
    .when = by zoe
    .about = stars
line-share_news-yusuf = I swam a whole length under water!
    .when = by yusuf
    .about = swimming
line-share_news-finn = I finally beat the last level!
    .when = by finn
    .about = game

line-suggest_telling-zoe = It happened to my cousin. It got better when she showed a grown-up.
    .when = by zoe

## Scenes

scene-the_photo = The photo
    .intro = Yusuf tripped in the sack race today, and Tessa took a picture. He is still doing his homework when the class chat starts to buzz.
scene-before_the_bell = Before the bell
    .intro = Yusuf gets to school early. The photo is on his phone, and the phone feels very heavy.
scene-on_duty = Break duty
    .intro = Mr Berg is on break duty, over by the gate. He is not in the class chat, so he has never seen the photo.
scene-kitchen_table = At the kitchen table
    .intro = Yusuf jumps every time his phone buzzes. He is worried that Mum will take it away if she finds out.
scene-new_message = A smaller chat
    .intro = Hana and Zoe play a building game online. Yusuf types a message, deletes it, and types it again.
scene-homework_question = A homework question
    .intro = Yusuf has forgotten what the homework is. There is only one place to ask.
scene-late_pings = Ping, ping, ping
    .intro = It is nearly bedtime, and the phone won't stop. It does have an off button.
scene-unread = Unread messages
    .intro = The little red number on Yusuf's phone keeps going up.
scene-stickers = Stickers
    .intro = Everyone is online tonight. Yusuf has been thinking of funny things to write.
scene-just_us = Just the two of them
    .intro = Yusuf writes to Tessa where nobody else can read it.
scene-capital_letters = Capital letters
    .intro = Yusuf's thumbs are ready. Whatever he writes, the whole class will see it.
scene-face_to_face = Face to face
    .intro = At school, Tessa is not just a name on a screen. She will come through that door any moment.
scene-mum_at_school = Mum comes to school
    .intro = Mum didn't take the phone away. She has come to show the messages to Mr Berg.
scene-phones_away = Lunch break
    .intro = Tessa has been told off. At lunch she sits at the next table, with her phone in her pocket.
scene-the_castle = The castle
    .intro = Yusuf has built something in the game. He takes a deep breath and shows the class.
scene-new_proof = Still not over
    .intro = Tessa was told off, but she has not stopped. Yusuf stays behind to see Mr Berg.
scene-under_the_pillow = Under the pillow
    .intro = Yusuf has put his phone under the pillow, but he can still hear it. Mum knocks on the door.
scene-everyone_knows = Everyone has seen it
    .intro = At break, two children that Yusuf doesn't even know are hopping about and giggling.
scene-trip_plans = Plans for the trip
    .intro = The class is working out who will sit where on the coach.
scene-while_he_swims = While Yusuf is swimming
    .intro = Yusuf's phone is in a locker at the pool. The chat carries on without him, until he gets out of the water.
scene-on_the_bus = At the bus stop
    .intro = Yusuf waits for the bus with Hana. He has put his phone at the very bottom of his bag.
scene-cat_videos = Just cat videos
    .intro = Yusuf opens the chat with one eye shut. It is all cat videos.
scene-tessa_is_typing = Tessa is typing
    .intro = Three dots appear, go away, and appear again.
scene-sports_day = Back on the field
    .intro = This is where Yusuf fell over. Today nobody even mentions it.
scene-no_phones = No phones needed
    .intro = Zoe has asked who wants to come to the park. Yusuf leaves his phone at home.
scene-a_favour = A favour
    .intro = Hana and Zoe are in the classroom early. Tessa has not come yet, so this is the moment to ask.
scene-two_minutes = Two minutes
    .intro = The corridor is almost empty, and Tessa is nowhere to be seen. Yusuf has been practising what to say.
scene-in_company = Not alone
    .intro = It is break time. Hana and Zoe are by the bench, and Mr Berg is on duty at the gate.
scene-club_day = The inventors' club
    .intro = The inventors' club meets in the classroom after school. All phones stay in the bags.
scene-only_for_him = A message just for Yusuf
    .intro = This time Tessa writes to Yusuf alone. He has looked up where the block button is.
scene-the_little_flag = The little flag
    .intro = Next to every message there is a little flag. It tells the people who run the app that something is wrong.
scene-proof = Proof
    .intro = Messages can be deleted, but a screenshot stays. Yusuf has found out which buttons to press.
scene-the_way_out = The way out
    .intro = At the very bottom of the menu it says “Leave group”. Yusuf has looked at it three times today.
scene-missed = Without the class chat
    .intro = Yusuf's phone is quiet now, and he misses the cat videos. But there is still the building game.

## Endings

ending-photo_gone = The photo is gone
    .text = Tessa has stopped and has deleted the photo. A buzzing phone doesn't make Yusuf jump any more.
    .forward = It is a good rule for any chat: ask before you post a picture of someone. If it happens again, Yusuf will save it and show a grown-up.
ending-quiet_phone = A quiet phone
    .text = The mean messages have stopped. The photo is still somewhere in the chat, but nobody talks about it.
    .forward = It was never Yusuf's fault. It is a picture of him, so he has a say. The next step is for Mum or Mr Berg to get it deleted.
ending-grown_ups_know = The grown-ups know
    .text = Nobody knows yet whether Tessa will stop. But Mr Berg knows what she has done, and he is not going to let it go.
    .forward = Yusuf will save each new message without answering it, and show it to him. Sometimes you have to tell more than once.
ending-mum_knows = Mum knows
    .text = Tessa hasn't stopped yet. But Yusuf has told Mum, and she did not take his phone away. She is on his side.
    .forward = Together they can show the messages to Mr Berg, as often as they need to. It is never too late to tell someone.
ending-someone_writes = Someone writes back
    .text = Tessa is still mean in the chat. But now some of the messages on Yusuf's phone are from a friend.
    .forward = Together they can save the mean messages, report them, and show Mr Berg.
ending-keep_going = It isn't over yet
    .text = Even when the chat goes quiet, it starts again another day. That is not Yusuf's fault, and it is not yours. He was glad to have you to talk to.
    .forward = Nobody has to deal with this alone. Yusuf can save the messages, block Tessa, and show Mum or Mr Berg.
