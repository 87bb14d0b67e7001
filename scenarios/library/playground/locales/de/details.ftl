## John

about-john-age-younger = Die Leute raten sieben, weil ich klein bin. Eine Frau im Laden hat gefragt, ob ich schon zur Schule gehe!
    .asked =
        warum halten dich alle für sieben
        warum siehst du jünger aus
        siehst du jung aus für dein alter
        schätzt man dich falsch
    .after =
        warum sieben
        wieso denken die das
about-john-age-annoying = Es nervt mich schon ein bisschen, wenn man mich für klein hält. Dann stelle ich mich gerade hin und sage: fast zehn.
    .asked =
        nervt es wenn man dich für jünger hält
        stört es dich dass man dich für sieben hält
        wirst du ungern wie ein kleines kind behandelt
        was sagst du wenn dich einer für sieben hält
    .after =
        nervt das
        stört dich das
about-john-age-youngest = Ich bin einer der Jüngsten in der Klasse, weil ich im Sommer Geburtstag habe.
    .asked =
        bist du der jüngste in der klasse
        bist du der älteste in der klasse
        sind die anderen älter als du
        ist jemand in der klasse jünger als du
    .after =
        bist du der jüngste
        sind die anderen älter
about-john-age-turning_ten = Ich kann es kaum erwarten, zehn zu sein. Das ist mein erstes Alter mit zwei Ziffern.
    .asked =
        freust du dich darauf zehn zu werden
        wärst du gern älter
        willst du endlich zehn sein
        wärst du gern schon zehn
    .after =
        freust du dich
        also fast zehn
about-john-age-same_age = Dann könnten wir in einer Klasse sein! Ich würde dir meinen zweitbesten Stift leihen.
    .asked =
        wir sind gleich alt
        ich bin neun wie du
        ich bin so alt wie du
        du bist so alt wie ich
    .after =
        ich auch
        ich bin auch neun
        genau wie ich
about-john-birthday-cake_flavour = Mein Geburtstagskuchen ist innen aus Schokolade, mit grünem Guss. Die Zacken sind aus Keksen.
    .asked =
        wonach schmeckt dein geburtstagskuchen
        woraus ist der drachenkuchen
        was ist dein lieblingskuchen
        magst du schokokuchen
    .after =
        welche sorte
        war er lecker
        woraus ist der
about-john-birthday-cow = Die Flügel sind vom Kuchen gefallen, und die Zacken sahen aus wie Hörner. Mama meinte, das ist ein ganz seltener Muh-Drache.
    .asked =
        warum sah dein kuchen aus wie eine kuh
        was ging beim drachenkuchen schief
        wie kann ein kuchen wie eine kuh aussehen
        was ist mit deinem geburtstagskuchen passiert
    .after =
        warum eine kuh
        eine kuh
        das ist lustig
about-john-birthday-party = Ich hätte gern eine kleine Feier mit Schatzsuche. Mama sagt, Ben darf mit dem Zug kommen.
    .asked =
        machst du eine geburtstagsfeier
        was machst du an deinem geburtstag
        wer kommt zu deinem geburtstag
        wie feierst du geburtstag
    .after =
        feierst du
        wer kommt alles
about-john-birthday-last_present = Zum letzten Geburtstag gab es von Mama einen dicken Malblock und von Papa einen roten Wagen für meine Eisenbahn.
    .asked =
        was hast du zum letzten geburtstag bekommen
        welche geschenke hast du gekriegt
        was war dein bestes geschenk
        was gab es zum neunten geburtstag
    .after =
        was hast du bekommen
        gab es geschenke
about-john-birthday-star_sign = Mein Sternzeichen ist Krebs. Das passt, wenn man vom Meer kommt.
    .asked =
        was ist dein sternzeichen
        welches sternzeichen hast du
        was bist du für ein sternzeichen
        kennst du dein sternzeichen
    .after =
        welches zeichen ist das
        und dein sternzeichen
about-john-school-size = Auf meine neue Schule gehen ungefähr vierhundert Kinder. Die alte hatte nicht mal hundert.
    .asked =
        wie viele kinder gehen auf deine schule
        wie viele schüler hat die neue schule
        wie viel größer ist die neue schule
        sind viele kinder an deiner schule
    .after =
        wie groß
        wie viel größer
about-john-school-lost = Am ersten Tag habe ich mich verlaufen und stand in der Besenkammer. Jetzt finde ich fast alles.
    .asked =
        verläufst du dich in der schule
        findest du dich in der schule zurecht
        hast du dich schon mal verlaufen
        hast du dich am ersten tag verirrt
    .after =
        verläufst du dich
        findest du alles
about-john-school-times = Die Schule geht von neun bis Viertel nach drei. Meistens bin ich ein gutes Stück früher da.
    .asked =
        wann fängt die schule an
        wann ist die schule aus
        wie lang ist dein schultag
        wann hast du schulschluss
    .after =
        wann fängt sie an
        wann ist schluss
about-john-school-uniform = Eine Schuluniform haben wir nicht. Zum Glück, so kann ich meinen grünen Pulli anziehen.
    .asked =
        trägst du eine schuluniform
        gibt es bei euch uniformen
        darfst du in der schule anziehen was du willst
        welche farbe hat deine uniform
    .after =
        gibt es eine uniform
        habt ihr uniformen
about-john-school-head = Unser Schulleiter ist ein großer Mann mit ganz vielen Schlüsseln. Man hört ihn klimpern, bevor man ihn sieht.
    .asked =
        wer ist euer schulleiter
        ist der rektor nett
        wie ist euer direktor
        kennst du die schulleitung
    .after =
        wer ist der rektor
        und der schulleiter
about-john-school-trips = Mein schönster Ausflug war zu einer Burg, mit meiner alten Klasse. Ich habe im Keller nach Drachen geguckt.
    .asked =
        macht ihr schulausflüge
        was war dein schönster ausflug
        warst du schon auf klassenfahrt
        wo warst du mit deiner klasse
    .after =
        gibt es ausflüge
        macht ihr auch ausflüge
about-john-subject-art_things = In Kunst malen wir, zeichnen und formen Sachen aus Ton. Stifte mag ich am liebsten, die tropfen nicht.
    .asked =
        was macht ihr in kunst
        malt ihr in kunst mit farbe
        magst du ton
        was bastelt ihr im kunstunterricht
    .after =
        was bastelt ihr
        was macht ihr da
about-john-subject-maths = Plus und das Einmaleins kann ich ganz gut. Aber beim Teilen bleibt bei mir immer was übrig.
    .asked =
        bist du gut in mathe
        ist mathe schwer für dich
        kannst du das einmaleins
        warum magst du geteilt nicht
    .after =
        und mathe
        ist geteilt schwer
about-john-subject-stories = Geschichten schreibe ich total gern. Die letzte war über einen Drachen mit Schluckauf, der dauernd die Vorhänge ansengt.
    .asked =
        was für geschichten schreibst du
        schreibst du gern
        hast du schon eine geschichte geschrieben
        worum geht es in deinen geschichten
    .after =
        was für geschichten
        was schreibst du
about-john-subject-science = Sachkunde mag ich, wenn es um Tiere oder Vulkane geht. Ein Vulkan ist ja fast ein Drache.
    .asked =
        magst du sachkunde
        bist du gut in sachunterricht
        magst du experimente
        magst du vulkane
    .after =
        und sachkunde
        was ist mit sachunterricht
about-john-subject-history = Burgen und Ritter finde ich spannend, und Landkarten auch. Nur die Jahreszahlen merke ich mir nie.
    .asked =
        magst du geschichte
        magst du erdkunde
        magst du ritter und burgen
        interessierst du dich für früher
    .after =
        und geschichte
        was ist mit erdkunde
about-john-subject-art_too = Noch ein Künstler! Wir könnten an einem Tisch sitzen. Grün müsstest du aber selbst mitbringen.
    .asked =
        kunst ist auch mein lieblingsfach
        ich liebe kunst auch
        ich mag kunst wie du
        mein bestes fach ist kunst
    .after =
        ich auch
        ich mag kunst auch
about-john-worst_subject-why_climb = Für das erste Stück reicht die Kraft. Dann sehe ich, wie weit weg der Boden ist, und meine Arme wissen nicht mehr weiter.
    .asked =
        warum kannst du nicht klettern
        warum ist klettern schwer für dich
        was geht beim klettern schief
        bist du zu schwach zum klettern
    .after =
        warum nicht
        wieso kannst du das nicht
about-john-worst_subject-handstand = Ich kann einen Purzelbaum, und das war es auch schon. Für Handstand brauche ich eine Wand und jemanden, der meine Füße hält.
    .asked =
        kannst du handstand
        kannst du einen salto
        kannst du turnen
        kannst du einen purzelbaum
    .after =
        und handstand
        kannst du eine rolle
about-john-worst_subject-me_neither = Dann können wir uns zusammen ganz hinten anstellen. Zu zweit ist das netter.
    .asked =
        ich hasse turnen auch
        ich bin auch schlecht in sport
        ich kann auch nicht klettern
        mein rad wird auch schief
    .after =
        ich auch nicht
        ich hasse das auch
about-john-teacher-voices = Hexen und Bären kann Frau Patel am besten. Ihre Hexe ist so gut, dass mir mal der Stift runtergefallen ist.
    .asked =
        welche stimmen macht deine lehrerin nach
        welche stimme kann frau patel am besten
        kann frau patel gut stimmen nachmachen
        macht deine lehrerin lustige stimmen
    .after =
        welche stimmen
        welche ist die beste
about-john-teacher-reads = Frau Patel liest uns ein Buch über einen Bären vor, der bei der Post arbeitet. Sie hört immer an der spannendsten Stelle auf.
    .asked =
        was liest frau patel euch vor
        welches buch lest ihr in der klasse
        welche geschichte liest deine lehrerin vor
        was ist euer klassenbuch zum vorlesen
    .after =
        was liest sie vor
        welches buch
about-john-teacher-shouts = Frau Patel ist gerecht und schreit fast nie. Wenn sie sauer ist, wird sie ganz leise, und das wirkt viel besser.
    .asked =
        schreit deine lehrerin
        ist frau patel streng
        wird frau patel mal sauer
        ist deine lehrerin gerecht
    .after =
        ist sie streng
        schreit sie
about-john-teacher-why_like = Frau Patel ist richtig nett. Sie wusste schon am ersten Tag meinen Namen, bevor ich ihn gesagt habe.
    .asked =
        warum magst du frau patel
        ist deine lehrerin nett
        ist frau patel lieb
        was ist gut an deiner lehrerin
    .after =
        ist sie nett
        warum magst du sie
        die klingt nett
about-john-teacher-teaches = Bei Frau Patel haben wir fast alles, sogar Sport. Ich glaube, Kunst mag sie am liebsten, so wie ich.
    .asked =
        was unterrichtet frau patel
        hast du noch andere lehrer
        welche fächer hast du bei frau patel
        wie viele lehrer hast du
    .after =
        was unterrichtet sie
        hast du nur sie
about-john-who_ms_patel-age = Ich glaube, Frau Patel ist ein bisschen älter als Mama. Bei Lehrerinnen sieht man das so schlecht.
    .asked =
        wie alt ist frau patel
        ist frau patel alt
        ist frau patel jung
        welches alter hat frau patel
    .after =
        wie alt ist sie
        ist sie alt
about-john-who_ms_patel-cat = Frau Patel hat einen dicken grauen Kater, der heißt Professor. Manchmal sind Katzenhaare in unseren Heften.
    .asked =
        hat frau patel ein haustier
        hat deine lehrerin eine katze
        wie heißt der kater von deiner lehrerin
        hat frau patel tiere
    .after =
        hat sie haustiere
        hat sie eine katze
about-john-who_ms_patel-family = Frau Patel hat einen Mann und eine große Tochter. Auf ihrem Pult steht ein Foto von ihnen.
    .asked =
        hat frau patel kinder
        ist deine lehrerin verheiratet
        hat frau patel eine familie
        hat deine lehrerin eine tochter
    .after =
        ist sie verheiratet
        hat sie kinder
about-john-who_ms_patel-popular = Ich glaube, die meisten mögen Frau Patel. Wenn sie vorliest, sitzen sogar die Zappeligen still.
    .asked =
        mögen die anderen frau patel
        ist deine lehrerin beliebt
        mögen alle deine lehrerin
        hört die klasse auf frau patel
    .after =
        mögen die anderen sie
        ist sie beliebt
about-john-who_ms_patel-favourites = Frau Patel hat keine Lieblinge. Oder sie schafft es, dass jeder denkt, er ist es.
    .asked =
        mag frau patel dich
        hat deine lehrerin lieblinge
        bist du der liebling von der lehrerin
        wen mag frau patel am liebsten
    .after =
        mag sie dich
        bist du ihr liebling
about-john-family-uncle_name = Mein Onkel heißt Rob und ist dreiunddreißig. Er nennt Mama seine kleine große Schwester.
    .asked =
        wie heißt dein onkel
        was ist der name von deinem onkel
        wie alt ist dein onkel
        wer ist dein onkel
    .after =
        wie heißt er
        wie heißt der onkel
about-john-family-uncle_like = Onkel Rob repariert Boote und ist total lustig. Er kann mich unter einem Arm tragen, wie einen Teppich.
    .asked =
        wie ist dein onkel so
        was arbeitet dein onkel
        magst du deinen onkel
        ist dein onkel lustig
    .after =
        wie ist er so
        was arbeitet er
about-john-family-just_two = Nur mit Mama ist es gemütlich. Beim Abendbrot ist es ein bisschen still, darum machen wir das Radio an.
    .asked =
        ist es einsam nur mit deiner mama
        wohnst du gern allein mit deiner mama
        ist es still bei euch zu zweit
        wie ist es nur mit dir und deiner mama
    .after =
        ist das einsam
        nur ihr zwei
about-john-family-miss = Die am Meer fehlen mir alle sehr. Wenn wir bei Oma anrufen, rufen alle gleichzeitig Hallo.
    .asked =
        vermisst du deine familie
        vermisst du deinen onkel
        ist es traurig dass deine familie weit weg ist
        fehlen dir deine verwandten
    .after =
        vermisst du sie
        das ist weit weg
about-john-family-step = Ich habe keine Stiefmutter und keinen Stiefvater. Mama und Papa haben beide niemand Neues.
    .asked =
        hast du einen stiefvater
        hat deine mama einen freund
        hat dein papa eine freundin
        hast du eine stiefmutter
    .after =
        hast du stiefeltern
        hat sie einen freund
about-john-family-aunt = Eine Tante habe ich nicht, nur den einen Onkel. Unsere ganze Familie passt an Omas Tisch.
    .asked =
        hast du eine tante
        hast du eine große familie
        wie viele seid ihr in der familie
        hast du tanten
    .after =
        und tanten
        sind das alle
about-john-siblings-lonely = Manchmal ist es langweilig ohne andere Kinder zu Hause. Dafür macht keiner meine Stifte kaputt.
    .asked =
        ist es langweilig als einzelkind
        bist du einsam ohne geschwister
        bist du gern einzelkind
        ist es gut keine geschwister zu haben
    .after =
        ist das langweilig
        bist du einsam
        stört dich das
about-john-siblings-cards = Mama und ich spielen Rommé, und meistens gewinnt sie. Bei guten Karten summt sie, da bin ich wenigstens gewarnt.
    .asked =
        wer gewinnt wenn du mit mama karten spielst
        was spielst du mit deiner mama
        ist deine mama gut im kartenspielen
        schlägst du deine mama beim kartenspiel
    .after =
        wer gewinnt
        was spielt ihr
about-john-siblings-biscuit = Die besten Kekse sind die mit Schokolade auf einer Seite. Die kommt bei mir nach unten, auf die Zunge.
    .asked =
        was ist dein lieblingskeks
        magst du cookies
        welche kekse magst du
        magst du kekse
    .after =
        welcher keks
        was für kekse
about-john-siblings-lucky = Alle mit Geschwistern sagen, ich habe es gut. Wir können ja mal ein Wochenende tauschen.
    .asked =
        du hast es gut ohne geschwister
        mein bruder nervt total
        meine schwester nervt mich
        du kannst meinen bruder haben
    .after =
        hast du es gut
        du kannst meine haben
        du glückspilz
about-john-siblings-baby = Ein kleines Geschwisterchen wäre auch okay. Ich würde ihm Pfeifen beibringen und meine besten Stifte verstecken.
    .asked =
        willst du einen kleinen bruder
        hättest du gern eine kleine schwester
        magst du babys
        wärst du ein guter großer bruder
    .after =
        und ein kleines
        oder einen kleinen bruder
about-john-mum-name = Meine Mama heißt Anna. Das ist rückwärts genau gleich, für meine Geheimsprache taugt sie also nicht.
    .asked =
        was ist der name von deiner mama
        wie heißt deine mutter
        wie heißt deine mama mit vornamen
        sag mir den namen deiner mama
    .after =
        wie heißt sie
        wie ist ihr name
about-john-mum-age = Mama ist siebenunddreißig. Ich sage immer, für einen Drachen ist das jung.
    .asked =
        welches alter hat deine mama
        wie alt ist deine mutter
        ist deine mama alt
        ist deine mama jung
    .after =
        wie alt ist sie
        ist sie alt
about-john-mum-songs = Mama singt alte Lieder aus dem Radio. Wenn sie den Text vergisst, singt sie einfach, was sie gerade kocht.
    .asked =
        was singt deine mama
        welche lieder singt deine mama falsch
        kann deine mama gut singen
        welchen text singt deine mama
    .after =
        was singt sie
        singt sie gut
        welche lieder
about-john-mum-work = Mama kümmert sich um Leute, die operiert wurden. Sie macht das gern, vor allem, wenn die wieder heimdürfen.
    .asked =
        was macht deine mama im krankenhaus
        ist deine mama gern krankenschwester
        was macht eine krankenschwester
        um wen kümmert sich deine mama
    .after =
        macht sie das gern
        was macht sie da
about-john-mum-hours = Mama arbeitet, wenn ich in der Schule bin, und kommt kurz nach mir heim. Nachts muss sie nicht mehr weg.
    .asked =
        wann kommt deine mama heim
        arbeitet deine mama viel
        arbeitet deine mama nachts
        hat deine mama immer zu tun
    .after =
        arbeitet sie viel
        wann ist sie zu hause
about-john-mum-nice = Meine Mama ist die Beste. Auch wenn sie müde ist, guckt sie sich meinen neuesten Drachen an.
    .asked =
        ist deine mama nett
        hast du deine mama lieb
        verstehst du dich mit deiner mama
        ist deine mutter lieb
    .after =
        ist sie nett
        die klingt nett
        magst du sie
about-john-mum-plaster = Mama stellt eine richtig schwere Frage, und während man überlegt, ist das Pflaster schon ab.
    .asked =
        wie zieht deine mama pflaster ab
        was ist mamas trick mit dem pflaster
        warum tut es bei deiner mama nicht weh
        wie kriegt man ein pflaster ohne schmerzen ab
    .after =
        wie macht sie das
        was ist der trick
about-john-who_mum-strict = Streng ist Mama nur bei Zähnen, Schlafenszeit und Fußball in der Wohnung. Sie schreit fast nie.
    .asked =
        ist deine mama streng
        schreit deine mama
        schimpft deine mama mit dir
        kriegst du zu hause ärger
    .after =
        ist sie streng
        wird sie mal sauer
about-john-who_mum-hobbies = Mama liebt Schwimmen und riesige Puzzles. Manchmal müssen wir um eins herum essen.
    .asked =
        welche hobbys hat deine mama
        was macht deine mama zum spaß
        was macht deine mama gern
        macht deine mama sport
    .after =
        was mag sie
        hat sie hobbys
about-john-who_mum-car = Mama hat ein kleines altes blaues Auto. Da ist noch Sand drin, und ich hoffe, der geht nie raus.
    .asked =
        hat deine mama ein auto
        was für ein auto habt ihr
        kann deine mama auto fahren
        habt ihr ein auto
    .after =
        hat sie ein auto
        fährt sie auto
about-john-dad-name = Mein Papa heißt Tom und ist vierzig. Er hat Locken wie ich, nur in Braun.
    .asked =
        was ist der name von deinem papa
        wie alt ist dein papa
        wie heißt dein vater
        wie sieht dein papa aus
    .after =
        wie heißt er
        wie alt ist er
about-john-dad-trains = Papa fährt einen blauen Personenzug an der Küste entlang. Er sagt, er hat das beste Fenster der Welt.
    .asked =
        was für einen zug fährt dein papa
        wo fährt dein papa mit dem zug
        ist dein papa gern lokführer
        ist der zug von deinem papa schnell
    .after =
        was für züge
        wo fährt er
        cooler beruf
about-john-dad-calls = Papa und ich reden über Züge, Fußball und meine Bilder. Am Ende sagt er immer: „Vorsicht an den Türen!“
    .asked =
        worüber redest du mit deinem papa
        was sagt dein papa am telefon
        was erzählst du deinem papa sonntags
        wie sind die anrufe mit deinem papa
    .after =
        worüber redet ihr
        was sagt er
about-john-dad-see = Ich bin in den Ferien bei Papa. Vor dem Umzug habe ich ihn jede Woche gesehen, darum kommt mir das ewig vor.
    .asked =
        wie oft siehst du deinen papa
        wann siehst du deinen papa wieder
        besuchst du deinen vater
        siehst du deinen papa noch
    .after =
        siehst du ihn
        wann siehst du ihn
        besuchst du ihn
about-john-dad-miss = Papa fehlt mir sehr, vor allem sonntags, wenn er aufgelegt hat. Dann pfeife ich sein Lied.
    .asked =
        vermisst du deinen vater
        ist es schwer ohne deinen papa
        bist du traurig dass dein papa weit weg ist
        wann fehlt dir dein papa am meisten
    .after =
        vermisst du ihn
        das ist traurig
about-john-dad-split = Mama und Papa haben viel gestritten, und in zwei Wohnungen sind sie netter. Beide haben gesagt, dass es nicht an mir lag.
    .asked =
        warum sind mama und papa auseinander
        warum sind deine eltern geschieden
        haben deine eltern gestritten
        warum wohnt dein papa nicht bei euch
    .after =
        warum haben sie sich getrennt
        warum
        haben sie gestritten
about-john-dad-split_feeling = Bei der Trennung habe ich viel geweint, und manchmal hätte ich uns gern wieder zusammen. Aber ich habe ja noch beide.
    .asked =
        warst du traurig als deine eltern sich getrennt haben
        sollen deine eltern wieder zusammenkommen
        war die scheidung schwer für dich
        wie war es als dein papa ausgezogen ist
    .after =
        warst du traurig
        war das schwer
about-john-dad-nice = Papa ist lieb und ein bisschen albern. Er sagt das Frühstück an wie einen Zug, der einfährt.
    .asked =
        wie ist dein papa so
        ist dein papa nett
        ist dein vater lustig
        hast du deinen papa lieb
    .after =
        ist er nett
        wie ist er so
about-john-dad-mine_too = Dann kennst du das mit den zwei Zahnbürsten. Schön, dass ich damit nicht allein bin.
    .asked =
        meine eltern sind auch getrennt
        meine eltern sind auch geschieden
        mein papa wohnt auch nicht bei uns
        meine mama und mein papa leben getrennt
    .after =
        meine auch
        bei mir ist das auch so
about-john-dad-home = Papa hat eine kleine Wohnung über der Pommesbude. Da habe ich ein eigenes Bett, und mein Kissen riecht nach Pommes.
    .asked =
        wie wohnt dein papa
        hast du bei deinem papa ein zimmer
        wo schläfst du bei deinem papa
        wohnt dein papa in einem haus
    .after =
        wie wohnt er
        hast du da ein zimmer
about-john-grandparents-parcels = Oma schickt Socken, Karamell und eine Muschel. Eine Muschel ist immer dabei, damit ich das Meer nicht vergesse.
    .asked =
        was ist in omas päckchen
        was schickt dir deine oma
        was kriegst du von deiner oma mit der post
        was für sachen packt deine oma ins paket
    .after =
        was ist da drin
        was schickt sie
        was für päckchen
about-john-grandparents-glasses = Opas Brille ist fast immer oben auf seinem Kopf. Einmal war sie im Kühlschrank.
    .asked =
        wo ist die brille von deinem opa
        warum verliert dein opa seine brille
        findet dein opa seine brille wieder
        wo lässt dein opa seine brille liegen
    .after =
        wo ist sie denn
        findet er sie
about-john-grandparents-names = Sie heißen Rosa und Albert und sind fast siebzig. Aber sie sagen selbst Oma und Opa zueinander.
    .asked =
        wie heißen deine großeltern
        wie heißt deine oma
        wie heißt dein opa
        wie alt ist dein opa
    .after =
        wie heißen sie
        wie alt sind sie
about-john-grandparents-together = Mit Oma suche ich Muscheln, und mit Opa gehe ich zum Fußball. Danach trinken wir alle Kakao.
    .asked =
        was machst du mit deinen großeltern
        was machst du bei deiner oma
        was machst du mit deinem opa
        macht es spaß bei oma
    .after =
        was machst du da
        was macht ihr zusammen
about-john-grandparents-miss = Oma und Opa fehlen mir total. Früher war ich jeden Tag nach der Schule bei ihnen.
    .asked =
        vermisst du deine oma
        vermisst du deine großeltern
        vermisst du deinen opa
        hast du deine oma lieb
    .after =
        vermisst du sie
        magst du sie
about-john-grandparents-jobs = Opa war früher Briefträger, und Oma hat Vorhänge genäht. Darum sind ihre Päckchen so gut.
    .asked =
        was war dein opa von beruf
        hatte deine oma einen beruf
        arbeiten deine großeltern
        was hat dein opa früher gemacht
    .after =
        arbeiten die noch
        was waren sie von beruf
about-john-grandparents-others = Papas Eltern sind gestorben, bevor ich geboren wurde, ich kenne sie nur von Fotos. Seine Mutter hatte meine Locken.
    .asked =
        was ist mit den eltern von deinem papa
        hast du noch andere großeltern
        wie viele großeltern hast du
        hast du zwei omas
    .after =
        und die anderen
        gibt es noch welche
about-john-home-boxes = Ungefähr zwölf Kisten sind noch übrig. Mama hat auf fast alle „Kram“ geschrieben, das hilft nicht sehr.
    .asked =
        wie viele kisten sind noch übrig
        was ist in den umzugskisten
        warum habt ihr nicht alles ausgepackt
        wann packt ihr die kisten aus
    .after =
        was ist da drin
        wie viele kisten
        warum nicht
about-john-home-like = So langsam mag ich unsere Wohnung. Sie riecht jetzt nach unseren Pfannkuchen und nicht mehr nur nach Farbe.
    .asked =
        magst du eure neue wohnung
        wohnst du da gern
        ist dein neues zuhause schön
        fühlst du dich in der wohnung zu hause
    .after =
        gefällt es dir
        ist es schön da
about-john-home-rooms = Unsere Wohnung ist klein. Es gibt mein Zimmer, Mamas Zimmer, eine Küche mit Sofa und ein Bad.
    .asked =
        wie viele zimmer hat eure wohnung
        wie groß ist eure wohnung
        ist dein zuhause klein
        habt ihr viel platz zu hause
    .after =
        wie groß ist sie
        wie viele zimmer
