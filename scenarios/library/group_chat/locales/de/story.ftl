story-title = Yusuf und der Klassenchat
story-blurb = Ein einziges peinliches Foto, und jetzt hört Yusufs Handy nicht mehr auf zu brummen.
story-questions =
    Yusuf hat die Nachrichten später gelesen, ganz allein. Was ist daran anders, als sie zu hören?
    Finn hat nur gelacht, und Hana hat nur mitgelesen. Haben sie mitgemacht?
    Wann ist es in Ordnung, ein Foto von jemand anderem zu posten?
    Warum hat Yusuf vielleicht Angst, es seiner Mama zu sagen?
    Welchen Rat habt ihr gegeben? Was ist danach passiert?
    Wie kann man in euren Apps eine Nachricht speichern, blockieren und melden?
    Welche drei Regeln wünscht ihr euch für einen Klassenchat?

person-mum = Mama
person-mr_berg = Herr Berg
    .acc = Herrn Berg
    .dat = Herrn Berg
    .poss = Herrn Bergs
place-game_chat = im Spiele-Chat
    .to = in den Spiele-Chat
    .name = Spiele-Chat

## Actions and goals

action-post_photo = verschicken, verschickt, verschickt
    .rest = ein peinliches Foto von { $target-dat }
    .denied = kein peinliches Foto von { $target-dat }
line-post_photo =
    Guckt euch { $target-name } an! Voll auf die Nase!
    Das Foto des Jahres, mit { $target-name }!
line-post_photo-tessa =
    Guckt euch { $target-name } an! Voll auf die Nase! Das gibt so viele Likes.
    Das Foto des Jahres, mit { $target-name }! Na, jetzt antwortet ihr mir, oder?
    .when = by tessa
    .about = photo
action-repost_photo = verschicken, verschickt, verschickt
    .object = das Foto von { $target-dat }
    .rest = noch mal
line-repost_photo =
    Hier noch mal für alle, die es verpasst haben.
    Ich muss es immer wieder angucken. Ihr auch?
    Jetzt mit Zoom auf sein Gesicht!
line-repost_photo-tessa = Dafür will ich mehr Likes. Hier noch mal!
    .when = by tessa
    .about = photo
action-post_sticker = verschicken, verschickt, verschickt
    .rest = einen gemeinen Sticker von { $target-dat }
    .denied = keinen gemeinen Sticker von { $target-dat }
line-post_sticker =
    Den könnt ihr immer nehmen, wenn was schiefgeht.
    Ich habe einen neuen Sticker gemacht. Ratet mal, von wem!
line-post_sticker-ears = Guckt mal, ich habe ihm Hasenohren gemalt!
    .about = photo
line-post_sticker-pilot = Neuer Sticker: { $target-name }, der Bruchpilot!
    .about = falling
action-forward_photo = weiter|schicken, schickt, geschickt
    .object = das Bild von { $target-dat }
line-forward_photo =
    Das muss die andere Klasse sehen!
    Das schicke ich meinem Cousin.
line-forward_photo-finn = Ein Klick, und weg damit. Ist ja nur ein Bild!
    .when = by finn
    .about = photo
action-object_to_photo = stellen, stellt, gestellt
    .object = { $subject-self }
    .rest = auf { $target-poss_e } Seite
line-object_to_photo =
    Hat { $target-name } dir das erlaubt?
    Er ist nicht mal da. Das ist unfair.
action-ask_to_delete = bitten, bittet, gebeten
    .object = { $target }
    .tail = , das Foto zu löschen
    .when = not done
action-ask_to_delete-2 = sagen, sagt, gesagt
    .object = { $target-dat }
    .tail = , dass { $target-pronoun-nom } das Foto löschen { target-shall }
    .when = done
line-ask_to_delete =
    Bitte lösch das Foto.
    Nimm das Foto raus. Das habe ich dir nie erlaubt!
line-ask_to_delete-again = Ich habe dich schon mal gebeten. Bitte lösch das Foto.
    .when = again
action-refuse_to_delete = weigern, weigert, geweigert
    .object = { $subject-self }
    .tail = , das Foto zu löschen
    .when = not done
action-refuse_to_delete-2 = wollen
    .object = das Foto
    .rest = löschen
    .negated = yes
action-refuse_to_delete-3 = sagen, sagt, gesagt
    .rest = Nein
    .when = after ask_to_delete, done, not now
