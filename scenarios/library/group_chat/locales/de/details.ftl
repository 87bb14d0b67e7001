## Yusuf

about-yusuf-age-boy = Ich bin ein Junge. Yusuf ist ein Jungenname, derselbe wie Josef.
    .asked =
        bist du ein junge oder ein mädchen
        bist du ein junge
        bist du ein mädchen
        ist yusuf ein jungenname
about-yusuf-age-oldest = Ich bin einer der Ältesten in der Klasse. Größer macht mich das aber nicht.
    .asked =
        bist du der älteste in der klasse
        bist du der jüngste in der klasse
        sind die anderen älter als du
        bist du älter als deine mitschüler
    .after =
        bist du der älteste
        bist du der jüngste
about-yusuf-age-being_ten = Zehn ist ziemlich gut. Ich darf allein Bus fahren, muss aber trotzdem um acht ins Bett.
    .asked =
        bist du gern zehn
        wie ist es zehn zu sein
        was ist gut daran zehn zu sein
        ist zehn ein gutes alter
    .after =
        findest du das gut
        ist das ein gutes alter
about-yusuf-age-same = Dann sind wir gleich alt! Zusammen sind wir zwanzig, also schon erwachsen.
    .after =
        ich bin auch zehn
        ich auch
        wir sind gleich alt
about-yusuf-age-older = Ich wäre gern mal einen Tag achtzehn. Dann würde ich die ganze Nacht aufbleiben und bauen.
    .asked =
        wärst du gern älter
        wärst du gern erwachsen
        wie alt wärst du gern
        willst du schon groß sein

about-yusuf-birthday-party = An meinem letzten Geburtstag kamen meine Cousins. Wir haben aus allen Kissen der Wohnung eine Festung gebaut.
    .asked =
        hattest du eine geburtstagsparty
        wie feierst du deinen geburtstag
        wer kam zu deinem geburtstag
        was hast du an deinem geburtstag gemacht
    .after =
        hast du gefeiert
        wer war da
        was habt ihr gemacht
about-yusuf-birthday-baker = Mama hat meinen Kuchen gebacken, nach meinem Plan. Ein Turm war schief, den haben wir zuerst gegessen.
    .asked =
        wer hat deinen geburtstagskuchen gemacht
        wer hat den burgkuchen gebacken
        hat deine mama deinen kuchen gebacken
        hast du deinen geburtstagskuchen selbst gemacht
    .after =
        wer hat den gemacht
        hast du den gebacken
        klingt lecker
about-yusuf-birthday-flippers = Mit Flossen schwimmt man doppelt so schnell. Ich will blaue, fürs Meer bei Oma.
    .asked =
        warum willst du flossen
        wofür sind flossen
        was für flossen willst du
        was würdest du mit flossen machen
    .after =
        warum flossen
        was ist das
about-yusuf-birthday-star_sign = Mein Sternzeichen ist Jungfrau. Ich würde gern gegen Fische tauschen.
    .asked =
        was ist dein sternzeichen
        welches sternzeichen hast du
        bist du vom sternzeichen jungfrau
        kennst du dein sternzeichen

about-yusuf-school-neighbour = Früher saß Paul neben mir. Jetzt habe ich auf einer Seite das Fenster und auf der anderen unseren Gummibaum.
    .asked =
        neben wem sitzt du
        wer sitzt in der klasse neben dir
        sitzt du allein in der klasse
        wer sitzt an deinem tisch
    .after =
        wer sitzt neben dir
        neben wem
about-yusuf-school-window = Von meinem Platz sehe ich eine Baustelle mit einem gelben Kran. Die sind schon beim Dach.
    .asked =
        was siehst du aus dem klassenfenster
        was ist draußen vor eurer klasse
        wohin guckst du aus dem fenster
        warum sitzt du gern am fenster
    .after =
        was siehst du da
        was ist da draußen
about-yusuf-school-size = Unsere Schule ist mittelgroß, mit zwei Klassen pro Jahrgang. Sie ist aus roten Ziegeln und hat keinen einzigen Turm.
    .asked =
        ist deine schule groß
        wie groß ist deine schule
        wie sieht deine schule aus
        wie viele klassen gibt es an deiner schule
    .after =
        ist die groß
        wie sieht sie aus
about-yusuf-school-uniform = Eine Schuluniform haben wir nicht. Ich trage fast immer meinen blauen Pulli, das ist so was Ähnliches.
    .asked =
        trägst du eine schuluniform
        gibt es an deiner schule uniformen
        darfst du in der schule anziehen was du willst
        welche farbe hat eure schuluniform
about-yusuf-school-times = Die Schule fängt kurz vor neun an, und kurz nach drei gehen wir heim. Die letzte Stunde ist die längste.
    .asked =
        wann fängt deine schule an
        wann ist die schule aus
        wie lange hast du schule
        wann hast du schulschluss
    .after =
        wann fängt sie an
        wann ist schluss
about-yusuf-school-homework = Wir haben fast jeden Tag ein bisschen was auf, meistens Lesen oder Rechnen. Toll finde ich das nicht, also mache ich es zuerst und baue danach.
    .asked =
        hast du viele hausaufgaben
        magst du hausaufgaben
        wann machst du deine hausaufgaben
        hasst du hausaufgaben
        wie viel habt ihr immer auf
about-yusuf-school-boys_girls = In meiner Klasse sind dreizehn Mädchen und zwölf Jungen. Mit Paul war es noch unentschieden.
    .asked =
        wie viele jungen sind in deiner klasse
        wie viele mädchen sind in deiner klasse
        gibt es bei euch mehr jungen oder mädchen
        sind in deiner klasse jungen und mädchen
    .after =
        wie viele jungen
        wie viele mädchen
about-yusuf-school-head = Unsere Schulleiterin hat einen riesigen Schlüsselbund. Man hört sie kommen, aber man sieht sie fast nie.
    .asked =
        wer leitet eure schule
        ist eure schulleiterin nett
        wie ist euer direktor so
        kennst du die rektorin
about-yusuf-school-break = In der Pause übe ich meistens Tricks mit dem Ball. Bei Regen bleibe ich drinnen und zeichne.
    .asked =
        was machst du in der pause
        was spielst du in der hofpause
        was machst du in der großen pause
        wo bist du in der pause
about-yusuf-school-classroom = In unserer Klasse hängen Papierplaneten, und statt einem Klassentier haben wir Herrn Bergs Steine. Von seinem Vulkan ist noch ein Fleck da.
    .asked =
        wie sieht euer klassenzimmer aus
        was ist in eurem klassenraum
        ist euer klassenzimmer schön
        habt ihr ein klassentier
about-yusuf-school-bag = Mein Ranzen ist blau, mit ungefähr dreißig Sternen von Elif drauf. Drinnen sind immer zwei Lineale, zur Sicherheit.
    .asked =
        wie sieht dein ranzen aus
        was ist in deiner schultasche
        welche farbe hat dein rucksack
        was ist in deinem mäppchen
about-yusuf-school-other_class = Die andere Klasse sehen wir nur in der Pause und beim Sportfest. Ich kenne die Gesichter, aber kaum Namen.
    .asked =
        kennst du die andere klasse
        hast du freunde in der parallelklasse
        wer ist in der anderen klasse
        spielst du mit kindern aus anderen klassen

about-yusuf-subject-shape = Meine Lieblingsform ist das Dreieck. Das ist die einzige, die beim Bauen nicht wackelt.
    .asked =
        was ist deine lieblingsform
        welche form magst du am liebsten
        magst du dreiecke
        welche form ist am besten zum bauen
    .after =
        welche formen
        was für formen
about-yusuf-subject-tables = In Mathe bin ich ziemlich gut, und das Einmaleins kann ich. Nur sieben mal acht läuft mir immer weg.
    .asked =
        bist du gut in mathe
        kannst du das einmaleins
        fällt dir mathe leicht
        kannst du gut rechnen
    .after =
        bist du gut darin
        ist das schwer
about-yusuf-subject-not_for_all = Viele mögen Mathe nicht. Ich mag es auch erst, seit Opa mich Sachen ausmessen ließ.
    .after =
        ich hasse mathe
        mathe ist langweilig
        ich bin schlecht in mathe
about-yusuf-subject-science = Sachkunde mag ich, vor allem wenn was sprudelt. Bei Herrn Berg geht es meistens um Vulkane.
    .asked =
        magst du sachkunde
        macht ihr experimente in der schule
        bist du gut in sachunterricht
        magst du erdkunde
about-yusuf-subject-history = Geschichte ist toll, wenn Burgen drin vorkommen. Die Könige merke ich mir nie, nur wo sie gewohnt haben.
    .asked =
        magst du geschichte
        bist du gut in geschichte
        magst du die römer
        lernt ihr in der schule was über ritter
about-yusuf-subject-number = Meine Lieblingszahl ist die Vier. Eine richtige Burg hat an jeder Ecke einen Turm.
    .asked =
        was ist deine lieblingszahl
        hast du eine glückszahl
        welche zahl magst du am liebsten
        wie lautet deine glückszahl
about-yusuf-subject-computers = Einmal pro Woche dürfen wir an die Schulcomputer. Programmieren kann ich nicht, aber Burgen malen geht da auch.
    .asked =
        habt ihr computerunterricht
        magst du programmieren
        kannst du programmieren
        benutzt ihr computer in der schule
about-yusuf-subject-space = Das Weltall ist okay, aber die Tiefsee mag ich lieber. Da gibt es mehr Tiere.
    .asked =
        magst du das weltall
        was ist dein lieblingsplanet
        wärst du gern astronaut
        magst du raketen

about-yusuf-worst_subject-noticed = Ich glaube, Herr Berg weiß, dass ich nur so tue. Darum kriege ich wohl so oft die Trommel.
    .asked =
        merkt dein lehrer dass du nicht singst
        kriegst du ärger wenn du nicht mitsingst
        weiß jemand dass du beim singen nur so tust
        wurdest du beim nichtsingen erwischt
    .after =
        merkt das keiner
        gibt das ärger
about-yusuf-worst_subject-same = Dann können wir zusammen Fische sein. Man muss nur den Mund zumachen, wenn die anderen es tun.
    .after =
        ich kann auch nicht singen
        das mache ich auch
        ich hasse singen auch

about-yusuf-teacher-glasses = Herr Berg redet so viel, dass er die Brille auf der Nase vergisst. Wir zeigen dann alle auf unsere Nasen, bis er es merkt.
    .asked =
        warum sucht herr berg seine brille
        sagt ihr herrn berg wo seine brille ist
        findet herr berg seine brille wieder
        wie kann er die brille suchen wenn er sie aufhat
    .after =
        sagt ihr es ihm
        das ist lustig
        findet er sie
about-yusuf-teacher-shouts = Herr Berg schreit fast nie. Wenn er sauer ist, wird er ganz leise, und das wirkt viel besser.
    .asked =
        schreit herr berg
        wird dein lehrer mal wütend
        macht herr berg dir angst
        was macht dein lehrer wenn er sauer ist
    .after =
        schreit er
        wird er mal sauer
about-yusuf-teacher-nice = Herr Berg ist nett und lässt einen ausreden. Und er liest mit lauter verschiedenen Stimmen vor.
    .asked =
        warum magst du herrn berg
        ist herr berg nett
        ist herr berg ein guter lehrer
        was ist das beste an deinem lehrer
    .after =
        ist er nett
        warum magst du ihn
about-yusuf-teacher-volcanoes = Herr Berg liebt Vulkane. Einmal hat er uns einen gebaut, und der Schaum lief unter der Tür durch!
    .asked =
        warum mag herr berg vulkane
        was erzählt herr berg über vulkane
        hat herr berg einen vulkan gebaut
        was war das lustigste mit deinem lehrer
    .after =
        warum vulkane
        klappt das wirklich
about-yusuf-teacher-how_long = Wir haben Herrn Berg seit letztem Jahr. Er unterrichtet bei uns fast alles.
    .asked =
        wie lange ist herr berg schon dein lehrer
        was unterrichtet herr berg
        hast du noch andere lehrer
        wie lange kennst du herrn berg schon
    .after =
        was unterrichtet er
        seit wann habt ihr ihn
about-yusuf-teacher-family = Herr Berg hat eine Frau, Zwillinge und drei Hühner. Er sagt, wir hören besser zu als die alle.
    .asked =
        hat herr berg kinder
        ist herr berg verheiratet
        hat dein lehrer haustiere
        hat herr berg eine familie
    .after =
        hat er kinder
        ist er verheiratet
about-yusuf-teacher-homework = Herr Berg gibt nicht viel auf, und nie übers Wochenende. Wer es vergisst, bringt es einfach am nächsten Tag.
    .asked =
        gibt herr berg viele hausaufgaben
        was passiert wenn man die hausaufgaben vergisst
        gibt dein lehrer übers wochenende was auf
        schimpft herr berg wegen hausaufgaben
    .after =
        gibt er viel auf
        viele hausaufgaben

about-yusuf-family-names = Mama heißt Aylin, Papa heißt Murat und meine Schwester Elif. Und ich Yusuf, aber das weißt du ja.
    .asked =
        wie heißen deine eltern
        wie heißen alle in deiner familie
        wie heißen deine mama und dein papa
        sag mir die namen von deiner familie
    .after =
        wie heißen die
        wie sind ihre namen
about-yusuf-family-loud = Wir reden alle auf einmal, und Mama singt noch dazu. Am lautesten ist meine Schwester, dabei ist sie die Kleinste.
    .asked =
        warum ist es beim essen so laut
        wer ist bei euch am lautesten
        warum ist deine familie so laut
        worüber redet ihr beim abendessen
    .after =
        warum ist es laut
        wer ist am lautesten
about-yusuf-family-cousins = Meine Cousins heißen Emre, Deniz, Can, Mert und Ali. Emre ist mit zwölf der Älteste, und Ali ist erst zwei.
    .asked =
        wie heißen deine cousins
        wie alt sind deine cousins
        wer ist dein ältester cousin
        sind deine cousins älter als du
    .after =
        wie alt sind die cousins
        welche cousins
about-yusuf-family-cousins_live = Meine Cousins wohnen eine Stunde weg und gehen auf andere Schulen. Ich sehe sie meistens bei Festen.
    .asked =
        wo wohnen deine cousins
        gehen deine cousins auf deine schule
        wie oft siehst du deine cousins
        wohnen deine cousins in der nähe
    .after =
        siehst du die oft
        wohnen die in der nähe
about-yusuf-family-stairs = Wir haben nur sechs Stühle, also essen die Kinder im Treppenhaus. Das ist eigentlich der beste Platz.
    .asked =
        warum isst du auf der treppe
        stört es dich auf der treppe zu essen
        habt ihr nicht genug stühle
        wer isst mit dir auf der treppe
    .after =
        warum auf der treppe
        auf der treppe
about-yusuf-family-parents = Mama und Papa sind verheiratet, und wir wohnen alle zusammen. Streiten tun sie höchstens darum, wer den Schlüssel hatte.
    .asked =
        sind deine eltern zusammen
        sind deine eltern geschieden
        streiten deine eltern
        sind deine mama und dein papa verheiratet
about-yusuf-family-get_on = Ich habe meine Familie lieb, und wir verstehen uns gut. Nur manchmal brauche ich mein Zimmer, für ein bisschen Ruhe.
    .asked =
        hast du deine familie lieb
        verstehst du dich mit deiner familie
        ist deine familie nett
        magst du deine eltern
    .after =
        magst du sie
        sind die nett
about-yusuf-family-uncles = Meine Onkel sind Mamas kleine Brüder. Die sind beide größer als sie, und sie schimpft trotzdem mit ihnen.
    .asked =
        wer sind deine onkel
        wie sind deine onkel so
        hast du einen onkel
        sind deine onkel nett
about-yusuf-family-favourite = Ich kann mich nicht entscheiden. Mama ist am besten im Drücken, Papa bei Witzen und Elif bei Sternen.
    .asked =
        wen magst du in deiner familie am liebsten
        magst du mama oder papa lieber
        wer ist dir zu hause am nächsten
        wen hast du am meisten lieb
    .after =
        wen magst du am liebsten
        wer ist dein liebling
about-yusuf-family-car = Wir haben kein Auto, und ich vermisse auch keins. Papa sagt, er hat ja einen Zug.
    .asked =
        habt ihr ein auto
        was für ein auto hat deine familie
        magst du autos
        fährt dein papa auto
about-yusuf-family-rich = Wir sind nicht reich und nicht arm. Es reicht jeden Sommer für Oma, wenn wir sonst nicht viel kaufen.
    .asked =
        ist deine familie reich
        seid ihr arm
        haben deine eltern viel geld
        bist du reich

about-yusuf-siblings-name = Meine Schwester heißt Elif. Das kann sie schon schreiben, nur hat das E ungefähr sechs Arme.
    .asked =
        wie heißt deine kleine schwester
        sag mir den namen von deiner schwester
        kann deine schwester ihren namen schreiben
        wer ist elif
    .after =
        wie heißt sie
        wie ist ihr name
about-yusuf-siblings-stars = Elif hat von Oma eine Rolle mit tausend Glitzersternen bekommen. Sie klebt auf alles einen, was sie mag.
    .asked =
        warum klebt deine schwester überall sterne drauf
        woher hat elif die sterne
        was für sterne klebt deine schwester
        warum liebt elif sterne
    .after =
        warum sterne
        was für sterne
        warum macht sie das
about-yusuf-siblings-play = Elif und ich bauen zusammen Türme. Ich baue, und sie ist der Drache, der sie umwirft.
    .asked =
        spielst du mit deiner schwester
        was spielst du mit elif
        was macht ihr zusammen du und deine schwester
        baut deine schwester mit dir
    .after =
        spielst du mit ihr
        was spielt ihr zusammen
about-yusuf-siblings-argue = Elif und ich streiten, wenn sie mein Lineal als Zauberstab nimmt. Fünf Minuten später haben wir es beide vergessen.
    .asked =
        streitest du mit deiner schwester
        zankt ihr euch du und elif
        worüber streitest du mit deiner schwester
        womit nervt elif dich
    .after =
        streitet ihr
        zankt ihr euch oft
about-yusuf-siblings-love = Ich habe Elif sehr lieb, auch wenn ich voller Sterne bin. Sie wartet an der Tür, wenn ich heimkomme.
    .asked =
        magst du deine schwester
        hast du elif lieb
        ist deine schwester süß
        bist du gern großer bruder
    .after =
        magst du sie
        die klingt süß
        wie niedlich
about-yusuf-siblings-brother = Ein großer Bruder wäre manchmal praktisch. Aber Elif würde ich nicht dafür hergeben.
    .asked =
        hättest du gern einen bruder
        wünschst du dir einen großen bruder
        willst du mehr geschwister
        würdest du deine schwester tauschen
    .after =
        willst du einen bruder
        hättest du lieber einen bruder
about-yusuf-siblings-looks = Elif hat zwei schwarze Zöpfe und eine Zahnlücke. Sie geht mir ungefähr bis zur Schulter.
    .asked =
        wie sieht deine schwester aus
        sieht elif aus wie du
        wie groß ist deine schwester
        welche haarfarbe hat elif
    .after =
        wie sieht sie aus
        sieht sie aus wie du
about-yusuf-siblings-same = Dann weißt du ja, wie das ist! Nichts liegt mehr da, wo man es hingelegt hat.
    .after =
        ich habe auch eine kleine schwester
        meine nervt auch
        meine schwester macht das auch
about-yusuf-siblings-age = Elif ist fünf und wird im Mai sechs. Nach dem Sommer kommt sie in die Schule, und gepackt hat sie schon.
    .asked =
        wie alt ist elif
        wann hat deine schwester geburtstag
        wann kommt elif in die schule
        ist deine schwester jünger als du
    .after =
        wie alt ist sie
        wann hat sie geburtstag
about-yusuf-siblings-likes = Elif mag Sterne, Pink und Einhörner. Sie will mal Lokführer-Prinzessin werden.
    .asked =
        was mag deine schwester
        was sind elifs lieblingssachen
        was will elif mal werden
        womit spielt deine schwester
    .after =
        was mag sie
        was macht sie sonst

about-yusuf-mum-chemist = In der Apotheke gibt Mama den Leuten ihre Medizin und erklärt, wie man sie nimmt. Danach riecht sie nach Hustenbonbons.
    .asked =
        was macht deine mama in der apotheke
        was ist eine apotheke
        ist deine mama ärztin
        mag deine mama ihre arbeit
    .after =
        was macht sie da
        was ist das für ein laden
about-yusuf-mum-songs = Mama singt alte türkische Lieder, und zwar richtig gut. Je trauriger das Lied, desto mehr Zwiebeln schneidet sie.
    .asked =
        was singt deine mama
        ist deine mama eine gute sängerin
        welche lieder singt deine mama beim kochen
        kann deine mama gut singen
    .after =
        was singt sie
        kann sie das gut
about-yusuf-mum-strict = Streng ist Mama nur beim Schlafengehen und bei Schuhen in der Wohnung. Sonst ist sie richtig lieb.
    .asked =
        ist deine mama streng
        ist deine mama nett
        wird deine mama mal sauer
        schimpft deine mama mit dir
    .after =
        ist sie streng
        ist sie nett
        die klingt nett
about-yusuf-mum-together = Mama und ich kochen zusammen und gießen ihre Tomaten. Sie redet mit denen, und ich trage die Kanne.
    .asked =
        was machst du mit deiner mama
        verbringst du zeit mit deiner mama
        was macht ihr zusammen du und deine mama
        hilfst du deiner mama
about-yusuf-mum-name = Meine Mama heißt Aylin. Das bedeutet der helle Ring um den Mond.
    .asked =
        wie heißt deine mutter mit vornamen
        wer ist aylin
        was bedeutet der name von deiner mama
        sag mir wie deine mama heißt
    .after =
        wie heißt sie
        wie ist ihr name
about-yusuf-mum-hugs = Mama drückt so fest, dass meine Füße abheben. Ich sage immer, lass los, aber ich meine es nicht so.
    .asked =
        magst du es wenn mama dich drückt
        wie fest drückt deine mama
        umarmt deine mama dich oft
        kuschelst du gern
    .after =
        wie fest
        meine mama macht das auch

about-yusuf-dad-train = Papa fährt ganz normale Züge mit Leuten drin, von Stadt zu Stadt. Er liebt das, vor allem wenn Kinder winken.
    .asked =
        was für einen zug fährt dein papa
        wohin fährt dein papa mit dem zug
        mag dein papa seine arbeit
        ist der zug von deinem papa schnell
    .after =
        was für züge
        wohin fährt er
        cooler beruf
about-yusuf-dad-cab = Ich saß mal auf Papas Platz, als der Zug geparkt war. Ich durfte hupen, und alle Tauben sind weggeflogen.
    .asked =
        warst du mal im zug von deinem papa
        darfst du bei deinem papa mitfahren
        hast du mal einen zug gefahren
        warst du mal vorn in der lok
    .after =
        darfst du mit
        warst du da mal drin
about-yusuf-dad-notes = Auf einem von Papas Zetteln stand: Wie trinkt ein Lokführer? In einem Zug! Ich hebe sie alle im Schuhkarton auf.
    .asked =
        was steht auf den zetteln von deinem papa
        was schreibt dein papa dir
        erzähl einen witz von deinem papa
        hebst du papas zettel auf
    .after =
        was steht da drauf
        was schreibt er
        was für zettel
about-yusuf-dad-miss = Wenn Papa abends arbeitet, fehlt er mir. Er guckt noch bei mir rein, wenn er kommt, aber da schlafe ich meistens.
    .asked =
        vermisst du deinen papa wenn er arbeitet
        siehst du deinen papa oft
        wann kommt dein papa heim
        ist dein papa viel weg
    .after =
        vermisst du ihn
        wann kommt er heim
about-yusuf-dad-nice = Papa ist ruhig und lustig und fast nie sauer. Wenn er frei hat, gehen wir Fußball gucken.
    .asked =
        ist dein papa nett
        ist dein papa streng
        was machst du mit deinem papa
        ist dein papa lustig
    .after =
        ist er nett
        ist er streng
about-yusuf-dad-name = Mein Papa heißt Murat. Er ist einundvierzig und hat einen großen schwarzen Schnurrbart.
    .asked =
        wie heißt dein vater mit vornamen
        wer ist murat
        wie sieht dein papa aus
        hat dein papa einen bart
    .after =
        wie heißt er
        wie alt ist er
        wie sieht er aus
about-yusuf-dad-trains = Ich mag Züge, und Tunnel und Brücken noch mehr. Aber ich würde lieber den Bahnhof bauen als hinfahren.
    .asked =
        magst du züge
        willst du lokführer werden
        fährst du oft zug
        hättest du gern papas beruf
    .after =
        willst du das auch machen
        ich mag züge

about-yusuf-grandparents-names = Oma heißt Emine, und Opa hieß Hasan. Ich sage aber Anneanne und Dede, das ist Türkisch.
    .asked =
        wie heißt deine oma
        wie hieß dein opa
        wie heißen deine großeltern
        wie nennst du deine oma
    .after =
        wie heißt sie
        wie hieß er
about-yusuf-grandparents-miss = Ich sehe Oma nur im Sommer, darum fehlt sie mir sehr. Wir rufen sie jeden Sonntag an.
    .asked =
        vermisst du deine oma
        wie oft siehst du deine oma
        telefonierst du mit deiner oma
        wann siehst du deine großmutter
    .after =
        vermisst du sie
        siehst du sie oft
about-yusuf-grandparents-house = Oma wohnt in einem weißen Haus, das Opa gebaut hat, mit einem Zitronenbaum. Vom Dach sieht man das Meer.
    .asked =
        wie sieht das haus von deiner oma aus
        welche häuser hat dein opa gebaut
        hat dein opa omas haus gebaut
        kann deine oma das meer sehen
    .after =
        was für häuser
        wie ist ihr haus
about-yusuf-grandparents-sorry = Danke. Manchmal macht mich das noch traurig, aber ich rede gern über Opa.
    .after =
        tut mir leid mit deinem opa
        das ist traurig
        schade dass er gestorben ist
about-yusuf-grandparents-forehead = Oma hält das Handy viel zu nah, damit sie uns besser hört. Ihre Stirn kennen wir sehr gut.
    .asked =
        warum seht ihr nur omas stirn
        kennt sich deine oma mit handys aus
        wie ist es mit oma am video
        kann deine oma ein handy bedienen
    .after =
        warum ihre stirn
        meine oma macht das auch
