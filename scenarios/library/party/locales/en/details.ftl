## Maya

about-maya-age-younger = Most people guess that I'm seven. I stand up very straight, and then they guess eight.
    .asked =
        how old do people think you are
        do people think you're seven
        what age do you look
        do you look younger than nine
    .after =
        how much younger
        what do they guess
about-maya-age-being_small = Being small is a bit annoying at high shelves. But I nearly always win at hide and seek.
    .asked =
        do you mind being small
        is it annoying to be short
        do you wish you were taller
        what is it like to be so little
    .after =
        does that annoy you
        being small is okay
about-maya-age-youngest = Only one boy in my class is younger than me, by twelve days. I'm proud of those twelve days.
    .asked =
        who is the youngest in your class
        is anyone in your class younger than you
        are you the youngest
        are the others all older than you
    .after =
        who is younger
        is anyone younger
about-maya-age-turning_ten = I can't wait to be ten. Then I'm allowed to ride my bike to the park by myself.
    .asked =
        are you looking forward to being ten
        what can you do when you're ten
        do you want to be older
        are you excited about turning ten
    .after =
        are you excited
        nearly ten then
about-maya-age-girl = I'm a girl. A small one, with braids.
    .asked =
        are you a boy or a girl
        are you a girl
        are you a boy
        is maya a girl's name
about-maya-age-born = I was born at night, in a thunderstorm. Dad says it's the loudest thing I've ever done.
    .asked =
        what were you like as a baby
        what happened when you were born
        were you a small baby
        were you a quiet baby
about-maya-birthday-last_present = For my last birthday I got a big book about whales. It's so heavy that I read it on the floor.
    .asked =
        what did you get for your birthday
        what was your best birthday present
        what presents did you get when you turned nine
        what is the best present you ever got
    .after =
        what did you get
        what did you get last time
about-maya-birthday-tower = My birthday tower has one pancake for every year. Last time it was nine, and it leaned a bit.
    .asked =
        how tall is your pancake tower
        how many pancakes are in the birthday tower
        what is your birthday cake like
        do you get a cake on your birthday
    .after =
        how many pancakes
        no cake
about-maya-birthday-no_song = I'd like the class to sing for me just once. But Grandpa sings on my birthday, as loudly as a whole class.
    .asked =
        who sings to you on your birthday
        are you sad that the class never sings for you
        do you mind having your birthday in the holidays
        would you like to be sung to
    .after =
        that's sad
        do you mind
        that's not fair
about-maya-birthday-star_sign = I'm a Leo, that's the lion. I must be a very quiet one.
    .asked =
        what is your star sign
        which zodiac sign are you
        are you a leo
        do you know your star sign
about-maya-birthday-blue_pencils = I want them all blue because blue always runs out first. My brown pencil is still as good as new.
    .asked =
        why do you want only blue pencils
        why are you asking for pencils
        don't you want other colours too
        what do you need blue pencils for
    .after =
        why all blue
        only blue
about-maya-school-size = There are about two hundred children at my school. It felt huge at first, but now I know every corner.
    .asked =
        how big is your school
        how many children go to your school
        is your school small
        are there lots of pupils at your school
    .after =
        is it big
        how big is it
about-maya-school-library = Our library has a reading corner with fat cushions. It's warm and quiet, and I know where all the whale books are.
    .asked =
        what is the library like
        why do you like the library
        what is the reading corner
        what do you do in the library
    .after =
        why the library
        why is that the best bit
about-maya-school-times = Lessons start at nine, and we go home at about three. The last ten minutes are the longest.
    .asked =
        when does school start
        what time does school finish
        how long is your school day
        when do you get home from school
    .after =
        when does it start
        when does it finish
about-maya-school-uniform = We haven't got a uniform. That's lucky, because it probably wouldn't be yellow.
    .asked =
        do you wear a school uniform
        what is your uniform like
        can you wear what you like to school
        does your school have uniforms
about-maya-school-boys_girls = There are thirteen girls and eleven boys in my class. It's a noisy class, but not because of me.
    .asked =
        how many girls are in your class
        how many boys are in your class
        what is your class like
        is your class noisy
    .after =
        how many girls
        how many boys
about-maya-school-head = Our head teacher is a tall lady with lots of keys. You hear her before you see her.
    .asked =
        who is your head teacher
        is the headteacher nice
        what is your principal like
        do you know the head of your school
about-maya-school-trip = Our best school trip was to a museum with a whale skeleton. They had to count us twice, because I was still under it.
    .asked =
        do you go on school trips
        what was your best school trip
        where did your class go on a trip
        have you been to a museum
about-maya-school-next = I've got a bit of time left before big school. I hope it has a library, and good signs.
    .asked =
        when do you go to secondary school
        are you looking forward to big school
        which school will you go to next
        are you nervous about high school
about-maya-school-bag = My school bag is blue, with a whale on the zip. There's usually a cat hair in everything.
    .asked =
        what does your school bag look like
        what is in your school bag
        what colour is your backpack
        what is in your pencil case
about-maya-school-trouble = I've only been told off once, for reading under the table. Mr Okafor asked if it was good.
    .asked =
        have you ever been in trouble at school
        have you had a detention
        are you naughty in class
        do you get told off in lessons
about-maya-subject-art_things = In art we paint, stick and make things from clay. Watercolours are my favourite, because they're already a bit like the sea.
    .asked =
        what do you do in art
        what do you make in art lessons
        do you like painting
        do you like clay and crafts
    .after =
        what do you make
        i like art too
about-maya-subject-science = I like science when it's about animals. When it's about wires, I draw animals next to them.
    .asked =
        do you like science
        are you good at science
        do you do experiments
        what do you think of science lessons
    .after =
        what about science
        and science
about-maya-subject-writing = I love writing stories. Mine are always too long, and somebody always falls in the sea.
    .asked =
        do you like writing
        do you write stories
        are you good at writing
        what are your stories about
    .after =
        why english
        what about writing
about-maya-subject-geography = I like anything with maps, and I know all the oceans. History is all right, but there are so many numbers in it.
    .asked =
        do you like geography
        do you like history
        are you good with maps
        do you know the oceans
    .after =
        what about history
        what about geography
about-maya-subject-music = Music lessons are nice when we all sing together. Then nobody can tell which voice is mine.
    .asked =
        do you like music lessons
        what do you do in music
        are you in the school choir
        do you sing at school
    .after =
        what about music
        and music
about-maya-subject-spelling = My spelling is all right. I can spell humpback, but I always get stuck on because.
    .asked =
        are you good at spelling
        do you like spelling tests
        which words can't you spell
        is your handwriting neat
about-maya-worst_subject-seven_eights = Seven times eight is fifty-six! I only know because I see it whenever I brush my teeth.
    .asked =
        what is seven times eight
        what is eight times seven
        do you know seven eights
        what is written on your toothbrush mug
    .after =
        what's the answer
        do you know it now
        did it help
about-maya-worst_subject-easy_tables = I can do the twos, fives and tens. The fives are best, because you can skip to them.
    .asked =
        which times tables can you do
        what is the easiest times table
        is any maths easy for you
        can you do the five times table
    .after =
        what about the others
        which ones can you do
about-maya-worst_subject-help = Dad practises maths with me, with screws and bells. It helps, but it's slow.
    .asked =
        who helps you with maths
        do you practise maths
        does your dad help with sums
        do you have a maths tutor
    .after =
        does anyone help you
        you should practise
        maths is hard
about-maya-worst_subject-number = My favourite number is ninety-nine. It looks like two balloons.
    .asked =
        what is your favourite number
        have you got a lucky number
        which number do you like best
        is there a number that you like
about-maya-worst_subject-you_like = It's good that somebody likes maths. You can do the sums, and I'll draw round the edge.
    .asked =
        can i help you with maths
        shall i teach you the times tables
        do you want help with your sums
        could i do your maths
    .after =
        i like maths
        maths is easy
        i'm good at maths
about-maya-teacher-voices = Mr Okafor's best voice is the giant. It's so deep that the pencils rattle.
    .asked =
        which voices does mr okafor do
        what is your teacher's best voice
        is your teacher funny
        what does mr okafor read to you
    .after =
        what voices
        which is the best one
        he sounds funny
about-maya-teacher-beard = His hair didn't really slide down, that's just his joke. He's bald, with a black beard.
    .asked =
        did mr okafor's hair really slide down
        is your teacher bald
        what colour is mr okafor's beard
        why has your teacher got no hair
    .after =
        did it really
        is he bald
        hair can't do that
about-maya-teacher-cross = When Mr Okafor is cross, he goes very quiet and lifts one eyebrow. It works better than shouting.
    .asked =
        does mr okafor get angry
        what does your teacher do when he is cross
        does your teacher shout
        is mr okafor scary
    .after =
        does he ever get cross
        is he strict
about-maya-teacher-how_long = Mr Okafor has been our teacher since last summer. He knew all our names on the first morning.
    .asked =
        how long has mr okafor been your teacher
        is mr okafor new
        since when have you had your teacher
        have you always had the same teacher
    .after =
        how long have you had him
        is he new
about-maya-teacher-subjects = Mr Okafor teaches us nearly everything, even PE. A lady comes in for music.
    .asked =
        what does mr okafor teach
        do you have other teachers
        who is your pe teacher
        which lessons do you have with mr okafor
    .after =
        what does he teach
        is he your only teacher
about-maya-family-uncle = My uncle Ben is Dad's little brother, and he drives a train. They still argue about a bike from when they were boys.
    .asked =
        what is your uncle called
        what is your uncle like
        what does your uncle do
        have you got an aunt or uncle
    .after =
        who is your uncle
        what's his name
about-maya-family-just_us = With just Dad and me it's cosy, but a bit quiet. Sometimes I lay three plates by mistake.
    .asked =
        what is it like with only your dad
        is it lonely at home without your mum
        do you like living with just your dad
        is it quiet at home
    .after =
        is that lonely
        what's that like
about-maya-family-together = When we're all home, we have a picnic on the living room floor. Mum shows her photos, and Mango sits on them.
    .asked =
        what do you do as a family
        what do you do when your mum is home
        what does your family do together
        do you have family days
    .after =
        what do you do together
        and when she's home
about-maya-family-favourite = I love Mum and Dad just the same. I only miss Mum more, because Dad is always there.
    .asked =
        do you like your mum or your dad more
        who is your favourite parent
        do you love your parents
        who do you love most in your family
    .after =
        who do you like best
        who is your favourite
about-maya-family-rules = My parents aren't very strict. We mostly argue about wool on the floor, and it's over by teatime.
    .asked =
        are your parents strict
        do you argue with your parents
        do you get told off at home
        is your dad strict
    .after =
        are they strict
        do you ever argue
about-maya-family-other_side = Mum's parents died before I was born. I've got a photo of them on a boat, and her dad has my ears.
    .asked =
        what about your mum's parents
        do you have other grandparents
        have you got two grans
        do you know your mum's family
about-maya-family-rich = We aren't rich, and we aren't poor. Dad says we've got enough, and a lot of bikes.
    .asked =
        is your family rich
        are you poor
        do your parents have lots of money
        does your dad earn a lot
about-maya-siblings-which = I'd pick a little sister, so that somebody is smaller than me. A brother would do too, if he can turn a rope.
    .asked =
        would you rather have a brother or a sister
        would you like a big or a little sister
        why do you want a sister
        would you like a brother
    .after =
        why a sister
        older or younger
        what about a brother
about-maya-siblings-cat_instead = Mango is nearly as good as a sister. He takes my things and lies on my bed, so it's probably much the same.
    .asked =
        is a cat as good as a sister
        would you swap your cat for a sister
        is mango like a brother
        were you sad to get a cat instead of a sister
    .after =
        a cat is better
        were you disappointed
        that's funny
about-maya-siblings-good_side = The good thing is that I never have to share the last pancake. The bad thing is that everyone knows who made the mess.
    .asked =
        what is good about being an only child
        do you like being an only child
        is it nice to have no siblings
        what is it like without brothers and sisters
    .after =
        you're lucky
        do you like that
about-maya-siblings-annoying = I've heard that brothers and sisters can be annoying. I'd still like to borrow one for a weekend.
    .asked =
        do you think siblings are annoying
        do you want to have my brother
        would you like to borrow my sister
        wouldn't a sister get on your nerves
    .after =
        sisters are annoying
        you can have mine
        brothers are annoying
about-maya-siblings-name = If I had a sister, I'd call her Marina. It means from the sea.
    .asked =
        what would you call a sister
        what name would you give a baby sister
        have you picked a name for a sister
        what is your favourite name
    .after =
        what would you call her
        what would her name be
about-maya-mum-how_count = Mum stands on deck with binoculars and takes photos of their tails. Every tail is different, so she doesn't count one twice.
    .asked =
        how does your mum count whales
        how do you count whales
        how does she tell the whales apart
        what does your mum do on the ship all day
    .after =
        how does she do that
        how does that work
        that's a cool job
about-maya-mum-why_count = Mum is a scientist. She counts whales to see if there are enough, and where they need protecting.
    .asked =
        why does your mum count whales
        why do whales need counting
        is your mum a scientist
        is your mum a marine biologist
    .after =
        why does she count them
        what for
        is that really a job
about-maya-mum-how_many = Mum has counted more than two thousand whales. Her best day was thirty-one.
    .asked =
        how many whales has your mum counted
        how many whales has your mum seen
        what is your mum's whale record
        does your mum see lots of whales
    .after =
        how many has she counted
        how many so far
about-maya-mum-ship = Mum's ship is red and white, and it's called the Puffin. Twenty people live on it, and her bed is as narrow as a shelf.
    .asked =
        what is your mum's ship called
        how big is your mum's ship
        where does your mum sleep on the ship
        who else is on the ship
    .after =
        what's the ship called
        is it a big ship
about-maya-mum-which_sea = Mum's ship is far down south, where the icebergs and penguins are. She wears three pairs of socks.
    .asked =
        which ocean is your mum on
        where is your mum's ship now
        how far away is your mum
        is it cold where your mum is
    .after =
        where is she now
        which sea
        is it far
about-maya-mum-missing = I miss Mum most at bedtime. Then I put on her scarf, because it still smells of her.
    .asked =
        when do you miss your mum most
        what do you do when you miss your mum
        is it hard without your mum
        what helps when your mum is away
    .after =
        that's sad
        that must be hard
        i would miss her too
about-maya-mum-like = Mum is small like me, with short black curls. She gives the tightest hugs, and she laughs very loudly.
    .asked =
        what does your mum look like
        is your mum nice
        what is your mum like
        do you look like your mum
    .after =
        is she nice
        what's she like
about-maya-mum-go_along = Children can't go on the trips, and I've got school. But I was on board once in the harbour, and I held the wheel.
    .asked =
        why can't you go with your mum
        have you been on your mum's ship
        can you visit your mum
        have you ever been on a boat
    .after =
        can you go with her
        have you been on it
about-maya-mum-presents = Mum always brings me a stone from the furthest place. I've got five, and they all look the same, but I know which is which.
    .asked =
        does your mum bring you presents
        what does your mum bring back
        do you get souvenirs from your mum
        what did your mum bring you last time
    .after =
        does she bring you things
        any presents
about-maya-mum-homecoming = When Mum comes back, we wait at the harbour with a big sign. Then I don't let go of her until the car.
    .asked =
        what do you do when your mum comes back
        do you meet your mum at the harbour
        are you excited for your mum to come home
        how do you welcome your mum
    .after =
        are you excited
        what will you do then
about-maya-mum-cross = Sometimes I'm cross that Mum goes, and proud at the same time. She says I'm allowed to be both.
    .asked =
        are you angry that your mum goes away
        do you wish your mum had another job
        do you want your mum to stay home
        are you proud of your mum
    .after =
        are you cross with her
        she should stay home
about-maya-mum-since = Mum has been going to sea since I was six. She's away about half of every year.
    .asked =
        how long has your mum worked on the ship
        how often is your mum away
        has your mum always been away
        when did your mum start going to sea
    .after =
        since when
        how often
about-maya-dad-mop = Dad practised on the mop for a whole week, because it didn't say ouch. We still have it, and it's still got braids.
    .asked =
        why did your dad practise on a mop
        have you still got the mop
        how long did your dad practise braids
        did your dad really braid a mop
    .after =
        a mop
        why a mop
        that's funny
about-maya-dad-braids_now = Dad is really good at braids now. It takes him ten minutes, and it only pulls a little.
    .asked =
        is your dad good at braids
        how long do your braids take
        does it hurt when your dad does your hair
        does your dad do your hair every day
    .after =
        is he good at it
        does it hurt
about-maya-dad-shop = Dad's shop is small, and it's his own. Bikes hang from the ceiling, and the radio is always on.
    .asked =
        what is the bike shop like
        does your dad own the shop
        is your dad's shop big
        what is in your dad's shop
    .after =
        has he got a shop
        where does he work
about-maya-dad-mending = Dad can mend any bike, and a flat tyre takes him four minutes. Once he even mended a bike for three people.
    .asked =
        can your dad fix any bike
        is your dad good at mending bikes
        could your dad fix my bike
        how fast can your dad mend a tyre
    .after =
        is he good at mending
        can he fix mine
about-maya-dad-nice = Dad is kind and a bit silly. He always puts his tools down when I want to tell him something.
    .asked =
        is your dad nice
        do you get on with your dad
        is your dad funny
        what do you like about your dad
    .after =
        is he nice
        he sounds nice
about-maya-dad-lamp = Dad once tossed a pancake so high that it stuck to the lamp. It came down during breakfast, and Mango got it.
    .asked =
        did a pancake really stick to the lamp
        can your dad flip pancakes
        what happened to the pancake on the lamp
        does your dad toss pancakes
    .after =
        can he flip them
        does he toss them
about-maya-dad-cooks = Dad can also make pasta, soup and egg on toast. But he's only famous for pancakes.
    .asked =
        what else can your dad cook
        do you eat pancakes every day
        who cooks at your house
        what does your dad make for dinner
    .after =
        what else does he cook
        only pancakes
about-maya-dad-thumbs = The oil never quite comes off Dad's thumbs, even with the scratchy soap. He does wash them before the pancakes.
    .asked =
        why are your dad's thumbs black
        does your dad wash his hands
        does the oil come off
        does your dad get oil in your hair
    .after =
        does it come off
        yuck
about-maya-grandparents-knits = Gran knits jumpers, hats and socks. She even knitted a coat for the teapot.
    .asked =
        what does your gran knit
        what does your grandma make
        does your nan knit things for you
        is your gran good at knitting
    .after =
        what does she knit
        what does she make
about-maya-grandparents-beans = Grandpa tells his beans the football results. He says it makes them grow, and they are taller than him.
    .asked =
        what does your grandpa say to the beans
        why does your grandad talk to beans
        do the beans grow better
        do the beans answer your grandpa
    .after =
        what does he say
        why does he talk to them
        does it work
about-maya-grandparents-names = Gran is called Edith, and Grandpa is Joseph. They call each other Gran and Grandpa, though.
    .asked =
        what is your gran called
        what is your grandpa's name
        what are your grandparents' names
        what is your grandma's first name
    .after =
        what are their names
        what's her name
about-maya-grandparents-visits = I see Gran and Grandpa in nearly all the holidays. In between I miss them, so we talk on the phone.
    .asked =
        how often do you see your grandparents
        do you miss your gran
        do you phone your grandma
        when do you see your grandpa
    .after =
        do you see them a lot
        do you miss them
about-maya-grandparents-house = Their house is white, with a blue door and sand in the hall. I sleep under the roof and hear the waves.
    .asked =
        what is your gran's house like
        can you see the sea from your gran's
        where do you sleep at your grandparents'
        is your gran's house on the beach
    .after =
        what's their house like
        right by the sea
about-maya-grandparents-knit_too = Gran tried to teach me to knit. My scarf got wider and wider, so now it's a blanket for Mango.
    .asked =
        can you knit
        did your gran teach you to knit
        do you like knitting
        have you knitted anything
    .after =
        can you knit too
        did she teach you
about-maya-home-smell = I like the smell of tyres. To me it just smells of home.
    .asked =
        do you like the smell of tyres
        does your flat smell
        does the tyre smell bother you
        why do your stairs smell
    .after =
        does it stink
        yuck
        do you mind
