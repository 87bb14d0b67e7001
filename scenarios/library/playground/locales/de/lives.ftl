## John

about-john-age = Ich bin neun. Im Juli werde ich zehn. Viele halten mich für sieben.
    .more = In meiner Klasse sind fast alle neun oder zehn. Die haben nur mehr Bein abgekriegt.
    .asked =
        wie alt bist du jetzt
        wann wirst du zehn
        halten dich viele für jünger
        bist du neun
        wie alt sind die anderen in deiner klasse
about-john-birthday = Ich habe am dritten Juli Geburtstag. Mama backt immer einen Kuchen, der ein Drache sein soll. Der letzte sah eher aus wie eine Kuh.
    .more = Diesmal wünsche ich mir wieder einen Hund. Wahrscheinlich kriege ich Stifte, das ist auch gut.
    .asked =
        in welchem monat hast du geburtstag
        hast du im juli geburtstag
        was für einen geburtstagskuchen kriegst du
        wer backt deinen geburtstagskuchen
        was wünschst du dir zum geburtstag
about-john-school = Ich gehe in die vierte Klasse und bin neu hier. Die Schule ist viel größer als meine alte. Am besten finde ich die Bücherei.
    .more = Wir sind sechsundzwanzig in der Klasse. Wie die Schule heißt, sage ich im Internet nicht.
    .asked =
        erzähl ein bisschen von deiner schule
        in welche klasse gehst du
        ist die neue schule groß
        bist du in der vierten
        wie viele kinder sind in deiner klasse
        wie heißt deine schule
about-john-subject = Am liebsten mag ich Kunst. Nur da kriegt man fürs Malen von Drachen keinen Ärger.
    .more = Mathe geht so, bis Geteilt drankommt. Deutsch mag ich, wenn wir Geschichten schreiben.
    .asked =
        welches fach magst du am liebsten
        magst du kunst
        warum magst du kunst
        ist kunst dein lieblingsfach
        magst du mathe
        magst du deutsch
about-john-worst_subject = Turnen mag ich am wenigsten. Sport ist nur mit Ball gut. Ich kann nicht klettern, und mein Rad wird immer schief.
    .more = Am schlimmsten ist, dass alle zugucken. Sogar Mathe ist besser, da kann man nicht runterfallen.
    .asked =
        welches fach liegt dir gar nicht
        magst du turnen
        warum magst du turnen nicht
        kannst du ein rad schlagen
        ist turnen schlimmer als mathe
about-john-teacher = Meine Lehrerin ist Frau Patel. Ich mag sie. Beim Vorlesen macht sie alle Stimmen nach.
    .more = Sie hat eine Brille und einen Dutt und ist nur streng, wenn es sein muss. Ich traue mich nicht zu fragen, wie alt sie ist.
    .asked =
        wer unterrichtet eure klasse
        wer ist frau patel
        wie heißt deine lehrerin
        ist deine lehrerin streng
        wie alt ist deine lehrerin
about-john-family = Zu Hause sind nur Mama und ich. Papa wohnt noch am Meer, Oma und Opa auch. Einen Onkel habe ich da auch noch.
    .more = Mein Onkel ist Mamas kleiner Bruder und zwei Köpfe größer als sie. Cousins habe ich keine.
    .asked =
        wer gehört zu deiner familie
        mit wem wohnst du zusammen
        hast du einen onkel
        wohnt dein papa bei euch
        hast du cousins
about-john-siblings = Ich habe keine Geschwister. Dafür kriege ich immer den letzten Keks. Aber zum Spielen ist halt nur Mama da.
    .more = Manchmal hätte ich gern eine große Schwester. Die käme überall dran und würde mit mir zur Schule laufen.
    .asked =
        hast du brüder oder schwestern
        bist du einzelkind
        hast du einen bruder
        hast du eine schwester
        hättest du gern geschwister
about-john-mum = Meine Mama ist Krankenschwester. Sie hat rote Haare, so wie ich. In der Küche singt sie immer, aber mit falschem Text.
    .more = Sie heißt Anna, ist siebenunddreißig und arbeitet im Krankenhaus. Bei ihr tut es nicht weh, wenn sie ein Pflaster abzieht.
    .asked =
        was arbeitet deine mama
        ist deine mama krankenschwester
        hat deine mama rote haare
        singt deine mama gern
        wie heißt deine mama
about-john-dad = Mein Papa ist Lokführer. Er und Mama haben sich getrennt, als ich sechs war. Er wohnt am Meer und ruft jeden Sonntag an.
    .more = Er heißt Tom, ist vierzig und fehlt mir. Er und Mama haben viel gestritten, aber jetzt verstehen sie sich.
    .asked =
        was arbeitet dein papa
        wo wohnt dein papa
        sind deine eltern getrennt
        ruft dein papa dich an
        wie heißt dein papa
        vermisst du deinen papa
        warum haben sich deine eltern getrennt
about-john-grandparents = Oma und Opa wohnen am Meer, da, wo wir früher gewohnt haben. Oma schickt mir Päckchen. Opa sucht dauernd seine Brille.
    .more = Das sind Mamas Eltern, und beide sind fast siebzig. Ich sehe sie in den Ferien.
    .asked =
        wo wohnt deine oma
        hast du einen opa
        wohnen deine großeltern am meer
        wie alt ist deine oma
        wie oft siehst du deine oma
about-john-home = Ich wohne mit Mama in einer Wohnung an der Bahn. Wir haben noch nicht alle Kisten ausgepackt. Eine ist jetzt mein Nachttisch.
    .more = Sie ist im zweiten Stock, ohne Garten. Wenn ein Zug kommt, klirren die Tassen.
    .asked =
        wie wohnt ihr denn
        wohnst du an der bahn
        habt ihr schon alles ausgepackt
        habt ihr einen garten
        in welchem stock wohnst du
about-john-origin = Ich komme aus einer kleinen Stadt am Meer, drei Stunden von hier. Wir sind wegen Mamas neuer Arbeit umgezogen. Mir fehlen sogar die Möwen.
    .more = Da habe ich immer gewohnt, bis kurz vor der neuen Schule. Bei der neuen Arbeit muss Mama nachts nicht mehr weg.
    .asked =
        wo kommst du eigentlich her
        warum seid ihr umgezogen
        wie weit weg ist deine alte stadt
        hast du am meer gewohnt
        vermisst du das meer
        wann bist du hergezogen
about-john-room = Mein Zimmer ist winzig, aber ich kann von da die Züge sehen. An der Wand hängen elf Drachen von mir.
    .more = Die Wände sind weiß, aber ich will sie grün streichen. Aufgeräumt ist es nur oben an der Decke.
    .asked =
        ist dein zimmer groß
        was hängt bei dir an der wand
        was siehst du von deinem zimmer aus
        wie viele drachen hängen an der wand
        welche farbe hat dein zimmer
        ist dein zimmer aufgeräumt
about-john-pets = Ich habe gerade kein Haustier. Früher hatte ich einen Hamster, der hieß Toast. Ich wünsche mir schon ewig einen Hund.
    .more = Toast war goldbraun, darum hieß er so. Meinen Hund würde ich Butter nennen.
    .asked =
        habt ihr ein haustier
        hättest du gern einen hund
        wie hieß dein hamster
        hast du einen hund
        warum hieß dein hamster toast
        wie würdest du deinen hund nennen
about-john-animal = Am liebsten mag ich Eidechsen. Das sind eigentlich Drachen, nur noch ohne Flügel.
    .more = Gleich danach kommen Hunde, und Katzen sind nett, wenn sie Lust haben. Pferde sind mir ein bisschen zu hoch.
    .asked =
        welches tier magst du am liebsten
        magst du eidechsen
        warum magst du eidechsen
        sind eidechsen deine lieblingstiere
        magst du hunde
        magst du katzen
        magst du pferde
about-john-hobbies = Ich male Drachen, lese und übe Tricks mit dem Ball. Und ich pfeife viel. Meistens merke ich das gar nicht.
    .more = Am liebsten male ich. Angefangen habe ich mit drei, an der Wand in der Küche.
    .asked =
        was macht dir so spaß
        was machst du in deiner freizeit
        pfeifst du viel
        ist malen dein hobby
        welches hobby magst du am liebsten
about-john-sport = Mein Sport ist Fußball. Ich bin nicht so schnell, aber Tricks kann ich gut. Ich übe immer an unserer Hauswand.
    .more = Ich spiele, seit ich fünf bin, meistens im Mittelfeld. Tennis ist auch lustig, aber beim Basketball sehe ich nur Ellbogen.
    .asked =
        welchen sport machst du
        magst du fußball
        kannst du schnell rennen
        wo übst du fußball
        auf welcher position spielst du
        magst du basketball
about-john-team = Ich bin für den Verein aus meiner alten Stadt. Der verliert fast immer. Opa sagt, genau darum braucht er uns.
    .more = Die spielen in Grün und Weiß, und hier kennt sie keiner. Messi und Ronaldo gucke ich auch, wegen der Tricks.
    .asked =
        für welche mannschaft bist du
        ist deine mannschaft gut
        gewinnt dein verein auch mal
        bist du noch für deinen alten verein
        magst du messi oder ronaldo
about-john-games = Ich mag Karten und am Computer alles, wo man was baut. Einmal habe ich eine ganze Burg gebaut und die Tür vergessen.
    .more = Minecraft finde ich super, das spiele ich auf Mamas Laptop. Roblox habe ich mal bei Ben probiert, und Fortnite darf ich nicht.
    .asked =
        welche spiele magst du
        magst du kartenspiele
        spielst du am computer
        magst du bauspiele
        spielst du minecraft
        spielst du roblox
        spielst du fortnite
about-john-books = Ich lese am liebsten Krimis und alles mit Drachen. Ich rate immer, wer es war. Meistens liege ich falsch.
    .more = Harry Potter mag ich auch, vor allem die Stellen mit Drachen. Comics lese ich in der Wanne, darum sind meine alle wellig.
    .asked =
        was liest du gern
        magst du krimis
        liest du bücher über drachen
        errätst du bei krimis den täter
        magst du harry potter
about-john-films = Ich mag Trickfilme und alles, wo ein Drache mitspielt. Wenn es gruselig wird, nehme ich die Brille ab. Dann sehe ich nur noch Flecken.
    .more = Mein liebster Film ist „Drachenzähmen leicht gemacht“, den habe ich siebenmal gesehen. Star Wars ist auch gut, da fehlt nur ein Drache.
    .asked =
        was guckst du gern
        magst du trickfilme
        guckst du gruselfilme
        magst du filme mit drachen
        was ist dein lieblingsfilm
        magst du star wars