about-john-home-noise = Die Züge sind ziemlich laut, aber ich mag das. Sie klingen ein bisschen wie große Wellen.
    .asked =
        ist es laut an der bahn
        halten dich die züge wach
        stört dich die bahn
        kannst du bei den zügen schlafen
    .after =
        ist das laut
        stört das nicht
about-john-home-neighbours = Unter uns wohnt eine alte Frau mit einem Wellensittich. Der macht schon mein Pfeifen nach.
    .asked =
        wer sind eure nachbarn
        sind eure nachbarn nett
        kennst du eure nachbarn
        wer wohnt neben euch
    .after =
        habt ihr nachbarn
        wer wohnt da noch
about-john-origin-town_name = Wie die Orte heißen, behalte ich im Internet für mich. Meine alte Stadt hat einen Hafen, einen Leuchtturm und viel zu viele Möwen.
    .asked =
        wie heißt deine alte stadt
        aus welcher stadt kommst du
        wie war deine alte stadt
        wie ist der name von deinem heimatort
    .after =
        wie heißt die
        welche stadt
        wie ist es da
about-john-origin-seagulls = Die Möwen haben mich jeden Morgen geweckt, und eine hat mein ganzes Eis geklaut. Aber ohne sie ist es einfach zu still.
    .asked =
        warum vermisst du die möwen
        magst du möwen
        hat dir eine möwe mal essen geklaut
        nerven möwen nicht
    .after =
        warum die möwen
        möwen nerven doch
about-john-origin-go_back = An manchen Tagen würde ich sofort zurückziehen. Aber Mama ist jetzt jede Nacht zu Hause, und das gebe ich nicht mehr her.
    .asked =
        willst du wieder zurückziehen
        wolltest du umziehen
        gefällt es dir hier oder am meer besser
        würdest du lieber in deiner alten stadt wohnen
    .after =
        willst du zurück
        war es da besser
about-john-origin-miss_most = Außer den Leuten fehlt mir der Strand am meisten. Der war fünf Minuten von unserer Tür.
    .asked =
        was vermisst du am meisten
        hast du heimweh
        was war das beste an deiner alten stadt
        hast du nah am strand gewohnt
    .after =
        was fehlt dir noch
        vermisst du es
about-john-room-wall_dragons = Die Drachen an meiner Wand habe ich alle selbst gemalt. Der beste schläft auf einem Haufen Löffel.
    .asked =
        hast du die drachen an der wand selbst gemalt
        welcher drache an deiner wand ist der beste
        sind die drachen in deinem zimmer poster
        wie sehen die drachen an deiner wand aus
    .after =
        hast du die gemalt
        welcher ist der beste
about-john-room-furniture = Da passen nur ein Bett, ein Schreibtisch und ich rein. Das Licht kann ich vom Bett aus ausmachen.
    .asked =
        was steht in deinem zimmer
        wie winzig ist dein zimmer
        hast du einen schreibtisch
        hast du einen fernseher im zimmer
    .after =
        wie winzig
        was ist da noch drin
about-john-room-own = Mein Zimmer habe ich ganz für mich, und ich mag es. Es ist gemütlich wie eine Drachenhöhle.
    .asked =
        hast du ein eigenes zimmer
        magst du dein zimmer
        teilst du dir ein zimmer
        ist dein zimmer gemütlich
    .after =
        magst du es
        hast du es für dich
about-john-pets-toast_name = Er war goldbraun wie Toast, und er ist immer hochgehüpft, wenn es Frühstück gab.
    .asked =
        warum hast du deinen hamster toast genannt
        wie kam toast zu seinem namen
        welche farbe hatte dein hamster
        wie sah toast aus
    .after =
        warum toast
        lustiger name
        welche farbe hatte er
about-john-pets-toast_gone = Toast ist letzten Winter gestorben, weil er sehr alt war. Er ist einfach in seinem Nest eingeschlafen.
    .asked =
        wie ist dein hamster gestorben
        wo ist toast jetzt
        warum ist toast gestorben
        warum hast du deinen hamster nicht mehr
    .after =
        was ist mit ihm passiert
        ist er gestorben
        wo ist er jetzt
about-john-pets-toast_tricks = Toast hat elf Sonnenblumenkerne in seine Backen gekriegt. Und er saß gern in meiner Eisenbahn.
    .asked =
        konnte dein hamster tricks
        wie war toast so
        was hat dein hamster gefressen
        hast du mit deinem hamster gespielt
    .after =
        wie war er so
        war er süß
        konnte er tricks
about-john-pets-breed = Ich hätte gern einen kleinen, struppigen Hund aus dem Tierheim, mit einem Ohr oben und einem unten.
    .asked =
        was für einen hund willst du
        was ist deine lieblingshunderasse
        welchen welpen würdest du nehmen
        willst du einen großen oder kleinen hund
    .after =
        was für einen
        welche rasse
        was für ein hund
about-john-pets-mum_says = Mama sagt, ein Hund wäre einsam, wenn wir den ganzen Tag weg sind. Aber früher hat sie Nein gesagt, und jetzt sagt sie „mal sehen“.
    .asked =
        warum darfst du keinen hund haben
        erlaubt deine mama dir einen hund
        was sagt deine mama zu einem hund
        wann kriegst du einen hund
    .after =
        warum nicht
        was sagt sie
        kriegst du einen
about-john-pets-butter = Ich würde meinen Hund Butter nennen, weil das zu Toast passt. So wird Toast nicht vergessen.
    .asked =
        warum soll dein hund butter heißen
        welchen namen würdest du einem hund geben
        hast du schon einen namen für den welpen
        warum ist butter ein guter hundename
    .after =
        warum butter
        wie würde er heißen
about-john-pets-new_hamster = Einen neuen Hamster will ich noch nicht. Ich würde dauernd denken, das ist Toast.
    .asked =
        holst du dir wieder einen hamster
        willst du einen neuen hamster
        hättest du gern wieder einen hamster
        warum kein neuer hamster
    .after =
        kriegst du einen neuen
        hol dir einen neuen
about-john-pets-your_dog = Hast du es gut mit einem Hund! Kraul ihn mal von mir hinter den Ohren.
    .asked =
        ich habe zu hause einen hund
        wir haben einen welpen
        meine familie hat einen hund
        ich habe zwei hunde
    .after =
        ich habe einen hund
        ich hab einen welpen
about-john-pets-your_cat = Eine eigene Katze! Hoffentlich ist sie braver als die in meinen Büchern.
    .asked =
        ich habe zu hause eine katze
        wir haben ein kätzchen
        meine familie hat eine katze
        ich habe zwei katzen
    .after =
        ich habe eine katze
        ich hab einen kater
about-john-animal-lizard_kind = Bartagamen sind die besten Echsen. Die sehen aus wie kleine Drachen und winken sich gegenseitig zu.
    .asked =
        was ist deine lieblingsechse
        welche eidechsen magst du
        magst du bartagamen
        weißt du was über eidechsen
    .after =
        welche art
        was für eidechsen
about-john-animal-lizard_seen = Ich habe mal in den Dünen eine echte Eidechse gesehen, auf einem Stein in der Sonne. Ich war so lange still, bis mein Fuß eingeschlafen ist.
    .asked =
        hast du schon eine echte eidechse gesehen
        hattest du mal eine eidechse auf der hand
        wo findet man eidechsen
        hast du mal eine eidechse gefangen
    .after =
        hast du mal eine gesehen
        hast du eine angefasst
about-john-animal-lizard_pet = Eine Echse hätte ich gern, aber die fressen lebende Grillen. Mama sagt, entweder die Grillen oder sie.
    .asked =
        hättest du gern eine eidechse als haustier
        hast du eine eidechse
        warum holst du dir keine echse
        darfst du zu hause eine echse halten
    .after =
        hast du eine
        willst du eine
about-john-animal-cats = Ich mag Katzen, aber Hunde noch ein bisschen mehr. Eine Katze sieht nie so aus, als ob sie sich freut.
    .asked =
        magst du lieber katzen oder hunde
        magst du kätzchen
        hättest du gern eine katze
        bist du ein katzenmensch oder hundemensch
    .after =
        und katzen
        katzen oder hunde
about-john-animal-riding = Ich saß mal auf einem Pony, und sogar das war mir zu hoch. Pferde mag ich am liebsten von der anderen Seite vom Zaun.
    .asked =
        kannst du reiten
        gehst du reiten
        magst du ponys
        warst du schon mal auf einem pferd
    .after =
        und pferde
        reitest du
about-john-animal-rabbits = Kaninchen und Meerschweinchen sind lieb. Die sehen immer aus, als würden sie beim Kauen nachdenken.
    .asked =
        magst du kaninchen
        magst du meerschweinchen
        magst du hasen
        hättest du gern ein kaninchen
    .after =
        und kaninchen
        und meerschweinchen
about-john-animal-snakes = Schlangen, Krokodile und Schildkröten mag ich. An allem mit Schuppen kann man gut malen üben.
    .asked =
        magst du schlangen
        magst du krokodile
        magst du schildkröten
        magst du reptilien
    .after =
        und schlangen
        und krokodile
about-john-animal-dinosaurs = Dinos sind super. Am liebsten mag ich den Stegosaurus, der hat schon die Zacken.
    .asked =
        magst du dinosaurier
        was ist dein lieblingsdino
        magst du den t rex
        kennst du dich mit dinos aus
    .after =
        und dinos
        was ist mit dinosauriern
about-john-animal-sea = Meerestiere mag ich sehr, vor allem Seehunde. In unserem Hafen ist oft einer aufgetaucht und hat alle angestarrt.
    .asked =
        magst du delfine
        magst du haie
        was ist dein liebstes meerestier
        magst du wale
    .after =
        und haie
        und delfine
about-john-animal-zoo = Ich mag alle Tiere im Zoo, auch die, die nur schlafen. Aber die meiste Zeit bin ich im Reptilienhaus.
    .asked =
        magst du den zoo
        magst du löwen
        magst du pandas
        magst du elefanten
        magst du affen
    .after =
        und löwen
        und tiger
about-john-hobbies-after_school = Nach der Schule mache ich Toast und male, bis Mama kommt. Dann gehe ich runter und kicke gegen die Hauswand.
    .asked =
        was machst du nach der schule
        was machst du wenn du heimkommst
        wie verbringst du den nachmittag
        was machst du abends
    .after =
        und nach der schule
        wann machst du das
about-john-hobbies-kitchen_wall = Ich habe ein langes grünes Gekritzel an die Küchenwand gemalt. Mama war erst sauer, dann hat sie einen Rahmen drumgemalt.
    .asked =
        was hast du an die küchenwand gemalt
        gab es ärger wegen der wand
        war deine mama sauer wegen der wand
        was war dein erstes bild
    .after =
        an die wand
        war deine mama sauer
about-john-hobbies-whistle_how = Mach ein kleines O mit den Lippen, leg die Zunge hinter die unteren Zähne und puste sanft. Ich habe Wochen gebraucht.
    .asked =
        wie pfeift man
        bringst du mir pfeifen bei
        ist pfeifen schwer
        ich kann nicht pfeifen
    .after =
        wie geht das
        bring es mir bei
about-john-hobbies-dancing = Ich tanze nur in der Küche, mit Mama. Das ist vor allem Rutschen auf Socken.
    .asked =
        tanzt du gern
        kannst du tanzen
        machst du ballett
        bist du ein guter tänzer
    .after =
        und tanzen
        tanzt du
about-john-hobbies-crafts = Ich bastle gern mit Pappe. Wir haben so viele Kisten, dass ich eine Burg daraus baue.
    .asked =
        bastelst du gern
        baust du gern sachen
        kannst du origami
        baust du was aus pappe
    .after =
        und basteln
        bastelst du
about-john-hobbies-outside = Draußen bin ich gern mit dem Ball und drinnen mit den Stiften. Kommt darauf an, ob es regnet.
    .asked =
        spielst du gern draußen
        bist du lieber drinnen oder draußen
        gehst du raus zum spielen
        bist du viel drinnen
    .after =
        drinnen oder draußen
        gehst du auch raus
about-john-sport-position = Ich spiele im Mittelfeld. Da kriegt man oft den Ball und muss nicht der Schnellste sein.
    .asked =
        bist du stürmer oder verteidiger
        warum spielst du im mittelfeld
        wo spielst du auf dem platz
        welche position magst du am liebsten
    .after =
        welche position
        warum mittelfeld
about-john-sport-goals = Für meinen alten Verein habe ich sechs Tore geschossen. Eins ging vom Po aus rein, aber das zählt auch.
    .asked =
        hast du schon mal ein tor geschossen
        wie viele tore hast du geschossen
        was war dein bestes tor
        triffst du oft
    .after =
        schießt du tore
        schon mal getroffen
about-john-sport-good = Mit dem Ball am Fuß bin ich ganz gut. Meine Schüsse sind nicht hart, aber sie gehen dahin, wo ich will.
    .asked =
        bist du gut im fußball
        kannst du hart schießen
        bist du ein guter spieler
        wie gut spielst du fußball
    .after =
        bist du gut
        kannst du das gut
about-john-sport-goalie = Ins Tor gehe ich nicht gern. Ich komme an die hohen Bälle nicht dran und habe Angst um meine Brille.
    .asked =
        gehst du ins tor
        bist du torwart
        stehst du gern im tor
        kannst du elfmeter halten
    .after =
        und im tor
        auch mal torwart
about-john-sport-wall = Ich nehme die Seite von unserem Haus, wo keine Fenster sind. Die Wand spielt immer zurück.
    .asked =
        an welcher wand übst du
        mit wem übst du fußball
        übst du allein fußball
        stört dein ball die nachbarn
    .after =
        welche wand
        ganz allein
        mit wem
about-john-sport-foot = Ich schieße mit links, aber ich male mit rechts. Mein Körper konnte sich nicht entscheiden.
    .asked =
        mit welchem fuß schießt du
        bist du linksfuß
        bist du linkshänder oder rechtshänder
        mit welcher hand schreibst du
    .after =
        welcher fuß
        links oder rechts
about-john-sport-basketball = Basketball habe ich probiert, aber der Korb ist von hier aus weit oben. Dafür komme ich gut zwischen allen durch.
    .asked =
        kannst du basketball spielen
        spielst du handball
        spielst du volleyball
        bist du gut im basketball
    .after =
        und basketball
        und handball
about-john-sport-tennis = Tennis und Tischtennis mag ich. Papa und ich spielen auf seinem Küchentisch, mit Büchern als Netz.
    .asked =
        spielst du tennis
        magst du tischtennis
        kannst du pingpong
        magst du federball
    .after =
        und tennis
        noch anderen sport
about-john-sport-others = Rugby, Hockey und so habe ich nie richtig probiert. Wenn ich einen Ball sehe, wollen meine Füße alles machen.
    .asked =
        spielst du rugby
        magst du eishockey
        spielst du hockey
        hast du andere ballspiele probiert
    .after =
        und hockey
        und rugby
about-john-sport-skating = Ich war einmal Schlittschuh laufen und hing meistens an der Bande. Auf Skiern oder einem Skateboard stand ich noch nie.
    .asked =
        kannst du schlittschuh laufen
        kannst du ski fahren
        fährst du skateboard
        gehst du gern eislaufen
    .after =
        und eislaufen
        und skifahren
about-john-sport-football_too = Super! Schade, dass wir nicht zusammen kicken können. Du wärst viel besser als die Wand.
    .asked =
        ich spiele auch fußball
        ich liebe fußball auch
        fußball ist auch mein lieblingssport
        ich bin in einer fußballmannschaft
    .after =
        ich auch
        ich spiele auch
about-john-team-name = Meinen Verein nennen alle nur die Möwen. Der ist so klein, dass er nicht mal im Fernsehen kommt.
    .asked =
        wie heißt dein verein
        was ist der name von deiner mannschaft
        in welcher liga spielt dein verein
        ist dein verein berühmt
    .after =
        wie heißen die
        welcher verein ist das
about-john-team-losing = Die verlieren, weil der Torwart fünfzig ist und der Wind immer von vorn kommt. Tauschen würde ich trotzdem nie.
    .asked =
        warum verliert dein verein immer
        warum bist du für einen verein der verliert
        warum suchst du dir keinen besseren verein
        ist es traurig wenn dein verein verliert
    .after =
        warum verlieren die
        warum bist du für die
about-john-team-player = Mein Lieblingsspieler ist Messi. Der war auch der Kleinste, und guck ihn dir jetzt an.
    .asked =
        wer ist dein lieblingsfußballer
        wer ist besser messi oder ronaldo
        wer ist der beste spieler der welt
        welchen fußballspieler magst du am liebsten
    .after =
        und dein lieblingsspieler
        messi oder ronaldo
about-john-team-big_clubs = Die großen Vereine gucke ich gern, wegen der Tricks. Aber anfeuern tue ich nur den aus meiner alten Stadt.
    .asked =
        magst du bayern
        bist du für dortmund
        magst du schalke
        magst du barcelona oder real madrid
        guckst du bundesliga
    .after =
        und bayern
        auch große vereine
about-john-team-matches = Ich war mit Opa bei ganz vielen Spielen. Ein großes Stadion gibt es nicht, nur einen Zaun zum Anlehnen.
    .asked =
        warst du schon bei einem fußballspiel
        warst du schon im stadion
        gehst du zu den spielen von deinem verein
        mit wem guckst du fußball
    .after =
        guckst du zu
        hast du sie spielen sehen
about-john-games-castle = Ich musste einen Tunnel graben, um in meine eigene Burg zu kommen. Jetzt sage ich, das ist ein Geheimgang.
    .asked =
        wie bist du in deine burg gekommen
        was wurde aus der burg ohne tür
        wie konntest du die tür vergessen
        hat deine burg jetzt eine tür
    .after =
        wie bist du reingekommen
        ohne tür
        das ist lustig
about-john-games-favourite = Mein Lieblingsspiel ist Minecraft. Da kann man alles bauen, und es gibt sogar einen Drachen.
    .asked =
        was ist dein lieblingsvideospiel
        welches computerspiel magst du am liebsten
        magst du minecraft
        warum magst du minecraft
    .after =
        welches denn
        was ist dein liebstes
        so wie minecraft
about-john-games-building = In Minecraft baue ich meine alte Stadt nach, mit Leuchtturm und Eisenbahn. Als Möwen nehme ich Hühner.
    .asked =
        was baust du in minecraft
        wie sieht deine minecraft welt aus
        was ist das beste was du gebaut hast
        woran baust du gerade
    .after =
        was baust du
        was hast du noch gebaut
about-john-games-creative = Ich spiele meistens im Kreativmodus, weil ich bei Creepern erschrecke. Und gegen den Enderdrachen kämpfe ich nicht, ich bin auf seiner Seite.
    .asked =
        spielst du kreativ oder überleben
        hast du den enderdrachen besiegt
        hast du angst vor creepern
        was ist dein lieblingsmob
    .after =
        kreativ oder überleben
        hast du es durchgespielt
about-john-games-roblox = Roblox habe ich nur einmal bei Ben gespielt. Das war ein Hüpfparcours, und ich bin zwanzigmal vom selben Block gefallen.
    .asked =
        magst du roblox
        was spielst du in roblox
        hast du robux
        hast du roblox ausprobiert
    .after =
        und roblox
        wie war roblox
about-john-games-fortnite = Mama sagt, für Spiele mit Schießen bin ich zu jung. Das ist nicht so schlimm, ich würde eh nur bauen wollen.
    .asked =
        warum darfst du kein fortnite
        magst du fortnite
        spielst du ballerspiele
        spielst du call of duty
    .after =
        warum kein fortnite
        warum darfst du nicht
about-john-games-fifa = FIFA habe ich bei Ben gespielt. Ich habe dauernd Tricks gedrückt und das Schießen vergessen.
    .asked =
        spielst du fifa
        magst du fußballspiele an der konsole
        hast du ea fc gespielt
        bist du gut in fifa
    .after =
        und fifa
        was ist mit fifa
about-john-games-mario = Mario Kart liebe ich, das habe ich oft bei Ben gespielt. Ich nehme immer Yoshi, der ist fast ein Drache.
    .asked =
        magst du mario
        spielst du mario kart
        wer ist deine lieblingsfigur bei mario
        magst du rennspiele
    .after =
        und mario
        und mario kart
about-john-games-other_video = Das Spiel habe ich nicht. Unser Laptop ist so alt, der schafft gerade mal Minecraft.
    .asked =
        spielst du among us
        spielst du brawl stars
        spielst du zelda
        spielst du animal crossing
        spielst du sonic
    .after =
        und among us
        und zelda
about-john-games-cards = Ich mag Rommé und Uno. Meine Hände sind klein, darum halte ich die Karten in zwei Stapeln.
    .asked =
        welche kartenspiele spielst du
        spielst du uno
        was ist dein lieblingskartenspiel
        magst du uno
    .after =
        welche kartenspiele
        was für karten
about-john-games-board = Brettspiele mag ich, vor allem mit Detektiven. Opa bringt mir Schach bei, aber der Springer ist bei mir ein Drache.
    .asked =
        magst du brettspiele
        kannst du schach
        spielst du monopoly
        was ist dein lieblingsbrettspiel
    .after =
        und brettspiele
        und schach
about-john-games-hide = Im Verstecken bin ich super, weil ich überall reinpasse. Beim Fangen bin ich fast immer dran.
    .asked =
        magst du verstecken
        spielst du fangen
        welche spiele magst du draußen
        kannst du dich gut verstecken
    .after =
        und fangen
        und verstecken
about-john-games-online = Online darf ich nicht spielen, darum habe ich keinen Spielernamen. Aber erzähl mir gern, was du gebaut hast.
    .asked =
        können wir zusammen minecraft spielen
        wie ist dein spielername
        spielst du online
        kann ich dich im spiel als freund hinzufügen
    .after =
        kann ich mitspielen
        lass uns zusammen spielen
about-john-books-favourite = Mein Lieblingsbuch ist über einen Drachen, der Detektiv ist. Ich habe es fünfmal gelesen, jetzt rate ich richtig.
    .asked =
        was ist dein lieblingsbuch
        welches buch magst du am liebsten
        kannst du ein buch empfehlen
        was ist das beste buch das du kennst
    .after =
        welches ist das beste
        was ist dein liebstes
about-john-books-wrong = Ich tippe immer auf den, der verdächtig guckt. Und dann war es die nette Frau mit dem Kuchen.
    .asked =
        warum rätst du immer falsch
        hast du den täter schon mal erraten
        bist du ein guter detektiv
        wen verdächtigst du in krimis
    .after =
        warum liegst du falsch
        hast du auch mal recht
about-john-books-potter = Bei Harry Potter mag ich Hagrid am liebsten, weil er einen Drachen ausbrütet. Ich habe die ersten zwei Bände gelesen.
    .asked =
        wer ist deine lieblingsfigur bei harry potter
        hast du harry potter gelesen
        wie viele harry potter bücher hast du gelesen
        welcher harry potter band ist der beste
    .after =
        welche figur
        hast du alle gelesen
about-john-books-house = Ich glaube, ich käme nach Hufflepuff. Mit meinen Haaren würden mich aber alle für einen Weasley halten.
    .asked =
        in welchem hogwarts haus bist du
        bist du ein gryffindor
        was ist dein haus bei harry potter
        würdest du gern nach hogwarts
    .after =
        welches haus
        in welchem haus wärst du
about-john-books-comics = Ich mag lustige Comics und Bücher mit vielen Bildern, so wie Asterix und Gregs Tagebuch. Ich male die Gesichter ab.
    .asked =
        welche comics liest du
        magst du gregs tagebuch
        magst du asterix
        liest du mangas
    .after =
        welche comics
        was für comics
about-john-books-how_much = Ich lese jeden Tag, ungefähr ein Buch pro Woche. Kurz vor der Auflösung geht es schneller.
    .asked =
        wie viel liest du
        liest du schnell
        wie viele bücher hast du gelesen
        liest du jeden tag
    .after =
        liest du viel
        wie viele
about-john-films-toothless = Ohnezahn mag ich am liebsten. Er sieht gefährlich aus, aber eigentlich braucht er nur einen Freund und einen Fisch.
    .asked =
        magst du ohnezahn
        wen magst du bei drachenzähmen leicht gemacht
        warum magst du drachenzähmen leicht gemacht
        wer ist deine liebste filmfigur
    .after =
        warum der
        wen magst du da am liebsten
about-john-films-best = Mein Lieblingsfilm ist „Drachenzähmen leicht gemacht“. Ich habe ihn siebenmal gesehen und halte immer noch die Luft an.
    .asked =
        welchen film magst du am liebsten
        welchen film hast du am häufigsten gesehen
        was ist der beste film überhaupt
        kennst du drachenzähmen leicht gemacht
    .after =
        welcher film
        welcher ist der beste
about-john-films-cartoons = Ich mag Shaun das Schaf und Scooby-Doo. Scooby-Doo ist Krimi mit Hund, da ist fast alles drin.
    .asked =
        welche trickfilme guckst du
        was ist deine lieblingssendung
        was guckst du im fernsehen
        was ist deine lieblingsserie
    .after =
        welche trickfilme
        welche serien
about-john-films-star_wars = Bei Star Wars mag ich Yoda am liebsten. Er ist klein und grün, und keiner ist besser als er.
    .asked =
        wer ist deine lieblingsfigur bei star wars
        hast du star wars gesehen
        magst du yoda
        hättest du gern ein lichtschwert
    .after =
        und star wars
        wer ist der beste bei star wars
about-john-films-disney = Die meisten Disney-Filme mag ich. Mulan ist der beste, wegen dem kleinen roten Drachen, der nie still ist.
    .asked =
        magst du disney filme
        kennst du die eiskönigin
        magst du vaiana
        was ist dein liebster disney film
    .after =
        und disney
        und die eiskönigin
about-john-films-cinema = Ins Kino gehe ich so zweimal im Jahr. Ich mag süßes Popcorn, und es ist immer schon vor dem Film alle.
    .asked =
        gehst du ins kino
        magst du popcorn
        wann warst du zuletzt im kino
        süßes oder salziges popcorn
    .after =
        im kino
        isst du popcorn
about-john-films-scary = Ich mag es nicht, wenn die Musik leise wird und einer eine Tür aufmacht. Richtige Horrorfilme darf ich nicht, zum Glück.
    .asked =
        was macht dir in filmen angst
        magst du horrorfilme
        was war dein gruseligster film
        warum nimmst du bei filmen die brille ab
    .after =
        welche stellen
        hilft das
about-john-music-song = Mein Lieblingslied ist „Yellow Submarine“. Das kann man gut pfeifen, und sogar Mama kann den Text.
    .asked =
        was ist dein lieblingslied
        welches lied magst du am liebsten
        welches lied kann man am besten pfeifen
        welche alten lieder kennst du
    .after =
        welche lieder
        welches am liebsten
about-john-music-pop = Ein paar Poplieder kenne ich aus dem Radio, die fröhlichen mag ich. Ich weiß nur nie, wer da singt.
    .asked =
        magst du taylor swift
        magst du ed sheeran
        magst du popstars
        hörst du k pop
        kennst du billie eilish
    .after =
        und taylor swift
        auch pop
about-john-music-singing = Ich singe nur, wenn alle anderen auch singen. Allein pfeife ich lieber.
    .asked =
        kannst du singen
        singst du gern
        bist du im chor
        singst du mir was vor
    .after =
        singst du
        singst du mit
