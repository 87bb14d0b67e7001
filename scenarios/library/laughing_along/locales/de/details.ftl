## Nina

about-nina-age-oldest = Marco ist der Älteste in der Klasse, dann kommt Kira, dann ich.
    .asked =
        wer ist der älteste in deiner klasse
        wer ist älter als du
        ist marco älter als du
        ist kira älter als du
    .after =
        wer ist älter
        wer ist am ältesten
about-nina-age-shortest = Nur Emil ist kleiner als ich. Auf Fotos stehen wir immer vorn.
    .asked =
        wer ist am kleinsten in deiner klasse
        wer ist kleiner als du
        ist jemand kleiner als du
        wer ist der kleinste
    .after =
        wer ist kleiner
        und wer ist am kleinsten
about-nina-age-being_small = Klein sein stört mich kaum. Da fallen die Bälle nicht so tief.
    .asked =
        stört es dich klein zu sein
        wärst du gern größer
        nervt es klein zu sein
        warum bist du so klein
    .after =
        stört dich das
        ich bin auch klein
about-nina-age-being_ten = Zehn ist gut. Man hat zwei Ziffern und darf allein einkaufen gehen.
    .asked =
        bist du gern zehn
        wie ist es zehn zu sein
        wärst du gern älter
        ist zehn ein gutes alter
    .after =
        ich bin auch zehn
        ich auch
        ist das gut
about-nina-age-girl = Ich bin ein Mädchen, das mit den Zöpfen und dem orangen Pulli.
    .asked =
        bist du ein junge oder ein mädchen
        bist du ein mädchen
        bist du ein junge
        ist nina ein mädchenname
    .after =
        junge oder mädchen
        also ein mädchen
about-nina-birthday-picnic = Wir hängen eine Decke über den Tisch und essen darunter, mit Taschenlampe. Mama passt nur im Liegen rein.
    .asked =
        warum macht ihr ein picknick unter dem tisch
        wie geht ein picknick unter dem tisch
        wie ist dein geburtstagspicknick
        passt ihr alle unter den tisch
    .after =
        unter dem tisch
        das klingt lustig
        passt ihr da alle hin
about-nina-birthday-cake = Statt Kuchen kriege ich einen Turm aus Pfannkuchen, einen für jedes Jahr.
    .asked =
        welchen kuchen gibt es an deinem geburtstag
        kriegst du einen geburtstagskuchen
        was ist dein lieblingskuchen
        magst du kuchen
    .after =
        gibt es kuchen
        was esst ihr
about-nina-birthday-present = Letztes Mal habe ich von Mama ein Diabolo gekriegt und von Papa ein Rätselbuch.
    .asked =
        was hast du zum geburtstag bekommen
        was war dein bestes geschenk
        welche geschenke hast du gekriegt
        was hat dir deine mama geschenkt
    .after =
        was hast du bekommen
        gab es geschenke
about-nina-birthday-guests = Kira kommt immer, und letztes Mal war auch Theo da. Mehr passen nicht unter den Tisch.
    .asked =
        wer kommt zu deinem geburtstag
        machst du eine geburtstagsparty
        wen lädst du ein
        wer war bei deinem letzten geburtstag
    .after =
        wer kommt
        machst du eine party
about-nina-birthday-star_sign = Ich bin Skorpion. Gestochen habe ich aber noch keinen.
    .asked =
        was ist dein sternzeichen
        bist du skorpion
        welches sternzeichen hast du
        kennst du dein sternzeichen
    .after =
        welches zeichen ist das
        welches sternzeichen
about-nina-school-size = Unsere Schule ist mittelgroß, mit ungefähr dreihundert Kindern.
    .asked =
        ist deine schule groß
        wie groß ist deine schule
        wie viele kinder gehen auf deine schule
        ist es eine kleine schule
    .after =
        ist sie groß
        wie groß
about-nina-school-same_class = Es ist gemütlich, alle zu kennen. Aber keiner vergisst jemals was Peinliches.
    .asked =
        magst du deine klasse
        ist deine klasse nett
        wie ist deine klasse so
        ist es gut dass sich alle kennen
    .after =
        ist das gut
        nervt das
        wirklich alles
about-nina-school-hours = Wir fangen um Viertel vor neun an und haben um Viertel nach drei Schluss.
    .asked =
        wann fängt deine schule an
        wann hast du schulschluss
        wie lang ist dein schultag
        wann ist die schule aus
    .after =
        wann geht es los
        wann ist schluss
about-nina-school-homework = Wir haben ungefähr eine halbe Stunde Hausaufgaben. Es dauert länger, weil ich um die Katze herumschreiben muss.
    .asked =
        hast du hausaufgaben
        magst du hausaufgaben
        wie viele hausaufgaben habt ihr
        hast du deine hausaufgaben gemacht
    .after =
        viele hausaufgaben
        und hausaufgaben
about-nina-school-uniform = Wir haben keine Schuluniform. Also kann ich jeden Tag Orange tragen.
    .asked =
        trägst du eine schuluniform
        gibt es bei euch uniformen
        darfst du in der schule anziehen was du willst
        wie sieht eure uniform aus
    .after =
        gibt es eine uniform
        mit uniform
about-nina-school-boys_girls = In meiner Klasse sind dreizehn Jungen und elf Mädchen.
    .asked =
        wie viele jungen sind in deiner klasse
        wie viele mädchen sind in deiner klasse
        gibt es mehr jungs oder mädchen
        seid ihr jungen und mädchen
    .after =
        wie viele mädchen
        wie viele jungs
about-nina-school-head = Unsere Schulleiterin ist groß und hat viele Schlüssel. Man hört sie, bevor man sie sieht.
    .asked =
        wer leitet eure schule
        ist eure schulleiterin nett
        habt ihr eine rektorin
        wie ist der direktor
    .after =
        wer ist der chef
        wer leitet sie
about-nina-school-trip = Unser bester Ausflug ging in den Zoo. Sie mussten mich zweimal bei den Ottern abholen.
    .asked =
        macht ihr ausflüge
        was war euer bester ausflug
        warst du schon im zoo
        wohin ging euer klassenausflug
    .after =
        gibt es ausflüge
        und ausflüge
about-nina-school-next = Nach dieser Schule kommt die große. Ich hoffe, Kira und Theo gehen auf dieselbe wie ich.
    .asked =
        auf welche schule gehst du danach
        freust du dich auf die weiterführende schule
        bleibt eure klasse zusammen
        wann wechselst du die schule
    .after =
        und danach
        was kommt dann
about-nina-school-counsellor = Es gibt eine Frau, zu der man zum Reden gehen kann, in einem Raum mit Sofa. Sie hat einen Briefkasten für Zettel ohne Namen.
    .asked =
        gibt es bei euch eine vertrauenslehrerin
        habt ihr einen kummerkasten
        mit wem kann man in der schule reden
        gibt es eine schulsozialarbeiterin
    .after =
        kann man mit jemandem reden
        und ein kummerkasten
about-nina-subject-volcano = Der Vulkan war aus Ton, mit Backpulver und Essig drin. Das schäumt wie verrückt.
    .asked =
        wie habt ihr den vulkan gebaut
        was war in dem vulkan
        war das ein echter vulkan
        wie funktioniert der vulkan
    .after =
        wie habt ihr den gemacht
        ein echter
        das ist cool
about-nina-subject-pencil_case = Theos Mäppchen lag offen daneben. Er war nicht sauer, aber sein Radiergummi riecht immer noch nach Essig.
    .asked =
        was ist mit theos mäppchen passiert
        war theo sauer wegen dem vulkan
        warum ging es in theos mäppchen
        ist theos mäppchen kaputt
    .after =
        war er sauer
        armer theo
        was hat theo gesagt
about-nina-subject-maths = Mathe ist okay. Formen mag ich, aber die Siebenerreihe mag mich nicht.
    .asked =
        magst du mathe
        bist du gut in mathe
        ist mathe schwer für dich
        kannst du das einmaleins
    .after =
        was ist mit mathe
        und mathe
about-nina-subject-writing = Ich schreibe gern Geschichten. In meinen haben die Leute immer eine gute Antwort parat.
    .asked =
        magst du deutsch
        schreibst du gern geschichten
        bist du gut im schreiben
        bist du gut in rechtschreibung
    .after =
        was ist mit deutsch
        und schreiben
about-nina-subject-art = Kunst macht Spaß, wenn wir basteln. Wenn wir malen, mache ich wieder eine Katze.
    .asked =
        magst du kunst
        bist du gut in kunst
        bastelst du gern
        magst du werken
    .after =
        was ist mit kunst
        und kunst
about-nina-subject-space = Ich mag den Weltraum. Jonglieren geht da aber nicht, weil nichts runterkommt.
    .asked =
        magst du den weltraum
        magst du planeten
        würdest du zum mond fliegen
        magst du sterne
    .after =
        was ist mit dem weltall
        und planeten
about-nina-subject-number = Meine Lieblingszahl ist die Drei. Mit drei Bällen fängt richtiges Jonglieren an.
    .asked =
        was ist deine lieblingszahl
        hast du eine glückszahl
        welche zahl magst du am liebsten
        sag eine zahl
    .after =
        welche zahl
        und deine zahl
about-nina-subject-history = Geschichte mag ich, wenn es darum geht, wie Leute gelebt haben. In Erdkunde mag ich alles mit Wasser.
    .asked =
        magst du geschichte
        magst du erdkunde
        magst du die römer
        magst du landkarten
    .after =
        und geschichte
        und erdkunde
about-nina-worst_subject-singing = In der Badewanne singe ich ganz gut. Wenn Leute zugucken, kommt fast nichts raus.
    .asked =
        kannst du singen
        singst du gern
        bist du eine gute sängerin
        singst du schlecht
    .after =
        kannst du das nicht
        singst du schief
about-nina-worst_subject-looked_at = Wenn alle gucken, denke ich, sie warten auf einen Fehler. Dann wird mein Hals ganz heiß.
    .asked =
        warum magst du es nicht wenn alle gucken
        warum sollen dir die leute nicht zugucken
        hast du lampenfieber
        was passiert wenn dich alle angucken
    .after =
        warum
        das hasse ich auch
        was ist daran schlimm
about-nina-worst_subject-music_teacher = In Musik haben wir eine andere Lehrerin. Sie ist nett, aber sie denkt, alle singen gern allein.
    .asked =
        wer unterrichtet musik
        gibt herr okafor musik
        ist deine musiklehrerin nett
        bei wem musst du vorsingen
    .after =
        bei wem habt ihr das
        ist die lehrerin nett
about-nina-teacher-socks = Er hat Socken mit Bananen, Haien und Spiegeleiern. Seine kleine Tochter sucht sie aus.
    .asked =
        welche socken trägt herr okafor
        warum trägt dein lehrer lustige socken
        was ist auf seinen socken
        was sind seine besten socken
    .after =
        was für socken
        was ist da drauf
        das ist lustig
about-nina-teacher-strict = Herr Okafor ist nur streng, wenn jemand gemein ist. Dann wird er ganz leise, und das ist schlimmer als Schreien.
    .asked =
        ist dein lehrer streng
        schreit herr okafor
        ist herr okafor streng
        wird dein lehrer böse
    .after =
        ist er streng
        schreit er
about-nina-teacher-age = Herr Okafor ist einundvierzig. Wir haben auf siebzig getippt, wegen der Glatze.
    .asked =
        wie alt ist dein lehrer
        wie alt ist herr okafor
        ist herr okafor alt
        ist dein lehrer jung
    .after =
        wie alt ist er
        ist er alt
about-nina-teacher-kind = Herr Okafor ist nett und hört bis zum Ende zu. Er ist der beste Lehrer, den ich bisher hatte.
    .asked =
        ist herr okafor nett
        ist dein lehrer lieb
        kann man herrn okafor vertrauen
        hört dein lehrer zu
    .after =
        ist er nett
        der klingt nett
about-nina-teacher-leaves_room = Er muss manchmal Bücher holen oder kopieren. Es sind nur ein paar Minuten, aber das reicht.
    .asked =
        warum geht herr okafor raus
        wohin geht dein lehrer
        warum ist die klasse allein
        ist dein lehrer oft draußen
    .after =
        warum geht er raus
        wo geht er hin
about-nina-teacher-family = Herr Okafor hat eine Frau, eine kleine Tochter und eine Schildkröte. Wir kennen nur die Schildkröte.
    .asked =
        hat herr okafor kinder
        ist dein lehrer verheiratet
        hat herr okafor ein haustier
        hat dein lehrer familie
    .after =
        hat er kinder
        ist er verheiratet
about-nina-teacher-looks = Er hat eine Glatze und einen schwarzen Bart und trägt meistens ein gelbes Hemd.
    .asked =
        wie sieht herr okafor aus
        hat dein lehrer einen bart
        hat herr okafor eine glatze
        was hat dein lehrer an
    .after =
        wie sieht er aus
        hat er einen bart
about-nina-teacher-with_emil = Herr Okafor lässt Emil immer ausreden. Er guckt ihn an und wartet, als hätte er den ganzen Tag Zeit.
    .asked =
        ist herr okafor nett zu emil
        weiß der lehrer dass emil stottert
        was macht herr okafor wenn emil hängen bleibt
        wartet dein lehrer auf emil
    .after =
        und bei emil
        ist er nett zu emil
about-nina-teacher-how_long = Wir haben Herrn Okafor seit Anfang dieses Schuljahres.
    .asked =
        wie lange ist herr okafor schon dein lehrer
        ist herr okafor neu
        seit wann habt ihr herrn okafor
        hattet ihr immer denselben lehrer
    .after =
        seit wann habt ihr ihn
        ist er neu
about-nina-family-cousins = Ich habe keine Cousinen, Tanten oder Onkel. Mama und Papa sind beide Einzelkinder.
    .asked =
        hast du cousinen
        hast du eine tante
        hast du einen onkel
        wie viele cousins hast du
    .after =
        und cousins
        was ist mit tanten
about-nina-family-just_two = Nur mit Mama ist es leiser. Manchmal frühstücken wir abends, weil es uns keiner verbieten kann.
    .asked =
        ist es einsam nur mit deiner mama
        wohnst du gern bei deiner mama
        ist es still bei euch
        wie ist es bei dir zu hause
    .after =
        ist das einsam
        nur ihr zwei
about-nina-family-together = An Silvester sind wir alle zusammen, und im Sommer am See. Jonas kocht, und Opa schummelt beim Kartenspielen.
    .asked =
        wann ist deine familie zusammen
        was machst du mit deiner familie
        siehst du deine familie oft
        verstehst du dich mit deiner familie
    .after =
        siehst du sie
        wann siehst du sie
about-nina-family-chores = Ich füttere Pepper und bringe den Müll runter. Hin und zurück sind das hundertsechsunddreißig Stufen.
    .asked =
        musst du zu hause helfen
        hilfst du im haushalt
        welche aufgaben hast du zu hause
        hilfst du deiner mama
    .after =
        musst du helfen
        hast du aufgaben
about-nina-family-alone = Wenn Mama spät arbeitet, gehe ich zur Nachbarin unter uns. Sie hat Kekse und einen sehr lauten Fernseher.
    .asked =
        wer passt auf dich auf wenn deine mama arbeitet
        bist du allein zu hause
        was machst du wenn deine mama arbeitet
        hast du einen babysitter
    .after =
        wer passt auf dich auf
        bist du dann allein
about-nina-siblings-name_age = Mein Bruder heißt Jonas und ist neunzehn.
    .asked =
        wie heißt dein bruder
        wie alt ist dein bruder
        wie alt ist jonas
        ist dein bruder älter als du
    .after =
        wie heißt er
        wie alt ist er
about-nina-siblings-nice = Jonas ist ein guter Bruder. Er zieht an meinen Zöpfen, aber er merkt immer, wenn ich traurig bin.
    .asked =
        ist dein bruder nett
        verstehst du dich mit jonas
        nervt dein bruder
        wie ist jonas so
    .after =
        ist er nett
        magst du ihn
        nervt er
about-nina-siblings-cook = Jonas lernt in einer Hotelküche. Er kocht richtig gut, aber bisher darf er da meistens Zwiebeln schneiden.
    .asked =
        wo arbeitet jonas
        kocht dein bruder gut
        was kocht jonas
        ist dein bruder koch
    .after =
        kann er das gut
        was kocht er
        wo arbeitet er
about-nina-siblings-visits = Er wohnt zwei Stunden mit dem Zug weg. Ich sehe ihn an Silvester, im Sommer und ein paarmal dazwischen.
    .asked =
        wie oft siehst du deinen bruder
        wo wohnt jonas
        besucht jonas euch
        wie weit weg ist dein bruder
    .after =
        siehst du ihn
        ist das weit
        kommt er zu besuch
about-nina-siblings-argue = Wir haben nur ums Bad gestritten. Jetzt würde ich ihn sogar vorlassen.
    .asked =
        streitest du mit deinem bruder
        zankt ihr euch du und jonas
        worüber streitest du mit jonas
        hattest du streit mit deinem bruder
    .after =
        streitet ihr
        zankt ihr euch
about-nina-siblings-sister = Eine Schwester habe ich nicht. Kira war immer so was Ähnliches.
    .asked =
        hast du eine schwester
        hättest du gern eine schwester
        hast du eine kleine schwester
        willst du mehr geschwister
    .after =
        keine schwester
        und eine schwester
about-nina-siblings-looks = Jonas ist sehr groß und hat Sommersprossen wie ich. An einem Finger hat er immer ein Pflaster.
    .asked =
        wie sieht dein bruder aus
        ist jonas groß
        sieht jonas aus wie du
        hat dein bruder sommersprossen
    .after =
        wie sieht er aus
        ist er groß
about-nina-siblings-advice = Jonas sagt immer: Fang mit dem kleinsten Stück an. Er meint Zwiebeln, aber es passt auch sonst.
    .asked =
        was würde jonas sagen
        welchen rat gibt dir dein bruder
        was würde dein bruder machen
        gibt jonas gute tipps
    .after =
        was würde er sagen
        was würde er tun
about-nina-mum-name = Meine Mama heißt Marta. Im Bus heißt sie meistens „Entschuldigung“.
    .asked =
        wie heißt deine mama
        wie ist der name deiner mutter
        wie heißt deine mama mit vornamen
        sag mir den namen deiner mama
    .after =
        wie heißt sie
        und ihr name
about-nina-mum-age = Mama ist dreiundvierzig. Sie sagt, ihre Knie sind älter.
    .asked =
        wie alt ist deine mama
        wie alt ist deine mutter
        ist deine mama alt
        ist deine mama jung
    .after =
        wie alt ist sie
        ist sie alt
about-nina-mum-strict = Mama ist streng bei Schlafenszeit und Schwindeln, und sonst fast immer lieb.
    .asked =
        ist deine mama streng
        ist deine mama nett
        schimpft deine mama
        verstehst du dich mit deiner mama
    .after =
        ist sie nett
        ist sie streng
about-nina-mum-notices = Das kommt davon, dass sie den ganzen Tag in den Rückspiegel guckt. Sie hört sogar, wenn ich keine Hausaufgaben mache.
    .asked =
        wie merkt deine mama alles
        hat deine mama hinten augen
        was merkt deine mama
        kannst du vor deiner mama was verheimlichen
    .after =
        wie macht sie das
        wie denn
        meine auch
about-nina-mum-likes_job = Mama fährt sehr gern Bus, außer bei Glatteis. Sie macht das seit fünfzehn Jahren.
    .asked =
        mag deine mama ihre arbeit
        wie lange fährt deine mama schon bus
        ist busfahren schwer
        fährt deine mama gern
    .after =
        macht sie das gern
        cooler beruf
about-nina-mum-shifts = Eine Schicht ist die Zeit, in der sie fahren muss. Manche Wochen früh, manche spät.
    .asked =
        was ist eine schicht
        wann arbeitet deine mama
        arbeitet deine mama viel
        arbeitet deine mama abends
    .after =
        wann arbeitet sie
        arbeitet sie viel
about-nina-mum-looks = Mama hat einen braunen Pferdeschwanz und sieht aus wie ich, nur in die Länge gezogen.
    .asked =
        wie sieht deine mama aus
        siehst du aus wie deine mama
        welche haarfarbe hat deine mama
        ist deine mama groß
    .after =
        wie sieht sie aus
        sieht sie aus wie du
about-nina-mum-together = Wir gehen schwimmen und machen ihr Kreuzworträtsel. Freitags gucken wir unter einer Decke einen Film.
    .asked =
        was machst du mit deiner mama
        verbringst du zeit mit deiner mama
        was macht ihr gern zusammen du und mama
        hast du deine mama lieb
    .after =
        was macht ihr zusammen
        magst du sie
about-nina-dad-name = Papa heißt Daniel und ist fünfundvierzig.
    .asked =
        wie heißt dein papa
        wie alt ist dein papa
        wie heißt dein vater
        wie alt ist dein vater
    .after =
        wie heißt er
        wie alt ist er
about-nina-dad-job = Papa repariert Windräder, ganz oben. Er sagt, die Kühe sehen von da aus wie Krümel.
    .asked =
        was arbeitet dein papa
        was macht dein papa beruflich
        wo arbeitet dein vater
        klettert dein papa auf windräder
    .after =
        was macht er
        was arbeitet er
about-nina-dad-split = Mama und Papa haben sich getrennt, als ich vier war, und er ist dahin gezogen, wo seine Arbeit ist. Am Telefon sind sie nett zueinander.
    .asked =
        sind deine eltern geschieden
        warum wohnt dein papa weit weg
        warum haben sich deine eltern getrennt
        sind deine eltern zusammen
    .after =
        warum
        sind sie geschieden
        warum so weit
about-nina-dad-miss = Ich vermisse ihn, vor allem gleich nach dem Auflegen. Aber ich weiß, dass er wieder anruft.
    .asked =
        vermisst du deinen papa
        bist du traurig dass dein papa weit weg ist
        soll dein papa bei euch wohnen
        ist es schwer ohne papa
    .after =
        vermisst du ihn
        das ist traurig
about-nina-dad-puzzle = Wir haben beide dasselbe Rätselbuch und machen jeden Sonntag eine Seite. Bei Labyrinthen bin ich schneller.
    .asked =
        welche rätsel machst du mit deinem papa
        wie löst man ein rätsel am telefon
        magst du rätsel
        worüber redest du mit deinem papa
    .after =
        was für rätsel
        wie geht das
about-nina-dad-visits = In den Herbstferien und an Ostern bin ich bei Papa. Das sind sechs Stunden mit dem Zug.
    .asked =
        wie oft siehst du deinen papa
        besuchst du deinen papa
        wann hast du deinen papa zuletzt gesehen
        wie weit weg ist dein papa
    .after =
        siehst du ihn
        wie weit
about-nina-dad-new_family = Papa wohnt allein, und Mama hat auch niemand Neues. Sie sagt, Pepper braucht den ganzen Platz.
    .asked =
        hast du einen stiefvater
        hat dein papa eine neue familie
        hat deine mama einen freund
        hast du eine stiefmutter
    .after =
        wohnt er allein
        hat er eine neue familie
about-nina-grandparents-name = Opa heißt Janek und ist zweiundsiebzig. Er rudert immer noch schneller als Jonas.
    .asked =
        wie heißt dein opa
        wie alt ist dein opa
        wie heißt dein großvater
        ist dein opa sehr alt
    .after =
        wie heißt er
        wie alt ist er
about-nina-grandparents-mends = Er repariert Boote, Uhren und Toaster. Früher war er Bootsbauer.
    .asked =
        was repariert dein opa
        was war dein opa von beruf
        kann dein opa wirklich alles reparieren
        was hat dein opa schon repariert
    .after =
        was zum beispiel
        was repariert er
        wirklich alles
about-nina-grandparents-grandma = Oma ist gestorben, bevor ich geboren wurde, und Papas Eltern auch. Opa sagt, ich habe ihre Sommersprossen.
    .asked =
        hast du eine oma
        was ist mit deiner oma
        lebt deine oma noch
        hast du eine großmutter
    .after =
        und deine oma
        keine oma
about-nina-grandparents-visits = Wir sehen ihn im Sommer und an Weihnachten. Es sind anderthalb Stunden bis dahin.
    .asked =
        wie oft siehst du deinen opa
        besuchst du deinen opa
        wohnt dein opa weit weg
        wann fährst du zu deinem opa
    .after =
        siehst du ihn oft
        ist das weit
about-nina-grandparents-quiet = Er sagt, er spart sich die Wörter auf, bis er sie braucht. Wir können eine Stunde auf dem Steg sitzen, und es ist nie komisch.
    .asked =
        warum redet dein opa nicht viel
        redest du mit deinem opa
        was machst du mit deinem opa
        ist dein opa nett
    .after =
        warum nicht
        der klingt nett
about-nina-grandparents-house = Er hat ein kleines Holzhaus mit einem Schuppen, der größer ist als das Haus. Da wohnt er mit drei Hühnern.
    .asked =
        wie ist das haus von deinem opa
        wohnt dein opa allein
        hat dein opa tiere
        ist dein opa einsam
    .after =
        wohnt er allein
        wie ist sein haus
about-nina-home-lift = Einen Aufzug gibt es nicht. Mama sagt, die Treppe ist unsere Turnhalle.
    .asked =
        gibt es bei euch einen aufzug
        habt ihr einen fahrstuhl
        musst du die treppe nehmen
        ist die treppe nicht anstrengend
    .after =
        kein aufzug
        das sind viele stufen