about-maya-home-rooms = Our flat has two bedrooms, a living room, a kitchen and a tiny bathroom. It's small, but we all fit.
    .asked =
        how many rooms has your flat got
        is your flat big
        how big is your home
        do you like your flat
    .after =
        is it big
        how many rooms
about-maya-home-noise = I can hear the bells from the shop through my floor. I like it, because then I know that Dad is there.
    .asked =
        is it noisy above the shop
        can you hear the shop from your room
        what is it like to live over a shop
        do you like living above the shop
    .after =
        is it noisy
        that's cool
about-maya-home-yard = The old bikes in our yard are waiting to be spare parts. One has flowers growing in its basket.
    .asked =
        why are there old bikes in your yard
        what is your yard like
        do you play in the yard
        would you like a garden
    .after =
        why old bikes
        what are they for
about-maya-home-neighbours = Our neighbours are a baker and an old lady with a parrot. There aren't any children next door, sadly.
    .asked =
        who are your neighbours
        are there children in your street
        are your neighbours nice
        do you play with the neighbours
about-maya-origin-town = Our town is middle-sized, and I like it. The best place is the park, because of the duck pond.
    .asked =
        do you like your town
        is your town big
        do you live in a city or a village
        what is the best place in your town
    .after =
        is it nice there
        is it big
about-maya-origin-moving = If I could move, I'd live in a lighthouse. Then I'd see Mum's ship before anyone else.
    .asked =
        where would you like to live
        would you like to live by the sea
        do you want to move house
        what is your dream house
    .after =
        would you like to move
        would you rather live there
about-maya-room-pin = On Sundays Mum tells me where she is, and I move the pin. It's red, and just now it's nearly at the bottom of the map.
    .asked =
        how do you know where to put the pin
        where is the pin now
        how do you know where the ship is
        what colour is the pin
    .after =
        where is it now
        how do you know
about-maya-room-inside = My room has a bed, a shelf and a small desk, and it's all mine. If I stretch, I can touch all three at once.
    .asked =
        what is in your room
        do you have your own room
        have you got a desk
        what furniture is in your bedroom
    .after =
        what else is in it
        how tiny
about-maya-room-window = From my window I see the yard and lots of roofs. If I squint, the grey ones look like the sea.
    .asked =
        what can you see from your window
        has your room got a window
        do you have a nice view
        what is outside your bedroom
about-maya-pets-sleeps_on = Mango sleeps on my homework, my jumper and my school bag. At night he lies on my feet.
    .asked =
        what does mango sleep on
        does your cat sleep in your bed
        what things does your cat lie on
        where does mango sleep at night
    .after =
        like what
        what does he sleep on
        my cat does that too
about-maya-pets-eats = Mango eats cat food, and he loves fish best. He acts as if nobody has ever fed him.
    .asked =
        what does your cat eat
        what is mango's favourite food
        does mango eat a lot
        does your cat like fish
    .after =
        what does he eat
        is he greedy
about-maya-pets-cuddly = Mango is very soft and cuddly, and he purrs like a little engine. He only scratches the sofa.
    .asked =
        is your cat cuddly
        does mango scratch
        does your cat bite
        is mango friendly
        does your cat purr
    .after =
        is he cute
        he sounds cute
        is he fluffy
about-maya-pets-boy = Mango is a boy, and just an ordinary cat. He has ginger stripes, green eyes and one white paw.
    .asked =
        is mango a boy or a girl
        what breed is your cat
        what does mango look like
        what kind of cat have you got
    .after =
        boy or girl
        what kind of cat
        what does he look like
about-maya-pets-tricks = Mango has one trick, he can open the kitchen door. The rest of the time he chases my wool.
    .asked =
        can your cat do tricks
        what does mango play with
        do you play with your cat
        is mango clever
    .after =
        can he do tricks
        does he play
about-maya-pets-outside = Mango goes out in the yard and sits on the saddles. He has never caught a mouse, only a leaf.
    .asked =
        does your cat go outside
        does mango catch mice
        does your cat hunt birds
        is mango an indoor cat
    .after =
        does he go out
        does he catch mice
about-maya-pets-care = I feed Mango and brush him. Dad does the litter tray, and I think that's very fair.
    .asked =
        who feeds your cat
        who looks after mango
        who cleans the litter tray
        do you brush your cat
    .after =
        who feeds him
        do you look after him
about-maya-pets-another = I'd love a small dog as well, or a tank of fish. But Mango hisses at dogs, and he'd like the fish too much.
    .asked =
        would you like a dog
        do you want another pet
        why doesn't mango like dogs
        would you like to have fish
    .after =
        any other pets
        why does he say no
about-maya-pets-naughty = Mango's naughtiest day was when he sat in the pancake mix. We found his paw prints all the way to my bed.
    .asked =
        is your cat naughty
        what is the funniest thing mango has done
        does mango get into trouble
        tell me a story about your cat
    .after =
        is he naughty
        he sounds funny
about-maya-pets-name_by = I picked Mango's name myself. Dad wanted to call him Spanner.
    .asked =
        who named your cat
        did you choose mango's name
        what else did you nearly call your cat
        whose idea was the name mango
    .after =
        who named him
        nice name
about-maya-pets-round = The vet says Mango is a little too round. Mango says it's all fur.
    .asked =
        is your cat fat
        how heavy is mango
        does mango go to the vet
        is mango a big cat
    .after =
        is he fat
        how big is he
about-maya-pets-talk = I tell Mango everything. He never interrupts, unless it's dinner time.
    .asked =
        do you talk to your cat
        does mango cheer you up
        do you love your cat
        does mango know when you're sad
    .after =
        do you love him
        do you talk to him
about-maya-animal-which_whale = Humpback whales are my favourites. They sing the longest songs, and they jump right out of the water.
    .asked =
        what is your favourite kind of whale
        which whale do you like best
        do you like humpback whales
        which sort of whale is the best
    .after =
        which kind
        which whale
        i like whales too
about-maya-animal-song = Whale song sounds like a cow and a creaky door, but beautiful. Mum recorded some for me.
    .asked =
        what do whales sound like
        have you heard a whale sing
        how does whale song go
        what noise does a whale make
    .after =
        what does it sound like
        have you heard them
about-maya-animal-fact = Whales aren't fish, they breathe air like us. They even have belly buttons!
    .asked =
        tell me a whale fact
        what do you know about whales
        are whales fish
        how do whales breathe
    .after =
        tell me a fact
        are they fish
about-maya-animal-biggest = The blue whale is the biggest animal there is, up to thirty metres long. And it only eats tiny shrimps.
    .asked =
        what is the biggest whale
        how big is a whale
        what does a blue whale eat
        what is the biggest animal
    .after =
        how big are they
        they're huge
about-maya-animal-seen = I've never seen a real live whale. I once waved at one for ages, but it was a rock.
    .asked =
        have you seen a real whale
        have you ever touched a whale
        have you been whale watching
        did you ever meet a whale
    .after =
        have you seen one
        ever seen a real one
about-maya-animal-dolphins = I love dolphins and orcas. They're really a kind of whale, so they count.
    .asked =
        do you like dolphins
        do you like orcas
        are dolphins whales
        what do you think of killer whales
    .after =
        what about dolphins
        i like dolphins
about-maya-animal-small_furry = I like rabbits, hamsters and guinea pigs. Their noses are always so busy.
    .asked =
        do you like rabbits
        do you like hamsters
        do you like guinea pigs
        do you think bunnies are cute
    .after =
        what about rabbits
        i like hamsters
about-maya-animal-zoo = At the zoo I like the penguins best, then the pandas and elephants. Lions and tigers are just Mango, only bigger.
    .asked =
        do you like the zoo
        do you like lions or tigers
        do you like pandas
        do you like penguins
        do you like elephants
about-maya-animal-unicorns = I like dragons and unicorns, but narwhals are better. They've got a horn, and they're real.
    .asked =
        do you like unicorns
        do you like dragons
        do you believe in unicorns
        what is your favourite magic animal
about-maya-animal-dinosaurs = I like dinosaurs, best of all the ones with long necks. But even a T. rex was smaller than a blue whale.
    .asked =
        do you like dinosaurs
        what is your favourite dinosaur
        do you like the t rex
        do you know much about dinosaurs
about-maya-animal-cats_or_dogs = I have to say cats, because Mango might be listening. But I do love a dog with floppy ears.
    .asked =
        do you like cats or dogs better
        are you a cat person or a dog person
        which is better cats or dogs
        what is your favourite kind of dog
    .after =
        cats or dogs
        dogs are better
about-maya-animal-birds = I like most birds, best of all puffins. Seagulls I don't trust.
    .asked =
        do you like birds
        what is your favourite bird
        do you like parrots
        do you like owls
about-maya-animal-sea = I like nearly everything in the sea. An octopus has three hearts, and I think about that a lot.
    .asked =
        do you like turtles
        do you like octopuses
        do you like seals
        which other sea animals do you like
        do you like fish
    .after =
        what other sea animals
        i like turtles
about-maya-animal-wild = Foxes and wolves are beautiful, and monkeys make me laugh. I like any animal that doesn't flap in my face.
    .asked =
        do you like foxes
        do you like wolves
        do you like monkeys
        is there an animal you don't like
about-maya-animal-be_one = I'd be a humpback whale. I'd be huge for once, and I could sing without anyone looking.
    .asked =
        which animal would you be
        would you like to be a whale
        what if you were an animal
        would you like to be a cat
about-maya-hobbies-how_many = I've made about sixty bracelets. Forty of them came out right.
    .asked =
        how many bracelets have you made
        have you made lots of bracelets
        how many bracelets do you have
        are you good at making bracelets
    .after =
        how many have you made
        are you good at it
about-maya-hobbies-wrong = The bracelets that go wrong are lumpy, or they curl up like worms. Dad says they're his best jewellery.
    .asked =
        what do the bad bracelets look like
        does your dad like wearing the bracelets
        how does a bracelet go wrong
        does your dad mind the bracelets
    .after =
        does he mind
        poor dad
        how do they go wrong
about-maya-hobbies-one_for_me = I wish I could make you a bracelet, but it won't fit through the screen. You could plait one from three bits of wool.
    .asked =
        can you make me a bracelet
        will you make one for me
        can i have one of your bracelets
        could you send me a bracelet
    .after =
        can i have one
        make me one
about-maya-hobbies-best = Making bracelets is my best hobby. My fingers are busy, and my head goes nice and quiet.
    .asked =
        which hobby do you like most
        why do you like making bracelets
        what is your number one hobby
        is making bracelets fun
    .after =
        which do you like best
        i make bracelets too
about-maya-hobbies-beads = I mostly use threads and wool. I've tried beads and loom bands, but Mango chases them under the fridge.
    .asked =
        do you use beads
        do you make loom bands
        do you like bead bracelets
        do you make necklaces too
    .after =
        with beads
        what kind of bracelets
about-maya-hobbies-slime = I made slime once, and I liked it until it got in my braids. Now I stick to wool.
    .asked =
        do you like slime
        have you made slime
        do you play with slime
        do you like squishy things
about-maya-hobbies-after_school = After school I have a snack in the shop and do my homework. Then I skip in the yard until Dad shuts.
    .asked =
        what do you do after school
        what do you do in the afternoon
        how do you spend your evenings
        what do you do when you get home
about-maya-hobbies-bored = When I'm bored, I sort my threads by colour. Then Mango unsorts them, so there's always something to do.
    .asked =
        what do you do when you're bored
        do you ever get bored
        what do you play by yourself
        what do you do on your own
about-maya-hobbies-sell = I give my bracelets away, mostly. Dad once put some by the till, and a lady bought two!
    .asked =
        do you sell your bracelets
        who do you give bracelets to
        what do you do with all the bracelets
        could you earn money with bracelets
    .after =
        do you sell them
        who gets the good ones
about-maya-hobbies-origami = I can fold a paper boat and a jumping frog. My paper planes go straight down.
    .asked =
        can you do origami
        do you like making things from paper
        can you make paper planes
        do you like folding paper
about-maya-sport-football_tricks = I can do eleven keepy-uppies and catch the ball on my foot. I practise against the shop wall.
    .asked =
        which football tricks can you do
        how many keepy uppies can you do
        are you good at football
        what is your best football trick
    .after =
        what tricks
        which tricks can you do
about-maya-sport-skip_tricks = I can skip backwards, criss-cross and on one leg. Now I'm trying two turns in one jump.
    .asked =
        which skipping tricks can you do
        can you skip backwards
        what is your best rope trick
        can you do double unders
    .after =
        can you do it backwards
        any skipping tricks
about-maya-sport-why_skip = When I skip, I only think about the next jump. It feels a bit like flying, in very small pieces.
    .asked =
        why do you like skipping
        what is so good about skipping
        how does skipping feel
        is skipping a real sport
    .after =
        why skipping
        i like skipping too
about-maya-sport-learn = Skipping is only hard at first. Keep your elbows in and do tiny jumps, that's what Mum told me.
    .asked =
        is skipping hard
        can you teach me to skip
        who taught you to skip
        have you got any skipping tips
    .after =
        is it hard
        i can't skip
        who taught you
about-maya-sport-basketball = I've played basketball and netball in PE. I'm good at dodging, but the hoop is a very long way up.
    .asked =
        do you like basketball
        do you play netball
        are you good at basketball
        do you play handball or volleyball
    .after =
        what about basketball
        i play basketball
about-maya-sport-dancing = I like dancing in the kitchen, where no way is the wrong way. I've never had dance or ballet lessons.
    .asked =
        do you like dancing
        do you do ballet
        do you go to dance lessons
        are you good at dancing
    .after =
        what about dancing
        i do dance
about-maya-sport-cartwheel = I can do a cartwheel, and a handstand against the wall. The splits and flips are too hard for me.
    .asked =
        can you do a cartwheel
        can you do a handstand
        can you do the splits
        can you do a backflip
    .after =
        i do gymnastics
        what can you do in gymnastics
about-maya-sport-riding = I've never been riding. I'd like to try, on a very low pony.
    .asked =
        do you go horse riding
        can you ride a horse
        would you like to ride a pony
        have you ever been riding
    .after =
        what about riding
        i go riding
about-maya-sport-tennis = I've only tried badminton, in the park. With tennis, hockey and cricket I just duck.
    .asked =
        do you play tennis
        do you like badminton
        do you play hockey
        do you like cricket or rugby
    .after =
        what about tennis
        i play tennis
about-maya-sport-karate = I don't do karate or anything like that. I'd keep saying sorry.
    .asked =
        do you do karate
        do you know judo
        do you like boxing
        do you do martial arts
    .after =
        what about karate
        i do judo
about-maya-sport-running = I'm quite quick at running, but only for a short way. My legs have to take more steps than other people's.
    .asked =
        are you a fast runner
        do you like running
        can you run fast
        do you do athletics
about-maya-sport-skating = I can roller-skate, but I can't stop. On ice or on a skateboard I mostly sit down.
    .asked =
        can you roller skate
        do you like ice skating
        can you skateboard
        do you have inline skates
about-maya-sport-position = I'm not in a football team. In PE I play on the wing, because I can slip past people.
    .asked =
        are you in a football team
        which position do you play
        do you score goals
        are you a goalkeeper
    .after =
        are you in a team
        what position
about-maya-sport-climbing = I love trampolines and climbing frames. Up there I'm the tallest for a bit.
    .asked =
        do you like trampolines
        can you climb trees
        do you like climbing
        have you got a trampoline
about-maya-sport-hurt = I've never broken anything. I only get scraped knees, and sometimes the rope hits my ankle.
    .asked =
        have you ever broken a bone
        do you hurt yourself skipping
        have you been in hospital
        have you got any scars
about-maya-team-why_losers = The losing team looks so sad, and somebody has to clap for them. I know how nice that feels.
    .asked =
        why do you cheer for the losers
        why do you support the losing team
        don't you want your team to win
        why haven't you got a team
    .after =
        why
        that's kind
        why the losers
about-maya-team-player = If I have to pick a player, it's Messi. He was always the smallest too.
    .asked =
        who is your favourite footballer
        who is better messi or ronaldo
        which football player do you like
        do you like mbappe or haaland
    .after =
        who is better
        pick one
about-maya-team-watching = I only watch football with Grandpa, on his telly. I know the big clubs' names, but I've never been to a match.
    .asked =
        do you watch football
        have you been to a stadium
        do you like arsenal or liverpool
        do you like manchester united
        do you watch the world cup
    .after =
        do you watch it
        ever been to a match
about-maya-games-which_cards = My best card game is Uno, then rummy and snap. Dad and I play after dinner.
    .asked =
        what is your favourite card game
        do you play uno
        which card games do you know
        do you play snap
    .after =
        which card games
        which one
        like uno
about-maya-games-humming = Dad has no idea that he hums. He thinks I'm a genius, so please don't tell him.
    .asked =
        does your dad know that he hums
        have you told your dad about the humming
        why does your dad always lose
        why does your dad hum at cards
    .after =
        does he know
        have you told him
        that's funny
about-maya-games-minecraft_build = In Minecraft I'm building a glass house under the sea. It has flooded four times.
    .asked =
        what do you build in minecraft
        what is your minecraft world like
        what is your best minecraft build
        are you good at minecraft
    .after =
        what do you build
        why under water
        i play minecraft too
about-maya-games-minecraft_mode = I play Minecraft in creative, because creepers make me scream. The axolotls are my favourites.
    .asked =
        do you play creative or survival
        what is your favourite minecraft mob
        have you beaten the ender dragon
        are you scared of creepers
    .after =
        creative or survival
        which mode
about-maya-games-roblox = I've only heard about Roblox from others. Dad says one computer game is enough for now.
    .asked =
        why don't you play roblox
        would you like to try roblox
        do you know adopt me
        do you play brookhaven or dress to impress
    .after =
        you should try roblox
        roblox is fun
about-maya-games-fifa = I've never played FIFA. I like a real ball better, because I know which foot is mine.
    .asked =
        do you play fifa
        do you like ea fc
        do you play football video games
        are you good at fifa
    .after =
        what about fifa
        i play fifa
about-maya-games-other_video = I haven't played that one. The only computer game I really know is Minecraft.
    .asked =
        do you play among us
        do you play brawl stars
        do you know zelda
        do you play animal crossing
        do you like toca boca
        do you play sonic
about-maya-games-board = My best board game is Cluedo, because you get to be a detective. Monopoly has too much maths in it.
    .asked =
        do you like board games
        what is your favourite board game
        do you play monopoly
        do you play cluedo
    .after =
        what about board games
        any board games
about-maya-games-chess = Grandpa is teaching me chess, but I'm better at jigsaws. In chess I can't bear to lose the horses.
    .asked =
        can you play chess
        do you like chess
        do you like jigsaws
        do you do puzzles
about-maya-games-outside = I love hide and seek, because I fit in everywhere. Tag is fun too, unless I'm it.
    .asked =
        do you like hide and seek
        do you play tag
        what do you play outside
        what is your favourite playground game
about-maya-games-online = I don't play online with anyone, that's Dad's rule. But I like talking to you here.
    .asked =
        can we play minecraft together
        what is your username
        do you play online
        can i add you in a game
    .after =
        can i play with you
        let's play together
about-maya-games-fortnite = I watched Fortnite once, and everyone was shooting and dancing. I only liked the dancing.
    .asked =
        why don't you like fortnite
        have you ever seen fortnite
        would you try fortnite
        do you like shooting games
    .after =
        why too loud
        fortnite is fun
about-maya-games-losing = I don't mind losing, as long as I get to play. I never cheat, my face would give me away.
    .asked =
        are you a good loser
        do you cheat at games
        do you mind losing
        do you always want to win
about-maya-books-favourite = My favourite book is Emil and the Detectives. A whole gang of children helps one boy, and I love that.
    .asked =
        what is your favourite book
        which detective book is the best
        can you recommend a book
        which book do you like most
    .after =
        which one is your favourite
        which ones
about-maya-books-guessing = I guessed right just once, and I ran down to the shop to tell Dad. Mostly I pick whoever has a moustache.
    .asked =
        have you ever guessed who did it
        why do you always guess wrong
        would you be a good detective
        do you ever solve the mystery
    .after =
        were you ever right
        why are you wrong
