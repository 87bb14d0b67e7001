## Maya

about-maya-age = I'm nine. People think I'm younger, because I'm so small.
    .more = I'll be ten in August. I'm nearly the youngest in my class.
    .asked =
        what age are you now
        are you nine
        are you ten yet
        when will you be ten
about-maya-birthday = My birthday is on the third of August. It's always in the holidays, so I never get sung to in class.
    .more = Dad makes me a tower of pancakes with a candle on top. This time I'm asking for new pencils, all blue.
    .asked =
        what month is your birthday in
        is your birthday in august
        is your birthday in the holidays
        does the class sing on your birthday
        what do you want for your birthday
about-maya-school = My school is the red one next to the park. I'm in Mr Okafor's class. The library is the best bit.
    .more = I'm in Year Five, and there are twenty-four of us. I don't say the school's name online.
    .asked =
        tell me a bit about your school
        whose class are you in
        where is your school
        what is the best bit of your school
        what year are you in
        what is your school called
about-maya-subject = I like art best. You can be quiet for a whole hour, and nobody asks why.
    .more = I like English too, and PE when we skip. Maths and I aren't friends.
    .asked =
        which lesson do you like best
        do you like art
        why do you like art
        is art your best subject
        do you like english lessons
        do you like pe
about-maya-worst_subject = Maths is my worst subject. The seven times table just won't stay in my head.
    .more = Seven times eight is the worst of all. Dad wrote fifty-six on my toothbrush mug.
    .asked =
        which lesson are you worst at
        are you good at maths
        do you know your times tables
        why don't you like maths
        do you like maths
about-maya-teacher = My teacher is Mr Okafor. When he reads to us, he does all the voices. He says his hair slid down and became a beard.
    .more = I like him, and he hardly ever shouts. He's forty-four, and he looks after the library too.
    .asked =
        what's your teacher called
        does your teacher have a beard
        is your teacher strict
        how old is your teacher
about-maya-family = My family is Mum, Dad, me and our cat Mango. Mum works on a ship, so it's mostly just Dad and me at home.
    .more = Mum and Dad are still together, there's just a lot of sea in between. I've got one uncle, but no cousins.
    .asked =
        who is in your family
        who do you live with
        is it just you and your dad at home
        how big is your family
        are your parents still together
        have you got cousins
about-maya-siblings = I haven't got any brothers or sisters. I asked for a sister once, and I got a cat.
    .more = I'd still like one, to hold the other end of the rope. For now I tie it to the fence.
    .asked =
        have you got any brothers or sisters
        are you an only child
        would you like a sister
        do you have a brother
        is it lonely without a sister
about-maya-mum = My mum counts whales from a ship. That's a real job! She's away for months, and I miss her a lot.
    .more = She's called Ruth, and she's forty-two. She left in January, and she's coming back in summer.
    .asked =
        what is your mum's job
        where is your mum
        why is your mum on a ship
        when does your mum come back
        how old is your mum
about-maya-dad = My dad mends bikes and makes the best pancakes. He learned to do my braids by practising on a mop.
    .more = He's called Daniel, and he's forty-six. His hair is grey, and his thumbs are always black with oil.
    .asked =
        what is your dad's job
        does your dad fix bikes
        who does your braids
        can your dad cook
        what is your dad called
        how old is your dad
about-maya-grandparents = My gran lives by the sea and knits all day. Grandpa grows beans and talks to them.
    .more = They're Dad's parents, and they're both over seventy. Grandpa says the beans are good listeners.
    .asked =
        where does your gran live
        does your gran knit
        what does your grandpa grow
        have you got a grandpa
        how old is your gran
about-maya-home = We live in a flat above Dad's bike shop. The stairs always smell of tyres.
    .more = We haven't got a garden, just a yard full of old bikes. I've lived there since I was a baby.
    .asked =
        do you live in a house or a flat
        do you live above the shop
        where is the bike shop
        what is your flat like
        have you got a garden
about-maya-origin = I was born in this town, and I've always lived here. Mum and Dad grew up by the sea.
    .more = I don't say the town's name online. It's got a park and a station, but no sea, sadly.
    .asked =
        where do you come from
        were you born here
        have you always lived here
        where did your parents grow up
        what is your town called
about-maya-room = My room is tiny, with a big map over the bed. A pin shows where Mum's ship is.
    .more = The walls are yellow, and there's wool all over the floor. I move the pin every Sunday.
    .asked =
        is your bedroom big
        what is on your bedroom wall
        what is the map for
        what is the pin on the map
        what colour is your room
        is your room tidy
about-maya-pets = We've got a ginger cat called Mango. He always sleeps on the thing that I need next.
    .more = He's two, and he's called Mango because he's orange and round. We can't have a dog, because Mango says no.
    .asked =
        have you got a pet at home
        what is your cat called
        what colour is your cat
        who is mango
        where does your cat sleep
        why is your cat called mango
        do you have a dog
about-maya-animal = Whales are my favourite animals. They sing to each other, even when they're far apart.
    .more = Cats come second, and I like dogs that don't jump up. Horses are lovely, but I've never been on one.
    .asked =
        which animal do you like best
        do you like whales
        why do you like whales
        can whales sing
        do you like cats
        do you like dogs
        do you like horses
about-maya-hobbies = I make bracelets, and I like skipping and drawing. Dad has to wear all the bracelets that go wrong.
    .more = Gran showed me how to make bracelets when I was seven. Dad is wearing six at the moment.
    .asked =
        what do you do for fun
        do you make bracelets
        who wears your bracelets
        what do you do in your free time
        who taught you to make bracelets
about-maya-sport = Skipping is my best sport. I can do a few football tricks too. I practise behind Dad's shop.
    .more = I've been skipping since I was five. I like gymnastics and dancing too, until someone says left.
    .asked =
        which sport do you do
        do you like skipping
        can you play football
        where do you practise your tricks
        do you like gymnastics
        how long have you been skipping
about-maya-team = I haven't really got a team. I cheer for whoever is losing.
    .more = If they start winning, I have to swap. I know Messi and Ronaldo, but they don't need me.
    .asked =
        which team do you support
        have you got a favourite team
        who do you cheer for
        are you a fan of a football team
        do you like messi or ronaldo
about-maya-games = I like card games best. Dad always loses, because he hums when he has good cards.
    .more = I play Minecraft on Dad's computer sometimes, mostly under water. I've never tried Roblox, and Fortnite is too loud for me.
    .asked =
        what games do you like
        do you like card games
        who do you play cards with
        does your dad win at cards
        do you play minecraft
        do you play roblox
        do you play fortnite
about-maya-books = I love detective books. I try to guess who did it, and I'm nearly always wrong.
    .more = Dad is reading Harry Potter with me, and he hums at the scary bits. Comics are good too, but they're over so fast.
    .asked =
        what do you like to read
        do you like detective books
        do you like mysteries
        do you guess who did it in books
        do you like harry potter
about-maya-films = I like films about the sea. When the shark comes, I watch from behind a cushion.
    .more = My best film is Finding Nemo, because they speak whale in it. I like Frozen too, but it needs more fish.
    .asked =
        what do you like to watch
        do you like films about the sea
        do you watch scary films
        do you like shark films
        what is your favourite film
        do you like frozen
about-maya-music = I like fast songs that you can skip to. I only sing when the shower is on.
    .more = I haven't got a favourite singer, but Taylor Swift is good for skipping. Rap is so fast that I trip.
    .asked =
        what music do you listen to
        do you like fast songs
        do you like singing
        who is your favourite singer
