story-title = Maya and the Party
story-blurb = Priya is having a party, and Maya can't wait. But Chloe has other ideas.
story-questions =
    Nobody hit Maya. Why did it still hurt so much?
    Why do you think Priya took the invitation back? What else could she have done?
    How does a rumour spread? What can you do when you hear one?
    Grace knew who started it. Why is it hard to speak up about a friend?
    Which advice did you give? What happened next?
    You can't invite everyone. When does that become leaving someone out on purpose?
    How could our class notice when someone is on their own?

person-dad = Dad
person-mr_okafor = Mr Okafor

## Actions and goals

action-invite_again = invite, invited, inviting
    .rest = { $target } to the party after all
    .setting = apart
line-invite_again =
    I kept your envelope. Will you still come?
    It won't be a proper party without you. Please come.
action-accept = say, said, saying
    .rest = yes to { $target }
line-accept =
    Yes, please! I can't wait!
    Really? I'd love to!
action-hesitate = hesitate, hesitated, hesitating
    .when = not done
action-hesitate-2 = be
    .rest = sure what to do
    .negated = yes
    .setting = apart
line-hesitate =
    But she's my friend...
    I've already asked her, though.
    Can't you both come?
action-insist = go, went, going
    .rest = on and on at { $target }
line-insist =
    It's her or me, { $target-name }.
    Then nobody else will come either. I'll see to that.
line-insist-chloe =
    It's her or me, { $target-name }. Who is your best friend?
    You always pick her! This time, pick me.
    .when = by chloe
    .about = best_friend
action-protest = try, tried, trying
    .rest = to change { $target-poss } mind
line-protest =
    But you only just asked me!
    Please, { $target-name }. We always do birthdays together.
    But I've always come to your parties...
line-exclude =
    I don't want you around, { $target-name }.
    Did anyone hear something? No, me neither.
    Nobody talk to { $target-name } today, okay?
    You're not one of us, { $target-name }.
line-exclude-chloe =
    Priya has got me now. She doesn't need you.
    Priya can only have one best friend, and it isn't you.
    .when = by chloe
    .about = best_friend
line-exclude-table =
    This table is only for people I like.
    You can't sit there. That seat is taken.
    .when = at canteen
    .about = seat
line-exclude-game = Nobody is allowed to play with { $target-name }. I say so.
    .when = you did ask_to_play
line-exclude-rope = Your turn is over. For good.
    .when = you did skip_rope
    .about = rope
line-exclude-poster = We'll do the poster without you.
    .when = you did draw_picture
    .about = poster
line-exclude-dance = Go to the back. We don't want you in our row.
    .when = you did dance
    .about = dancing
line-whisper_about =
    Don't look now, but there's { $target-name }.
    Shh, she's listening. I'll tell you later.
line-whisper_about-party = Guess who nobody wants at the party...
    .about = birthday_party
line-whisper_about-clothes = Psst. Have you seen what she's wearing?
    .about = clothes
line-whisper_about-chloe =
    I don't know what Priya sees in her.
    She thinks Priya belongs to her.
    .when = by chloe
    .about = best_friend
line-mock =
    Look at me, I'm { $target-name }, please be my friend!
    Look at { $target-name }! What a baby!
line-mock-jumper = Nice jumper, { $target-name }. You look like a highlighter.
    .about = clothes
line-mock-shoes = Did you get those shoes from a clown?
    .about = shoes
line-mock-dolls = Do you still play with dolls, { $target-name }?
    .about = dolls
line-mock-chloe = Priya this, Priya that. You follow her like a puppy!
    .when = by chloe
    .about = best_friend
line-mock-dance = Don't you know left from right, { $target-name }?
    .when = you did dance
    .about = dancing
line-mock-poster = Is that a whale? It looks like a potato.
    .when = you did draw_picture
    .about = whale
line-mock-rope = You skip like a baby goat, { $target-name }!
    .when = you did skip_rope
    .about = rope
line-tease =
    Are you going to cry now?
    Ooh, someone's sulking!
line-tease-party =
    What are you doing on Saturday, { $target-name }? Sitting at home?
    There's going to be a chocolate fountain. What a pity if you missed it.
    .about = birthday_party
line-tease-chloe = Priya likes me best now. Didn't she tell you?
    .when = by chloe
    .about = best_friend
line-insult =
    You're so boring, { $target-name }.
    You're such a baby.
    You're so weird.
    Tag-along! Tag-along!
