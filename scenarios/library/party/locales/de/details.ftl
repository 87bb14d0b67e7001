## Maya

about-maya-age-younger = Die meisten schätzen mich auf sieben. Dann stelle ich mich ganz gerade hin, und sie sagen acht.
    .asked =
        für wie alt halten dich die leute
        denken alle du bist sieben
        wie alt siehst du aus
        wirst du jünger geschätzt
    .after =
        wie viel jünger
        was schätzen die
about-maya-age-being_small = Klein sein nervt ein bisschen bei hohen Regalen. Dafür gewinne ich fast immer beim Verstecken.
    .asked =
        stört es dich dass du klein bist
        nervt es klein zu sein
        wärst du gern größer
        wie ist es so klein zu sein
    .after =
        nervt dich das
        klein sein ist doch okay
about-maya-age-youngest = Nur ein Junge in meiner Klasse ist jünger als ich, um zwölf Tage. Auf die zwölf Tage bin ich stolz.
    .asked =
        wer ist am jüngsten in deiner klasse
        ist jemand in der klasse jünger als du
        bist du die jüngste
        sind die anderen alle älter als du
    .after =
        wer ist jünger
        ist jemand jünger
about-maya-age-turning_ten = Ich freue mich riesig auf die Zehn. Dann darf ich allein mit dem Rad in den Park.
    .asked =
        freust du dich darauf zehn zu werden
        was darfst du mit zehn
        wärst du gern älter
        willst du endlich zehn sein
    .after =
        freust du dich
        also fast zehn
about-maya-age-girl = Ich bin ein Mädchen. Ein kleines, mit Zöpfen.
    .asked =
        bist du ein junge oder ein mädchen
        bist du ein mädchen
        bist du ein junge
        ist maya ein mädchenname
about-maya-age-born = Ich bin nachts geboren, bei Gewitter. Papa sagt, so laut war ich danach nie wieder.
    .asked =
        wie warst du als baby
        wie war es als du geboren wurdest
        warst du ein kleines baby
        warst du ein ruhiges baby
about-maya-birthday-last_present = Zum letzten Geburtstag habe ich ein dickes Buch über Wale bekommen. Es ist so schwer, dass ich es auf dem Boden lese.
    .asked =
        was hast du zum geburtstag bekommen
        was war dein bestes geburtstagsgeschenk
        was gab es zu deinem neunten geburtstag
        was war dein schönstes geschenk
    .after =
        was hast du bekommen
        was gab es letztes mal
about-maya-birthday-tower = Mein Geburtstagsturm hat für jedes Jahr einen Pfannkuchen. Letztes Mal waren es neun, und er war etwas schief.
    .asked =
        wie hoch ist dein pfannkuchenturm
        wie viele pfannkuchen hat der turm
        wie sieht dein geburtstagskuchen aus
        kriegst du eine torte zum geburtstag
    .after =
        wie viele pfannkuchen
        keine torte
about-maya-birthday-no_song = Einmal hätte ich schon gern ein Lied von der Klasse. Aber Opa singt an meinem Geburtstag, so laut wie eine ganze Klasse.
    .asked =
        wer singt an deinem geburtstag für dich
        bist du traurig dass die klasse nie singt
        ist geburtstag in den ferien blöd
        hättest du gern ein geburtstagslied
    .after =
        wie schade
        stört dich das
        das ist unfair
about-maya-birthday-star_sign = Mein Sternzeichen ist Löwe. Ich bin wohl ein sehr leiser.
    .asked =
        was ist dein sternzeichen
        welches sternzeichen hast du
        bist du löwe
        kennst du dein sternzeichen
about-maya-birthday-blue_pencils = Ich will alle in Blau, weil Blau immer zuerst leer ist. Mein brauner Stift ist noch wie neu.
    .asked =
        warum willst du nur blaue stifte
        warum wünschst du dir stifte
        willst du keine anderen farben
        wofür brauchst du blaue stifte
    .after =
        warum alle blau
        nur blau
about-maya-school-size = An meiner Schule sind ungefähr zweihundert Kinder. Erst kam sie mir riesig vor, aber jetzt kenne ich jede Ecke.
    .asked =
        wie groß ist deine schule
        wie viele kinder gehen auf deine schule
        ist deine schule klein
        gibt es viele schüler bei euch
    .after =
        ist sie groß
        wie groß ist sie
about-maya-school-library = Unsere Bücherei hat eine Leseecke mit dicken Kissen. Da ist es warm und still, und ich weiß, wo alle Walbücher stehen.
    .asked =
        wie ist eure bücherei
        warum magst du die bücherei
        was ist die leseecke
        was machst du in der bücherei
    .after =
        warum die bücherei
        was ist da so schön
about-maya-school-times = Der Unterricht fängt um neun an, und gegen drei ist Schluss. Die letzten zehn Minuten sind die längsten.
    .asked =
        wann fängt die schule an
        wann hast du schule aus
        wie lang ist dein schultag
        wann kommst du aus der schule
    .after =
        wann geht es los
        wann ist schluss
about-maya-school-uniform = Eine Schuluniform haben wir nicht. Zum Glück, die wäre bestimmt nicht gelb.
    .asked =
        trägst du eine schuluniform
        wie sieht eure uniform aus
        darfst du in der schule anziehen was du willst
        gibt es bei euch uniformen
about-maya-school-boys_girls = In meiner Klasse sind dreizehn Mädchen und elf Jungs. Es ist eine laute Klasse, aber an mir liegt das nicht.
    .asked =
        wie viele mädchen sind in deiner klasse
        wie viele jungs sind in deiner klasse
        wie ist deine klasse so
        ist deine klasse laut
    .after =
        wie viele mädchen
        wie viele jungs
about-maya-school-head = Unsere Schulleiterin ist eine große Frau mit ganz vielen Schlüsseln. Man hört sie, bevor man sie sieht.
    .asked =
        wer leitet eure schule
        ist die schulleiterin nett
        wie ist euer direktor
        kennst du die rektorin
about-maya-school-trip = Unser bester Ausflug ging in ein Museum mit einem Walskelett. Wir wurden zweimal gezählt, weil ich noch darunter stand.
    .asked =
        macht ihr ausflüge mit der schule
        was war dein bester schulausflug
        wohin ging euer klassenausflug
        warst du mal im museum
about-maya-school-next = Bis zur nächsten Schule habe ich noch etwas Zeit. Hoffentlich hat sie eine Bücherei und gute Schilder.
    .asked =
        wann kommst du auf die weiterführende schule
        freust du dich auf die neue schule
        auf welche schule gehst du danach
        hast du angst vor der fünften klasse
about-maya-school-bag = Mein Ranzen ist blau, mit einem Wal am Reißverschluss. Drinnen ist alles voller Katzenhaare.
    .asked =
        wie sieht dein ranzen aus
        was ist in deinem ranzen
        welche farbe hat dein rucksack
        was ist in deinem mäppchen
about-maya-school-trouble = Ich habe nur einmal Ärger gekriegt, weil ich unterm Tisch gelesen habe. Herr Okafor wollte wissen, ob es spannend ist.
    .asked =
        hattest du mal ärger in der schule
        musstest du mal nachsitzen
        bist du frech im unterricht
        wirst du im unterricht ermahnt
about-maya-subject-art_things = In Kunst malen, kleben und töpfern wir. Wasserfarben mag ich am liebsten, die sind schon ein bisschen wie Meer.
    .asked =
        was macht ihr in kunst
        was bastelt ihr im kunstunterricht
        magst du wasserfarben
        bastelst du gern
    .after =
        was macht ihr da
        ich mag kunst auch
about-maya-subject-science = Sachkunde mag ich, wenn es um Tiere geht. Wenn es um Kabel geht, male ich Tiere daneben.
    .asked =
        magst du sachkunde
        bist du gut in sachunterricht
        macht ihr experimente
        wie findest du sachkunde
    .after =
        und sachkunde
        was ist mit sachunterricht
about-maya-subject-writing = Geschichten schreibe ich total gern. Meine sind immer zu lang, und immer fällt jemand ins Meer.
    .asked =
        schreibst du gern
        schreibst du geschichten
        bist du gut im aufsatz
        worum geht es in deinen geschichten
    .after =
        warum deutsch
        und schreiben
about-maya-subject-geography = Ich mag alles mit Landkarten, und ich kenne alle Ozeane. Geschichte ist okay, da sind nur so viele Zahlen drin.
    .asked =
        magst du erdkunde
        magst du geschichte
        kannst du karten lesen
        kennst du die ozeane
    .after =
        und geschichte
        und erdkunde
about-maya-subject-music = Musik ist schön, wenn alle zusammen singen. Dann weiß keiner, welche Stimme meine ist.
    .asked =
        magst du den musikunterricht
        was macht ihr in musik
        bist du im schulchor
        singt ihr in der schule
    .after =
        und musik
        was ist mit musik
about-maya-subject-spelling = Meine Rechtschreibung ist okay. Buckelwal kann ich, aber bei nämlich bleibe ich immer hängen.
    .asked =
        bist du gut in rechtschreibung
        magst du diktate
        welche wörter schreibst du falsch
        hast du eine schöne schrift
about-maya-worst_subject-seven_eights = Sieben mal acht ist sechsundfünfzig! Das weiß ich nur, weil ich es beim Zähneputzen immer sehe.
    .asked =
        was ist sieben mal acht
        was ist acht mal sieben
        weißt du wie viel sieben mal acht ist
        was steht auf deinem zahnputzbecher
    .after =
        was kommt raus
        weißt du es jetzt
        hat es geholfen
about-maya-worst_subject-easy_tables = Die Zweier, Fünfer und Zehner kann ich. Die Fünfer sind am besten, dazu kann man Seil springen.
    .asked =
        welche reihen vom einmaleins kannst du
        welche reihe ist am leichtesten
        fällt dir in mathe auch was leicht
        kannst du die fünferreihe
    .after =
        und die anderen
        welche kannst du
about-maya-worst_subject-help = Papa übt Mathe mit mir, mit Schrauben und Klingeln. Das hilft, aber es dauert.
    .asked =
        wer hilft dir in mathe
        übst du mathe
        hilft dein papa dir beim rechnen
        hast du nachhilfe
    .after =
        hilft dir jemand
        du musst üben
        mathe ist schwer
about-maya-worst_subject-number = Meine Lieblingszahl ist neunundneunzig. Die sieht aus wie zwei Luftballons.
    .asked =
        was ist deine lieblingszahl
        hast du eine glückszahl
        welche zahl magst du am liebsten
        gibt es eine zahl die du magst
about-maya-worst_subject-you_like = Gut, dass jemand Mathe mag. Du rechnest, und ich male außen herum.
    .asked =
        kann ich dir in mathe helfen
        soll ich dir das einmaleins beibringen
        willst du hilfe beim rechnen
        soll ich für dich rechnen
    .after =
        ich mag mathe
        mathe ist leicht
        ich bin gut in mathe
about-maya-teacher-voices = Am besten kann Herr Okafor den Riesen aus unserem Vorlesebuch. Der ist so tief, dass die Stifte klappern.
    .asked =
        welche stimmen macht herr okafor
        welche stimme kann dein lehrer am besten
        ist dein lehrer lustig
        was liest herr okafor euch vor
    .after =
        welche stimmen
        welche ist die beste
        der klingt lustig
about-maya-teacher-beard = Seine Haare sind nicht wirklich gerutscht, das ist nur sein Witz. Er hat eine Glatze und einen schwarzen Bart.
    .asked =
        sind herrn okafors haare echt gerutscht
        hat dein lehrer eine glatze
        welche farbe hat sein bart
        warum hat dein lehrer keine haare
    .after =
        wirklich
        hat er eine glatze
        das geht doch gar nicht
about-maya-teacher-cross = Wenn Herr Okafor sauer ist, wird er ganz leise und zieht eine Augenbraue hoch. Das wirkt besser als Schreien.
    .asked =
        wird herr okafor mal wütend
        was macht dein lehrer wenn er sauer ist
        schreit dein lehrer
        hast du angst vor herrn okafor
    .after =
        wird er mal sauer
        ist er streng
about-maya-teacher-how_long = Herr Okafor ist seit letztem Sommer unser Lehrer. Er konnte gleich am ersten Morgen alle Namen.
    .asked =
        wie lange ist herr okafor schon dein lehrer
        ist herr okafor neu
        seit wann hast du deinen lehrer
        hattest du immer denselben lehrer
    .after =
        wie lange hast du ihn schon
        ist er neu
about-maya-teacher-subjects = Bei Herrn Okafor haben wir fast alles, sogar Sport. Nur für Musik kommt eine Lehrerin.
    .asked =
        was unterrichtet herr okafor
        hast du noch andere lehrer
        wer ist dein sportlehrer
        welche fächer hast du bei herrn okafor
    .after =
        was unterrichtet er
        ist er dein einziger lehrer
about-maya-family-uncle = Onkel Ben ist Papas kleiner Bruder und fährt einen Zug. Die beiden streiten immer noch über ein Rad von früher.
    .asked =
        wie heißt dein onkel
        wie ist dein onkel so
        was macht dein onkel
        hast du onkel oder tanten
    .after =
        wer ist dein onkel
        wie heißt er
about-maya-family-just_us = Mit Papa allein ist es gemütlich, nur etwas still. Manchmal decke ich aus Versehen drei Teller.
    .asked =
        wie ist es allein mit deinem papa
        ist es zu hause einsam ohne mama
        wohnst du gern nur mit papa
        ist es still bei euch
    .after =
        ist das einsam
        wie ist das so
about-maya-family-together = Wenn alle da sind, machen wir Picknick im Wohnzimmer. Mama zeigt ihre Fotos, und Mango setzt sich drauf.
    .asked =
        was macht ihr als familie
        was macht ihr wenn mama da ist
        was unternehmt ihr zusammen
        habt ihr familientage
    .after =
        was macht ihr zusammen
        und wenn sie da ist
about-maya-family-favourite = Ich habe Mama und Papa gleich lieb. Mama vermisse ich nur mehr, weil Papa ja immer da ist.
    .asked =
        magst du mama oder papa lieber
        wen von deinen eltern magst du mehr
        hast du deine eltern lieb
        wen hast du in der familie am liebsten
    .after =
        wen magst du am liebsten
        wen magst du mehr
about-maya-family-rules = Meine Eltern sind nicht sehr streng. Streit gibt es meistens wegen Wolle auf dem Boden, und bis zum Essen ist er vorbei.
    .asked =
        sind deine eltern streng
        streitest du mit deinen eltern
        kriegst du zu hause ärger
        ist dein papa streng
    .after =
        sind sie streng
        streitet ihr manchmal
about-maya-family-other_side = Mamas Eltern sind gestorben, bevor ich geboren wurde. Ich habe ein Foto von ihnen im Boot, und ihr Papa hat meine Ohren.
    .asked =
        was ist mit mamas eltern
        hast du noch andere großeltern
        hast du zwei omas
        kennst du mamas familie
about-maya-family-rich = Wir sind nicht reich und nicht arm. Papa sagt, wir haben genug und sehr viele Fahrräder.
    .asked =
        ist deine familie reich
        seid ihr arm
        haben deine eltern viel geld
        verdient dein papa viel
about-maya-siblings-which = Ich würde eine kleine Schwester nehmen, dann ist mal jemand kleiner als ich. Ein Bruder ginge auch, wenn er ein Seil drehen kann.
    .asked =
        hättest du lieber einen bruder oder eine schwester
        willst du eine große oder kleine schwester
        warum willst du eine schwester
        hättest du gern einen bruder
    .after =
        warum eine schwester
        älter oder jünger
        und ein bruder
about-maya-siblings-cat_instead = Mango ist fast so gut wie eine Schwester. Er nimmt meine Sachen und liegt auf meinem Bett, das ist bestimmt ganz ähnlich.
    .asked =
        ist ein kater so gut wie eine schwester
        würdest du mango gegen eine schwester tauschen
        ist mango wie ein bruder
        warst du enttäuscht über den kater
    .after =
        ein kater ist besser
        warst du enttäuscht
        das ist lustig
about-maya-siblings-good_side = Gut ist, dass ich den letzten Pfannkuchen nie teilen muss. Blöd ist, dass jeder weiß, von wem die Unordnung kommt.
    .asked =
        was ist gut daran einzelkind zu sein
        bist du gern einzelkind
        ist es schön ohne geschwister
        wie ist es als einzelkind
    .after =
        hast du es gut
        findest du das gut
about-maya-siblings-annoying = Ich habe gehört, dass Geschwister nerven können. Für ein Wochenende würde ich mir trotzdem gern welche ausleihen.
    .asked =
        glaubst du geschwister nerven
        willst du meinen bruder haben
        willst du meine schwester ausleihen
        würde dich eine schwester nicht nerven
    .after =
        schwestern nerven
        du kannst meine haben
        brüder nerven
about-maya-siblings-name = Eine Schwester würde ich Marina nennen. Das heißt: die vom Meer.
    .asked =
        wie würdest du eine schwester nennen
        welchen namen bekäme deine schwester
        hast du schon einen namen für eine schwester
        was ist dein lieblingsname
    .after =
        wie würdest du sie nennen
        wie soll sie heißen
about-maya-mum-how_count = Mama steht mit dem Fernglas an Deck und fotografiert die Flossen. Jede sieht anders aus, darum zählt sie keinen Wal doppelt.
    .asked =
        wie zählt deine mama wale
        wie kann man wale zählen
        wie hält sie die wale auseinander
        was macht deine mama den ganzen tag auf dem schiff
    .after =
        wie macht sie das
        wie geht das
        cooler beruf
about-maya-mum-why_count = Mama ist Forscherin. Sie zählt Wale, damit man weiß, ob es genug gibt und wo sie Schutz brauchen.
    .asked =
        warum zählt deine mama wale
        wozu muss man wale zählen
        ist deine mama forscherin
        ist deine mama meeresbiologin
    .after =
        warum zählt sie die
        wozu denn
        ist das echt ein beruf
about-maya-mum-how_many = Mama hat schon über zweitausend Wale gezählt. An ihrem besten Tag waren es einunddreißig.
    .asked =
        wie viele wale hat deine mama gezählt
        wie viele wale hat deine mama gesehen
        was ist mamas walrekord
        sieht deine mama viele wale
    .after =
        wie viele hat sie gezählt
        wie viele bis jetzt
about-maya-mum-ship = Mamas Schiff ist rot und weiß und heißt Papageitaucher. Zwanzig Leute wohnen darauf, und ihr Bett ist schmal wie ein Regal.
    .asked =
        wie heißt mamas schiff
        wie groß ist das schiff von deiner mama
        wo schläft deine mama auf dem schiff
        wer ist noch auf dem schiff
    .after =
        wie heißt das schiff
        ist das schiff groß
about-maya-mum-which_sea = Mamas Schiff ist ganz weit im Süden, bei den Eisbergen und Pinguinen. Sie trägt drei Paar Socken.
    .asked =
        auf welchem meer ist deine mama
        wo ist mamas schiff gerade
        wie weit weg ist deine mama
        ist es kalt wo deine mama ist
    .after =
        wo ist sie jetzt
        welches meer
        ist das weit
about-maya-mum-missing = Am meisten fehlt Mama mir beim Einschlafen. Dann nehme ich ihren Schal, der riecht noch nach ihr.
    .asked =
        wann vermisst du deine mama am meisten
        was machst du wenn mama dir fehlt
        ist es schwer ohne deine mama
        was hilft wenn mama weg ist
    .after =
        das ist traurig
        das ist bestimmt schwer
        ich würde sie auch vermissen
about-maya-mum-like = Mama ist klein wie ich und hat kurze schwarze Locken. Sie drückt am festesten und lacht sehr laut.
    .asked =
        wie sieht deine mama aus
        ist deine mama nett
        wie ist deine mama so
        siehst du aus wie deine mama
    .after =
        ist sie nett
        wie ist sie so
about-maya-mum-go_along = Kinder dürfen nicht mitfahren, und ich habe ja Schule. Aber im Hafen war ich mal an Bord und durfte ans Steuer.
    .asked =
        warum fährst du nicht mit deiner mama mit
        warst du mal auf mamas schiff
        kannst du deine mama besuchen
        warst du schon mal auf einem schiff
    .after =
        darfst du mit
        warst du mal drauf
about-maya-mum-presents = Mama bringt mir immer einen Stein vom fernsten Ort mit. Ich habe fünf, und sie sehen alle gleich aus, aber ich kenne jeden.
    .asked =
        bringt mama dir was mit
        was bringt deine mama mit
        kriegst du andenken von mama
        was hat mama dir zuletzt mitgebracht
    .after =
        bringt sie dir was mit
        auch geschenke
about-maya-mum-homecoming = Wenn Mama wiederkommt, warten wir mit einem großen Schild am Hafen. Dann lasse ich sie bis zum Auto nicht mehr los.
    .asked =
        was machst du wenn mama wiederkommt
        holst du mama am hafen ab
        freust du dich auf mama
        wie begrüßt du deine mama
    .after =
        freust du dich
        was machst du dann
about-maya-mum-cross = Manchmal bin ich sauer, dass Mama fährt, und gleichzeitig stolz. Sie sagt, ich darf beides sein.
    .asked =
        bist du sauer dass mama wegfährt
        hättest du gern dass mama was anderes arbeitet
        soll mama zu hause bleiben
        bist du stolz auf deine mama
    .after =
        bist du sauer auf sie
        sie soll zu hause bleiben
about-maya-mum-since = Mama fährt zur See, seit ich sechs bin. Sie ist ungefähr die Hälfte vom Jahr weg.
    .asked =
        wie lange arbeitet mama schon auf dem schiff
        wie oft ist deine mama weg
        war deine mama schon immer weg
        seit wann fährt mama zur see
    .after =
        seit wann
        wie oft
about-maya-dad-mop = Papa hat eine ganze Woche am Mopp geübt, weil der nicht Aua sagt. Wir haben ihn noch, und er hat immer noch Zöpfe.
    .asked =
        warum hat dein papa an einem mopp geübt
        habt ihr den mopp noch
        wie lange hat papa zöpfe geübt
        hat dein papa echt einen mopp geflochten
    .after =
        ein mopp
        warum ein mopp
        das ist lustig
about-maya-dad-braids_now = Papa kann jetzt richtig gut flechten. Er braucht jeden Morgen zehn Minuten, und es ziept nur ein bisschen.
    .asked =
        kann dein papa gut flechten
        wie lange dauern deine zöpfe
        ziept es wenn papa dir die haare macht
        macht papa dir jeden tag die haare
    .after =
        kann er das gut
        tut das weh
about-maya-dad-shop = Papas Laden ist klein und gehört ihm selbst. An der Decke hängen Räder, und das Radio läuft immer.
    .asked =
        wie sieht der fahrradladen aus
        gehört der laden deinem papa
        ist papas laden groß
        was gibt es in papas laden
    .after =
        hat er einen laden
        wo arbeitet er
about-maya-dad-mending = Papa kriegt jedes Rad wieder hin, und für einen Platten braucht er vier Minuten. Einmal hatte er sogar ein Rad für drei Leute da.
    .asked =
        kann dein papa jedes rad reparieren
        ist dein papa gut im reparieren
        könnte dein papa mein rad reparieren
        wie schnell flickt dein papa einen reifen
    .after =
        kann er gut reparieren
        kann er meins reparieren
about-maya-dad-nice = Papa ist lieb und ein bisschen albern. Er legt immer das Werkzeug weg, wenn ich ihm was erzählen will.
    .asked =
        ist dein papa nett
        verstehst du dich mit deinem papa
        ist dein papa lustig
        was magst du an deinem papa
    .after =
        ist er nett
        der klingt nett
about-maya-dad-lamp = Papa hat mal einen Pfannkuchen so hoch geworfen, dass er an der Lampe hing. Beim Frühstück fiel er runter, und Mango war zuerst da.
    .asked =
        hing echt ein pfannkuchen an der lampe
        kann dein papa pfannkuchen hochwerfen
        was wurde aus dem pfannkuchen an der lampe
        wendet papa pfannkuchen in der luft
    .after =
        kann er sie hochwerfen
        wirft er sie hoch
about-maya-dad-cooks = Papa kann auch Nudeln, Suppe und Spiegelei. Berühmt ist er aber nur für Pfannkuchen.
    .asked =
        was kann dein papa noch kochen
        esst ihr jeden tag pfannkuchen
        wer kocht bei euch
        was macht papa zum abendessen
    .after =
        was kocht er noch
        nur pfannkuchen
about-maya-dad-thumbs = Das Öl geht von Papas Daumen nie ganz ab, nicht mal mit der kratzigen Seife. Vor den Pfannkuchen wäscht er sie aber.
    .asked =
        warum sind papas daumen schwarz
        wäscht dein papa sich die hände
        geht das öl wieder ab
        kriegst du öl in die haare
    .after =
        geht das ab
        igitt
about-maya-grandparents-knits = Oma strickt Pullis, Mützen und Socken. Sogar die Teekanne hat einen Mantel gekriegt.
    .asked =
        was strickt deine oma
        was macht deine oma aus wolle
        strickt oma sachen für dich
        kann deine oma gut stricken
    .after =
        was strickt sie
        was denn so
about-maya-grandparents-beans = Opa erzählt seinen Bohnen die Fußballergebnisse. Er sagt, davon wachsen sie, und sie sind wirklich größer als er.
    .asked =
        was sagt dein opa zu den bohnen
        warum redet opa mit bohnen
        wachsen die bohnen dann besser
        antworten die bohnen deinem opa
    .after =
        was sagt er
        warum redet er mit ihnen
        hilft das
about-maya-grandparents-names = Oma heißt Edith und Opa Joseph. Sie sagen aber selber Oma und Opa zueinander.
    .asked =
        wie heißt deine oma
        wie heißt dein opa
        wie heißen deine großeltern
        was ist omas vorname
    .after =
        wie heißen sie
        wie heißt sie
about-maya-grandparents-visits = Oma und Opa sehe ich in fast allen Ferien. Dazwischen fehlen sie mir, dann telefonieren wir.
    .asked =
        wie oft siehst du deine großeltern
        vermisst du deine oma
        telefonierst du mit oma
        wann siehst du deinen opa
    .after =
        siehst du sie oft
        vermisst du sie
about-maya-grandparents-house = Ihr Haus ist weiß, mit blauer Tür und Sand im Flur. Ich schlafe unterm Dach und höre die Wellen.
    .asked =
        wie sieht omas haus aus
        sieht man bei oma das meer
        wo schläfst du bei oma und opa
        steht omas haus am strand
    .after =
        wie ist ihr haus
        direkt am meer
about-maya-grandparents-knit_too = Oma wollte mir Stricken beibringen. Mein Schal wurde immer breiter, jetzt ist er eine Decke für Mango.
    .asked =
        kannst du stricken
        hat oma dir stricken beigebracht
        strickst du gern
        hast du mal was gestrickt
    .after =
        kannst du das auch
        hat sie es dir gezeigt
