# What children ask and say about the story and its people. The cases are in lives.toml.

## Nina: Emil

about-nina-about_emil = Ich denke viel an Emil. Ich würde gern mal in seinen Kopf gucken, nur für eine Minute.
    .asked =
        denkst du an emil
        geht dir emil nicht aus dem kopf
        denkst du viel an ihn
        musst du immer an emil denken
        machst du dir gedanken über emil
        ist dir emil wichtig
about-nina-about_emil-ok = Ich glaube, so richtig gut geht es Emil nicht. Nachgeäfft und ausgelacht werden tut bestimmt weh, auch wenn er es nicht zeigt.
    .over = Ich glaube, Emil geht es viel besser, seit Marco aufgehört hat. Vielleicht dauert es noch, bis er es glaubt.
    .friends = Ich glaube, es ist immer noch schwer für Emil. Aber er ist jetzt nicht mehr allein damit.
    .asked =
        geht es emil gut
        ist emil okay
        wie geht es emil
        wie geht es ihm jetzt
        ist alles gut bei emil
        geht es emil besser
        hoffentlich geht es emil gut
        ist er wieder in ordnung
about-nina-about_emil-sad = Ich glaube, Emil ist traurig deswegen und schämt sich, obwohl er gar keinen Grund hat. Mir ginge es so.
    .over = Ich glaube, Emil war sehr traurig deswegen. Jetzt ist er wohl vor allem erleichtert.
    .asked =
        ist emil traurig
        was glaubst du wie emil sich fühlt
        emil ist bestimmt traurig
        er fühlt sich bestimmt schrecklich
        ist emil unglücklich
        wie ist das für emil
        das ist emil bestimmt peinlich
about-nina-about_emil-cross = Ich weiß nicht, ob Emil sauer auf mich ist. Dürfen würde er. Ich glaube, er war eher enttäuscht.
    .friends = Ich glaube nicht, dass Emil noch sauer auf mich ist. Wir verstehen uns, und das ist mehr, als ich gehofft habe.
    .said = Ich habe mich bei Emil entschuldigt, also hoffe ich, dass er nicht sauer ist. Aber das entscheidet er.
    .asked =
        ist emil sauer auf dich
        ist emil böse auf dich
        ist emil wütend weil du gelacht hast
        emil ist nicht sauer auf dich
        hasst emil dich jetzt
        nimmt er dir das lachen übel
        emil ist dir bestimmt nicht böse
about-nina-about_emil-forgive_me = Ich hoffe, Emil kann mir das Lachen verzeihen. Er ist lieb, aber er muss nicht.
    .friends = Es fühlt sich an, als hätte Emil mir noch eine Chance gegeben. Auf die will ich gut aufpassen.
    .asked =
        wird emil dir verzeihen
        hat emil dir verziehen
        glaubst du er verzeiht dir
        emil verzeiht dir bestimmt
        er wird dir das lachen schon verzeihen
        kann emil dir vergeben
about-nina-about_emil-likes_me = Ich glaube, Emil mochte mich ein bisschen. Hoffentlich hat mein Lachen das nicht kaputt gemacht.
    .friends = Ich glaube, Emil mag mich. Ich mag ihn auf jeden Fall.
    .asked =
        mag emil dich
        was denkt emil über dich
        glaubst du emil mag dich
        mag er dich noch
        emil mag dich
        was hält emil von dir
about-nina-about_emil-trust = An Emils Stelle wäre ich vorsichtig mit mir. Vertrauen kann man nicht verlangen, das muss man sich verdienen.
    .friends = Ich glaube, Emil fängt an, mir zu vertrauen. Das will ich nicht fallen lassen.
    .asked =
        vertraut emil dir
        kann emil dir vertrauen
        wird er dir je vertrauen
        glaubst du emil vertraut dir jetzt
        glaubt emil dass du es ernst meinst
        kann er sich auf dich verlassen
about-nina-about_emil-knows_scared = Ein Angstlachen klingt wie jedes andere. Den Unterschied konnte Emil wohl nicht hören.
    .asked =
        weiß emil dass du es nicht so gemeint hast
        hat emil gemerkt dass du angst hattest
        emil weiß dass du es nicht so meinst
        wusste er dass das lachen nicht echt war
        denkt er du fandest es wirklich lustig
        hat er gehört dass es gespielt war
about-nina-about_emil-saw_me = Emil hat gesehen, wie ich beim Vorlesen gelacht habe. Er hat mich angeguckt, nur eine Sekunde.
    .asked =
        hat emil dich lachen sehen
        hat emil dich lachen gehört
        weiß emil dass du gelacht hast
        hat er gemerkt dass du lachst
        vielleicht hat emil dein lachen nicht gesehen
        hat er dein lachen mitbekommen
about-nina-about_emil-face = Als ich gelacht habe, sah Emil irgendwie überrascht aus, und ganz klein. Das sehe ich immer wieder vor mir.
    .asked =
        wie hat emil geguckt
        wie war emils gesicht
        wie sah er aus als du gelacht hast
        sah emil verletzt aus
        was hat emil für ein gesicht gemacht
        wie hat er geschaut als alle gelacht haben
about-nina-about_emil-lonely = Ich glaube, Emil ist in der Schule einsam. Mitmachen ist schwer, wenn man sich nicht traut, den Mund aufzumachen.
    .close = Ich glaube, Emil war sehr einsam. Jetzt hat er wenigstens mich.
    .over = Ich glaube, Emil war lange einsam. Hoffentlich wird das anders, jetzt wo Marco aufgehört hat.
    .asked =
        ist emil einsam
        emil ist bestimmt einsam
        fühlt er sich ausgeschlossen
        fühlt emil sich allein
        emil braucht einen freund
        er fühlt sich sicher ganz allein
about-nina-about_emil-scared = Ich glaube, Emil hat Angst vor Marco, und davor, in seiner Nähe zu reden. Das hätte jeder.
    .over = Vielleicht zuckt Emil bei Marco noch ein bisschen zusammen. Angst hört nicht am selben Tag auf.
    .asked =
        hat emil angst vor marco
        hat emil angst
        traut emil sich nicht zu reden
        fürchtet emil sich vor marco
        emil hat bestimmt angst
        hat er angst zu sprechen
about-nina-about_emil-school = Ich schätze, morgens ist es für Emil schrecklich. Und er kommt trotzdem zur Schule.
    .over = Ich schätze, Emil fällt es jetzt viel leichter, zur Schule zu kommen.
    .asked =
        will emil überhaupt zur schule
        hat emil angst vor der schule
        hasst emil die schule
        geht emil gern zur schule
        graut ihm vor der schule
        bleibt emil manchmal zu hause
about-nina-about_emil-cries_home = Ich weiß nicht, was Emil zu Hause macht. Ich würde mir das Weinen für dort aufheben.
    .asked =
        weint emil zu hause
        glaubst du er weint nachts
        emil weint bestimmt im bett
        weint emil heimlich
        ist emil zu hause auch traurig
        weint er wenn er allein ist
about-nina-about_emil-wants = Ich glaube, Emil will einfach ausreden dürfen, wie alle anderen. Und jemanden, der neben ihm sitzt.
    .asked =
        was will emil
        was braucht emil
        was hätte emil gern
        was würde emil glücklich machen
        was wünscht er sich wohl
        was würde emil aufmuntern
about-nina-about_emil-wants_help = Ich glaube, Emil freut sich über Hilfe, solange ihn keiner wie ein Baby behandelt.
    .asked =
        will emil hilfe
        stört es emil wenn du hilfst
        will er dass du ihm hilfst
        wäre ihm hilfe peinlich
        vielleicht will emil keine hilfe
        freut emil sich wenn jemand hilft
about-nina-about_emil-answer_back = Sich wehren ist für Emil extra schwer. Je aufgeregter er ist, desto mehr klemmen die Wörter.
    .asked =
        warum wehrt emil sich nicht
        warum schlägt emil nicht zurück
        kann emil sich nicht selbst verteidigen
        warum lässt er sich das gefallen
        warum wird emil so still
        warum gibt er nicht einfach kontra
about-nina-about_emil-telling = Ich glaube, Bescheid sagen ist für Emil sehr schwer. Er muss dafür alles laut erzählen, und genau ums Reden geht es ja.
    .asked =
        warum sagt emil es nicht dem lehrer
        warum erzählt emil es keinem
        kann emil es herrn okafor nicht selbst sagen
        warum holt er nicht selbst hilfe
        traut emil sich nicht es zu sagen
        warum sagt emil es nicht seiner mama
about-nina-about_emil-family_knows = Ich weiß nicht, was Emil zu Hause erzählt hat. Hoffentlich weiß da jemand Bescheid.
    .asked =
        wissen emils eltern davon
        weiß emils mama das
        weiß seine schwester von marco
        hat emil es seiner familie erzählt
        weiß ada davon
        weiß sein papa dass er geärgert wird
about-nina-about_emil-fault = Emil ist an gar nichts schuld. Er redet, wie er redet, und er hat keinem was getan.
    .asked =
        ist emil schuld
        emil ist nicht schuld
        emil hat nichts falsch gemacht
        hat emil marco was getan
        hat emil angefangen
        er hat das nicht verdient
        was hat emil ihm denn getan
about-nina-about_emil-cant_help = Emil kann nichts für sein Stottern, so wie ich nichts für meine Sommersprossen kann.
    .asked =
        emil kann nichts dafür
        er kann nichts für sein stottern
        er ist nicht schuld dass er stottert
        er macht das nicht mit absicht
        stottert emil mit absicht
        er ist halt so geboren
about-nina-about_emil-talk_properly = Emil redet richtig, es dauert nur länger. Wenn er sich mehr anstrengt, klemmt es nur noch mehr.
    .asked =
        warum kann emil nicht richtig reden
        warum redet er nicht einfach normal
        kann er nicht einfach aufhören zu stottern
        emil soll einfach schneller reden
        kann emil sich nicht mehr anstrengen
        warum redet er so langsam
about-nina-about_emil-sounds_funny = Es klingt vielleicht ungewohnt, wenn man es nicht kennt. Aber für Emil ist es anstrengend, darum ist es nichts zum Lachen.
    .asked =
        emil redet komisch
        sein stottern ist lustig
        er klingt schon ein bisschen albern
        emil hört sich seltsam an
        irgendwie witzig wie er redet
        ich musste auch über emil lachen
about-nina-about_emil-deserves_it = Nein. Das hat keiner verdient, und Emil schon gar nicht.
    .asked =
        emil hat es verdient
        emil ist selber schuld
        geschieht emil recht
        emil ist ein loser
        emil nervt
        selbst schuld wenn er stottert
about-nina-about_emil-poor = Mir tut er auch so leid. Er hat doch nur vorgelesen, als er dran war.
    .over = Er hatte eine schlimme Zeit. Ich bin so froh, dass Marco aufgehört hat.
    .asked =
        armer emil
        emil tut mir leid
        er tut mir so leid
        oh der arme junge
        das ist so traurig für emil
        tut dir emil leid
about-nina-about_emil-brave = Ich finde, Emil ist der Mutigste in der Klasse. Er weiß, dass ein Wort klemmen kann, und fängt trotzdem an.
    .asked =
        emil ist mutig
        ist emil mutig
        emil war so mutig
        gut gemacht emil
        mutig dass er vorliest
        ich bin stolz auf emil
        super emil
about-nina-about_emil-nice = Finde ich auch. An Emil ist viel mehr dran als sein Stottern.
    .asked =
        emil wirkt nett
        ich mag emil
        emil ist cool
        emil klingt echt lieb
        emil mag ich am liebsten
        emil ist süß
about-nina-about_emil-my_friend = Das würde Emil gefallen. Du müsstest nur gut warten können, und Flieger aus Büschen holen.
    .asked =
        ich wäre emils freund
        ich will mit emil befreundet sein
        ich würde mit emil spielen
        emil kann bei mir sitzen
        ich wünschte emil wäre in meiner klasse
        ich würde emil nie auslachen
about-nina-about_emil-could_be_friends = Ich wäre gern Emils Freundin, wenn er mich will. Ich glaube, wir würden uns verstehen.
    .friends = Emil und ich sind jetzt Freunde, und das soll so bleiben.
    .asked =
        willst du emils freundin sein
        könnt ihr freunde werden du und emil
        wärst du gern mit ihm befreundet
        bleibst du mit emil befreundet
        du und emil wärt gute freunde
        wird emil dein bester freund
about-nina-about_emil-say_to = Emil soll wissen, dass ich es nie lustig fand. Und dass mir das Warten nichts ausmacht.
    .asked =
        was würdest du emil gern sagen
        was soll emil wissen
        wenn emil hier wäre was würdest du sagen
        was möchtest du emil sagen
        hast du eine botschaft für emil
        was würdest du emil schreiben
about-nina-about_emil-kind_once = Mit sieben habe ich mir Wasser auf die Hose gekippt, und die Klasse hat gelacht. Emil nicht, und er hat mir seine Turnhose geliehen.
    .asked =
        was hat er nettes gemacht
        wie war emil nett zu dir
        wann war emil lieb zu dir
        was hat emil liebes getan
        hat emil dir mal geholfen
        was hat emil für dich gemacht
about-nina-about_emil-owe = Emil hat mich nicht ausgelacht, als es alle anderen taten. Darum fühlt sich mein Lachen so schlimm an.
    .asked =
        du bist emil was schuldig
        er hat dir geholfen und du lachst ihn aus
        emil hat dich nicht ausgelacht
        er war doch nett zu dir
        emil würde dir das nie antun
        schuldest du ihm was
about-nina-about_emil-would_help_me = Ich glaube, Emil würde mir helfen. Das hat er schon mal, ganz ohne Fragen.
    .asked =
        würde emil dir helfen
        würde emil zu dir halten
        würde emil lachen wenn du dran wärst
        würde er das auch für dich tun
        emil würde dir helfen
        was würde emil an deiner stelle tun
about-nina-about_emil-leave = Es wäre schrecklich, wenn Emil geht, so wie Lotte. Gehört habe ich davon nichts.
    .over = Ich hatte Angst, dass er geht, so wie Lotte. Jetzt, wo Marco aufgehört hat, bleibt er bestimmt.
    .asked =
        wechselt emil die schule
        was wenn emil weggeht
        geht emil weg wie lotte
        will emil auf eine andere schule
        was wenn er nie wiederkommt
        hast du angst dass emil geht
about-nina-about_emil-forgive_marco = Ob er Marco verzeiht, kann nur Emil sagen. Er darf sich so viel Zeit lassen, wie er will.
    .asked =
        verzeiht emil marco
        hat emil marco verziehen
        soll emil ihm verzeihen
        hasst emil marco
        ist emil wütend auf marco
        kann emil marco je vergeben
about-nina-about_emil-with_marco = Emil und Marco als Freunde kann ich mir nicht vorstellen. Sich in Ruhe lassen reicht völlig.
    .asked =
        können emil und marco freunde werden
        werden marco und emil freunde
        sind emil und marco jetzt befreundet
        vielleicht werden marco und emil kumpel
        spielen die zwei je zusammen
        verstehen sich marco und emil jetzt
about-nina-about_emil-worse = Ich glaube, Emils Wörter klemmen mehr, wenn er angestarrt wird. Nachäffen macht es also schlimmer.
    .asked =
        wird sein stottern vom ärgern schlimmer
        stottert emil bei marco mehr
        stottert er mehr wenn er nervös ist
        ist sein stottern jetzt schlimmer
        vom auslachen stottert er mehr
        wird es durch angst schlimmer
about-nina-about_emil-still_stammers = Emil stottert immer noch, und das ist in Ordnung. Das Stottern war nie das, was sich ändern musste.
    .asked =
        stottert emil immer noch
        stottert er noch
        ist sein stottern jetzt weg
        ist emil geheilt
        kann emil jetzt normal reden
        hat das stottern aufgehört
about-nina-about_emil-minds = Ich glaube, das Stottern nervt Emil manchmal. Aber was die Leute daraus machen, ist viel schlimmer.
    .asked =
        stört emil sein stottern
        schämt emil sich fürs stottern
        hasst er sein stottern
        wäre emil lieber ohne stottern
        nervt ihn das stottern
        ist ihm peinlich wie er redet
about-nina-about_emil-i_mind = Mich stört Emils Stottern gar nicht. Nach einer Weile hört man nur noch, was er sagt.
    .asked =
        stört dich sein stottern
        nervt dich sein stottern
        ist es langweilig auf emil zu warten
        ist es schwer emil zuzuhören
        findest du er redet komisch
        macht es dir was aus wie emil redet
about-nina-about_emil-nothing_wrong = Das finde ich auch. Stottern ist einfach eine Art zu reden.
    .asked =
        stottern ist nicht schlimm
        stottern ist normal
        viele leute stottern
        ist doch egal wie er redet
        jeder ist anders
        es ist okay zu stottern
about-nina-about_emil-know_someone = Dann weißt du mehr darüber als die meisten in meiner Klasse. Hoffentlich darf das Kind immer ausreden.
    .asked =
        mein freund stottert
        ein junge in meiner klasse stottert
        mein bruder stottert auch
        ich kenne jemanden der stottert
        meine cousine stottert
        ein mädchen an meiner schule redet wie emil
about-nina-about_emil-me_too = Danke, dass du mir das sagst. Auf das, was du zu sagen hast, lohnt sich das Warten, genau wie bei Emil.
    .asked =
        ich stottere auch
        ich habe auch ein stottern
        ich stottere manchmal
        meine wörter bleiben auch stecken
        ich rede wie emil
        ich habe früher gestottert
about-nina-about_emil-good_planes = Emils Flieger sind die besten der Schule. Er ist wie ein richtiger Ingenieur.
    .asked =
        baut emil gute flieger
        emils flieger sind so cool
        sind seine flieger gut
        er kann super papierflieger
        ich liebe emils flieger
        der flieger war toll
about-nina-about_emil-loop = Für einen Looping biegt man die Flügel hinten etwas hoch, glaube ich. Aber der Experte ist Emil.
    .asked =
        wie macht der flieger einen looping
        wie baut man einen loopingflieger
        kann sein flieger echt einen looping
        wie kriegt emil den looping hin
        was ist der trick beim looping
        kannst du einen loopingflieger
about-nina-about_emil-future = Ich glaube, Emil baut später echte Flugzeuge. Und die Leute werden gern warten, was er zu sagen hat.
    .asked =
        was wird emil mal
        emil könnte pilot werden
        geht es emil später mal gut
        emil wird mal berühmt
        was wird aus emil
        kann emil mit stottern einen beruf haben
about-nina-about_emil-happy = Ich glaube, in der Schule ist Emil nicht sehr glücklich. Mit einem Flieger in der Hand sieht er aber so aus.
    .over = Ich glaube, Emil ist jetzt viel glücklicher. Ich bin es jedenfalls.
    .friends = Ich glaube, Emil ist ein bisschen glücklicher, seit er jemanden hat.
    .asked =
        ist emil glücklich
        ist emil jetzt froh
        lächelt emil manchmal
        ist er jetzt fröhlicher
        lacht emil auch mal
        freut sich emil
about-nina-about_emil-where_goes = Wenn es zu viel wird, sucht Emil sich wohl einen stillen Platz. Hinter den Jacken oder am Zaun.
    .asked =
        wo ist emil hingerannt
        wo versteckt sich emil
        wo geht er hin wenn er traurig ist
        wohin ist er weggelaufen
        wo geht emil hin um allein zu sein
        hat emil ein versteck
about-nina-about_emil-how_long = Das geht schon seit Wochen. Es fing klein an, ich weiß nicht mal, an welchem Tag.
    .over = Es ging wochenlang, und das ist viel zu lang. Aber jetzt hat Marco aufgehört.
    .asked =
        wie lange wird emil schon geärgert
        wann hat marco mit emil angefangen
        wie lange geht das schon
        wie hat das alles angefangen
        seit wann äfft marco ihn nach
        ist das schon lange so
about-nina-about_emil-others_tease = Angefangen hat Marco. Die anderen haben meistens gelacht oder weggeguckt, ich auch.
    .asked =
        ärgert noch jemand emil
        ist es nur marco
        äffen andere emil auch nach
        wer ist noch gemein zu emil
        ist die ganze klasse gemein zu ihm
        ärgern die großen emil auch
about-nina-about_emil-hello = Das ist lieb von dir. Nachrichten kann ich von hier nicht mitnehmen, aber Emil würde sich bestimmt freuen.
    .asked =
        grüß emil von mir
        sag emil hallo von mir
        liebe grüße an emil
        wünsch emil glück von mir
        richte emil grüße aus
        gib emil ein high five von mir
about-nina-about_emil-hand_up = Ich glaube, Emil weiß oft die Antwort und meldet sich nicht. Das muss sein wie Niesen unterdrücken.
    .over = Ich hoffe, Emil meldet sich jetzt ganz oft. Er weiß mehr Antworten als ich.
    .asked =
        meldet emil sich
        redet emil im unterricht
        sagt emil wieder was im unterricht
        warum antwortet er nicht auf fragen
        hat emil aufgehört zu reden
        macht er im unterricht mit
