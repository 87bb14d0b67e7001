## Nina

about-nina-age = Ich bin zehn. Ich bin die Drittälteste in der Klasse und die Zweitkleinste.
    .more = Nur Marco und Kira sind älter. Vom Altsein wird man nicht groß, das habe ich ausprobiert.
    .asked =
        wie alt bist du jetzt
        bist du zehn
        wann wirst du elf
        bist du die älteste in der klasse
about-nina-birthday = Ich habe am neunten November Geburtstag. Da regnet es immer, also machen wir ein Picknick unter dem Tisch.
    .more = Nächstes Mal wünsche ich mir ein Einrad. Mama sagt, aber nicht im Treppenhaus.
    .asked =
        in welchem monat hast du geburtstag
        hast du im november geburtstag
        wie feierst du geburtstag
        was wünschst du dir zum geburtstag
about-nina-school = Ich bin in der vierten Klasse. Wir sind seit der Einschulung zusammen, also weiß jeder alles über jeden.
    .more = Wir sind vierundzwanzig. Wie die Schule heißt, sage ich im Internet nicht.
    .asked =
        erzähl mal von deiner schule
        in welche klasse gehst du
        wie heißt deine schule
about-nina-subject = Sachkunde mag ich am liebsten. Letzte Woche haben wir einen Vulkan gebaut, und der ist in Theos Mäppchen ausgebrochen.
    .more = Da darf man nämlich kleckern. Mathe ist auch okay, vor allem Formen.
    .asked =
        welches fach magst du am liebsten
        magst du sachkunde
        warum magst du sachkunde
        ist sachkunde dein bestes fach
about-nina-worst_subject = Musik, weil man da allein vorsingen muss. Ich hasse es, wenn mich alle angucken.
    .more = Mit allen zusammen singe ich gern. Allein klinge ich wie eine Maus in der Dose.
    .asked =
        welches fach hasst du
        magst du den musikunterricht
        warum magst du musik in der schule nicht
        in welchem fach bist du am schlechtesten
about-nina-teacher = Unser Lehrer ist Herr Okafor. Er hat jeden Tag andere lustige Socken an. Wenn er im Raum ist, macht Marco es nie.
    .more = Er hat eine Glatze und einen Bart, und er schimpft fast nie laut. Wenn er was fragt, wartet er wirklich auf die Antwort.
    .asked =
        wie heißt dein lehrer
        wer ist herr okafor
        magst du deinen lehrer
        wie ist herr okafor so
about-nina-family = Ich wohne mit Mama und unserer Katze zusammen. Mein großer Bruder Jonas ist ausgezogen, und Opa wohnt an einem See.
    .more = Papa wohnt weit weg, und Cousinen habe ich keine. Wir passen alle an einen kleinen Tisch.
    .asked =
        wer gehört zu deiner familie
        mit wem wohnst du zusammen
        ist deine familie groß
        erzähl von deiner familie
about-nina-siblings = Ich habe einen Bruder, Jonas. Er ist neunzehn und lernt in einer anderen Stadt Koch.
    .more = Er ist neun Jahre älter, darum haben wir fast nie gestritten. Eine Schwester habe ich nicht.
    .asked =
        hast du geschwister
        bist du einzelkind
        hast du einen bruder
        wer ist jonas
about-nina-mum = Mama fährt den Bus Nummer zwölf. Sie merkt alles, sogar wenn sie einem den Rücken zudreht.
    .more = Sie heißt Marta, ist dreiundvierzig und hat einen braunen Pferdeschwanz. Sie sagt jedem einzelnen Fahrgast Guten Morgen.
    .asked =
        was arbeitet deine mama
        ist deine mama busfahrerin
        wie ist deine mama so
        erzähl von deiner mama
about-nina-dad = Papa wohnt weit weg. Er ruft sonntags an, und dann lösen wir am Telefon ein Rätsel.
    .more = Er heißt Daniel und repariert Windräder. Er und Mama haben sich getrennt, als ich vier war.
    .asked =
        wo wohnt dein papa
        hast du einen papa
        ruft dein papa dich an
        wohnt dein papa bei euch
about-nina-grandparents = Opa wohnt an einem See und kann alles reparieren. Er redet nicht viel, aber er hört zu.
    .more = Er ist Mamas Papa und zweiundsiebzig. Oma ist gestorben, bevor ich geboren wurde.
    .asked =
        hast du einen opa
        wo wohnt dein opa
        wie ist dein opa so
        erzähl von deinen großeltern
about-nina-home = Wir wohnen im vierten Stock. Das sind achtundsechzig Stufen. Ich schaffe sie in vierzig Sekunden.
    .more = Es ist eine Wohnung mit winzigem Balkon und ohne Aufzug. Mit den Einkäufen dauert es viel länger.
    .asked =
        wohnst du in einem haus oder einer wohnung
        in welchem stock wohnst du
        wie ist eure wohnung
        wie viele stufen sind es
about-nina-origin = Ich habe schon immer hier gewohnt. Ich bin sogar in unserer Straße geboren, weil das Taxi zu spät kam.
    .more = Mama ist an Opas See groß geworden, und Opa kommt aus Polen. Umgezogen bin ich nur von einem Zimmer ins andere.
    .asked =
        woher kommst du
        wo bist du geboren
        wohnst du schon immer hier
        bist du schon mal umgezogen
about-nina-room = Ich habe das alte Zimmer von meinem Bruder. Die Lampe hat eine Delle vom Jonglieren.
    .more = Die Wände sind noch blau von Jonas, mit meinen Otterpostern drauf. Es riecht noch ein bisschen nach seinen Turnschuhen.
    .asked =
        wie sieht dein zimmer aus
        hast du ein eigenes zimmer
        was hängt an deiner wand
        erzähl von deinem zimmer
about-nina-pets = Wir haben eine graue Katze, Pepper. Sie mag mich nur bei den Hausaufgaben, weil sie sich dann drauflegen kann.
    .more = Sie ist anderthalb, mit grünen Augen und einer weißen Pfote. Sie denkt, meine Jonglierbälle gehören ihr.
    .asked =
        hast du ein haustier
        hast du eine katze
        wer ist pepper
        wie heißt deine katze
about-nina-animal = Otter. Die halten sich beim Schlafen an den Pfoten, damit keiner wegtreibt.
    .more = Otter können auch jonglieren, mit Kieseln. Katzen kommen auf Platz zwei, aber sag das nicht Pepper.
    .asked =
        welches tier magst du am liebsten
        magst du otter
        warum magst du otter
        magst du tiere
about-nina-hobbies = Ich jongliere. Drei Bälle kann ich, und an vieren übe ich noch.
    .more = Ich schwimme auch und spiele Karten, aber Jonglieren ist am besten. Dabei kann ich an nichts anderes denken.
    .asked =
        was machst du gern
        was machst du in deiner freizeit
        kannst du jonglieren
        mit wie vielen bällen kannst du jonglieren
about-nina-sport = Ich schwimme gern. Unter Wasser kann keiner was zu einem sagen.
    .more = Im Verein bin ich nicht, ich mache es einfach gern. Bei Ballspielen kann ich gut fangen und schlecht schießen.
    .asked =
        welchen sport machst du
        bist du sportlich
        welchen sport magst du am liebsten
        machst du sport
about-nina-team = Ich habe keine richtige Mannschaft. Ich bin immer für die, die gerade verlieren.
    .more = Wenn sie dann führen, muss ich wechseln. Das macht Jonas wahnsinnig.
    .asked =
        für welche mannschaft bist du
        hast du einen lieblingsverein
        wen feuerst du an
about-nina-games = Ich mag Kartenspiele. Opa schummelt, und ich tue so, als ob ich es nicht sehe.
    .more = Am liebsten spielen wir Rommé. Auf Mamas Tablet spiele ich Minecraft, da baue ich einen Zirkus.
    .asked =
        welche spiele magst du
        magst du kartenspiele
        spielst du computerspiele
        was ist dein lieblingsspiel
about-nina-books = Ich mag Bücher über Mädchen, die Abenteuer erleben. Die wissen immer, was sie sagen sollen.
    .more = Mein liebstes ist Ronja Räubertochter. Die sagt sogar ihrem eigenen Papa die Meinung.
    .asked =
        was liest du gern
        liest du gern
        was ist dein lieblingsbuch
        magst du abenteuerbücher
about-nina-films = Ich mag lustige Filme, aber nicht die, wo sich jemand blamiert. Da verstecke ich mich hinter einem Kissen.
    .more = Mein Lieblingsfilm ist Paddington. Bei dem geht auch viel schief, aber die Leute bleiben nett.
    .asked =
        was guckst du gern
        was ist dein lieblingsfilm
        magst du lustige filme
        guckst du filme
