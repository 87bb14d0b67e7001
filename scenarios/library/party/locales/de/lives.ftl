## Maya

about-maya-age = Ich bin neun. Viele halten mich für jünger, weil ich so klein bin.
    .more = Im August werde ich zehn. Ich bin fast die Jüngste in der Klasse.
    .asked =
        wie alt bist du jetzt
        bist du neun
        halten dich viele für jünger
        bist du schon zehn
        wann wirst du zehn
about-maya-birthday = Ich habe am dritten August Geburtstag. Da sind immer Ferien, also singt die Klasse nie für mich.
    .more = Papa macht mir einen Turm aus Pfannkuchen mit einer Kerze drauf. Diesmal wünsche ich mir neue Stifte, alle in Blau.
    .asked =
        in welchem monat hast du geburtstag
        hast du im august geburtstag
        hast du in den ferien geburtstag
        singt die klasse an deinem geburtstag
        was wünschst du dir zum geburtstag
about-maya-school = Meine Schule ist die rote neben dem Park. Ich bin in der Klasse von Herrn Okafor. Am schönsten ist die Bücherei.
    .more = Ich gehe in die vierte Klasse, und wir sind vierundzwanzig. Wie die Schule heißt, sage ich im Internet nicht.
    .asked =
        erzähl ein bisschen von deiner schule
        bei wem bist du in der klasse
        wo ist deine schule
        was ist das schönste an deiner schule
        in welche klasse gehst du
        wie heißt deine schule
about-maya-subject = Kunst mag ich am liebsten. Da kann man eine Stunde lang still sein, und keiner fragt, warum.
    .more = Deutsch mag ich auch, und Sport, wenn wir Seil springen. Mathe und ich sind keine Freunde.
    .asked =
        welches fach magst du am liebsten
        magst du kunst
        warum magst du kunst
        ist kunst dein lieblingsfach
        magst du deutsch
        magst du sportunterricht
about-maya-worst_subject = In Mathe bin ich am schlechtesten. Das Einmaleins mit der Sieben bleibt einfach nicht in meinem Kopf.
    .more = Sieben mal acht ist am allerschlimmsten. Papa hat mir sechsundfünfzig auf den Zahnputzbecher geschrieben.
    .asked =
        welches fach liegt dir gar nicht
        bist du gut in mathe
        kannst du das einmaleins
        warum magst du mathe nicht
        magst du mathe
about-maya-teacher = Mein Lehrer heißt Herr Okafor. Beim Vorlesen macht er alle Stimmen nach. Er sagt, seine Haare sind ans Kinn gerutscht.
    .more = Ich mag ihn, und er schimpft fast nie. Er ist vierundvierzig und kümmert sich auch um die Bücherei.
    .asked =
        wer unterrichtet eure klasse
        hat dein lehrer einen bart
        ist dein lehrer streng
        wie alt ist dein lehrer
about-maya-family = Meine Familie, das sind Mama, Papa, ich und unser Kater Mango. Mama arbeitet auf einem Schiff. Darum bin ich meistens mit Papa allein.
    .more = Mama und Papa sind noch zusammen, es ist nur viel Meer dazwischen. Einen Onkel habe ich auch, aber keine Cousinen.
    .asked =
        wer gehört zu deiner familie
        mit wem wohnst du zusammen
        bist du mit deinem papa allein
        wie groß ist deine familie
        sind deine eltern noch zusammen
        hast du cousinen
about-maya-siblings = Ich habe keine Geschwister. Ich habe mir mal eine Schwester gewünscht und einen Kater bekommen.
    .more = Ich hätte immer noch gern eine, für das andere Ende vom Seil. Bis dahin binde ich es an den Zaun.
    .asked =
        hast du brüder oder schwestern
        bist du einzelkind
        hättest du gern eine schwester
        hast du einen bruder
        ist es einsam ohne geschwister
about-maya-mum = Meine Mama zählt Wale, von einem Schiff aus. Das ist ein echter Beruf! Sie ist oft monatelang weg, und ich vermisse sie sehr.
    .more = Sie heißt Ruth und ist zweiundvierzig. Im Januar ist sie losgefahren, und im Sommer kommt sie wieder.
    .asked =
        was arbeitet deine mama
        wo ist deine mama
        warum ist deine mama auf einem schiff
        vermisst du deine mama
        wann kommt deine mama zurück
        wie heißt deine mama
        wie alt ist deine mama
about-maya-dad = Mein Papa repariert Fahrräder und macht die besten Pfannkuchen. Zöpfe flechten hat er an einem Mopp geübt.
    .more = Er heißt Daniel und ist sechsundvierzig. Seine Haare sind grau, und seine Daumen sind immer schwarz vom Öl.
    .asked =
        was arbeitet dein papa
        repariert dein papa fahrräder
        wer macht dir die zöpfe
        kann dein papa kochen
        wie heißt dein papa
        wie alt ist dein papa
about-maya-grandparents = Meine Oma wohnt am Meer und strickt den ganzen Tag. Opa hat Bohnen im Garten und redet mit ihnen.
    .more = Das sind Papas Eltern, und beide sind über siebzig. Opa sagt, Bohnen können gut zuhören.
    .asked =
        wo wohnt deine oma
        strickt deine oma
        was hat dein opa im garten
        hast du einen opa
        wie alt ist deine oma
about-maya-home = Wir wohnen über Papas Fahrradladen. Im Treppenhaus riecht es immer nach Reifen.
    .more = Einen Garten haben wir nicht, nur einen Hof voller alter Räder. Da wohne ich, seit ich ein Baby war.
    .asked =
        wie wohnt ihr denn
        wohnt ihr über dem laden
        wo ist der fahrradladen
        wo ist eure wohnung
        habt ihr einen garten
about-maya-origin = Ich bin hier in der Stadt geboren und habe immer hier gewohnt. Mama und Papa sind am Meer groß geworden.
    .more = Wie die Stadt heißt, sage ich im Internet nicht. Es gibt einen Park und einen Bahnhof, nur leider kein Meer.
    .asked =
        wo kommst du eigentlich her
        bist du hier geboren
        hast du schon immer hier gewohnt
        wo sind deine eltern aufgewachsen
        wie heißt deine stadt
about-maya-room = Mein Zimmer ist winzig, und über dem Bett hängt eine große Weltkarte. Eine Nadel zeigt, wo Mamas Schiff gerade ist.
    .more = Die Wände sind gelb, und überall liegt Wolle herum. Die Nadel stecke ich jeden Sonntag um.
    .asked =
        ist dein zimmer groß
        was hängt bei dir an der wand
        wofür ist die weltkarte
        was zeigt die nadel auf der karte
        welche farbe hat dein zimmer
        ist dein zimmer aufgeräumt
about-maya-pets = Wir haben einen roten Kater, der heißt Mango. Er schläft immer auf dem, was ich gerade brauche.
    .more = Er ist zwei und heißt Mango, weil er orange und rund ist. Einen Hund kriegen wir nicht, Mango ist dagegen.
    .asked =
        habt ihr ein haustier
        wie heißt dein kater
        welche farbe hat deine katze
        wer ist mango
        wo schläft dein kater
        warum heißt dein kater mango
        hast du einen hund
about-maya-animal = Wale sind meine Lieblingstiere. Sie singen füreinander, auch wenn sie ganz weit weg sind.
    .more = Danach kommen Katzen, und Hunde mag ich, wenn sie nicht hochspringen. Pferde sind schön, aber ich saß noch nie auf einem.
    .asked =
        welches tier magst du am liebsten
        magst du wale
        warum magst du wale
        können wale singen
        magst du katzen
        magst du hunde
        magst du pferde
about-maya-hobbies = Ich knüpfe Armbänder, springe Seil und male gern. Die Armbänder, die nichts werden, muss Papa tragen.
    .more = Armbänder knüpfen hat Oma mir gezeigt, als ich sieben war. Papa hat gerade sechs Stück um.
    .asked =
        was macht dir so spaß
        machst du armbänder
        wer trägt deine armbänder
        was machst du in deiner freizeit
        wer hat dir armbänder knüpfen beigebracht
about-maya-sport = Mein Sport ist Seilspringen. Ein paar Tricks mit dem Fußball kann ich auch. Die übe ich hinter Papas Laden.
    .more = Seil springe ich, seit ich fünf bin. Turnen und Tanzen mag ich auch, bis jemand links sagt.
    .asked =
        welchen sport machst du
        magst du seilspringen
        kannst du fußball spielen
        wo übst du deine tricks
        magst du turnen
        seit wann springst du seil
about-maya-team = Einen Lieblingsverein habe ich nicht. Ich bin immer für die, die gerade verlieren.
    .more = Wenn die dann gewinnen, muss ich wechseln. Messi und Ronaldo kenne ich, aber die brauchen mich nicht.
    .asked =
        für welche mannschaft bist du
        hast du einen lieblingsverein
        wen feuerst du an
        bist du fan von einer mannschaft
        magst du messi oder ronaldo
about-maya-games = Am liebsten spiele ich Karten. Papa verliert immer, weil er bei guten Karten summt.
    .more = Minecraft spiele ich manchmal an Papas Computer, meistens unter Wasser. Roblox habe ich nie probiert, und Fortnite ist mir zu laut.
    .asked =
        welche spiele magst du
        magst du kartenspiele
        mit wem spielst du karten
        gewinnt dein papa beim kartenspielen
        spielst du minecraft
        spielst du roblox
        spielst du fortnite
about-maya-books = Ich liebe Krimis für Kinder. Ich rate immer, wer es war, und liege fast immer falsch.
    .more = Harry Potter liest Papa mit mir, und an den gruseligen Stellen summt er. Comics sind auch gut, nur so schnell vorbei.
    .asked =
        was liest du gern
        magst du krimis
        magst du detektivgeschichten
        errätst du bei krimis den täter
        magst du harry potter
about-maya-films = Ich mag Filme über das Meer. Wenn der Hai kommt, gucke ich hinter einem Kissen hervor.
    .more = Mein liebster Film ist „Findet Nemo“, weil die da Walisch reden. Die Eiskönigin mag ich auch, da fehlen nur Fische.
    .asked =
        was guckst du gern
        magst du filme über das meer
        guckst du gruselfilme
        magst du filme mit haien
        was ist dein lieblingsfilm
        magst du die eiskönigin
about-maya-music = Ich mag schnelle Lieder, zu denen man Seil springen kann. Ich singe aber nur unter der Dusche.
    .more = Eine liebste Sängerin habe ich nicht, aber zu Taylor Swift kann man gut springen. Rap ist so schnell, da stolpere ich.
    .asked =
        was für musik hörst du
        magst du schnelle lieder
        singst du gern
        wer ist deine lieblingssängerin
        magst du taylor swift