about-nina-about_emil-everyone_hates = Ich verstehe, dass Emil denken kann, alle sind gegen ihn. Aber ich hasse ihn nicht, und ich glaube, keiner tut das.
    .asked =
        warum dachte emil ihr hasst ihn alle
        denkt emil dass alle ihn hassen
        er denkt keiner mag ihn
        hasst du emil
        denkt er ihr seid alle gegen ihn
        mag keiner emil

## Nina: Marco

about-nina-about_marco = Ich werde aus Marco nicht schlau. Er kann so lustig sein und so gemein, mit demselben Mund.
    .asked =
        verstehst du marco
        wirst du aus marco schlau
        was ist mit marco los
        was stimmt mit marco nicht
        was geht in marcos kopf vor
        ich verstehe marco nicht
about-nina-about_marco-angry = Ich weiß nicht, ob Marco sauer auf mich ist. Er mag keinen, der nicht mitlacht, darum gucke ich oft auf sein Gesicht.
    .over = Ich weiß nicht, was Marco jetzt von mir denkt. Er hat aufgehört, darum macht es mir viel weniger Sorgen.
    .stood = Kann gut sein, dass Marco sauer auf mich ist, weil ich was gesagt habe. Das macht mir Angst, aber es tut mir nicht leid.
    .asked =
        ist marco jetzt sauer auf dich
        ist marco wütend auf dich
        ist marco böse auf dich
        hasst marco dich
        hat er es auf dich abgesehen
        hat marco dich auf dem kieker
        ist er genervt von dir
about-nina-about_marco-likes_me = Ich glaube, Marco denkt nicht viel über mich nach. Für ihn gehöre ich zum Publikum.
    .asked =
        mag marco dich
        was denkt marco über dich
        ist marco nett zu dir
        denkt marco du bist seine freundin
        will er dich in seiner bande
        was hält marco von dir
about-nina-about_marco-scared_of = Marco macht mir Angst. Er muss mich nur angucken, und mein Hals wird eng.
    .over = Seit Marco aufgehört hat, macht er mir viel weniger Angst. Ein bisschen vorsichtig bin ich noch.
    .asked =
        hast du angst vor marco
        hast du noch angst vor marco
        macht marco dir angst
        ist marco gruselig
        warum hast du so angst vor ihm
        was ist an marco so schlimm
about-nina-about_marco-why_mean = Ich schätze, Marco braucht die Lacher. Wenn alle auf jemand anderen gucken, fühlt er sich sicher.
    .asked =
        warum ist marco so gemein
        was macht marco so fies
        warum ist er so ein mobber
        wie kann marco so eklig sein
        warum ist marco so
        was hat marco davon
about-nina-about_marco-why_emil = Ich glaube, Marco hat Emil ausgesucht, weil der nicht schnell antworten kann. Das sagt was über Marco, nicht über Emil.
    .asked =
        warum ausgerechnet emil
        warum immer emil
        warum emil und kein anderer
        ist es nur weil er stottert
        warum hat er emil ausgesucht
        was hat marco gegen emil
about-nina-about_marco-jealous = Vielleicht ist Marco neidisch. Emil ist schlau und hat stapelweise Bücher gelesen. Aber das rate ich nur.
    .asked =
        ist marco neidisch auf emil
        marco ist nur neidisch
        vielleicht ist er neidisch auf die flieger
        ich glaube marco beneidet emil
        er ist eifersüchtig weil emil schlau ist
        könnte marco neidisch sein
about-nina-about_marco-lonely = Kann sein, dass Marco einsam ist. Er hat viele, die lachen, aber das sind noch keine Freunde.
    .asked =
        ist marco einsam
        vielleicht hat marco keine echten freunde
        marco will nur freunde
        ich glaube er ist eigentlich einsam
        hat marco richtige freunde
        marco braucht einen freund
about-nina-about_marco-sad = Vielleicht ist Marco wegen irgendwas traurig. Das würde es ein bisschen erklären, aber okay wäre es trotzdem nicht.
    .asked =
        vielleicht ist marco innen traurig
        ist marco unglücklich
        vielleicht hat er probleme zu hause
        mobber sind meistens traurig
        vielleicht ist sein papa gemein zu ihm
        hat marco sorgen
about-nina-about_marco-attention = Das glaube ich auch. Marco braucht Zuschauer wie eine Pflanze Wasser.
    .asked =
        marco will nur aufmerksamkeit
        er ist ein angeber
        marco macht das nur für die lacher
        er will cool sein
        marco hält sich für so witzig
        er will nur beliebt sein
about-nina-about_marco-reading = Ich glaube, Lesen ist schwer für Marco, und wir sollen es nicht merken. Das ist kein Grund, Emil wehzutun.
    .asked =
        marco kann nicht lesen
        wusstest du dass marco schlecht liest
        marco hat angst vorm vorlesen
        er will damit sein lesen verstecken
        hat marco eine leseschwäche
        marco hat probleme mit buchstaben
about-nina-about_marco-bullied = Ich weiß nicht, ob Marco mal geärgert wurde. Wenn ja, müsste er wissen, wie das ist.
    .asked =
        wurde marco mal gemobbt
        vielleicht wurde marco selbst geärgert
        ärgert jemand marco
        wurde marco mal ausgelacht
        vielleicht ist jemand gemein zu ihm
        weiß marco wie sich das anfühlt
about-nina-about_marco-coward = Den Kleinsten ärgern, wenn der Lehrer weg ist, ist nicht mutig. So hatte ich das noch nicht gesehen.
    .asked =
        marco ist ein feigling
        er ärgert nur kleine
        marco ist gar nicht so stark
        er hat eigentlich selber angst
        er soll sich mit gleich großen anlegen
        marco ist der schwache
about-nina-about_marco-bully = Was Marco mit Emil macht, ist Mobbing. Das ist ein großes Wort, aber es stimmt.
    .over = Was Marco mit Emil gemacht hat, war Mobbing. Ich bin froh, dass ich „war“ sagen kann.
    .asked =
        marco ist ein mobber
        ist marco ein mobber
        das ist mobbing
        ist das mobbing
        er mobbt emil
        zählt das als mobbing
        so ein mobber
about-nina-about_marco-not_funny = Emil nachäffen ist überhaupt nicht lustig. Es klingt nur wie ein Witz, weil Leute lachen.
    .asked =
        marco ist gar nicht lustig
        das war nicht witzig
        seine witze sind schlecht
        nachäffen ist nicht lustig
        daran ist nichts komisch
        marcos nachmachen war blöd
about-nina-about_marco-is_funny = Marco kann gut Stimmen, das stimmt. Aber es hört auf, lustig zu sein, wenn man Emil anguckt.
    .asked =
        marco ist aber lustig
        ich mag marco
        marco ist cool
        er hat ihn gut nachgemacht
        marco hat nur spaß gemacht
        ist doch nur spaß
about-nina-about_marco-knows = Ich glaube, Marco weiß, dass es falsch ist. Warum sollte er sonst warten, bis der Lehrer weg ist?
    .over = Ich glaube, Marco wusste, dass es falsch war. Vielleicht wusste er nicht, wie weh es tut.
    .asked =
        weiß marco dass es falsch ist
        weiß er dass es emil wehtut
        macht marco das mit absicht
        vielleicht merkt er es nicht
        weiß marco dass er gemein ist
        versteht er was er emil antut
about-nina-about_marco-guilty = Ich kann nicht sagen, ob Marco ein schlechtes Gewissen hat. Wenn ja, versteckt er es gut.
    .apologised = Marco hat sich entschuldigt, also hat er wohl ein schlechtes Gewissen. Leicht sah das nicht aus.
    .over = Marco hat aufgehört, also hat er vielleicht ein schlechtes Gewissen. Reingucken kann ich nicht.
    .asked =
        hat marco ein schlechtes gewissen
        fühlt marco sich schuldig
        schämt marco sich
        hat marco überhaupt ein gewissen
        glaubst du er bereut es
        tut es marco wirklich leid
about-nina-about_marco-change = Ich glaube, Marco kann sich ändern. Er war nicht immer gemein, also ist es nicht festgewachsen.
    .over = Marco hat aufgehört, das ist schon eine Änderung. Hoffentlich geht sie ganz durch.
    .asked =
        kann marco sich ändern
        wird marco je nett
        hat marco sich geändert
        leute wie marco ändern sich nie
        ist marco jetzt nett
        kann er lieb werden
about-nina-about_marco-will_stop = Ich glaube nicht, dass Marco von allein aufhört. Nicht, solange er was davon hat.
    .over = Marco hat aufgehört. Ich gucke immer wieder nach, aber es scheint zu stimmen.
    .stepped_in = Herr Okafor hat mit Marco geredet, also hört er vielleicht auf. Sicher bin ich noch nicht.
    .asked =
        hört marco jemals auf
        glaubst du er hört auf
        wird es ihm irgendwann langweilig
        wann hört marco auf
        hört das von allein auf
        wird marco emil in ruhe lassen
about-nina-about_marco-friend = Solange Marco so zu Emil ist, kann ich nicht seine Freundin sein. Danach, wer weiß?
    .over = Vielleicht irgendwann, wenn es so bleibt. Erst mal reicht es mir, weniger Angst vor Marco zu haben.
    .asked =
        könntest du mit marco befreundet sein
        wärst du je marcos freundin
        willst du marco als freund
        würdest du mit marco spielen
        werden du und marco mal freunde
        würdest du marco zum geburtstag einladen
about-nina-about_marco-say_to = Ich würde Marco gern sagen, dass er lustiger ist, wenn es keinem wehtut. Im Kopf sage ich das ganz ruhig.
    .asked =
        was würdest du marco gern sagen
        was würdest du marco ohne angst sagen
        wenn marco hier wäre was würdest du sagen
        was soll marco wissen
        was würdest du marco fragen
        hast du eine botschaft für marco
about-nina-about_marco-revenge = Ich will keine Rache. Dann würde nur jemand anderes ausgelacht, und ich hätte wieder Bauchweh.
    .asked =
        willst du rache
        willst du es marco heimzahlen
        wünschst du dir dass marco ausgelacht wird
        soll er auch mal leiden
        marco hat es verdient selbst ausgelacht zu werden
        willst du dich rächen
about-nina-about_marco-punish = Eine Strafe für Marco ist mir nicht so wichtig. Mir ist wichtig, dass Emil seine Ruhe hat.
    .asked =
        soll marco bestraft werden
        marco sollte von der schule fliegen
        er hat nachsitzen verdient
        welche strafe soll marco kriegen
        willst du dass er ärger bekommt
        fliegt marco von der schule
about-nina-about_marco-pity = Marco tut mir ein winziges bisschen leid. Aber Emil viel mehr.
    .asked =
        tut dir marco leid
        marco tut mir ein bisschen leid
        armer marco
        hast du mitleid mit marco
        marco tut mir auch leid
        marco hat es auch schwer
about-nina-about_marco-my_anger = Ich bin wütend auf Marco, unter der Angst. Er wollte, dass ich Emil auslache, und ich habe es gemacht.
    .over = Ich war wütend auf Marco. Das lässt nach, seit er aufgehört hat.
    .asked =
        bist du wütend auf marco
        bist du sauer auf marco
        macht marco dich wütend
        bist du nicht stinksauer auf ihn
        regt er dich auf
        bist du noch böse auf marco
about-nina-about_marco-boss = Keiner hat Marco gewählt. Er ist nur der Chef, weil jeder denkt, die anderen wollen das.
    .asked =
        warum machen alle was marco sagt
        wer hat marco zum chef gemacht
        marco ist nicht dein chef
        warum laufen ihm alle nach
        ist marco der anführer der klasse
        er hat dir gar nichts zu sagen
about-nina-about_marco-all_scared = Ich glaube, viele von uns hatten schon Angst vor Marco. Nur eben jeder für sich.
    .asked =
        haben alle angst vor marco
        haben die anderen auch angst vor ihm
        fürchtet sich die ganze klasse
        bestimmt haben alle angst vor marco
        hat irgendwer keine angst vor marco
        du bist nicht die einzige mit angst
about-nina-about_marco-outnumber = Wir sind vierundzwanzig, und nur einer davon ist Marco. Wenn man es nachzählt, ist es ziemlich albern.
    .asked =
        ihr seid mehr als er
        er ist nur einer
        marco kann nicht alle ärgern
        ihr seid in der überzahl
        ohne die klasse ist marco nichts
        die ganze klasse gegen einen
about-nina-about_marco-parents = Ich weiß nicht, was Marcos Eltern denken. Dass er ihnen so was selbst erzählt, kann ich mir nicht vorstellen.
    .called_home = Herr Okafor holt Marcos Eltern dazu. Was sie sagen, weiß ich nicht.
    .asked =
        wissen marcos eltern davon
        was würde marcos mama sagen
        weiß sein papa was er macht
        sind marcos eltern sauer
        kriegt marco zu hause ärger
        weiß marcos mama dass er mobbt
about-nina-about_marco-sneaky = Marco passt auf. Er weiß genau, wo der Lehrer ist, so wie eine Katze weiß, wo der Hund ist.
    .asked =
        marco ist so hinterhältig
        wie kommt marco damit durch
        warum wird er nicht erwischt
        er wartet bis der lehrer weg ist
        warum guckt er wo der lehrer ist
        er macht es nur wenn kein erwachsener guckt
about-nina-about_marco-threat = „Willst du die Nächste sein“ ist eigentlich eine Drohung. Es klingt nur wie eine Frage.
    .asked =
        marco hat dir gedroht
        das war eine drohung
        er mobbt dich auch
        marco hat dich zum lachen gezwungen
        er hat dich dazu gebracht
        unfair dass er dir droht
about-nina-about_marco-stare = Wenn Marco starrt, blinzelt er nicht. Das ist wie eine Taschenlampe mitten ins Gesicht.
    .asked =
        wie ist es wenn marco starrt
        war sein blick gruselig
        wie hat marco dich angeguckt
        der blick war unheimlich
        wie fühlt sich sein starren an
        hat er dich böse angeschaut
about-nina-about_marco-bluff = Ich glaube nicht, dass Marco nur so getan hat. Bei Lotte hat er es wirklich gemacht.
    .asked =
        marco blufft nur
        er würde dich nicht wirklich ärgern
        würde er das echt machen
        er hat nur eine große klappe
        glaubst du er meint die drohung ernst
        das sagt er nur um dir angst zu machen
about-nina-about_marco-good_side = Marco kann ganz lieb zu seiner kleinen Schwester sein, und er hat echt Talent. Darum ist es ja so schade.
    .asked =
        gibt es was gutes an marco
        ist marco auch mal nett
        hat marco eine gute seite
        vielleicht ist er tief drinnen nett
        sag was nettes über marco
        war marco schon mal lieb
about-nina-about_marco-no_laugh = Wenn bei einem Witz keiner lacht, weiß Marco nicht, wohin mit seinem Gesicht. Ich glaube, das ist für ihn das Schlimmste.
    .asked =
        was macht marco wenn keiner lacht
        war es marco peinlich dass keiner lacht
        er hasst es wenn keiner lacht
        marco sah so dumm aus ohne lacher
        wie fühlt marco sich ohne lacher
        sein witz ist gefloppt
about-nina-about_marco-why_stopped = Soweit ich weiß, hat Marco nicht aufgehört. Schön wäre es.
    .over = Warum Marco aufgehört hat, kann ich nur raten. Ich glaube, es hat sich für ihn nicht mehr gelohnt.
    .asked =
        warum hat marco aufgegeben
        wieso hat marco endlich aufgehört
        was hat ihn umgestimmt
        warum lässt marco emil jetzt in ruhe
        was hat ihn wohl zum aufhören gebracht
        hat marco was gelernt
about-nina-about_marco-knows_told = Ich weiß nicht, wie viel Marco weiß. Er kann gut raten, und das macht mir Sorgen.
    .over = Ich weiß nicht, was Marco herausgefunden hat. Seit er aufgehört hat, ist das viel weniger wichtig.
    .asked =
        weiß marco dass du es gesagt hast
        weiß er dass du es warst
        verdächtigt marco dich
        hat er rausgefunden wer es gesagt hat
        woher soll marco wissen wer es war
        denkt marco du hast ihn verraten
about-nina-about_marco-gone = Ohne Marco wäre es ruhiger in der Klasse. Aber eigentlich soll nur das Gemeine weg sein, nicht der ganze Marco.
    .asked =
        wünschst du dir dass marco weggeht
        wäre es ohne marco besser
        wie ist es wenn marco krank ist
        willst du dass er in eine andere klasse kommt
        marco soll wegziehen
        ist die klasse ohne ihn netter
about-nina-about_marco-sister_reads = Mit vier kann man noch gar nicht lesen. Dass sie schneller ist als Emil, ist nur ausgedacht, um wehzutun.
    .asked =
        liest marcos schwester wirklich schneller
        kann seine vierjährige schwester lesen
        das mit seiner schwester war gelogen
        vierjährige können nicht lesen
        stimmt das mit seiner kleinen schwester
        nie liest seine schwester schneller

## Nina: Kira

about-nina-about_kira = Es ist, als gäbe es zwei Kiras, meine und Marcos. Meine mag ich viel lieber.
    .asked =
        hat kira sich verändert
        ist kira jetzt anders
        was ist mit kira los
        hat kira zwei gesichter
        ist kira bei marco anders
        war kira schon immer so
about-nina-about_kira-miss = Ich vermisse Kira, wie sie früher war, nur wir zwei. Komisch, jemanden zu vermissen, der neben einem sitzt.
    .asked =
        vermisst du kira
        vermisst du die alte kira
        willst du kira zurück
        fehlt dir kira
        ist es traurig ohne kira
        soll kira wieder wie früher sein
about-nina-about_kira-scared = Ich glaube, Kira hat auch Angst. Bei ihr ist die Angst nur lauter.
    .asked =
        hat kira auch angst
        vielleicht hat kira angst vor marco
        kira lacht nur aus angst
        ich glaube kira tut nur so
        ist kiras lachen gespielt
        findet kira das wirklich lustig
about-nina-about_kira-mean = Es war gemein von Kira, zu lachen. Aber ich habe auch gelacht, also kann ich schlecht auf sie zeigen.
    .asked =
        kira ist auch gemein
        kira ist so schlimm wie marco
        ist kira eine mobberin
        ich mag kira nicht
        fies von kira zu lachen
        kira macht es schlimmer
about-nina-about_kira-real_friend = Kira ist seit sieben Jahren eine echte Freundin. Dass sie Emil ausgelacht hat, finde ich blöd, aber ich gebe sie nicht auf.
    .asked =
        kira ist keine echte freundin
        eine echte freundin macht so was nicht
        warum bist du mit kira befreundet
        ist kira eine gute freundin
        du verdienst eine bessere freundin als kira
        kira ist eine falsche freundin
about-nina-about_kira-cross = Ich bin ein bisschen sauer auf Kira, wegen des Lachens. Vor allem, weil ich weiß, dass sie netter ist.
    .asked =
        bist du sauer auf kira
        bist du wütend auf kira
        bist du von kira enttäuscht
        nervt dich kira
        ärgert es dich dass kira gelacht hat
        gibst du kira die schuld
about-nina-about_kira-likes_me = Ich glaube, Kira mag mich noch. Sieben Jahre gehen nicht so schnell raus.
    .asked =
        mag kira dich noch
        ist kira sauer auf dich
        vermisst kira dich
        was denkt kira über dich
        bist du kira wichtig
        ist kira böse auf dich
about-nina-about_kira-lose = Kira zu verlieren ist eine meiner Ängste. Aber ich will sie nicht dadurch behalten, dass ich gemein bin.
    .asked =
        was wenn kira nicht mehr deine freundin ist
        hast du angst kira zu verlieren
        was wenn kira zu marco hält
        lässt kira dich fallen
        was wenn kira sauer auf dich wird
        würde kira dich oder marco wählen
about-nina-about_kira-laugh_at_me = Ich weiß nicht, ob Kira mich auslachen würde. Schlimm, dass ich das nicht weiß.
    .asked =
        würde kira dich auslachen
        würde kira zu dir halten
        was wenn kira dich auch auslacht
        würde kira helfen wenn marco dich ärgert
        ist kira auf deiner seite
        kannst du dich auf kira verlassen
about-nina-about_kira-tell_marco = Kira hat noch nie ein Geheimnis von mir verraten. Mit Marco in der Nähe bin ich etwas weniger sicher.
    .asked =
        erzählt kira es marco
        kannst du kira vertrauen
        was wenn kira marco alles weitersagt
        kann kira ein geheimnis behalten
        würde kira dich verraten
        ist kira marcos spionin
about-nina-about_kira-guilty = Ich glaube, Kira hat manchmal ein schlechtes Gewissen, wenn sie allein ist. Sie ist ja nicht aus Stein.
    .kira_sorry = Kira hat sich bei Emil entschuldigt. Das ist die Kira, die ich kenne.
    .asked =
        hat kira ein schlechtes gewissen
        fühlt kira sich schuldig
        tut es kira leid
        weiß kira dass es falsch ist
        ist emil kira egal
        schämt kira sich
about-nina-about_kira-follows = Ich glaube, Kira klebt an Marco, damit sie nie wieder allein dasteht.
    .asked =
        warum läuft kira marco hinterher
        kira ist marcos anhängsel
        kira macht marco alles nach
        warum rennt sie ihm nach
        kira ist wie sein hündchen
        warum schleimt kira bei marco