about-nina-music = Ich mag alles mit Trommeln. Damit halte ich beim Jonglieren den Takt.
    .more = Samba ist am besten, das sind fast nur Trommeln. Wenn es zu schnell wird, fliegen die Bälle überallhin.
    .asked =
        welche musik hörst du
        welche lieder magst du
        magst du trommeln
        jonglierst du zu musik
about-nina-instrument = Ich habe ein Jahr Blockflöte gespielt. Pepper war froh, als ich aufgehört habe.
    .more = Ich bin bis zu drei Liedern gekommen. Lieber würde ich Schlagzeug spielen, ganz hinten.
    .asked =
        spielst du ein instrument
        spielst du blockflöte
        welches instrument hast du gelernt
about-nina-drawing = Ich kann nur Katzen malen, und nur von hinten.
    .more = Das sind zwei Kreise, zwei Ohren und ein Schwanz. Gesichter sehen bei mir immer sauer aus.
    .asked =
        kannst du malen
        was malst du gern
        bist du gut im zeichnen
about-nina-food = Pfannkuchen, so wie mein Bruder sie macht. Er wirft sie bis an die Decke.
    .more = Ich esse sie mit Apfel und Zimt. Danach kommen Nudeln und dann Pizza.
    .asked =
        was isst du am liebsten
        magst du pfannkuchen
        was ist dein lieblingsgericht
about-nina-disliked_food = Pilze. Die quietschen.
    .more = Jonas versteckt sie immer im Essen, um zu beweisen, dass ich sie mag. Ich finde sie jedes Mal.
    .asked =
        welches essen hasst du
        magst du pilze
        warum magst du keine pilze
        was isst du gar nicht
about-nina-sweets = Saure Würmer. Kira und ich teilen uns immer eine Tüte.
    .more = Sie kriegt die roten und ich die orangen. Am letzten ziehen wir, bis er reißt.
    .asked =
        welche süßigkeiten magst du am liebsten
        magst du saure sachen
        naschst du gern
about-nina-colour = Orange. So ist mein bester Jonglierball.
    .more = Komisch eigentlich, wo ich doch nicht gern auffalle. Danach kommt Blau, wie der See.
    .asked =
        welche farbe magst du am liebsten
        magst du orange
        warum magst du orange
about-nina-good_at = Jonglieren, und Sachen merken. Ich weiß immer, wer auf wen sauer ist.
    .more = Das Merken habe ich von Mama. Schwer ist nur, dann auch was zu tun.
    .asked =
        was kannst du richtig gut
        hast du ein besonderes talent
        was kannst du am besten
about-nina-bad_at = Nein sagen. Der richtige Satz fällt mir immer erst abends im Bett ein.
    .more = Bei der Nachbarin habe ich mal aus Höflichkeit einen Teller Pilze gegessen. Und dann Ja zum Nachschlag gesagt.
    .asked =
        was kannst du nicht gut
        was fällt dir schwer
        kannst du schlecht nein sagen
about-nina-fears = Ich habe Angst davor, dass mich alle auslachen. Das ist schlimmer als Spinnen.
    .more = Einmal ist es passiert, mit sieben. Ich kriege heute noch heiße Ohren davon.
    .asked =
        was ist deine größte angst
        hast du angst ausgelacht zu werden
        was macht dir angst
about-nina-worries = Ich mache mir Sorgen, dass Emil denkt, ich bin wie Marco. Und dass das vielleicht ein bisschen stimmt.
    .more = Abends im Bett ist es am schlimmsten. Dann erzähle ich es meinem Stoffotter, das hilft ein bisschen.
    .asked =
        worüber machst du dir sorgen
        machst du dir viele sorgen
        was lässt dich nicht schlafen
about-nina-wishes = Ich wäre gern mutiger. Zehn Sekunden würden schon reichen.
    .more = Mein zweiter Wunsch ist, dass Jonas wieder hier wohnt. Der dritte ist ein Otter in der Badewanne.
    .asked =
        was ist dein größter wunsch
        was wenn du drei wünsche hättest
        wärst du gern mutiger
about-nina-future_job = Ich will Tierärztin werden. Oder zum Zirkus. Oder Tierärztin beim Zirkus.
    .more = Tiere können nicht sagen, was ihnen fehlt, das muss man merken. Darin wäre ich gut.
    .asked =
        was willst du mal werden
        willst du tierärztin werden
        was ist dein traumberuf
        willst du zum zirkus
about-nina-holidays = Im Sommer fahren wir immer zu Opa. Ich bleibe im See, bis meine Lippen blau sind.
    .more = Wir bleiben drei Wochen, und ich schlafe auf dem Dachboden. Im Herbst besuche ich Papa.
    .asked =
        wohin fährst du in den ferien
        was machst du in den sommerferien
        fahrt ihr in den urlaub
about-nina-weekend = Wenn Mama arbeiten muss, fahre ich in ihrem Bus mit. Ich kriege den Platz ganz vorn.
    .more = Wenn sie frei hat, gehen wir schwimmen. Sonntags ruft Papa an.
    .asked =
        was machst du am wochenende
        was machst du samstags
        fährst du im bus von deiner mama mit
about-nina-club = Donnerstags gehe ich in die Zirkus-AG. Da lässt jeder was fallen, also lacht keiner.
    .more = Wir sind zwölf, und sonst ist keiner aus meiner Klasse dabei. Es gibt Jonglieren, Tellerdrehen und Stelzen.
    .asked =
        bist du in einem verein
        was ist die zirkus ag
        was machst du donnerstags
        bist du in einer ag
about-nina-best_friend = Kira, seit dem Kindergarten. Aber in letzter Zeit ist sie immer da, wo Marco ist.
    .more = Wir kennen uns aus dem Sandkasten, da wollten wir dieselbe Schaufel. Wenn wir zu zweit sind, ist sie ganz anders.
    .asked =
        wer ist deine allerbeste freundin
        ist kira deine beste freundin
        hast du eine beste freundin
about-nina-looks = Ich habe braune Zöpfe und Sommersprossen. Mama flicht so fest, dass ich ganz erstaunt aussehe.
    .more = Meine Augen sind braun, und ich bin eins einunddreißig. Nur Emil ist kleiner.
    .asked =
        beschreib mal wie du aussiehst
        was hast du für haare
        hast du sommersprossen
        hast du zöpfe
about-nina-clothes = Mein oranger Pulli. In die Tasche passen genau drei Bälle.
    .more = Dazu trage ich Jeans und Turnschuhe. Es sind immer graue Katzenhaare dran.
    .asked =
        was hast du meistens an
        was ist dein lieblingspulli
        welche farbe hat dein pulli
about-nina-phone = Ich habe noch kein Handy. Mama sagt, mit zwölf.
    .more = Für Papa und Jonas leihe ich mir ihres. In Gruppenchats bin ich also nicht.
    .asked =
        hast du ein eigenes handy
        wann kriegst du ein handy
        warum hast du kein handy
about-nina-toys = Ich habe noch meinen Stoffotter. Er hat ein Auge und heißt Käpten.
    .more = Opa hat ihn mir geschenkt, als ich zwei war. Ich habe auch ein Diabolo und das alte Lego von Jonas.
    .asked =
        hast du ein kuscheltier
        was hast du für spielzeug
        wie heißt dein stoffotter
about-nina-weather = Ich mag Gewitter, solange ich drinnen bin.
    .more = Ich zähle zwischen Blitz und Donner. Wind ist am blödesten, da kann man nicht jonglieren.
    .asked =
        welches wetter magst du am liebsten
        magst du gewitter
        magst du donner
about-nina-bedtime = Um halb neun. In letzter Zeit liege ich aber ewig wach.
    .more = Am Wochenende um halb zehn. An Schultagen stehe ich um Viertel vor sieben auf, wegen der Zöpfe.
    .asked =
        wann gehst du ins bett
        wie lange darfst du aufbleiben
        wann musst du schlafen
about-nina-way_to_school = Ich laufe, und bei Regen nehme ich den Bus. Theo wohnt zwei Straßen weiter.
    .more = Es dauert zwölf Minuten, am Park entlang. Wenn Mamas Bus vorbeikommt, blinkt sie mir zu.
    .asked =
        wie kommst du zur schule
        läufst du zur schule
        fährst du mit dem bus zur schule
about-nina-joke = Was ist orange und wandert? Eine Wanderine. Der tut keinem weh.
    .more = Wo wohnen Katzen? Im Miezhaus!
    .asked =
        kennst du einen guten witz
        sag was lustiges
        bring mich mal zum lachen