about-john-instrument-drums = Ein Schlagzeug will ich, weil ich den ganzen Tag leise bin. Es wäre schön, mal kurz richtig laut zu sein.
    .asked =
        warum willst du ein schlagzeug
        was ist toll am schlagzeug
        warum trommelst du gern
        hast du schon mal schlagzeug gespielt
    .after =
        warum schlagzeug
        das ist aber laut
about-john-instrument-recorder = An der alten Schule hatten wir ein halbes Jahr Blockflöte. Ich klang wie eine Möwe, das hat gut gepasst.
    .asked =
        kannst du blockflöte spielen
        hattest du mal musikunterricht
        hast du mal ein instrument probiert
        magst du musik in der schule
    .after =
        und blockflöte
        mal eins probiert
about-john-drawing-feet = Drachenfüße haben Krallen und Knöchel, und alle zeigen woandershin. Bei mir werden das immer Bananen.
    .asked =
        warum sind füße schwer zu malen
        was stimmt mit deinen gemalten füßen nicht
        warum stehen deine drachen im gras
        wie sehen deine drachenfüße aus
    .after =
        warum füße
        warum sind die schwer
        füße sind schwer
about-john-drawing-how = Fang mit einer Wurst als Körper und einem Ei als Kopf an. Dann Flügel wie Regenschirme und ganz viele Zacken.
    .asked =
        wie malt man einen drachen
        bringst du mir malen bei
        hast du tipps zum zeichnen
        was malst du zuerst
    .after =
        wie machst du das
        zeig es mir
about-john-drawing-else = Ich male auch Züge, Burgen und Leuchttürme. Leute sind schwierig, die beschweren sich über ihre Nase.
    .asked =
        was malst du sonst noch
        kannst du menschen malen
        malst du nur drachen
        malst du auch was anderes als drachen
    .after =
        was noch
        nur drachen
about-john-drawing-for_me = Bilder kann ich hier leider nicht schicken. Aber stell dir einen kleinen lila Drachen im hohen Gras vor, der winkt. Das ist deiner.
    .asked =
        malst du mir einen drachen
        kann ich deine bilder sehen
        zeigst du mir ein bild
        mal was für mich
    .after =
        darf ich mal sehen
        zeig mal
about-john-drawing-time = Ein schneller Drache dauert zehn Minuten. Einer mit allen Schuppen dauert einen ganzen Sonntag.
    .asked =
        wie lange dauert ein bild
        wie lange brauchst du für einen drachen
        malst du schnell
        wie lange hat dein längstes bild gedauert
    .after =
        wie lange dauert das
        dauert das lange
about-john-drawing-me_too = Dann kennst du das Gefühl bei einem neuen Blatt! Hoffentlich kannst du Füße besser als ich.
    .asked =
        ich male auch gern
        ich zeichne auch viel
        malen ist auch mein hobby
        ich liebe malen
    .after =
        ich auch
        ich male auch
about-john-food-sandwich = Der Käse ist weich, und die Gurke knackt, da hat man beides. Und es muss in Dreiecke geschnitten sein.
    .asked =
        warum magst du käse mit gurke
        was ist so gut an deinem brot
        wie machst du dein lieblingsbrot
        schmeckt käse mit gurke
    .after =
        warum
        schmeckt das
        das ist aber langweilig
about-john-food-pancakes = Auf meine Pfannkuchen kommen Zitrone und Zucker, dann rolle ich sie auf. Mein Rekord ist fünf.
    .asked =
        was machst du auf deine pfannkuchen
        wie viele pfannkuchen schaffst du
        wie isst du pfannkuchen am liebsten
        was ist das beste auf pfannkuchen
    .after =
        was kommt da drauf
        womit
        ich liebe pfannkuchen
about-john-food-pizza = Pizza liebe ich, nur mit Käse. Unter allem anderen könnte sich eine Rosine verstecken.
    .asked =
        was ist deine lieblingspizza
        was magst du auf der pizza
        magst du ananas auf pizza
        magst du salami
        ich liebe pizza
    .after =
        und pizza
        welcher belag
about-john-food-chips = Pommes liebe ich, mit viel Ketchup. Am Meer muss man sich beim Essen drüberbeugen, wegen der Möwen.
    .asked =
        magst du fritten
        magst du ketchup
        was isst du zu pommes
        warum schmecken pommes am meer am besten
    .after =
        und pommes
        mit ketchup
about-john-food-burgers = Burger und Nuggets mag ich, aber die gibt es nur auf langen Fahrten. Mama kriegt meine saure Gurke.
    .asked =
        magst du burger
        magst du chicken nuggets
        magst du mcdonalds
        magst du fast food
        magst du döner
    .after =
        und burger
        und nuggets
about-john-food-spaghetti = Spaghetti mit Tomatensoße mag ich. Danach habe ich noch mehr Sommersprossen.
    .asked =
        magst du spaghetti
        was sind deine lieblingsnudeln
        magst du bolognese
        magst du lasagne
    .after =
        und spaghetti
        welche nudeln
about-john-food-fruit = Obst mag ich fast alles, am liebsten Äpfel von Opas Baum. Trauben sind auch gut, bis sie Rosinen werden.
    .asked =
        magst du obst
        was ist dein lieblingsobst
        magst du äpfel
        magst du erdbeeren
        magst du bananen
        magst du trauben
    .after =
        und obst
        auch obst
about-john-food-breakfast = Zum Frühstück esse ich Toast mit Honig. Ich knabbere ihn zu einem Drachen, das dauert eben.
    .asked =
        was isst du zum frühstück
        magst du müsli
        was isst du morgens
        magst du toast
    .after =
        und zum frühstück
        was ist mit frühstück
about-john-food-meat = Ich esse Fleisch und Fisch, nur nicht, wenn noch ein Gesicht dran ist. Fischstäbchen sind am besten.
    .asked =
        bist du vegetarier
        isst du fleisch
        magst du fisch
        magst du hähnchen
        magst du sushi
    .after =
        und fleisch
        und fisch
about-john-food-spicy = Scharfe Sachen kann ich nicht essen. Dann werden meine Ohren rot, und die Brille beschlägt.
    .asked =
        magst du scharfes essen
        magst du curry
        kannst du chili essen
        isst du gern scharf
    .after =
        und curry
        auch scharf
about-john-disliked_food-tricked = Ich habe mal in einen Schokokeks gebissen, und jedes Stückchen war eine Rosine. Das habe ich nie verkraftet.
    .asked =
        wann hat dich eine rosine reingelegt
        wie tun rosinen so als wären sie schokolade
        seit wann hasst du rosinen
        hast du mal aus versehen eine rosine gegessen
    .after =
        wie tun die so
        was ist passiert
about-john-disliked_food-you_like = Dann kannst du alle meine haben! Mama mag sie auch, ich bin das also gewohnt.
    .asked =
        ich mag rosinen
        rosinen sind lecker
        ich finde rosinen gut
        ich liebe rosinen
    .after =
        die sind doch lecker
        ich mag die
about-john-disliked_food-vegetables = Das meiste Gemüse mag ich, Gurke am liebsten. Nur bei Rosenkohl und Pilzen muss ich viel hinterhertrinken.
    .asked =
        magst du gemüse
        magst du rosenkohl
        magst du pilze
        magst du möhren
        was ist dein lieblingsgemüse
    .after =
        und gemüse
        sonst noch was
about-john-disliked_food-allergy = Ich bin gegen nichts allergisch. Ich habe es bei Mama mal mit Rosinenallergie versucht, aber sie ist ja Krankenschwester.
    .asked =
        bist du gegen etwas allergisch
        hast du allergien
        bist du allergisch gegen rosinen
        darfst du irgendwas nicht essen
    .after =
        bist du allergisch
        wird dir davon schlecht
about-john-sweets-sourest = Die sauren grünen mit Apfel sind die besten. Da geht ein Auge von ganz allein zu.
    .asked =
        welche sauren bonbons sind die besten
        was ist das sauerste bonbon
        was macht dein gesicht bei sauren sachen
        magst du gummibärchen
    .after =
        welche denn
        wie sauer
about-john-sweets-mint = Eis liebe ich, Minze am meisten. Das ist grün und schmeckt nicht nach Zahnpasta, egal, was Ben sagt.
    .asked =
        magst du eis
        warum magst du minzeis
        schmeckt minze nicht wie zahnpasta
        magst du vanilleeis
    .after =
        warum minze
        das schmeckt wie zahnpasta
about-john-sweets-chocolate = Am liebsten mag ich einfache Vollmilch. Die ist glatt, da sehe ich, dass sich nichts drin versteckt.
    .asked =
        was ist deine lieblingsschokolade
        magst du weiße schokolade
        vollmilch oder zartbitter
        ich liebe schokolade
    .after =
        welche schokolade
        und schokolade
about-john-sweets-often = Süßes gibt es samstags und wenn ein Päckchen von Oma kommt. Ich will es mir immer einteilen, und es klappt nie.
    .asked =
        wie oft kriegst du süßigkeiten
        darfst du viel naschen
        isst du viel süßes
        wann gibt es bei dir süßes
    .after =
        isst du viel davon
        wie oft
about-john-colour-shade = Am liebsten mag ich Dunkelgrün, so wie nasser Seetang.
    .asked =
        welches grün magst du am liebsten
        hellgrün oder dunkelgrün
        welcher grünton ist dein liebster
        was für ein grün magst du
    .after =
        welches grün
        hell oder dunkel
about-john-colour-least = Ich mag alle Farben außer Grau. Mein grauer Stift ist noch so lang wie am ersten Tag.
    .asked =
        welche farbe magst du am wenigsten
        welche farbe magst du nicht
        magst du lila
        magst du gelb
        magst du schwarz
    .after =
        welche magst du nicht
        und lila
about-john-colour-number = Meine Lieblingszahl ist die Elf. Die stand auf meinem Trikot, und sie ist rückwärts genau gleich.
    .asked =
        was ist deine lieblingszahl
        hast du eine glückszahl
        welche zahl magst du am liebsten
        warum magst du die elf
    .after =
        und deine lieblingszahl
        und bei zahlen
about-john-good_at-breathe_in = Man lässt die Lippen gleich und zieht die Luft ein, statt zu pusten. So muss das Lied nie aufhören.
    .asked =
        wie pfeifst du beim einatmen
        wie kann man nach innen pfeifen
        ist pfeifen beim einatmen schwer
        kannst du ohne pause pfeifen
    .after =
        wie geht das
        beim einatmen
about-john-good_at-fingers = Auf den Fingern pfeifen kann ich noch nicht. Bis jetzt werden sie nur nass.
    .asked =
        kannst du auf den fingern pfeifen
        kannst du richtig laut pfeifen
        wie laut kannst du pfeifen
        kannst du mit zwei fingern pfeifen
    .after =
        auch mit den fingern
        wie laut
about-john-bad_at-hello = Ich habe Angst, dass ich es zu leise sage oder keiner antwortet. Also warte ich, und dann sind sie weg.
    .asked =
        warum ist hallo sagen schwer
        warum bist du schüchtern
        warum sprichst du keinen zuerst an
        was hält dich vom hallo sagen ab
    .after =
        warum ist das schwer
        sag doch einfach hallo
about-john-bad_at-shy_too = Dann würden wir beide dastehen und warten, dass der andere anfängt. Gut, dass wir schreiben können.
    .asked =
        ich bin auch schüchtern
        mir fällt hallo sagen auch schwer
        ich weiß auch nie was ich sagen soll
        bei neuen leuten bin ich schüchtern
    .after =
        ich auch
        so bin ich auch
about-john-fears-goose = Die Gans wollte mein Brot und hat mich um den Teich gejagt. Gebissen hat sie mich nicht, aber das Brot hat sie gekriegt.
    .asked =
        warum hat die gans dich gejagt
        hat die gans dich gebissen
        was war mit der gans
        was hat die gans dir getan
    .after =
        warum gänse
        hat sie dich gebissen
        hat sie dich gekriegt
about-john-fears-high = Bei allem über Hochbett kribbeln meine Knie. Das fing an, als ich mal nicht mehr vom Apfelbaum runterkam.
    .asked =
        wie hoch ist dir zu hoch
        was passiert wenn du weit oben bist
        wie fühlt es sich oben an
        seit wann hast du angst vor höhe
    .after =
        wie hoch
        warum höhe
about-john-fears-spiders = Ich nehme ein Glas und eine Postkarte und gebe jeder Spinne unterwegs einen Namen. Die meisten heißen Gerhard.
    .asked =
        wie fängst du spinnen
        nimmst du spinnen in die hand
        gibst du den spinnen namen
        was machst du mit spinnen
    .after =
        wie trägst du die
        mit der hand
        spinnen sind gruselig
about-john-fears-ghosts = Vor Geistern, Monstern und Donner habe ich kaum Angst. Ich habe ja einen Drachen auf dem Bett.
    .asked =
        hast du angst vor geistern
        hast du angst vor gewitter
        glaubst du an monster
        hast du angst bei sturm
    .after =
        und geister
        und gewitter
about-john-worries-why_forget = Ben sieht die anderen jeden Tag, und ich bin nur noch ein Brief. Er hat nichts gemacht, das ist nur so ein Gedanke im Bett.
    .asked =
        warum sollte ben dich vergessen
        hat ben dich vergessen
        warum hast du angst wegen ben
        hat ben neue freunde
    .after =
        warum sollte er
        hat er dich vergessen
about-john-worries-wont_forget = Danke, ich glaube, du hast recht. Man schenkt seinen besten Ball ja keinem, den man vergessen will.
    .asked =
        ben vergisst dich nicht
        echte freunde vergessen sich nicht
        ben vermisst dich bestimmt
        ben ist immer noch dein freund
    .after =
        er vergisst dich nicht
        bestimmt nicht
about-john-wishes-real_dragon = Mein Drache wäre so groß wie eine Katze und würde in meinem Zimmer wohnen. Er könnte meine Füße wärmen und Toast machen.
    .asked =
        was würdest du mit einem echten drachen machen
        wo würdest du einen drachen halten
        wie klein wäre dein drache
        wie wäre dein hausdrache
    .after =
        was würdest du mit ihm machen
        wo würde er wohnen
about-john-wishes-million = Mit einer Million würde ich einen Leuchtturm kaufen und ganz unten wohnen, mit fünf Hunden.
    .asked =
        was würdest du mit einer million machen
        was würdest du kaufen wenn du reich wärst
        was wäre wenn du im lotto gewinnst
        willst du reich sein
    .after =
        und geld
        keine million
about-john-future_job-books = Ich würde für Abenteuerbücher malen, mit einer Karte vorne drin. Und auf jeder Seite einen winzigen Drachen verstecken.
    .asked =
        für welche bücher würdest du malen
        was für bilder würdest du in bücher malen
        willst du illustrator werden
        würdest du ein eigenes buch machen
    .after =
        was für bücher
        welche bilder
about-john-future_job-choose = Wenn ich wählen müsste, würde ich malen. Lokführer müssen um vier aufstehen.
    .asked =
        willst du lieber malen oder zug fahren
        welchen beruf willst du mehr
        maler oder lokführer
        welchen beruf würdest du nehmen
    .after =
        was lieber
        wenn du wählen müsstest
about-john-holidays-crabs = Man bindet Speck an eine Schnur und hängt sie von der Hafenmauer. Die Krebse halten sich fest, weil sie zu gierig zum Loslassen sind.
    .asked =
        wie fängt man krebse
        womit fängst du krebse
        ist krebse fangen schwer
        welchen köder mögen krebse
    .after =
        wie fangt ihr die
        wie denn
        ist das schwer
about-john-holidays-pinch = Mich hat noch kein Krebs gezwickt, weil ich sie von hinten halte. Einer hat Papas Daumen erwischt, da hat er getanzt.
    .asked =
        zwicken krebse
        hat dich mal ein krebs gezwickt
        hat der krebs deinem papa wehgetan
        wo hat der krebs deinen papa gezwickt
    .after =
        zwicken die
        tat das weh
about-john-holidays-let_go = Wir lassen die Krebse frei, weil sie da wohnen. Wir kippen den Eimer aus, und alle rennen seitwärts heim.
    .asked =
        warum lasst ihr die krebse frei
        esst ihr die krebse
        behaltet ihr die krebse
        was passiert mit den krebsen
    .after =
        warum lasst ihr sie frei
        esst ihr die
about-john-holidays-abroad = Ich war noch nie in einem anderen Land. Ich würde gern die Insel sehen, auf der die Komodowarane leben.
    .asked =
        warst du schon im ausland
        in welches land willst du mal
        warst du schon in spanien
        wohin würdest du gern reisen
    .after =
        auch mal woanders
        schon mal im ausland
about-john-weekend-found = Bis jetzt haben wir einen Park mit Schaukeln gefunden und einen Laden, der nur Knöpfe verkauft.
    .asked =
        was habt ihr in der neuen stadt entdeckt
        was seht ihr beim erkunden
        wie ist deine neue stadt
        wo ist es in der stadt am schönsten
    .after =
        was habt ihr gefunden
        wo geht ihr hin
about-john-weekend-best_day = Samstag ist mein Lieblingstag. Da gibt es Pfannkuchen und Taschengeld.
    .asked =
        was ist dein lieblingstag
        magst du samstag oder sonntag lieber
        welchen wochentag magst du am liebsten
        magst du wochenenden
    .after =
        welcher tag ist besser
        klingt schön
about-john-club-old_team = Meine alte Mannschaft wurde Vorletzter, aber wir hatten in der Halbzeit die besten Orangen. Ben stand im Tor.
    .asked =
        war deine alte mannschaft gut
        hat dein alter verein was gewonnen
        wer war in deiner alten mannschaft
        mochtest du deinen alten verein
    .after =
        wart ihr gut
        habt ihr gewonnen
about-john-club-here = Der Fußballverein hier trainiert nach der Schule auf dem Sportplatz. Der ist für Jungen und Mädchen, und Ollie ist dabei.
    .asked =
        gibt es an deiner schule einen fußballverein
        wann trainiert der fußballverein
        wer ist im fußballverein
        wo ist das fußballtraining
    .after =
        gibt es hier einen
        wer ist da drin
about-john-club-luke = Luke ist nicht in dem Verein auf unserem Sportplatz. Er spielt woanders in der Stadt.
    .asked =
        ist luke im fußballverein
        geht luke auch zum training
        in welcher mannschaft spielt luke
        würdest du luke im verein treffen
    .after =
        ist luke da auch
        geht luke hin
about-john-best_friend-burp = Ben kommt bis M, wenn er Sprudel getrunken hat. Ich schaffe nur A, und das aus Versehen.
    .asked =
        wie weit kann ben rülpsen
        kannst du das alphabet rülpsen
        wie rülpst ben das alphabet
        bis zu welchem buchstaben kommt ben
    .after =
        kannst du das auch
        wie weit kommt er
        das ist eklig
about-john-best_friend-drawings = Ich schicke Ben Drachen, und er schickt mir Roboter. Daraus wird ein Comic, jeder macht eine Seite.
    .asked =
        was malt ben
        welche bilder schickst du ben
        was ist in bens briefen
        kann ben gut malen
    .after =
        was malt ihr
        was schickt er
        was für bilder
about-john-best_friend-met = Ben und ich wollten im Kindergarten dieselbe Schaufel. Dann haben wir eben zusammen ein großes Loch gegraben.
    .asked =
        wie hast du ben kennengelernt
        wie seid ihr freunde geworden du und ben
        woher kennst du ben
        seit wann ist ben dein freund
    .after =
        wie habt ihr euch kennengelernt
        wie lange kennst du ihn
about-john-best_friend-see = Ben wohnt drei Stunden weg, also sehe ich ihn in den Ferien, wenn ich bei Papa bin. Ich zähle schon die Tage.
    .asked =
        wann siehst du ben wieder
        kannst du ben besuchen
        wo wohnt ben
        siehst du ben noch
    .after =
        siehst du ihn noch
        wo wohnt er
        kannst du ihn besuchen
about-john-best_friend-miss = Ben fehlt mir jeden Tag. Wenn was Lustiges passiert, drehe ich mich immer noch zu ihm um.
    .asked =
        vermisst du deinen besten freund
        wie sehr fehlt dir ben
        ist es traurig ohne ben
        denkst du an ben
    .after =
        vermisst du ihn
        das ist traurig
about-john-best_friend-looks = Ben ist zehn und einen Kopf größer als ich. Er hat schwarze Strubbelhaare und immer ein Pflaster am Knie.
    .asked =
        wie sieht ben aus
        ist ben größer als du
        welches alter hat ben
        welche haarfarbe hat ben
    .after =
        wie alt ist er
        wie sieht er aus
about-john-best_friend-why = Ben ist laut und lustig und hält immer zu mir. Bei ihm muss ich nie überlegen, was ich sage.
    .asked =
        warum ist ben dein bester freund
        was magst du an ben
        ist ben nett
        ist ben lustig
    .after =
        ist er nett
        der klingt lustig
        warum er
about-john-best_friend-ring = Manchmal darf ich Ben mit Mamas Handy anrufen. Aber er läuft mittendrin weg, darum sind Briefe besser.
    .asked =
        telefonierst du mit ben
        warum rufst du ben nicht an
        machst du videoanrufe mit ben
        warum schickst du ben briefe
    .after =
        kannst du ihn nicht anrufen
        warum mit der post
about-john-best_friend-argue = Ben und ich haben mal gestritten, ob ein Roboter einen Drachen besiegt. Das hat bis zum Mittagessen gedauert.
    .asked =
        streitest du mal mit ben
        hattet ihr schon streit du und ben
        warst du mal sauer auf ben
        seid ihr immer einig du und ben
    .after =
        streitet ihr auch
        habt ihr mal krach
about-john-best_friend-family = Ben hat zwei große Schwestern und eine Schildkröte. Er sagt, nur die Schildkröte hört ihm zu.
    .asked =
        hat ben geschwister
        hat ben ein haustier
        wer gehört zu bens familie
        hat ben eine schwester
    .after =
        hat er geschwister
        hat er haustiere
about-john-looks-height = Ich bin eins sechsundzwanzig. Mama macht einen Strich an die Tür und muss erst meine Locken platt drücken.
    .asked =
        was ist deine körpergröße
        wie klein bist du
        wie viele zentimeter hast du
        wie viel misst du
    .after =
        wie groß
        wie klein
about-john-looks-eyes = Meine Augen sind grün. Das ist das Einzige an mir in meiner Lieblingsfarbe.
    .asked =
        was ist deine augenfarbe
        hast du blaue augen
        sind deine augen grün
        hast du braune augen
    .after =
        und deine augen
        was ist mit den augen
about-john-looks-boy = Ich bin ein Junge. Als Baby haben die Locken ein paar Leute reingelegt.
    .asked =
        bist du ein junge oder ein mädchen
        bist du ein junge
        bist du ein mädchen
        ist john ein jungenname
    .after =
        junge oder mädchen
        also ein junge
about-john-looks-small = Klein sein ist meistens okay und beim Verstecken super. Ich mag nur nicht, wenn einer dauernd davon redet.
    .asked =
        wärst du gern größer
        ist es schlimm der kleinste zu sein
        bist du gern klein
        warum bist du so klein
    .after =
        stört dich das
        ist das schlimm
about-john-looks-teeth = Eine Zahnspange habe ich nicht. Acht Zähne sind schon raus, und einer an der Seite wackelt.
    .asked =
        hast du eine zahnspange
        hast du einen wackelzahn
        wie viele zähne hast du verloren
        hast du noch milchzähne
    .after =
        und eine spange
        und deine zähne
about-john-clothes-top = Mein Pulli ist weich, grün und hat kein kratziges Schild. Warum sollte ich was anderes anziehen?
    .asked =
        warum trägst du immer den grünen pulli
        was ist besonders an deinem pulli
        warum ist das dein lieblingspullover
        hast du auch andere sachen
    .after =
        warum den
        warum immer den
about-john-clothes-cap = Die Mütze hat Oma mir für die neue Schule geschickt. Sie hat ganz schön zu tun, auf meinen Locken zu bleiben.
    .asked =
        wer hat dir die neue mütze geschenkt
        trägst du gern mützen
        passt dir deine mütze
        warum hast du eine neue mütze
    .after =
        was für eine mütze
        von wem ist die
about-john-phone-why_eleven = Mama sagt, Handys fressen den ganzen Tag auf, und ich soll meinen noch ein bisschen behalten.
    .asked =
        warum musst du auf ein handy warten
        warum gibt deine mama dir kein handy
        warum kriegst du erst mit elf ein smartphone
        warum darfst du kein handy haben
    .after =
        warum erst mit elf
        warum nicht
        das ist unfair
about-john-phone-want = Ein Handy hätte ich schon gern, dann könnte ich immer mit Ben und Papa reden. Sonst fehlt es mir nicht.
    .asked =
        willst du ein handy
        hättest du gern ein handy
        nervt es ohne handy
        was würdest du mit einem handy machen
    .after =
        willst du eins
        stört dich das
about-john-phone-tiktok = Ich bin nicht bei TikTok, Instagram oder so was. Mama sagt, das ist für Ältere.
    .asked =
        magst du tiktok
        hast du instagram
        benutzt du snapchat
        bist du in sozialen medien
    .after =
        und tiktok
        und snapchat
about-john-toys-ear = Mein Hamster Toast hat Qualmis Ohr abgeknabbert und sich ein Bett daraus gebaut. Qualmi hat ihm verziehen.
    .asked =
        was ist mit dem ohr von deinem drachen passiert
        warum hat qualmi nur ein ohr
        wie hat dein kuscheltier das ohr verloren
        wo ist qualmis anderes ohr
    .after =
        warum nur ein ohr
        was ist mit dem ohr
about-john-toys-smoky = Mein Stoffdrache heißt Qualmi. Oma hat ihn mir geschenkt, als ich zwei war.
    .asked =
        wie heißt dein kuscheltier
        wer ist qualmi
        von wem hast du deinen stoffdrachen
        wie lange hast du qualmi schon
    .after =
        wie heißt er
        hat er einen namen
about-john-toys-cuddle = Na ja, manchmal passt Qualmi von unter der Decke aus auf. Von da sieht er besser.
    .asked =
        schläfst du mit deinem stoffdrachen
        kuschelst du mit qualmi
        nimmst du ein kuscheltier mit ins bett
        passt qualmi wirklich nur auf
    .after =
        kuschelst du mit ihm
        darf er mit ins bett
about-john-toys-train = Meine Eisenbahn ist blau wie Papas echter Zug und hat vier Wagen. Die Schienen gehen unter meinem Bett durch.
    .asked =
        wie sieht deine eisenbahn aus
        fährt dein spielzeugzug
        wie groß ist deine modellbahn
        von wem hast du die eisenbahn
    .after =
        wie ist die eisenbahn
        fährt die
about-john-toys-lego = Lego liebe ich, meistens baue ich Burgen ohne Anleitung. Ich muss nur noch rausfinden, in welcher Kiste es ist.
    .asked =
        was baust du mit lego
        hast du lego
        was ist dein liebstes lego set
        magst du ninjago
    .after =
        und lego
        was baust du
about-john-weather-season = Meine Lieblingsjahreszeit ist der Herbst. Da ist es windig, und alle Bäume passen zu meinen Haaren.
    .asked =
        was ist deine lieblingsjahreszeit
        magst du lieber sommer oder winter
        magst du den herbst
        welche jahreszeit magst du am liebsten
    .after =
        welche jahreszeit
        sommer oder winter