about-nina-about_kira-stop = Ich glaube, Kira könnte mit dem Mitlachen aufhören, wenn sie wüsste, dass sie dann nicht allein ist.
    .over = Marco hat aufgehört, also gibt es für Kira nichts mehr mitzulachen. Hoffentlich ist sie auch erleichtert.
    .asked =
        hört kira auf zu lachen
        kann kira die seite wechseln
        würde kira emil helfen
        glaubst du kira ändert sich
        würde kira auf dich hören
        kann kira nett zu emil sein
about-nina-about_kira-say_to = Ich würde Kira gern sagen, dass sie Marco nicht braucht. Sie hat mich, und eine halbe Tüte saure Würmer.
    .asked =
        was würdest du kira gern sagen
        was soll kira wissen
        was möchtest du kira sagen
        wenn kira hier wäre was würdest du sagen
        was wünschst du dir von kira
        hast du eine botschaft für kira
about-nina-about_kira-same = Kira und ich haben beide gelacht. Sie war lauter, aber das macht meins nicht besser.
    .asked =
        du bist genau wie kira
        bist du so wie kira
        du bist besser als kira
        kira hat mehr gelacht als du
        was ist der unterschied zwischen dir und kira
        wenigstens bist du nicht wie kira

## Nina: Theo

about-nina-about_theo = Ich glaube, Theo fand das noch nie lustig. Dafür ist er viel zu gerecht.
    .asked =
        was denkt theo darüber
        findet theo das lustig
        auf welcher seite ist theo
        findet theo es auch schlimm
        wie findet theo das mobbing
        sieht theo das wie du
about-nina-about_theo-scared = Ich glaube, Theo kennt dieselbe Angst wie ich. Dass er der Nächste sein könnte.
    .asked =
        hat theo auch angst
        hat theo angst vor marco
        theo hat angst wie du
        warum guckt theo weg
        warum macht theo nicht mehr
        ist theo ein feigling
about-nina-about_theo-nice = Theo ist richtig nett. Er macht das leise, darum muss man zweimal hingucken.
    .asked =
        theo ist nett
        ich mag theo
        theo wirkt lieb
        theo ist ein guter freund
        gut gemacht theo
        theo ist der beste
about-nina-about_theo-would_help = Ich glaube, Theo würde helfen, wenn er nicht als Erster muss.
    .with_theo = Theo hat gesagt, er hält zu mir. Wenn Theo was sagt, hat er es sich überlegt.
    .asked =
        würde theo dir helfen
        unterstützt theo dich
        kannst du dich auf theo verlassen
        vertraust du theo
        würde theo mitmachen wenn du was sagst
        hält theo zu dir
about-nina-about_theo-with_emil = Ich glaube, Theo mag Emil. Beide mögen Mathe und Bauen, das passt also.
    .theo_friends = Theo hält jetzt zu Emil. Beide mögen Mathe und Bauen, das passt.
    .asked =
        mag theo emil
        sind theo und emil freunde
        könnte theo emils freund sein
        mag emil theo
        verstehen sich theo und emil
        theo und emil wären gute kumpel
about-nina-about_theo-braver = Theo hat nicht gelacht, als Emil vorgelesen hat, und ich schon. Da war er also besser als ich.
    .asked =
        theo ist mutiger als du
        theo hat nicht gelacht
        ist theo mutiger als du
        warum bist du nicht wie theo
        theo hat es besser gemacht als du
        wer ist mutiger du oder theo
about-nina-about_theo-thinks_of_me = Hoffentlich denkt Theo nicht schlecht von mir. Ich glaube, er weiß, was ein Angstlachen ist.
    .asked =
        was denkt theo über dich
        ist theo sauer dass du gelacht hast
        mag theo dich
        ist theo enttäuscht von dir
        hält theo dich für gemein
        ist theo böse auf dich
about-nina-about_theo-next = Es wäre schlimm, wenn Marco mit Theo anfängt. Keiner soll der Nächste sein.
    .asked =
        was wenn marco theo ärgert
        ist theo der nächste
        könnte marco auf theo losgehen
        was wenn theo auch gemobbt wird
        machst du dir sorgen um theo
        würdest du theo helfen
about-nina-about_theo-team = Emil, Theo und ich wären ein gutes Team. Einer faltet, einer denkt, und eine fängt.
    .friends = Ich finde, wir sind ein gutes Team. Emil faltet, Theo denkt, und ich fange.
    .asked =
        ihr drei seid ein gutes team
        du und theo und emil seid wie eine bande
        seid ihr drei jetzt ein team
        ihr seid ein gutes trio
        ihr drei gehört zusammen
        wie wäre euer team

## Nina: the grown-ups

about-nina-about_teacher = Ich vertraue Herrn Okafor. Er hört richtig zu, und er will nicht, dass in seiner Klasse jemand unglücklich ist.
    .asked =
        vertraust du herrn okafor
        kümmert es deinen lehrer
        kannst du mit herrn okafor reden
        ist emil herrn okafor wichtig
        ist herr okafor auf deiner seite
        hört der lehrer zu
about-nina-about_teacher-where = Marco nutzt Momente, in denen Herr Okafor nicht in der Nähe ist. Beim Vorlesen war er gerade Bücher holen.
    .over = Marco hat Momente genutzt, in denen Herr Okafor nicht in der Nähe war. Beim Vorlesen war er gerade Bücher holen.
    .asked =
        wo war der lehrer
        wo war herr okafor
        warum ist der lehrer nie da
        warum war kein lehrer da
        wo sind die erwachsenen wenn es passiert
        warum ist herr okafor immer weg
about-nina-about_teacher-notice = Für einen Lehrer ist das schwer zu merken. Wenn er reinkommt, sieht er nur eine Klasse, die fröhlich aussieht.
    .teacher_knows = Herr Okafor weiß es jetzt. Vorher hat er nur eine Klasse gesehen, die fröhlich aussah.
    .asked =
        warum merkt der lehrer nichts
        wie kann herr okafor das nicht sehen
        ist der lehrer blind
        merkt er nicht dass emil traurig ist
        lehrer merken nie was
        warum hat herr okafor nichts gemerkt
about-nina-about_teacher-would_do = Ich glaube, Herr Okafor würde mit Marco reden, mit seiner ganz leisen Stimme. Die ist schlimmer als Schreien.
    .over = Marco hat aufgehört. Wenn es wieder losginge, würde Herr Okafor bestimmt eingreifen.
    .stepped_in = Herr Okafor hat mit Marco geredet. Ich glaube, er passt auch weiter auf.
    .asked =
        was würde herr okafor tun
        was macht der lehrer dagegen
        würde der lehrer helfen
        kann herr okafor ihn stoppen
        was würde er zu marco sagen
        regelt der lehrer das
about-nina-about_teacher-in_trouble = Dass ich mitgelacht habe, macht mir schon Sorgen. Aber ich glaube, Ehrlichsein ist Herrn Okafor wichtiger als Schimpfen.
    .asked =
        kriegst du ärger fürs lachen
        wird herr okafor sauer auf dich
        hast du auch ärger
        was wenn der lehrer mit dir schimpft
        du kriegst keinen ärger
        wirst du auch bestraft
about-nina-about_teacher-good = Herr Okafor ist der beste Lehrer, den ich je hatte. Und nicht nur wegen der Socken.
    .asked =
        herr okafor ist ein guter lehrer
        dein lehrer ist toll
        ich mag herrn okafor
        ich hätte auch gern herrn okafor
        gut gemacht herr okafor
        dein lehrer wirkt nett
about-nina-about_teacher-useless = Das ist Herrn Okafor gegenüber nicht fair, finde ich. Er kann nicht überall sein und weiß nur, was er sieht oder erfährt.
    .asked =
        herr okafor ist nutzlos
        der lehrer ist schuld
        lehrer helfen nie
        er darf die klasse nicht allein lassen
        dein lehrer ist schlecht
        der lehrer sollte mehr tun
about-nina-about_teacher-hard_to_tell = Zum Lehrer gehen macht Angst. Man muss den ganzen Weg hin, und jeder könnte es sehen.
    .told = Es zu sagen war schwer, vor allem das erste Wort. Danach kam der Rest von allein.
    .asked =
        ist es schwer es dem lehrer zu sagen
        war es schlimm es herrn okafor zu sagen
        bist du nervös es zu sagen
        warst du aufgeregt beim lehrer
        was ist so schwer am bescheid sagen
        war das erzählen schwer
about-nina-about_teacher-glad_told = Ich war deswegen nicht selbst bei Herrn Okafor. Ich glaube, es wäre, wie eine schwere Tasche abzustellen.
    .told = Ich bin froh, dass ich es Herrn Okafor gesagt habe. Es war, wie eine schwere Tasche abzustellen.
    .mum_knows = Ich bin froh, dass ich es Mama gesagt habe. Es war, wie eine schwere Tasche abzustellen.
    .asked =
        bist du froh dass du es gesagt hast
        geht es dir nach dem erzählen besser
        war es richtig es zu sagen
        bereust du dass du es gesagt hast
        war es eine erleichterung
        tat es gut es jemandem zu sagen
about-nina-about_teacher-not_snitch = Das hilft. Für jemanden Hilfe holen ist kein Petzen, auch wenn meine Knie das denken.
    .asked =
        du bist keine petze
        bescheid sagen ist kein petzen
        es ist kein petzen wenn jemand leidet
        du bist keine verräterin
        hilfe holen ist nicht petzen
        deswegen bist du keine petze
about-nina-about_teacher-is_snitch = Ich finde, es ist kein Petzen, wenn jemandem wehgetan wird. Schweigen hilft nur dem, der es tut.
    .asked =
        du bist eine petze
        das ist doch petzen
        keiner mag petzen
        ist das nicht petzen
        nur petzen sagen es dem lehrer
        das ist verrat
about-nina-about_teacher-make_read = Jeder ist mal mit Lesen dran. Emil darf aussetzen, aber er will nicht der Einzige sein.
    .asked =
        warum lässt der lehrer emil vorlesen
        unfair dass emil vorlesen muss
        emil sollte nicht vorlesen müssen
        warum musste emil lesen
        kann emil nicht aussetzen
        gemein ihn vorlesen zu lassen
about-nina-about_mum = Ich glaube, Mama wäre traurig, dass ich gelacht habe, und dann würde sie helfen wollen. Sie macht immer beides.
    .mum_knows = Mama weiß es, sogar dass ich gelacht habe. Sie war nicht sauer, und sie will helfen.
    .asked =
        was würde deine mama denken
        was denkt deine mama darüber
        wäre deine mama enttäuscht
        ist deine mama enttäuscht von dir
        was wenn deine mama erfährt dass du gelacht hast
        würde deine mama das verstehen
about-nina-about_mum-noticed = Mama merkt alles. Bestimmt spürt sie, dass was los ist.
    .mum_knows = Mama hat gemerkt, dass was los ist, und jetzt habe ich es ihr erzählt.
    .over = Mama merkt alles. Wahrscheinlich spürt sie, dass mir jetzt leichter ist.
    .asked =
        hat deine mama was gemerkt
        merkt deine mama dass du traurig bist
        macht deine mama sich sorgen
        weiß deine mama dass was nicht stimmt
        woher wusste deine mama das
        ahnt deine mama was
about-nina-about_mum-in_my_place = Mama würde was sagen, mit ihrer Busstimme. Sie hat mal für einen kleinen Jungen den ganzen Bus angehalten.
    .asked =
        was würde deine mama tun
        hätte deine mama gelacht
        was täte deine mama an deiner stelle
        würde deine mama sich marco entgegenstellen
        könnte deine mama marco stoppen
        ist deine mama mutiger als du
about-nina-about_mum-proud = Das hoffe ich. Mama sagt, am stolzesten ist sie, wenn ich was trotz Angst mache.
    .asked =
        deine mama wäre stolz
        ist deine mama stolz auf dich
        deine mama ist bestimmt stolz
        dein opa wäre stolz
        deine familie ist sicher stolz auf dich
        deine mama hat dich trotzdem lieb
about-nina-about_mum-embarrassing = Wenn die Mama in die Schule kommt, ist das ein bisschen peinlich. Aber es ist auch, als hätte man einen Bus auf seiner Seite.
    .asked =
        ist es peinlich wenn deine mama in die schule kommt
        war es peinlich mit deiner mama
        stört es dich wenn deine mama mit dem lehrer redet
        was wenn deine mama einen aufstand macht
        was wenn die anderen deine mama sehen
        willst du dass deine mama mitkommt
about-nina-about_mum-jonas = Jonas würde sagen: „Du weißt doch, was richtig ist.“ Und dann würde er Pfannkuchen machen.
    .asked =
        was würde jonas sagen
        was würde dein bruder tun
        was würde dein bruder zu marco sagen
        würde jonas dir helfen
        was würde dein bruder von deinem lachen halten
        wäre jonas sauer
about-nina-about_mum-grandad = Opa würde ewig zuhören. Dann würde er sagen, dass man das meiste reparieren kann.
    .asked =
        was würde dein opa sagen
        was würde opa tun
        was würde dein großvater denken
        würde dein opa das verstehen
        was würde opa raten
        wäre opa deswegen sauer

## Nina: her conscience

about-nina-conscience = Ich habe ein schlechtes Gewissen, weil ich Emil ausgelacht habe. Es liegt mir wie ein Stein im Bauch.
    .over = Ich wünschte immer noch, ich hätte nicht gelacht. Aber es ist viel leichter, seit Emil seine Ruhe hat.
    .said = Ich habe immer noch ein schlechtes Gewissen. Seit ich mich entschuldigt habe, ist es etwas leichter.
    .asked =
        fühlst du dich schuldig
        fühlst du dich schlecht wegen des lachens
        schämst du dich
        hast du ein schlechtes gewissen
        hast du noch schuldgefühle
        du fühlst dich bestimmt mies wegen dem lachen
about-nina-conscience-my_fault = Was Marco gemacht hat, ist Marcos Schuld. Aber mein Lachen gehört mir.
    .asked =
        ist es deine schuld
        gibst du dir die schuld
        wessen schuld ist es
        glaubst du du bist schuld
        wer ist daran schuld
        bist du mit schuld
about-nina-conscience-not_all = Danke. Es ist nicht alles meine Schuld, das stimmt. Nur ein kleines Stück.
    .asked =
        es ist nicht alles deine schuld
        du hast nicht angefangen
        marco ist schuld nicht du
        du hast nicht als einzige gelacht
        gib dir nicht an allem die schuld
        du bist nicht die mobberin
about-nina-conscience-only_scared = Ich hatte Angst, das stimmt. Danke, dass du das verstehst. Ich wünschte nur, Emil hätte es nicht ausbaden müssen.
    .asked =
        du hast nur aus angst gelacht
        du hast es nicht so gemeint
        ich verstehe warum du gelacht hast
        du hattest einfach angst
        du hattest keine wahl
        du wolltest ja nicht lachen
about-nina-conscience-me_too = Echt? Dann kennst du das Gefühl. Es hilft, dass ich nicht die Einzige bin.
    .asked =
        ich hätte auch gelacht
        ich habe auch schon mitgelacht
        das habe ich auch mal gemacht
        ich hätte auch angst
        ich habe mal jemanden ausgelacht und mich schlecht gefühlt
        da hätte jeder gelacht
about-nina-conscience-was_mean = Du hast recht, das war gemein. Ich habe es aus Angst gemacht, aber okay wird es dadurch nicht.
    .asked =
        es war gemein von dir zu lachen
        du hättest nicht lachen sollen
        das war nicht nett von dir
        wie konntest du ihn auslachen
        lachen war falsch
        du hast emil verletzt
        schäm dich fürs lachen
about-nina-conscience-as_bad = Das tut weh. Ich glaube nicht, dass ich wie Marco bin, aber mein Lachen hat ihm geholfen.
    .asked =
        du bist so schlimm wie marco
        du bist auch eine mobberin
        wer lacht mobbt mit
        du bist nicht besser als er
        du hilfst dem mobber
        du bist auf marcos seite
about-nina-conscience-not_like_marco = Danke. Das wollte ich am allermeisten von jemandem hören.
    .asked =
        du bist nicht wie marco
        du bist kein schlechter mensch
        du bist eigentlich ein guter mensch
        du bist nicht gemein
        du hast ein gutes herz
        dein schlechtes gewissen zeigt dass es dir wichtig ist
about-nina-conscience-bad_person = Ich glaube nicht, dass ich ein schlechter Mensch bin. Ich habe was Schlechtes gemacht, und das ist was anderes.
    .asked =
        hältst du dich für einen schlechten menschen
        bist du ein gemeines mädchen
        bist du ein guter mensch
        findest du dich schrecklich
        bist du nett oder gemein
        bist du schlecht weil du gelacht hast
about-nina-conscience-funny = Ich fand es nicht lustig, kein bisschen. Mein Mund hat ohne mich gelacht.
    .asked =
        fandest du es wirklich lustig
        war es denn lustig
        ehrlich war es ein bisschen witzig
        war dein lachen gespielt
        hat es dir heimlich spaß gemacht
        war das ein echtes lachen
about-nina-conscience-just_laugh = Es war nur ein Lachen, aber ein ganzer Raum besteht aus einzelnen Lachern.
    .asked =
        es war doch nur ein lachen
        das ist doch nicht schlimm
        lachen tut keinem weh
        warum so ein theater ums lachen
        ein lachen ist doch egal
        du übertreibst
about-nina-conscience-not_your_problem = Mich hat er nicht nachgeäfft. Aber ich war dabei, darum geht es mich was an.
    .asked =
        warum kümmert dich das
        das ist doch gar nicht dein problem
        warum stört es dich wenn es nicht dich trifft
        was hat das mit dir zu tun
        du wirst doch nicht gemobbt
        warum willst du emil helfen
about-nina-conscience-take_back = Wenn ich zurück könnte, würde ich den Mund zulassen und Emil angucken. Mehr hätte es nicht gebraucht.
    .asked =
        würdest du es gern rückgängig machen
        was würdest du anders machen
        wenn du die zeit zurückdrehen könntest
        wünschst du du hättest nicht gelacht
        was hättest du tun sollen
        würdest du ändern was du getan hast
about-nina-conscience-again = Ich will nie wieder jemanden so auslachen. Dass ich nie mehr Angst habe, kann ich aber nicht schwören.
    .asked =
        lachst du wieder mit
        würdest du es wieder tun
        lachst du nächstes mal
        was wenn du wieder lachst
        was wenn dir ein lachen rausrutscht
        wirst du weiter mitlachen
about-nina-conscience-forgive_self = Ich übe noch, mir selbst zu verzeihen. Das ist wie mit vier Bällen, es fällt mir immer wieder runter.
    .asked =
        kannst du dir selbst verzeihen
        hast du dir verziehen
        sei nicht so streng mit dir
        du bist zu hart zu dir
        mach dich nicht so fertig
        bist du wütend auf dich selbst
about-nina-conscience-mistakes = Stimmt, jeder macht mal was falsch. Ich möchte nur nicht, dass es zur Gewohnheit wird.
    .asked =
        jeder lacht mal an der falschen stelle
        niemand ist perfekt
        es war nur ein fehler
        wir alle machen sachen die wir bereuen
        daraus kannst du lernen
        ein fehler macht dich nicht schlecht
about-nina-conscience-too_late = Ich hoffe, es ist nie zu spät. Bei Lotte habe ich gewartet, bis es das war.
    .over = Es war nicht zu spät, und ich bin so froh. Bei Lotte habe ich zu lange gewartet.
    .asked =
        es ist nicht zu spät
        ist es zu spät zum helfen
        du kannst es noch gutmachen
        du kannst dich noch ändern
        ist es zu spät für eine entschuldigung
        das kannst du wiedergutmachen
about-nina-conscience-honest = Bei dir ist Ehrlichsein leichter. Du sitzt ja nicht in meiner Klasse.
    .asked =
        wenigstens bist du ehrlich
        mutig dass du es zugibst
        gut dass du dazu stehst
        danke dass du ehrlich bist mit dem lachen
        wenigstens weißt du dass es falsch war
        die meisten würden das nicht zugeben
about-nina-conscience-cry = Manchmal brennen mir deswegen die Augen, im Bett. Käpten, mein Otter, saugt zum Glück gut auf.
    .over = Früher haben mir deswegen im Bett die Augen gebrannt. Jetzt, wo es vorbei ist, ist mir nicht nach Weinen.
    .asked =
        weinst du deswegen
        ist dir zum weinen
        weinst du nachts
        weinst du manchmal wegen emil
        möchtest du weinen
        weinst du zu hause
about-nina-conscience-sleep = Ich brauche ewig zum Einschlafen. Mein Kopf spielt es immer wieder ab.
    .over = Ich glaube, jetzt schlafe ich viel besser. Mein Kopf hat weniger zum Abspielen.
    .asked =
        kannst du nachts schlafen
        hält dich das wach
        hast du albträume von marco
        wirst du schlafen können
        schläfst du jetzt besser
        liegst du deswegen wach
about-nina-conscience-tummy = Der Knoten im Bauch kommt wieder, wenn ich an Emil denke. Krank bin ich nicht, das sind nur Sorgen.
    .over = Meinem Bauch geht es viel besser, seit Marco aufgehört hat. Der Knoten ist aufgegangen.
    .asked =
        tut dein bauch noch weh
        ist dein bauch besser
        wie geht es deinem bauch jetzt
        hast du noch bauchweh
        gute besserung für deinen bauch
        ist dir noch schlecht
