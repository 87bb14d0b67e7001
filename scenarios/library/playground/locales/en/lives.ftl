## John

about-john-age = I'm nine. I'll be ten in July. People often think I'm seven.
    .more = Nearly everyone in my class is nine or ten. They just got more legs than I did.
    .asked =
        what age are you now
        when will you be ten
        do people think you're younger
        are you nine
        how old are the others in your class
about-john-birthday = My birthday is on the third of July. Mum always bakes a dragon cake. Last time it looked more like a cow.
    .more = This time I'm asking for a puppy again. I'll probably get pencils, and that's good too.
    .asked =
        what month is your birthday in
        is your birthday in july
        what cake do you get on your birthday
        who bakes your birthday cake
        what do you want for your birthday
about-john-school = I'm in Year Five, and I'm new here. This school is much bigger than my old one. I like the library best.
    .more = There are twenty-six of us in my class. I don't say the school's name online.
    .asked =
        tell me a bit about your school
        what year are you in
        is your new school big
        are you in year five
        how many children are in your class
        what is your school called
about-john-subject = I like art best. It's the only lesson where drawing dragons counts as work.
    .more = Maths is okay, until it gets to dividing. I like English when we write stories.
    .asked =
        which lesson do you like best
        do you like art
        why do you like art
        is art your best subject
        do you like maths
        do you like english lessons
about-john-worst_subject = Gym is my worst lesson, unless there's a ball. I can't climb, and my cartwheels come out wonky.
    .more = The worst bit is that everybody watches. Even maths is better, because you can't fall off it.
    .asked =
        which lesson are you worst at
        do you like gym
        why don't you like gym
        can you do a cartwheel
        is gym worse than maths
about-john-teacher = My teacher is Ms Patel. I like her. When she reads to us, she does all the voices.
    .more = She has glasses and a bun, and she's only strict when she has to be. I don't dare ask how old she is.
    .asked =
        what's your teacher called
        who is ms patel
        is your teacher a woman
        is your teacher strict
        how old is your teacher
about-john-family = At home it's just Mum and me. Dad still lives by the sea, and so do Gran and Grandpa. I've got an uncle there too.
    .more = My uncle is Mum's little brother, and he's two heads taller than her. I haven't got any cousins.
    .asked =
        who is in your family
        who do you live with
        have you got an uncle
        does your dad live with you
        have you got cousins
about-john-siblings = I haven't got any brothers or sisters. So I always get the last biscuit. But I have to play cards against Mum.
    .more = Sometimes I'd like a big sister. She could reach things, and walk to school with me.
    .asked =
        have you got any brothers or sisters
        are you an only child
        do you have a brother
        do you have a sister
        would you like a brother or sister
about-john-mum = My mum is a nurse. She has red hair, like me. She sings in the kitchen and gets all the words wrong.
    .more = She's called Anna, she's thirty-seven, and she works at the hospital. She can take a plaster off so it doesn't hurt.
    .asked =
        what is your mum's job
        is your mum a nurse
        does your mum have red hair
        what is your mum called
about-john-dad = My dad drives trains. He and Mum split up when I was six, and he lives by the sea. He rings me every Sunday.
    .more = He's called Tom, he's forty, and I miss him. He and Mum argued a lot, but now they get on.
    .asked =
        what is your dad's job
        where does your dad live
        are your parents divorced
        does your dad ring you
        is your dad a train driver
        what is your dad called
        why did your parents split up
about-john-grandparents = Gran and Grandpa live by the sea, where we used to live. Gran sends me parcels. Grandpa is always looking for his glasses.
    .more = They're Mum's parents, and they're both nearly seventy. I see them in the holidays.
    .asked =
        where does your gran live
        have you got a grandpa
        do your grandparents live by the sea
        how old is your gran
        how often do you see your gran
about-john-home = I live with Mum in a flat near the railway. We still haven't unpacked all the boxes. One of them is my bedside table.
    .more = It's on the second floor, with no garden. When a train goes by, the cups rattle.
    .asked =
        do you live in a house or a flat
        do you live near the railway
        have you unpacked yet
        what is your flat like
        have you got a garden
        what floor do you live on
about-john-origin = I come from a little town by the sea, three hours away. We moved here because Mum got a new job. I even miss the seagulls.
    .more = I lived there all my life, until just before I started at this school. In her new job, Mum doesn't have to work nights.
    .asked =
        where do you come from
        why did you move here
        how far away is your old town
        did you live by the sea
        do you miss the seaside
        when did you move here
about-john-room = My room is tiny, but I can see the trains from it. I've stuck eleven dragons on the wall.
    .more = The walls are white, but I want to paint them green. It's only tidy under the ceiling.
    .asked =
        is your bedroom big
        what is on your bedroom wall
        what can you see from your room
        how many dragons are on your wall
        what colour is your room
        is your room tidy
about-john-pets = I haven't got a pet right now. I had a hamster called Toast. I've been asking Mum for a puppy for ages.
    .more = Toast was golden brown, and that's how he got his name. I'd call my puppy Butter.
    .asked =
        have you got a pet at home
        would you like a puppy
        what was your hamster called
        do you have a dog
        why was your hamster called toast
        what would you call your puppy
about-john-animal = I like lizards best. They're really just dragons who haven't got their wings yet.
    .more = Dogs come second, and cats are nice when they feel like it. Horses are a bit too high up for me.
    .asked =
        which animal do you like best
        do you like lizards
        why do you like lizards
        are lizards your favourite
        do you like dogs
        do you like cats
        do you like horses
about-john-hobbies = I draw dragons, read, and practise football tricks. I whistle a lot too, mostly without noticing.
    .more = Drawing is the best of them. I started when I was three, on the kitchen wall.
    .asked =
        what do you do for fun
        what do you do in your free time
        do you whistle a lot
        is drawing your hobby
        which hobby do you like most
about-john-sport = Football is my sport. I'm not very fast, but I'm good at tricks. I practise against our wall.
    .more = I've played since I was five, mostly in midfield. Tennis is fun too, but in basketball I only see elbows.
    .asked =
        which sport do you do
        do you like football
        are you a fast runner
        where do you practise football
        what position do you play
        do you like basketball
about-john-team = I support the team from my old town. They nearly always lose. Grandpa says that's why they need us.
    .more = They play in green and white, and nobody here has heard of them. I watch Messi and Ronaldo too, for the tricks.
    .asked =
        which team do you support
        is your team any good
        does your team ever win
        do you still support your old team
        do you like messi or ronaldo
about-john-games = I like card games, and computer games where you build things. I once built a whole castle and forgot the door.
    .more = I love Minecraft, and I play it on Mum's laptop. I tried Roblox once at Ben's, and I'm not allowed Fortnite.
    .asked =
        what games do you like
        do you like card games
        do you play computer games
        do you like building games
        do you play minecraft
        do you play roblox
        do you play fortnite
about-john-books = I love mystery books, and anything with dragons. I always try to guess who did it. I'm nearly always wrong.
    .more = I like Harry Potter too, mostly the bits with dragons. And I read comics in the bath, so mine are all wavy.
    .asked =
        what do you like to read
        do you like mystery books
        do you read dragon books
        do you guess who did it in books
        do you like harry potter
