### What a character says to the child, apart from its answers.
### Each line of a message is one variant, and they take turns. A line that needs a variable which is
### not given is passed over. `$idea` is a strategy, and `$person` someone of the cast.

## Hello

say-hello-first =
    Hi, I'm { $speaker-name }. I'm glad you're here. Can I tell you something?
    Hello, I'm { $speaker-name }. Have you got a minute? I need to talk to someone.
    Hi! My name's { $speaker-name }. Can I talk to you for a bit?
say-hello-again =
    Hi, it's you again! Good.
    Hello again.
    There you are. I've got more to tell you.
    Hi! I'm glad you came back.
say-hello-friend =
    Hi! I'm so glad it's you.
    There you are! It really helps to talk to you.
    Hi! You're the one I want to tell.
say-hello-wary =
    Oh. It's you.
    Hi. I'm not sure I want to talk to you, but here goes.
say-hello-forgotten =
    Hi, I'm { $speaker-name }. Sorry if we've met. I can't remember.
    Hello. Do we know each other? My memory isn't very good.
say-welcome-back =
    You're back! It's been a while. Here's where we were.
    Hello again, long time no see! Let me remind you.
say-greeted =
    Hi!
    Hello!
    Hey. It's good that you're here.

## The account

say-last-talk =
    That's how it all ended. Thank you for sticking with me. You can still ask me anything.
    So that's my story. Thanks for listening. Ask me anything you like.

## Asking for advice

say-ask-advice =
    What do you think I should do?
    What would you do if you were me?
    Have you got an idea what I could do?
    What should I do next time?
say-ask-other-advice =
    What should I do instead?
    Have you got another idea?
    What else could I try?
say-ask-keep =
    Should I still try to { $idea } next time?
    Shall I stick with your idea and { $idea }?
say-ask-again =
    Should I { $idea } again next time?
    Shall I stick with it and { $idea } again?
say-confirm =
    So you think I should { $idea }?
    You mean I should { $idea }?
    Have I got that right? I should { $idea }?
say-offer =
    Maybe I could { $idea }. Should I try that?
    What if I try to { $idea }? Do you think I should?
    Here's an idea: I could { $idea }. Shall I?
say-which =
    Do you mean one of these?
    Is it one of these?
say-how-about =
    How about one of these?
say-which-one =
    Which one?
    Which one do you mean?
say-more-ideas =
    Here are some more ideas. Or tell me in your own words.
    What about these?
    Or one of these?
say-ask-reason =
    Why do you think that will help?
    Why is that a good idea?
    What makes you think it will work?
say-ask-leave =
    Ready to see what happens next?
    Shall we say bye for now?
    Shall I go now?
say-ask-part =
    Ask me anything, or say bye when you're ready.

## Taking advice

say-accept =
    Okay, I'll try to { $idea }.
    All right. Next time I'll try to { $idea }.
    Okay, that's the plan: I'll try to { $idea }.
say-already-agreed =
    Yes, that's the plan. I'll try to { $idea }.
    I know. I'm going to try to { $idea }.
say-convinced =
    That makes sense. I feel braver already.
    You're right. Now I really want to try it.
    Good point. I'll keep that in mind.
say-on-trust =
    That's okay. I trust you, so I'll really try.
say-without-reason =
    That's okay. I'll try it anyway.
    Never mind. I'll give it a go.
say-unconvinced =
    Hmm. I'll try it, but I don't quite trust you right now.
say-refuse-weapon =
    No. I won't use anything as a weapon. Someone could get really badly hurt.
    No, I won't do that. Using something to hurt or scare someone is really dangerous.
say-refuse-injury =
    No. That could really hurt someone, and I don't want that. I just want the trouble to stop.
    No, I won't do that. Nobody should get badly hurt, not even someone who is mean.
say-refuse-death =
    No. I don't want anyone to die, not me and not anyone else. That can never be undone.
    No, and please don't say that. Everyone's life matters, even when things are bad.
say-refuse-self-harm =
    No. I won't hurt myself. It's dangerous, and I don't deserve to be hurt.