about-maya-books-potter = We're on the second Harry Potter book, and I like Hagrid best. Please don't tell me what happens!
    .asked =
        which harry potter book are you on
        who is your favourite harry potter character
        have you read all the harry potter books
        do you like hermione or hagrid
    .after =
        which book are you on
        who is your favourite
        i love harry potter
about-maya-books-house = I think I'd be in Hufflepuff. They're kind, and they wear yellow.
    .asked =
        which hogwarts house are you in
        are you a gryffindor
        what is your harry potter house
        would you like to go to hogwarts
    .after =
        which house are you
        what house
about-maya-books-funny = I like funny books too, like Wimpy Kid and Matilda. Matilda is small and reads a lot, so we'd get on.
    .asked =
        do you like diary of a wimpy kid
        do you like roald dahl
        have you read matilda
        do you like funny books
about-maya-books-how_much = I read every day, about one book a week. Most of them come from the school library.
    .asked =
        how much do you read
        how many books have you read
        do you read every day
        where do you get your books
    .after =
        do you read a lot
        i like reading too
about-maya-books-comics = My best comic is Tintin, because he's a detective with a ship's captain. Dog Man makes me laugh too.
    .asked =
        which comics do you read
        do you like dog man
        what is your favourite comic
        do you know tintin or asterix
    .after =
        which comics
        i like comics
about-maya-books-audio = I listen to stories while I make bracelets. At the exciting bits, my knots get very tight.
    .asked =
        do you listen to audiobooks
        do you like audio stories
        do you listen to podcasts
        do you like being read to
about-maya-books-diary = I haven't got a diary. I draw my days instead, and nobody else can tell what they mean.
    .asked =
        do you keep a diary
        do you write a journal
        have you got a secret diary
        do you write down your day
about-maya-films-sharks = Sharks in films scare me, because of the music. Mum says real ones mostly want to be left alone.
    .asked =
        are you scared of sharks
        do you like sharks
        why do you hide behind a cushion
        are sharks dangerous
    .after =
        why do you hide
        sharks are cool
about-maya-films-nemo = I've seen Finding Nemo eleven times, and I like Dory best. She gets lost as often as I do.
    .asked =
        who is your favourite in finding nemo
        how often have you seen finding nemo
        do you like dory
        have you seen finding dory
    .after =
        how many times have you seen it
        i like nemo too
about-maya-films-disney = My best Disney girl is Moana, because the sea is her friend. I like Ariel and Stitch too.
    .asked =
        do you like disney films
        who is your favourite princess
        do you like moana
        do you like stitch
        have you seen the little mermaid
    .after =
        what about moana
        like moana
about-maya-films-star_wars = I've seen one Star Wars film, with Dad. I liked the little beeping robot, and I slept through the rest.
    .asked =
        do you like star wars
        have you seen star wars
        do you know yoda
        who is your favourite in star wars
about-maya-films-telly = On telly I like animal programmes best. Of the cartoons I like SpongeBob, because he's yellow and lives in the sea.
    .asked =
        what is your favourite tv show
        do you watch cartoons
        do you like spongebob
        what series do you watch
        do you watch netflix
    .after =
        what about tv
        any series
about-maya-films-cinema = We go to the cinema when Mum is home. I get sweet popcorn, and a cushion so that I can see.
    .asked =
        do you go to the cinema
        do you like popcorn
        when were you last at the cinema
        do you like sweet or salty popcorn
about-maya-films-anime = I know Ponyo, about a fish who turns into a girl, and I love it. That's all the anime I've seen.
    .asked =
        do you like anime
        do you read manga
        do you know naruto
        have you seen ponyo
about-maya-films-frozen = In Frozen I like Anna best, because she keeps knocking on that door. And Olaf, of course.
    .asked =
        who is your favourite in frozen
        do you like elsa or anna
        do you like olaf
        do you know let it go
    .after =
        elsa or anna
        i like frozen
about-maya-films-funny = I like the Minions, they're small and yellow like me. And Paddington, because he's so polite when it all goes wrong.
    .asked =
        do you like the minions
        have you seen paddington
        do you like funny films
        what is the funniest film
about-maya-music-song = My favourite song is Shake It Off. I can skip through nearly all of it.
    .asked =
        what is your favourite song
        which song is best for skipping
        which taylor swift song do you like
        which song do you listen to most
    .after =
        which song
        like what
        which songs
about-maya-music-shower = I sing in the shower because nobody can hear me there. Dad says I'm good, so maybe somebody can.
    .asked =
        why do you only sing in the shower
        are you a good singer
        can you sing for me
        are you too shy to sing
    .after =
        why only there
        are you good
        sing something
about-maya-music-stars = I only know pop stars from the radio in Dad's shop. I like lots of their songs, but I never know who is who.
    .asked =
        do you like billie eilish
        do you like ed sheeran
        do you know ariana grande
        do you like k pop
        what is your favourite band
        do you like harry styles
about-maya-music-concert = I've never been to a concert. I'd only see people's backs.
    .asked =
        have you been to a concert
        would you like to see taylor swift live
        do you go to concerts
        have you met anyone famous
about-maya-instrument-songs = I can play Twinkle Twinkle, Jingle Bells and Happy Birthday. They all have a squeak in the same place.
    .asked =
        which songs can you play on the recorder
        what are your three songs
        what do you play on the recorder
        are you good at the recorder
    .after =
        which songs
        which three
        are you good
about-maya-instrument-wish = I'd like to learn the cello. It sounds the most like a whale.
    .asked =
        which instrument would you like to learn
        do you want to learn another instrument
        what is your favourite instrument
        would you like to play the drums or violin
    .after =
        would you like to learn another
        anything else
about-maya-drawing-how = For a whale, draw a big bean and add a tail. Then a small eye and a very long smile.
    .asked =
        how do you draw a whale
        can you teach me to draw
        can you draw me a whale
        have you got drawing tips
    .after =
        how do you draw them
        can you show me
about-maya-drawing-hard = Animals I can draw quite well, but people are hard. I always put their hands in their pockets.
    .asked =
        are you good at drawing
        can you draw people
        what is hard to draw
        what else can you draw
    .after =
        are you good at it
        what else do you draw
about-maya-drawing-pencil = My blue pencil is as short as my little finger. The sea uses up a lot of blue.
    .asked =
        why is your blue pencil so short
        how small is your blue pencil
        do you draw with pencils or felt tips
        do you need a new pencil
    .after =
        why is it a stump
        how short
about-maya-food-secret = Dad puts a splash of fizzy water in the pancake mix. That's his secret, so you didn't hear it from me.
    .asked =
        why are your dad's pancakes so good
        how does your dad make pancakes
        what is the pancake recipe
        what is special about the pancakes
    .after =
        what makes them so good
        how does he make them
        i love pancakes too
about-maya-food-topping = I have apple and cinnamon on my pancakes. On Sundays I'm allowed chocolate spread.
    .asked =
        what do you put on your pancakes
        what is your favourite pancake topping
        do you like nutella
        do you have syrup on pancakes
    .after =
        what do you have on them
        with what
        sweet or savoury
about-maya-food-four = They're thin pancakes, so four isn't that many. My record is five, and then I had to lie on the floor.
    .asked =
        what is your pancake record
        are the pancakes big
        how can you eat four pancakes
        what is the most pancakes you ever ate
    .after =
        four
        that's a lot
        are they big
about-maya-food-pizza = My pizza is cheese and sweetcorn. If there's pineapple, I pick it off and have it for pudding.
    .asked =
        what is your favourite pizza
        what do you like on pizza
        do you like pineapple on pizza
        which pizza topping is best
    .after =
        which pizza
        i love pizza
about-maya-food-burgers = I like burgers and nuggets, with chips and lots of ketchup. We only have them on long car journeys.
    .asked =
        do you like burgers
        do you like chicken nuggets
        do you like mcdonalds
        do you like ketchup
        do you eat fast food
    .after =
        what about burgers
        i like burgers
about-maya-food-vegetables = I like most vegetables, best of all cucumber and Grandpa's beans. Carrots are good when they still crunch.
    .asked =
        do you like vegetables
        what is your favourite vegetable
        do you like carrots
        do you eat salad
about-maya-food-fruit = I like all fruit, and mango best. I eat it where the cat can't see, to be polite.
    .asked =
        what is your favourite fruit
        do you like strawberries
        do you like bananas
        do you like apples
        do you eat mangoes
about-maya-food-fish = I eat a bit of meat, but no fish, not even sushi. It would feel rude.
    .asked =
        do you eat fish
        do you like sushi
        are you a vegetarian
        do you eat meat
        do you like fish fingers
about-maya-food-breakfast = For breakfast I have porridge with banana. I eat it while Dad does my braids.
    .asked =
        what do you have for breakfast
        do you like cereal
        what did you eat this morning
        do you eat breakfast
    .after =
        and for breakfast
        what about breakfast
about-maya-food-spicy = I like curry and noodles if they're mild. Spicy food makes my ears hot.
    .asked =
        do you like spicy food
        do you like curry
        do you like chinese food
        do you like tacos or kebabs
about-maya-food-pasta = I like my pasta with tomato sauce and a mountain of cheese. The shell-shaped kind is best.
    .asked =
        what is your favourite pasta
        do you like spaghetti
        do you like lasagne
        what sauce do you like on pasta
    .after =
        which pasta
        i love pasta
about-maya-food-cheese = I love mild cheese, and eggs any way. The smelly cheese is Dad's, and it has its own box.
    .asked =
        do you like cheese
        do you like eggs
        what is your favourite cheese
        do you like toasties
    .after =
        which cheese
        why cheese and cucumber
about-maya-food-chips = Chips are best at the seaside, with salt and ketchup. You have to eat them bent over, because of the gulls.
    .asked =
        what do you have on your chips
        where do you get the best chips
        ketchup or mayonnaise
        do you like fries with ketchup
    .after =
        i love chips
        with ketchup
about-maya-disliked_food-defend = You can have all my raisins, then. I like grapes, I just don't like what happens to them.
    .asked =
        do you like grapes
        can i have your raisins
        do you know that raisins are grapes
        will you ever like raisins
    .after =
        raisins are nice though
        i like raisins
        they're just grapes
about-maya-disliked_food-others = Mushrooms and olives are nearly as bad as raisins. Mushrooms squeak, and olives pretend to be grapes.
    .asked =
        do you like mushrooms
        do you like olives
        what other food don't you like
        are you a fussy eater
    .after =
        anything else
        what else do you hate
        i hate raisins too
about-maya-disliked_food-allergy = I'm not allergic to anything. I tried saying raisins, but Dad didn't believe me.
    .asked =
        are you allergic to anything
        do you have allergies
        can you eat nuts
        are you allergic to raisins
    .after =
        are you allergic
        do they make you ill
about-maya-sweets-chocolate = Milk chocolate is my favourite. White is too sweet, and dark tastes like a grown-up's mistake.
    .asked =
        what is your favourite chocolate
        do you like white chocolate
        do you like dark chocolate
        milk or dark chocolate
    .after =
        which chocolate
        i love chocolate
about-maya-sweets-cake = My best cake is lemon cake. I like biscuits and doughnuts too, once I've checked them for raisins.
    .asked =
        what is your favourite cake
        do you like cake
        do you like biscuits
        do you like doughnuts
        do you like cookies
about-maya-sweets-how_often = I get a small bag of sweets on Saturdays, sour ones and gummy bears. It's meant to last a week, and it lasts until Sunday.
    .asked =
        how often do you eat sweets
        are you allowed lots of sweets
        do you like gummy bears
        do you like haribo
    .after =
        do you eat a lot
        how often
about-maya-sweets-ice_cream = After mango I like lemon ice cream, then chocolate. Always in a cone, because you can't eat a tub.
    .asked =
        do you like vanilla ice cream
        do you like chocolate ice cream
        cone or tub
        which other ice cream flavours do you like
    .after =
        what other flavours
        i like chocolate ice cream
about-maya-sweets-eye = It's always my left eye that shuts. Or maybe it's my right, you know what I'm like.
    .asked =
        which eye shuts when you eat sour sweets
        why do you like sour things
        can you eat a lemon
        how sour do you like your sweets
    .after =
        which eye
        too sour for me
about-maya-colour-yellow_things = My jumper, my bike and my walls are all yellow. Dad says he needs sunglasses to wake me up.
    .asked =
        what yellow things have you got
        is everything you own yellow
        have you got lots of yellow stuff
        how long have you liked yellow
    .after =
        i like yellow too
        what is yellow
about-maya-colour-least = I like red and green and nearly all colours. Only grey is dull, except on whales and Dad.
    .asked =
        which colour don't you like
        what is your least favourite colour
        do you like red
        do you like green
    .after =
        what about green
        any you don't like
about-maya-good_at-knots = The trick with knots is never to pull. You wiggle them gently until they give up.
    .asked =
        how do you undo knots
        what is your trick for knots
        what was your hardest knot
        can you teach me to untie knots
    .after =
        how do you do it
        any knot
        what's the trick
about-maya-good_at-crossed = Skipping with crossed arms took me a whole summer. My record is twenty in a row.
    .asked =
        how long did it take to learn criss cross
        how many crossed jumps can you do
        is skipping with crossed arms hard
        how did you learn to cross your arms
    .after =
        is that hard
        that's impressive
about-maya-good_at-whistle = I can whistle, but only breathing in. And I can wiggle one ear.
    .asked =
        can you whistle
        have you got a secret talent
        can you wiggle your ears
        can you do anything funny
    .after =
        anything else
        what else can you do
about-maya-bad_at-tip = I know the trick where your left hand makes an L. But by the time I've looked, everyone has already turned.
    .asked =
        do you know the l trick for left
        why do you mix up left and right
        have you tried a trick for left and right
        does your left hand make an l
    .after =
        make an l with your hand
        i mix them up too
about-maya-bad_at-shy = I'm shy when lots of people look at me, and my voice goes tiny. With one person I can talk for hours.
    .asked =
        are you shy
        why are you so quiet
        what happens when everyone looks at you
        do you put your hand up in class
    .after =
        why is that hard
        i'm shy too
about-maya-bad_at-handed = I write with my right hand. I think. Yes, the one without the bracelet.
    .asked =
        are you left handed
        are you right handed
        which hand do you write with
        which hand do you draw with
about-maya-fears-moth_rescue = When there's a moth, I hide under the duvet and shout for Dad. He takes it outside in a glass.
    .asked =
        what do you do when you see a moth
        who gets rid of the moths
        do you kill moths
        what if a moth is in your room
    .after =
        what do you do then
        do you scream
about-maya-fears-harmless = I know that moths can't hurt me, but my legs don't know. Butterflies are fine, they fly more politely.
    .asked =
        do you know that moths are harmless
        are you scared of butterflies
        can moths hurt you
        do moths bite
    .after =
        moths can't hurt you
        they're harmless
        what about butterflies
about-maya-fears-ear = The moth in my ear didn't hurt, but it buzzed horribly. It came out by itself, and we were both upset.
    .asked =
        how did the moth get out of your ear
        did the moth in your ear hurt
        what happened with the moth in your ear
        did a moth really fly in your ear
    .after =
        did it come out
        did it hurt
        in your ear
about-maya-fears-others = Snakes, heights and ghosts don't bother me much. None of them flaps.
    .asked =
        are you scared of snakes
        are you afraid of heights
        do you believe in ghosts
        are you scared of monsters
    .after =
        what about snakes
        anything else
about-maya-fears-dentist = The dentist is all right, because the chair goes up. For injections I look away and count whales.
    .asked =
        are you scared of the dentist
        are you scared of injections
        do you like going to the doctor
        are you afraid of needles
about-maya-worries-ship_safe = Mum's ship has been through lots of storms, and it was always fine. Afterwards she sends Dad a message that says, still floating.
    .asked =
        is your mum's ship safe
        has your mum been in a storm
        could the ship sink
        is your mum's job dangerous
    .after =
        is it dangerous
        she'll be fine
about-maya-worries-sit_with = Thank you, that's a nice thought. I'd move my bag for you straight away.
    .asked =
        can i sit with you
        would you sit next to me
        would you let me sit at your table
        could we sit together
    .after =
        i would sit with you
        you can sit with me
about-maya-wishes-good_friend = A good friend saves you a seat and says it to your face if something's wrong. And you can be quiet together.
    .asked =
        what makes a good friend
        what is a real friend
        what kind of friend do you want
        what should a best friend be like
    .after =
        what kind of friends
        what do you mean by stick by you
about-maya-wishes-million = With a million I'd buy a boat with a glass floor. And a new chair for Dad, because Mango took his.
    .asked =
        what would you do with a million pounds
        what would you buy if you were rich
        what if you won the lottery
        would you like to be rich
about-maya-wishes-fourteen = Fourteen is the ship's rule, and I'll have to peel potatoes. I've already made a packing list.
    .asked =
        why do you have to be fourteen for the ship
        what will you do on the ship
        how long until you can go on the ship
        are you looking forward to the ship
    .after =
        why fourteen
        that's a long time
about-maya-future_job-first_book = My first book will be about whales, with a page that folds out very far. I've drawn six pages already.
    .asked =
        what will your first book be about
        have you started your animal book
        which animals will you draw in books
        have you made a book yet
    .after =
        which animals
        have you started
        that's a good job
about-maya-future_job-like_parents = I wouldn't take Mum's job or Dad's. One has too much counting, and the other has too much oil.
    .asked =
        do you want your mum's job
        will you take over the bike shop
        do you want to count whales too
        would you like to mend bikes
    .after =
        why not your mum's job
        not like your mum
about-maya-holidays-beach = On the beach I look for crabs and shells, and build sand whales. They're easier than castles.
    .asked =
        do you build sandcastles
        do you like the beach
        do you look for shells
        have you found a crab
    .after =
        what else do you do there
        i love the beach
about-maya-holidays-cold = The sea at Gran's is freezing, even in summer. I scream for a minute, and then it's lovely.
    .asked =
        is the sea cold at your gran's
        how long do you stay in the sea
        is the water warm there
        don't you get cold in the sea
    .after =
        is it cold
        isn't it freezing
about-maya-holidays-abroad = I've never been to another country. I'd go to Iceland first, because you can see whales from the shore.
    .asked =
        have you been abroad
        which country would you like to visit
        what is your dream holiday
        have you been to spain or france
    .after =
        anywhere else
        where would you like to go
about-maya-holidays-rides = I've been to a fair, but never to a big theme park. I'm too small for most roller coasters, and secretly I'm glad.
    .asked =
        have you been to disneyland
        do you like roller coasters
        have you been to a theme park
        do you like the funfair
about-maya-holidays-car = In the car we play I spy and eat all the sandwiches in the first hour. Mango sings from his basket.
    .asked =
        what do you do on long car journeys
        does your cat come on holiday
        do you get car sick
        why does mango complain in the car
    .after =
        does the cat come too
        that's a long way
about-maya-weekend-bells = I ring every bell three times and listen. If it goes ting it's fine, and if it goes clonk, Dad has to look.
    .asked =
        how do you test the bells
        why do bells need testing
        what do you do in the shop
        is testing bells fun
    .after =
        how do you test them
        is that fun
        what bells
about-maya-weekend-call = I tell Mum what Mango did, and she tells me which whales she saw. The last minute is just for saying bye.
    .asked =
        what do you talk about with your mum
        what is on your list for mum
        what does your mum tell you on the phone
        what do you say when mum rings
    .after =
        what do you talk about
        what's on the list
about-maya-weekend-ten_minutes = There's only one phone on the ship, and it goes through a satellite. Everyone wants a turn, so we get ten minutes.
    .asked =
        why do you only get ten minutes
        why does your mum only ring on sundays
        how does the ship's phone work
        can you video call your mum
    .after =
        why only ten minutes
        that's not long
        why only sundays
about-maya-club-two_ropes = Two people turn two long ropes, and you jump in the middle. It's called Double Dutch, and it looks like a whisk.
    .asked =
        how do you jump with two ropes
        what is double dutch
        what do they do at skipping club
        what happens at the skipping club
    .after =
        two ropes
        what do they do there
about-maya-club-who = About twelve children go to the skipping club, from all over town. Noah is one of them, and Chloe isn't.
    .asked =
        who is in the skipping club
        is chloe in the skipping club
        how many children are in the club
        does noah go to the skipping club
    .after =
        who goes there
        is chloe in it
