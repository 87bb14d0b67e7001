## Coming and going

line-leave =
    Mir wird langweilig. Ich bin weg.
    Egal. Ich habe was Besseres vor.
    Ich bin weg. Aber ich komme wieder!
    Ich gehe. Vermiss mich nicht zu sehr.
line-leave-stuck =
    Ach, egal. Ich wollte sowieso gehen.
    Ich, äh, muss los.
    .when = i did falter
line-leave-blamed =
    Das merke ich mir!
    Wir zwei sind noch nicht fertig.
    .when = i did blame

action-follow = hinterher|laufen, läuft, gelaufen
    .aux = sein
    .object = { $target-dat }
action-follow-2 = gehen, geht, gegangen
    .aux = sein
    .rest = mit { $target-dat } offline
    .when = online
line-follow =
    Warte auf mich, { $target-name }!
    Moment, ich komme mit!
    { $target-name }, warte!
line-follow-online =
    Ich bin auch weg.
    Dann gehe ich auch.
    .when = online

## Ordinary life

action-read_book = lesen, liest, gelesen
    .rest = ein Buch
    .denied = kein Buch
line-read_book =
    Nur noch eine Seite ...
    Nicht die Tür aufmachen! Oh nein, er macht sie auf.
    Ich wette, die Katze war's.

action-eat_lunch = essen, isst, gegessen
    .rest = etwas
    .denied = nichts
line-eat_lunch =
    Käse mit Gurke. Lecker!
    Wer hat da Rosinen reingetan?
    Davon könnte ich zehn essen.

action-draw_picture = malen, malt, gemalt
    .rest = ein Bild
    .denied = kein Bild
line-draw_picture =
    Nur noch diese Ecke ausmalen.
    Noch ein bisschen Blau ... fertig!

action-kick_ball = üben, übt, geübt
    .rest = Fußballtricks
    .denied = keine Fußballtricks
line-kick_ball =
    Sieben, acht, neun ... neuer Rekord!
    Links, rechts, Knie!
    Mit der Hacke, und hoch damit!

action-compliment = sagen, sagt, gesagt
    .object = { $target-dat }
    .rest = etwas Nettes
    .denied = nichts Nettes
line-compliment =
    He, das kannst du echt gut!
    Wow. Bringst du mir das bei?
    Wie machst du das, { $target-name }?
    Das würde ich auch gern können.
line-compliment-drawing =
    Hast du das gemalt? Das sieht so echt aus!
    Die Farben sind toll, { $target-name }.
    .when = you did draw_picture

action-tell_story = erzählen, erzählt, erzählt
    .object = { $target-dat }
    .rest = etwas Lustiges
    .denied = nichts Lustiges
line-tell_story =
    Ich habe mal zu einem Busfahrer Gute Nacht gesagt. Um acht Uhr morgens!
    Ich habe mir aus Versehen Salz ins Müsli getan. Und es aufgegessen!
    Mir hat mal eine Möwe das ganze Eis geklaut. Sogar die Waffel!
    Ich hatte mal den ganzen Tag den Pulli falsch herum an. Keiner hat was gesagt!
    Ich habe mal ewig einem Mann gewinkt. Es war eine Puppe im Schaufenster!

action-share_news = haben
    .rest = Neuigkeiten für { $target }
    .denied = keine Neuigkeiten für { $target }
    .when = now
action-share_news-2 = erzählen, erzählt, erzählt
    .object = { $target-dat }
    .rest = etwas Tolles
    .denied = nichts Tolles
    .when = not now
line-share_news =
    Weißt du was? Ich habe zwei Regenbogen auf einmal gesehen!
    Ich habe gestern Abend einen Fuchs gesehen. Direkt bei unseren Mülltonnen!
    Ich habe eine Münze aus einem anderen Land gefunden!
    Ich habe einen Stein gefunden, in dem eine Muschel steckt!

