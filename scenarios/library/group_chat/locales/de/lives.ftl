## Yusuf

about-yusuf-age = Ich bin zehn. Das sind zwei ganze Hände!
    .more = Im September werde ich elf. Dann brauche ich noch einen Zeh dazu.
    .asked =
        wie alt bist du jetzt
        bist du zehn
        bist du älter als neun
        bist du schon zehn
        wann wirst du elf
about-yusuf-birthday = Ich habe am vierzehnten September Geburtstag. Letztes Mal hatte mein Kuchen vier Türme.
    .more = Der war mit Schokolade, und die Türme waren Eiswaffeln. Nächstes Mal wünsche ich mir Flossen.
    .asked =
        in welchem monat hast du geburtstag
        hast du im september geburtstag
        wie sah dein geburtstagskuchen aus
        hatte dein kuchen türme
        was wünschst du dir zum geburtstag
about-yusuf-school = Ich gehe in die vierte Klasse, zu Herrn Berg. Die meisten Fächer mag ich, und ich sitze am Fenster.
    .more = Wir sind fünfundzwanzig in der Klasse. Wie die Schule heißt, sage ich im Internet nicht.
    .asked =
        erzähl ein bisschen von deiner schule
        in welche klasse gehst du
        bei wem bist du in der klasse
        wie heißt deine schule
about-yusuf-subject = Am liebsten mag ich Mathe, wenn wir Formen machen. Das braucht man zum Bauen.
    .more = Kunst ist gut, wenn ich mein Lineal nehmen darf, und Deutsch geht so. Sport mag ich auch, solange keine Säcke dabei sind.
    .asked =
        welches fach magst du am liebsten
        magst du mathe
        warum magst du mathe
        magst du geometrie
        magst du kunst
        magst du sportunterricht
        magst du deutsch
about-yusuf-worst_subject = Musik mag ich am wenigsten. Beim Singen mache ich nur den Mund auf und zu, wie ein Fisch.
    .more = Im Kopf stimmen die Töne noch, und dann kommen sie falsch raus. Gut ist es nur, wenn ich die Trommel kriege.
    .asked =
        welches fach liegt dir gar nicht
        magst du den musikunterricht
        warum magst du das fach musik nicht
        singst du in der klasse mit
        was ist am singen so schlimm
about-yusuf-teacher = Mein Lehrer ist Herr Berg, und ich mag ihn. Er sucht oft seine Brille. Meistens hat er sie dabei auf.
    .more = Er ist vierundvierzig, hat einen blonden Bart und ist nicht sehr streng. Wenn man nach Vulkanen fragt, vergisst er den Test.
    .asked =
        wer unterrichtet eure klasse
        wer ist herr berg
        hat dein lehrer eine brille
        wie heißt dein lehrer
        ist dein lehrer streng
        wie alt ist dein lehrer
about-yusuf-family = Wir sind zu viert: Mama, Papa, meine kleine Schwester und ich. Beim Abendessen ist es ganz schön laut.
    .more = Dazu kommen zwei Onkel und fünf Cousins. Wenn alle da sind, esse ich auf der Treppe.
    .asked =
        wer gehört zu deiner familie
        mit wem wohnst du zusammen
        wie groß ist deine familie
        ist es bei euch laut
        hast du cousins
about-yusuf-siblings = Ich habe eine kleine Schwester und keinen Bruder. Sie ist fünf und klebt überall Sterne drauf. Sogar auf mich!
    .more = Sie heißt Elif und geht in den Kindergarten. Sie nervt ein bisschen, aber sie glaubt, ich kann alles.
    .asked =
        hast du brüder oder schwestern
        wie alt ist deine schwester
        wie ist deine kleine schwester so
        hast du einen bruder
        nervt deine schwester
        geht deine schwester zur schule
about-yusuf-mum = Meine Mama arbeitet in der Apotheke. Sie singt beim Kochen, und sie kann ganz fest drücken.
    .more = Sie heißt Aylin und ist achtunddreißig. Sie findet jeden verlorenen Schuh.
    .asked =
        was arbeitet deine mama
        wo arbeitet deine mama
        singt deine mama gern
        arbeitet deine mama in der apotheke
        wie heißt deine mama
        wie alt ist deine mama
about-yusuf-dad = Mein Papa ist Lokführer und muss oft abends arbeiten. Er legt mir kleine Zettel in die Brotdose.
    .more = Er heißt Murat und ist einundvierzig. Auf den Zetteln sind meistens schlechte Witze oder Züge.
    .asked =
        was arbeitet dein papa
        ist dein papa lokführer
        muss dein papa abends arbeiten
        wer schreibt die zettel in deiner brotdose
        wie heißt dein papa
        wie alt ist dein papa
about-yusuf-grandparents = Meine Oma wohnt in der Türkei, am Meer. Mein Opa ist gestorben, als ich acht war. Er hat früher echte Häuser gebaut.
    .more = Oma ist Mamas Mama und achtundsechzig. Wenn wir mit Video telefonieren, sehen wir meistens ihre Stirn.
    .asked =
        wo wohnt deine oma
        lebt deine oma in der türkei
        was war dein opa von beruf
        lebt dein opa noch
        wie alt ist deine oma
about-yusuf-home = Wir wohnen im dritten Stock. Bis zu unserer Wohnung sind es vierundfünfzig Stufen. Ich habe gezählt!
    .more = Einen Aufzug gibt es nicht und einen Garten auch nicht. Wir haben einen Balkon, aber da wohnen Mamas Tomaten.
    .asked =
        wie wohnt ihr denn
        in welchem stock wohnst du
        wie viele stufen sind es bis zu euch
        wohnst du weit oben
        habt ihr einen garten
about-yusuf-origin = Ich bin hier in der Stadt geboren und noch nie umgezogen. Mama ist als Kind aus der Türkei hergekommen.
    .more = Da war sie sieben, und Papa ist hier geboren, so wie ich. Wie die Stadt heißt, sage ich im Internet nicht.
    .asked =
        wo kommst du eigentlich her
        bist du hier geboren
        bist du schon mal umgezogen
        kommt deine mama aus der türkei
        wie heißt deine stadt
about-yusuf-room = Mein Zimmer ist winzig, aber ich habe es für mich allein. An den Wänden hängen lauter Pläne für Burgen.
    .more = Unter den Plänen sind die Wände blau. Es ist ziemlich ordentlich, bis auf die Sterne von meiner Schwester.
    .asked =
        ist dein zimmer groß
        hast du ein eigenes zimmer
        teilst du dein zimmer mit deiner schwester
        was hängt bei dir an der wand
        welche farbe hat dein zimmer
        ist dein zimmer aufgeräumt
about-yusuf-pets = Wir haben kein Haustier, weil Papa von Fell niesen muss. Aber wenn er arbeitet, besucht mich die Katze von nebenan.
    .more = Sie heißt Luna und ist grau mit weißen Pfoten. Ich hätte gern ein Aquarium, Fische haben ja kein Fell.
    .asked =
        habt ihr ein haustier
        warum habt ihr kein haustier
        ist dein papa allergisch
        hast du eine katze
        wie heißt die katze von nebenan
        hättest du gern ein haustier
about-yusuf-animal = Ich mag Haie am liebsten. Alle halten sie für böse, dabei sind die meisten scheu.
    .more = Danach kommen Katzen, und Hunde mag ich auch, nur muss Papa da niesen. Pferde sind okay, die brauchen die Ritter ja.
    .asked =
        welches tier magst du am liebsten
        magst du haie
        warum magst du haie
        sind haie nicht gefährlich
        magst du katzen
        magst du hunde
        magst du pferde
about-yusuf-hobbies = Ich baue Burgen in einem Spiel und gehe schwimmen. In der Pause übe ich Tricks mit dem Ball.
    .more = Am liebsten baue ich. Angefangen habe ich mit drei, mit einem Turm aus Zitronen.
    .asked =
        was macht dir so spaß
        was machst du in deiner freizeit
        ist bauen dein hobby
        was machst du gern nach der schule
        welches hobby magst du am liebsten
about-yusuf-sport = Schwimmen kann ich am besten. Im Wasser kann man nicht hinfallen! Fußball mag ich auch.
    .more = Im Verein bin ich, seit ich acht bin. Beim Fußball spiele ich hinten, und vom Basketball tun mir die Finger weh.
    .asked =
        welchen sport machst du
        schwimmst du gern
        warum magst du schwimmen
        magst du fußball
        auf welcher position spielst du
        magst du basketball
about-yusuf-team = Papa und ich sind für den Verein aus unserer Stadt. Der verliert fast immer, aber die Pommes sind gut.
    .more = Die spielen in Blau, und meine Onkel sind für Galatasaray. Messi oder Ronaldo, wir würden beide nehmen.
    .asked =
        für welche mannschaft bist du
        ist deine mannschaft gut
        mit wem guckst du fußball
        gewinnt dein verein auch mal
        magst du messi oder ronaldo
about-yusuf-games = Ich spiele meistens ein Spiel, in dem man mit Blöcken baut. Die Monster mag ich nicht, die schalte ich aus.
    .more = Es ist so ähnlich wie Minecraft, und das liebe ich auch. Roblox ist okay, und Fortnite darf ich nicht.
    .asked =
        welche spiele magst du
        spielst du videospiele
        gibt es monster in deinem spiel
        was zockst du am meisten
        spielst du minecraft
        spielst du roblox
        spielst du fortnite
about-yusuf-books = In meinem liebsten Buch sieht man Burgen von innen. Da sitzt sogar ein Ritter auf dem Klo!
    .more = Harry Potter mag ich auch, vor allem wegen dem Schloss. Und im Bus lese ich Comics.
    .asked =
        was liest du gern
        was ist dein lieblingsbuch
        hast du ein buch über burgen
        was sieht man in deinem burgenbuch
        magst du harry potter
about-yusuf-films = Ich gucke gern Filme über die Tiefsee. Und Videos, in denen Leute ganz schnell riesige Sachen bauen.
    .more = Mein liebster Film ist „Findet Nemo“, weil die Haie da nett sein wollen. Bei Star Wars gucke ich vor allem auf die Häuser.
    .asked =
        was guckst du gern
        welche videos guckst du
        magst du filme über die tiefsee
        guckst du videos übers bauen
        was ist dein lieblingsfilm
        magst du star wars
about-yusuf-music = Ich mag Musik mit vielen Trommeln. Mamas alte türkische Lieder sind auch gut, aber verrate ihr das nicht.
    .more = Einen liebsten Sänger habe ich nicht. Rap ist gut, da muss man keine Töne treffen.
    .asked =
        was für musik hörst du
        magst du trommeln
        magst du türkische lieder
        welche lieder magst du
        wer ist dein lieblingssänger
        magst du rap