about-john-films = I like cartoons, and any film with a dragon in it. In the scary bits I take my glasses off. Then it's just a blur.
    .more = My best film is How to Train Your Dragon, and I've seen it seven times. Star Wars is good too, but it needs a dragon.
    .asked =
        what do you like to watch
        do you like cartoons
        do you watch scary films
        do you like dragon films
        what is your favourite film
        do you like star wars
about-john-music = I like songs that you can whistle. Mum plays old ones in the kitchen, and I know them all by now.
    .more = I haven't got a favourite singer, and pop is fine by me. Rap is good, but you try whistling it!
    .asked =
        what music do you listen to
        what songs do you like
        do you like old songs
        what music does your mum play
        who is your favourite singer
        do you like rap
about-john-instrument = I don't play an instrument, unless whistling counts. I'd like drums. Mum says the neighbours wouldn't.
    .more = I've never tried the piano or the guitar. For now I drum on the moving boxes.
    .asked =
        can you play an instrument
        would you like to play drums
        why can't you have drums
        which instrument would you like
        do you play the piano
        do you play the guitar
about-john-drawing = I draw nearly every day, mostly dragons. Feet are the hardest bit. That's why my dragons often stand in long grass.
    .more = I taught myself, by copying lizards out of a book. My horses and dogs always end up with wings.
    .asked =
        what do you like drawing
        how often do you draw
        what is hardest to draw
        can you draw feet
        who taught you to draw
        can you draw horses
about-john-food = My favourite food is cheese and cucumber sandwiches. Pancakes come second.
    .more = I like pizza too, with just cheese. Pasta is good, and chips are best by the sea.
    .asked =
        what do you like eating most
        do you like pancakes
        what is your favourite sandwich
        do you like cucumber
        do you like pizza
        do you like pasta
        do you like chips
about-john-disliked_food = I can't stand raisins. They pretend to be chocolate, and then they aren't.
    .more = I pick them out and line them up on my plate. Broccoli and spinach are fine, because they don't lie.
    .asked =
        what food do you hate
        do you like raisins
        don't you like raisins
        why do you hate raisins
        what's wrong with raisins
        do you like broccoli
        do you like spinach
about-john-sweets = I like sour sweets that make your face go funny. And mint ice cream.
    .more = The green ones are the sourest. I like chocolate and crisps too, but I check chocolate for raisins first.
    .asked =
        which sweets do you like best
        do you like sour sweets
        what is your favourite ice cream
        do you like mint
        do you like crisps
about-john-colour = My favourite colour is green. My green pencil is always the shortest.
    .more = It's the colour of lizards and the best dragons. Blue comes second, and red and pink are good for fire.
    .asked =
        which colour do you like best
        do you like green
        is green your favourite
        which pencil do you use most
        why do you like green
        do you like blue
        do you like pink
about-john-good_at = I'm good at drawing and at football tricks. And I can whistle while I breathe in.
    .more = Dad taught me to whistle when I was five. The rest is just lots and lots of practice.
    .asked =
        what are you really good at
        are you good at drawing
        can you whistle well
        have you got a special talent
        who taught you to whistle
about-john-bad_at = I'm bad at climbing, and at saying hello first. I think of what to say about an hour too late.
    .more = I've always been a bit shy. Once I know someone, I hardly stop talking.
    .asked =
        what are you no good at
        are you good at climbing
        is it hard for you to say hello
        what do you find difficult
about-john-fears = I'm scared of being high up, and a bit scared of geese. Spiders are fine. I carry them out for Mum.
    .more = A goose once chased me right round a pond. I don't mind the dark, because the trains have lights.
    .asked =
        what things give you the creeps
        are you scared of spiders
        are you scared of geese
        do you mind heights
        why are you scared of geese
        are you scared of the dark
about-john-worries = Sometimes I worry that Ben will forget me. He's my friend from my old school. What if someone else has my seat now?
    .more = It's worst at bedtime. Then I draw him a picture, and that helps a bit.
    .asked =
        what do you worry about
        do you think ben will forget you
        do you worry about ben
        do you worry about your old friend
        what helps when you worry
about-john-wishes = I wish the sea was at the end of our street. Then Dad and Ben would be just round the corner.
    .more = My second wish would be a puppy. With the third I'd get a real dragon, a small one.
    .asked =
        what is your biggest wish
        do you wish you lived by the sea
        do you wish your dad lived closer
        what would you ask a fairy for
        what if you had three wishes
about-john-future_job = I want to draw the pictures in books. Or drive trains, like Dad. Maybe I can draw at the red lights.
    .more = Then I could draw all day, and nobody would say stop. I'm too slow to be a footballer, and too shy for YouTube.
    .asked =
        what do you want to be when you grow up
        do you want to be a train driver
        what is your dream job
        do you want to be a footballer
        do you want to be a youtuber
about-john-holidays = In the holidays I stay with Dad by the sea. We catch crabs in a bucket and then let them go.
    .more = Our record is fourteen crabs, and one pinched Dad. I've never been on a plane.
    .asked =
        where do you go in the holidays
        do you stay with your dad in the holidays
        what do you do at the seaside
        have you ever been on a plane
about-john-weekend = On Saturdays Mum and I make pancakes and explore the new town. On Sundays Dad rings, and I draw in my pyjamas.
    .more = We pick a street that we don't know, and see where it goes. I don't sleep late, because the trains don't.
    .asked =
        what do you do at weekends
        what do you do on saturdays
        what do you do on sundays
        when do you make pancakes
        do you sleep late at the weekend
about-john-club = I'm not in a club here yet. In my old town I went to football on Fridays. I'd like to again, once I dare.
    .joined = I've joined the football club! My knees wobbled when I asked. Ollie goes too.
    .more = I was in my old club for three years, with Ben. I had number eleven, and the shirt came down to my knees.
    .asked =
        are you in any club
        are you in a football club
        do you go to football training
        do you play in a club here
        what was your old club like
about-john-best_friend = My best friend is Ben, from my old school. He can burp half the alphabet. We send each other drawings in the post.
    .more = Ben is ten, and I've known him since nursery. He usually gets as far as M.
    .asked =
        who is your very best friend
        can ben really burp the alphabet
        do you still write to ben
        what is ben like
        how old is ben
        how long have you known ben
about-john-looks = I've got curly red hair, glasses and lots of freckles. I'm the smallest boy in my class.
    .more = My eyes are green, and I'm one metre twenty-six. With my hair it's a bit more.
    .asked =
        can you describe how you look
        are you the smallest in your class
        is your hair curly
        are you tall
        what colour are your eyes
        how tall are you exactly
about-john-clothes = I nearly always wear my green top. Mum has to wash it while I'm asleep. I've got a new cap, too.
    .more = I like it because it's soft and doesn't itch. My trainers are worn out at the toes, from football.
    .asked =
        what do you usually wear
        what is your favourite top
        do you always wear green
        what colour is your top
        what shoes do you wear
about-john-phone = I haven't got a phone. Mum says when I'm eleven. I borrow hers to talk to Dad.
    .more = So I haven't got WhatsApp or TikTok either. I'd mostly use it to send Ben dragons.
    .asked =
        have you got your own phone
        when will you get a phone
        why don't you have a phone
        do you borrow your mum's phone
        have you got whatsapp
        are you on tiktok
about-john-toys = I've got a model train, and a cuddly dragon with one ear. He only sits on my bed to guard it.
    .more = He's called Smoky, he's green, and I've had him since I was two. I've got Lego too, in one of the boxes.
    .asked =
        have you got a cuddly toy
        do you have a model train
        what is your cuddly dragon like
        what toys have you got
        what is your cuddly dragon called
        do you like lego