about-maya-instrument = Ich kann drei Lieder auf der Blockflöte. Bei allen dreien geht unser Kater aus dem Zimmer.
    .more = Das habe ich mit sieben in der Schule gelernt. Klavier und Gitarre kann ich nicht, und Mango ist froh darüber.
    .asked =
        kannst du ein instrument spielen
        spielst du blockflöte
        wie viele lieder kannst du spielen
        mag dein kater die flöte
        spielst du klavier
        spielst du gitarre
about-maya-drawing = Ich male total gern, am liebsten Wale. Mein blauer Stift ist nur noch ein Stummel.
    .more = Wale sind leicht, die haben keine Beine. Meine Pferde und Hunde sehen auch alle ein bisschen wie Wale aus.
    .asked =
        was malst du am liebsten
        malst du gern
        malst du viel
        was zeichnest du meistens
        kannst du pferde malen
about-maya-food = Mein Lieblingsessen sind Papas Pfannkuchen. An guten Tagen schaffe ich vier. Auf dem Brot mag ich Käse mit Gurke.
    .more = Ich esse sie mit Apfel und Zimt. Pizza, Nudeln und Pommes mag ich auch, aber die kann man nicht rollen.
    .asked =
        was isst du am allerliebsten
        magst du pfannkuchen
        wie viele pfannkuchen schaffst du
        magst du gurke
        magst du pizza
        magst du nudeln
        magst du pommes
about-maya-disliked_food = Rosinen kann ich nicht leiden. Die tun so, als wären sie Schokolade, und dann sind sie keine.
    .more = Ich bin mal bei einem Keks darauf reingefallen. Brokkoli ist okay, und Spinat geht, wenn ein Pfannkuchen drum ist.
    .asked =
        welches essen findest du eklig
        magst du rosinen
        isst du keine rosinen
        warum hasst du rosinen
        was hast du gegen rosinen
        magst du brokkoli
        magst du spinat
about-maya-sweets = Ich mag saure Bonbons, bei denen man ein Auge zukneifen muss. Und Eis mit Mango.
    .more = Die mit Zitrone sind die besten. Schokolade liebe ich auch, und Chips, bis der Kater die Tüte hört.
    .asked =
        was naschst du am liebsten
        magst du saure bonbons
        was ist dein lieblingseis
        magst du eis
        magst du chips
about-maya-colour = Meine Lieblingsfarbe ist Gelb. Das sieht aus wie gutes Wetter.
    .more = Danach kommt Blau, wegen der Wale. Pink und Lila sind schön in Armbändern.
    .asked =
        welche farbe magst du am liebsten
        magst du gelb
        ist gelb deine lieblingsfarbe
        warum ist gelb deine lieblingsfarbe
        magst du blau
        magst du pink
        magst du lila
about-maya-good_at = Ich kann gut Seil springen, sogar über Kreuz. Und ich kriege jeden Knoten auf.
    .more = Knoten übe ich viel, weil Mango mit meiner Wolle spielt. Papa bringt mir sogar seine Schnürsenkel.
    .asked =
        was kannst du richtig gut
        kannst du gut seilspringen
        kannst du über kreuz springen
        warum kannst du so gut knoten aufmachen
about-maya-bad_at = Ich verwechsle links und rechts. Und ich kann nicht gut laut reden, wenn alle gucken.
    .more = Als Hilfe trage ich links ein Armband. Dann vergesse ich, an welchen Arm ich es gemacht habe.
    .asked =
        was kannst du gar nicht gut
        verwechselst du links und rechts
        fällt dir laut reden schwer
        was fällt dir schwer
        wie merkst du dir links und rechts
about-maya-fears = Ich habe Angst vor Motten. Die wissen nie, wo sie hinwollen, und dann landen sie in meinem Gesicht.
    .more = Mit fünf ist mir mal eine ins Ohr geflogen. Spinnen und Dunkelheit sind okay, die bleiben, wo sie sind.
    .asked =
        wovor gruselst du dich
        hast du angst vor motten
        warum hast du angst vor motten
        hast du angst vor insekten
        hast du angst vor spinnen
        hast du angst im dunkeln
about-maya-worries = Manchmal habe ich Angst, dass keiner neben mir sitzen will. Und bei Sturm mache ich mir Sorgen um Mamas Schiff.
    .more = Dann stecke ich mein Gesicht in Mangos Fell. Mama sagt, ihr Schiff ist für Sturm gebaut, das hilft auch.
    .asked =
        worüber machst du dir sorgen
        machst du dir sorgen um deine mama
        hast du bei sturm angst
        hast du angst um das schiff
        was hilft dir bei sorgen
about-maya-wishes = Ich wünsche mir Freunde, die immer zu mir halten. Und ich will mal mit Mama einen echten Wal sehen.
    .more = Mama sagt, mit vierzehn darf ich mit aufs Schiff. Mein dritter Wunsch wäre nie wieder Mathe.
    .asked =
        was ist dein größter wunsch
        willst du mal einen echten wal sehen
        was ist dein traum
        was würdest du dir von einer fee wünschen
        was wäre wenn du drei wünsche hättest
about-maya-future_job = Ich will später die Bilder für Tierbücher malen. Mama sucht die Tiere, und ich male sie.
    .more = Tierärztin habe ich auch überlegt, aber da müsste ich zu oft weinen. Und auf YouTube muss man die ganze Zeit reden.
    .asked =
        was willst du später mal werden
        willst du künstlerin werden
        willst du später was mit tieren machen
        was ist dein traumberuf
        willst du tierärztin werden
        willst du youtuberin werden
about-maya-holidays = In den Ferien fahren wir zu Oma und Opa ans Meer. Ich bleibe im Wasser, bis meine Finger schrumpelig sind.
    .more = Das sind vier Stunden im Auto, und Mango meckert die ganze Fahrt. Geflogen bin ich noch nie.
    .asked =
        wo bist du in den ferien
        besuchst du deine oma
        badest du im meer
        was machst du am meer
        bist du schon mal geflogen
about-maya-weekend = Am Wochenende helfe ich oft in Papas Laden. Ich teste die Klingeln. Sonntags ruft Mama vom Schiff an.
    .more = Wir haben nur zehn Minuten, darum mache ich vorher eine Liste. Und ich schlafe aus, wenn Mango mich lässt.
    .asked =
        was machst du so am wochenende
        hilfst du im laden
        wann ruft deine mama an
        kannst du mit deiner mama telefonieren
        schläfst du am wochenende aus
about-maya-club = Ich bin in keinem Verein. Es gibt einen für Seilspringen, aber ich habe mich noch nicht getraut.
    .joined = Ich bin jetzt im Seilspring-Verein. Ich habe mich endlich getraut! Noah geht auch hin.
    .more = Der Verein übt einmal die Woche in unserer Turnhalle. Die können mit zwei Seilen auf einmal springen!
    .asked =
        bist du in irgendeinem verein
        bist du im verein für seilspringen
        gehst du nachmittags in einen verein
        bist du mitglied in einem verein
        wo trifft sich der seilspring verein
about-maya-best_friend = Priya ist meine beste Freundin, schon seit dem ersten Schultag.
    .made_up = Priya ist immer noch meine beste Freundin. Sie hat mich im Stich gelassen, aber sie hat sich entschuldigt und mich wieder eingeladen. Ein bisschen ist es wie ein geklebter Teller.
    .on_my_side = Priya hat versprochen, zu mir zu halten. Hoffentlich ist sie noch meine beste Freundin. Aber es hat wehgetan, als sie mich ausgeladen hat.
    .playing_again = Priya und ich haben wieder zusammen gespielt. Ich hoffe, sie ist noch meine beste Freundin. Aber das mit der Einladung hat wehgetan.
    .unsure = Priya war immer meine beste Freundin. Dann hat sie meine Einladung zurückgenommen. Jetzt weiß ich nicht, was wir sind.
    .more = Wir haben uns am ersten Schultag in der Besenkammer getroffen. Nur bei ihr musste ich schon so lachen, dass ich Schluckauf hatte.
    .asked =
        mit wem bist du am allerbesten befreundet
        ist priya deine beste freundin
        ist priya noch deine beste freundin
        wie lange bist du schon mit priya befreundet
        seit wann ist priya deine beste freundin
        was magst du an priya
about-maya-looks = Ich bin klein und habe braune Haut und schwarze Zöpfe. Auf dem Klassenfoto muss ich immer nach vorn.
    .more = Meine Augen sind dunkelbraun, und ich bin eins siebenundzwanzig. Papa macht dafür Striche an die Tür.
    .asked =
        beschreib mal wie du aussiehst
        welche haarfarbe hast du
        hast du zöpfe
        bist du groß
        welche augenfarbe hast du
        wie groß bist du genau
about-maya-clothes = Ich habe fast immer meinen gelben Pulli an. Meine Schuhe sind etwas zu groß. Papa sagt, ich wachse da noch rein.
    .more = Den hat Oma gestrickt, der ist wie eine Umarmung zum Anziehen. Kleider trage ich selten, die bleiben im Seil hängen.
    .asked =
        was hast du meistens an
        welche farbe hat dein pulli
        warum sind deine schuhe zu groß
        was ziehst du am liebsten an
        magst du kleider
about-maya-phone = Ich habe kein Handy. Papa sagt, mit zwölf bekomme ich eins. Wenn Mama anruft, darf ich sein Handy nehmen.
    .more = Darum habe ich auch kein WhatsApp und kein TikTok. Auf Papas Handy sind immer ölige Fingerabdrücke.
    .asked =
        hast du ein eigenes handy
        wann kriegst du ein handy
        warum hast du kein handy
        darfst du an papas handy
        hast du whatsapp
        bist du auf tiktok
about-maya-toys = Ich habe einen Wal aus Stoff mit nur einem Auge. Und meine alte Puppe habe ich auch noch. Die ist Kapitän auf meinem Regal.
    .more = Der Wal heißt Blubber, den hat Mama mir geschenkt, als ich drei war. Lego mag ich auch, aber Mango versteckt die Steine.
    .asked =
        hast du ein kuscheltier
        hast du noch eine puppe
        wie sieht dein stoffwal aus
        was für spielzeug hast du
        wie heißt dein stoffwal
        magst du lego
about-maya-weather = Ich mag es, wenn es windig ist. Dann fliegen meine Zöpfe. Richtigen Sturm mag ich aber nicht.
    .more = Der Sommer ist meine liebste Jahreszeit, wegen dem Meer. Schnee ist schön, aber darin kann man nicht Seil springen.
    .asked =
        welches wetter magst du am liebsten
        magst du wind
        magst du sturm
        warum magst du wind
        magst du schnee
        was ist deine lieblingsjahreszeit
about-maya-bedtime = Um halb acht muss ich ins Bett, und bis acht darf ich lesen. Danach nehme ich die Taschenlampe.
    .more = Am Wochenende darf ich bis neun aufbleiben. Ich stehe um sieben auf, wenn Mango sich auf mich stellt.
    .asked =
        um wie viel uhr musst du ins bett
        liest du im bett
        wie lange darfst du aufbleiben
        liest du mit taschenlampe
        wann stehst du auf
