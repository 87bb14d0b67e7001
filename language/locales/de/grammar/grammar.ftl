### The grammar of German. `verb.tera` conjugates, and `clause.tera` orders each clause.
### Where a value has several lines, each is a variant.

language-name = Deutsch

sentence = { $words }.
    .quoted = „{ $words }“
    .quoted_inside = ‚{ $words }‘
sentence-quoting = { $words }: { $quote }
punctuation =
    .decimal = ,
    .thousands = .

rule-contraction =
    an das -> ans, an dem -> am, bei dem -> beim, in das -> ins, in dem -> im
    von dem -> vom, zu dem -> zum, zu der -> zur

## People. The plain form is the accusative, and `.poss_e` is the possessive with the ending -e.

pronoun-sg1 = mich
    .nom = ich
    .dat = mir
    .self = mich
    .self_dat = mir
    .poss = mein
    .poss_e = meine
    .poss_em = meinem
    .poss_en = meinen
    .poss_er = meiner
pronoun-sg2 = dich
    .nom = du
    .dat = dir
    .self = dich
    .self_dat = dir
    .poss = dein
    .poss_e = deine
    .poss_em = deinem
    .poss_en = deinen
    .poss_er = deiner
pronoun-pl1 = uns
    .nom = wir
    .dat = uns
    .self = uns
    .self_dat = uns
    .poss = unser
    .poss_e = unsere
    .poss_em = unserem
    .poss_en = unseren
    .poss_er = unserer
pronoun-pl2 = euch
    .nom = ihr
    .dat = euch
    .self = euch
    .self_dat = euch
    .poss = euer
    .poss_e = eure
    .poss_em = eurem
    .poss_en = euren
    .poss_er = eurer
pronoun-masculine = ihn
    .nom = er
    .dat = ihm
    .self = sich
    .self_dat = sich
    .poss = sein
    .poss_e = seine
    .poss_em = seinem
    .poss_en = seinen
    .poss_er = seiner
pronoun-feminine = sie
    .nom = sie
    .dat = ihr
    .self = sich
    .self_dat = sich
    .poss = ihr
    .poss_e = ihre
    .poss_em = ihrem
    .poss_en = ihren
    .poss_er = ihrer
pronoun-plural = sie
    .nom = sie
    .dat = ihnen
    .self = sich
    .self_dat = sich
    .poss = ihr
    .poss_e = ihre
    .poss_em = ihrem
    .poss_en = ihren
    .poss_er = ihrer
# German has no settled pronoun for a person who is neither, so the name is repeated.
pronoun-neutral = { $who }
    .nom = { $who-nom }
    .dat = { $who-dat }
    .self = sich
    .self_dat = sich
    .poss = { $who-poss }

# A name that bends in another way gets a `person-` entry with these attributes.
name = { $who-bent }
    .nom = { $who-bent_nom }
    .dat = { $who-bent_dat }
    .poss =
        { $who-bent }{ $who-last_letter ->
            [s] ’
            [x] ’
            [z] ’
           *[other] s
        }

# In a rule, ~ is the stem of an adjective and ^ that of a noun. The first rule that fits is used.
bend-name_masculine =
    { bend-weak_nouns }, { bend-titles }
    der ^e -> den ^en, der -> den, ein -> einen, mein -> meinen, unser -> unseren, ~e -> ~en, ~er -> ~en
    .nom = der -> der, ein -> ein, mein -> mein, unser -> unser
    .dat =
        { bend-weak_nouns }, { bend-titles }
        der ^e -> dem ^en, der -> dem, ein -> einem, mein -> meinem, unser -> unserem, ~e -> ~en, ~er -> ~en
bend-name_feminine = die -> die, eine -> eine, meine -> meine, unsere -> unsere
    .dat = die -> der, eine -> einer, meine -> meiner, unsere -> unserer, ~e -> ~en, { bend-adjectives_as_nouns }
bend-name_neutral = das -> das, ein -> ein, mein -> mein, unser -> unser
    .dat = das -> dem, ein -> einem, mein -> meinem, unser -> unserem, ~e -> ~en, ~es -> ~en
