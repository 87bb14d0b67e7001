## Yusuf

about-yusuf-the_photo = Das Foto zeigt die schlimmste Sekunde vom ganzen Jahr. Ich wollte nie, dass das jemand sieht.
    .asked =
        was hältst du von dem foto
        erzähl mal von dem foto
        können wir über das bild reden
        was ist mit dem foto
        hasst du das foto
        wie findest du das bild

about-yusuf-the_photo-funny = Für mich war es nicht lustig. Vielleicht sieht es lustig aus, wenn es nicht das eigene Gesicht ist.
    .asked =
        war das foto denn lustig
        ist das bild witzig
        siehst du darauf lustig aus
        ein bisschen lustig klingt es schon
        gib zu das bild ist witzig
        musstest du selbst über das foto lachen

about-yusuf-the_photo-likes = Ich traue mich nicht, die Likes zu zählen. Mir wäre schon eins zu viel.
    .asked =
        wie viele likes hat es bekommen
        hat das foto viele likes
        wie viele haben das bild geliket
        hat das jemand geliket
        wie viele likes hat sie jetzt
        wer hat einen daumen hoch gegeben

about-yusuf-the_photo-so_bad = Das Hinfallen war nach einer Sekunde vorbei. Aber auf einem Foto stehe ich nie wieder auf, und alle können gucken.
    .asked =
        was ist so schlimm an einem foto
        warum stört dich ein einziges bild
        warum ist das foto so peinlich
        ist das wirklich so schlimm
        wieso macht dir das bild was aus
        was ist denn schon dabei

about-yusuf-the_photo-only_photo = Es klingt klein, ich weiß. Es fühlt sich viel größer an, wenn dein Gesicht auf allen Handys landet.
    .asked =
        es ist doch nur ein foto
        ist bloß ein bild
        das ist doch keine große sache
        du machst ein drama um ein bild
        es gibt schlimmeres als ein foto
        ich finde du übertreibst

about-yusuf-the_photo-look_again = Ich versuche, es nicht anzugucken. Davon kriege ich heiße Ohren.
    .deleted = Im Chat ist es weg, da muss ich es nicht mehr sehen. Auswendig kenne ich es trotzdem.
    .asked =
        guckst du dir das foto immer wieder an
        wie oft schaust du es an
        hast du das bild noch mal angeguckt
        kannst du es überhaupt ansehen
        scrollst du zu dem foto hoch
        guckst du das bild noch an

about-yusuf-the_photo-forever = Ich kann nicht wissen, wer es gespeichert hat. Hoffentlich geht es unter tausend Katzenbildern verloren.
    .asked =
        bleibt das foto für immer
        was wenn es jemand gespeichert hat
        haben andere das bild noch
        kann es je ganz weg sein
        was wenn einer einen screenshot vom foto hat
        hat sie noch eine kopie

about-yusuf-the_photo-viral = Ich glaube nicht, dass es im ganzen Internet ist. Aber der Gedanke macht mir Angst.
    .asked =
        ist es viral gegangen
        ist das foto im internet
        was wenn sie es auf tiktok stellt
        ist es auf youtube
        kann ich das bild online finden
        was wenn die ganze welt es sieht

about-yusuf-the_photo-whole_school = Dass die ganze Schule es sieht, ist einer meiner schlimmsten Gedanken. Ich weiß nicht, wie weit es gekommen ist.
    .asked =
        was wenn die ganze schule es sieht
        weiß es die ganze schule
        was wenn sie es allen schickt
        haben die großen es gesehen
        was wenn es sich verbreitet
        hat die andere klasse das foto gesehen

about-yusuf-the_photo-more_photos = Ich weiß nicht, was Tessa sonst noch auf dem Handy hat. Mir fällt nichts ein, aber ich grüble trotzdem.
    .asked =
        hat sie noch mehr fotos von dir
        hat tessa noch andere bilder
        was wenn sie mehr fotos hat
        blufft sie mit den anderen fotos
        hat sie es auch gefilmt
        gibt es auch ein video

about-yusuf-the_photo-allowed = Ich glaube, man muss fragen, bevor man ein Bild von jemandem verschickt. Erwachsene kennen die Regeln genauer.
    .asked =
        darf sie das überhaupt posten
        ist das nicht verboten
        ist es strafbar dein foto zu verschicken
        das ist gegen das gesetz
        sie darf dich nicht ohne erlaubnis posten
        du hast ein recht am eigenen bild

about-yusuf-the_photo-whose = Tessa hat auf den Knopf gedrückt, aber es ist mein Gesicht. Ich finde, das Gesicht darf bestimmen.
    .asked =
        wem gehört das foto
        darf sie damit machen was sie will
        es ist dein gesicht und nicht ihres
        gehört es ihr weil sie es gemacht hat
        wer bestimmt über das bild
        sie hat über das foto nicht zu bestimmen

about-yusuf-the_photo-not_ugly = Danke. Mit Gras in der Nase sehe ich nicht toll aus, aber das hilft.
    .asked =
        du siehst bestimmt nicht so schlimm aus
        auf dem foto siehst du sicher okay aus
        du siehst darauf bestimmt cool aus
        so schlimm kann das bild nicht sein
        du siehst nicht blöd aus
        jeder sieht auf manchen fotos komisch aus

about-yusuf-the_photo-forget = Hoffentlich vergessen sie es. Unsere Klasse vergisst jeden Tag die Hausaufgaben, die Chancen stehen also gut.
    .asked =
        das haben bald alle vergessen
        werden die anderen das foto vergessen
        nächste woche weiß das keiner mehr
        bald interessiert das keinen mehr
        da wächst gras drüber
        wie lange dauert es bis sie es vergessen

about-yusuf-the_photo-laugh_later = Vielleicht lache ich darüber, wenn ich alt bin, so mit zwanzig. Den Tag will ich mir selbst aussuchen.
    .asked =
        irgendwann lachst du darüber
        kannst du jetzt darüber lachen
        findest du es später mal lustig
        siehst du schon das lustige daran
        später ist das eine witzige geschichte
        wirst du je über das foto lachen

about-yusuf-the_photo-wouldnt_laugh = Danke. Gut zu wissen, dass am anderen Ende jemand wie du sitzt.
    .asked =
        ich würde nicht über das foto lachen
        ich würde es nie weiterschicken
        von mir gäbe es kein like
        ich finde das bild nicht lustig
        ich würde nie ein foto von dir posten
        ich hätte dir aufgeholfen

about-yusuf-the_photo-why_keep = Ich glaube, Tessa mag es, wenn Leute antworten, und dafür war das Foto gut. Das rate ich aber nur.
    .asked =
        warum ist ihr das foto so wichtig
        was hat sie von dem bild
        warum will sie es behalten
        was will tessa mit dem foto
        warum liebt sie das bild so
        was bringt ihr das foto

about-yusuf-the_photo-will_delete = Ich weiß nicht, ob sie es macht. Ich hoffe es sehr, sie müsste ja nur einmal tippen.
    .deleted = Sie hat es gelöscht! Ich will dauernd noch mal nachgucken.
    .asked =
        glaubst du sie löscht es
        nimmt tessa es jemals raus
        wann löscht sie das foto
        hoffentlich löscht sie es
        sie soll das bild rausnehmen
        was wenn sie es nie löscht

about-yusuf-the_photo-cameras = Seit dem Foto zucke ich bei Handys ein bisschen zusammen. Wenn einer vorher fragt, ist es okay.
    .asked =
        hast du jetzt angst vor kameras
        hasst du es jetzt fotografiert zu werden
        lässt du dich je wieder fotografieren
        was wenn sie noch ein foto macht
        versteckst du dich wenn einer ein handy zückt
        hast du angst vor dem klassenfoto

about-yusuf-the_photo-friend_posted = Einem Freund könnte ich einfach sagen: Nimm das raus. Und er würde es machen. Das ist der Unterschied.
    .asked =
        wäre es okay wenn ein freund es gepostet hätte
        was wenn paul das foto geschickt hätte
        wäre es bei jemand anderem auch schlimm
        ist es bei freunden was anderes
        meine freunde schicken auch quatschbilder voneinander
        würdest du lachen wenn zoe es geschickt hätte

about-yusuf-the_photo-would_you_post = So ein Bild würde ich von keinem verschicken. Ich weiß genau, wie sich das anfühlt.
    .asked =
        würdest du so ein foto posten
        was würdest du tun wenn tessa hinfällt
        würdest du ein bild machen wenn einer hinfällt
        würdest du es bei einem anderen weiterschicken
        würdest du das je mit jemandem machen
        würdest du eins von ihr posten

about-yusuf-the_photo-would_you_laugh = Bei einem anderen hätte ich vielleicht gegrinst, ohne nachzudenken. Jetzt nicht mehr.
    .asked =
        würdest du bei einem anderen lachen
        fändest du es lustig wenn finn hinfällt
        hast du schon mal über ein foto von jemandem gelacht
        hättest du es geliket wenn du es nicht wärst
        ehrlich hättest du auch gelacht
        lachst du wenn leute hinfallen

about-yusuf-the_photo-have_hers = Ich habe gar keine Fotos von Tessa. Auf meinem Handy sind fast nur Burgen.
    .asked =
        hast du ein foto von tessa
        hast du peinliche bilder von ihr
        kennst du geheimnisse von ihr
        gibt es ein blödes bild von tessa
        hast du was gegen sie in der hand
        ist tessa schon mal hingefallen

about-yusuf-the_photo-planned = Geplant war das wohl nicht. Ich bin gefallen, und sie hatte gerade das Handy da. Aber das Verschicken war kein Versehen.
    .asked =
        hat sie das geplant
        hat sie gewartet dass du hinfällst
        hat tessa es aus versehen gepostet
        vielleicht hat sie es versehentlich geschickt
        hat sie es mit absicht gemacht
        war das eine falle

about-yusuf-the_photo-meme = Ich will kein Witzbild sein, das man herumschickt. Ich bin ein ganzer Mensch, mit Beinen, die meistens funktionieren.
    .asked =
        du bist jetzt ein meme
        bist du ein meme
        hat sie ein meme aus dir gemacht
        wenigstens bist du berühmt
        du könntest im internet berühmt werden
        foto des jahres haha

about-yusuf-the_photo-better_photo = Ich würde eins beim Tauchen nehmen oder neben meiner besten Burg. Jedenfalls ohne Sack.
    .asked =
        welches foto dürften alle sehen
        welches bild von dir magst du
        hast du ein gutes foto von dir
        was wäre ein besseres bild
        was ist dein bestes foto
        welches bild würdest du lieber nehmen

about-yusuf-the_photo-ears = Hasenohren sind gut für Hasen. Auf meinem Gesicht soll keiner ungefragt herummalen.
    .asked =
        warum hasenohren
        die hasenohren sind so gemein
        hasenohren klingen irgendwie süß
        ist das weil hasen hüpfen
        sahst du aus wie ein hase
        wie findest du die hasenohren

about-yusuf-the_fall = Mit dem Hinfallen komme ich klar. Ich wünschte nur, es wäre auf dem Sportplatz geblieben.
    .asked =
        stört es dich dass du hingefallen bist
        war der sturz das problem
        ärgerst du dich übers hinfallen
        macht dir der sturz noch was aus
        was denkst du über deinen sturz
        stört dich der sturz oder das foto

about-yusuf-the_fall-everybody = Stimmt, sogar Ritter sind vom Pferd gefallen. Danke, das vergesse ich manchmal.
    .asked =
        jeder fällt mal hin
        alle stolpern mal
        das kann jedem passieren
        hinfallen ist normal
        sogar fußballer fallen hin
        hinfallen ist keine schande

about-yusuf-the_fall-not_clumsy = Danke. Ich kann einen vollen Teller Suppe durch die Küche tragen. So schlimm kann es also nicht sein.
    .asked =
        du bist nicht tollpatschig
        ich finde dich gar nicht ungeschickt
        ein sturz macht dich nicht zum tollpatsch
        du bist nicht der tollpatschigste
        du bist kein bruchpilot
        es stimmt nicht dass du ungeschickt bist

about-yusuf-the_fall-hard = Sackhüpfen ist wirklich schwer! Zwei Beine gehören einfach nicht in eine Socke.
    .asked =
        sackhüpfen ist echt schwer
        im sack kann keiner laufen
        sackhüpfen ist sowieso doof
        der sack war schuld
        ich hasse sackhüpfen
        im sack hüpfen ist so schwierig

about-yusuf-the_fall-tried = Ich habe es versucht, und ins Ziel bin ich auch gekommen. Darauf bin ich ein kleines bisschen stolz.
    .asked =
        wenigstens hast du es versucht
        immerhin hast du mitgemacht
        du bist wieder aufgestanden das zählt
        du bist trotzdem ins ziel gekommen
        dabei sein ist alles
        stark dass du wieder aufgestanden bist

about-yusuf-the_fall-second = Ich war richtig gut, bis mein Fuß hängen blieb. Davon redet nur keiner!
    .asked =
        du hättest fast gewonnen
        zweiter ist doch richtig gut
        du warst so nah dran
        du musst schnell sein wenn du zweiter warst
        hättest du gewonnen
        schade du hattest es fast geschafft

about-yusuf-the_fall-last = Letzter werden war nicht so schlimm. Einer muss es ja machen, sonst hört das Rennen nie auf.
    .asked =
        war es schlimm letzter zu werden
        warst du traurig dass du das rennen verloren hast
        letzter sein ist okay
        gewinnen ist nicht alles
        ist letzter sein schlimm
        ist doch egal wer gewonnen hat

about-yusuf-the_fall-next_year = Beim nächsten Sportfest bin ich bestimmt aufgeregt. Aber so ein Sack soll nicht das letzte Wort haben.
    .asked =
        hast du angst vor dem nächsten sportfest
        nächstes jahr gewinnst du
        was wenn du wieder hinfällst
        lässt du das sportfest nächstes mal aus
        nächstes mal schlägst du alle
        traust du dich noch mal ein rennen

about-yusuf-the_fall-tripped = Mir hat keiner ein Bein gestellt. Das waren nur ich und ein sehr langer Sack.
    .asked =
        vielleicht hat tessa dir beim rennen ein bein gestellt
        bestimmt hat einer an deinem sack rumgemacht
        glaubst du sie ist schuld an dem sturz
        war das rennen gezinkt
        hat sie dir einen schlechten sack gegeben
        ich glaube beim sackhüpfen hat einer geschummelt

about-yusuf-the_fall-often = Ich falle ungefähr so oft hin wie alle. Ich suche mir nur die Momente aus, in denen alle gucken.
    .asked =
        liegst du dauernd auf der nase
        fällst du ständig
        warum fällst du immer hin
        erst die bühne und jetzt das rennen
        stolperst du viel
        dir passieren ja viele missgeschicke

about-yusuf-the_fall-undo = Mit einem Zurück-Knopf würde ich einen kürzeren Sack nehmen. Aber Hinfallen ist ja nichts Böses.
    .asked =
        wärst du lieber nicht mitgehüpft
        würdest du die zeit zurückdrehen
        wünschst du dir du wärst nie gefallen
        was würdest du an dem tag ändern
        was wenn du nicht gefallen wärst
        bereust du das sackhüpfen

about-yusuf-the_fall-ouch = Es sah schlimmer aus, als es war. Gras ist ziemlich weich, wenn man es näher kennenlernt.
    .asked =
        aua voll aufs gesicht
        aufs gesicht fallen tut bestimmt weh
        arme nase
        der sturz klingt schmerzhaft
        autsch mitten in den matsch
        was für eine bauchlandung

about-yusuf-the_fall-splat = Hm. Das höre ich nicht so gern, auch nicht als Spaß. Es pikt noch ein bisschen.
    .asked =
        hüpf hüpf platsch
        hallo bruchpilot
        zeig mal deine bauchlandung
        hallo meister im sackhüpfen
        pass auf dass du nicht stolperst haha
        heute schon hingefallen

about-yusuf-the_fall-her_try = In dem Sack möchte ich die anderen mal sehen. Aber ein Foto würde ich nicht machen.
    .asked =
        tessa würde bestimmt auch hinfallen
        sie könnte es auch nicht besser
        die möchte ich mal im sack sehen
        als ob sie nie hinfällt
        tessa ist auch nicht perfekt
        sie hat beim rennen ja nur zugeguckt

about-yusuf-about_tessa = So richtig verstehe ich Tessa nicht. Jahrelang hat sie mich kaum bemerkt, und dann bin ich hingefallen.
    .asked =
        verstehst du tessa
        was ist tessas problem
        was ist mit der los
        was stimmt mit dem mädchen nicht
        wirst du aus ihr schlau
        ich verstehe tessa nicht

about-yusuf-about_tessa-why_me = Ich glaube, ich bin einfach an der falschen Stelle hingefallen. Es hätte jeden treffen können.
    .asked =
        warum ärgert sie gerade dich
        warum du und kein anderer
        wieso hat tessa dich ausgesucht
        warum immer du
        was hat sie gegen dich
        warum ausgerechnet du

about-yusuf-about_tessa-did_something = Vor dem Foto habe ich Tessa nie etwas getan. Ich habe ganz lange darüber nachgedacht.
    .asked =
        hattest du sie irgendwie verärgert
        womit hast du tessa sauer gemacht
        hast du sie davor geärgert
        hast du angefangen
        rächt sie sich für irgendwas
        hattet ihr vor dem foto streit

about-yusuf-about_tessa-hates = Ich glaube nicht, dass sie mich hasst. Dafür kennt sie mich gar nicht gut genug.
    .asked =
        hasst tessa dich
        warum mag sie dich nicht
        was denkt sie über dich
        mag tessa dich überhaupt
        warum hasst sie dich so
        glaubst du sie kann dich nicht leiden

about-yusuf-about_tessa-jealous = Neidisch auf mich? Ich wüsste nicht, worauf. Vielleicht auf jeden, der Nachrichten kriegt.
    .asked =
        ist tessa neidisch auf dich
        sie ist nur neidisch
        vielleicht beneidet sie dich
        bestimmt ist sie neidisch auf deine burgen
        glaubst du sie will haben was du hast
        tessa ist bloß eifersüchtig

about-yusuf-about_tessa-lonely = Vielleicht ist sie einsam, seit Nina weg ist. Das kenne ich, aber davon wird das Foto nicht okay.
    .asked =
        ist tessa einsam
        vielleicht hat sie keine freunde
        ich glaube sie ist einsam
        sie fühlt sich bestimmt ausgeschlossen
        vermisst sie nina
        tessa will nur freunde haben

about-yusuf-about_tessa-attention = Das kann sein. Ich wünschte nur, sie hätte dafür einen Tanz genommen und nicht mein Gesicht.
    .asked =
        sie will nur aufmerksamkeit
        tessa macht das nur für likes
        will sie beliebt sein
        sie gibt nur an
        sie will im mittelpunkt stehen
        ihr geht es nur um likes

about-yusuf-about_tessa-crush = In mich verliebt? Glaube ich nicht! Wenn man jemanden mag, ist man nett zu ihm.
    .asked =
        vielleicht ist tessa in dich verknallt
        sie mag dich heimlich
        steht sie auf dich
        was sich neckt das liebt sich
        ich glaube sie ist in dich verliebt
        eigentlich liebt tessa dich

about-yusuf-about_tessa-always = Laut war Tessa schon immer, aber gemein kannte ich sie nicht. Mit Nina hat sie meistens nur getanzt.
    .asked =
        war tessa schon immer so
        war sie früher nett
        hat sie schon immer gemobbt
        seit wann ist sie so gemein
        wie war sie als sie klein war
        war sie vorher anders

about-yusuf-about_tessa-others = Ich weiß von keinem anderen. Hoffentlich bleibt das so.
    .asked =
        postet tessa auch bilder von anderen
        ist sie zu allen gemein
        hat sie das schon mit anderen gemacht
        wer ist als nächstes dran
        bist du der einzige den sie mobbt
        was wenn sie es mit hana macht

