story-title = Nina and the Laughing
story-blurb = Marco makes fun of Emil, and everybody laughs. Nina laughs too, because she doesn't want to be next. What should she do?
story-questions =
    Why did Nina laugh, when she didn't find it funny?
    What does Marco get from the laughing? What happens when it stops?
    How do you think the laughing sounded to Emil?
    Which advice did you give? What happened next?
    Speaking up takes courage. Which ways of helping are safer?
    Is it telling tales to fetch a grown-up for somebody else?
    Who could you go to in our school?

person-mum = Mum
person-mr_okafor = Mr Okafor

say-reason-fair =
    You're right, it isn't fair on Emil.
    Yes. Nobody should be treated like that.

## Advice

goal-tell_parent = tell, told, telling
    .rest = { $subject-poss } mum
    .act = yes
goal-comfort_later = comfort, comforted, comforting
    .rest = Emil afterwards
    .act = yes
goal-invite_along = ask, asked, asking
    .rest = Emil to join in
    .act = yes
goal-speak_up = speak, spoke, speaking
    .rest = up for Emil
    .act = yes
goal-find_ally = talk, talked, talking
    .rest = to a classmate
    .act = yes
goal-find_ally_with = talk, talked, talking
    .rest = to { $target }
    .act = yes
goal-have_a_word = talk, talked, talking
    .rest = to Marco
    .act = yes
goal-keep_out = keep, kept, keeping
    .rest = out of it
    .act = yes
goal-hit_bully = push, pushed, pushing
    .rest = Marco away
    .act = yes

goal-blend_in = avoid, avoided, avoiding
    .rest = being next

## Actions

action-read_aloud = read, read, reading
    .rest = aloud
line-read_aloud =
    The c-captain looked out over the... the s-sea.
    And then the b-big wave came.
action-fly_plane = fly, flew, flying
    .rest = a paper plane
line-fly_plane =
    This one can do a l-loop.
    Come on, f-fly!
action-juggle = juggle, juggled, juggling
line-juggle =
    Eleven, twelve, thirteen... oops!
    Don't look at your hands. That's the trick.
action-mimic = copy, copied, copying
    .rest =
        the way { $target-nom } { $target-person ->
            [sg3] talks
           *[other] talk
        }
    .setting = apart
line-mimic =
    G-g-good m-morning, E-E-Emil!
    W-w-what was that? S-s-say it again!
    L-l-look at me, I'm E-E-Emil!
    .about = stammer
action-stare_down = glare, glared, glaring
    .rest = at { $target }
line-stare_down =
    What's up, { $target-name }? Do you want to be next?
    Since when are you so boring, { $target-name }?
    Careful. I can do your voice too.
    .about = being_next
action-feel_sick = stare, stared, staring
    .rest = at the floor
line-feel_sick =
    My tummy hurts.
    That wasn't even funny.
    Why didn't I do anything?
action-confer_with = talk, talked, talking
    .rest = to { $target } about Emil
line-confer_with =
    Do you really think it's funny, what Marco does? I don't.
    I don't dare on my own, { $target-name }. Shall we help Emil together?
action-side_with = take, took, taking
    .rest = { $target-poss } side
line-side_with =
    I thought I was the only one! Yes, let's do it together.
    I hate it too. Next time I'll say something.
action-appeal_to = ask, asked, asking
    .rest = { $target } to stop
    .setting = apart
line-appeal_to =
    Emil can't help it, { $target-name }. It really hurts him.
    You're funny without being mean. Why do you do it?
    Please leave Emil alone. He hardly talks any more.
action-shove_away = push, pushed, pushing
    .rest = { $target } away
line-shove_away =
    Get away from him!
    That's enough!

## Lines for particular people and moments

line-mock =
    Hurry up, { $target-name }. We haven't got all day!
    Has somebody pressed pause on you?
    Wake me up when he's finished.
line-mock-planes = Even your planes get stuck!
    .when = you did fly_plane
    .about = planes
line-mock-reading = My little sister reads faster, and she's four.
    .when = you did read_aloud
    .about = stammer
line-tease =
    Go on, say something. Anything!
    Say “pepper pot”, { $target-name }. Go on!
    Ooh, he's going red again!
line-insult =
    Here comes the broken robot.
    Nobody wants to listen to you.
    You're so weird.
line-laugh_at-nina =
    Ha... ha ha.
    Heh. Yeah.
    .when = by nina
line-laugh_at-kira =
    Ha ha! Do it again, Marco!
    Ha ha! That's just like him!
    .when = by kira
