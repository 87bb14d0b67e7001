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

## Actions and goals

action-post_photo = post, posted, posting
    .rest = a silly photo of { $target }
line-post_photo =
    Look at { $target-name }! Flat on his face!
    Here it is again, for anyone who missed it.
    Photo of the year, starring { $target-name }!
action-delete_photo = delete, deleted, deleting
    .rest = the photo of { $target }
line-delete_photo =
    I've deleted the photo. I asked the others to, as well.
    The photo is gone. I shouldn't have posted it.
action-log_off = close, closed, closing
    .rest = the chat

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
line-tease =
    Are you sulking, { $target-name }?
    Can't you take a joke?
    Why so quiet, { $target-name }?

goal-get_laughs = make, made, making
    .rest = everyone laugh
goal-take_it_down = delete, deleted, deleting
    .rest = the photo

## Scenes

scene-the_photo = The photo
    .intro = Yusuf tripped in the sack race today, and Tessa took a picture. While he does his homework, the class chat starts to buzz.
scene-before_the_bell = Before the bell
    .intro = Yusuf gets to school early. He has saved the messages, and his phone feels very heavy.
scene-kitchen_table = At the kitchen table
    .intro = Yusuf jumps every time his phone buzzes. He is worried that Mum will take it away if she finds out.
scene-new_message = A smaller chat
    .intro = Hana and Zoe play a building game online. Yusuf types a message, deletes it, and types it again.
scene-homework_question = A homework question
    .intro = Yusuf only wanted to ask which page they have to read.
scene-late_pings = Ping, ping, ping
    .intro = It is nearly bedtime, and the phone won't stop. It does have an off button.
scene-unread = Unread messages
    .intro = The little red number on Yusuf's phone keeps going up.
scene-stickers = Stickers
    .intro = Tessa has turned the sack race into a sticker.
scene-just_us = Just the two of them
    .intro = Yusuf writes to Tessa where nobody else can read it.
scene-capital_letters = Capital letters
    .intro = Yusuf's thumbs are ready. Whatever he writes, the whole class will see it.
scene-face_to_face = Face to face
    .intro = Next morning, Tessa is not a name on a screen. She is standing right by the door.
scene-mum_at_school = Mum comes to school
    .intro = Mum didn't take the phone away. She has come to show the messages to Mr Berg.
scene-phones_away = Under the table
    .intro = Tessa has been told off once. At lunch, phones are being passed round under the table.
scene-everyone_knows = Everyone has seen it
    .intro = At break, two children that Yusuf doesn't even know are hopping about and giggling.
scene-trip_plans = Plans for the trip
    .intro = The class is working out who will sit where on the coach.
scene-while_he_swims = While Yusuf is swimming
    .intro = Yusuf's phone is in a locker at the pool. The chat carries on without him.
scene-on_the_bus = At the bus stop
    .intro = Tessa looks at her phone, then at Yusuf, then at her phone again.
scene-cat_videos = Just cat videos
    .intro = Yusuf opens the chat with one eye shut. It is all cat videos.
scene-tessa_is_typing = Tessa is typing
    .intro = Three dots appear, go away, and appear again.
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
ending-someone_writes = Someone writes back
    .text = Tessa is still mean in the chat. But now some of the messages on Yusuf's phone are from a friend.
    .forward = Together they can save the mean messages, report them, and show Mr Berg.
ending-keep_going = It isn't over yet
    .text = Tessa hasn't stopped. That is not Yusuf's fault, and it is not yours. He was glad to have you to talk to.
    .forward = Nobody has to deal with this alone. Yusuf can save the messages, block Tessa, and show Mum or Mr Berg.