about-maya-best_friend-hiccups = Priya once read out a cake recipe in a queen's voice. I laughed until I had hiccups all afternoon.
    .asked =
        how did priya make you laugh
        why did you get hiccups
        is priya funny
        what is the funniest thing priya did
    .after =
        what was so funny
        is she funny
about-maya-best_friend-doing = Over the years Priya and I have baked a lot and built lots of dens. She made the plans, and I did the decorating.
    .asked =
        what do you and priya like doing
        what games did you play with priya
        what do you have in common with priya
        what did you usually do at priya's
    .after =
        what do you do together
        what did you play
about-maya-best_friend-rows = Before this year, Priya and I only ever had one row. It was about a rubber, and it lasted until lunch.
    .asked =
        did you and priya ever argue before
        have you fallen out with priya before
        did you and priya use to fight
        what was your first row with priya
    .after =
        did you ever argue
        had you fallen out before
about-maya-best_friend-secret_sign = When we were six, Priya and I made up a secret sign. You sweep with an invisible broom.
    .asked =
        do you and priya have a secret sign
        have you got a secret handshake
        do you have a code with priya
        do you and priya have an in joke
about-maya-best_friend-only_one = I always had Priya, so I never looked for lots of friends. And I'm slow at saying the first hello.
    .asked =
        why didn't you have more friends
        was priya always your only friend
        is it hard for you to make friends
        are you popular
    .after =
        was she your only friend
        why only her
about-maya-best_friend-different = Priya talks more, and I draw more. She likes maths and I like art, so together we make one good pupil.
    .asked =
        are you and priya alike
        how is priya different from you
        do you and priya like the same things
        are you like priya
    .after =
        are you alike
        is she like you
about-maya-best_friend-present = Priya once baked me a whale biscuit as big as a plate. I kept it until it went soft.
    .asked =
        what is the nicest thing priya ever did
        has priya ever given you a present
        what did priya give you for your birthday
        what is your best memory of priya
about-maya-looks-hair = My braids go just past my shoulders. Without them my hair is a big, curly cloud.
    .asked =
        how long is your hair
        is your hair curly
        do you always wear braids
        what does your hair look like without braids
    .after =
        how long are they
        i like braids
about-maya-looks-glasses = I haven't got glasses, braces or earrings. I have got one wobbly tooth.
    .asked =
        do you wear glasses
        have you got braces
        are your ears pierced
        have you got a wobbly tooth
about-maya-looks-smallest = I'm the smallest in my class. But I grew four centimetres last year, so I'm working on it.
    .asked =
        are you the smallest in your class
        are you the shortest
        are you still growing
        why are you so small
    .after =
        are you the smallest
        i'm small too
about-maya-looks-like_who = I've got Mum's size and Dad's smile. The ears are from Mum's side too.
    .asked =
        who do you look like
        do you look like your dad
        do you take after your parents
        have you got your dad's smile
about-maya-clothes-wash = When my yellow jumper is in the wash, I wear a stripy one. Nobody recognises me.
    .asked =
        do you ever wash your jumper
        what do you wear when your jumper is dirty
        have you got other jumpers
        do you wear the same thing every day
    .after =
        every day
        do you wash it
about-maya-clothes-makeup = I don't wear make-up. I sometimes paint my nails, and Dad's too if he falls asleep.
    .asked =
        do you wear make up
        do you paint your nails
        do you like nail varnish
        do you like shopping and make up
about-maya-clothes-pyjamas = My pyjamas have little boats on them. The legs are too long, so I'm growing into those too.
    .asked =
        what are your pyjamas like
        what do you wear in bed
        have you got a onesie
        what is on your pyjamas
about-maya-phone-want = I'd like a phone, mostly to send Mum pictures of Mango. But I can wait, I'd only lose it.
    .asked =
        do you want a phone
        do you mind not having a phone
        what would you do with a phone
        is it unfair that you have no phone
    .after =
        do you want one
        that's ages
        do you mind
about-maya-phone-apps = I'm not on Instagram or Snapchat, and I've no number to give. I only know TikTok dances from the playground.
    .asked =
        are you on instagram
        have you got snapchat
        do you know tiktok dances
        what is your phone number
        do you like tiktok
about-maya-toys-eye = Bubbles lost his eye in the washing machine. Gran offered him a button, but I like him winking.
    .asked =
        why has your whale only got one eye
        what happened to bubbles' eye
        how did your cuddly whale lose an eye
        will you mend your whale's eye
    .after =
        what happened to the eye
        why only one eye
        poor whale
about-maya-toys-bed = Bubbles sleeps in my bed every night. He used to be blue, but I've cuddled him grey.
    .asked =
        do you sleep with a cuddly toy
        does bubbles sleep in your bed
        what colour is bubbles
        what is your favourite toy
    .after =
        do you sleep with him
        what colour is he
about-maya-toys-lego = Out of Lego I built Mum's ship. It's got a hole in the side, because Mango has that bit.
    .asked =
        what do you build with lego
        what is your best lego model
        have you got lego sets
        how much lego have you got
    .after =
        what do you build
        i love lego
about-maya-toys-barbie = I haven't got any Barbies. My one doll is Captain Rosa, and she wears a paper hat and guards my books.
    .asked =
        do you like barbie
        have you got barbies
        why is your doll a captain
        how many dolls have you got
    .after =
        why captain
        what's her name
about-maya-weather-rain = I like rain if I've got wellies on. Thunder I only like from under a blanket.
    .asked =
        do you like rain
        are you scared of thunder
        do you jump in puddles
        what do you do on rainy days
    .after =
        what about rain
        i like rain
about-maya-weather-winter = In winter I like sledging, and I once built a snow whale. I've never been skiing.
    .asked =
        do you like winter
        do you build snowmen
        can you ski
        do you go sledging
    .after =
        what about winter
        i like snow
about-maya-bedtime-torch = I think Dad knows about the torch. The batteries never run out, and that's suspicious.
    .asked =
        does your dad know about the torch
        have you been caught reading at night
        do you secretly stay up
        how long do you read with the torch
    .after =
        does your dad know
        have you been caught
        i do that too
about-maya-bedtime-dreams = I often dream that I'm swimming through our street. Bad dreams mostly have moths in them.
    .asked =
        what do you dream about at night
        do you have nightmares
        do you remember your dreams
        what was your best dream
about-maya-bedtime-early = Half past seven is early, I keep telling Dad. He says small people need time to grow.
    .asked =
        why do you go to bed so early
        isn't half past seven too early
        would you like to stay up later
        do you like your bedtime
    .after =
        that's early
        why so early
about-maya-way_to_school-car = Our car is old and orange, with bikes on the roof. You can hear it coming, because the bells ring on every bump.
    .asked =
        what car does your dad have
        what colour is your car
        what is your car like
        is your car old
    .after =
        what kind of car
        what colour is it
about-maya-way_to_school-no_bike = There's a big road on the way, so I'm not allowed to cycle to school yet. Dad knows it's funny, with a shop full of bikes.
    .asked =
        why don't you cycle to school
        do you ride your bike to school
        are you allowed to bike to school
        why do you go by car and not by bike
    .after =
        why not by bike
        why don't you cycle
about-maya-way_to_school-bus = The bus home is just three stops. I like the high seat over the wheel, because I can see out.
    .asked =
        how long is your bus ride
        where do you sit on the bus
        do you like the bus
        do you take the bus by yourself
    .after =
        how many stops
        by yourself
about-maya-way_to_school-same_way = Priya has the same way home as me. Chloe takes the same bus, but she goes further.
    .asked =
        who has the same way home as you
        does chloe take your bus
        does priya walk the same way
        who else is on your bus
    .after =
        who with
        does anyone go with you
about-maya-joke-explain = Tennis has a net in the middle, and fish get caught in nets. It's funnier when I don't explain it.
    .asked =
        what does the fish joke mean
        why are fish scared of the net
        can you explain the tennis joke
        what is funny about the net
    .after =
        i don't get it
        what net
about-maya-joke-source = I get my jokes from Mum. She writes one on every postcard, and they're all wet ones.
    .asked =
        where do you get your jokes
        who told you that joke
        do you make up your own jokes
        why are your jokes all about fish
    .after =
        who told you that
        did you make that up
        good one
about-maya-crush-marry = I don't know if I'll ever get married. They'd have to like cats and pancakes.
    .asked =
        do you want to get married
        will you have children one day
        who would you marry
        do you want a boyfriend later
    .after =
        not even later
        what about one day
about-maya-languages-goodbye = Goodbye in whale is Ooooo-eeee, going up at the end. You have to do it slowly, with a sad face.
    .asked =
        how do you say goodbye in whale
        what other whale words do you know
        can you teach me whale
        how do i speak whale
    .after =
        teach me
        say something else
about-maya-languages-learn = I'd like to learn Spanish, because Mum's ship stops where they speak it. So far I can say hola.
    .asked =
        which language would you like to learn
        can you speak spanish
        do you speak french
        do you want to learn a language
    .after =
        any real languages
        what about spanish
about-maya-superpower-mermaid = I'd like to be a mermaid, but only at weekends. You can't skip with a tail.
    .asked =
        would you like to be a mermaid
        do you like mermaids
        do you believe in mermaids
        would you like a fish tail
    .after =
        like a mermaid
        you'd be a mermaid
about-maya-superpower-animals = Talking to animals would be my second choice. I'd ask Mango where my socks are.
    .asked =
        would you like to talk to animals
        what would you ask your cat
        what is your second favourite superpower
        would you like to understand whales
    .after =
        what else
        any other power
about-maya-festival-tree = Mango has only knocked the Christmas tree over once. Now Dad ties it to the wall.
    .asked =
        does your cat knock the tree over
        why does mango sleep in the christmas tree
        does the christmas tree fall down
        does your cat break the baubles
    .after =
        in the tree
        does it fall over
about-maya-festival-present = Last Christmas I got a box of threads in thirty colours. Next time I'm wishing for binoculars.
    .asked =
        what did you get for christmas
        what do you want for christmas
        what was your best christmas present
        what is on your christmas list
    .after =
        what did you get
        what presents
about-maya-festival-jellyfish = For my jellyfish costume we hung ribbons and little lights from an umbrella. It rained, so I was the only dry one.
    .asked =
        how did you make the jellyfish costume
        what was your halloween costume like
        do you go trick or treating
        do you like dressing up
    .after =
        a jellyfish
        how did that work
about-maya-festival-santa = I always leave out a pancake for Father Christmas. In the morning it's gone, and that's all I know.
    .asked =
        do you believe in santa
        is father christmas real
        does santa come to your house
        do you leave something out for santa
about-maya-festival-easter = Grandpa hides the eggs so well that he forgets where. We found one in August.
    .asked =
        where does your grandpa hide the eggs
        do you find all the easter eggs
        what do you do at easter
        do you have an egg hunt
    .after =
        do you find them all
        where does he hide them
about-maya-invitation-how_many = Before this year I'd been to four of Priya's parties. I've still got the paper hat from the first one.
    .asked =
        how many of priya's parties have you been to
        how often were you at priya's birthday
        were you invited the other years
        did you go to her parties every year
    .after =
        how many was that
        every year
about-maya-invitation-our_day = In other years I always came early to blow up the balloons. And I got the slice of cake with the P on it.
    .asked =
        why was priya's birthday your day
        what was special about priya's birthdays
        what did you always do on her birthday
        did you use to help with the party
    .after =
        why your day
        what do you mean our day
about-maya-party_time-house = Priya's house is tall and thin, with lots of stairs. It always smells of baking.
    .asked =
        what is priya's house like
        is priya's house big
        have you been to priya's house
        is there room for everyone at priya's
    .after =
        is her house big
        what's her house like
about-maya-party_time-grown_ups = At Priya's parties her mum and dad are always there, and her gran and grandpa too. Her gran dances the most.
    .asked =
        are there grown ups at priya's parties
        are priya's parents at the party
        who looks after everyone at the party
        is priya's gran at her parties
    .after =
        are her parents there
        any grown ups
about-maya-party_time-sleepover = It's an afternoon party, from three until about seven. Last year only I stayed on afterwards.
    .asked =
        is the party a sleepover
        does anyone stay the night at the party
        is the party in the evening
        do the guests sleep at priya's
    .after =
        is it a sleepover
        does it go on late
about-maya-guests-not_all = Priya couldn't ask the whole class, because her house is too thin. Her mum said fourteen at most.
    .asked =
        why didn't priya invite the whole class
        is the whole class invited
        why only fourteen envelopes
        did everyone get an envelope
    .after =
        why not everyone
        what about the rest
about-maya-guests-cousins = Priya has eleven cousins, I think. I've never seen them all stand still at once.
    .asked =
        how many cousins has priya got
        do you know priya's cousins
        who are priya's cousins
        has priya got a big family
    .after =
        how many cousins
        do you know them
about-maya-party_plans-treasure = Priya's treasure hunts go all through the house, with clues that rhyme. The treasure is usually chocolate coins.
    .asked =
        how does the treasure hunt work
        what is the treasure
        where is the treasure hunt
        who makes the clues
    .after =
        what's the treasure
        a treasure hunt sounds fun
about-maya-party_plans-cake = Priya's cake list says chocolate, strawberry and lemon. She couldn't choose, so she planned three layers.
    .asked =
        what kind of birthday cake did priya plan
        what flavour is priya's cake
        how big is the party cake
        what is on the cake list
    .after =
        what kind of cake
        what flavour
about-maya-party_plans-theme = Priya's theme is gold, like the envelopes. It isn't fancy dress, just anything shiny.
    .asked =
        does the party have a theme
        is it a fancy dress party
        what is the party theme
        is it a costume party
    .after =
        is there a theme
        is it fancy dress
about-maya-party_plans-best_bit = The best thing on Priya's list is the treasure hunt. It's the nearest I get to being a detective.
    .asked =
        what is the best thing on the party list
        which bit of a party do you like most
        do you like parties
        what is your favourite party game
    .after =
        which bit do you like best
        that sounds fun
about-maya-party_plans-food = Priya's food list has little pizzas, her gran's samosas and fruit for the fountain. Luckily there are no raisins on it.
    .asked =
        what food is on the party list
        what is there to eat at the party
        is there pizza at the party
        what snacks did priya plan
    .after =
        what about food
        what's to eat
about-maya-envelopes-gold = The envelopes are only shiny paper, not real gold. Priya saved up for them for three weeks.
    .asked =
        are the envelopes real gold
        why were the envelopes golden
        where did priya get the envelopes
        were the envelopes expensive
    .after =
        real gold
        why gold
        they sound pretty
about-maya-envelopes-at_school = Priya brought the envelopes to school because she couldn't wait. Stamps would have taken two more days.
    .asked =
        why did priya hand out the invitations at school
        why didn't priya post the invitations
        where did priya give out the envelopes
        why did she bring the envelopes to school
about-maya-gift_idea-colours = The five colours are blue, green, bluey green, purple and yellow. I put the yellow in so that there's a bit of me.
    .asked =
        which five colours did you choose
        what colours are in priya's bracelet
        is there yellow in the bracelet
        why did you pick those colours
    .after =
        which colours
        which five
about-maya-gift_idea-home_made = With a home-made present, you think of the person the whole time. Shops can't put that in.
    .asked =
        why are home made presents best
        why don't you buy a present
        do you always make your presents
        isn't a bought present better
    .after =
        why home made
        that's a nice present
about-maya-own_party-pancake_party = At my pancake party, everyone would pick their own toppings. Dad would toss them, and we'd catch them on plates.
    .asked =
        what is a pancake party
        what would you do at your party
        what would your dream party be like
        how does a pancake party work
    .after =
        what's that
        that sounds fun
about-maya-own_party-you = I'd put you on my list if I could. But we can only meet here, so I'll eat a pancake for you.
    .asked =
        can i come to your party
        would you invite me
        am i invited to your birthday
        will you ask me to your pancake party
    .after =
        can i come
        i would come
about-maya-own_party-seagull = The seagull flew off with the biggest slice. Grandpa chased it with a spade, and then we all had ice cream.
    .asked =
        did a seagull really steal your cake
        what happened with the seagull
        did you get the cake back
        did the seagull take the whole cake
    .after =
        the whole cake
        what did you do
        naughty seagull
about-maya-knowing_chloe-pencil = Chloe gave my blue pencil back, and she'd even sharpened it. That was two years ago.
    .asked =
        did chloe give your pencil back
        when did you lend chloe your pencil
        was chloe ever nice to you
        did chloe use to be kind
    .after =
        did she give it back
        when was that
about-maya-knowing_chloe-and_priya = Chloe and Priya got friendly in the autumn. Priya went to watch her dance show.
    .asked =
        how did chloe and priya become friends
        since when does chloe like priya
        are chloe and priya friends
        how does chloe know priya
    .after =
        why priya
        since when
about-maya-knowing_noah-best_trick = In Noah's best trick, your card turns up in his sock. I don't know how, and nobody wants the card back.
    .asked =
        what is noah's best trick
        which tricks can noah do
        how do noah's tricks work
        is noah good at magic
    .after =
        what tricks
        which ones work
about-maya-knowing_noah-goes_wrong = When a trick goes wrong, Noah asks, is this your card, about nine times. Then he bows.
    .asked =
        what happens when noah's tricks go wrong
        why do only half of noah's tricks work
        is noah funny
        does noah mind when a trick fails
    .after =
        what about the other half
        he sounds funny
about-maya-knowing_grace-horses = Grace's horses are really good. They've got proper knees and everything.
    .asked =
        is grace good at drawing
        are grace's horses good
        does grace draw better than you
        what does grace draw
    .after =
        is she good at it
        are they good
about-maya-knowing_grace-moved = Grace came from a village, because of her dad's job. She hardly spoke at first.
    .asked =
        where did grace move from
        why did grace move here
        is grace new
        what was grace like when she was new
    .after =
        where from
        why did she move
about-maya-culprit-glitter = Glitter sticks to everyone who touches it, and you find it weeks later. Dad means that a rumour does that too.
    .asked =
        why is a rumour like glitter
        what does your dad mean about glitter
        what has glitter got to do with rumours
        why is a rumour hard to get rid of
    .after =
        why glitter
        like glitter
about-maya-first_day-priya_lost = Priya was lost too. We'd both thought it was the door to the toilets.
    .asked =
        why was priya in the broom cupboard
        was priya lost too
        how did you end up in the cupboard
        what was priya doing in the cupboard
    .after =
        why was she in there
        was she lost too
        that's funny
about-maya-first_day-found = The caretaker found us after ten minutes, when he needed a mop. We were sitting on buckets, sharing Priya's biscuit.
    .asked =
        who found you in the cupboard
        how did you get out of the broom cupboard
        how long were you in the cupboard
        what did you do in the cupboard
    .after =
        who found you
        how did you get out
        how long were you in there
about-maya-first_day-scared = I was nearly crying in that cupboard. Then a voice said, are you a broom too, and I had to laugh.
    .asked =
        were you scared on your first day
        did you cry in the cupboard
        what did priya first say to you
        was it dark in the broom cupboard
    .after =
        were you scared
        what did she say
about-maya-last_party-den = We made the den from four chairs, six blankets and lots of pegs. It fell on us in the night, and we just slept on.
    .asked =
        how did you build the den
        how big was the blanket den
        did you sleep in the den
        did the den stay up
    .after =
        how did you build it
        did you sleep in it
        that sounds fun
about-maya-last_party-late = It was just Priya and me, and we stayed awake until eleven. We ate chocolate cake by torchlight.
    .asked =
        how late did you stay up at the sleepover
        who else was at the sleepover
        what cake did you eat in the den
        was chloe at the sleepover
    .after =
        what kind of cake
        how late did you stay up
        just you two
about-maya-holiday_camp-telling = Telling the helper was scary, and I walked past her three times first. But she listened, and she said she was glad I'd come.
    .asked =
        was it hard to tell the camp helper
        what did the helper at camp say
        why did you wait three days at camp
        did the helper believe you
    .after =
        was that hard
        what did she say
        that was brave
about-maya-holiday_camp-why = The big girls said I was too little. They were twelve, and I never saw them again.
    .asked =
        why did the big girls leave you out
        how old were the girls at camp
        do you still see the big girls
        was chloe at the camp
    .after =
        why not
        why did they do that
