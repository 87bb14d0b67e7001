## Nina

about-nina-age = I'm ten. I'm the third oldest in our class, and the second shortest.
    .more = Only Marco and Kira are older. Being old doesn't make you tall, I've checked.
    .asked =
        what age are you
        are you ten
        when will you be eleven
        are you the oldest in your class
about-nina-birthday = My birthday is on the ninth of November. It always rains, so we have a picnic under the table.
    .more = Next time I'm asking for a unicycle. Mum says not on our stairs.
    .asked =
        what month is your birthday in
        is your birthday in november
        how do you celebrate your birthday
        what do you want for your birthday
about-nina-school = I'm in Year Five. I've been with the same class since I was five, so everybody knows everything about everybody.
    .more = There are twenty-four of us. I don't say the school's name online.
    .asked =
        tell me about your school
        what year are you in
        what is your school called
about-nina-subject = I like science best. Last week we made a volcano, and it went off in Theo's pencil case.
    .more = I like it because you're allowed to make a mess. Maths is okay too, most of all shapes.
    .asked =
        which lesson do you like best
        do you like science
        why do you like science
        is science your best subject
about-nina-worst_subject = Music, because you have to sing on your own. I hate it when everybody looks at me.
    .more = Singing all together is fine. On my own I sound like a mouse in a tin.
    .asked =
        which lesson do you hate
        do you like music lessons
        why don't you like music lessons
        which lesson are you worst at
about-nina-teacher = Our teacher is Mr Okafor. He wears a different pair of silly socks every day. Marco never does it when he's in the room.
    .more = He's bald, with a beard, and he hardly ever shouts. When he asks you something, he really waits for the answer.
    .asked =
        what's your teacher called
        who is mr okafor
        do you like your teacher
        what is mr okafor like
about-nina-family = I live with Mum and our cat. My big brother Jonas has moved out, and Grandad lives by a lake.
    .more = Dad lives a long way off, and I haven't got any cousins. We all fit round one small table.
    .asked =
        who is in your family
        who do you live with
        is your family big
        tell me about your family
about-nina-siblings = I've got one brother, Jonas. He's nineteen, and he's learning to be a cook in another town.
    .more = He's nine years older, so we hardly ever argued. I haven't got a sister.
    .asked =
        have you got brothers or sisters
        are you an only child
        do you have a brother
        who is jonas
about-nina-mum = Mum drives the number twelve bus. She notices everything, even with her back to you.
    .more = She's called Marta, she's forty-three, and she has a brown ponytail. She says good morning to every single passenger.
    .asked =
        what is your mum's job
        is your mum a bus driver
        what is your mum like
        tell me about your mum
about-nina-dad = Dad lives a long way off. He rings on Sundays, and we do a puzzle together over the phone.
    .more = He's called Daniel, and he mends wind turbines. He and Mum split up when I was four.
    .asked =
        where does your dad live
        have you got a dad
        does your dad ring you
        does your dad live with you
about-nina-grandparents = Grandad lives by a lake and can mend anything. He doesn't say much, but he listens.
    .more = He's Mum's dad, and he's seventy-two. Grandma died before I was born.
    .asked =
        have you got a grandad
        where does your grandad live
        tell me about your grandparents
about-nina-home = We live on the fourth floor. There are sixty-eight stairs. I can do them in forty seconds.
    .more = It's a flat with a tiny balcony and no lift. With the shopping it takes a lot longer.
    .asked =
        do you live in a house or a flat
        what floor do you live on
        what is your flat like
        how many stairs are there
about-nina-origin = I've always lived here. I was even born in our street, because the taxi was late.
    .more = Mum grew up by Grandad's lake, and Grandad comes from Poland. I've never moved house, only rooms.
    .asked =
        where do you come from
        where were you born
        have you always lived here
        have you ever moved house
about-nina-room = I got my brother's old room. The lamp has a dent in it from my juggling.
    .more = The walls are still Jonas's blue, with my otter posters on top. It smells a bit of his trainers.
    .asked =
        what is your bedroom like
        have you got your own room
        what is on your bedroom wall
        tell me about your room
about-nina-pets = We've got a grey cat called Pepper. She only likes me when I'm doing homework, because then she can lie on it.
    .more = She's one and a half, with green eyes and one white paw. She thinks my juggling balls are hers.
    .asked =
        have you got a pet at home
        do you have a cat
        who is pepper
        what is your cat called
about-nina-animal = Otters. They hold hands when they sleep, so that nobody drifts away.
    .more = Otters can juggle too, with pebbles. Cats come second, but don't tell Pepper.
    .asked =
        which animal do you like best
        do you like otters
        why do you like otters
        do you like animals
about-nina-hobbies = I juggle. I can do three balls, and I'm working on four.
    .more = I swim and play cards too, but juggling is best. While I do it, I can't think about anything else.
    .asked =
        what do you do for fun
        what do you do in your free time
        how many balls can you juggle
about-nina-sport = I like swimming. Under water nobody can say anything to you.
    .more = I'm not in a team, I just like it. In ball games I'm good at catching and bad at kicking.
    .asked =
        which sport do you do
        are you sporty
        what sport do you like best
        do you do any sport
about-nina-team = I don't really have a team. I cheer for whoever is losing.
    .more = If they start winning, I have to swap. It drives Jonas mad.
    .asked =
        which team do you support
        have you got a favourite team
        who do you cheer for
about-nina-games = I like card games. Grandad cheats, and I pretend not to see.
    .more = Rummy is our best one. On Mum's tablet I play Minecraft, and I'm building a circus.
    .asked =
        what games do you like
        do you like card games
        do you play computer games
about-nina-books = I like books about girls who have adventures. They always know what to say.
    .more = My best one is Ronia, the Robber's Daughter. She even stands up to her own dad.
    .asked =
        what do you like to read
        do you like reading
        what is your favourite book
        do you like adventure books
about-nina-films = I like funny films, but not the ones where somebody gets embarrassed. Then I hide behind a cushion.
    .more = My best film is Paddington. Things go wrong for him too, but people are nice about it.
    .asked =
        what do you like to watch
        what is your favourite film
        do you like funny films
