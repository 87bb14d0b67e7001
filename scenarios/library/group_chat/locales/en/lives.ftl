## Yusuf

about-yusuf-age = I'm ten. That's two whole hands!
    .more = I'll be eleven in September. Then I'll need a toe as well.
    .asked =
        what age are you now
        are you ten
        are you older than nine
        are you ten already
        when will you be eleven
about-yusuf-birthday = My birthday is on the fourteenth of September. Last time my cake had four towers.
    .more = It was chocolate, and the towers were ice cream cones. Next time I'm asking for flippers.
    .asked =
        what month is your birthday in
        is your birthday in september
        what was your last birthday cake like
        did your cake have towers
        what do you want for your birthday
about-yusuf-school = I'm in Year Five, in Mr Berg's class. I like most lessons, and I sit by the window.
    .more = There are twenty-five of us in my class. I don't say the school's name online.
    .asked =
        tell me a bit about your school
        what year are you in
        whose class are you in
        what is your school called
about-yusuf-subject = I like maths best, when we do shapes. You need that for building.
    .more = Art is good if I can use my ruler, and English is okay. I like PE too, as long as there are no sacks.
    .asked =
        which lesson do you like best
        do you like maths
        why do you like maths
        do you like doing shapes
        do you like art
        do you like pe
        do you like english lessons
about-yusuf-worst_subject = Music is my worst subject. When we sing, I just move my mouth like a fish.
    .more = The notes sound right in my head, and then they come out wrong. I only like it when I get the drum.
    .asked =
        which lesson are you worst at
        do you like music lessons
        why don't you like music lessons
        do you sing along in class
        what is so bad about singing
about-yusuf-teacher = My teacher is Mr Berg, and I like him. He hunts for his glasses a lot, mostly while he's wearing them.
    .more = He's forty-four, with a blond beard, and he isn't very strict. If you ask about volcanoes, he forgets the test.
    .asked =
        what's your teacher called
        who is mr berg
        does your teacher wear glasses
        is your teacher a man
        is your teacher strict
        how old is your teacher
about-yusuf-family = There's Mum, Dad, my little sister and me. It gets loud at dinner.
    .more = I've also got two uncles and five cousins. When they all come, I eat on the stairs.
    .asked =
        who is in your family
        who do you live with
        how big is your family
        is it loud at your house
        have you got cousins
about-yusuf-siblings = I've got one little sister, and no brothers. She's five, and she sticks stars on everything. Even on me!
    .more = She's called Elif, and she goes to nursery. She's a bit annoying, but she thinks I can do anything.
    .asked =
        have you got any brothers or sisters
        how old is your sister
        what's your sister's name
        do you have a brother
        is your sister annoying
        does your sister go to school
about-yusuf-mum = My mum works at the chemist's. She sings when she cooks, and she gives really tight hugs.
    .more = She's called Aylin, and she's thirty-eight. She can find any lost shoe.
    .asked =
        what is your mum's job
        where does your mum work
        does your mum give good hugs
        what is your mum called
        how old is your mum
about-yusuf-dad = My dad drives trains, so he often works in the evening. He leaves me little notes in my lunch box.
    .more = He's called Murat, and he's forty-one. His notes are mostly bad jokes, or drawings of trains.
    .asked =
        what is your dad's job
        is your dad a train driver
        does your dad work in the evening
        who writes the notes in your lunch box
        what is your dad called
        how old is your dad
about-yusuf-grandparents = My gran lives in Turkey, by the sea. My grandpa died when I was eight. He used to build real houses.
    .more = Gran is Mum's mum, and she's sixty-eight. On video calls we mostly see her forehead.
    .asked =
        where does your gran live
        is your gran in turkey
        is your grandpa still alive
        how old is your gran
about-yusuf-home = We live in a flat on the third floor. It's fifty-four steps up. I've counted!
    .more = There's no lift and no garden. We've got a balcony, but Mum's tomatoes live there.
    .asked =
        do you live in a house or a flat
        what floor do you live on
        how many steps are there to your flat
        do you live high up
        have you got a garden
about-yusuf-origin = I was born in this town, and I've never moved. Mum came here from Turkey when she was little.
    .more = She was seven then, and Dad was born here like me. I don't say the town's name online.
    .asked =
        where do you come from
        were you born here
        have you ever moved house
        is your mum from turkey
        what is your town called
about-yusuf-room = My room is tiny, but it's all mine. The walls are full of my castle plans.
    .more = Under the plans, the walls are blue. It's quite tidy, apart from my sister's stars.
    .asked =
        is your bedroom big
        do you have your own room
        do you share a room with your sister
        what is on your bedroom wall
        what colour is your room
        is your room tidy
about-yusuf-pets = We haven't got a pet, because fur makes Dad sneeze. But the cat next door visits me when he's at work.
    .more = She's called Luna, and she's grey with white feet. I'd like a fish tank, because fish have no fur.
    .asked =
        have you got a pet at home
        why can't you have a pet
        is your dad allergic
        do you have a cat
        what is the cat next door called
        would you like a pet
about-yusuf-animal = Sharks are my favourite. Everyone thinks they're nasty, but most of them are shy.
    .more = Cats come second, and I like dogs too, but they make Dad sneeze. Horses are okay, because knights need them.
    .asked =
        which animal do you like best
        do you like sharks
        why do you like sharks
        aren't sharks dangerous
        do you like cats
        do you like dogs
        do you like horses
about-yusuf-hobbies = I build castles in a game, and I go swimming. At break I practise football tricks.
    .more = Building is the best of them. I started when I was three, with a tower of lemons.
    .asked =
        what do you do for fun
        what do you do in your free time
        is building your hobby
        what do you like doing after school
        which hobby do you like most
about-yusuf-sport = Swimming is my best sport. You can't fall over in water! I like football too.
    .more = I've been in the club since I was eight. In football I play at the back, and basketball hurts my fingers.
    .asked =
        which sport do you do
        do you like swimming
        why do you like swimming
        do you like football
        what position do you play
        do you like basketball
about-yusuf-team = Dad and I cheer for our town's football team. They nearly always lose, but the chips are good.
    .more = They play in blue, and my uncles cheer for Galatasaray. Messi or Ronaldo, we'd take either.
    .asked =
        which team do you support
        is your team any good
        who do you watch football with
        does your team ever win
        do you like messi or ronaldo
about-yusuf-games = I mostly play a building game with blocks. I don't like the monsters, so I switch them off.
    .more = It's a lot like Minecraft, and I love that too. Roblox is okay, and I'm not allowed Fortnite.
    .asked =
        what games do you like
        do you play video games
        are there monsters in your game
        what game do you play most
        do you play minecraft
        do you play roblox
        do you play fortnite
about-yusuf-books = My best book shows castles cut in half, so you can see inside. You can even see a knight on the toilet!
    .more = I like Harry Potter too, mostly for the castle. And I read comics on the bus.
    .asked =
        what do you like to read
        what is your favourite book
        do you have a book about castles
        do you like harry potter
about-yusuf-films = I like films about the deep sea. And videos where people build huge things, really fast.
    .more = My best film is Finding Nemo, because the sharks try to be nice. In Star Wars I mostly look at the buildings.
    .asked =
        what do you like to watch
        what videos do you watch
        do you watch building videos
        what is your favourite film
        do you like star wars
about-yusuf-music = I like music with lots of drums. Mum's old Turkish songs are good too, but don't tell her.
    .more = I haven't got a favourite singer. Rap is good, because you don't have to hit the notes.
    .asked =
        what music do you listen to
        do you like drums
        do you like turkish songs
        what songs do you like
        who is your favourite singer
        do you like rap