about-maya-holiday_camp-new_group = My new group built a dam in the stream and toasted bread on sticks. In the end I didn't want to go home.
    .asked =
        what was the new group at camp like
        what did you do at the camp
        did you like the camp in the end
        do you like camping
    .after =
        was the new group nice
        what did you do then
about-maya-yellow_jumper-how_long = Gran knitted my jumper in one week, in the autumn holidays. My arms ached from holding the wool.
    .asked =
        how long did the jumper take
        when did your gran knit the jumper
        how old is your jumper
        did you help with the jumper
    .after =
        how long did it take
        when was that
about-maya-yellow_jumper-soft = My jumper is soft and doesn't itch at all. Gran hid a tiny whale inside the cuff, where only I can see it.
    .asked =
        is your jumper itchy
        is your jumper warm
        has your jumper got a pattern
        do you still like your jumper
    .after =
        is it itchy
        it sounds lovely
about-maya-snowflake-tree = The tree was only cardboard, so nobody got hurt. It wobbled a lot, and I said sorry to it.
    .asked =
        did the tree fall over in the play
        did you hurt yourself as a snowflake
        was it a real tree on stage
        what happened to the tree in the play
    .after =
        did it fall over
        did you get hurt
about-maya-snowflake-after = I was seven, and I stayed behind the tree until the end. Dad said every snowflake is different, and bought me a hot chocolate.
    .asked =
        what happened after the snowflake play
        how old were you as a snowflake
        what did your dad say after the play
        did you finish the play
    .after =
        what did you do then
        how embarrassing
        how old were you
about-maya-mum_sails-pictures = Dad sends Mum a photo of each whale. I keep the real ones in a box for when she's back.
    .asked =
        how does your mum get your whale pictures
        do you send the drawings to your mum
        where do you keep the whales for mum
        does your mum like your drawings
    .after =
        do you send them
        how does she get them
        that's sweet
about-maya-mum_sails-goodbye = Mum said that it's the same moon over both of us. So I say goodnight to the moon, and it passes it on.
    .asked =
        what did your mum say when she left
        what were your mum's goodbye words
        how did your mum comfort you at the harbour
        did your mum promise you anything
    .after =
        what did she say
        that's so sad
about-maya-finding_mango-owner = We put up posters, but nobody came for Mango. I hoped so hard that nobody would.
    .asked =
        whose cat was mango
        was mango a stray
        did you look for mango's owner
        why was mango in the box
    .after =
        who left him there
        did he belong to anyone
        poor kitten
about-maya-finding_mango-stayed = That first night Mango fell asleep in Dad's slipper. In the morning Dad went out and bought a bowl.
    .asked =
        why did your dad let mango stay
        how did you get to keep mango
        what was mango like as a kitten
        does your dad like the cat
    .after =
        why did he stay
        that's so cute
about-maya-skipping_prize-hundred = I thought, next comes a hundred, and that's when I tripped. It still annoys me a bit.
    .asked =
        why didn't you get to a hundred
        what happened at jump one hundred
        why did you stop at ninety nine
        were you cross about missing a hundred
    .after =
        why not a hundred
        so close
        nearly a hundred
about-maya-skipping_prize-medal = I won a medal on a red ribbon. My doll wears it now.
    .asked =
        what did you win on sports day
        did you get a medal
        have you got a trophy
        what was the skipping prize
    .after =
        what did you win
        well done
        did you get a prize
about-maya-old_rabbit-name = My rabbit was called Button. He was grey, with one ear up and one ear down.
    .asked =
        what was your rabbit called
        what did your rabbit look like
        what colour was your rabbit
        what was your bunny's name
    .after =
        what was his name
        what did he look like
about-maya-old_rabbit-miss = I still miss my rabbit sometimes, but it's a soft kind of sad now. He was ten, and he just fell asleep.
    .asked =
        do you miss your rabbit
        how did your rabbit die
        how old was your rabbit
        are you still sad about your rabbit
    .after =
        that's sad
        i'm sorry
        do you miss him
about-maya-tummy_ache-feels = That tummy ache felt like a knot that I couldn't undo. Worry can really hurt, even when you aren't ill.
    .asked =
        what did the tummy ache feel like
        can worry make your tummy hurt
        was the tummy ache from worrying
        was it a tummy bug
    .after =
        what did it feel like
        i get that too
about-maya-tummy_ache-helps = For tummy ache I have a hot water bottle, with Mango on top. He's the heavier one.
    .asked =
        what helps your tummy ache
        what do you do for a sore tummy
        do you use a hot water bottle
        did you need medicine for your tummy
    .after =
        what helps
        did you take anything
about-maya-poster_group-picked = Mr Okafor pulled the names out of a hat. So it was just luck.
    .asked =
        who chose the poster groups
        how were the groups picked
        did mr okafor put you with chloe on purpose
        who decided on the groups
    .after =
        who chose
        who put you there
about-maya-front_row-rather = I'd rather dance in the second row, behind someone who knows left. But nobody would see me there.
    .asked =
        where would you rather stand in the dance
        would you like to be at the back
        can't you swap rows
        which row do you like best
    .after =
        can't you swap
        where would you rather be
about-maya-missed_bus-next = The buses come every twenty minutes. That's long when you don't know where to look.
    .asked =
        when was the next bus
        how long did you have to wait for the bus
        how often does the bus come
        was there another bus
    .after =
        how long did you wait
        was there another one
about-maya-answer_ready-how_often = I said it to the mirror about ten times. Mango yawned at number four.
    .asked =
        how often did you practise in the mirror
        how long did you practise your answer
        what did your cat do while you practised
        did the cat listen to your answer
    .after =
        how many times
        what did the cat do
about-maya-notebook-looks = My notebook is blue, with a whale on the front. Mum gave it to me for drawing, so I started from the back.
    .asked =
        what does your notebook look like
        where did you get the whale notebook
        who gave you the notebook
        is the notebook your diary
    .after =
        what does it look like
        where is it from
about-maya-cold_pancake-leftovers = Pancakes never get thrown away at ours. Dad has the cold ones for breakfast.
    .asked =
        what happened to the leftover pancakes
        who ate the rest of the pancakes
        did you throw the pancakes away
        did mango get your pancake
    .after =
        who ate the rest
        what a waste
about-maya-taken_back-whose_party = It's Priya's birthday, so the guests are her choice. Nobody else should get to decide that.
    .asked =
        is chloe allowed to decide who comes
        who decides who comes to the party
        isn't it priya's party
        is it chloe's party
    .after =
        it's not her party
        can she do that
about-maya-taken_back-hates_rows = Priya has always hated rows. She even leaves the room when people argue in a film.
    .asked =
        why is priya scared of rows
        does priya always give in
        has priya always hated arguments
        why can't priya say no
    .after =
        why does she hate rows
        is she always like that
about-maya-the_rumour-proof = You only have to look at my maths book. Nobody else has those answers.
    .asked =
        can you prove that you don't copy
        how can people tell that you don't copy
        who are you supposed to copy from
        is there any proof that you copy
    .after =
        can you prove it
        copy from who
about-maya-detective_book-cat = The hotel cat is always near the kitchen, and it clinks when it walks. But I'm usually wrong, so it's probably the cook.
    .asked =
        why do you think the cat took the spoons
        who else could be the spoon thief
        why would a cat steal spoons
        who are the suspects in your book
    .after =
        why the cat
        who else could it be
about-maya-detective_book-boy = The detective is called Felix, and he's eleven. So far forty spoons have gone, and the guests eat soup with forks.
    .asked =
        what is the detective in your book called
        how many spoons are missing
        how old is the boy detective
        who is the hero of your book
    .after =
        what's his name
        how many spoons
about-maya-whale_poster-size = The paper was as big as a table. I drew a tiny diver too, to show how huge the whale is.
    .asked =
        how big was the poster
        how big was your whale drawing
        what else did you draw on the poster
        did the whale fit on the paper
    .after =
        did it fit
        how big was yours
about-maya-the_dance-music = The dance has a fast song with lots of drums. The steps are easy, it's only the turn that gets me.
    .asked =
        what music is the dance to
        is the dance hard
        which song do you dance to
        do you like the dance
    .after =
        is it hard
        what song
about-maya-the_present-cat = Mango helped by running off with the threads. I had to start again twice.
    .asked =
        how did the cat help with the bracelet
        what did mango do to the present
        why did the bracelet take three evenings
        was the bracelet hard to make
    .after =
        how did he help
        the cat helped
about-maya-the_present-wrapping = I wrapped it in paper that I'd drawn little cakes on. One of them looks a bit like a whale.
    .asked =
        how did you wrap the present
        what was the wrapping paper like
        did you wrap the bracelet yourself
        what did the parcel look like
    .after =
        did you wrap it
        what paper
about-maya-the_kite-made = Noah built the kite with his grandpa. He says it has only been stuck in three trees.
    .asked =
        did noah make the kite
        where did noah get the kite
        who built the kite
        has the kite ever crashed
    .after =
        did he make it
        where is it from
about-maya-the_kite-hard = Flying a kite is easy once it's up. It feels like taking the wind for a walk.
    .asked =
        is flying a kite hard
        do you like flying kites
        what does flying a kite feel like
        how do you fly a kite
    .after =
        was it hard
        was it fun
about-maya-the_rope-colour = My rope is yellow, with black handles. Dad made it for my seventh birthday, and it's just my length.
    .asked =
        what colour is your skipping rope
        how long have you had your rope
        when did your dad make the rope
        how long is your skipping rope
    .after =
        what colour is it
        how long have you had it
about-maya-full_name-first_name = Mum picked the name Maya, because it's short enough to shout across a beach. I like it.
    .asked =
        why are you called maya
        who chose your name
        do you like your name
        what does your name mean
    .after =
        why maya
        maya is a nice name
about-maya-nickname-use = Bee is really just for Dad. But you can say it once, if you buzz.
    .asked =
        can i call you bee
        who else calls you bee
        may i use your nickname
        does anyone at school call you bee
    .after =
        can i call you that
        that's cute
about-maya-bike-bells = One of my bells goes ting, and the other goes ding-dong. Ting is for people, and ding-dong is for pigeons.
    .asked =
        what do your two bells sound like
        why has your bike got two bells
        which bell do you like best
        do you use both bells
    .after =
        two bells
        what do they sound like
about-maya-bike-rides = I ride to the park or along the river with Dad. I can do one hand off, but no wheelies.
    .asked =
        where do you ride your bike
        can you do a wheelie
        do you go on bike rides
        can you ride with no hands
    .after =
        where do you ride
        can you do tricks
about-maya-console-mario = I like Mario, and Yoshi best of all. I picked him the one time I played.
    .asked =
        do you like mario
        who do you pick in mario kart
        who is your favourite mario character
        do you know super mario
    .after =
        who did you play as
        i love mario kart
about-maya-console-time = I get half an hour on the computer, after the shop shuts. I haven't got a tablet, and I don't really mind.
    .asked =
        how much screen time do you get
        have you got a tablet
        how long can you play on the computer
        would you like a console
    .after =
        do you want one
        how long are you allowed
about-maya-pocket_money-saved = I've saved nearly half of what the binoculars cost. It's in a jam jar, and I count it more often than it changes.
    .asked =
        how much have you saved
        how much do the binoculars cost
        where do you keep your money
        when can you buy the binoculars
    .after =
        how much have you got
        how much more do you need
about-maya-pocket_money-chores = My jobs at home are laying the table and feeding Mango. Sweeping the shop is the only one that pays.
    .asked =
        do you have to do chores
        what jobs do you do at home
        do you help with the housework
        do you get paid for chores
about-maya-grades-tests = Tests make my hands go cold. I usually remember the answer on the way home.
    .asked =
        do you like tests
        are you nervous before tests
        are you good at exams
        do you get scared in tests
    .after =
        what about tests
        i hate tests
about-maya-grades-clever = I'm clever about whales and knots, and slow about numbers. Dad says nobody gets everything.
    .asked =
        are you clever
        are you smart
        are you top of the class
        is your dad cross about your marks
    .after =
        is your dad cross
        that's okay
about-maya-liking_school-best_day = Friday is my best school day. We have art, then pudding, and then Mr Okafor reads to us.
    .asked =
        what is your favourite day of the week
        which school day is best
        when do you have art
        do you like fridays
about-maya-swimming-far = I can swim eight lengths, and half of one under water. I like breaststroke best.
    .asked =
        how far can you swim
        are you a good swimmer
        how long can you hold your breath
        what is your favourite stroke
    .after =
        how far
        are you good at it
        i love swimming too
about-maya-swimming-diving = I jump off the low board, and I love the water slide. The high board I've only climbed up, and back down.
    .asked =
        can you dive
        do you jump off the diving board
        do you like water slides
        do you go to the swimming pool
about-maya-cooking-baked = I once baked muffins and put the sugar in twice. Dad said they were the best ever, and drank a lot of water.
    .asked =
        what have you baked
        did your cooking ever go wrong
        can you make muffins
        what was the last thing you baked
    .after =
        what happened
        what do you bake
about-maya-drink-others = Mostly I drink water or milk. I like lemonade once it's gone flat, and tea only at Gran's.
    .asked =
        do you like milk
        do you drink tea
        do you like lemonade
        do you drink water
        do you like fizzy drinks
    .after =
        what else do you drink
        what about lemonade
about-maya-videos-mums = In Mum's best video a whale blows right next to the ship. Then you only see her boots, because she's jumping about.
    .asked =
        what is in your mum's videos
        what is your favourite video
        why are your mum's videos wobbly
        does your mum film whales
    .after =
        what's in them
        why wobbly
about-maya-videos-youtubers = I've heard of the big YouTubers, but I don't watch them. They all shout so much.
    .asked =
        do you watch mrbeast
        do you know any famous youtubers
        do you watch gaming videos
        do you watch streamers
about-maya-collecting-written = Mum writes very small, about the weather and the whales, and always a joke. At the bottom she draws a bee for me.
    .asked =
        what does your mum write on the postcards
        what do the postcards say
        does your mum draw on the cards
        what is written on your postcards
    .after =
        what does she write
        what do they say
about-maya-collecting-where = The postcards come from Iceland, Norway, Chile and lots of islands. They hang on a string over my desk.
    .asked =
        where are the postcards from
        where do you keep your postcards
        which countries has your mum been to
        which harbours does your mum visit
    .after =
        where from
        where do you keep them
about-maya-collecting-pokemon = I only know a few Pokémon. My favourite is Wailord, because it's a whale, and then Pikachu for being yellow.
    .asked =
        do you like pokemon
        what is your favourite pokemon
        do you know pikachu
        do you play pokemon
    .after =
        i collect pokemon
        what about pokemon
about-maya-hero-seasick = Mum is seasick for the first three days, and lives on crackers. She says the first whale makes up for it.
    .asked =
        why does your mum go if she gets seasick
        how long is your mum seasick
        what does seasick mean
        what does your mum do about seasickness
    .after =
        why does she still go
        poor mum
about-maya-hero-superheroes = Spider-Man is nice, because he's a bit shy too. Batman and the Avengers are mostly too loud for me.
    .asked =
        do you like spider man
        do you like batman
        do you like marvel
        have you seen the avengers
    .after =
        what about spider man
        i like batman
about-maya-who_chloe-tall = Chloe is the tallest girl in our class, a whole head taller than me. Dancing has made her strong, too.
    .asked =
        how tall is chloe
        is chloe bigger than you
        is chloe strong
        is chloe the tallest
    .after =
        how tall
        is she bigger than you
        is she strong
about-maya-who_chloe-popular = Lots of people listen to Chloe, because she always has a plan. I'm not sure that's the same as having lots of friends.
    .asked =
        is chloe popular
        has chloe got lots of friends
        why does everyone listen to chloe
        do people like chloe
    .after =
        is she popular
        has she got friends
about-maya-who_chloe-siblings = Chloe has a big brother who is fifteen. I've only ever seen him with headphones on.
    .asked =
        has chloe got brothers or sisters
        does chloe have a brother
        does chloe have a sister
        is chloe an only child
    .after =
        has she got siblings
        has she got a brother
about-maya-who_chloe-parents = I've seen Chloe's mum at the gate, always on the phone. I think her dad lives somewhere else now.
    .asked =
        do you know chloe's parents
        what is chloe's mum like
        are chloe's parents divorced
        what is it like at chloe's home
    .after =
        what about her parents
        do you know her mum
about-maya-who_chloe-pets = Chloe has two goldfish. She gave a talk about them once, and it was quite good.
    .asked =
        has chloe got a pet
        does chloe like animals
        does chloe have a dog
        what pets does chloe have
    .after =
        has she got pets
        does she like animals
about-maya-who_chloe-good_at = Chloe is really good at dancing and acting. And she can talk in front of everyone without going wobbly.
    .asked =
        what is chloe good at
        is chloe a good dancer
        is there anything nice about chloe
        what are chloe's hobbies
    .after =
        is she good at dancing
        what's she good at
about-maya-who_chloe-in_lessons = In lessons Chloe does well, and her hand is always up first. She's very polite to teachers.
    .asked =
        is chloe clever
        is chloe good at school
        what is chloe like in lessons
        is chloe nice to teachers
    .after =
        is she clever
        what's she like in class
about-maya-who_chloe-lives = Chloe lives a bit further out than me, on the same bus route. I've never been to her house.
    .asked =
        where does chloe live
        does chloe live near you
        have you been to chloe's house
        is chloe your neighbour
    .after =
        does she live near you
        where does she live
about-maya-who_chloe-bossy = Chloe likes to pick the game, the rules and the teams. She was like that in the sandpit already.
    .asked =
        is chloe bossy
        what does chloe like to decide
        is chloe the leader
        has chloe always been in charge
    .after =
        in charge of what
        she sounds bossy
about-maya-who_chloe-pink = Chloe has a pink coat, a pink bag and pink pens. I suppose I can't talk, with all my yellow.
    .asked =
        why does chloe always wear pink
        what is chloe's favourite colour
        what does chloe wear
        does chloe have nice clothes
    .after =
        why pink
        always pink
about-maya-who_chloe-rich = I don't know if Chloe is rich. She has a phone and a lot of hair clips.
    .asked =
        is chloe rich
        is chloe spoilt
        has chloe got a phone
        does chloe get everything she wants
    .after =
        is she rich
        is she spoilt
about-maya-who_chloe-birthday = Chloe's birthday is in September, so she's the oldest in our class. I've never been to her parties.
    .asked =
        when is chloe's birthday
        is chloe older than you
        have you been to chloe's party
        is chloe the oldest
    .after =
        is she older than you
        when is her birthday
about-maya-who_chloe-gang = Chloe hasn't got a proper gang. It's mostly her and Grace.
    .asked =
        has chloe got a gang
        who is in chloe's group
        who does chloe go round with
        who is chloe's best friend
    .after =
        who is she friends with
        has she got a gang
about-maya-who_grace-siblings = Grace has twin brothers who are three. She sometimes comes to school with jam on her back.
    .asked =
        has grace got brothers or sisters
        does grace have a brother
        is grace an only child
        what is grace's family like
    .after =
        has she got siblings
        what about her family
about-maya-who_grace-pets = Grace hasn't got a horse, only a hamster called Popcorn. She builds jumps for him.
    .asked =
        has grace got a horse
        does grace have a pet
        what is grace's hamster called
        does grace have her own pony
    .after =
        has she got a horse
        has she got pets
about-maya-who_grace-alone = On her own, Grace is quiet, a bit like me. She once picked up all my pencils without being asked.
    .asked =
        what is grace like without chloe
        is grace shy
        is grace nice on her own
        was grace ever kind to you
    .after =
        is she shy
        what's she like on her own
about-maya-who_grace-friends = Grace hasn't got many friends here. Chloe was the first one who let her sit at her table.
    .asked =
        has grace got other friends
        is grace popular
        why does grace go round with chloe
        how did grace and chloe become friends
    .after =
        why chloe
        has she got other friends
about-maya-who_grace-tall = Grace is middle-sized, so she's taller than me and smaller than Chloe. She's a fast runner.
    .asked =
        how tall is grace
        is grace bigger than you
        is grace strong
        is grace sporty
    .after =
        is she tall
        is she bigger than you