about-yusuf-about_tessa-knows = Ich weiß nicht, ob sie ahnt, wie schlimm das für mich ist. Bauchweh sieht man auf dem Handy ja nicht.
    .apologised = Ich glaube, jetzt weiß sie es. Sie hat sich ja entschuldigt.
    .over = Vielleicht hat sie ein bisschen was verstanden. Sie hat ja gesagt, sie hört auf.
    .asked =
        weiß sie wie weh das tut
        merkt tessa was sie getan hat
        vielleicht weiß sie nicht dass es dich verletzt
        ist ihr egal wie es dir geht
        hat sie eine ahnung wie das ist
        versteht sie dass das gemein ist

about-yusuf-about_tessa-joke = Für sie war es vielleicht ein Spaß. Aber mich hat keiner gefragt, ob ich darin vorkommen will.
    .asked =
        vielleicht war es nur ein witz von ihr
        hält tessa das für einen spaß
        sie hat es bestimmt lustig gemeint
        war das nur quatsch
        vielleicht meint sie es nicht böse
        findet sie sich witzig

about-yusuf-about_tessa-guilty = Ich kann nicht in ihren Kopf gucken. Vielleicht fühlt sie sich schlecht, wenn das Handy aus ist.
    .apologised = Ich glaube, es tut ihr wirklich leid. Sich zu entschuldigen war für sie bestimmt nicht leicht.
    .asked =
        glaubst du sie fühlt sich schlecht
        hat tessa schuldgefühle
        schämt sie sich
        bestimmt bereut sie es
        tut es ihr heimlich leid
        hat sie ein schlechtes gewissen

about-yusuf-about_tessa-home = Über ihr Zuhause weiß ich nicht viel. Ihre Eltern arbeiten viel, vielleicht ist es da sehr still.
    .asked =
        vielleicht hat sie probleme zu hause
        ist tessa zu hause unglücklich
        sind ihre eltern gemein zu ihr
        ich glaube ihre eltern beachten sie nicht
        ist sie viel allein
        vielleicht hat keiner zeit für sie

about-yusuf-about_tessa-bullied = Ich weiß nicht, ob mal jemand gemein zu Tessa war. Wenn ja, war das auch nicht fair.
    .asked =
        wurde tessa selbst gemobbt
        vielleicht ärgert sie jemand
        war mal jemand gemein zu ihr
        mobber wurden oft selbst gemobbt
        ist ihr das auch passiert
        wird sie wegen ihrer haare geärgert

about-yusuf-about_tessa-pity = Manchmal ein kleines bisschen. Sie kann mir leidtun, und ich kann trotzdem sauer wegen des Fotos sein.
    .asked =
        tut dir tessa leid
        hast du mitleid mit ihr
        sie tut mir ein bisschen leid
        tut sie dir nicht leid
        irgendwie arme tessa
        ich habe fast mitleid mit tessa

about-yusuf-about_tessa-hate_her = Hassen ist ein sehr großes Wort. Ich hasse, was sie mit dem Foto gemacht hat.
    .asked =
        hasst du tessa
        hasst du sie jetzt
        ist sie deine feindin
        ich würde sie hassen
        ist tessa deine erzfeindin
        du musst sie echt hassen

about-yusuf-about_tessa-friends = Das kann ich mir schwer vorstellen. Ganz normal würde mir für den Anfang schon reichen.
    .over = Vielleicht irgendwann. Erst mal hätte ich gern viele normale Tage, an denen nichts passiert.
    .asked =
        könntest du mit tessa befreundet sein
        würdest du je ihr freund sein
        willst du mit ihr befreundet sein
        werdet ihr mal freunde
        bist du jetzt mit tessa befreundet
        kannst du dir vorstellen sie zu mögen

about-yusuf-about_tessa-say = Sie soll das hier wissen: Das auf dem Bild bin ich, und ich lese jedes Wort.
    .asked =
        was würdest du tessa gern sagen
        was würdest du ihr sagen wenn du könntest
        was soll sie wissen
        was würdest du sagen wenn sie hier wäre
        hast du eine botschaft für sie
        was soll tessa verstehen

about-yusuf-about_tessa-revenge = Ein winziger Teil von mir fände das gut. Aber Rache will ich eigentlich nicht. Ich mag einfach meine Ruhe.
    .asked =
        willst du rache
        willst du es ihr heimzahlen
        wünschst du ihr das auch
        würdest du tessa gern blamiert sehen
        träumst du von rache
        soll sie auch mal leiden

about-yusuf-about_tessa-punish = Strafen sind mir nicht so wichtig. Mir ist wichtig, dass das keiner noch mal macht.
    .asked =
        welche strafe soll sie kriegen
        willst du dass tessa ärger bekommt
        sie sollte von der schule fliegen
        sie hat nachsitzen verdient
        man sollte ihr das handy wegnehmen
        soll sie aus dem chat fliegen

about-yusuf-about_tessa-good_side = Ich glaube nicht, dass Tessa durch und durch böse ist. Für Nina war sie eine richtig gute Freundin.
    .asked =
        gibt es was nettes an tessa
        ist sie ein schlechter mensch
        vielleicht ist sie tief drinnen nett
        ist tessa böse
        hat sie eine gute seite
        sag mal was gutes über sie

about-yusuf-about_tessa-change = Ich glaube, Leute können sich ändern. Hoffentlich gehört Tessa dazu.
    .over = Sie hat gesagt, sie hört auf. Das ist ein Anfang. Mal sehen, wie die nächsten Wochen werden.
    .asked =
        kann tessa sich ändern
        wird sie jemals nett
        solche leute ändern sich nie
        hat sie sich geändert
        glaubst du sie hat was daraus gelernt
        können mobber nett werden

about-yusuf-about_tessa-coward = Tippen ist leichter, als an den anderen zu denken. Viel Mut braucht man dafür wohl nicht.
    .asked =
        sie ist feige
        tessa versteckt sich hinter dem handy
        sie ist nur online mutig
        am handy ist gemein sein leicht
        große klappe nur im chat
        das zu posten war feige

about-yusuf-about_tessa-okay = Ich weiß nicht, wie es Tessa wirklich geht. Sie tut immer so, als wäre alles super.
    .asked =
        geht es tessa gut
        wie geht es tessa
        glaubst du sie ist glücklich
        ist sie innen drin traurig
        was meinst du wie tessa sich fühlt
        ist bei ihr alles okay

about-yusuf-about_tessa-cross = Ich weiß nicht, ob sie sauer auf mich ist. Einen guten Grund hätte sie nicht, finde ich.
    .asked =
        ist tessa sauer auf dich
        ist sie jetzt wütend auf dich
        wird sie böse auf dich sein
        glaubst du sie ärgert sich über dich
        gibt sie dir die schuld
        tessa ist bestimmt stinksauer

about-yusuf-about_tessa-parents = Ich glaube nicht, dass ihre Eltern ihr Handy lesen. Das Foto fänden sie bestimmt nicht gut.
    .called = Herr Berg will mit ihren Eltern reden. Die finden das bestimmt nicht gut.
    .asked =
        was würden ihre eltern denken
        kontrollieren ihre eltern ihr handy
        wäre tessas mama sauer
        was würde ihr papa dazu sagen
        ihre eltern sollten sich schämen
        würde das ihre eltern kümmern

about-yusuf-about_tessa-racist = Ich glaube nicht, dass es um meinen Namen oder meine Familie geht. Es fing an, weil ich hingefallen bin.
    .asked =
        ist es weil du türke bist
        ist tessa rassistisch
        ist es wegen deiner religion
        ärgert sie dich wegen deines namens
        geht es um deine hautfarbe
        ist es weil du moslem bist

about-yusuf-about_tessa-girl = Junge oder Mädchen ist ganz egal. Gemeine Wörter tun genau gleich weh.
    .asked =
        du wirst von einem mädchen gemobbt
        ist es schlimmer weil sie ein mädchen ist
        können mädchen mobben
        wie kann ein mädchen einen jungen ärgern
        sind mädchen gemeiner als jungs
        sie ist doch nur ein mädchen

about-yusuf-about_tessa-see_her = Wir sind in einer Klasse, da sehe ich sie sowieso. Schon beim Gedanken daran wird mein Nacken steif.
    .over = Ein bisschen komisch ist es noch, sie zu sehen. Aber meine Schultern werden wieder locker.
    .asked =
        ist es komisch sie in der schule zu sehen
        musst du tessa jeden tag sehen
        wie ist es mit ihr in der klasse
        kannst du ihr in die augen gucken
        ist es seltsam in ihrer nähe zu sitzen
        wie hältst du es in ihrer klasse aus

about-yusuf-about_tessa-same = Das habe ich auch schon gedacht. Ihre beste Freundin ist weggezogen, und mein bester Freund auch.
    .asked =
        du und tessa habt beide den besten freund verloren
        ihr habt was gemeinsam
        sie vermisst nina so wie du paul
        ihr seid euch ein bisschen ähnlich
        hast du was mit ihr gemeinsam
        ihr seid beide einsam

about-yusuf-about_tessa-no_excuse = Das finde ich auch. Man kann traurig sein, ohne einen anderen traurig zu machen.
    .asked =
        einsam sein ist keine ausrede
        davon wird es nicht okay
        sie hätte es trotzdem nicht tun dürfen
        likes sind kein grund
        sie darf das nicht an dir auslassen
        das ist eine schlechte ausrede

about-yusuf-about_tessa-want_sorry = Eine echte Entschuldigung wäre schön. Eine, auf die sie selbst gekommen ist.
    .apologised = Sie hat sich entschuldigt, und das freut mich. Ungeschehen macht es das nicht, aber es hilft.
    .asked =
        willst du dass tessa sich entschuldigt
        sie schuldet dir eine entschuldigung
        würde eine entschuldigung reichen
        sie sollte sich bei dir entschuldigen
        reicht entschuldigung sagen
        würde eine entschuldigung helfen

about-yusuf-about_tessa-gone_away = Sie muss ja nicht verschwinden. Es ist Platz für uns beide, wenn sie fair ist.
    .asked =
        soll tessa lieber wegziehen
        wärst du froh wenn sie die schule wechselt
        ich wünschte sie würde verschwinden
        soll sie in eine andere klasse
        wäre die schule ohne sie besser
        würdest du sie vermissen wenn sie weg wäre

about-yusuf-about_tessa-rekt = Tessa muss gar nicht verlieren. Aber schön, dass du für mich jubelst!
    .asked =
        tja pech gehabt tessa
        ha nimm das tessa
        geschieht ihr recht
        ätsch tessa
        das ist karma
        eins zu null für yusuf

about-yusuf-about_tessa-invite = So schnell nicht. Dafür müsste ich mich bei ihr erst richtig sicher fühlen.
    .asked =
        dürfte tessa auf deine insel
        würdest du sie zum geburtstag einladen
        würdest du neben tessa sitzen
        darf tessa mit in den park
        würdest du mit ihr spielen
        würdest du sie in deine burg lassen

about-yusuf-about_tessa-addicted = Sie hat das Handy fast immer in der Hand. Ich glaube, sie wartet darauf, dass es brummt.
    .asked =
        ist tessa handysüchtig
        die soll sich ein leben suchen
        hat sie nichts besseres zu tun
        sie ist zu viel online
        ist ihr einfach langweilig
        tessa braucht ein hobby

about-yusuf-the_others = Ich wüsste gern, was die Klasse wirklich denkt. Im Chat sieht man ja keine Gesichter.
    .asked =
        was denkt die klasse
        was halten die anderen davon
        auf wessen seite ist die klasse
        was denken deine mitschüler über dich
        finden die anderen kinder das okay
        was ist mit dem rest der klasse

about-yusuf-the_others-silent = Ich glaube, viele haben Angst, dass sie als Nächste dran sind. Und jeder wartet, dass ein anderer anfängt.
    .asked =
        warum hilft keiner
        warum lesen die anderen nur mit
        warum sagen nicht mehr leute was
        warum sind alle im chat so still
        haben die anderen angst vor tessa
        die klasse sollte zu dir halten

about-yusuf-the_others-laugh = Ich glaube, Leute lachen, bevor sie nachdenken. Und sie sind froh, dass es nicht sie trifft.
    .asked =
        warum lachen leute über so was
        warum finden die das lustig
        was ist lustig daran wenn einer hinfällt
        warum liket jemand so ein foto
        warum machen kinder da mit
        wie können die darüber lachen

about-yusuf-the_others-all_against = Es kann sich anfühlen wie alle. Aber eigentlich haben mir die meisten gar nichts getan.
    .asked =
        sind alle gegen dich
        hasst dich die ganze klasse
        lachen dich alle aus
        sind die alle gemein
        ärgert dich der ganze chat
        halten dich alle für eine witzfigur

about-yusuf-the_others-secretly = Das hoffe ich. Still sein kann ja alles Mögliche heißen, vielleicht auch: Ich finde das blöd.
    .asked =
        bestimmt sind viele auf deiner seite
        die meisten finden das sicher gemein
        nicht alle finden das lustig
        die anderen mögen dich eigentlich
        einigen tust du bestimmt leid
        die finden bestimmt eher tessa peinlich

about-yusuf-the_others-readers = Nur mitlesen ist nicht so schlimm wie posten. Aber eine kleine Nachricht kann so viel helfen.
    .asked =
        ist nur mitlesen auch schlimm
        sind die stillen auch schuld
        nichts sagen ist genauso schlimm
        bist du sauer auf die die nichts sagen
        was wünschst du dir von den anderen
        ist zugucken auch mobbing

about-yusuf-the_others-behind_back = Ich weiß nicht, was geredet wird, wenn ich nicht da bin. Ich versuche, es mir nicht auszumalen.
    .asked =
        reden sie hinter deinem rücken
        gibt es einen geheimen chat über dich
        tuscheln die über dich
        was sagen sie wenn du nicht da bist
        lästern die über dich
        haben die eine gruppe ohne dich

about-yusuf-the_others-finn_why = Ich glaube, Finn ist bei allem dabei, was nach Spaß aussieht. Auf wessen Kosten, überlegt er nicht.
    .asked =
        warum läuft finn tessa nach
        macht finn ihr alles nach
        finn ist ein mitläufer
        warum hält er zu ihr
        tut finn alles was sie sagt
        er will nur tessa gefallen

about-yusuf-the_others-finn_bad = Ich glaube nicht, dass Finn innen drin fies ist. Und das Foto hat nicht er gemacht.
    .asked =
        ist finn auch ein mobber
        ist finn so schlimm wie tessa
        wer ist schlimmer finn oder tessa
        finn ist genauso gemein
        ist er auch ein schlechter mensch
        ist finn eigentlich nett

about-yusuf-the_others-finn_scared = Kann sein. Neben Tessa fühlt es sich wohl sicherer an als vor ihrer Kamera.
    .asked =
        hat finn angst vor tessa
        vielleicht hat finn angst dass er der nächste ist
        er hat bestimmt angst vor ihr
        lacht finn aus angst
        kommandiert tessa finn herum
        ich glaube finn traut sich nicht nein zu sagen

about-yusuf-the_others-finn_friend = Vielleicht irgendwann. Finn kann richtig lustig sein, wenn es nicht gegen jemanden geht.
    .asked =
        könntest du mit finn befreundet sein
        würdest du mit finn spielen
        willst du finn als freund
        wäre er ohne tessa nett
        könnte finn zu dir halten
        würdest du mit finn zocken

about-yusuf-the_others-finn_thinks = Ich glaube, Finn hat gar nichts gegen mich. Ich weiß nicht, ob er überhaupt viel darüber nachdenkt.
    .asked =
        hasst finn dich
        was denkt finn über dich
        mag finn dich
        hast du finn was getan
        was hat er gegen dich
        weiß finn dass es wehtut

about-yusuf-the_others-finn_say = Ich würde Finn sagen, dass ich kein Spiel bin. Ich stehe nicht einfach mit drei neuen Leben wieder auf.
    .asked =
        was würdest du finn gern sagen
        was sollte finn wissen
        finn hält das für ein spiel
        warum redet er von punkten und leveln
        du bist kein zeichentrick
        was würdest du finn erklären

about-yusuf-the_others-hana_shy = Hana fällt es schwer, vor allen etwas zu sagen. Das verstehe ich, mir geht es ja genauso.
    .asked =
        ist hana zu schüchtern zum helfen
        hat hana angst vor tessa
        vielleicht traut hana sich nicht
        hana sollte öfter was sagen
        ich glaube hana will helfen und hat angst
        fällt es hana schwer was zu sagen

about-yusuf-the_others-hana_likes = Ich glaube, Hana mag mich. Bei ihr muss man ganz genau hinhören, um das zu merken.
    .asked =
        mag hana dich
        ist hana auf deiner seite
        was denkt hana über dich
        bist du hana wichtig
        ich glaube hana mag dich
        kannst du hana vertrauen

about-yusuf-the_others-zoe_likes = Ich glaube, Zoe mag mich. Und sie kann es nicht leiden, wenn etwas unfair ist.
    .asked =
        mag zoe dich
        ist zoe auf deiner seite
        was denkt zoe über dich
        bist du zoe wichtig
        ich glaube zoe mag dich
        kannst du zoe vertrauen

about-yusuf-the_others-zoe_brave = Ich glaube, sogar Zoe muss erst tief Luft holen. Vor der ganzen Klasse ist das nicht leicht.
    .zoe_spoke = Zoe hat sich für mich eingesetzt, das war mutig. Das vergesse ich ihr nicht.
    .asked =
        ist zoe mutig
        hat zoe angst vor tessa
        zoe ist so mutig
        traut zoe sich was gegen sie
        zoe ist eine heldin
        hat zoe keine angst die nächste zu sein

about-yusuf-the_others-girls_next = Es wäre schlimm, wenn sie wegen mir geärgert würden. Dann würde ich auch für sie da sein wollen.
    .asked =
        was wenn tessa zoe ärgert weil sie hilft
        werden hana und zoe dann auch gemobbt
        würdest du zu hana halten
        würdest du zoe helfen wenn es sie trifft
        machst du dir sorgen um deine freunde
        würdest du sie auch verteidigen

about-yusuf-the_others-third = Hana und Zoe sind schon ewig zu zweit, da frage ich mich, ob noch Platz ist. Aber drei Klötze geben einen guten Turm.
    .with_friend = Davor hatte ich Angst. Aber es fühlt sich so an, als wäre Platz für mich.
    .asked =
        fühlst du dich bei hana und zoe außen vor
        was wenn sie dich nicht wollen
        ist da platz für drei
        bist du das fünfte rad am wagen
        was wenn hana und zoe nein sagen
        lassen sie dich mitmachen

about-yusuf-the_others-which = Da kann ich mich nicht entscheiden. Mit Hana kann man gut still sein, und Zoe hat gute Ideen.
    .asked =
        wen magst du lieber hana oder zoe
        hana oder zoe
        wer von beiden ist netter
        wer ist die bessere freundin
        ist zoe netter als hana
        welches mädchen magst du am liebsten

about-yusuf-the_others-with_girls = Ob Mädchen oder Junge, ist mir bei Freunden egal. Sie müssen nur nett sein und Burgen aushalten.
    .asked =
        ist es komisch mit mädchen befreundet zu sein
        willst du keine jungs als freunde
        warum spielst du nur mit mädchen
        stört es dich dass sie mädchen sind
        können jungs und mädchen freunde sein
        was ist mit den jungs in deiner klasse

about-yusuf-the_others-paul = Paul wäre stinksauer, und zwar sehr laut. Mit ihm wäre alles leichter.
    .asked =
        was würde paul sagen
        wünschst du dir paul wäre da
        hätte paul zu dir gehalten
        wäre das mit paul auch passiert
        was würde dein bester freund tun
        paul würde dir helfen

about-yusuf-the_others-kind_words = Eine nette Nachricht wiegt mehr, als man denkt. Die kann ich ganz oft lesen.
    .asked =
        helfen nette nachrichten
        hilft es wenn jemand lieb ist
        was wäre das netteste was einer schreiben kann
        macht eine nette nachricht einen unterschied
        tut es gut wenn dich jemand tröstet
        liest du die netten nachrichten noch mal

about-yusuf-the_others-real_friend = Das finde ich auch. Ein echter Freund legt das Handy weg und hilft dir hoch.
    .asked =
        ein echter freund macht so was nicht
        richtige freunde posten so was nicht
        wer lacht ist nicht dein freund
        solche freunde brauchst du nicht
        wahre freunde halten zu dir
        freunde blamieren sich nicht gegenseitig