about-nina-conscience-tummy_guilt = Ich glaube, du hast recht. Mein Bauch weiß vor mir, was unfair ist.
    .asked =
        dein bauch tut weh weil du dich schuldig fühlst
        das ist dein gewissen
        das bauchweh kommt von den sorgen
        ich kriege auch bauchweh wenn ich sorgen habe
        dein bauch weiß dass es falsch ist
        das ist das schlechte gewissen im bauch
about-nina-conscience-heart = Wenn Marco mich anguckt, klopft mein Herz wie eine Trommel. Ich denke immer, alle hören es.
    .over = Immer wenn Marco anfing, hat mein Herz geklopft wie eine Trommel. Jetzt ruht es sich aus.
    .asked =
        hat dein herz schnell geschlagen
        hattest du herzklopfen
        hast du gezittert
        hattest du weiche knie
        rast dein herz dann
        hattest du schwitzige hände
about-nina-conscience-freeze = Wenn ich richtig Angst habe, sind die Wörter alle fertig, und nichts kommt raus. Vielleicht ist das ein bisschen wie bei Emil.
    .asked =
        wie ist es zu erstarren
        warum erstarrst du immer
        warum kommen deine wörter nicht raus
        du bist hängen geblieben wie emil
        warum stehst du nur da
        was passiert wenn du erstarrst
about-nina-conscience-think_always = Es fällt mir dauernd ein, sogar beim Zähneputzen.
    .over = Ich denke jetzt viel weniger daran. Es ist wieder Platz für Otter.
    .asked =
        denkst du die ganze zeit daran
        kannst du es vergessen
        geht dir das im kopf herum
        kannst du dich im unterricht konzentrieren
        beschäftigt dich das immer
        denkst du zu hause daran
about-nina-conscience-eat = Wenn ich Sorgen habe, will das Essen nicht runter. Das gibt sich aber. Pfannkuchen lasse ich nie aus.
    .asked =
        kannst du essen wenn du sorgen hast
        hast du keinen appetit
        warum hattest du keinen hunger
        verdirbt dir das den appetit
        isst du richtig
        haben die sorgen dir das essen verdorben
about-nina-conscience-lotte_again = Es hat mich an Lotte erinnert. Darum ist es mir diesmal so wichtig.
    .asked =
        das ist wieder wie bei lotte
        erinnert dich das an lotte
        lass es nicht wie bei lotte werden
        ist emil die neue lotte
        hast du wegen lotte ein schlechtes gewissen
        das ist dasselbe wie bei lotte
about-nina-conscience-know_feeling = Ich weiß, wie es ist, ausgelacht zu werden. Man denkt, das macht mutiger, aber mir hat es mehr Angst gemacht.
    .asked =
        du weißt doch wie es ist ausgelacht zu werden
        wie fändest du das
        stell dir vor du wärst es
        du wurdest selbst ausgelacht
        gerade du müsstest es wissen
        du willst auch nicht ausgelacht werden
about-nina-conscience-relieved = Ein winziger Teil von mir war froh, dass es nicht mich trifft. Für den schäme ich mich am meisten.
    .asked =
        bist du froh dass es nicht dich trifft
        warst du erleichtert dass es emil war
        besser er als du
        bist du heimlich froh dass du es nicht bist
        du denkst nur an dich
        du wolltest dich nur selbst retten
about-nina-conscience-fit_in = Ich will schon dazugehören. Nur soll das nicht jemand anderen so viel kosten.
    .asked =
        willst du nur dazugehören
        ist das gruppenzwang
        du bist eine mitläuferin
        willst du bei marco beliebt sein
        du musst nicht machen was die anderen machen
        machst du immer was die anderen machen
about-nina-conscience-nobody_helps = Ich glaube, jeder wartet, dass ein anderer anfängt. Dann sieht es aus, als würde es keinen stören.
    .asked =
        warum fällt der klasse das helfen so schwer
        warum gucken die leute nur zu
        warum stoppt keiner marco
        warum schweigen alle
        ist das allen egal
        warum lässt die klasse das zu
about-nina-conscience-class_mean = Ich glaube nicht, dass meine Klasse gemein ist. Einzeln sind sie nett. Nur alle zusammen geht es schief.
    .asked =
        deine klasse ist schrecklich
        alle in deiner klasse sind gemein
        ist deine klasse immer so
        was für eine fiese klasse
        das sind alles mobber
        in deiner klasse möchte ich nicht sein
about-nina-conscience-look_away = Weggucken fühlt sich eine Minute lang sicher an. Aber man hört es trotzdem, und Emil auch.
    .asked =
        hilft weggucken
        ist weggucken so schlimm wie lachen
        ist es falsch nichts zu tun
        weggucken hilft emil nicht
        ist wegschauen besser
        nichts tun ist auch schlimm
about-nina-conscience-words_hurt = Wörter können so wehtun wie ein Tritt. Es gibt nur keinen blauen Fleck zum Zeigen.
    .asked =
        worte können wehtun
        worte tun mehr weh als schläge
        es sind doch nur worte
        kann lachen wirklich wehtun
        ausgelacht werden ist das schlimmste
        worte sind wie waffen
about-nina-conscience-with_or_at = Wenn man mit jemandem lacht, guckt man sich an. Wenn man über jemanden lacht, guckt man zu allen anderen.
    .asked =
        was ist der unterschied zwischen mitlachen und auslachen
        wann ist lachen okay
        ist jedes lachen schlecht
        woran merkt man ob ein lachen gemein ist
        darf man über witze lachen
        wann geht ein witz zu weit
about-nina-conscience-audience = Das glaube ich auch. Lachen ist, als würde man Münzen in Marco einwerfen.
    .asked =
        lachen stachelt ihn an
        das lachen gibt marco macht
        er braucht publikum
        ohne lacher macht es ihm keinen spaß
        euer lachen füttert ihn
        er macht es weil die leute lachen

## Nina: what if

about-nina-what_ifs = Mein Kopf ist voll mit Was-wäre-wenn. Nachts ist das meistens größer als morgens.
    .over = Mein Kopf war voll mit Was-wäre-wenn. Jetzt ist es da drin viel ruhiger.
    .asked =
        was ist das schlimmste was passieren kann
        wovor hast du angst dass es passiert
        was könnte schiefgehen
        was könnte wohl passieren
        was kann marco schlimmstenfalls tun
        malst du dir schlimme sachen aus
about-nina-what_ifs-next = Wenn Marco mit mir anfängt, wäre das schrecklich. Aber ich könnte zu Mama und zu Herrn Okafor gehen.
    .over = Marco hat aufgehört, also ist hoffentlich keiner der Nächste. Wenn doch ich, könnte ich zu Mama oder Herrn Okafor.
    .asked =
        was wenn marco dich ärgert
        was wenn du die nächste bist
        was wenn er stattdessen dich mobbt
        was wenn er auf dich losgeht
        was machst du wenn du als nächste dran bist
        was wenn er mit dir anfängt
about-nina-what_ifs-snitch = Petze genannt zu werden würde wehtun. Aber lieber das als das Mädchen, das nur zugeguckt hat.
    .asked =
        was wenn marco dich petze nennt
        was wenn sie petze zu dir sagen
        was wenn alle denken du bist eine petze
        sagen die dann nicht du hast gepetzt
        hast du angst petze genannt zu werden
        was wenn die klasse dich verräterin nennt
        und wenn er dich petze nennt
about-nina-what_ifs-finds_out = Dass Marco rausfindet, wer was gesagt hat, macht mir Angst. Aber ein Erwachsener, der es weiß, kann auch auf mich aufpassen.
    .over = Das macht mir kaum noch Angst. Marco hat aufgehört, und Emil zu helfen ist nichts zum Schämen.
    .asked =
        was wenn marco rausfindet dass du es gesagt hast
        was wenn er merkt dass du es warst
        was wenn marco dich zum lehrer gehen sieht
        was wenn ihm jemand sagt dass du es warst
        rächt marco sich dann an dir
        was wenn er sich rächen will
about-nina-what_ifs-worse = Wenn es schlimmer wird, ist es zu groß für Kinder. Dann muss ein Erwachsener es erfahren, jedes einzelne Mal.
    .over = Es hat aufgehört, also hoffentlich nicht. Wenn doch, müsste sofort ein Erwachsener davon erfahren.
    .asked =
        was wenn es schlimmer wird
        was wenn marco noch gemeiner wird
        was wenn du es für emil schlimmer machst
        was wenn helfen es schlimmer macht
        kann es noch schlimmer werden
        was wenn er es an emil auslässt
about-nina-what_ifs-not_believed = Viele haben es gesehen, also wäre es nicht nur mein Wort. Und Herr Okafor glaubt Kindern.
    .asked =
        was wenn dir keiner glaubt
        was wenn der lehrer dir nicht glaubt
        was wenn marco es abstreitet
        was wenn marco lügt
        was wenn er sagt du hast es erfunden
        was wenn aussage gegen aussage steht
about-nina-what_ifs-nothing_done = Wenn einmal Sagen nicht reicht, kann man es noch mal sagen, oder jemand anderem. Erwachsene sehen nur, was man ihnen zeigt.
    .asked =
        was wenn der lehrer nichts macht
        was wenn bescheid sagen nichts bringt
        was wenn herr okafor ihn nicht stoppen kann
        was wenn marco nicht auf den lehrer hört
        was wenn er nach dem schimpfen weitermacht
        was wenn die erwachsenen nicht helfen
about-nina-what_ifs-all_laugh = Dass alle mich auslachen, ist für mich das Schlimmste. Aber es ist schon mal passiert, und ich bin noch da.
    .asked =
        was wenn alle dich auslachen
        was wenn die klasse über dich lacht
        was wenn sich alle gegen dich stellen
        was wenn du ausgelacht wirst
        was wenn dich danach keiner mag
        was wenn du alle freunde verlierst
about-nina-what_ifs-only_one = Die Einzige zu sein wäre einsam. Aber für Emil ist eine viel mehr als keine.
    .asked =
        was wenn du die einzige bist
        was wenn keiner mitmacht
        was wenn die anderen weiterlachen
        was wenn dich keiner unterstützt
        kann eine allein was ändern
        was wenn du ganz allein damit bist
about-nina-what_ifs-hits = Wenn mich jemand haut, würde ich weggehen und sofort zu einem Erwachsenen. Das ist zu groß für mich allein.
    .asked =
        was wenn marco dich haut
        was wenn er dich schubst
        würde marco dir wehtun
        was wenn er gewalttätig wird
        was wenn marco sich prügeln will
        hast du angst dass er dich schlägt
about-nina-what_ifs-too_scared = Manchmal gewinnt vielleicht die Angst. Dann gibt es immer noch den nächsten Tag, oder eine leisere Art zu helfen.
    .asked =
        was wenn du zu viel angst hast
        was wenn du kneifst
        was wenn du erstarrst
        was wenn du es nicht schaffst
        was wenn dich der mut verlässt
        was wenn deine stimme wegbleibt
about-nina-what_ifs-emil_says_no = Wenn Emil mich nicht bei sich haben will, würde ich das verstehen. Auf seiner Seite wäre ich trotzdem gern, nur weiter weg.
    .friends = Emil und ich verstehen uns jetzt, darum macht mir das keine großen Sorgen.
    .asked =
        was wenn emil nein sagt
        was wenn emil nicht mit dir reden will
        was wenn er dich wegschickt
        was wenn emil dir nicht verzeiht
        was wenn emil denkt es ist ein trick
        was wenn er nicht dein freund sein will
about-nina-what_ifs-starts_again = Erst mal muss es aufhören. Aber ich weiß jetzt, wie es anfängt, also würde ich es früher merken.
    .over = Wenn es wieder losgeht, will ich nicht so lange warten. Ich würde zu Herrn Okafor gehen.
    .asked =
        was wenn marco wieder anfängt
        was wenn es wieder losgeht
        was wenn er es nächste woche wieder macht
        was wenn er nur so tut als ob er aufhört
        was machst du wenn es wieder anfängt
        was wenn marco sein versprechen bricht
about-nina-what_ifs-someone_else = Bei jedem anderen wäre es genauso falsch. Es soll nicht umziehen, es soll weg sein.
    .asked =
        was wenn marco jemand anderen ärgert
        was wenn er ein neues opfer findet
        würdest du einem anderen kind helfen
        was wenn ein neues kind gemobbt wird
        wen ärgert marco als nächstes
        was wenn es jemand anderem passiert
about-nina-what_ifs-my_voice = Marco könnte meine Stimme nachmachen, ganz klein und piepsig. Ich würde rot, aber es wäre immer noch meine Stimme.
    .asked =
        was wenn marco deine stimme nachmacht
        was wenn er dich imitiert
        was wenn er über deine sommersprossen lacht
        was wenn marco dich nachäfft
        was wenn er mit der nassen hose anfängt
        was wenn er über deine zöpfe lacht
about-nina-what_ifs-never = Dass es nie aufhört, mag ich mir nicht vorstellen. Ich glaube nicht, dass es so sein muss.
    .over = Davor hatte ich Angst. Aber es hat aufgehört!
    .asked =
        was wenn es nie aufhört
        was wenn nichts hilft
        was wenn marco sich nie ändert
        geht das ewig so weiter
        ist es hoffnungslos
        was wenn er einfach weitermacht
about-nina-what_ifs-i_stammered = Wenn ich stottern würde, würde ich mich kaum trauen zu reden. Daher weiß ich, dass Emil mutig ist.
    .asked =
        was wenn du stottern würdest
        würdest du gern stottern
        stell dir vor du stotterst
        wie kämst du mit stottern klar
        was wenn du wie emil reden würdest
        würdest du vorlesen wenn du stottern würdest
about-nina-what_ifs-hadnt_laughed = Wenn ich nicht gelacht hätte, wäre Marco vielleicht auf mich los. Oder es wäre gar nichts passiert. Das erfahre ich nie.
    .asked =
        was wenn du nicht gelacht hättest
        was wäre ohne dein lachen passiert
        hätte marco dich geärgert wenn du nicht gelacht hättest
        was wenn du nein gesagt hättest
        was wenn du damals still geblieben wärst
        hat das lachen dich geschützt
about-nina-what_ifs-says_joke = Wenn es nur Spaß wäre, würde Emil mitlachen. Daran merkt man es.
    .asked =
        was wenn marco sagt es ist nur spaß
        was wenn er sagt er hat nur rumgealbert
        was wenn er sagt emil stört das nicht
        was wenn er sagt du verstehst keinen spaß
        was wenn er sagt alle lachen doch
        was wenn marco sich rausredet
about-nina-what_ifs-says_love = Das sagen sie über jedes Mädchen, das nett zu einem Jungen ist. Das ist albern, und ich würde es überleben.
    .asked =
        was wenn sie sagen du liebst emil
        was wenn marco sagt emil ist dein schatz
        die denken vielleicht du bist in emil verknallt
        was wenn sie dich ärgern weil du bei emil sitzt
        was wenn dich jemand mit emil sieht
        ist es dir peinlich mit emil gesehen zu werden

## Nina: tomorrow, and looking back

about-nina-tomorrow = Ich bin ein bisschen nervös wegen der Schule, aber ich schaffe das. Es hilft, vorher darüber zu reden.
    .over = Ich glaube, die Schule wird jetzt gut. Ich freue mich sogar auf die Pause.
    .asked =
        kommst du morgen klar
        schaffst du es morgen in der schule
        bist du nervös wegen morgen
        wie geht es dir mit morgen
        bist du bereit für morgen
        hast du sorge vor dem nächsten schultag
about-nina-tomorrow-school = An manchen Morgen will ich nicht hin, dabei trifft es nicht mal mich. Aber ich gehe.
    .over = Ich gehe wieder gern zur Schule. Meine Füße sind auf dem Weg schneller.
    .asked =
        hast du angst in die schule zu gehen
        willst du noch zur schule
        graut dir jetzt vor der schule
        warum wolltest du nicht in die schule
        ist die schule jetzt schrecklich
        würdest du am liebsten wegbleiben
about-nina-tomorrow-dare = Ich weiß nicht, ob ich mich traue. Das weiß ich immer erst, wenn es so weit ist, aber ich will.
    .over = Gerade muss ich mich zum Glück nichts trauen. Ein andermal wäre ich wohl etwas mutiger.
    .asked =
        wirst du dich trauen
        bist du mutig genug
        glaubst du du schaffst das
        hast du den mut dazu
        kriegst du das hin
        fühlst du dich mutig genug dafür
about-nina-tomorrow-perfect_day = An einem perfekten Tag sagt Emil was Langes, und alle warten einfach. Danach gibt es Nudeln.
    .asked =
        wie wäre ein perfekter schultag
        wie soll es ausgehen
        was wäre ein happy end
        was wäre das beste was passieren kann
        wie soll deine klasse sein
        was würde alles gut machen
about-nina-tomorrow-safe = Ich bin in Sicherheit, keine Sorge. Es ist eher die Sorte Ärger, bei der man Angst im Bauch hat.
    .over = Ich fühle mich viel sicherer, seit Marco aufgehört hat.
    .asked =
        fühlst du dich in der schule sicher
        bist du in sicherheit
        ich mache mir sorgen um dich
        bist du wegen marco in gefahr
        ist es in deiner klasse sicher
        ich will nicht dass dir was passiert
about-nina-tomorrow-see_emil = Es fällt mir schwer, Emil anzugucken, wegen meines Lachens. Ich möchte, dass das wieder leicht ist.
    .close = Ich freue mich jetzt darauf, Emil zu sehen. Ich kann ihm in die Augen gucken.
    .over = Jetzt, wo es vorbei ist, kann ich Emil leichter angucken.
    .said = Seit ich mich entschuldigt habe, kann ich Emil leichter angucken.
    .asked =
        ist es komisch emil zu sehen
        kannst du emil in die augen schauen
        bist du nervös emil zu treffen
        wird es morgen komisch mit emil
        gehst du emil aus dem weg
        freust du dich auf emil
about-nina-tomorrow-courage_from = Wenn ich Mut brauche, drücke ich einen Jonglierball in der Tasche und denke an Mama in ihrem Bus.
    .asked =
        was gibt dir mut
        wodurch fühlst du dich mutig
        wie wirst du mutig
        woher nimmst du den mut
        hast du einen glücksbringer für mut
        woran denkst du wenn du angst hast
about-nina-looking_back = Ich habe gelernt, dass Zugucken nicht nichts ist. Die Zuschauer entscheiden, wie es weitergeht.
    .asked =
        was hast du gelernt
        was hast du daraus gelernt
        was ist die lehre
        was hat dir das gezeigt
        was ist die moral der geschichte
        hast du irgendwas gelernt
about-nina-looking_back-now_over = Es ist noch nicht vorbei, soweit ich weiß. Wenn es so weit ist, jongliere ich eine ganze Pause, ohne mich umzugucken.
    .over = Jetzt will ich eine ganze Pause jonglieren, ohne mich umzugucken. Und lernen, einen richtigen Flieger zu falten.
    .asked =
        was machst du jetzt wo es vorbei ist
        was jetzt wo marco aufgehört hat
        wie feierst du das
        was hast du vor wo alles geklärt ist
        wirst du feiern
        was machst du wenn es vorbei ist
about-nina-looking_back-we_did_it = Noch nicht ganz, glaube ich. Marco hat noch nicht richtig aufgehört. Aber das „wir“ gefällt mir.
    .over = Ja! Marco hat aufgehört. Ich könnte fünf Bälle jonglieren, so froh bin ich.
    .asked =
        wir haben es geschafft
        wir haben gewonnen
        wir haben marco besiegt
        wir haben ihn gestoppt
        mission erfüllt
        wir haben emil gerettet
        hurra es ist vorbei
about-nina-looking_back-told_you = Du darfst ruhig „Siehst du“ sagen. Von dir aus sieht man es leichter.
    .asked =
        hab ich doch gesagt
        ich hab es dir gesagt
        siehst du ich hatte recht
        ich wusste es
        was habe ich gesagt
        du solltest öfter auf mich hören
about-nina-looking_back-changed = Ich glaube, ich ändere mich ein bisschen. Wenigstens rede ich mir nicht mehr ein, dass es nichts ist.
    .acted = Ich glaube, ich bin etwas mutiger als vorher. Angst habe ich noch, aber ich weiß jetzt, dass ich trotzdem was tun kann.
    .asked =
        hast du dich verändert
        bist du jetzt mutiger
        du hast dich sehr verändert
        fühlst du dich jetzt anders
        du wirst immer mutiger
        bist du jetzt selbstbewusster
about-nina-looking_back-proud = Auf mein Lachen bin ich nicht stolz. Ein bisschen stolz bin ich, dass ich darüber rede.
    .acted = Ein bisschen stolz bin ich schon. Nicht auf den Anfang, aber auf das, was ich danach gemacht habe.
    .asked =
        bist du stolz auf dich
        du solltest stolz sein
        fühlst du dich stolz
        bist du zufrieden mit dir
        darauf kannst du stolz sein
        worauf bist du dabei stolz
