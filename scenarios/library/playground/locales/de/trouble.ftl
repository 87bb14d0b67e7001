# What children ask and say about the trouble and its people. The cases are in lives.toml.

## John

about-john-the_trouble = Das Problem ist, dass Luke mich ärgert. Ich bin neu, und ich weiß nicht, wie das aufhören soll.
    .over = Das Problem war, dass Luke mich geärgert hat. Jetzt hat er gesagt, dass er mich in Ruhe lässt.
    .asked =
        worum geht es bei dem ärger mit luke
        was ist dein großes problem
        was ist das problem in der schule
        worum geht es eigentlich
        wobei brauchst du hilfe
        was genau ist das problem

about-john-the_trouble-is_bullying = Ich glaube, Mobbing ist, wenn dir einer mit Absicht wehtut und du es nicht stoppen kannst. So fühlt es sich mit Luke an.
    .over = Ich glaube, das war Mobbing, was Luke gemacht hat. Ich bin froh, dass ich „war“ sagen kann.
    .asked =
        ist das mobbing
        findest du luke ist ein mobber
        wirst du gemobbt
        zählt das als mobbing
        das ist doch mobbing
        würdest du das mobbing nennen

about-john-the_trouble-my_fault = Manchmal frage ich mich, ob es an mir liegt. Aber neu und klein sein ist ja nichts Falsches.
    .asked =
        glaubst du du bist schuld
        gibst du dir selbst die schuld
        ist es deine eigene schuld
        denkst du mit dir stimmt was nicht
        glaubst du du hast das verdient
        meinst du es liegt an dir

about-john-the_trouble-why_me = Ich glaube, Luke hat mich ausgesucht, weil ich neu und allein war. Das ist nur geraten, und ein guter Grund ist es nicht.
    .asked =
        warum ärgert luke ausgerechnet dich
        warum du und kein anderer
        warum hat er dich ausgesucht
        warum immer du
        was hat luke gegen dich
        warum mag luke dich nicht

about-john-the_trouble-did_first = Ich hatte Luke nichts getan, als es losging. Ich kannte ja kaum seinen Namen.
    .asked =
        hast du luke vorher was getan
        womit hast du ihn sauer gemacht
        hast du angefangen
        hast du luke vorher genervt
        warst du zuerst gemein zu ihm
        vielleicht hast du luke irgendwie verärgert

about-john-the_trouble-because_new = Ich glaube, das Neusein hat viel damit zu tun. Aber irgendwer ist immer neu, und das ist kein Grund, gemein zu sein.
    .asked =
        liegt es daran dass du neu bist
        ärgert luke dich weil du der neue bist
        vielleicht weil du neu bist
        er macht das nur weil du neu bist
        werden neue immer geärgert
        luke mag keine neuen

about-john-the_trouble-because_looks = Ich glaube nicht, dass es wirklich um mein Aussehen geht. Sonst hätte Luke bestimmt was anderes gefunden.
    .asked =
        liegt es an deiner brille
        liegt es an deinen roten haaren
        ärgert luke dich weil du klein bist
        liegt es an deinem aussehen
        vielleicht macht er das weil du rothaarig bist
        ist es wegen deinen sommersprossen

about-john-the_trouble-since_when = Es hat gleich in meiner ersten Woche hier angefangen. Ich kannte noch nicht mal alle Namen.
    .asked =
        wie lange geht das schon
        wann hat das alles angefangen
        seit wann ist luke so zu dir
        war das von anfang an so
        wie lange ärgert er dich schon
        hat es angefangen als du kamst

about-john-the_trouble-old_school = An meiner alten Schule hat mal ein großes Mädchen über meine Brille gelacht. Aber richtig geärgert hat mich keiner, und ich hatte Ben.
    .asked =
        wurdest du an deiner alten schule gemobbt
        hat dich an der alten schule jemand geärgert
        gab es an deiner alten schule einen mobber
        waren die kinder früher auch gemein zu dir
        wirst du zum ersten mal gemobbt
        gab es an der alten schule einen wie luke

about-john-the_trouble-only_joke = Spaß ist es nur, wenn beide lachen. Bei Luke hat es sich für mich nie so angefühlt.
    .asked =
        vielleicht macht luke nur spaß
        ist das nicht nur ein witz
        er albert bestimmt nur rum
        ist das nur neckerei
        vielleicht will er nur spaß haben
        verstehst du keinen spaß

about-john-the_trouble-not_so_bad = Von außen sieht es vielleicht klein aus. Von innen kann es einen ganzen Tag ausfüllen.
    .asked =
        so schlimm ist das nicht
        ist doch keine große sache
        du stellst dich an
        ist es wirklich so schlimm
        du übertreibst
        andere haben es schlimmer

about-john-the_trouble-only_words = Von Wörtern kriegt man keine blauen Flecken, aber sie kommen mit nach Hause. Im Bett höre ich sie wieder.
    .over = Von Wörtern kriegt man keine blauen Flecken, aber sie kommen mit nach Hause. Jetzt werden sie langsam leiser.
    .asked =
        das sind doch nur worte
        worte sind nur luft
        worte können nicht wehtun
        tun worte wirklich weh
        warum ist dir wichtig was luke sagt
        das sind doch nur schimpfwörter

about-john-the_trouble-believe_him = Wenn Luke was sagt, glaubt ein kleines Stück von mir das. Der Rest weiß es besser.
    .over = Ein kleines Stück von mir hat Luke geglaubt. Der Rest wusste es besser und hatte recht.
    .asked =
        glaubst du was luke über dich sagt
        denkst du er hat recht mit dir
        glaubst du die schimpfwörter
        denkst du die gemeinen sachen stimmen
        geht dir das in den kopf
        meinst du an lukes sprüchen ist was dran

about-john-the_trouble-revenge = Ich will gar nicht, dass es Luke schlecht geht. Ich will nur, dass es aufhört.
    .over = Ich will keine Rache. Ich wollte nur, dass Luke aufhört, und das hat er zugesagt.
    .asked =
        willst du rache
        willst du es luke heimzahlen
        möchtest du dass er leidet
        wünschst du dir dass luke gemobbt wird
        träumst du davon dich zu rächen
        soll es luke auch schlecht gehen

about-john-the_trouble-punishment = Strafen sind mir nicht so wichtig. Mir wäre lieber, Luke versteht, wie sich das anfühlt.
    .asked =
        willst du dass luke bestraft wird
        welche strafe hat er verdient
        soll luke von der schule fliegen
        willst du dass er rausfliegt
        möchtest du dass luke nachsitzen muss
        willst du dass er ärger kriegt

about-john-the_trouble-say_to_luke = Ich würde gern sagen: „Luke, ich will hier doch nur zur Schule gehen.“ In meinem Kopf klingt das richtig laut.
    .over = Ich würde sagen: „Lass es bitte so, Luke. Und sei nett zum nächsten Neuen.“
    .asked =
        was würdest du luke gern sagen
        was würdest du ihm sagen wenn du dich traust
        wenn du luke eine sache sagen könntest was wäre das
        was möchtest du ihm am liebsten sagen
        was soll luke wissen
        hast du eine botschaft für luke

about-john-the_trouble-nobody_helps = Ich glaube, viele haben Angst, als Nächste dran zu sein. Es ist schwer, als Erster was zu sagen.
    .helped = Jemand hat zu mir gehalten, und das vergesse ich nicht. Andere haben wohl Angst, als Nächste dran zu sein.
    .asked =
        warum hilft dir keiner
        warum gucken die anderen nur zu
        warum stoppt niemand luke
        warum stehen alle nur rum
        warum sagen die anderen kinder nichts
        ist das allen egal

about-john-the_trouble-why_laugh = Ich glaube, manche lachen mit, damit sie nicht selbst drankommen. Es klingt aber genau wie echtes Lachen.
    .asked =
        warum lachen leute da mit
        warum finden kinder das lustig
        was ist daran so witzig
        wie kann man darüber lachen
        finden die anderen das lustig
        warum machen die mit

about-john-the_trouble-whole_class = Ich glaube nicht, dass die ganze Klasse gegen mich ist. Die meisten kennen mich nur noch nicht.
    .asked =
        ist die ganze klasse gegen dich
        sind alle gemein zu dir
        hassen dich alle
        sind alle kinder wie luke
        wie sind die anderen kinder zu dir
        mag dich der rest der klasse

about-john-the_trouble-why_bullies = Ich glaube, manche fühlen sich größer, wenn sie andere klein machen. So wächst man aber nicht.
    .asked =
        warum mobben menschen
        warum sind mobber so
        warum sind manche kinder so gemein
        wie wird man zum mobber
        warum gibt es mobber
        was haben mobber davon

about-john-the_trouble-ever_mean = Ich habe Bens Roboter mal Blechbüchse genannt und mich den ganzen Tag mies gefühlt. Aber ich habe mir nie einen zum Ärgern gesucht.
    .asked =
        hast du schon mal jemanden gemobbt
        warst du schon mal gemein zu jemandem
        warst du mal selbst der mobber
        würdest du je einen ärgern
        hast du an der alten schule wen gehänselt
        bist du immer nett

about-john-the_trouble-go_back = An schlechten Tagen wäre ich gern wieder an meiner alten Schule. Aber wir wohnen jetzt hier, also soll es hier gut werden.
    .over = Meine alte Schule fehlt mir immer noch. Aber ich glaube, jetzt könnte es mir hier gefallen.
    .asked =
        wärst du lieber nie umgezogen
        willst du zurück an deine alte schule
        willst du weg von dieser schule
        findest du es hier schrecklich
        würdest du gern zurückziehen
        war deine alte schule besser

about-john-the_trouble-ben_would = Ich glaube, Ben würde sich neben mich stellen und nicht weggehen. Und dann rülpsen, damit ich lache.
    .asked =
        was würde ben machen
        was würde ben zu luke sagen
        würde ben zu dir halten
        hättest du ben gern als hilfe hier
        wäre es mit ben anders
        ben hätte dir geholfen

about-john-the_trouble-ben_knows = In meinen Briefen an Ben kommt Luke nicht vor. Das Papier nehme ich lieber für Drachen.
    .asked =
        weiß ben von luke
        hast du ben davon geschrieben
        weiß dein alter freund dass du geärgert wirst
        weiß ben was los ist
        wissen deine alten freunde von ihm
        kommt luke in deinen briefen vor

about-john-the_trouble-dad_would = Ich glaube, Papa würde sagen, dass er auch der Kleinste war und ich nichts dafür kann. Und dann in den nächsten Zug steigen wollen.
    .asked =
        was würde dein papa dazu sagen
        was würde dein vater wegen luke machen
        wäre dein papa sauer auf ihn
        würde dein vater das verstehen
        hättest du deinen papa gern hier
        könnte dein papa helfen

about-john-the_trouble-gran_would = Ich glaube, Oma wäre richtig empört. Und dann käme ein Päckchen mit doppelt so viel Süßem.
    .asked =
        was würde deine oma zu luke sagen
        was würde deine oma dagegen tun
        wäre deine oma sauer auf ihn
        was würden deine großeltern davon halten
        würde deine oma zu dir halten
        was würde opa zu luke sagen

about-john-the_trouble-dragon_would = Mein Drache würde keinem was tun. Er würde in der Pause nur neben mir sitzen und riesig sein.
    .asked =
        was würde ein drache mit luke machen
        hättest du doch einen echten drachen als schutz
        vor einem drachen hätte luke angst
        würde dein drache ihn fressen
        stell dir vor du bringst einen drachen mit zur schule
        du brauchst einen drachen als leibwächter

about-john-the_trouble-bigger = Manchmal wäre ich gern größer. Aber Kleine sollte man auch in Ruhe lassen.
    .asked =
        wärst du gern größer
        würde es aufhören wenn du größer wärst
        wärst du gern so groß wie luke
        würde er dich in ruhe lassen wenn du stark wärst
        findest du es doof klein zu sein
        wärst du gern stärker als er

about-john-the_trouble-who_wins = Luke ist viel stärker, eine Prügelei ginge für mich schlecht aus. Ein Malwettbewerb wäre mir lieber.
    .asked =
        wer würde im kampf gewinnen du oder luke
        könntest du luke im kampf besiegen
        meinst du du schaffst ihn
        würdest du gegen ihn verlieren
        würde luke dich im kampf besiegen
        kannst du gut kämpfen

about-john-the_trouble-fighting_ok = Ich mag keine Prügeleien. Die machen mir Angst, und ich glaube, danach sind alle nur noch wütender.
    .asked =
        findest du prügeln falsch
        prügelst du dich gern
        darf man einen mobber hauen
        was hältst du vom schlagen
        hilft gewalt manchmal
        ist zurückhauen schlimm

about-john-the_trouble-hard_to_tell = Es zu erzählen ist schwer, weil es dann echt ist. Und ich habe Angst, wie ein Baby dazustehen.
    .spoke = Es zu erzählen ist schwer, weil es dann echt ist. Aber ich habe es gemacht, also kann ich es.
    .over = Es zu erzählen ist schwer, weil es dann echt ist. Ich glaube trotzdem, dass es gut ist.
    .asked =
        ist es schwer das erwachsenen zu sagen
        warum ist erzählen so schwer
        ist es dir peinlich das zu sagen
        macht es angst um hilfe zu bitten
        was ist am erzählen so schwierig
        schämst du dich darüber zu reden

about-john-the_trouble-words_stuck = Wenn ich Angst habe, verstecken sich alle meine Wörter. Sie kommen erst wieder, wenn es nichts mehr nützt.
    .asked =
        ist es schwer zu kontern
        bleiben dir die worte stecken
        ist dein kopf dann leer
        ist es schwer zu reden wenn luke da ist
        fallen dir später gute antworten ein
        warum ist es so schwer ihm die meinung zu sagen

about-john-the_trouble-hard_ignore = Ignorieren ist schwerer, als es aussieht. Mein Gesicht kann das, aber meine Ohren hören trotzdem zu.
    .asked =
        ist es schwer luke zu ignorieren
        ist ihn ignorieren schwierig
        kannst du wirklich weghören
        ist es leicht jemanden zu ignorieren
        wie schafft man es wegzuhören
        ist es schwer so zu tun als wäre es dir egal

about-john-the_trouble-hard_friend = Das Schwere am Freundefinden ist der erste Satz. Ich denke immer, die sagen vielleicht Nein.
    .asked =
        ist es schwer freunde zu finden
        warum ist freunde finden so schwer
        bist du zu schüchtern um zu fragen
        hast du angst andere zum spielen zu fragen
        fällt es dir schwer leute kennenzulernen
        bist du nervös wenn du neue kinder ansprichst

about-john-the_trouble-unfair = So hatte ich mir den Anfang nicht gewünscht. Ich wollte doch nur mit jemandem kicken.
    .asked =
        was für ein schlimmer start an der neuen schule
        so begrüßt man doch niemanden
        und das in deiner ersten woche
        du wolltest doch nur spielen
        was für eine blöde erste woche
        du warst doch ganz friedlich

about-john-the_trouble-expected = Ich dachte, das Schwerste wird, das Klassenzimmer zu finden. An so einen wie Luke habe ich nie gedacht.
    .asked =
        hast du damit gerechnet geärgert zu werden
        dachtest du dass es so wird
        was hast du von der neuen schule erwartet
        hat luke dich überrascht
        hast du das kommen sehen
        wie hast du dir die neue schule vorgestellt

about-john-the_trouble-words_or_shoves = Ich finde Wörter schlimmer als Schubsen, weil sie länger bleiben. Aber ich will keins von beiden.
    .asked =
        was ist schlimmer schimpfwörter oder schubsen
        sind worte schlimmer als schläge
        was tut mehr weh worte oder schubsen
        ist beleidigen schlimmer als schubsen
        wirst du lieber geschubst oder gehänselt
        welche art mobbing ist am schlimmsten

about-john-the_trouble-argument = Beim Streit sind beide sauer, und beide kommen dran. Mobbing geht nur in eine Richtung.
    .asked =
        ist das nur ein streit
        was ist der unterschied zwischen mobbing und streit
        habt ihr euch nur gezankt du und luke
        ist das bloß zoff
        ist das nicht nur krach zwischen euch
        seid ihr beide schuld

about-john-the_trouble-change_looks = Für Luke will ich mein Aussehen nicht ändern. Ich muss ja danach drin wohnen.
    .asked =
        würdest du gern anders aussehen
        hättest du lieber keine roten haare
        hasst du jetzt deine brille
        würdest du für luke dein aussehen ändern
        hättest du lieber keine sommersprossen
        schämst du dich für dein aussehen

about-john-the_trouble-popular = Beliebt sein muss ich nicht. Da gucken einen ja alle an! Ein, zwei Freunde reichen.
    .asked =
        willst du beliebt sein
        wärst du gern einer von den coolen
        wärst du gern so beliebt wie luke
        warst du an der alten schule beliebt
        sollen dich alle mögen
        wärst du gern in seiner bande

about-john-the_trouble-swap = Mit Luke würde ich nicht tauschen, nicht mal für die langen Beine. Mir würden meine Drachen fehlen.
    .asked =
        würdest du mit luke tauschen
        wärst du gern einen tag luke
        bist du neidisch auf luke
        wärst du gern wie er
        wärst du lieber der mobber
        beneidest du luke

about-john-the_trouble-magic = Mit Zauberei würde ich Luke eine Pause lang ich sein lassen. Dann würde er es wohl verstehen.
    .asked =
        was würdest du mit luke machen wenn du zaubern könntest
        was würdest du mit einem zauberstab gegen ihn tun
        würdest du luke in einen frosch verwandeln
        welchen zauber würdest du bei luke nehmen
        welche superkraft würde gegen ihn helfen
        was wäre dein einer wunsch wegen luke

about-john-the_trouble-only_one = Es fühlt sich oft an, als wäre ich der Einzige. Aber es passiert wohl vielen Kindern, und alle denken das.
    .asked =
        fühlst du dich wie der einzige
        viele kinder werden gemobbt
        du bist nicht der einzige
        das passiert vielen kindern
        sogar berühmte leute wurden gemobbt
        gibt es das an jeder schule

about-john-the_trouble-head = Die Schulleitung kenne ich kaum. Mit Frau Patel kann man viel leichter reden.
    .asked =
        wie ist eure schulleitung
        ist die rektorin nett
        hast du angst vor dem direktor
        kennst du den schulleiter
        ist die schulleitung streng
        hast du die schulleiterin schon getroffen

about-john-my_days = Manche Tage sind okay, und manche haben einen Knoten drin. Das hängt vor allem von Luke ab.
    .over = Meine Tage sind leichter, seit Luke gesagt hat, dass er aufhört. Ich muss mich noch dran gewöhnen.
    .asked =
        wie kommst du damit klar
        wie schaffst du es durch den tag
        wie hältst du das alles aus
        kommst du zurecht
        wie sind deine tage mit dem ganzen ärger
        wie erträgst du das

about-john-my_days-scared_school = Vor der Schule habe ich ein bisschen Angst. Nicht vor den Stunden, sondern vor der Zeit dazwischen.
    .over = Die Schule macht mir jetzt viel weniger Angst. Mein Bauch merkt das auch so langsam.
    .asked =
        hast du angst zur schule zu gehen
        graut es dir vor der schule
        hast du angst reinzugehen
        willst du noch zur schule gehen
        bist du morgens nervös
        fällt es dir schwer zur schule zu gehen

about-john-my_days-tomorrow = Wegen morgen bin ich ein bisschen nervös. Es hilft, dass ich mit dir reden kann.
    .over = Ich glaube, das wird gut. Ich freue mich sogar ein bisschen auf die Pause!
    .asked =
        kommst du morgen klar
        wird es morgen in der schule gehen
        machst du dir sorgen wegen morgen
        was für ein gefühl hast du für morgen
        bist du bereit für morgen
        schaffst du es beim nächsten mal