about-yusuf-grown_ups = Erwachsene können Sachen, die ich nicht kann. Das Schwere bei ihnen ist der erste Satz.
    .asked =
        können erwachsene überhaupt helfen
        verstehen erwachsene so was
        ist es schwer mit erwachsenen zu reden
        was können erwachsene bei einem chat machen
        vertraust du erwachsenen
        erwachsene kapieren das nie

about-yusuf-grown_ups-snitch = Petze genannt zu werden würde wehtun. Aber ich glaube, Hilfe holen ist etwas anderes als Petzen.
    .asked =
        was wenn sie dich petze nennen
        ist das nicht petzen
        hast du angst eine petze zu sein
        was wenn tessa sagt du hast gepetzt
        hält die klasse dich dann für eine petze
        bist du eine petze

about-yusuf-grown_ups-not_snitch = Danke, das tut gut. Petzen soll jemandem Ärger machen. Hilfe holen soll machen, dass der Ärger aufhört.
    .asked =
        bescheid sagen ist kein petzen
        du bist keine petze
        hilfe holen ist nicht petzen
        man darf das sagen
        um hilfe bitten ist mutig
        es ist nicht schlimm das zu erzählen

about-yusuf-grown_ups-believe = Ich glaube, Mama und Herr Berg hören einem zu. Und im Chat steht ja alles schwarz auf weiß.
    .staff_knows = Herr Berg weiß es, und er hat es ernst genommen. Da war ich sehr erleichtert.
    .told_mum = Mama hat mir geglaubt. Damit ist der Rest nicht mehr so gruselig.
    .asked =
        was wenn dir keiner glaubt
        glaubt dir der lehrer
        was wenn tessa alles abstreitet
        was wenn sie lügt
        meinst du sie nehmen dich ernst
        was wenn sie sagen du hast es erfunden

about-yusuf-grown_ups-does_nothing = Ich glaube nicht, dass Herr Berg einer ist, der wegguckt. Aber manchmal muss man etwas zweimal sagen.
    .over = Es hat ja aufgehört, hoffentlich muss ich das nicht herausfinden. Herr Berg würde wohl nicht weggucken.
    .asked =
        was wenn der lehrer nichts macht
        was wenn es herrn berg egal ist
        lehrer machen doch nie was
        was wenn bescheid sagen nichts bringt
        was wenn er nur sagt ignorier es
        hilft herr berg wirklich

about-yusuf-grown_ups-school_matter = Der Chat ist zu Hause, aber es ist unsere Klasse, und das Foto ist aus der Schule. Also geht es Lehrer wohl auch was an.
    .asked =
        kann ein lehrer beim chat was machen
        geht das die schule was an
        das war doch gar nicht in der schule
        darf herr berg den chat ansehen
        kümmert sich die schule um sachen im internet
        kann herr berg sie zum löschen bringen

about-yusuf-grown_ups-notice = Erwachsene können nicht in unsere Handys gucken. Von außen sieht man nur einen Jungen, der still ist.
    .asked =
        warum merken die erwachsenen nichts
        wie konnte der lehrer das übersehen
        warum hat herr berg es nicht früher gemerkt
        sehen erwachsene nicht dass was nicht stimmt
        lehrer müssten so was merken
        warum ist es deinen eltern nicht aufgefallen

about-yusuf-grown_ups-mum_cross = Ich glaube nicht, dass Mama mit mir schimpft. Sie wäre traurig, und das finde ich fast schlimmer.
    .told_mum = Mama war überhaupt nicht böse auf mich. Sie ist auf meiner Seite.
    .asked =
        was wenn deine mama sauer ist
        wird deine mama mit dir schimpfen
        ist deine mutter böse auf dich
        kriegst du zu hause ärger
        geben deine eltern dir die schuld
        würde mama dich anschreien

about-yusuf-grown_ups-mum_worry = Mama macht sich immer Sorgen, wenn ich still werde. Dafür hat sie so eine Art Antenne.
    .asked =
        macht deine mama sich sorgen um dich
        merkt deine mama wenn du traurig bist
        spürt mama dass was los ist
        willst du deiner mama keine sorgen machen
        geht es deiner mama gut
        mamas merken alles

about-yusuf-grown_ups-mum_fierce = Mama singt viel und ist meistens lieb. Aber wenn es um uns geht, ist sie wie eine Burgmauer.
    .asked =
        mamas sind gruselig wenn sie sauer sind
        deine mama wird es ihr zeigen
        tessa sollte angst vor deiner mama haben
        würde deine mama für dich kämpfen
        deine mama hält zu dir
        mit mamas legt man sich nicht an

about-yusuf-grown_ups-phone_safe = Hoffentlich hast du recht. Es wäre auch nicht fair, mein Handy hat ja nichts gemacht.
    .told_mum = Stimmt, ich habe es noch. Die ganze Angst war umsonst!
    .asked =
        deine mama nimmt dir das handy nicht weg
        dafür nimmt sie dir doch nicht das handy
        du verlierst dein handy nicht
        ich hatte recht mit deiner mama
        keine mama bestraft einen dafür
        siehst du du darfst dein handy behalten

about-yusuf-grown_ups-dad = Papa würde erst still werden und mir dann Eier braten. Er wäre ganz sicher auf meiner Seite.
    .asked =
        was würde dein papa sagen
        wäre dein papa sauer wegen des fotos
        würde papa dir helfen
        was würde dein vater da machen
        würde dein papa über das bild lachen
        ist dein papa auf deiner seite

about-yusuf-grown_ups-grandpa = Opa würde sagen: Was umfällt, baut man wieder auf. Und er würde mich damit meinen.
    .asked =
        was würde dein opa sagen
        wäre opa stolz auf dich
        dein opa wäre stolz
        was würde opa wegen tessa machen
        würdest du gern deinen opa fragen
        welchen rat hätte opa

about-yusuf-grown_ups-sister = Elif ist zu klein für Chats. Wenn ich traurig gucke, klebt sie mir einfach einen Stern an.
    .asked =
        versteht deine schwester was los ist
        was würde elif zu dem foto sagen
        tröstet dich deine schwester
        merkt elif dass du traurig bist
        würde deine kleine schwester darüber lachen
        hat sie dir einen stern auf die nase geklebt

about-yusuf-grown_ups-show_them = Es ist peinlich, wenn Erwachsene das Bild sehen. Aber ich glaube, die lachen über so was nicht.
    .asked =
        ist es peinlich erwachsenen das foto zu zeigen
        was wenn herr berg über das bild lacht
        stört es dich wenn deine mama es sieht
        schämst du dich es zu zeigen
        was wenn der lehrer es lustig findet
        ist es unangenehm wenn erwachsene den chat lesen

about-yusuf-grown_ups-ban = Wenn der Chat verboten würde, hätte ich Angst, dass alle mir die Schuld geben. Regeln wären mir lieber.
    .asked =
        was wenn der chat verboten wird
        wird der chat dichtgemacht
        was wenn alle ihr handy abgeben müssen
        sollte man klassenchats verbieten
        gibt die klasse dir die schuld wenn er zu ist
        willst du dass der chat geschlossen wird

about-yusuf-grown_ups-berg_thinks = Ich glaube, Herr Berg mag uns alle, auch wenn er nicht alles mag, was wir tun. Gemeinheiten kann er nicht leiden.
    .asked =
        mag herr berg tessa lieber
        würde herr berg tessa das durchgehen lassen
        auf wessen seite ist herr berg
        was hält herr berg von mobbing
        mag der lehrer dich
        hält er dann zu ihr

about-yusuf-the_trouble = Alles hat mit einem Foto angefangen. Ich wusste nicht, dass etwas so Kleines so viel Platz im Kopf braucht.
    .asked =
        wie ist es gemobbt zu werden
        wie ist das alles für dich
        ist es schwer das durchzumachen
        wie ist es online geärgert zu werden
        wie hältst du das alles aus
        bestimmt das dein ganzes leben

about-yusuf-the_trouble-bullying = Ich finde, es ist Mobbing, wenn einer weiß, dass es wehtut, und trotzdem weitermacht. Am Handy zählt das auch.
    .asked =
        ist das mobbing
        ist das cybermobbing
        das ist mobbing
        zählt es als mobbing wenn es online ist
        ist das mobbing oder nur ärgern
        würdest du tessa eine mobberin nennen

about-yusuf-the_trouble-fault = Manchmal denke ich: Wäre ich bloß nicht gefallen. Aber Hinfallen ist ein Versehen, und Verschicken ist Absicht.
    .asked =
        glaubst du es ist deine schuld
        gibst du dir die schuld
        wer ist schuld
        bist du selbst schuld weil du gefallen bist
        wessen schuld ist das
        denkst du es liegt an dir

about-yusuf-the_trouble-sleep = Ich schlafe schlecht, wenn mir etwas im Kopf herumgeht. Und das Foto geht mir sehr im Kopf herum.
    .over = Seit es aufgehört hat, geht es leichter. Ich plane im Bett wieder Burgen.
    .asked =
        kannst du schlafen
        hält dich das wach
        liegst du wach und denkst daran
        schläfst du wegen tessa schlecht
        kannst du heute nacht schlafen
        denkst du nachts daran

about-yusuf-the_trouble-dreams = Wenn ich davon träume, dann bestimmt von einem Riesensack mit Kamera. Haie wären mir lieber.
    .asked =
        hast du albträume davon
        träumst du von dem foto
        träumst du schlecht
        kommt tessa in deinen träumen vor
        träumst du vom hinfallen
        kriegst du davon einen albtraum

about-yusuf-the_trouble-cry = Wenn ich an das Foto denke, kriege ich manchmal einen dicken Kloß im Hals. Weinen ist aber erlaubt, auch für Jungs.
    .asked =
        weinst du deswegen
        ist dir nach weinen
        weinst du wenn du allein bist
        weinen ist okay
        jungs dürfen auch weinen
        möchtest du am liebsten heulen

about-yusuf-the_trouble-tummy = Es liegt mir im Bauch wie ein kalter Stein. Suppe hilft ein bisschen.
    .over = Der Stein in meinem Bauch ist jetzt viel kleiner. Eher ein Kiesel.
    .asked =
        kriegst du davon bauchweh
        ist dir deswegen schlecht
        kannst du noch essen
        hast du keinen hunger mehr
        wo spürst du das im körper
        tut dir davon der bauch weh

about-yusuf-the_trouble-lessons = Mein Kopf wandert dauernd zum Chat. Dann lese ich dieselbe Zeile fünfmal.
    .over = Ich kann wieder an andere Sachen denken. Sogar an Brüche!
    .asked =
        kannst du dich in der schule konzentrieren
        leiden deine noten darunter
        kannst du so hausaufgaben machen
        denkst du die ganze zeit daran
        kannst du an was anderes denken
        geht dir das den ganzen tag im kopf rum

about-yusuf-the_trouble-alone = Es kann einsam sein, nur ich und das Handy. Wenn ich mit dir rede, ist es besser.
    .with_friend = Nicht mehr so wie vorher. Es hilft, wenn man jemanden hat, mit dem man was machen kann.
    .over = Viel weniger, seit es aufgehört hat. Und ich konnte ja mit dir reden.
    .asked =
        fühlst du dich allein damit
        bist du einsam
        fühlst du dich ausgeschlossen
        fühlt es sich an als wäre es allen egal
        fühlst du dich ganz allein
        ist es einsam das allein zu lesen

about-yusuf-the_trouble-hide = Manchmal würde ich gern in eine Burg gehen und die Zugbrücke hochziehen. Aber da drin wäre mir bald langweilig.
    .asked =
        willst du dich verstecken
        würdest du dich am liebsten in luft auflösen
        wolltest du im boden versinken
        ich würde mich unterm bett verstecken
        würdest du dich am liebsten verkriechen
        ich würde mich nie wieder blicken lassen

about-yusuf-the_trouble-believe_it = An schlechten Tagen glaubt ein Stück von mir gemeine Wörter. Dann zähle ich auf, was ich gut kann.
    .asked =
        glaubst du was sie sagt
        denkst du sie hat recht
        glaub ihr kein wort
        was sie sagt stimmt nicht
        magst du dich noch
        fühlst du dich deswegen schlecht mit dir

about-yusuf-the_trouble-worse = Davor habe ich Angst. Ich versuche, immer nur an einen Tag zu denken.
    .over = Es hat aufgehört, also hoffentlich nicht. Wenn es wieder anfängt, kann ich mir Hilfe holen.
    .asked =
        was wenn es schlimmer wird
        hast du angst dass es schlimmer wird
        was wenn sie noch gemeiner wird
        kann es noch schlimmer werden
        was wenn noch mehr mitmachen
        was wenn tessa was schlimmeres macht

about-yusuf-the_trouble-never = Es kann sich anfühlen, als ginge es ewig so. Aber wirklich glauben tue ich das nicht.
    .over = Tessa hat gesagt, sie hört auf. Ich hoffe sehr, dass es so bleibt.
    .asked =
        was wenn es nie aufhört
        hört das jemals auf
        geht das ewig so weiter
        wie lange dauert das noch
        was wenn nichts hilft
        wird es je wieder normal

about-yusuf-the_trouble-give_up = Ich gebe nicht auf. Wenn ein Turm umfällt, fange ich neu an, und meistens wird er besser.
    .asked =
        gib nicht auf
        hast du aufgegeben
        mach weiter yusuf
        halt durch
        gib die hoffnung nicht auf
        bleib stark

about-yusuf-the_trouble-online_worse = Das Blöde am Handy ist, dass es mit nach Hause kommt. Der Schulhof bleibt wenigstens in der Schule.
    .asked =
        ist online schlimmer als in echt
        ist es im chat oder in der schule schlimmer
        wäre es dir ins gesicht lieber
        fühlst du dich zu hause sicher
        das verfolgt dich bis nach hause
        ist das schlimmer als geschubst werden

about-yusuf-the_trouble-words_hurt = Wörter tun schon weh. Sie machen nur keinen blauen Fleck, den man zeigen kann.
    .asked =
        das sind doch nur wörter
        wörter können nicht wehtun
        können nachrichten echt verletzen
        worte tun auch weh
        worte sind wie schläge
        wenigstens hat dich keiner gehauen

about-yusuf-the_trouble-no_words = Wenn jemand gemein ist, wird mein Kopf ganz leer. Die guten Antworten kommen Stunden später, im Bett.
    .asked =
        ist es schwer ihr zu antworten
        weißt du was du zurückschreiben sollst
        fällt dir bei ihr nichts ein
        fehlen dir die worte
        erstarrst du wenn sie gemein ist
        hast du einen guten konter

about-yusuf-the_trouble-brave = Sehr mutig fühle ich mich nicht. Aber Papa sagt, mit wackligen Knien zählt es doppelt.
    .asked =
        fühlst du dich mutig
        du bist mutiger als du denkst
        du bist stärker als sie
        du hältst mehr aus als du glaubst
        bist du ein mutiger mensch
        es ist mutig dass du darüber redest

about-yusuf-the_trouble-deserve = Danke. Ich finde, das hat niemand verdient. Und niemand heißt dann wohl: ich auch nicht.
    .asked =
        das hast du nicht verdient
        so was hat keiner verdient
        du hast was besseres verdient
        du verdienst es gut behandelt zu werden
        du hast nichts getan um das zu verdienen
        das sollte keiner erleben müssen

about-yusuf-the_trouble-good_friends = Das ist lieb von dir. Ich glaube, ich wäre auch ein ziemlich guter Freund.
    .asked =
        du verdienst gute freunde
        jeder kann froh sein dich als freund zu haben
        du findest noch echte freunde
        du wärst ein toller freund
        dich würden viele mögen
        die verpassen was mit dir

about-yusuf-the_trouble-more_than = Genau! Ich bin zehn Jahre lang, und das Foto ist nur eine Sekunde davon.
    .asked =
        du bist mehr als ein foto
        ein bild sagt nicht wer du bist
        das foto zeigt nicht wie du wirklich bist
        du bist keine witzfigur
        du bist nicht peinlich
        in dir steckt viel mehr

about-yusuf-the_trouble-not_baby = Danke. Wer traurig ist, ist noch lange kein Baby. Babys können nicht mal Sackhüpfen.
    .asked =
        du bist kein baby
        traurig sein ist nicht kindisch
        du bist nicht zu empfindlich
        da wäre jeder traurig
        es ist normal sich so zu fühlen
        du darfst deswegen traurig sein

about-yusuf-the_trouble-likes_nothing = Stimmt. Ein Like kann im Bus nicht neben dir sitzen.
    .asked =
        likes bedeuten nichts
        likes sind keine echten freunde
        wen interessieren likes
        ein freund ist besser als hundert likes
        likes sind doof
        im echten leben zählen likes nicht

about-yusuf-the_trouble-care = Ich wünschte, mir wäre egal, was die denken. Ich habe den Ausschalter gesucht, aber es gibt keinen.
    .asked =
        ist doch egal was die denken
        warum ist dir wichtig was die klasse denkt
        ihre meinung zählt nicht
        ist es wichtig was andere denken
        was tessa denkt ist unwichtig
        warum geht dir das so nah

about-yusuf-the_trouble-hug = Danke, die habe ich durch den Bildschirm gespürt.
    .asked =
        ich schick dir eine umarmung
        ich würde dich gern drücken
        hier eine dicke umarmung
        brauchst du eine umarmung
        fühl dich gedrückt
        ich nehm dich in den arm

about-yusuf-the_trouble-my_class = Das wäre schön! Ich würde dir den Platz am Fenster freihalten, das ist der beste.
    .asked =
        ich wäre gern in deiner klasse
        wenn ich da wäre würde ich zu dir halten
        ich würde neben dir sitzen
        ich wünschte du wärst auf meiner schule
        in meiner klasse wären wir nett zu dir
        ich würde was nettes in den chat schreiben

about-yusuf-the_trouble-team = Team Yusuf! Dann sind wir schon zwei. Wir brauchen eine Fahne mit Hai.
    .asked =
        team yusuf
        ich bin auf deiner seite
        los yusuf los
        ich halte zu dir
        yusuf vor
        wir sind ein team

about-yusuf-the_trouble-angry = Ein Teil von mir wird richtig wütend wegen des Fotos. Der versteckt sich meistens hinter dem traurigen Teil.
    .asked =
        macht dich das nicht wütend
        wirst du nie sauer
        ich wäre stinksauer
        möchtest du schreien
        wie bleibst du so ruhig
        würdest du dein handy gern wegwerfen

about-yusuf-the_trouble-safe_place = Unter Wasser ist mein bester Ort. Dahin kommt kein Handy hinterher.
    .asked =
        wo fühlst du dich sicher
        was lenkt dich davon ab
        gibt es einen ort wo du es vergisst
        hilft schwimmen
        wo hast du ruhe davor
        wann denkst du nicht daran

about-yusuf-the_trouble-still_fun = Meine Sachen mag ich immer noch. Meine Burgen nimmt mir keiner weg.
    .asked =
        kannst du noch spaß haben
        baust du noch gern
        hat es dir deine hobbys verdorben
        macht dir noch irgendwas spaß
        lachst du noch manchmal
        lass dir von ihr nicht den spaß verderben

about-yusuf-the_trouble-new_school = Auf eine andere Schule will ich eigentlich nicht. Ich mag Herrn Berg und mein Fenster, und ich müsste die Klos neu suchen.
    .asked =
        willst du die schule wechseln
        hast du an eine andere schule gedacht
        hättest du gern eine andere klasse
        würdest du gern wegziehen
        wäre eine neue schule besser
        willst du aus deiner klasse raus

about-yusuf-the_trouble-talking = Reden hilft. Das ist, wie wenn man eine schwere Tasche kurz abstellt.
    .asked =
        hilft es darüber zu reden
        ist es schwer darüber zu sprechen
        stört es dich wenn ich danach frage
        hilft es dir mir das zu erzählen
        ist es okay über das foto zu reden
        geht es dir nach dem reden besser

