story-title = John und der Schulhof
story-blurb = John ist neu in der Klasse, und Luke lässt ihn nicht in Ruhe. Was soll er tun?
story-questions =
    Wie ging es John nach der ersten Pause? Woran habt ihr das gemerkt?
    Welchen Rat habt ihr gegeben? Was ist danach passiert?
    Warum nimmt sich John manchmal etwas vor und tut es dann doch nicht?
    Was haben Sam und Ollie gemacht, als Luke gemein war? Was hätten sie noch tun können?
    Was ist der Unterschied zwischen Petzen und Hilfe holen?
    Derselbe Rat klappt nicht immer. Was könnte John noch versuchen?
    Zu wem könnt ihr an unserer Schule gehen?

person-mum = Mama
person-ms_patel = Frau Patel

goal-keep_away = gehen, geht, gegangen
    .aux = sein
    .rest = an einen ruhigen Ort
goal-make_amends = entschuldigen, entschuldigt, entschuldigt
    .object = { $subject-self }
    .rest = bei { $target-dat }

## Scenes

scene-first_break = Die erste Pause
    .intro = Es ist Johns erste Woche an der neuen Schule. Er hat seinen Ball dabei. Vielleicht will ja jemand mitspielen.
scene-after_class = Nach der Stunde
    .intro = Die anderen sind schon draußen. John packt ganz langsam ein. Frau Patel sitzt noch am Pult.
scene-at_home = Zu Hause
    .intro = John hat sein Abendbrot kaum angerührt. Mama hat es gemerkt.
scene-lunch_table = Ein freier Platz
    .intro = Beim Mittagessen ist neben Ollie und Amira noch ein Platz frei. John holt tief Luft.
scene-lunch_queue = In der Schlange
    .intro = John wartet auf einen Tisch. Luke und Sam drängeln sich direkt hinter ihn.
scene-bus_stop = An der Haltestelle
    .intro = Der Bus kommt und kommt nicht. Bis zur nächsten Haltestelle ist es nicht weit.
scene-art_lesson = Das Drachenbild
    .intro = John malt einen Drachen. Frau Patel holt gerade neue Farbe.
scene-gym_lesson = Am Kletterseil
    .intro = John ist gerade das ganze Kletterseil heruntergerutscht. Alle haben es gesehen.
scene-luke_alone = Luke allein
    .intro = Luke sitzt im Park auf der Schaukel. Diesmal ist niemand bei ihm.
scene-by_the_pegs = An der Garderobe
    .intro = John hängt seine Jacke auf. Er hat den ganzen Abend überlegt, was er sagen könnte.
scene-way_to_school = Auf dem Schulweg
    .intro = John ist fast an der Schule. Da sieht er, wer an der Ecke wartet.
scene-at_the_gate = Am Schultor
    .intro = Heute bringt Mama John bis zur Schule. Frau Patel steht am Tor.
scene-on_duty = Guckt jemand?
    .intro = Luke hat schon einmal Ärger bekommen. In der Pause schaut er sich um, ob eine Lehrerin in der Nähe ist.
scene-payback = Luke hat es nicht vergessen
    .intro = Die Schule ist aus. Luke wartet am Tor. Er ist immer noch sauer.
scene-another_break = Wieder Pause
    .intro = Es klingelt zur Pause. John setzt seine neue Mütze auf und geht nach draußen.
scene-missing_bag = Wo ist die Tasche?
    .intro = Der Vormittag war blöd. John stellt seine Tasche ab, nur ganz kurz.
scene-picking_teams = Mannschaften wählen
    .intro = Die Klasse will Fußball spielen. John wurde noch nicht gewählt.
scene-way_home = Auf dem Heimweg
    .intro = John und Ollie wohnen in derselben Straße. Luke leider auch.
scene-not_again = Schon wieder raus
    .intro = John steht am Rand des Schulhofs. Hinter ihm ist die Tür zur Bücherei offen.
scene-good_morning = Ein guter Morgen
    .intro = John kommt in die Klasse. Luke schaut kurz hoch und liest dann weiter.
scene-a_word = Luke will etwas sagen
    .intro = Luke bleibt im Flur vor John stehen. Er schaut auf seine Schuhe.
scene-kickabout = Eine Runde kicken
    .intro = Die Sonne scheint, und John hat wieder seinen Ball dabei.

## Endings

ending-new_start = Ein neuer Anfang
    .text = Luke hat aufgehört, und er hat sich entschuldigt. Freunde müssen die beiden nicht werden. Aber John geht jetzt ohne Bauchweh zur Schule.
    .forward = John war nie schuld daran. Falls es wieder losgeht, kann er es einem Erwachsenen sagen, dem er vertraut. Das kannst du auch.
ending-left_alone = Endlich Ruhe
    .text = Luke lässt John jetzt in Ruhe. Die Pause ist wieder zum Spielen da.
    .forward = John achtet jetzt darauf, ob andere Kinder allein herumstehen. Ein nettes Wort kann viel ausmachen.
ending-grown_ups_know = Die Erwachsenen wissen Bescheid
    .text = Luke hat noch nicht aufgehört. Aber Frau Patel weiß jetzt Bescheid, und sie bleibt dran.
    .forward = Manchmal muss man es öfter sagen. John sagt es ihr jedes Mal, bis es aufhört. Das ist kein Petzen.
ending-not_alone = Nicht mehr allein
    .text = Luke ist manchmal noch gemein. Aber John ist jetzt nicht mehr allein, und das macht die Tage viel besser.
    .forward = Jetzt können sie zusammen zu einer Lehrerin gehen. Zu zweit ist das leichter.
ending-keep_going = Es ist noch nicht vorbei
    .text = Luke hat nicht aufgehört. Daran ist John nicht schuld, und du auch nicht. Du hast zugehört, und das hat gutgetan.
    .forward = Niemand muss allein damit fertig werden. Morgen kann John mit Frau Patel oder mit Mama reden. Oder er sucht sich jemanden für die Pause.
