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

action-climb_rope = runter|rutschen, rutscht, gerutscht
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
    Hast du dich im Dunkeln angezogen?
    Oh, ich bin { $target-name }, ich bin ja so schlau!
line-mock-new = He, Neuer! Hast du dich verlaufen?
    .about = being_new
line-mock-glasses = Schöne Brille, { $target-name }. Ist die von deiner Oma?
    .about = glasses
line-mock-hair = Sind das Haare, oder ist das ein Vogelnest?
    .about = hair
line-mock-freckles = Bleib bloß weg. Sommersprossen sind ansteckend!
    .about = freckles
line-mock-luke = Was für ein Zwerg! Mein großer Bruder würde dich umpusten.
    .when = by luke
    .about = size
line-mock-rope =
    Habt ihr das gesehen? Er kam runter wie eine nasse Socke!
    Nach oben, { $target-name }! Man klettert nach oben!
    .when = you did climb_rope
    .about = rope
line-mock-ball = Das soll Fußball sein? Meine Oma schießt fester!
    .when = you did kick_ball
    .about = ball
line-mock-ball_size = Vorsicht, { $target-name }. Der Ball ist ja größer als du!
    .when = you did kick_ball
    .about = size
line-mock-drawing = Das soll ein Drache sein? Sieht aus wie ein kranker Frosch!
    .when = you did draw_picture
    .about = drawing
line-mock-tune = Was ist das für ein Lärm? Pfeift da ein Teekessel?
    .when = you did whistle
    .about = tune
line-mock-book = Liest du schon wieder? Sind Bücher deine einzigen Freunde?
    .when = you did read_book
    .about = book
line-tease =
    Na, weinst du jetzt gleich?
    Oh, da wird ja jemand rot!
    Soll ich deine Mami holen, { $target-name }?
    Piep, piep, kleine Maus!
line-tease-old_school = Vermisst du deine alte Schule? Du Armer!
    .about = old_school
line-tease-luke = Heul doch. Mein Bruder sagt, nur Babys heulen.
    .when = by luke
line-tease-rope = Soll ich dir eine Leiter holen, { $target-name }?
    .when = you did climb_rope
    .about = rope
line-insult =
    Du bist so ein Baby, { $target-name }.
    Du bist so komisch.
    Lahme Ente! Lahme Ente!
line-insult-hair = Aus dem Weg, Karottenkopf.
    .about = hair
line-insult-glasses = Na, du Brillenschlange?
    .about = glasses
line-insult-luke = Du Weichling. Bei meinem Bruder würdest du keinen Tag durchhalten.
    .when = by luke
line-insult-size = Zwerg! So nennt mein Bruder solche wie dich.
    .when = by luke
    .about = size
line-insult-rope = Puddingarme! Puddingarme!
    .when = you did climb_rope
    .about = rope
line-tell_on =
    { $other-nom } ist richtig gemein.
    Es geht um { $other }. Das passiert immer wieder.
    .adult =
        { $other-nom } ärgert John immer wieder. Es geht ihm gar nicht gut.
        Es geht um { $other }. John hat Angst vor den Pausen.

goal-keep_away = gehen, geht, gegangen
    .aux = sein
    .rest = irgendwohin
    .tail = , wo es ruhig ist
    .act = yes
goal-talk_to_bully-3 = reden, redet, geredet
    .rest = in Ruhe mit Luke
    .when = alone

## Lines for particular people and moments

line-draw_picture-john =
    Jetzt fehlen meinem Drachen nur noch die Flügel.
    Dieser Drache spuckt blaues Feuer.
    .when = by john

line-joke-rope = Das war meine Feuerwehr-Übung. Runter bin ich der Schnellste!
    .when = i did climb_rope

line-make_excuse-luke =
    Mein Bruder macht das dauernd mit mir. Das ist normal.
    Ist doch nur Spaß. Das sagt mein Bruder auch immer.
    .when = by luke