about-maya-home-smell = Ich mag den Geruch von den Reifen aus dem Laden. Für mich riecht das nach Zuhause.
    .asked =
        magst du den geruch von reifen
        riecht eure wohnung
        stört dich der reifengeruch
        warum riecht euer treppenhaus
    .after =
        stinkt das
        igitt
        stört dich das
about-maya-home-rooms = Wir haben zwei Schlafzimmer, ein Wohnzimmer, eine Küche und ein winziges Bad. Es ist klein, aber wir passen alle rein.
    .asked =
        wie viele zimmer habt ihr
        ist eure wohnung groß
        wie groß ist dein zuhause
        magst du eure wohnung
    .after =
        ist sie groß
        wie viele zimmer
about-maya-home-noise = Durch meinen Fußboden höre ich die Klingeln aus dem Laden. Das mag ich, dann weiß ich, dass Papa da ist.
    .asked =
        ist es laut über dem laden
        hörst du den laden in deinem zimmer
        wie ist es über einem laden zu wohnen
        wohnst du gern über dem laden
    .after =
        ist das laut
        das ist cool
about-maya-home-yard = Die alten Räder im Hof warten darauf, Ersatzteile zu werden. Bei einem wachsen Blumen im Korb.
    .asked =
        warum stehen alte räder in eurem hof
        wie sieht euer hof aus
        spielst du im hof
        hättest du gern einen garten
    .after =
        warum alte räder
        wofür sind die
about-maya-home-neighbours = Unsere Nachbarn sind ein Bäcker und eine alte Dame mit Papagei. Kinder gibt es nebenan leider keine.
    .asked =
        wer sind eure nachbarn
        gibt es kinder in deiner straße
        sind eure nachbarn nett
        spielst du mit den nachbarn
about-maya-origin-town = Unsere Stadt ist mittelgroß, und ich mag sie. Am schönsten ist der Park, wegen dem Ententeich.
    .asked =
        magst du deine stadt
        ist deine stadt groß
        wohnst du in der stadt oder im dorf
        wo ist es in deiner stadt am schönsten
    .after =
        ist es da schön
        ist sie groß
about-maya-origin-moving = Wenn ich umziehen könnte, dann in einen Leuchtturm. Da sehe ich Mamas Schiff als Allererste.
    .asked =
        wo würdest du gern wohnen
        würdest du gern am meer wohnen
        willst du umziehen
        was ist dein traumhaus
    .after =
        würdest du gern umziehen
        wärst du lieber dort
about-maya-room-pin = Sonntags sagt Mama mir, wo sie ist, und ich stecke die Nadel um. Sie ist rot und gerade fast ganz unten auf der Karte.
    .asked =
        woher weißt du wo die nadel hin muss
        wo steckt die nadel gerade
        woher weißt du wo das schiff ist
        welche farbe hat die nadel
    .after =
        wo ist sie jetzt
        woher weißt du das
about-maya-room-inside = In meinem Zimmer sind ein Bett, ein Regal und ein kleiner Tisch, alles für mich allein. Wenn ich mich strecke, komme ich an alle drei.
    .asked =
        was ist in deinem zimmer
        hast du ein eigenes zimmer
        hast du einen schreibtisch
        welche möbel hast du
    .after =
        was ist noch drin
        wie winzig
about-maya-room-window = Aus meinem Fenster sehe ich den Hof und viele Dächer. Wenn ich blinzle, sehen die grauen aus wie das Meer.
    .asked =
        was siehst du aus deinem fenster
        hat dein zimmer ein fenster
        hast du eine schöne aussicht
        was ist vor deinem zimmer
about-maya-pets-sleeps_on = Mango schläft auf meinen Heften, meinem Pulli und meinem Ranzen. Nachts liegt er auf meinen Füßen.
    .asked =
        worauf schläft mango
        schläft dein kater in deinem bett
        auf welche sachen legt sich dein kater
        wo schläft mango nachts
    .after =
        worauf denn
        zum beispiel
        meine katze macht das auch
about-maya-pets-eats = Mango frisst Katzenfutter, am liebsten mit Fisch. Er tut immer so, als hätte ihn noch nie jemand gefüttert.
    .asked =
        was frisst dein kater
        was frisst mango am liebsten
        frisst mango viel
        mag dein kater fisch
    .after =
        was frisst er
        ist er verfressen
about-maya-pets-cuddly = Mango ist ganz weich und verschmust und schnurrt wie ein kleiner Motor. Kratzen tut er nur das Sofa.
    .asked =
        ist dein kater verschmust
        kratzt mango
        beißt dein kater
        ist mango lieb
        schnurrt dein kater
    .after =
        ist er süß
        der klingt süß
        ist er flauschig
about-maya-pets-boy = Mango ist ein Junge, ein ganz normaler Hauskater. Er hat rote Streifen, grüne Augen und eine weiße Pfote.
    .asked =
        ist mango ein junge oder ein mädchen
        welche rasse ist dein kater
        wie sieht mango aus
        was für eine katze hast du
    .after =
        junge oder mädchen
        welche rasse
        wie sieht er aus
about-maya-pets-tricks = Mango kann einen Trick, er macht die Küchentür auf. Sonst jagt er mit mir meine Wolle.
    .asked =
        kann dein kater tricks
        womit spielt mango
        spielst du mit deinem kater
        ist mango schlau
    .after =
        kann er tricks
        spielt er gern
about-maya-pets-outside = Mango geht in den Hof und sitzt da auf den Sätteln. Gefangen hat er noch nie was, nur ein Blatt.
    .asked =
        darf dein kater raus
        fängt mango mäuse
        jagt dein kater vögel
        ist mango eine wohnungskatze
    .after =
        darf er raus
        fängt er mäuse
about-maya-pets-care = Ich füttere und bürste Mango. Papa macht das Katzenklo, das finde ich sehr gerecht.
    .asked =
        wer füttert deinen kater
        wer kümmert sich um mango
        wer macht das katzenklo sauber
        bürstest du deinen kater
    .after =
        wer füttert ihn
        kümmerst du dich um ihn
about-maya-pets-another = Ich hätte gern noch einen kleinen Hund oder Fische. Aber Hunde faucht Mango an, und Fische mag er zu sehr.
    .asked =
        hättest du gern einen hund
        willst du noch ein haustier
        warum mag mango keine hunde
        hättest du gern fische
    .after =
        noch andere tiere
        warum ist er dagegen
about-maya-pets-naughty = Am frechsten war Mango, als er sich in den Pfannkuchenteig gesetzt hat. Die Pfotenspur ging bis in mein Bett.
    .asked =
        ist dein kater frech
        was war das lustigste mit mango
        macht mango unsinn
        erzähl mir eine geschichte von deinem kater
    .after =
        ist er frech
        der klingt lustig
about-maya-pets-name_by = Mangos Namen habe ich ausgesucht. Papa wollte ihn Schraube nennen.
    .asked =
        wer hat deinem kater den namen gegeben
        hast du mangos namen ausgesucht
        wie sollte dein kater erst heißen
        von wem ist der name mango
    .after =
        wer hat ihn so genannt
        schöner name
about-maya-pets-round = Die Tierärztin sagt, Mango ist ein bisschen zu rund. Mango sagt, das ist alles Fell.
    .asked =
        ist dein kater dick
        wie schwer ist mango
        muss mango zum tierarzt
        ist mango ein großer kater
    .after =
        ist er dick
        wie groß ist er
about-maya-pets-talk = Ich erzähle Mango alles und habe ihn sehr lieb. Er unterbricht mich nie, außer zur Essenszeit.
    .asked =
        redest du mit deinem kater
        tröstet mango dich
        hast du deinen kater lieb
        merkt mango wenn du traurig bist
    .after =
        hast du ihn lieb
        redest du mit ihm
about-maya-animal-which_whale = Buckelwale mag ich am liebsten. Die singen die längsten Lieder und springen ganz aus dem Wasser.
    .asked =
        was ist dein lieblingswal
        welchen wal magst du am liebsten
        magst du buckelwale
        welche walart ist die beste
    .after =
        welche art
        welcher wal
        ich mag wale auch
about-maya-animal-song = Walgesang klingt wie eine Kuh und eine quietschende Tür, nur schön. Mama hat mir welchen aufgenommen.
    .asked =
        wie klingen wale
        hast du mal einen wal singen gehört
        wie hört sich walgesang an
        welches geräusch macht ein wal
    .after =
        wie klingt das
        hast du das mal gehört
about-maya-animal-fact = Wale sind keine Fische, sie atmen Luft wie wir. Sie haben sogar einen Bauchnabel!
    .asked =
        erzähl mir was über wale
        was weißt du über wale
        sind wale fische
        wie atmen wale
    .after =
        erzähl mal was darüber
        sind das fische
about-maya-animal-biggest = Der Blauwal ist das größte Tier, bis zu dreißig Meter lang. Und er frisst nur winzige Krebse.
    .asked =
        welcher wal ist am größten
        wie groß ist ein wal
        was frisst ein blauwal
        was ist das größte tier
    .after =
        wie groß sind die
        die sind riesig
about-maya-animal-seen = Einen lebendigen Wal habe ich noch nie gesehen. Einmal habe ich einem ewig gewinkt, aber es war ein Felsen.
    .asked =
        hast du mal einen echten wal gesehen
        hast du mal einen wal angefasst
        warst du mal wale beobachten
        bist du schon einem wal begegnet
    .after =
        hast du mal einen gesehen
        schon mal in echt
about-maya-animal-dolphins = Delfine und Orcas liebe ich. Das sind eigentlich auch Wale, die zählen also mit.
    .asked =
        magst du delfine
        magst du orcas
        sind delfine wale
        wie findest du schwertwale
    .after =
        und delfine
        ich mag delfine
about-maya-animal-small_furry = Kaninchen, Hamster und Meerschweinchen mag ich. Ihre Nasen haben immer so viel zu tun.
    .asked =
        magst du kaninchen
        magst du hamster
        magst du meerschweinchen
        findest du hasen süß
    .after =
        und kaninchen
        ich mag hamster
about-maya-animal-zoo = Im Zoo mag ich die Pinguine am liebsten, dann Pandas und Elefanten. Löwen und Tiger sind wie Mango, nur größer.
    .asked =
        gehst du gern in den zoo
        magst du löwen oder tiger
        magst du pandas
        magst du pinguine
        magst du elefanten
about-maya-animal-unicorns = Drachen und Einhörner mag ich, aber Narwale sind besser. Die haben ein Horn, und es gibt sie wirklich.
    .asked =
        magst du einhörner
        magst du drachen
        glaubst du an einhörner
        was ist dein liebstes fabeltier
about-maya-animal-dinosaurs = Dinos mag ich, am liebsten die mit den langen Hälsen. Aber sogar ein T-Rex war kleiner als ein Blauwal.
    .asked =
        magst du dinos
        was ist dein lieblingsdino
        magst du den t rex
        kennst du dich mit dinosauriern aus
about-maya-animal-cats_or_dogs = Ich muss Katzen sagen, vielleicht hört Mango zu. Aber Hunde mit Schlappohren liebe ich auch.
    .asked =
        magst du katzen oder hunde lieber
        bist du eher für katzen oder hunde
        was ist besser hund oder katze
        welche hunde magst du am liebsten
    .after =
        hund oder katze
        hunde sind besser
about-maya-animal-birds = Die meisten Vögel mag ich, am liebsten Papageitaucher. Möwen traue ich nicht.
    .asked =
        magst du vögel
        was ist dein lieblingsvogel
        magst du papageien
        magst du eulen
about-maya-animal-sea = Im Meer mag ich fast alles. Ein Krake hat drei Herzen, darüber denke ich oft nach.
    .asked =
        magst du schildkröten
        magst du kraken
        magst du robben
        welche meerestiere magst du noch
        magst du fische
    .after =
        welche meerestiere noch
        ich mag schildkröten
about-maya-animal-wild = Füchse und Wölfe sind schön, und über Affen muss ich lachen. Ich mag jedes Tier, das mir nicht ins Gesicht flattert.
    .asked =
        magst du füchse
        magst du wölfe
        magst du affen
        gibt es ein tier das du nicht magst
about-maya-animal-be_one = Ich wäre ein Buckelwal. Dann wäre ich mal riesig und könnte singen, ohne dass einer guckt.
    .asked =
        welches tier wärst du gern
        wärst du gern ein wal
        was wärst du als tier
        wärst du gern eine katze
about-maya-hobbies-how_many = Ich habe ungefähr sechzig Armbänder geknüpft. Vierzig davon sind was geworden.
    .asked =
        wie viele armbänder hast du gemacht
        hast du schon viele armbänder geknüpft
        wie viele armbänder hast du
        kannst du gut armbänder knüpfen
    .after =
        wie viele hast du gemacht
        kannst du das gut
about-maya-hobbies-wrong = Die missglückten Armbänder sind knubbelig oder ringeln sich wie Würmer. Papa sagt, das ist sein bester Schmuck.
    .asked =
        wie sehen die missglückten armbänder aus
        trägt dein papa die armbänder gern
        was geht bei armbändern schief
        stören deinen papa die armbänder
    .after =
        stört ihn das
        armer papa
        was geht da schief
about-maya-hobbies-one_for_me = Ich würde dir gern ein Armband machen, aber es passt nicht durch den Bildschirm. Du kannst dir eins aus drei Wollfäden flechten.
    .asked =
        kannst du mir ein armband machen
        knüpfst du mir auch eins
        kriege ich eins von deinen armbändern
        schickst du mir ein armband
    .after =
        kriege ich eins
        mach mir auch eins
about-maya-hobbies-best = Armbänder knüpfen ist mein liebstes Hobby. Die Finger haben zu tun, und im Kopf wird es schön ruhig.
    .asked =
        welches hobby magst du am meisten
        warum knüpfst du gern armbänder
        was ist dein allerliebstes hobby
        macht knüpfen spaß
    .after =
        was davon am liebsten
        ich mache auch armbänder
about-maya-hobbies-beads = Ich nehme meistens Fäden und Wolle. Perlen und Gummis habe ich probiert, aber die schießt Mango unter den Kühlschrank.
    .asked =
        nimmst du perlen
        machst du loom armbänder
        magst du perlenarmbänder
        machst du auch ketten
    .after =
        mit perlen
        was für armbänder
about-maya-hobbies-slime = Schleim habe ich einmal gemacht, und ich fand ihn toll, bis er in meinen Zöpfen hing. Jetzt bleibe ich bei Wolle.
    .asked =
        magst du schleim
        hast du mal schleim gemacht
        spielst du mit slime
        magst du glibber
about-maya-hobbies-after_school = Nach der Schule esse ich im Laden was und mache Hausaufgaben. Dann springe ich im Hof Seil, bis Papa zumacht.
    .asked =
        was machst du nach der schule
        was machst du nachmittags
        wie verbringst du den abend
        was machst du wenn du heimkommst
about-maya-hobbies-bored = Wenn mir langweilig ist, sortiere ich mein Garn nach Farben. Dann bringt Mango alles durcheinander, und ich habe wieder zu tun.
    .asked =
        was machst du bei langeweile
        ist dir manchmal langweilig
        was spielst du allein
        was machst du wenn du allein bist
about-maya-hobbies-sell = Meine Armbänder verschenke ich meistens. Einmal hat Papa welche an die Kasse gelegt, und eine Frau hat zwei gekauft!
    .asked =
        verkaufst du deine armbänder
        wem schenkst du armbänder
        was machst du mit den ganzen armbändern
        könntest du mit armbändern geld verdienen
    .after =
        verkaufst du die
        wer kriegt die guten
about-maya-hobbies-origami = Ich kann ein Papierschiff falten und einen Hüpffrosch. Meine Flieger fliegen senkrecht nach unten.
    .asked =
        kannst du origami
        bastelst du gern mit papier
        kannst du papierflieger
        faltest du gern
about-maya-sport-football_tricks = Ich kann den Ball elfmal hochhalten und ihn auf dem Fuß fangen. Das übe ich an der Wand vom Laden.
    .asked =
        welche fußballtricks kannst du
        wie oft kannst du den ball hochhalten
        bist du gut im fußball
        was ist dein bester fußballtrick
    .after =
        welche tricks
        was für tricks kannst du
about-maya-sport-skip_tricks = Ich kann rückwärts springen, über Kreuz und auf einem Bein. Gerade übe ich zwei Drehungen in einem Sprung.
    .asked =
        welche tricks kannst du mit dem seil
        kannst du rückwärts seil springen
        was ist dein bester seiltrick
        kannst du den doppeldurchschlag
    .after =
        auch rückwärts
        kannst du seiltricks
about-maya-sport-why_skip = Beim Seilspringen denke ich nur an den nächsten Sprung. Das ist ein bisschen wie Fliegen, in ganz kleinen Stücken.
    .asked =
        warum magst du seilspringen
        was ist so toll am seilspringen
        wie fühlt sich seilspringen an
        ist seilspringen ein richtiger sport
    .after =
        warum seilspringen
        ich springe auch gern seil
about-maya-sport-learn = Seilspringen ist nur am Anfang schwer. Ellbogen an den Körper und ganz klein hüpfen, so hat Mama es mir gezeigt.
    .asked =
        ist seilspringen schwer
        kannst du mir seilspringen beibringen
        wer hat dir seilspringen gezeigt
        hast du tipps fürs seilspringen
    .after =
        ist das schwer
        ich kann das nicht
        von wem hast du das
about-maya-sport-basketball = Basketball und Handball kenne ich aus dem Sportunterricht. Ausweichen kann ich gut, nur der Korb ist sehr weit oben.
    .asked =
        magst du basketball
        spielst du handball
        bist du gut im basketball
        spielst du volleyball
    .after =
        und basketball
        ich spiele basketball
about-maya-sport-dancing = Ich tanze gern in der Küche, da gibt es keine falsche Richtung. Im Ballett oder Tanzkurs war ich noch nie.
    .asked =
        tanzt du gern
        machst du ballett
        gehst du zum tanzen
        kannst du gut tanzen
    .after =
        und tanzen
        ich tanze auch
about-maya-sport-cartwheel = Ich kann ein Rad und Handstand an der Wand. Spagat und Salto sind mir zu schwer.
    .asked =
        kannst du ein rad schlagen
        kannst du handstand
        kannst du spagat
        kannst du einen salto
    .after =
        ich turne auch
        was kannst du im turnen
about-maya-sport-riding = Geritten bin ich noch nie. Ich würde es gern probieren, auf einem ganz niedrigen Pony.
    .asked =
        gehst du reiten
        kannst du reiten
        würdest du gern pony reiten
        bist du schon mal geritten
    .after =
        und reiten
        ich reite
about-maya-sport-tennis = Ich habe nur Federball probiert, im Park. Bei Tennis, Tischtennis und Hockey ducke ich mich bloß.
    .asked =
        spielst du tennis
        magst du federball
        spielst du hockey
        magst du tischtennis
    .after =
        und tennis
        ich spiele tennis
about-maya-sport-karate = Karate oder so was mache ich nicht. Ich würde mich dauernd entschuldigen.
    .asked =
        machst du karate
        kannst du judo
        magst du boxen
        machst du kampfsport
    .after =
        und karate
        ich mache judo
about-maya-sport-running = Ich renne ziemlich schnell, aber nur kurz. Meine Beine müssen ja mehr Schritte machen als andere.
    .asked =
        bist du schnell
        rennst du gern
        kannst du schnell laufen
        machst du leichtathletik
about-maya-sport-skating = Rollschuh fahren kann ich, nur bremsen nicht. Auf dem Eis und auf dem Skateboard sitze ich meistens.
    .asked =
        kannst du rollschuh fahren
        magst du schlittschuh laufen
        kannst du skateboard fahren
        hast du inliner
about-maya-sport-position = In einer Fußballmannschaft bin ich nicht. In Sport spiele ich außen, weil ich gut vorbeischlüpfen kann.
    .asked =
        bist du in einer fußballmannschaft
        auf welcher position spielst du
        schießt du tore
        stehst du im tor
    .after =
        bist du in einer mannschaft
        welche position
about-maya-sport-climbing = Trampolin und Klettern liebe ich. Da oben bin ich mal kurz die Größte.
    .asked =
        springst du gern trampolin
        kannst du auf bäume klettern
        kletterst du gern
        hast du ein trampolin
about-maya-sport-hurt = Gebrochen habe ich mir noch nie was. Ich habe nur mal ein Knie auf, oder das Seil trifft meinen Knöchel.
    .asked =
        hast du dir mal was gebrochen
        tust du dir beim seilspringen weh
        warst du mal im krankenhaus
        hast du narben
about-maya-team-why_losers = Die Verlierer gucken so traurig, und einer muss doch für sie klatschen. Ich weiß, wie gut das tut.
    .asked =
        warum bist du für die verlierer
        warum hältst du zur schwächeren mannschaft
        willst du nicht dass dein team gewinnt
        warum hast du keinen verein
    .after =
        warum
        das ist lieb
        warum die verlierer
about-maya-team-player = Wenn ich einen Spieler aussuchen muss, dann Messi. Der war auch immer der Kleinste.
    .asked =
        wer ist dein lieblingsfußballer
        wer ist besser messi oder ronaldo
        welchen fußballspieler magst du
        magst du mbappe oder haaland
    .after =
        wer ist besser
        such dir einen aus
about-maya-team-watching = Fußball gucke ich nur mit Opa im Fernsehen. Die großen Vereine kenne ich vom Namen, aber im Stadion war ich nie.
    .asked =
        guckst du fußball
        warst du mal im stadion
        magst du bayern oder dortmund
        magst du real madrid
        guckst du die wm
    .after =
        guckst du das
        warst du mal bei einem spiel
about-maya-games-which_cards = Am liebsten spiele ich Uno, dann Rommé und Mau-Mau. Papa und ich spielen nach dem Abendessen.
    .asked =
        was ist dein liebstes kartenspiel
        spielst du uno
        welche kartenspiele kennst du
        spielst du mau mau
    .after =
        welche kartenspiele
        welches denn
        so wie uno
about-maya-games-humming = Papa merkt gar nicht, dass er summt. Er hält mich für ein Genie, also verrat es ihm bitte nicht.
    .asked =
        weiß dein papa dass er summt
        hast du papa das mit dem summen gesagt
        warum verliert dein papa immer
        warum summt papa beim kartenspielen
    .after =
        weiß er das
        hast du es ihm gesagt
        das ist lustig
about-maya-games-minecraft_build = In Minecraft baue ich ein Glashaus unter dem Meer. Es ist schon viermal vollgelaufen.
    .asked =
        was baust du in minecraft
        wie sieht deine minecraft welt aus
        was ist dein bestes bauwerk in minecraft
        bist du gut in minecraft
    .after =
        was baust du
        warum unter wasser
        ich spiele auch minecraft
about-maya-games-minecraft_mode = Ich spiele Minecraft im Kreativmodus, weil ich bei Creepern kreische. Die Axolotl mag ich am liebsten.
    .asked =
        spielst du kreativ oder überleben
        was ist dein lieblingstier in minecraft
        hast du den enderdrachen besiegt
        hast du angst vor creepern
    .after =
        kreativ oder überleben
        welcher modus
about-maya-games-roblox = Roblox kenne ich nur vom Erzählen. Papa sagt, ein Computerspiel reicht erst mal.
    .asked =
        warum spielst du kein roblox
        würdest du roblox gern ausprobieren
        kennst du adopt me
        spielst du brookhaven
    .after =
        probier mal roblox
        roblox macht spaß
about-maya-games-fifa = FIFA habe ich noch nie gespielt. Ein echter Ball ist mir lieber, da weiß ich, welcher Fuß meiner ist.
    .asked =
        spielst du fifa
        magst du ea fc
        spielst du fußball auf der konsole
        bist du gut in fifa
    .after =
        und fifa
        ich spiele fifa
about-maya-games-other_video = Das habe ich noch nicht gespielt. Am Computer kenne ich eigentlich nur Minecraft.
    .asked =
        spielst du among us
        spielst du brawl stars
        kennst du zelda
        spielst du animal crossing
        magst du toca boca
        spielst du sonic
about-maya-games-board = Mein liebstes Brettspiel ist Cluedo, da darf man Detektivin sein. Bei Monopoly muss man zu viel rechnen.
    .asked =
        magst du brettspiele
        was ist dein liebstes brettspiel
        spielst du monopoly
        spielst du cluedo
    .after =
        und brettspiele
        auch brettspiele
about-maya-games-chess = Opa bringt mir Schach bei, aber puzzeln kann ich besser. Beim Schach gebe ich die Pferde so ungern her.
    .asked =
        kannst du schach
        magst du schach
        puzzelst du gern
        machst du puzzles
about-maya-games-outside = Verstecken liebe ich, weil ich überall reinpasse. Fangen ist auch gut, außer ich bin dran.
    .asked =
        spielst du gern verstecken
        spielst du fangen
        was spielst du draußen
        was ist dein liebstes pausenspiel
about-maya-games-online = Online spiele ich mit niemandem, das ist Papas Regel. Aber hier rede ich gern mit dir.
    .asked =
        können wir zusammen minecraft spielen
        wie ist dein spielername
        spielst du online
        kann ich dich im spiel hinzufügen
    .after =
        kann ich mitspielen
        lass uns zusammen spielen
about-maya-games-fortnite = Bei Fortnite habe ich einmal zugeguckt, da haben alle geschossen und getanzt. Ich mochte nur das Tanzen.
    .asked =
        warum magst du fortnite nicht
        hast du fortnite mal gesehen
        würdest du fortnite ausprobieren
        magst du ballerspiele
    .after =
        warum zu laut
        fortnite macht spaß
about-maya-games-losing = Verlieren macht mir nichts, solange ich mitspielen darf. Schummeln kann ich nicht, das sieht man mir sofort an.
    .asked =
        kannst du gut verlieren
        schummelst du beim spielen
        stört dich verlieren
        willst du immer gewinnen
about-maya-books-favourite = Mein Lieblingsbuch ist „Emil und die Detektive“. Da helfen ganz viele Kinder einem Jungen, das finde ich so schön.
    .asked =
        was ist dein lieblingsbuch
        welcher krimi ist der beste
        kannst du ein buch empfehlen
        welches buch magst du am meisten
    .after =
        welches am liebsten
        welche denn
about-maya-books-guessing = Einmal habe ich richtig geraten und bin gleich zu Papa in den Laden gerannt. Meistens nehme ich den mit dem Schnurrbart.
    .asked =
        hast du mal den täter erraten
        warum rätst du immer falsch
        wärst du eine gute detektivin
        löst du den fall manchmal
    .after =
        hattest du mal recht
        warum liegst du falsch
about-maya-books-potter = Wir sind beim zweiten Band von Harry Potter, und ich mag Hagrid am liebsten. Bitte nichts verraten!
    .asked =
        bei welchem harry potter band bist du
        wen magst du bei harry potter am liebsten
        hast du alle harry potter gelesen
        magst du hermine oder hagrid
    .after =
        bei welchem band seid ihr
        wen magst du am liebsten
        ich liebe harry potter