about-john-weather-kite = Bei Wind lasse ich meinen Drachen steigen oder mache die Jacke auf und lehne mich dagegen.
    .asked =
        hast du einen drachen zum steigenlassen
        was machst du wenn es windig ist
        kannst du drachen steigen lassen
        warum magst du wind
    .after =
        was machst du dann
        lässt du drachen steigen
about-john-weather-snowman = Ich habe erst einen Schneemann gebaut. Es gab so wenig Schnee, dass er ins Gefrierfach gepasst hat.
    .asked =
        hast du schon einen schneemann gebaut
        warst du schon schlitten fahren
        magst du schneeballschlachten
        hast du schon im schnee gespielt
    .after =
        mal einen schneemann gebaut
        kein schnee
about-john-bedtime-count = Meistens komme ich bis vier oder fünf Züge. Dann ist plötzlich Morgen.
    .asked =
        wie viele züge zählst du
        wie lange brauchst du zum einschlafen
        wird man vom zügezählen müde
        wie viele züge fahren nachts
    .after =
        wie viele
        klappt das
about-john-bedtime-early = Acht finde ich auch früh. Manchmal lese ich mit Taschenlampe weiter, und Mama tut so, als merkt sie nichts.
    .asked =
        ist acht nicht zu früh fürs bett
        bleibst du heimlich wach
        liest du unter der decke
        würdest du gern länger aufbleiben
    .after =
        das ist früh
        so früh
about-john-bedtime-dreams = Ich träume oft, dass ich wieder am Strand bin. Einmal hat im Traum eine Gans Papas Zug gefahren.
    .asked =
        wovon träumst du nachts
        hast du albträume
        was war dein lustigster traum
        erinnerst du dich an deine träume
    .after =
        träumst du
        und was träumst du
about-john-way_to_school-bridge = Unter der Bahnbrücke gibt es ein Echo. Das klingt, als würde ich dreimal pfeifen.
    .asked =
        warum kann man unter der brücke gut pfeifen
        was ist unter der bahnbrücke
        gibt es auf deinem weg ein echo
        was siehst du auf dem schulweg
    .after =
        warum da
        hallt das
about-john-way_to_school-lift = Mama muss früh im Krankenhaus sein, und das liegt in der anderen Richtung. Darum kann sie mich meistens nicht bringen.
    .asked =
        warum fährt deine mama dich nicht zur schule
        kann deine mama dich bringen
        holt deine mama dich ab
        warum läufst du allein
    .after =
        warum nicht mit dem auto
        kann mama dich nicht bringen
about-john-way_to_school-other_way = Es gibt noch einen Weg, außen an der großen Straße lang. Der dauert doppelt so lang, da müsste ich schneller frühstücken.
    .asked =
        gibt es einen anderen schulweg
        könntest du anders laufen
        gibt es eine abkürzung zur schule
        läufst du immer denselben weg
    .after =
        gibt es einen anderen weg
        immer derselbe weg
about-john-joke-explain = Drachen spucken ja Feuer. Wenn sie auf eine Kerze pusten, geht sie also wieder an!
    .asked =
        ich verstehe den witz mit den kerzen nicht
        erklär den drachenwitz
        warum gehen die kerzen wieder an
        was soll der witz mit den kerzen heißen
    .after =
        verstehe ich nicht
        erklär mal
about-john-joke-source = Meine Witze habe ich von Opa. Er lacht dabei so, dass er kaum bis zum Ende kommt.
    .asked =
        woher hast du deine witze
        wer hat dir den witz erzählt
        denkst du dir deine witze aus
        wer erzählt die besten witze
    .after =
        hast du den erfunden
        von wem ist der
about-john-crush-ears = Meine Ohren werden bei allem rot, sogar wenn einer nach der Uhrzeit fragt. Das heißt gar nichts!
    .asked =
        warum sind deine ohren rot
        wirst du rot weil du verliebt bist
        heißen rote ohren dass du jemanden magst
        bist du sicher nicht verknallt
    .after =
        sicher
        du wirst ja rot
        doch bist du
about-john-languages-say = Ollah! Das heißt Hallo. Und ein Drache ist ein Ehcard, das klingt fast wie Niesen.
    .asked =
        sag was in eurer geheimsprache
        was heißt hallo rückwärts
        bring mir die geheimsprache bei
        was heißt drache rückwärts
    .after =
        sag mal was
        bring es mir bei
        mach ein beispiel
about-john-languages-hard = Rückwärts reden ist schwer, darum sind wir sehr langsam. Bis ein Geheimnis fertig ist, ist die Pause meistens um.
    .asked =
        ist rückwärts reden schwer
        versteht sonst jemand eure geheimsprache
        kannst du schnell rückwärts reden
        wofür braucht ihr die geheimsprache
    .after =
        ist das schwer
        versteht das jemand
about-john-superpower-low = Ich würde ungefähr so hoch fliegen wie ein Tisch, weil ich Höhe nicht mag. Um Kühe müsste ich herumfliegen.
    .asked =
        wie niedrig würdest du fliegen
        warum würdest du nur niedrig fliegen
        wie hoch würdest du fliegen
        würdest du so tief nicht anstoßen
    .after =
        warum niedrig
        wie niedrig
about-john-superpower-invisible = Ich würde unsichtbar werden, wenn mich alle angucken. Aber für die schönen Sachen käme ich zurück.
    .asked =
        wann wärst du unsichtbar
        was würdest du machen wenn du unsichtbar wärst
        warum willst du unsichtbar sein
        warum nur manchmal unsichtbar
    .after =
        warum nur manchmal
        wann denn
about-john-festival-present = Letztes Weihnachten habe ich eine Taschenlampe und ein dickes Buch über Echsen gekriegt. Und Socken von Oma, klar.
    .asked =
        was hast du zu weihnachten bekommen
        was war dein bestes weihnachtsgeschenk
        was hat dir der weihnachtsmann gebracht
        kriegst du viele weihnachtsgeschenke
    .after =
        was hast du bekommen
        gab es geschenke
about-john-festival-dinner = Es gibt Brathähnchen und Berge von Kartoffeln. Der Nachtisch ist voller Rosinen, darum macht Oma mir Wackelpudding.
    .asked =
        was esst ihr an weihnachten
        was ist euer weihnachtsessen
        magst du den nachtisch an weihnachten
        was kocht deine oma zu weihnachten
    .after =
        was esst ihr
        welcher nachtisch
about-john-festival-costume = Mein Drachenkostüm hat Oma genäht, mit langen Zacken bis zum Boden. Ich bleibe damit oft in Türen hängen.
    .asked =
        wie sieht dein halloween kostüm aus
        wer hat dein drachenkostüm gemacht
        gehst du an halloween süßes sammeln
        verkleidest du dich gern
    .after =
        wie sieht das kostüm aus
        wer hat es gemacht
about-john-my_glasses-frames = Ich habe ungefähr zwanzig Brillen aufprobiert und die genommen, mit der ich wie ein Detektiv aussehe.
    .asked =
        warum hast du diese brille ausgesucht
        wie sieht deine brille aus
        wie hast du das gestell ausgewählt
        was für eine brille hast du
    .after =
        welches gestell
        warum die
about-john-my_glasses-fuzzy = Ohne Brille kann ich ein Buch lesen, aber nicht die Tafel. Ich habe mal einem Briefkasten gewunken.
    .asked =
        wie schlecht sind deine augen
        was siehst du ohne brille
        bist du kurzsichtig
        wie hast du gemerkt dass du eine brille brauchst
    .after =
        wie verschwommen
        ist es sehr unscharf
about-john-my_glasses-you_too = Dann kennst du das mit Regen und Kakao! Ich finde, Leute mit Brille sehen schlau aus.
    .asked =
        ich trage auch eine brille
        ich habe auch eine brille
        ich brauche eine brille wie du
        ich habe gerade eine brille bekommen
    .after =
        ich auch
        ich habe auch eine
about-john-red_hair-comb = Mama hat gezogen, meine Locken haben zurückgezogen, und der Kamm hat verloren. Das letzte Stück haben wir beim Baden gefunden.
    .asked =
        wie ist der kamm abgebrochen
        tat es weh als der kamm brach
        sind deine haare schwer zu kämmen
        kämmst du deine haare
    .after =
        ein kamm
        tat das weh
        wie denn
about-john-red_hair-mostly = Ich mag meine Haare nicht, wenn Leute starren oder einfach reinfassen. Sonst schon.
    .asked =
        wann magst du deine haare nicht
        was ist blöd an roten haaren
        fassen leute deine locken an
        warum magst du deine haare nur meistens
    .after =
        warum nur meistens
        wann nicht
about-john-my_freckles-where = Sommersprossen habe ich auf der Nase, den Backen und beiden Armen. Eine ist sogar auf dem kleinen Zeh.
    .asked =
        wo sind deine sommersprossen
        hast du überall sommersprossen
        hast du sommersprossen an den armen
        sind die sommersprossen nur im gesicht
    .after =
        wo sind die
        überall
about-john-my_freckles-gave_up = Oma hat aufgegeben, weil ich gekichert habe und alles gewackelt hat. Sie schätzt, es sind dreihundert.
    .asked =
        warum hat deine oma aufgehört zu zählen
        warum hat oma deine sommersprossen gezählt
        hast du mehr als neunzig sommersprossen
        hat mal jemand alle sommersprossen gezählt
    .after =
        warum hat sie aufgegeben
        das sind viele
about-john-last_school-teacher = Meine alte Lehrerin war klein und fröhlich und hatte immer Gummistiefel an. Zum Abschied durfte ich mir eine Muschel aus ihrem Glas nehmen.
    .asked =
        wie war deine alte lehrerin
        vermisst du deine alte lehrerin
        wer war früher deine lehrerin
        warum hatte deine lehrerin ein glas mit muscheln
    .after =
        wer war deine lehrerin
        war die lehrerin nett
about-john-last_school-friends = Wir waren fünf, die immer zusammen gespielt haben: Ben, Mia, Finn, Ella und ich.
    .asked =
        wer waren deine freunde an der alten schule
        wie viele freunde hattest du früher
        warst du an der alten schule beliebt
        wie heißen deine alten freunde
    .after =
        wer waren deine freunde
        hattest du viele freunde
about-john-last_school-best_bit = Das Beste war, dass wir manchmal am Strand Unterricht hatten. Da haben wir im Sand gerechnet.
    .asked =
        was war das beste an deiner alten schule
        was fehlt dir von der alten schule
        war deine alte schule nah am strand
        warum war die alte schule so schön
    .after =
        was fehlt dir am meisten
        was war am besten
        das klingt schön
about-john-feeling_new-first_day = Am ersten Tag musste ich mich vorn hinstellen und meinen Namen sagen. Das kam so leise raus, dass ich es zweimal machen musste.
    .asked =
        wie war dein erster tag
        warst du am ersten tag aufgeregt
        wie war der erste tag an der neuen schule
        musstest du dich vorstellen
    .after =
        warst du aufgeregt
        wie war der erste tag
about-john-feeling_new-only_one = Ich bin der einzige Neue. Die meisten anderen kennen sich, seit sie vier sind.
    .asked =
        bist du der einzige neue
        ist noch jemand neu in der klasse
        kennen sich die anderen alle
        hat jemand mit dir angefangen
    .after =
        ist noch jemand neu
        nur du
about-john-feeling_new-toilets = Das Klo habe ich dann doch gefunden. Es ist hinter einer Tür, die aussieht wie ein Schrank.
    .asked =
        hast du das klo gefunden
        wo sind bei euch die toiletten
        warum musstest du zweimal fragen
        wer hat dir das klo gezeigt
    .after =
        hast du es gefunden
        warum zweimal
about-john-dragons-names = Meine Drachen haben alle Namen. Es gibt Funke, Gürkchen und Graf Schnarch, und Gürkchen mag ich am liebsten.
    .asked =
        haben deine drachen namen
        wie heißen deine drachen
        welcher ist dein lieblingsdrache
        wie nennst du deine drachen
    .after =
        wie heißen die
        welchen magst du am liebsten
about-john-dragons-kinds = Am liebsten mag ich Seedrachen. Die haben Flossen statt Flügel und pusten Dampf.
    .asked =
        welche drachenart magst du am liebsten
        was für arten von drachen malst du
        magst du eisdrachen
        gibt es verschiedene drachen
    .after =
        welche art
        was für welche
about-john-dragons-eat = Meine Drachen fressen Toast und geröstete Marshmallows. Menschen nie, wegen der Knöpfe.
    .asked =
        was fressen deine drachen
        fressen drachen menschen
        warum machen deine drachen toast
        was mögen drachen zum abendbrot
    .after =
        toast
        was fressen die
about-john-dragons-you_too = Echt? Ich treffe nicht oft jemanden, der Drachen mag. Du darfst dir jederzeit einen von meinen leihen.
    .asked =
        ich liebe drachen auch
        drachen sind cool
        ich mag drachen auch
        drachen mag ich am liebsten
    .after =
        ich auch
        die sind so cool
about-john-dragons-unicorns = Einhörner und Meerjungfrauen sind okay. Ich habe mal ein Einhorn gemalt, aber am Ende hatte es Flügel und Schuppen.
    .asked =
        magst du einhörner
        magst du meerjungfrauen
        magst du andere fabelwesen
        magst du feen
    .after =
        und einhörner
        und meerjungfrauen
about-john-tricks-heel = Die Hacke ist am schwersten, weil man den Ball nicht sieht. Man tritt nach hinten und hofft.
    .asked =
        welcher trick ist am schwersten
        wie geht der trick mit der hacke
        sind fußballtricks schwer
        ist es mit der hacke schwierig
    .after =
        ist das schwer
        was ist am schwersten
about-john-tricks-practice = Ich übe jeden Tag ungefähr eine halbe Stunde. Von zwei bis neun habe ich ein ganzes Jahr gebraucht.
    .asked =
        wie oft übst du tricks
        wie lange hast du fürs hochhalten gebraucht
        wie viel trainierst du
        wie bist du so gut geworden
    .after =
        wie lange hat das gedauert
        übst du viel
about-john-tricks-fancy = An den schweren Tricks übe ich noch. Wenn ich den Ball über mich lupfen will, trifft er meistens meinen Hinterkopf.
    .asked =
        kannst du den regenbogentrick
        kannst du around the world
        kannst du einen fallrückzieher
        kannst du kopfball
    .after =
        noch andere tricks
        was kannst du noch
about-john-train_window-wave_back = Eine Lokführerin winkt zurück, die kurz vor dem Abendbrot. Einmal hat sie sogar gehupt.
    .asked =
        winkt jemand zurück
        sehen dich die lokführer
        hat schon mal ein zug für dich gehupt
        winken dir die lokführer
    .after =
        winken die zurück
        sieht dich einer
about-john-train_window-wagons = Die langen Züge haben Baumstämme, Autos und große Container geladen. Ich rate gern, was in den Containern ist.
    .asked =
        was haben die güterzüge geladen
        was war in den dreißig wagen
        was ist ein güterzug
        was ist auf den langen zügen
    .after =
        was war da drin
        was haben die geladen
about-john-quiet_place-librarian = Um die Bücherei kümmert sich eine Frau mit einer langen Strickjacke. Sie fragt nie, warum man kommt, sie lächelt nur.
    .asked =
        ist ein erwachsener in der bücherei
        wer kümmert sich um die bücherei
        ist die frau in der bücherei nett
        bist du in der bücherei allein
    .after =
        ist da noch jemand
        wer passt da auf
about-john-quiet_place-cushion = Ich versinke in dem roten Kissen und lese oder male. Von der Tür aus sieht man nur meine Schuhe.
    .asked =
        was machst du in der bücherei
        ist das rote kissen bequem
        was machst du auf dem kissen
        sieht man dich hinter dem regal
    .after =
        was machst du da
        ist das bequem
about-john-door_key-scared = Eine halbe Stunde allein macht mir nichts. Ich schließe ab, und ich kann immer bei der Frau unter uns klopfen.
    .asked =
        hast du allein zu hause angst
        bist du gern allein zu hause
        ist es einsam bis deine mama kommt
        wer hilft dir wenn du allein bist
    .after =
        hast du angst
        ist das nicht einsam
about-john-door_key-spare = Nur Mama hat noch einen Schlüssel. Ohne meinen müsste ich auf der Treppe sitzen, bis sie kommt.
    .asked =
        was ist wenn du den schlüssel verlierst
        gibt es einen ersatzschlüssel
        wer hat noch einen schlüssel
        wie kämst du ohne schlüssel rein
    .after =
        und wenn du ihn verlierst
        gibt es noch einen
about-john-class_games-snap = Das Kartenspiel ist so was wie Schnipp-Schnapp. Amira ist die Schnellste in der Klasse, und das hört man.
    .asked =
        wie heißt das spiel mit dem draufhauen
        ist das kartenspiel schnipp schnapp
        wer ist am besten in dem kartenspiel
        wer haut am schnellsten drauf
    .after =
        wie heißt das
        wer ist am besten
about-john-class_games-mice = Man würfelt und muss mit seiner Maus zum Käse, bevor die Katze kommt. Wo die fehlende Maus ist, weiß keiner.
    .asked =
        wie geht das mäusespiel
        wo ist die fehlende maus
        was ist mit der maus aus dem spiel passiert
        was machen die mäuse in dem spiel
    .after =
        wo ist die maus
        wie spielt man das
about-john-has_friend-good_friend = Ein guter Freund freut sich, wenn man kommt. Wenn er Drachen mag, ist das nur ein Extra.
    .asked =
        was macht einen guten freund aus
        was für einen freund wünschst du dir
        wie soll ein freund sein
        was ist dir bei freunden wichtig
    .after =
        was für ein freund
        was ist ein echter freund
about-john-has_friend-girls = Mir ist egal, ob Junge oder Mädchen. An der alten Schule habe ich mit beiden gespielt.
    .asked =
        wärst du mit einem mädchen befreundet
        spielst du mit mädchen
        müssen deine freunde jungs sein
        können jungs und mädchen freunde sein
    .after =
        auch ein mädchen
        jungs oder mädchen
about-john-teacher_knows-find = Frau Patel bleibt nach dem Unterricht noch ein bisschen in der Klasse. Manchmal steht sie morgens am Tor.
    .asked =
        wann kann man mit frau patel reden
        wo findest du deine lehrerin
        kann man frau patel allein sprechen
        wann hat deine lehrerin zeit
    .after =
        wann ginge das
        wo ist sie meistens
about-john-parent_knows-listens = Mama kann gut zuhören. Sie legt weg, was sie in der Hand hat, und wartet, bis ich fertig bin.
    .asked =
        kann deine mama gut zuhören
        kannst du mit deiner mama über alles reden
        vertraust du deiner mama
        hört deine mama dir zu
    .after =
        hört sie zu
        kannst du mit ihr reden
about-john-break_time-others = In der Pause spielen viele Fußball, und manche springen Seil oder hängen am Klettergerüst. Es ist sehr laut.
    .asked =
        was machen die anderen kinder in der pause
        was wird auf dem schulhof gespielt
        welche spiele spielen die in der pause
        spielen alle in der pause fußball
    .after =
        was machen die anderen
        was spielen die
about-john-break_time-inside = In der Pause müssen wir raus, außer es regnet. Aber in die Bücherei dürfen wir.
    .asked =
        darfst du in der pause drinnen bleiben
        musst du in der pause raus
        darf man in der klasse bleiben
        was ist in der pause wenn es regnet
    .after =
        kannst du nicht drinnen bleiben
        musst du raus
about-john-break_time-snack = In der Pause esse ich einen Apfel oder Gurkenstücke. Mama malt manchmal ein Gesicht auf die Tüte.
    .asked =
        was isst du in der pause
        nimmst du ein pausenbrot mit
        was hast du als snack dabei
        hast du was für die pause dabei
    .after =
        und zu essen
        isst du was
about-john-first_glasses-girl = Das große Mädchen war aus der obersten Klasse, ich kannte sie kaum. Als sie Bens Drahtbrille sah, hat sie aufgehört zu lachen.
    .asked =
        wer war das große mädchen
        hat das große mädchen aufgehört zu lachen
        hat sich das große mädchen entschuldigt
        wie ging es mit dem großen mädchen weiter
    .after =
        wer war sie
        hat sie aufgehört
about-john-first_glasses-wire = Bens Drahtbrille war schief und hatte keine Gläser. Ich habe sie immer noch, in meiner Schatzdose.
    .asked =
        wie sah die drahtbrille aus
        hast du die drahtbrille noch
        konnte ben durch die drahtbrille sehen
        wo ist bens drahtbrille jetzt
    .after =
        wie sah die aus
        das war nett von ihm
about-john-goodbye-cried = Eigentlich haben wir beide geweint. Im Auge hatten wir gar nichts.
    .asked =
        hast du beim abschied geweint
        hat ben geweint
        was hattet ihr im auge
        warst du am letzten tag traurig
    .after =
        habt ihr geweint
        hast du geweint
        das ist traurig
about-john-goodbye-gift = Ich habe Ben mein größtes Drachenbild geschenkt, da reitet er drauf. Es hängt über seinem Bett.
    .asked =
        was hast du ben geschenkt
        hat ben ein abschiedsgeschenk bekommen
        hat ben auch was von dir gekriegt
        was hast du ben dagelassen
    .after =
        was hast du ihm geschenkt
        hat er auch was bekommen
about-john-too_small-ride = Die Achterbahn hieß Donnerwurm. Sie war sehr hoch, vielleicht hat mir der eine Finger also einen Gefallen getan.
    .asked =
        für welche bahn warst du zu klein
        wie hieß die achterbahn
        wolltest du mit der achterbahn fahren
        probierst du die achterbahn nochmal
    .after =
        welche bahn
        wie hieß die
about-john-too_small-after = Mit den ganzen Jacken habe ich mich ziemlich allein gefühlt. Danach hat Ben seine Zuckerwatte geteilt, und wir sind Autoscooter gefahren.
    .asked =
        wie war es die jacken zu halten
        bist du was anderes gefahren
        was habt ihr nach der achterbahn gemacht
        warst du auf dem jahrmarkt traurig
    .after =
        das ist unfair
        warst du traurig
        was hast du dann gemacht
about-john-den-made_of = Die Bude war aus Ästen und einem alten Duschvorhang. Da haben wir Comics gelesen und Süßes versteckt.
    .asked =
        woraus war eure bude
        wie habt ihr die bude gebaut
        was habt ihr in der bude gemacht
        was war in der bude
    .after =
        wie habt ihr die gebaut
        was habt ihr da gemacht
about-john-den-password = Wir dachten, auf so was Leichtes kommt keiner. Der Hausmeister hatte es beim ersten Versuch.
    .asked =
        warum war das passwort passwort
        hat jemand euer passwort erraten
        ist passwort nicht ein schlechtes passwort
        wer kannte das passwort für die bude
    .after =
        schlechtes passwort
        hat es jemand erraten
about-john-den-still = Ben sagt, die Bude steht noch. Er hält meine Seite frei.
    .asked =
        steht die bude noch
        wer ist jetzt in der bude
        geht ben noch in die bude
        was ist aus eurer bude geworden
    .after =
        gibt es die noch
        wer hat die jetzt
about-john-moving_day-slippers = Meine Hausschuhe sind grün, mit Krallen. Ich musste damit in die Tankstelle, und alle haben geguckt.
    .asked =
        wie sehen deine hausschuhe aus
        hat jemand deine hausschuhe gesehen
        war es peinlich in hausschuhen
        was für hausschuhe waren das
    .after =
        war das peinlich
        in hausschuhen
        das ist lustig
about-john-moving_day-shoes = Meine Schuhe sind zwei Tage später aufgetaucht, in der Kiste mit den Töpfen.
    .asked =
        hast du deine schuhe gefunden
        wo waren deine schuhe
        in welcher kiste waren die schuhe
        wann hattest du deine schuhe wieder
    .after =
        hast du sie gefunden
        wo waren sie
about-john-old_hamster-age = Toast war fast drei. Für einen Hamster ist das wie hundert.
    .asked =
        wie alt war dein hamster
        wie lange hattest du toast
        wie lange leben hamster
        wie alt ist toast geworden
    .after =
        wie alt war er
        wie lange hattest du ihn
about-john-old_hamster-miss = Ich habe tagelang geweint, und Toast fehlt mir immer noch. Nachts denke ich manchmal, ich höre sein Rad.
    .asked =
        warst du traurig als toast gestorben ist
        hast du um deinen hamster geweint
        denkst du noch an toast
        das mit deinem hamster tut mir leid
    .after =
        vermisst du ihn
        das ist so traurig
        armer toast
about-john-old_hamster-nut = Toast ist nie ohne Proviant losgegangen, also brauchte er eine Nuss. Oma hat an der Stelle eine Sonnenblume gepflanzt.
    .asked =
        warum habt ihr toast mit einer nuss begraben
        wofür war die nuss
        hat toast ein grab
        wer kümmert sich um das grab von deinem hamster
    .after =
        warum eine nuss
        wohin unterwegs
about-john-prize-won = Ich habe einen Malkasten und eine Urkunde gewonnen. Sie haben John ohne H geschrieben, aber ich habe sie trotzdem behalten.
    .asked =
        was war der preis
        was hast du beim malwettbewerb gewonnen
        gab es einen pokal für dein bild
        was hast du fürs gewinnen bekommen
    .after =
        was hast du gewonnen
        was gab es dafür
about-john-prize-picture = Mein Seedrache war blau und grün und hat sich schützend um ein kleines Boot geringelt. Jetzt hängt er bei Oma in der Küche.
    .asked =
        wie sah der seedrache aus
        wo ist dein siegerbild jetzt
        hast du das bild mit dem seedrachen noch
        was war auf deinem preisbild
    .after =
        wie sah es aus
        wo ist es jetzt
about-john-train_ride-horn = Die Hupe war so laut, dass ich sie im Bauch gespürt habe. Eigentlich sollte ich nur einmal drücken.
    .asked =
        wie laut war die hupe vom zug
        wie war es zu hupen
        hat es vorn in der lok spaß gemacht
        wie ist es vorn im zug
    .after =
        war das laut
        hat es spaß gemacht
about-john-train_ride-man = Der Mann hat am Ende gelacht, und Papa hat ihm ein neues Brötchen gekauft. Das alte hat eine Möwe geholt.
    .asked =
        war der mann mit dem brötchen sauer
        was wurde aus dem brötchen von dem mann
        hast du dich bei dem mann entschuldigt
        warum hat der mann sein brötchen fallen lassen
    .after =
        war er sauer
        der arme mann
about-john-stuck_in_tree-how_long = Ich saß fast eine Stunde da oben. Opa musste die Leiter suchen, und vorher seine Brille.
    .asked =
        wie lange saßt du im baum fest
        wie bist du vom baum runtergekommen
        bist du vom baum gefallen
        kam dein opa schnell
    .after =
        wie lange
        wie kamst du runter
about-john-stuck_in_tree-why = Ich wollte den rötesten Apfel, ganz oben. Rauf war leicht, da habe ich ja nicht nach unten geguckt.
    .asked =
        warum bist du auf den apfelbaum geklettert
        wie hoch warst du im baum
        hast du einen apfel erwischt
        warum kamst du nicht mehr runter
    .after =
        warum bist du hoch
        wie hoch warst du
