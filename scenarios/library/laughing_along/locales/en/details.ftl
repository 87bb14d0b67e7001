## Nina

about-nina-age-oldest = Marco is the oldest in our class, then Kira, then me.
    .asked =
        who is the oldest in your class
        who is older than you
        is marco older than you
        is kira older than you
    .after =
        who is older
        who is the oldest
about-nina-age-shortest = Only Emil is shorter than me. We're always in the front row on photos.
    .asked =
        who is the shortest in your class
        who is smaller than you
        is anyone shorter than you
        who is the smallest
    .after =
        who is shorter
        and who is the shortest
about-nina-age-being_small = Being small doesn't bother me much. The balls haven't got so far to fall.
    .asked =
        do you mind being small
        do you wish you were taller
        is it annoying to be short
        why are you so small
    .after =
        does that bother you
        i'm small too
about-nina-age-being_ten = Ten is good. You get two numbers, and you can go to the shop on your own.
    .asked =
        do you like being ten
        what is it like being ten
        would you like to be older
        is ten a good age
    .after =
        i'm ten too
        me too
        is that good
about-nina-age-girl = I'm a girl, the one with the plaits and the orange jumper.
    .asked =
        are you a boy or a girl
        are you a girl
        are you a boy
        is nina a girl's name
    .after =
        boy or girl
        so you're a girl
about-nina-birthday-picnic = We hang a blanket over the table and eat underneath, with a torch. Mum has to lie down to fit.
    .asked =
        why do you have a picnic under the table
        how does a picnic under the table work
        what is your birthday picnic like
        do you all fit under the table
    .after =
        under the table
        that sounds fun
        do you all fit
about-nina-birthday-cake = I have a tower of pancakes instead of a cake, one for each year.
    .asked =
        what cake do you have on your birthday
        do you get a birthday cake
        what is your favourite cake
        do you like cake
    .after =
        is there cake
        what do you eat
about-nina-birthday-present = Last time I got a diabolo from Mum, and a puzzle book from Dad.
    .asked =
        what did you get for your birthday
        what was your best present
        what presents did you get
        what did your mum give you for your birthday
    .after =
        what did you get
        any presents
about-nina-birthday-guests = Kira always comes, and last time Theo did too. More won't fit under the table.
    .asked =
        who comes to your birthday
        do you have a birthday party
        who do you invite to your party
        who was at your last birthday
    .after =
        who comes
        do you have a party
about-nina-birthday-star_sign = I'm a Scorpio. I've never stung anybody, though.
    .asked =
        what is your star sign
        are you a scorpio
        which zodiac sign are you
        do you know your star sign
    .after =
        what sign is that
        which star sign
about-nina-school-size = Our school is middle-sized, with about three hundred children.
    .asked =
        is your school big
        how big is your school
        how many children go to your school
        is it a small school
    .after =
        is it big
        how big
about-nina-school-same_class = It's cosy, knowing everyone. But nobody ever forgets anything embarrassing.
    .asked =
        do you like your class
        is your class nice
        what is your class like
        is it good that everyone knows each other
    .after =
        is that good
        is that annoying
        everything
about-nina-school-hours = We start at a quarter to nine and finish at a quarter past three.
    .asked =
        when does your school start
        when does school finish
        how long is your school day
        what time is home time
    .after =
        when does it start
        when does it end
about-nina-school-homework = We get about half an hour of homework. It takes longer, because I have to write round the cat.
    .asked =
        do you get homework
        do you like homework
        how much homework do you get
        have you done your homework
    .after =
        lots of homework
        what about homework
about-nina-school-uniform = We haven't got a uniform. So I can wear orange every day.
    .asked =
        do you wear a school uniform
        does your school have a uniform
        can you wear what you like to school
        what is your uniform like
    .after =
        is there a uniform
        with a uniform
about-nina-school-boys_girls = There are thirteen boys and eleven girls in my class.
    .asked =
        how many boys are in your class
        how many girls are in your class
        are there more boys or girls
        is it a mixed class
    .after =
        how many girls
        how many boys
about-nina-school-head = Our head teacher is a tall lady with a lot of keys. You hear her before you see her.
    .asked =
        who is your head teacher
        is your head teacher nice
        have you got a headmistress
        what is the principal like
    .after =
        who is the head
        who is in charge
about-nina-school-trip = Our best trip was to the zoo. They had to fetch me from the otters twice.
    .asked =
        do you go on school trips
        what was your best school trip
        have you been to the zoo
        where did your class go on a trip
    .after =
        any trips
        do you go on trips
about-nina-school-next = After this school comes the big one. I hope that Kira and Theo go to the same one as me.
    .asked =
        which school will you go to next
        are you looking forward to secondary school
        will your class stay together
        when do you change schools
    .after =
        and after that
        what comes next
about-nina-school-counsellor = There's a lady you can go and talk to, in a room with a sofa. She has a letterbox, for notes without a name.
    .asked =
        is there a school counsellor
        have you got a worry box
        who can you talk to at school
        is there a social worker at your school
    .after =
        is there anyone to talk to
        any counsellor
about-nina-subject-volcano = We made the volcano from clay, with baking powder and vinegar inside. It foams like mad.
    .asked =
        how did you make the volcano
        what was in the volcano
        was it a real volcano
        how does the volcano work
    .after =
        how did you make it
        a real one
        that's cool
about-nina-subject-pencil_case = Theo had left his pencil case open right next to it. He wasn't cross, but his rubber still smells of vinegar.
    .asked =
        what happened to theo's pencil case
        was theo cross about the volcano
        why did it go in theo's pencil case
        is theo's pencil case ruined
    .after =
        was he cross
        poor theo
        what did theo say
about-nina-subject-maths = Maths is okay. I like shapes, but the seven times table doesn't like me.
    .asked =
        do you like maths
        are you good at maths
        is maths hard for you
        do you know your times tables
    .after =
        what about maths
        and maths
about-nina-subject-writing = I like writing stories. In mine, people always have a good answer ready.
    .asked =
        do you like english lessons
        do you like writing stories
        are you good at writing
        are you good at spelling
    .after =
        what about english
        and writing
about-nina-subject-art = Art is fun when we build things. When we paint, I do another cat.
    .asked =
        do you like art
        are you good at art
        do you like crafts
        do you like making things
    .after =
        what about art
        and art
about-nina-subject-space = I like space. You couldn't juggle there, because nothing comes down.
    .asked =
        do you like space
        do you like planets
        would you go to the moon
        do you like the stars
    .after =
        what about space
        and planets
about-nina-subject-number = My favourite number is three. Three balls is where real juggling starts.
    .asked =
        what is your favourite number
        have you got a lucky number
        which number do you like best
        pick a number
    .after =
        which number
        and your number
about-nina-subject-history = I like history when it's about how people lived. In geography I like anything with water.
    .asked =
        do you like history
        do you like geography
        do you like learning about the romans
        do you like maps
    .after =
        what about history
        and geography
about-nina-worst_subject-singing = I can sing all right in the bath. With people watching, hardly anything comes out.
    .asked =
        can you sing
        do you like singing
        are you a good singer
        is your singing bad
    .after =
        are you bad at it
        can't you sing
about-nina-worst_subject-looked_at = When everybody looks, I think they're waiting for me to get it wrong. My neck goes all hot.
    .asked =
        why do you hate being looked at
        why don't you like people watching you
        do you get stage fright
        what happens when everybody looks at you
    .after =
        why
        i hate that too
        what's so bad about that
about-nina-worst_subject-music_teacher = We have a different teacher for music. She's nice, but she thinks everybody loves solos.
    .asked =
        who teaches music
        does mr okafor teach music
        is your music teacher nice
        who makes you sing on your own
    .after =
        who teaches it
        is the teacher nice
about-nina-teacher-socks = He has socks with bananas, sharks and fried eggs. His little daughter picks them.
    .asked =
        what socks does mr okafor wear
        why does your teacher wear silly socks
        what is on his socks
        which are his best socks
    .after =
        what kind of socks
        what's on them
        that's funny
about-nina-teacher-strict = Mr Okafor is only strict about being unkind. Then he goes very quiet, which is worse than shouting.
    .asked =
        is your teacher strict
        does mr okafor shout
        is mr okafor strict
        does your teacher get cross
    .after =
        is he strict
        does he shout
about-nina-teacher-age = Mr Okafor is forty-one. We guessed seventy, because of the bald head.
    .asked =
        how old is your teacher
        how old is mr okafor
        is mr okafor old
        is your teacher young
    .after =
        how old is he
        is he old
about-nina-teacher-kind = Mr Okafor is kind, and he listens right to the end. He's the best teacher I've had.
    .asked =
        is mr okafor nice
        is your teacher kind
        can you trust mr okafor
        does your teacher listen
    .after =
        is he nice
        he sounds nice
about-nina-teacher-leaves_room = He has to fetch books or make copies sometimes. It's only a few minutes, but that's long enough.
    .asked =
        why does mr okafor leave the room
        where does your teacher go
        why is the class left alone
        is your teacher often out of the room
    .after =
        why does he go out
        where does he go
about-nina-teacher-family = Mr Okafor has a wife, a little daughter and a tortoise. We've only met the tortoise.
    .asked =
        has mr okafor got children
        is your teacher married
        has mr okafor got a pet
        does your teacher have a family
    .after =
        has he got kids
        is he married
about-nina-teacher-looks = He's bald, with a black beard, and he mostly wears a yellow shirt.
    .asked =
        what does mr okafor look like
        has your teacher got a beard
        is mr okafor bald
        what does your teacher wear
    .after =
        what does he look like
        has he got a beard
about-nina-teacher-with_emil = Mr Okafor always lets Emil finish. He just looks at him and waits, as if he had all day.
    .asked =
        is mr okafor nice to emil
        does the teacher know that emil stammers
        what does mr okafor do when emil gets stuck
        does your teacher wait for emil
    .after =
        and with emil
        is he nice to emil
about-nina-teacher-how_long = We've had Mr Okafor since the start of this school year.
    .asked =
        how long has mr okafor been your teacher
        is mr okafor new
        since when have you had mr okafor
        have you always had the same teacher
    .after =
        how long have you had him
        is he new
about-nina-family-cousins = I haven't got any cousins, aunts or uncles. Mum and Dad are both only children.
    .asked =
        have you got cousins
        do you have an aunt
        have you got an uncle
        how many cousins do you have
    .after =
        any cousins
        what about aunts
about-nina-family-just_two = It's quieter with just Mum and me. We have breakfast for dinner sometimes, because nobody can stop us.
    .asked =
        is it lonely with just your mum
        do you like living with your mum
        is it quiet at home
        what is it like at home
    .after =
        is that lonely
        just you two
about-nina-family-together = We're all together at New Year, and at the lake in summer. Jonas cooks and Grandad cheats at cards.
    .asked =
        when is your family all together
        what do you do with your family
        do you see your family often
        do you get on with your family
    .after =
        do you see them
        when do you see them
about-nina-family-chores = I feed Pepper and take the rubbish down. That's a hundred and thirty-six stairs, there and back.
    .asked =
        do you have to help at home
        do you do chores
        what jobs do you do at home
        do you help your mum
    .after =
        do you have to help
        any chores
about-nina-family-alone = When Mum works late, I go to our neighbour downstairs. She has biscuits and a very loud telly.
    .asked =
        who looks after you when your mum works
        are you home alone
        what do you do when your mum is at work
        have you got a babysitter
    .after =
        who looks after you
        are you on your own
about-nina-siblings-name_age = My brother is called Jonas, and he's nineteen.
    .asked =
        what is your brother called
        how old is your brother
        how old is jonas
        is your brother older than you
    .after =
        what's his name
        how old is he
about-nina-siblings-nice = Jonas is a good brother. He pulls my plaits, but he always notices when I'm sad.
    .asked =
        is your brother nice
        do you get on with jonas
        is your brother annoying
        what is jonas like
    .after =
        is he nice
        do you like him
        is he annoying
about-nina-siblings-cook = Jonas is learning in a hotel kitchen. He cooks really well, but so far they mostly let him chop onions.
    .asked =
        where does jonas work
        is your brother a good cook
        what does jonas cook
        is your brother a chef
    .after =
        is he good
        what does he cook
        where does he work
about-nina-siblings-visits = He lives two hours away by train. I see him at New Year, in summer, and a few times in between.
    .asked =
        how often do you see your brother
        where does jonas live
        does jonas visit you
        how far away is your brother
    .after =
        do you see him
        is that far
        does he visit
about-nina-siblings-argue = We only ever argued about the bathroom. Now I'd let him go first.
    .asked =
        do you fight with your brother
        do you and jonas argue
        what do you argue about with jonas
        did you quarrel with your brother
    .after =
        do you fight
        do you argue
about-nina-siblings-sister = I haven't got a sister. Kira has always been the nearest thing.
    .asked =
        do you have a sister
        would you like a sister
        have you got a little sister
        do you want more siblings
    .after =
        no sister
        and a sister
about-nina-siblings-looks = Jonas is very tall, with freckles like mine. He always has a plaster on one finger.
    .asked =
        what does your brother look like
        is jonas tall
        does jonas look like you
        has your brother got freckles
    .after =
        what does he look like
        is he tall
about-nina-siblings-advice = Jonas always says, do the smallest bit first. He means onions, but it works for other things.
    .asked =
        what would jonas say
        what advice does your brother give
        what would your brother do
        does jonas give good advice
    .after =
        what would he say
        what would he do
about-nina-mum-name = My mum is called Marta. On the bus she's mostly called "Excuse me".
    .asked =
        what is your mum called
        what is your mother's name
        what's your mum's first name
        tell me your mum's name
    .after =
        what's her name
        what is she called
about-nina-mum-age = Mum is forty-three. She says her knees are older.
    .asked =
        how old is your mum
        what age is your mother
        is your mum old
        is your mum young
    .after =
        how old is she
        is she old
about-nina-mum-strict = Mum is strict about bedtime and fibs, and nice about nearly everything else.
    .asked =
        is your mum strict
        is your mum nice
        does your mum get cross
        do you get on with your mum
    .after =
        is she nice
        is she strict
about-nina-mum-notices = It comes from watching the bus in her mirror all day. She can even hear me not doing my homework.
    .asked =
        how does your mum notice everything
        has your mum got eyes in the back of her head
        what does your mum notice
        can you hide things from your mum
    .after =
        how does she do that
        how
        mine too
about-nina-mum-likes_job = Mum loves driving the bus, except in ice. She has done it for fifteen years.
    .asked =
        does your mum like her job
        how long has your mum driven buses
        is bus driving hard
        does your mum like driving
    .after =
        does she like it
        that's a cool job
about-nina-mum-shifts = A shift is her turn to drive. Some weeks it's early, and some weeks it's late.
    .asked =
        what is a shift
        when does your mum work
        does your mum work a lot
        does your mum work late
    .after =
        when does she work
        does she work a lot
about-nina-mum-looks = Mum has a brown ponytail and looks like me, only stretched.
    .asked =
        what does your mum look like
        do you look like your mum
        what colour is your mum's hair
        is your mum tall
    .after =
        what does she look like
        does she look like you
about-nina-mum-together = We go swimming and do her crossword. On Fridays we watch a film under one blanket.
    .asked =
        what do you do with your mum
        do you spend time with your mum
        what do you and your mum like doing
        do you love your mum
    .after =
        what do you do together
        do you like her
about-nina-dad-name = Dad is called Daniel, and he's forty-five.
    .asked =
        what is your dad called
        how old is your dad
        what is your father's name
        what age is your father
    .after =
        what's his name
        how old is he
about-nina-dad-job = Dad mends wind turbines, right at the top. He says the cows look like crumbs from there.
    .asked =
        what is your dad's job
        what does your dad do
        where does your father work
        does your dad climb wind turbines
    .after =
        what does he do
        what's his job
about-nina-dad-split = Mum and Dad split up when I was four, and he moved to where his work is. They're friendly on the phone.
    .asked =
        are your parents divorced
        why does your dad live far away
        why did your parents split up
        are your mum and dad together
    .after =
        why
        are they divorced
        why so far
about-nina-dad-miss = I miss him, most of all just after we hang up. But I know he'll ring again.
    .asked =
        do you miss your dad
        are you sad that your dad is far away
        do you wish your dad lived with you
        is it hard without your dad
    .after =
        do you miss him
        that's sad
about-nina-dad-puzzle = We've both got the same puzzle book, and we do one page every Sunday. I'm faster at the mazes.
    .asked =
        what puzzle do you do with your dad
        how do you do a puzzle over the phone
        do you like puzzles
        what do you and your dad talk about
    .after =
        what kind of puzzle
        how does that work
about-nina-dad-visits = I stay with Dad in the autumn holidays and at Easter. It's six hours on the train.
    .asked =
        how often do you see your dad
        do you visit your dad
        when did you last see your dad
        how far away is your dad
    .after =
        do you see him
        how far
about-nina-dad-new_family = Dad lives on his own, and Mum hasn't got anyone new either. She says Pepper takes up the space.
    .asked =
        have you got a stepdad
        has your dad got a new family
        has your mum got a boyfriend
        have you got a stepmum
    .after =
        does he live alone
        has he got a new family
about-nina-grandparents-name = Grandad is called Janek, and he's seventy-two. He can still row faster than Jonas.
    .asked =
        what is your grandad called
        how old is your grandad
        what is your grandpa's name
        is your grandad very old
    .after =
        what's his name
        how old is he
about-nina-grandparents-mends = He mends boats, clocks and toasters. He used to build boats for his job.
    .asked =
        what does your grandad mend
        what was your grandad's job
        can your grandad really fix anything
        what has your grandpa repaired
    .after =
        like what
        what does he mend
        anything
about-nina-grandparents-grandma = Grandma died before I was born, and Dad's parents did too. Grandad says I've got her freckles.
    .asked =
        have you got a grandma
        what about your gran
        is your grandma alive
        do you have a nan
    .after =
        and your grandma
        no grandma
about-nina-grandparents-visits = We see him every summer and at Christmas. It's an hour and a half away.
    .asked =
        how often do you see your grandad
        do you visit your grandpa
        is your grandad far away
        when do you go to your grandad's
    .after =
        do you see him a lot
        is it far
about-nina-grandparents-quiet = He says he's saving his words for when he needs them. We can sit on the jetty for an hour and it's never awkward.
    .asked =
        why doesn't your grandad say much
        do you talk to your grandad
        what do you do with your grandad
        is your grandad nice
    .after =
        why not
        he sounds nice
about-nina-grandparents-house = He has a small wooden house, with a shed that's bigger than the house. He lives there with three hens.
    .asked =
        what is your grandad's house like
        does your grandad live alone
        has your grandad got animals
        is your grandad lonely
    .after =
        does he live alone
        what's his house like
about-nina-home-lift = There's no lift. Mum says the stairs are our gym.
    .asked =
        is there a lift in your house
        have you got an elevator
        do you have to take the stairs
        isn't it tiring to climb the stairs
    .after =
        no lift
        that's a lot of stairs
about-nina-home-garden = We haven't got a garden, just a balcony with Jonas's old herbs. Pepper sits in the parsley.
    .asked =
        have you got a garden
        do you have a balcony
        what is on your balcony
        can you play outside at home
    .after =
        is there a garden
        any garden
