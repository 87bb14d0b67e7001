## Yusuf

about-yusuf-age-boy = I'm a boy. Yusuf is a boy's name, it's the same as Joseph.
    .asked =
        are you a boy or a girl
        are you a boy
        are you a girl
        is yusuf a boy's name
about-yusuf-age-oldest = I'm one of the oldest in my class. It doesn't make me any taller, though.
    .asked =
        are you the oldest in your class
        are you the youngest in your class
        are the others older than you
        are you older than your classmates
    .after =
        are you the oldest
        are you the youngest
about-yusuf-age-being_ten = Ten is pretty good. I can take the bus by myself, but I still have to go to bed at eight.
    .asked =
        do you like being ten
        what is it like to be ten
        what is good about being ten
        is ten a good age
    .after =
        do you like it
        is that a good age
about-yusuf-age-same = Then we're the same age! Together we're twenty, and that's a grown-up.
    .after =
        i'm ten too
        so am i
        we're the same age
about-yusuf-age-older = I'd like to be eighteen for one day. I'd stay up all night and build.
    .asked =
        do you wish you were older
        would you like to be a grown up
        what age would you like to be
        do you want to be a teenager

about-yusuf-birthday-party = For my last birthday my cousins came round. We built a fort out of every cushion in the flat.
    .asked =
        did you have a birthday party
        how do you celebrate your birthday
        who came to your birthday
        what did you do on your birthday
    .after =
        did you have a party
        who came
        what did you do
about-yusuf-birthday-baker = Mum baked my cake, from a plan that I drew. One tower leaned a bit, so we ate that first.
    .asked =
        who made your birthday cake
        who baked the castle cake
        did your mum bake your cake
        did you make your birthday cake yourself
    .after =
        who made it
        did you bake it
        that sounds yummy
about-yusuf-birthday-flippers = With flippers you swim twice as fast. I want blue ones, for the sea at Gran's.
    .asked =
        why do you want flippers
        what are flippers for
        what kind of flippers do you want
        what would you do with flippers
    .after =
        why flippers
        what are those
about-yusuf-birthday-star_sign = My star sign is Virgo. I'd swap it for the fish.
    .asked =
        what is your star sign
        which zodiac sign are you
        are you a virgo
        do you know your star sign

about-yusuf-school-neighbour = Paul used to sit next to me. Now I have the window on one side of me and the class rubber plant on the other.
    .asked =
        who do you sit next to
        who sits beside you in class
        do you sit alone in class
        who shares your table
    .after =
        who sits next to you
        next to who
about-yusuf-school-window = From my seat I can see a building site with a yellow crane. They've got as far as the roof.
    .asked =
        what can you see from the classroom window
        what is outside your classroom
        what do you look at out of the window
        why do you like sitting by the window
    .after =
        what can you see
        what's outside
about-yusuf-school-size = Our school is medium big, with two classes in every year. It's made of red bricks, and it has no towers at all.
    .asked =
        is your school big
        how big is your school
        what does your school look like
        how many classes are there at your school
    .after =
        is it big
        what does it look like
about-yusuf-school-uniform = We don't have a school uniform. I nearly always wear my blue top, so I've sort of made my own.
    .asked =
        do you wear a school uniform
        does your school have a uniform
        can you wear what you like to school
        what colour is your uniform
about-yusuf-school-times = School starts just before nine, and we go home soon after three. The last hour is the longest.
    .asked =
        when does your school start
        what time does school finish
        how long is your school day
        when do you get out of school
    .after =
        when does it start
        when does it end
about-yusuf-school-homework = We get a bit of homework most days, mostly reading or sums. I don't love it, so I do it first and then build.
    .asked =
        do you get a lot of homework
        do you like homework
        when do you do your homework
        do you hate homework
        how much homework do you get
about-yusuf-school-boys_girls = There are thirteen girls and twelve boys in my class. With Paul it used to be even.
    .asked =
        how many boys are in your class
        how many girls are in your class
        are there more boys or girls in your class
        is your class boys and girls
    .after =
        how many boys
        how many girls
about-yusuf-school-head = Our head teacher is a lady with a huge bunch of keys. You can hear her coming, but you hardly ever see her.
    .asked =
        who is your head teacher
        is your head teacher nice
        what is the principal like
        do you know the headmistress
about-yusuf-school-break = At break I mostly practise tricks with a ball. When it rains, I stay in and draw.
    .asked =
        what do you do at break
        what do you play at playtime
        what do you do at recess
        where do you go at break time
about-yusuf-school-classroom = Our classroom has paper planets on the ceiling, and Mr Berg's stones instead of a class pet. There's still a stain from his volcano.
    .asked =
        what does your classroom look like
        what is in your classroom
        is your classroom nice
        have you got a class pet
about-yusuf-school-bag = My school bag is blue, with about thirty of Elif's stars on it. There are always two rulers inside, in case.
    .asked =
        what does your school bag look like
        what is in your school bag
        what colour is your backpack
        what is in your pencil case
about-yusuf-school-other_class = We only see the other class at break and on sports day. I know their faces, but not many names.
    .asked =
        do you know the other class
        have you got friends in the other class
        who is in the other class
        do you play with kids from other classes

about-yusuf-subject-shape = My favourite shape is the triangle. It's the only one that doesn't wobble when you build with it.
    .asked =
        what is your favourite shape
        which shape do you like best
        do you like triangles
        which shape is best for building
    .after =
        which shapes
        what kind of shapes
about-yusuf-subject-tables = I'm quite good at maths, and I know my times tables. Only seven times eight keeps running away.
    .asked =
        are you good at maths
        do you know your times tables
        is maths easy for you
        are you good at sums
    .after =
        are you good at it
        is it hard
about-yusuf-subject-not_for_all = Lots of people don't like maths. I only started liking it when Grandpa let me measure things.
    .after =
        i hate maths
        maths is boring
        i'm bad at maths
about-yusuf-subject-science = I like science, especially when something fizzes. With Mr Berg it's mostly volcanoes.
    .asked =
        do you like science
        do you do experiments at school
        are you good at science
        do you like geography
about-yusuf-subject-history = History is great when there are castles in it. I never remember the kings, only where they lived.
    .asked =
        do you like history
        are you good at history
        do you like the romans
        do you learn about knights at school
about-yusuf-subject-number = My favourite number is four. A proper castle has a tower on each corner.
    .asked =
        what is your favourite number
        have you got a lucky number
        which number do you like best
        what's your lucky number
about-yusuf-subject-computers = We get the school computers once a week. I can't code, but you can draw castles on them too.
    .asked =
        do you have computer lessons
        do you like coding
        can you program
        do you use computers at school
about-yusuf-subject-space = Space is okay, but I like the deep sea better. It's got more animals in it.
    .asked =
        do you like space
        what is your favourite planet
        would you like to be an astronaut
        do you like rockets

about-yusuf-worst_subject-noticed = I think Mr Berg knows that I only pretend to sing. That's probably why I get the drum so often.
    .asked =
        does your teacher notice that you don't sing
        do you get in trouble for not singing
        does anyone know you pretend to sing
        have you been caught miming
    .after =
        does anyone notice
        do you get told off
about-yusuf-worst_subject-same = Then we can be fish together. You just have to shut your mouth when the others do.
    .after =
        i can't sing either
        i do that too
        i hate singing too

about-yusuf-teacher-glasses = Mr Berg gets so busy talking that he forgets his glasses are on. We all point at our noses until he gets it.
    .asked =
        why does mr berg lose his glasses
        do you tell mr berg where his glasses are
        does mr berg find his glasses
        how can he lose his glasses when he's wearing them
    .after =
        do you tell him
        that's funny
        does he find them
about-yusuf-teacher-shouts = Mr Berg hardly ever shouts. When he's cross he goes very quiet, and that works much better.
    .asked =
        does mr berg shout
        does your teacher get angry
        is mr berg scary
        what does your teacher do when he is cross
    .after =
        does he shout
        does he get cross
about-yusuf-teacher-nice = Mr Berg is kind, and he lets you finish your sentence. And he reads aloud with all the voices.
    .asked =
        why do you like mr berg
        is mr berg nice
        is mr berg a good teacher
        what is the best thing about your teacher
    .after =
        is he nice
        why do you like him
about-yusuf-teacher-volcanoes = Mr Berg loves volcanoes. He once built one for us, and the foam ran out under the door!
    .asked =
        why does mr berg like volcanoes
        what does mr berg say about volcanoes
        did mr berg make a volcano
        what is the funniest thing your teacher did
    .after =
        why volcanoes
        does that really work
about-yusuf-teacher-how_long = We've had Mr Berg since last year. He teaches us nearly everything.
    .asked =
        how long has mr berg been your teacher
        what does mr berg teach
        do you have other teachers
        how long have you known mr berg
    .after =
        what does he teach
        how long have you had him
about-yusuf-teacher-family = Mr Berg has a wife, twin girls and three hens. He says we listen better than any of them.
    .asked =
        has mr berg got children
        is mr berg married
        does your teacher have pets
        does mr berg have a family
    .after =
        has he got kids
        is he married
about-yusuf-teacher-homework = Mr Berg doesn't give much homework, and never at the weekend. If you forget it, you just bring it next day.
    .asked =
        does mr berg give lots of homework
        what happens if you forget your homework
        does your teacher give homework at weekends
        does mr berg get cross about homework
    .after =
        does he give much homework
        lots of homework

about-yusuf-family-names = Mum is Aylin, Dad is Murat and my sister is Elif. And I'm Yusuf, but you knew that.
    .asked =
        what are your parents called
        what are the names in your family
        what are your mum and dad's names
        tell me your family's names
    .after =
        what are their names
        what are they called
about-yusuf-family-loud = We all talk at once, and Mum sings on top. My sister is the loudest, even though she's the smallest.
    .asked =
        why is it loud at dinner
        who is the loudest in your family
        why is your family so noisy
        what do you talk about at dinner
    .after =
        why is it loud
        who is the loudest
about-yusuf-family-cousins = My cousins are Emre, Deniz, Can, Mert and Ali. Emre is the oldest at twelve, and Ali is only two.
    .asked =
        what are your cousins called
        how old are your cousins
        who is your oldest cousin
        are your cousins older than you
    .after =
        how old are the cousins
        which cousins
about-yusuf-family-cousins_live = My cousins live an hour away and go to other schools. I mostly see them at parties.
    .asked =
        where do your cousins live
        do your cousins go to your school
        how often do you see your cousins
        do your cousins live nearby
    .after =
        do you see them a lot
        do they live near you
about-yusuf-family-stairs = We've only got six chairs, so the children eat on the stairs outside our door. It's the best place, really.
    .asked =
        why do you eat on the stairs
        do you mind eating on the stairs
        haven't you got enough chairs
        who eats on the stairs with you
    .after =
        why on the stairs
        on the stairs
about-yusuf-family-parents = Mum and Dad are married, and we all live together. They mostly argue about who had the keys.
    .asked =
        are your parents together
        are your parents divorced
        do your parents argue
        are your mum and dad married
about-yusuf-family-get_on = I love my family, and we get on well. I just need my room for a bit of quiet sometimes.
    .asked =
        do you love your family
        do you get on with your family
        is your family nice
        do you like your parents
    .after =
        do you like them
        are they nice
about-yusuf-family-uncles = My uncles are Mum's little brothers. They're both taller than her, and she still tells them off.
    .asked =
        who are your uncles
        what are your uncles like
        have you got an uncle
        are your uncles nice
about-yusuf-family-favourite = I can't pick one. Mum is best for hugs, Dad is best for jokes, and Elif is best for stars.
    .asked =
        who is your favourite in your family
        do you like your mum or dad more
        who are you closest to at home
        who do you love the most
    .after =
        who's your favourite
        who do you like best
about-yusuf-family-car = We haven't got a car, and I don't miss one. Dad says that he's got a train.
    .asked =
        have you got a car
        what car does your family have
        do you like cars
        does your dad drive a car
about-yusuf-family-rich = We're not rich and not poor. There's enough for Gran's every summer, if we don't buy much else.
    .asked =
        is your family rich
        are you poor
        have your parents got lots of money
        are you rich

about-yusuf-siblings-name = My sister is called Elif. She can write it herself, but the E has about six arms.
    .asked =
        what is your little sister called
        tell me your sister's name
        can your sister write her name
        who is elif
    .after =
        what's her name
        what is she called
about-yusuf-siblings-stars = Elif got a roll of a thousand shiny star stickers from Gran. She puts one on everything that she likes.
    .asked =
        why does your sister stick stars on everything
        where does elif get the stars
        what kind of stars does your sister stick
        why does elif love stars
    .after =
        why stars
        what kind of stars
        why does she do that
about-yusuf-siblings-play = Elif and I build towers together. I do the building, and she's the dragon who knocks them down.
    .asked =
        do you play with your sister
        what do you play with elif
        what do you and your sister do together
        does your sister build with you
    .after =
        do you play with her
        what do you play together
about-yusuf-siblings-argue = Elif and I argue when she takes my ruler for a magic wand. Five minutes later we've both forgotten.
    .asked =
        do you fight with your sister
        do you and elif argue
        what do you argue about with your sister
        what does elif do that annoys you
    .after =
        do you fight
        do you argue a lot
about-yusuf-siblings-love = I love Elif lots, even when I'm covered in stars. She waits at the door when I come home.
    .asked =
        do you like your sister
        do you love elif
        is your sister cute
        do you like being a big brother
    .after =
        do you like her
        she sounds cute
        that's sweet
about-yusuf-siblings-brother = A big brother would be handy sometimes. But I wouldn't swap Elif for one.
    .asked =
        would you like a brother
        do you wish you had a big brother
        do you want more siblings
        would you swap your sister
    .after =
        do you want a brother
        would you rather have a brother
about-yusuf-siblings-looks = Elif has two black bunches and a gap in her teeth. She comes up to about my shoulder.
    .asked =
        what does your sister look like
        does elif look like you
        how tall is your sister
        what colour is elif's hair
    .after =
        what does she look like
        does she look like you
about-yusuf-siblings-same = Then you know what it's like! Nothing is ever where you left it.
    .after =
        i have a little sister too
        mine is annoying too
        my sister does that too
about-yusuf-siblings-age = Elif is five, and she'll be six in May. She starts school after the summer, and she's packed already.
    .asked =
        how old is elif
        when is your sister's birthday
        when does elif start school
        is your sister younger than you
    .after =
        how old is she
        when's her birthday
about-yusuf-siblings-likes = Elif likes stars, pink and unicorns. She wants to be a train driver princess.
    .asked =
        what does your sister like
        what are elif's favourite things
        what does elif want to be
        what does your sister play with
    .after =
        what does she like
        what else does she do

about-yusuf-mum-chemist = At the chemist's Mum gives people their medicine and explains how to take it. She comes home smelling of cough sweets.
    .asked =
        what does your mum do at the chemist's
        what is a chemist's
        is your mum a doctor
        does your mum like her job
    .after =
        what does she do there
        what's a chemist
about-yusuf-mum-songs = Mum sings old Turkish songs, and she's really good. The sadder the song, the more onions she's cutting.
    .asked =
        what does your mum sing
        is your mum a good singer
        which songs does your mum sing when she cooks
        can your mum sing well
    .after =
        what does she sing
        is she any good
about-yusuf-mum-strict = Mum is only strict about bedtime and shoes in the flat. Mostly she's really kind.
    .asked =
        is your mum strict
        is your mum nice
        does your mum get cross
        does your mum shout at you
    .after =
        is she strict
        is she nice
        she sounds nice
about-yusuf-mum-together = Mum and I cook together, and we water her tomatoes. She talks to them, and I carry the can.
    .asked =
        what do you do with your mum
        do you spend time with your mum
        what do you and your mum do together
        do you help your mum
about-yusuf-mum-name = My mum is called Aylin. It means the ring of light round the moon.
    .asked =
        what is your mother's first name
        who is aylin
        what does your mum's name mean
        tell me your mum's name
    .after =
        what's her name
        what is she called
about-yusuf-mum-hugs = Mum hugs so tightly that my feet leave the floor. I always say let go, but I don't mean it.
    .asked =
        do you like your mum's hugs
        how tight are your mum's hugs
        does your mum hug you a lot
        do you like cuddles
    .after =
        how tight
        my mum does that too

about-yusuf-dad-train = Dad drives ordinary trains with people in, from town to town. He loves it, especially when children wave.
    .asked =
        what kind of train does your dad drive
        where does your dad drive his train
        does your dad like his job
        is your dad's train fast
    .after =
        what kind of trains
        where does he drive
        that's a cool job
about-yusuf-dad-cab = I once sat in Dad's driving seat, while the train was parked. I was allowed to hoot, and all the pigeons flew off.
    .asked =
        have you been in your dad's train
        can you ride with your dad
        have you ever driven a train
        have you sat in the driver's cab
    .after =
        can you go with him
        have you been on it
about-yusuf-dad-notes = One of Dad's notes said, how does a train eat? Chew, chew! I keep them all in a shoe box.
    .asked =
        what do your dad's notes say
        what does your dad write to you
        tell me one of your dad's jokes
        do you keep your dad's notes
    .after =
        what do they say
        what does he write
        what kind of notes
about-yusuf-dad-miss = I miss Dad on the evenings when he works. He looks in on me when he gets home, but I'm usually asleep.
    .asked =
        do you miss your dad when he works
        do you see your dad much
        when does your dad come home
        is your dad away a lot
    .after =
        do you miss him
        when does he get home
about-yusuf-dad-nice = Dad is calm and funny, and he hardly ever gets cross. On his days off we go and watch football.
    .asked =
        is your dad nice
        is your dad strict
        what do you do with your dad
        is your dad funny
    .after =
        is he nice
        is he strict
about-yusuf-dad-name = My dad is called Murat. He's forty-one, and he's got a big black moustache.
    .asked =
        what is your father's first name
        who is murat
        what does your dad look like
        has your dad got a beard
    .after =
        what's his name
        how old is he
        what does he look like
about-yusuf-dad-trains = I like trains, and tunnels and bridges even more. But I'd rather build the station than drive to it.
    .asked =
        do you like trains
        do you want to be a train driver
        do you go on trains a lot
        would you like your dad's job
    .after =
        do you want to do that too
        i like trains

about-yusuf-grandparents-names = Gran is called Emine, and Grandpa was called Hasan. But I say Anneanne and Dede, that's Turkish.
    .asked =
        what is your gran called
        what was your grandpa's name
        what are your grandparents' names
        what do you call your grandma
    .after =
        what's her name
        what was his name
about-yusuf-grandparents-miss = I only see Gran in the summer, so I miss her a lot. We ring her every Sunday.
    .asked =
        do you miss your gran
        how often do you see your gran
        do you phone your grandma
        when do you see your nan
    .after =
        do you miss her
        do you see her often
about-yusuf-grandparents-house = Gran lives in a white house that Grandpa built, with a lemon tree. From the roof you can see the sea.
    .asked =
        what is your gran's house like
        which houses did your grandpa build
        did your grandpa build your gran's house
        can your gran see the sea
    .after =
        what kind of houses
        what's her house like
about-yusuf-grandparents-sorry = Thank you. It still makes me sad sometimes, but I like talking about Grandpa.
    .after =
        sorry about your grandpa
        that's sad
        i'm sorry he died
about-yusuf-grandparents-forehead = Gran holds the phone much too close, so that she can hear us better. We know her forehead very well.
    .asked =
        why do you only see your gran's forehead
        is your gran good with phones
        what are video calls with your gran like
        can your gran use a phone
    .after =
        why her forehead
        my gran does that too
