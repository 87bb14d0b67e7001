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

## Actions and goals

action-climb_rope = herunter|rutschen, rutscht, gerutscht
    .aux = sein
    .rest = das ganze Seil
line-climb_rope =
    Gleich bin ich oben ... huch!
    Ich schaffe das, ich schaffe das ... oh nein!
action-whistle = pfeifen, pfeift, gepfiffen
    .rest = ein Lied
    .denied = kein Lied
action-look_for = suchen, sucht, gesucht
    .thing = { $thing-of-subject }
line-look_for =
    Eben war sie noch hier! Hat sie jemand gesehen?
    Oh nein. Da ist mein Schlüssel drin!
action-find = finden, findet, gefunden
    .thing = { $thing-of-target }
line-find =
    Ich hab sie! Sie war hinter der Heizung.
    Hier ist sie, unter den ganzen Jacken!

line-mock =
    Guckt mal, der Neue! Hast du dich verlaufen?
    Schöne Brille, { $target-name }. Ist die von deiner Oma?
    Hast du dich im Dunkeln angezogen?
    Sind das Haare, oder ist das ein Vogelnest?
    Guckt mal, ich bin { $target-name }, ich bin ja so schlau!
    Vorsicht, Leute. Sommersprossen sind ansteckend!
line-tease =
    Na, weinst du jetzt gleich?
    Vermisst du deine alte Schule? Du Armer!
    Oh, da wird ja jemand rot!
    Soll ich deine Mami holen, { $target-name }?
    Was? Lauter, kleine Maus!
line-insult =
    Aus dem Weg, Karottenkopf.
    Du bist so ein Baby, { $target-name }.
    Na, du Brillenschlange?
    Du bist so komisch.
    Lahme Ente! Lahme Ente!
line-tell_on =
    Es gibt Ärger mit { $other-dat }.
    Es geht um { $other }. Das passiert immer wieder.
    .adult =
        { $other-nom } ärgert John immer wieder. Es geht ihm gar nicht gut.
        Es geht um { $other }. John hat Angst vor den Pausen.

goal-keep_away = gehen, geht, gegangen
    .aux = sein
    .rest = an einen ruhigen Ort
    .act = yes
goal-make_amends = entschuldigen, entschuldigt, entschuldigt
    .object = { $subject-self }
    .rest = bei { $target-dat }
    .act = yes

## Scenes

scene-first_break = Die erste Pause
    .intro = Es ist Johns erste Woche an der neuen Schule. Er hat seinen Ball dabei. Vielleicht will ja jemand mitspielen.
scene-after_class = Nach der Stunde
    .intro = Die anderen sind schon draußen. John packt ganz langsam ein. Frau Patel sitzt noch am Pult.
scene-at_home = Zu Hause
    .intro = John hat sein Abendbrot kaum angerührt. Mama hat es gemerkt.
scene-lunch_table = Ein freier Platz
    .intro = Beim Mittagessen ist neben Ollie und Amira noch ein Platz frei. Die beiden haben Karten dabei.
scene-lunch_queue = In der Schlange
    .intro = John und Amira stehen ganz hinten in der Schlange. Es geht nur langsam voran.
scene-bus_stop = An der Haltestelle
    .intro = Der Bus kommt und kommt nicht. Bis zur nächsten Haltestelle ist es nicht weit.
scene-art_lesson = Das Drachenbild
    .intro = John malt einen Drachen. Frau Patel holt gerade neue Farbe.
scene-gym_lesson = Am Kletterseil
    .intro = John ist am Kletterseil dran. Alle schauen zu.
scene-luke_alone = Luke allein
    .intro = Luke sitzt im Park auf der Schaukel. Diesmal ist niemand bei ihm.
scene-by_the_pegs = An der Garderobe
    .intro = John hängt seine Jacke auf. Er hat den ganzen Abend überlegt, was er sagen könnte.
scene-way_to_school = Auf dem Schulweg
    .intro = John ist fast an der Schule. Es kommt nur noch die Ecke, an der Luke oft wartet.
scene-at_the_gate = Am Schultor
    .intro = Heute bringt Mama John bis zur Schule. Frau Patel steht am Tor.
scene-on_duty = Guckt jemand?
    .intro = Luke hat schon einmal Ärger bekommen. In der Pause schaut er sich um, ob eine Lehrerin in der Nähe ist.
scene-no_teacher = Wo ist Frau Patel?
    .intro = Frau Patel hat gesagt, dass John immer zu ihr kommen kann. Heute ist auf dem Schulhof keine Aufsicht zu sehen.
scene-side_by_side = Seite an Seite
    .intro = Zum ersten Mal wartet am Klettergerüst jemand auf John.
scene-once_more = Noch einmal sagen
    .intro = Luke hat Ärger bekommen, aber er hört nicht auf. John bleibt nach der Stunde bei Frau Patel.
scene-washing_up = Beim Abwasch
    .intro = Mama spült, und John trocknet ab. Er reibt schon ewig denselben Teller.
scene-payback = Luke hat es nicht vergessen
    .intro = Die Schule ist aus. Luke hat John den ganzen Tag böse angeschaut. Er ist immer noch sauer.
scene-another_break = Wieder Pause
    .intro = Es klingelt zur Pause. John setzt seine neue Mütze auf und geht nach draußen.
scene-missing_bag = Wo ist die Tasche?
    .intro = John stellt seine Tasche ab und dreht sich um, nur ganz kurz.
scene-picking_teams = Mannschaften wählen
    .intro = Die Klasse will Fußball spielen. John wärmt sich auf und hofft, dass ihn jemand wählt.
scene-way_home = Auf dem Heimweg
    .intro = John und Ollie wohnen in derselben Straße. Luke leider auch.
scene-not_again = Schon wieder raus
    .intro = John steht am Rand des Schulhofs. Hinter ihm ist die Tür zur Bücherei offen.
scene-good_morning = Ein guter Morgen
    .intro = John kommt in die Klasse. Luke geht vorbei und sagt kein Wort.
scene-a_word = Luke will etwas sagen
    .intro = Luke bleibt im Flur vor John stehen. Er schaut auf seine Schuhe.
scene-picnic = Das Picknick
    .intro = Die Klasse isst heute im Park. John merkt, dass er wieder richtig Hunger hat.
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
ending-mum_knows = Mama weiß Bescheid
    .text = Luke hat noch nicht aufgehört. Aber John hat es Mama erzählt, und heute schläft er so gut wie lange nicht.
    .forward = Als Nächstes reden die beiden mit Frau Patel. Es ist nie zu spät, es jemandem zu sagen.
ending-not_alone = Nicht mehr allein
    .text = Luke ist manchmal noch gemein. Aber John ist jetzt nicht mehr allein, und das macht die Tage viel besser.
    .forward = Jetzt können sie zusammen zu einer Lehrerin gehen. Zu zweit ist das leichter.
ending-keep_going = Es ist noch nicht vorbei
    .text = Luke hat nicht aufgehört. Daran ist John nicht schuld, und du auch nicht. Du hast zugehört, und das hat gutgetan.
    .forward = Niemand muss allein damit fertig werden. Morgen kann John mit Frau Patel oder mit Mama reden. Oder er sucht sich jemanden für die Pause.