about-yusuf-grandparents-others = Papas Eltern sind gestorben, bevor ich geboren wurde. Ich kenne sie nur von dem Bild in unserem Flur.
    .asked =
        was ist mit den eltern von deinem papa
        hast du noch eine oma
        hast du noch andere großeltern
        wie viele großeltern hast du
    .after =
        und die anderen
        und deine andere oma
about-yusuf-grandparents-gran_like = Oma ist winzig und bestimmt gern, aber auf die liebe Art. Sie kneift mir in die Backen und füllt meinen Teller, wenn ich weggucke.
    .asked =
        wie ist deine oma so
        ist deine oma nett
        magst du deine oma
        verwöhnt deine oma dich
    .after =
        wie ist sie so
        ist sie nett

about-yusuf-home-steps = Schlimm sind die Stufen nur mit Einkäufen. Ohne schaffe ich sie in zwanzig Sekunden.
    .asked =
        sind die vielen stufen anstrengend
        wie schnell kommst du eure treppe hoch
        stören dich die vielen treppen
        warum hast du die stufen gezählt
    .after =
        ist das anstrengend
        das sind viele stufen
about-yusuf-home-rooms = Unsere Wohnung hat ein Wohnzimmer, eine Küche und drei kleine Schlafzimmer. Es ist etwas eng, aber ich mag sie.
    .asked =
        wie groß ist eure wohnung
        wie viele zimmer habt ihr
        magst du eure wohnung
        ist dein zuhause klein
    .after =
        ist die groß
        gefällt es dir da
about-yusuf-home-view = Von unserem Balkon sieht man viele Dächer und ein Stück Gleis. Man muss zwischen den Tomaten durchgucken.
    .asked =
        was sieht man von eurer wohnung aus
        habt ihr eine schöne aussicht
        was sieht man vom balkon
        was ist zu hause vor deinem fenster
    .after =
        was siehst du von da
        ist die aussicht gut
about-yusuf-home-neighbours = Nebenan wohnt eine alte Frau mit ihrer Katze, Kinder gibt es sonst keine. Unter uns klopft ein Mann an die Decke, wenn meine Türme umfallen.
    .asked =
        wer sind eure nachbarn
        sind eure nachbarn nett
        gibt es noch kinder in eurem haus
        wer wohnt nebenan

about-yusuf-origin-turkish = Ich bin ein bisschen von hier und ein bisschen türkisch. Das heißt doppelt so viel Essen, also beschwere ich mich nicht.
    .asked =
        bist du türke
        bist du deutsch oder türkisch
        fühlst du dich türkisch
        welche nationalität hast du
    .after =
        bist du dann türke
        und was bist du
about-yusuf-origin-why = Mama kam her, weil Opa hier Arbeit auf dem Bau hatte. Später sind er und Oma zurück ans Meer gezogen.
    .asked =
        warum ist deine mama aus der türkei weg
        warum ist deine familie hergekommen
        warum ist deine mama hierher gezogen
        warum wohnt deine oma in der türkei
    .after =
        warum ist sie hergekommen
        warum ist sie umgezogen
about-yusuf-origin-turkey = Bei Oma in der Türkei ist es heiß, das Meer ist warm, und überall sind Katzen. Ich bin total gern da.
    .asked =
        wie ist es in der türkei
        magst du die türkei
        ist es heiß in der türkei
        warst du schon in der türkei
    .after =
        wie ist es da
        warst du da mal
about-yusuf-origin-town = Unsere Stadt ist mittelgroß, mit Fluss, Schwimmbad und Bahnhof. Eine Burg gibt es nicht, das ist ein Fehler.
    .asked =
        wie ist deine stadt so
        wohnst du in einer großstadt
        magst du deine stadt
        gibt es in deiner stadt eine burg
    .after =
        ist die stadt groß
        ist es da schön

about-yusuf-room-things = Ich habe ein Bett, einen Schreibtisch und Opas Kiste mit Klötzen. Ein Fernseher würde gar nicht reinpassen.
    .asked =
        was ist in deinem zimmer
        hast du einen fernseher im zimmer
        hast du einen schreibtisch
        welche möbel hast du
    .after =
        was ist da drin
        was steht da noch
about-yusuf-room-tiny = Wenn ich auf dem Boden liege, komme ich fast an beide Wände. Ich tue so, als wäre es ein Turmzimmer.
    .asked =
        wie klein ist dein zimmer
        stört dich dein winziges zimmer
        hättest du gern ein größeres zimmer
        wie winzig ist dein kinderzimmer
    .after =
        wie winzig
        wie klein

about-yusuf-pets-name = Die Katze von nebenan heißt Luna. Das bedeutet Mond, und sie ist auch grau wie der Mond.
    .asked =
        wie heißt die katze die dich besucht
        wer ist luna
        warum heißt die katze luna
        wie sieht luna aus
    .after =
        wie heißt sie
        wie heißt die katze
        welche farbe hat sie
about-yusuf-pets-age = Luna ist ungefähr vier und gehört der alten Frau von nebenan. Luna glaubt, es ist andersrum.
    .asked =
        wie alt ist luna
        wem gehört luna
        wie alt ist die nachbarskatze
        wem gehört die katze von nebenan
    .after =
        wie alt ist sie
        wem gehört sie
about-yusuf-pets-gets_in = Luna setzt sich vor unsere Tür und miaut, bis ich aufmache. Ich glaube, sie kennt Papas Fahrplan.
    .asked =
        wie kommt luna rein
        wie kommt die katze in eure wohnung
        wie oft besucht luna dich
        wann kommt die katze vorbei
    .after =
        wie kommt sie rein
        kommt sie jeden tag
about-yusuf-pets-play = Luna jagt meinen Bleistift, dann legt sie sich auf meine Pläne und schnurrt. Ich darf alles streicheln außer ihrem Bauch.
    .asked =
        was machst du mit luna
        spielst du mit der katze
        darfst du luna streicheln
        ist luna lieb
        kratzt luna
    .after =
        spielst du mit ihr
        ist sie verschmust
        die klingt süß
about-yusuf-pets-dad_knows = Ich bürste die Haare weg, bevor Papa kommt. Er niest trotzdem einmal und sagt: Schönen Gruß an Luna.
    .asked =
        weiß dein papa von der katze
        muss dein papa wegen luna niesen
        ist die katze ein geheimnis
        darfst du luna reinlassen
    .after =
        weiß dein papa das
        niest er dann nicht
about-yusuf-pets-feed = Ich füttere Luna nicht, sie kriegt ihr Essen zu Hause. Einmal hat sie mir aber den Käse vom Brot geklaut.
    .asked =
        fütterst du luna
        was frisst luna
        gibst du der katze leckerlis
        was frisst luna am liebsten
    .after =
        fütterst du sie
        was frisst sie
about-yusuf-pets-fish = Ich hätte gern kleine gestreifte Fische, mit einer Burg zum Durchschwimmen. Mama sagt, vielleicht wenn ich elf bin.
    .asked =
        welche fische hättest du gern
        kriegst du ein aquarium
        darfst du fische haben
        magst du fische als haustiere
    .after =
        was für fische
        hol dir doch fische
        nimm doch einen fisch
about-yusuf-pets-shame = Ein bisschen schade ist es schon, aber Papa kann nichts dafür. Und eine halbe Katze ist besser als keine.
    .asked =
        bist du traurig dass du kein haustier hast
        stört es dich ohne haustier
        ist es schwer ohne haustier
        ärgert dich papas allergie
    .after =
        wie schade
        du armer
        das ist traurig
about-yusuf-pets-name_own = Wenn ich ein Haustier hätte, würde es Ritter Kunibert heißen. Auch wenn es eine Schnecke wäre.
    .asked =
        wie würdest du dein haustier nennen
        welchen namen würdest du einem tier geben
        wie würde dein fisch heißen
        hast du schon einen namen für ein haustier
    .after =
        wie würdest du es nennen
        wie würde es heißen
about-yusuf-pets-allergy = Von Fell läuft Papa die Nase, und seine Augen werden rot. Ich bin gegen nichts allergisch, leider nicht mal gegen Pilze.
    .asked =
        bist du gegen was allergisch
        was passiert wenn dein papa fell anfasst
        wie schlimm ist papas allergie
        hast du auch allergien
    .after =
        bist du auch allergisch
        ist das schlimm

about-yusuf-animal-which = Am liebsten mag ich den Walhai. Der ist so lang wie ein Bus und frisst nur winzige Sachen.
    .asked =
        was ist dein lieblingshai
        welche haiart magst du am liebsten
        welcher hai ist der größte
        magst du walhaie
    .after =
        welche art
        welcher ist der beste
about-yusuf-animal-seen = Ich habe mal Haie in einem Glastunnel im Aquarium gesehen. Einer ist direkt über meinen Kopf geschwommen!
    .asked =
        hast du mal einen echten hai gesehen
        warst du mal in einem großen aquarium
        hast du einen hai aus der nähe gesehen
        wo hast du haie gesehen
    .after =
        hast du mal einen gesehen
        schon mal einen getroffen
about-yusuf-animal-scary = Haie sehen gruselig aus, aber sie beißen fast nie Menschen. Die meisten schwimmen weg, wenn sie uns sehen.
    .asked =
        hast du angst vor haien
        fressen haie menschen
        beißen haie
        sind haie wirklich scheu
    .after =
        haie sind gruselig
        aber die beißen doch
        sind die echt scheu
about-yusuf-animal-fact = Haie haben keinen einzigen echten Knochen. Und es gibt sie schon länger als Bäume!
    .asked =
        erzähl mir was über haie
        was weißt du über haie
        haben haie knochen
        weißt du was cooles über haie
    .after =
        ich liebe haie auch
        haie sind cool
about-yusuf-animal-dogs = Ich mag Hunde, am liebsten große, gemütliche. Wir können keinen haben, wegen Papas Nase.
    .asked =
        was ist dein lieblingshund
        hast du einen hund
        hättest du gern einen welpen
        hast du angst vor hunden
    .after =
        und hunde
        ich mag hunde
about-yusuf-animal-cat_or_dog = Ich würde Katzen nehmen, aber nur knapp. Eine Katze kann auf einer Burgmauer sitzen, als ob ihr alles gehört.
    .asked =
        katzen oder hunde
        magst du lieber katzen oder hunde
        bist du ein katzenmensch
        was ist besser hund oder katze
about-yusuf-animal-small = Kaninchen und Hamster sind süß und graben super Tunnel. Aber sie haben Fell, da müsste Papa niesen.
    .asked =
        magst du kaninchen
        magst du hamster
        magst du meerschweinchen
        hast du einen hamster
        hättest du gern einen hasen
about-yusuf-animal-dinosaurs = Ich mag Dinos, vor allem den Ankylosaurus. Der ist so was wie eine Burg auf Beinen.
    .asked =
        magst du dinosaurier
        was ist dein lieblingsdino
        magst du den t rex
        welcher dino ist der beste
about-yusuf-animal-dragons = Drachen sind toll, jede Burg sollte einen haben. Einhörner sind eher was für meine Schwester.
    .asked =
        magst du drachen
        magst du einhörner
        was ist dein liebstes fabeltier
        hättest du gern einen drachen
about-yusuf-animal-sea = Ich mag alles, was im Meer lebt. Delfine geben ein bisschen an, aber Kraken bauen sich sogar kleine Häuser!
    .asked =
        magst du delfine
        magst du wale
        magst du kraken
        magst du schildkröten
        magst du pinguine
about-yusuf-animal-zoo = Ich mag den Zoo, aber die Löwen schlafen immer. Meistens gucke ich den Bibern zu, weil die bauen.
    .asked =
        magst du den zoo
        magst du löwen
        magst du tiger
        warst du mal im zoo
        was ist dein liebstes zootier
about-yusuf-animal-snakes = Schlangen und Eidechsen finde ich gut. Das ist wie bei Haien, die kriegen einfach keine Chance.
    .asked =
        magst du schlangen
        hast du angst vor schlangen
        magst du eidechsen
        magst du reptilien
about-yusuf-animal-be = Ich wäre ein Biber. Die schwimmen den ganzen Tag und bauen sich ihre eigene Burg, mit Graben!
    .asked =
        welches tier wärst du gern
        wenn du ein tier wärst welches
        welchem tier bist du am ähnlichsten
        wärst du gern ein tier
about-yusuf-animal-least = Wespen mag ich nicht. Die wollen mein Getränk immer dringender als ich.
    .asked =
        welches tier magst du nicht
        welches tier findest du am schlimmsten
        magst du wespen
        hasst du irgendein tier

about-yusuf-hobbies-how_many = Ich habe in meinem Spiel siebzehn Burgen gebaut. Die erste sieht aus wie ein Schuhkarton, aber ich habe sie behalten.
    .asked =
        wie viele burgen hast du gebaut
        hast du schon viele burgen gebaut
        wie viele burgen hast du im spiel
        behältst du deine alten burgen
    .after =
        wie viele
        wie viele hast du gebaut
about-yusuf-hobbies-why = Ich baue gern, weil erst nichts da ist und dann was, wo man reingehen kann. Und mein Kopf wird dabei ruhig.
    .asked =
        warum baust du so gern
        was macht am bauen spaß
        was gefällt dir am bauen
        warum ist bauen dein liebstes hobby
    .after =
        warum
        warum magst du das
about-yusuf-hobbies-lemons = Mit drei bin ich unter einen Marktstand gekrabbelt und habe Zitronen gestapelt. Mama hat mich überall gesucht!
    .asked =
        was war das für ein zitronenturm
        warum hast du mit zitronen gebaut
        wo hast du den turm aus zitronen gebaut
        erzähl von den zitronen
    .after =
        zitronen
        warum zitronen
about-yusuf-hobbies-same = Du auch? Dann kennst du das. Man will nur noch eine Mauer machen, und plötzlich gibt es Abendessen.
    .after =
        ich baue auch gern
        ich baue auch burgen
        ich liebe bauen
about-yusuf-hobbies-bored = Wenn mir langweilig ist, messe ich Sachen aus oder baue eine Höhle. Unser Sofa ist genau zwei Meter lang.
    .asked =
        was machst du wenn dir langweilig ist
        ist dir manchmal langweilig
        was machst du an regentagen
        baust du höhlen
about-yusuf-hobbies-crafts = Ich bastle total gern mit Pappe. Schleim taugt nichts, damit kann man nicht bauen.
    .asked =
        bastelst du gern
        magst du schleim
        baust du sachen aus pappe
        magst du basteln
about-yusuf-hobbies-real_castle = Ich war schon auf zwei echten Burgen, und eine hatte ein Verlies. Ich bin so lange geblieben, dass Papa auf einer Kanone eingeschlafen ist.
    .asked =
        warst du mal auf einer echten burg
        hast du mal eine burg besucht
        hast du mal ein verlies gesehen
        wie viele echte burgen hast du gesehen
about-yusuf-hobbies-knights = Ritter sind okay, aber ich wäre lieber der, der ihre Burg gebaut hat. In einer Rüstung kann man sich so schlecht kratzen.
    .asked =
        magst du ritter
        wärst du gern ein ritter
        hast du ein schwert
        magst du rüstungen
about-yusuf-hobbies-puzzles = Ich mag Puzzles und Rätsel. Vom Zauberwürfel kann ich eine Seite, und die drehe ich immer nach vorn.
    .asked =
        magst du puzzles
        kannst du den zauberwürfel
        puzzelst du gern
        magst du rätsel

about-yusuf-sport-football_club = In einer Fußballmannschaft bin ich nicht. Ich spiele nur in der Pause und in Sport, zum Spaß.
    .asked =
        bist du in einer fußballmannschaft
        spielst du fußball im verein
        wo spielst du fußball
        gehst du zum fußballtraining
    .after =
        bist du in einer mannschaft
        spielst du im verein
about-yusuf-sport-goals = Im Fußball bin ich ganz okay, am besten stehe ich im Weg. Ich habe drei Tore geschossen, zwei davon auf der richtigen Seite.
    .asked =
        bist du gut im fußball
        hast du mal ein tor geschossen
        wie viele tore hast du geschossen
        bist du ein guter verteidiger
    .after =
        schießt du tore
        ich mag fußball auch
about-yusuf-sport-dancing = Ich tanze nur auf Hochzeiten, wenn meine Onkel mich in die Reihe ziehen. Es macht mehr Spaß, als ich zugebe.
    .asked =
        tanzt du gern
        kannst du tanzen
        machst du ballett
        gehst du zum tanzen
about-yusuf-sport-riding = Ich saß mal auf einem Pony. Das hat die ganze Zeit gefressen, also zählt das wohl nicht als Reiten.
    .asked =
        kannst du reiten
        gehst du reiten
        saßt du mal auf einem pony
        magst du reiten
about-yusuf-sport-running = An Land bin ich so mittelschnell. Im Wasser bin ich viel schneller.
    .asked =
        bist du ein schneller läufer
        rennst du gern
        kannst du schnell laufen
        machst du leichtathletik
about-yusuf-sport-gymnastics = Handstand kann ich nur im Wasser. Auf dem Trampolin kann ich gut rauf und runter.
    .asked =
        turnst du
        kannst du handstand
        kannst du ein rad schlagen
        magst du trampolin
        kannst du einen salto
about-yusuf-sport-karate = Karate oder so was habe ich nie gemacht. Ich baue lieber eine Mauer, als eine durchzuhauen.
    .asked =
        machst du karate
        kannst du judo
        boxt du
        hast du mal kampfsport probiert
about-yusuf-sport-bats = Spiele mit Schläger kenne ich nur aus dem Sportunterricht. Die Luft treffe ich sehr gut.
    .asked =
        spielst du tennis
        magst du baseball
        spielst du tischtennis
        spielst du hockey
        magst du federball
about-yusuf-sport-skating = Auf Kufen, Rollen und Brettern halte ich mich nur irgendwo fest. Wasser mag ich lieber, wenn es nicht gefroren ist.
    .asked =
        kannst du schlittschuh laufen
        magst du inliner
        kannst du ski fahren
        hast du rollschuhe
        kannst du skateboard fahren
about-yusuf-sport-position = Ich spiele in der Abwehr. Da ist man so was wie die Burgmauer.
    .asked =
        warum spielst du hinten
        bist du gern verteidiger
        bist du torwart
        bist du stürmer
    .after =
        warum hinten
        welche position
about-yusuf-sport-climbing = Ich klettere und wandere gern, weil man von oben die Dächer sieht. Bei Oma gibt es einen guten Baum mit Feigen.
    .asked =
        kletterst du gern
        kannst du auf bäume klettern
        warst du mal an einer kletterwand
        wanderst du gern

about-yusuf-team-player = Mein Lieblingsspieler ist der Torwart von unserem Verein. Der kriegt so viel Übung!
    .asked =
        wer ist dein lieblingsfußballer
        welchen spieler magst du am liebsten
        wer ist der beste in deiner mannschaft
        hast du einen lieblingsspieler
    .after =
        wer ist dein lieblingsspieler
        wer ist da der beste
about-yusuf-team-messi = Wenn ich mich entscheiden muss, dann Messi. Der war der Kleinste und ist trotzdem der Beste geworden.
    .asked =
        wer ist besser messi oder ronaldo
        magst du messi
        magst du ronaldo
        wer ist der beste fußballer der welt
    .after =
        entscheide dich
        wer ist besser
about-yusuf-team-loyal = Papa sagt, man wechselt nicht den Verein, nur weil er verliert. Und wenn er mal gewinnt, freuen wir uns einen Monat.
    .asked =
        warum bist du für einen verein der verliert
        warum nimmst du keine bessere mannschaft
        ist es langweilig wenn ihr verliert
        stört es dich dass dein verein verliert
    .after =
        warum bist du dann für die
        nimm doch einen anderen verein
about-yusuf-team-big_clubs = Die großen Vereine gucke ich manchmal im Fernsehen, aber Fan bin ich nicht. Bei der WM habe ich zwei Länder zum Anfeuern.
    .asked =
        magst du bayern
        bist du für dortmund
        magst du barcelona
        magst du real madrid
        guckst du die wm
about-yusuf-team-stadium = Unser Verein hat eine Tribüne und eine Pommesbude. Papa und ich stehen immer hinter dem Tor.
    .asked =
        gehst du ins stadion
        warst du mal bei einem fußballspiel
        wie ist euer stadion
        guckst du die spiele live
    .after =
        geht ihr zu den spielen
        guckt ihr live

about-yusuf-games-name = Mein Spiel heißt Blockinsel. Man fängt auf einer leeren Insel an, nur mit einem Spaten.
    .asked =
        wie heißt dein spiel
        was ist blockinsel
        wie heißt dein spiel mit den blöcken
        welches bauspiel spielst du
    .after =
        wie heißt es
        welches spiel
about-yusuf-games-monsters = Die Monster sind grüne Klumpen, die nachts die Mauern anknabbern. Dafür baue ich doch nicht wochenlang.
    .asked =
        warum magst du die monster nicht
        wie sehen die monster aus
        warum schaltest du die monster aus
        was machen die monster
    .after =
        was für monster
        warum schaltest du die aus
        sind die gruselig
about-yusuf-games-minecraft = Minecraft spiele ich bei meinen Cousins, immer im Kreativmodus. Ein Creeper hat mal meinen Turm gesprengt, das nehme ich ihm noch übel.
    .asked =
        spielst du kreativ oder überleben
        was baust du in minecraft
        magst du creeper
        bist du gut in minecraft
        hast du den enderdrachen besiegt
    .after =
        ich spiele auch minecraft
        ich liebe minecraft
about-yusuf-games-roblox = In Roblox mag ich nur die Spiele, wo man ein Haus baut. Robux habe ich keine, darum ist meins ziemlich klein.
    .asked =
        was spielst du in roblox
        was ist dein liebstes roblox spiel
        hast du robux
        spielst du brookhaven
        spielst du adopt me
    .after =
        ich spiele roblox
        ich liebe roblox
about-yusuf-games-fortnite = Mama sagt, für Spiele mit Schießen bin ich zu jung. Ich würde da sowieso nur bauen wollen.
    .asked =
        warum darfst du kein fortnite
        würdest du gern fortnite spielen
        spielst du ballerspiele
        spielst du call of duty
    .after =
        warum kein fortnite
        warum darfst du das nicht
about-yusuf-games-fifa = FIFA spiele ich bei meinen Cousins. Einmal habe ich null zu neun verloren, weil ich mir das Stadiondach angeguckt habe.
    .asked =
        spielst du fifa
        magst du fußballspiele
        bist du gut in fifa
        spielst du ea fc
about-yusuf-games-mario = Mario Kart habe ich ein paarmal gespielt, und ich nehme immer Bowser. Der hat die beste Burg.
    .asked =
        magst du mario
        spielst du mario kart
        wer ist deine liebste mario figur
        magst du rennspiele
about-yusuf-games-others = Ich habe von vielen Spielen gehört, aber auf mein altes Handy passt kaum was. Also bleibe ich beim Bauen.
    .asked =
        spielst du among us
        spielst du brawl stars
        spielst du zelda
        spielst du animal crossing
        magst du sonic
        spielst du toca boca
about-yusuf-games-board = Zu Hause spielen wir Uno und Backgammon, und Papa bringt mir Schach bei. Ich will immer nur mit den Türmen ziehen.
    .asked =
        magst du brettspiele
        kannst du schach
        spielst du uno
        spielst du kartenspiele
        was ist dein liebstes brettspiel
about-yusuf-games-username = Meinen Spielernamen halte ich geheim, und ich spiele nur mit Leuten, die ich in echt kenne. Aber danke fürs Fragen!
    .asked =
        wie ist dein benutzername
        kann ich dich im spiel hinzufügen
        wie ist dein spielername
        können wir zusammen minecraft spielen
    .after =
        kann ich mitspielen
        darf ich dazukommen

about-yusuf-books-title = Mein Buch heißt „So sieht es in der Burg aus“. Ich habe es so oft gelesen, dass der Deckel nur noch mit Klebeband hält.
    .asked =
        wie heißt dein burgenbuch
        wie ist der titel von deinem lieblingsbuch
        wie oft hast du dein burgenbuch gelesen
        wie heißt das buch mit dem ritter
    .after =
        wie heißt es
        welches buch
about-yusuf-books-toilet = Ein Burgklo war nur ein Loch, das aus der Mauer rausguckte. Alles ist in den Graben gefallen!
    .asked =
        wie ging ein burgklo
        hatten ritter toiletten
        warum sitzt der ritter auf dem klo
        wo gingen ritter aufs klo
    .after =
        auf dem klo
        das ist lustig
        igitt
about-yusuf-books-potter = Ich habe die ersten zwei Harry Potter gelesen und mag Hagrid am liebsten. Ich wäre wohl in Ravenclaw, die haben einen Turm.
    .asked =
        in welchem hogwarts haus bist du
        wer ist deine liebste figur bei harry potter
        wie viele harry potter bücher hast du gelesen
        würdest du gern nach hogwarts gehen
    .after =
        welches haus bist du
        ich liebe harry potter
about-yusuf-books-comics = Am liebsten mag ich Asterix, und alle Bücher mit lustigen Bildern. Im Bus muss ich oft hochgucken, sonst wird mir schlecht.
    .asked =
        welche comics liest du
        was ist dein lieblingscomic
        magst du gregs tagebuch
        magst du lustige taschenbücher
        liest du mangas
    .after =
        welche comics
        was für comics
about-yusuf-books-reading = Ich lese gern, solange ab und zu ein Bild kommt. Am besten ist eine Karte vorne drin.
    .asked =
        liest du gern
        liest du viel
        kannst du gut lesen
        gehst du in die bücherei
    .after =
        liest du oft
        ich lese auch gern

about-yusuf-films-deep_sea = In der Tiefsee ist es stockdunkel, und die Fische bringen ihre Lampen selbst mit. Der Anglerfisch hat eine am Stiel!
    .asked =
        was gibt es in der tiefsee
        warum magst du tiefseefilme
        was ist dein liebstes tiefseetier
        was lebt ganz unten im meer
    .after =
        warum die tiefsee
        was gibt es da unten
about-yusuf-films-nemo = Am liebsten mag ich Bruce, den Hai. Er gibt sich solche Mühe, keinen zu fressen, und ich habe ihm schon achtmal dabei zugeguckt.
    .asked =
        wen magst du bei findet nemo am liebsten
        wie oft hast du findet nemo gesehen
        was ist die beste stelle bei nemo
        magst du dorie
    .after =
        wer ist deine lieblingsfigur
        ich mag nemo auch