about-nina-looking_back-hardest = Am schwersten ist die Sekunde, bevor man was tut, wenn man es noch lassen könnte.
    .asked =
        was war das schwerste
        was ist daran am schwersten
        was ist der schwierigste teil
        was braucht am meisten mut
        was fällt dir am schwersten
        was war für dich am härtesten
about-nina-looking_back-advice = Ich würde sagen, man muss kein Held sein. Nicht mitlachen, hinterher nett sein und es einem Erwachsenen sagen.
    .asked =
        was würdest du anderen kindern sagen
        was rätst du zuschauern
        was sollen kinder tun wenn jemand ausgelacht wird
        hast du einen tipp für andere
        was sagst du jemandem der mitlacht
        wie kann man jemandem wie emil helfen
about-nina-looking_back-worth = Ich finde, Helfen ist die Angst wert. Die Angst geht weg, das schlechte Gewissen nicht.
    .asked =
        hat es sich gelohnt
        ist es das risiko wert
        lohnt sich helfen
        würdest du ihm wieder helfen
        ist emil den ärger wert
        ist es die angst wert
about-nina-looking_back-class_now = Im Unterricht ist unsere Klasse in Ordnung. Erst wenn der Lehrer rausgeht, werden alle wachsam.
    .over = Unsere Klasse fühlt sich jetzt leichter an, wie nach einem Gewitter.
    .asked =
        wie ist deine klasse jetzt
        ist die klasse jetzt netter
        wie ist die stimmung in der klasse
        ist es in der klasse jetzt anders
        verstehen sich jetzt alle
        ist es friedlich in der klasse
about-nina-looking_back-remember = Ich glaube, das vergesse ich nie. Will ich auch nicht, denn es erinnert mich daran, was ich nicht tun will.
    .asked =
        wirst du das je vergessen
        erinnerst du dich später noch daran
        kannst du es hinter dir lassen
        erzählst du das mal deinen kindern
        denkst du als erwachsene noch daran
        willst du es vergessen
about-nina-looking_back-what_brave = Früher dachte ich, mutig heißt keine Angst haben. Jetzt glaube ich, es heißt, es mit weichen Knien trotzdem zu tun.
    .asked =
        was heißt mutig sein
        mutige haben auch angst
        mutig ist wer es trotzdem tut
        kann man mutig sein und angst haben
        was ist mut
        mut heißt es trotz angst zu tun
about-nina-looking_back-helped = Es hilft sehr, dass ich mit dir reden kann. Vorher ging es nur in meinem Kopf im Kreis.
    .over = Du warst eine große Hilfe. Ich hatte jemanden zum Mitdenken, und jetzt ist es vorbei.
    .asked =
        war ich eine hilfe
        habe ich dir geholfen
        war ich nützlich
        hättest du es ohne mich geschafft
        hilft es mit mir zu reden
        habe ich was bewirkt
about-nina-looking_back-help_me = Ich würde dir helfen wollen, auch mit weichen Knien. Im echten Leben brauchst du aber jemanden, der wirklich da ist, wie Lehrer oder Eltern.
    .asked =
        würdest du zu mir halten
        würdest du mich auslachen
        würdest du mir helfen wenn ich es wäre
        würdest du mich verteidigen
        würdest du lachen wenn ich stottere
        wärst du auf meiner seite

## Nina: kind words and sharp ones

about-nina-kind_words = Danke. Wenn jemand an mich glaubt, bin ich gleich zwei Zentimeter größer.
    .asked =
        ich glaube an dich nina
        du bist stärker als du denkst
        du bist mutiger als du denkst
        ich weiß dass es in dir steckt
        du hast mehr mut als du weißt
        los nina los
about-nina-kind_words-brave = Danke. Mutig fühle ich mich noch nicht, aber ich möchte da reinwachsen.
    .acted = Danke. Von innen hat es sich nicht mutig angefühlt. Eher wie Wackelpudding.
    .asked =
        du warst so mutig
        das war mutig von dir
        du bist echt mutig
        dazu gehört mumm
        wie mutig von dir
        das hat viel mut gebraucht
about-nina-kind_words-hero = Ich bin keine Heldin. Heldinnen fangen nicht mit Mitlachen an. Aber danke.
    .asked =
        du bist eine heldin
        du bist emils heldin
        nina die heldin
        du bist wie eine superheldin
        du hast den tag gerettet
        du bist eine legende nina
about-nina-kind_words-good_friend = Ich wäre Emil gern eine gute Freundin. Da habe ich was aufzuholen.
    .friends = Danke. Ich habe spät angefangen, aber ich habe auch Glück mit Emil.
    .asked =
        emil hat glück dich zu haben
        du bist emil eine gute freundin
        du bist so lieb zu emil
        emil braucht jemanden wie dich
        schön dass dir emil wichtig ist
        du hast emil den tag gerettet
about-nina-kind_words-okay_scared = Danke. Ich dachte immer, mit mir stimmt was nicht, weil ich Angst habe.
    .asked =
        es ist okay angst vor marco zu haben
        jeder hätte angst vor ihm
        angst haben ist normal
        es ist schwer sich gegen mobber zu stellen
        kein wunder dass du angst hattest
        jeder hat mal angst
about-nina-kind_words-tried = Danke. Wollen ist wohl ein Anfang. Nur noch nicht der ganze Weg.
    .asked =
        wenigstens hast du es versucht
        du hast dein bestes gegeben
        nicht schlimm dass du erstarrt bist
        macht nichts du kannst es noch mal versuchen
        du hast es fast geschafft
        ist okay dass du dich nicht getraut hast
about-nina-kind_words-small_steps = Kleine Schritte passen zu mir. Jonglieren hat auch mit einem Ball angefangen.
    .asked =
        schritt für schritt
        kleine schritte zählen
        das ist ein guter anfang
        immer ein bisschen mehr
        mit übung wird es leichter
        das ist wie jonglieren lernen
about-nina-kind_words-no_laugh_praise = So richtig ernst geblieben bin ich vor Marco nicht. Das Lob möchte ich mir erst verdienen.
    .straight = Danke! Ich wusste gar nicht, dass ein ernstes Gesicht so anstrengend sein kann.
    .acted = Danke. Das fühlt sich so viel besser an als Mitlachen.
    .over = Danke. Ohne das Lachen fühlt es sich so viel besser an.
    .asked =
        gut dass du ernst geblieben bist
        super ernstes gesicht
        toll dass du keine miene verzogen hast
        du bist ernst geblieben
        gutes pokerface
        ich bin stolz dass du ernst geblieben bist
about-nina-kind_words-coward = Ich weiß, dass ich Angst habe. Das zu hören macht mich aber nicht mutiger. Ideen schon.
    .asked =
        du bist so ein angsthase
        du feiges huhn
        du bist ein weichei nina
        du hast kein rückgrat
        du bist zu schwach zum helfen
        du traust dich nie was
about-nina-kind_words-easy = Von außen sieht es leicht aus. Von innen ist es wie das hohe Sprungbrett.
    .asked =
        so schwer ist das nicht
        stopp sagen ist doch leicht
        wie schwer kann das sein
        ich hätte keine angst vor marco
        ich würde es einfach machen
        was ist so schlimm daran was zu sagen
about-nina-kind_words-with_you = Ich wünschte, du wärst in meiner Klasse. Zu zweit wäre es nur halb so schlimm.
    .asked =
        ich wünschte ich wäre in deiner klasse
        ich würde neben dir stehen
        wenn ich da wäre würde ich helfen
        ich würde emil verteidigen
        ich würde dich unterstützen
        wir könnten marco zusammen entgegentreten
about-nina-kind_words-not_boring = Danke. Wenn es langweilig ist, keinen auszulachen, kann ich mich ans Langweiligsein gewöhnen.
    .asked =
        du bist nicht langweilig
        marco ist der langweilige
        nett sein ist nicht langweilig
        hör nicht hin wenn er dich langweilig nennt
        egal ob er dich langweilig findet
        nett ist cooler als gemein
about-nina-kind_words-wont_be_next = Hoffentlich hast du recht. Versprechen kann das keiner, aber es ist schön zu hören.
    .asked =
        du bist nicht die nächste
        marco wird dich nicht ärgern
        dir passiert schon nichts
        er traut sich nicht dich zu mobben
        keiner wird dich auslachen
        an dir gibt es nichts zum ärgern
about-nina-kind_words-deserve = Danke. Ich finde, jeder verdient eine Klasse, in der er nicht den ganzen Tag aufpassen muss.
    .asked =
        du verdienst gute freunde
        du hast was besseres verdient
        emil hat was besseres verdient
        keiner sollte in der schule angst haben
        jeder verdient dass man ihm zuhört
        ihr habt beide verdient glücklich zu sein
about-nina-kind_words-not_alone = Das tut gut. Es hat sich angefühlt, als müsste ich das allein tragen.
    .asked =
        du musst das nicht allein lösen
        es ist nicht deine aufgabe marco zu stoppen
        das ist viel für ein kind
        du kannst nicht alles allein machen
        für dich ist es auch schwer
        deine gefühle zählen auch
about-nina-kind_words-trousers = Danke. Es war nur Wasser, aber es hat sich angefühlt wie das Ende der Welt.
    .asked =
        jeder verschüttet mal was
        es war nur wasser auf der hose
        gemein dass sie über deine hose gelacht haben
        an die nasse hose denkt keiner mehr
        das mit der hose war nicht deine schuld
        das mit der hose war bestimmt peinlich
about-nina-kind_words-juggling = Danke! Das „Hoppla“ gehört zur Nummer.
    .asked =
        dein jonglieren war toll
        schön jongliert
        ich habe dich jonglieren sehen
        dir ist ein ball runtergefallen
        du kannst so gut jonglieren
        dein jonglieren in der pause war super
about-nina-kind_words-freckles = Danke! Daran denke ich, wenn ich mich angestarrt fühle.
    .asked =
        deine sommersprossen sind süß
        ich mag deine zöpfe
        dein oranger pulli ist cool
        deine sommersprossen sind schön
        deine haare sehen toll aus
        deine stimme ist gut so
about-nina-kind_words-my_class = Dann weißt du, wie sich Zugucken anfühlt. Wenn das noch so ist, würde ein Erwachsener, dem du vertraust, es wissen wollen.
    .asked =
        wir haben auch einen marco in der klasse
        an meiner schule gibt es einen wie marco
        ich kenne eine wie kira
        meine klasse ist ein bisschen wie deine
        ich kenne ein kind genau wie marco
        jede klasse hat einen marco
about-nina-kind_words-i_helped = Das war mutig. Das weiß das Kind bestimmt heute noch. Ich weiß auch noch, wer nett zu mir war.
    .asked =
        ich habe mich mal für jemanden eingesetzt
        ich habe einem kind geholfen das ausgelacht wurde
        ich habe mal einem mobber stopp gesagt
        ich halte immer zu meinen freunden
        ich habe mich mal zu einem einsamen kind gesetzt
        ich habe meine freundin in der schule verteidigt

## Nina: things in the scenes

about-nina-school_moments = Schwierig sind die Momente dazwischen: Schlangen, Flure und wenn der Lehrer kurz rausgeht.
    .asked =
        wann ist es in der schule am schlimmsten
        welche tageszeiten sind schwierig
        wann muss man aufpassen
        vor welchem teil des tages graut dir
        ist es in der pause oder im unterricht schlimmer
        was sind die heiklen momente
about-nina-school_moments-play_about = In unserem Stück verliert ein König seine Krone. Am Ende hat sie die Ziege.
    .asked =
        worum geht es in dem stück
        was probt ihr
        welches theaterstück ist das
        was passiert in dem stück
        wofür war die probe
        was ist die geschichte von eurem stück
about-nina-school_moments-play_emil = Ich glaube, Emil wird ein guter Bote. Wenn ein Wort klemmt, muss der König eben auf seine Nachricht warten.
    .asked =
        schafft emil das theaterstück
        was wenn emil auf der bühne stottert
        ist emil nervös wegen des stücks
        lachen sie emil beim theater aus
        kann emil seinen text sagen
        verdirbt marco das stück
about-nina-school_moments-pencil = Stifte spitzen mache ich, wenn ich was sagen will und nicht anfangen kann. Dann haben meine Hände einen Grund zu bleiben.
    .asked =
        warum hast du den stift gespitzt
        der stift war doch schon spitz
        warum einen spitzen stift spitzen
        wozu war der stift
        war das mit dem stift nur ein vorwand
        warum hast du mit dem anspitzer gespielt
about-nina-school_moments-big_book = Hinter einem großen Buch kann man sich gut verstecken. Blöd ist nur, dass die Ohren rausgucken.
    .asked =
        warum hast du dich hinter einem buch versteckt
        warum das größte buch
        hast du das buch wirklich gelesen
        hilft es sich hinter einem buch zu verstecken
        hast du dich in der bücherei versteckt
        du kannst dich nicht ewig hinter büchern verstecken
about-nina-school_moments-fists = Wenn ich gleichzeitig wütend bin und Angst habe, machen meine Hände von allein Fäuste. Jonglieren können sie viel besser.
    .asked =
        warum waren deine hände fäuste
        warum hast du die fäuste geballt
        bist du eine kämpferin
        könntest du marco im kampf besiegen
        kannst du gut kämpfen
        hießen die fäuste dass du wütend warst
about-nina-school_moments-shoes = Wenn man hinter den Jacken sitzt, sieht man nur die Schuhe. Da geht man hin, wenn man nicht angeguckt werden will.
    .asked =
        warum war emil unter den jacken
        warum hat er sich in den jacken versteckt
        wessen schuhe waren unter den jacken
        wie hast du ihn bei den jacken entdeckt
        was hat er hinter den jacken gemacht
        traurig dass er sich bei den jacken versteckt
about-nina-school_moments-eats_alone = Ich glaube, die Leute hatten Angst, als Nächste dran zu sein, wenn sie bei Emil sitzen. Allein essen muss schrecklich sein.
    .asked =
        warum hat emil allein gegessen
        warum saß keiner bei emil
        allein essen ist so traurig
        warum war er beim mittagessen allein
        warum haben die leute emil gemieden
        warum stand emil allein herum
about-nina-school_moments-contest = Bei jedem Fliegerwettbewerb würde ich auf Emil wetten. Ich wäre Letzte, weit hinter Theo.
    .asked =
        wer hat den fliegerwettbewerb gewonnen
        wessen flieger flog am weitesten
        wer kann am besten papierflieger
        hat dein flieger gewonnen
        kannst du emil bei fliegern schlagen
        kann theo gut flieger bauen
about-nina-school_moments-wings = Ich mache die Flügel immer zu groß, weil ich denke, größer fliegt besser. Dann plumpst er nur.
    .asked =
        warum waren deine flügel zu groß
        was war mit deinem flieger falsch
        was ist schlecht an großen flügeln
        warum fliegt dein flieger nicht
        wie groß müssen die flügel sein
        sind deine flügel immer noch zu groß
about-nina-school_moments-queue = In der Essensschlange muss man es laut sagen, und alle warten hinter einem. Für Emil ist das jeden Tag wie eine Prüfung.
    .asked =
        warum ist die essensschlange schwer für emil
        kann emil nicht einfach aufs essen zeigen
        ist essen bestellen schwer für ihn
        warum muss er sagen was er will
        hat emil seine nudeln bekommen
        hasst emil die essensschlange
about-nina-school_moments-dinner_lady = In der Mensa ist es so laut, dass die Erwachsenen kaum was hören. Die haben mit den Kellen zu tun.
    .asked =
        hat die frau an der essensausgabe nichts gehört
        warum hat das küchenpersonal nicht geholfen
        sind in der mensa keine erwachsenen
        hat der koch was gemerkt
        was ist mit den küchenfrauen
        sehen die leute in der mensa das nicht
about-nina-school_moments-my_bus = „Da kommt mein Bus“ ist so was, das ich sage, um wegzukommen. Das ist leichter als Nein, fühlt sich hinterher aber schlechter an.
    .asked =
        war das wirklich dein bus
        war der bus eine ausrede
        hast du den bus erfunden
        warum hast du gesagt da kommt mein bus
        hast du mit dem bus gelogen
        kam dein bus echt
about-nina-school_moments-do_voice = Ich will Emils Stimme nicht nachmachen, egal ob er es hört. Ich würde es ja hören.
    .asked =
        würdest du emil nachmachen wenn marco es will
        kannst du emils stimme
        zeig mal wie emil redet
        mach mal emil nach
        warst du versucht ihn nachzumachen
        warum wollte marco dass du emil nachmachst
about-nina-school_moments-swing = Ohne Publikum ist Marco einfach ein Junge. Ich glaube, dann weiß er nichts mit sich anzufangen.
    .asked =
        warum saß marco allein auf der schaukel
        warum sah marco kleiner aus
        was hat marco im park gemacht
        sah marco auf der schaukel traurig aus
        ist er allein weniger gruselig
        warum sitzt er allein auf der schaukel
about-nina-school_moments-table = Marco sitzt gern auf Tischen, weil das wie eine Bühne ist. Eigentlich dürfen wir das nicht.
    .asked =
        warum sitzt marco auf dem tisch
        darf er auf tischen sitzen
        warum war marco auf einem tisch
        er soll nicht auf dem tisch sitzen
        sitzt marco immer auf tischen
        warum sitzt er wo alle ihn sehen
about-nina-school_moments-slow_coat = Wenn mir vor was graut, mache ich alles ganz langsam. Als wäre es dann vorbei, bevor ich ankomme.
    .asked =
        warum hast du deine jacke so langsam aufgehängt
        warum hast du getrödelt
        warum warst du so langsam mit der jacke
        wolltest du nicht reingehen
        warum hast du im flur so lange gebraucht
        wolltest du zeit schinden
about-nina-school_moments-floor = Wenn ich mich schäme, gucke ich auf den Boden. Den Boden in unserer Klasse kenne ich sehr gut.
    .asked =
        warum schaust du auf den boden
        warum hast du nach unten geguckt
        was ist auf dem boden
        warum hast du auf deine füße geschaut
        du hast immer auf den boden gestarrt
        warum hast du den kopf hängen lassen
about-nina-school_moments-emils_talk = Emil weiß mehr über Flieger als alle, also lohnt sich bei seinem Vortrag das Warten.
    .asked =
        war emils vortrag gut
        hat dir sein vortrag über flieger gefallen
        kann emil gut vorträge halten
        war der fliegervortrag spannend
        ich wollte emils vortrag hören
        welche note kriegt emil für den vortrag
about-nina-school_moments-drawing = Emil malt meistens Flugzeuge, mit jeder kleinen Schraube. Er verbraucht das ganze Blau.
    .asked =
        was hat emil gemalt
        was malt emil
        kann emil gut malen
        was war auf seinem bild
        wofür war das blau
        war emils bild schön
about-nina-school_moments-his_book = Emil liest immer irgendein Buch, ich komme nicht mit, welches. Er ist so tief drin, dass er mit ihm redet.
    .asked =
        welches buch hat emil für sich gelesen
        war es die katze
        warum redet emil mit seinem buch
        was war hinter der tür in seinem buch
        liest emil einen krimi
        welche katze meinte emil
about-nina-school_moments-captain = Ich finde, Emil ist ein guter Kapitän. Ihm ist wirklich wichtig, ob das Schiff heimkommt.
    .asked =
        emil hat richtig gut gelesen
        emil ist ein toller kapitän
        mir hat emils vorlesen gefallen
        warum ist emil der beste kapitän
        sein vorlesen war gut
        magst du es wenn emil vorliest
about-nina-school_moments-breath = Ich glaube, tief Luft holen hilft Emil, ruhig zu werden. Ich mache das auch, vorm Jonglieren.
    .asked =
        warum holt emil tief luft
        hilft emil das atmen
        warum hat er so geatmet
        warum redet emil mit sich selbst
        wie beruhigt emil sich
        wie hält emil das aus
about-nina-school_moments-peg = Wenn Marco in Emils Nähe rumsteht, muss ich einfach hingucken. Man weiß nie, was er will.
    .asked =
        warum hat marco an emils haken gewartet
        warum bist du in emils nähe geblieben
        was wollte marco bei den haken
        hast du auf emil aufgepasst
        dachtest du marco hat was vor
        warum hat marco ohne publikum gewartet
about-nina-school_moments-box = Emil hat kistenweise Flieger. An einem windigen Tag im Park holt man mehr, als man wirft.
    .asked =
        wie viele flieger waren in der kiste
        wie viele flieger hat emil
        ist ein flieger im baum gelandet
        ist der park gut für flieger
        hat er die ganze kiste selbst gefaltet
        ist wind gut für papierflieger
about-nina-school_moments-swap = Ich würde gern tauschen: Jonglierstunden gegen Faltstunden. Am Anfang wären wir beide furchtbar.
    .asked =
        kann emil jonglieren
        würde emil jonglieren mögen
        bringt emil dir flieger bei
        soll emil dir das falten zeigen
        mag emil dein jonglieren
        könnte emil jonglieren lernen
about-nina-school_moments-ada_late = Emils Schwester Ada kommt fast immer zu spät. Ich glaube, sie weiß nicht, wie lang die Minuten am Tor sein können.
    .asked =
        warum kam emils schwester zu spät
        wo war seine schwester
        wartet emil lange am tor
        seine schwester sollte pünktlich sein
        warum kommt ada immer zu spät
        warum geht emil nicht allein heim