about-maya-books-house = Ich glaube, ich käme nach Hufflepuff. Die sind nett und tragen Gelb.
    .asked =
        in welchem hogwarts haus wärst du
        bist du gryffindor
        was ist dein harry potter haus
        würdest du gern nach hogwarts
    .after =
        welches haus bist du
        welches haus
about-maya-books-funny = Lustige Bücher mag ich auch, Gregs Tagebuch und Matilda zum Beispiel. Matilda ist klein und liest viel, wir würden uns verstehen.
    .asked =
        magst du gregs tagebuch
        magst du roald dahl
        hast du matilda gelesen
        magst du lustige bücher
about-maya-books-how_much = Ich lese jeden Tag, ungefähr ein Buch pro Woche. Die meisten sind aus der Schulbücherei.
    .asked =
        wie viel liest du
        wie viele bücher hast du gelesen
        liest du jeden tag
        woher hast du deine bücher
    .after =
        liest du viel
        ich lese auch gern
about-maya-books-comics = Mein liebster Comic ist Tim und Struppi, da gibt es Rätsel und einen Kapitän. Über Dog Man muss ich auch lachen.
    .asked =
        welche comics liest du
        magst du dog man
        was ist dein lieblingscomic
        kennst du tim und struppi oder asterix
    .after =
        welche comics
        ich mag comics
about-maya-books-audio = Beim Knüpfen höre ich Hörspiele. An den spannenden Stellen werden meine Knoten ganz fest.
    .asked =
        hörst du hörbücher
        magst du hörspiele
        hörst du podcasts
        magst du vorlesen
about-maya-books-diary = Ein Tagebuch habe ich nicht. Ich male meine Tage lieber, und keiner sonst weiß, was es bedeutet.
    .asked =
        schreibst du tagebuch
        führst du ein tagebuch
        hast du ein geheimes tagebuch
        schreibst du deinen tag auf
about-maya-films-sharks = Haie im Film machen mir Angst, wegen der Musik. Mama sagt, echte wollen meistens nur ihre Ruhe.
    .asked =
        hast du angst vor haien
        magst du haie
        warum versteckst du dich hinter dem kissen
        sind haie gefährlich
    .after =
        warum versteckst du dich
        haie sind cool
about-maya-films-nemo = „Findet Nemo“ habe ich elfmal gesehen, und Dorie mag ich am liebsten. Die verirrt sich so oft wie ich.
    .asked =
        wen magst du in findet nemo am liebsten
        wie oft hast du findet nemo gesehen
        magst du dorie
        kennst du findet dorie
    .after =
        wie oft hast du den gesehen
        ich mag nemo auch
about-maya-films-disney = Von Disney mag ich Vaiana am liebsten, weil das Meer ihr Freund ist. Arielle und Stitch mag ich auch.
    .asked =
        magst du disney filme
        wer ist deine lieblingsprinzessin
        magst du vaiana
        magst du stitch
        kennst du arielle
    .after =
        und vaiana
        so wie vaiana
about-maya-films-star_wars = Einen Star-Wars-Film habe ich mit Papa gesehen. Den kleinen piepsenden Roboter mochte ich, beim Rest habe ich geschlafen.
    .asked =
        magst du star wars
        hast du star wars gesehen
        kennst du yoda
        wen magst du bei star wars
about-maya-films-telly = Im Fernsehen mag ich Tiersendungen am liebsten. Und SpongeBob, der ist gelb und wohnt im Meer.
    .asked =
        was ist deine lieblingsserie
        guckst du zeichentrick
        magst du spongebob
        welche serien guckst du
        guckst du netflix
    .after =
        und im fernsehen
        auch serien
about-maya-films-cinema = Ins Kino gehen wir, wenn Mama da ist. Ich kriege süßes Popcorn und ein Kissen, damit ich was sehe.
    .asked =
        gehst du ins kino
        magst du popcorn
        wann warst du zuletzt im kino
        magst du süßes oder salziges popcorn
about-maya-films-anime = Ich kenne Ponyo, da wird ein Fisch zum Mädchen, und den Film liebe ich. Mehr Anime kenne ich nicht.
    .asked =
        magst du anime
        liest du mangas
        kennst du naruto
        hast du ponyo gesehen
about-maya-films-frozen = Bei der Eiskönigin mag ich Anna am liebsten, weil sie immer wieder an die Tür klopft. Und Olaf natürlich.
    .asked =
        wen magst du bei der eiskönigin am liebsten
        magst du elsa oder anna
        magst du olaf
        kennst du lass jetzt los
    .after =
        elsa oder anna
        ich mag die eiskönigin
about-maya-films-funny = Die Minions mag ich, die sind klein und gelb wie ich. Und Paddington, weil er so höflich bleibt, wenn alles schiefgeht.
    .asked =
        magst du die minions
        kennst du paddington
        magst du lustige filme
        was ist der lustigste film
about-maya-music-song = Mein Lieblingslied ist „Shake It Off“. Ich kann fast das ganze Lied durchspringen.
    .asked =
        was ist dein lieblingslied
        zu welchem lied springst du am liebsten
        welches lied von taylor swift magst du
        welches lied hörst du am meisten
    .after =
        welches lied
        zum beispiel
        welche lieder
about-maya-music-shower = Ich singe unter der Dusche, weil mich da keiner hört. Papa sagt, ich singe schön, also hört mich wohl doch einer.
    .asked =
        warum singst du nur unter der dusche
        kannst du gut singen
        singst du mir was vor
        traust du dich nicht zu singen
    .after =
        warum nur da
        kannst du das gut
        sing mal was
about-maya-music-stars = Popstars kenne ich nur aus dem Radio in Papas Laden. Viele Lieder mag ich, aber ich weiß nie, wer wer ist.
    .asked =
        magst du billie eilish
        magst du ed sheeran
        kennst du ariana grande
        magst du k pop
        was ist deine lieblingsband
        magst du nina chuba
about-maya-music-concert = Auf einem Konzert war ich noch nie, und Berühmte kenne ich keine. Ich würde eh nur Rücken sehen.
    .asked =
        warst du mal auf einem konzert
        würdest du taylor swift gern live sehen
        gehst du auf konzerte
        hast du mal jemand berühmtes getroffen
about-maya-instrument-songs = Ich kann „Alle meine Entchen“, „Jingle Bells“ und „Happy Birthday“. Alle drei quietschen an derselben Stelle.
    .asked =
        welche lieder kannst du auf der flöte
        was sind deine drei lieder
        was spielst du auf der blockflöte
        kannst du gut flöte spielen
    .after =
        welche lieder
        welche drei
        kannst du das gut
about-maya-instrument-wish = Ich würde gern Cello lernen. Das klingt am meisten nach Wal.
    .asked =
        welches instrument würdest du gern lernen
        willst du noch ein instrument lernen
        was ist dein lieblingsinstrument
        würdest du gern schlagzeug oder geige spielen
    .after =
        willst du noch eins lernen
        sonst noch was
about-maya-drawing-how = Für einen Wal malst du eine große Bohne mit Flosse. Dann ein kleines Auge und ein ganz langes Lächeln.
    .asked =
        wie malt man einen wal
        kannst du mir malen beibringen
        malst du mir einen wal
        hast du tipps zum zeichnen
    .after =
        wie malst du die
        zeigst du es mir
about-maya-drawing-hard = Tiere kann ich ganz gut, aber Menschen sind schwer. Denen stecke ich die Hände immer in die Taschen.
    .asked =
        kannst du gut malen
        kannst du menschen zeichnen
        was ist schwer zu malen
        was malst du noch
    .after =
        kannst du das gut
        was noch
about-maya-drawing-pencil = Mein blauer Buntstift ist so kurz wie mein kleiner Finger. Das Meer braucht eben viel Blau.
    .asked =
        warum ist dein blauer stift so kurz
        wie klein ist dein blauer stift
        malst du mit buntstiften oder filzstiften
        brauchst du einen neuen stift
    .after =
        warum ein stummel
        wie kurz
about-maya-food-secret = Papa tut einen Schuss Sprudel in den Teig. Das ist sein Geheimnis, du hast es also nicht von mir.
    .asked =
        warum sind papas pfannkuchen so gut
        wie macht dein papa pfannkuchen
        was ist das pfannkuchenrezept
        was ist besonders an den pfannkuchen
    .after =
        warum sind die so gut
        wie macht er die
        ich liebe pfannkuchen auch
about-maya-food-topping = Auf meine Pfannkuchen kommen Apfel und Zimt. Sonntags darf ich Schokocreme.
    .asked =
        was machst du auf deine pfannkuchen
        womit isst du pfannkuchen am liebsten
        magst du nutella
        isst du pfannkuchen mit sirup
    .after =
        was kommt drauf
        womit
        süß oder herzhaft
about-maya-food-four = Es sind dünne Pfannkuchen, da sind vier gar nicht so viel. Mein Rekord ist fünf, danach musste ich mich auf den Boden legen.
    .asked =
        was ist dein pfannkuchenrekord
        sind die pfannkuchen groß
        wie schaffst du vier pfannkuchen
        wie viele pfannkuchen hast du höchstens geschafft
    .after =
        vier
        das ist viel
        sind die groß
about-maya-food-pizza = Meine Pizza ist die mit Käse und Mais. Ananas sammle ich runter und esse sie als Nachtisch.
    .asked =
        was ist deine lieblingspizza
        was magst du auf pizza
        magst du ananas auf pizza
        welcher pizzabelag ist der beste
    .after =
        welche pizza
        ich liebe pizza
about-maya-food-burgers = Burger und Nuggets mag ich, mit Pommes und viel Ketchup. Die gibt es bei uns nur auf langen Autofahrten.
    .asked =
        magst du burger
        magst du chicken nuggets
        magst du mcdonalds
        magst du ketchup
        isst du fast food
    .after =
        und burger
        ich mag burger
about-maya-food-vegetables = Das meiste Gemüse mag ich, vor allem Gurke und Opas Bohnen. Möhren sind gut, wenn sie noch knacken.
    .asked =
        magst du gemüse
        was ist dein lieblingsgemüse
        magst du möhren
        isst du salat
about-maya-food-fruit = Obst mag ich alles, und Mango am liebsten. Die esse ich aus Höflichkeit da, wo der Kater es nicht sieht.
    .asked =
        was ist dein lieblingsobst
        magst du erdbeeren
        magst du bananen
        magst du äpfel
        isst du mangos
about-maya-food-fish = Ein bisschen Fleisch esse ich, aber keinen Fisch, auch kein Sushi. Das käme mir unhöflich vor.
    .asked =
        isst du fisch
        magst du sushi
        bist du vegetarierin
        isst du fleisch
        magst du fischstäbchen
about-maya-food-breakfast = Zum Frühstück esse ich Haferbrei mit Banane. Dabei macht Papa mir die Zöpfe.
    .asked =
        was isst du zum frühstück
        magst du müsli
        was gab es heute morgen
        frühstückst du
    .after =
        und zum frühstück
        was isst du morgens
about-maya-food-spicy = Curry und Döner mag ich, wenn sie mild sind. Von scharfem Essen kriege ich heiße Ohren.
    .asked =
        magst du scharfes essen
        magst du curry
        magst du chinesisches essen
        magst du döner
about-maya-food-pasta = Nudeln mag ich mit Tomatensoße und einem Berg Käse. Am besten sind die in Muschelform.
    .asked =
        was sind deine lieblingsnudeln
        magst du spaghetti
        magst du lasagne
        welche soße magst du zu nudeln
    .after =
        welche nudeln
        ich liebe nudeln
about-maya-food-cheese = Milden Käse liebe ich, und Eier auch. Der Stinkekäse gehört Papa und hat eine eigene Dose.
    .asked =
        magst du käse
        magst du eier
        was ist dein lieblingskäse
        magst du käsetoast
    .after =
        welchen käse
        warum käse mit gurke
about-maya-food-chips = Pommes schmecken am Meer am besten, mit Salz und Ketchup. Man muss sich drüberbeugen, wegen der Möwen.
    .asked =
        was magst du auf pommes
        wo gibt es die besten pommes
        ketchup oder mayo
        magst du pommes mit ketchup
    .after =
        ich liebe pommes
        mit ketchup
about-maya-disliked_food-defend = Du kannst alle meine Rosinen haben. Trauben mag ich ja, nur nicht, was aus ihnen wird.
    .asked =
        magst du trauben
        kann ich deine rosinen haben
        weißt du dass rosinen trauben sind
        wirst du rosinen jemals mögen
    .after =
        rosinen sind doch lecker
        ich mag rosinen
        das sind doch nur trauben
about-maya-disliked_food-others = Pilze und Oliven sind fast so schlimm wie Rosinen. Pilze quietschen, und Oliven tun so, als wären sie Trauben.
    .asked =
        magst du pilze
        magst du oliven
        welches essen magst du noch nicht
        bist du mäkelig
    .after =
        sonst noch was
        was magst du noch nicht
        ich hasse rosinen auch
about-maya-disliked_food-allergy = Allergisch bin ich gegen nichts. Ich habe es mal mit Rosinen versucht, aber Papa hat mir nicht geglaubt.
    .asked =
        bist du gegen etwas allergisch
        hast du allergien
        darfst du nüsse essen
        bist du allergisch gegen rosinen
    .after =
        bist du allergisch
        wird dir davon schlecht
about-maya-sweets-chocolate = Vollmilch ist meine liebste Schokolade. Weiße ist zu süß, und dunkle schmeckt nach Erwachsenen.
    .asked =
        was ist deine lieblingsschokolade
        magst du weiße schokolade
        magst du dunkle schokolade
        vollmilch oder zartbitter
    .after =
        welche schokolade
        ich liebe schokolade
about-maya-sweets-cake = Mein liebster Kuchen ist Zitronenkuchen. Kekse und Donuts mag ich auch, wenn ich sie auf Rosinen geprüft habe.
    .asked =
        was ist dein lieblingskuchen
        magst du kuchen
        magst du kekse
        magst du donuts
        magst du muffins
about-maya-sweets-how_often = Samstags kriege ich eine kleine Tüte, mit Saurem und Gummibärchen. Sie soll eine Woche reichen und reicht bis Sonntag.
    .asked =
        wie oft isst du süßes
        darfst du viel naschen
        magst du gummibärchen
        magst du haribo
    .after =
        isst du viel davon
        wie oft
about-maya-sweets-ice_cream = Nach Mango kommt bei mir Zitroneneis, dann Schoko. Immer in der Waffel, den Becher kann man ja nicht essen.
    .asked =
        magst du vanilleeis
        magst du schokoeis
        waffel oder becher
        welche eissorten magst du noch
    .after =
        welche sorten noch
        ich mag schokoeis
about-maya-sweets-eye = Je saurer, desto besser, dann geht mein linkes Auge zu. Oder das rechte, das verwechsle ich ja immer.
    .asked =
        welches auge geht bei saurem zu
        warum magst du saures
        kannst du in eine zitrone beißen
        wie sauer magst du bonbons
    .after =
        welches auge
        das ist mir zu sauer
about-maya-colour-yellow_things = Mein Pulli, mein Rad und meine Wände sind gelb, schon immer meine Farbe. Papa sagt, er braucht zum Wecken eine Sonnenbrille.
    .asked =
        welche gelben sachen hast du
        ist bei dir alles gelb
        hast du viel in gelb
        wie lange magst du gelb schon
    .after =
        ich mag gelb auch
        was ist alles gelb
about-maya-colour-least = Ich mag Rot und Grün und fast alle Farben. Nur Grau ist langweilig, außer bei Walen und bei Papa.
    .asked =
        welche farbe magst du nicht
        welche farbe findest du hässlich
        magst du rot
        magst du grün
    .after =
        und grün
        welche magst du nicht
about-maya-good_at-knots = Der Trick bei Knoten ist, nie zu ziehen. Man ruckelt ganz sanft, bis sie aufgeben.
    .asked =
        wie kriegst du knoten auf
        was ist dein trick bei knoten
        was war dein schwerster knoten
        zeigst du mir wie man knoten löst
    .after =
        wie machst du das
        wirklich jeden
        was ist der trick
about-maya-good_at-crossed = Für über Kreuz habe ich einen ganzen Sommer gebraucht. Mein Rekord ist zwanzig hintereinander.
    .asked =
        wie lange hast du über kreuz geübt
        wie viele sprünge schaffst du über kreuz
        ist über kreuz springen schwer
        wie hast du über kreuz gelernt
    .after =
        ist das schwer
        das ist stark
about-maya-good_at-whistle = Ich kann pfeifen, aber nur beim Einatmen. Und mit einem Ohr wackeln.
    .asked =
        kannst du pfeifen
        hast du ein geheimes talent
        kannst du mit den ohren wackeln
        kannst du was lustiges
    .after =
        sonst noch was
        was kannst du noch
about-maya-bad_at-tip = Ich kenne den Trick, dass die linke Hand ein L macht. Aber bis ich nachgeguckt habe, haben sich alle schon gedreht.
    .asked =
        kennst du den l trick für links
        warum verwechselst du links und rechts
        hast du mal einen trick für links und rechts probiert
        macht deine linke hand ein l
    .after =
        mach ein l mit der hand
        ich verwechsle das auch
about-maya-bad_at-shy = Wenn viele gucken, bin ich schüchtern, und meine Stimme wird winzig. Mit einem allein kann ich stundenlang reden.
    .asked =
        bist du schüchtern
        warum bist du so still
        was passiert wenn dich alle angucken
        meldest du dich im unterricht
    .after =
        warum ist das schwer
        ich bin auch schüchtern
about-maya-bad_at-handed = Ich schreibe mit rechts. Glaube ich. Ja, das ist die Hand ohne Armband.
    .asked =
        bist du linkshänderin
        bist du rechtshänderin
        mit welcher hand schreibst du
        mit welcher hand malst du
about-maya-fears-moth_rescue = Bei einer Motte krieche ich unter die Decke und rufe Papa. Er bringt sie in einem Glas raus.
    .asked =
        was machst du wenn du eine motte siehst
        wer fängt die motten
        tötest du motten
        was ist wenn eine motte im zimmer ist
    .after =
        was machst du dann
        schreist du
about-maya-fears-harmless = Ich weiß, dass Motten nichts tun, aber meine Beine wissen das nicht. Schmetterlinge sind okay, die fliegen höflicher.
    .asked =
        weißt du dass motten harmlos sind
        hast du angst vor schmetterlingen
        können motten dir was tun
        beißen motten
    .after =
        motten tun doch nichts
        die sind harmlos
        und schmetterlinge
about-maya-fears-ear = Die Motte im Ohr tat nicht weh, aber sie hat schrecklich gebrummt. Sie kam von allein raus, und wir waren beide fertig.
    .asked =
        wie kam die motte aus deinem ohr
        tat die motte im ohr weh
        was war mit der motte im ohr
        ist dir echt eine motte ins ohr geflogen
    .after =
        kam sie wieder raus
        tat das weh
        ins ohr
about-maya-fears-others = Schlangen, Höhe und Gespenster machen mir nicht viel aus. Nichts davon flattert.
    .asked =
        hast du angst vor schlangen
        hast du höhenangst
        glaubst du an geister
        hast du angst vor monstern
    .after =
        und schlangen
        sonst noch was
about-maya-fears-dentist = Der Zahnarzt ist okay, weil der Stuhl hochfährt. Bei Spritzen gucke ich weg und zähle Wale.
    .asked =
        hast du angst vorm zahnarzt
        hast du angst vor spritzen
        gehst du gern zum arzt
        fürchtest du dich vor nadeln
about-maya-worries-ship_safe = Mamas Schiff hatte schon viele Stürme, und es ging immer gut. Danach schreibt sie Papa: Schwimmen noch.
    .asked =
        ist mamas schiff sicher
        war deine mama mal in einem sturm
        kann das schiff sinken
        ist mamas beruf gefährlich
    .after =
        ist das gefährlich
        ihr passiert schon nichts
about-maya-worries-sit_with = Das ist ein schöner Gedanke, danke. Für dich würde ich sofort meine Tasche wegnehmen.
    .asked =
        darf ich bei dir sitzen
        würdest du neben mir sitzen
        dürfte ich an deinen tisch
        können wir zusammen sitzen
    .after =
        ich würde neben dir sitzen
        du kannst bei mir sitzen
about-maya-wishes-good_friend = Eine gute Freundin hält dir einen Platz frei und sagt es dir selbst, wenn was ist. Und man kann zusammen still sein.
    .asked =
        was macht eine gute freundin aus
        was ist ein echter freund
        was für freunde wünschst du dir
        wie soll eine beste freundin sein
    .after =
        was für freunde
        was heißt zu dir halten
about-maya-wishes-million = Von einer Million würde ich ein Boot mit Glasboden kaufen. Und einen Sessel für Papa, seinen hat ja Mango.
    .asked =
        was würdest du mit einer million machen
        was würdest du kaufen wenn du reich wärst
        was wäre wenn du im lotto gewinnst
        wärst du gern reich
about-maya-wishes-fourteen = Vierzehn ist die Regel auf dem Schiff, und ich muss dann Kartoffeln schälen. Meine Packliste ist schon fertig.
    .asked =
        warum musst du fürs schiff vierzehn sein
        was machst du dann auf dem schiff
        wie lange dauert es bis du aufs schiff darfst
        freust du dich aufs schiff
    .after =
        warum vierzehn
        das dauert ja noch
about-maya-future_job-first_book = Mein erstes Buch wird über Wale, mit einer ganz langen Seite zum Ausklappen. Sechs Seiten habe ich schon.
    .asked =
        worum geht es in deinem ersten buch
        hast du dein tierbuch schon angefangen
        welche tiere willst du für bücher malen
        hast du schon ein buch gemacht
    .after =
        welche tiere
        hast du schon angefangen
        toller beruf
about-maya-future_job-like_parents = Mamas oder Papas Beruf will ich nicht. Bei dem einen muss man zu viel zählen, und der andere ist zu ölig.
    .asked =
        willst du mamas beruf machen
        übernimmst du mal den fahrradladen
        willst du auch wale zählen
        würdest du gern räder reparieren
    .after =
        warum nicht wie mama
        nicht wie deine mama
about-maya-holidays-beach = Am Strand suche ich Krebse und Muscheln und baue Sandwale. Die sind leichter als Burgen.
    .asked =
        baust du sandburgen
        magst du den strand
        suchst du muscheln
        hast du mal einen krebs gefunden
    .after =
        was machst du da noch
        ich liebe den strand
about-maya-holidays-cold = Das Meer bei Oma ist eiskalt, sogar im Sommer. Ich kreische eine Minute, und dann will ich nicht mehr raus.
    .asked =
        ist das meer bei oma kalt
        wie lange bleibst du im meer
        ist das wasser da warm
        frierst du nicht im meer
    .after =
        ist das kalt
        frierst du nicht
about-maya-holidays-abroad = In einem anderen Land war ich noch nie. Zuerst würde ich nach Island, da sieht man Wale vom Ufer aus.
    .asked =
        warst du mal im ausland
        in welches land möchtest du
        was ist dein traumurlaub
        warst du mal in spanien oder italien
    .after =
        auch mal woanders
        wo willst du mal hin
about-maya-holidays-rides = Auf dem Jahrmarkt war ich schon, im Freizeitpark noch nie. Für die meisten Achterbahnen bin ich zu klein, und heimlich bin ich froh.
    .asked =
        warst du mal im disneyland
        magst du achterbahnen
        warst du mal im freizeitpark
        gehst du gern auf die kirmes
about-maya-holidays-car = Im Auto spielen wir Ich sehe was und essen alle Brote in der ersten Stunde. Mango singt dazu in seinem Korb.
    .asked =
        was machst du auf langen autofahrten
        kommt dein kater mit in den urlaub
        wird dir im auto schlecht
        warum meckert mango im auto
    .after =
        kommt der kater mit
        das ist weit
about-maya-weekend-bells = Ich klingle mit jeder Klingel dreimal und horche. Bei Pling ist sie gut, bei Klonk muss Papa ran.
    .asked =
        wie testest du die klingeln
        warum muss man klingeln testen
        was machst du im laden
        macht klingeln testen spaß
    .after =
        wie testest du die
        macht das spaß
        welche klingeln
about-maya-weekend-call = Ich erzähle Mama, was Mango gemacht hat, und sie mir, welche Wale da waren. Die letzte Minute ist nur zum Tschüss sagen.
    .asked =
        worüber redest du mit deiner mama
        was steht auf deiner liste für mama
        was erzählt mama am telefon
        was sagst du wenn mama anruft
    .after =
        worüber redet ihr
        was steht auf der liste
about-maya-weekend-ten_minutes = Auf dem Schiff gibt es nur ein Telefon, das geht über Satellit. Alle wollen mal, darum haben wir zehn Minuten.
    .asked =
        warum habt ihr nur zehn minuten
        warum ruft mama nur sonntags an
        wie geht das telefon auf dem schiff
        kannst du mit mama videotelefonieren
    .after =
        warum nur zehn minuten
        das ist kurz
        warum nur sonntags
about-maya-club-two_ropes = Zwei Leute drehen zwei lange Seile, und man springt in der Mitte. Das heißt Double Dutch und sieht aus wie ein Schneebesen.
    .asked =
        wie springt man mit zwei seilen
        was ist double dutch
        was machen die im seilspring verein
        was passiert im verein
    .after =
        zwei seile
        was macht man da
about-maya-club-who = Im Seilspring-Verein sind ungefähr zwölf Kinder aus der ganzen Stadt. Noah ist dabei, Chloe nicht.
    .asked =
        wer ist im seilspring verein
        ist chloe im seilspring verein
        wie viele kinder sind im verein
        geht noah in den verein
    .after =
        wer geht da hin
        ist chloe auch da
about-maya-best_friend-hiccups = Priya hat mal ein Kuchenrezept vorgelesen wie eine Königin. Ich musste so lachen, dass ich den ganzen Nachmittag Schluckauf hatte.
    .asked =
        womit hat priya dich zum lachen gebracht
        warum hattest du schluckauf
        ist priya lustig
        was war das lustigste mit priya
    .after =
        was war so lustig
        ist sie lustig
about-maya-best_friend-doing = Priya und ich haben über die Jahre viel gebacken und viele Höhlen gebaut. Sie hat geplant, und ich habe verziert.
    .asked =
        was machst du gern mit priya
        was hast du mit priya gespielt
        was hast du mit priya gemeinsam
        was habt ihr bei priya immer gemacht
    .after =
        was macht ihr zusammen
        was habt ihr gespielt
about-maya-best_friend-rows = Vor diesem Jahr hatten Priya und ich nur ein einziges Mal Streit. Es ging um einen Radiergummi, und mittags war es vorbei.
    .asked =
        hattest du früher mal streit mit priya
        habt ihr euch früher mal verkracht
        haben priya und du euch oft gezankt
        was war dein erster streit mit priya
    .after =
        hattet ihr mal streit
        gab es früher krach