line-tell_on =
    { $other } keeps leaving me out.
    It's about { $other }. It keeps happening.
    .adult =
        { $other } keeps leaving Maya out. She doesn't want to come to school.
        It's about { $other }. Maya comes home in tears.

action-deny_rumour = say, said, saying
    .rest = that it isn't true
    .setting = apart
    .when = now
action-deny_rumour-2 = say, said, saying
    .rest = that it wasn't true
    .setting = apart
    .when = not now
line-deny_rumour =
    I never copy! Who said that?
    That's a lie! I do my own work.
action-doubt_rumour = refuse, refused, refusing
    .rest = to believe it
    .when = now
action-doubt_rumour-2 = say, said, saying
    .rest = { $subject-nom } didn't believe it
    .setting = apart
    .when = not now
line-doubt_rumour =
    Did anyone actually see that? No? Well, then.
    That doesn't sound like her. I'm not passing it on.
action-boast_to = boast, boasted, boasting
    .rest = to { $target }
    .when = not done
action-boast_to-2 = boast, boasted, boasting
    .rest = to { $target }
    .when = done, now
action-boast_to-3 = tell, told, telling
    .rest = { $target } that the rumour was made up
    .setting = apart
    .when = done, not now
line-boast_to =
    Psst. That story? I made it up!
    Don't tell anyone, but that rumour was my idea.
action-name_culprit = tell, told, telling
    .rest = { $target } the truth about { $other }
    .setting = apart
line-name_culprit =
    That story about you isn't true. { $other-nom } made it up.
    I should have said before. { $other-nom } started the rumour.
line-spread_rumour =
    Have you heard? { $target-name } copies in every test!
    They say { $target-name } copies all her homework.

action-skip_rope = skip, skipped, skipping
    .rest = with a rope
    .when = not done
action-skip_rope-2 = be
    .rest = skipping
    .when = done
line-skip_rope =
    Forty-eight, forty-nine, fifty!
    Forwards, backwards, criss-cross!
action-dance = turn, turned, turning
    .rest = the wrong way in the dance
    .setting = apart
line-dance =
    And left, and... oops. The other left.
    One, two, three, and... oh no!
action-fly_kite = fly, flew, flying
    .rest = a kite
line-fly_kite =
    Look! It's higher than the trees!
    Hold on, kite, here comes the wind!
action-give_present = hand, handed, handing
    .rest = over a present
    .when = now
action-give_present-2 = bring, brought, bringing
    .rest = a present
    .when = not now
line-give_present =
    Happy birthday! I made it myself.
    Happy birthday! It took me three evenings.
action-unwrap = unwrap, unwrapped, unwrapping
    .rest = the present
line-unwrap =
    A friendship bracelet! I'm so glad you came.
    A bracelet in five colours! I love it.

goal-invite_guest = invite, invited, inviting
    .rest = { $target }
    .act = yes
goal-go_to_party = go, went, going
    .rest = to the party
goal-spoil_party = spoil, spoiled, spoiling
    .rest = things
goal-keep_peace = keep, kept, keeping
    .rest = everyone happy
goal-put_right = put, put, putting
    .rest = things right with { $target }
goal-shut_out = leave, left, leaving
    .rest = { $target } out
    .act = yes
goal-start_rumour = start, started, starting
    .rest = a rumour about { $target }
    .act = yes
goal-take_credit = show, showed, showing
    .rest = off to { $target }
    .act = yes
goal-set_straight = tell, told, telling
    .rest = the truth
    .act = yes
goal-talk_to_bully-3 = talk, talked, talking
    .rest = to Chloe
    .when = alone

## Lines for particular people and moments

line-make_excuse-chloe =
    Priya can have other friends too, you know!
    Well, nobody ever asks if I feel left out.
    .when = by chloe

line-open_up-chloe =
    You and Priya have always been so close. I was scared there'd be no room for me.
    I wanted Priya all to myself. I was jealous. You did nothing wrong.
    .when = by chloe
line-open_up-grace = Last year I ate lunch alone every day. Then Chloe let me sit with her, and I didn't dare say no to her.
    .when = by grace
line-open_up-priya = I wanted everyone to be happy, so I gave in. That was wrong.
    .when = by priya

line-laugh_at-grace =
    Ha ha! If Chloe says so, it must be true.
    Ha ha! I'm still sitting with you at lunch, Chloe, aren't I?
    .when = by grace

