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
action-accept = zu|sagen, sagt, gesagt
    .object = { $target-dat }
    .when = not done
action-accept-2 = sagen, sagt, gesagt
    .rest = gleich Ja
    .when = done
line-accept =
    Ja, gern! Ich freue mich schon so!
    Echt? Na klar komme ich!
action-hesitate = zögern, zögert, gezögert
    .when = not done
action-hesitate-2 = wollen
    .object = das
    .adverb = erst
    .negated = yes
line-hesitate =
    Aber sie ist doch meine Freundin ...
    Ich habe sie aber schon gefragt.
    Könnt ihr nicht beide kommen?
action-insist = machen, macht, gemacht
    .object = { $target-dat }
    .rest = Druck
    .denied = keinen Druck
line-insist =
    Sie oder ich, { $target-name }.
    Dann kommt auch sonst keiner. Dafür sorge ich.
line-insist-chloe =
    Sie oder ich, { $target-name }. Wer ist deine beste Freundin?
    Immer nimmst du sie! Jetzt bin ich mal dran.
    .when = by chloe
    .about = best_friend
action-protest = versuchen, versucht, versucht
    .tail = , { $target } zu überreden
line-protest =
    Aber du hast mich doch gerade erst eingeladen!
    Bitte, { $target-name }. Wir feiern Geburtstag doch immer zusammen.
    Aber ich war doch immer auf deinen Partys ...
line-exclude =
    Ich will dich nicht dabeihaben, { $target-name }.
    Hat jemand was gehört? Nein, ich auch nicht.
    Heute redet keiner mit { $target-name }, klar?
    Du gehörst nicht zu uns, { $target-name }.
line-exclude-chloe =
    Priya hat jetzt mich. Dich braucht sie nicht.
    Priya kann nur eine beste Freundin haben. Und das bist nicht du.
    .when = by chloe
    .about = best_friend
line-exclude-table =
    An diesen Tisch dürfen nur Leute, die ich mag.
    Da kannst du nicht sitzen. Da ist besetzt.
    .when = at canteen
    .about = seat
line-exclude-game = Mit { $target-name } spielt hier keiner. Das bestimme ich.
    .when = you did ask_to_play
line-exclude-rope = Du bist nicht mehr dran. Nie mehr.
    .when = you did skip_rope
    .about = rope
line-exclude-poster = Das Plakat machen wir ohne dich.
    .when = you did draw_picture
    .about = poster
line-exclude-dance = Geh nach hinten. In unserer Reihe wollen wir dich nicht.
    .when = you did dance
    .about = dancing
line-whisper_about =
    Guck nicht hin, aber da ist { $target-name }.
    Pst, sie hört zu. Ich erzähle es dir später.
line-whisper_about-party = Rate mal, wen keiner auf der Party haben will ...
    .about = birthday_party
line-whisper_about-clothes = Psst. Hast du gesehen, was die anhat?
    .about = clothes
line-whisper_about-chloe =
    Ich weiß nicht, was Priya an der findet.
    Die glaubt wohl, Priya gehört ihr.
    .when = by chloe
    .about = best_friend
line-mock =
    Guckt mal, ich bin { $target-name }, bitte seid meine Freunde!
    Guckt mal, { $target-name }! Was für ein Baby!
line-mock-jumper = Schöner Pulli, { $target-name }. Du siehst aus wie ein Textmarker.
    .about = clothes
line-mock-shoes = Hast du die Schuhe von einem Clown?
    .about = shoes
line-mock-dolls = Spielst du noch mit Puppen, { $target-name }?
    .about = dolls
line-mock-chloe = Priya hier, Priya da. Du läufst ihr nach wie ein Hündchen!
    .when = by chloe
    .about = best_friend
line-mock-dance = Kennst du links und rechts nicht, { $target-name }?
    .when = you did dance
    .about = dancing
line-mock-poster = Das soll ein Wal sein? Sieht aus wie eine Kartoffel.
    .when = you did draw_picture
    .about = whale
line-mock-rope = Du hopst wie eine kleine Ziege, { $target-name }!
    .when = you did skip_rope
    .about = rope
line-tease =
    Na, weinst du jetzt gleich?
    Oh, da ist ja jemand beleidigt!
line-tease-party =
    Was machst du am Samstag, { $target-name }? Zu Hause sitzen?
    Es gibt einen Schokobrunnen. Wäre ja schade, wenn du den verpasst.
    .about = birthday_party