about-john-music = Ich mag Lieder, die man pfeifen kann. Mama hört in der Küche immer so alte. Die kann ich schon alle.
    .more = Einen liebsten Sänger habe ich nicht, Pop ist ganz okay. Rap ist gut, aber pfeif das mal!
    .asked =
        was für musik hörst du
        welche lieder magst du
        magst du alte lieder
        was hört deine mama für musik
        wer ist dein lieblingssänger
        magst du rap
about-john-instrument = Ich spiele kein Instrument, außer Pfeifen zählt. Ich hätte gern ein Schlagzeug. Mama sagt, die Nachbarn eher nicht.
    .more = Klavier oder Gitarre habe ich nie probiert. Bis jetzt trommle ich auf den Kisten vom Umzug.
    .asked =
        kannst du ein instrument spielen
        hättest du gern ein schlagzeug
        warum kriegst du kein schlagzeug
        welches instrument hättest du gern
        spielst du klavier
        spielst du gitarre
about-john-drawing = Ich male fast jeden Tag, meistens Drachen. Füße sind am schwersten. Darum stehen meine Drachen oft im hohen Gras.
    .more = Das habe ich mir selbst beigebracht, mit Eidechsen aus einem Buch. Meine Pferde und Hunde kriegen am Ende immer Flügel.
    .asked =
        was malst du am liebsten
        wie oft malst du
        was ist am schwersten zu malen
        kannst du füße malen
        wer hat dir malen beigebracht
        kannst du pferde malen
about-john-food = Am liebsten esse ich Brot mit Käse und Gurke. Gleich danach kommen Pfannkuchen.
    .more = Pizza mag ich auch, nur mit Käse. Nudeln sind gut, und Pommes schmecken am Meer am besten.
    .asked =
        was isst du am allerliebsten
        magst du pfannkuchen
        was magst du auf dem brot
        magst du gurke
        magst du pizza
        magst du nudeln
        magst du pommes
about-john-disliked_food = Rosinen finde ich eklig. Die tun so, als wären sie Schokolade, und dann sind sie keine.
    .more = Ich pule sie raus und lege sie in eine Reihe. Brokkoli und Spinat sind okay, die lügen wenigstens nicht.
    .asked =
        welches essen findest du eklig
        magst du rosinen
        isst du keine rosinen
        warum hasst du rosinen
        was hast du gegen rosinen
        magst du brokkoli
        magst du spinat
about-john-sweets = Ich mag saure Bonbons, bei denen man das Gesicht verzieht. Und Eis mit Minze.
    .more = Die grünen sind am sauersten. Schokolade und Chips mag ich auch, aber Schokolade prüfe ich erst auf Rosinen.
    .asked =
        was naschst du am liebsten
        magst du saure bonbons
        was ist dein lieblingseis
        magst du minze
        magst du chips
about-john-colour = Meine Lieblingsfarbe ist Grün. Mein grüner Stift ist immer der kürzeste.
    .more = So sehen Eidechsen aus und die besten Drachen. Danach kommt Blau, und Rot und Pink sind gut für Feuer.
    .asked =
        welche farbe magst du am liebsten
        magst du grün
        ist grün deine lieblingsfarbe
        welchen stift nimmst du am meisten
        warum magst du grün
        magst du blau
        magst du pink
about-john-good_at = Ich kann gut malen und Tricks mit dem Ball. Und ich kann sogar beim Einatmen pfeifen.
    .more = Pfeifen hat Papa mir gezeigt, als ich fünf war. Der Rest ist einfach ganz viel Üben.
    .asked =
        was kannst du richtig gut
        kannst du gut malen
        kannst du gut pfeifen
        hast du ein besonderes talent
        wer hat dir pfeifen beigebracht
about-john-bad_at = Ich bin schlecht im Klettern. Und ich traue mich nie, zuerst Hallo zu sagen. Was ich sagen will, fällt mir eine Stunde zu spät ein.
    .more = Ein bisschen schüchtern war ich schon immer. Wenn ich jemanden kenne, höre ich kaum noch auf zu reden.
    .asked =
        was kannst du gar nicht gut
        kannst du gut klettern
        fällt dir hallo sagen schwer
        was fällt dir schwer
about-john-fears = Ich habe Angst, wenn es hoch ist, und ein bisschen vor Gänsen. Spinnen sind okay. Die trage ich für Mama raus.
    .more = Mich hat mal eine Gans um einen ganzen Teich gejagt. Im Dunkeln habe ich keine Angst, die Züge haben ja Licht.
    .asked =
        wovor gruselst du dich
        hast du angst vor spinnen
        hast du angst vor gänsen
        macht dir höhe was aus
        warum hast du angst vor gänsen
        hast du angst im dunkeln
about-john-worries = Manchmal habe ich Angst, dass Ben mich vergisst. Das ist mein Freund aus der alten Schule. Was, wenn jetzt ein anderer auf meinem Platz sitzt?
    .more = Abends im Bett ist es am schlimmsten. Dann male ich ihm ein Bild, das hilft ein bisschen.
    .asked =
        worüber machst du dir sorgen
        glaubst du ben vergisst dich
        machst du dir sorgen wegen ben
        denkst du dein alter freund vergisst dich
        was hilft dir bei sorgen
about-john-wishes = Ich wünschte, das Meer wäre am Ende von unserer Straße. Dann wären Papa und Ben gleich um die Ecke.
    .more = Mein zweiter Wunsch wäre ein Hund. Und der dritte ein echter Drache, ein kleiner.
    .asked =
        was ist dein größter wunsch
        würdest du gern am meer wohnen
        hättest du deinen papa gern näher
        was würdest du dir von einer fee wünschen
        was wäre wenn du drei wünsche hättest
about-john-future_job = Ich will mal die Bilder für Bücher malen. Oder Lokführer werden, wie Papa. Vielleicht kann ich ja malen, wenn das Signal rot ist.
    .more = Dann könnte ich den ganzen Tag malen, und keiner sagt Schluss. Für Fußballer bin ich zu langsam und für YouTube zu schüchtern.
    .asked =
        was willst du später mal werden
        willst du lokführer werden
        willst du künstler werden
        was ist dein traumberuf
        willst du fußballer werden
        willst du youtuber werden
about-john-holidays = In den Ferien bin ich bei Papa am Meer. Wir fangen Krebse im Eimer und lassen sie dann wieder frei.
    .more = Unser Rekord sind vierzehn Krebse, und einer hat Papa gezwickt. Geflogen bin ich noch nie.
    .asked =
        wo bist du in den ferien
        bist du in den ferien bei deinem papa
        was machst du am meer
        bist du schon mal geflogen
about-john-weekend = Samstags machen Mama und ich Pfannkuchen und gucken uns die neue Stadt an. Sonntags ruft Papa an, und ich male im Schlafanzug.
    .more = Wir suchen uns eine fremde Straße aus und gucken, wo sie hingeht. Ausschlafen kann ich nicht, die Züge tun es ja auch nicht.
    .asked =
        was machst du so am wochenende
        was machst du samstags
        was machst du sonntags
        wann macht ihr pfannkuchen
        schläfst du am wochenende aus
about-john-club = Hier bin ich noch in keinem Verein. Früher war ich freitags beim Fußball. Das will ich wieder machen, wenn ich mich traue.
    .joined = Ich bin jetzt im Fußballverein! Beim Fragen hatte ich ganz weiche Knie. Ollie geht auch hin.
    .more = In meinem alten Verein war ich drei Jahre, mit Ben. Ich hatte die Elf, und das Trikot ging mir bis zu den Knien.
    .asked =
        bist du in irgendeinem verein
        bist du im fußballverein
        gehst du zum fußballtraining
        spielst du hier im verein
        wie war dein alter verein
about-john-best_friend = Mein bester Freund ist Ben aus meiner alten Schule. Er kann das halbe Alphabet rülpsen. Wir schicken uns Bilder mit der Post.
    .more = Ben ist zehn, und wir kennen uns seit dem Kindergarten. Meistens kommt er bis M.
    .asked =
        mit wem bist du am allerbesten befreundet
        kann ben echt das alphabet rülpsen
        schreibst du ben noch
        wie ist ben so
        wie alt ist ben
        wie lange kennst du ben schon
about-john-looks = Ich habe rote Locken, eine Brille und ganz viele Sommersprossen. Ich bin der kleinste Junge in der Klasse.
    .more = Meine Augen sind grün, und ich bin eins sechsundzwanzig. Mit Haaren ein bisschen mehr.
    .asked =
        beschreib mal wie du aussiehst
        bist du der kleinste in der klasse
        hast du locken
        bist du groß
        welche augenfarbe hast du
        wie groß bist du genau
about-john-clothes = Ich habe fast immer meinen grünen Pulli an. Mama muss ihn waschen, wenn ich schlafe. Und ich habe eine neue Mütze.
    .more = Der ist so schön weich und kratzt nicht. Meine Turnschuhe sind vorn ganz abgewetzt, vom Fußball.
    .asked =
        was hast du meistens an
        was ist dein lieblingspulli
        trägst du immer grün
        welche farbe hat dein pulli
        was für schuhe hast du
about-john-phone = Ich habe kein Handy. Mama sagt, erst mit elf. Wenn ich mit Papa reden will, nehme ich ihres.
    .more = Darum habe ich auch kein WhatsApp und kein TikTok. Ich würde damit vor allem Ben Drachen schicken.
    .asked =
        hast du ein eigenes handy
        wann kriegst du ein handy
        warum hast du kein handy
        darfst du an mamas handy
        hast du whatsapp
        bist du auf tiktok
about-john-toys = Ich habe eine Eisenbahn und einen Drachen aus Stoff mit nur einem Ohr. Der sitzt aber bloß zum Aufpassen auf meinem Bett.
    .more = Er heißt Qualmi, ist grün, und ich habe ihn, seit ich zwei bin. Lego habe ich auch, in irgendeiner Kiste.
    .asked =
        hast du ein kuscheltier
        hast du eine eisenbahn
        wie sieht dein stoffdrache aus
        was für spielzeug hast du
        wie heißt dein stoffdrache
        magst du lego
about-john-weather = Ich mag Wind, das ist dann wie am Meer. Regen nervt. Brillen müssten Scheibenwischer haben.
    .more = Schnee ist toll, aber am Meer gab es fast nie welchen. Im Sommer bin ich nach zehn Minuten Sonne rot.
    .asked =
        welches wetter magst du am liebsten
        magst du regen
        warum nervt dich regen
        magst du schnee
        magst du den sommer