about-yusuf-grandparents-others = Dad's parents died before I was born. I only know them from the picture in our hall.
    .asked =
        what about your dad's parents
        have you got another gran
        do you have other grandparents
        how many grandparents have you got
    .after =
        what about the other ones
        and your other gran
about-yusuf-grandparents-gran_like = Gran is tiny and very bossy, in a nice way. She pinches my cheeks and fills my plate when I'm not looking.
    .asked =
        what is your gran like
        is your grandma nice
        do you like your gran
        does your gran spoil you
    .after =
        what's she like
        is she nice

about-yusuf-home-steps = The steps are only bad with shopping. Without it I can get up them in twenty seconds.
    .asked =
        is it tiring to climb all the steps
        how fast can you run up your stairs
        do you mind all the stairs
        why did you count the steps
    .after =
        is that tiring
        that's a lot of steps
about-yusuf-home-rooms = Our flat has a living room, a kitchen and three little bedrooms. It's a bit of a squeeze, but I like it.
    .asked =
        how big is your flat
        how many rooms have you got
        do you like your flat
        is your home small
    .after =
        is it big
        do you like it there
about-yusuf-home-view = From our balcony you can see lots of roofs and a bit of railway. You have to look between the tomatoes.
    .asked =
        what can you see from your flat
        have you got a nice view
        what can you see from the balcony
        what is outside your window at home
    .after =
        what can you see
        is the view good
about-yusuf-home-neighbours = Next door there's an old lady and her cat, and there are no other children. Under us there's a man who bangs on the ceiling when my towers fall.
    .asked =
        who are your neighbours
        are your neighbours nice
        are there other children in your building
        who lives next door

about-yusuf-origin-turkish = I'm a bit from here and a bit Turkish. That means two lots of food, so I'm not complaining.
    .asked =
        are you turkish
        are you english or turkish
        do you feel turkish
        what nationality are you
    .after =
        so are you turkish
        and what are you
about-yusuf-origin-why = Mum came here because Grandpa got work building houses. Later he and Gran went back to the sea.
    .asked =
        why did your mum leave turkey
        why did your family come here
        why did your mum move here
        why does your gran live in turkey
    .after =
        why did she come
        why did she move
about-yusuf-origin-turkey = Where Gran lives in Turkey it's hot, the sea is warm and there are cats everywhere. I love it there.
    .asked =
        what is turkey like
        do you like turkey
        is it hot in turkey
        have you been to turkey
    .after =
        what's it like there
        have you been there
about-yusuf-origin-town = Our town is medium big, with a river, a pool and a station. There isn't a castle, which is a mistake.
    .asked =
        what is your town like
        do you live in a big city
        do you like your town
        is there a castle in your town
    .after =
        is it a big town
        is it nice there

about-yusuf-room-things = I've got a bed, a desk and Grandpa's box of blocks. There's no telly, it wouldn't fit.
    .asked =
        what is in your room
        have you got a tv in your room
        do you have a desk
        what furniture have you got
    .after =
        what's in it
        what else is in there
about-yusuf-room-tiny = If I lie on the floor, I can nearly touch both walls. I pretend it's a tower room.
    .asked =
        how small is your room
        do you mind having a tiny room
        would you like a bigger bedroom
        how tiny is your bedroom
    .after =
        how tiny
        how small

about-yusuf-pets-name = The cat next door is called Luna. That means moon, and she's grey like the moon.
    .asked =
        what is the name of the cat that visits you
        who is luna
        why is the cat called luna
        what does luna look like
    .after =
        what's her name
        what's the cat called
        what colour is she
about-yusuf-pets-age = Luna is about four, and she belongs to the old lady next door. Luna thinks it's the other way round.
    .asked =
        how old is luna
        who does luna belong to
        how old is the cat next door
        who owns the cat next door
    .after =
        how old is she
        whose is she
about-yusuf-pets-gets_in = Luna sits outside our door and miaows until I open it. She seems to know Dad's timetable.
    .asked =
        how does luna get in
        how does the cat get into your flat
        how often does luna visit
        when does the cat come round
    .after =
        how does she get in
        does she come every day
about-yusuf-pets-play = Luna chases my pencil, and then she lies down on my plans and purrs. I'm allowed to stroke everything except her tummy.
    .asked =
        what do you do with luna
        do you play with the cat
        can you stroke luna
        is luna friendly
        does luna scratch
    .after =
        do you play with her
        is she cuddly
        she sounds cute
about-yusuf-pets-dad_knows = I brush the fur off before Dad gets home. He sneezes once anyway and says, say hello to Luna from me.
    .asked =
        does your dad know about the cat
        does luna make your dad sneeze
        is the cat a secret
        are you allowed to let luna in
    .after =
        does your dad know
        doesn't he sneeze then
about-yusuf-pets-feed = I don't feed Luna, she gets her dinner at home. She did once steal the cheese off my bread.
    .asked =
        do you feed luna
        what does luna eat
        do you give the cat treats
        what is luna's favourite food
    .after =
        do you feed her
        what does she eat
about-yusuf-pets-fish = I'd like a tank of little stripy fish, with a castle to swim through. Mum says maybe when I'm eleven.
    .asked =
        what fish would you like
        will you get a fish tank
        are you allowed fish
        do you like fish as pets
    .after =
        what kind of fish
        get a fish then
        you could get a fish
about-yusuf-pets-shame = It's a bit of a shame, but Dad can't help it. And half a cat is better than none.
    .asked =
        are you sad that you have no pet
        do you mind not having a pet
        is it hard without a pet
        are you cross about your dad's allergy
    .after =
        that's a shame
        poor you
        that's sad
about-yusuf-pets-name_own = If I had a pet, I'd call it Sir Lancelot. Even if it was a snail.
    .asked =
        what would you call your pet
        what name would you give a pet
        what would you name your fish
        have you picked a name for a pet
    .after =
        what would you call it
        what would you name it
about-yusuf-pets-allergy = Fur makes Dad's nose run and his eyes go red. I'm not allergic to anything, not even mushrooms, sadly.
    .asked =
        are you allergic to anything
        what happens when your dad touches fur
        how bad is your dad's allergy
        have you got allergies too
    .after =
        are you allergic too
        is it bad

about-yusuf-animal-which = The whale shark is my favourite. It's as long as a bus, and it only eats tiny things.
    .asked =
        what is your favourite shark
        which kind of shark do you like best
        what is the biggest shark
        do you like whale sharks
    .after =
        which kind
        which one is the best
about-yusuf-animal-seen = I once saw sharks in a glass tunnel at an aquarium. One swam right over my head!
    .asked =
        have you ever seen a real shark
        have you been to an aquarium
        have you seen a shark up close
        where did you see sharks
    .after =
        have you seen one
        ever met one
about-yusuf-animal-scary = Sharks look scary, but they hardly ever bite people. Most of them swim off when they see us.
    .asked =
        are you scared of sharks
        do sharks eat people
        do sharks bite
        are sharks really shy
    .after =
        sharks are scary
        but they bite
        are they really shy
about-yusuf-animal-fact = Sharks haven't got a single real bone. And they've been around for longer than trees!
    .asked =
        tell me a shark fact
        what do you know about sharks
        do sharks have bones
        do you know anything cool about sharks
    .after =
        i love sharks too
        sharks are cool
about-yusuf-animal-dogs = I like dogs, big slow ones most of all. We can't have one, because of Dad's nose.
    .asked =
        what is your favourite dog
        have you got a dog
        would you like a puppy
        are you scared of dogs
    .after =
        what about dogs
        i like dogs
about-yusuf-animal-cat_or_dog = I'd pick cats, but only just. A cat can sit on a castle wall and look as if she owns it.
    .asked =
        cats or dogs
        do you prefer cats or dogs
        are you a cat person
        which is better a dog or a cat
about-yusuf-animal-small = Rabbits and hamsters are sweet, and they dig brilliant tunnels. But they've got fur, so Dad would sneeze.
    .asked =
        do you like rabbits
        do you like hamsters
        do you like guinea pigs
        have you got a hamster
        would you like a bunny
about-yusuf-animal-dinosaurs = I like dinosaurs, especially the ankylosaurus. It's a sort of castle on legs.
    .asked =
        do you like dinosaurs
        what is your favourite dinosaur
        do you like the t rex
        which dino is the best
about-yusuf-animal-dragons = Dragons are great, every castle should have one. Unicorns are more my sister's thing.
    .asked =
        do you like dragons
        do you like unicorns
        what is your favourite magical animal
        would you like a dragon
about-yusuf-animal-sea = I like everything that lives in the sea. Dolphins show off a bit, but octopuses even build little houses!
    .asked =
        do you like dolphins
        do you like whales
        do you like octopuses
        do you like turtles
        do you like penguins
about-yusuf-animal-zoo = I like the zoo, but the lions are always asleep. I mostly watch the beavers, because they build.
    .asked =
        do you like the zoo
        do you like lions
        do you like tigers
        have you been to a zoo
        what is your favourite zoo animal
about-yusuf-animal-snakes = Snakes and lizards are fine by me. They're like sharks, people just don't give them a chance.
    .asked =
        do you like snakes
        are you scared of snakes
        do you like lizards
        do you like reptiles
about-yusuf-animal-be = I'd be a beaver. They swim all day and build their own house, with a moat!
    .asked =
        which animal would you be
        if you were an animal what would you be
        what animal are you most like
        would you like to be an animal
about-yusuf-animal-least = I don't like wasps. They always want my drink more than I do.
    .asked =
        which animal don't you like
        what is your least favourite animal
        do you like wasps
        do you hate any animals

about-yusuf-hobbies-how_many = I've built seventeen castles in my game. The first one looks like a shoe box, but I've kept it.
    .asked =
        how many castles have you built
        have you built lots of castles
        how many castles have you got in your game
        do you keep your old castles
    .after =
        how many
        how many have you built
about-yusuf-hobbies-why = I like building because first there's nothing, and then there's something you can walk into. And it makes my head quiet.
    .asked =
        why do you like building
        what is fun about building
        what do you love about building things
        why is building your best hobby
    .after =
        why
        why do you like that
about-yusuf-hobbies-lemons = When I was three, I crawled under a market stall and stacked up lemons. Mum looked for me everywhere!
    .asked =
        what was the tower of lemons
        why did you build with lemons
        where did you build the lemon tower
        tell me about the lemons
    .after =
        lemons
        why lemons
about-yusuf-hobbies-same = You too? Then you know how it is. You only want to do one more wall, and suddenly it's dinner time.
    .after =
        i like building too
        i build castles too
        i love building things
about-yusuf-hobbies-bored = When I'm bored, I measure things or build a den. Our sofa is exactly two metres long.
    .asked =
        what do you do when you are bored
        do you ever get bored
        what do you do on rainy days
        do you build dens
about-yusuf-hobbies-crafts = I love making things out of cardboard. Slime is no good, you can't build with it.
    .asked =
        do you like crafts
        do you like slime
        do you make things out of cardboard
        do you like making things
about-yusuf-hobbies-real_castle = I've been to two real castles, and one had a dungeon. I stayed so long that Dad fell asleep on a cannon.
    .asked =
        have you been to a real castle
        have you ever visited a castle
        have you seen a dungeon
        how many real castles have you seen
about-yusuf-hobbies-knights = Knights are okay, but I'd rather be the one who built their castle. Armour looks very hard to scratch in.
    .asked =
        do you like knights
        would you like to be a knight
        have you got a sword
        do you like armour
about-yusuf-hobbies-puzzles = I like jigsaws and riddles. I can do one side of a Rubik's cube, and I keep that side facing out.
    .asked =
        do you like puzzles
        can you solve a rubik's cube
        do you like jigsaws
        do you like riddles

about-yusuf-sport-football_club = I'm not in a football team. I just play at break and in PE, for fun.
    .asked =
        are you in a football team
        do you play football in a club
        where do you play football
        do you go to football training
    .after =
        are you in a team
        do you play in a club
about-yusuf-sport-goals = I'm okay at football, and best at getting in the way. I've scored three goals, and two were for the right side.
    .asked =
        are you good at football
        have you ever scored a goal
        how many goals have you scored
        are you a good defender
    .after =
        do you score goals
        i like football too
about-yusuf-sport-dancing = I only dance at weddings, when my uncles pull me into the line. It's more fun than I let on.
    .asked =
        do you like dancing
        can you dance
        do you do ballet
        do you go to dance class
about-yusuf-sport-riding = I sat on a pony once. It ate grass the whole time, so I don't think that counts as riding.
    .asked =
        can you ride a horse
        do you go horse riding
        have you ever been on a pony
        do you like riding
about-yusuf-sport-running = On land I'm about medium fast. In the water I'm much quicker.
    .asked =
        are you a fast runner
        do you like running
        can you run fast
        do you do athletics
about-yusuf-sport-gymnastics = I can only do a handstand in the pool. On the trampoline I'm good at going up and down.
    .asked =
        do you do gymnastics
        can you do a handstand
        can you do a cartwheel
        do you like trampolines
        can you do a flip
about-yusuf-sport-karate = I've never done karate or anything like it. I'd rather build a wall than chop one.
    .asked =
        do you do karate
        do you know judo
        do you do boxing
        have you tried martial arts
about-yusuf-sport-bats = I've only tried games with bats and rackets in PE. I'm very good at hitting the air.
    .asked =
        do you play tennis
        do you like cricket
        do you play table tennis
        do you play hockey
        do you like badminton
about-yusuf-sport-skating = I've tried skating, and I held on to the side the whole time. I like water better when it isn't frozen.
    .asked =
        can you ice skate
        do you like skating
        can you ski
        have you got roller skates
        can you skateboard
about-yusuf-sport-position = I play in defence. It's like being the castle wall.
    .asked =
        why do you play at the back
        do you like being a defender
        are you a goalkeeper
        are you a striker
    .after =
        why at the back
        which position
about-yusuf-sport-climbing = I like climbing and hiking, because you can see the roofs from the top. There's a good tree at Gran's with figs in it.
    .asked =
        do you like climbing
        can you climb trees
        have you been on a climbing wall
        do you like hiking

about-yusuf-team-player = My favourite player is our town's goalkeeper. He gets so much practice!
    .asked =
        who is your favourite footballer
        which player do you like best
        who is the best player in your team
        have you got a favourite football player
    .after =
        who's your favourite player
        who is their best player
about-yusuf-team-messi = If I have to pick, it's Messi. He was the smallest, and he still became the best.
    .asked =
        who is better messi or ronaldo
        do you like messi
        do you like ronaldo
        who is the best footballer in the world
    .after =
        pick one
        which is better
about-yusuf-team-loyal = Dad says you don't swap your team just because it loses. And when they do win, we're happy for a month.
    .asked =
        why do you support a team that loses
        why don't you pick a better team
        is it boring when your team loses
        do you mind your team losing
    .after =
        why support them then
        pick another team
about-yusuf-team-big_clubs = I watch the big clubs on telly sometimes, but I don't support them. In the World Cup I get two countries to cheer for.
    .asked =
        do you like arsenal
        do you support liverpool
        do you like manchester united
        do you like real madrid
        do you watch the world cup
about-yusuf-team-stadium = Our team's ground has one stand and a chip van. Dad and I always stand behind the goal.
    .asked =
        do you go to the stadium
        have you been to a football match
        what is your team's stadium like
        do you watch the games live
    .after =
        do you go to the games
        do you watch them live

about-yusuf-games-name = My game is called Block Island. You start on an empty island with just a spade.
    .asked =
        what is the name of your game
        what is block island
        what's your block game called
        which building game do you play
    .after =
        what's it called
        which game
about-yusuf-games-monsters = The monsters are green blobs that come at night and nibble your walls. I don't build for three weeks to be somebody's dinner.
    .asked =
        why don't you like the monsters
        what are the monsters like
        why do you switch the monsters off
        what do the monsters do
    .after =
        what monsters
        why switch them off
        are they scary
about-yusuf-games-minecraft = I play Minecraft at my cousins', always in creative. A creeper once blew up my tower, and I haven't forgiven it.
    .asked =
        do you play creative or survival
        what do you build in minecraft
        do you like creepers
        are you good at minecraft
        have you beaten the ender dragon
    .after =
        i play minecraft too
        i love minecraft
about-yusuf-games-roblox = In Roblox I only like the games where you build a house. I haven't got any Robux, so mine is quite small.
    .asked =
        what do you play on roblox
        what is your favourite roblox game
        have you got robux
        do you play brookhaven
        do you play adopt me
    .after =
        i play roblox
        i love roblox
about-yusuf-games-fortnite = Mum says I'm too young for games with shooting. I'd only want to do the building part anyway.
    .asked =
        why aren't you allowed fortnite
        do you want to play fortnite
        do you play shooting games
        do you play call of duty
    .after =
        why not fortnite
        why aren't you allowed
about-yusuf-games-fifa = I play FIFA at my cousins'. I lost nine nil once, because I was looking at the stadium roof.
    .asked =
        do you play fifa
        do you like football games
        are you good at fifa
        do you play ea fc
about-yusuf-games-mario = I've played Mario Kart a few times, and I always pick Bowser. He's the one with the best castle.
    .asked =
        do you like mario
        do you play mario kart
        who is your favourite mario character
        do you like racing games
about-yusuf-games-others = I've heard of lots of games, but hardly any fit on my old phone. So I stick to building.
    .asked =
        do you play among us
        do you play brawl stars
        do you play zelda
        do you play animal crossing
        do you like sonic
        do you play toca boca
about-yusuf-games-board = We play Uno and backgammon at home, and Dad is teaching me chess. I only ever want to move the castles.
    .asked =
        do you like board games
        can you play chess
        do you play uno
        do you play card games
        what is your favourite board game
about-yusuf-games-username = I keep my player name secret, and I only play with people I know from real life. But thanks for asking!
    .asked =
        what is your username
        can i add you in the game
        what is your gamer tag
        can we play minecraft together
    .after =
        can i play with you
        can i join

about-yusuf-books-title = My book is called Inside a Castle. I've read it so often that the cover is held on with tape.
    .asked =
        what is your castle book called
        what is the title of your favourite book
        how often have you read your castle book
        what's the name of the book with the knight
    .after =
        what's it called
        which book
about-yusuf-books-toilet = A castle toilet was just a hole that stuck out of the wall. Everything fell into the moat!
    .asked =
        how did castle toilets work
        did knights have toilets
        why is the knight on the toilet
        where did knights go to the loo
    .after =
        on the toilet
        that's funny
        ew
about-yusuf-books-potter = I've read the first two Harry Potters, and I like Hagrid best. I think I'd be in Ravenclaw, because they've got a tower.
    .asked =
        which hogwarts house are you in
        who is your favourite harry potter character
        how many harry potter books have you read
        would you like to go to hogwarts
    .after =
        which house are you
        i love harry potter
about-yusuf-books-comics = I like Asterix best, and any book with funny drawings. On the bus I have to look up a lot, or I feel sick.
    .asked =
        which comics do you read
        what is your favourite comic
        do you like diary of a wimpy kid
        do you like dog man
        do you read manga
    .after =
        which comics
        what kind of comics
about-yusuf-books-reading = I like reading, as long as there's a picture now and then. Best of all is a map at the front.
    .asked =
        do you like reading
        do you read a lot
        are you a good reader
        do you go to the library
    .after =
        do you read much
        i like reading too

about-yusuf-films-deep_sea = In the deep sea it's pitch black, and the fish bring their own lamps. The anglerfish has one on a stick!
    .asked =
        what is in the deep sea
        why do you like deep sea films
        what is your favourite deep sea animal
        what lives at the bottom of the sea
    .after =
        why the deep sea
        what's down there
about-yusuf-films-nemo = I like Bruce the shark best. He tries so hard not to eat anyone, and I've watched him try eight times.
    .asked =
        who is your favourite in finding nemo
        how often have you seen finding nemo
        what is the best bit in nemo
        do you like dory
    .after =
        who's your favourite character
        i like nemo too