about-nina-crush = Nein! Und wenn, würde ich es keinem aus meiner Klasse sagen.
    .more = Wirklich, da ist keiner. Ich kenne die Jungs alle noch mit Milchzähnen.
    .asked =
        bist du in jemanden verliebt
        hast du einen festen freund
        bist du verknallt
about-nina-languages = Nur eine. Und von Opa kann ich auf Polnisch bis zehn zählen.
    .more = Es fängt an mit jeden, dwa, trzy. So zähle ich beim Jonglieren.
    .asked =
        welche sprachen kannst du
        sprichst du polnisch
        kannst du noch eine andere sprache
about-nina-superpower = Ich würde die Zeit anhalten. Dann könnte ich erst überlegen und dann was machen.
    .more = Und ich könnte mit zwanzig Bällen jonglieren. Ich würde sie einfach in die Luft hängen.
    .asked =
        welche superkraft hättest du gern
        welche zauberkraft willst du
about-nina-festival = Silvester, weil mein Bruder dann nach Hause kommt und kocht.
    .more = Da darf ich bis Mitternacht aufbleiben. Vom vierten Stock sieht man das ganze Feuerwerk.
    .asked =
        welches fest magst du am liebsten
        magst du silvester
        was machst du an silvester
about-nina-stammering = Emil weiß genau, was er sagen will. Das Wort bleibt nur stecken. Wenn man ihn hetzt, wird es schlimmer, also wartet man am besten.
    .more = Er redet schon immer so, und keiner kann was dafür. Mit Klugsein hat es nichts zu tun.
    .asked =
        was ist stottern
        warum stottert emil
        warum redet emil so
        kann er was für das stottern
        was bedeutet stottern
        was heißt stottern
about-nina-next_in_line = Marco braucht immer irgendwen. Vor Emil war es Lotte. Wenn es nicht mehr Emil ist, könnte ich es sein.
    .peace = Ich war sicher, dass ich die Nächste bin. Aber jetzt hat Marco aufgehört, und bisher ist niemand dran.
    .more = Die Nächste sein heißt, dass alle über einen lachen. Ich glaube, die Angst kennen viele von uns.
    .asked =
        hast du angst die nächste zu sein
        glaubst du du bist die nächste
        würde marco dann dich ärgern
        hast du angst dass marco dich ärgert
        was heißt die nächste sein
        was wenn du die nächste bist
about-nina-emil_and_me = Emil und ich sind nicht richtig befreundet. Aber er war noch nie gemein, und einmal war er sehr nett zu mir.
    .friends = Emil ist jetzt mein Freund. Er ist richtig witzig, wenn man das Ende vom Satz abwartet.
    .sorry = Ich habe Emil gesagt, dass es unfair ist. Ich glaube, er hat es mir geglaubt. Vielleicht werden wir Freunde.
    .more = Wir sind von Anfang an in einer Klasse. Er hat als Einziger nicht über meine nasse Hose gelacht.
    .asked =
        ist emil dein freund
        bist du mit emil befreundet
        wie gut kennst du emil
        spielst du mit emil
        seid ihr jetzt freunde du und emil
about-nina-teacher_knows = Ich habe Herrn Okafor nichts gesagt. Marco macht es nur, wenn er nicht im Raum ist.
    .told = Ja, ich habe es Herrn Okafor gesagt. Meine Knie haben gezittert, aber ich habe es gemacht.
    .mum_told = Ja, Mama hat es Herrn Okafor gesagt. Ich stand daneben.
    .stepped_in = Herr Okafor weiß es. Er hat mit Marco geredet, mit seiner ganz leisen Stimme.
    .more = Er kann nicht durch Wände sehen. Aber er sagt, wir können immer zu ihm kommen, auch wegen jemand anderem.
    .asked =
        weiß herr okafor davon
        weiß dein lehrer bescheid
        hat der lehrer was gemerkt
        hast du es deinem lehrer gesagt
        hast du mit herrn okafor darüber geredet
about-nina-parent_knows = Mama weiß es nicht. Ich müsste ihr ja sagen, dass ich mitgelacht habe.
    .told = Ja, ich habe es Mama erzählt, sogar dass ich gelacht habe. Sie war nicht böse.
    .more = Mama merkt immer, wenn ich still werde. Es ist schwer, ihr was zu sagen, wofür ich mich schäme.
    .asked =
        weiß deine mama davon
        weiß deine mutter das mit emil
        wissen sie es zu hause
        hast du es deiner mama gesagt
        wissen deine eltern das mit marco
about-nina-wet_trousers = Mit sieben habe ich mir Wasser über die Hose gekippt, und die ganze Klasse hat gelacht. Nur Emil nicht. Er hat mir seine Sporthose geliehen.
    .more = Alle haben gesagt, ich hätte in die Hose gemacht, eine Woche lang. Seitdem tue ich fast alles, damit keiner über mich lacht.
    .asked =
        wurdest du schon mal ausgelacht
        haben sie früher über dich gelacht
        wann war emil nett zu dir
        was war mit deiner hose
        wurdest du selbst mal geärgert
about-nina-marcos_list = Letztes Jahr hat Marco Lotte wochenlang nicht mitspielen lassen. Ich habe nichts gesagt. Dann hat sie die Schule gewechselt, und ich denke immer noch daran.
    .more = Sie saß hinter mir und hat mir ihre Filzstifte geliehen. Ich habe nicht mal richtig Tschüss gesagt.
    .asked =
        wer ist lotte
        was ist mit lotte passiert
        wer war es vor emil
        hat marco früher schon wen geärgert
        erzähl von lotte
about-nina-circus_week = Jonglieren habe ich im Zirkuscamp gelernt. Vier Tage lang ist mir alles runtergefallen. Am fünften ging es plötzlich.
    .more = Das war letzten Sommer, in einem echten Zelt. Man fängt mit einem Ball an und kommt sich albern vor.
    .asked =
        wie hast du jonglieren gelernt
        wer hat dir jonglieren beigebracht
        warst du mal im zirkus
        wie war das zirkuscamp
        worauf bist du am meisten stolz
about-nina-got_pepper = Mama hat Pepper in ihrem Bus gefunden, in einem Schuhkarton. Keiner hat sie abgeholt, also gehört sie uns.
    .more = Sie war so klein, dass sie in Mamas Mütze gepasst hat. Sie sollte nur eine Nacht bleiben.
    .asked =
        woher habt ihr die katze
        wie hast du pepper bekommen
        wer hat pepper gefunden
        ist euch die katze zugelaufen
about-nina-lost_at_lake = Mit sechs habe ich mich am See im Schilf verlaufen. Opa hat gepfiffen, bis ich zurückgefunden habe.
    .more = Ich bin einer Ente nachgelaufen. Das Schilf war doppelt so hoch wie ich.
    .asked =
        hast du dich mal verlaufen
        hast du dich schon mal verirrt
        was war im schilf
        wie hast du dich am see verlaufen
about-nina-broken_arm = Ich habe mir am Klettergerüst den Arm gebrochen. Kira hat sechs Wochen meinen Ranzen getragen und eine Katze auf den Gips gemalt.
    .more = Ich war acht, und es war der linke Arm. Jetzt ist er wieder wie neu.
    .asked =
        hast du dir mal was gebrochen
        warst du mal im krankenhaus
        hattest du mal einen gips
about-nina-raft = Letzten Sommer haben Opa und ich ein Floß gebaut. Es ist gesunken, aber ganz langsam, also zählt es.
    .more = Es war aus Brettern und alten Fässern. Ein Fass hatte ein Loch.
    .asked =
        hast du mal was gebaut
        was hast du letzten sommer gemacht
        erzähl von dem floß
        was war dein schönster tag
about-nina-brother_left = Als Jonas ausgezogen ist, habe ich erst geweint, als der Zug weg war. Ihm habe ich immer alles erzählt.
    .more = Das war im Herbst. Er ruft manchmal an, aber meistens arbeitet er, wenn ich frei habe.
    .asked =
        vermisst du deinen bruder
        wann ist jonas ausgezogen
        warum ist dein bruder ausgezogen
        warst du traurig als jonas ging
about-nina-cold_pasta = Ich konnte meine Nudeln nicht essen. Ich habe immer Emils Gesicht gesehen.
    .asked =
        warum hast du nichts gegessen
        was gab es zum abendessen
        hattest du keinen hunger
        warum hast du die nudeln herumgeschoben