action-marvel = staunen, staunt, gestaunt
line-marvel =
    Nein! Echt jetzt?
    Wow! Erzähl mehr.
    Wie cool ist das denn!
    Das ist ja toll!

action-offer_snack = ab|geben, gibt, gegeben
    .object = { $target-dat }
    .rest = etwas zu essen
    .denied = nichts zu essen
action-offer_snack-2 = versprechen, verspricht, versprochen
    .object = { $target-dat }
    .rest = einen Keks
    .denied = keinen Keks
    .when = online
line-offer_snack =
    Magst du Kekse, { $target-name }? Ich habe einen für dich.
    Ich habe dir einen Keks aufgehoben. Er ist nur ein bisschen zerdrückt.
line-offer_snack-fruit =
    Magst du eine Weintraube, { $target-name }?
    Willst du ein Stück Apfel? Ich habe zu viel.
    .when = not online

action-high_five = ab|klatschen, klatscht, geklatscht
    .rest = mit { $target-dat }
action-high_five-2 = schicken, schickt, geschickt
    .object = { $target-dat }
    .rest = einen Stern
    .denied = keinen Stern
    .when = online
line-high_five =
    Ja!
    So ist es viel besser!
line-high_five-game =
    Was für ein Team!
    Wir sind richtig gut!
    .when = i did play_with, not after let_be or breathe_out
line-high_five-peace = Ich freue mich so für dich, { $target-name }!
    .when = after let_be or breathe_out

## Bullying

action-throw_down = werfen, wirft, geworfen
    .thing = { $thing-of-target }
    .rest = auf den Boden
    .setting = apart
line-throw_down =
    Hoppla. Runtergefallen.
    Dann hol's dir doch!
    Will ich sowieso nicht haben.

action-scoff_at = antworten, antwortet, geantwortet
    .object = { $target-dat }
    .rest = nur blöd
    .denied = nicht blöd
action-scoff_at-2 = zurück|schreiben, schreibt, geschrieben
    .object = { $target-dat }
    .rest = nur blöd
    .denied = nicht blöd
    .when = online
line-scoff_at =
    Oh, da habe ich aber Angst!
    Ist mir doch egal.
    Hört, hört!
line-scoff_at-demand =
    Wer sagt das? Du?
    Und wenn nicht?
    .when = after say_stop, not again
line-scoff_at-defender =
    Wer hat dich denn gefragt, { $target-name }?
    Halt dich da raus, { $target-name }.
    .when = after defend, not again
line-scoff_at-again =
    So was hast du neulich auch schon gesagt.
    Du schon wieder? Du gibst wohl nie auf.
    Ja, ja. Das kann ich schon auswendig.
    .when = again

action-pester = nerven, nervt, genervt
    .object = { $target }
line-pester =
    Hallo? Ich rede mit dir!
    Tu nicht so, als wäre ich nicht da!
    { $target-name }. { $target-name }. { $target-name }!
    Jetzt sag doch was!
line-pester-again =
    Spielst du schon wieder stummer Fisch?
    Du kannst mich nicht ewig ignorieren, { $target-name }!
    .when = again

action-falter = werden, wird, geworden
    .aux = sein
    .rest = ganz unsicher
line-falter =
    Also ... du ... ach, vergiss es.
    Hä? Das ist doch ... äh.
    Ich ... äh ... na und?
    Ja, also. Egal.
line-falter-moved =
    Ich ... ich weiß nicht, was ich sagen soll.
    Das wollte ich ... also ... oh.
    .when = i did hang_head

action-call_after = versuchen, versucht, versucht
    .tail = , { $target } zurückzuholen
    .when = not now
action-call_after-2 = hinterher|rufen, ruft, gerufen
    .object = { $target-dat }
    .when = now
action-call_after-3 = hinterher|schreiben, schreibt, geschrieben
    .object = { $target-dat }
    .when = online
line-call_after =
    He! Ich war noch nicht fertig!
    Wo willst du hin, { $target-name }?
    Komm zurück! Ohne dich macht es keinen Spaß!