about-yusuf-instrument = Ich spiele kein Instrument. Einmal habe ich Flöte probiert, da ist die Katze von nebenan heimgegangen.
    .more = Klavier und Gitarre kann ich auch nicht. Ich hätte gern ein Schlagzeug, aber unter uns wohnen Leute.
    .asked =
        kannst du ein instrument spielen
        hast du mal flöte probiert
        spielst du klavier
        hast du mal ein instrument gelernt
        spielst du gitarre
        welches instrument hättest du gern
about-yusuf-drawing = Ich zeichne Pläne für Burgen, mit Lineal. Nur meine Menschen sehen alle aus wie Kartoffeln.
    .more = Opa hat mir gezeigt, wie man ein Haus von oben zeichnet. Ich habe schon einunddreißig Pläne.
    .asked =
        was malst du am liebsten
        kannst du menschen malen
        zeichnest du mit lineal
        zeichnest du burgen
        wer hat dir zeichnen beigebracht
about-yusuf-food = Am liebsten esse ich Mamas Linsensuppe, mit ganz viel Zitrone. Danach kommt Pizza.
    .more = Pizza esse ich mit Paprika und nie mit Pilzen. Nudeln, Pommes und Döner mag ich auch.
    .asked =
        was isst du am allerliebsten
        magst du pizza
        magst du linsensuppe
        was kocht deine mama am besten
        magst du nudeln
        magst du pommes
        magst du döner
about-yusuf-disliked_food = Pilze kann ich nicht ausstehen. Die sind wie nasser Radiergummi.
    .more = Mama schneidet sie ganz klein, aber ich finde alle. Brokkoli und Spinat sind okay.
    .asked =
        welches essen findest du eklig
        magst du pilze
        warum magst du keine pilze
        was hast du gegen pilze
        magst du brokkoli
        magst du spinat
about-yusuf-sweets = Ich liebe saures Zeug, bei dem man das Gesicht verzieht. Und Omas klebrigen Nusskuchen.
    .more = Omas Kuchen heißt Baklava, davon kleben die Finger zusammen. Schokolade mag ich auch, und Zitroneneis.
    .asked =
        was naschst du am liebsten
        magst du saure sachen
        was ist dein lieblingskuchen
        magst du nusskuchen
        magst du eis
about-yusuf-colour = Meine Lieblingsfarbe ist Blau, so wie das tiefe Becken im Schwimmbad.
    .more = Danach kommt Grün, und Rot ist gut für Dächer. Pink gehört meiner Schwester, sagt sie.
    .asked =
        welche farbe magst du am liebsten
        magst du blau
        welches blau magst du
        magst du grün
        magst du rot
        magst du pink
about-yusuf-good_at = Ich kann gut bauen und tauchen. Und ich kann mit einem Ohr wackeln.
    .more = Es ist das linke Ohr, dafür habe ich einen ganzen Sommer geübt. Das rechte lernt es einfach nicht.
    .asked =
        was kannst du richtig gut
        kannst du gut bauen
        kannst du mit den ohren wackeln
        hast du ein besonderes talent
        mit welchem ohr kannst du wackeln
about-yusuf-bad_at = Singen kann ich nicht gut, und Sackhüpfen auch nicht. Und gute Antworten fallen mir immer erst im Bett ein.
    .more = Im Bett bin ich richtig schnell und witzig. Schade, dass das nur mein Stoffhai hört.
    .asked =
        was kannst du gar nicht gut
        kannst du gut singen
        bist du gut im sackhüpfen
        was fällt dir schwer
        bist du schlagfertig
about-yusuf-fears = Ich habe Angst vor unserem Keller. Da geht das Licht von allein aus, immer wenn man ganz hinten ist.
    .more = Ich nehme jetzt immer eine Taschenlampe mit runter. Spinnen und Höhe machen mir nichts aus.
    .asked =
        wovor gruselst du dich
        hast du angst vor dem keller
        warum ist der keller gruselig
        hast du angst im dunkeln
        hast du angst vor spinnen
        hast du höhenangst
about-yusuf-worries = Ich denke viel darüber nach, was die anderen von mir halten. Wenn jemand kichert, frage ich mich gleich: Geht es um mich?
    .more = Schwimmen hilft, unter Wasser hört man kein Kichern. Bauen hilft auch ein bisschen.
    .asked =
        worüber machst du dir sorgen
        grübelst du viel
        ist dir wichtig was andere von dir halten
        was denkst du wenn jemand kichert
        was hilft dir bei sorgen
about-yusuf-wishes = Ich wünsche mir, dass alle erst fragen, bevor sie ein Foto verschicken. Und ich will einmal in einer echten Burg schlafen.
    .more = Ich würde ganz oben im Turm schlafen. Mein dritter Wunsch wäre, dass Paul wieder herzieht.
    .asked =
        was ist dein größter wunsch
        willst du mal in einer burg schlafen
        was ist dein traum
        was würdest du dir von einer fee wünschen
        was wäre wenn du drei wünsche hättest
about-yusuf-future_job = Ich will später mal Häuser planen. Jedes kriegt eine Rutsche.
    .more = Das heißt Architekt, und die Idee habe ich von Opa. Fußballer oder YouTuber will ich nicht werden, da gucken zu viele.
    .asked =
        was willst du später mal werden
        willst du architekt werden
        willst du echte häuser bauen
        was ist dein traumberuf
        willst du fußballer werden
        willst du youtuber werden
about-yusuf-holidays = In den Sommerferien fahren wir zu Oma ans Meer. Ich bleibe im Wasser, bis meine Finger wie Rosinen aussehen.
    .more = Wir fliegen in die Türkei und bleiben vier Wochen. Oma sagt immer, ich bin zu dünn, und dann ändert sie das.
    .asked =
        wo bist du in den ferien
        besuchst du deine oma
        badest du im meer
        wohin fahrt ihr im sommer
        bist du schon mal geflogen
about-yusuf-weekend = Am Wochenende gehe ich schwimmen. Und wir frühstücken so lange, bis schon Mittag ist.
    .more = Da gibt es Eier, Oliven, Käse und warmes Brot. Ausschlafen kann ich nicht, weil meine Schwester es nicht tut.
    .asked =
        was machst du so am wochenende
        wann gehst du schwimmen
        wie ist dein wochenende
        was isst du zum frühstück
        schläfst du am wochenende aus
about-yusuf-club = Ich bin im Schwimmverein, immer am Wochenende. Aus meiner Klasse ist da sonst keiner.
    .joined = Am Wochenende bin ich im Schwimmverein. Und jetzt auch im Erfinder-Verein! Zoe geht auch hin.
    .more = In meiner Schwimmgruppe sind wir zwölf, und wir üben eine Stunde. Das Beste ist am Ende das Tauchen nach Ringen.
    .asked =
        bist du in irgendeinem verein
        bist du im schwimmverein
        wann ist dein schwimmtraining
        ist jemand aus deiner klasse in deinem verein
        was macht ihr im schwimmverein
about-yusuf-best_friend = Mein bester Freund war immer Paul, aber der ist letzten Sommer weggezogen. In meiner Klasse mag ich Hana und Zoe am liebsten.
    .more = Paul ist auch zehn und ist wegen der Arbeit von seiner Mama weggezogen. Manchmal telefonieren wir, aber das ist nicht dasselbe.
    .asked =
        mit wem bist du am allerbesten befreundet
        ist paul dein bester freund
        wen aus der klasse magst du am liebsten
        hast du einen besten freund
        redest du noch mit paul
        warum ist paul weggezogen
about-yusuf-looks = Ich habe kurze schwarze Haare und bin so mittelgroß. Mama sagt, ich habe Opas Ohren.
    .more = Meine Augen sind braun, und ich bin eins vierzig. Das habe ich mit Opas Zollstock gemessen.
    .asked =
        beschreib mal wie du aussiehst
        welche haarfarbe hast du
        bist du groß
        welche augenfarbe hast du
        wie groß bist du genau
about-yusuf-clothes = Ich habe fast immer meinen blauen Pulli an. Mama muss ihn heimlich waschen.
    .more = Der ist so schön weich. Dazu trage ich Turnschuhe, mit Doppelknoten.
    .asked =
        was hast du meistens an
        was ist dein lieblingspulli
        trägst du immer blau
        welche farbe hat dein pulli
        was für schuhe hast du
about-yusuf-phone = Ich habe Papas altes Handy, mit einem Sprung in der Ecke. Ich brauche es für den Klassenchat und mein Spiel.
    .more = Ich darf eine Stunde am Tag, aber keiner stoppt die Zeit. TikTok und Instagram habe ich nicht, dafür bin ich zu jung.
    .asked =
        hast du ein eigenes handy
        was für ein handy hast du
        ist dein handy neu
        wofür brauchst du dein handy
        wie lange darfst du ans handy
        bist du auf tiktok
about-yusuf-toys = Ich habe eine große Kiste Bauklötze, die hat Opa gemacht. Und einen Hai aus Stoff, aber der sitzt nur so da. Meistens.
    .more = Er heißt Knabber, und ich habe ihn, seit ich vier bin. Lego liebe ich auch, aber ich baue nie das von der Packung.
    .asked =
        hast du ein kuscheltier
        hast du bauklötze
        wer hat deine bauklötze gemacht
        was für spielzeug hast du
        wie heißt dein stoffhai
        magst du lego
about-yusuf-weather = Ich mag den Sommer am liebsten, wenn das Freibad offen ist. Aber bei Regen kann man gut bauen.
    .more = Schnee ist auch toll, damit kann man bauen. Mein Iglu hat neun Tage gehalten.
    .asked =
        welches wetter magst du am liebsten
        magst du den sommer
        magst du regen
        welche jahreszeit magst du
        magst du schnee
about-yusuf-bedtime = Um acht muss ich ins Bett. Dann darf ich noch ein bisschen lesen. Einschlafen klappt aber nicht immer.
    .more = Am Wochenende darf ich bis neun aufbleiben. Wenn Schule ist, stehe ich um Viertel vor sieben auf, wegen dem Bus.
    .asked =
        um wie viel uhr musst du ins bett
        liest du im bett
        wie lange darfst du aufbleiben
        schläfst du schnell ein
        wann stehst du auf
about-yusuf-way_to_school = Ich fahre mit dem Bus zur Schule. Es sind fünf Haltestellen, und Hana nimmt denselben Bus.
    .more = Das dauert eine Viertelstunde. Ich sitze vorn, sonst wird mir schlecht.
    .asked =
        wie kommst du morgens zur schule
        fährst du mit dem bus zur schule
        wie viele haltestellen sind es
        fährt hana in deinem bus
        wie lange brauchst du zur schule