about-nina-home-size = It has two bedrooms, a tiny room and a kitchen. You can see lots of roofs and one church.
    .asked =
        is your flat big
        how many rooms have you got
        what can you see from your window
        do you like your flat
    .after =
        is it big
        is it nice
about-nina-home-neighbours = The lady below us is nice. She says she can tell from her ceiling how my juggling is going.
    .asked =
        are your neighbours nice
        who lives below you
        do the neighbours mind your juggling
        have you got neighbours
    .after =
        what about the neighbours
        who else lives there
about-nina-origin-taxi = I came too fast, so I was born at home. The taxi driver got there in time to say congratulations.
    .asked =
        were you really born in the street
        why was the taxi late
        were you born in a taxi
        weren't you born in hospital
    .after =
        really
        in the street
        what happened
about-nina-origin-town = It's a middle-sized town with a river and an airport. I don't say its name online.
    .asked =
        what town do you live in
        do you live in a city
        what is your town like
        do you like your town
    .after =
        where is that
        which town
about-nina-room-lamp = I threw the fourth ball much too high. The lamp still works, it just looks a bit sideways.
    .asked =
        what happened to your lamp
        how did the lamp get a dent
        is your lamp broken
        have you broken anything juggling
    .after =
        what happened
        does it still work
        was your mum cross
about-nina-room-tidy = The middle is always tidy, because I juggle there. Everything else is under the bed.
    .asked =
        is your room tidy
        is your bedroom messy
        do you tidy your room
        do you like tidying up
    .after =
        is it tidy
        is it messy
about-nina-room-size = It's blue, and twice as big as my old one. When Jonas visits, he gets the sofa.
    .asked =
        is your bedroom big
        what colour is your room
        where does jonas sleep when he visits
        do you like your room
    .after =
        is it big
        what colour is it
about-nina-pets-age = Pepper is about one and a half. We don't know her real birthday, so she shares mine.
    .asked =
        how old is pepper
        how old is your cat
        is pepper a kitten
        when is your cat's birthday
    .after =
        how old is she
        is she a kitten
about-nina-pets-name = She's grey and speckled, and she sneezed when we opened the box. So Jonas called her Pepper.
    .asked =
        why is your cat called pepper
        who named pepper
        how did pepper get her name
        who chose your cat's name
    .after =
        why pepper
        cute name
        who named her
about-nina-pets-looks = Pepper is a girl, grey and soft, with green eyes and one white paw.
    .asked =
        what does pepper look like
        what colour is your cat
        is pepper a boy or a girl
        is your cat fluffy
    .after =
        what does she look like
        is she cute
        boy or girl
about-nina-pets-sleeps = She sleeps in Mum's bus cap or on my homework. When I'm sad, she comes on my feet and pretends it's by chance.
    .asked =
        where does pepper sleep
        does your cat sleep in your bed
        does pepper cuddle
        does your cat like you
    .after =
        where does she sleep
        is she cuddly
about-nina-pets-eats = She eats cat food, and she steals cheese. I feed her every morning.
    .asked =
        what does pepper eat
        who feeds your cat
        what is your cat's favourite food
        do you feed pepper
    .after =
        what does she eat
        who feeds her
about-nina-pets-scratch = She only scratches the sofa. She bites toes if they move under the duvet.
    .asked =
        does pepper scratch
        does your cat bite
        is pepper naughty
        is your cat friendly
    .after =
        does she scratch
        does she bite
about-nina-pets-outside = Pepper stays in the flat and on the balcony. She has never caught a mouse, only socks.
    .asked =
        does pepper go outside
        does your cat catch mice
        is pepper an indoor cat
        does your cat hunt birds
    .after =
        does she go out
        does she catch mice
about-nina-pets-bath = She likes walking round the edge of the bath, and sometimes she slips. She's fine, just very cross and very thin.
    .asked =
        did pepper fall in the bath
        does your cat like water
        was pepper okay after the bath
        why did your cat fall in the bath
    .after =
        does she like water
        was she okay
about-nina-pets-homework = She likes whatever I'm looking at. Mr Okafor knows her paw prints by now.
    .asked =
        why does pepper lie on your homework
        does your cat sit on your books
        how do you do homework with the cat
        does pepper help with homework
    .after =
        why does she do that
        my cat does that too
        that's funny
about-nina-pets-others = Pepper is our only pet. A dog wouldn't like our stairs, and a hamster wouldn't like Pepper.
    .asked =
        do you have a dog
        have you got other pets
        would you like another pet
        have you got a hamster
    .after =
        any other pets
        just one
about-nina-pets-tricks = Pepper can open the bread bin, and she fetches hair bands. She won't do either if you ask.
    .asked =
        can pepper do tricks
        does your cat play
        is pepper clever
        what do you play with your cat
    .after =
        can she do tricks
        does she play
about-nina-animal-hands = Sea otters really do it, floating on their backs. Sometimes they wrap up in seaweed too.
    .asked =
        do otters really hold hands
        why do otters hold hands
        how do otters sleep
        tell me an otter fact
    .after =
        really
        that's so cute
        is that true
about-nina-animal-seen = I've only seen otters at the zoo. I look for one at Grandad's lake every summer.
    .asked =
        have you ever seen an otter
        are there otters in the lake
        where do otters live near you
        have you met a real otter
    .after =
        have you seen one
        a real one
about-nina-animal-dogs = I like dogs, but they think juggling is all for them.
    .asked =
        do you like dogs
        do you like puppies
        what is your favourite dog
        are you a dog person
    .after =
        what about dogs
        i like dogs
about-nina-animal-cats = I love cats. They never do anything just because the others do.
    .asked =
        do you like cats
        do you like kittens
        cats or dogs
        are you a cat person
    .after =
        what about cats
        i like cats
about-nina-animal-horses = I like horses' noses. I've only ridden once, on a pony that stopped to eat.
    .asked =
        do you like horses
        can you ride a horse
        do you go riding
        do you like ponies
    .after =
        what about horses
        i like horses
about-nina-animal-small = I like anything small and furry. Kira's guinea pigs squeak when they hear the fridge.
    .asked =
        do you like rabbits
        do you like hamsters
        do you like guinea pigs
        do you like mice
    .after =
        what about rabbits
        i like rabbits
about-nina-animal-sea = I like everything that swims. Dolphins are best, and sharks are fine from far away.
    .asked =
        do you like dolphins
        do you like sharks
        do you like fish
        do you like penguins
    .after =
        what about dolphins
        i like dolphins
about-nina-animal-wild = I like big wild animals, as long as they're not in a circus. Elephants look after each other.
    .asked =
        do you like lions
        do you like elephants
        do you like tigers
        do you like pandas
    .after =
        what about lions
        i like elephants
about-nina-animal-made_up = Dragons and dinosaurs are good, and unicorns are okay. But you can't be a vet for any of them.
    .asked =
        do you like dinosaurs
        do you like unicorns
        do you like dragons
        what is your favourite dinosaur
    .after =
        what about dinosaurs
        i like unicorns
about-nina-animal-least = I don't like wasps. They come much too close, and you have to pretend to be calm.
    .asked =
        which animal don't you like
        what is your least favourite animal
        do you like wasps
        is there an animal you hate
    .after =
        and the worst
        any you don't like
about-nina-animal-birds = I like birds and monkeys. Pepper likes birds too, but for other reasons.
    .asked =
        do you like birds
        do you like monkeys
        do you like parrots
        do you like owls
    .after =
        what about birds
        i like monkeys
about-nina-hobbies-hard = Juggling is hard for about a week. Then your hands get it, and you mustn't interrupt them.
    .asked =
        is juggling hard
        is it difficult to juggle
        is juggling easy
        how long does it take to learn juggling
    .after =
        is it hard
        i can't do that
about-nina-hobbies-teach = Start with one rolled-up sock, and throw it from hand to hand, as high as your eyes. Then try two.
    .asked =
        can you teach me to juggle
        how do you juggle
        have you got juggling tips
        how can i learn juggling
    .after =
        how do you do it
        can you teach me
        i want to learn that
about-nina-hobbies-four = With four, each hand does two balls on its own. I can do six catches, and then it rains balls.
    .asked =
        can you juggle four balls
        how is it going with four balls
        can you juggle five balls
        why is four harder
    .after =
        can you do four
        what about five
about-nina-hobbies-practise = I practise every day, mostly over my bed. Then I don't have to bend so far.
    .asked =
        how often do you juggle
        where do you practise juggling
        do you practise every day
        do you juggle a lot
    .after =
        how often
        do you practise a lot
about-nina-hobbies-why = When I juggle, there's no room in my head for worries. And it feels like magic every time.
    .asked =
        why do you like juggling
        what is so good about juggling
        is juggling fun
        why do you juggle
    .after =
        why
        that's cool
        is it fun
about-nina-hobbies-things = I've juggled socks, oranges and once eggs. Never anything sharp or burning.
    .asked =
        can you juggle with fire
        what else can you juggle
        can you juggle oranges
        can you juggle knives
    .after =
        only balls
        with other things too
about-nina-hobbies-watched = I can juggle with people around, because I only see the balls. On a stage I'd be scared.
    .asked =
        do you juggle in front of people
        have you juggled in a show
        do you juggle at school
        aren't you shy when you juggle
    .after =
        in front of people
        do people watch
about-nina-hobbies-dancing = I only dance when Kira makes me. I'm always one step behind.
    .asked =
        do you like dancing
        can you dance
        do you do ballet
        do you dance with kira
    .after =
        what about dancing
        i like dancing
about-nina-hobbies-magic = I know one card trick. Grandad acts amazed every time.
    .asked =
        can you do magic tricks
        do you like magic
        do you know a card trick
        can you do magic
    .after =
        what about magic
        any magic
about-nina-sport-football = I play football if they need one more. I'm best in goal, where you're allowed to catch.
    .asked =
        do you like football
        do you play football
        are you good at football
        what position do you play
    .after =
        what about football
        i like football
about-nina-sport-basketball = I can catch a basketball, but the hoop is a long way up for me. That's Marco's sport.
    .asked =
        do you like basketball
        do you play basketball
        do you play netball
        are you good at basketball
    .after =
        what about basketball
        i play basketball
about-nina-sport-gymnastics = I can do a cartwheel, and a handstand if there's a wall.
    .asked =
        do you do gymnastics
        can you do a cartwheel
        can you do a handstand
        can you do the splits
    .after =
        what about gymnastics
        i do gymnastics
about-nina-sport-running = I'm quite fast, most of all uphill. That's from our stairs.
    .asked =
        are you a fast runner
        do you like running
        can you run fast
        do you do athletics
    .after =
        are you fast
        what about running
about-nina-sport-tennis = I play table tennis with Theo sometimes. With real tennis balls I'd rather juggle.
    .asked =
        do you play tennis
        do you like table tennis
        do you play badminton
        do you like tennis
    .after =
        what about tennis
        i play tennis
about-nina-sport-fighting = I've never done judo or karate. I'd probably say sorry all the time.
    .asked =
        do you do karate
        do you do judo
        can you fight
        do you do boxing
    .after =
        what about karate
        i do karate
about-nina-sport-skating = I can skate a bit, but I can't stop. I've never been skiing.
    .asked =
        can you ice skate
        do you like skating
        can you ski
        have you got roller skates
    .after =
        what about skating
        i like skating
about-nina-sport-under_water = Under water it's all quiet and green. Nobody wants anything from you down there.
    .asked =
        why do you like being under water
        what is it like under water
        why is swimming your sport
        do you like diving
    .after =
        why
        me too
        what do you mean
about-nina-team-players = I haven't got a favourite player. Messi is small like me, so I'd pick him.
    .asked =
        messi or ronaldo
        who is your favourite player
        do you like ronaldo
        do you like messi
    .after =
        which player
        any player
about-nina-team-losers = The winners have enough people cheering already. It's easy from the sofa, where nobody sees me.
    .asked =
        why do you cheer for the losers
        why don't you have a team
        why not support the winners
        do you feel sorry for the losing team
    .after =
        why
        that's nice
about-nina-games-cards = We mostly play rummy, and Uno when Jonas is there. I win about half the time.
    .asked =
        which card games do you play
        do you like uno
        what is your favourite card game
        do you win at cards
    .after =
        which ones
        who wins
about-nina-games-cheats = He keeps a joker under his tea mug. He looks so happy that I can't say anything.
    .asked =
        how does your grandad cheat
        why do you let your grandad cheat
        why does your grandpa cheat
        does grandad know that you know
    .after =
        how does he cheat
        why do you pretend
        that's not fair
about-nina-games-minecraft = I play Minecraft on Mum's tablet, in creative. I'm building a circus tent out of orange wool.
    .asked =
        do you play minecraft
        do you like minecraft
        what do you build in minecraft
        creative or survival
    .after =
        what about minecraft
        i play minecraft
about-nina-games-roblox = I've tried Roblox at Kira's. I fell off everything.
    .asked =
        do you play roblox
        do you like roblox
        have you got roblox
        what is your roblox name
    .after =
        what about roblox
        i play roblox
about-nina-games-fortnite = I'm not allowed games with shooting. I'd only hide in a bush anyway.
    .asked =
        do you play fortnite
        do you like fortnite
        are you allowed fortnite
        do you play brawl stars
    .after =
        what about fortnite
        i play fortnite
about-nina-games-fifa = I've played FIFA against Jonas. I scored twice, both times in my own goal.
    .asked =
        do you play fifa
        do you like fifa
        do you play football games
        are you good at fifa
    .after =
        what about fifa
        i play fifa
about-nina-games-mario = I love Mario Kart, when Jonas brings it. I'm always Yoshi.
    .asked =
        do you like mario
        do you play mario kart
        who are you in mario kart
        do you know super mario
    .after =
        what about mario
        i like mario
about-nina-games-pokemon = I know Pokémon a bit. My favourite is Oshawott, because it's an otter.
    .asked =
        do you like pokemon
        what is your favourite pokemon
        do you play pokemon
        do you know pikachu
    .after =
        what about pokemon
        i like pokemon
about-nina-games-board = I like board games that don't take all day. Theo showed me chess and won in five moves.
    .asked =
        do you like board games
        can you play chess
        do you play monopoly
        what board games do you play
    .after =
        what about board games
        and chess
about-nina-games-outdoor = I'm brilliant at hide and seek, and not bad at tag. Not being noticed is my speciality.
    .asked =
        do you like hide and seek
        do you play tag
        what do you play outside
        do you like playing outside
    .after =
        what about outside
        and hide and seek
about-nina-games-cosy = I've played Animal Crossing and Toca at Kira's. I like games where nobody can lose.
    .asked =
        do you play animal crossing
        do you play toca boca
        do you play the sims
        do you like among us
    .after =
        what about animal crossing
        and toca boca
about-nina-books-ronia = Ronia lives in a wild forest and makes friends with a boy she's meant to hate. I've read it three times.
    .asked =
        what is ronia about
        who is ronia
        why do you like ronia
        which adventure book is best
    .after =
        which one
        what's it about
about-nina-books-potter = I've read the first two Harry Potters. I like Neville, because he's scared and still does things.
    .asked =
        do you like harry potter
        have you read harry potter
        who is your favourite in harry potter
        do you know hogwarts
    .after =
        what about harry potter
        i like harry potter
about-nina-books-comics = I read Jonas's old comics and his Wimpy Kid books. There's jam on some pages.
    .asked =
        do you read comics
        do you like manga
        do you like diary of a wimpy kid
        do you like funny books
    .after =
        what about comics
        i like comics
about-nina-books-now = At home I'm reading about a girl who sails off to find her aunt. I read a chapter every night.
    .asked =
        what are you reading at the moment
        do you read a lot
        do you read in bed
        what book are you on now
    .after =
        what are you reading now
        how much do you read
about-nina-films-cushion = I feel it as if it was me. Mum tells me when I can come out.
    .asked =
        why do you hide behind a cushion
        why don't you like embarrassing films
        do you really hide during films
        what is wrong with embarrassing bits
    .after =
        why do you hide
        i do that too
about-nina-films-star_wars = I've seen one Star Wars with Jonas. I liked the little beeping robot.
    .asked =
        do you like star wars
        have you seen star wars
        do you know yoda
        who is your favourite in star wars
    .after =
        what about star wars
        i like star wars
about-nina-films-disney = I like cartoons, and Moana most. It has lots of water and lots of drums.
    .asked =
        do you like disney films
        do you like frozen
        do you like cartoons
        what is your favourite cartoon
    .after =
        what about disney
        i like cartoons
about-nina-films-tv = I like the programme about vets. I have to look away at the injections.
    .asked =
        what is your favourite tv show
        do you watch tv
        what series do you watch
        have you got netflix
    .after =
        and on tv
        any series
about-nina-films-scary = I don't watch scary films. Even the music is too much for me.
    .asked =
        do you like scary films
        do you watch horror films
        have you seen a horror film
        do you like ghost stories
    .after =
        what about scary ones
        and horror
about-nina-films-cinema = Mum and I go to the cinema about twice a year. My popcorn is gone before the film starts.
    .asked =
        do you go to the cinema
        do you like the cinema
        when did you last go to the movies
        who do you go to the cinema with
    .after =
        at the cinema
        and the cinema
about-nina-films-paddington = Paddington is a bear who comes to London and floods the bathroom. He has a hard stare for rude people, and I'd like one.
    .asked =
        who is paddington
        why do you like paddington
        what is paddington about
        how often have you seen paddington
    .after =
        who's that
        what's it about
about-nina-music-song = My favourite song is We Will Rock You. It goes throw, throw, catch.
    .asked =
        what is your favourite song
        which song do you like best
        what song do you juggle to
        have you got a best song
    .after =
        which song
        like what
about-nina-music-stars = I haven't got a favourite singer. Kira plays me all the pop stars, and I listen to the drummer.
    .asked =
        who is your favourite singer
        do you like taylor swift
        what is your favourite band
        do you like pop music
        do you like k pop
    .after =
        which singer
        which band
about-nina-music-rap = Rap and rock are good for juggling. Slow music makes me drop things.
    .asked =
        do you like rap
        do you like rock music
        do you like hip hop
        do you like classical music
    .after =
        what about rap
        i like rap
about-nina-instrument-stopped = It squeaked, and there was going to be a concert. So I stopped, and Pepper came out from under the bed.
    .asked =
        why did you stop playing the recorder
        were you bad at the recorder
        why didn't pepper like the recorder
        do you still play the recorder
    .after =
        why did you stop
        were you that bad
about-nina-instrument-others = I can't play the piano or the guitar. I'd like drums, but we have neighbours.
    .asked =
        do you play the piano
        do you play the guitar
        would you like to play drums
        which instrument would you like to learn
    .after =
        anything else
        what about piano
about-nina-drawing-behind = From behind you don't need a face. And that's how I mostly see Pepper anyway.
    .asked =
        why do you draw cats from behind
        can you draw faces
        can you draw anything else
        why only cats
    .after =
        why from behind
        that's funny