bend-name_plural = die -> die, meine -> meine, unsere -> unsere
    .dat = die -> den, meine -> meinen, unsere -> unseren, ~e -> ~en, { bend-dative_plural }
bend-titles = Herr -> Herrn
bend-adjectives_as_nouns = Neue -> Neuen, Kleine -> Kleinen, Große -> Großen, Alte -> Alten, Fremde -> Fremden
bend-weak_nouns =
    ^junge -> ^jungen, ^kollege -> ^kollegen, ^kunde -> ^kunden, ^neffe -> ^neffen, ^bote -> ^boten
    ^loge -> ^logen, ^goge -> ^gogen, ^löwe -> ^löwen, ^hase -> ^hasen, ^affe -> ^affen, ^drache -> ^drachen
    ^riese -> ^riesen, ^nachbar -> ^nachbarn, ^bauer -> ^bauern, ^bär -> ^bären, ^mensch -> ^menschen
    ^prinz -> ^prinzen, ^held -> ^helden, ^kamerad -> ^kameraden, ^soldat -> ^soldaten, ^pirat -> ^piraten
    ^automat -> ^automaten, ^planet -> ^planeten, ^naut -> ^nauten, ^elefant -> ^elefanten, ^ikant -> ^ikanten
    ^udent -> ^udenten, ^istent -> ^istenten, ^zist -> ^zisten, ^list -> ^listen, ^graf -> ^grafen
bend-dative_plural = ^e -> ^en, ^er -> ^ern, ^el -> ^eln

person-someone = jemand
    .gender = masculine
    .acc = jemanden
    .dat = jemandem
    .poss = jemandes
person-nobody = niemand
    .gender = masculine
    .acc = niemanden
    .dat = niemandem
    .poss = niemandes
# The child, when someone else is being spoken to.
person-child = ein Kind
    .dat = einem Kind
    .poss = eines Kindes

# The cast of previews and checks.
sample-teller = Tim
sample-masculine = Ben
sample-feminine = Mia
sample-neutral = Kim
sample-plural = die Zwillinge

list-comma = ,{ " " }
list-and = { " " }und{ " " }
# `.nom_inside` is the subject when it does not start its clause.
list-with_listener = { $names }
    .nom = { $names-nom }, ihr
    .nom_inside = ihr, { $names-nom },
    .dat = { $names-dat }

## Things

noun =
    { $noun-gender ->
        [masculine] den
        [feminine] die
        [plural] die
       *[neutral] das
    } { $noun }
    .nom =
        { $noun-gender ->
            [masculine] der
            [feminine] die
            [plural] die
           *[neutral] das
        } { $noun-nom }
    .dat =
        { $noun-gender ->
            [masculine] dem
            [feminine] der
            [plural] den
           *[neutral] dem
        } { $noun-dat }
    .indefinite =
        { $noun-gender ->
            [masculine] einen
            [feminine] eine
            [plural] { "" }
           *[neutral] ein
        } { $noun-strong }
# An owner with an article follows the thing: "den Ball von den Zwillingen".
owned =
    { $owner-mention ->
        [description] { noun } von { $owner-dat }
       *[other]
            { $noun-gender ->
                [masculine] { $owner-poss_en } { $noun }
                [feminine] { $owner-poss_e } { $noun }
                [plural] { $owner-poss_e } { $noun }
               *[neutral] { $owner-poss } { $noun-strong }
            }
    }
    .nom =
        { $owner-mention ->
            [description] { noun.nom } von { $owner-dat }
           *[other]
                { $noun-gender ->
                    [masculine] { $owner-poss } { $noun-nom_strong }
                    [feminine] { $owner-poss_e } { $noun-nom }
                    [plural] { $owner-poss_e } { $noun-nom }
                   *[neutral] { $owner-poss } { $noun-nom_strong }
                }
        }
    .dat =
        { $owner-mention ->
            [description] { noun.dat } von { $owner-dat }
           *[other]
                { $noun-gender ->
                    [masculine] { $owner-poss_em }
                    [feminine] { $owner-poss_er }
                    [plural] { $owner-poss_en }
                   *[neutral] { $owner-poss_em }
                } { $noun-dat }
        }