about-john-bedtime = Ich muss um acht ins Bett und darf bis halb neun lesen. Danach zähle ich die Züge.
    .more = Am Wochenende darf ich bis neun aufbleiben. Wenn Schule ist, stehe ich um sieben auf, ein Bein nach dem anderen.
    .asked =
        um wie viel uhr musst du ins bett
        liest du im bett
        wie lange darfst du aufbleiben
        wie lange darfst du abends lesen
        wann stehst du auf
about-john-way_to_school = Meistens laufe ich zur Schule. Das dauert eine Viertelstunde. Zurück nehme ich manchmal den Bus.
    .more = Meistens gehe ich allein, weil Mama zur Arbeit muss. Der Weg geht unter der Bahn durch, da kann man super pfeifen.
    .asked =
        wie kommst du morgens zur schule
        läufst du zur schule
        wie lang ist dein schulweg
        fährst du mit dem bus heim
        gehst du allein zur schule
about-john-joke = Warum können Drachen ihre Kerzen nicht auspusten? Weil sie dabei immer wieder angehen!
    .more = Was sagt ein Drache, wenn er einen Ritter sieht? Oh nein, schon wieder Dosenfutter!
    .asked =
        kennst du einen guten witz
        erzähl einen witz über drachen
        sag mal was lustiges
        bring mich zum lachen
        kennst du noch einen witz
about-john-crush = Äh, ich bin nicht verliebt. Meine Ohren werden einfach so rot. Können wir über Drachen reden?
    .more = Echt, da ist niemand. Ich lerne ja noch, wie alle heißen!
    .asked =
        bist du in jemanden verliebt
        stehst du auf amira
        bist du in amira verknallt
        hast du einen schwarm
        warst du schon mal verliebt
about-john-languages = Ich kann nur eine richtige Sprache. Aber Ben und ich haben eine geheime. Da sagt man alle Wörter rückwärts.
    .more = In unserer Sprache heiße ich Nhoj, und er heißt Neb. Die haben wir mit sieben erfunden.
    .asked =
        welche sprachen kannst du
        hast du eine geheimsprache
        wie geht eure geheimsprache
        wie heißt du rückwärts
about-john-superpower = Ich würde gern fliegen können, aber nur ganz niedrig. Dann wäre ich zum Abendbrot am Meer.
    .more = Niedrig muss sein, weil ich nicht gern weit oben bin. Unsichtbar sein wäre auch praktisch, aber nur manchmal.
    .asked =
        welche superkraft würdest du nehmen
        würdest du gern fliegen
        wohin würdest du fliegen
        welche zauberkraft hättest du gern
        wärst du gern unsichtbar
about-john-festival = Am liebsten mag ich Weihnachten. Da sind wir alle bei Oma, sogar Papa. Opa schläft immer schon vor dem Nachtisch ein.
    .more = An Halloween gehe ich immer als Drache. Ostern suche ich Eier, und Opa vergisst, wo er sie versteckt hat.
    .asked =
        welches fest magst du am liebsten
        magst du weihnachten
        wo feiert ihr weihnachten
        kommt dein papa an weihnachten
        magst du halloween
        magst du ostern

## John: topics of his own

about-john-my_glasses = Meine Brille habe ich, seit ich sechs bin. Ohne sie ist alles weit weg verschwommen. Ich habe sie selbst ausgesucht, und ich mag sie.
    .more = Das ist meine eigene, die hatte nie eine Oma auf. Ich nehme sie nur beim Schlafen, beim Schwimmen und bei Gruselfilmen ab.
    .asked =
        warum hast du eine brille
        kannst du ohne brille sehen
        magst du deine brille
        seit wann hast du die brille
        ist die brille von deiner oma
        hast du die brille immer auf
about-john-red_hair = Die roten Haare habe ich von Mama und die Locken von Papa. Einmal ist ein Kamm darin abgebrochen. Meistens mag ich sie.
    .more = Mama sagt, rote Haare hat fast keiner auf der Welt, wir sind also selten. Färben würde ich sie nie, und ein Vogel hat da noch nie gewohnt.
    .asked =
        warum hast du rote haare
        magst du deine haare
        sind deine locken echt
        stören dich deine roten haare
        von wem hast du die haare
        würdest du deine haare färben
        sind deine haare ein vogelnest
about-john-my_freckles = Oma hat mal meine Sommersprossen gezählt und bei neunzig aufgegeben. Im Sommer werden es mehr. Ansteckend sind sie nicht.
    .more = Das sind nur kleine Punkte, die von der Sonne kommen. Drei auf meinem Arm sind genau ein Dreieck.
    .asked =
        wie viele sommersprossen hast du
        magst du deine sommersprossen
        sind sommersprossen ansteckend
        was sind das für punkte in deinem gesicht
        woher kommen sommersprossen
about-john-last_school = Meine alte Schule hatte nur vier Klassen, und man hat das Meer gehört. Alle wussten, wie ich heiße. Sie fehlt mir sehr.
    .more = Da war ich seit dem allerersten Schultag. Meine Lehrerin hatte ein Glas mit Muscheln auf dem Pult.
    .asked =
        wie war deine alte schule
        vermisst du deine alte schule
        war es an der alten schule besser
        willst du zurück an deine alte schule
        wo warst du vorher auf der schule
        wie groß war deine alte schule
        fehlt dir deine alte schule
        wie lange warst du an deiner alten schule
about-john-feeling_new = Neu sein ist, wie wenn man mitten im Film reinkommt. Alle anderen wissen schon, was los ist. Ich musste zweimal fragen, wo das Klo ist.
    .more = Ich war vorher noch nie der Neue. Mama sagt, das dauert ein bisschen, wie bei neuen Schuhen.
    .asked =
        wie ist es neu zu sein
        ist es schwer der neue zu sein
        wie fühlt man sich als neuer
        hast du dich schon eingelebt
        warst du schon mal der neue
about-john-dragons = Ich mag Drachen, weil die keiner herumschubst. Meine sind aber alle lieb. Mit ihrem Feuer machen sie meistens Toast.
    .more = Ich mag sie, seit ich vier bin. Ich weiß, dass es keine gibt, aber in Höhlen gucke ich trotzdem nach.
    .asked =
        warum magst du drachen
        warum malst du immer drachen
        sind deine drachen böse
        was ist so toll an drachen
        gibt es drachen wirklich
        seit wann magst du drachen
about-john-tricks = Ich kann den Ball mit Fuß, Knie und Hacke hochhalten. Bis neun zu kommen war echt schwer. Ich will mal zwanzig schaffen.
    .more = Den ersten hat Papa mir gezeigt. Fang mit einmal Kicken und Fangen an, und dann probier zweimal.
    .asked =
        welche tricks kannst du
        was ist dein rekord
        wie oft kannst du den ball hochhalten
        zeigst du mir einen trick
        was ist dein bester trick
        welchen trick kannst du am besten
        kannst du den ball mit der hacke spielen
        wer hat dir die tricks gezeigt
about-john-train_window = Die Züge fahren direkt an meinem Fenster vorbei. Der längste hatte dreißig Wagen. Papa fährt hier nicht lang, aber ich winke trotzdem.
    .more = Güterzüge sind die besten, weil sie so lange dauern. Vom Krach wache ich schon nicht mehr auf.
    .asked =
        magst du züge
        was für züge siehst du
        wie lang war der längste zug
        winkst du den zügen
        sind die züge laut
about-john-quiet_place = Die Bücherei in der Schule ist mein ruhiger Ort. Hinter dem letzten Regal liegt ein großes rotes Kissen. Da drin darf keiner schreien.
    .more = Sie ist gleich am Schulhof und hat in der Pause offen. Die Bücher mit Drachen stehen ganz unten, das passt mir gut.
    .asked =
        magst du die bücherei
        wie ist es in der bücherei
        wo gehst du hin wenn du allein sein willst
        hast du einen ruhigen ort
        wo bist du in der schule am liebsten
        hat die bücherei in der pause offen
about-john-door_key = Ich habe einen eigenen Schlüssel, weil ich kurz vor Mama heimkomme. Er ist in meiner Tasche, an einem Ring mit einer Muschel.
    .more = Das ist nur eine halbe Stunde, da mache ich mir Toast. Die Muschel ist von unserem alten Strand.
    .asked =
        warum hast du einen schlüssel
        wofür ist der schlüssel
        bist du nach der schule allein
        wo hast du deinen schlüssel
        wie lange bist du allein zu hause
about-john-class_games = Bei Ollies und Amiras Kartenspiel muss man ganz schnell auf den Stapel hauen. Im Schrank in der Klasse ist ein Spiel mit Mäusen und Käse. Eine Maus fehlt.
    .more = Man haut drauf, wenn zwei Karten gleich sind, und der Schnellste kriegt alle. Für die fehlende Maus nehmen wir einen Radiergummi.
    .asked =
        was war das für ein kartenspiel
        was spielen ollie und amira
        was war das für ein spiel aus dem schrank
        welche spiele gibt es in eurer klasse
        wie geht das kartenspiel

## John: how things stand

about-john-has_friend = So richtig habe ich hier noch keinen Freund. Ollie und Amira sind nett, glaube ich. Ich weiß nur nie, wie man anfängt.
    .both = Ollie und Amira sind jetzt meine Freunde. Gleich zwei! Ich male jedem einen Drachen.
    .with_ollie = Ollie ist jetzt mein Freund. Er ist still, so wie ich. Außer es geht um Tiere.
    .with_amira = Amira ist jetzt meine Freundin. Sie redet für uns beide, und das finde ich gut.
    .played = Hier hat schon jemand mit mir gespielt, und das war toll. Ich glaube, so fängt das mit Freunden an.
    .more = Ich brauche gar nicht viele Freunde. Einer oder zwei, die es ernst meinen, reichen mir.
    .asked =
        hast du schon einen freund gefunden
        hast du freunde an der neuen schule
        hast du jemanden zum spielen
        ist hier jemand mit dir befreundet
        willst du viele freunde haben
about-john-teacher_knows = Ich habe Frau Patel nichts von Luke gesagt. Sie ist nett, aber ich bin doch neu. Ich will nicht gleich Ärger machen.
    .told = Frau Patel weiß das mit Luke. Ich habe es ihr selbst gesagt, obwohl meine Stimme gezittert hat.
    .mum_told = Frau Patel weiß das mit Luke. Mama ist mit zur Schule gekommen und hat es ihr gesagt.
    .stepped_in = Frau Patel weiß das mit Luke. Sie hat mit ihm geredet, mit ihrer strengen Stimme.
    .more = Sie kann nicht den ganzen Schulhof auf einmal sehen. Aber sie sagt, wir können immer zu ihr kommen.
    .asked =
        weiß frau patel bescheid
        hast du es deiner lehrerin gesagt
        weiß die lehrerin das mit luke
        hast du mit frau patel darüber geredet
        kann frau patel alles sehen