about-nina-drawing-best = Kira draws best of my friends. And Emil can draw planes with every single window.
    .asked =
        who is good at drawing in your class
        what does emil draw
        can emil draw
        can kira draw
    .after =
        who can draw
        who is better
about-nina-food-topping = I have apple and cinnamon on mine. My record is six.
    .asked =
        what do you put on your pancakes
        how many pancakes can you eat
        do you like sweet pancakes
        do you like nutella on pancakes
    .after =
        with what
        what's on them
        i love pancakes too
about-nina-food-ceiling = One did stick to the ceiling once. It came down during dinner.
    .asked =
        did a pancake ever stick to the ceiling
        does jonas drop the pancakes
        does he really flip them that high
        can jonas catch the pancakes
    .after =
        do they stick
        really
        does he catch them
about-nina-food-pizza = I love pizza with sweetcorn. I check under the cheese for mushrooms.
    .asked =
        do you like pizza
        what is your favourite pizza
        what do you have on pizza
        do you like pineapple on pizza
    .after =
        what about pizza
        i like pizza
about-nina-food-chips = Chips are best after swimming, with ketchup and wet hair.
    .asked =
        do you like chips
        do you like fries
        ketchup or mayo
        do you like potatoes
    .after =
        what about chips
        i like chips
about-nina-food-pasta = I like pasta with tomato sauce, most of all the twirly kind.
    .asked =
        do you like pasta
        do you like spaghetti
        do you like noodles
        do you like lasagne
    .after =
        what about pasta
        i like pasta
about-nina-food-burgers = I like burgers and nuggets, but we don't have them often. I do eat meat, only not much.
    .asked =
        do you like burgers
        do you like chicken nuggets
        are you a vegetarian
        do you eat meat
        do you like mcdonalds
    .after =
        what about burgers
        i like burgers
about-nina-food-fruit = I like all fruit, and strawberries most. Oranges I juggle first and eat afterwards.
    .asked =
        do you like fruit
        what is your favourite fruit
        do you like strawberries
        do you like apples
        do you like bananas
    .after =
        what about fruit
        i like fruit
about-nina-food-breakfast = I have toast and honey, while Mum does my plaits.
    .asked =
        what do you have for breakfast
        do you like cereal
        do you eat breakfast
        do you like toast
    .after =
        and for breakfast
        what about breakfast
about-nina-food-spicy = Jonas makes me try everything. Sushi was good, and curry made my nose run.
    .asked =
        do you like sushi
        do you like curry
        do you like spicy food
        do you like trying new food
    .after =
        what about sushi
        i like curry
about-nina-food-cheese = I love cheese, and soup and eggs are fine too. I have to eat cheese quickly, because of Pepper.
    .asked =
        do you like cheese
        do you like soup
        do you like eggs
        do you like sandwiches
    .after =
        what about cheese
        i like cheese
about-nina-disliked_food-squeak = They squeak on your teeth, like chewing a rubber. You can have mine.
    .asked =
        how do mushrooms squeak
        do mushrooms really squeak
        what is wrong with mushrooms
        what do mushrooms taste like to you
    .after =
        they squeak
        i like mushrooms
        why
about-nina-disliked_food-vegetables = Most vegetables are fine. Peas are best, and broccoli is okay with cheese.
    .asked =
        do you like vegetables
        do you like broccoli
        do you like carrots
        do you like spinach
        do you like salad
    .after =
        what about vegetables
        and broccoli
about-nina-disliked_food-allergy = I'm not allergic to anything. I tried saying mushrooms, but Mum didn't believe me.
    .asked =
        are you allergic to anything
        have you got allergies
        are you allergic to mushrooms
        is there anything you can't eat
    .after =
        are you allergic
        any allergies
about-nina-sweets-chocolate = I like milk chocolate. I try to make it last, and it never does.
    .asked =
        do you like chocolate
        what is your favourite chocolate
        milk or dark chocolate
        do you eat a lot of chocolate
    .after =
        what about chocolate
        i like chocolate
about-nina-sweets-ice_cream = Mango ice cream is my favourite. It even matches my jumper.
    .asked =
        do you like ice cream
        what is your favourite ice cream
        which ice cream flavour do you like
        vanilla or chocolate
    .after =
        what about ice cream
        i like ice cream
about-nina-sweets-crisps = I like crisps and biscuits, and I can catch popcorn in my mouth.
    .asked =
        do you like crisps
        do you like popcorn
        do you like biscuits
        what is your favourite snack
    .after =
        what about crisps
        i like crisps
about-nina-sweets-worms = They're jelly sweets with sour sugar on, not real worms. Whoever pulls a face first loses.
    .asked =
        what are sour worms
        are they real worms
        are sour worms very sour
        why do you like sour worms
    .after =
        real worms
        are they very sour
        i like those too
about-nina-sweets-how_many = We get one bag a week, on Fridays. The dentist doesn't know.
    .asked =
        how many sweets do you eat
        are you allowed sweets
        how often do you buy sweets
        who pays for the sour worms
    .after =
        how often
        every day
about-nina-colour-others = Blue and green are nice, like the lake. Pink and purple I leave to Kira.
    .asked =
        do you like blue
        do you like pink
        do you like green
        do you like purple
    .after =
        what about blue
        mine is blue
about-nina-colour-worst = I don't like mushroom brown. Every other colour is fine.
    .asked =
        which colour don't you like
        what is your least favourite colour
        is there a colour you hate
        what is the ugliest colour
    .after =
        and the worst
        which don't you like
about-nina-good_at-noticing = I watch where people look, and who stops talking when someone comes in.
    .asked =
        how do you notice things
        how do you know who is cross
        what do you notice
        can you tell how people feel
    .after =
        how do you know
        how
about-nina-good_at-won = I've never won a cup or anything. I've got a swimming badge, and a certificate from circus camp.
    .asked =
        have you ever won anything
        have you got a medal
        did you ever win a prize
        have you got any trophies
    .after =
        have you won anything
        any prizes
about-nina-bad_at-no = I'm scared that people won't like me any more. So my head says no and my mouth says okay.
    .asked =
        why can't you say no
        why is saying no hard
        what happens when you try to say no
        why do you always say yes
    .after =
        why
        me too
        why is that hard
about-nina-bad_at-shy = I'm only shy when lots of people are listening. With one person I can talk for ages.
    .asked =
        are you shy
        are you a quiet person
        do you talk a lot
        are you confident
    .after =
        so you're shy
        i'm shy too
about-nina-fears-spiders = I don't love spiders, but I can put a glass over one. A spider doesn't tell the whole class.
    .asked =
        are you scared of spiders
        do you like spiders
        are you afraid of snakes
        are you scared of insects
    .after =
        and spiders
        i hate spiders
about-nina-fears-dark = The dark is fine, and so is being high up. Any noise at night is just Pepper.
    .asked =
        are you scared of the dark
        are you afraid of heights
        are you scared of ghosts
        are you afraid of monsters
    .after =
        what about the dark
        anything else
about-nina-fears-why = When everybody laughs, it feels as if you don't belong any more. I had that once, and it was enough.
    .asked =
        why are you scared of being laughed at
        what is so bad about being laughed at
        why is laughing worse than spiders
        why does being laughed at frighten you
    .after =
        why
        me too
        why is that worse
about-nina-worries-like_marco = I don't want to hurt anyone, so that's different. But from outside, a laugh is a laugh.
    .asked =
        why do you think you are like marco
        are you really like marco
        how are you like marco
        what makes you different from marco
    .after =
        why do you think that
        you're not like him
about-nina-worries-helps = Juggling helps, and so does Pepper's purring. Saying it out loud helps most.
    .asked =
        what helps when you worry
        how do you calm down
        what cheers you up
        what do you do when you are sad
    .after =
        what helps
        what do you do then
about-nina-wishes-ten_seconds = Ten seconds is enough to say "stop it", or "come and sit with us". After that it's said.
    .asked =
        why ten seconds
        what would you do in ten seconds
        what would you do if you were brave
        is ten seconds enough
    .after =
        why ten
        what would you do
about-nina-wishes-rich = With lots of money I'd buy Mum a lift, and Jonas a restaurant in our street.
    .asked =
        what would you do with a million
        what would you buy if you were rich
        do you want to be rich
        what if you won the lottery
    .after =
        and with money
        what would you buy
about-nina-future_job-vet = I like animals, and they never laugh at you. I practise on Pepper, until she leaves.
    .asked =
        why do you want to be a vet
        which animals would you help
        is it hard to become a vet
        would you be a good vet
    .after =
        why a vet
        me too
        why
about-nina-future_job-circus = I'd juggle, in a group so that they don't only look at me. In between I'd look after the ponies.
    .asked =
        what would you do in a circus
        do you want to be a clown
        do you want to be a juggler
        does a circus need a vet
    .after =
        what would you do there
        as a clown
about-nina-future_job-famous = I don't want to be famous. Imagine everybody looking at you all the time!
    .asked =
        do you want to be famous
        do you want to be a youtuber
        would you like to be a star
        do you want to be a singer
    .after =
        or famous
        not a youtuber
about-nina-holidays-abroad = I've never been on a plane, or to another country. I'd like to see Poland, and wild otters.
    .asked =
        have you been on a plane
        have you been abroad
        where would you like to travel
        which countries have you been to
    .after =
        anywhere else
        ever abroad
about-nina-holidays-sea = I've been to the sea with Dad. It's like the lake, but salty and pushy.
    .asked =
        have you been to the sea
        do you like the beach
        do you like the seaside
        sea or lake
    .after =
        what about the sea
        and the beach
about-nina-holidays-doing = We swim, row and play cards. Once each summer I sleep in a tent in Grandad's garden.
    .asked =
        what do you do at your grandad's
        do you go camping
        what do you do at the lake
        have you slept in a tent
    .after =
        what do you do there
        that sounds nice
about-nina-holidays-fair = I like fairs, and I'll go on anything that doesn't go upside down. I've never been to a big theme park.
    .asked =
        do you like roller coasters
        have you been to a theme park
        do you like funfairs
        have you been to disneyland
    .after =
        any theme parks
        and roller coasters
about-nina-weekend-boring = It's never boring on the bus. I guess where people will get off, and I'm mostly right.
    .asked =
        isn't it boring on the bus
        what do you do on the bus
        how long do you ride on the bus
        do you like riding with your mum
    .after =
        is that boring
        what do you do there
        that's cool
about-nina-weekend-lie_in = I'd like to sleep late, but Pepper wants breakfast at seven.
    .asked =
        do you sleep late at the weekend
        do you have a lie in
        when do you get up on sundays
        are you an early bird
    .after =
        do you sleep in
        can you sleep late
about-nina-weekend-day = Thursday is my favourite day, because of circus club.
    .asked =
        what is your favourite day
        which day of the week do you like best
        do you like mondays
        what is the best day of the week
    .after =
        which day is best
        best day
about-nina-weekend-after_school = After school I feed Pepper, do my homework and juggle until dinner.
    .asked =
        what do you do after school
        what do you do in the afternoon
        what do you do when you get home
        what do you do in the evening
    .after =
        and after school
        and on other days
about-nina-club-doing = We juggle, spin plates and walk on stilts. There aren't any animals.
    .asked =
        what do you do at circus club
        are there animals at circus club
        can you walk on stilts
        what do you learn at circus club
    .after =
        what do you do there
        that sounds fun
about-nina-club-who = There are twelve children from other classes, counting me. A lady who was in a real circus runs it.
    .asked =
        who goes to circus club
        who runs circus club
        is kira in circus club
        have you got friends at circus club
    .after =
        who else goes
        who runs it
about-nina-club-unicycle = I can ride the club's unicycle for about two metres. Three, if you count the falling.
    .asked =
        can you ride a unicycle
        is a unicycle hard
        have you got a unicycle
        why do you want a unicycle
    .after =
        and unicycle
        with a unicycle
about-nina-club-dropping = If you drop something there, you take a bow and everybody claps. I wish school was like that.
    .asked =
        why does nobody laugh at circus club
        what happens when you drop something
        do you drop the balls a lot
        is circus club nicer than school
    .after =
        why not
        that's nice
about-nina-best_friend-how_long = I've known Kira since we were three. We both wanted the same spade, and neither of us let go.
    .asked =
        how long have you known kira
        how did you meet kira
        since when are you friends with kira
        where did you meet your best friend
    .after =
        how did you meet
        how long
about-nina-best_friend-together = We share sour worms and make up shows. She dances, I juggle, and the guinea pigs have to watch.
    .asked =
        what do you do with kira
        what do you and kira play
        what do you do with your best friend
        do you go to kira's house
    .after =
        what do you do together
        what do you play
about-nina-best_friend-miss = I miss how it was with just us two. I'm a bit jealous, if I'm honest.
    .asked =
        do you miss kira
        are you jealous of marco
        are you sad that kira is with marco
        do you feel left out by kira
    .after =
        that's sad
        do you miss her
        are you jealous
about-nina-best_friend-why_marco = Some girls were horrid to her last year. I think she feels safe next to Marco.
    .asked =
        why is kira always with marco
        why does kira like marco
        why does kira hang around with marco
        since when is kira with marco
    .after =
        why
        why with marco
about-nina-best_friend-sleepover = We've had lots of sleepovers. Kira even dances in her sleep, so I get kicked.
    .asked =
        do you have sleepovers
        does kira sleep at yours
        have you slept at kira's
        do you like sleepovers
    .after =
        any sleepovers
        does she stay over
about-nina-best_friend-why_her = Kira makes everything more fun, and she remembers what I like. When I broke my arm, she came every day.
    .asked =
        why is kira your best friend
        what do you like about kira
        is kira a good friend
        what is the best thing about kira
    .after =
        is she nice
        why her
about-nina-looks-height = I'm one metre thirty-one. I measure on Sundays, just in case.
    .asked =
        how tall are you
        are you tall
        what is your height
        are you small
    .after =
        how tall
        and how big
about-nina-looks-eyes = My eyes are brown, and I don't need glasses.
    .asked =
        what colour are your eyes
        do you wear glasses
        have you got brown eyes
        are your eyes blue
    .after =
        and your eyes
        any glasses
about-nina-looks-plaits = They only pull until first break. Without plaits, my hair goes halfway down my back and gets in the balls.
    .asked =
        do your plaits hurt
        how long is your hair
        why do you wear plaits
        do you ever wear your hair down
    .after =
        does that hurt
        why so tight
about-nina-looks-freckles = I like my freckles. Kira once joined them up with a felt tip, and it was a giraffe.
    .asked =
        do you like your freckles
        how many freckles have you got
        where are your freckles
        do you mind having freckles
    .after =
        how many
        i have freckles too
about-nina-clothes-dresses = I hardly ever wear dresses or make-up. Dresses haven't got proper pockets.
    .asked =
        do you wear dresses
        do you like skirts
        do you wear make up
        do you like fashion
    .after =
        what about dresses
        no dresses
about-nina-clothes-shoes = I wear blue trainers with orange laces.
    .asked =
        what shoes do you wear
        what colour are your trainers
        have you got cool shoes
        do you wear sneakers
    .after =
        and shoes
        what shoes
about-nina-clothes-pocket = The balls come everywhere with me. With all three in, I look like a kangaroo.
    .asked =
        do you always carry your juggling balls
        what is in your pocket
        do you take your balls to school
        do you wear the jumper every day
    .after =
        always
        what's in it
about-nina-phone-apps = I'm not on TikTok or any of those. Kira shows me the dances in real life.
    .asked =
        are you on tiktok
        have you got whatsapp
        do you have instagram
        are you on snapchat
    .after =
        not even tiktok
        what about whatsapp
about-nina-phone-want = I'd like one, to send Jonas pictures of Pepper. Mum says she sees enough children staring at them on the bus.
    .asked =
        do you want a phone
        why do you have to wait until twelve
        is it annoying without a phone
        what would you do with a phone
    .after =
        why twelve
        that's unfair
        do you want one
about-nina-toys-eye = The washing machine got his other eye. Now he looks like a pirate, so he's Captain.
    .asked =
        why has your otter only got one eye
        why is he called captain
        what happened to captain's eye
        how did your toy otter get his name
    .after =
        what happened to his eye
        why captain
about-nina-toys-bed = Captain sleeps in my bed every night. I hold his paw, so he doesn't drift away.
    .asked =
        do you sleep with your toy otter
        where does captain sleep
        do you still cuddle your otter
        do you take a teddy to bed
    .after =
        do you sleep with him
        that's cute
about-nina-toys-lego = I've got Jonas's old Lego, with no instructions. I mostly build buses.
    .asked =
        do you like lego
        have you got lego
        what do you build with lego
        do you like playmobil
    .after =
        what about lego
        i like lego
about-nina-toys-dolls = I had one doll, and I cut her hair. I like slime and squishy things better.
    .asked =
        do you play with dolls
        do you like barbie
        do you like slime
        have you got fidget toys
    .after =
        what about dolls
        any dolls
about-nina-weather-season = Summer is my favourite season, because of the lake.
    .asked =
        what is your favourite season
        do you like summer
        summer or winter
        do you like hot weather
    .after =
        which season
        and summer
about-nina-weather-snow = I love snow, but Mum doesn't, because of the bus. Snowballs are too cold to juggle for long.
    .asked =
        do you like snow
        do you like winter
        do you build snowmen
        do you like snowball fights
    .after =
        what about snow
        i like snow
about-nina-weather-thunder = Thunder doesn't scare me, and I like the rain on the window. Pepper hides in the laundry basket.
    .asked =
        aren't you scared of thunder
        do you like rain
        why do you like thunderstorms
        is pepper scared of thunder
    .after =
        aren't you scared
        why
about-nina-bedtime-awake = I go through the day again and give myself better lines. Then I say the bus stops until I drop off.
    .asked =
        why do you lie awake
        what do you do when you can't sleep
        what do you think about at night
        how do you get to sleep
    .after =
        why
        what do you think about
about-nina-bedtime-get_up = I get up at a quarter to seven. The plaits take ten minutes.
    .asked =
        when do you get up
        what time do you wake up
        do you get up early
        when does your alarm go off
    .after =
        and in the morning
        when do you wake up
about-nina-bedtime-dreams = I often dream that I can breathe under water. In the bad ones I have to sing.
    .asked =
        what do you dream about
        do you have nightmares
        do you have bad dreams
        what was your best dream
    .after =
        do you dream
        any nightmares
about-nina-way_to_school-long = It's twelve minutes on foot, or three stops on the bus.
    .asked =
        how long is your walk to school
        is your school far away
        how far is it to school
        do you live near the school
    .after =
        how long does it take
        is it far
about-nina-way_to_school-who = I mostly walk on my own. Sometimes I meet Theo or Kira on the way.
    .asked =
        who do you walk to school with
        do you walk with theo
        do you walk to school alone
        who do you walk home with
    .after =
        on your own
        with theo
about-nina-way_to_school-bus_stop = The bus stop is just outside the school, and no teacher goes there. Marco and Kira sometimes wait there too.
    .asked =
        where is the bus stop
        does marco take the bus
        who waits at the bus stop
        does kira take your bus
    .after =
        who else takes the bus
        is marco on the bus