about-yusuf-instrument = I don't play an instrument. I tried the recorder once, and the cat next door went home.
    .more = I can't play the piano or the guitar either. I'd like drums, but there are people living under us.
    .asked =
        can you play an instrument
        have you tried the recorder
        do you play piano
        did you ever learn an instrument
        do you play the guitar
        which instrument would you like
about-yusuf-drawing = I draw plans for castles, with a ruler. My people all look like potatoes, though.
    .more = Grandpa showed me how to draw a house from above. I've got thirty-one plans so far.
    .asked =
        what do you like drawing
        can you draw people
        do you draw with a ruler
        do you draw castles
        who taught you to draw
about-yusuf-food = My favourite food is Mum's lentil soup, with lots of lemon. Pizza comes second.
    .more = I have my pizza with peppers and never with mushrooms. I like pasta, chips and kebabs too.
    .asked =
        what do you like eating most
        do you like pizza
        do you like lentil soup
        what is the best thing your mum cooks
        do you like pasta
        do you like chips
        do you like kebab
about-yusuf-disliked_food = I can't stand mushrooms. It's like chewing a wet rubber.
    .more = Mum cuts them really small, but I find them all. Broccoli and spinach are fine.
    .asked =
        what food do you hate
        do you like mushrooms
        why do you hate mushrooms
        what's wrong with mushrooms
        do you like broccoli
        do you like spinach
about-yusuf-sweets = I love sour sweets that make your face go funny. And Gran's sticky nut cake.
    .more = Gran's cake is called baklava, and it glues your fingers together. I like chocolate too, and lemon ice cream.
    .asked =
        which sweets do you like best
        do you like sour sweets
        what is your favourite cake
        do you like nut cake
about-yusuf-colour = My favourite colour is blue, like the deep end of the pool.
    .more = Green comes second, and red is good for roofs. Pink belongs to my sister, she says.
    .asked =
        which colour do you like best
        do you like blue
        is blue your favourite
        what kind of blue do you like
        do you like green
        do you like red
        do you like pink
about-yusuf-good_at = I'm good at building things, and at swimming under water. I can wiggle one ear, too.
    .more = It's the left ear, and it took me a whole summer. The right one won't learn.
    .asked =
        what are you really good at
        are you good at building
        can you wiggle your ears
        can you swim under water
        which ear can you wiggle
about-yusuf-bad_at = I'm bad at singing, and at sack races. And good answers only come to me when I'm in bed.
    .more = In bed I'm really quick and funny. It's a pity that only my cuddly shark hears it.
    .asked =
        what are you no good at
        can you sing well
        are you good at sack races
        what do you find difficult
        are you good at quick answers
about-yusuf-fears = I'm scared of our cellar. The light goes off by itself, always when you're right at the back.
    .more = I always take a torch down there now. Spiders and heights don't bother me.
    .asked =
        what things give you the creeps
        are you scared of the cellar
        why is the cellar scary
        are you scared of the dark
        are you scared of spiders
        are you scared of heights
about-yusuf-worries = I worry a lot about what the others think of me. When people giggle, I always wonder if it's about me.
    .more = Swimming helps, because you can't hear giggling under water. Building helps a bit too.
    .asked =
        what do you worry about
        do you worry a lot
        do you care what others think of you
        do you worry when people giggle
        what helps when you worry
about-yusuf-wishes = I wish everyone would ask before they post a photo. And I'd love to sleep in a real castle, just once.
    .more = I'd sleep right at the top of the tower. My third wish would be for Paul to move back.
    .asked =
        what is your biggest wish
        would you like to sleep in a castle
        what is your dream
        what would you ask a fairy for
        what if you had three wishes
about-yusuf-future_job = I want to plan houses when I grow up. Every one will have a slide.
    .more = That's called an architect, and I got the idea from Grandpa. I don't want to be a footballer or a YouTuber, too many people look.
    .asked =
        what do you want to be when you grow up
        do you want to be an architect
        would you build real houses
        what is your dream job
        do you want to be a footballer
        do you want to be a youtuber
about-yusuf-holidays = In the summer holidays we go to Gran's, by the sea. I stay in the water until my fingers look like raisins.
    .more = We fly to Turkey and stay for four weeks. Gran always says I'm too thin, and then she fixes it.
    .asked =
        where do you go in the holidays
        do you visit your gran
        do you swim in the sea
        where do you go in summer
        have you ever been on a plane
about-yusuf-weekend = At the weekend I go swimming. And we have a huge breakfast that lasts until lunch.
    .more = There are eggs, olives, cheese and warm bread. I can't sleep late, because my sister doesn't.
    .asked =
        what do you do at weekends
        when do you go swimming
        what is your weekend like
        what do you have for breakfast
        do you sleep late at the weekend
about-yusuf-club = I'm in a swimming club at the weekend. Nobody else from my class goes.
    .joined = I'm in a swimming club at the weekend. And I've joined the inventors' club! Zoe goes too.
    .more = There are twelve of us in my swimming group, and we train for an hour. The best bit is diving for rings at the end.
    .asked =
        are you in any club
        are you in a swimming club
        when is your swimming club
        does anyone from your class go to your club
        what do you do at swimming club
about-yusuf-best_friend = My best friend was always Paul, but he moved away last summer. In my class I like Hana and Zoe best.
    .more = Paul is ten too, and he moved for his mum's job. We ring sometimes, but it isn't the same.
    .asked =
        who is your very best friend
        is paul your best friend
        who do you like best in your class
        have you got a best friend
        do you still talk to paul
        why did paul move
about-yusuf-looks = I've got short black hair, and I'm sort of medium tall. Mum says I've got Grandpa's ears.
    .more = My eyes are brown, and I'm one metre forty. I measured it with Grandpa's folding ruler.
    .asked =
        can you describe how you look
        what colour is your hair
        are you tall
        what colour are your eyes
        how tall are you exactly
about-yusuf-clothes = I nearly always wear my blue top. Mum has to wash it in secret.
    .more = I like it because it's nice and soft. I wear trainers with it, with double knots.
    .asked =
        what do you usually wear
        what is your favourite top
        do you always wear blue
        what colour is your top
        what shoes do you wear
about-yusuf-phone = I've got Dad's old phone, with a crack in one corner. I use it for the class chat and my building game.
    .more = I'm allowed an hour a day, but nobody times it. I haven't got TikTok or Instagram, because I'm too young.
    .asked =
        have you got your own phone
        what phone have you got
        is your phone new
        what do you use your phone for
        how long can you use your phone
        are you on tiktok
about-yusuf-toys = I've got a big box of wooden blocks that Grandpa made. And a cuddly shark, but he's just for show. Mostly.
    .more = He's called Nibbles, and I've had him since I was four. I love Lego too, but I never build what's on the box.
    .asked =
        have you got a cuddly toy
        do you have building blocks
        who made your wooden blocks
        what toys have you got
        what is your cuddly shark called
        do you like lego
about-yusuf-weather = I like summer best, when the outdoor pool is open. Rain is good for building, though.
    .more = Snow is great too, because you can build with it. My igloo lasted for nine days.
    .asked =
        what weather do you like best
        do you like summer
        do you like rain
        what is your favourite season
        do you like snow
about-yusuf-bedtime = I have to be in bed at eight. Then I'm allowed to read a bit, but I don't always get to sleep.
    .more = At weekends I can stay up until nine. On school days I get up at quarter to seven, for the bus.
    .asked =
        what time do you go to bed
        do you read in bed
        how late can you stay up
        do you fall asleep quickly
        when do you get up