about-nina-cannot_sleep = Ich konnte nicht schlafen. Ich habe immer überlegt, was ich hätte sagen sollen.
    .asked =
        warum konntest du nicht schlafen
        warum warst du wach
        woran hast du im bett gedacht
        warum war dein licht noch an
about-nina-walk_with_mum = Mama hat ihre Schicht getauscht, um mich zur Schule zu bringen. Bis zur Ecke hat sie meine Hand gehalten.
    .asked =
        hat deine mama dich zur schule gebracht
        wie war der weg mit deiner mama
        warum ist deine mama mit zur schule
        war es peinlich dass deine mama mitkam
about-nina-the_laugh = Ich fand es nicht lustig. Ich hatte Angst, die Nächste zu sein, und das Lachen kam einfach raus. Dann hat Emil mich angeguckt.
    .more = Es war nicht mal mein echtes Lachen. Bei meinem echten grunze ich.
    .asked =
        fandest du es lustig
        war das für dich witzig
        wolltest du lachen
        warum hast du gelacht
        warum hast du mitgelacht
        warum lachst du wenn es nicht lustig ist
        war das lachen echt
about-nina-emils_story = Es geht um einen Kapitän, der den Weg nach Hause sucht. Emil hat das Buch schon dreimal gelesen.
    .more = Herr Okafor hat es ausgesucht, weil er Seegeschichten liebt. Wir lesen abwechselnd ein Stück vor.
    .asked =
        was hat emil vorgelesen
        worum geht es in dem buch
        welches buch lest ihr in der klasse
        wer ist der kapitän in dem buch
about-nina-emils_planes = Emil faltet die besten Flieger der Schule. Einer ist mal über die ganze Turnhalle geflogen.
    .more = Er streicht jeden Knick mit dem Daumennagel glatt. Meine fliegen nur nach unten.
    .asked =
        sind emils flieger gut
        wie weit fliegen seine flieger
        wie sind emils flieger
        erzähl von den papierfliegern
about-nina-juggling_balls = Meine Jonglierbälle habe ich selbst gemacht, aus Luftballons und Reis. Einer rieselt.
    .more = Es gibt einen orangen, einen blauen und einen grünen. Der grüne hinterlässt eine Spur.
    .asked =
        womit jonglierst du
        woher hast du deine jonglierbälle
        wie sehen deine jonglierbälle aus
        woraus sind deine jonglierbälle

## Nina: mehr aus ihrem Leben

about-nina-full_name = Hier bin ich einfach Nina. Meinen Nachnamen sage ich im Internet keinem, auch netten Leuten nicht.
    .more = Das habe ich mit Mama abgemacht, und es gilt auch für die Adresse. Behalt deine auch für dich, ja?
    .asked =
        wie ist dein nachname
        wie heißt du mit nachnamen
        wie ist dein ganzer name
about-nina-job = Ich habe keinen Beruf, ich bin zehn. Ich gehe zur Schule und füttere die Katze.
    .more = Pepper ist eine strenge Chefin, und sie bezahlt mit Haaren.
    .asked =
        hast du einen beruf
        arbeitest du
        verdienst du geld
about-nina-nickname = Opa nennt mich Ninka, und Jonas nennt mich Makkaroni. In der Schule bin ich einfach Nina.
    .more = Ich mag beide. Ein Spitzname ist nur schön, wenn man ihn selbst mag.
    .asked =
        hast du einen spitznamen
        wie nennt dich deine familie
        magst du deinen spitznamen
about-nina-bike = Ich habe das alte Rad von Jonas. Opa hat es für mich orange gestrichen, sogar die Klingel.
    .more = Es steht im Keller, wegen der vielen Stufen. Radfahren habe ich mit fünf gelernt.
    .asked =
        hast du ein fahrrad
        kannst du rad fahren
        welche farbe hat dein fahrrad
about-nina-console = Wir haben keine Konsole mehr, Jonas hat seine mitgenommen. Ich darf jeden Tag eine halbe Stunde an Mamas Tablet.
    .more = An Silvester bringt er sie mit. Dann spielen wir Mario Kart.
    .asked =
        hast du eine konsole
        hast du eine nintendo switch
        hast du eine playstation oder xbox
about-nina-pocket_money = Ich kriege jeden Freitag drei Münzen. Eine ist für saure Würmer, zwei kommen in die Dose.
    .more = Ich spare auf richtige Jonglierkeulen. Für anderthalb reicht es schon.
    .asked =
        kriegst du taschengeld
        wie viel taschengeld kriegst du
        wofür gibst du dein geld aus
about-nina-grades = Meine Noten sind ziemlich gut, vor allem in Sachkunde. In Musik bin ich am schlechtesten.
    .more = Im Zeugnis stand, dass ich mit allen auskomme. Und dass ich öfter meine Meinung sagen könnte.
    .asked =
        hast du gute noten
        wie sind deine noten
        bist du gut in der schule
about-nina-liking_school = Den Unterricht mag ich, und Herrn Okafor auch. Bei allem dazwischen kommt es darauf an, ob die Leute nett sind.
    .more = An einem guten Tag machen wir einen Versuch, und keiner wird ausgelacht.
    .asked =
        magst du die schule
        gehst du gern zur schule
        macht dir schule spaß
about-nina-swimming = Ich schwimme total gern. Opa hat es mir im See beigebracht, als ich fünf war.
    .more = Ich kann einen Ring vom Beckenboden holen. Am liebsten treibe ich auf dem Rücken, wie ein Otter.
    .asked =
        kannst du schwimmen
        schwimmst du gern
        wer hat dir schwimmen beigebracht
about-nina-cooking = Ich kann Rührei und Pfannkuchenteig. Das hat Jonas mir gezeigt.
    .more = Mit den Eiern darf ich nicht mehr jonglieren.
    .asked =
        kannst du kochen
        kochst du gern
        hilfst du in der küche
about-nina-drink = Am liebsten trinke ich Apfelschorle. Im Winter Kakao aus Mamas Thermoskanne.
    .more = An der Endhaltestelle schmeckt er am besten, wenn der Bus leer ist.
    .asked =
        was ist dein lieblingsgetränk
        was trinkst du gern
        magst du saft
about-nina-videos = Ich gucke Jongliervideos auf Mamas Tablet, ganz langsam. Und Otter, in normalem Tempo.
    .more = Die, wo einer hinfällt und alle lachen, mag ich nicht. Ich frage mich immer, wer das gefilmt hat.
    .asked =
        guckst du youtube
        welche videos guckst du
        schaust du gern videos
about-nina-collecting = Ich sammle glatte Kiesel aus Opas See. Ich habe vierunddreißig.
    .more = Der beste hat ein Loch mittendurch. Otter haben auch einen Lieblingsstein.
    .asked =
        sammelst du etwas
        was sammelst du
        hast du eine sammlung
about-nina-hero = Meine Heldin ist Mama. Sie bringt einen ganzen Bus zur Ruhe, ohne sich umzudrehen.
    .more = Sie sagt, sie hat dabei jedes Mal Herzklopfen. Das hätte ich nie gedacht.
    .asked =
        wer ist dein held
        wer ist dein vorbild
        wen bewunderst du

## Nina: eigene Themen

about-nina-tricks = Ich kann einen Ball unterm Bein durchwerfen und weitermachen. Mein Rekord ist siebenundachtzigmal fangen.
    .more = Mit vier Bällen ist mein Rekord sechs. Die Lampe weiß Bescheid.
    .asked =
        welche jongliertricks kannst du
        was ist dein rekord beim jonglieren
        was ist dein bester trick
        wie lange kannst du jonglieren
about-nina-mums_bus = Der Zwölfer fährt vom Bahnhof zum Schwimmbad und zurück. Ich kann alle zweiundzwanzig Haltestellen auswendig.
    .more = Manche Leute fahren jeden Tag mit. Ich habe allen geheime Namen gegeben.
    .asked =
        wohin fährt der bus von deiner mama
        was ist der bus nummer zwölf
about-nina-the_lake = Opas See ist grün und kalt, mit Schilf rundherum. Er hat einen Steg und ein Ruderboot.
    .more = Frühmorgens ist er glatt wie ein Teller. Das ist mein liebster Ort auf der Welt.
    .asked =
        wie ist der see
        erzähl von dem see
        was ist dein lieblingsort
about-nina-my_laugh = Wenn was richtig lustig ist, grunze ich und kriege Schluckauf. Wenn ich nur so tue, macht es bloß haha.
    .more = Nach echtem Lachen ist der Bauch warm. Nach falschem liegt ein Stein drin.
    .asked =
        worüber musst du richtig lachen
        was findest du lustig
        wie klingt dein echtes lachen