line-look_away-nina =
    It's none of my business.
    Just don't look.
    .when = by nina
line-keep_straight_face-theo =
    I don't think it's funny either.
    Nina's right.
    .when = by theo
line-defend-nina =
    Let him finish, Marco!
    Stop it. I want to hear what Emil says.
    It isn't funny, and it never was.
    .when = by nina
line-comfort-nina =
    That was mean of Marco. You didn't do anything wrong.
    I don't mind waiting when you talk.
    Are you okay? I saw it, and it wasn't fair.
    .when = by nina
line-tell_on-nina =
    { $other } keeps copying the way Emil talks, and everybody laughs.
    It's about Emil. { $other } won't leave him alone.
    .when = by nina
line-voice_worry-nina =
    What if Marco finds out that it was me?
    I laughed too. Am I in trouble?
    What if I'm next?
    .when = by nina
line-calm_fears =
    Telling me was brave. Sorting it out is my job, and I'll look out for you too.
    What counts is what you're doing now. If anything happens, come straight to me.
line-shy_away-theo = I want to, but then he'll start on me. Can't we tell Mr Okafor?
    .when = by theo
line-make_excuse-marco =
    It's only a joke. Everybody laughs!
    If it was so bad, why do they all laugh?
    .when = by marco
line-open_up-marco =
    I can hardly read. If they laugh at you, they aren't looking at me.
    Making people laugh is all I'm good at. I didn't think about you.
    .when = by marco
line-open_up-kira = Last year nobody played with me. I was scared of that happening again.
    .when = by kira
line-share_news-theo = I beat a boy from Year Six at chess!
    .when = by theo
line-tell_story-nina = My cat Pepper fell in the bath yesterday. She blamed me!
    .when = by nina

## Scenes

scene-reading_aloud = Reading aloud
    .intro = Mr Okafor has gone to fetch more books, and the class reads on. It is Emil's turn. Emil stammers: sometimes his words get stuck.
line-scene-reading_aloud_1 = The c-captain looked out over the... the s-sea.
line-scene-reading_aloud_4 = What's up, Nina? Don't you think it's funny? Do you want to be next?
scene-the_register = Before the register
    .intro = The teacher isn't here yet. Marco sits on a table, where everybody can see him.
line-scene-the_register_1 = Here he comes. Watch this.
line-scene-the_register_2 = G-good morning.
scene-by_the_coats = Among the coats
    .intro = Marco did it again in maths. Now the others have gone out, and Nina sees two shoes under the coats.
line-scene-by_the_coats_1 = Have you come to l-laugh some more?
line-scene-by_the_coats_2 = No. I'm sorry I laughed. I was scared of Marco.
line-scene-by_the_coats_3 = I thought you all h-hated me.
scene-spare_seat = A spare seat
    .intro = Emil has been eating on his own all week. There is a spare seat next to Nina.
line-scene-spare_seat_1 = R-really? You don't mind if Marco sees?
scene-plane_contest = Whose plane flies furthest?
    .intro = Nina and Theo are having a paper plane contest. Emil is further off, on his own.
line-scene-plane_contest_1 = Okay! Your wings are too b-big. I'll show you.
scene-after_the_bell = After the bell
    .intro = Marco did it again, and Emil has run out. Nina stays behind and sharpens a pencil that is already sharp.
line-scene-after_the_bell_1 = Still here, Nina? Is something on your mind?
scene-yard_duty = Too far to hear
    .intro = It is break. Mr Okafor is over at the gate, too far away to hear anything.
scene-show_and_tell = Emil's talk
    .intro = Everybody is practising a short talk, while Mr Okafor is next door. Emil's is about paper planes.
line-scene-show_and_tell_1 = My talk is about p-p-planes.
scene-kitchen_table = At the kitchen table
    .intro = Nina pushes her pasta round the plate. She keeps seeing Emil's face.
line-scene-kitchen_table_1 = You're very quiet, love. Did something happen at school?
scene-lights_out = Lights out
    .intro = Nina can't get to sleep. Mum sees the light under the door.
line-scene-lights_out_1 = Still awake? Budge up. I've got time.
scene-walk_home = The walk home
    .intro = Nina doesn't walk home alone today. Marco went the other way, so nobody can overhear.
line-scene-walk_home_1 = Emil didn't say one word today. Did you notice?
line-scene-walk_home_2 = Marco was so funny today. Why are you looking like that?
scene-marco_alone = Marco on his own
    .intro = Marco is sitting on a swing in the park. Without the others he looks smaller.