action-blame = geben, gibt, gegeben
    .object = { $target-dat }
    .rest = die Schuld
line-blame =
    { $target-name } hat angefangen! Das wissen alle!
    Jetzt kriegst du den Ärger.
    Du bist an allem schuld, { $target-name }!

action-make_excuse = raus|reden, redet, geredet
    .object = { $subject-self }
action-make_excuse-2 = raus|reden, redet, geredet
    .object = { $subject-self }
    .rest = schon wieder
    .when = again
line-make_excuse =
    Das war doch nur Spaß!
    Ich habe nur Quatsch gemacht.
    Das machen doch alle. Nicht nur ich.
    So schlimm ist das doch gar nicht.
line-make_excuse-again =
    Das habe ich doch schon gesagt. Es ist nicht so gemeint!
    Nicht schon wieder. Ich habe doch kaum was gemacht!
    Ich weiß auch nicht, warum ich das immer mache. Okay?
    Das war doch nur ... ach, das hatten wir schon.
    .when = again

## Standing by

action-have_doubts = auf|hören, hört, gehört
    .tail = zu lachen
line-have_doubts =
    Äh ... vielleicht reicht es jetzt.
    So richtig lustig ist das nicht mehr.
    Können wir nicht was anderes machen?

action-break_up = versuchen, versucht, versucht
    .tail = , den Streit zu stoppen
line-break_up =
    Stopp! So wird es nur schlimmer!
    Nicht! Ihr kriegt beide Ärger.
    Es reicht, alle beide!

action-own_silence = entschuldigen, entschuldigt, entschuldigt
    .object = { $subject-self }
    .rest = bei { $target-dat } fürs Wegschauen
line-own_silence =
    Ich wollte was sagen. Aber ich hatte Angst.
    Ich hätte dir helfen sollen. Ich wusste nicht, wie.

## Answering

action-go_quiet = werden, wird, geworden
    .aux = sein
    .rest = ganz still
action-go_quiet-2 = zurück|schreiben, schreibt, geschrieben
    .denied = nichts
    .negated = yes
    .when = online

action-freeze = da|stehen, steht, gestanden, stand
    .rest = einfach nur
action-freeze-2 = starren, starrt, gestarrt
    .rest = auf den Bildschirm
    .when = online
line-freeze =
    Ich ... ich ...
    Äh ... ich ...
    Du ... ich ...

action-take_breath = durch|atmen, atmet, geatmet
    .rest = tief
line-take_breath =
    Ich bin nicht schuld. Das weiß ich.
    Ein ... und aus. Okay.
    Ich stehe das durch.
    Das habe ich nicht verdient.

action-pick_up = auf|heben, hebt, gehoben
    .thing = { $thing-of-subject }
line-pick_up =
    Nur ein bisschen dreckig.
    Wenigstens habe ich das wieder.

action-ask_back = sagen, sagt, gesagt
    .object = { $target-dat }
    .tail = , dass { $target-pronoun-nom } { $thing-of-subject } zurückgeben { target-shall }
    .when = not denied
action-ask_back-2 = zurück|verlangen, verlangt, verlangt
    .thing = { $thing-of-subject }
    .when = denied
line-ask_back =
    Gib das bitte wieder her!
    Das gehört mir. Kann ich es wiederhaben?
    He, das brauche ich noch!

## Being a friend

action-ask_after = fragen, fragt, gefragt
    .object = { $target }
    .tail = , was los ist
line-ask_after =
    Was ist los, { $target-name }? Ist was passiert?
    Geht es dir gut? Du siehst nicht so aus.
    He, { $target-name }. Blöder Tag?
    .adult =
        Du bist so still, { $target-name }. Stimmt etwas nicht?
        Du siehst traurig aus. Was ist denn?
        Hast du etwas auf dem Herzen, { $target-name }?