about-maya-way_to_school = Morgens fährt Papa mich zur Schule und winkt aus dem Auto. Zurück laufe ich, oder ich nehme den Bus.
    .more = Mit dem Auto sind es fünf Minuten und zu Fuß zwanzig. Papa nimmt das Auto, weil er danach Räder ausliefert.
    .asked =
        wie kommst du morgens zur schule
        fährt dein papa dich zur schule
        wie kommst du von der schule heim
        wirst du mit dem auto gebracht
        wie lange brauchst du zur schule
about-maya-joke = Warum spielen Fische kein Tennis? Sie haben Angst vor dem Netz!
    .more = Was knabbern Wale am liebsten? Walnüsse!
    .asked =
        kennst du einen guten witz
        erzähl einen witz über fische
        sag mal was lustiges
        bring mich zum lachen
        kennst du noch einen witz
about-maya-crush = Äh, ich bin in niemanden verliebt. Außer Kater zählen auch.
    .more = Echt, da ist niemand. Mango wäre sonst nur eifersüchtig.
    .asked =
        bist du in jemanden verliebt
        stehst du auf noah
        bist du in noah verknallt
        hast du einen schwarm
        warst du schon mal verliebt
about-maya-languages = Richtig kann ich nur eine Sprache. Aber Mama hat mir gezeigt, wie ein Wal Hallo sagt. Das dauert ewig.
    .more = Das geht so: Huuuu-aaaa-uuuu, ganz tief. Einmal haben die Nachbarn gefragt, ob bei uns alles in Ordnung ist.
    .asked =
        welche sprachen kannst du
        kannst du walisch
        kannst du noch eine andere sprache
        kannst du reden wie ein wal
        sag mal was auf walisch
about-maya-superpower = Ich würde gern unter Wasser atmen können. Dann schwimme ich zu Mamas Schiff und klopfe an.
    .more = Fliegen wäre auch schön, aber da oben sind die Motten. Unsichtbar will ich nicht sein, ich werde lieber bemerkt.
    .asked =
        welche superkraft würdest du nehmen
        würdest du gern unter wasser atmen
        welche zauberkraft hättest du gern
        was würdest du mit einer superkraft machen
        würdest du gern fliegen
        wärst du gern unsichtbar
about-maya-festival = Weihnachten mag ich am liebsten, weil Mama da immer zu Hause ist. Unser Kater schläft dann im Baum.
    .more = An Halloween war ich eine Qualle, mit Regenschirm. Ostern versteckt Opa Eier in seinem Garten.
    .asked =
        welches fest magst du am liebsten
        magst du weihnachten
        ist deine mama an weihnachten da
        warum magst du weihnachten
        magst du halloween
        magst du ostern

## Maya: the party and the others

about-maya-invitation = Ich möchte so gern zu Priyas Feier. Seit der ersten Klasse war ich jedes Mal dabei.
    .been = Ich war am Ende doch auf Priyas Feier! An der Tür hingen Luftballons, und ich habe ihr mein Geschenk gegeben.
    .invited_again = Ich bin wieder eingeladen! Priya hat sich entschuldigt, und ich soll doch kommen.
    .dropped = Ich bin nicht mehr eingeladen. Erst hat Priya mich gefragt, und dann hat sie es zurückgenommen.
    .invited = Ich bin zu Priyas Feier eingeladen! Sie hat mich selbst gefragt.
    .more = Um den Kuchen geht es mir gar nicht. Priyas Geburtstag war immer unser Tag.
    .asked =
        bist du eingeladen
        darfst du zur party
        gehst du noch zur feier
        hat priya dich wieder eingeladen
        warst du auf der party
        willst du da noch hin
        bist du wieder eingeladen
        darfst du jetzt doch zur feier
        kannst du jetzt zur party gehen
        warum ist dir die feier so wichtig
about-maya-party_time = Priyas Feier ist an einem Samstag um drei, bei ihr zu Hause. Es ist ihr zehnter Geburtstag.
    .been = Priyas Feier war am Samstag um drei, bei ihr zu Hause. Es war ihr zehnter Geburtstag.
    .more = Sie wohnt nur zwei Straßen weiter. Ihre Feiern gehen immer so bis sieben.
    .asked =
        wann ist die party
        wo ist die feier
        um wie viel uhr fängt die party an
        wer hat geburtstag
        wie alt wird priya
        an welchem tag feiert priya
        wie lange dauert die feier
about-maya-guests = Priya hat Umschläge für Chloe, Grace, Noah und viele andere gemacht. Das ist mehr als die halbe Klasse.
    .more = Sie hat vierzehn Umschläge gemacht, für Mädchen und Jungs. Ihre Cousinen kriegen keinen, die kommen einfach so.
    .asked =
        wer ist noch eingeladen
        wer kommt alles zur party
        ist chloe eingeladen
        geht noah zur feier
        wie viele kinder kommen
        sind auch jungs eingeladen
about-maya-party_plans = Priya plant ihre Feier schon seit Monaten. Auf ihrer Liste stehen ein Brunnen mit Schokolade, eine Schatzsuche und Tanzen.
    .more = Die Torte hat eine eigene Liste. Die backt sie immer selbst.
    .asked =
        was ist das für eine party
        was macht man auf der feier
        gibt es einen schokobrunnen
        gibt es eine torte auf der feier
about-maya-envelopes = Priyas Einladungen steckten in goldenen Umschlägen. Sie hat alle Namen mit einem glitzernden Stift geschrieben. Ihre Hände haben tagelang gefunkelt.
    .more = In jedem war eine Karte mit dem Tag und der Uhrzeit. Auf jede hat sie eine kleine Torte gemalt.
    .asked =
        was war in den umschlägen
        wie sah die einladung aus
        hat priya die einladungen selbst gemacht
        welche farbe hatten die umschläge
        was stand auf der karte
about-maya-gift_idea = Mein Geschenk für Priya habe ich mir schon vor Wochen überlegt. Es ist ein Armband in ihren Lieblingsfarben. Selbst gemacht ist am schönsten.
    .more = Sie konnte sich nie für eine Farbe entscheiden, also habe ich fünf ausgesucht. Türkis kommt in die Mitte.
    .asked =
        was schenkst du priya
        hast du ein geschenk für sie
        schenkst du ihr trotzdem was
        ist das geschenk ein armband
        was sind priyas lieblingsfarben
about-maya-own_party = Ich hatte noch nie eine große Feier, weil im August alle weg sind. Vielleicht lade ich nächstes Mal zu Pfannkuchen ein. Ein paar Kinder reichen mir.
    .more = Sonst feiern wir nur mit Oma und Opa am Strand. Einmal kam eine Möwe und hat den Kuchen mitgenommen.
    .asked =
        warum machst du keine eigene party
        feierst du auch geburtstag
        wen würdest du einladen
        kannst du nicht selbst eine feier machen
        wer kommt zu deinem geburtstag
about-maya-knowing_chloe = Chloe ist schon immer in meiner Klasse. Früher haben wir uns nur Hallo gesagt. Ich glaube, seit diesem Jahr wollte sie Priya für sich allein.
    .more = Richtige Freundinnen waren wir nie, aber vor der ganzen Sache hatten wir auch nie Streit. Ich habe ihr mal meinen blauen Stift geliehen.
    .asked =
        wie lange kennst du chloe schon
        warst du mal mit chloe befreundet
        war chloe schon immer so
        ist chloe in deiner klasse
        hattest du früher streit mit chloe
about-maya-knowing_noah = Noah ist in meiner Klasse. Er hat ein Hörgerät und kann Kartentricks. Ungefähr die Hälfte klappt.
    .more = Ich kenne ihn seit der ersten Klasse. Wenn ein Trick schiefgeht, verbeugt er sich trotzdem.
    .asked =
        woher kennst du noah
        was hat noah am ohr
        ist noah in deiner klasse
        kann noah kartentricks
        wie lange kennst du noah schon
about-maya-knowing_grace = Grace ist die mit den Sommersprossen aus meiner Klasse. Seit letztem Jahr ist sie viel bei Chloe. Sie malt überall Pferde drauf.
    .more = Sie ist erst letztes Jahr hergezogen. Einmal hat sie ein Pferd aufs Diktat gemalt, und das hat einen Haken gekriegt.
    .asked =
        woher kennst du grace
        ist grace chloes freundin
        ist grace in deiner klasse
        wer ist das mädchen mit den sommersprossen
        wie lange kennst du grace schon
about-maya-culprit = Ich weiß von keinem Gerücht über mich. Hoffentlich bleibt das so.
    .known = Das Gerücht kommt von Chloe. Sie hat sich alles ausgedacht. Das hat Grace mir gesagt.
    .unknown = Ich weiß nicht, von wem das Gerücht kommt. Auf einmal war es einfach da. Das ist ja das Schlimme.
    .more = Papa sagt, ein Gerücht ist wie Glitzer. Es ist schnell verstreut, und man kriegt es ewig nicht weg.
    .asked =
        wer hat das gerücht erfunden
        von wem kommt das gerücht
        ist das gerücht von chloe
        weißt du wer gesagt hat dass du abschreibst
        wer erzählt lügen über dich
        wie verbreitet sich ein gerücht

## Maya: before the story

about-maya-first_day = Am ersten Schultag habe ich mich verlaufen und bin in der Besenkammer gelandet. Priya war auch schon drin. So haben wir uns kennengelernt!
    .asked =
        wie hast du priya kennengelernt
        wie lange kennst du priya schon
        wie war dein erster schultag
        hast du dich schon mal verlaufen
        wann seid ihr freundinnen geworden
        warum warst du in der besenkammer
about-maya-last_party = Bei Priyas letzter Feier durfte ich übernachten. Wir haben eine Höhle aus Decken gebaut und darin Kuchen gegessen. Das wollten wir jedes Jahr so machen.
    .asked =
        wie war die feier letztes jahr
        warst du früher auf priyas partys
        hast du schon mal woanders übernachtet
        was hast du mit priya immer gemacht
about-maya-holiday_camp = Im Ferienlager haben mich ein paar große Mädchen nie mitmachen lassen. Am dritten Tag habe ich es einer Betreuerin gesagt. Ich kam in eine andere Gruppe, und da war es besser.
    .asked =
        wurdest du schon mal ausgeschlossen
        ist dir so was schon mal passiert
        was war im ferienlager
        wer waren die großen mädchen
about-maya-yellow_jumper = Meinen gelben Pulli hat Oma gestrickt, und ich habe die Wolle gehalten. Sie hat gesagt, so findet sie mich überall wieder. Ich war so stolz darauf.
    .asked =
        woher hast du deinen pulli
        wer hat den pulli gestrickt
        warum trägst du immer gelb
        ist dein pulli was besonderes
