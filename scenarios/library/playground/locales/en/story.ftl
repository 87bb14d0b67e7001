story-title = John and the Playground
story-blurb = John is new in class, and Luke won't leave him alone. What should he do?
story-questions =
    How did John feel after the first break? How could you tell?
    Which advice did you give? What happened next?
    Why might John want to do something, and still not do it?
    What did Sam and Ollie do while Luke was being mean? What else could they have done?
    What is the difference between telling tales and getting help?
    The same advice does not always work. What could John try next?
    Who could you go to in our school?

person-mum = Mum
person-ms_patel = Ms Patel

## Actions and goals

action-climb_rope = slide, slid, sliding
    .rest = all the way down the rope
line-climb_rope =
    Nearly at the top... whoa!
    I can do it, I can do it... oh no!
action-whistle = whistle, whistled, whistling
    .when = not done
action-whistle-2 = be
    .rest = whistling
    .when = done
action-look_for = look, looked, looking
    .rest = for { $thing-of-subject }
line-look_for =
    It was right here! Has anyone seen it?
    Oh no. My key is in there!
action-find = find, found, finding
    .rest = { $thing-of-target }
line-find =
    Got it! It was behind the radiator.
    Here it is, under all these coats!

line-mock =
    Did you get dressed in the dark?
    Look at me, I'm { $target-name }, I'm so clever!
line-mock-new = Hey, new boy! Are you lost?
    .about = being_new
line-mock-glasses = Nice glasses, { $target-name }. Are they your gran's?
    .about = glasses
line-mock-hair = Is that your hair, or a bird's nest?
    .about = hair
line-mock-freckles = Keep away from me. Freckles are catching!
    .about = freckles
line-mock-luke = What a shrimp! My big brother would flatten you.
    .when = by luke
    .about = size
line-mock-rope =
    Did you see that? He came down like a wet sock!
    You're meant to go up the rope, { $target-name }!
    .when = you did climb_rope
    .about = rope
line-mock-ball = Call that football? My gran kicks harder!
    .when = you did kick_ball
    .about = ball
line-mock-ball_size = Careful, { $target-name }. That ball is bigger than you!
    .when = you did kick_ball
    .about = size
line-mock-drawing = Is that a dragon? It looks like a sick frog!
    .when = you did draw_picture
    .about = drawing
line-mock-tune = What's that noise? Is a kettle boiling?
    .when = you did whistle
    .about = tune
line-mock-book = Reading again? Are books your only friends?
    .when = you did read_book
    .about = book
line-tease =
    Are you going to cry now?
    Ooh, someone's going red!
    Shall I fetch your mummy, { $target-name }?
    Squeak, squeak, little mouse!
line-tease-old_school = Do you miss your old school? Poor you!
    .about = old_school
line-tease-luke = Go on, cry. My brother says only babies cry.
    .when = by luke
line-tease-rope = Shall I fetch you a ladder, { $target-name }?
    .when = you did climb_rope
    .about = rope
line-insult =
    You're such a baby, { $target-name }.
    You're so weird.
    Slowcoach! Slowcoach!
line-insult-hair = Out of the way, Carrot Head.
    .about = hair
line-insult-glasses = Hello, Four-Eyes.
    .about = glasses
line-insult-luke = You're a wimp. You wouldn't last a day with my brother.
    .when = by luke
line-insult-size = Shrimp! That's what my brother calls people like you.
    .when = by luke
    .about = size
line-insult-rope = Jelly arms! Jelly arms!
    .when = you did climb_rope
    .about = rope
line-tell_on =
    { $other } is being really mean.
    It's about { $other }. It keeps happening.
    .adult =
        { $other } keeps picking on John. He has been very unhappy.
        It's about { $other }. John is scared of break time.

goal-keep_away = go, went, going
    .rest = somewhere quiet
    .act = yes
goal-talk_to_bully-3 = talk, talked, talking
    .rest = to Luke
    .when = alone

## Lines for particular people and moments

line-draw_picture-john =
    Now my dragon just needs wings.
    This dragon breathes blue fire.
    .when = by john