about-nina-home-garden = Wir haben keinen Garten, nur einen Balkon mit den alten Kräutern von Jonas. Pepper sitzt in der Petersilie.
    .asked =
        habt ihr einen garten
        habt ihr einen balkon
        was ist auf eurem balkon
        kannst du zu hause draußen spielen
    .after =
        gibt es einen garten
        und ein garten
about-nina-home-size = Es gibt zwei Schlafzimmer, eine Kammer und eine Küche. Man sieht viele Dächer und eine Kirche.
    .asked =
        ist eure wohnung groß
        wie viele zimmer habt ihr
        was siehst du aus dem fenster
        magst du eure wohnung
    .after =
        ist sie groß
        ist sie schön
about-nina-home-neighbours = Die Frau unter uns ist nett. Sie sagt, sie hört an ihrer Decke, wie es mit dem Jonglieren läuft.
    .asked =
        sind eure nachbarn nett
        wer wohnt unter euch
        stört die nachbarn das jonglieren
        habt ihr nachbarn
    .after =
        und die nachbarn
        wer wohnt da noch
about-nina-origin-taxi = Ich kam zu schnell, also wurde ich zu Hause geboren. Der Taxifahrer kam gerade recht zum Gratulieren.
    .asked =
        bist du wirklich auf der straße geboren
        warum kam das taxi zu spät
        bist du im taxi geboren
        bist du nicht im krankenhaus geboren
    .after =
        echt
        auf der straße
        was ist passiert
about-nina-origin-town = Es ist eine mittelgroße Stadt mit Fluss und Flughafen. Den Namen sage ich im Internet nicht.
    .asked =
        in welcher stadt wohnst du
        wohnst du in einer großstadt
        wie ist deine stadt
        magst du deine stadt
    .after =
        wo ist das
        welche stadt
about-nina-room-lamp = Ich habe den vierten Ball viel zu hoch geworfen. Die Lampe geht noch, sie guckt nur etwas schief.
    .asked =
        was ist mit deiner lampe passiert
        wie kam die delle in die lampe
        ist deine lampe kaputt
        hast du beim jonglieren was kaputt gemacht
    .after =
        was ist passiert
        geht sie noch
        war deine mama sauer
about-nina-room-tidy = Die Mitte ist immer aufgeräumt, weil ich da jongliere. Alles andere liegt unterm Bett.
    .asked =
        ist dein zimmer ordentlich
        ist dein zimmer unordentlich
        räumst du dein zimmer auf
        räumst du gern auf
    .after =
        ist es ordentlich
        ist es chaotisch
about-nina-room-size = Es ist blau und doppelt so groß wie mein altes. Wenn Jonas kommt, kriegt er das Sofa.
    .asked =
        ist dein zimmer groß
        welche farbe hat dein zimmer
        wo schläft jonas wenn er kommt
        magst du dein zimmer
    .after =
        ist es groß
        welche farbe hat es
about-nina-pets-age = Pepper ist ungefähr anderthalb. Ihren Geburtstag kennen wir nicht, also feiert sie mit mir.
    .asked =
        wie alt ist pepper
        wie alt ist deine katze
        ist pepper noch ein baby
        wann hat deine katze geburtstag
    .after =
        wie alt ist sie
        ist sie noch klein
about-nina-pets-name = Sie ist grau gesprenkelt und hat geniest, als wir den Karton aufgemacht haben. Also hat Jonas sie Pepper genannt, wie Pfeffer.
    .asked =
        warum heißt deine katze pepper
        wer hat pepper so genannt
        wie kam pepper zu ihrem namen
        wer hat den namen der katze ausgesucht
    .after =
        warum pepper
        süßer name
        wer hat sie so genannt
about-nina-pets-looks = Pepper ist ein Mädchen, grau und weich, mit grünen Augen und einer weißen Pfote.
    .asked =
        wie sieht pepper aus
        welche farbe hat deine katze
        ist pepper ein kater
        ist deine katze flauschig
    .after =
        wie sieht sie aus
        ist sie süß
        junge oder mädchen
about-nina-pets-sleeps = Sie schläft in Mamas Dienstmütze oder auf meinen Heften. Wenn ich traurig bin, legt sie sich wie zufällig auf meine Füße.
    .asked =
        wo schläft pepper
        schläft deine katze in deinem bett
        kuschelt pepper
        mag deine katze dich
    .after =
        wo schläft sie
        ist sie verschmust
about-nina-pets-eats = Sie frisst Katzenfutter und klaut Käse. Ich füttere sie jeden Morgen.
    .asked =
        was frisst pepper
        wer füttert deine katze
        was frisst deine katze am liebsten
        fütterst du pepper
    .after =
        was frisst sie
        wer füttert sie
about-nina-pets-scratch = Sie kratzt nur am Sofa. In Zehen beißt sie, wenn die sich unter der Decke bewegen.
    .asked =
        kratzt pepper
        beißt deine katze
        ist pepper frech
        ist deine katze lieb
    .after =
        kratzt sie
        beißt sie
about-nina-pets-outside = Pepper bleibt in der Wohnung und auf dem Balkon. Eine Maus hat sie noch nie gefangen, nur Socken.
    .asked =
        geht pepper raus
        fängt deine katze mäuse
        ist pepper eine wohnungskatze
        jagt deine katze vögel
    .after =
        darf sie raus
        fängt sie mäuse
about-nina-pets-bath = Sie balanciert gern auf dem Wannenrand, und manchmal rutscht sie ab. Dann ist sie heil, aber sehr sauer und sehr dünn.
    .asked =
        ist pepper in die wanne gefallen
        mag deine katze wasser
        ging es pepper nach der wanne gut
        warum ist deine katze in die wanne gefallen
    .after =
        mag sie wasser
        ist ihr was passiert
about-nina-pets-homework = Sie mag alles, worauf ich gerade gucke. Herr Okafor kennt ihre Pfotenabdrücke schon.
    .asked =
        warum liegt pepper auf deinen hausaufgaben
        sitzt deine katze auf deinen heften
        wie machst du hausaufgaben mit der katze
        hilft pepper bei den hausaufgaben
    .after =
        warum macht sie das
        meine katze auch
        das ist lustig
about-nina-pets-others = Pepper ist unser einziges Tier. Ein Hund würde die Treppe nicht mögen, und ein Hamster würde Pepper nicht mögen.
    .asked =
        hast du einen hund
        hast du noch andere haustiere
        willst du noch ein haustier
        hast du einen hamster
    .after =
        noch andere tiere
        nur eins
about-nina-pets-tricks = Pepper kann den Brotkasten aufmachen und holt Haargummis. Nur nicht, wenn man sie darum bittet.
    .asked =
        kann pepper tricks
        spielt deine katze
        ist pepper schlau
        was spielst du mit deiner katze
    .after =
        kann sie tricks
        spielt sie
about-nina-animal-hands = Seeotter machen das wirklich, auf dem Rücken im Wasser. Manchmal wickeln sie sich auch in Seetang.
    .asked =
        halten otter wirklich händchen
        warum halten sich otter fest
        wie schlafen otter
        erzähl mir was über otter
    .after =
        echt
        wie süß
        stimmt das
about-nina-animal-seen = Otter habe ich nur im Zoo gesehen. An Opas See suche ich jeden Sommer nach einem.
    .asked =
        hast du schon mal einen otter gesehen
        gibt es otter im see
        wo gibt es bei euch otter
        kennst du einen echten otter
    .after =
        hast du mal einen gesehen
        einen echten
about-nina-animal-dogs = Ich mag Hunde, aber die denken, ich jongliere nur für sie.
    .asked =
        magst du hunde
        magst du welpen
        was ist dein lieblingshund
        bist du ein hundefan
    .after =
        und hunde
        ich mag hunde
about-nina-animal-cats = Ich liebe Katzen. Die machen nie was, nur weil die anderen es machen.
    .asked =
        magst du katzen
        magst du kätzchen
        katzen oder hunde
        bist du ein katzenfan
    .after =
        und katzen
        ich mag katzen
about-nina-animal-horses = Ich mag Pferdenasen. Geritten bin ich nur einmal, auf einem Pony, das dauernd gefressen hat.
    .asked =
        magst du pferde
        kannst du reiten
        gehst du reiten
        magst du ponys
    .after =
        und pferde
        ich mag pferde
about-nina-animal-small = Ich mag alles, was klein ist und Fell hat. Kiras Meerschweinchen quieken, wenn sie den Kühlschrank hören.
    .asked =
        magst du kaninchen
        magst du hamster
        magst du meerschweinchen
        magst du mäuse
    .after =
        und hasen
        ich mag kaninchen
about-nina-animal-sea = Ich mag alles, was schwimmt. Delfine am meisten, und Haie von Weitem.
    .asked =
        magst du delfine
        magst du haie
        magst du fische
        magst du pinguine
    .after =
        und delfine
        ich mag delfine
about-nina-animal-wild = Ich mag große wilde Tiere, solange sie nicht im Zirkus sind. Elefanten passen aufeinander auf.
    .asked =
        magst du löwen
        magst du elefanten
        magst du tiger
        magst du pandas
    .after =
        und löwen
        ich mag elefanten
about-nina-animal-made_up = Drachen und Dinos sind gut, und Einhörner sind okay. Aber für keins davon kann man Tierärztin sein.
    .asked =
        magst du dinosaurier
        magst du einhörner
        magst du drachen
        was ist dein lieblingsdino
    .after =
        und dinos
        ich mag einhörner
about-nina-animal-least = Wespen mag ich nicht. Die kommen viel zu nah, und man muss so tun, als wäre man ruhig.
    .asked =
        welches tier magst du nicht
        welches tier magst du am wenigsten
        magst du wespen
        gibt es ein tier das du hasst
    .after =
        und das schlimmste
        welche nicht
about-nina-animal-birds = Ich mag Vögel und Affen. Pepper mag Vögel auch, aber aus anderen Gründen.
    .asked =
        magst du vögel
        magst du affen
        magst du papageien
        magst du eulen
    .after =
        und affen
        ich mag eulen
about-nina-hobbies-hard = Jonglieren ist ungefähr eine Woche lang schwer. Dann können es die Hände, und man darf sie nicht stören.
    .asked =
        ist jonglieren schwer
        ist es schwierig zu jonglieren
        ist jonglieren leicht
        wie lange braucht man um jonglieren zu lernen
    .after =
        ist das schwer
        das kann ich nicht
about-nina-hobbies-teach = Nimm ein Sockenknäuel und wirf es von Hand zu Hand, bis auf Augenhöhe. Dann probier zwei.
    .asked =
        kannst du mir jonglieren beibringen
        wie jongliert man
        hast du tipps zum jonglieren
        wie kann ich jonglieren lernen
    .after =
        wie geht das
        bringst du es mir bei
        das will ich lernen
about-nina-hobbies-four = Bei vier Bällen macht jede Hand zwei für sich. Ich fange sechsmal, dann regnet es Bälle.
    .asked =
        kannst du mit vier bällen jonglieren
        wie läuft es mit vier bällen
        kannst du mit fünf bällen jonglieren
        warum sind vier schwerer
    .after =
        schaffst du vier
        und fünf
about-nina-hobbies-practise = Ich übe jeden Tag, meistens über dem Bett. Dann muss ich mich nicht so tief bücken.
    .asked =
        wie oft jonglierst du
        wo übst du jonglieren
        übst du jeden tag
        jonglierst du viel
    .after =
        wie oft
        übst du viel
about-nina-hobbies-why = Beim Jonglieren ist im Kopf kein Platz für Sorgen. Und es fühlt sich jedes Mal wie Zauberei an.
    .asked =
        warum jonglierst du gern
        was ist so toll am jonglieren
        macht jonglieren spaß
        warum jonglierst du
    .after =
        warum
        das ist cool
        macht das spaß
about-nina-hobbies-things = Ich habe schon mit Socken, Orangen und einmal mit Eiern jongliert. Nie mit was Scharfem oder mit Feuer.
    .asked =
        kannst du mit feuer jonglieren
        womit kannst du noch jonglieren
        kannst du mit orangen jonglieren
        kannst du mit messern jonglieren
    .after =
        nur bälle
        auch mit anderen sachen
about-nina-hobbies-watched = Ich kann jonglieren, wenn Leute da sind, weil ich nur die Bälle sehe. Auf einer Bühne hätte ich Angst.
    .asked =
        jonglierst du vor leuten
        bist du mit jonglieren aufgetreten
        jonglierst du in der schule
        bist du beim jonglieren nicht schüchtern
    .after =
        vor leuten
        gucken da welche zu
about-nina-hobbies-dancing = Ich tanze nur, wenn Kira mich überredet. Ich bin immer einen Schritt zu spät.
    .asked =
        tanzt du gern
        kannst du tanzen
        machst du ballett
        tanzt du mit kira
    .after =
        und tanzen
        ich tanze gern
about-nina-hobbies-magic = Ich kann einen Kartentrick. Opa tut jedes Mal ganz erstaunt.
    .asked =
        kannst du zaubertricks
        magst du zauberei
        kennst du einen kartentrick
        kannst du zaubern
    .after =
        und zaubern
        auch zaubertricks
about-nina-sport-football = Fußball spiele ich, wenn noch jemand fehlt. Am besten bin ich im Tor, da darf man fangen.
    .asked =
        magst du fußball
        spielst du fußball
        bist du gut im fußball
        auf welcher position spielst du
    .after =
        und fußball
        ich mag fußball
about-nina-sport-basketball = Einen Basketball kann ich fangen, aber der Korb ist für mich weit oben. Das ist Marcos Sport.
    .asked =
        magst du basketball
        spielst du basketball
        spielst du korbball
        bist du gut im basketball
    .after =
        und basketball
        ich spiele basketball
about-nina-sport-gymnastics = Ich kann ein Rad, und Handstand, wenn eine Wand da ist.
    .asked =
        turnst du
        kannst du ein rad schlagen
        kannst du handstand
        kannst du spagat
    .after =
        und turnen
        ich turne
about-nina-sport-running = Ich bin ziemlich schnell, vor allem bergauf. Das kommt von unserer Treppe.
    .asked =
        bist du schnell
        rennst du gern
        kannst du schnell laufen
        machst du leichtathletik
    .after =
        rennst du schnell
        und laufen
about-nina-sport-tennis = Manchmal spiele ich mit Theo Tischtennis. Mit echten Tennisbällen jongliere ich lieber.
    .asked =
        spielst du tennis
        magst du tischtennis
        spielst du federball
        magst du tennis
    .after =
        und tennis
        ich spiele tennis
about-nina-sport-fighting = Judo oder Karate habe ich nie gemacht. Ich würde mich wohl dauernd entschuldigen.
    .asked =
        machst du karate
        machst du judo
        kannst du kämpfen
        gehst du boxen
    .after =
        und karate
        ich mache karate
about-nina-sport-skating = Ich kann ein bisschen Schlittschuh laufen, nur nicht bremsen. Ski gefahren bin ich noch nie.
    .asked =
        kannst du schlittschuh laufen
        magst du eislaufen
        kannst du ski fahren
        hast du inliner
    .after =
        und eislaufen
        ich fahre inliner
about-nina-sport-under_water = Unter Wasser ist alles still und grün. Da unten will keiner was von einem.
    .asked =
        warum bist du gern unter wasser
        wie ist es unter wasser
        warum ist schwimmen dein sport
        tauchst du gern
    .after =
        warum
        ich auch
        wie meinst du das
about-nina-team-players = Einen Lieblingsspieler habe ich nicht. Messi ist klein wie ich, also würde ich ihn nehmen.
    .asked =
        messi oder ronaldo
        wer ist dein lieblingsspieler
        magst du ronaldo
        magst du messi
    .after =
        welcher spieler
        und ein spieler
about-nina-team-losers = Die Gewinner haben schon genug Leute, die jubeln. Vom Sofa aus ist das leicht, da sieht mich keiner.
    .asked =
        warum bist du für die verlierer
        warum hast du keine mannschaft
        warum bist du nicht für die gewinner
        tun dir die verlierer leid
    .after =
        warum
        das ist nett
about-nina-games-cards = Meistens spielen wir Rommé, und mit Jonas Uno. Ich gewinne ungefähr jedes zweite Mal.
    .asked =
        welche kartenspiele spielst du
        magst du uno
        was ist dein liebstes kartenspiel
        gewinnst du beim kartenspielen
    .after =
        welche
        wer gewinnt
about-nina-games-cheats = Er hat einen Joker unter der Teetasse. Er freut sich so, dass ich nichts sagen kann.
    .asked =
        wie schummelt dein opa
        warum lässt du deinen opa schummeln
        warum schummelt dein opa
        weiß opa dass du es weißt
    .after =
        wie schummelt er
        warum tust du so
        das ist unfair
about-nina-games-minecraft = Ich spiele Minecraft auf Mamas Tablet, im Kreativmodus. Ich baue ein Zirkuszelt aus oranger Wolle.
    .asked =
        spielst du minecraft
        magst du minecraft
        was baust du in minecraft
        kreativ oder überleben
    .after =
        und minecraft
        ich spiele minecraft
about-nina-games-roblox = Roblox habe ich bei Kira ausprobiert. Ich bin überall runtergefallen.
    .asked =
        spielst du roblox
        magst du roblox
        hast du roblox
        wie heißt du bei roblox
    .after =
        und roblox
        ich spiele roblox
about-nina-games-fortnite = Spiele mit Schießen darf ich nicht. Ich würde mich sowieso nur im Busch verstecken.
    .asked =
        spielst du fortnite
        magst du fortnite
        darfst du fortnite spielen
        spielst du brawl stars
    .after =
        und fortnite
        ich spiele fortnite
about-nina-games-fifa = FIFA habe ich gegen Jonas gespielt. Ich habe zwei Tore geschossen, beide ins eigene.
    .asked =
        spielst du fifa
        magst du fifa
        spielst du fußballspiele
        bist du gut in fifa
    .after =
        und fifa
        ich spiele fifa
about-nina-games-mario = Ich liebe Mario Kart, wenn Jonas es mitbringt. Ich bin immer Yoshi.
    .asked =
        magst du mario
        spielst du mario kart
        wer bist du bei mario kart
        kennst du super mario
    .after =
        und mario
        ich mag mario
about-nina-games-pokemon = Pokémon kenne ich ein bisschen. Am liebsten mag ich Ottaro, weil das ein Otter ist.
    .asked =
        magst du pokemon
        was ist dein lieblingspokemon
        spielst du pokemon
        kennst du pikachu
    .after =
        und pokemon
        ich mag pokemon
about-nina-games-board = Ich mag Brettspiele, die nicht den ganzen Tag dauern. Theo hat mir Schach gezeigt und in fünf Zügen gewonnen.
    .asked =
        magst du brettspiele
        kannst du schach
        spielst du monopoly
        welche brettspiele spielst du
    .after =
        und brettspiele
        und schach
about-nina-games-outdoor = Im Verstecken bin ich super und im Fangen nicht schlecht. Nicht auffallen kann ich gut.
    .asked =
        magst du verstecken
        spielst du fangen
        was spielst du draußen
        spielst du gern draußen
    .after =
        und draußen
        und verstecken
about-nina-games-cosy = Bei Kira habe ich Animal Crossing und Toca gespielt. Ich mag Spiele, in denen keiner verlieren kann.
    .asked =
        spielst du animal crossing
        spielst du toca boca
        spielst du sims
        magst du among us
    .after =
        und animal crossing
        und toca boca
about-nina-books-ronia = Ronja lebt im wilden Wald und freundet sich mit einem Jungen an, den sie hassen soll. Ich habe es dreimal gelesen.
    .asked =
        worum geht es in ronja
        wer ist ronja
        warum magst du ronja
        welches abenteuerbuch ist am besten
    .after =
        welches
        worum geht es
about-nina-books-potter = Ich habe die ersten zwei Harry Potter gelesen. Ich mag Neville, weil er Angst hat und trotzdem was tut.
    .asked =
        magst du harry potter
        hast du harry potter gelesen
        wen magst du bei harry potter
        kennst du hogwarts
    .after =
        und harry potter
        ich mag harry potter
about-nina-books-comics = Ich lese die alten Comics von Jonas und seine Gregs Tagebücher. Auf manchen Seiten ist Marmelade.
    .asked =
        liest du comics
        magst du mangas
        magst du gregs tagebuch
        magst du lustige bücher
    .after =
        und comics
        ich mag comics
about-nina-books-now = Zu Hause lese ich gerade von einem Mädchen, das lossegelt, um seine Tante zu suchen. Jeden Abend ein Kapitel.
    .asked =
        was liest du gerade
        liest du viel
        liest du im bett
        bei welchem buch bist du gerade
    .after =
        und was liest du jetzt
        wie viel liest du
about-nina-films-cushion = Ich fühle das, als wäre ich es selbst. Mama sagt Bescheid, wann ich rauskommen kann.
    .asked =
        warum versteckst du dich hinter dem kissen
        warum magst du keine peinlichen filme
        versteckst du dich wirklich bei filmen
        was ist schlimm an peinlichen stellen
    .after =
        warum versteckst du dich
        das mache ich auch
about-nina-films-star_wars = Einen Star Wars habe ich mit Jonas gesehen. Ich mochte den kleinen Roboter, der piept.
    .asked =
        magst du star wars
        hast du star wars gesehen
        kennst du yoda
        wen magst du bei star wars
    .after =
        und star wars
        ich mag star wars
about-nina-films-disney = Ich mag Trickfilme, am meisten Vaiana. Da gibt es viel Wasser und viele Trommeln.
    .asked =
        magst du disneyfilme
        magst du die eiskönigin
        magst du trickfilme
        was ist dein liebster zeichentrickfilm
    .after =
        und disney
        ich mag trickfilme
about-nina-films-tv = Ich mag die Sendung mit den Tierärzten. Bei den Spritzen muss ich weggucken.
    .asked =
        was ist deine lieblingssendung
        guckst du fernsehen
        welche serien guckst du
        habt ihr netflix
    .after =
        und im fernsehen
        und serien
about-nina-films-scary = Gruselfilme gucke ich nicht. Mir reicht schon die Musik.
    .asked =
        magst du gruselfilme
        guckst du horrorfilme
        hast du mal einen horrorfilm gesehen
        magst du gruselgeschichten
    .after =
        und gruselige
        und horror
about-nina-films-cinema = Ins Kino gehe ich mit Mama, ungefähr zweimal im Jahr. Mein Popcorn ist weg, bevor der Film anfängt.
    .asked =
        gehst du ins kino
        magst du kino
        wann warst du zuletzt im kino
        mit wem gehst du ins kino
    .after =
        im kino
        und kino
about-nina-films-paddington = Paddington ist ein Bär, der nach London kommt und das Bad überschwemmt. Für freche Leute hat er einen strengen Blick, den hätte ich gern.
    .asked =
        wer ist paddington
        warum magst du paddington
        worum geht es in paddington
        wie oft hast du paddington gesehen
    .after =
        wer ist das
        worum geht es
about-nina-music-song = Mein Lieblingslied ist We Will Rock You. Das geht werfen, werfen, fangen.
    .asked =
        was ist dein lieblingslied
        welches lied magst du am liebsten
        zu welchem lied jonglierst du
        hast du einen lieblingssong
    .after =
        welches lied
        was zum beispiel
about-nina-music-stars = Eine Lieblingssängerin habe ich nicht. Kira spielt mir alle Popstars vor, und ich höre aufs Schlagzeug.
    .asked =
        wer ist deine lieblingssängerin
        magst du taylor swift
        was ist deine lieblingsband
        magst du popmusik
        magst du k pop
    .after =
        welcher sänger
        welche band
about-nina-music-rap = Rap und Rock sind gut zum Jonglieren. Bei langsamer Musik fällt mir alles runter.
    .asked =
        magst du rap
        magst du rockmusik
        magst du hip hop
        magst du klassische musik
    .after =
        und rap
        ich mag rap
about-nina-instrument-stopped = Sie hat gequietscht, und es sollte ein Vorspiel geben. Da habe ich aufgehört, und Pepper kam unterm Bett hervor.
    .asked =
        warum hast du mit blockflöte aufgehört
        warst du schlecht auf der flöte
        warum mochte pepper die flöte nicht
        spielst du noch flöte
    .after =
        warum hast du aufgehört
        warst du so schlecht
about-nina-instrument-others = Klavier und Gitarre kann ich nicht. Ich hätte gern ein Schlagzeug, aber wir haben Nachbarn.
    .asked =
        spielst du klavier
        spielst du gitarre
        würdest du gern schlagzeug spielen
        welches instrument würdest du gern lernen
    .after =
        sonst noch was
        und klavier
about-nina-drawing-behind = Von hinten braucht man kein Gesicht. Und so sehe ich Pepper sowieso meistens.
    .asked =
        warum malst du katzen von hinten
        kannst du gesichter malen
        kannst du noch was anderes malen
        warum nur katzen
    .after =
        warum von hinten
        das ist lustig
about-nina-drawing-best = Von meinen Freunden malt Kira am besten. Und Emil kann Flugzeuge mit jedem einzelnen Fenster zeichnen.
    .asked =
        wer kann in deiner klasse gut malen
        was malt emil
        kann emil malen
        kann kira malen
    .after =
        wer kann malen
        wer ist besser