line-refuse_to_delete =
    Vergiss es. Ich will sehen, wie viele Likes es bekommt.
    Ich habe das Foto gemacht. Also bestimme ich darüber.
action-leave_note = schreiben, schreibt, geschrieben
    .object = { $target-dat }
    .rest = eine nette Nachricht
    .denied = keine nette Nachricht
line-leave_note =
    Wenn du das liest, { $target-name }: Ich finde das nicht lustig.
    Ausschalten war eine gute Idee. Wir sehen uns in der Schule, { $target-name }!
    Kopf hoch, { $target-name }. Jeder fällt mal hin.
action-save_messages = speichern, speichert, gespeichert
    .object = die Nachrichten
action-delete_photo = löschen, löscht, gelöscht
    .object = das Foto von { $target-dat }
line-delete_photo =
    Ich habe das Foto gelöscht. Die anderen habe ich auch darum gebeten.
    Das Foto ist weg. Ich hätte es nicht verschicken sollen.
action-clench_fists = ballen, ballt, geballt
    .object = die Fäuste
action-log_off = zu|machen, macht, gemacht
    .object = den Chat

action-post_pet = verschicken, verschickt, verschickt
    .rest = ein Katzenvideo
    .denied = kein Katzenvideo
line-post_pet =
    Wartet, gleich fällt er vom Sofa!
    Diese Katze kann den Kühlschrank aufmachen!
line-post_pet-hana =
    Das ist Krümel. Sie glaubt, sie passt in die Schachtel.
    Krümel kämpft mit einer Socke. Die Socke gewinnt.
    .when = by hana
    .about = cat
line-post_pet-zoe = Der Kater meiner Tante fährt auf dem Saugroboter!
    .when = by zoe
    .about = cat
line-post_pet-yusuf = Die Katze von nebenan hat mir bei den Hausaufgaben geholfen.
    .when = by yusuf
    .about = cat
action-send_heart = schicken, schickt, geschickt
    .object = { $target-dat }
    .rest = ein Herz
    .denied = kein Herz
line-send_heart =
    Wie süß! Mehr davon!
    Ich habe es schon fünfmal angeguckt.
action-ask_homework = fragen, fragt, gefragt
    .rest = nach den Hausaufgaben
line-ask_homework =
    Welche Seite sollen wir lesen?
    War das Seite zwölf oder Seite zwanzig?
action-name_page = helfen, hilft, geholfen
    .object = { $target-dat }
    .rest = bei den Hausaufgaben
line-name_page =
    Seite zwölf. Die mit dem Vulkan.
    Zwölf! Und die letzte Aufgabe dürfen wir weglassen.
action-build_castle = bauen, baut, gebaut
    .rest = im Spiel eine Burg
    .denied = im Spiel keine Burg
line-build_castle =
    Guckt mal, sie hat eine Rutsche statt einer Treppe!
    Im Burggraben sind Haie. Aber nette.

# These also have to make sense on a screen.
action-look_away = raus|halten, hält, gehalten
    .object = { $subject-self }
    .when = not done
action-look_away-2 = sagen, sagt, gesagt
    .rest = dazu
    .denied = nichts dazu
    .negated = yes
action-watch = tun, tut, getan
    .rest = nichts
    .denied = etwas
line-mock =
    Oh, da ist ja { $target-name }. Alle mal klatschen!
    Du bist die Lachnummer der Klasse, { $target-name }!
line-mock-clumsy = Vorsicht, { $target-name }, fall nicht über deine Füße!
    .about = clumsiness
line-mock-fall =
    Da ist ja unser Meister im Sackhüpfen!
    Hüpf, hüpf, platsch!
    Zeig noch mal deine berühmte Bauchlandung, { $target-name }!
    Wie schmeckt der Rasen, { $target-name }?
    .about = falling
line-mock-tessa = Daumen hoch, wenn { $target-name } der größte Tollpatsch der Klasse ist!
    .when = by tessa, at class_chat
    .about = clumsiness
line-mock-homework = Ist dir die Seitenzahl bei der Bauchlandung aus dem Kopf gefallen?
    .when = you did ask_homework
    .about = falling
line-mock-castle = Schöne Burg. Fall bloß nicht runter!
    .when = you did build_castle
    .about = falling