about-john-my_days-sleep = Wenn ich an Luke denke, brauche ich länger zum Einschlafen. Züge zählen hilft.
    .over = Ich glaube, jetzt schlafe ich viel besser. Die Züge müssen sich selber zählen.
    .asked =
        kannst du nachts schlafen
        hält dich das wach
        liegst du wegen luke wach
        schläfst du gut
        denkst du im bett daran
        kannst du schlecht einschlafen

about-john-my_days-nightmares = Richtige Albträume von Luke habe ich nicht. Schlimm kann nur das Grübeln vor dem Einschlafen sein.
    .asked =
        hast du albträume von luke
        träumst du von ihm
        kriegst du davon schlechte träume
        kommt luke in deinen träumen vor
        bekommst du davon albträume
        träumst du davon geärgert zu werden

about-john-my_days-cry = Manchmal weine ich ein bisschen, wenn alles zu viel ist. Danach ist innen wieder mehr Platz.
    .over = Es gab Tage, da war mir zum Weinen. Jetzt gerade nicht.
    .asked =
        weinst du zu hause deswegen
        weinst du manchmal
        weinst du im bett
        ist dir zum weinen
        weinst du wenn keiner guckt
        weinst du oft

about-john-my_days-tummy = Wenn ich Sorgen habe, macht mein Bauch einen Knoten. Krank bin ich nicht, es fühlt sich nur so an.
    .asked =
        kriegst du davon bauchweh
        was ist ein knoten im bauch
        tut dein bauch weh wenn du sorgen hast
        wird dir davon schlecht
        warum hast du bauchschmerzen
        hast du ein flaues gefühl im magen

about-john-my_days-lonely = Manchmal bin ich hier schon einsam. Komisch, dass das auf einem vollen Schulhof geht.
    .friend = Am Anfang war ich einsam. Jetzt habe ich hier jemanden, und das ist viel besser.
    .asked =
        bist du einsam
        fühlst du dich allein
        bist du in der pause einsam
        ist es einsam als neuer
        hast du das gefühl du hast niemanden
        du bist bestimmt einsam

about-john-my_days-lessons = Es ist schwer, ans Rechnen zu denken, wenn ich an die Pause denke. Ich lese dann dreimal dieselbe Zeile.
    .over = Im Unterricht konnte ich schlecht denken. Jetzt ist im Kopf wieder Platz fürs Rechnen, leider.
    .asked =
        kannst du dich im unterricht konzentrieren
        leidet die schule darunter
        denkst du im unterricht an luke
        kannst du noch lernen
        fällt dir das aufpassen schwer
        werden deine noten davon schlechter

about-john-my_days-safe_place = Am sichersten fühle ich mich zu Hause und in der Bücherei. Und überall, wo Erwachsene sind.
    .asked =
        wo fühlst du dich sicher
        gibt es einen sicheren ort für dich
        fühlst du dich irgendwo in der schule sicher
        wo ist es am sichersten
        fühlst du dich zu hause sicher
        wo hast du deine ruhe

about-john-my_days-cheer_up = Malen muntert mich am meisten auf. Ein Drache für kleine Sorgen, zwei für große.
    .asked =
        was muntert dich auf
        was hilft dir nach einem schlechten tag
        wie beruhigst du dich
        was machst du wenn du traurig bist
        was lenkt dich von luke ab
        was würde dich zum lächeln bringen

about-john-my_days-angry = Wütend werde ich schon, aber meistens erst später. Dann drücke ich so fest, dass der Stift abbricht.
    .asked =
        wirst du auch mal wütend
        möchtest du nicht manchmal schreien
        rastest du auch mal aus
        was machst du wenn du wütend bist
        regt dich das nicht auf
        möchtest du manchmal platzen

about-john-my_days-think_always = Ich denke öfter an Luke, als ich will. Er muss dafür nicht mal da sein.
    .over = Manchmal denke ich noch an Luke. Aber es zwickt nicht mehr so.
    .asked =
        denkst du die ganze zeit daran
        hast du luke immer im kopf
        kannst du es nach der schule vergessen
        denkst du am wochenende an ihn
        geht dir das dauernd im kopf rum
        kannst du abschalten

about-john-my_days-pretend_ill = Ich habe schon überlegt, krank zu spielen. Aber Mama ist Krankenschwester, das klappt nie.
    .asked =
        tust du manchmal so als wärst du krank
        hast du schon mal geschwänzt
        spielst du manchmal krank
        hast du ans schwänzen gedacht
        würdest du am liebsten im bett bleiben
        hast du wegen luke schon gefehlt

about-john-my_days-street = Es ist nicht schön, dass Luke in meiner Straße wohnt. Ich gucke nach links und rechts, nicht nur wegen der Autos.
    .over = Früher hatte ich Angst, Luke in unserer Straße zu treffen. Jetzt ist es wohl einfach eine Straße.
    .asked =
        ist es schlimm dass luke in deiner straße wohnt
        hast du angst draußen zu spielen
        hast du angst ihn nach der schule zu treffen
        ist es doof so nah bei luke zu wohnen
        hast du angst vor dem heimweg
        oh nein er wohnt in deiner straße

about-john-my_days-online = Luke kann mir nichts schicken, ich habe ja kein Handy. Das ist das einzig Gute daran.
    .asked =
        mobbt luke dich online
        schickt er dir gemeine nachrichten
        schreibt luke dir
        ist er im internet gemein zu dir
        wirst du im netz gemobbt
        schickt luke dir sachen aufs handy

about-john-my_days-like_self = Meistens bin ich gern ich. Ich hätte nur gern eine lautere Stimme für Notfälle.
    .asked =
        magst du dich selbst
        wärst du gern jemand anderes
        würdest du was an dir ändern
        bist du gern du
        wärst du gern anders
        wärst du gern weniger schüchtern

about-john-my_days-am_brave = Mutig fühle ich mich selten. Aber ich gehe weiter zur Schule, und Mama sagt, Mut ist, wenn man trotz Angst hingeht.
    .asked =
        findest du dich mutig
        fühlst du dich mutig
        bist du ein mutiger mensch
        bist du ein feigling
        hast du genug mut
        wie mutig bist du

about-john-my_days-give_up = Aufgeben will ich nicht. Ich habe es satt, aber ich glaube noch, dass es besser werden kann.
    .over = Manchmal dachte ich, das hört nie auf. Und dann hat Luke gesagt, dass er aufhört!
    .asked =
        möchtest du aufgeben
        hast du die hoffnung verloren
        glaubst du das hört je auf
        wird das immer so bleiben
        hast du es satt
        glaubst du noch dass es besser wird

about-john-my_days-good_day = Ein perfekter Tag wäre Kunst, dann mit jemandem kicken, dann Pfannkuchen. Und dazwischen ist keiner gemein.
    .asked =
        wie wäre ein perfekter schultag
        wie wäre eine gute pause
        wie hättest du die schule gern
        was würde die schule besser machen
        wie sähe dein traumtag in der schule aus
        wie wäre es ohne luke

about-john-my_days-talking_helps = Darüber reden hilft. Das ist, wie kurz eine schwere Tasche abstellen.
    .asked =
        hilft es darüber zu reden
        macht es dir was aus darüber zu reden
        tut es gut das loszuwerden
        hilft es dir mir das zu erzählen
        ist es okay dass ich nach luke frage
        geht es dir nach dem reden besser

about-john-my_days-morning = Morgens denke ich an die Pause, bevor ich meine Socken gefunden habe. Pfeifen auf dem Weg hilft.
    .over = Morgens ist es jetzt leichter. Ich kann unterwegs einfach pfeifen, weil es Spaß macht.
    .asked =
        woran denkst du beim aufwachen
        wie sind deine morgen
        fällt dir das aufstehen für die schule schwer
        woran denkst du auf dem schulweg
        wie machst du dir mut
        wie wappnest du dich für luke

about-john-my_days-weekends = Wochenenden sind schön, weil da keine Pause drin ist. Nur der Sonntagabend wackelt.
    .over = Wochenenden mag ich immer noch am liebsten. Aber Montage werden jetzt wohl nicht mehr so schlimm.
    .asked =
        sind wochenenden eine erleichterung
        bist du froh wenn die schule aus ist
        zählst du die tage bis zu den ferien
        ist freitag dein bester tag
        graut es dir vor montag
        bist du zu hause glücklicher

about-john-my_days-diary = Ein Tagebuch habe ich nicht, nur meinen Malblock. An den Drachen sieht man, wie es mir geht.
    .asked =
        führst du tagebuch
        schreibst du deine gefühle auf
        malst du wie du dich fühlst
        werden deine drachen auch traurig
        hast du ein sorgenbuch
        wohin mit deinen gefühlen

about-john-my_days-watched = Wenn mich alle angucken, wird mir überall heiß. Dafür hätte ich gern eine Falltür.
    .asked =
        ist es schlimmer wenn andere zugucken
        hasst du es angestarrt zu werden
        ist dir schnell was peinlich
        ist es vor allen schlimmer
        willst du dich verstecken wenn sie gucken
        stehst du ungern im mittelpunkt

about-john-my_days-still_laugh = Lachen kann ich immer noch. Eine Sorge braucht viel Platz, aber nicht den ganzen.
    .asked =
        kannst du noch lachen
        bist du immer traurig
        hast du auch mal spaß
        bist du auch mal fröhlich
        hast du auch gute tage
        machen dir sachen noch freude

about-john-my_days-breath = Tief atmen lenkt meine Knie ab. Mama bringt das ihren Patienten bei.
    .asked =
        hilft tief durchatmen
        warum atmest du tief durch
        beruhigt dich atmen
        wer hat dir das atmen beigebracht
        klappt bis zehn zählen bei dir
        was bringt tief atmen

about-john-what_ifs = Ich habe viele Was-wäre-wenns im Kopf. Die werden kleiner, wenn ich sie laut sage.
    .asked =
        denkst du daran was schiefgehen kann
        malst du dir das schlimmste aus
        hast du viele was wäre wenns
        grübelst du zu viel
        stellst du dir schlimme sachen vor
        rechnest du immer mit dem schlimmsten

about-john-what_ifs-worse = Ich habe Angst, dass es schlimmer wird. Dann bräuchte ich wirklich Erwachsene, glaube ich.
    .over = Luke hat gesagt, er hört auf, und ich hoffe, das war's. Wenn nicht, sollten es Erwachsene gleich wissen.
    .asked =
        was wenn es schlimmer wird
        was wenn luke noch gemeiner wird
        was wenn er nie aufhört
        was wenn nichts klappt
        was ist wenn luke weitermacht
        was wenn es dadurch schlimmer wird

about-john-what_ifs-again = Wenn Luke es wieder macht, bin ich traurig. Aber ich weiß dann, dass ich nicht schuld bin.
    .over = Das frage ich mich auch ein bisschen. Wenn es wieder losgeht, will ich es gleich Erwachsenen sagen.
    .asked =
        was wenn luke wieder anfängt
        was wenn er es wieder macht
        was wenn alles wieder losgeht
        was wenn er sein wort nicht hält
        hast du angst dass es wieder anfängt
        was wenn luke nur so tut

about-john-what_ifs-snitch = Wenn mich einer Petze nennt, tut das weh. Aber Hilfe holen ist kein Petzen.
    .asked =
        was wenn luke dich petze nennt
        was wenn alle petze sagen
        hast du angst eine petze zu sein
        sagen die dann nicht du petzt
        was wenn er sagt du hast gepetzt
        wärst du dann eine petze

about-john-what_ifs-not_believed = Das wäre schrecklich. Aber es stimmt ja, also müsste ich es so lange sagen, bis mir einer glaubt.
    .told = Frau Patel weiß Bescheid, und ich denke, sie glaubt mir. Das war eine meiner größten Sorgen.
    .asked =
        was wenn dir keiner glaubt
        was wenn frau patel dir nicht glaubt
        was wenn die lehrerin denkt du lügst
        was wenn sie luke glaubt
        werden sie dir glauben
        was wenn alle denken du hast es erfunden

about-john-what_ifs-teacher_nothing = Ich glaube nicht, dass Frau Patel einfach nichts tun würde. Und wenn ein Erwachsener nicht hilft, gibt es noch andere.
    .stepped_in = Frau Patel hat schon mit Luke geredet, es ist ihr also nicht egal. Manchmal braucht es mehr als einmal.
    .asked =
        was wenn die lehrerin nichts macht
        was wenn frau patel nicht hilft
        was wenn es ihr egal ist
        lehrer machen eh nie was
        was wenn das sagen nichts bringt
        was wenn frau patel keine zeit hat

about-john-what_ifs-finds_out = Wenn ich mir vorstelle, dass Luke deswegen sauer ist, zieht sich mein Bauch zusammen. Aber Schweigen nützt nur ihm.
    .over = Davor habe ich jetzt nicht mehr so viel Angst. Luke hat gesagt, er lässt mich in Ruhe.
    .asked =
        was wenn luke rausfindet dass du es gesagt hast
        was wenn er sauer wird weil du es sagst
        rächt luke sich wenn du es sagst
        was wenn er rache will
        hast du angst dass er weiß dass du es warst
        was wenn luke dich bei der lehrerin sieht

about-john-what_ifs-mum_cross = Ich glaube nicht, dass Mama mit mir schimpfen würde. Ich habe eher Angst, dass sie traurig wird.
    .mum = Mama weiß es, und sie war gar nicht böse auf mich. Die Sorge hätte ich mir sparen können.
    .asked =
        was wenn deine mama sauer ist
        wird deine mutter böse auf dich
        was wenn mama schimpft
        würde deine mama dir die schuld geben
        was wenn deine mama traurig wird
        wie würde deine mutter reagieren

about-john-what_ifs-hurts_me = Dass mir einer wehtut, davor habe ich am meisten Angst. Dann bräuchte ich sofort Erwachsene.
    .over = Ich glaube nicht, dass Luke das tut, er will ja aufhören. Sonst bräuchte ich sofort Erwachsene.
    .asked =
        was wenn luke dir wehtut
        was wenn er dich haut
        was wenn luke dich verprügelt
        was wenn er zurückschlägt
        was wenn du verletzt wirst
        was wenn er dich umschubst

about-john-what_ifs-say_no = Wenn jemand nicht mitspielen will, werde ich knallrot. Aber vielleicht heißt das ja nur „heute nicht“.
    .asked =
        was wenn sie nicht mit dir spielen wollen
        was wenn ollie nein sagt
        was wenn amira nein sagt
        was wenn keiner dein freund sein will
        was wenn sie dich wegschicken
        was wenn er nicht dein freund sein will

about-john-what_ifs-i_freeze = Manchmal läuft mir der Mut weg. Dann muss ich es eben an einem anderen Tag noch mal versuchen.
    .asked =
        was wenn du zu viel angst hast
        was wenn du erstarrst
        was wenn du kneifst
        was wenn du dich nicht traust
        was wenn du vergisst was du sagen willst
        was wenn deine stimme versagt

about-john-what_ifs-all_laugh = Wenn alle lachen, würde ich am liebsten in meine Tasche kriechen. Recht hätten sie darum aber nicht.
    .asked =
        was wenn dich alle auslachen
        was wenn luke nur lacht
        was wenn die ganze klasse mitmacht
        was wenn sam dich auslacht
        was wenn alle starren
        was wenn er dir ins gesicht lacht

about-john-what_ifs-my_trouble = Selber Ärger kriegen fände ich schlimm. Ich würde dann die ganze Wahrheit sagen, von Anfang an.
    .asked =
        was wenn du ärger kriegst
        was wenn du die schuld bekommst
        was wenn luke dich beschuldigt
        was wenn er sagt du hast angefangen
        was wenn luke lügt
        was wenn du stattdessen ausgeschimpft wirst

about-john-what_ifs-no_teacher = Wenn keine Aufsicht da ist, gibt es noch das Lehrerzimmer und die Bücherei. Irgendwo ist immer ein Erwachsener.
    .asked =
        was wenn kein lehrer da ist
        was wenn du frau patel nicht findest
        was wenn die lehrerin nicht hinguckt
        was wenn sie krank ist
        was wenn kein erwachsener da ist
        was wenn luke wartet bis die lehrerin weg ist

about-john-what_ifs-follows = Wenn mir einer nachläuft, wäre ich gern da, wo viele Leute sind. Am besten Erwachsene.
    .asked =
        was wenn luke dir folgt
        was wenn er dir nachläuft
        was wenn luke dich jagt
        was wenn er nach der schule auf dich wartet
        was wenn er dich allein erwischt
        was wenn luke dir nach hause folgt

about-john-what_ifs-friends_next = Ich fände es schlimm, wenn einer wegen mir geärgert wird. Das sollten dann Erwachsene wissen.
    .asked =
        was wenn luke auch ollie ärgert
        was wenn er auf deine freunde losgeht
        was wenn luke gemein zu amira ist
        was wenn luke stattdessen wen anders mobbt
        was wenn er sich ein neues opfer sucht
        ärgert er dann alle die dir helfen

about-john-what_ifs-ball_gone = Meinen Ball zu verlieren wäre das Schlimmste, denn der ist von Ben. So was gibt es in keinem Laden.
    .asked =
        was wenn luke deinen ball kaputt macht
        was wenn er deinen ball behält
        was wenn luke deinen ball über den zaun schießt
        was wenn du deinen ball verlierst
        was wenn er deinen ball für immer klaut
        was wenn dein ball platzt

about-john-what_ifs-glasses_gone = Ohne Brille wäre ich aufgeschmissen, die fasst hoffentlich keiner an. Zum Glück ist sie biegsam.
    .asked =
        was wenn luke deine brille kaputt macht
        was wenn er dir die brille wegnimmt
        was wenn deine brille zerbricht
        was wenn luke auf deine brille tritt
        hast du angst um deine brille
        was wenn deine brille runterfällt

about-john-what_ifs-says_sorry = Wenn Luke sich entschuldigt und es ernst meint, würde ich zuhören. Danach bräuchte ich vielleicht etwas Zeit.
    .sorry = Luke hat sich bei mir entschuldigt. Das ist wichtig, aber wichtiger ist, was er jetzt macht.
    .asked =
        was wenn luke sich entschuldigt
        willst du dass er sich entschuldigt
        würde eine entschuldigung reichen
        was würdest du tun wenn luke sorry sagt
        glaubst du er entschuldigt sich je
        brauchst du eine entschuldigung von luke

about-john-what_ifs-luke_needs = Wenn Luke wirklich in Not wäre, würde ich wohl Hilfe holen. Ich würde keinen liegen lassen.
    .asked =
        würdest du luke helfen wenn er verletzt wäre
        was wenn luke deine hilfe bräuchte
        was wenn jemand luke mobbt
        würdest du zu ihm halten
        würdest du luke retten
        würdest du lachen wenn er hinfällt

about-john-what_ifs-luke_moves = Wenn Luke wegziehen würde, müsste ich nicht weinen. Aber wenn er nett ist, reicht mir das auch.
    .asked =
        was wenn luke wegzieht
        wünschst du dir dass luke die schule verlässt
        wärst du froh wenn er weg wäre
        hättest du ihn gern in einer anderen klasse
        würdest du luke vermissen
        wünschst du dir dass luke verschwindet