about-yusuf-the_trouble-magic = Ich würde mir wünschen, dass jeder eine Nachricht erst fühlen muss, bevor er sie abschickt.
    .asked =
        wenn du eine sache daran ändern könntest welche
        wie würdest du es wegzaubern
        was wäre das perfekte ende
        wie soll das ausgehen
        was würde alles wieder gut machen
        was wäre das beste was passieren kann

about-yusuf-the_trouble-others_too = Das passiert wohl vielen Kindern. Das ist traurig, aber dann komme ich mir weniger komisch vor.
    .asked =
        du bist nicht der einzige
        das passiert vielen kindern
        ganz viele werden online gemobbt
        haben andere kinder das auch
        sogar stars kriegen gemeine kommentare
        gibt es das in anderen klassen auch

about-yusuf-tomorrow = Vor morgen bin ich ein bisschen nervös. Ich nehme mir eine Stunde nach der anderen vor.
    .over = Ich glaube, morgen wird gut. Das ist ein schöner Gedanke!
    .asked =
        kommst du morgen klar
        schaffst du das morgen in der schule
        machst du dir sorgen wegen morgen
        wie wird es morgen
        hältst du es in der schule aus
        graut dir vor morgen früh

about-yusuf-tomorrow-school = Ich habe Angst davor, in die Klasse zu kommen, und alle drehen sich um. Hingehen will ich trotzdem.
    .over = Seit Tessa aufgehört hat, ist Schule viel leichter.
    .asked =
        hast du angst in die schule zu gehen
        willst du noch zur schule
        ist es schwer in die klasse zu kommen
        würdest du lieber zu hause bleiben
        hasst du die schule jetzt
        hast du angst vor der klasse

about-yusuf-tomorrow-stare = Wenn die Leute gucken, werde ich rot. Aber ich kann ja rot sein und trotzdem weitergehen.
    .asked =
        was wenn dich alle anstarren
        was wenn sie in der schule lachen
        was wenn leute auf dich zeigen
        was wenn alle kichern wenn du reinkommst
        was wenn einer von dem foto anfängt
        was wenn sie dich in der pause ärgern

about-yusuf-tomorrow-again = Davor habe ich Sorge. Ich glaube, das müsste dann ein Erwachsener sehen.
    .over = Hoffentlich nicht. Und wenn doch, soll es gleich ein Erwachsener sehen.
    .asked =
        was wenn sie es noch mal postet
        was wenn tessa wieder anfängt
        was wenn sie noch einen sticker macht
        was wenn neue gemeine nachrichten kommen
        hast du angst dass sie es wieder tut
        was wenn alles von vorne losgeht

about-yusuf-tomorrow-better = Das hoffe ich. Es hilft, wenn noch jemand daran glaubt.
    .over = Es ist schon besser! Tessa hat gesagt, sie hört auf.
    .asked =
        es wird besser
        das wird schon wieder
        morgen ist ein neuer tag
        das bleibt nicht für immer so
        alles wird gut
        es kommen bessere tage

about-yusuf-tomorrow-now_over = Vorbei fühlt es sich noch nicht an. Wenn es so weit ist, will ich eine Burg bauen, ohne aufs Handy zu horchen.
    .over = Ich will eine richtig große Burg bauen und kein einziges Mal an das Foto denken.
    .asked =
        was machst du jetzt wo es vorbei ist
        wie feierst du das
        was machst du wenn alles vorbei ist
        worauf freust du dich jetzt
        was kommt als nächstes für dich
        und jetzt wo sie aufgehört hat

about-yusuf-tomorrow-learnt = Ich habe gelernt, dass einmal Tippen lange wehtun kann. Und dass es leichter ist, wenn ich es nicht für mich behalte.
    .asked =
        was hast du gelernt
        was hast du aus dem ganzen gelernt
        was ist die lehre daraus
        hat dir das was beigebracht
        was ist die moral von der geschichte
        was weißt du jetzt was du vorher nicht wusstest

about-yusuf-tomorrow-help = Du hörst mir zu, und das hilft sehr. Ich bin froh, dass du da bist.
    .over = Du bist die ganze Zeit bei mir geblieben, das hat sehr geholfen. Danke!
    .asked =
        war ich eine hilfe
        habe ich dir geholfen
        bin ich ein guter helfer
        war ich nützlich
        hättest du es ohne mich geschafft
        helfe ich dir überhaupt

about-yusuf-tomorrow-we_did_it = Ganz vorbei ist es wohl noch nicht. Aber ich bin froh, dass es ein Wir gibt.
    .deleted = Ja! Sie hat aufgehört, und das Foto ist aus dem Chat raus. Schlag ein!
    .over = Ja! Tessa hat gesagt, sie hört auf. Schlag ein!
    .asked =
        wir haben es geschafft
        wir haben gewonnen
        mission erfüllt
        wir haben die mobberin besiegt
        juhu endlich ist es vorbei
        wir haben es gelöst

about-yusuf-tomorrow-told_you = Na gut, das darfst du sagen. Aber nur einmal!
    .asked =
        hab ich doch gesagt
        sag ich doch
        siehst du ich hatte recht
        ich wusste dass es klappt
        was hab ich dir gesagt
        du solltest immer auf mich hören

about-yusuf-tomorrow-proud = Ich bin ein bisschen stolz, dass ich darüber rede und es nicht nur runterschlucke.
    .asked =
        bist du stolz auf dich
        du solltest stolz sein
        worauf bist du dabei am meisten stolz
        du kannst stolz auf dich sein
        fühlst du dich jetzt stärker
        hat es dich mutiger gemacht

about-yusuf-tomorrow-tip = Ich würde sagen: Du bist nicht schuld. Und bleib nicht allein damit, auch wenn es peinlich ist.
    .asked =
        was würdest du einem anderen gemobbten kind sagen
        hast du tipps für andere kinder
        was soll man tun wenn ein foto von einem gepostet wird
        was rätst du anderen
        was würdest du jemandem wie dir sagen
        was ist dein bester tipp für chats

about-yusuf-tomorrow-help_others = Wenn es einen anderen trifft, würde ich ihm gleich schreiben wollen. Ich weiß, wie lang einem das Warten vorkommt.
    .asked =
        würdest du einem anderen gemobbten kind helfen
        was machst du wenn es ein anderes kind trifft
        würdest du jetzt für andere was sagen
        würdest du zu mir halten
        passt du jetzt auf andere auf
        was wenn das foto von jemand anderem gepostet wird

about-yusuf-tomorrow-remember = Vergessen werde ich es wohl nicht. Aber hoffentlich wird es kleiner, wie Schorf am Knie.
    .asked =
        wirst du das je vergessen
        kommst du darüber weg
        weißt du das noch wenn du groß bist
        kannst du das hinter dir lassen
        wird es immer wehtun
        denkst du in einem jahr noch daran

about-yusuf-tomorrow-without_me = Unser Reden wird mir fehlen. Aber ich habe Mama und Papa, und ich vergesse nicht, dass du zugehört hast.
    .asked =
        kommst du ohne mich klar
        wer hilft dir wenn ich weg bin
        schaffst du es jetzt allein
        brauchst du mich noch
        mit wem redest du danach
        geht es auch wenn ich gehe

about-yusuf-tomorrow-happy_end = Noch nicht, glaube ich. Aber ich hoffe weiter darauf.
    .deleted = Es fühlt sich so an. Sie hat aufgehört und das Foto gelöscht.
    .over = Fast. Tessa hat gesagt, sie hört auf. Aber das Foto soll auch noch weg.
    .asked =
        ist das ein happy end
        bist du zufrieden wie es ausgegangen ist
        ist es gut ausgegangen
        ist jetzt alles gut
        gefällt dir das ende
        hat sich alles geklärt

about-yusuf-tomorrow-differently = Vielleicht würde ich weniger grübeln, was alle denken. Hinterher ist man immer schlauer.
    .asked =
        was würdest du anders machen
        würdest du nächstes mal anders damit umgehen
        hättest du lieber was anderes gemacht
        was würdest du tun wenn alles neu anfängt
        bereust du wie du reagiert hast
        was würdest du dir selbst von damals sagen

about-yusuf-tomorrow-good_came = Bestellt hätte ich das nicht. Aber immerhin habe ich dich kennengelernt.
    .asked =
        hatte es auch was gutes
        gibt es eine gute seite daran
        war irgendwas gut an der sache
        sieh es mal positiv
        ist was gutes dabei rausgekommen
        bist du irgendwie froh dass es passiert ist

about-yusuf-tomorrow-trust_her = Ich wäre vorsichtig. Vertrauen bauen dauert länger als eine Burg.
    .asked =
        könntest du tessa je vertrauen
        würdest du ihr ein geheimnis verraten
        bist du bei ihr jetzt vorsichtig
        kann sie dein vertrauen zurückgewinnen
        behältst du tessa im auge
        würdest du ihren versprechen glauben

about-yusuf-chat_life = Ein Klassenchat kann richtig schön sein oder richtig fies. Es kommt darauf an, was die Leute reinschreiben.
    .asked =
        magst du den klassenchat noch
        macht der chat überhaupt spaß
        sind klassenchats gut oder schlecht
        hasst du den chat jetzt
        lohnt sich die gruppe
        was hältst du von gruppenchats

about-yusuf-chat_life-stay = Ich würde gern drinbleiben. Es ist ja auch meine Klasse.
    .left = Ich bin aus der Gruppe rausgegangen. In einem Klassenchat, in dem alle fair sind, wäre ich gern.
    .asked =
        bleibst du im klassenchat
        bleibst du in der gruppe
        willst du im chat sein
        gehst du wieder in die gruppe
        willst du den chat behalten
        bleibst du da drin

about-yusuf-chat_life-miss = Ohne den Chat würden mir die Katzenvideos fehlen. Und ich wüsste nicht, was los ist.
    .left = Das Rausgehen hat mein Handy leiser gemacht. Aber Katzenvideos und Verabredungen zu verpassen ist nicht schön.
    .asked =
        vermisst du den chat
        würde dir die gruppe fehlen
        hast du angst was zu verpassen
        ist es ohne chat langweilig
        vermisst du die katzenvideos
        wie ist es ohne die gruppe

about-yusuf-chat_life-unfair_leave = Das finde ich auch. Es sollte nicht der gehen müssen, dem wehgetan wird.
    .asked =
        warum solltest du gehen müssen
        tessa sollte gehen nicht du
        es ist unfair wenn du raus musst
        es ist auch dein chat
        sie müsste rausfliegen
        du hast ein recht auf die gruppe

about-yusuf-chat_life-buzz = Wenn mein Handy brummt, hüpft zuerst mein Bauch. Dann gucke ich.
    .over = Es wird besser. Ein Brummen ist langsam wieder nur ein Brummen.
    .asked =
        zuckst du zusammen wenn dein handy brummt
        hast du angst vor deinem handy
        fürchtest du neue nachrichten
        hast du angst den chat zu öffnen
        macht dich das pling nervös
        erschrickst du wenn es vibriert

about-yusuf-chat_life-check = Nicht gucken ist schwer. Es nicht zu wissen ist fast so schlimm, wie es zu wissen.
    .asked =
        warum liest du das überhaupt
        guckst du dauernd aufs handy
        ist es schwer nicht hinzusehen
        warum schaust du dir die nachrichten an
        kannst du nicht aufhören zu lesen
        liest du jede nachricht

about-yusuf-chat_life-no_phone = Manchmal denke ich, ohne Handy war es leichter. Aber das Handy ist ja nicht das Gemeine.
    .asked =
        hättest du lieber kein handy
        war es ohne handy besser
        bist du zu jung für ein handy
        bereust du das handy
        handys machen nur ärger
        würdest du dein handy abgeben

about-yusuf-chat_life-post = Ich überlege jetzt jedes Wort dreimal. Darum tippe ich sehr langsam.
    .asked =
        traust du dich in den chat zu schreiben
        hast du angst was zu posten
        ist es schwer der klasse zu schreiben
        passt du auf was du tippst
        machst du dir sorgen was du schickst
        würdest du wieder was in die gruppe schreiben

about-yusuf-chat_life-meaner = Am Handy sieht man nicht, wie der andere guckt. Darum vergessen die Leute aufzuhören.
    .asked =
        warum sind leute online gemeiner
        warum werden chats so fies
        würden die dir das ins gesicht sagen
        warum ist gemein sein am handy leichter
        leute schreiben was sie nie sagen würden
        warum ist das internet so gemein

about-yusuf-chat_life-block_enough = Blockieren stoppt nur die Nachrichten an mich allein. Im Klassenchat wirkt es nicht, und auf dem Flur auch nicht.
    .asked =
        reicht blockieren
        kann sie noch schreiben wenn sie blockiert ist
        bringt blockieren überhaupt was
        kann man sie in echt blockieren
        geht das foto vom blockieren weg
        wozu ist blockieren gut

about-yusuf-chat_life-block_mean = Ich finde Blockieren nicht gemein. Keiner muss fiese Nachrichten reinlassen.
    .asked =
        ist es gemein jemanden zu blockieren
        hast du beim blockieren ein schlechtes gewissen
        ist blockieren unhöflich
        ist blockieren weglaufen
        darf man eine mitschülerin blockieren
        verletzt blockieren ihre gefühle

about-yusuf-chat_life-report_secret = Die App verrät nicht, wer auf das Fähnchen getippt hat. Sie könnte nur raten.
    .asked =
        weiß sie wer sie gemeldet hat
        ist melden geheim
        was wenn sie rausfindet dass du es gemeldet hast
        verrät die app deinen namen
        sieht tessa wer auf die fahne gedrückt hat
        ist die meldung anonym

about-yusuf-chat_life-app_people = Ich weiß nicht, wer die Meldungen liest. Ich stelle mir jemanden mit einer sehr großen Teetasse vor.
    .asked =
        wer liest die meldungen
        kümmert das die leute von der app
        sieht ein echter mensch die meldung
        wem gehört die app
        warum stoppt die app das nicht
        woher weiß die app dass es gemein ist

about-yusuf-chat_life-keep_mean = Gemeine Nachrichten aufheben ist wie eine Stinkesocke aufheben. Aber so sieht man, was wirklich war.
    .asked =
        ist es nicht schrecklich die nachrichten aufzuheben
        warum hebt man gemeine nachrichten auf
        wozu sind screenshots gut
        was wenn sie ihre nachrichten löscht
        ist ein screenshot ein echter beweis
        machen dich screenshots traurig

about-yusuf-chat_life-dots = Diese drei Punkte sind das Längste auf der Welt. Man weiß nie, was kommt.
    .asked =
        die drei punkte sind so nervig
        ist es gruselig wenn sie tippt
        ich hasse es auf die punkte zu warten
        warum kommen und gehen die punkte
        was denkst du wenn jemand tippt
        warum tippt sie so lange

about-yusuf-chat_life-private = Bei einer privaten Nachricht guckt keiner zu, das ist leichter. Aber es kann auch keiner helfen.
    .asked =
        ist es im privaten chat leichter
        ist es gruselig ihr allein zu schreiben
        ist es schlimmer wenn alle mitlesen
        ist privat besser als die gruppe
        ist es anders wenn keiner zuguckt
        würdest du ihr lieber allein schreiben

about-yusuf-chat_life-cats = Katzenvideos sind das Beste an jedem Chat. Eine Katze schreibt nie was Gemeines.
    .asked =
        katzenvideos sind viel besser
        im chat sollte es nur katzen geben
        muntern dich katzenvideos auf
        mit katzen ist alles besser
        mehr katzen weniger streit
        ich liebe katzenvideos auch

about-yusuf-chat_life-cat_consent = Das habe ich mich auch schon gefragt! Aber Katzen müssen am nächsten Tag nicht in die Schule.
    .asked =
        hat jemand die katze gefragt
        ist über katzen lachen nicht dasselbe
        warum darf man eine fallende katze posten
        stört es krümel gefilmt zu werden
        ist katzen was peinlich
        was ist mit der erlaubnis der katze

about-yusuf-chat_life-adult_in = Ein Erwachsener im Chat wäre ein bisschen peinlich. Aber dann würden bestimmt alle vor dem Tippen nachdenken.
    .asked =
        sollte ein erwachsener im chat sein
        hättest du herrn berg gern in der gruppe
        der chat braucht einen admin
        wäre es besser wenn ein lehrer mitliest
        jemand sollte auf den chat aufpassen
        hättest du gern eltern im chat

about-yusuf-chat_life-add_me = Das geht nicht, der Chat ist nur für meine Klasse. Und Nummern tausche ich online nicht. Aber wir können hier reden!
    .asked =
        kannst du mich zum chat hinzufügen
        darf ich in den klassenchat
        lass mich in die gruppe dann sag ich es ihr
        kann ich den chat lesen
        hol mich in die gruppe
        kann ich deiner klasse schreiben

about-yusuf-chat_life-small_chat = Ein kleiner Chat fühlt sich sicherer an. Bei drei Leuten weiß man, wer zuhört.
    .asked =
        ist der spiele-chat netter
        sind kleine chats besser
        fühlst du dich im spiele-chat sicher
        welchen chat magst du lieber
        ist eine kleine gruppe leichter
        kommt tessa in den spiele-chat

about-yusuf-chat_life-hello = Hallo ist das schwerste Wort zum Abschicken. Wenn keiner antwortet, steht es da so allein.
    .asked =
        warum ist hallo sagen so schwer
        ist es gruselig zuerst zu schreiben
        ich lösche meine nachrichten auch immer vor dem senden
        was wenn keiner zurückschreibt
        traust du dich nicht leuten zu schreiben
        ist der erste schritt schwer

about-yusuf-chat_life-heavy = Ein Handy wird nicht wirklich schwerer. Es fühlt sich nur so an, wenn etwas Schlimmes drauf ist.
    .asked =
        warum fühlt sich dein handy schwer an
        wie kann ein handy schwer sein
        ist dein handy wirklich schwerer
        was bedeutet ein schweres handy
        wiegt ein foto was
        warum war das handy so schwer

about-yusuf-chat_life-bag = Ganz unten in der Tasche höre ich es nicht so gut. Das ist wie ein kleiner Urlaub.
    .asked =
        warum steckst du dein handy ganz unten in die tasche
        warum versteckst du dein handy
        hilft es das handy zu vergraben
        ist es schön ohne handy
        wie fühlt es sich ohne handy an
        magst du eine handypause

about-yusuf-chat_life-one_eye = Mit einem Auge zu kriegt man nur einen halben Schreck. Das ist jedenfalls meine Theorie.
    .asked =
        warum öffnest du den chat mit einem auge zu
        hilft ein auge zumachen
        warum nur ein auge
        ich blinzle auch immer so
        kannst du mit einem auge lesen
        linst du nur auf deine nachrichten

about-yusuf-chat_life-coach_seat = Ich würde gern vorne bei Hana und Zoe sitzen. Ich will nur nicht der sein, der übrig bleibt.
    .asked =
        neben wem willst du im bus sitzen
        was wenn beim ausflug keiner neben dir sitzt
        hast du einen sitznachbarn für den ausflug
        mit wem sitzt du beim ausflug
        was wenn du neben tessa landest
        machst du dir sorgen um die busplätze

about-yusuf-chat_life-trip = Auf den Ausflug will ich trotzdem. Wegen eines Fotos verpasse ich doch keine echten Fledermäuse!
    .asked =
        willst du noch mit auf den ausflug
        hast du angst vor dem ausflug
        verdirbt tessa dir den ausflug
        freust du dich auf den ausflug
        was wenn sie beim ausflug fotos macht
        würdest du den ausflug lieber auslassen

about-yusuf-chat_life-bus = Den Bus mag ich, weil Hana auch mitfährt. Nur das Rumstehen und Warten mag ich nicht.
    .asked =
        hast du angst an der bushaltestelle
        hasst du das warten auf den bus
        ist die haltestelle ein blöder ort
        fühlst du dich im bus sicher
        ist es mit hana an der haltestelle besser
        graut dir vor dem heimweg