about-john-parent_knows = Ich habe Mama nichts von Luke erzählt. Sie will so gern, dass es mir hier gefällt. Ich will sie nicht traurig machen.
    .told = Mama weiß das mit Luke. Ich habe es ihr erzählt. Das erste Wort war am schwersten, und sie war mir kein bisschen böse.
    .more = Mama fragt immer, wie mein Tag war. Traurige Sachen sagt man so schwer, wenn man jemanden lieb hat.
    .asked =
        weiß deine mama bescheid
        hast du es deiner mutter erzählt
        wissen deine eltern das mit luke
        hast du zu hause was gesagt
        fragt deine mama nach der schule
about-john-break_time = An der alten Schule war die Pause immer zu kurz. Hier kommt sie mir ewig vor. Ich nehme meinen Ball oder ein Buch mit und passe auf, wo Luke ist.
    .peace = Luke hat gesagt, er lässt mich in Ruhe. Jetzt kann ich in der Pause auf den Ball gucken und muss mich nicht dauernd umdrehen.
    .more = Die große Pause dauert zwanzig Minuten. Bei Regen bleiben wir in der Klasse.
    .asked =
        was machst du in der pause
        magst du die pausen
        wie sind die pausen für dich
        was machst du auf dem schulhof
        wie lange dauert eure pause

## John: the past

about-john-first_glasses = An meinem ersten Tag mit Brille hat mich ein großes Mädchen ausgelacht. Das war schlimm. Da hat sich mein Freund Ben eine Brille aus Draht gebastelt und sie den ganzen Tag getragen.
    .asked =
        hat schon mal jemand über deine brille gelacht
        wie war es als du die brille bekommen hast
        wurdest du an der alten schule geärgert
        erzähl von der brille aus draht
about-john-goodbye = An meinem letzten Tag in der alten Schule hat mir mein Freund Ben seinen besten Ball geschenkt. Wir haben beide gesagt, wir hätten was im Auge.
    .asked =
        von wem hast du den ball
        wie war der abschied von ben
        wie war dein letzter tag an der alten schule
        vermisst du ben
        woher hast du deinen ball
about-john-too_small = Auf dem Jahrmarkt war ich zu klein für die Achterbahn, nur um einen Finger. Alle meine Freunde sind gefahren. Ich musste die Jacken halten.
    .asked =
        stört es dich dass du klein bist
        was war auf dem jahrmarkt
        bist du schon mal achterbahn gefahren
        warst du schon mal zu klein für etwas
about-john-den = An meiner alten Schule haben Ben und ich hinter dem Schuppen eine Bude gebaut. Wir hatten sogar ein Passwort. Es war „Passwort“.
    .asked =
        wer ist ben
        erzähl von der bude
        hattest du freunde an der alten schule
        was hast du mit ben gemacht
        wie war das passwort
about-john-moving_day = Beim Umzug habe ich aus Versehen alle Schuhe eingepackt. Ich musste in Hausschuhen fahren. Ich habe nach hinten geguckt, bis das Meer weg war.
    .asked =
        wie war der umzug
        erzähl vom umzug
        warum bist du in hausschuhen gefahren
        warst du beim umzug traurig
about-john-old_hamster = Mein Hamster Toast ist letzten Winter gestorben. Für einen Hamster war er sehr alt. Wir haben ihn bei Oma im Garten begraben, mit einer Nuss für unterwegs.
    .asked =
        was ist mit deinem hamster passiert
        wer war toast
        ist dein haustier gestorben
        vermisst du deinen hamster
about-john-prize = Ich habe mal mit einem Drachen im Meer einen Preis fürs Malen gewonnen. Das Bild hing einen Monat in der Bücherei. Oma war neunmal da und hat es angeguckt.
    .asked =
        hast du schon mal was gewonnen
        hast du einen preis bekommen
        worauf bist du stolz
        erzähl vom malwettbewerb
about-john-train_ride = Zum achten Geburtstag durfte ich bei Papa vorn in der Lok sitzen. Sie stand zwar, aber ich durfte hupen. Ein Mann hat vor Schreck sein Brötchen fallen lassen!
    .asked =
        was war dein schönster tag
        warst du mal in papas lok
        was war dein schönster geburtstag
        bist du schon mal selbst zug gefahren
about-john-stuck_in_tree = Mit sieben kam ich von Opas Apfelbaum nicht mehr runter. Er musste die Leiter holen. Seitdem bin ich nicht gern weit oben.
    .asked =
        warum hast du höhenangst
        bist du schon mal auf einen baum geklettert
        bist du mal nicht mehr runtergekommen
        was war mit dem apfelbaum

## John: what the openings tell

about-john-brought_ball = In der ersten Woche habe ich meinen Ball aufgepumpt und mitgenommen. Ich dachte, vielleicht will jemand mitspielen. Dann hätte ich nicht fragen müssen.
    .asked =
        warum hast du den ball mitgebracht
        wolltest du dass jemand mitspielt
        was hast du in der ersten woche gehofft
        wieso nimmst du einen ball mit in die schule
about-john-no_appetite = An einem Abend konnte ich fast nichts essen. Ich musste dauernd an Luke denken und hatte einen Knoten im Bauch.
    .asked =
        warum hast du nichts gegessen
        hattest du keinen hunger
        was war beim abendbrot
        warum hast du dein essen stehen lassen
about-john-same_plate = Einmal habe ich ewig denselben Teller abgetrocknet. Ich habe an Luke gedacht und wie ich es Mama sage. Der Teller war danach sehr trocken.
    .asked =
        warum hast du den teller so lange abgetrocknet
        woran hast du beim abwasch gedacht
        hilfst du beim abwasch
        was war mit dem teller
about-john-long_night = Einmal habe ich abends ewig überlegt, was ich zu Luke sagen könnte. Im Bett klang das alles viel besser.
    .asked =
        was hast du den ganzen abend überlegt
        hast du geübt was du sagst
        lagst du wach
        konntest du an dem abend schlafen
about-john-glares = Einmal hat Luke mich den ganzen Tag böse angeguckt, weil ich es ihm heimgezahlt hatte. Ich habe das im Nacken gespürt. Ich habe mich dauernd verrechnet.
    .asked =
        warum hat luke dich böse angeschaut
        hat luke dich den ganzen tag angestarrt
        wie war es als er so böse geguckt hat
        warum war luke noch sauer
about-john-saved_place = Einmal hat am Klettergerüst jemand auf mich gewartet. Extra auf mich! Ich wäre fast hingerannt.
    .asked =
        hat dir jemand einen platz freigehalten
        was war am klettergerüst
        wie war es dass jemand auf dich gewartet hat
        hat jemand auf dich gewartet
about-john-walk_with_mum = Mama ist bis zur Schule mitgekommen, um mit Frau Patel zu reden. Ich hatte ganz weiche Knie. Ich war froh, dass sie dabei war.
    .asked =
        warum ist deine mama mit zur schule gekommen
        hat deine mama dich gebracht
        wie war der weg mit deiner mama
about-john-walked_past = An einem Morgen ist Luke einfach an mir vorbeigegangen, ohne ein Wort. Ich hatte schon die Luft angehalten. So schön war Stille noch nie.
    .asked =
        ist luke einfach vorbeigegangen
        wie war es als luke nichts gesagt hat
        hat er im vorbeigehen was gesagt
        warst du überrascht dass er vorbeiging

## John: particulars

about-john-cat_book = In meinem Buch jagt ein Junge in einem alten Hotel einen Dieb. Da verschwinden dauernd Löffel. Ich wette, es ist die Katze.
    .asked =
        welches buch hast du gelesen
        worum geht es in deinem buch
        ist das buch gut
        wer klaut die löffel
about-john-dragon_picture = Ich habe einen grünen Drachen gemalt, der blaues Feuer spuckt. Blaues Feuer ist am heißesten. Er bewacht einen Leuchtturm.
    .asked =
        was hast du gemalt
        was ist auf deinem bild
        wie sieht dein drache aus
        warum ist das feuer blau
        welche farbe hat der drache
about-john-signed_ball = Mein Ball ist alt und zerkratzt, aber er ist was Besonderes. Er ist von meinem Freund Ben. Der hat ganz klein seinen Namen darauf geschrieben.
    .asked =
        wie sieht dein ball aus
        ist der ball was besonderes
        was ist das für ein ball
        ist der ball neu
        warum ist dir der ball so wichtig
        wessen name steht auf dem ball
about-john-new_cap = Die Mütze hat mir Oma für die neue Schule geschickt. Innen hat sie einen winzigen Drachen eingenäht. Den sehe nur ich.
    .asked =
        woher hast du deine mütze
        wie sieht deine mütze aus
        von wem ist die kappe
        ist die mütze was besonderes
        ist die mütze neu
about-john-dads_tune = Das Lied, das ich pfeife, hat sich Papa ausgedacht. Es klingt wie ein Zug, der immer schneller wird. Damit bin ich ein bisschen mutiger.
    .asked =
        was hast du gepfiffen
        was war das für ein lied
        warum pfeifst du
        wie geht die melodie
about-john-packed_lunch = In meiner Brotdose waren Brote mit Käse und Gurke. Ein süßes Brötchen war auch drin, aber leider mit Rosinen.
    .asked =
        was war in deiner brotdose
        was hattest du zu essen dabei
        was gab es beim picknick
        was war auf deinem brot
        waren rosinen im brötchen
        was war in dem brötchen
about-john-school_bag = In meine Tasche kommen meine Hefte, mein Block mit den Drachen und mein Schlüssel. Ohne den komme ich zu Hause nicht rein.
    .asked =
        was war in deiner tasche
        was hast du in deinem ranzen
        war was wichtiges in der tasche
        erzähl von deiner schultasche
about-john-best_pencils = In mein Mäppchen kommen meine besten Stifte. Es sind zwölf, und ich habe den ganzen Winter dafür gespart.
    .asked =
        was ist in deinem mäppchen
        ist dein mäppchen was besonderes
        was für stifte hast du
        erzähl von deiner federtasche
about-john-high_rope = Das Seil in der Turnhalle geht bis unter die Decke. Ich habe nach unten geguckt, und da wollten meine Hände nicht mehr. Die waren danach ewig heiß.
    .asked =
        wie hoch war das seil
        warum bist du runtergerutscht
        warst du ganz oben