about-yusuf-films-star_wars = Bei Star Wars mag ich R2-D2, weil der alles repariert. Und den Todesstern, bis auf das dumme Loch.
    .asked =
        wer ist deine liebste star wars figur
        magst du darth vader
        magst du yoda
        welches raumschiff bei star wars ist das beste
about-yusuf-films-disney = Ich mag Disney-Filme, und mit meiner Schwester muss ich jede Woche die Eiskönigin gucken. Der Eispalast ist echt gut gebaut.
    .asked =
        magst du disney
        kennst du die eiskönigin
        magst du vaiana
        kennst du encanto
        magst du prinzessinnenfilme
about-yusuf-films-telly = Ich mag SpongeBob, weil der unter Wasser in einer Ananas wohnt. Aber meistens hat meine Schwester die Fernbedienung.
    .asked =
        was ist deine lieblingsserie
        guckst du trickfilme
        magst du spongebob
        guckst du netflix
        welche serien guckst du
about-yusuf-films-scary = Gruselfilme gucke ich nicht. Wir haben schon einen Keller.
    .asked =
        magst du gruselfilme
        guckst du horrorfilme
        kennst du der weiße hai
        magst du gespenstergeschichten
about-yusuf-films-cinema = Ins Kino gehen wir ungefähr zweimal im Jahr. Ich nehme immer salziges Popcorn, und das ist leer, bevor der Film anfängt.
    .asked =
        gehst du ins kino
        magst du popcorn
        wann warst du zuletzt im kino
        süßes oder salziges popcorn
about-yusuf-films-funny = Ich mag lustige Filme, Minions und Shrek und so. Bei Shrek gibt es eine sehr gute Burg mit Lava drumrum.
    .asked =
        magst du die minions
        kennst du shrek
        magst du lustige filme
        magst du toy story
about-yusuf-films-anime = Anime kenne ich kaum. Aber es gibt einen über ein Schloss, das laufen kann, den fand ich toll.
    .asked =
        magst du anime
        guckst du naruto
        kennst du one piece
        guckst du dragon ball

about-yusuf-music-song = Mein Lieblingslied ist „We Will Rock You“. Da muss man nur stampfen und klatschen, das kann sogar ich.
    .asked =
        was ist dein lieblingslied
        welches lied magst du am liebsten
        hast du einen lieblingssong
        welches lied hörst du am meisten
    .after =
        welches lied
        was zum beispiel
about-yusuf-music-pop = Popstars kenne ich aus dem Radio, aber ein richtiger Fan bin ich nicht. Wenn das Schlagzeug gut ist, mag ich es.
    .asked =
        magst du taylor swift
        magst du ed sheeran
        magst du k pop
        magst du popmusik
        kennst du billie eilish
about-yusuf-music-secret = Wenn Mama wüsste, dass ich ihre Lieder mag, müsste ich mitsingen. Das braucht keiner.
    .asked =
        warum soll deine mama nicht wissen dass du ihre lieder magst
        warum ist es geheim dass du türkische lieder magst
        weiß deine mama dass du ihre musik magst
        warum sagst du mama nicht dass du ihre lieder magst
    .after =
        warum nicht verraten
        ich verrate nichts
        das bleibt geheim

about-yusuf-instrument-recorder = Meine Flöte klang wie ein Teekessel mit Bauchweh. Nach drei Wochen habe ich aufgehört, und keiner war dagegen.
    .asked =
        warum hast du mit flöte aufgehört
        wie schlimm klang deine flöte
        warum ist die katze heimgegangen
        wie lange hast du flöte gespielt
    .after =
        war es so schlimm
        arme katze
        warum hast du aufgehört
about-yusuf-instrument-drumming = Ich trommle mit zwei Bleistiften auf meinem Kissen. Das ist das einzige Schlagzeug, das die Nachbarn mögen.
    .asked =
        kannst du schlagzeug spielen
        übst du trommeln
        worauf trommelst du
        trommelst du zu hause
    .after =
        warum schlagzeug
        nimm doch ein leises

about-yusuf-drawing-best = Mein bester Plan ist eine Burg unter dem Meer, mit Türmen aus Glas. Die Haie gucken von außen rein.
    .asked =
        was ist deine beste zeichnung
        welcher burgplan ist dein liebster
        was ist die coolste burg die du gezeichnet hast
        wie sehen deine pläne aus
    .after =
        welcher ist der beste
        wie sehen die aus
about-yusuf-drawing-potatoes = Menschen kann man nicht mit Lineal zeichnen, das ist das Problem. Also kriegen meine Kartoffeln Helme und sind Ritter.
    .asked =
        warum sehen deine menschen aus wie kartoffeln
        warum kannst du keine menschen malen
        ist menschen malen schwer
        kannst du gesichter malen
    .after =
        warum kartoffeln
        meine auch
        das ist lustig

about-yusuf-food-soup = Die Suppe ist aus roten Linsen, Möhren und Zwiebeln, ganz fein püriert. Sie ist warm und ein bisschen sauer, und man tunkt Brot rein.
    .asked =
        was ist in linsensuppe drin
        wie schmeckt linsensuppe
        wie macht deine mama die suppe
        was sind linsen
    .after =
        was ist da drin
        wie schmeckt das
        habe ich noch nie gegessen
about-yusuf-food-lemon = Die Zitrone weckt die Suppe auf. Ich nehme eine halbe für einen Teller, da kann Papa gar nicht hingucken.
    .asked =
        warum tust du zitrone in die suppe
        wie viel zitrone nimmst du
        magst du zitronen
        ist die suppe nicht sauer
    .after =
        warum zitrone
        zitrone in der suppe
about-yusuf-food-pizza = Auf meine Pizza kommen Paprika und extra Käse. Ananas ist okay, alles ist besser als Pilze.
    .asked =
        was ist deine lieblingspizza
        was isst du auf deiner pizza
        magst du ananas auf pizza
        welcher pizzabelag ist der beste
    .after =
        mit was drauf
        ich liebe pizza auch
        welche pizza
about-yusuf-food-burgers = Burger und Nuggets mag ich, aber die gibt es nicht oft. Aus den Pommes staple ich immer erst ein Blockhaus.
    .asked =
        magst du burger
        magst du chicken nuggets
        magst du mcdonalds
        magst du fast food
        isst du gern fritten
about-yusuf-food-meat = Ich esse Fleisch, nur kein Schwein, so wie alle bei uns. Omas Frikadellen sind die besten.
    .asked =
        isst du fleisch
        bist du vegetarier
        isst du schweinefleisch
        magst du speck
        magst du würstchen
        isst du halal
about-yusuf-food-fruit = Ich mag fast jedes Obst, am meisten Wassermelone. Bei Oma sind die so groß, dass ich sie nicht hochkriege.
    .asked =
        was ist dein lieblingsobst
        magst du äpfel
        magst du bananen
        magst du erdbeeren
        magst du wassermelone
about-yusuf-food-spicy = Ein bisschen scharf mag ich. Wenn es zu scharf ist, brauche ich ein ganzes Glas Ayran.
    .asked =
        magst du scharfes essen
        magst du curry
        kannst du chili essen
        magst du tacos
about-yusuf-food-fish = Ich mag Fischstäbchen und Omas Fisch vom Grill. Sushi habe ich nie probiert, aber man kann es bestimmt gut stapeln.
    .asked =
        magst du sushi
        isst du fisch
        magst du fischstäbchen
        magst du meeresfrüchte
about-yusuf-food-pancakes = Ich liebe Pfannkuchen und Waffeln, mit Zitrone und Zucker. Mein Rekord ist fünf.
    .asked =
        magst du pfannkuchen
        magst du waffeln
        was tust du auf pfannkuchen
        wie viele pfannkuchen schaffst du
about-yusuf-food-kebab = Döner esse ich mit allem, nur ohne Zwiebeln. Die Hälfte landet immer auf meinem Pulli.
    .asked =
        was nimmst du auf deinen döner
        isst du gern kebab
        wie magst du deinen döner
        isst du oft döner
    .after =
        ich liebe döner
        was ist auf deinem döner
about-yusuf-food-pasta = Ich mag Nudeln mit Tomatensoße und einem Berg Käse. Die Röhren sind am besten, daraus werden Schornsteine.
    .asked =
        was sind deine lieblingsnudeln
        magst du spaghetti
        magst du lasagne
        magst du käse
    .after =
        welche nudeln
        ich liebe nudeln

about-yusuf-disliked_food-vegetables = Das meiste Gemüse mag ich, am liebsten Gurke. Pilze sind nicht mal echtes Gemüse, ich habe nachgeguckt.
    .asked =
        magst du gemüse
        was ist dein lieblingsgemüse
        magst du möhren
        magst du tomaten
        isst du salat
about-yusuf-disliked_food-like_them = Dann kannst du alle meine Pilze haben. Ich lege sie sowieso an den Tellerrand.
    .after =
        ich mag pilze
        pilze sind lecker
        die schmecken doch gut
about-yusuf-disliked_food-same = Endlich versteht mich jemand! Die quietschen sogar beim Draufbeißen.
    .after =
        ich hasse pilze auch
        ich auch nicht
        pilze sind eklig

about-yusuf-sweets-baklava = Baklava ist ganz viel dünner Teig, mit Nüssen und Sirup dazwischen. Omas hat vierzig Schichten!
    .asked =
        was ist baklava
        was ist in omas kuchen
        wie schmeckt baklava
        wie macht deine oma den nusskuchen
    .after =
        was ist da drin
        was für ein kuchen
        klingt lecker
about-yusuf-sweets-sour = Die sauren Apfelschnüre sind die besten. Davon geht mir ein Auge ganz von allein zu.
    .asked =
        welche sauren sachen sind die besten
        was war das sauerste das du gegessen hast
        magst du gummibärchen
        magst du haribo
    .after =
        welche denn
        ich liebe saures auch
about-yusuf-sweets-ice_cream = Mein Lieblingseis ist Zitrone, danach kommt Schoko. Immer in der Waffel, das ist ein Turm auf dem Kopf.
    .asked =
        was ist dein lieblingseis
        welche eissorte magst du
        schoko oder vanille
        waffel oder becher
    .after =
        welche sorte
        ich liebe eis
about-yusuf-sweets-chocolate = Ich mag Vollmilch mit ganzen Nüssen. Die verstecke ich hinter meinem Burgenbuch, da guckt Elif nie.
    .asked =
        was ist deine lieblingsschokolade
        vollmilch oder dunkle schokolade
        magst du weiße schokolade
        welchen schokoriegel magst du
    .after =
        welche schokolade
        ich liebe schokolade
about-yusuf-sweets-crisps = Ich mag Chips und Kekse, aber am liebsten knabbere ich Sonnenblumenkerne. Papa und ich machen einen Berg aus den Schalen.
    .asked =
        magst du chips
        was knabberst du am liebsten
        magst du kekse
        was ist dein lieblingssnack

about-yusuf-colour-why = Blau macht mich ruhig. Das sieht man, wenn man unter Wasser die Augen aufmacht.
    .asked =
        warum magst du blau
        warum ist blau deine lieblingsfarbe
        was ist so gut an blau
        was gefällt dir an blau
    .after =
        warum
        warum blau
about-yusuf-colour-same = Gute Wahl! Uns gehören der ganze Himmel und das ganze Meer.
    .after =
        meine auch
        ich mag blau auch
        blau ist auch meine lieblingsfarbe
about-yusuf-colour-others = Die meisten Farben sind okay, und auf Fahnen sehen alle gut aus. Nur Pilzbraun mag ich nicht.
    .asked =
        welche farbe magst du nicht
        magst du gelb
        magst du lila
        welche farbe findest du am schlimmsten
        magst du schwarz

about-yusuf-good_at-ear = Ich habe vor dem Spiegel Grimassen gemacht, bis das Ohr gewackelt hat. Dann musste ich die Grimasse nur wiederfinden.
    .asked =
        wie wackelst du mit dem ohr
        wie hast du ohrenwackeln gelernt
        kannst du mir ohrenwackeln beibringen
        ist ohrenwackeln schwer
    .after =
        wie machst du das
        bringst du mir das bei
        zeig mal
about-yusuf-good_at-breath = Meine Luft reicht für drei Ringe. Ich mache das nur, wenn unsere Trainerin zuguckt, das ist die Regel.
    .asked =
        wie lange kannst du die luft anhalten
        wie lange kannst du unter wasser bleiben
        übst du luft anhalten
        wie viele ringe kannst du holen
    .after =
        wie lange
        wie lange bleibst du unten

about-yusuf-bad_at-answers = Wenn jemand was zu mir sagt, ist mein Kopf erst mal leer. Die Antwort kommt Stunden später, wie ein Zug mit Verspätung.
    .asked =
        warum fallen dir antworten erst im bett ein
        warum fällt dir nicht schnell was ein
        was passiert wenn du kontern willst
        ist dein kopf dann leer
    .after =
        warum im bett
        das geht mir auch so
about-yusuf-bad_at-spelling = In Rechtschreibung bin ich so mittel. Meine Schrift ist ordentlich, wenn ich Druckbuchstaben und Karopapier nehmen darf.
    .asked =
        bist du gut in rechtschreibung
        hast du eine schöne schrift
        kannst du gut schreiben
        machst du rechtschreibfehler

about-yusuf-fears-cellar = In unserem Keller sind nur Räder, Kisten und gluckernde Rohre. Das weiß ich, aber meine Beine glauben es nicht.
    .asked =
        was ist in eurem keller
        ist ein monster in eurem keller
        was glaubst du was im keller ist
        wie sieht der keller aus
    .after =
        was ist da unten
        ist da was drin
about-yusuf-fears-light = Das Kellerlicht hat eine Zeitschaltung und bleibt nur zwei Minuten an. Und der Schalter ist ganz vorn an der Tür.
    .asked =
        warum geht das kellerlicht aus
        ist das kellerlicht kaputt
        wie lange bleibt das licht an
        kannst du das kellerlicht nicht wieder anmachen
    .after =
        warum geht es aus
        ist es kaputt
about-yusuf-fears-same = Gut, dass es nicht nur mir so geht. Summen hilft ein bisschen, und eine Taschenlampe auch.
    .after =
        ich habe auch angst im dunkeln
        das klingt gruselig
        da hätte ich auch angst
about-yusuf-fears-ghosts = An Gespenster glaube ich nicht, außer in unserem Keller. Auf einer Burg hätte ich ganz gern eins.
    .asked =
        glaubst du an geister
        hast du angst vor gespenstern
        hast du mal einen geist gesehen
        hast du angst vor monstern

about-yusuf-worries-same = Du auch? Das hilft ein bisschen. Vielleicht grübeln ja alle so viel, dass gar keiner guckt.
    .after =
        das kenne ich
        darüber grüble ich auch
        das denke ich auch manchmal
about-yusuf-worries-tummy = Wenn ich mir Sorgen mache, wird mein Bauch ganz eng und ich werde still. Und ich kaue am Bleistift.
    .asked =
        wie fühlen sich sorgen an
        kriegst du bauchweh von sorgen
        woran merkt man dass du sorgen hast
        was machst du wenn du nervös bist
    .after =
        wie fühlt sich das an
        was passiert dann
about-yusuf-worries-shy = Am Anfang bin ich etwas schüchtern. Aber frag mich nach Burgen, dann höre ich nicht mehr auf.
    .asked =
        bist du schüchtern
        bist du eher still
        redest du viel
        bist du selbstbewusst

about-yusuf-wishes-which_castle = Ich würde eine alte Burg auf einem Felsen am Meer nehmen. Taschenlampe und Knabber kämen mit, nur zur Sicherheit.
    .asked =
        in welcher burg würdest du schlafen
        was würdest du mit auf die burg nehmen
        wäre eine nacht auf der burg nicht gruselig
        in was für einer burg willst du übernachten
    .after =
        welche burg
        hättest du keine angst
about-yusuf-wishes-million = Mit einer Million würde ich eine Ruine kaufen und reparieren. Und einen Aufzug für Mama.
    .asked =
        was würdest du mit einer million machen
        was würdest du kaufen wenn du reich wärst
        was wäre wenn du im lotto gewinnst
        was würdest du mit viel geld machen

about-yusuf-future_job-slide = Rutschen sind schneller als Treppen, und unten hat keiner schlechte Laune. Für nach oben gibt es einen Aufzug.
    .asked =
        warum braucht jedes haus eine rutsche
        wie kommt man ohne treppe hoch
        warum magst du rutschen
        wo käme die rutsche hin
    .after =
        warum eine rutsche
        wie kommt man wieder hoch
        ich will auch eine rutsche
about-yusuf-future_job-architect = Ein Architekt zeichnet den Plan, und die Bauarbeiter bauen es dann. Man braucht Mathe und viele Bleistifte.
    .asked =
        was ist ein architekt
        was macht ein architekt
        wie wird man architekt
        ist es schwer architekt zu sein
    .after =
        was ist das
        ist das schwer
about-yusuf-future_job-for_you = Für dich plane ich gern ein Haus! Die Rutsche und eine Geheimtür kriegst du umsonst.
    .asked =
        baust du mir ein haus
        kannst du ein haus für mich entwerfen
        würdest du mein haus planen
        kriege ich eins von deinen häusern
    .after =
        bau mir auch eins
        kriege ich eins

about-yusuf-holidays-plane = Der Flug dauert ungefähr vier Stunden. Ich liebe das, von oben sehen alle Häuser aus wie meine Pläne.
    .asked =
        wie lange fliegt man in die türkei
        fliegst du gern
        hast du flugangst
        wie ist es im flugzeug
    .after =
        wie lange dauert das
        ist fliegen gruselig
about-yusuf-holidays-days = Bei Oma schwimme ich, baue Sandburgen und esse Melone. Mit der Taucherbrille habe ich Krebse und einen Kraken gesehen, aber keine Haie.
    .asked =
        was machst du bei deiner oma
        was machst du am strand
        hast du fische im meer gesehen
        gibt es bei deiner oma haie
    .after =
        was machst du da
        gibt es da haie
about-yusuf-holidays-dream = Im Ausland war ich bisher nur in der Türkei. Ich würde gern mal nach Schottland, da ist alles voller Burgen.
    .asked =
        wohin würdest du gern reisen
        in welchen ländern warst du schon
        was ist dein traumurlaub
        warst du mal im disneyland
        warst du mal in amerika
about-yusuf-holidays-camping = Gezeltet habe ich nur auf unserem Balkon, zwischen den Tomaten. Um zehn bin ich reingegangen.
    .asked =
        warst du mal zelten
        magst du camping
        hast du mal im zelt geschlafen
        würdest du gern zelten
about-yusuf-holidays-rides = Bei Achterbahnen gucke ich gern, wie sie gebaut sind. Beim Mitfahren wird mir schlecht.
    .asked =
        magst du achterbahnen
        warst du mal im freizeitpark
        magst du die kirmes
        fährst du gern karussell

about-yusuf-weekend-long = Das Frühstück dauert so lange, weil es immer noch ein Glas Tee gibt. Und wer zuerst aufsteht, muss spülen.
    .asked =
        warum dauert euer frühstück so lange
        wie lange frühstückt ihr
        esst ihr den ganzen vormittag
        warum ist euer frühstück so groß
    .after =
        bis mittag
        warum so lange
about-yusuf-weekend-day = Samstag ist mein Lieblingstag. Da gibt es das große Frühstück und Schwimmen, und der Sonntag kommt noch.
    .asked =
        was ist dein liebster wochentag
        magst du samstage
        welchen tag magst du am liebsten
        magst du montage
    .after =
        an welchem tag
        samstag oder sonntag
about-yusuf-weekend-cereal = An Schultagen gibt es nur Cornflakes oder Toast. Das große Frühstück ist fürs Wochenende.
    .asked =
        magst du müsli
        was isst du vor der schule
        magst du toast
        frühstückt ihr jeden tag so groß
    .after =
        jeden tag
        und an schultagen
about-yusuf-weekend-sleepover = Ich habe schon bei Paul und bei meinen Cousins übernachtet. Wir wollen immer die ganze Nacht wach bleiben und schaffen es nie.
    .asked =
        hast du mal woanders übernachtet
        magst du übernachtungspartys
        schläfst du manchmal bei freunden
        warst du mal die ganze nacht wach

about-yusuf-club-coach = Unsere Trainerin hat eine sehr laute Pfeife. Sie ist nett und nennt uns ihre Kaulquappen.
    .asked =
        wer trainiert euch beim schwimmen
        ist deine schwimmlehrerin nett
        ist dein trainer streng
        wer bringt euch im verein schwimmen bei
    .after =
        wer trainiert euch
        ist der trainer nett
about-yusuf-club-friends = Die anderen beim Schwimmen sind nett, aber ich kenne sie kaum. Mit dem Gesicht im Wasser redet es sich schlecht.
    .asked =
        hast du freunde beim schwimmen
        sind die kinder im schwimmverein nett
        kennst du die anderen in deiner schwimmgruppe
        mit wem schwimmst du
    .after =
        hast du da freunde
        sind die nett
about-yusuf-club-races = Ich bin einmal bei einem Wettkampf geschwommen und Vierter geworden. Das ist der beste Platz ohne Medaille.
    .asked =
        schwimmst du wettkämpfe
        hast du eine schwimmmedaille
        machst du bei schwimmwettbewerben mit
        bist du der schnellste im verein
    .after =
        macht ihr wettkämpfe
        hast du da mal gewonnen

about-yusuf-best_friend-paul_like = Paul ist laut und lustig, mit Haaren wie ein Heuhaufen. Er war fürs Reden zuständig und ich fürs Bauen.
    .asked =
        wie ist paul so
        wie sieht paul aus
        warum war paul dein bester freund
        ist paul lustig
    .after =
        wie ist er so
        ist er nett
about-yusuf-best_friend-paul_where = Paul wohnt jetzt fünf Stunden weg, in den Bergen. Papa sagt, das sind drei verschiedene Züge.
    .asked =
        wo wohnt paul jetzt
        wie weit weg ist paul
        wohin ist paul gezogen
        wohnt paul weit weg
    .after =
        wohin
        wie weit
        wo ist er hin
about-yusuf-best_friend-paul_visit = Seit dem Umzug habe ich Paul nicht gesehen. Papa sagt, vielleicht fahren wir in den Ferien mit dem Zug hin.
    .asked =
        kannst du paul besuchen
        hast du paul seit dem umzug gesehen
        siehst du paul mal wieder
        kommt paul zu besuch
    .after =
        kannst du ihn besuchen
        siehst du ihn noch
about-yusuf-best_friend-paul_play = Paul und ich haben Buden gebaut und Ritter gespielt, mit Topfdeckeln als Schild. Er wollte immer das Pferd sein.
    .asked =
        was hast du mit paul gemacht
        was habt ihr gespielt du und paul
        was hast du mit deinem besten freund gespielt
        was war das schönste mit paul
    .after =
        was habt ihr zusammen gemacht
        was habt ihr gespielt
about-yusuf-best_friend-paul_phone = Paul hat kein eigenes Handy, darum ist er in keinem Chat. Ich muss seine Mama anrufen und nach ihm fragen.
    .asked =
        ist paul im klassenchat
        kannst du paul schreiben
        hat paul ein handy
        spielst du online mit paul
    .after =
        kannst du ihm schreiben
        kannst du ihn anrufen
about-yusuf-best_friend-girls = Hana und Zoe machen beide gern Sachen selbst, so wie ich. Und sie bauen auch gern im Spiel.
    .asked =
        warum magst du hana und zoe
        was magst du an hana und zoe
        was hast du mit hana und zoe gemeinsam
        warum sind dir hana und zoe am liebsten
    .after =
        warum die
        warum die beiden
about-yusuf-best_friend-sad = Das war echt traurig. Wochenlang habe ich mich umgedreht und wollte Paul was erzählen.
    .after =
        das ist traurig
        mein freund ist auch weggezogen
        der fehlt dir bestimmt

about-yusuf-looks-ears = Opas Ohren standen ein bisschen ab, und meine auch. Ich mag es, was von ihm zu haben, das ich nicht verlieren kann.
    .asked =
        wie sind deine ohren
        stehen deine ohren ab
        hast du große ohren
        siehst du aus wie dein opa
    .after =
        was ist mit seinen ohren
        sind die groß
about-yusuf-looks-height = Ich bin eins vierzig. Wenn wir uns nach Größe aufstellen, stehe ich genau in der Mitte.
    .asked =
        was ist deine körpergröße
        bist du der kleinste in der klasse
        bist du größer als die anderen
        wie viele zentimeter bist du groß
    .after =
        wie groß
        wie groß ist das
about-yusuf-looks-eyes = Meine Augen sind dunkelbraun, wie Mamas. Sie gehen gut, darum brauche ich keine Brille.
    .asked =
        trägst du eine brille
        sind deine augen braun
        hast du blaue augen
        brauchst du eine brille
    .after =
        und deine augen
        was ist mit den augen
about-yusuf-looks-hair = Papa schneidet mir die Haare in der Küche. Ich mag sie kurz, dann sind sie nach dem Schwimmen schnell trocken.
    .asked =
        wer schneidet dir die haare
        warum hast du kurze haare
        hättest du gern lange haare
        gehst du zum friseur
about-yusuf-looks-hand = Ich bin Rechtshänder. Die linke Hand ist fürs Lineal da.
    .asked =
        bist du linkshänder
        bist du rechtshänder
        mit welcher hand schreibst du
        mit welcher hand malst du
about-yusuf-looks-hurt = Gebrochen habe ich mir noch nie was. Ich habe nur eine winzige Narbe am Kinn, vom Beckenrand.
    .asked =
        hast du dir mal was gebrochen
        hast du eine narbe
        warst du mal im krankenhaus
        wurdest du mal genäht
about-yusuf-looks-teeth = Mir sind schon zwölf Zähne ausgefallen, und eine Spange habe ich nicht. Bei einem Hai wären es schon Hunderte.
    .asked =
        hast du eine zahnspange
        wie viele zähne hast du verloren
        hast du einen wackelzahn
        hast du noch milchzähne