about-john-what_ifs-same_group = Mit Luke zusammenarbeiten würde mich nervös machen. Ich säße gern auf der Seite, wo Frau Patel ist.
    .asked =
        was wenn du neben luke sitzen musst
        was wenn luke dein partner ist
        was wenn du mit ihm in eine gruppe kommst
        was wenn luke in deinem team ist
        könntest du mit luke arbeiten
        was wenn du auf klassenfahrt mit ihm ins zimmer musst

about-john-what_ifs-friend_away = Allein habe ich immer noch mein Buch und die Bücherei. Und irgendwo ist immer ein Erwachsener.
    .asked =
        was wenn ollie nicht da ist
        was wenn amira krank ist
        was wenn deine freunde fehlen
        was wenn du allein bist
        was wenn keiner zum helfen da ist
        was wenn ollie und amira keine zeit haben

about-john-what_ifs-sam_too = Zwei gegen einen wäre schlimm. Aber ich glaube nicht, dass Sam von allein was anfängt.
    .asked =
        was wenn sam mitmacht
        was wenn luke und sam zusammen auf dich losgehen
        hast du angst vor sam
        was wenn sam anfängt
        würde sam dir wehtun
        zwei gegen einen ist unfair

about-john-what_ifs-cry_there = Wenn ich in der Schule weinen müsste, wäre mir das peinlich. Aber beim Weinen sagen die Augen nur die Wahrheit.
    .asked =
        was wenn du vor allen weinst
        was wenn luke dich weinen sieht
        was wenn du anfängst zu weinen
        hast du angst in der schule zu weinen
        was wenn er dich zum weinen bringt
        versuchst du nicht zu weinen

about-john-what_ifs-luke_asks = Wenn Luke nett fragen würde, fiele mir vor Schreck der Ball runter. Dann müsste ich überlegen.
    .asked =
        was wenn luke mitspielen will
        was wenn er mitmachen möchte
        was wenn luke morgen nett zu dir ist
        was wenn luke dein freund sein will
        was wenn er nett fragt
        was wenn luke hallo sagt

about-john-what_ifs-idea_fails = Wenn eine Idee nicht klappt, bist du nicht schuld. Das wissen wir ja erst, wenn ich es probiere.
    .asked =
        was wenn meine idee nicht klappt
        bist du sauer wenn es schiefgeht
        was wenn ich dir falsch rate
        gibst du mir dann die schuld
        was wenn ich mich irre
        was wenn der plan scheitert

about-john-what_ifs-other_bully = Ich hoffe, davon gibt es pro Schule nur einen. Sonst sollten es Erwachsene früh wissen.
    .asked =
        was wenn dich jemand anderes mobbt
        was wenn es noch einen mobber gibt
        was wenn das an deiner nächsten schule passiert
        was wenn ein neuer mobber kommt
        gibt es noch andere mobber an deiner schule
        was wenn dich die großen ärgern

about-john-about_luke = Ich kann Luke nicht in den Kopf gucken. Ich glaube, da ist mehr drin als nur das Laute.
    .asked =
        was geht in lukes kopf vor
        verstehst du luke
        wie ist luke wirklich innen drin
        wirst du aus ihm schlau
        was denkt luke sich
        wie tickt luke

about-john-about_luke-jealous = Ich wüsste nicht, worauf Luke neidisch sein soll. Auf meine Tricks vielleicht? Das würde mich wundern.
    .asked =
        ist luke neidisch auf dich
        vielleicht ist er neidisch
        ich glaube luke ist nur eifersüchtig
        er ist neidisch auf deine tricks
        luke würde gern so malen können wie du
        glaubst du er beneidet dich

about-john-about_luke-lonely = Vielleicht ist Luke innen drin einsam. Ich glaube, man kann laut und einsam zugleich sein.
    .asked =
        ist luke einsam
        vielleicht ist er einsam
        ich glaube luke hat keine echten freunde
        mag ihn überhaupt jemand wirklich
        vielleicht braucht luke nur einen freund
        er wirkt einsam

about-john-about_luke-unhappy = Vielleicht ist Luke wegen irgendwas unglücklich. Das wäre traurig, aber kein Grund, es an mir auszulassen.
    .asked =
        ist luke unglücklich
        vielleicht ist er innen traurig
        vielleicht hat luke probleme zu hause
        glaubst du bei ihm daheim stimmt was nicht
        mobber sind oft traurig
        vielleicht hat er es gerade schwer

about-john-about_luke-brother = Ich glaube, Lukes großer Bruder könnte viel damit zu tun haben. Das wäre unfair für Luke und für mich auch.
    .asked =
        glaubst du lukes bruder ist gemein zu ihm
        vielleicht mobbt ihn sein bruder
        luke macht seinen großen bruder nach
        liegt es an lukes bruder
        warum redet er so viel von seinem bruder
        das hat er von seinem bruder

about-john-about_luke-brother_scary = Lukes Bruder ist riesig, ein bisschen Angst habe ich schon. Aber ich glaube, der weiß gar nicht, wer ich bin.
    .asked =
        hast du angst vor lukes bruder
        was wenn luke seinen großen bruder holt
        würde sein bruder dich wirklich umpusten
        kommt lukes bruder dann zu dir
        ist sein bruder gefährlich
        was wenn er seinen bruder ruft

about-john-about_luke-show_off = Ich glaube, Luke mag es, wenn alle gucken. Tore schießen ist dafür der bessere Weg.
    .asked =
        luke gibt nur an
        er will nur aufmerksamkeit
        will luke cool wirken
        er will die anderen beeindrucken
        luke hält sich für so stark
        will er der chef sein

about-john-about_luke-coward = Auf den Kleinsten losgehen ist nicht sehr mutig, oder? Dass Luke vor was Angst hat, kann ich mir aber kaum vorstellen.
    .asked =
        luke ist ein feigling
        er geht nur auf kleinere los
        mobber sind feige
        er soll sich einen in seiner größe suchen
        luke hat in echt angst
        ist luke unsicher

about-john-about_luke-always = Ich weiß nicht, wie Luke früher war. Ich kenne ihn erst, seit ich hier bin.
    .asked =
        war luke schon immer so
        war er schon immer ein mobber
        war luke früher nett
        wie war er bevor du kamst
        war luke mal anders
        ist er schon gemein geboren

about-john-about_luke-nice_side = Ich glaube, Luke hat auch eine nette Seite. Ich habe gesehen, wie langsam er für seinen alten Hund geht.
    .asked =
        hat luke auch eine nette seite
        gibt es was gutes an luke
        kann er auch lieb sein
        vielleicht ist luke eigentlich nett
        sag was nettes über luke
        ist er zu allen gemein

about-john-about_luke-hates_me = Ich glaube, Luke kennt mich gar nicht gut genug, um mich zu hassen. Es kann sich aber so anfühlen.
    .over = Ich weiß nicht genau, was Luke jetzt von mir hält. Mögen muss er mich nicht, solange er mich in Ruhe lässt.
    .asked =
        hasst luke dich
        was denkt luke über dich
        glaubst du er mag dich
        wie findet luke dich
        kann er dich wirklich nicht leiden
        was glaubst du hält er von dir

about-john-about_luke-wants_friend = Falls Luke mein Freund sein wollte, war das eine sehr komische Art zu fragen. Hallo hätte gereicht.
    .asked =
        vielleicht will luke dein freund sein
        vielleicht mag er dich heimlich
        vielleicht will er nur mit dir spielen
        vielleicht weiß luke nicht wie man freunde findet
        was sich neckt das liebt sich
        vielleicht wollte luke mitmachen

about-john-about_luke-be_friends = Mit Luke befreundet sein kann ich mir noch nicht vorstellen. Erst müsste er aufhören.
    .over = Vielleicht irgendwann, aber jetzt noch nicht. Erst mal reicht es, dass Luke mich in Ruhe lässt.
    .asked =
        könntest du je mit luke befreundet sein
        wärst du gern sein freund
        werdet ihr mal freunde du und luke
        willst du mit ihm befreundet sein
        könntet ihr euch vertragen
        vielleicht wird luke noch dein bester freund

about-john-about_luke-football = Luke und ich lieben beide Fußball, das ist ja das Blöde. Wenn er fair ist, hätte ich vielleicht Lust auf ein Spiel.
    .asked =
        würdest du mit luke fußball spielen
        ihr mögt doch beide fußball
        haben du und luke was gemeinsam
        würdest du ihn mit deinem ball spielen lassen
        würdest du in lukes team spielen
        würdest du ihm deine tricks beibringen

about-john-about_luke-party = Zu meinem Geburtstag würde ich Luke wohl noch nicht einladen. Aber bis Juli ist es ja noch lang.
    .asked =
        würdest du luke zum geburtstag einladen
        darf er zu deiner feier kommen
        würdest du luke zu dir einladen
        würdest du zu seiner party gehen
        kriegt luke was vom drachenkuchen
        würdest du luke besuchen

about-john-about_luke-can_change = Ich glaube, Menschen können sich ändern, auch Luke. Ich kann es nur nicht für ihn machen.
    .over = Luke hat gesagt, er hört auf, und das ist schon eine Änderung. Mal sehen, wie es weitergeht.
    .asked =
        kann luke sich ändern
        ändern sich mobber je
        hat er sich wirklich geändert
        wird luke jemals nett
        solche wie er ändern sich nie
        ist luke jetzt ein anderer mensch

about-john-about_luke-knows_hurt = Ich weiß nicht, ob Luke weiß, wie weh das tut. Für ihn ist es eine Minute, für mich der ganze Tag.
    .sorry = Luke hat sich entschuldigt. Ich glaube also, er hat etwas davon verstanden.
    .over = Luke will aufhören, also hat er vielleicht nachgedacht. Reingucken kann ich in ihn nicht.
    .asked =
        weiß luke wie weh das tut
        glaubst du er fühlt sich schlecht
        hat luke ein schlechtes gewissen
        hat er überhaupt ein gewissen
        glaubst du luke bereut es
        weiß er wie du dich fühlst

about-john-about_luke-is_ok = Ich kann schlecht sagen, wie es Luke geht. Er zeigt das nicht so.
    .asked =
        ist luke okay
        wie geht es luke
        geht es ihm gut
        was glaubst du wie luke sich jetzt fühlt
        ist luke jetzt traurig
        ist luke glücklich

about-john-about_luke-is_cross = Ich weiß nie so genau, ob Luke sauer ist. Sein Gesicht sieht oft so aus.
    .over = Ich glaube nicht, dass Luke es noch auf mich abgesehen hat. Er hat gesagt, er lässt mich in Ruhe.
    .asked =
        ist luke sauer auf dich
        ist er jetzt wütend auf dich
        ist luke böse auf dich
        ist er noch genervt
        glaubst du luke ist stinksauer
        ist luke eingeschnappt

about-john-about_luke-pity = Manchmal tut Luke mir fast leid. Ich glaube, gemein sein macht hinterher keinen Spaß.
    .asked =
        tut luke dir leid
        luke tut mir ein bisschen leid
        armer luke
        hast du mitleid mit ihm
        er tut mir auch leid
        es muss traurig sein luke zu sein

about-john-about_luke-others_scared = Ich glaube, viele sind bei Luke vorsichtig. Keiner will der Nächste sein.
    .asked =
        haben die anderen angst vor luke
        fürchten sich alle vor ihm
        ist luke der chef der klasse
        machen alle was er sagt
        haben andere kinder auch angst vor luke
        bestimmt luke auf dem schulhof

about-john-about_luke-scared_of = Ich glaube, sogar Luke hat etwas Angst vor Frau Patels strengem Blick. Und vielleicht vor seinem Bruder.
    .asked =
        hat luke vor irgendwas angst
        vor wem fürchtet sich luke
        hat er angst vor der lehrerin
        hat luke eine schwachstelle
        hört er auf irgendwen
        hat luke angst vor frau patel

about-john-about_luke-parents = Ich weiß nicht, was Lukes Eltern denken. Gut finden sie das bestimmt nicht.
    .asked =
        was würden lukes eltern sagen
        was halten seine eltern davon
        wäre lukes mutter sauer auf ihn
        bringen ihm seine eltern kein benehmen bei
        sind lukes eltern streng
        würde sich sein vater schämen

about-john-about_luke-reaction = Kann sein, dass Luke es mag, wenn es mich trifft. Es ist nur sehr schwer, das nicht zu zeigen.
    .over = Vielleicht war es das bei Luke. Ich bin nur froh, dass er damit aufhören will.
    .asked =
        luke will nur eine reaktion
        er mag es wenn du traurig bist
        macht es luke spaß gemein zu sein
        er will dich zum weinen bringen
        hat er spaß daran
        luke langweilt sich nur

about-john-about_luke-alone = Ich glaube, Luke braucht Zuschauer. Allein ist er vielleicht ein bisschen kleiner.
    .asked =
        ist luke allein anders
        ist er ohne sam netter
        würde luke das ohne zuschauer machen
        ohne sam ist luke nichts
        ist er nur vor publikum stark
        braucht luke sam

about-john-about_luke-not_stupid = Ich glaube nicht, dass Luke dumm ist. Rechnen kann er schnell. Schlau und nett sind nur zwei verschiedene Sachen.
    .asked =
        ist luke dumm
        ist er einfach nicht so schlau
        weiß luke es nicht besser
        ist luke zu blöd um es zu kapieren
        vielleicht versteht er es nicht
        ist er gemein weil er schlecht in der schule ist

about-john-about_luke-grown_up = Vielleicht wird Luke ein netter Erwachsener. Hoffentlich erinnert er sich und sagt seinen Kindern, dass man das nicht macht.
    .asked =
        wie wird luke als erwachsener
        wächst sich das bei ihm aus
        luke wird das mal bereuen
        ist luke als großer immer noch gemein
        das karma kriegt ihn
        irgendwann tut es ihm leid

about-john-about_luke-as_dragon = Als Drache wäre Luke rot, stachlig und sehr laut. Vielleicht mit einem Dorn im Fuß.
    .asked =
        was für ein drache wäre luke
        welchem tier ähnelt luke
        wie würdest du luke malen
        wenn luke ein tier wäre welches
        ist luke wie ein monster
        ist er schlimmer als eine gans

about-john-about_luke-his_hair = Lukes Haare stehen schon sehr ab. Aber ich weiß, wie sich Haarwitze anfühlen, also lasse ich das.
    .asked =
        lukes haare sehen albern aus
        luke sieht aus wie ein igel
        der muss gerade reden mit den haaren
        lukes stachelhaare sind schlimmer als deine
        seine haare sehen aus wie eine bürste
        luke sieht selber komisch aus

about-john-about_luke-to_teachers = Wenn Lehrer in der Nähe sind, ist Luke vorsichtiger. Das sind die meisten.
    .asked =
        ist luke vor lehrern nett
        spielt er das unschuldslamm
        ist luke hinterhältig
        benimmt sich luke im unterricht
        ist er anders wenn erwachsene da sind
        tut luke nur so brav

about-john-about_luke-ask_him = Du kannst Luke gern selbst fragen. Mich würde interessieren, was er sagt.
    .asked =
        stört es dich wenn ich mit luke rede
        wärst du sauer wenn ich mit ihm spreche
        ist es okay dass ich mit luke geredet habe
        macht es dir was aus dass ich seine seite höre
        glaubst du luke redet mit mir
        wäre luke zu mir auch gemein

about-john-about_luke-no_excuse = Das finde ich auch. Luke kann einen Grund haben, und es ist trotzdem falsch.
    .asked =
        das ist keine ausrede für luke
        sein bruder ist keine entschuldigung
        traurig sein erlaubt ihm nicht gemein zu sein
        luke kann es nicht auf seinen bruder schieben
        er müsste es besser wissen
        luke müsste doch wissen wie das ist

about-john-about_luke-must_forgive = Ich glaube, keiner muss verzeihen. Das kommt, wenn es so weit ist, wie bei einem Wackelzahn.
    .asked =
        du musst luke nicht verzeihen
        ist verzeihen schwer
        du musst nicht sein freund sein
        muss man verzeihen wenn einer sorry sagt
        verzeihen braucht zeit
        eine entschuldigung macht nicht alles gut

about-john-about_others = Ich finde noch raus, wie alle so sind. Das dauert länger als die Namen.
    .asked =
        was hältst du von deinen mitschülern
        kennst du die anderen schon
        wie sind die in deiner klasse wirklich
        kennst du die anderen gut
        wie gut kennst du deine klasse
        lernst du die leute langsam kennen

about-john-about_others-sam_scared = Ich glaube, Sam hat vielleicht ein bisschen Angst vor Luke. Er guckt immer erst, was Luke für ein Gesicht macht.
    .asked =
        hat sam angst vor luke
        ich glaube sam fürchtet sich vor luke
        sam macht nur aus angst mit
        hat sam angst der nächste zu sein
        zwingt luke sam dazu
        sam traut sich nicht nein zu sagen

about-john-about_others-sam_follows = Ich glaube, Sam fühlt sich neben Luke sicherer als vor ihm. Das ist aber nur geraten.
    .asked =
        warum ist sam mit luke befreundet
        warum läuft sam luke hinterher
        sam ist nur ein mitläufer
        warum hängt er mit luke ab
        sam ist lukes anhängsel
        sam macht luke nur alles nach

about-john-about_others-sam_as_bad = Ich finde, Sam ist nicht wie Luke. Aber Mitlachen tut auch weh, egal wer es macht.
    .sam_sorry = Sam hat sich bei mir entschuldigt. Ich glaube, ihm hat das nie richtig gefallen.
    .asked =
        ist sam so schlimm wie luke
        ist sam auch ein mobber
        sam ist genauso gemein
        wer ist schlimmer sam oder luke
        mitlachen ist genauso schlimm
        ist sam auch fies

about-john-about_others-sam_friend = Ich glaube, allein ist Sam vielleicht ganz nett. Seine knarrende Tür würde ich gern mal aus der Nähe hören.
    .asked =
        könntest du mit sam befreundet sein
        ist sam allein nett
        vielleicht ist sam eigentlich nett
        würdest du mit sam spielen
        ist er ohne luke netter
        hättest du sam gern als freund

about-john-about_others-sam_feels = Ich glaube, Sam fühlt sich dabei nicht immer gut. Er zieht oft seine Kappe runter.
    .sam_sorry = Sam hat sich entschuldigt. Ich glaube also, es hat ihn auch gedrückt.
    .asked =
        fühlt sam sich schlecht dabei
        glaubst du sam hat ein schlechtes gewissen
        ist sam okay
        was glaubst du wie sam sich fühlt
        findet sam das wirklich lustig
        tut es sam heimlich leid

about-john-about_others-sam_likes = Ich glaube nicht, dass Sam was gegen mich hat. Um mich ging es ihm wohl nie so richtig.
    .asked =
        mag sam dich
        was denkt sam über dich
        hasst sam dich
        hat sam was gegen dich
        ist sam sauer auf dich
        warum mag sam dich nicht

about-john-about_others-sam_real = Ich weiß nicht, ob Sam und Luke so Freunde sind wie Ben und ich. Bei Ben muss ich nie erst aufs Gesicht gucken.
    .asked =
        sind sam und luke echte freunde
        mag sam luke wirklich
        ist luke nett zu sam
        ist luke ein guter freund für sam
        sam verdient einen besseren freund
        bleibt sam mit luke befreundet

about-john-about_others-ollie_scared = Ich glaube, Ollie hat manchmal Angst, so wie ich. Was zu sagen ist echt schwer, wenn man schüchtern ist.
    .ollie_defended = Ich glaube, Ollie hat manchmal Angst, so wie ich. Und er hat trotzdem zu mir gehalten, das ist extra mutig.
    .asked =
        hat ollie angst vor luke
        ollie hat bestimmt auch angst
        ist ollie zu schüchtern zum helfen
        glaubst du ollie will helfen
        fällt es ollie schwer was zu sagen
        ollie hat angst der nächste zu sein

