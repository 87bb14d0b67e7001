### Advice that names a person, who is the target.

goal-tell_teacher_with = sagen, sagt, gesagt
    .object = es { $target-dat }
    .act = yes
goal-tell_parent_with = sagen, sagt, gesagt
    .object = es { $target-dat }
    .act = yes
goal-make_friend_with = an|freunden, freundet, gefreundet
    .object = { $subject-self }
    .rest = mit { $target-dat }
goal-talk_to_bully_with = reden, redet, geredet
    .rest = mit { $target-dat }
    .act = yes

## Es einem anderen Erwachsenen sagen

goal-tell_adult = reden, redet, geredet
    .rest = mit einem anderen Erwachsenen
    .act = yes
goal-tell_adult_with = reden, redet, geredet
    .rest = mit { $target-dat }
    .act = yes

## Staying near somebody

goal-stay_near = bleiben, bleibt, geblieben
    .aux = sein
    .rest = bei netten Leuten
    .act = yes
goal-stay_near_with = bleiben, bleibt, geblieben
    .aux = sein
    .rest = bei { $target-dat }
    .act = yes
action-stay_beside = bleiben, bleibt, geblieben
    .aux = sein
    .rest = nah bei { $target-dat }
line-stay_beside =
    Kann ich hierbleiben, { $target-name }?
    Ich will heute nicht allein sein. Darf ich hierbleiben?
action-make_room = machen, macht, gemacht
    .object = { $target-dat }
    .rest = Platz
    .denied = keinen Platz
line-make_room =
    Na klar. Bleib, so lange du willst.
    Gern! Zu zweit ist es schöner.
    .adult =
        Natürlich, { $target-name }. Und wenn etwas ist, kannst du es mir sagen.
        Bei mir bist du immer willkommen, { $target-name }.
goal-back_up = halten, hält, gehalten
    .rest = zu { $target-dat }
    .act = yes

## Asking for help

goal-ask_for_help = bitten, bittet, gebeten
    .rest = ein anderes Kind um Hilfe
    .denied = kein anderes Kind um Hilfe
    .when = alone
    .act = yes
goal-ask_for_help-2 = bitten, bittet, gebeten
    .object = { $target }
    .rest = um Hilfe
goal-ask_for_help_with = bitten, bittet, gebeten
    .object = { $target }
    .rest = um Hilfe
    .act = yes
action-ask_to_help = bitten, bittet, gebeten
    .object = { $target }
    .rest = um Hilfe
    .when = not done
action-ask_to_help-2 = fragen, fragt, gefragt
    .object = { $target }
    .tail = , ob { $target-pronoun-nom } { $subject-dat } helfen { target-wants }
    .when = done
line-ask_to_help =
    Ich werde dauernd geärgert, { $target-name }. Hilfst du mir beim nächsten Mal?
    Allein schaffe ich das nicht. Hältst du zu mir, { $target-name }?
line-ask_to_help-again = Ich weiß, das macht Angst, { $target-name }. Aber ich brauche immer noch Hilfe.
    .when = again
action-agree_to_help = versprechen, verspricht, versprochen
    .tail = , zu { $target-dat } zu halten
line-agree_to_help =
    Ja. Beim nächsten Mal sage ich was.
    Gut, dass du fragst. Auf mich kannst du zählen.
    .shy = Ich habe ein bisschen Angst. Aber ja, ich versuche es.
action-shy_away = haben
    .rest = zu viel Angst
    .tail = , { $target-dat } zu helfen
line-shy_away =
    Ich will ja, aber ich traue mich nicht. Kannst du einen Erwachsenen fragen?
    Tut mir leid. Ich habe Angst, dass ich dann dran bin. Sag es lieber einem Erwachsenen.

## Talking it over

goal-talk_to = reden, redet, geredet
    .rest = mit einem anderen Kind
    .denied = mit keinem anderen Kind
    .when = alone
    .act = yes
goal-talk_to-2 = reden, redet, geredet
    .rest = mit { $target-dat }
goal-talk_to_with = reden, redet, geredet
    .rest = mit { $target-dat }
    .act = yes
action-talk_over_with = reden, redet, geredet
    .rest = mit { $target-dat } darüber
    .tail = , wie schlimm es für { $subject } ist
line-talk_over_with =
    Du weißt ja, wie ich geärgert werde, { $target-name }. Das tut richtig weh.
    Ich fühle mich so allein, wenn es passiert. Das wollte ich dir sagen.
line-talk_over_with-assistant =
    Wenn andere lachen, tut es noch mehr weh, { $target-name }.
    Für mich ist das nicht lustig, { $target-name }. Bitte mach da nicht mit.
    .when = to assistant
line-talk_over_with-again = Es geht immer noch weiter, { $target-name }. Und es tut immer noch weh.
    .when = again
action-play_down = tun, tut, getan
    .rest = so
    .tail = , als wäre das halb so schlimm
line-play_down =
    Ich fange doch nicht damit an. Gib nicht mir die Schuld.
    Das ist doch nur Spaß. Oder?

## Joining a club

goal-join_club = gehen, geht, gegangen
    .aux = sein
    .rest = in einen Verein
    .denied = in keinen Verein
    .act = yes
action-join_club = an|melden, meldet, gemeldet
    .object = { $subject-self }
    .rest = in einem Verein
    .denied = in keinem Verein
line-join_club =
    Hallo. Ist bei euch noch ein Platz frei?
    Ich bin neu hier. Darf ich mitmachen?
action-team_up_with = holen, holt, geholt
    .object = { $target }
    .rest = ins Team
line-team_up_with =
    Komm, { $target-name }! Wir zwei sind ein Team!
    Hierher, { $target-name }! Ich zeige dir, wie es geht.