about-nina-joke-another = How do you make an octopus laugh? With ten tickles!
    .asked =
        do you know another joke
        tell me one more joke
        have you got a different joke
        do you know more jokes
    .after =
        another one
        one more
about-nina-joke-explain = Stairs go up, and being up to something means planning mischief. Jonas had to explain it to me too.
    .asked =
        what does the stairs joke mean
        can you explain your joke
        why are stairs up to something
        who told you that joke
    .after =
        i don't get it
        what does that mean
about-nina-crush-boys = I'm not in love with Emil, Theo or Marco. You can care about someone without all that.
    .asked =
        do you fancy emil
        are you in love with theo
        have you got a crush on marco
        is emil your boyfriend
    .after =
        is it emil
        is it theo
about-nina-crush-secret = In my class, a secret takes about one break to get round everybody.
    .asked =
        why wouldn't you tell your class
        can your class keep a secret
        is there gossip in your class
        do secrets get out at school
    .after =
        why not
        you can tell me
about-nina-languages-count = Jeden, dwa, trzy, cztery, pięć. That's up to five, and then it gets really hard to spell.
    .asked =
        can you count in polish for me
        say something in polish
        what is three in polish
        how do you count in polish
    .after =
        say it
        go on then
        how does it go
about-nina-languages-poland = Grandad came from Poland when he was young. He still counts and grumbles in Polish.
    .asked =
        is your grandad polish
        are you polish
        why does your grandad speak polish
        is your family from poland
    .after =
        why polish
        is he from poland
about-nina-superpower-others = Flying would be nice. Being invisible I can nearly do already.
    .asked =
        would you like to fly
        would you like to be invisible
        would you like to read minds
        do you want to be super strong
    .after =
        what about flying
        i'd be invisible
about-nina-superpower-use = I'd stop it just before I do something silly. Then I'd walk round and look at everybody's faces.
    .asked =
        what would you do if time stopped
        when would you stop time
        how would you use your superpower
        what would you do with your power
    .after =
        what would you do then
        good one
about-nina-festival-christmas = We spend Christmas at Grandad's. Jonas has to work then, so New Year is better.
    .asked =
        do you like christmas
        where do you spend christmas
        do you celebrate christmas
        what do you do at christmas
    .after =
        what about christmas
        i like christmas
about-nina-festival-halloween = I like dressing up, because nobody knows it's me. Last time I was an otter, and people said "nice bear".
    .asked =
        do you like halloween
        what do you dress up as
        do you go trick or treating
        do you like dressing up
    .after =
        what about halloween
        i like halloween
about-nina-festival-menu = Jonas makes five tiny courses and a big mess. The last course is always pancakes.
    .asked =
        what does jonas cook at new year
        what do you eat on new year's eve
        what is the new year dinner
        does jonas make a feast
    .after =
        what does he cook
        what do you eat
about-nina-festival-easter = At Easter I'm at Dad's. He hides the eggs much too high up.
    .asked =
        do you like easter
        what do you do at easter
        do you hunt for easter eggs
        where do you spend easter
    .after =
        what about easter
        and easter
about-nina-festival-fireworks = At midnight I watch the fireworks, from behind the window. Pepper spends the night in the wardrobe.
    .asked =
        do you like fireworks
        is pepper scared of fireworks
        do you stay up until midnight
        do you watch the fireworks
    .after =
        and fireworks
        do you stay up
about-nina-stammering-catching = Stammering isn't an illness, and you can't catch it. It's just how his talking works.
    .asked =
        is stammering catching
        is emil ill
        is stuttering a disease
        can you catch a stammer
    .after =
        is it catching
        is he ill
about-nina-stammering-go_away = For some people it goes away, and for some it stays. Emil is fine either way.
    .asked =
        will emil's stammer go away
        can stammering be cured
        will he always stutter
        can emil learn to stop stammering
    .after =
        will it go away
        can it be fixed
about-nina-stammering-since = Emil has stammered for as long as I've known him. For years, hardly anyone minded.
    .asked =
        has emil always stammered
        since when does emil stutter
        was emil born with a stammer
        when did his stammer start
    .after =
        since when
        has he always
about-nina-stammering-help = Look at him normally and let him finish. Don't guess the word, and don't say "slow down".
    .asked =
        what should you do when someone stammers
        how do you talk to emil
        should you finish his sentences
        what helps emil when he is stuck
    .after =
        what helps
        what should you do
about-nina-stammering-always = It isn't every word. Some days there's hardly any, and when he sings there's none at all.
    .asked =
        does emil stammer all the time
        does he stutter on every word
        does emil stammer when he sings
        is it worse on some days
    .after =
        all the time
        every word
about-nina-stammering-hurts = I don't think it hurts, but it looks tiring. Like pushing a door that's stuck.
    .asked =
        does stammering hurt
        what does stammering feel like
        is stuttering tiring
        is talking hard work for emil
    .after =
        does it hurt
        poor emil
about-nina-stammering-therapy = Emil goes to a speech therapist once a week. That's someone who practises talking with you.
    .asked =
        does emil get help with his stammer
        does emil go to speech therapy
        what is a speech therapist
        does emil see a doctor
    .after =
        does he get help
        can someone help him
about-nina-stammering-cause = Nobody knows exactly why, but it often runs in families. It doesn't come from being scared or silly.
    .asked =
        where does stammering come from
        does emil stammer because he is nervous
        what causes a stutter
        does emil do it on purpose
    .after =
        why does it get stuck
        is he nervous
about-nina-stammering-others = Emil is the only one I know. But Mr Okafor says about one person in a hundred does, even some actors.
    .asked =
        do other people stammer
        do you know anyone else who stutters
        is stammering common
        do you stammer too
    .after =
        is he the only one
        do lots of people
about-nina-stammering-understand = I understand him perfectly. It only takes a few seconds longer.
    .asked =
        can you understand emil
        is emil hard to understand
        does his stammer annoy you
        do you mind waiting for emil
    .after =
        can you understand him
        is that annoying
about-nina-next_in_line-what_about = There's always something, like my plaits or my singing. It isn't really about the thing.
    .asked =
        what would marco tease you about
        what could he say about you
        why would marco pick you
        what could they laugh at about you
    .after =
        why you
        about what
about-nina-next_in_line-safe = Laughing only makes you safe until tomorrow. Then you have to laugh again.
    .asked =
        does laughing keep you safe
        are you safe if you laugh along
        does laughing along help you
        is it safer to join in
    .after =
        does that work
        does laughing help
about-nina-next_in_line-who_helps = I'd hope for Theo or Kira, and Mum for certain. But I know how hard it is to be the one who helps.
    .asked =
        who would help you if you were next
        would kira stick up for you
        would anyone help you
        would theo help you
    .after =
        who would help you
        would kira help
about-nina-next_in_line-how_picks = I think he tries a joke on someone and sees who laughs. If lots do, he does it again.
    .asked =
        how does marco choose who to pick on
        why does marco always need somebody
        how does he pick someone
        who does marco go for
    .after =
        why does he need somebody
        how does he choose
about-nina-next_in_line-others = I think Theo knows that fear, and maybe even Kira. It's not something people say out loud.
    .asked =
        is anyone else scared of being next
        is kira scared of being next
        is everybody afraid of being next
        is theo scared of being next
    .after =
        only you
        the others too
about-nina-next_in_line-meant = He meant that he could start on me instead of Emil. He didn't need to say any more.
    .asked =
        what did marco mean by next
        was that a threat
        why did marco ask if you want to be next
        did marco threaten you
    .after =
        what did he mean
        is that a threat
about-nina-emil_and_me-how_long = I've known Emil since our very first day of school. We were the two smallest, so we had to hold hands in the line.
    .asked =
        how long have you known emil
        when did you meet emil
        is emil new
        has emil always been in your class
    .after =
        since when
        how long
about-nina-emil_and_me-remembers = I don't know if he still thinks about the gym shorts. I do, a lot.
    .asked =
        does emil remember helping you
        did you thank emil for the shorts
        do you owe emil
        do you still think about the gym shorts
    .after =
        does he remember
        do you owe him
about-nina-emil_and_me-common = We both like throwing things in the air. His stay up longer.
    .asked =
        what have you and emil got in common
        are you and emil alike
        do you like the same things as emil
        what could you do with emil
    .after =
        are you alike
        what do you both like
about-nina-teacher_knows-believe = Mr Okafor believes children. He even believed me when I said the cat was on my homework.
    .asked =
        would mr okafor believe you
        does your teacher take things seriously
        does the teacher believe children
        would the teacher listen to you
    .after =
        would he believe you
        would he listen
about-nina-teacher_knows-when = After lessons he always stays a bit to water his tomatoes. That's when you can get him on his own.
    .asked =
        when can you talk to mr okafor alone
        how can you tell the teacher in secret
        where do you find mr okafor
        can you talk to your teacher in private
    .after =
        when can you talk to him
        in secret
about-nina-parent_knows-cross = Mum hardly ever gets cross if you own up. I'm more scared of her sad face.
    .asked =
        does your mum get angry when you own up
        are you scared of your mum
        does your mum punish you
        can you tell your mum anything
    .after =
        would she be cross
        are you scared of her
about-nina-parent_knows-others = I haven't told Dad, Jonas or Grandad. It's not the sort of thing that fits down a phone.
    .asked =
        does your dad know about emil
        have you told jonas
        does your brother know about marco
        have you told your grandad
    .after =
        and your dad
        what about jonas
about-nina-wet_trousers-how = The lid of my bottle wasn't on properly. It all went in my lap, so it looked like something else.
    .asked =
        how did you spill the water
        why did they laugh at your trousers
        did they think you wet yourself
        was it really water
    .after =
        how did that happen
        why did they laugh
about-nina-wet_trousers-felt = I wanted to fall through the floor. I cried in the toilets, and said I had a cold.
    .asked =
        how did it feel when the class laughed at you
        did you cry about the trousers
        were you embarrassed about your trousers
        was it awful being laughed at
    .after =
        did you cry
        that's horrible
        how did you feel
about-nina-wet_trousers-shorts = He didn't say a word, he just put them on my table. They were blue, and Mum washed them afterwards.
    .asked =
        what did emil say when he lent you the shorts
        did the shorts fit
        did you give the shorts back
        how did emil help you
    .after =
        that was nice of him
        what did he say
        did they fit
about-nina-wet_trousers-kira = Even Kira laughed, and Marco did too. Kira said sorry the next day.
    .asked =
        did kira laugh at your trousers
        did marco laugh at you back then
        who laughed at your wet trousers
        did your friends laugh at you too
    .after =
        even kira
        did marco laugh
about-nina-marcos_list-why = There wasn't a real reason. Lotte once didn't laugh at one of his jokes, I think.
    .asked =
        why did marco leave lotte out
        what had lotte done
        why did he pick on lotte
        why wasn't lotte allowed to play
    .after =
        why
        what did she do
about-nina-marcos_list-now = Lotte goes to a school across the river. I saw her once from Mum's bus, laughing with two girls.
    .asked =
        where is lotte now
        is lotte okay now
        do you still see lotte
        is lotte happy at her new school
    .after =
        where is she now
        is she okay
        do you still see her
about-nina-marcos_list-friend = Lotte was a sort of friend. She was funny and mad about horses, and I miss her.
    .asked =
        was lotte your friend
        what was lotte like
        do you miss lotte
        did you like lotte
    .after =
        was she your friend
        do you miss her
about-nina-marcos_list-silent = I was scared of being left out too. I kept thinking, I'll do it tomorrow, and then her chair was empty.
    .asked =
        why didn't you help lotte
        why did you say nothing about lotte
        do you feel bad about lotte
        could you have helped lotte
    .after =
        why didn't you say anything
        that's sad
about-nina-marcos_list-teacher = I don't think any teacher knew why she left. None of us said a word.
    .asked =
        did the teacher know about lotte
        did anyone help lotte
        did marco get in trouble for lotte
        did lotte tell anyone
    .after =
        did the teacher know
        did nobody help
about-nina-marcos_list-letter = I've started a letter to her three times. So far it says "Dear Lotte".
    .asked =
        have you written to lotte
        have you said sorry to lotte
        could you ring lotte
        will you write to lotte
    .after =
        you could write to her
        have you said sorry
about-nina-circus_week-teacher = An old clown taught us, without his red nose. He said dropping is half of juggling.
    .asked =
        who was your teacher at circus camp
        were there clowns at circus camp
        did a clown teach you
        who ran the circus camp
    .after =
        who taught you
        were there clowns
about-nina-circus_week-give_up = On the fourth day I wanted to go home. When it worked, I was so surprised that I dropped them again.
    .asked =
        did you want to give up juggling
        how did it feel when juggling worked
        why did it suddenly work
        were you fed up with dropping the balls
    .after =
        didn't you want to give up
        well done
        how did that feel
about-nina-circus_week-when = It was one week last summer, in a red and yellow tent. We went home every evening.
    .asked =
        when was the circus camp
        how long was circus camp
        did you sleep at the circus
        how long have you been juggling
    .after =
        when was that
        how long was it
about-nina-got_pepper-who_left = We never found out who left her. There were holes in the lid, so maybe they hoped someone nice would look.
    .asked =
        who left pepper on the bus
        why was pepper in a shoebox
        did you look for her owner
        was pepper abandoned
    .after =
        who left her there
        poor thing
        why in a box
about-nina-got_pepper-tiny = She was about eight weeks old, and very hungry. That was over a year ago, and she's still hungry.
    .asked =
        how small was pepper when you found her
        how long have you had pepper
        was pepper okay when your mum found her
        when did you get your cat
    .after =
        was she okay
        how small was she
        when was that
about-nina-lost_at_lake-scared = I was really scared. It was only ten minutes, but it felt like a week.
    .asked =
        were you scared in the reeds
        how long were you lost
        did you cry when you were lost
        was getting lost scary
    .after =
        were you scared
        how long
about-nina-lost_at_lake-grandad = Grandad wasn't cross. He gave me his jacket, and the next day he taught me to whistle back.
    .asked =
        was your grandad cross when you got lost
        what did grandad say when you came back
        can you whistle
        did you get told off for getting lost
    .after =
        was he cross
        what did he say
about-nina-lost_at_lake-reeds = Reeds are a very tall grass that grows at the edge of water. Inside, every way looks the same.
    .asked =
        what are reeds
        how tall were the reeds
        why couldn't you see in the reeds
        where do reeds grow
    .after =
        what's that
        what are those
about-nina-broken_arm-hurt = It hurt a lot at first, and I howled. After that it mostly itched.
    .asked =
        did your broken arm hurt
        did you cry when you broke your arm
        what is it like to break your arm
        did the plaster itch
    .after =
        did it hurt
        ouch
        did you cry
about-nina-broken_arm-which = It was my left arm, and I write with my right. So I still had to do homework.
    .asked =
        which arm did you break
        are you left handed
        could you write with the plaster
        is your arm better now
    .after =
        which arm
        is it better now
about-nina-broken_arm-fall = I was hanging upside down in the park, and I sneezed.
    .asked =
        how did you fall off the climbing frame
        did someone push you off the climbing frame
        where did you break your arm
        why did you fall off
    .after =
        how did it happen
        did you fall
about-nina-broken_arm-plaster = Kira's cat had a crown and boots on. I've still got that bit of plaster.
    .asked =
        what did kira draw on your plaster
        did you keep your plaster
        did people sign your cast
        what did the cat on your plaster look like
    .after =
        that's nice of her
        did you keep it
about-nina-raft-on_it = We were both on it, in life jackets, near the shore. Grandad saluted until the water reached his knees.
    .asked =
        were you on the raft when it sank
        did you get wet on the raft
        was the raft dangerous
        did you fall in the lake
    .after =
        were you on it
        did you get wet
        that's funny
about-nina-raft-why = It was made of planks and barrels, and one barrel had a hole. Grandad can mend anything, but only if he knows about it.
    .asked =
        why did the raft sink
        what was wrong with the raft
        what was the raft made of
        how did you build the raft
    .after =
        why did it sink
        what was it made of
about-nina-raft-again = We pulled it out, and next summer we'll try again. It'll be called Otter Two.
    .asked =
        will you build another raft
        where is the raft now
        did the raft have a name
        did you mend the raft
    .after =
        will you try again
        where is it now
about-nina-brother_left-cry = I didn't want him to feel bad about going. So I smiled until my face hurt.
    .asked =
        why didn't you cry in front of jonas
        why did you wait until the train had gone
        does jonas know you cried
        did jonas cry too
    .after =
        why not before
        that's sad
about-nina-brother_left-ring = We ring about once a week. But there's always a pan crashing behind him, so I only tell him the short things.
    .asked =
        do you ring your brother
        do you still talk to jonas
        can't you phone jonas
        who do you tell things to now
    .after =
        can't you ring him
        do you still talk
about-nina-cold_pasta-sauce = It was twirly pasta with tomato sauce. I normally have two plates.
    .asked =
        what kind of pasta was it
        didn't you like the pasta
        what sauce was on the pasta
        was the pasta bad
    .after =
        what kind
        didn't you like it
about-nina-cold_pasta-face = It wasn't an angry face. It was more as if he'd hoped for something from me.
    .asked =
        what did emil's face look like
        why did you keep seeing emil's face
        what face did you keep seeing
        why couldn't you forget his face
    .after =
        what did he look like
        why his face
about-nina-cannot_sleep-words = Just "Let him finish". It's only three words, and in bed they're easy.
    .asked =
        what should you have said
        what did you want to say to marco
        what words did you think of in bed
        what do you wish you had said
    .after =
        like what
        what would you have said
about-nina-cannot_sleep-budge = Budge up means move over. Mum says it when she wants to sit on my bed.
    .asked =
        what does budge up mean
        why does your mum say budge up
        does your mum sit on your bed
        does your mum come in at night
    .after =
        budge up
        what's budge
about-nina-walk_with_mum-corner = After the corner, people from school can see you. So I let go, but I walked very close.
    .asked =
        why only until the corner
        why did you let go of her hand
        do you still hold your mum's hand
        is holding hands embarrassing
    .after =
        why the corner
        why did you let go
about-nina-walk_with_mum-bus = Another driver took her bus, and she'll do one of his Saturdays. She said this was more important.
    .asked =
        who drove your mum's bus
        didn't your mum have to work
        how did your mum swap her shift
        did your mum miss work
    .after =
        who drove the bus
        didn't she have to work
about-nina-the_laugh-came_out = It was like pulling your hand off something hot. Marco was looking, and it was out before I'd decided.
    .asked =
        how can a laugh just come out
        couldn't you stop the laugh
        did you laugh on purpose
        did marco make you laugh
    .after =
        how does it just come out
        couldn't you stop it
about-nina-the_laugh-look = He only looked for a second, sort of surprised. I think he hadn't expected it from me.
    .asked =
        how did emil look at you
        did emil see you laugh
        did emil hear you laughing
        what was emil's look like
    .after =
        how did he look
        did he notice
about-nina-the_laugh-loud = It was a small, thin laugh. But I don't think the size matters to Emil.
    .asked =
        did you laugh loudly
        was it a big laugh
        how much did you laugh
        what did your laugh sound like
    .after =
        was it loud
        only a bit
