### The grammar of British English. `verb.tera` conjugates, and `clause.tera` orders each clause.
### Where a value has several lines, each is a variant.

language-name = English

# `.quoted_inside` is for a quotation within a quotation.
sentence = { $words }.
    .quoted = “{ $words }”
    .quoted_inside = ‘{ $words }’

# Optional. A sentence that ends with the words that were spoken.
sentence-quoting = { $words }: { $quote }

# Optional. The marks that NUMBER() writes. `.space_before` and `.space_after` list marks that take a no-break space.
punctuation =
    .decimal = .
    .thousands = ,

# Optional. Changes a word by how the next one begins, where a sentence is put together. The longest beginning decides.
rule-article = a -> an
    .before = a e i o u heir honest honour hour mp3 x- 8 11 18 unid unim unin oner
    .except = eu ewe ufo uku unanim uni uran usa usb use usu ute uto one once

# Optional. A thing that has no attributes is plural if its noun has one of these endings.
plurals = s children dice feet mice people teeth
    .except = ss us atlas canvas gas lens news tennis
    .until = about for from in of on to with

## People. The plain form is the object's.

pronoun-sg1 = me
    .nom = I
    .poss = my
    .self = myself
pronoun-sg2 = you
    .nom = you
    .poss = your
    .self = yourself
pronoun-pl1 = us
    .nom = we
    .poss = our
    .self = ourselves
pronoun-pl2 = you
    .nom = you
    .poss = your
    .self = yourselves
pronoun-masculine = him
    .nom = he
    .poss = his
    .self = himself
pronoun-feminine = her
    .nom = she
    .poss = her
    .self = herself
# "They" would need a plural verb, so the subject stays a name.
pronoun-neutral = them
    .nom = { $who-name }
    .poss = their
    .self = themselves
pronoun-plural = them
    .nom = they
    .poss = their
    .self = themselves

name = { $who-name }
    .poss =
        { $who-name }{ $who-gender ->
            [plural]
                { $who-last_letter ->
                    [s] '
                   *[other] 's
                }
           *[other] 's
        }

person-someone = someone
person-nobody = nobody
# The child, when someone else is being spoken to.
person-child = a friend

# The cast of previews and checks.
sample-teller = Sam
sample-masculine = Ben
sample-feminine = Mia
sample-neutral = Kim
sample-plural = the twins

list-comma = ,{ " " }
list-and = { " " }and{ " " }
list-with_listener = { $names }
    .nom = { $names-nom }

## Things

noun = the { $noun }
    .indefinite =
        { $noun-article ->
            [an] an
            [some] some
            [a] { $noun-article_given }
           *[other]
                { $noun-gender ->
                    [plural] some
                   *[other] a
                }
        } { $noun }
owned = { $owner-poss } { $noun }
pronoun-thing =
    { $noun-gender ->
        [plural] them
       *[other] it
    }
thing-something = something
    .bare = yes

## Time

time-just_now =
    just now
    a minute ago
time-a_while_ago =
    a little while ago
    earlier
time-an_hour_ago =
    earlier
    earlier today
time-this_morning =
    this morning
    today
time-this_noon =
    at lunchtime
    today
time-this_afternoon =
    this afternoon
    today
time-this_evening =
    { $daypart ->
        [night] tonight
       *[evening] this evening
    }
time-last_night = last night
time-yesterday =
    yesterday
    yesterday { $daypart ->
        [morning] morning
       *[afternoon] afternoon
    }
time-two_days_ago =
    the day before yesterday
    two days ago
time-weekday =
    on { $weekday ->
        [mon] Monday
        [tue] Tuesday
        [wed] Wednesday
        [thu] Thursday
        [fri] Friday
        [sat] Saturday
       *[sun] Sunday
    }
time-last_week = last week
time-weeks_ago =
    { $weeks ->
        [2] two
        [3] three
       *[other] a few
    } weeks ago
time-long_ago = a long time ago

## First sentences

# The time and place that a line leaves out go inside the clause.
opening =
    { $clause }
    { $when }, { $clause }
    { $when } { $where }, { $clause }
opening-answer =
    { $clause }
    { $when }, { $clause }
# For a clause that cannot hold them. The line that says all that is known is used.
opening-apart =
    { $when } { $where }, { $clause }
    { $when }, { $clause }
    { $where }, { $clause }