about-yusuf-way_to_school = I take the bus to school. It's five stops, and Hana gets the same one.
    .more = It takes a quarter of an hour. I sit at the front, or I feel sick.
    .asked =
        how do you get to school
        do you take the bus to school
        how many stops is it
        is hana on your bus
        how long does it take to get to school
about-yusuf-joke = What do sharks say when they see a diver in a cage? Oh no, tinned food again!
    .more = Why are castles so tired? They're full of sleepless knights!
    .asked =
        do you know a good joke
        tell me a shark joke
        say something funny
        can you make me laugh
        do you know another joke
about-yusuf-crush = Me, in love? I haven't got time for that. I've got castles to build!
    .more = Really, there's nobody. You can like someone without all that.
    .asked =
        are you in love with anyone
        do you fancy hana
        have you got a crush on zoe
        have you got a girlfriend
        have you ever been in love
about-yusuf-languages = I speak English, and Turkish with Gran. She says I sound like a tourist.
    .more = Hello is merhaba, and castle is kale. I know the words for food best.
    .asked =
        what languages can you speak
        do you speak turkish
        how do you talk to your gran
        is your turkish good
        say something in turkish
about-yusuf-superpower = I'd like to breathe under water. Or have an undo button for real life.
    .more = Flying would be good for looking at roofs. And some days I'd like to be invisible, most of all to cameras.
    .asked =
        which superpower would you pick
        would you like to breathe under water
        what magic power do you want
        would you like an undo button
        would you like to fly
        would you like to be invisible
about-yusuf-festival = We celebrate the end of Ramadan. All my cousins come, and we eat sweets until we can't move.
    .more = We call it Bayram, and the children get coins and new clothes. We don't do Christmas, but I like the lights.
    .asked =
        which celebration do you like best
        do you celebrate eid
        what do you do after ramadan
        do your cousins visit
        do you celebrate christmas

## Yusuf: how things are

about-yusuf-chat_members = Nearly our whole class is in the chat, twenty-two children. Tessa, Finn, Hana and Zoe write the most. There are no grown-ups in it.
    .more = Three children aren't in it, because they haven't got a phone. Most of the others only read.
    .asked =
        who is in the chat
        how many people are in the group
        is the whole class in the chat
        is your teacher in the chat
        who else is in the group chat
        who isn't in the chat
about-yusuf-chat_purpose = We started the chat to ask about homework. Mostly it's cat videos. Nobody is in charge, and we never made any rules.
    .more = We've had it since the autumn, and it's called Berg's Bunch. My first rule would be to ask before you post a photo.
    .asked =
        what is the class chat for
        who started the chat
        who is the admin
        does the chat have rules
        what do you normally write in the chat
        what is the chat called
        what rule would you make for the chat
about-yusuf-why_stay = Everything gets planned in the chat, so I don't want to miss it. And if I'm not there, I don't know what they write about me.
    .more = It's like a wobbly tooth. You know it'll hurt, and you still want to poke it.
    .asked =
        why are you still in the chat
        why do you keep reading the messages
        do you have to be in the group
        why do you even look at the chat
        do you like being in the chat
        is it hard not to look at the chat
about-yusuf-who_saw = Everyone in the class chat could see the photo. I don't know who they showed it to. That's the creepy part.
    .more = That's twenty-one children, not counting me. And any of them could have saved it.
    .asked =
        who has seen the photo
        how many people saw the picture
        did everyone see the photo
        has the whole school seen it
        did other classes see the picture
        did anyone save the photo
about-yusuf-permission = Tessa never asked me about the photo. I didn't even see her take it. I had my nose in the grass!
    .more = If she had asked, I'd have said no. It's my face, so I should get a say.
    .asked =
        did she ask before she posted it
        did you know she took a photo
        did you say she could post it
        is she allowed to post your picture
        did you see her take the picture
        would you have said yes to the photo
about-yusuf-who_deletes = In our chat you can only delete what you sent yourself. So I could never get at the photo. I tried about ten times.
    .more = I can only hide things on my own phone. Then everyone else still sees them.
    .asked =
        can you delete the photo yourself
        who can delete the picture
        why can't you just delete it
        have you tried deleting it
        how do you remove a photo from the chat
        can you hide the photo on your phone
about-yusuf-before_photo = Before the photo, Tessa and I hardly ever talked. We never had a row. She sits two tables behind me.
    .more = We've been in the same class since we started school. I never did anything to her.
    .asked =
        were you friends with tessa before
        did you and tessa have a fight
        what was tessa like before the photo
        did you do something to her first
        does tessa sit near you
        how long have you known tessa
about-yusuf-building_game = In the game you dig up blocks and build whatever you like. You can visit each other, too. Hana and Zoe play it as well.
    .more = It's called Block Island, and I've played it since I got my phone. It has its own little chat, just for people you let in.
    .asked =
        what is the building game
        how does your game work
        which game do hana and zoe play
        what do you do in the game
        can you play the game together
        is the game like minecraft
        what is the building game called
        what is the game chat
about-yusuf-class_trip = Our class trip goes to a cave, by coach. I get sick at the back, so I need a seat at the front.
    .more = It's just for one day, in May. There are meant to be bats, and a lake under the ground.
    .asked =
        where is the class trip going
        what trip is it
        where will you sit on the coach
        are you going on the school trip
        tell me about the trip
        when is the class trip
about-yusuf-photo_now = The photo is still in the chat. I try not to scroll up that far.
    .gone = Tessa has deleted the photo. I checked three times, and it's really gone from the chat!
    .peace = Tessa has said she'll stop, but the photo is still in the chat. I want it gone.
    .refused = The photo is still in the chat. I asked Tessa to delete it, and she said no.
    .more = Taking it only took one second. I never knew that one second could go on for so long.
    .asked =
        is the photo still there
        has the photo been deleted
        is the picture gone
        did she take the photo down
        can people still see the photo
        is it still in the chat
        do you still think about the photo
about-yusuf-phone_taken = I'm scared that Mum will take my phone away if she finds out. She has never said so. I just keep thinking it.
    .told = I was so scared that Mum would take my phone away. But I told her everything, and I've still got it.
    .more = I had to ask for a whole year to get it. And my castles are all on it.
    .asked =
        will your mum take your phone away
        are you scared of losing your phone
        would your mum ban your phone
        did she take your phone
        have you still got your phone
        why is your phone so important
about-yusuf-proof = I haven't saved the mean messages anywhere. I don't even like looking at them.
    .saved = I've saved mean messages on my phone. I don't like looking at them, but now I can prove it.
    .more = Whoever sends a message can delete it again. A screenshot stays, so a grown-up can see what really happened.
    .asked =
        have you got proof
        did you save the messages
        have you got any screenshots
        can you prove it
        did you keep what she wrote
        why do you need proof

## Yusuf: particulars

about-yusuf-photo_shows = In the photo I'm flat on the grass, with my legs stuck in the sack. My mouth is wide open, and I've got mud on my nose.
    .asked =
        what is in the photo
        what does the picture show
        what photo
        what do you look like in the photo
        why is the photo embarrassing
        what did she post
about-yusuf-sticker = Tessa cut my face out of the photo and made a silly sticker from it. It's my face, and I didn't get a say.
    .asked =
        what was the sticker
        what did the sticker look like
        what stickers
        how did she make the sticker
        was it a sticker of you
