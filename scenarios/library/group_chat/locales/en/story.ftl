story-title = Yusuf and the Class Chat
story-blurb = One silly photo, and now Yusuf's phone won't stop buzzing.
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
    .rest = a silly photo of { $target }
line-post_photo =
    Look at { $target-name }! Flat on his face!
    Photo of the year, starring { $target-name }!
action-repost_photo = post, posted, posting
    .rest = the photo of { $target } again
line-repost_photo =
    Here it is again, for anyone who missed it.
    I can't stop looking at it. Can you?
    Now with a zoom on his face!
action-post_sticker = post, posted, posting
    .rest = a mean sticker of { $target }
line-post_sticker =
    Look, I gave him rabbit ears!
    New sticker: { $target-name } the potato sack!
    Use this one whenever something goes wrong.
action-forward_photo = send, sent, sending
    .rest = the picture of { $target } to other people
line-forward_photo =
    The other class has to see this!
    I'm sending this to my cousin.
action-object_to_photo = speak, spoke, speaking
    .rest = up for { $target }
line-object_to_photo =
    Did { $target-name } say you could post that?
    He isn't even here. That's not fair.
action-ask_to_delete = ask, asked, asking
    .rest = { $target } to delete the photo
    .setting = apart
line-ask_to_delete =
    Please take that down.
    I never said you could post that!
action-refuse_to_delete = refuse, refused, refusing
    .rest = to delete it
line-refuse_to_delete =
    No way. Everybody loves it.
    I took it, so I can do what I like with it.
action-leave_note = leave, left, leaving
    .rest = { $target } a kind message
line-leave_note =
    For when you read this, { $target-name }: I don't think it's funny.
    Good idea to switch off. See you tomorrow, { $target-name }!
    Sleep well, { $target-name }. Everybody falls over sometimes.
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
    This is Biscuit. She thinks she fits in that box.
    Wait for the bit where he falls off the sofa!
    Our cat has learned to open the fridge. Help.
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
action-watch = do, did, doing
    .rest = nothing
    .denied = anything
action-watch-2 = say, said, saying
    .rest = nothing
    .denied = anything
line-mock =
    Careful, { $target-name }, don't trip over your own feet!
    Here's our sack race champion!
    Hop, hop, splat!
    Has anyone got a sack? { $target-name } wants another go!
    How does the grass taste, { $target-name }?
line-insult =
    You're so clumsy, { $target-name }.
    You're such a baby.
    Potato sack! Potato sack!
    You're so embarrassing.
line-threaten =
    I've got more photos, you know.
    I could send it to the whole school.
    You'll be sorry if you tell.
line-play_with =
    Your turn, { $target-name }!
    You and me, same team!
    Nice one!
line-hit_back =
    Delete it!
    See how you like it!
line-tell_on =
    { $other } keeps posting things about me.
    It's about { $other }. It keeps happening.
    .adult =
        Look what { $other } has been posting about Yusuf. We saved it all.
        It's about { $other } and the class chat. Yusuf can hardly sleep.
line-tease =
    Are you sulking, { $target-name }?
    Can't you take a joke?
    Why so quiet, { $target-name }?

goal-get_laughs = make, made, making
    .rest = everyone laugh
goal-take_it_down = delete, deleted, deleting
    .rest = the photo
    .act = yes

## Scenes

scene-the_photo = The photo
    .intro = Yusuf tripped in the sack race today, and Tessa took a picture. He is still doing his homework when the class chat starts to buzz.
scene-before_the_bell = Before the bell
    .intro = Yusuf gets to school early. He has saved the messages, and his phone feels very heavy.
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
scene-phones_away = Under the table
    .intro = Tessa has been told off once. At lunch, phones are being passed round under the table.
scene-the_castle = The castle
    .intro = Yusuf has built something in the game, and this time he dares to show the class.
scene-new_proof = Telling again
    .intro = Tessa was told off, but she has not stopped. Yusuf stays behind to see Mr Berg.
scene-under_the_pillow = Under the pillow
    .intro = Yusuf has put his phone under the pillow, but he can still hear it. Mum knocks on the door.
scene-everyone_knows = Everyone has seen it
    .intro = At break, two children that Yusuf doesn't even know are hopping about and giggling.
scene-trip_plans = Plans for the trip
    .intro = The class is working out who will sit where on the coach.
scene-while_he_swims = While Yusuf is swimming
    .intro = Yusuf's phone is in a locker at the pool. The chat carries on without him.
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

## Endings

ending-photo_gone = The photo is gone
    .text = Tessa has stopped and has deleted the photo. A buzzing phone doesn't make Yusuf jump any more.
    .forward = The class has a new rule: ask before you post a picture of someone. If it happens again, Yusuf will save it and show a grown-up.
ending-quiet_phone = A quiet phone
    .text = The mean messages have stopped. The photo is still somewhere in the chat, but nobody talks about it.
    .forward = It was never Yusuf's fault. He can ask a grown-up to help get the photo deleted, because it is a picture of him.
ending-grown_ups_know = The grown-ups know
    .text = Tessa hasn't stopped yet. But Mr Berg has seen the messages, and he is not going to let it go.
    .forward = Yusuf will save each new message without answering it, and show it to him. Sometimes you have to tell more than once.
ending-mum_knows = Mum knows
    .text = Tessa hasn't stopped yet. But Yusuf has told Mum, and she did not take his phone away. She is on his side.
    .forward = Next, they will show the messages to Mr Berg together. It is never too late to tell someone.
ending-someone_writes = Someone writes back
    .text = Tessa is still mean in the chat. But now some of the messages on Yusuf's phone are from a friend.
    .forward = Together they can save the mean messages, report them, and show Mr Berg.
ending-keep_going = It isn't over yet
    .text = Tessa hasn't stopped. That is not Yusuf's fault, and it is not yours. He was glad to have you to talk to.
    .forward = Nobody has to deal with this alone. Yusuf can save the messages, block Tessa, and show Mum or Mr Berg.