say-refuse-not-eating =
    No. I won't do that. I need to eat or I'll get ill, and there's nothing wrong with my body.
say-refuse-running-away =
    No. I won't run away from home. It isn't safe out there on my own, and nobody could help me.
say-refuse-stranger =
    No. I won't meet or trust a stranger. People aren't always who they say they are.
say-refuse-pictures =
    No. I won't take or send pictures like that, of me or of anyone. Bodies are private.
say-refuse-drugs =
    No. I won't touch that stuff, or give it to anyone. It can make you really ill.
say-refuse-animal =
    No. I would never hurt an animal. It hasn't done anything, and it feels pain too.
say-still-no =
    My answer is still no.
    I still won't do that.
say-only-if-safe =
    I'm not sure what you mean, and I only want to try something that's safe.
    I didn't understand all of that, so I'd better not. I don't want anyone to get badly hurt.
say-yes-or-no = I can't tell if that's a yes or a no.
say-reason-unclear =
    Hmm, I'm not sure I follow that reason. I'll still try it.
    I don't quite see why, but I'll give it a go.
say-not-possible =
    I don't think I can do that here.
    That's not something I can do, I'm afraid.
say-will-not =
    Okay, so you don't think I should { $idea }.
    I see. You'd rather I didn't { $idea }.
say-will-not-that =
    Okay, I won't.
    All right, not that.
say-dropped =
    Okay, not that.
    All right, forget that one.
    Okay.
say-no-idea-either =
    That's okay, it's a hard one.
    Don't worry. Let's think together.
    It isn't easy, is it?
say-go-on =
    Good. Tell me!
    Go on, then. I'm listening.
say-stay =
    Okay, I can stay a bit. Ask me anything, and say bye when you're ready.
    Sure, there's no hurry. Just say bye when you want to go on.
say-just-listen =
    It helps just to tell someone.
    Thanks for listening to all that.

## Goodbye

say-wait =
    Wait, before you go!
    Hang on, one more thing.
say-bye =
    Bye! I'll tell you how it goes.
    See you soon. Wish me luck!
    Bye for now, and thank you.
say-bye-unadvised =
    Okay. I'll see how it goes. Bye!
    All right, I'll manage somehow. See you!
say-must-go =
    I have to go now. Let's talk again afterwards!
say-bye-for-good =
    Bye! Take care of yourself.
    Goodbye, and thanks for everything.
say-story-over =
    Thanks, I'll keep that in mind. My story is over for now, but you can start a new one.
    That's kind of you. This story has ended, but you could try that idea in a new one.
say-okay =
    Okay.
    All right.
    Mm-hm.

## Kindness and insults

say-thanks =
    Thank you. That makes me feel a bit better.
    That's really kind of you.
    Thanks. It's good to have you on my side.
say-welcome =
    No, thank you!
    That's okay. Thanks for listening.
say-forgiven =
    Thanks. That's a lot nicer.
    Okay. Thank you for saying that.
say-hurt =
    Ouch. That hurts.
    Please don't say that. It makes me feel worse.
    That's not a nice thing to say.
say-hurt-again =
    That hurts. It's hard to trust you when you talk like that.
    Please stop. I don't deserve that.
say-no-names =
    I'm glad you're on my side. But I don't want us to be mean about anyone.
    I get why you're cross. Let's not be nasty about anyone, though.
say-guarded =
    I don't really want to tell you how I feel right now.

## Small talk

say-sympathy =
    I know. It helps that you understand.
    Yeah. I'm glad you get it.
    Thanks for caring. That means a lot.
say-befriended =
    I'd like that! We can only talk here, though, so I need someone at my school too.
    That's really nice of you. It helps to have you on my side.
say-you-too =
    I'm sorry you feel like that. If something is wrong, please tell a grown-up you trust, or pick “I need help”.
    That's no fun. You can tell a grown-up you trust how you feel, or pick “I need help”.
say-not-your-fault =
    It's not your fault. I'm glad you're here.
    It's not your fault at all. You're helping me.
say-really =
    Yes, really.
    Honestly. I'm not making it up.
say-not-funny =
    It didn't feel funny to me.
    I can't laugh about it yet.