about-yusuf-clothes-secret = Wenn ich meinen Pulli im Wäschekorb sehe, hole ich ihn wieder raus. Darum wäscht Mama ihn, wenn ich schlafe.
    .asked =
        warum wäscht deine mama den pulli heimlich
        wann wird dein pulli gewaschen
        müffelt dein pulli nicht
        ziehst du den blauen pulli auch mal aus
    .after =
        warum heimlich
        stinkt der nicht
about-yusuf-clothes-from = Mein Pulli ist einfach blau, ohne was drauf. Er war mal von meinem Cousin Emre, darum ist er schon so weich.
    .asked =
        woher hast du den blauen pulli
        ist ein bild auf deinem pulli
        von wem hast du deinen pulli
        wie sieht dein pulli aus
    .after =
        was ist da drauf
        woher ist der

about-yusuf-phone-kind = Es ist einfach ein altes schwarzes Handy, der Name ist schon abgerieben. Ein iPhone ist es ganz sicher nicht.
    .asked =
        ist dein handy ein iphone
        welche marke ist dein handy
        welche farbe hat dein handy
        hast du ein samsung
    .after =
        was für eins
        ist es ein iphone
about-yusuf-phone-new = Ein neues Handy wäre schon schön, aber ich mag, dass meins von Papa ist. Es ist mehr Zug gefahren als ich.
    .asked =
        willst du ein neues handy
        stört dich dein altes handy
        kriegst du mal ein besseres handy
        magst du dein handy
    .after =
        willst du ein neues
        hol dir ein neues
about-yusuf-phone-tiktok = Mama und Papa sagen, Apps wie TikTok gibt es frühestens mit dreizehn. Das macht nichts, ein Chat reicht mir.
    .asked =
        hättest du gern tiktok
        wann darfst du tiktok haben
        hast du snapchat
        magst du tiktok
        darfst du soziale medien
    .after =
        warum kein tiktok
        hättest du es gern
about-yusuf-phone-wallpaper = Mein Bild auf dem Handy ist Luna, wie sie auf meinem Mathebuch schläft. Ich habe sie vorher gefragt.
    .asked =
        was ist dein hintergrundbild
        was ist dein profilbild
        was ist auf deinem sperrbildschirm
        welches bild hast du auf dem handy
about-yusuf-phone-emoji = Mein liebstes Emoji ist der Hai. Der passt fast nie, aber ich nehme ihn trotzdem.
    .asked =
        was ist dein lieblingsemoji
        benutzt du emojis
        welches emoji schickst du am meisten
        magst du smileys

about-yusuf-toys-shark = Mein Hai heißt Knabber. Er ist grau und schlabberig, und seine Zähne sind aus Filz.
    .asked =
        wer ist knabber
        wie sieht dein stoffhai aus
        warum heißt er knabber
        wie groß ist dein kuschelhai
    .after =
        wie heißt er
        wie heißt der hai
        wie sieht er aus
about-yusuf-toys-sleep = Na gut, Knabber schläft jede Nacht in meinem Bett. Im Regal gefällt es ihm nicht.
    .asked =
        schläfst du mit deinem hai
        kuschelst du mit knabber
        schläft knabber in deinem bett
        sitzt dein hai wirklich nur so da
    .after =
        meistens
        schläft er bei dir
        ich habe auch ein kuscheltier
about-yusuf-toys-shark_from = Papa hat Knabber im Aquarium gekauft, als ich vier war. Ich hatte schon am Schild gekaut, also musste er.
    .asked =
        woher hast du knabber
        wer hat dir den stoffhai geschenkt
        wie lange hast du knabber schon
        wie alt ist dein kuschelhai
    .after =
        woher hast du ihn
        von wem ist der
about-yusuf-toys-blocks = Es sind zweihundertzwölf Klötze. Opa hat sie aus Resten von echten Häusern gesägt.
    .asked =
        wie viele bauklötze hast du
        wie hat dein opa die klötze gemacht
        woraus sind deine klötze
        sind deine klötze was besonderes
    .after =
        wie viele klötze
        wie hat er die gemacht
about-yusuf-toys-lego = Ich habe eine große Kiste Lego, alles durcheinander. Es sollte mal eine Feuerwache sein, ist aber seit Jahren eine Burg.
    .asked =
        was baust du mit lego
        wie viel lego hast du
        welche lego sets hast du
        was ist dein bestes lego modell
    .after =
        ich liebe lego auch
        was baust du dann

about-yusuf-weather-igloo = Papa und ich haben mit meiner Brotdose Schneeziegel gemacht und im Hof gestapelt. Ich habe gerade so reingepasst, bis auf die Füße.
    .asked =
        wie hast du dein iglu gebaut
        hast du in dein iglu gepasst
        wie groß war dein iglu
        wo hast du das iglu gebaut
    .after =
        ein iglu
        wie hast du das gebaut
about-yusuf-weather-pool = Das Freibad hat eine lange Rutsche mit Kurven. Das Wasser ist zehn Sekunden eiskalt und dann genau richtig.
    .asked =
        wie ist das freibad
        hat das freibad eine rutsche
        ist das freibad kalt
        magst du wasserrutschen
    .after =
        ist das kalt
        gibt es da eine rutsche
about-yusuf-weather-storms = Gewitter mag ich, von drinnen. Elif und ich zählen zwischen Blitz und Donner.
    .asked =
        magst du gewitter
        hast du angst vor donner
        magst du blitze
        was machst du bei gewitter

about-yusuf-bedtime-early = Ich finde acht auch zu früh. Ich habe Mama sogar eine Tabelle dazu gemacht, hat aber nichts genützt.
    .asked =
        ist acht nicht zu früh fürs bett
        willst du länger aufbleiben
        findest du deine schlafenszeit gut
        warum gehst du so früh ins bett
    .after =
        das ist früh
        ich gehe später ins bett
about-yusuf-bedtime-awake = Im Bett geht mein Kopf den ganzen Tag noch mal durch. Dann laufe ich in Gedanken durch eine Burg, bis ich einschlafe.
    .asked =
        warum kannst du nicht einschlafen
        was machst du wenn du nicht schlafen kannst
        woran denkst du im bett
        was hilft dir beim einschlafen
    .after =
        warum nicht
        warum klappt das nicht
about-yusuf-bedtime-dreams = Ich träume oft, dass ich durch die Luft schwimme, unsere Straße entlang. In schlechten Träumen kommt meistens der Keller vor.
    .asked =
        wovon träumst du nachts
        hast du albträume
        was war dein schönster traum
        erinnerst du dich an deine träume

about-yusuf-way_to_school-bus = Es ist ein ganz normaler Stadtbus, und ich fahre ohne Mama oder Papa. Die Fahrkarte hängt um meinen Hals.
    .asked =
        fährst du allein mit dem bus
        ist das ein schulbus
        bringt deine mama dich zur schule
        brauchst du eine fahrkarte
    .after =
        ganz allein
        ohne eltern
about-yusuf-way_to_school-others = Aus meiner Klasse fährt nur Hana mit meinem Bus. Sie steigt eine Haltestelle nach mir ein.
    .asked =
        fährt tessa in deinem bus
        wer fährt noch mit deinem bus
        fährt finn in deinem bus
        wo steigt hana ein
    .after =
        wer fährt noch mit
        fährt tessa auch mit
about-yusuf-way_to_school-missed = Einmal habe ich den Bus verpasst, weil ich einem Bagger zugeguckt habe. Es war ein richtig guter Bagger.
    .asked =
        hast du mal den bus verpasst
        kommst du manchmal zu spät zur schule
        was ist wenn du den bus verpasst
        bist du immer pünktlich
    .after =
        schon mal verpasst
        kommst du mal zu spät

about-yusuf-joke-explain = Der Taucher steckt in Metall, wie Bohnen in der Dose. Darum hält der Hai ihn für Dosenessen.
    .asked =
        erklär den haiwitz
        warum essen aus der dose
        was bedeutet der witz mit dem taucher
        ich verstehe den haiwitz nicht
    .after =
        verstehe ich nicht
        was soll das heißen
about-yusuf-joke-from = Meine Witze habe ich von Papas Zetteln. Ich erzähle nur die guten weiter, darum sind es nicht viele.
    .asked =
        woher hast du deine witze
        wer hat dir den witz erzählt
        denkst du dir witze selbst aus
        wie viele witze kennst du
    .after =
        hast du dir den ausgedacht
        von wem ist der

about-yusuf-crush-marry = Vielleicht heirate ich, wenn ich ganz alt bin, so dreißig. Es müsste jemand sein, der Rutschen mag.
    .asked =
        willst du mal heiraten
        willst du später kinder
        wen willst du heiraten
        willst du später mal eine freundin
    .after =
        und später
        vielleicht irgendwann

about-yusuf-languages-tourist = Ich spreche langsam Türkisch und verwechsle die Endungen. Einmal habe ich Oma erzählt, ich hätte den Strand gegessen.
    .asked =
        warum klingst du wie ein tourist
        machst du fehler auf türkisch
        ist türkisch schwer
        warum sagt oma du klingst wie ein tourist
    .after =
        warum tourist
        ist das schwer
about-yusuf-languages-words = Danke heißt teşekkürler, und Freund heißt arkadaş. Hai heißt köpekbalığı, das bedeutet Hundefisch!
    .asked =
        bring mir türkisch bei
        was heißt danke auf türkisch
        was heißt hai auf türkisch
        was heißt freund auf türkisch
    .after =
        bring mir ein wort bei
        sag noch ein wort
about-yusuf-languages-count = Eins bis fünf heißt bir, iki, üç, dört, beş. So zähle ich zum Üben unsere Stufen.
    .asked =
        kannst du auf türkisch zählen
        wie heißen die zahlen auf türkisch
        zähl auf türkisch bis fünf
        was heißt eins zwei drei auf türkisch

about-yusuf-superpower-undo = Mit dem Knopf würde ich zuerst das Sackhüpfen rückgängig machen. Und dann den Kuchen, der mir runtergefallen ist.
    .asked =
        was würdest du rückgängig machen
        wofür würdest du den knopf nehmen
        was würdest du ändern wenn du zurück könntest
        welchen moment würdest du löschen
    .after =
        was denn rückgängig
        wofür
about-yusuf-superpower-water = Ich würde auf dem Meeresboden spazieren und Wracks suchen. Und mit einem Walhai Mittag essen.
    .asked =
        was würdest du machen wenn du unter wasser atmen könntest
        warum willst du unter wasser atmen
        wohin würdest du im meer gehen
        würdest du unter wasser wohnen
    .after =
        warum unter wasser
        was würdest du da machen

about-yusuf-festival-ramadan = Ramadan ist ein Monat, in dem muslimische Erwachsene tagsüber nichts essen und trinken. Wenn die Sonne untergeht, essen wir alle zusammen.
    .asked =
        was ist ramadan
        was passiert im ramadan
        was bedeutet ramadan
        wie geht ramadan
    .after =
        was ist das
        worum geht es da
about-yusuf-festival-fast = Kinder müssen nicht fasten, also esse ich ganz normal. Ich versuche nur, vor Papa nicht so laut zu knuspern.
    .asked =
        fastest du
        müssen kinder fasten
        isst du im ramadan
        ist fasten schwer für dich
    .after =
        musst du fasten
        machst du da mit
about-yusuf-festival-muslim = Wir sind Muslime. An Bayram gehe ich mit Papa in die Moschee und gucke immer hoch in die Kuppel.
    .asked =
        bist du muslim
        welche religion hast du
        gehst du in die moschee
        gehst du in die kirche
    .after =
        bist du dann muslim
        welche religion ist das
about-yusuf-festival-coins = An Bayram küsst man den Erwachsenen die Hand und kriegt Münzen und Süßes. Da lohnen sich viele Verwandte.
    .asked =
        kriegst du geschenke zum zuckerfest
        was bekommst du an bayram
        wie kriegt man die münzen
        was ist das beste am zuckerfest
    .after =
        kriegst du geschenke
        was kriegst du da
about-yusuf-festival-halloween = An Halloween und Ostern machen wir nicht viel. Aber ich war mal als Turm verkleidet und konnte den ganzen Tag nicht sitzen.
    .asked =
        magst du halloween
        feierst du ostern
        verkleidest du dich gern
        was war dein bestes kostüm

about-yusuf-chat_members-quiet = Die meisten aus der Klasse lesen nur mit und schreiben fast nie. Darum weiß ich nicht, was sie wirklich denken.
    .asked =
        was machen die anderen im chat
        warum lesen die meisten nur mit
        was denken die anderen kinder im chat
        schreibt der rest der klasse auch was
    .after =
        und der rest
        was sagen die anderen
about-yusuf-chat_members-no_adults = Wir haben den Chat selbst gemacht, und an Erwachsene hat keiner gedacht. Er war ja nur für Hausaufgaben gedacht.
    .asked =
        warum sind keine erwachsenen im chat
        warum ist herr berg nicht im chat
        warum sind keine eltern in der gruppe
        können erwachsene in den chat
    .after =
        warum keine erwachsenen
        warum nicht
about-yusuf-chat_members-without = Die drei ohne Handy fragen einfach morgens in der Schule. Das klappt anscheinend ganz gut.
    .asked =
        wie erfahren die kinder ohne handy alles
        sind die ohne handy außen vor
        was ist mit den dreien die nicht im chat sind
        verpassen die ohne handy was
    .after =
        was ist mit den dreien
        sind die außen vor
about-yusuf-chat_members-girls = Im Chat sind ungefähr halb Mädchen, halb Jungen. Alle sind aus meiner Klasse, Fremde gibt es da nicht.
    .asked =
        sind fremde im chat
        sind jungen und mädchen im chat
        kennst du alle im chat
        sind andere klassen im chat
    .after =
        kennst du die alle
        auch fremde

about-yusuf-chat_purpose-name = Er heißt „Bergs Bande“, nach unserem Lehrer. Das Gruppenbild ist ein Vulkan mit Bart.
    .asked =
        warum heißt der chat bergs bande
        was ist bergs bande
        was ist das gruppenbild
        woher hat der chat seinen namen
    .after =
        wie heißt er
        warum der name
about-yusuf-chat_purpose-admin = Ein Mädchen aus der Klasse hat den Chat eingerichtet und sich dann nie mehr gekümmert. Darum wirft da auch keiner wen raus.
    .asked =
        wer hat die gruppe eingerichtet
        kann man jemanden aus dem chat werfen
        warum passt im chat keiner auf
        kannst du tessa aus der gruppe entfernen
    .after =
        wer hat den gemacht
        warum passt keiner auf
about-yusuf-chat_purpose-rules = Ich hätte drei Regeln. Vor einem Foto fragen, nur schreiben, was man auch sagen würde, und abends ist Ruhe.
    .asked =
        welche regeln sollte ein klassenchat haben
        welche regeln würdest du noch machen
        was sind gute chatregeln
        was wären deine drei regeln
    .after =
        ihr braucht regeln
        da müssten regeln her
        welche regeln noch
about-yusuf-chat_purpose-busy = An vollen Tagen kommen so hundert Nachrichten, die meisten nachmittags. In der Hälfte steht nur Hallo.
    .asked =
        wie viele nachrichten kommen am tag
        ist im chat viel los
        wie oft wird im chat geschrieben
        wann wird am meisten geschrieben
about-yusuf-chat_purpose-mine = Vor dem Foto habe ich nicht viel geschrieben. Meistens Daumen hoch und manchmal einen Hai.
    .asked =
        hast du früher viel im chat geschrieben
        was hast du früher gepostet
        warst du im chat aktiv
        was hast du vor dem foto geschrieben
    .after =
        was schreibst du da
        schreibst du viel
about-yusuf-chat_purpose-before = Vor dem Foto war der Chat meistens albern und nett. Gezankt wurde nur über zu viele Sticker.
    .asked =
        war der chat früher nett
        wie war der chat vor dem foto
        gab es früher streit im chat
        mochtest du den chat am anfang
    .after =
        war es früher nett
        war das immer so

about-yusuf-why_stay-planned = Im Chat wird ausgemacht, wer feiert, wer wo sitzt und wer in den Park kommt. In der Schule denken dann alle, jeder weiß Bescheid.
    .asked =
        was wird im chat ausgemacht
        was würdest du ohne den chat verpassen
        was wird in der gruppe geplant
        warum ist der chat so wichtig
    .after =
        was wird ausgemacht
        was denn verpassen

about-yusuf-who_saw-creepy = Ein Bild kann auf jedem Handy sein, und von außen sieht man das nicht. Man weiß also nie, wer es kennt.
    .asked =
        warum ist es gruselig nicht zu wissen wer es gesehen hat
        kannst du rausfinden wer das foto gesehen hat
        sieht man wer das bild gespeichert hat
        zeigt die app wer das foto hat
    .after =
        warum gruselig
        kannst du das rausfinden

about-yusuf-permission-right = Ich finde, über sein eigenes Gesicht darf jeder mitbestimmen. Wer das Foto macht, dem gehört es nicht allein.
    .asked =
        gehört das foto tessa
        darf man ein foto ohne fragen posten
        muss man vor dem posten fragen
        wer bestimmt über ein foto von dir
    .after =
        sie hätte fragen müssen
        das darf man nicht
        das ist unfair
about-yusuf-permission-photos = Fotos stören mich nicht, wenn ich davon weiß. Ich stehe dabei nur gern aufrecht.
    .asked =
        lässt du dich gern fotografieren
        hasst du alle fotos von dir
        machst du selfies
        wäre ein schönes foto okay

about-yusuf-who_deletes-adults = Auch Erwachsene können nicht für andere auf Löschen drücken. Aber sie können demjenigen sagen, dass er es tun muss.
    .asked =
        kann ein lehrer ein foto löschen
        kann deine mama das bild löschen
        können erwachsene das foto entfernen
        können eltern ein foto löschen lassen
    .after =
        können erwachsene das
        und ein lehrer

about-yusuf-before_photo-talk = Tessa und ich mochten einfach verschiedene Sachen. Sie war immer bei ihrer Freundin Nina und ich immer bei Paul.
    .asked =
        warum hast du früher nicht mit tessa geredet
        mit wem hat tessa früher gespielt
        hast du mal mit tessa gespielt
        warum wart ihr keine freunde du und tessa
    .after =
        warum nicht
        warum habt ihr nicht geredet
about-yusuf-before_photo-seats = Ich sitze am Fenster, und Tessa zwei Tische hinter mir, neben Finn. Hana und Zoe haben vorn einen Tisch zusammen.
    .asked =
        wer sitzt in der klasse wo
        wo sitzt finn
        wo sitzen hana und zoe
        wer sitzt neben tessa
    .after =
        neben wem sitzt sie
        wo sitzen die anderen

about-yusuf-building_game-island = Auf meiner Insel stehen rundherum Burgen, und es gibt eine Eisenbahn für Papa. Für Elif habe ich einen Teich in Sternform gebaut.
    .asked =
        was ist auf deiner insel
        wie sieht deine insel aus
        was hast du im spiel noch gebaut
        baust du nur burgen
    .after =
        was hast du gebaut
        wie sieht deine aus
about-yusuf-building_game-girls = Hana macht im Spiel Gärten voller Katzen. Zoe baut Türen, die von allein aufgehen.
    .asked =
        was baut hana im spiel
        was baut zoe im spiel
        sind hana und zoe gut in dem spiel
        was machen hana und zoe da
    .after =
        was bauen die
        sind die gut
about-yusuf-building_game-safe = Auf die Insel und in ihren Chat kommt nur, wen man reinlässt. Sonst kann also keiner was kaputt machen.
    .asked =
        kommt tessa in den spiele chat
        können fremde in dein spiel
        kann jemand deine burg zerstören
        wer kann deine insel besuchen
        ist tessa im bauspiel
    .after =
        kommt tessa da rein
        kann da jeder rein
about-yusuf-building_game-win = Bei Blockinsel kann man nicht gewinnen oder verlieren. Man hört einfach auf, wenn es gut aussieht.
    .asked =
        wie gewinnt man das bauspiel
        hat dein spiel level
        ist blockinsel schwer
        was ist das ziel vom spiel
    .after =
        wie gewinnt man
        ist das schwer

about-yusuf-class_trip-cave = In der Höhle wachsen Steinzapfen von der Decke, und wir kriegen alle Helme. Herr Berg ist aufgeregter als wir.
    .asked =
        was gibt es in der höhle
        was macht ihr in der höhle
        warum fahrt ihr zu einer höhle
        was seht ihr beim ausflug
    .after =
        was gibt es da
        warum eine höhle
        klingt cool
about-yusuf-class_trip-dark = Fledermäuse mag ich, und in der Höhle gibt es Lampen. Ich habe Herrn Berg gefragt, die gehen nicht von allein aus.
    .asked =
        hast du angst vor der höhle
        ist die höhle dunkel
        magst du fledermäuse
        hast du angst vor fledermäusen
    .after =
        ist es da nicht dunkel
        hast du angst
about-yusuf-class_trip-sick = Hinten schaukelt es, und mein Bauch kommt durcheinander. Wenn ich die Straße sehe, geht es.
    .asked =
        warum wird dir im bus schlecht
        wirst du reisekrank
        wird dir im auto schlecht
        was hilft wenn dir im bus übel wird
    .after =
        warum wird dir schlecht
        mir wird auch schlecht
about-yusuf-class_trip-coach = Der Bus braucht ungefähr eine Stunde. Wir dürfen aussuchen, neben wem wir sitzen, darum reden alle wochenlang darüber.
    .asked =
        wie lange fährt der bus zum ausflug
        wie weit ist die höhle weg
        dürft ihr die plätze im bus aussuchen
        warum reden alle über die plätze
    .after =
        wie weit ist das
        wie lange dauert das

about-yusuf-photo_shows-mouth = Mein Mund ist offen, weil ich gerade Huch gerufen habe. Mitten im Hinfallen sieht keiner gut aus.
    .asked =
        warum ist dein mund auf dem foto offen
        hast du auf dem foto geweint
        hast du auf dem bild geschrien
        was für ein gesicht machst du auf dem foto
    .after =
        warum war er offen
        hast du geweint
about-yusuf-photo_shows-show = Ich möchte das Foto lieber keinem zeigen. Es haben schon genug Leute gesehen, ohne dass ich gefragt wurde.
    .asked =
        kann ich das foto sehen
        zeigst du mir das bild
        kannst du mir das foto schicken
        lass mich das bild sehen
    .after =
        kann ich es sehen
        zeig mal
about-yusuf-photo_shows-alone = Auf dem Foto bin nur ich, ganz aus der Nähe. Man sieht sofort, wer das ist.
    .asked =
        ist noch jemand auf dem foto
        erkennt man dich auf dem bild
        sieht man dein gesicht auf dem foto
        ist das foto eine nahaufnahme
    .after =
        nur du
        erkennt man dich

about-yusuf-my_castle-sharks = Die Haie in meinem Graben heißen Bruce, Knabber Zwei und Klaus. Sie fressen nur Algen.
    .asked =
        wie heißen die haie in deinem graben
        wie viele haie sind im burggraben
        beißen die haie im graben
        was fressen deine burghaie
    .after =
        haben die namen
        beißen die
about-yusuf-my_castle-slide = Die Rutsche geht vom höchsten Turm bis in die Küche. Wieder hoch kommt man mit einer Leiter.
    .asked =
        wohin führt die rutsche in deiner burg
        wie kommt man in deiner burg nach oben
        wie lang ist die rutsche in deiner burg
        warum hat deine burg keine treppe
    .after =
        wie kommt man hoch
        wo geht die hin
about-yusuf-my_castle-rooms = Meine Burg hat zwölf Zimmer, und eins ist ein Schwimmbad. Ein geheimes gibt es auch, hinter dem Kamin.
    .asked =
        wie viele zimmer hat deine burg
        was ist in deiner burg drin
        hat deine burg ein geheimzimmer
        wie groß ist deine burg
    .after =
        was ist da drin
        wie groß ist sie

about-yusuf-castle_plan-door = Ich habe mal alle Mauern von innen gebaut und die Tür vergessen. Ich musste mich unten durch rausgraben.
    .asked =
        hast du mal die tür vergessen
        wie kamst du aus der burg ohne tür
        warum hast du die tür vergessen
        was war mit der burgtür
    .after =
        du hast die tür vergessen
        wie kamst du raus
about-yusuf-castle_plan-nine = Acht Türme stehen außen rum, und ein großer in der Mitte ist für mich.
    .asked =
        warum neun türme
        wofür sind die neun türme
        wo stehen die neun türme
        welcher turm ist deiner
    .after =
        warum neun
        das sind viele türme

about-yusuf-homework_page-town = Die Stadt war Pompeji in Italien, vor fast zweitausend Jahren. Man hat sie wieder ausgegraben und kann darin rumlaufen.
    .asked =
        welche stadt hat der vulkan begraben
        stimmt die geschichte mit dem vulkan
        wo war der vulkan
        wann hat der vulkan die stadt begraben
    .after =
        welche stadt
        stimmt das

about-yusuf-cat_clips-biscuit = Krümel ist rund und goldbraun, wie ein Keks. Hana und ihr Opa haben sie hinter der Bäckerei gefunden.
    .asked =
        wie sieht krümel aus
        welche farbe hat hanas katze
        woher hat hana krümel
        warum heißt hanas katze krümel
    .after =
        wie sieht sie aus
        warum krümel

about-yusuf-ball_tricks-record = Mein Rekord ist elfmal hochhalten. Zwölf, wenn man den mit der Nase mitzählt.
    .asked =
        wie oft kannst du den ball hochhalten
        was ist dein rekord im hochhalten
        wie lange hältst du den ball in der luft
        wie viele ballkontakte schaffst du
    .after =
        wie oft
        was ist dein rekord
about-yusuf-ball_tricks-ball = Der Ball ist aus unserer Pausenkiste. Er ist etwas platt, da kriegt man ihn leichter aus der Hecke.
    .asked =
        ist das dein eigener ball
        wem gehört der ball
        woher hast du den ball
        bringst du einen fußball mit zur schule
    .after =
        ist das dein ball
        kriegst du ihn wieder

about-yusuf-my_lunch-raisins = Ich mag Rosinen, das sind Trauben, die im Urlaub waren. Die hebe ich mir immer bis zum Schluss auf.
    .asked =
        magst du rosinen
        warum isst du rosinen
        was ist das beste in deiner brotdose
        was isst du mittags zuletzt
    .after =
        rosinen sind eklig
        ich mag rosinen