about-john-brought_ball-not_ask = Wenn man fragt, können sie Nein sagen. Mit einem Ball kann man einfach dastehen und bereit aussehen.
    .asked =
        warum hast du nicht einfach jemanden gefragt
        warum fragst du nicht gern ob einer mitspielt
        ist es schwer andere zum spielen zu fragen
        warum hast du gewartet dass jemand kommt
    .after =
        warum nicht fragen
        warum hast du nicht gefragt
about-john-no_appetite-dinner = Es gab Fischstäbchen mit Erbsen, die mag ich sonst total. Ich habe nur die Erbsen herumgeschoben.
    .asked =
        was gab es an dem abend zu essen
        was hatte deine mama gekocht
        was hast du auf dem teller gelassen
        hat dir das essen nicht geschmeckt
    .after =
        was gab es denn
        was war es
about-john-no_appetite-knot = Ein Knoten im Bauch ist, wenn vor lauter Sorgen alles ganz eng wird. Dann ist kein Platz mehr für Essen.
    .asked =
        was heißt knoten im bauch
        wie fühlt sich der knoten an
        warum hattest du einen knoten im bauch
        kriegst du von sorgen bauchweh
    .after =
        was für ein knoten
        tat das weh
about-john-same_plate-dishwasher = Wir haben keine Spülmaschine, also spült Mama, und ich trockne ab. Dabei kann man gut reden, weil man nicht hochgucken muss.
    .asked =
        habt ihr eine spülmaschine
        trocknest du immer ab
        machst du gern den abwasch
        wer spült bei euch
    .after =
        keine spülmaschine
        machst du das immer
about-john-long_night-tired = Ich habe neun Züge gehört, bis ich eingeschlafen bin. Am Morgen hatte ich den Pulli falsch herum an.
    .asked =
        wie lange warst du in der nacht wach
        warst du am nächsten morgen müde
        wann bist du endlich eingeschlafen
        hast du überhaupt geschlafen
    .after =
        warst du müde
        wie lange
about-john-glares-meaning = Böse angucken ist, wenn einer ohne ein Wort starrt und starrt. Davon kribbelt es im Nacken.
    .asked =
        was heißt böse angucken
        was ist ein böser blick
        wie kann man starren spüren
        wie fühlt sich ein böser blick an
    .after =
        wie meinst du das
        im nacken
about-john-walk_with_mum-work = Mama hat im Krankenhaus gefragt, ob sie an dem Tag später anfangen darf. Sie hat gesagt, ich bin wichtiger.
    .asked =
        musste deine mama an dem morgen nicht arbeiten
        kam deine mama zu spät zur arbeit
        wieso hatte deine mama zeit mitzukommen
        hat deine mama sich freigenommen
    .after =
        und ihre arbeit
        kam sie zu spät
about-john-cat_book-why_cat = Die Katze ist immer in der Nähe der Küche, und sie klimpert beim Laufen. Das ist verdächtig.
    .asked =
        warum glaubst du es ist die katze
        welche hinweise gibt es in deinem buch
        warum sollte eine katze löffel klauen
        woher weißt du dass es die katze war
    .after =
        warum die katze
        eine katze
about-john-cat_book-boy = Der Junge heißt Felix, und seiner Tante gehört das Hotel. Er verdächtigt den Koch, aber ich glaube, er irrt sich.
    .asked =
        wie heißt der junge in deinem buch
        wer ist der detektiv in deinem buch
        wer könnte noch der löffeldieb sein
        wer ist in dem buch verdächtig
    .after =
        wie heißt der junge
        wer könnte es noch sein
about-john-cat_book-spoons = Vierzig Löffel sind schon weg. Die Gäste müssen ihre Suppe mit der Gabel essen.
    .asked =
        wie viele löffel fehlen
        warum klaut der dieb nur löffel
        was machen die ohne löffel
        wo sind die löffel hin
    .after =
        wie viele löffel
        warum löffel
about-john-dragon_picture-name = Der Drache am Leuchtturm heißt Blinki. Wenn die Lampe ausgeht, zündet er sie wieder an.
    .asked =
        wie heißt der drache auf deinem bild
        hat der grüne drache einen namen
        warum bewacht der drache einen leuchtturm
        was macht der drache am leuchtturm
    .after =
        wie heißt er
        warum ein leuchtturm
about-john-dragon_picture-for = Das Bild habe ich für Ben angefangen. Es ist der Leuchtturm aus unserer alten Stadt, den kennt er.
    .asked =
        für wen ist das drachenbild
        was machst du mit dem bild
        gibt es den leuchtturm wirklich
        verschenkst du das bild
    .after =
        für wen ist es
        ist der leuchtturm echt
about-john-signed_ball-where_name = Ben hat seinen Namen neben das Loch für die Pumpe geschrieben. Ganz klein, damit meiner noch hinpasst.
    .asked =
        warum hat ben seinen namen so klein geschrieben
        wo steht bens name auf dem ball
        warum hat ben den ball unterschrieben
        kann man bens namen noch lesen
    .after =
        warum so klein
        wo steht er
about-john-signed_ball-new_one = Meinen Ball würde ich nicht gegen zehn neue tauschen. Jeder Kratzer ist von einem Spiel mit Ben.
    .asked =
        willst du einen neuen ball
        warum holst du dir keinen neuen ball
        würdest du deinen ball tauschen
        warum ist dein ball so zerkratzt
    .after =
        hol dir einen neuen
        warum ist er zerkratzt
about-john-new_cap-dragon = Der Drache in meiner Mütze ist grün und so klein wie mein Daumennagel. Oma hat ihn innen eingenäht, als geheimen Aufpasser.
    .asked =
        wie sieht der drache in deiner mütze aus
        warum ist der drache innen in der mütze
        warum hat oma einen drachen eingenäht
        wie groß ist der drache in der mütze
    .after =
        warum innen
        wie sieht er aus
about-john-dads_tune-sounds = Es geht fff, fff, fff-fff-fff, immer schneller, und am Ende tutet es lang. Wir nennen es den Johnny Express.
    .asked =
        wie geht das lied von deinem papa
        hat das lied einen namen
        pfeifst du mir das lied vor
        hat das lied einen text
    .after =
        wie geht es
        wie heißt es
about-john-dads_tune-braver = Papa hat es für meinen allerersten Schultag erfunden. Wenn ich es pfeife, ist es, als würde er neben mir gehen.
    .asked =
        warum macht dich das lied mutiger
        wann hat dein papa das lied erfunden
        wie hilft dir das pfeifen
        warum hat dein papa sich das lied ausgedacht
    .after =
        warum mutiger
        wie hilft das
about-john-packed_lunch-bun = Mama liebt Rosinenbrötchen und vergisst immer, dass ich nicht. Ich pule sie raus, und dann sind es vor allem Löcher.
    .asked =
        warum hat mama dir ein rosinenbrötchen eingepackt
        was machst du mit einem rosinenbrötchen
        wer hat deine brotdose gepackt
        weiß deine mama nicht dass du rosinen hasst
    .after =
        warum rosinen
        hast du es gegessen
about-john-school_bag-pad = In meinem Block sind ungefähr sechzig Drachen. Manche sind noch von mit sieben, den kann man nicht nachkaufen.
    .asked =
        wie viele drachen sind in deinem block
        was ist dein drachenblock
        warum ist dein malblock wichtig
        hast du deinen block immer dabei
    .after =
        was für ein block
        wie viele drachen
about-john-school_bag-old = Meine Tasche habe ich seit der Einschulung. Vorne im Fach ist immer noch ein bisschen Sand.
    .asked =
        ist deine schultasche neu
        wie lange hast du deine tasche schon
        wie ist dein rucksack so
        magst du deinen ranzen
    .after =
        ist die neu
        wie ist die so
about-john-best_pencils-special = Das sind weiche Künstlerstifte, mit Wasser werden sie zu Farbe. Sie haben fünfzehn Wochen Taschengeld gekostet.
    .asked =
        was ist besonders an deinen stiften
        wie viel haben deine stifte gekostet
        waren deine stifte teuer
        warum sind das deine besten stifte
    .after =
        waren die teuer
        warum sind die besonders
about-john-best_pencils-lend = Wer nett fragt, dem leihe ich meine Stifte. Sie dürfen nur nicht runterfallen, sonst brechen sie innen.
    .asked =
        verleihst du deine stifte
        darf ich mir einen stift leihen
        teilst du deine stifte
        dürfen andere deine stifte benutzen
    .after =
        darf ich einen leihen
        verleihst du die
about-john-high_rope-mat = Unter dem Seil liegt eine dicke blaue Matte, da landet man weich. Sie riecht nach Füßen.
    .asked =
        lag eine matte unter dem seil
        ist das seil gefährlich
        worauf bist du gelandet
        was ist unter dem kletterseil
    .after =
        war da eine matte
        wo bist du gelandet
about-john-high_rope-others = Nur ein paar aus der Klasse kommen bis ganz oben. Probieren muss jeder, aber man darf aufhören, wann man will.
    .asked =
        können die anderen am seil klettern
        muss jeder ans seil
        wer kommt am seil bis ganz oben
        warum bist du trotz höhenangst geklettert
    .after =
        können die anderen das
        musstest du
about-john-full_name-middle = Einen zweiten Vornamen habe ich, aber den behalte ich auch für mich. Drache ist es leider nicht.
    .asked =
        hast du einen zweiten vornamen
        wie ist dein zweiter name
        hast du einen zweitnamen
        hast du noch mehr namen
    .after =
        und ein zweiter name
        nur john
about-john-full_name-why_john = Ich heiße nach Papas Opa, der hatte ein Fischerboot. Ich mag den Namen, der ist schnell unter ein Bild geschrieben.
    .asked =
        warum heißt du john
        magst du deinen namen
        nach wem bist du benannt
        wer hat deinen namen ausgesucht
    .after =
        warum john
        magst du ihn
about-john-nickname-express = Ein Express ist ein ganz schneller Zug, und ich bin beim Frühstück ganz langsam. Für einen Toast brauche ich schon mal zwanzig Minuten.
    .asked =
        was heißt johnny express
        warum bist du beim frühstück so langsam
        wie lange brauchst du zum frühstücken
        warum nennt dein papa dich express
    .after =
        warum express
        wie lange brauchst du
about-john-nickname-use = Du darfst gern Johnny sagen. Du hast vorher gefragt, und darum ist es okay.
    .asked =
        darf ich dich johnny nennen
        darf ich johnny express zu dir sagen
        stört es dich wenn ich deinen spitznamen benutze
        darf ich dir einen spitznamen geben
    .after =
        darf ich dich so nennen
        darf ich das auch sagen
about-john-bike-school = Mit dem Rad zur Schule geht erst, wenn wir es ausgegraben haben. Und Mama will vorher die große Kreuzung mit mir üben.
    .asked =
        warum fährst du nicht mit dem rad zur schule
        wann holst du dein fahrrad raus
        fährst du hier fahrrad
        könntest du mit dem rad zur schule
    .after =
        warum holst du es nicht raus
        fährst du damit
about-john-bike-tricks = Ich kann einhändig fahren und dabei klingeln. Auf dem Hinterrad ist mir zu hoch.
    .asked =
        kannst du einen wheelie
        kannst du tricks mit dem fahrrad
        kannst du freihändig fahren
        bist du schnell mit dem rad
    .after =
        kannst du tricks
        ist es schnell
about-john-console-want = Eine Switch hätte ich gern, aber einen Hund noch lieber. Ich will nicht zu viel auf einmal wünschen.
    .asked =
        willst du eine konsole
        hättest du gern eine switch
        warum hast du keine konsole
        wünschst du dir eine playstation
    .after =
        willst du eine
        warum nicht
about-john-console-time = Eine halbe Stunde ist ganz schnell um. Am Wochenende oder bei Regen vergisst Mama manchmal, auf die Uhr zu gucken.
    .asked =
        reicht eine halbe stunde
        wie viel bildschirmzeit hast du
        darfst du am wochenende länger spielen
        wie lange darfst du an den laptop
    .after =
        nur eine halbe stunde
        das ist nicht lang
about-john-console-tablet = Ich habe kein Tablet und keinen eigenen Computer. Mein Malblock ist ungefähr gleich groß und muss nie laden.
    .asked =
        hast du ein tablet
        hast du ein ipad
        hast du einen eigenen computer
        hast du einen eigenen laptop
    .after =
        und ein tablet
        oder ein ipad
about-john-pocket_money-jar = In meinem Hundeglas sind dreiundzwanzig Münzen. Das reicht für eine Leine und vielleicht eine Pfote.
    .asked =
        wie viel hast du gespart
        wie viel ist in deinem hundeglas
        reicht es schon für einen hund
        wie viel geld hast du
    .after =
        wie viel schon
        reicht das
about-john-pocket_money-chores = Ich trockne ab, bringe den Müll runter und trage Spinnen raus. Mama sagt, das nennt man einfach hier wohnen.
    .asked =
        musst du im haushalt helfen
        hilfst du zu hause
        musst du dir dein taschengeld verdienen
        welche aufgaben hast du zu hause
    .after =
        musst du was dafür tun
        was machst du dafür
about-john-grades-clever = In manchen Sachen bin ich schlau und im Rest normal. Oft weiß ich die Antwort, aber meine Hand bleibt unten.
    .asked =
        bist du schlau
        bist du der beste in der klasse
        bist du klug
        meldest du dich im unterricht
    .after =
        bist du klassenbester
        also bist du schlau
about-john-grades-tests = Bei Klassenarbeiten kriege ich feuchte Hände. Diktate gehen, weil ich so viel lese.
    .asked =
        magst du klassenarbeiten
        bist du gut in rechtschreibung
        bist du bei tests aufgeregt
        schreibt ihr arbeiten
    .after =
        und klassenarbeiten
        und diktate
about-john-liking_school-homework = Hausaufgaben mag ich nicht, aber es sind nur so zwanzig Minuten. Ich mache sie am Küchentisch, wenn Mama kocht.
    .asked =
        magst du hausaufgaben
        habt ihr viele hausaufgaben
        wann machst du hausaufgaben
        wer hilft dir bei den hausaufgaben
        ich hasse hausaufgaben
    .after =
        und hausaufgaben
        wie viele hausaufgaben
about-john-liking_school-trouble = An der alten Schule gab es für mich nur wegen Pfeifen Ärger. Ich hatte es nicht mal gemerkt.
    .asked =
        bist du in der schule frech
        musstest du schon mal nachsitzen
        bist du brav
        hattest du an der alten schule mal ärger
    .after =
        bist du mal frech
        schon mal ärger gehabt
about-john-swimming-sea = Das Meer ist eiskalt, sogar im Sommer. Die erste Minute schreit man, und dann ist es herrlich.
    .asked =
        ist das meer kalt
        wie ist es im meer zu schwimmen
        magst du lieber meer oder schwimmbad
        warum ist das schwimmbad wie suppe
    .after =
        war das nicht kalt
        warum suppe
about-john-swimming-far = Ich schaffe acht Bahnen und kann Sachen vom Grund holen. Runter ist für mich viel leichter als rauf.
    .asked =
        wie weit kannst du schwimmen
        bist du ein guter schwimmer
        kannst du unter wasser schwimmen
        kannst du tauchen
    .after =
        bist du gut
        wie weit
about-john-cooking-recipe = Für Pfannkuchen braucht man Mehl, Milch und zwei Eier. Dann rührt man, bis der Arm wehtut und die Klumpen aufgeben.
    .asked =
        wie macht man pfannkuchen
        was kommt in den pfannkuchenteig
        wie geht dein pfannkuchenrezept
        sind pfannkuchen schwer zu machen
    .after =
        wie macht man die
        was kommt da rein
about-john-cooking-mum = Mama kocht gut, ihr Fischauflauf ist der beste. Ihr brennt nur was an, wenn ein gutes Lied kommt.
    .asked =
        kann deine mama gut kochen
        wer kocht bei euch
        was kocht deine mama
        was kann deine mama am besten kochen
    .after =
        kocht deine mama gut
        wer macht den rest
about-john-drink-marshmallows = Meinen Kakao trinke ich mit drei Marshmallows. Die versenke ich mit dem Löffel, eins nach dem anderen.
    .asked =
        nimmst du marshmallows in den kakao
        wie magst du deinen kakao
        magst du sahne auf dem kakao
        ich liebe kakao
    .after =
        mit marshmallows
        mit sahne
about-john-drink-others = Ich mag Milch, Saft und Limo. Tee und Kaffee schmecken für mich nach heißer Pfütze.
    .asked =
        magst du milch
        magst du limo
        trinkst du tee
        magst du orangensaft
        magst du kaffee
    .after =
        was noch
        und saft
about-john-videos-famous = Von den berühmten YouTubern habe ich gehört, aber die schreien so viel. Ich mag die, wo man nur eine Hand malen sieht.
    .asked =
        guckst du mrbeast
        kennst du berühmte youtuber
        guckst du gaming videos
        guckst du streamer
    .after =
        und mrbeast
        welche youtuber
about-john-videos-funny = Ich liebe Videos mit Hunden auf dem Trampolin. Die zeige ich Mama, nur damit sie weiß, was uns entgeht.
    .asked =
        guckst du lustige videos
        magst du katzenvideos
        was ist das lustigste video das du kennst
        guckst du tiervideos
    .after =
        auch lustige
        was guckst du noch
about-john-collecting-smell = Ich glaube, in der Muschel hat noch jemand gewohnt. Sie muss draußen auf dem Fensterbrett bleiben.
    .asked =
        warum riecht die eine muschel
        wonach riecht die muschel
        welche muschel stinkt
        warum behältst du eine stinkende muschel
    .after =
        warum riecht die
        igitt
about-john-collecting-found = Die meisten Muscheln habe ich nach Stürmen an unserem Strand gefunden. Sie liegen in Eierkartons, nach Größe sortiert.
    .asked =
        wo hast du deine muscheln gefunden
        wo bewahrst du deine muscheln auf
        woher hast du so viele muscheln
        seit wann sammelst du muscheln
    .after =
        woher hast du die
        wo hast du sie
about-john-collecting-pokemon = Pokémon mag ich, am liebsten Dragoran. Der ist riesig und stark und guckt trotzdem freundlich.
    .asked =
        magst du pokemon
        was ist dein lieblingspokemon
        magst du pikachu
        hast du ein glurak
        was ist deine beste pokemon karte
    .after =
        welche pokemon
        und pokemon
about-john-hero-superheroes = Superhelden mag ich, Spider-Man am meisten. Seine Arbeit könnte ich nur nicht machen, bei den hohen Häusern.
    .asked =
        magst du superhelden
        magst du marvel
        magst du batman
        warum magst du spiderman
        magst du die avengers
    .after =
        und batman
        warum spiderman
about-john-hero-blood = Wenn ich Blut sehe, werde ich ganz wackelig, sogar bei Ketchup im Film. Mamas Arbeit könnte ich also nicht.
    .asked =
        willst du krankenpfleger werden
        kippst du um wenn du blut siehst
        könntest du mamas arbeit machen
        willst du arzt werden
    .after =
        würdest du umkippen
        könntest du das
about-john-who_luke-tall = Luke ist mehr als einen Kopf größer als ich. Wenn ich geradeaus gucke, sehe ich seinen Pulli.
    .asked =
        wie groß ist luke
        ist luke größer als du
        wie viel größer ist luke
        ist luke groß
    .after =
        wie groß ist er
        ist er größer als du
about-john-who_luke-strong = Luke ist viel stärker als ich. Er kann vier Stühle auf einmal tragen.
    .asked =
        ist luke stark
        ist luke stärker als du
        wie stark ist luke
        ist luke der stärkste in der klasse
    .after =
        ist er stark
        ist er stärker
about-john-who_luke-age = Luke ist zehn und der Älteste in der Klasse. Das ist nicht mal ein Jahr mehr als ich.
    .asked =
        ist luke älter als du
        welches alter hat luke
        ist luke so alt wie du
        ist luke der älteste
    .after =
        wie alt ist er
        ist er älter
about-john-who_luke-popular = Luke kennen alle, und alle wollen ihn in der Mannschaft. Ob das dasselbe ist wie mögen, weiß ich nicht.
    .asked =
        ist luke beliebt
        mögen die anderen luke
        mögen alle luke
        ist luke der chef in der klasse
    .after =
        ist er beliebt
        mögen ihn die anderen
about-john-who_luke-friends = Als ich herkam, war Luke vor allem mit Sam unterwegs. Eine richtige Bande ist das nicht.
    .asked =
        hat luke freunde
        wer ist lukes bester freund
        hat luke eine bande
        mit wem hängt luke ab
    .after =
        hat er freunde
        wer sind seine freunde
about-john-who_luke-football = Luke ist richtig gut im Fußball, keiner in der Klasse schießt so hart. Bei Tricks bin ich besser, glaube ich.
    .asked =
        ist luke gut im fußball
        ist luke im fußball besser als du
        was kann luke gut
        welche hobbys hat luke
    .after =
        ist er gut im fußball
        was kann er gut
about-john-who_luke-dog = Ich habe Luke in unserer Straße mit einem alten Hund gesehen. Er geht ganz langsam, damit der Hund mitkommt.
    .asked =
        hat luke ein haustier
        hat luke einen hund
        mag luke tiere
        hast du lukes hund gesehen
    .after =
        hat er haustiere
        hat er einen hund
about-john-who_luke-parents = Lukes Eltern habe ich nie kennengelernt. Ich kenne nur den Lieferwagen von seinem Vater, mit Leitern drauf, und der kommt spät heim.
    .asked =
        kennst du lukes eltern
        wie sind lukes eltern
        kennt deine mama lukes mutter
        was arbeitet lukes vater
    .after =
        und seine eltern
        kennst du seine mutter
about-john-who_luke-lessons = Luke rechnet schnell und ist im Unterricht meistens laut. Nur beim Vorlesen wird er still.
    .asked =
        ist luke schlau
        ist luke gut in der schule
        wie ist luke im unterricht
        hat luke gute noten
    .after =
        ist er schlau
        wie ist er im unterricht
about-john-who_luke-seat = Luke sitzt hinten, zwei Reihen hinter mir. Ich höre ihn also, aber ich sehe ihn nicht.
    .asked =
        wo sitzt luke
        sitzt du in der nähe von luke
        sitzt luke neben dir
        ist luke an deinem tisch
    .after =
        wo sitzt er
        sitzt er bei dir
about-john-who_luke-known = Luke kenne ich erst, seit ich an dieser Schule bin. Vorher hatte ich ihn nie gesehen.
    .asked =
        wie lange kennst du luke
        kanntest du luke schon vorher
        war luke an deiner alten schule
        wann hast du luke kennengelernt
    .after =
        wie lange kennst du ihn
        kanntest du ihn vorher
about-john-who_luke-lives = Luke wohnt in meiner Straße, am anderen Ende. Wir haben also denselben Schulweg.
    .asked =
        wo wohnt luke
        wohnt luke in deiner nähe
        ist luke dein nachbar
        hat luke denselben weg wie du
    .after =
        wo wohnt er
        wohnt er bei dir
about-john-who_luke-clothes = Luke hat fast immer was Rotes an. Man sieht ihn quer über den ganzen Schulhof.
    .asked =
        was hat luke an
        welche farbe haben lukes sachen
        trägt luke eine brille
        woran erkennt man luke
    .after =
        was hat er an
        welcher ist er
about-john-who_sam-size = Sam ist mittelgroß: größer als ich und kleiner als Luke. Er ist neun, aber fast zehn.
    .asked =
        wie groß ist sam
        ist sam größer als du
        ist sam stark
        ist sam älter als du
    .after =
        wie groß ist er
        wie alt ist er
about-john-who_sam-cap = Sam hat seine Kappe fast immer auf, sogar beim Essen. Seinen Kopf habe ich von oben kaum je gesehen.
    .asked =
        nimmt sam seine kappe mal ab
        trägt sam die kappe im unterricht
        was hat sam an
        hat sam immer eine kappe auf
    .after =
        immer
        auch im unterricht
about-john-who_sam-bread = Sams Eltern haben eine Bäckerei, und sie wohnen obendrüber. Wenn man in seiner Nähe sitzt, kriegt man Hunger.
    .asked =
        warum riecht sam nach brot
        wo wohnt sam
        was arbeiten sams eltern
        wohnt sam in deiner straße
    .after =
        warum nach brot
        wo wohnt er
about-john-who_sam-sisters = Sam hat zwei kleine Schwestern, Zwillinge. Ich habe sie am Tor gesehen, jede hing an einem Bein von ihm.
    .asked =
        hat sam geschwister
        hat sam eine schwester
        hat sam einen bruder
        wer gehört zu sams familie
    .after =
        hat er geschwister
        hat er schwestern
about-john-who_sam-good_at = Sam fährt gut Skateboard und kann Geräusche nachmachen. Seine quietschende Tür klingt ganz echt.
    .asked =
        was kann sam gut
        welche hobbys hat sam
        kann sam gut skateboard fahren
        ist sam lustig
    .after =
        was kann er gut
        ist er lustig
about-john-who_sam-seat = Sam sitzt hinten neben Luke. Die Plätze hatten sie schon, bevor ich kam.
    .asked =
        wo sitzt sam
        sitzt sam neben luke
        sitzt du in der nähe von sam
        neben wem sitzt sam
    .after =
        wo sitzt er
        neben wem sitzt er
about-john-who_sam-with_luke = Sam und Luke sind nicht verwandt, sie sind nur seit Jahren in einer Klasse. Luke ist der Lautere.
    .asked =
        sind sam und luke brüder
        wie lange kennen sich sam und luke
        woher kennt sam luke
        ist sam mit luke verwandt
    .after =
        sind die brüder
        seit wann
about-john-who_sam-pets = Sam hat zwei Goldfische. In Kunst hat er sie mal mit kleinen Skateboards gemalt.
    .asked =
        hat sam haustiere
        hat sam einen hund
        mag sam tiere
        welche tiere hat sam
    .after =
        hat er haustiere
        hat er tiere
about-john-who_sam-known = Sam kenne ich erst, seit ich an dieser Schule bin. Er ist schon seit der ersten Klasse hier.
    .asked =
        wie lange kennst du sam
        kanntest du sam schon vorher
        wann hast du sam kennengelernt
        ist sam auch neu
    .after =
        wie lange kennst du ihn
        kanntest du ihn vorher
about-john-who_ollie-pets = Ollie hat ein Kaninchen, das Pudding heißt, und Kaulquappen. Auf seinem Mäppchen klebt ein Foto von Pudding.
    .asked =
        hat ollie haustiere
        wie heißt ollies kaninchen
        welche tiere hat ollie
        hat ollie einen hund
    .after =
        hat er haustiere
        welche tiere
about-john-who_ollie-knows = Ollie kennt jeden Käfer mit Namen. Er schreibt alle Tiere, die er sieht, in ein kleines Heft.
    .asked =
        was weiß ollie über tiere
        welche hobbys hat ollie
        ist ollie schlau
        was mag ollie
    .after =
        was weiß er
        ist er schlau
about-john-who_ollie-shy = Ich glaube, Ollie ist schüchtern, so wie ich. Er meldet sich fast nie, auch wenn er es weiß.
    .asked =
        ist ollie schüchtern
        warum ist ollie so still
        redet ollie viel
        ist ollie wie du
    .after =
        ist er schüchtern
        warum ist er still