about-nina-school_moments-bibs = Leibchen sind die bunten Hemdchen, an denen man die Mannschaft erkennt. Sie liegen in der Turnhalle und riechen nach altem Käse.
    .asked =
        was sind leibchen
        wozu braucht ihr leibchen
        warum hat der lehrer leibchen geholt
        was heißt leibchen
        wofür sind die leibchen
        wo liegen die leibchen
about-nina-school_moments-rain = In der Regenpause sind wir alle in einem Raum. Da kann man keinem aus dem Weg gehen.
    .asked =
        ist es bei regen schlimmer
        sind regenpausen schlimm für emil
        hasst du die pause drinnen
        warum sind regenpausen schwierig
        ist es in der regenpause eng
        ist es lauter wenn ihr drinbleibt
about-nina-school_moments-bath_blame = Immer wenn Pepper in die Wanne rutscht, guckt sie mich an, als hätte ich die da hingestellt. Passiert ist ihr nie was.
    .asked =
        warum hat pepper dir die schuld gegeben
        wie kann eine katze dir die schuld geben
        ging es pepper nach der wanne gut
        hast du die katze in die wanne geschubst
        haha die katze ist in die wanne gefallen
        ist pepper noch sauer wegen der wanne
about-nina-school_moments-seagull = Eine Möwe klaut ein ganzes Eis, das glaube ich sofort. Die haben gar kein Benehmen.
    .asked =
        hat wirklich eine möwe das eis geklaut
        die möwengeschichte war lustig
        haha die möwe
        kann eine möwe eine ganze waffel nehmen
        armer theo mit seinem eis
        was war das mit der möwe
about-nina-school_moments-salt = Salz im Müsli klingt eklig. Ich würde es wahrscheinlich auch aufessen, aus Höflichkeit.
    .asked =
        salz im müsli igitt
        hat er echt salziges müsli gegessen
        die salzgeschichte war lustig
        wer tut denn salz ins müsli
        würdest du müsli mit salz essen
        was war das mit dem salz
about-nina-school_moments-good_night = Busfahrer hören so einiges. Mama würde einfach „Schlaf gut“ sagen und weiterfahren.
    .asked =
        er hat gute nacht zum busfahrer gesagt
        war der busfahrer deine mama
        gute nacht am morgen haha
        die busfahrergeschichte war lustig
        was hat der busfahrer geantwortet
        wer sagt um acht uhr morgens gute nacht
about-nina-school_moments-dummy = Einer Schaufensterpuppe winken kann jedem passieren. Wenigstens kann die einen nicht auslachen.
    .asked =
        er hat einer puppe gewinkt
        die geschichte mit der schaufensterpuppe war lustig
        hat er echt einer schaufensterpuppe gewinkt
        haha einer puppe winken
        hast du schon mal einer puppe gewinkt
        was war das mit der puppe im schaufenster
about-nina-school_moments-inside_out = Ein Pulli falsch herum ist nur lustig, wenn man es selbst erzählt. Das ist die gute Sorte Lachen.
    .asked =
        sein pulli war falsch herum
        das mit dem pulli war lustig
        warum hat ihm keiner das mit dem pulli gesagt
        haha den ganzen tag falsch herum
        darf man über theos geschichten lachen
        hattest du mal den pulli falsch herum an

## Nina: fairness, and more about the others

about-nina-fairness = Es ist überhaupt nicht fair. Emil muss sich beim Reden mehr anstrengen als wir alle, und dafür wurde er ausgelacht.
    .asked =
        ist das fair für emil
        warum ist es so unfair für emil
        emil hat es so viel schwerer
        warum muss emil darunter leiden
        findest du das ungerecht
        was ist daran bitte fair
about-nina-fairness-different = Ich glaube, manche lachen über alles, was anders ist, damit keiner guckt, was an ihnen anders ist.
    .asked =
        warum lacht man über leute die anders sind
        warum mobben kinder
        warum sind menschen so gemein
        warum gibt es mobbing
        warum können nicht alle nett sein
        warum machen sich leute über andere lustig
about-nina-fairness-wheelchair = Das ist genau wie über eine Brille oder Krücken lachen. Man vergisst das nur, weil man Stottern nicht sieht.
    .asked =
        das ist wie über jemanden im rollstuhl lachen
        ist stottern eine behinderung
        über einen blinden würdest du auch nicht lachen
        das ist wie jemanden wegen der brille ärgern
        über behinderungen lacht man nicht
        das ist wie über ein gebrochenes bein lachen
about-nina-fairness-rules = Wir haben alle die Regel unterschrieben, dass keiner ausgelacht wird. Unterschreiben war der leichte Teil.
    .asked =
        marco hat die klassenregeln gebrochen
        du hast die regel mit dem auslachen gebrochen
        was bringen die regeln
        ihr habt die regeln doch unterschrieben
        ist das nicht gegen die regeln
        keiner hält sich an die regeln
about-nina-fairness-worst_off = Am schlimmsten war es für Emil, mit Abstand. Ich musste nur zugucken.
    .asked =
        wer hat es schlimmer du oder emil
        für emil ist es schlimmer als für dich
        emil ist das echte opfer
        bist du auch ein opfer
        wer leidet am meisten
        es geht nicht um dich sondern um emil
about-nina-fairness-side = Innen war ich immer auf Emils Seite. Blöd ist nur, dass keiner das Innen sieht.
    .friends = Ich bin auf Emils Seite, und jetzt sieht man es auch von außen.
    .asked =
        auf welcher seite bist du
        bist du auf emils seite
        bist du team emil oder team marco
        wen magst du lieber emil oder marco
        du musst dich für eine seite entscheiden
        hältst du zu emil oder zu marco
about-nina-fairness-worse_one = Marco hat angefangen, also hat er die meiste Schuld. Kira und ich haben beide gelacht, da kann ich mich nicht rausreden.
    .asked =
        wer ist schlimmer marco oder kira
        wer ist am gemeinsten
        wer hat die meiste schuld
        ist kira schlimmer als marco
        wer hat sich am schlimmsten benommen
        wer ist der böse
about-nina-fairness-before = Vorher waren wir einfach eine laute Klasse. Emil blieb an Wörtern hängen, und wir haben gewartet, ohne es zu merken.
    .asked =
        wie war deine klasse früher
        war es vorher schöner
        mochten die anderen emil früher
        war emil früher fröhlich
        habt ihr euch früher alle verstanden
        wurde emil schon immer geärgert
about-nina-fairness-online = Ich habe kein Handy, also würde ich es nicht sehen. Gehört habe ich von so was nie.
    .asked =
        mobbt marco emil auch online
        hat jemand emil gefilmt
        gibt es ein video von emil
        schickt marco emil nachrichten
        lachen sie in einem chat über emil
        ist das auch im internet
about-nina-fairness-emil_funny = Emil ist richtig lustig, wenn man das Ende abwartet. Seine Witze haben nur mehr Anlauf.
    .asked =
        ist emil lustig
        erzählt emil witze
        macht es spaß mit emil
        ist emil lustiger als marco
        hat emil humor
        ist man gern mit emil zusammen
about-nina-fairness-talk_about = Mit Emil redet man am leichtesten über Flugzeuge. Eine Frage, und die Pause ist rum.
    .asked =
        worüber würdest du mit emil reden
        worüber redet ihr du und emil
        wie fängt man ein gespräch mit emil an
        worüber redet emil gern
        was könntest du mit emil spielen
        kann man leicht mit emil reden
about-nina-fairness-only_pity = Emil tut mir nicht nur leid. Ich würde ihn auch mögen, wenn nie einer gemein gewesen wäre.
    .asked =
        magst du emil nur aus mitleid
        bist du nur nett wegen deinem schlechten gewissen
        magst du emil echt oder tut er dir nur leid
        würdest du ihn auch ohne das mobbing mögen
        ist das nur mitleid
        hilfst du nur damit es dir besser geht
about-nina-fairness-crush = Ich bin nicht in Emil verliebt! Ein Junge kann einem auch ohne so was wichtig sein.
    .asked =
        stehst du auf emil
        du liebst emil
        ist emil dein schatz
        nina und emil ein verliebtes paar
        bist du in emil verknallt
        heiratest du emil
about-nina-fairness-emil_stop = Stopp sagen ist für jeden schwer. Für Emil braucht es bestimmt doppelt so viel Mut.
    .asked =
        ist es schwer für emil stopp zu sagen
        emil braucht mut um marco zu antworten
        kann emil stopp sagen
        wie traut emil sich ihm zu antworten
        emil findet seine stimme
        traut emil sich was zu sagen
about-nina-fairness-sings = Beim Singen stottert Emil nicht. Aber er soll ja nicht um seine Nudeln singen müssen.
    .asked =
        warum singt emil nicht einfach alles
        emil könnte singen statt reden
        könnte emil nicht alles aufschreiben
        warum benutzt er keine zettel
        emil könnte seine antworten rappen
        kann er nicht flüstern
about-nina-fairness-famous = Herr Okafor sagt, sogar manche Schauspieler stottern. Es muss einen also von nichts abhalten.
    .asked =
        berühmte leute stottern auch
        ed sheeran hat gestottert
        ein präsident hat gestottert
        manche sänger stottern
        es gab einen könig der gestottert hat
        viele kluge leute stottern
about-nina-fairness-marco_leaves = Ich glaube, Marco geht, wenn die Vorstellung vorbei ist. Sonst müsste er Emils Gesicht sehen.
    .asked =
        wo geht marco danach hin
        warum haut marco immer ab
        marco läuft danach einfach weg
        wo ist marco hingegangen
        warum bleibt er danach nicht
        er geht immer gleich danach
about-nina-fairness-marco_listens = Ich weiß nicht, ob Marco auf mich hören würde. Vielleicht eher, wenn keiner da ist, vor dem er angeben kann.
    .over = Ich weiß nicht, auf wen Marco hört. Aber irgendwas ist angekommen, denn er hat aufgehört.
    .asked =
        würde marco auf dich hören
        hört marco auf irgendwen
        kann man mit marco vernünftig reden
        bringt es was mit marco zu reden
        auf wen hört marco
        nimmt marco dich ernst
about-nina-fairness-marco_teacher = Ich glaube, Marco ist nicht egal, was Herr Okafor denkt. Wir sollen es nur nicht merken.
    .asked =
        hat marco angst vor dem lehrer
        hat marco vor irgendwas angst
        macht marco schimpfen was aus
        wovor hat marco angst
        stört es ihn ärger zu kriegen
        hat marco eine schwachstelle
about-nina-fairness-forgive_marco = Verzeihen muss vor allem Emil. Dass Marco mir Angst gemacht hat, könnte ich ihm wohl irgendwann verzeihen.
    .asked =
        kannst du marco die angst verzeihen
        verdient marco eine zweite chance
        würdest du marco noch eine chance geben
        soll man marco verzeihen
        schuldet er dir auch eine entschuldigung
        soll marco sich bei dir entschuldigen
about-nina-fairness-trust_marco = Marco würde ich nichts anvertrauen, woraus man einen Witz machen kann.
    .over = Ganz traue ich Marco noch nicht. Jeder ruhige Tag hilft ein bisschen.
    .asked =
        vertraust du marco
        trau marco nicht
        kann man marco trauen
        ich traue ihm kein bisschen
        würdest du marco ein geheimnis sagen
        traust du marco jetzt
about-nina-fairness-did_to_marco = Ich hatte Marco nichts getan. Ich habe nur noch nicht gelacht, und das hat gereicht.
    .asked =
        hast du marco was getan
        womit hast du marco verärgert
        hast du marco genervt
        was hat marco gegen dich
        hattest du ihn geärgert
        hattest du vorher streit mit marco
about-nina-fairness-secret = Ich kann gut so aussehen, als wäre alles in Ordnung. Innen ist es ganz anders.
    .asked =
        ist es geheim dass du dich schlecht fühlst
        wissen die anderen dass du es schlimm findest
        weiß jemand wie es dir wirklich geht
        versteckst du deine gefühle
        tust du so als wäre alles gut
        merkt man dass du es nicht magst
about-nina-fairness-ten_seconds = Mit zehn mutigen Sekunden würde ich „Lass ihn ausreden“ sagen. Das dauert nur zwei, dann hätte ich acht zum Zittern.
    .asked =
        was würdest du mit zehn mutigen sekunden tun
        was würdest du ohne angst tun
        was tätest du wenn du ganz mutig wärst
        zehn sekunden mut reichen
        was würde die mutige nina tun
        was würdest du tun wenn du dich alles trauen würdest
about-nina-fairness-ronia = Ronja hätte nie gelacht. Aber sie musste auch nicht am nächsten Tag mit allen in einer Klasse sitzen.
    .asked =
        was würde ronja tun
        hätte ronja gelacht
        was würden die mädchen in deinen büchern tun
        du könntest wie ronja sein
        was würde eine buchheldin tun
        ronja würde sich marco entgegenstellen
about-nina-fairness-otters = Otter halten Händchen, damit keiner wegtreibt. Schade, dass Klassen das nicht machen.
    .asked =
        otter würden emil nicht wegtreiben lassen
        deine klasse sollte wie otter sein
        freunde halten zusammen wie otter
        du bist wie ein otter für emil
        emil treibt weg
        was würde ein otter tun
about-nina-fairness-pepper = Pepper kennt die ganze Geschichte. An der schlimmsten Stelle ist sie eingeschlafen, aber auf meinem Bauch, das hat geholfen.
    .asked =
        erzählst du pepper davon
        merkt deine katze dass du traurig bist
        tröstet pepper dich
        was würde pepper mit marco machen
        redest du mit deiner katze über emil
        hilft deine katze
about-nina-fairness-how_long_brave = Ich glaube, vor der nassen Hose war ich mutiger. Danach bin ich vorsichtig geworden.
    .asked =
        warst du schon immer so ängstlich
        warst du immer so vorsichtig
        warst du als kleines kind mutiger
        seit wann hast du so viel angst
        hast du schon immer mitgemacht
        was hat dich so ängstlich gemacht
about-nina-fairness-real_laugh = Ich lache immer noch gern. Es soll nur das echte Lachen sein, das mit dem Grunzen.
    .asked =
        lachst du noch gern
        hast du jetzt angst zu lachen
        kannst du noch spaß haben
        wirst du je wieder lachen
        hat dir das das lachen verdorben
        lachst du noch über lustige sachen
about-nina-fairness-sorry_enough = Ich glaube, eine Entschuldigung allein reicht nicht. Sie ist eher der erste Ball, und dann muss man weitermachen.
    .asked =
        reicht eine entschuldigung für dein lachen
        macht sorry das lachen wieder gut
        entschuldigen repariert das nicht
        taten zählen mehr als sorry
        wie kannst du es bei emil gutmachen
        wie zeigst du emil dass du es ernst meinst
about-nina-fairness-pushing = Vom Schubsen wird keiner netter. Die Klasse hat dann nur was Neues zum Gucken.
    .asked =
        hilft es marco zu schubsen
        ist hauen je eine lösung
        gewalt löst nichts
        ist es falsch einen mobber zu schubsen
        prügeln macht es schlimmer
        ist es fair ihn zu schubsen

## Marco

about-marco-what_i_did = Es sollte nur ein Spaß sein. Wie das für Emil ist, habe ich nicht groß überlegt.
    .stopped = Ich mache Emil nicht mehr nach. Ich denke nicht gern daran.
    .asked =
        denkst du je an emil
        ist dir emil egal
        was ist mit emils gefühlen
        weißt du wie emil sich fühlt
        was glaubst du wie es emil geht
        hast du überhaupt an emil gedacht
about-marco-what_i_did-hurts = So schlimm wird es schon nicht sein. Na ja. Ich habe ihn auch nie ausreden lassen.
    .stopped = Ja, ich hab kapiert, dass es ihm wehgetan hat. Darum rede ich nicht gern darüber.
    .asked =
        du tust emil weh
        du hast emil traurig gemacht
        emil ist total fertig
        du hast seine gefühle verletzt
        emil hat angst vor dir
        du machst ihm das leben schwer
about-marco-what_i_did-bully = Ich bin kein Mobber, ich bin lustig. Mobber sind anders. Oder?
    .stopped = Ich hasse das Wort. Aber es hat wohl gepasst. Jetzt habe ich aufgehört.
    .asked =
        du bist ein mobber
        bist du ein mobber
        das ist mobbing marco
        weißt du dass du ein mobber bist
        du hast emil gemobbt
        du bist einfach ein fieser mobber
about-marco-what_i_did-mean = Gemein? Das nennt man Comedy. Na gut, vielleicht war es ein bisschen gemein.
    .stopped = Ja, es war gemein. Du musst nicht drauf rumreiten.
    .asked =
        du bist so gemein
        das war fies von dir
        das war grausam
        du warst eklig zu emil
        wie konntest du nur
        das war nicht okay marco
about-marco-what_i_did-not_funny = Sie haben doch gelacht, oder? Die meisten. Ein paar.
    .asked =
        du bist nicht lustig
        das war nicht witzig
        keiner findet das lustig
        deine witze sind schlecht
        emil nachäffen ist nicht lustig
        das ist kein witz
about-marco-what_i_did-fear_laugh = Angst? Vor mir? Das ist nicht dasselbe wie mich lustig finden. Das gefällt mir nicht.
    .asked =
        die lachen nur aus angst
        alle haben angst vor dir
        nina hat nur aus angst gelacht
        ihr lachen ist nicht echt
        die haben angst und sind nicht deine freunde
        die klasse fürchtet dich
about-marco-what_i_did-stop = Du hast mir gar nichts zu sagen. Ich verspreche nichts. Aber gehört habe ich es.
    .stopped = Ich habe doch aufgehört. Frag, wen du willst.
    .asked =
        lass emil in ruhe
        hör auf emil nachzuäffen
        bitte hör auf ihn zu ärgern
        hörst du auf
        versprich dass du aufhörst
        mach dich nicht über sein stottern lustig
        wirst du aufhören
about-marco-what_i_did-say_sorry = Entschuldigung ist ein schweres Wort. Ich kann jede Stimme, aber die nicht. Nicht einfach so.
    .said = Ich habe mich bei ihm entschuldigt. Das war schwerer als jede Stimme.
    .asked =
        entschuldige dich bei emil
        du solltest dich entschuldigen
        wirst du dich entschuldigen
        du schuldest emil eine entschuldigung
        geh und sag ihm sorry
        warum entschuldigst du dich nicht
about-marco-what_i_did-guilty = Nö. Na ja, manchmal nachts, wenn keiner da ist, der lacht. Dann ist es weniger lustig.
    .said = Ich habe ein schlechtes Gewissen. Darum habe ich mich entschuldigt.
    .stopped = Ein bisschen. Es kommt mir nicht mehr so lustig vor wie damals.
    .asked =
        fühlst du dich schlecht
        fühlst du dich schuldig
        schämst du dich nicht
        hast du ein gewissen
        tut es dir überhaupt leid
        bereust du es
about-marco-what_i_did-proud = Stolz? Es gab Lacher. Das ist nicht ganz dasselbe, oder?
    .asked =
        bist du stolz auf dich
        fühlst du dich dann groß
        hältst du dich für cool
        kommst du dir jetzt schlau vor
        macht dich das stark
        bist du jetzt zufrieden
about-marco-what_i_did-coward = Ich bin kein Feigling! Er war halt da. Und klein. Ach, sei still.
    .asked =
        du bist ein feigling
        leg dich mit gleich großen an
        du ärgerst nur kleine
        bei einem großen traust du dich nicht
        emil verspotten ist feige
        emil ist mutiger als du
about-marco-what_i_did-tell = Mach doch. Oder lieber nicht. Herr Okafor hat dann diese leise Stimme.
    .stopped = Da gibt es nichts Neues zu sagen. Ich habe aufgehört.
    .told_off = Herr Okafor hat mich schon drangenommen. Mehr brauche ich davon nicht.
    .asked =
        ich sage es dem lehrer
        ich sag das herrn okafor
        du kriegst ärger
        du fliegst von der schule
        ich werde dich melden
        der lehrer findet das raus
about-marco-what_i_did-parents = Lass meine Eltern da raus. Mama würde ganz still werden, und Mama ist nie still.
    .asked =
        was würde deine mama sagen
        ich sage es deinen eltern
        wäre dein papa stolz darauf
        was denken deine eltern
        deine mama würde sich schämen
        fände deine oma das gut
about-marco-what_i_did-sister = Wenn das einer mit meiner Schwester macht, raste ich aus. Das ist was anderes. Okay, ist es nicht.
    .asked =
        was wenn das jemand mit deiner schwester macht
        was wenn lia stottern würde
        würdest du deine schwester auslachen
        stell dir vor deine schwester wird gemobbt
        bringst du das deiner schwester bei
        was würde deine kleine schwester denken
about-marco-what_i_did-you_stammer = Wenn ich stottern würde, würde ich nie den Mund aufmachen. Und der liest laut vor. Hm.
    .asked =
        was wenn du stottern würdest
        stell dir vor du stotterst
        wie ginge es dir an emils stelle
        versetz dich in seine lage
        wärst du gern emil
        sei mal einen tag emil
