story-title = Maya und die Feier
story-blurb = Priya feiert Geburtstag, und Maya freut sich riesig. Aber Chloe hat etwas dagegen.
story-questions =
    Niemand hat Maya geschlagen. Warum hat es trotzdem so wehgetan?
    Warum hat Priya die Einladung wohl zurückgenommen? Was hätte sie sonst tun können?
    Wie verbreitet sich ein Gerücht? Was könnt ihr tun, wenn ihr eins hört?
    Grace wusste, wer es war. Warum ist es schwer, etwas gegen eine Freundin zu sagen?
    Welchen Rat habt ihr gegeben? Was ist danach passiert?
    Man kann nicht alle einladen. Wann wird daraus absichtliches Ausschließen?
    Wie kann unsere Klasse merken, dass jemand allein ist?

person-dad = Papa
person-mr_okafor = Herr Okafor
    .acc = Herrn Okafor
    .dat = Herrn Okafor
    .poss = Herrn Okafors

## Actions and goals

action-invite_again = ein|laden, lädt, geladen
    .object = { $target }
    .rest = doch noch zur Party
line-invite_again =
    Ich habe deinen Umschlag aufgehoben. Kommst du trotzdem?
    Ohne dich ist es keine richtige Party. Bitte komm.
line-ask_to_play =
    Wollen wir spielen, { $target-name }?
    Komm, wir spielen was!
    .shy =
        Äh, darf ich mitspielen?
        Magst du mit mir spielen?
action-accept = zu|sagen, sagt, gesagt
    .object = { $target-dat }
line-accept =
    Ja, gern! Ich freue mich schon so!
    Echt? Na klar komme ich!
action-hesitate = zögern, zögert, gezögert
line-hesitate =
    Aber sie ist doch meine Freundin ...
    Ich habe sie aber schon gefragt.
    Könnt ihr nicht beide kommen?
action-insist = setzen, setzt, gesetzt
    .object = { $target }
    .rest = unter Druck
line-insist =
    Sie oder ich, { $target-name }.
    Dann kommt auch sonst keiner. Dafür sorge ich.
action-protest = versuchen, versucht, versucht
    .tail = , { $target } umzustimmen
line-protest =
    Aber du hast mich doch gerade erst eingeladen!
    Bitte, { $target-name }. Wir feiern doch immer zusammen.
    Ich habe dein Geschenk schon gebastelt ...
line-exclude =
    Tut mir leid, das ist nur für Leute, die zur Party kommen.
    Für dich ist hier kein Platz.
    Das ist nur für uns, { $target-name }.
    Hat da jemand was gesagt? Ich habe nichts gehört.
    Wir sind schon genug. Geh woandershin.
line-whisper_about =
    Guck nicht hin, aber da ist { $target-name }.
    Pst, sie hört zu. Ich erzähle es dir später.
    Rate mal, wer nicht eingeladen ist ...
    Hast du gesehen, was die anhat?
line-mock =
    Schöner Pulli, { $target-name }. Du siehst aus wie eine Banane.
    Guckt mal, ich bin { $target-name }, bitte spielt mit mir!
    Hast du dich im Dunkeln gekämmt?
    Spielst du noch mit Puppen, { $target-name }?
line-tease =
    Was machst du am Samstag, { $target-name }? Ach ja, stimmt. Nichts.
    Na, weinst du jetzt gleich?
    Es gibt einen Schokobrunnen. Schade, dass du den verpasst.
    Oh, da ist ja jemand beleidigt!
line-insult =
    Du bist so langweilig, { $target-name }.
    Du bist so ein Baby.
    Du bist so komisch.
    Klette! Klette!
line-hit_back =
    Hör endlich auf!
    Mal sehen, wie dir das gefällt!
line-tell_on =
    { $other-nom } schließt mich immer aus.
    Es geht um { $other }. Das passiert immer wieder.
    .adult =
        { $other-nom } schließt Maya immer wieder aus. Sie will gar nicht mehr zur Schule.
        Es geht um { $other }. Maya kommt weinend nach Hause.

action-deny_rumour = sagen, sagt, gesagt
    .tail = , dass das nicht stimmt
line-deny_rumour =
    Ich schreibe nie ab! Wer sagt so was?
    Das ist gelogen! Ich mache alles selbst.
action-doubt_rumour = zweifeln, zweifelt, gezweifelt
    .rest = an dem Gerücht
line-doubt_rumour =
    Hat das jemand selbst gesehen? Nein? Na also.
    Das passt gar nicht zu ihr. Ich erzähle das nicht weiter.
action-boast_to = an|geben, gibt, gegeben
    .rest = vor { $target-dat }