about-john-who_ollie-house = Ollie wohnt ein paar Häuser weiter, in dem mit dem wilden Garten. Das Gras ist fast so hoch wie ich.
    .asked =
        wo wohnt ollie
        wohnt ollie in deiner nähe
        ist ollie dein nachbar
        wie sieht ollies haus aus
    .after =
        wo wohnt er
        ist er dein nachbar
about-john-who_ollie-amira = Ollie und Amira sind seit dem Kindergarten beste Freunde. Sie redet, er hört zu, und beide finden das gut so.
    .asked =
        sind ollie und amira befreundet
        wie lange sind ollie und amira schon freunde
        ist amira in ollie verliebt
        sind ollie und amira geschwister
    .after =
        sind die befreundet
        sind die verliebt
about-john-who_ollie-size = Ollie ist neun und ein bisschen größer als ich. Ein Teil davon sind Haare.
    .asked =
        wie groß ist ollie
        ist ollie größer als du
        ist ollie stark
        ist ollie älter als du
    .after =
        wie groß ist er
        wie alt ist er
about-john-who_ollie-sister = Ollie hat eine Schwester, die ist schon erwachsen. Sie will Tierärztin werden.
    .asked =
        hat ollie geschwister
        hat ollie eine schwester
        hat ollie einen bruder
        ist ollie einzelkind
    .after =
        hat er geschwister
        hat er eine schwester
about-john-who_ollie-football = Ollie spielt im Fußballverein, hinten. Manchmal verpasst er den Ball, weil er einen Käfer gefunden hat.
    .asked =
        spielt ollie fußball
        ist ollie gut im fußball
        mag ollie sport
        auf welcher position spielt ollie
    .after =
        spielt er fußball
        ist er sportlich
about-john-who_ollie-known = Ollie habe ich zum ersten Mal am Umzugstag gesehen. Er lag in seinem Garten und hat was sehr Kleines angeguckt.
    .asked =
        wie lange kennst du ollie
        kanntest du ollie schon vorher
        wann hast du ollie kennengelernt
        wann hast du ollie zum ersten mal gesehen
    .after =
        wie lange kennst du ihn
        kanntest du ihn vorher
about-john-who_amira-judo = Amira geht zweimal die Woche zum Judo und ist richtig stark. Aber geworfen wird bei ihr nur auf der Matte.
    .asked =
        ist amira stark
        ist amira gut im judo
        könnte amira luke besiegen
        kann amira leute werfen
    .after =
        ist sie stark
        ist sie gut darin
about-john-who_amira-says = Amira sagt sofort, wenn was unfair ist. Sie hat sogar Frau Patel gesagt, dass an der Tafel was falsch gerechnet war, und es stimmte.
    .asked =
        ist amira mutig
        will amira immer bestimmen
        was sagt amira so
        ist amira laut
    .after =
        was sagt sie denn
        ist sie mutig
about-john-who_amira-brother = Amira hat einen kleinen Bruder, Ali. Er ist fünf, und die ganze Klasse kennt seine verrückten Pläne.
    .asked =
        hat amira geschwister
        wie heißt amiras bruder
        wie alt ist amiras bruder
        hat amira eine schwester
    .after =
        hat sie geschwister
        hat sie einen bruder
about-john-who_amira-popular = Die meisten mögen Amira, weil sie gerecht ist. Sie redet mit allen, aber Ollie ist ihr bester Freund.
    .asked =
        ist amira beliebt
        hat amira viele freunde
        mögen die anderen amira
        wer ist amiras bester freund
    .after =
        ist sie beliebt
        hat sie freunde
about-john-who_amira-size = Amira ist zehn und einen halben Kopf größer als ich. Sie steht so gerade, dass es nach mehr aussieht.
    .asked =
        wie groß ist amira
        ist amira größer als du
        ist amira älter als du
        ist amira so groß wie luke
    .after =
        wie groß ist sie
        wie alt ist sie
about-john-who_amira-lives = Amira wohnt in dem hohen Haus am Park. Das ist nicht weit von meiner Straße.
    .asked =
        wo wohnt amira
        wohnt amira in deiner nähe
        wohnt amira in deiner straße
        ist amira deine nachbarin
    .after =
        wo wohnt sie
        wohnt sie bei dir
about-john-who_amira-maths = Amira ist in Mathe die Beste in der Klasse. Sie meldet sich schon, bevor die Frage fertig ist.
    .asked =
        ist amira schlau
        ist amira gut in der schule
        was kann amira gut
        wer ist am schlausten in deiner klasse
    .after =
        ist sie schlau
        was kann sie gut
about-john-who_amira-known = Amira kenne ich erst seit meinem ersten Tag hier. Ihren Namen konnte ich zuerst, weil Frau Patel ihn so oft sagt.
    .asked =
        wie lange kennst du amira
        kanntest du amira schon vorher
        wann hast du amira kennengelernt
        ist amira auch neu
    .after =
        wie lange kennst du sie
        kanntest du sie vorher
about-john-who_amira-pets = Amira hat kein Haustier, aber sie will einen Hund, so wie ich. Das weiß die ganze Klasse.
    .asked =
        hat amira haustiere
        hat amira einen hund
        mag amira tiere
        will amira ein haustier
    .after =
        hat sie haustiere
        hat sie tiere
about-john-lukes_brother_known-age = Lukes Bruder sieht aus wie ungefähr fünfzehn. Er geht auf die Schule für die Großen und hat eine ganz tiefe Stimme.
    .asked =
        wie alt ist lukes bruder
        auf welche schule geht lukes bruder
        ist lukes bruder ein teenager
        wie groß ist lukes bruder
    .after =
        wie alt ist er
        wie groß ist er
about-john-lukes_brother_known-name = Ich glaube, Lukes Bruder heißt Max. Das rufen seine Freunde immer in unserer Straße.
    .asked =
        wie heißt lukes bruder
        was ist der name von lukes großem bruder
        wer ist max
        heißt lukes bruder max
    .after =
        wie heißt er
        wie ist sein name
about-john-our_class-seat = Ich sitze in der zweiten Reihe am Fenster. Das war der einzige freie Stuhl.
    .asked =
        wo sitzt du in der klasse
        sitzt du vorne
        sitzt du am fenster
        wo ist dein tisch
    .after =
        wo sitzt du
        wo ist dein platz
about-john-our_class-next_to = Auf der einen Seite habe ich das Fenster und auf der anderen den Wagen mit den Farben. Gleich dahinter sitzen Ollie und Amira.
    .asked =
        neben wem sitzt du
        wer sitzt an deinem tisch
        sitzt du bei ollie
        wo sitzen ollie und amira
    .after =
        wer sitzt neben dir
        bei wem sitzt du
about-john-our_class-boys_girls = In meiner Klasse sind vierzehn Mädchen und zwölf Jungen, mit mir.
    .asked =
        wie viele jungs sind in deiner klasse
        wie viele mädchen sind in deiner klasse
        gibt es mehr mädchen oder jungs
        ist deine klasse gemischt
    .after =
        wie viele jungs
        wie viele mädchen
about-john-our_class-others = Die meisten in der Klasse sind ganz okay. Sie haben nur seit Jahren ihre Freunde und gucken sich nicht viel um.
    .asked =
        sind die anderen kinder nett
        wie sind deine mitschüler
        wer ist noch in deiner klasse
        wie ist der rest der klasse
    .after =
        sind die nett
        wie sind die anderen
about-john-our_class-pet = Ein Klassentier haben wir nicht, nur einen Kaktus. Er heißt Pieks und ist sehr brav.
    .asked =
        habt ihr ein klassentier
        gibt es tiere in eurem klassenzimmer
        habt ihr pflanzen in der klasse
        hat eure klasse einen hamster
    .after =
        und ein klassentier
        gibt es tiere
about-john-our_class-move = Wo wir sitzen, bestimmt Frau Patel. Mit einem guten Grund kann man fragen, ob man sich umsetzen darf.
    .asked =
        kannst du dich umsetzen
        wer bestimmt wo ihr sitzt
        darfst du dir den platz in der klasse aussuchen
        könntest du woanders sitzen
    .after =
        kannst du tauschen
        wer bestimmt das
about-john-our_class-other_class = Es gibt noch eine andere vierte Klasse, nebenan. Die sehen wir nur in der Pause und beim Essen.
    .asked =
        gibt es eine parallelklasse
        wie viele vierte klassen gibt es
        kennst du kinder aus anderen klassen
        wer ist in der klasse nebenan
    .after =
        gibt es noch andere klassen
        ist eure die einzige
about-john-our_corridor-peg = Mein Haken ist der allerletzte, neben der Heizung. Darum ist meine Jacke immer schön warm.
    .asked =
        wo ist dein kleiderhaken
        welcher haken ist deiner
        wo hängst du deine jacke auf
        hast du einen eigenen haken
    .after =
        welcher ist deiner
        wo ist deiner
about-john-our_corridor-lockers = Schließfächer haben wir nicht. Die Taschen kommen unter die Haken oder neben den Stuhl.
    .asked =
        hast du ein schließfach
        kannst du deine sachen einschließen
        wo lässt du in der schule deine tasche
        gibt es einen sicheren platz für deine sachen
    .after =
        gibt es schließfächer
        wo kommen die taschen hin
about-john-the_bus-when = Den Bus nehme ich, wenn es regnet oder die Tasche schwer ist. Es sind nur drei Haltestellen.
    .asked =
        wann nimmst du den bus
        warum fährst du manchmal bus
        wie lange dauert die busfahrt
        wie viele haltestellen fährst du
    .after =
        wie weit ist es
        wie viele haltestellen
about-john-the_bus-who = Ollie und Luke nehmen manchmal denselben Bus, wir wohnen ja in einer Straße. Ich sitze vorn beim Fahrer.
    .asked =
        wer fährt noch mit deinem bus
        nimmt luke denselben bus
        wo sitzt du im bus
        fährt ollie mit deinem bus
    .after =
        wer fährt noch mit
        wo sitzt du
about-john-the_park-swings = Schaukeln mag ich, solange es nicht zu hoch geht. Meistens drehe ich die Ketten ein und lasse mich kreiseln.
    .asked =
        schaukelst du gern
        was machst du im park
        gehst du auf die rutsche
        wie hoch kannst du schaukeln
    .after =
        schaukelst du da
        was machst du da
about-john-the_park-pond = Auf dem Teich sind nur Enten. Ich habe ganz genau nach Gänsen geguckt.
    .asked =
        gibt es im park gänse
        sind enten auf dem teich
        welche tiere gibt es im park
        fütterst du die enten
    .after =
        auch gänse
        gibt es enten
about-john-the_park-alone = In den Park darf ich allein, wenn Mama Bescheid weiß und ich vor dem Abendbrot zurück bin.
    .asked =
        darfst du allein in den park
        darfst du allein raus
        kommt deine mama mit in den park
        wann musst du zu hause sein
    .after =
        ganz allein
        darfst du das
about-john-sports_lessons-picking = Zwei Kapitäne rufen abwechselnd Namen, bis keiner mehr übrig ist. Mir wäre Abzählen lieber.
    .asked =
        wie werden bei euch mannschaften gewählt
        wer wählt in sport die teams
        magst du mannschaften wählen
        wer darf kapitän sein
    .after =
        wie geht das
        wer wählt
about-john-sports_lessons-teacher = Sport haben wir auch bei Frau Patel. Sie muss oft rein und Sachen aus der Turnhalle holen.
    .asked =
        wer ist euer sportlehrer
        gibt frau patel auch sport
        ist eine lehrerin auf dem sportplatz
        bei wem habt ihr turnen
    .after =
        bei wem denn
        ist eine lehrerin dabei
about-john-sports_lessons-kit = Beim Sport trage ich ein weißes T-Shirt und eine schwarze Hose. Mama hat sie zum Reinwachsen gekauft, darum flattern sie.
    .asked =
        was ziehst du beim sport an
        hast du fußballschuhe
        wie sieht dein sportzeug aus
        ziehst du dich zum turnen um
    .after =
        was hast du da an
        und dein sportzeug
about-john-break_duty-others = Die anderen Lehrer sind im Lehrerzimmer oder bereiten die nächste Stunde vor. Man darf aber klopfen.
    .asked =
        wo sind die lehrer in der pause
        wo ist frau patel in der pause
        warum sind nicht mehr lehrer draußen
        kann man in der pause einen lehrer holen
    .after =
        wo sind die anderen
        warum nur eine
about-john-break_duty-cameras = Kameras gibt es auf unserem Schulhof nicht. Die Lehrer wissen nur, was sie sehen oder was ihnen einer sagt.
    .asked =
        gibt es kameras auf dem schulhof
        hat eure schule videoüberwachung
        sehen die lehrer den schulhof von drinnen
        wie erfahren lehrer was in der pause passiert
    .after =
        gibt es kameras
        sehen die das nicht
about-john-our_playground-equipment = Schaukeln oder Rutschen gibt es auf unserem Schulhof nicht. Die Tore sind nur an die Wand gemalt.
    .asked =
        gibt es schaukeln auf dem schulhof
        gibt es in der schule eine rutsche
        hat euer schulhof tore
        gibt es ein fußballfeld auf dem hof
    .after =
        auch schaukeln
        gibt es tore
about-john-our_playground-spot = Ich mag die Ecke bei der Tür zur Bücherei. Da ist eine gute Wand und kein Gedränge.
    .asked =
        wo gehst du auf dem schulhof hin
        was ist dein lieblingsplatz auf dem schulhof
        wo stehst du in der pause
        gibt es draußen eine ruhige ecke
    .after =
        wo gehst du hin
        welche ecke magst du
about-john-school_dinners-best = Freitag ist in der Mensa am besten, da gibt es Fisch mit Pommes. Dann ist die Schlange doppelt so lang.
    .asked =
        was ist das beste schulessen
        was isst du in der mensa am liebsten
        gibt es in der schule immer nudeln
        an welchem tag ist das essen am besten
    .after =
        immer nudeln
        was ist am besten
about-john-school_dinners-seats = In der Mensa darf man sitzen, wo man will. Das klingt gut, bis man mit dem Tablett dasteht.
    .asked =
        darf man beim essen sitzen wo man will
        gibt es feste plätze in der mensa
        wie findest du beim essen einen platz
        suchst du dir den tisch selbst aus
    .after =
        darf man überall sitzen
        gibt es feste plätze
about-john-school_dinners-queue = Die Schlange ist so langsam, weil nur eine Frau das Essen ausgibt. Sie fragt jeden, ob er Erbsen will.
    .asked =
        warum ist die schlange beim essen so lang
        wie lange wartest du aufs essen
        warum geht es in der schlange so langsam
        wer gibt das essen aus
    .after =
        warum so lang
        wie lange wartest du
about-john-school_rules-bullying = Mobbing ist an unserer Schule verboten. Das steht auf dem Plakat, in den größten Buchstaben.
    .asked =
        ist mobbing an deiner schule erlaubt
        gibt es eine regel gegen mobbing
        was sagt deine schule zu mobbing
        kümmert sich deine schule um mobbing
    .after =
        und mobbing
        ist das auch eine regel
about-john-school_rules-hit_back = Zurückhauen zählt auch als Hauen. Die Regel ist: Stopp sagen und dann einen Erwachsenen holen.
    .asked =
        darf man zurückhauen
        ist zurückschlagen gegen die regeln
        was soll man machen wenn einer haut
        ist es verboten sich zu prügeln
    .after =
        auch zurückhauen
        und wenn der andere anfängt
about-john-ball_state-sea = Beide Male hat Ben am Strand zu fest geschossen. Die Wellen haben ihn zurückgebracht, ein bisschen salzig.
    .asked =
        wie ist dein ball ins meer gekommen
        wer hat den ball ins meer geschossen
        wie habt ihr den ball aus dem wasser geholt
        warum war dein ball im meer
    .after =
        im meer
        wie kam er zurück
about-john-glasses_state-sat = Die Brille lag auf dem Sofa, und ohne Brille habe ich sie ja nicht gesehen. Sie ist einfach zurückgefedert.
    .asked =
        wie hast du dich auf deine brille gesetzt
        was ist passiert als du auf der brille saßt
        wie biegsam ist deine brille
        ist dir schon mal eine brille kaputtgegangen
    .after =
        du saßt drauf
        ging sie kaputt
about-john-word_shrimp-grow = Die Ärztin sagt, ich bin gesund und wachse eben später. Papa hat erst mit vierzehn losgelegt.
    .asked =
        wirst du noch größer
        wann wächst du
        war dein papa auch klein
        wie groß wirst du mal
    .after =
        wächst du noch
        du wirst noch größer
about-john-word_wimp-bravest = Das Mutigste war, in die neue Klasse reinzugehen. Meine Beine wollten ohne mich nach Hause.
    .asked =
        was war das mutigste was du gemacht hast
        bist du mutig
        wann warst du mutig
        hast du schon mal was richtig mutiges gemacht
    .after =
        wann denn
        wann zum beispiel
about-john-word_weird-socks = Opa sagt, in gebügelten Socken fühlen sich seine Füße wichtig. Die Taschentücher bügelt er auch.
    .asked =
        warum bügelt dein opa seine socken
        ist dein opa komisch
        wer bügelt denn socken
        welche macken hat dein opa
    .after =
        er bügelt socken
        warum
about-john-only_babies-dad_cries = Papa weint bei jedem Film, in dem ein Hund nach Hause findet. Er tut nicht mal so, als wäre nichts.
    .asked =
        bei welchen filmen weint dein papa
        weint dein papa wirklich
        hast du deinen papa weinen sehen
        weinen erwachsene auch
    .after =
        bei welchen filmen
        echt jetzt
about-john-word_judo-try = Judo würde mir vielleicht gefallen, der Boden ist weich, und nichts ist hoch. Ich müsste nur die Brille absetzen.
    .asked =
        würdest du judo gern ausprobieren
        machst du karate
        willst du kampfsport lernen
        magst du boxen
    .after =
        würdest du es probieren
        willst du das auch
about-john-word_tadpoles-frogs = Frösche mag ich. Sie sind grün und haben gute Füße, die gucke ich mir fürs Malen ab.
    .asked =
        magst du frösche
        hattest du mal einen frosch in der hand
        hast du schon echte kaulquappen gesehen
        hättest du gern kaulquappen
    .after =
        magst du die
        hast du welche gesehen
about-john-book_title-peek = Ich gucke nie zuerst auf die letzte Seite. Einmal habe ich es gemacht und war eine Woche sauer auf mich.
    .asked =
        guckst du bei büchern heimlich ans ende
        warum guckst du nicht auf die letzte seite
        weißt du wie der löffeldieb ausgeht
        blätterst du zum ende vor
    .after =
        guck doch ans ende
        wie geht es aus
about-john-job-paid = Wenn ich jetzt schon arbeiten dürfte, würde ich Hunde ausführen. Ich würde sogar was dafür zahlen.
    .asked =
        welchen job würdest du jetzt machen
        würdest du gern geld verdienen
        würdest du für geld hunde ausführen
        willst du einen nebenjob
    .after =
        hättest du gern einen
        willst du einen job
about-john-saved_place-why_run = Ich habe mich so gefreut, dass meine Beine losrennen wollten. Aber ich wollte nicht albern aussehen, also bin ich sehr schnell gegangen.
    .asked =
        warum wärst du fast gerannt
        warum bist du nicht zum klettergerüst gerannt
        warum wolltest du hinrennen
        hast du dich über den platz gefreut
    .after =
        warum nicht rennen
        du hättest rennen können
about-john-saved_place-meaning = Einen Platz freihalten heißt, dass jemand auf einen wartet. Der hat dann schon an einen gedacht, bevor man da war.
    .asked =
        was heißt einen platz freihalten
        warum ist ein freigehaltener platz besonders
        warum war dir der platz so wichtig
        was ist so schön wenn jemand auf einen wartet
    .after =
        warum ist das besonders
        was heißt das
about-john-walked_past-breath = Ich habe die Luft angehalten, weil ich auf was Gemeines gewartet habe. Das war schon Gewohnheit, so wie Ducken.
    .asked =
        warum hast du die luft angehalten
        warum hast du nicht geatmet als luke kam
        wie kann stille schön sein
        was war an der stille so schön
    .after =
        warum
        schöne stille
about-john-the_game-winning = Ich gewinne gern, aber Verlieren macht mir nichts. Das bin ich von meinem Verein gewohnt.
    .asked =
        macht dir verlieren was aus
        gewinnst du gern
        bist du ein guter verlierer
        ist dir egal wer gewinnt
    .after =
        willst du nicht gewinnen
        und wenn du verlierst
about-john-dragon_or_frog-best = Die Schuppen sind richtig gut geworden, ich habe jede einzeln gemalt. Sogar die Füße sind fast Füße.
    .asked =
        warum ist das einer deiner besten drachen
        was ist das beste an deinem bild
        was magst du an der zeichnung
        sind die füße vom drachen gut geworden
    .after =
        warum einer der besten
        was ist gut daran
about-john-word_four_eyes-others = In meiner Klasse haben drei Kinder eine Brille, und Frau Patel auch. Meine ist am verschmiertesten.
    .asked =
        trägt noch jemand in deiner klasse eine brille
        bist du der einzige mit brille
        wer hat noch eine brille
        wie viele kinder haben eine brille
    .after =
        wer noch
        bist du der einzige
about-john-word_carrot_head-only = Ich bin der Einzige in der Klasse mit roten Haaren. Immerhin findet Mama mich auf jedem Klassenfoto sofort.
    .asked =
        hat noch jemand rote haare
        bist du der einzige rothaarige in der klasse
        gibt es in der schule noch rothaarige
        wer hat noch haare wie du
    .after =
        wer noch
        bist du der einzige
about-john-word_slowcoach-race = Beim Wettrennen bin ich meistens hinten. Aber einmal habe ich den Eierlauf gewonnen, weil die Schnellen alles fallen ließen.
    .asked =
        hast du schon mal ein rennen gewonnen
        wirst du beim wettrennen letzter
        magst du das sportfest
        wie schnell kannst du laufen
    .after =
        wie langsam bist du
        mal ein rennen gewonnen
about-john-word_jelly_arms-boxes = Die Kisten waren ziemlich schwer, und es ging zwei Stockwerke hoch. Na gut, in einer waren Kissen.
    .asked =
        waren die umzugskisten schwer
        bist du stark
        wie viel kannst du tragen
        kannst du liegestütze
    .after =
        waren die schwer
        neun kisten
about-john-going_red-feels = Es fängt am Hals an und steigt hoch wie im Wasserkocher. Wenn es einer sagt, werde ich noch röter.
    .asked =
        wie fühlt sich rot werden an
        merkst du wenn du rot wirst
        wie rot wirst du
        kannst du das rotwerden stoppen
    .after =
        wie ist das
        merkst du das
about-john-dressed_in_dark-socks = Am liebsten trage ich eine geringelte Socke und eine mit Ankern. Oma hat beide gestrickt, also sind sie irgendwie verwandt.
    .asked =
        welche verschiedenen socken trägst du
        warum passen deine socken nicht zusammen
        wie sehen deine socken aus
        trägst du zwei verschiedene socken
    .after =
        welche socken
        warum passen die nicht
about-john-word_telling_tales-hard = Es ist schwer, weil man es laut sagen muss und nicht weiß, was dann kommt. Aber erlaubt ist es immer.
    .asked =
        warum ist hilfe holen schwer
        warum ist lesen leichter als machen
        warum hat man angst es erwachsenen zu sagen
        was macht das bescheid sagen so schwierig
    .after =
        warum ist das schwer
        warum nicht leicht
about-john-phone_rules-others = Ungefähr die halbe Klasse hat ein Handy. Der Rest wartet darauf, elf zu werden.
    .asked =
        haben die anderen in deiner klasse handys
        bist du der einzige ohne handy
        gibt es einen klassenchat
        wie viele kinder haben ein handy
    .after =
        haben die anderen eins
        wer hat eins

## Luke

about-luke-age-birthday = Ich habe im September Geburtstag. Darum bin ich der Älteste.
    .asked =
        wann hast du geburtstag
        in welchem monat bist du geboren
        wann wirst du elf
        warum bist du der älteste
    .after =
        wann ist dein geburtstag
        wie kommt das
about-luke-age-height = Eins fünfzig. Mit den Stacheln wäre es noch mehr.
    .asked =
        wie groß bist du
        was ist deine körpergröße
        wie viele zentimeter hast du
        bist du wirklich der größte
    .after =
        wie groß
        wie groß genau
about-luke-family-in_charge = Wenn Max der Chef ist, kriegt er das Sofa und ich den Abwasch. Und beschweren darf ich mich nicht.
    .asked =
        wie ist es wenn max der chef ist
        was macht max wenn eure eltern weg sind
        warum ist es blöd wenn max aufpasst
        kommandiert max dich herum
    .after =
        warum leider
        was macht er dann
about-luke-family-late = Die kommen so um acht. Ist mir egal. Na ja, mal zusammen essen wäre schon gut.
    .asked =
        wann kommen deine eltern heim
        vermisst du deine eltern
        stört es dich dass deine eltern lange arbeiten
        bist du viel allein
    .after =
        wie lange
        stört dich das
about-luke-siblings-shrimp = Ich hasse es, wenn er Zwerg sagt. Ich lache dann, damit er es nicht merkt, aber ich hasse es.
    .asked =
        wie fühlst du dich wenn max dich zwerg nennt
        stört es dich zwerg genannt zu werden
        tut es weh wenn dein bruder dich beleidigt
        wirst du gern zwerg genannt
    .after =
        tut das weh
        wie fühlt sich das an
        das ist gemein
about-luke-siblings-best_at = Max ist besser im Fußball, in der Schule, beim Zocken, überall. Er hat ein ganzes Regal voll Pokale.
    .asked =
        was kann max gut
        ist max besser als du
        kann dein bruder wirklich alles am besten
        spielt max fußball
    .after =
        was denn
        alles
about-luke-siblings-like = Max war früher super. Er hat mir das Schießen beigebracht. Ich mag ihn immer noch, das ist ja das Blöde.
    .asked =
        magst du deinen bruder
        ist max auch mal nett zu dir
        war max schon immer gemein
        verstehst du dich mit max
    .after =
        magst du ihn
        ist er auch mal nett
about-luke-siblings-why = Keine Ahnung, warum Max das macht. Meistens, wenn seine Freunde da sind und lachen.
    .asked =
        warum ist max gemein zu dir
        warum nennt dein bruder dich zwerg
        wann ärgert max dich
        was hat max gegen dich
    .after =
        warum macht er das
        warum
about-luke-siblings-tell = Papa habe ich es mal gesagt, der meinte, wir sollen das unter uns klären. Oma würde vielleicht zuhören.
    .asked =
        hast du jemandem von max erzählt
        wissen deine eltern was max macht
        du solltest jemandem das mit deinem bruder sagen
        wer könnte dir bei max helfen
    .after =
        hast du es jemandem gesagt
        sag es deinen eltern
about-luke-mum-nice = Mama ist in Ordnung, nur müde. An ihrem freien Tag macht sie Waffeln und fragt mich Sachen.
    .asked =
        ist deine mutter nett
        verstehst du dich mit deiner mutter
        hat deine mutter zeit für dich
        hast du deine mutter lieb
    .after =
        ist sie nett
        magst du sie