about-yusuf-sent_on = Finn sent the picture to people who aren't even in our chat. I don't know who has got it now.
    .asked =
        who did finn send the photo to
        did someone forward the picture
        was the photo shared
        where did he send it
        did anyone pass the photo on
about-yusuf-threat = Tessa threatened me, and I couldn't tell if she meant it. I kept wondering what else she had on her phone.
    .asked =
        has she got more photos
        did she mean the threat
        would she really send it to everyone
        does she have other pictures of you
        was she bluffing
about-yusuf-my_castle = My castle has a slide instead of stairs, and friendly sharks in the moat. It took me three weeks to build.
    .asked =
        what does your castle look like
        tell me about the castle
        what did you build
        how long did the castle take
        why are there sharks
        does your castle have a slide
about-yusuf-castle_plan = I drew the plan for my next castle. It has nine towers, and this time I remembered the door.
    .asked =
        what did you draw
        what was your drawing of
        what will your next castle be like
        how many towers does it have
        what were you drawing in the park
about-yusuf-homework_page = We had to read page twelve, about a volcano. It buried a whole town, even the bread in the oven!
    .asked =
        what was the homework
        which page was it
        what did you have to read
        what is the volcano page about
about-yusuf-cat_clips = Our chat is mad about cat videos. The best cat is Hana's, called Biscuit. She tries to sit in every box.
    .asked =
        what was the cat video
        who is biscuit
        whose cat is it
        was the cat video funny
about-yusuf-ball_tricks = I try to keep the ball in the air with my feet and knees. It mostly ends up in the hedge.
    .asked =
        what tricks can you do
        what were you doing with the ball
        which football trick did you practise
        what's your best trick
        are you good at football tricks
about-yusuf-my_lunch = I had bread with cheese and cucumber, and some raisins. Dad's note had a train on it.
    .asked =
        what did you have for lunch
        what were you eating
        what was in your lunch box
        was your lunch nice
        did you have raisins for lunch
        what was on your dad's note
about-yusuf-our_plan = Mum and I made a plan to show the messages to Mr Berg, together. She can do the talking if I get stuck.
    .asked =
        what plan did you make with your mum
        what is the plan with mum
        what did you and your mum decide
        what is your mum going to do
        will your mum go to school

## Yusuf: the past

about-yusuf-sandcastle = When I was six, Grandpa and I built a sandcastle as big as me. The sea took it in the night. He just said, good, room for a new one!
    .asked =
        why do you like castles
        what was your first castle
        who taught you to build
        have you ever built a sandcastle
        what did you do with your grandpa
about-yusuf-grandpa_died = Grandpa died when I was eight. I got his folding ruler. It still smells of wood, and I still miss him.
    .asked =
        what happened to your grandpa
        do you miss your grandpa
        when did your grandad die
        has anyone in your family died
        what is your saddest memory
about-yusuf-school_play = I was a tree in the school play once, and I fell off the stage. Some big boys laughed and laughed. I hid behind the coats until home time.
    .asked =
        were you ever in a school play
        what happened in the play
        tell me about being a tree
        what else embarrassing has happened to you
about-yusuf-dropped_cake = I once dropped my sister's birthday cake, right on the floor. I felt so clumsy. But Dad got spoons, and we all ate the top half.
    .asked =
        are you really clumsy
        what happened to the cake
        have you ever dropped something
        did you still eat the cake
        whose cake did you drop
        was your dad cross about the cake
about-yusuf-jam_photo = I once took a photo of my sister with jam all over her face. She didn't like it, so I deleted it. It only took a second.
    .asked =
        have you ever taken a funny photo of someone
        have you ever posted a picture of somebody
        what was the photo of your sister
        do you take photos of other people
        tell me about the jam photo
about-yusuf-paul_moved = Paul sat next to me from our first day at school. Last summer he moved far away. I ran after the van as far as the corner.
    .asked =
        who is paul
        do you miss paul
        where did your best friend go
        tell me about your old friend
about-yusuf-swim_badge = I used to be scared of the deep end. Then one day I dived down and got the ring from the bottom. Mum sewed my badge on upside down!
    .asked =
        have you got a swimming badge
        how did you learn to swim
        can you dive
        what are you most proud of
        have you ever won anything
about-yusuf-cat_rescue = The cat next door once got shut in our cellar. I was really scared, but I went down and got her. She has visited me ever since.
    .asked =
        tell me about the cat next door
        why does the cat visit you
        have you ever rescued an animal
        what is the bravest thing you ever did
about-yusuf-first_phone = I got my phone for my tenth birthday. Dad hid it in the bread bin and rang it. I had been asking for a whole year!
    .asked =
        when did you get your phone
        who gave you your phone
        how long have you had a phone
        what was your best present
        what did you get for your birthday
about-yusuf-sack_race = I was second in the sack race, and then my foot got stuck. I fell flat on my face and came last. It didn't hurt much, but Tessa took a picture.
    .asked =
        did you fall over
        what happened in the sack race
        how did you fall
        why did you trip
        did it hurt when you fell
        did someone trip you in the race
        tell me about the sack race
        what place did you come in the race
about-yusuf-buzzing = At the kitchen table I jumped every time my phone buzzed. I was scared that Mum would find out and take it away.
    .asked =
        why did you jump when your phone buzzed
        why were you so jumpy at the table
        what happened at dinner
        did your phone keep buzzing
about-yusuf-typed_twice = I typed a message to Hana and Zoe, deleted it, and typed it again. It only said hello! I was scared that nobody would write back.
    .asked =
        why did you delete your message
        what did you type first
        was it hard to write to hana and zoe
        why did you type it again
about-yusuf-forgot_homework = I forgot what the homework was. I had written it on my hand, and then I washed my hands.
    .asked =
        did you forget your homework
        why didn't you know the homework
        didn't you write the homework down
        why did you ask about the homework
about-yusuf-red_number = The red number on my phone went up to thirty-seven. I kept thinking that every one of those messages was about me.
    .asked =
        how many unread messages did you have
        what was the red number
        did you get lots of messages
        how many messages were there
about-yusuf-kept_phone = Mum didn't take my phone away. She came to school with me instead, to show Mr Berg the messages.
    .asked =
        why did your mum come to school
        did your mum go to school with you
        what did your mum want at school
        did mum bring the messages
about-yusuf-pillow = I put my phone under my pillow, but I could still hear it buzz. It was like having a wasp in my bed.
    .asked =
        why was your phone under the pillow
        why did you hide your phone
        could you still hear your phone
        does your phone keep you awake
about-yusuf-hopping = At break, two children hopped about as if they were in sacks, and giggled. I don't even know them. So the photo had got further than our class.
    .asked =
        who were the two children
        why were they hopping
        who was giggling at break
        did kids from other classes laugh
        were they copying you
about-yusuf-pool_hour = I was at swimming, with my phone in the locker. For a whole hour I didn't think about the chat once.
    .asked =
        how was swimming
        where were you while they were writing
        was your phone in the locker
        did you have fun at the pool
about-yusuf-park_day = Zoe asked who wanted to come to the park, and I said me! I left my phone at home and took my pens instead.
    .asked =
        whose idea was the park
        why did you leave your phone at home
        who invited you to the park
        did you miss your phone in the park

## Yusuf: more of his life

about-yusuf-full_name = I'm just Yusuf here. I don't give my surname to people online, even friendly ones like you.
    .more = You never know where things end up, so I keep my address and number secret too. Do the same with yours, okay?
    .asked =
        what is your surname
        what is your last name
        what is your full name