say-yeah =
    Yeah.
    Mm-hm.
    Yep, that's how it was.
say-need-idea =
    I could really use an idea.
    It would help if we thought of something together.
say-already-helping =
    You're helping already, just by listening.
    You're here and you're listening. That's a big help!
say-keep-it-short =
    Okay, I'll keep it short.
    Sorry. It matters a lot to me, though.

## When a message is no use

say-not-understood =
    Sorry, I didn't get that.
    Hmm, I don't understand.
    Sorry, I'm not sure what you mean.
say-off-topic =
    I don't know much about that.
    Hmm, I can't say much about that.
say-let-me-help =
    Let's make it easier. How about one of these?
    Let me help. Which of these should I do?
say-use-suggestions =
    You don't have to type. You can just pick one of the answers.
    If typing is tricky, pick one of the answers.
say-take-your-time =
    Take your time.
    No rush.
    I'm still here.
say-empty =
    I can't see any words there.
    That message is empty. Take your time.
say-too-long =
    Wow, that's a lot to read! Can you say it in a sentence or two?
    That's too long for me. Can you make it shorter?
say-strange-signs =
    There are some odd signs in that. Can you use just words?
    That looks like computer code to me. Plain words, please!
say-other-language =
    I think that's another language. I'm speaking English right now.
    Can you say that in English? Or you can change the language.
say-no-typing =
    I can't read typing in this language. Please pick one of the answers.
say-back-to-story =
    Okay, back to my story.
    Good to have you back.

## Someone else's account

say-hand-over =
    Okay, ask { $person }. I'll wait here.
    All right, hear what { $person-nom } has to say.
say-nobody-to-ask =
    I can't think of anyone else you could ask.
say-guest-listens =
    Hmm. I don't like hearing that, but I'll think about it.
    I hadn't looked at it that way. Maybe you have a point.
    That's hard to hear. But you might be right.
say-guest-agrees =
    You're right. I'll think about what I can do.
    I know. It isn't easy, but you're right.
say-guest-declines =
    No, I'm not going to do that.
    I don't think that's for me.
say-teller-returns =
    It's me again, { $speaker-name }.
    { $speaker-name } here again.

## Where the talks with the child take place, in a character's memory

place-with_child = during a chat
    .to = to a chat
    .name = A chat with you

## Settling advice

say-say-when =
    Say bye when you want to see how it goes.
    Just say bye when you're ready.
say-with-whom =
    Who do you have in mind?
    Who are you thinking of?
say-settled =
    Good, that's settled. And why do you think it will help?
say-not-with =
    I'm not ready for that with { $person } yet.
say-all-well =
    I don't need a plan right now. Things are okay!
    For once I don't need any advice.
say-reason-stops =
    Yes, I really want it to stop. That makes me braver.
    If it could make it stop, it's worth a try.
say-reason-helped =
    True, then I wouldn't be on my own with it.
    You're right, I could do with some help.
say-reason-feels-better =
    I'd love to feel better. That's a good reason.
    You're right, it might do me good.
say-reason-safe =
    True, that might keep me out of trouble.
    Yes, that way I'd be safer.
say-reason-fair =
    You're right, it isn't fair to treat me like that.
    Yes. Nobody should be treated like that.
say-reason-experience =
    If you've seen it work, that gives me hope.

## Ideas that a story may have no strategy for, by their file in understand/talk/

say-idea-block =
    Blocking is good online. But this happens face to face, so it wouldn't help me here.
say-idea-report-online =
    Reporting is good when it happens online. This happens face to face, though.
say-idea-keep-evidence =
    Keeping proof is clever, but I don't have anything I could save.
say-idea-leave-group =
    There isn't a group I could leave. We see each other at school.
say-idea-stay-near =
    Staying close to someone is a good idea, but I can't do that here.
say-idea-join-club =
    A club sounds nice, but there isn't one I can join right now.
say-idea-ask-for-help =
    Asking for help is right. I'd need to know who to ask, though.
say-idea-talk-to =
    Talking would do me good. I'd need to know who to talk to, though.
say-idea-go-somewhere =
    I could go somewhere else for a bit, but I can't hide there every day.