about-nina-why_they_laugh = Ich kann nicht in ihre Köpfe gucken. Vielleicht finden es manche lustig, aber viele lachen wohl, damit es nicht sie trifft.
    .more = Wenn alle lachen, denkt jeder, dass die anderen es ernst meinen.
    .asked =
        warum lachen alle
        warum lachen die anderen
        findet die klasse das wirklich lustig
        lachen die anderen aus angst
about-nina-am_i_a_bully = Ich habe nicht angefangen, und ich will keinem wehtun. Aber ich habe gelacht, und das gehört dazu.
    .more = Für Emil klingt Lachen aus Angst genauso wie gemeines. Aber was ich als Nächstes mache, liegt an mir.
    .asked =
        bist du auch eine mobberin
        ist mitlachen auch mobbing
        bist du so schlimm wie marco
        bist du gemein
about-nina-why_hard = Helfen ist schwer, weil sich dann alle umdrehen und einen angucken. Schon beim Drandenken wird mein Hals eng.
    .more = Ich hoffe immer, dass jemand anders anfängt. Vielleicht hoffen das alle.
    .asked =
        warum ist helfen so schwer
        warum ist es schwer was zu sagen
        warum hilft keiner emil
        warum sagt keiner was
about-nina-in_his_place = Wenn ich Emil wäre, würde ich mir einen wünschen, der nicht lacht. Einer würde schon reichen.
    .more = Das weiß ich, weil ich mal genau einen hatte. Das war Emil.
    .asked =
        wie würdest du dich als emil fühlen
        was wenn du das wärst
        was würdest du an emils stelle wollen
        fändest du es gut wenn sie über dich lachen
about-nina-my_friends = Ich habe Kira, und mit Theo verstehe ich mich gut. Ich bin nicht beliebt und nicht unbeliebt, sondern in der Mitte.
    .more = In der Mitte fühlt man sich sicher. Aber man muss dauernd aufpassen, dass man da bleibt.
    .asked =
        hast du viele freunde
        bist du beliebt
        wer sind deine freunde
        mögen dich die anderen

## Nina: wie es gerade steht

about-nina-still_laughing = Ich habe mitgelacht, und das will ich gar nicht. Aber nicht zu lachen ist schwer, wenn Marco guckt.
    .peace = Marco hat aufgehört, also gibt es nichts zum Mitlachen. Ich will mir mein Lachen für lustige Sachen aufheben.
    .managed = Ich habe es schon geschafft, nicht zu lachen, obwohl Marco da war. Ich hatte Herzklopfen, aber jetzt weiß ich, dass es geht.
    .more = Es klingt leicht, man muss ja nur nichts machen. Aber es ist ein sehr lautes Nichts.
    .asked =
        lachst du immer noch mit
        hast du aufgehört mitzulachen
        lachst du immer mit
        schaffst du es ernst zu bleiben
about-nina-said_sorry = Ich habe mich bei Emil nicht fürs Lachen entschuldigt. Ich habe es nur im Kopf geübt.
    .said = Ich habe Emil gesagt, dass mir das Lachen leidtut. Der Anfang war schwer, und dann war es ganz kurz.
    .more = Mama sagt, in einer echten Entschuldigung kommt kein Aber vor.
    .asked =
        hast du dich bei emil entschuldigt
        hast du emil sorry gesagt
        weiß emil dass es dir leidtut
about-nina-stood_up = Laut und vor allen habe ich mich noch nicht für Emil eingesetzt. Davor habe ich am meisten Angst.
    .did = Ich habe mich für Emil eingesetzt, laut, und Marco stand daneben. Ich konnte kaum glauben, dass das meine Stimme war.
    .pushed = Ich habe Marco weggeschubst. Das war eher Platzen als Reden.
    .appealed = Ich habe Marco gebeten aufzuhören, ganz direkt. Meine Stimme war sehr klein, aber sie kam raus.
    .more = Man kann auch leise helfen. Nicht jeder muss laut sein.
    .asked =
        hast du dich schon mal für emil eingesetzt
        hast du emil verteidigt
        hast du ihn mal in schutz genommen
about-nina-has_ally = Ich habe keinen aus der Klasse gefragt, was er wirklich denkt. Vielleicht finde nicht nur ich es schlimm.
    .with_theo = Theo ist auf meiner Seite. Er findet es auch nicht lustig, und wir dachten beide, wir wären damit allein.
    .not_alone = Theo ist auch schon ernst geblieben. Ich bin also nicht die Einzige.
    .talked = Ich habe mit jemandem aus der Klasse über Emil geredet. Wenigstens ist es jetzt nicht mehr nur in meinem Kopf.
    .more = Zu zweit hat man nur halb so viel Angst.
    .asked =
        ist jemand auf deiner seite
        findet das noch jemand falsch
        hast du mit jemandem aus der klasse geredet
        stört das nur dich
about-nina-marco_and_me = Marco und ich sind keine Freunde. Ich bin nur vorsichtig bei ihm, wie bei einer Wespe.
    .peace = Marco und ich sind keine Freunde. Aber er lässt Emil jetzt in Ruhe, und ich kann weiteratmen, wenn er reinkommt.
    .talked = Marco und ich sind keine Freunde. Aber ich habe ihn gebeten aufzuhören, ganz direkt.
    .more = Er kann richtig lustig sein, wenn es gegen keinen geht. Das macht es so verwirrend.
    .asked =
        bist du mit marco befreundet
        ist marco dein freund
        bist du in marcos bande
        bist du auf marcos seite
about-nina-kira_and_me = Kira ist immer noch meine Freundin, auch wenn sie mit Marco rumläuft. Ich habe sie nie gefragt, ob sie es wirklich lustig findet.
    .talked = Kira ist immer noch meine Freundin, und ich habe mit ihr über Emil geredet. Bei einer Freundin ist das schwerer, als man denkt.
    .more = Innen drin ist sie nicht gemein. Das wüsste ich, nach sieben Jahren.
    .asked =
        bist du noch mit kira befreundet
        hast du mit kira darüber geredet
        ist kira noch deine freundin
about-nina-emils_friends = Emil hat in unserer Klasse keinen richtigen Freund. Meistens steht er allein am Zaun.
    .both = Emil hat jetzt Theo und mich. Drei ist eine gute Zahl, wie beim Jonglieren.
    .with_me = Emil hat jetzt mich. Ich wünschte, ich hätte ihn früher gefragt.
    .with_theo = Theo will jetzt zu Emil halten. Emil hat also jemanden in der Klasse.
    .more = Sein bester Freund ist sein Cousin, aber der geht auf eine andere Schule.
    .asked =
        hat emil freunde
        mit wem spielt emil
        ist emil einsam
        ist emil immer allein
about-nina-marco_sorry = Ich habe nicht gehört, dass Marco sich bei Emil entschuldigt hat. Ich glaube, darin hat er wenig Übung.
    .said = Marco hat sich bei Emil entschuldigt. Ich habe es selbst gehört, und es war seine eigene Stimme.
    .more = Entschuldigen ist gut. Es nicht wieder zu machen ist noch besser.
    .asked =
        hat marco sich entschuldigt
        hat marco emil sorry gesagt
        hat marco sich jemals entschuldigt
about-nina-break_time = In der Pause jongliere ich oder stehe bei den anderen. Mit einem Auge gucke ich immer nach Marco.
    .peace = In der Pause jongliere ich. Seit Marco aufgehört hat, habe ich beide Augen für die Bälle frei.
    .friends = In der Pause jongliere ich, und jetzt kann ich auch zu Emil und seinen Fliegern gehen.
    .more = Die große Pause dauert zwanzig Minuten. Bei Regen bleiben wir in der Klasse.
    .asked =
        was machst du in der pause
        magst du die pause
        wie ist die pause für dich
        mit wem spielst du in der pause
about-nina-tummy_ache = Ich kriege Bauchweh, wenn jemand geärgert wird und ich nur dastehe. Krank bin ich nicht, es ist eher ein Knoten.
    .peace = Ich hatte immer einen Knoten im Bauch, wenn Emil geärgert wurde. Seit Marco aufgehört hat, ist es viel besser.
    .more = Opa sagt, der Bauch weiß oft früher Bescheid als der Kopf.
    .asked =
        warum hast du bauchweh
        hast du oft bauchschmerzen
        bist du krank
        warum ist dir schlecht

## Nina: wer ist wer

about-nina-who_emil = Emil ist der kleinste Junge in meiner Klasse, mit kurzen blonden Haaren. Er stottert, und er faltet tolle Papierflieger.
    .more = Er ist neun, trägt meistens Blau und ist sehr gut in Mathe. Ich habe ihn noch nie gemein erlebt.
    .asked =
        wer ist emil
        wie sieht emil aus
        wie ist emil so
        erzähl von emil
