### What characters do. Each entry gives its verb (infinitive, er-form, participle) and the words around it:

### `.object` and `.thing` stand before "nicht", `.rest` after it, and `.tail` after the verb.

## Coming and going

action-go_to = gehen, geht, gegangen
    .aux = sein
    .rest = { $place-to }
action-go_to-2 = gehen, geht, gegangen
    .aux = sein
    .rest = zu { $target-dat }
action-go_to-3 = hin|gehen, geht, gegangen
    .aux = sein
    .rest = woanders

action-leave = weg|gehen, geht, gegangen
    .aux = sein
action-leave-3 = gehen, geht, gegangen
    .aux = sein
    .rest = offline
    .when = online

action-run_away = weg|laufen, läuft, gelaufen
    .aux = sein
action-run_away-2 = weg|rennen, rennt, gerannt
    .aux = sein
action-run_away-3 = gehen, geht, gegangen
    .aux = sein
    .rest = offline
    .when = online

action-walk_away_from = weg|gehen, geht, gegangen
    .aux = sein
    .rest = von { $target-dat }
    .when = not done
action-walk_away_from-2 = weg|gehen, geht, gegangen
    .aux = sein
    .adverb = einfach
action-walk_away_from-3 = auf|hören, hört, gehört
    .tail = , mit { $target-dat } zu schreiben
    .when = online

action-back_off = nach|geben, gibt, gegeben

action-fall = hin|fallen, fällt, gefallen
    .aux = sein

## Being unkind

action-mock = machen, macht, gemacht
    .object = { $subject-self }
    .rest = über { $target } lustig

action-tease = ärgern, ärgert, geärgert
    .object = { $target }
    .like = mock
action-tease-2 = machen, macht, gemacht
    .rest = blöde Sprüche über { $target }
    .denied = keine blöden Sprüche über { $target }

action-insult = beleidigen, beleidigt, beleidigt
    .object = { $target }
action-insult-2 = beschimpfen, beschimpft, beschimpft
    .object = { $target }

action-threaten = drohen, droht, gedroht
    .object = { $target-dat }

action-push = schubsen, schubst, geschubst
    .object = { $target }

action-hit = schlagen, schlägt, geschlagen
    .object = { $target }
action-hit-2 = hauen, haut, gehauen
    .object = { $target }
    .when = not adult, not now

action-trip = stellen, stellt, gestellt
    .object = { $target-dat }
    .rest = ein Bein
    .denied = kein Bein

action-take = weg|nehmen, nimmt, genommen
    .object = { $target-dat }
    .thing = { $thing-of-target-pronoun }
action-take-2 = nehmen, nimmt, genommen
    .thing = { $thing }
action-take-3 = weg|nehmen, nimmt, genommen
    .object = { $target-dat }
    .rest = etwas
    .denied = nichts

action-hide = verstecken, versteckt, versteckt
    .thing = { $thing-of-target }
action-hide-2 = verstecken, versteckt, versteckt
    .thing = { $thing }

action-laugh_at = aus|lachen, lacht, gelacht
    .object = { $target }
action-laugh_at-2 = lachen, lacht, gelacht
    .rest = über { $target }

action-cheer_on = an|feuern, feuert, gefeuert
    .object = { $target }

action-join_in = mit|machen, macht, gemacht

action-turn_down = sagen, sagt, gesagt
    .rest = Nein zu { $target-dat }
action-turn_down-2 = ab|weisen, weist, gewiesen
    .object = { $target }
    .when = adult

action-exclude = aus|schließen, schließt, geschlossen
    .object = { $target }
action-exclude-2 = wollen
    .object = { $target }
    .rest = dabeihaben
    .negated = yes

action-whisper_about = tuscheln, tuschelt, getuschelt
    .rest = über { $target }
action-whisper_about-2 = reden, redet, geredet
    .rest = heimlich über { $target }
action-whisper_about-3 = lästern, lästert, gelästert
    .rest = über { $target }
    .when = online

action-spread_rumour = erzählen, erzählt, erzählt
    .rest = ein Gerücht über { $target }
    .denied = kein Gerücht über { $target }
    .when = not repeated
action-spread_rumour-2 = erzählen, erzählt, erzählt
    .rest = Gerüchte über { $target }
    .denied = keine Gerüchte über { $target }
    .when = repeated

action-sabotage_invitation = sagen, sagt, gesagt
    .rest = zu { $target-dat }
    .tail = , dass { $other-nom_inside } nicht zur Party kommen { other-shall }
action-sabotage_invitation-2 = sagen, sagt, gesagt
    .rest = zu { $target-dat }
    .tail = , dass { $target-pronoun-nom } { $other } wieder ausladen { target-shall }
action-sabotage_invitation-3 = versuchen, versucht, versucht
    .tail = , { $target-dat } die Party zu verderben

action-withdraw_invitation = aus|laden, lädt, geladen
    .object = { $target }
    .rest = wieder