line-joke-rope = That was my firefighter slide. I'm the fastest down!
    .when = i did climb_rope

line-make_excuse-luke =
    My brother does it to me all the time. It's normal.
    It's only a joke. That's what my brother always says.
    .when = by luke

line-open_up-luke =
    My big brother picks on me. I wanted to be the big one for once. It was never about you.
    My brother calls me a shrimp every day. I hate it, and then I did the same to you.
    .when = by luke
line-open_up-sam = Before you came, Luke picked on me. I was scared it would be my turn again.
    .when = by sam

line-laugh_at-sam =
    Ha ha! I'm glad that's not me!
    Ha ha! That's funny, isn't it, Luke?
    .when = by sam

line-cheer_on-sam = Good one, { $target-name }! You're the best!
    .when = by sam

line-have_doubts-sam = Um... I know how that feels. Maybe that's enough.
    .when = by sam

line-apologise_to-sam = Sorry I laughed. I was just glad that it wasn't me.
    .when = by sam

line-tell_story-rabbit =
    My rabbit got out last night. We found him asleep in a boot!
    My rabbit ate my homework. Really! Nobody believes me.
    .when = by ollie
    .about = rabbit
line-tell_story-snails = I held a snail race. The fastest one fell asleep just before the finish.
    .when = by ollie
    .about = snails
line-tell_story-brother =
    My little brother tried to post a pancake to Grandma.
    My little brother planted a sweet. He waters it every day!
    .when = by amira
    .about = little_brother
line-tell_story-judo = I bowed so low at judo that I fell over.
    .when = by amira
    .about = judo
line-tell_story-john = When we moved, I packed my shoes. I had to travel in slippers!
    .when = by john
    .about = the_move
line-tell_story-sam = I looked for my cap all morning. I was wearing it!
    .when = by sam
    .about = cap

line-share_news-birds = There's a bird's nest right outside my window. With three chicks!
    .when = by ollie
    .about = birds
line-share_news-hedgehog = A hedgehog has moved in under our shed.
    .when = by ollie
    .about = hedgehog
line-share_news-tadpoles = My tadpoles have got legs now!
    .when = by ollie
    .about = tadpoles
line-share_news-judo = I got my yellow belt at judo!
    .when = by amira
    .about = judo
line-share_news-handstand = I can do a handstand now. For nearly two seconds.
    .when = by amira
    .about = handstand
line-share_news-brother = I taught my little brother to ride a bike!
    .when = by amira
    .about = little_brother
line-share_news-john = I can see the trains from my new room!
    .when = by john
    .about = trains
line-share_news-sam = I built a ramp for my skateboard!
    .when = by sam
    .about = skateboard

line-suggest_telling-amira = My judo teacher says that strong people get help. Go to a grown-up!
    .when = by amira

## Scenes

scene-first_break = First break
    .intro = It is John's first week at his new school. He has brought his ball, in case somebody wants to play.
scene-after_class = After class
    .intro = The others have gone out. John packs his bag very slowly. Ms Patel is still at her desk.
scene-early_bird = Before the bell
    .intro = John has come to school early. Ms Patel is over at the gate, too far away to hear anything.
scene-rainy_break = A rainy break
    .intro = It is raining, so everybody stays inside. Ollie and Amira have got a game out of the cupboard.
scene-at_home = At home
    .intro = John has hardly touched his dinner. Mum has noticed.
scene-lunch_table = A free seat
    .intro = At lunch there is a free seat next to Ollie and Amira. They have a pack of cards.
scene-lunch_queue = The lunch queue
    .intro = John and Amira are at the back of the lunch queue. It is moving very slowly.
scene-bus_stop = Waiting for the bus
    .intro = The bus is late. The next stop is only just down the road.
scene-art_lesson = The dragon picture
    .intro = John is drawing a dragon. Ms Patel has gone to fetch more paint.
scene-gym_lesson = The rope
    .intro = It is John's turn on the climbing rope. Everybody is watching.