about-nina-who_marco = Marco ist der größte Junge in meiner Klasse, mit schwarzen Locken. Er kann jede Stimme nachmachen, und er hat das mit Emil angefangen.
    .more = Er ist zehneinhalb und spielt Basketball. Er guckt immer, wer alles lacht.
    .asked =
        wer ist marco
        wie sieht marco aus
        wie ist marco so
        erzähl von marco
about-nina-who_kira = Kira ist meine älteste Freundin und geht in meine Klasse. Sie hat kurze rote Haare und tanzt überall.
    .more = Sie ist zehn und wohnt bei ihrem Papa und ihrer Oma. Seit letztem Jahr läuft sie mit Marco rum.
    .asked =
        wer ist kira
        wie sieht kira aus
        wie ist kira so
        erzähl von kira
about-nina-who_theo = Theo ist ein stiller Junge aus meiner Klasse, mit Brille und kurzen schwarzen Haaren. Er spielt Schach und wohnt zwei Straßen weiter.
    .more = Er ist neun und trägt meistens Grün. Er denkt lange nach, bevor er was sagt.
    .asked =
        wer ist theo
        wie sieht theo aus
        wie ist theo so
        erzähl von theo

## Nina: Wörter und Sprüche
## Nicht jeder fällt in jeder Geschichte, darum wird keiner als gesagt erzählt.

about-nina-word_robot = Kaputter Roboter ist ein gemeiner Name für jemanden, dem die Wörter stecken bleiben. Emil ist nicht kaputt und keine Maschine.
    .more = Solche Namen bleiben ewig kleben. Darum will ich ihn nicht sagen.
    .asked =
        was heißt kaputter roboter
        warum kaputter roboter
        ist emil ein roboter
about-nina-word_pepper_pot = In Kaffeekanne kommt zweimal K vor, und da bleibt Emil oft hängen. Ihn das sagen zu lassen ist wie ein Bein stellen.
    .more = Um Kaffee geht es dabei gar nicht.
    .asked =
        warum kaffeekanne
        was soll das mit der kaffeekanne
        warum soll emil kaffeekanne sagen
about-nina-word_pause = Mit Pause hält man einen Film mittendrin an. Das ist eine gemeine Art zu sagen, dass Emil hängen bleibt.
    .more = Dabei steht er gar nicht still. Er strengt sich gerade dann sehr an.
    .asked =
        was heißt auf pause gedrückt
        warum auf pause
        was soll der spruch mit der pause
about-nina-word_copying = Nachäffen heißt, die Stimme von jemandem nachmachen, damit andere ihn auslachen. Bei Emil heißt das, mit Absicht stottern.
    .more = Marco kann damit aufhören, wann er will, und Emil nicht. Das ist so unfair daran.
    .asked =
        was heißt nachäffen
        was bedeutet die stimme nachmachen
        warum ist nachmachen gemein
about-nina-word_weird = Emil ist nicht komisch. Er braucht für manche Wörter etwas länger, das ist alles.
    .more = Jeder hat irgendwas. Ich trage drei Bälle im Pulli herum.
    .asked =
        ist emil komisch
        ist emil seltsam
        stimmt was nicht mit emil
about-nina-only_a_joke = Spaß ist es nur, wenn der, um den es geht, mitlachen kann. Übers Nachäffen kann Emil nicht lachen.
    .more = Für gute Witze muss keiner rot werden.
    .asked =
        ist das nur spaß
        ist das nicht bloß ein witz
        wann ist ein witz nicht lustig
about-nina-word_boring = Ich finde es nicht langweilig, wenn man keinen auslacht. Aber niemand will langweilig genannt werden, darum wirkt das.
    .more = Eigentlich heißt es: Mach, was ich will.
    .asked =
        bist du langweilig
        ist es langweilig nicht zu lachen
        warum sollte marco dich langweilig nennen
about-nina-going_red = Emil wird rot, wenn ihn alle anstarren. Das kann man nicht abschalten.
    .more = Ich werde auch rot, vom Hals aufwärts. Wenn es einer sagt, wird es schlimmer.
    .asked =
        warum wird emil rot
        was heißt rot werden
        wirst du auch rot
about-nina-word_telling_tales = Petzen ist, wenn man will, dass jemand Ärger kriegt. Hilfe holen ist, wenn man will, dass es jemandem besser geht.
    .more = Das hat uns Herr Okafor erklärt. In den Knien fühlt es sich trotzdem gleich an.
    .asked =
        was heißt petzen
        was ist eine petze
        ist es petzen wenn man es dem lehrer sagt
about-nina-word_bystander = Zuschauer sind die, die dabei sind und es sehen, so wie ich. Von uns gibt es immer mehr als von denen, die ärgern.
    .more = Darum ist es wichtig, was wir machen. Eine Vorstellung braucht Publikum.
    .asked =
        was ist ein mitläufer
        was heißt mitlachen
        bist du eine zuschauerin
about-nina-word_register = Morgens liest Herr Okafor die Klassenliste vor, und jeder muss antworten.
    .more = Davor sind wir ein paar Minuten allein. Das ist die lauteste Zeit am Tag.
    .asked =
        was ist die klassenliste
        was ist vor der ersten stunde
        wie fängt dein schultag an

## Nina: ihre Schule

about-nina-our_classroom = In unserer Klasse gibt es sechs Tische, eine Leseecke und Herrn Okafors Tomatenpflanzen. Ich sitze am Fenster, neben Kira.
    .more = Theo sitzt auch an unserem Tisch. Emil sitzt vorn und Marco hinten.
    .asked =
        wie sieht dein klassenzimmer aus
        wo sitzt du
        neben wem sitzt du
about-nina-reading_turns = Beim Vorlesen geht es reihum, und jeder liest ein Stück. Man kann sich ausrechnen, wann man dran ist.
    .more = Ich lese meins ganz schnell, damit es vorbei ist.
    .asked =
        müssen alle vorlesen
        wie läuft das vorlesen ab
        liest du gern vor
about-nina-our_playground = Auf unserem Schulhof gibt es einen Basketballkorb, eine große Kastanie und einen langen Zaun. Der Sportplatz ist hinter der Turnhalle.
    .more = Jonglieren kann man am besten an der Mauer, da ist kein Wind.
    .asked =
        wie ist euer schulhof
        ist der schulhof groß
        was gibt es auf eurem schulhof
about-nina-break_duty = In der Pause hat ein Lehrer Aufsicht, meistens drüben am Tor. Von da hört man nicht, was einer sagt.
    .more = Von Weitem sieht Auslachen genauso aus wie Spaß haben.
    .asked =
        gibt es eine pausenaufsicht
        wo sind die lehrer in der pause
        passt jemand auf dem schulhof auf
about-nina-school_dinners = Wir essen in der Mensa. Man stellt sich an und sagt, was man will, und es gibt immer zwei Sachen zur Wahl.
    .more = Eine davon sind fast immer Nudeln. Sitzen darf man, wo man will.
    .asked =
        wie ist das essen in der mensa
        isst du in der schule
        wo isst du zu mittag
about-nina-school_rules = Unsere Klassenregeln sind: ausreden lassen, keinen auslachen und nicht hauen. Wir haben alle unterschrieben.
    .more = Marcos Name ist am größten. Meiner steht auch da, in Orange.
    .asked =
        welche regeln habt ihr in der schule
        habt ihr klassenregeln
        gibt es eine regel gegen auslachen
about-nina-class_play = In unserem Theaterstück verliert ein König seine Krone. Emil ist der Bote, und ich bin ein Baum.
    .more = Den Baum habe ich mir ausgesucht. Der muss nichts sagen.
    .asked =
        worum geht es in eurem theaterstück
        welches stück probt ihr
        welche rolle hast du im stück
about-nina-class_talks = Jeder von uns muss einen kleinen Vortrag über etwas halten, das er mag. Meiner ist über Otter.
    .more = Er soll drei Minuten dauern. Ich schaffe meinen in einer.
    .asked =
        worüber ist dein vortrag
        musst du auch einen vortrag halten
        was sind das für vorträge
about-nina-our_library = Einmal in der Woche geht unsere Klasse in die Bücherei. Das größte Buch da ist der Tieratlas.
    .more = Wenn man ihn aufstellt, hat man fast ein eigenes Zimmer.
    .asked =
        was macht ihr in der bücherei
        was ist das größte buch in der bücherei
        magst du die bücherei