about-maya-who_grace-clever = Grace gets every spelling right, even the ones with silent letters. She goes red when it's read out.
    .asked =
        is grace clever
        is grace good at school
        what is grace good at
        is grace good at spelling
    .after =
        is she clever
        what's she good at
about-maya-who_grace-lives = Grace lives in one of the tall blocks of flats. She says she can see a horse from there.
    .asked =
        where does grace live
        does grace live near you
        have you been to grace's flat
        is grace your neighbour
    .after =
        where does she live
        does she live near you
about-maya-who_priya-siblings = Priya has a big sister, Anita, who is thirteen. Her gran and grandpa live with them too.
    .asked =
        has priya got brothers or sisters
        does priya have a sister
        who does priya live with
        what is priya's family like
    .after =
        has she got siblings
        what about her family
about-maya-who_priya-pets = Priya hasn't got a pet yet, but they're getting a puppy. She has forty names on a list.
    .asked =
        has priya got a pet
        does priya have a dog
        is priya getting a puppy
        does priya like animals
    .after =
        has she got pets
        does she like animals
about-maya-who_priya-popular = Nearly everyone likes Priya. She remembers birthdays, and she brings in cake.
    .asked =
        is priya popular
        has priya got lots of friends
        why does everyone like priya
        why does everyone want to be priya's friend
    .after =
        is she popular
        has she got lots of friends
about-maya-who_priya-bakes = Priya's lemon biscuits are the best thing she bakes. She has never once put a raisin in them.
    .asked =
        what does priya bake
        is priya good at baking
        have you tried priya's cakes
        what are priya's hobbies
    .after =
        what does she bake
        is she good at baking
about-maya-who_priya-lists = Priya makes lists of everything, like cakes, puppy names and things to worry about. She even has a list of her lists.
    .asked =
        what lists does priya make
        why does priya like lists
        is priya organised
        what is on priya's lists
    .after =
        what lists
        why lists
about-maya-who_priya-clever = Priya is the best in our class at maths. She's a bit taller than me, but who isn't?
    .asked =
        is priya clever
        is priya good at school
        how tall is priya
        is priya taller than you
    .after =
        is she clever
        is she tall
about-maya-who_priya-parents = Priya's mum and dad are really nice. They've known me since I was tiny, and they always give me seconds.
    .asked =
        do you know priya's parents
        is priya's mum nice
        does your dad know priya's parents
        do priya's parents like you
    .after =
        do you know her parents
        is her mum nice
about-maya-who_priya-glasses = Priya has had glasses since she was six. They're nearly always a bit floury.
    .asked =
        why does priya wear glasses
        how long has priya had glasses
        does priya always wear glasses
        what are priya's glasses like
    .after =
        why glasses
        has she always had them
about-maya-who_priya-choosing = Priya can never choose, in case she upsets someone. She even feels sorry for the other ice creams.
    .asked =
        is priya shy
        is priya bad at choosing
        why can't priya make up her mind
        does priya want to please everyone
    .after =
        is she shy
        why does she hate rows
about-maya-who_noah-dog = Noah's dog Pixel is shaggy and comes up to my chest. He's very gentle, and he's scared of his own shadow.
    .asked =
        what kind of dog has noah got
        how big is pixel
        have you met noah's dog
        is noah's dog friendly
    .after =
        how big is the dog
        what kind of dog
about-maya-who_noah-siblings = Noah has a little sister who is five. She gives away all his tricks.
    .asked =
        has noah got brothers or sisters
        does noah have a sister
        is noah an only child
        what is noah's family like
    .after =
        has he got siblings
        what about his family
about-maya-who_noah-popular = Noah gets on with nearly everyone, but he isn't in any gang. He goes wherever someone will pick a card.
    .asked =
        is noah popular
        has noah got friends
        who does noah play with
        is noah in chloe's gang
    .after =
        has he got friends
        is he popular
about-maya-who_noah-tall = Noah is middle-sized and not very strong. But he says what he thinks, even to tall people.
    .asked =
        how tall is noah
        is noah strong
        is noah brave
        is noah bigger than chloe
    .after =
        is he strong
        is he brave
about-maya-who_noah-lives = Noah lives behind the park. You can tell which garden is his by the holes.
    .asked =
        where does noah live
        does noah live near you
        have you seen noah's house
        is noah your neighbour
    .after =
        where does he live
        does he live near you
about-maya-who_noah-and_priya = Noah and Priya get on well. She's the only one who still picks a card every time.
    .asked =
        are noah and priya friends
        does noah like priya
        how does noah know priya
        do noah and priya play together
about-maya-who_noah-fair = Noah once told a referee that a goal he had scored shouldn't count. That's how fair he is.
    .asked =
        is noah fair
        why does noah hate unfair things
        is noah honest
        can you trust noah
    .after =
        what does he do then
        is he fair
about-maya-who_noah-hobbies = Besides cards, Noah likes kites and science. He goes to the skipping club too.
    .asked =
        what are noah's hobbies
        what does noah like
        does noah do any sport
        is noah good at school
    .after =
        what does he like
        what else does he do
about-maya-word_tag_along-joining = Asking to join in isn't tagging along. Everyone who's in a game had to join it once.
    .asked =
        is it wrong to want to join in
        is asking to play being a tag along
        why is tag along a mean word
        is tag along an insult
    .after =
        why is it mean
        you're not one
about-maya-word_highlighter-keep = I'm keeping my yellow jumper, whatever anyone says. Gran made it, and it's me who has to like it.
    .asked =
        will you keep wearing your jumper
        would you stop wearing yellow
        do you want a different jumper
        is your jumper too bright
    .after =
        your jumper is nice
        keep wearing it
about-maya-clown_shoes-look = My shoes are ordinary trainers with long laces. They flap a bit when I run, but I can still skip in them.
    .asked =
        what do your shoes look like
        can you run in your big shoes
        do you trip over your shoes
        what kind of shoes do you wear
    .after =
        do you trip
        what do they look like
about-maya-playing_dolls-haircut = I thought that a captain needs short hair, because of the wind. Now she looks like a toothbrush.
    .asked =
        why did you cut your doll's hair
        what does your doll look like
        what does captain rosa's hair look like
        did you think the doll's hair would grow
    .after =
        why did you cut it
        what does she look like
about-maya-like_a_puppy-alone = I do lots of things without Priya, like drawing and skipping. They're just nicer with someone to show.
    .asked =
        can you do things without priya
        do you need priya for everything
        what do you do without priya
        are you always with priya
    .after =
        what about on your own
        and without her
about-maya-two_best_friends-three = Three friends can work, if you take turns. With a long rope, two turn and one jumps, and then you swap.
    .asked =
        can three people be friends
        does a friendship of three work
        isn't one always left out with three
        how do you share a friend
    .after =
        would that work
        i have two best friends
about-maya-word_boring-forty = Here's one of my forty things. Some whales sleep standing up in the water, like a forest.
    .asked =
        tell me one of your forty whale facts
        what are the forty things
        tell me another whale fact
        how do whales sleep
    .after =
        tell me one
        like what
        i'm asking
about-maya-word_baby-crying = I do cry sometimes, and afterwards I feel rinsed. Dad says tears are just feelings that didn't fit.
    .asked =
        is it okay to cry
        do you cry a lot
        does crying help
        do grown ups cry
    .after =
        i cry too
        crying is okay
about-maya-word_rumour-believe = I think people believe rumours because they're exciting. The truth is often a bit boring next to them.
    .asked =
        why do people believe rumours
        why do people gossip
        why do people pass rumours on
        are rumours always lies
    .after =
        why do people do that
        why don't they check
about-maya-never_copy-stuck = When I don't know an answer, I leave a gap or ask. Sometimes I draw a very small whale in the gap.
    .asked =
        what do you do when you don't know an answer
        have you ever wanted to copy
        what if a test is too hard
        do you guess in tests
    .after =
        what do you do instead
        not even once
about-maya-word_jealous-helps = When I'm jealous, it helps to say it out loud. Then it shrinks, and sometimes it even sounds silly.
    .asked =
        what helps when you're jealous
        is it bad to be jealous
        how do you stop being jealous
        what do you do about jealousy
    .after =
        what do you do then
        i get jealous too
about-maya-word_left_out-not_everyone = You can't invite everyone, and that's not mean. It's mean when you pick out one person, again and again.
    .asked =
        is it mean not to invite someone
        do you have to invite everyone
        do you have to play with everyone
        when does leaving out become mean
    .after =
        is it always mean
        what's the difference
about-maya-word_fountain-dip = I'd dip strawberries in first, then marshmallows. And then my finger, if nobody was looking.
    .asked =
        what would you dip in a chocolate fountain
        what goes best with a chocolate fountain
        do you like marshmallows
        can you put your finger in the fountain
    .after =
        what would you dip
        yum
about-maya-word_hearing_aid-without = Without it, Noah only hears loud things, and the rest is mumbly. He talks like anyone else, and he can read lips a bit.
    .asked =
        can noah hear without his hearing aid
        does noah use sign language
        can noah read lips
        how well can noah hear
    .after =
        can he hear without it
        does he sign
about-maya-word_bracelet-time = An easy bracelet takes me an hour. One with zigzags takes a few evenings, and zigzags are my favourite.
    .asked =
        how long does it take to make a bracelet
        are bracelets hard to make
        which patterns can you do
        what is your favourite bracelet pattern
    .after =
        how long does it take
        is it hard
about-maya-phone_rules-his_own = When Mr Okafor's phone rang, he told himself off and put it in the drawer. It was the best lesson ever.
    .asked =
        what happened when mr okafor's phone rang
        did your teacher take his own phone away
        did the teacher's phone really ring
        does the phone rule count for teachers
    .after =
        his own
        that's funny
about-maya-seat_rules-tables = There are twelve tables in the canteen, with six chairs each. So there's really room for everyone.
    .asked =
        how big is the canteen
        how many people fit at a table
        are there other tables
        are there enough seats at lunch
    .after =
        how many tables
        is there enough room
about-maya-seat_rules-grown_ups = There are two dinner ladies, but they're busy behind the counter. With all the clatter they can't hear the tables.
    .asked =
        are there teachers in the canteen
        who watches you at lunch
        are there dinner ladies
        is a grown up there at lunchtime
    .after =
        does anyone check
        who makes sure
about-maya-school_dinners-best = The best school dinner is pasta with cheese. The worst is the soup, because nobody knows what it's meant to be.
    .asked =
        what is the best school dinner
        what is the worst school dinner
        which canteen meal do you like
        is the school soup nice
    .after =
        what's the best
        what's the worst
about-maya-break_duty-others = The other teachers are in the staff room at break, with their coffee. You can knock if you need one.
    .asked =
        where are the teachers at break
        where are the other teachers
        is there only one teacher outside
        can you go to the staff room
    .after =
        where are the others
        only one
about-maya-break_duty-gate = The teacher stands at the gate so that nobody runs out on to the road. It's right at the far end of the playground.
    .asked =
        why does the teacher stand at the gate
        how far away is the gate
        why doesn't the teacher walk around
        why can't mr okafor hear from the gate
    .after =
        why at the gate
        is that far
about-maya-library_cards-name = We just call it Sevens, and it's a lot like Uno. One card is missing, so we drew a new one.
    .asked =
        what is the library card game called
        is the library game like uno
        whose cards are in the library
        are all the library cards there
    .after =
        what's it called
        is it like uno
about-maya-whale_or_potato-proud = I worked hard on that whale, and I like it. A potato hasn't got a smile like that.
    .asked =
        are you proud of your whale drawing
        was your whale drawing good
        did you work hard on the whale
        can i see your whale picture
    .after =
        i bet it's good
        i like your whale
about-maya-book_title-ending = I never peek at the last page. A detective wouldn't, so I don't know who took the spoons.
    .asked =
        who is the spoon thief
        how does the spoon thief end
        have you peeked at the ending
        do you read the last page first
    .after =
        who did it
        how does it end
about-maya-like_a_goat-goats = Baby goats are actually brilliant at jumping. I've seen a video.
    .asked =
        do you like goats
        can goats jump
        are baby goats good at jumping
        is it bad to jump like a goat
    .after =
        goats are cute
        goats jump well
about-maya-my_lunch-wheel = Dad cuts my sandwich round, and the cucumber sticks are the spokes. He eats the corners himself.
    .asked =
        how is your sandwich a wheel
        why does your dad cut your sandwich round
        who makes your sandwiches
        what happens to the crusts
    .after =
        a wheel
        why a wheel
about-maya-who_mr_okafor-family = Mr Okafor has a wife and two big sons. He complains that they're taller than him.
    .asked =
        has mr okafor got children
        is your teacher married
        does mr okafor have a family
        has your teacher got kids
    .after =
        has he got children
        is he married
about-maya-who_mr_okafor-tortoise = Mr Okafor has a tortoise called Turbo. Turbo once ate the corner of a spelling test.
    .asked =
        has mr okafor got a pet
        what is your teacher's tortoise called
        does your teacher like animals
        who is turbo
    .after =
        has he got pets
        does he like animals
about-maya-who_mr_okafor-fair = Mr Okafor is fair, and he lets everyone finish talking. If he has favourites, he hides it well.
    .asked =
        is mr okafor fair
        does your teacher have favourites
        is chloe the teacher's pet
        is mr okafor a good listener
    .after =
        is he fair
        does he listen
about-maya-who_mr_okafor-tall = Mr Okafor is very tall. When he talks to me, he crouches down, and his knees crack.
    .asked =
        how tall is mr okafor
        is your teacher big
        is mr okafor tall
        is your teacher strong
    .after =
        is he tall
        how big is he
about-maya-who_dad-free_time = Dad likes long bike rides and old songs on the radio. He doesn't know the words, so he hums.
    .asked =
        what are your dad's hobbies
        what does your dad do for fun
        what music does your dad like
        does your dad do any sport
    .after =
        what does he like
        has he got hobbies
about-maya-who_dad-tall = Dad is quite tall, and he can carry a bike in each hand. Or one bike and me.
    .asked =
        is your dad tall
        is your dad strong
        how big is your dad
        can your dad lift you
    .after =
        is he tall
        is he strong
about-maya-classroom-neighbour = The seats at my table change every few weeks, so I've sat next to nearly everyone. Chloe's place is two tables behind mine.
    .asked =
        who do you sit next to
        does chloe sit near you
        where does chloe sit in class
        do you sit next to priya in class
    .after =
        who sits next to you
        where does chloe sit
about-maya-classroom-pet = We haven't got a class pet, only a class cactus. He's called Kevin, and nobody wants to take him home.
    .asked =
        have you got a class pet
        are there animals in your classroom
        are there plants in your classroom
        what is the class cactus called
about-maya-playground-break_length = Morning break is twenty minutes, and lunch is an hour. It goes fast when you're playing, and slowly when you aren't.
    .asked =
        how long is break
        when is break time
        how many breaks do you have
        how long is your lunch break
    .after =
        how long is it
        when is that
about-maya-playground-inside = We're allowed in the library at break, if we're quiet. Everywhere else we have to go out.
    .asked =
        can you stay inside at break
        can you go to the library at break
        do you have to go outside at break
        where else can you go at break
    .after =
        can you stay in
        do you have to go out
about-maya-playground-turns = There's one long school rope, and we take turns. You jump until you trip, and then it's the next one's go.
    .asked =
        how do you take turns with the rope
        whose turn is it to skip
        does the school have skipping ropes
        what are the skipping rules at break
about-maya-locker-key = My locker has a little key, and I wear it on a bracelet. It's a bottom locker, so for once I'm just the right size.
    .asked =
        does your locker have a key
        can anyone open your locker
        where is your locker
        can you reach your locker
    .after =
        is it locked
        where is it
about-maya-park-long_way = The long way goes round by the road and takes five minutes more. But it hasn't got ducks.
    .asked =
        is there another way home
        how much shorter is the short cut
        why do you take the short cut
        can you go round the park
    .after =
        is there another way
        how much shorter
about-maya-park-ducks = There are nine ducks on the pond. I give them peas, because bread is bad for them.
    .asked =
        do you feed the ducks
        how many ducks are in the park
        do you like ducks
        what do you feed the ducks
    .after =
        do you feed them
        how many ducks
about-maya-school_show-who_comes = All the families come to the school show. Dad is going to film it for Mum.
    .asked =
        who comes to the school show
        will your dad watch the show
        will your mum see the show
        are parents invited to the show
    .after =
        who will watch
        is your dad coming
about-maya-school_show-costume = For the dance we all wear a white top and one bright scarf. I've asked for the yellow one.
    .asked =
        what do you wear for the dance
        have you got a costume for the show
        do you dress up for the show
        what is your dance costume
    .after =
        what will you wear
        any costumes
about-maya-pe_partners-picking = I don't like it when we pick partners ourselves. I wish the teacher would just count us off.
    .asked =
        do you like picking partners
        how do you feel about finding a partner
        should the teacher choose the partners
        do you like choosing teams
    .after =
        do you like that
        i hate that too
about-maya-party_clothes-beads = The beads are gold, and they click when I turn my head. So I turn it a lot.
    .asked =
        what colour are the beads in your braids
        do the beads make a noise
        do you like beads in your hair
        how do you do your hair for parties
    .after =
        what colour beads
        that sounds pretty
about-maya-homework-like = Reading homework is lovely, and maths homework is not. I do the maths first, to get it over with.
    .asked =
        do you like homework
        which homework is the worst
        is your homework hard
        which homework do you do first
    .after =
        do you like it
        is it hard
        i hate homework
about-maya-homework-forgot = I've only been without my homework once. Mango was asleep on it, and I hadn't the heart to move him.
    .asked =
        have you ever forgotten your homework
        do you always do your homework
        did your cat eat your homework
        what happens if you forget your homework
    .after =
        do you always do it
        ever forget it

## Chloe

about-chloe-age-oldest = I'm the oldest in the class, by three weeks. Somebody has to be in charge.
    .asked =
        are you the oldest in your class
        are you older than maya
        do you like being the oldest
        is anyone older than you
    .after =
        so you're the oldest
        does that matter
about-chloe-birthday-one_party = Two parties sounds great, I know. I'd swap them for one with Mum and Dad both there.
    .asked =
        why would one party do
        don't you like having two parties
        why do you have two parties
        which party is better
    .after =
        why only one
        two is better
        lucky you
about-chloe-birthday-presents = I got dance shoes from Mum and dance shoes from Dad. They don't really talk.
    .asked =
        what did you get for your birthday
        do you get twice the presents
        what was your best present
        what did your dad give you
    .after =
        what did you get
        double presents
about-chloe-family-why_moved = Mum and Dad kept arguing, and then they stopped talking. They say it's nothing to do with me.
    .asked =
        why did your dad move out
        are your parents divorced
        why did your parents split up
        did your parents argue
    .after =
        why
        why did he leave
about-chloe-family-miss = I miss Dad, obviously. His hook in the hall is still empty, and I don't let anyone use it.
    .asked =
        do you miss your dad
        are you sad that your dad left
        is it hard without your dad
        do you want your dad back home
    .after =
        do you miss him
        that's sad
        i'm sorry
about-chloe-family-talk = I don't talk about home at school. People would look at me with that sorry face.
    .asked =
        does anyone know about your parents
        do you talk to anyone about your dad
        do your friends know your dad left
        who do you talk to about home
    .after =
        does anyone know
        do you talk about it
about-chloe-siblings-name = My brother is called Jake. He answers to it about once a week.
    .asked =
        what is your brother called
        what is your brother's name
        who is jake
        tell me your brother's name
    .after =
        what's his name
        who is he
about-chloe-siblings-used_to = We used to do shows, and he was the judge and always gave me ten. Not that I miss it.
    .asked =
        what did you play with your brother
        do you miss playing with your brother
        did you get on with your brother
        do you like your brother
    .after =
        what did you play
        do you miss that
        that's sad
about-chloe-siblings-door = He isn't mean, he's just never there. He shut his door when Dad left, and it's mostly stayed shut.
    .asked =
        is your brother mean to you
        why is your brother always in his room
        do you fight with your brother
        why doesn't your brother play with you
    .after =
        why
        is he mean
about-chloe-mum-time = Mum is nice, she's just busy. In the car I get her to myself, unless it rings.
    .asked =
        is your mum nice
        does your mum have time for you
        do you get on with your mum
        does your mum listen to you
    .after =
        is she nice
        does that annoy you