# `strong` is the form after no article, or after one without an ending: "ein rotes Buch".
bend-thing_masculine = { bend-masculine_object }
    .nom = super -> super, ~en -> ~e, ~er -> ~e
    .nom_strong = ~en -> ~er, ~e -> ~er
bend-masculine_object =
    super -> super, ~e -> ~en, ~er -> ~en, ^käse -> ^käse, ^ee -> ^ee, ^ie -> ^ie, ^ake -> ^ake
    ^code -> ^code, ^cube -> ^cube, ^guide -> ^guide, ^ice -> ^ice, ^ate -> ^ate, ^e -> ^en
    { bend-weak_nouns }
bend-thing_feminine =
    .dat = ~e -> ~en
bend-thing_neutral = ~es -> ~e
    .strong = ~e -> ~es
    .nom_strong = ~e -> ~es
    .dat = ~e -> ~en, ~es -> ~en
bend-thing_plural = ~e -> ~en
    .strong = ~en -> ~e
    .dat = ~e -> ~en, { bend-dative_plural }
pronoun-thing =
    { $noun-gender ->
        [masculine] ihn
        [feminine] sie
        [plural] sie
       *[neutral] es
    }
    .nom =
        { $noun-gender ->
            [masculine] er
            [feminine] sie
            [plural] sie
           *[neutral] es
        }
    .dat =
        { $noun-gender ->
            [masculine] ihm
            [feminine] ihr
            [plural] ihnen
           *[neutral] ihm
        }
thing-something = etwas
    .gender = neutral
    .bare = yes

## Time

time-just_now =
    gerade eben
    eben
time-a_while_ago = vorhin
time-an_hour_ago = vorhin
time-this_morning =
    heute Morgen
    heute früh
time-this_noon = heute Mittag
time-this_afternoon = heute Nachmittag
time-this_evening =
    { $daypart ->
        [night] heute Nacht
       *[evening] heute Abend
    }
time-last_night =
    { $daypart ->
        [night] letzte Nacht
       *[evening] gestern Abend
    }
time-yesterday =
    gestern
    gestern { $daypart ->
        [morning] Morgen
       *[afternoon] Nachmittag
    }
time-two_days_ago = vorgestern
time-weekday =
    am { $weekday ->
        [mon] Montag
        [tue] Dienstag
        [wed] Mittwoch
        [thu] Donnerstag
        [fri] Freitag
        [sat] Samstag
       *[sun] Sonntag
    }
time-last_week = letzte Woche
time-weeks_ago =
    vor { $weeks ->
        [2] zwei
        [3] drei
       *[other] ein paar
    } Wochen
time-long_ago = vor langer Zeit

## First sentences

# The time and place that a line leaves out go inside the clause.
opening =
    { $clause }
    { $when } { $clause-inverted }
    { $when } { $where } { $clause-inverted }
opening-answer =
    { $clause }
    { $when } { $clause-inverted }
# For a clause that cannot hold them. The line that says all that is known is used.
opening-apart =
    { $when } { $where } { $clause-inverted }
    { $when } { $clause-inverted }
    { $where } { $clause-inverted }
opening-scene =
    { $speaker-nom } { speaker-was } { $when } { $where }
    { $when } { speaker-was } { $speaker-nom } { $where }
    { $speaker-nom } { speaker-was } { $where }
speaker-was =
    { $speaker-person ->
        [pl1] waren
       *[other] war
    }

## Between sentences

link-there = da { $clause-inverted }
link-then =
    dann { $clause-inverted }
    und dann { $clause-inverted }
    danach { $clause-inverted }
    .after_thought = dann { $clause-inverted }
link-wish =
    { $clause }
    da { $clause-inverted }
link-so =
    also { $clause-inverted }
    da { $clause-inverted }
    .after_thought = also { $clause-inverted }
link-but = aber { $clause-main }
link-indeed = und { $clause-main }
link-in_the_end =
    am Ende { $clause-inverted }
    zum Schluss { $clause-inverted }

## Within a sentence

join-shared = { $first } und { $second-shared }
join-and = { $first }, und { $second-main }
join-but = { $first }, aber { $second-main }
join-so =
    { $first }, also { $second-inverted }
    { $first }, und da { $second-inverted }