line-open_up-luke =
    Mein großer Bruder ärgert mich dauernd. Ich wollte auch mal der Große sein. An dir lag es nie.
    Mein Bruder nennt mich jeden Tag Zwerg. Ich hasse das, und dann war ich genauso zu dir.
    .when = by luke
line-open_up-sam = Bevor du kamst, hat Luke mich geärgert. Ich hatte Angst, dass ich wieder dran bin.
    .when = by sam

line-laugh_at-sam =
    Haha! Zum Glück bin ich das nicht!
    Haha! Das ist lustig, oder, Luke?
    .when = by sam

line-cheer_on-sam = Der war gut, { $target-name }! Du bist der Beste!
    .when = by sam

line-have_doubts-sam = Äh ... ich weiß, wie sich das anfühlt. Vielleicht reicht es jetzt.
    .when = by sam

line-apologise_to-sam = Tut mir leid, dass ich gelacht habe. Ich war nur froh, dass es nicht mich trifft.
    .when = by sam

line-tell_story-rabbit =
    Mein Kaninchen ist heute Nacht ausgebüxt. Es hat im Gummistiefel geschlafen!
    Mein Kaninchen hat meine Hausaufgaben gefressen. Wirklich! Keiner glaubt mir.
    .when = by ollie
    .about = rabbit
line-tell_story-snails = Ich habe ein Schneckenrennen gemacht. Die Schnellste ist kurz vorm Ziel eingeschlafen.
    .when = by ollie
    .about = snails
line-tell_story-brother =
    Mein kleiner Bruder wollte Oma einen Pfannkuchen mit der Post schicken.
    Mein kleiner Bruder hat ein Bonbon eingepflanzt. Er gießt es jeden Tag!
    .when = by amira
    .about = little_brother
line-tell_story-judo = Ich habe mich beim Judo so tief verbeugt, dass ich umgefallen bin.
    .when = by amira
    .about = judo
line-tell_story-john = Beim Umzug habe ich alle Schuhe eingepackt. Ich musste in Hausschuhen fahren!
    .when = by john
    .about = the_move
line-tell_story-sam = Ich habe den ganzen Morgen meine Kappe gesucht. Ich hatte sie auf!
    .when = by sam
    .about = cap

line-share_news-birds = Direkt vor meinem Fenster ist ein Vogelnest. Mit drei Küken!
    .when = by ollie
    .about = birds
line-share_news-hedgehog = Unter unserem Schuppen wohnt jetzt ein Igel.
    .when = by ollie
    .about = hedgehog
line-share_news-tadpoles = Meine Kaulquappen haben jetzt Beine!
    .when = by ollie
    .about = tadpoles
line-share_news-judo = Ich habe beim Judo den gelben Gürtel geschafft!
    .when = by amira
    .about = judo
line-share_news-handstand = Ich kann jetzt Handstand. Fast zwei Sekunden lang.
    .when = by amira
    .about = handstand
line-share_news-brother = Ich habe meinem kleinen Bruder das Radfahren beigebracht!
    .when = by amira
    .about = little_brother
line-share_news-john = Von meinem neuen Zimmer aus sehe ich die Züge!
    .when = by john
    .about = trains
line-share_news-sam = Ich habe eine Rampe für mein Skateboard gebaut!
    .when = by sam
    .about = skateboard

line-suggest_telling-amira = Meine Judo-Trainerin sagt: Wer stark ist, holt Hilfe. Geh zu einem Erwachsenen!
    .when = by amira

## Scenes

scene-first_break = Die erste Pause
    .intro = Es ist Johns erste Woche an der neuen Schule. Er hat seinen Ball dabei. Vielleicht will ja jemand mitspielen.
scene-after_class = Nach der Stunde
    .intro = Die anderen sind schon draußen. John packt ganz langsam ein. Frau Patel sitzt noch am Pult.
scene-early_bird = Vor dem Klingeln
    .intro = John ist heute früh in der Schule. Frau Patel steht drüben am Tor. Von dort hört sie nichts.