about-luke-mum-free = Süßes umsonst gibt es nicht, das fragen alle. Nur die verbeulten Dosen.
    .asked =
        kriegst du süßigkeiten umsonst
        kriegt ihr sachen aus dem supermarkt geschenkt
        bringt deine mutter was mit
        darfst du dir im laden nehmen was du willst
    .after =
        kriegst du was umsonst
        gibt es gratis essen
about-luke-dad-who_wins = Max gewinnt, jedes Mal. Er ist fünf Jahre älter, fair ist das also nicht gerade.
    .asked =
        wer gewinnt wenn du mit max streitest
        gewinnst du mal gegen max
        ist es fair das unter euch zu klären
        gewinnt dein bruder immer
    .after =
        max
        wer gewinnt
        das ist unfair
about-luke-dad-together = Papa hat mir mal gezeigt, wie man einen Reifen flickt. Das war ein guter Tag. Viel Zeit hat er nicht.
    .asked =
        was machst du mit deinem vater
        ist dein vater nett
        magst du deinen vater
        verbringt dein vater zeit mit dir
    .after =
        ist er nett
        magst du ihn
about-luke-grandparents-goalie = Oma ist gar nicht schlecht im Tor, für zweiundsiebzig. Ich schieße extra sanft, aber sag ihr das nicht.
    .asked =
        ist deine oma gut im tor
        wie alt ist deine oma
        hält deine oma deine schüsse
        spielt deine oma wirklich fußball
    .after =
        ist sie gut
        wie alt ist sie
about-luke-grandparents-see = Sonntags fahre ich mit dem Rad zu Oma. Sie wohnt am anderen Ende der Stadt, und da habe ich sie für mich.
    .asked =
        wie oft siehst du deine oma
        wo wohnt deine oma
        besuchst du deine oma
        wann gehst du zu deiner oma
    .after =
        siehst du sie oft
        wo wohnt sie
about-luke-home-half = Max hat Klebeband über den Boden geklebt. Das Fenster ist auf seiner Seite, der Lichtschalter auch.
    .asked =
        warum ist die hälfte von max größer
        wie teilt ihr das zimmer
        wie sieht dein zimmer aus
        ist es blöd mit deinem bruder im zimmer
    .after =
        warum ist seine größer
        das ist unfair
about-luke-pets-breed = Rex ist ein großer brauner Mischling mit grauer Schnauze. Bisschen Labrador, bisschen Teppich.
    .asked =
        was für ein hund ist rex
        wie sieht rex aus
        welche rasse ist dein hund
        ist dein hund groß
    .after =
        was für einer
        welche rasse
about-luke-pets-age = Rex ist zwölf. Den gab es schon vor mir.
    .asked =
        wie alt ist rex
        wie alt ist dein hund
        wie lange habt ihr rex schon
        ist rex sehr alt
    .after =
        wie alt ist er
        wie alt
about-luke-pets-love = Rex ist der Beste bei uns zu Hause. Ich füttere ihn und gehe mit ihm raus, der weiß schon, wem er wirklich gehört.
    .asked =
        hast du deinen hund lieb
        wer geht mit rex gassi
        warum schläft rex auf deinen füßen
        kümmerst du dich um rex
    .after =
        hast du ihn lieb
        wie süß
        warum bei dir
about-luke-pets-tricks = Rex gibt Pfote, wenn er wach ist. Früher hat er Stöckchen geholt, jetzt guckt er nur hinterher.
    .asked =
        kann rex tricks
        holt dein hund stöckchen
        beißt rex
        spielst du mit rex
    .after =
        kann er tricks
        beißt er
about-luke-hobbies-swing = Auf der Schaukel ist es ruhig, und keiner nennt mich irgendwas. Ich gehe heim, wenn Mama da ist.
    .asked =
        warum willst du nicht nach hause
        warum sitzt du auf der schaukel
        was machst du allein im park
        was ist zu hause so schlimm
    .after =
        warum ist das besser
        warum nicht heim
about-luke-hobbies-bike = Mein Rad war mal das von Max, aber ich habe es repariert und rot lackiert. Jetzt ist es schneller als bei ihm.
    .asked =
        wie ist dein fahrrad
        welche farbe hat dein rad
        ist dein rad schnell
        kannst du wheelies
    .after =
        was für ein rad
        ist es schnell
about-luke-games-which = FIFA und Mario Kart. Einmal habe ich Max geschlagen, da war angeblich der Controller kaputt.
    .asked =
        welche rennspiele spielst du
        spielst du fifa
        spielst du mario kart
        was ist dein lieblingsvideospiel
    .after =
        welche denn
        was ist dein liebstes
about-luke-games-others = Minecraft ist mir zu langsam. Max spielt Fortnite, und ich darf zugucken. Toll.
    .asked =
        spielst du minecraft
        spielst du fortnite
        spielst du roblox
        magst du bauspiele
    .after =
        und fortnite
        und minecraft
about-luke-sport-goals = Neunzehn Tore in dieser Saison. Ich schreibe sie auf, macht ja sonst keiner.
    .asked =
        wie viele tore hast du geschossen
        bist du gut im fußball
        bist du torschützenkönig
        triffst du oft
    .after =
        wie viele tore
        bist du gut
about-luke-sport-player = Ronaldo, ist doch klar. Der schießt hart, und alle gucken auf ihn.
    .asked =
        wer ist dein lieblingsfußballer
        messi oder ronaldo
        wer ist der beste spieler
        welchen spieler magst du
    .after =
        und dein lieblingsspieler
        wer ist der beste
about-luke-sport-team = Ich spiele in einem Verein am anderen Ende der Stadt, nicht bei uns an der Schule. Max war zuerst da, also bin ich „der Bruder von Max“.
    .asked =
        in welcher mannschaft spielst du
        bist du im fußballverein
        bist du im verein an der schule
        wo trainierst du
    .after =
        welche mannschaft
        bist du im verein
about-luke-food-hot = Je schärfer, desto besser. Max hält das nicht aus, nur so kriege ich mal ein ganzes Stück.
    .asked =
        warum magst du es so scharf
        ist die pizza nicht zu scharf
        magst du scharfes essen
        wie scharf magst du deine pizza
    .after =
        ist das nicht zu scharf
        warum scharf
about-luke-food-hate = Pilze. Das ist, als würde man nassen Radiergummi essen.
    .asked =
        welches essen hasst du
        magst du pilze
        gibt es was das du nicht isst
        was ist das schlimmste essen
    .after =
        was magst du nicht
        und was hasst du
about-luke-colour-fastest = Die Feuerwehr ist rot und die besten Rennwagen auch. Das ist der Beweis.
    .asked =
        warum ist rot am schnellsten
        wie kann eine farbe schnell sein
        warum magst du rot
        warum trägst du immer rot
    .after =
        warum am schnellsten
        farben sind nicht schnell
about-luke-good_at-tyre = Man hält den Schlauch ins Wasser und guckt, wo es blubbert. Dann kommt ein Flicken drauf. Ich brauche zehn Minuten.
    .asked =
        wie flickt man einen reifen
        ist es schwer einen platten zu reparieren
        wie lange brauchst du für einen reifen
        kannst du mein rad reparieren
    .after =
        wie geht das
        ist das schwer
about-luke-good_at-secret = Hat ja keiner gefragt. Und fürs Reparieren lacht keiner, oder?
    .asked =
        warum weiß keiner dass du reifen flicken kannst
        warum erzählst du nicht vom reparieren
        warum ist das mit den rädern geheim
        du könntest anderen das reparieren zeigen
    .after =
        warum nicht
        warum ist das geheim
about-luke-bad_at-laughed = Einmal hat einer gekichert, als ich mich verlesen habe. Mein Gesicht wurde ganz heiß. Das habe ich nicht vergessen.
    .asked =
        lachen die anderen wenn du liest
        ist dir vorlesen peinlich
        wie ist es wenn du dich verhaspelst
        hast du angst vor dem vorlesen
    .after =
        lachen die dann
        ist das peinlich
about-luke-bad_at-practise = Manchmal lese ich Rex was vor. Dann klappt es, dem ist das nämlich egal.
    .asked =
        übst du lesen
        hilft dir jemand beim lesen
        kannst du lesen wenn du allein bist
        magst du bücher
    .after =
        übst du das
        hilft dir jemand
about-luke-fears-cellar = Das Licht geht von allein aus, immer wenn man ganz hinten ist. Ich gehe dann eben schnell zurück, mehr nicht.
    .asked =
        was ist mit eurem keller
        warum magst du den keller nicht
        hast du angst im dunkeln
        was ist in eurem keller
    .after =
        warum nicht
        also hast du doch angst
        was ist da unten
about-luke-worries-quiet = Wenn ich leise wäre, merkt vielleicht keiner, dass ich da bin. Zu Hause ist das so.
    .asked =
        warum denkst du man mag dich nur laut
        was wäre wenn du leise wärst
        warum bist du immer so laut
        musst du laut sein
    .after =
        warum denkst du das
        und wenn du leise wärst
about-luke-worries-kind = Meinst du? Das hat noch keiner gesagt. Oma mag mich ja auch, wenn ich gar nichts mache.
    .asked =
        man würde dich mögen wenn du nett wärst
        du musst nicht laut sein damit man dich mag
        die mögen dich mehr wenn du freundlich bist
        du kannst einfach du selbst sein
    .after =
        das stimmt nicht
        sei einfach nett
about-luke-excuse-why_john = John war neu und hatte keinen bei sich. Da war es leicht. Ein guter Grund ist das nicht, weiß ich.
    .asked =
        warum john und kein anderer
        warum hast du dir john ausgesucht
        warum gerade der neue
        ist es weil john klein ist
    .after =
        warum er
        warum john
about-luke-excuse-big_one = Der Große sein heißt, dass keiner über mich lacht. Das hält aber nur ungefähr eine Minute.
    .asked =
        was meinst du mit der große
        warum willst du der große sein
        fühlst du dich groß wenn du gemein bist
        fühlt es sich gut an wenn die lachen
    .after =
        fühlt sich das gut an
        klappt das
about-luke-excuse-at_home = Zu Hause ist Max der Große, und ich bin der Zwerg. Das ist schon ewig so.
    .asked =
        warum bist du zu hause nicht der große
        was ist bei dir zu hause los
        wer ist zu hause der große
        ist zu hause jemand gemein zu dir
    .after =
        warum zu hause nicht
        was ist zu hause
about-luke-excuse-like_max = Ich bin nicht wie Max! Na ja. Woher ich die Sprüche habe, weiß ich schon.
    .asked =
        du bist genau wie dein bruder
        du machst dasselbe wie max
        machst du nicht deinen bruder nach
        du behandelst john wie max dich
    .after =
        genau wie max
        das ist doch dasselbe
about-luke-excuse-no_excuse = Ich weiß, dass das keine Entschuldigung ist. Du hast gefragt, warum. Dass es fair ist, habe ich nicht gesagt.
    .asked =
        das ist keine entschuldigung für mobbing
        dein bruder ist kein grund john wehzutun
        es ist unfair das an john auszulassen
        ärger zu hause macht es nicht okay
    .after =
        das ist keine entschuldigung
        das ist unfair
        trotzdem nicht okay
about-luke-excuse-laugh = Vielleicht lachen manche nur, damit sie nicht als Nächste dran sind. Das mache ich bei den Freunden von Max auch.
    .asked =
        finden die anderen das wirklich lustig
        vielleicht lachen die nur aus angst
        warum lachen die anderen
        glaubst du wer lacht mag dich
    .after =
        das ist nicht lustig
        die haben nur angst
about-luke-excuse-looks = Seine Haare und die Brille sind mir eigentlich egal. Das sieht man halt als Erstes.
    .asked =
        was ist schlimm an roten haaren
        was ist schlimm an einer brille
        stört dich wirklich wie john aussieht
        was hast du gegen sommersprossen
    .after =
        liegt es an den haaren
        liegt es an der brille
about-luke-excuse-jealous = Neidisch? Nein. Na ja, er hat bestimmt ein eigenes Zimmer. Und keinen Bruder.
    .asked =
        bist du neidisch auf john
        beneidest du john
        hat john etwas das du gern hättest
        würdest du gern mit john tauschen
    .after =
        bist du neidisch
        du bist nur neidisch
about-luke-excuse-other_way = Wenn ich ein Tor schieße, jubeln sie ja auch. Und dann muss es keinem schlecht gehen.
    .asked =
        kannst du dich auch anders groß fühlen
        kannst du nicht lustig sein ohne gemein zu sein
        wobei fühlst du dich sonst gut
        man kann auch anders cool sein
    .after =
        geht das nicht anders
        mach doch was anderes
about-luke-wishes-lock = Mit Schlüssel könnte Max nicht an meine Sachen. Rein dürfte nur Rex.
    .asked =
        warum willst du einen schlüssel
        wen würdest du in dein zimmer lassen
        wie wäre dein eigenes zimmer
        nimmt max deine sachen
    .after =
        warum mit schlüssel
        wer dürfte rein
about-luke-wishes-well_done = Gesagt hat Max das noch nie. Einmal kam „nicht schlecht“, daran habe ich die ganze Woche gedacht.
    .asked =
        hat max schon mal gut gemacht gesagt
        warum soll max gut gemacht sagen
        lobt dich dein bruder mal
        ist dir wichtig was max denkt
    .after =
        noch nie
        das ist traurig
about-luke-future_job-shop = Der hieße Lukes Räder, in großen roten Buchstaben. Kindern würde ich die Reifen umsonst flicken.
    .asked =
        wie würde dein fahrradladen heißen
        was würdest du in deinem laden verkaufen
        warum willst du einen fahrradladen
        wie wäre dein laden
    .after =
        wie würde der heißen
        warum ein fahrradladen
about-luke-best_friend-house = Max würde mich vor denen Zwerg nennen. Dann wüsste es die ganze Schule.
    .asked =
        warum war noch keiner bei dir
        warum lädst du sam nicht ein
        warum dürfen keine freunde zu dir
        schämst du dich für dein zuhause
    .after =
        warum nicht
        keiner
        warum keiner
about-luke-best_friend-together = Sam und ich spielen Fußball, oder er fährt Skateboard und ich Rad. Er bringt kaputte Kekse mit.
    .asked =
        was machst du mit sam
        was spielt ihr du und sam
        warum bist du mit sam unterwegs
        ist es lustig mit sam
    .after =
        was macht ihr zusammen
        warum sam
about-luke-best_friend-haircut = Ich habe Sam mit seinen Haaren aufgezogen, bevor John kam. Seitdem trägt er die Kappe. Das habe ich schon gemerkt.
    .asked =
        hast du sam geärgert
        warst du früher gemein zu sam
        hast du über sams haare gelacht
        warum trägt sam immer eine kappe
    .after =
        warst du gemein zu ihm
        hast du ihn geärgert
about-luke-camp_out-after = Ich bin rein und habe mich zu Rex gelegt. Am Morgen habe ich gesagt, ich wollte sowieso nicht zelten.
    .asked =
        was hast du gemacht als max das zelt zumachte
        wo hast du in der nacht geschlafen
        kamst du noch ins zelt
        hast du jemandem vom zelt erzählt
    .after =
        was hast du dann gemacht
        wo hast du geschlafen
about-luke-camp_out-felt = Ich kam mir winzig vor. Ich hatte extra die Taschenlampe eingepackt. Kann sein, dass ich ein bisschen geheult habe.
    .asked =
        wie hast du dich vor dem zelt gefühlt
        hast du wegen dem zelt geweint
        warst du traurig als sie dich ausgelacht haben
        wie war es ausgesperrt zu sein
    .after =
        wie war das
        hast du geweint
        das ist gemein
about-luke-cup_final-goal = Zwei zu eins, letzte Minute, oben ins Eck. Ich habe mich umgedreht und Papa gesucht.
    .asked =
        wie ging das finale aus
        wie hast du das siegtor geschossen
        war es ein schönes tor
        wann hast du im finale getroffen
    .after =
        wie ging es aus
        wie hast du getroffen
about-luke-cup_final-dad = Papa hat „nächstes Mal“ gesagt. Die Medaille liegt bei den Socken. Ist ja nur eine Medaille.
    .asked =
        hat dein vater sich entschuldigt
        warst du traurig dass dein vater nicht kam
        was hat dein vater zum finale gesagt
        wo ist deine medaille
    .after =
        warst du traurig
        was hat er gesagt
        das ist unfair
about-luke-sick_dog-illness = Rex hatte was am Bauch und wollte vier Tage nicht fressen. Jetzt geht es ihm gut, er ist nur alt.
    .asked =
        was hatte rex
        geht es rex wieder gut
        wie lange war rex krank
        warum war dein hund krank
    .after =
        was hatte er
        geht es ihm wieder gut
about-luke-sick_dog-kind = Ja, na und. Einer musste ja. Wenn das rauskommt, halten mich alle für weich.
    .asked =
        warum soll das mit rex keiner wissen
        das war lieb wie du dich um rex gekümmert hast
        warum versteckst du dass du nett bist
        du kannst also nett sein
    .after =
        das ist lieb
        warum nicht erzählen
        wie süß
about-luke-school-subject = Sport ist das beste Fach, und Rechnen geht auch. Vorlesen ist das Schlimmste.
    .asked =
        was ist dein lieblingsfach
        welches fach hasst du
        magst du mathe
        worin bist du in der schule am besten
    .after =
        welches fach
        was ist am schlimmsten
about-luke-teacher-reading = Frau Patel zeigt mir mein Stück zum Vorlesen schon am Tag vorher. Den anderen hat sie das nie verraten.
    .asked =
        hilft dir frau patel
        ist frau patel nett zu dir
        ist deine lehrerin fair zu dir
        was ist gut an frau patel
    .after =
        ist sie nett zu dir
        hilft sie dir
about-luke-looks-spikes = Die Haare mache ich mit Gel. Das ist das von Max, also muss ich schnell sein.
    .asked =
        wie kriegst du die haare so stachelig
        benutzt du haargel
        warum hast du stachelhaare
        wie lange brauchst du für die haare
    .after =
        wie machst du das
        ist das gel

## Sam

about-sam-age-birthday = Ich habe im August Geburtstag. Da gibt es Torte aus unserer Bäckerei, und ich darf sie verzieren.
    .asked =
        wann hast du geburtstag
        wann wirst du zehn
        was für eine torte kriegst du
        warum sind die drei viertel wichtig
    .after =
        wann ist dein geburtstag
        also fast zehn
about-sam-siblings-names = Meine Schwestern heißen Lilli und Nora. Sie hören zur Sicherheit auf beides.
    .asked =
        wie heißen deine schwestern
        wie heißen die zwillinge
        wer sind deine schwestern
        sag mir die namen deiner schwestern
    .after =
        wie heißen sie
        wie sind ihre namen
about-sam-siblings-apart = Lilli hat eine winzige Narbe am Kinn. Und Nora ist die, die gerade deinen Keks hat.
    .asked =
        wie hältst du die zwillinge auseinander
        sehen deine schwestern gleich aus
        sind deine schwestern eineiig
        warum verwechselst du die zwillinge nicht
    .after =
        woran merkst du es
        sehen die gleich aus
about-sam-siblings-sticky = Meistens ist es Marmelade aus der Bäckerei. Sie nerven, aber ich mag sie schon.
    .asked =
        warum kleben deine schwestern
        nerven deine schwestern
        magst du deine schwestern
        was stellen die zwillinge an
    .after =
        warum kleben die
        nerven die
about-sam-home-best = Unsere Zimtschnecken sind das Beste. Samstags kriege ich eine, wenn sie noch warm ist.
    .asked =
        was ist das beste in eurer bäckerei
        kriegst du kuchen umsonst
        was backen deine eltern
        was ist dein lieblingskuchen
    .after =
        kriegst du was umsonst
        was backen die
about-sam-home-help = Am Wochenende falte ich die Kuchenschachteln. Papa steht um drei auf, aber dabei helfe ich nicht.
    .asked =
        hilfst du in der bäckerei
        musst du früh aufstehen
        kannst du backen
        wann steht dein papa auf
    .after =
        hilfst du mit
        so früh
about-sam-pets-which = Salz ist der weiße, und Pfeffer hat schwarze Punkte. Ich habe sie von Opa.
    .asked =
        welcher goldfisch ist welcher
        wie sehen deine goldfische aus
        warum heißen die salz und pfeffer
        woher hast du deine fische
    .after =
        welcher ist welcher
        warum die namen
about-sam-pets-tricks = Sie sollten durch einen Ring schwimmen. Pfeffer hat es einmal gemacht, aber ich glaube, er hatte sich verirrt.
    .asked =
        welche tricks hast du den fischen beigebracht
        können deine goldfische tricks
        haben die fische was gelernt
        wie trainiert man goldfische
    .after =
        welche tricks
        hat es geklappt
about-sam-hobbies-built = Ich habe ein Vogelhaus, einen Hocker und eine Seifenkiste gebaut. Der Hocker ist der, der nicht gehalten hat.
    .asked =
        was hast du aus holz gebaut
        was ist zusammengefallen
        was ist dein bestes bauwerk
        woher hast du das holz
    .after =
        was für sachen
        was hat nicht gehalten
about-sam-sport-tricks = Ich kann einen kleinen Sprung und auf den Hinterrollen drehen. Am Kickflip übe ich noch, mit Helm über der Kappe.
    .asked =
        welche skateboardtricks kannst du
        kannst du einen kickflip
        bist du gut auf dem skateboard
        trägst du einen helm
    .after =
        kannst du tricks
        bist du gut
about-sam-games-build = In Minecraft habe ich eine Achterbahn durch einen Berg gebaut. Die Fahrt dauert vier Minuten.
    .asked =
        was baust du in minecraft
        was ist dein bestes bauwerk in minecraft
        wie sieht deine minecraft welt aus
        spielst du kreativ
    .after =
        was baust du
        was hast du gebaut
about-sam-games-hiding = Sie stehen immer hinterm Vorhang, und die Füße gucken raus. Ich suche erst überall anders.
    .asked =
        wo verstecken sich deine schwestern
        was ist das versteck der zwillinge
        findest du deine schwestern sofort
        lässt du deine schwestern gewinnen
    .after =
        wo denn
        welches versteck
about-sam-good_at-noises = Ich kann eine quietschende Tür, einen tropfenden Hahn und eine Wespe. Die Wespe mache ich nicht gern.
    .asked =
        welche geräusche kannst du
        machst du mir ein geräusch vor
        was ist dein bestes geräusch
        was kannst du alles nachmachen
    .after =
        welche geräusche
        mach mal eins
about-sam-bad_at-why = Ich denke, wenn ich Nein sage, wollen die mich nicht mehr dabeihaben. Da geht „okay“ schneller.
    .asked =
        warum kannst du nicht nein sagen
        warum ist nein sagen schwer
        was passiert wenn du nein sagst
        warum sagst du immer okay
    .after =
        warum
        sag doch einfach nein
about-sam-fears-stung = Mich hat mal eine in die Lippe gestochen, die saß auf meinem Kuchen. Ich sah zwei Tage aus wie eine Ente.
    .asked =
        hat dich mal eine wespe gestochen
        warum hast du angst vor wespen
        tat der wespenstich weh
        was hat dir eine wespe getan
    .after =
        wurdest du gestochen
        warum wespen
about-sam-best_friend-mood = Wenn Luke morgens gegen das Tor tritt, ist es ein schlechter Tag. Montags ist es meistens am schlimmsten.
    .asked =
        woran merkst du wie luke drauf ist
        warum guckst du erst nach lukes laune
        wie ist luke mit schlechter laune
        hat luke oft schlechte laune
    .after =
        woran merkst du das
        und wenn sie schlecht ist
about-sam-best_friend-fun = Wenn wir allein sind, ist Luke anders. Er hat mich mal mit dem Rad durch den ganzen Park gezogen.
    .asked =
        wann ist es mit luke lustig
        was magst du an luke
        was machst du mit luke
        wie ist luke wenn ihr allein seid
    .after =
        wieso lustig
        was macht ihr zusammen
about-sam-bad_haircut-felt = Das war schlimm. Ich hatte jeden Morgen Bauchweh und habe es keinem gesagt. Hätte ich mal.
    .asked =
        wie war es als luke dich geärgert hat
        hast du damals jemandem von luke erzählt
        warst du traurig wegen dem haarschnitt
        hat dir damals jemand geholfen
    .after =
        wie war das
        hast du es jemandem gesagt
about-sam-bad_haircut-hair = Die Haare sind längst nachgewachsen. Ich fühle mich ohne Kappe nur nicht sicher.
    .asked =
        sind deine haare noch schief
        sind deine haare nachgewachsen
        was ist unter deiner kappe
        warum trägst du die kappe immer noch
    .after =
        sind sie nachgewachsen
        sind sie noch schief
about-sam-skate_ramp-handle = Mein Brett hat an der Klinke angehalten und ich nicht. Es war nur ein Kratzer am Ellbogen, und jetzt ist sie ab.
    .asked =
        bist du von der rampe gefallen
        was war mit der türklinke
        hast du dir auf der rampe wehgetan
        ist die klinke noch an der rampe
    .after =
        bist du hingefallen
        tat das weh

## Ollie

about-ollie-family-grandpa = Opa hört nicht gut und denkt, wir auch nicht. Sogar sein Niesen verscheucht die Vögel.
    .asked =
        warum ist dein opa laut
        wie ist dein opa so
        schreit dein opa
        magst du deinen opa
    .after =
        warum ist er laut
        wie ist er so
about-ollie-siblings-name = Meine Schwester heißt Grace. Unter der Woche fehlt sie mir, aber sie antwortet immer.
    .asked =
        wie heißt deine schwester
        was ist der name deiner schwester
        vermisst du deine schwester
        ist deine schwester nett
    .after =
        wie heißt sie
        vermisst du sie
about-ollie-siblings-questions = Zuletzt habe ich gefragt, ob Regenwürmer schlafen. Da musste sie ihren Professor fragen.
    .asked =
        welche fragen schickst du deiner schwester
        was fragst du deine schwester
        weiß deine schwester alle antworten
        was war deine letzte frage
    .after =
        welche fragen
        was zum beispiel
about-ollie-home-wild = Wir mähen nicht, damit die Insekten wo wohnen können. Und wegen der Insekten kommen dann Vögel und Igel.
    .asked =
        warum ist euer garten wild
        was lebt in eurem garten
        warum mäht ihr nicht
        wie sieht euer garten aus
    .after =
        warum mit absicht
        was lebt da
about-ollie-pets-looks = Pudding ist gelb wie Vanillepudding und hat Schlappohren. Beim Hinsetzen wackelt er ein bisschen.
    .asked =
        wie sieht pudding aus
        welche farbe hat dein kaninchen
        warum heißt dein kaninchen pudding
        ist dein kaninchen flauschig
    .after =
        warum pudding
        welche farbe hat es
about-ollie-pets-escape = Pudding hat gelernt, den Riegel mit der Nase aufzuschieben. Weit geht er nie, nur irgendwohin, wo es gemütlich ist.
    .asked =
        wie kommt dein kaninchen raus
        wo läuft pudding hin
        kommt pudding wieder
        warum haut dein kaninchen ab
    .after =
        wie kommt es raus
        wo läuft es hin