about-nina-the_laugh-after = Straight afterwards my tummy went cold. I wanted to grab the laugh and put it back.
    .asked =
        how did it feel after laughing
        were you ashamed of laughing
        did laughing feel bad
        would you take the laugh back
    .after =
        and afterwards
        that must feel bad
about-nina-the_laugh-why_you = I think he saw that I wasn't laughing. Marco notices one quiet face in a whole room.
    .asked =
        why did marco look at you
        why did marco stare at you in reading
        how did marco notice you
        why did he pick you to ask
    .after =
        why did he look at you
        why you
about-nina-emils_story-title = It's called Captain Moss Sails Home. There's a storm in nearly every chapter.
    .asked =
        what is the class book called
        what is the name of the captain book
        what is the captain's name
        which book was it
    .after =
        what's it called
        which book
about-nina-emils_story-good = I like it, most of all the ship's cat. I'd like it more without the reading aloud.
    .asked =
        is the class book good
        do you like the captain story
        is the captain book exciting
        what is the best bit of the book
    .after =
        is it good
        do you like it
about-nina-emils_story-end = I think he gets home, because it says so on the cover. Emil knows exactly how, but he never spoils it.
    .asked =
        does the captain get home
        how does the book end
        what happens to the captain
        does emil know the ending
    .after =
        does he get home
        how does it end
about-nina-emils_story-reader = Emil reads better than any of us. It's only the saying it out loud that takes time.
    .asked =
        is emil good at reading
        can emil read properly
        why has emil read it three times
        does emil like reading
    .after =
        three times
        so he can read
about-nina-emils_story-where_teacher = Mr Okafor had gone to fetch more books, because there weren't enough. We were meant to read on.
    .asked =
        where was mr okafor during the reading
        why was there no teacher when emil read
        why did the teacher go and get books
        where was the teacher in reading
    .after =
        where was the teacher
        was the teacher there
about-nina-emils_planes-gym = It went up on the wind and right over the roof. The caretaker found it on the sports field.
    .asked =
        did the plane really fly over the gym
        where did the plane land
        did emil get the plane back
        how did it get over the gym
    .after =
        really
        where did it land
        wow
about-nina-emils_planes-kinds = He knows over twenty kinds. Some loop, some glide, and one comes back.
    .asked =
        how many planes can emil fold
        can his planes do loops
        what kinds of planes does emil make
        what is emil's best plane
    .after =
        what kinds
        can they loop
about-nina-emils_planes-mine = I can fold one kind. It flies about as well as a sock.
    .asked =
        can you make paper planes
        are your planes good
        can you fold a plane
        how far does your plane fly
    .after =
        can you make one
        and yours
about-nina-juggling_balls-make = You fill a little bag with rice and pull two balloons over it, with the necks cut off.
    .asked =
        how do you make juggling balls
        how did you make them from balloons
        can i make juggling balls too
        why is there rice in them
    .after =
        how did you make them
        with rice
about-nina-juggling_balls-leak = Pepper bit the green one. I've taped it, but I still find rice in my pocket.
    .asked =
        why does one ball leak
        which ball leaks
        can you mend the leaky ball
        is your juggling ball broken
    .after =
        why does it leak
        can you fix it
about-nina-full_name-why = Mum says a name and an address together are like a door key. You don't hand it to everyone.
    .asked =
        why won't you tell your surname
        why is your last name secret
        can't you tell just me your surname
        why not say your address
    .after =
        why not
        you can tell me
about-nina-full_name-nina = Jonas picked my name, because it was easy to spell. I like it, and it isn't short for anything.
    .asked =
        why are you called nina
        do you like your name
        who chose your name
        is nina short for something
    .after =
        why nina
        nice name
about-nina-nickname-noodle = Jonas says my plaits look like noodles. With him, everything looks like food.
    .asked =
        why does jonas call you noodle
        where does noodle come from
        do you mind being called noodle
        why noodle
    .after =
        why that
        that's funny
about-nina-nickname-ninka = Ninka is Polish for little Nina. Grandad says he'll still use it when I'm fifty.
    .asked =
        what does ninka mean
        why does grandad call you ninka
        is ninka polish
        can i call you ninka
    .after =
        what does that mean
        and ninka
about-nina-bike-where = I mostly ride round the park, with my helmet on. The bike is still a bit big, so I stop next to walls.
    .asked =
        where do you ride your bike
        do you cycle to school
        do you wear a helmet
        is your bike too big
    .after =
        where do you ride
        is it big
about-nina-bike-scooter = I haven't got a scooter or a skateboard. I stood on a skateboard once, and it left without me.
    .asked =
        have you got a scooter
        can you skateboard
        do you have a skateboard
        do you ride a scooter
    .after =
        and a scooter
        what about a skateboard
about-nina-console-which = Jonas has a Switch. I'd like one too, but I'd like juggling clubs more.
    .asked =
        which console does jonas have
        do you want a console
        would you like a switch
        what console did you have
    .after =
        which one
        do you want one
about-nina-console-time = I get half an hour on Mum's tablet, and she sets the egg timer. It always rings at the best bit.
    .asked =
        how much screen time do you get
        have you got a tablet
        how long can you play on the tablet
        have you got a computer
    .after =
        only half an hour
        that's not much
about-nina-pocket_money-clubs = I'm saving for juggling clubs, which look like skittles and spin in the air. You need three, so it'll be a while.
    .asked =
        what are juggling clubs
        what are you saving up for
        how much have you saved
        how many clubs do you need
    .after =
        what are those
        what for
about-nina-grades-best = Theo and Emil are the cleverest in our class. I'm somewhere near the front of the middle.
    .asked =
        who is the best in your class
        are you clever
        who is the cleverest
        are you top of the class
    .after =
        are you the best
        who is best
about-nina-grades-trouble = I've hardly ever been told off in lessons. Once it was for juggling glue sticks.
    .asked =
        do you get in trouble at school
        have you ever had detention
        are you well behaved
        are you ever naughty
    .after =
        ever in trouble
        are you good
about-nina-liking_school-best = The best bit is when Mr Okafor brings in a mystery box. That means an experiment.
    .asked =
        what is the best thing about school
        what do you like most at school
        what is fun at your school
        what is a good school day
    .after =
        what's the best bit
        what do you like
about-nina-liking_school-change = I don't want another school. I want this one, with everybody being kind.
    .asked =
        would you like to change schools
        do you want a different class
        would you rather stay at home
        do you want to leave your school
    .after =
        would you swap
        do you want to leave
about-nina-swimming-good = I can swim twenty lengths, and I'm best at breaststroke. I'm not fast, I just don't get out.
    .asked =
        are you a good swimmer
        how far can you swim
        what is your best stroke
        have you got a swimming badge
    .after =
        are you good
        how far
about-nina-swimming-board = I've jumped off the three-metre board. The height was fine, but the queue watching wasn't.
    .asked =
        do you jump off the diving board
        can you dive
        have you been on the high board
        do you like water slides
    .after =
        and the diving board
        do you jump in
about-nina-cooking-bake = I bake muffins with Mum. They come out flat, so we call them biscuits.
    .asked =
        can you bake
        do you like baking
        what do you bake
        can you make a cake
    .after =
        and baking
        what else
about-nina-cooking-who = Mum cooks, now that Jonas has gone. She knows five meals, and four are pasta.
    .asked =
        who cooks at your house
        is your mum a good cook
        what does your mum cook
        who makes dinner
    .after =
        who cooks now
        can your mum cook
about-nina-drink-cola = I only get cola or lemonade at New Year. It gives me hiccups.
    .asked =
        do you like cola
        do you like lemonade
        are you allowed fizzy drinks
        do you like fanta
    .after =
        what about cola
        i like cola
about-nina-drink-hot = I love cocoa, and milk is okay. Grandad's tea is so strong that I only pretend to drink it.
    .asked =
        do you like hot chocolate
        do you like milk
        do you drink tea
        do you like cocoa
    .after =
        what about milk
        and tea
about-nina-videos-youtuber = I haven't got a favourite YouTuber. I don't know their names, only their hands.
    .asked =
        who is your favourite youtuber
        do you know mrbeast
        which channels do you watch
        do you follow any youtubers
    .after =
        which youtuber
        who do you watch
about-nina-videos-own = I don't put videos online. Mum films my new tricks, but only for Dad and Jonas.
    .asked =
        do you make videos
        have you got a youtube channel
        do you film your juggling
        can i see you juggle
    .after =
        do you make your own
        have you got a channel
about-nina-collecting-where = All thirty-four are on my windowsill, with the one with the hole in the middle. Pepper knocks one off every morning.
    .asked =
        where do you keep your pebbles
        how many pebbles have you got
        what do you do with your stones
        which is your best pebble
    .after =
        where do you keep them
        what do you do with them
about-nina-collecting-cards = I don't collect cards or stickers. I always lose at swapping, because I can't say no.
    .asked =
        do you collect pokemon cards
        do you collect stickers
        have you got football cards
        do you swap cards
    .after =
        what about cards
        and stickers
about-nina-hero-super = I like Spider-Man best, because of the mask. It must be easier to be brave in one.
    .asked =
        who is your favourite superhero
        do you like superheroes
        do you like spiderman
        do you like batman or marvel
    .after =
        and superheroes
        what about spiderman
about-nina-hero-why = Once she stopped the bus because big boys were picking on a little one. She gave him the seat next to her.
    .asked =
        why is your mum your hero
        what brave thing did your mum do
        is your mum brave
        has your mum ever helped someone
    .after =
        why
        what did she do
about-nina-tricks-record = I got to eighty-seven in the kitchen. Then I thought, this is going well, and that was the end.
    .asked =
        how did you get your juggling record
        can you get to a hundred catches
        when did you do eighty seven
        will you beat your record
    .after =
        wow
        can you do more
        that's a lot
about-nina-tricks-hands = You look at the top of the throw, and your hands find the balls by themselves. If you look down, you drop them.
    .asked =
        why mustn't you look at your hands
        where do you look when you juggle
        what is the trick of juggling
        can you juggle with your eyes shut
    .after =
        what's the trick
        where do you look
about-nina-mums_bus-drive = I'm not allowed to touch anything. At the last stop I can press the door button, though.
    .asked =
        can you drive the bus
        are you allowed to steer the bus
        do you beep the horn
        do you help your mum on the bus
    .after =
        can you drive it
        do you help
about-nina-mums_bus-people = There's Mrs Two Hats, and the Man Who Is Always Running. Mum always waits for him.
    .asked =
        what are the secret names
        who rides on your mum's bus
        who are the passengers
        what do you call the people on the bus
    .after =
        what names
        like what
about-nina-mums_bus-kind = It's a long yellow one that bends in the middle. I've got a ticket for the whole year.
    .asked =
        what colour is the bus
        is it a double decker
        how big is your mum's bus
        do you have to pay on the bus
    .after =
        is it big
        what colour is it
about-nina-the_lake-animals = There are ducks, frogs and a heron who always looks cross. The little fish nibble your toes.
    .asked =
        what animals live at the lake
        are there fish in the lake
        do you go fishing
        are there ducks on the lake
    .after =
        any animals
        are there fish
about-nina-the_lake-size = It takes twenty minutes to row across, and the middle is deep. I only swim when Grandad or Mum is watching.
    .asked =
        how big is the lake
        is the lake deep
        can you row a boat
        can you swim across the lake
    .after =
        is it big
        is it deep
about-nina-my_laugh-last = Pepper tried to jump on the fridge and changed her mind halfway. I had hiccups for an hour.
    .asked =
        when did you last really laugh
        what is the funniest thing you have seen
        what gave you hiccups
        who makes you laugh most
    .after =
        like when
        for example
about-nina-my_laugh-tell = With a real laugh, your eyes join in. With a pretend one, they're busy checking on the others.
    .asked =
        how can you tell a fake laugh
        can people tell when you pretend to laugh
        what is a pretend laugh
        does marco notice fake laughs
    .after =
        can people tell
        how do you know
about-nina-why_they_laugh-all = It sounds like everybody, but it's never all twenty-four. You just don't hear the ones who keep quiet.
    .asked =
        does the whole class laugh
        how many of them laugh
        is there anyone who doesn't laugh
        does really everyone laugh
    .after =
        all of them
        everybody
about-nina-why_they_laugh-hate = I don't think anybody hates Emil. That's the silly thing about it.
    .asked =
        does the class hate emil
        don't the others like emil
        is emil unpopular
        what have they got against emil
    .after =
        do they hate him
        don't they like him
about-nina-why_they_laugh-nobody = A joke with no laugh just lies there. I don't think Marco would like that at all.
    .asked =
        what if nobody laughed
        does marco need the laughing
        would marco do it without an audience
        does he do it for the laughs
    .after =
        what if they stopped
        does he need that
about-nina-am_i_a_bully-coward = I'm scared quite often, that's true. Mum says that doesn't settle what you do next.
    .asked =
        are you a coward
        are you too scared to do anything
        are you a chicken
        are you brave
    .after =
        so you're a coward
        you were just scared
about-nina-am_i_a_bully-copied = I've never copied Emil's voice, or called him names. That's one thing I'm sure I don't want.
    .asked =
        have you ever copied emil
        do you call emil names
        have you made fun of his stammer yourself
        did you ever do his voice
    .after =
        did you copy him too
        only laughed
about-nina-why_hard-easier = It's easier with two of you, or afterwards, when nobody is watching. Small things count too.
    .asked =
        what would make helping easier
        is there an easy way to help
        can you help without being seen
        is it easier with a friend
    .after =
        what would make it easier
        is there another way
about-nina-why_hard-body = My heart bangs, my hands go cold, and my feet seem to be glued down.
    .asked =
        what does being scared feel like
        what happens when you freeze
        how does fear feel for you
        why do you freeze
    .after =
        what's that like
        i know that feeling
about-nina-in_his_place-worst = I think the worst bit would be the people who are usually nice. You'd never know who is safe.
    .asked =
        what would be the worst thing for you as emil
        what must be worst for emil
        what is it like to be emil
        would you cope in emil's place
    .after =
        what would be worst
        that's true
about-nina-my_friends-popular = Marco and Kira get the most attention. I'm not sure that's the same as being liked.
    .asked =
        who is the most popular in your class
        who are the cool kids
        who is the boss of your class
        do you want to be popular
    .after =
        who is popular
        who is cool
about-nina-my_friends-good = A good friend is someone you can say "I don't like that" to, and they stay.
    .asked =
        what makes a good friend
        what is a real friend
        what do you like in a friend
        how do you know someone is a friend
    .after =
        what's a good friend
        real friends
about-nina-still_laughing-straight = Keeping a straight face means not laughing, or even smiling. Pressing your toes into your shoes helps.
    .asked =
        what is a straight face
        how do you stop yourself laughing
        is there a trick for not laughing
        how do you keep from laughing
    .after =
        how do you do that
        is there a trick
about-nina-said_sorry-hard = To say sorry, you have to say out loud what you did. That's the hard bit.
    .asked =
        why is saying sorry hard
        is it difficult to apologise
        what is hard about a sorry
        how do you say sorry properly
    .after =
        is that hard
        why is it hard
about-nina-stood_up-quiet = You can not laugh, or sit with him, or tell a grown-up. None of those needs a big voice.
    .asked =
        what are quiet ways to help
        how can you help without speaking up
        what can a bystander do
        how can you help quietly
    .after =
        like what
        which quiet ways
about-nina-has_ally-who = Theo is the easiest to talk to about serious things. He never passes anything on.
    .asked =
        who can you trust in your class
        who is easiest to talk to
        can you trust theo
        who keeps secrets in your class
    .after =
        who could you ask
        who do you trust
about-nina-marco_and_me-funny = His talent show was the funniest thing I've ever seen. He did a whole farm, and nobody got hurt.
    .asked =
        is marco funny
        when is marco really funny
        do you like his jokes
        what is good about marco
    .after =
        is he funny
        like when
about-nina-marco_and_me-gang = Marco hasn't got a proper gang. He's got Kira, and whoever happens to be laughing.
    .asked =
        has marco got a gang
        has marco got friends
        who are marco's friends
        who is marco's best friend
    .after =
        who is in his gang
        has he got friends
about-nina-kira_and_me-choose = I don't want to have to choose between Kira and being fair. I'd like her to come with me.
    .asked =
        would you choose kira or emil
        are you scared of losing kira
        would you give up kira
        do you have to choose between them
    .after =
        what if you lose her
        would you choose
about-nina-emils_friends-fence = From the fence you can see the real planes coming in to land. And nobody can come up behind you.
    .asked =
        why does emil like the fence
        what does emil do by the fence
        why does emil stand at the fence
        what can you see from the fence
    .after =
        why the fence
        what does he do there
about-nina-emils_friends-cousin = His best friend is his cousin. I've only seen him once, at the school fair, and Emil talked and talked.
    .asked =
        who is emil's cousin
        who is emil's best friend
        do you know emil's cousin
        has emil got friends outside school
    .after =
        who is his cousin
        do you know him
about-nina-marco_sorry-enough = That's for Emil to decide. Nobody has to forgive straight away.
    .asked =
        is sorry enough
        does emil have to forgive marco
        does a sorry make it all right
        should emil forgive him
    .after =
        is that enough
        does that fix it
about-nina-break_time-wet = In a wet break we stay in the classroom, and it gets very loud. The teacher watches three rooms from the corridor.
    .asked =
        what is a wet break
        what do you do at break when it rains
        do you stay inside when it rains
        who watches you in a wet break
    .after =
        and when it rains
        what about rain
about-nina-break_time-snack = I have an apple and a cheese sandwich. The apple has usually been juggled.
    .asked =
        what do you eat at break
        what is in your lunch box
        do you bring a snack
        what is your break time snack
    .after =
        do you eat anything
        any snack
about-nina-tummy_ache-why_you = Watching hurts too, even when it isn't you. I didn't know that before.
    .asked =
        why does it hurt you if it isn't you
        why do you care so much
        why does it upset you
        does watching hurt too
    .after =
        but it isn't you
        why you
about-nina-who_emil-age = Emil is nine, nearly ten. He's in my class.
    .asked =
        how old is emil
        is emil in your class
        is emil younger than you
        what age is emil
    .after =
        how old is he
        is he in your class
about-nina-who_emil-size = Emil is small and thin, and Marco is a whole head taller. He's not the fighting kind.
    .asked =
        how tall is emil
        is emil small
        is emil strong
        can emil fight
    .after =
        is he small
        is he strong
about-nina-who_emil-clever = Emil is really clever. In maths I can see him writing the answer before the question is finished.
    .asked =
        is emil clever
        is emil good at school
        what is emil good at
        is emil slow
    .after =
        is he clever
        what's he good at
about-nina-who_emil-sister = Emil has a big sister called Ada, who is fourteen. She fetches him from school, and she's nearly always late.
    .asked =
        has emil got brothers or sisters
        who is emil's sister
        who picks emil up
        why is emil's sister late
    .after =
        has he got a sister
        who fetches him
about-nina-who_emil-parents = He lives with his mum and dad, and they seem nice. I don't know how much he tells them.
    .asked =
        do emil's parents know
        what are emil's parents like
        has emil told his mum
        do you know emil's family
    .after =
        and his parents
        do his parents know