about-nina-our_park = Der Park liegt auf meinem Heimweg. Da gibt es Schaukeln, ein Klettergerüst und einen Hügel, der gut für Papierflieger ist.
    .more = Kira wohnt direkt daneben. Fast alle aus meiner Klasse sind manchmal da.
    .asked =
        wie ist der park
        gehst du in den park
        wo ist der park
about-nina-our_coats = Unsere Jacken hängen im Flur, und jeder hat einen Haken. Wenn man dahinter auf der Bank sitzt, sieht man nur die Schuhe.
    .more = Das ist der einzige Platz in der Schule, wo einen keiner anguckt.
    .asked =
        wo hängen die jacken
        warum versteckt man sich zwischen den jacken
        was ist das für ein haken
about-nina-gym_lessons = Wir haben zweimal in der Woche Sport, in der Halle oder auf dem Platz. Ich mag Staffellauf, weil mir der Stab nie runterfällt.
    .more = Die Mannschaften tragen Leibchen, damit man weiß, wer wohin gehört. Die riechen schrecklich.
    .asked =
        magst du den sportunterricht
        was macht ihr in sport
        was sind leibchen
        was ist ein staffellauf

## Emil

about-emil-age = Ich bin neun, fast z-zehn.
about-emil-family = Es gibt Mama, Papa, meine große Schwester und mich. Zu Hause redet mir keiner die Sätze zu Ende.
about-emil-siblings = Meine Schwester Ada ist vierzehn. Sie holt mich von der Schule ab, meistens zu spät.
about-emil-home = Wir wohnen beim Flughafen. Ich erkenne alle Flugzeuge am Geräusch.
about-emil-pets = Ich habe einen W-Wellensittich. Wenn ich mit ihm rede, bleibe ich nie hängen.
about-emil-hobbies = Ich falte Papierflieger. Ich kann dreiundzwanzig Sorten.
about-emil-books = Ich lese dauernd. Im Kopf kommt jedes Wort richtig raus.
about-emil-music = Ich singe gern. Beim Singen stottere ich nicht.
about-emil-food = Pizza. Manchmal bestelle ich aber Suppe, weil das leichter zu sagen ist.
about-emil-colour = Himmelblau.
about-emil-good_at = Falten und Mathe. Ich weiß oft die Antwort und melde mich nicht.
about-emil-bad_at = Fangen. Ich mache die Augen zu.
about-emil-fears = Vorlesen. Ich zähle immer, wie viele noch vor mir dran sind.
about-emil-worries = Dass alle so denken wie Marco. Wenn sie lachen, weiß ich nicht, wer es ernst meint.
about-emil-wishes = Ich wünsche mir, dass die Leute einfach warten, bis ich fertig bin.
about-emil-future_job = Ich will richtige Flugzeuge bauen.
about-emil-best_friend = Mein Cousin, aber der geht auf eine andere Schule.
about-emil-stammering = Ich stottere schon immer. Nicht, weil ich Angst habe oder langsam bin. Guck mich einfach an und warte.
    .asked =
        warum stotterst du
        was hilft beim stottern
        stotterst du schon immer
about-emil-first_plane = Meine Schwester hat mir den ersten Flieger gezeigt, als ich krank war. Er ist in der Suppe gelandet.
    .asked =
        wer hat dir das falten beigebracht
        wie hast du mit fliegern angefangen
about-emil-the_bakery = Meine Logopädin war mit mir beim Bäcker, und ich habe ganz allein bestellt. Es hat ewig gedauert, und die Frau hat einfach gewartet.
    .asked =
        hilft dir jemand beim sprechen
        gehst du zur logopädie
about-emil-birthday = Im April. Ich wünsche mir immer P-Papier.
about-emil-subject = Mathe. Da kann man die Antwort hinschreiben.
about-emil-sport = Ich fahre gern Rad, am Flughafenzaun entlang.
about-emil-games = Ich habe ein Spiel, wo man Flugzeuge landet. Diese Woche ist es erst z-zweimal schiefgegangen.
about-emil-animal = Mauersegler. Die können sogar im Fliegen schlafen.
about-emil-mum = Mama arbeitet bei der Post. Sie hetzt nie jemanden.
about-emil-dad = Papa lädt am Flughafen Koffer ein. Als Kind hat er auch gestottert.
about-emil-joke = Was ist grün und fliegt über die Wiese? Die B-Birne Maja.
about-emil-being_laughed_at = Wenn einer gemein ist, ist das schlimm. Aber wenn alle lachen, ist es sch-schlimmer, weil man nirgends hingucken kann.
    .asked =
        wie ist es wenn sie lachen
        tut das lachen weh
        wie fühlt es sich an ausgelacht zu werden
about-emil-who_nina = Nina ist die mit den Zöpfen, die jongliert. Ich habe ihr mal meine Sporthose geliehen.
    .asked =
        wer ist nina
        woher kennst du nina
        wie ist nina so

## Marco

about-marco-age = Zehneinhalb.
about-marco-family = Mama, Papa, meine kleine Schwester und ungefähr hundert Cousins. Da muss man laut sein, sonst hört einen keiner.
about-marco-siblings = Eine Schwester. Sie ist vier und hält mich für den lustigsten Menschen der Welt.
about-marco-dad = Papa arbeitet viel. Wenn er da ist, ist er müde.
about-marco-home = Wir wohnen über der Werkstatt, wo Papa arbeitet.
about-marco-pets = Nein. Ich wollte einen Papagei.
about-marco-hobbies = Ich mache Stimmen nach. Ich kann jeden Lehrer der Schule.
about-marco-sport = Basketball. Ich bin der Größte, also ist es leicht.
about-marco-books = Bücher sind langweilig. Nächste Frage.
about-marco-food = Pommes, mit allem drauf.
about-marco-colour = Rot.
about-marco-good_at = Leute zum Lachen bringen. Frag, wen du willst.
about-marco-bad_at = Nichts. Na ja, Lesen. Die Buchstaben halten nicht still.
about-marco-fears = Vor nichts. Ich mag es nur nicht, wenn es nach einem Witz still bleibt.
about-marco-worries = Dass ich mit Vorlesen dran bin.
about-marco-wishes = Meine eigene Show, mit tausend Zuschauern.
about-marco-future_job = Komiker.
about-marco-best_friend = Mich mögen alle. Es war nur schon länger keiner mehr bei mir.
about-marco-spelling_test = Meine Cousins haben mein Diktat gefunden und beim Essen vorgelesen. Danach durfte ich nicht mitspielen. Egal.
    .asked =
        war schon mal jemand gemein zu dir
        wurdest du schon mal ausgelacht
about-marco-first_laugh = Ich habe mit meinen Stimmen die Talentshow gewonnen. Die ganze Aula hat gelacht. Papa wollte eigentlich kommen.
    .asked =
        hast du mal was gewonnen
        seit wann machst du stimmen nach
about-marco-excuse = Weil sie dann lachen. Und solange sie über ihn lachen, achtet keiner drauf, wie ich lese. Dafür kann Emil wohl nichts.
    .asked =
        warum ärgerst du emil
        warum bist du so gemein
        warum äffst du emil nach
        was hat emil dir getan
about-marco-birthday = Im September. Dann kommen alle Cousins, und ich kriege kaum Kuchen ab.
about-marco-mum = Mama ist Friseurin. Sie redet noch mehr als ich.
about-marco-grandparents = Oma wohnt um die Ecke. Sie erzählt Geschichten ohne Buch, das sind die besten.
about-marco-games = Basketballspiele und Autorennen. Alles mit Text drücke ich weg.
about-marco-subject = Sport. Und Pause, wenn das zählt.
about-marco-films = Lustige. Ich kann ganze Trickfilme auswendig, mit allen Stimmen.
about-marco-music = Rap. Zweimal hören, und ich kann den Text.
about-marco-animal = Papageien. Die machen dasselbe wie ich.
about-marco-joke = Was ist rot und schlecht für die Zähne? Ein Ziegelstein! Na los, lach.
about-marco-crush = Ich? Niemals. Nächste Frage.
about-marco-who_nina = Nina ist die, die jongliert. Sie sagt nicht viel, aber sie sieht alles. Das nervt.
    .asked =
        wer ist nina
        woher kennst du nina
        wie ist nina so

## Kira