about-maya-best_friend-secret_sign = Mit sechs haben Priya und ich uns ein Geheimzeichen ausgedacht. Man fegt mit einem unsichtbaren Besen.
    .asked =
        hast du mit priya ein geheimzeichen
        habt ihr einen geheimen handschlag
        hast du eine geheimsprache mit priya
        habt ihr einen witz nur für euch
about-maya-best_friend-only_one = Ich hatte immer Priya, darum habe ich nie viele Freunde gesucht. Und für das erste Hallo brauche ich lange.
    .asked =
        warum hattest du nicht mehr freunde
        war priya immer deine einzige freundin
        findest du schwer freunde
        bist du beliebt
    .after =
        war sie deine einzige freundin
        warum nur sie
about-maya-best_friend-different = Priya redet mehr, und ich male mehr. Sie mag Mathe und ich Kunst, zusammen sind wir eine gute Schülerin.
    .asked =
        bist du priya ähnlich
        was ist bei priya anders als bei dir
        mögen priya und du dasselbe
        bist du wie priya
    .after =
        seid ihr euch ähnlich
        ist sie wie du
about-maya-best_friend-present = Priya hat mir mal einen Walkeks gebacken, so groß wie ein Teller. Ich habe ihn aufgehoben, bis er weich war.
    .asked =
        was war das netteste von priya
        hat priya dir mal was geschenkt
        was hat priya dir zum geburtstag geschenkt
        was ist deine schönste erinnerung an priya
about-maya-looks-hair = Meine Zöpfe gehen bis knapp über die Schultern. Offen sind meine Haare eine große lockige Wolke.
    .asked =
        wie lang sind deine haare
        hast du locken
        trägst du immer zöpfe
        wie sehen deine haare offen aus
    .after =
        wie lang sind die
        ich mag zöpfe
about-maya-looks-glasses = Ich habe keine Brille, keine Zahnspange und keine Ohrringe. Aber einen Wackelzahn.
    .asked =
        trägst du eine brille
        hast du eine zahnspange
        hast du ohrlöcher
        hast du einen wackelzahn
about-maya-looks-smallest = Ich bin die Kleinste in der Klasse. Aber letztes Jahr bin ich vier Zentimeter gewachsen, ich arbeite also dran.
    .asked =
        bist du die kleinste in der klasse
        sind alle größer als du
        wächst du noch
        warum bist du so klein
    .after =
        bist du die kleinste
        ich bin auch klein
about-maya-looks-like_who = Die Größe habe ich von Mama und das Lächeln von Papa. Die Ohren kommen auch von Mamas Seite.
    .asked =
        wem siehst du ähnlich
        siehst du aus wie dein papa
        kommst du nach deinen eltern
        hast du papas lächeln
about-maya-clothes-wash = Wenn mein gelber Pulli in der Wäsche ist, trage ich einen gestreiften. Dann erkennt mich keiner.
    .asked =
        wird dein pulli auch mal gewaschen
        was trägst du wenn der pulli dreckig ist
        hast du noch andere pullis
        trägst du jeden tag dasselbe
    .after =
        jeden tag
        wäschst du den auch
about-maya-clothes-makeup = Ich schminke mich nicht. Manchmal lackiere ich mir die Nägel, und Papas auch, wenn er einschläft.
    .asked =
        schminkst du dich
        lackierst du dir die nägel
        magst du nagellack
        magst du shoppen und schminke
about-maya-clothes-pyjamas = Auf meinem Schlafanzug sind kleine Boote. Die Beine sind zu lang, da wachse ich auch noch rein.
    .asked =
        wie sieht dein schlafanzug aus
        was trägst du im bett
        hast du einen einteiler
        was ist auf deinem pyjama
about-maya-phone-want = Ich hätte gern ein Handy, vor allem um Mama Bilder von Mango zu schicken. Aber ich kann warten, ich würde es eh verlieren.
    .asked =
        willst du ein handy
        stört es dich dass du kein handy hast
        was würdest du mit einem handy machen
        ist es unfair ohne handy
    .after =
        willst du eins
        das dauert ja ewig
        stört dich das
about-maya-phone-apps = Ich bin nicht bei Instagram oder Snapchat, und eine Nummer habe ich auch nicht. TikTok-Tänze kenne ich nur vom Schulhof.
    .asked =
        bist du auf instagram
        hast du snapchat
        kennst du tiktok tänze
        wie ist deine handynummer
        magst du tiktok
about-maya-toys-eye = Blubber hat sein Auge in der Waschmaschine verloren. Oma wollte einen Knopf annähen, aber ich mag es, wenn er zwinkert.
    .asked =
        warum hat dein wal nur ein auge
        was ist mit blubbers auge passiert
        wie hat dein stoffwal das auge verloren
        reparierst du das auge von deinem wal
    .after =
        was ist mit dem auge
        warum nur ein auge
        armer wal
about-maya-toys-bed = Blubber schläft jede Nacht in meinem Bett. Früher war er blau, aber ich habe ihn grau gekuschelt.
    .asked =
        schläfst du mit kuscheltier
        schläft blubber in deinem bett
        welche farbe hat blubber
        was ist dein lieblingsspielzeug
    .after =
        schläft er bei dir
        welche farbe hat er
about-maya-toys-lego = Aus Lego habe ich Mamas Schiff gebaut. An der Seite ist ein Loch, den Stein hat Mango.
    .asked =
        was baust du aus lego
        was ist dein bestes lego modell
        hast du lego sets
        wie viel lego hast du
    .after =
        was baust du
        ich liebe lego
about-maya-toys-barbie = Barbies habe ich keine. Meine einzige Puppe ist Kapitän Rosa, die trägt einen Papierhut und bewacht meine Bücher.
    .asked =
        magst du barbie
        hast du barbies
        warum ist deine puppe kapitän
        wie viele puppen hast du
    .after =
        warum kapitän
        wie heißt sie
about-maya-weather-rain = Regen mag ich, wenn ich Gummistiefel anhabe. Donner mag ich nur unter der Decke.
    .asked =
        magst du regen
        hast du angst vor gewitter
        springst du in pfützen
        was machst du bei regen
    .after =
        und regen
        ich mag regen
about-maya-weather-winter = Im Winter fahre ich gern Schlitten, und einmal habe ich einen Schneewal gebaut. Ski gefahren bin ich noch nie.
    .asked =
        magst du den winter
        baust du schneemänner
        kannst du ski fahren
        fährst du schlitten
    .after =
        und winter
        ich mag schnee
about-maya-bedtime-torch = Ich glaube, Papa weiß von der Taschenlampe. Die Batterien werden nie leer, das ist verdächtig.
    .asked =
        weiß dein papa von der taschenlampe
        wurdest du mal beim lesen erwischt
        bleibst du heimlich wach
        wie lange liest du mit taschenlampe
    .after =
        weiß dein papa das
        wurdest du erwischt
        das mache ich auch
about-maya-bedtime-dreams = Ich träume oft, dass ich durch unsere Straße schwimme. In schlechten Träumen kommen meistens Motten vor.
    .asked =
        wovon träumst du nachts
        hast du albträume
        erinnerst du dich an deine träume
        was war dein schönster traum
about-maya-bedtime-early = Halb acht ist früh, das sage ich Papa auch immer. Er meint, kleine Leute brauchen Zeit zum Wachsen.
    .asked =
        warum musst du so früh ins bett
        ist halb acht nicht zu früh
        würdest du gern länger aufbleiben
        findest du deine schlafenszeit okay
    .after =
        das ist früh
        warum so früh
about-maya-way_to_school-car = Unser Auto ist alt und orange, mit Rädern auf dem Dach. Man hört es kommen, weil es bei jedem Huckel klingelt.
    .asked =
        was für ein auto hat dein papa
        welche farbe hat euer auto
        wie sieht euer auto aus
        ist euer auto alt
    .after =
        was für ein auto
        welche farbe hat es
about-maya-way_to_school-no_bike = Auf dem Weg ist eine große Straße, darum darf ich noch nicht mit dem Rad zur Schule. Dabei haben wir einen ganzen Laden voll.
    .asked =
        warum fährst du nicht mit dem rad zur schule
        radelst du zur schule
        darfst du mit dem fahrrad zur schule
        warum nehmt ihr das auto und nicht das rad
    .after =
        warum nicht mit dem rad
        warum radelst du nicht
about-maya-way_to_school-bus = Mit dem Bus sind es nur drei Haltestellen, die fahre ich allein. Ich mag den hohen Sitz über dem Rad, da kann ich rausgucken.
    .asked =
        wie lange fährst du bus
        wo sitzt du im bus
        fährst du gern bus
        fährst du allein bus
    .after =
        wie viele haltestellen
        ganz allein
about-maya-way_to_school-same_way = Priya hat denselben Heimweg wie ich. Chloe nimmt denselben Bus, fährt aber weiter.
    .asked =
        wer hat denselben heimweg wie du
        fährt chloe mit deinem bus
        geht priya denselben weg
        wer fährt noch mit deinem bus
    .after =
        mit wem
        geht jemand mit
about-maya-joke-explain = Beim Tennis ist ein Netz in der Mitte, und Fische fängt man mit Netzen. Ohne Erklären ist er lustiger.
    .asked =
        was bedeutet der fischwitz
        warum haben fische angst vor dem netz
        erklärst du mir den tenniswitz
        was ist lustig an dem netz
    .after =
        verstehe ich nicht
        welches netz
about-maya-joke-source = Meine Witze habe ich von Mama. Sie schreibt auf jede Postkarte einen, und alle sind mit Wasser.
    .asked =
        woher hast du deine witze
        wer hat dir den witz erzählt
        denkst du dir witze selbst aus
        warum sind deine witze alle mit fischen
    .after =
        von wem ist der
        ist der von dir
        der war gut
about-maya-crush-marry = Ob ich mal heirate, weiß ich nicht. Derjenige müsste Kater und Pfannkuchen mögen.
    .asked =
        willst du mal heiraten
        willst du später kinder
        wen würdest du heiraten
        willst du später einen freund
    .after =
        auch später nicht
        und irgendwann
about-maya-languages-goodbye = Tschüss heißt auf Walisch Uuuuu-iiii, hinten geht es hoch. Man muss es langsam sagen und traurig gucken.
    .asked =
        was heißt tschüss auf walisch
        welche walwörter kennst du noch
        bringst du mir walisch bei
        wie spreche ich walisch
    .after =
        bring es mir bei
        sag noch was
about-maya-languages-learn = Ich würde gern Spanisch lernen, das spricht man da, wo Mamas Schiff anlegt. Bisher kann ich hola.
    .asked =
        welche sprache würdest du gern lernen
        kannst du spanisch
        sprichst du französisch
        willst du eine sprache lernen
    .after =
        und echte sprachen
        und spanisch
about-maya-superpower-mermaid = Ich wäre gern eine Meerjungfrau, aber nur am Wochenende. Mit Flosse kann man nicht Seil springen.
    .asked =
        wärst du gern eine meerjungfrau
        magst du meerjungfrauen
        glaubst du an meerjungfrauen
        hättest du gern eine flosse
    .after =
        wie eine meerjungfrau
        dann wärst du eine nixe
about-maya-superpower-animals = Mit Tieren reden wäre meine zweite Wahl. Ich würde Mango fragen, wo meine Socken sind.
    .asked =
        würdest du gern mit tieren reden
        was würdest du deinen kater fragen
        was ist deine zweitliebste superkraft
        würdest du gern wale verstehen
    .after =
        was noch
        noch eine kraft
about-maya-festival-tree = Mango hat den Weihnachtsbaum erst einmal umgeworfen. Jetzt bindet Papa ihn an der Wand fest.
    .asked =
        wirft dein kater den baum um
        warum schläft mango im weihnachtsbaum
        fällt der weihnachtsbaum nicht um
        macht dein kater die kugeln kaputt
    .after =
        im baum
        fällt der nicht um
about-maya-festival-present = Letztes Weihnachten habe ich Garn in dreißig Farben bekommen. Nächstes Mal wünsche ich mir ein Fernglas.
    .asked =
        was hast du zu weihnachten bekommen
        was wünschst du dir zu weihnachten
        was war dein bestes weihnachtsgeschenk
        was steht auf deinem wunschzettel
    .after =
        was hast du bekommen
        welche geschenke
about-maya-festival-jellyfish = Für mein Quallenkostüm haben wir Bänder und Lichter an einen Schirm gehängt. Es hat geregnet, und nur ich blieb trocken.
    .asked =
        wie hast du das quallenkostüm gemacht
        wie sah dein halloween kostüm aus
        gehst du an halloween süßes sammeln
        verkleidest du dich gern
    .after =
        eine qualle
        wie ging das
about-maya-festival-santa = Ich stelle dem Weihnachtsmann immer einen Pfannkuchen hin. Morgens ist er weg, mehr weiß ich nicht.
    .asked =
        glaubst du an den weihnachtsmann
        gibt es den weihnachtsmann
        kommt der weihnachtsmann zu euch
        stellst du dem weihnachtsmann was hin
about-maya-festival-easter = Opa versteckt die Eier so gut im Garten, dass er sie selbst vergisst. Eins haben wir im August gefunden.
    .asked =
        wo versteckt opa die eier
        findest du alle ostereier
        was macht ihr an ostern
        suchst du ostereier
    .after =
        findest du alle
        wo versteckt er die
about-maya-invitation-how_many = Vor diesem Jahr war ich auf drei Feiern von Priya. Den Papierhut von der ersten habe ich noch.
    .asked =
        auf wie vielen feiern von priya warst du
        wie oft warst du auf priyas geburtstag
        warst du die anderen jahre eingeladen
        warst du jedes jahr auf ihrer feier
    .after =
        wie viele waren das
        jedes jahr
about-maya-invitation-our_day = In den anderen Jahren kam ich immer früher, zum Luftballons aufpusten. Und ich bekam das Stück Torte mit dem P.
    .asked =
        warum war priyas geburtstag euer tag
        was war besonders an priyas geburtstagen
        was habt ihr an ihrem geburtstag immer gemacht
        hast du früher bei der feier geholfen
    .after =
        warum euer tag
        was heißt unser tag
about-maya-party_time-house = Priyas Haus ist hoch und schmal, mit ganz vielen Treppen. Da riecht es immer nach Kuchen.
    .asked =
        wie sieht priyas haus aus
        ist priyas haus groß
        warst du schon bei priya zu hause
        ist bei priya platz für alle
    .after =
        ist ihr haus groß
        wie ist es bei ihr
about-maya-party_time-grown_ups = Auf Priyas Feiern sind immer ihre Eltern da, und Oma und Opa auch. Die Oma tanzt am meisten.
    .asked =
        sind erwachsene auf priyas feiern
        sind priyas eltern bei der feier
        wer passt auf der feier auf
        ist priyas oma bei den feiern dabei
    .after =
        sind ihre eltern da
        auch erwachsene
about-maya-party_time-sleepover = Es ist eine Feier am Nachmittag, von drei bis ungefähr sieben. Letztes Jahr bin nur ich länger geblieben.
    .asked =
        ist die feier mit übernachtung
        übernachtet jemand bei der feier
        ist die party abends
        schlafen die gäste bei priya
    .after =
        mit übernachten
        geht das lange
about-maya-guests-not_all = Die ganze Klasse konnte Priya nicht einladen, dafür ist ihr Haus zu schmal. Ihre Mama hat gesagt, höchstens vierzehn.
    .asked =
        warum hat priya nicht die ganze klasse eingeladen
        ist die ganze klasse eingeladen
        warum nur vierzehn umschläge
        haben alle einen umschlag bekommen
    .after =
        warum nicht alle
        und die anderen
about-maya-guests-cousins = Priya hat elf Cousinen und Cousins, glaube ich. Sie standen noch nie alle gleichzeitig still.
    .asked =
        wie viele cousinen hat priya
        kennst du priyas cousinen
        wer sind priyas cousinen
        hat priya eine große familie
    .after =
        wie viele cousinen
        kennst du die
about-maya-party_plans-treasure = Priyas Schatzsuchen gehen durchs ganze Haus, mit gereimten Hinweisen. Der Schatz sind meistens Schokotaler.
    .asked =
        wie geht die schatzsuche
        was ist der schatz
        wo ist die schatzsuche
        wer macht die hinweise
    .after =
        was ist der schatz denn
        schatzsuche klingt toll
about-maya-party_plans-cake = Auf Priyas Tortenliste stehen Schoko, Erdbeere und Zitrone. Sie konnte sich nicht entscheiden, also hat sie drei Schichten geplant.
    .asked =
        was für eine torte hat priya geplant
        welche sorte ist priyas torte
        wie groß ist die geburtstagstorte
        was steht auf der tortenliste
    .after =
        was für eine torte
        welche sorte
about-maya-party_plans-theme = Priyas Motto ist Gold, wie die Umschläge. Verkleiden muss man sich nicht, nur ein bisschen glitzern.
    .asked =
        hat die feier ein motto
        ist es eine kostümparty
        was ist das motto der feier
        muss man sich für die party verkleiden
    .after =
        gibt es ein motto
        mit verkleiden
about-maya-party_plans-best_bit = Das Beste auf Priyas Liste ist die Schatzsuche. Da bin ich fast eine echte Detektivin.
    .asked =
        was ist das beste auf der partyliste
        was magst du an feiern am meisten
        magst du partys
        was ist dein liebstes partyspiel
    .after =
        was findest du am besten
        das klingt toll
about-maya-party_plans-food = Auf Priyas Essensliste stehen kleine Pizzen, Omas Teigtaschen und Obst für den Brunnen. Rosinen stehen zum Glück nicht drauf.
    .asked =
        welches essen steht auf der partyliste
        was gibt es auf der feier zu essen
        gibt es pizza auf der party
        welche snacks hat priya geplant
    .after =
        und zu essen
        was gibt es zu essen
about-maya-envelopes-gold = Die Umschläge sind nur aus Glanzpapier, nicht aus echtem Gold. Priya hat drei Wochen dafür gespart.
    .asked =
        sind die umschläge aus echtem gold
        warum waren die umschläge golden
        woher hat priya die umschläge
        waren die umschläge teuer
    .after =
        echtes gold
        warum gold
        die klingen schön
about-maya-envelopes-at_school = Priya hat die Umschläge in die Schule mitgebracht, weil sie es nicht abwarten konnte. Mit der Post hätte es zwei Tage länger gedauert.
    .asked =
        warum hat priya die einladungen in der schule verteilt
        warum hat priya die einladungen nicht geschickt
        wo hat priya die umschläge verteilt
        warum hat sie die umschläge mitgebracht
about-maya-gift_idea-colours = Die fünf Farben sind Blau, Grün, Türkis, Lila und Gelb. Das Gelb ist drin, damit was von mir dabei ist.
    .asked =
        welche fünf farben hast du ausgesucht
        welche farben hat priyas armband
        ist gelb in dem armband
        warum hast du die farben genommen
    .after =
        welche farben
        welche fünf
about-maya-gift_idea-home_made = Bei einem selbst gemachten Geschenk denkt man die ganze Zeit an den anderen. Das gibt es in keinem Laden.
    .asked =
        warum ist selbst gemacht am schönsten
        warum kaufst du kein geschenk
        machst du geschenke immer selbst
        ist ein gekauftes geschenk nicht besser
    .after =
        warum selbst gemacht
        schönes geschenk
about-maya-own_party-pancake_party = Auf meiner Pfannkuchenfeier dürfte jeder seinen Belag aussuchen. Papa würde werfen, und wir fangen mit dem Teller.
    .asked =
        was ist eine pfannkuchenparty
        was würdet ihr auf deiner feier machen
        wie wäre deine traumparty
        wie geht eine pfannkuchenfeier
    .after =
        was ist das
        das klingt toll
about-maya-own_party-you = Ich würde dich auf meine Liste schreiben, wenn es ginge. Aber wir können uns nur hier treffen, also esse ich einen Pfannkuchen für dich mit.
    .asked =
        darf ich zu deiner feier kommen
        würdest du mich einladen
        bin ich zu deinem geburtstag eingeladen
        lädst du mich zur pfannkuchenfeier ein
    .after =
        darf ich kommen
        ich würde kommen
about-maya-own_party-seagull = Die Möwe ist mit dem größten Stück weggeflogen. Opa ist mit der Schaufel hinterher, und dann gab es Eis für alle.
    .asked =
        hat echt eine möwe deinen kuchen geklaut
        was war mit der möwe
        habt ihr den kuchen zurückbekommen
        hat die möwe den ganzen kuchen genommen
    .after =
        den ganzen kuchen
        was habt ihr gemacht
        freche möwe
about-maya-knowing_chloe-pencil = Chloe hat mir den blauen Stift zurückgegeben, sogar angespitzt. Das ist zwei Jahre her.
    .asked =
        hat chloe den stift zurückgegeben
        wann hast du chloe den stift geliehen
        war chloe früher mal nett zu dir
        war chloe früher freundlich
    .after =
        hat sie ihn zurückgegeben
        wann war das
about-maya-knowing_chloe-and_priya = Chloe und Priya haben sich im Herbst angefreundet. Priya hat bei ihrem Tanzauftritt zugeguckt.
    .asked =
        wie wurden chloe und priya freundinnen
        seit wann mag chloe priya
        sind chloe und priya befreundet
        woher kennt chloe priya
    .after =
        warum priya
        seit wann
about-maya-knowing_noah-best_trick = Bei Noahs bestem Trick steckt deine Karte in seiner Socke. Ich weiß nicht, wie das geht, und keiner will sie zurück.
    .asked =
        was ist noahs bester trick
        welche tricks kann noah
        wie gehen noahs tricks
        kann noah gut zaubern
    .after =
        welche tricks
        welche klappen
about-maya-knowing_noah-goes_wrong = Wenn ein Trick schiefgeht, fragt Noah ungefähr neunmal: Ist das deine Karte? Dann verbeugt er sich.
    .asked =
        was passiert wenn noahs tricks schiefgehen
        warum klappt nur die hälfte von noahs tricks
        ist noah lustig
        ärgert sich noah wenn ein trick nicht klappt
    .after =
        und die andere hälfte
        der klingt lustig
about-maya-knowing_grace-horses = Die Pferde von Grace sind richtig gut. Die haben sogar echte Knie.
    .asked =
        kann grace gut malen
        sind die pferde von grace gut
        malt grace besser als du
        was malt grace
    .after =
        kann sie das gut
        sind die gut
about-maya-knowing_grace-moved = Grace kommt aus einem Dorf und ist wegen der Arbeit von ihrem Papa hier. Am Anfang hat sie kaum geredet.
    .asked =
        woher kommt grace
        warum ist grace hergezogen
        ist grace neu
        wie war grace als sie neu war
    .after =
        woher denn
        warum ist sie umgezogen
about-maya-culprit-glitter = Glitzer klebt an jedem, der ihn anfasst, und man findet ihn noch nach Wochen. Papa meint, mit einem Gerücht ist es genauso.
    .asked =
        warum ist ein gerücht wie glitzer
        was meint dein papa mit glitzer
        was hat glitzer mit gerüchten zu tun
        warum wird man ein gerücht so schwer los
    .after =
        warum glitzer
        wie glitzer
about-maya-first_day-priya_lost = Priya hatte sich auch verlaufen. Wir dachten beide, das ist die Tür zum Klo.
    .asked =
        warum war priya in der besenkammer
        hatte priya sich auch verlaufen
        wie bist du in der kammer gelandet
        was hat priya in der kammer gemacht
    .after =
        warum war sie da drin
        hatte sie sich auch verlaufen
        das ist lustig
about-maya-first_day-found = Der Hausmeister hat uns nach zehn Minuten gefunden, als er einen Besen brauchte. Wir saßen auf Eimern und teilten Priyas Keks.
    .asked =
        wer hat euch in der kammer gefunden
        wie seid ihr aus der besenkammer gekommen
        wie lange wart ihr in der kammer
        was habt ihr in der kammer gemacht
    .after =
        wer hat euch gefunden
        wie kamt ihr raus
        wie lange wart ihr drin
about-maya-first_day-scared = In der Kammer hätte ich fast geweint. Dann fragte eine Stimme: Bist du auch ein Besen? Da musste ich lachen.
    .asked =
        hattest du am ersten schultag angst
        hast du in der kammer geweint
        was hat priya als erstes zu dir gesagt
        war es dunkel in der besenkammer
    .after =
        hattest du angst
        was hat sie gesagt
about-maya-last_party-den = Die Höhle war aus vier Stühlen, sechs Decken und vielen Klammern. Nachts ist sie auf uns gefallen, und wir haben weitergeschlafen.
    .asked =
        wie habt ihr die höhle gebaut
        wie groß war die deckenhöhle
        habt ihr in der höhle geschlafen
        hat die höhle gehalten
    .after =
        wie habt ihr die gebaut
        habt ihr drin geschlafen
        das klingt schön
about-maya-last_party-late = Es waren nur Priya und ich, und wir waren bis elf wach. Wir haben im Licht der Taschenlampe Schokokuchen gegessen.
    .asked =
        wie lange wart ihr beim übernachten wach
        wer hat noch da übernachtet
        welchen kuchen gab es in der höhle
        hat chloe auch übernachtet
    .after =
        was für kuchen
        wie lange wart ihr wach
        nur ihr zwei
about-maya-holiday_camp-telling = Es der Betreuerin zu sagen war schwer, ich bin erst dreimal an ihr vorbeigelaufen. Aber sie hat zugehört und war froh, dass ich gekommen bin.
    .asked =
        war es schwer es der betreuerin zu sagen
        was hat die betreuerin gesagt
        warum hast du im ferienlager drei tage gewartet
        hat die betreuerin dir geglaubt
    .after =
        war das schwer
        was hat sie gesagt
        das war mutig
about-maya-holiday_camp-why = Die großen Mädchen fanden mich zu klein. Sie waren zwölf, und ich habe sie nie wieder gesehen.
    .asked =
        warum ließen die großen mädchen dich nicht mitmachen
        wie alt waren die mädchen im ferienlager
        siehst du die großen mädchen noch
        war chloe im ferienlager
    .after =
        warum nicht
        warum haben die das gemacht
about-maya-holiday_camp-new_group = Meine neue Gruppe hat am Bach einen Damm gebaut und Stockbrot gemacht. Am Ende wollte ich gar nicht nach Hause.
    .asked =
        wie war die neue gruppe im ferienlager
        was habt ihr im ferienlager gemacht
        fandest du das ferienlager am ende gut
        zeltest du gern
    .after =
        war die neue gruppe nett
        was habt ihr dann gemacht
about-maya-yellow_jumper-how_long = Oma hat meinen Pulli in einer Woche gestrickt, in den Herbstferien. Vom Wolle halten taten mir die Arme weh.
    .asked =
        wie lange hat der pulli gedauert
        wann hat oma den pulli gestrickt
        wie alt ist dein pulli
        hast du beim pulli geholfen
    .after =
        wie lange hat das gedauert
        wann war das