about-john-weather = I like windy days, because they feel like the seaside. Rain is a pain. Glasses should come with wipers.
    .more = Snow is great, but we hardly had any by the sea. In the summer sun I go red in ten minutes.
    .asked =
        what weather do you like best
        do you like rain
        do you like windy days
        why don't you like rain
        do you like snow
        do you like summer
about-john-bedtime = I go to bed at eight, and I can read until half past. After that I count the trains.
    .more = At weekends I can stay up until nine. On school days I get up at seven, one leg at a time.
    .asked =
        what time do you go to bed
        do you read in bed
        how late can you stay up
        how long can you read at night
        when do you get up
about-john-way_to_school = I mostly walk to school. It takes a quarter of an hour. Sometimes I get the bus home.
    .more = I usually go on my own, because Mum has to get to work. The way goes under the railway bridge, and it's great for whistling.
    .asked =
        how do you get to school
        do you walk to school
        how long is your walk to school
        do you take the bus home
        do you walk to school on your own
about-john-joke = Why can't dragons blow out their birthday candles? They keep lighting them again!
    .more = Why do dragons sleep all day? Because they're up all knight!
    .asked =
        do you know a good joke
        tell me a dragon joke
        say something funny
        can you make me laugh
        do you know another joke
about-john-crush = Um, I'm not in love with anyone. My ears just go red like that. Can we talk about dragons?
    .more = Really, there's nobody. I'm still learning everybody's names!
    .asked =
        are you in love with anyone
        do you fancy amira
        have you got a crush on amira
        have you got a girlfriend
        have you ever been in love
about-john-languages = I only speak one real language. But Ben and I have a secret one. You say all the words backwards.
    .more = In our language I'm Nhoj, and he's Neb. We made it up when we were seven.
    .asked =
        what languages can you speak
        do you have a secret language
        how does your secret language work
        what is your name backwards
about-john-superpower = I'd like to fly, but only quite low. Then I could be at the sea by teatime.
    .more = It has to be low, because I don't like heights. Being invisible would be handy too, but only sometimes.
    .asked =
        which superpower would you pick
        would you like to fly
        where would you fly to
        what magic power do you want
        would you like to be invisible
about-john-festival = I like Christmas best. We all go to Gran's, even Dad. Grandpa always falls asleep before the pudding.
    .more = At Halloween I always go as a dragon. At Easter I hunt for eggs, and Grandpa forgets where he hid them.
    .asked =
        which celebration do you like best
        do you like christmas
        where do you spend christmas
        does your dad come for christmas
        do you like halloween
        do you like easter

## John: topics of his own

about-john-my_glasses = I've worn glasses since I was six. Without them, everything far away is fuzzy. I picked the frames myself, and I like them.
    .more = They're my own, and nobody's gran ever wore them. I only take them off to sleep, to swim and for scary films.
    .asked =
        why do you wear glasses
        can you see without your glasses
        do you like your glasses
        how long have you had glasses
        are they your gran's glasses
        do you always wear your glasses
about-john-red_hair = I got my red hair from Mum, and the curls from Dad. A comb once snapped in it. Mostly I like it.
    .more = Mum says hardly anyone in the world has red hair, so we're rare. I'd never dye it, and no bird has ever nested in it.
    .asked =
        why is your hair red
        do you like your hair
        are you ginger
        are your curls real
        do you mind having red hair
        would you dye your hair
        is your hair a bird's nest
about-john-my_freckles = Gran once counted my freckles and gave up at ninety. I get more in summer. They aren't catching.
    .more = They're just little dots that the sun brings out. Three on my arm make a perfect triangle.
    .asked =
        how many freckles have you got
        do you like your freckles
        are freckles catching
        what are the dots on your face
        where do freckles come from
about-john-last_school = My old school had only four classes, and you could hear the sea. Everyone knew my name. I miss it a lot.
    .more = I went there from my very first school day. My teacher kept a jar of shells on her desk.
    .asked =
        what was your old school like
        do you miss your old school
        was your last school better
        do you want to go back to your old school
        where did you go to school before
        how big was your old school
        did you like your old school
        how long were you at your old school
about-john-feeling_new = Being new is like coming in halfway through a film. Everyone else knows what's going on. I had to ask twice where the toilets were.
    .more = I've never been the new one before. Mum says it takes a while, like with new shoes.
    .asked =
        what is it like being new
        is it hard being the new boy
        how does it feel to be the new kid
        have you settled in
        have you been new before
about-john-dragons = I like dragons because nobody pushes them around. Mine are all friendly, though. They mostly use their fire for toast.
    .more = I've liked them since I was four. I know they aren't real, but I still check in caves.
    .asked =
        why do you like dragons
        why do you always draw dragons
        are your dragons scary
        what is so good about dragons
        are dragons real
        since when have you liked dragons
about-john-tricks = I can keep the ball up with my feet, my knee and my heel. Getting to nine was really hard. I want to get to twenty.
    .more = Dad showed me the first one. Start with one kick and catch it, and then try two.
    .asked =
        what tricks can you do
        what is your record
        how many kick ups can you do
        can you teach me a football trick
        what's your best trick
        which trick are you best at
        how many keepy uppies can you do
        who taught you the tricks
about-john-train_window = The trains go right past my window. The longest one had thirty wagons. Dad doesn't drive on this line, but I wave anyway.
    .more = Goods trains are the best, because they take so long. The noise doesn't wake me any more.
    .asked =
        do you like trains
        what trains can you see
        how long was the longest train
        are the trains loud
about-john-quiet_place = The school library is my quiet place. There's a big red cushion behind the last shelf. Nobody is allowed to shout in there.
    .more = It's right next to the playground, and it's open at break. The dragon books are on the bottom shelf, which suits me.
    .asked =
        do you like the library
        what is the library like
        where do you go to be alone
        have you got a quiet place
        what is your favourite place at school
        is the library open at break
about-john-door_key = I've got my own key, because I get home a bit before Mum. It lives in my bag, on a ring with a shell.
    .more = It's only about half an hour, and I make toast. The shell is from our old beach.
    .asked =
        why do you have a key
        what is the key for
        are you alone after school
        where do you keep your key
        how long are you alone at home
about-john-class_games = In Ollie and Amira's card game, you have to slap the pile really fast. In the class cupboard there's a game with mice and cheese. One mouse is missing.
    .more = You slap the pile when two cards match, and the fastest gets them all. For the missing mouse we use a rubber.
    .asked =
        what card game was it
        what do ollie and amira play
        what was the game from the cupboard
        what games are there in your classroom
        how does the card game work

## John: how things stand

about-john-has_friend = I haven't really got a friend here yet. Ollie and Amira seem nice. I just never know how to start.
    .both = Ollie and Amira are my friends now. That's two! I'm going to draw them a dragon each.
    .with_ollie = Ollie is my friend now. He's quiet, like me, until he gets on to animals.
    .with_amira = Amira is my friend now. She talks enough for both of us, and I like that.
    .played = Someone here has played with me, and it was great. I think that might be how friends start.
    .more = I don't need loads of friends. One or two who really mean it are plenty.
    .asked =
        have you made a friend yet
        do you have friends at your new school
        have you got anyone to play with
        is anyone your friend here
        do you want lots of friends