line-mock-ball = Vorsicht mit dem Ball, { $target-name }. Meine Kamera ist schon an!
    .when = you did kick_ball
    .about = photo
line-insult =
    Du bist so ein Baby.
    Du bist so peinlich.
line-insult-clumsy = Du bist so ein Tollpatsch, { $target-name }.
    .about = clumsiness
line-insult-pilot = Bruchpilot! Bruchpilot!
    .about = falling
line-threaten =
    Wehe, du sagst was!
    Na warte.
line-threaten-photo =
    Ich habe noch mehr Fotos.
    Ich kann es auch an die ganze Schule schicken.
    .about = photo
line-hit_back =
    Hör endlich auf!
    Mir reicht es!
line-hit_back-photo = Das ist für das Foto!
    .about = photo
line-tell_on =
    { $other-nom } schreibt dauernd Sachen über mich.
    Es geht um { $other }. Das passiert immer wieder.
    .adult =
        Sehen Sie mal, was { $other-nom } über Yusuf schreibt.
        Es geht um { $other } und den Klassenchat. Yusuf schläft kaum noch.
line-tease =
    Bist du jetzt beleidigt, { $target-name }?
    Verstehst du keinen Spaß?
line-tease-fall = Na, heute schon hingefallen, { $target-name }?
    .about = falling
line-tease-tessa = Sag lieber Danke, { $target-name }. Ich habe dich berühmt gemacht!
    .when = by tessa
    .about = photo
line-tease-silent = Warum so still, { $target-name }?
    .when = after ignore or go_quiet

goal-get_laughs = bringen, bringt, gebracht
    .object = alle
    .rest = zum Lachen
goal-get_rid_of_photo = los|werden, wird, geworden
    .object = das Foto
    .aux = sein
goal-take_it_down = löschen, löscht, gelöscht
    .object = das Foto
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
    .rest = in Ruhe mit Tessa
    .when = alone

## Advice for a chat

goal-block = blockieren, blockiert, blockiert
    .object = { $target }
    .act = yes
goal-block-2 = blockieren, blockiert, blockiert
    .object = Tessa
    .when = alone
action-block = blockieren, blockiert, blockiert
    .object = { $target }
line-block =
    Der Klasse kannst du noch schreiben. Aber mir nicht mehr.
    Das muss ich nicht lesen. Blockiert!
action-write_in_vain = versuchen, versucht, versucht
    .tail = , { $target-dat } noch mal zu schreiben
line-write_in_vain =
    Hallo? Warum kommen meine Nachrichten nicht an?
    Hast du mich blockiert? Wem soll ich denn jetzt schreiben?

goal-leave_group = verlassen, verlässt, verlassen
    .object = die Gruppe
    .act = yes
action-leave_group = verlassen, verlässt, verlassen
    .object = die Gruppe
    .when = not done
action-leave_group-2 = raus|gehen, geht, gegangen
    .aux = sein
    .rest = aus der Gruppe
    .when = done
line-leave_group =
    Ich gehe aus der Gruppe. Ich will das nicht mehr lesen.
    Mir reicht es. Ich bin raus.

goal-report_online = melden, meldet, gemeldet
    .object = die gemeinen Nachrichten
    .act = yes
action-report_online = melden, meldet, gemeldet
    .object = die gemeinen Nachrichten
action-get_warning = bekommen, bekommt, bekommen
    .rest = eine Warnung von der App
    .denied = keine Warnung von der App
line-get_warning =
    Die App sagt, ich halte mich nicht an die Regeln. Wer hat mich gemeldet?
    Eine Warnung? Können die wirklich mein Konto sperren?
line-get_warning-again =
    Noch eine Warnung! So macht das keinen Spaß mehr.
    Nicht schon wieder! Wer meldet mich denn dauernd?
    .when = again

goal-keep_evidence = speichern, speichert, gespeichert
    .object = die Nachrichten
    .rest = als Beweis
    .act = yes
action-show_messages = zeigen, zeigt, gezeigt
    .object = { $target-dat } die Nachrichten von { $other-dat }
line-show_messages =
    Ich habe Screenshots gemacht. Hier steht alles.
    Ich habe alles gespeichert, was { $other-nom } geschrieben hat. Hier ist es.
action-confront = vor|lesen, liest, gelesen
    .object = { $target-dat } die gespeicherten Nachrichten