about-maya-instrument = I can play three songs on the recorder. Our cat leaves the room for all three.
    .more = I learned it at school when I was seven. I can't play the piano or the guitar, and Mango is glad.
    .asked =
        can you play an instrument
        do you play the recorder
        how many songs can you play
        does your cat like your recorder
        do you play the piano
        do you play the guitar
about-maya-drawing = I love drawing, most of all whales. My blue pencil is just a stump now.
    .more = Whales are easy, because they've got no legs. My horses and dogs all look a bit like whales too.
    .asked =
        what do you like drawing
        do you love drawing
        do you draw a lot
        what do you draw most
        can you draw horses
about-maya-food = My favourite dinner is Dad's pancakes. On a good day I eat four. For lunch I like cheese and cucumber best.
    .more = I have them with apple and cinnamon. I like pizza, pasta and chips too, but you can't roll those up.
    .asked =
        what do you like eating most
        do you like pancakes
        do you like cucumber
        do you like pizza
        do you like pasta
        do you like chips
about-maya-disliked_food = I can't stand raisins. They pretend to be chocolate, and then they aren't.
    .more = I once bit into a biscuit and got tricked. Broccoli is fine, and spinach is okay inside a pancake.
    .asked =
        what food do you hate
        do you like raisins
        don't you like raisins
        why do you hate raisins
        what's wrong with raisins
        do you like broccoli
        do you like spinach
about-maya-sweets = I like sour sweets, the kind that make one eye shut. And mango ice cream.
    .more = The lemon ones are the best. I love chocolate too, and crisps until the cat hears the bag.
    .asked =
        which sweets do you like best
        do you like sour sweets
        what is your favourite ice cream
        do you like crisps
about-maya-colour = My favourite colour is yellow. It looks like good weather.
    .more = Blue comes second, because of the whales. Pink and purple are nice in bracelets.
    .asked =
        which colour do you like best
        do you like yellow
        is yellow your favourite
        why is yellow your favourite colour
        do you like blue
        do you like pink
        do you like purple
about-maya-good_at = I'm good at skipping, even with my arms crossed. And I can undo any knot.
    .more = I get lots of practice with knots, because Mango plays with my wool. Dad even brings me his laces.
    .asked =
        what are you really good at
        are you good at skipping
        can you skip with crossed arms
        can you undo knots
        why are you so good at knots
about-maya-bad_at = I mix up left and right. And I'm bad at talking loudly when everyone is looking.
    .more = I wear a bracelet on my left arm to help. Then I forget which arm I put it on.
    .asked =
        what are you no good at
        do you mix up left and right
        is it hard for you to talk loudly
        what do you find difficult
        how do you remember left and right
about-maya-fears = I'm scared of moths. They never know where they're going, and then it's my face.
    .more = One flew into my ear when I was five. Spiders and the dark are fine, because they stay where they are.
    .asked =
        what things give you the creeps
        are you scared of moths
        why are you scared of moths
        are you scared of insects
        are you scared of spiders
about-maya-worries = Sometimes I worry that nobody will want to sit with me. And when there's a storm, I worry about Mum's ship.
    .more = Then I put my face in Mango's fur. Mum says her ship is built for storms, and that helps too.
    .asked =
        what do you worry about
        do you worry about your mum
        do you worry when there's a storm
        do you worry about the ship
        what helps when you worry
about-maya-wishes = I wish for friends who always stick by me. And I want to see a real whale with Mum one day.
    .more = Mum says I can come on the ship when I'm fourteen. My third wish would be no more maths.
    .asked =
        what is your biggest wish
        would you like to see a real whale
        what is your dream
        what would you ask a fairy for
        what if you had three wishes
about-maya-future_job = I want to draw the pictures in animal books. Mum can find the animals, and I'll draw them.
    .more = I thought about being a vet, but I'd cry too much. And a YouTuber has to talk all the time.
    .asked =
        what do you want to be when you grow up
        do you want to be an artist
        do you want to work with animals
        what is your dream job
        do you want to be a vet
        do you want to be a youtuber
about-maya-holidays = In the holidays we go to Gran and Grandpa by the sea. I stay in the water until my fingers go wrinkly.
    .more = It's four hours by car, and Mango complains all the way. I've never been on a plane.
    .asked =
        where do you go in the holidays
        do you visit your gran
        do you swim in the sea
        what do you do at the seaside
        have you ever been on a plane
about-maya-weekend = At weekends I often help in Dad's shop. I test the bells. On Sundays Mum rings from her ship.
    .more = We only get ten minutes, so I make a list first. Before that I sleep late, if Mango lets me.
    .asked =
        what do you do at weekends
        do you help in the shop
        when does your mum ring
        can you phone your mum on the ship
        do you sleep late at the weekend
about-maya-club = I'm not in a club. There's a skipping club in town, but I haven't dared to go yet.
    .joined = I've joined the skipping club. I finally dared! Noah goes too.
    .more = The skipping club meets in our school gym, once a week. They can jump with two ropes at once!
    .asked =
        are you in any club
        are you in a skipping club
        do you go to a club after school
        do you belong to a club
        where does the skipping club meet
about-maya-best_friend = Priya has been my best friend since our first day at school.
    .made_up = Priya is still my best friend. She let me down, but she said sorry and asked me again. It's a bit like a mended plate.
    .on_my_side = Priya has promised to stick up for me. I hope she's still my best friend. But it hurt when she took the invitation back.
    .playing_again = Priya and I have played together again. I hope she's still my best friend. But it hurt when she took the invitation back.
    .unsure = Priya was always my best friend. Then she took my invitation back. Now I don't know what we are.
    .more = We met in a broom cupboard, on our first day. Nobody else has ever made me laugh until I got hiccups.
    .asked =
        who is your very best friend
        is priya your best friend
        is priya still your best friend
        how long have you been friends with priya
        since when is priya your best friend
        what do you like about priya
about-maya-looks = I'm small, with brown skin and black braids. In class photos I always have to go at the front.
    .more = My eyes are dark brown, and I'm one metre twenty-seven. Dad marks it on the door with a pencil.
    .asked =
        can you describe how you look
        what colour is your hair
        do you have braids
        are you tall
        what colour are your eyes
        how tall are you exactly
about-maya-clothes = I nearly always wear my yellow jumper. My shoes are a bit big, because Dad says I'll grow.
    .more = Gran knitted it, so it's like wearing a hug. I don't wear dresses much, because they catch in the rope.
    .asked =
        what do you usually wear
        what colour is your jumper
        why are your shoes too big
        what are your favourite clothes
        do you like dresses
about-maya-phone = I haven't got a phone. Dad says I can have one when I'm twelve. I borrow his to talk to Mum.
    .more = So I haven't got WhatsApp or TikTok either. Dad's phone always has oily thumbprints on it.
    .asked =
        have you got your own phone
        when will you get a phone
        why don't you have a phone
        do you borrow your dad's phone
        have you got whatsapp
        are you on tiktok
about-maya-toys = I've got a cuddly whale with one eye. And I still have my old doll. She's the captain of my shelf.
    .more = The whale is called Bubbles, and Mum gave him to me when I was three. I like Lego too, but Mango hides the bits.
    .asked =
        have you got a cuddly toy
        do you still have a doll
        what is your cuddly whale like
        what toys have you got
        what is your cuddly whale called
        do you like lego