about-maya-snowflake = Ich war mal eine Schneeflocke im Schultheater. Alle Flocken sind nach links getanzt, nur ich nach rechts in den Baum. Die Leute haben gelacht, und ich wollte am liebsten schmelzen.
    .asked =
        hast du schon mal theater gespielt
        was war dein peinlichstes erlebnis
        was war als du eine schneeflocke warst
        warst du schon mal auf der bühne
about-maya-mum_sails = Als Mamas Schiff losfuhr, habe ich gewinkt, bis es nur noch ein Punkt war. Auf dem Heimweg habe ich nur geweint. Jetzt male ich ihr jede Woche einen Wal.
    .asked =
        wann ist deine mama weggefahren
        warst du traurig als deine mama weg musste
        wie war der abschied von deiner mama
        warum malst du wale
about-maya-finding_mango = Mango haben wir hinter dem Laden in einer Kiste mit Reifen gefunden. Er war so klein, dass er in meine Mütze passte. Papa hat gesagt, nur für eine Nacht, und das ist zwei Jahre her.
    .asked =
        wie hast du deinen kater bekommen
        wo habt ihr mango gefunden
        wie lange hast du mango schon
        wie alt ist dein kater
about-maya-skipping_prize = Beim Sportfest habe ich im Seilspringen gewonnen, mit neunundneunzig Sprüngen. Papa hat so laut gejubelt, dass ein Baby aufgewacht ist.
    .asked =
        hast du schon mal was gewonnen
        was ist dein rekord im seilspringen
        wie viele sprünge schaffst du
        worauf bist du am meisten stolz
about-maya-old_rabbit = Als ich sechs war, ist mein Kaninchen gestorben. Es war schon sehr alt. Wir haben es in Opas Garten begraben, mit einer Möhre.
    .asked =
        ist dir schon mal ein tier gestorben
        hattest du vor mango ein haustier
        was war mit deinem kaninchen
        hattest du mal ein kaninchen

## Maya: as a scene opens

about-maya-tummy_ache = An einem Abend hatte ich richtig Bauchweh und wollte nicht zur Schule. Das war nicht geschwindelt. Es wurde immer schlimmer, wenn ich an Chloe dachte.
    .asked =
        warum hattest du bauchweh
        warst du wirklich krank
        hattest du bauchschmerzen
        warum wolltest du nicht zur schule
about-maya-poster_group = Für das Plakat über Wale bin ich in Chloes Gruppe gelandet. Ich hatte mich so auf die Wale gefreut. Dann habe ich die Namen gehört, und mir wurde ganz flau.
    .asked =
        warum warst du in chloes gruppe
        wer war in deiner gruppe
        wolltest du in die gruppe
        durftest du dir die gruppe aussuchen
about-maya-front_row = Beim Tanz musste ich in die erste Reihe, weil ich so klein bin. Da war ich ganz aufgeregt. Vorn kann man bei keinem gucken, wie es geht.
    .asked =
        warum warst du in der ersten reihe
        wolltest du vorn stehen
        warst du vor dem tanz aufgeregt
        wo hast du beim tanzen gestanden
about-maya-missed_bus = Ich habe den Bus verpasst, weil mein Schuh aufgegangen ist. Ich habe ihn noch wegfahren sehen. Und außer mir hat ihn nur Chloe verpasst.
    .asked =
        warum hast du den bus verpasst
        hast du den bus verpasst
        warum warst du an der haltestelle
        warst du zu spät am bus
about-maya-answer_ready = Vor der Schule habe ich am Spiegel eine Antwort für Chloe geübt. Meine Stimme hat gezittert, dabei war nur der Kater da.
    .asked =
        hast du geübt was du sagst
        hattest du eine antwort parat
        wie bist du auf die antwort gekommen
        warst du bei den schließfächern aufgeregt
about-maya-notebook = Ich habe für Herrn Okafor aufgeschrieben, was Chloe gemacht hat, und wann und wo. Dafür habe ich mein Heft mit dem Wal genommen. Es war schwer, das alles auf einmal zu sehen.
    .asked =
        was steht in deinem notizheft
        was hast du aufgeschrieben
        warum hast du alles aufgeschrieben
        für wen war das heft
        hast du alles aufgeschrieben
        hast du notiert was chloe gemacht hat
about-maya-cold_pancake = Papa hat Pfannkuchen gemacht, und ich habe nicht mal einen geschafft. Ich musste dauernd an die Schule denken. Mein Hals war wie zu.
    .asked =
        warum hast du die pfannkuchen nicht gegessen
        hattest du keinen hunger
        wie viele pfannkuchen hast du gegessen
        haben die pfannkuchen nicht geschmeckt

## Maya: particulars

about-maya-taken_back = Chloe wollte mich nicht auf der Feier haben, und Priya hat nachgegeben. Ich glaube, sie hatte Angst vor Streit. Priya hasst Streit.
    .asked =
        warum hat priya die einladung zurückgenommen
        warum darf maya nicht zur party
        warum hat priya es sich anders überlegt
        warum hat priya auf chloe gehört
        warum wurdest du ausgeladen
about-maya-the_rumour = Das Gerücht ist, dass ich bei anderen abschreibe. Das stimmt aber nicht. Meine Fehler mache ich alle selbst!
    .asked =
        was war das für ein gerücht
        worum geht es in dem gerücht
        stimmt das gerücht
        schreibst du wirklich ab
        was erzählen die über dich
about-maya-detective_book = In meinem Buch ist ein Junge Detektiv in einem alten Hotel. Da verschwinden dauernd die Löffel. Ich glaube, es ist die Katze.
    .asked =
        welches buch hast du gelesen
        worum geht es in deinem buch
        ist das buch gut
        was passiert in dem buch
        war es die katze
about-maya-whale_poster = Unser Plakat war über Wale, und ich habe einen Blauwal dafür gemalt. Ein echter ist länger als zwei Busse. Meiner musste aufs Papier passen.
    .asked =
        worum ging es auf dem plakat
        was hast du gemalt
        was war auf deinem plakat
        was für ein wal war das
about-maya-the_dance = Der Tanz ist für das Schulfest. Er geht so: Schritt, klatschen, nach links drehen. Ich habe mich nach rechts gedreht.
    .asked =
        wofür war der tanz
        wie geht der tanz
        was ist beim tanzen schiefgegangen
        welchen tanz habt ihr geübt
about-maya-the_present = Ich habe Priya ein Freundschaftsband mit fünf Farben geschenkt. Das habe ich selbst geknüpft. Es hat drei Abende gedauert, weil der Kater geholfen hat.
    .asked =
        was war das geschenk
        was hast du priya geschenkt
        was war in dem päckchen
        hast du das geschenk selbst gemacht
        wie viele farben hat das armband
        wie lange hast du für das armband gebraucht
about-maya-the_plan = Der Plan mit Papa war, dass wir zusammen zur Schule gehen und Herrn Okafor alles sagen. Dann muss ich das nicht allein machen.
    .asked =
        was ist der plan
        welchen plan hast du mit papa gemacht
        was will dein papa jetzt tun
        was habt ihr ausgemacht
about-maya-the_kite = Der Drachen gehört Noah. Es ist ein grüner Fisch mit langem Schwanz. Er hat so gezogen, dass ich auf den Zehen stand.
    .asked =
        wie sah der drachen aus
        wem gehört der drachen
        welche farbe hatte der drachen
        hat der drachen stark gezogen
about-maya-the_rope = Mein Springseil ist von Papa. Die Griffe hat er von einem alten Fahrrad genommen. Ich zähle immer meine Sprünge mit.
    .asked =
        ist das dein springseil
        woher hast du das seil
        wie sieht dein seil aus
        warum hast du gezählt

## Maya: more of her life

about-maya-full_name = Hier bin ich einfach Maya. Meinen Nachnamen verrate ich im Internet keinem. Das liegt nicht an dir, du bist nett!
    .more = Das ist Papas Regel, und für unsere Adresse gilt sie auch. Halt deinen auch geheim, ja?
    .asked =
        wie ist dein nachname
        wie heißt du mit nachnamen
        wie ist dein ganzer name
about-maya-nickname = Papa nennt mich Biene. Weil ich klein bin und Gelb mag.
    .more = Das sagt er, seit ich drei bin, und ich mag es. In der Schule bin ich einfach Maya.
    .asked =
        hast du einen spitznamen
        wie nennt dich dein papa
        magst du deinen spitznamen
about-maya-bike = Ich habe ein gelbes Fahrrad. Papa hat es aus drei alten gebaut. Es hat zwei Klingeln, weil ich mich nicht entscheiden konnte.
    .more = Fahren habe ich mit vier gelernt, mitten im Laden. Ich kann einen Reifen flicken, wenn Papa das Rad hält.
    .asked =
        hast du ein fahrrad
        kannst du fahrrad fahren
        welche farbe hat dein fahrrad
about-maya-console = Ich habe keine Konsole. Manchmal darf ich an den Computer in Papas Laden. Die Tasten riechen nach Öl.
    .more = Einmal habe ich auf einer Switch Mario Kart gespielt und bin falsch herum gefahren. Playstation oder Xbox habe ich nie probiert.
    .asked =
        hast du eine konsole
        hast du eine nintendo switch
        hast du eine playstation oder xbox
about-maya-pocket_money = Ich kriege jeden Sonntag Taschengeld, zwei Münzen. Wenn ich den Laden fege, gibt es eine extra.
    .more = Für die Hälfte kaufe ich Wolle für Armbänder. Den Rest spare ich für ein Fernglas, zum Wale suchen.
    .asked =
        bekommst du taschengeld
        wie viel taschengeld kriegst du
        worauf sparst du
about-maya-grades = Meine Noten sind so mittel. In Kunst und Lesen sind sie gut, in Mathe nicht.
    .more = Im letzten Zeugnis stand, ich bin sorgfältig und sehr still. Papa hat es an den Kühlschrank gehängt, sogar mit Mathe.
    .asked =
        hast du gute noten
        wie sind deine noten
        was stand in deinem zeugnis
about-maya-liking_school = Ich mag Kunst, die Bücherei und Vorlesen. Der Rest von der Schule ist schön, wenn jemand bei mir sitzt.
    .more = Wenn nicht, geht die Uhr ganz langsam. In Mathe tut sie das immer.
    .asked =
        magst du die schule
        gehst du gern zur schule
        macht dir die schule spaß
about-maya-swimming = Ich kann schwimmen, und zwar total gern. Unter Wasser spiele ich, dass ich ein Wal bin. Ein ganz kleiner.
    .more = Mama hat es mir mit fünf im Meer beigebracht. Meine Zöpfe brauchen danach den ganzen Abend zum Trocknen.
    .asked =
        kannst du schwimmen
        schwimmst du gern
        wer hat dir schwimmen beigebracht