about-maya-yellow_jumper-soft = Mein Pulli ist weich und kratzt gar nicht. Innen im Ärmel hat Oma einen winzigen Wal versteckt, den sehe nur ich.
    .asked =
        kratzt dein pulli
        ist dein pulli warm
        hat dein pulli ein muster
        magst du deinen pulli noch
    .after =
        kratzt der
        der klingt schön
about-maya-snowflake-tree = Der Baum war nur aus Pappe, keinem ist was passiert. Er hat sehr gewackelt, und ich habe mich bei ihm entschuldigt.
    .asked =
        ist der baum im theater umgefallen
        hast du dir als schneeflocke wehgetan
        war das ein echter baum auf der bühne
        was ist mit dem baum im stück passiert
    .after =
        ist er umgefallen
        hast du dir wehgetan
about-maya-snowflake-after = Ich war sieben und bin bis zum Schluss hinter dem Baum geblieben. Papa hat gesagt, jede Flocke ist anders, und mir Kakao gekauft.
    .asked =
        was war nach dem theaterstück
        wie alt warst du als schneeflocke
        was hat papa nach dem stück gesagt
        hast du das stück zu ende gespielt
    .after =
        was hast du dann gemacht
        wie peinlich
        wie alt warst du
about-maya-mum_sails-pictures = Papa schickt Mama von jedem Wal ein Foto. Die echten Bilder sammle ich in einer Kiste, bis sie wiederkommt.
    .asked =
        wie kriegt mama deine walbilder
        schickst du mama die bilder
        wo hebst du die wale für mama auf
        mag mama deine bilder
    .after =
        schickst du sie ihr
        wie kriegt sie die
        das ist lieb
about-maya-mum_sails-goodbye = Mama hat gesagt, über uns beiden ist derselbe Mond. Also sage ich dem Mond Gute Nacht, und er richtet es aus.
    .asked =
        was hat mama beim abschied gesagt
        was waren mamas abschiedsworte
        wie hat mama dich am hafen getröstet
        hat mama dir was versprochen
    .after =
        was hat sie gesagt
        das ist so traurig
about-maya-finding_mango-owner = Wir haben Zettel aufgehängt, aber keiner hat Mango abgeholt. Ich habe so gehofft, dass keiner kommt.
    .asked =
        wem gehörte mango
        war mango ein streuner
        habt ihr mangos besitzer gesucht
        warum war mango in der kiste
    .after =
        wer hat ihn da gelassen
        gehörte er jemandem
        armes kätzchen
about-maya-finding_mango-stayed = In der ersten Nacht ist Mango in Papas Hausschuh eingeschlafen. Am Morgen hat Papa einen Napf gekauft.
    .asked =
        warum durfte mango bleiben
        wieso durftest du mango behalten
        wie war mango als baby
        mag dein papa den kater
    .after =
        warum ist er geblieben
        wie süß
about-maya-skipping_prize-hundred = Ich dachte, gleich kommt hundert, und genau da bin ich gestolpert. Das ärgert mich immer noch ein bisschen.
    .asked =
        warum hast du keine hundert geschafft
        was war beim hundertsten sprung
        warum hast du bei neunundneunzig aufgehört
        hat es dich geärgert dass es keine hundert waren
    .after =
        warum nicht hundert
        so knapp
        fast hundert
about-maya-skipping_prize-medal = Ich habe eine Medaille am roten Band gewonnen. Die trägt jetzt meine Puppe.
    .asked =
        was hast du beim sportfest gewonnen
        hast du eine medaille bekommen
        hast du einen pokal
        was war der preis beim seilspringen
    .after =
        was hast du gewonnen
        gut gemacht
        gab es einen preis
about-maya-old_rabbit-name = Mein Kaninchen hieß Knöpfchen. Es war grau, mit einem Ohr oben und einem unten.
    .asked =
        wie hieß dein kaninchen
        wie sah dein kaninchen aus
        welche farbe hatte dein kaninchen
        wie hieß dein hase
    .after =
        wie hieß es
        wie sah es aus
about-maya-old_rabbit-miss = Manchmal vermisse ich mein Kaninchen noch, aber es ist jetzt ein weiches Traurig. Es war zehn und ist einfach eingeschlafen.
    .asked =
        vermisst du dein kaninchen
        woran ist dein kaninchen gestorben
        wie alt war dein kaninchen
        bist du noch traurig wegen dem kaninchen
    .after =
        das ist traurig
        tut mir leid
        vermisst du es
about-maya-tummy_ache-feels = Das Bauchweh war wie ein Knoten, den ich nicht aufkriege. Sorgen können richtig wehtun, auch wenn man nicht krank ist.
    .asked =
        wie hat sich das bauchweh angefühlt
        kann man von sorgen bauchweh kriegen
        kam das bauchweh von den sorgen
        war es magen darm
    .after =
        wie war das
        das kenne ich
about-maya-tummy_ache-helps = Gegen Bauchweh nehme ich eine Wärmflasche, mit Mango obendrauf. Er ist der Schwerere von beiden.
    .asked =
        was hilft gegen dein bauchweh
        was machst du bei bauchschmerzen
        nimmst du eine wärmflasche
        brauchtest du medizin für den bauch
    .after =
        was hilft da
        hast du was genommen
about-maya-poster_group-picked = Herr Okafor hat die Namen aus einer Mütze gezogen. Es war also einfach Zufall.
    .asked =
        wer hat die plakatgruppen eingeteilt
        wie wurden die gruppen gewählt
        hat herr okafor dich mit absicht zu chloe gesteckt
        wer hat die gruppen bestimmt
    .after =
        wer hat das bestimmt
        wer hat dich eingeteilt
about-maya-front_row-rather = Ich würde lieber in der zweiten Reihe tanzen, hinter jemandem, der links kennt. Aber da sieht mich keiner.
    .asked =
        wo würdest du beim tanz lieber stehen
        wärst du lieber hinten
        kannst du nicht die reihe tauschen
        welche reihe magst du am liebsten
    .after =
        kannst du nicht tauschen
        wo wärst du lieber
about-maya-missed_bus-next = Der Bus kommt alle zwanzig Minuten. Das ist lang, wenn man nicht weiß, wo man hingucken soll.
    .asked =
        wann kam der nächste bus
        wie lange musstest du auf den bus warten
        wie oft fährt der bus
        kam noch ein bus
    .after =
        wie lange musstest du warten
        kam noch einer
about-maya-answer_ready-how_often = Ich habe es dem Spiegel ungefähr zehnmal gesagt. Bei Nummer vier hat Mango gegähnt.
    .asked =
        wie oft hast du am spiegel geübt
        wie lange hast du die antwort geübt
        was hat dein kater beim üben gemacht
        hat der kater dir zugehört
    .after =
        wie oft
        was hat der kater gemacht
about-maya-notebook-looks = Mein Heft ist blau, mit einem Wal vorn drauf. Mama hat es mir zum Malen geschenkt, darum habe ich von hinten angefangen.
    .asked =
        wie sieht dein notizheft aus
        woher hast du das heft mit dem wal
        wer hat dir das heft geschenkt
        ist das heft dein tagebuch
    .after =
        wie sieht es aus
        woher hast du es
about-maya-cold_pancake-leftovers = Pfannkuchen werden bei uns nie weggeworfen. Die kalten isst Papa zum Frühstück.
    .asked =
        was wurde aus den übrigen pfannkuchen
        wer hat die restlichen pfannkuchen gegessen
        habt ihr die pfannkuchen weggeworfen
        hat mango deinen pfannkuchen gekriegt
    .after =
        wer hat den rest gegessen
        schade drum
about-maya-taken_back-whose_party = Es ist Priyas Geburtstag, also sucht sie die Gäste aus. Das sollte niemand sonst bestimmen.
    .asked =
        darf chloe bestimmen wer kommt
        wer bestimmt wer zur feier kommt
        ist das nicht priyas feier
        ist es chloes feier
    .after =
        das ist doch nicht ihre feier
        darf sie das
about-maya-taken_back-hates_rows = Priya hat Streit schon immer gehasst. Sie geht sogar raus, wenn sich Leute im Film streiten.
    .asked =
        warum hat priya angst vor streit
        gibt priya immer nach
        hat priya streit schon immer gehasst
        warum kann priya nicht nein sagen
    .after =
        warum hasst sie streit
        ist sie immer so
about-maya-the_rumour-proof = Man muss nur in mein Matheheft gucken. Solche Ergebnisse hat sonst keiner.
    .asked =
        kannst du beweisen dass du nicht abschreibst
        woran sieht man dass du nicht abschreibst
        von wem sollst du abschreiben
        gibt es beweise fürs abschreiben
    .after =
        kannst du das beweisen
        von wem denn
about-maya-detective_book-cat = Die Hotelkatze ist immer bei der Küche, und sie klimpert beim Laufen. Aber ich liege meistens falsch, also ist es wohl der Koch.
    .asked =
        warum glaubst du die katze hat die löffel
        wer könnte noch der löffeldieb sein
        warum sollte eine katze löffel klauen
        wer ist in deinem buch verdächtig
    .after =
        warum die katze
        wer könnte es noch sein
about-maya-detective_book-boy = Der Detektiv heißt Felix und ist elf. Vierzig Löffel sind schon weg, und die Gäste essen Suppe mit der Gabel.
    .asked =
        wie heißt der detektiv in deinem buch
        wie viele löffel fehlen
        wie alt ist der junge detektiv
        wer ist der held in deinem buch
    .after =
        wie heißt er
        wie viele löffel
about-maya-whale_poster-size = Das Papier war so groß wie ein Tisch. Ich habe noch einen winzigen Taucher gemalt, damit man sieht, wie riesig der Wal ist.
    .asked =
        wie groß war das plakat
        wie groß war dein gemalter wal
        was hast du noch aufs plakat gemalt
        hat der wal aufs papier gepasst
    .after =
        hat er gepasst
        wie groß war deiner
about-maya-the_dance-music = Zum Tanz läuft ein schnelles Lied mit vielen Trommeln. Die Schritte sind leicht, nur die Drehung erwischt mich.
    .asked =
        zu welcher musik tanzt ihr
        ist der tanz schwer
        zu welchem lied ist der tanz
        magst du den tanz
    .after =
        ist der schwer
        welches lied
about-maya-the_present-cat = Mango hat geholfen, indem er mit den Fäden weggerannt ist. Ich musste zweimal neu anfangen.
    .asked =
        wie hat der kater beim armband geholfen
        was hat mango mit dem geschenk gemacht
        warum hat das armband drei abende gedauert
        war das armband schwer zu machen
    .after =
        wie hat er geholfen
        der kater hat geholfen
about-maya-the_present-wrapping = Ich habe es in Papier gepackt, auf das ich kleine Torten gemalt habe. Eine sieht ein bisschen aus wie ein Wal.
    .asked =
        wie hast du das geschenk eingepackt
        wie sah das geschenkpapier aus
        hast du das armband selbst eingepackt
        wie sah das päckchen aus
    .after =
        hast du es eingepackt
        welches papier
about-maya-the_kite-made = Noah hat den Drachen mit seinem Opa gebaut. Er sagt, der hing erst in drei Bäumen.
    .asked =
        hat noah den drachen gebastelt
        woher hat noah den drachen
        wer hat den drachen gebaut
        ist der drachen mal abgestürzt
    .after =
        hat er den gebaut
        woher ist der
about-maya-the_kite-hard = Drachen steigen lassen ist leicht, wenn er erst oben ist. Es fühlt sich an, als geht man mit dem Wind Gassi.
    .asked =
        ist drachen steigen lassen schwer
        lässt du gern drachen steigen
        wie fühlt sich drachen steigen an
        wie lässt man einen drachen steigen
    .after =
        war das schwer
        hat das spaß gemacht
about-maya-the_rope-colour = Mein Seil ist gelb, mit schwarzen Griffen. Papa hat es zu meinem siebten Geburtstag gemacht, genau in meiner Länge.
    .asked =
        welche farbe hat dein springseil
        wie lange hast du dein seil schon
        wann hat papa das seil gemacht
        wie lang ist dein springseil
    .after =
        welche farbe hat es
        wie lange hast du es schon
about-maya-full_name-first_name = Mama hat den Namen Maya ausgesucht, weil man ihn gut über den Strand rufen kann. Ich mag ihn.
    .asked =
        warum heißt du maya
        wer hat deinen namen ausgesucht
        magst du deinen namen
        was bedeutet dein name
    .after =
        warum maya
        maya ist ein schöner name
about-maya-nickname-use = Biene sagt eigentlich nur Papa. Aber du darfst es einmal sagen, wenn du dabei summst.
    .asked =
        darf ich dich biene nennen
        wer nennt dich noch biene
        darf ich deinen spitznamen sagen
        nennt dich in der schule jemand biene
    .after =
        darf ich dich so nennen
        wie süß
about-maya-bike-bells = Eine Klingel macht Pling und die andere Dingdong. Pling ist für Leute, Dingdong für Tauben.
    .asked =
        wie klingen deine zwei klingeln
        warum hat dein rad zwei klingeln
        welche klingel magst du lieber
        benutzt du beide klingeln
    .after =
        zwei klingeln
        wie klingen die
about-maya-bike-rides = Ich fahre mit Papa in den Park oder am Fluss entlang. Einhändig kann ich, auf dem Hinterrad nicht.
    .asked =
        wohin fährst du mit dem rad
        kannst du einen wheelie
        machst du radtouren
        kannst du freihändig fahren
    .after =
        wohin fährst du
        kannst du tricks
about-maya-console-mario = Mario mag ich, und Yoshi am allerliebsten. Den habe ich genommen, als ich das eine Mal gespielt habe.
    .asked =
        magst du mario
        wen nimmst du bei mario kart
        wer ist deine lieblingsfigur bei mario
        kennst du super mario
    .after =
        wen hast du genommen
        ich liebe mario kart
about-maya-console-time = Ich darf eine halbe Stunde an den Computer, wenn der Laden zu ist. Ein Tablet habe ich nicht, und mir fehlt auch nichts.
    .asked =
        wie viel bildschirmzeit hast du
        hast du ein tablet
        wie lange darfst du an den computer
        hättest du gern eine konsole
    .after =
        willst du eine
        wie lange darfst du
about-maya-pocket_money-saved = Ich habe fast die Hälfte vom Fernglas zusammen. Das Geld ist in einem Marmeladenglas, und ich zähle es viel zu oft.
    .asked =
        wie viel hast du gespart
        was kostet das fernglas
        wo bewahrst du dein geld auf
        wann kannst du das fernglas kaufen
    .after =
        wie viel hast du schon
        wie viel fehlt noch
about-maya-pocket_money-chores = Zu Hause decke ich den Tisch und füttere Mango. Geld gibt es nur fürs Fegen im Laden.
    .asked =
        musst du im haushalt helfen
        welche aufgaben hast du zu hause
        hilfst du zu hause mit
        kriegst du geld fürs helfen
about-maya-grades-tests = Bei Tests kriege ich kalte Hände. Die Antwort fällt mir meistens auf dem Heimweg ein.
    .asked =
        magst du tests
        bist du vor arbeiten aufgeregt
        bist du gut in klassenarbeiten
        hast du angst vor tests
    .after =
        und bei tests
        ich hasse tests
about-maya-grades-clever = Bei Walen und Knoten bin ich schlau, bei Zahlen langsam. Papa sagt, keiner kann alles.
    .asked =
        bist du schlau
        bist du klug
        bist du klassenbeste
        schimpft papa wegen deiner noten
    .after =
        schimpft dein papa
        das ist doch okay
about-maya-liking_school-best_day = Freitag ist mein liebster Schultag. Da haben wir Kunst, dann Nachtisch, und dann liest Herr Okafor vor.
    .asked =
        was ist dein lieblingstag
        welcher schultag ist der beste
        wann habt ihr kunst
        magst du freitage
about-maya-swimming-far = Ich schaffe acht Bahnen, und eine halbe unter Wasser. Am liebsten schwimme ich Brust.
    .asked =
        wie weit kannst du schwimmen
        schwimmst du gut
        wie lange kannst du die luft anhalten
        welchen schwimmstil magst du
    .after =
        wie weit
        kannst du das gut
        ich schwimme auch gern
about-maya-swimming-diving = Vom Einer springe ich, und die Rutsche liebe ich. Auf den Dreier bin ich nur rauf und wieder runter geklettert.
    .asked =
        kannst du einen kopfsprung
        springst du vom sprungbrett
        magst du wasserrutschen
        gehst du ins schwimmbad
about-maya-cooking-baked = Einmal habe ich Muffins gebacken und den Zucker zweimal reingetan. Papa fand sie großartig und hat viel Wasser getrunken.
    .asked =
        was hast du schon gebacken
        ist dir beim kochen mal was missglückt
        kannst du muffins backen
        was hast du zuletzt gebacken
    .after =
        was ist da passiert
        was backst du
about-maya-drink-others = Meistens trinke ich Wasser oder Milch. Limo mag ich, wenn der Sprudel raus ist, und Tee nur bei Oma.
    .asked =
        magst du milch
        trinkst du tee
        magst du limo
        trinkst du wasser
        magst du sprudel
    .after =
        was trinkst du noch
        und limo
about-maya-videos-mums = In Mamas bestem Video pustet ein Wal direkt neben dem Schiff. Dann sieht man nur noch ihre Stiefel, weil sie so hüpft.
    .asked =
        was ist in mamas videos
        was ist dein lieblingsvideo
        warum wackeln mamas videos
        filmt deine mama wale
    .after =
        was ist da drauf
        warum wackeln die
about-maya-videos-youtubers = Von den großen YouTubern habe ich gehört, aber ich gucke sie nicht. Die schreien alle so.
    .asked =
        guckst du mrbeast
        kennst du berühmte youtuber
        guckst du gaming videos
        guckst du streamer
about-maya-collecting-written = Mama schreibt ganz klein, übers Wetter und die Wale, und immer einen Witz. Unten malt sie eine Biene für mich.
    .asked =
        was schreibt mama auf die postkarten
        was steht auf den postkarten
        malt mama was auf die karten
        was steht auf deinen karten
    .after =
        was schreibt sie
        was steht drauf
about-maya-collecting-where = Die Postkarten kommen aus Island, Norwegen, Chile und von vielen Inseln. Sie hängen an einer Schnur über meinem Tisch.
    .asked =
        woher kommen die postkarten
        wo hebst du die postkarten auf
        in welchen ländern war deine mama
        welche häfen besucht deine mama
    .after =
        woher denn
        wo hast du die
about-maya-collecting-pokemon = Ich kenne nur ein paar Pokémon. Am liebsten mag ich Wailord, das ist ein Wal, und dann Pikachu, weil es gelb ist.
    .asked =
        magst du pokemon
        was ist dein lieblingspokemon
        kennst du pikachu
        spielst du pokemon
    .after =
        ich sammle pokemon
        und pokemon
about-maya-hero-seasick = Mama ist die ersten drei Tage vom Schaukeln schlecht, da isst sie nur Zwieback. Sie sagt, der erste Wal macht alles wieder gut.
    .asked =
        warum fährt mama wenn sie seekrank wird
        wie lange ist deine mama seekrank
        was heißt seekrank
        was macht mama gegen seekrankheit
    .after =
        warum fährt sie trotzdem
        arme mama
about-maya-hero-superheroes = Spider-Man ist nett, der ist auch ein bisschen schüchtern. Batman und die Avengers sind mir meistens zu laut.
    .asked =
        magst du spider man
        magst du batman
        magst du marvel
        kennst du die avengers
    .after =
        und spider man
        ich mag batman
about-maya-who_chloe-tall = Chloe ist das größte Mädchen in der Klasse, einen Kopf größer als ich. Vom Tanzen ist sie auch ziemlich stark.
    .asked =
        wie groß ist chloe
        ist chloe größer als du
        ist chloe stark
        ist chloe die größte
    .after =
        wie groß
        ist sie größer als du
        ist sie stark
about-maya-who_chloe-popular = Auf Chloe hören viele, weil sie immer einen Plan hat. Ob das dasselbe ist wie viele Freunde, weiß ich nicht.
    .asked =
        ist chloe beliebt
        hat chloe viele freunde
        warum hören alle auf chloe
        mögen die anderen chloe
    .after =
        ist sie beliebt
        hat sie freunde
about-maya-who_chloe-siblings = Chloe hat einen großen Bruder, der ist fünfzehn. Ich kenne ihn nur mit Kopfhörern.
    .asked =
        hat chloe geschwister
        hat chloe einen bruder
        hat chloe eine schwester
        ist chloe einzelkind
    .after =
        hat sie geschwister
        hat sie einen bruder
about-maya-who_chloe-parents = Chloes Mama kenne ich vom Schultor, sie telefoniert immer. Ihr Papa wohnt jetzt woanders, glaube ich.
    .asked =
        kennst du chloes eltern
        wie ist chloes mama
        sind chloes eltern getrennt
        wie ist es bei chloe zu hause
    .after =
        und ihre eltern
        kennst du ihre mama
about-maya-who_chloe-pets = Chloe hat zwei Goldfische. Sie hat mal ein Referat über sie gehalten, das war ziemlich gut.
    .asked =
        hat chloe ein haustier
        mag chloe tiere
        hat chloe einen hund
        welche tiere hat chloe
    .after =
        hat sie haustiere
        mag sie tiere
about-maya-who_chloe-good_at = Chloe kann richtig gut tanzen und Theater spielen. Und sie redet vor allen, ohne dass ihre Stimme wackelt.
    .asked =
        was kann chloe gut
        tanzt chloe gut
        gibt es was nettes an chloe
        welche hobbys hat chloe
    .after =
        tanzt sie gut
        was kann sie gut
about-maya-who_chloe-in_lessons = Im Unterricht ist Chloe gut und meldet sich immer als Erste. Zu Lehrern ist sie sehr höflich.
    .asked =
        ist chloe schlau
        ist chloe gut in der schule
        wie ist chloe im unterricht
        ist chloe nett zu lehrern
    .after =
        ist sie schlau
        wie ist sie im unterricht
about-maya-who_chloe-lives = Chloe wohnt etwas weiter draußen als ich, an derselben Buslinie. Bei ihr zu Hause war ich noch nie.
    .asked =
        wo wohnt chloe
        wohnt chloe in deiner nähe
        warst du mal bei chloe
        ist chloe deine nachbarin
    .after =
        wohnt sie in der nähe
        wo wohnt sie
about-maya-who_chloe-bossy = Chloe sucht gern das Spiel, die Regeln und die Gruppen aus. So war sie schon im Sandkasten.
    .asked =
        ist chloe eine bestimmerin
        was bestimmt chloe gern
        ist chloe die anführerin
        hat chloe schon immer bestimmt
    .after =
        was bestimmt sie
        die will wohl der boss sein
about-maya-who_chloe-pink = Chloe liebt Pink, sie hat eine pinke Jacke, Tasche und Stifte. Ich darf da nichts sagen, mit meinem ganzen Gelb.
    .asked =
        warum trägt chloe immer pink
        was ist chloes lieblingsfarbe
        was hat chloe an
        hat chloe schöne sachen
    .after =
        warum pink
        immer pink
about-maya-who_chloe-rich = Ob Chloe reich ist, weiß ich nicht. Sie hat ein Handy und sehr viele Haarspangen.
    .asked =
        ist chloe reich
        ist chloe verwöhnt
        hat chloe ein handy
        kriegt chloe alles was sie will
    .after =
        ist sie reich
        ist sie verwöhnt
about-maya-who_chloe-birthday = Chloe hat im September Geburtstag und ist die Älteste bei uns. Auf ihren Feiern war ich noch nie.
    .asked =
        wann hat chloe geburtstag
        ist chloe älter als du
        warst du mal auf chloes feier
        ist chloe die älteste
    .after =
        ist sie älter als du
        wann hat sie geburtstag
about-maya-who_chloe-gang = Eine richtige Bande hat Chloe nicht. Meistens sind es sie und Grace.
    .asked =
        hat chloe eine bande
        wer ist in chloes clique
        mit wem ist chloe unterwegs
        wer ist chloes beste freundin
    .after =
        mit wem ist sie befreundet
        hat sie eine bande
about-maya-who_grace-siblings = Grace hat Zwillingsbrüder, die sind drei. Manchmal kommt sie mit Marmelade am Rücken zur Schule.
    .asked =
        hat grace geschwister
        hat grace einen bruder
        ist grace einzelkind
        wie ist die familie von grace
    .after =
        hat sie geschwister
        und ihre familie
about-maya-who_grace-pets = Grace hat kein Pferd, nur einen Hamster namens Popcorn. Für den baut sie Hürden.
    .asked =
        hat grace ein pferd
        hat grace ein haustier
        wie heißt der hamster von grace
        hat grace ein eigenes pony
    .after =
        hat sie ein pferd
        hat sie haustiere
about-maya-who_grace-alone = Allein ist Grace still, ein bisschen wie ich. Einmal hat sie einfach so alle meine Stifte aufgehoben.
    .asked =
        wie ist grace ohne chloe
        ist grace schüchtern
        ist grace allein nett
        war grace mal nett zu dir
    .after =
        ist sie schüchtern
        wie ist sie allein
about-maya-who_grace-friends = Grace hat hier nicht viele Freunde. Chloe war die Erste, bei der sie mit am Tisch sitzen durfte.
    .asked =
        hat grace noch andere freunde
        ist grace beliebt
        warum ist grace immer bei chloe
        wie wurden grace und chloe freundinnen
    .after =
        warum chloe
        hat sie andere freunde
about-maya-who_grace-tall = Grace ist mittelgroß, also größer als ich und kleiner als Chloe. Sie kann schnell rennen.
    .asked =
        wie groß ist grace
        ist grace größer als du
        ist grace stark
        ist grace sportlich
    .after =
        ist sie groß
        ist sie größer als du
about-maya-who_grace-clever = Grace schreibt jedes Wort richtig, sogar die mit stummem H. Wenn sie gelobt wird, wird sie rot.
    .asked =
        ist grace schlau
        ist grace gut in der schule
        was kann grace gut
        ist grace gut im diktat
    .after =
        ist sie schlau
        was kann sie gut
about-maya-who_grace-lives = Grace wohnt in einem von den hohen Häusern. Sie sagt, von da sieht sie ein Pferd.
    .asked =
        wo wohnt grace
        wohnt grace in deiner nähe
        warst du mal bei grace
        ist grace deine nachbarin
    .after =
        wo wohnt sie
        wohnt sie in der nähe
about-maya-who_priya-siblings = Priya hat eine große Schwester, Anita, die ist dreizehn. Oma und Opa wohnen auch bei ihnen.
    .asked =
        hat priya geschwister
        hat priya eine schwester
        mit wem wohnt priya
        wie ist priyas familie
    .after =
        hat sie geschwister
        und ihre familie