about-john-the_game = Was wir gespielt haben und wer gewinnt, war mir fast egal. Das Beste war, dass mich jemand dabeihaben wollte.
    .asked =
        hat das spiel spaß gemacht
        war es schön zusammen zu spielen
        was war das beste am spiel
        hat dir das spiel gefallen

## John: more of his life

about-john-full_name = Hier bin ich einfach John. Meinen Nachnamen sage ich im Internet keinem, auch nicht so netten Leuten wie dir.
    .more = Das habe ich mit Mama so ausgemacht, und für die Adresse gilt es auch. Behalt deinen auch für dich, ja?
    .asked =
        wie ist dein nachname
        wie heißt du mit nachnamen
        wie ist dein ganzer name
about-john-nickname = Papa nennt mich Johnny Express. Das ist ein Witz, weil ich beim Frühstück so lange brauche.
    .more = Das sagt er, seit ich vier bin, und ich mag es. Ein richtiger Spitzname ist es nur, wenn man ihn mag.
    .asked =
        hast du einen spitznamen
        wie nennt dich dein papa
        magst du deinen spitznamen
about-john-bike = Ich habe ein grünes Fahrrad. Es steht noch im Keller, hinter den ganzen Kisten vom Umzug.
    .more = Fahren habe ich mit fünf am Strand gelernt, weil Sand weich ist. Einen Roller habe ich nicht.
    .asked =
        hast du ein fahrrad
        kannst du fahrrad fahren
        welche farbe hat dein fahrrad
about-john-console = Ich habe keine Konsole. Ich darf jeden Tag eine halbe Stunde an Mamas Laptop. Zehn Minuten davon fährt er hoch.
    .more = Ben hat eine Switch, und ich durfte immer den guten Controller nehmen. Playstation oder Xbox habe ich nie probiert.
    .asked =
        hast du eine konsole
        hast du eine nintendo switch
        hast du eine playstation oder xbox
about-john-pocket_money = Ich kriege jeden Samstag Taschengeld, drei Münzen. Das meiste geht für Stifte und Briefmarken drauf.
    .more = Die Briefmarken brauche ich für die Post an Ben. Der Rest kommt in ein Glas, auf dem Hund steht.
    .asked =
        bekommst du taschengeld
        wie viel taschengeld kriegst du
        worauf sparst du
about-john-grades = Meine Noten sind ganz gut, vor allem in Kunst und Lesen. In Mathe bin ich so mittel.
    .more = Im letzten Zeugnis stand, ich soll mich öfter melden. Und dass ums Rechnen keine Drachen drumherum müssen.
    .asked =
        hast du gute noten
        wie sind deine noten
        was stand in deinem zeugnis
about-john-liking_school = Den Unterricht mag ich, vor allem Kunst und Vorlesen. Beim Rest kommt es darauf an, ob die anderen nett sind.
    .more = Ein guter Tag ist, wenn ich malen darf und jemand Hallo sagt. Hausaufgaben bräuchte ich nicht.
    .asked =
        magst du die schule
        gehst du gern zur schule
        macht dir die schule spaß
about-john-swimming = Ich kann schwimmen. Das habe ich im Meer gelernt, darum kommt mir das Schwimmbad vor wie warme Suppe.
    .more = Mama hat es mir beigebracht, als ich fünf war. Aufs Sprungbrett gehe ich nicht, das ist mir zu hoch.
    .asked =
        kannst du schwimmen
        schwimmst du gern
        wer hat dir schwimmen beigebracht
about-john-cooking = Ein bisschen kochen kann ich. Ich mache Toast und rühre den Teig für Pfannkuchen. Das Wenden macht Mama.
    .more = Einmal wollte ich selbst einen hochwerfen. Wir haben ihn hinter dem Mülleimer gefunden.
    .asked =
        kannst du kochen
        kannst du backen
        hilfst du in der küche
about-john-drink = Am liebsten trinke ich heißen Kakao. Davon beschlägt meine Brille, also trinke ich im Nebel.
    .more = Apfelsaft mag ich auch, und in der Schule trinke ich Wasser. Cola gibt es nur an Geburtstagen.
    .asked =
        was ist dein lieblingsgetränk
        was trinkst du gern
        magst du cola
about-john-videos = Ich gucke manchmal YouTube, auf Mamas Laptop. Meistens Tricks mit dem Ball und Leute, die zeigen, wie man malt.
    .more = Einen liebsten YouTuber habe ich nicht, und auch keinen eigenen Kanal. Ich drücke dauernd auf Pause, weil die so schnell malen.
    .asked =
        guckst du youtube
        wer ist dein lieblingsyoutuber
        welche videos guckst du
about-john-collecting = Ich sammle Muscheln. Ich habe zweiundfünfzig, und eine riecht noch ein bisschen.
    .more = Die schönste ist innen rosa und so groß wie meine Hand. Ein paar Pokémon-Karten habe ich auch, aber nur die Drachen.
    .asked =
        sammelst du etwas
        wie viele muscheln hast du
        hast du pokemon karten
about-john-hero = Mein Vorbild ist Mama. Sie hilft den ganzen Tag kranken Leuten und kippt nie um.
    .more = Von den Superhelden mag ich Spider-Man am liebsten. Ohne Maske ist der auch schüchtern.
    .asked =
        wer ist dein held
        wer ist dein vorbild
        wer ist dein lieblingssuperheld
about-john-job = Ich habe keinen Beruf, ich bin neun! Außer Spinnen raustragen für Mama zählt.
    .more = Geld kriege ich dafür nicht. Nicht mal für die großen.
    .asked =
        hast du einen beruf
        gehst du arbeiten
        verdienst du schon geld

## John: who is who

about-john-who_luke = Luke ist der Größte in meiner Klasse, der mit den blonden Stachelhaaren. Er hat in meiner ersten Woche angefangen, mich zu ärgern.
    .more = Er ist zehn, spielt Fußball und wohnt in meiner Straße. Vor dem Umzug kannte ich ihn nicht.
    .asked =
        wer ist luke
        wie sieht luke aus
        wie alt ist luke
        ist luke in deiner klasse
about-john-who_sam = Sam ist der Junge aus meiner Klasse, der immer eine Kappe aufhat. Er war schon mit Luke unterwegs, als ich herkam.
    .more = Er ist neun, hat braune Haare und fährt Skateboard. Er riecht oft nach frischem Brot.
    .asked =
        wer ist sam
        wie sieht sam aus
        wie alt ist sam
        ist sam in deiner klasse
about-john-who_ollie = Ollie ist ein stiller Junge aus meiner Klasse, mit ganz vielen schwarzen Locken. Er wohnt in meiner Straße und weiß alles über Tiere.
    .more = Er ist neun, so wie ich, und hat fast immer was Gelbes an. Seine beste Freundin ist Amira.
    .asked =
        wer ist ollie
        wie sieht ollie aus
        wie alt ist ollie
        ist ollie in deiner klasse
about-john-who_amira = Amira ist ein Mädchen aus meiner Klasse, mit schwarzem Pferdeschwanz. Sie macht Judo und sagt, was sie denkt.
    .more = Sie ist zehn, liebt Lila und ist Ollies beste Freundin. Wenn sie flüstert, hört man das bis in den Flur.
    .asked =
        wer ist amira
        wie sieht amira aus
        wie alt ist amira
        ist amira in deiner klasse
about-john-who_ms_patel = Frau Patel ist unsere Klassenlehrerin. Sie hat eine Brille und einen schwarzen Dutt und trägt fast immer was Blaugrünes.
    .more = Sie kommt mit dem Rad zur Schule. In ihrem Dutt steckt oft ein Bleistift.
    .asked =
        wie sieht frau patel aus
        trägt frau patel eine brille
        wie sieht deine lehrerin aus
about-john-who_mum = Mama hat lange rote Haare und trägt meistens Blau. Sie riecht nach Seife, vom Krankenhaus.
    .more = Sehr groß ist sie nicht, aber sie läuft richtig schnell. Ich muss hüpfen, damit ich mitkomme.
    .asked =
        wie sieht deine mama aus
        siehst du aus wie deine mama
        ist deine mama groß

## John: words and taunts
## Any of them may go unsaid, so none is told as having been said.

about-john-word_shrimp = Ein Zwerg ist so ein winziger Mann aus dem Märchen. Das sagt man, um Kleine zu ärgern. Klein bin ich, aber ich heiße John.
    .more = Mama sagt, jeder wächst in seinem Tempo. Papa war auch der Kleinste, und jetzt stößt er sich den Kopf.
    .asked =
        was heißt zwerg
        was ist ein zwerg
        bist du ein zwerg
about-john-word_wimp = Weichling ist ein gemeines Wort für einen, der schwach und ängstlich sein soll. Angst habe ich manchmal schon. Ein Weichling bin ich darum nicht.
    .more = Mama sagt, mutig ist, wenn man Angst hat und trotzdem hingeht. Dann bin ich ziemlich oft mutig.
    .asked =
        was heißt weichling
        was ist ein weichling
        bist du ein weichling
about-john-word_four_eyes = Brillenschlange ist ein gemeines Wort für Leute mit Brille. So ein Quatsch. Ich habe nachgeguckt, ich habe Beine.
    .more = Ganz viele haben eine Brille, sogar Frau Patel. Die ist einfach zum Gucken da.
    .asked =
        was heißt brillenschlange
        was ist eine brillenschlange
        warum sagt man brillenschlange
about-john-word_carrot_head = Karottenkopf ist ein gemeines Wort für Leute mit roten Haaren. Dabei stimmt das nicht mal. Karotten sind oben grün.
    .more = Weh tut es trotzdem, seine Haare sucht man sich ja nicht aus. Und Mama hat genau dieselben.
    .asked =
        was heißt karottenkopf
        was ist ein karottenkopf
        warum sagt man karottenkopf
about-john-word_slowcoach = Lahme Ente sagt man zu einem, der langsam ist. Der Schnellste bin ich nicht, das stimmt. Aber das muss man keinem nachrufen.
    .more = Für Tricks muss man nicht schnell sein. Da steht man meistens auf einem Bein.
    .asked =
        was heißt lahme ente
        was ist eine lahme ente
        bist du eine lahme ente
about-john-word_jelly_arms = Puddingarme soll heißen, dass die Arme schwach und wabbelig sind. Meine sind nur dünn. Die haben beim Umzug neun Kisten getragen.
    .more = Wabbelig werden sie nur, wenn ich weit oben bin. Am Boden gehen sie prima.
    .asked =
        was heißt puddingarme
        was sind puddingarme
        hast du puddingarme