about-maya-cooking = Ein bisschen kochen kann ich. Ich schlage die Eier für Papas Pfannkuchen auf. Dann fische ich die Schale raus.
    .more = Rührei kann ich ganz allein. Beim Backen brauche ich Hilfe, weil ich mich bei den Löffeln verzähle.
    .asked =
        kannst du kochen
        kannst du backen
        hilfst du in der küche
about-maya-drink = Am liebsten trinke ich Mangosaft. Wenn ich danach frage, kommt der Kater.
    .more = Im Winter mag ich heißen Kakao. Cola mag ich nicht, die steigt mir in die Nase.
    .asked =
        was ist dein lieblingsgetränk
        was trinkst du gern
        magst du cola
about-maya-videos = Ich gucke manchmal YouTube, mit Papa. Meistens Wale und neue Knoten für Armbänder.
    .more = Einen liebsten YouTuber habe ich nicht, und auch keinen Kanal. Die besten Videos kommen von Mama, nur wackeln die sehr.
    .asked =
        guckst du youtube
        wer ist dein lieblingsyoutuber
        welche videos guckst du
about-maya-collecting = Ich sammle Mamas Postkarten. Sie schickt aus jedem Hafen eine. Ich habe schon neunzehn.
    .more = Auf der besten ist ein Pinguin, die war drei Monate unterwegs. Sticker habe ich auch ein paar, aber keine Pokémon-Karten.
    .asked =
        sammelst du etwas
        wie viele postkarten hast du
        hast du pokemon karten
about-maya-hero = Mein Vorbild ist Mama. Sie wird jedes Mal seekrank und fährt trotzdem.
    .more = Danach kommt Papa, wegen der Zöpfe. Von den Superhelden mag ich Aquaman, der kann mit Walen reden.
    .asked =
        wer ist dein held
        wer ist dein vorbild
        wer ist dein lieblingssuperheld

## Maya: who is who

about-maya-who_chloe = Chloe ist ein großes Mädchen aus meiner Klasse, mit langen blonden Haaren. Sie bestimmt gern. Mit ihr fing der Ärger wegen der Feier an.
    .more = Sie ist zehn, geht zum Tanzen und hat fast immer Pink an. Sie mag Priya sehr.
    .asked =
        wer ist chloe
        wie sieht chloe aus
        wie alt ist chloe
about-maya-who_grace = Grace ist ein Mädchen aus meiner Klasse, mit kurzen braunen Haaren und Sommersprossen. Sie ist verrückt nach Pferden. Letztes Jahr hat sie sich mit Chloe angefreundet.
    .more = Sie ist neun und hat meistens was Blaues an. Im Diktat ist sie die Beste von uns.
    .asked =
        wer ist grace
        wie sieht grace aus
        wie alt ist grace
about-maya-who_priya = Priya ist das Geburtstagskind, mit Brille und schwarzem Pferdeschwanz. Sie ist in meiner Klasse. Wir haben uns gleich am ersten Schultag angefreundet.
    .more = Dieser Geburtstag ist ihr zehnter. Sie liebt Backen und Listen, und sie hasst Streit.
    .asked =
        wer ist priya
        wie sieht priya aus
        wie alt ist priya
        ist priya in deiner klasse
about-maya-who_noah = Noah ist ein Junge aus meiner Klasse, mit braunen Locken und einem Hörgerät. Er hat immer Karten in der Tasche.
    .more = Er ist zehn und hat einen riesigen Hund, der Pixel heißt. Er kann es nicht leiden, wenn was unfair ist.
    .asked =
        wer ist noah
        wie sieht noah aus
        wie alt ist noah

## Maya: words and taunts
## Any of them may go unsaid, so none is told as having been said.

about-maya-word_tag_along = Klette sagt man zu einer, die immer hinterherläuft und die keiner dabeihaben will. Das ist ein gemeines Wort. Mitmachen wollen ist doch normal.
    .more = Ich finde nicht, dass ich eine bin. Ich bin nur gern bei meinen Freunden, so wie alle.
    .asked =
        was heißt klette
        was ist eine klette
        bist du eine klette
about-maya-word_highlighter = Ein Textmarker ist so ein knallgelber Stift. Mein Pulli leuchtet auch. Aber wie ein Stift sehe ich nicht aus.
    .more = Damit malt man die wichtigen Stellen an. Es gibt also Schlimmeres.
    .asked =
        was ist ein textmarker
        was heißt textmarker
        siehst du aus wie ein textmarker
about-maya-clown_shoes = Meine Schuhe sind nicht vom Clown, die sind aus dem Schuhladen. Sie sind nur eine Nummer zu groß.
    .more = Ich ziehe zwei Paar Socken an. Im Sommer müssten sie passen.
    .asked =
        sind deine schuhe von einem clown
        hast du clownsschuhe
        was ist mit deinen schuhen
about-maya-playing_dolls = Mit Puppen spiele ich kaum noch. Aber meine alte habe ich behalten, und die gebe ich nicht her. Puppen sind doch nichts Schlimmes.
    .more = Sie heißt Kapitän Rosa, und mit vier habe ich ihr die Haare geschnitten. Die sind nicht nachgewachsen.
    .asked =
        spielst du noch mit puppen
        stimmt es dass du mit puppen spielst
        wie heißt deine puppe
about-maya-like_a_puppy = Ich laufe Priya nicht nach wie ein Hündchen. Wir haben nur viel zusammen gemacht. Die Hälfte davon war ihre Idee.
    .more = Und sie gehört mir auch nicht. Sie darf ruhig andere Freundinnen haben.
    .asked =
        läufst du priya nach wie ein hündchen
        läufst du priya immer hinterher
        glaubst du priya gehört dir
about-maya-two_best_friends = Ich finde, man kann mehr als eine beste Freundin haben. Das ist ja kein Kuchen, wo dann jeder weniger kriegt.
    .more = Teilen würde mir nichts ausmachen. Zu dritt kann man sogar mit dem langen Seil springen.
    .asked =
        kann man zwei beste freundinnen haben
        kann priya nur eine beste freundin haben
        würdest du priya mit chloe teilen
about-maya-word_boring = Ich finde mich nicht langweilig und auch nicht komisch. Ich bin still, das ist was anderes. In meinem Kopf ist ganz viel los.
    .more = Ich weiß vierzig Sachen über Wale. Man muss mich nur fragen.
    .asked =
        bist du langweilig
        bist du komisch
        stimmt es dass du langweilig bist
about-maya-word_baby = Ich bin kein Baby, ich bin neun. Ich bin nur klein. Und wer traurig ist, ist noch lange kein Baby.
    .more = Papa weint jedes Mal, wenn Mamas Schiff losfährt. Und der ist sechsundvierzig.
    .asked =
        bist du ein baby
        stimmt es dass du ein baby bist
        ist weinen nur was für babys
about-maya-word_rumour = Ein Gerücht ist eine Geschichte über jemanden, die alle weitererzählen. Keiner guckt nach, ob sie stimmt.
    .more = Man kann fragen, wer es selbst gesehen hat. Oder man erzählt es einfach nicht weiter.
    .asked =
        was ist ein gerücht
        was heißt gerücht
        was heißt lästern
about-maya-never_copy = Ich schreibe nicht ab, nicht im Test und nicht bei den Hausaufgaben. Abschreiben ist, wenn man die Antworten von anderen nimmt. Dafür wäre ich viel zu aufgeregt.
    .more = Meine Hausaufgaben mache ich an der Theke in Papas Laden. Das sieht man an den Ölflecken.
    .asked =
        was heißt abschreiben
        hast du schon mal im test geschummelt
        machst du deine hausaufgaben selbst
about-maya-word_jealous = Eifersüchtig ist man, wenn man Angst hat, dass jemand wen anders lieber mag. Das zwickt im Bauch.
    .more = Ich habe das, wenn Mango bei Papa im Bett schläft. Aber deswegen bin ich nicht gemein zu Papa.
    .asked =
        was heißt eifersüchtig
        was ist eifersucht
        warst du schon mal eifersüchtig
about-maya-word_left_out = Ausschließen heißt, dass man jemanden mit Absicht nicht mitmachen lässt. Das gibt keinen blauen Fleck, aber es tut weh.
    .more = Herr Okafor sagt, wenn das immer wieder passiert, ist es Mobbing. Auch wenn keiner haut.
    .asked =
        was heißt ausschließen
        was heißt ausgrenzen
        ist ausschließen mobbing
about-maya-word_fountain = Ein Schokobrunnen ist ein kleiner Turm, an dem warme Schokolade runterläuft. Da hält man Obst rein. Priya hat einen auf ihre Liste für die Feier geschrieben.
    .more = Zum ersten Mal habe ich einen im Schaufenster gesehen. Papa musste mich an der Kapuze wegziehen.
    .asked =
        was ist ein schokobrunnen
        wie funktioniert ein schokobrunnen
        hast du schon mal einen schokobrunnen gesehen
about-maya-word_hearing_aid = Ein Hörgerät ist ein winziges Ding hinterm Ohr, das alles lauter macht. Wie eine Brille, nur für die Ohren.
    .more = Noah hat seins, seit er klein ist, und es tut nicht weh. Es hilft, wenn man ihn beim Reden anguckt.
    .asked =
        was ist ein hörgerät
        warum hat noah ein hörgerät
        ist noah taub
about-maya-word_bracelet = Ein Freundschaftsband macht man aus bunten Fäden, mit ganz vielen kleinen Knoten. Das schenkt man jemandem, den man mag.
    .more = Man klebt die Fäden an den Tisch und knotet Reihe für Reihe. Vorher muss der Kater raus.
    .asked =
        was ist ein freundschaftsband
        wie knüpft man ein armband
        woraus sind deine armbänder

## Maya: her school

about-maya-phone_rules = Handys sind im Unterricht und in der Pause verboten. Die müssen im Schließfach bleiben. Ich habe sowieso keins.
    .more = Wenn eins klingelt, legt Herr Okafor es bis Schulschluss in die Schublade. Einmal war es sein eigenes.
    .asked =
        sind handys an deiner schule erlaubt
        darf man in der pause ans handy
        welche regeln gibt es für handys
about-maya-seat_rules = In unserer Mensa darf jeder überall sitzen. Das ist die Regel. Kein Tisch gehört irgendwem.
    .more = Ich saß meistens an dem am Fenster. Von da sieht man den Park.
    .asked =
        darf man in der mensa sitzen wo man will
        darf man plätze besetzen
        wer bestimmt wer wo sitzt
about-maya-school_dinners = Mittags essen wir in der Mensa, mit Tablett. Es gibt oft Nudeln. Die sind okay, aber eben keine Pfannkuchen.
    .more = Freitags gibt es Nachtisch. Den prüfe ich immer erst auf Rosinen.
    .asked =
        wie schmeckt das essen in der mensa
        was isst du mittags in der schule
        was gibt es in der mensa