about-maya-weather = I like windy weather best. It makes my braids fly. Real storms are too much, though.
    .more = Summer is my best season, because of the sea. Snow is pretty, but you can't skip in it.
    .asked =
        what weather do you like best
        do you like windy days
        do you like storms
        why do you like wind
        do you like snow
        what is your favourite season
about-maya-bedtime = I go to bed at half past seven, and I can read until eight. After that I use a torch.
    .more = At weekends I can stay up until nine. I get up at seven, when Mango stands on me.
    .asked =
        what time do you go to bed
        do you read in bed
        how late can you stay up
        do you read with a torch
        when do you get up
about-maya-way_to_school = In the morning Dad drives me to school and waves from the car. After school I walk, or I take the bus.
    .more = It's five minutes by car, and twenty on foot. Dad takes the car because he delivers bikes afterwards.
    .asked =
        how do you get to school
        does your dad drive you to school
        how do you get home from school
        do you go to school by car
        how long does it take to get to school
about-maya-joke = Why can't fish play tennis? They're scared of the net!
    .more = What do whales eat? Fish and ships!
    .asked =
        do you know a good joke
        tell me a fish joke
        say something funny
        can you make me laugh
        do you know another joke
about-maya-crush = Um, I'm not in love with anyone. Unless cats count.
    .more = Really, there's nobody. Mango would only get jealous.
    .asked =
        are you in love with anyone
        do you fancy noah
        have you got a crush on noah
        have you got a boyfriend
        have you ever been in love
about-maya-languages = I only speak one language properly. But Mum taught me to say hello like a whale. It takes ages.
    .more = It goes Hoooo-aaaa-oooo, very deep. The neighbours once came to ask if we were all right.
    .asked =
        what languages can you speak
        can you speak whale
        do you know another language
        can you talk like a whale
        say something in whale
about-maya-superpower = I'd like to breathe under water. Then I could swim out and knock on Mum's ship.
    .more = Flying would be nice too, but that's where the moths are. I don't want to be invisible, I like being noticed.
    .asked =
        which superpower would you pick
        would you like to breathe under water
        what magic power do you want
        what would you do with a superpower
        would you like to fly
        would you like to be invisible
about-maya-festival = I like Christmas best, because Mum is always home for it. Our cat sleeps in the tree.
    .more = At Halloween I went as a jellyfish, with an umbrella. At Easter Grandpa hides eggs in his garden.
    .asked =
        which celebration do you like best
        do you like christmas
        is your mum home for christmas
        why do you like christmas
        do you like halloween
        do you like easter

## Maya: the party and the others

about-maya-invitation = I'd love to go to Priya's party. I've been to every one since we started school.
    .been = I did go to Priya's party in the end! There were balloons on the door, and I gave her my present.
    .invited_again = I'm invited again! Priya said sorry and asked me to come after all.
    .dropped = I'm not invited any more. Priya asked me, and then she took it back.
    .invited = I'm invited to Priya's party! She asked me herself.
    .more = It isn't really about the cake. Priya's birthday has always been our day.
    .asked =
        are you invited
        can you go to the party
        are you still going to the party
        did priya invite you again
        did you go to the party
        do you still want to go
        are you invited again
        can you go to the party now
        are you allowed to come after all
        why does the party matter so much
about-maya-party_time = Priya's party is on a Saturday at three, at her house. It's for her tenth birthday.
    .been = Priya's party was on Saturday at three, at her house. It was for her tenth birthday.
    .more = Her house is just two streets from mine. Her parties always go on until about seven.
    .asked =
        when is the party
        where is the party
        what time does the party start
        whose party is it
        how old will priya be
        what day is priyas party
        how long does the party last
about-maya-guests = Priya made envelopes for Chloe, Grace, Noah and lots of others. It's more than half the class.
    .more = She made fourteen envelopes, for girls and boys. Her cousins don't get one, they just turn up.
    .asked =
        who else is invited
        who is going to the party
        is chloe invited
        is noah going to the party
        how many people are coming
        are boys invited too
about-maya-party_plans = Priya has been planning her party for months. Her list says chocolate fountain, treasure hunt and dancing.
    .more = The cake is on a list of its own. She always bakes it herself.
    .asked =
        what kind of party is it
        what will they do at the party
        is there a chocolate fountain
        are there games at the party
        is there a cake at the party
about-maya-envelopes = Priya's invitations came in golden envelopes. She wrote every name with a glitter pen. Her hands sparkled for days.
    .more = Each one had a card in it, with the day and the time. She drew a little cake on every card.
    .asked =
        what was in the envelopes
        what did the invitation look like
        did priya make the invitations herself
        what colour were the envelopes
        what did the card say
about-maya-gift_idea = I thought of Priya's present ages ago. It's a bracelet in her favourite colours. Home-made things are the best.
    .more = She could never pick just one colour, so I chose five. Bluey green goes in the middle.
    .asked =
        what will you give priya
        have you got a present for her
        will you still give her a present
        is the present a bracelet
        what are priya's favourite colours
about-maya-own_party = I've never had a big party, because everyone is away in August. Maybe next time I'll have a pancake party. I'd only need a few people.
    .more = Usually it's just Gran, Grandpa and us, on the beach. A seagull came once, and took the cake.
    .asked =
        why dont you have your own party
        do you have birthday parties
        who would you invite to your party
        could you have a party too
        who comes to your birthday
about-maya-knowing_chloe = Chloe has been in my class from the start. We used to just say hello. This year she began to want Priya all to herself, I think.
    .more = We were never really friends, but we never had a row before all this. I once lent her my blue pencil.
    .asked =
        how long have you known chloe
        were you ever friends with chloe
        was chloe always like that
        is chloe in your class
        did you have a row with chloe before
about-maya-knowing_noah = Noah is in my class. He has a hearing aid and does card tricks. About half of them work.
    .more = I've known him since we started school. When a trick goes wrong, he bows anyway.
    .asked =
        how do you know noah
        what has noah got in his ear
        is noah in your class
        does noah do card tricks
        how long have you known noah
about-maya-knowing_grace = Grace is the girl with freckles in my class. She's been going round with Chloe since last year. She draws horses on everything.
    .more = She only moved here last year. She once drew a horse on her spelling test, and it got a tick.
    .asked =
        how do you know grace
        is grace friends with chloe
        is grace in your class
        who is the girl with freckles
        how long have you known grace
about-maya-culprit = I don't know of any rumour about me. I hope it stays that way.
    .known = Chloe started the rumour. She made it all up. Grace told me so.
    .unknown = I don't know who started the rumour. Suddenly it was just there. That's the horrible part.
    .more = Dad says a rumour is like glitter. It's quick to throw, and it takes ages to get rid of.
    .asked =
        who started the rumour
        who made up that story
        did chloe start the rumour
        do you know who said that you copy
        who is spreading lies about you
        how do rumours spread

## Maya: before the story

about-maya-first_day = On my first day at school I got lost and ended up in the broom cupboard. Priya was in there too. That's how we met!
    .asked =
        how did you meet priya
        how long have you known priya
        what was your first day at school like
        have you ever got lost
        when did you and priya become friends
        why were you in the broom cupboard
about-maya-last_party = At Priya's last party I stayed the night. We built a den out of blankets and ate cake in it. We said we'd do that every year.
    .asked =
        what was the party like last year
        have you been to priyas parties before
        have you ever had a sleepover
        what did you and priya do together
about-maya-holiday_camp = At a holiday camp, some big girls never let me join in. On the third day I told a helper. She found me another group, and it got better.
    .asked =
        have you been left out before
        has this happened to you before
        what happened at the holiday camp
        who were the big girls