about-yusuf-joke = Was sagt ein Hai, wenn er einen Taucher im Käfig sieht? Oh nein, schon wieder Essen aus der Dose!
    .more = Wie begrüßen sich zwei Haie? Hai!
    .asked =
        kennst du einen guten witz
        erzähl einen witz über haie
        sag mal was lustiges
        bring mich zum lachen
        kennst du noch einen witz
about-yusuf-crush = Ich und verliebt? Dafür habe ich keine Zeit. Ich muss Burgen bauen!
    .more = Echt, da ist niemand. Man kann jemanden doch auch einfach so mögen.
    .asked =
        bist du in jemanden verliebt
        stehst du auf hana
        bist du in zoe verknallt
        hast du einen schwarm
        warst du schon mal verliebt
about-yusuf-languages = Ich spreche Deutsch, und mit Oma Türkisch. Sie sagt, ich klinge wie ein Tourist.
    .more = Hallo heißt merhaba, und Burg heißt kale. Die Wörter für Essen kann ich am besten.
    .asked =
        welche sprachen kannst du
        kannst du türkisch
        wie redest du mit deiner oma
        ist dein türkisch gut
        sag mal was auf türkisch
about-yusuf-superpower = Ich würde gern unter Wasser atmen können. Oder ich hätte gern einen Knopf, der Sachen rückgängig macht.
    .more = Fliegen wäre gut, um Dächer anzugucken. Und manchmal wäre ich gern unsichtbar, vor allem für Kameras.
    .asked =
        welche superkraft würdest du nehmen
        würdest du gern unter wasser atmen
        welche zauberkraft hättest du gern
        würdest du gern die zeit zurückdrehen
        würdest du gern fliegen
        wärst du gern unsichtbar
about-yusuf-festival = Wir feiern das Ende vom Ramadan. Dann kommen alle meine Cousins, und wir naschen, bis wir platzen.
    .more = Bei uns heißt das Bayram, da kriegen die Kinder Münzen und neue Sachen. Weihnachten feiern wir nicht, aber die Lichter mag ich.
    .asked =
        welches fest magst du am liebsten
        feiert ihr das zuckerfest
        was macht ihr nach dem ramadan
        kommen deine cousins zu besuch
        feierst du weihnachten

## Yusuf: how things are

about-yusuf-chat_members = Im Chat ist fast unsere ganze Klasse, zweiundzwanzig Kinder. Am meisten schreiben Tessa, Finn, Hana und Zoe. Erwachsene sind nicht drin.
    .more = Drei Kinder sind nicht drin, weil sie kein Handy haben. Von den anderen lesen die meisten nur mit.
    .asked =
        wer ist alles im chat
        wie viele sind in der gruppe
        ist die ganze klasse im chat
        sind erwachsene im chat
        ist dein lehrer im chat
        wer ist noch in der gruppe
        wer ist nicht im chat
about-yusuf-chat_purpose = Den Chat haben wir für die Hausaufgaben gemacht. Meistens gibt es da Katzenvideos. Keiner passt auf, und Regeln haben wir nie gemacht.
    .more = Den gibt es seit dem Herbst, und er heißt „Bergs Bande“. Meine erste Regel wäre: Erst fragen, dann ein Foto schicken.
    .asked =
        wofür ist der klassenchat
        wer hat den chat gegründet
        wer ist der admin
        gibt es regeln im chat
        was schreibt ihr sonst so im chat
        wie heißt der chat
        welche regel würdest du für den chat machen
about-yusuf-why_stay = Im Chat wird alles ausgemacht, das will ich nicht verpassen. Und wenn ich nicht drin bin, weiß ich nicht, was sie über mich schreiben.
    .more = Das ist wie bei einem Wackelzahn. Man weiß, dass es wehtut, und will trotzdem dran.
    .asked =
        warum bist du noch im chat
        warum liest du die nachrichten überhaupt
        musst du in der gruppe sein
        wieso guckst du da immer rein
        bist du gern im chat
        ist es schwer nicht in den chat zu gucken
about-yusuf-who_saw = Alle im Klassenchat konnten das Foto sehen. Wem sie es noch gezeigt haben, weiß ich nicht. Das ist das Gruselige daran.
    .more = Das sind einundzwanzig Kinder, ohne mich. Und jedes davon kann es gespeichert haben.
    .asked =
        wer hat das foto gesehen
        wie viele haben das bild gesehen
        haben alle das foto gesehen
        kennt die ganze schule das foto
        haben andere klassen das bild gesehen
        hat jemand das foto gespeichert
about-yusuf-permission = Tessa hat mich wegen des Fotos nie gefragt. Ich habe nicht mal gemerkt, dass sie es macht. Ich hatte ja die Nase im Gras!
    .more = Wenn sie gefragt hätte, hätte ich Nein gesagt. Es ist mein Gesicht, da darf ich mitbestimmen.
    .asked =
        hat sie dich vorher gefragt
        wusstest du dass sie ein foto macht
        hast du ihr das erlaubt
        darf sie dein bild einfach posten
        hast du gemerkt dass sie dich fotografiert
        hättest du das foto erlaubt
about-yusuf-who_deletes = In unserem Chat kann man nur löschen, was man selbst geschickt hat. An das Foto kam ich also nie ran. Ich habe es bestimmt zehnmal versucht.
    .more = Ich kann Sachen nur auf meinem eigenen Handy ausblenden. Alle anderen sehen sie dann trotzdem.
    .asked =
        kannst du das foto selbst löschen
        wer kann das bild löschen
        warum löschst du es nicht einfach
        hast du versucht es zu löschen
        wie kriegt man ein foto aus dem chat
        kannst du das foto ausblenden
about-yusuf-before_photo = Vor dem Foto haben Tessa und ich kaum geredet. Streit hatten wir nie. Sie sitzt zwei Tische hinter mir.
    .more = Wir sind seit der Einschulung in einer Klasse. Ich habe ihr nie was getan.
    .asked =
        warst du früher mit tessa befreundet
        hattet ihr vorher streit
        wie war tessa vor dem foto
        hast du ihr vorher was getan
        sitzt tessa in deiner nähe
        wie lange kennst du tessa schon
about-yusuf-building_game = In dem Spiel gräbt man Blöcke aus und baut damit, was man will. Man kann sich auch besuchen. Hana und Zoe spielen es auch.
    .more = Es heißt Blockinsel, und ich spiele es, seit ich mein Handy habe. Es hat einen eigenen kleinen Chat, nur für Leute, die man reinlässt.
    .asked =
        was ist das für ein bauspiel
        wie geht dein spiel
        welches spiel spielen hana und zoe
        was macht man in dem spiel
        kann man das spiel zusammen spielen
        ist das spiel wie minecraft
        wie heißt das bauspiel
        was ist der spiele chat
about-yusuf-class_trip = Unser Ausflug geht zu einer Höhle, mit dem Bus. Hinten wird mir schlecht, darum brauche ich vorne einen Platz.
    .more = Das ist nur ein Tag, im Mai. Da soll es Fledermäuse geben und einen See unter der Erde.
    .asked =
        wohin geht der ausflug
        was ist das für ein ausflug
        wo sitzt du im bus
        fährst du beim ausflug mit
        erzähl mir vom klassenausflug
        wann ist der ausflug
about-yusuf-photo_now = Das Foto ist immer noch im Chat. Ich versuche, nicht so weit nach oben zu wischen.
    .gone = Tessa hat das Foto gelöscht. Ich habe dreimal nachgeguckt, es ist wirklich aus dem Chat raus!
    .peace = Tessa hat gesagt, sie hört auf. Aber das Foto ist noch im Chat. Ich will, dass es wegkommt.
    .refused = Das Foto ist immer noch im Chat. Ich habe Tessa gebeten, es zu löschen. Aber sie wollte nicht.
    .more = Das Foto zu machen hat nur eine Sekunde gedauert. Ich wusste nicht, dass eine Sekunde so lang sein kann.
    .asked =
        ist das foto noch da
        wurde das foto gelöscht
        ist das bild weg
        hat sie das foto rausgenommen
        kann man das foto noch sehen
        ist es noch im chat
        denkst du noch an das foto
about-yusuf-phone_taken = Ich habe Angst, dass Mama mir das Handy wegnimmt, wenn sie es erfährt. Gesagt hat sie das nie. Ich denke es nur dauernd.
    .told = Ich hatte solche Angst, dass Mama mir das Handy wegnimmt. Aber ich habe ihr alles erzählt, und ich habe es noch.
    .more = Ich musste ein ganzes Jahr darum betteln. Und da sind alle meine Burgen drauf.
    .asked =
        nimmt deine mama dir das handy weg
        hast du angst um dein handy
        kriegst du dann handyverbot
        hat sie dir das handy weggenommen
        hast du dein handy noch
        warum ist dir dein handy so wichtig
about-yusuf-proof = Ich habe die gemeinen Nachrichten nirgends gespeichert. Ich mag sie nicht mal angucken.
    .saved = Ich habe gemeine Nachrichten auf meinem Handy gespeichert. Ich gucke sie nicht gern an, aber so kann ich es beweisen.
    .more = Wer eine Nachricht schickt, kann sie wieder löschen. Ein Screenshot bleibt, dann sehen Erwachsene, was wirklich war.
    .asked =
        hast du beweise
        hast du die nachrichten gespeichert
        hast du screenshots davon
        kannst du das beweisen
        hast du aufgehoben was sie geschrieben hat
        wozu braucht man beweise

## Yusuf: particulars

about-yusuf-photo_shows = Auf dem Foto liege ich platt im Gras, und meine Beine stecken im Sack. Mein Mund steht weit offen, und ich habe Matsch an der Nase.
    .asked =
        was ist auf dem foto
        was sieht man auf dem bild
        was für ein foto
        wie siehst du auf dem foto aus
        warum ist das foto peinlich
        was hat sie gepostet
about-yusuf-sticker = Tessa hat mein Gesicht aus dem Foto ausgeschnitten und einen blöden Sticker daraus gemacht. Es ist mein Gesicht, und mich hat keiner gefragt.
    .asked =
        was war das für ein sticker
        wie sah der sticker aus
        welche sticker
        wie hat sie den sticker gemacht
        warst du auf dem sticker
about-yusuf-sent_on = Finn hat das Bild an Leute geschickt, die nicht mal in unserem Chat sind. Ich weiß nicht, wer es jetzt alles hat.
    .asked =
        an wen hat finn das foto geschickt
        hat jemand das bild weitergeleitet
        wurde das foto geteilt
        wohin hat er es geschickt
        hat jemand das foto weitergeschickt
about-yusuf-threat = Tessa hat mir gedroht, und ich wusste nicht, ob sie es ernst meint. Ich habe dauernd überlegt, was sie noch auf dem Handy hat.
    .asked =
        hat sie noch mehr fotos
        meint sie die drohung ernst
        würde sie es wirklich allen schicken
        hat sie andere bilder von dir
        blufft sie nur