about-yusuf-sandcastle-how = Wir haben den ganzen Tag gebraucht, mit zwei Eimern und einem Suppenlöffel. Sie hatte fünf Türme und Muscheln als Fenster.
    .asked =
        wie lange hat die sandburg gedauert
        wie sah deine sandburg aus
        wie habt ihr so eine große sandburg gebaut
        hatte die sandburg türme
    .after =
        wie lange hat das gedauert
        wie sah sie aus
about-yusuf-sandcastle-again = Ich habe ein bisschen geweint, dann hat Opa mir einen Eimer gegeben. Die neue haben wir weiter weg vom Wasser gebaut.
    .asked =
        warst du traurig als das meer die sandburg geholt hat
        habt ihr noch eine sandburg gebaut
        hast du wegen der sandburg geweint
        was habt ihr gemacht als die sandburg weg war
    .after =
        warst du traurig
        habt ihr eine neue gebaut
        oh nein

about-yusuf-grandpa_died-how = Opas Herz war lange krank. Er ist zu Hause gestorben, und Oma war bei ihm.
    .asked =
        wie ist dein opa gestorben
        war dein opa krank
        warum ist dein opa gestorben
        woran ist dein opa gestorben
    .after =
        woran ist er gestorben
        war er krank
about-yusuf-grandpa_died-ruler = Es ist ein gelber Stab aus Holz, den man auf zwei Meter ausklappt. Er liegt auf meinem Schreibtisch, und ich nehme ihn für alle Pläne.
    .asked =
        was ist ein zollstock
        benutzt du opas zollstock noch
        wo hebst du den zollstock auf
        wie sieht opas zollstock aus
    .after =
        was ist das
        benutzt du den
about-yusuf-grandpa_died-like = Opa war still, mit großen rauen Händen und einem Bleistift hinterm Ohr. Er hat nie gesagt, ich bin zu klein zum Helfen.
    .asked =
        wie war dein opa so
        war dein opa nett
        woran erinnerst du dich bei deinem opa
        wie sah dein opa aus
    .after =
        wie war er so
        war er nett
about-yusuf-grandpa_died-comfort = Danke, das ist lieb. Wenn er mir sehr fehlt, baue ich was, dann ist er ein bisschen näher.
    .after =
        das tut mir so leid
        das ist echt traurig

about-yusuf-school_play-how = Die Gucklöcher in meinem Baumkostüm waren verrutscht. Ich sollte mich im Wind wiegen und habe mich zu weit gewiegt.
    .asked =
        warum bist du von der bühne gefallen
        wie bist du beim theater gefallen
        hast du im baumkostüm nichts gesehen
        wie fällt ein baum von der bühne
    .after =
        wie bist du gefallen
        wie ist das passiert
about-yusuf-school_play-hurt = Mir ist nichts passiert, das Kostüm war fast nur Kissen. Bloß ein Ast ist abgebrochen.
    .asked =
        hast du dir beim schultheater wehgetan
        tat der sturz von der bühne weh
        war die bühne hoch
        war dein baumkostüm kaputt
    .after =
        tat das weh
        ist dir was passiert
about-yusuf-school_play-found = Paul hat mich hinter den Jacken gefunden und sich dazugesetzt. Nach einer Woche hatten alle den Baum vergessen.
    .asked =
        wer hat dich hinter den jacken gefunden
        hat dir nach dem theater jemand geholfen
        haben die leute das theater vergessen
        was war nachdem du dich versteckt hast
    .after =
        wer hat dich gefunden
        und dann
        das war gemein von denen

about-yusuf-dropped_cake-kind = Es war ein Erdbeerkuchen mit Zuckersternen, zu Elifs fünftem Geburtstag. Die obere Hälfte war sehr lecker.
    .asked =
        was für einen kuchen hast du fallen lassen
        welche sorte war der kuchen von deiner schwester
        hat der kuchen vom boden geschmeckt
        wie sah elifs kuchen aus
    .after =
        was für ein kuchen
        hat er geschmeckt
about-yusuf-dropped_cake-sister = Elif hat eine Minute geweint. Jetzt will sie ihren Kuchen jedes Jahr auf dem Boden essen.
    .asked =
        hat deine schwester wegen dem kuchen geweint
        war elif sauer wegen ihrem kuchen
        was hat deine schwester zum kuchen gesagt
        hast du elifs geburtstag verdorben
    .after =
        hat sie geweint
        war sie sauer
about-yusuf-dropped_cake-how = Ich habe auf die Kerzen geguckt statt auf den Boden und bin auf einen Luftballon getreten.
    .asked =
        wie ist dir der kuchen runtergefallen
        warum ist der kuchen gefallen
        bist du mit dem kuchen gestolpert
        wieso hast du den kuchen fallen lassen
    .after =
        wie ist das passiert
        wie kam das

about-yusuf-jam_photo-why = Ich fand es lustig, aber Elifs Lippe fing an zu zittern. Also habe ich es gelöscht, und keiner hat es je gesehen.
    .asked =
        warum hast du das marmeladenfoto gelöscht
        hast du das marmeladenfoto jemandem gezeigt
        war das marmeladenfoto lustig
        warum mochte elif das foto nicht
    .after =
        warum hast du es gelöscht
        hat es jemand gesehen
        das war nett von dir
about-yusuf-jam_photo-jam = Es war Kirschmarmelade, und Elif wollte das Glas auslecken. Sie hatte sogar welche in den Augenbrauen.
    .asked =
        warum hatte deine schwester marmelade im gesicht
        was für marmelade war das
        wie kam die marmelade in elifs gesicht
        was hat elif mit der marmelade gemacht
    .after =
        was für marmelade
        wie hat sie das geschafft

about-yusuf-paul_moved-goodbye = Paul hat mit beiden Armen aus dem Fenster gewinkt. Er hat mir seine beste Murmel geschenkt und ich ihm einen Burgplan.
    .asked =
        hast du dich von paul verabschiedet
        hat paul dir was geschenkt
        hat paul gewinkt
        was hast du paul zum abschied gegeben
    .after =
        hat er gewinkt
        habt ihr euch verabschiedet
about-yusuf-paul_moved-met = Am ersten Schultag hatte Paul sein Brot vergessen, da habe ich ihm die Hälfte von meinem gegeben. Das war's.
    .asked =
        wie hast du paul kennengelernt
        wie seid ihr freunde geworden du und paul
        wie lange kennst du paul
        seit wann bist du mit paul befreundet
    .after =
        wie habt ihr euch kennengelernt
        wie wurdet ihr freunde

about-yusuf-swim_badge-badge = Es ist das Abzeichen in Bronze, auf meinem Handtuch. Mama hatte es eilig, und es steht immer noch auf dem Kopf.
    .asked =
        welches schwimmabzeichen hast du
        ist dein abzeichen noch falsch herum
        wo ist dein schwimmabzeichen
        warum ist dein abzeichen falsch herum
    .after =
        welches abzeichen
        ist es immer noch falsch herum
about-yusuf-swim_badge-dare = Ich bin jede Woche eine Sprosse tiefer die Leiter runter, mit der Trainerin neben mir. Irgendwann sah der Ring nicht mehr so weit aus.
    .asked =
        wie hast du die angst vor dem tiefen becken besiegt
        wie hast du dich getraut zu tauchen
        hast du noch angst vor dem tiefen becken
        wer hat dir im tiefen becken geholfen
    .after =
        wie hast du das geschafft
        das war mutig

about-yusuf-cat_rescue-found = Ich habe es miauen gehört, als ich aus der Schule kam. Luna war hinter einem Fahrrad reingeschlüpft und saß ganz hinten.
    .asked =
        woher wusstest du dass die katze im keller ist
        wie wurde luna eingesperrt
        wo war luna im keller
        wie hast du die katze gefunden
    .after =
        wie kam sie da rein
        woher wusstest du das
about-yusuf-cat_rescue-okay = Luna ging es gut, sie war nur staubig und hungrig. Auf dem Rückweg ging das Licht aus, und sie hat die ganze Zeit geschnurrt.
    .asked =
        ging es der katze nach dem keller gut
        war luna verletzt
        ging das licht aus als du die katze geholt hast
        hatte luna angst im keller
    .after =
        ging es ihr gut
        ging das licht aus
        das war mutig

about-yusuf-first_phone-bread = Papa meinte, da gucke ich als Einziges nie rein. Ich dachte, das Brot klingelt!
    .asked =
        warum hat papa das handy im brotkasten versteckt
        wie hast du am geburtstag dein handy gefunden
        war das handy eine überraschung
        was dachtest du als der brotkasten geklingelt hat
    .after =
        warum im brotkasten
        das ist lustig
about-yusuf-first_phone-first = Als Erstes habe ich Oma angerufen. Als Zweites habe ich die Krümel rausgepult.
    .asked =
        was hast du zuerst mit dem handy gemacht
        wen hast du zuerst angerufen
        was war dein erster anruf
        wer bekam deine erste nachricht
    .after =
        was hast du zuerst gemacht
        wen hast du angerufen

about-yusuf-sack_race-stuck = Mein Sack war viel zu lang, und ich bin auf die Ecke getreten. Keiner hat geschubst, es ist einfach passiert.
    .asked =
        warum ist dein fuß hängen geblieben
        war dein sack zu groß
        hat dich beim sackhüpfen jemand geschubst
        woran ist dein fuß hängen geblieben
    .after =
        wie das
        woran hängen geblieben
about-yusuf-sack_race-racers = In meinem Rennen waren wir acht. Mir haben nur so fünf Hüpfer bis zum Ziel gefehlt.
    .asked =
        wie viele waren beim sackhüpfen dabei
        wie nah warst du am ziel
        hättest du fast gewonnen
        wie weit bist du vor dem sturz gekommen
    .after =
        fast gewonnen
        wie knapp war es
about-yusuf-sack_race-teacher = Herr Berg stand ganz hinten mit der Stoppuhr. Tessas Handy hat er nicht gesehen.
    .asked =
        wo war herr berg beim sackhüpfen
        hat ein lehrer gesehen wie tessa das foto gemacht hat
        wo waren die lehrer beim sportfest
        hat herr berg beim rennen das handy gesehen
    .after =
        wo war der lehrer
        hat das kein lehrer gesehen
about-yusuf-sack_race-again = Vielleicht mache ich nächstes Jahr wieder mit. Aber den Sack suche ich selbst aus, einen kurzen.
    .asked =
        würdest du noch mal sackhüpfen
        machst du nächstes jahr wieder mit
        willst du es beim sackhüpfen noch mal versuchen
        bist du beim nächsten sportfest dabei
    .after =
        würdest du es wieder machen
        versuch es nächstes jahr
about-yusuf-sack_race-prize = Wer gewinnt, kriegt nur einen Aufkleber und eine Orange. Die Orange hätte ich trotzdem gern gehabt.
    .asked =
        was war der preis beim sackhüpfen
        was hat der sieger bekommen
        gab es eine medaille für das rennen
        was konnte man beim sackhüpfen gewinnen
    .after =
        was war der preis
        was gab es zu gewinnen
about-yusuf-sack_race-same = Echt? Dann weißt du ja, wie lange es dauert, bis der Boden kommt. Hoffentlich hatte keiner eine Kamera.
    .after =
        ich bin auch mal beim rennen hingefallen
        das ist mir auch passiert
        ich bin beim sportfest mal gestürzt

about-yusuf-forgot_homework-diary = Ich habe ein Hausaufgabenheft, aber das lag ganz unten in der Tasche. Meine Hand war näher.
    .asked =
        warum hast du auf deine hand geschrieben
        hast du kein hausaufgabenheft
        schreibst du oft auf deine hand
        warum schreibst du es nicht ins heft
    .after =
        warum auf die hand
        nimm doch ein heft

about-yusuf-pillow-buzz = Auch ohne Ton brummt mein Handy. Und unter dem Kissen ist es nur näher am Ohr.
    .asked =
        warum brummt dein handy
        brummt dein handy auch auf lautlos
        wie laut brummt dein handy
        warum hast du es durchs kissen gehört
    .after =
        ist das so laut
        sogar durchs kissen

about-yusuf-pool_hour-locker = Die Spinde gehen mit einer Münze zu, und den Schlüssel trägt man am Arm. Handys sind am Becken verboten.
    .asked =
        warum tust du dein handy in den spind
        darfst du dein handy mit ans becken nehmen
        wie gehen die spinde
        sind handys im schwimmbad erlaubt
    .after =
        warum im spind
        ist es da sicher

about-yusuf-full_name-meaning = Yusuf ist Türkisch für Josef. Opa hat den Namen ausgesucht, und ich mag ihn.
    .asked =
        was bedeutet dein name
        wer hat deinen namen ausgesucht
        warum heißt du yusuf
        magst du deinen namen
about-yusuf-full_name-say = Man sagt Jussuf. Das Y klingt wie ein J.
    .asked =
        wie spricht man deinen namen
        wie spricht man yusuf aus
        wie sagt man deinen namen
        sage ich deinen namen richtig

about-yusuf-nickname-use = Sag lieber Yusuf, wenn das okay ist. Yuyu ist nur für zu Hause.
    .asked =
        darf ich dich yuyu nennen
        darf ich deinen spitznamen benutzen
        wie soll ich dich nennen
        nennen sie dich in der schule yuyu
    .after =
        darf ich dich so nennen
        hallo yuyu

about-yusuf-bike-cellar = Für mein Rad muss ich ganz hinten in den Keller. Darum warte ich meistens, bis Papa mitkommt.
    .asked =
        warum fährst du so selten rad
        warum steht dein rad im keller
        wer holt dein rad aus dem keller
        kann dein rad nicht oben stehen
    .after =
        warum nicht
        wegen dem keller
about-yusuf-bike-scooter = Ich hatte einen Roller, aber den hat Elif übernommen. Mein bester Trick auf Rädern ist Bremsen.
    .asked =
        hast du einen roller
        kannst du einen wheelie
        kannst du tricks auf dem rad
        fährst du roller
    .after =
        kannst du tricks
        und einen roller

about-yusuf-console-want = Ich hätte gern eine, aber Mama sagt, ein Bildschirm reicht. Also spare ich lieber auf Lego.
    .asked =
        willst du eine konsole
        warum hast du keine konsole
        kriegst du eine switch
        darfst du eine playstation haben
    .after =
        willst du eine
        warum nicht
about-yusuf-console-computer = Wir haben einen alten Laptop für alle und kein Tablet. Bis der an ist, kann man Toast machen.
    .asked =
        hast du einen computer
        hast du ein tablet
        hast du ein ipad
        hast du einen laptop

about-yusuf-pocket_money-saved = Ich habe sechsundzwanzig Münzen in einem Marmeladenglas. Das reicht für einen Turm und eine halbe Zugbrücke.
    .asked =
        wie viel hast du gespart
        wie viel geld hast du
        wo hebst du dein geld auf
        wie viel fehlt noch für die legoburg
    .after =
        wie viel hast du schon
        wie viel bis jetzt
about-yusuf-pocket_money-machine = Ich nehme immer die sauren Apfelschnüre, Nummer vierzehn. Schwimmen macht so hungrig.
    .asked =
        was kaufst du am automaten
        wofür gibst du dein taschengeld aus
        was holst du dir im schwimmbad
        was kaufst du nach dem schwimmen
    .after =
        was kaufst du da
        welche süßigkeiten

about-yusuf-grades-clever = Bei manchen Sachen bin ich schlau, zum Beispiel wie was zusammenpasst. Am meisten weiß aber Zoe.
    .asked =
        bist du schlau
        bist du der beste in der klasse
        wer ist am schlausten in deiner klasse
        bist du klug
    .after =
        bist du klassenbester
        du bist bestimmt schlau
about-yusuf-grades-tests = Vor Tests kriege ich feuchte Hände. Nach der ersten Aufgabe geht es dann.
    .asked =
        magst du tests
        bist du vor arbeiten aufgeregt
        schreibt ihr viele tests
        bist du gut in klassenarbeiten

about-yusuf-liking_school-best = Am schönsten ist es, wenn Herr Berg freitags vorliest. Dann sind alle still, und keiner muss was können.
    .asked =
        was ist das beste an der schule
        was ist dein liebster teil vom schultag
        was magst du in der schule am meisten
        welcher schultag ist der beste
    .after =
        was ist das beste
        was magst du am meisten

about-yusuf-swimming-strokes = Ich kann Kraul, Brust und Rücken. Mein Schmetterling sieht eher aus wie eine Motte in der Badewanne.
    .asked =
        welche schwimmarten kannst du
        kannst du schmetterling
        kannst du rückenschwimmen
        kannst du brustschwimmen
    .after =
        welche arten
        kannst du rücken
about-yusuf-swimming-far = Ich schaffe zwanzig Bahnen ohne Pause. Danach sind meine Arme wie Spaghetti.
    .asked =
        wie weit kannst du schwimmen
        wie viele bahnen schaffst du
        wie lange kannst du schwimmen
        was war deine längste strecke
    .after =
        wie weit
        wie viele bahnen
about-yusuf-swimming-board = Ich springe vom Einer. Auf dem Turm war ich einmal, habe die Aussicht genossen und die Leiter runter genommen.
    .asked =
        bist du mal vom turm gesprungen
        magst du sprungbretter
        springst du gern ins becken
        traust du dich vom dreier
about-yusuf-swimming-same = Du auch? Dann kennst du das, wenn man sich abstößt und einfach gleitet. Das ist das Schönste.
    .after =
        ich schwimme auch gern
        ich kann auch schwimmen
        ich gehe auch schwimmen

about-yusuf-cooking-eggs = Das heißt Menemen. Man brät Tomaten und Paprika und rührt Eier rein, und beim Herd ist Mama dabei.
    .asked =
        wie machst du eier mit tomaten
        wie heißt dein eiergericht
        darfst du an den herd
        was ist menemen
    .after =
        wie macht man das
        ganz allein

about-yusuf-drink-ayran = Ayran schmeckt wie kalter, flüssiger, salziger Joghurt. Klingt komisch, aber an heißen Tagen gibt es nichts Besseres.
    .asked =
        wie schmeckt ayran
        ist ayran lecker
        ist ayran salzig
        warum magst du ayran
    .after =
        klingt eklig
        schmeckt das
        mit salz
about-yusuf-drink-tea = Tee kriege ich in einem winzigen Glas, mit ganz viel Wasser drin. Milch mag ich auch, aber Kaffee riecht wie verbrannter Toast.
    .asked =
        trinkst du tee
        magst du milch
        magst du kaffee
        kennst du türkischen tee

about-yusuf-videos-falling = Ich frage mich immer, ob sich der wehgetan hat und ob er gefilmt werden wollte. Dann ist es nicht mehr lustig.
    .asked =
        warum klickst du hinfallvideos weg
        magst du keine pannenvideos
        sind hinfallvideos lustig
        guckst du prank videos
    .after =
        warum klickst du die weg
        die sind doch lustig
about-yusuf-videos-famous = Die berühmten YouTuber kenne ich von meinen Cousins. Die schreien mir zu viel, da bleibe ich bei meinem Lehm-Mann.
    .asked =
        guckst du mrbeast
        magst du gaming youtuber
        guckst du streamer
        kennst du berühmte youtuber

about-yusuf-collecting-from = Zwei Haizähne sind aus dem Laden vom Aquarium. Den großen schwarzen hat Opa mir geschenkt, und echt sind alle.
    .asked =
        woher hast du deine haizähne
        hast du die haizähne selbst gefunden
        wer hat dir die haizähne geschenkt
        sind deine haizähne echt
    .after =
        woher hast du die
        sind die echt
about-yusuf-collecting-size = Der größte ist so lang wie mein Daumen und noch etwas scharf. Sie wohnen in einer Schachtel mit Watte.
    .asked =
        wie groß sind deine haizähne
        sind die haizähne scharf
        wo hebst du deine haizähne auf
        wie sieht dein größter zahn aus
    .after =
        wie groß sind die
        sind die scharf
about-yusuf-collecting-pokemon = Mit Pokémon kenne ich mich kaum aus. Aber es gibt einen Hai, der heißt Tohaido, also ist das mein liebstes.
    .asked =
        magst du pokemon
        was ist dein lieblingspokemon
        magst du pikachu
        spielst du pokemon

about-yusuf-hero-superheroes = Ich mag Superhelden, die ihre Sachen selbst bauen, wie Spider-Man und Batman. Sie sollen nur nicht dauernd Häuser kaputt machen.
    .asked =
        magst du spiderman
        magst du batman
        magst du marvel
        marvel oder dc
        magst du die avengers
    .after =
        und spiderman
        und batman
about-yusuf-hero-houses = Opa hat ungefähr vierzig Häuser gebaut, und an einem fährt mein Bus vorbei. Ich gucke immer, ob es ihm gut geht.
    .asked =
        wie viele häuser hat dein opa gebaut
        hast du opas häuser gesehen
        stehen opas häuser noch
        wo sind die häuser von deinem opa
    .after =
        wie viele häuser
        hast du die gesehen

about-yusuf-who_tessa-tall = Tessa ist ungefähr einen Kopf größer als ich. Viele halten sie für zwölf.
    .asked =
        wie groß ist tessa
        ist tessa größer als du
        überragt tessa dich
        sieht tessa älter aus
    .after =
        wie groß ist sie
        ist sie größer als du
about-yusuf-who_tessa-strong = Tessa ist fit vom vielen Tanzen und rennt schnell. Wer stärker ist, weiß ich nicht, und ich will es auch nicht rausfinden.
    .asked =
        ist tessa stark
        ist tessa stärker als du
        ist tessa sportlich
        ist tessa schnell
    .after =
        ist sie stark
        ist sie stärker als du
about-yusuf-who_tessa-popular = Alle kennen Tessa, man kann sie kaum übersehen. Aber ich glaube, oft eingeladen wird sie nicht.
    .asked =
        ist tessa beliebt
        mögen die anderen tessa
        gehört tessa zu den coolen
        mögen alle tessa
    .after =
        ist sie beliebt
        mögen die anderen sie
about-yusuf-who_tessa-friends = Tessas beste Freundin war Nina, aber die hat die Schule gewechselt. Seitdem war sie meistens bei Finn.
    .asked =
        hat tessa freunde
        wer ist tessas beste freundin
        wer sind tessas freunde
        mit wem hängt tessa rum
    .after =
        hat sie freunde
        wer sind ihre freunde
about-yusuf-who_tessa-nina = Nina war bis zum Herbst in unserer Klasse. Sie und Tessa haben sich in jeder Pause Tänze ausgedacht.
    .asked =
        wer ist nina
        kanntest du nina
        war nina in deiner klasse
        wie war nina so
about-yusuf-who_tessa-siblings = Tessa hat einen großen Bruder, der ist sechzehn. Ich habe ihn immer nur mit Kopfhörern gesehen.
    .asked =
        hat tessa geschwister
        hat tessa einen bruder
        hat tessa eine schwester
        ist tessa einzelkind
    .after =
        hat sie geschwister
        hat sie einen bruder
about-yusuf-who_tessa-pets = Ich glaube, Tessa hat zwei Goldfische. Sie hat mal in der Klasse erzählt, dass sie einen Hund wollte.
    .asked =
        hat tessa ein haustier
        hat tessa einen hund
        mag tessa tiere
        welche haustiere hat tessa
    .after =
        hat sie haustiere
        hat sie ein tier
about-yusuf-who_tessa-parents = Tessas Eltern haben ein feines Restaurant mit weißen Tischdecken. Sie arbeiten viel, und ich habe sie noch nie getroffen.
    .asked =
        kennst du tessas eltern
        wie sind tessas eltern
        warst du mal in tessas restaurant
        was für ein restaurant haben tessas eltern
    .after =
        was für ein restaurant
        kennst du ihre eltern
about-yusuf-who_tessa-home = Tessa wohnt über dem Restaurant von ihren Eltern, am anderen Ende der Stadt. Da war ich noch nie.
    .asked =
        wo wohnt tessa
        wohnt tessa in deiner nähe
        warst du mal bei tessa
        ist tessa deine nachbarin
    .after =
        wo wohnt sie
        wohnt sie in deiner nähe
about-yusuf-who_tessa-dancing = Tessa liebt Tanzen und kann es richtig gut. Sie kann sogar Spagat.
    .asked =
        kann tessa gut tanzen
        was sind tessas hobbys
        was kann tessa gut
        was mag tessa
    .after =
        kann sie das gut
        was mag sie
about-yusuf-who_tessa-lessons = Im Unterricht ist Tessa so mittel und redet viel. Am besten ist sie bei Vorträgen vor der Klasse.
    .asked =
        ist tessa schlau
        ist tessa gut in der schule
        wie ist tessa im unterricht
        hat tessa gute noten
    .after =
        ist sie schlau
        ist sie gut in der schule
about-yusuf-who_tessa-phone = Tessa hat ein neues Handy mit lila Hülle und richtig guter Kamera. Sie hat es fast immer in der Hand.
    .asked =
        was für ein handy hat tessa
        ist tessa immer am handy
        macht tessa viele fotos
        hat tessa eine gute kamera
    .after =
        was für ein handy hat sie
        ist sie immer am handy
about-yusuf-who_tessa-hair = Tessas Pferdeschwanz ist lang und knallrot, und sie trägt fast immer Lila. Man sieht sie schon von Weitem.
    .asked =
        welche haarfarbe hat tessa
        was hat tessa an
        hat tessa lange haare
        woran erkennt man tessa
    .after =
        was trägt sie
        hat sie lange haare
about-yusuf-who_tessa-girls = Mit Hana und Zoe hatte Tessa nie viel zu tun. Sie wollte immer nur bei Nina sein.
    .asked =
        war tessa mal mit hana befreundet
        war tessa mal mit zoe befreundet
        spielt tessa mit den anderen mädchen
        sind tessa und zoe freundinnen
about-yusuf-who_tessa-club = Tessa ist in keinem Verein mit mir. Ich treffe sie immer nur in der Schule.
    .asked =
        ist tessa in deinem schwimmverein
        ist tessa im erfinder verein
        siehst du tessa außerhalb der schule
        ist tessa mit dir in einem verein

about-yusuf-who_finn-tall = Finn ist ungefähr so groß und so stark wie ich. Mit Haaren sind es zwei Zentimeter mehr.
    .asked =
        wie groß ist finn
        ist finn stark
        ist finn größer als du
        ist finn stärker als du
    .after =
        wie groß ist er
        ist er stark