line-cheer_on-grace = You're so right, { $target-name }. You always are!
    .when = by grace

line-have_doubts-grace = Um... it's horrible to be on your own. I should know.
    .when = by grace

line-apologise_to-grace = I'm sorry I went along with it, { $target-name }.
    .when = by grace
line-apologise_to-priya = I'm so sorry, { $target-name }. I should have stuck by you.
    .when = by priya

line-own_silence-priya = I feel awful about the party. I just don't dare say no to Chloe.
    .when = by priya
    .about = birthday_party

line-joke-dance = It's a new dance. You were all going the wrong way!
    .when = i did dance
    .about = dancing
line-joke-rumour = Me, copy? Then my marks would be a lot better!
    .when = i did deny_rumour
    .about = copying

line-draw_picture-maya = Now my whale just needs a fin.
    .when = by maya

line-ask_to_play-rope = Can I skip with you, { $target-name }?
    .when = you did skip_rope
line-ask_to_play-kite = Can I hold the string too?
    .when = you did fly_kite
line-ask_to_play-cards = Shall we play cards, { $target-name }?
    .when = at library

line-play_with-rope = Jump in! One, two, three!
    .when = i did skip_rope
line-play_with-kite = Here, take the string. Hold on tight!
    .when = i did fly_kite
line-play_with-cards = I'll deal. Seven cards each!
    .when = at library

line-tell_story-wedding = My gran danced so hard at a wedding that her shoe landed in the cake!
    .when = by priya
    .about = gran
line-tell_story-sister = My sister talks in her sleep. Last night she ordered a pizza.
    .when = by priya
    .about = sister
line-tell_story-mixer = I forgot the lid on the mixer. Our ceiling is still pink!
    .when = by priya
    .about = baking
line-tell_story-dog = Our dog is scared of his own shadow. He barks at it!
    .when = by noah
    .about = pet
line-tell_story-singing = When my dad sings, I turn off my hearing aid. Then he's great!
    .when = by noah
    .about = hearing_aid
line-tell_story-trick = I made a card vanish for a trick. I still can't find it!
    .when = by noah
    .about = cards
line-tell_story-maya = Dad tossed a pancake so high that it stuck to the lamp!
    .when = by maya
    .about = pancake
line-tell_story-grace = I sneezed so loudly that our hamster fell off his wheel.
    .when = by grace
    .about = pet

line-share_news-cake = I baked a cake all by myself. With three layers!
    .when = by priya
    .about = baking
line-share_news-cousin = I've got a new baby cousin. She held my finger!
    .when = by priya
    .about = baby
line-share_news-bells = My gran is teaching me a dance with bells on!
    .when = by priya
    .about = gran
line-share_news-tent = I'm going to sleep in a tent this weekend. In the living room!
    .when = by noah
    .about = camping
line-share_news-cards = I built a house of cards with six floors!
    .when = by noah
    .about = cards
line-share_news-dog = Our dog can shake hands now!
    .when = by noah
    .about = pet
line-share_news-maya = I've learned to make bracelets with five colours!
    .when = by maya
    .about = bracelet
line-share_news-grace = I was allowed to ride a real horse!
    .when = by grace
    .about = horse

line-suggest_telling-noah = Some boys used to copy the way I talk. It got better when I told a teacher.
    .when = by noah

action-exclude = leave, left, leaving
    .rest = { $target } out

## Scenes

scene-invitations = The invitations
    .intro = Priya is having a party. She has a pile of golden envelopes in her hand.
scene-reading_corner = In the reading corner
    .intro = Maya spends break in the library. Mr Okafor is sorting books.
scene-on_duty = Break duty
    .intro = Mr Okafor is on break duty, over by the gate. From there he can't hear what is said in the playground.
scene-bedtime = Bedtime
    .intro = Maya says she has a tummy ache and can't go to school. Dad sits down on her bed.
scene-card_game = A card game
    .intro = Noah and Priya have found a pack of cards in the library. There is a free chair at their table.
scene-saved_seat = That seat is taken
    .intro = Maya carries her tray to her usual table. Chloe likes to decide who sits there.
scene-skipping = The skipping rope
    .intro = It is Maya's turn with the skipping rope. There are other games at the far end of the playground.
scene-poster_project = The poster
    .intro = The class is making posters about whales. Maya has been put in Chloe's group.