line-tease-chloe = Priya mag mich jetzt am liebsten. Hat sie dir das nicht gesagt?
    .when = by chloe
    .about = best_friend
line-insult =
    Du bist so langweilig, { $target-name }.
    Du bist so ein Baby.
    Du bist so komisch.
    Klette! Klette!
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
    .when = not done
action-doubt_rumour-2 = wollen
    .object = das Gerücht
    .rest = glauben
    .negated = yes
line-doubt_rumour =
    Hat das jemand selbst gesehen? Nein? Na also.
    Das passt gar nicht zu ihr. Ich erzähle das nicht weiter.
action-boast_to = an|geben, gibt, gegeben
    .rest = vor { $target-dat }
    .when = not done
action-boast_to-2 = an|geben, gibt, gegeben
    .rest = vor { $target-dat }
    .when = done, now
action-boast_to-3 = verraten, verrät, verraten
    .object = { $target-dat }
    .tail = , dass das Gerücht nur ausgedacht ist
    .when = done, not now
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
    .when = now
action-give_present-2 = mit|bringen, bringt, gebracht
    .rest = ein Geschenk
    .denied = kein Geschenk
    .when = not now
line-give_present =
    Alles Gute! Das habe ich selbst gemacht.
    Alles Gute! Daran habe ich drei Abende gesessen.
action-unwrap = aus|packen, packt, gepackt
    .object = das Geschenk
line-unwrap =
    Ein Freundschaftsband! Ich bin so froh, dass du da bist.
    Ein Armband mit fünf Farben! Das ist so schön.

goal-invite_guest = ein|laden, lädt, geladen
    .object = { $target }
    .act = yes
goal-go_to_party = gehen, geht, gegangen
    .rest = zur Party
    .aux = sein
goal-spoil_party = machen, macht, gemacht
    .rest = alles kaputt
    .denied = nichts kaputt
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
goal-talk_to_bully-3 = reden, redet, geredet
    .rest = in Ruhe mit Chloe
    .when = alone

## Lines for particular people and moments

line-make_excuse-chloe =
    Priya darf ja wohl auch andere Freundinnen haben!
    Mich fragt ja auch keiner, ob ich mich allein fühle.
    .when = by chloe

line-open_up-chloe =
    Du und Priya, ihr wart immer so eng. Ich hatte Angst, dass für mich kein Platz ist.
    Ich wollte Priya für mich allein. Ich war eifersüchtig. Du kannst nichts dafür.
    .when = by chloe
line-open_up-grace = Letztes Jahr saß ich jeden Mittag allein. Dann durfte ich zu Chloe, und ich habe mich nie getraut, Nein zu sagen.
    .when = by grace
line-open_up-priya = Ich wollte keinen Streit, also habe ich nachgegeben. Das war falsch.
    .when = by priya

line-laugh_at-grace =
    Haha! Wenn Chloe das sagt, stimmt es.
    Haha! Ich darf mittags doch wieder neben dir sitzen, Chloe?
    .when = by grace

line-cheer_on-grace = Genau, { $target-name }. Du hast immer recht!
    .when = by grace

line-have_doubts-grace = Äh ... allein sein ist schlimm. Ich kenne das.
    .when = by grace

line-apologise_to-grace = Es tut mir leid, dass ich mitgemacht habe, { $target-name }.
    .when = by grace
line-apologise_to-priya = Es tut mir so leid, { $target-name }. Ich hätte zu dir halten sollen.
    .when = by priya

line-own_silence-priya = Das mit der Party tut mir so leid. Ich traue mich einfach nicht, Nein zu Chloe zu sagen.
    .when = by priya
    .about = birthday_party

line-joke-dance = Das ist ein neuer Tanz. Ihr wart alle falsch herum!
    .when = i did dance
    .about = dancing
line-joke-rumour = Ich und abschreiben? Dann hätte ich bessere Noten!
    .when = i did deny_rumour
    .about = copying

line-draw_picture-maya = Jetzt fehlt meinem Wal nur noch die Flosse.
    .when = by maya

line-ask_to_play-rope = Darf ich mitspringen, { $target-name }?
    .when = you did skip_rope
line-ask_to_play-kite = Darf ich auch mal die Schnur halten?
    .when = you did fly_kite
line-ask_to_play-cards = Spielen wir Karten, { $target-name }?
    .when = at library

line-play_with-rope = Spring rein! Eins, zwei, drei!
    .when = i did skip_rope
line-play_with-kite = Hier, nimm die Schnur. Gut festhalten!
    .when = i did fly_kite