about-nina-music = I like anything with drums. It helps me keep time when I juggle.
    .more = Samba is best, because it's nearly all drums. If it's too fast, the balls go everywhere.
    .asked =
        what music do you listen to
        what songs do you like
        do you like drums
        do you juggle to music
about-nina-instrument = I played the recorder for a year. Pepper was glad when I stopped.
    .more = I got as far as three songs. I'd rather play the drums, right at the back.
    .asked =
        can you play an instrument
        do you play the recorder
        which instrument did you learn
about-nina-drawing = I can only draw cats, and only from behind.
    .more = It's two circles, two ears and a tail. Faces always come out cross.
    .asked =
        can you draw
        what do you like drawing
        are you good at drawing
about-nina-food = Pancakes, the way my brother makes them. He flips them right up to the ceiling.
    .more = I have them with apple and cinnamon. Pasta comes second, and pizza third.
    .asked =
        what do you like eating most
        do you like pancakes
        what is your favourite meal
about-nina-disliked_food = Mushrooms. They squeak.
    .more = Jonas keeps hiding them in things, to prove that I like them. I always find them.
    .asked =
        what food do you hate
        do you like mushrooms
        why do you hate mushrooms
        what won't you eat
about-nina-sweets = Sour worms. Kira and I always share a bag.
    .more = She gets the red ones and I get the orange ones. The last one we pull until it snaps.
    .asked =
        which sweets do you like best
        do you like sour sweets
        do you like sweets
about-nina-colour = Orange. It's the colour of my best juggling ball.
    .more = It's funny, because I don't like standing out. Blue comes second, like the lake.
    .asked =
        which colour do you like best
        do you like orange
        why do you like orange
about-nina-good_at = Juggling, and noticing things. I always know who is cross with whom.
    .more = I get the noticing from Mum. Knowing what to do about it is the hard part.
    .asked =
        what are you really good at
        have you got a special talent
        what can you do best
about-nina-bad_at = Saying no. I think of the right thing to say afterwards, in bed.
    .more = I once ate a whole mushroom pie at a neighbour's, just to be polite. Then I said yes to seconds.
    .asked =
        what are you no good at
        what do you find difficult
        is it hard for you to say no
about-nina-fears = I'm scared of everybody laughing at me. That's worse than spiders.
    .more = It happened once, when I was seven. I can still feel it in my ears.
    .asked =
        what is your biggest fear
        are you scared of being laughed at
        what things frighten you
about-nina-worries = I worry that Emil thinks I'm like Marco. And that maybe I am, a bit.
    .more = It's worst at bedtime. Then I tell my toy otter, and that helps a bit.
    .asked =
        what do you worry about
        do you worry a lot
        what keeps you awake
about-nina-wishes = I wish I was braver. Just for ten seconds would do.
    .more = My second wish is that Jonas lived here again. The third is an otter in the bath.
    .asked =
        what is your biggest wish
        what if you had three wishes
        do you wish you were braver
about-nina-future_job = I want to be a vet. Or work in a circus. Or be a vet in a circus.
    .more = Animals can't say what's wrong, so you have to notice. I'd be good at that.
    .asked =
        what do you want to be when you grow up
        do you want to be a vet
        what is your dream job
        do you want to join a circus
about-nina-holidays = We go to Grandad's every summer. I'm in the lake until my lips go blue.
    .more = We stay three weeks, and I sleep in the attic. In the autumn I visit Dad.
    .asked =
        where do you go in the holidays
        what do you do in the summer holidays
        do you go on holiday
about-nina-weekend = If Mum has to work, I ride on her bus. I get the seat right at the front.
    .more = If she's off, we go swimming. On Sundays Dad rings.
    .asked =
        what do you do at weekends
        what do you do on saturdays
        do you ride on your mum's bus
about-nina-club = I go to circus club on Thursdays. Everybody drops things there, so nobody laughs.
    .more = There are twelve of us, and nobody else is from my class. We do juggling, plates and stilts.
    .asked =
        are you in any club
        what is circus club
        what do you do on thursdays
        do you go to a club after school
about-nina-best_friend = Kira, since nursery. But lately she's always wherever Marco is.
    .more = We met in the sandpit, when we both wanted the same spade. When it's just us two, she's quite different.
    .asked =
        who is your very best friend
        is kira your best friend
        have you got a best friend
about-nina-looks = I've got brown plaits and freckles. Mum does the plaits so tight that I look surprised.
    .more = My eyes are brown, and I'm one metre thirty-one. Only Emil is shorter.
    .asked =
        can you describe how you look
        what is your hair like
        have you got freckles
        do you have plaits
about-nina-clothes = My orange jumper. It has a pocket that holds exactly three balls.
    .more = I wear it with jeans and trainers. There's always grey cat hair on it.
    .asked =
        what do you usually wear
        what is your favourite top
        what colour is your jumper
about-nina-phone = I haven't got a phone yet. Mum says when I'm twelve.
    .more = I borrow hers to ring Dad and Jonas. So I'm not in any group chats.
    .asked =
        have you got your own phone
        when will you get a phone
        why don't you have a phone
about-nina-toys = I've still got my toy otter. He has one eye, and he's called Captain.
    .more = Grandad gave him to me when I was two. I've got a diabolo too, and Jonas's old Lego.
    .asked =
        have you got a cuddly toy
        what toys have you got
        what is your toy otter called
about-nina-weather = I like thunderstorms, as long as I'm indoors.
    .more = I count between the flash and the bang. Wind is the worst, because you can't juggle in it.
    .asked =
        what weather do you like best
        do you like thunderstorms
        do you like storms
about-nina-bedtime = Half past eight. Lately I lie awake for ages, though.
    .more = At weekends it's half past nine. On school days I get up at a quarter to seven, because of the plaits.
    .asked =
        what time do you go to bed
        how late can you stay up
        when is your bedtime
about-nina-way_to_school = I walk, or take the bus if it's raining. Theo lives two streets away.
    .more = It takes twelve minutes, along the park. If Mum's bus goes by, she flashes the lights.
    .asked =
        how do you get to school
        do you walk to school
        do you take the bus to school
about-nina-joke = Why can't you trust stairs? They're always up to something. That one doesn't hurt anybody.
    .more = What do you call a pile of cats? A meow-tain!
    .asked =
        do you know a good joke
        say something funny
        can you make me laugh