about-yusuf-chat_life-field = Beim Sportplatz kriege ich komische Knie. Aber es ist nur Gras, und es hat es nicht böse gemeint.
    .asked =
        ist es komisch auf dem sportplatz
        kannst du dahin zurück wo du gefallen bist
        erinnert dich der platz daran
        meidest du den sportplatz
        hast du angst vor dem platz
        magst du sport danach noch

about-yusuf-chat_life-strangers = Es ist gruselig, dass fremde Kinder mich von einem einzigen Bild kennen könnten.
    .asked =
        ist es komisch wenn fremde das foto kennen
        kinder die dich nicht kennen dürfen nicht lachen
        erkennen dich leute
        was wenn jemand lacht den du nicht kennst
        die hüpfenden kinder sind so frech
        woher sollen andere kinder das wissen

about-yusuf-chat_life-practise = Schwere Sachen übe ich erst im Kopf oder mit meinem Stoffhai. Der kann sehr gut zuhören.
    .asked =
        übst du was du sagen willst
        wie bereitest du dich auf ein schweres gespräch vor
        übst du vor dem spiegel
        überlegst du dir die worte vorher
        wie machst du dir mut
        mit wem übst du

about-yusuf-chat_life-favour = Um Hilfe bitten fällt mir schwer. Ich denke immer, ich störe.
    .asked =
        ist es schwer um hilfe zu bitten
        bittest du ungern um einen gefallen
        bist du zu stolz zum fragen
        warum ist fragen so schwierig
        denkst du dass du nervst
        ist es peinlich hilfe zu brauchen

about-yusuf-chat_life-fists = Wenn ich wütend bin, geht das zuerst in die Hände. Aber einen Chat kann man nicht hauen, und wehtun mag ich keinem.
    .asked =
        warum ballst du die fäuste
        willst du manchmal auf was einhauen
        durchs handy kann man keinen hauen
        bist du ein kämpfer
        prügelst du dich gern
        wohin mit deiner wut

about-yusuf-chat_life-joking = Selbst einen Witz über mich zu machen ist anders, weil ich ihn aussuche. Mit Kloß im Hals ist es aber schwer.
    .asked =
        ist es schwer darüber witze zu machen
        kannst du über dich selbst lachen
        ist es anders wenn du den witz machst
        meinst du es ernst wenn du witze machst
        helfen witze darüber
        tust du nur so als wäre es lustig

about-yusuf-chat_life-grass_check = Einer muss den Rasen ja prüfen. Ich kann melden: Er ist grün und ziemlich nass.
    .asked =
        den rasen geprüft haha
        erster im fliegen ist gut
        krieg ich ein autogramm
        hat der rasen die prüfung bestanden
        der rasenwitz war super
        unterschreibst du es für mich

about-yusuf-chat_life-ignoring = Ignorieren sieht von außen leicht aus. Von innen ist es wie ein Mückenstich, den man nicht kratzen darf.
    .asked =
        ist ignorieren schwer
        ist es schwer nicht zu antworten
        tut es trotzdem weh wenn du es ignorierst
        kann man so was wirklich ignorieren
        ist es schwer so zu tun als wäre es egal
        wie ist es nicht zurückzuschreiben

about-yusuf-funny_things = Ich mag lustige Geschichten, bei denen der mitlacht, um den es geht. Hana und Zoe kennen die besten.
    .asked =
        magst du lustige geschichten
        wer erzählt die besten geschichten
        worüber lachst du
        wer ist am lustigsten in deiner klasse
        bringen hana und zoe dich zum lachen
        welche art lustig magst du

about-yusuf-funny_things-paint_water = Malwasser, igitt! Das schmeckt bestimmt nach Pfütze. Bei Hana sehen alle Becher gleich aus.
    .asked =
        hat hana echt malwasser getrunken
        igitt malwasser
        wie schmeckt malwasser
        sie hat den pinsel in den tee getunkt haha
        ging es hana nach dem malwasser gut
        würdest du malwasser trinken

about-yusuf-funny_things-wet_mop = Krümel geht es gut, keine Sorge. Eine nasse Katze ist wohl vor allem beleidigt.
    .asked =
        geht es der katze nach der wanne gut
        ein wischmopp haha
        wie ist die katze in die wanne gefallen
        arme nasse krümel
        kann krümel schwimmen
        war die katze sauer wegen der wanne

about-yusuf-funny_things-keyboard = Bestimmt war es nur Buchstabensalat. Das ist immer noch mehr, als manche ihrem Opa schreiben.
    .asked =
        was hat die katze dem opa geschrieben
        eine katze die nachrichten schickt haha
        hat ihr opa der katze geantwortet
        kann krümel tippen
        was stand in der nachricht der katze
        die katze auf der tastatur ist so lustig

about-yusuf-funny_things-sock = Ich tippe auf die Socke. Krümel wird zu schnell müde.
    .asked =
        wer hat gewonnen die katze oder die socke
        warum kämpft krümel mit socken
        die socke gewinnt haha
        hat die socke gewonnen
        eine katze kämpft mit einer socke
        wessen socke war das

about-yusuf-funny_things-box = Ungefähr die halbe Krümel passt in jede Schachtel. Der Rest hängt über den Rand.
    .asked =
        hat krümel in die schachtel gepasst
        wie klein war die schachtel
        warum lieben katzen schachteln
        ist die katze in der schachtel stecken geblieben
        ist krümel zu groß für die schachtel
        die katze in der schachtel ist so süß

about-yusuf-funny_things-vacuum = Der Kater von Zoes Tante fährt darauf wie ein König. Ich glaube, er denkt, er lenkt.
    .asked =
        fährt der kater echt auf dem saugroboter
        ein kater auf dem saugroboter haha
        fällt der kater nicht vom staubsauger
        hat er keine angst vor dem sauger
        ich will den saugroboter-kater sehen
        warum fährt der kater auf dem sauger

about-yusuf-funny_things-luna_homework = Luna hilft, indem sie sich auf die Seite legt, die ich brauche. In Mathe ist sie nicht gut.
    .asked =
        wie hilft eine katze bei den hausaufgaben
        hat die katze deine hausaufgaben gemacht
        ist luna gut in mathe
        saß die katze auf deinem heft
        ich will auch eine hausaufgabenkatze
        kann luna lesen

about-yusuf-funny_things-slippers = Hausschuhe mit Ohren, bei der Arbeit! Zoes Tante hatte da bestimmt die wärmsten Füße.
    .asked =
        war zoes tante echt in hausschuhen bei der arbeit
        hausschuhe mit ohren haha
        was für ohren hatten die hausschuhe
        hat die tante ärger wegen der hausschuhe gekriegt
        hat sie die hausschuhe nicht bemerkt
        würdest du in hausschuhen zur schule gehen

about-yusuf-funny_things-goggles = Das ist typisch Zoe. Ich sollte meine Schwimmbrille mal beim Zitronenpressen aufsetzen.
    .asked =
        hilft eine schwimmbrille echt bei zwiebeln
        schwimmbrille für zwiebeln haha
        warum hatte zoe in der küche eine schwimmbrille auf
        hast du den zwiebeltrick probiert
        die zwiebelbrille ist schlau
        musst du bei zwiebeln weinen

about-yusuf-funny_things-tidy_robot = Ich glaube, Zoes Roboter hat die Unordnung gesehen und sich versteckt. Würde ich auch machen.
    .asked =
        ist der roboter noch unterm bett
        warum hat sich der roboter versteckt
        hat der roboter was aufgeräumt
        ich will auch einen aufräumroboter
        der roboter unterm bett haha
        hat zoe ihren roboter wieder

about-yusuf-funny_things-corners = Ecken sind schwer für einen Roboter. Ich weiß nicht, wie Zoe das macht, aber sie braucht viele Kabel.
    .asked =
        wie fährt der roboter um die ecke
        kann zoes roboter echt lenken
        ein roboter der um ecken fährt ist cool
        fährt ihr roboter wo gegen
        wie hat sie ihm ecken beigebracht
        was kann ihr roboter noch

about-yusuf-funny_things-no_door = Ich musste mich durch meine eigene Mauer graben. Jetzt fange ich immer mit der Tür an.
    .asked =
        wie bist du aus der burg rausgekommen
        du hast die tür vergessen haha
        warst du in deiner burg eingesperrt
        wie kann man eine tür vergessen
        wie lange warst du da drin gefangen
        eine burg ohne tür

about-yusuf-funny_things-toaster = Das klingt ganz nach Finn. Ich glaube, Toast hat keine Pausetaste.
    .asked =
        wollte finn echt den toaster anhalten
        den toaster anhalten haha
        ist der toast verbrannt
        kann man einen toaster pausieren
        finn und der toaster ist lustig
        warum hat er den controller beim toaster benutzt

about-yusuf-funny_things-library = Hanas Bilder sind gut genug für jede Wand. Ich tippe, es ist eine Katze drauf.
    .asked =
        was ist auf hanas bild in der bücherei
        hast du ihr bild in der bücherei gesehen
        ein bild in der bücherei wow
        ist hana eine berühmte malerin
        wie kam ihr bild in die bücherei
        was hat sie für die bücherei gemalt

about-yusuf-funny_things-comic = Hanas Comic würde ich gern lesen. Zwölf Seiten sind viel für eine Katze, die meistens schläft.
    .asked =
        hast du hanas comic gelesen
        worum geht es im katzencomic
        zwölf seiten sind viel
        ich will ihren comic lesen
        ist der comic lustig
        kommst du in hanas comic vor

about-yusuf-funny_things-sunflower = Hana ist die Kleinste in der Klasse, da hat es eine Sonnenblume leicht. Ich würde sie gern mit Opas Zollstock messen.
    .asked =
        wie groß ist hanas sonnenblume
        eine sonnenblume größer als sie wow
        ist die sonnenblume größer als du
        hast du die sonnenblume gesehen
        wie ist die so groß geworden
        pflanzt hana blumen

about-yusuf-funny_things-high_board = Ich würde auch springen, aber mit Augen zu. Am liebsten mag ich das Wasser, wenn ich schon drin bin.
    .asked =
        würdest du vom turm springen
        zoe ist mit offenen augen gesprungen wow
        wie hoch ist der sprungturm
        traust du dich zu springen wie zoe
        ist das sprungbrett gruselig
        kannst du von ganz oben springen

about-yusuf-funny_things-saturn = Den Saturn kenne ich nur aus Büchern. Für mich sehen seine Ringe aus wie ein Burggraben.
    .asked =
        hast du den saturn gesehen
        kann man die ringe vom saturn echt sehen
        zoe hat den saturn gesehen wie cool
        hast du schon durch ein fernrohr geguckt
        woraus sind die ringe
        willst du die ringe auch sehen

about-yusuf-funny_things-length = Dafür habe ich lange geübt, und im Verein passt immer jemand auf. Allein probiere ich das nie.
    .asked =
        wie hast du eine ganze bahn getaucht
        eine ganze bahn getaucht wow
        war es nicht schwer so lange die luft anzuhalten
        bist du echt durchs ganze becken getaucht
        so weit kann ich nicht tauchen
        ist eine bahn tauchen gefährlich

about-yusuf-funny_things-castles = Ich baue Burgen in einem Spiel auf dem Handy, aus Blöcken. Die Pläne zeichne ich vorher auf Papier.
    .asked =
        was für burgen
        welche burgen meinst du
        sind das echte burgen
        wie können burgen auf dem handy sein
        was hast du immer mit burgen
        wo sind deine burgen

about-yusuf-funny_things-biggest = Am größten ist die Burg mit der Rutsche, in meinem Spiel. Dafür habe ich drei Wochen gebraucht.
    .asked =
        was ist das größte was du je gebaut hast
        was ist dein bestes bauwerk
        auf welche burg bist du am stolzesten
        was ist deine größte burg
        woran hast du am längsten gebaut
        was ist das coolste was du gemacht hast

about-yusuf-funny_things-dungeon = Meine Burgen haben keinen Kerker. Und die Haie sind freundlich, die würden nur spielen wollen.
    .asked =
        würdest du tessa in den kerker stecken
        würden deine haie tessa fressen
        gibt es einen kerker für mobber
        würdest du sie in den burggraben werfen
        beißen deine haie gemeine leute
        hat deine burg ein gefängnis

about-yusuf-funny_things-show_castle = Eine Burg zu zeigen ist aufregend, weil sie mir so wichtig ist. Aber eine Burg ohne Besuch ist ein bisschen traurig.
    .asked =
        ist es gruselig deine burg zu zeigen
        was wenn sie über deine burg lachen
        bist du nervös wenn du was gebautes zeigst
        zeigst du gern deine bauwerke
        braucht es mut die burg zu zeigen
        was wenn keiner deine burg mag

about-yusuf-funny_things-together = Zusammen bauen ist am besten. Der andere denkt immer an das, was ich vergessen habe.
    .asked =
        macht bauen zusammen mehr spaß
        baust du gern mit freunden
        baust du lieber allein
        was würdest du mit hana und zoe bauen
        seid ihr ein gutes bauteam
        wer würde was bauen

about-yusuf-funny_things-tree = Die Bühne war früher zu Ende, als ich dachte. Bäume sollen wohl auch nicht herumlaufen.
    .asked =
        ein fallender baum haha
        hat jemand baum fällt gerufen
        du warst bestimmt ein toller baum
        bäume sollen doch still stehen
        die großen jungs waren gemein
        würdest du noch mal einen baum spielen

about-yusuf-funny_things-jam = Das war nicht schwer. Sie mochte das Foto nicht, also musste es weg. Ich dachte, das machen alle so.
    .asked =
        lieb dass du das foto von deiner schwester gelöscht hast
        du hast das marmeladenfoto gelöscht dann kann tessa das auch
        du bist ein besserer mensch als tessa
        so macht man das mit fotos
        du hast auf deine schwester gehört
        du bist ein guter großer bruder

about-yusuf-funny_things-real_shark = Kleine habe ich mal im Aquarium gesehen. Einer hat mich angeguckt und sich dann versteckt.
    .asked =
        schon mal einen echten hai gesehen
        bist du mal einem hai begegnet
        hast du haie im aquarium gesehen
        warst du mal nah an einem lebenden hai
        hast du im meer einen hai gesehen
        kennst du echte haie

about-yusuf-funny_things-bad_joke = Danke! Je schlechter sie sind, desto stolzer ist Papa.
    .asked =
        so schlecht dass er schon wieder gut ist
        was für ein flachwitz
        deine witze sind furchtbar haha
        bei dem witz muss ich stöhnen
        schlechtester witz aller zeiten lol
        der witz ist so platt

## Tessa

about-tessa-tessas_side = Jetzt haben alle eine Meinung über mich. Es war ein Foto. Okay, es war ein gemeines Foto.
    .asked =
        was hast du dazu zu sagen
        erklär das mal tessa
        was ist dein problem
        was hast du dir dabei gedacht
        wir müssen über das foto reden
        weißt du was du getan hast

about-tessa-tessas_side-delete = Es ist das Einzige von mir, das je einer beachtet hat. Ja, ja, ich weiß. Dafür kann Yusuf nichts.
    .deleted = Ich habe es schon gelöscht. Es hat eine Sekunde gedauert, das ist ein bisschen peinlich.
    .over = Ich habe doch aufgehört. Aber ja, es ist noch drin. Ich weiß, dass das an mir liegt.
    .asked =
        lösch es einfach
        jetzt lösch es endlich
        nimm das foto raus
        bitte lösch das bild
        mach das foto sofort weg
        löschen ist nur ein klick

about-tessa-tessas_side-stop = Du hast mir gar nichts zu sagen. Aber ich habe es gehört, okay?
    .over = Ich habe doch aufgehört. Ich habe gesagt, ich lasse ihn in Ruhe.
    .asked =
        lass yusuf in ruhe
        hör auf gemein zu ihm zu sein
        poste nichts mehr über ihn
        lass das tessa
        du musst damit aufhören
        ärger ihn nicht mehr

about-tessa-tessas_side-apologise = Sich entschuldigen ist echt schwer. Da gucken dich alle an, und nicht auf die gute Art.
    .apologised = Ich habe mich bei ihm entschuldigt. Das war schwerer als Spagat.
    .asked =
        entschuldige dich bei ihm
        du solltest dich entschuldigen
        geh und sag yusuf dass es dir leidtut
        du schuldest ihm eine entschuldigung
        ist entschuldigung sagen so schwer
        entschuldige dich sofort

about-tessa-tessas_side-bully = Das ist ein scheußliches Wort. So habe ich das nie gesehen. Blöd, dass es so gut passt.
    .asked =
        du bist eine mobberin
        das ist cybermobbing
        weißt du dass das mobbing ist
        bist du eine mobberin
        was du gemacht hast ist mobbing
        so was machen nur mobber

about-tessa-tessas_side-mean = Ich wollte nicht gemein sein, ich wollte lustig sein. Vielleicht kam dasselbe dabei raus.
    .asked =
        das war echt gemein von dir
        du bist so gemein
        wie konntest du nur
        das war nicht okay tessa
        das war grausam von dir
        schäm dich

about-tessa-tessas_side-hurts = Daran wollte ich nicht denken. Es ist leichter, wenn es nur ein Bild ist.
    .asked =
        du hast ihm echt wehgetan
        yusuf ist wegen dir so traurig
        weißt du wie er sich fühlt
        ihm geht es richtig schlecht
        denk mal an seine gefühle
        ist dir egal dass er traurig ist

about-tessa-tessas_side-not_funny = Ich fand es lustig. Von innen im Sack ist es wohl weniger lustig.
    .asked =
        das ist nicht lustig
        keiner findet dich witzig
        findest du das echt lustig
        ein witz ist es nur wenn er mitlacht
        das war kein spaß
        was ist daran so lustig

about-tessa-tessas_side-proud = Ungefähr fünf Minuten war es toll. Dann brauchte ich die nächste Nachricht.
    .asked =
        bist du stolz auf dich
        fühlst du dich damit gut
        war es das wert
        bist du jetzt zufrieden
        macht es dir spaß anderen wehzutun
        fühlst du dich jetzt groß

about-tessa-tessas_side-conscience = Manchmal kriege ich so ein komisches Gefühl. Dann gucke ich aufs Handy, bis es weggeht.
    .apologised = Ich hatte schon ein schlechtes Gewissen. Darum habe ich mich entschuldigt.
    .asked =
        hast du schuldgefühle
        wie kannst du nachts schlafen
        hast du kein gewissen
        fühlst du dich gar nicht schlecht
        denkst du je darüber nach was du getan hast
        lässt dich das kalt

about-tessa-tessas_side-hate = Ich hasse Yusuf nicht. Ich kenne ihn kaum. Das klingt noch schlimmer, oder?
    .asked =
        hasst du yusuf
        was hast du gegen ihn
        warum magst du ihn nicht
        was hat er dir je getan
        ist yusuf dein feind
        kannst du ihn nicht leiden

about-tessa-tessas_side-jealous = Neidisch? Auf Burgen? Na ja, sein Papa legt ihm Zettel in die Brotdose.
    .asked =
        bist du neidisch auf yusuf
        du bist nur neidisch
        beneidest du ihn
        ich glaube du bist eifersüchtig
        hat er was das du gern hättest
        gib zu dass du neidisch bist

about-tessa-tessas_side-lonely = Ich bin nicht einsam. Es ist abends oben nur sehr still. Jeden Abend.
    .asked =
        bist du einsam
        ich glaube du bist einsam
        du willst nur freunde haben
        fühlst du dich allein
        du klingst einsam
        ist es weil du keine freunde hast

about-tessa-tessas_side-attention = Na und, dann will ich eben beachtet werden. Das will doch jeder. Ich habe nur einen blöden Weg genommen.
    .asked =
        du willst nur aufmerksamkeit
        dir geht es nur um likes
        sind likes wichtiger als menschen
        du bist eine angeberin
        warum brauchst du likes so sehr
        du willst nur beliebt sein

about-tessa-tessas_side-no_excuse = Ich weiß, dass er nichts dafür kann, wenn mir keiner schreibt. Du musst nicht drauf rumreiten.
    .asked =
        das ist keine ausrede
        einsam sein macht es nicht okay
        lass es nicht an yusuf aus
        er kann nichts dafür dass nina weg ist
        das ist kein guter grund
        er ist nicht schuld an deinen problemen