scene-rainy_break = Regenpause
    .intro = Es regnet, also bleiben alle drinnen. Ollie und Amira haben ein Spiel aus dem Schrank geholt.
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
    .intro = Luke hat Ärger bekommen. In der Pause schaut er sich um, ob eine Lehrerin in der Nähe ist.
scene-no_teacher = Wo ist Frau Patel?
    .intro = Frau Patel weiß jetzt von Luke. Aber heute ist auf dem Schulhof keine Aufsicht zu sehen.
scene-side_by_side = Seite an Seite
    .intro = Heute wartet am Klettergerüst jemand auf John.
scene-once_more = Immer noch nicht vorbei
    .intro = Luke hat Ärger bekommen, aber er hört nicht auf. John bleibt nach der Stunde bei Frau Patel.
scene-washing_up = Beim Abwasch
    .intro = Mama spült, und John trocknet ab. Er hat schon ewig denselben Teller in der Hand.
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
    .intro = Die Klasse isst heute im Park. John legt seine Jacke ins Gras und macht die Brotdose auf.
scene-kickabout = Eine Runde kicken
    .intro = Die Sonne scheint, und John hat wieder seinen Ball dabei.
scene-a_favour = Eine Bitte
    .intro = Ollie und Amira sind schon früh in der Klasse. Luke ist noch nicht da. Jetzt kann John in Ruhe fragen.
scene-two_minutes = Zwei Minuten
    .intro = Der Flur ist fast leer, und Luke ist nirgends zu sehen. John hat sich die Worte gut überlegt.
scene-in_company = Nicht allein
    .intro = Es ist Pause. Ollie und Amira stehen bei der Bank, und Frau Patel hat am Tor Aufsicht.
scene-club_day = Im Fußballverein
    .intro = Nach der Schule trainiert ein Fußballverein auf dem Sportplatz. John kennt dort nur ein Kind, und das ist nicht Luke.

## Endings

ending-new_start = Ein neuer Anfang
    .text = Luke hat aufgehört, und er hat sich entschuldigt. Freunde müssen die beiden nicht werden. Aber John geht jetzt ohne Bauchweh zur Schule.
    .forward = John war nie schuld daran. Falls es wieder losgeht, kann er es einem Erwachsenen sagen, dem er vertraut. Das kannst du auch.
ending-left_alone = Endlich Ruhe
    .text = Luke lässt John jetzt in Ruhe. Die Pause ist wieder zum Spielen da.
    .forward = John achtet jetzt darauf, ob andere Kinder allein herumstehen. Ein nettes Wort kann viel ausmachen.
ending-grown_ups_know = Die Erwachsenen wissen Bescheid
    .text = Ob Luke aufhört, weiß noch niemand. Aber Frau Patel weiß jetzt Bescheid, und sie bleibt dran.
    .forward = Manchmal muss man es öfter sagen. John sagt es jedes Mal einem Erwachsenen, bis es aufhört. Das ist kein Petzen.
ending-mum_knows = Mama weiß Bescheid
    .text = Luke hat noch nicht aufgehört. Aber John hat es Mama erzählt, und heute schläft er so gut wie lange nicht.
    .forward = Zusammen können sie damit zu Frau Patel gehen, so oft es nötig ist. Es ist nie zu spät, es jemandem zu sagen.
ending-not_alone = Nicht mehr allein
    .text = Luke ist manchmal noch gemein. Aber John ist jetzt nicht mehr allein, und das macht die Tage viel besser.
    .forward = Jetzt können sie zusammen zu einer Lehrerin gehen. Zu zweit ist das leichter.
ending-keep_going = Es ist noch nicht vorbei
    .text = Auch wenn Luke mal Ruhe gibt, fängt es wieder an. Daran ist John nicht schuld, und du auch nicht. Du hast zugehört, und das hat gutgetan.
    .forward = Niemand muss allein damit fertig werden. Morgen kann John mit Frau Patel oder mit Mama reden. Oder er sucht sich jemanden für die Pause.