about-yusuf-films-star_wars = In Star Wars I like R2-D2, because he fixes things. And the Death Star, except for the silly hole.
    .asked =
        who is your favourite star wars character
        do you like darth vader
        do you like yoda
        which star wars ship is the best
about-yusuf-films-disney = I like Disney films, and my sister makes me watch Frozen every week. The ice palace is really well built.
    .asked =
        do you like disney
        have you seen frozen
        do you like moana
        have you seen encanto
        do you like princess films
about-yusuf-films-telly = I like SpongeBob, because he lives under water in a pineapple. But mostly my sister has the remote.
    .asked =
        what is your favourite tv show
        do you watch cartoons
        do you like spongebob
        do you watch netflix
        what series do you watch
about-yusuf-films-scary = I don't watch scary films. We've already got a cellar.
    .asked =
        do you like scary films
        do you watch horror movies
        have you seen jaws
        do you like ghost stories
about-yusuf-films-cinema = We go to the cinema about twice a year. I always have salty popcorn, and it's gone before the film starts.
    .asked =
        do you go to the cinema
        do you like popcorn
        when did you last go to the movies
        sweet or salty popcorn
about-yusuf-films-funny = I like funny films, like Minions and Shrek. Shrek has a very good castle with lava round it.
    .asked =
        do you like minions
        have you seen shrek
        do you like funny films
        do you like toy story
about-yusuf-films-anime = I haven't seen much anime. But there's one about a castle that walks, and I loved that.
    .asked =
        do you like anime
        do you watch naruto
        do you know one piece
        do you watch dragon ball

about-yusuf-music-song = My favourite song is We Will Rock You. You only have to stamp and clap, so even I can join in.
    .asked =
        what is your favourite song
        which song do you like best
        have you got a favourite tune
        what song do you listen to most
    .after =
        which song
        like what
about-yusuf-music-pop = I know the pop stars from the radio, but I'm not really a fan. If the drums are good, I like it.
    .asked =
        do you like taylor swift
        do you like ed sheeran
        do you like k pop
        do you like pop music
        do you know billie eilish
about-yusuf-music-secret = If Mum knew that I like her songs, she'd want me to sing along. Nobody needs that.
    .asked =
        why shouldn't your mum know you like her songs
        why is it a secret that you like turkish songs
        does your mum know you like her music
        why don't you tell mum you like her songs
    .after =
        why not tell her
        i won't tell
        your secret is safe

about-yusuf-instrument-recorder = My recorder sounded like a kettle in pain. I gave up after three weeks, and nobody tried to stop me.
    .asked =
        why did you stop playing the recorder
        how bad was your recorder playing
        why did the cat go home
        how long did you play the recorder
    .after =
        was it that bad
        poor cat
        why did you stop
about-yusuf-instrument-drumming = I drum on my pillow with two pencils. It's the only drum kit that the neighbours like.
    .asked =
        can you play the drums
        do you practise drumming
        what do you drum on
        do you drum at home
    .after =
        why drums
        get electric drums

about-yusuf-drawing-best = My best plan is a castle under the sea, with glass towers. The sharks look in from outside.
    .asked =
        what is your best drawing
        which castle plan is your favourite
        what is the coolest castle you have drawn
        what do your plans look like
    .after =
        which is your best
        what do they look like
about-yusuf-drawing-potatoes = You can't draw people with a ruler, that's the trouble. So I give my potatoes helmets and call them knights.
    .asked =
        why do your people look like potatoes
        why can't you draw people
        is drawing people hard
        can you draw faces
    .after =
        why potatoes
        mine do too
        that's funny

about-yusuf-food-soup = The soup is made of red lentils, carrot and onion, all mashed smooth. It's warm and a bit sour, and you dip bread in it.
    .asked =
        what is in lentil soup
        what does lentil soup taste like
        how does your mum make the soup
        what are lentils
    .after =
        what's in it
        what does it taste like
        i've never had that
about-yusuf-food-lemon = The lemon wakes the soup up. I take half a lemon for one bowl, and Dad can't even watch.
    .asked =
        why do you put lemon in your soup
        how much lemon do you use
        do you like lemons
        isn't the soup sour
    .after =
        why lemon
        lemon in soup
about-yusuf-food-pizza = My pizza has peppers and extra cheese on it. Pineapple is okay, anything is better than mushrooms.
    .asked =
        what is your favourite pizza
        what do you have on your pizza
        do you like pineapple on pizza
        which pizza topping is best
    .after =
        what toppings
        i love pizza too
        which pizza
about-yusuf-food-burgers = I like burgers and nuggets, but we don't have them often. I always stack my chips into a log cabin first.
    .asked =
        do you like burgers
        do you like chicken nuggets
        do you like mcdonalds
        do you like fast food
        do you eat fries
about-yusuf-food-meat = I eat meat, just no pork. Nobody in our family does. Gran's meatballs are the best.
    .asked =
        do you eat meat
        are you a vegetarian
        do you eat pork
        do you like bacon
        do you like sausages
        do you eat halal
about-yusuf-food-fruit = I like nearly all fruit, and watermelon most. At Gran's they're so big that I can't lift them.
    .asked =
        what is your favourite fruit
        do you like apples
        do you like bananas
        do you like strawberries
        do you like watermelon
about-yusuf-food-spicy = I like it a little bit spicy. When it's too hot, I need a whole glass of ayran.
    .asked =
        do you like spicy food
        do you like curry
        can you eat chilli
        do you like tacos
about-yusuf-food-fish = I like fish fingers and Gran's grilled fish. I've never tried sushi, but it looks good for stacking.
    .asked =
        do you like sushi
        do you eat fish
        do you like fish fingers
        do you like seafood
about-yusuf-food-pancakes = I love pancakes and waffles, with lemon and sugar. My record is five.
    .asked =
        do you like pancakes
        do you like waffles
        what do you put on pancakes
        how many pancakes can you eat
about-yusuf-food-kebab = I have my kebab with everything except onions. Half of it always ends up on my top.
    .asked =
        what do you have on your kebab
        do you like doner
        how do you like your kebab
        do you eat kebab often
    .after =
        i love kebab
        what's on your kebab
about-yusuf-food-pasta = I like pasta with tomato sauce and a mountain of cheese. The tube ones are best, you can make chimneys.
    .asked =
        what is your favourite pasta
        do you like spaghetti
        do you like lasagne
        do you like cheese
    .after =
        which pasta
        i love pasta

about-yusuf-disliked_food-vegetables = I like most vegetables, and cucumber best. Mushrooms aren't even a real vegetable, I looked it up.
    .asked =
        do you like vegetables
        what is your favourite vegetable
        do you like carrots
        do you like tomatoes
        do you eat salad
about-yusuf-disliked_food-like_them = You can have all my mushrooms, then. I line them up on the edge of my plate anyway.
    .after =
        i like mushrooms
        mushrooms are nice
        but they're yummy
about-yusuf-disliked_food-same = At last, someone who understands! They even squeak when you bite them.
    .after =
        i hate mushrooms too
        me neither
        mushrooms are disgusting

about-yusuf-sweets-baklava = Baklava is lots of very thin pastry, with nuts and syrup in between. Gran's has forty layers!
    .asked =
        what is baklava
        what is in your gran's cake
        what does baklava taste like
        how does your gran make her nut cake
    .after =
        what's in it
        what kind of cake
        that sounds yummy
about-yusuf-sweets-sour = The sour apple strings are the best. They make one of my eyes go shut all by itself.
    .asked =
        which sour sweets are the best
        what is the sourest sweet you've had
        do you like gummy sweets
        do you like haribo
    .after =
        which ones
        i love sour sweets too
about-yusuf-sweets-ice_cream = Lemon is my favourite ice cream, and chocolate comes second. Always in a cone, because that's a tower upside down.
    .asked =
        what is your favourite ice cream
        which ice cream flavour do you like
        chocolate or vanilla
        cone or tub
    .after =
        which flavour
        i love ice cream
about-yusuf-sweets-chocolate = I like milk chocolate with whole nuts. I hide it behind my castle book, where Elif never looks.
    .asked =
        what is your favourite chocolate
        milk or dark chocolate
        do you like white chocolate
        which chocolate bar do you like
    .after =
        which chocolate
        i love chocolate
about-yusuf-sweets-crisps = I like crisps and biscuits, but my best snack is sunflower seeds. Dad and I make a mountain of the shells.
    .asked =
        do you like crisps
        what is your favourite snack
        do you like biscuits
        do you like cookies

about-yusuf-colour-why = Blue makes me feel calm. It's what you see when you open your eyes under water.
    .asked =
        why do you like blue
        why is blue your favourite colour
        what is so good about blue
        what do you like about blue
    .after =
        why
        why blue
about-yusuf-colour-same = Good choice! We've got the whole sky and all of the sea.
    .after =
        mine too
        i like blue too
        blue is my favourite too
about-yusuf-colour-others = Most colours are fine, and they all look good on flags. I only don't like mushroom brown.
    .asked =
        what colour don't you like
        do you like yellow
        do you like purple
        what is your least favourite colour
        do you like black

about-yusuf-good_at-ear = I stood at the mirror and pulled faces until my ear moved. Then I just had to find that face again.
    .asked =
        how do you wiggle your ear
        how did you learn to wiggle your ear
        can you teach me to wiggle my ears
        is ear wiggling hard
    .after =
        how do you do that
        can you teach me
        show me
about-yusuf-good_at-breath = I can hold my breath long enough to fetch three rings. I only do it when our coach is watching, that's the rule.
    .asked =
        how long can you hold your breath
        how long can you stay under water
        do you practise holding your breath
        how many rings can you fetch
    .after =
        how long for
        how long can you stay down

about-yusuf-bad_at-answers = When someone says something to me, my head goes blank. The answer turns up hours later, like a late train.
    .asked =
        why do answers only come to you in bed
        why can't you think of answers quickly
        what happens when you need a comeback
        does your mind go blank
    .after =
        why in bed
        that happens to me too
about-yusuf-bad_at-spelling = My spelling is about medium. My handwriting is neat, as long as I can use capitals and squared paper.
    .asked =
        are you good at spelling
        is your handwriting neat
        are you good at writing
        do you make spelling mistakes

about-yusuf-fears-cellar = There are only bikes, boxes and some gurgling pipes in our cellar. I know that, but my legs don't believe it.
    .asked =
        what is in your cellar
        is there a monster in your cellar
        what do you think is in the cellar
        what does the cellar look like
    .after =
        what's down there
        is there something in there
about-yusuf-fears-light = The cellar light is on a timer, and it only stays on for two minutes. The switch is right back at the door.
    .asked =
        why does the cellar light go off
        is the cellar light broken
        how long does the light stay on
        can't you switch the cellar light back on
    .after =
        why does it go off
        is it broken
about-yusuf-fears-same = I'm glad it's not just me. Humming helps a bit, and so does a torch.
    .after =
        i'm scared of the dark too
        that sounds scary
        i'd be scared too
about-yusuf-fears-ghosts = I don't believe in ghosts, except in our cellar. In a castle I'd quite like one.
    .asked =
        do you believe in ghosts
        are you scared of ghosts
        have you ever seen a ghost
        are you afraid of monsters

about-yusuf-worries-same = You too? It helps a bit to know that. Maybe everyone is so busy worrying that nobody is looking.
    .after =
        i worry about that too
        i know that feeling
        i think that too sometimes
about-yusuf-worries-tummy = When I worry, my tummy goes tight and I get very quiet. And I chew my pencil.
    .asked =
        what does worrying feel like
        do you get a tummy ache when you worry
        how can people tell that you are worried
        what do you do when you are nervous
    .after =
        what does that feel like
        what happens then
about-yusuf-worries-shy = I'm a bit shy at first. But ask me about castles, and you won't get me to stop.
    .asked =
        are you shy
        are you a quiet person
        do you talk a lot
        are you confident

about-yusuf-wishes-which_castle = I'd pick an old castle on a rock by the sea. I'd bring my torch and Nibbles, just in case.
    .asked =
        which castle would you sleep in
        what would you take to the castle
        wouldn't a night in a castle be scary
        what kind of castle would you like to stay in
    .after =
        which castle
        wouldn't you be scared
about-yusuf-wishes-million = With a million I'd buy an old ruin and mend it. And a lift for Mum.
    .asked =
        what would you do with a million
        what would you buy if you were rich
        what if you won the lottery
        what would you do with lots of money

about-yusuf-future_job-slide = Slides are quicker than stairs, and nobody is grumpy at the bottom. For going up there'd be a lift.
    .asked =
        why does every house need a slide
        how would you get up without stairs
        why do you like slides
        where would the slide go
    .after =
        why a slide
        how do you get back up
        i want a slide
about-yusuf-future_job-architect = An architect draws the plan, and then the builders build it. You need maths and a lot of pencils.
    .asked =
        what is an architect
        what does an architect do
        how do you become an architect
        is it hard to be an architect
    .after =
        what's that
        is that hard
about-yusuf-future_job-for_you = I'd love to plan a house for you! You'd get a slide and a secret door, for free.
    .asked =
        will you build me a house
        can you design a house for me
        would you plan my house
        can i have one of your houses
    .after =
        build one for me
        can i have one

about-yusuf-holidays-plane = The flight takes about four hours. I love it, because all the houses look like my plans from up there.
    .asked =
        how long is the flight to turkey
        do you like flying
        are you scared of planes
        what is it like on a plane
    .after =
        how long does it take
        is flying scary
about-yusuf-holidays-days = At Gran's I swim, build sandcastles and eat watermelon. With my goggles I've seen crabs and an octopus, but no sharks.
    .asked =
        what do you do at your gran's
        what do you do at the beach
        have you seen fish in the sea
        are there sharks where your gran lives
    .after =
        what do you do there
        are there sharks there
about-yusuf-holidays-dream = I've only ever been abroad to Turkey. I'd love to see Scotland, because it's full of castles.
    .asked =
        where would you like to travel
        which countries have you been to
        what is your dream holiday
        have you been to disneyland
        have you been to america
about-yusuf-holidays-camping = I've only camped on our balcony, between the tomatoes. I came in at ten o'clock.
    .asked =
        have you been camping
        do you like camping
        have you slept in a tent
        would you like to go camping
about-yusuf-holidays-rides = I like watching how roller coasters are put together. Riding them makes me sick.
    .asked =
        do you like roller coasters
        have you been to a theme park
        do you like funfairs
        do you go on fast rides

about-yusuf-weekend-long = Breakfast takes so long because there's always one more glass of tea. Nobody wants to be first up and do the dishes.
    .asked =
        why does your breakfast take so long
        how long does your breakfast last
        do you eat the whole morning
        why is your breakfast so big
    .after =
        until lunch
        why so long
about-yusuf-weekend-day = Saturday is my favourite day. It's got the big breakfast and swimming, and there's still Sunday to come.
    .asked =
        what is your favourite day of the week
        do you like saturdays
        which day do you like best
        do you like mondays
    .after =
        which day
        saturday or sunday
about-yusuf-weekend-cereal = On school days I just have cornflakes or toast. The big breakfast is only for weekends.
    .asked =
        do you like cereal
        what do you eat before school
        do you like toast
        do you have a big breakfast every day
    .after =
        every day
        what about school days
about-yusuf-weekend-sleepover = I've slept over at Paul's and at my cousins'. We always plan to stay awake all night, and never do.
    .asked =
        have you been to a sleepover
        do you like sleepovers
        do you sleep at friends' houses
        have you ever stayed up all night

about-yusuf-club-coach = Our swimming coach is a lady with a very loud whistle. She's nice, and she calls us her tadpoles.
    .asked =
        who is your swimming coach
        is your swimming teacher nice
        is your coach strict
        who teaches you at swimming club
    .after =
        who's your coach
        is the coach nice
about-yusuf-club-friends = The others at swimming are nice, but I hardly know them. It's hard to chat with your face in the water.
    .asked =
        have you got friends at swimming
        are the kids at swimming club nice
        do you know the others in your swimming group
        who do you swim with
    .after =
        have you got friends there
        are they nice
about-yusuf-club-races = I've swum in one race, and I came fourth. That's the best place that doesn't get a medal.
    .asked =
        do you swim in races
        have you won a swimming medal
        do you do swimming competitions
        are you the fastest in your club
    .after =
        do you do races
        have you won anything there

about-yusuf-best_friend-paul_like = Paul is loud and funny, with hair like a haystack. He did the talking, and I did the building.
    .asked =
        what is paul like
        what does paul look like
        why was paul your best friend
        is paul funny
    .after =
        what's he like
        is he nice
about-yusuf-best_friend-paul_where = Paul lives five hours away now, up in the hills. Dad says it's three different trains.
    .asked =
        where does paul live now
        how far away is paul
        where did paul move to
        does paul live far away
    .after =
        where to
        how far
        where did he go
about-yusuf-best_friend-paul_visit = I haven't seen Paul since he moved. Dad says we might go by train in the holidays.
    .asked =
        can you visit paul
        have you seen paul since he moved
        will you see paul again
        does paul come to visit
    .after =
        can you visit him
        do you still see him
about-yusuf-best_friend-paul_play = Paul and I built dens and played knights, with saucepan lids for shields. He always wanted to be the horse.
    .asked =
        what did you do with paul
        what did you and paul play
        what games did you play with your best friend
        what was the best thing you did with paul
    .after =
        what did you do together
        what did you play
about-yusuf-best_friend-paul_phone = Paul hasn't got his own phone, so he isn't in any chat. I have to ring his mum and ask for him.
    .asked =
        is paul in the class chat
        can you text paul
        has paul got a phone
        do you play online with paul
    .after =
        can you message him
        can you call him
about-yusuf-best_friend-girls = Hana and Zoe both like making things, like me. And they like building in the game too.
    .asked =
        why do you like hana and zoe
        what do you like about hana and zoe
        what have you got in common with hana and zoe
        why are hana and zoe your favourites
    .after =
        why them
        why those two
about-yusuf-best_friend-sad = It was really sad. For weeks I kept turning round to tell Paul something.
    .after =
        that's sad
        my friend moved away too
        you must miss him

about-yusuf-looks-ears = Grandpa's ears stuck out a bit, and so do mine. I like having something of his that I can't lose.
    .asked =
        what are your ears like
        do your ears stick out
        have you got big ears
        do you look like your grandpa
    .after =
        what about his ears
        are they big
about-yusuf-looks-height = I'm one metre forty. Lined up by size, I'm right in the middle of the class.
    .asked =
        what is your height
        are you the smallest in your class
        are you taller than the others
        how many centimetres are you
    .after =
        how tall
        how tall is that
about-yusuf-looks-eyes = My eyes are dark brown, like Mum's. They work fine, so I don't need glasses.
    .asked =
        do you wear glasses
        are your eyes brown
        have you got blue eyes
        do you need glasses
    .after =
        and your eyes
        what about your eyes
about-yusuf-looks-hair = Dad cuts my hair in the kitchen. I like it short, because it dries quickly after swimming.
    .asked =
        who cuts your hair
        why is your hair short
        would you like long hair
        do you go to the hairdresser
about-yusuf-looks-hand = I'm right-handed. My left hand's job is holding the ruler.
    .asked =
        are you left handed
        are you right handed
        which hand do you write with
        which hand do you draw with
about-yusuf-looks-hurt = I've never broken a bone. I've got one tiny scar on my chin, from the edge of the pool.
    .asked =
        have you ever broken a bone
        have you got a scar
        have you been in hospital
        have you ever had stitches