about-tessa-tessas_side-tell = Mach doch. Obwohl, jetzt ist mir komisch im Bauch. Sagen darf man es ja wohl.
    .warned = Herr Berg weiß es schon. Das war kein schönes Gespräch.
    .asked =
        ich sag es dem lehrer
        ich erzähle es herrn berg
        du kriegst großen ärger
        ich werde dich melden
        warte bis der lehrer das erfährt
        hast du keine angst erwischt zu werden

about-tessa-tessas_side-parents = Die wären so enttäuscht. Ich will ja, dass sie mich mehr angucken, aber nicht so.
    .asked =
        was würden deine eltern sagen
        wäre deine mama stolz darauf
        ich sag es deinen eltern
        was würde dein papa denken
        würdest du das deiner mama zeigen
        deine eltern würden sich schämen

about-tessa-tessas_side-nina = Nina hätte gesagt: Tessa, lass das. Das konnte sie gut.
    .asked =
        was würde nina sagen
        fände nina das gut
        würdest du das machen wenn nina da wäre
        würdest du ein foto von nina posten
        nina würde sich für dich schämen
        würde nina darüber lachen

about-tessa-tessas_side-phone = Nicht mein Handy! Dann wäre es in der Wohnung ganz still.
    .asked =
        man sollte dir das handy wegnehmen
        du verdienst kein handy
        was wenn dein handy weg ist
        du solltest aus dem chat fliegen
        was wenn die app dein konto sperrt
        könntest du ohne handy leben

about-tessa-tessas_side-my_photo = Ich habe es gemacht, also dachte ich, es ist meins. Aber es ist sein Gesicht. Das nervt, weil es stimmt.
    .asked =
        es ist sein gesicht nicht deins
        du hattest kein recht das zu posten
        für fotos braucht man eine erlaubnis
        das ist verboten
        du darfst damit nicht machen was du willst
        du darfst das bild nicht verschicken

about-tessa-tessas_side-famous = Na gut, dafür will keiner berühmt sein. Ich auch nicht.
    .asked =
        er will nicht berühmt sein
        warum sollte er dir danken
        du hast ihn nicht berühmt gemacht sondern blamiert
        willst du so berühmt sein
        das ist kein berühmt sein
        so einen ruhm will keiner

about-tessa-tessas_side-ever_fall = Klar falle ich hin, ich tanze ja. Die Stellen lösche ich einfach. Oh.
    .asked =
        bist du noch nie hingefallen
        jeder fällt mal auch du
        stolperst du nie
        du bist auch nicht perfekt
        fällst du beim tanzen hin
        könntest du besser sackhüpfen

about-tessa-tessas_side-coward = Ich bin nicht feige! Es ist nur leichter, wenn man sein Gesicht nicht sehen muss.
    .asked =
        du bist feige
        du versteckst dich hinter deinem handy
        du bist nur online mutig
        am handy ist gemein sein leicht
        das zu posten war feige
        kannst du ihm in die augen sehen

about-tessa-tessas_side-friends = Mit Yusuf? Das will der bestimmt nicht. Würde ich an seiner Stelle auch nicht.
    .asked =
        könntest du mit yusuf befreundet sein
        warum wirst du nicht seine freundin
        ihr könntet freunde sein
        würdest du mit ihm spielen
        versuch doch dich mit ihm anzufreunden
        willst du seine freundin sein

about-tessa-tessas_side-nice_thing = Er ist aufgestanden und ins Ziel gehüpft. Ich wäre liegen geblieben, bis alle zu Hause sind.
    .asked =
        sag was nettes über yusuf
        was magst du an ihm
        yusuf ist echt nett weißt du
        nenn eine gute sache an ihm
        er ist ein guter mensch
        bewunderst du irgendwas an ihm

about-tessa-tessas_side-no_friends = Genau davor habe ich Angst. Vielen Dank, dass du es laut sagst.
    .asked =
        keiner mag dich wenn du gemein bist
        so findest du keine freunde
        die leute kriegen angst vor dir
        so verliert man freunde
        wer will eine freundin die fotos postet
        so bleibst du am ende allein

about-tessa-tessas_side-be_nice = Auf nette Sachen antwortet ja keiner. Na gut, sehr viele habe ich nicht probiert.
    .asked =
        sei doch mal nett
        poste was freundliches
        poste doch lieber deine tänze
        du kannst lustig sein ohne gemein zu sein
        sei nett dann mögen dich die leute
        poste katzenvideos wie die anderen

about-tessa-tessas_side-write_back = Echt? Trotz des Fotos? Hm. Jetzt weiß ich nicht, was ich sagen soll.
    .asked =
        ich würde dir zurückschreiben
        ich würde auf deine nachrichten antworten
        ich würde mit dir eislaufen gehen
        ich würde mir deine tänze ansehen
        ich wäre deine freundin wenn du nett wärst
        ich würde dir zuerst schreiben

about-tessa-tessas_side-pity = Ich brauche kein Mitleid. Aber ein bisschen darfst du weitermachen, wenn du willst.
    .asked =
        du tust mir leid
        das klingt schwer für dich tessa
        du arme keiner antwortet
        ignoriert werden tut bestimmt weh
        ich verstehe dich ein bisschen
        du verdienst auch freunde

about-tessa-tessas_side-good_inside = Meinst du? Früher war ich ziemlich nett. Frag Nina, falls sie mal antwortet.
    .asked =
        du bist kein schlechter mensch
        ich glaube tief drinnen bist du nett
        du kannst dich ändern
        du kannst das besser
        es ist nicht zu spät
        jeder macht mal fehler tessa

about-tessa-tessas_side-well_done = Klatsch mal noch nicht. Ich habe nichts gemacht, worauf man stolz sein kann.
    .deleted = Danke. Das Löschen war richtig. Es gar nicht zu schicken wäre besser gewesen.
    .over = Danke. Komisch, für etwas gelobt zu werden, das man nicht macht.
    .asked =
        gut dass du aufgehört hast
        danke fürs löschen
        ich bin stolz auf dich tessa
        am ende hast du das richtige getan
        schön dass du es lässt
        das war stark von dir

about-tessa-tessas_side-promise = Ich verspreche gar nichts. Nina hat auch Sachen versprochen, und was ist draus geworden?
    .over = Ich habe gesagt, ich lasse ihn in Ruhe. Und das habe ich so gemeint.
    .asked =
        versprich dass du es nie wieder tust
        schwörst du aufzuhören
        machst du das je wieder
        gib mir dein wort
        kann er dir jetzt vertrauen
        versprich nett zu ihm zu sein

about-tessa-tessas_side-learnt = Vielleicht, dass ein brummendes Handy noch nicht heißt, dass dich einer mag. Ich denke noch darüber nach.
    .asked =
        was hast du gelernt
        hast du deine lektion gelernt
        hat dir das was beigebracht
        was weißt du jetzt
        hast du irgendwas verstanden
        was ist die lehre für dich

about-tessa-tessas_side-more_photos = Auf meinem Handy sind fast nur Tanzvideos von mir. Von Yusuf habe ich nur das eine Foto gemacht.
    .asked =
        hast du wirklich noch mehr fotos
        bluffst du mit den bildern
        was ist sonst auf deinem handy
        hast du noch andere bilder von ihm
        wie viele fotos von yusuf hast du
        fotografierst du heimlich leute

about-tessa-tessas_side-likes = Nie genug. Egal wie viele es sind, ich will noch eins.
    .asked =
        wie viele likes hast du bekommen
        hat es viele likes gekriegt
        wie viele likes willst du
        zählst du die likes
        wie viele likes sind genug
        hast du deine likes gekriegt

about-tessa-tessas_side-finn = Ich zwinge Finn zu gar nichts. Ich weiß nicht, ob er mich mag oder nur den Trubel.
    .asked =
        zwingst du finn mitzumachen
        hat finn angst vor dir
        nutzt du finn aus
        mag finn dich wirklich
        kommandierst du finn herum
        würdest du ein foto von finn posten

about-tessa-tessas_side-girls = Hana und Zoe haben ja sich. So eine wie mich haben die nie gebraucht.
    .asked =
        warum freundest du dich nicht mit hana und zoe an
        bist du neidisch auf hana und zoe
        was denken die mädchen über dich
        könntest du zoe zum spielen fragen
        hast du angst vor zoe
        mögen hana und zoe dich

about-tessa-tessas_side-snitch = Ich würde vielleicht Petzen dazu sagen. Aber wenn es mein Foto wäre, wüsste es das ganze Lehrerzimmer.
    .asked =
        ist yusuf eine petze wenn er es sagt
        bist du sauer wenn er es erzählt
        er darf das sagen
        würdest du ihn petze nennen
        gib ihm nicht die schuld wenn er es sagt
        würdest du es sagen wenn du es wärst

about-tessa-tessas_side-crush = Iih, nein! Wenn ich jemanden mögen würde, würde ich ihm einen Tanz zeigen.
    .asked =
        bist du in yusuf verknallt
        du magst ihn heimlich
        stehst du auf yusuf
        bist du in ihn verliebt
        ärgerst du ihn weil du ihn liebst
        tessa liebt yusuf

about-tessa-tessas_side-okay = Ich? Mir geht es super. Das fragt sonst keiner. Also, so mittel.
    .asked =
        geht es dir gut tessa
        stimmt bei dir zu hause was nicht
        bist du wirklich glücklich
        bist du innen drin traurig
        fragt dich mal einer wie es dir geht
        wie geht es dir wirklich

about-tessa-tessas_side-make_up = Ich weiß nicht, wie man so was wiedergutmacht. Gesehen ist gesehen.
    .asked =
        wie machst du das wieder gut
        wie kannst du das in ordnung bringen
        was könntest du tun damit es wieder gut ist
        kannst du es rückgängig machen
        mach es bei yusuf wieder gut
        tu was nettes für ihn

## Finn

about-finn-finns_side = Ich habe das Foto nicht gemacht. Aber einfach so danebenstehen ist wohl auch nicht nichts.
    .joined_in = Ich habe das Foto nicht gemacht. Aber ich habe mitgemacht, also habe ich schon was damit zu tun.
    .asked =
        gehörst du dazu
        bist du auch schuld
        du bist genauso schlimm
        bist du auch ein mobber
        was hast du damit zu tun
        du hast auch schuld

about-finn-finns_side-game = Ich weiß, dass es kein Spiel ist. Es ist nur auf demselben Bildschirm, da komme ich durcheinander.
    .asked =
        das ist kein spiel
        yusuf ist ein echter mensch
        er ist kein zeichentrick
        er liest das wirklich
        für gemeinheit gibt es keine punkte
        das ist das echte leben finn

about-finn-finns_side-laughing = Lachen geht so schnell. Ich dachte nie, dass das schon Mitmachen ist.
    .asked =
        lachen macht es schlimmer
        lach ihn nicht aus
        lachen ist mitmachen
        feuer sie nicht an
        sie macht das nur weil leute lachen
        stachel tessa nicht an

about-finn-finns_side-scared = Nicht direkt Angst. Aber sie hat eine sehr gute Kamera, und ich falle oft hin.
    .asked =
        hast du angst vor tessa
        hast du angst der nächste zu sein
        würde sie dich auch posten
        macht tessa dir angst
        was wenn sie auf dich losgeht
        traust du dich nein zu ihr zu sagen

about-finn-finns_side-follow = Sie wählt mich aus, und das macht sonst keiner. Da ist Nein sagen schwer.
    .asked =
        warum läufst du tessa nach
        denk mal selbst
        du bist nur ein mitläufer
        machst du alles was sie sagt
        du musst ihr nicht alles nachmachen
        such dir bessere freunde

about-finn-finns_side-swap = Wenn ich das wäre, würde ich ganz laut mitlachen. Und zu Hause wäre mir dann schlecht.
    .asked =
        wie würdest du dich fühlen
        was wenn es dein foto wäre
        willst du ausgelacht werden
        stell dir vor du wärst das
        versetz dich mal in ihn
        fändest du es lustig wenn du hinfällst

about-finn-finns_side-brothers = Uff. Treffer. Ich weiß ja, wie es auf der falschen Seite der Tür ist.
    .asked =
        du kennst das doch von deinen brüdern
        sei nicht wie deine brüder
        du wurdest auch ausgeschlossen
        du solltest es besser wissen
        deine brüder machen das mit dir
        denk dran wie sie dich ausgesperrt haben

about-finn-finns_side-like = Yusuf ist in Ordnung. Wir haben früher Fußballsticker getauscht. Ich habe nichts gegen ihn.
    .asked =
        hasst du yusuf
        was hast du gegen ihn
        was hat er dir getan
        könntest du sein freund sein
        würdest du mit yusuf spielen
        findest du yusuf in ordnung

about-finn-finns_side-stand_up = Das ist wie das schwerste Level. Ich weiß nicht, ob ich dafür gut genug bin.
    .asked =
        halt zu yusuf
        sag tessa sie soll aufhören
        du könntest ihm helfen
        sei auf seiner seite
        sag nächstes mal was
        sei mutig und mach den mund auf

about-finn-finns_side-sorry = Entschuldigen kann ich nicht gut. Das kommt meistens mit Entenstimme raus.
    .apologised = Ich habe mich bei Yusuf entschuldigt. Sogar mit normaler Stimme.
    .asked =
        entschuldige dich bei yusuf
        du solltest dich entschuldigen
        du schuldest ihm eine entschuldigung
        geh dich entschuldigen finn
        ist entschuldigen schwer
        sag ihm dass es dir leidtut

about-finn-finns_side-sharing = Es ist nur ein Klick, das ist ja das Blöde. Da müsste eine Bist-du-sicher-Taste kommen.
    .asked =
        schick das foto nicht weiter
        weiterschicken ist auch mobbing
        leite solche bilder nie weiter
        es ist nicht nur ein bild
        denk nach bevor du klickst
        weiterleiten macht es schlimmer

about-finn-finns_side-guilty = Wenn ich darüber nachdenke, wird mir ganz kribbelig. Darum starte ich meistens das nächste Rennen.
    .asked =
        hast du schuldgefühle
        tut er dir nicht leid
        macht dir das was aus
        hast du ein schlechtes gewissen
        denkst du an yusuf
        weißt du dass er traurig ist

about-finn-finns_side-trouble = Ich auch? Ich dachte, Ärger kriegt nur, wer es schickt. Oh-oh.
    .asked =
        du kriegst auch ärger
        ich verrate dich
        was würde deine mama sagen
        herr berg wird sauer auf dich sein
        hast du keine angst vor ärger
        du könntest auch bestraft werden

about-finn-finns_side-better = Danke. Ich wäre gern so lustig, dass keiner dabei verlieren muss.
    .asked =
        du kannst das besser
        du bist auch ohne gemeinheit lustig
        ich glaube du bist eigentlich nett
        du kannst dich ändern finn
        du bist kein schlechter kerl
        ich glaub an dich finn

about-finn-finns_side-tessa_why = Ich glaube, Tessa hasst es, wenn es still ist. Sie guckt öfter aufs Handy, als ich blinzle.
    .asked =
        ist tessa einsam
        geht es tessa gut
        ist sie dir eine gute freundin
        wie ist tessa wirklich
        ist sie nett wenn ihr allein seid
        hat tessa ein schlechtes gewissen

about-finn-finns_side-toaster = Er hat nicht angehalten. Der Toast kam schwarz raus, also Game over.
    .asked =
        wolltest du echt den toaster anhalten
        ist der toast verbrannt
        toaster anhalten haha
        hat der controller beim toaster geklappt
        warum einen toaster anhalten
        was wurde aus dem toast

## Hana

about-hana-hanas_side = Ich mag das Foto überhaupt nicht. Ich denke viel mehr, als ich sagen kann.
    .asked =
        was hältst du von dem foto
        fandest du das bild lustig
        findest du das okay
        auf wessen seite bist du
        ist das für dich mobbing
        was denkst du über das alles

about-hana-hanas_side-speak = Ich will ja so gern. Dann klopft mein Herz, und die Wörter bleiben stecken.
    .asked =
        setz dich für ihn ein
        sag nächstes mal was
        du solltest zu yusuf halten
        lies nicht nur mit
        sei mutig hana
        trau dich was zu sagen

about-hana-hanas_side-scared = Ein bisschen. Tessa ist so laut, und ich denke immer, ich könnte die Nächste sein.
    .asked =
        hast du angst vor tessa
        hast du angst die nächste zu sein
        was wenn sie dich postet
        macht tessa dir angst
        hast du sorge dass sie dich ärgert
        ist tessa gruselig

about-hana-hanas_side-shy_ok = Danke. Vielleicht können leise Leute ja leise helfen.
    .asked =
        schüchtern sein ist okay
        zum helfen muss man nicht laut sein
        ich bin auch schüchtern
        kleine sachen helfen auch
        ich verstehe dass du angst hast
        leise leute können mutig sein

about-hana-hanas_side-friend = Ich mag Yusuf. Er sagt nie, ich soll lauter reden.
    .asked =
        wirst du yusufs freundin
        ist yusuf dir wichtig
        sei seine freundin
        yusuf mag dich
        er braucht eine freundin
        was magst du an ihm

about-hana-hanas_side-is_ok = Ich glaube, das Foto hat ihm mehr wehgetan, als er zeigt. So was merke ich.
    .over = Ich glaube, es geht ihm etwas besser, seit Tessa aufhören will.
    .asked =
        geht es yusuf gut
        machst du dir sorgen um ihn
        was glaubst du wie er sich fühlt
        ist er sehr traurig
        tut yusuf dir leid
        wie geht es yusuf

about-hana-hanas_side-guilty = Immer wenn ich still bleibe, fühle ich mich hinterher schlecht. Dann fällt mir ein, was ich hätte sagen können.
    .asked =
        fühlst du dich schlecht wenn du still bleibst
        hast du schuldgefühle
        schweigen hilft der mobberin
        hättest du gern mehr getan
        nichts sagen ist falsch
        stört dich dein schweigen

about-hana-hanas_side-kind = Oh. Danke. Jetzt bin ich ganz rot geworden.
    .asked =
        du bist eine gute freundin
        du bist so lieb hana
        danke dass du nett zu ihm bist
        er hat glück mit dir
        du hast ein gutes herz
        schön dass du für ihn da bist

about-hana-hanas_side-private = Nur einem zu schreiben ist leichter für mich. Da gucken nur zwei Augen.
    .asked =
        du könntest ihm privat schreiben
        schick ihm eine nette nachricht
        mal ihm ein bild
        ist es leichter ihm allein zu schreiben
        schick ihm ein katzenvideo
        du könntest ihn heimlich trösten

about-hana-hanas_side-tell = Bei Erwachsenen wird meine Stimme winzig. Mit Zoe neben mir wäre es vielleicht leichter.
    .asked =
        du könntest es einem lehrer sagen
        traust du dich zu herrn berg
        geh mit zoe zu einem erwachsenen
        würdest du mit ihm zum lehrer gehen
        erzähl einem erwachsenen was du gesehen hast
        wärst du zeugin

about-hana-hanas_side-tessa = Ich glaube, Tessa ist traurig, seit Nina weg ist. Sie guckt oft so ins Leere. Richtig ist es trotzdem nicht.
    .asked =
        ist tessa einsam
        tut tessa dir leid
        ist tessa traurig
        war sie schon immer so
        hasst du tessa
        was ist mit tessa los

about-hana-hanas_side-swap = Ich würde mich wohl mit Krümel unter der Decke verstecken. Und so hoffen, dass jemand schreibt.
    .asked =
        was wenn es dein foto wäre
        wie würdest du dich an seiner stelle fühlen
        was würdest du tun wenn du es wärst
        stell dir vor es passiert dir
        würdest du hilfe wollen
        versetz dich in ihn

about-hana-hanas_side-paint = Es hat nach Pfütze geschmeckt. Meine Zunge war bis abends blau, aber mir ging es gut.
    .asked =
        wie hat das malwasser geschmeckt
        hast du echt malwasser getrunken
        igitt malwasser
        war dir von der farbe schlecht
        welche farbe hatte das wasser
        pinsel im tee haha

