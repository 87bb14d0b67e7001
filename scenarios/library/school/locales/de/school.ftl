## Coming and going

line-leave =
    Mir wird langweilig. Ich bin weg.
    Egal. Ich habe was Besseres vor.
    Bis morgen. Vergiss mich nicht!
    Genug Spaß für heute.
    Ich gehe. Vermiss mich nicht zu sehr.

action-follow = hinterher|laufen, läuft, gelaufen
    .aux = sein
    .object = { $target-dat }
line-follow =
    Warte auf mich, { $target-name }!
    Moment, ich komme mit!
    { $target-name }, warte!

## Ordinary life

action-read_book = lesen, liest, gelesen
    .rest = ein Buch
    .denied = kein Buch
line-read_book =
    Nur noch eine Seite ...
    Nicht die Tür aufmachen! Oh nein, er macht sie auf.
    Ich wette, die Katze war's.

action-eat_lunch = essen, isst, gegessen
    .rest = zu Mittag
line-eat_lunch =
    Käse mit Gurke. Lecker!
    Wer hat da Rosinen reingetan?
    Davon könnte ich zehn essen.

action-draw_picture = malen, malt, gemalt
    .rest = ein Bild
    .denied = kein Bild
line-draw_picture =
    Jetzt fehlt nur noch der Schwanz.
    Noch ein bisschen Blau ... fertig!

action-kick_ball = üben, übt, geübt
    .rest = Fußballtricks
    .denied = keine Fußballtricks
line-kick_ball =
    Sieben, acht, neun ... neuer Rekord!
    Links, rechts, Knie!
    Schuss ... und Tor!

action-compliment = sagen, sagt, gesagt
    .object = { $target-dat }
    .rest = etwas Nettes
    .denied = nichts Nettes
line-compliment =
    He, das kannst du echt gut!
    Wow. Bringst du mir das bei?
    Wie machst du das, { $target-name }?
    Das würde ich auch gern können.

action-tell_story = erzählen, erzählt, erzählt
    .object = { $target-dat }
    .rest = etwas Lustiges
    .denied = nichts Lustiges
line-tell_story =
    Mein Kaninchen ist gestern ausgebüxt. Es hat im Gummistiefel geschlafen!
    Mein kleiner Bruder wollte Oma einen Pfannkuchen mit der Post schicken.
    Unser Hund hat Angst vor seinem eigenen Schwanz. Er bellt ihn an!
    Opa hat eine Stunde lang seine Brille gesucht. Sie war auf seinem Kopf.
    Ich habe mir aus Versehen Salz ins Müsli getan. Und es aufgegessen!
    Unsere Katze ist in die Wanne gefallen. Sie sah aus wie eine nasse Socke.
    Meine Tante ist in Hausschuhen zur Arbeit gefahren. In denen mit Ohren!
    Mir hat mal eine Möwe das ganze Eis geklaut. Sogar die Waffel!
    Meine Schwester redet im Schlaf. Gestern hat sie eine Pizza bestellt.
    Ich habe so laut geniest, dass unser Hamster aus dem Rad gefallen ist.

action-share_news = erzählen, erzählt, erzählt
    .object = { $target-dat }
    .rest = etwas Neues
    .denied = nichts Neues
line-share_news =
    Weißt du was? Wir bekommen einen Welpen!
    Ich habe gestern einen Fuchs gesehen. Direkt bei unseren Mülltonnen!
    Ich kann jetzt Handstand. Fast zwei Sekunden lang.
    Am Wochenende schlafe ich im Zelt. Im Wohnzimmer!
    Direkt vor meinem Fenster ist ein Vogelnest. Mit drei Eiern!
    Ich bin vom Dreier gesprungen. Mit offenen Augen!

action-marvel = staunen, staunt, gestaunt
line-marvel =
    Nein! Echt jetzt?
    Wow. Hast du es gut!
    Cool! Das würde ich gern sehen.
    Das ist ja toll!

action-offer_snack = an|bieten, bietet, geboten
    .object = { $target-dat }
    .rest = etwas zu essen
    .denied = nichts zu essen