about-yusuf-looks-teeth = I've lost twelve teeth so far, and I haven't got braces. A shark would have lost hundreds by now.
    .asked =
        have you got braces
        how many teeth have you lost
        have you got a wobbly tooth
        have you still got baby teeth

about-yusuf-clothes-secret = If I see my top in the wash basket, I fish it out again. So Mum washes it while I'm asleep.
    .asked =
        why does your mum wash your top in secret
        when does your top get washed
        does your top get smelly
        do you ever take your blue top off
    .after =
        why in secret
        doesn't it smell
about-yusuf-clothes-from = My top is plain blue, with nothing on it. It was my cousin Emre's, so it came ready softened.
    .asked =
        where did you get your blue top
        is there a picture on your top
        who gave you your top
        what does your top look like
    .after =
        what's on it
        where's it from

about-yusuf-phone-kind = It's just an old black phone, and the name has rubbed off. It's definitely not an iPhone.
    .asked =
        is your phone an iphone
        what make is your phone
        what colour is your phone
        have you got a samsung
    .after =
        what kind
        is it an iphone
about-yusuf-phone-new = A new phone would be nice, but I like that this one was Dad's. It's been on more trains than I have.
    .asked =
        do you want a new phone
        do you mind having an old phone
        will you get a better phone
        do you like your phone
    .after =
        do you want a new one
        get a new one
about-yusuf-phone-tiktok = Mum and Dad say no apps like TikTok until I'm at least thirteen. I don't mind, one chat is plenty.
    .asked =
        do you want tiktok
        when can you have tiktok
        have you got snapchat
        do you like tiktok
        are you allowed social media
    .after =
        why not tiktok
        do you want it
about-yusuf-phone-wallpaper = My background is Luna, asleep on my maths book. I did ask her first.
    .asked =
        what is your phone background
        what is your profile picture
        what is on your lock screen
        which wallpaper have you got
about-yusuf-phone-emoji = My favourite emoji is the shark. It hardly ever fits, but I use it anyway.
    .asked =
        what is your favourite emoji
        do you use emojis
        which emoji do you send most
        do you like smileys

about-yusuf-toys-shark = My shark is called Nibbles. He's grey and floppy, and his teeth are made of felt.
    .asked =
        who is nibbles
        what does your cuddly shark look like
        why is he called nibbles
        how big is your toy shark
    .after =
        what's his name
        what's he called
        what does he look like
about-yusuf-toys-sleep = All right, Nibbles sleeps in my bed every night. He doesn't like it on the shelf.
    .asked =
        do you sleep with your shark
        do you cuddle nibbles
        does nibbles sleep in your bed
        is your shark really just for show
    .after =
        mostly
        do you sleep with him
        i have a teddy too
about-yusuf-toys-shark_from = Dad bought Nibbles at the aquarium when I was four. I'd already chewed the label, so he had to.
    .asked =
        where did you get nibbles
        who gave you your cuddly shark
        how long have you had nibbles
        how old is your toy shark
    .after =
        where did you get him
        who gave him to you
about-yusuf-toys-blocks = There are two hundred and twelve blocks. Grandpa sawed them out of leftovers from real houses.
    .asked =
        how many wooden blocks have you got
        how did your grandpa make the blocks
        what are your blocks made from
        are your blocks special
    .after =
        how many blocks
        how did he make them
about-yusuf-toys-lego = I've got one big tub of Lego, all mixed up. It was meant to be a fire station, but it's been a castle for years.
    .asked =
        what do you build with lego
        how much lego have you got
        which lego sets do you have
        what is your best lego model
    .after =
        i love lego too
        what do you build instead

about-yusuf-weather-igloo = Dad and I made snow bricks in my lunch box and stacked them in the yard. I just fitted inside, with my feet sticking out.
    .asked =
        how did you build your igloo
        could you get inside your igloo
        how big was your igloo
        where did you build the igloo
    .after =
        an igloo
        how did you build it
about-yusuf-weather-pool = The outdoor pool has a long, bendy slide. The water is freezing for ten seconds, and then it's perfect.
    .asked =
        what is the outdoor pool like
        does the outdoor pool have a slide
        is the outdoor pool cold
        do you like water slides
    .after =
        is it cold
        does it have a slide
about-yusuf-weather-storms = I like thunderstorms, from indoors. Elif and I count between the flash and the bang.
    .asked =
        do you like thunderstorms
        are you scared of thunder
        do you like lightning
        what do you do in a storm

about-yusuf-bedtime-early = I think eight is too early as well. I've made Mum a chart about it, but it didn't help.
    .asked =
        is eight too early for bed
        do you want to stay up later
        do you like your bedtime
        why do you go to bed so early
    .after =
        that's early
        i go to bed later
about-yusuf-bedtime-awake = In bed my head goes through the whole day again. Then I walk round one of my castles in my mind until I drop off.
    .asked =
        why can't you get to sleep
        what do you do when you can't sleep
        what do you think about in bed
        what helps you fall asleep
    .after =
        why not
        why can't you sleep
about-yusuf-bedtime-dreams = I often dream that I'm swimming through the air, down our street. My bad dreams are mostly about the cellar.
    .asked =
        what do you dream about
        do you have nightmares
        what was your best dream
        do you remember your dreams

about-yusuf-way_to_school-bus = It's an ordinary town bus, and I go without Mum or Dad. I wear my ticket round my neck.
    .asked =
        do you take the bus by yourself
        is it a school bus
        does your mum take you to school
        do you need a bus ticket
    .after =
        by yourself
        on your own
about-yusuf-way_to_school-others = Hana is the only one from my class on my bus. She gets on one stop after me.
    .asked =
        is tessa on your bus
        who else takes your bus
        is finn on your bus
        where does hana get on
    .after =
        who else is on it
        is tessa on it
about-yusuf-way_to_school-missed = I missed the bus once, because I was watching a digger. It was a really good digger.
    .asked =
        have you ever missed the bus
        are you ever late for school
        what if you miss the bus
        are you always on time
    .after =
        ever missed it
        are you ever late

about-yusuf-joke-explain = The diver is inside metal, like beans in a tin. So the shark thinks he's tinned food.
    .asked =
        explain the shark joke
        why tinned food
        what does the diver joke mean
        i don't get the shark joke
    .after =
        i don't get it
        what does that mean
about-yusuf-joke-from = I get my jokes from Dad's notes. I only pass on the good ones, so I haven't got many.
    .asked =
        where do you get your jokes from
        who told you that joke
        do you make up your own jokes
        how many jokes do you know
    .after =
        did you make that up
        who told you that

about-yusuf-crush-marry = I might get married when I'm really old, like thirty. It would have to be someone who likes slides.
    .asked =
        do you want to get married
        will you have children one day
        who will you marry
        would you like a girlfriend one day
    .after =
        what about later
        maybe one day

about-yusuf-languages-tourist = I speak Turkish slowly, and I mix up the endings. I once told Gran that I'd eaten the beach.
    .asked =
        why do you sound like a tourist
        do you make mistakes in turkish
        is turkish hard
        why does your gran say you sound like a tourist
    .after =
        why a tourist
        is it hard
about-yusuf-languages-words = Thank you is teşekkürler, and friend is arkadaş. Shark is köpekbalığı, which means dog fish!
    .asked =
        teach me some turkish
        how do you say thank you in turkish
        what is shark in turkish
        what is friend in turkish
    .after =
        teach me a word
        say another word
about-yusuf-languages-count = One to five is bir, iki, üç, dört, beş. I count our stairs that way for practice.
    .asked =
        can you count in turkish
        what are the numbers in turkish
        count to five in turkish
        what is one two three in turkish

about-yusuf-superpower-undo = I'd use my undo button on the sack race first. Then on the cake that I dropped.
    .asked =
        what would you undo
        what would you use the undo button for
        what would you change if you could go back
        which moment would you undo
    .after =
        undo what
        what for
about-yusuf-superpower-water = I'd walk along the bottom of the sea and look for shipwrecks. And I'd have lunch with a whale shark.
    .asked =
        what would you do if you could breathe under water
        why do you want to breathe under water
        where would you go under the sea
        would you live under water
    .after =
        why under water
        what would you do down there

about-yusuf-festival-ramadan = Ramadan is a month when Muslim grown-ups don't eat or drink in the daytime. When the sun goes down, we all have dinner together.
    .asked =
        what is ramadan
        what happens in ramadan
        what does ramadan mean
        how does ramadan work
    .after =
        what's that
        what is it about
about-yusuf-festival-fast = Children don't have to fast, so I eat as usual. I just try not to crunch in front of Dad.
    .asked =
        do you fast
        do children have to fast
        do you eat during ramadan
        is fasting hard for you
    .after =
        do you have to fast
        do you do it too
about-yusuf-festival-muslim = We're Muslims. I go to the mosque with Dad at Bayram, and I always look up at the dome.
    .asked =
        are you muslim
        what is your religion
        do you go to the mosque
        do you go to church
    .after =
        are you a muslim then
        which religion is that
about-yusuf-festival-coins = At Bayram you kiss the grown-ups' hands, and they give you coins and sweets. It pays to have lots of relatives.
    .asked =
        do you get presents at eid
        what do you get at bayram
        how do you get the coins
        what is the best part of eid
    .after =
        do you get presents
        what do you get
about-yusuf-festival-halloween = We don't do much for Halloween or Easter. But I once dressed up as a tower, and I couldn't sit down all day.
    .asked =
        do you like halloween
        do you celebrate easter
        do you like dressing up
        what was your best costume

about-yusuf-chat_members-quiet = Most of the class just read along and hardly ever write. So I can't tell what they really think.
    .asked =
        what do the others in the chat do
        why do most people only read
        what do the other children in the chat think
        do the rest of the class write anything
    .after =
        what about the rest
        what do the others say
about-yusuf-chat_members-no_adults = We made the chat ourselves, and nobody thought of asking a grown-up in. It was only meant for homework.
    .asked =
        why are there no grown ups in the chat
        why isn't mr berg in the chat
        why aren't any parents in the group
        can adults join the chat
    .after =
        why no grown ups
        why not
about-yusuf-chat_members-without = The three without phones just ask at school in the morning. They seem to manage fine.
    .asked =
        how do the children without phones find things out
        are the kids without a phone left out
        what about the three who aren't in the chat
        do the ones without phones miss out
    .after =
        what about those three
        are they left out
about-yusuf-chat_members-girls = The chat is about half girls and half boys. They're all from my class, so there are no strangers.
    .asked =
        are there strangers in the chat
        are there boys and girls in the chat
        do you know everyone in the chat
        are other classes in the chat
    .after =
        do you know them all
        any strangers

about-yusuf-chat_purpose-name = It's called Berg's Bunch, after our teacher. The group picture is a volcano with a beard.
    .asked =
        why is the chat called berg's bunch
        what is berg's bunch
        what is the group picture
        how did the chat get its name
    .after =
        what's it called
        why that name
about-yusuf-chat_purpose-admin = A girl in my class set up the chat, and then she forgot all about it. So there's nobody who throws people out.
    .asked =
        who set up the group
        can anyone be thrown out of the chat
        why is nobody in charge of the chat
        can you remove tessa from the group
    .after =
        who made it
        why is nobody in charge
about-yusuf-chat_purpose-rules = I'd have three rules. Ask before you post a photo, only write what you'd say out loud, and nothing after bedtime.
    .asked =
        which rules should a class chat have
        what other rules would you make
        what are good chat rules
        what would your three rules be
    .after =
        you need rules
        there should be rules
        what other rules
about-yusuf-chat_purpose-busy = On a busy day there are about a hundred messages, mostly after school. Half of them just say hi.
    .asked =
        how many messages are there in a day
        is the chat very busy
        how often do people write in the chat
        when do people write the most
about-yusuf-chat_purpose-mine = Before the photo I didn't write much. Mostly thumbs up, and sometimes a shark.
    .asked =
        did you write a lot in the chat before
        what did you use to post
        were you active in the chat
        what did you write before the photo
    .after =
        what do you write
        do you write much
about-yusuf-chat_purpose-before = Before the photo the chat was mostly silly and nice. People only squabbled about too many stickers.
    .asked =
        was the chat nice before
        what was the chat like before the photo
        were there fights in the chat before
        did you like the chat at first
    .after =
        was it nice before
        was it always like this

about-yusuf-why_stay-planned = People use the chat to sort out parties, seats and who's going to the park. At school they think everyone knows already.
    .asked =
        what gets planned in the chat
        what would you miss without the chat
        what do people arrange in the group
        why is the chat so important
    .after =
        what gets planned
        miss what

about-yusuf-who_saw-creepy = A picture can be on any phone, and you can't tell from the outside. So you never know who has seen it.
    .asked =
        why is it creepy not to know who saw it
        can you find out who saw the photo
        can you tell who saved the picture
        does the app show who has the photo
    .after =
        why creepy
        can you find out

about-yusuf-permission-right = I think everyone gets a say about their own face. Taking the picture doesn't make it all yours.
    .asked =
        does the photo belong to tessa
        is it okay to post a photo without asking
        do you have to ask before posting a picture
        who decides about a photo of you
    .after =
        she should have asked
        that's not allowed
        that's not fair
about-yusuf-permission-photos = I don't mind photos when I know about them. I just like to be standing up.
    .asked =
        do you like having your photo taken
        do you hate all photos of you
        do you take selfies
        would a nice photo be okay

about-yusuf-who_deletes-adults = A grown-up can't press delete for someone else either. But they can tell that person to do it.
    .asked =
        can a teacher delete a photo
        can your mum delete the picture
        can a grown up remove the photo
        can parents get a photo taken down
    .after =
        can a grown up do it
        what about a teacher

about-yusuf-before_photo-talk = Tessa and I just liked different things. She was always with her friend Nina, and I was always with Paul.
    .asked =
        why didn't you talk to tessa before
        who did tessa play with before
        did you ever play with tessa
        why weren't you and tessa friends
    .after =
        why not
        why didn't you talk
about-yusuf-before_photo-seats = I sit by the window, and Tessa is two tables behind me, next to Finn. Hana and Zoe share a table at the front.
    .asked =
        where does everyone sit in class
        where does finn sit
        where do hana and zoe sit
        who sits next to tessa
    .after =
        who does she sit with
        where do the others sit

about-yusuf-building_game-island = My island has castles all round the edge, and a railway for Dad. There's a star-shaped pond for Elif.
    .asked =
        what is on your island
        what does your island look like
        what else have you built in the game
        do you only build castles
    .after =
        what have you built
        what's yours like
about-yusuf-building_game-girls = In the game Hana makes gardens full of cats. Zoe makes doors that open by themselves.
    .asked =
        what does hana build in the game
        what does zoe build in the game
        are hana and zoe good at the game
        what do hana and zoe make
    .after =
        what do they build
        are they good
about-yusuf-building_game-safe = Only people you let in can visit your island or write in its chat. So nobody else can knock anything down.
    .asked =
        can tessa get into the game chat
        can strangers join your game
        can someone destroy your castle
        who can visit your island
        is tessa in the building game
    .after =
        can tessa get in
        can anyone join
about-yusuf-building_game-win = You can't win or lose in Block Island. You just stop when it looks right.
    .asked =
        how do you win the building game
        does your game have levels
        is block island hard
        what is the aim of the game
    .after =
        how do you win
        is it hard

about-yusuf-class_trip-cave = The cave has stone spikes that grow from the ceiling, and we all get helmets. Mr Berg is more excited than we are.
    .asked =
        what is in the cave
        what will you do in the cave
        why are you going to a cave
        what will you see on the trip
    .after =
        what's in it
        why a cave
        that sounds cool
about-yusuf-class_trip-dark = I like bats, and the cave has lamps. I asked Mr Berg, and they don't go off by themselves.
    .asked =
        are you scared of the cave
        is the cave dark
        do you like bats
        are you scared of bats
    .after =
        isn't it dark
        are you scared
about-yusuf-class_trip-sick = At the back it sways, and my tummy gets muddled. If I can see the road, I'm fine.
    .asked =
        why do you get sick on the coach
        do you get travel sick
        do you get car sick
        what helps when you feel sick on the bus
    .after =
        why do you get sick
        i get sick too
about-yusuf-class_trip-coach = The coach takes about an hour. We're allowed to pick who we sit with, so everyone talks about it for weeks.
    .asked =
        how long is the coach ride
        how far away is the cave
        can you choose your seats on the coach
        why is everyone talking about seats
    .after =
        how far is it
        how long does it take

about-yusuf-photo_shows-mouth = My mouth is open because I was just shouting whoa. Nobody looks good in the middle of falling over.
    .asked =
        why is your mouth open in the photo
        were you crying in the photo
        were you shouting in the picture
        what face are you making in the photo
    .after =
        why was it open
        were you crying
about-yusuf-photo_shows-show = I'd rather not show the photo to anyone. Enough people have seen it without me being asked.
    .asked =
        can i see the photo
        will you show me the picture
        can you send me the photo
        let me see the picture
    .after =
        can i see it
        show me
about-yusuf-photo_shows-alone = It's only me in the photo, really close up. You can see straight away who it is.
    .asked =
        is anyone else in the photo
        can you tell it's you in the picture
        can you see your face in the photo
        is the photo a close up
    .after =
        is it just you
        can you tell it's you

about-yusuf-my_castle-sharks = The sharks in my moat are called Bruce, Nibbles Two and Kevin. They only eat seaweed.
    .asked =
        what are the sharks in your moat called
        how many sharks are in your moat
        do the moat sharks bite
        what do your castle sharks eat
    .after =
        do they have names
        do they bite
about-yusuf-my_castle-slide = The slide goes from the top tower right down to the kitchen. To get back up, there's a ladder.
    .asked =
        where does your castle slide go
        how do you get upstairs in your castle
        how long is the slide in your castle
        why has your castle got no stairs
    .after =
        how do you get up
        where does it go
about-yusuf-my_castle-rooms = My castle has twelve rooms, and one is a swimming pool. There's a secret one too, behind the fireplace.
    .asked =
        how many rooms does your castle have
        what is inside your castle
        has your castle got a secret room
        how big is your castle
    .after =
        what's inside
        how big is it

about-yusuf-castle_plan-door = I once built all the walls from the inside and forgot the door. I had to dig my way out underneath.
    .asked =
        did you once forget the door
        how did you get out of the castle with no door
        why did you forget the door
        what happened with the castle door
    .after =
        you forgot the door
        how did you get out
about-yusuf-castle_plan-nine = There are eight towers round the edge, and a big one in the middle for me.
    .asked =
        why nine towers
        what are the nine towers for
        where do the nine towers go
        which tower is yours
    .after =
        why nine
        that's a lot of towers

about-yusuf-homework_page-town = The town was Pompeii, in Italy, nearly two thousand years ago. They've dug it out again, and you can walk round it.
    .asked =
        which town did the volcano bury
        is the volcano story true
        where was the volcano
        when did the volcano bury the town
    .after =
        which town
        is that true

about-yusuf-cat_clips-biscuit = Biscuit is round and golden brown, like a biscuit. Hana and her grandpa found her behind the baker's.
    .asked =
        what does biscuit look like
        what colour is hana's cat
        where did hana get biscuit
        why is hana's cat called biscuit
    .after =
        what does she look like
        why biscuit

about-yusuf-ball_tricks-record = My record is eleven keepy-uppies. Twelve if you count the one off my nose.
    .asked =
        how many keepy uppies can you do
        what is your keepy uppy record
        how long can you keep the ball up
        how many times can you kick it up
    .after =
        how many
        what's your record
about-yusuf-ball_tricks-ball = The ball comes from our class toy box. It's a bit flat, so it's easier to get back out of the hedge.
    .asked =
        is it your own ball
        whose ball is it
        where did you get the ball
        do you bring a football to school
    .after =
        is it your ball
        do you get it back