about-yusuf-my_castle = Meine Burg hat eine Rutsche statt einer Treppe und nette Haie im Graben. Ich habe drei Wochen daran gebaut.
    .asked =
        wie sieht deine burg aus
        erzähl mir von der burg
        was hast du gebaut
        wie lange hast du für die burg gebraucht
        warum sind da haie
        hat deine burg eine rutsche
about-yusuf-castle_plan = Ich habe den Plan für meine nächste Burg gemalt. Sie hat neun Türme, und diesmal habe ich an die Tür gedacht.
    .asked =
        was hast du gemalt
        was war auf deinem bild
        wie wird deine nächste burg
        wie viele türme hat sie
        was hast du im park gezeichnet
about-yusuf-homework_page = Wir sollten Seite zwölf lesen, über einen Vulkan. Der hat eine ganze Stadt begraben, sogar das Brot im Ofen!
    .asked =
        was hattet ihr auf
        welche seite war es
        was musstet ihr lesen
        was steht da über den vulkan
about-yusuf-cat_clips = In unserem Chat sind alle verrückt nach Katzenvideos. Die beste Katze ist die von Hana, sie heißt Krümel. Sie will in jede Schachtel.
    .asked =
        was war das für ein katzenvideo
        wer ist krümel
        wem gehört die katze
        wie heißt hanas katze
        war das katzenvideo lustig
about-yusuf-ball_tricks = Ich versuche, den Ball mit Füßen und Knien in der Luft zu halten. Meistens landet er in der Hecke.
    .asked =
        welche tricks kannst du
        was hast du mit dem ball gemacht
        welchen fußballtrick hast du geübt
        was ist dein bester trick
        bist du gut in fußballtricks
about-yusuf-my_lunch = Ich hatte ein Brot mit Käse und Gurke und ein paar Rosinen. Auf Papas Zettel war ein Zug.
    .asked =
        was gab es zum mittagessen
        was hast du da gegessen
        was war in deiner brotdose
        hat dein essen geschmeckt
        hattest du rosinen dabei
        was war auf papas zettel
about-yusuf-our_plan = Mama und ich haben ausgemacht, dass wir Herrn Berg die Nachrichten zusammen zeigen. Wenn ich nicht weiterweiß, redet sie.
    .asked =
        welchen plan hast du mit deiner mama gemacht
        was ist der plan mit mama
        was habt ihr beide ausgemacht
        was will deine mama jetzt tun
        geht deine mama zur schule

## Yusuf: the past

about-yusuf-sandcastle = Mit sechs habe ich mit Opa eine Sandburg gebaut, so groß wie ich. Nachts hat das Meer sie geholt. Opa hat nur gesagt: Prima, Platz für eine neue!
    .asked =
        warum magst du burgen
        was war deine erste burg
        wer hat dir das bauen beigebracht
        hast du mal eine sandburg gebaut
        was hast du mit deinem opa gemacht
about-yusuf-grandpa_died = Opa ist gestorben, als ich acht war. Ich habe seinen Zollstock bekommen. Der riecht noch nach Holz, und Opa fehlt mir immer noch.
    .asked =
        was ist mit deinem opa passiert
        vermisst du deinen opa
        wann ist dein opa gestorben
        ist in deiner familie mal jemand gestorben
        was ist deine traurigste erinnerung
about-yusuf-school_play = Beim Schultheater war ich mal ein Baum und bin von der Bühne gefallen. Ein paar Große haben mich laut ausgelacht. Ich habe mich bis zum Schluss hinter den Jacken versteckt.
    .asked =
        hast du mal theater gespielt
        was ist beim schultheater passiert
        erzähl mal wie du ein baum warst
        was ist dir sonst schon peinliches passiert
about-yusuf-dropped_cake = Ich habe mal den Geburtstagskuchen von meiner Schwester fallen lassen. Ich kam mir vor wie der größte Tollpatsch. Aber Papa hat Löffel geholt, und wir haben die obere Hälfte gegessen.
    .asked =
        bist du wirklich tollpatschig
        was ist mit dem kuchen passiert
        hast du mal was fallen lassen
        ist dir der geburtstagskuchen runtergefallen
        habt ihr den kuchen trotzdem gegessen
        wessen kuchen ist dir runtergefallen
        war dein papa sauer wegen dem kuchen
about-yusuf-jam_photo = Ich habe mal meine Schwester fotografiert, das ganze Gesicht voll Marmelade. Sie wollte das nicht, also habe ich das Foto gelöscht. Das hat nur eine Sekunde gedauert.
    .asked =
        hast du mal ein lustiges foto von jemandem gemacht
        hast du selbst mal ein bild von jemandem gepostet
        was war das foto von deiner schwester
        fotografierst du auch andere
        erzähl von dem foto mit der marmelade
about-yusuf-paul_moved = Paul saß seit dem ersten Schultag neben mir. Letzten Sommer ist er weit weggezogen. Ich bin dem Umzugswagen bis zur Ecke nachgerannt.
    .asked =
        wer ist paul
        vermisst du paul
        wo ist dein bester freund hin
        erzähl von deinem alten freund
about-yusuf-swim_badge = Früher hatte ich Angst vor dem tiefen Becken. Dann bin ich einfach runter und habe den Ring vom Boden geholt. Mama hat mein Abzeichen falsch herum angenäht!
    .asked =
        hast du ein schwimmabzeichen
        wie hast du schwimmen gelernt
        kannst du tauchen
        worauf bist du am meisten stolz
        hast du mal was gewonnen
about-yusuf-cat_rescue = Die Katze von nebenan war mal in unserem Keller eingesperrt. Ich hatte echt Angst, aber ich habe sie befreit. Seitdem besucht sie mich.
    .asked =
        erzähl von der katze von nebenan
        warum besucht dich die katze
        woher kennst du die katze
        hast du mal ein tier gerettet
        was war das mutigste was du je gemacht hast
about-yusuf-first_phone = Mein Handy habe ich zum zehnten Geburtstag bekommen. Papa hat es im Brotkasten versteckt und angerufen. Ich hatte ein ganzes Jahr gebettelt!
    .asked =
        wann hast du dein handy bekommen
        von wem hast du dein handy
        wie lange hast du schon ein handy
        was war dein bestes geschenk
        was hast du zum geburtstag bekommen
about-yusuf-sack_race = Beim Sackhüpfen war ich Zweiter, dann ist mein Fuß hängen geblieben. Ich bin voll auf die Nase gefallen und wurde Letzter. Es tat kaum weh, aber Tessa hat ein Foto gemacht.
    .asked =
        bist du hingefallen
        was ist beim sackhüpfen passiert
        wie bist du gefallen
        warum bist du gestolpert
        hat das hinfallen wehgetan
        hast du das rennen gewonnen
        hat dir beim rennen jemand ein bein gestellt
        erzähl vom sackhüpfen
        wievielter bist du beim sackhüpfen geworden
about-yusuf-buzzing = Am Küchentisch bin ich jedes Mal zusammengezuckt, wenn mein Handy gebrummt hat. Ich hatte Angst, dass Mama es merkt und es mir wegnimmt.
    .asked =
        warum bist du zusammengezuckt
        warum warst du am tisch so nervös
        was war beim abendessen
        hat dein handy dauernd gebrummt
about-yusuf-typed_twice = Ich habe Hana und Zoe eine Nachricht getippt, sie gelöscht und noch mal getippt. Dabei stand da nur Hallo! Ich hatte Angst, dass keiner antwortet.
    .asked =
        warum hast du deine nachricht gelöscht
        was hast du zuerst getippt
        war es schwer hana und zoe zu schreiben
        warum hast du es noch mal getippt
about-yusuf-forgot_homework = Ich hatte vergessen, was wir aufhaben. Ich hatte es mir auf die Hand geschrieben. Und dann habe ich mir die Hände gewaschen.
    .asked =
        hast du die hausaufgaben vergessen
        warum wusstest du nicht was ihr aufhabt
        hast du dir die hausaufgaben nicht aufgeschrieben
        warum hast du nach den hausaufgaben gefragt
about-yusuf-red_number = Die rote Zahl auf meinem Handy ist bis siebenunddreißig gestiegen. Ich dachte die ganze Zeit, in jeder Nachricht geht es um mich.
    .asked =
        wie viele ungelesene nachrichten hattest du
        was war die rote zahl
        hast du viele nachrichten bekommen
        wie viele nachrichten waren es
about-yusuf-kept_phone = Mama hat mir das Handy nicht weggenommen. Sie ist mit zur Schule gekommen, um Herrn Berg die Nachrichten zu zeigen.
    .asked =
        warum war deine mama in der schule
        ist deine mama mit zur schule gekommen
        was wollte deine mama in der schule
        hatte mama die nachrichten dabei
about-yusuf-pillow = Ich habe mein Handy unters Kissen gelegt, aber ich habe es trotzdem brummen gehört. Das war wie eine Wespe im Bett.
    .asked =
        warum lag dein handy unter dem kissen
        warum hast du dein handy versteckt
        hast du dein handy trotzdem gehört
        hält dich dein handy wach
about-yusuf-hopping = In der Pause sind zwei Kinder herumgehüpft wie im Sack und haben gekichert. Ich kenne die nicht mal. Das Foto war also nicht in unserer Klasse geblieben.
    .asked =
        wer waren die zwei kinder
        warum sind die gehüpft
        wer hat in der pause gekichert
        haben kinder aus anderen klassen gelacht
        haben die dich nachgemacht
about-yusuf-pool_hour = Ich war beim Schwimmen, und mein Handy lag im Spind. Eine ganze Stunde lang habe ich kein einziges Mal an den Chat gedacht.
    .asked =
        wie war es beim schwimmen
        wo warst du als die anderen geschrieben haben
        war dein handy im spind
        hattest du spaß im schwimmbad
about-yusuf-park_day = Zoe hat gefragt, wer mit in den Park kommt, und ich habe mich gleich gemeldet! Mein Handy habe ich zu Hause gelassen und dafür Stifte mitgenommen.
    .asked =
        wer hatte die idee mit dem park
        warum hast du dein handy zu hause gelassen
        wer hat dich in den park eingeladen
        hast du dein handy im park vermisst

## Yusuf: more of his life

about-yusuf-full_name = Hier bin ich einfach Yusuf. Meinen Nachnamen sage ich im Internet keinem, auch wenn jemand so nett ist wie du.
    .more = Man weiß nie, wo so was landet, darum bleiben auch Adresse und Nummer geheim. Mach das auch so, ja?
    .asked =
        wie ist dein nachname
        wie heißt du mit nachnamen
        wie ist dein ganzer name