about-maya-yellow_jumper = Gran knitted my yellow jumper, and I held the wool. She said that now she can find me in any crowd. I was so proud of it.
    .asked =
        where did you get your jumper
        who made your jumper
        why do you always wear yellow
        is your jumper special
about-maya-snowflake = I was once a snowflake in a school play. All the snow went left, and I went right, into the tree. People laughed, and I wanted to melt.
    .asked =
        have you ever been in a play
        what is the most embarrassing thing that happened to you
        what happened when you were a snowflake
        have you been on stage before
about-maya-mum_sails = When Mum's ship left, I waved until it was just a dot. I cried all the way home. Now I draw a whale for her every week.
    .asked =
        when did your mum leave
        was it sad when your mum went away
        did you say goodbye to your mum
        why do you draw whales
about-maya-finding_mango = We found Mango in a box of tyres behind the shop. He was so small that he fitted in my hat. Dad said just one night, and that was two years ago.
    .asked =
        how did you get your cat
        where did you find mango
        how long have you had mango
        how old is your cat
about-maya-skipping_prize = On sports day I won the skipping, with ninety-nine jumps. Dad cheered so loudly that a baby woke up.
    .asked =
        have you ever won anything
        what is your skipping record
        how many jumps can you do
        what was your proudest moment
about-maya-old_rabbit = When I was six, my rabbit died. He was very old. We buried him in Grandpa's garden, with a carrot.
    .asked =
        did you ever lose a pet
        did you have a pet before mango
        what happened to your rabbit
        has a pet of yours died

## Maya: as a scene opens

about-maya-tummy_ache = One evening my tummy really hurt, and I said I couldn't go to school. I wasn't making it up. It got worse whenever I thought of Chloe.
    .asked =
        why did your tummy hurt
        were you really ill
        did you have a tummy ache
        why didnt you want to go to school
about-maya-poster_group = For the whale poster I was put in Chloe's group. I was so happy about the whales. Then I heard the names, and my heart sank.
    .asked =
        why were you in chloes group
        who was in your group
        did you want to be in that group
        could you pick your group
about-maya-front_row = For the dance I was put in the front row, because I'm small. That made me nervous. There's nobody in front to follow.
    .asked =
        why were you in the front row
        did you want to be at the front
        were you nervous before the dance
        where did you stand in the dance
about-maya-missed_bus = I missed the bus because my lace came undone. I saw it drive off. And the only other one who missed it was Chloe.
    .asked =
        why did you miss the bus
        did you miss the bus
        why were you at the bus stop
        were you late for the bus
about-maya-answer_ready = Before school I practised an answer for Chloe in the mirror. My voice wobbled, even with only the cat there.
    .asked =
        did you practise what to say
        did you have an answer ready
        how did you think of your answer
        were you nervous at the lockers
about-maya-notebook = I wrote down for Mr Okafor what Chloe did, and where and when. I used my whale notebook. It was hard to see it all in one place.
    .asked =
        what is in your notebook
        what did you write down
        why did you write it all down
        who was the notebook for
        did you write it all down
        have you written down what chloe did
about-maya-cold_pancake = Dad made pancakes, and I couldn't even finish one. I kept thinking about school. My throat felt too tight.
    .asked =
        why didnt you eat your pancakes
        werent you hungry
        how many pancakes did you eat
        didnt you like the pancakes

## Maya: particulars

about-maya-taken_back = Chloe didn't want me at the party, and Priya gave in. I think she was scared of a row. Priya hates rows.
    .asked =
        why did priya take the invitation back
        why cant maya go to the party
        why did priya change her mind
        why did priya listen to chloe
        why were you uninvited
about-maya-the_rumour = The rumour says that I copy other people's work. It isn't true. All my mistakes are my own!
    .asked =
        what was the rumour
        what is the rumour about
        is the rumour true
        do you really copy
        what are people saying about you
about-maya-detective_book = My book is about a boy who is a detective in an old hotel. All the spoons keep going missing. I think it's the cat.
    .asked =
        what book were you reading
        what is your book about
        is the book good
        what happens in the book
        did the cat do it
about-maya-whale_poster = Our poster was about whales, and I drew a blue whale for it. A real one is longer than two buses. Mine had to fit on the paper.
    .asked =
        what was the poster about
        what did you draw
        what was on your poster
        what kind of whale was it
about-maya-the_dance = The dance is for the school show. It goes step, clap and turn to the left. I turned to the right.
    .asked =
        what was the dance for
        how does the dance go
        what went wrong in the dance
        what dance were you learning
about-maya-the_present = I gave Priya a friendship bracelet in five colours. I made it myself. It took three evenings, because the cat helped.
    .asked =
        what was the present
        what did you give priya
        what was in the parcel
        did you make the present yourself
        how long did the bracelet take
        how many colours has the bracelet got
about-maya-the_plan = The plan with Dad was to go to school together and tell Mr Okafor what happened. That way I wouldn't have to say it all by myself.
    .asked =
        what is the plan
        what plan did you make with your dad
        what is your dad going to do
        what did you and your dad agree
about-maya-the_kite = The kite is Noah's. It's a green fish with a long tail. It pulled so hard that I went up on my toes.
    .asked =
        what did the kite look like
        whose kite was it
        what colour was the kite
        did the kite pull hard
about-maya-the_rope = My skipping rope is from Dad. He made the handles out of bike grips. I always count my jumps.
    .asked =
        is it your skipping rope
        where did you get the rope
        what does your rope look like
        why were you counting

## Maya: more of her life

about-maya-full_name = I'm just Maya here. I don't tell my surname to anyone online. It's not because of you, you're nice!
    .more = It's Dad's rule, and it goes for our address too. Keep yours secret as well, okay?
    .asked =
        what is your surname
        what is your last name
        what is your full name
about-maya-nickname = Dad calls me Bee. That's because I'm small and I like yellow.
    .more = He has said it since I was three, and I like it. At school I'm just Maya.
    .asked =
        have you got a nickname
        what does your dad call you
        do you like your nickname
about-maya-bike = I've got a yellow bike. Dad built it out of three old ones. It has two bells, because I couldn't choose.
    .more = I learned to ride when I was four, inside the shop. I can mend a flat tyre, if Dad holds the wheel.
    .asked =
        have you got a bike
        can you ride a bike
        what colour is your bike
about-maya-console = I haven't got a console. Sometimes I can play on the computer in Dad's shop. The keys smell of oil.
    .more = I once played Mario Kart on a Switch, and drove the wrong way. I've never tried a PlayStation or an Xbox.
    .asked =
        have you got a console
        do you have a nintendo switch
        do you have a playstation or an xbox
about-maya-pocket_money = I get pocket money every Sunday, two coins. If I sweep the shop, I get one more.
    .more = I spend half on wool for bracelets. The rest I'm saving for binoculars, to look for whales.
    .asked =
        do you get pocket money
        how much pocket money do you get
        what are you saving up for
about-maya-grades = My marks are middling. They're good in art and reading, and not good in maths.
    .more = My last report said I'm careful and very quiet. Dad stuck it on the fridge anyway, maths and all.
    .asked =
        do you get good marks
        what are your grades like
        what did your school report say
about-maya-liking_school = I like art, the library and being read to. The rest of school is good when I've got someone to sit with.
    .more = On days when I haven't, the clock goes very slowly. In maths it always does.
    .asked =
        do you like school
        do you like going to school
        is school fun for you
