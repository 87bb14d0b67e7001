### The 22 emotions. `$degree` is a word for the strength, and `$target` whom the feeling points at.

degree-slight = a bit
# The first line leaves the word out.
degree-normal =
    { " " }
    pretty
    .adult =
        { " " }
        quite
degree-strong =
    really
    so
    .brash =
        really
        totally
        so
    .adult =
        very
        really

emotion-joy = be
    .rest = happy
    .when = normal
emotion-joy-2 = be
    .rest = { $degree } happy
    .when = strong
emotion-joy-3 = be
    .rest = { $degree } pleased
    .when = adult, not slight
emotion-joy-4 = make, made, making
    .subject = that
    .rest = { $subject } happy
    .when = reaction, normal
emotion-joy-5 = feel, felt, feeling
    .rest = good
    .when = slight, not reaction
emotion-joy-6 = be
    .subject = that
    .rest = nice
    .when = reaction, slight
emotion-joy-7 = feel, felt, feeling
    .subject = that
    .rest = good
    .when = reaction, not strong
emotion-joy-8 = feel, felt, feeling
    .subject = that
    .rest = { $degree } good
    .when = reaction, strong
emotion-joy-9 = make, made, making
    .subject = that
    .rest = { $subject } { $degree } happy
    .when = reaction, strong

emotion-distress = be
    .rest = { $degree } sad
emotion-distress-2 = feel, felt, feeling
    .rest = { $degree } sad
emotion-distress-3 = be
    .rest = { $degree } upset
emotion-distress-4 = make, made, making
    .subject = that
    .rest = { $subject } { $degree } sad
    .when = reaction
emotion-distress-5 = feel, felt, feeling
    .rest = awful
    .when = strong

emotion-love = like, liked, liking
    .rest = { $target }
    .when = normal
emotion-love-2 = like, liked, liking
    .adverb = sort of
    .rest = { $target }
    .when = slight
emotion-love-3 = like, liked, liking
    .adverb = really
    .rest = { $target }
    .when = strong
emotion-love-4 = feel, felt, feeling
    .rest = { $degree } warm inside

emotion-hate = hate, hated, hating
    .rest = { $target }
    .when = denied
emotion-hate-2 = like, liked, liking
    .rest = { $target } much
    .negated = yes
    .when = slight
emotion-hate-3 = like, liked, liking
    .rest = { $target } at all
    .negated = yes
    .when = normal, not denied
emotion-hate-4 = can
    .rest = stand { $target }
    .negated = yes
    .when = strong
emotion-hate-5 = be
    .rest = { $degree } fed up

emotion-hope = feel, felt, feeling
    .rest = { $degree } hopeful
    .when = now, denied
emotion-hope-2 = hope, hoped, hoping
    .rest = it would go well
    .when = normal, not now
emotion-hope-3 = hope, hoped, hoping
    .adverb = really
    .rest = it would go well
    .when = strong, not now
emotion-hope-4 = hope, hoped, hoping
    .adverb = sort of
    .rest = it would go well
    .when = slight, not now
emotion-hope-5 = hope, hoped, hoping
    .rest = it goes well
    .when = normal, now, not denied
emotion-hope-6 = hope, hoped, hoping
    .adverb = really
    .rest = it goes well
    .when = strong, now
emotion-hope-7 = hope, hoped, hoping
    .adverb = sort of
    .rest = it goes well
    .when = slight, now

emotion-fear = be
    .rest = { $degree } scared
emotion-fear-2 = feel, felt, feeling
    .rest = { $degree } scared
emotion-fear-3 = be
    .rest = { $degree } afraid
    .when = adult
emotion-fear-4 = be
    .rest = { $degree } nervous
    .when = slight
emotion-fear-5 = be
    .rest = { $degree } scared of { $target }
emotion-fear-6 = be
    .rest = { $degree } afraid of { $target }
    .when = adult

emotion-satisfaction = be
    .rest = { $degree } glad
    .when = not slight
emotion-satisfaction-2 = feel, felt, feeling
    .rest = okay about it
    .when = slight
emotion-satisfaction-3 = feel, felt, feeling
    .rest = { $degree } good about it
    .when = not slight
emotion-satisfaction-4 = be
    .rest = { $degree } pleased with how it went
    .when = adult, not slight

emotion-fears_confirmed = be
    .rest = { $degree } upset that it went wrong
    .when = not reaction
emotion-fears_confirmed-2 = know, knew, knowing
    .adverb = sort of
    .rest = that would happen
    .when = reaction, slight
emotion-fears_confirmed-3 = know, knew, knowing
    .rest = that would happen
    .when = reaction, normal
emotion-fears_confirmed-4 = know, knew, knowing
    .adverb = just
    .rest = that would happen
    .when = reaction, strong

emotion-relief = be
    .rest = { $degree } relieved
emotion-relief-2 = feel, felt, feeling
    .rest = { $degree } relieved

emotion-disappointment = be
    .rest = { $degree } disappointed