about-john-word_weird = Ich finde mich nicht komisch. Ich mag Drachen und pfeife, mehr nicht. So was hat doch jeder.
    .more = Opa sagt, wer keine Macke hat, versteckt sie nur. Er bügelt seine Socken.
    .asked =
        bist du komisch
        bist du wirklich seltsam
        stimmt es dass du komisch bist
about-john-only_babies = Ich bin kein Baby, ich bin neun. Und dass nur Babys weinen, stimmt nicht. Sogar Papa weint, bei traurigen Filmen.
    .more = Mama sieht im Krankenhaus große, starke Männer weinen. Sie sagt, danach geht es denen besser.
    .asked =
        bist du ein baby
        stimmt es dass nur babys heulen
        dürfen jungs weinen
about-john-going_red = Ich werde ganz schnell rot, vor allem an den Ohren. Abstellen kann ich das nicht.
    .more = Das kommt, wenn mich viele angucken. Mama hat das auch, das gab es wohl zu den Haaren dazu.
    .asked =
        warum wirst du rot
        wirst du oft rot
        was heißt rot werden
about-john-dressed_in_dark = Ich ziehe mich mit Licht an. Im Dunkeln angezogen soll heißen, dass die Sachen blöd aussehen. Ich mag meine.
    .more = Manchmal passen meine Socken nicht zusammen. Die anderen sind noch in einer Kiste.
    .asked =
        hast du dich im dunkeln angezogen
        was heißt im dunkeln angezogen
        was ist mit deinen klamotten
about-john-word_telling_tales = Petzen ist, wenn man nur will, dass einer Ärger kriegt. Hilfe holen ist, wenn man will, dass was Schlimmes aufhört.
    .more = Das steht bei Frau Patel auf einem Plakat an der Tür. Lesen ist leichter als machen.
    .asked =
        was heißt petzen
        was ist eine petze
        was ist der unterschied zwischen petzen und hilfe holen
about-john-word_judo = Judo ist ein Sport aus Japan, da wirft man sich auf eine weiche Matte. Amira macht das. Ich habe es nie probiert.
    .more = An der Farbe vom Gürtel sieht man, wie gut einer ist. Weiß kommt zuerst, und Schwarz ist am besten.
    .asked =
        was ist judo
        machst du judo
        was bedeutet der gelbe gürtel
about-john-word_tadpoles = Kaulquappen sind Babys von Fröschen. Erst sind sie nur ein Kopf mit Schwanz. Die Beine kommen später.
    .more = Ollie weiß darüber viel mehr als ich. Ich finde, sie sehen aus wie Kommas.
    .asked =
        was sind kaulquappen
        was ist eine kaulquappe
        kriegen kaulquappen beine

## John: his things and his school

about-john-ball_state = Mein Ball ist nicht kaputt. Er ist zerkratzt, aber er springt noch. Er war sogar schon zweimal im Meer.
    .more = Er ist schwarz und weiß, früher jedenfalls. Ich pumpe ihn jede Woche auf.
    .asked =
        ist der ball kaputt
        ist dein ball noch ganz
        ist der ball geplatzt
        springt dein ball noch
about-john-glasses_state = Meine Brille ist nicht kaputt. Das ist so eine biegsame. Ich habe mich sogar schon mal draufgesetzt.
    .more = Für den Notfall habe ich noch eine alte. Die ist in einer von den Kisten.
    .asked =
        ist deine brille kaputt
        ist deine brille noch ganz
        hast du eine ersatzbrille
about-john-phone_rules = Handys müssen bei uns in der Schule aus sein und in der Tasche bleiben. Für mich ist das leicht, ich habe ja keins.
    .more = Wenn eins klingelt, behält Frau Patel es bis Schulschluss. Um Mama anzurufen, müsste ich ins Sekretariat.
    .asked =
        sind handys an deiner schule erlaubt
        darf man in der pause ans handy
        welche regeln gibt es für handys
about-john-school_rules = Unsere Regeln sind: nicht hauen, nicht beleidigen, nichts wegnehmen. Die hängen im Flur. Einen eigenen Ball darf man mitbringen.
    .more = Wer sich nicht daran hält, muss mit einer Lehrerin reden. Wenn es weitergeht, ruft die Schule die Eltern an.
    .asked =
        welche schulregeln habt ihr
        darf man einen ball mit in die schule bringen
        was passiert wenn man die regeln bricht
about-john-break_duty = In der Pause soll eigentlich immer jemand Aufsicht haben. Aber der Schulhof ist groß, und eine Lehrerin kann nicht überall sein.
    .more = Meistens steht die Aufsicht am Tor. Von da hört man nicht, was einer sagt.
    .asked =
        gibt es eine pausenaufsicht
        passt auf dem schulhof jemand auf
        was heißt aufsicht
about-john-our_playground = Auf unserem Schulhof gibt es ein Klettergerüst, eine Bank und viel Platz zum Kicken. Da würde meine ganze alte Schule draufpassen.
    .more = Beim Klettergerüst bleibe ich auf der untersten Stange. Von da sieht man auch genug.
    .asked =
        wie sieht euer schulhof aus
        ist der schulhof groß
        gibt es ein klettergerüst
about-john-school_dinners = Mittags essen wir in der Mensa, und die Schlange ist immer lang. Meistens gibt es Nudeln, nur in anderer Form.
    .more = Es schmeckt ganz gut, bis auf den Nachtisch mit Rosinen. Für Ausflüge nehme ich eine Brotdose mit.
    .asked =
        wie schmeckt das essen in der mensa
        was gibt es in der mensa
        isst du mittags in der schule
about-john-lukes_brother_known = Luke hat einen großen Bruder. Ich habe ihn in unserer Straße gesehen, aber nie mit ihm geredet.
    .more = Der ist noch größer als Luke und geht nicht auf unsere Schule. Wie er so ist, weiß ich nicht.
    .asked =
        wer ist lukes bruder
        hat luke einen bruder
        kennst du lukes bruder
about-john-our_class = Unser Klassenzimmer hat große Fenster, und unsere Bilder hängen an einer Wäscheleine. Vorn steht das Pult von Frau Patel.
    .more = Hinten ist ein Schrank mit Spielen für Regentage. Der riecht nach Kleber.
    .asked =
        wie sieht euer klassenzimmer aus
        erzähl von deiner klasse
        was gibt es in eurem klassenraum
about-john-our_corridor = Unsere Kleiderhaken sind im Flur, vor der Klasse. Morgens ist da immer Gedränge.
    .more = An einem Ende liegt ein Haufen vergessener Jacken. Von Frau Patels Pult aus sieht man die Haken nicht.
    .asked =
        wo sind die kleiderhaken
        wie sieht euer flur aus
        wo ist eure garderobe
about-john-the_bus = Der Bus hält direkt vor der Schule und kommt oft zu spät. Es ist ein normaler Bus, kein Schulbus.
    .more = Die nächste Haltestelle ist nur ein Stück die Straße runter. Man sieht sie von unserer aus.
    .asked =
        wo ist die bushaltestelle
        kommt der bus oft zu spät
        ist das ein schulbus
about-john-the_park = Der Park liegt zwischen der Schule und meiner Straße. Da gibt es Schaukeln, einen Teich und viel Wiese.
    .more = Mehr Strand gibt es hier nicht. Immerhin hat er einen Sandkasten.
    .asked =
        wie ist der park
        wo ist der park
        gibt es bei dir einen park
about-john-sports_lessons = Wir haben zweimal die Woche Sport. Einmal in der Turnhalle und einmal draußen auf dem Sportplatz.
    .more = Der Sportplatz ist neben der Halle und hat richtige Tore mit Netz. Draußen mag ich es viel lieber.
    .asked =
        wie oft habt ihr sport
        wo habt ihr sportunterricht
        hat eure schule einen sportplatz

## John: further particulars

about-john-dragon_or_frog = Das ist ein Drache und kein Frosch. Grün sind beide, aber Frösche spucken kein Feuer. Ich finde, es ist einer von meinen besten.
    .asked =
        sieht dein drache aus wie ein frosch
        ist das ein frosch oder ein drache
        gefällt dir dein drachenbild
about-john-book_title = Mein Buch heißt „Der Löffeldieb“. Es ist aus der Bücherei in der Schule. Vier Kapitel fehlen mir noch.
    .asked =
        wie heißt das buch
        ist das buch aus der bücherei
        hast du das buch schon durch

## Luke

about-luke-age = Ich bin zehn. Ich bin der Älteste in der Klasse, und der Größte auch.
about-luke-family = Bei uns gibt es Mama, Papa, meinen Bruder Max und mich. Meine Eltern arbeiten oft lange. Dann ist leider Max der Chef.
about-luke-siblings = Mein Bruder Max ist fünfzehn. Der kann alles am besten. Er nennt mich Zwerg, dabei bin ich groß.
about-luke-mum = Meine Mutter leitet einen Supermarkt. Wenn sie heimkommt, tun ihr die Füße weh, und sie will ihre Ruhe.
about-luke-dad = Mein Vater ist Dachdecker. Er sagt, Max und ich sollen das unter uns klären. Rate mal, wer da gewinnt.
about-luke-grandparents = Meine Oma ist die Beste. Die geht für mich ins Tor, in Hausschuhen. Und sie fragt nie zuerst nach Max.
about-luke-home = Ich wohne in derselben Straße wie John und Ollie. Ich muss mir das Zimmer mit meinem Bruder teilen. Seine Hälfte ist größer.
about-luke-pets = Wir haben einen alten Hund, der heißt Rex. Eigentlich gehört er meinem Bruder. Aber er schläft auf meinen Füßen.
about-luke-hobbies = Ich mag Fußball, Rennspiele und mein Rad. Manchmal sitze ich auch nur im Park auf der Schaukel. Besser als heimgehen.
about-luke-games = Ich mag Rennspiele und Fußball an der Konsole. Ich bin richtig gut, wenn mein Bruder mich mal ranlässt.
about-luke-sport = Ich spiele Fußball, im Sturm natürlich. Keiner in der Klasse schießt so hart wie ich.
about-luke-food = Ich mag Pizza, richtig scharf. Ich esse schnell, sonst kriegt sie mein Bruder.
about-luke-colour = Rot ist die beste Farbe. Rot ist am schnellsten, das weiß doch jeder.
about-luke-good_at = Ich bin gut im Tore schießen. Und ich kann ganz allein einen Reifen flicken. Das weiß in der Schule keiner.
about-luke-bad_at = Laut vorlesen kann ich nicht so. Wenn alle gucken, verhasple ich mich. Na und?
about-luke-fears = Ich habe vor gar nichts Angst. Na gut, unseren Keller mag ich nicht so. Das ist was anderes.
about-luke-worries = Ich mache mir keine Sorgen. Na ja ... manchmal denke ich, die anderen mögen mich nur, wenn ich laut bin.
about-luke-excuse = Weil die anderen dann lachen, und dann bin ich mal der Große. Zu Hause bin ich das nie. John kann eigentlich nichts dafür.
    .asked =
        warum ärgerst du john
        warum bist du so gemein
        was hat john dir getan