action-withdraw_invitation-2 = sagen, sagt, gesagt
    .tail = , dass { $target-nom_inside } doch nicht zur Party kommen { target-shall }

## Standing by

action-watch = zu|schauen, schaut, geschaut
action-watch-2 = zu|gucken, guckt, geguckt
    .when = not adult
action-watch-3 = zu|schauen, schaut, geschaut
    .adverb = nur
    .when = done
action-watch-4 = mit|lesen, liest, gelesen
    .when = online

action-look_away = weg|schauen, schaut, geschaut
action-look_away-2 = weg|gucken, guckt, geguckt
    .when = not adult
action-look_away-3 = raus|halten, hält, gehalten
    .object = { $subject-self }
    .when = online

action-ignore = ignorieren, ignoriert, ignoriert
    .object = { $target }
action-ignore-2 = ignorieren, ignoriert, ignoriert
    .object = { $target }
    .adverb = einfach
    .when = done
action-ignore-3 = ignorieren, ignoriert, ignoriert
    .object = { $target }
    .rest = wieder
    .when = again

## Answering back

action-cry = weinen, weint, geweint

action-sulk = schmollen, schmollt, geschmollt

action-joke = machen, macht, gemacht
    .rest = einen Witz
    .denied = keinen Witz
    .when = not repeated
action-joke-2 = machen, macht, gemacht
    .rest = Witze
    .denied = keine Witze
    .when = repeated

action-hit_back = hauen, haut, gehauen
    .object = { $target }
action-hit_back-2 = zu|schlagen, schlägt, geschlagen
# "Jemanden zurückschlagen" is what an army does.
action-hit_back-3 = zurück|hauen, haut, gehauen
    .object = { $target }
    .when = after hit or push or trip

action-insult_back = sagen, sagt, gesagt
    .rest = auch etwas Gemeines zu { $target-dat }
    .denied = nichts Gemeines zu { $target-dat }
action-insult_back-2 = sagen, sagt, gesagt
    .rest = auch etwas Gemeines
    .denied = nichts Gemeines

action-say_stop = sagen, sagt, gesagt
    .object = { $target-dat }
    .tail = , dass { $target-pronoun-nom } aufhören { target-shall }
action-say_stop-2 = sagen, sagt, gesagt
    .rest = Stopp zu { $target-dat }
action-say_stop-3 = sagen, sagt, gesagt
    .rest = noch mal Stopp zu { $target-dat }
    .when = again

action-ask_why = fragen, fragt, gefragt
    .object = { $target }
    .tail = , was das soll
action-ask_why-3 = fragen, fragt, gefragt
    .object = { $target }
    .rest = noch mal
    .when = again

action-explain_self_to = erklären, erklärt, erklärt
    .object = { $target-dat }
    .tail = , wie es { $subject-dat } geht
action-explain_self_to-2 = sagen, sagt, gesagt
    .object = { $target-dat }
    .tail = , wie es { $subject-dat } geht

## Being friendly

action-greet = begrüßen, begrüßt, begrüßt
    .object = { $target }
    .when = adult
action-greet-2 = sagen, sagt, gesagt
    .rest = Hallo zu { $target-dat }
action-greet-3 = sagen, sagt, gesagt
    .rest = Hallo

action-speak_to = sagen, sagt, gesagt
    .rest = etwas zu { $target-dat }
    .denied = nichts zu { $target-dat }
action-speak_to-2 = sagen, sagt, gesagt
    .rest = etwas
    .denied = nichts
    .when = alone

action-chat_with = reden, redet, geredet
    .rest = mit { $target-dat }
action-chat_with-2 = quatschen, quatscht, gequatscht
    .rest = mit { $target-dat }
    .when = not adult

action-smile_at = an|lächeln, lächelt, gelächelt
    .object = { $target }
action-smile_at-2 = schicken, schickt, geschickt
    .object = { $target-dat }
    .rest = ein Smiley
    .denied = kein Smiley
    .when = online

action-laugh_with = lachen, lacht, gelacht
    .rest = mit { $target-dat }

action-ask_to_play = fragen, fragt, gefragt
    .object = { $target }
    .tail = , ob { $target-pronoun-nom } mit { $subject-dat } spielen { target-wants }

action-play_with = spielen, spielt, gespielt
    .rest = mit { $target-dat }
action-play_with-2 = spielen, spielt, gespielt
    .adverb = gleich
    .rest = mit { $target-dat }
    .when = after ask_to_play, done, not now, not mine

action-share = teilen, teilt, geteilt
    .thing = { $thing-of-subject }
    .rest = mit { $target-dat }

action-give_back = zurück|geben, gibt, gegeben
    .object = { $target-dat }
    .thing = { $thing-of-target-pronoun }
action-give_back-2 = zurück|geben, gibt, gegeben
    .thing = { $thing }