about-ollie-pets-eats = Pudding frisst Heu und Löwenzahn und als Belohnung Möhren. Und Sachen, die kein Futter sind, zum Beispiel Hausaufgaben.
    .asked =
        was frisst dein kaninchen
        was frisst pudding am liebsten
        fressen kaninchen möhren
        hat dein kaninchen wirklich hausaufgaben gefressen
    .after =
        was frisst es
        mag es möhren
about-ollie-pets-tadpoles = Ich habe zwölf Kaulquappen. Wenn sie Frösche sind, kommen sie zurück in ihren Teich.
    .asked =
        warum sind die kaulquappen nur zu besuch
        wie viele kaulquappen hast du
        was machst du mit den fröschen
        woher sind deine kaulquappen
    .after =
        warum nur zu besuch
        wie viele
about-ollie-animal-facts = Ein Igel hat ungefähr sechstausend Stacheln. Milch darf man ihm nicht geben, nur Wasser.
    .asked =
        erzähl was über igel
        wie viele stacheln hat ein igel
        was gibt man einem igel
        was weißt du über igel
    .after =
        erzähl mehr über die
        piksen die
about-ollie-hobbies-rarest = Das Beste war ein Hirschkäfer, so lang wie mein Finger. Den habe ich dreimal unterstrichen.
    .asked =
        was war dein seltenstes tier
        welche tiere stehen in deinem heft
        was war dein bester fund
        welche tiere hast du im garten gesehen
    .after =
        welche tiere
        was war das beste
about-ollie-sport-good = Ich bin nicht so gut im Fußball, aber ich merke, wo der Ball hinkommt. Da stelle ich mich dann hin.
    .asked =
        bist du gut im fußball
        auf welcher position spielst du
        schießt du tore
        magst du fußball wirklich
    .after =
        bist du gut
        welche position
about-ollie-books-snails = Das stimmt, die Zähne sitzen auf der Zunge. Wenn es ganz still ist, hört man eine Schnecke fressen.
    .asked =
        haben schnecken wirklich zähne
        wo hat eine schnecke ihre zähne
        können schnecken beißen
        erzähl was über schnecken
    .after =
        echt
        wusste ich nicht
        tausende
about-ollie-good_at-robin = Ich saß schon eine halbe Stunde still. Das Rotkehlchen wog gar nichts, und ich habe vergessen zu atmen.
    .asked =
        wie kam das rotkehlchen auf deinen schuh
        wie lange kannst du stillsitzen
        wie war das mit dem rotkehlchen
        wie kommen vögel nah zu dir
    .after =
        wie denn
        ein echtes
        wie cool
about-ollie-bad_at-helps = Mit nur einem ist es leichter, oder wenn Amira neben mir steht. Und bei Tieren bleibe ich nie stecken.
    .asked =
        was hilft dir beim reden
        wann fällt dir reden leichter
        bleiben deine wörter immer stecken
        mit wem kannst du gut reden
    .after =
        was hilft
        immer
about-ollie-fears-parties = Auf Feiern bleibe ich in dem Zimmer ohne Luftballons. Da ist oft auch die Katze, das passt also.
    .asked =
        was machst du auf feiern
        warum hast du angst vor luftballons
        magst du feuerwerk
        was machst du wenn es laut ist
    .after =
        und auf feiern
        warum luftballons
about-ollie-worries-fox = Nachts läuft ein Fuchs durch unseren Garten. Darum schläft Pudding drinnen, und ich gucke zweimal nach der Tür.
    .asked =
        gibt es einen fuchs in eurem garten
        ist pudding sicher vor dem fuchs
        hast du den fuchs gesehen
        wie beschützt du dein kaninchen
    .after =
        welcher fuchs
        ist es sicher
about-ollie-wishes-newts = Molche sehen aus wie kleine Eidechsen und leben im Teich. Die Männchen kriegen einen Kamm wie ein Drache.
    .asked =
        was ist ein molch
        warum willst du molche
        wie sehen molche aus
        sind molche eidechsen
    .after =
        was sind molche
        warum molche
about-ollie-best_friend-met = Im Kindergarten wollte ein Junge auf meine Schnecke treten. Amira hat sich davorgestellt, und das war es dann.
    .asked =
        wie seid ihr freunde geworden du und amira
        warum ist amira deine beste freundin
        was magst du an amira
        wie hast du amira kennengelernt
    .after =
        wie habt ihr euch kennengelernt
        warum sie
about-ollie-school_play-line = Ich war ein Baum und sollte sagen: „Da kommt der König.“ Der König kam trotzdem.
    .asked =
        was war dein satz im theaterstück
        welche rolle hattest du
        was solltest du sagen
        wer warst du im theaterstück
    .after =
        wie ging der satz
        was warst du
about-ollie-first_rabbit-shelter = Ich habe Pudding genommen, weil er ganz hinten saß und keiner ihn angeguckt hat. Er brauchte nur Zeit.
    .asked =
        warum hast du pudding ausgesucht
        warum hat sich dein kaninchen versteckt
        ist pudding noch scheu
        warum war pudding im tierheim
    .after =
        warum gerade das
        warum hat es sich versteckt

## Amira

about-amira-family-uncles = Ich habe fünf Onkel, und alle reden gleichzeitig. Da habe ich das gelernt.
    .asked =
        wie viele onkel hast du
        wie groß ist deine familie
        wie sind deine onkel
        warum müsst ihr stühle leihen
    .after =
        wie viele onkel
        wie viele kommen
about-amira-family-grandma = Oma und Opa wohnen in Jordanien, fünf Stunden mit dem Flugzeug. Wir rufen jeden Freitag an.
    .asked =
        wo wohnt deine oma
        wie oft siehst du deine großeltern
        vermisst du deine oma
        in welchem land sind deine großeltern
    .after =
        wo wohnen die
        wie weit weg
about-amira-siblings-plans = Gestern wollte Ali sich im Blumentopf zu Oma durchgraben. Davor wollte er im Hausschuh ein Ei ausbrüten.
    .asked =
        welche verrückten pläne hat ali
        was stellt dein kleiner bruder an
        was war alis letzter plan
        was war das lustigste von ali
    .after =
        was für pläne
        was zum beispiel
about-amira-siblings-love = Ali bringt mich auf die Palme, und ich habe ihn riesig lieb. Meistens beides gleichzeitig.
    .asked =
        magst du deinen kleinen bruder
        nervt ali
        streitest du mit ali
        verstehst du dich mit deinem bruder
    .after =
        nervt er
        magst du ihn
about-amira-home-lift = Es sind vierundsechzig Stufen. Beide Male ist im zweiten Stock jemand eingestiegen, aber das zählt trotzdem!
    .asked =
        wie hast du gegen den aufzug gewonnen
        wie viele stufen sind es
        ist der aufzug schnell
        wie rennt man mit dem aufzug um die wette
    .after =
        wie hast du gewonnen
        nur zweimal
about-amira-pets-reasons = Nummer eins: Ein Hund bewacht die Wohnung. Nummer zwanzig: Dann höre ich auf, Listen zu schreiben.
    .asked =
        was sind deine zwanzig gründe
        was steht auf deiner hundeliste
        was ist dein bester grund für einen hund
        warum solltest du einen hund kriegen
    .after =
        welche gründe
        sag mal einen
about-amira-pets-dog = Ich will einen Beagle, und sie soll Chefin heißen. Sie muss so laut sein wie ich.
    .asked =
        was für einen hund willst du
        wie würdest du deinen hund nennen
        welche rasse magst du
        hast du schon einen namen für den hund
    .after =
        was für einen
        wie soll er heißen
about-amira-hobbies-handstand = An der Wand kann ich ewig stehen. Ohne Wand ist es eher ein kurzer Besuch.
    .asked =
        wie lange kannst du handstand
        bist du gut im handstand
        kannst du handstand ohne wand
        kannst du auf händen laufen
    .after =
        wie lange
        kannst du einen
about-amira-games-secret = Guck nicht auf die anderen, nur auf den Stapel. Und halt die Hand tief!
    .asked =
        wie gewinnt man bei dem kartenspiel
        warum bist du bei karten so schnell
        was ist dein trick beim draufhauen
        hast du tipps fürs kartenspiel
    .after =
        wieso bist du so schnell
        was ist der trick
about-amira-sport-only_mat = Judo ist nicht zum Prügeln auf dem Schulhof. Das ist die erste Regel. Da draußen nehme ich meine Stimme.
    .asked =
        warum machst du kein judo mit luke
        könntest du luke werfen
        hast du judo schon in echt benutzt
        warum wird nur auf der matte geworfen
    .after =
        warum nur auf der matte
        könntest du ihn werfen
about-amira-sport-hurt = Wenn man richtig fällt, tut es nicht weh. Kinn an die Brust und auf die Matte klatschen, das knallt schön.
    .asked =
        tut judo weh
        wie fällt man beim judo
        ist judo gefährlich
        tut es weh geworfen zu werden
    .after =
        tut das weh
        wie fällt man
about-amira-food-vine_leaves = Das sind kleine Rollen aus Blättern, mit Reis und Zitrone drin. Sie sehen aus wie grüne Finger und schmecken super.
    .asked =
        was sind gefüllte weinblätter
        was ist in weinblättern drin
        wie schmecken weinblätter
        kann man blätter essen
    .after =
        was ist das
        was ist da drin
about-amira-languages-say = Marhaba heißt Hallo, und Schukran heißt Danke. Und Yalla heißt: Beeil dich. Das brauche ich am meisten.
    .asked =
        sag was auf arabisch
        was heißt hallo auf arabisch
        bringst du mir arabisch bei
        was heißt danke auf arabisch
    .after =
        sag mal was
        bring mir ein wort bei
about-amira-festival-eid = Das Fest heißt Eid oder Zuckerfest. Im Ramadan essen die Erwachsenen tagsüber nichts, und am Ende feiern wir alle.
    .asked =
        was ist ramadan
        wie heißt das fest
        feierst du zuckerfest
        warum gibt es nach dem ramadan ein fest
    .after =
        was ist das
        wie heißt das
about-amira-bad_at-losing = Wenn ich verliere, werde ich rot und will eine Revanche. Und dann noch eine.
    .asked =
        was machst du wenn du verlierst
        bist du eine schlechte verliererin
        wirst du sauer wenn du verlierst
        warum verlierst du nicht gern
    .after =
        was machst du dann
        wirst du sauer
about-amira-fears-swim = Im Schwimmbad schwimme ich prima. Aber im See hat mal was meinen Fuß berührt, und ich weiß bis heute nicht, was.
    .asked =
        kannst du schwimmen
        warum hast du angst vor tiefem wasser
        gehst du ins meer
        was ist im tiefen wasser passiert
    .after =
        warum
        kannst du denn schwimmen
about-amira-future_job-law = Meine erste Regel wäre, dass keiner als Letzter gewählt wird. Wie das geht, überlege ich noch.
    .asked =
        was würdest du als richterin machen
        warum willst du richterin werden
        welche regel würdest du machen
        was macht eine richterin
    .after =
        warum richterin
        was würdest du entscheiden
about-amira-best_friend-together = Ollie und ich spielen Karten oder suchen Käfer in seinem Garten. Bei den Käfern darf ich nicht reden.
    .asked =
        was machst du mit ollie
        was spielt ihr du und ollie
        warum magst du ollie
        gehst du zu ollie nach hause
    .after =
        was macht ihr zusammen
        warum er
about-amira-first_judo-girl = Sie heißt Jessi und hat jetzt den braunen Gürtel. Heute bin ich die, die sich vor den Neuen verbeugt.
    .asked =
        wer war das große mädchen beim judo
        siehst du das mädchen vom judo noch
        warum hat sich das mädchen verbeugt
        ist das große mädchen deine freundin
    .after =
        wer war sie
        siehst du sie noch
about-amira-yellow_belt-failed = Ich habe links und rechts verwechselt und falsch herum geworfen. Dann habe ich jeden Abend mit einem Kissen geübt.
    .asked =
        warum bist du erst durchgefallen
        was ging bei der judoprüfung schief
        wie hast du für den gürtel geübt
        was muss man für den gelben gürtel können
    .after =
        warum durchgefallen
        was ging schief
about-amira-yellow_belt-next = Als Nächstes kommt Orange, dann Grün, Blau, Braun und Schwarz. Ich habe ausgerechnet, dann bin ich ungefähr neunzehn.
    .asked =
        welcher gürtel kommt als nächstes
        wann kriegst du den schwarzen gürtel
        welche gürtel gibt es im judo
        wie viele gürtel gibt es
    .after =
        was kommt danach
        welcher kommt jetzt

## Ms Patel

about-ms_patel-job-like = Ich unterrichte sehr gern. Am schönsten ist es, wenn ein Kindergesicht sagt: „Ach, so geht das!“
    .asked =
        sind sie gern lehrerin
        was ist das schönste am unterrichten
        macht ihnen die arbeit spaß
        bist du gern lehrerin
    .after =
        machen sie das gern
        was ist am schönsten
about-ms_patel-job-strict = Streng bin ich, wenn es um Freundlichkeit geht, bei wackeliger Schrift nicht so sehr. Schreien muss ich fast nie.
    .asked =
        sind sie streng
        schreien sie kinder an
        werden sie mal sauer
        bist du eine nette lehrerin
    .after =
        sind sie da streng
        schreien sie
about-ms_patel-job-learn = Diese Woche habe ich gelernt, dass Schnecken Zähne haben. Ollie hat es an den Rand seines Diktats geschrieben.
    .asked =
        was haben sie diese woche gelernt
        was lernen sie von kindern
        lernen lehrer noch dazu
        was haben ihnen die kinder beigebracht
    .after =
        was zum beispiel
        was haben sie gelernt
about-ms_patel-job-favourite = Ich habe sechsundzwanzig Lieblinge. An manchen Tagen wechseln sie sich ab.
    .asked =
        wer ist ihr lieblingsschüler
        haben sie lieblinge
        wie viele kinder unterrichten sie
        welches kind mögen sie am liebsten
    .after =
        haben sie einen liebling
        wie viele kinder
about-ms_patel-job-homework = Ich gebe ungefähr zwanzig Minuten Hausaufgaben auf. Danach sollen Kinder spielen.
    .asked =
        geben sie viele hausaufgaben auf
        warum geben lehrer hausaufgaben
        wie viel geben sie auf
        korrigieren sie gern hausaufgaben
    .after =
        und hausaufgaben
        gibt es hausaufgaben
about-ms_patel-family-daughter = Meine Tochter heißt Meera. Sie geht auf eine andere Schule und ist sehr froh darüber.
    .asked =
        wie heißt ihre tochter
        geht ihre tochter auf ihre schule
        wie heißt deine tochter
        unterrichten sie ihre eigene tochter
    .after =
        wie heißt sie
        ist sie an ihrer schule
about-ms_patel-family-voice = Meine Lehrerinnenstimme ist langsam und ruhig, mit einer Augenbraue oben. Sie wirkt bei allen außer beim Kater.
    .asked =
        wie redet eine lehrerin
        wie klingt ihre lehrerinnenstimme
        wirkt ihre strenge stimme
        reden sie zu hause wie in der schule
    .after =
        wie denn
        wie klingt das
about-ms_patel-pets-name = Er heißt Professor, weil er guckt, als wüsste er alles besser. Er ist elf und hat noch nie etwas gelesen.
    .asked =
        warum heißt ihr kater professor
        wie alt ist ihr kater
        ist ihr kater schlau
        wie kam professor zu seinem namen
    .after =
        warum professor
        wie alt ist er
about-ms_patel-pets-fat = Professor frühstückt bei uns und dann noch einmal nebenan. Das haben wir erst letztes Jahr gemerkt.
    .asked =
        warum ist ihr kater dick
        was frisst ihr kater
        frisst professor viel
        wie schwer ist ihr kater
    .after =
        warum ist er dick
        was frisst er
about-ms_patel-hobbies-choir = Ich singe sehr gern, nur nicht immer denselben Ton wie die anderen. Man hat mich nach hinten gestellt.
    .asked =
        können sie gut singen
        was singen sie im chor
        warum klappt es im chor nicht
        singen sie gern
    .after =
        singen sie gut
        und der chor
about-ms_patel-hobbies-tomatoes = Ich habe zwölf Tomatenpflanzen, rote, gelbe und eine gestreifte. Im Sommer bekommt jeder, den ich treffe, eine Tüte.
    .asked =
        wie viele tomaten haben sie
        was machen sie mit den tomaten
        welche tomaten ziehen sie
        haben sie einen garten
    .after =
        wie viele
        welche sorte
about-ms_patel-food-missing = Ich glaube, es ist Zitrone. Meine Mutter lächelt nur und sagt, ich soll öfter vorbeikommen.
    .asked =
        was fehlt in der suppe
        was hat ihre mutter weggelassen
        haben sie ihre mutter nach dem rezept gefragt
        was ist in der linsensuppe
    .after =
        was hat sie weggelassen
        haben sie gefragt
about-ms_patel-books-now = Gerade lese ich der Klasse ein Buch über einen Bären vor, der bei der Post arbeitet. Mein Hals ist schon ganz rau.
    .asked =
        welches buch lesen sie der klasse vor
        was lesen sie vor
        was lesen sie am liebsten vor
        welche geschichte hört die klasse gerade
    .after =
        welches buch
        was lesen sie gerade
about-ms_patel-colour-teal = Die Farbe heißt Petrol. Für mich ist sie morgens blau und nachmittags grün.
    .asked =
        wie heißt die farbe zwischen blau und grün
        ist es blau oder grün
        meinen sie türkis
        was ist petrol
    .after =
        wie heißt die
        türkis
about-ms_patel-subject-quiet = Wenn die Hände beschäftigt sind, redet es sich leichter. Und ein Bild kann mir viel erzählen.
    .asked =
        warum reden stille kinder in kunst
        was erzählen ihnen die stillen kinder
        warum geben sie gern kunst
        wie bringen sie schüchterne kinder zum reden
    .after =
        warum ist das so
        warum in kunst
about-ms_patel-worries-tales = Mir zu sagen, dass jemandem wehgetan wird, ist nie Petzen. Das ist Hilfe holen, und darüber bin ich immer froh.
    .asked =
        ist es petzen zu ihnen zu kommen
        stört es sie wenn kinder ihnen was sagen
        ist man eine petze wenn man es der lehrerin sagt
        wären sie sauer wenn ein kind jemanden meldet
    .after =
        ist das nicht petzen
        sind sie wirklich froh
about-ms_patel-worries-how = Ein Kind kann nach der Stunde dableiben, jemanden mitbringen oder mir einen Zettel hinlegen. „Kann ich Sie sprechen?“ genügt.
    .asked =
        wie kann ein kind es ihnen sagen
        was wenn ein kind sich nicht traut
        darf man ihnen einen zettel schreiben
        was soll ein kind zur lehrerin sagen
    .after =
        wie sagt man es ihnen
        und wenn man angst hat
about-ms_patel-new_girl-teacher = Meine Lehrerin hat zugehört und dann mit den Mädchen geredet. Und sie hat mich neben Ruth gesetzt, die heute noch meine Freundin ist.
    .asked =
        was hat ihre lehrerin damals gemacht
        wie wurde es für sie besser
        durften sie dann mitmachen
        haben sie noch eine freundin gefunden
    .after =
        was hat sie gemacht
        wie wurde es besser
about-ms_patel-new_girl-silent = Ich dachte, es liegt an mir, und habe mich geschämt. Es lag nicht an mir. Das tut es nie.
    .asked =
        warum haben sie es für sich behalten
        warum haben sie es nicht früher gesagt
        hatten sie angst es zu sagen
        warum haben sie monate gewartet
    .after =
        warum so lange
        warum haben sie nichts gesagt
about-ms_patel-missed_signs-boy = Wir haben es am Ende gestoppt, und es ging ihm besser. Heute ist er erwachsen, und er hat mir einmal eine Karte geschickt.
    .asked =
        was wurde aus dem jungen
        geht es dem jungen heute gut
        hat der junge ihnen verziehen
        hat es für den jungen aufgehört
    .after =
        geht es ihm gut
        was wurde aus ihm

## Mum

about-mum-job-like = Ich liebe meine Arbeit. Ich pflege Menschen nach einer Operation, und am schönsten ist es, ihnen zum Abschied zu winken.
    .asked =
        bist du gern krankenschwester
        was machst du im krankenhaus
        um wen kümmerst du dich
        was ist das schönste an deiner arbeit
    .after =
        machst du das gern
        was machst du da
about-mum-job-nights = Bei Nachtdienst hat John bei Oma geschlafen und ich den ganzen Tag. Ich habe zu viel von ihm verpasst.
    .asked =
        warum wolltest du nicht mehr nachts arbeiten
        wer hat nachts auf john aufgepasst
        war der nachtdienst schwer
        was war schlecht an der alten stelle
    .after =
        warum nicht nachts
        war das schwer
about-mum-job-blood = Blut und Spritzen machen mir gar nichts aus. Nur Spinnen.
    .asked =
        hast du angst vor blut
        gibst du spritzen
        ist die arbeit eklig
        kippst du bei der arbeit mal um
    .after =
        und blut
        ist das nicht eklig
about-mum-family-john = John ist lieb und lustig, und ihm fällt alles auf. Am Anfang ist er still, aber das Warten lohnt sich.
    .asked =
        wie ist john so
        was liebst du an john
        bist du stolz auf john
        ist john ein lieber junge
    .after =
        wie ist er so
        bist du stolz auf ihn
about-mum-family-baby = John war ein winziges Baby mit einer roten Locke obendrauf. Am besten hat er geschlafen, wenn ein Zug vorbeifuhr.
    .asked =
        wie war john als baby
        war john ein süßes baby
        hatte john schon immer rote haare
        wie war john als er klein war
    .after =
        und als baby
        war er süß
about-mum-family-split = Tom und ich haben zu viel gestritten, als Freunde sind wir besser. Mit John hatte das nichts zu tun, wir haben ihn beide lieb.
    .asked =
        warum hast du dich von johns papa getrennt
        warum seid ihr geschieden
        kommst du wieder mit johns papa zusammen
        wie heißt johns papa
    .after =
        warum habt ihr euch getrennt
        warum
about-mum-siblings-name = Mein Bruder heißt Rob und repariert Boote. Er ist zwei Köpfe größer als ich, aber ich bleibe die große Schwester.
    .asked =
        wie heißt dein bruder
        was arbeitet dein bruder
        wie heißt johns onkel
        ist dein bruder groß
    .after =
        wie heißt er
        was macht er
about-mum-home-curtains = Bis dahin hängen Strandtücher am Fenster. Das ist ein bisschen wie Wohnen im Liegestuhl.
    .asked =
        was nehmt ihr als vorhänge
        wo sind die vorhänge
        wie viele kisten sind noch da
        wie geht das ohne vorhänge
    .after =
        keine vorhänge
        wo sind die
about-mum-origin-miss = Das Meer und meine Eltern fehlen mir sehr. Ich horche immer nach Möwen und höre Züge.
    .asked =
        vermisst du das meer
        hast du heimweh
        vermisst du deine eltern
        willst du zurückziehen
    .after =
        vermisst du es
        ist das schwer
about-mum-origin-friends = Mit einer Kollegin war ich schon Tee trinken. Zuerst Hallo sagen ist auch für Erwachsene schwer.
    .asked =
        hast du hier schon freunde
        ist es schwer für dich neu zu sein
        kennst du jemanden in der stadt
        bist du hier einsam
    .after =
        hast du freunde
        kennst du schon jemanden
about-mum-pets-puppy = Ein Hund wäre den ganzen Tag allein, das ist mein letzter guter Grund. Ich habe nicht Ja gesagt, aber auch nicht Nie.
    .asked =
        kriegt john einen hund
        warum darf john keinen hund haben
        bitte erlaub john einen hund
        was spricht gegen einen hund
    .after =
        warum nicht
        sag ja
        hol ihm einen
about-mum-hobbies-jigsaw = Mein größtes Puzzle hatte zweitausend Teile, und die Hälfte war Himmel. Wir haben einen Monat auf dem Sofa gegessen.
    .asked =
        wie groß sind deine puzzles
        was war dein größtes puzzle
        hilft john beim puzzeln
        wie lange brauchst du für ein puzzle
    .after =
        wie groß
        wie viele teile
about-mum-music-words = Ich singe einfach, was ich gerade koche. „Yellow Submarine“ handelt bei mir meistens von Kartoffeln.
    .asked =
        welche texte denkst du dir aus
        was ist dein lieblingslied
        was singst du in der küche
        mag john dein singen
    .after =
        was zum beispiel
        welche lieder
about-mum-food-raisins = Ich weiß, der arme John! Ich packe die Brotdose, bevor ich richtig wach bin. Er hebt mir die Rosinen auf.
    .asked =
        warum gibst du john rosinen
        weißt du nicht dass john rosinen hasst
        warum vergisst du das mit den rosinen
        gib john keine rosinenbrötchen mehr
    .after =
        er hasst rosinen
        armer john
about-mum-good_at-plaster = Ich stelle eine richtig knifflige Frage und ziehe, während man überlegt. „Sieben mal acht?“ klappt gut.
    .asked =
        wie ziehst du ein pflaster ab
        was ist dein pflastertrick
        warum tut es bei dir nicht weh
        zeigst du mir den trick mit dem pflaster
    .after =
        wie denn
        was ist der trick
about-mum-fears-names = Die meisten Spinnen heißen Gerhard. Bei einem Gerhard schreit es sich etwas schwerer.
    .asked =
        welche namen gibt john den spinnen
        wie heißen die spinnen
        warum gibt john den spinnen namen
        helfen die namen gegen die angst
    .after =
        welche namen
        hilft das
about-mum-worries-cross = Ich wäre John nie böse, wenn er mir etwas Trauriges erzählt. Das mit ihm zu tragen, dafür bin ich da.
    .asked =
        wärst du böse wenn john dir ein problem erzählt
        würde es dich traurig machen es zu wissen
        kann john dir alles sagen
        warum willst du es lieber wissen
    .after =
        wärst du nicht traurig
        wärst du böse
about-mum-worries-signs = Wenn John unglücklich ist, hört er auf zu pfeifen. Dann wird es sehr still in der Wohnung.
    .asked =
        woran merkst du dass john traurig ist
        merkst du wenn john sorgen hat
        woher weißt du dass etwas nicht stimmt
        was macht john wenn er unglücklich ist
    .after =
        woran merkst du das
        merkst du es
about-mum-wishes-visitors = John darf jederzeit jemanden mitbringen. Es gibt dann Pfannkuchen.
    .asked =
        darf john freunde einladen
        dürfen johns freunde zu besuch kommen
        darf bei john jemand übernachten
        warum willst du dreckige schuhe
    .after =
        warum dreckige schuhe
        dürfen freunde kommen
about-mum-red_plaits-helped = Meine Mutter ist zu meiner Lehrerin gegangen und hat mir die buntesten Bänder in die Zöpfe geflochten. Die Mütze blieb zu Hause.
    .asked =
        wie hat deine mutter dir geholfen
        was hat deine mutter dagegen gemacht
        haben die kinder aufgehört dich zu ärgern
        hast du die mütze dann abgesetzt
    .after =
        wie hat sie geholfen
        hat es aufgehört
about-mum-red_plaits-now = Heute liebe ich meine roten Haare. Und an John liebe ich sie noch mehr.
    .asked =
        magst du deine haare heute
        stören dich deine roten haare noch
        würdest du deine roten haare färben
        freust du dich dass john rote haare hat
    .after =
        magst du sie jetzt
        und heute