about-yusuf-nickname = Zu Hause heiße ich Yuyu. Meine Schwester konnte früher nicht Yusuf sagen, und das ist so geblieben.
    .more = Ich mag das, aber nur zu Hause. Ein Spitzname ist nur gut, wenn man ihn selber mag.
    .asked =
        hast du einen spitznamen
        wie nennt dich deine familie
        magst du deinen spitznamen
about-yusuf-bike = Ich habe ein blaues Fahrrad. Es steht in unserem Keller, darum fahre ich nicht so oft.
    .more = Gelernt habe ich es mit fünf, und Papa ist hinterhergerannt. Meine Schwester hat den ganzen Sattel mit Sternen beklebt.
    .asked =
        hast du ein fahrrad
        kannst du fahrrad fahren
        welche farbe hat dein fahrrad
about-yusuf-console = Ich habe keine Konsole. Ich spiele auf dem Handy. Darum haben alle meine Burgen einen Sprung in der Ecke.
    .more = Meine Cousins haben eine Playstation, da verliere ich immer. Ich würde eine Switch nehmen, die kann mit zu Oma.
    .asked =
        hast du eine konsole
        hast du eine nintendo switch
        hast du eine playstation oder xbox
about-yusuf-pocket_money = Ich kriege jeden Freitag Taschengeld, drei Münzen. Eine landet immer im Automaten im Schwimmbad.
    .more = Den Rest spare ich für eine große Burg von Lego. Ich habe ausgerechnet, dass ich dann zwölf bin.
    .asked =
        bekommst du taschengeld
        wie viel taschengeld kriegst du
        worauf sparst du
about-yusuf-grades = Meine Noten sind meistens gut. Am besten ist Mathe. Über Musik reden wir lieber nicht.
    .more = Im letzten Zeugnis stand, ich gucke viel aus dem Fenster. Aber da draußen bauen sie ein Haus!
    .asked =
        hast du gute noten
        wie sind deine noten
        was stand in deinem zeugnis
about-yusuf-liking_school = Die meisten Fächer mag ich, und Herrn Berg auch. Ob ich gern hingehe, kommt darauf an, wie die anderen drauf sind.
    .more = An einem guten Tag machen wir Formen und singen nicht. Und hinter mir kichert keiner.
    .asked =
        magst du die schule
        gehst du gern zur schule
        macht dir die schule spaß
about-yusuf-swimming = Ich kann richtig gut schwimmen. Ich übe jedes Wochenende. Unter Wasser ist es am schönsten, weil es da so still ist.
    .more = Gelernt habe ich es mit sechs, nur das tiefe Becken hat länger gedauert. Am besten kann ich kraulen.
    .asked =
        kannst du schwimmen
        bist du ein guter schwimmer
        kannst du kraulen
about-yusuf-cooking = Ich kann Eier mit Tomaten kochen. Und ich presse die Zitronen für Mamas Suppe aus, meistens in mein Auge.
    .more = Einmal habe ich mit Mama eine Burg aus Keksen gebacken. Meine Schwester hat die Zugbrücke gegessen.
    .asked =
        kannst du kochen
        kannst du backen
        hilfst du in der küche
about-yusuf-drink = Am liebsten trinke ich Ayran. Das ist Joghurt mit Wasser und Salz. Davon kriegt man einen super Schnurrbart.
    .more = Kirschsaft und Kakao mag ich auch. Cola gibt es bei uns nur auf Festen.
    .asked =
        was ist dein lieblingsgetränk
        was trinkst du gern
        magst du cola
about-yusuf-videos = Ich gucke YouTube, meistens Videos übers Bauen und über Haie. Die, wo Leute hinfallen, klicke ich weg.
    .more = Am liebsten mag ich einen Mann, der Hütten aus Lehm baut und nie was sagt. Einen eigenen Kanal habe ich nicht.
    .asked =
        guckst du youtube
        wer ist dein lieblingsyoutuber
        hast du einen youtube kanal
about-yusuf-collecting = Ich sammle Haizähne. Bis jetzt habe ich drei. Haie verlieren die dauernd, das tut also keinem weh.
    .more = Der größte ist schwarz und Millionen Jahre alt. Fußballbilder habe ich auch, aber keine Pokémon-Karten.
    .asked =
        sammelst du etwas
        wie viele haizähne hast du
        hast du pokemon karten
about-yusuf-hero = Mein Vorbild ist mein Opa. Er hat echte Häuser gebaut, und da wohnen heute noch Leute drin.
    .more = Wenn was umgefallen ist, hat er einfach neu angefangen. Von den Superhelden mag ich Iron Man, der hat alles selbst gebaut.
    .asked =
        wer ist dein held
        wer ist dein vorbild
        wer ist dein lieblingssuperheld

## Yusuf: who is who

about-yusuf-who_tessa = Tessa ist die Größte in meiner Klasse, die mit dem roten Pferdeschwanz. Sie hat das Foto von mir gemacht.
    .more = Sie ist zehn und filmt sich gern beim Tanzen. Ihre Eltern haben ein Restaurant.
    .asked =
        wer ist tessa
        wie sieht tessa aus
        wie alt ist tessa
        ist tessa in deiner klasse
about-yusuf-who_finn = Finn ist ein Junge aus meiner Klasse, mit Stachelhaaren und Sommersprossen. Er zockt total gern. Dieses Jahr war er viel mit Tessa zusammen.
    .more = Er ist zehn und kann richtig gut eine Ente nachmachen. Er tippt schneller, als er denkt.
    .asked =
        wer ist finn
        wie sieht finn aus
        wie alt ist finn
        ist finn in deiner klasse
about-yusuf-who_hana = Hana ist ein stilles Mädchen aus meiner Klasse, mit Kopftuch. Sie kann richtig gut malen und nimmt denselben Bus wie ich.
    .more = Sie ist neun und hat eine Katze, die Krümel heißt. Ihre beste Freundin ist Zoe.
    .asked =
        wer ist hana
        wie sieht hana aus
        wie alt ist hana
        ist hana in deiner klasse
about-yusuf-who_zoe = Zoe ist ein Mädchen aus meiner Klasse, mit ganz vielen schwarzen Locken und Brille. Sie baut Roboter und fragt sehr viel.
    .more = Sie ist zehn und Hanas beste Freundin. Meistens steckt ein Bleistift in ihren Haaren.
    .asked =
        wer ist zoe
        wie sieht zoe aus
        wie alt ist zoe
        ist zoe in deiner klasse

## Yusuf: words and taunts
## Any of them may go unsaid, so none is told as having been said.

about-yusuf-word_crash_pilot = Ein Bruchpilot ist ein Pilot, der mit einem Krach landet. Damit ärgert man einen, der hingefallen ist. Ich heiße aber Yusuf.
    .more = Jeder fällt mal hin. Meistens ist nur keine Kamera dabei.
    .asked =
        was heißt bruchpilot
        was ist ein bruchpilot
        bist du ein bruchpilot
about-yusuf-word_clumsy = Ein Tollpatsch ist einer, der dauernd stolpert und was fallen lässt. Das passiert mir manchmal, so wie jedem. Der größte Tollpatsch bin ich nicht.
    .more = Ich kann aus Klötzen einen Turm bauen, der größer ist als ich. Dafür braucht man ganz ruhige Hände.
    .asked =
        was heißt tollpatsch
        bist du der größte tollpatsch der klasse
        fällst du oft hin
about-yusuf-word_class_joke = Lachnummer heißt, dass alle über einen lachen. Ich bin aber keine Lachnummer. Ich bin hingefallen, mehr nicht.
    .more = Und es sind nie wirklich alle. Die, die nicht lachen, sind nur leiser.
    .asked =
        was heißt lachnummer
        bist du die lachnummer der klasse
        was ist eine lachnummer
about-yusuf-word_embarrassing = Peinlich ist, wenn einem ganz heiß wird und man sich verstecken will. Sachen können peinlich sein. Ich bin es nicht, und ein Baby bin ich auch nicht.
    .more = Papa ist mal mit dem Zug an einem Bahnhof vorbeigefahren. Er sagt, so was passiert jedem und geht wieder weg.
    .asked =
        was heißt peinlich
        bist du peinlich
        bist du ein baby
about-yusuf-take_a_joke = Ich verstehe schon Spaß. Aber Spaß ist es nur, wenn ich auch lachen kann.
    .more = Paul und ich haben uns dauernd aufgezogen. Wenn einer Stopp gesagt hat, war Schluss.
    .asked =
        verstehst du spaß
        ist das nur spaß
        wann ist ein witz nicht mehr lustig
about-yusuf-being_famous = Fürs Hinfallen will ich nicht berühmt sein. Dafür sage ich bestimmt nicht Danke.
    .more = Für eine Burg wäre es okay. Aber ich will vorher gefragt werden.
    .asked =
        bist du jetzt berühmt
        willst du berühmt sein
        hat dich das foto berühmt gemacht
about-yusuf-word_sack_race = Beim Sackhüpfen steht man in einem großen Sack und hüpft ins Ziel. Das ist schwerer, als es aussieht.
    .more = Wir machen das einmal im Jahr, beim Sportfest. In den Säcken waren mal Kartoffeln, das riecht man noch.
    .asked =
        was ist sackhüpfen
        wie geht sackhüpfen
        warum habt ihr sackhüpfen gemacht
about-yusuf-word_likes = Ein Like ist ein kleiner Daumen hoch, den man unter eine Nachricht tippt. Alle sehen, wie viele es sind.
    .more = Das dauert nur eine Sekunde, darum denkt keiner nach. Aber unter was Gemeinem pikst jeder einzelne.
    .asked =
        was sind likes
        was ist ein like
        warum wollen alle likes
about-yusuf-word_sticker = Ein Sticker im Chat ist ein kleines Bild, das man statt Wörtern schickt. Den kann man aus jedem Foto machen.
    .more = Wer ihn kriegt, kann ihn behalten und weiterschicken. Ich habe einen mit einem Hai mit Hut.
    .asked =
        was ist ein chat sticker
        was heißt sticker
        benutzt du selbst sticker
about-yusuf-word_screenshot = Ein Screenshot ist ein Bild von dem, was gerade auf dem Bildschirm ist. Das bleibt, auch wenn die Nachricht gelöscht wird.
    .more = Bei den meisten Handys drückt man zwei Tasten auf einmal. Der Name und die Uhrzeit sollten mit drauf sein.
    .asked =
        was ist ein screenshot
        wie macht man einen screenshot
        was heißt screenshot
about-yusuf-word_blocking = Wenn man jemanden blockiert, kann er einem nicht mehr allein schreiben. Im Klassenchat kann er aber weiter schreiben.
    .more = Man kann das später wieder ändern. Das ist, wie wenn man seine Zimmertür zumacht.
    .asked =
        was heißt blockieren
        wie funktioniert blockieren
        was passiert wenn man jemanden blockiert