about-nina-crush = No! And if I had, I wouldn't tell anyone in my class.
    .more = Really, there's nobody. I've known all the boys since they ate sand.
    .asked =
        are you in love with anyone
        have you got a boyfriend
about-nina-languages = Just one. And I can count to ten in Polish, from Grandad.
    .more = It starts jeden, dwa, trzy. I use it for counting my catches.
    .asked =
        what languages can you speak
        do you speak polish
        can you speak another language
about-nina-superpower = I'd stop time. Then I could think about what to do before I do it.
    .more = And I could juggle twenty balls. I'd just hang them in the air.
    .asked =
        which superpower would you pick
        what magic power do you want
        why would you stop time
about-nina-festival = New Year's Eve, because my brother comes home and cooks.
    .more = I'm allowed to stay up until midnight. From the fourth floor you can see all the fireworks.
    .asked =
        which celebration do you like best
        do you like new year's eve
        what do you do at new year
about-nina-stammering = Emil knows exactly what he wants to say. The word just gets stuck. It's worse when people hurry him, so it's best to wait.
    .more = He has always talked like that, and it's nobody's fault. It has nothing to do with being clever.
    .asked =
        what is a stammer
        why does emil stutter
        why does emil talk like that
        can he help stammering
        what does stammering mean
        what is stuttering
about-nina-next_in_line = Marco always needs somebody. Before Emil it was Lotte. If it stops being Emil, it could be me.
    .peace = I was sure I'd be next. But now Marco has stopped, and so far nobody is next.
    .more = Being next means being the one everybody laughs at. I think lots of us have been scared of that.
    .asked =
        are you scared of being next
        do you think you will be next
        would marco pick on you instead
        are you afraid marco will pick on you
        what does being next mean
        what if you are next
about-nina-emil_and_me = Emil and I aren't really friends. But he has never been mean to anyone, and he was kind to me once.
    .friends = Emil is my friend now. He's really funny, if you wait for the end of the sentence.
    .sorry = I've told Emil that it isn't fair. I think he believed me. Maybe we could be friends.
    .more = We've been in the same class from the start. He's the only one who didn't laugh at my wet trousers.
    .asked =
        is emil your friend
        are you friends with emil
        how well do you know emil
        do you play with emil
        are you and emil friends now
about-nina-teacher_knows = I haven't told Mr Okafor. Marco only does it when he's out of the room.
    .told = Yes, I told Mr Okafor. My knees were wobbling, but I did it.
    .mum_told = Yes, Mum told Mr Okafor. I stood next to her.
    .stepped_in = Mr Okafor knows. He has talked to Marco, in his very quiet voice.
    .more = He can't see through walls. But he says we can always come to him, for somebody else too.
    .asked =
        does mr okafor know
        does your teacher know about it
        has the teacher noticed
        have you told your teacher
        did you talk to mr okafor about it
about-nina-parent_knows = Mum doesn't know. I'd have to tell her that I laughed too.
    .told = Yes, I told Mum, even the bit where I laughed. She wasn't cross.
    .more = Mum always notices when I go quiet. It's hard to tell her things that I'm ashamed of.
    .asked =
        does your mum know
        does your mum know about emil
        do they know at home
        have you told your mum
        do your parents know about marco
about-nina-wet_trousers = When I was seven, I spilt water on my trousers, and the whole class laughed. Only Emil didn't. He lent me his gym shorts.
    .more = They all said I'd wet myself, and it went on for a week. Since then I'd do nearly anything not to be laughed at.
    .asked =
        has anyone ever laughed at you
        have you been laughed at before
        when was emil kind to you
        what happened with your trousers
        were you ever picked on
about-nina-marcos_list = Last year Marco wouldn't let Lotte play, for weeks. I didn't say anything. Then she changed schools, and I still think about it.
    .more = She used to sit behind me and lend me her felt tips. I never even said goodbye properly.
    .asked =
        who is lotte
        what happened to lotte
        who was it before emil
        has marco picked on anyone before
        tell me about lotte
about-nina-circus_week = I learnt to juggle at a circus camp. I dropped the balls for four days. On the fifth, it suddenly worked.
    .more = It was last summer, in a real tent. You start with one ball, and feel very silly.
    .asked =
        how did you learn to juggle
        who taught you juggling
        have you been to a circus
        what was circus camp like
        what are you most proud of
about-nina-got_pepper = Mum found Pepper on her bus, in a shoebox. Nobody came for her, so she's ours.
    .more = She was so small that she fitted in Mum's cap. She was only meant to stay one night.
    .asked =
        where did you get your cat
        how did you get pepper
        who found pepper
        was your cat a stray
about-nina-lost_at_lake = When I was six, I got lost in the reeds by the lake. Grandad whistled until I found my way back.
    .more = I was following a duck. The reeds were twice as tall as me.
    .asked =
        have you ever got lost
        were you ever lost
        what happened in the reeds
        how did you get lost at the lake
about-nina-broken_arm = I broke my arm on the climbing frame. Kira carried my bag for six weeks, and drew a cat on my plaster.
    .more = I was eight, and it was my left arm. It's as good as new now.
    .asked =
        have you ever broken a bone
        have you been in hospital
        have you ever had a plaster cast
about-nina-raft = Last summer Grandad and I built a raft. It sank, but very slowly, so it counts.
    .more = We made it from planks and old barrels. One barrel had a hole.
    .asked =
        have you ever built anything
        what did you do last summer
        tell me about the raft
        what was your best day ever
about-nina-brother_left = When Jonas moved out, I didn't cry until the train had gone. I used to tell him everything.
    .more = That was in the autumn. He rings sometimes, but he mostly works when I'm free.
    .asked =
        do you miss your brother
        when did jonas move out
        why did your brother move out
        were you sad when jonas left
about-nina-cold_pasta = I couldn't eat my pasta. I kept seeing Emil's face.
    .asked =
        why didn't you eat
        what did you have for dinner
        weren't you hungry
        why did you push your pasta around
about-nina-cannot_sleep = I couldn't sleep. I kept thinking of what I should have said.
    .asked =
        why couldn't you sleep
        why were you awake
        what did you think about in bed
        why was your light still on