about-maya-swimming = I can swim, and I love it. Under water I pretend to be a whale. A very small one.
    .more = Mum taught me in the sea when I was five. My braids take all evening to dry.
    .asked =
        can you swim
        do you like swimming
        who taught you to swim
about-maya-cooking = I can cook a little. I crack the eggs for Dad's pancakes. Then I fish the shell out.
    .more = I can make scrambled eggs all by myself. For baking I need help, because I lose count of the spoons.
    .asked =
        can you cook
        can you bake
        do you help in the kitchen
about-maya-drink = My favourite drink is mango juice. When I ask for it, the cat comes.
    .more = In winter I like hot chocolate. I don't like cola, because it goes up my nose.
    .asked =
        what is your favourite drink
        what do you like to drink
        do you like cola
about-maya-videos = I watch YouTube sometimes, with Dad. Mostly whales, and new knots for bracelets.
    .more = I haven't got a favourite YouTuber, or a channel. The best videos come from Mum, but they're very wobbly.
    .asked =
        do you watch youtube
        who is your favourite youtuber
        what videos do you watch
about-maya-collecting = I collect Mum's postcards. She sends one from every harbour. I've got nineteen.
    .more = The best one has a penguin on it and took three months. I've got some stickers too, but no Pokémon cards.
    .asked =
        do you collect anything
        how many postcards have you got
        do you have pokemon cards
about-maya-hero = My hero is my mum. She gets seasick every time, and she still goes.
    .more = Dad comes next, because of the braids. Of the superheroes I like Aquaman, because he can talk to whales.
    .asked =
        who is your hero
        who do you look up to
        who is your favourite superhero

## Maya: who is who

about-maya-who_chloe = Chloe is a tall girl in my class, with long blond hair. She likes to be in charge. The trouble about the party began with her.
    .more = She's ten, she goes to dance class, and she nearly always wears pink. She likes Priya a lot.
    .asked =
        who is chloe
        what does chloe look like
        how old is chloe
about-maya-who_grace = Grace is a girl in my class, with short brown hair and freckles. She's mad about horses. She made friends with Chloe last year.
    .more = She's nine, and she mostly wears blue. She's the best in our class at spelling.
    .asked =
        who is grace
        what does grace look like
        how old is grace
about-maya-who_priya = Priya is the birthday girl, with glasses and a black ponytail. She's in my class. We made friends on our very first day.
    .more = This birthday is her tenth. She loves baking and lists, and she hates rows.
    .asked =
        who is priya
        what does priya look like
        how old is priya
        is priya in your class
about-maya-who_noah = Noah is a boy in my class, with brown curls and a hearing aid. He always has cards in his pocket.
    .more = He's ten, and he has a huge dog called Pixel. He can't stand it when things are unfair.
    .asked =
        who is noah
        what does noah look like
        how old is noah

## Maya: words and taunts
## Any of them may go unsaid, so none is told as having been said.

about-maya-word_tag_along = A tag-along is someone who follows people about and isn't wanted. It's a mean word. Wanting to join in is normal.
    .more = I don't think I'm one. I just like being with my friends, like everybody does.
    .asked =
        what does tag along mean
        what is a tag along
        are you a tag along
about-maya-word_highlighter = A highlighter is one of those very bright yellow pens. My jumper is bright too. But I don't look like a pen.
    .more = You use them for the important bits. So there are worse things to look like.
    .asked =
        what is a highlighter
        what does highlighter mean
        do you look like a highlighter
about-maya-clown_shoes = My shoes aren't from a clown, they're from the shoe shop. They're just one size too big.
    .more = I wear two pairs of socks in them. By summer they should fit.
    .asked =
        are your shoes from a clown
        do you have clown shoes
        what is wrong with your shoes
about-maya-playing_dolls = I hardly play with dolls now. But I've kept my old one, and I'm not giving her away. There's nothing wrong with dolls.
    .more = She's called Captain Rosa, and I cut her hair when I was four. It didn't grow back.
    .asked =
        do you still play with dolls
        is it true that you play with dolls
        what is your doll called
about-maya-like_a_puppy = I don't follow Priya like a puppy. We've just done lots of things together. Half the time it was her idea.
    .more = She doesn't belong to me, either. She can have other friends too.
    .asked =
        do you follow priya like a puppy
        do you always run after priya
        do you think priya belongs to you
about-maya-two_best_friends = I think you can have more than one best friend. It isn't like a cake, where there's less for everyone.
    .more = I wouldn't mind sharing. With three you can even skip with a long rope.
    .asked =
        can you have two best friends
        can priya only have one best friend
        would you share priya with chloe
about-maya-word_boring = I don't think I'm boring or weird. I'm quiet, and that's different. There's a lot going on in my head.
    .more = I know forty things about whales. People just have to ask.
    .asked =
        are you boring
        are you weird
        is it true that you're boring
about-maya-word_baby = I'm not a baby, I'm nine. I'm just small. And being sad about something doesn't make you a baby.
    .more = Dad cries every time Mum's ship leaves. And he's forty-six.
    .asked =
        are you a baby
        is it true that you're a baby
        is crying only for babies
about-maya-word_rumour = A rumour is a story about someone that gets passed on. Nobody checks if it's true.
    .more = You can ask who really saw it. Or you can just not pass it on.
    .asked =
        what is a rumour
        what does rumour mean
        what does gossip mean
about-maya-never_copy = I don't copy, not in tests and not for homework. Copying is when you take someone else's answers. I'd be far too nervous.
    .more = I do my homework at the counter in Dad's shop. You can tell by the oil spots.
    .asked =
        what does copying mean
        have you ever cheated in a test
        do you do your own homework
about-maya-word_jealous = Jealous is when you're scared that someone likes another person more than you. It pinches in your tummy.
    .more = I get it when Mango sleeps on Dad's bed. But I'm not mean to Dad because of it.
    .asked =
        what does jealous mean
        what is jealousy
        have you ever been jealous
about-maya-word_left_out = Leaving someone out means not letting them join in, on purpose. It doesn't leave a bruise, but it hurts.
    .more = Mr Okafor says that if it keeps happening, it's bullying. Even when nobody gets hit.
    .asked =
        what does leaving someone out mean
        what does exclude mean
        is leaving someone out bullying
about-maya-word_fountain = A chocolate fountain is a little tower with warm chocolate running down it. You dip fruit in it. Priya put one on her party list.
    .more = I first saw one in a shop window. Dad had to pull me away by my hood.
    .asked =
        what is a chocolate fountain
        how does a chocolate fountain work
        have you ever seen a chocolate fountain
about-maya-word_hearing_aid = A hearing aid is a tiny machine behind your ear that makes sounds louder. It's like glasses, but for ears.
    .more = Noah has had his since he was little, and it doesn't hurt. It helps if you look at him when you talk.
    .asked =
        what is a hearing aid
        why does noah have a hearing aid
        is noah deaf
about-maya-word_bracelet = A friendship bracelet is made of coloured threads, with lots of tiny knots. You give it to someone you like.
    .more = You tape the threads to the table and knot them row by row. Shut the cat out first.
    .asked =
        what is a friendship bracelet
        how do you make a bracelet
        what are your bracelets made of

## Maya: her school

about-maya-phone_rules = Phones aren't allowed in lessons or at break. They have to stay in the lockers. I haven't got one anyway.
    .more = If one rings, Mr Okafor puts it in his drawer until home time. Once it was his own.
    .asked =
        are phones allowed at your school
        can you use a phone at break
        what are the rules about phones