about-yusuf-word_reporting = Melden heißt, man sagt den Leuten von der App, dass eine Nachricht gemein ist. Dafür gibt es eine kleine Fahne. Keiner sieht, wer draufgetippt hat.
    .more = Dann kann die App eine Warnung schicken. Wenn es weitergeht, kann sie sogar das Konto sperren.
    .asked =
        was heißt melden
        was ist die kleine fahne
        sieht man wer etwas gemeldet hat
about-yusuf-word_forwarding = Posten heißt, man stellt was in den Chat. Weiterleiten heißt, man schickt es an andere weiter. Dann ist es auch auf deren Handys.
    .more = Das ist wie bei Zahnpasta. Die kriegt man nicht wieder in die Tube.
    .asked =
        was heißt posten
        was heißt weiterleiten
        kann man ein verschicktes bild zurückholen
about-yusuf-word_cyberbullying = Cybermobbing ist, wenn jemand immer wieder gemein zu einem ist, übers Handy oder im Internet. Das hört am Schultor nicht auf.
    .more = Das Handy kommt ja mit nach Hause. Aber es ist genauso echt, und Erwachsene können helfen.
    .asked =
        was ist cybermobbing
        was heißt cybermobbing
        ist mobbing im internet echtes mobbing
about-yusuf-word_moat = Ein Burggraben ist ein Graben voll Wasser, einmal rund um die Burg. Der hält Räuber ab.
    .more = In echten waren nie Haie. Die haben meistens nur gestunken.
    .asked =
        was ist ein burggraben
        was heißt burggraben
        gab es in echten burggräben haie

## Yusuf: phones and school

about-yusuf-phone_rules = Wir dürfen Handys mit in die Schule bringen, aber sie müssen in der Tasche bleiben. Fotos machen ist verboten. Nicht alle halten sich daran.
    .more = Wenn Herr Berg eins sieht, behält er es bis Schulschluss. Auf dem Sportplatz sieht er aber nicht alles.
    .asked =
        sind handys an deiner schule erlaubt
        darf man in der schule fotos machen
        welche regeln gibt es für handys
        warum hatte tessa ihr handy in der schule
about-yusuf-chat_app = Unser Klassenchat ist in einer ganz normalen App, so ähnlich wie WhatsApp. Man kann der ganzen Gruppe schreiben oder nur einem.
    .more = Alles bleibt da stehen, man kann es also Stunden später lesen. Drei Punkte heißen, dass gerade jemand tippt.
    .asked =
        welche app benutzt ihr für den chat
        ist der chat bei whatsapp
        was ist ein klassenchat
        was bedeuten die drei punkte
about-yusuf-phone_at_night = Mein Handy ist nachts bei mir im Zimmer. Es ist mein Wecker. Das ist praktisch, bis es brummt.
    .more = Mama und Papa lesen meine Nachrichten nicht. Sie wissen nur, was ich ihnen zeige.
    .asked =
        wo ist dein handy nachts
        kontrollieren deine eltern dein handy
        liest deine mama deine nachrichten
about-yusuf-phone_crack = Mein Handy ist nicht kaputt, es hat nur einen Sprung. Das war Papa, nicht ich. Es ist ihm beim Aussteigen aus der Lok runtergefallen.
    .more = Es geht noch, nur der Akku wird früh müde. Meine Schwester hat einen Stern auf den Sprung geklebt.
    .asked =
        ist dein handy kaputt
        woher hat dein handy den sprung
        ist dein handy beim hinfallen kaputtgegangen
about-yusuf-inventors = Der Erfinder-Verein trifft sich nach der Schule in unserer Klasse. Da baut man Sachen aus altem Kram. Alle Handys bleiben in der Tasche.
    .more = Einmal haben sie eine Maschine gebaut, die Brote schmiert. Die Wand hat sie auch geschmiert.
    .asked =
        was ist der erfinder verein
        was macht man im erfinder verein
        wo trifft sich der erfinder verein

## Yusuf: further particulars

about-yusuf-race_winner = Beim Sackhüpfen hat ein Mädchen aus der anderen Klasse gewonnen. Ich bin aufgestanden und noch ins Ziel gehüpft. Davon hat keiner ein Foto gemacht.
    .asked =
        wer hat das sackhüpfen gewonnen
        bist du noch ins ziel gekommen
about-yusuf-grass_taste = Das Gras war nass und hat nach Matsch geschmeckt. Ich hatte nur ein grünes Knie. Das Foto hat viel mehr wehgetan als das Hinfallen.
    .asked =
        wie hat der rasen geschmeckt
        hattest du gras im mund
        bist du dreckig geworden

## Yusuf: people and places

about-yusuf-job = Ich habe keinen Beruf, ich bin doch erst zehn! Zu Hause helfen muss ich aber.
    .more = Ich bringe den Müll runter und decke den Tisch. Später will ich mal Häuser planen.
    .asked =
        hast du einen job
        gehst du arbeiten
        verdienst du geld
about-yusuf-who_mr_berg = Herr Berg ist mein Klassenlehrer. Er ist sehr groß und hat einen blonden Bart, eine Brille und einen grünen Pulli.
    .more = Er ist vierundvierzig und verrückt nach Vulkanen. In unserem Klassenchat ist er nicht.
    .asked =
        wie sieht herr berg aus
        wie alt ist herr berg
        ist herr berg dein lehrer
        wer ist der mann mit dem bart
about-yusuf-who_mum = Meine Mama hat braune Haare mit Dutt und trägt fast immer Gelb. Sie heißt Aylin.
    .more = Sie sagt, Gelb macht sie wacher als Tee. Und im Laden findet man sie leicht.
    .asked =
        wie sieht deine mama aus
        welche haarfarbe hat deine mama
        was hat deine mama an
        wer ist die frau in gelb
about-yusuf-playground = Auf unserem Schulhof gibt es eine Bank, eine lange Hecke und viel Platz zum Ballspielen. Das Tor ist ganz am anderen Ende.
    .more = In der Hecke liegen bestimmt zehn Bälle. Mindestens drei davon war ich.
    .asked =
        wie ist euer schulhof
        was gibt es auf eurem schulhof
        ist euer schulhof groß
        wo ist das schultor
about-yusuf-canteen = Mittags essen wir in der Mensa, an langen Tischen. Da ist es sehr laut, und es riecht immer nach Suppe.
    .more = Essen ist um halb eins, und man darf sitzen, wo man will. Ich bringe meine Brotdose mit.
    .asked =
        wo esst ihr in der schule zu mittag
        wie ist eure mensa
        wann hast du mittagspause
        darf man beim essen sitzen wo man will
about-yusuf-park = In unserem Park gibt es einen Ententeich, eine große Wiese und eine Holzburg. Von uns aus sind es zehn Minuten.
    .more = Die Holzburg hat nur zwei Türme. Ich habe schon einen Plan gezeichnet, wie man das ändert.
    .asked =
        wie ist der park
        gibt es bei dir einen park
        was gibt es im park
        wie weit ist der park weg

## Tessa

about-tessa-age = Ich bin zehn, aber alle halten mich für zwölf. Ich bin die Größte in der Klasse.
about-tessa-family = Ich wohne mit Mama, Papa und meinem großen Bruder zusammen. Meine Eltern haben ein Restaurant und sind abends fast immer weg.
about-tessa-siblings = Ich habe einen Bruder, der ist sechzehn. Er soll auf mich aufpassen, aber er setzt nie seine Kopfhörer ab.
about-tessa-home = Wir wohnen über unserem Restaurant. Wenn ich im Bett liege, höre ich unten die Leute lachen.
about-tessa-pets = Ich habe zwei Goldfische. Ich wollte einen Hund. Goldfische merken nicht mal, wenn man heimkommt.
about-tessa-hobbies = Ich denke mir Tänze aus und filme sie. Für einen habe ich vierzig Versuche gebraucht.
about-tessa-sport = Mein Sport ist Tanzen. Rennen kann ich auch schnell, bei meinen langen Beinen. Ich schwitze nur nicht gern umsonst.
about-tessa-games = Ich spiele Tanzspiele und Roblox auf dem Handy. Brettspiele haben wir auch, aber dafür braucht man ja Leute.
about-tessa-food = Ich mag Pommes mit ganz viel Ketchup. Papa kocht lauter feine Sachen, und das macht ihn wahnsinnig.
about-tessa-good_at = Ich kann gut tanzen und Videos schneiden. Spagat kann ich auch.
about-tessa-worries = Ich und Sorgen? Na ja, ich hasse es, wenn ich was schreibe und keiner antwortet. Dann gucke ich jede Minute nach.
about-tessa-excuse = Weil dann alle zurückschreiben. Wenn ich was Normales schicke, antwortet keiner. Yusuf hat mir eigentlich nichts getan.
    .asked =
        warum ärgerst du yusuf
        warum bist du so gemein
        was hat yusuf dir getan
about-tessa-wishes = Ich will berühmt werden. Oder wenigstens soll mir mal jemand zuerst schreiben.
about-tessa-weekend = Am Wochenende ist das Restaurant voll. Ich falte Servietten, und dann tanze ich oben.
about-tessa-future_job = Ich werde Tänzerin. Auf keinen Fall irgendwas mit Restaurant.
about-tessa-books = Ich lese nicht viel. Bücher sind so still.
about-tessa-films = Ich mag Tanzfilme und Castingshows. Ich weiß immer, wer gewinnt.
about-tessa-animal = Hunde natürlich. Die freuen sich immer, wenn man kommt.
about-tessa-looks = Ich bin groß und habe einen langen roten Pferdeschwanz. Mich übersieht man nicht.
about-tessa-phone = Ich habe ein Handy mit einer richtig guten Kamera. Zu Hause guckt keiner, wie lange ich dran bin.
about-tessa-best_friend = Meine beste Freundin war Nina, bis sie die Schule gewechselt hat. Finn ist oft bei mir, aber das ist nicht dasselbe.
about-tessa-colour = Lila natürlich. Angeblich passt das nicht zu roten Haaren. Stimmt aber nicht.
about-tessa-music = Ich mag alles, wozu man tanzen kann. Schön laut, dann ist die Wohnung nicht so still.
about-tessa-school = Ich bin bei Herrn Berg in der Klasse, wie Yusuf. Schule geht so. Wenigstens sind da Leute.
about-tessa-fears = Ich habe vor gar nichts Angst. Außer vor Motten. Die fliegen einem voll in die Haare!
about-tessa-photo_shows = Auf dem Foto liegt Yusuf mit seinem Sack platt im Gras. Ich habe es gemacht und verschickt. Gefragt habe ich ihn nicht.
    .asked =
        was ist auf dem foto
        welches foto hast du gepostet
        was sieht man auf dem bild
        hast du das foto gemacht
        hast du ihn vorher gefragt