about-nina-who_emil-home = Emil lives out near the airport. I've never been to his house.
    .asked =
        where does emil live
        have you been to emil's house
        does emil live near you
        is emil your neighbour
    .after =
        where does he live
        near you
about-nina-who_emil-pet = Emil has a budgie. Sometimes there's a little blue feather on his jumper.
    .asked =
        has emil got a pet
        does emil like animals
        what pet does emil have
        has emil got a bird
    .after =
        any pets
        has he got a pet
about-nina-who_emil-likes = Emil loves planes, paper ones and real ones. He reads a lot too.
    .asked =
        what does emil like
        what are emil's hobbies
        what does emil do for fun
        why does emil like planes
    .after =
        what does he like
        his hobbies
about-nina-who_emil-shy = I don't think he's shy inside. He used to put his hand up all the time.
    .asked =
        is emil shy
        is emil quiet
        does emil talk much
        was emil always so quiet
    .after =
        is he shy
        is he quiet
about-nina-who_emil-kind = Emil is one of the kindest in our class. He lends you things before you've asked.
    .asked =
        is emil nice
        is emil kind
        is emil ever mean
        is emil friendly
    .after =
        is he nice
        he sounds nice
about-nina-who_emil-birthday = Emil's birthday is in April. Last time he brought a paper plane for everyone in the class.
    .asked =
        when is emil's birthday
        have you been to emil's party
        does emil have birthday parties
        when will emil be ten
    .after =
        when's his birthday
        when is he ten
about-nina-who_emil-answers = Emil can think of good answers. But they need a run-up, and Marco doesn't like waiting.
    .asked =
        why is it hard for emil to answer back
        can emil stick up for himself
        is emil good at comebacks
        can't emil just tell marco to stop
    .after =
        can't he answer back
        can he defend himself
about-nina-who_marco-age = Marco is ten and a half. He's in my class, and he's the oldest.
    .asked =
        how old is marco
        is marco in your class
        what age is marco
        is marco a big kid
    .after =
        how old is he
        is he in your class
about-nina-who_marco-size = Marco is a head taller than me, and quite strong. But it's his mouth that people are scared of.
    .asked =
        how tall is marco
        is marco strong
        is marco bigger than you
        is marco scary
    .after =
        is he big
        is he strong
about-nina-who_marco-popular = Everybody wants to be near Marco. I think for lots of them it's like standing behind the hose.
    .asked =
        is marco popular
        does everyone like marco
        why is marco popular
        are the others scared of marco
    .after =
        is he popular
        do people like him
about-nina-who_marco-sister = Marco has a little sister who is four. I've seen him carry her on his shoulders, doing horse noises.
    .asked =
        has marco got brothers or sisters
        has marco really got a little sister
        is marco nice to his sister
        can marco's sister really read
    .after =
        has he got a sister
        any siblings
about-nina-who_marco-home = Marco lives over the garage where his dad works. I don't know what it's like at his home.
    .asked =
        where does marco live
        what are marco's parents like
        does marco have problems at home
        do you know marco's family
    .after =
        where does he live
        and his parents
about-nina-who_marco-school = He's good at gym and at talking. When it's nearly his turn to read, he always needs the toilet.
    .asked =
        is marco good at school
        is marco clever
        can marco read well
        what is marco bad at
    .after =
        is he clever
        is he good at school
about-nina-who_marco-voices = He can do every teacher, the school bell and a sheep, and I'm sure he can do me. It's a real talent, when it's used nicely.
    .asked =
        what voices can marco do
        is marco good at voices
        does marco copy the teachers
        can marco do your voice
    .after =
        which voices
        is he good at it
about-nina-who_marco-before = I've known Marco since our first day. He was always loud, but it only turned mean last year.
    .asked =
        how long have you known marco
        was marco always like this
        did marco use to be nice
        was marco always mean
    .after =
        was he always like that
        since when
about-nina-who_marco-likes = Marco likes basketball, chips and being looked at. He hasn't got a pet, as far as I know.
    .asked =
        what does marco like
        what are marco's hobbies
        has marco got a pet
        what sport does marco play
    .after =
        what does he like
        his hobbies
about-nina-who_marco-with_emil = Marco and Emil were never friends, but they never had a row either. Emil hadn't done anything to him.
    .asked =
        were marco and emil ever friends
        did emil do something to marco
        did marco and emil have a fight before
        is marco jealous of emil
    .after =
        were they friends
        did they fall out
about-nina-who_marco-grown_ups = With grown-ups Marco is very polite. He even holds the door.
    .asked =
        is marco nice to teachers
        how does marco act with adults
        do the teachers like marco
        is marco naughty in class
    .after =
        and with teachers
        is he rude to teachers
about-nina-who_marco-alone = On his own, Marco is much quieter. It's as if somebody has switched him off.
    .asked =
        what is marco like on his own
        is marco different when he is alone
        is marco nicer without the others
        does marco need people watching
    .after =
        and on his own
        is he always loud
about-nina-who_marco-bad = I don't think he's bad all through. But I don't think that helps Emil much.
    .asked =
        is marco a bad person
        is marco evil
        is marco all bad
        can marco be nice
    .after =
        is he bad
        is he ever nice
about-nina-who_kira-age = Kira is ten, and she's in my class. She's three weeks older than me, and she mentions it a lot.
    .asked =
        how old is kira
        is kira in your class
        when is kira's birthday
        what age is kira
    .after =
        how old is she
        is she in your class
about-nina-who_kira-mean = Kira isn't mean on her own. Next to Marco she gets a different, louder laugh.
    .asked =
        is kira mean
        is kira nice
        is kira a bully too
        is kira different with marco
    .after =
        is she mean
        is she kind
about-nina-who_kira-dance = Kira is brilliant at dancing, and she came first in a contest. She even dances in the dinner queue.
    .asked =
        is kira a good dancer
        what are kira's hobbies
        what does kira like
        what kind of dancing does kira do
    .after =
        is she good
        what does she like
about-nina-who_kira-pets = Kira has two guinea pigs, Salt and Vinegar. Vinegar is the one who bites.
    .asked =
        has kira got pets
        what are kira's guinea pigs called
        does kira have animals
        has kira got guinea pigs
    .after =
        any pets
        has she got pets
about-nina-who_kira-family = Kira lives in the tall block by the park, with her dad and her gran. She hasn't got brothers or sisters.
    .asked =
        where does kira live
        has kira got siblings
        who does kira live with
        has kira got a sister
    .after =
        where does she live
        any siblings
about-nina-who_kira-love = Kira isn't in love with Marco. She'd have told me, about a hundred times.
    .asked =
        is kira in love with marco
        is kira marco's girlfriend
        does kira fancy marco
        are kira and marco a couple
    .after =
        does she fancy him
        is she his girlfriend
about-nina-who_kira-girls = Some girls stopped talking to her last year, for no reason. I didn't stop, but I didn't say anything to them either.
    .asked =
        was kira ever left out
        what did the girls do to kira
        was kira bullied
        what happened to kira last year
    .after =
        what happened last year
        which girls
about-nina-who_kira-with_theo = Kira thinks Theo is too slow, and Theo thinks Kira is too loud. They manage, for my sake.
    .asked =
        are kira and theo friends
        does kira like theo
        do your friends get on
        does theo like kira
    .after =
        and theo
        does she like theo
about-nina-who_theo-age = Theo is nine and three quarters, and he's in my class. He likes to be exact.
    .asked =
        how old is theo
        is theo in your class
        what age is theo
        is theo younger than you
    .after =
        how old is he
        is he in your class
about-nina-who_theo-friend = I think Theo and I are friends. We've never said so, we've just ended up in the same places for years.
    .asked =
        is theo your friend
        are you friends with theo
        how long have you known theo
        do you play with theo
    .after =
        is he your friend
        do you like him
about-nina-who_theo-chess = Theo is the best at chess in our year. He even beat a boy from Year Six.
    .asked =
        is theo good at chess
        is theo clever
        what is theo good at
        what are theo's hobbies
    .after =
        is he good
        is he clever
about-nina-who_theo-family = Theo has two mums and twin brothers who are two. He says he comes to school for the quiet.
    .asked =
        has theo got brothers or sisters
        who does theo live with
        what is theo's family like
        has theo got twins
    .after =
        any siblings
        and his family
about-nina-who_theo-pets = Theo has stick insects. He showed me them once, and I admired a stick.
    .asked =
        has theo got pets
        what pet does theo have
        does theo like animals
        what are theo's stick insects like
    .after =
        any pets
        has he got pets
about-nina-who_theo-brave = Theo is careful, a bit like me. He's kind, but he doesn't like going first.
    .asked =
        is theo brave
        is theo shy
        is theo nice
        is theo scared of marco too
    .after =
        is he brave
        is he nice
about-nina-who_theo-with_marco = Theo isn't friends with Marco. He mostly tries to be where Marco isn't.
    .asked =
        is theo friends with marco
        is theo in marco's gang
        does theo like marco
        does theo play with marco
    .after =
        and marco
        is he with marco
about-nina-word_robot-why = Robots in old films talk in bits. It's meant to make Emil sound like a thing, and not a person.
    .asked =
        why would anyone say robot
        what has a robot got to do with stammering
        why is robot an insult
        is robot a mean name
    .after =
        why a robot
        that's mean
about-nina-word_pepper_pot-sounds = Emil mostly gets stuck at the start of a word. Sometimes he quickly picks another word instead.
    .asked =
        which words are hard for emil
        which letters does emil get stuck on
        does emil avoid words
        what sounds are difficult for him
    .after =
        which words
        which sounds
about-nina-word_pause-wait = It's mostly two or three seconds. It only feels long if you're being impatient.
    .asked =
        how long does emil get stuck
        does emil take long to talk
        how long do you have to wait for emil
        is emil really that slow at talking
    .after =
        how long
        is it long
about-nina-word_copying-teachers = A teacher's voice is only a voice. Emil's stammer is the thing he finds hardest, and he has to hear it all day.
    .asked =
        is copying voices always mean
        why is it worse to copy emil
        is it okay to copy teachers
        what is wrong with doing voices
    .after =
        is it always mean
        why is it worse
about-nina-word_copying-behind = Behind his back, when he isn't there, it's still mean. It's like practising for when he is.
    .asked =
        is it okay if emil can't hear it
        is it mean behind his back
        what does behind his back mean
        does it matter if he isn't there
    .after =
        even if he can't hear
        and behind his back
about-nina-word_weird-normal = I don't know anyone who is all normal. Theo counts stairs, and Kira dances in lifts.
    .asked =
        is anybody normal
        is it bad to be different
        are you weird too
        what is normal
    .after =
        is that bad
        everybody
about-nina-only_a_joke-bullying = Bullying is when it's the same person again and again, and they can't make it stop.
    .asked =
        what is bullying
        what is the difference between teasing and bullying
        when does a joke become bullying
        what counts as bullying
    .after =
        what's the difference
        when is it bullying
about-nina-word_boring-worse = Being called boring lasts a minute. A bad conscience lasts right through bedtime.
    .asked =
        is being boring so bad
        would you rather be boring or mean
        does it matter if he calls you boring
        what is worse than being boring
    .after =
        so what
        is that so bad
about-nina-going_red-trick = I haven't found a trick. It goes away fastest when nobody mentions it.
    .asked =
        how do you stop going red
        is there a trick against blushing
        what helps when you blush
        can you hide going red
    .after =
        what helps
        me too
about-nina-word_telling_tales-class = In our class, tell-tale is about the worst thing you can be called. That's very handy for anyone who is mean.
    .asked =
        does your class hate snitches
        would they call you a snitch
        are you scared of being a tell tale
        what happens to snitches at your school
    .after =
        would they call you that
        is that bad
about-nina-word_bystander-sides = I used to think that watching was no side at all. But from Emil's chair it looks like Marco's.
    .asked =
        is doing nothing taking a side
        can you stay neutral
        is just watching bad
        is it wrong to do nothing
    .after =
        is that bad
        but you only watch
about-nina-word_register-emil = You only have to say "good morning". For Emil that can be the hardest bit of the day.
    .asked =
        what do you say at the register
        is the register hard for emil
        does emil have to answer the register
        why is good morning hard for him
    .after =
        what do you say
        and emil
about-nina-our_classroom-emil = Emil sits at the front, two tables from me and a long way from Marco. I can see the back of his neck.
    .asked =
        where does emil sit
        do you sit next to emil
        who sits next to emil
        does emil sit near marco
    .after =
        and emil
        near emil
about-nina-our_classroom-marco = Marco sits at the back, where he can see everybody. You can feel it when he looks at you.
    .asked =
        where does marco sit
        do you sit near marco
        does marco sit behind you
        who sits next to marco
    .after =
        and marco
        near marco
about-nina-our_classroom-pet = We haven't got a class pet, only the tomatoes. They've all got names, though.
    .asked =
        have you got a class pet
        why are there tomatoes in your classroom
        do you eat the tomatoes
        are there plants in your classroom
    .after =
        tomatoes
        any animals
about-nina-reading_turns-emil = Mr Okafor has told Emil that he can pass. Emil doesn't want to be the only one who does.
    .asked =
        why does emil have to read aloud
        can't emil skip his turn
        does the teacher make emil read
        does emil want to read aloud
    .after =
        even emil
        can't he skip it
about-nina-reading_turns-mistake = I once read "pirate" as "parrot" for a whole page. I still go red about it.
    .asked =
        have you ever made a mistake reading aloud
        are you good at reading aloud
        do you get nervous reading
        do you ever get stuck on words
    .after =
        are you good at it
        do you make mistakes
about-nina-our_playground-games = People play basketball, tag and football, and there aren't any swings. In autumn everybody collects conkers.
    .asked =
        what do children play in your playground
        what do the others do at break
        can you play football at break
        are there swings at school
    .after =
        what do people play
        any swings
about-nina-break_duty-gate = The teacher has to watch that nobody runs out on the road. You can go over any time, but everybody sees you go.
    .asked =
        why does the teacher stand at the gate
        how far away is the gate
        can you go to the teacher at break
        why can't the teacher hear
    .after =
        why at the gate
        can you go to him
about-nina-school_dinners-taste = The food is all right. The pasta is good, but on Wednesdays there are mushrooms in things.
    .asked =
        is the school food nice
        what is your favourite school dinner
        does the canteen food taste good
        what is the worst school dinner
    .after =
        is it nice
        does it taste good
about-nina-school_dinners-emil = Emil could point, but he wants to say it like everybody else. The dinner lady always waits.
    .asked =
        can't emil just point at the food
        is ordering lunch hard for emil
        is the dinner lady nice to emil
        why does emil have to say what he wants
    .after =
        and emil
        can't he point
about-nina-school_dinners-seat = I mostly sit at the table by the radiator, with Theo. There's room for four.
    .asked =
        who do you sit with at lunch
        where do you sit in the canteen
        is there room at your table
        do you eat with theo
    .after =
        who do you sit with
        where do you sit
about-nina-school_rules-break = First Mr Okafor talks to you on your own. If it goes on, he rings your parents.
    .asked =
        what happens if you break a rule
        what punishments are there at your school
        what does mr okafor do about bullying
        can you get thrown out of school
    .after =
        what if you break them
        and if not
about-nina-school_rules-phones = Phones have to stay in your bag, switched off. So nobody films anything.
    .asked =
        are phones allowed at your school
        could you film marco
        does anyone film it
        can you use a phone at break
    .after =
        and phones
        what about phones
about-nina-class_play-lines = Emil has two lines: "Your Majesty, I bring news" and "The goat has got it". He asked for that part himself.
    .asked =
        what are emil's lines
        what does emil say in the play
        did emil want to be in the play
        what does the messenger say
    .after =
        what does he say
        what are his lines
about-nina-class_play-parts = Marco is the king, Kira is the dancing goat, and Theo does the curtain.
    .asked =
        who is the king in the play
        what part has marco got
        what does kira play
        who else is in the play
    .after =
        who is the king
        and marco
about-nina-class_play-when = It's at the end of term, in the gym, for all the parents. I'm practising standing still.
    .asked =
        when is the play
        who will watch the play
        are you nervous about the play
        where is the play
    .after =
        when is it
        are you nervous
about-nina-class_play-tree = I stand at the back and hold two branches, and that's enough for me. In the storm I get to wobble.
    .asked =
        what does the tree do
        why are you a tree
        do you like being a tree
        didn't you want a bigger part
    .after =
        a tree
        why a tree
about-nina-class_talks-others = Emil's is about paper planes, Theo's about bridges, and Kira's about dancing. Marco says he'll make his up.
    .asked =
        what is emil's talk about
        what is marco's talk about
        what are the others' talks about
        what is theo's talk about
    .after =
        and the others
        and emil's
about-nina-class_talks-nervous = I get nervous days before. I'm going to hold my toy otter, so that they look at him.
    .asked =
        are you nervous about your talk
        do you like giving talks
        are you scared of presenting
        have you practised your talk
    .after =
        are you nervous
        is that scary
about-nina-our_library-atlas = The animal atlas has every animal in the world, on maps. The otters are on page ninety-two.
    .asked =
        what is in the animal atlas
        what book do you hide behind
        do you really read the big book
        what is an atlas
    .after =
        what's in it
        do you read it
about-nina-our_library-quiet = You're only allowed to whisper, and the librarian sits right at the front. But you can be mean in a whisper too.
    .asked =
        is the library quiet
        is it safe in the library
        can you talk in the library
        is there a librarian
    .after =
        is it quiet
        is it safe there
about-nina-our_park-swings = I like the swings best. I've gone off the climbing frame, since my arm.
    .asked =
        what do you do in the park
        do you like swings
        do you still go on the climbing frame
        do you like playgrounds
    .after =
        what do you do there
        do you like it
about-nina-our_coats-hidden = I hid there myself, after the wet trousers. It smells of rain and old bananas.
    .asked =
        have you ever hidden in the coats
        where do you hide at school
        have you got a hiding place
        what is it like behind the coats
    .after =
        have you hidden there
        how do you know
about-nina-gym_lessons-emil = Emil runs quite fast, but he shuts his eyes when a ball comes.
    .asked =
        is emil good at sport
        can emil catch
        is emil fast
        does emil like gym
    .after =
        and emil
        is emil good
about-nina-gym_lessons-teams = Mr Okafor counts us off into teams. So nobody gets picked last.
    .asked =
        who picks the teams
        do you get picked last
        does emil get picked last
        how do you make teams in gym
    .after =
        who picks
        how do you choose teams

## Marco

about-marco-age-tall = I'm one metre fifty-two. Oldest and tallest, both me.
    .asked =
        how tall are you
        are you the tallest
        are you the oldest
        are you big
    .after =
        how tall
        and how big
about-marco-age-class = Year Five, with Mr Okafor. I sit at the back, where the view is.
    .asked =
        what year are you in
        where do you sit
        who is your teacher
        are you in nina's class
    .after =
        what class
        which year
about-marco-family-cousins = All right, it's eleven cousins, nearly all older. They sound like a hundred.
    .asked =
        how many cousins have you really got
        have you really got a hundred cousins
        are your cousins older
        what are your cousins like
    .after =
        a hundred
        really
