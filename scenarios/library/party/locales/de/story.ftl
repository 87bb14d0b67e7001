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

goal-invite_guest = ein|laden, lädt, geladen
    .object = { $target }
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
goal-start_rumour = reden, redet, geredet
    .rest = schlecht über { $target }
goal-take_credit = an|geben, gibt, gegeben
    .rest = vor { $target-dat }
goal-set_straight = sagen, sagt, gesagt
    .rest = die Wahrheit

# The teacher in this story is a man.
goal-tell_teacher = sagen, sagt, gesagt
    .object = es
    .rest = einem Lehrer
    .denied = keinem Lehrer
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
    .intro = Maya trägt ihr Tablett zu ihrem Tisch. Chloe legt eine Tasche auf den letzten Stuhl.
scene-skipping = Seilspringen
    .intro = Die Mädchen springen Seil. Am anderen Ende vom Schulhof wird auch gespielt.
scene-poster_project = Das Plakat
    .intro = Die Klasse bastelt Plakate über Wale. Maya ist in Chloes Gruppe gelandet.
scene-dance_practice = Tanzprobe
    .intro = Alle drehen sich nach links. Maya dreht sich nach rechts.
scene-same_bus = Derselbe Bus
    .intro = Maya und Chloe haben beide den Bus verpasst. Sonst ist niemand mehr da.
scene-lockers = Bei den Schließfächern
    .intro = Maya hört es hinter sich kichern. Diesmal hat sie sich eine Antwort zurechtgelegt.
scene-short_cut = Die Abkürzung
    .intro = Maya nimmt die Abkürzung durch den Park. In den Jackentaschen ballt sie die Fäuste.
scene-dad_comes_in = Papa kommt mit
    .intro = Heute winkt Papa nicht nur aus dem Auto. Er will mit Herrn Okafor sprechen.
scene-quietly_now = Ganz leise
    .intro = Chloe hat schon einmal Ärger bekommen. Sie wartet, bis Herr Okafor aus dem Raum ist.
scene-grace_waits = Grace wartet
    .intro = Grace war den ganzen Tag sehr still. Nach dem Essen wartet sie auf Maya.
scene-party_talk = Alle reden von der Feier
    .intro = Alle überlegen, was sie zu Priyas Feier anziehen.
scene-partners = Sucht euch jemanden
    .intro = Für den Wettlauf sollen alle zu zweit zusammengehen. Herr Okafor holt noch die Hütchen.
scene-walking_home = Der Heimweg
    .intro = Früher ist Maya immer mit Priya nach Hause gegangen. Heute ist Chloe auch dabei.
scene-the_bench = Die Bank
    .intro = Maya sitzt auf der Bank und zählt die Minuten bis zum Klingeln.
scene-back_at_the_table = Wieder am Tisch
    .intro = Heute liegt keine Tasche auf dem Stuhl. Priya rückt ein Stück zur Seite.
scene-chloe_stays = Chloe bleibt noch
    .intro = Die Klasse ist fast leer. Chloe macht ihr Mäppchen immer wieder auf und zu.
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
ending-real_friend = Echte Freundschaft
    .text = Chloe tuschelt immer noch. Aber Maya sitzt jetzt nicht mehr allein, und das ist viel wert.
    .forward = Jetzt können sie zusammen zu Herrn Okafor gehen. Jemanden absichtlich auszuschließen ist auch Mobbing, und das will er wissen.
ending-keep_going = Es ist noch nicht vorbei
    .text = Chloe hat nicht aufgehört. Daran ist Maya nicht schuld, und du auch nicht. Du warst für sie da, und das war wichtig.
    .forward = Niemand muss das allein schaffen. Maya kann mit Papa oder mit Herrn Okafor reden. Oder sie fragt Noah, ob er mit ihr Karten spielt.