about-john-teacher_knows = I haven't told Ms Patel about Luke. She's nice, but I'm new. I don't want to be the boy who makes a fuss.
    .told = Ms Patel knows about Luke. I told her myself, even though my voice wobbled.
    .mum_told = Ms Patel knows about Luke. Mum came to school with me and told her.
    .stepped_in = Ms Patel knows about Luke. She has talked to him, in her serious voice.
    .more = She can't see the whole playground at once. But she says we can always come to her.
    .asked =
        does ms patel know
        have you told your teacher
        does the teacher know about luke
        did you talk to ms patel about it
        can ms patel see everything
about-john-parent_knows = I haven't told Mum about Luke. She so wants me to like it here. I don't want to make her sad.
    .told = Mum knows about Luke. I told her. The first word was the hardest, and she wasn't cross with me at all.
    .more = Mum always asks how my day was. It's hard to say sad things to someone you love.
    .asked =
        does your mum know
        have you told your mum
        do your parents know about luke
        did you tell anyone at home
        does your mum ask about school
about-john-break_time = At my old school, break was always too short. Here it feels very long. I bring my ball or a book, and look out for Luke.
    .peace = Luke has said he'll leave me alone. So at break I can look at my ball, and not over my shoulder.
    .more = The big break is twenty minutes long. When it rains, we stay in the classroom.
    .asked =
        what do you do at break
        do you like break time
        how is playtime for you
        what do you do at recess
        how long is your break

## John: the past

about-john-first_glasses = On my first day with glasses, a big girl laughed at me, and I felt awful. So my friend Ben made himself glasses out of wire. He wore them all day.
    .asked =
        has anyone laughed at your glasses before
        what happened when you got your glasses
        were you picked on at your old school
        tell me about the wire glasses
about-john-goodbye = On my last day at my old school, my friend Ben gave me his best ball. We both said we had something in our eye.
    .asked =
        who gave you the ball
        how did you say goodbye to ben
        what was your last day at your old school like
        do you miss ben
        where did you get your ball
about-john-too_small = At the fair I was too short for the big ride, by one finger. All my friends went on. I had to hold the coats.
    .asked =
        do you mind being small
        what happened at the fair
        have you been on a roller coaster
        were you ever too short for something
about-john-den = At my old school, Ben and I built a den behind the bike shed. We had a password and everything. It was "password".
    .asked =
        who is ben
        tell me about the den
        did you have friends at your old school
        what did you and ben do
        what was the password
about-john-moving_day = When we moved, I packed all my shoes by mistake. I had to travel in slippers. I looked back until the sea was gone.
    .asked =
        what was moving like
        tell me about moving day
        why did you travel in slippers
        were you sad when you moved
about-john-old_hamster = My hamster Toast died last winter. He was very old, for a hamster. We buried him in Gran's garden, with a nut for the journey.
    .asked =
        what happened to your hamster
        who was toast
        did your pet die
        do you miss your hamster
about-john-prize = I once won a drawing contest with a sea dragon. It hung in the town library for a month. Gran went to see it nine times.
    .asked =
        have you ever won anything
        did you win a prize
        what are you most proud of
        tell me about the drawing contest
about-john-train_ride = When I turned eight, Dad let me sit at the front of his train. It was standing still, but I got to sound the horn. A man dropped his sandwich!
    .asked =
        what was your best day ever
        have you been in your dad's train
        what was your best birthday
        did you ever drive a train
about-john-stuck_in_tree = When I was seven, I got stuck in Grandpa's apple tree. He had to fetch a ladder. I haven't liked being high up since.
    .asked =
        why are you scared of heights
        have you ever climbed a tree
        did you ever get stuck
        what happened in the apple tree

## John: what the openings tell

about-john-brought_ball = In my first week, I pumped up my ball and took it to school. I thought someone might want to play. Then I wouldn't have to ask.
    .asked =
        why did you bring your ball
        did you want someone to play with you
        what did you hope for in your first week
        why did you take a ball to school
about-john-no_appetite = One evening I could hardly eat my dinner. I kept thinking about Luke, and my tummy was all in a knot.
    .asked =
        why didn't you eat your dinner
        weren't you hungry
        did you eat anything at dinner
        why did you leave your food
about-john-same_plate = Once I dried the same plate for ages. I was thinking about Luke, and how to say it to Mum. It was a very dry plate.
    .asked =
        why did you keep drying the plate
        what were you thinking at the washing up
        do you help with the dishes
        what was with the plate
about-john-long_night = One night I lay awake, thinking of things to say to Luke. They sounded much better in bed.
    .asked =
        what did you think about all night
        did you practise what to say
        did you lie awake
        could you sleep that night
about-john-glares = Once Luke glared at me all day, because I had got back at him. I could feel it on my neck. I got all my sums wrong.
    .asked =
        why was luke glaring at you
        did luke stare at you all day
        how did it feel when he glared
        why was luke still cross
about-john-saved_place = Once somebody kept a place for me by the climbing frame. Just for me! I had to try hard not to run.
    .asked =
        did someone save you a place
        what happened at the climbing frame
        how did it feel to have a place saved
        was someone waiting for you
about-john-walk_with_mum = Mum walked all the way to school with me, to see Ms Patel. My legs felt wobbly. I was glad she was there.
    .asked =
        why did your mum come to school
        did your mum walk with you
        how was the walk with your mum
about-john-walked_past = One morning Luke just walked past me and said nothing. I had been holding my breath. It was the best nothing I ever heard.
    .asked =
        did luke just walk past
        how did it feel when luke said nothing
        did he say anything when he went past
        were you surprised that he walked by

## John: particulars

about-john-cat_book = My book is about a boy who hunts a thief in an old hotel. All the spoons keep going missing. I bet it's the cat.
    .asked =
        what book were you reading
        what is your book about
        is the book good
        who takes the spoons
about-john-dragon_picture = I drew a green dragon who breathes blue fire. Blue fire is the hottest kind. He guards a lighthouse.
    .asked =
        what were you drawing
        what is in your picture
        what does your dragon look like
        why is the fire blue
        what colour is the dragon
about-john-signed_ball = My ball is old and scuffed, but it's special. My friend Ben gave it to me, and he wrote his name on it very small.
    .asked =
        what does your ball look like
        is the ball special
        what kind of ball is it
        is it a new ball
        why do you care about the ball
        whose name is on the ball
about-john-new_cap = Gran sent me my cap for the new school. She sewed a tiny dragon inside, where only I can see it.
    .asked =
        where did you get your cap
        what does your cap look like
        who gave you the hat
        is your cap special
        is the cap new
about-john-dads_tune = The tune I whistle is one that Dad made up. It goes like a train getting faster. It makes me feel a bit braver.
    .asked =
        what were you whistling
        what tune was that
        why do you whistle
        what song was it
about-john-packed_lunch = I had cheese and cucumber sandwiches in my lunch box. There was a bun too, but it had raisins in it.
    .asked =
        what was in your lunch box
        what did you have for lunch
        what did you eat at the picnic
        what was in your sandwich
        were there raisins in the bun
        what was in the bun
about-john-school_bag = My bag has my books in it, my pad of dragons, and my door key. Without the key, I can't get in at home.
    .asked =
        what was in your bag
        what do you keep in your bag
        was anything important in the bag
        tell me about your school bag
about-john-best_pencils = My pencil case is for my best drawing pencils. There are twelve, and I saved up for them all winter.
    .asked =
        what is in your pencil case
        is your pencil case special
        what pencils do you have
        tell me about your pencil case