line-ask_after-again =
    Du siehst wieder traurig aus, { $target-name }. Geht es immer noch weiter?
    Wie ist es dir seit unserem Gespräch ergangen, { $target-name }?
    .when = again, adult

action-admit_sadness = seufzen, seufzt, geseufzt
    .when = now
action-admit_sadness-2 = sagen, sagt, gesagt
    .tail = , dass es { $subject-dat } schlecht geht
    .when = not now
line-admit_sadness =
    Es ist gerade alles ganz blöd.
    Ich habe so einen Knoten im Bauch.
    Mir geht es nicht so gut.
    Ich habe es einfach satt.

action-fetch = auf|heben, hebt, gehoben
    .thing = { $thing-of-target }
line-fetch =
    Hier. Ich habe den Dreck mit dem Ärmel abgewischt.
    Hier, { $target-name }. Das gehört dir.

action-suggest_telling = sagen, sagt, gesagt
    .tail = , dass { $target-nom_inside } zu einem Erwachsenen gehen { target-shall }
line-suggest_telling =
    Du kannst immer zu einem Erwachsenen gehen. Das ist kein Petzen.
    Das ist zu viel für einen allein. Hol dir Hilfe bei einem Erwachsenen.

## Getting help

action-ask_for_word = an|sprechen, spricht, gesprochen
    .object = { $target }
    .when = now
action-ask_for_word-2 = fragen, fragt, gefragt
    .object = { $target }
    .tail = , ob { $target-pronoun-nom } kurz Zeit { $target-person ->
        [sg1] habe
        [sg2] hast
       *[sg3] hat
        [pl1] haben
        [pl2] habt
        [pl3] haben
    }
    .when = not now
line-ask_for_word =
    Können wir kurz reden?
    Ich möchte etwas erzählen.
    Darf ich kurz etwas sagen? Es ist wichtig.
    .brash =
        He. Äh. Hast du mal kurz Zeit?
        Warte, { $target-name }. Ich will dir was sagen.
    .adult =
        Kann ich Sie kurz sprechen, { $target-name }?
        Haben Sie einen Moment, { $target-name }?
line-ask_for_word-again =
    Ich bin's noch mal. Es hat nicht aufgehört.
    Können wir noch mal reden? Es geht immer noch weiter.
    Ich habe es schon mal erzählt, aber es ist nicht besser geworden.
    .when = again, by victim, to adult, not you did stepping_in
line-ask_for_word-asked = Ja, da ist etwas. Darf ich es erzählen?
    .when = you did ask_after, by victim, to adult, not again
line-warn-untold = Ich merke doch, dass es wieder losgeht, { $target-name }. Ich warne dich.
    .when = not i did listen_to
line-ask_for_word-parent = Ich muss leider noch einmal stören, { $target-name }. Es hat nicht aufgehört.
    .when = again, by parent

# Here listening comes before the telling.
line-listen_to =
    Erzähl, ich höre zu.
    Okay. Was ist denn?
    .adult =
        Natürlich. Ich höre dir zu, { $target-name }.
        Lass dir Zeit. Wir haben es nicht eilig.
        Dafür habe ich immer Zeit. Was ist denn?
line-listen_to-again =
    Ich weiß noch, worum es geht, { $target-name }. Erzähl mir alles.
    Du kannst so oft kommen, wie du willst. Erzähl.
    Gut, dass du wiederkommst. Ich höre zu.
    .when = again, adult

action-voice_worry = sagen, sagt, gesagt
    .object = { $target-dat }
    .tail = , was { $subject-dat } Sorgen macht
line-voice_worry =
    Und wenn es jetzt schlimmer wird?
    Sagen jetzt alle, dass ich petze?
    Liegt es vielleicht an mir?
    Ich dachte, ich muss das allein schaffen.
    Und wenn es nie aufhört?
line-voice_worry-again =
    Ich habe es schon mal gesagt, und es ging trotzdem weiter.
    Nerve ich, wenn ich schon wieder damit komme?
    .when = again