line-boast_to =
    Psst. Die Geschichte habe ich mir ausgedacht!
    Sag es keinem, aber das Gerücht war meine Idee.
action-name_culprit = sagen, sagt, gesagt
    .object = { $target-dat }
    .rest = die Wahrheit über { $other }
line-name_culprit =
    Die Geschichte über dich stimmt nicht. { $other-nom } hat sie erfunden.
    Ich hätte es früher sagen sollen. Das Gerücht kommt von { $other-dat }.
line-spread_rumour =
    Schon gehört? { $target-name } schreibt bei jedem Test ab!
    Angeblich schreibt { $target-name } alle Hausaufgaben ab.

action-skip_rope = springen, springt, gesprungen
    .aux = sein
    .rest = Seil
line-skip_rope =
    Achtundvierzig, neunundvierzig, fünfzig!
    Vorwärts, rückwärts, über Kreuz!
action-dance = drehen, dreht, gedreht
    .object = { $subject-self }
    .rest = beim Tanzen falsch herum
line-dance =
    Und links, und ... hoppla. Das andere Links.
    Eins, zwei, drei und ... oh nein!
action-fly_kite = steuern, steuert, gesteuert
    .object = den Drachen
line-fly_kite =
    Guck mal! Er ist höher als die Bäume!
    Halt dich fest, Drachen, da kommt Wind!
action-give_present = überreichen, überreicht, überreicht
    .rest = ein Geschenk
    .denied = kein Geschenk
line-give_present =
    Alles Gute! Das habe ich selbst gemacht.
    Alles Gute! Vorsicht, der Kleber ist noch nass.
action-unwrap = aus|packen, packt, gepackt
    .object = das Geschenk
line-unwrap =
    Ein Freundschaftsband! Ich bin so froh, dass du da bist.
    Ein Bild von uns beiden! Das ist so schön.

goal-invite_guest = ein|laden, lädt, geladen
    .object = { $target }
    .act = yes
goal-spoil_party = verderben, verdirbt, verdorben
    .object = die Einladung
goal-keep_peace = machen, macht, gemacht
    .object = es allen
    .rest = recht
goal-put_right = vertragen, verträgt, vertragen
    .object = { $subject-self }
    .rest = wieder mit { $target-dat }
goal-shut_out = aus|schließen, schließt, geschlossen
    .object = { $target }
    .act = yes
goal-start_rumour = reden, redet, geredet
    .rest = schlecht über { $target }
    .act = yes
goal-take_credit = an|geben, gibt, gegeben
    .rest = vor { $target-dat }
    .act = yes
goal-set_straight = sagen, sagt, gesagt
    .rest = die Wahrheit
    .act = yes

# The teacher in this story is a man.
goal-tell_teacher = sagen, sagt, gesagt
    .object = es
    .rest = einem Lehrer
    .denied = keinem Lehrer
    .act = yes
goal-tell_teacher-2 = reden, redet, geredet
    .rest = mit einem Lehrer
    .denied = mit keinem Lehrer

## Scenes

scene-invitations = Die Einladungen
    .intro = Priya feiert bald Geburtstag. Sie hat einen Stapel goldene Umschläge in der Hand.
scene-reading_corner = In der Leseecke
    .intro = Maya verbringt die Pause in der Bücherei. Herr Okafor sortiert dort Bücher.
scene-bedtime = Schlafenszeit
    .intro = Maya sagt, sie hat Bauchweh und kann morgen nicht zur Schule. Papa setzt sich zu ihr ans Bett.
scene-card_game = Ein Kartenspiel
    .intro = Noah mischt die Karten. Ihm fehlt noch jemand zum Mitspielen.
scene-saved_seat = Da ist besetzt
    .intro = Maya trägt ihr Tablett zu ihrem Tisch. Dort hält Chloe schon die ganze Woche Plätze besetzt.
scene-skipping = Seilspringen
    .intro = Maya ist mit dem Springseil dran. Am anderen Ende vom Schulhof wird auch gespielt.
scene-poster_project = Das Plakat
    .intro = Die Klasse bastelt Plakate über Wale. Maya ist in Chloes Gruppe gelandet.
scene-dance_practice = Tanzprobe
    .intro = Die Klasse übt einen Tanz für das Schulfest. Maya steht in der ersten Reihe.
scene-same_bus = Derselbe Bus
    .intro = Maya und Chloe haben beide den Bus verpasst. Sonst ist niemand mehr da.
scene-lockers = Bei den Schließfächern
    .intro = Maya räumt ihre Sachen ins Schließfach. Falls Chloe wieder anfängt, hat sie eine Antwort parat.