about-yusuf-nickname = At home I'm Yuyu. My sister couldn't say Yusuf when she was small, and it stuck.
    .more = I like it, but only at home. A nickname is only good if you like it yourself.
    .asked =
        have you got a nickname
        what does your family call you
        do you like your nickname
about-yusuf-bike = I've got a blue bike. It lives in our cellar, so I don't ride it much.
    .more = I learned when I was five, with Dad running behind. My sister has stuck stars all over the saddle.
    .asked =
        have you got a bike
        can you ride a bike
        what colour is your bike
about-yusuf-console = I haven't got a console. I play on my phone. All my castles have a crack in one corner.
    .more = My cousins have a PlayStation, and I always lose. I'd pick a Switch, because you can take it to Gran's.
    .asked =
        have you got a console
        do you have a nintendo switch
        do you have a playstation or an xbox
about-yusuf-pocket_money = I get pocket money every Friday, three coins. One always ends up in the sweet machine at the pool.
    .more = I'm saving the rest for a big Lego castle. I've worked out that I'll be twelve by then.
    .asked =
        do you get pocket money
        how much pocket money do you get
        what are you saving up for
about-yusuf-grades = My marks are mostly good. Maths is the best one. Let's not talk about music.
    .more = My last report said I look out of the window a lot. But they're building a house out there!
    .asked =
        do you get good marks
        what are your grades like
        what did your school report say
about-yusuf-liking_school = I like most of the lessons, and I like Mr Berg. Whether I like going depends on how the others are.
    .more = A good day has shapes in it, and no singing. And nobody giggles behind me.
    .asked =
        do you like school
        do you like going to school
        is school fun for you
about-yusuf-swimming = I can swim really well. I train every weekend. Under water is best, because it's so quiet.
    .more = I learned when I was six, but the deep end took longer. My best stroke is front crawl.
    .asked =
        can you swim
        are you a good swimmer
        what is your best stroke
about-yusuf-cooking = I can cook eggs with tomatoes. And I squeeze the lemons for Mum's soup, mostly into my eye.
    .more = I once baked a biscuit castle with Mum. My sister ate the drawbridge.
    .asked =
        can you cook
        can you bake
        do you help in the kitchen
about-yusuf-drink = My favourite drink is ayran. That's yoghurt with water and salt. It gives you a great moustache.
    .more = I like cherry juice and hot chocolate too. We only get cola at parties.
    .asked =
        what is your favourite drink
        what do you like to drink
        do you like cola
about-yusuf-videos = I watch YouTube, mostly building videos and sharks. I skip the ones where people fall over.
    .more = My favourite is a man who builds huts out of mud and never says a word. I haven't got a channel myself.
    .asked =
        do you watch youtube
        who is your favourite youtuber
        have you got a youtube channel
about-yusuf-collecting = I collect shark teeth. So far I've got three. Sharks lose them all the time, so nobody gets hurt.
    .more = The biggest is black, and millions of years old. I've got football stickers too, but no Pokémon cards.
    .asked =
        do you collect anything
        how many shark teeth have you got
        do you have pokemon cards
about-yusuf-hero = My hero is my grandpa. He built real houses, and people still live in them.
    .more = If something fell down, he just started again. Of the superheroes I like Iron Man, because he built it all himself.
    .asked =
        who is your hero
        who do you look up to
        who is your favourite superhero

## Yusuf: who is who

about-yusuf-who_tessa = Tessa is the tallest girl in my class, with a red ponytail. She's the one who took the photo of me.
    .more = She's ten, and she films herself dancing. Her parents have a restaurant.
    .asked =
        who is tessa
        what does tessa look like
        how old is tessa
        is tessa in your class
about-yusuf-who_finn = Finn is a boy in my class, with spiky hair and freckles. He's mad about video games. He has spent a lot of this year with Tessa.
    .more = He's ten, and he can do a really good duck. He types faster than he thinks.
    .asked =
        who is finn
        what does finn look like
        how old is finn
        is finn in your class
about-yusuf-who_hana = Hana is a quiet girl in my class, with a headscarf. She draws really well, and she takes the same bus as me.
    .more = She's nine, and she has a cat called Biscuit. Her best friend is Zoe.
    .asked =
        who is hana
        what does hana look like
        how old is hana
        is hana in your class
about-yusuf-who_zoe = Zoe is a girl in my class, with big black curls and glasses. She builds robots and asks a lot of questions.
    .more = She's ten, and she's Hana's best friend. There's usually a pencil in her hair.
    .asked =
        who is zoe
        what does zoe look like
        how old is zoe
        is zoe in your class

## Yusuf: words and taunts
## Any of them may go unsaid, so none is told as having been said.

about-yusuf-word_crash_pilot = A crash pilot is a pilot who lands with a bang. It's a mean name for someone who fell over. My name is Yusuf.
    .more = Everyone falls over sometimes. Mostly there's just no camera.
    .asked =
        what does crash pilot mean
        what is a crash pilot
        are you a crash pilot
about-yusuf-word_clumsy = Clumsy means that you keep tripping and dropping things. That happens to me sometimes, like to everyone. I'm not the clumsiest.
    .more = I can build a tower of blocks taller than me. You need very steady hands for that.
    .asked =
        what does clumsy mean
        are you the clumsiest in the class
        do you fall over a lot
about-yusuf-word_class_joke = The joke of the class means someone that everyone laughs at. I'm not a joke. I fell over, that's all.
    .more = And it's never really everyone. The ones who don't laugh are just quieter.
    .asked =
        what does joke of the class mean
        are you the joke of the class
        what is a laughing stock
about-yusuf-word_embarrassing = Embarrassing is when you go hot all over and want to hide. Things can be embarrassing. But I'm not, and I'm not a baby either.
    .more = Dad once drove his train right past a station. He says it happens to everyone, and it wears off.
    .asked =
        what does embarrassing mean
        are you embarrassing
        are you a baby
about-yusuf-take_a_joke = I can take a joke. But it's only a joke if I can laugh too.
    .more = Paul and I teased each other all the time. When one of us said stop, we stopped.
    .asked =
        can you take a joke
        is it only a joke
        when is a joke not funny
about-yusuf-being_famous = I don't want to be famous for falling over. That's nothing to say thank you for.
    .more = For a castle, I wouldn't mind. But I'd want to be asked first.
    .asked =
        are you famous now
        do you want to be famous
        did the photo make you famous
about-yusuf-word_sack_race = In a sack race you stand in a big sack and hop to the finish. It's harder than it looks.
    .more = We do it once a year, on our sports day. The sacks used to have potatoes in them, and they still smell of it.
    .asked =
        what is a sack race
        how does a sack race work
        why did you have a sack race
about-yusuf-word_likes = A like is a little thumbs up that you tap under a message. Everyone can see how many there are.
    .more = It only takes a second, so people don't think about it. But under something mean, each one stings.
    .asked =
        what are likes
        what is a like
        why do people want likes
about-yusuf-word_sticker = A chat sticker is a little picture that you send instead of words. You can make one out of any photo.
    .more = Anyone who gets it can keep it and send it again. I've got one of a shark in a hat.
    .asked =
        what is a chat sticker
        what does sticker mean
        do you use stickers yourself
about-yusuf-word_screenshot = A screenshot is a picture of whatever is on your screen. It stays, even if the message gets deleted.
    .more = On most phones you press two buttons at once. The name and the time should be in it too.
    .asked =
        what is a screenshot
        how do you take a screenshot
        what does screenshot mean