about-maya-seat_rules = In our canteen anyone can sit anywhere. That's the rule. No table belongs to anybody.
    .more = I've mostly sat at the one by the window. You can see the park from there.
    .asked =
        can you sit where you like at lunch
        are you allowed to save seats
        who decides who sits where
about-maya-school_dinners = We have lunch in the canteen, with trays. There's pasta a lot. It's all right, but it isn't pancakes.
    .more = On Fridays there's pudding. I always check it for raisins.
    .asked =
        what is the canteen food like
        what do you have for lunch at school
        do you have school dinners
about-maya-break_duty = There's a teacher on duty at break, often Mr Okafor. He stands at the gate. You can't hear whispers from there.
    .more = He can see if someone falls over. For quiet things, somebody has to go and tell him.
    .asked =
        is there a teacher on duty at break
        does anyone watch the playground
        what does on duty mean
about-maya-library_cards = There's an old pack of cards in our library. We play a game where everyone gets seven. Whoever gets rid of them first wins.
    .more = You have to match the colour or the number. And you have to cheer in a whisper.
    .asked =
        which card game do you play at school
        how does the card game work

## Maya: further particulars

about-maya-whale_or_potato = It's a whale, not a potato. Whales just are that shape. With the fin on, anyone can tell.
    .asked =
        does your whale look like a potato
        is it a whale or a potato
        do you like your whale picture
about-maya-book_title = My book is called The Spoon Thief. Mr Okafor found it for me in the library. I'm about halfway through.
    .asked =
        what is the book called
        is it a library book
        have you finished the book
about-maya-like_a_goat = I don't skip like a goat. Goats can't even hold a rope. Criss-cross is when you cross your arms as you jump.
    .asked =
        do you skip like a goat
        what does criss cross mean
        how do you skip criss cross
about-maya-my_lunch = It was pasta day in the canteen. But I had my cheese and cucumber sandwich from home. Dad cuts it into a wheel.
    .asked =
        what did you have for lunch
        what were you eating
        what was in your sandwich

## Maya: the grown-ups, and places at school

about-maya-job = I haven't got a job, I'm only nine. But I'm the bell tester in Dad's shop.
    .more = I sweep the floor there too. That gets me one extra coin.
    .asked =
        have you got a job
        do you go to work
        do you earn money
about-maya-who_mr_okafor = Mr Okafor is my teacher. He's bald, with a black beard, and he mostly wears purple.
    .more = He comes from Nigeria, and he sings in a choir. He always knows which book I'll like.
    .asked =
        who is mr okafor
        what does mr okafor look like
        who is the man with the beard
about-maya-who_dad = My dad is the one with short grey hair and the orange top. He looks after me while Mum is at sea.
    .more = He wears orange so that drivers can see him. It matches the cat, too.
    .asked =
        who is the man in orange
        what does your dad look like
        who is the man with grey hair
about-maya-classroom = In our classroom I sit near the front, so that I can see. Our pictures hang all along the wall.
    .more = The tables are in fours. Mine has a wobbly leg, with a bit of card under it.
    .asked =
        where do you sit in class
        what is your classroom like
        do you sit at the front
about-maya-playground = Our playground has a bench, a climbing frame and a flat bit for skipping. The ball games are at the far end.
    .more = The bench is under a tree. It's a good place to read, if you wipe it first.
    .asked =
        what is your playground like
        where is the bench
        what can you do in the playground
about-maya-locker = We all have a locker in the corridor. Mine has my PE kit and my skipping rope in it.
    .more = There's a whale stuck inside the door. I say good morning to it, very quietly.
    .asked =
        have you got a locker
        what is in your locker
        where are the lockers
about-maya-park = The park is right next to our school. It has a duck pond, a windy hill and a path that's my short cut home.
    .more = The hill is the best place for kites. The ducks aren't interested.
    .asked =
        what is the park like
        where is the short cut
        where is the park
about-maya-school_show = Our school show is just before the summer holidays. Every class does something, and ours is doing a dance.
    .more = It's in the gym, with a stage made of benches and boxes.
    .asked =
        what is the school show
        when is the school show
        what is your class doing for the show
about-maya-pe_partners = In PE we often need a partner, to pass the ball to and fro. We're allowed to pick our own.
    .more = The cones are kept in the gym. We dribble round them, or in my case through them.
    .asked =
        why do you need a partner in pe
        who picks the partners in pe
        what are the cones for
about-maya-party_clothes = For parties I've got a yellow top with gold stars. And Dad puts beads in my braids.
    .more = It's my only smart thing. I keep it in a drawer that Mango can't open.
    .asked =
        what do you wear to parties
        what would you wear to the party
        have you got a party outfit
about-maya-homework = We get about twenty minutes of homework a day. With maths, my twenty minutes take an hour.
    .more = I do it at the counter in Dad's shop. Sometimes a customer knows the answer, but I don't let them say.
    .asked =
        do you get homework
        how much homework do you get
        have you done your homework

## Chloe

about-chloe-age = I'm ten. I was the first in the class to turn ten, actually.
about-chloe-birthday = My birthday is in September. I get two parties, one at Mum's and one at Dad's. One would do.
about-chloe-family = I live with my mum and my big brother. Dad moved out last year. I see him every other weekend.
about-chloe-siblings = My brother is fifteen. He used to play with me. Now he's just a shut door with music behind it.
about-chloe-mum = My mum sells houses. She's always on the phone, even when she does my hair.
about-chloe-dad = My dad lives an hour away now. He takes me bowling, and he's usually late.
about-chloe-home = We live in a house with a white carpet. You can't eat anything red near it.
about-chloe-pets = I've got two goldfish. I've been training them for a year. They don't listen.
about-chloe-hobbies = I go to dance class twice a week. At home I make up my own dances, and I decide who stands where.
about-chloe-sport = Dancing is my sport. And yes, it is a sport. You try smiling with your leg up there.
about-chloe-games = I like dancing games, where you get points. I don't like games with dice. You can't tell dice what to do.
about-chloe-food = I love pizza with pineapple. Anyone who doesn't is just wrong.
about-chloe-colour = Pink is my colour. Proper pink, not baby pink.
about-chloe-subject = I like drama best. I always know my words, and everyone else's too.
about-chloe-good_at = I'm good at dancing and at being in charge. I can do the splits, nearly.
about-chloe-fears = I don't like it when the house is quiet at night. I leave the landing light on. It's for the fish.
about-chloe-worries = I don't worry much. Only that people will find someone they like better. They do that, you know.
about-chloe-excuse = Because Priya always picks Maya first. I'm scared of being the one who's left over. Maya hasn't really done anything.
    .asked =
        why do you pick on maya
        why are you so mean
        what has maya ever done to you
about-chloe-wishes = I want a best friend who picks me first. Every time, without having to think.
about-chloe-best_friend = I want Priya to be my best friend. Grace is my friend too, but that's different.
about-chloe-losing_emma = Emma from dance class was my best friend. Then a new girl came, and they had a party without me. I decided that nobody would ever do that to me again.
    .asked =
        who is emma
        have you ever been left out
        did you have a best friend before
        has anyone been mean to you
about-chloe-empty_seat = At my dance show I saved Dad a seat in the front row. He never came. Priya was there, and she clapped for me like mad.
    .asked =
        what happened at your dance show
        did your dad come to your show
        why do you like priya so much
        has anyone ever let you down