about-yusuf-who_finn-tessa = Finn kam an Tessas Tisch, als ihre Freundin weg war. Verliebt sind die nicht, er fand es bei ihr einfach nie langweilig.
    .asked =
        warum hängt finn mit tessa rum
        wie sind finn und tessa freunde geworden
        ist finn in tessa verliebt
        seit wann ist finn bei tessa
    .after =
        warum ist er bei ihr
        sind die verliebt
about-yusuf-who_finn-siblings = Finn hat zwei große Brüder. Er redet dauernd von ihnen, aber ich glaube, mitmachen darf er selten.
    .asked =
        hat finn geschwister
        hat finn einen bruder
        wie ist finns familie
        ist finn einzelkind
    .after =
        hat er geschwister
        hat er brüder
about-yusuf-who_finn-pets = Finn hat eine Schildkröte, die Turbo heißt. Einmal hat er sie mitgebracht, und Turbo hat alles verschlafen.
    .asked =
        hat finn ein haustier
        wer ist turbo
        hat finn eine schildkröte
        mag finn tiere
    .after =
        hat er haustiere
        hat er ein tier
about-yusuf-who_finn-games = Finn spielt Autorennen, je schneller, desto besser. Bauen dauert ihm zu lange.
    .asked =
        was spielt finn
        spielt finn dein bauspiel
        was mag finn
        was sind finns hobbys
    .after =
        welche spiele
        spielt er dein spiel
about-yusuf-who_finn-duck = Finn ist der Klassenclown, und die meisten mögen ihn. Einmal hat er so gut gequakt, dass Herr Berg unter die Tische geguckt hat.
    .asked =
        ist finn lustig
        ist finn beliebt
        kann finn wirklich eine ente nachmachen
        ist finn der klassenclown
    .after =
        eine ente
        ist er lustig
about-yusuf-who_finn-known = Ich kenne Finn seit der Einschulung. Früher haben wir Fußballbilder getauscht, aber eng befreundet waren wir nie.
    .asked =
        wie lange kennst du finn
        warst du früher mit finn befreundet
        hast du mal mit finn gespielt
        wie war finn früher
    .after =
        wie lange kennst du ihn
        wart ihr früher freunde
about-yusuf-who_finn-home = Finn wohnt eine Woche bei seiner Mama und eine bei seinem Papa. Sein Turnbeutel ist immer beim anderen.
    .asked =
        wo wohnt finn
        wohnt finn in deiner nähe
        bei wem wohnt finn
        sind finns eltern zusammen
    .after =
        wo wohnt er
        bei wem wohnt er
about-yusuf-who_finn-friends = Finn macht mit allen Quatsch. Aber dieses Jahr war er meistens bei Tessa.
    .asked =
        hat finn noch andere freunde
        wer sind finns freunde
        wer ist finns bester freund
        sind finn und tessa befreundet
    .after =
        hat er freunde
        wer sind seine freunde
about-yusuf-who_finn-lessons = Finn meldet sich erst und denkt dann nach. Im Rechnen ist er schnell, wenn er mal still sitzt.
    .asked =
        ist finn schlau
        ist finn gut in der schule
        wie ist finn im unterricht
        wird finn oft ermahnt
    .after =
        ist er schlau
        ist er gut in der schule

about-yusuf-who_hana-quiet = Hana ist einfach schüchtern, wenn viele gucken. Aber sie kriegt alles mit.
    .asked =
        warum ist hana so still
        ist hana schüchtern
        redet hana viel
        sagt hana mal was in der klasse
    .after =
        warum ist sie still
        ist sie schüchtern
about-yusuf-who_hana-draws = Hana malt meistens ihre Katze, und die sieht aus wie zum Streicheln. Ihre Menschen sind überhaupt keine Kartoffeln.
    .asked =
        was malt hana
        malt hana besser als du
        was sind hanas hobbys
        was kann hana gut
    .after =
        was malt sie
        ist sie besser als du
about-yusuf-who_hana-headscarf = Hana ist Muslimin und trägt das Tuch gern über den Haaren. Die Farbe sucht sie selbst aus, meistens Türkis.
    .asked =
        warum trägt hana ein kopftuch
        welche farbe hat hanas kopftuch
        ist hana muslimin
        was ist ein kopftuch
    .after =
        warum ein kopftuch
        welche farbe hat es
about-yusuf-who_hana-family = Hana hat einen Babybruder, und ihr Opa wohnt bei ihnen. Ihre Hausaufgaben sind manchmal angebissen.
    .asked =
        hat hana geschwister
        mit wem wohnt hana
        wie ist hanas familie
        hat hana einen bruder
    .after =
        hat sie geschwister
        mit wem wohnt sie
about-yusuf-who_hana-pet = Hana hat eine runde Katze, die Krümel heißt und in jede Schachtel will.
    .asked =
        hat hana ein haustier
        hat hana eine katze
        mag hana tiere
        welche haustiere hat hana
    .after =
        hat sie haustiere
        hat sie ein tier
about-yusuf-who_hana-small = Hana ist die Kleinste in der Klasse und fast die Jüngste. Sie geht mir bis zu den Augenbrauen.
    .asked =
        wie groß ist hana
        ist hana klein
        ist hana die jüngste
        ist hana kleiner als du
    .after =
        wie groß ist sie
        ist sie klein
about-yusuf-who_hana-known = Ich kenne Hana seit der Einschulung. Sie wohnt eine Haltestelle weiter, aber ich war früher immer bei Paul.
    .asked =
        wie lange kennst du hana
        wohnt hana in deiner nähe
        wo wohnt hana
        warst du früher mit hana befreundet
    .after =
        wie lange kennst du sie
        wohnt sie in deiner nähe
about-yusuf-who_hana-zoe = Hana und Zoe sind seit dem Kindergarten beste Freundinnen. Zoe redet, Hana hört zu, und beide lachen viel.
    .asked =
        sind hana und zoe befreundet
        wie lange sind hana und zoe schon freundinnen
        hat hana freunde
        sind hana und zoe schwestern
    .after =
        hat sie freunde
        wer ist ihre beste freundin
about-yusuf-who_hana-popular = Keiner hat was gegen Hana, aber viele übersehen sie. Bis sie was gemalt haben wollen.
    .asked =
        ist hana beliebt
        mögen die anderen hana
        wird hana beachtet
        gehört hana zu den coolen
    .after =
        ist sie beliebt
        mögen die anderen sie
about-yusuf-who_hana-lessons = Hana weiß meistens die Antwort, aber sie meldet sich nicht. Ihre Hefte sind die schönsten der Klasse.
    .asked =
        ist hana schlau
        ist hana gut in der schule
        wie ist hana im unterricht
        hat hana gute noten
    .after =
        ist sie schlau
        ist sie gut in der schule

about-yusuf-who_zoe-robots = Zoe baut ihre Roboter aus altem Spielzeug. Der erste war eine elektrische Zahnbürste mit Augen.
    .asked =
        was für roboter baut zoe
        wie macht zoe roboter
        funktionieren zoes roboter
        was sind zoes hobbys
    .after =
        was für roboter
        echte roboter
about-yusuf-who_zoe-questions = Zoe will alles wissen, warum der Himmel blau ist und wie Schnecken schlafen. Herr Berg erlaubt ihr fünf Fragen pro Stunde.
    .asked =
        was für fragen stellt zoe
        ist zoe schlau
        warum fragt zoe so viel
        ist zoe gut in der schule
    .after =
        was für fragen
        ist sie schlau
about-yusuf-who_zoe-pencil = Zoe hat den Bleistift im Haar, falls ihr was einfällt. Manchmal sucht sie ihn ewig.
    .asked =
        warum hat zoe einen bleistift im haar
        was steckt in zoes haaren
        fällt zoes bleistift nicht raus
        wofür braucht zoe den bleistift
    .after =
        warum ein bleistift
        in den haaren
about-yusuf-who_zoe-family = Zoe hat keine Geschwister. Sie wohnt bei ihrer Mama, und ihre Tante und die große Cousine wohnen gleich drunter.
    .asked =
        hat zoe geschwister
        mit wem wohnt zoe
        wie ist zoes familie
        ist zoe einzelkind
    .after =
        hat sie geschwister
        mit wem wohnt sie
about-yusuf-who_zoe-pet = Zoe hat kein eigenes Haustier. Sie leiht sich den Kater ihrer Tante, so wie ich mir Luna.
    .asked =
        hat zoe ein haustier
        hat zoe eine katze
        mag zoe tiere
        wessen kater fährt auf dem saugroboter
    .after =
        hat sie haustiere
        hat sie ein tier
about-yusuf-who_zoe-popular = Die meisten mögen Zoe, weil sie fair ist. Cool sein ist ihr ziemlich egal.
    .asked =
        ist zoe beliebt
        hat zoe viele freunde
        mögen die anderen zoe
        hören die anderen auf zoe
    .after =
        ist sie beliebt
        hat sie freunde
about-yusuf-who_zoe-tall = Zoe ist ein winziges bisschen größer als ich. Sie sagt, vier Millimeter, ohne Haare.
    .asked =
        wie groß ist zoe
        ist zoe größer als du
        ist zoe groß
        ist zoe kleiner als du
    .after =
        wie groß ist sie
        ist sie größer als du
about-yusuf-who_zoe-known = Ich kenne Zoe seit der Einschulung. Sie schwimmt auch, aber an anderen Tagen als ich.
    .asked =
        wie lange kennst du zoe
        geht zoe mit dir schwimmen
        ist zoe in deinem schwimmverein
        warst du früher mit zoe befreundet
    .after =
        wie lange kennst du sie
        schwimmt sie auch
about-yusuf-who_zoe-space = Zoe ist verrückt nach Sternen und Planeten. Sie will später Roboter für den Mars bauen.
    .asked =
        mag zoe das weltall
        was will zoe mal werden
        worüber redet zoe
        wofür interessiert sich zoe
    .after =
        was mag sie noch
        worüber redet sie
about-yusuf-who_zoe-home = Zoe wohnt beim Park, in einer Wohnung direkt unterm Dach. Sie sagt, sie sieht vom Bett aus die Sterne.
    .asked =
        wo wohnt zoe
        wohnt zoe in deiner nähe
        wohnt zoe in einem haus
        wohnt zoe beim park
    .after =
        wo wohnt sie
        wohnt sie in deiner nähe

about-yusuf-word_clumsy-tower = Mein höchster Turm war eins sechzig. Ich musste auf einen Stuhl und durfte nicht atmen.
    .asked =
        wie hoch war dein höchster turm
        was ist dein turmrekord
        wie hoch kannst du bauen
        wie viele klötze kannst du stapeln
    .after =
        wie groß
        wie hoch

about-yusuf-word_embarrassing-station = Papa hatte vergessen, dass sein Zug da halten soll. Die Leute am Bahnsteig haben nur hinterhergeguckt, und er hat sich über Lautsprecher entschuldigt.
    .asked =
        warum ist dein papa am bahnhof vorbeigefahren
        was war als papa den bahnhof verpasst hat
        hat papa wegen dem bahnhof ärger gekriegt
        erzähl von papa und dem bahnhof
    .after =
        er ist vorbeigefahren
        und dann

about-yusuf-take_a_joke-paul = Paul hat mich Lineal genannt und ich ihn Heuhaufen. Lustig war das nur, weil wir beide gelacht haben.
    .asked =
        womit habt ihr euch aufgezogen du und paul
        wie hat paul dich genannt
        wie hat paul dich geärgert
        warum war es bei paul okay
    .after =
        womit denn
        wie hat er dich genannt

about-yusuf-word_sack_race-sports_day = Beim Sportfest gibt es auch Laufen, Weitsprung und Eierlauf. Mein Ei ist den ganzen Weg draufgeblieben.
    .asked =
        was macht ihr noch beim sportfest
        welche anderen rennen gab es
        hast du beim sportfest noch was mitgemacht
        was ist ein sportfest
    .after =
        was gibt es noch
        welche rennen noch

about-yusuf-word_likes-own = Likes sind ungefähr eine Sekunde lang schön. Mir ist lieber, jemand sagt es mir richtig.
    .asked =
        sind dir likes wichtig
        willst du likes
        kriegst du gern likes
        zählst du deine likes
    .after =
        sind dir die wichtig
        willst du welche

about-yusuf-word_sticker-shark = Mein Hai-Sticker trägt einen Zylinder und sagt Guten Tag. Der ist gezeichnet, da musste kein Hai gefragt werden.
    .asked =
        wie sieht dein hai sticker aus
        was ist dein lieblingssticker
        was für einen hut hat der hai
        welchen sticker schickst du
    .after =
        was für ein hut
        klingt lustig

about-yusuf-word_screenshot-buttons = Bei meinem Handy sind es die Aus-Taste und die Leiser-Taste, beide auf einmal. Dann blinkt der Bildschirm.
    .asked =
        welche tasten machen einen screenshot
        was drückt man für einen screenshot
        ist ein screenshot schwer
        wie gehen screenshots auf deinem handy
    .after =
        welche tasten
        ist das schwer

about-yusuf-word_blocking-notice = Die App sagt keinem, dass er blockiert ist. Aber man kann es sich denken, wenn die Nachrichten nicht ankommen.
    .asked =
        merkt jemand wenn man ihn blockiert
        sieht man dass man blockiert ist
        kriegt man bescheid wenn man blockiert wird
        ist blockieren geheim
    .after =
        merkt sie das
        erfährt man das

about-yusuf-word_reporting-telling = Melden ist kein Petzen. Dafür ist die Fahne ja da, wie der Notknopf im Aufzug.
    .asked =
        ist melden petzen
        ist man eine petze wenn man was meldet
        darf man jemanden melden
        ist melden gemein
    .after =
        ist das nicht petzen
        darf man das

about-yusuf-word_cyberbullying-worse = Im Chat steht es geschrieben, also kann man es immer wieder lesen. Dafür kann man es aber auch jemandem zeigen.
    .asked =
        ist mobbing im internet schlimmer
        was ist an cybermobbing anders
        warum tut es im chat weh
        ist es am handy schlimmer als in der schule
    .after =
        ist das schlimmer
        was ist daran anders

about-yusuf-word_moat-bridge = Über den Graben kommt man auf der Zugbrücke. Wenn Räuber kommen, zieht man sie an Ketten hoch.
    .asked =
        was ist eine zugbrücke
        wie kommt man über den burggraben
        wie geht eine zugbrücke
        wie kommt man in eine burg
    .after =
        wie kommt man rüber
        wie kommt man rein

about-yusuf-phone_rules-why = Wir dürfen Handys mitbringen, weil viele mit dem Bus kommen. Damit man zu Hause anrufen kann, wenn der zu spät ist.
    .asked =
        warum dürft ihr handys mitbringen
        warum sind handys bei euch nicht verboten
        wozu brauchst du in der schule ein handy
        nimmst du dein handy mit zur schule
    .after =
        warum dürft ihr das
        wir dürfen das nicht

about-yusuf-chat_app-private = Eine private Nachricht ist nur zwischen zwei Leuten. Sonst kann die keiner lesen, außer einer zeigt sie her.
    .asked =
        was ist ein privater chat
        können andere private nachrichten lesen
        was ist eine private nachricht
        wer sieht eine nachricht an nur einen
    .after =
        sehen das die anderen
        was ist der unterschied
about-yusuf-chat_app-capitals = In Großbuchstaben schreiben ist wie Schreien. Es sieht laut aus, obwohl das Handy leise ist.
    .asked =
        was bedeuten großbuchstaben im chat
        warum schreiben leute alles groß
        ist alles großschreiben unhöflich
        was heißt es wenn alles groß ist
about-yusuf-chat_app-leaving = Wenn jemand die Gruppe verlässt, sehen alle einen kleinen grauen Hinweis. Zurück kommt man nur, wenn einen jemand wieder hinzufügt.
    .asked =
        was passiert wenn man eine gruppe verlässt
        kann man nach dem austreten wieder in den chat
        sieht man wenn jemand den chat verlässt
        wie kommt man zurück in eine gruppe

about-yusuf-phone_at_night-alarm = Ich hatte einen echten Wecker, aber den habe ich aufgeschraubt. Mein Handy weckt mich mit einer Zugpfeife.
    .asked =
        hast du keinen richtigen wecker
        warum ist dein handy dein wecker
        was ist dein weckton
        was weckt dich morgens
    .after =
        nimm einen richtigen wecker
        warum keinen normalen wecker

about-yusuf-inventors-when = Die Erfinder treffen sich einmal pro Woche um halb vier. Jeder darf kommen, und Zoe fehlt nie.
    .asked =
        wann ist der erfinder verein
        wer geht zum erfinder verein
        darf jeder in den erfinder verein
        ist zoe im erfinder verein
    .after =
        wer geht da hin
        wann ist das
about-yusuf-inventors-invent = Ich würde ein Kellerlicht erfinden, das anbleibt, bis man Danke sagt. Und einen Pilzfinder.
    .asked =
        was würdest du erfinden
        hast du eine idee für eine erfindung
        welche maschine würdest du bauen
        was sollte mal jemand erfinden
    .after =
        was würdest du machen
        was würdest du da bauen
about-yusuf-inventors-butter = Die Schmiermaschine war eine Spielzeugmühle mit einem Löffel dran. Sie ging gut, bis jemand schneller gestellt hat.
    .asked =
        wie ging die brotschmiermaschine
        warum hat die maschine die wand geschmiert
        woraus war die schmiermaschine
        hat die brotmaschine funktioniert
    .after =
        wie ging die
        die wand

about-yusuf-race_winner-girl = Wie die Siegerin heißt, weiß ich nicht, aber sie ist gehüpft wie ein Känguru. Die hätte mich sowieso geschlagen.
    .asked =
        wie heißt die siegerin
        kennst du das mädchen das gewonnen hat
        war die siegerin schnell
        hättest du die siegerin geschlagen
    .after =
        wie heißt sie
        kennst du sie
about-yusuf-race_winner-finish = Liegen bleiben fand ich schlimmer als weiterhüpfen. Und Opa hat immer gesagt, man baut die Mauer fertig.
    .asked =
        warum bist du noch ins ziel gehüpft
        warum bist du wieder aufgestanden
        war es schwer weiterzuhüpfen
        warum hast du beim rennen nicht aufgegeben
    .after =
        toll dass du weitergemacht hast
        das war mutig

about-yusuf-job-chores = Ich bringe den Müll runter und decke den Tisch. Der Müll sind hundertacht Stufen, hin und zurück.
    .asked =
        musst du im haushalt helfen
        hilfst du zu hause
        welche aufgaben hast du zu hause
        bringst du den müll raus
    .after =
        welche aufgaben
        stört dich das

about-yusuf-who_mr_berg-tall = Herr Berg ist so groß, dass er sich unter unseren Papierplaneten duckt. Seine Schwester nennt ihn trotzdem Kleiner.
    .asked =
        wie groß ist herr berg
        ist herr berg groß
        ist dein lehrer riesig
        hat herr berg einen spitznamen
    .after =
        wie groß ist er
        ist er groß
about-yusuf-who_mr_berg-fair = Herr Berg will immer fair sein und hat keine Lieblinge. Er hört sich immer beide Seiten an.
    .asked =
        ist herr berg fair
        hat herr berg lieblingsschüler
        ist tessa der liebling vom lehrer
        hört herr berg kindern zu
    .after =
        ist er fair
        hört er zu
about-yusuf-who_mr_berg-find = Herr Berg ist jeden Morgen früh in der Klasse, mit seinem Tee. Nach dem Unterricht bleibt er auch noch ein bisschen.
    .asked =
        wo findet man herrn berg
        wann kann man allein mit herrn berg reden
        wann kommt herr berg zur schule
        bleibt herr berg nach dem unterricht
about-yusuf-who_mr_berg-hobbies = Herr Berg wandert und sammelt Steine. Zur Schule kommt er mit dem Rad, sogar bei Regen.
    .asked =
        was sind herrn bergs hobbys
        was macht herr berg am wochenende
        wie kommt herr berg zur schule
        was mag dein lehrer
    .after =
        was mag er
        was sind seine hobbys
about-yusuf-who_mr_berg-phone = Herrn Bergs Handy ist älter als ich und hat echte Tasten. Das könnte unseren Chat gar nicht öffnen.
    .asked =
        hat herr berg ein handy
        kennt sich herr berg mit apps aus
        kann dein lehrer gut mit handys
        könnte herr berg in den chat

about-yusuf-who_mum-apps = Mama ruft mit ihrem Handy vor allem Oma an. Sie tippt mit einem Finger.
    .asked =
        kennt sich deine mama mit apps aus
        kann deine mama gut mit handys
        benutzt deine mama chats
        hat deine mama ein handy
about-yusuf-who_mum-home = Mama kommt so um fünf heim, mit Elif. Bis dahin hat die Frau von nebenan ein Ohr auf mich.
    .asked =
        wann kommt deine mama heim
        ist deine mama nach der schule da
        bist du allein zu hause
        wer passt nach der schule auf dich auf
    .after =
        wann ist sie da
        ist sie viel zu hause

about-yusuf-playground-teachers = In der Pause hat ein Lehrer Aufsicht, meistens am Tor. Die anderen sind drinnen, und vom Tor sieht man nicht alles.
    .asked =
        wo sind die lehrer in der pause
        ist ein lehrer auf dem schulhof
        wer hat pausenaufsicht
        sieht der lehrer den ganzen schulhof
    .after =
        wo sind die lehrer
        passt jemand auf
about-yusuf-playground-when = Die große Pause ist um halb elf und dauert zwanzig Minuten. Nach dem Mittagessen gibt es noch eine.
    .asked =
        wann hast du pause
        wie lange dauert die pause
        wie viele pausen habt ihr
        um wie viel uhr ist hofpause
    .after =
        wie lange ist die
        wann ist die
about-yusuf-playground-games = Die meisten spielen Fangen oder Fußball. Ich mag Verstecken am liebsten, weil ich alle Ecken kenne.
    .asked =
        was spielen die anderen in der pause
        spielst du fangen
        magst du verstecken
        was ist dein liebstes pausenspiel
    .after =
        was wird da gespielt
        was machen die anderen

about-yusuf-canteen-dinners = Man kann warmes Essen kriegen, aber ich bringe meine Brotdose mit. Man weiß nie, wo die Pilze versteckt haben.
    .asked =
        isst du das schulessen
        schmeckt das essen in der schule
        warum bringst du eine brotdose mit
        was gibt es in der mensa
    .after =
        schmeckt das essen
        warum eine brotdose

about-yusuf-park-best = Am liebsten mag ich die Holzburg. Sie ist mir schon etwas klein, aber man kann da gut zeichnen.
    .asked =
        was ist das beste im park
        was machst du gern im park
        hat der park einen spielplatz
        was ist dein lieblingsplatz im park
    .after =
        was ist das beste
        was machst du da

## Tessa

about-tessa-age-birthday = Ich habe im November Geburtstag. Letztes Mal haben wir im Restaurant gefeiert, bevor es aufgemacht hat.
    .asked =
        wann hast du geburtstag
        wann wirst du elf
        in welchem monat bist du geboren
        wie hast du geburtstag gefeiert
    .after =
        wann ist dein geburtstag
        wann bist du elf
about-tessa-age-tall = Ich bin eins achtundfünfzig. Ist super, nur auf Klassenfotos stehe ich immer hinten.
    .asked =
        wie groß bist du
        bist du gern groß
        was ist deine körpergröße
        ist es gut die größte zu sein
    .after =
        wie groß
        findest du das gut

about-tessa-family-restaurant = Es ist ein feiner Laden, mit Kerzen und winzigen Portionen. Papa kocht, und Mama kümmert sich um die Gäste.
    .asked =
        was für ein restaurant ist das
        was machen deine eltern im restaurant
        ist dein papa koch
        was gibt es in eurem restaurant
    .after =
        was für ein restaurant
        ist das schön
about-tessa-family-miss = Ich bin es gewohnt. Na ja, Montag mag ich am liebsten, da haben wir zu und alle sind oben.
    .asked =
        vermisst du deine eltern abends
        siehst du deine eltern oft
        stört es dich dass deine eltern arbeiten
        wann sind deine eltern zu hause
    .after =
        vermisst du sie
        das klingt einsam
about-tessa-family-nice = Meine Eltern sind nett, nur immer müde. Streng sind sie nicht, dafür haben sie keine Zeit.
    .asked =
        sind deine eltern nett
        sind deine eltern streng
        verstehst du dich mit deinen eltern
        schimpfen deine eltern mit dir
    .after =
        sind die nett
        sind die streng
about-tessa-family-dinner = Papa schickt mir einen Teller hoch. Den esse ich auf dem Sofa, mit meinem Handy.
    .asked =
        mit wem isst du abends
        wer macht dir abendessen
        was machst du abends
        isst du im restaurant
    .after =
        was machst du dann
        wer kocht für dich

about-tessa-siblings-name = Mein Bruder heißt Leo. Das muss man aber dreimal rufen.
    .asked =
        wie heißt dein bruder
        was ist der name von deinem bruder
        wer ist leo
        sag mir wie dein bruder heißt
    .after =
        wie heißt er
        wie ist sein name
about-tessa-siblings-get_on = Leo ist nicht gemein, er ist nur nie richtig da. Früher hat er mich huckepack getragen.
    .asked =
        verstehst du dich mit deinem bruder
        ist dein bruder nett zu dir
        spielt dein bruder mit dir
        streitest du mit deinem bruder
    .after =
        ist er nett
        magst du ihn
about-tessa-siblings-headphones = Er zockt mit seinen Freunden, den ganzen Abend. Wenn ich was will, schreibe ich ihm von nebenan.
    .asked =
        was hört dein bruder
        warum hat dein bruder immer kopfhörer auf
        was macht dein bruder den ganzen abend
        wie redest du mit deinem bruder
    .after =
        was hört er denn
        warum nicht

about-tessa-home-room = Mein Zimmer ist lila, mit einem riesigen Spiegel zum Tanzen. Es riecht immer ein bisschen nach Knoblauch.
    .asked =
        wie sieht dein zimmer aus
        hast du ein eigenes zimmer
        welche farbe hat dein zimmer
        was ist in deinem zimmer
    .after =
        wie ist dein zimmer
        hast du da ein eigenes zimmer
about-tessa-home-noise = Wach hält mich der Lärm nicht. Es klingt nur wie eine Party, auf der ich nicht bin.
    .asked =
        ist es laut über dem restaurant
        kannst du bei dem lärm schlafen
        stört dich das lachen
        wohnst du gern über einem restaurant
    .after =
        nervt das
        kannst du da schlafen