opening-scene =
    { $speaker-nom } { $speaker-person ->
        [pl1] were
       *[other] was
    } { $where } { $when }
    { $speaker-nom } { $speaker-person ->
        [pl1] were
       *[other] was
    } { $where }

## Between sentences

link-there = { $clause }
link-then =
    then { $clause }
    and then { $clause }
    .after_thought = then { $clause }
link-wish = { $clause }
link-so = so { $clause }
link-but = but { $clause }
link-indeed = and { $clause }
link-in_the_end = in the end, { $clause }

## Within a sentence

join-shared = { $first } and { $second-shared }
join-and = { $first }, and { $second }
join-but = { $first }, but { $second }
join-so = { $first }, so { $second }
join-because = { $first } because { $second }
join-advised =
    { $first }, like { $listener-nom } said
    { $first }, just like { $listener-nom } said
    .adult = { $first }, as { $listener-nom } said

## Remarks

remark-setting =
    that was { $where } { $when }
    it happened { $where } { $when }
    that was { $when }
    it happened { $when }
    that was { $where }
    it happened { $where }
remark-alone =
    nobody else was there
    there was nobody else around
remark-first_time =
    that was the first time
    that had never happened before
remark-nth_time =
    { $count ->
        [1] that's the first time
        [2] that's the second time
        [3] that's the third time
        [4] that's the fourth time
        [5] that's the fifth time
       *[other] that's { $count } times
    } this week

## Frames: what can be said of any deed. One without a verb only adds its adverb.

frame-wanted = want, wanted, wanting
    .rest = to { $deed }
frame-wanted-2 = want, wanted, wanting
    .adverb = really
    .rest = to { $deed }
    .when = brash, not denied

frame-tried = try, tried, trying
    .rest = to { $deed }

frame-succeeded = manage, managed, managing
    .rest = to { $deed }

frame-failed = can
    .rest = { $deed }
    .negated = yes
frame-failed-2 = can
    .adverb = just
    .rest = { $deed }
    .negated = yes

frame-too_scared = be
    .rest = too scared to { $deed }
frame-too_scared-2 = dare, dared, daring
    .rest = to { $deed }
    .negated = yes

frame-repeated = keep, kept, keeping
    .rest = { $deed-ing }
frame-repeated-2 = keep, kept, keeping
    .rest = on { $deed-ing }
    .when = not twice
frame-repeated-3 =
    .end = again and again
    .when = not twice, not long
frame-repeated-4 =
    .end = twice
    .when = twice, exact, not long

frame-usually =
    .adverb = usually
frame-usually-2 =
    .adverb = mostly

frame-worried = want, wanted, wanting
    .rest = to { $deed }
    .negated = yes
frame-worried-2 = be
    .rest = worried about { $deed-ing }

frame-afraid = be
    .rest = { $degree } scared of { $deed-ing }
frame-afraid-2 = be
    .rest = { $degree } scared { $subject-nom } would { $deed }
frame-afraid-3 = be
    .rest = { $degree } scared { $subject-nom } might { $deed }

frame-present = be
    .rest = there

frame-heard = tell, told, telling
    .rest = { $target }
    .tail = that { $deed-main }
frame-heard-2 = tell, told, telling
    .rest = { $target }

## Outcomes: how the intention that was just told ended

outcome-succeeded = do, did, doing
    .rest = it
outcome-succeeded-2 = do, did, doing
    .adverb = really
    .rest = it

outcome-failed = can
    .rest = do it
    .negated = yes
outcome-failed-2 = can
    .negated = yes
outcome-failed-3 = can
    .adverb = just
    .negated = yes

outcome-too_scared = be
    .rest = too scared
    .when = not reaction
outcome-too_scared-2 = dare, dared, daring
    .negated = yes
outcome-too_scared-3 = can
    .rest = make { $subject-self } do it
    .negated = yes
    .when = reaction

outcome-unlikely = think, thought, thinking
    .rest = it would work
    .negated = yes

outcome-no_way = know, knew, knowing
    .rest = how
    .negated = yes
outcome-no_way-2 = can
    .rest = think how
    .negated = yes

outcome-no_time = run, ran, running
    .rest = out of time
outcome-no_time-2 = be
    .subject = there
    .rest = enough time
    .negated = yes

outcome-prevented = get, got, getting
    .rest = the chance
    .negated = yes

outcome-did_not_work = work, worked, working
    .subject = it
    .negated = yes
outcome-did_not_work-2 = can
    .negated = yes