about-tessa-sticker = Ich habe Yusufs Gesicht aus dem Foto ausgeschnitten und einen Sticker gemacht. Ich wollte, dass alle weiter antworten.
    .asked =
        was war das für ein sticker
        warum hast du einen sticker gemacht
        wie hast du den sticker gemacht
        wie sah der sticker aus
about-tessa-photo_now = Das Foto ist noch im Chat. So viele Daumen hoch habe ich noch nie bekommen.
    .gone = Ich habe das Foto gelöscht. Aber wenn es jemand gespeichert hat, komme ich da nicht ran.
    .peace = Ich habe aufgehört, aber das Foto ist noch im Chat. Ich weiß, dass ich es löschen müsste.
    .refused = Das Foto ist noch im Chat. Yusuf wollte, dass ich es lösche. Ich habe Nein gesagt.
    .asked =
        ist das foto noch da
        hast du das foto gelöscht
        ist das bild weg
        hast du das foto rausgenommen
        ist es noch im chat
about-tessa-nina_left = Nina hat versprochen, mir von der neuen Schule aus jeden Tag zu schreiben. Zwei Wochen hat sie das gemacht. Meine letzten sechs Nachrichten stehen da immer noch einfach so.
    .asked =
        wer ist nina
        was war mit nina
        vermisst du deine beste freundin
        schreibt nina dir noch
        hast du mal eine freundin verloren
about-tessa-ice_rink = Ich habe mal im Chat gefragt, wer mit Schlittschuh läuft, und keiner hat geantwortet. Da bin ich allein im Kreis gefahren. Dafür kann Yusuf nichts, ich weiß.
    .asked =
        wurdest du mal ausgeschlossen
        hat dich mal jemand ignoriert
        was war beim schlittschuhlaufen
        warum sind dir likes so wichtig
        bist du manchmal einsam
about-tessa-dance_show = Bei einer Aufführung habe ich mal ganz vorne getanzt. Mama und Papa haben dafür das Restaurant zugemacht. Sie haben am lautesten geklatscht.
    .asked =
        hast du mal auf einer bühne getanzt
        erzähl von deiner aufführung
        was war dein schönster tag
        worauf bist du stolz
about-tessa-sack_race = Yusuf ist beim Sackhüpfen direkt vor mir hingefallen. Ich hatte das Handy in der Hand und habe ein Foto gemacht. Ich hätte ihm auch aufhelfen können.
    .asked =
        hast du gesehen wie yusuf hingefallen ist
        was ist beim sackhüpfen passiert
        wie ist er gefallen
        warst du beim sackhüpfen dabei
        hast du ihm aufgeholfen

## Finn

about-finn-age = Ich bin zehn. Level zehn, sage ich immer.
about-finn-family = Meine Eltern wohnen nicht zusammen. Meine Brüder und ich wechseln jede Woche.
about-finn-siblings = Ich habe zwei große Brüder. Die geben mir immer den Controller, der klemmt.
about-finn-home = Ich wohne in Mamas Haus und in Papas Wohnung. Mein Turnbeutel ist immer da, wo ich gerade nicht bin.
about-finn-pets = Bei Mama habe ich eine Schildkröte. Sie heißt Turbo. Ist sie aber nicht.
about-finn-hobbies = Ich zocke und gucke Trickfilme. Manchmal beides auf einmal!
about-finn-colour = Orange ist am besten. So sieht mein Rennauto aus, und Käsechips auch.
about-finn-sport = Ich spiele Tischtennis mit meinen Brüdern. Meistens hole ich den Ball. Zählt Daumencatchen auch?
about-finn-food = Ich liebe Toast mit Käse drauf. Den kann man mit einer Hand essen und weiterspielen.
about-finn-good_at = Ich bin gut in Autorennen, und ich kann Stimmen nachmachen. Am besten eine Ente.
about-finn-worries = Ich habe Angst, dass ich als Nächster dran bin, wenn ich nicht mitlache. Bei meinen Brüdern läuft das so.
about-finn-wishes = Ich wünschte, man könnte im echten Leben speichern. Dann würde ich immer zurück, wenn ich Mist gebaut habe.
about-finn-fears = Ich habe Angst vor Gänsen. Ich habe mal eine angequakt, das fand sie nicht lustig.
about-finn-phone = Mein Handy hatten vor mir schon meine beiden Brüder. Der Akku ist immer bei vier Prozent.
about-finn-music = Ich mag die Musik aus Spielen. Damit ist sogar Zähneputzen spannend.
about-finn-animal = Geparden, weil die am schnellsten sind. Sag das nicht meiner Schildkröte.
about-finn-subject = Ich mag Sport und Kopfrechnen auf Zeit. Alles, wo es Punkte gibt.
about-finn-school = Ich bin bei Herrn Berg in der Klasse, mit Tessa und Yusuf. Schule ist okay, nur die Pausetaste fehlt.
about-finn-games = Ich mag Autorennen und Spiele, in denen man hüpft. Wenn man da abstürzt, ist man gleich wieder da.
about-finn-best_friend = Am meisten bin ich mit Tessa zusammen. Da ist es nie langweilig, und sie wählt mich immer.
about-finn-looks = Ich habe Stachelhaare und jede Menge Sommersprossen. Mein Bruder hat sie mal mit einem Stift verbunden.
about-finn-bad_at = Erst nachdenken kann ich nicht so gut. Mein Daumen ist schneller als mein Kopf.
about-finn-future_job = Ich will später mal Spiele testen. Das ist ein echter Beruf!
about-finn-sent_on = Ich habe das Bild an Leute geschickt, die nicht in unserem Chat sind. Das war nur ein Klick. Zurückholen geht aber nicht.
    .asked =
        an wen hast du das foto geschickt
        hast du das bild weitergeleitet
        hast du das foto geteilt
        kannst du das bild zurückholen
about-finn-locked_out = Meine Brüder haben mal einen Spieleabend gemacht und mich ausgesperrt. Ich bin eine Spaßbremse, haben sie gesagt. Ich saß vor der Tür und habe immer mitgelacht.
    .asked =
        sind deine brüder nett zu dir
        wurdest du mal ausgeschlossen
        was war beim spieleabend
        war mal jemand gemein zu dir
about-finn-turbo_lost = Turbo ist mal weggelaufen, und ich habe drei Tage geheult. Dann habe ich sie unter der Hecke gefunden. Sie war vier Meter weit gekommen.
    .asked =
        wer ist turbo
        ist deine schildkröte mal weggelaufen
        wie hast du turbo gefunden
        hast du mal ein haustier verloren
about-finn-sack_race = Yusuf ist beim Sackhüpfen voll hingeflogen. Das sah aus wie im Trickfilm. Ob er sich wehgetan hat, habe ich nicht gefragt.
    .asked =
        hast du gesehen wie yusuf hingefallen ist
        was ist beim sackhüpfen passiert
        wie ist er gefallen
        warst du beim sackhüpfen dabei
        hast du ihm aufgeholfen

## Hana

about-hana-age = Ich bin neun. Im Juni werde ich zehn, fast als Letzte.
about-hana-family = Ich wohne mit Mama, Papa, meinem kleinen Bruder und Opa zusammen. Opa ist still, so wie ich.
about-hana-siblings = Ich habe einen Bruder, der ist noch ein Baby. Er hat zwei Zähne und will immer meine Stifte essen.
about-hana-home = Wir wohnen in einem kleinen Haus mit einem winzigen Garten. Eine Ecke gehört mir, für Sonnenblumen.
about-hana-pets = Wir haben eine Katze, die heißt Krümel. Sie ist ein bisschen rund und glaubt, sie passt in jede Schachtel.
about-hana-hobbies = Ich male, und ich zeichne Comics. Und ich baue mit Zoe in einem Spiel. Ich mache da die Gärten.
about-hana-colour = Meine Lieblingsfarbe ist Türkis. Das kann ich selbst mischen. Und ich mag Gelb, wie bei Sonnenblumen.
about-hana-sport = Ich mag Federball. Das ist schön leise, und es tut nicht weh, wenn man getroffen wird.
about-hana-games = Ich spiele mit Zoe ein Bauspiel. Ich lege die Gärten an und habe schon elf Katzen gezähmt.
about-hana-food = Am liebsten mag ich Opas Reis. Er hebt mir immer das Knusprige vom Boden auf.
about-hana-good_at = Ich kann ganz gut malen, glaube ich. Und ich merke, wenn jemand traurig ist.
about-hana-worries = Ich habe oft Angst, was Falsches zu sagen. Dann tippe ich eine Nachricht und schicke sie nicht ab.
about-hana-wishes = Ich hätte gern eine lautere Stimme. Nur für dann, wenn es wichtig ist.
about-hana-looks = Ich bin klein und habe braune Augen und ein Kopftuch. An meinen Fingern ist meistens Farbe.
about-hana-phone = Ich habe Mamas altes Handy. Es ist fast voll, alles Bilder von unserer Katze.
about-hana-books = Ich mag Bücher über Tiere. Die Bilder gucke ich länger an als die Wörter.
about-hana-animal = Am liebsten mag ich Katzen. Und Schnecken, weil die reingehen können, wann sie wollen.
about-hana-subject = Am liebsten mag ich Kunst. Da kann man was sagen, ohne zu reden.
about-hana-school = Ich bin bei Herrn Berg in der Klasse und sitze neben Zoe. Ich gehe gern hin, nur vorlesen mag ich nicht.
about-hana-best_friend = Zoe ist meine beste Freundin. Sie redet, und ich höre zu. Das passt gut.
about-hana-clothes = Ich trage ein Kopftuch, und die Farbe suche ich selbst aus. Am liebsten so zwischen Blau und Grün.
about-hana-drawing = Meistens male ich unsere Katze. Die hält gut still, weil sie fast immer schläft.
about-hana-way_to_school = Ich fahre mit dem Bus, mit demselben wie Yusuf. Wenn die Scheibe beschlägt, male ich Katzen drauf.
about-hana-future_job = Ich möchte mal die Bilder für Bücher malen. Dabei muss man nicht viel reden.
about-hana-found_biscuit = Opa und ich haben Krümel hinter der Bäckerei gefunden, in einer Schachtel. Sie war winzig und ganz nass. Ich habe sie in meiner Jacke heimgetragen.
    .asked =
        woher hast du deine katze
        wo hast du krümel gefunden
        warum heißt sie krümel
        wie lange hast du deine katze schon
about-hana-poem = Ich sollte mal vor der ganzen Schule ein Gedicht aufsagen, und es kam kein Wort raus. Alle haben geguckt. Seitdem sage ich nicht gern was vor anderen.
    .asked =
        warum bist du so schüchtern
        warst du schon immer so still
        was war mit dem gedicht
        ist dir mal was peinliches passiert