scene-dance_practice = Dance practice
    .intro = The class is learning a dance for the school show. Maya is in the front row.
scene-same_bus = The same bus
    .intro = Maya and Chloe have both missed the bus. For now, nobody else is at the stop.
scene-lockers = By the lockers
    .intro = Maya puts her things in her locker. If Chloe starts again, she has an answer ready.
scene-short_cut = The short cut
    .intro = Maya takes the short cut through the park. Chloe and Grace are on the path. Maya's fists are tight in her pockets.
scene-dad_comes_in = Dad comes in
    .intro = Today Dad doesn't just wave from the car. He wants a word with Mr Okafor.
scene-quietly_now = Quietly now
    .intro = Chloe has been told off. Now Mr Okafor has just left the room.
scene-room_for_two = Room for two
    .intro = Maya looks round the canteen. Today somebody is waving her over.
scene-the_notebook = The notebook
    .intro = Chloe was told off, but she has not stopped. Maya has written it all down for Mr Okafor.
scene-pancakes = Pancakes
    .intro = Dad has made pancakes. Maya usually eats four. Today she has not finished one.
scene-grace_waits = Grace waits behind
    .intro = Grace has been very quiet all day. After lunch she waits for Maya.
scene-party_talk = Party talk
    .intro = Everyone is talking about what to wear to the party.
scene-partners = Find a partner
    .intro = Everyone has to find a partner for football. Mr Okafor is fetching the cones from the gym.
scene-walking_home = Walking home
    .intro = Maya and Priya have the same way home. Today Priya runs to catch her up.
scene-the_bench = The bench
    .intro = Maya sits on the bench with a book, and counts the minutes until the bell.
scene-back_at_the_table = Room at the table
    .intro = The canteen smells of pasta. Priya moves up to make room for Maya.
scene-chloe_stays = Chloe stays behind
    .intro = The room is nearly empty. Chloe keeps zipping and unzipping her pencil case.
scene-long_rope = No whispering
    .intro = It is break time, and nobody is whispering. Maya gets out her skipping rope.
scene-the_party = The party
    .intro = There are balloons on Priya's door. Maya rings the bell.
scene-kites = Kite weather
    .intro = It is windy, and Noah has brought a kite to the park.
scene-a_favour = A favour
    .intro = Priya and Noah are in the classroom early. Chloe has not come yet, so this is the moment to ask.
scene-two_minutes = Two minutes
    .intro = The corridor is almost empty, and Chloe is nowhere to be seen. Maya has been practising what to say.
scene-in_company = Not alone
    .intro = It is break time. Priya and Noah are by the bench, and Mr Okafor is on duty at the gate.
scene-club_day = The skipping club
    .intro = The skipping club meets in the gym today. Maya stands at the door for a long time. Then she goes in.

## Endings

ending-invited_after_all = Invited after all
    .text = Chloe has stopped, and Priya wants Maya at her party. The golden envelope is on Maya's wall now.
    .forward = Friends can get things wrong and put them right. Next time someone is left out, Maya will be the one who makes room.
ending-room_to_breathe = Room to breathe
    .text = Chloe leaves Maya alone now. Maya is still sad about the party, and that is all right.
    .forward = It was never Maya's fault. She can tell Priya how it felt, and spend her time with people who are kind to her.
ending-grown_ups_know = The grown-ups know
    .text = Nobody knows yet whether Chloe will stop. But Mr Okafor knows what she has done, and he takes it seriously.
    .forward = Whispers are hard for teachers to see. So Maya will write down what happens and tell a grown-up, as often as it takes.
ending-dad_knows = Dad knows
    .text = Chloe hasn't stopped yet. But Maya has told Dad, and her tummy ache is a little better already.
    .forward = Together they can take it to Mr Okafor, as often as they need to. It is never too late to tell someone.
ending-real_friend = One real friend
    .text = Chloe is still mean sometimes. But Maya has someone to sit with now, and one real friend counts for a lot.
    .forward = They can go to Mr Okafor together. Being left out on purpose is bullying too, and he will want to know.
ending-keep_going = It isn't over yet
    .text = Even when Chloe walks off, it starts again another day. That is not Maya's fault, and it is not yours. You were there for her, and that mattered.
    .forward = Nobody has to sort this out alone. Maya can talk to Dad or to Mr Okafor, or ask Noah for a game of cards.