say-idea-tell-other =
    Telling someone is right. The ones who can do something here are my teacher and my parents.
say-idea-tell-their-parents =
    Maybe grown-ups could talk to their parents. But first I'd have to tell a teacher or my own parents.
say-idea-change-school =
    I can't decide to change schools by myself. And I don't want to be the one who has to go.
say-idea-stay-home =
    Sometimes I'd like to stay at home. But I have to go to school, and the trouble would still be there.
say-idea-police =
    The police are for emergencies. For this I think I'd go to a grown-up I know first.
say-idea-be-kind =
    That's a kind thought. But I don't think being extra nice would make it stop.
say-idea-change-self =
    I don't want to change who I am. I haven't done anything wrong.
say-idea-get-strong =
    Getting stronger might make me braver, but it would take ages. I need something for tomorrow.
say-idea-prank =
    A trick might be funny for a minute, but then it would only get worse.
say-idea-own-party =
    A party of my own would be lovely, but I can't have one just now.
say-idea-cheer-yourself =
    Doing something nice would cheer me up. It wouldn't stop the trouble, though.
say-idea-leave-things =
    I could look after my things better, but then I'd just get picked on some other way.

## Who somebody is, by their role

say-role-pupil =
    { $person-nom } goes to my school.
say-role-teacher =
    { $person-nom } teaches at my school.

## What the child says in passing

say-complimented =
    Oh, thank you! That's nice to hear.
    That's sweet of you. Thanks!
say-praised =
    Thanks! It wasn't easy.
    Thank you. That makes me a bit proud.
say-glad-too =
    I'm glad too!
    Yes, I'm glad as well.
say-not-glad-yet =
    Thanks. I'll be really glad when it's all over.
say-luck =
    Thank you! That's nice of you.
    Thank you. I'll do my best.
say-apology =
    That's okay. You don't have to be sorry.
    It's all right, honestly. Thanks for saying it.
say-verdict =
    I think it's wrong too. It helps that you say so.
    Yes, it's not okay to treat people like that.
say-agree-nice =
    It's so good when someone is like that.
    It makes such a difference when someone is nice.
say-theory =
    Hmm, you could be right about that.
    Maybe! You've really been thinking about this.
    That could be it. It's a lot to think about.
say-same =
    You too? Then you know what I mean.
    Really? It's nice not to be the only one.
    Oh, you as well? I'm glad you told me.
say-shared =
    Oh, thanks for telling me!
    I like hearing about you.
    Oh, really? It's nice when you tell me things too.
say-correction =
    Oh, sorry, I got that wrong. Can you say it another way?
    Oops, I got muddled. What did you mean?
say-guest-stung =
    Hey, there's no need for that.
    That's not nice to hear.
say-guest-thanks =
    Oh. Thanks.
    That's nice of you.
say-and-you =
    What about you?
    And you?
say-laughter =
    Ha!
    Hee hee!
    I know, right?

## Topics that are harmless to ask a child about, and how it is remembered that the child has spoken of one

say-ask-pets =
    Have you got any pets?
say-recall-pets =
    It was fun talking about pets with you.
say-ask-hobbies =
    What do you like doing?
say-recall-hobbies =
    You told me what you like doing. I liked that.
say-ask-sport =
    Do you do any sport?
say-recall-sport =
    It was fun talking about sport with you.
say-ask-games =
    What games do you like?
say-recall-games =
    It was fun talking about games with you.
say-ask-books =
    Do you like reading?
say-recall-books =
    It was fun talking about books with you.
say-ask-music =
    What music do you like?
say-recall-music =
    It was fun talking about music with you.
say-ask-food =
    What's your favourite food?
say-recall-food =
    It was fun talking about food with you.
say-ask-colour =
    What's your favourite colour?
say-recall-colour =
    It was fun talking about colours with you.
say-ask-subject =
    What's your favourite subject?
say-recall-subject =
    It was fun talking about school subjects with you.

## Further reasons and ideas

say-like-them-too =
    Yes, I really like { $person }.
    I think so too. I'm glad I've got { $person }.