line-offer_snack =
    Magst du eine Weintraube, { $target-name }?
    Hier, ein halber Keks. Er ist nur ein bisschen zerdrückt.
    Die habe ich selbst gebacken. Nimm den, der nicht verbrannt ist.
    Willst du ein Stück Apfel? Ich habe zu viel.

action-high_five = ab|klatschen, klatscht, geklatscht
    .rest = mit { $target-dat }
line-high_five =
    Was für ein Team!
    Ja! Schlag ein!
    So ist es viel besser!

## Bullying

action-throw_down = werfen, wirft, geworfen
    .thing = { $thing-of-target }
    .rest = auf den Boden
    .setting = apart
line-throw_down =
    Hoppla. Runtergefallen.
    Dann hol's dir doch!
    Will ich sowieso nicht haben.

action-scoff_at = an|grinsen, grinst, gegrinst
    .object = { $target }
    .rest = frech
line-scoff_at =
    Oh, da habe ich aber Angst!
    Wer sagt das? Du?
    Und wenn nicht?
    Wer hat dich denn gefragt, { $target-name }?

action-pester = nerven, nervt, genervt
    .object = { $target }
line-pester =
    Hallo? Ich rede mit dir!
    Tu nicht so, als wäre ich nicht da!
    { $target-name }. { $target-name }. { $target-name }!
    Jetzt sag doch was!

action-falter = kommen, kommt, gekommen
    .aux = sein
    .rest = ins Stocken
line-falter =
    Also ... du ... ach, vergiss es.
    Hä? Das ist doch ... äh.
    Ich ... äh ... na und?
    Ja, also. Egal.

action-call_after = hinterher|rufen, ruft, gerufen
    .object = { $target-dat }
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
    Das sage ich, { $target-name }!

action-make_excuse = raus|reden, redet, geredet
    .object = { $subject-self }
line-make_excuse =
    Das war doch nur Spaß!
    Ich habe nur Quatsch gemacht.
    Das machen doch alle. Nicht nur ich.
    So schlimm ist das doch gar nicht.

## Standing by

action-have_doubts = auf|hören, hört, gehört
    .rest = mit dem Lachen
line-have_doubts =
    Äh ... vielleicht reicht es jetzt.
    So richtig lustig ist das nicht mehr.
    Können wir nicht was anderes machen?

action-break_up = versuchen, versucht, versucht
    .tail = , den Streit zu beenden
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

action-freeze = erstarren, erstarrt, erstarrt
    .aux = sein
line-freeze =
    Ich ... ich ...
    Äh ... ich ...
    Du ... ich ...

action-take_breath = durch|atmen, atmet, geatmet
    .rest = tief
line-take_breath =
    Ich bin nicht schuld. Das weiß ich.
    Ein ... und aus. Okay.
    Für heute ist es vorbei.
    Das habe ich nicht verdient.

action-pick_up = auf|heben, hebt, gehoben
    .thing = { $thing-of-subject }
line-pick_up =
    Nur ein bisschen dreckig.
    Wenigstens ist alles noch da.

action-ask_back = zurück|verlangen, verlangt, verlangt
    .thing = { $thing-of-subject }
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
    Geht es dir gut? Du bist so still.
    He, { $target-name }. Blöder Tag?
    .adult =
        Du bist so still, { $target-name }. Stimmt etwas nicht?
        Du siehst traurig aus. Was ist denn?
        Hast du etwas auf dem Herzen, { $target-name }?

action-admit_sadness = seufzen, seufzt, geseufzt
line-admit_sadness =
    Heute war ein ganz blöder Tag.
    Ich habe so einen Knoten im Bauch.
    Mir geht es nicht so gut.
    Ich habe es einfach satt.

action-fetch = auf|heben, hebt, gehoben
    .thing = { $thing-of-target }
line-fetch =
    Hier. Ich habe den Dreck abgewischt.
    Hier, { $target-name }. Das gehört dir.

action-suggest_telling = geben, gibt, gegeben
    .object = { $target-dat }
    .rest = einen Tipp
    .denied = keinen Tipp