about-maya-break_duty = In der Pause hat immer jemand Aufsicht, oft Herr Okafor. Er steht am Tor. Tuscheln hört man von da nicht.
    .more = Er sieht, wenn einer hinfällt. Bei leisen Sachen muss jemand hingehen und es ihm sagen.
    .asked =
        gibt es eine pausenaufsicht
        passt auf dem schulhof jemand auf
        was heißt aufsicht
about-maya-library_cards = In unserer Bücherei liegt ein altes Kartenspiel. Wir spielen was, wo jeder sieben Karten kriegt. Wer zuerst keine mehr hat, gewinnt.
    .more = Die Farbe oder die Zahl muss passen. Und jubeln darf man nur im Flüstern.
    .asked =
        welches kartenspiel spielt ihr in der schule
        wie geht das kartenspiel
        gibt es karten in der bücherei

## Maya: further particulars

about-maya-whale_or_potato = Das ist ein Wal und keine Kartoffel. Wale haben eben so eine Form. Mit der Flosse sieht das jeder.
    .asked =
        sieht dein wal aus wie eine kartoffel
        ist das ein wal oder eine kartoffel
        gefällt dir dein walbild
about-maya-book_title = Mein Buch heißt „Der Löffeldieb“. Herr Okafor hat es mir in der Bücherei rausgesucht. Ich bin ungefähr bei der Hälfte.
    .asked =
        wie heißt das buch
        ist das buch aus der bücherei
        hast du das buch schon durch
about-maya-like_a_goat = Ich hopse nicht wie eine Ziege. Ziegen können ja nicht mal ein Seil halten. Über Kreuz heißt, dass man beim Springen die Arme kreuzt.
    .asked =
        hopst du wie eine ziege
        was heißt über kreuz
        wie springt man über kreuz
about-maya-my_lunch = In der Mensa gab es Nudeln. Aber ich hatte mein Brot mit Käse und Gurke von zu Hause. Papa schneidet es rund wie ein Rad.
    .asked =
        was hattest du zum mittagessen
        was hast du da gegessen
        was war auf deinem brot

## Maya: the grown-ups, and places at school

about-maya-job = Einen Beruf habe ich nicht, ich bin ja erst neun. Aber in Papas Laden teste ich die Klingeln.
    .more = Ich fege da auch. Dafür kriege ich eine Münze extra.
    .asked =
        hast du einen beruf
        gehst du arbeiten
        verdienst du geld
about-maya-who_mr_okafor = Herr Okafor ist mein Lehrer. Er hat eine Glatze und einen schwarzen Bart und trägt meistens Lila.
    .more = Er kommt aus Nigeria und singt im Chor. Er weiß immer, welches Buch mir gefällt.
    .asked =
        wer ist herr okafor
        wie sieht herr okafor aus
        wer ist der mann mit dem bart
about-maya-who_dad = Mein Papa ist der mit den kurzen grauen Haaren und dem orangen Pulli. Er kümmert sich um mich, wenn Mama auf See ist.
    .more = Orange trägt er, damit die Autofahrer ihn sehen. Und es passt zum Kater.
    .asked =
        wer ist der mann in orange
        wie sieht dein papa aus
        wer ist der mann mit den grauen haaren
about-maya-classroom = In unserer Klasse sitze ich weit vorn, damit ich was sehe. An der ganzen Wand hängen unsere Bilder.
    .more = Wir haben Vierertische. Meiner wackelt, darum klemmt Pappe drunter.
    .asked =
        wo sitzt du in der klasse
        wie sieht euer klassenzimmer aus
        sitzt du vorn
about-maya-playground = Auf unserem Schulhof gibt es eine Bank, ein Klettergerüst und eine glatte Stelle zum Seilspringen. Ball gespielt wird am anderen Ende.
    .more = Die Bank steht unter einem Baum. Da kann man gut lesen, wenn man sie vorher abwischt.
    .asked =
        wie sieht euer schulhof aus
        wo steht die bank
        was kann man auf dem schulhof machen
about-maya-locker = Wir haben alle ein Schließfach im Flur. In meinem sind mein Sportzeug und mein Springseil.
    .more = Innen an der Tür klebt ein Wal. Dem sage ich ganz leise Guten Morgen.
    .asked =
        hast du ein schließfach
        was ist in deinem schließfach
        wo sind die schließfächer
about-maya-park = Der Park ist gleich neben unserer Schule. Da gibt es einen Ententeich, einen windigen Hügel und meine Abkürzung nach Hause.
    .more = Auf dem Hügel steigen Drachen am besten. Den Enten ist das egal.
    .asked =
        wie sieht der park aus
        wo ist die abkürzung
        wo ist der park
about-maya-school_show = Unser Schulfest ist kurz vor den Sommerferien. Jede Klasse führt was vor, und wir machen einen Tanz.
    .more = Es ist in der Turnhalle, mit einer Bühne aus Bänken und Kästen.
    .asked =
        was ist das schulfest
        wann ist das schulfest
        was macht deine klasse beim schulfest
about-maya-pe_partners = In Sport brauchen wir oft einen Partner, zum Hin- und Herpassen. Den dürfen wir selbst aussuchen.
    .more = Die Hütchen liegen in der Turnhalle. Wir dribbeln drum herum, und ich manchmal mittendurch.
    .asked =
        warum braucht ihr in sport einen partner
        wer sucht in sport die partner aus
        wofür sind die hütchen
about-maya-party_clothes = Für Feiern habe ich ein gelbes Oberteil mit goldenen Sternen. Und Papa macht mir Perlen in die Zöpfe.
    .more = Das ist mein einziges schickes Teil. Es liegt in einer Schublade, die Mango nicht aufkriegt.
    .asked =
        was ziehst du zu feiern an
        was würdest du zur party anziehen
        hast du was schickes für die feier
about-maya-homework = Wir haben jeden Tag ungefähr zwanzig Minuten Hausaufgaben. Bei Mathe dauern meine zwanzig Minuten eine Stunde.
    .more = Ich mache sie an der Theke in Papas Laden. Manchmal weiß ein Kunde die Lösung, aber er darf nichts sagen.
    .asked =
        hast du hausaufgaben
        wie viele hausaufgaben kriegst du
        hast du deine hausaufgaben gemacht

## Chloe

about-chloe-age = Ich bin zehn. Ich war übrigens die Erste in der Klasse, die zehn geworden ist.
about-chloe-birthday = Ich habe im September Geburtstag. Ich feiere zweimal, bei Mama und bei Papa. Einmal würde mir reichen.
about-chloe-family = Ich wohne bei meiner Mama und meinem großen Bruder. Papa ist letztes Jahr ausgezogen. Ich sehe ihn jedes zweite Wochenende.
about-chloe-siblings = Mein Bruder ist fünfzehn. Früher hat er mit mir gespielt. Jetzt ist er nur noch eine Tür mit Musik dahinter.
about-chloe-mum = Meine Mama verkauft Häuser. Sie telefoniert immer, sogar wenn sie mir die Haare macht.
about-chloe-dad = Mein Papa wohnt jetzt eine Stunde weg. Er geht mit mir zum Bowling und kommt meistens zu spät.
about-chloe-home = Wir wohnen in einem Haus mit weißem Teppich. In seiner Nähe darf man nichts Rotes essen.
about-chloe-pets = Ich habe zwei Goldfische. Ich trainiere sie seit einem Jahr. Sie hören einfach nicht.
about-chloe-hobbies = Ich gehe zweimal die Woche zum Tanzen. Zu Hause denke ich mir eigene Tänze aus und bestimme, wer wo steht.
about-chloe-sport = Mein Sport ist Tanzen. Und ja, das ist Sport. Lächel du mal, wenn dein Bein da oben ist.
about-chloe-games = Ich mag Tanzspiele, bei denen man Punkte kriegt. Spiele mit Würfeln mag ich nicht. Ein Würfel hört ja nicht auf mich.
about-chloe-food = Ich liebe Pizza mit Ananas. Wer die nicht mag, hat keine Ahnung.
about-chloe-colour = Meine Farbe ist Pink. Richtiges Pink, kein Rosa für Babys.
about-chloe-subject = Theater mag ich am liebsten. Ich kann immer meinen Text und den von allen anderen auch.
about-chloe-good_at = Ich kann gut tanzen und gut bestimmen. Spagat kann ich auch, fast.
about-chloe-fears = Ich mag es nicht, wenn es nachts im Haus so still ist. Ich lasse im Flur das Licht an. Das ist für die Fische.
about-chloe-worries = Ich mache mir kaum Sorgen. Nur, dass die Leute jemanden finden, den sie lieber mögen. Das tun sie nämlich.
about-chloe-excuse = Weil Priya immer zuerst Maya nimmt. Ich habe Angst, dass ich übrig bleibe. Maya hat mir eigentlich nichts getan.
    .asked =
        warum ärgerst du maya
        warum bist du so gemein
        was hat maya dir getan
about-chloe-wishes = Ich will eine beste Freundin, die mich zuerst wählt. Jedes Mal, ohne zu überlegen.
about-chloe-best_friend = Ich will, dass Priya meine beste Freundin ist. Grace ist auch meine Freundin, aber das ist was anderes.
about-chloe-losing_emma = Emma vom Tanzen war meine beste Freundin. Dann kam eine Neue, und die beiden haben ohne mich gefeiert. Da habe ich beschlossen: Das macht nie wieder jemand mit mir.
    .asked =
        wer ist emma
        wurdest du schon mal ausgeschlossen
        hattest du früher eine beste freundin
        war schon mal jemand gemein zu dir
about-chloe-empty_seat = Bei meinem Auftritt habe ich Papa ganz vorn einen Platz frei gehalten. Er ist nicht gekommen. Aber Priya war da und hat wie wild für mich geklatscht.
    .asked =
        was war bei deinem auftritt
        war dein papa bei deinem auftritt
        warum magst du priya so
        hat dich schon mal jemand enttäuscht
about-chloe-missed_bus = Ich habe den Bus verpasst, weil ich mir noch die Haare gemacht habe. Der Fahrer hätte ruhig warten können.
    .asked =
        warum hast du den bus verpasst
        hast du den bus verpasst
        warum warst du an der haltestelle
        warst du zu spät am bus
about-chloe-taken_back = Ich wollte Maya nicht auf der Feier haben, und das habe ich Priya gezeigt. Sie sollte einmal mich wählen.
    .asked =
        warum hat priya die einladung zurückgenommen
        warum wolltest du maya nicht auf der party
        warum musste priya sich entscheiden
        wurde maya wegen dir ausgeladen
about-chloe-the_rumour = Das Gerücht ist, dass Maya abschreibt. Gesehen habe ich das nie. Ich habe es mir ausgedacht.
    .asked =
        was war das für ein gerücht
        worum geht es in dem gerücht
        stimmt das gerücht
        schreibt maya wirklich ab