action-invite_to_party = ein|laden, lädt, geladen
    .object = { $target }
    .rest = zu { $subject-poss_er } Party
action-invite_to_party-2 = ein|laden, lädt, geladen
    .object = { $target }
    .rest = auf { $subject-poss_e } Party

action-comfort = trösten, tröstet, getröstet
    .object = { $target }

action-help = helfen, hilft, geholfen
    .object = { $target-dat }

action-help_up = auf|helfen, hilft, geholfen
    .object = { $target-dat }
action-help_up-2 = helfen, hilft, geholfen
    .object = { $target-dat }
    .rest = beim Aufstehen

action-defend = verteidigen, verteidigt, verteidigt
    .object = { $target }
action-defend-2 = halten, hält, gehalten
    .rest = zu { $target-dat }

action-apologise_to = entschuldigen, entschuldigt, entschuldigt
    .object = { $subject-self }
    .rest = bei { $target-dat }
action-apologise_to-2 = entschuldigen, entschuldigt, entschuldigt
    .object = { $subject-self }

action-forgive = verzeihen, verzeiht, verziehen
    .object = { $target-dat }

action-thank = bedanken, bedankt, bedankt
    .object = { $subject-self }
    .rest = bei { $target-dat }
action-thank-2 = sagen, sagt, gesagt
    .rest = Danke zu { $target-dat }

action-praise = loben, lobt, gelobt
    .object = { $target }

action-hug = umarmen, umarmt, umarmt
    .object = { $target }
action-hug-2 = nehmen, nimmt, genommen
    .object = { $target }
    .rest = in den Arm
action-hug-3 = schicken, schickt, geschickt
    .object = { $target-dat }
    .rest = ein Herz
    .denied = kein Herz
    .when = online

## Telling and listening

action-tell_on = erzählen, erzählt, erzählt
    .object = { $target-dat }
    .rest = von { $other-dat }
    .denied = nichts von { $other-dat }
action-tell_on-2 = sagen, sagt, gesagt
    .object = { $target-dat }
    .tail = , was { $other-nom_inside } gemacht { other-has }
action-tell_on-3 = sagen, sagt, gesagt
    .object = es { $target-dat }
action-tell_on-4 = beschweren, beschwert, beschwert
    .object = { $subject-self }
    .rest = über { $other }

action-confide_in = reden, redet, geredet
    .rest = mit { $target-dat } darüber
action-confide_in-2 = sagen, sagt, gesagt
    .object = { $target-dat }
    .tail = , was los ist
action-confide_in-3 = reden, redet, geredet
    .rest = mit { $target-dat } über { $other }
action-confide_in-4 = erzählen, erzählt, erzählt
    .object = { $target-dat }
    .rest = das mit { $other-dat }
    .denied = das mit { $other-dat } nicht

action-recount_to = erzählen, erzählt, erzählt
    .object = { $target-dat }
    .tail = , was passiert ist
action-recount_to-2 = erzählen, erzählt, erzählt
    .object = { $target-dat }
    .rest = alles
    .denied = nichts

action-listen_to = zu|hören, hört, gehört
    .object = { $target-dat }

action-promise_help = versprechen, verspricht, versprochen
    .tail = , { $target-dat } zu helfen

action-tell_off = schimpfen, schimpft, geschimpft
    .rest = mit { $target-dat }

action-warn = sagen, sagt, gesagt
    .rest = zu { $target-dat }
    .tail = , dass es nächstes Mal Ärger gibt

action-share_topic = erzählen, erzählt, erzählt
    .object = { $target-dat }
    .rest = von { $subject-self_dat }
action-advise = sagen, sagt, gesagt
    .object = { $target-dat }
    .tail = , dass { $target-pronoun-nom } { $goal-head } { target-shall } { $goal-tail }
    .when = done
action-advise-2 = raten, rät, geraten
    .object = { $target-dat }
    .tail = , { $goal-zu }
    .when = not done
action-advise-3 = geben, gibt, gegeben
    .object = { $target-dat }
    .rest = einen Tipp
    .denied = keinen Tipp

## Verbs in a tail, which agree with someone other than the subject

target-shall =
    { $target-person ->
        [sg1] soll
        [sg2] sollst
       *[sg3] soll
        [pl1] sollen
        [pl2] sollt
        [pl3] sollen
    }
other-shall =
    { $other-person ->
        [sg1] soll
        [sg2] sollst
       *[sg3] soll
        [pl1] sollen
        [pl2] sollt
        [pl3] sollen
    }
target-wants =
    { $target-person ->
        [sg1] will
        [sg2] willst
       *[sg3] will
        [pl1] wollen
        [pl2] wollt
        [pl3] wollen
    }
other-has =
    { $other-person ->
        [sg1] habe
        [sg2] hast
       *[sg3] hat
        [pl1] haben
        [pl2] habt
        [pl3] haben
    }