line-play_with-cards = Ich teile aus. Sieben Karten für jeden!
    .when = at library

line-tell_story-wedding = Meine Oma hat auf einer Hochzeit so wild getanzt, dass ihr Schuh in der Torte gelandet ist!
    .when = by priya
    .about = gran
line-tell_story-sister = Meine Schwester redet im Schlaf. Letzte Nacht hat sie eine Pizza bestellt.
    .when = by priya
    .about = sister
line-tell_story-mixer = Ich habe den Deckel vom Mixer vergessen. Unsere Decke ist immer noch rosa!
    .when = by priya
    .about = baking
line-tell_story-dog = Unser Hund hat Angst vor seinem eigenen Schatten. Er bellt ihn an!
    .when = by noah
    .about = pet
line-tell_story-singing = Wenn mein Papa singt, schalte ich mein Hörgerät aus. Dann ist er richtig gut!
    .when = by noah
    .about = hearing_aid
line-tell_story-trick = Ich habe eine Karte weggezaubert. Ich finde sie bis heute nicht!
    .when = by noah
    .about = cards
line-tell_story-maya = Papa hat einen Pfannkuchen so hoch geworfen, dass er an der Lampe hing!
    .when = by maya
    .about = pancake
line-tell_story-grace = Ich habe so laut geniest, dass unser Hamster aus dem Rad gefallen ist.
    .when = by grace
    .about = pet

line-share_news-cake = Ich habe ganz allein eine Torte gebacken. Mit drei Schichten!
    .when = by priya
    .about = baking
line-share_news-cousin = Ich habe eine neue kleine Cousine. Sie hat meinen Finger festgehalten!
    .when = by priya
    .about = baby
line-share_news-bells = Meine Oma bringt mir einen Tanz mit Glöckchen bei!
    .when = by priya
    .about = gran
line-share_news-tent = Am Wochenende schlafe ich im Zelt. Im Wohnzimmer!
    .when = by noah
    .about = camping
line-share_news-cards = Ich habe ein Kartenhaus mit sechs Stockwerken gebaut!
    .when = by noah
    .about = cards
line-share_news-dog = Unser Hund kann jetzt Pfote geben!
    .when = by noah
    .about = pet
line-share_news-maya = Ich kann jetzt Armbänder mit fünf Farben knüpfen!
    .when = by maya
    .about = bracelet
line-share_news-grace = Ich durfte auf einem echten Pferd reiten!
    .when = by grace
    .about = horse

line-suggest_telling-noah = Ein paar Jungs haben früher nachgemacht, wie ich rede. Als ich es einem Lehrer gesagt habe, wurde es besser.
    .when = by noah

## Scenes

scene-invitations = Die Einladungen
    .intro = Priya feiert bald Geburtstag. Sie hat einen Stapel goldene Umschläge in der Hand.
scene-reading_corner = In der Leseecke
    .intro = Maya verbringt die Pause in der Bücherei. Herr Okafor sortiert dort Bücher.
scene-on_duty = Pausenaufsicht
    .intro = Herr Okafor hat Aufsicht, drüben am Schultor. Von dort hört er nicht, was auf dem Schulhof gesagt wird.
scene-bedtime = Schlafenszeit
    .intro = Maya sagt, sie hat Bauchweh und kann morgen nicht zur Schule. Papa setzt sich zu ihr ans Bett.
scene-card_game = Ein Kartenspiel
    .intro = Noah und Priya haben in der Bücherei ein Kartenspiel gefunden. An ihrem Tisch ist noch ein Stuhl frei.
scene-saved_seat = Da ist besetzt
    .intro = Maya trägt ihr Tablett zu ihrem Tisch. Chloe bestimmt gern, wer dort sitzen darf.
scene-skipping = Seilspringen
    .intro = Maya ist mit dem Springseil dran. Am anderen Ende vom Schulhof wird auch gespielt.
scene-poster_project = Das Plakat
    .intro = Die Klasse bastelt Plakate über Wale. Maya ist in Chloes Gruppe gelandet.
scene-dance_practice = Tanzprobe
    .intro = Die Klasse übt einen Tanz für das Schulfest. Maya steht in der ersten Reihe.
scene-same_bus = Derselbe Bus
    .intro = Maya und Chloe haben beide den Bus verpasst. Gerade ist sonst niemand da.
scene-lockers = Bei den Schließfächern
    .intro = Maya räumt ihre Sachen ins Schließfach. Falls Chloe wieder anfängt, hat sie eine Antwort parat.