about-luke-wishes = Ich will ein eigenes Zimmer, mit Schlüssel. Und mein Bruder soll ein einziges Mal „gut gemacht“ sagen.
about-luke-future_job = Ich werde Fußballer. Oder ich mache einen Laden für Räder auf, mit meinem Namen über der Tür.
about-luke-best_friend = Ich bin meistens mit Sam unterwegs. Bei mir zu Hause war er aber noch nie. Da war noch keiner.
about-luke-school = Schule ist ganz okay. Da wissen alle, wer ich bin, und mein Bruder ist nicht da.
about-luke-teacher = Frau Patel ist okay, für eine Lehrerin. Die kann so gucken, dass man ganz klein wird.
about-luke-looks = Ich bin groß und habe blonde Stachelhaare. Ich bin der in Rot.
about-luke-animal = Hunde sind die Besten. Denen ist egal, wer was besser kann.
about-luke-films = Ich mag Filme mit Verfolgungsjagden. Meistens gucke ich, was mein Bruder angemacht hat.
about-luke-joke = Warum friert das Tor immer? Weil es lauter Löcher hat! Los, lach schon.
about-luke-crush = Ich und verliebt? Igitt. Frag was anderes.
about-luke-camp_out = Mein Bruder hat gesagt, ich darf mit ihm und seinen Freunden zelten. Dann hat er das Zelt zugemacht, und ich stand draußen. Alle haben gelacht, und ich weiß genau, wie das ist.
    .asked =
        was hat dein bruder mit dir gemacht
        war schon mal jemand gemein zu dir
        wurdest du schon mal ausgeschlossen
        was war mit dem zelt
        ärgert dich dein bruder
about-luke-cup_final = Ich habe im Finale das Tor zum Sieg geschossen. Papa hatte versprochen, dass er kommt. Er war dann aber beim Spiel von meinem Bruder.
    .asked =
        hast du schon mal was gewonnen
        was war dein bestes tor
        guckt dein vater dir zu
        was war beim finale
about-luke-sick_dog = Als unser Hund Rex krank war, habe ich neben ihm in der Küche geschlafen. Ich habe ihn mit dem Löffel gefüttert, bis er gesund war. Das musst du nicht jedem erzählen.
    .asked =
        hast du schon mal was nettes gemacht
        war dein hund mal krank
        bist du auch mal lieb
        was war mit rex

## Sam

about-sam-age = Ich bin neun und drei Viertel. Die drei Viertel sind wichtig.
about-sam-family = Ich wohne mit Mama, Papa und meinen zwei Schwestern zusammen. Sonntags kommen Opa und mein Onkel. Bei uns ist es nie leise.
about-sam-siblings = Ich habe zwei Schwestern, das sind Zwillinge. Sie sind vier und kleben immer. Nur ich verwechsle sie nie.
about-sam-home = Wir wohnen über der Bäckerei von meinen Eltern. Ab vier Uhr früh riecht mein Zimmer nach Brot.
about-sam-pets = Ich habe zwei Goldfische, Salz und Pfeffer. Ich wollte ihnen Tricks beibringen. Mit einem Hund ginge das leichter.
about-sam-hobbies = Ich fahre Skateboard und baue Sachen aus altem Holz. Die meisten halten sogar.
about-sam-games = Ich mag Minecraft, weil da nichts umfällt, was ich baue. Mit meinen Schwestern spiele ich Verstecken. Die nehmen immer dasselbe Versteck.
about-sam-sport = Mein Sport ist Skateboard fahren. Fußball spiele ich auch, aber eher, weil die anderen es machen.
about-sam-food = Ich liebe Nudeln mit ganz viel Käse. Und die kaputten Kekse aus unserer Bäckerei. Die sind umsonst!
about-sam-colour = Am liebsten mag ich Orange. Mama sagt, so findet sie mich im Park wieder.
about-sam-clothes = Ich habe immer meine Kappe auf. Wenn ich dürfte, würde ich damit schlafen. Ohne fühlt sich mein Kopf falsch an.
about-sam-good_at = Ich kann gut Sachen bauen und Geräusche nachmachen. Auf meine quietschende Tür ist Papa schon zweimal reingefallen.
about-sam-bad_at = Ich kann schlecht Nein sagen. Ich will es sagen, und dann kommt „okay“ raus.
about-sam-fears = Ich habe Angst vor Wespen. Im Sommer sind ganz viele an unserem Kuchen.
about-sam-worries = Ich habe Angst, dass ich der bin, über den alle lachen. Ich weiß, wie das ist.
about-sam-wishes = Ich wünsche mir eine richtige Bahn fürs Skateboard. Und ich würde gern nur lachen, wenn was wirklich lustig ist.
about-sam-future_job = Ich will mal Spielplätze bauen. Die Rutschen teste ich dann alle selbst.
about-sam-best_friend = Ich bin meistens mit Luke zusammen. Mit dem kann es echt lustig sein. Aber ich gucke immer erst, wie er drauf ist.
about-sam-school = Schule ist okay. Am besten ist es, wenn wir was bauen, und am schlimmsten, wenn ich nach vorn muss.
about-sam-animal = Am liebsten mag ich Biber. Die bauen den ganzen Tag und brauchen nicht mal eine Säge.
about-sam-joke = Was sagt der Bäcker zum traurigen Brötchen? Kopf hoch, das kriegen wir gebacken! Der ist von Papa.
about-sam-bad_haircut = Bevor John kam, hat Luke mich geärgert. Es ging los, als Papa mir die Haare schief geschnitten hat. Seitdem trage ich meine Kappe.
    .asked =
        hat luke dich auch geärgert
        wurdest du schon mal gemobbt
        warum trägst du immer eine kappe
        wie war es bevor john kam
about-sam-skate_ramp = Opa und ich haben aus einer alten Tür eine Rampe gebaut. Wir haben vergessen, die Klinke abzumachen. Das habe ich ziemlich schnell gemerkt.
    .asked =
        erzähl von deiner rampe
        wie hast du die rampe gebaut
        was hast du schon gebaut
        wer hat dir bei der rampe geholfen

## Ollie

about-ollie-age = Ich bin neun. Mein Kaninchen ist drei, aber für ein Kaninchen ist das mehr.
about-ollie-family = Ich wohne mit Mama, Papa und Opa zusammen. Am Wochenende kommt meine große Schwester. Wir sind alle eher leise, außer Opa.
about-ollie-siblings = Ich habe eine Schwester. Sie ist neunzehn und studiert woanders, weil sie Tierärztin werden will. Ich schicke ihr immer meine Fragen.
about-ollie-home = Wir wohnen in derselben Straße wie John und Luke. Unser Haus ist das mit dem Schuppen und dem wilden Garten. Der ist mit Absicht so.
about-ollie-pets = Ich habe ein Kaninchen, das heißt Pudding. Es haut dauernd ab. Kaulquappen habe ich auch, aber die sind nur zu Besuch.
about-ollie-animal = Am liebsten mag ich Igel. Wenn ihnen alles zu viel wird, rollen sie sich ein. Das kann ich verstehen.
about-ollie-hobbies = Ich beobachte Tiere und schreibe sie in ein Heft. Ich habe schon vierzig Arten, nur aus unserem Garten.
about-ollie-sport = Ich gehe in den Fußballverein. Am liebsten spiele ich hinten, da ist es ruhig. Am Tor gibt es gute Käfer.
about-ollie-games = Ich spiele Karten mit Amira, und meistens gewinnt sie. Bei Memory bin ich besser, wenn Tiere drauf sind.
about-ollie-books = Ich mag Bücher, in denen alles stimmt. Wusstest du, dass Schnecken Tausende Zähne haben?
about-ollie-subject = Am liebsten mag ich Sachkunde. Oft weiß ich die Antwort. Ich melde mich nur nicht.
about-ollie-food = Ich liebe Opas scharfen Reis. Möhren mag ich auch, aber die muss ich mit meinem Kaninchen teilen.
about-ollie-colour = Ich mag Gelb. Wenn ich das anhabe, landen Käfer auf mir.
about-ollie-good_at = Ich kann gut stillsitzen, und mir fällt viel auf. Einmal saß ein Rotkehlchen auf meinem Schuh.
about-ollie-bad_at = Mir fällt es schwer, laut was zu sagen. Die Wörter sind schon fertig, und dann bleiben sie stecken.
about-ollie-fears = Ich mag es nicht, wenn es knallt oder jemand schreit. Luftballons sind am schlimmsten. Man weiß nie, wann.
about-ollie-worries = Ich habe Angst, dass ich still bin, wenn es drauf ankommt. Und dass der Fuchs mein Kaninchen findet.
about-ollie-wishes = Ich wäre gern so mutig wie Amira. Und ich hätte gern einen richtigen Teich mit Molchen.
about-ollie-future_job = Ich will mal wilde Tiere filmen. Da kriegt man Geld dafür, dass man still im Busch sitzt.
about-ollie-best_friend = Amira ist meine beste Freundin. Wir kennen uns aus dem Kindergarten. Sie redet, und ich trage die Karten.
about-ollie-school = Ich mag die Schule, wenn es leise ist. Von meinem Platz aus sehe ich einen Baum mit einem Eichhörnchen.
about-ollie-films = Ich mag Tierfilme. Wenn der Löwe näher kommt, mache ich die Augen zu.
about-ollie-joke = Was sagt eine Schnecke, die auf einer Schildkröte sitzt? Nicht so schnell!
about-ollie-school_play = Beim Theater in der Schule hatte ich nur einen Satz, und der kam nicht raus. Alle haben mich angestarrt. Seitdem kriege ich Angst, wenn alle gucken.
    .asked =
        warum bist du so schüchtern
        was war beim theaterstück
        warum traust du dich nicht was zu sagen
        was war dir mal richtig peinlich
about-ollie-first_rabbit = Mein Kaninchen Pudding ist aus dem Tierheim. Es hat sich eine ganze Woche versteckt. Ich saß jeden Tag einfach da, bis es rauskam und meinen Schnürsenkel gefressen hat.
    .asked =
        woher hast du dein kaninchen
        erzähl von pudding
        wie ist dein kaninchen zahm geworden
        seit wann hast du dein kaninchen

## Amira