about-john-high_rope = The rope in the gym goes right up to the roof. I looked down, and my hands just gave up. They were hot for ages.
    .asked =
        how high was the rope
        why did you slide down the rope
        did you get to the top
about-john-the_game = I hardly cared what we played, or who won. The best bit was that somebody wanted me there.
    .asked =
        was the game fun
        did you like playing together
        what was the best bit of the game
        did you enjoy the game

## John: more of his life

about-john-full_name = I'm just John here. I don't tell my surname to people online, not even nice ones like you.
    .more = Mum and I agreed on that, and it goes for my address too. Keep yours to yourself as well, okay?
    .asked =
        what is your surname
        what is your last name
        what is your full name
about-john-nickname = Dad calls me Johnny Express. That's a joke, because I take so long over breakfast.
    .more = He has said it since I was four, and I like it. It's only a real nickname if you like it.
    .asked =
        have you got a nickname
        what does your dad call you
        do you like your nickname
about-john-bike = I've got a green bike. It's still in the cellar, behind all the moving boxes.
    .more = I learned to ride on the beach when I was five, because sand is soft. I haven't got a scooter.
    .asked =
        have you got a bike
        can you ride a bike
        what colour is your bike
about-john-console = I haven't got a console. I can play on Mum's laptop for half an hour a day. Ten minutes of that is waiting for it to start.
    .more = Ben has a Switch, and he always let me have the good controller. I've never tried a PlayStation or an Xbox.
    .asked =
        have you got a console
        do you have a nintendo switch
        do you have a playstation or an xbox
about-john-pocket_money = I get pocket money every Saturday, three coins. Most of it turns into pencils and stamps.
    .more = The stamps are for my letters to Ben. What's left goes in a jar that says Puppy.
    .asked =
        do you get pocket money
        how much pocket money do you get
        what are you saving up for
about-john-grades = My marks are quite good, most of all in art and reading. In maths I'm in the middle.
    .more = My last report said I should speak up more. It also said that sums don't need dragons round them.
    .asked =
        do you get good marks
        what are your grades like
        what did your school report say
about-john-liking_school = I like the lessons, most of all art and being read to. The rest depends on whether people are nice that day.
    .more = A good day is when I get to draw and somebody says hello. Homework I could do without.
    .asked =
        do you like school
        do you like going to school
        is school fun for you
about-john-swimming = I can swim. I learned in the sea, so pools feel like warm soup to me.
    .more = Mum taught me when I was five. I don't go on the diving board, because it's too high up.
    .asked =
        can you swim
        do you like swimming
        who taught you to swim
about-john-cooking = I can cook a bit. I make toast, and I stir the pancake mix. Mum does the flipping.
    .more = I once tried to flip one myself. We found it behind the bin.
    .asked =
        can you cook
        can you bake
        do you help in the kitchen
about-john-drink = My favourite drink is hot chocolate. It steams up my glasses, so I drink it in the fog.
    .more = I like apple juice too, and at school I have water. I only get cola on birthdays.
    .asked =
        what is your favourite drink
        what do you like to drink
        do you like cola
about-john-videos = I watch YouTube sometimes, on Mum's laptop. Mostly football tricks, and people who show you how to draw.
    .more = I haven't got a favourite YouTuber, or a channel of my own. I always press pause, because they draw too fast.
    .asked =
        do you watch youtube
        who is your favourite youtuber
        what videos do you watch
about-john-collecting = I collect shells. I've got fifty-two, and one still smells a bit.
    .more = The best one is pink inside and as big as my hand. I've got a few Pokémon cards too, but only the dragons.
    .asked =
        do you collect anything
        how many shells have you got
        do you have pokemon cards
about-john-hero = My hero is my mum. She helps ill people all day, and she never faints.
    .more = Of the superheroes I like Spider-Man best. He's shy too, when the mask is off.
    .asked =
        who is your hero
        who do you look up to
        who is your favourite superhero
about-john-job = I haven't got a job, I'm nine! Unless carrying out spiders for Mum counts.
    .more = I don't get paid for it. Not even for the big ones.
    .asked =
        have you got a job
        do you go to work
        do you earn any money

## John: who is who

about-john-who_luke = Luke is the tallest boy in my class, with spiky blond hair. He's the one who started picking on me in my first week.
    .more = He's ten, he plays football, and he lives in my street. I didn't know him before I came here.
    .asked =
        who is luke
        what does luke look like
        how old is luke
        is luke in your class
about-john-who_sam = Sam is the boy in my class who always wears a cap. He was already going round with Luke when I came.
    .more = He's nine, he has brown hair, and he rides a skateboard. He often smells of fresh bread.
    .asked =
        who is sam
        what does sam look like
        how old is sam
        is sam in your class
about-john-who_ollie = Ollie is a quiet boy in my class, with big black curls. He lives in my street and knows all about animals.
    .more = He's nine, like me, and he nearly always wears yellow. His best friend is Amira.
    .asked =
        who is ollie
        what does ollie look like
        how old is ollie
        is ollie in your class
about-john-who_amira = Amira is a girl in my class, with a black ponytail. She does judo, and she says what she thinks.
    .more = She's ten, she loves purple, and she's Ollie's best friend. You can hear her whisper from the corridor.
    .asked =
        who is amira
        what does amira look like
        how old is amira
        is amira in your class
about-john-who_ms_patel = Ms Patel is our class teacher. She has glasses and a black bun, and she nearly always wears something bluey-green.
    .more = She comes to school on her bike. There's often a pencil stuck in her bun.
    .asked =
        what does ms patel look like
        does ms patel wear glasses
        what does your teacher look like
about-john-who_mum = Mum has long red hair, and she mostly wears blue. She smells of soap, from the hospital.
    .more = She isn't very tall, but she walks really fast. I have to do a little skip to keep up.
    .asked =
        what does your mum look like
        do you look like your mum
        is your mum tall

## John: words and taunts
## Any of them may go unsaid, so none is told as having been said.

about-john-word_shrimp = A shrimp is a tiny sea animal. It's a mean name for someone small. I am small, but my name is John.
    .more = Mum says everyone grows at their own speed. Dad was the smallest too, and now he bumps his head.
    .asked =
        what does shrimp mean
        what is a shrimp
        are you a shrimp
about-john-word_wimp = Wimp is a mean word for someone who is supposed to be weak and scared. I do get scared sometimes. That doesn't make me a wimp.
    .more = Mum says brave is when you're scared and still go. So I'm brave quite often.
    .asked =
        what does wimp mean
        what is a wimp
        are you a wimp
about-john-word_four_eyes = Four-Eyes is a mean name for someone with glasses. It's silly. I've counted, and I've got two.
    .more = Lots of people wear glasses, even Ms Patel. They're just for seeing.
    .asked =
        what does four eyes mean
        what is a four eyes
        why do people say four eyes
about-john-word_carrot_head = Carrot Head is a mean name for someone with red hair. It isn't even right. The top of a carrot is green.
    .more = It still stings, because you can't pick your hair. And Mum's is just the same.
    .asked =
        what does carrot head mean
        what is a carrot head
        why do people say carrot head
about-john-word_slowcoach = Slowcoach is a name for someone who is slow. I'm not the fastest runner, that's true. But it's no reason to shout at someone.
    .more = For tricks you don't need to be fast. You mostly stand on one leg.
    .asked =
        what does slowcoach mean
        what is a slowcoach
        are you a slowcoach
