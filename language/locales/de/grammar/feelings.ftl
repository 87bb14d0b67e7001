### The 22 emotions. `$degree` is a word for the strength, and `$target` whom the feeling points at.
### Each degree has to suit a noun ("richtig Angst") as well as an adjective ("richtig traurig").

degree-slight = ein bisschen
    .adult =
        etwas
        ein wenig
# The first line leaves the word out.
degree-normal =
    { " " }
    ziemlich
    ganz schön
    .adult =
        { " " }
        ziemlich
degree-strong =
    richtig
    total
    echt
    .shy =
        richtig
        wirklich
        echt
    .brash =
        total
        voll
        richtig
    .adult =
        wirklich
        richtig

emotion-joy = freuen, freut, gefreut
    .object = { $subject-self }
    .when = normal
emotion-joy-2 = sein
    .rest = froh
    .when = normal
emotion-joy-3 = freuen, freut, gefreut
    .object = { $subject-self }
    .rest = { $degree }
    .when = strong
emotion-joy-4 = sein
    .rest = { $degree } glücklich
    .when = strong
emotion-joy-5 = sein
    .subject = das
    .rest = { $degree } schön
    .when = reaction, strong
emotion-joy-6 = sein
    .subject = das
    .rest = schön
    .when = reaction, not strong
emotion-joy-7 = gut|tun, tut, getan
    .subject = das
    .when = reaction, slight
emotion-joy-8 = gehen, geht, gegangen, ging
    .subject = es
    .front = { $subject-dat }
    .rest = gut
    .when = slight, not reaction
emotion-joy-9 = sein
    .rest = { $degree } froh
    .when = strong

emotion-distress = sein
    .rest = { $degree } traurig
emotion-distress-2 = gehen, geht, gegangen, ging
    .subject = es
    .front = { $subject-dat }
    .rest = { $degree } schlecht
    .when = strong
emotion-distress-3 = machen, macht, gemacht
    .subject = das
    .object = { $subject }
    .rest = { $degree } traurig
    .when = reaction, not normal
emotion-distress-4 = fühlen, fühlt, gefühlt
    .object = { $subject-self }
    .rest = furchtbar
    .when = strong
emotion-distress-5 = machen, macht, gemacht
    .subject = das
    .object = { $subject }
    .rest = traurig
    .when = reaction, normal

emotion-love = mögen
    .object = { $target }
    .when = normal
emotion-love-2 = finden, findet, gefunden, fand
    .object = { $target }
    .rest = ganz nett
    .when = slight
emotion-love-3 = mögen
    .object = { $target }
    .rest = { $degree } gern
    .when = strong
emotion-love-4 = wohl|fühlen, fühlt, gefühlt
    .object = { $subject-self }
    .rest = { $degree }

emotion-hate = finden, findet, gefunden, fand
    .object = { $target }
    .rest = { $degree } blöd
emotion-hate-2 = können
    .object = { $target }
    .rest = überhaupt nicht leiden
    .when = strong
emotion-hate-3 = sein
    .rest = { $degree } genervt

emotion-hope = hoffen, hofft, gehofft
    .tail = , dass es gut geht
    .when = normal
emotion-hope-2 = hoffen, hofft, gehofft
    .rest = so sehr
    .tail = , dass es gut geht
    .when = strong
emotion-hope-3 = hoffen, hofft, gehofft
    .rest = { $degree }
    .tail = , dass es gut geht
    .when = slight

emotion-fear = haben
    .rest = { $degree } Angst
    .denied = keine Angst
emotion-fear-2 = sein
    .rest = { $degree } nervös
    .when = slight
emotion-fear-3 = haben
    .rest = große Angst
    .when = strong
emotion-fear-4 = haben
    .rest = { $degree } Angst vor { $target-dat }
    .denied = keine Angst vor { $target-dat }

emotion-satisfaction = fühlen, fühlt, gefühlt
    .object = { $subject-self }
    .rest = { $degree } gut
    .when = strong
emotion-satisfaction-2 = sein
    .rest = ganz zufrieden
    .when = slight
emotion-satisfaction-3 = an|fühlen, fühlt, gefühlt
    .subject = das
    .object = sich
    .rest = { $degree } gut
    .when = reaction, strong
emotion-satisfaction-4 = fühlen, fühlt, gefühlt
    .object = { $subject-self }
    .rest = gut
    .when = normal
emotion-satisfaction-5 = an|fühlen, fühlt, gefühlt
    .subject = das
    .object = sich
    .rest = gut
    .when = reaction, normal

emotion-fears_confirmed = sein
    .rest = { $degree } traurig
    .tail = , dass es nicht geklappt hat
    .when = not reaction
emotion-fears_confirmed-2 = denken, denkt, gedacht
    .object = { $subject-self_dat }
    .rest = das schon fast
    .when = reaction, slight
emotion-fears_confirmed-3 = haben
    .front = genau davor
    .rest = Angst
    .when = reaction, normal
emotion-fears_confirmed-4 = haben
    .front = genau davor
    .rest = solche Angst
    .when = reaction, strong

emotion-relief = sein
    .rest = { $degree } erleichtert

emotion-disappointment = sein
    .rest = { $degree } enttäuscht

emotion-happy_for = freuen, freut, gefreut
    .object = { $subject-self }
    .rest = { $degree } für { $target }