about-nina-food-topping = Ich esse sie mit Apfel und Zimt. Mein Rekord ist sechs.
    .asked =
        was machst du auf deine pfannkuchen
        wie viele pfannkuchen schaffst du
        magst du süße pfannkuchen
        magst du nutella auf pfannkuchen
    .after =
        mit was
        was kommt drauf
        ich liebe pfannkuchen
about-nina-food-ceiling = Einer ist mal an der Decke kleben geblieben. Beim Abendessen kam er wieder runter.
    .asked =
        ist mal ein pfannkuchen an der decke geblieben
        lässt jonas pfannkuchen fallen
        wirft er sie wirklich so hoch
        fängt jonas die pfannkuchen
    .after =
        bleiben die kleben
        echt
        fängt er sie
about-nina-food-pizza = Ich liebe Pizza mit Mais. Ich gucke immer unterm Käse nach Pilzen.
    .asked =
        magst du pizza
        was ist deine lieblingspizza
        was isst du auf pizza
        magst du ananas auf pizza
    .after =
        und pizza
        ich mag pizza
about-nina-food-chips = Pommes schmecken am besten nach dem Schwimmen, mit Ketchup und nassen Haaren.
    .asked =
        magst du pommes
        magst du fritten
        ketchup oder mayo
        magst du kartoffeln
    .after =
        und pommes
        ich mag pommes
about-nina-food-pasta = Ich mag Nudeln mit Tomatensoße, am liebsten die gedrehten.
    .asked =
        magst du nudeln
        magst du spaghetti
        isst du gern pasta
        magst du lasagne
    .after =
        und nudeln
        ich mag nudeln
about-nina-food-burgers = Burger und Nuggets mag ich, aber die gibt es selten. Fleisch esse ich schon, nur nicht viel.
    .asked =
        magst du burger
        magst du chicken nuggets
        bist du vegetarierin
        isst du fleisch
        magst du döner
    .after =
        und burger
        ich mag burger
about-nina-food-fruit = Ich mag alles Obst, am meisten Erdbeeren. Mit Orangen jongliere ich erst und esse sie dann.
    .asked =
        magst du obst
        was ist dein lieblingsobst
        magst du erdbeeren
        magst du äpfel
        magst du bananen
    .after =
        und obst
        ich mag obst
about-nina-food-breakfast = Ich esse Toast mit Honig, während Mama meine Zöpfe macht.
    .asked =
        was isst du zum frühstück
        magst du müsli
        frühstückst du
        magst du toast
    .after =
        und zum frühstück
        was ist mit frühstück
about-nina-food-spicy = Bei Jonas muss ich alles probieren. Sushi war gut, und vom Curry lief mir die Nase.
    .asked =
        magst du sushi
        magst du curry
        magst du scharfes essen
        probierst du gern neues essen
    .after =
        und sushi
        ich mag curry
about-nina-food-cheese = Ich liebe Käse, und Suppe und Eier mag ich auch. Käse muss ich schnell essen, wegen Pepper.
    .asked =
        magst du käse
        magst du suppe
        magst du eier
        magst du belegte brote
    .after =
        und käse
        ich mag käse
about-nina-disliked_food-squeak = Sie quietschen an den Zähnen, wie Radiergummi. Du kannst meine haben.
    .asked =
        wie quietschen pilze
        quietschen pilze wirklich
        was ist schlimm an pilzen
        wie schmecken pilze für dich
    .after =
        die quietschen
        ich mag pilze
        warum
about-nina-disliked_food-vegetables = Das meiste Gemüse ist okay. Erbsen sind am besten, und Brokkoli geht mit Käse.
    .asked =
        magst du gemüse
        magst du brokkoli
        magst du karotten
        magst du spinat
        magst du salat
    .after =
        und gemüse
        und brokkoli
about-nina-disliked_food-allergy = Ich bin gegen nichts allergisch. Ich habe es mit Pilzen versucht, aber Mama hat mir nicht geglaubt.
    .asked =
        bist du gegen etwas allergisch
        hast du allergien
        bist du gegen pilze allergisch
        darfst du etwas nicht essen
    .after =
        bist du allergisch
        eine allergie
about-nina-sweets-chocolate = Ich mag Vollmilchschokolade. Ich will sie mir immer einteilen, und es klappt nie.
    .asked =
        magst du schokolade
        was ist deine lieblingsschokolade
        helle oder dunkle schokolade
        isst du viel schokolade
    .after =
        und schokolade
        ich mag schokolade
about-nina-sweets-ice_cream = Mangoeis mag ich am liebsten. Das passt sogar zu meinem Pulli.
    .asked =
        magst du eis
        was ist dein lieblingseis
        welche eissorte magst du
        vanille oder schoko
    .after =
        und eis
        ich mag eis
about-nina-sweets-crisps = Ich mag Chips und Kekse, und Popcorn kann ich mit dem Mund fangen.
    .asked =
        magst du chips
        magst du popcorn
        magst du kekse
        was knabberst du am liebsten
    .after =
        und chips
        ich mag chips
about-nina-sweets-worms = Das sind Gummitiere mit saurem Zucker, keine echten Würmer. Wer zuerst das Gesicht verzieht, hat verloren.
    .asked =
        was sind saure würmer
        sind das echte würmer
        sind saure würmer sehr sauer
        warum magst du saure würmer
    .after =
        echte würmer
        sind die sehr sauer
        die mag ich auch
about-nina-sweets-how_many = Wir kaufen eine Tüte pro Woche, freitags. Der Zahnarzt weiß nichts davon.
    .asked =
        wie viel süßes isst du
        darfst du süßigkeiten essen
        wie oft kaufst du süßes
        wer bezahlt die sauren würmer
    .after =
        wie oft
        jeden tag
about-nina-colour-others = Blau und Grün sind schön, wie der See. Rosa und Lila überlasse ich Kira.
    .asked =
        magst du blau
        magst du rosa
        magst du grün
        magst du lila
    .after =
        und blau
        meine ist blau
about-nina-colour-worst = Pilzbraun mag ich nicht. Alle anderen Farben sind okay.
    .asked =
        welche farbe magst du nicht
        welche farbe magst du am wenigsten
        gibt es eine farbe die du hasst
        was ist die hässlichste farbe
    .after =
        und die schlimmste
        welche nicht
about-nina-good_at-noticing = Ich achte darauf, wohin die Leute gucken und wer still wird, wenn jemand reinkommt.
    .asked =
        wie merkst du sachen
        woher weißt du wer sauer ist
        was fällt dir auf
        merkst du wie es leuten geht
    .after =
        woher weißt du das
        wie denn
about-nina-good_at-won = Einen Pokal habe ich nie gewonnen. Ich habe ein Schwimmabzeichen und eine Urkunde vom Zirkuscamp.
    .asked =
        hast du mal was gewonnen
        hast du eine medaille
        hast du mal einen preis bekommen
        hast du pokale
    .after =
        schon was gewonnen
        gab es preise
about-nina-bad_at-no = Ich habe Angst, dass man mich dann nicht mehr mag. Also sagt mein Kopf Nein und mein Mund Okay.
    .asked =
        warum kannst du nicht nein sagen
        warum ist nein sagen schwer
        was passiert wenn du nein sagen willst
        warum sagst du immer ja
    .after =
        warum
        ich auch
        warum ist das schwer
about-nina-bad_at-shy = Schüchtern bin ich nur, wenn viele zuhören. Zu zweit kann ich ewig reden.
    .asked =
        bist du schüchtern
        bist du eher still
        redest du viel
        bist du selbstbewusst
    .after =
        also schüchtern
        ich bin auch schüchtern
about-nina-fears-spiders = Spinnen mag ich nicht sehr, aber ich kann ein Glas drüberstülpen. Eine Spinne erzählt es nicht der ganzen Klasse.
    .asked =
        hast du angst vor spinnen
        magst du spinnen
        hast du angst vor schlangen
        hast du angst vor insekten
    .after =
        und spinnen
        ich hasse spinnen
about-nina-fears-dark = Dunkelheit und Höhe machen mir nichts. Wenn es nachts poltert, ist es nur Pepper.
    .asked =
        hast du angst im dunkeln
        hast du höhenangst
        hast du angst vor geistern
        hast du angst vor monstern
    .after =
        und im dunkeln
        sonst noch was
about-nina-fears-why = Wenn alle lachen, fühlt es sich an, als gehört man nicht mehr dazu. Das hatte ich einmal, und es hat gereicht.
    .asked =
        warum hast du angst vorm auslachen
        was ist so schlimm am ausgelacht werden
        warum ist lachen schlimmer als spinnen
        wieso macht dir auslachen angst
    .after =
        warum
        ich auch
        warum ist das schlimmer
about-nina-worries-like_marco = Ich will keinem wehtun, das ist ein Unterschied. Aber von außen ist Lachen eben Lachen.
    .asked =
        warum denkst du du bist wie marco
        bist du wirklich wie marco
        worin bist du wie marco
        was unterscheidet dich von marco
    .after =
        warum denkst du das
        du bist nicht wie er
about-nina-worries-helps = Jonglieren hilft, und Peppers Schnurren auch. Am meisten hilft es, wenn ich es laut sage.
    .asked =
        was hilft wenn du sorgen hast
        wie beruhigst du dich
        was muntert dich auf
        was machst du wenn du traurig bist
    .after =
        was hilft
        was machst du dann
about-nina-wishes-ten_seconds = Zehn Sekunden reichen für „Hör auf“ oder „Setz dich zu uns“. Danach ist es gesagt.
    .asked =
        warum zehn sekunden
        was würdest du in zehn sekunden machen
        was würdest du tun wenn du mutig wärst
        reichen zehn sekunden
    .after =
        warum zehn
        was würdest du machen
about-nina-wishes-rich = Mit viel Geld würde ich Mama einen Aufzug kaufen und Jonas ein Restaurant in unserer Straße.
    .asked =
        was würdest du mit einer million machen
        was würdest du kaufen wenn du reich wärst
        willst du reich sein
        was wenn du im lotto gewinnst
    .after =
        und mit geld
        was würdest du kaufen
about-nina-future_job-vet = Ich mag Tiere, und die lachen einen nie aus. Ich übe an Pepper, bis sie weggeht.
    .asked =
        warum willst du tierärztin werden
        welchen tieren würdest du helfen
        ist es schwer tierärztin zu werden
        wärst du eine gute tierärztin
    .after =
        warum tierärztin
        ich auch
        warum
about-nina-future_job-circus = Ich würde jonglieren, in einer Gruppe, damit nicht alle nur auf mich gucken. Zwischendurch kümmere ich mich um die Ponys.
    .asked =
        was würdest du im zirkus machen
        willst du clown werden
        willst du jongleurin werden
        braucht ein zirkus eine tierärztin
    .after =
        was würdest du da machen
        als clown
about-nina-future_job-famous = Berühmt will ich nicht werden. Stell dir vor, alle gucken dich dauernd an!
    .asked =
        willst du berühmt werden
        willst du youtuberin werden
        wärst du gern ein star
        willst du sängerin werden
    .after =
        oder berühmt
        nicht youtuberin
about-nina-holidays-abroad = Ich bin noch nie geflogen und war nie im Ausland. Ich würde gern Polen sehen, und wilde Otter.
    .asked =
        bist du schon mal geflogen
        warst du schon im ausland
        wohin würdest du gern reisen
        in welchen ländern warst du
    .after =
        auch woandershin
        mal im ausland
about-nina-holidays-sea = Am Meer war ich mit Papa. Es ist wie der See, nur salzig, und es schubst.
    .asked =
        warst du schon am meer
        magst du den strand
        magst du das meer
        meer oder see
    .after =
        und das meer
        und der strand
about-nina-holidays-doing = Wir schwimmen, rudern und spielen Karten. Einmal pro Sommer schlafe ich im Zelt in Opas Garten.
    .asked =
        was machst du bei deinem opa
        gehst du zelten
        was machst du am see
        hast du mal im zelt geschlafen
    .after =
        was macht ihr da
        das klingt schön
about-nina-holidays-fair = Ich mag Jahrmärkte und fahre alles, was nicht über Kopf geht. In einem großen Freizeitpark war ich noch nie.
    .asked =
        magst du achterbahnen
        warst du mal im freizeitpark
        magst du jahrmärkte
        warst du im disneyland
    .after =
        und freizeitparks
        und achterbahn
about-nina-weekend-boring = Im Bus ist es nie langweilig. Ich rate, wo die Leute aussteigen, und meistens stimmt es.
    .asked =
        ist es im bus nicht langweilig
        was machst du im bus
        wie lange fährst du im bus mit
        fährst du gern mit deiner mama mit
    .after =
        ist das langweilig
        was machst du da
        das ist cool
about-nina-weekend-lie_in = Ich würde gern ausschlafen, aber Pepper will um sieben Frühstück.
    .asked =
        schläfst du am wochenende lange
        schläfst du aus
        wann stehst du sonntags auf
        bist du frühaufsteherin
    .after =
        kannst du ausschlafen
        schläfst du lange
about-nina-weekend-day = Donnerstag ist mein Lieblingstag, wegen der Zirkus-AG.
    .asked =
        was ist dein lieblingstag
        welchen wochentag magst du am liebsten
        magst du montage
        was ist der beste tag der woche
    .after =
        welcher tag ist am besten
        bester tag
about-nina-weekend-after_school = Nach der Schule füttere ich Pepper, mache Hausaufgaben und jongliere bis zum Abendessen.
    .asked =
        was machst du nach der schule
        was machst du nachmittags
        was machst du wenn du nach hause kommst
        was machst du abends
    .after =
        und nach der schule
        und an anderen tagen
about-nina-club-doing = Wir jonglieren, drehen Teller und laufen auf Stelzen. Tiere gibt es da keine.
    .asked =
        was macht ihr in der zirkus ag
        gibt es tiere in der zirkus ag
        kannst du auf stelzen laufen
        was lernt man in der zirkus ag
    .after =
        was macht ihr da
        das klingt toll
about-nina-club-who = Wir sind zwölf Kinder aus verschiedenen Klassen, aus meiner nur ich. Eine Frau, die in einem echten Zirkus war, leitet es.
    .asked =
        wer geht in die zirkus ag
        wer leitet die zirkus ag
        ist kira in der zirkus ag
        hast du freunde in der zirkus ag
    .after =
        wer ist noch da
        wer leitet das
about-nina-club-unicycle = Auf dem Einrad der AG schaffe ich ungefähr zwei Meter. Drei, wenn man das Fallen mitzählt.
    .asked =
        kannst du einrad fahren
        ist einrad fahren schwer
        hast du ein einrad
        warum willst du ein einrad
    .after =
        und einrad
        auch einrad
about-nina-club-dropping = Wem da was runterfällt, der verbeugt sich, und alle klatschen. So müsste Schule sein.
    .asked =
        warum lacht in der zirkus ag keiner
        was passiert wenn dir was runterfällt
        fallen dir die bälle oft runter
        ist die zirkus ag netter als die schule
    .after =
        warum nicht
        das ist schön
about-nina-best_friend-how_long = Ich kenne Kira, seit wir drei sind. Wir wollten dieselbe Schaufel, und keine hat losgelassen.
    .asked =
        wie lange kennst du kira
        wie hast du kira kennengelernt
        seit wann bist du mit kira befreundet
        woher kennst du deine beste freundin
    .after =
        wie habt ihr euch kennengelernt
        wie lange
about-nina-best_friend-together = Wir teilen saure Würmer und denken uns Shows aus. Sie tanzt, ich jongliere, und die Meerschweinchen müssen zugucken.
    .asked =
        was machst du mit kira
        was spielst du mit kira
        was machst du mit deiner besten freundin
        besuchst du kira
    .after =
        was macht ihr zusammen
        was spielt ihr
about-nina-best_friend-miss = Ich vermisse, wie es zu zweit war. Ehrlich gesagt bin ich ein bisschen eifersüchtig.
    .asked =
        vermisst du kira
        bist du eifersüchtig auf marco
        bist du traurig dass kira bei marco ist
        fühlst du dich von kira ausgeschlossen
    .after =
        das ist traurig
        vermisst du sie
        bist du eifersüchtig
about-nina-best_friend-why_marco = Letztes Jahr waren ein paar Mädchen fies zu ihr. Ich glaube, neben Marco fühlt sie sich sicher.
    .asked =
        warum ist kira immer bei marco
        warum mag kira marco
        warum hängt kira mit marco rum
        seit wann ist kira bei marco
    .after =
        warum
        warum bei marco
about-nina-best_friend-sleepover = Wir haben schon oft beieinander übernachtet. Kira tanzt sogar im Schlaf, also kriege ich Tritte ab.
    .asked =
        übernachtest du bei freundinnen
        schläft kira mal bei dir
        hast du bei kira übernachtet
        magst du übernachtungspartys
    .after =
        übernachtet ihr
        schläft sie bei dir
about-nina-best_friend-why_her = Mit Kira macht alles mehr Spaß, und sie merkt sich, was ich mag. Als mein Arm gebrochen war, kam sie jeden Tag.
    .asked =
        warum ist kira deine beste freundin
        was magst du an kira
        ist kira eine gute freundin
        was ist das beste an kira
    .after =
        ist sie nett
        warum sie
about-nina-looks-height = Ich bin eins einunddreißig. Sonntags messe ich immer nach, für alle Fälle.
    .asked =
        wie groß bist du
        bist du groß
        was ist deine größe
        bist du klein
    .after =
        wie groß
        und die größe
about-nina-looks-eyes = Meine Augen sind braun, und eine Brille brauche ich nicht.
    .asked =
        welche augenfarbe hast du
        trägst du eine brille
        hast du braune augen
        sind deine augen blau
    .after =
        und deine augen
        mit brille
about-nina-looks-plaits = Sie ziepen nur bis zur ersten Pause. Offen gehen meine Haare bis zum halben Rücken und stören beim Jonglieren.
    .asked =
        tun deine zöpfe weh
        wie lang sind deine haare
        warum trägst du zöpfe
        trägst du die haare auch offen
    .after =
        tut das weh
        warum so fest
about-nina-looks-freckles = Ich mag meine Sommersprossen. Kira hat sie mal mit Filzstift verbunden, und es wurde eine Giraffe.
    .asked =
        magst du deine sommersprossen
        wie viele sommersprossen hast du
        wo sind deine sommersprossen
        stören dich die sommersprossen
    .after =
        wie viele
        ich habe auch welche
about-nina-clothes-dresses = Kleider und Schminke trage ich fast nie. Kleider haben keine richtigen Taschen.
    .asked =
        trägst du kleider
        magst du röcke
        schminkst du dich
        magst du mode
    .after =
        und kleider
        keine kleider
about-nina-clothes-shoes = Ich trage blaue Turnschuhe mit orangen Schnürsenkeln.
    .asked =
        welche schuhe trägst du
        welche farbe haben deine turnschuhe
        hast du coole schuhe
        trägst du sneaker
    .after =
        und schuhe
        welche schuhe
about-nina-clothes-pocket = Die Bälle kommen überallhin mit. Mit allen dreien drin sehe ich aus wie ein Känguru.
    .asked =
        hast du deine jonglierbälle immer dabei
        was ist in deiner tasche
        nimmst du die bälle mit in die schule
        trägst du den pulli jeden tag
    .after =
        immer
        was ist drin
about-nina-phone-apps = Ich bin nicht bei TikTok oder so was. Kira zeigt mir die Tänze in echt.
    .asked =
        bist du auf tiktok
        hast du whatsapp
        hast du instagram
        bist du bei snapchat
    .after =
        nicht mal tiktok
        und whatsapp
about-nina-phone-want = Ich hätte gern eins, um Jonas Fotos von Pepper zu schicken. Mama sagt, sie sieht im Bus genug Kinder draufstarren.
    .asked =
        willst du ein handy
        warum musst du bis zwölf warten
        nervt es ohne handy
        was würdest du mit einem handy machen
    .after =
        warum zwölf
        das ist unfair
        willst du eins
about-nina-toys-eye = Das andere Auge hat die Waschmaschine geholt. Jetzt sieht er aus wie ein Pirat, darum heißt er Käpten.
    .asked =
        warum hat dein otter nur ein auge
        warum heißt er käpten
        was ist mit käptens auge passiert
        wie kam dein stoffotter zu seinem namen
    .after =
        was ist mit dem auge
        warum käpten
about-nina-toys-bed = Käpten schläft jede Nacht in meinem Bett. Ich halte seine Pfote, damit er nicht wegtreibt.
    .asked =
        schläfst du mit deinem stoffotter
        wo schläft käpten
        kuschelst du noch mit deinem otter
        nimmst du ein kuscheltier mit ins bett
    .after =
        schläft er bei dir
        das ist süß
about-nina-toys-lego = Ich habe das alte Lego von Jonas, ohne Anleitungen. Meistens baue ich Busse.
    .asked =
        magst du lego
        hast du lego
        was baust du mit lego
        magst du playmobil
    .after =
        und lego
        ich mag lego
about-nina-toys-dolls = Ich hatte eine Puppe, und der habe ich die Haare geschnitten. Schleim und Knetsachen mag ich lieber.
    .asked =
        spielst du mit puppen
        magst du barbie
        magst du schleim
        hast du fidget toys
    .after =
        und puppen
        hast du puppen
about-nina-weather-season = Der Sommer ist meine liebste Jahreszeit, wegen dem See.
    .asked =
        was ist deine lieblingsjahreszeit
        magst du den sommer
        sommer oder winter
        magst du hitze
    .after =
        welche jahreszeit
        und sommer
about-nina-weather-snow = Ich liebe Schnee, aber Mama nicht, wegen dem Bus. Schneebälle sind zu kalt, um lange zu jonglieren.
    .asked =
        magst du schnee
        magst du den winter
        baust du schneemänner
        magst du schneeballschlachten
    .after =
        und schnee
        ich mag schnee
about-nina-weather-thunder = Donner macht mir keine Angst, und ich mag den Regen am Fenster. Pepper versteckt sich im Wäschekorb.
    .asked =
        hast du keine angst vor donner
        magst du regen
        warum magst du gewitter
        hat pepper angst vor gewitter
    .after =
        hast du keine angst
        warum
about-nina-bedtime-awake = Ich gehe den Tag noch mal durch und denke mir bessere Sätze aus. Dann sage ich die Haltestellen auf, bis ich einschlafe.
    .asked =
        warum liegst du wach
        was machst du wenn du nicht schlafen kannst
        woran denkst du nachts
        wie schläfst du ein
    .after =
        warum
        woran denkst du
about-nina-bedtime-get_up = Ich stehe um Viertel vor sieben auf. Die Zöpfe dauern zehn Minuten.
    .asked =
        wann stehst du auf
        wann wachst du auf
        stehst du früh auf
        wann klingelt dein wecker
    .after =
        und morgens
        wann musst du raus
about-nina-bedtime-dreams = Ich träume oft, dass ich unter Wasser atmen kann. In den schlechten Träumen muss ich vorsingen.
    .asked =
        wovon träumst du nachts
        hast du albträume
        träumst du schlecht
        was war dein schönster traum
    .after =
        träumst du
        und albträume
about-nina-way_to_school-long = Zu Fuß sind es zwölf Minuten, mit dem Bus drei Haltestellen.
    .asked =
        wie lang ist dein schulweg
        ist deine schule weit weg
        wie weit ist es zur schule
        wohnst du nah an der schule
    .after =
        wie lange dauert das
        ist es weit
about-nina-way_to_school-who = Meistens laufe ich allein. Manchmal treffe ich unterwegs Theo oder Kira.
    .asked =
        mit wem läufst du zur schule
        läufst du mit theo
        gehst du allein zur schule
        mit wem gehst du nach hause
    .after =
        allein
        mit theo
about-nina-way_to_school-bus_stop = Die Haltestelle ist gleich vor der Schule, und kein Lehrer kommt da hin. Marco und Kira warten da auch manchmal.
    .asked =
        wo ist die haltestelle
        fährt marco mit dem bus
        wer wartet an der haltestelle
        fährt kira mit deinem bus
    .after =
        wer fährt noch bus
        ist marco im bus
about-nina-joke-another = Was ist braun, knusprig und läuft durch den Wald? Brotkäppchen!
    .asked =
        kennst du noch einen witz
        erzähl noch einen witz
        hast du noch einen anderen witz
        kennst du mehr witze
    .after =
        noch einen
        noch einer
about-nina-joke-explain = Eine Mandarine, die wandert, ist eine Wanderine. Jonas musste ihn mir auch erklären.
    .asked =
        was bedeutet der witz mit der wanderine
        kannst du deinen witz erklären
        was ist eine wanderine
        von wem hast du den witz
    .after =
        verstehe ich nicht
        was heißt das
about-nina-crush-boys = Ich bin nicht in Emil, Theo oder Marco verliebt. Jemand kann einem auch ohne das wichtig sein.
    .asked =
        stehst du auf emil
        bist du in theo verliebt
        bist du in marco verknallt
        bist du in emil verliebt
    .after =
        ist es emil
        ist es theo
about-nina-crush-secret = In meiner Klasse braucht ein Geheimnis ungefähr eine Pause, bis es alle kennen.
    .asked =
        warum würdest du es der klasse nicht sagen
        kann deine klasse geheimnisse behalten
        wird bei euch getratscht
        kommen geheimnisse in der schule raus
    .after =
        warum nicht
        mir kannst du es sagen