about-yusuf-word_blocking = If you block someone, they can't write just to you any more. In the class chat they can still write, though.
    .more = You can undo it later. It's like shutting your bedroom door.
    .asked =
        what does blocking mean
        how does blocking work
        what happens when you block someone
about-yusuf-word_reporting = Reporting tells the people who run the app that a message is mean. There's a little flag for it. Nobody sees who tapped it.
    .more = Then the app can send a warning. If it goes on, it can even close the account.
    .asked =
        what does reporting mean
        what is the little flag
        can people see who reported them
about-yusuf-word_forwarding = Posting is putting something in the chat. Forwarding is sending it on to other people. Then it's on their phones too.
    .more = It's like squeezing out toothpaste. You can't get it back in.
    .asked =
        what does posting mean
        what does forwarding mean
        can you get a picture back once it's sent
about-yusuf-word_cyberbullying = Cyberbullying is when someone is mean to you again and again, by phone or online. It doesn't stop at the school gate.
    .more = Your phone comes home with you, so it does too. But it's just as real, and grown-ups can help.
    .asked =
        what is cyberbullying
        what does cyberbullying mean
        is bullying online real bullying
about-yusuf-word_moat = A moat is a ditch full of water, all round a castle. It keeps robbers out.
    .more = Real ones never had sharks in them. They were mostly just smelly.
    .asked =
        what is a moat
        what does moat mean
        did real moats have sharks

## Yusuf: phones and school

about-yusuf-phone_rules = We can bring phones to school, but they have to stay in our bags. Taking photos isn't allowed. Not everyone sticks to that.
    .more = If Mr Berg sees one, he keeps it until home time. On the sports field he can't see everything.
    .asked =
        are phones allowed at your school
        are you allowed to take photos at school
        what are the rules about phones
        why did tessa have her phone at school
about-yusuf-chat_app = Our class chat is in an ordinary chat app, a lot like WhatsApp. You can write to the whole group, or to just one person.
    .more = Everything stays there, so you can read it hours later. Three dots mean that someone is typing.
    .asked =
        which app do you use for the chat
        is the chat on whatsapp
        what is a class chat
        what do the three dots mean
about-yusuf-phone_at_night = My phone stays in my room at night. It's my alarm clock. That's handy, until it buzzes.
    .more = Mum and Dad don't read my messages. They only know what I show them.
    .asked =
        where is your phone at night
        do your parents check your phone
        does your mum read your messages
about-yusuf-phone_crack = My phone isn't broken, it's only got a crack. That was Dad, not me. He dropped it getting out of his train.
    .more = It still works, but the battery gets tired early. My sister has stuck a star over the crack.
    .asked =
        is your phone broken
        how did your phone get the crack
        did your phone break when you fell
about-yusuf-inventors = The inventors' club meets in our classroom after school. They build things out of junk. All phones stay in the bags.
    .more = They once made a machine that butters bread. It buttered the wall too.
    .asked =
        what is the inventors club
        what do they do at the inventors club
        where does the inventors club meet

## Yusuf: further particulars

about-yusuf-race_winner = A girl from the other class won the sack race. I got up and hopped to the end. Nobody took a photo of that.
    .asked =
        who won the sack race
        did you finish the race
about-yusuf-grass_taste = The grass was wet, and it tasted of mud. I only got a green knee. The photo hurt much more than the fall.
    .asked =
        how did the grass taste
        did you get grass in your mouth
        did you get muddy

## Yusuf: people and places

about-yusuf-job = I haven't got a job, I'm only ten! I do have to help at home, though.
    .more = I take out the rubbish and lay the table. Later on I want to plan houses.
    .asked =
        have you got a job
        do you go to work
        do you earn any money
about-yusuf-who_mr_berg = Mr Berg is my class teacher. He's very tall, with a blond beard, glasses and a green jumper.
    .more = He's forty-four, and he's mad about volcanoes. He isn't in our class chat.
    .asked =
        what does mr berg look like
        how old is mr berg
        is mr berg your teacher
        who is the man with the beard
about-yusuf-who_mum = My mum has brown hair in a bun, and she nearly always wears yellow. She's called Aylin.
    .more = She says that yellow wakes her up better than tea. It makes her easy to find in shops.
    .asked =
        what does your mum look like
        what colour is your mum's hair
        what does your mum wear
        who is the lady in yellow
about-yusuf-playground = Our playground has a bench, a long hedge and lots of room for ball games. The gate is right at the far end.
    .more = There must be ten lost balls in that hedge. At least three of them were me.
    .asked =
        what is your playground like
        what is in your playground
        is your playground big
        where is the school gate
about-yusuf-canteen = We eat lunch in the canteen, at long tables. It's very loud, and it always smells of soup.
    .more = Lunch is at half past twelve, and you can sit where you like. I bring my own lunch box.
    .asked =
        where do you eat lunch at school
        what is the canteen like
        when is your lunch break
        can you sit where you like at lunch
about-yusuf-park = Our park has a duck pond, a big field and a wooden fort. It's ten minutes from our flat.
    .more = The fort only has two towers. I've drawn a plan for how to fix that.
    .asked =
        what is the park like
        is there a park near you
        how far is the park

## Tessa

about-tessa-age = I'm ten, but everyone thinks I'm twelve. I'm the tallest in the class.
about-tessa-family = I live with Mum, Dad and my big brother. My parents run a restaurant, so they're out most evenings.
about-tessa-siblings = I've got one brother, who is sixteen. He's meant to look after me, but he never takes his headphones off.
about-tessa-home = We live above our restaurant. I can hear the people laughing downstairs when I'm in bed.
about-tessa-pets = I've got two goldfish. I wanted a dog. Goldfish don't even notice when you come home.
about-tessa-hobbies = I make up dances and film them. One of them took me forty tries.
about-tessa-sport = Dancing is my sport. In running I'm fast too, with my long legs. I just don't like getting sweaty for nothing.
about-tessa-games = I play dancing games, and Roblox on my phone. We've got board games too, but you need other people for those.
about-tessa-food = I like chips with loads of ketchup. Dad cooks all that fancy stuff, and it drives him mad.
about-tessa-good_at = I'm good at dancing, and at editing videos. I can do the splits, too.
about-tessa-worries = Me, worried? Well, I hate it when I write something and nobody answers. Then I check every minute.
about-tessa-excuse = Because then everyone writes back. When I post normal things, nobody does. Yusuf hasn't really done anything.
    .asked =
        why do you pick on yusuf
        why are you so mean
        what has yusuf ever done to you
about-tessa-wishes = I want to be famous. Or at least I want somebody to write to me first, for once.
about-tessa-weekend = At weekends the restaurant is full. So I fold napkins, and then I dance upstairs.
about-tessa-future_job = I'm going to be a dancer. Definitely not anything with a restaurant.
about-tessa-books = I don't read much. Books are so quiet.
about-tessa-films = I like dance films, and talent shows. I always know who'll win.
about-tessa-animal = Dogs, obviously. They're always pleased to see you.
about-tessa-looks = I'm tall, with a long red ponytail. You can't miss me.
about-tessa-phone = I've got a phone with a really good camera. Nobody at home checks how long I'm on it.
about-tessa-best_friend = My best friend was Nina, until she changed schools. Finn hangs around with me, but that's not the same.
about-tessa-colour = Purple, obviously. They say it doesn't go with red hair, and they're wrong.
about-tessa-music = I like anything you can dance to. Loud, so the flat isn't so quiet.
about-tessa-school = I'm in Mr Berg's class, like Yusuf. School is all right. At least there are people there.
about-tessa-fears = I'm not scared of anything. Except moths. They fly right into your hair!
about-tessa-photo_shows = The photo shows Yusuf flat on the grass in his sack. I took it and I posted it. I didn't ask him.
    .asked =
        what is in the photo
        what photo did you post
        what does the picture show
        did you take the photo
        did you ask him before you posted it