about-hana-hanas_side-sock = Meistens gewinnt die Socke. Dann tut Krümel so, als hätte sie gar nicht mitgespielt.
    .asked =
        hat die socke gewonnen
        warum kämpft krümel mit socken
        dein katzenvideo war so süß
        wer hat den sockenkampf gewonnen
        das krümel-video war toll
        wessen socke war das

about-hana-hanas_side-bath = Krümel ist nichts passiert. Ich habe sie ins Handtuch gewickelt, und sie hat mich eine Stunde nicht angeguckt.
    .asked =
        ging es krümel nach der wanne gut
        wie ist deine katze in die wanne gefallen
        ein wischmopp haha
        arme nasse katze
        kann deine katze schwimmen
        hast du sie abgetrocknet

about-hana-hanas_side-library = Auf dem Bild schläft Krümel auf ein paar Büchern. Meinen Namen wollte ich nur ganz klein.
    .asked =
        was ist auf deinem bild in der bücherei
        ein bild in der bücherei wow
        was hast du für die bücherei gemalt
        bist du stolz auf das büchereibild
        steht dein name auf dem bild
        was zeigt das bild in der stadt

## Zoe

about-zoe-zoes_side = Ein Foto ohne Fragen zu verschicken ist unfair. Ich habe es von allen Seiten geprüft, es bleibt unfair.
    .asked =
        was hältst du von dem foto
        fandest du das bild lustig
        findest du das okay
        auf wessen seite bist du
        ist das für dich mobbing
        was denkst du über das alles

about-zoe-zoes_side-scared = Ein bisschen schon. Fragen stellen ist leicht, aber beim Stoppsagen beschlägt mir die Brille.
    .asked =
        hast du angst vor tessa
        hast du angst die nächste zu sein
        ist es schwer was zu sagen
        was wenn sie dich ärgert
        braucht das mut
        fürchtest du dich nicht vor ihr

about-zoe-zoes_side-brave = Danke. Ich bin nicht immer so mutig, wie ich gern wäre.
    .spoke_up = Danke! Ich habe was gesagt, und meine Hände haben die ganze Zeit gezittert.
    .asked =
        du bist so mutig
        du bist eine heldin zoe
        gut dass du zu ihm hältst
        danke dass du yusuf hilfst
        du bist eine gute freundin
        er hat glück mit dir

about-zoe-zoes_side-speak = Das will ich ja. Manchmal suche ich so lange die richtigen Worte, dass der Moment vorbei ist.
    .asked =
        halt zu yusuf
        sag nächstes mal was
        verteidige ihn weiter
        sag tessa sie soll aufhören
        lies nicht nur mit
        du musst ihm helfen

about-zoe-zoes_side-is_ok = Ich glaube, das hat ihn schwer getroffen. Meine Cousine wurde damals genauso still.
    .over = Ich glaube, es geht ihm besser, seit Tessa aufhören will. So was dauert aber.
    .asked =
        geht es yusuf gut
        machst du dir sorgen um ihn
        was glaubst du wie er sich fühlt
        ist er sehr traurig
        tut yusuf dir leid
        wie geht es yusuf

about-zoe-zoes_side-friend = Ich mag Yusuf. Wer erst einen Plan zeichnet, passt zu mir.
    .asked =
        wirst du yusufs freundin
        ist yusuf dir wichtig
        sei seine freundin
        yusuf mag dich
        er braucht eine freundin
        was magst du an ihm

about-zoe-zoes_side-others = Meine Theorie: Jeder wartet auf einen anderen. Bei so vielen Leuten ist das viel Warterei.
    .asked =
        warum hilft keiner
        warum sind die anderen so still
        warum sagt die klasse nichts
        haben die anderen angst
        warum gucken leute nur zu
        bring die klasse zum helfen

about-zoe-zoes_side-tessa = Ich glaube, Tessa will Antworten, egal welche. Wie ein Roboter, der immer gegen die Wand fährt.
    .asked =
        ist tessa einsam
        hasst du tessa
        tut tessa dir leid
        was ist mit tessa los
        könntest du mit ihr befreundet sein
        ist sie ein schlechter mensch

about-zoe-zoes_side-snitch = Bescheid sagen ist kein Petzen, wenn es jemandem schlecht geht. Meiner Cousine hat genau das geholfen.
    .asked =
        ist bescheid sagen petzen
        soll er es einem erwachsenen sagen
        was soll yusuf deiner meinung nach tun
        was würde ihm helfen
        bringt bescheid sagen wirklich was
        was würdest du an seiner stelle tun

about-zoe-zoes_side-rules = Regel eins wäre: Erst fragen, dann jemanden posten. Regel zwei: mehr Katzen.
    .asked =
        braucht der chat regeln
        welche regeln würdest du machen
        wie würdest du den chat reparieren
        mach doch chatregeln
        braucht der chat einen admin
        was würde den chat netter machen

about-zoe-zoes_side-hack = Ich baue nur Roboter, die helfen. Und meistens schaffen sie nicht mal das.
    .asked =
        kannst du tessas handy hacken
        bau einen roboter der sie stoppt
        könnte dein roboter das foto löschen
        erfinde was gegen mobber
        kannst du das foto mit technik löschen
        schick einen roboter zu tessa

about-zoe-zoes_side-hana = Hana geht das näher als allen anderen. Ihre Stimme braucht nur mehr Anlauf.
    .asked =
        ist hana zu schüchtern zum helfen
        hat hana angst
        bist du sauer auf hana
        ist es hana wichtig
        könnt ihr zusammen helfen du und hana
        hilf hana mutig zu sein

about-zoe-zoes_side-goggles = Das klappt wirklich! Das Zwiebelzeug kommt nicht an die Augen. Man sieht nur aus wie ein Frosch.
    .asked =
        hilft die schwimmbrille echt bei zwiebeln
        schwimmbrille für zwiebeln haha
        warum eine schwimmbrille in der küche
        wie geht der zwiebeltrick
        hast du mit der brille geweint
        der zwiebeltrick ist schlau

about-zoe-zoes_side-slippers = Es sind Hasenhausschuhe. Sie hat es erst dort gemerkt und sie den ganzen Tag angelassen.
    .asked =
        war deine tante echt in hausschuhen arbeiten
        was für ohren haben die hausschuhe
        hausschuhe mit ohren haha
        hat sie die hausschuhe bemerkt
        war es deiner tante peinlich
        ist sie zum umziehen heimgefahren

about-zoe-zoes_side-under_bed = Ich habe ihn mit dem Besen rausgeholt. Er hatte eine Socke eingesammelt, also ging er ein bisschen.
    .asked =
        ist der roboter noch unterm bett
        hast du den roboter rausgeholt
        hat dein roboter was aufgeräumt
        warum hat sich der roboter versteckt
        roboter unterm bett haha
        hat der aufräumroboter funktioniert

about-zoe-zoes_side-saturn = Durchs Fernrohr ist er winzig und perfekt, wie ein Aufkleber. Ich habe vergessen zu atmen.
    .asked =
        wie sah der saturn aus
        hast du echt die ringe gesehen
        die ringe vom saturn wow
        war der saturn im fernrohr groß
        wie war es den saturn zu sehen
        konntest du die ringe gut erkennen

## Mr Berg

about-mr_berg-bergs_side = Ein Kind lächerlich zu machen ist nie in Ordnung, am Bildschirm so wenig wie sonst. Das nehme ich sehr ernst.
    .asked =
        was halten sie von mobbing
        ist das mobbing
        nehmen sie das ernst
        ist ein foto posten so schlimm
        ist das nur ein spaß
        was denkst du über cybermobbing

about-mr_berg-bergs_side-help = Auf meine Kinder zu achten ist das Wichtigste an meinem Beruf. Yusuf kann immer zu mir kommen.
    .asked =
        bitte helfen sie yusuf
        sie müssen was tun
        pass auf ihn auf
        behalten sie yusuf im auge
        können sie ihn beschützen
        lassen sie ihn nicht im stich

about-mr_berg-bergs_side-notice = In den Chat kann ich nicht hineinsehen, und das bedrückt mich. Ich bin darauf angewiesen, dass ihn mir jemand zeigt.
    .asked =
        warum haben sie nichts gemerkt
        das hätten sie sehen müssen
        wie konnten sie das übersehen
        lehrer merken nie was
        passen sie besser auf
        warum hast du es nicht früher gestoppt

about-mr_berg-bergs_side-snitch = Hilfe holen ist kein Petzen. Es braucht Mut, und ich bin froh über jedes Kind, das es tut.
    .asked =
        ist bescheid sagen petzen
        ist yusuf eine petze
        was wenn sie ihn petze nennen
        darf man es einem lehrer sagen
        stört es sie wenn kinder was melden
        sollen kinder es ihnen sagen

about-mr_berg-bergs_side-punish = Mir ist am wichtigsten, dass so etwas aufhört und wiedergutgemacht wird. Eine Strafe allein schafft das selten.
    .asked =
        bestrafen sie tessa
        werfen sie sie von der schule
        lass sie nachsitzen
        nehmen sie ihr das handy weg
        seien sie strenger mit ihr
        hat sie eine strafe verdient

about-mr_berg-bergs_side-business = Wenn es einem Kind aus meiner Klasse wehtut, geht es mich etwas an. Die Uhrzeit ist dabei egal.
    .asked =
        geht der chat sie was an
        können sie beim chat was machen
        zählt das auch außerhalb der schule
        können lehrer bei online-sachen helfen
        ist das sache der schule
        betrifft sie der klassenchat

about-mr_berg-bergs_side-believe = Wenn ein Kind zu mir kommt, höre ich zu und nehme es ernst. Beweise helfen, aber zuhören tue ich auch ohne.
    .asked =
        glauben sie yusuf
        brauchen sie beweise
        würden sie ihm glauben
        helfen screenshots
        was wenn tessa lügt
        er sagt die wahrheit

about-mr_berg-bergs_side-tessa = An böse Kinder glaube ich nicht. Ein Kind kann etwas Verletzendes tun, muss dafür einstehen und braucht vielleicht selbst Hilfe.
    .asked =
        ist tessa ein böses kind
        braucht tessa auch hilfe
        ich glaube tessa ist einsam
        kann sie sich ändern
        mögen sie tessa noch
        sind sie auf ihrer seite

about-mr_berg-bergs_side-rules = Jeder Klassenchat braucht Regeln. Meine erste wäre: Erst fragen, dann ein Bild von jemandem teilen.
    .asked =
        machen sie regeln für den chat
        reden sie mit der ganzen klasse
        sollte der chat verboten werden
        machen sie eine stunde über cybermobbing
        welche regeln braucht ein chat
        sie sollten handys verbieten

about-mr_berg-bergs_side-fault = Ein Kind, das geärgert wird, ist nie schuld daran. Und hinfallen kann jeder.
    .asked =
        ist yusuf schuld
        hat er was falsch gemacht
        kriegt yusuf ärger
        ist er zu empfindlich
        wessen schuld ist es
        soll er einfach härter werden

about-mr_berg-bergs_side-again = Dann möchte ich es erfahren, jedes einzelne Mal. Niemand nervt, weil er zweimal kommt.
    .asked =
        was wenn es wieder passiert
        was wenn sie nicht aufhört
        darf er noch mal zu ihnen kommen
        was wenn es schlimmer wird
        was wenn reden nichts bringt
        was wenn sie es heimlich macht

about-mr_berg-bergs_side-watchers = Wer nur mitliest, hat mehr Macht, als er denkt. Eine freundliche Nachricht kann einen ganzen Abend ändern.
    .asked =
        was sollen die anderen tun
        sind die stillen auch schuld
        ist mitlachen mobbing
        was können mitschüler tun
        was ist mit denen die nur zugucken
        wie können kinder helfen

about-mr_berg-bergs_side-thanks = Das ist nett von dir. Die Mutigen sind die Kinder, die etwas sagen.
    .asked =
        sie sind ein guter lehrer
        danke dass sie ihm helfen
        ich hätte sie gern als lehrer
        gut gemacht herr berg
        das haben sie gut gelöst
        yusuf hat glück mit ihnen

about-mr_berg-bergs_side-is_ok = Yusuf behält viel für sich. Ich glaube, er ist stärker, als er sich fühlt. Aber er soll nicht allein stark sein müssen.
    .asked =
        geht es yusuf gut
        machen sie sich sorgen um yusuf
        wird er klarkommen
        was glauben sie wie er sich fühlt
        wie kommt er zurecht
        ist er in ihrer klasse glücklich

about-mr_berg-bergs_side-sacks = Diese Säcke sind wirklich zu lang. Ich sollte mich nach kürzeren umsehen.
    .asked =
        die säcke sind zu lang
        besorgen sie kürzere säcke
        schaffen sie sackhüpfen ab
        war sackhüpfen ihre idee
        sackhüpfen ist gefährlich
        gibt es wieder sackhüpfen

## Mum

about-mum-mums_side = Wenn Yusuf etwas wehtut, tut es mir auch weh. Aber ich will es trotzdem immer wissen.
    .asked =
        wie ist das für dich als mama
        nimmt dich das mit
        ist es gerade schwer seine mama zu sein
        würdest du es lieber nicht wissen
        macht dich das traurig
        bricht dir das das herz

about-mum-mums_side-phone = Ich nehme ihm nicht das Handy weg für etwas, das jemand anderes getan hat. Da würde ich das falsche Kind bestrafen.
    .asked =
        nimm ihm nicht das handy weg
        nimmst du ihm das handy ab
        er hat angst dass du sein handy nimmst
        darf er sein handy behalten
        bitte lass es ihm
        verliert er jetzt sein handy

about-mum-mums_side-cross = Ich bin Yusuf nicht böse. Ein Kind ist nie schuld, wenn es geärgert wird.
    .asked =
        bist du sauer auf yusuf
        kriegt er ärger
        sei ihm nicht böse
        er kann nichts dafür
        gibst du ihm die schuld
        bist du enttäuscht von ihm

about-mum-mums_side-hug = Er kriegt so viele Umarmungen, wie er will. Er sagt, meine sind zu fest, aber er bleibt.
    .asked =
        nimm ihn in den arm
        er braucht eine umarmung
        munter ihn auf
        koch ihm seine lieblingssuppe
        sei extra lieb zu ihm
        tröste yusuf bitte

about-mum-mums_side-proud = Ich bin sehr stolz auf ihn und habe ihn furchtbar lieb. Ob er steht oder im Gras liegt.
    .asked =
        bist du stolz auf yusuf
        hast du ihn lieb
        dein sohn ist toll
        du kannst stolz auf ihn sein
        yusuf ist echt mutig
        sag ihm dass du ihn lieb hast

about-mum-mums_side-angry = Wer meinem Sohn wehtut, macht mich wütend. Aber ein Kind anzuschreien würde ihm nicht helfen.
    .asked =
        bist du wütend auf tessa
        geh und schrei sie an
        hasst du tessa
        schimpf mit dem mädchen
        bist du nicht stinksauer
        sag ihr mal die meinung

about-mum-mums_side-say = Ich würde sie bitten, Yusuf ins Gesicht zu sehen, ins echte. Und dann würde ich fragen, wie es ihr geht.
    .asked =
        was würdest du tessa sagen
        was würdest du ihr erklären
        hast du eine botschaft für tessa
        was soll tessa wissen
        was würdest du sie fragen
        was wenn du tessa triffst

about-mum-mums_side-parents = Ich glaube, so etwas geht am besten über die Schule. Wenn es mein Kind wäre, würde ich es wissen wollen.
    .asked =
        ruf tessas eltern an
        redest du mit ihrer mama
        ihre eltern sollten das wissen
        geh in ihr restaurant
        ruf ihren papa an
        willst du ihre eltern treffen

about-mum-mums_side-notice = Ich merke, wenn er still wird, aber nicht warum. Ein Handy ist eine sehr kleine Tür zum Horchen.
    .asked =
        merkst du wenn er traurig ist
        warum hast du nichts gemerkt
        hast du nicht gesehen dass was nicht stimmt
        das hättest du merken müssen
        weißt du wenn er was verheimlicht
        mamas sollten das wissen

about-mum-mums_side-read = Ich lese seine Nachrichten nicht heimlich. Er soll sie mir zeigen, weil er mir vertraut.
    .asked =
        liest du heimlich seinen chat
        du solltest seine nachrichten lesen
        spionierst du ihm nach
        guck öfter in seinen chat
        sollen eltern chats lesen
        weißt du was auf seinem handy ist

about-mum-mums_side-is_ok = Ich glaube, er wird das schaffen. Und er muss es nicht allein schaffen.
    .asked =
        geht es yusuf gut
        wird er klarkommen
        kommt er darüber weg
        wie geht es deinem sohn
        schafft er das
        glaubst du er wird wieder fröhlich

about-mum-mums_side-help = Ich bin auf seiner Seite, egal wie lange es dauert. Dafür bin ich da.
    .asked =
        bitte hilf ihm
        halt zu yusuf
        bleib da dran
        was wenn es nicht aufhört
        pass auf ihn auf
        beschützt du ihn

about-mum-mums_side-good_mum = Danke, das ist lieb. Und danke, dass du meinem Jungen zuhörst.
    .asked =
        du bist eine gute mama
        yusuf hat glück mit dir
        danke dass du ihm hilfst
        du bist so lieb zu ihm
        beste mama der welt
        du hast das richtig gemacht

about-mum-mums_side-too_young = Ich habe mich gefragt, ob zehn zu früh war. Aber das Schlimme ist die Gemeinheit, nicht so sehr das Handy.
    .asked =
        ist er zu jung für ein handy
        bereust du das handy
        warum hast du ihm ein handy erlaubt
        sind handys schlecht für kinder
        sollte er mit zehn in einem chat sein
        war das handy ein fehler

about-mum-mums_side-photo = Über so ein Bild könnte ich nie lachen. Ich sehe da nur meinen Jungen am Boden.
    .asked =
        würdest du über das foto lachen
        findest du das bild lustig
        was hältst du von dem foto
        ist das foto so schlimm
        ist es für dich nur ein bild
        ist dir das foto peinlich

## Yusuf

about-yusuf-what_if = Mein Kopf denkt sich viele Was-wenns aus. Die meisten passieren nie, aber sie sind sehr laut.
    .asked =
        malst du dir das schlimmste aus
        denkst du zu viel darüber nach
        denkst du dauernd was wäre wenn
        denkst du dir schlimme sachen aus
        grübelst du viel darüber
        drehen sich deine gedanken im kreis

about-yusuf-what_if-payback = Davor hätte ich Angst. Aber dann müsste ein Erwachsener auch das erfahren.
    .asked =
        was wenn sie sich rächt weil du es sagst
        was wenn tessa rausfindet dass du es erzählt hast
        was wenn sie rache nimmt
        wird sie gemeiner wenn du es sagst
        was wenn es durchs erzählen schlimmer wird
        hast du angst dass sie es dir heimzahlt

about-yusuf-what_if-fake_sorry = In eine Entschuldigung kann ich nicht reingucken. Ich würde es daran merken, was sie danach macht.
    .asked =
        was wenn sie nur so tut als täte es ihr leid
        was wenn es ein trick ist
        was wenn die entschuldigung nicht echt ist
        woran merkst du ob sie es ernst meint
        vielleicht sagt sie das nur für den lehrer
        was wenn sie nur nett tut

about-yusuf-what_if-new_account = Das wäre richtig hinterhältig. Einer fremden Nummer würde ich nicht antworten.
    .asked =
        was wenn sie ein neues konto macht
        was wenn sie ein anderes handy nimmt
        was wenn sie von finns handy schreibt
        was wenn sie eine neue nummer hat
        was wenn sie einen falschen namen benutzt
        was wenn dir ein fremder deswegen schreibt

about-yusuf-what_if-hits = Tessa macht es mit Wörtern und Bildern. Wenn mir einer wehtut, will ich schnell einen Erwachsenen.
    .asked =
        was wenn sie dich haut
        was wenn tessa dich verprügelt
        hast du angst dass sie dir was tut
        was wenn es eine prügelei gibt
        würde sie dich je schlagen
        ist tessa gefährlich