about-john-about_others-ollie_likes = Ich glaube, Ollie mag mich vielleicht. Bei zwei Schüchternen dauert es, bis man das rausfindet.
    .ollie = Ollie ist jetzt mein Freund, also mag er mich wohl. Ich mag ihn jedenfalls.
    .asked =
        mag ollie dich
        was denkt ollie über dich
        ich glaube ollie mag dich
        will ollie dein freund sein
        ist ollie auf deiner seite
        ollie wäre ein guter freund für dich

about-john-about_others-ollie_blame = Ich nehme Ollie nichts übel. Ich weiß, wie das ist, wenn die Wörter nicht kommen.
    .asked =
        bist du sauer auf ollie
        gibst du ollie die schuld
        bist du von ollie enttäuscht
        ollie sollte mehr tun
        hat ollie dich hängen lassen
        wünschst du dir dass ollie mutiger wäre

about-john-about_others-ollie_ok = Ich glaube, Ollie geht es ganz gut. Er mag es nicht, wenn es laut wird, also hoffe ich es.
    .asked =
        ist ollie okay
        wie geht es ollie
        geht es ollie jetzt gut
        machst du dir sorgen um ollie
        was glaubst du wie ollie sich fühlt
        hoffentlich geht es ollie gut

about-john-about_others-ollie_alike = Ollie und ich sind beide still und mögen beide Tiere. Nur sind seine echt.
    .asked =
        du und ollie seid euch ähnlich
        was haben du und ollie gemeinsam
        ollie ist ein bisschen wie du
        bist du ollie ähnlich
        du und ollie passt zusammen
        ist ollie wie ben

about-john-about_others-ollie_brave = Ich glaube, Ollie ist mutiger, als er weiß. Stille Leute brauchen mehr Mut für alles.
    .asked =
        ollie ist mutig
        ist ollie mutig
        ollie ist ein held
        gut gemacht ollie
        super ollie
        bist du stolz auf ollie

about-john-about_others-amira_scared = Ich glaube, Amira hat vor fast nichts Angst. Oder sie versteckt es gut.
    .asked =
        hat amira angst vor luke
        amira hat vor keinem angst
        amira ist so mutig
        warum ist amira so mutig
        fürchtet sie sich vor ihm
        amira ist furchtlos

about-john-about_others-amira_judo = Amira wirft Leute nur auf der Matte. Sie sagt, Judo ist nichts für den Schulhof.
    .asked =
        könnte amira luke besiegen
        würde amira judo gegen luke einsetzen
        könnte sie ihn werfen
        wer ist stärker amira oder luke
        amira könnte luke umhauen
        warum benutzt amira nicht ihr judo

about-john-about_others-amira_likes = Ich glaube, Amira mag mich vielleicht. Wenn nicht, hätte sie es bestimmt gesagt.
    .amira = Amira ist jetzt mit mir befreundet. Das wäre sie nicht, wenn sie nicht wollte.
    .asked =
        mag amira dich
        was denkt amira über dich
        ich glaube amira mag dich
        will amira deine freundin sein
        ist amira auf deiner seite
        amira wäre eine gute freundin für dich

about-john-about_others-amira_ok = Ich glaube, Amira geht es gut. Wenn nicht, hören das alle.
    .asked =
        ist amira okay
        wie geht es amira
        geht es amira jetzt gut
        machst du dir sorgen um amira
        was glaubst du wie amira sich fühlt
        hoffentlich geht es amira gut

about-john-about_others-like_amira = Amiras Stimme würde ich mir gern mal für einen Tag leihen. Sie sagt Sachen, solange sie noch was nützen.
    .asked =
        wärst du gern wie amira
        wärst du gern so mutig wie amira
        ist amira dein vorbild
        könntest du von amira was lernen
        bewunderst du sie
        bist du neidisch auf amira

about-john-about_others-which_friend = Zwischen Ollie und Amira könnte ich mich nicht entscheiden. Er ist gut für leise, sie für laut.
    .asked =
        wen magst du lieber ollie oder amira
        wer ist netter amira oder ollie
        ollie oder amira
        wer von beiden ist dir lieber
        wer ist am nettesten in deiner klasse
        wen würdest du als freund aussuchen

about-john-about_others-three = Ollie und Amira sind seit Jahren zu zweit. Ich hoffe, da ist Platz für einen Dritten.
    .asked =
        ist bei ollie und amira platz für dich
        fühlst du dich bei den beiden außen vor
        werdet ihr drei eine bande
        bist du das fünfte rad am wagen
        bleibst du mit ollie und amira befreundet
        ihr drei wärt ein gutes team

about-john-about_others-replace_ben = Ben kann keiner ersetzen. Aber ich glaube, man kann Freunde dazubekommen.
    .asked =
        ersetzt ollie jetzt ben
        ist ollie dein neuer bester freund
        wäre ben eifersüchtig auf neue freunde
        wen magst du lieber ben oder ollie
        vergisst du ben jetzt
        ist amira jetzt deine beste freundin

about-john-about_others-patel_trust = Ich glaube, Frau Patel kann ich vertrauen. Sie guckt einen richtig an, wenn man redet.
    .asked =
        vertraust du frau patel
        kannst du mit deiner lehrerin reden
        ist frau patel auf deiner seite
        bist du ihr wichtig
        mag frau patel dich
        kann deine lehrerin gut helfen

about-john-about_others-patel_notice = Frau Patel kann nicht alles sehen. Wir sind sechsundzwanzig, und Gemeinheiten gehen oft ganz schnell.
    .asked =
        warum merken die lehrer nichts
        wie kann frau patel das übersehen
        ist deine lehrerin blind
        die lehrer sollten besser aufpassen
        warum sieht sie nicht was luke macht
        frau patel sollte mehr achtgeben

about-john-about_others-patel_would = Ich glaube, Frau Patel würde erst zuhören. Und dann mit ihrer ernsten Stimme mit Luke reden.
    .over = Luke will aufhören. Ich hoffe also, dass Frau Patel jetzt nichts tun muss.
    .stepped_in = Frau Patel hat schon mit Luke geredet. Ich glaube, sie behält ihn im Auge.
    .told = Frau Patel weiß jetzt von Luke. Ich glaube, sie nimmt das ernst.
    .asked =
        was würde frau patel dagegen tun
        was kann eine lehrerin machen
        würde sie mit luke schimpfen
        wie würde frau patel reagieren
        kann frau patel ihn stoppen
        was glaubst du macht die lehrerin

about-john-about_others-patel_luke = Ich glaube, Frau Patel mag alle, auch Luke. Das heißt nicht, dass sie alles mag, was wir tun.
    .asked =
        mag frau patel luke
        ist luke der liebling der lehrerin
        ist frau patel zu lieb zu luke
        was hält die lehrerin von luke
        ist sie fair zu luke
        hält frau patel zu ihm

about-john-about_others-mum_notices = Ich glaube, Mama merkt, wenn was ist. Krankenschwestern merken alles.
    .mum = Mama weiß von Luke, ich habe es ihr erzählt. Zu Hause muss ich also nichts vorspielen.
    .asked =
        hat deine mama was gemerkt
        merkt deine mutter dass du traurig bist
        ahnt mama was
        versteckst du es vor deiner mama
        tust du zu hause so als wäre alles gut
        sieht sie dass was nicht stimmt

about-john-about_others-mum_wants = Ich glaube, Mama will immer lieber Bescheid wissen. Ich mache ihr nur so ungern Sorgen.
    .mum = Ich glaube, Mama wollte es wirklich wissen. Ich bin froh, dass ich es ihr gesagt habe.
    .asked =
        ich glaube sie würde es wissen wollen
        deine mama würde das wissen wollen
        wüsste deine mutter es nicht lieber
        mamas wollen immer helfen
        du fällst deiner mama nicht zur last
        dafür sind mamas da

about-john-about_others-mum_ok = Mama geht es gut, glaube ich. Sie sorgt sich ein bisschen um mich, aber sie sagt, das gehört dazu.
    .asked =
        geht es deiner mama gut
        macht sich deine mutter sorgen um dich
        ist mama deswegen traurig
        wie nimmt deine mama das auf
        machst du dir sorgen um deine mama
        sorgt sich deine mama viel

about-john-about_others-mum_blame = Ich bin Mama wegen dem Umzug nicht böse. Sie hat es gemacht, damit sie nachts zu Hause ist.
    .asked =
        bist du sauer auf deine mama wegen dem umzug
        gibst du deiner mutter die schuld
        ist deine mama schuld
        bist du wütend dass du umziehen musstest
        hat mama dich wegen dem umzug gefragt
        war der umzug unfair für dich

about-john-about_others-mum_proud = Ich glaube, Mama ist stolz auf mich. Sie ist ja schon stolz, wenn ich meine Socken selber finde.
    .asked =
        ist deine mama stolz auf dich
        deine mama ist bestimmt stolz
        deine mama hat dich lieb
        ich wette mama ist stolz auf dich
        deine familie wird stolz sein
        deine mama ist immer für dich da

about-john-about_others-ben_good = Ben ist die beste Sorte Freund. In den Ferien sehe ich ihn, und bis dahin gibt es die Post.
    .asked =
        ben klingt nach einem guten freund
        ben ist ein echter freund
        du hast glück mit ben
        ben klingt toll
        ich mag ben
        jeder braucht einen ben

about-john-about_others-pity_only = Manchmal frage ich mich, ob Leute nur aus Mitleid nett sind. Aber nett ist wohl nett.
    .friend = Ich glaube, das ist echt. Aus Höflichkeit freundet sich keiner mit einem an.
    .asked =
        sind sie nur aus mitleid nett
        tust du ollie und amira nur leid
        meinen die das wirklich ernst
        sind das echte freunde
        kannst du ollie und amira vertrauen
        sind die nur höflich

about-john-about_others-visit = Ich hätte gern mal Besuch. Der müsste aber auf einer Umzugskiste sitzen.
    .asked =
        hättest du ollie gern zu besuch
        hättest du amira gern zu besuch
        würdest du mit ollie eine übernachtung machen
        würdest du sie zum geburtstag einladen
        würdest du ihnen dein zimmer zeigen
        hättest du gern freunde zu besuch

about-john-about_others-meet_rabbit = Ich würde Ollies Kaninchen so gern mal halten. Mir fehlt was mit Fell.
    .asked =
        würdest du ollies kaninchen gern kennenlernen
        willst du pudding mal sehen
        würdest du sein kaninchen gern streicheln
        willst du ollies garten besuchen
        ollies kaninchen klingt süß
        magst du sein kaninchen

about-john-about_others-thank_them = Wenn jemand nett ist, weiß ich nie, was ich sagen soll. Also male ich ihm einen Drachen.
    .asked =
        wie bedankst du dich bei ollie
        wie bedankst du dich bei amira
        wie zeigst du dass du dankbar bist
        machst du was nettes für sie
        was würdest du deinen freunden schenken
        malst du ihnen was

about-john-about_others-girl_helps = Mir ist ganz egal, ob ein Mädchen hilft. Hilfe ist Hilfe.
    .asked =
        ist es peinlich wenn dir ein mädchen hilft
        stört es dich wenn amira dich beschützt
        ist ein mädchen als beschützerin okay
        kommst du dir blöd vor wenn andere dich verteidigen
        würdest du es lieber allein schaffen
        lässt du dir gern helfen

about-john-about_others-think_luke = Ich glaube, Ollie und Amira mögen es nicht, wenn einer gemein ist. Amira sagt es nur lauter.
    .asked =
        was halten ollie und amira von luke
        mag amira luke
        mag ollie luke
        sind die mit luke befreundet
        ist amira sauer auf luke
        auf welcher seite sind ollie und amira

about-john-about_others-mum_luke = Ich glaube, Mama wäre höflich zu Luke. Ihre sehr höfliche Stimme ist die gruselige.
    .asked =
        was würde deine mama zu luke sagen
        würde deine mutter ihn anschreien
        was hält deine mama von luke
        würde mama bei luke klingeln
        ist deine mama wütend auf luke
        würde sie mit ihm schimpfen

about-john-looking_back = Ich stecke noch mittendrin. Ich hoffe, irgendwann ist es nur noch eine Geschichte von früher.
    .over = Es war schrecklich, solange es ging. Ich bin froh, dass ich nicht allein darüber nachdenken musste.
    .asked =
        wie ist es wenn du zurückschaust
        was denkst du jetzt über das alles
        wie war das ganze für dich
        was denkst du im rückblick
        wie würdest du alles zusammenfassen
        was sagst du zu der ganzen geschichte

about-john-looking_back-learnt = Ich habe gelernt, dass man nicht alles in sich behalten soll. Den Rest lerne ich noch.
    .over = Ich habe gelernt, dass ich nicht schuld war und dass es aufhören kann. Und dass Reden hilft.
    .asked =
        was hast du gelernt
        was hast du aus allem gelernt
        was hat dir das beigebracht
        was ist die lehre aus deiner geschichte
        was weißt du jetzt was du vorher nicht wusstest
        was ist die moral

about-john-looking_back-any_help = Du hörst mir zu, und das hilft schon von allein. Ich fühle mich weniger allein damit.
    .asked =
        war ich eine hilfe
        habe ich dir geholfen
        war ich nützlich
        habe ich das gut gemacht
        bin ich ein guter helfer
        hat es was gebracht dass ich da war

about-john-looking_back-we_did_it = Mit Luke ist es noch nicht vorbei. Aber ich mag, dass du „wir“ sagst.
    .over = Ja, wir! Luke hat gesagt, er lässt mich in Ruhe. Danke, dass du bei mir geblieben bist.
    .asked =
        wir haben es geschafft
        ja wir haben es geschafft
        wir haben gewonnen
        wir haben luke besiegt
        wir haben es gelöst
        wir haben es beendet

about-john-looking_back-team = Ich bin gern mit dir ein Team. Du machst die Ideen, ich die weichen Knie.
    .asked =
        wir sind ein gutes team
        wir sind ein super team
        teamarbeit
        du und ich zusammen
        gib mir fünf
        wir stehen das zusammen durch

about-john-looking_back-told_you = Das darfst du ruhig sagen. Von da, wo du bist, sieht man es viel leichter!
    .asked =
        hab ich doch gesagt
        ich hab's dir gesagt
        siehst du ich hatte recht
        ich wusste es
        was hab ich dir gesagt
        sag ich doch

about-john-looking_back-now_what = Noch ist es nicht vorbei. Wenn es so weit ist, will ich eine ganze Pause lang nur spielen.
    .over = Ich will in den Pausen einfach nur spielen. Und meinen Ballrekord auf zwanzig bringen.
    .asked =
        was machst du jetzt wo es vorbei ist
        was machst du jetzt wo luke aufgehört hat
        was machst du wenn alles vorbei ist
        worauf freust du dich jetzt
        was machst du jetzt in den pausen
        wie geht es für dich weiter wo es zu ende ist

about-john-looking_back-celebrate = Zum Feiern ist es noch etwas früh. Aber wenn es vorbei ist, will ich Pfannkuchen.
    .over = Ich finde, das schreit nach Pfannkuchen. Ich esse einen für dich mit.
    .asked =
        feierst du das
        lass uns feiern
        wie willst du das feiern
        das muss gefeiert werden
        du hast eine belohnung verdient
        zeit für kuchen

about-john-looking_back-proud = Ein bisschen stolz bin ich, dass ich weitermache. So ein leises Stolz.
    .over = Ein bisschen stolz bin ich. Ich habe es durchgestanden, und ich bin immer noch ich.
    .asked =
        bist du stolz auf dich
        du solltest stolz auf dich sein
        fühlst du dich stolz
        du kannst echt stolz sein
        bist du nicht stolz
        sei stolz auf dich

about-john-looking_back-changed = Schüchtern und klein bin ich immer noch. Aber ich kann jetzt darüber reden, und das ist neu.
    .asked =
        hast du dich verändert
        bist du jetzt mutiger
        fühlst du dich jetzt stärker
        bist du jetzt selbstbewusster
        hat dich das verändert
        du bist viel mutiger geworden

about-john-looking_back-tip = Ich würde sagen: Du bist nicht schuld. Und behalt es nicht für dich, denn Erwachsene können helfen.
    .asked =
        was würdest du einem anderen gemobbten kind sagen
        welchen rat würdest du anderen geben
        hast du einen tipp für andere kinder
        was sollen kinder gegen mobber tun
        was würdest du einem wie dir sagen
        was ist dein bester tipp gegen mobbing

about-john-looking_back-next_new = Wenn jemand Neues kommt, will ich gleich am ersten Tag Hallo sagen. Und zeigen, wo die Klos sind.
    .asked =
        was wenn ein neues kind kommt
        wärst du nett zu einem neuen kind
        kümmerst du dich um den nächsten neuen
        wie würdest du einen neuen behandeln
        würdest du eine neue begrüßen
        was würdest du für jemand neues tun

about-john-looking_back-help_others = Wenn es wen anders trifft, stelle ich mich hoffentlich daneben. Oder hole wenigstens eine Lehrerin.
    .asked =
        würdest du einem helfen der gemobbt wird
        was würdest du tun wenn du mobbing siehst
        würdest du für andere einstehen
        hilfst du jetzt anderen kindern
        würdest du zu ollie halten
        würdest du nur zugucken wenn es wen anders trifft

about-john-looking_back-forget = Vergessen werde ich es wohl nicht. Aber ich hoffe, es wird klein, wie ein Ort, von dem man wegfährt.
    .asked =
        wirst du das je vergessen
        kommst du darüber hinweg
        denkst du noch daran wenn du groß bist
        kannst du es hinter dir lassen
        wird es immer wehtun
        kannst du damit abschließen

about-john-looking_back-without_me = Ich glaube, ich komme zurecht. Es gibt ja Mama und Frau Patel, und ich weiß noch, dass du zugehört hast.
    .asked =
        kommst du ohne mich klar
        schaffst du es jetzt allein
        brauchst du mich noch
        wer hilft dir wenn ich weg bin
        mit wem redest du wenn ich gehe
        kommst du allein zurecht

about-john-looking_back-happy_end = Ich hoffe, meine Geschichte geht gut aus. Auf der letzten Seite sind wir da noch nicht.
    .over = Für mich fühlt es sich wie ein gutes Ende an. Fehlt nur noch ein Drache.
    .asked =
        ist das ein happy end
        gibt es ein happy end
        ende gut alles gut
        ich mag happy ends
        ist am ende alles gut ausgegangen
        also ist am ende alles gut

about-john-looking_back-at_home_here = Wie meine Schule fühlt es sich noch nicht an. Ich hoffe, das kommt noch.
    .over = Langsam fühlt es sich wie meine Schule an. Ich bin nur noch ein bisschen neu.
    .friend = Seit ich hier jemanden habe, fühlt es sich mehr wie meine Schule an.
    .asked =
        fühlst du dich hier jetzt zu hause
        hast du dich eingelebt
        gehörst du jetzt dazu
        fühlt es sich schon wie deine schule an
        fühlst du dich noch neu
        bist du jetzt angekommen

about-john-looking_back-draw_it = Vielleicht male ich das mal. Ich wäre ein kleiner grüner Drache, der neu in der Höhle ist.
    .asked =
        malst du ein bild von dem allem
        würdest du einen comic aus deiner geschichte machen
        schreibst du ein buch darüber
        hast du luke schon mal gemalt
        würdest du mich in ein bild malen
        wie sähe deine geschichte als bild aus