about-tessa-pets-names = Sie heißen Salz und Pfeffer. Das war Papas Idee, und keiner weiß, wer wer ist.
    .asked =
        wie heißen deine goldfische
        haben deine fische namen
        wer hat deinen goldfischen namen gegeben
        kannst du deine fische unterscheiden
    .after =
        wie heißen die
        haben die namen
about-tessa-pets-dog = Ich wollte einen großen wuscheligen Hund, der ausflippt, wenn ich komme. Aber Papa sagt, kein Hund neben der Restaurantküche.
    .asked =
        warum darfst du keinen hund haben
        was für einen hund willst du
        magst du hunde
        kriegst du mal einen hund
    .after =
        warum kein hund
        was für ein hund
about-tessa-pets-like = Die sind schon okay. Ich füttere sie jeden Tag, und manchmal tanze ich ihnen was vor.
    .asked =
        magst du deine goldfische
        wer füttert deine fische
        redest du mit deinen goldfischen
        sind goldfische langweilig
    .after =
        magst du sie
        goldfische sind doch schön

about-tessa-hobbies-style = Meistens Hip-Hop, und Sachen, die ich selbst erfinde. Ballett hatte ich mal, das war mir zu langsam.
    .asked =
        was für tänze machst du
        machst du ballett
        tanzt du hip hop
        welchen stil tanzt du
    .after =
        was für tänze
        welcher stil
about-tessa-hobbies-who_sees = Einen Tanz habe ich mal in den Klassenchat gestellt, und keiner hat was geschrieben. Der Rest ist nur auf meinem Handy.
    .asked =
        wer guckt deine tanzvideos
        postest du deine tänze
        sind deine tänze auf tiktok
        kann ich deine tänze sehen
    .after =
        wer sieht die
        postest du die
about-tessa-hobbies-tries = Ich habe bei der Drehung immer gewackelt. Die anderen neununddreißig habe ich gelöscht, die kriegt keiner zu sehen.
    .asked =
        warum hat der tanz vierzig versuche gebraucht
        was ist mit den schlechten versuchen
        fällst du beim tanzen mal hin
        behältst du die videos die schiefgehen
    .after =
        warum vierzig
        vierzig versuche

about-tessa-sport-class = Ich tanze, seit ich fünf bin. Ich hatte einen Kurs, aber jetzt hat keiner Zeit, mich zu fahren.
    .asked =
        gehst du in einen tanzkurs
        wie lange tanzt du schon
        bist du in einer tanzgruppe
        wer hat dir tanzen beigebracht
    .after =
        seit wann
        hast du unterricht
about-tessa-sport-football = Fußball ist öde, man rennt nur rum und keiner klatscht. Und Schwimmen ruiniert meine Haare.
    .asked =
        magst du fußball
        schwimmst du gern
        spielst du fußball
        welchen sport magst du nicht

about-tessa-games-roblox = Ich spiele die mit Modenschau, wo alle über dein Outfit abstimmen. Meistens werde ich Zweite.
    .asked =
        was spielst du in roblox
        was ist dein liebstes roblox spiel
        spielst du dress to impress
        bist du gut in roblox
    .after =
        welche roblox spiele
        ich spiele auch roblox
about-tessa-games-building = Bauspiele dauern ewig. Außerdem hat mich nie einer gefragt, ob ich mitspiele.
    .asked =
        spielst du minecraft
        spielst du das bauspiel
        spielst du blockinsel
        magst du bauspiele

about-tessa-food-fancy = Papa macht so was wie Schnecken und Suppe mit Schaum drauf. Wer will denn Schaum essen?
    .asked =
        was kocht dein papa
        was für feine sachen macht dein papa
        magst du das essen von deinem papa
        welches essen hasst du
    .after =
        was für feine sachen
        was zum beispiel
about-tessa-food-sweet = Pizza ist gut, und alles mit Schokolade. Ich kriege die schiefen Nachtische aus dem Restaurant zum Frühstück.
    .asked =
        magst du pizza
        magst du schokolade
        was ist dein liebster nachtisch
        magst du eis

about-tessa-good_at-splits = Für den Spagat habe ich ein Jahr gedehnt. Jeden Abend vor dem Fernseher.
    .asked =
        wie hast du spagat gelernt
        tut spagat weh
        wie lange hast du für den spagat gebraucht
        ist spagat schwer
    .after =
        tut das weh
        wie hast du das gelernt
about-tessa-good_at-editing = Ich schneide das Video so, dass jede Bewegung auf den Takt passt. Habe ich mir selbst beigebracht.
    .asked =
        wie schneidest du videos
        wer hat dir schneiden beigebracht
        was machst du beim videoschneiden
        ist videos schneiden schwer
    .after =
        wie macht man das
        wer hat dir das gezeigt

about-tessa-worries-why = Man sieht ja, dass sie es gelesen haben. Dann denke ich, alle finden, ich bin keine Antwort wert.
    .asked =
        warum hasst du es wenn keiner antwortet
        was denkst du wenn niemand antwortet
        warum guckst du dauernd aufs handy
        wie fühlt es sich an wenn keiner zurückschreibt
    .after =
        warum
        wie fühlt sich das an
about-tessa-worries-same = Du auch? Hm. Ich dachte, das geht nur mir so.
    .after =
        das hasse ich auch
        das mache ich auch
        das kenne ich

about-tessa-excuse-why_him = Er ist halt vor mir hingefallen. Es hätte eigentlich jeder sein können.
    .asked =
        warum yusuf und kein anderer
        warum hast du yusuf ausgesucht
        hättest du auch andere gepostet
        liegt es an yusuf
    .after =
        warum er
        aber warum yusuf
about-tessa-excuse-normal = Normale Sachen halt, mein Essen, einen Tanz oder wer sich treffen will. Das steht dann einfach so da.
    .asked =
        was für normale sachen postest du
        was hast du vor dem foto gepostet
        was schreibst du worauf keiner antwortet
        was postest du sonst
    .after =
        was für normale sachen
        was zum beispiel
about-tessa-excuse-swap = Wenn das ein Foto von mir wäre? Ich würde ein Jahr im Bett bleiben wollen. Die Frage mag ich nicht.
    .asked =
        wie fändest du es wenn es dein foto wäre
        was wäre wenn jemand ein foto von dir postet
        fändest du es gut wenn man das mit dir macht
        stell dir vor du wärst auf dem bild
    .after =
        und wenn du das wärst
        wie würdest du dich fühlen
about-tessa-excuse-no_reason = Ich habe nicht gesagt, dass es ein guter Grund ist. Du hast gefragt, warum, und darum halt.
    .after =
        das ist kein grund
        das ist keine entschuldigung
        das ist unfair für ihn
about-tessa-excuse-likes = Likes sind keine Freunde, weiß ich selbst. Aber wenn das Handy brummt, fühlt es sich kurz so an.
    .asked =
        sind likes dasselbe wie freunde
        machen likes dich glücklich
        heißen likes dass man dich mag
        sind likes das wirklich wert
    .after =
        likes sind keine freunde
        das sind keine echten freunde
about-tessa-excuse-other_way = Vielleicht könnte ich jemanden in der Schule direkt fragen. Aber dann kann der mir auch direkt Nein sagen.
    .asked =
        kannst du nicht anders aufmerksamkeit kriegen
        warum redest du nicht einfach mit den leuten
        warum fragst du keinen ob er spielen will
        hast du versucht in der schule freunde zu finden
    .after =
        rede doch mit ihnen
        das geht auch anders
about-tessa-excuse-screen = Auf dem Bildschirm sieht man kein Gesicht. Das macht es viel zu leicht.
    .asked =
        ist gemein sein online leichter
        warum ist es am handy anders
        denkst du daran wer das liest
        stellst du dir vor wie yusuf das liest

about-tessa-wishes-famous = Ich wäre eine berühmte Tänzerin, auf einer riesigen Bühne. Tausende Leute, und alle sind wegen mir da.
    .asked =
        wofür willst du berühmt sein
        warum willst du berühmt werden
        wärst du gern ein star
        willst du influencerin werden
    .after =
        berühmt wofür
        warum berühmt
about-tessa-wishes-first = Es müsste gar nicht viel sein. Einfach Hallo, was machst du.
    .asked =
        was soll dir jemand schreiben
        welche nachricht hättest du gern
        wer soll dir zuerst schreiben
        was würdest du gern auf dem handy lesen
    .after =
        was denn schreiben
        ich würde dir schreiben

about-tessa-phone-hours = So vier Stunden am Tag, glaube ich. Manchmal schlafe ich damit auf dem Gesicht ein.
    .asked =
        wie lange bist du am handy
        wie viel bildschirmzeit hast du
        bist du nachts am handy
        bist du zu viel am handy
    .after =
        wie lange
        wie viele stunden
about-tessa-phone-got = Mein Handy habe ich mit neun bekommen, damit ich unten anrufen kann. Es hat eine lila Hülle.
    .asked =
        wann hast du dein handy bekommen
        wer hat dir dein handy geschenkt
        warum hast du ein handy gekriegt
        wie sieht dein handy aus
    .after =
        seit wann
        von wem hast du es
about-tessa-phone-tiktok = Für TikTok und so bin ich noch zu jung. Ich gucke die Tänze über die Schulter von meinem Bruder.
    .asked =
        hast du tiktok
        bist du auf instagram
        wie viele follower hast du
        hast du snapchat

about-tessa-best_friend-nina = Nina hat über alle meine Witze gelacht, sogar die schlechten. Wir hatten die gleichen Haargummis.
    .asked =
        wie war nina so
        was hast du mit nina gemacht
        warum war nina deine beste freundin
        war nina nett
    .after =
        wie war sie so
        was habt ihr zusammen gemacht
about-tessa-best_friend-moved = Ninas Familie ist im Herbst in eine andere Stadt gezogen. Das war nicht wegen mir.
    .asked =
        warum hat nina die schule gewechselt
        wo ist nina hin
        wann ist nina gegangen
        ist nina weggezogen
    .after =
        warum ist sie weg
        wo ist sie hin
about-tessa-best_friend-finn = Finn ist lustig, aber Geheimnisse kann man ihm nicht erzählen. Da quakt er nur.
    .asked =
        warum ist finn nicht wie nina
        ist finn ein echter freund
        kannst du mit finn reden
        warum ist finn nicht dein bester freund
    .after =
        warum nicht dasselbe
        was ist mit finn

about-tessa-colour-hair = Ich liebe meine roten Haare, erst recht mit Lila. Mich sieht man über den ganzen Schulhof.
    .asked =
        magst du deine roten haare
        sind deine haare echt rot
        passt lila zu deinen haaren
        würdest du deine haare färben
    .after =
        magst du deine haare
        ich mag lila auch

about-tessa-music-singer = Am liebsten mag ich Dua Lipa und K-Pop. Ich kann alle Schritte und ungefähr den halben Text.
    .asked =
        wer ist deine lieblingssängerin
        was ist deine lieblingsband
        magst du k pop
        welchen popstar magst du
    .after =
        wen denn
        welche sängerin

about-tessa-school-subject = Ich mag Musik und alles, wo man vorn steht. Brüche können mir gestohlen bleiben.
    .asked =
        was ist dein lieblingsfach
        welches fach hasst du
        magst du mathe
        bist du gut in der schule
    .after =
        welche fächer magst du
        was ist dein bestes fach
about-tessa-school-berg = Herr Berg ist okay. Er hat mal gesagt, mein Vortrag war der beste der Klasse.
    .asked =
        magst du herrn berg
        ist herr berg nett zu dir
        wie ist dein lehrer so
        ist herr berg streng
    .after =
        magst du ihn
        ist er nett

about-tessa-fears-moths = Mir hing mal eine Motte im Pferdeschwanz. Ich habe so geschrien, dass ein Kellner hochkam.
    .asked =
        warum hast du angst vor motten
        ist dir mal eine motte ins haar geflogen
        was ist so schlimm an motten
        was machst du wenn du eine motte siehst
    .after =
        warum motten
        motten tun doch nichts

about-tessa-photo_shows-ask = Ich habe nicht gefragt, weil er Nein gesagt hätte. Das sagt wohl schon alles.
    .asked =
        warum hast du yusuf nicht vorher gefragt
        hätte yusuf ja gesagt
        hättest du ihn fragen sollen
        hast du daran gedacht ihn zu fragen
    .after =
        warum nicht
        du hättest fragen müssen

about-tessa-nina_left-messages = In der letzten steht nur: Bist du da. Die kann ich auswendig, so oft habe ich draufgeguckt.
    .asked =
        was hast du nina geschrieben
        was steht in deinen nachrichten an nina
        was war deine letzte nachricht an nina
        guckst du deine nachrichten an nina noch an
    .after =
        was hast du geschrieben
        was steht da drin
about-tessa-nina_left-why = Nina hat wohl neue Freundinnen. Streit hatten wir nicht, sie hat einfach aufgehört.
    .asked =
        warum schreibt nina nicht mehr
        hattet ihr streit du und nina
        hat nina neue freunde
        warum antwortet nina nicht
    .after =
        warum hat sie aufgehört
        habt ihr gestritten
about-tessa-nina_left-ring = Ich könnte sie anrufen. Aber wenn sie nicht rangeht, weiß ich es sicher.
    .asked =
        warum rufst du nina nicht an
        hast du versucht nina anzurufen
        könntest du nina besuchen
        rufst du nina mal an
    .after =
        ruf sie an
        ruf doch einfach an
about-tessa-nina_left-sad = Ja, na ja. Ist nicht so schlimm. Okay, ein bisschen schlimm ist es schon.
    .after =
        das ist traurig
        das tut mir leid
        das tut bestimmt weh

about-tessa-ice_rink-felt = Ich bin eine ganze Stunde geblieben und habe so getan, als warte ich auf wen. Mama habe ich erzählt, es war super.
    .asked =
        wie war es allein auf dem eis
        wie lange warst du auf der eisbahn
        hast du jemandem von der eisbahn erzählt
        war allein schlittschuh laufen traurig
    .after =
        wie war das
        das ist traurig
about-tessa-ice_rink-why = Keine Ahnung, warum keiner geantwortet hat. An dem Tag kamen lauter Katzenvideos, vielleicht ist es untergegangen.
    .asked =
        warum kam keiner mit aufs eis
        warum hat keiner wegen schlittschuh geantwortet
        haben sie deine nachricht zum eislaufen gesehen
        haben sie dich mit absicht ignoriert
    .after =
        warum hat keiner geantwortet
        vielleicht haben sie es nicht gesehen

about-tessa-dance_show-costume = Ich war eine Flamme, in einem roten Glitzerkostüm. Das ist jetzt zu klein, aber ich habe es noch.
    .asked =
        was hattest du bei der aufführung an
        was war deine rolle bei der aufführung
        was hast du auf der bühne getanzt
        hast du dein kostüm noch
    .after =
        was hattest du an
        was hast du getanzt
about-tessa-dance_show-nervous = Mir war schlecht, bis die Musik anfing. Dann habe ich Mama und Papa gesehen, und es war ganz leicht.
    .asked =
        warst du auf der bühne aufgeregt
        hattest du lampenfieber
        hattest du angst vor der aufführung
        wie ging es dir vor dem auftritt
    .after =
        warst du aufgeregt
        hattest du angst

about-tessa-sack_race-phone = Handys sollen in der Tasche bleiben, ich weiß. Ich hatte meins rausgeschmuggelt, um einen Tanz zu filmen.
    .asked =
        warum hattest du beim rennen dein handy
        sind handys beim sportfest erlaubt
        warum war dein handy draußen
        durftest du fotos machen
    .after =
        warum hattest du es draußen
        darf man das
about-tessa-sack_race-help = Das Foto ging einfach schneller. Als ich ans Helfen gedacht habe, stand er schon wieder.
    .asked =
        warum hast du yusuf nicht aufgeholfen
        warum hast du fotografiert statt zu helfen
        hast du daran gedacht ihm zu helfen
        hast du geguckt ob es yusuf gut geht
    .after =
        warum hast du nicht
        du hättest helfen sollen

## Finn

about-finn-age-birthday = Ich habe im Januar Geburtstag. Ich kriege zwei Kuchen, einen bei Mama und einen bei Papa.
    .asked =
        wann hast du geburtstag
        wann wirst du elf
        in welchem monat bist du geboren
        wie feierst du geburtstag
    .after =
        wann kommt das nächste level
        wann ist dein geburtstag

about-finn-family-split = Sie haben sich getrennt, als ich sechs war. Erst war das traurig, aber jetzt wird weniger gestritten.
    .asked =
        warum wohnen deine eltern nicht zusammen
        sind deine eltern geschieden
        bist du traurig dass deine eltern getrennt sind
        wann haben sich deine eltern getrennt
    .after =
        warum nicht
        ist das traurig

about-finn-siblings-names = Sie heißen Max und Jakob. Max ist fünfzehn und Jakob dreizehn, also bin ich immer Spieler drei.
    .asked =
        wie heißen deine brüder
        wie alt sind deine brüder
        bist du der jüngste
        was sind die namen deiner brüder
    .after =
        wie heißen die
        wie alt sind die
about-finn-siblings-controller = Da hat mal jemand Saft draufgekippt, seitdem zieht er nach links. Okay, das war ich.
    .asked =
        warum klemmt der controller
        was ist mit deinem controller
        kannst du mit dem schlechten controller gewinnen
        wer hat den controller kaputt gemacht
    .after =
        warum klemmt der
        das ist unfair

about-finn-home-best = Bei Mama sind der Garten und Turbo, bei Papa der große Fernseher. Ich kann mich nicht entscheiden und will auch nicht.
    .asked =
        welches zuhause magst du lieber
        bist du lieber bei mama oder papa
        hast du gern zwei zuhause
        ist es schwer mit zwei zuhause
    .after =
        wo ist es besser
        ist das schwer

about-finn-pets-age = Turbo ist zwölf, also älter als ich. Sie kann achtzig werden!
    .asked =
        wie alt ist turbo
        wie alt ist deine schildkröte
        wie alt werden schildkröten
        wie lange hast du turbo schon
    .after =
        wie alt ist sie
        seit wann hast du sie
about-finn-pets-food = Turbo frisst Löwenzahn und Salat. Für ein Blatt braucht sie einen ganzen Trickfilm.
    .asked =
        was frisst turbo
        womit fütterst du deine schildkröte
        was frisst turbo am liebsten
        wer füttert turbo
    .after =
        was frisst sie
        fütterst du sie
about-finn-pets-name = Ich habe sie Turbo genannt, um ihr Mut zu machen. Hat noch nicht geklappt.
    .asked =
        warum heißt sie turbo
        wer hat deiner schildkröte den namen gegeben
        ist turbo schnell
        ist deine schildkröte langsam
    .after =
        warum turbo
        ist sie langsam

about-finn-hobbies-cartoons = Ich mag Tom und Jerry und SpongeBob. Alles, wo einer platt wird und wieder aufploppt.
    .asked =
        welche trickfilme guckst du
        was ist dein liebster trickfilm
        magst du spongebob
        was guckst du im fernsehen
    .after =
        welche trickfilme
        was guckst du

about-finn-food-toast = Ich mache Ketchupstreifen drauf, wie eine Rennbahn. Mein Controller ist etwas käsig.
    .asked =
        was tust du auf deinen toast
        machst du den toast selbst
        wird dein controller nicht fettig
        wie magst du deinen käsetoast
    .after =
        was ist da drauf
        das liebe ich auch

about-finn-good_at-duck = Quak, quak! Man drückt die Luft in eine Backe. In echt klingt es viel besser.
    .asked =
        mach mal die ente
        wie machst du die ente
        kannst du für mich quaken
        bring mir die entenstimme bei
    .after =
        mach mal
        zeig mal
        wie geht das
about-finn-good_at-voices = Ich kann einen Roboter, eine quietschende Tür und Herrn Berg. Er findet sich ganz gut getroffen.
    .asked =
        welche stimmen kannst du noch
        kannst du herrn berg nachmachen
        wen kannst du imitieren
        wen kannst du nachmachen
    .after =
        welche stimmen noch
        was kannst du noch

about-finn-worries-next = Bei uns wird über den gelacht, der nicht mitlacht. Also habe ich gelernt, als Erster zu lachen.
    .asked =
        warum denkst du dass du als nächster dran bist
        was passiert wenn du nicht lachst
        wie läuft das bei deinen brüdern
        warum hast du angst nicht mitzulachen
    .after =
        warum wärst du dran
        was machen die dann

about-finn-games-favourite = Mario Kart ist am besten. Ich bin immer Toad und kenne jede Abkürzung.
    .asked =
        was ist dein lieblingsspiel
        spielst du mario kart
        welches rennspiel spielst du
        welche figur nimmst du
    .after =
        welche denn
        welches ist das beste
about-finn-games-others = Bei meinen Brüdern habe ich fast alles mal probiert. Aber ohne Räder oder Hüpfen wird mir langweilig.
    .asked =
        spielst du minecraft
        spielst du fortnite
        spielst du roblox
        spielst du fifa

about-finn-best_friend-since = Wir kamen im Herbst an einen Tisch. Sie ist die Erste, die mich mal als Ersten gewählt hat.
    .asked =
        wie hast du dich mit tessa angefreundet
        wie lange bist du mit tessa befreundet
        wofür wählt tessa dich
        warum bist du zu tessa gegangen
    .after =
        seit wann
        wofür wählt sie dich

about-finn-looks-freckles = Er meinte, meine Sommersprossen ergeben eine Giraffe. Es ging erst nach drei Tagen ab.
    .asked =
        was ergaben deine sommersprossen
        ging der stift wieder ab
        was hat dein bruder auf dich gemalt
        warum hat dein bruder dich angemalt
    .after =
        was kam raus
        ging das wieder ab

about-finn-future_job-tester = Man spielt ein Spiel, bevor es rauskommt, und sucht Fehler. Irgendwo gegenfahren kann ich schon super.
    .asked =
        was macht ein spieletester
        ist spiele testen ein echter beruf
        kriegen spieletester geld
        warum willst du spiele testen
    .after =
        echt jetzt
        was macht man da

about-finn-locked_out-felt = Das war richtig doof. Ich wusste nicht mal, worüber sie lachen.
    .asked =
        wie war es vor der tür
        warum hast du vor der tür mitgelacht
        warst du traurig als deine brüder dich ausgesperrt haben
        wie ging es dir beim spieleabend
    .after =
        wie war das
        das ist traurig
        warum hast du gelacht

about-finn-turbo_lost-okay = Turbo ging es gut. Sie hat die ganze Zeit geschlafen, während ich Zettel aufgehängt habe.
    .asked =
        ging es turbo gut
        war deine schildkröte verletzt
        was hat turbo unter der hecke gemacht
        hast du turbo gesucht
    .after =
        ging es ihr gut
        nur vier meter

## Hana

about-hana-family-grandpa = Opa und ich sitzen im Garten und sagen nichts. So unterhalte ich mich am liebsten.
    .asked =
        was machst du mit deinem opa
        wie ist dein opa so
        magst du deinen opa
        verbringst du viel zeit mit deinem opa
    .after =
        wie ist er so
        was macht ihr zusammen
about-hana-family-parents = Mama ist Krankenschwester, und Papa repariert Autos. Beide reden mehr als ich.
    .asked =
        was arbeiten deine eltern
        was ist deine mama von beruf
        was ist dein papa von beruf
        wie sind deine eltern so

about-hana-siblings-name = Er heißt Sami und ist neun Monate alt. Er ist jetzt schon lauter als ich.
    .asked =
        wie heißt dein bruder
        wie alt ist dein kleiner bruder
        wie heißt das baby
        wer ist sami
    .after =
        wie heißt er
        wie alt ist er
about-hana-siblings-crayons = Die roten mag er am liebsten. Ich habe sie jetzt ganz oben im Regal.
    .asked =
        welche stifte isst dein bruder
        warum isst das baby stifte
        wie schützt du deine stifte
        isst dein bruder wirklich stifte
    .after =
        echt
        das ist lustig

about-hana-home-sunflowers = Ich mag Sonnenblumen, weil sie sich ganz still zum Licht drehen. Die Kerne lasse ich den Vögeln.
    .asked =
        warum magst du sonnenblumen
        was machst du mit deinen sonnenblumen
        was ist deine lieblingsblume
        gärtnerst du gern
    .after =
        warum sonnenblumen
        ich mag sonnenblumen

about-hana-pets-looks = Krümel ist goldbraun mit weißem Kinn. Sie ist zweieinhalb.
    .asked =
        welche farbe hat krümel
        wie alt ist deine katze
        wie sieht deine katze aus
        wie alt ist krümel
    .after =
        welche farbe hat sie
        wie alt ist sie
about-hana-pets-box = Die kleinste war eine Teeschachtel. Es passte nur eine Pfote rein, aber sie sah sehr zufrieden aus.
    .asked =
        was war krümels kleinste schachtel
        welche schachteln mag deine katze
        bleibt krümel in schachteln stecken
        passt deine katze wirklich in schachteln
    .after =
        passt sie rein
        wie süß
about-hana-pets-sleeps = Krümel schläft auf meinen Füßen. Ich erzähle ihr Sachen, und sie unterbricht nie.
    .asked =
        wo schläft krümel
        schläft deine katze in deinem bett
        ist krümel verschmust
        redest du mit deiner katze
    .after =
        ist sie verschmust
        wo schläft sie

about-hana-hobbies-comics = Meine Comics handeln von Käpt'n Krümel. Sie rettet die Welt, wenn nicht gerade Mittagsschlaf ist.
    .asked =
        worum geht es in deinen comics
        wer kommt in deinen comics vor
        wie heißt dein comic
        kann ich deine comics lesen
    .after =
        worüber
        was für comics
about-hana-hobbies-paint = Ich male mit Wasserfarben. Ich mag es, wenn sie von allein ineinanderlaufen.
    .asked =
        womit malst du
        welche farben nimmst du
        malst du mit wasserfarben
        warum malst du gern
    .after =
        womit
        warum magst du das

about-hana-sport-partner = Ich spiele mit Papa im Garten. Punkte zählen wir nicht, nur wie lange der Ball oben bleibt.
    .asked =
        mit wem spielst du federball
        bist du gut in federball
        wo spielst du federball
        gewinnst du beim federball
    .after =
        mit wem
        bist du gut