line-suggest_telling =
    Du kannst es einem Erwachsenen sagen. Das ist kein Petzen.
    Weiß das bei dir zu Hause jemand? Erzähl es doch.
    Bei meiner Cousine war das auch so. Als sie es erzählt hat, wurde es besser.

## Getting help

action-ask_for_word = an|sprechen, spricht, gesprochen
    .object = { $target }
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

# Here listening comes before the telling.
line-listen_to =
    Erzähl, ich höre zu.
    Okay. Was ist denn?
    .adult =
        Natürlich. Ich höre dir zu, { $target-name }.
        Lass dir Zeit. Wir haben es nicht eilig.
        Dafür habe ich immer Zeit. Was ist denn?

action-voice_worry = erzählen, erzählt, erzählt
    .object = { $target-dat }
    .rest = von { $subject-poss_er } Sorge
line-voice_worry =
    Und wenn es jetzt schlimmer wird?
    Sagen jetzt alle, dass ich petze?
    Liegt es vielleicht an mir?
    Ich dachte, ich muss das allein schaffen.
    Und wenn es nie aufhört?

action-calm_fears = beruhigen, beruhigt, beruhigt
    .object = { $target }
line-calm_fears =
    Du hast nichts falsch gemacht. Egal, was passiert: Komm zu mir.
    Hilfe holen ist mutig. Du bist an nichts schuld.
    Du kannst nichts dafür, und du bist jetzt nicht mehr allein damit.
    Das war richtig von dir. Ich bleibe dran, bis es aufhört.
    Das hat niemand verdient. Darum kümmern sich jetzt die Erwachsenen.

action-make_plan = machen, macht, gemacht
    .rest = mit { $target-dat } einen Plan
    .denied = mit { $target-dat } keinen Plan
line-make_plan =
    Wir reden gleich morgens in der Schule darüber. Ich bin dabei.
    Wir schreiben auf, was passiert ist, und gehen damit zusammen zur Schule.

action-ask_to_imagine = reden, redet, geredet
    .rest = ernst mit { $target-dat }
line-ask_to_imagine =
    Wie ginge es dir, wenn das jemand mit dir macht?
    Spaß ist es nur, wenn es allen Spaß macht. Denk darüber nach.
    Das tut weh, { $target-name }, auch wenn du es harmlos findest.

action-call_home = an|rufen, ruft, gerufen
    .rest = bei { $target-dat } zu Hause
    .setting = apart
line-call_home =
    Ich habe dich gewarnt, { $target-name }. Jetzt spreche ich mit deinen Eltern.
    Wir setzen uns mit deinen Eltern zusammen. So oft, wie es nötig ist.

## Stopping

action-let_be = lassen, lässt, gelassen
    .object = { $target }
    .rest = in Ruhe
line-let_be =
    Na gut. Ich lasse dich ab jetzt in Ruhe.
    Vergiss es. Ich ärgere dich nicht mehr.
    Schon gut. Ich höre auf damit.

action-breathe_out = auf|atmen, atmet, geatmet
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
line-open_up =
    Ich fand es gut, wenn die anderen gelacht haben. An dir lag es nie.
    Ich hatte schlechte Laune und habe sie an dir ausgelassen. Das war unfair.
    Ich hatte Angst, dass sie sonst über mich lachen. Du kannst nichts dafür.

action-need_time = bitten, bittet, gebeten
    .rest = um etwas Zeit
line-need_time =
    Das hat echt wehgetan. Ich kann noch nicht sagen, dass alles gut ist.
    Gut, dass du das sagst. Aber ich brauche noch Zeit.

action-promise_better = versprechen, verspricht, versprochen
    .rest = etwas
    .denied = nichts
line-promise_better =
    Das passiert nicht wieder. Du wirst sehen.
    Und wenn die anderen anfangen, sage ich ihnen, dass sie aufhören sollen.

## Goals

goal-pass_time = vertreiben, vertreibt, vertrieben
    .object = { $subject-self_dat } die Zeit
goal-small_talk = sein
    .rest = nett
goal-check_on = sehen, sieht, gesehen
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
goal-step_in = ein|greifen, greift, gegriffen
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