about-yusuf-my_lunch-raisins = I like raisins, because they're grapes that have been on holiday. I always save them for last.
    .asked =
        do you like raisins
        why do you eat raisins
        what is the best thing in your lunch box
        what do you eat last at lunch
    .after =
        raisins are yuck
        i like raisins

about-yusuf-sandcastle-how = It took us all day, with two buckets and a soup spoon. It had five towers, and shells for windows.
    .asked =
        how long did the sandcastle take
        what did your sandcastle look like
        how did you build such a big sandcastle
        did the sandcastle have towers
    .after =
        how long did it take
        what did it look like
about-yusuf-sandcastle-again = I cried a bit, and then Grandpa handed me a bucket. We built the new one further from the water.
    .asked =
        were you sad when the sea took your sandcastle
        did you build another sandcastle
        did you cry about the sandcastle
        what did you do after the sandcastle was gone
    .after =
        were you sad
        did you build a new one
        oh no

about-yusuf-grandpa_died-how = Grandpa's heart was ill for a long time. He died at home, with Gran next to him.
    .asked =
        how did your grandpa die
        was your grandpa ill
        why did your grandad die
        what did your grandpa die of
    .after =
        how did he die
        was he ill
about-yusuf-grandpa_died-ruler = It's a yellow wooden ruler that folds out to two metres. I keep it on my desk and use it for all my plans.
    .asked =
        what is a folding ruler
        do you still use your grandpa's ruler
        where do you keep the folding ruler
        what does grandpa's ruler look like
    .after =
        what's that
        do you use it
about-yusuf-grandpa_died-like = Grandpa was quiet, with big rough hands and a pencil behind his ear. He never said I was too small to help.
    .asked =
        what was your grandpa like
        was your grandpa nice
        what do you remember about your grandad
        what did your grandpa look like
    .after =
        what was he like
        was he nice
about-yusuf-grandpa_died-comfort = Thanks, that's kind. When I miss him a lot, I build something, and then he feels a bit closer.
    .after =
        i'm so sorry
        that's really sad

about-yusuf-school_play-how = The eye holes in my tree costume had slipped. I was meant to sway, and I swayed too far.
    .asked =
        why did you fall off the stage
        how did you fall in the play
        couldn't you see in your tree costume
        how can a tree fall off a stage
    .after =
        how did you fall
        how did that happen
about-yusuf-school_play-hurt = I wasn't hurt, because the costume was mostly cushion. Only one branch broke.
    .asked =
        did you get hurt in the school play
        did it hurt to fall off the stage
        was the stage high
        was your tree costume broken
    .after =
        did it hurt
        were you okay
about-yusuf-school_play-found = Paul found me behind the coats and sat there with me. After a week, everyone had forgotten about the tree.
    .asked =
        who found you behind the coats
        did anyone help you after the play
        did people forget about the play
        what happened after you hid
    .after =
        who found you
        what happened then
        that was mean of them

about-yusuf-dropped_cake-kind = It was a strawberry cake with sugar stars, for Elif's fifth birthday. The top half was delicious.
    .asked =
        what kind of cake did you drop
        what flavour was your sister's cake
        did the dropped cake taste nice
        what did elif's cake look like
    .after =
        what kind of cake
        was it nice
about-yusuf-dropped_cake-sister = Elif cried for one minute. Now she wants to eat her cake on the floor every year.
    .asked =
        did your sister cry about the cake
        was elif cross about her cake
        what did your sister say about the cake
        did you spoil elif's birthday
    .after =
        did she cry
        was she cross
about-yusuf-dropped_cake-how = I was watching the candles instead of the floor, and I trod on a balloon.
    .asked =
        how did you drop the cake
        why did the cake fall
        did you trip with the cake
        what made you drop the cake
    .after =
        how did that happen
        how did you drop it

about-yusuf-jam_photo-why = I thought it was funny, but Elif's lip started to wobble. So I deleted it, and nobody else ever saw it.
    .asked =
        why did you delete the jam photo
        did you show the jam photo to anyone
        was the jam photo funny
        why didn't elif like the photo
    .after =
        why did you delete it
        did anyone see it
        that was nice of you
about-yusuf-jam_photo-jam = It was cherry jam, and Elif had tried to lick out the jar. She even had some in her eyebrows.
    .asked =
        why did your sister have jam on her face
        what kind of jam was it
        how did elif get so jammy
        what was elif doing with the jam
    .after =
        what jam
        how did she do that

about-yusuf-paul_moved-goodbye = Paul waved out of the window with both arms. He gave me his best marble, and I gave him a castle plan.
    .asked =
        did you say goodbye to paul
        did paul give you a present
        did paul wave
        what did you give paul when he left
    .after =
        did he wave
        did you say goodbye
about-yusuf-paul_moved-met = On our first day Paul had forgotten his snack, so I gave him half of mine. That was that.
    .asked =
        how did you meet paul
        how did you and paul become friends
        how long have you known paul
        when did you make friends with paul
    .after =
        how did you meet
        how did you become friends

about-yusuf-swim_badge-badge = It's the bronze badge, and it's on my swimming towel. Mum was in a hurry, and it's still upside down.
    .asked =
        which swimming badge have you got
        is your badge still upside down
        where is your swimming badge
        why is your badge upside down
    .after =
        which badge
        is it still upside down
about-yusuf-swim_badge-dare = I went one step further down the ladder every week, with my coach next to me. One day the ring didn't look so far.
    .asked =
        how did you get over your fear of the deep end
        how did you dare to dive down
        are you still scared of the deep end
        who helped you in the deep end
    .after =
        how did you do it
        that was brave

about-yusuf-cat_rescue-found = I heard miaowing when I came home from school. Luna had slipped in behind somebody's bike, and she was right at the back.
    .asked =
        how did you know the cat was in the cellar
        how did luna get shut in
        where was luna in the cellar
        how did you find the cat
    .after =
        how did she get in there
        how did you know
about-yusuf-cat_rescue-okay = Luna was fine, just dusty and hungry. The light went off on the way back, and she purred the whole time.
    .asked =
        was the cat okay after the cellar
        was luna hurt
        did the light go off when you got the cat
        was luna scared in the cellar
    .after =
        was she okay
        did the light go off
        that was brave

about-yusuf-first_phone-bread = Dad said it was the one place where I'd never look. I thought the bread was ringing!
    .asked =
        why did your dad hide the phone in the bread bin
        how did you find your phone on your birthday
        were you surprised by the phone
        what did you think when the bread bin rang
    .after =
        why the bread bin
        that's funny
about-yusuf-first_phone-first = The first thing I did was ring Gran. The second was getting the crumbs out.
    .asked =
        what did you do first with your phone
        who did you call first
        what was your first phone call
        who got your first message
    .after =
        what did you do first
        who did you ring

about-yusuf-sack_race-stuck = My sack was much too long, and I trod on the corner. Nobody pushed me, it just happened.
    .asked =
        why did your foot get stuck
        was your sack too big
        did someone push you in the sack race
        what did your foot get stuck in
    .after =
        how did it get stuck
        stuck in what
about-yusuf-sack_race-racers = There were eight of us in my race. I was only about five hops from the finish.
    .asked =
        how many were in the sack race
        how close were you to the finish
        did you nearly win the sack race
        how far did you get before you fell
    .after =
        you nearly won
        how close were you
about-yusuf-sack_race-teacher = Mr Berg was at the far end with the stopwatch. He didn't see Tessa's phone.
    .asked =
        where was mr berg at the sack race
        did a teacher see tessa take the photo
        where were the teachers on sports day
        did mr berg see the phone at the race
    .after =
        where was the teacher
        didn't a teacher see
about-yusuf-sack_race-again = I might do the sack race again next year. But I'm picking my own sack, a short one.
    .asked =
        would you do a sack race again
        will you race next year
        do you want another go at the sack race
        will you join in next sports day
    .after =
        would you do it again
        try again next year
about-yusuf-sack_race-prize = The winner only got a sticker and an orange. I'd still have liked the orange.
    .asked =
        what was the prize for the sack race
        what did the winner get
        was there a medal for the race
        what could you win in the sack race
    .after =
        what was the prize
        what did the winner get
about-yusuf-sack_race-same = Really? Then you know how long the ground takes to arrive. I hope nobody had a camera.
    .after =
        i fell over in a race too
        that happened to me too
        i fell at sports day once

about-yusuf-forgot_homework-diary = I've got a homework book, but it was at the bottom of my bag. My hand was nearer.
    .asked =
        why did you write on your hand
        haven't you got a homework diary
        do you often write on your hand
        why not write it in a book
    .after =
        why on your hand
        use a notebook

about-yusuf-pillow-buzz = Even with the sound off, my phone buzzes. And a pillow just brings it nearer to your ear.
    .asked =
        why does your phone buzz
        does your phone buzz on silent
        how loud is your phone's buzzing
        why could you hear it through the pillow
    .after =
        is it that loud
        even through the pillow

about-yusuf-pool_hour-locker = The pool lockers shut with a coin, and you wear the key on your wrist. Phones aren't allowed by the water.
    .asked =
        why do you put your phone in a locker
        can you take your phone into the pool
        how do the lockers work
        are phones allowed at the pool
    .after =
        why in the locker
        is it safe there

about-yusuf-full_name-meaning = Yusuf is the Turkish way of saying Joseph. Grandpa picked it, and I like it.
    .asked =
        what does your name mean
        who chose your name
        why are you called yusuf
        do you like your name
about-yusuf-full_name-say = You say it Yoo-soof. Two oos, like an owl.
    .asked =
        how do you say your name
        how do you pronounce yusuf
        how is your name said
        am i saying your name right

about-yusuf-nickname-use = I'd rather you said Yusuf, if that's okay. Yuyu is just for home.
    .asked =
        can i call you yuyu
        may i use your nickname
        what should i call you
        do people at school call you yuyu
    .after =
        can i call you that
        hi yuyu

about-yusuf-bike-cellar = To get my bike I have to go right to the back of the cellar. So mostly I wait until Dad can come too.
    .asked =
        why don't you ride your bike much
        why is your bike in the cellar
        who gets your bike out of the cellar
        can't you keep your bike upstairs
    .after =
        why not
        because of the cellar
about-yusuf-bike-scooter = I had a scooter, but Elif has taken it over. My best trick on wheels is stopping.
    .asked =
        have you got a scooter
        can you do a wheelie
        can you do bike tricks
        do you ride a scooter
    .after =
        can you do tricks
        what about a scooter

about-yusuf-console-want = I'd like one, but Mum says one screen is enough. So I'm saving for Lego instead.
    .asked =
        do you want a console
        why haven't you got a console
        will you get a switch
        are you allowed a playstation
    .after =
        do you want one
        why not
about-yusuf-console-computer = We've got one old laptop for the whole family, and no tablet. It takes so long to start that you can make toast.
    .asked =
        have you got a computer
        do you have a tablet
        have you got an ipad
        do you have a laptop

about-yusuf-pocket_money-saved = I've got twenty-six coins in a jam jar. That's about one tower and half a drawbridge.
    .asked =
        how much have you saved
        how much money have you got
        where do you keep your money
        how much more do you need for the lego castle
    .after =
        how much have you got
        how much so far
about-yusuf-pocket_money-machine = I always get the sour apple strings, number fourteen. Swimming makes you starving.
    .asked =
        what do you buy from the sweet machine
        what do you spend your pocket money on
        which sweets do you get at the pool
        what do you buy after swimming
    .after =
        what do you buy
        which sweets

about-yusuf-grades-clever = I'm clever at some things, like how stuff fits together. Zoe is the one who knows the most.
    .asked =
        are you clever
        are you the best in your class
        who is the cleverest in your class
        are you smart
    .after =
        are you top of the class
        you must be clever
about-yusuf-grades-tests = Tests make my hands a bit sweaty. Once I've done the first question, it's fine.
    .asked =
        do you like tests
        are you nervous before tests
        do you have lots of tests
        are you good at exams

about-yusuf-liking_school-best = The best bit is when Mr Berg reads to us on Fridays. Everyone goes quiet, and nobody has to be good at anything.
    .asked =
        what is the best thing about school
        what is your favourite part of the school day
        what do you like most at school
        which school day is the best
    .after =
        what's the best bit
        what do you like most

about-yusuf-swimming-strokes = I can do crawl, breaststroke and backstroke. My butterfly looks more like a moth in the bath.
    .asked =
        which strokes can you do
        can you do butterfly
        can you swim on your back
        can you do breaststroke
    .after =
        which strokes
        can you do backstroke
about-yusuf-swimming-far = I can swim twenty lengths without stopping. After that my arms feel like spaghetti.
    .asked =
        how far can you swim
        how many lengths can you do
        how long can you swim for
        what is the furthest you have swum
    .after =
        how far
        how many lengths
about-yusuf-swimming-board = I jump off the low board. I climbed the high one once, enjoyed the view and took the ladder down.
    .asked =
        have you jumped off the high board
        do you like diving boards
        can you jump into the pool
        do you dare to go off the top board
about-yusuf-swimming-same = You too? Then you know that feeling when you push off and just glide. That's the best bit.
    .after =
        i love swimming too
        i can swim too
        i go swimming too

about-yusuf-cooking-eggs = It's called menemen. You cook tomatoes and peppers and stir in eggs, with Mum there for the hot part.
    .asked =
        how do you make eggs with tomatoes
        what is your egg dish called
        are you allowed to use the cooker
        what is menemen
    .after =
        how do you make it
        by yourself

about-yusuf-drink-ayran = Ayran tastes like cold, runny, salty yoghurt. It sounds odd, but on a hot day there's nothing better.
    .asked =
        what does ayran taste like
        is ayran nice
        is ayran salty
        why do you like ayran
    .after =
        that sounds gross
        is it nice
        with salt
about-yusuf-drink-tea = I get tea in a tiny glass, with lots of hot water in it. I like milk too, but coffee smells like burnt toast.
    .asked =
        do you drink tea
        do you like milk
        do you like coffee
        have you had turkish tea

about-yusuf-videos-falling = I always wonder if the person got hurt, and if they wanted to be filmed. Then it isn't funny any more.
    .asked =
        why do you skip videos of people falling
        don't you like fail videos
        are falling videos funny
        do you watch prank videos
    .after =
        why do you skip them
        those are funny though
about-yusuf-videos-famous = I know the famous YouTubers from my cousins. They shout too much for me, so I go back to my mud man.
    .asked =
        do you watch mrbeast
        do you like gaming youtubers
        do you watch streamers
        do you know any famous youtubers

about-yusuf-collecting-from = Two of my shark teeth are from the aquarium shop. The big black one was from Grandpa, and they're all real.
    .asked =
        where did you get your shark teeth
        did you find the shark teeth yourself
        who gave you the shark teeth
        are your shark teeth real
    .after =
        where did you get them
        are they real
about-yusuf-collecting-size = The biggest is as long as my thumb, and still a bit sharp. They live in a matchbox with cotton wool.
    .asked =
        how big are your shark teeth
        are the shark teeth sharp
        where do you keep your shark teeth
        what does your biggest tooth look like
    .after =
        how big are they
        are they sharp
about-yusuf-collecting-pokemon = I don't know much about Pokémon. But there's a shark one called Sharpedo, so that's my favourite.
    .asked =
        do you like pokemon
        what is your favourite pokemon
        do you like pikachu
        do you play pokemon

about-yusuf-hero-superheroes = I like the superheroes who make their own gear, like Spider-Man and Batman. I just wish they'd stop knocking buildings down.
    .asked =
        do you like spiderman
        do you like batman
        do you like marvel
        marvel or dc
        do you like the avengers
    .after =
        what about spiderman
        what about batman
about-yusuf-hero-houses = Grandpa built about forty houses, and one is on my bus route. I always look to see that it's all right.
    .asked =
        how many houses did your grandpa build
        have you seen your grandpa's houses
        are your grandpa's houses still there
        where are the houses your grandad built
    .after =
        how many houses
        have you seen them

about-yusuf-who_tessa-tall = Tessa is about a head taller than me. People often think she's twelve.
    .asked =
        how tall is tessa
        is tessa bigger than you
        is tessa taller than you
        does tessa look older
    .after =
        how tall is she
        is she bigger than you
about-yusuf-who_tessa-strong = Tessa is fit from all her dancing, and she's a fast runner. I've no idea who's stronger, and I don't want to find out.
    .asked =
        is tessa strong
        is tessa stronger than you
        is tessa sporty
        is tessa fast
    .after =
        is she strong
        is she stronger than you
about-yusuf-who_tessa-popular = Everyone knows Tessa, and she's hard to miss. But I don't think she gets invited to much.
    .asked =
        is tessa popular
        do people like tessa
        is tessa one of the cool kids
        does everyone like tessa
    .after =
        is she popular
        do people like her
about-yusuf-who_tessa-friends = Tessa's best friend was Nina, but Nina changed schools. Since then she's mostly been with Finn.
    .asked =
        has tessa got friends
        who is tessa's best friend
        who are tessa's friends
        who does tessa hang out with
    .after =
        has she got friends
        who are her friends
about-yusuf-who_tessa-nina = Nina was in our class until the autumn. She and Tessa made up dances every single break.
    .asked =
        who is nina
        did you know nina
        was nina in your class
        what was nina like
about-yusuf-who_tessa-siblings = Tessa has one big brother, who's sixteen. I've only ever seen him with headphones on.
    .asked =
        has tessa got brothers or sisters
        does tessa have a brother
        does tessa have a sister
        is tessa an only child
    .after =
        has she got siblings
        has she got a brother
about-yusuf-who_tessa-pets = I think Tessa has two goldfish. She once told the class that she'd wanted a dog.
    .asked =
        has tessa got a pet
        does tessa have a dog
        does tessa like animals
        what pets does tessa have
    .after =
        has she got pets
        does she have a pet
about-yusuf-who_tessa-parents = Tessa's parents run a smart restaurant with white tablecloths. They work a lot, and I've never met them.
    .asked =
        do you know tessa's parents
        what are tessa's parents like
        have you been to tessa's restaurant
        what kind of restaurant do tessa's parents have
    .after =
        what kind of restaurant
        do you know her parents
about-yusuf-who_tessa-home = Tessa lives above her parents' restaurant, on the other side of town. I've never been there.
    .asked =
        where does tessa live
        does tessa live near you
        have you been to tessa's house
        is tessa your neighbour
    .after =
        where does she live
        does she live near you
about-yusuf-who_tessa-dancing = Tessa loves dancing, and she's really good at it. She can even do the splits.
    .asked =
        is tessa good at dancing
        what are tessa's hobbies
        what is tessa good at
        what does tessa like
    .after =
        is she good at it
        what does she like
about-yusuf-who_tessa-lessons = In lessons Tessa is about medium, and she talks a lot. She's best at giving talks in front of the class.
    .asked =
        is tessa clever
        is tessa good at school
        what is tessa like in lessons
        does tessa get good marks
    .after =
        is she clever
        is she good at school
about-yusuf-who_tessa-phone = Tessa has a new phone in a purple case, with a really good camera. It's nearly always in her hand.
    .asked =
        what phone has tessa got
        is tessa always on her phone
        does tessa take lots of photos
        has tessa got a good camera
    .after =
        what phone has she got
        is she always on her phone
about-yusuf-who_tessa-hair = Tessa's ponytail is long and bright red, and she nearly always wears purple. You can spot her from far away.
    .asked =
        what colour is tessa's hair
        what does tessa wear
        has tessa got long hair
        how do you recognise tessa
    .after =
        what does she wear
        is her hair long
about-yusuf-who_tessa-girls = Tessa never had much to do with Hana and Zoe. She only ever wanted to be with Nina.
    .asked =
        was tessa ever friends with hana
        was tessa ever friends with zoe
        does tessa play with the other girls
        are tessa and zoe friends
