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
action-repost_photo = verschicken, verschickt, verschickt
    .object = das Foto von { $target-dat }
    .rest = noch einmal
line-repost_photo =
    Hier noch mal für alle, die es verpasst haben.
    Ich muss es immer wieder angucken. Ihr auch?
    Jetzt mit Zoom auf sein Gesicht!
action-post_sticker = verschicken, verschickt, verschickt
    .rest = einen gemeinen Sticker von { $target-dat }
    .denied = keinen gemeinen Sticker von { $target-dat }
line-post_sticker =
    Guckt mal, ich habe ihm Hasenohren gemalt!
    Neuer Sticker: { $target-name }, der Kartoffelsack!
    Den könnt ihr immer nehmen, wenn was schiefgeht.
action-forward_photo = weiter|schicken, schickt, geschickt
    .object = das Bild von { $target-dat }
line-forward_photo =
    Das muss die andere Klasse sehen!
    Das schicke ich meinem Cousin.
action-object_to_photo = ein|setzen, setzt, gesetzt
    .object = { $subject-self }
    .rest = für { $target }
line-object_to_photo =
    Hat { $target-name } dir das erlaubt?
    Er ist nicht mal da. Das ist unfair.
action-ask_to_delete = bitten, bittet, gebeten
    .object = { $target }
    .tail = , das Foto zu löschen
line-ask_to_delete =
    Bitte lösch das.
    Das habe ich dir nie erlaubt!
action-refuse_to_delete = weigern, weigert, geweigert
    .object = { $subject-self }
line-refuse_to_delete =
    Vergiss es. Das finden doch alle lustig.
    Ich habe es gemacht. Also darf ich damit machen, was ich will.
action-leave_note = schreiben, schreibt, geschrieben
    .object = { $target-dat }
    .rest = eine nette Nachricht
    .denied = keine nette Nachricht
line-leave_note =
    Wenn du das liest, { $target-name }: Ich finde das nicht lustig.
    Ausschalten war eine gute Idee. Bis morgen, { $target-name }!
    Schlaf gut, { $target-name }. Jeder fällt mal hin.
action-save_messages = speichern, speichert, gespeichert
    .object = die Nachrichten
action-delete_photo = löschen, löscht, gelöscht
    .object = das Foto von { $target-dat }
line-delete_photo =
    Ich habe das Foto gelöscht. Die anderen sollen das auch machen.
    Das Foto ist weg. Ich hätte es nicht verschicken sollen.
action-clench_fists = ballen, ballt, geballt
    .object = die Fäuste
action-log_off = schließen, schließt, geschlossen
    .object = den Chat

action-post_pet = verschicken, verschickt, verschickt
    .rest = ein Katzenvideo
    .denied = kein Katzenvideo
line-post_pet =
    Das ist Krümel. Sie glaubt, sie passt in die Schachtel.
    Wartet, gleich fällt er vom Sofa!
    Unsere Katze kann jetzt den Kühlschrank aufmachen. Hilfe.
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
action-look_away = bleiben, bleibt, geblieben
    .aux = sein
    .rest = still
action-look_away-2 = raus|halten, hält, gehalten
    .object = { $subject-self }
action-watch = tun, tut, getan
    .rest = nichts
    .denied = etwas
line-mock =
    Vorsicht, { $target-name }, fall nicht über deine Füße!
    Da ist ja unser Meister im Sackhüpfen!
    Hüpf, hüpf, platsch!
    Hat jemand einen Sack? { $target-name } will noch mal!
    Wie schmeckt der Rasen, { $target-name }?
line-insult =
    Du bist so ein Tollpatsch, { $target-name }.
    Du bist so ein Baby.
    Kartoffelsack! Kartoffelsack!
    Du bist so peinlich.
line-threaten =
    Ich habe noch mehr Fotos.
    Ich kann es auch an die ganze Schule schicken.
    Wehe, du sagst was!
line-play_with =
    Du bist dran, { $target-name }!
    Wir beide, ein Team!
    Gut gemacht!
line-hit_back =
    Lösch das endlich!
    Mal sehen, wie dir das gefällt!