about-yusuf-what_if-nickname = Einen blöden Namen will ich nicht behalten müssen. Ich habe doch schon einen guten.
    .asked =
        was wenn der spitzname bleibt
        was wenn sie dich ewig bruchpilot nennen
        bist du für immer der junge der hingefallen ist
        was wenn sie das auf der nächsten schule noch sagen
        was wenn dir alle namen geben
        was wenn sie sich nur daran erinnern

about-yusuf-what_if-voice = Das kann passieren, meine Stimme versteckt sich gern. Ein wackliger Satz zählt hoffentlich auch.
    .asked =
        was wenn du kein wort rauskriegst
        was wenn du kneifst
        was wenn du dich nicht traust es zu sagen
        was wenn deine stimme zittert
        was wenn du erstarrst
        was wenn dich der mut verlässt

about-yusuf-what_if-cry_there = Das wäre mir sehr peinlich. Aber es würde nur zeigen, dass es wehtut, und das stimmt ja.
    .asked =
        was wenn du vor allen weinst
        was wenn du in der klasse losheulst
        was wenn tessa dich weinen sieht
        hast du angst in der schule zu weinen
        was wenn sie sehen dass du traurig bist
        was wenn dir die tränen kommen

about-yusuf-what_if-in_trouble = Am Ende selbst Ärger zu kriegen wäre schlimm. Ich habe ja nicht angefangen.
    .asked =
        was wenn du stattdessen ärger kriegst
        was wenn sie dir die schuld geben
        was wenn tessa sagt du hast angefangen
        was wenn der lehrer mit dir schimpft
        könntest du auch bestraft werden
        was wenn sie es umdreht

about-yusuf-what_if-mean_back = Wenn ich auch gemein bin, gibt es nur doppelt so viel Gemeines. Und es steht alles da.
    .asked =
        wärst du dann genauso schlimm wie sie
        was wenn es ein chatkrieg wird
        darf man zurück gemein sein
        hilft es auch fies zu sein
        gemein gegen gemein bringt nichts
        du bist nicht wie sie

about-yusuf-what_if-laugh_at_her = Das würde mir keinen Spaß machen. Dann wäre es dieselbe Geschichte, nur mit einem anderen Gesicht.
    .asked =
        was wenn alle auf tessa losgehen
        was wenn sie jetzt gemobbt wird
        was wenn die klasse sie ausschließt
        wärst du froh wenn alle über sie lachen
        was wenn einer ein foto von tessa postet
        würdest du ihr helfen wenn sie geärgert wird

about-yusuf-what_if-she_cries = Dann wüsste ich nicht, wo ich hingucken soll. Ich will nicht, dass jemand weint, auch Tessa nicht.
    .asked =
        was wenn tessa weint
        hättest du ein schlechtes gewissen wenn sie ärger kriegt
        fühlst du dich schuldig wenn sie ausgeschimpft wird
        was wenn sie ganz traurig wird
        täte es dir leid wenn sie bestraft wird
        was wenn sie hausarrest kriegt

about-yusuf-what_if-she_asks = Da wäre ich so überrascht, dass ich gleich noch mal hinfalle. Dann bräuchte ich Zeit zum Überlegen.
    .asked =
        was wenn tessa deine freundin sein will
        was wenn sie dich zum spielen fragt
        was wenn sie dich zu ihrer party einlädt
        was wenn sie plötzlich dein größter fan ist
        was wenn sie mit dir bauen will
        was wenn sie dir was schenkt

about-yusuf-what_if-gran = Oma würde nur sagen, dass ich darauf zu dünn aussehe.
    .asked =
        was wenn deine oma das foto sieht
        was würde deine oma zu dem bild sagen
        was wenn deine familie in der türkei es sieht
        würde oma darüber lachen
        was wenn deine cousins das foto sehen
        was wenn deine verwandten es kriegen

about-yusuf-what_if-swim_club = Hoffentlich kommt es nie so weit. Beim Schwimmen kennt mich keiner aus der Klasse, das ist das Gute daran.
    .asked =
        was wenn dein schwimmverein es sieht
        erfahren es die kinder beim schwimmen
        was wenn das foto bis ins schwimmbad kommt
        was wenn dein trainer das bild sieht
        verfolgt dich das bis zum schwimmen
        könnten die schwimmer das foto kriegen

about-yusuf-what_if-elif = Wenn das einer mit Elif macht, wäre ich viel mutiger als für mich selbst. Komisch, oder?
    .asked =
        was wenn das deiner schwester passiert
        was würdest du tun wenn jemand elif mobbt
        würdest du deine kleine schwester beschützen
        was wenn einer ein foto von deiner schwester postet
        würdest du elif verteidigen
        was würdest du deiner schwester dann sagen

about-yusuf-what_if-teacher_you = Wenn ich der Lehrer wäre, müsste jeder seine Nachricht laut vorlesen, bevor er sie abschickt.
    .asked =
        was würdest du als lehrer tun
        was würdest du an herrn bergs stelle machen
        was wenn du bestimmen dürftest
        was würdest du als schulleiter tun
        wie würdest du mobbing stoppen
        was sollten schulen dagegen tun

about-yusuf-what_if-if_tessa = An Tessas Stelle hätte ich das Handy weggesteckt und gefragt: Alles okay?
    .asked =
        was würdest du an tessas stelle tun
        was hätte sie machen sollen
        was hättest du dir von ihr gewünscht
        wie hätte tessa sich verhalten sollen
        was hättest du an ihrer stelle gemacht
        was hätte ein netter mensch getan

about-yusuf-what_if-no_answer = Dann käme ich mir ein bisschen blöd vor und würde was bauen gehen. Vielleicht essen die ja nur gerade.
    .asked =
        was wenn sie deine nachricht ignorieren
        was wenn sie es lesen und nichts schreiben
        was wenn dir keiner antwortet
        was wenn sie nicht spielen wollen
        was wenn zoe nicht antwortet
        was wenn hana dich ignoriert

about-yusuf-what_if-club_nerves = Neue Gruppen machen mich nervös. Aber ich mag Orte, an denen alle Handys in der Tasche sind.
    .asked =
        bist du nervös wegen des erfinder-vereins
        was wenn die kinder im verein das foto kennen
        ist es gruselig in einen verein zu gehen
        was wenn du nicht gut erfinden kannst
        fühlst du dich im verein sicher
        was wenn sie dich im verein auslachen

about-yusuf-mean_words = Gemeine Wörter kleben wie Kaugummi. Nette rutschen viel zu schnell ab.
    .asked =
        bleiben die gemeinen wörter im kopf
        denkst du dauernd an das was sie geschrieben hat
        kannst du die gemeinen nachrichten vergessen
        gehen dir die beleidigungen im kopf rum
        warum bleibt gemeines hängen
        weißt du noch jedes wort

about-yusuf-mean_words-embarrassing_one = Kann sein. Ich bin lieber der, der hingefallen ist, als die, die das Foto gemacht hat.
    .asked =
        tessa ist die peinliche
        ihr sollte es peinlich sein nicht dir
        sie steht blöd da nicht du
        das foto sagt mehr über sie
        sie sollte sich schämen
        du musst dich für nichts schämen

about-yusuf-mean_words-not_funniest = Lustig ist es, wenn alle mitlachen können. Papa schafft das mit einem gemalten Zug.
    .asked =
        tessa ist nicht mal lustig
        ihre witze sind schlecht
        sie hält sich für so witzig
        du bist lustiger als sie
        sie ist nicht die lustigste der klasse
        ihre sprüche sind so lahm

about-yusuf-mean_words-same_joke = Es ist ja nur ein Sturz, viel gibt der nicht her. Hoffentlich nutzt er sich ab.
    .asked =
        ihr wird das bald langweilig
        es ist immer derselbe witz
        wird ihr das nicht zu blöd
        der witz wird langsam alt
        fällt ihr nichts neues ein
        ihr gehen bald die sprüche aus

about-yusuf-mean_words-thank_her = Für das Foto würde ich in hundert Jahren nicht Danke sagen.
    .asked =
        warum solltest du ihr danken
        als ob du dich bedanken müsstest
        sie will ein danke wie frech
        du schuldest ihr keinen dank
        danke wofür denn
        frech zu sagen sie hat dich berühmt gemacht

about-yusuf-mean_words-threats = Eine Drohung soll machen, dass man still ist. Ich glaube, genau so was sollten Erwachsene hören.
    .asked =
        drohen geht gar nicht
        sie will dir nur angst machen
        das ist erpressung
        sie will dass du den mund hältst
        lass dir von drohungen keine angst machen
        warum drohen mobber

about-yusuf-mean_words-no_means = Das finde ich auch. Wenn einer zu einem Foto Nein sagt, sollte das reichen.
    .asked =
        nein heißt nein
        sie muss hören wenn du nein sagst
        einmal bitten sollte reichen
        du solltest nicht betteln müssen
        sie muss dein nein respektieren
        du solltest gar nicht erst fragen müssen

about-yusuf-mean_words-not_there = Das ist ein scheußlicher Gedanke: Leute gucken mich an, und ich bin nicht mal dabei.
    .asked =
        sie hat es gepostet als du nicht mal online warst
        es ist unfair wenn du nicht da bist
        du konntest dich nicht mal wehren
        du hast nur hausaufgaben gemacht
        alle haben es vor dir gesehen
        wie schlimm so was beim reingucken zu finden

about-yusuf-mean_words-write_back = Ich glaube, Tessa will ganz, ganz dringend Antworten. Ich wäre nur gern nicht der Köder.
    .asked =
        warum will sie dass alle zurückschreiben
        antwortet tessa keiner
        ignorieren alle ihre nachrichten
        warum braucht sie so dringend antworten
        würdest du auf ihre normalen nachrichten antworten
        warum schreibt ihr keiner

about-yusuf-mean_words-no_laugh = Ich glaube, ein gemeiner Witz braucht Lacher, so wie ein Feuer Holz braucht.
    .asked =
        würde sie aufhören wenn keiner lacht
        sie braucht publikum
        das klappt nur wenn leute lachen
        ohne likes würde sie aufgeben
        was wenn gar keiner reagiert
        ist sie netter wenn keiner zuguckt

about-yusuf-mean_words-reaction = Kann sein. Es ist nur schwer, nicht zu zucken, wenn dich einer pikt.
    .asked =
        sie will nur eine reaktion
        sie will sehen dass du traurig bist
        sie will dich auf die palme bringen
        macht es ihr spaß dich traurig zu machen
        sie will dich nur provozieren
        will sie dich wütend machen

about-yusuf-mean_words-forgive_must = Ich glaube, beim Verzeihen muss sich keiner beeilen. Es dauert so lange, wie es dauert.
    .asked =
        du musst ihr nicht verzeihen
        ist verzeihen schwer
        lass dir zeit mit dem verzeihen
        muss man verzeihen wenn sich einer entschuldigt
        du darfst noch sauer sein
        wie lange dauert verzeihen

about-yusuf-mean_words-too_nice = Vielleicht. Aber ich bleibe lieber nett und lerne dazu, Nein zu sagen.
    .asked =
        du bist zu nett
        du bist zu lieb zu ihr
        warum bist du so höflich zu ihr
        du bist netter als ich es wäre
        nette leute werden immer geärgert
        du bist zu weich

about-yusuf-mean_words-no_change = Gut, denn ich wüsste gar nicht, wie man jemand anderes ist.
    .asked =
        ändere dich nicht für die
        bleib so wie du bist
        mit dir ist alles richtig
        du bist gut so wie du bist
        du musst nicht anders sein
        du bist gut genug

about-yusuf-mean_words-castles_cooler = Finde ich auch! Für eine Burg braucht man Wochen, für ein gemeines Foto nur eine Sekunde.
    .asked =
        deine burgen sind cooler als ihre posts
        tessa kann bestimmt keine burg bauen
        bauen ist besser als likes kriegen
        du hast echtes talent und sie nur ein foto
        du baust wenigstens was
        deine burg hätte die likes verdient

about-yusuf-mean_words-like_shark = Das gefällt mir! Ein Hai-Ritter, schüchtern, aber schwer umzuwerfen.
    .asked =
        du bist wie ein hai
        sei mutig wie ein hai
        du bist stark wie eine burg
        du bist ein ritter
        du bist so fest wie deine burgen
        haien sind likes egal

about-yusuf-mean_words-tried_ok = Danke. Ich ärgere mich über mich, wenn ich mich nicht traue. Darum tut das gut.
    .asked =
        es ist okay wenn du dich nicht traust
        angst haben ist in ordnung
        du musst nicht immer mutig sein
        ich hätte auch angst
        sei nicht so streng mit dir
        du gibst dein bestes

about-yusuf-mean_words-secret = So was ist schwer geheim zu halten. Darum erzähle ich es ja dir.
    .asked =
        ist es schwer das geheim zu halten
        tust du so als wäre alles gut
        versteckst du deine gefühle
        lässt du dir nichts anmerken
        frisst du alles in dich rein
        tust du zu hause ganz normal

about-yusuf-mean_words-lunch = Beim Mittagessen ist es laut, und jeder sieht, bei wem man sitzt. Papas Zettel helfen.
    .asked =
        ist die mittagspause schwer für dich
        hast du in der mensa angst
        ist es beim essen komisch wenn tessa in der nähe ist
        kannst du essen wenn sie am nebentisch sitzt
        graut dir vor dem mittagessen
        ist die mensa der schlimmste ort

about-yusuf-mean_words-break = In der Pause habe ich gern meinen Ball. Dann haben meine Füße was zu tun und meine Augen was zum Hingucken.
    .asked =
        hast du in der pause angst
        ist der schulhof schwer für dich
        graut dir vor der pause
        fühlst du dich auf dem schulhof sicher
        magst du die pause noch
        ist die pause die schlimmste zeit

about-yusuf-mean_words-ball_watch = Es ist schwerer, wenn ich denke, dass einer zuguckt. Dann werden meine Füße schüchtern.
    .asked =
        hast du angst bei deinen tricks hinzufallen
        kannst du tricks wenn leute zugucken
        was wenn sie deine fußballtricks filmt
        gehst du jetzt vorsichtiger
        hast du angst wieder zu stolpern
        wirst du ungeschickt wenn einer zuguckt

about-yusuf-mean_words-ask_homework = Sogar eine winzige Frage fühlt sich groß an, wenn die ganze Klasse mitliest.
    .asked =
        ist es gruselig im chat nach hausaufgaben zu fragen
        eine einfache frage muss doch erlaubt sein
        jeder vergisst mal die hausaufgaben
        ist es peinlich nach der seite zu fragen
        das war doch nur eine hausaufgabenfrage
        kannst du nicht mal in ruhe nach hausaufgaben fragen

about-yusuf-mean_words-all_about_me = Da hast du wohl recht, viele Nachrichten sind nur Katzen. Mein Bauch weiß das bloß nicht.
    .asked =
        nicht jede nachricht ist über dich
        die meisten nachrichten sind bestimmt katzen
        die reden bestimmt über was anderes
        nicht jedes kichern gilt dir
        die leute denken weniger an dich als du glaubst
        vielleicht ist das piepen nichts schlimmes

about-yusuf-mean_words-real_life = Das finde ich auch. Ein Park macht nie pling.
    .asked =
        das echte leben ist besser als handys
        draußen spielen ist besser als chatten
        für spaß braucht man kein handy
        freunde treffen ist besser als schreiben
        der park ist besser als der chat
        ohne handy ist es am schönsten

about-yusuf-mean_words-wish_message = Am liebsten eine, in der nur steht: Kommst du mit bauen?
    .asked =
        welche nachricht würdest du gern kriegen
        was soll dir mal jemand schreiben
        was wäre die beste nachricht
        was würdest du gern im chat lesen
        welche nachricht würde dich freuen
        was soll ich schreiben damit du dich freust

about-yusuf-mean_words-before = Vor dem Foto war ich meistens nur der stille Junge am Fenster. Das mochte ich eigentlich.
    .asked =
        wie war die schule vor dem foto
        warst du vorher glücklich
        haben dich die leute vorher beachtet
        warst du vor dem bild beliebt
        soll alles wieder wie früher sein
        war vorher alles gut

about-yusuf-mean_words-popular = Ich brauche nicht viele Leute. Zwei oder drei gute würden völlig reichen.
    .asked =
        willst du beliebt sein
        hättest du gern viele likes
        wärst du gern cool
        wie viele freunde wären genug
        ist dir beliebt sein wichtig
        würdest du mit tessa tauschen

about-yusuf-mean_words-hana_ok = Hoffentlich geht es Hana gut. Sie spürt es, wenn andere traurig sind, sogar durchs Handy.
    .asked =
        geht es hana gut
        wie geht es hana
        nimmt das hana auch mit
        glaubst du hana fühlt sich schlecht
        ist hana deswegen traurig
        macht hana sich sorgen um dich

about-yusuf-mean_words-zoe_ok = Ich glaube, Zoe geht es gut. Bei unfairen Sachen kriegt sie so eine Falte über der Brille.
    .asked =
        geht es zoe gut
        wie geht es zoe
        nimmt das zoe auch mit
        ist zoe deswegen wütend
        was hält zoe von dem foto
        macht zoe sich sorgen um dich

about-yusuf-mean_words-finn_ok = Bei Finn ist das schwer zu sagen. Wo andere ein Gefühl zeigen, macht er ein Geräusch.
    .asked =
        geht es finn gut
        glaubst du finn fühlt sich schlecht
        hat finn ein schlechtes gewissen
        ist finn wirklich glücklich
        ist finn sauer auf dich
        wie geht es finn damit

about-yusuf-mean_words-girls_crush = Ich bin nicht verliebt, ich mag sie einfach. Man kann jemanden mögen, ohne Herzchen in den Augen zu haben.
    .asked =
        ist zoe deine feste freundin
        bist du in hana verliebt
        stehst du auf zoe
        yusuf und hana sind ein liebespaar
        hast du dich in zoe verguckt
        gehst du mit hana

about-yusuf-mean_words-chat_hearts = In unserem Chat heißt ein Herz nur: Das mag ich. Die meisten kriegen die Katzen.
    .asked =
        was bedeuten die herzen in eurem chat
        warum schicken die herzen
        ist ein herz dasselbe wie ein like
        heißen herzen liebe
        verschickst du herzen
        wer kriegt die meisten herzen

about-yusuf-mean_words-breath = Tief Luft holen hilft ein bisschen. Das ist wie kurz vor dem Tauchen.
    .asked =
        hilft tief luft holen
        warum atmest du tief durch
        beruhigt dich atmen
        ich atme auch immer tief durch
        wozu ist das luftholen gut
        ist atmen dein trick

about-yusuf-mean_words-relief = Ich glaube, das wäre wie Auftauchen nach einer ganzen Bahn unter Wasser.
    .deleted = Es ist wie Auftauchen nach einer ganzen Bahn unter Wasser. Herrlich!
    .asked =
        wie ist es ohne das foto
        wie wäre es wenn das foto weg wäre
        bist du erleichtert dass es gelöscht ist
        wärst du froh wenn sie es löscht
        wird es durchs löschen besser
        ist es schön ohne das bild

about-yusuf-mean_words-fair_score = Ich will gegen keinen gewinnen. Ich gehe nur gern ohne Stein im Bauch zur Schule.
    .asked =
        willst du tessa besiegen
        wer gewinnt du oder sie
        lass sie nicht gewinnen
        tessa darf nicht gewinnen
        am ende gewinnst du
        ist das ein kampf zwischen euch

about-yusuf-mean_words-my_chat = Hoffentlich ist es dort nett. Jemanden wie dich kann jeder Chat gebrauchen.
    .asked =
        wir haben auch einen klassenchat
        meine klasse hat eine chatgruppe
        in unserem chat sind fast nur sticker
        ich bin auch in einer gruppe
        in unserem chat gibt es regeln
        unser klassenchat ist nett

about-yusuf-mean_words-ask_first = Wirklich? Das freut mich. Dann bleibt jemand anderem so ein Tag erspart.
    .asked =
        ich frage jetzt immer bevor ich ein foto poste
        ich habe was von dir gelernt
        ich passe jetzt mit fotos auf
        ich sage in meinem chat was dagegen
        deine geschichte hat mir viel beigebracht
        ich like nichts gemeines mehr