about-yusuf-who_tessa-club = Tessa isn't in any club with me. I only ever meet her at school.
    .asked =
        does tessa go to your swimming club
        is tessa in the inventors club
        do you see tessa outside school
        is tessa in a club with you

about-yusuf-who_finn-tall = Finn is about as tall as me, and no stronger. With his hair he's two centimetres more.
    .asked =
        how tall is finn
        is finn strong
        is finn bigger than you
        is finn stronger than you
    .after =
        how tall is he
        is he strong
about-yusuf-who_finn-tessa = Finn and Tessa got put at the same table after her friend left. They're not in love, he just never found it boring with her.
    .asked =
        why does finn hang around with tessa
        how did finn and tessa become friends
        is finn tessa's boyfriend
        how long has finn been with tessa
    .after =
        why is he with her
        is he her boyfriend
about-yusuf-who_finn-siblings = Finn has two big brothers. He talks about them all the time, but I don't think they let him join in much.
    .asked =
        has finn got brothers or sisters
        does finn have a brother
        what is finn's family like
        is finn an only child
    .after =
        has he got siblings
        has he got brothers
about-yusuf-who_finn-pets = Finn has a tortoise called Turbo. He brought him to school once, and Turbo slept through it.
    .asked =
        has finn got a pet
        who is turbo
        does finn have a tortoise
        does finn like animals
    .after =
        has he got pets
        does he have a pet
about-yusuf-who_finn-games = Finn plays racing games, the faster the better. He says building takes too long.
    .asked =
        what games does finn play
        does finn play your building game
        what does finn like
        what are finn's hobbies
    .after =
        which games
        does he play your game
about-yusuf-who_finn-duck = Finn is the class clown, and most people like him. He once quacked so well that Mr Berg looked under the tables.
    .asked =
        is finn funny
        is finn popular
        can finn really do a duck
        is finn the class clown
    .after =
        a duck
        is he funny
about-yusuf-who_finn-known = I've known Finn since we started school. We used to swap football stickers, but we were never close friends.
    .asked =
        how long have you known finn
        were you friends with finn before
        did you ever play with finn
        what was finn like before
    .after =
        how long have you known him
        were you friends before
about-yusuf-who_finn-home = Finn lives with his mum one week and his dad the next. His gym kit is always at the other one.
    .asked =
        where does finn live
        does finn live near you
        who does finn live with
        are finn's parents together
    .after =
        where does he live
        who does he live with
about-yusuf-who_finn-friends = Finn jokes about with everyone. But this year he's mostly been with Tessa.
    .asked =
        has finn got other friends
        who are finn's friends
        who is finn's best friend
        are finn and tessa friends
    .after =
        has he got friends
        who are his friends
about-yusuf-who_finn-lessons = Finn puts his hand up first and thinks afterwards. He's quick at sums, when he sits still.
    .asked =
        is finn clever
        is finn good at school
        what is finn like in class
        does finn get told off a lot
    .after =
        is he clever
        is he good at school

about-yusuf-who_hana-quiet = Hana is just shy when lots of people are looking. She notices everything, though.
    .asked =
        why is hana so quiet
        is hana shy
        does hana talk much
        does hana ever speak in class
    .after =
        why is she quiet
        is she shy
about-yusuf-who_hana-draws = Hana mostly draws her cat, and it looks as if you could stroke it. Her people don't look like potatoes at all.
    .asked =
        what does hana draw
        is hana better at drawing than you
        what are hana's hobbies
        what is hana good at
    .after =
        what does she draw
        is she better than you
about-yusuf-who_hana-headscarf = Hana is Muslim, and she likes wearing a scarf over her hair. She picks the colour herself, mostly turquoise.
    .asked =
        why does hana wear a headscarf
        what colour is hana's headscarf
        is hana muslim
        what is a headscarf
    .after =
        why a headscarf
        what colour is it
about-yusuf-who_hana-family = Hana has a baby brother, and her grandpa lives with them. Her homework sometimes has bite marks.
    .asked =
        has hana got brothers or sisters
        who does hana live with
        what is hana's family like
        does hana have a brother
    .after =
        has she got siblings
        who does she live with
about-yusuf-who_hana-pet = Hana has a round cat called Biscuit, who tries to sit in every box.
    .asked =
        has hana got a pet
        does hana have a cat
        does hana like animals
        what pets does hana have
    .after =
        has she got pets
        does she have a pet
about-yusuf-who_hana-small = Hana is the smallest in our class, and nearly the youngest. She comes up to my eyebrows.
    .asked =
        how tall is hana
        is hana small
        is hana the youngest
        is hana smaller than you
    .after =
        how tall is she
        is she small
about-yusuf-who_hana-known = I've known Hana since we started school. She lives one bus stop from me, but I was always with Paul.
    .asked =
        how long have you known hana
        does hana live near you
        where does hana live
        were you friends with hana before
    .after =
        how long have you known her
        does she live near you
about-yusuf-who_hana-zoe = Hana and Zoe have been best friends since nursery. Zoe talks, Hana listens, and they both giggle a lot.
    .asked =
        are hana and zoe friends
        how long have hana and zoe been friends
        has hana got friends
        are hana and zoe sisters
    .after =
        has she got friends
        who is her best friend
about-yusuf-who_hana-popular = Nobody minds Hana, but lots of people overlook her. Until they need something drawn.
    .asked =
        is hana popular
        do people like hana
        does hana get noticed
        is hana one of the cool kids
    .after =
        is she popular
        do people like her
about-yusuf-who_hana-lessons = Hana usually knows the answer, but she doesn't put her hand up. Her books are the neatest in the class.
    .asked =
        is hana clever
        is hana good at school
        what is hana like in class
        does hana get good marks
    .after =
        is she clever
        is she good at school

about-yusuf-who_zoe-robots = Zoe makes her robots out of old toys. Her first one was an electric toothbrush with eyes.
    .asked =
        what robots does zoe build
        how does zoe make robots
        do zoe's robots work
        what are zoe's hobbies
    .after =
        what kind of robots
        real robots
about-yusuf-who_zoe-questions = Zoe asks things like why the sky is blue and how snails sleep. Mr Berg lets her have five questions a lesson.
    .asked =
        what questions does zoe ask
        is zoe clever
        why does zoe ask so many questions
        is zoe good at school
    .after =
        what questions
        is she clever
about-yusuf-who_zoe-pencil = Zoe keeps a pencil in her hair in case she has an idea. Sometimes she looks for it for ages.
    .asked =
        why has zoe got a pencil in her hair
        what is in zoe's hair
        does zoe's pencil fall out
        what does zoe need the pencil for
    .after =
        why a pencil
        in her hair
about-yusuf-who_zoe-family = Zoe has no brothers or sisters. She lives with her mum, and her aunt and big cousin are just downstairs.
    .asked =
        has zoe got brothers or sisters
        who does zoe live with
        what is zoe's family like
        is zoe an only child
    .after =
        has she got siblings
        who does she live with
about-yusuf-who_zoe-pet = Zoe hasn't got a pet of her own. She borrows her aunt's cat, like I borrow Luna.
    .asked =
        has zoe got a pet
        does zoe have a cat
        does zoe like animals
        whose cat rides the robot vacuum
    .after =
        has she got pets
        does she have a pet
about-yusuf-who_zoe-popular = Most people like Zoe, because she's fair. She doesn't care much about being cool.
    .asked =
        is zoe popular
        has zoe got lots of friends
        do people like zoe
        do people listen to zoe
    .after =
        is she popular
        has she got friends
about-yusuf-who_zoe-tall = Zoe is a tiny bit taller than me. She says it's four millimetres, without the hair.
    .asked =
        how tall is zoe
        is zoe taller than you
        is zoe big
        is zoe smaller than you
    .after =
        how tall is she
        is she taller than you
about-yusuf-who_zoe-known = I've known Zoe since we started school. She swims too, but on other days than me.
    .asked =
        how long have you known zoe
        does zoe go swimming with you
        is zoe in your swimming club
        were you friends with zoe before
    .after =
        how long have you known her
        does she swim too
about-yusuf-who_zoe-space = Zoe is mad about stars and planets. She wants to build robots for Mars one day.
    .asked =
        does zoe like space
        what does zoe want to be
        what does zoe talk about
        what is zoe interested in
    .after =
        what else does she like
        what does she talk about
about-yusuf-who_zoe-home = Zoe lives near the park, in a flat right under the roof. She says she can see stars from her bed.
    .asked =
        where does zoe live
        does zoe live near you
        does zoe live in a house
        does zoe live near the park
    .after =
        where does she live
        does she live near you

about-yusuf-word_clumsy-tower = My tallest tower was one metre sixty. I had to stand on a chair and not breathe.
    .asked =
        how tall was your tallest tower
        what is your tower record
        how high can you build
        how many blocks can you stack
    .after =
        how tall
        how high

about-yusuf-word_embarrassing-station = Dad forgot that his train was meant to stop there. The people on the platform just watched it go by, and he said sorry over the speaker.
    .asked =
        why did your dad drive past the station
        what happened when your dad missed the station
        did your dad get in trouble for missing the station
        tell me about dad and the station
    .after =
        he drove past
        what happened then

about-yusuf-take_a_joke-paul = Paul called me Ruler Boy, and I called him Haystack. It was only fun because we both laughed.
    .asked =
        what did you and paul tease each other about
        what did paul call you
        how did paul tease you
        why was it okay when paul teased you
    .after =
        about what
        what did he call you

about-yusuf-word_sack_race-sports_day = On sports day we also do running, long jump and egg and spoon. My egg stayed on the whole way.
    .asked =
        what else do you do on sports day
        which other races were there
        did you do other events on sports day
        what is sports day
    .after =
        what else is there
        what other races

about-yusuf-word_likes-own = Likes feel nice for about a second. I'd rather someone said it to me properly.
    .asked =
        do you care about likes
        do you want likes
        do you like getting likes
        are likes important to you
    .after =
        do you care about them
        do you want them

about-yusuf-word_sticker-shark = My shark sticker wears a top hat and says good day. It's a drawing, so no shark had to be asked.
    .asked =
        what does your shark sticker look like
        what is your favourite sticker
        what hat is the shark wearing
        which sticker do you send
    .after =
        what kind of hat
        that sounds funny

about-yusuf-word_screenshot-buttons = On my phone it's the power button and the quiet button, both at once. Then the screen blinks.
    .asked =
        which buttons make a screenshot
        what do you press for a screenshot
        is taking a screenshot hard
        how do screenshots work on your phone
    .after =
        which buttons
        is it hard

about-yusuf-word_blocking-notice = The app doesn't tell someone that they're blocked. But they might guess, when their messages don't go through.
    .asked =
        does someone know when you block them
        can people tell they are blocked
        do you get told when you are blocked
        is blocking secret
    .after =
        would she know
        do they find out

about-yusuf-word_reporting-telling = Reporting isn't telling tales. That's what the flag is there for, like the alarm button in a lift.
    .asked =
        is reporting snitching
        is it telling tales to report a message
        is it okay to report someone
        is reporting mean
    .after =
        isn't that snitching
        is that okay

about-yusuf-word_cyberbullying-worse = In a chat it's written down, so you can read it again and again. But that also means you can show it to someone.
    .asked =
        is online bullying worse
        how is cyberbullying different
        why does it hurt in a chat
        is it worse on a phone than at school
    .after =
        is that worse
        how is it different

about-yusuf-word_moat-bridge = You get over a moat on the drawbridge. When robbers come, you pull it up with chains.
    .asked =
        what is a drawbridge
        how do you get across a moat
        how does a drawbridge work
        how do you get into a castle
    .after =
        how do you get across
        how do you get in

about-yusuf-phone_rules-why = We're allowed to bring phones because lots of us come by bus. They're for ringing home if it's late.
    .asked =
        why can you bring phones to school
        why aren't phones banned at your school
        why do you need a phone at school
        do you take your phone to school
    .after =
        why are they allowed
        we can't bring ours

about-yusuf-chat_app-private = A private message is just between two people. Nobody else can read it, unless one of them shows it.
    .asked =
        what is a private chat
        can others read private messages
        what is a private message
        who can see a message to one person
    .after =
        can others see that
        what's the difference
about-yusuf-chat_app-capitals = Writing in capital letters is like shouting. It looks loud, even though the phone is quiet.
    .asked =
        what do capital letters mean in a chat
        why do people write in capitals
        is writing in capitals rude
        what does all caps mean
about-yusuf-chat_app-leaving = When someone leaves the group, everyone sees a little grey note. To come back, somebody has to add you again.
    .asked =
        what happens when you leave a group
        can you rejoin the chat after leaving
        do people see when someone leaves the chat
        how do you get back into a group

about-yusuf-phone_at_night-alarm = I had a real alarm clock, but I took it apart to look inside. My phone wakes me with a train whistle.
    .asked =
        haven't you got a real alarm clock
        why is your phone your alarm
        what is your alarm sound
        what wakes you up in the morning
    .after =
        get a real alarm clock
        why not a normal clock

about-yusuf-inventors-when = The inventors meet once a week, at half past three. Anyone can come, and Zoe never misses it.
    .asked =
        when is the inventors club
        who goes to the inventors club
        can anyone join the inventors club
        is zoe in the inventors club
    .after =
        who goes
        when is it
about-yusuf-inventors-invent = I'd invent a cellar light that stays on until you say thank you. And a mushroom finder.
    .asked =
        what would you invent
        have you got an idea for an invention
        what machine would you build
        what should someone invent
    .after =
        what would you make
        what would you build there
about-yusuf-inventors-butter = The butter machine was a toy windmill with a spoon on it. It worked fine, until somebody turned it up.
    .asked =
        how did the butter machine work
        why did the machine butter the wall
        what was the butter machine made of
        did the bread machine work
    .after =
        how did it work
        the wall

about-yusuf-race_winner-girl = I don't know the winner's name, but she hopped like a kangaroo. She'd have beaten me anyway.
    .asked =
        what was the winner called
        do you know the girl who won
        was the winner fast
        would you have beaten the winner
    .after =
        what's her name
        do you know her
about-yusuf-race_winner-finish = Lying there seemed worse than hopping. And Grandpa always said to finish the wall.
    .asked =
        why did you finish the race
        why did you get up again
        was it hard to carry on hopping
        why didn't you give up in the race
    .after =
        well done for finishing
        that was brave

about-yusuf-job-chores = I take out the rubbish and lay the table. Taking the rubbish down is a hundred and eight steps, there and back.
    .asked =
        do you have to do chores
        do you help at home
        what jobs do you do at home
        do you take out the rubbish
    .after =
        which jobs
        do you mind

about-yusuf-who_mr_berg-tall = Mr Berg is so tall that he ducks under our paper planets. His big sister still calls him Tiny.
    .asked =
        how tall is mr berg
        is mr berg tall
        is your teacher big
        has mr berg got a nickname
    .after =
        how tall is he
        is he tall
about-yusuf-who_mr_berg-fair = Mr Berg tries hard to be fair, and he has no favourites. He always wants to hear both sides.
    .asked =
        is mr berg fair
        does mr berg have favourites
        is tessa the teacher's pet
        does mr berg listen to children
    .after =
        is he fair
        does he listen
about-yusuf-who_mr_berg-find = Mr Berg is in our classroom early every morning, with his tea. He stays a bit after lessons too.
    .asked =
        where can you find mr berg
        when can you talk to mr berg alone
        when does mr berg get to school
        does mr berg stay after class
about-yusuf-who_mr_berg-hobbies = Mr Berg climbs hills and collects stones. He comes to school by bike, even in the rain.
    .asked =
        what are mr berg's hobbies
        what does mr berg do at weekends
        how does mr berg get to school
        what does your teacher like
    .after =
        what does he like
        what are his hobbies
about-yusuf-who_mr_berg-phone = Mr Berg's phone is older than I am, and it has real buttons. It couldn't even open our chat.
    .asked =
        has mr berg got a phone
        does mr berg know about apps
        is your teacher good with phones
        could mr berg join the chat

about-yusuf-who_mum-apps = Mum mostly uses her phone to ring Gran. She types with one finger.
    .asked =
        does your mum know about apps
        is your mum good with phones
        does your mum use chats
        has your mum got a phone
about-yusuf-who_mum-home = Mum gets home at about five, with Elif. Until then the lady next door keeps an ear out for me.
    .asked =
        when does your mum get home
        is your mum home after school
        are you home alone
        who looks after you after school
    .after =
        when is she home
        is she home a lot

about-yusuf-playground-teachers = One teacher is on duty at break, usually by the gate. The others are indoors, and you can't see everything from the gate.
    .asked =
        where are the teachers at break
        is there a teacher in the playground
        who is on break duty
        can the teacher see the whole playground
    .after =
        where are the teachers
        is anyone watching
about-yusuf-playground-when = Our big break is at half past ten, for twenty minutes. There's another one after lunch.
    .asked =
        when is your break
        how long is break time
        how many breaks do you have
        what time is playtime
    .after =
        how long is it
        when is it
about-yusuf-playground-games = People mostly play tag or football. I like hide and seek best, because I know all the corners.
    .asked =
        what do the others play at break
        do you play tag
        do you like hide and seek
        what is your favourite playground game
    .after =
        what do people play
        what do the others do

about-yusuf-canteen-dinners = You can get hot dinners, but I bring a lunch box. You never know where they've hidden mushrooms.
    .asked =
        do you have school dinners
        is the school food nice
        why do you bring a packed lunch
        what food is there in the canteen
    .after =
        is the food nice
        why a lunch box

about-yusuf-park-best = I like the wooden fort best. It's a bit small for me now, but it's a good place to draw.
    .asked =
        what is the best thing in the park
        what do you like doing in the park
        has the park got a playground
        what is your favourite spot in the park
    .after =
        what's the best bit
        what do you do there

## Tessa

about-tessa-age-birthday = My birthday is in November. We had it in the restaurant last time, before it opened.
    .asked =
        when is your birthday
        when will you be eleven
        what month were you born
        how did you celebrate your birthday
    .after =
        when's your birthday
        when are you eleven
about-tessa-age-tall = I'm one metre fifty-eight. It's great, except that I'm always at the back in class photos.
    .asked =
        how tall are you
        do you like being tall
        what is your height
        is it good being the tallest
    .after =
        how tall
        do you like that

about-tessa-family-restaurant = It's a fancy place, with candles and tiny portions. Dad cooks, and Mum looks after the guests.
    .asked =
        what kind of restaurant is it
        what do your parents do in the restaurant
        is your dad a chef
        what food does your restaurant make
    .after =
        what kind of restaurant
        is it nice
about-tessa-family-miss = I'm used to it. Well, I like Mondays best, because we're shut and everyone's upstairs.
    .asked =
        do you miss your parents in the evening
        do you see your parents much
        do you mind your parents working
        when are your parents at home
    .after =
        do you miss them
        that sounds lonely
about-tessa-family-nice = My parents are nice, they're just always tired. They're not strict, they haven't got time.
    .asked =
        are your parents nice
        are your parents strict
        do you get on with your parents
        do your parents shout at you
    .after =
        are they nice
        are they strict
about-tessa-family-dinner = Dad sends a plate upstairs for me. I eat it on the sofa, with my phone.
    .asked =
        who do you eat dinner with
        who makes your dinner
        what do you do in the evenings
        do you eat in the restaurant
    .after =
        what do you do then
        who feeds you

about-tessa-siblings-name = My brother's called Leo. You have to shout it three times.
    .asked =
        what is your brother called
        what's your brother's name
        who is leo
        tell me your brother's name
    .after =
        what's his name
        what's he called