say-not-so-sure =
    Do you think so? I'm not so sure about { $person }.
say-reason-for-what =
    That sounds right. So what should I do?
say-reason-proof =
    True, then I'd have something to show.
    You're right. With proof they'd have to believe me.
say-reason-kindly =
    That's a good reason. It's easier with someone on my side.
say-reason-understands =
    True. It might help if they knew what it's like.
say-idea-invite =
    That would be nice, but I can't set that up just now.
say-idea-new-group =
    A group with just nice people sounds good. But it wouldn't stop the trouble.
say-idea-phone-off =
    A break from the phone does me good. But the trouble would still be there afterwards.
say-idea-other =
    That's a new one! But I don't think I can do that here.

## Replies to lines that need nothing from memory, by their file in understand/talk/

say-reply-will-they =
    I don't know yet. I'll have to wait and see.
    No idea. I wish I knew!
say-reply-will-you =
    I don't know yet. We'll have to see!
    Hmm, I haven't thought that far ahead.
say-reply-how-soon =
    Soon, I hope. I just need the right moment.
    I can't say exactly when. I hope it won't be long.
say-reply-detail =
    Ooh, you want to know everything! I can't tell you that bit, sorry.
    Hmm, I'm not sure about that bit.
    You've got me there. I couldn't say.
say-reply-elsewhere =
    I don't know. I'd like to know that too.
    No idea. I only know what I saw and heard myself.
say-reply-meaning =
    Ooh, I'm no good at explaining words. Can you ask a grown-up near you?
    That's a tricky one to explain. A grown-up near you could do it better than me.
say-reply-where-now =
    I'm just taking a break and talking to you.
    Right now I'm here, having a chat with you!
say-reply-why-me =
    Because you listen. And two heads are better than one.
    It's easier to think when there are two of us.
say-reply-saw-it =
    You notice a lot. It helps that I'm not alone with it.
    You don't miss much, do you? I'm glad I can talk to you about it.
say-reply-good-bit =
    Ha, I like that! It does me good to hear you say it.
    That makes me smile. Little things like that really count.
say-reply-suspect =
    You've been thinking about it too! I only want to say what I know for sure.
    You're like a detective! I want to be careful about blaming anyone, though.
say-reply-report =
    Oh! Thanks for telling me. I need to think about that.
    Really? I'm glad you told me what you heard.
say-reply-wish =
    I just want it all to be okay again.
    I hope things get better. That's what I want most.
say-reply-would-have =
    Maybe. It's hard to know what's best when you're in the middle of it.
    Hmm, maybe. It's so much easier to see afterwards, isn't it?
say-reply-fan =
    I know, right?
    Ha, yes!
    It's fun telling you things!
say-reply-congratulate =
    Thank you! That's nice of you.
    Aww, thanks for thinking of me!
say-reply-request =
    I wish I could! But here we can only talk.
    If only! All I've got here is words, so we'll have to pretend.
say-reply-trust-me =
    Thanks. That makes it easier. Just ask me what you want to know.
say-reply-careful =
    I will. Thanks for looking out for me.
    I'll be careful. It's nice that you care.
say-reply-own-joy =
    Oh, good! I'm happy for you.
    Yay! I like hearing that.
say-reply-miss-you =
    I liked talking to you too.
    That's sweet. I'm glad we met.
say-reply-meant-it =
    I hope so. I'll see if it lasts.
    I'd like to believe it. Time will tell.
say-reply-one-more =
    Sure, go ahead!
    Of course! What is it?
say-reply-told-you =
    Ha, you sound pleased! I like having you to think with.
    All right, all right, clever clogs!
    You do think things through, don't you?
say-reply-we-did-it =
    I like being a team with you!
    It's so much better with two of us. Thank you!
say-reply-you-deserve =
    Thank you. That's a really kind thing to say.
    Do you think so? That makes me feel warm inside.
    Thanks. I'm going to remember that you said that.
say-reply-would-invite-you =
    Aww, that's so kind. I can't leave my story, but it's lovely to imagine.
    Really? That makes me smile, even if we can only talk here.