about-john-looking_back-hardest = Am schwersten finde ich, dass man es nie weiß. Man kann keine Pause genießen, wenn man auf was Schlimmes wartet.
    .asked =
        was ist das schwerste am gemobbt werden
        wie ist es gemobbt zu werden
        wie fühlt es sich an immer geärgert zu werden
        was ist an allem am schwersten
        wie ist es das opfer zu sein
        wie fühlt sich mobbing an

about-john-kind_words = Nette Worte bleiben lange bei mir. Ich hebe sie für schwere Tage auf.
    .asked =
        helfen dir nette worte
        magst du komplimente
        darf ich was nettes sagen
        willst du was nettes hören
        freust du dich über komplimente
        soll ich dich aufmuntern

about-john-kind_words-glasses = Danke! Meine Brille habe ich selbst ausgesucht. Ich finde, damit sehe ich aus wie ein Detektiv.
    .asked =
        deine brille ist cool
        ich mag deine brille
        die brille sieht gut aus
        eine brille ist nichts schlimmes
        deine brille steht dir
        harry potter hat auch eine brille

about-john-kind_words-hair = Danke! Jetzt passen meine Ohren gleich zu meinen Haaren.
    .asked =
        ich mag deine haare
        rote haare sind cool
        deine locken sind toll
        rote haare sind schön
        deine haare sind kein vogelnest
        du bist kein karottenkopf

about-john-kind_words-freckles = Danke. Das hören alle meine neunzig und noch was Sommersprossen gern.
    .asked =
        ich mag deine sommersprossen
        sommersprossen sind süß
        deine sommersprossen sind schön
        sommersprossen sind cool
        sommersprossen sind nichts schlimmes
        sommersprossen machen dich besonders

about-john-kind_words-small = Danke. Klein sein ist gut für Tricks, da hat es der Ball nicht so weit.
    .asked =
        klein sein ist okay
        größe ist egal
        du bist kein zwerg
        kleine können auch stark sein
        messi ist auch klein
        klein sein ist nicht schlimm

about-john-kind_words-will_grow = Das hoffe ich. Papa war auch der Kleinste, und jetzt ist er riesig.
    .asked =
        du wächst noch
        du wirst mal groß
        irgendwann bist du größer als luke
        du kriegst noch einen wachstumsschub
        du bleibst nicht immer klein
        du holst noch auf

about-john-kind_words-not_baby = Danke. Eigentlich weiß ich das. Es tut nur gut, es von jemand anderem zu hören.
    .asked =
        du bist kein baby
        du bist kein weichling
        du bist nicht schwach
        du bist kein verlierer
        du bist keine maus
        du bist keine heulsuse

about-john-kind_words-not_weird = Danke. Ich bin lieber ein bisschen anders als ohne Drachen.
    .asked =
        du bist nicht komisch
        anders sein ist gut
        komisch ist cool
        jeder ist anders
        normal ist langweilig
        mit dir ist alles in ordnung

about-john-kind_words-cry_ok = Danke. Eigentlich finde ich das auch. Sogar Papa weint bei traurigen Filmen.
    .asked =
        weinen ist okay
        jungs dürfen auch weinen
        jeder weint mal
        weinen ist nicht nur für babys
        für tränen muss man sich nicht schämen
        weinen macht dich nicht schwach

about-john-kind_words-scared_ok = Das hilft. Ich denke immer, nur ich habe weiche Knie.
    .asked =
        angst haben ist okay
        da hätte jeder angst
        ich hätte auch angst
        ich wäre auch erstarrt
        jeder hat mal angst
        nervös sein ist normal

about-john-kind_words-shy_ok = Danke. Schüchterne haben viel zu sagen. Es liegt nur weiter hinten.
    .asked =
        schüchtern sein ist okay
        stille leute sind nett
        schüchtern ist nicht schlimm
        schüchterne sind cool
        du musst nicht laut sein
        leise sein ist nichts falsches

about-john-kind_words-brave = Ich und mutig? Von innen fühlt es sich nicht so an. Aber danke, das merke ich mir.
    .asked =
        du bist mutig
        du bist mutiger als du denkst
        du bist so tapfer
        du bist stärker als du denkst
        du bist mutiger als luke
        du bist mutig wie ein drache

about-john-kind_words-deserve = Danke. Ich finde, das hat jeder verdient. Also ich wohl auch.
    .asked =
        du verdienst gute freunde
        du hast was besseres verdient
        du verdienst es glücklich zu sein
        du verdienst es dich sicher zu fühlen
        du verdienst freundlichkeit
        du hast deine ruhe verdient

about-john-kind_words-undeserved = Danke. Ich finde, das hat niemand verdient.
    .asked =
        das hast du nicht verdient
        keiner verdient es gemobbt zu werden
        so darf man niemanden behandeln
        luke hat kein recht dazu
        er darf dich nicht so behandeln
        nichts davon hast du verdient

about-john-kind_words-his_problem = Vielleicht sagt das wirklich mehr über Luke als über mich. Das will ich mir merken.
    .asked =
        das ist lukes problem nicht deins
        das sagt mehr über ihn als über dich
        luke ist der mit dem problem
        er sollte sich schämen nicht du
        es liegt an ihm nicht an dir
        was luke sagt stimmt nicht

about-john-kind_words-better_than = Das ist lieb. Ich muss aber gar nicht besser sein als Luke. Nur hier sein dürfen.
    .asked =
        du bist besser als luke
        du bist viel cooler als er
        du bist zehnmal mehr wert als luke
        du bist netter als er
        ich mag dich lieber als luke
        du bist schlauer als luke

about-john-kind_words-stay_you = Danke. Ich wüsste auch gar nicht, wie man wer anders ist.
    .asked =
        bleib wie du bist
        du bist toll so wie du bist
        ändere dich nie
        du bist genau richtig
        ändere dich nicht für luke
        ich mag dich wie du bist

about-john-kind_words-find_friends = Das hoffe ich. Einer würde für den Anfang schon reichen.
    .friend = Danke! Ich habe hier jetzt schon jemanden, also hast du vielleicht recht.
    .asked =
        du findest bald freunde
        die mögen dich wenn sie dich kennen
        du wirst viele freunde finden
        jeder kann froh sein dich als freund zu haben
        jemand wird mit dir spielen wollen
        du wärst ein toller freund

about-john-kind_words-new_hard = Neu sein ist schwer. Gut zu wissen, dass das weggeht.
    .asked =
        neu sein ist schwer
        du bleibst nicht ewig der neue
        die ersten wochen sind immer am schlimmsten
        einleben dauert
        jeder ist mal neu
        eine neue schule ist hart

about-john-kind_words-gets_better = Ich hoffe, du hast recht. Wenn du es sagst, kann ich es leichter glauben.
    .over = Es fühlt sich jetzt schon besser an. Luke hat gesagt, er hört auf!
    .asked =
        es wird besser
        das bleibt nicht für immer
        das wird schon
        morgen ist ein neuer tag
        es kommen bessere tage
        irgendwann ist das vorbei

about-john-kind_words-would_play = Das fände ich so schön. Du dürftest zuerst schießen.
    .asked =
        ich würde mit dir spielen
        ich würde mit dir fußball spielen
        ich wäre gern an deiner schule
        ich würde neben dir sitzen
        ich würde dich in mein team wählen
        ich wäre gern in deiner pause dabei

about-john-kind_words-would_defend = Danke. Wenn ich mir dich neben mir vorstelle, werde ich gleich etwas größer.
    .asked =
        ich würde zu dir halten
        ich würde dich vor luke beschützen
        ich würde mich neben dich stellen
        ich wäre gern da um zu helfen
        ich würde das nicht zulassen
        ich wäre dein leibwächter

about-john-kind_words-not_laugh = Danke. Einer, der nicht lacht, macht schon viel aus.
    .asked =
        ich würde dich nicht auslachen
        ich fand das nicht lustig
        ich würde mich nie über dich lustig machen
        lukes witze sind nicht lustig
        das war gar nicht witzig
        ich habe nicht gelacht

about-john-kind_words-tricks = Danke! Die habe ich ewig geübt. Unsere Wand hat schon genug von mir.
    .asked =
        deine tricks sind super
        du bist gut im fußball
        deine fußballtricks haben mir gefallen
        du hast es drauf
        du kannst toll jonglieren
        du schießt besser als lukes oma

about-john-kind_words-drawing = Danke! Da will ich gleich noch einen malen.
    .asked =
        dein drache ist toll
        ich liebe dein bild
        du kannst gut malen
        dein drache sieht nicht aus wie ein frosch
        deine bilder sind klasse
        deine drachen sind bestimmt super

about-john-kind_words-whistle = Danke! Mit dem Pfeifen könnte ich eh nicht aufhören. Das geht von allein los.
    .asked =
        ich mag dein pfeifen
        du pfeifst richtig gut
        du klingst nicht wie ein teekessel
        dein lied ist schön
        pfeifen ist cool
        hör nie auf zu pfeifen

about-john-kind_words-reading = Finde ich auch. Ein Buch ist gute Gesellschaft, auch wenn es keinen Ball zurückschießt.
    .asked =
        lesen ist cool
        lesen ist nichts schlimmes
        bücher sind tolle freunde
        schlaue leute lesen
        gut dass du bücher magst
        ein bücherwurm sein ist gut

about-john-kind_words-clothes = Danke! Grün ist meine Lieblingsfarbe. Ich mache beim Anziehen sogar das Licht an.
    .asked =
        ich mag deinen grünen pulli
        deine sachen sehen gut aus
        du ziehst dich gut an
        grün steht dir
        dein outfit ist cool
        deine klamotten sind völlig okay

about-john-kind_words-falls = Gut zu hören. Es fühlt sich immer an, als wäre ich der Einzige.
    .asked =
        jeder fällt mal hin
        viele kommen kein seil hoch
        keiner kann alles
        klettern ist echt schwer
        ich kann auch nicht am seil klettern
        jeder rutscht mal ab

about-john-kind_words-tried = Danke. Versuchen kann ich. Der Rest liegt nicht nur an mir.
    .asked =
        wenigstens hast du es versucht
        du hast dein bestes gegeben
        der versuch zählt
        einen versuch war es wert
        mehr als dein bestes geht nicht
        hauptsache du hast es probiert

about-john-kind_words-funny = Echt? Meistens bin ich nur im Kopf lustig. Schön, dass was rausgekommen ist.
    .asked =
        du bist lustig
        du bringst mich zum lachen
        ich mag deine witze
        du bist echt witzig
        du hast humor
        ich mag wie du sachen sagst

about-john-kind_words-not_snitch = Finde ich auch. Hilfe holt man, damit was aufhört, nicht damit einer Ärger kriegt.
    .asked =
        du bist keine petze
        bescheid sagen ist kein petzen
        um hilfe bitten ist mutig
        das ist kein petzen
        hilfe holen ist nicht schwach
        du bist kein verräter

about-john-kind_words-hug = Danke. Das habe ich gespürt, durch den ganzen Bildschirm.
    .asked =
        ich schick dir eine umarmung
        fühl dich gedrückt
        ich würde dich gern umarmen
        lass dich drücken
        brauchst du eine umarmung
        eine umarmung für dich

about-john-kind_words-only_ball = Für andere ist es nur ein Ball. Für mich ist es ein Stück von Ben.
    .asked =
        ist doch nur ein ball
        warum ist der ball so wichtig
        das ist bloß ein fußball
        du kriegst doch einen neuen ball
        wen interessiert ein ball
        warum hängst du so an dem ball

about-john-kind_words-toughen = Ich kann das Gefühl nicht einfach ausschalten. Und man sollte nicht hart sein müssen, nur um zur Schule zu gehen.
    .asked =
        du bist zu empfindlich
        du bist zu weich
        warum bist du so ein softie
        du bist zu schnell traurig
        du bist ein kleiner angsthase
        du bist zu lieb

about-john-kind_words-luke_right = Autsch. Das tut ein bisschen weh. Ich finde Gemeinsein nicht richtig, egal zu wem.
    .asked =
        luke hat recht mit dir
        ich bin auf lukes seite
        luke ist cooler als du
        was luke gesagt hat war lustig
        ich mag luke lieber
        luke hat schon recht

about-john-kind_words-you_matter = Danke. Das ist innen angekommen, und es ist warm.
    .asked =
        du zählst
        du bist wichtig
        du gehörst an diese schule
        du bist anderen wichtig
        du bist was besonderes
        die klasse hat glück mit dir

about-john-kind_words-their_loss = Vielleicht! Wer mich nicht kennenlernt, verpasst eine Menge Drachen.
    .asked =
        selber schuld wer dich nicht mag
        luke verpasst was
        die wissen nicht was sie verpassen
        er kennt dich gar nicht richtig
        die kennen dich nur noch nicht
        das ist sein pech

about-john-kind_words-clever = Danke! Bei manchen Sachen bin ich schlau. Geteiltrechnen gehört nicht dazu.
    .asked =
        du bist schlau
        schlau sein ist gut
        du bist echt klug
        du bist so kreativ
        du hast viel fantasie
        du hast talent

about-john-kind_words-miss_ok = Danke. Vermissen heißt nur, dass es schön war, sagt Mama.
    .asked =
        es ist okay die alte schule zu vermissen
        heimweh ist normal
        klar vermisst du ben
        ich würde das meer auch vermissen
        jeder würde seine freunde vermissen
        umziehen ist schwer

about-john-kind_words-cheer = So hat mich noch nie einer angefeuert! Ich fühle mich wie eine ganze Mannschaft.
    .asked =
        los john los
        team john
        john ist der beste
        ein hoch auf john
        ich bin dein größter fan
        john der drachenjunge

about-john-kind_words-famous = Wenn ich mal im Schaufenster vom Buchladen liege, kannst du sagen, du kanntest mich zuerst.
    .asked =
        du wirst mal berühmt
        du wirst ein großer künstler
        du zeigst es denen noch allen
        luke will mal dein autogramm
        du bringst es noch weit
        du wirst ein star

about-john-kind_words-not_slow = Danke. Ich komme schon an, und ich sehe unterwegs mehr.
    .asked =
        du bist keine lahme ente
        langsam sein ist egal
        du hast keine puddingarme
        du musst nicht schnell sein
        muskeln sind nicht alles
        eile mit weile

about-john-kind_words-take_time = Danke. Kleine Schritte passen zu mir. Die Beine dafür habe ich ja.
    .asked =
        ein schritt nach dem anderen
        kleine schritte zählen
        du musst dich nicht beeilen
        mach es in deinem tempo
        mut braucht übung
        du kommst da schon hin

about-john-school_moments = Ein Schultag hat viele kleine Stücke dazwischen. Schlange, Garderobe, Flur. Das sind die schwierigen.
    .asked =
        welche teile vom schultag sind schwierig
        was ist die schwierigste zeit am tag
        welchen teil vom tag magst du nicht
        wann ist schule am schwersten
        welche tageszeit ist für dich am schwersten
        welche momente in der schule sind schwer

about-john-school_moments-teams = Beim Mannschaftenwählen zieht sich mein Bauch zusammen. Alle sehen erst, dass ich klein bin, und dann erst meine Tricks.
    .asked =
        wirst du als letzter gewählt
        hasst du mannschaften wählen
        ist es schlimm aufs gewähltwerden zu warten
        hast du angst dass dich keiner wählt
        mannschaften wählen ist unfair
        wollen dich die anderen im team

about-john-school_moments-score = Ich zähle nicht so mit. Für mich ist das Beste, überhaupt mitzuspielen.
    .asked =
        wer hat beim fußball gewonnen
        wie stand es
        hat dein team gewonnen
        wer hat das spiel gewonnen
        wie viele tore gab es
        wer hat das match gewonnen

about-john-school_moments-free_seat = Ein freier Platz ist gruseliger, als er aussieht. Man weiß nie, ob er für wen freigehalten wird.
    .asked =
        traust du dich beim essen zu anderen
        ist es schwer beim essen einen platz zu finden
        machst du dir sorgen wo du sitzt
        ist es in der mensa unangenehm
        traust du dich auf einen freien platz
        ist das mittagessen schwer für dich

about-john-school_moments-queue = Die Schlange ist so langsam, weil jeder aussuchen darf. Und weg kann man nicht, sonst ist der Platz futsch.
    .asked =
        warum ist die schlange so langsam
        hasst du anstehen
        wie lange wartest du aufs essen
        ist die schlange langweilig
        warum dauert das anstehen so lange
        nervt es hinten in der schlange

about-john-school_moments-rain = Regenpausen mag ich ganz gern. Da kann ich malen, und keiner findet Stillsitzen komisch.
    .asked =
        magst du regenpausen
        ist pause drinnen besser
        ist es dir lieber wenn es in der pause regnet
        ist regenpause langweilig
        wie ist die pause bei regen
        bleibst du in der pause lieber drinnen

about-john-school_moments-early = Wenn ich früh komme, ist der Schulhof fast leer. Ich mag es, wenn es still ist.
    .asked =
        warum kommst du früh zur schule
        bist du gern früh da
        wie ist es in der schule vor dem klingeln
        ist so früh schon jemand da
        bist du immer früh dran
        ist es morgens ruhig in der schule

about-john-school_moments-pack_slowly = Ich packe langsam ein, wenn mich was beschäftigt. Einen Stift nach dem anderen.
    .asked =
        warum packst du so langsam ein
        warum hast du so langsam eingepackt
        hast du absichtlich getrödelt
        brauchst du ewig zum einpacken
        warum trödelst du nach der stunde
        gehst du immer als letzter aus der klasse

about-john-school_moments-corner = Kurz vor der Schule ist eine Ecke, um die man nicht rumsehen kann. Da werde ich immer langsamer.
    .over = Kurz vor der Schule ist eine Ecke, um die man nicht rumsehen kann. Jetzt ist es wohl einfach eine Ecke.
    .asked =
        was ist das für eine ecke auf deinem weg
        hast du angst vor der ecke
        an welcher ecke wartet luke
        musst du an der ecke vorbei
        gibt es einen anderen schulweg
        kannst du die ecke nicht umgehen

about-john-school_moments-bus_late = Keine Ahnung, warum unser Bus so oft zu spät ist. Papa sagt, mit Zügen passiert das nicht.
    .asked =
        warum ist der bus zu spät
        kommt der bus immer zu spät
        hasst du es auf den bus zu warten
        wie lange wartest du auf den bus
        verspätete busse nerven
        ist es an der haltestelle langweilig

about-john-school_moments-swing = Ich glaube, sogar Luke sitzt manchmal gern einfach da. Auf Schaukeln kann man gut denken.
    .asked =
        warum sitzt luke allein auf der schaukel
        was macht luke im park
        ist luke nicht zu groß zum schaukeln
        warum geht er nicht nach hause
        schaukelt luke gern
        warum war er allein im park

about-john-school_moments-shoes = Ich glaube, man guckt auf die Schuhe, wenn was schwer zu sagen ist. Meine kenne ich sehr gut.
    .asked =
        warum hat luke auf seine schuhe geguckt
        warum hat er auf den boden geschaut
        warum konnte luke dich nicht ansehen
        was heißt es wenn einer auf die schuhe guckt
        warum gucken leute nach unten
        warum hat er auf seine füße gestarrt

about-john-school_moments-bring_ball = Ich will meinen Ball weiter mitbringen. Der ist zum Spielen da, das würde Ben auch sagen.
    .asked =
        bringst du deinen ball noch mit
        hast du angst den ball mitzubringen
        warum bringst du so was wertvolles mit
        ist dein ball in der schule sicher
        nimmst du deinen ball noch mit
        machst du weiter deine tricks