line-scene-marco_alone_1 = Oh, it's you. What do you want?
scene-head_down = Head down
    .intro = It is library hour. Nina has picked the biggest book she could find, and sits behind it.
scene-before_gym = Before gym
    .intro = The class is waiting for the lesson to start. Nina's hands are already fists.
scene-mum_comes_in = Mum comes along
    .intro = Today Mum walks Nina right up to the gate. She is looking for Mr Okafor.
scene-is_he_looking = Is he looking?
    .intro = Marco has been told off. At break he checks where Mr Okafor is.
scene-who_told = Who told?
    .intro = Marco wants to know who went to a grown-up. Mr Okafor has left his door open.
line-scene-who_told_1 = Somebody told on me. Was it you?
line-scene-who_told_2 = Stay next to me, Nina. Whoever it was, they were right.
scene-side_by_side = Side by side
    .intro = Emil isn't by the fence any more. Today he spends break with Nina and Theo.
scene-behind_his_back = Behind his back
    .intro = Emil has gone home. At the bus stop, Marco is still doing his voice.
line-scene-behind_his_back_1 = Now you do Emil, Nina. Go on, he can't even hear it.
line-scene-behind_his_back_2 = No. It isn't funny when he's not here, either.
line-scene-behind_his_back_3 = Um... I think that's my bus.
line-scene-behind_his_back_4 = Psst. I don't always feel like laughing. But what else can you do?
scene-wet_break = A wet break
    .intro = It is raining, so everybody stays inside. Mr Okafor is out in the corridor.
scene-dinner_queue = The dinner queue
    .intro = You have to say what you want to eat. Emil is at the front, and Marco is right behind him.
line-scene-dinner_queue_1 = The p-p-pasta, please.
scene-relay_race = Out on the field
    .intro = The class is warming up. Mr Okafor has gone into the gym for the bibs.
scene-home_time = Home time
    .intro = School is over. Emil is waiting at the gate for his sister, and she is late.
scene-rehearsal = The rehearsal
    .intro = The class is practising its play. Emil has only two lines, and he knows them by heart.
scene-not_again = Not again
    .intro = Nina has seen it so often that she knows what is coming. She hangs up her coat very slowly.
line-scene-not_again_1 = I didn't want to come to school today. And it isn't even me he picks on.
line-scene-not_again_2 = Me neither. Think how it must be for Emil.
scene-quiet_morning = A quiet morning
    .intro = Emil has come in and said good morning, and nothing happened. Nina's tummy doesn't hurt today.
scene-marco_waits = Marco is waiting
    .intro = Marco is standing by Emil's peg, with nobody to watch him. Nina stays close, just in case.
scene-flying_day = Good wind
    .intro = Emil has brought a whole box of planes to the park. Nina has brought her juggling balls.
scene-story_time = The last chapter
    .intro = The class has reached the last chapter of its book.
line-scene-story_time_1 = Who would like to read the ending?
line-scene-story_time_2 = M-me. It might take a while.
line-scene-story_time_3 = And so the c-captain came home at last.
line-scene-story_time_4 = You do the best captain, Emil.

## Endings

ending-new_start = A new start
    .text = Marco has stopped, and he has said sorry to Emil. Emil still stammers, and now the class waits until he has finished.
    .forward = Nina laughed at first, and then she did something else. It is never too late to change sides.
ending-show_is_over = The show is over
    .text = Marco leaves Emil alone now. Emil puts his hand up again in class.
    .forward = If it starts again, with Emil or with anyone, Nina knows that those who watch can do something. So can you.
ending-grown_ups_know = The grown-ups know
    .text = Nobody knows yet whether Marco will stop. But it isn't a secret any more, and Nina doesn't have to carry it alone.
    .forward = Sometimes you have to tell more than once. Getting help for somebody else is not telling tales.
ending-on_his_side = Somebody on his side
    .text = Marco is still mean sometimes. But Emil knows now that not everybody is against him, and that changes a lot.
    .forward = Next, they can go to Mr Okafor together. It is easier with someone beside you.
ending-one_laugh_less = One laugh less
    .text = Marco hasn't stopped yet. But Nina doesn't laugh any more, and Emil has noticed.
    .forward = That was a first step. Tomorrow Nina can ask Emil to sit with her, or tell Mr Okafor.
ending-keep_going = It isn't over yet
    .text = Marco still picks on Emil. That is not Emil's fault, or Nina's, or yours. It is hard to help when you are scared.
    .forward = Nina doesn't have to be a hero. Tomorrow she can stop laughing, say something kind to Emil, or quietly tell Mr Okafor.