scene-short_cut = Die Abkürzung
    .intro = Maya nimmt die Abkürzung durch den Park. Auf dem Weg stehen Chloe und Grace. In den Jackentaschen ballt Maya die Fäuste.
scene-dad_comes_in = Papa kommt mit
    .intro = Heute winkt Papa nicht nur aus dem Auto. Er will mit Herrn Okafor sprechen.
scene-quietly_now = Ganz leise
    .intro = Chloe hat schon einmal Ärger bekommen. Sie wartet, bis Herr Okafor aus dem Raum ist.
scene-room_for_two = Platz für zwei
    .intro = Maya schaut sich in der Mensa um. Heute winkt ihr jemand zu.
scene-the_notebook = Das Notizheft
    .intro = Chloe hat Ärger bekommen, aber sie hört nicht auf. Maya hat für Herrn Okafor alles aufgeschrieben.
scene-pancakes = Pfannkuchen
    .intro = Papa hat Pfannkuchen gemacht. Sonst isst Maya vier. Heute schafft sie nicht mal einen.
scene-grace_waits = Grace wartet
    .intro = Grace war den ganzen Tag sehr still. Nach dem Essen wartet sie auf Maya.
scene-party_talk = Alle reden von der Feier
    .intro = Alle überlegen, was sie zu Priyas Feier anziehen.
scene-partners = Sucht euch jemanden
    .intro = Für Fußball sollen alle zu zweit zusammengehen. Herr Okafor holt noch die Hütchen aus der Turnhalle.
scene-walking_home = Der Heimweg
    .intro = Früher ist Maya immer mit Priya nach Hause gegangen. Heute holt Priya sie ein, als wäre nichts gewesen.
scene-the_bench = Die Bank
    .intro = Maya sitzt mit einem Buch auf der Bank und zählt die Minuten bis zum Klingeln.
scene-back_at_the_table = Wieder am Tisch
    .intro = Heute hält niemand Plätze besetzt. Priya rückt ein Stück zur Seite.
scene-chloe_stays = Chloe bleibt noch
    .intro = Die Klasse ist fast leer. Chloe macht ihr Mäppchen immer wieder auf und zu.
scene-long_rope = Kein Getuschel
    .intro = Es ist Pause, und niemand tuschelt. Maya holt ihr Springseil heraus.
scene-the_party = Die Feier
    .intro = An Priyas Tür hängen Luftballons. Maya klingelt.
scene-kites = Drachenwetter
    .intro = Es ist windig, und Noah hat einen Drachen mit in den Park gebracht.

## Endings

ending-invited_after_all = Doch noch eingeladen
    .text = Chloe hat aufgehört, und Priya hat Maya noch einmal eingeladen. Der goldene Umschlag hängt jetzt an Mayas Wand.
    .forward = Auch Freundinnen machen Fehler und können sie wiedergutmachen. Wenn wieder jemand ausgeschlossen wird, macht Maya als Erste Platz.
ending-room_to_breathe = Aufatmen
    .text = Das Tuscheln hat aufgehört. Wegen der Feier ist Maya noch traurig, und das darf sie auch sein.
    .forward = Maya war nie schuld daran. Sie kann Priya sagen, wie das für sie war. Und sie kann Zeit mit Kindern verbringen, die nett zu ihr sind.
ending-grown_ups_know = Die Erwachsenen wissen Bescheid
    .text = Chloe hat noch nicht aufgehört. Aber Herr Okafor weiß jetzt Bescheid, und er nimmt es ernst.
    .forward = Tuscheln bekommen Lehrer oft nicht mit. Deshalb schreibt Maya auf, was passiert, und sagt es ihm wieder. So oft, wie es nötig ist.
ending-dad_knows = Papa weiß Bescheid
    .text = Chloe hat noch nicht aufgehört. Aber Maya hat es Papa erzählt, und ihr Bauchweh ist schon etwas besser.
    .forward = Als Nächstes reden die beiden mit Herrn Okafor. Es ist nie zu spät, es jemandem zu sagen.
ending-real_friend = Echte Freundschaft
    .text = Chloe tuschelt immer noch. Aber Maya sitzt jetzt nicht mehr allein, und das ist viel wert.
    .forward = Jetzt können sie zusammen zu Herrn Okafor gehen. Jemanden absichtlich auszuschließen ist auch Mobbing, und das will er wissen.
ending-keep_going = Es ist noch nicht vorbei
    .text = Chloe hat nicht aufgehört. Daran ist Maya nicht schuld, und du auch nicht. Du warst für sie da, und das war wichtig.
    .forward = Niemand muss das allein schaffen. Maya kann mit Papa oder mit Herrn Okafor reden. Oder sie fragt Noah, ob er mit ihr Karten spielt.