about-john-school_moments-takes_things = Ich glaube nicht, dass Luke meine Sachen je gebraucht hat. Es ging wohl eher darum, dass ich sie nicht habe.
    .asked =
        hat luke keinen eigenen ball
        was will er mit deinen sachen
        will luke deinen ball für sich
        braucht er dein zeug
        vielleicht wollte luke nur auch mal den ball
        kann er sich nicht selbst einen kaufen

about-john-school_moments-stealing = Wegnehmen ist bei uns verboten, auch wenn man es zurückgibt. Schlimm fühlt es sich so oder so an.
    .asked =
        ist das nicht klauen
        deine sachen nehmen ist diebstahl
        darf luke deine sachen nehmen
        das ist doch stehlen
        ist er ein dieb
        ist wegnehmen verboten

about-john-school_moments-no_key = Ohne Schlüssel müsste ich auf der Treppe sitzen, bis Mama kommt. Das ist eine halbe Stunde Treppe.
    .asked =
        was wenn du deinen schlüssel verlierst
        wie kämst du ohne schlüssel rein
        wärst du dann ausgesperrt
        was würdest du ohne deine tasche machen
        hast du einen ersatzschlüssel
        was wenn dein schlüssel weg wäre

about-john-school_moments-library = Die Bücherei ist kein Verstecken, eher Ausruhen. Aber der Schulhof soll auch für mich da sein.
    .asked =
        versteckst du dich in der bücherei
        ist die bücherei dein versteck
        willst du jede pause in die bücherei
        ist es in der bücherei nicht langweilig
        wärst du lieber draußen
        geht luke je in die bücherei

about-john-school_moments-picnic = Ich mag Picknicks. Brote schmecken im Gras besser, auch wenn ein Käfer zuguckt.
    .asked =
        magst du picknicks
        machen picknicks spaß
        ist es schön im park zu essen
        ich liebe picknicks
        ist ein picknick besser als die mensa
        ein klassenpicknick klingt toll

about-john-school_moments-washing_up = Zu Hause trockne ich ab. Da kann man gut reden, weil man dabei auf den Teller gucken kann.
    .asked =
        hilfst du immer beim abwasch
        trocknest du gern ab
        habt ihr keine spülmaschine
        musst du im haushalt helfen
        nett dass du deiner mama hilfst
        redet ihr beim abwaschen

about-john-school_moments-practise = Schwere Sätze übe ich erst im Kopf. Manchmal mit meinem Stoffdrachen, der unterbricht nie.
    .asked =
        übst du was du sagen willst
        probst du vor dem spiegel
        überlegst du dir die worte vorher
        wie übst du das reden
        sagst du es erst im kopf
        mit wem übst du das

about-john-school_moments-club_luke = Luke ist nicht in dem Verein, der auf unserem Platz trainiert. Das ist mit das Beste daran.
    .asked =
        ist luke im fußballverein
        geht er auch in den verein
        ist luke beim training dabei
        trainiert luke in dem verein
        ist der verein ohne luke
        würdest du ihn im verein treffen

about-john-school_moments-gran_kicks = Ich habe Lukes Oma nie spielen sehen. Vielleicht ist sie ja richtig gut!
    .asked =
        schießt lukes oma wirklich fester
        kann seine oma fußball spielen
        ist lukes oma gut im fußball
        hast du seine oma schießen sehen
        seine oma kann bestimmt nicht schießen
        was hat seine oma damit zu tun

about-john-school_moments-mouse = Maus soll heißen, dass einer klein und leise ist. Ich mag Mäuse, schade um das schöne Tier.
    .asked =
        warum kleine maus
        was soll piep piep heißen
        warum sollte er dich maus nennen
        bist du wie eine maus
        mäuse sind doch süß
        ist maus eine beleidigung

about-john-school_moments-just_wait = Drohungen machen Angst, weil man nicht weiß, was und wann. Den Rest denkt sich der Kopf aus.
    .asked =
        was heißt warte nur
        machen dir lukes drohungen angst
        meint er seine drohungen ernst
        blufft er nur
        was meint er mit ich komme wieder
        sind drohungen schlimm

about-john-funny_stories = Ich höre so gern lustige Geschichten von anderen. Die hebe ich für Ben auf.
    .asked =
        magst du lustige geschichten
        hörst du gern die geschichten der anderen
        muntern dich lustige geschichten auf
        sammelst du lustige geschichten
        hilft lachen
        magst du es wenn andere was erzählen

about-john-funny_stories-boot = Für ein Kaninchen ist ein Stiefel wohl einfach eine Höhle. Hoffentlich guckt Ollie vor dem Anziehen rein.
    .asked =
        warum schläft ein kaninchen im gummistiefel
        ollies kaninchen im stiefel ist so süß
        wie passt ein kaninchen in einen stiefel
        haha ein kaninchen im gummistiefel
        hat sein kaninchen echt im stiefel geschlafen
        in wessen stiefel war das kaninchen

about-john-funny_stories-homework = Einem Kaninchen traue ich das zu. Mein Hamster hat mal ein Drachenohr abgeknabbert.
    .asked =
        hat ollies kaninchen echt die hausaufgaben gefressen
        glaubst du das mit den gefressenen hausaufgaben
        haha das kaninchen hat die hausaufgaben gefressen
        fressen kaninchen hausaufgaben
        ich brauche auch ein kaninchen für die hausaufgaben
        gute ausrede für hausaufgaben

about-john-funny_stories-snails = Mit Schneckenrennen kennt sich Ollie aus. Ich glaube, die dauern einen halben Nachmittag.
    .asked =
        wer hat ollies schneckenrennen gewonnen
        wie geht ein schneckenrennen
        haha die schnecke ist eingeschlafen
        machen schnecken echt rennen
        wie lange dauert ein schneckenrennen
        würdest du ein schneckenrennen machen

about-john-funny_stories-pancake = Ich glaube nicht, dass ein Pfannkuchen die Post übersteht. Aber das klingt ganz nach Amiras Bruder.
    .asked =
        ist der pfannkuchen angekommen
        kann man pfannkuchen verschicken
        haha pfannkuchen mit der post
        warum wollte amiras bruder einen pfannkuchen verschicken
        hat ihre oma den pfannkuchen gekriegt
        pfannkuchen per post ist so lustig

about-john-funny_stories-sweet = Ich glaube nicht, dass Bonbons wachsen. Aber falls Amiras Bruder einen Bonbonbaum kriegt, will ich einen Ableger.
    .asked =
        wächst das bonbon
        haha er hat ein bonbon eingepflanzt
        warum hat amiras bruder ein bonbon gepflanzt
        gibt es bonbonbäume
        gießt er das bonbon noch
        ich will auch einen bonbonbaum

about-john-funny_stories-bow = Beim Judo verbeugt man sich aus Höflichkeit. Umfallen ist dann wohl extra höflich. Zum Glück hat Amira da eine Matte.
    .asked =
        warum verbeugt man sich beim judo
        haha amira ist beim verbeugen umgefallen
        hat amira sich beim verbeugen wehgetan
        wie kann man beim verbeugen umfallen
        ihre judogeschichte war lustig
        ist sie beim judo echt umgefallen

about-john-funny_stories-chicks = Zu Küken musst du Ollie fragen. Ich finde, ohne Federn sehen die aus wie winzige Drachen.
    .asked =
        was für vögel sind in ollies nest
        hast du die küken gesehen
        vogelbabys sind süß
        können die küken schon fliegen
        würdest du sein vogelnest gern sehen
        wie groß sind ollies küken

about-john-funny_stories-hedgehog = Als Igel würde ich mir auch Ollies Garten aussuchen. Ich würde so gern mal einen von Nahem sehen.
    .asked =
        hast du ollies igel gesehen
        ein igel unter dem schuppen ist cool
        würdest du den igel gern sehen
        warum wohnt ein igel bei ollie
        sein igel klingt süß
        ich will den igel sehen

about-john-funny_stories-legs = Stell dir vor, du wachst auf und hast Beine! Ich glaube, die hinteren kommen zuerst, aber Ollie weiß das genauer.
    .asked =
        wie kriegen kaulquappen beine
        sind ollies kaulquappen schon frösche
        kaulquappen mit beinen sind lustig
        welche beine kriegen kaulquappen zuerst
        hast du seine kaulquappen gesehen
        cool dass die kaulquappen beine haben

about-john-funny_stories-belt = Gelb kommt nach Weiß, und man muss dafür eine Prüfung machen. Ich glaube, Amira schafft noch alle Farben.
    .asked =
        ist ein gelber gürtel gut
        was bedeutet amiras gelber gürtel
        glückwunsch an amira zum gürtel
        wie kriegt man den gelben gürtel
        schafft sie den schwarzen gürtel
        ist der gelbe gürtel schwer

about-john-funny_stories-handstand = Zwei Sekunden Handstand sind zwei mehr, als ich kann. Meine Brille wäre zuerst unten.
    .asked =
        kannst du handstand wie amira
        zwei sekunden sind nicht lang
        kann amira gut handstand
        kannst du einen handstand
        haha nur zwei sekunden
        würdest du handstand probieren

about-john-funny_stories-sams_cap = Ich verstehe, wie man eine Kappe auf dem eigenen Kopf sucht. Opa macht das mit seiner Brille.
    .asked =
        wie hat sam seine kappe nicht bemerkt
        haha sam hatte die kappe auf
        wie sucht man eine kappe die man aufhat
        sams kappengeschichte ist lustig
        hast du schon mal was gesucht was du anhattest
        er hatte sie die ganze zeit auf

about-john-funny_stories-seagull = Möwen klauen alles. Am Meer lernt man, mit dem Rücken zur Wand zu essen.
    .asked =
        klauen möwen wirklich eis
        haha die möwe hat das eis geklaut
        kann eine möwe eine ganze waffel tragen
        möwen sind diebe
        hast du angst vor möwen
        die möwengeschichte war lustig

about-john-funny_stories-salt = Salz und Zucker sehen genau gleich aus. Ich finde, eins davon sollte grün sein.
    .asked =
        salz im müsli ist eklig
        wie verwechselt man salz und zucker
        wie schmeckt salziges müsli
        haha salz im müsli
        wer isst denn salziges müsli
        igitt salziges müsli

about-john-funny_stories-rainbows = Zwei Regenbogen auf einmal sind echtes Glück. Beim zweiten sind die Farben andersrum.
    .asked =
        gibt es zwei regenbogen auf einmal
        doppelte regenbogen sind cool
        hast du schon einen doppelten regenbogen gesehen
        wow zwei regenbogen
        wie entstehen zwei regenbogen
        ich liebe regenbogen

about-john-funny_stories-fox = Ich glaube, Füchse kommen wegen der Mülltonnen in die Stadt. Die sind auch rothaarig, also halte ich zu ihnen.
    .asked =
        warum gehen füchse an mülltonnen
        gibt es füchse in deiner stadt
        wow ein fuchs
        sind füchse gefährlich
        füchse sind cool
        was will ein fuchs bei den tonnen

about-john-cat_book-why_spoons = Ich glaube, die Katze mag Löffel, weil sie glänzen. Oder sie baut was.
    .asked =
        was will eine katze mit löffeln
        was macht eine katze mit löffeln
        katzen brauchen keine löffel
        warum klaut jemand löffel
        kann eine katze einen löffel tragen
        wo versteckt die katze die löffel

about-john-high_rope-again = Ich würde das Seil noch mal probieren, aber nicht, wenn alle gucken. Und nur bis zur Hälfte.
    .asked =
        würdest du noch mal am seil klettern
        probierst du das seil noch mal
        hast du jetzt angst vor dem seil
        willst du noch einen versuch am seil
        schaffst du es nächstes mal nach oben
        übst du jetzt klettern

about-john-high_rope-looked_funny = Ein bisschen lustig sah es wohl aus. Nettes Lachen macht mir nichts, nur gemeines.
    .asked =
        sah es lustig aus als du runtergerutscht bist
        das mit dem seil war schon lustig
        haha du bist das seil runtergerutscht
        du bist runter wie ein feuerwehrmann
        war das rutschen nicht auch witzig
        lol das seil

about-john-high_rope-hands = Meine Hände waren ewig heiß, aber jetzt geht es. Einen Stift halten können sie noch.
    .asked =
        sind deine hände okay
        hast du dich am seil verbrannt
        tun deine hände noch weh
        hat das seil an den händen gebrannt
        hast du blasen
        kannst du nach dem seil noch malen

about-john-dragon_picture-carry_on = Ich höre nie auf, Drachen zu malen. Das entscheide nur ich.
    .asked =
        malst du weiter drachen
        hörst du wegen luke auf zu malen
        malst du noch gern
        malst du einen neuen drachen
        hat er dir das malen verdorben
        malst du noch in der schule

about-john-new_cap-keep_wearing = Ich setze meine Mütze weiter auf. Oma hat den Drachen ja nicht für den Schrank genäht.
    .asked =
        trägst du deine mütze noch
        hast du jetzt angst die mütze zu tragen
        behältst du die mütze auf
        magst du deine mütze noch
        bringst du die mütze wieder mit
        hat luke dir die mütze verdorben

about-john-the_game-again = Ich würde so gern wieder spielen. Fast egal was, wenn mich jemand fragt.
    .asked =
        spielt ihr wieder zusammen
        willst du wieder mit ihnen spielen
        spielst du wieder mit ollie
        spielst du wieder mit amira
        hättest du lust auf noch eine runde
        spielt ihr morgen wieder

about-john-walk_with_mum-embarrassing = Mama in der Schule war ein winziges bisschen peinlich. Vor allem war es wie eine Wand im Rücken.
    .asked =
        war es peinlich dass deine mama mitkam
        hat es dich gestört dass mama zur schule kam
        war es komisch mit deiner mutter dort
        warst du froh dass deine mama mitkam
        ist es babyhaft die mama mitzubringen
        war es gut mama dabeizuhaben

about-john-walked_past-enough = Das reicht mir völlig. Luke muss gar nicht Hallo sagen.
    .asked =
        ist es komisch dass luke jetzt nichts sagt
        stört es dich dass er dich nicht beachtet
        wolltest du dass luke hallo sagt
        ist es okay dass er nur vorbeigeht
        ist es nicht unhöflich dass er nichts sagt
        ist es seltsam wenn luke still ist

about-john-no_appetite-eating = Meistens kann ich ganz normal essen. Nur bei großen Sorgen ist kein Platz im Bauch.
    .asked =
        isst du richtig
        kannst du wieder essen
        hast du keinen hunger
        hast du wieder appetit
        lässt du oft das abendbrot stehen
        du musst doch was essen

## Luke

about-luke-conscience = Ich denk nicht gern an die Sache mit John. Da krieg ich so ein komisches Gefühl.
    .asked =
        denkst du mal darüber nach was du gemacht hast
        denkst du hinterher an john
        was sagt dein gewissen
        denkst du nachts daran
        kannst du danach schlafen
        beschäftigt dich das später

about-luke-conscience-bully = Mobber ist ein großes Wort. Das mag ich nicht. John würde es vielleicht sagen.
    .over = War ich wohl. Ich hab John gesagt, dass damit Schluss ist.
    .asked =
        du bist ein mobber
        bist du ein mobber
        weißt du dass das mobbing ist
        du mobbst john
        bist du gern ein mobber
        was du machst heißt mobbing

about-luke-conscience-how_like = Ich fänd's ätzend, klar. Ich find's ja ätzend, wenn Max das macht. Das ist ... hm.
    .asked =
        wie fändest du das
        wie würdest du dich fühlen wenn das einer mit dir macht
        stell dir vor du wärst john
        was wenn dir einer deine sachen wegnimmt
        willst du beschimpft werden
        versetz dich mal in ihn

about-luke-conscience-john_feels = Woher soll ich wissen, wie's John geht? Nicht so toll, schätz ich. Ich guck da lieber nicht hin.
    .over = Ich glaub, wegen mir ging's John richtig mies. Das weiß ich nicht gern.
    .asked =
        was glaubst du wie john sich fühlt
        weißt du dass du ihm wehtust
        john ist wegen dir echt traurig
        wegen dir geht es john mies
        sind dir seine gefühle egal
        du tust john weh

about-luke-conscience-john_scared = Angst? Vor mir? Ich dachte, das fühlt sich besser an.
    .asked =
        john hat angst vor dir
        er hat angst zur schule zu kommen
        willst du dass man angst vor dir hat
        du machst ihm angst
        john hat wegen dir bauchweh
        machst du gern anderen angst

about-luke-conscience-guilty = Schlechtes Gewissen? Nö. Na ja, bisschen, wenn's still ist. Erzähl das nicht rum.
    .sorry = Ich fühl mich schon mies deswegen. Darum hab ich mich bei John entschuldigt.
    .over = Gut fühlt sich das im Nachhinein nicht an. Ich lass John jetzt in Ruhe.
    .asked =
        fühlst du dich schuldig
        fühlst du dich nicht schlecht
        schämst du dich nicht
        du solltest dich schämen
        schäm dich
        hast du ein schlechtes gewissen

about-luke-conscience-proud = Stolz ist das falsche Wort. Wie ein Tor ist das nicht.
    .asked =
        bist du stolz auf dich
        findest du das cool
        fühlst du dich jetzt groß
        fühlst du dich gut dabei
        mobbing ist nicht cool
        hältst du dich für stark

about-luke-conscience-not_funny = Sollte halt lustig sein. Okay, für John war's das nicht.
    .asked =
        das ist nicht lustig
        findest du das witzig
        es ist kein spaß wenn er traurig ist
        keiner findet dich lustig
        deine witze sind nur gemein
        john findet das nicht lustig

about-luke-conscience-own_size = In unserer Klasse ist keiner so groß wie ich. Okay, ich weiß, so meinst du das nicht.
    .asked =
        such dir einen in deiner größe
        er ist kleiner als du
        nur feiglinge ärgern kleine
        du bist ein feigling
        john ist halb so groß wie du
        auf den kleinsten losgehen ist leicht

about-luke-conscience-did_nothing = John hatte mir nichts getan, als es anfing. Er war halt da.
    .asked =
        was hat john dir denn getan
        john hat dir nichts getan
        hat er dir zuerst was getan
        er hat nie was falsch gemacht
        hat john angefangen
        womit hat er das verdient

about-luke-conscience-hate = Ich hasse John nicht. Ich kenn ihn ja kaum.
    .asked =
        hasst du john
        warum hasst du ihn so
        was hast du gegen john
        kennst du ihn überhaupt
        kannst du john nicht leiden
        was stört dich an john

about-luke-conscience-is_new = Ich war noch nie irgendwo neu. Ist wohl blöd, wenn man keinen kennt.
    .asked =
        john ist neu und hat niemanden
        warst du schon mal der neue
        neu sein ist schwer
        er vermisst seine alte schule
        du hättest ihn begrüßen sollen
        so geht man nicht mit einem neuen um

about-luke-conscience-stop = Du hast mir gar nichts zu sagen. Gehört hab ich's aber. Versprechen tu ich nichts.
    .over = Ich hab John schon gesagt, dass ich ihn in Ruhe lasse. Das war ernst gemeint.
    .asked =
        lass john in ruhe
        hörst du auf
        versprich dass du aufhörst
        bitte sei nicht mehr gemein zu ihm
        hör auf john zu ärgern
        kannst du ihn einfach in frieden lassen

about-luke-conscience-apologise = Entschuldigung ist ein schweres Wort. Bei uns zu Hause sagt das keiner. Ich versprech nichts.
    .sorry = Ich hab mich bei John entschuldigt. Das war schwerer als jeder Elfmeter.
    .asked =
        entschuldige dich bei john
        wirst du dich entschuldigen
        du schuldest ihm eine entschuldigung
        warum sagst du nicht sorry
        ist entschuldigen schwer
        du solltest dich bei john entschuldigen