about-tessa-sticker = I cut Yusuf's face out of the photo and made a sticker. I wanted everyone to keep writing back.
    .asked =
        what was the sticker
        why did you make a sticker
        how did you make the sticker
        what did the sticker look like
about-tessa-photo_now = The photo is still in the chat. Nothing else of mine ever got so many likes.
    .gone = I've deleted the photo. I can't get it back from people who saved it, though.
    .peace = I've stopped, but the photo is still in the chat. I know it's up to me to delete it.
    .refused = The photo is still in the chat. Yusuf asked me to delete it, and I said no.
    .asked =
        is the photo still there
        have you deleted the photo
        is the picture gone
        did you take the photo down
        is it still in the chat
about-tessa-nina_left = Nina promised to write every day from her new school. She did it for two weeks. My last six messages are still just sitting there.
    .asked =
        who is nina
        what happened with nina
        do you miss your best friend
        does nina still write to you
        have you ever lost a friend
about-tessa-ice_rink = I once asked in the chat who wanted to go skating, and nobody answered. I went round and round on my own. That wasn't Yusuf's fault, I know.
    .asked =
        have you ever been left out
        has anyone ever ignored you
        what happened at the ice rink
        why do you want likes so much
        do you ever feel lonely
about-tessa-dance_show = I danced right at the front in our dance show once. Mum and Dad shut the restaurant to come. They clapped the loudest.
    .asked =
        have you ever danced on a stage
        tell me about your dance show
        what was your best day ever
        what are you proud of
about-tessa-sack_race = Yusuf tripped in the sack race, right in front of me. I had my phone out, so I took a picture. I could have helped him up instead.
    .asked =
        did you see yusuf fall over
        what happened in the sack race
        how did he fall
        were you at the sack race
        did you help him up

## Finn

about-finn-age = I'm ten. Level ten, I call it.
about-finn-family = My mum and dad don't live together. So my brothers and I swap every week.
about-finn-siblings = I've got two big brothers. They always give me the controller that sticks.
about-finn-home = I've got two homes, Mum's house and Dad's flat. My gym kit is always at the wrong one.
about-finn-pets = I've got a tortoise at Mum's. He's called Turbo. He isn't.
about-finn-hobbies = I play video games and watch cartoons. Sometimes both at once!
about-finn-colour = Orange is the best. It's the colour of my racing car, and of cheesy crisps.
about-finn-sport = I play table tennis with my brothers. Mostly I fetch the ball. Does thumb wrestling count?
about-finn-food = I love toast with melted cheese. You can eat it with one hand and keep playing.
about-finn-good_at = I'm good at racing games, and at funny voices. I can do a really good duck.
about-finn-worries = I worry that if I don't laugh along, I'll be next. That's how it works with my brothers.
about-finn-wishes = I wish you could save in real life. Then I'd go back whenever I did something stupid.
about-finn-fears = I'm scared of geese. I quacked at one once, and it took it badly.
about-finn-phone = My phone belonged to both my brothers first. The battery is always on four per cent.
about-finn-music = I like the music from games. It makes even brushing your teeth exciting.
about-finn-animal = Cheetahs, because they're the fastest. Don't tell my tortoise.
about-finn-subject = I like PE, and sums against the clock. Anything with a score.
about-finn-school = I'm in Mr Berg's class, with Tessa and Yusuf. School is okay, but there's no pause button.
about-finn-games = I like racing games, and ones where you jump about. When you fall in a game, you just pop up again.
about-finn-best_friend = I hang around with Tessa the most. It's never boring, and she picks me for things.
about-finn-looks = I've got spiky hair and loads of freckles. My brother once joined them up with a pen.
about-finn-bad_at = I'm bad at thinking first. My thumb is quicker than my head.
about-finn-future_job = I want to test games when I grow up. That's a real job!
about-finn-sent_on = I sent the picture on to people outside our chat. It was just one tap. You can't tap it back, though.
    .asked =
        who did you send the photo to
        did you forward the picture
        did you share the photo
        can you get the picture back
about-finn-locked_out = My brothers once had a games night and shut me out. They said I was no fun. I sat outside the door and laughed whenever they did.
    .asked =
        are your brothers nice to you
        have you ever been left out
        what happened at the games night
        has anyone been mean to you
about-finn-turbo_lost = Turbo once ran away, and I cried for three days. Then I found him under the hedge. He had gone four metres.
    .asked =
        who is turbo
        did your tortoise ever run away
        how did you find turbo
        have you ever lost a pet
about-finn-sack_race = Yusuf went flying in the sack race. It looked just like a cartoon. I didn't ask if he was hurt.
    .asked =
        did you see yusuf fall over
        what happened in the sack race
        how did he fall
        were you at the sack race
        did you help him up

## Hana

about-hana-age = I'm nine. I'll be ten in June, after nearly everyone else.
about-hana-family = I live with Mum, Dad, my baby brother and Grandpa. Grandpa is quiet, like me.
about-hana-siblings = I've got a baby brother. He has two teeth, and he tries to eat my crayons.
about-hana-home = We live in a small house with a tiny garden. One corner of it is mine, for sunflowers.
about-hana-pets = We've got a cat called Biscuit. She's a bit round, and she thinks she fits in every box.
about-hana-hobbies = I paint, and I draw comics. And I play a building game with Zoe. I do the gardens.
about-hana-colour = My favourite colour is between blue and green. I can mix it myself. And I like sunflower yellow.
about-hana-sport = I like badminton. It's nice and quiet, and it doesn't hurt when it hits you.
about-hana-games = I play a building game with Zoe. I plant the gardens, and I've tamed eleven cats.
about-hana-food = I like Grandpa's rice best. He always saves me the crunchy bit from the bottom.
about-hana-good_at = I'm quite good at drawing, I think. And I notice when someone is sad.
about-hana-worries = I worry about saying the wrong thing. I often type a message and then don't send it.
about-hana-wishes = I wish I had a louder voice. Just for when it matters.
about-hana-looks = I'm small, with brown eyes and a headscarf. There's usually paint on my fingers.
about-hana-phone = I've got Mum's old phone. It's nearly full, and it's all pictures of our cat.
about-hana-books = I like books about animals. I look at the pictures for longer than the words.
about-hana-animal = I like cats best. And snails, because they can go indoors whenever they want.
about-hana-subject = Art is my favourite. You can say things without talking.
about-hana-school = I'm in Mr Berg's class, and I sit with Zoe. I like it, except for reading aloud.
about-hana-best_friend = Zoe is my best friend. She talks and I listen, so it works out well.
about-hana-clothes = I wear a headscarf, and I pick the colour myself. My favourite is between blue and green.
about-hana-drawing = I mostly draw our cat. She's good at keeping still, because she's usually asleep.
about-hana-way_to_school = I take the bus, the same one as Yusuf. I draw cats on the window when it steams up.
about-hana-future_job = I'd like to paint the pictures in books. You don't have to talk much for that.
about-hana-found_biscuit = Grandpa and I found Biscuit in a box behind the baker's. She was tiny and all wet. I carried her home inside my coat.
    .asked =
        how did you get your cat
        where did you find biscuit
        why is she called biscuit
        how long have you had your cat