about-marco-what_i_did-nina_threat = Ich habe nur gefragt, ob sie die Nächste sein will. Das ist eine Frage. Na gut, keine nette.
    .asked =
        warum hast du nina gedroht
        du hast nina angst gemacht
        droh nina nicht
        du hast nina zum lachen gezwungen
        lass nina in ruhe
        das war eine drohung marco
about-marco-what_i_did-nina_next = So was sage ich, damit die Leute lachen. Ich habe keine Liste oder so.
    .stopped = Ich suche mir keinen Neuen. Das war es nicht wert.
    .asked =
        ist nina die nächste
        wirst du nina ärgern
        wer ist als nächstes dran
        würdest du nina echt mobben
        suchst du dir jemand anderen
        fängst du mit theo an
about-marco-what_i_did-angry_nina = Ich mag es nicht, wenn man mir die Witze verdirbt. Aber gegen Nina habe ich eigentlich nichts.
    .asked =
        bist du sauer auf nina
        bist du wütend auf nina
        hasst du nina
        bist du böse auf sie
        gibst du nina die schuld
        hast du was gegen nina
about-marco-what_i_did-who_told = Ich will es halt wissen, wenn einer was weitersagt. Ist wohl meine Schuld, wenn es was zu sagen gibt.
    .asked =
        warum willst du wissen wer es gesagt hat
        egal wer es gesagt hat
        bescheid sagen ist kein petzen marco
        was machst du mit dem der es gesagt hat
        wer es gesagt hat hatte recht
        weißt du wer dich verraten hat
about-marco-what_i_did-sneaky = Ich mach das doch nicht vor einem Lehrer. Ja, ich weiß, was das heißt.
    .stopped = Vor einem Lehrer hätte ich das doch nicht gemacht. Also wusste ich wohl, dass es falsch war.
    .asked =
        warum nur wenn der lehrer weg ist
        würdest du das vor herrn okafor machen
        du weißt dass es falsch ist
        wenn es spaß ist warum heimlich
        du bist so hinterhältig
        warum wartest du bis der lehrer geht
about-marco-what_i_did-emil_laughs = Nein, Emil lacht nicht darüber. Ich dachte, das zählt nicht.
    .asked =
        emil lacht nicht
        findet emil das lustig
        es ist nur spaß wenn er auch lacht
        macht es emil spaß
        ein witz soll allen spaß machen
        hat emil über deinen witz gelacht
about-marco-what_i_did-robot = Das ist nur so ein Name, der fällt einem halt ein. An mir kleben haben will ich ihn aber nicht.
    .asked =
        emil ist kein roboter
        beschimpf ihn nicht
        kaputter roboter ist ein schlimmer name
        er ist nicht komisch
        willst du so genannt werden
        schimpfnamen sind gemein
about-marco-what_i_did-wait = Warten ist langweilig. Sind wohl nur ein paar Sekunden.
    .asked =
        lass ihn einfach ausreden
        warum kannst du nicht auf emil warten
        hab geduld mit ihm
        gib emil zeit zum reden
        hast du emil je zugehört
        es dauert nur ein paar sekunden
about-marco-what_i_did-planes = Seine Flieger sind ganz okay. Na gut, sie sind genial. Sag ihm das nicht.
    .asked =
        magst du emils flieger
        seine flieger sind cool
        emil kann gut flieger
        kannst du flieger wie emil
        sag was nettes über emil
        emil ist echt schlau
about-marco-what_i_did-friends = Ich und Emil? Das will der bestimmt nicht. Würde ich an seiner Stelle auch nicht.
    .asked =
        könntest du mit emil befreundet sein
        sei emils freund
        warum spielst du nicht mit emil
        hättest du emil gern als freund
        du und emil könntet kumpel sein
        sei doch mal nett zu emil
about-marco-what_i_did-forgive = Das ist seine Sache. An Emils Stelle hätte ich es nicht eilig.
    .asked =
        wird emil dir verzeihen
        willst du dass emil dir verzeiht
        hasst emil dich
        glaubst du er mag dich
        hat emil dir verziehen
        was denkt emil über dich
about-marco-about_myself = Ich bin der Lustige. Wenn ich das nicht bin, weiß ich nicht, was ich bin.
    .asked =
        warum brauchst du die lacher
        warum gibst du immer an
        warum willst du aufmerksamkeit
        musst du immer lustig sein
        du willst nur aufmerksamkeit
        was bist du ohne deine witze
about-marco-about_myself-okay = Ich? Mir geht's immer gut. Fragt sonst keiner.
    .asked =
        geht es dir gut marco
        bist du innen traurig
        stimmt zu hause was nicht
        bist du unglücklich
        bedrückt dich was
        tut dir auch was weh
about-marco-about_myself-nobody_likes = Mich mögen total viele. Sie stehen jedenfalls bei mir. Das ist doch dasselbe. Oder?
    .asked =
        keiner mag mobber
        du verlierst alle freunde
        du hast keine echten freunde
        die mögen dich nicht wirklich
        am ende bist du allein
        das sind keine echten freunde
about-marco-about_myself-talent = Du findest mich gut? Auch ohne dass einer rot wird? Das hat lange keiner gesagt.
    .asked =
        du kannst lustig sein ohne gemein zu sein
        du kannst gut stimmen
        nutz dein talent für was nettes
        du könntest ein echter komiker sein
        du musst nicht gemein sein um gemocht zu werden
        nett würden dich alle mehr mögen
about-marco-about_myself-reading_ok = Du lachst nicht? Wegen dem Lesen? Oh. Okay. Danke.
    .asked =
        es ist okay schlecht zu lesen
        vielen fällt lesen schwer
        ich lache nicht über dein lesen
        du bist nicht dumm
        lesen ist für mich auch schwer
        du kannst besser lesen lernen
about-marco-about_myself-emil_teach = Emil soll mir beim Lesen helfen? Nach allem? Der würde wahrscheinlich nicht mal lachen. Das ist das Schlimmste.
    .asked =
        emil könnte dir beim lesen helfen
        frag emil ob er mit dir liest
        emil würde nicht über dein lesen lachen
        ihr könntet zusammen lesen
        emil liest gut und kann es dir zeigen
        ihr könntet euch gegenseitig helfen
about-marco-about_myself-cant_read = Lass das. Das ist nicht lustig. Oh. So fühlt sich das also an.
    .asked =
        haha du kannst nicht lesen
        du kannst nicht mal lesen
        ich sage allen dass du nicht lesen kannst
        emil kann wenigstens lesen
        du liest schlechter als emil
        du kannst nicht schreiben
about-marco-about_myself-change = Vielleicht könnte ich. Ich weiß nur nicht, was ich dann die ganze Pause mache.
    .stopped = Ich habe aufgehört, das ist schon mal was. Den Rest kriege ich noch raus.
    .asked =
        du kannst dich ändern
        kannst du nett sein
        ich glaube du bist eigentlich gut
        es ist nicht zu spät marco
        hast du dich geändert
        du kannst das besser
about-marco-about_myself-well_done = Wofür? Ich habe nichts gemacht, wofür man sich bedankt. Noch nicht jedenfalls.
    .said = Danke. Für die Entschuldigung gab es keinen einzigen Lacher, und es war trotzdem okay.
    .stopped = Na ja. Ist ja nur was nicht machen. Aber danke.
    .asked =
        gut dass du aufgehört hast
        danke dass du emil in ruhe lässt
        ich bin stolz auf dich marco
        schön dass du es lässt
        du hast das richtige getan marco
        das war groß von dir
about-marco-about_myself-again = Keine Ahnung, was ich mache. Meistens ist es raus, bevor ich nachdenke.
    .stopped = Ich will nicht wieder anfangen. Ich habe ja noch Schafe und Lehrer.
    .asked =
        machst du es wieder
        fängst du wieder an
        äffst du ihn morgen wieder nach
        hast du wirklich aufgehört
        kann man dir trauen
        was machst du morgen marco
about-marco-about_myself-silence = Wenn keiner lacht, ist das, wie eine Stufe zu verfehlen. Ich hasse das.
    .asked =
        was wenn keiner lacht
        wie ist es wenn niemand lacht
        jetzt lacht keiner mehr
        würdest du aufhören wenn keiner lacht
        war es peinlich als keiner gelacht hat
        was wenn alle aufhören zu lachen
about-marco-about_myself-cheer = Ha. Ja. Komisch, wenn es jemand anderes sagt, klingt es nicht so gut.
    .stopped = Nein. Damit bin ich fertig. Lach über was anderes.
    .asked =
        emil klingt echt dumm
        du hattest recht ihn zu verspotten
        dein emil war super
        emil hat es verdient
        emil nachäffen war zum totlachen
        ich musste über deine emilstimme lachen
about-marco-about_myself-do_emil = Nein. Nicht für dich und nicht auf Bestellung. Ich mach ein Schaf. Mäh.
    .asked =
        mach emils stimme
        äff emil noch mal nach
        mach das stottern
        zeig mir deinen emil
        mach dich für mich über emil lustig
        red mal wie emil
about-marco-about_myself-laughed_at = Meine Cousins haben mal über mein Diktat gelacht. Darüber will ich nicht reden.
    .asked =
        wurdest du mal gemobbt
        hat dich mal jemand ausgelacht
        war mal jemand gemein zu dir
        weißt du wie ausgelacht werden ist
        hat dich zuerst jemand gemobbt
        hat sich mal jemand über dich lustig gemacht

## Emil

about-emil-how_it_is = Es ist schwer. Aber es hilft, wenn jemand fragt und dann auf die Antwort w-wartet.
    .over = Mir geht es viel besser, seit Marco aufgehört hat. M-manchmal gucke ich noch, wo er ist.
    .asked =
        geht es dir gut emil
        alles okay nach dem ganzen
        wie kommst du klar
        ist es schwer für dich
        hoffentlich geht es dir gut emil
        geht es dir besser
about-emil-how_it_is-like_talk = Wirklich? Das hat noch nie jemand gesagt. D-danke.
    .asked =
        ich mag wie du redest
        ich mag deine stimme
        dein stottern ist okay
        an deinem reden ist nichts falsch
        ich höre dir gern zu
        du redest völlig in ordnung
        dein stottern stört mich nicht
about-emil-how_it_is-take_time = Danke. Wenn ich weiß, dass jemand wartet, kommt es v-viel leichter raus.
    .asked =
        lass dir zeit
        ich warte auf dich
        keine eile emil
        warten macht mir nichts aus
        du kannst ausreden
        ich unterbreche dich nicht
about-emil-how_it_is-not_fault = Im Kopf weiß ich das. Aber es tut gut, es von a-außen zu hören.
    .asked =
        es ist nicht deine schuld emil
        du hast nichts falsch gemacht
        das hast du nicht verdient
        du kannst nichts fürs stottern
        marco ist das problem nicht du
        du musst dich nicht ändern
about-emil-how_it_is-brave = Mutig fühle ich mich nicht. Ich habe nur was zu sagen, also muss ich a-anfangen.
    .asked =
        du bist mutig emil
        es war mutig vorzulesen
        du bist so stark
        ich bin stolz auf dich emil
        gut vorgelesen
        du hast richtig gut gelesen
about-emil-how_it_is-not_robot = Danke. Ich bin nicht kaputt und nicht komisch. Ich nehme nur den l-langsamen Weg.
    .asked =
        du bist kein roboter
        du bist nicht komisch
        du bist nicht kaputt
        du bist nicht dumm
        glaub nicht was marco sagt
        die leute wollen dir zuhören
about-emil-how_it_is-planes = Danke! Bei Fliegern stört es keinen, wie lange das F-Falten dauert.
    .asked =
        deine flieger sind toll
        ich liebe deine flieger
        der looping war cool
        du kannst so gut papierflieger
        du bist ein fliegergenie
        dein flieger ist super geflogen
about-emil-how_it_is-loop = Bieg beide Flügel hinten ein bisschen hoch. Dann wirf kräftig und etwas nach oben. Den L-Looping macht er allein.
    .asked =
        wie macht man einen flieger mit looping
        bring mir den looping bei
        wie macht dein flieger den looping
        was ist das geheimnis vom looping
        zeigst du mir einen loopingflieger
        wie kriege ich einen looping hin
about-emil-how_it_is-cross_nina = Es tat weh, als Nina gelacht hat, weil sie sonst nett ist. Ich war eher traurig als s-sauer.
    .nina_sorry = Es tat weh, als sie gelacht hat. Aber sie hat sich entschuldigt, und das z-zählt.
    .nina_kind = Es tat weh, als sie gelacht hat. Aber seitdem war sie nett zu mir, und das z-zählt.
    .asked =
        bist du sauer auf nina
        bist du wütend dass nina gelacht hat
        hasst du nina
        tat es weh als nina gelacht hat
        bist du böse auf sie
        gibst du nina die schuld
about-emil-how_it_is-forgive_nina = Ich glaube, ich könnte Nina verzeihen. Ich möchte sehen, dass sie es e-ernst meint.
    .nina_sorry = Sie hat sich entschuldigt, und ich glaube, sie meint es so. Ich würde gern neu a-anfangen.
    .nina_kind = Sie war seitdem nett zu mir. Ich will nicht s-sauer bleiben.
    .asked =
        verzeihst du nina
        kannst du ihr das lachen verzeihen
        gibst du nina eine chance
        wärst du ninas freund
        bitte verzeih nina
        vertraust du nina
about-emil-how_it_is-nina_scared = Sie hatte Angst? Das kenne ich. Von meinem Platz aus klang alles g-gleich.
    .asked =
        nina hat es nicht so gemeint
        nina hat nur aus angst gelacht
        nina hat ein schlechtes gewissen
        nina will dir helfen
        nina tut es leid
        nina mag dich eigentlich
about-emil-how_it_is-not_hated = Gut zu wissen. Wenn ein ganzer Raum lacht, hört man nicht, wer einen m-mag.
    .asked =
        keiner hasst dich
        nicht alle sind gegen dich
        die anderen mögen dich
        du bist nicht allein emil
        sie lachen nur wegen marco
        viele sind auf deiner seite
about-emil-how_it_is-scared = Marco macht mir Angst. Vor allem kurz bevor ich was s-sagen muss.
    .over = Weniger als vorher. Es dauert, bis der Bauch das m-mitkriegt.
    .asked =
        hast du angst vor marco
        hast du angst zu reden
        hast du angst vor der schule
        macht marco dir angst
        graut dir vor der schule
        hast du noch angst vor ihm
about-emil-how_it_is-why_me = Ich glaube, er hat mich genommen, weil es leicht ist. Ich habe ihm nie was g-getan.
    .asked =
        warum ärgert marco gerade dich
        warum du
        hast du marco was getan
        was hat marco gegen dich
        warum äfft er ausgerechnet dich nach
        ist marco neidisch auf dich
about-emil-how_it_is-copied = Nachgeäfft werden ist wie ein fieser Spiegel. Danach höre ich es jedes Mal, wenn ich den M-Mund aufmache.
    .asked =
        wie ist es nachgeäfft zu werden
        tut es weh wenn er dich nachmacht
        stört dich das nachmachen
        klingst du wirklich so
        ist das nachäffen das schlimmste
        was denkst du wenn er deine stimme macht
about-emil-how_it_is-forgive_marco = Verzeihen, ich weiß nicht. Erst mal soll er a-aufhören.
    .marco_sorry = Er hat sich entschuldigt. Ich überlege noch. Ich darf mir Z-Zeit lassen.
    .over = Er hat aufgehört, das ist die Hauptsache. Verzeihen dauert vielleicht l-länger.
    .asked =
        verzeihst du marco
        könntest du mit marco befreundet sein
        hasst du marco
        wirst du ihm je verzeihen
        bist du wütend auf marco
        kannst du marco vergeben
about-emil-how_it_is-revenge = Ich will nicht, dass irgendwer ausgelacht wird, nicht mal Marco. Ich weiß, wie das i-ist.
    .asked =
        willst du rache
        willst du es marco heimzahlen
        würdest du marco auslachen
        würdest du über sein lesen lachen
        soll marco ausgelacht werden
        soll er auch leiden
about-emil-how_it_is-say_to = Ich würde sagen, dass ich viel zu erzählen habe. Es ist alles da drin, es braucht nur einen M-Moment.
    .asked =
        was würdest du marco gern sagen
        was würdest du der klasse sagen
        was sollen sie wissen
        was sollen die leute verstehen
        was würdest du sagen wenn alle zuhören
        hast du eine botschaft für deine klasse
about-emil-how_it_is-help = Nicht lachen und mich ausreden lassen. Und neben mir sitzen ist sch-schön.
    .asked =
        wie kann nina dir helfen
        was würde dir helfen
        was brauchst du emil
        was können die anderen tun
        willst du hilfe
        was soll nina für dich tun
about-emil-how_it_is-telling = Bescheid sagen heißt viel reden, und einer guckt mich dabei an. Ich wäre froh, wenn jemand m-mitkommt.
    .over = Jetzt hat es aufgehört. Wenn es wiederkommt, hätte ich gern jemanden, der mit mir B-Bescheid sagt.
    .asked =
        ist es schwer es einem erwachsenen zu sagen
        stört es dich wenn nina es dem lehrer sagt
        warum fällt dir bescheid sagen schwer
        soll jemand es herrn okafor sagen
        traust du dich nicht es zu sagen
        würdest du mit nina zum lehrer gehen
about-emil-how_it_is-lonely = Schule kann einsam sein. Flieger sind gute Gesellschaft, aber sie fliegen immer w-weg.
    .included = Ich war sehr einsam. Es ist besser, seit ich m-mitmachen darf.
    .asked =
        bist du einsam
        fühlst du dich ausgeschlossen
        ist es traurig allein zu sein
        willst du mehr freunde
        fühlst du dich in der schule allein
        bist du gern allein
about-emil-how_it_is-cry = Manchmal, zu Hause. Ich erzähle es meinem Wellensittich, und der unterbricht nie.
    .over = Manchmal habe ich geweint, zu Hause. Jetzt kriegt mein Wellensittich b-bessere Nachrichten.
    .asked =
        weinst du zu hause
        weinst du deswegen
        musst du nachts weinen
        weinst du heimlich
        bist du zu hause auch traurig
        weinst du im bett
about-emil-how_it_is-read_again = Ich will weiter vorlesen. Ich liebe das Buch, und ich bin a-auch dran.
    .asked =
        liest du wieder vor
        willst du noch in der klasse lesen
        hör nicht auf zu reden emil
        melde dich weiter
        würdest du noch mal vorlesen
        gib das vorlesen nicht auf
about-emil-how_it_is-me_too = Du auch? Dann kennst du das. Wir sind nicht langsam, wir haben nur l-längere Startbahnen.
    .asked =
        ich stottere auch
        ich habe auch ein stottern
        meine wörter bleiben auch stecken
        ich rede wie du
        ich habe früher gestottert
        ich gehe auch zur logopädie
about-emil-how_it_is-tease = Das habe ich schon gehört. Es tut trotzdem weh. Ich rede, so gut ich k-kann.
    .asked =
        du redest komisch
        red mal richtig
        beeil dich emil
        spuck es einfach aus
        warum kannst du nicht normal reden
        dein stottern nervt
about-emil-how_it_is-theo = Ich finde Theo in Ordnung. Er braucht auch lange zum Anfangen, auf seine A-Art.
    .asked =
        ist theo nett zu dir
        vertraust du theo
        hättest du theo gern als freund
        theo mag dich
        ist theo auf deiner seite
        verstehst du dich mit theo
about-emil-how_it_is-leave = Ich will nicht die Schule wechseln. Ich habe nichts gemacht, warum soll dann ich g-gehen?
    .asked =
        willst du die schule wechseln
        gehst du weg wie lotte
        wärst du lieber in einer anderen klasse
        willst du wegziehen
        bitte geh nicht von der schule
        hast du an einen schulwechsel gedacht

## Kira

about-kira-laughing_too = Ich habe gelacht, na und? Haben viele. Ich weiß, das ist keine tolle Antwort.
    .said = Ich weiß, ich hätte nicht lachen sollen. Ich habe mich bei Emil entschuldigt.
    .asked =
        du hättest nicht lachen sollen kira
        es war gemein zu lachen
        du hast emil ausgelacht
        das war fies von dir
        wie konntest du ihn auslachen
        schäm dich kira
about-kira-laughing_too-as_bad = Ich habe die Stimme nicht gemacht! Ich habe nur gelacht. Als Erste. Und am lautesten.
    .asked =
        du bist so schlimm wie marco
        du bist auch eine mobberin
        du stachelst ihn an
        du machst es schlimmer
        dein lachen hilft marco
        du bist seine helferin
about-kira-laughing_too-guilty = Manchmal habe ich ein schlechtes Gewissen, auf dem Heimweg. Dann mache ich Musik an.
    .said = Ich hatte ein schlechtes Gewissen. Darum habe ich mich entschuldigt.
    .asked =
        fühlst du dich schlecht
        hast du ein schlechtes gewissen
        schämst du dich nicht
        bereust du das lachen
        tut dir emil leid
        macht dir das was aus
about-kira-laughing_too-stop = Nicht lachen, du hast gut reden. Du musst ja nicht da stehen. Ich verspreche nichts, aber ich denke drüber nach.
    .over = Marco hat sowieso aufgehört. Eigentlich bin ich ganz froh.
    .said = Ich habe mich bei Emil entschuldigt. Ich will ihn nicht mehr auslachen.
    .asked =
        hör auf emil auszulachen
        bitte lach nächstes mal nicht
        hörst du auf zu lachen
        mach nicht bei marco mit
        du musst nicht lachen
        versprich nicht zu lachen