emotion-disappointment-2 = feel, felt, feeling
    .rest = { $degree } disappointed

emotion-happy_for = be
    .rest = { $degree } happy for { $target }
    .when = not slight
emotion-happy_for-2 = be
    .rest = { $degree } pleased for { $target }
    .when = not slight
emotion-happy_for-3 = be
    .rest = glad for { $target }
    .when = slight
emotion-happy_for-4 = be
    .rest = { $degree } glad
    .when = not slight
emotion-happy_for-5 = think, thought, thinking
    .rest = that was good
    .when = slight

emotion-resentment = be
    .rest = { $degree } jealous of { $target }
emotion-resentment-2 = be
    .rest = { $degree } jealous

emotion-gloating = think, thought, thinking
    .rest = it served { $target } right
    .when = normal
emotion-gloating-2 = think, thought, thinking
    .rest = it sort of served { $target } right
    .when = slight
emotion-gloating-3 = think, thought, thinking
    .rest = it really served { $target } right
    .when = strong
emotion-gloating-4 = think, thought, thinking
    .rest = it was { $degree } funny
    .when = not slight
emotion-gloating-5 = think, thought, thinking
    .rest = it was kind of funny
    .when = slight

emotion-pity = feel, felt, feeling
    .rest = { $degree } sorry for { $target }
emotion-pity-2 = feel, felt, feeling
    .rest = { $degree } bad for { $target }
emotion-pity-3 = feel, felt, feeling
    .rest = { $degree } sorry about it

emotion-pride = be
    .rest = { $degree } proud of { $subject-self }
emotion-pride-2 = feel, felt, feeling
    .rest = { $degree } proud

emotion-shame = be
    .rest = { $degree } ashamed
emotion-shame-2 = feel, felt, feeling
    .rest = { $degree } ashamed
emotion-shame-3 = be
    .rest = { $degree } embarrassed

emotion-admiration = think, thought, thinking
    .rest = that was { $degree } good of { $target }
    .when = not slight
emotion-admiration-2 = think, thought, thinking
    .rest = that was cool of { $target }
    .when = slight, not adult
emotion-admiration-3 = be
    .rest = { $degree } impressed with { $target }
    .when = adult
emotion-admiration-4 = think, thought, thinking
    .rest = that was { $degree } cool
    .when = strong, not adult
emotion-admiration-5 = think, thought, thinking
    .rest = that was cool
    .when = slight, not adult
emotion-admiration-6 = be
    .rest = { $degree } impressed
    .when = adult
emotion-admiration-7 = think, thought, thinking
    .rest = that was pretty cool
    .when = normal, not adult, not denied
emotion-admiration-8 = think, thought, thinking
    .rest = that was cool
    .when = denied, not adult

emotion-reproach = think, thought, thinking
    .rest = that was { $degree } mean of { $target }
emotion-reproach-2 = think, thought, thinking
    .rest = that was { $degree } unfair of { $target }
emotion-reproach-3 = think, thought, thinking
    .rest = that was { $degree } unfair
    .when = not slight
emotion-reproach-4 = think, thought, thinking
    .rest = that was fair
    .negated = yes
    .when = slight

emotion-gratification = be
    .rest = { $degree } pleased with { $subject-self }
    .when = not slight
emotion-gratification-2 = feel, felt, feeling
    .rest = { $degree } good about { $subject-self }
    .when = not slight
emotion-gratification-3 = be
    .rest = a bit pleased with { $subject-self }
    .when = slight

emotion-remorse = feel, felt, feeling
    .rest = { $degree } bad about it
emotion-remorse-2 = be
    .rest = { $degree } sorry

emotion-gratitude = be
    .rest = grateful to { $target }
    .when = denied
emotion-gratitude-2 = be
    .rest = grateful
    .when = denied
emotion-gratitude-3 = think, thought, thinking
    .rest = that was nice of { $target }
    .when = slight
emotion-gratitude-4 = think, thought, thinking
    .rest = that was really nice of { $target }
    .when = normal, not denied
emotion-gratitude-5 = think, thought, thinking
    .rest = that was so nice of { $target }
    .when = strong
emotion-gratitude-6 = think, thought, thinking
    .rest = that was nice
    .when = slight
emotion-gratitude-7 = think, thought, thinking
    .rest = that was really nice
    .when = normal, not denied
emotion-gratitude-8 = think, thought, thinking
    .rest = that was so nice
    .when = strong

emotion-anger = be
    .rest = { $degree } angry with { $target }
emotion-anger-2 = be
    .rest = { $degree } cross with { $target }
    .when = not brash
emotion-anger-3 = be
    .rest = { $degree } mad at { $target }
    .when = brash
emotion-anger-4 = be
    .rest = furious with { $target }
    .when = strong, not shy
emotion-anger-5 = be
    .rest = { $degree } angry
emotion-anger-6 = be
    .rest = { $degree } cross
    .when = not brash
emotion-anger-7 = make, made, making
    .subject = that
    .rest = { $subject } { $degree } angry
    .when = reaction