about-nina-languages-count = Jeden, dwa, trzy, cztery, pięć. Das ist bis fünf, danach wird es richtig schwer zu schreiben.
    .asked =
        zählst du mal auf polnisch
        sag was auf polnisch
        was heißt drei auf polnisch
        wie zählt man auf polnisch
    .after =
        sag mal
        mach mal vor
        wie geht das
about-nina-languages-poland = Opa ist als junger Mann aus Polen gekommen. Er zählt und brummelt immer noch auf Polnisch.
    .asked =
        ist dein opa pole
        bist du polin
        warum spricht dein opa polnisch
        kommt deine familie aus polen
    .after =
        warum polnisch
        kommt er aus polen
about-nina-superpower-others = Fliegen wäre schön. Unsichtbar sein kann ich schon fast.
    .asked =
        würdest du gern fliegen
        wärst du gern unsichtbar
        würdest du gern gedanken lesen
        wärst du gern superstark
    .after =
        und fliegen
        ich wäre unsichtbar
about-nina-superpower-use = Ich würde sie anhalten, kurz bevor ich was Dummes mache. Dann würde ich rumgehen und mir alle Gesichter angucken.
    .asked =
        was würdest du machen wenn die zeit steht
        wann würdest du die zeit anhalten
        wie würdest du deine superkraft nutzen
        was würdest du mit deiner kraft machen
    .after =
        was machst du dann
        gute idee
about-nina-festival-christmas = Weihnachten sind wir bei Opa. Jonas muss da arbeiten, darum ist Silvester besser.
    .asked =
        magst du weihnachten
        wo feierst du weihnachten
        feiert ihr weihnachten
        was machst du an weihnachten
    .after =
        und weihnachten
        ich mag weihnachten
about-nina-festival-halloween = Ich verkleide mich gern, weil mich dann keiner erkennt. Letztes Mal war ich ein Otter, und alle sagten „schöner Bär“.
    .asked =
        magst du halloween
        als was verkleidest du dich
        magst du fasching
        verkleidest du dich gern
    .after =
        und halloween
        ich mag halloween
about-nina-festival-menu = Jonas macht fünf winzige Gänge und ein großes Chaos. Der letzte Gang sind immer Pfannkuchen.
    .asked =
        was kocht jonas an silvester
        was esst ihr an silvester
        was gibt es silvester zu essen
        macht jonas ein festessen
    .after =
        was kocht er
        was esst ihr
about-nina-festival-easter = An Ostern bin ich bei Papa. Er versteckt die Eier viel zu weit oben.
    .asked =
        magst du ostern
        was machst du an ostern
        suchst du ostereier
        wo feierst du ostern
    .after =
        und ostern
        was ist mit ostern
about-nina-festival-fireworks = Um Mitternacht gucke ich das Feuerwerk, hinter dem Fenster. Pepper verbringt die Nacht im Schrank.
    .asked =
        magst du feuerwerk
        hat pepper angst vor feuerwerk
        bleibst du bis mitternacht auf
        guckst du das feuerwerk an
    .after =
        und feuerwerk
        bleibst du wach
about-nina-stammering-catching = Stottern ist keine Krankheit, und man kann sich nicht anstecken. So geht sein Sprechen eben.
    .asked =
        ist stottern ansteckend
        ist emil krank
        ist stottern eine krankheit
        kann man sich mit stottern anstecken
    .after =
        ist das ansteckend
        ist er krank
about-nina-stammering-go_away = Bei manchen geht es weg, bei manchen bleibt es. Emil ist so oder so in Ordnung.
    .asked =
        geht emils stottern wieder weg
        kann man stottern heilen
        wird er immer stottern
        kann emil lernen nicht zu stottern
    .after =
        geht das weg
        kann man das heilen
about-nina-stammering-since = Emil stottert, seit ich ihn kenne. Jahrelang hat das kaum einen gestört.
    .asked =
        stottert emil schon immer
        seit wann stottert emil
        ist emil mit dem stottern geboren
        wann hat sein stottern angefangen
    .after =
        seit wann
        schon immer
about-nina-stammering-help = Man guckt ihn normal an und lässt ihn ausreden. Nicht das Wort raten und nicht „ganz ruhig“ sagen.
    .asked =
        was macht man wenn jemand stottert
        wie redet man mit emil
        soll man seine sätze zu ende sagen
        was hilft emil wenn er hängen bleibt
    .after =
        was hilft
        was soll man machen
about-nina-stammering-always = Es ist nicht jedes Wort. An manchen Tagen ist es ganz wenig, und beim Singen gar nicht.
    .asked =
        stottert emil die ganze zeit
        stottert er bei jedem wort
        stottert emil beim singen
        ist es an manchen tagen schlimmer
    .after =
        die ganze zeit
        bei jedem wort
about-nina-stammering-hurts = Ich glaube nicht, dass es wehtut, aber es sieht anstrengend aus. Wie eine Tür, die klemmt.
    .asked =
        tut stottern weh
        wie fühlt sich stottern an
        ist stottern anstrengend
        ist reden für emil anstrengend
    .after =
        tut das weh
        armer emil
about-nina-stammering-therapy = Emil geht einmal in der Woche zur Logopädin. Das ist jemand, der mit einem Sprechen übt.
    .asked =
        kriegt emil hilfe beim stottern
        geht emil zur logopädie
        was ist eine logopädin
        geht emil zum arzt
    .after =
        kriegt er hilfe
        kann ihm jemand helfen
about-nina-stammering-cause = Keiner weiß genau, warum, aber oft liegt es in der Familie. Von Angst oder Dummheit kommt es nicht.
    .asked =
        woher kommt stottern
        stottert emil weil er aufgeregt ist
        was ist der grund für stottern
        macht emil das mit absicht
    .after =
        warum bleibt es stecken
        ist er aufgeregt
about-nina-stammering-others = Ich kenne nur Emil. Aber Herr Okafor sagt, ungefähr einer von hundert stottert, sogar manche Schauspieler.
    .asked =
        stottern noch andere
        kennst du noch jemanden der stottert
        ist stottern häufig
        stotterst du auch
    .after =
        ist er der einzige
        haben das viele
about-nina-stammering-understand = Ich verstehe ihn genau. Es dauert nur ein paar Sekunden länger.
    .asked =
        kannst du emil verstehen
        ist emil schwer zu verstehen
        nervt dich sein stottern
        stört es dich auf emil zu warten
    .after =
        verstehst du ihn
        nervt das
about-nina-next_in_line-what_about = Irgendwas findet sich immer, meine Zöpfe oder mein Singen. Um die Sache geht es eigentlich gar nicht.
    .asked =
        womit würde marco dich ärgern
        was könnte er über dich sagen
        warum sollte marco dich nehmen
        worüber könnten sie bei dir lachen
    .after =
        warum du
        weswegen
about-nina-next_in_line-safe = Mitlachen macht einen nur bis morgen sicher. Dann muss man wieder lachen.
    .asked =
        bist du sicher wenn du lachst
        schützt dich das mitlachen
        hilft dir das mitlachen
        ist es sicherer mitzumachen
    .after =
        klappt das
        hilft lachen
about-nina-next_in_line-who_helps = Ich würde auf Theo oder Kira hoffen, und auf Mama ganz sicher. Aber ich weiß ja, wie schwer Helfen ist.
    .asked =
        wer würde dir helfen wenn du dran wärst
        würde kira zu dir halten
        würde dir jemand helfen
        würde theo dir helfen
    .after =
        wer würde dir helfen
        würde kira helfen
about-nina-next_in_line-how_picks = Ich glaube, er probiert einen Witz an jemandem aus und guckt, wer lacht. Wenn es viele sind, macht er es wieder.
    .asked =
        wie sucht marco aus wen er ärgert
        warum braucht marco immer jemanden
        wie wählt er jemanden aus
        wen sucht sich marco aus
    .after =
        warum braucht er jemanden
        wie sucht er aus
about-nina-next_in_line-others = Ich glaube, Theo kennt die Angst, und vielleicht sogar Kira. So was sagt man nicht laut.
    .asked =
        hat noch jemand angst dranzukommen
        hat kira angst die nächste zu sein
        haben alle angst dranzukommen
        hat theo angst der nächste zu sein
    .after =
        nur du
        die anderen auch
about-nina-next_in_line-meant = Er meinte, dass er auch mich statt Emil nehmen kann. Mehr musste er gar nicht sagen.
    .asked =
        was meinte marco mit die nächste
        war das eine drohung
        warum hat marco gefragt ob du die nächste sein willst
        hat marco dir gedroht
    .after =
        was meinte er
        ist das eine drohung
about-nina-emil_and_me-how_long = Ich kenne Emil seit dem ersten Schultag. Wir waren die zwei Kleinsten und mussten in der Reihe zusammen gehen.
    .asked =
        wie lange kennst du emil
        wann hast du emil kennengelernt
        ist emil neu
        war emil schon immer in deiner klasse
    .after =
        seit wann
        wie lange
about-nina-emil_and_me-remembers = Ich weiß nicht, ob er noch an die Sporthose denkt. Ich schon, und zwar oft.
    .asked =
        weiß emil noch dass er dir geholfen hat
        hast du dich bei emil für die hose bedankt
        schuldest du emil was
        denkst du noch an die sporthose
    .after =
        weiß er das noch
        bist du ihm was schuldig
about-nina-emil_and_me-common = Wir werfen beide gern Sachen in die Luft. Seine bleiben länger oben.
    .asked =
        was hast du mit emil gemeinsam
        seid ihr euch ähnlich du und emil
        magst du dieselben sachen wie emil
        was könntest du mit emil machen
    .after =
        seid ihr euch ähnlich
        was mögt ihr beide
about-nina-teacher_knows-believe = Herr Okafor glaubt Kindern. Er hat mir sogar geglaubt, dass die Katze auf meinen Hausaufgaben lag.
    .asked =
        würde herr okafor dir glauben
        nimmt dein lehrer sachen ernst
        glaubt der lehrer kindern
        würde der lehrer dir zuhören
    .after =
        würde er dir glauben
        würde er zuhören
about-nina-teacher_knows-when = Nach der Stunde bleibt er immer noch kurz und gießt seine Tomaten. Da erwischt man ihn allein.
    .asked =
        wann kannst du allein mit herrn okafor reden
        wie kann man es dem lehrer heimlich sagen
        wo findest du herrn okafor
        kannst du unter vier augen mit deinem lehrer reden
    .after =
        wann kannst du mit ihm reden
        heimlich
about-nina-parent_knows-cross = Mama wird fast nie böse, wenn man was zugibt. Ich habe mehr Angst vor ihrem traurigen Gesicht.
    .asked =
        wird deine mama böse wenn du was zugibst
        hast du angst vor deiner mama
        bestraft dich deine mama
        kannst du deiner mama alles sagen
    .after =
        wäre sie böse
        hast du angst vor ihr
about-nina-parent_knows-others = Papa, Jonas und Opa habe ich nichts erzählt. So was passt schlecht durchs Telefon.
    .asked =
        weiß dein papa das mit emil
        hast du es jonas erzählt
        weiß dein bruder das mit marco
        hast du es deinem opa gesagt
    .after =
        und dein papa
        was ist mit jonas
about-nina-wet_trousers-how = Der Deckel von meiner Flasche war nicht richtig zu. Alles lief mir auf den Schoß, und es sah nach was anderem aus.
    .asked =
        wie hast du das wasser verschüttet
        warum haben sie über deine hose gelacht
        dachten sie du hast in die hose gemacht
        war es wirklich wasser
    .after =
        wie ist das passiert
        warum haben sie gelacht
about-nina-wet_trousers-felt = Ich wollte im Boden versinken. Ich habe auf dem Klo geweint und gesagt, ich hätte Schnupfen.
    .asked =
        wie war es als die klasse dich ausgelacht hat
        hast du wegen der hose geweint
        war dir das mit der hose peinlich
        war das auslachen schlimm
    .after =
        hast du geweint
        das ist gemein
        wie ging es dir
about-nina-wet_trousers-shorts = Er hat kein Wort gesagt, er hat sie mir einfach auf den Tisch gelegt. Sie war blau, und Mama hat sie danach gewaschen.
    .asked =
        was hat emil gesagt als er dir die hose gab
        hat die sporthose gepasst
        hast du die sporthose zurückgegeben
        wie hat emil dir geholfen
    .after =
        das war nett von ihm
        was hat er gesagt
        hat sie gepasst
about-nina-wet_trousers-kira = Sogar Kira hat gelacht, und Marco auch. Kira hat sich am nächsten Tag entschuldigt.
    .asked =
        hat kira über deine hose gelacht
        hat marco dich damals ausgelacht
        wer hat über deine nasse hose gelacht
        haben deine freunde dich auch ausgelacht
    .after =
        sogar kira
        hat marco gelacht
about-nina-marcos_list-why = Einen richtigen Grund gab es nicht. Lotte hat, glaube ich, mal über einen Witz von ihm nicht gelacht.
    .asked =
        warum hat marco lotte ausgeschlossen
        was hatte lotte gemacht
        warum hat er lotte geärgert
        warum durfte lotte nicht mitspielen
    .after =
        warum
        was hat sie gemacht
about-nina-marcos_list-now = Lotte geht auf eine Schule auf der anderen Flussseite. Einmal habe ich sie aus Mamas Bus gesehen, da hat sie mit zwei Mädchen gelacht.
    .asked =
        wo ist lotte jetzt
        geht es lotte jetzt gut
        siehst du lotte noch
        ist lotte an der neuen schule glücklich
    .after =
        wo ist sie jetzt
        geht es ihr gut
        siehst du sie noch
about-nina-marcos_list-friend = Lotte war so eine halbe Freundin. Sie war lustig und verrückt nach Pferden, und sie fehlt mir.
    .asked =
        war lotte deine freundin
        wie war lotte so
        vermisst du lotte
        mochtest du lotte
    .after =
        war sie deine freundin
        vermisst du sie
about-nina-marcos_list-silent = Ich hatte Angst, auch ausgeschlossen zu werden. Ich dachte immer, morgen sage ich was, und dann war ihr Stuhl leer.
    .asked =
        warum hast du lotte nicht geholfen
        warum hast du bei lotte nichts gesagt
        hast du wegen lotte ein schlechtes gewissen
        hättest du lotte helfen können
    .after =
        warum hast du nichts gesagt
        das ist traurig
about-nina-marcos_list-teacher = Ich glaube, kein Lehrer wusste, warum sie gegangen ist. Keiner von uns hat was gesagt.
    .asked =
        wusste der lehrer das mit lotte
        hat jemand lotte geholfen
        hat marco wegen lotte ärger bekommen
        hat lotte es jemandem gesagt
    .after =
        wusste der lehrer das
        hat keiner geholfen
about-nina-marcos_list-letter = Ich habe dreimal einen Brief an sie angefangen. Bisher steht da „Liebe Lotte“.
    .asked =
        hast du lotte geschrieben
        hast du dich bei lotte entschuldigt
        könntest du lotte anrufen
        wirst du lotte schreiben
    .after =
        du könntest ihr schreiben
        hast du dich entschuldigt
about-nina-circus_week-teacher = Ein alter Clown hat es uns gezeigt, ohne rote Nase. Er sagte, Fallenlassen ist die Hälfte vom Jonglieren.
    .asked =
        wer war dein lehrer im zirkuscamp
        gab es clowns im zirkuscamp
        hat dir ein clown das beigebracht
        wer hat das zirkuscamp geleitet
    .after =
        wer hat es dir gezeigt
        gab es clowns
about-nina-circus_week-give_up = Am vierten Tag wollte ich nach Hause. Als es dann klappte, war ich so überrascht, dass alles wieder runterfiel.
    .asked =
        wolltest du das jonglieren aufgeben
        wie war es als das jonglieren klappte
        warum ging es plötzlich
        hattest du das fallenlassen satt
    .after =
        wolltest du nicht aufgeben
        gut gemacht
        wie war das
about-nina-circus_week-when = Es war eine Woche im letzten Sommer, in einem rot-gelben Zelt. Abends sind wir nach Hause gegangen.
    .asked =
        wann war das zirkuscamp
        wie lange ging das zirkuscamp
        hast du im zirkus geschlafen
        wie lange jonglierst du schon
    .after =
        wann war das
        wie lange ging das
about-nina-got_pepper-who_left = Wir haben nie erfahren, wer sie dagelassen hat. Im Deckel waren Löcher, vielleicht hat jemand auf nette Finder gehofft.
    .asked =
        wer hat pepper im bus gelassen
        warum war pepper in einem schuhkarton
        habt ihr ihren besitzer gesucht
        wurde pepper ausgesetzt
    .after =
        wer hat sie dagelassen
        die arme
        warum im karton
about-nina-got_pepper-tiny = Sie war ungefähr acht Wochen alt und sehr hungrig. Das ist über ein Jahr her, und hungrig ist sie immer noch.
    .asked =
        wie klein war pepper als ihr sie gefunden habt
        wie lange habt ihr pepper schon
        ging es pepper gut als deine mama sie fand
        wann habt ihr die katze bekommen
    .after =
        ging es ihr gut
        wie klein war sie
        wann war das
about-nina-lost_at_lake-scared = Ich hatte große Angst. Es waren nur zehn Minuten, aber es fühlte sich an wie eine Woche.
    .asked =
        hattest du im schilf angst
        wie lange warst du weg
        hast du geweint als du dich verlaufen hast
        war das verlaufen schlimm
    .after =
        hattest du angst
        wie lange
about-nina-lost_at_lake-grandad = Opa war nicht böse. Er hat mir seine Jacke gegeben und mir am nächsten Tag das Zurückpfeifen beigebracht.
    .asked =
        war dein opa böse als du dich verlaufen hast
        was hat opa gesagt als du wieder da warst
        kannst du pfeifen
        gab es ärger wegen dem verlaufen
    .after =
        war er böse
        was hat er gesagt
about-nina-lost_at_lake-reeds = Schilf ist ganz hohes Gras, das am Wasser wächst. Da drin sieht jede Richtung gleich aus.
    .asked =
        was ist schilf
        wie hoch war das schilf
        warum hast du im schilf nichts gesehen
        wo wächst schilf
    .after =
        was ist das
        was heißt das
about-nina-broken_arm-hurt = Am Anfang tat es sehr weh, und ich habe geheult. Danach hat es vor allem gejuckt.
    .asked =
        tat dein gebrochener arm weh
        hast du geweint als dein arm gebrochen war
        wie ist es sich den arm zu brechen
        hat der gips gejuckt
    .after =
        tat das weh
        aua
        hast du geweint
about-nina-broken_arm-which = Es war der linke Arm, und ich schreibe mit rechts. Hausaufgaben musste ich also trotzdem machen.
    .asked =
        welchen arm hast du dir gebrochen
        bist du linkshänderin
        konntest du mit dem gips schreiben
        ist dein arm wieder gut
    .after =
        welcher arm
        ist er wieder gut
about-nina-broken_arm-fall = Ich hing im Park kopfüber und musste niesen.
    .asked =
        wie bist du vom klettergerüst gefallen
        hat dich jemand vom gerüst geschubst
        wo hast du dir den arm gebrochen
        warum bist du runtergefallen
    .after =
        wie ist das passiert
        bist du gefallen
about-nina-broken_arm-plaster = Kiras Katze hatte eine Krone und Stiefel. Das Stück Gips habe ich noch.
    .asked =
        was hat kira auf deinen gips gemalt
        hast du den gips behalten
        haben leute auf deinem gips unterschrieben
        wie sah die katze auf dem gips aus
    .after =
        das ist nett von ihr
        hast du ihn noch
about-nina-raft-on_it = Wir waren beide drauf, mit Schwimmwesten, nah am Ufer. Opa stand stramm, bis ihm das Wasser an die Knie ging.
    .asked =
        warst du auf dem floß als es sank
        bist du auf dem floß nass geworden
        war das floß gefährlich
        bist du in den see gefallen
    .after =
        wart ihr drauf
        bist du nass geworden
        das ist lustig
about-nina-raft-why = Es war aus Brettern und Fässern, und ein Fass hatte ein Loch. Opa kann alles reparieren, aber nur, wenn er davon weiß.
    .asked =
        warum ist das floß gesunken
        was war mit dem floß los
        woraus war das floß
        wie habt ihr das floß gebaut
    .after =
        warum ist es gesunken
        woraus war es
about-nina-raft-again = Wir haben es rausgezogen, und nächsten Sommer versuchen wir es wieder. Es soll Otter Zwei heißen.
    .asked =
        baut ihr noch ein floß
        wo ist das floß jetzt
        hatte das floß einen namen
        habt ihr das floß repariert
    .after =
        versucht ihr es noch mal
        wo ist es jetzt
about-nina-brother_left-cry = Er sollte kein schlechtes Gewissen haben. Also habe ich gelächelt, bis mir das Gesicht wehtat.
    .asked =
        warum hast du nicht vor jonas geweint
        warum hast du gewartet bis der zug weg war
        weiß jonas dass du geweint hast
        hat jonas auch geweint
    .after =
        warum nicht vorher
        das ist traurig
about-nina-brother_left-ring = Wir telefonieren ungefähr einmal pro Woche. Aber hinter ihm scheppert immer ein Topf, also erzähle ich nur die kurzen Sachen.
    .asked =
        rufst du deinen bruder an
        redest du noch mit jonas
        kannst du nicht mit jonas telefonieren
        wem erzählst du jetzt alles
    .after =
        kannst du ihn nicht anrufen
        redet ihr noch
about-nina-cold_pasta-sauce = Es waren gedrehte Nudeln mit Tomatensoße. Sonst esse ich davon zwei Teller.
    .asked =
        was für nudeln waren das
        mochtest du die nudeln nicht
        welche soße war auf den nudeln
        waren die nudeln schlecht
    .after =
        was für welche
        hat es nicht geschmeckt
about-nina-cold_pasta-face = Es war kein wütendes Gesicht. Eher so, als hätte er sich was von mir erhofft.
    .asked =
        wie sah emils gesicht aus
        warum hast du immer emils gesicht gesehen
        welches gesicht hast du gesehen
        warum konntest du sein gesicht nicht vergessen
    .after =
        wie sah er aus
        warum sein gesicht
about-nina-cannot_sleep-words = Einfach „Lass ihn ausreden“. Das sind nur drei Wörter, und im Bett sind sie leicht.
    .asked =
        was hättest du sagen sollen
        was wolltest du marco sagen
        welche worte sind dir im bett eingefallen
        was hättest du gern gesagt
    .after =
        was denn
        was hättest du gesagt
about-nina-cannot_sleep-budge = Rutsch mal heißt mach Platz. Das sagt Mama, wenn sie sich auf mein Bett setzen will.
    .asked =
        was heißt rutsch mal
        warum sagt deine mama rutsch mal
        setzt sich deine mama an dein bett
        kommt deine mama abends rein
    .after =
        rutsch mal
        wieso rutschen
about-nina-walk_with_mum-corner = Ab der Ecke können einen die aus der Schule sehen. Da habe ich losgelassen, aber ich bin ganz nah gelaufen.
    .asked =
        warum nur bis zur ecke
        warum hast du ihre hand losgelassen
        gehst du noch an mamas hand
        ist an der hand gehen peinlich
    .after =
        warum die ecke
        warum hast du losgelassen
about-nina-walk_with_mum-bus = Ein Kollege hat ihren Bus genommen, dafür fährt sie einen Samstag für ihn. Sie sagte, das hier ist wichtiger.
    .asked =
        wer hat den bus von deiner mama gefahren
        musste deine mama nicht arbeiten
        wie hat deine mama die schicht getauscht
        hat deine mama bei der arbeit gefehlt
    .after =
        wer ist den bus gefahren
        musste sie nicht arbeiten
about-nina-the_laugh-came_out = Es war wie die Hand von was Heißem wegziehen. Marco hat geguckt, und es war raus, bevor ich überlegt hatte.
    .asked =
        wie kann ein lachen einfach rauskommen
        konntest du das lachen nicht stoppen
        hast du mit absicht gelacht
        hat marco dich zum lachen gezwungen
    .after =
        wie kommt das einfach raus
        konntest du es nicht stoppen
about-nina-the_laugh-look = Er hat nur eine Sekunde geguckt, irgendwie überrascht. Ich glaube, von mir hatte er das nicht erwartet.
    .asked =
        wie hat emil dich angeguckt
        hat emil dich lachen sehen
        hat emil dein lachen gehört
        wie war emils blick
    .after =
        wie hat er geguckt
        hat er es gemerkt
about-nina-the_laugh-loud = Es war ein kleines, dünnes Lachen. Aber ich glaube, für Emil ist die Größe egal.
    .asked =
        hast du laut gelacht
        war es ein großes lachen
        wie doll hast du gelacht
        wie klang dein lachen
    .after =
        war es laut
        nur ein bisschen
about-nina-the_laugh-after = Gleich danach wurde mein Bauch ganz kalt. Ich wollte das Lachen einfangen und wieder reinstopfen.
    .asked =
        wie war es nach dem lachen
        hast du dich fürs lachen geschämt
        hat sich das lachen schlecht angefühlt
        würdest du das lachen zurücknehmen
    .after =
        und danach
        das fühlt sich bestimmt blöd an