about-nina-walk_with_mum = Mum swapped her shift so that she could walk me to school. She held my hand until the corner.
    .asked =
        did your mum walk you to school
        how was the walk with your mum
        why did your mum come to school
        was it embarrassing that your mum came
about-nina-the_laugh = I didn't find it funny. I was scared of being next, and the laugh just came out. Then Emil looked at me.
    .more = It wasn't even my real laugh. My real one has a snort in it.
    .asked =
        did you find it funny
        did you think it was funny
        did you mean to laugh
        why did you laugh
        why did you laugh along
        why did you laugh if it wasn't funny
        was it a real laugh
about-nina-emils_story = It's a story about a captain who is looking for the way home. Emil has read it three times already.
    .more = Mr Okafor picked it, because he loves sea stories. We take turns to read a bit out.
    .asked =
        what was emil reading
        what is the class book about
        what book is your class reading
        who is the captain in the book
about-nina-emils_planes = Emil folds the best planes in the school. One of them flew right over the gym.
    .more = He presses every fold flat with his thumbnail. Mine just go straight down.
    .asked =
        are emil's planes good
        how far do his planes fly
        what are emil's planes like
        tell me about the paper planes
about-nina-juggling_balls = I made my juggling balls myself, out of balloons and rice. One of them leaks.
    .more = There's an orange one, a blue one and a green one. The green one leaves a trail.
    .asked =
        what do you juggle with
        where did you get your juggling balls
        what do your juggling balls look like
        what are your juggling balls made of

## Nina: more of her life

about-nina-full_name = I'm just Nina here. I don't tell my surname to people online, not even nice ones.
    .more = Mum and I agreed on that, and it goes for my address too. Keep yours to yourself as well, okay?
    .asked =
        what is your surname
        what is your last name
        what is your full name
about-nina-job = I haven't got a job, I'm ten. I go to school, and I feed the cat.
    .more = Pepper is a strict boss, and she pays in fur.
    .asked =
        have you got a job
        do you work
        do you earn money
about-nina-nickname = Grandad calls me Ninka, and Jonas calls me Noodle. At school I'm just Nina.
    .more = I like both. A nickname is only nice if you like it yourself.
    .asked =
        have you got a nickname
        what does your family call you
        do you like your nickname
about-nina-bike = I've got Jonas's old bike. Grandad painted it orange for me, even the bell.
    .more = It lives in the cellar, because of all our stairs. I learnt to ride when I was five.
    .asked =
        have you got a bike
        can you ride a bike
        what colour is your bike
about-nina-console = We haven't got a console any more, because Jonas took his with him. I can have Mum's tablet for half an hour a day.
    .more = At New Year he brings it home. Then we play Mario Kart.
    .asked =
        have you got a console
        do you have a nintendo switch
        do you have a playstation or an xbox
about-nina-pocket_money = I get three coins every Friday. One is for sour worms, and two go in my tin.
    .more = I'm saving for real juggling clubs. I've got enough for one and a half.
    .asked =
        do you get pocket money
        how much pocket money do you get
        what do you spend your money on
about-nina-grades = My marks are quite good, most of all in science. Music is my worst.
    .more = My report said that I get on with everybody. It also said that I could say what I think more often.
    .asked =
        do you get good marks
        what are your grades like
        are you good at school
about-nina-liking_school = I like the lessons, and I like Mr Okafor. The bits in between depend on whether people are kind.
    .more = A good day has an experiment in it, and nobody gets laughed at.
    .asked =
        do you like school
        do you like going to school
        is school fun for you
about-nina-swimming = I love swimming. Grandad taught me in the lake when I was five.
    .more = I can fetch a ring from the bottom of the pool. Best of all I like floating on my back, like an otter.
    .asked =
        can you swim
        do you like swimming
        who taught you to swim
about-nina-cooking = I can make scrambled eggs and pancake mix. Jonas showed me.
    .more = I'm not allowed to juggle the eggs any more.
    .asked =
        can you cook
        do you like cooking
        do you help in the kitchen
about-nina-drink = I like apple juice with fizzy water best. In winter it's cocoa from Mum's flask.
    .more = It tastes best at the last stop, when the bus is empty.
    .asked =
        what is your favourite drink
        what do you like to drink
        do you like juice
about-nina-videos = I watch juggling videos on Mum's tablet, very slowly. And otters, at normal speed.
    .more = I don't like the ones where somebody falls over and everybody laughs. I always wonder who filmed it.
    .asked =
        do you watch youtube
        what videos do you watch
        do you like watching videos
about-nina-collecting = I collect smooth pebbles from Grandad's lake. I've got thirty-four.
    .more = The best one has a hole right through it. Otters keep a best pebble too.
    .asked =
        do you collect anything
        what do you collect
        have you got a collection
about-nina-hero = My hero is Mum. She can tell a whole bus to behave, without even turning round.
    .more = She says her heart thumps every time. I'd never have guessed.
    .asked =
        who is your hero
        who do you look up to
        who do you admire

## Nina: topics of her own

about-nina-tricks = I can throw a ball under my leg and keep going. My record is eighty-seven catches.
    .more = With four balls my record is six. The lamp knows all about it.
    .asked =
        what juggling tricks can you do
        what is your juggling record
        what's your best trick
        how long can you juggle
about-nina-mums_bus = The number twelve goes from the station to the swimming pool and back. I know all twenty-two stops by heart.
    .more = Some people ride it every day. I've given them all secret names.
    .asked =
        where does your mum's bus go
        what is the number twelve bus
        what is your mum's bus like
about-nina-the_lake = Grandad's lake is green and cold, with reeds all round. He has a jetty and a rowing boat.
    .more = Early in the morning it's as flat as a plate. That's my favourite place in the world.
    .asked =
        what is the lake like
        tell me about the lake
        what is your favourite place
about-nina-my_laugh = When something is really funny, I snort, and then I get hiccups. When I only pretend, it just goes ha ha.
    .more = After a real laugh your tummy feels warm. After a pretend one it feels like a stone.
    .asked =
        what makes you really laugh
        what do you find funny
        what is your real laugh like