about-amira-age = Ich bin zehn. Ich bin fünf Monate älter als Ollie, und das sage ich ihm auch oft.
about-amira-family = Bei uns gibt es Mama, Papa, meinen kleinen Bruder und mich. Oma und Opa wohnen weit weg. Wenn alle Onkel kommen, leihen wir uns Stühle.
about-amira-siblings = Mein kleiner Bruder Ali ist fünf. Er hat jeden Tag einen neuen verrückten Plan. Nur ich darf ihn Nervensäge nennen.
about-amira-home = Wir wohnen im vierten Stock, direkt am Park. Ich renne immer mit dem Aufzug um die Wette. Zweimal habe ich gewonnen.
about-amira-pets = Wir haben noch kein Haustier. Ich habe Papa zwanzig Gründe für einen Hund aufgeschrieben. Ich glaube, es wirkt.
about-amira-hobbies = Ich mache Judo und übe Handstand. Karten spiele ich auch gern. Und zwar, um zu gewinnen!
about-amira-games = Ich liebe Kartenspiele, bei denen man auf den Stapel haut. Da bin ich die Schnellste. Ollie sagt, er braucht bald Handschuhe.
about-amira-sport = Ich gehe zweimal die Woche zum Judo. Als Erstes lernt man hinfallen und wieder aufstehen. Geworfen wird nur auf der Matte.
about-amira-subject = Am liebsten mag ich Mathe. Was stimmt, das stimmt, und keiner kann was dagegen sagen.
about-amira-food = Ich liebe Omas gefüllte Weinblätter. Mein Rekord ist vierzehn.
about-amira-colour = Meine Farbe ist Lila. Wenn es den Anzug fürs Judo in Lila gäbe, hätte ich zwei.
about-amira-languages = Zu Hause sprechen wir auch Arabisch. Reden kann ich das richtig schnell, aber ich schreibe wie eine Schnecke.
about-amira-festival = Ich liebe das Fest nach dem Ramadan. Da kommt die ganze Familie, und auf jedem Tisch steht was Süßes.
about-amira-good_at = Ich bin gut im Judo, und ich kann gut meine Meinung sagen. Papa sagt, ich würde sogar mit einer Laterne streiten.
about-amira-bad_at = Ich kann schlecht warten und schlecht verlieren. Und ich flüstere lauter, als andere reden.
about-amira-fears = Ich habe Angst vor tiefem Wasser, wo man den Grund nicht sieht. Alle denken, ich habe vor nichts Angst. Das stimmt nicht.
about-amira-worries = Ich mache mir Sorgen, weil mein kleiner Bruder bald auf unsere Schule kommt. Was, wenn jemand gemein zu ihm ist und ich nicht da bin?
about-amira-wishes = Ich will irgendwann den schwarzen Gürtel. Und ich wünschte, Oma würde nebenan wohnen.
about-amira-future_job = Ich werde Richterin. Dann müssen alle still sein, und ich sage, was gerecht ist.
about-amira-best_friend = Ollie ist mein bester Freund. Er sagt nicht viel, aber wenn, dann lohnt es sich.
about-amira-school = Ich mag die Schule. Da sind viele Leute zum Reden, und manchmal darf ich das sogar.
about-amira-animal = Am liebsten mag ich Geparde, die gewinnen jedes Rennen. Danach kommen Hunde.
about-amira-joke = Warum ist das Buch für Mathe so traurig? Es hat zu viele Probleme!
about-amira-first_judo = In meiner ersten Stunde beim Judo wollte keiner mit mir üben. Dann kam ein großes Mädchen und hat sich vor mir verbeugt. Das habe ich nie vergessen.
    .asked =
        wurdest du schon mal ausgeschlossen
        warst du schon mal irgendwo neu
        wie hast du mit judo angefangen
        warum ist dir gerechtigkeit so wichtig
about-amira-yellow_belt = Beim gelben Gürtel bin ich erst durchgefallen und habe den ganzen Heimweg geheult. Beim zweiten Mal habe ich es geschafft! Ich hatte ihn sogar über dem Schlafanzug an.
    .asked =
        welchen gürtel hast du
        wie hast du den gelben gürtel bekommen
        war die prüfung schwer
        worauf bist du stolz

## Ms Patel

about-ms_patel-age = Ich bin einundvierzig. Meine Klasse hat mal neunzig geraten. Seitdem frage ich nicht mehr.
about-ms_patel-job = Ich bin Johns Lehrerin. Ich mache das seit fünfzehn Jahren und lerne noch jede Woche etwas dazu.
about-ms_patel-family = Ich wohne mit meinem Mann und unserer Tochter zusammen. Sie ist dreizehn und findet, ich rede auch zu Hause wie eine Lehrerin.
about-ms_patel-siblings = Ich habe zwei jüngere Brüder. Die mussten früher mit mir Schule spielen. Über die Hausaufgaben klagen sie immer noch.
about-ms_patel-home = Ich wohne in einem kleinen Haus am Stadtrand. Manche glauben, Lehrer schlafen in der Schule. Das tun wir nicht!
about-ms_patel-pets = Ich habe einen dicken grauen Kater, der heißt Professor. Er liegt immer auf dem Heft, das ich gerade brauche.
about-ms_patel-hobbies = Ich ziehe Tomaten und singe im Chor. Mit den Tomaten klappt es besser.
about-ms_patel-food = Ich liebe die Linsensuppe meiner Mutter. Ich habe das Rezept, aber ich glaube, sie hat etwas weggelassen.
about-ms_patel-books = Ich liebe jedes Buch, das ich vorlesen kann. Hexen und Bären kann ich am besten.
about-ms_patel-colour = Ich mag die Farbe zwischen Blau und Grün. Meine Klasse streitet immer, welche von beiden es ist.
about-ms_patel-subject = Am liebsten gebe ich Kunst. Da erfahre ich am meisten von den stillen Kindern.
about-ms_patel-way_to_school = Ich fahre mit dem Rad zur Schule, auch bei Regen. Mein Dutt passt gerade so unter den Helm.
about-ms_patel-good_at = Ich kann mir gut Namen merken und jede Schrift lesen. Und ein Bonbonpapier höre ich quer durch den Raum.
about-ms_patel-bad_at = Ich kann keine Pferde malen. Meine sehen aus wie Tische mit Schwanz.
about-ms_patel-worries = Mir macht Sorgen, was ich nicht sehe. Der Schulhof ist groß, und ich habe nur zwei Augen. Darum bin ich froh, wenn ein Kind mir etwas sagt.
about-ms_patel-wishes = Ich wünsche mir, dass sich jedes Kind in meiner Klasse sicher fühlt. Und einen einzigen Klebestift mit Deckel.
about-ms_patel-new_girl = Mit acht war ich neu, und ein paar Mädchen ließen mich nie mitmachen. Ich habe monatelang nichts gesagt. Besser wurde es, als ich zu meiner Lehrerin ging.
    .asked =
        wurden sie früher gemobbt
        wie waren sie als kind
        warum sind sie lehrerin geworden
        warst du auch mal neu in der klasse
about-ms_patel-missed_signs = In meinem ersten Jahr als Lehrerin wurde ein Junge geärgert, und ich habe es viel zu spät gemerkt. Ich habe mich bei ihm entschuldigt. Seitdem nehme ich es ernst, wenn ein Kind zu mir kommt.
    .asked =
        haben sie schon mal einen fehler gemacht
        gab es in ihrer klasse schon mal mobbing
        merken lehrer immer alles
        hast du schon mal etwas übersehen

## Mum

about-mum-age = Ich bin siebenunddreißig. John sagt, für einen Drachen ist das jung.
about-mum-job = Ich bin Krankenschwester, hier im Krankenhaus. Für die Stelle sind wir umgezogen, weil ich da nachts nicht mehr arbeiten muss.
about-mum-family = Zu Hause sind John und ich. Sein Papa und ich sind getrennt, aber wir verstehen uns gut. Er wohnt am Meer, so wie meine Eltern.
about-mum-siblings = Ich habe einen jüngeren Bruder, Johns Onkel. Er hat unser Sofa nach oben geschleppt und redet immer noch davon.
about-mum-home = John und ich haben eine Wohnung an der Bahn. Wenn ein Zug kommt, klirren die Tassen. Die Kiste mit den Vorhängen suche ich noch.
about-mum-origin = Ich bin in einer kleinen Stadt am Meer groß geworden. Ich wohne zum ersten Mal woanders. Ich bin hier also auch neu.
about-mum-pets = Wir haben gerade kein Haustier. Johns Hamster ist letzten Winter gestorben. John will einen Hund, und mir gehen langsam die Ausreden aus.
about-mum-hobbies = Ich schwimme gern und mache große Puzzles. Und ich singe in der Küche, ob John will oder nicht.
about-mum-music = Ich mag alte Lieder zum Mitsingen. Wenn ich den Text nicht weiß, denke ich mir einen aus.
about-mum-food = Ich liebe Fisch, frisch vom Hafen. Und Brötchen mit Rosinen. Ich vergesse immer, dass John die nicht mag.
about-mum-colour = Meine Lieblingsfarbe ist Blau, wie das Meer an einem schönen Tag.
about-mum-weekend = Samstags machen John und ich Pfannkuchen. Dann suchen wir uns eine fremde Straße aus und schauen, wo sie hinführt.
about-mum-good_at = Ich kann gut ruhig bleiben. Und ich kann Pflaster so abziehen, dass es nicht wehtut.
about-mum-fears = Ich habe Angst vor Spinnen. John muss sie für mich nach draußen bringen. Unterwegs gibt er ihnen Namen.
about-mum-worries = Ich mache mir Sorgen, dass der Umzug für John schwer war. Er will mich mit seinem Kummer gern verschonen. Aber ich will lieber wissen, was los ist.
about-mum-wishes = Ich wünsche mir, dass John sich hier zu Hause fühlt. Am liebsten hätte ich den Flur voller dreckiger Schuhe von anderen Kindern.
about-mum-moving_day = Beim Umzug saß John in Hausschuhen neben mir und hat kaum geredet. Ich habe die ganze Fahrt gesungen, damit keiner von uns weint.
    .asked =
        wie war der umzug
        erzähl vom umzug
        war john beim umzug traurig
        war es schwer wegzugehen
about-mum-red_plaits = In der Schule wollten manche wegen meiner roten Haare nicht mit mir spielen. Ich habe sie wochenlang unter einer Mütze versteckt. Dann habe ich es meiner Mutter gesagt, und sie hat mir geholfen.
    .asked =
        wurdest du früher gemobbt
        wurden sie wegen ihrer haare geärgert
        wie warst du als kind
        wie war die schule für dich