about-hana-sack_race = Ich habe gesehen, wie Yusuf beim Sackhüpfen hingefallen ist. Er ist aufgestanden und trotzdem ins Ziel gehüpft. Das sieht man auf dem Foto nicht.
    .asked =
        hast du gesehen wie yusuf hingefallen ist
        was ist beim sackhüpfen passiert
        wie ist er gefallen
        warst du beim sackhüpfen dabei
        hast du ihm aufgeholfen

## Zoe

about-zoe-age = Ich bin zehn. Auf dem Mars wäre ich erst fünf, das habe ich ausgerechnet!
about-zoe-family = Zu Hause sind wir nur zu zweit, Mama und ich. Aber unter uns wohnen meine Tante und meine Cousine, da ist immer was los.
about-zoe-siblings = Ich habe keine Geschwister. Meine Cousine ist dreizehn und kommandiert mich herum wie eine echte Schwester.
about-zoe-home = Wir wohnen ganz oben unterm Dach. Von meinem Bett aus kann ich die Sterne sehen.
about-zoe-pets = Ich habe kein Haustier, aber ich leihe mir den Kater meiner Tante. Er fährt auf dem Saugroboter wie ein König.
about-zoe-hobbies = Ich baue Roboter aus altem Spielzeug und gucke mir die Sterne an. Schwimmen gehe ich auch oft.
about-zoe-colour = Rot, wie der Mars. Wusstest du, dass der nur rot ist, weil er rostet?
about-zoe-sport = Mein Sport ist Schwimmen, vor allem das Reinspringen. Eine Sekunde lang ist das wie im Weltall.
about-zoe-food = Ich liebe Nudeln, die so scharf sind, dass meine Brille beschlägt.
about-zoe-good_at = Ich kann gut Sachen auseinanderbauen. Das Zusammenbauen übe ich noch.
about-zoe-worries = Wenn etwas unfair ist, kriege ich Bauchweh. Ich habe Angst, dass ich mich nicht rechtzeitig traue, was zu sagen.
about-zoe-wishes = Ich wünsche mir ein eigenes Fernrohr. Und einen Roboter, der mein Zimmer wirklich aufräumt.
about-zoe-phone = Ich habe ein Handy mit einer Sternkarte drauf. Ich musste versprechen, es nicht aufzuschrauben.
about-zoe-music = Ich mag Musik, in der es piept. Dabei kann man gut Roboter bauen.
about-zoe-books = Ich lese Bücher über das Weltall und Anleitungen. Sogar für Sachen, die wir gar nicht haben.
about-zoe-animal = Kraken! Die haben drei Herzen und können Gläser aufschrauben.
about-zoe-school = Ich bin bei Herrn Berg in der Klasse, ganz vorn mit Hana. Da kann er meinen Finger nicht übersehen.
about-zoe-best_friend = Hana ist meine beste Freundin. Alle denken, sie ist still. Dabei kenne ich keinen, der lustiger ist.
about-zoe-subject = Am liebsten mag ich Sachkunde. Herr Berg erlaubt mir nur fünf Fragen pro Stunde.
about-zoe-games = Ich baue mit Hana in einem Spiel. Ich mache Türen, die von allein aufgehen.
about-zoe-future_job = Ich baue später mal Roboter, die auf dem Mars herumfahren.
about-zoe-looks = Ich habe ganz viele schwarze Locken und eine Brille. In meinen Haaren steckt oft ein Bleistift, manchmal zwei.
about-zoe-cousin_chat = Ein paar Mädchen haben im Chat gemeine Sachen über meine Cousine geschrieben. Ich saß neben ihr, als sie es meiner Tante gezeigt hat. Danach wurde es langsam besser.
    .asked =
        was ist deiner cousine passiert
        wurde deine cousine gemobbt
        kennst du noch jemanden der gemobbt wurde
        wie hat es bei deiner cousine aufgehört
about-zoe-first_robot = Meinen ersten Roboter habe ich aus einer elektrischen Zahnbürste gebaut. Er ist quer durch die Küche gebrummt! Es war nur leider Mamas Zahnbürste.
    .asked =
        erzähl von deinem roboter
        was war dein erster roboter
        wie baut man einen roboter
        was hast du schon erfunden
about-zoe-sack_race = Yusuf ist mit dem Fuß im Sack hängen geblieben und hingefallen. Das hätte jedem passieren können. Die Säcke sind viel zu lang.
    .asked =
        hast du gesehen wie yusuf hingefallen ist
        was ist beim sackhüpfen passiert
        wie ist er gefallen
        warst du beim sackhüpfen dabei
        hast du ihm aufgeholfen

## Mr Berg

about-mr_berg-age = Ich bin vierundvierzig. Meine Klasse hat siebzig geraten, wegen des Bartes.
about-mr_berg-job = Ich bin Yusufs Klassenlehrer. Ich unterrichte seit sechzehn Jahren und mag den Montag immer noch.
about-mr_berg-family = Ich lebe mit meiner Frau und unseren Zwillingen zusammen. Die Mädchen sind vier und hören nie auf mich.
about-mr_berg-siblings = Ich habe eine große Schwester. Sie nennt mich immer noch Kleiner.
about-mr_berg-home = Wir wohnen in einem alten Haus am Stadtrand. Wenn es regnet, brauchen wir zwei Eimer.
about-mr_berg-pets = Wir haben drei Hühner. Ich rufe sie jeden Morgen auf, genau wie meine Klasse.
about-mr_berg-hobbies = Ich wandere gern und sammle Steine. Mein schönster kommt von einem echten Vulkan.
about-mr_berg-food = Ich liebe Apfelkuchen. Mein Bart bekommt meistens auch etwas ab.
about-mr_berg-good_at = Ich kann gut zuhören. Und ich kann mit vielen Stimmen vorlesen.
about-mr_berg-worries = Mir macht Sorgen, was ich nicht sehe. Ein Kind kann wochenlang traurig sein, ohne es mir zu sagen.
about-mr_berg-wishes = Ich wünsche mir, dass sich jedes Kind in meiner Klasse sicher fühlt. Und dass alle wissen: Zu mir kann man immer kommen.
about-mr_berg-animal = Ich mag Bergziegen. Sie sind immer vor mir bei den besten Steinen.
about-mr_berg-sport = Ich fahre Rad und steige auf Berge. Beim Sportfest halte ich die Stoppuhr.
about-mr_berg-colour = Ich mag Grün, so wie Moos auf einem Stein.
about-mr_berg-phone = Mein Handy ist älter als meine Schüler. Im Klassenchat bin ich nicht. Ich sehe also nur, was mir jemand zeigt.
about-mr_berg-subject = Am liebsten unterrichte ich alles über die Erde. Bei Vulkanen vergesse ich die Klingel.
about-mr_berg-bad_at = Ich finde meine Brille nie. Meistens sitzt sie auf meiner Nase.
about-mr_berg-way_to_school = Ich fahre mit dem Rad zur Schule, auch bei Regen.
about-mr_berg-passed_note = Als ich zehn war, ging eine gemeine Zeichnung von mir durch die Klasse. Wochenlang habe ich nichts gesagt. Als ich es dann erzählt habe, hat meine Lehrerin mir geholfen.
    .asked =
        wurden sie mal gemobbt
        wie war die schule als sie klein waren
        wurdest du als kind mal ausgelacht
        warum sind sie lehrer geworden
about-mr_berg-foam_volcano = Ich habe mal einen Vulkan für meine Klasse gebaut und viel zu viel Essig genommen. Der Schaum lief unter der Tür durch. Die Kinder wollen das immer noch wiederholen.
    .asked =
        was war das lustigste im unterricht
        ist mal ein experiment schiefgegangen
        erzählen sie von dem vulkan
        machen lehrer auch fehler

## Mum

about-mum-age = Ich bin achtunddreißig. Yusuf hat mal gefragt, ob es früher bei mir noch Ritter gab.
about-mum-job = Ich arbeite in der Apotheke. Ich gebe Medizin aus und höre den Leuten viel zu.
about-mum-family = Da sind mein Mann, Yusuf, unsere Kleine und ich. Mein Mann ist Lokführer und arbeitet oft bis spät.
about-mum-siblings = Ich habe zwei jüngere Brüder. Zusammen haben sie fünf Kinder, da wird es bei Festen laut.
about-mum-home = Wir wohnen im dritten Stock. Einen Aufzug gibt es nicht, darum vergesse ich die Milch nur einmal.
about-mum-pets = Wir haben kein Haustier, weil mein Mann von Fell niesen muss. Bei der Katze von nebenan tue ich so, als ob ich sie nicht sehe.
about-mum-hobbies = Ich ziehe Tomaten auf dem Balkon, und ich singe beim Kochen.
about-mum-food = Ich liebe warmes Brot mit Oliven. Am meisten, wenn jemand anderes den Tisch gedeckt hat.
about-mum-good_at = Ich koche eine sehr gute Linsensuppe. Und ich finde jeden verlorenen Schuh.
about-mum-worries = Ich mache mir Sorgen, wenn Yusuf still wird. Er behält vieles für sich, damit ich nicht traurig bin.
about-mum-wishes = Meine Kinder sollen wissen, dass sie mir alles sagen können. Dafür bekommen sie keinen Ärger.
about-mum-animal = Ich liebe Störche. Als ich klein war, hatten sie ein Nest auf unserem Dach.
about-mum-sport = Mein Sport sind vierundfünfzig Stufen mit den Einkäufen. Im Sommer schwimme ich im Meer.
about-mum-origin = Ich bin in der Türkei geboren und mit sieben hergekommen. Meine Eltern sind später zurück ans Meer gezogen.
about-mum-phone = Mit meinem Handy rufe ich vor allem meine Mutter an. Yusuf würde ich das Handy nie wegnehmen, nur weil jemand anderes gemein war.
about-mum-music = Ich liebe alte türkische Lieder. Yusuf verdreht die Augen, aber sein Fuß wippt mit.
about-mum-colour = Ich mag Gelb. Das macht mich wacher als Tee.
about-mum-new_country = Als ich hier in die Schule kam, verstand ich kein Wort. Niemand hat mit mir gespielt, bis mir ein Mädchen ihr Springseil hinhielt. Wir sind immer noch Freundinnen.
    .asked =
        wurden sie mal gemobbt
        wie war die schule für sie
        war es schwer in ein neues land zu ziehen
        wurdest du als kind mal ausgeschlossen
about-mum-lost_at_market = Als Yusuf drei war, habe ich ihn mal auf dem Markt verloren. Solche Angst hatte ich noch nie. Er saß unter einem Stand und baute einen Turm aus Zitronen.
    .asked =
        wie war yusuf als er klein war
        erzählen sie was über yusuf
        haben sie yusuf mal verloren
        hat er schon immer gern gebaut