about-tessa-siblings-get_on = Leo isn't mean, he's just never really there. He used to give me piggybacks.
    .asked =
        do you get on with your brother
        is your brother nice to you
        does your brother play with you
        do you fight with your brother
    .after =
        is he nice
        do you like him
about-tessa-siblings-headphones = He's gaming with his friends, all evening. If I want something, I text him from the next room.
    .asked =
        what does your brother listen to
        why does your brother always wear headphones
        what does your brother do all evening
        how do you talk to your brother
    .after =
        what's he listening to
        why not

about-tessa-home-room = My room is purple, with a huge mirror for dancing. It always smells a bit of garlic.
    .asked =
        what is your room like
        have you got your own room
        what colour is your bedroom
        what is in your room
    .after =
        what's your room like
        have you got your own room there
about-tessa-home-noise = The noise doesn't keep me awake. It just sounds like a party that I'm not at.
    .asked =
        is it loud above the restaurant
        can you sleep with the noise
        does the laughing bother you
        do you like living above a restaurant
    .after =
        is that annoying
        can you sleep

about-tessa-pets-names = They're called Salt and Pepper. Dad named them, and nobody knows which is which.
    .asked =
        what are your goldfish called
        do your fish have names
        who named your goldfish
        can you tell your fish apart
    .after =
        what are their names
        what are they called
about-tessa-pets-dog = I wanted a big fluffy dog that goes mad when I come in. But Dad says no dogs near a restaurant kitchen.
    .asked =
        why can't you have a dog
        what kind of dog do you want
        do you like dogs
        will you ever get a dog
    .after =
        why no dog
        what kind of dog
about-tessa-pets-like = They're all right. I feed them every day, and sometimes I show them my dances.
    .asked =
        do you like your goldfish
        who feeds your fish
        do you talk to your goldfish
        are goldfish boring
    .after =
        do you like them
        goldfish are nice

about-tessa-hobbies-style = Hip hop mostly, and bits that I make up myself. I did ballet once, but it was too slow.
    .asked =
        what kind of dancing do you do
        do you do ballet
        do you dance hip hop
        what style do you dance
    .after =
        what kind of dances
        what style
about-tessa-hobbies-who_sees = I put one dance in the class chat, and nobody wrote anything. The rest are just on my phone.
    .asked =
        who watches your dance videos
        do you post your dances
        are your dances on tiktok
        can i see your dances
    .after =
        who sees them
        do you post them
about-tessa-hobbies-tries = I kept wobbling on the spin. I deleted the other thirty-nine, nobody gets to see those.
    .asked =
        why did the dance take forty tries
        what happened to the bad tries
        do you ever fall when you dance
        do you keep the videos that go wrong
    .after =
        why forty
        forty tries

about-tessa-sport-class = I've danced since I was five. I had a class, but now nobody has time to drive me.
    .asked =
        do you go to dance class
        how long have you been dancing
        are you in a dance group
        who taught you to dance
    .after =
        since when
        do you have lessons
about-tessa-sport-football = Football's boring, you just run about and nobody claps. Swimming ruins my hair.
    .asked =
        do you like football
        do you like swimming
        do you play football
        which sport don't you like

about-tessa-games-roblox = I play the fashion show ones, where people vote for your outfit. I usually come second.
    .asked =
        what do you play on roblox
        what is your favourite roblox game
        do you play dress to impress
        are you good at roblox
    .after =
        which roblox games
        i play roblox too
about-tessa-games-building = Building games take forever. Anyway, nobody ever asked me to play.
    .asked =
        do you play minecraft
        do you play the building game
        do you play block island
        do you like building games

about-tessa-food-fancy = Dad makes things like snails, and soup with foam on top. Who wants to eat foam?
    .asked =
        what does your dad cook
        what fancy food does your dad make
        do you like your dad's cooking
        what food do you hate
    .after =
        what fancy stuff
        like what
about-tessa-food-sweet = Pizza's good, and anything with chocolate. I get the restaurant's wonky puddings for breakfast.
    .asked =
        do you like pizza
        do you like chocolate
        what is your favourite pudding
        do you like ice cream

about-tessa-good_at-splits = The splits took me a year of stretching. I did it every night in front of the telly.
    .asked =
        how did you learn the splits
        do the splits hurt
        how long did the splits take
        is it hard to do the splits
    .after =
        does that hurt
        how did you learn that
about-tessa-good_at-editing = I cut the video so that every move lands on the beat. I taught myself.
    .asked =
        how do you edit videos
        who taught you to edit
        what do you do when you edit a video
        is editing videos hard
    .after =
        how do you do that
        who taught you

about-tessa-worries-why = You can see that they've read it. So then I think they all decided I'm not worth answering.
    .asked =
        why do you hate it when nobody answers
        what do you think when nobody replies
        why do you keep checking your phone
        how does it feel when nobody writes back
    .after =
        why
        how does that feel
about-tessa-worries-same = You too? Huh. I thought it was only me.
    .after =
        i hate that too
        i do that too
        that happens to me too

about-tessa-excuse-why_him = He just happened to fall over in front of me. It could have been anyone, really.
    .asked =
        why yusuf and not someone else
        why did you choose yusuf
        would you have posted anyone else
        is it something about yusuf
    .after =
        why him
        but why yusuf
about-tessa-excuse-normal = Normal things like my dinner, or a dance, or who wants to meet up. It just sits there.
    .asked =
        what normal things do you post
        what did you post before the photo
        what do you write that nobody answers
        what else do you post
    .after =
        what normal things
        like what
about-tessa-excuse-swap = If it was a photo of me? I'd want to stay in bed for a year. I don't like that question.
    .asked =
        how would you feel if it was your photo
        what if someone posted a photo of you
        would you like it if they did it to you
        imagine it was you in the picture
    .after =
        what if it was you
        how would you feel
about-tessa-excuse-no_reason = I didn't say it was a good reason. You asked why, and that's why.
    .after =
        that's no reason
        that's not an excuse
        that's not fair on him
about-tessa-excuse-likes = Likes aren't friends, I know that. But when the phone buzzes, it feels like it for a second.
    .asked =
        are likes the same as friends
        do likes make you happy
        do likes mean people like you
        are likes really worth it
    .after =
        likes aren't friends
        they're not real friends
about-tessa-excuse-other_way = Maybe I could ask someone at school, to their face. But then they could say no to my face.
    .asked =
        couldn't you get attention another way
        why don't you just talk to people
        why not ask someone to play
        have you tried making friends at school
    .after =
        just talk to them
        find another way
about-tessa-excuse-screen = On a screen you can't see anyone's face. That makes it much too easy.
    .asked =
        is it easier to be mean online
        why is it different on a phone
        do you think about who reads it
        do you picture yusuf reading it

about-tessa-wishes-famous = I'd be a famous dancer, on a huge stage. Thousands of people, and they all came because of me.
    .asked =
        what do you want to be famous for
        why do you want to be famous
        would you like to be a star
        do you want to be an influencer
    .after =
        famous for what
        why famous
about-tessa-wishes-first = It wouldn't have to be much. Just hi, what are you doing.
    .asked =
        what should someone write to you
        what message would you like to get
        who should write to you first
        what would you like to read on your phone
    .after =
        write what
        i'd write to you

about-tessa-phone-hours = About four hours a day, I think. Sometimes I fall asleep with it on my face.
    .asked =
        how long are you on your phone
        how much screen time do you have
        do you use your phone at night
        are you on your phone too much
    .after =
        how long
        how many hours
about-tessa-phone-got = I got my phone when I was nine, so I could ring downstairs. It's got a purple case.
    .asked =
        when did you get your phone
        who gave you your phone
        why did you get a phone
        what does your phone look like
    .after =
        since when
        who gave it to you
about-tessa-phone-tiktok = I'm not old enough for TikTok and all that. I watch the dances over my brother's shoulder.
    .asked =
        have you got tiktok
        are you on instagram
        how many followers have you got
        do you have snapchat

about-tessa-best_friend-nina = Nina laughed at all my jokes, even the bad ones. We had matching hair bobbles.
    .asked =
        what was nina like
        what did you do with nina
        why was nina your best friend
        was nina nice
    .after =
        what was she like
        what did you do together
about-tessa-best_friend-moved = Nina's family moved to another town in the autumn. It wasn't because of me.
    .asked =
        why did nina change schools
        where did nina go
        when did nina leave
        did nina move away
    .after =
        why did she leave
        where did she go
about-tessa-best_friend-finn = Finn's fun, but you can't tell him secrets. He just makes a duck noise.
    .asked =
        why isn't finn the same as nina
        is finn a real friend
        can you talk to finn
        why isn't finn your best friend
    .after =
        why not the same
        what's wrong with finn

about-tessa-colour-hair = I love my red hair, especially with purple. You can spot me from right across the playground.
    .asked =
        do you like your red hair
        is your hair really red
        does purple go with your hair
        would you dye your hair
    .after =
        do you like your hair
        i like purple too

about-tessa-music-singer = I like Dua Lipa and K-pop best. I know all the moves, and about half the words.
    .asked =
        who is your favourite singer
        what is your favourite band
        do you like k pop
        which pop star do you like
    .after =
        like who
        which singer

about-tessa-school-subject = I like music, and anything where you stand at the front. Fractions can get lost.
    .asked =
        what is your favourite subject
        which lesson do you hate
        do you like maths
        are you good at school
    .after =
        which lessons do you like
        what's your best subject
about-tessa-school-berg = Mr Berg's all right. He once said that my talk was the best in the class.
    .asked =
        do you like mr berg
        is mr berg nice to you
        what is your teacher like
        is mr berg strict
    .after =
        do you like him
        is he nice

about-tessa-fears-moths = A moth once got stuck in my ponytail. I screamed so loudly that a waiter came upstairs.
    .asked =
        why are you scared of moths
        did a moth fly into your hair
        what is so bad about moths
        what do you do when you see a moth
    .after =
        why moths
        moths are harmless

about-tessa-photo_shows-ask = I didn't ask because he'd have said no. I suppose that tells you something.
    .asked =
        why didn't you ask yusuf first
        would yusuf have said yes
        should you have asked him
        did you think of asking him
    .after =
        why not
        you should have asked

about-tessa-nina_left-messages = The last one just says, are you there. I know it by heart, I've looked at it so often.
    .asked =
        what did you write to nina
        what do your messages to nina say
        what was your last message to nina
        do you still look at your messages to nina
    .after =
        what did you write
        what do they say
about-tessa-nina_left-why = I suppose Nina's got new friends. We didn't have a row, she just stopped.
    .asked =
        why did nina stop writing
        did you and nina fall out
        has nina got new friends
        why doesn't nina answer
    .after =
        why did she stop
        did you argue
about-tessa-nina_left-ring = I could ring her. But if she doesn't pick up, then I'll know for sure.
    .asked =
        why don't you call nina
        have you tried ringing nina
        could you visit nina
        will you phone nina
    .after =
        call her
        just ring her
about-tessa-nina_left-sad = Yeah, well. It's not a big deal. Okay, it's a bit of a big deal.
    .after =
        that's sad
        i'm sorry
        that must hurt

about-tessa-ice_rink-felt = I stayed a whole hour and pretended I was waiting for someone. I told Mum it was brilliant.
    .asked =
        how did it feel to skate alone
        how long did you stay at the ice rink
        did you tell anyone about the ice rink
        was skating alone sad
    .after =
        how did that feel
        that's sad
about-tessa-ice_rink-why = I don't know why nobody answered. There were loads of cat videos that day, so maybe it just slid past.
    .asked =
        why did nobody come skating
        why didn't anyone answer about skating
        did they see your skating message
        did they ignore you on purpose
    .after =
        why did nobody answer
        maybe they didn't see it

about-tessa-dance_show-costume = I was a flame, in a red sparkly costume. It's too small now, but I've kept it.
    .asked =
        what did you wear in the dance show
        what was your part in the show
        what did you dance on stage
        have you still got your costume
    .after =
        what did you wear
        what did you dance
about-tessa-dance_show-nervous = I felt sick until the music started. Then I saw Mum and Dad, and it was easy.
    .asked =
        were you nervous on stage
        did you have stage fright
        was the dance show scary
        how did you feel before the show
    .after =
        were you nervous
        was it scary

about-tessa-sack_race-phone = Phones are meant to stay in our bags, I know. I'd sneaked mine out to film a dance.
    .asked =
        why did you have your phone at the race
        are phones allowed on sports day
        why was your phone out
        were you allowed to take photos
    .after =
        why was it out
        is that allowed
about-tessa-sack_race-help = The photo was just quicker. By the time I thought of helping, he'd got up by himself.
    .asked =
        why didn't you help yusuf up
        why did you take a photo instead of helping
        did you think about helping him
        did you check if yusuf was okay
    .after =
        why didn't you
        you should have helped

## Finn

about-finn-age-birthday = My birthday's in January. I get two cakes, one at Mum's and one at Dad's.
    .asked =
        when is your birthday
        when will you be eleven
        what month were you born
        how do you celebrate your birthday
    .after =
        when do you level up
        when's your birthday

about-finn-family-split = They split up when I was six. It was sad at first, but now there's less shouting.
    .asked =
        why don't your parents live together
        are your parents divorced
        are you sad that your parents split up
        when did your parents split up
    .after =
        why not
        is that sad

about-finn-siblings-names = They're called Max and Jake. Max is fifteen and Jake is thirteen, so I'm always player three.
    .asked =
        what are your brothers called
        how old are your brothers
        are you the youngest
        what are your brothers' names
    .after =
        what are their names
        how old are they
about-finn-siblings-controller = Somebody spilt juice on it, so it always steers left. Okay, it was me.
    .asked =
        why does the controller stick
        what is wrong with your controller
        can you win with the bad controller
        who broke the controller
    .after =
        why does it stick
        that's not fair

about-finn-home-best = Mum's has the garden and Turbo, and Dad's has the big telly. I can't pick, and I don't want to.
    .asked =
        which home do you like better
        do you prefer your mum's or your dad's
        do you like having two homes
        is it hard to have two homes
    .after =
        which is better
        is that hard

about-finn-pets-age = Turbo is twelve, so he's older than me. He might get to eighty!
    .asked =
        how old is turbo
        how old is your tortoise
        how long do tortoises live
        how long have you had turbo
    .after =
        how old is he
        how long have you had him
about-finn-pets-food = Turbo eats dandelions and lettuce. One leaf takes him a whole cartoon.
    .asked =
        what does turbo eat
        what do you feed your tortoise
        what is turbo's favourite food
        who feeds turbo
    .after =
        what does he eat
        do you feed him
about-finn-pets-name = I named him Turbo to encourage him. It hasn't worked yet.
    .asked =
        why is he called turbo
        who named your tortoise
        is turbo fast
        is your tortoise slow
    .after =
        why turbo
        is he slow

about-finn-hobbies-cartoons = I like Tom and Jerry, and SpongeBob. Anything where somebody goes flat and pops back up.
    .asked =
        which cartoons do you watch
        what is your favourite cartoon
        do you like spongebob
        what do you watch on tv
    .after =
        which cartoons
        what do you watch

about-finn-food-toast = I have it with ketchup stripes, like a race track. My controller is a bit cheesy.
    .asked =
        what do you put on your toast
        do you make the toast yourself
        does your controller get greasy
        how do you like your cheese toast
    .after =
        what's on it
        i love that too

about-finn-good_at-duck = Quack quack! You squash the air into one cheek. It's much better out loud.
    .asked =
        do your duck voice
        how do you do the duck
        can you quack for me
        teach me the duck voice
    .after =
        do it
        show me
        how do you do it
about-finn-good_at-voices = I can do a robot, a creaky door and Mr Berg. He says that his is quite good.
    .asked =
        what other voices can you do
        can you do mr berg's voice
        which impressions can you do
        who can you copy
    .after =
        what other voices
        what else can you do

about-finn-worries-next = At home, whoever isn't laughing gets laughed at. So I learned to laugh first.
    .asked =
        why do you think you'd be next
        what happens if you don't laugh
        how does it work with your brothers
        why are you scared of not laughing
    .after =
        why would you be next
        what do they do

about-finn-games-favourite = Mario Kart is the best. I'm always Toad, and I know every shortcut.
    .asked =
        what is your favourite game
        do you play mario kart
        which racing game do you play
        who do you play as
    .after =
        which ones
        which is the best
about-finn-games-others = I've tried nearly all my brothers' games. But if it hasn't got wheels or jumping, I get bored.
    .asked =
        do you play minecraft
        do you play fortnite
        do you play roblox
        do you play fifa

about-finn-best_friend-since = We got put at the same table in the autumn. She's the first person who ever picked me first.
    .asked =
        how did you become friends with tessa
        how long have you been friends with tessa
        what does tessa pick you for
        why did you start hanging out with tessa
    .after =
        since when
        picks you for what

about-finn-looks-freckles = He said my freckles made a giraffe. It took three days to wash off.
    .asked =
        what did your freckles make
        did the pen wash off
        what did your brother draw on you
        why did your brother draw on you
    .after =
        what did it make
        did it come off

about-finn-future_job-tester = You play a game before it comes out and look for mistakes. I'm already great at crashing into things.
    .asked =
        what does a game tester do
        is testing games a real job
        do game testers get paid
        why do you want to test games
    .after =
        is it really
        what do they do

about-finn-locked_out-felt = It felt rubbish. I didn't even know what they were laughing about.
    .asked =
        how did it feel outside the door
        why did you laugh outside the door
        were you sad when your brothers shut you out
        how did you feel on games night
    .after =
        how did that feel
        that's sad
        why did you laugh

about-finn-turbo_lost-okay = Turbo was fine. He'd been asleep the whole time, while I put up posters.
    .asked =
        was turbo okay
        was your tortoise hurt
        what did turbo do under the hedge
        did you look for turbo
    .after =
        was he okay
        only four metres

## Hana

about-hana-family-grandpa = Grandpa and I sit in the garden and don't say anything. It's my favourite kind of talking.
    .asked =
        what do you do with your grandpa
        what is your grandpa like
        do you like your grandpa
        do you spend much time with your grandpa
    .after =
        what's he like
        what do you do together
about-hana-family-parents = Mum is a nurse, and Dad mends cars. They both talk more than I do.
    .asked =
        what do your parents do
        what is your mum's job
        what is your dad's job
        what are your parents like

about-hana-siblings-name = He's called Sami, and he's nine months old. He's already louder than me.
    .asked =
        what is your brother called
        how old is your baby brother
        what's the baby's name
        who is sami
    .after =
        what's his name
        how old is he
about-hana-siblings-crayons = He likes the red ones best. I keep them on a high shelf now.
    .asked =
        which crayons does your brother eat
        why does the baby eat crayons
        how do you keep your crayons safe
        does your brother really eat crayons
    .after =
        does he really
        that's funny

about-hana-home-sunflowers = I like sunflowers because they turn to the light without any fuss. I leave the seeds for the birds.
    .asked =
        why do you like sunflowers
        what do you do with your sunflowers
        what is your favourite flower
        do you like gardening
    .after =
        why sunflowers
        i like sunflowers

about-hana-pets-looks = Biscuit is golden brown, with a white chin. She's two and a half.
    .asked =
        what colour is biscuit
        how old is your cat
        what does your cat look like
        how old is biscuit
    .after =
        what colour is she
        how old is she
about-hana-pets-box = The smallest was a tea box. Only one paw went in, but she looked very pleased.
    .asked =
        what is the smallest box biscuit has tried
        which boxes does your cat like
        does biscuit get stuck in boxes
        does your cat really fit in boxes
    .after =
        does she fit
        that's so cute