line-tell_on =
    { $other-nom } schreibt dauernd Sachen über mich.
    Es geht um { $other }. Das passiert immer wieder.
    .adult =
        Sehen Sie mal, was { $other-nom } über Yusuf schreibt. Wir haben alles gespeichert.
        Es geht um { $other } und den Klassenchat. Yusuf schläft kaum noch.
line-tease =
    Bist du jetzt beleidigt, { $target-name }?
    Verstehst du keinen Spaß?
    Warum so still, { $target-name }?

goal-get_laughs = bringen, bringt, gebracht
    .object = alle
    .rest = zum Lachen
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

## Scenes

scene-the_photo = Das Foto
    .intro = Yusuf ist heute beim Sackhüpfen hingefallen, und Tessa hat ein Foto gemacht. Während er Hausaufgaben macht, geht es im Klassenchat los.
scene-before_the_bell = Vor dem Klingeln
    .intro = Yusuf ist früh in der Schule. Er hat die Nachrichten gespeichert, und sein Handy fühlt sich ganz schwer an.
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
scene-phones_away = Unter dem Tisch
    .intro = Tessa hat schon einmal Ärger bekommen. Beim Essen wandern die Handys unter dem Tisch herum.
scene-the_castle = Die Burg
    .intro = Yusuf hat im Spiel etwas gebaut. Diesmal traut er sich, es der Klasse zu zeigen.
scene-new_proof = Noch einmal sagen
    .intro = Tessa hat Ärger bekommen, aber sie hört nicht auf. Yusuf bleibt nach der Stunde bei Herrn Berg.
scene-under_the_pillow = Unter dem Kissen
    .intro = Yusuf hat sein Handy unters Kissen gelegt, aber er hört es trotzdem. Mama klopft an die Tür.
scene-everyone_knows = Alle haben es gesehen
    .intro = In der Pause hüpfen zwei Kinder herum und kichern. Yusuf kennt sie nicht einmal.
scene-trip_plans = Pläne für den Ausflug
    .intro = Die Klasse macht aus, wer im Bus neben wem sitzt.
scene-while_he_swims = Während Yusuf schwimmt
    .intro = Yusufs Handy liegt im Schwimmbad im Spind. Der Chat läuft ohne ihn weiter.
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

## Endings

ending-photo_gone = Das Foto ist weg
    .text = Tessa hat aufgehört und das Foto gelöscht. Yusuf erschrickt nicht mehr, wenn sein Handy brummt.
    .forward = Die Klasse hat eine neue Regel: erst fragen, dann ein Foto posten. Falls es wieder passiert, speichert Yusuf alles und zeigt es einem Erwachsenen.
ending-quiet_phone = Das Handy ist still
    .text = Die gemeinen Nachrichten haben aufgehört. Das Foto steht noch irgendwo im Chat, aber niemand redet mehr davon.
    .forward = Yusuf war nie schuld daran. Ein Erwachsener kann ihm helfen, das Foto löschen zu lassen. Schließlich ist er darauf zu sehen.
ending-grown_ups_know = Die Erwachsenen wissen Bescheid
    .text = Tessa hat noch nicht aufgehört. Aber Herr Berg hat die Nachrichten gesehen, und er bleibt dran.
    .forward = Yusuf speichert jede neue Nachricht, antwortet nicht und zeigt sie ihm. Manchmal muss man es öfter sagen.
ending-mum_knows = Mama weiß Bescheid
    .text = Tessa hat noch nicht aufgehört. Aber Yusuf hat es Mama erzählt, und sie hat ihm das Handy nicht weggenommen. Sie hält zu ihm.
    .forward = Als Nächstes zeigen die beiden Herrn Berg die Nachrichten. Es ist nie zu spät, es jemandem zu sagen.
ending-someone_writes = Jemand schreibt zurück
    .text = Tessa ist im Chat immer noch gemein. Aber jetzt bekommt Yusuf auch Nachrichten, über die er sich freut.
    .forward = Zusammen können sie die gemeinen Nachrichten speichern, melden und Herrn Berg zeigen.
ending-keep_going = Es ist noch nicht vorbei
    .text = Tessa hat nicht aufgehört. Daran ist Yusuf nicht schuld, und du auch nicht. Er war froh, dass er mit dir reden konnte.
    .forward = Niemand muss damit allein bleiben. Yusuf kann die Nachrichten speichern, Tessa blockieren und alles Mama oder Herrn Berg zeigen.
