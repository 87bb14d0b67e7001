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
    .rest = a tune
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
    Look, it's the new boy! Are you lost?
    Nice glasses, { $target-name }. Are they your gran's?
    Did you get dressed in the dark?
    Is that your hair, or a bird's nest?
    Look at me, I'm { $target-name }, I'm so clever!
    Careful, everyone. Freckles are catching!
line-tease =
    Are you going to cry now?
    Do you miss your old school? Poor you!
    Ooh, someone's going red!
    Shall I fetch your mummy, { $target-name }?
    What's that? Speak up, little mouse!
line-insult =
    Out of the way, Carrot Head.
    You're such a baby, { $target-name }.
    Hello, Four-Eyes.
    You're so weird.
    Slowcoach! Slowcoach!
line-tell_on =
    { $other } is being really mean.
    It's about { $other }. It keeps happening.
    .adult =
        { $other } keeps picking on John. He has been very unhappy.
        It's about { $other }. John doesn't feel safe at break.

goal-keep_away = go, went, going
    .rest = somewhere quiet
    .act = yes
goal-make_amends = say, said, saying
    .rest = sorry to { $target }
    .act = yes

## Scenes

scene-first_break = First break
    .intro = It is John's first week at his new school. He has brought his ball, in case somebody wants to play.
scene-after_class = After class
    .intro = The others have gone out. John packs his bag very slowly. Ms Patel is still at her desk.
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
    .intro = Luke has been told off once. At break he checks whether a teacher is near.
scene-no_teacher = Where is Ms Patel?
    .intro = Ms Patel has said that John can always come and find her. Today there is no teacher in the playground.
scene-side_by_side = Side by side
    .intro = For the first time, somebody has saved John a place by the climbing frame.
scene-once_more = Telling again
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
    .intro = The class is having lunch in the park. John notices that he is hungry again.
scene-kickabout = A kickabout
    .intro = The sun is out, and John has brought his ball again.

## Endings

ending-new_start = A new start
    .text = Luke has stopped, and he has said sorry. He and John don't have to be friends. But John can walk into school without a knot in his tummy.
    .forward = It was never John's fault. If it ever starts again, he knows he can tell a grown-up he trusts. So can you.
ending-left_alone = Peace at last
    .text = Luke leaves John alone now. Break time is for playing again.
    .forward = John will keep an eye out for other children who stand alone. One kind word can make a big difference.
ending-grown_ups_know = The grown-ups know
    .text = Luke hasn't stopped yet. But Ms Patel knows now, and she is not going to let it go.
    .forward = Sometimes you have to tell more than once. John will tell her every time it happens, until it stops. That is not telling tales.
ending-mum_knows = Mum knows
    .text = Luke hasn't stopped yet. But John has told Mum, and tonight he sleeps better than he has all week.
    .forward = Next, they will talk to Ms Patel together. It is never too late to tell someone.
ending-not_alone = Not alone any more
    .text = Luke is still mean sometimes. But John has a friend now, and that makes the days much better.
    .forward = Next, they can go to a teacher together. It is easier with someone beside you.
ending-keep_going = It isn't over yet
    .text = Luke hasn't stopped. That is not John's fault, and it is not yours. You listened, and that helped.
    .forward = Nobody has to sort out bullying alone. Tomorrow John can talk to Ms Patel or to Mum, or find someone to spend break with.