about-nina-the_laugh-why_you = Ich glaube, er hat gesehen, dass ich nicht gelacht habe. Marco bemerkt ein einziges ernstes Gesicht im ganzen Raum.
    .asked =
        warum hat marco dich angeguckt
        warum hat marco dich beim vorlesen angestarrt
        wie hat marco dich bemerkt
        warum hat er gerade dich gefragt
    .after =
        warum hat er dich angeguckt
        warum du
about-nina-emils_story-title = Es heißt „Kapitän Moos segelt heim“. In fast jedem Kapitel gibt es einen Sturm.
    .asked =
        wie heißt euer klassenbuch
        wie heißt das buch mit dem kapitän
        wie heißt der kapitän
        welches buch war das
    .after =
        wie heißt es
        welches buch
about-nina-emils_story-good = Ich mag es, vor allem die Schiffskatze. Ohne das Vorlesen würde ich es noch mehr mögen.
    .asked =
        ist euer klassenbuch gut
        magst du die kapitänsgeschichte
        ist das kapitänsbuch spannend
        was ist das beste an dem buch
    .after =
        ist es gut
        magst du es
about-nina-emils_story-end = Nach Hause kommt er wohl, das steht ja vorn drauf. Emil weiß genau, wie, aber er verrät nie was.
    .asked =
        kommt der kapitän nach hause
        wie geht das buch aus
        was passiert mit dem kapitän
        kennt emil das ende
    .after =
        kommt er nach hause
        wie geht es aus
about-nina-emils_story-reader = Emil liest besser als wir alle. Nur das laute Sagen dauert.
    .asked =
        kann emil gut lesen
        kann emil richtig lesen
        warum hat emil es dreimal gelesen
        liest emil gern
    .after =
        dreimal
        also kann er lesen
about-nina-emils_story-where_teacher = Herr Okafor war Bücher holen, weil nicht genug da waren. Wir sollten weiterlesen.
    .asked =
        wo war herr okafor beim vorlesen
        warum war kein lehrer da als emil las
        warum hat der lehrer bücher geholt
        wo war der lehrer in der lesestunde
    .after =
        wo war der lehrer
        war der lehrer da
about-nina-emils_planes-gym = Der Wind hat ihn hochgetragen, ganz übers Dach. Der Hausmeister hat ihn auf dem Sportplatz gefunden.
    .asked =
        ist der flieger wirklich über die turnhalle geflogen
        wo ist der flieger gelandet
        hat emil den flieger wiederbekommen
        wie kam er über die halle
    .after =
        echt
        wo ist er gelandet
        wow
about-nina-emils_planes-kinds = Er kann über zwanzig Sorten. Manche machen Loopings, manche segeln, und einer kommt zurück.
    .asked =
        wie viele flieger kann emil falten
        können seine flieger loopings
        welche flieger baut emil
        was ist emils bester flieger
    .after =
        welche sorten
        können die loopings
about-nina-emils_planes-mine = Ich kann eine Sorte falten. Die fliegt ungefähr so gut wie eine Socke.
    .asked =
        kannst du papierflieger bauen
        sind deine flieger gut
        kannst du einen flieger falten
        wie weit fliegt dein flieger
    .after =
        kannst du das auch
        und deine
about-nina-juggling_balls-make = Man füllt Reis in einen kleinen Beutel und zieht zwei Luftballons drüber, ohne den Hals.
    .asked =
        wie macht man jonglierbälle
        wie hast du sie aus luftballons gemacht
        kann ich auch jonglierbälle basteln
        warum ist da reis drin
    .after =
        wie hast du die gemacht
        mit reis
about-nina-juggling_balls-leak = Pepper hat in den grünen gebissen. Ich habe ihn geklebt, aber ich finde immer noch Reis in der Tasche.
    .asked =
        warum rieselt ein ball
        welcher ball rieselt
        kannst du den ball reparieren
        ist dein jonglierball kaputt
    .after =
        warum rieselt er
        kannst du ihn flicken
about-nina-full_name-why = Mama sagt, Name und Adresse zusammen sind wie ein Haustürschlüssel. Den gibt man nicht jedem.
    .asked =
        warum sagst du deinen nachnamen nicht
        warum ist dein nachname geheim
        kannst du nur mir den nachnamen sagen
        warum sagst du deine adresse nicht
    .after =
        warum nicht
        mir kannst du es sagen
about-nina-full_name-nina = Jonas hat meinen Namen ausgesucht, weil er leicht zu schreiben ist. Ich mag ihn, und er ist keine Abkürzung.
    .asked =
        warum heißt du nina
        magst du deinen namen
        wer hat deinen namen ausgesucht
        ist nina eine abkürzung
    .after =
        warum nina
        schöner name
about-nina-nickname-noodle = Jonas sagt, meine Zöpfe sehen aus wie Nudeln. Bei ihm sieht alles aus wie Essen.
    .asked =
        warum nennt jonas dich makkaroni
        woher kommt makkaroni
        stört dich der name makkaroni
        warum makkaroni
    .after =
        warum das
        das ist lustig
about-nina-nickname-ninka = Ninka ist Polnisch für kleine Nina. Opa will mich noch so nennen, wenn ich fünfzig bin.
    .asked =
        was heißt ninka
        warum nennt opa dich ninka
        ist ninka polnisch
        darf ich ninka sagen
    .after =
        was heißt das
        und ninka
about-nina-bike-where = Meistens fahre ich im Park, mit Helm. Das Rad ist noch etwas groß, darum halte ich an Mauern.
    .asked =
        wo fährst du rad
        fährst du mit dem rad zur schule
        trägst du einen helm
        ist dein rad zu groß
    .after =
        wo fährst du
        ist es groß
about-nina-bike-scooter = Einen Roller oder ein Skateboard habe ich nicht. Einmal stand ich auf einem Skateboard, und es ist ohne mich losgefahren.
    .asked =
        hast du einen roller
        kannst du skateboard fahren
        hast du ein skateboard
        fährst du roller
    .after =
        und ein roller
        und ein skateboard
about-nina-console-which = Jonas hat eine Switch. Ich hätte auch gern eine, aber Jonglierkeulen noch lieber.
    .asked =
        welche konsole hat jonas
        willst du eine konsole
        hättest du gern eine switch
        welche konsole hattet ihr
    .after =
        welche
        willst du eine
about-nina-console-time = Ich darf eine halbe Stunde an Mamas Tablet, und sie stellt die Eieruhr. Die klingelt immer an der besten Stelle.
    .asked =
        wie viel bildschirmzeit hast du
        hast du ein tablet
        wie lange darfst du ans tablet
        hast du einen computer
    .after =
        nur eine halbe stunde
        das ist wenig
about-nina-pocket_money-clubs = Ich spare auf Jonglierkeulen, die sehen aus wie Kegel und drehen sich in der Luft. Man braucht drei, das dauert also noch.
    .asked =
        was sind jonglierkeulen
        worauf sparst du
        wie viel hast du gespart
        wie viele keulen brauchst du
    .after =
        was ist das
        wofür
about-nina-grades-best = Theo und Emil sind die Schlausten bei uns. Ich bin irgendwo vorn in der Mitte.
    .asked =
        wer ist der beste in deiner klasse
        bist du schlau
        wer ist am schlausten
        bist du klassenbeste
    .after =
        bist du die beste
        wer ist am besten
about-nina-grades-trouble = Im Unterricht kriege ich fast nie Ärger. Einmal, weil ich mit Klebestiften jongliert habe.
    .asked =
        kriegst du in der schule ärger
        musstest du mal nachsitzen
        bist du brav
        bist du manchmal frech
    .after =
        mal ärger gehabt
        bist du artig
about-nina-liking_school-best = Am besten ist es, wenn Herr Okafor eine geheime Kiste mitbringt. Dann gibt es einen Versuch.
    .asked =
        was ist das beste an der schule
        was magst du in der schule am meisten
        was macht in deiner schule spaß
        was ist ein guter schultag
    .after =
        was ist das beste
        was magst du
about-nina-liking_school-change = Ich will keine andere Schule. Ich will diese, und dass alle nett sind.
    .asked =
        würdest du gern die schule wechseln
        willst du in eine andere klasse
        würdest du lieber zu hause bleiben
        willst du von deiner schule weg
    .after =
        würdest du tauschen
        willst du weg
about-nina-swimming-good = Ich schaffe zwanzig Bahnen, am besten mit Brustschwimmen. Schnell bin ich nicht, ich gehe nur nicht raus.
    .asked =
        schwimmst du gut
        wie weit kannst du schwimmen
        welchen schwimmstil kannst du am besten
        hast du ein schwimmabzeichen
    .after =
        kannst du es gut
        wie weit
about-nina-swimming-board = Ich bin schon vom Dreier gesprungen. Die Höhe war okay, nur die guckende Schlange nicht.
    .asked =
        springst du vom sprungbrett
        kannst du kopfsprung
        warst du schon auf dem dreier
        magst du wasserrutschen
    .after =
        und das sprungbrett
        springst du rein
about-nina-cooking-bake = Ich backe mit Mama Muffins. Sie werden flach, also nennen wir sie Kekse.
    .asked =
        kannst du backen
        backst du gern
        was backst du
        kannst du kuchen machen
    .after =
        und backen
        was noch
about-nina-cooking-who = Seit Jonas weg ist, kocht Mama. Sie kann fünf Gerichte, und vier davon sind Nudeln.
    .asked =
        wer kocht bei euch
        kocht deine mama gut
        was kocht deine mama
        wer macht das abendessen
    .after =
        wer kocht jetzt
        kann deine mama kochen
about-nina-drink-cola = Cola oder Limo gibt es nur an Silvester. Davon kriege ich Schluckauf.
    .asked =
        magst du cola
        magst du limo
        darfst du brause trinken
        magst du fanta
    .after =
        und cola
        ich mag cola
about-nina-drink-hot = Kakao liebe ich, und Milch ist okay. Opas Tee ist so stark, dass ich nur so tue, als ob ich trinke.
    .asked =
        magst du heiße schokolade
        magst du milch
        trinkst du tee
        magst du kakao
    .after =
        und milch
        und tee
about-nina-videos-youtuber = Einen Lieblings-YouTuber habe ich nicht. Ich kenne nicht ihre Namen, nur ihre Hände.
    .asked =
        wer ist dein lieblingsyoutuber
        kennst du mrbeast
        welche kanäle guckst du
        folgst du youtubern
    .after =
        welcher youtuber
        wen guckst du
about-nina-videos-own = Ich stelle keine Videos ins Netz. Mama filmt meine neuen Tricks, aber nur für Papa und Jonas.
    .asked =
        machst du videos
        hast du einen youtube kanal
        filmst du dein jonglieren
        kann ich dich jonglieren sehen
    .after =
        machst du selbst welche
        hast du einen kanal
about-nina-collecting-where = Alle vierunddreißig liegen auf meiner Fensterbank, der mit dem Loch in der Mitte. Pepper schubst jeden Morgen einen runter.
    .asked =
        wo hast du deine kiesel
        wie viele kiesel hast du
        was machst du mit deinen steinen
        welcher ist dein bester kiesel
    .after =
        wo hebst du sie auf
        was machst du damit
about-nina-collecting-cards = Karten oder Sticker sammle ich nicht. Beim Tauschen verliere ich immer, weil ich nicht Nein sagen kann.
    .asked =
        sammelst du pokemonkarten
        sammelst du sticker
        hast du fußballkarten
        tauschst du karten
    .after =
        und karten
        und sticker
about-nina-hero-super = Ich mag Spider-Man am liebsten, wegen der Maske. Damit ist Mutigsein bestimmt leichter.
    .asked =
        wer ist dein lieblingssuperheld
        magst du superhelden
        magst du spiderman
        magst du batman oder marvel
    .after =
        und superhelden
        und spiderman
about-nina-hero-why = Einmal hat sie den Bus angehalten, weil große Jungen einen kleinen geärgert haben. Sie hat ihn zu sich nach vorn geholt.
    .asked =
        warum ist deine mama deine heldin
        was hat deine mama mutiges gemacht
        ist deine mama mutig
        hat deine mama mal jemandem geholfen
    .after =
        warum
        was hat sie gemacht
about-nina-tricks-record = Die siebenundachtzig habe ich in der Küche geschafft. Dann dachte ich, das läuft ja gut, und das war das Ende.
    .asked =
        wie hast du deinen rekord geschafft
        schaffst du hundert
        wann hast du siebenundachtzig geschafft
        brichst du deinen rekord
    .after =
        wow
        schaffst du mehr
        das ist viel
about-nina-tricks-hands = Man guckt dahin, wo der Ball am höchsten ist, und die Hände finden ihn allein. Wer runterguckt, lässt fallen.
    .asked =
        warum darf man nicht auf die hände gucken
        wohin guckst du beim jonglieren
        was ist der trick beim jonglieren
        kannst du mit geschlossenen augen jonglieren
    .after =
        was ist der trick
        wohin guckst du
about-nina-mums_bus-drive = Ich darf nichts anfassen. Nur an der Endhaltestelle darf ich auf den Türknopf drücken.
    .asked =
        darfst du den bus fahren
        darfst du den bus lenken
        darfst du hupen
        hilfst du deiner mama im bus
    .after =
        darfst du fahren
        hilfst du mit
about-nina-mums_bus-people = Es gibt Frau Zweihut und den Mann, der immer rennt. Mama wartet jedes Mal auf ihn.
    .asked =
        was sind die geheimen namen
        wer fährt im bus deiner mama mit
        wer sind die fahrgäste
        wie nennst du die leute im bus
    .after =
        welche namen
        zum beispiel
about-nina-mums_bus-kind = Es ist ein langer gelber, der in der Mitte knickt. Ich habe eine Fahrkarte fürs ganze Jahr.
    .asked =
        welche farbe hat der bus
        ist es ein doppeldecker
        wie groß ist der bus deiner mama
        musst du im bus bezahlen
    .after =
        ist er groß
        welche farbe hat er
about-nina-the_lake-animals = Es gibt Enten, Frösche und einen Reiher, der immer sauer guckt. Die kleinen Fische knabbern an den Zehen.
    .asked =
        welche tiere leben am see
        gibt es fische im see
        gehst du angeln
        gibt es enten auf dem see
    .after =
        gibt es tiere
        gibt es fische
about-nina-the_lake-size = Rüberrudern dauert zwanzig Minuten, und in der Mitte ist er tief. Ich schwimme nur, wenn Opa oder Mama zuguckt.
    .asked =
        wie groß ist der see
        ist der see tief
        kannst du rudern
        kannst du über den see schwimmen
    .after =
        ist er groß
        ist er tief
about-nina-my_laugh-last = Pepper wollte auf den Kühlschrank springen und hat es sich auf halbem Weg anders überlegt. Ich hatte eine Stunde Schluckauf.
    .asked =
        wann hast du zuletzt richtig gelacht
        was ist das lustigste was du gesehen hast
        wovon hattest du schluckauf
        wer bringt dich am meisten zum lachen
    .after =
        wann zum beispiel
        zum beispiel
about-nina-my_laugh-tell = Bei echtem Lachen machen die Augen mit. Bei falschem gucken sie nach den anderen.
    .asked =
        woran erkennt man falsches lachen
        merkt man wenn du nur so tust
        was ist ein falsches lachen
        merkt marco wenn lachen nicht echt ist
    .after =
        merkt man das
        woran siehst du das
about-nina-why_they_laugh-all = Es klingt wie alle, aber es sind nie alle vierundzwanzig. Die Stillen hört man nur nicht.
    .asked =
        lacht die ganze klasse
        wie viele lachen mit
        gibt es jemanden der nicht lacht
        lachen wirklich alle
    .after =
        alle
        wirklich jeder
about-nina-why_they_laugh-hate = Ich glaube, keiner hasst Emil. Das ist ja das Verrückte daran.
    .asked =
        hasst die klasse emil
        mögen die anderen emil nicht
        ist emil unbeliebt
        was haben die gegen emil
    .after =
        hassen sie ihn
        mögen sie ihn nicht
about-nina-why_they_laugh-nobody = Ein Witz ohne Lacher liegt einfach so da. Ich glaube, das würde Marco gar nicht gefallen.
    .asked =
        was wenn keiner lacht
        braucht marco das lachen
        würde marco es ohne publikum machen
        macht er es für die lacher
    .after =
        und wenn sie aufhören
        braucht er das
about-nina-am_i_a_bully-coward = Ich habe ziemlich oft Angst, das stimmt. Mama sagt, damit steht noch nicht fest, was man dann macht.
    .asked =
        bist du ein feigling
        bist du zu ängstlich
        bist du ein angsthase
        bist du mutig
    .after =
        also bist du feige
        du hattest nur angst
about-nina-am_i_a_bully-copied = Ich habe Emil nie nachgemacht und nie beschimpft. Das will ich ganz sicher nicht.
    .asked =
        hast du emil mal nachgemacht
        beschimpfst du emil
        hast du dich selbst über sein stottern lustig gemacht
        hast du mal seine stimme gemacht
    .after =
        hast du ihn auch nachgemacht
        nur gelacht
about-nina-why_hard-easier = Leichter ist es zu zweit, oder hinterher, wenn keiner zuguckt. Kleine Sachen zählen auch.
    .asked =
        was würde das helfen leichter machen
        kann man auch einfach helfen
        kann man helfen ohne gesehen zu werden
        ist es mit einem freund leichter
    .after =
        was wäre leichter
        geht es auch anders
about-nina-why_hard-body = Mein Herz hämmert, die Hände werden kalt, und die Füße sind wie festgeklebt.
    .asked =
        wie fühlt sich angst an
        was passiert wenn du erstarrst
        wie ist angst bei dir
        warum erstarrst du
    .after =
        wie ist das
        das kenne ich
about-nina-in_his_place-worst = Am schlimmsten wären wohl die, die sonst nett sind. Man wüsste nie, bei wem man sicher ist.
    .asked =
        was wäre für dich als emil am schlimmsten
        was ist für emil wohl am schlimmsten
        wie ist es emil zu sein
        würdest du es an emils stelle aushalten
    .after =
        was wäre am schlimmsten
        das stimmt
about-nina-my_friends-popular = Marco und Kira kriegen am meisten Aufmerksamkeit. Ich weiß nicht, ob das dasselbe ist wie gemocht werden.
    .asked =
        wer ist am beliebtesten in deiner klasse
        wer sind die coolen
        wer ist der chef in deiner klasse
        willst du beliebt sein
    .after =
        wer ist beliebt
        wer ist cool
about-nina-my_friends-good = Eine gute Freundin ist eine, der man sagen kann „Das mag ich nicht“, und sie bleibt trotzdem.
    .asked =
        was macht einen guten freund aus
        was ist ein echter freund
        was magst du an freunden
        woran erkennt man einen freund
    .after =
        was ist ein guter freund
        echte freunde
about-nina-still_laughing-straight = Ernst bleiben heißt nicht lachen und auch nicht grinsen. Es hilft, die Zehen in die Schuhe zu drücken.
    .asked =
        was heißt ernst bleiben
        wie verkneifst du dir das lachen
        gibt es einen trick gegen mitlachen
        wie schafft man es nicht zu lachen
    .after =
        wie macht man das
        gibt es einen trick
about-nina-said_sorry-hard = Zum Entschuldigen muss man laut sagen, was man gemacht hat. Das ist das Schwere daran.
    .asked =
        warum ist entschuldigen schwer
        ist es schwierig sich zu entschuldigen
        was ist schwer an einer entschuldigung
        wie entschuldigt man sich richtig
    .after =
        ist das schwer
        warum ist das schwer
about-nina-stood_up-quiet = Man kann nicht mitlachen, sich zu ihm setzen oder es einem Erwachsenen sagen. Dafür braucht man keine große Stimme.
    .asked =
        wie kann man leise helfen
        wie hilft man ohne laut zu werden
        was können zuschauer tun
        welche leisen hilfen gibt es
    .after =
        wie denn
        was zum beispiel
about-nina-has_ally-who = Mit Theo kann man am leichtesten über ernste Sachen reden. Er erzählt nie was weiter.
    .asked =
        wem kannst du in deiner klasse vertrauen
        mit wem kann man am besten reden
        kannst du theo vertrauen
        wer kann bei euch geheimnisse behalten
    .after =
        wen könntest du fragen
        wem vertraust du
about-nina-marco_and_me-funny = Seine Talentshow war das Lustigste überhaupt. Er hat einen ganzen Bauernhof nachgemacht, und es ging gegen keinen.
    .asked =
        ist marco lustig
        wann ist marco wirklich lustig
        magst du seine witze
        was ist gut an marco
    .after =
        ist er lustig
        wann denn
about-nina-marco_and_me-gang = Eine richtige Bande hat Marco nicht. Er hat Kira und alle, die gerade lachen.
    .asked =
        hat marco eine bande
        hat marco freunde
        wer sind marcos freunde
        wer ist marcos bester freund
    .after =
        wer ist in seiner bande
        hat er freunde
about-nina-kira_and_me-choose = Ich will nicht zwischen Kira und Fairsein wählen müssen. Am liebsten wäre mir, sie kommt mit.
    .asked =
        würdest du kira oder emil wählen
        hast du angst kira zu verlieren
        würdest du kira aufgeben
        musst du dich zwischen ihnen entscheiden
    .after =
        und wenn du sie verlierst
        würdest du wählen
about-nina-emils_friends-fence = Vom Zaun aus sieht man die echten Flugzeuge landen. Und von hinten kann keiner kommen.
    .asked =
        warum mag emil den zaun
        was macht emil am zaun
        warum steht emil am zaun
        was sieht man vom zaun aus
    .after =
        warum am zaun
        was macht er da
about-nina-emils_friends-cousin = Sein bester Freund ist sein Cousin, den habe ich nur einmal beim Schulfest gesehen. Emil hat geredet und geredet.
    .asked =
        wer ist emils cousin
        wer ist emils bester freund
        kennst du emils cousin
        hat emil freunde außerhalb der schule
    .after =
        wer ist sein cousin
        kennst du ihn
about-nina-marco_sorry-enough = Das darf Emil entscheiden. Keiner muss sofort verzeihen.
    .asked =
        reicht eine entschuldigung
        muss emil marco verzeihen
        macht eine entschuldigung alles gut
        soll emil ihm verzeihen
    .after =
        reicht das
        ist dann alles gut
about-nina-break_time-wet = In der Regenpause bleiben wir in der Klasse, und es wird sehr laut. Der Lehrer passt vom Flur aus auf drei Räume auf.
    .asked =
        was ist eine regenpause
        was macht ihr in der pause bei regen
        bleibt ihr bei regen drinnen
        wer passt in der regenpause auf
    .after =
        und bei regen
        wenn es regnet
about-nina-break_time-snack = Ich habe einen Apfel und ein Käsebrot dabei. Mit dem Apfel wurde meistens schon jongliert.
    .asked =
        was isst du in der pause
        was ist in deiner brotdose
        hast du ein pausenbrot
        was nimmst du zu essen mit
    .after =
        isst du was
        und das pausenbrot
about-nina-tummy_ache-why_you = Zugucken tut auch weh, selbst wenn es einen nicht trifft. Das wusste ich vorher nicht.
    .asked =
        warum tut es dir weh wenn es dich nicht trifft
        warum ist dir das so wichtig
        warum macht dich das traurig
        tut zugucken auch weh
    .after =
        dich trifft es doch nicht
        warum du
about-nina-who_emil-age = Emil ist neun, fast zehn. Er geht in meine Klasse.
    .asked =
        wie alt ist emil
        ist emil in deiner klasse
        ist emil jünger als du
        geht emil in deine klasse
    .after =
        wie alt ist er
        ist er in deiner klasse
about-nina-who_emil-size = Emil ist klein und dünn, Marco ist einen ganzen Kopf größer. Prügeln ist nicht seine Art.
    .asked =
        wie groß ist emil
        ist emil klein
        ist emil stark
        kann emil kämpfen
    .after =
        ist er klein
        ist er stark
about-nina-who_emil-clever = Emil ist richtig schlau. In Mathe sehe ich ihn die Antwort schreiben, bevor die Frage fertig ist.
    .asked =
        ist emil schlau
        ist emil gut in der schule
        was kann emil gut
        ist emil langsam
    .after =
        ist er schlau
        was kann er gut
about-nina-who_emil-sister = Emil hat eine große Schwester, Ada, die ist vierzehn. Sie holt ihn ab und kommt fast immer zu spät.
    .asked =
        hat emil geschwister
        wer ist emils schwester
        wer holt emil ab
        warum kommt emils schwester zu spät
    .after =
        hat er eine schwester
        wer holt ihn ab
about-nina-who_emil-parents = Er wohnt bei seiner Mama und seinem Papa, und die wirken nett. Wie viel er ihnen erzählt, weiß ich nicht.
    .asked =
        wissen emils eltern bescheid
        wie sind emils eltern
        hat emil es seiner mama gesagt
        kennst du emils familie
    .after =
        und seine eltern
        wissen es seine eltern
about-nina-who_emil-home = Emil wohnt draußen beim Flughafen. Bei ihm zu Hause war ich noch nie.
    .asked =
        wo wohnt emil
        warst du mal bei emil
        wohnt emil in deiner nähe
        ist emil dein nachbar
    .after =
        wo wohnt er
        in deiner nähe
about-nina-who_emil-pet = Emil hat einen Wellensittich. Manchmal hängt eine kleine blaue Feder an seinem Pulli.
    .asked =
        hat emil ein haustier
        mag emil tiere
        welches tier hat emil
        hat emil einen wellensittich
    .after =
        und haustiere
        hat er ein tier