about-marco-family-loud = On Sundays we all eat at Gran's, and everybody talks at once. If you're funny, they stop for a second.
    .asked =
        why do you have to be loud
        does nobody listen to you at home
        is it noisy at your house
        what are family dinners like
    .after =
        why
        does nobody listen
about-marco-siblings-name = She's called Lia, and she's four. She can't say it properly, so it's Ia.
    .asked =
        what is your sister called
        how old is your sister
        what is your sister's name
        who is lia
    .after =
        what's her name
        how old is she
about-marco-siblings-nice = I'm always nice to Lia. If anyone laughed at how she talks, I'd go mad.
    .asked =
        are you nice to your sister
        do you tease your sister
        what if someone bullied your sister
        do you love your sister
    .after =
        are you nice to her
        do you like her
about-marco-siblings-reads = She can't read, she's four. I do her bedtime stories, but I make them up from the pictures.
    .asked =
        can your sister really read
        do you read to your sister
        does your sister read faster than emil
        what do you play with your sister
    .after =
        can she read
        what do you play
about-marco-dad-job = Dad fixes cars, from seven until dark. Sometimes I'm allowed to hold the lamp.
    .asked =
        what is your dad's job
        where does your dad work
        do you help your dad
        why is your dad so tired
    .after =
        what does he do
        why is he tired
about-marco-dad-nice = Dad's all right, he's just asleep a lot. I've made him laugh four times this year.
    .asked =
        is your dad nice
        is your dad strict
        does your dad laugh at your jokes
        do you wish your dad had more time
    .after =
        is he nice
        that's sad
about-marco-home-noisy = It bangs all day and smells of tyres. I like it, it's never too quiet.
    .asked =
        is it loud over the garage
        what is your flat like
        do you like your home
        does it smell of cars
    .after =
        is it loud
        do you like it
about-marco-home-room = I've got my own room, with a mirror for practising faces.
    .asked =
        have you got your own room
        what is your room like
        do you share a room
        what is in your bedroom
    .after =
        your own room
        and your room
about-marco-pets-parrot = Mum says one of us repeating everything is enough. I'd have called him Echo.
    .asked =
        why can't you have a parrot
        why do you want a parrot
        what would you call your parrot
        what would you teach a parrot
    .after =
        why not
        why a parrot
about-marco-hobbies-best = My best one is the head teacher, with the keys. I once made a whole corridor go quiet.
    .asked =
        which voice is your best
        who can you copy best
        what voices can you do
        can you do mr okafor
    .after =
        which is your best
        like who
about-marco-hobbies-how = I hear something once and it stays in my ear. Then I practise in the bath.
    .asked =
        how do you do voices
        how did you learn to do voices
        do you practise your voices
        is doing voices hard
    .after =
        how do you do it
        is it hard
about-marco-hobbies-show_me = Voices don't work in writing. Just imagine a really brilliant sheep.
    .asked =
        can you do a voice for me
        do an impression
        show me a voice
        can you do my voice
    .after =
        do one
        show me
about-marco-sport-team = I play on Tuesdays, under the hoop. I can't dunk yet, but nearly.
    .asked =
        are you in a basketball team
        can you dunk
        are you good at basketball
        what position do you play
    .after =
        are you good
        in a team
about-marco-sport-football = Football's okay, whoever is playing. I'd rather be the commentator.
    .asked =
        do you like football
        do you play football
        messi or ronaldo
        which team do you support
    .after =
        what about football
        and football
about-marco-books-why = They're not boring if someone else reads them. I actually want to know about that captain.
    .asked =
        why are books boring
        do you really hate books
        do you like being read to
        do you like the class book
    .after =
        why
        all books
about-marco-books-comics = I only look at comics. You can tell what's going on from the faces.
    .asked =
        do you like comics
        do you read manga
        have you read harry potter
        do you read anything
    .after =
        what about comics
        not even comics
about-marco-food-everything = Ketchup, mayo, cheese and onions. You need a fork to find the chips.
    .asked =
        what do you put on your chips
        what is everything on chips
        do you like ketchup
        how do you eat your chips
    .after =
        like what
        everything
about-marco-food-pizza = Pizza's great, and so is anything sweet. I don't do peas.
    .asked =
        do you like pizza
        do you like sweets
        what food do you hate
        do you like vegetables
    .after =
        what about pizza
        anything else
about-marco-colour-why = You can see red from the back row.
    .asked =
        why do you like red
        why is red your favourite
        do you always wear red
        what is good about red
    .after =
        why
        why red
about-marco-good_at-else = Basketball, and remembering things I've heard. I know my whole part in the play, and everybody else's.
    .asked =
        what else are you good at
        are you only good at jokes
        have you got a good memory
        are you clever
    .after =
        what else
        is that all
about-marco-bad_at-letters = They swap places, and b turns into d. By the end of the line I've forgotten the start.
    .asked =
        what do the letters do
        why is reading hard for you
        what happens when you read
        why won't the letters keep still
    .after =
        what do you mean
        how do they move
about-marco-bad_at-dyslexia = I don't know if there's a name for it. I thought I was just bad at it.
    .asked =
        have you got dyslexia
        are you dyslexic
        have you been tested for reading
        is there a name for your reading problem
    .after =
        is that dyslexia
        maybe you're dyslexic
about-marco-bad_at-help = I've never asked for help with it. Then I'd have to show someone how bad it is.
    .asked =
        do you get help with reading
        why don't you ask for help
        have you asked mr okafor to help you read
        does anyone practise reading with you
    .after =
        ask for help
        does anyone help you
about-marco-bad_at-alike = His words get stuck coming out, and mine going in. Huh. I hadn't thought of that.
    .asked =
        isn't that like emil's stammer
        are you and emil alike
        do you both struggle with words
        haven't you got the same problem as emil
    .after =
        that's like emil
        just like emil
about-marco-fears-quiet = When it's quiet, they're just looking at me. Only me, with no joke in front.
    .asked =
        why don't you like it quiet
        what happens when nobody laughs
        what is bad about silence
        how does it feel when a joke fails
    .after =
        why not
        what's wrong with quiet
about-marco-worries-dodge = I go to the toilet, or I make something happen. It mostly works.
    .asked =
        what do you do when it is your turn to read
        how do you get out of reading
        do you ever read aloud
        how do you hide your reading
    .after =
        what do you do then
        and then
about-marco-worries-laugh = They'd laugh. I know they would, I've trained them.
    .asked =
        what would happen if you read aloud
        would they laugh at you
        why are you scared of reading aloud
        are you afraid of being laughed at
    .after =
        why
        would they laugh
about-marco-wishes-show = It'd be called The Marco Show, with all my voices. Dad would have a seat in the front row.
    .asked =
        what would your show be like
        what would your show be called
        who would watch your show
        do you want to be famous
    .after =
        what kind of show
        who would come
about-marco-future_job-why = You get paid for what I get told off for. Or I'll do voices for cartoons.
    .asked =
        why do you want to be a comedian
        what does a comedian do
        would you be a good comedian
        what else could you be
    .after =
        why
        what's that
about-marco-best_friend-kira = Kira's my best audience, that's all. I don't know if she'd stay if I wasn't funny.
    .asked =
        is kira your friend
        do you like kira
        is kira your best friend
        is kira your girlfriend
    .after =
        what about kira
        and kira
about-marco-best_friend-lonely = They're probably all busy. It's fine. I go and sit on the swings.
    .asked =
        are you lonely
        why does nobody come round
        have you got real friends
        what do you do after school
    .after =
        why not
        that's sad
about-marco-spelling_test-felt = I laughed along, louder than all of them. Then I sat in one of Dad's cars for an hour.
    .asked =
        how did you feel about the spelling test
        did you cry when your cousins laughed
        what did you do when they read it out
        did your cousins hurt you
    .after =
        how did you feel
        that's mean
        did you cry
about-marco-spelling_test-mark = I got two words right, out of twenty. One was "the".
    .asked =
        how bad was your spelling test
        how many mistakes did you make
        what mark did you get in spelling
        are you bad at spelling
    .after =
        how bad was it
        how many mistakes
about-marco-spelling_test-nobody = Nobody said stop. One would have been enough.
    .asked =
        did anyone stick up for you
        did your parents stop your cousins
        did anyone help you at that dinner
        what did the grown ups do at dinner
    .after =
        did nobody help
        what did your parents do
about-marco-first_laugh-dad = A van broke down, and he had to fix it. I kept looking at the door the whole time.
    .asked =
        why didn't your dad come
        did your dad come to the talent show
        were you sad that your dad missed it
        where was your dad at the show
    .after =
        did he come
        why not
        that's sad
about-marco-first_laugh-act = I did a whole farm having an argument. I won a cup as big as an egg.
    .asked =
        what did you do in the talent show
        what did you win at the talent show
        which voices did you do on stage
        what was your act
    .after =
        what did you do
        what did you win
about-marco-excuse-why_emil = He's easy to copy, and he doesn't answer back quickly. That sounds bad, when I say it.
    .asked =
        why emil
        why him and not someone else
        why did you choose emil
        why always emil
    .after =
        why him
        but why emil
about-marco-excuse-hate = I don't hate Emil. I hardly know him.
    .asked =
        do you hate emil
        what have you got against emil
        don't you like emil
        is emil your enemy
    .after =
        do you hate him
        don't you like him
about-marco-excuse-if_you = If someone copied my reading, I'd never come to school again. Yeah, I know. Don't say it.
    .asked =
        how would you feel if someone copied you
        what if they laughed at your reading
        would you like it if it was you
        imagine you were emil
    .after =
        what if it was you
        would you like that
about-marco-excuse-jealous = He's read that fat book three times, and I can't get through one page. So maybe a bit.
    .asked =
        are you jealous of emil
        do you envy emil
        is emil better at reading than you
        do you wish you could read like emil
    .after =
        are you jealous
        so you're jealous
about-marco-excuse-feels = When they laugh, I feel about three metres tall. It's gone again by the time I get home.
    .asked =
        how does it feel when they laugh for you
        why do you need the laughs
        do you like making them laugh
        why is laughing so important to you
    .after =
        does that feel good
        why do you need that
about-marco-excuse-no_reason = I know it's not a good reason. You asked why, not if it's fair.
    .asked =
        do you think that is a good reason
        is that fair on emil
        is that an excuse
        does that make it okay
    .after =
        that's no excuse
        that's not fair
about-marco-excuse-cant_help = I know he can't help it. I can't help the letters either.
    .asked =
        do you know he can't help stammering
        do you think emil does it on purpose
        do you know what a stammer is
        don't you know it isn't his fault
    .after =
        he can't help it
        it's not his fault
about-marco-excuse-scared = They laugh because I'm funny. Don't they? I've never asked.
    .asked =
        do they only laugh because they are scared
        do you know people are scared of you
        do they really find you funny
        is the laughing real
    .after =
        maybe they're scared
        they don't really like it
about-marco-excuse-lotte = Lotte didn't laugh at my joke, so I didn't let her play. I never thought she'd actually leave.
    .asked =
        what about lotte
        why did you leave lotte out
        did lotte leave because of you
        do you remember lotte
    .after =
        and lotte
        was there someone before
about-marco-excuse-other_jokes = I can do sheep and teachers, and that gets laughs too. It's just more work.
    .asked =
        can you be funny without being mean
        why not make other jokes
        can't you joke about something else
        do you know any nice jokes
    .after =
        do other jokes
        be funny another way
about-marco-mum-strict = Mum's nice, until she uses my whole name. Then I run.
    .asked =
        is your mum strict
        is your mum nice
        does your mum tell you off
        do you get on with your mum
    .after =
        is she nice
        is she strict
about-marco-mum-hair = She cuts mine in the kitchen. The curls are real, before you ask.
    .asked =
        does your mum cut your hair
        are your curls real
        is your mum a hairdresser
        who cuts your hair
    .after =
        does she cut yours
        yours too
about-marco-grandparents-stories = Gran's stories are about wolves and her old village. I got the voices from her.
    .asked =
        what stories does your gran tell
        is your gran funny
        do you see your gran a lot
        do you like your gran
    .after =
        what stories
        is she nice
about-marco-games-which = FIFA and Mario Kart, on my cousin's old console. I do the commentary.
    .asked =
        do you play fifa
        do you play mario kart
        have you got a console
        what is your favourite video game
    .after =
        which ones
        on what
about-marco-games-online = I've played Minecraft, Roblox and Fortnite at my cousins'. I don't use the chat.
    .asked =
        do you play minecraft
        do you play fortnite
        do you play roblox
        do you play online
    .after =
        what about minecraft
        and fortnite
about-marco-subject-teacher = School's so-so, and Mr Okafor's all right. He waits for you to answer, though, and I hate that.
    .asked =
        do you like mr okafor
        is your teacher nice
        are you scared of the teacher
        do you like school
    .after =
        and the teacher
        do you like him
about-marco-subject-maths = I'm quick at maths, until it's a story about Anna and her apples. Anything with reading goes badly.
    .asked =
        are you good at maths
        do you like maths
        what is your worst subject
        do you get good marks
    .after =
        what about maths
        and maths
about-marco-films-best = Shrek. I can do the donkey better than the donkey.
    .asked =
        what is your favourite film
        which cartoon do you like best
        which film do you know by heart
        do you like shrek
    .after =
        which one
        like what
about-marco-animal-dogs = Dogs are better than cats. I can bark so well that they look round for the other dog.
    .asked =
        do you like dogs
        do you like cats
        can you do animal noises
        cats or dogs
    .after =
        what about dogs
        and cats
about-marco-who_nina-why_her = She looked as if she wasn't going to laugh. If one doesn't, it can spread.
    .asked =
        why did you stare at nina
        why did you threaten nina
        why do you want nina to laugh
        why did you ask if she wants to be next
    .after =
        why her
        why does it annoy you
about-marco-who_nina-juggling = Her juggling's actually good. I tried it at home and broke a mug.
    .asked =
        can you juggle
        is nina good at juggling
        do you like nina's juggling
        have you tried juggling
    .after =
        is she good
        can you do that

## Emil

about-emil-siblings-late = Ada talks to her friends and forgets the time. But she's nice, and she always brings me a b-bun.
    .asked =
        why is your sister late
        is ada nice
        do you get on with your sister
        do you mind waiting for ada
    .after =
        why is she late
        is she nice
about-emil-home-loud = It's loud, but I like it. When a plane goes over, everybody has to stop talking, not just me.
    .asked =
        is it loud near the airport
        do the planes wake you
        do you like living by the airport
        do you watch the planes
    .after =
        is it loud
        do you like it
about-emil-pets-name = He's called Pilot. He's blue, and he's three.
    .asked =
        what is your budgie called
        what colour is your budgie
        how old is your budgie
        what is your bird's name
    .after =
        what's his name
        what colour is he
about-emil-pets-talks = He can say "ready for take-off". He never hurries me, so I never get stuck.
    .asked =
        can your budgie talk
        what does your budgie say
        why don't you stammer with your budgie
        what do you tell your budgie
    .after =
        can he talk
        why not
about-emil-hobbies-best = My best one is the Swift. It once flew right over the g-gym.
    .asked =
        which is your best plane
        how far do your planes fly
        what is your plane record
        have your planes got names
    .after =
        which is best
        how far
about-emil-hobbies-tip = Make both wings exactly the same, and press the folds hard. Then throw it gently.
    .asked =
        how do you make a good paper plane
        can you teach me to fold a plane
        have you got a tip for planes
        why does my plane crash
    .after =
        how do you do it
        can you teach me
about-emil-hobbies-loop = For a loop, you bend the back of the wings up a bit.
    .asked =
        how does a plane do a loop
        can your planes loop
        what tricks can your planes do
        how do you make it loop
    .after =
        can they loop
        any tricks
about-emil-books-best = I like the captain book from class best. I won't tell you the ending.
    .asked =
        what is your favourite book
        do you like the captain book
        what are you reading
        how does the captain book end
    .after =
        which book
        what's your favourite
about-emil-music-why = The tune pulls the words along. Lots of people who stammer can sing.
    .asked =
        why don't you stammer when you sing
        how can you sing without stuttering
        could you sing instead of talking
        is singing easier
    .after =
        why not
        really
about-emil-food-soup = I don't even like soup much. I'm practising asking for what I really want.
    .asked =
        do you like soup
        why do you ask for soup
        do you order things you don't want
        is pizza hard to say
    .after =
        do you even like soup
        that's sad
about-emil-future_job-pilot = I'd rather build them than fly them. Mine would be really quiet.
    .asked =
        do you want to be a pilot
        why do you want to build planes
        what kind of plane would you build
        have you been on a real plane
    .after =
        not a pilot
        what kind
about-emil-best_friend-cousin = He's called Finn, he's ten, and I see him on Saturdays. He talks so much that he's glad of the b-breaks.
    .asked =
        what is your cousin called
        how old is your cousin
        what is your cousin like
        how often do you see your cousin
    .after =
        what's his name
        is he nice
about-emil-stammering-feels = It's like a door that sticks. I can see the word on the other s-side.
    .asked =
        what does stammering feel like
        does stammering hurt
        what happens when you get stuck
        is it hard to talk
    .after =
        what's it like
        does it hurt
about-emil-stammering-finish = Please don't finish my words. People mostly guess wrong, and then I have to start again.
    .asked =
        should i finish your words
        do you mind if people guess the word
        can i help you with words
        what should people not do
    .after =
        can i help
        shall i guess
about-emil-stammering-stay = It might stay. My therapist says the main thing is that I say what I w-want.
    .asked =
        will your stammer go away
        can it be cured
        will you always stutter
        do you wish you didn't stammer
    .after =
        will it go away
        for ever
about-emil-stammering-words = P and B are the worst, and my own name. You can't swap your name for an easier word.
    .asked =
        which words are hardest
        which letters are difficult
        do you stammer on every word
        when is it worst
    .after =
        which words
        all words
about-emil-first_plane-soup = It was chicken soup, and I ate round the plane. I've still got it, it's a bit yellow.
    .asked =
        what soup did the plane land in
        have you still got your first plane
        did you eat the soup
        what happened to the first plane
    .after =
        in the soup
        that's funny
about-emil-the_bakery-order = Two poppy seed rolls. They were the best I've ever had.
    .asked =
        what did you order at the bakery
        what did you buy at the bakery
        were you proud at the bakery
        how did the bakery feel
    .after =
        what did you order
        well done
about-emil-the_bakery-therapist = I go once a week. We practise starting words softly, and we play a lot of games.
    .asked =
        what do you do in speech therapy
        what is a speech therapist
        is your therapist nice
        how often do you go to therapy
    .after =
        what's that
        what do you do there
about-emil-being_laughed_at-helps = If just one person doesn't laugh, I can look at them. That helps m-more than they think.
    .asked =
        what helps when they laugh
        what should the others do
        what do you want from your class
        does it help if one doesn't laugh
    .after =
        what would help
        what can they do
about-emil-who_nina-shorts = She needed them, and I had some. I know what it's like when everybody l-looks.
    .asked =
        why did you lend nina your shorts
        do you remember helping nina
        why didn't you laugh at nina
        why were you kind to nina
    .after =
        why did you do that
        that was kind