about-hana-games-cats = Man zähmt sie mit Fisch und viel Warten. Sie heißen Krümel Eins bis Krümel Elf.
    .asked =
        wie zähmt man katzen im spiel
        wie heißen deine katzen im spiel
        wie hast du elf katzen gekriegt
        haben deine spielkatzen namen
    .after =
        elf katzen
        wie heißen die

about-hana-food-crunchy = Unten im Topf wird der Reis goldbraun. Das schmeckt ein bisschen wie Chips mit Butter.
    .asked =
        was ist das knusprige
        wie macht dein opa reis
        wie schmeckt der knusprige reis
        warum ist der reis knusprig
    .after =
        was für knuspriges
        schmeckt das

about-hana-good_at-notice = Leute werden kleiner, wenn sie traurig sind. Das sieht man, wenn man viel malt.
    .asked =
        wie merkst du dass jemand traurig ist
        woran erkennst du traurige leute
        wie sehen traurige menschen aus
        woher weißt du wie es anderen geht
    .after =
        wie merkst du das
        woran siehst du das

about-hana-worries-unsent = Ich lese es immer wieder, bis es doof klingt. Und dann reden alle schon über was anderes.
    .asked =
        warum schickst du deine nachrichten nicht ab
        was hält dich vom senden ab
        was passiert wenn du eine nachricht tippst
        warum löschst du was du tippst
    .after =
        warum nicht
        schick sie einfach ab

about-hana-best_friend-met = Wir kennen uns aus dem Kindergarten. Zoe hat mir vierzig Fragen gestellt, und ich habe genickt.
    .asked =
        wie hast du zoe kennengelernt
        wie lange kennst du zoe
        wie seid ihr freundinnen geworden
        seit wann ist zoe deine freundin
    .after =
        wie habt ihr euch kennengelernt
        seit wann

about-hana-clothes-why = Wir sind Muslime, und ich wollte eins wie Mama. Ich habe sieben, alle in anderen Farben.
    .asked =
        warum trägst du ein kopftuch
        musst du ein kopftuch tragen
        wie viele kopftücher hast du
        bist du muslimin
    .after =
        warum
        musst du das

about-hana-found_biscuit-name = Es war eine Keksschachtel, und sie war so winzig wie ein Krümel. Da war der Name klar.
    .asked =
        wie kam krümel zu ihrem namen
        wer hat deiner katze den namen gegeben
        in was für einer schachtel war krümel
        wer hat den namen krümel ausgesucht
    .after =
        warum der name
        was für eine schachtel

about-hana-poem-about = Es ging um eine Schnecke, und ich kann noch jedes Wort. Abends habe ich es Krümel aufgesagt, ohne Fehler.
    .asked =
        worum ging es in dem gedicht
        kannst du das gedicht noch
        hattest du das gedicht vergessen
        welches gedicht war das
    .after =
        welches gedicht
        hast du es vergessen
about-hana-poem-after = Zoe ist nach vorn gekommen und hat mich zum Platz gebracht. Keiner war gemein, aber mein Gesicht war den ganzen Tag heiß.
    .asked =
        was war nach dem gedicht
        haben sie beim gedicht gelacht
        hat dir auf der bühne jemand geholfen
        wie kamst du von der bühne
    .after =
        und dann
        haben sie gelacht
        du arme

## Zoe

about-zoe-age-mars = Der Mars braucht fast doppelt so lange um die Sonne. Man hätte also nur halb so oft Geburtstag!
    .asked =
        warum wärst du auf dem mars fünf
        wie lang ist ein jahr auf dem mars
        wie hast du dein marsalter ausgerechnet
        wie gehen marsjahre
    .after =
        warum fünf
        wie geht das

about-zoe-family-mum = Mama repariert Computer im Krankenhaus. Von ihr habe ich meinen ersten Schraubenzieher.
    .asked =
        was arbeitet deine mama
        wie ist deine mama so
        wo arbeitet deine mama
        ist deine mama nett
    .after =
        wie ist deine mama
        was arbeitet sie
about-zoe-family-dad = Mein Papa wohnt in einem anderen Land. Sonntags telefonieren wir und gucken denselben Mond an.
    .asked =
        wo ist dein papa
        hast du einen papa
        siehst du deinen papa
        warum wohnt dein papa nicht bei euch
    .after =
        was ist mit deinem papa
        und dein papa

about-zoe-siblings-cousin = Meine Cousine heißt Maya. Sie bestimmt, was ich anziehe, aber sie macht mir auch die Haare.
    .asked =
        wie heißt deine cousine
        wie ist deine cousine so
        magst du deine cousine
        wie kommandiert deine cousine dich herum
    .after =
        wie heißt sie
        magst du sie

about-zoe-home-window = Im Dach ist ein Fenster, genau über meinem Kissen. Ich habe schon sechzig Sterne gezählt, ohne aufzustehen.
    .asked =
        wie siehst du sterne vom bett aus
        hast du ein dachfenster
        wie viele sterne siehst du
        wie ist dein zimmer
    .after =
        wie das
        das klingt schön

about-zoe-pets-name = Er heißt Pluto. Er ist schwarz und so klein und rund wie der echte.
    .asked =
        wie heißt der kater deiner tante
        wie sieht der kater deiner tante aus
        welche farbe hat der kater
        wer ist pluto
    .after =
        wie heißt er
        wie sieht er aus
about-zoe-pets-vacuum = Er steigt ganz von allein auf, weil der warm ist. Ich glaube, er denkt, er lenkt.
    .asked =
        warum fährt der kater auf dem saugroboter
        fällt der kater vom saugroboter
        hast du dem kater das fahren beigebracht
        hat der kater keine angst vor dem sauger
    .after =
        fällt er runter
        das ist lustig

about-zoe-hobbies-robots = Ich habe sechs Roboter gebaut, und zwei gehen noch. Meistens fahren sie irgendwo gegen.
    .asked =
        wie viele roboter hast du gebaut
        funktionieren deine roboter
        was können deine roboter
        sind deine roboter echt
    .after =
        wie viele
        was können die
about-zoe-hobbies-planet = Mars ist mein Liebling, danach kommt Saturn. Wusstest du, dass Saturn in einer riesigen Badewanne schwimmen würde?
    .asked =
        was ist dein lieblingsplanet
        erzähl was über das weltall
        magst du das weltall
        welcher planet ist der beste
    .after =
        welchen planeten magst du
        ich mag das weltall auch
about-zoe-hobbies-aliens = Bei so vielen Sternen muss da draußen irgendwer sein. Wahrscheinlich aber nur winziger Schleim.
    .asked =
        glaubst du an außerirdische
        gibt es aliens
        gibt es leben auf dem mars
        hast du mal ein ufo gesehen

about-zoe-colour-rust = Im Staub auf dem Mars ist Eisen, und das ist gerostet wie ein altes Fahrrad. Ein ganzer rostiger Planet!
    .asked =
        warum ist der mars rostig
        wie kann ein planet rosten
        ist der mars wirklich rostig
        warum ist der mars rot
    .after =
        echt
        das wusste ich nicht

about-zoe-sport-glasses = Meine Brille bleibt im Spind. Dann sehe ich nicht, wie tief es runtergeht, das hilft.
    .asked =
        schwimmst du mit brille
        hast du angst beim reinspringen
        siehst du was im schwimmbad
        ist ins becken springen gruselig
    .after =
        hast du keine angst
        und deine brille

about-zoe-good_at-apart = Bisher einen Wecker, eine Taschenlampe und ganz viel altes Spielzeug. Eine Schraube bleibt immer übrig.
    .asked =
        was hast du auseinandergebaut
        hast du mal was kaputt gemacht
        gehen die sachen danach noch
        was hast du zuletzt zerlegt
    .after =
        was denn
        was hast du zerlegt

about-zoe-worries-dare = Ich zähle von drei runter, wie bei einer Rakete. Das klappt nicht immer, aber manchmal hebe ich ab.
    .asked =
        wie traust du dich was zu sagen
        fällt es dir schwer was zu sagen
        was hilft dir mutig zu sein
        woher nimmst du den mut
    .after =
        was hilft dir
        ist das schwer

about-zoe-best_friend-funny = Hana flüstert im Unterricht einen einzigen Satz, und ich kriege den Ärger fürs Lachen.
    .asked =
        warum ist hana lustig
        was macht hana lustiges
        ist hana wirklich lustig
        was magst du an hana
    .after =
        echt
        wie denn lustig

about-zoe-subject-five = Ich habe mal neunzehn Fragen gestellt, und wir haben die Pause verpasst. Jetzt kommen die übrigen auf eine Liste.
    .asked =
        warum nur fünf fragen
        was machst du mit deinen anderen fragen
        wie viele fragen hast du früher gestellt
        reichen fünf fragen
    .after =
        warum nur fünf
        reicht das

about-zoe-games-doors = Man versteckt einen Schalter im Boden und verbindet ihn mit der Tür. Hanas Katzen lösen die dauernd aus.
    .asked =
        wie gehen deine türen von allein auf
        wie baust du automatische türen
        funktionieren deine türen im spiel
        was baust du im spiel
    .after =
        wie geht das
        wie machst du das

about-zoe-future_job-go = Ich würde den Roboter schicken und zu Hause bleiben. Zum Mars sind es sieben Monate, und da gibt es keine Nudeln.
    .asked =
        würdest du selbst zum mars fliegen
        willst du astronautin werden
        wie lange braucht man zum mars
        würdest du ins all fliegen
    .after =
        würdest du mitfliegen
        warum nicht selbst

about-zoe-cousin_chat-helped = Meine Tante hat die Nachrichten gespeichert und ist damit zur Schule. Es hat ein paar Wochen gedauert, aber jetzt geht es meiner Cousine gut.
    .asked =
        was hat deine tante wegen der nachrichten gemacht
        geht es deiner cousine jetzt gut
        wie lange hat es bei deiner cousine gedauert
        haben die mädchen aufgehört
    .after =
        was hat deine tante gemacht
        geht es ihr jetzt gut

about-zoe-first_robot-mum = Mama war eine Minute sauer, dann wollte sie wissen, wie er geht. Ich habe ihr vom Taschengeld eine neue gekauft.
    .asked =
        war deine mama sauer wegen der zahnbürste
        gab es ärger wegen der zahnbürste
        was hat deine mama zum roboter gesagt
        hat deine mama eine neue zahnbürste
    .after =
        war sie sauer
        was hat sie gesagt

## Mr Berg

about-mr_berg-age-beard = Meinen Bart habe ich seit zwanzig Jahren. Meine Töchter haben mein Kinn noch nie gesehen.
    .asked =
        wie lange haben sie ihren bart
        warum haben sie einen bart
        würden sie den bart abrasieren
        juckt dein bart
    .after =
        siebzig
        rasieren sie ihn ab

about-mr_berg-job-best = Am schönsten ist der Moment, wenn ein Kind plötzlich etwas versteht. Am schlimmsten ist das Korrigieren am Sonntag.
    .asked =
        was ist das schönste am unterrichten
        was ist das schlimmste an ihrem beruf
        warum mögen sie montage
        ist unterrichten schwer
    .after =
        warum montag
        was ist das beste
about-mr_berg-job-strict = Streng bin ich nur bei einer Sache: wie wir miteinander umgehen. Vergessene Stifte regen mich nicht auf.
    .asked =
        sind sie streng
        schreien sie ihre klasse an
        was macht sie ärgerlich
        bist du ein netter lehrer
    .after =
        sind sie ein strenger
        schimpfen sie
about-mr_berg-job-favourite = Ich habe fünfundzwanzig Lieblinge. An manchen Tagen machen sie es mir schwerer als an anderen.
    .asked =
        wer ist ihr lieblingsschüler
        haben sie lieblinge
        mögen sie ihre klasse
        wie viele schüler hast du
    .after =
        mögen sie die kinder
        wer ist ihr liebling

about-mr_berg-family-twins = Sie heißen Ida und Nora. Ida hat eine Sommersprosse auf der Nase, das hilft sehr.
    .asked =
        wie heißen ihre zwillinge
        können sie ihre zwillinge unterscheiden
        wie heißen deine töchter
        sehen ihre zwillinge gleich aus
    .after =
        wie heißen die
        können sie sie unterscheiden
about-mr_berg-family-wife = Meine Frau ist Tierärztin. Sie sagt, eine Klasse und eine Ziegenherde sind fast dasselbe.
    .asked =
        was macht ihre frau
        ist ihre frau lehrerin
        wie ist deine frau so
        was ist ihre frau von beruf
    .after =
        und ihre frau
        ist sie auch lehrerin

about-mr_berg-siblings-tiny = Ich war ein sehr kleiner Junge und bin dann auf einen Schlag gewachsen. Heute muss sie dabei nach oben schauen.
    .asked =
        warum nennt ihre schwester sie kleiner
        waren sie als kind klein
        stört sie der name kleiner
        bist du größer als deine schwester
    .after =
        warum kleiner
        stört sie das

about-mr_berg-home-buckets = Das Dach ist an zwei Stellen undicht. Jeden Sommer will ich es flicken, aber dann regnet es ja nicht.
    .asked =
        warum brauchen sie eimer
        ist ihr dach undicht
        warum reparieren sie das dach nicht
        wofür sind die eimer
    .after =
        warum eimer
        reparieren sie doch das dach

about-mr_berg-pets-names = Sie heißen Ätna, Lava und Frau Kiesel. Frau Kiesel kommt meistens zu spät.
    .asked =
        wie heißen ihre hühner
        haben deine hühner namen
        welches huhn mögen sie am liebsten
        antworten ihre hühner
    .after =
        wie heißen die
        haben die namen
about-mr_berg-pets-eggs = Wir bekommen etwa zwei Eier am Tag. Wer da die Hausaufgaben nicht macht, habe ich nie herausgefunden.
    .asked =
        legen ihre hühner eier
        wie viele eier bekommen sie
        essen sie die eier
        warum hast du hühner
    .after =
        legen die eier
        wie viele eier

about-mr_berg-hobbies-stone = Er ist schwarz und voller Löcher und kommt vom Ätna in Italien. Ich habe ihn selbst aufgehoben, als er längst kalt war.
    .asked =
        von welchem vulkan ist ihr stein
        wie sieht ihr vulkanstein aus
        waren sie mal auf einem vulkan
        woher hast du deinen schönsten stein
    .after =
        welcher vulkan
        wie sieht er aus
about-mr_berg-hobbies-count = Ich habe etwa dreihundert Steine. Meine Frau sagt, deshalb steht das Haus schief.
    .asked =
        wie viele steine haben sie
        wo bewahren sie ihre steine auf
        wie groß ist ihre steinsammlung
        hast du viele steine
    .after =
        wie viele
        wo liegen die alle

about-mr_berg-good_at-book = Am liebsten lese ich Geschichten mit Riesen vor. Nach der Riesenstimme brauche ich eine ganze Tasse Tee.
    .asked =
        was lesen sie ihrer klasse vor
        welche stimme können sie am besten
        welches buch lesen sie am liebsten vor
        welche stimmen kannst du
    .after =
        welche stimmen
        was lesen sie vor

about-mr_berg-worries-why_quiet = Kinder denken oft, dass es schlimmer wird oder dass sie selbst schuld sind. Sie sind nie schuld.
    .asked =
        warum sagen kinder ihnen nichts
        warum verheimlichen kinder mobbing
        warum haben kinder angst es dem lehrer zu sagen
        was hält kinder vom erzählen ab
    .after =
        warum sagen sie nichts
        warum nicht

about-mr_berg-wishes-tales = Hilfe holen ist kein Petzen. Wer petzt, will jemandem Ärger machen, und wer Hilfe holt, will jemandem helfen.
    .asked =
        ist es petzen wenn man es dem lehrer sagt
        ist man eine petze wenn man zu ihnen kommt
        was ist der unterschied zwischen hilfe holen und petzen
        darf man für einen freund bescheid sagen
    .after =
        ist das nicht petzen
        und wenn sie mich petze nennen

about-mr_berg-phone-business = Wenn meine Schüler einander wehtun, geht mich das etwas an, auch abends. Am nächsten Morgen kommt es ja mit in die Schule.
    .asked =
        geht sie der klassenchat etwas an
        kann ein lehrer bei einem chat etwas tun
        kümmert sie was nach der schule passiert
        zählt es auch wenn es online passiert
    .after =
        können sie dann was tun
        ist das ihre aufgabe
about-mr_berg-phone-old = Mein Handy hat echte Tasten und kann telefonieren. Der Akku hält neun Tage.
    .asked =
        wie alt ist ihr handy
        was kann ihr handy
        warum kaufen sie kein neues handy
        hat dein handy apps
    .after =
        wie alt
        kaufen sie ein neues

about-mr_berg-subject-why = Ein Vulkan zeigt, dass der Boden unter uns noch arbeitet. Mit sechs habe ich einen im Fernsehen gesehen, und das hat mich nie losgelassen.
    .asked =
        warum mögen sie vulkane
        was ist so toll an vulkanen
        seit wann mögen sie vulkane
        wie kamst du auf vulkane
    .after =
        warum vulkane
        ich mag vulkane auch

about-mr_berg-passed_note-drawing = Sie zeigte mich als Maus mit riesiger Brille. Es war nur Papier, und ich sehe es heute noch vor mir.
    .asked =
        was war das für eine zeichnung
        was zeigte die zeichnung von ihnen
        erinnern sie sich noch an die zeichnung
        wie haben sie dich gezeichnet
    .after =
        was für eine zeichnung
        was war da drauf
about-mr_berg-passed_note-helped = Sie hat mir geglaubt und mit denen geredet, die angefangen hatten. Danach hat sie mich jeden Freitag gefragt, wie es läuft.
    .asked =
        wie hat ihre lehrerin ihnen geholfen
        was hat die lehrerin wegen der zeichnung gemacht
        hörte es auf als sie es gesagt haben
        was passierte als du es erzählt hast
    .after =
        wie hat sie geholfen
        was hat sie gemacht

about-mr_berg-foam_volcano-again = Ich habe versprochen, es im Sommer zu wiederholen, draußen. Darauf hat der Hausmeister bestanden.
    .asked =
        machen sie den vulkan noch mal
        wer hat den schaum weggeputzt
        gab es ärger wegen dem schaum
        was hat der hausmeister gesagt
    .after =
        machen sie es noch mal
        gab es ärger

## Mum

about-mum-age-knights = Ich habe gesagt, die waren gerade erst abgeschafft. Er hat es eine ganze Woche geglaubt.
    .asked =
        was haben sie yusuf über die ritter gesagt
        gab es ritter als sie klein waren
        was hast du wegen der ritter geantwortet
        haben sie über die ritter gelacht
    .after =
        was haben sie gesagt
        gab es welche

about-mum-job-like = Ich mag meine Arbeit sehr. Manche kommen wegen Hustenbonbons und wollen eigentlich nur reden.
    .asked =
        arbeiten sie gern in der apotheke
        was erzählen ihnen die leute
        was ist das schönste an deiner arbeit
        warum hören sie den leuten so viel zu
    .after =
        gefällt ihnen das
        was erzählen die
about-mum-job-hours = Ich arbeite bis halb fünf und hole dann Elif ab. Die Abende gehören den Kindern.
    .asked =
        wann haben sie feierabend
        arbeiten sie den ganzen tag
        wann kommst du heim
        haben sie zeit für ihre kinder
    .after =
        wie lange arbeiten sie
        wann sind sie zu hause

about-mum-family-names = Ich bin Aylin, mein Mann heißt Murat, und unsere Kleine heißt Elif. Sie ist fünf.
    .asked =
        wie heißt ihr mann
        wie heißt ihre tochter
        wie ist dein vorname
        wie alt ist ihre tochter
    .after =
        wie heißen die
        wie alt ist sie
about-mum-family-met = Wir haben uns natürlich im Zug kennengelernt. Ich hatte meinen Schirm vergessen, und er ist damit den ganzen Bahnsteig entlanggerannt.
    .asked =
        wie haben sie ihren mann kennengelernt
        wo haben sie yusufs papa getroffen
        wie hast du dich verliebt
        haben sie sich im zug kennengelernt
    .after =
        wie haben sie sich kennengelernt
        woher kennen sie ihn
about-mum-family-proud = Yusuf ist sanft und geduldig, und wenn ein Turm umfällt, fängt er neu an. Ich bin sehr stolz auf ihn.
    .asked =
        sind sie stolz auf yusuf
        was lieben sie an yusuf
        wie ist yusuf zu hause
        ist yusuf ein guter sohn
    .after =
        wie ist yusuf so
        sind sie stolz auf ihn

about-mum-siblings-boss = Beide sind inzwischen größer als ich. Ich sage ihnen trotzdem, dass sie eine Jacke anziehen sollen.
    .asked =
        verstehen sie sich mit ihren brüdern
        wie sind ihre brüder so
        sind sie die älteste
        kommandierst du deine brüder herum
    .after =
        wie sind die so
        verstehen sie sich

about-mum-pets-cat = Ich mag Luna sehr. Wenn ich sie sähe, müsste ich sie heimschicken, also schaue ich an die Decke.
    .asked =
        warum tun sie als sähen sie die katze nicht
        mögen sie die katze von nebenan
        wissen sie von luna
        darf luna rein
    .after =
        warum tun sie so
        mögen sie sie

about-mum-hobbies-tomatoes = Ich habe elf Pflanzen, aus Samen von meiner Mutter. Ich rede Türkisch mit ihnen, damit sie sich zu Hause fühlen.
    .asked =
        wie viele tomatenpflanzen haben sie
        reden sie mit ihren tomaten
        schmecken deine tomaten
        woher sind ihre tomaten
    .after =
        wie viele
        schmecken die

about-mum-good_at-soup = Rote Linsen, eine Zwiebel, eine Möhre und viel Zeit. Das Geheimnis ist etwas Butter mit Minze obendrauf.
    .asked =
        wie kochen sie linsensuppe
        was ist ihr suppenrezept
        was ist das geheimnis deiner suppe
        was kommt in ihre suppe
    .after =
        wie geht das rezept
        was ist da drin
about-mum-good_at-shoes = Ich schaue da nach, wo das Kind angeblich schon geguckt hat. Da ist er fast immer.
    .asked =
        wie finden sie verlorene schuhe
        wo sind die verlorenen schuhe
        was ist dein trick beim suchen
        wo tauchen die schuhe auf
    .after =
        wie machen sie das
        wo sind die

about-mum-worries-signs = Wenn etwas nicht stimmt, rührt Yusuf in der Suppe, statt zu essen. Und er erzählt nichts mehr von Burgen.
    .asked =
        woran merken sie dass yusuf traurig ist
        wie merken sie dass etwas nicht stimmt
        was macht yusuf wenn er sorgen hat
        merkst du wenn er etwas verheimlicht
    .after =
        woran merken sie das
        wie merken sie das
about-mum-worries-upset = Ich bin viel lieber mit ihm traurig, als dass er allein traurig ist. Sorgen tragen ist meine Aufgabe.
    .asked =
        wären sie traurig wenn yusuf es erzählt
        wollen sie es lieber wissen
        hören sie auch schlechte nachrichten von ihren kindern
        sollen kinder ihre eltern schonen
    .after =
        wären sie traurig
        wollen sie es wissen

about-mum-wishes-start = Ein Kind kann einfach sagen: Mama, da stimmt was nicht. Oder es schreibt einen Zettel, und der Rest kommt später.
    .asked =
        wie soll ein kind es seiner mama sagen
        was ist wenn es schwer zu sagen ist
        wie fängt man bei den eltern an
        können kinder es auch aufschreiben
    .after =
        und wenn es schwer ist
        wie fängt man an

about-mum-origin-miss = Ich vermisse meine Mutter und den Geruch vom Meer. Aber wenn ich dort bin, fehlt mir der Regen hier.
    .asked =
        vermissen sie die türkei
        würden sie zurück in die türkei ziehen
        wo fühlst du dich zu hause
        vermissen sie ihre mutter
    .after =
        vermissen sie es
        würden sie zurückgehen

about-mum-phone-why = Yusuf hat ein Handy, weil er allein Bus fährt. Seine Nachrichten lese ich nicht, aber wenn er mich bittet, schaue ich immer.
    .asked =
        warum haben sie yusuf ein handy gegeben
        lesen sie yusufs nachrichten
        kontrollierst du sein handy
        ist yusuf zu jung für ein handy
    .after =
        kontrollieren sie es
        warum hat er eins

about-mum-music-song = Mein liebstes handelt von einem Fischer und dem Mond. Mein Vater hat es beim Mauern gesungen.
    .asked =
        was ist ihr lieblingslied
        wovon handeln die türkischen lieder
        von wem hast du die lieder
        welches lied singen sie am meisten
    .after =
        welches lied
        wovon handeln die

about-mum-new_country-friend = Sie heißt Anna und kommt jeden Donnerstag zum Tee. Seilspringen können wir beide nicht mehr.
    .asked =
        wie heißt das mädchen mit dem springseil
        sehen sie das mädchen mit dem seil noch
        wer war das mädchen das dir geholfen hat
        sind sie noch mit ihr befreundet
    .after =
        wie heißt sie
        sehen sie sie noch
about-mum-new_country-language = Es hat ungefähr ein Jahr gedauert. Meine ersten Wörter waren die Reime beim Seilspringen.
    .asked =
        wie haben sie die sprache gelernt
        wie lange hat deutsch lernen gedauert
        was waren deine ersten deutschen wörter
        war die neue sprache schwer
    .after =
        wie haben sie es gelernt
        wie lange hat das gedauert

about-mum-lost_at_market-found = Es waren zehn Minuten, und sie kamen mir vor wie ein Jahr. Dann rollte eine Zitrone heraus, und ich bin ihrer Spur gefolgt.
    .asked =
        wie haben sie yusuf auf dem markt gefunden
        wie lange war yusuf weg
        wer hat yusuf unter dem stand gefunden
        woher wusstest du wo er ist
    .after =
        wie haben sie ihn gefunden
        wie lange war er weg
about-mum-lost_at_market-cross = Ich war viel zu froh, um zu schimpfen. Ich habe ihn gedrückt und alle Zitronen gekauft.
    .asked =
        waren sie auf dem markt böse auf yusuf
        haben sie geschimpft weil er weg war
        was hast du gemacht als du ihn gefunden hast
        was wurde aus den zitronen
    .after =
        waren sie böse
        was haben sie dann gemacht