about-nina-who_emil-likes = Emil liebt Flugzeuge, aus Papier und echte. Er liest auch viel.
    .asked =
        was mag emil
        was sind emils hobbys
        was macht emil gern
        warum mag emil flieger
    .after =
        was mag er
        seine hobbys
about-nina-who_emil-shy = Ich glaube, innen drin ist er nicht schüchtern. Früher hat er sich dauernd gemeldet.
    .asked =
        ist emil schüchtern
        ist emil still
        redet emil viel
        war emil schon immer so still
    .after =
        ist er schüchtern
        ist er still
about-nina-who_emil-kind = Emil ist einer der Nettesten bei uns. Er leiht einem Sachen, bevor man gefragt hat.
    .asked =
        ist emil nett
        ist emil lieb
        ist emil mal gemein
        ist emil freundlich
    .after =
        ist er nett
        der klingt nett
about-nina-who_emil-birthday = Emil hat im April Geburtstag. Letztes Mal hat er für jeden in der Klasse einen Papierflieger mitgebracht.
    .asked =
        wann hat emil geburtstag
        warst du mal auf emils geburtstag
        feiert emil geburtstag
        wann wird emil zehn
    .after =
        wann hat er geburtstag
        wann wird er zehn
about-nina-who_emil-answers = Emil fallen gute Antworten ein. Aber die brauchen Anlauf, und Marco wartet nicht gern.
    .asked =
        warum kann emil so schwer kontern
        kann emil sich selbst wehren
        ist emil schlagfertig
        kann emil nicht einfach stopp sagen
    .after =
        kann er nicht antworten
        kann er sich wehren
about-nina-who_marco-age = Marco ist zehneinhalb. Er geht in meine Klasse und ist der Älteste.
    .asked =
        wie alt ist marco
        ist marco in deiner klasse
        geht marco in deine klasse
        ist marco einer von den großen
    .after =
        wie alt ist er
        ist er in deiner klasse
about-nina-who_marco-size = Marco ist einen Kopf größer als ich und ziemlich stark. Aber Angst haben die Leute vor seinem Mund.
    .asked =
        wie groß ist marco
        ist marco stark
        ist marco größer als du
        ist marco zum fürchten
    .after =
        ist er groß
        ist er stark
about-nina-who_marco-popular = Alle wollen in Marcos Nähe sein. Ich glaube, für viele ist das wie hinter dem Gartenschlauch stehen, da wird man nicht nass.
    .asked =
        ist marco beliebt
        mögen alle marco
        warum ist marco beliebt
        haben die anderen angst vor marco
    .after =
        ist er beliebt
        mögen ihn die leute
about-nina-who_marco-sister = Marco hat eine kleine Schwester, die ist vier. Ich habe mal gesehen, wie er sie auf den Schultern trug und wieherte.
    .asked =
        hat marco geschwister
        hat marco wirklich eine kleine schwester
        ist marco nett zu seiner schwester
        kann marcos schwester wirklich lesen
    .after =
        hat er eine schwester
        und geschwister
about-nina-who_marco-home = Marco wohnt über der Werkstatt, in der sein Papa arbeitet. Wie es bei ihm zu Hause ist, weiß ich nicht.
    .asked =
        wo wohnt marco
        wie sind marcos eltern
        hat marco zu hause probleme
        kennst du marcos familie
    .after =
        wo wohnt er
        und seine eltern
about-nina-who_marco-school = Er ist gut in Sport und im Reden. Kurz bevor er mit Lesen dran ist, muss er immer aufs Klo.
    .asked =
        ist marco gut in der schule
        ist marco schlau
        kann marco gut lesen
        was kann marco nicht gut
    .after =
        ist er schlau
        ist er gut in der schule
about-nina-who_marco-voices = Er kann jeden Lehrer, die Schulklingel und ein Schaf, und mich bestimmt auch. Das ist echtes Talent, man muss es nur nett benutzen.
    .asked =
        welche stimmen kann marco
        kann marco gut stimmen nachmachen
        macht marco die lehrer nach
        kann marco deine stimme
    .after =
        welche stimmen
        kann er das gut
about-nina-who_marco-before = Ich kenne Marco seit dem ersten Schultag. Laut war er immer, aber gemein wurde es erst letztes Jahr.
    .asked =
        wie lange kennst du marco
        war marco schon immer so
        war marco früher nett
        war marco schon immer gemein
    .after =
        war er immer so
        seit wann
about-nina-who_marco-likes = Marco mag Basketball, Pommes und wenn alle gucken. Ein Haustier hat er nicht, soviel ich weiß.
    .asked =
        was mag marco
        was sind marcos hobbys
        hat marco ein haustier
        welchen sport macht marco
    .after =
        was mag er
        seine hobbys
about-nina-who_marco-with_emil = Marco und Emil waren nie Freunde, aber Streit hatten sie auch nie. Emil hatte ihm nichts getan.
    .asked =
        waren marco und emil mal freunde
        hat emil marco was getan
        hatten marco und emil früher streit
        ist marco neidisch auf emil
    .after =
        waren sie freunde
        hatten sie streit
about-nina-who_marco-grown_ups = Bei Erwachsenen ist Marco sehr höflich. Er hält sogar die Tür auf.
    .asked =
        ist marco nett zu lehrern
        wie ist marco bei erwachsenen
        mögen die lehrer marco
        ist marco im unterricht frech
    .after =
        und bei lehrern
        ist er frech zu lehrern
about-nina-who_marco-alone = Allein ist Marco viel leiser. Als hätte ihn jemand ausgeschaltet.
    .asked =
        wie ist marco allein
        ist marco anders wenn er allein ist
        ist marco ohne die anderen netter
        braucht marco zuschauer
    .after =
        und allein
        ist er immer laut
about-nina-who_marco-bad = Ich glaube nicht, dass er durch und durch böse ist. Aber davon hat Emil nicht viel.
    .asked =
        ist marco ein schlechter mensch
        ist marco böse
        ist marco nur schlecht
        kann marco nett sein
    .after =
        ist er böse
        ist er mal nett
about-nina-who_kira-age = Kira ist zehn und geht in meine Klasse. Sie ist drei Wochen älter als ich und erwähnt das oft.
    .asked =
        wie alt ist kira
        ist kira in deiner klasse
        wann hat kira geburtstag
        geht kira in deine klasse
    .after =
        wie alt ist sie
        ist sie in deiner klasse
about-nina-who_kira-mean = Allein ist Kira nicht gemein. Neben Marco kriegt sie ein anderes, lauteres Lachen.
    .asked =
        ist kira gemein
        ist kira nett
        ist kira auch eine mobberin
        ist kira bei marco anders
    .after =
        ist sie gemein
        ist sie lieb
about-nina-who_kira-dance = Kira tanzt super, sie war Erste bei einem Wettbewerb. Sie tanzt sogar in der Essensschlange.
    .asked =
        tanzt kira gut
        was sind kiras hobbys
        was mag kira
        was tanzt kira
    .after =
        kann sie das gut
        was mag sie
about-nina-who_kira-pets = Kira hat zwei Meerschweinchen, Zimt und Zucker. Zucker ist das, das beißt.
    .asked =
        hat kira haustiere
        wie heißen kiras meerschweinchen
        hat kira tiere
        hat kira meerschweinchen
    .after =
        und haustiere
        hat sie tiere
about-nina-who_kira-family = Kira wohnt im Hochhaus am Park, mit ihrem Papa und ihrer Oma. Geschwister hat sie keine.
    .asked =
        wo wohnt kira
        hat kira geschwister
        bei wem wohnt kira
        hat kira eine schwester
    .after =
        wo wohnt sie
        und geschwister
about-nina-who_kira-love = Kira ist nicht in Marco verliebt. Das hätte sie mir erzählt, ungefähr hundertmal.
    .asked =
        ist kira in marco verliebt
        ist kira marcos feste freundin
        steht kira auf marco
        sind kira und marco zusammen
    .after =
        steht sie auf ihn
        sind die zusammen
about-nina-who_kira-girls = Letztes Jahr haben ein paar Mädchen ohne Grund nicht mehr mit ihr geredet. Ich schon, aber zu denen habe ich auch nichts gesagt.
    .asked =
        wurde kira mal ausgeschlossen
        was haben die mädchen mit kira gemacht
        wurde kira gemobbt
        was war letztes jahr mit kira
    .after =
        was war letztes jahr
        welche mädchen
about-nina-who_kira-with_theo = Kira findet Theo zu langsam, und Theo findet Kira zu laut. Mir zuliebe geht es.
    .asked =
        sind kira und theo befreundet
        mag kira theo
        verstehen sich deine freunde
        mag theo kira
    .after =
        und theo
        mag sie theo
about-nina-who_theo-age = Theo ist neundreiviertel und geht in meine Klasse. Er nimmt es gern genau.
    .asked =
        wie alt ist theo
        ist theo in deiner klasse
        geht theo in deine klasse
        ist theo jünger als du
    .after =
        wie alt ist er
        ist er in deiner klasse
about-nina-who_theo-friend = Ich glaube, Theo und ich sind Freunde. Gesagt haben wir das nie, wir landen nur seit Jahren immer an denselben Orten.
    .asked =
        ist theo dein freund
        bist du mit theo befreundet
        wie lange kennst du theo
        spielst du mit theo
    .after =
        ist er dein freund
        magst du ihn
about-nina-who_theo-chess = Theo ist der beste Schachspieler im Jahrgang. Er hat sogar einen Sechstklässler geschlagen.
    .asked =
        ist theo gut im schach
        ist theo schlau
        was kann theo gut
        was sind theos hobbys
    .after =
        kann er das gut
        ist er schlau
about-nina-who_theo-family = Theo hat zwei Mamas und Zwillingsbrüder, die sind zwei. Er sagt, er geht wegen der Ruhe in die Schule.
    .asked =
        hat theo geschwister
        bei wem wohnt theo
        wie ist theos familie
        hat theo zwillinge als brüder
    .after =
        und geschwister
        und seine familie
about-nina-who_theo-pets = Theo hat Stabheuschrecken. Er hat sie mir mal gezeigt, und ich habe einen Zweig bewundert.
    .asked =
        hat theo haustiere
        welches tier hat theo
        mag theo tiere
        wie sind theos stabheuschrecken
    .after =
        und haustiere
        hat er tiere
about-nina-who_theo-brave = Theo ist vorsichtig, ein bisschen wie ich. Er ist nett, aber er fängt nicht gern an.
    .asked =
        ist theo mutig
        ist theo schüchtern
        ist theo nett
        hat theo auch angst vor marco
    .after =
        ist er mutig
        ist er nett
about-nina-who_theo-with_marco = Theo ist nicht mit Marco befreundet. Meistens versucht er, da zu sein, wo Marco nicht ist.
    .asked =
        ist theo mit marco befreundet
        ist theo in marcos bande
        mag theo marco
        spielt theo mit marco
    .after =
        und marco
        gehört er zu marco
about-nina-word_robot-why = Roboter in alten Filmen reden abgehackt. Es soll so klingen, als wäre Emil ein Ding und kein Mensch.
    .asked =
        warum sagt jemand roboter
        was hat ein roboter mit stottern zu tun
        warum ist roboter eine beleidigung
        ist roboter ein gemeiner name
    .after =
        warum roboter
        das ist gemein
about-nina-word_pepper_pot-sounds = Emil bleibt meistens am Wortanfang hängen. Manchmal nimmt er schnell ein anderes Wort.
    .asked =
        welche wörter sind für emil schwer
        bei welchen buchstaben bleibt emil hängen
        vermeidet emil wörter
        welche laute sind schwierig für ihn
    .after =
        welche wörter
        welche laute
about-nina-word_pause-wait = Meistens sind es zwei oder drei Sekunden. Lang ist das nur, wenn man ungeduldig ist.
    .asked =
        wie lange bleibt emil hängen
        braucht emil lange zum reden
        wie lange muss man auf emil warten
        redet emil wirklich so langsam
    .after =
        wie lange
        ist das lang
about-nina-word_copying-teachers = Eine Lehrerstimme ist nur eine Stimme. Das Stottern ist das, was Emil am schwersten fällt, und er muss es sich dann auch noch anhören.
    .asked =
        ist stimmen nachmachen immer gemein
        warum ist es bei emil schlimmer
        darf man lehrer nachmachen
        was ist schlimm am nachmachen
    .after =
        ist das immer gemein
        warum ist das schlimmer
about-nina-word_copying-behind = Hinter seinem Rücken, also wenn er nicht da ist, ist es trotzdem gemein. Das ist wie Üben für später.
    .asked =
        ist es okay wenn emil es nicht hört
        ist es hinter seinem rücken gemein
        was heißt hinter seinem rücken
        ist es egal wenn er nicht da ist
    .after =
        auch wenn er es nicht hört
        und hinter seinem rücken
about-nina-word_weird-normal = Ich kenne keinen, der ganz normal ist. Theo zählt Stufen, und Kira tanzt im Aufzug.
    .asked =
        ist überhaupt jemand normal
        ist es schlimm anders zu sein
        bist du auch komisch
        was ist normal
    .after =
        ist das schlimm
        jeder
about-nina-only_a_joke-bullying = Mobbing ist, wenn es immer wieder denselben trifft und der es nicht stoppen kann.
    .asked =
        was ist mobbing
        was ist der unterschied zwischen ärgern und mobbing
        wann wird aus spaß mobbing
        was zählt als mobbing
    .after =
        was ist der unterschied
        wann ist es mobbing
about-nina-word_boring-worse = Langweilig genannt werden dauert eine Minute. Ein schlechtes Gewissen dauert bis nach dem Zubettgehen.
    .asked =
        ist langweilig sein so schlimm
        wärst du lieber langweilig oder gemein
        ist es nicht egal wenn er dich langweilig nennt
        was ist schlimmer als langweilig
    .after =
        na und
        ist das so schlimm
about-nina-going_red-trick = Einen Trick habe ich nicht gefunden. Am schnellsten geht es weg, wenn keiner was dazu sagt.
    .asked =
        wie hört man auf rot zu werden
        gibt es einen trick gegen rotwerden
        was hilft wenn man rot wird
        kann man rotwerden verstecken
    .after =
        was hilft
        ich auch
about-nina-word_telling_tales-class = Bei uns ist Petze so ziemlich das Schlimmste, was man genannt werden kann. Sehr praktisch für alle, die gemein sind.
    .asked =
        hasst deine klasse petzen
        würden sie dich petze nennen
        hast du angst eine petze zu sein
        was passiert bei euch mit petzen
    .after =
        würden sie dich so nennen
        ist das schlimm
about-nina-word_bystander-sides = Ich dachte früher, Zugucken ist gar keine Seite. Aber von Emils Platz aus sieht es aus wie Marcos.
    .asked =
        ist nichts tun auch eine seite
        kann man neutral bleiben
        ist nur zugucken schlimm
        ist es falsch nichts zu tun
    .after =
        ist das schlimm
        du guckst doch nur zu
about-nina-word_register-emil = Man muss nur „Guten Morgen“ sagen. Für Emil kann das das Schwerste am ganzen Tag sein.
    .asked =
        was sagt man bei der klassenliste
        ist die klassenliste schwer für emil
        muss emil bei der liste antworten
        warum ist guten morgen schwer für ihn
    .after =
        was sagt man da
        und emil
about-nina-our_classroom-emil = Emil sitzt vorn, zwei Tische von mir und weit weg von Marco. Ich sehe seinen Nacken.
    .asked =
        wo sitzt emil
        sitzt du neben emil
        wer sitzt neben emil
        sitzt emil bei marco
    .after =
        und emil
        bei emil
about-nina-our_classroom-marco = Marco sitzt hinten, wo er alle sehen kann. Man spürt es, wenn er einen anguckt.
    .asked =
        wo sitzt marco
        sitzt du bei marco
        sitzt marco hinter dir
        wer sitzt neben marco
    .after =
        und marco
        bei marco
about-nina-our_classroom-pet = Wir haben kein Klassentier, nur die Tomaten. Die haben aber alle Namen.
    .asked =
        habt ihr ein klassentier
        warum stehen tomaten in eurer klasse
        esst ihr die tomaten
        habt ihr pflanzen in der klasse
    .after =
        tomaten
        und tiere
about-nina-reading_turns-emil = Herr Okafor hat Emil gesagt, dass er aussetzen darf. Emil will aber nicht der Einzige sein, der das macht.
    .asked =
        warum muss emil vorlesen
        kann emil nicht aussetzen
        zwingt der lehrer emil zum lesen
        will emil vorlesen
    .after =
        sogar emil
        kann er nicht aussetzen
about-nina-reading_turns-mistake = Ich habe mal eine ganze Seite lang „Matratze“ statt „Matrose“ gelesen. Ich werde heute noch rot.
    .asked =
        hast du dich mal verlesen
        kannst du gut vorlesen
        bist du beim vorlesen aufgeregt
        bleibst du auch mal an wörtern hängen
    .after =
        kannst du das gut
        machst du fehler
about-nina-our_playground-games = Die Leute spielen Basketball, Fangen und Fußball, Schaukeln gibt es nicht. Im Herbst sammeln alle Kastanien.
    .asked =
        was spielen die kinder auf eurem schulhof
        was machen die anderen in der pause
        darf man in der pause fußball spielen
        gibt es schaukeln in der schule
    .after =
        was spielen die
        gibt es schaukeln
about-nina-break_duty-gate = Der Lehrer muss aufpassen, dass keiner auf die Straße läuft. Man darf jederzeit hingehen, aber alle sehen es.
    .asked =
        warum steht der lehrer am tor
        wie weit weg ist das tor
        kann man in der pause zum lehrer gehen
        warum hört der lehrer nichts
    .after =
        warum am tor
        kann man hingehen
about-nina-school_dinners-taste = Das Essen ist ganz okay. Die Nudeln sind gut, aber mittwochs sind überall Pilze drin.
    .asked =
        schmeckt das schulessen
        was ist dein liebstes schulessen
        ist das mensaessen lecker
        was ist das schlimmste schulessen
    .after =
        ist es lecker
        schmeckt es
about-nina-school_dinners-emil = Emil könnte zeigen, aber er will es sagen wie alle anderen. Die Frau an der Ausgabe wartet immer.
    .asked =
        kann emil nicht aufs essen zeigen
        ist bestellen schwer für emil
        ist die küchenfrau nett zu emil
        warum muss emil sagen was er will
    .after =
        und emil
        kann er nicht zeigen
about-nina-school_dinners-seat = Meistens sitze ich mit Theo am Tisch bei der Heizung. Da ist Platz für vier.
    .asked =
        mit wem sitzt du beim essen
        wo sitzt du in der mensa
        ist an deinem tisch noch platz
        isst du mit theo
    .after =
        mit wem sitzt du
        wo sitzt du
about-nina-school_rules-break = Zuerst redet Herr Okafor allein mit einem. Wenn es weitergeht, ruft er die Eltern an.
    .asked =
        was passiert wenn man eine regel bricht
        welche strafen gibt es bei euch
        was macht herr okafor gegen mobbing
        kann man von der schule fliegen
    .after =
        und wenn man sie bricht
        und wenn nicht
about-nina-school_rules-phones = Handys müssen ausgeschaltet in der Tasche bleiben. Also filmt auch keiner was.
    .asked =
        sind handys bei euch erlaubt
        könntest du marco filmen
        filmt das jemand
        darf man in der pause ans handy
    .after =
        und handys
        was ist mit handys
about-nina-class_play-lines = Emil hat zwei Sätze: „Majestät, ich bringe Nachricht“ und „Die Ziege hat sie“. Die Rolle wollte er selbst.
    .asked =
        was sind emils sätze
        was sagt emil im stück
        wollte emil mitspielen
        was sagt der bote
    .after =
        was sagt er
        welche sätze
about-nina-class_play-parts = Marco ist der König, Kira die tanzende Ziege, und Theo macht den Vorhang.
    .asked =
        wer ist der könig im stück
        welche rolle hat marco
        was spielt kira
        wer spielt noch mit
    .after =
        wer ist der könig
        und marco
about-nina-class_play-when = Es ist vor den Ferien, in der Turnhalle, für alle Eltern. Ich übe schon mal Stillstehen.
    .asked =
        wann ist die aufführung
        wer guckt beim stück zu
        bist du aufgeregt wegen dem stück
        wo ist die aufführung
    .after =
        wann ist es
        bist du aufgeregt
about-nina-class_play-tree = Ich stehe hinten und halte zwei Äste, das reicht mir. Beim Sturm darf ich wackeln.
    .asked =
        was macht der baum
        warum bist du ein baum
        bist du gern ein baum
        wolltest du keine größere rolle
    .after =
        ein baum
        warum ein baum
about-nina-class_talks-others = Emils ist über Papierflieger, Theos über Brücken und Kiras übers Tanzen. Marco sagt, er denkt sich seinen aus.
    .asked =
        worüber ist emils vortrag
        worüber ist marcos vortrag
        worüber reden die anderen
        worüber ist theos vortrag
    .after =
        und die anderen
        und emils
about-nina-class_talks-nervous = Ich bin schon Tage vorher aufgeregt. Ich will meinen Stoffotter hochhalten, dann gucken alle auf ihn.
    .asked =
        bist du aufgeregt wegen deinem vortrag
        hältst du gern vorträge
        hast du angst vor referaten
        hast du deinen vortrag geübt
    .after =
        bist du aufgeregt
        ist das schlimm
about-nina-our_library-atlas = Im Tieratlas sind alle Tiere der Welt, auf Landkarten. Die Otter sind auf Seite zweiundneunzig.
    .asked =
        was steht im tieratlas
        hinter welchem buch versteckst du dich
        liest du das große buch wirklich
        was ist ein atlas
    .after =
        was steht drin
        liest du ihn
about-nina-our_library-quiet = Man darf da nur flüstern, und die Büchereifrau sitzt ganz vorn. Aber gemein sein geht auch im Flüstern.
    .asked =
        ist es in der bücherei leise
        ist man in der bücherei sicher
        darf man in der bücherei reden
        gibt es eine bibliothekarin
    .after =
        ist es da leise
        ist man da sicher
about-nina-our_park-swings = Am liebsten schaukle ich. Das Klettergerüst mag ich seit meinem Arm nicht mehr so.
    .asked =
        was machst du im park
        schaukelst du gern
        gehst du noch aufs klettergerüst
        magst du spielplätze
    .after =
        was machst du da
        magst du ihn
about-nina-our_coats-hidden = Ich habe mich selbst mal da versteckt, nach der nassen Hose. Es riecht nach Regen und alten Bananen.
    .asked =
        hast du dich mal in den jacken versteckt
        wo versteckst du dich in der schule
        hast du ein versteck
        wie ist es hinter den jacken
    .after =
        warst du da auch mal
        woher weißt du das
about-nina-gym_lessons-emil = Emil rennt ziemlich schnell, aber wenn ein Ball kommt, macht er die Augen zu.
    .asked =
        ist emil gut in sport
        kann emil fangen
        ist emil schnell
        mag emil sport
    .after =
        und emil
        ist emil gut
about-nina-gym_lessons-teams = Herr Okafor zählt die Mannschaften ab. So wird keiner als Letzter gewählt.
    .asked =
        wer wählt die mannschaften
        wirst du als letzte gewählt
        wird emil als letzter gewählt
        wie macht ihr in sport mannschaften
    .after =
        wer wählt
        wie wird gewählt

## Marco

about-marco-age-tall = Ich bin eins zweiundfünfzig. Der Älteste und der Größte, beides ich.
    .asked =
        wie groß bist du
        bist du der größte
        bist du der älteste
        bist du groß
    .after =
        wie groß
        und die größe
about-marco-age-class = Vierte Klasse, bei Herrn Okafor. Ich sitze hinten, da sieht man alles.
    .asked =
        in welche klasse gehst du
        wo sitzt du
        wer ist dein lehrer
        bist du in ninas klasse
    .after =
        welche klasse
        welche stufe
about-marco-family-cousins = Na gut, es sind elf Cousins, fast alle älter. Sie klingen wie hundert.
    .asked =
        wie viele cousins hast du wirklich
        hast du echt hundert cousins
        sind deine cousins älter
        wie sind deine cousins
    .after =
        hundert
        echt
about-marco-family-loud = Sonntags essen wir alle bei Oma, und alle reden gleichzeitig. Wenn man lustig ist, hören sie kurz auf.
    .asked =
        warum musst du laut sein
        hört dir zu hause keiner zu
        ist es bei euch laut
        wie ist es beim familienessen
    .after =
        warum
        hört keiner zu
about-marco-siblings-name = Sie heißt Lia und ist vier. Sie kann es nicht richtig sagen, also Ia.
    .asked =
        wie heißt deine schwester
        wie alt ist deine schwester
        wie ist der name deiner schwester
        wer ist lia
    .after =
        wie heißt sie
        wie alt ist sie
about-marco-siblings-nice = Zu Lia bin ich immer nett. Wenn einer darüber lachen würde, wie sie redet, würde ich ausrasten.
    .asked =
        bist du nett zu deiner schwester
        ärgerst du deine schwester
        was wenn jemand deine schwester mobbt
        hast du deine schwester lieb
    .after =
        bist du nett zu ihr
        magst du sie