about-maya-who_priya-pets = Priya hat noch kein Haustier, aber sie bekommen einen Welpen. Sie hat vierzig Namen auf einer Liste.
    .asked =
        hat priya ein haustier
        hat priya einen hund
        bekommt priya einen welpen
        mag priya tiere
    .after =
        hat sie haustiere
        mag sie tiere
about-maya-who_priya-popular = Fast alle mögen Priya. Sie merkt sich Geburtstage und bringt Kuchen mit.
    .asked =
        ist priya beliebt
        hat priya viele freunde
        warum mögen alle priya
        warum wollen alle mit priya befreundet sein
    .after =
        ist sie beliebt
        hat sie viele freunde
about-maya-who_priya-bakes = Am besten backt Priya Zitronenkekse. Da war noch nie eine Rosine drin.
    .asked =
        was backt priya
        kann priya gut backen
        hast du priyas kuchen probiert
        welche hobbys hat priya
    .after =
        was backt sie
        backt sie gut
about-maya-who_priya-lists = Priya macht für alles Listen, für Kuchen, Hundenamen und Sorgen. Sie hat sogar eine Liste von ihren Listen.
    .asked =
        welche listen macht priya
        warum mag priya listen
        ist priya ordentlich
        was steht auf priyas listen
    .after =
        welche listen
        warum listen
about-maya-who_priya-clever = Priya ist bei uns die Beste in Mathe. Sie ist ein bisschen größer als ich, aber wer ist das nicht?
    .asked =
        ist priya schlau
        ist priya gut in der schule
        wie groß ist priya
        ist priya größer als du
    .after =
        ist sie schlau
        ist sie groß
about-maya-who_priya-parents = Priyas Eltern sind richtig nett. Sie kennen mich und Papa schon ewig und geben mir immer Nachschlag.
    .asked =
        kennst du priyas eltern
        ist priyas mama nett
        kennt dein papa priyas eltern
        mögen priyas eltern dich
    .after =
        kennst du ihre eltern
        ist ihre mama nett
about-maya-who_priya-glasses = Priya hat ihre Brille, seit sie sechs ist. Da ist fast immer etwas Mehl drauf.
    .asked =
        warum trägt priya eine brille
        wie lange hat priya ihre brille
        trägt priya immer brille
        wie sieht priyas brille aus
    .after =
        warum eine brille
        schon immer
about-maya-who_priya-choosing = Priya kann sich nie entscheiden, weil sie keinen traurig machen will. Ihr tun sogar die anderen Eissorten leid.
    .asked =
        ist priya schüchtern
        kann priya sich schlecht entscheiden
        warum entscheidet priya sich nie
        will priya es allen recht machen
    .after =
        ist sie schüchtern
        warum hasst sie streit
about-maya-who_noah-dog = Noahs Hund Pixel ist zottelig und geht mir bis zur Brust. Er ist ganz lieb und hat Angst vor seinem Schatten.
    .asked =
        was für einen hund hat noah
        wie groß ist pixel
        kennst du noahs hund
        ist noahs hund lieb
    .after =
        wie groß ist der hund
        was für ein hund
about-maya-who_noah-siblings = Noah hat eine kleine Schwester, die ist fünf. Sie verrät alle seine Tricks.
    .asked =
        hat noah geschwister
        hat noah eine schwester
        ist noah einzelkind
        wie ist noahs familie
    .after =
        hat er geschwister
        und seine familie
about-maya-who_noah-popular = Noah versteht sich mit fast allen, aber er ist in keiner Clique. Er geht dahin, wo jemand eine Karte zieht.
    .asked =
        ist noah beliebt
        hat noah freunde
        mit wem spielt noah
        ist noah in chloes clique
    .after =
        hat er freunde
        ist er beliebt
about-maya-who_noah-tall = Noah ist mittelgroß und nicht besonders stark. Aber er sagt, was er denkt, auch zu Großen.
    .asked =
        wie groß ist noah
        ist noah stark
        ist noah mutig
        ist noah größer als chloe
    .after =
        ist er stark
        ist er mutig
about-maya-who_noah-lives = Noah wohnt hinter dem Park. Seinen Garten erkennt man an den Löchern.
    .asked =
        wo wohnt noah
        wohnt noah in deiner nähe
        kennst du noahs haus
        ist noah dein nachbar
    .after =
        wo wohnt er
        wohnt er in der nähe
about-maya-who_noah-and_priya = Noah und Priya verstehen sich gut. Sie ist die Einzige, die immer noch jedes Mal eine Karte zieht.
    .asked =
        sind noah und priya befreundet
        mag noah priya
        woher kennt noah priya
        spielen noah und priya zusammen
about-maya-who_noah-fair = Noah hat mal dem Schiri gesagt, dass sein Tor nicht zählen darf. So fair ist er.
    .asked =
        ist noah fair
        warum hasst noah unfaire sachen
        ist noah ehrlich
        kann man noah vertrauen
    .after =
        was macht er dann
        ist er fair
about-maya-who_noah-hobbies = Außer Karten mag Noah Drachen und Sachkunde. Und er geht in den Seilspring-Verein.
    .asked =
        welche hobbys hat noah
        was mag noah
        macht noah sport
        ist noah gut in der schule
    .after =
        was mag er
        was macht er noch
about-maya-word_tag_along-joining = Fragen, ob man mitmachen darf, macht einen nicht zur Klette. Jeder, der mitspielt, ist ja mal dazugekommen.
    .asked =
        ist es falsch mitmachen zu wollen
        ist man eine klette wenn man mitspielen will
        warum ist klette ein gemeines wort
        ist klette ein schimpfwort
    .after =
        warum ist das gemein
        du bist keine
about-maya-word_highlighter-keep = Meinen gelben Pulli behalte ich, egal was jemand sagt. Oma hat ihn gemacht, und gefallen muss er mir.
    .asked =
        trägst du deinen pulli weiter
        würdest du kein gelb mehr tragen
        willst du einen anderen pulli
        ist dein pulli zu knallig
    .after =
        dein pulli ist schön
        trag ihn weiter
about-maya-clown_shoes-look = Meine Schuhe sind normale Turnschuhe mit langen Bändern. Beim Rennen schlappen sie etwas, aber Seil springen geht.
    .asked =
        wie sehen deine schuhe aus
        kannst du in den großen schuhen rennen
        stolperst du über deine schuhe
        was für schuhe trägst du
    .after =
        stolperst du
        wie sehen die aus
about-maya-playing_dolls-haircut = Ich dachte, ein Kapitän braucht kurze Haare, wegen dem Wind. Jetzt sieht sie aus wie eine Zahnbürste.
    .asked =
        warum hast du der puppe die haare geschnitten
        wie sieht deine puppe aus
        wie sehen die haare von kapitän rosa aus
        dachtest du die puppenhaare wachsen nach
    .after =
        warum hast du sie geschnitten
        wie sieht sie aus
about-maya-like_a_puppy-alone = Ich mache viel ohne Priya, malen und Seil springen zum Beispiel. Es ist nur schöner, wenn man es wem zeigen kann.
    .asked =
        kannst du auch was ohne priya
        brauchst du priya für alles
        was machst du ohne priya
        bist du immer bei priya
    .after =
        und allein
        und ohne sie
about-maya-two_best_friends-three = Zu dritt kann es klappen, wenn man sich abwechselt. Beim langen Seil drehen zwei, eine springt, und dann wird getauscht.
    .asked =
        kann man zu dritt befreundet sein
        klappt eine freundschaft zu dritt
        bleibt zu dritt nicht immer einer übrig
        wie teilt man eine freundin
    .after =
        würde das klappen
        ich habe zwei beste freunde
about-maya-word_boring-forty = Hier ist eine von meinen vierzig Sachen. Manche Wale schlafen senkrecht im Wasser, wie ein Wald.
    .asked =
        sag mir eine von den vierzig sachen
        was sind die vierzig sachen
        erzähl noch was über wale
        wie schlafen wale
    .after =
        sag mal eine
        was denn
        ich frage dich
about-maya-word_baby-crying = Ich weine manchmal, und danach fühle ich mich wie ausgespült. Papa sagt, Tränen sind Gefühle, die nicht mehr reingepasst haben.
    .asked =
        ist weinen okay
        weinst du oft
        hilft weinen
        weinen erwachsene auch
    .after =
        ich weine auch manchmal
        weinen ist okay
about-maya-word_rumour-believe = Ich glaube, Leute glauben Gerüchte, weil sie spannend sind. Die Wahrheit ist daneben oft etwas langweilig.
    .asked =
        warum glauben leute gerüchte
        warum lästern leute
        warum erzählt man gerüchte weiter
        sind gerüchte immer gelogen
    .after =
        warum macht man das
        warum prüft das keiner
about-maya-never_copy-stuck = Wenn ich was nicht weiß, lasse ich eine Lücke oder frage. Manchmal male ich einen ganz kleinen Wal in die Lücke.
    .asked =
        was machst du wenn du eine antwort nicht weißt
        wolltest du schon mal abschreiben
        was ist wenn ein test zu schwer ist
        rätst du in tests
    .after =
        was machst du stattdessen
        nicht ein mal
about-maya-word_jealous-helps = Wenn ich eifersüchtig bin, hilft es, das laut zu sagen. Dann schrumpft es, und manchmal klingt es sogar albern.
    .asked =
        was hilft gegen eifersucht
        ist eifersucht schlimm
        wie hört man auf eifersüchtig zu sein
        was machst du gegen eifersucht
    .after =
        was machst du dann
        ich bin auch manchmal eifersüchtig
about-maya-word_left_out-not_everyone = Man kann nicht alle einladen, das ist nicht gemein. Gemein ist, wenn es mit Absicht immer dieselbe trifft.
    .asked =
        ist es gemein jemanden nicht einzuladen
        muss man alle einladen
        muss man mit allen spielen
        wann wird ausschließen gemein
    .after =
        ist das immer gemein
        was ist der unterschied
about-maya-word_fountain-dip = Ich würde zuerst Erdbeeren reinhalten, dann Marshmallows. Und dann den Finger, wenn keiner guckt.
    .asked =
        was würdest du in den schokobrunnen halten
        was passt am besten zum schokobrunnen
        magst du marshmallows
        darf man den finger in den brunnen halten
    .after =
        was würdest du reinhalten
        lecker
about-maya-word_hearing_aid-without = Ohne Hörgerät hört Noah nur laute Sachen, der Rest ist Gemurmel. Er redet ganz normal mit uns und kann etwas Lippen lesen.
    .asked =
        hört noah ohne hörgerät
        kann noah gebärdensprache
        kann noah lippen lesen
        wie gut hört noah
    .after =
        hört er auch ohne
        macht er gebärden
about-maya-word_bracelet-time = Für ein leichtes Armband brauche ich eine Stunde. Eins mit Zickzack dauert ein paar Abende, und Zickzack mag ich am liebsten.
    .asked =
        wie lange dauert ein armband
        sind armbänder schwer zu knüpfen
        welche muster kannst du
        was ist dein liebstes armbandmuster
    .after =
        wie lange dauert das
        ist das schwer
about-maya-phone_rules-his_own = Als Herrn Okafors Handy klingelte, hat er mit sich geschimpft und es in die Schublade gelegt. Das war die beste Stunde.
    .asked =
        was war als herrn okafors handy klingelte
        hat dein lehrer sein eigenes handy einkassiert
        hat echt das handy vom lehrer geklingelt
        gilt die handyregel auch für lehrer
    .after =
        sein eigenes
        das ist lustig
about-maya-seat_rules-tables = In der Mensa stehen zwölf Tische mit je sechs Stühlen. Es ist also wirklich Platz für alle.
    .asked =
        wie groß ist die mensa
        wie viele passen an einen tisch
        gibt es noch andere tische
        gibt es mittags genug plätze
    .after =
        wie viele tische
        ist genug platz
about-maya-seat_rules-grown_ups = In der Mensa sind zwei Küchenfrauen, aber die haben an der Theke zu tun. Bei dem Geklapper hören sie die Tische nicht.
    .asked =
        sind lehrer in der mensa
        wer passt beim essen auf
        gibt es eine aufsicht in der mensa
        ist mittags ein erwachsener da
    .after =
        kontrolliert das jemand
        wer passt da auf
about-maya-school_dinners-best = Das beste Schulessen sind Nudeln mit Käse. Das schlimmste ist die Suppe, weil keiner weiß, was sie sein soll.
    .asked =
        was ist das beste schulessen
        was ist das schlimmste schulessen
        welches essen magst du in der mensa
        schmeckt die suppe in der schule
    .after =
        was ist am besten
        was ist am schlimmsten
about-maya-break_duty-others = Die anderen Lehrer sind in der Pause im Lehrerzimmer, beim Kaffee. Man darf klopfen, wenn man einen braucht.
    .asked =
        wo sind die lehrer in der pause
        wo sind die anderen lehrer
        ist nur ein lehrer draußen
        darf man zum lehrerzimmer gehen
    .after =
        wo sind die anderen
        nur einer
about-maya-break_duty-gate = Die Aufsicht steht am Tor, damit keiner auf die Straße rennt. Das ist ganz am anderen Ende vom Schulhof.
    .asked =
        warum steht der lehrer am tor
        wie weit weg ist das tor
        warum läuft die aufsicht nicht herum
        warum hört herr okafor am tor nichts
    .after =
        warum am tor
        ist das weit
about-maya-library_cards-name = Wir nennen es einfach Sieben, es geht fast wie Uno. Eine Karte fehlt, die haben wir neu gemalt.
    .asked =
        wie heißt das kartenspiel in der bücherei
        ist das spiel in der bücherei wie uno
        wem gehören die karten in der bücherei
        sind die büchereikarten vollständig
    .after =
        wie heißt das
        ist das wie uno
about-maya-whale_or_potato-proud = Ich habe mir mit dem Wal viel Mühe gegeben, und ich mag ihn. So ein Lächeln hat keine Kartoffel.
    .asked =
        bist du stolz auf deinen gemalten wal
        war dein walbild gut
        hast du dir mit dem wal mühe gegeben
        darf ich dein walbild sehen
    .after =
        der ist bestimmt gut
        ich mag deinen wal
about-maya-book_title-ending = Ich gucke nie auf die letzte Seite. Das macht keine Detektivin, darum weiß ich nicht, wer die Löffel hat.
    .asked =
        wer ist der löffeldieb
        wie endet der löffeldieb
        hast du ans ende geguckt
        liest du die letzte seite zuerst
    .after =
        wer war es
        wie geht es aus
about-maya-like_a_goat-goats = Kleine Ziegen können übrigens super springen. Das habe ich in einem Video gesehen.
    .asked =
        magst du ziegen
        können ziegen springen
        springen kleine ziegen gut
        ist es schlimm wie eine ziege zu springen
    .after =
        ziegen sind süß
        ziegen springen gut
about-maya-my_lunch-wheel = Papa schneidet mein Brot rund, und die Gurkenstreifen sind die Speichen. Die Ecken isst er selbst.
    .asked =
        wieso ist dein brot ein rad
        warum schneidet papa dein brot rund
        wer macht deine pausenbrote
        was passiert mit der rinde
    .after =
        ein rad
        warum ein rad
about-maya-who_mr_okafor-family = Herr Okafor hat eine Frau und zwei große Söhne. Er beschwert sich, dass sie größer sind als er.
    .asked =
        hat herr okafor kinder
        ist dein lehrer verheiratet
        hat herr okafor familie
        hat dein lehrer söhne
    .after =
        hat er kinder
        ist er verheiratet
about-maya-who_mr_okafor-tortoise = Herr Okafor hat eine Schildkröte namens Turbo. Die hat mal die Ecke von einem Diktat gefressen.
    .asked =
        hat herr okafor ein haustier
        wie heißt die schildkröte von deinem lehrer
        mag dein lehrer tiere
        wer ist turbo
    .after =
        hat er haustiere
        mag er tiere
about-maya-who_mr_okafor-fair = Herr Okafor ist gerecht und lässt jeden ausreden. Wenn er Lieblinge hat, versteckt er das gut.
    .asked =
        ist herr okafor gerecht
        hat dein lehrer lieblingsschüler
        ist chloe sein liebling
        kann herr okafor gut zuhören
    .after =
        ist er gerecht
        hört er zu
about-maya-who_mr_okafor-tall = Herr Okafor ist sehr groß. Wenn er mit mir redet, geht er in die Hocke, und seine Knie knacken.
    .asked =
        wie groß ist herr okafor
        ist dein lehrer groß
        ist herr okafor groß
        ist dein lehrer stark
    .after =
        ist er groß
        wie groß ist er
about-maya-who_dad-free_time = Papa mag lange Radtouren und alte Lieder im Radio. Die Texte kann er nicht, also summt er.
    .asked =
        welche hobbys hat dein papa
        was macht dein papa in der freizeit
        welche musik mag dein papa
        macht dein papa sport
    .after =
        was mag er
        hat er hobbys
about-maya-who_dad-tall = Papa ist ziemlich groß und kann in jeder Hand ein Rad tragen. Oder ein Rad und mich.
    .asked =
        ist dein papa groß
        ist dein papa stark
        wie groß ist dein papa
        kann dein papa dich hochheben
    .after =
        ist er groß
        ist er stark
about-maya-classroom-neighbour = An meinem Tisch wird alle paar Wochen getauscht, ich saß schon neben fast allen. Chloes Platz ist zwei Tische hinter meinem.
    .asked =
        neben wem sitzt du
        sitzt chloe in deiner nähe
        wo sitzt chloe in der klasse
        sitzt du in der klasse neben priya
    .after =
        wer sitzt neben dir
        wo sitzt chloe
about-maya-classroom-pet = Ein Klassentier haben wir nicht, nur einen Klassenkaktus. Er heißt Konrad, und keiner will ihn mit nach Hause nehmen.
    .asked =
        habt ihr ein klassentier
        gibt es tiere in eurer klasse
        habt ihr pflanzen im klassenzimmer
        wie heißt der klassenkaktus
about-maya-playground-break_length = Die große Pause dauert zwanzig Minuten und die Mittagspause eine Stunde. Beim Spielen geht das schnell, sonst langsam.
    .asked =
        wie lang ist die pause
        wann habt ihr pause
        wie viele pausen habt ihr
        wie lang ist die mittagspause
    .after =
        wie lang ist die
        wann ist das
about-maya-playground-inside = In der Pause dürfen wir in die Bücherei, wenn wir leise sind. Sonst müssen alle raus.
    .asked =
        darfst du in der pause drinnen bleiben
        darfst du in der pause in die bücherei
        müsst ihr in der pause raus
        wo kannst du in der pause noch hin
    .after =
        darfst du drinnen bleiben
        musst du raus
about-maya-playground-turns = Es gibt ein langes Schulseil, und wir wechseln uns ab. Man springt, bis man hängen bleibt, dann ist die Nächste dran.
    .asked =
        wie wechselt ihr euch mit dem seil ab
        wer ist beim seilspringen dran
        hat die schule springseile
        welche regeln gibt es beim seilspringen
about-maya-locker-key = Mein Schließfach hat einen kleinen Schlüssel, den trage ich an einem Armband. Es ist ganz unten, da habe ich mal genau die richtige Größe.
    .asked =
        hat dein schließfach einen schlüssel
        kann jeder dein schließfach öffnen
        wo ist dein schließfach
        kommst du an dein schließfach
    .after =
        ist es abgeschlossen
        wo ist es
about-maya-park-long_way = Der lange Weg geht an der Straße entlang und dauert fünf Minuten mehr. Aber da gibt es keine Enten.
    .asked =
        gibt es einen anderen heimweg
        wie viel kürzer ist die abkürzung
        warum nimmst du die abkürzung
        kannst du um den park herumgehen
    .after =
        gibt es einen anderen weg
        wie viel kürzer
about-maya-park-ducks = Auf dem Teich sind neun Enten. Ich gebe ihnen Erbsen, weil Brot nicht gut für sie ist.
    .asked =
        fütterst du die enten
        wie viele enten sind im park
        magst du enten
        womit fütterst du die enten
    .after =
        fütterst du die
        wie viele enten
about-maya-school_show-who_comes = Zum Schulfest kommen alle Familien. Papa will für Mama filmen.
    .asked =
        wer kommt zum schulfest
        guckt dein papa beim schulfest zu
        sieht deine mama den auftritt
        dürfen eltern zum schulfest
    .after =
        wer guckt zu
        kommt dein papa
about-maya-school_show-costume = Zum Tanz tragen alle ein weißes Oberteil und ein buntes Tuch. Ich habe mir das gelbe gewünscht.
    .asked =
        was ziehst du zum tanz an
        hast du ein kostüm fürs schulfest
        verkleidet ihr euch für den auftritt
        was ist dein tanzkostüm
    .after =
        was ziehst du an
        mit kostüm
about-maya-pe_partners-picking = Ich mag es nicht, wenn wir uns selbst jemanden suchen müssen. Am liebsten wäre mir, der Lehrer zählt einfach ab.
    .asked =
        suchst du dir gern einen partner
        wie findest du partnersuche in sport
        sollte der lehrer die paare einteilen
        magst du mannschaften wählen
    .after =
        magst du das
        das hasse ich auch
about-maya-party_clothes-beads = Die Perlen sind golden und klackern, wenn ich den Kopf drehe. Also drehe ich ihn oft.
    .asked =
        welche farbe haben die perlen in deinen zöpfen
        klackern die perlen
        magst du perlen im haar
        welche frisur hast du auf feiern
    .after =
        welche farbe
        das klingt hübsch
about-maya-homework-like = Lesen als Hausaufgabe ist schön, Mathe nicht. Mathe mache ich zuerst, dann ist es weg.
    .asked =
        magst du hausaufgaben
        welche hausaufgaben sind am schlimmsten
        sind deine hausaufgaben schwer
        welche hausaufgaben machst du zuerst
    .after =
        magst du die
        sind die schwer
        ich hasse hausaufgaben
about-maya-homework-forgot = Ich hatte erst einmal keine Hausaufgaben dabei. Mango hat drauf geschlafen, und ich wollte ihn nicht wecken.
    .asked =
        hast du mal die hausaufgaben vergessen
        machst du immer deine hausaufgaben
        hat dein kater mal hausaufgaben gefressen
        was passiert wenn du hausaufgaben vergisst
    .after =
        machst du die immer
        mal vergessen

## Chloe

about-chloe-age-oldest = Ich bin die Älteste in der Klasse, mit drei Wochen Vorsprung. Irgendwer muss ja bestimmen.
    .asked =
        bist du die älteste in der klasse
        bist du älter als maya
        bist du gern die älteste
        ist jemand älter als du
    .after =
        also bist du die älteste
        ist das wichtig
about-chloe-birthday-one_party = Zweimal feiern klingt toll, ich weiß. Ich würde es tauschen gegen einmal mit Mama und Papa zusammen.
    .asked =
        warum würde dir einmal reichen
        feierst du nicht gern zweimal
        warum feierst du zweimal
        welche feier ist besser
    .after =
        warum nur einmal
        zweimal ist doch besser
        hast du es gut
about-chloe-birthday-presents = Ich habe von Mama Tanzschuhe gekriegt und von Papa Tanzschuhe. Die reden nicht so viel miteinander.
    .asked =
        was hast du zum geburtstag bekommen
        kriegst du doppelt geschenke
        was war dein bestes geschenk
        was hat dein papa dir geschenkt
    .after =
        was hast du bekommen
        doppelte geschenke
about-chloe-family-why_moved = Mama und Papa haben dauernd gestritten, und dann haben sie nicht mehr geredet. Sie sagen, es liegt nicht an mir.
    .asked =
        warum ist dein papa ausgezogen
        sind deine eltern geschieden
        warum haben sich deine eltern getrennt
        haben deine eltern gestritten
    .after =
        warum
        warum ist er weg
about-chloe-family-miss = Klar vermisse ich Papa. Sein Haken im Flur ist noch leer, und da darf keiner was dranhängen.
    .asked =
        vermisst du deinen papa
        bist du traurig dass papa weg ist
        ist es schwer ohne deinen papa
        soll dein papa wieder einziehen
    .after =
        vermisst du ihn
        das ist traurig
        tut mir leid
about-chloe-family-talk = Über zu Hause rede ich in der Schule nicht. Dann gucken alle so mitleidig.
    .asked =
        weiß jemand das mit deinen eltern
        redest du mit jemandem über papa
        wissen deine freunde dass papa weg ist
        mit wem redest du über zu hause
    .after =
        weiß das jemand
        redest du darüber
about-chloe-siblings-name = Mein Bruder heißt Jake. Ungefähr einmal die Woche hört er darauf.
    .asked =
        wie heißt dein bruder
        was ist der name von deinem bruder
        wer ist jake
        sag mir wie dein bruder heißt
    .after =
        wie heißt er
        wer ist das
about-chloe-siblings-used_to = Früher haben wir Shows gemacht, er war die Jury und gab mir immer zehn Punkte. Nicht, dass mir das fehlt.
    .asked =
        was hast du mit deinem bruder gespielt
        vermisst du das spielen mit deinem bruder
        hast du dich mit deinem bruder verstanden
        magst du deinen bruder
    .after =
        was habt ihr gespielt
        fehlt dir das
        das ist traurig
about-chloe-siblings-door = Gemein ist er nicht, er ist nur nie da. Als Papa ging, hat er die Tür zugemacht, und so ist sie meistens geblieben.
    .asked =
        ist dein bruder gemein zu dir
        warum ist dein bruder immer im zimmer
        streitest du mit deinem bruder
        warum spielt dein bruder nicht mit dir
    .after =
        warum
        ist er gemein
about-chloe-mum-time = Mama ist lieb, sie hat nur viel zu tun. Im Auto habe ich sie für mich, außer es klingelt.
    .asked =
        ist deine mama nett
        hat deine mama zeit für dich
        verstehst du dich mit deiner mama
        hört deine mama dir zu
    .after =
        ist sie nett
        nervt dich das
about-chloe-mum-houses = Manchmal darf ich mit in die leeren Häuser. Da kann man super tanzen.
    .asked =
        gehst du mit deiner mama zur arbeit
        kennst du die häuser die mama verkauft
        was für häuser verkauft deine mama
        ist mamas beruf spannend
    .after =
        was für häuser
        gehst du mal mit
about-chloe-dad-late = Papa sagt immer, es war Stau. Ich warte dann mit Jacke auf der Treppe.
    .asked =
        warum kommt dein papa zu spät
        stört es dich dass papa zu spät kommt
        wie spät kommt dein papa
        was machst du wenn papa zu spät ist
    .after =
        warum zu spät
        das ist nicht nett
about-chloe-dad-bowling = Ich bin gut im Bowling, einmal hatte ich zwei Strikes hintereinander. Bei einem hat Papa hingeguckt.
    .asked =
        bist du gut im bowling
        magst du bowling
        wer gewinnt beim bowling
        hattest du mal einen strike
    .after =
        wer gewinnt
        kannst du das gut