about-chloe-missed_bus = I missed the bus because I was doing my hair. The driver could have waited.
    .asked =
        why did you miss the bus
        did you miss the bus
        why were you at the bus stop
        were you late for the bus
about-chloe-taken_back = I didn't want Maya at the party, and I let Priya know it. I wanted her to pick me for once.
    .asked =
        why did priya take the invitation back
        why didnt you want maya at the party
        why did you make priya choose
        did you get maya uninvited
about-chloe-the_rumour = The rumour says that Maya copies. I never saw her do it. I made it up.
    .asked =
        what was the rumour
        what is the rumour about
        is the rumour true
        does maya really copy

## Chloe: more of her life

about-chloe-music = I like pop, as long as you can dance to it. Slow songs are just talking.
about-chloe-phone = I've got a phone, so that Dad can ring me. I check it quite a lot.
about-chloe-future_job = I'm going to be a dancer. After that I'll be the one who tells the dancers what to do.
about-chloe-films = I like films with dancing in them. I skip the talking.
about-chloe-animal = Flamingos are the best animals. They're pink, and they can stand on one leg for hours.
about-chloe-school = I'm in Mr Okafor's class. School is fine, as long as I know who I'm sitting with.
about-chloe-looks = I'm tall, with long blond hair. I'm the tallest girl in the class, actually.

## Grace

about-grace-age = I'm nine and a half. The half matters.
about-grace-birthday = My birthday is in April. Every year I ask for a pony, and every year I get a pony calendar.
about-grace-family = I live with Mum, Dad and the twins. It's so loud at home that I sometimes put my hand up at dinner.
about-grace-siblings = I've got twin brothers who are three. They're always sticky. I don't know how they do it.
about-grace-home = We live in a flat on the fifth floor. From my window I can see a field with one horse in it.
about-grace-origin = We used to live in a village. We moved here last year for Dad's job.
about-grace-pets = We've got a hamster called Popcorn. He can fit nine nuts in his cheeks. I counted.
about-grace-animal = Horses are the best animals. They can tell when you're sad, and they don't pass it on.
about-grace-hobbies = I draw horses and read about horses. I also build jumps for our hamster, but he walks round them.
about-grace-sport = Riding would be my sport, if I had a horse. For now I run. In my head it's a gallop.
about-grace-games = I play a game on Mum's tablet where you look after horses. I've got twelve, and I brush them all.
about-grace-food = I like mashed potato with a lake of gravy. At school I say pizza, because Chloe does.
about-grace-colour = I like blue best. I tried to like pink, but it didn't work.
about-grace-good_at = I'm good at spelling and at noticing things. I notice a lot more than I say.
about-grace-bad_at = I'm bad at saying no. I think it, but then my head nods.
about-grace-worries = I worry about having to eat lunch alone again. I think about that a lot.
about-grace-wishes = I wish I had my own horse. And I'd like to say what I think without going red.
about-grace-best_friend = Chloe is my best friend, I think. I'm not sure that I'm hers.
about-grace-new_girl = When we moved here last year, I didn't know anyone. I ate lunch alone every day. I chewed slowly, so that I looked busy.
    .asked =
        why did you eat lunch alone
        what was it like to be new
        have you ever been lonely
        have you ever moved house
about-grace-chloes_table = One day Chloe took her bag off a chair and said I could sit there. I was so happy that I forgot to eat.
    .asked =
        how did you become friends with chloe
        why are you friends with chloe
        has chloe ever been nice to you
        why do you sit with chloe
about-grace-real_horse = I once got to ride a real horse, twice round a field. It sneezed on me. It was the best day of my life.
    .asked =
        have you ever ridden a horse
        can you ride
        what was your best day ever
        what was the horse like
about-grace-the_rumour = The rumour says that Maya copies. I've never seen her do it, though.
    .asked =
        what was the rumour
        what is the rumour about
        is the rumour true
        does maya really copy

## Grace: more of her life

about-grace-school = I'm in Mr Okafor's class. My old school was so small that it only had two rooms.
about-grace-subject = I like spelling best. You don't have to say anything out loud.
about-grace-books = I read horse books. If the horse gets ill, I check the last page first.
about-grace-future_job = I want to work at a stable. I wouldn't even mind the mucking out.

## Priya

about-priya-age = This birthday is my tenth. Two numbers on the cake at last!
about-priya-birthday = My birthday is this month. I started planning the party half a year ago. I've got a list of my lists.
about-priya-family = I live with Mum, Dad, my big sister, Gran and Grandpa. And there are always cousins in the kitchen.
about-priya-siblings = My sister Anita is thirteen. She talks in her sleep. I can hear it through the wall, and I write it down.
about-priya-grandparents = My gran and grandpa live with us. Gran dances at every wedding, and Grandpa holds her bag.
about-priya-home = We live in a tall, thin house, two streets from Maya. The kitchen ceiling has pink spots. That was me.
about-priya-pets = We haven't got a pet yet, but we're getting a puppy. I've got forty names, and I can't choose.
about-priya-hobbies = I love baking, even though my glasses steam up. And I like dancing with Gran.
about-priya-sport = I play badminton with my sister. We don't count points, so nobody gets cross.
about-priya-games = I like cards and treasure hunts. The best games are the ones where everybody wins together.
about-priya-food = I love Gran's potato curry. And cake mix, straight from the bowl.
about-priya-colour = My favourite colour is the one between blue and green. That way I don't have to pick.
about-priya-subject = I like maths best. There's one right answer, and nobody gets upset about it.
about-priya-good_at = I'm good at baking and planning. I can cut a cake into seven fair slices.
about-priya-bad_at = I'm bad at choosing. At the ice cream shop I let everyone else go first.
about-priya-worries = I worry that someone is cross with me. When people argue, I feel sick and just want it to stop.
about-priya-wishes = I wish all my friends liked each other. And I'd like to be braver.
about-priya-best_friend = Maya has been my best friend since we started school. I like Chloe too.
    .mended = Maya is my best friend. I let her down, but I've said sorry and invited her again.
    .guilty = Maya was always my best friend. Then I took her invitation back. A best friend wouldn't do that.
about-priya-last_party = At my last party Maya stayed the night. We built a den out of blankets and ate cake in it. I found crumbs for weeks.
    .asked =
        what was your party like last year
        has maya been to your parties before
        have you ever had a sleepover
        what did you and maya do together
about-priya-big_row = I once said no to my cousin, and we had a huge row. She didn't speak to me all summer. Since then I mostly say yes.
    .asked =
        why do you hate arguments
        have you ever had a big row
        what happened with your cousin
        why is it hard to say no
about-priya-pink_ceiling = I once made a strawberry shake and forgot the lid of the mixer. It went all over the ceiling, and all over Grandpa.
    .asked =
        why is your ceiling pink
        what happened with the mixer
        have you ever made a big mess
        did your baking ever go wrong
about-priya-taken_back = Chloe didn't want Maya at my party, and I was scared of a row. So I took the invitation back. Maya had done nothing wrong.
    .asked =
        why did you take the invitation back
        why did you uninvite maya
        why did you change your mind
        why did you listen to chloe
about-priya-the_rumour = The rumour says that Maya copies. She has never copied from me.
    .asked =
        what was the rumour
        what is the rumour about
        is the rumour true
        does maya really copy
about-priya-the_present = Maya gave me a friendship bracelet in five colours. She made it herself. I'm never taking it off.
    .asked =
        what was the present
        what did maya give you
        what was in the parcel
        did you like the present

## Priya: more of her life