about-marco-siblings-reads = Sie kann nicht lesen, sie ist vier. Ich mache ihre Gutenachtgeschichten, aber die denke ich mir zu den Bildern aus.
    .asked =
        kann deine schwester wirklich lesen
        liest du deiner schwester vor
        liest deine schwester schneller als emil
        was spielst du mit deiner schwester
    .after =
        kann sie lesen
        was spielt ihr
about-marco-dad-job = Papa repariert Autos, von sieben bis es dunkel ist. Manchmal darf ich die Lampe halten.
    .asked =
        was arbeitet dein papa
        wo arbeitet dein papa
        hilfst du deinem papa
        warum ist dein papa so müde
    .after =
        was macht er
        warum ist er müde
about-marco-dad-nice = Papa ist okay, er schläft nur viel. Dieses Jahr habe ich ihn viermal zum Lachen gebracht.
    .asked =
        ist dein papa nett
        ist dein papa streng
        lacht dein papa über deine witze
        hättest du gern mehr zeit mit deinem papa
    .after =
        ist er nett
        das ist traurig
about-marco-home-noisy = Es scheppert den ganzen Tag und riecht nach Reifen. Ich mag das, es ist nie zu still.
    .asked =
        ist es laut über der werkstatt
        wie ist eure wohnung
        magst du dein zuhause
        riecht es nach autos
    .after =
        ist es laut
        magst du das
about-marco-home-room = Ich habe ein eigenes Zimmer, mit einem Spiegel zum Grimassenüben.
    .asked =
        hast du ein eigenes zimmer
        wie ist dein zimmer
        teilst du dein zimmer
        was ist in deinem zimmer
    .after =
        ein eigenes zimmer
        und dein zimmer
about-marco-pets-parrot = Mama sagt, einer, der alles nachplappert, reicht. Ich hätte ihn Echo genannt.
    .asked =
        warum darfst du keinen papagei haben
        warum willst du einen papagei
        wie würdest du deinen papagei nennen
        was würdest du einem papagei beibringen
    .after =
        warum nicht
        warum ein papagei
about-marco-hobbies-best = Am besten kann ich die Schulleiterin, mit Schlüsseln. Einmal wurde davon ein ganzer Flur still.
    .asked =
        welche stimme kannst du am besten
        wen kannst du am besten nachmachen
        welche stimmen kannst du
        kannst du herrn okafor
    .after =
        welche am besten
        wen denn
about-marco-hobbies-how = Ich höre was einmal, und es bleibt im Ohr. Dann übe ich in der Wanne.
    .asked =
        wie machst du stimmen nach
        wie hast du das nachmachen gelernt
        übst du deine stimmen
        ist stimmen nachmachen schwer
    .after =
        wie machst du das
        ist das schwer
about-marco-hobbies-show_me = Stimmen gehen geschrieben nicht. Stell dir einfach ein richtig gutes Schaf vor.
    .asked =
        machst du mir eine stimme vor
        mach mal jemanden nach
        zeig mir eine stimme
        kannst du meine stimme
    .after =
        mach mal
        zeig mal
about-marco-sport-team = Ich spiele dienstags im Verein, unterm Korb. Dunken kann ich noch nicht, aber fast.
    .asked =
        bist du in einer basketballmannschaft
        kannst du dunken
        bist du gut im basketball
        auf welcher position spielst du
    .after =
        bist du gut
        im verein
about-marco-sport-football = Fußball ist okay, egal wer spielt. Ich wäre lieber der Reporter.
    .asked =
        magst du fußball
        spielst du fußball
        messi oder ronaldo
        für welchen verein bist du
    .after =
        und fußball
        was ist mit fußball
about-marco-books-why = Wenn jemand anders vorliest, sind sie nicht langweilig. Das mit dem Kapitän will ich sogar wissen.
    .asked =
        warum sind bücher langweilig
        hasst du bücher wirklich
        magst du es wenn man dir vorliest
        magst du das klassenbuch
    .after =
        warum
        alle bücher
about-marco-books-comics = Ich gucke höchstens Comics an. Da sieht man an den Gesichtern, was los ist.
    .asked =
        magst du comics
        liest du mangas
        hast du harry potter gelesen
        liest du überhaupt was
    .after =
        und comics
        nicht mal comics
about-marco-food-everything = Ketchup, Mayo, Käse und Zwiebeln. Man braucht eine Gabel, um die Pommes zu finden.
    .asked =
        was machst du auf deine pommes
        was heißt mit allem drauf
        magst du ketchup
        wie isst du deine pommes
    .after =
        was denn
        mit allem
about-marco-food-pizza = Pizza ist super, und alles Süße auch. Erbsen esse ich nicht.
    .asked =
        magst du pizza
        magst du süßigkeiten
        welches essen hasst du
        magst du gemüse
    .after =
        und pizza
        sonst noch was
about-marco-colour-why = Rot sieht man auch aus der letzten Reihe.
    .asked =
        warum magst du rot
        warum ist rot deine lieblingsfarbe
        trägst du immer rot
        was ist gut an rot
    .after =
        warum
        warum rot
about-marco-good_at-else = Basketball, und mir merken, was ich gehört habe. Ich kann meine ganze Rolle im Stück, und die von allen anderen.
    .asked =
        was kannst du noch gut
        kannst du nur witze
        hast du ein gutes gedächtnis
        bist du schlau
    .after =
        was noch
        ist das alles
about-marco-bad_at-letters = Sie tauschen die Plätze, und aus b wird d. Am Ende der Zeile habe ich den Anfang vergessen.
    .asked =
        was machen die buchstaben
        warum ist lesen schwer für dich
        was passiert wenn du liest
        warum halten die buchstaben nicht still
    .after =
        wie meinst du das
        wie bewegen die sich
about-marco-bad_at-dyslexia = Ich weiß nicht, ob es dafür einen Namen gibt. Ich dachte, ich bin einfach schlecht darin.
    .asked =
        hast du legasthenie
        hast du lrs
        wurdest du mal auf lesen getestet
        hat dein leseproblem einen namen
    .after =
        ist das lrs
        vielleicht hast du legasthenie
about-marco-bad_at-help = Ich habe nie um Hilfe gefragt. Dann müsste ich ja jemandem zeigen, wie schlimm es ist.
    .asked =
        kriegst du hilfe beim lesen
        warum fragst du nicht nach hilfe
        hast du herrn okafor um hilfe beim lesen gebeten
        übt jemand mit dir lesen
    .after =
        frag doch nach hilfe
        hilft dir jemand
about-marco-bad_at-alike = Bei ihm klemmen die Wörter beim Rauskommen, bei mir beim Reingehen. Hm. Daran habe ich noch nicht gedacht.
    .asked =
        ist das nicht wie emils stottern
        seid ihr euch ähnlich du und emil
        habt ihr beide probleme mit wörtern
        hast du nicht dasselbe problem wie emil
    .after =
        das ist wie bei emil
        genau wie emil
about-marco-fears-quiet = Wenn es still ist, gucken sie einfach mich an. Nur mich, ohne Witz davor.
    .asked =
        warum magst du keine stille
        was passiert wenn keiner lacht
        was ist schlimm an stille
        wie ist es wenn ein witz nicht ankommt
    .after =
        warum nicht
        was ist daran schlimm
about-marco-worries-dodge = Ich gehe aufs Klo, oder ich sorge dafür, dass was passiert. Meistens klappt es.
    .asked =
        was machst du wenn du mit lesen dran bist
        wie drückst du dich vorm lesen
        liest du jemals vor
        wie versteckst du dein lesen
    .after =
        was machst du dann
        und dann
about-marco-worries-laugh = Sie würden lachen. Das weiß ich, ich habe es ihnen ja beigebracht.
    .asked =
        was würde passieren wenn du vorliest
        würden sie über dich lachen
        warum hast du angst vorm vorlesen
        hast du angst ausgelacht zu werden
    .after =
        warum
        würden sie lachen
about-marco-wishes-show = Sie würde Die Marco-Show heißen, mit allen meinen Stimmen. Papa hätte einen Platz in der ersten Reihe.
    .asked =
        wie wäre deine show
        wie würde deine show heißen
        wer würde deine show gucken
        willst du berühmt werden
    .after =
        was für eine show
        wer würde kommen
about-marco-future_job-why = Da kriegt man Geld fürs Witzemachen, wofür ich Ärger kriege. Oder ich spreche Trickfilme.
    .asked =
        warum willst du komiker werden
        was macht ein komiker
        wärst du ein guter komiker
        was könntest du sonst werden
    .after =
        warum
        was ist das
about-marco-best_friend-kira = Kira ist mein bestes Publikum, mehr nicht. Keine Ahnung, ob sie bleibt, wenn ich nicht lustig bin.
    .asked =
        ist kira deine freundin
        magst du kira
        ist kira deine beste freundin
        bist du mit kira zusammen
    .after =
        und kira
        was ist mit kira
about-marco-best_friend-lonely = Die haben wohl alle keine Zeit. Schon okay. Ich setze mich dann auf die Schaukel.
    .asked =
        bist du einsam
        warum kommt keiner zu dir
        hast du echte freunde
        was machst du nach der schule
    .after =
        warum nicht
        das ist traurig
about-marco-spelling_test-felt = Ich habe mitgelacht, lauter als alle. Dann saß ich eine Stunde in einem von Papas Autos.
    .asked =
        wie ging es dir mit dem diktat
        hast du geweint als deine cousins lachten
        was hast du gemacht als sie es vorgelesen haben
        haben deine cousins dich verletzt
    .after =
        wie ging es dir
        das ist gemein
        hast du geweint
about-marco-spelling_test-mark = Ich hatte zwei Wörter richtig, von zwanzig. Eins war „und“.
    .asked =
        wie schlecht war dein diktat
        wie viele fehler hattest du
        welche note hattest du im diktat
        bist du schlecht in rechtschreibung
    .after =
        wie schlecht war es
        wie viele fehler
about-marco-spelling_test-nobody = Keiner hat Stopp gesagt. Einer hätte gereicht.
    .asked =
        hat jemand zu dir gehalten
        haben deine eltern die cousins gestoppt
        hat dir bei dem essen jemand geholfen
        was haben die erwachsenen beim essen gemacht
    .after =
        hat keiner geholfen
        was haben deine eltern gemacht
about-marco-first_laugh-dad = Ein Lieferwagen war kaputt, und er musste ihn reparieren. Ich habe die ganze Zeit zur Tür geguckt.
    .asked =
        warum ist dein papa nicht gekommen
        war dein papa bei der talentshow
        warst du traurig dass dein papa gefehlt hat
        wo war dein papa bei der show
    .after =
        ist er gekommen
        warum nicht
        das ist traurig
about-marco-first_laugh-act = Ich habe einen ganzen Bauernhof beim Streiten gemacht. Der Pokal war so groß wie ein Ei.
    .asked =
        was hast du bei der talentshow gemacht
        was hast du bei der talentshow gewonnen
        welche stimmen hast du auf der bühne gemacht
        was war deine nummer
    .after =
        was hast du gemacht
        was hast du gewonnen
about-marco-excuse-why_emil = Er ist leicht nachzumachen, und er antwortet nicht so schnell. Klingt blöd, wenn ich es so sage.
    .asked =
        warum emil
        warum er und kein anderer
        warum hast du emil ausgesucht
        warum immer emil
    .after =
        warum er
        aber warum emil
about-marco-excuse-hate = Ich hasse Emil nicht. Ich kenne ihn ja kaum.
    .asked =
        hasst du emil
        was hast du gegen emil
        magst du emil nicht
        ist emil dein feind
    .after =
        hasst du ihn
        magst du ihn nicht
about-marco-excuse-if_you = Wenn einer mein Lesen nachmachen würde, käme ich nie wieder in die Schule. Ja, ich weiß. Sag nichts.
    .asked =
        wie fändest du es wenn dich einer nachmacht
        was wenn sie über dein lesen lachen
        fändest du das gut wenn du es wärst
        stell dir vor du wärst emil
    .after =
        und wenn du das wärst
        fändest du das gut
about-marco-excuse-jealous = Er hat das dicke Buch dreimal gelesen, und ich schaffe keine Seite. Also vielleicht ein bisschen.
    .asked =
        bist du neidisch auf emil
        beneidest du emil
        liest emil besser als du
        würdest du gern lesen wie emil
    .after =
        bist du neidisch
        also neidisch
about-marco-excuse-feels = Wenn sie lachen, bin ich ungefähr drei Meter groß. Bis ich zu Hause bin, ist das wieder weg.
    .asked =
        wie ist es wenn sie für dich lachen
        warum brauchst du die lacher
        bringst du sie gern zum lachen
        warum ist dir das lachen so wichtig
    .after =
        fühlt sich das gut an
        warum brauchst du das
about-marco-excuse-no_reason = Ich weiß, dass das kein guter Grund ist. Du hast gefragt, warum, nicht ob es fair ist.
    .asked =
        findest du das einen guten grund
        ist das fair für emil
        ist das eine entschuldigung
        ist es deshalb okay
    .after =
        das ist keine entschuldigung
        das ist unfair
about-marco-excuse-cant_help = Ich weiß, dass er nichts dafür kann. Ich kann für die Buchstaben ja auch nichts.
    .asked =
        weißt du dass er nichts fürs stottern kann
        glaubst du emil macht das mit absicht
        weißt du was stottern ist
        weißt du nicht dass er nicht schuld ist
    .after =
        er kann nichts dafür
        er ist nicht schuld
about-marco-excuse-scared = Die lachen, weil ich lustig bin. Oder? Gefragt habe ich nie.
    .asked =
        lachen die nur aus angst
        weißt du dass leute angst vor dir haben
        finden die dich wirklich lustig
        ist das lachen echt
    .after =
        vielleicht haben sie angst
        die mögen das gar nicht
about-marco-excuse-lotte = Lotte hat über meinen Witz nicht gelacht, also durfte sie nicht mitspielen. Ich dachte nie, dass sie wirklich geht.
    .asked =
        was war mit lotte
        warum hast du lotte ausgeschlossen
        ist lotte wegen dir gegangen
        erinnerst du dich an lotte
    .after =
        und lotte
        gab es vorher jemanden
about-marco-excuse-other_jokes = Ich kann Schafe und Lehrer, da lachen sie auch. Es ist nur mehr Arbeit.
    .asked =
        kannst du lustig sein ohne gemein zu sein
        warum machst du keine anderen witze
        kannst du nicht über was anderes witze machen
        kennst du nette witze
    .after =
        mach andere witze
        sei anders lustig
about-marco-mum-strict = Mama ist nett, bis sie meinen ganzen Namen sagt. Dann renne ich.
    .asked =
        ist deine mama streng
        ist deine mama nett
        schimpft deine mama
        verstehst du dich mit deiner mama
    .after =
        ist sie nett
        ist sie streng
about-marco-mum-hair = Meine schneidet sie in der Küche. Die Locken sind echt, bevor du fragst.
    .asked =
        schneidet deine mama deine haare
        sind deine locken echt
        ist deine mama friseurin
        wer schneidet dir die haare
    .after =
        schneidet sie deine
        deine auch
about-marco-grandparents-stories = Omas Geschichten handeln von Wölfen und ihrem alten Dorf. Die Stimmen habe ich von ihr.
    .asked =
        welche geschichten erzählt deine oma
        ist deine oma lustig
        siehst du deine oma oft
        magst du deine oma
    .after =
        welche geschichten
        ist sie nett
about-marco-games-which = FIFA und Mario Kart, auf der alten Konsole von meinem Cousin. Ich mache den Reporter dazu.
    .asked =
        spielst du fifa
        spielst du mario kart
        hast du eine konsole
        was ist dein lieblingsvideospiel
    .after =
        welche
        worauf
about-marco-games-online = Minecraft, Roblox und Fortnite habe ich bei meinen Cousins gespielt. Den Chat benutze ich nicht.
    .asked =
        spielst du minecraft
        spielst du fortnite
        spielst du roblox
        spielst du online
    .after =
        und minecraft
        und fortnite
about-marco-subject-teacher = Schule geht so, und Herr Okafor ist okay. Er wartet nur immer auf die Antwort, und das hasse ich.
    .asked =
        magst du herrn okafor
        ist dein lehrer nett
        hast du angst vor dem lehrer
        magst du die schule
    .after =
        und der lehrer
        magst du ihn
about-marco-subject-maths = In Mathe bin ich schnell, bis eine Textaufgabe kommt. Alles mit Lesen läuft schlecht.
    .asked =
        bist du gut in mathe
        magst du mathe
        was ist dein schlechtestes fach
        hast du gute noten
    .after =
        und mathe
        was ist mit mathe
about-marco-films-best = Shrek. Ich kann den Esel besser als der Esel.
    .asked =
        was ist dein lieblingsfilm
        welchen trickfilm magst du am liebsten
        welchen film kannst du auswendig
        magst du shrek
    .after =
        welcher
        zum beispiel
about-marco-animal-dogs = Hunde sind besser als Katzen. Ich belle so gut, dass sie den anderen Hund suchen.
    .asked =
        magst du hunde
        magst du katzen
        kannst du tierstimmen
        katzen oder hunde
    .after =
        und hunde
        und katzen
about-marco-who_nina-why_her = Sie sah aus, als würde sie nicht lachen. Wenn eine nicht lacht, kann das ansteckend sein.
    .asked =
        warum hast du nina angestarrt
        warum hast du nina gedroht
        warum soll nina lachen
        warum hast du gefragt ob sie die nächste sein will
    .after =
        warum sie
        warum nervt dich das
about-marco-who_nina-juggling = Sie jongliert echt gut. Ich habe es zu Hause probiert und eine Tasse zerdeppert.
    .asked =
        kannst du jonglieren
        jongliert nina gut
        magst du ninas jonglieren
        hast du jonglieren probiert
    .after =
        kann sie das gut
        kannst du das

## Emil

about-emil-siblings-late = Ada quatscht mit ihren Freundinnen und vergisst die Zeit. Aber sie ist nett und bringt mir immer ein B-Brötchen mit.
    .asked =
        warum kommt deine schwester zu spät
        ist ada nett
        verstehst du dich mit deiner schwester
        stört dich das warten auf ada
    .after =
        warum kommt sie zu spät
        ist sie nett
about-emil-home-loud = Es ist laut, aber ich mag das. Wenn ein Flugzeug kommt, müssen alle Pause machen, nicht nur ich.
    .asked =
        ist es laut am flughafen
        wecken dich die flugzeuge
        wohnst du gern am flughafen
        guckst du den flugzeugen zu
    .after =
        ist das laut
        magst du das
about-emil-pets-name = Er heißt Pilot. Er ist blau und drei Jahre alt.
    .asked =
        wie heißt dein wellensittich
        welche farbe hat dein wellensittich
        wie alt ist dein wellensittich
        wie heißt dein vogel
    .after =
        wie heißt er
        welche farbe hat er
about-emil-pets-talks = Er kann „Bereit zum Start“ sagen. Er hetzt mich nie, darum bleibe ich nie hängen.
    .asked =
        kann dein wellensittich sprechen
        was sagt dein wellensittich
        warum stotterst du bei deinem vogel nicht
        was erzählst du deinem vogel
    .after =
        kann er sprechen
        warum nicht
about-emil-hobbies-best = Mein bester heißt Mauersegler. Er ist mal über die ganze T-Turnhalle geflogen.
    .asked =
        was ist dein bester flieger
        wie weit fliegen deine flieger
        was ist dein fliegerrekord
        haben deine flieger namen
    .after =
        welcher ist am besten
        wie weit
about-emil-hobbies-tip = Mach beide Flügel genau gleich, und drück die Knicke fest. Dann sanft werfen.
    .asked =
        wie baut man einen guten papierflieger
        zeigst du mir wie man flieger faltet
        hast du einen tipp für flieger
        warum stürzt mein flieger ab
    .after =
        wie machst du das
        zeigst du es mir
about-emil-hobbies-loop = Für einen Looping biegt man die Flügel hinten ein bisschen hoch.
    .asked =
        wie macht ein flieger einen looping
        können deine flieger loopings
        welche tricks können deine flieger
        wie kriegt man einen looping hin
    .after =
        können die loopings
        und tricks
about-emil-books-best = Das Kapitänsbuch aus der Klasse mag ich am liebsten. Das Ende verrate ich nicht.
    .asked =
        was ist dein lieblingsbuch
        magst du das kapitänsbuch
        was liest du gerade
        wie endet das kapitänsbuch
    .after =
        welches buch
        welches am liebsten
about-emil-music-why = Die Melodie zieht die Wörter mit. Viele, die stottern, können singen.
    .asked =
        warum stotterst du beim singen nicht
        wie kannst du ohne stottern singen
        könntest du singen statt reden
        ist singen leichter
    .after =
        warum nicht
        echt
about-emil-food-soup = Ich mag Suppe nicht mal besonders. Ich übe, das zu bestellen, was ich wirklich will.
    .asked =
        magst du suppe
        warum bestellst du suppe
        bestellst du sachen die du nicht willst
        ist pizza schwer zu sagen
    .after =
        magst du suppe überhaupt
        das ist traurig
about-emil-future_job-pilot = Ich will sie lieber bauen als fliegen. Meine wären ganz leise.
    .asked =
        willst du pilot werden
        warum willst du flugzeuge bauen
        was für ein flugzeug würdest du bauen
        bist du mal echt geflogen
    .after =
        nicht pilot
        was für welche
about-emil-best_friend-cousin = Er heißt Finn und ist zehn, ich sehe ihn samstags. Er redet so viel, dass er froh über die P-Pausen ist.
    .asked =
        wie heißt dein cousin
        wie alt ist dein cousin
        wie ist dein cousin
        wie oft siehst du deinen cousin
    .after =
        wie heißt er
        ist er nett
about-emil-stammering-feels = Es ist wie eine Tür, die klemmt. Ich sehe das Wort auf der anderen S-Seite.
    .asked =
        wie fühlt sich stottern an
        tut stottern weh
        was passiert wenn du hängen bleibst
        ist reden schwer
    .after =
        wie ist das
        tut das weh
about-emil-stammering-finish = Bitte sag meine Wörter nicht zu Ende. Die meisten raten falsch, und dann muss ich von vorn anfangen.
    .asked =
        soll ich deine wörter zu ende sagen
        stört es dich wenn man das wort rät
        kann ich dir bei wörtern helfen
        was soll man nicht machen
    .after =
        kann ich helfen
        soll ich raten
about-emil-stammering-stay = Vielleicht bleibt es. Meine Logopädin sagt, Hauptsache, ich sage, was ich w-will.
    .asked =
        geht dein stottern weg
        kann man das heilen
        wirst du immer stottern
        würdest du lieber nicht stottern
    .after =
        geht das weg
        für immer
about-emil-stammering-words = P und K sind am schlimmsten, und mein eigener Name. Den kann man nicht gegen ein leichteres Wort tauschen.
    .asked =
        welche wörter sind am schwersten
        welche buchstaben sind schwierig
        stotterst du bei jedem wort
        wann ist es am schlimmsten
    .after =
        welche wörter
        alle wörter
about-emil-first_plane-soup = Es war Hühnersuppe, und ich habe um den Flieger herumgegessen. Ich habe ihn noch, er ist etwas gelb.
    .asked =
        in welcher suppe ist der flieger gelandet
        hast du deinen ersten flieger noch
        hast du die suppe gegessen
        was wurde aus dem ersten flieger
    .after =
        in der suppe
        das ist lustig
about-emil-the_bakery-order = Zwei Mohnbrötchen. Es waren die besten meines Lebens.
    .asked =
        was hast du beim bäcker bestellt
        was hast du beim bäcker gekauft
        warst du beim bäcker stolz
        wie war es beim bäcker
    .after =
        was hast du bestellt
        gut gemacht
about-emil-the_bakery-therapist = Ich gehe einmal pro Woche hin. Wir üben, Wörter weich anzufangen, und spielen viel.
    .asked =
        was machst du bei der logopädie
        was ist eine logopädin
        ist deine logopädin nett
        wie oft gehst du zur logopädin
    .after =
        was ist das
        was macht ihr da
about-emil-being_laughed_at-helps = Wenn nur einer nicht lacht, kann ich den angucken. Das hilft m-mehr, als man denkt.
    .asked =
        was hilft wenn sie lachen
        was sollen die anderen machen
        was wünschst du dir von deiner klasse
        hilft es wenn einer nicht lacht
    .after =
        was würde helfen
        was können sie tun
about-emil-who_nina-shorts = Sie hat eine gebraucht, und ich hatte eine. Ich weiß, wie es ist, wenn alle g-gucken.
    .asked =
        warum hast du nina deine hose geliehen
        weißt du noch wie du nina geholfen hast
        warum hast du nicht über nina gelacht
        warum warst du nett zu nina
    .after =
        warum hast du das gemacht
        das war nett

## Kira

about-kira-family-mum = Mama wohnt in einer anderen Stadt. Ich sehe sie in den Ferien.
    .asked =
        wo ist deine mama
        hast du eine mama
        warum wohnst du nicht bei deiner mama
        siehst du deine mama
    .after =
        und deine mama
        keine mama
about-kira-family-gran = Oma ist klein, und alle machen, was sie sagt, sogar Papa. Sie näht meine Kostüme.
    .asked =
        wie ist deine oma
        ist deine oma streng
        warum ist deine oma der chef
        ist deine oma nett
    .after =
        ist sie streng
        warum der chef