about-chloe-mum-houses = Sometimes I go along to the empty houses. They're perfect for dancing in.
    .asked =
        do you go to work with your mum
        have you seen the houses your mum sells
        what houses does your mum sell
        is your mum's job interesting
    .after =
        what kind of houses
        do you go with her
about-chloe-dad-late = Dad always says it's the traffic. I wait on the stairs with my coat on.
    .asked =
        why is your dad late
        do you mind that your dad is late
        how late is your dad
        what do you do when your dad is late
    .after =
        why is he late
        that's not nice
about-chloe-dad-bowling = I'm good at bowling, and I once got two strikes in a row. Dad was looking for one of them.
    .asked =
        are you good at bowling
        do you like bowling
        who wins at bowling
        have you ever got a strike
    .after =
        who wins
        are you good at it
about-chloe-home-carpet = I once dropped a cherry on the carpet. There's been a plant standing there ever since.
    .asked =
        have you ever spilled on the carpet
        is the white carpet still clean
        what happens if you spill something
        did you ever stain the carpet
    .after =
        did you ever spill
        what if you do
about-chloe-home-room = My room is pink, with a big mirror for dancing. At Dad's I sleep on a sofa bed.
    .asked =
        what is your room like
        do you have your own room
        have you got a room at your dad's
        is your bedroom pink
    .after =
        what about your room
        is it big
about-chloe-pets-names = My goldfish are called Salsa and Tango. Tango is the one who looks bored.
    .asked =
        what are your goldfish called
        what are your fish's names
        can you tell your fish apart
        did you name your fish
    .after =
        what are their names
        what are they called
about-chloe-pets-training = I'm training them to swim through a hoop together. Salsa did it once, but I think she was lost.
    .asked =
        what do you teach your fish
        can your goldfish do tricks
        how do you train a goldfish
        can fish learn tricks
    .after =
        to do what
        can they do anything
about-chloe-pets-dog = I wanted a dog, because dogs are always pleased to see you. Mum said not with that carpet.
    .asked =
        would you like a dog
        do you like dogs
        do you like cats
        why have you only got fish
    .after =
        why fish
        no dog
about-chloe-hobbies-style = I do jazz and street dance, and I started when I was four. Ballet was too slow.
    .asked =
        what kind of dancing do you do
        do you do ballet
        how long have you been dancing
        do you do hip hop
    .after =
        what kind
        since when
        i dance too
about-chloe-hobbies-who = At home it's mostly cushions that I put in rows. They stay where they're told.
    .asked =
        who dances with you at home
        who is in your dances
        do your friends do your dances
        who do you tell where to stand
    .after =
        who with
        who stands where
about-chloe-sport-prizes = I've won two silver medals for dancing. The judges for gold weren't looking properly.
    .asked =
        have you won a dance competition
        have you got medals
        do you dance in contests
        are you the best dancer
    .after =
        have you won anything
        are you good
about-chloe-sport-football = Football is just running about with no music. I'll play if I'm captain.
    .asked =
        do you like football
        do you play any other sport
        do you like pe
        do you play ball games
    .after =
        what about football
        any other sport
about-chloe-games-which = I play Just Dance, and I've got all the high scores at home. Nobody else plays, but still.
    .asked =
        which dancing game do you play
        do you play just dance
        what is your high score
        have you got a console
    .after =
        which one
        are you good at them
about-chloe-games-roblox = I play Roblox, mostly the dressing-up games. Minecraft and Fortnite are my brother's thing.
    .asked =
        do you play roblox
        do you play minecraft
        do you play fortnite
        do you play dress to impress
about-chloe-games-losing = I hate losing. It feels as if everyone has seen something about me.
    .asked =
        are you a bad loser
        do you hate losing
        do you always have to win
        what happens when you lose
    .after =
        do you mind losing
        you can't always win
about-chloe-food-pineapple = Pineapple is sweet and cheese is salty, so it's perfect. If you don't want yours, I'll have it.
    .asked =
        why do you like pineapple on pizza
        does pineapple belong on pizza
        isn't pineapple pizza disgusting
        what is good about pineapple pizza
    .after =
        yuck
        i don't like pineapple
        why
about-chloe-food-sweets = I like strawberry ice cream and anything with pink icing. Peas I don't eat, they roll about.
    .asked =
        do you like ice cream
        what sweets do you like
        what food do you hate
        do you like vegetables
    .after =
        what else do you like
        what don't you like
about-chloe-colour-proper = Proper pink is the bright kind, like a flamingo. You can see it from the back row.
    .asked =
        what is proper pink
        what is wrong with baby pink
        why do you like pink
        why do you always wear pink
    .after =
        what's the difference
        why pink
about-chloe-subject-part = My best part was the Snow Queen. On stage everyone has to look at you, it's the rule.
    .asked =
        what was your best part in a play
        why do you like drama
        have you been in a play
        do you like being on stage
    .after =
        why drama
        which parts
about-chloe-subject-worst = I'm worst at art. Things never come out the way I told them to.
    .asked =
        what is your worst subject
        which lesson do you hate
        are you good at art
        can you draw
    .after =
        and your worst
        what don't you like
about-chloe-good_at-splits = I'm about four fingers off the floor in the splits. I practise every night.
    .asked =
        can you really do the splits
        how close are you to the splits
        do you practise the splits
        do the splits hurt
    .after =
        nearly
        how nearly
about-chloe-good_at-in_charge = If I'm in charge, nobody can start without me. That's the whole point.
    .asked =
        why do you like being in charge
        why are you so bossy
        do you always have to be the boss
        can't someone else decide
    .after =
        that's bossy
        why in charge
about-chloe-fears-light = All right, the light isn't only for the fish. I used to hear Dad's telly at night, and now there's nothing.
    .asked =
        is the light really for the fish
        are you scared of the dark
        why don't you like the quiet
        do fish need a night light
    .after =
        for the fish
        it's not for the fish
        really
about-chloe-worries-who = Emma found someone better, and Dad found a whole other town. So I keep an eye on things.
    .asked =
        who found someone better
        who has left you
        why do you think people will leave
        has someone replaced you
    .after =
        who did that
        who do you mean
about-chloe-worries-stay = Maybe some people do stay. I just don't know how you tell which ones.
    .asked =
        do you think anyone will stay your friend
        do you trust your friends
        don't some friends stay
        can you trust anyone
    .after =
        not everyone does
        that's not true
about-chloe-excuse-jealous = I suppose it's called jealous. Maya and Priya have all these old jokes, and I'm not in any of them.
    .asked =
        are you jealous of maya
        do you envy maya
        what has maya got that you haven't
        is it because you're jealous
    .after =
        so you're jealous
        that's jealousy
about-chloe-excuse-three = With three, there's always one who walks behind on the pavement. I was sure it would be me.
    .asked =
        why can't you all be friends
        can't you share priya
        why not be friends with both
        can't priya have two friends
    .after =
        you could all be friends
        just share
about-chloe-excuse-no_reason = I know that being scared doesn't make it fair. You asked why, and that's why.
    .asked =
        is being scared an excuse
        do you think that makes it okay
        is that fair on maya
        is that a good reason
    .after =
        that's no excuse
        that's not fair
        that's not her fault
about-chloe-excuse-left_over = Left over is when everyone has a partner, and you're still standing there. Your face goes hot, and you act as if you don't care.
    .asked =
        what do you mean by left over
        what is so bad about being left over
        how does being left over feel
        why are you scared of being left over
    .after =
        left over
        why does that scare you
about-chloe-excuse-same_feeling = It would feel the same for Maya as it did for me. I don't like thinking about that.
    .asked =
        how would you feel in maya's place
        doesn't maya feel left over too
        would you like to be left out
        isn't that what emma did to you
    .after =
        now maya is left over
        you did the same to her
about-chloe-excuse-just_ask = You can't just ask someone if they like you. What if they have to think about it?
    .asked =
        why didn't you just ask to join in
        why not ask priya if she likes you
        couldn't you just ask to play
        why didn't you say that you were scared
    .after =
        you could just ask
        just tell her
about-chloe-excuse-about_maya = There's nothing wrong with Maya, really. She can skip better than me, and she doesn't even show off about it.
    .asked =
        what is wrong with maya
        is there anything you like about maya
        what is maya good at
        do you really hate maya
    .after =
        so she did nothing
        is she that bad
about-chloe-excuse-picks_first = Priya always looked round for Maya first, for partners, seats, everything. She didn't even notice that she did it.
    .asked =
        when does priya pick maya first
        does priya really always pick maya
        does priya leave you out on purpose
        what does priya pick maya for
    .after =
        always
        picks her for what
about-chloe-excuse-jumper = Maya's jumper is just a jumper. Nobody has ever knitted me anything.
    .asked =
        what is wrong with maya's jumper
        don't you like maya's clothes
        do you really think her jumper is ugly
        do you hate yellow
about-chloe-wishes-make_them = I know you can't make someone pick you. It doesn't count if you make them.
    .asked =
        can you make someone like you
        can you force someone to be your friend
        does it count if you make them pick you
        how do you get a best friend
    .after =
        you can't force that
        you can't make them
about-chloe-wishes-give = I'd be a good best friend, actually. I'd never be late, and I'd never forget her.
    .asked =
        would you be a good friend
        what would you do for a best friend
        what kind of friend are you
        would you pick her first too
    .after =
        would you do the same
        and you
about-chloe-best_friend-grace = Grace agrees with me so much that I can't tell if she means it. I do like her, and I should probably say so.
    .asked =
        why is grace different
        why isn't grace your best friend
        do you like grace
        isn't grace enough
    .after =
        why different
        what about grace
        poor grace
about-chloe-best_friend-why_priya = Priya is kind without wanting anything. And she remembers what you told her.
    .asked =
        why do you want priya as your best friend
        what is so special about priya
        what do you like about priya
        why does it have to be priya
    .after =
        why priya
        why her
about-chloe-best_friend-met_grace = Grace was new and ate by herself every day. I couldn't stand watching it, so I moved my bag.
    .asked =
        how did you meet grace
        why did you let grace sit with you
        how long have you known grace
        how did you and grace become friends
about-chloe-losing_emma-found_out = I saw the party photos on Mum's phone. They'd done the dance that I made up.
    .asked =
        how did you find out about emma's party
        who told you about emma's party
        what did they do at emma's party
        did emma tell you about the party
    .after =
        how did you find out
        how do you know
about-chloe-losing_emma-now = Emma still goes to my dance class. I stand at the other end, and we don't talk.
    .asked =
        do you still see emma
        are you still friends with emma
        do you talk to emma
        did emma say sorry
    .after =
        do you still see her
        did she say sorry
about-chloe-losing_emma-hurt = I cried in the bath, so that nobody would hear. We'd been best friends for four years.
    .asked =
        did you cry about emma
        how did it feel when emma left you out
        how long was emma your friend
        do you miss emma
    .after =
        that's sad
        that must have hurt
        that was mean
about-chloe-empty_seat-why = Dad got the day wrong. He sent flowers afterwards, but flowers can't clap.
    .asked =
        why didn't your dad come to the show
        did your dad say sorry for missing the show
        where was your dad during the show
        did your dad forget your show
    .after =
        why not
        did he say sorry
about-chloe-empty_seat-danced = I danced the whole thing and smiled, and I didn't make one mistake. I just kept seeing that chair.
    .asked =
        did you still dance at the show
        how did your dance show go
        were you sad at the show
        did you cry at the show
    .after =
        that's sad
        did you still dance
about-chloe-empty_seat-priya = I'd told the whole class about my show, and Priya was the only one who came. She'd put it on a list.
    .asked =
        why was priya at your show
        did you invite priya to your show
        who from school came to your show
        did anyone else watch your show
    .after =
        why was she there
        that was nice of her
about-chloe-missed_bus-hair = My hair takes ten minutes if it's going to be right. It's long, it doesn't do itself.
    .asked =
        how long does your hair take
        why were you doing your hair
        is your hair more important than the bus
        how long is your hair
    .after =
        your hair
        how long does that take
about-chloe-taken_back-not_mine = I know it's Priya's party and not mine. I just kept picturing the two of them in a corner, and me holding a plate.
    .asked =
        is it your party
        why should you decide who comes
        who gets to pick the guests
        what was so bad about maya coming
    .after =
        it's not your party
        you can't decide that
about-chloe-the_rumour-why_copying = Copying was just the first thing I thought of. It's hard to prove that you didn't.
    .asked =
        why did you say that maya copies
        how did you think of the rumour
        why a rumour about copying
        where did you get the idea for the rumour
    .after =
        why copying
        why that
about-chloe-the_rumour-lie = It was a lie, if you have to call it that. It only took a second to say.
    .asked =
        did you lie about maya
        is the rumour a lie
        do you know that it was lying
        isn't making things up lying
    .after =
        that's a lie
        so you lied
about-chloe-music-singer = Dua Lipa is the best for dancing to. I know all the moves, and I've improved some.
    .asked =
        who is your favourite singer
        what is your favourite song
        do you like taylor swift
        who do you dance to
    .after =
        which singer
        like who
about-chloe-phone-tiktok = I'm not allowed TikTok yet, which is ridiculous. I learn the dances anyway.
    .asked =
        are you on tiktok
        do you post videos
        have you got instagram
        do you do tiktok dances
    .after =
        what about tiktok
        which apps
about-chloe-future_job-famous = Of course I want to be famous. Then people come to your shows without being reminded.
    .asked =
        do you want to be famous
        why do you want to be on stage
        would you like to be a star
        do you want to be on telly
    .after =
        why
        famous then

## Grace

about-grace-birthday-calendars = I've got five pony calendars now. I keep the old ones, because you can't throw a pony away.
    .asked =
        how many pony calendars have you got
        what do you do with the calendars
        do you like the pony calendars
        will you ever get a real pony
    .after =
        how many
        that's sad
about-grace-family-hand_up = Putting my hand up at dinner does work. Dad says, yes, Grace at the back?
    .asked =
        does putting your hand up at home work
        why is it so loud at home
        do your parents listen to you
        do you really put your hand up at dinner
    .after =
        does it work
        really
about-grace-siblings-names = The twins are called Max and Theo. They look the same, but Theo is stickier.
    .asked =
        what are your brothers called
        can you tell the twins apart
        are the twins identical
        what are the twins' names
    .after =
        what are their names
        do they look the same
about-grace-siblings-like = They're annoying, but I love them. I'm their horse, so I'm on my knees a lot.
    .asked =
        do you like your brothers
        are the twins annoying
        do you play with the twins
        do you look after your brothers
    .after =
        are they annoying
        do you play with them
about-grace-home-horse = The horse in the field is brown, and I call him Biscuit. I don't know whose he is, but I wave every morning.
    .asked =
        what is the horse in the field called
        whose horse can you see
        do you visit the horse in the field
        what colour is the horse outside
    .after =
        whose horse
        what's its name
about-grace-origin-miss = I miss the village, and my old friend Lily. We write, but the letters are getting shorter.
    .asked =
        do you miss your village
        did you have friends in the village
        do you want to move back
        do you still see your old friends
    .after =
        do you miss it
        was it better there
about-grace-pets-looks = Popcorn is one year old, and white and gold. He jumps when he's surprised, so the name fits.
    .asked =
        why is your hamster called popcorn
        what does popcorn look like
        how old is your hamster
        what colour is your hamster
    .after =
        why popcorn
        how old is he
        cute
about-grace-animal-breed = I like Haflingers best. They're gold, with a white mane and a kind face.
    .asked =
        what is your favourite kind of horse
        which horse breed do you like
        which pony is the best
        what colour horse do you like
    .after =
        which kind
        i love horses too
about-grace-hobbies-drawing = The hardest part of a horse is the back legs. I used to draw a lot of long grass.
    .asked =
        is it hard to draw horses
        are you good at drawing
        how do you draw a horse
        what is the hardest part to draw
    .after =
        is that hard
        are you good at it
about-grace-sport-lessons = Riding lessons cost too much, with the twins. I'm saving up, and I've got enough for one and a half.
    .asked =
        why don't you have riding lessons
        do you take riding lessons
        are you saving for riding
        why haven't you got a horse
    .after =
        why not
        can't you have lessons
about-grace-games-names = All twelve of my game horses have names. Snowdrop is my favourite, but I don't let the others see.
    .asked =
        what are your game horses called
        which of your twelve horses is your favourite
        do the horses in your game have names
        what do you do in the horse game
    .after =
        what are their names
        which is your favourite
about-grace-food-pretend = It's easier to like the same things as Chloe. Then nobody looks at me.
    .asked =
        why do you say pizza at school
        why do you copy chloe
        why don't you say what you really like
        do you pretend to like things
    .after =
        why
        just say mash
        be yourself
about-grace-good_at-notice = I notice who's been crying, and who stands by themselves. I used to be the one standing there.
    .asked =
        what do you notice
        what things do you see that others don't
        do you notice when someone is sad
        why do you notice so much
    .after =
        like what
        what kind of things
about-grace-bad_at-no = If I say no, I think the person will stop liking me. I practise on the hamster, and he doesn't mind.
    .asked =
        why is it hard to say no
        what would happen if you said no
        do you practise saying no
        are you scared to say no
    .after =
        why
        just say no
about-grace-wishes-name = My horse would be called Maple. She'd live on the balcony, I haven't worked out the lift yet.
    .asked =
        what would you call your horse
        where would you keep a horse
        what would your dream horse be like
        have you got a name for a horse
    .after =
        what would you call it
        where would it live
about-grace-best_friend-not_sure = Chloe talks about Priya a lot, even when she's with me. I feel a bit like the spare one.
    .asked =
        why aren't you sure about chloe
        does chloe like priya more than you
        do you feel like second best
        are you jealous of priya
    .after =
        why not
        that's sad
about-grace-best_friend-good_side = When it's just us, Chloe can be really funny. She does my hair and teaches me dances.
    .asked =
        what do you like about chloe
        is chloe nice to you
        what do you do with chloe
        what is chloe like when you're alone
    .after =
        is she nice to you
        why her
about-grace-new_girl-how_long = I ate alone for about four months. Nobody was mean, they just didn't think of me.
    .asked =
        how long did you eat alone
        was anyone mean when you were new
        why did nobody sit with you
        how long were you lonely
    .after =
        how long
        that's sad
about-grace-chloes_table-owe = I've always felt that I owe Chloe for that chair. Mum says you don't have to pay for a chair for ever.
    .asked =
        do you feel that you owe chloe
        do you have to do what chloe says
        are you grateful to chloe
        is that why you go along with chloe
    .after =
        you don't owe her
        that was nice of her
about-grace-real_horse-name = The horse was called Duchess, and she was grey. It was very high up, but I wasn't scared at all.
    .asked =
        what was the horse you rode called
        were you scared on the horse
        what colour was the horse you rode
        did you fall off the horse
    .after =
        what was its name
        were you scared

## Priya

about-priya-birthday-lists = I've got lists for guests, games, food and cake. And one for what could go wrong, which is the longest.
    .asked =
        what lists have you got
        how many lists have you made
        why do you make lists
        what is on your party lists
    .after =
        what lists
        how many
about-priya-birthday-plans = My plan has a chocolate fountain, a treasure hunt and dancing. And a cake with three layers, because I couldn't pick one.
    .asked =
        what did you plan for your party
        what kind of party is it
        what cake did you plan
        is there a chocolate fountain
    .after =
        what did you plan
        what kind of party
about-priya-birthday-envelopes = I made fourteen golden envelopes, with a glitter pen. Maya's was the first one I wrote.
    .asked =
        how many people did you invite
        how did you make the invitations
        whose invitation did you write first
        why golden envelopes
about-priya-family-cousins = I've got eleven cousins, and most of them live nearby. They can smell my baking from the street.
    .asked =
        how many cousins have you got
        why are your cousins always there
        do your cousins live near you
        is your house crowded
    .after =
        how many cousins
        why in the kitchen
about-priya-siblings-says = Anita once ordered a pizza in her sleep. Another time she said, tell the penguin I'm busy.
    .asked =
        what does your sister say in her sleep
        what is the funniest thing anita said
        what have you written down about your sister
        does anita really talk at night
    .after =
        what does she say
        like what
about-priya-siblings-get_on = Anita and I get on well. She says I should stand up for myself more, and I say sorry.
    .asked =
        do you get on with your sister
        do you argue with anita
        is your sister nice
        does your sister give you advice
    .after =
        is she nice
        do you argue