## Kira

about-kira-family-mum = Mum lives in another town. I see her in the holidays.
    .asked =
        where is your mum
        have you got a mum
        why don't you live with your mum
        do you see your mum
    .after =
        and your mum
        no mum
about-kira-family-gran = Gran is small, and everybody does what she says, even Dad. She sews my costumes.
    .asked =
        what is your gran like
        is your gran strict
        why is your gran the boss
        is your gran nice
    .after =
        is she strict
        why is she the boss
about-kira-pets-looks = Salt is white and Vinegar is brown. Vinegar bites, but only a bit.
    .asked =
        what do your guinea pigs look like
        do your guinea pigs bite
        why are they called salt and vinegar
        what colour are your guinea pigs
    .after =
        what do they look like
        why those names
about-kira-pets-eat = I give them hay and cucumber. They squeak whenever the fridge opens.
    .asked =
        what do your guinea pigs eat
        are your guinea pigs loud
        who feeds your guinea pigs
        do they squeak
    .after =
        what do they eat
        are they loud
about-kira-hobbies-kind = Hip-hop, twice a week. I started when I was five.
    .asked =
        what kind of dancing do you do
        do you do ballet
        how long have you been dancing
        do you go to dance lessons
    .after =
        what kind
        since when
about-kira-hobbies-lift = It's got a big mirror. Eleven floors is exactly one chorus.
    .asked =
        why do you dance in the lift
        do people see you in the lift
        what floor do you live on
        is there room in the lift
    .after =
        why the lift
        that's funny
about-kira-food-dumplings = They're made of potato, with gravy. I can eat four.
    .asked =
        what is in the dumplings
        what are dumplings
        how many dumplings can you eat
        what do the dumplings taste like
    .after =
        what's in them
        are they nice
about-kira-colour-week = Last week it was turquoise, and before that pink. But I always come back to purple.
    .asked =
        what was your colour last week
        does your favourite colour change
        why purple
        do you like pink
    .after =
        this week
        and last week
about-kira-bad_at-alone = When I'm on my own, I start thinking that everybody else is somewhere together.
    .asked =
        why can't you be alone
        why do you hate being on your own
        what happens when you are alone
        are you often alone
    .after =
        why
        me too
about-kira-best_friend-nina = I've known Nina since the sandpit. With her I don't have to be anything.
    .asked =
        how long have you known nina
        why do you like nina
        how did you meet nina
        do you miss nina
    .after =
        since when
        why nina
about-kira-best_friend-marco = With Marco it's fun, but tiring. And no, I'm not in love with him.
    .asked =
        is marco a good friend
        are you in love with marco
        is marco nice to you
        why only sort of with marco
    .after =
        why sort of
        and marco
about-kira-dropped-felt = It was like being a ghost. I spent a lot of breaks doing up my laces.
    .asked =
        how did it feel to be left out
        what did you do when they ignored you
        did you cry when the girls ignored you
        was it lonely last year
    .after =
        how did that feel
        that's sad
about-kira-dropped-nina = Nina still talked to me, mostly after school. She's not very brave in the playground, and nor am I.
    .asked =
        did nina help you last year
        did nina stop talking to you too
        where was nina when you were left out
        did anyone stay your friend
    .after =
        and nina
        did nobody help
about-kira-dropped-like_emil = I suppose Emil knows that feeling too. I try not to think about that.
    .asked =
        isn't it the same for emil
        don't you know how emil feels
        doesn't that remind you of emil
        why do it to emil if you know how it feels
    .after =
        like emil
        that's how emil feels
about-kira-dance_prize-won = I won a gold medal, made of plastic. I felt sick before, and then my feet just did it.
    .asked =
        what did you win for dancing
        were you nervous at the contest
        did you get a medal
        how was the dance contest
    .after =
        what did you win
        were you nervous
        well done
about-kira-excuse-funny = The first time it was a bit funny. After that I just kept making the noise.
    .asked =
        do you really find it funny
        is your laugh real
        do you think copying emil is funny
        do you laugh for real
    .after =
        is it funny
        really
about-kira-excuse-emil = I've got nothing against Emil. That makes it worse, doesn't it?
    .asked =
        do you hate emil
        what have you got against emil
        has emil done anything to you
        don't you like emil
    .after =
        do you hate him
        poor emil
about-kira-excuse-scared = I'm not scared of Marco, exactly. I'm scared of not being with Marco.
    .asked =
        are you scared of marco
        are you afraid of being next
        would marco pick on you
        what if you didn't laugh
    .after =
        are you scared
        safe from what
about-kira-music-singer = It changes every week. Anyone with a good dance.
    .asked =
        who is your favourite singer
        what is your favourite song
        do you like k pop
        do you like taylor swift
    .after =
        which singer
        which song
about-kira-games-online = I play Roblox on Dad's tablet, and I watch dances. I'm not allowed my own phone, or TikTok.
    .asked =
        do you play roblox
        are you on tiktok
        have you got a phone
        do you play on a tablet
    .after =
        what about roblox
        and tiktok

## Theo

about-theo-family-mums = I've got Mum and Mama, and no dad. It's normal for me, except that I get told to wear a coat twice.
    .asked =
        what is it like having two mums
        what do you call your mums
        why have you got two mums
        have you got a dad
    .after =
        two mums
        what's that like
about-theo-siblings-names = They're called Max and Milo, and they're two. Milo has the sharper teeth.
    .asked =
        what are the twins called
        how old are your brothers
        can you tell the twins apart
        what are your brothers' names
    .after =
        what are their names
        how old are they
about-theo-siblings-bite = They're getting teeth, so they try them on everything. I still like them, but my king has no cross any more.
    .asked =
        why do the twins bite
        do your brothers bite you
        are the twins annoying
        do you like your brothers
    .after =
        they bite
        ouch
about-theo-pets-what = They look just like twigs, and they eat bramble leaves. They don't bite, unlike my brothers.
    .asked =
        what are stick insects
        what do stick insects eat
        do stick insects bite
        why are they hard to count
    .after =
        what are they
        what do they eat
about-theo-pets-names = They're all called Stick. It saves arguments.
    .asked =
        have your stick insects got names
        what are your stick insects called
        can you tell your insects apart
        which is your favourite stick insect
    .after =
        what are they called
        any names
about-theo-hobbies-piece = The knight is my favourite. It's the only one that can get out of a crowd.
    .asked =
        what is your favourite chess piece
        which piece is best
        do you like the queen
        why do you like chess
    .after =
        which piece
        why chess
about-theo-hobbies-learnt = One of my mums taught me when I was five, and it isn't that hard. Now she wants a head start.
    .asked =
        who taught you chess
        how long have you played chess
        who do you play chess with
        is chess hard
    .after =
        who taught you
        is it hard
about-theo-subject-best = I like fractions best. That's how I know that I'm nine and three quarters.
    .asked =
        what do you like in maths
        are you good at maths
        what sums do you like
        are you the best at maths
    .after =
        are you good at it
        which bit
about-theo-food-spicy = It's only a little bit spicy. I eat the rice first and then the sauce.
    .asked =
        is peanut sauce spicy
        what does peanut sauce taste like
        who cooks the peanut sauce
        how do you eat your rice
    .after =
        is it spicy
        is it nice
about-theo-bad_at-first = I think of everything that could go wrong. By the time I've finished, it's over.
    .asked =
        why is going first hard
        why don't you like going first
        why do you wait for others
        do you think too much
    .after =
        why
        me too
about-theo-fears-glasses = I like my glasses, and I've had them since I was six. But anything can become a joke.
    .asked =
        don't you like your glasses
        how long have you had glasses
        what is wrong with glasses
        why would marco care about your glasses
    .after =
        why your glasses
        glasses are fine
about-theo-wishes-second = Being second matters too. One person is only odd, but two are a side.
    .asked =
        why would you be second
        is being second enough
        would you really join in second
        why not be first
    .after =
        why second
        why not first
about-theo-future_job-why = A bridge holds because all the parts lean on each other. I like that.
    .asked =
        why do you want to build bridges
        why do you like bridges
        what is good about bridges
        how do bridges stay up
    .after =
        why bridges
        why
about-theo-future_job-built = I built one from spaghetti. It held two kilos, until the twins found it.
    .asked =
        have you built a bridge
        what is your best bridge
        do you build models
        what have you built
    .after =
        have you built one
        any so far
about-theo-best_friend-ask = She might say no, and then I'd know. At the moment it's about eighty per cent.
    .asked =
        why haven't you asked nina
        does nina know she is your best friend
        do you think nina likes you
        will you ask nina
    .after =
        why not
        ask her
about-theo-best_friend-why = Nina doesn't mind if I say nothing for a while. And she said sorry for the volcano.
    .asked =
        why do you like nina
        what do you do with nina
        what is nice about nina
        how long have you known nina
    .after =
        why nina
        is she nice
about-theo-lost_voice-first = One girl started, and then they all came in. She can't have known that they would.
    .asked =
        who helped you in the choir
        who started singing with you
        how did the choir help
        did anyone laugh at the concert
    .after =
        who started
        that's nice
about-theo-lost_voice-song = It was a song about the moon, and I was too nervous. I know every word now, of course.
    .asked =
        what song did you forget
        what was your solo
        why did you forget your solo
        do you know the song now
    .after =
        which song
        why did you forget
about-theo-chess_win-bishop = The bishop is the piece that goes slantwise. Mine had waited in the corner for eleven moves.
    .asked =
        what is a bishop
        how did you beat the older boy
        how did you win at chess
        what did your bishop do
    .after =
        what's a bishop
        how did you win
about-theo-chess_win-cross = He stared at the board for ages. Then he shook my hand.
    .asked =
        was the older boy cross
        what did the boy say when he lost
        was he a bad loser
        did he want a rematch
    .after =
        was he cross
        well done

## Mr Okafor

about-mr_okafor-job-like = I like it very much. Twenty-four people surprise me every day.
    .asked =
        do you like being a teacher
        is teaching hard
        do you like your class
        how many children do you teach
    .after =
        do you like it
        is it hard
about-mr_okafor-job-years = I have been teaching for eleven years. I had hair when I began.
    .asked =
        how long have you been a teacher
        when did you start teaching
        have you always been a teacher
        how many years have you taught
    .after =
        how long
        since when
about-mr_okafor-job-music = I sing like a door. The music teacher asked me kindly to leave it to her.
    .asked =
        why don't you teach music
        can you sing
        are you bad at music
        why is that a kindness
    .after =
        why not music
        can't you sing
about-mr_okafor-job-strict = I am strict about one thing only: nobody is made small in my class.
    .asked =
        are you strict
        do you shout
        do you punish children
        what makes you cross
    .after =
        are you a strict teacher
        do you get cross
about-mr_okafor-job-favourite = I have no favourite pupil. I have twenty-four, on different days.
    .asked =
        who is your favourite pupil
        have you got a favourite
        which child do you like best
        who is the best in your class
    .after =
        any favourites
        who is your favourite
about-mr_okafor-family-daughter = She is called Ife, and she is five. She takes the socks very seriously.
    .asked =
        what is your daughter called
        how old is your daughter
        what is your daughter like
        does your daughter go to school
    .after =
        what's her name
        how old is she
about-mr_okafor-pets-name = He is called Rocket, and he is thirty. He lives on dandelions.
    .asked =
        what is your tortoise called
        how old is your tortoise
        what does your tortoise eat
        what is your pet's name
    .after =
        what's his name
        how old is he
about-mr_okafor-hobbies-tomatoes = They grow on my balcony and in our classroom. The class has named every plant.
    .asked =
        where do you grow tomatoes
        are your tomatoes good
        why do you grow tomatoes
        how many tomato plants have you got
    .after =
        where
        are they tasty
about-mr_okafor-hobbies-bikes = I have five, and two of them work. The mended ones go to children who have none.
    .asked =
        how many bicycles have you got
        what do you do with the bicycles
        can you mend my bike
        why do you mend bikes
    .after =
        how many
        what do you do with them
about-mr_okafor-food-jollof = It is rice cooked with tomatoes and peppers, from Nigeria. My mother's makes your ears warm.
    .asked =
        what is jollof rice
        is jollof rice spicy
        where is jollof rice from
        what does jollof taste like
    .after =
        what's that
        is it spicy
about-mr_okafor-books-sea = In a sea story, everybody is in the same boat. I get seasick, so I stay with the books.
    .asked =
        why do you like sea stories
        have you been on a ship
        why did you pick the captain book
        can you sail
    .after =
        why
        why the sea
about-mr_okafor-good_at-waiting = I count to ten in my head. The best answers often arrive at nine.
    .asked =
        how long do you wait for an answer
        why is waiting important
        do you wait for emil
        how do you stay patient
    .after =
        how long
        why
about-mr_okafor-bad_at-tales = Telling me that someone is being hurt is never telling tales. I would rather hear it once too often.
    .asked =
        is it telling tales to tell you
        should children tell you
        is it snitching to get a teacher
        do you mind when children tell you things
    .after =
        isn't that snitching
        should they tell you
about-mr_okafor-bad_at-secret = I don't pass on who told me. And I keep an eye on that child too.
    .asked =
        do you say who told you
        can children tell you in secret
        do you protect children who tell
        will you keep the name secret
    .after =
        do you say who told
        is it secret
about-mr_okafor-bad_at-leave = Sometimes I must fetch books or help next door. I expect the class to be as kind without me as with me.
    .asked =
        why do you leave the classroom
        why do you leave the class alone
        where do you go in lessons
        can't you stay in the room
    .after =
        why aren't you there
        where do you go
about-mr_okafor-back_row-why = I was afraid of being next. Most people who watch are.
    .asked =
        why didn't you help the boy
        why did you only watch
        were you scared as a child
        do you regret watching
    .after =
        why didn't you help
        why
about-mr_okafor-back_row-later = I keep his name to myself. I wrote to him years later, and he answered kindly.
    .asked =
        what was the boy's name
        what happened to the boy
        did you say sorry to the boy
        did you see the boy again
    .after =
        what was his name
        what happened to him
about-mr_okafor-first_class-laugh = They laughed, and so did I. That is the good kind of laughing.
    .asked =
        did the class laugh when you forgot your name
        was it embarrassing to forget your name
        did you really forget your name
        what happened after the lunchbox
    .after =
        did they laugh
        really
about-mr_okafor-clothes-best = The fried eggs are my favourites. The sharks are for spelling tests.
    .asked =
        which socks are your favourite
        what is on your socks
        what are your silliest socks
        have you got shark socks
    .after =
        which are the best
        what's on them

## Mum

about-mum-job-like = I love it. I get the biggest window in town.
    .asked =
        do you like driving the bus
        do you like your job
        is bus driving fun
        why did you become a bus driver
    .after =
        do you like it
        is it fun
about-mum-job-years = Fifteen years, and only one dent. That was a bollard, and it started it.
    .asked =
        how long have you driven a bus
        have you ever crashed
        have you had an accident
        are you a good driver
    .after =
        how long
        any accidents
about-mum-job-route = From the station to the swimming pool and back. Twenty-two stops each way.
    .asked =
        where does your bus go
        what is your route
        how many stops are there
        where does the number twelve go
    .after =
        where does it go
        where to
about-mum-job-mirror = I see who gives up a seat, and who has been crying. People forget that the driver has eyes.
    .asked =
        what do you see in the mirror
        what do you learn about people
        what do you notice on the bus
        do you watch the passengers
    .after =
        like what
        what do you learn
about-mum-job-lost = Umbrellas, mostly. Once a set of teeth, and once a kitten.
    .asked =
        what do people leave on the bus
        what is the strangest thing you have found
        do people forget things on the bus
        what have you found on your bus
    .after =
        do you find things
        anything funny
about-mum-family-nina = Nina is kind, and she notices everything. She's braver than she thinks.
    .asked =
        what is nina like
        are you proud of nina
        do you love nina
        is nina a good daughter
    .after =
        and nina
        what's she like
about-mum-family-jonas = Jonas is nineteen, and learning to be a cook. I miss him, and I miss his dinners.
    .asked =
        how old is jonas
        what does jonas do
        do you miss jonas
        where is your son
    .after =
        how old is he
        do you miss him
about-mum-family-dad = Nina's dad and I split up six years ago. He lives far away, and he has never missed a Sunday call.
    .asked =
        where is nina's dad
        are you married
        have you got a husband
        are you divorced
    .after =
        and her dad
        no husband
about-mum-family-name = I'm Marta. At home I mostly answer to Mum.
    .asked =
        what is your first name
        what are you really called
        are you called marta
        what do your friends call you
    .after =
        and your name
        what are you called
about-mum-pets-likes = Pepper loves whoever is nearest the fridge. She sleeps in my work cap.
    .asked =
        who does pepper like best
        where does pepper sleep
        do you like the cat
        is pepper naughty
    .after =
        is she sweet
        who does she like
about-mum-hobbies-crossword = I get seven minutes at the last stop. One crossword lasts me all week.
    .asked =
        are you good at crosswords
        how long is your break
        why do you like crosswords
        do you finish the crosswords
    .after =
        are you good at them
        do you finish them
about-mum-food-best = Jonas's onion soup is the best. I mostly do pasta, myself.
    .asked =
        what is the best thing jonas cooks
        what does jonas cook for you
        can you cook
        what is your favourite dish
    .after =
        like what
        what's his best
about-mum-good_at-reversing = Slowly, and with both mirrors. Most hard things go that way.
    .asked =
        how do you reverse a bus
        is reversing a bus hard
        is it hard to drive a bus
        how do you park a bus
    .after =
        how
        is that hard
about-mum-worries-tell = She stops juggling, and she says "fine" too quickly. Then I make cocoa and wait.
    .asked =
        how can you tell when nina is sad
        how do you know something is wrong
        what do you do when nina is quiet
        do you ask nina what is wrong
    .after =
        how can you tell
        what do you do
about-mum-wishes-anything = Even the things she's ashamed of, and those most of all. I never love her any less.
    .asked =
        can nina really tell you anything
        would you be cross with nina
        what if nina did something wrong
        do you get angry with nina
    .after =
        anything
        even bad things
about-mum-got_pepper-keep = Nina had made her a bed before I'd got my coat off. Nobody came asking, so that was that.
    .asked =
        why did you keep the kitten
        why did pepper stay
        did nina want to keep her
        did you look for the owner
    .after =
        why did you keep her
        only one night
about-mum-on_the_bus-boys = They went very quiet and got off at the next stop. Then an old lady said she'd been about to say something too.
    .asked =
        what did the big boys do
        did the boys stop
        what did the other passengers do
        what happened after you stopped the bus
    .after =
        what happened then
        did they stop
about-mum-on_the_bus-scared = Grown-ups get scared too. I let two stops go by before I did it.
    .asked =
        were you scared on the bus
        do grown ups get scared
        was it hard to step in
        how did you dare
    .after =
        were you scared
        that was brave
about-mum-on_the_bus-boy = He still rides with me, and he's much taller now. He always says good morning.
    .asked =
        was the little boy okay
        do you still see the little boy
        did the boy thank you
        who was the little boy
    .after =
        was he okay
        did he say thanks