about-john-word_jelly_arms = Jelly arms means arms that are weak and wobbly. Mine are just thin. They carried nine moving boxes.
    .more = They only go wobbly when I'm high up. On the ground they work fine.
    .asked =
        what does jelly arms mean
        what are jelly arms
        have you got jelly arms
about-john-word_weird = I don't think I'm weird. I like dragons and I whistle, that's all. Everyone has something like that.
    .more = Grandpa says people without anything odd are just hiding it. He irons his socks.
    .asked =
        are you weird
        are you really strange
        is it true that you're weird
about-john-only_babies = I'm not a baby, I'm nine. And it isn't true that only babies cry. Even my dad does, at sad films.
    .more = Mum sees big strong men cry at the hospital. She says they feel better afterwards.
    .asked =
        are you a baby
        is it true that only babies cry
        is it okay for boys to cry
about-john-going_red = I go red very easily, most of all my ears. I can't switch it off.
    .more = It happens when lots of people look at me. Mum gets it too, so it came with the hair.
    .asked =
        why do you go red
        do you blush a lot
        what does going red mean
about-john-dressed_in_dark = I get dressed with the light on. Saying someone got dressed in the dark means their clothes look silly. I like mine.
    .more = Sometimes my socks don't match. The other ones are still in a box.
    .asked =
        did you get dressed in the dark
        what does dressed in the dark mean
        what is wrong with your clothes
about-john-word_telling_tales = Telling tales is when you only want to get someone into trouble. Getting help is when you want something bad to stop.
    .more = Ms Patel has that on a poster by the door. It's easier to read than to do.
    .asked =
        what does telling tales mean
        what is a snitch
        what is the difference between telling tales and getting help
about-john-word_judo = Judo is a sport from Japan, where you throw each other on a soft mat. Amira does it. I've never tried.
    .more = The colour of the belt shows how good you are. White is the first, and black is the best.
    .asked =
        what is judo
        do you do judo
        what does a yellow belt mean
about-john-word_tadpoles = Tadpoles are baby frogs. At first they're just a head with a tail. The legs come later.
    .more = Ollie knows much more about them than I do. I think they look like commas.
    .asked =
        what are tadpoles
        what is a tadpole
        do tadpoles get legs

## John: his things and his school

about-john-ball_state = My ball isn't broken. It's scuffed, but it still bounces. It has even been in the sea twice.
    .more = It's black and white, or it used to be. I pump it up every week.
    .asked =
        is the ball broken
        is your ball okay
        did the ball burst
        does your ball still bounce
about-john-glasses_state = My glasses aren't broken. They're the bendy kind. I've even sat on them once.
    .more = I've got an old pair too, just in case. They're in one of the boxes.
    .asked =
        are your glasses broken
        are your glasses okay
        have you got spare glasses
about-john-phone_rules = Phones have to stay in your bag at our school, switched off. That's easy for me, because I haven't got one.
    .more = If one rings, Ms Patel keeps it until home time. To ring Mum, I'd go to the office.
    .asked =
        are phones allowed at your school
        can you use a phone at break
        what are the rules about phones
about-john-school_rules = Our rules are no hitting, no name-calling and no taking things. They hang in the corridor. You're allowed to bring your own ball.
    .more = If you break one, a teacher talks to you. If it goes on, the school rings your parents.
    .asked =
        what are your school rules
        are you allowed to bring a ball to school
        what happens if someone breaks the rules
about-john-break_duty = There's meant to be a teacher on duty at break. But the playground is big, and one teacher can't be everywhere.
    .more = Mostly they stand at the gate. From there you can't hear what anyone says.
    .asked =
        is there a teacher on duty at break
        does anyone watch the playground
        what does on duty mean
about-john-our_playground = Our playground has a climbing frame, a bench and lots of room for football. My whole old school would fit in it.
    .more = I stay on the bottom bar of the climbing frame. The view is fine from there.
    .asked =
        what is your playground like
        is the playground big
        is there a climbing frame
about-john-school_dinners = We eat lunch in the canteen, and there's always a long queue. It's mostly pasta, in different shapes.
    .more = It tastes all right, apart from the pudding with raisins. For trips I bring a lunch box.
    .asked =
        what is the canteen food like
        what do they serve in the canteen
        do you have school dinners
about-john-lukes_brother_known = Luke has a big brother. I've seen him in our street, but I've never talked to him.
    .more = He's even taller than Luke, and he doesn't go to our school. I don't know what he's like.
    .asked =
        who is luke's brother
        does luke have a brother
        do you know luke's brother
about-john-our_class = Our classroom has big windows, and paintings hanging on a washing line. Ms Patel's desk is at the front.
    .more = At the back there's a cupboard with games for rainy days. It smells of glue.
    .asked =
        what is your classroom like
        tell me about your class
        what is in your classroom
about-john-our_corridor = Our coat pegs are in the corridor, outside the classroom. It's always a squash there in the morning.
    .more = There's a heap of lost coats at one end. You can't see the pegs from Ms Patel's desk.
    .asked =
        where are the coat pegs
        what is the corridor like
        what are coat pegs
about-john-the_bus = The bus stops just outside our school, and it's often late. It's a normal bus, not a school one.
    .more = The next stop is only just down the road. You can see it from ours.
    .asked =
        where is the bus stop
        is the bus often late
        is it a school bus
about-john-the_park = The park is between school and my street. It has swings, a pond and lots of grass.
    .more = It's the nearest thing to a beach round here. There's even a sandpit.
    .asked =
        what is the park like
        where is the park
        is there a park near you
about-john-sports_lessons = We have sport twice a week. Once it's in the gym, and once it's out on the field.
    .more = The field is next to the gym, and it has real goals with nets. I like field days much better.
    .asked =
        how often do you have pe
        where do you do sport at school
        has your school got a sports field

## John: further particulars

about-john-dragon_or_frog = It's a dragon, not a frog. They're both green, but frogs don't breathe fire. I think it's one of my best.
    .asked =
        does your dragon look like a frog
        is it a frog or a dragon
        do you like your dragon picture
about-john-book_title = My book is called The Spoon Thief. It's from the school library. I've got four chapters to go.
    .asked =
        what is the book called
        is it a library book
        have you finished the book

## Luke

about-luke-age = I'm ten. I'm the oldest in the class, and the tallest.
about-luke-family = There's Mum, Dad, my brother Max and me. Mum and Dad work late a lot. Then Max is in charge, worse luck.
about-luke-siblings = My brother Max is fifteen. He's the best at everything. He calls me a shrimp, even though I'm tall.
about-luke-mum = My mum runs a supermarket. When she gets home, her feet hurt and she wants some peace.
about-luke-dad = My dad mends roofs. He says Max and I should sort things out ourselves. Guess who wins.
about-luke-grandparents = My gran is the best. She goes in goal for me, in her slippers. She never asks about Max first.
about-luke-home = I live in the same street as John and Ollie. I have to share a room with my brother. His half is bigger.
about-luke-pets = We've got an old dog called Rex. He's meant to be my brother's, but he sleeps on my feet.
about-luke-hobbies = I like football, racing games and my bike. Sometimes I just sit on the swing in the park. It's better than going home.
about-luke-games = I like racing games and football games. I'm really good, when my brother lets me have a go.
about-luke-sport = I play football, up front of course. I've got the hardest shot in our year.
about-luke-food = I like pizza with hot peppers. I eat fast, or my brother gets it.
about-luke-colour = Red is the best colour. It's the fastest, everyone knows that.
about-luke-good_at = I'm good at scoring goals. And I can mend a flat tyre all by myself. Nobody at school knows that.
about-luke-bad_at = I'm not great at reading out loud. The words get muddled when everyone looks. So what?
about-luke-fears = I'm not scared of anything. Well, I don't like our cellar much. That's not the same.
about-luke-worries = I don't worry. Well... sometimes I think people only like me when I'm loud.
about-luke-excuse = Because the others laugh, and then I'm the big one for once. At home I never am. That's not John's fault, I suppose.
    .asked =
        why do you pick on john
        why are you so mean
        what has john ever done to you
