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

action-boast_to = boast, boasted, boasting
    .rest = to { $target }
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

goal-invite_guest = invite, invited, inviting
    .rest = { $target }
goal-spoil_party = spoil, spoiled, spoiling
    .rest = the invitation
goal-keep_peace = keep, kept, keeping
    .rest = everyone happy
goal-put_right = put, put, putting
    .rest = things right with { $target }
goal-shut_out = leave, left, leaving
    .rest = { $target } out
goal-start_rumour = start, started, starting
    .rest = a rumour about { $target }
goal-take_credit = show, showed, showing
    .rest = off to { $target }
goal-set_straight = tell, told, telling
    .rest = the truth

## Scenes

scene-invitations = The invitations
    .intro = Priya is having a party. She has a pile of golden envelopes in her hand.
scene-reading_corner = In the reading corner
    .intro = Maya spends break in the library. Mr Okafor is sorting books.
scene-bedtime = Bedtime
    .intro = Maya says she has a tummy ache and can't go to school. Dad sits down on her bed.
scene-card_game = A card game
    .intro = Noah is shuffling cards. He needs one more player.
scene-saved_seat = That seat is taken
    .intro = Maya carries her tray to her usual table. Chloe puts a bag on the last chair.
scene-skipping = The skipping rope
    .intro = The girls are skipping. There are other games at the far end of the playground.
scene-poster_project = The poster
    .intro = The class is making posters about whales. Maya has been put in Chloe's group.
scene-dance_practice = Dance practice
    .intro = Everybody turns left. Maya turns right.
scene-same_bus = The same bus
    .intro = Maya and Chloe have both missed the bus. They are the only ones left.
scene-lockers = By the lockers
    .intro = Maya hears giggling behind her. This time she has an answer ready.
scene-short_cut = The short cut
    .intro = Maya takes the short cut through the park. Her fists are tight in her pockets.
scene-dad_comes_in = Dad comes in
    .intro = Today Dad doesn't just wave from the car. He wants a word with Mr Okafor.
scene-quietly_now = Quietly now
    .intro = Chloe has been told off once. She waits until Mr Okafor has left the room.
scene-grace_waits = Grace waits behind
    .intro = Grace has been very quiet all day. After lunch she waits for Maya.
scene-party_talk = Party talk
    .intro = Everyone is talking about what to wear to the party.
scene-partners = Find a partner
    .intro = Everyone has to find a partner for the race. Mr Okafor is fetching the cones.
scene-walking_home = Walking home
    .intro = Maya always used to walk home with Priya. Today Chloe is there too.
scene-the_bench = The bench
    .intro = Maya sits on the bench and counts the minutes until the bell.
scene-back_at_the_table = Back at the table
    .intro = There is no bag on the chair today. Priya moves up to make room.
scene-chloe_stays = Chloe stays behind
    .intro = The room is nearly empty. Chloe keeps zipping and unzipping her pencil case.
scene-the_party = The party
    .intro = There are balloons on Priya's door. Maya rings the bell.
scene-kites = Kite weather
    .intro = It is windy, and Noah has brought a kite to the park.

## Endings

ending-invited_after_all = Invited after all
    .text = Chloe has stopped, and Priya has asked Maya again. The golden envelope is on Maya's wall now.
    .forward = Friends can get things wrong and put them right. Next time someone is left out, Maya will be the one who makes room.
ending-room_to_breathe = Room to breathe
    .text = The whispering has stopped. Maya is still sad about the party, and that is all right.
    .forward = It was never Maya's fault. She can tell Priya how it felt, and spend her time with people who are kind to her.
ending-grown_ups_know = The grown-ups know
    .text = Chloe hasn't stopped yet. But Mr Okafor knows now, and he takes it seriously.
    .forward = Whispers are hard for teachers to see. So Maya will write down what happens and tell him again, as often as it takes.
ending-real_friend = One real friend
    .text = Chloe still whispers. But Maya has someone to sit with now, and one real friend counts for a lot.
    .forward = They can go to Mr Okafor together. Being left out on purpose is bullying too, and he will want to know.
ending-keep_going = It isn't over yet
    .text = Chloe hasn't stopped. That is not Maya's fault, and it is not yours. You were there for her, and that mattered.
    .forward = Nobody has to sort this out alone. Maya can talk to Dad or to Mr Okafor, or ask Noah for a game of cards.