line-confront =
    Ich habe gesehen, was du geschrieben hast, { $target-name }. Das ist kein Spaß.
    Das sind deine eigenen Worte, { $target-name }. Würdest du sie auch laut sagen?

## Lines for particular people and moments

line-joke-photo =
    Ich bin nicht gefallen. Ich habe den Rasen geprüft!
    Letzter im Rennen, aber Erster im Fliegen!
    .when = by yusuf
    .about = falling
line-joke-posted = Das ist meine Schokoladenseite! Wer will ein Autogramm?
    .when = after posting
    .about = photo

line-make_excuse-tessa =
    Aber das hat so viele Likes bekommen! Den Leuten gefällt es.
    Wenn ich normale Sachen schreibe, antwortet ja keiner.
    .when = by tessa

line-open_up-tessa =
    Auf meine Nachrichten hat nie jemand geantwortet. Bei deinem Foto plötzlich alle. Ich wollte nicht, dass das aufhört.
    Ich habe nur noch die Likes gezählt. Das war, als hätte ich Freunde. An dich habe ich gar nicht gedacht.
    .when = by tessa
line-open_up-finn = Auf dem Bildschirm war alles wie ein Spiel. Ich habe vergessen, dass du das wirklich liest.
    .when = by finn

line-laugh_at-finn =
    Haha! Wie im Zeichentrickfilm!
    Haha! Das ist besser als jedes Spiel!
    .when = by finn

line-cheer_on-finn = Zehn Punkte für { $target-name }! Nächstes Level!
    .when = by finn

line-have_doubts-finn = Moment. Für Yusuf ist das gar kein Spiel, oder?
    .when = by finn

line-draw_picture-yusuf = Das ist der Plan für meine nächste Burg. Sie hat neun Türme!
    .when = by yusuf
    .about = castle

line-compliment-castle =
    Das ist die beste Burg, die ich je gesehen habe!
    Wie hast du das gebaut, { $target-name }?
    .when = you did build_castle
    .about = castle

line-ask_to_play-castle = Willst du mit mir bauen, { $target-name }?
    .when = i did build_castle

line-play_with-castle =
    Ich baue die Brücke, und du machst den Turm!
    Ich bin unterwegs, mit einem Wagen voller Steine!
    .when = you did build_castle

line-tell_story-hana = Ich habe den Pinsel in den Tee getunkt und das Malwasser getrunken.
    .when = by hana
line-tell_story-hana_cat =
    Unsere Katze ist in die Wanne gefallen. Sie sah aus wie ein Wischmopp.
    Unsere Katze ist über die Tastatur gelaufen und hat Opa geschrieben!
    .when = by hana
    .about = cat
line-tell_story-zoe =
    Meine Tante ist in Hausschuhen zur Arbeit gefahren. In denen mit Ohren!
    Ich habe mit Schwimmbrille Zwiebeln geschnitten. Das klappt!
    .when = by zoe
line-tell_story-zoe_robot = Ich habe einen Roboter zum Aufräumen gebaut. Er ist unters Bett gefahren und dort geblieben.
    .when = by zoe
    .about = robot
line-tell_story-yusuf = Ich habe eine Burg gebaut und die Tür vergessen. Ich war drin!
    .when = by yusuf
    .about = castle
line-tell_story-finn = Ich wollte den Toaster mit meinem Controller anhalten.
    .when = by finn
    .about = game

line-share_news-hana_picture = Ein Bild von mir hängt jetzt in der Stadtbücherei!
    .when = by hana
    .about = drawing
line-share_news-hana_comic = Ich habe einen Comic über unsere Katze gemalt. Mit zwölf Seiten!
    .when = by hana
    .about = cat
line-share_news-hana_sunflower = Meine Sonnenblume ist jetzt größer als ich.
    .when = by hana
    .about = sunflower
line-share_news-zoe_pool = Ich bin im Schwimmbad vom Turm gesprungen. Mit offenen Augen!
    .when = by zoe
    .about = swimming
line-share_news-zoe_robot = Mein Roboter kann jetzt um die Ecke fahren!
    .when = by zoe
    .about = robot
line-share_news-zoe_stars = Ich habe durch ein Fernrohr die Ringe vom Saturn gesehen!
    .when = by zoe
    .about = stars
line-share_news-yusuf = Ich bin eine ganze Bahn getaucht!
    .when = by yusuf
    .about = swimming