about-chloe-home-carpet = Mir ist mal eine Kirsche auf den Teppich gefallen. Seitdem steht da eine Pflanze.
    .asked =
        hast du mal auf den teppich gekleckert
        ist der weiße teppich noch sauber
        was passiert wenn du kleckerst
        hat der teppich flecken
    .after =
        hast du mal gekleckert
        und wenn doch
about-chloe-home-room = Mein Zimmer ist pink, mit einem großen Spiegel zum Tanzen. Bei Papa schlafe ich auf dem Sofa.
    .asked =
        wie sieht dein zimmer aus
        hast du ein eigenes zimmer
        hast du ein zimmer bei papa
        ist dein zimmer pink
    .after =
        und dein zimmer
        ist es groß
about-chloe-pets-names = Meine Goldfische heißen Salsa und Tango. Tango ist der, der gelangweilt guckt.
    .asked =
        wie heißen deine goldfische
        welche namen haben deine fische
        kannst du deine fische unterscheiden
        haben deine fische namen
    .after =
        wie heißen sie
        wie heißen die
about-chloe-pets-training = Sie sollen zusammen durch einen Ring schwimmen. Salsa hat es einmal gemacht, aber ich glaube, aus Versehen.
    .asked =
        was bringst du deinen fischen bei
        können deine goldfische tricks
        wie trainiert man goldfische
        können fische tricks lernen
    .after =
        was sollen sie lernen
        können sie schon was
about-chloe-pets-dog = Ich wollte einen Hund, weil Hunde sich immer freuen, wenn man kommt. Mama sagt, nicht bei dem Teppich.
    .asked =
        hättest du gern einen hund
        magst du hunde
        magst du katzen
        warum hast du nur fische
    .after =
        warum fische
        kein hund
about-chloe-hobbies-style = Ich mache Jazzdance und Hip-Hop, seit ich vier bin. Ballett war mir zu langsam.
    .asked =
        was für tanz machst du
        machst du ballett
        wie lange tanzt du schon
        tanzt du hip hop
    .after =
        was für tanz
        seit wann
        ich tanze auch
about-chloe-hobbies-who = Zu Hause stelle ich meistens Kissen in Reihen auf. Die bleiben, wo sie sollen.
    .asked =
        wer tanzt zu hause mit dir
        wer macht bei deinen tänzen mit
        tanzen deine freundinnen deine tänze
        wem sagst du wo er stehen soll
    .after =
        mit wem
        wer steht denn wo
about-chloe-sport-prizes = Ich habe zwei Silbermedaillen im Tanzen. Bei Gold hat die Jury nicht richtig hingeguckt.
    .asked =
        hast du mal einen tanzwettbewerb gewonnen
        hast du medaillen
        tanzt du bei turnieren
        bist du die beste tänzerin
    .after =
        hast du was gewonnen
        bist du gut
about-chloe-sport-football = Fußball ist nur Rumrennen ohne Musik. Ich spiele mit, wenn ich Kapitänin bin.
    .asked =
        magst du fußball
        machst du noch anderen sport
        magst du schulsport
        spielst du ballspiele
    .after =
        und fußball
        noch anderen sport
about-chloe-games-which = Ich spiele Just Dance und halte zu Hause alle Rekorde. Es spielt sonst keiner, aber trotzdem.
    .asked =
        welches tanzspiel spielst du
        spielst du just dance
        was ist dein rekord
        hast du eine konsole
    .after =
        welches denn
        bist du gut darin
about-chloe-games-roblox = Ich spiele Roblox, meistens die Modespiele. Minecraft und Fortnite sind was für meinen Bruder.
    .asked =
        spielst du roblox
        spielst du minecraft
        spielst du fortnite
        spielst du dress to impress
about-chloe-games-losing = Ich hasse Verlieren. Das ist, als hätten alle was von mir gesehen.
    .asked =
        bist du eine schlechte verliererin
        hasst du verlieren
        musst du immer gewinnen
        was passiert wenn du verlierst
    .after =
        verlierst du ungern
        man kann nicht immer gewinnen
about-chloe-food-pineapple = Ananas ist süß und Käse salzig, das ist perfekt. Wenn du deine nicht willst, nehme ich sie.
    .asked =
        warum magst du ananas auf pizza
        gehört ananas auf pizza
        ist pizza hawaii nicht eklig
        was ist gut an ananaspizza
    .after =
        igitt
        ich mag keine ananas
        warum
about-chloe-food-sweets = Ich mag Erdbeereis und alles mit pinkem Zuckerguss. Erbsen esse ich nicht, die rollen nur rum.
    .asked =
        magst du eis
        welche süßigkeiten magst du
        welches essen hasst du
        magst du gemüse
    .after =
        was magst du noch
        was magst du nicht
about-chloe-colour-proper = Richtiges Pink ist knallig, wie ein Flamingo. Das sieht man noch aus der letzten Reihe.
    .asked =
        was ist richtiges pink
        was hast du gegen rosa
        warum magst du pink
        warum trägst du immer pink
    .after =
        was ist der unterschied
        warum pink
about-chloe-subject-part = Meine beste Rolle war die Schneekönigin. Auf der Bühne müssen einen alle angucken, das ist die Regel.
    .asked =
        was war deine beste rolle
        warum magst du theater
        hast du mal in einem stück gespielt
        stehst du gern auf der bühne
    .after =
        warum theater
        welche rollen
about-chloe-subject-worst = Am schlechtesten bin ich in Kunst. Die Sachen werden nie so, wie ich es ihnen sage.
    .asked =
        was ist dein schlechtestes fach
        welches fach hasst du
        bist du gut in kunst
        kannst du malen
    .after =
        und dein schlechtestes
        was magst du nicht
about-chloe-good_at-splits = Beim Spagat fehlen noch vier Finger bis zum Boden. Ich übe jeden Abend.
    .asked =
        kannst du echt spagat
        wie viel fehlt dir zum spagat
        übst du spagat
        tut spagat weh
    .after =
        fast
        wie viel fehlt
about-chloe-good_at-in_charge = Wenn ich bestimme, kann keiner ohne mich anfangen. Darum geht es ja.
    .asked =
        warum bestimmst du so gern
        warum kommandierst du so
        musst du immer der boss sein
        kann nicht mal jemand anders bestimmen
    .after =
        du kommandierst
        warum bestimmen
about-chloe-fears-light = Na gut, das Licht ist nicht nur für die Fische. Früher habe ich nachts Papas Fernseher gehört, und jetzt ist da nichts.
    .asked =
        ist das licht echt für die fische
        hast du angst im dunkeln
        warum magst du die stille nicht
        brauchen fische ein nachtlicht
    .after =
        für die fische
        das ist nicht für die fische
        wirklich
about-chloe-worries-who = Emma hat eine Bessere gefunden, und Papa gleich eine ganze andere Stadt. Also passe ich lieber auf.
    .asked =
        wer hat jemand besseren gefunden
        wer hat dich verlassen
        warum denkst du dass alle gehen
        hat dich jemand ersetzt
    .after =
        wer denn
        wen meinst du
about-chloe-worries-stay = Vielleicht bleiben manche ja. Ich weiß nur nicht, woran man die erkennt.
    .asked =
        glaubst du jemand bleibt deine freundin
        vertraust du deinen freundinnen
        bleiben manche freunde nicht
        kannst du jemandem vertrauen
    .after =
        nicht alle
        das stimmt nicht
about-chloe-excuse-jealous = Das heißt dann wohl eifersüchtig. Maya und Priya haben lauter alte Witze, und ich komme in keinem vor.
    .asked =
        bist du eifersüchtig auf maya
        bist du neidisch auf maya
        was hat maya was du nicht hast
        ist es weil du eifersüchtig bist
    .after =
        also eifersüchtig
        das ist eifersucht
about-chloe-excuse-three = Zu dritt muss auf dem Gehweg immer eine hinten laufen. Ich war sicher, das bin ich.
    .asked =
        warum seid ihr nicht alle freundinnen
        kannst du priya nicht teilen
        warum bist du nicht mit beiden befreundet
        darf priya nicht zwei freundinnen haben
    .after =
        seid doch alle freundinnen
        teilt doch
about-chloe-excuse-no_reason = Ich weiß, dass Angst es nicht fair macht. Du hast gefragt, warum, und das ist der Grund.
    .asked =
        ist angst eine entschuldigung
        findest du das macht es okay
        ist das fair für maya
        ist das ein guter grund
    .after =
        das ist keine entschuldigung
        das ist unfair
        dafür kann sie nichts
about-chloe-excuse-left_over = Übrig ist man, wenn alle jemanden haben und man steht noch da. Das Gesicht wird heiß, und man tut, als wäre es egal.
    .asked =
        was meinst du mit übrig bleiben
        was ist so schlimm am übrig bleiben
        wie fühlt sich übrig bleiben an
        warum hast du angst übrig zu bleiben
    .after =
        übrig
        warum macht dir das angst
about-chloe-excuse-same_feeling = Für Maya fühlt sich so was wohl genauso an wie für mich damals. Daran denke ich nicht gern.
    .asked =
        wie ginge es dir an mayas stelle
        fühlt maya sich nicht auch übrig
        wärst du gern ausgeschlossen
        hat emma nicht dasselbe mit dir gemacht
    .after =
        jetzt bleibt maya übrig
        du machst dasselbe mit ihr
about-chloe-excuse-just_ask = Man kann doch nicht einfach fragen, ob einen jemand mag. Was, wenn die erst überlegen muss?
    .asked =
        warum hast du nicht gefragt ob du mitmachen darfst
        warum fragst du priya nicht ob sie dich mag
        konntest du nicht einfach fragen
        warum hast du nicht gesagt dass du angst hast
    .after =
        frag doch einfach
        sag es ihr doch
about-chloe-excuse-about_maya = An Maya ist eigentlich nichts verkehrt. Sie springt besser Seil als ich und gibt nicht mal damit an.
    .asked =
        was stimmt nicht mit maya
        magst du irgendwas an maya
        was kann maya gut
        hasst du maya wirklich
    .after =
        also hat sie nichts gemacht
        ist sie so schlimm
about-chloe-excuse-picks_first = Priya hat immer zuerst nach Maya geguckt, bei Partnern, Plätzen, allem. Sie hat es nicht mal gemerkt.
    .asked =
        wann nimmt priya maya zuerst
        nimmt priya echt immer maya
        lässt priya dich mit absicht weg
        wobei wählt priya maya
    .after =
        immer
        wobei denn
about-chloe-excuse-jumper = Mayas Pulli ist einfach ein Pulli. Mir hat noch nie jemand was gestrickt.
    .asked =
        was hast du gegen mayas pulli
        magst du mayas sachen nicht
        findest du ihren pulli echt hässlich
        hasst du gelb
about-chloe-wishes-make_them = Ich weiß, dass man keinen zwingen kann, einen zu wählen. Dann zählt es ja nicht.
    .asked =
        kann man jemanden zwingen einen zu mögen
        kann man freundschaft erzwingen
        zählt es wenn du sie zwingst
        wie kriegt man eine beste freundin
    .after =
        das kann man nicht erzwingen
        du kannst keinen zwingen
about-chloe-wishes-give = Ich wäre übrigens eine gute beste Freundin. Ich käme nie zu spät und würde sie nie vergessen.
    .asked =
        wärst du eine gute freundin
        was würdest du für eine beste freundin tun
        was für eine freundin bist du
        würdest du sie auch zuerst wählen
    .after =
        würdest du das auch
        und du
about-chloe-best_friend-grace = Grace gibt mir so oft recht, dass ich nicht weiß, ob sie es so meint. Ich mag sie schon, das sollte ich ihr wohl mal sagen.
    .asked =
        warum ist grace was anderes
        warum ist grace nicht deine beste freundin
        magst du grace
        reicht dir grace nicht
    .after =
        warum was anderes
        und grace
        arme grace
about-chloe-best_friend-why_priya = Priya ist nett, ohne was dafür zu wollen. Und sie merkt sich, was man ihr erzählt.
    .asked =
        warum willst du priya als beste freundin
        was ist so besonders an priya
        was magst du an priya
        warum muss es priya sein
    .after =
        warum priya
        warum sie
about-chloe-best_friend-met_grace = Grace war neu und hat jeden Tag allein gegessen. Ich konnte das nicht mit ansehen, also habe ich meine Tasche weggenommen.
    .asked =
        wie hast du grace kennengelernt
        warum durfte grace bei dir sitzen
        wie lange kennst du grace
        wie wurdest du mit grace befreundet
about-chloe-losing_emma-found_out = Ich habe die Fotos von der Feier auf Mamas Handy gesehen. Sie haben den Tanz gemacht, den ich erfunden habe.
    .asked =
        wie hast du von emmas feier erfahren
        wer hat dir von emmas feier erzählt
        was haben sie auf emmas feier gemacht
        hat emma dir von der feier erzählt
    .after =
        wie hast du es erfahren
        woher weißt du das
about-chloe-losing_emma-now = Emma ist noch in meiner Tanzgruppe. Ich stehe am anderen Ende, und wir reden nicht.
    .asked =
        siehst du emma noch
        bist du noch mit emma befreundet
        redest du mit emma
        hat emma sich entschuldigt
    .after =
        siehst du sie noch
        hat sie sich entschuldigt
about-chloe-losing_emma-hurt = Ich habe in der Badewanne geweint, damit es keiner hört. Wir waren vier Jahre beste Freundinnen.
    .asked =
        hast du wegen emma geweint
        wie war es als emma dich ausgeschlossen hat
        wie lange war emma deine freundin
        vermisst du emma
    .after =
        das ist traurig
        das tat bestimmt weh
        das war gemein
about-chloe-empty_seat-why = Papa hatte den Tag verwechselt. Er hat danach Blumen geschickt, aber Blumen können nicht klatschen.
    .asked =
        warum kam dein papa nicht zum auftritt
        hat papa sich für den auftritt entschuldigt
        wo war dein papa beim auftritt
        hat papa deinen auftritt vergessen
    .after =
        warum nicht
        hat er sich entschuldigt
about-chloe-empty_seat-danced = Ich habe alles getanzt und gelächelt, ohne einen Fehler. Ich habe nur dauernd diesen Stuhl gesehen.
    .asked =
        hast du beim auftritt trotzdem getanzt
        wie lief dein auftritt
        warst du beim auftritt traurig
        hast du beim auftritt geweint
    .after =
        das ist traurig
        hast du trotzdem getanzt
about-chloe-empty_seat-priya = Ich hatte der ganzen Klasse vom Auftritt erzählt, und nur Priya ist gekommen. Sie hatte es auf eine Liste geschrieben.
    .asked =
        warum war priya bei deinem auftritt
        hast du priya zum auftritt eingeladen
        wer aus der schule kam zum auftritt
        hat sonst jemand zugeguckt
    .after =
        warum war sie da
        das war nett von ihr
about-chloe-missed_bus-hair = Meine Haare brauchen zehn Minuten, wenn es ordentlich sein soll. Die sind lang, die machen sich nicht von allein.
    .asked =
        wie lange brauchst du für deine haare
        warum hast du dir die haare gemacht
        sind deine haare wichtiger als der bus
        wie lang sind deine haare
    .after =
        deine haare
        wie lange dauert das
about-chloe-taken_back-not_mine = Ich weiß, dass es Priyas Feier ist und nicht meine. Ich habe nur dauernd die zwei in einer Ecke gesehen und mich mit einem Teller daneben.
    .asked =
        ist es deine feier
        warum solltest du bestimmen wer kommt
        wer sucht die gäste aus
        was wäre so schlimm wenn maya kommt
    .after =
        das ist nicht deine feier
        das darfst du nicht bestimmen
about-chloe-the_rumour-why_copying = Abschreiben ist mir einfach als Erstes eingefallen. Man kann schwer beweisen, dass man es nicht macht.
    .asked =
        warum hast du gesagt dass maya abschreibt
        wie kamst du auf das gerücht
        warum ein gerücht übers abschreiben
        woher hattest du die idee für das gerücht
    .after =
        warum abschreiben
        warum gerade das
about-chloe-the_rumour-lie = Es war gelogen, wenn du es unbedingt so nennen willst. Das Sagen hat nur eine Sekunde gedauert.
    .asked =
        hast du über maya gelogen
        ist das gerücht eine lüge
        weißt du dass das lügen war
        ist ausdenken nicht lügen
    .after =
        das ist gelogen
        also hast du gelogen
about-chloe-music-singer = Zu Dua Lipa kann man am besten tanzen. Ich kann alle Schritte und habe ein paar verbessert.
    .asked =
        wer ist deine lieblingssängerin
        was ist dein lieblingslied
        magst du taylor swift
        zu wem tanzt du
    .after =
        welche sängerin
        wer denn
about-chloe-phone-tiktok = TikTok darf ich noch nicht, das ist lächerlich. Die Tänze lerne ich trotzdem.
    .asked =
        bist du auf tiktok
        postest du videos
        hast du instagram
        machst du tiktok tänze
    .after =
        und tiktok
        welche apps
about-chloe-future_job-famous = Natürlich will ich berühmt werden. Dann kommen die Leute zu den Auftritten, ohne dass man sie erinnert.
    .asked =
        willst du berühmt werden
        warum willst du auf die bühne
        wärst du gern ein star
        willst du ins fernsehen
    .after =
        warum
        also berühmt

## Grace

about-grace-birthday-calendars = Ich habe jetzt fünf Ponykalender. Die alten hebe ich auf, man kann doch kein Pony wegwerfen.
    .asked =
        wie viele ponykalender hast du
        was machst du mit den kalendern
        magst du die ponykalender
        kriegst du mal ein echtes pony
    .after =
        wie viele
        wie schade
about-grace-family-hand_up = Melden beim Essen klappt wirklich. Papa sagt dann: Ja, Grace da hinten?
    .asked =
        klappt das melden zu hause
        warum ist es bei euch so laut
        hören deine eltern dir zu
        meldest du dich echt beim essen
    .after =
        klappt das
        wirklich
about-grace-siblings-names = Die Zwillinge heißen Max und Theo. Sie sehen gleich aus, aber Theo klebt mehr.
    .asked =
        wie heißen deine brüder
        kannst du die zwillinge unterscheiden
        sehen die zwillinge gleich aus
        wie heißen die zwillinge
    .after =
        wie heißen sie
        sehen sie gleich aus
about-grace-siblings-like = Sie nerven, aber ich habe sie lieb. Ich bin ihr Pferd, darum bin ich viel auf den Knien.
    .asked =
        magst du deine brüder
        nerven die zwillinge
        spielst du mit den zwillingen
        passt du auf deine brüder auf
    .after =
        nerven die
        spielst du mit ihnen
about-grace-home-horse = Das Pferd auf der Wiese ist braun, und ich nenne es Keks. Wem es gehört, weiß ich nicht, aber ich winke jeden Morgen.
    .asked =
        wie heißt das pferd auf der wiese
        wem gehört das pferd vor deinem fenster
        besuchst du das pferd auf der wiese
        welche farbe hat das pferd draußen
    .after =
        wem gehört es
        wie heißt es
about-grace-origin-miss = Ich vermisse das Dorf und meine alte Freundin Lily. Wir schreiben uns, aber die Briefe werden kürzer.
    .asked =
        vermisst du dein dorf
        hattest du im dorf freunde
        willst du zurückziehen
        siehst du deine alten freunde noch
    .after =
        vermisst du es
        war es da schöner
about-grace-pets-looks = Popcorn ist ein Jahr alt und weiß und golden. Wenn er erschrickt, hüpft er hoch, der Name passt also.
    .asked =
        warum heißt dein hamster popcorn
        wie sieht popcorn aus
        wie alt ist dein hamster
        welche farbe hat dein hamster
    .after =
        warum popcorn
        wie alt ist er
        süß
about-grace-animal-breed = Haflinger mag ich am liebsten. Die sind golden, mit heller Mähne und einem lieben Gesicht.
    .asked =
        was ist deine lieblingspferderasse
        welche pferde magst du am liebsten
        welches pony ist das beste
        welche pferdefarbe magst du
    .after =
        welche rasse
        ich liebe pferde auch
about-grace-hobbies-drawing = Am schwersten sind beim Pferd die Hinterbeine. Früher habe ich sehr viel hohes Gras gemalt.
    .asked =
        ist pferde malen schwer
        kannst du gut malen
        wie malt man ein pferd
        was ist am schwersten zu malen
    .after =
        ist das schwer
        kannst du das gut
about-grace-sport-lessons = Reitstunden sind zu teuer, mit den Zwillingen. Ich spare, und für anderthalb reicht es schon.
    .asked =
        warum hast du keine reitstunden
        nimmst du reitunterricht
        sparst du fürs reiten
        warum hast du kein pferd
    .after =
        warum nicht
        kannst du keine stunden nehmen
about-grace-games-names = Alle zwölf Pferde im Spiel haben Namen. Flocke mag ich am liebsten, aber das zeige ich den anderen nicht.
    .asked =
        wie heißen deine pferde im spiel
        welches von den zwölf pferden magst du am liebsten
        haben die pferde im spiel namen
        was macht man in dem pferdespiel
    .after =
        wie heißen die
        welches am liebsten
about-grace-food-pretend = Es ist leichter, dasselbe zu mögen wie Chloe. Dann guckt mich keiner an.
    .asked =
        warum sagst du in der schule pizza
        warum machst du chloe alles nach
        warum sagst du nicht was du wirklich magst
        tust du nur so als ob du sachen magst
    .after =
        warum
        sag doch kartoffelbrei
        sei du selbst
about-grace-good_at-notice = Ich merke, wer geweint hat und wer allein steht. Früher stand ich selbst da.
    .asked =
        was merkst du alles
        was siehst du was andere nicht sehen
        merkst du wenn jemand traurig ist
        warum merkst du so viel
    .after =
        was denn
        zum beispiel
about-grace-bad_at-no = Wenn ich Nein sage, denke ich, der andere mag mich nicht mehr. Ich übe am Hamster, dem macht es nichts aus.
    .asked =
        warum ist nein sagen schwer
        was passiert wenn du nein sagst
        übst du nein sagen
        hast du angst nein zu sagen
    .after =
        warum
        sag doch einfach nein
about-grace-wishes-name = Mein Pferd würde Karamell heißen. Es wohnt dann auf dem Balkon, nur das mit dem Aufzug weiß ich noch nicht.
    .asked =
        wie würdest du dein pferd nennen
        wo würde dein pferd wohnen
        wie wäre dein traumpferd
        hast du schon einen namen für ein pferd
    .after =
        wie soll es heißen
        wo soll es wohnen
about-grace-best_friend-not_sure = Chloe redet viel von Priya, auch wenn sie bei mir ist. Ich komme mir ein bisschen vor wie der Ersatz.
    .asked =
        warum bist du bei chloe nicht sicher
        mag chloe priya lieber als dich
        fühlst du dich wie zweite wahl
        bist du eifersüchtig auf priya
    .after =
        warum nicht
        das ist traurig
about-grace-best_friend-good_side = Wenn wir allein sind, kann Chloe richtig lustig sein. Sie macht mir Frisuren und bringt mir Tänze bei.
    .asked =
        was magst du an chloe
        ist chloe nett zu dir
        was machst du mit chloe
        wie ist chloe wenn ihr allein seid
    .after =
        ist sie nett zu dir
        warum sie
about-grace-new_girl-how_long = Ich habe ungefähr vier Monate allein gegessen. Keiner war gemein, es hat nur keiner an mich gedacht.
    .asked =
        wie lange hast du allein gegessen
        war jemand gemein als du neu warst
        warum saß keiner bei dir
        wie lange warst du einsam
    .after =
        wie lange
        das ist traurig
about-grace-chloes_table-owe = Ich hatte immer das Gefühl, ich schulde Chloe was für den Stuhl. Mama sagt, einen Stuhl muss man nicht ewig abbezahlen.
    .asked =
        glaubst du du schuldest chloe was
        musst du tun was chloe sagt
        bist du chloe dankbar
        machst du deshalb bei chloe mit
    .after =
        du schuldest ihr nichts
        das war nett von ihr
about-grace-real_horse-name = Das Pferd hieß Gräfin und war grau. Es war sehr hoch da oben, aber ich hatte gar keine Angst.
    .asked =
        wie hieß das pferd auf dem du geritten bist
        hattest du angst auf dem pferd
        welche farbe hatte das pferd beim reiten
        bist du vom pferd gefallen
    .after =
        wie hieß es
        hattest du angst

## Priya

about-priya-birthday-lists = Ich habe Listen für Gäste, Spiele, Essen und Torte. Und eine mit allem, was schiefgehen kann, die ist am längsten.
    .asked =
        welche listen hast du
        wie viele listen hast du gemacht
        warum machst du listen
        was steht auf deinen partylisten
    .after =
        welche listen
        wie viele
about-priya-birthday-plans = Auf meinem Plan stehen ein Schokobrunnen, eine Schatzsuche und Tanzen. Und eine Torte mit drei Schichten, weil ich mich nicht entscheiden konnte.
    .asked =
        was hast du für deine feier geplant
        was für eine feier ist es
        welche torte hast du geplant
        gibt es einen schokobrunnen
    .after =
        was hast du geplant
        was für eine feier
about-priya-birthday-envelopes = Ich habe vierzehn goldene Umschläge gemacht, mit Glitzerstift. Den für Maya habe ich als Erstes geschrieben.
    .asked =
        wie viele hast du eingeladen
        wie hast du die einladungen gemacht
        wessen einladung hast du zuerst geschrieben
        warum goldene umschläge
about-priya-family-cousins = Ich habe elf Cousinen und Cousins, die meisten wohnen in der Nähe. Die riechen schon auf der Straße, wenn ich backe.
    .asked =
        wie viele cousinen hast du
        warum sind deine cousinen immer da
        wohnen deine cousinen in der nähe
        ist es bei euch voll
    .after =
        wie viele cousinen
        warum in der küche
about-priya-siblings-says = Anita hat im Schlaf mal eine Pizza bestellt. Ein anderes Mal hat sie gesagt: Sag dem Pinguin, ich kann nicht.
    .asked =
        was sagt deine schwester im schlaf
        was war das lustigste von anita
        was hast du von deiner schwester aufgeschrieben
        redet anita echt nachts
    .after =
        was sagt sie
        was denn
about-priya-siblings-get_on = Anita und ich verstehen uns gut. Sie sagt, ich soll mich mehr wehren, und ich sage Entschuldigung.
    .asked =
        verstehst du dich mit deiner schwester
        streitest du mit anita
        ist deine schwester nett
        gibt deine schwester dir tipps
    .after =
        ist sie nett
        streitet ihr
about-priya-grandparents-shoe = Auf einer Hochzeit ist Omas Schuh in die Torte geflogen. Sie hat mit einem weitergetanzt, und Opa hat das Stück gegessen.
    .asked =
        ist omas schuh echt in der torte gelandet
        was war auf der hochzeit
        tanzt deine oma gut
        was wurde aus der hochzeitstorte
    .after =
        tanzt sie gut
        die klingt lustig