about-luke-wishes = I want my own room, with a lock. And I wish my brother would say "well done", just once.
about-luke-future_job = I'm going to be a footballer. Or I'll have a bike shop, with my name over the door.
about-luke-best_friend = I mostly hang around with Sam. He's never been to my house, though. Nobody has.
about-luke-school = School's all right. Everyone knows who I am there, and my brother isn't in it.
about-luke-teacher = Ms Patel's okay, for a teacher. She can look at you so that you go all small.
about-luke-looks = I'm tall, with spiky blond hair. I'm the one in red.
about-luke-animal = Dogs are the best. They don't care who's better at stuff.
about-luke-films = I like films with car chases. Mostly I watch whatever my brother has put on.
about-luke-joke = Why is the goal always so cold? Because it's full of holes! Go on, laugh.
about-luke-crush = Me, in love? Yuck. Ask me something else.
about-luke-camp_out = My brother said I could camp out with him and his friends. Then he zipped the tent shut, with me outside. They all laughed, and I know just how that feels.
    .asked =
        what did your brother do to you
        has anyone been mean to you
        have you ever been left out
        what happened with the tent
        does your brother pick on you
about-luke-cup_final = I scored the winning goal in our cup final. Dad had promised to come. He went to my brother's match instead.
    .asked =
        have you ever won anything
        what was your best goal
        does your dad watch you play
        what happened at the final
about-luke-sick_dog = When our dog Rex was ill, I slept on the kitchen floor next to him. I fed him with a spoon until he got better. Don't go telling everyone.
    .asked =
        have you ever done something kind
        was your dog ever ill
        are you ever nice
        what happened to rex

## Sam

about-sam-age = I'm nine and three quarters. The three quarters matter.
about-sam-family = I live with Mum, Dad and my twin sisters. Grandpa and my uncle come on Sundays. It's never quiet at ours.
about-sam-siblings = I've got twin sisters. They're four, and they're always sticky. I'm the only one who never mixes them up.
about-sam-home = We live over my parents' bakery. My room smells of bread from four in the morning.
about-sam-pets = I've got two goldfish, called Salt and Pepper. I've tried to teach them tricks. A dog would be easier.
about-sam-hobbies = I ride my skateboard and build things out of old wood. Most of them stay up.
about-sam-games = I like Minecraft, because nothing I build there falls down. With my sisters I play hide and seek. They always hide in the same place.
about-sam-sport = Skateboarding is my sport. I play football too, but mostly because the others do.
about-sam-food = I love noodles with lots of cheese. And the broken biscuits from our bakery. They're free!
about-sam-colour = I like orange best. Mum says that way she can find me in the park.
about-sam-clothes = I always wear my cap. I'd sleep in it if Mum let me. My head feels wrong without it.
about-sam-good_at = I'm good at building things, and at doing noises. My creaky door has fooled Dad twice.
about-sam-bad_at = I'm bad at saying no. I mean to, and then "okay" comes out.
about-sam-fears = I'm scared of wasps. There are loads round our cakes in summer.
about-sam-worries = I worry about being the one who gets laughed at. I know what that's like.
about-sam-wishes = I wish we had a real skate park. And I'd like to only laugh when something is really funny.
about-sam-future_job = I want to build playgrounds. I'd test all the slides myself.
about-sam-best_friend = I mostly go round with Luke. He can be really good fun. But I always check what mood he's in first.
about-sam-school = School's okay. I like it best when we make things, and worst when I have to go to the front.
about-sam-animal = I like beavers best. They build all day, and they don't even need a saw.
about-sam-joke = What does a baker say to a sad bun? Cheer up, you'll soon be on a roll! That one's Dad's.
about-sam-bad_haircut = Before John came, Luke picked on me. It started when Dad cut my hair wonky. That's when I began to wear my cap.
    .asked =
        did luke pick on you
        have you ever been bullied
        why do you always wear a cap
        what was it like before john came
about-sam-skate_ramp = Grandpa and I built a skateboard ramp out of an old door. We forgot to take the handle off. I found that out quite fast.
    .asked =
        tell me about your ramp
        how did you build the ramp
        what have you built
        who helped you with the ramp

## Ollie

about-ollie-age = I'm nine. My rabbit is three, but that's older in rabbit years.
about-ollie-family = I live with Mum, Dad and Grandpa. My big sister comes home at weekends. We're all quite quiet, except Grandpa.
about-ollie-siblings = I've got one sister. She's nineteen, and she's away learning to be a vet. I send her my questions.
about-ollie-home = We live in the same street as John and Luke. Ours is the house with the shed and the wild garden. It's wild on purpose.
about-ollie-pets = I've got a rabbit called Pudding. He's always getting out. I've got tadpoles too, but they're only visiting.
about-ollie-animal = I like hedgehogs best. When it all gets too much, they roll up. I can understand that.
about-ollie-hobbies = I watch animals and write them down in a notebook. So far I've got forty kinds, just from our garden.
about-ollie-sport = I go to the football club. I like it at the back, where it's quiet. You get good beetles near the goal.
about-ollie-games = I play cards with Amira, and she mostly wins. I'm better at pairs, if there are animals on the cards.
about-ollie-books = I like books with true things in. Did you know that snails have thousands of teeth?
about-ollie-subject = I like science best. I often know the answer. I just don't put my hand up.
about-ollie-food = I love Grandpa's spicy rice. I like carrots too, but I have to share those with my rabbit.
about-ollie-colour = I like yellow. Beetles land on me when I wear it.
about-ollie-good_at = I'm good at keeping still and noticing things. A robin once sat on my shoe.
about-ollie-bad_at = I find it hard to speak up. The words are all ready, and then they get stuck.
about-ollie-fears = I don't like loud bangs or shouting. Balloons are the worst. You never know when.
about-ollie-worries = I worry that I'll keep quiet when it really matters. And that the fox will find my rabbit.
about-ollie-wishes = I wish I was as brave as Amira. And I'd love a real pond, with newts.
about-ollie-future_job = I want to film wild animals. You get paid for sitting quietly in a bush.
about-ollie-best_friend = Amira is my best friend. We met at nursery. She does the talking, and I carry the cards.
about-ollie-school = I like school when it's quiet. From my seat I can see a tree with a squirrel in it.
about-ollie-films = I like nature films. I shut my eyes when the lion gets close.
about-ollie-joke = What does a snail say on a tortoise's back? Not so fast!
about-ollie-school_play = In the school play I had just one line, and it wouldn't come out. Everyone stared. Since then I get scared when people look at me.
    .asked =
        why are you so shy
        what happened in the school play
        why is it hard to speak up
        what was your most embarrassing moment