join-because =
    { $first }, weil { $second-final }
    { $first }, denn { $second-main }
    weil { $second-final }, { $first-inverted }
join-advised =
    { $first }, wie { $listener-nom } gesagt { listener-has }
    { $first }, so wie { $listener-nom } es gesagt { listener-has }
listener-has =
    { $listener-person ->
        [pl2] habt
       *[other] hast
    }

## Remarks

remark-setting =
    das war { $when } { $where }
    das ist { $when } { $where } passiert
    das war { $when }
    das ist { $when } passiert
    das war { $where }
    das ist { $where } passiert
remark-alone =
    sonst war niemand da
    es war sonst keiner dabei
remark-first_time =
    das war das erste Mal
    das ist vorher noch nie passiert
remark-nth_time =
    das war diese Woche { $count ->
        [1] das erste
        [2] schon das zweite
        [3] schon das dritte
        [4] schon das vierte
        [5] schon das fünfte
       *[other] schon das { $count }.
    } Mal

## Frames: what can be said of any deed. One without a verb only adds its adverb.

frame-wanted = wollen
    .inner = { $deed-head }
    .tail = { $deed-tail }

frame-tried = versuchen, versucht, versucht
    .tail = , { $deed-zu }

frame-succeeded = schaffen, schafft, geschafft
    .object = es
    .tail = , { $deed-zu }

frame-failed = können
    .inner = { $deed-head }
    .tail = { $deed-tail }
    .negated = yes
frame-failed-2 = schaffen, schafft, geschafft
    .object = es
    .tail = , { $deed-zu }
    .negated = yes

frame-too_scared = trauen, traut, getraut
    .object = { $subject-self }
    .tail = , { $deed-zu }
    .negated = yes
frame-too_scared-2 = haben
    .rest = zu viel Angst
    .tail = , { $deed-zu }

frame-repeated =
    .adverb = immer wieder
frame-repeated-2 =
    .adverb = dauernd
    .when = not twice
frame-repeated-3 =
    .adverb = zweimal
    .when = twice, exact

frame-usually =
    .adverb = meistens

frame-worried = wollen
    .inner = { $deed-head }
    .tail = { $deed-tail }
    .negated = yes
frame-worried-2 = machen, macht, gemacht
    .object = { $subject-self_dat }
    .rest = Sorgen
    .tail = , { $deed-zu }
    .when = adult

frame-afraid = haben
    .rest = { $degree } Angst
    .tail = , { $deed-zu }
frame-afraid-2 = haben
    .rest = { $degree } Angst
    .tail = , dass { $deed-final_present }

frame-present = sein
    .rest = dabei
frame-present-2 = sein
    .rest = da

frame-heard = erzählen, erzählt, erzählt
    .object = { $target-dat }
    .tail = , dass { $deed-final }
frame-heard-2 = erzählen, erzählt, erzählt
    .object = es { $target-dat }

## Outcomes: how the intention that was just told ended

outcome-succeeded = schaffen, schafft, geschafft
    .object = es
outcome-succeeded-2 = schaffen, schafft, geschafft
    .object = es
    .rest = wirklich

outcome-failed = schaffen, schafft, geschafft
    .object = es
    .negated = yes
outcome-failed-2 = können
    .adverb = einfach
    .negated = yes
outcome-failed-3 = gehen, geht, gegangen, ging
    .subject = es
    .negated = yes

outcome-too_scared = haben
    .rest = zu viel Angst
    .when = not reaction
outcome-too_scared-2 = trauen, traut, getraut
    .object = { $subject-self }
    .negated = yes

outcome-unlikely = glauben, glaubt, geglaubt
    .tail = , dass es klappt
    .negated = yes

outcome-no_way = wissen
    .tail = , wie
    .negated = yes

outcome-no_time = sein
    .subject = keine Zeit mehr
    .front = dafür
outcome-no_time-2 = reichen, reicht, gereicht
    .subject = die Zeit
    .negated = yes

outcome-prevented = kommen, kommt, gekommen
    .aux = sein
    .rest = dazu
    .negated = yes

outcome-did_not_work = klappen, klappt, geklappt
    .subject = es
    .negated = yes