about-kira-pets-looks = Zucker ist weiß und Zimt ist braun. Zucker beißt, aber nur ein bisschen.
    .asked =
        wie sehen deine meerschweinchen aus
        beißen deine meerschweinchen
        warum heißen sie zimt und zucker
        welche farbe haben deine meerschweinchen
    .after =
        wie sehen sie aus
        warum die namen
about-kira-pets-eat = Sie kriegen von mir Heu und Gurke. Sie quieken, sobald der Kühlschrank aufgeht.
    .asked =
        was fressen deine meerschweinchen
        sind deine meerschweinchen laut
        wer füttert deine meerschweinchen
        quieken sie
    .after =
        was fressen sie
        sind sie laut
about-kira-hobbies-kind = Hip-Hop, zweimal pro Woche. Angefangen habe ich mit fünf.
    .asked =
        was tanzt du
        machst du ballett
        wie lange tanzt du schon
        gehst du zum tanzunterricht
    .after =
        was denn
        seit wann
about-kira-hobbies-lift = Da ist ein großer Spiegel drin. Elf Stockwerke sind genau ein Refrain.
    .asked =
        warum tanzt du im aufzug
        sehen dich leute im aufzug
        in welchem stock wohnst du
        ist im aufzug genug platz
    .after =
        warum im aufzug
        das ist lustig
about-kira-food-dumplings = Sie sind aus Kartoffeln, mit Soße. Ich schaffe vier.
    .asked =
        was ist in den klößen
        was sind klöße
        wie viele klöße schaffst du
        wie schmecken die klöße
    .after =
        was ist da drin
        sind die lecker
about-kira-colour-week = Letzte Woche war es Türkis, davor Rosa. Aber ich lande immer wieder bei Lila.
    .asked =
        was war letzte woche deine farbe
        wechselt deine lieblingsfarbe
        warum lila
        magst du rosa
    .after =
        diese woche
        und letzte woche
about-kira-bad_at-alone = Wenn ich allein bin, denke ich, alle anderen sind gerade irgendwo zusammen.
    .asked =
        warum kannst du nicht allein sein
        warum bist du nicht gern allein
        was passiert wenn du allein bist
        bist du oft allein
    .after =
        warum
        ich auch
about-kira-best_friend-nina = Ich kenne Nina seit dem Sandkasten. Bei ihr muss ich nichts Besonderes sein.
    .asked =
        wie lange kennst du nina
        warum magst du nina
        wie hast du nina kennengelernt
        vermisst du nina
    .after =
        seit wann
        warum nina
about-kira-best_friend-marco = Mit Marco ist es lustig, aber anstrengend. Und verliebt bin ich nicht in ihn.
    .asked =
        ist marco ein guter freund
        bist du in marco verliebt
        ist marco nett zu dir
        warum marco nur irgendwie
    .after =
        warum irgendwie
        und marco
about-kira-dropped-felt = Es war, als wäre ich ein Geist. Ich habe viele Pausen lang meine Schuhe zugebunden.
    .asked =
        wie war es ausgeschlossen zu sein
        was hast du gemacht als sie dich ignoriert haben
        hast du wegen den mädchen geweint
        warst du letztes jahr einsam
    .after =
        wie war das
        das ist traurig
about-kira-dropped-nina = Nina hat noch mit mir geredet, meistens nach der Schule. Auf dem Schulhof ist sie nicht so mutig, und ich auch nicht.
    .asked =
        hat nina dir letztes jahr geholfen
        hat nina auch nicht mehr mit dir geredet
        wo war nina als du ausgeschlossen warst
        ist jemand deine freundin geblieben
    .after =
        und nina
        hat keiner geholfen
about-kira-dropped-like_emil = Emil kennt das Gefühl wohl auch. Ich versuche, nicht daran zu denken.
    .asked =
        ist es für emil nicht genauso
        weißt du nicht wie emil sich fühlt
        erinnert dich das nicht an emil
        warum machst du das mit emil wenn du es kennst
    .after =
        wie bei emil
        so geht es emil
about-kira-dance_prize-won = Ich habe eine Goldmedaille aus Plastik gewonnen. Vorher war mir schlecht, und dann haben meine Füße es einfach gemacht.
    .asked =
        was hast du beim tanzen gewonnen
        warst du beim wettbewerb aufgeregt
        hast du eine medaille bekommen
        wie war der tanzwettbewerb
    .after =
        was hast du gewonnen
        warst du aufgeregt
        gut gemacht
about-kira-excuse-funny = Beim ersten Mal war es ein bisschen lustig. Danach habe ich einfach weiter das Geräusch gemacht.
    .asked =
        findest du das wirklich lustig
        ist dein lachen echt
        findest du das nachäffen lustig
        lachst du in echt
    .after =
        ist das lustig
        echt
about-kira-excuse-emil = Ich habe nichts gegen Emil. Das macht es schlimmer, oder?
    .asked =
        hasst du emil
        was hast du gegen emil
        hat emil dir was getan
        magst du emil nicht
    .after =
        hasst du ihn
        armer emil
about-kira-excuse-scared = Ich habe nicht direkt Angst vor Marco. Ich habe Angst davor, nicht bei Marco zu sein.
    .asked =
        hast du angst vor marco
        hast du angst die nächste zu sein
        würde marco dich ärgern
        was wenn du nicht lachst
    .after =
        hast du angst
        sicher wovor
about-kira-music-singer = Das wechselt jede Woche. Hauptsache, es gibt einen guten Tanz dazu.
    .asked =
        wer ist deine lieblingssängerin
        was ist dein lieblingslied
        magst du k pop
        magst du taylor swift
    .after =
        welche sängerin
        welches lied
about-kira-games-online = Auf Papas Tablet spiele ich Roblox und gucke Tänze. Ein eigenes Handy oder TikTok darf ich nicht haben.
    .asked =
        spielst du roblox
        bist du auf tiktok
        hast du ein handy
        spielst du am tablet
    .after =
        und roblox
        und tiktok

## Theo

about-theo-family-mums = Ich habe Mama und Mami, und keinen Papa. Für mich ist das normal, nur „Zieh eine Jacke an“ höre ich doppelt.
    .asked =
        wie ist es mit zwei mamas
        wie nennst du deine mamas
        warum hast du zwei mamas
        hast du einen papa
    .after =
        zwei mamas
        wie ist das
about-theo-siblings-names = Sie heißen Max und Milo und sind zwei. Milo hat die schärferen Zähne.
    .asked =
        wie heißen die zwillinge
        wie alt sind deine brüder
        kannst du die zwillinge unterscheiden
        wie heißen deine brüder
    .after =
        wie heißen sie
        wie alt sind sie
about-theo-siblings-bite = Sie kriegen Zähne und probieren sie an allem aus. Ich mag sie trotzdem, aber mein König hat kein Kreuz mehr.
    .asked =
        warum beißen die zwillinge
        beißen dich deine brüder
        nerven die zwillinge
        magst du deine brüder
    .after =
        die beißen
        aua
about-theo-pets-what = Sie sehen aus wie Zweige und fressen Brombeerblätter. Sie beißen nicht, anders als meine Brüder.
    .asked =
        was sind stabheuschrecken
        was fressen stabheuschrecken
        beißen stabheuschrecken
        warum kann man sie schlecht zählen
    .after =
        was ist das
        was fressen die
about-theo-pets-names = Sie heißen alle Stöckchen. Das spart Streit.
    .asked =
        haben deine stabheuschrecken namen
        wie heißen deine stabheuschrecken
        kannst du deine tiere unterscheiden
        welche ist deine lieblingsheuschrecke
    .after =
        wie heißen die
        haben sie namen
about-theo-hobbies-piece = Der Springer ist meine Lieblingsfigur. Er kommt als Einziger aus jedem Gedränge raus.
    .asked =
        was ist deine lieblingsfigur
        welche figur ist am besten
        magst du die dame
        warum magst du schach
    .after =
        welche figur
        warum schach
about-theo-hobbies-learnt = Eine meiner Mamas hat es mir mit fünf gezeigt, so schwer ist es nicht. Jetzt will sie Vorsprung.
    .asked =
        wer hat dir schach beigebracht
        wie lange spielst du schon schach
        mit wem spielst du schach
        ist schach schwer
    .after =
        von wem kannst du das
        ist das schwer
about-theo-subject-best = Am liebsten mag ich Brüche. Daher weiß ich, dass ich neundreiviertel bin.
    .asked =
        was magst du an mathe
        bist du gut in mathe
        welche aufgaben magst du
        bist du der beste in mathe
    .after =
        bist du gut darin
        was davon
about-theo-food-spicy = Sie ist nur ein bisschen scharf. Ich esse erst den Reis und dann die Soße.
    .asked =
        ist erdnusssoße scharf
        wie schmeckt erdnusssoße
        wer kocht die erdnusssoße
        wie isst du deinen reis
    .after =
        ist das scharf
        ist das lecker
about-theo-bad_at-first = Ich denke an alles, was schiefgehen kann. Bis ich fertig bin, ist es vorbei.
    .asked =
        warum ist anfangen schwer
        warum fängst du nicht gern an
        warum wartest du auf andere
        denkst du zu viel
    .after =
        warum
        ich auch
about-theo-fears-glasses = Ich mag meine Brille, ich habe sie, seit ich sechs bin. Aber aus allem kann ein Witz werden.
    .asked =
        magst du deine brille nicht
        wie lange hast du schon eine brille
        was ist schlimm an einer brille
        was hat marco mit deiner brille
    .after =
        warum die brille
        brillen sind doch okay
about-theo-wishes-second = Der Zweite ist auch wichtig. Einer allein ist nur komisch, aber zwei sind eine Seite.
    .asked =
        warum wärst du der zweite
        reicht es zweiter zu sein
        würdest du als zweiter wirklich mitmachen
        warum nicht erster
    .after =
        warum zweiter
        warum nicht zuerst
about-theo-future_job-why = Eine Brücke hält, weil sich alle Teile gegenseitig stützen. Das gefällt mir.
    .asked =
        warum willst du brücken bauen
        warum magst du brücken
        was ist toll an brücken
        warum halten brücken
    .after =
        warum brücken
        warum
about-theo-future_job-built = Ich habe eine aus Spaghetti gebaut. Sie hat zwei Kilo gehalten, bis die Zwillinge sie fanden.
    .asked =
        hast du schon eine brücke gebaut
        was ist deine beste brücke
        baust du modelle
        was hast du schon gebaut
    .after =
        schon eine gebaut
        gibt es schon eine
about-theo-best_friend-ask = Sie könnte Nein sagen, und dann wüsste ich es. Im Moment sind es ungefähr achtzig Prozent.
    .asked =
        warum hast du nina nicht gefragt
        weiß nina dass sie deine beste freundin ist
        glaubst du nina mag dich
        fragst du nina mal
    .after =
        warum nicht
        frag sie
about-theo-best_friend-why = Nina stört es nicht, wenn ich eine Weile nichts sage. Und sie hat sich für den Vulkan entschuldigt.
    .asked =
        warum magst du nina
        was machst du mit nina
        was ist nett an nina
        wie lange kennst du nina
    .after =
        warum nina
        ist sie nett
about-theo-lost_voice-first = Ein Mädchen hat angefangen, dann haben alle mitgesungen. Sie konnte nicht wissen, dass die anderen mitmachen.
    .asked =
        wer hat dir im chor geholfen
        wer hat zuerst mitgesungen
        wie hat der chor geholfen
        hat beim konzert jemand gelacht
    .after =
        wer hat angefangen
        das ist schön
about-theo-lost_voice-song = Es war ein Lied über den Mond, und ich war zu aufgeregt. Jetzt kann ich natürlich jedes Wort.
    .asked =
        welches lied hast du vergessen
        was war dein solo
        warum hast du dein solo vergessen
        kannst du das lied jetzt
    .after =
        welches lied
        warum vergessen
about-theo-chess_win-bishop = Der Läufer ist die Figur, die schräg zieht. Meiner hatte elf Züge lang in der Ecke gewartet.
    .asked =
        was ist ein läufer
        wie hast du den großen geschlagen
        wie hast du beim schach gewonnen
        was hat dein läufer gemacht
    .after =
        was ist das für einer
        wie hast du gewonnen
about-theo-chess_win-cross = Er hat ewig aufs Brett gestarrt. Dann hat er mir die Hand gegeben.
    .asked =
        war der große sauer
        was hat der junge gesagt als er verlor
        war er ein schlechter verlierer
        wollte er eine revanche
    .after =
        war er sauer
        gut gemacht

## Herr Okafor

about-mr_okafor-job-like = Ich mag es sehr. Vierundzwanzig Menschen überraschen mich jeden Tag.
    .asked =
        sind sie gern lehrer
        ist unterrichten schwer
        mögen sie ihre klasse
        wie viele kinder unterrichten sie
    .after =
        mögen sie das
        ist das schwer
about-mr_okafor-job-years = Ich unterrichte seit elf Jahren. Am Anfang hatte ich noch Haare.
    .asked =
        wie lange sind sie schon lehrer
        wann haben sie angefangen zu unterrichten
        waren sie immer lehrer
        wie viele jahre unterrichten sie
    .after =
        wie lange
        seit wann
about-mr_okafor-job-music = Ich singe wie eine Tür. Die Musiklehrerin hat mich freundlich gebeten, es ihr zu überlassen.
    .asked =
        warum unterrichten sie keine musik
        können sie singen
        sind sie schlecht in musik
        warum ist das besser so
    .after =
        warum nicht musik
        singen sie schlecht
about-mr_okafor-job-strict = Streng bin ich nur bei einer Sache: In meiner Klasse wird niemand kleingemacht.
    .asked =
        sind sie streng
        schreien sie
        bestrafen sie kinder
        was macht sie wütend
    .after =
        sind sie ein strenger lehrer
        werden sie böse
about-mr_okafor-job-favourite = Einen Liebling habe ich nicht. Ich habe vierundzwanzig, an verschiedenen Tagen.
    .asked =
        wer ist ihr lieblingsschüler
        haben sie einen liebling
        welches kind mögen sie am meisten
        wer ist der beste in ihrer klasse
    .after =
        gibt es lieblinge
        wer ist ihr liebling
about-mr_okafor-family-daughter = Sie heißt Ife und ist fünf. Die Socken nimmt sie sehr ernst.
    .asked =
        wie heißt ihre tochter
        wie alt ist ihre tochter
        wie ist ihre tochter
        geht ihre tochter zur schule
    .after =
        wie heißt sie
        wie alt ist sie
about-mr_okafor-pets-name = Sie heißt Rakete und ist dreißig. Sie lebt von Löwenzahn.
    .asked =
        wie heißt ihre schildkröte
        wie alt ist ihre schildkröte
        was frisst ihre schildkröte
        wie heißt ihr haustier
    .after =
        wie heißt sie
        wie alt ist sie
about-mr_okafor-hobbies-tomatoes = Sie wachsen auf meinem Balkon und im Klassenzimmer. Die Klasse hat jeder Pflanze einen Namen gegeben.
    .asked =
        wo ziehen sie tomaten
        schmecken ihre tomaten
        warum ziehen sie tomaten
        wie viele tomatenpflanzen haben sie
    .after =
        wo
        schmecken die
about-mr_okafor-hobbies-bikes = Ich habe fünf, und zwei davon fahren. Die reparierten bekommen Kinder, die keins haben.
    .asked =
        wie viele fahrräder haben sie
        was machen sie mit den fahrrädern
        können sie mein rad reparieren
        warum reparieren sie räder
    .after =
        wie viele
        was machen sie damit
about-mr_okafor-food-jollof = Das ist Reis mit Tomaten und Paprika, aus Nigeria. Von dem meiner Mutter bekommt man warme Ohren.
    .asked =
        was ist jollof reis
        ist jollof reis scharf
        woher kommt jollof reis
        wie schmeckt jollof
    .after =
        was ist das
        ist das scharf
about-mr_okafor-books-sea = In Seegeschichten sitzen alle im selben Boot. Ich werde seekrank, also bleibe ich bei den Büchern.
    .asked =
        warum mögen sie seegeschichten
        waren sie mal auf einem schiff
        warum haben sie das kapitänsbuch ausgesucht
        können sie segeln
    .after =
        warum
        warum das meer
about-mr_okafor-good_at-waiting = Ich zähle im Kopf bis zehn. Die besten Antworten kommen oft bei neun.
    .asked =
        wie lange warten sie auf eine antwort
        warum ist warten wichtig
        warten sie auf emil
        wie bleiben sie geduldig
    .after =
        wie lange
        warum
about-mr_okafor-bad_at-tales = Mir zu sagen, dass jemandem wehgetan wird, ist nie Petzen. Ich höre es lieber einmal zu oft.
    .asked =
        ist es petzen wenn man es ihnen sagt
        sollen kinder es ihnen sagen
        ist es petzen einen lehrer zu holen
        stört es sie wenn kinder ihnen was sagen
    .after =
        ist das nicht petzen
        sollen sie es sagen
about-mr_okafor-bad_at-secret = Ich verrate nicht, wer es mir gesagt hat. Und ich passe auch auf dieses Kind auf.
    .asked =
        sagen sie wer es ihnen erzählt hat
        kann man es ihnen heimlich sagen
        schützen sie kinder die was sagen
        halten sie den namen geheim
    .after =
        verraten sie wer es war
        bleibt das geheim
about-mr_okafor-bad_at-leave = Manchmal muss ich Bücher holen oder nebenan helfen. Ich erwarte, dass die Klasse ohne mich so freundlich ist wie mit mir.
    .asked =
        warum gehen sie aus der klasse
        warum lassen sie die klasse allein
        wohin gehen sie im unterricht
        können sie nicht im raum bleiben
    .after =
        warum sind sie nicht da
        wohin gehen sie
about-mr_okafor-back_row-why = Ich hatte Angst, der Nächste zu sein. Das geht den meisten so, die zusehen.
    .asked =
        warum haben sie dem jungen nicht geholfen
        warum haben sie nur zugesehen
        hatten sie als kind angst
        bereuen sie das zusehen
    .after =
        warum haben sie nicht geholfen
        warum
about-mr_okafor-back_row-later = Seinen Namen behalte ich für mich. Jahre später habe ich ihm geschrieben, und er hat freundlich geantwortet.
    .asked =
        wie hieß der junge
        was wurde aus dem jungen
        haben sie sich bei dem jungen entschuldigt
        haben sie den jungen wiedergesehen
    .after =
        wie hieß er
        was wurde aus ihm
about-mr_okafor-first_class-laugh = Sie haben gelacht, und ich auch. Das ist die gute Art zu lachen.
    .asked =
        hat die klasse gelacht als sie ihren namen vergaßen
        war es peinlich den namen zu vergessen
        haben sie wirklich ihren namen vergessen
        was war nach der brotdose
    .after =
        haben die gelacht
        wirklich
about-mr_okafor-clothes-best = Die mit den Spiegeleiern mag ich am liebsten. Die Haie sind für Diktate.
    .asked =
        welche socken mögen sie am liebsten
        was ist auf ihren socken
        was sind ihre lustigsten socken
        haben sie haisocken
    .after =
        welche sind die besten
        was ist da drauf

## Mama

about-mum-job-like = Ich liebe es. Ich habe das größte Fenster der Stadt.
    .asked =
        fahren sie gern bus
        mögen sie ihre arbeit
        macht busfahren spaß
        warum sind sie busfahrerin geworden
    .after =
        mögen sie das
        macht das spaß
about-mum-job-years = Fünfzehn Jahre, und nur eine Beule. Das war ein Poller, und der hat angefangen.
    .asked =
        wie lange fahren sie schon bus
        hatten sie mal einen unfall
        sind sie mal wo gegengefahren
        fahren sie gut
    .after =
        wie lange
        mal ein unfall
about-mum-job-route = Vom Bahnhof zum Schwimmbad und zurück. Zweiundzwanzig Haltestellen pro Richtung.
    .asked =
        wohin fährt ihr bus
        welche strecke fahren sie
        wie viele haltestellen gibt es
        wohin fährt der zwölfer
    .after =
        wohin fährt der
        wohin
about-mum-job-mirror = Ich sehe, wer seinen Platz anbietet und wer geweint hat. Die Leute vergessen, dass die Fahrerin Augen hat.
    .asked =
        was sehen sie im spiegel
        was lernen sie über menschen
        was fällt ihnen im bus auf
        beobachten sie die fahrgäste
    .after =
        was denn
        was lernt man
about-mum-job-lost = Meistens Schirme. Einmal ein Gebiss und einmal ein Kätzchen.
    .asked =
        was lassen leute im bus liegen
        was war ihr seltsamster fund
        vergessen leute sachen im bus
        was haben sie im bus gefunden
    .after =
        finden sie sachen
        was lustiges
about-mum-family-nina = Nina ist lieb, und sie merkt alles. Sie ist mutiger, als sie denkt.
    .asked =
        wie ist nina
        sind sie stolz auf nina
        haben sie nina lieb
        ist nina eine gute tochter
    .after =
        und nina
        wie ist sie
about-mum-family-jonas = Jonas ist neunzehn und lernt Koch. Ich vermisse ihn, und sein Essen auch.
    .asked =
        wie alt ist jonas
        was macht jonas
        vermissen sie jonas
        wo ist ihr sohn
    .after =
        wie alt ist er
        vermissen sie ihn
about-mum-family-dad = Ninas Papa und ich haben uns vor sechs Jahren getrennt. Er wohnt weit weg und hat noch keinen Sonntagsanruf vergessen.
    .asked =
        wo ist ninas papa
        sind sie verheiratet
        haben sie einen mann
        sind sie geschieden
    .after =
        und ihr papa
        kein mann
about-mum-family-name = Ich heiße Marta. Zu Hause höre ich meistens auf Mama.
    .asked =
        wie ist ihr vorname
        wie heißen sie richtig
        heißen sie marta
        wie nennen ihre freunde sie
    .after =
        und ihr name
        wie heißen sie
about-mum-pets-likes = Pepper liebt den, der am nächsten am Kühlschrank steht. Sie schläft in meiner Dienstmütze.
    .asked =
        wen mag pepper am liebsten
        wo schläft pepper
        mögen sie die katze
        ist pepper frech
    .after =
        ist sie süß
        wen mag sie
about-mum-hobbies-crossword = An der Endhaltestelle habe ich sieben Minuten. Ein Rätsel reicht mir die ganze Woche.
    .asked =
        sind sie gut in kreuzworträtseln
        wie lang ist ihre pause
        warum mögen sie kreuzworträtsel
        schaffen sie die rätsel
    .after =
        können sie das gut
        schaffen sie die
about-mum-food-best = Die Zwiebelsuppe von Jonas ist das Beste. Ich selbst kann vor allem Nudeln.
    .asked =
        was kocht jonas am besten
        was kocht jonas für sie
        können sie kochen
        was ist ihr lieblingsgericht
    .after =
        was denn
        was ist sein bestes
about-mum-good_at-reversing = Langsam, und mit beiden Spiegeln. So gehen die meisten schweren Sachen.
    .asked =
        wie fährt man einen bus rückwärts
        ist rückwärtsfahren schwer
        ist busfahren schwer
        wie parkt man einen bus
    .after =
        wie
        ist das schwer
about-mum-worries-tell = Sie jongliert nicht mehr und sagt zu schnell „gut“. Dann mache ich Kakao und warte.
    .asked =
        woran merken sie dass nina traurig ist
        woher wissen sie dass was nicht stimmt
        was machen sie wenn nina still ist
        fragen sie nina was los ist
    .after =
        woran merken sie das
        was machen sie dann
about-mum-wishes-anything = Auch das, wofür sie sich schämt, das sogar besonders. Ich habe sie deshalb nie weniger lieb.
    .asked =
        kann nina ihnen wirklich alles sagen
        wären sie böse auf nina
        was wenn nina was falsch gemacht hat
        werden sie wütend auf nina
    .after =
        wirklich alles
        auch schlimme sachen
about-mum-got_pepper-keep = Nina hatte ihr ein Bett gebaut, bevor ich die Jacke aushatte. Gemeldet hat sich auch keiner, und das war es dann.
    .asked =
        warum haben sie das kätzchen behalten
        warum ist pepper geblieben
        wollte nina sie behalten
        haben sie den besitzer gesucht
    .after =
        warum behalten
        nur eine nacht
about-mum-on_the_bus-boys = Sie wurden ganz still und stiegen an der nächsten Haltestelle aus. Dann sagte eine alte Dame, sie hätte auch gerade was sagen wollen.
    .asked =
        was haben die großen jungen gemacht
        haben die jungen aufgehört
        was haben die anderen fahrgäste gemacht
        was war nachdem sie angehalten haben
    .after =
        was war dann
        haben sie aufgehört
about-mum-on_the_bus-scared = Erwachsene haben auch Angst. Ich habe zwei Haltestellen gebraucht, bis ich mich getraut habe.
    .asked =
        hatten sie im bus angst
        haben erwachsene auch angst
        war es schwer einzugreifen
        wie haben sie sich getraut
    .after =
        hatten sie angst
        das war mutig
about-mum-on_the_bus-boy = Er fährt immer noch mit und ist jetzt viel größer. Er sagt jedes Mal Guten Morgen.
    .asked =
        ging es dem kleinen jungen gut
        sehen sie den kleinen jungen noch
        hat sich der junge bedankt
        wer war der kleine junge
    .after =
        ging es ihm gut
        hat er sich bedankt