action-calm_fears = beruhigen, beruhigt, beruhigt
    .object = { $target }
    .when = not done
action-calm_fears-2 = machen, macht, gemacht
    .object = { $target-dat }
    .rest = Mut
    .when = done
line-calm_fears =
    Du hast nichts falsch gemacht. Egal, was passiert: Komm zu mir.
    Hilfe holen ist mutig. Du bist an nichts schuld.
    Du kannst nichts dafür, und du bist jetzt nicht mehr allein damit.
    Das war richtig von dir. Ich bleibe dran, bis es aufhört.
    Das hat niemand verdient. Darum kümmern sich jetzt die Erwachsenen.
line-calm_fears-again =
    Manchmal braucht es mehr als einen Versuch. Sag es mir jedes Mal.
    Du störst nie. Ich bleibe dran, bis es aufhört.
    .when = again

action-make_plan = machen, macht, gemacht
    .rest = mit { $target-dat } einen Plan
    .denied = mit { $target-dat } keinen Plan
line-make_plan =
    Wir reden gleich morgens in der Schule darüber. Ich bin dabei.
    Wir schreiben auf, was passiert ist, und gehen damit zusammen zur Schule.
line-make_plan-again = Dann gehen wir noch einmal zur Schule. So oft, wie es nötig ist.
    .when = again

action-ask_to_imagine = reden, redet, geredet
    .rest = ernst mit { $target-dat }
line-ask_to_imagine =
    Wie ginge es dir, wenn das jemand mit dir macht?
    Spaß ist es nur, wenn es allen Spaß macht. Denk darüber nach.
    Das tut weh, { $target-name }, auch wenn du es harmlos findest.
line-ask_to_imagine-again =
    Deine Ausreden kenne ich schon, { $target-name }. Es tut trotzdem weh.
    Darüber haben wir schon gesprochen. Stell dir vor, dir passiert das jeden Tag.
    .when = again

action-call_home = an|rufen, ruft, gerufen
    .rest = bei { $target-dat } zu Hause
    .setting = apart
line-call_home =
    Ich habe dich gewarnt, { $target-name }. Jetzt spreche ich mit deinen Eltern.
    Wir setzen uns mit deinen Eltern zusammen. So oft, wie es nötig ist.
line-call_home-again = Ein Gespräch hat nicht gereicht, { $target-name }. Deine Eltern müssen noch einmal kommen.
    .when = again
line-defend-laughed = Jetzt haben wir alle gelacht. Und nun lass { $target-name } in Ruhe.
    .when = i did laugh_with, by pupil

## Stopping

action-let_be = lassen, lässt, gelassen
    .object = { $target }
    .rest = in Ruhe
    .when = not done
action-let_be-2 = versprechen, verspricht, versprochen
    .tail = , { $target } in Ruhe zu lassen
    .when = done, not now
action-let_be-3 = lassen, lässt, gelassen
    .object = { $target }
    .rest = in Ruhe
    .when = done, now
line-let_be =
    Na gut. Ich lasse dich ab jetzt in Ruhe.
    Vergiss es. Ich ärgere dich nicht mehr.
    Schon gut. Ich höre auf damit.

action-breathe_out = auf|atmen, atmet, geatmet
    .when = now
action-breathe_out-2 = fühlen, fühlt, gefühlt
    .object = { $subject-self }
    .rest = viel besser
    .when = not now
line-breathe_out =
    Echt? Puh!
    Endlich!
    Hoffentlich stimmt das.

action-own_up = sagen, sagt, gesagt
    .rest = die Wahrheit
line-own_up =
    Das war ich. Ich habe deine Sachen versteckt.
    Weißt du noch, als deine Sachen weg waren? Das war ich.

action-ask_reason = fragen, fragt, gefragt
    .object = { $target }
    .rest = nach dem Grund
line-ask_reason =
    Warum hast du das gemacht?
    Warum gerade ich, { $target-name }?