## Chloe: more of her life

about-chloe-music = Ich mag Pop, solange man dazu tanzen kann. Langsame Lieder sind doch nur Reden.
about-chloe-phone = Ich habe ein Handy, damit Papa mich anrufen kann. Ich gucke ziemlich oft drauf.
about-chloe-future_job = Ich werde Tänzerin. Und danach die, die den Tänzerinnen sagt, was sie machen sollen.
about-chloe-films = Ich mag Filme, in denen getanzt wird. Das Gerede spule ich vor.
about-chloe-animal = Flamingos sind die besten Tiere. Sie sind pink und stehen stundenlang auf einem Bein.
about-chloe-school = Ich bin in der Klasse von Herrn Okafor. Schule ist okay, solange ich weiß, neben wem ich sitze.
about-chloe-looks = Ich bin groß und habe lange blonde Haare. Ich bin übrigens das größte Mädchen in der Klasse.

## Grace

about-grace-age = Ich bin neuneinhalb. Das halbe Jahr ist wichtig.
about-grace-birthday = Ich habe im April Geburtstag. Jedes Jahr wünsche ich mir ein Pony, und jedes Jahr kriege ich einen Kalender mit Ponys.
about-grace-family = Ich wohne mit Mama, Papa und den Zwillingen zusammen. Bei uns ist es so laut, dass ich mich beim Essen manchmal melde.
about-grace-siblings = Ich habe zwei kleine Brüder, die sind Zwillinge und drei Jahre alt. Sie kleben immer. Keine Ahnung, wie sie das machen.
about-grace-home = Wir wohnen im fünften Stock. Von meinem Fenster aus sehe ich eine Wiese mit genau einem Pferd.
about-grace-origin = Früher haben wir in einem Dorf gewohnt. Letztes Jahr sind wir wegen Papas Arbeit hergezogen.
about-grace-pets = Wir haben einen Hamster, der heißt Popcorn. In seine Backen passen neun Nüsse. Ich habe nachgezählt.
about-grace-animal = Pferde sind die besten Tiere. Sie merken, wenn man traurig ist, und sie erzählen es nicht weiter.
about-grace-hobbies = Ich male Pferde und lese Bücher über Pferde. Für unseren Hamster baue ich Hürden, aber er läuft außen herum.
about-grace-sport = Mein Sport wäre Reiten, wenn ich ein Pferd hätte. Bis dahin renne ich. In meinem Kopf ist das Galopp.
about-grace-games = Auf Mamas Tablet spiele ich ein Spiel, in dem man Pferde pflegt. Ich habe zwölf, und ich bürste sie alle.
about-grace-food = Ich mag Kartoffelbrei mit einem See aus Soße. In der Schule sage ich Pizza, weil Chloe das sagt.
about-grace-colour = Blau mag ich am liebsten. Ich habe versucht, Pink zu mögen, aber es ging nicht.
about-grace-good_at = Ich bin gut im Diktat, und ich merke viel. Viel mehr, als ich sage.
about-grace-bad_at = Ich kann schlecht Nein sagen. Ich denke es, aber dann nickt mein Kopf.
about-grace-worries = Ich habe Angst, dass ich mittags wieder allein sitzen muss. Daran denke ich oft.
about-grace-wishes = Ich wünsche mir ein eigenes Pferd. Und ich möchte sagen können, was ich denke, ohne rot zu werden.
about-grace-best_friend = Chloe ist meine beste Freundin, glaube ich. Ob ich auch ihre bin, weiß ich nicht.
about-grace-new_girl = Als wir letztes Jahr hergezogen sind, kannte ich niemanden. Ich saß jeden Mittag allein. Ich habe ganz langsam gekaut, damit ich beschäftigt aussehe.
    .asked =
        warum hast du allein gegessen
        wie war es als du neu warst
        warst du schon mal einsam
        bist du schon mal umgezogen
about-grace-chloes_table = Eines Tages hat Chloe ihre Tasche vom Stuhl genommen, und ich durfte mich dazusetzen. Ich war so froh, dass ich das Essen vergessen habe.
    .asked =
        wie bist du chloes freundin geworden
        warum bist du mit chloe befreundet
        war chloe schon mal nett zu dir
        warum sitzt du bei chloe
about-grace-real_horse = Ich durfte mal auf einem echten Pferd reiten, zweimal um die Wiese. Beim Niesen hat es mich getroffen. Das war mein allerschönster Tag.
    .asked =
        bist du schon mal geritten
        kannst du reiten
        was war dein schönster tag
        wie war das pferd
about-grace-the_rumour = Das Gerücht ist, dass Maya abschreibt. Ich habe das aber noch nie gesehen.
    .asked =
        was war das für ein gerücht
        worum geht es in dem gerücht
        stimmt das gerücht
        schreibt maya wirklich ab

## Grace: more of her life

about-grace-school = Ich bin in der Klasse von Herrn Okafor. Meine alte Schule war so klein, dass sie nur zwei Räume hatte.
about-grace-subject = Diktate mag ich am liebsten. Da muss man nichts laut sagen.
about-grace-books = Ich lese Pferdebücher. Wenn das Pferd krank wird, gucke ich erst auf die letzte Seite.
about-grace-future_job = Ich will auf einem Reiterhof arbeiten. Sogar Ausmisten würde mir nichts ausmachen.

## Priya

about-priya-age = Dieser Geburtstag ist mein zehnter. Endlich zwei Ziffern auf der Torte!
about-priya-birthday = Ich habe in diesem Monat Geburtstag. Die Feier habe ich ein halbes Jahr lang geplant. Ich habe sogar eine Liste von meinen Listen.
about-priya-family = Ich wohne mit Mama, Papa, meiner großen Schwester, Oma und Opa zusammen. Und in der Küche sitzt immer irgendeine Cousine.
about-priya-siblings = Meine Schwester Anita ist dreizehn. Sie redet im Schlaf. Ich höre das durch die Wand und schreibe mit.
about-priya-grandparents = Oma und Opa wohnen bei uns. Oma tanzt auf jeder Hochzeit, und Opa hält ihre Tasche.
about-priya-home = Wir wohnen in einem hohen, schmalen Haus, zwei Straßen von Maya weg. Die Decke in der Küche hat rosa Flecken. Das war ich.
about-priya-pets = Wir haben noch kein Haustier, aber wir bekommen einen Welpen. Ich habe vierzig Namen und kann mich nicht entscheiden.
about-priya-hobbies = Ich backe total gern, auch wenn dabei meine Brille beschlägt. Und ich tanze gern mit Oma.
about-priya-sport = Ich spiele Federball mit meiner Schwester. Wir zählen keine Punkte, dann ist keiner sauer.
about-priya-games = Ich mag Karten und Schatzsuchen. Am besten sind Spiele, bei denen alle zusammen gewinnen.
about-priya-food = Ich liebe Omas Curry mit Kartoffeln. Und Kuchenteig, direkt aus der Schüssel.
about-priya-colour = Meine Lieblingsfarbe ist Türkis. Da muss ich mich nicht zwischen Blau und Grün entscheiden.
about-priya-subject = Mathe mag ich am liebsten. Da gibt es eine richtige Antwort, und keiner ist deswegen beleidigt.
about-priya-good_at = Ich kann gut backen und planen. Ich kann eine Torte in sieben gleiche Stücke schneiden.
about-priya-bad_at = Ich kann mich schlecht entscheiden. In der Eisdiele lasse ich immer alle vor.
about-priya-worries = Ich habe oft Angst, dass jemand böse auf mich ist. Bei Streit wird mir schlecht, und ich will nur, dass es aufhört.
about-priya-wishes = Ich wünsche mir, dass sich alle meine Freundinnen mögen. Und ich wäre gern mutiger.
about-priya-best_friend = Maya ist seit dem ersten Schultag meine beste Freundin. Chloe mag ich aber auch.
    .mended = Maya ist meine beste Freundin. Ich habe sie im Stich gelassen. Aber ich habe mich entschuldigt und sie wieder eingeladen.
    .guilty = Maya war immer meine beste Freundin. Dann habe ich sie wieder ausgeladen. So was macht eine beste Freundin nicht.
about-priya-last_party = Bei meiner letzten Feier hat Maya bei mir übernachtet. Wir haben eine Höhle aus Decken gebaut und darin Kuchen gegessen. Die Krümel habe ich noch wochenlang gefunden.
    .asked =
        wie war deine feier letztes jahr
        war maya früher auf deinen partys
        hat schon mal jemand bei dir übernachtet
        was hast du mit maya immer gemacht
about-priya-big_row = Ich habe mal Nein zu meiner Cousine gesagt, und es gab einen riesigen Streit. Sie hat den ganzen Sommer nicht mit mir geredet. Seitdem sage ich meistens Ja.
    .asked =
        warum hasst du streit
        hattest du schon mal großen streit
        was war mit deiner cousine
        warum kannst du nicht nein sagen
about-priya-pink_ceiling = Ich wollte mal Erdbeermilch machen und habe den Deckel vom Mixer vergessen. Alles ist an die Decke gespritzt, und auf Opa.
    .asked =
        warum ist eure decke rosa
        was war mit dem mixer
        hast du schon mal eine sauerei gemacht
        ist dir beim backen mal was schiefgegangen
about-priya-taken_back = Chloe wollte Maya nicht auf meiner Feier haben, und ich hatte Angst vor Streit. Also habe ich die Einladung zurückgenommen. Maya konnte gar nichts dafür.
    .asked =
        warum hast du die einladung zurückgenommen
        warum hast du maya ausgeladen
        warum hast du es dir anders überlegt
        warum hast du auf chloe gehört
about-priya-the_rumour = Das Gerücht ist, dass Maya abschreibt. Bei mir hat sie das noch nie gemacht.
    .asked =
        was war das für ein gerücht
        worum geht es in dem gerücht
        stimmt das gerücht
        schreibt maya wirklich ab
about-priya-the_present = Maya hat mir ein Freundschaftsband mit fünf Farben geschenkt. Sie hat es selbst geknüpft. Das mache ich nie wieder ab.
    .asked =
        was war das geschenk
        was hat maya dir geschenkt
        was war in dem päckchen
        hat dir das geschenk gefallen

## Priya: more of her life

about-priya-school = Ich bin in der Klasse von Herrn Okafor. Ich mag die Schule, außer wenn wir Mannschaften wählen.
about-priya-animal = Hunde mag ich am liebsten. Oder Elefanten. Darf ich beide nehmen?
about-priya-books = Ich lese im Bett Backbücher. Die gehen immer gut aus.
about-priya-future_job = Ich will mal einen Kuchenladen haben. Da gibt es jeden Tag nur eine Sorte, dann muss sich keiner entscheiden.

## Noah