about-nina-why_they_laugh = I can't see into their heads. Maybe some find it funny, but I think lots laugh so that it won't be them.
    .more = When everybody laughs, each one thinks that all the others mean it.
    .asked =
        why does everybody laugh
        why do the others laugh
        does the class really find it funny
        do the others laugh because they are scared
about-nina-am_i_a_bully = I didn't start it, and I don't want to hurt anyone. But I did laugh, and that's a part of it.
    .more = For Emil, a scared laugh sounds just like a mean one. What I do next is up to me, though.
    .asked =
        are you a bully too
        is laughing bullying too
        are you as bad as marco
        are you a mean person
about-nina-why_hard = Helping is hard because everybody turns round and looks at you. My throat goes tight just thinking of it.
    .more = I always hope that somebody else will go first. Maybe they're all hoping that.
    .asked =
        why is it so hard to help
        why is it hard to speak up
        why does nobody help emil
        why does nobody say anything
about-nina-in_his_place = If I was Emil, I'd want one person who doesn't laugh. Just one would do.
    .more = I know, because once I had exactly one. It was Emil.
    .asked =
        how would you feel if you were emil
        what if it was you
        what would you want in emil's place
        would you like it if they laughed at you
about-nina-my_friends = I've got Kira, and I get on well with Theo. I'm not popular or unpopular, I'm in the middle.
    .more = The middle feels safe. But you have to be careful all the time, to stay there.
    .asked =
        have you got many friends
        are you popular
        who are your friends
        do people like you

## Nina: how things stand

about-nina-still_laughing = I laughed along, and I don't want to. But not laughing is hard when Marco is looking.
    .peace = Marco has stopped, so there's nothing to laugh along with. I want to keep my laugh for funny things.
    .managed = I've managed not to laugh, even with Marco there. My heart was thumping, but now I know I can.
    .more = It sounds easy, because you only have to do nothing. But it's a very loud nothing.
    .asked =
        do you still laugh along
        have you stopped laughing
        do you always laugh with them
        can you keep a straight face
about-nina-said_sorry = I haven't said sorry to Emil for laughing. I've only practised it in my head.
    .said = I've told Emil that I'm sorry I laughed. It was hard to start, and then it was quite short.
    .more = Mum says a real sorry has no "but" in it.
    .asked =
        have you said sorry to emil
        did you apologise to emil
        does emil know you are sorry
about-nina-stood_up = I haven't stood up for Emil out loud in front of everybody. That's the thing that scares me most.
    .did = I've stood up for Emil, out loud, with Marco right there. I could hardly believe it was my voice.
    .pushed = I've pushed Marco away. That was more like bursting than speaking up.
    .appealed = I've asked Marco to stop, to his face. My voice was very small, but it came out.
    .more = There are quiet ways to help too. Not everybody has to be loud.
    .asked =
        have you ever stood up for emil
        have you defended emil
        have you ever stuck up for him
about-nina-has_ally = I haven't asked anyone in my class what they really think. Maybe I'm not the only one who hates it.
    .with_theo = Theo is on my side. He doesn't find it funny either, and we each thought we were the only one.
    .not_alone = Theo has kept a straight face too. So I'm not the only one.
    .talked = I've talked to someone in my class about Emil. At least it isn't only in my head any more.
    .more = With two of you, it's only half as scary.
    .asked =
        is anyone on your side
        does anyone else think it's wrong
        have you talked to anyone in your class
        are you the only one who minds
about-nina-marco_and_me = Marco and I aren't friends. I'm just careful with him, like with a wasp.
    .peace = Marco and I aren't friends. But he has stopped picking on Emil, so I can breathe when he comes in.
    .talked = Marco and I aren't friends. But I've asked him to stop, to his face.
    .more = He can be really funny, when it isn't about anybody. That's what makes it so muddling.
    .asked =
        are you friends with marco
        is marco your friend
        are you in marco's gang
        are you on marco's side
about-nina-kira_and_me = Kira is still my friend, even though she goes round with Marco. I've never asked her if she really finds it funny.
    .talked = Kira is still my friend, and I've talked to her about Emil. That's harder with a friend than you'd think.
    .more = She isn't mean inside. I'd know, after seven years.
    .asked =
        are you still friends with kira
        have you talked to kira about it
        is kira still your friend
about-nina-emils_friends = Emil hasn't really got a friend in our class. He's mostly on his own, by the fence.
    .both = Emil has got Theo and me now. Three is a good number, like in juggling.
    .with_me = Emil has got me now. I wish I'd asked him sooner.
    .with_theo = Theo wants to stick by Emil now. So Emil has somebody in our class.
    .more = His best friend is his cousin, who goes to another school.
    .asked =
        has emil got any friends
        who does emil play with
        is emil lonely
        is emil always alone
about-nina-marco_sorry = I haven't heard Marco say sorry to Emil. I don't think he has had much practice.
    .said = Marco has said sorry to Emil. I heard it myself, and it was in his own voice.
    .more = Saying sorry is good. Not doing it again is even better.
    .asked =
        has marco said sorry
        did marco apologise to emil
        has marco ever apologised
about-nina-break_time = At break I juggle, or I stand with the others. I always keep one eye on Marco.
    .peace = At break I juggle. Now that Marco has stopped, I've got both eyes free for the balls.
    .friends = At break I juggle, and now I can go over to Emil and his planes too.
    .more = The big break is twenty minutes long. When it rains, we stay in the classroom.
    .asked =
        what do you do at break
        do you like break time
        how is playtime for you
        who do you play with at break
about-nina-tummy_ache = My tummy hurts when somebody is being picked on and I just stand there. I'm not ill, it's more like a knot.
    .peace = I used to get a knot in my tummy when Emil was picked on. It's much better now that Marco has stopped.
    .more = Grandad says your tummy often knows things before you do.
    .asked =
        why does your tummy hurt
        do you get tummy aches
        are you ill
        why do you feel sick

## Nina: who is who

about-nina-who_emil = Emil is the smallest boy in my class, with short blond hair. He stammers, and he folds brilliant paper planes.
    .more = He's nine, he mostly wears blue, and he's very good at maths. I've never seen him be mean.
    .asked =
        who is emil
        what does emil look like
        what is emil like
        tell me about emil