about-priya-pets-names = Ganz oben stehen Muffin, Brezel und Herr Krümel. Gestern waren es drei andere.
    .asked =
        wie soll dein welpe heißen
        welche hundenamen magst du
        welche namen stehen auf deiner liste
        was ist dein liebster hundename
    .after =
        welche namen
        welcher gefällt dir am besten
about-priya-pets-kind = Der Welpe ist ein kleiner brauner mit Schlappohren. Wir bekommen ihn in den Sommerferien.
    .asked =
        was für einen welpen bekommt ihr
        wann bekommst du den welpen
        wie sieht der welpe aus
        ist der welpe ein junge oder ein mädchen
    .after =
        was für einer
        wann
about-priya-hobbies-bake = Am besten kann ich Zitronenkekse. Oma hat es mir gezeigt, und ich darf alles allein außer den Ofen.
    .asked =
        was backst du gern
        was ist dein bestes rezept
        wer hat dir backen beigebracht
        backst du allein
    .after =
        was backst du
        von wem hast du das
about-priya-hobbies-dance = Omas Tanz kommt aus Indien, und man trägt Glöckchen an den Füßen. Da hört man jeden Fehler.
    .asked =
        was tanzt du mit deiner oma
        was ist der tanz mit glöckchen
        woher kommt omas tanz
        ist omas tanz schwer
    .after =
        was für ein tanz
        ist das schwer
about-priya-sport-record = Wir zählen nur, wie lange wir ihn zusammen oben halten. Unser Rekord ist zweiundsechzig.
    .asked =
        was ist euer federballrekord
        wer gewinnt beim federball
        bist du gut im federball
        wie spielt man ohne punkte
    .after =
        wer gewinnt
        bist du gut
about-priya-food-spicy = Omas Curry ist nur ein bisschen scharf. Sie sagt, gar nicht, während Papa sich die Augen wischt.
    .asked =
        ist omas curry scharf
        magst du scharfes essen
        was ist im kartoffelcurry
        brennt das curry
    .after =
        ist das scharf
        brennt das
about-priya-good_at-seven = Für sieben gleiche Stücke nehme ich mein Geodreieck. Ich wasche es vorher ab.
    .asked =
        wie schneidest du sieben gleiche stücke
        wie teilt man eine torte gerecht
        warum sieben stücke
        misst du die torte aus
    .after =
        wie denn
        warum sieben
about-priya-bad_at-ice_cream = Am Ende nehme ich fast immer Vanille. Mir tun alle Sorten leid, die ich nicht nehme.
    .asked =
        welches eis nimmst du
        warum ist entscheiden so schwer
        was ist dein lieblingseis
        warum kannst du dich nicht entscheiden
    .after =
        was nimmst du am ende
        warum
about-priya-wishes-braver = Mutiger wäre, Nein zu sagen und dann im Zimmer zu bleiben. Auch mit wackliger Stimme.
    .asked =
        was würdest du tun wenn du mutiger wärst
        warum willst du mutiger sein
        was heißt mutig für dich
        findest du dich nicht mutig
    .after =
        wie mutiger
        du kannst mutig sein
about-priya-best_friend-met = Maya und ich haben uns am ersten Schultag in der Besenkammer getroffen, beide verlaufen. Ich habe meinen Keks mit ihr geteilt.
    .asked =
        wie hast du maya kennengelernt
        wie lange kennst du maya
        warum warst du in der besenkammer
        wo hast du maya getroffen
    .after =
        wie habt ihr euch kennengelernt
        seit wann
about-priya-best_friend-about_maya = Maya hört richtig zu und ist auf eine leise Art lustig. Wer selber redet, verpasst es.
    .asked =
        was magst du an maya
        was ist besonders an maya
        wie ist maya so
        ist maya eine gute freundin
    .after =
        warum maya
        wie ist sie so
about-priya-best_friend-about_chloe = Chloe hat tolle Ideen, und mit ihr ist es nie langweilig. Bei ihrem Auftritt sah sie so allein aus, das vergesse ich nicht.
    .asked =
        was magst du an chloe
        warum bist du mit chloe befreundet
        wie hast du chloe näher kennengelernt
        warum warst du bei chloes auftritt
    .after =
        warum chloe
        sogar chloe
about-priya-big_row-about = Meine Cousine wollte mein neues Rad leihen, und ich habe Nein gesagt. Wir reden wieder, und sie hat es vergessen, aber ich nicht.
    .asked =
        worum ging der streit mit deiner cousine
        hast du dich mit deiner cousine vertragen
        wozu hast du nein gesagt
        redet deine cousine wieder mit dir
    .after =
        worum ging es
        habt ihr euch vertragen
about-priya-pink_ceiling-grandpa = Opa hat seinen Schnurrbart abgeleckt und gesagt, da fehlt Zucker. Keiner war böse, aber ich musste alles wischen.
    .asked =
        war opa böse wegen der erdbeermilch
        hast du ärger wegen der decke bekommen
        was hat opa zum mixer gesagt
        wer hat die erdbeermilch weggeputzt
    .after =
        war er böse
        gab es ärger

## Noah

about-noah-family-singing = Papa singt Opern, ohne eine zu kennen. Ich bin der Einzige in der Familie mit Ausschalter.
    .asked =
        was singt dein papa
        singt dein papa schlecht
        schaltest du echt dein hörgerät aus
        warum magst du papas singen nicht
    .after =
        ist er so schlecht
        was singt er
about-noah-siblings-name = Meine Schwester heißt Mia. Sie ist die schlechteste Assistentin der Welt, aber sie arbeitet für Kekse.
    .asked =
        wie heißt deine schwester
        nervt deine schwester
        magst du deine schwester
        warum ist deine schwester deine assistentin
    .after =
        wie heißt sie
        nervt sie
about-noah-home-holes = Pixel gräbt die Löcher, um Sachen zu verbuddeln. Wir haben schon einen Schuh, zwei Löffel und meine Herz Sieben gefunden.
    .asked =
        warum gräbt dein hund löcher
        was verbuddelt pixel
        wie viele löcher hat euer garten
        was ist in den löchern
    .after =
        warum gräbt er
        was ist da drin
about-noah-pets-kind = Pixel ist vier und eine zottelige graue Mischung aus mehreren großen Hunden. Er wiegt mehr als ich.
    .asked =
        welche rasse ist pixel
        wie groß ist dein hund
        wie alt ist pixel
        wie sieht dein hund aus
    .after =
        was für ein hund
        wie groß
        wie alt ist er
about-noah-pets-why_pixel = Er war winzig, als wir ihn bekamen, darum heißt er Pixel. Keiner hat uns gewarnt.
    .asked =
        warum heißt dein hund pixel
        wer hat pixel den namen gegeben
        war pixel als welpe klein
        woher kommt der name pixel
    .after =
        warum pixel
        lustiger name
about-noah-pets-scared = Pixel hat auch Angst vor Blättern, dem Staubsauger und einer bestimmten Mülltonne. Dann will er auf meinen Schoß.
    .asked =
        wovor hat pixel noch angst
        ist dein hund ein guter wachhund
        was macht pixel wenn er angst hat
        warum hat dein hund angst vor seinem schatten
    .after =
        wovor noch
        armer hund
about-noah-hobbies-best_trick = Bei meinem besten Trick landet deine Karte in meiner Socke. Wie, darf ich nicht sagen, Zaubererregel.
    .asked =
        was ist dein bester trick
        zeigst du mir einen trick
        wie gehen deine tricks
        bringst du mir einen kartentrick bei
    .after =
        zeig mal einen
        welche tricks
        wie machst du das
about-noah-hobbies-card_house = Mein höchstes Kartenhaus hatte sechs Stockwerke. Dann hat Pixel gewedelt.
    .asked =
        wie hoch war dein größtes kartenhaus
        was ist dein kartenhausrekord
        fallen deine kartenhäuser um
        ist kartenhäuser bauen schwer
    .after =
        wie hoch
        fallen die um
about-noah-sport-club = Im Verein springe ich am schlechtesten, aber ich drehe das Seil am besten. Jeder darf kommen, und keiner lacht.
    .asked =
        kannst du gut seil springen
        wie ist der seilspring verein
        darf jeder in den verein
        warum gehst du in den seilspring verein
    .after =
        bist du gut
        macht das spaß
about-noah-games-shuffle = Ich hatte dreimal hintereinander vier Asse, darum darf ich nicht mehr mischen. Ich nenne das Übung.
    .asked =
        warum darfst du nicht mischen
        schummelst du beim kartenspielen
        was ist beim mischen passiert
        warum lässt deine familie dich nicht austeilen
    .after =
        warum nicht
        schummelst du
about-noah-games-video = Ich spiele Minecraft und Mario Kart. Karten sind trotzdem besser, die muss man nicht aufladen.
    .asked =
        spielst du minecraft
        spielst du videospiele
        spielst du fortnite oder roblox
        magst du mario kart
about-noah-subject-volcano = Mein bester Versuch war ein Vulkan mit Essig und Backpulver. Die Klasse roch eine Woche nach Salat.
    .asked =
        was ist dein lieblingsversuch
        was ist übergeschäumt
        hast du mal einen vulkan gebaut
        was macht ihr in sachkunde
    .after =
        was schäumt da
        zum beispiel
about-noah-good_at-lips = Beim Lippenlesen verstehe ich ungefähr die Hälfte. Den Rest rate ich, darum dachte ich mal, wir schreiben einen Test über Elefanten.
    .asked =
        wie liest man von den lippen
        verstehst du was leute flüstern
        ist lippenlesen schwer
        wie gut kannst du lippen lesen
    .after =
        wie denn
        ist das schwer
        das ist cool
about-noah-worries-never_mind = Ach, egal heißt, dass ich kein zweites Mal wert bin. Sag es einfach noch mal, das dauert nur eine Sekunde.
    .asked =
        warum hasst du ach egal
        was soll man statt egal sagen
        was hilft wenn du was verpasst
        was ist schlimm an ach egal
    .after =
        warum
        was sollen sie machen
about-noah-future_job-stage_name = Mein Künstlername wird der Große Noahdini. Den Umhang habe ich schon, der war mal ein Vorhang.
    .asked =
        wie heißt du als zauberer
        hast du einen künstlernamen
        hast du einen zauberumhang
        wirst du ein berühmter zauberer
    .after =
        wie nennst du dich dann
        cool
about-noah-hearing-without = Ohne Hörgerät klingt alles wie unter Wasser. Zum Schlafen und Schwimmen nehme ich es raus.
    .asked =
        was hörst du ohne hörgerät
        schläfst du mit hörgerät
        kannst du mit hörgerät schwimmen
        nimmst du dein hörgerät mal raus
    .after =
        hörst du auch ohne
        nimmst du es raus
about-noah-hearing-signs = Ich kann ein paar Gebärden, aber meistens rede ich einfach. Meine beste ist Keks.
    .asked =
        kannst du gebärdensprache
        kannst du gebärden
        redest du mit den händen
        was ist deine lieblingsgebärde
    .after =
        gebärdest du
        und gebärdensprache
about-noah-copied_voice-teacher = Der Lehrer hat mit den Jungs geredet und dann jede Woche bei mir nachgefragt. Es hörte nicht an einem Tag auf, aber es hörte auf.
    .asked =
        was hat der lehrer wegen der jungs gemacht
        haben die jungs aufgehört
        wie lange hat es gedauert bis es besser wurde
        ärgern die jungs dich noch
    .after =
        was hat der lehrer gemacht
        haben sie aufgehört
about-noah-copied_voice-hard = Ich habe zwei Monate gewartet, weil ich dachte, das ist Petzen. Ist es nicht, und ich wäre besser früher hingegangen.
    .asked =
        war es schwer es dem lehrer zu sagen
        wie lange hast du damit gewartet
        ist es petzen wenn man es sagt
        hattest du angst es zu sagen
    .after =
        war das schwer
        das war mutig
about-noah-first_trick-grandpa = Opa ist kein echter Zauberer, er war Briefträger. Aber er zieht mir immer noch Münzen aus dem Ohr, sogar am Hörgerät vorbei.
    .asked =
        ist dein opa zauberer
        welche tricks kann dein opa
        woher kann dein opa tricks
        ist dein opa besser als du
    .after =
        ist er zauberer
        kann er das gut

## Mr Okafor

about-mr_okafor-age-ninety = Das Kind, das neunzig geraten hat, meinte, es liegt an meinem weisen Gesicht. Ich habe beschlossen, das zu glauben.
    .asked =
        wer hat sie auf neunzig geschätzt
        hat sie das mit neunzig gestört
        warum haben die neunzig geraten
        fühlen sie sich alt
    .after =
        neunzig
        das ist lustig
about-mr_okafor-job-best = Ich bin sehr gern Lehrer. Am schönsten ist es, wenn ein Kind sagt: Ach so, jetzt verstehe ich es.
    .asked =
        sind sie gern lehrer
        was ist das schönste am lehrersein
        macht unterrichten spaß
        hätten sie gern einen anderen beruf
    .after =
        macht das spaß
        was ist das schönste
about-mr_okafor-job-strict = Bei Freundlichkeit bin ich streng, bei der Handschrift eher nicht. Schreien muss ich fast nie.
    .asked =
        sind sie streng
        schreien sie kinder an
        welche klassenregeln haben sie
        geben sie strafen
about-mr_okafor-job-favourites = Ich habe vierundzwanzig Lieblingskinder. Ein erstaunlicher Zufall.
    .asked =
        wer ist ihr lieblingsschüler
        haben sie lieblinge
        mögen sie ihre klasse
        wie viele kinder unterrichten sie
about-mr_okafor-job-homework = Ich gebe wenig Hausaufgaben, etwa zwanzig Minuten. Ich muss sie ja alle nachsehen.
    .asked =
        geben sie viele hausaufgaben
        warum geben lehrer hausaufgaben
        wie viele hausaufgaben geben sie auf
        korrigieren sie gern
about-mr_okafor-family-sons = Meine Söhne heißen Sam und David und sind fünfzehn und siebzehn. Sie essen wie eine ganze Klasse.
    .asked =
        wie heißen ihre söhne
        wie alt sind ihre söhne
        gehen ihre kinder auf ihre schule
        wie sind ihre söhne so
    .after =
        wie alt sind sie
        wie heißen sie
about-mr_okafor-siblings-bossy = Meine Schwestern sagen mir bis heute, was ich tun soll. Sie rufen jeden Sonntag an, eine nach der anderen.
    .asked =
        bestimmen ihre schwestern viel
        sehen sie ihre schwestern noch
        wie war es mit drei schwestern
        sind sie der jüngste
    .after =
        bestimmen die viel
        sehen sie die noch
about-mr_okafor-home-books = Wir haben etwa zweitausend Bücher, und die Regale sind voll. Die Treppe habe ich fast durch.
    .asked =
        wie viele bücher haben sie
        warum liegen bücher auf der treppe
        haben sie alle ihre bücher gelesen
        stolpern sie über die bücher
    .after =
        wie viele
        warum auf der treppe
about-mr_okafor-origin-nigeria = Ich erinnere mich an warmen Regen und Mangos vom eigenen Baum. Alle paar Jahre fahren wir zu Besuch hin.
    .asked =
        wie ist es in nigeria
        vermissen sie nigeria
        fahren sie noch nach nigeria
        woran erinnern sie sich aus nigeria
    .after =
        wie ist es da
        vermissen sie es
about-mr_okafor-origin-language = Mit meiner Mutter spreche ich Igbo. Ndewo heißt Hallo.
    .asked =
        welche sprachen sprechen sie
        was spricht man in nigeria
        können sie was auf igbo sagen
        sprechen sie noch eine sprache
    .after =
        welche sprache
        sagen sie mal was
about-mr_okafor-pets-turbo = Turbo ist dreißig und kein bisschen schnell. Den Namen haben meine Söhne ausgesucht.
    .asked =
        warum heißt ihre schildkröte turbo
        wie alt ist turbo
        ist ihre schildkröte schnell
        wer hat die schildkröte so genannt
    .after =
        ist sie schnell
        warum turbo
        wie alt ist sie
about-mr_okafor-pets-test = Turbo hat zwei Wörter von dem Diktat gefressen, und ich habe beide als richtig gezählt. Sonst mag sie lieber Löwenzahn.
    .asked =
        wessen diktat hat turbo gefressen
        was frisst ihre schildkröte
        was wurde aus dem diktat
        hat turbo echt ein diktat gefressen
    .after =
        wessen diktat
        was haben sie gemacht
about-mr_okafor-hobbies-tomatoes = Die übrigen Tomaten haben die Schnecken geholt. Wir haben jeder eine gegessen, mit Messer und Gabel.
    .asked =
        warum hatten sie nur vier tomaten
        waren ihre tomaten lecker
        sind sie ein guter gärtner
        was war mit ihren tomaten
    .after =
        nur vier
        waren die lecker
about-mr_okafor-hobbies-choir = Ich singe die tiefen Töne, in der letzten Reihe. Wir singen Gospels und alte Volkslieder.
    .asked =
        was singen sie im chor
        können sie gut singen
        was für ein chor ist das
        singen sie hoch oder tief
    .after =
        was singen sie
        können sie das gut
about-mr_okafor-books-favourite = Am liebsten lese ich „Sophiechen und der Riese“ vor. Nach jedem Kapitel brauche ich ein Glas Wasser.
    .asked =
        was ist ihr lieblingsbuch
        welches riesenbuch ist das beste
        welches buch lesen sie der klasse vor
        können sie ein buch empfehlen
    .after =
        welches denn
        welcher riese
about-mr_okafor-food-rice = Er heißt Jollof-Reis, mit Tomaten und Paprika. Ich vermute, meine Mutter hat im Rezept etwas weggelassen.
    .asked =
        wie heißt der scharfe reis
        was ist im reis ihrer mutter
        was ist jollof reis
        warum ist ihr reis nicht so gut
    .after =
        wie heißt der
        was ist da drin
about-mr_okafor-worries-snitching = Mir etwas zu sagen ist kein Petzen. Wer petzt, will jemandem Ärger machen, und wer Bescheid sagt, will helfen.
    .asked =
        ist es petzen wenn man es dem lehrer sagt
        ist das nicht verpetzen
        sollen kinder ihnen vom tuscheln erzählen
        stört es sie wenn kinder ihnen was sagen
    .after =
        ist das nicht petzen
        das ist doch petzen
about-mr_okafor-worries-how_to_tell = Ein Kind kann nach der Stunde dableiben, jemanden mitbringen oder mir einen Zettel hinlegen. Ein Satz reicht für den Anfang.
    .asked =
        wie kann ein kind ihnen etwas sagen
        was ist wenn ein kind sich nicht traut
        darf man ihnen einen zettel schreiben
        wann können kinder mit ihnen reden
    .after =
        wie denn
        und wenn man angst hat
about-mr_okafor-new_boy-friend = In der Bücherei traf ich einen Jungen, der dieselben Comics mochte. Er ist bis heute mein bester Freund und hat noch eins von mir.
    .asked =
        haben sie dann freunde gefunden
        wer war ihr erster freund hier
        wurde es für sie in der schule besser
        was passierte damals in der bücherei
    .after =
        wurde es besser
        fanden sie freunde
about-mr_okafor-quiet_girl-after = Am Ende hat ihre Mutter es mir gesagt, und ich habe mich bei dem Mädchen entschuldigt. Wir fanden einen netten Tisch für sie, und heute ist sie Tierärztin.
    .asked =
        was wurde aus dem stillen mädchen
        wie haben sie das mit dem mädchen erfahren
        haben sie dem stillen mädchen geholfen
        geht es dem stillen mädchen heute gut
    .after =
        was wurde aus ihr
        wie haben sie es erfahren

## Dad

about-dad-age-grey = Ich bin mit dreißig grau geworden. Maya sagt, das ist Silber, wie bei einem guten Rad.
    .asked =
        wann wurden deine haare grau
        warum sind deine haare grau
        stören dich graue haare
        welche haarfarbe hattest du früher
    .after =
        wann
        warum so früh
about-dad-job-like = Ich habe den Laden seit zwölf Jahren und liebe ihn. Die Sachen kommen kaputt rein und fahren klingelnd raus.
    .asked =
        magst du deinen beruf
        wie lange hast du den laden
        warum reparierst du fahrräder
        macht räder reparieren spaß
    .after =
        macht das spaß
        wie lange schon
about-dad-job-oddest = Mein seltsamstes Rad war eins für drei Leute. Es ragte den ganzen Nachmittag aus der Ladentür.
    .asked =
        was war dein seltsamstes fahrrad
        was war deine schwerste reparatur
        kannst du jedes rad reparieren
        hast du mal ein tandem repariert
    .after =
        was für räder
        auch komische
about-dad-job-bells = Maya ist meine strengste Prüferin. Keine Klingel verlässt den Laden, bevor sie genickt hat.
    .asked =
        testet maya die klingeln gut
        hilft maya im laden
        bezahlst du maya
        wie testet maya die klingeln
    .after =
        macht sie das gut
        bezahlst du sie
about-dad-family-miss = Ruth fehlt mir jeden Tag, und stolz bin ich auch auf sie. Im Sommer ist sie wieder da.
    .asked =
        vermisst du deine frau
        wann kommt deine frau zurück
        wie heißt deine frau
        ist es schwer ohne mayas mama
    .after =
        vermisst du sie
        wann kommt sie wieder
about-dad-family-met = Ruth ist mit dem Rad vom Steg gefahren, weil sie nach einer Robbe geguckt hat. Ich habe das Rad repariert, sehr langsam.
    .asked =
        wie hast du deine frau kennengelernt
        wie hast du mayas mama getroffen
        wo hast du ruth kennengelernt
        wie habt ihr euch verliebt
    .after =
        wie habt ihr euch kennengelernt
        wo habt ihr euch getroffen
about-dad-family-maya = Maya ist lieb, lustig und mutiger, als sie denkt. Ich nenne sie Biene, weil sie klein und gelb und immer fleißig ist.
    .asked =
        wie ist maya so
        bist du stolz auf maya
        warum nennst du maya biene
        was liebst du an maya
about-dad-siblings-bike = Ich habe Bens Rad ja wieder zusammengebaut. Es blieben nur fünf Teile übrig.
    .asked =
        hast du das rad von deinem bruder kaputt gemacht
        wie heißt dein bruder
        hast du das rad von deinem bruder repariert
        was hast du mit dem rad von deinem bruder gemacht
    .after =
        war es kaputt
        hast du es repariert
about-dad-home-late = Trotz nur vierzehn Stufen komme ich manchmal zu spät. Auf der neunten liegt oft ein Kater.
    .asked =
        kommst du mal zu spät zur arbeit
        wohnst du gern über dem laden
        ist es praktisch über dem laden zu wohnen
        wie lang ist dein arbeitsweg
    .after =
        wie praktisch
        kommst du mal zu spät
about-dad-origin-sea = Das Meer fehlt mir, vor allem das Rauschen nachts. Wir sind hergezogen, weil es hier keinen Fahrradladen gab.
    .asked =
        vermisst du das meer
        warum bist du vom meer weggezogen
        würdest du ans meer zurückziehen
        wie war es am meer
    .after =
        vermisst du es
        warum bist du weggezogen
about-dad-pets-chair = Ich sitze jetzt auf einem Hocker. Sag es Mango nicht, aber ich habe ihn sehr gern.
    .asked =
        wo sitzt du jetzt
        magst du den kater
        warum holst du dir den sessel nicht zurück
        bereust du dass mango geblieben ist
    .after =
        wo sitzt du dann
        stört dich das
about-dad-hobbies-cards = Keine Ahnung, woher Maya meine Karten kennt. Ich verziehe doch keine Miene.
    .asked =
        woher kennt maya deine karten
        summst du bei guten karten
        gewinnst du mal beim kartenspielen
        lässt du maya gewinnen
    .after =
        woher weiß sie das
        du summst
about-dad-hobbies-ride = Meine längste Tour ging bis zu meinen Eltern ans Meer. Das waren drei Tage, zurück nahm ich den Zug.
    .asked =
        was war deine längste radtour
        wohin fährst du mit dem rad
        wie weit fährst du
        fährt maya mit dir rad
    .after =
        wie weit
        wohin
about-dad-food-recipe = Ich nehme Mehl, Eier, Milch und einen Schuss Sprudel. Der erste Pfannkuchen wird nie was, das ist dann meiner.
    .asked =
        wie machst du deine pfannkuchen
        was ist dein pfannkuchengeheimnis
        verrätst du dein pfannkuchenrezept
        warum sind deine pfannkuchen so gut
    .after =
        wie machst du die
        was ist das geheimnis
about-dad-music-band = Am liebsten mag ich die Beatles. Maya mag nur das Lied mit dem gelben U-Boot.
    .asked =
        was ist deine lieblingsband
        was ist dein lieblingslied
        welche alten lieder magst du
        mag maya deine musik
    .after =
        welche lieder
        zum beispiel
about-dad-worries-signs = Wenn etwas ist, hüpft Maya nicht mehr auf der Treppe und sagt, die Schule war gut. Nur gut, sonst nichts.
    .asked =
        woran merkst du dass maya traurig ist
        woher weißt du dass etwas nicht stimmt
        was macht maya wenn sie kummer hat
        merkst du wenn maya unglücklich ist
    .after =
        woran merkst du das
        woher weißt du das
about-dad-wishes-never_cross = Ich wäre nie böse, wenn Maya mir etwas Trauriges erzählt. Zum Tragen sind Papas ja da.
    .asked =
        wärst du böse wenn maya was schlimmes erzählt
        kann maya dir wirklich alles sagen
        wärst du traurig wenn maya es dir sagt
        sollen kinder ihren eltern alles sagen
    .after =
        wirklich alles
        wärst du böse
about-dad-first_braids-first_try = Meine ersten Zöpfe bei Maya standen ab wie ein Lenker. Sie ist trotzdem damit zur Schule, die Gute.
    .asked =
        wie sahen deine ersten zöpfe aus
        war flechten lernen schwer
        mochte maya deine ersten zöpfe
        kannst du jetzt gut flechten
    .after =
        war das schwer
        wie lief es
about-dad-the_raft-sank = Das Floß ist bei der ersten Fahrt gesunken, im knietiefen Wasser. Ich wäre trotzdem gern mit untergegangen.
    .asked =
        was wurde aus dem floß
        ist das floß geschwommen
        durftest du mal aufs floß
        war auf dem floß echt kein platz
    .after =
        ist es geschwommen
        was wurde daraus
about-dad-the_raft-why_silent = Ich habe mich geschämt, als wäre es meine Schuld. Dreißig Jahre später habe ich es erzählt, und mein Vater sagte, er hätte mir ein besseres Floß gebaut.
    .asked =
        warum hast du deinem vater nichts vom floß gesagt
        hast du das mit dem floß je erzählt
        was hätte dein vater gemacht
        warum hast du das mit dem floß verschwiegen
    .after =
        warum nicht
        das ist traurig