scene-luke_alone = Luke on his own
    .intro = Luke is sitting on a swing in the park. For once, nobody is with him.
scene-by_the_pegs = By the coat pegs
    .intro = John hangs up his coat. He has been thinking of things to say all night.
scene-way_to_school = On the way to school
    .intro = John is nearly at school. There is just one more corner, where Luke often waits.
scene-at_the_gate = At the school gate
    .intro = This morning Mum walks all the way to school with John. Ms Patel is at the gate.
scene-on_duty = Is anyone looking?
    .intro = Luke has been told off. At break he checks whether a teacher is near.
scene-no_teacher = Where is Ms Patel?
    .intro = Ms Patel knows about Luke now. But today there is no teacher in the playground.
scene-side_by_side = Side by side
    .intro = Today somebody has saved John a place by the climbing frame.
scene-once_more = Still not over
    .intro = Luke was told off, but he has not stopped. John stays behind to see Ms Patel.
scene-washing_up = The washing-up
    .intro = Mum washes and John dries. He has been drying the same plate for ages.
scene-payback = Luke hasn't forgotten
    .intro = School is over. Luke has been glaring at John all day, and he is still cross.
scene-another_break = Break time again
    .intro = The bell rings for break. John puts on his new cap and goes outside.
scene-missing_bag = The missing bag
    .intro = John puts his bag down and turns round, just for a moment.
scene-picking_teams = Picking teams
    .intro = The class is going to play football. John warms up and hopes that somebody will pick him.
scene-way_home = On the way home
    .intro = John and Ollie live in the same street. So does Luke.
scene-not_again = Outside again
    .intro = John stands at the edge of the playground. Behind him, the library door is open.
scene-good_morning = A good morning
    .intro = John comes into the classroom. Luke walks past and says nothing at all.
scene-a_word = Luke wants a word
    .intro = Luke stops John in the corridor. He is looking at his shoes.
scene-picnic = The class picnic
    .intro = The class is having lunch in the park. John spreads his coat on the grass and opens his lunch box.
scene-kickabout = A kickabout
    .intro = The sun is out, and John has brought his ball again.
scene-a_favour = A favour
    .intro = Ollie and Amira are in the classroom early. Luke has not come yet, so this is the moment to ask.
scene-two_minutes = Two minutes
    .intro = The corridor is almost empty, and Luke is nowhere to be seen. John has been practising what to say.
scene-in_company = Not alone
    .intro = It is break time. Ollie and Amira are by the bench, and Ms Patel is on duty at the gate.
scene-club_day = The football club
    .intro = A football club trains on the field after school. John knows just one face there, and it is not Luke's.

## Endings

ending-new_start = A new start
    .text = Luke has stopped, and he has said sorry. He and John don't have to be friends. But John can walk into school without a knot in his tummy.
    .forward = It was never John's fault. If it ever starts again, he knows he can tell a grown-up he trusts. So can you.
ending-left_alone = Peace at last
    .text = Luke leaves John alone now. Break time is for playing again.
    .forward = John will keep an eye out for other children who stand alone. One kind word can make a big difference.
ending-grown_ups_know = The grown-ups know
    .text = Nobody knows yet whether Luke will stop. But Ms Patel knows what he has done, and she is not going to let it go.
    .forward = Sometimes you have to tell more than once. John will tell a grown-up every time it happens, until it stops. That is not telling tales.
ending-mum_knows = Mum knows
    .text = Luke hasn't stopped yet. But John has told Mum, and tonight he sleeps better than he has all week.
    .forward = Together they can take it to Ms Patel, as often as they need to. It is never too late to tell someone.
ending-not_alone = Not alone any more
    .text = Luke is still mean sometimes. But John has a friend now, and that makes the days much better.
    .forward = Next, they can go to a teacher together. It is easier with someone beside you.
ending-keep_going = It isn't over yet
    .text = Even when Luke walks off, it starts again another day. That is not John's fault, and it is not yours. You listened, and that helped.
    .forward = Nobody has to sort out bullying alone. Tomorrow John can talk to Ms Patel or to Mum, or find someone to spend break with.