line-share_news-finn = Ich habe endlich das letzte Level geschafft!
    .when = by finn
    .about = game

line-suggest_telling-zoe = Bei meiner Cousine war das auch so. Als sie es einem Erwachsenen gezeigt hat, wurde es besser.
    .when = by zoe

## Scenes

scene-the_photo = Das Foto
    .intro = Yusuf ist heute beim Sackhüpfen hingefallen, und Tessa hat ein Foto gemacht. Während er Hausaufgaben macht, geht es im Klassenchat los.
scene-before_the_bell = Vor dem Klingeln
    .intro = Yusuf ist früh in der Schule. Das Foto ist auf seinem Handy, und das Handy fühlt sich ganz schwer an.
scene-on_duty = Pausenaufsicht
    .intro = Herr Berg hat Aufsicht, drüben am Schultor. Er ist nicht im Klassenchat und hat das Foto nie gesehen.
scene-kitchen_table = Am Küchentisch
    .intro = Yusuf zuckt jedes Mal zusammen, wenn sein Handy brummt. Er hat Sorge, dass Mama es ihm wegnimmt, wenn sie es erfährt.
scene-new_message = Ein kleinerer Chat
    .intro = Hana und Zoe spielen online ein Bauspiel. Yusuf tippt eine Nachricht, löscht sie und tippt sie noch einmal.
scene-homework_question = Eine Frage zu den Hausaufgaben
    .intro = Yusuf hat vergessen, was sie aufhaben. Fragen kann er nur im Klassenchat.
scene-late_pings = Pling, pling, pling
    .intro = Es ist fast Schlafenszeit, und das Handy gibt keine Ruhe. Man kann es auch ausschalten.
scene-unread = Ungelesene Nachrichten
    .intro = Die kleine rote Zahl auf Yusufs Handy wird immer größer.
scene-stickers = Sticker
    .intro = Heute Abend sind alle online. Yusuf hat sich ein paar lustige Antworten überlegt.
scene-just_us = Nur zu zweit
    .intro = Yusuf schreibt Tessa so, dass sonst niemand mitlesen kann.
scene-capital_letters = Großbuchstaben
    .intro = Yusufs Daumen sind bereit. Egal, was er schreibt, die ganze Klasse wird es lesen.
scene-face_to_face = Auge in Auge
    .intro = In der Schule ist Tessa nicht nur ein Name auf dem Bildschirm. Gleich kommt sie durch die Tür.
scene-mum_at_school = Mama kommt zur Schule
    .intro = Mama hat das Handy nicht weggenommen. Sie will Herrn Berg die Nachrichten zeigen.
scene-phones_away = Mittagspause
    .intro = Tessa hat Ärger bekommen. Beim Essen sitzt sie am Nebentisch, das Handy in der Tasche.
scene-the_castle = Die Burg
    .intro = Yusuf hat im Spiel etwas gebaut. Er holt tief Luft und zeigt es der Klasse.
scene-new_proof = Immer noch nicht vorbei
    .intro = Tessa hat Ärger bekommen, aber sie hört nicht auf. Yusuf bleibt nach der Stunde bei Herrn Berg.
scene-under_the_pillow = Unter dem Kissen
    .intro = Yusuf hat sein Handy unters Kissen gelegt, aber er hört es trotzdem. Mama klopft an die Tür.
scene-everyone_knows = Alle haben es gesehen
    .intro = In der Pause hüpfen zwei Kinder herum und kichern. Yusuf kennt sie nicht einmal.
scene-trip_plans = Pläne für den Ausflug
    .intro = Die Klasse macht aus, wer im Bus neben wem sitzt.
scene-while_he_swims = Während Yusuf schwimmt
    .intro = Yusufs Handy liegt im Schwimmbad im Spind. Der Chat läuft ohne ihn weiter, bis er aus dem Wasser kommt.
scene-on_the_bus = An der Haltestelle
    .intro = Yusuf wartet mit Hana auf den Bus. Sein Handy hat er ganz unten in die Tasche gesteckt.
scene-cat_videos = Nur Katzenvideos
    .intro = Yusuf öffnet den Chat und kneift dabei ein Auge zu. Es sind nur Katzenvideos.
scene-tessa_is_typing = Tessa schreibt
    .intro = Drei Punkte tauchen auf, verschwinden und tauchen wieder auf.