action-open_up = antworten, antwortet, geantwortet
    .object = { $target-dat }
    .rest = ehrlich
    .when = not done
action-open_up-2 = antworten, antwortet, geantwortet
    .object = { $target-dat }
    .rest = ehrlich
    .when = done, now
action-open_up-3 = erklären, erklärt, erklärt
    .object = { $target-dat }
    .rest = den Grund für den ganzen Ärger
    .when = done, not now
line-open_up =
    Ich wollte mich groß fühlen. An dir lag es nie.
    Ich hatte schlechte Laune und habe sie an dir ausgelassen. Das war unfair.

action-need_time = sagen, sagt, gesagt
    .tail = , dass es noch nicht wieder gut ist
line-need_time =
    Das hat echt wehgetan. Ich kann noch nicht sagen, dass alles gut ist.
    Gut, dass du das sagst. Aber ich brauche noch Zeit.

action-promise_better = versprechen, verspricht, versprochen
    .tail = , es besser zu machen
line-promise_better =
    Das passiert nicht wieder. Du wirst sehen.
    Wenn jemand anderes anfängt, sage ich Stopp.

## Lines for particular people and moments

line-ask_to_play-ball = Darf ich auch mal schießen, { $target-name }?
    .when = you did kick_ball
line-ask_to_play-my_ball = Wollen wir uns den Ball zuspielen, { $target-name }?
    .when = i did kick_ball
line-ask_to_play-drawing = Darf ich mitmalen? Ich kann gut Bäume!
    .when = you did draw_picture
line-ask_to_play-my_drawing = Willst du mit mir malen, { $target-name }?
    .when = i did draw_picture

line-play_with-ball = Hierher! Spiel ab!
    .when = you did kick_ball
line-play_with-my_ball = Achtung, der Ball kommt, { $target-name }!
    .when = i did kick_ball
line-play_with-drawing = Ich nehme den grünen Stift!
    .when = you did draw_picture
line-play_with-my_drawing = Hier, du kannst den grünen Stift haben.
    .when = i did draw_picture

## Goals

goal-pass_time = machen, macht, gemacht
    .rest = etwas Schönes
    .denied = nichts Schönes
goal-small_talk = sein
    .rest = nett
goal-check_on = schauen, schaut, geschaut
    .rest = nach { $target-dat }
goal-move_on = machen, macht, gemacht
    .rest = etwas anderes
    .denied = nichts anderes
goal-do_right = helfen, hilft, geholfen
    .object = { $target-dat }
    .act = yes
goal-avoid_trouble = bleiben, bleibt, geblieben
    .aux = sein
    .rest = brav
goal-save_face = bleiben, bleibt, geblieben
    .aux = sein
    .rest = cool
goal-find_better = machen, macht, gemacht
    .rest = etwas anderes
goal-back_down = nach|geben, gibt, gegeben
    .act = yes
goal-avoid_fights = gehen, geht, gegangen
    .aux = sein
    .rest = dem Streit aus dem Weg
goal-step_in = dazwischen|gehen, geht, gegangen
    .aux = sein
    .act = yes
goal-join_game = spielen, spielt, gespielt
    .rest = mit { $target-dat }
    .act = yes
goal-be_friendly = reden, redet, geredet
    .rest = mit jemandem
    .denied = mit niemandem
    .act = yes
goal-say_sorry = entschuldigen, entschuldigt, entschuldigt
    .object = { $subject-self }
    .rest = bei { $target-dat }
    .act = yes
goal-come_clean = sagen, sagt, gesagt
    .rest = die Wahrheit
    .act = yes
goal-lie_low = bleiben, bleibt, geblieben
    .aux = sein
    .rest = brav
goal-have_fun = spielen, spielt, gespielt
    .rest = mit { $target-dat }
    .act = yes
goal-have_fun-2 = mit|spielen, spielt, gespielt
    .when = alone