about-noah-age = Ich bin zehn. In Hundejahren sind das siebzig.
about-noah-birthday = Ich habe am ersten November Geburtstag. Mama versteckt meine Geschenke, und der Hund findet sie.
about-noah-family = Ich wohne mit Mama, Papa und meiner kleinen Schwester zusammen. Papa singt leider den ganzen Tag. Sonntags kommt Opa.
about-noah-siblings = Meine Schwester ist fünf. Sie hilft mir beim Zaubern und verrät dann allen die Tricks.
about-noah-home = Wir wohnen in einem kleinen Haus hinter dem Park. Der Garten besteht fast nur aus Löchern. Das war der Hund.
about-noah-pets = Unser Hund heißt Pixel. Er ist riesig und hat Angst vor seinem Schatten. Bald bekommen wir einen Welpen, der auf ihn aufpasst.
about-noah-hobbies = Ich übe Kartentricks und baue Kartenhäuser. Wenn es windig ist, lasse ich lieber Drachen steigen.
about-noah-sport = Ich gehe in den Seilspring-Verein. Und ich renne viel, meistens unserem Hund hinterher.
about-noah-games = Ich mag alle Spiele mit Karten. Zu Hause darf ich aber nicht mehr mischen.
about-noah-food = Spaghetti sind das beste Essen. Man sieht an meinem Pulli, wann es welche gab.
about-noah-colour = Ich mag Grün. Mein Pulli ist grün und mein Drachen auch.
about-noah-subject = Ich mag Sachkunde, vor allem wenn bei einem Versuch was überschäumt.
about-noah-good_at = Ich habe ganz ruhige Hände. Und ich kann ein bisschen von den Lippen lesen. Das ist praktisch, wenn Leute flüstern.
about-noah-worries = Ich habe Angst, was zu verpassen, wenn alle durcheinander reden. Ich hasse es, wenn dann einer sagt: Ach, egal.
about-noah-wishes = Ich will mal ein Kartenhaus bauen, das so groß ist wie ich. Und ich wünsche mir, dass alle einfach fair sind.
about-noah-future_job = Ich werde Zauberer. Wenn das nicht klappt, werde ich Tierarzt.
about-noah-joke = Wie heißt ein Hund, der zaubern kann? Keine Ahnung, er ist verschwunden!
about-noah-hearing = Ich höre schon seit meiner Geburt schlecht, darum trage ich ein Hörgerät. Das tut nicht weh. Es hilft, wenn man mich beim Reden anguckt.
    .asked =
        was hast du da am ohr
        warum hast du ein hörgerät
        bist du taub
        tut das hörgerät weh
about-noah-copied_voice = Vor zwei Jahren haben ein paar Jungs dauernd nachgemacht, wie ich rede. Ich habe mich gar nicht mehr gemeldet. Dann habe ich es einem Lehrer gesagt, und es wurde besser.
    .asked =
        wurdest du schon mal gemobbt
        was haben die jungs gemacht
        hat dich mal jemand ausgelacht
        hat es dir geholfen es dem lehrer zu sagen
about-noah-first_trick = Meinen ersten Kartentrick hat Opa mir gezeigt, als ich krank im Bett lag. Ich habe ihn der Ärztin vorgeführt. Sie hat die falsche Karte gezogen, aber trotzdem geklatscht.
    .asked =
        wer hat dir kartentricks beigebracht
        wie hast du zaubern gelernt
        was war dein erster trick
        wie lange zauberst du schon
about-noah-the_rumour = Das Gerücht ist, dass Maya abschreibt. Ich kenne aber keinen, der das gesehen hat.
    .asked =
        was war das für ein gerücht
        worum geht es in dem gerücht
        stimmt das gerücht
        schreibt maya wirklich ab
about-noah-the_kite = Mein Drachen ist ein grüner Fisch mit langem Schwanz. Ich habe ihn mit Opa gebaut. Er hing erst in drei Bäumen fest.
    .asked =
        wie sah der drachen aus
        wem gehört der drachen
        wie hoch ist der drachen geflogen
        welche farbe hatte der drachen

## Noah: more of his life

about-noah-school = Ich bin in der Klasse von Herrn Okafor. Ich sitze so, dass ich seinen Mund sehe. Bei dem Bart ist das nicht leicht.
about-noah-animal = Hunde sind die besten. Als Zauberer müsste ich Kaninchen sagen, aber vor denen hätte Pixel Angst.
about-noah-books = Ich lese Comics und Bücher über Zaubertricks. Bei Kapitel drei hänge ich fest, bei dem mit der Münze.

## Mr Okafor

about-mr_okafor-age = Ich bin vierundvierzig. Meine Klasse hat alles zwischen zwanzig und neunzig geraten.
about-mr_okafor-job = Ich bin seit achtzehn Jahren Lehrer. Außerdem kümmere ich mich um unsere Bücherei.
about-mr_okafor-family = Ich lebe mit meiner Frau und unseren zwei Söhnen. Beide sind schon größer als ich. Das finde ich frech.
about-mr_okafor-siblings = Ich habe drei große Schwestern. Darum kann ich so gut zuhören.
about-mr_okafor-home = Wir wohnen in einem alten Haus am Bahnhof. Auf jeder Stufe der Treppe liegen Bücher.
about-mr_okafor-origin = Ich bin in Nigeria geboren. Mit acht Jahren bin ich hierher gekommen.
about-mr_okafor-pets = Wir haben eine Schildkröte namens Turbo. Sie hat mal die Ecke von einem Diktat gefressen.
about-mr_okafor-hobbies = Ich singe im Chor und ziehe Tomaten. Letztes Jahr waren es vier Stück.
about-mr_okafor-books = Ich mag jedes Buch, das man vorlesen kann. Am besten mit einem Riesen, dann darf ich brummen.
about-mr_okafor-food = Ich liebe den scharfen Reis meiner Mutter. Das Rezept habe ich seit Jahren, aber ihrer schmeckt immer noch besser.
about-mr_okafor-colour = Meine Lieblingsfarbe ist Lila. Darauf sieht man die Tinte nicht.
about-mr_okafor-looks = Ich habe eine Glatze und einen schwarzen Bart. Meiner Klasse erzähle ich, die Haare sind nach unten gerutscht.
about-mr_okafor-good_at = Ich kann gut vorlesen und mir Namen merken. Ich kenne noch jedes Kind aus meiner ersten Klasse.
about-mr_okafor-worries = Mir macht Sorgen, was ich nicht sehe. Schubsen fällt auf, Tuscheln nicht. Darum brauche ich Kinder, die es mir sagen.
about-mr_okafor-wishes = Ich wünsche mir, dass kein Kind in meiner Klasse allein sitzen muss. Und einen Stift, den sich keiner ausleiht.
about-mr_okafor-new_boy = Mit acht war ich neu hier, und keiner hat mich mitspielen lassen. Dann durfte ich einer Lehrerin in der Bücherei helfen. Ihretwegen bin ich Lehrer geworden.
    .asked =
        warum sind sie lehrer geworden
        wurden sie mal ausgeschlossen
        wie war es für sie in der schule
        wurdest du als kind gemobbt
about-mr_okafor-quiet_girl = In meinem ersten Jahr als Lehrer wurde ein stilles Mädchen monatelang ausgeschlossen. Ich dachte, sie ist gern allein. Seitdem frage ich immer nach.
    .asked =
        haben sie schon mal einen fehler gemacht
        haben sie schon mal mobbing erlebt
        hast du in der klasse mal was übersehen
        wer war das stille mädchen

## Mr Okafor: more of his life

about-mr_okafor-sport = Ich spiele ein wenig Fußball, im Tor. Da muss man am wenigsten laufen.

## Dad

about-dad-age = Ich bin sechsundvierzig. Meine Haare sind früh grau geworden. Darum sehe ich klüger aus, als ich bin.
about-dad-job = Ich repariere Fahrräder in meinem eigenen kleinen Laden. Maya testet die Klingeln.
about-dad-family = Meine Familie, das sind Maya, ihre Mama und der Kater. Meine Frau zählt Wale auf einem Schiff und ist oft monatelang weg.
about-dad-siblings = Ich habe einen jüngeren Bruder. Er sagt immer noch, ich hätte sein Rad kaputt gemacht. Ich wollte nur sehen, wie es innen aussieht.
about-dad-home = Wir wohnen über meinem Laden. Mein Weg zur Arbeit sind vierzehn Stufen.
about-dad-origin = Ich bin am Meer groß geworden. Meine Eltern wohnen noch dort, und in den Ferien besuchen wir sie.
about-dad-pets = Wir haben einen roten Kater namens Mango. Ich habe gesagt, er darf eine Nacht bleiben. Jetzt gehört ihm mein Sessel.
about-dad-hobbies = Ich mache lange Radtouren und spiele mit Maya Karten. Sie weiß irgendwie immer, was ich auf der Hand habe.
about-dad-food = Ich liebe Pfannkuchen mit Apfel. Die mache ich immer, wenn jemand Trost braucht.
about-dad-colour = Ich mag Orange. Das sehen die Autofahrer gut, und es passt zum Kater.
about-dad-music = Im Laden höre ich alte Lieder im Radio. Die Texte kann ich nicht, also summe ich.
about-dad-good_at = Ich flicke einen Reifen in vier Minuten. Und Mayas Zöpfe halten inzwischen bis zum Abend.
about-dad-worries = Ich mache mir Sorgen, wenn Maya still wird. Sie behält vieles für sich, damit ich nicht traurig bin. Dabei will ich es viel lieber wissen.
about-dad-wishes = Maya soll wissen, dass sie mir alles sagen kann. Und ich wünsche mir, dass wir öfter zu dritt am Tisch sitzen.
about-dad-first_braids = Als meine Frau zum ersten Mal aufs Schiff ging, musste ich Zöpfe flechten lernen. Ich habe eine Woche an einem Mopp geübt. Der sah toll aus.
    .asked =
        wer macht maya die haare
        wie hast du zöpfe flechten gelernt
        kannst du zöpfe flechten
        warum hast du an einem mopp geübt
about-dad-the_raft = Als ich zehn war, haben meine Freunde ein Floß gebaut und mich nicht mitgenommen. Ich habe es keinem gesagt und war den ganzen Sommer traurig. Hätte ich es doch meinem Vater erzählt.
    .asked =
        wurdest du mal ausgeschlossen
        was war mit dem floß
        wurdest du als kind gemobbt
        ist dir so was auch mal passiert
about-dad-the_plan = Unser Plan war, zusammen zur Schule zu gehen und Herrn Okafor alles zu sagen. Das soll Maya nicht allein machen müssen.
    .asked =
        was ist der plan
        welchen plan hast du mit maya gemacht
        wie willst du maya helfen
        was habt ihr ausgemacht

## Dad: more of his life

about-dad-sport = Mein Sport ist Radfahren. Bergauf bin ich langsam, bergab großartig.