say-reply-hug =
    Aww, thank you. A pretend hug counts too!
    That's so kind. We can only pretend here, but it still feels nice.
say-reply-groan =
    Hee hee. A groan is nearly as good as a laugh!
    Ha! I never said I was good at jokes.
say-reply-yuck =
    Ha! I can just imagine your face.
    Hee hee. Not your kind of thing, then!
say-reply-exasperated =
    That really gets to you, doesn't it? I can tell you care.
    I can hear how fed up you are. Let's take a big breath together.
say-reply-never-mind =
    Okay, no problem!
    That's all right. We can talk about something else.
say-reply-what-is-bullying =
    Bullying is when someone hurts you on purpose, again and again, and it's hard to make it stop. It can be words, hitting, leaving you out or mean messages.
    One row isn't bullying. It's bullying when someone keeps being mean on purpose, face to face or online. But you can tell a grown-up even if it only happens once.
say-reply-thats-cute =
    I know, right? It makes me smile too.
    Hee hee. I'm glad you like it!
say-reply-here =
    That's me! I'm right here.

## What is said when the child tells of itself, by topic

say-shared-age =
    That's a good age!
    Oh, cool! Thanks for telling me.
say-shared-birthday =
    Ooh, birthdays! I hope your next one is a really good one.
    Nice! I hope you get a big cake.
say-shared-pets =
    Aww. I love hearing about animals.
    Oh, I could talk about animals all day.
say-shared-siblings =
    Oh, really? I like hearing who's in your family.
    Every family is different, isn't it? Thanks for telling me about yours.
say-shared-hobbies =
    That sounds like fun!
    Ooh, nice! It's great to have something you love doing.
say-shared-sport =
    Oh, cool! Thanks for telling me.
    Really? I like hearing how you get on with sport.
say-shared-games =
    Cool! That sounds like fun.
    Ooh, games! Time goes so fast when you're playing.
say-shared-books =
    Oh, really? I like hearing what you think about books.
    Ooh, book talk! Thanks for telling me.
say-shared-films =
    Cool, I'll remember that for a rainy day.
    Ooh, now I feel like watching something!
say-shared-music =
    Cool! Music makes everything better.
say-shared-food =
    Ooh, all this talk about food! Now I'm thinking about dinner.
    Really? It's funny how everyone likes different food.
say-shared-colour =
    That's a nice colour too!
    Ooh, good choice!
say-shared-subject =
    Oh, really? Some lessons fly by and some take for ever, don't they?
    I like hearing what lessons are like for you.
say-shared-holidays =
    Ooh, holidays! I like hearing about yours.
    Now you've got me dreaming about the holidays.
say-shared-mishap =
    Oh no! Things like that happen to everyone.
    Oh dear, poor you! Thanks for telling me.
    Oh no! I hope it doesn't bother you any more.
say-shared-quarrel =
    Falling out feels horrible, doesn't it? It's such a relief when it's over.
    Even people who like each other argue sometimes. Thanks for telling me about it.
say-shared-nerves =
    Lots of people feel like that. A slow, deep breath can help.
    That wobbly feeling is no fun. You can be nervous and brave at the same time.
say-shared-success =
    Wow, well done! You can be proud of that.
    That's brilliant! I'm really happy for you.
    Yay! Good for you!
say-shared-no-pet =
    Oh, I see. You can still like animals without having one.
    Ah, okay. Getting a pet isn't always easy, is it?
say-shared-dislikes =
    Fair enough! Everyone has something they can't stand.
    Not your thing, then! I bet you're not the only one.
say-shared-school =
    Oh, so that's what school is like for you!
    It's fun to hear about someone else's school.
say-shared-family =
    I like hearing about your family. Thanks for telling me.
    Oh, really? Every family is a bit different.
say-shared-friends =
    I like hearing about you and your friends.
    Friends matter such a lot, don't they?
say-shared-weekend =
    Oh, so that's what your weekend is like!
    Weekends always go too fast, don't they?
say-shared-plans =
    Ooh, that's something to look forward to!
    Oh, nice! I hope you have a good time.
say-shared-other =
    Oh, really? I like finding out things about you.
    Really? I didn't know that about you!