about-luke-conscience-be_friends = Ich und John, Freunde? Der will doch gar nicht. Würd ich an seiner Stelle auch nicht.
    .asked =
        könntest du mit john befreundet sein
        warum wirst du nicht sein freund
        willst du johns freund sein
        ihr könntet kumpel werden
        werdet ihr freunde du und john
        gib john eine chance

about-luke-conscience-football = Johns Tricks sind gar nicht schlecht. Den mit der Hacke kann ich nicht. Sag ihm das nicht.
    .asked =
        john ist gut im fußball
        würdest du mit john fußball spielen
        ihr mögt beide fußball
        kannst du tricks wie er
        sag was nettes über john
        magst du irgendwas an ihm

about-luke-conscience-ball = Ich wusste nicht, dass an Johns Ball was Besonderes ist. Der sieht nur alt aus.
    .asked =
        johns ball ist von seinem besten freund
        der ball ist ihm wichtig
        weißt du dass der ball ein geschenk war
        sein ball bedeutet john viel
        ben hat ihm den ball geschenkt
        weißt du warum er den ball so mag

about-luke-conscience-things = Ich weiß, dass Johns Zeug John gehört. Ich will's gar nicht. Ich hasse es, wenn Max meins nimmt.
    .asked =
        man nimmt anderen nichts weg
        wegnehmen ist klauen
        hast du keinen eigenen ball
        finger weg von johns sachen
        das sind seine sachen
        was willst du mit seinem zeug

about-luke-conscience-cant_help = Ich weiß, dass John sich sein Aussehen nicht ausgesucht hat. Ich mir meinen Bruder auch nicht.
    .asked =
        john kann nichts für sein aussehen
        was ist an einer brille schlimm
        rote haare sind schön
        er kann nichts dafür dass er klein ist
        sommersprossen sind nicht ansteckend
        man lacht nicht über das aussehen

about-luke-conscience-draw = Ich kann nicht malen, okay? Meiner sähe schlimmer aus als der von John.
    .asked =
        kannst du einen besseren drachen malen
        johns drache ist gut
        kannst du überhaupt malen
        sein bild ist besser als deins
        magst du seine drachen heimlich
        mal du doch mal einen

about-luke-conscience-cry = Max sagt, nur Babys heulen. Als Rex krank war, hab ich aber geheult. Vielleicht stimmt's also nicht.
    .asked =
        weinst du auch mal
        nicht nur babys weinen
        jeder weint sogar du
        hast du noch nie geweint
        wann hast du zuletzt geweint
        jungs dürfen weinen

about-luke-conscience-will_tell = Mach doch. Mir egal. ... Rufen die dann meinen Vater an?
    .over = Ich hab aufgehört, okay? Das hab ich John selbst gesagt.
    .told_off = Frau Patel hat mich schon drangekriegt. Schön war das nicht.
    .asked =
        ich sag das der lehrerin
        ich sag es frau patel
        ich sag es deinen eltern
        du kriegst ärger
        du fliegst von der schule
        ich werde dich melden

about-luke-conscience-threat = Uh, gruselig. Das hör ich von Max jeden Tag. Netter hat's mich nie gemacht.
    .asked =
        dann kriegst du es mit mir zu tun
        pass bloß auf
        ich hab keine angst vor dir
        das wirst du bereuen
        irgendwann macht das einer mit dir
        ich warne dich luke

about-luke-conscience-trouble = Ärger will ich nicht. Papa wird dann ganz still, und Max reibt's mir ewig rein.
    .asked =
        hast du angst vor ärger
        was würden deine eltern sagen
        was wenn dein vater das erfährt
        wäre deine mutter stolz darauf
        hast du angst vor einer strafe
        was wenn die schule zu hause anruft

about-luke-conscience-gran = Lass Oma da raus. Die denkt, ich bin lieb. Das soll so bleiben.
    .asked =
        was würde deine oma sagen
        weiß deine oma wie du john behandelst
        wäre deine oma stolz
        deine oma wäre enttäuscht
        würdest du das vor deiner oma machen
        was würde deine oma denken

about-luke-conscience-snitch = Keiner wird gern verpetzt. Aber ich würd Max wohl auch melden, wenn mir einer zuhören würde.
    .asked =
        ist john eine petze wenn er es sagt
        wärst du sauer wenn john es sagt
        bescheid sagen ist kein petzen
        rächst du dich wenn er es sagt
        john darf sich hilfe holen
        bist du sauer wenn man dich meldet

about-luke-conscience-nobody_likes = Mich mögen voll viele. Also, die wählen mich beim Fußball. Das ist doch dasselbe, oder?
    .asked =
        keiner mag mobber
        am ende hast du keine freunde
        die haben nur angst vor dir
        keiner mag dich wirklich
        hast du echte freunde
        angst ist nicht dasselbe wie mögen

about-luke-conscience-lonely = Einsam? Um mich sind immer Leute. Nur auf der Schaukel wird's manchmal still.
    .asked =
        bist du einsam
        bist du innen traurig
        ich glaube du bist unglücklich
        brauchst du einen freund
        macht dich was traurig
        tut dir auch was weh

about-luke-conscience-sam = Sam hat keine Angst vor mir. Oder? Er wird schon still, wenn ich schlecht drauf bin.
    .asked =
        hat sam angst vor dir
        sam lacht nur aus angst
        mag sam dich wirklich
        bist du sam ein guter freund
        kommandierst du sam rum
        was wenn sam nicht mehr mitmacht

about-luke-conscience-no_audience = Wenn keiner lacht, bringt's nicht viel. Dann ist es still, und ich steh blöd da.
    .asked =
        was wenn keiner lacht
        würdest du das ohne zuschauer machen
        du gibst nur an
        willst du nur aufmerksamkeit
        brauchst du publikum
        willst du andere beeindrucken

about-luke-conscience-amira = Angst vor Amira? Quatsch. Ich stell mich nur nicht so nah dran.
    .asked =
        hast du angst vor amira
        amira könnte dich besiegen
        amira kann judo
        würdest du amira ärgern
        amira hat keine angst vor dir
        sie ist mutiger als du

about-luke-conscience-max_wrong = Findest du? Das hat noch nie einer gesagt. Ich dachte, alle Brüder sind wie Max.
    .asked =
        dein bruder darf dich nicht so behandeln
        was max macht ist nicht normal
        tut mir leid dass dein bruder gemein ist
        das hast du von max nicht verdient
        dein bruder mobbt dich
        es ist unfair wie max zu dir ist

about-luke-conscience-pass_on = Ich weiß, dass ich auf Max sauer bin und nicht auf John. Aber Max ist fünfzehn.
    .asked =
        lass es nicht an john aus
        john ist nicht dein bruder
        du gibst es nur weiter
        john kann nichts dafür dass max gemein ist
        unrecht macht unrecht nicht gut
        sei auf max sauer nicht auf john

about-luke-conscience-can_change = Meinst du? Die meisten haben ihre Meinung über mich schon fertig. Weiß nicht. Vielleicht.
    .over = Ich versuch's. John in Ruhe lassen ist doch ein Anfang, oder?
    .asked =
        du kannst dich ändern
        ich glaube du bist eigentlich nett
        du könntest ein guter mensch sein
        es ist nicht zu spät
        du kannst das besser
        ich glaube du kannst lieb sein

about-luke-conscience-bad_person = Ich bin nicht nur schlecht. Frag Rex. Aber ich hab wohl schlechte Sachen gemacht.
    .asked =
        bist du ein schlechter mensch
        findest du dich gemein
        bist du böse
        du bist der bösewicht
        magst du dich selbst
        bist du zu irgendwem nett

about-luke-conscience-always = Ich war nicht immer so. Das fing irgendwie an, als Max groß wurde.
    .asked =
        warst du schon immer so
        warst du immer gemein
        wann bist du zum mobber geworden
        warst du als kleiner nett
        wie bist du so geworden
        warst du früher anders

about-luke-conscience-well_done = Moment, ich hab nicht gesagt, dass ich aufhöre. Spar dir das.
    .over = Ja, na ja. Danke. „Gut gemacht“ sagt sonst kaum einer zu mir.
    .asked =
        gut dass du aufgehört hast
        danke dass du john in ruhe lässt
        ich bin stolz dass du aufgehört hast
        schön dass du aufhörst
        das war richtig luke
        ich bin froh dass du dich geändert hast

about-luke-conscience-again = Ich sag nicht, was ich mache. Ich plan das nicht, das kommt einfach raus.
    .over = Ich hab gesagt, ich lass John in Ruhe, und dabei will ich bleiben. Einen neuen John will ich auch nicht.
    .asked =
        machst du das wieder
        bist du morgen wieder gemein
        fängst du wieder an
        kann john dir vertrauen
        hältst du dein wort
        ärgerst du als nächstes wen anders

about-luke-conscience-learnt = Gelernt? Wir sind hier nicht im Unterricht. Frag ein andermal.
    .over = Dass ich nicht größer werde, wenn ich einen klein mache. Hätt ich John doch einfach gefragt, ob ich mitkicken darf.
    .asked =
        was hast du gelernt
        hast du deine lektion gelernt
        was würdest du anders machen
        verstehst du es jetzt
        würdest du es zurücknehmen
        was hat dir das beigebracht

about-luke-conscience-message = Weiß nicht, was ich John sagen würde. Vielleicht, dass es gar nicht um ihn geht.
    .asked =
        was würdest du john gern sagen
        hast du eine nachricht für john
        soll ich ihm was ausrichten
        was soll john wissen
        hast du ihm was zu sagen
        was würdest du john sagen wenn keiner zuhört

## Sam

about-sam-conscience = Die Sache mit John fühlt sich nicht gut an. Die liegt mir im Bauch wie roher Teig.
    .asked =
        fühlst du dich schlecht wegen john
        hast du ein schlechtes gewissen
        plagt dich dein gewissen
        schämst du dich nicht
        denkst du hinterher daran
        tut john dir leid

about-sam-conscience-scared = Ein bisschen Angst habe ich vor Luke, wenn er schlecht drauf ist. Sag ihm das bitte nicht.
    .asked =
        hast du angst vor luke
        fürchtest du dich vor ihm
        du hast nur angst vor luke
        macht luke dir angst
        hast du angst der nächste zu sein
        was wenn luke auf dich losgeht

about-sam-conscience-funny = Richtig lustig finde ich es nicht. So ein Lachen kommt einfach raus, wie Schluckauf.
    .asked =
        findest du das wirklich lustig
        ist dein lachen echt
        findest du luke witzig
        das ist nicht lustig sam
        macht dir das spaß
        tust du nur so als ob du lachst

about-sam-conscience-as_bad = Ich fange nie an. Aber Mitmachen zählt wohl auch.
    .asked =
        du bist so schlimm wie luke
        mitlachen ist auch mobbing
        bist du auch ein mobber
        du hilfst luke dabei
        lachen macht es schlimmer
        du gehörst auch dazu

about-sam-conscience-follow = Neben Luke ist der einzige Platz, wo es nicht mich trifft. Kein guter Grund, oder?
    .asked =
        warum läufst du luke nach
        warum bist du mit ihm befreundet
        du machst luke nur nach
        tust du immer was luke sagt
        du bist ein mitläufer
        denk doch mal selbst

about-sam-conscience-real_friend = Mit Luke kann es echt lustig sein. Aber bei einem Freund sollte man wohl nicht aufpassen müssen.
    .asked =
        ist luke ein echter freund
        ein echter freund macht dir keine angst
        du verdienst einen besseren freund
        du brauchst luke nicht
        ist er nett zu dir
        luke ist ein schlechter freund

about-sam-conscience-stand_up = Ich wäre gern einer, der Stopp sagt. Ich kann nicht versprechen, dass es rauskommt.
    .over = Luke hat gesagt, er hört auf. Wenn es je wieder losgeht, bin ich hoffentlich mutiger.
    .asked =
        stell dich gegen luke
        sag luke er soll aufhören
        hilfst du john
        könntest du zu john halten
        du könntest ihn stoppen
        sei mutig und sag was

about-sam-conscience-stop_laughing = Ich würde gern den Mund halten, wenn es nicht lustig ist. Das ist schwerer, als es klingt.
    .asked =
        hör auf über john zu lachen
        lach nicht mit
        mach einfach nicht mit
        hörst du auf zu lachen
        versprich dass du nicht lachst
        was wenn du nicht lachen würdest

about-sam-conscience-know_how = Ich weiß ja, wie sich das anfühlt. Das ist das Schlimmste daran.
    .asked =
        du weißt doch wie das ist
        wie fändest du das
        was glaubst du wie john sich fühlt
        dir ist das doch auch passiert
        du müsstest john verstehen
        stell dir vor du wärst er

about-sam-conscience-like_john = Ich habe nichts gegen John. Er wirkt nett, und seine Tricks sind gut.
    .asked =
        hast du was gegen john
        könntest du mit john befreundet sein
        hasst du john
        würdest du mit john spielen
        john ist doch nett
        wärst du gern sein freund

about-sam-conscience-apologise = Ich denke übers Entschuldigen nach. Und dann darüber, wer es hören könnte.
    .sorry = Ich habe mich bei John entschuldigt. Danach war mir leichter.
    .asked =
        entschuldige dich bei john
        wirst du dich entschuldigen
        du schuldest john eine entschuldigung
        willst du sorry sagen
        du solltest dich bei ihm entschuldigen
        was würdest du john gern sagen

about-sam-conscience-tell = Zur Lehrerin gehen macht mir Angst. Luke könnte rauskriegen, wer es war.
    .asked =
        würdest du luke melden
        du könntest zu frau patel gehen
        warum holst du keine lehrerin
        wärst du zeuge
        hast du angst es zu sagen
        würdest du die wahrheit sagen wenn sie fragt

about-sam-conscience-relieved = Ich war froh, dass es nicht mehr mich trifft. Und dann habe ich mich dafür geschämt.
    .asked =
        bist du froh dass es john trifft und nicht dich
        warst du erleichtert als john kam
        ist es für dich besser seit er john ärgert
        warum bist du froh dass du es nicht bist
        ist john dein schutzschild
        lieber er als du oder

about-sam-conscience-not_bad = Danke. Ich will nicht gemein sein. Ich wäre gern so, wie du denkst.
    .asked =
        du bist kein schlechter mensch
        ich glaube du bist eigentlich nett
        ich verstehe warum du das machst
        du kannst das besser
        ich mach dir keinen vorwurf
        du kannst mutig sein sam

about-sam-conscience-poor_sam = Danke. Das hat noch kaum einer gesagt. Das war eine schlimme Zeit.
    .asked =
        tut mir leid dass luke dich geärgert hat
        du hast das auch nicht verdient
        armer sam
        du warst nicht schuld dass er dich geärgert hat
        das war bestimmt schwer für dich
        keiner darf über deine haare lachen

about-sam-conscience-why_luke = Ich glaube, Luke hat das von seinem Bruder. Montags ist er immer schlimmer drauf.
    .asked =
        ist luke unglücklich
        war luke schon immer so
        ist luke neidisch auf john
        was ist mit luke los
        hat luke probleme zu hause
        ist er anders wenn ihr allein seid

about-sam-conscience-trouble = Ärger will ich auf keinen Fall. Mama würde das Blech abstellen und mich nur angucken.
    .asked =
        du kriegst auch ärger
        was würden deine eltern sagen
        ich sag der lehrerin was du machst
        hast du angst vor ärger
        wäre deine mama stolz
        was wenn deine schwestern das sehen

about-sam-conscience-cap_on = Ich habe unterm Bett gesucht und im Brotkasten. Dann kam ich am Spiegel vorbei.
    .asked =
        wie hast du deine kappe nicht bemerkt
        haha du hattest die kappe auf
        wo hast du deine kappe gesucht
        wie hast du die kappe gefunden
        deine kappengeschichte ist lustig
        hast du die kappe echt auf dem kopf gesucht

## Ollie

about-ollie-speaking_up = Wenn einer geärgert wird, klopft mein Herz. Ich will helfen und habe Angst, beides zugleich.
    .asked =
        wie ist es bei mobbing zuzusehen
        ist es schwer zu sehen wie einer geärgert wird
        willst du john helfen
        ist es schwer einzugreifen
        was geht dir dabei durch den kopf
        warum ist helfen so schwer

about-ollie-speaking_up-scared = Luke macht mir schon Angst. Er ist so laut, und ich nicht.
    .asked =
        hast du angst vor luke
        fürchtest du dich vor ihm
        hast du angst der nächste zu sein
        was wenn luke dich ärgert
        macht luke dir angst
        was wenn er auf dich losgeht

about-ollie-speaking_up-brave = Mutig fühle ich mich nicht. Ich wäre es aber gern, also danke.
    .defended = Danke. Mir haben die Knie gezittert, als ich zu John gehalten habe. Aber die Wörter kamen raus!
    .asked =
        du bist mutig ollie
        du bist mutiger als du denkst
        du bist ein held
        das war mutig von dir
        ich bin stolz auf dich ollie
        du kannst mutig sein

about-ollie-speaking_up-help = Ich will für John da sein. Ich kann nicht versprechen, dass meine Stimme mitmacht, aber ich will.
    .asked =
        hilfst du john
        bitte halt zu john
        john braucht dich
        pass auf ihn auf
        sagst du nächstes mal was
        kann john auf dich zählen

about-ollie-speaking_up-be_friend = Ich wäre gern Johns Freund. Ich kann nur nicht gut den Anfang machen.
    .friend = John und ich sind jetzt Freunde. Mit ihm kann man gut still sein.
    .asked =
        willst du johns freund sein
        wirst du dich mit john anfreunden
        john will dein freund sein
        spielst du mit ihm
        du und john passt zusammen
        john könnte einen freund brauchen

about-ollie-speaking_up-john_feels = Ich glaube, geärgert werden ist sehr einsam. Ich würde mich einrollen wollen wie ein Igel.
    .asked =
        was glaubst du wie john sich fühlt
        tut john dir leid
        machst du dir sorgen um john
        wie ginge es dir an seiner stelle
        ist john okay
        stell dir vor du wärst john

about-ollie-speaking_up-watching = Ich weiß, dass Schweigen wie Zustimmen aussehen kann. Ich finde es nie richtig.
    .asked =
        zugucken ist genauso schlimm
        wegschauen hilft nicht
        schweigen hilft nur luke
        du kannst nicht nur dastehen
        hast du ein schlechtes gewissen wenn du schweigst
        findest du luke hat recht

about-ollie-speaking_up-fetch = Eine Lehrerin holen ist vielleicht leichter als rufen. Dafür braucht man nur Beine.
    .asked =
        könntest du eine lehrerin holen
        würdest du mit john zu frau patel gehen
        wärst du sein zeuge
        würdest du es erwachsenen sagen
        ist eine lehrerin holen petzen
        du könntest stattdessen hilfe holen

about-ollie-speaking_up-scared_ok = Danke. Ich dachte, du bist sauer, weil ich Angst habe.
    .asked =
        angst haben ist okay
        ich hätte auch angst
        ich mach dir keinen vorwurf
        schüchtern sein ist okay
        du bist nicht schuld ollie
        kleine sachen helfen auch

about-ollie-speaking_up-good_friend = Oh. Danke. Jetzt wird mir ganz warm.
    .asked =
        du bist ein guter freund
        john hat glück mit dir
        du bist echt lieb ollie
        danke dass du nett zu john bist
        du hast ein gutes herz
        schön dass du für ihn da bist

about-ollie-speaking_up-why_luke = Manche Tiere plustern sich auf, wenn sie Angst haben. Vielleicht ist Luke auch so.
    .asked =
        ist luke unglücklich
        war luke schon immer so
        ist luke neidisch
        was ist mit luke los
        kann luke sich ändern
        welches tier wäre luke