about-nina-who_marco = Marco is the tallest boy in my class, with black curls. He can copy any voice, and he's the one who started on Emil.
    .more = He's ten and a half, and he plays basketball. He always checks who is laughing.
    .asked =
        who is marco
        what does marco look like
        what is marco like
        tell me about marco
about-nina-who_kira = Kira is my oldest friend, and she's in my class. She has short red hair, and she dances everywhere.
    .more = She's ten, and she lives with her dad and her gran. She started going round with Marco last year.
    .asked =
        who is kira
        what does kira look like
        what is kira like
        tell me about kira
about-nina-who_theo = Theo is a quiet boy in my class, with glasses and short black hair. He plays chess, and he lives two streets from me.
    .more = He's nine, and he mostly wears green. He thinks for a long time before he says anything.
    .asked =
        who is theo
        what does theo look like
        what is theo like
        tell me about theo

## Nina: words and taunts
## Any of them may go unsaid, so none is told as having been said.

about-nina-word_robot = Broken robot is a mean name for someone whose words get stuck. Emil isn't broken, and he isn't a machine.
    .more = Names like that stick for ages. That's why I don't want to say it.
    .asked =
        what does broken robot mean
        why broken robot
        is emil a robot
about-nina-word_pepper_pot = Pepper pot is full of P sounds, and Emil often gets stuck on those. Making him say it is like sticking your foot out.
    .more = It has nothing to do with my cat.
    .asked =
        why pepper pot
        what does pepper pot mean
        why should emil say pepper pot
about-nina-word_pause = Pressing pause stops a film in the middle. It's a mean way of saying that Emil gets stuck.
    .more = He isn't stopped at all. He's working really hard just then.
    .asked =
        what does pressed pause mean
        why pause
        what is the joke about pause
about-nina-word_copying = Copying someone means doing their voice so that others laugh at them. With Emil, it means stammering on purpose.
    .more = Marco can stop whenever he likes, and Emil can't. That's what is so unfair.
    .asked =
        what does mimic mean
        what does copying his voice mean
        why is copying someone mean
about-nina-word_weird = Emil isn't weird. He needs a bit longer for some words, that's all.
    .more = Everybody has something. I carry three balls around in my jumper.
    .asked =
        is emil weird
        is emil strange
        is something wrong with emil
about-nina-only_a_joke = It's only a joke if the one it's about can laugh too. Emil can't laugh about being copied.
    .more = Good jokes don't need anybody to go red.
    .asked =
        is it only a joke
        isn't it just for fun
        when is a joke not funny
about-nina-word_boring = I don't think it's boring not to laugh at someone. But nobody wants to be called boring, so it works.
    .more = Really it means "do what I want".
    .asked =
        are you boring
        is it boring not to laugh
        why would marco call you boring
about-nina-going_red = Emil goes red when everybody stares at him. You can't switch that off.
    .more = I go red too, from the neck up. It gets worse if somebody says so.
    .asked =
        why does emil go red
        what does going red mean
        do you blush
about-nina-word_telling_tales = Telling tales is when you want to get someone into trouble. Getting help is when you want to get someone out of it.
    .more = Mr Okafor taught us that. It still feels the same in your knees.
    .asked =
        what does telling tales mean
        what is a snitch
        is it snitching to tell a teacher
about-nina-word_bystander = A bystander is someone who is there and sees it happen, like me. There are always more of us than of bullies.
    .more = So it matters a lot what we do. A show needs people watching.
    .asked =
        what is a bystander
        what does laughing along mean
        are you a bystander
about-nina-word_register = The register is the list of our names. Mr Okafor reads it out every morning, and you have to answer.
    .more = Before that we're on our own for a few minutes. That's the loudest bit of the day.
    .asked =
        what is the register
        what happens before the register
        how does your school day start

## Nina: her school

about-nina-our_classroom = Our classroom has six tables, a reading corner and Mr Okafor's tomato plants. I sit by the window, next to Kira.
    .more = Theo is at our table too. Emil sits at the front, and Marco at the back.
    .asked =
        what is your classroom like
        where do you sit
about-nina-reading_turns = When we read aloud, it goes round the class, and everybody does a bit. You can work out when it'll be you.
    .more = I read mine very fast, to get it over with.
    .asked =
        does everybody have to read aloud
        how does reading aloud work
        do you like reading aloud
about-nina-our_playground = Our playground has a basketball hoop, a big chestnut tree and a long fence. The sports field is behind the gym.
    .more = The best place for juggling is by the wall, where there's no wind.
    .asked =
        what is your playground like
        is the playground big
        what is there in your playground
about-nina-break_duty = There's one teacher on duty at break, mostly over at the gate. From there you can't hear what anybody says.
    .more = From far away, laughing at someone looks just like having fun.
    .asked =
        is there a teacher on duty at break
        where are the teachers at break
        does anyone watch the playground
about-nina-school_dinners = We eat in the canteen. You queue up and say what you want, and there are always two things to choose from.
    .more = One of them is nearly always pasta. You can sit where you like.
    .asked =
        what is the canteen food like
        do you have school dinners
        where do you eat lunch
about-nina-school_rules = Our class rules are: let people finish, don't laugh at anyone, and don't hit. We all signed them.
    .more = Marco's name is the biggest. Mine is there too, in orange.
    .asked =
        what are your school rules
        have you got class rules
        is there a rule against laughing at people
about-nina-class_play = Our class play is about a king who loses his crown. Emil is the messenger, and I'm a tree.
    .more = I asked to be the tree. It doesn't have to say anything.
    .asked =
        what is your class play about
        what play are you rehearsing
        what part have you got in the play
about-nina-class_talks = We each have to give a short talk about something we like. Mine is about otters.
    .more = It has to be three minutes long. I can do mine in one.
    .asked =
        what is your talk about
        do you have to give a talk too
        what are the talks in your class
about-nina-our_library = Our class has library hour once a week. The biggest book there is the atlas of animals.
    .more = If you stand it up, it's like having your own room.
    .asked =
        what is library hour
        what is the biggest book in the library
        do you like the library
about-nina-our_park = The park is on my way home. It has swings, a climbing frame and a hill that's good for paper planes.
    .more = Kira lives right next to it. Nearly everyone from my class goes there sometimes.
    .asked =
        what is the park like
        do you go to the park
        where is the park