about-priya-grandparents-shoe = At one wedding Gran's shoe flew into the cake. She danced on in one shoe, and Grandpa ate that slice.
    .asked =
        did your gran's shoe really land in the cake
        what happened at the wedding
        is your gran a good dancer
        what happened to the wedding cake
    .after =
        is she good
        she sounds fun
about-priya-pets-names = My top puppy names are Muffin, Bagel and Mr Crumb. Yesterday it was three different ones.
    .asked =
        what will you call your puppy
        which puppy names do you like
        what names are on your list
        what is your favourite dog name
    .after =
        which names
        what's your favourite
about-priya-pets-kind = The puppy is a small brown one with floppy ears. We get him in the summer holidays.
    .asked =
        what kind of puppy are you getting
        when do you get your puppy
        what does the puppy look like
        is the puppy a boy or a girl
    .after =
        what kind
        when
about-priya-hobbies-bake = My lemon biscuits are the best thing I bake. Gran taught me, and I'm allowed to do everything except the oven.
    .asked =
        what do you like to bake
        what is your best recipe
        who taught you to bake
        do you bake by yourself
    .after =
        what do you bake
        who taught you
about-priya-hobbies-dance = Gran's dance is from India, and you wear bells on your ankles. You can hear every mistake.
    .asked =
        what dance do you do with your gran
        what is the dance with bells
        where is your gran's dance from
        is your gran's dance hard
    .after =
        what kind of dancing
        is it hard
about-priya-sport-record = We only count how long we can keep it in the air together. Our record is sixty-two.
    .asked =
        what is your badminton record
        who wins at badminton
        are you good at badminton
        how do you play without points
    .after =
        who wins
        are you good
about-priya-food-spicy = Gran's curry is only a bit spicy. She says it isn't at all, while Dad wipes his eyes.
    .asked =
        is your gran's curry spicy
        do you like spicy food
        what is in the potato curry
        is the curry hot
    .after =
        is it spicy
        is it hot
about-priya-good_at-seven = For seven fair slices I use a protractor from my pencil case. I wash it first.
    .asked =
        how do you cut seven fair slices
        how do you cut a cake fairly
        why seven slices
        do you measure the cake
    .after =
        how
        why seven
about-priya-bad_at-ice_cream = In the end I nearly always have vanilla. I feel bad for all the flavours I don't pick.
    .asked =
        which ice cream do you choose
        why is choosing so hard
        what is your favourite ice cream
        why can't you decide
    .after =
        what do you pick in the end
        why
about-priya-wishes-braver = Braver would be saying no, and then staying in the room. Even with a wobbly voice.
    .asked =
        what would you do if you were braver
        why do you want to be braver
        what does brave mean for you
        don't you think you're brave
    .after =
        braver how
        you can be brave
about-priya-best_friend-met = Maya and I met in the broom cupboard on our first day, both lost. I shared my biscuit with her.
    .asked =
        how did you meet maya
        how long have you known maya
        why were you in the broom cupboard
        where did you and maya meet
    .after =
        how did you meet
        since when
about-priya-best_friend-about_maya = Maya really listens, and she's funny in a quiet way. You miss it if you're talking.
    .asked =
        what do you like about maya
        why is maya special
        what is maya like
        is maya a good friend
    .after =
        why maya
        what's she like
about-priya-best_friend-about_chloe = Chloe has brilliant ideas, and things are never dull with her. At her dance show she looked so alone, and I can't forget that.
    .asked =
        what do you like about chloe
        why are you friends with chloe
        how did you get to know chloe
        why did you go to chloe's show
    .after =
        why chloe
        even chloe
about-priya-big_row-about = My cousin wanted to borrow my new bike, and I said no. We talk again now, and she's forgotten it, but I haven't.
    .asked =
        what was the row with your cousin about
        did you make up with your cousin
        what did you say no to
        does your cousin talk to you now
    .after =
        what about
        did you make up
about-priya-pink_ceiling-grandpa = Grandpa licked his moustache and said it needed more sugar. Nobody was cross, but I had to wipe everything.
    .asked =
        was your grandpa cross about the shake
        did you get in trouble for the ceiling
        what did your grandpa say about the mixer
        who cleaned up the shake
    .after =
        was he cross
        did you get in trouble

## Noah

about-noah-family-singing = Dad sings opera, without knowing any. I'm the only one in the family with an off switch.
    .asked =
        what does your dad sing
        is your dad a bad singer
        do you really turn off your hearing aid
        why don't you like your dad's singing
    .after =
        is he that bad
        what does he sing
about-noah-siblings-name = My sister is called Mia. She's the worst assistant in the world, but she works for biscuits.
    .asked =
        what is your sister called
        is your sister annoying
        do you like your sister
        why is your sister your assistant
    .after =
        what's her name
        is she annoying
about-noah-home-holes = Pixel digs the holes to bury things. We've found a shoe, two spoons and my seven of hearts.
    .asked =
        why does your dog dig holes
        what does pixel bury
        how many holes are in your garden
        what is in the holes
    .after =
        why does he dig
        what's in them
about-noah-pets-kind = Pixel is four, and he's a shaggy grey mix of several big dogs. He weighs more than I do.
    .asked =
        what breed is pixel
        how big is your dog
        how old is pixel
        what does your dog look like
    .after =
        what kind of dog
        how big
        how old is he
about-noah-pets-why_pixel = He was tiny when we got him, so we called him Pixel. Nobody warned us.
    .asked =
        why is your dog called pixel
        who named pixel
        was pixel small as a puppy
        where does pixel's name come from
    .after =
        why pixel
        funny name
about-noah-pets-scared = Pixel is also scared of leaves, the hoover and one particular bin. Then he tries to sit on my lap.
    .asked =
        what else is pixel scared of
        is your dog a good guard dog
        what does pixel do when he's scared
        why is your dog scared of his shadow
    .after =
        what else
        poor dog
about-noah-hobbies-best_trick = In my best trick, your card ends up in my sock. I can't tell you how, it's the magicians' rule.
    .asked =
        what is your best trick
        can you show me a trick
        how do your tricks work
        can you teach me a card trick
    .after =
        show me one
        which tricks
        how do you do it
about-noah-hobbies-card_house = My tallest house of cards had six floors. Then Pixel wagged.
    .asked =
        how tall was your biggest house of cards
        what is your card house record
        do your card houses fall down
        is building card houses hard
    .after =
        how tall
        do they fall down
about-noah-sport-club = I'm the worst in the skipping club, but the best at turning the rope. Anyone can come, and nobody laughs.
    .asked =
        are you good at skipping
        what is the skipping club like
        can anyone join the skipping club
        why do you go to the skipping club
    .after =
        are you good
        is it fun
about-noah-games-shuffle = I got four aces three times in a row, so I'm banned from shuffling. I call that practice.
    .asked =
        why aren't you allowed to shuffle
        do you cheat at cards
        what happened when you shuffled
        why does your family not let you deal
    .after =
        why not
        do you cheat
about-noah-games-video = I play Minecraft and Mario Kart, with the subtitles on where there are any. Cards are still better, they don't need charging.
    .asked =
        do you play minecraft
        do you play video games
        do you play fortnite or roblox
        do you like mario kart
about-noah-subject-volcano = My best experiment was a volcano with vinegar and baking powder. The classroom smelled of chips for a week.
    .asked =
        what is your favourite experiment
        what fizzed over
        have you made a volcano
        what do you do in science
    .after =
        what fizzes
        like what
about-noah-good_at-lips = I get about half of it when I read lips. The rest I guess, so I once heard that we had a test on elephants.
    .asked =
        how do you read lips
        can you tell what people whisper
        is lip reading hard
        how good are you at reading lips
    .after =
        how
        is that hard
        that's cool
about-noah-worries-never_mind = Never mind means that I'm not worth saying it twice. Just say it again, it only takes a second.
    .asked =
        why do you hate never mind
        what should people say instead of never mind
        what helps when you miss something
        what is bad about never mind
    .after =
        why
        what should they do
about-noah-future_job-stage_name = My stage name will be the Great Noahdini. I've got the cape already, it used to be a curtain.
    .asked =
        what is your magician name
        have you got a stage name
        do you have a magic cape
        will you be a famous magician
    .after =
        what will you be called
        cool
about-noah-hearing-without = Without my hearing aid, everything sounds as if I'm under water. I take it out for sleeping and swimming.
    .asked =
        what can you hear without your hearing aid
        do you sleep with your hearing aid
        can you swim with your hearing aid
        do you ever take your hearing aid out
    .after =
        can you hear without it
        do you take it out
about-noah-hearing-signs = I know a few signs, but mostly I just talk. My best one is biscuit.
    .asked =
        do you know sign language
        can you sign
        do you use your hands to talk
        what is your favourite sign
    .after =
        do you sign
        what about sign language
about-noah-copied_voice-teacher = The teacher talked to the boys, and then kept checking with me every week. It didn't stop in one day, but it stopped.
    .asked =
        what did the teacher do about the boys
        did the boys stop copying you
        how long did it take to get better
        do those boys still bother you
    .after =
        what did the teacher do
        did they stop
about-noah-copied_voice-hard = I waited two months before I told anyone, because I thought it was snitching. It isn't, and I wish I'd gone sooner.
    .asked =
        was it hard to tell the teacher
        how long did you wait before telling
        is telling a teacher snitching
        were you scared to tell
    .after =
        was that hard
        that was brave
about-noah-first_trick-grandpa = Grandpa isn't a real magician, he was a postman. But he can still pull a coin out of my ear, even past the hearing aid.
    .asked =
        is your grandpa a magician
        what tricks can your grandpa do
        where did your grandpa learn tricks
        is your grandpa better than you
    .after =
        is he a magician
        is he good

## Mr Okafor

about-mr_okafor-age-ninety = The child who guessed ninety said it was because of my wise face. I have chosen to believe that.
    .asked =
        who guessed that you were ninety
        did you mind being called ninety
        why did they guess ninety
        do you feel old
    .after =
        ninety
        that's funny
about-mr_okafor-job-best = I like teaching very much. The best moment is when a child says, oh, now I get it.
    .asked =
        do you like being a teacher
        what is the best thing about teaching
        is teaching fun
        would you pick another job
    .after =
        do you like it
        what's the best bit
about-mr_okafor-job-strict = I am strict about kindness, and fairly relaxed about handwriting. I hardly ever need to shout.
    .asked =
        are you strict
        do you shout at children
        what are your class rules
        do you give punishments
about-mr_okafor-job-favourites = I have twenty-four favourite pupils. It is a remarkable coincidence.
    .asked =
        who is your favourite pupil
        do you have favourites
        do you like your class
        how many children do you teach
about-mr_okafor-job-homework = I set a little homework, about twenty minutes. I have to mark it all, so I am careful what I wish for.
    .asked =
        do you give lots of homework
        why do teachers give homework
        how much homework do you set
        do you like marking
about-mr_okafor-family-sons = My sons are Sam and David, and they are fifteen and seventeen. They eat like a whole class.
    .asked =
        what are your sons called
        how old are your sons
        do your children go to your school
        what are your sons like
    .after =
        how old are they
        what are their names
about-mr_okafor-siblings-bossy = My sisters still tell me what to do. They ring every Sunday, one after the other.
    .asked =
        are your sisters bossy
        do you still see your sisters
        what was it like with three sisters
        are you the youngest
    .after =
        are they bossy
        do you see them
about-mr_okafor-home-books = We have about two thousand books, and the shelves are full. I have read most of the stairs.
    .asked =
        how many books have you got
        why are there books on your stairs
        have you read all your books
        do you trip over the books
    .after =
        how many
        why on the stairs
about-mr_okafor-origin-nigeria = I remember warm rain, and mangoes from our own tree. We go back to visit every few years.
    .asked =
        what is nigeria like
        do you miss nigeria
        do you go back to nigeria
        what do you remember of nigeria
    .after =
        what's it like there
        do you miss it
about-mr_okafor-origin-language = I speak Igbo with my mother. Ndewo means hello.
    .asked =
        which languages do you speak
        what do they speak in nigeria
        can you say something in igbo
        do you speak another language
    .after =
        what language
        say something
about-mr_okafor-pets-turbo = Turbo is thirty and not at all fast. My sons named him, and he has never tried to live up to it.
    .asked =
        why is your tortoise called turbo
        how old is turbo
        is your tortoise fast
        who named your tortoise
    .after =
        is he fast
        why turbo
        how old is he
about-mr_okafor-pets-test = Turbo ate two words of that test, and I marked them both right. Usually he prefers dandelions.
    .asked =
        whose test did turbo eat
        what does your tortoise eat
        what happened to the spelling test
        did turbo really eat a test
    .after =
        whose test
        what did you do
about-mr_okafor-hobbies-tomatoes = The snails got the rest of my tomatoes. We had one each, with a knife and fork.
    .asked =
        why did you only get four tomatoes
        were your tomatoes nice
        are you good at gardening
        what happened to your tomatoes
    .after =
        only four
        were they nice
about-mr_okafor-hobbies-choir = I sing the low notes, in the back row. We do gospel songs and old folk songs.
    .asked =
        what do you sing in the choir
        are you a good singer
        what kind of choir is it
        do you sing high or low
    .after =
        what do you sing
        are you good
about-mr_okafor-books-favourite = My favourite to read aloud is The BFG. I need a glass of water after every chapter.
    .asked =
        what is your favourite book
        which giant book is best
        which book do you read to the class
        can you recommend a book
    .after =
        which one
        which giant
about-mr_okafor-food-rice = It is called jollof rice, with tomatoes and peppers. I suspect my mother left something out of the recipe.
    .asked =
        what is the spicy rice called
        what is in your mother's rice
        what is jollof rice
        why is your rice not as good
    .after =
        what's it called
        what's in it
about-mr_okafor-worries-snitching = Telling me is not snitching. Snitching is to get someone into trouble, and telling is to get someone out of it.
    .asked =
        is telling a teacher snitching
        isn't that telling tales
        should children tell you about whispers
        do you mind when children tell you things
    .after =
        isn't that snitching
        that's telling tales
about-mr_okafor-worries-how_to_tell = A child can stay behind after a lesson, bring a friend, or leave a note on my desk. One sentence is enough to start.
    .asked =
        how can a child tell you something
        what if a child is too shy to tell you
        can children write you a note
        when can children talk to you
    .after =
        how
        what if they're scared
about-mr_okafor-new_boy-friend = In the library I met a boy who liked the same comics. He is still my best friend, and he still has one of mine.
    .asked =
        did you find friends in the end
        who was your first friend here
        did it get better for you at school
        what happened in the library when you were a boy
    .after =
        did it get better
        did you make friends
about-mr_okafor-quiet_girl-after = Her mother told me in the end, and I said sorry to the girl. We found her a kind table, and she is a vet now.
    .asked =
        what happened to the quiet girl
        how did you find out about the quiet girl
        did you help the quiet girl
        is the quiet girl okay now
    .after =
        what happened to her
        how did you find out

## Dad

about-dad-age-grey = I went grey at thirty. Maya says it's silver, like a good bike.
    .asked =
        when did your hair go grey
        why is your hair grey
        do you mind having grey hair
        what colour was your hair before
    .after =
        when
        why so early
about-dad-job-like = I've had the shop for twelve years, and I love it. Things come in broken and go out ringing.
    .asked =
        do you like your job
        how long have you had the shop
        why do you mend bikes
        is mending bikes fun
    .after =
        do you like it
        how long
about-dad-job-oddest = The oddest bike I've mended was for three people. It stuck out of the shop door all afternoon.
    .asked =
        what is the strangest bike you have mended
        what was your hardest repair
        can you mend any bike
        have you fixed a tandem
    .after =
        what kind of bikes
        any strange ones
about-dad-job-bells = Maya is my strictest tester. No bell leaves the shop until she has nodded.
    .asked =
        is maya good at testing bells
        does maya help in the shop
        do you pay maya
        how does maya test the bells
    .after =
        is she good at it
        do you pay her
about-dad-family-miss = I miss Ruth every day, and I'm proud of her too. She's back in the summer.
    .asked =
        do you miss your wife
        when is your wife coming back
        what is your wife called
        is it hard without maya's mum
    .after =
        do you miss her
        when is she back
about-dad-family-met = Ruth rode her bike off the end of a jetty, looking at a seal. I mended the bike, very slowly.
    .asked =
        how did you meet your wife
        how did you meet maya's mum
        where did you meet ruth
        how did you fall in love
    .after =
        how did you meet
        where did you meet
about-dad-family-maya = Maya is kind, funny and braver than she thinks. I call her Bee, because she's small and yellow and always busy.
    .asked =
        what is maya like
        are you proud of maya
        why do you call maya bee
        what do you love about maya
about-dad-siblings-bike = I did put Ben's bike back together. There were only five bits left over.
    .asked =
        did you break your brother's bike
        what is your brother called
        did you mend your brother's bike
        what did you do to your brother's bike
    .after =
        did you break it
        did you fix it
about-dad-home-late = With only fourteen stairs, I'm still late some days. There's often a cat on the ninth.
    .asked =
        are you ever late for work
        do you like living above the shop
        is it handy to live over the shop
        how long is your way to work
    .after =
        that's handy
        are you ever late
about-dad-origin-sea = I miss the sea, above all the sound at night. We moved here because this town had no bike shop.
    .asked =
        do you miss the sea
        why did you move away from the sea
        would you move back to the sea
        what was it like by the sea
    .after =
        do you miss it
        why did you move
about-dad-pets-chair = I sit on a stool now. Don't tell Mango, but I'm very fond of him.
    .asked =
        where do you sit now
        do you like the cat
        why don't you take your chair back
        do you regret keeping mango
    .after =
        where do you sit
        do you mind
about-dad-hobbies-cards = I have no idea how Maya knows my cards. I keep a perfectly straight face.
    .asked =
        how does maya know your cards
        do you hum when you have good cards
        do you ever win at cards
        do you let maya win
    .after =
        how does she know
        you hum
about-dad-hobbies-ride = My longest ride was all the way to my parents' by the sea. It took three days, and I took the train back.
    .asked =
        what was your longest bike ride
        where do you cycle to
        how far do you ride
        does maya ride with you
    .after =
        how far
        where to
about-dad-food-recipe = I use flour, eggs, milk and a splash of fizzy water. The first pancake always goes wrong, and that one is mine.
    .asked =
        how do you make your pancakes
        what is your pancake secret
        can i have your pancake recipe
        why are your pancakes so good
    .after =
        how do you make them
        what's the secret
about-dad-music-band = I like the Beatles best. Maya only likes the one about the yellow submarine.
    .asked =
        what is your favourite band
        what is your favourite song
        which old songs do you like
        does maya like your music
    .after =
        which songs
        like what
about-dad-worries-signs = When something's wrong, Maya stops skipping on the stairs and says that school was fine. Just fine, nothing else.
    .asked =
        how can you tell when maya is sad
        how do you know something is wrong
        what does maya do when she is upset
        do you notice when maya is unhappy
    .after =
        how can you tell
        how do you know
about-dad-wishes-never_cross = I'd never be cross with Maya for telling me something sad. Carrying things is what dads are for.
    .asked =
        would you be cross if maya told you something bad
        can maya really tell you anything
        would it make you sad if maya told you
        should children tell their parents
    .after =
        anything
        would you be cross
about-dad-first_braids-first_try = My first braids on Maya stuck out like handlebars. She wore them to school anyway, bless her.
    .asked =
        what did your first braids look like
        was it hard to learn braids
        did maya like your first braids
        are you good at braids now
    .after =
        was it hard
        how did it go
about-dad-the_raft-sank = The raft sank on its first trip, in water up to their knees. I'd still have liked to sink with them.
    .asked =
        what happened to the raft in the end
        did the raft float
        did you ever go on the raft
        was there really no room on the raft
    .after =
        did it float
        what happened to it
about-dad-the_raft-why_silent = I was ashamed, as if it were my fault. When I told my dad, thirty years later, he said he'd have built me a better raft.
    .asked =
        why didn't you tell your dad about the raft
        did you ever tell anyone about the raft
        what would your dad have done
        why did you keep the raft a secret
    .after =
        why didn't you
        that's sad