about-ollie-speaking_up-with_amira = Mit Amira ist alles leichter. Ihr Mut schwappt ein bisschen rüber.
    .asked =
        ist es mit amira leichter
        bist du mutiger wenn amira da ist
        könnt ihr zusammen helfen du und amira
        macht amira dich mutig
        ist es zu zweit leichter
        ist bei dir und amira platz für john

about-ollie-speaking_up-show_rabbit = Ich würde John gern mein Kaninchen zeigen. Er ist leise, das mag Pudding.
    .asked =
        würdest du john dein kaninchen zeigen
        darf john zu dir kommen
        würdest du john einladen
        würde pudding john mögen
        könntest du mit ihm zur schule gehen
        du wohnst doch nah bei john

about-ollie-speaking_up-message = Ich würde John sagen, dass an ihm nichts falsch ist. Und dass ich seine Drachen mag.
    .asked =
        was würdest du john gern sagen
        hast du eine nachricht für john
        was magst du an john
        soll ich ihm was ausrichten
        was soll john wissen
        sag was nettes über john

about-ollie-pets-boot = Es war Opas Gummistiefel. Nur Puddings Ohren guckten raus.
    .asked =
        in wessen stiefel hat dein kaninchen geschlafen
        warum hat pudding im stiefel geschlafen
        wie hat er in den stiefel gepasst
        haha ein kaninchen im stiefel
        wie habt ihr ihn im stiefel gefunden
        die stiefelgeschichte ist süß

about-ollie-pets-homework = Pudding hat sie wirklich gefressen. Es war Rechtschreibung, und eine Ecke hat er übrig gelassen.
    .asked =
        hat dein kaninchen echt die hausaufgaben gefressen
        welche hausaufgaben hat er gefressen
        ich glaube dir das mit den hausaufgaben
        wurde pudding vom papier krank
        haha er hat deine hausaufgaben gefressen
        stimmt das mit den hausaufgaben

about-ollie-hobbies-snail_race = Die Schnecken starten in der Mitte von einem Kreis, außen liegt Salat. Gewonnen hat die Langsamste, weil sie wach blieb.
    .asked =
        wer hat das schneckenrennen gewonnen
        wie geht ein schneckenrennen
        warum ist die schnecke eingeschlafen
        wie bringt man schnecken zum rennen
        haha die schnecke ist eingeschlafen
        erzähl vom schneckenrennen

about-ollie-hobbies-chicks = Es sind drei Amselküken, fast nur Schnabel. Ich gucke nur durch die Scheibe.
    .asked =
        welche vögel sind im nest
        wie geht es den küken
        können die küken fliegen
        fütterst du die küken
        erzähl vom vogelnest
        vogelbabys sind so süß

about-ollie-hobbies-shed_hedgehog = Der Igel unter unserem Schuppen kommt raus, wenn es dunkel ist. Ich nenne ihn Bürste und stelle ihm Wasser hin.
    .asked =
        wie heißt dein igel
        erzähl vom igel unter dem schuppen
        fütterst du den igel
        wann kommt der igel raus
        hast du deinen igel gesehen
        cool dass du einen igel hast

## Amira

about-amira-being_fair = Einen zu ärgern ist unfair, und unfair kann ich nicht ausstehen. Da juckt mir der Pferdeschwanz.
    .asked =
        was hältst du von mobbing
        warum ist dir das so wichtig
        macht mobbing dich wütend
        ist das mobbing
        warum kümmert dich das
        hasst du ungerechtigkeit

about-amira-being_fair-scared = Bei Luke klopft mein Herz schon ein bisschen. Ich verrate es nur meinem Gesicht nicht.
    .asked =
        hast du angst vor luke
        fürchtest du dich nicht vor ihm
        was wenn luke dich ärgert
        hast du angst die nächste zu sein
        macht luke dir angst
        was wenn er auf dich losgeht

about-amira-being_fair-judo = Außerhalb der Judohalle wird nicht geworfen. Das ist die erste Regel. Mein Mund ist eh schneller.
    .asked =
        setz dein judo gegen luke ein
        könntest du luke besiegen
        würdest du ihn werfen
        warum legst du luke nicht auf die matte
        bist du stärker als luke
        würdest du für john gegen ihn kämpfen

about-amira-being_fair-teach = John könnte zum Judo kommen, das darf jeder. Zum Prügeln ist es nicht, aber man steht danach gerader.
    .asked =
        könntest du john judo beibringen
        würde judo john helfen
        kann john mit zum judo
        zeig ihm ein paar griffe
        kannst du ihm mut beibringen
        ist john zu klein für judo

about-amira-being_fair-brave = Danke! Mein Trick ist: ausatmen und losreden, bevor ich es mir anders überlege.
    .asked =
        du bist so mutig
        wie kannst du so mutig sein
        du bist eine heldin amira
        woher nimmst du den mut
        ich wäre gern so mutig wie du
        du bist klasse amira

about-amira-being_fair-help = Ich bin auf Johns Seite. Ich kann aber nicht überall sein, darum sind Erwachsene auch wichtig.
    .asked =
        hilfst du john
        bitte pass auf john auf
        hältst du zu ihm
        john braucht dich
        kann john auf dich zählen
        auf wessen seite bist du

about-amira-being_fair-be_friend = Ich wäre gern mit John befreundet. Karten spielen ist zu dritt sowieso besser.
    .friend = John ist schon mein Freund. Er ist lustig, wenn man ihn erst mal hört.
    .asked =
        willst du johns freundin sein
        wirst du dich mit john anfreunden
        darf john mit euch spielen
        lässt du ihn mitmachen
        john könnte eine freundin brauchen
        darf er bei euch sitzen

about-amira-being_fair-john_feels = Ich glaube, neu sein und geärgert werden ist richtig mies. Ich weiß, wie es ist, allein dazustehen.
    .asked =
        was glaubst du wie john sich fühlt
        tut john dir leid
        machst du dir sorgen um john
        ist john okay
        wie ginge es dir an seiner stelle
        verstehst du john

about-amira-being_fair-snitch = Hilfe holen ist kein Petzen. Meine Trainerin sagt, Starke machen das, und die hat den schwarzen Gürtel.
    .asked =
        ist bescheid sagen petzen
        würdest du zu frau patel gehen
        würdest du mit john zur lehrerin gehen
        was wenn sie dich petze nennen
        warum soll er erwachsene holen
        wärst du seine zeugin

about-amira-being_fair-why_luke = Ich glaube, Luke ist laut, damit keiner sieht, dass er traurig ist. Das ist ein Grund, keine Entschuldigung.
    .asked =
        ist luke unglücklich
        war luke schon immer so
        ist luke neidisch
        was ist mit luke los
        kann luke sich ändern
        tut luke dir leid

about-amira-being_fair-to_luke = Ich würde Luke sagen: Du bist gut im Fußball, da musst du nicht auch noch gut im Gemeinsein sein.
    .asked =
        was würdest du luke gern sagen
        hast du eine nachricht für luke
        was soll luke tun
        was würdest du als richterin mit luke machen
        welche strafe soll luke kriegen
        was soll er wissen

about-amira-being_fair-others = Ich glaube, die meisten warten, dass ein anderer anfängt. Also warten alle.
    .asked =
        warum gucken die anderen nur zu
        warum helfen nicht alle
        warum lachen leute mit
        hat die klasse angst vor luke
        was wenn alle stopp sagen
        warum macht sam da mit

about-amira-being_fair-ollie = Ollie ist mutiger, als er denkt. Ihn kostet das mehr als mich.
    .asked =
        ist ollie mutig
        hat ollie angst vor luke
        bist du stolz auf ollie
        sollte ollie mehr tun
        ist ollie zu schüchtern zum helfen
        ist ollie okay

about-amira-being_fair-thanks = Danke! Aber nett sein sollte normal sein. Dafür gibt es keinen Gürtel.
    .asked =
        du bist eine gute freundin
        john hat glück mit dir
        danke dass du nett zu john bist
        du bist echt lieb amira
        alle sollten wie du sein
        schön dass du für ihn da bist

about-amira-siblings-pancake = Ali hat die Briefmarke direkt auf den Pfannkuchen geklebt. Papa hat ihn am Briefkasten erwischt, also kriegte Oma ein Foto.
    .asked =
        ist der pfannkuchen angekommen
        warum wollte dein bruder einen pfannkuchen verschicken
        hat oma den pfannkuchen gekriegt
        haha pfannkuchen mit der post
        was wurde aus dem pfannkuchen
        hat er eine briefmarke draufgeklebt

about-amira-siblings-sweet = Ali will einen Bonbonbaum. Bisher ist nichts rausgekommen außer Ameisen.
    .asked =
        ist das bonbon gewachsen
        warum hat dein bruder ein bonbon gepflanzt
        gießt er das bonbon noch
        haha er hat ein bonbon eingepflanzt
        gibt es schon einen bonbonbaum
        bonbons wachsen nicht

about-amira-sport-bow = Ich wollte die beste Verbeugung von allen machen und bin glatt umgekippt. Wehgetan hat es nicht, und ich habe am lautesten gelacht.
    .asked =
        wie bist du beim verbeugen umgefallen
        tat es weh als du beim judo umgefallen bist
        haha du bist beim verbeugen umgefallen
        haben alle über deine verbeugung gelacht
        warum hast du dich so tief verbeugt
        war die verbeugung peinlich

## Ms Patel

about-ms_patel-keeping_safe = Dass Kinder sicher sind, ist meine Aufgabe, nicht ihre. Kein Kind muss mit Mobbing allein fertig werden.
    .asked =
        wer muss mobbing stoppen
        nehmen sie mobbing ernst
        was halten sie von mobbing
        ist helfen nicht ihre aufgabe
        ist ihnen mobbing wichtig
        sollen kinder das selbst regeln

about-ms_patel-keeping_safe-will_do = Wenn ein Kind geärgert wird, höre ich zu, rede mit dem, der es war, und bleibe dran. Geht es weiter, rufe ich zu Hause an.
    .asked =
        was tun sie gegen mobber
        wie können sie luke stoppen
        was kann eine lehrerin tun
        was passiert an ihrer schule mit mobbern
        was wenn luke nicht aufhört
        was wenn er es wieder macht

about-ms_patel-keeping_safe-look_after = John ist mir wichtig, und er kann jederzeit zu mir kommen. Danke, dass du an ihn denkst.
    .asked =
        bitte passen sie auf john auf
        behalten sie john im auge
        bitte helfen sie john
        kann john zu ihnen kommen
        beschützen sie ihn
        john braucht ihre hilfe

about-ms_patel-keeping_safe-missed = Ich übersehe manches, und das tut mir jedes Mal leid. Darum brauche ich Kinder, die es mir sagen.
    .asked =
        warum haben sie nichts gemerkt
        sie sollten besser aufpassen
        wie konnten sie das übersehen
        lehrer sehen nie was
        sie hätten früher helfen müssen
        warum sind sie nicht immer auf dem schulhof

about-ms_patel-keeping_safe-believe = Wenn mir ein Kind so etwas erzählt, nehme ich es ernst. Niemand braucht Beweise, um zu mir zu kommen.
    .asked =
        glauben sie john
        würden sie ihm glauben
        braucht john beweise
        was wenn luke lügt
        was wenn luke es abstreitet
        denken sie john erfindet das

about-ms_patel-keeping_safe-punish = Was ein Kind tut, hat Folgen. Vor allem aber soll es aufhören, und es soll verstehen, warum.
    .asked =
        bestrafen sie luke
        luke soll von der schule fliegen
        lassen sie ihn nachsitzen
        wird luke rausgeworfen
        sie sind zu lieb zu ihm
        warum schicken sie luke nicht heim

about-ms_patel-keeping_safe-luke_bad = Ich glaube nicht an böse Kinder. Luke ist verantwortlich für das, was er tut, und er kann dazulernen.
    .asked =
        ist luke ein böses kind
        kann luke sich ändern
        mögen sie luke noch
        ist er einfach böse
        haben sie luke aufgegeben
        ist luke der schlimmste in der klasse

about-ms_patel-keeping_safe-luke_help = Ein Kind, das anderen wehtut, braucht oft selbst Hilfe. Privates über Luke erzähle ich nicht, aber auch er ist mir wichtig.
    .asked =
        braucht luke auch hilfe
        ist luke zu hause unglücklich
        lukes bruder ist gemein zu ihm
        helfen sie luke auch
        hat er probleme
        warum mobben kinder

about-ms_patel-keeping_safe-fault = Schuld ist nie das Kind, das geärgert wird. John muss gar nichts an sich ändern.
    .asked =
        ist john schuld
        muss john härter werden
        ist john zu empfindlich
        hat er was falsch gemacht
        soll john sich ändern
        stellt john sich an

about-ms_patel-keeping_safe-hit_back = Ich verstehe, wenn man zurückhauen will. Aber dann wird jemand verletzt, und meist wird es größer. Kommt lieber zu mir.
    .asked =
        darf john zurückhauen
        kriegt er ärger wenn er sich prügelt
        ist zurückschlagen okay
        was wenn john luke haut
        darf er sich nicht wehren
        warum ist zurückhauen falsch

about-ms_patel-keeping_safe-watchers = Wer zusieht, kann viel tun: nicht mitlachen, sich dazustellen und einen Erwachsenen holen.
    .asked =
        was sollen die anderen kinder tun
        was können zuschauer tun
        was ist mit denen die lachen
        was soll sam tun
        wie können mitschüler helfen
        was könnte ollie tun

about-ms_patel-keeping_safe-worse = Viele Kinder fürchten, dass es durchs Erzählen schlimmer wird. Wenn noch etwas passiert, will ich es am selben Tag hören.
    .asked =
        was wenn es durchs sagen schlimmer wird
        was wenn luke sich rächt
        erfährt luke wer es gesagt hat
        was wenn sie john petze nennen
        ist john sicher wenn er es sagt
        was wenn er es macht wenn sie nicht gucken

about-ms_patel-keeping_safe-john_like = John ist still, und er bemerkt alles. Ich finde, die Klasse hat Glück mit ihm.
    .asked =
        wie ist john im unterricht
        ist john ein guter schüler
        wird john zurechtkommen
        findet er freunde
        sind sie stolz auf john
        lebt john sich ein

about-ms_patel-keeping_safe-class_talk = Mit der ganzen Klasse zu reden kann helfen. Ich würde dabei aber nie ein Kind vorführen.
    .asked =
        reden sie mit der ganzen klasse
        könnten sie eine stunde über mobbing machen
        bringen sie den kindern freundlichkeit bei
        sie sollten im klassenrat darüber reden
        könnte die ganze schule darüber reden
        lernt die klasse was über mobbing

about-ms_patel-keeping_safe-thanks = Das ist lieb von dir. Das Schwerste macht aber immer das Kind: es laut sagen.
    .asked =
        sie sind eine gute lehrerin
        danke dass sie john helfen
        ich hätte sie gern als lehrerin
        sie sind eine tolle lehrerin
        john hat glück mit ihnen
        gut gemacht frau patel

## Mum

about-mum-my_boy = Wenn John unglücklich ist, spüre ich das auch. Er muss nichts allein tragen.
    .asked =
        ist es schwer john traurig zu sehen
        wie ist das für sie als mutter
        tut es weh wenn john unglücklich ist
        sind sie traurig wegen john
        wie ist das für eine mama
        leiden sie mit ihm

about-mum-my_boy-proud = Ich bin jeden Tag stolz auf John. Er ist sanft und lustig und mutiger, als er weiß.
    .asked =
        sind sie stolz auf john
        john ist mutig
        sie haben einen tollen sohn
        john ist ein netter junge
        sie können stolz auf ihn sein
        was lieben sie an john

about-mum-my_boy-help = John kann immer auf mich zählen. Wir gehen alles Schritt für Schritt an, und zusammen.
    .asked =
        helfen sie john
        bitte passen sie auf john auf
        john braucht sie
        beschützen sie ihn
        kann john auf sie zählen
        halten sie zu ihm

about-mum-my_boy-hug = John kriegt so viele Umarmungen, wie er aushält. Und für den Rest Kakao.
    .asked =
        nehmen sie john in den arm
        wie muntern sie john auf
        john braucht eine umarmung
        wie trösten sie ihn
        machen sie ihm pfannkuchen
        was tun sie wenn er traurig ist

about-mum-my_boy-angry_luke = Der Gedanke, dass jemand John wehtut, macht mich wütend. Aber ein Kind anzuschreien hilft nicht.
    .asked =
        sind sie wütend auf luke
        hassen sie luke
        würden sie luke anschreien
        was würden sie luke sagen
        sind sie nicht sauer auf ihn
        schimpfen sie mit luke

about-mum-my_boy-parents = Ich gehe lieber über die Schule, als an einer Tür zu klingeln. Man hört besser zu, wenn keiner schreit.
    .asked =
        reden sie mit lukes eltern
        rufen sie lukes mutter an
        gehen sie zu ihm nach hause
        kennen sie lukes eltern
        sie sollten mit seinem vater reden
        warum rufen sie nicht seine eltern an

about-mum-my_boy-move_back = Manchmal grüble ich über den Umzug. Aber John hat jedes Recht, hier glücklich zu sein. Das versuchen wir zuerst.
    .asked =
        bereuen sie den umzug
        ziehen sie zurück
        kann john die schule wechseln
        haben sie schuldgefühle wegen dem umzug
        dürfte er zu hause bleiben
        wären sie besser am meer geblieben

about-mum-my_boy-fault = Kein Kind ist selbst schuld, wenn es geärgert wird. Ich würde an John keine Sommersprosse ändern.
    .asked =
        ist john schuld
        muss john härter werden
        ist john zu weich
        hätten sie ihn gern anders
        soll er sein aussehen ändern
        sind sie von john enttäuscht

about-mum-my_boy-hit_back = Ich verarzte den ganzen Tag Leute, vom Hauen halte ich nichts. John soll weggehen und Hilfe holen.
    .asked =
        soll john zurückhauen
        wären sie sauer wenn er sich prügelt
        darf john sich prügeln
        was wenn john luke haut
        was soll john tun
        was raten sie ihm

about-mum-my_boy-spare = John will mich schonen, der Liebe. Aber ich bin die Erwachsene, und ich kann das tragen.
    .asked =
        john will ihnen keine sorgen machen
        er hat angst sie traurig zu machen
        würden sie es wissen wollen
        warum sollte er es ihnen verschweigen
        kann john ihnen alles sagen
        ist er eine last für sie

about-mum-my_boy-not_stop = Wenn so etwas nicht aufhört, geht man wieder zur Schule. Ich kann sehr geduldig und sehr lästig sein.
    .asked =
        was wenn es nicht aufhört
        was wenn die schule nichts tut
        was wenn es schlimmer wird
        würden sie zur schulleitung gehen
        was wenn luke wieder anfängt
        was wenn frau patel nicht helfen kann

about-mum-my_boy-be_ok = Ich glaube, John wird seinen Weg gehen. Er braucht etwas, bis er auftaut, und dann mögen ihn die Leute sehr.
    .asked =
        wird es john gut gehen
        findet er freunde
        glauben sie john wird hier glücklich
        wird es besser für ihn
        kommt john zurecht
        lebt er sich ein

about-mum-my_boy-thanks = Danke, das höre ich gern. Und danke, dass du meinem Jungen zuhörst.
    .asked =
        sie sind eine gute mama
        john hat glück mit ihnen
        du bist eine tolle mutter
        danke dass sie für john da sind
        sie sind auch nicht schuld
        sie machen das gut