about-hana-poem = I once had to say a poem in front of the whole school, and no words came out. Everyone stared. I've hated speaking up ever since.
    .asked =
        why are you so shy
        have you always been quiet
        what happened with the poem
        has something embarrassing happened to you
about-hana-sack_race = I saw Yusuf fall in the sack race. He got up and hopped to the end anyway. That bit isn't in the photo.
    .asked =
        did you see yusuf fall over
        what happened in the sack race
        how did he fall
        were you at the sack race
        did you help him up

## Zoe

about-zoe-age = I'm ten. On Mars I'd only be five, I worked it out!
about-zoe-family = At home it's just Mum and me. But my aunt and my cousin live downstairs, so it's never quiet.
about-zoe-siblings = I haven't got any brothers or sisters. My cousin is thirteen, and she bosses me about like a real sister.
about-zoe-home = We live in a flat right under the roof. I can see the stars from my bed.
about-zoe-pets = I haven't got a pet, but I borrow my aunt's cat. He rides on the robot vacuum like a king.
about-zoe-hobbies = I build robots out of old toys, and I look at the stars. I go swimming a lot, too.
about-zoe-colour = Red, like Mars. Did you know it's only red because it's rusty?
about-zoe-sport = Swimming is my sport, and jumping in most of all. For one second it's like being in space.
about-zoe-food = I love noodles so spicy that my glasses steam up.
about-zoe-good_at = I'm good at taking things apart. I'm getting better at putting them back together.
about-zoe-worries = When something is unfair, I get a tummy ache. I worry that I won't dare to speak up in time.
about-zoe-wishes = I wish I had my own telescope. And a robot that really does tidy my room.
about-zoe-phone = I've got a phone with a star map on it. I had to promise not to take it apart.
about-zoe-music = I like music with beeps in it. It's good for building robots to.
about-zoe-books = I read books about space, and instructions. Even for things that we haven't got.
about-zoe-animal = Octopuses! They've got three hearts, and they can unscrew jars.
about-zoe-school = I'm in Mr Berg's class, right at the front with Hana. From there he can't miss my hand.
about-zoe-best_friend = Hana is my best friend. People think she's quiet, but she's the funniest person I know.
about-zoe-subject = Science is my best subject. Mr Berg only lets me ask five questions a lesson.
about-zoe-games = I play a building game with Hana. I make doors that open by themselves.
about-zoe-future_job = I'm going to build robots that drive about on Mars.
about-zoe-looks = I've got big black curls and glasses. I keep a pencil in my hair, sometimes two.
about-zoe-cousin_chat = Some girls wrote mean things about my cousin in a chat. I sat with her when she showed my aunt. After that it slowly got better.
    .asked =
        what happened to your cousin
        was your cousin bullied
        do you know anyone else who was bullied
        how did it stop for your cousin
about-zoe-first_robot = I built my first robot from an electric toothbrush. It buzzed right across the kitchen! It was Mum's toothbrush, though.
    .asked =
        tell me about your robot
        what was your first robot
        how do you build a robot
        what have you invented
about-zoe-sack_race = Yusuf's foot got caught in the sack, and down he went. It could have been any of us. Those sacks are far too long.
    .asked =
        did you see yusuf fall over
        what happened in the sack race
        how did he fall
        were you at the sack race
        did you help him up

## Mr Berg

about-mr_berg-age = I'm forty-four. My class guessed seventy, because of the beard.
about-mr_berg-job = I'm Yusuf's class teacher. I've been teaching for sixteen years, and I still like Mondays.
about-mr_berg-family = I live with my wife and our twin girls. They are four, and they never do what I say.
about-mr_berg-siblings = I have one older sister. She still calls me Tiny.
about-mr_berg-home = We live in an old house at the edge of town. When it rains, we need two buckets.
about-mr_berg-pets = We keep three hens. I call their names every morning, just like in class.
about-mr_berg-hobbies = I climb hills and collect stones. My best one comes from a real volcano.
about-mr_berg-food = I love apple cake. My beard usually gets some too.
about-mr_berg-good_at = I'm good at listening, and at reading aloud with all the voices.
about-mr_berg-worries = I worry about the things I don't see. A child can be unhappy for weeks and never tell me.
about-mr_berg-wishes = I wish every child felt safe in my class. And that they knew they can always come to me.
about-mr_berg-animal = I am fond of mountain goats. They get to the best stones before I do.
about-mr_berg-sport = I cycle, and I walk up hills. On sports day I hold the stopwatch.
about-mr_berg-colour = I like green, the green of moss on a stone.
about-mr_berg-phone = My phone is older than my pupils. I'm not in the class chat, so I only see what someone shows me.
about-mr_berg-subject = I like teaching about the Earth best. Give me a volcano, and I forget the bell.
about-mr_berg-bad_at = I'm bad at finding my glasses. They are usually on my nose.
about-mr_berg-way_to_school = I ride my bike to school, even in the rain.
about-mr_berg-passed_note = When I was ten, a nasty drawing of me went round my class. I told nobody for weeks. When I did tell, my teacher helped.
    .asked =
        were you ever bullied
        what was school like when you were little
        did anyone laugh at you as a child
        why did you become a teacher
about-mr_berg-foam_volcano = I once made a model volcano for my class, and used far too much vinegar. The foam ran out under the door. They still ask me to do it again.
    .asked =
        what is the funniest thing that happened in class
        has an experiment ever gone wrong
        tell me about the model volcano
        do teachers make mistakes

## Mum

about-mum-age = I'm thirty-eight. Yusuf once asked if there were still knights when I was little.
about-mum-job = I work at the chemist's. I hand out medicine, and I listen to people a lot.
about-mum-family = There's my husband, Yusuf, our little girl and me. My husband drives trains, so he often works late.
about-mum-siblings = I have two younger brothers. They have five children between them, so our parties are loud.
about-mum-home = We live in a flat on the third floor. There's no lift, so I never forget the milk twice.
about-mum-pets = We have no pets, because fur makes my husband sneeze. I pretend not to see the cat from next door.
about-mum-hobbies = I grow tomatoes on the balcony, and I sing while I cook.
about-mum-food = I love warm bread with olives. Best of all when someone else has laid the table.
about-mum-good_at = I make a very good lentil soup. And I can find any lost shoe.
about-mum-worries = I worry when Yusuf goes quiet. He keeps things to himself so as not to upset me.
about-mum-wishes = I want my children to know that they can tell me anything. They won't be in trouble for it.
about-mum-animal = I love storks. They nested on our roof when I was little.
about-mum-sport = My sport is fifty-four steps with the shopping. In summer I swim in the sea.
about-mum-origin = I was born in Turkey, and came here when I was seven. Later my parents went back to the sea.
about-mum-phone = I mostly use my phone to ring my mother. I'd never take Yusuf's away because someone else was mean.
about-mum-music = I love old Turkish songs. Yusuf rolls his eyes, but his foot taps along.
about-mum-colour = I like yellow. It wakes me up better than tea.
about-mum-new_country = When I started school here, I didn't know a single word. Nobody played with me, until one girl held out her skipping rope. We are still friends.
    .asked =
        were you ever bullied
        what was school like for you
        was it hard to move to a new country
        were you ever left out as a child
about-mum-lost_at_market = I once lost Yusuf at the market, when he was three. I have never been so scared. He was under a stall, building a tower of lemons.
    .asked =
        what was yusuf like when he was little
        tell me a story about yusuf
        did you ever lose yusuf
        has he always liked building