about-priya-school = I'm in Mr Okafor's class. I like school, except when we have to pick teams.
about-priya-animal = I like dogs best. Or elephants. Can I have both?
about-priya-books = I read baking books in bed. They always end well.
about-priya-future_job = I want to have a cake shop. It will have just one kind a day, so nobody has to choose.

## Noah

about-noah-age = I'm ten. That's seventy in dog years.
about-noah-birthday = My birthday is on the first of November. Mum hides my presents, and the dog finds them.
about-noah-family = I live with Mum, Dad and my little sister. Dad sings all day, sadly. Grandpa comes round on Sundays.
about-noah-siblings = My sister is five. She helps with my magic show, and she tells everyone how the tricks work.
about-noah-home = We live in a small house behind the park. The garden is mostly holes, because of the dog.
about-noah-pets = Our dog is called Pixel. He's huge, and he's scared of his own shadow. We're getting a puppy to look after him.
about-noah-hobbies = I do card tricks and build houses of cards. When it's windy I fly kites instead.
about-noah-sport = I go to the skipping club. And I run a lot, mostly after our dog.
about-noah-games = I like any game with cards. I'm not allowed to shuffle at home any more.
about-noah-food = Spaghetti is the best food. You can tell from my jumper when we've had it.
about-noah-colour = I like green. My jumper is green, and so is my kite.
about-noah-subject = I like science, most of all when something fizzes over.
about-noah-good_at = I've got very steady hands. And I can read lips a bit, which is handy when people whisper.
about-noah-worries = I worry that I'll miss something when everyone talks at once. I hate it when people say never mind.
about-noah-wishes = I want to build a house of cards as tall as me. And I wish people would just be fair.
about-noah-future_job = I'm going to be a magician. If that goes wrong, I'll be a vet.
about-noah-joke = What do you call a dog who does magic? I don't know, he's vanished!
about-noah-hearing = I was born hard of hearing, so I wear a hearing aid. It doesn't hurt. It helps if you look at me when you talk.
    .asked =
        what is that in your ear
        why do you have a hearing aid
        are you deaf
        does your hearing aid hurt
about-noah-copied_voice = Two years ago, some boys kept copying the way I talk. I stopped putting my hand up. Then I told a teacher, and it got better.
    .asked =
        have you ever been bullied
        what did those boys do
        did anyone make fun of you
        did telling a teacher help you
about-noah-first_trick = Grandpa taught me my first card trick when I was ill in bed. I showed it to the doctor. She picked the wrong card, but she still clapped.
    .asked =
        who taught you card tricks
        how did you learn magic
        what was your first trick
        how long have you done tricks
about-noah-the_rumour = The rumour says that Maya copies. I haven't met one person who saw it.
    .asked =
        what was the rumour
        what is the rumour about
        is the rumour true
        does maya really copy
about-noah-the_kite = My kite is a green fish with a long tail. I built it with Grandpa. It has only been stuck in three trees.
    .asked =
        what did the kite look like
        whose kite was it
        how high did the kite go
        what colour was the kite

## Noah: more of his life

about-noah-school = I'm in Mr Okafor's class. I sit where I can see his mouth, which isn't easy with that beard.
about-noah-animal = Dogs are the best. A magician should say rabbits, but Pixel would be scared of one.
about-noah-books = I read comics and books about magic tricks. I'm stuck on chapter three, with the coin.

## Mr Okafor

about-mr_okafor-age = I am forty-four. My class guessed anything from twenty to ninety.
about-mr_okafor-job = I have been a teacher for eighteen years. I also look after the school library.
about-mr_okafor-family = I live with my wife and our two sons. They are both taller than me now, which is rude.
about-mr_okafor-siblings = I have three big sisters. That is why I am so good at listening.
about-mr_okafor-home = We live in an old house near the station. There are books on every stair.
about-mr_okafor-origin = I was born in Nigeria. We moved here when I was eight.
about-mr_okafor-pets = We have a tortoise called Turbo. He once ate the corner of a spelling test.
about-mr_okafor-hobbies = I sing in a choir and grow tomatoes. Last year I got four.
about-mr_okafor-books = I like any book that I can read aloud. The best ones have a giant in them, so I can do the voice.
about-mr_okafor-food = I love my mother's spicy rice. I have had the recipe for years, and mine is still not as good.
about-mr_okafor-colour = My favourite colour is purple. It hides the ink.
about-mr_okafor-looks = I am bald, with a black beard. I tell the class that my hair slid down.
about-mr_okafor-good_at = I am good at reading aloud and at names. I still know every child from my first class.
about-mr_okafor-worries = I worry about the things I don't see. A push is easy to spot, but a whisper isn't. So I need children to tell me.
about-mr_okafor-wishes = I wish that every child in my class had someone to sit with. And I would like one pen that nobody borrows.
about-mr_okafor-new_boy = When I was eight, I was new here, and nobody picked me for games. Then a teacher let me help in the library. That is why I teach.
    .asked =
        why did you become a teacher
        were you ever left out
        what was school like for you
        were you bullied as a child
about-mr_okafor-quiet_girl = In my first year as a teacher, a quiet girl was left out for months. I thought she liked being alone. Now I always ask.
    .asked =
        have you ever made a mistake
        have you seen bullying before
        did you ever miss something in class
        who was the quiet girl

## Mr Okafor: more of his life

about-mr_okafor-sport = I play a little football, in goal. It involves the least running.

## Dad

about-dad-age = I'm forty-six. My hair went grey early, so I look wiser than I am.
about-dad-job = I mend bikes in my own little shop. Maya tests the bells.
about-dad-family = My family is Maya, her mum and the cat. My wife counts whales from a ship, so she is often away for months.
about-dad-siblings = I've got one younger brother. He still says that I broke his bike. I was only looking inside it.
about-dad-home = We live in the flat above my shop. My way to work is fourteen stairs.
about-dad-origin = I grew up by the sea. My parents still live there, and we visit in the holidays.
about-dad-pets = We have a ginger cat called Mango. I said he could stay for one night. Now he has my chair.
about-dad-hobbies = I go for long bike rides, and I play cards with Maya. She always seems to know what I've got.
about-dad-food = I love pancakes with apple. I make them whenever someone needs cheering up.
about-dad-colour = I like orange. Drivers can see it, and it matches the cat.
about-dad-music = I like old songs on the radio in my shop. I don't know the words, so I hum.
about-dad-good_at = I can mend a flat tyre in four minutes. And these days Maya's braids stay in until bedtime.
about-dad-worries = I worry when Maya goes quiet. She keeps things in so that I won't be sad. I would much rather know.
about-dad-wishes = I want Maya to know that she can tell me anything. And I'd like all three of us at one table more often.
about-dad-first_braids = When my wife first went to sea, I had to learn to do braids. I practised on a mop for a week. The mop looked lovely.
    .asked =
        who does mayas hair
        how did you learn to do braids
        can you do braids
        why did you practise on a mop
about-dad-the_raft = When I was ten, my friends built a raft and said there was no room for me. I told nobody, and I was sad all summer. I wish I had told my dad.
    .asked =
        were you ever left out
        what happened with the raft
        were you bullied as a child
        did this happen to you too
about-dad-the_plan = Our plan was to go to school together and tell Mr Okafor what happened. Maya should not have to do that alone.
    .asked =
        what is the plan
        what plan did you make with maya
        how will you help maya
        what did you and maya agree

## Dad: more of his life

about-dad-sport = Cycling is my sport. I'm slow uphill and magnificent downhill.