scene-short_cut = Die Abkürzung
    .intro = Maya nimmt die Abkürzung durch den Park. Auf dem Weg stehen Chloe und Grace. In den Jackentaschen ballt Maya die Fäuste.
scene-dad_comes_in = Papa kommt mit
    .intro = Heute winkt Papa nicht nur aus dem Auto. Er will mit Herrn Okafor sprechen.
scene-quietly_now = Ganz leise
    .intro = Chloe hat Ärger bekommen. Jetzt ist Herr Okafor gerade aus dem Raum gegangen.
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
    .intro = Maya und Priya haben denselben Heimweg. Heute rennt Priya, um sie einzuholen.
scene-the_bench = Die Bank
    .intro = Maya sitzt mit einem Buch auf der Bank und zählt die Minuten bis zum Klingeln.
scene-back_at_the_table = Platz am Tisch
    .intro = In der Mensa riecht es nach Nudeln. Priya rückt für Maya ein Stück zur Seite.
scene-chloe_stays = Chloe bleibt noch
    .intro = Die Klasse ist fast leer. Chloe macht ihr Mäppchen immer wieder auf und zu.
scene-long_rope = Kein Getuschel
    .intro = Es ist Pause, und niemand tuschelt. Maya holt ihr Springseil heraus.
scene-the_party = Die Feier
    .intro = An Priyas Tür hängen Luftballons. Maya klingelt.
scene-kites = Drachenwetter
    .intro = Es ist windig, und Noah hat einen Drachen mit in den Park gebracht.
scene-a_favour = Eine Bitte
    .intro = Priya und Noah sind schon früh in der Klasse. Chloe ist noch nicht da. Jetzt kann Maya in Ruhe fragen.
scene-two_minutes = Zwei Minuten
    .intro = Der Flur ist fast leer, und Chloe ist nirgends zu sehen. Maya hat sich die Worte gut überlegt.
scene-in_company = Nicht allein
    .intro = Es ist Pause. Priya und Noah stehen bei der Bank, und Herr Okafor hat am Tor Aufsicht.
scene-club_day = Im Seilspring-Verein
    .intro = Der Seilspring-Verein übt heute in der Turnhalle. Maya steht lange vor der Tür. Dann geht sie hinein.

## Endings

ending-invited_after_all = Doch noch eingeladen
    .text = Chloe hat aufgehört, und Priya will Maya bei ihrer Feier dabeihaben. Der goldene Umschlag hängt jetzt an Mayas Wand.
    .forward = Auch Freundinnen machen Fehler und können sie wiedergutmachen. Wenn wieder jemand ausgeschlossen wird, macht Maya als Erste Platz.
ending-room_to_breathe = Aufatmen
    .text = Chloe lässt Maya jetzt in Ruhe. Wegen der Feier ist Maya noch traurig, und das darf sie auch sein.
    .forward = Maya war nie schuld daran. Sie kann Priya sagen, wie das für sie war. Und sie kann Zeit mit Kindern verbringen, die nett zu ihr sind.
ending-grown_ups_know = Die Erwachsenen wissen Bescheid
    .text = Ob Chloe aufhört, weiß noch niemand. Aber Herr Okafor weiß jetzt Bescheid, und er nimmt es ernst.
    .forward = Tuscheln bekommen Lehrer oft nicht mit. Deshalb schreibt Maya auf, was passiert, und sagt es einem Erwachsenen. So oft, wie es nötig ist.
ending-dad_knows = Papa weiß Bescheid
    .text = Chloe hat noch nicht aufgehört. Aber Maya hat es Papa erzählt, und ihr Bauchweh ist schon etwas besser.
    .forward = Zusammen können sie damit zu Herrn Okafor gehen, so oft es nötig ist. Es ist nie zu spät, es jemandem zu sagen.
ending-real_friend = Echte Freundschaft
    .text = Chloe ist manchmal noch gemein. Aber Maya sitzt jetzt nicht mehr allein, und das ist viel wert.
    .forward = Jetzt können sie zusammen zu Herrn Okafor gehen. Jemanden absichtlich auszuschließen ist auch Mobbing, und das will er wissen.
ending-keep_going = Es ist noch nicht vorbei
    .text = Auch wenn Chloe mal Ruhe gibt, fängt es wieder an. Daran ist Maya nicht schuld, und du auch nicht. Du warst für sie da, und das war wichtig.
    .forward = Niemand muss das allein schaffen. Maya kann mit Papa oder mit Herrn Okafor reden. Oder sie fragt Noah, ob er mit ihr Karten spielt.