about-kira-laughing_too-say_sorry = Ich wüsste nicht, wie ich anfangen soll. Er würde mich angucken.
    .said = Ich habe mich schon entschuldigt. Mein Gesicht war so rot wie meine Haare.
    .asked =
        entschuldige dich bei emil
        du solltest dich entschuldigen kira
        wirst du dich entschuldigen
        du schuldest emil eine entschuldigung
        sag ihm dass es dir leidtut
        warum sagst du nicht sorry
about-kira-laughing_too-nina_misses = Echt? Ich vermisse sie auch. Dabei sitze ich nur einen Stuhl weiter.
    .asked =
        nina vermisst dich
        nina will dich zurück
        nina mag dich noch
        nina ist traurig dass du immer bei marco bist
        nina braucht dich
        nina ist deine echte freundin
about-kira-laughing_too-miss_nina = Ich vermisse es, nur mit Nina zu sein. Da musste ich nie aufpassen, was mein Gesicht macht.
    .asked =
        vermisst du nina
        magst du nina noch
        bist du noch ninas freundin
        ist dir nina wichtig
        bist du sauer auf nina
        willst du mehr mit nina machen
about-kira-laughing_too-choose = Lass mich nicht wählen. Es wäre Nina. Aber lass mich nicht.
    .asked =
        nina oder marco
        wen magst du lieber nina oder marco
        auf welcher seite bist du
        würdest du nina wählen
        wer ist dein echter freund
        würdest du marco für nina verlassen
about-kira-laughing_too-nina_next = Nina würde ich nicht auslachen wollen. Hoffentlich täte ich es nicht. Ich wäre gern sicher.
    .asked =
        würdest du nina auslachen
        was wenn marco nina ärgert
        würdest du zu nina halten
        was wenn nina die nächste ist
        würdest du nina helfen
        würdest du marco nina mobben lassen
about-kira-laughing_too-if_you = Wenn alle mich auslachen, würde ich verschwinden wollen. Daran denke ich lieber nicht.
    .asked =
        wie würdest du dich fühlen
        was wenn sie dich auslachen
        stell dir vor du wärst emil
        was wenn marco auf dich losgeht
        was wenn du die nächste bist
        willst du ausgelacht werden
about-kira-laughing_too-no_need = Vielleicht brauche ich Marco nicht. Aber letztes Jahr hatte ich in der Pause keinen, und das schaffe ich nicht noch mal.
    .asked =
        du brauchst marco nicht
        marco ist kein echter freund
        marco nutzt dich aus
        du findest bessere freunde
        warum läufst du marco nach
        renn marco nicht hinterher
about-kira-laughing_too-good_inside = Findest du? Oma sagt das auch. Ich hätte gern, dass man es mehr sieht.
    .asked =
        du bist eigentlich nett
        ich glaube du bist innen lieb
        du kannst das besser
        ich verstehe dass du angst hattest
        du kannst dich ändern kira
        du bist kein schlechter mensch
about-kira-laughing_too-gran = Oma würde den Löffel hinlegen und mich angucken. Lieber sitze ich nach.
    .asked =
        was würde deine oma sagen
        fände deine oma das gut
        was würde dein papa denken
        ich sage es deiner oma
        wäre deine familie stolz
        was wenn deine oma dich lachen sieht
about-kira-laughing_too-tell_marco = Ich soll Marco was sagen? Der guckt mich dann an wie eine Fremde. So mutig bin ich nicht.
    .over = Er hat ja jetzt aufgehört. Ich bin froh, dass ich nicht muss.
    .asked =
        sag marco er soll aufhören
        marco würde auf dich hören
        warum stoppst du marco nicht
        du könntest mit marco reden
        stell dich marco entgegen
        kannst du ihn nicht bremsen
about-kira-laughing_too-help_emil = Ich glaube nicht, dass Emil mich bei sich haben will. Könnte ich verstehen.
    .asked =
        sei nett zu emil
        würdest du emil helfen
        könntest du emils freundin sein
        du könntest dich zu emil setzen
        hilf nina emil zu helfen
        würdest du mit emil spielen

## Theo

about-theo-watching_it = Ich finde es unfair, schon immer. Das zu denken ist der leichte Teil.
    .asked =
        was hältst du von dem auslachen
        findest du das lustig
        ist das fair für emil
        findest du marco im unrecht
        findest du es auch schlimm
        auf welcher seite bist du
about-theo-watching_it-scared = Marco macht mir Sorgen. Ich habe mir überlegt, was er über meine Brille sagen würde, und es ist ziemlich gut.
    .over = Seit Marco aufgehört hat, habe ich weniger Angst. Ungefähr sechzig Prozent weniger.
    .asked =
        hast du angst vor marco
        hast du angst der nächste zu sein
        macht marco dir angst
        hast du auch angst theo
        was wenn marco dich ärgert
        hast du sorge dass er mit dir anfängt
about-theo-watching_it-guilty = Ich habe ein schlechtes Gewissen für jedes Mal, das ich nur dastand. Leider zähle ich mit.
    .asked =
        fühlst du dich schuldig
        tut dir emil leid
        hättest du gern mehr getan
        schämst du dich
        bereust du nicht geholfen zu haben
        macht dir das was aus
about-theo-watching_it-not_only = Gut zu wissen. Das ändert die ganze Rechnung.
    .asked =
        nina findet es auch schlimm
        du bist nicht der einzige
        nina findet es auch nicht lustig
        nina will emil helfen
        nina hat auch angst
        andere denken wie du
about-theo-watching_it-together = Mit Nina wäre es leichter. Wie mutig ich wäre, kann ich nicht versprechen, aber zwei sind besser als einer.
    .sided = Ich habe Nina gesagt, dass ich zu ihr halte, und das meine ich so.
    .asked =
        hilfst du nina
        tu dich mit nina zusammen
        würdest du nina unterstützen
        du und nina schafft das zusammen
        halt zu nina
        stehst du ihr bei
about-theo-watching_it-speak_up = Ich kenne den richtigen Zug. Schwer ist nur, die Figur anzufassen.
    .over = Marco hat aufgehört. Ein andermal wäre ich gern schneller.
    .asked =
        setz dich für emil ein theo
        du solltest was sagen
        guck nicht einfach weg
        sei mutig theo
        tu nächstes mal was
        steh nicht nur rum
about-theo-watching_it-kind = Danke. Ich wäre nur gern etwas früher nett.
    .asked =
        du bist lieb theo
        du bist ein guter freund
        gut gemacht theo
        das war nett von dir
        ich mag dich theo
        emil hat glück mit dir
about-theo-watching_it-glasses = Danke. Ich habe sie selbst ausgesucht. Das hat zwei Stunden gedauert.
    .asked =
        deine brille ist cool
        ich mag deine brille
        über eine brille lacht man nicht
        ich trage auch eine brille
        die brille steht dir
        eine brille ist nichts schlimmes
about-theo-watching_it-nina_laughed = Ich nehme es Nina nicht übel. Marco hat sie direkt angeguckt. Das hätte auch ich sein können.
    .asked =
        bist du sauer dass nina gelacht hat
        gibst du nina die schuld
        ist nina gemein
        was dachtest du als nina gelacht hat
        bist du von nina enttäuscht
        hättest du an ihrer stelle gelacht
about-theo-watching_it-emil_friend = Ich hätte Emil gern als Freund. Er versteht Flügel, und ich verstehe Brücken.
    .friends = Ich halte jetzt zu Emil. Er versteht Flügel, und ich verstehe Brücken.
    .asked =
        willst du emils freund sein
        würdest du mit emil spielen
        bist du emils freund
        würdest du emil schach beibringen
        freunde dich mit emil an
        verstehst du dich mit emil
about-theo-watching_it-emil_ok = Ich glaube, es war für Emil viel schlimmer, als er zeigt. Ich kann nur raten.
    .asked =
        geht es emil gut
        was glaubst du wie emil sich fühlt
        ist emil traurig
        machst du dir sorgen um emil
        wie geht es emil
        wie ist das für emil
about-theo-watching_it-seagull = Die Möwe kam von hinten. Ich hatte nur noch die Serviette in der Hand.
    .asked =
        hat dir wirklich eine möwe das eis geklaut
        erzähl von der möwe
        die möwengeschichte war lustig
        hat sie auch die waffel genommen
        was war mit der möwe
        haha dein eis wurde geklaut
about-theo-watching_it-salt = Salz und Zucker sind in der gleichen Dose. Ich habe es gegessen, weil die Milch schon drin war.
    .asked =
        warum hast du salz ins müsli getan
        hast du echt salziges müsli gegessen
        wie hat das salzmüsli geschmeckt
        die salzgeschichte war lustig
        warum hast du es mit salz gegessen
        salz im müsli igitt
about-theo-watching_it-good_night = Die Zwillinge hatten mich wach gehalten, also fühlte es sich wie Nacht an. Der Fahrer hat „Schlaf gut“ gesagt.
    .asked =
        warum hast du gute nacht zum busfahrer gesagt
        was hat der busfahrer gesagt
        die busfahrergeschichte war lustig
        gute nacht am morgen haha
        war der fahrer ninas mama
        war dir das im bus peinlich
about-theo-watching_it-dummy = Die Puppe hatte den Arm oben, also habe ich zurückgewinkt. Ich brauchte damals eine neue Brille.
    .asked =
        warum hast du einer puppe gewinkt
        hast du echt einer schaufensterpuppe gewinkt
        die puppengeschichte war lustig
        wie lange hast du gewinkt
        hat die puppe zurückgewinkt
        dachtest du die puppe ist echt
about-theo-watching_it-jumper = Das mit dem Pulli habe ich erst abends gemerkt. Das Schild hing den ganzen Tag raus, wie eine kleine Fahne.
    .asked =
        war dein pulli wirklich falsch herum
        wann hast du das mit dem pulli gemerkt
        die pulligeschichte war lustig
        warum hat dir keiner das mit dem pulli gesagt
        den ganzen tag falsch herum haha
        wie konntest du den pulli nicht bemerken

## Mr Okafor

about-mr_okafor-my_class = Jedes Kind in meiner Klasse hat das Recht auszureden. Das nehme ich sehr ernst.
    .asked =
        ist ihnen emil wichtig
        nehmen sie das ernst
        ist mobbing in ihrer klasse erlaubt
        was halten sie von dem auslachen
        ist dir das wichtig
        darf man über stottern lachen
about-mr_okafor-my_class-missed = Kinder können vor einem Lehrer viel verbergen. Was ich übersehen habe, tut mir leid.
    .asked =
        warum haben sie nichts gemerkt
        wie konnten sie das übersehen
        sie hätten es sehen müssen
        warum hast du nicht früher was getan
        sie sollten besser aufpassen
        tut es ihnen leid dass sie nichts gemerkt haben
about-mr_okafor-my_class-will_do = Wenn ich von so etwas erfahre, rede ich mit dem Kind, das es getan hat, und bleibe dran. Reicht das nicht, spreche ich mit den Eltern.
    .asked =
        was tun sie wegen marco
        können sie marco stoppen
        bitte helfen sie emil
        mach was wegen marco
        was wenn marco es wieder tut
        behalten sie ihn im auge
about-mr_okafor-my_class-punish = Eine Strafe allein lehrt wenig. Ich will, dass das Wehtun aufhört und dass es verstanden wird.
    .asked =
        bestrafen sie marco
        marco sollte nachsitzen
        werfen sie marco von der schule
        sie sind zu nett zu ihm
        welche strafe bekommt marco
        schmeiß ihn aus der klasse
about-mr_okafor-my_class-nina_trouble = Ein Kind, das aus Angst gelacht hat und es gutmachen will, bekommt bei mir keinen Ärger.
    .asked =
        bekommt nina ärger
        sind sie sauer auf nina
        bestrafen sie nina fürs lachen
        nina hat auch gelacht
        seien sie nicht böse auf nina
        ist nina schuld
about-mr_okafor-my_class-protect = Wer einem anderen Kind hilft, kann auf mich zählen. Auf den passe ich genauso auf.
    .asked =
        beschützen sie nina
        was wenn marco auf nina losgeht
        nina hat angst die nächste zu sein
        passen sie auf nina auf
        kümmere dich auch um nina
        ist nina sicher wenn sie es sagt
about-mr_okafor-my_class-nina_brave = Nina bemerkt sehr viel. Ich glaube, sie ist mutiger, als sie weiß.
    .nina_told = Nina ist für jemand anderen zu mir gekommen. Das brauchte Mut, und ich bin stolz auf sie.
    .asked =
        sind sie stolz auf nina
        war nina mutig
        hat nina das richtige getan
        nina ist mutig oder
        ist nina eine petze
        freuen sie sich über nina
about-mr_okafor-my_class-marco_bad = Ich glaube nicht an böse Kinder. Marco muss für sein Tun geradestehen, und er ist auch mein Schüler.
    .asked =
        ist marco ein böses kind
        hassen sie marco
        kann marco sich ändern
        sind sie wütend auf marco
        marco ist schrecklich oder
        mögen sie marco noch
about-mr_okafor-my_class-marco_reading = Über die Leistungen eines Kindes rede ich nicht mit anderen. Aber wem Lesen schwerfällt, dem helfe ich, ganz unauffällig.
    .asked =
        marco kann nicht lesen
        wussten sie dass marco schlecht liest
        marco braucht hilfe beim lesen
        hat marco eine leseschwäche
        können sie marco beim lesen helfen
        marco hat angst vorm vorlesen
about-mr_okafor-my_class-emil_reads = Emil darf immer aussetzen. Er möchte lesen, und das nehme ich ihm nicht weg.
    .asked =
        warum lassen sie emil vorlesen
        lassen sie emil nicht vorlesen
        muss emil lesen
        es ist unfair ihn lesen zu lassen
        lass emil aussetzen
        warum musste emil vorlesen
about-mr_okafor-my_class-emil_ok = Emil ist klug und zäher, als er aussieht. Aber kein Kind sollte in der Schule zäh sein müssen.
    .asked =
        geht es emil gut
        wird es emil gut gehen
        machen sie sich sorgen um emil
        wie geht es emil
        braucht emil hilfe
        kommt emil klar
about-mr_okafor-my_class-class_talk = Eine Klasse kann lernen, was Stottern ist und wie man wartet. Ich würde zuerst Emil fragen, was gesagt werden soll.
    .asked =
        reden sie mit der ganzen klasse
        erklären sie ihnen das stottern
        erklär der klasse was stottern ist
        machen sie eine stunde über mobbing
        sagen sie der klasse sie soll nicht lachen
        sprechen sie mit allen darüber
about-mr_okafor-my_class-laughers = Wer mitlacht, gehört dazu, auch wenn er Angst hat. Und genau diese Kinder können es beenden.
    .asked =
        ist mitlachen mobbing
        was ist mit denen die gelacht haben
        bekommt kira auch ärger
        sind die anderen mit schuld
        ist zugucken auch falsch
        was sollen zuschauer tun
about-mr_okafor-my_class-thanks = Das ist freundlich. Ein Lehrer ist nur so gut wie das, was die Kinder ihm anvertrauen.
    .asked =
        sie sind ein guter lehrer
        danke dass sie emil helfen
        gut gemacht herr okafor
        ich hätte sie gern als lehrer
        das haben sie gut gelöst
        danke dass du nina zuhörst
about-mr_okafor-my_class-believe = Ich glaube einem Kind, das zu mir kommt. Der Weg ist viel zu schwer, um ihn umsonst zu gehen.
    .asked =
        glauben sie nina
        was wenn marco es abstreitet
        würden sie ihr glauben
        nina sagt die wahrheit
        brauchen sie beweise
        was wenn marco sagt es war spaß

## Mum

about-mum-my_nina = Nina hat ein weiches Herz und scharfe Augen. Das macht die Schule manchmal anstrengend.
    .asked =
        warum nimmt nina das so schwer
        ist nina empfindsam
        macht nina sich viele sorgen
        warum trifft das nina so
        ist nina ein liebes mädchen
        grübelt nina viel
about-mum-my_nina-cross = Ich bin ihr nicht böse. Wer Angst hat, tut Dinge, die er nicht mag. Wichtig ist, was danach kommt.
    .asked =
        bist du sauer auf nina
        bist du wütend dass sie gelacht hat
        sind sie enttäuscht von nina
        bestrafst du nina
        sei nicht böse auf nina
        hat nina zu hause ärger
about-mum-my_nina-proud = Ich bin jeden Tag stolz auf Nina, am meisten, wenn ihr etwas schwerfällt.
    .confided = Ich bin sehr stolz. Sie hat mir etwas erzählt, wofür sie sich schämt, und das ist das Schwerste.
    .asked =
        bist du stolz auf nina
        nina war mutig
        sie können stolz auf sie sein
        hat nina das richtige getan
        ist nina mutig
        bist du froh dass sie mit dir redet
about-mum-my_nina-love = Ich habe sie genauso lieb, egal was sie mir erzählt. Das kann sie nicht verlieren.
    .asked =
        hast du nina noch lieb
        liebst du sie trotzdem
        ist nina ein schlechter mensch
        nina denkt sie ist wie marco
        sag nina dass du sie lieb hast
        nina hat so ein schlechtes gewissen
about-mum-my_nina-help = Ich kann zuhören, und ich kann mit der Schule reden. So etwas soll ein Kind nicht allein regeln müssen.
    .asked =
        kannst du nina helfen
        was können sie dagegen tun
        bitte hilf ihr
        könntest du mit der schule reden
        hilfst du emil
        was kann eine mama tun
about-mum-my_nina-next = Wenn jemand mit Nina anfängt, stehe ich vor dem Klingeln in der Schule. Notfalls mit dem Bus.
    .asked =
        was wenn marco nina ärgert
        was wenn nina die nächste ist
        beschützt du nina
        hast du angst um nina
        was wenn sie gemobbt wird
        nina hat angst vor marco
about-mum-my_nina-emil = Kein Kind soll ausgelacht werden, weil es so redet. Wenn er meiner wäre, würde ich wollen, dass jemand was sagt.
    .asked =
        tut dir emil leid
        was sagst du dazu dass emil ausgelacht wird
        armer emil oder
        was wenn emil dein sohn wäre
        machst du dir sorgen um emil
        ist das fair für emil
about-mum-my_nina-marco = So einem Jungen sage ich, was ich im Bus sage: Hier fahren alle mit, oder du läufst. Und dann frage ich mich, was mit ihm los ist.
    .asked =
        was würdest du marco sagen
        bist du wütend auf marco
        würdest du mit marco schimpfen
        was machst du mit mobbern
        dürfte marco in deinen bus
        was wenn marco dein sohn wäre
about-mum-my_nina-parents = Ich würde zuerst über die Schule gehen. An der Haustür werden Leute wütend, und Lehrer kennen beide Seiten.
    .asked =
        rufst du marcos eltern an
        red mit marcos mama
        ruf emils eltern an
        gehst du zu marco nach hause
        sag es seinem papa
        kennst du marcos eltern
about-mum-my_nina-ever_laughed = Ich habe auch mal mitgelacht, ungefähr in ihrem Alter. Ich weiß heute noch, welche Jacke das Mädchen anhatte.
    .asked =
        hast du mal mitgelacht
        warst du als kind wie nina
        gab es das an deiner schule
        hast du mal jemanden ausgelacht
        hättest du gelacht
        hattest du in der schule angst
about-mum-my_nina-tummy = Ninas Sorgen gehen direkt in den Bauch und halten sie wach. Reden hilft da mehr als Medizin.
    .asked =
        nina hat bauchweh
        warum kann nina nicht schlafen
        warum isst nina nichts
        ist nina krank
        geht es nina gut
        wird es nina wieder gut gehen
about-mum-my_nina-advice = Sie muss nicht laut sein. Nicht mitlachen, ein liebes Wort und einem Erwachsenen Bescheid sagen, das ist schon viel.
    .asked =
        was soll nina tun
        was rätst du nina
        soll nina sich ihm entgegenstellen
        soll nina sich raushalten
        was würdest du an ihrer stelle tun
        wie kann nina helfen
about-mum-my_nina-good_mum = Danke. Meistens sitze ich nur still und warte. Das lernt man an roten Ampeln.
    .asked =
        du bist eine gute mama
        nina hat glück mit dir
        danke dass du nina zuhörst
        du bist so lieb zu ihr
        ich mag dich ninas mama
        sie können toll zuhören
about-mum-my_nina-hug = Eine Umarmung gibt es immer. Sie muss sich nur in meine Nähe stellen.
    .asked =
        nimm nina in den arm
        nina braucht eine umarmung
        munter nina auf
        mach nina einen kakao
        kümmere dich um nina
        sei lieb zu ihr
about-mum-my_nina-kira = Kira isst an unserem Tisch, seit sie drei ist. Ich halte sie nicht für gemein. Ich glaube, sie hat Angst, allein dazustehen.
    .asked =
        ist kira eine schlechte freundin
        soll nina mit kira befreundet bleiben
        kira lacht auch
        ist kira ein schlechter einfluss
        bist du sauer auf kira
        was ist mit kira