about-ollie-first_rabbit = I got my rabbit Pudding from the animal shelter. He hid for a whole week. I just sat there every day, until he came out and ate my shoelace.
    .asked =
        where did you get your rabbit
        tell me about pudding
        how did you tame your rabbit
        how long have you had your rabbit

## Amira

about-amira-age = I'm ten. I'm five months older than Ollie, and I don't let him forget it.
about-amira-family = There's Mum, Dad, my little brother and me. Grandma and Grandpa live far away. When all my uncles come, we borrow chairs.
about-amira-siblings = My little brother Ali is five. He has a mad new plan every day. Only I'm allowed to call him a pest.
about-amira-home = We live on the fourth floor, right by the park. I always race the lift. I've won twice.
about-amira-pets = We haven't got a pet yet. I've written Dad a list of twenty reasons for a puppy. I think it's working.
about-amira-hobbies = I do judo, and I practise handstands. I love card games too. I play to win!
about-amira-games = I love card games where you slap the pile. I'm the fastest. Ollie says he should get gloves.
about-amira-sport = I do judo twice a week. The first thing you learn is how to fall and get up again. We only throw people on the mat.
about-amira-subject = I like maths best. When you're right, you're right, and nobody can argue.
about-amira-food = I love Grandma's stuffed vine leaves. My record is fourteen.
about-amira-colour = Purple is my colour. If they had purple judo suits, I'd get two.
about-amira-languages = At home we speak Arabic too. I can talk really fast in it, but I write like a snail.
about-amira-festival = I love the feast at the end of Ramadan. The whole family comes, and there are sweets on every table.
about-amira-good_at = I'm good at judo, and at saying what I think. Dad says I could argue with a lamp post.
about-amira-bad_at = I'm bad at waiting, and at losing. And my whisper is louder than most people's talking.
about-amira-fears = I'm scared of deep water, where you can't see the bottom. People think I'm not scared of anything. That's not true.
about-amira-worries = I worry about my little brother starting at our school. What if someone is mean to him and I'm not there?
about-amira-wishes = I want a black belt one day. And I wish Grandma lived next door.
about-amira-future_job = I'm going to be a judge. Then everyone has to be quiet while I say what's fair.
about-amira-best_friend = Ollie is my best friend. He doesn't say much, but when he does, it's worth it.
about-amira-school = I like school. There are lots of people to talk to, and sometimes I'm even allowed to.
about-amira-animal = I like cheetahs best, because they always win the race. Dogs come next.
about-amira-joke = Why is the maths book so sad? It's got too many problems!
about-amira-first_judo = At my first judo lesson, nobody wanted to be my partner. Then a big girl came over and bowed to me. I've never forgotten that.
    .asked =
        have you ever been left out
        were you ever new somewhere
        how did you start judo
        why do you care about being fair
about-amira-yellow_belt = I failed my yellow belt the first time, and cried all the way home. The second time I passed! I wore it over my pyjamas.
    .asked =
        what belt have you got
        how did you get your yellow belt
        was the judo test hard
        what are you most proud of

## Ms Patel

about-ms_patel-age = I'm forty-one. My class once guessed ninety, so I don't ask them any more.
about-ms_patel-job = I'm John's class teacher. I have taught for fifteen years, and I still learn something every week.
about-ms_patel-family = I live with my husband and our daughter. She is thirteen, and she says I use my teacher voice at home.
about-ms_patel-siblings = I have two younger brothers. I made them play school with me. They still complain about the homework.
about-ms_patel-home = I live in a small house on the edge of town. Some people think teachers sleep at school. We don't!
about-ms_patel-pets = I have a fat grey cat called Professor. He always lies on the book that I want to mark.
about-ms_patel-hobbies = I grow tomatoes, and I sing in a choir. The tomatoes are going better.
about-ms_patel-food = I love my mother's lentil soup. I have her recipe, but I think she left something out.
about-ms_patel-books = I love any book that I can read aloud. I'm best at witches and bears.
about-ms_patel-colour = I like the colour between blue and green. My class can never agree which it is.
about-ms_patel-subject = I like teaching art best. That's when I hear the most from the quiet children.
about-ms_patel-way_to_school = I cycle to school, even in the rain. My bun only just fits under the helmet.
about-ms_patel-good_at = I'm good at names, and at reading messy writing. I can also hear a sweet wrapper from the other end of the room.
about-ms_patel-bad_at = I can't draw horses. Mine look like tables with tails.
about-ms_patel-worries = I worry about the things I don't see. The playground is big, and I have only two eyes. So I'm glad when a child tells me.
about-ms_patel-wishes = I wish that every child in my class felt safe at school. And I'd like one glue stick with its lid on.
about-ms_patel-new_girl = When I was eight, I was new, and some girls wouldn't let me join in. I kept it to myself for months. It got better once I told my teacher.
    .asked =
        were you ever bullied
        what were you like as a child
        why did you become a teacher
        were you ever the new kid
about-ms_patel-missed_signs = In my first year as a teacher, a boy was picked on, and I noticed far too late. I told him I was sorry. Since then I take it seriously when a child comes to me.
    .asked =
        have you ever made a mistake
        has there been bullying in your class before
        do teachers always notice
        did you ever miss something

## Mum

about-mum-age = I'm thirty-seven. John says that's young for a dragon.
about-mum-job = I'm a nurse at the hospital here. We moved for this job, because I don't have to work nights any more.
about-mum-family = At home it's John and me. His dad and I split up, but we still get on. He lives by the sea, and so do my parents.
about-mum-siblings = I have one younger brother, John's uncle. He carried our sofa up the stairs, and he still talks about it.
about-mum-home = John and I live in a flat near the railway. The cups rattle when a train goes by. I still haven't found the box with the curtains.
about-mum-origin = I grew up in a little town by the sea. This is the first time I've lived anywhere else. So I'm new here too.
about-mum-pets = We have no pet just now. John's hamster died last winter. He keeps asking for a puppy, and I'm running out of reasons to say no.
about-mum-hobbies = I love swimming, and big jigsaws. And I sing in the kitchen, whether John likes it or not.
about-mum-music = I like old songs that I can sing along to. If I don't know the words, I make some up.
about-mum-food = I love fish, fresh from the harbour. And raisin buns. I keep forgetting that John doesn't.
about-mum-colour = My favourite colour is blue, like the sea on a good day.
about-mum-weekend = On Saturdays John and I make pancakes. Then we pick a street we don't know yet, and see where it goes.
about-mum-good_at = I'm good at staying calm, and at taking off plasters so it doesn't hurt.
about-mum-fears = I'm scared of spiders. John has to carry them out for me, and he gives them names on the way.
about-mum-worries = I worry that the move was hard on John. He likes to spare me his troubles. But I would always rather know.
about-mum-wishes = I wish for John to feel at home here. I'd love a hall full of other children's muddy shoes.
about-mum-moving_day = On moving day, John sat next to me in his slippers and hardly spoke. I sang all the way, so that neither of us would cry.
    .asked =
        what was moving like
        tell me about moving day
        was john sad when you moved
        was it hard to leave
about-mum-red_plaits = At school, some children wouldn't play with me because of my red hair. I hid it under a hat for weeks. Then I told my mum, and she helped me.
    .asked =
        were you ever bullied
        did people tease you about your hair
        what were you like as a child
        what was school like for you