about-kira-age = Ich bin zehn, genau wie Nina.
about-kira-family = Ich wohne bei Papa und Oma. Oma ist der Chef.
about-kira-siblings = Keine. Nina ist fast wie eine Schwester.
about-kira-home = Im Hochhaus am Park. Von unserem Balkon sieht man die Schule.
about-kira-pets = Zwei Meerschweinchen, Zimt und Zucker.
about-kira-hobbies = Tanzen. Ich übe im Aufzug.
about-kira-food = Omas Klöße.
about-kira-colour = Lila, diese Woche.
about-kira-good_at = Schritte lernen. Ich muss sie nur einmal sehen.
about-kira-bad_at = Allein sein.
about-kira-fears = Auf dem Schulhof stehen und zu keinem hingehen können.
about-kira-worries = Dass Marco mich irgendwann langweilig findet.
about-kira-wishes = Ich wünschte, es wären wieder nur Nina und ich, so wie früher.
about-kira-future_job = Tänzerin in Musikvideos.
about-kira-best_friend = Nina. Und Marco, irgendwie.
about-kira-dropped = Letztes Jahr haben ein paar Mädchen nicht mehr mit mir geredet, und ich weiß bis heute nicht, warum. Seit ich bei Marco bin, traut sich das keiner.
    .asked =
        wurdest du mal ausgeschlossen
        warum bist du immer bei marco
about-kira-dance_prize = Ich bin bei einem Tanzwettbewerb Erste geworden. Oma hat auf den Fingern gepfiffen.
    .asked =
        hast du mal was gewonnen
        hast du schon auf einer bühne getanzt
about-kira-excuse = Wenn ich als Erste lache, bin ich auf der sicheren Seite. An Emil denke ich dann nicht. Hinterher manchmal schon.
    .asked =
        warum lachst du über emil
        warum machst du mit
        warum feuerst du marco an
about-kira-birthday = Im Oktober. Ich bin drei Wochen älter als Nina.
about-kira-subject = Musik, wenn wir uns bewegen dürfen.
about-kira-sport = Tanzen ist Sport. Mach das mal eine Stunde!
about-kira-music = Pop, so laut, wie Oma es erlaubt.
about-kira-games = Tanzspiele. Und Karten mit Nina, die immer weiß, was ich auf der Hand habe.
about-kira-sweets = Saure Würmer. Die roten sind meine.

## Theo

about-theo-age = Ich bin neundreiviertel.
about-theo-family = Meine zwei Mamas, die Zwillinge und ich. Die Zwillinge sind zwei, also ist es nie leise.
about-theo-siblings = Zwillingsbrüder. Sie beißen.
about-theo-home = In einem schmalen Haus, zwei Straßen von Nina.
about-theo-pets = Stabheuschrecken. Sechs, glaube ich. Man kann sie schlecht zählen.
about-theo-hobbies = Schach. Da hat man Zeit zum Nachdenken.
about-theo-subject = Mathe. Entweder es stimmt oder nicht.
about-theo-food = Reis mit Erdnusssoße.
about-theo-colour = Grün.
about-theo-good_at = Vorausdenken.
about-theo-bad_at = Den Anfang machen.
about-theo-fears = Dass Marco meine Brille auffällt.
about-theo-worries = Dass ich der Einzige bin, der es nicht lustig findet.
about-theo-wishes = Ich wünschte, jemand anders würde zuerst was sagen. Ich wäre dann der Zweite.
about-theo-future_job = Ich will Brücken bauen.
about-theo-best_friend = Nina, glaube ich. Ich habe sie nicht gefragt.
about-theo-lost_voice = Ich habe beim Chorkonzert mein Solo vergessen. Da haben die anderen einfach mitgesungen. Das vergesse ich nie.
    .asked =
        hat dir schon mal jemand geholfen
        war dir mal was peinlich
about-theo-chess_win = Ich habe einen Sechstklässler im Schach geschlagen. Er hat meinen Läufer übersehen.
    .asked =
        hast du mal was gewonnen
        bist du gut im schach
about-theo-birthday = Im Juni. Ich habe schon alles geplant.
about-theo-sport = Tischtennis. Und Schach, wenn du mich fragst.
about-theo-games = Schach und Minecraft. Ich baue nur Brücken.
about-theo-books = Bücher darüber, wie man Sachen baut. Sie stehen ganz oben, wegen der Zwillinge.
about-theo-music = Ich singe im Chor. In der mittleren Reihe, da ist es sicher.
about-theo-animal = Biber. Die können gut bauen.

## Herr Okafor

about-mr_okafor-age = Ich bin einundvierzig. Die Klasse hat auf siebzig getippt.
about-mr_okafor-job = Ich unterrichte Ninas Klasse in allen Fächern außer Musik. Das ist besser so.
about-mr_okafor-family = Ich habe eine Frau und eine kleine Tochter, die meine Socken aussucht.
about-mr_okafor-home = Ich wohne auf der anderen Flussseite, in einer Wohnung mit zu vielen Büchern.
about-mr_okafor-pets = Eine Schildkröte. Morgens sind wir beide langsam.
about-mr_okafor-hobbies = Ich ziehe Tomaten und repariere alte Fahrräder.
about-mr_okafor-food = Der Jollof-Reis meiner Mutter.
about-mr_okafor-books = Seegeschichten. Deshalb liest die Klasse gerade eine.
about-mr_okafor-colour = Gelb.
about-mr_okafor-good_at = Auf eine Antwort warten.
about-mr_okafor-bad_at = Durch Wände sehen. Ich brauche Kinder, die mir sagen, was passiert, wenn ich nicht da bin.
about-mr_okafor-worries = Dass ein Kind in meiner Klasse unglücklich ist und ich es nicht weiß.
about-mr_okafor-wishes = Eine Klasse, in der sich alle trauen, sich zu melden.
about-mr_okafor-back_row = Als ich zehn war, wurde ein Junge aus meiner Klasse ausgeschlossen, und ich habe zugesehen. Ich weiß seinen Namen noch. Auch deshalb bin ich Lehrer.
    .asked =
        haben sie als kind mobbing gesehen
        warum sind sie lehrer geworden
about-mr_okafor-first_class = Vor meiner ersten Klasse war ich so aufgeregt, dass ich meinen Namen vergessen habe. Ein Mädchen hat ihn mir von der Brotdose vorgelesen.
    .asked =
        wie war ihr erster tag als lehrer
        sind sie manchmal aufgeregt
about-mr_okafor-subject = Am liebsten unterrichte ich Sachkunde. Meistens läuft etwas über.
about-mr_okafor-clothes = Ein gelbes Hemd und lustige Socken. Ich habe einunddreißig Paar.
    .asked =
        warum tragen sie lustige socken
        welche socken haben sie an
        was tragen sie meistens
about-mr_okafor-siblings = Ich habe drei große Schwestern. Da habe ich Zuhören gelernt.
about-mr_okafor-fears = Vor Leuten zu singen. Jeder hat so etwas.
about-mr_okafor-sport = Ich fahre mit dem Rad zur Schule, mit dem, das gerade heil ist.

## Mama

about-mum-age = Dreiundvierzig, und meine Knie sind älter.
about-mum-job = Ich fahre den Bus Nummer zwölf. Im Rückspiegel lernt man viel über Menschen.
about-mum-family = Da sind Nina, mein großer Sohn Jonas und mein Vater draußen am See.
about-mum-home = Im vierten Stock, ohne Aufzug. Das hält fit.
about-mum-pets = Pepper. Sie hält uns für ihre Haustiere.
about-mum-hobbies = Kreuzworträtsel, an der Endhaltestelle.
about-mum-food = Alles, was Jonas kocht.
about-mum-colour = Grün, wie bei der Ampel.
about-mum-good_at = Rückwärts um die Ecke fahren.
about-mum-worries = Nina wird still, wenn etwas nicht stimmt, und sie ist gerade sehr still.
about-mum-wishes = Dass Nina weiß, dass sie mir alles sagen kann.
about-mum-got_pepper = Ich habe auf der Rückbank ein Kätzchen im Schuhkarton gefunden. Es sollte nur eine Nacht bleiben.
    .asked =
        woher haben sie die katze
        wie haben sie pepper gefunden
about-mum-on_the_bus = In meinem Bus haben große Jungen einen kleinen geärgert. Mein Herz hat geklopft, aber ich habe angehalten und ihn nach vorn zu mir geholt.
    .asked =
        haben sie schon mal jemandem geholfen
        haben sie im bus mobbing gesehen
about-mum-music = Was gerade im Radio läuft. Ich singe nur, wenn der Bus leer ist.
about-mum-fears = Glatteis, mit fünfzig Leuten hinter mir.
about-mum-weekend = Wenn ich Dienst habe, fährt Nina mit. Sonst gehen wir schwimmen.
about-mum-origin = Ich bin an dem See groß geworden, wo mein Vater noch wohnt. Da fuhr ein Bus am Tag.