about-nina-our_coats = Our coats hang in the corridor, and everybody has a peg. If you sit on the bench behind them, only your shoes show.
    .more = It's the only place at school where nobody looks at you.
    .asked =
        where are the coats
        why would someone hide in the coats
        what is a peg
about-nina-gym_lessons = We have gym twice a week, inside or out on the field. I like relay races, because I never drop the baton.
    .more = The teams wear bibs, so you know who is who. They smell terrible.
    .asked =
        do you like gym
        what do you do in gym lessons
        what are bibs
        what is a relay race

## Emil

about-emil-age = I'm nine, nearly t-ten.
about-emil-family = There's Mum, Dad, my big sister and me. At home nobody finishes my sentences.
about-emil-siblings = My sister Ada is fourteen. She fetches me from school, usually late.
about-emil-home = We live near the airport. I know all the planes by their sound.
about-emil-pets = I've got a b-budgie. When I talk to him, I never get stuck.
about-emil-hobbies = I fold paper planes. I know twenty-three kinds.
about-emil-books = I read all the time. In my head, every word comes out right.
about-emil-music = I like singing. I don't stammer when I sing.
about-emil-food = Pizza. Sometimes I ask for soup, though, because it's easier to say.
about-emil-colour = Sky blue.
about-emil-good_at = Folding, and maths. I often know the answer and don't put my hand up.
about-emil-bad_at = Catching. I shut my eyes.
about-emil-fears = Reading aloud. I count how many are before me.
about-emil-worries = That they all think like Marco. When they laugh, I can't tell who means it.
about-emil-wishes = I wish people would just wait until I've finished.
about-emil-future_job = I want to build real planes.
about-emil-best_friend = My cousin, but he goes to another school.
about-emil-stammering = I've always stammered. It isn't because I'm scared or slow. Just look at me and wait.
    .asked =
        why do you stammer
        what helps when you stutter
        have you always stammered
about-emil-first_plane = My sister showed me my first plane when I was ill. It landed in the soup.
    .asked =
        who taught you to fold planes
        how did you start with planes
about-emil-the_bakery = My speech therapist took me to a bakery, and I ordered all by myself. It took ages, and the lady just waited.
    .asked =
        does anyone help you with talking
        do you go to speech therapy
about-emil-birthday = It's in April. I always ask for p-paper.
about-emil-subject = Maths. You can write the answer down.
about-emil-sport = I like cycling, along the airport fence.
about-emil-games = I've got a game where you land planes. I've only c-crashed twice this week.
about-emil-animal = Swifts. They can even sleep while they fly.
about-emil-mum = Mum works at the post office. She never hurries anyone.
about-emil-dad = Dad loads suitcases at the airport. He stammered too, when he was little.
about-emil-joke = What do you call a fly without wings? A w-walk.
about-emil-being_laughed_at = One person being mean is bad. But a whole room laughing is w-worse, because there's nowhere to look.
    .asked =
        how does it feel when they laugh
        does the laughing hurt
        what is it like to be laughed at
about-emil-who_nina = Nina is the one with the plaits, who juggles. I once lent her my gym shorts.
    .asked =
        who is nina
        how do you know nina
        what is nina like

## Marco

about-marco-age = Ten and a half.
about-marco-family = Mum, Dad, my little sister and about a hundred cousins. You have to be loud, or nobody hears you.
about-marco-siblings = One sister. She's four, and she thinks I'm the funniest person in the world.
about-marco-dad = Dad works a lot. When he's home, he's tired.
about-marco-home = We live over the garage where Dad works.
about-marco-pets = No. I wanted a parrot.
about-marco-hobbies = I do voices. I can do every teacher in the school.
about-marco-sport = Basketball. I'm the tallest, so it's easy.
about-marco-books = Books are boring. Next question.
about-marco-food = Chips, with everything on.
about-marco-colour = Red.
about-marco-good_at = Making people laugh. Ask anyone.
about-marco-bad_at = Nothing. Well, reading. The letters won't keep still.
about-marco-fears = Nothing. I just don't like it when it goes quiet after a joke.
about-marco-worries = That it'll be my turn to read.
about-marco-wishes = My own show, with thousands of people watching.
about-marco-future_job = Comedian.
about-marco-best_friend = Everybody likes me. Nobody has come round to mine for a while, though.
about-marco-spelling_test = My cousins found my spelling test and read it out at dinner. Then they wouldn't let me play. Whatever.
    .asked =
        has anyone been mean to you
        has anyone ever laughed at you
about-marco-first_laugh = I won the school talent show with my voices. The whole hall laughed. Dad had said he'd come.
    .asked =
        have you ever won anything
        when did you start doing voices
about-marco-excuse = Because they laugh. And while they're laughing at him, nobody's looking at how I read. That's not Emil's fault, I suppose.
    .asked =
        why do you pick on emil
        why are you so mean
        why do you copy emil
        what has emil ever done to you
about-marco-birthday = In September. All the cousins come, and I hardly get any cake.
about-marco-mum = Mum cuts hair. She talks even more than I do.
about-marco-grandparents = Gran lives round the corner. She tells stories without a book, and those are the best kind.
about-marco-games = Basketball games and racing games. I skip all the bits with writing.
about-marco-subject = Gym. And break, if that counts.
about-marco-films = Funny ones. I know whole cartoons by heart, with all the voices.
about-marco-music = Rap. I hear it twice and I know the words.
about-marco-animal = Parrots. They're in the same business as me.
about-marco-joke = Why is a basketball court always wet? Because the players dribble! Go on, laugh.
about-marco-crush = Me? No way. Next question.
about-marco-who_nina = Nina's the one who juggles. She doesn't say much, but she sees everything. It's annoying.
    .asked =
        who is nina
        how do you know nina
        what is nina like

## Kira