emotion-happy_for-2 = freuen, freut, gefreut
    .object = { $subject-self }
    .rest = { $degree }

emotion-resentment = sein
    .rest = { $degree } neidisch auf { $target }
emotion-resentment-2 = sein
    .rest = { $degree } neidisch

emotion-gloating = gönnen, gönnt, gegönnt
    .object = es { $target-dat }
    .rest = irgendwie
    .when = slight
emotion-gloating-2 = finden, findet, gefunden, fand
    .tail = , dass es { $target-dat } recht geschieht
    .when = normal
emotion-gloating-3 = finden, findet, gefunden, fand
    .tail = , dass es { $target-dat } so richtig recht geschieht
    .when = strong
emotion-gloating-4 = finden, findet, gefunden, fand
    .object = das
    .rest = { $degree } lustig
    .when = not slight
emotion-gloating-5 = finden, findet, gefunden, fand
    .object = das
    .rest = irgendwie lustig
    .when = slight

emotion-pity = haben
    .rest = { $degree } Mitleid mit { $target-dat }
    .when = not normal, not mine
emotion-pity-2 = haben
    .rest = Mitleid mit { $target-dat }
    .denied = kein Mitleid mit { $target-dat }
    .when = normal, not mine
emotion-pity-3 = leid|tun, tut, getan, tat
    .subject = { $target-nom }
    .object = { $subject-dat }
    .rest = { $degree }
    .when = mine
emotion-pity-4 = haben
    .rest = { $degree } Mitleid
    .when = not normal
emotion-pity-5 = haben
    .rest = Mitleid
    .denied = kein Mitleid
    .when = normal

emotion-pride = sein
    .rest = { $degree } stolz auf { $subject-self }
emotion-pride-2 = sein
    .rest = { $degree } stolz

emotion-shame = schämen, schämt, geschämt
    .object = { $subject-self }
    .rest = { $degree }
emotion-shame-2 = sein
    .subject = das
    .object = { $subject-dat }
    .rest = { $degree } peinlich
    .when = reaction

emotion-admiration = finden, findet, gefunden, fand
    .object = das
    .rest = toll von { $target-dat }
    .when = normal
emotion-admiration-2 = finden, findet, gefunden, fand
    .object = das
    .rest = ganz gut von { $target-dat }
    .when = slight
emotion-admiration-3 = finden, findet, gefunden, fand
    .object = das
    .rest = { $degree } toll von { $target-dat }
    .when = strong
emotion-admiration-4 = finden, findet, gefunden, fand
    .object = das
    .rest = { $degree } cool
    .when = not slight, not adult
emotion-admiration-5 = finden, findet, gefunden, fand
    .object = das
    .rest = ganz cool
    .when = slight, not adult
emotion-admiration-6 = sein
    .rest = { $degree } beeindruckt
    .when = adult

emotion-reproach = finden, findet, gefunden, fand
    .object = das
    .rest = { $degree } gemein von { $target-dat }
emotion-reproach-2 = finden, findet, gefunden, fand
    .object = das
    .rest = { $degree } unfair von { $target-dat }
emotion-reproach-3 = finden, findet, gefunden, fand
    .object = das
    .rest = { $degree } unfair

emotion-gratification = sein
    .rest = { $degree } zufrieden mit { $subject-self_dat }
    .when = not slight
emotion-gratification-2 = sein
    .rest = ganz zufrieden mit { $subject-self_dat }
    .when = slight

emotion-remorse = leid|tun, tut, getan, tat
    .subject = das
    .object = { $subject-dat }
    .rest = { $degree }
emotion-remorse-2 = haben
    .rest = ein schlechtes Gewissen
    .denied = kein schlechtes Gewissen
    .when = normal
emotion-remorse-3 = bereuen, bereut, bereut
    .object = es
    .rest = { $degree }
    .when = adult

emotion-gratitude = sein
    .object = { $target-dat }
    .rest = dankbar
    .when = denied
emotion-gratitude-2 = sein
    .rest = dankbar
    .when = denied
emotion-gratitude-3 = finden, findet, gefunden, fand
    .object = das
    .rest = nett von { $target-dat }
    .when = slight
emotion-gratitude-4 = finden, findet, gefunden, fand
    .object = das
    .rest = lieb von { $target-dat }
    .when = normal, not denied
emotion-gratitude-5 = finden, findet, gefunden, fand
    .object = das
    .rest = { $degree } lieb von { $target-dat }
    .when = strong
emotion-gratitude-6 = finden, findet, gefunden, fand
    .object = das
    .rest = nett
    .when = slight
emotion-gratitude-7 = finden, findet, gefunden, fand
    .object = das
    .rest = lieb
    .when = normal, not denied
emotion-gratitude-8 = finden, findet, gefunden, fand
    .object = das
    .rest = { $degree } lieb
    .when = strong

emotion-anger = sein
    .rest = { $degree } wütend auf { $target }
emotion-anger-2 = sein
    .rest = { $degree } sauer auf { $target }
emotion-anger-3 = ärgern, ärgert, geärgert
    .object = { $subject-self }
    .rest = { $degree } über { $target }
emotion-anger-4 = sein
    .rest = { $degree } wütend
emotion-anger-5 = sein
    .rest = { $degree } sauer
emotion-anger-6 = machen, macht, gemacht
    .subject = das
    .object = { $subject }
    .rest = { $degree } wütend
    .when = reaction