scene-sports_day = Wieder auf dem Sportplatz
    .intro = Hier ist Yusuf hingefallen. Heute redet niemand mehr davon.
scene-no_phones = Ganz ohne Handy
    .intro = Zoe hat gefragt, wer mit in den Park kommt. Yusuf lässt sein Handy zu Hause.
scene-a_favour = Eine Bitte
    .intro = Hana und Zoe sind schon früh in der Klasse. Tessa ist noch nicht da. Jetzt kann Yusuf in Ruhe fragen.
scene-two_minutes = Zwei Minuten
    .intro = Der Flur ist fast leer, und Tessa ist nirgends zu sehen. Yusuf hat sich die Worte gut überlegt.
scene-in_company = Nicht allein
    .intro = Es ist Pause. Hana und Zoe stehen bei der Bank, und Herr Berg hat am Tor Aufsicht.
scene-club_day = Im Erfinder-Verein
    .intro = Nach der Schule trifft sich der Erfinder-Verein in der Klasse. Alle Handys bleiben in den Taschen.
scene-only_for_him = Eine Nachricht nur für Yusuf
    .intro = Diesmal schreibt Tessa nur an Yusuf. Er hat nachgesehen, wo der Knopf zum Blockieren ist.
scene-the_little_flag = Die kleine Fahne
    .intro = Neben jeder Nachricht ist eine kleine Fahne. Damit sagt man den Leuten von der App, dass etwas nicht stimmt.
scene-proof = Beweise
    .intro = Nachrichten kann man löschen, aber ein Screenshot bleibt. Yusuf weiß jetzt, welche Tasten er drücken muss.
scene-the_way_out = Der Ausgang
    .intro = Ganz unten im Menü steht „Gruppe verlassen“. Yusuf hat heute schon dreimal daraufgeschaut.
scene-missed = Ohne den Klassenchat
    .intro = Yusufs Handy ist jetzt still, und die Katzenvideos fehlen ihm. Aber es gibt ja noch das Bauspiel.

## Endings

ending-photo_gone = Das Foto ist weg
    .text = Tessa hat aufgehört und das Foto gelöscht. Yusuf erschrickt nicht mehr, wenn sein Handy brummt.
    .forward = Das ist eine gute Regel für jeden Chat: erst fragen, dann ein Foto posten. Falls es wieder passiert, speichert Yusuf alles und zeigt es einem Erwachsenen.
ending-quiet_phone = Das Handy ist still
    .text = Die gemeinen Nachrichten haben aufgehört. Das Foto steht noch irgendwo im Chat, aber niemand redet mehr davon.
    .forward = Yusuf war nie schuld daran. Er ist auf dem Foto, also darf er mitbestimmen. Als Nächstes können Mama oder Herr Berg dafür sorgen, dass es gelöscht wird.
ending-grown_ups_know = Die Erwachsenen wissen Bescheid
    .text = Ob Tessa aufhört, weiß noch niemand. Aber Herr Berg weiß jetzt Bescheid, und er bleibt dran.
    .forward = Yusuf speichert jede neue Nachricht, antwortet nicht und zeigt sie ihm. Manchmal muss man es öfter sagen.
ending-mum_knows = Mama weiß Bescheid
    .text = Tessa hat noch nicht aufgehört. Aber Yusuf hat es Mama erzählt, und sie hat ihm das Handy nicht weggenommen. Sie hält zu ihm.
    .forward = Zusammen können sie Herrn Berg die Nachrichten zeigen, so oft es nötig ist. Es ist nie zu spät, es jemandem zu sagen.
ending-someone_writes = Jemand schreibt zurück
    .text = Tessa ist im Chat immer noch gemein. Aber jetzt bekommt Yusuf auch Nachrichten, über die er sich freut.
    .forward = Zusammen können sie die gemeinen Nachrichten speichern, melden und Herrn Berg zeigen.
ending-keep_going = Es ist noch nicht vorbei
    .text = Auch wenn im Chat mal Ruhe ist, fängt es wieder an. Daran ist Yusuf nicht schuld, und du auch nicht. Er war froh, dass er mit dir reden konnte.
    .forward = Niemand muss damit allein bleiben. Yusuf kann die Nachrichten speichern, Tessa blockieren und alles Mama oder Herrn Berg zeigen.