about-kira-age = I'm ten, same as Nina.
about-kira-family = I live with Dad and Gran. Gran is the boss.
about-kira-siblings = None. Nina is nearly like a sister.
about-kira-home = In the tall block by the park. You can see the school from our balcony.
about-kira-pets = Two guinea pigs, Salt and Vinegar.
about-kira-hobbies = Dancing. I practise in the lift.
about-kira-food = Gran's dumplings.
about-kira-colour = Purple, this week.
about-kira-good_at = Learning steps. I only need to see them once.
about-kira-bad_at = Being on my own.
about-kira-fears = Standing in the playground with nobody to go to.
about-kira-worries = That Marco will get bored of me.
about-kira-wishes = I wish it was just Nina and me again, like before.
about-kira-future_job = A dancer in music videos.
about-kira-best_friend = Nina. And Marco, sort of.
about-kira-dropped = Last year some girls stopped talking to me, and I never found out why. Since I've been with Marco, nobody dares.
    .asked =
        have you ever been left out
        why do you hang out with marco
about-kira-dance_prize = I came first in a dance contest. Gran whistled on her fingers.
    .asked =
        have you ever won anything
        have you danced on a stage
about-kira-excuse = If I laugh first, I'm on the safe side. I don't think about Emil just then. Afterwards I do, sometimes.
    .asked =
        why do you laugh at emil
        why do you join in
        why do you cheer marco on
about-kira-birthday = In October. I'm three weeks older than Nina.
about-kira-subject = Music, when we're allowed to move.
about-kira-sport = Dancing is a sport. You try it for an hour!
about-kira-music = Pop, as loud as Gran will let me.
about-kira-games = Dancing games. And cards with Nina, who always knows what I've got.
about-kira-sweets = Sour worms. The red ones are mine.

## Theo

about-theo-age = I'm nine and three quarters.
about-theo-family = My two mums, the twins and me. The twins are two, so it's never quiet.
about-theo-siblings = Twin brothers. They bite.
about-theo-home = In a narrow house, two streets from Nina.
about-theo-pets = Stick insects. Six, I think. They're hard to count.
about-theo-hobbies = Chess. You get time to think.
about-theo-subject = Maths. It's either right or it isn't.
about-theo-food = Rice with peanut sauce.
about-theo-colour = Green.
about-theo-good_at = Thinking ahead.
about-theo-bad_at = Going first.
about-theo-fears = That Marco will notice my glasses.
about-theo-worries = That I'm the only one who doesn't find it funny.
about-theo-wishes = I wish somebody else would say something first. I'd be second.
about-theo-future_job = I want to design bridges.
about-theo-best_friend = Nina, I think. I haven't asked her.
about-theo-lost_voice = I forgot my solo at a choir concert. Then the others all sang it with me. I've never forgotten that.
    .asked =
        has anyone ever helped you
        have you ever been embarrassed
about-theo-chess_win = I beat a boy from Year Six at chess. He didn't see my bishop.
    .asked =
        have you ever won anything
        are you good at chess
about-theo-birthday = In June. I've already planned it.
about-theo-sport = Table tennis. And chess, if you ask me.
about-theo-games = Chess, and Minecraft. I only build bridges.
about-theo-books = Books about how things are built. I keep them high up, because of the twins.
about-theo-music = I sing in a choir. In the middle row, where it's safe.
about-theo-animal = Beavers. They're good builders.

## Mr Okafor

about-mr_okafor-age = I'm forty-one. The class guessed seventy.
about-mr_okafor-job = I teach Nina's class, in every subject but music. That is a kindness to them.
about-mr_okafor-family = I have a wife and a small daughter, who chooses my socks.
about-mr_okafor-home = I live across the river, in a flat with too many books.
about-mr_okafor-pets = A tortoise. We are both slow in the mornings.
about-mr_okafor-hobbies = I grow tomatoes, and I mend old bicycles.
about-mr_okafor-food = My mother's jollof rice.
about-mr_okafor-books = Sea stories. That is why the class is reading one.
about-mr_okafor-colour = Yellow.
about-mr_okafor-good_at = Waiting for an answer.
about-mr_okafor-bad_at = Seeing through walls. I need children to tell me what happens when I'm not there.
about-mr_okafor-worries = That a child is unhappy in my class, and I don't know.
about-mr_okafor-wishes = A class in which everybody dares to put a hand up.
about-mr_okafor-back_row = When I was ten, a boy in my class was left out, and I watched. I still remember his name. It is one reason why I teach.
    .asked =
        did you see bullying as a child
        why did you become a teacher
about-mr_okafor-first_class = In front of my first class, I was so nervous that I forgot my own name. A girl read it off my lunchbox for me.
    .asked =
        what was your first day as a teacher like
        are you ever nervous
about-mr_okafor-subject = I like teaching science best. Something usually overflows.
about-mr_okafor-clothes = A yellow shirt and silly socks. I have thirty-one pairs.
    .asked =
        why do you wear silly socks
        what socks are you wearing
        what do you usually wear
about-mr_okafor-siblings = I have three older sisters. That is where I learnt to listen.
about-mr_okafor-fears = Singing in front of people. We all have something.
about-mr_okafor-sport = I cycle to school, on whichever bicycle is working.

## Mum

about-mum-age = Forty-three, and my knees are older.
about-mum-job = I drive the number twelve bus. You learn a lot about people in a mirror.
about-mum-family = There's Nina, my grown-up son Jonas, and my father out at the lake.
about-mum-home = On the fourth floor, with no lift. It keeps us fit.
about-mum-pets = Pepper. She thinks that we are her pets.
about-mum-hobbies = Crosswords, at the last stop.
about-mum-food = Anything that Jonas cooks.
about-mum-colour = Green, like traffic lights.
about-mum-good_at = Reversing round corners.
about-mum-worries = Nina goes quiet when something is wrong, and she has been very quiet.
about-mum-wishes = That Nina knows she can tell me anything.
about-mum-got_pepper = I found a kitten in a shoebox on the back seat. I meant to keep her for one night.
    .asked =
        where did you get the cat
        how did you find pepper
about-mum-on_the_bus = Some big boys were picking on a little one on my bus. My heart was thumping, but I stopped and gave him the seat next to me.
    .asked =
        have you ever stood up for someone
        have you seen bullying on your bus
about-mum-music = Whatever is on the radio. I only sing when the bus is empty.
about-mum-fears = Icy roads, with fifty people behind me.
about-mum-weekend = If I have a shift, Nina rides along. If not, we go swimming.
about-mum-origin = I grew up by the lake, where my father still lives. There was one bus a day.