about-hana-pets-sleeps = Biscuit sleeps on my feet. I tell her things, and she never interrupts.
    .asked =
        where does biscuit sleep
        does your cat sleep in your bed
        is biscuit cuddly
        do you talk to your cat
    .after =
        is she cuddly
        where does she sleep

about-hana-hobbies-comics = My comics are about Captain Biscuit. She saves the world, if it isn't nap time.
    .asked =
        what are your comics about
        who is in your comics
        what is your comic called
        can i read your comics
    .after =
        what about
        what kind of comics
about-hana-hobbies-paint = I paint with watercolours. I like it when they run into each other by themselves.
    .asked =
        what do you paint with
        what paints do you use
        do you use watercolours
        why do you like painting
    .after =
        what with
        why do you like it

about-hana-sport-partner = I play with Dad in the garden. We don't keep score, we just count how long it stays up.
    .asked =
        who do you play badminton with
        are you good at badminton
        where do you play badminton
        do you win at badminton
    .after =
        who with
        are you good

about-hana-games-cats = You tame them with fish and a lot of waiting. They're called Biscuit One to Biscuit Eleven.
    .asked =
        how do you tame cats in the game
        what are your game cats called
        how did you get eleven cats
        do your game cats have names
    .after =
        eleven cats
        what are their names

about-hana-food-crunchy = The rice goes golden at the bottom of the pot. It's a bit like a buttery crisp.
    .asked =
        what is the crunchy bit
        how does your grandpa make rice
        what does the crunchy rice taste like
        why is the rice crunchy
    .after =
        what crunchy bit
        is it nice

about-hana-good_at-notice = People go smaller when they're sad. You see it when you draw a lot.
    .asked =
        how do you notice when someone is sad
        how can you tell that people are sad
        what do sad people look like
        how do you know how people feel
    .after =
        how do you notice
        how can you tell

about-hana-worries-unsent = I read it again and again, until it sounds silly. And by then everyone's talking about something else.
    .asked =
        why don't you send your messages
        what stops you pressing send
        what happens when you type a message
        why do you delete what you type
    .after =
        why not
        just send it

about-hana-best_friend-met = We met at nursery. Zoe asked me forty questions, and I nodded.
    .asked =
        how did you meet zoe
        how long have you known zoe
        how did you and zoe become friends
        since when is zoe your friend
    .after =
        how did you meet
        since when

about-hana-clothes-why = We're Muslim, and I wanted one like Mum's. I've got seven, all in different colours.
    .asked =
        why do you wear a headscarf
        do you have to wear a headscarf
        how many headscarves have you got
        are you muslim
    .after =
        why
        do you have to

about-hana-found_biscuit-name = It was a biscuit box, and she was about as tiny as a biscuit. So the name was easy.
    .asked =
        how did biscuit get her name
        who named your cat
        what kind of box was biscuit in
        who chose the name biscuit
    .after =
        why that name
        what kind of box

about-hana-poem-about = It was about a snail, and I still know every word. I said it to Biscuit that night, with no mistakes.
    .asked =
        what was the poem about
        do you still know the poem
        did you forget the poem
        which poem was it
    .after =
        what poem
        did you forget it
about-hana-poem-after = Zoe came up and walked me back to my seat. Nobody was mean, but my face was hot all day.
    .asked =
        what happened after the poem
        did people laugh at your poem
        did anyone help you on stage
        how did you get off the stage
    .after =
        what happened then
        did they laugh
        poor you

## Zoe

about-zoe-age-mars = Mars takes nearly twice as long to go round the Sun. So you'd only get half as many birthdays!
    .asked =
        why would you be five on mars
        how long is a year on mars
        how did you work out your mars age
        how do mars years work
    .after =
        why five
        how does that work

about-zoe-family-mum = Mum fixes computers at the hospital. She gave me my first screwdriver.
    .asked =
        what does your mum do
        what is your mum like
        where does your mum work
        is your mum nice
    .after =
        what's your mum like
        what's her job
about-zoe-family-dad = My dad lives in another country. We talk on Sundays, and we look at the same moon.
    .asked =
        where is your dad
        have you got a dad
        do you see your dad
        why doesn't your dad live with you
    .after =
        what about your dad
        and your dad

about-zoe-siblings-cousin = My cousin's called Maya. She tells me what to wear, but she also does my hair.
    .asked =
        what is your cousin called
        what is your cousin like
        do you like your cousin
        how does your cousin boss you about
    .after =
        what's her name
        do you like her

about-zoe-home-window = There's a window in the roof, right over my pillow. I've counted sixty stars without getting up.
    .asked =
        how can you see stars from your bed
        have you got a roof window
        how many stars can you see
        what is your room like
    .after =
        how
        that sounds lovely

about-zoe-pets-name = He's called Pluto. He's black, and he's small and round like the real one.
    .asked =
        what is your aunt's cat called
        what does your aunt's cat look like
        what colour is your aunt's cat
        who is pluto
    .after =
        what's his name
        what does he look like
about-zoe-pets-vacuum = He climbs on all by himself, because it's warm. I think he believes that he's steering.
    .asked =
        why does the cat ride the vacuum
        does the cat fall off the vacuum
        did you teach the cat to ride
        isn't the cat scared of the vacuum
    .after =
        does he fall off
        that's funny

about-zoe-hobbies-robots = I've built six robots, and two of them still work. They mostly drive into things.
    .asked =
        how many robots have you built
        do your robots work
        what can your robots do
        are your robots real
    .after =
        how many
        what can they do
about-zoe-hobbies-planet = Mars is my favourite, and Saturn comes second. Did you know Saturn would float in a big enough bath?
    .asked =
        what is your favourite planet
        tell me a space fact
        do you like space
        which planet is the best
    .after =
        which star is your favourite
        i like space too
about-zoe-hobbies-aliens = There are so many stars that somebody must be out there. They're probably just tiny slime, though.
    .asked =
        do you believe in aliens
        are there aliens
        is there life on mars
        have you seen a ufo

about-zoe-colour-rust = The dust on Mars has iron in it, and it went rusty like an old bike. A whole rusty planet!
    .asked =
        why is mars rusty
        how can a planet rust
        is mars really rusty
        why is mars red
    .after =
        really
        i didn't know that

about-zoe-sport-glasses = I leave my glasses in the locker. So I can't see how far down it is, which helps.
    .asked =
        do you swim with your glasses on
        are you scared of jumping in
        can you see in the pool
        is jumping into the pool scary
    .after =
        isn't it scary
        what about your glasses

about-zoe-good_at-apart = So far a clock, a torch and lots of old toys. I always have one screw left over.
    .asked =
        what have you taken apart
        have you ever broken something
        do things work after you fix them
        what did you take apart last
    .after =
        like what
        what did you take apart

about-zoe-worries-dare = I count down from three, like a rocket. It doesn't always work, but sometimes I lift off.
    .asked =
        how do you make yourself speak up
        is it hard for you to speak up
        what helps you to be brave
        how do you find the courage
    .after =
        what helps
        is it hard

about-zoe-best_friend-funny = Hana whispers one tiny thing in class, and I'm the one who gets told off for laughing.
    .asked =
        why is hana funny
        what does hana do that's funny
        is hana really funny
        what do you like about hana
    .after =
        is she really
        how is she funny

about-zoe-subject-five = I once asked nineteen questions, and we missed break. Now I write the extra ones on a list.
    .asked =
        why only five questions
        what do you do with your other questions
        how many questions did you use to ask
        is five questions enough
    .after =
        why only five
        is that enough

about-zoe-games-doors = You hide a switch under the floor and join it to the door. Hana's cats keep setting them off.
    .asked =
        how do your doors open by themselves
        how do you make automatic doors
        do your game doors work
        what do you build in the game
    .after =
        how do they work
        how do you do that

about-zoe-future_job-go = I'd send the robot and stay at home. It's seven months to Mars, and there are no noodles.
    .asked =
        would you go to mars yourself
        do you want to be an astronaut
        how long does it take to get to mars
        would you fly to space
    .after =
        would you go too
        why not go yourself

about-zoe-cousin_chat-helped = My aunt saved the messages and took them to the school. It took a few weeks, but my cousin is fine now.
    .asked =
        what did your aunt do about the messages
        is your cousin okay now
        how long did it take for your cousin
        did the girls stop
    .after =
        what did your aunt do
        is she okay now

about-zoe-first_robot-mum = Mum was cross for a minute, and then she asked how it worked. I bought her a new one with my pocket money.
    .asked =
        was your mum cross about the toothbrush
        did you get in trouble for the toothbrush
        what did your mum say about the robot
        did your mum get a new toothbrush
    .after =
        was she cross
        what did she say

## Mr Berg

about-mr_berg-age-beard = I have had my beard for twenty years. My daughters have never seen my chin.
    .asked =
        how long have you had your beard
        why do you have a beard
        would you shave your beard
        does your beard itch
    .after =
        seventy
        shave it off

about-mr_berg-job-best = The best part is the moment when a child suddenly understands something. The worst is marking on Sundays.
    .asked =
        what is the best part of teaching
        what is the worst part of your job
        why do you like mondays
        is teaching hard
    .after =
        why mondays
        what's the best bit
about-mr_berg-job-strict = I am only strict about one thing, and that is how we treat each other. Forgotten pencils don't upset me.
    .asked =
        are you strict
        do you shout at your class
        what makes you cross
        are you a nice teacher
    .after =
        are you a strict one
        do you shout
about-mr_berg-job-favourite = I have twenty-five favourites. Some days they make it harder than others.
    .asked =
        who is your favourite pupil
        do you have favourites
        do you like your class
        how many pupils do you have
    .after =
        do you like them
        who's your favourite

about-mr_berg-family-twins = They are called Ida and Nora. Ida has a freckle on her nose, which is a great help.
    .asked =
        what are your twins called
        can you tell your twins apart
        what are your daughters' names
        do your twins look the same
    .after =
        what are their names
        can you tell them apart
about-mr_berg-family-wife = My wife is a vet. She says that a class and a herd of goats are much the same.
    .asked =
        what does your wife do
        is your wife a teacher
        what is your wife like
        what is your wife's job
    .after =
        what about your wife
        is she a teacher too

about-mr_berg-siblings-tiny = I was a very small boy, and then I grew all at once. She has to look up to say it now.
    .asked =
        why does your sister call you tiny
        were you small as a child
        do you mind being called tiny
        are you taller than your sister
    .after =
        why tiny
        do you mind

about-mr_berg-home-buckets = The roof leaks in two places. I mean to mend it every summer, but then it isn't raining.
    .asked =
        why do you need buckets
        does your roof leak
        why don't you fix your roof
        what are the buckets for
    .after =
        why buckets
        fix the roof

about-mr_berg-pets-names = They are Etna, Lava and Mrs Pebble. Mrs Pebble is usually late.
    .asked =
        what are your hens called
        do your chickens have names
        which hen is your favourite
        do your hens answer
    .after =
        what are their names
        what are they called
about-mr_berg-pets-eggs = We get about two eggs a day. I have never found out who isn't doing her homework.
    .asked =
        do your hens lay eggs
        how many eggs do you get
        do you eat the eggs
        why do you keep hens
    .after =
        do they lay eggs
        how many eggs

about-mr_berg-hobbies-stone = It is black and full of holes, and it comes from Etna in Italy. I picked it up myself, when it was quite cold.
    .asked =
        which volcano is your stone from
        what does your volcano stone look like
        have you been on a volcano
        where did you get your best stone
    .after =
        which volcano
        what does it look like
about-mr_berg-hobbies-count = I have about three hundred stones. My wife says that this is why the house leans.
    .asked =
        how many stones have you got
        where do you keep your stones
        how big is your stone collection
        do you have lots of rocks
    .after =
        how many
        where do you keep them

about-mr_berg-good_at-book = I like reading stories with giants in them. The giant's voice takes a whole cup of tea to get over.
    .asked =
        what do you read to your class
        which voice do you do best
        what is your favourite book to read aloud
        which voices can you do
    .after =
        which voices
        what do you read

about-mr_berg-worries-why_quiet = Children often think that it will get worse, or that it is their own fault. It is never their fault.
    .asked =
        why don't children tell you
        why do kids keep bullying secret
        why are children afraid to tell a teacher
        what stops children from telling
    .after =
        why don't they tell
        why not

about-mr_berg-wishes-tales = Asking for help is not telling tales. Tales get someone into trouble, and this gets someone out of it.
    .asked =
        is telling a teacher snitching
        is it telling tales to come to you
        what is the difference between telling and snitching
        is it okay to tell for a friend
    .after =
        isn't that snitching
        what if they call me a snitch

about-mr_berg-phone-business = If my pupils hurt each other, it is my business, even in the evening. It comes to school with them next morning.
    .asked =
        is the class chat your business
        can a teacher do anything about a chat
        do you care what happens after school
        does it count if it happens online
    .after =
        can you do anything then
        is it your job
about-mr_berg-phone-old = My phone has real buttons, and it can ring people. The battery lasts for nine days.
    .asked =
        how old is your phone
        what can your phone do
        why don't you get a new phone
        does your phone have apps
    .after =
        how old
        get a new one

about-mr_berg-subject-why = A volcano shows that the ground under us is still busy. I saw one on television at six, and I never got over it.
    .asked =
        why do you like volcanoes
        what is so great about volcanoes
        since when do you like volcanoes
        what got you into volcanoes
    .after =
        why volcanoes
        i like volcanoes too

about-mr_berg-passed_note-drawing = It showed me as a mouse in enormous glasses. It was only paper, and I can still see it.
    .asked =
        what was the nasty drawing
        what did the drawing of you show
        do you still remember the drawing
        how did they draw you
    .after =
        what was the drawing
        what did it show
about-mr_berg-passed_note-helped = She believed me, and she talked to the ones who had started it. Then she asked me every Friday how things were.
    .asked =
        how did your teacher help you
        what did your teacher do about the drawing
        did it stop after you told
        what happened when you told your teacher
    .after =
        how did she help
        what did the teacher do

about-mr_berg-foam_volcano-again = I have promised to do it again in the summer, outdoors. The caretaker insisted on that part.
    .asked =
        will you make the volcano again
        who cleaned up the foam
        did you get in trouble for the foam
        what did the caretaker say
    .after =
        do it again
        did you get in trouble

## Mum

about-mum-age-knights = I told him that we had only just got rid of them. He believed it for a whole week.
    .asked =
        what did you tell yusuf about the knights
        were there knights when you were little
        how did you answer the knight question
        did you laugh about the knights
    .after =
        what did you say
        were there

about-mum-job-like = I like my work very much. Some people come in for cough sweets and really just want a chat.
    .asked =
        do you like working at the chemist's
        what do people tell you at work
        what is the best part of your job
        why do you listen to people so much
    .after =
        do you like it
        what do they tell you
about-mum-job-hours = I work until half past four, and then I fetch Elif. The evenings belong to the children.
    .asked =
        when do you finish work
        do you work all day
        when do you get home
        do you have time for your children
    .after =
        how long do you work
        when are you home

about-mum-family-names = I'm Aylin, my husband is Murat, and our little girl is Elif. She is five.
    .asked =
        what is your husband called
        what is your daughter's name
        what is your first name
        how old is your daughter
    .after =
        what are their names
        how old is she
about-mum-family-met = We met on a train, of course. I had left my umbrella, and he ran the whole platform with it.
    .asked =
        how did you meet your husband
        where did you meet yusuf's dad
        how did you fall in love
        did you meet on a train
    .after =
        how did you meet
        how did you meet him
about-mum-family-proud = Yusuf is gentle and patient, and he always starts again when a tower falls. I am very proud of him.
    .asked =
        are you proud of yusuf
        what do you love about yusuf
        what is yusuf like at home
        is yusuf a good son
    .after =
        what's yusuf like
        are you proud of him

about-mum-siblings-boss = They are both taller than me now. I still tell them to wear a coat.
    .asked =
        do you get on with your brothers
        what are your brothers like
        are you the oldest
        do you boss your brothers about
    .after =
        what are they like
        do you get on

about-mum-pets-cat = I like Luna very much. If I ever saw her, I would have to send her home, so I look at the ceiling.
    .asked =
        why do you pretend not to see the cat
        do you like the cat next door
        do you know about luna
        is luna allowed in
    .after =
        why do you pretend
        do you like her

about-mum-hobbies-tomatoes = I have eleven plants, from my mother's seeds. I talk to them in Turkish, so that they feel at home.
    .asked =
        how many tomato plants have you got
        do you talk to your tomatoes
        are your tomatoes good
        where are your tomatoes from
    .after =
        how many
        are they good

about-mum-good_at-soup = Red lentils, an onion, a carrot and plenty of time. The secret is a little butter with mint on top.
    .asked =
        how do you make lentil soup
        what is your soup recipe
        what is the secret of your soup
        what goes in your soup
    .after =
        what's the recipe
        what's in it
about-mum-good_at-shoes = I look where the child says they have already looked. It is nearly always there.
    .asked =
        how do you find lost shoes
        where are the lost shoes
        what is your trick for finding things
        where do the shoes turn up
    .after =
        how do you do it
        where are they

about-mum-worries-signs = When something is wrong, Yusuf stirs his soup instead of eating it. And he stops telling me about castles.
    .asked =
        how can you tell when yusuf is sad
        how do you notice something is wrong
        what does yusuf do when he is worried
        can you tell when he is hiding something
    .after =
        how can you tell
        how do you notice
about-mum-worries-upset = I would much rather be upset with him than have him upset alone. Carrying worries is my job.
    .asked =
        would you be upset if yusuf told you
        would you rather know
        do you mind hearing bad news from your children
        should children protect their parents
    .after =
        would you be upset
        would you want to know

about-mum-wishes-start = A child can just say, Mum, something is wrong. Or write it on a note, and the rest can come later.
    .asked =
        how should a child tell their mum
        what if it is hard to say
        how do you start telling a parent
        can children write it down instead
    .after =
        what if it's hard
        how do they start

about-mum-origin-miss = I miss my mother, and the smell of the sea. But when I am there, I miss the rain here.
    .asked =
        do you miss turkey
        would you move back to turkey
        where do you feel at home
        do you miss your mother
    .after =
        do you miss it
        would you go back

about-mum-phone-why = We gave Yusuf a phone because he takes the bus alone. I don't read his messages, but I will always look if he asks me to.
    .asked =
        why did you give yusuf a phone
        do you read yusuf's messages
        do you check his phone
        is yusuf too young for a phone
    .after =
        do you check it
        why has he got one

about-mum-music-song = My favourite is one about a fisherman and the moon. My father sang it while he laid bricks.
    .asked =
        what is your favourite song
        what are the turkish songs about
        who taught you the songs
        which song do you sing most
    .after =
        which song
        what are they about

about-mum-new_country-friend = Her name is Anna, and she comes for tea every Thursday. Neither of us can skip any more.
    .asked =
        what is the skipping girl called
        do you still see the girl with the rope
        who was the girl who helped you
        are you still friends with her
    .after =
        what's her name
        do you still see her
about-mum-new_country-language = It took me about a year. My first words were the skipping rhymes.
    .asked =
        how did you learn the language
        how long did it take to learn english
        what were your first english words
        was the new language hard
    .after =
        how did you learn
        how long did it take

about-mum-lost_at_market-found = It was ten minutes, and it felt like a year. Then a lemon rolled out, and I followed it back.
    .asked =
        how did you find yusuf at the market
        how long was yusuf lost
        who found yusuf under the stall
        how did you know where he was
    .after =
        how did you find him
        how long was he gone
about-mum-lost_at_market-cross = I was much too glad to be cross. I hugged him and bought all the lemons.
    .asked =
        were you cross with yusuf at the market
        did you tell him off for hiding
        what did you do when you found him
        what happened to the lemons
    .after =
        were you cross
        what did you do then
