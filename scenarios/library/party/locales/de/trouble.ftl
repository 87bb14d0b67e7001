## Maya: the trouble itself

about-maya-the_trouble = Es fing mit Priyas Feier an, weil Chloe mich nicht dabeihaben wollte. Ich kann kaum an was anderes denken.
    .over = Es fing mit Priyas Feier an, weil Chloe mich nicht dabeihaben wollte. Jetzt hat sie aufgehört, und ich kann wieder an anderes denken.
    .asked =
        wie hat das alles angefangen
        worum geht es bei dem ganzen ärger
        womit ging das alles los
        wie fing das mit chloe an
        geht es dabei nur um die feier
        was ist eigentlich das problem

about-maya-the_trouble-is_bullying = Herr Okafor sagt, es ist Mobbing, wenn man immer wieder mit Absicht ausgeschlossen wird. Schon einmal tut sehr weh.
    .over = Ich glaube, das war Mobbing, auch ohne Hauen. Ich bin so froh, dass es aufgehört hat.
    .asked =
        ist das mobbing
        wirst du gemobbt
        zählt das als mobbing wenn sie nicht haut
        ist chloe eine mobberin
        ist ausschließen auch mobbing
        würdest du das mobbing nennen

about-maya-the_trouble-my_fault = Nachts frage ich mich manchmal, ob es an mir liegt. Aber zur Feier meiner Freundin zu wollen ist doch nichts Falsches.
    .asked =
        denkst du dass es deine schuld ist
        gibst du dir die schuld
        bist du selber schuld
        hast du das gefühl du hast was falsch gemacht
        glaubst du es liegt an dir
        hast du ein schlechtes gewissen deswegen

about-maya-the_trouble-did_something = Ich habe hin und her überlegt, und ich finde nichts, womit es angefangen hat. Ich war einfach nur Priyas Freundin.
    .asked =
        was hast du gemacht dass chloe sauer ist
        hast du ihr vorher was getan
        hast du chloe geärgert
        hast du sie irgendwie genervt
        was hast du ihr denn getan
        hast du angefangen
        warst du früher mal gemein zu chloe

about-maya-the_trouble-why_me = Ich glaube, weil ich Priyas beste Freundin war und Chloe den Platz haben wollte. Das hätte jede andere auch treffen können.
    .asked =
        warum ausgerechnet du
        warum ärgert chloe dich und nicht die anderen
        wieso immer du
        warum hat sie dich ausgesucht
        wieso trifft es nur dich
        warum wurdest nur du ausgeladen

about-maya-the_trouble-because_small = Ich glaube nicht, dass es um mein Aussehen geht. Klein war ich letztes Jahr auch schon, und da hat es Chloe nicht gestört.
    .asked =
        ist es weil du klein bist
        liegt es an deinem aussehen
        macht sie das weil du die kleinste bist
        ist es wegen deinen haaren
        geht es um deine klamotten
        ärgert chloe dich weil du anders aussiehst

about-maya-the_trouble-because_skin = Ich glaube nicht, dass es um meine Haut geht. Ich glaube, es geht um Priya. Sonst wäre das richtig schlimm, und ein Erwachsener müsste es wissen.
    .asked =
        ist es wegen deiner hautfarbe
        ist chloe rassistisch
        ist das rassismus
        schließt sie dich aus weil du dunkle haut hast
        ist es weil du schwarz bist
        hat das was mit deiner haut zu tun

about-maya-the_trouble-because_shy = Vielleicht ist es leichter, zu einer Stillen gemein zu sein. Aber still sein ist erlaubt.
    .asked =
        ist es weil du schüchtern bist
        macht sie das weil du so still bist
        bist du ein leichtes opfer
        liegt es daran dass du wenig sagst
        denkt chloe du bist schwach
        würde sie das auch machen wenn du lauter wärst

about-maya-the_trouble-sleep = Ich brauche ewig zum Einschlafen, weil mein Kopf alles noch mal abspielt. Mango auf den Füßen hilft.
    .over = Jetzt schlafe ich viel besser. Nur Mango weckt mich noch.
    .asked =
        kannst du nachts schlafen
        hält dich das wach
        liegst du wach und denkst daran
        schläfst du gut
        kannst du heute nacht überhaupt schlafen
        hast du albträume wegen chloe

about-maya-the_trouble-cry = Manchmal ist mir deswegen zum Weinen, vor allem im Bett. Mango macht es nichts, wenn er nass wird.
    .over = Mir war deswegen oft zum Weinen. Jetzt ist der Kloß im Hals fast weg.
    .asked =
        weinst du zu hause deswegen
        ist dir zum heulen
        weinst du nachts
        weinst du manchmal wegen chloe
        weinst du wenn keiner guckt
        musst du oft weinen deswegen

about-maya-the_trouble-think_about = Es fällt mir dauernd ein, sogar beim Zähneputzen. Beim Malen ist es kurz weg.
    .over = Manchmal denke ich noch daran. Aber es wird kleiner, wie ein Schiff, das wegfährt.
    .asked =
        denkst du oft daran
        hast du das immer im kopf
        kannst du das vergessen
        denkst du dauernd an das was sie gesagt hat
        geht dir das im kopf rum
        denkst du zu hause auch daran

about-maya-the_trouble-lonely = Das fühlt sich einsam an, vor allem in der Pause. Mit dir zu reden hilft.
    .over = Eine Zeit lang war ich sehr einsam. Seit Chloe aufgehört hat, ist es viel besser.
    .friend = Manchmal fühle ich mich einsam. Aber es hat jemand mit mir gespielt, und das hilft sehr.
    .asked =
        bist du einsam
        fühlst du dich ganz allein
        ist es einsam ohne priya
        bist du in der schule einsam
        du musst so einsam sein
        hast du das gefühl du hast keinen

about-maya-the_trouble-whats_it_like = Ausgeschlossen sein ist, als ob man draußen vor einem Fenster steht. Man sieht alle, aber man kommt nicht rein.
    .asked =
        wie ist das wenn man ausgeschlossen wird
        wie ist es gemobbt zu werden
        wie fühlt sich ausschließen innen an
        kannst du beschreiben wie das ist
        wie ist das wenn dich keiner dabeihaben will
        warum tut ausschließen so weh

about-maya-the_trouble-words_hurt = Ich finde, Worte können so wehtun wie ein Schubs. Und man hat kein Pflaster, das man zeigen kann.
    .asked =
        das sind doch nur worte
        worte tun doch nicht weh
        wenigstens hat sie dich nicht gehauen
        können worte echt wehtun
        ist das schlimmer als gehauen werden
        sie redet doch bloß

about-maya-the_trouble-revenge = Manchmal stelle ich mir vor, dass Chloe mal draußen steht, nur kurz. Aber eigentlich will ich bloß, dass es aufhört.
    .over = Ich will es Chloe nicht heimzahlen. Sie hat aufgehört, und mehr wollte ich nicht.
    .asked =
        willst du rache
        willst du es ihr heimzahlen
        möchtest du dich an chloe rächen
        wünschst du ihr das auch mal
        soll sie mal merken wie das ist
        träumst du manchmal von rache

about-maya-the_trouble-angry_inside = Ein bisschen Wut habe ich auch, unter dem Traurigen. Sie kommt nur nicht sehr laut raus.
    .asked =
        wirst du nie wütend
        warum bist du nicht wütender
        willst du manchmal schreien
        platzt dir nie der kragen
        wie bleibst du so ruhig
        rastest du auch mal aus

about-maya-the_trouble-voice_goes = Wenn jemand gemein ist, wird mein Hals eng, und die Wörter verstecken sich. Abends in der Wanne sind sie dann da.
    .asked =
        warum wirst du immer so still
        ist es schwer was zurückzusagen
        warum fällt dir da nichts ein
        bleiben dir die worte stecken
        ist dein kopf dann leer
        fallen dir später gute antworten ein

about-maya-the_trouble-breathing = Ich atme langsam ein und noch langsamer aus, wie ein Wal beim Auftauchen. Dann wird das Zittern kleiner.
    .asked =
        hilft tief atmen
        warum atmest du so tief durch
        wie beruhigst du dich
        was bringt das atmen
        klappt das mit dem ein und ausatmen
        was machst du gegen die panik

about-maya-the_trouble-cheer_up = Mango, meine Fäden und ganz lange Seilspringen muntern mich auf. Und wenn jemand fragt, so wie du.
    .asked =
        was hilft dir wenn du traurig bist
        was muntert dich auf
        was würde dich aufheitern
        wie hältst du das aus
        was machst du wenn es zu viel wird
        was lenkt dich ab

about-maya-the_trouble-eating = Die Sorgen nehmen im Bauch den Platz weg, wo das Essen hinsoll.
    .over = Mein Bauch ist wieder normal. Es passen wieder vier Pfannkuchen rein.
    .asked =
        kannst du noch essen
        verdirbt dir das den appetit
        wird dir davon schlecht
        isst du genug
        hast du keinen hunger mehr
        kriegst du von den sorgen bauchweh

about-maya-the_trouble-lessons = Im Unterricht aufpassen ist schwer, wenn ich mit einem Ohr auf Getuschel höre.
    .over = Ich kann im Unterricht wieder zuhören. Mathe ist leider immer noch Mathe.
    .asked =
        kannst du dich im unterricht konzentrieren
        leidet die schule darunter
        fällt dir der unterricht jetzt schwer
        kannst du so überhaupt lernen
        wirst du in der schule schlechter
        kannst du noch aufpassen

about-maya-the_trouble-believe_her = Wenn ich was Gemeines höre, glaubt ein kleines Stück von mir daran. Dann denke ich, was Papa sagen würde, und es schrumpft.
    .asked =
        glaubst du was sie über dich sagt
        denkst du chloe hat recht mit dir
        fühlst du dich dadurch schlecht mit dir selbst
        magst du dich noch
        glaubst du die gemeinen sachen irgendwann
        denkst du mit dir stimmt was nicht

about-maya-the_trouble-surprised = Damit habe ich nie gerechnet. Eben war ich noch eingeladen, und dann auf einmal nicht mehr.
    .asked =
        hast du das kommen sehen
        hast du damit gerechnet dass sie dich auslädt
        war das ein schock
        wusstest du dass chloe das macht
        kam das aus dem nichts
        hättest du das von priya gedacht

about-maya-the_trouble-who_worse = Chloe war gemeiner, aber das von Priya hat mehr wehgetan. Von Chloe habe ich ja nichts erwartet.
    .asked =
        wer ist schlimmer chloe oder priya
        wer hat dir mehr wehgetan
        wer ist schuld priya oder chloe
        auf wen bist du mehr sauer
        wem gibst du am meisten die schuld
        ist priya genauso schlimm wie chloe

about-maya-the_trouble-just_a_row = Bei einem Streit sind beide wegen etwas sauer. Ich wollte nie Streit, ich wollte nur auch dabei sein.
    .asked =
        ist das nur ein streit
        habt ihr euch nur gezankt
        das ist nur zickenkrieg
        ist das nicht ein ganz normaler streit
        mädchen streiten doch immer
        ist das bloß eine kleine zankerei

about-maya-the_trouble-only_joking = Ein Spaß ist es, wenn alle lachen können. Für mich hat es sich nicht so angefühlt.
    .asked =
        vielleicht war das nur spaß
        hat chloe nur einen witz gemacht
        vielleicht hat sie es nicht so gemeint
        kann das ein scherz gewesen sein
        die albert bestimmt nur rum
        ist das nicht bloß spaß

about-maya-the_trouble-too_sensitive = Vielleicht fühle ich wirklich viel. Aber ich glaube, das würde jedem wehtun.
    .asked =
        du bist zu empfindlich
        übertreibst du nicht
        du machst ein riesen drama
        so schlimm ist das doch nicht
        du nimmst alles zu ernst
        warum macht dir das so viel aus

about-maya-the_trouble-outside_school = Wenn ich zu Hause bin, kommt keiner an mich ran. Das ist das Gute daran, kein Handy zu haben.
    .asked =
        mobbt sie dich auch online
        schickt chloe dir gemeine nachrichten
        hast du zu hause deine ruhe
        nervt sie dich auch zu hause
        passiert das auch im internet
        schreibt sie dir fiese sachen

about-maya-the_trouble-safe_place = Am sichersten fühle ich mich in der Leseecke. Hinter den dicken Kissen gehen sogar meine Schultern runter.
    .asked =
        wo fühlst du dich sicher
        hast du in der schule einen sicheren ort
        wo hast du deine ruhe
        kannst du dich in der schule irgendwo entspannen
        hast du ein versteck
        wo ist es am schönsten wenn du traurig bist

about-maya-the_trouble-magic_wand = Ich würde uns zu dem Moment zurückwünschen, als ich zu Priya Ja gesagt habe. Und dann freuen sich einfach alle.
    .over = Mein größter Wunsch ist schon wahr, Chloe hat aufgehört. Jetzt würde ich mir wünschen, dass es keinem anderen passiert.
    .asked =
        was würdest du mit einem zauberstab ändern
        würdest du gern die zeit zurückdrehen
        wenn du eine sache daran ändern könntest welche
        wünschst du dir es wäre nie passiert
        soll alles wieder wie früher sein
        was wäre wenn du eine zeitmaschine hättest

about-maya-the_trouble-left_someone_out = Mit Absicht habe ich, glaube ich, noch nie jemanden ausgeschlossen. Aber als Grace neu war, habe ich sie nicht dazugeholt, und das tut mir leid.
    .asked =
        hast du schon mal jemanden ausgeschlossen
        hast du mal wen gemobbt
        warst du schon mal gemein zu jemandem
        hast du so was auch mal gemacht
        würdest du jemanden ausladen
        würdest du das einer freundin antun

about-maya-the_trouble-give_up = An manchen Tagen fühle ich mich wie ein platter Reifen. Aber Papa sagt, fast jeden kann man flicken, also mache ich weiter.
    .over = Ich bin froh, dass ich weitergemacht habe. An manchen Tagen dachte ich, es hört nie auf.
    .asked =
        hast du keine lust mehr es zu versuchen
        wie machst du immer weiter
        hast du das alles satt
        glaubst du es hat keinen zweck
        reicht es dir nicht langsam
        hast du noch hoffnung

## Maya: what she makes of Chloe

about-maya-on_chloe = Ich verstehe Chloe nicht so richtig. Ich glaube, in ihr ist mehr los, als sie zeigt.
    .asked =
        verstehst du chloe
        was geht in chloes kopf vor
        was ist bloß mit chloe los
        wie ist chloe wohl innen drin
        wirst du aus ihr schlau
        was stimmt mit der nicht

about-maya-on_chloe-dislikes_me = Ich weiß gar nicht, ob es Chloe wirklich um mich ging. Sie kennt mich kaum. Ich glaube, ich war ihr bei Priya einfach im Weg.
    .asked =
        warum mag chloe dich nicht
        wieso hasst sie dich
        was hat chloe gegen dich
        hasst chloe dich
        was stört sie an dir
        was denkt chloe über dich
        mag chloe dich überhaupt

about-maya-on_chloe-jealous = Ich glaube, Chloe könnte eifersüchtig sein, weil Priya und ich uns so lange kennen. Komisch, ich dachte nie, dass ich was habe, was sie will.
    .opened = Chloe hat mir ihren Grund selbst gesagt, und es klang nach Eifersucht. Es lag nie an etwas, das ich getan habe.
    .asked =
        ist chloe eifersüchtig
        die ist nur neidisch auf dich
        ich glaube chloe ist eifersüchtig
        meinst du sie ist eifersüchtig auf dich und priya
        chloe beneidet dich
        vielleicht ist sie neidisch auf eure freundschaft

about-maya-on_chloe-wants_priya = Ich glaube, Chloe wollte Priya ganz für sich. Aber eine Freundin kann man nicht in die Tasche stecken.
    .asked =
        chloe will priya für sich allein
        will sie dir die beste freundin klauen
        sie nimmt dir priya weg
        will chloe priyas beste freundin sein
        die will euch auseinanderbringen
        warum will chloe priya unbedingt

about-maya-on_chloe-lonely = Vielleicht ist Chloe innen drin einsam, ich weiß es nicht. Das geht auch, wenn lauter Leute um einen rum sind.
    .asked =
        ist chloe einsam
        vielleicht ist sie einsam
        glaubst du chloe ist innerlich traurig
        vielleicht ist chloe unglücklich
        ich glaube sie fühlt sich selbst ausgeschlossen
        ist sie unsicher

about-maya-on_chloe-at_home = Ich weiß nicht viel über Chloes Zuhause. Wenn es da schwer ist, tut mir das leid. Es an mir auszulassen ist trotzdem nicht fair.
    .asked =
        vielleicht hat chloe probleme zu hause
        stimmt was in ihrer familie nicht
        vielleicht weil ihr papa weg ist
        meinst du sie hat es zu hause schwer
        vielleicht sind ihre eltern nicht nett zu ihr
        ist es weil ihre eltern getrennt sind

about-maya-on_chloe-was_bullied = Ich weiß nicht, ob das mal jemand mit Chloe gemacht hat. Wenn ja, müsste sie wissen, wie das ist.
    .asked =
        wurde chloe mal gemobbt
        vielleicht wurde sie mal ausgeschlossen
        ist ihr das auch passiert
        vielleicht wurde sie selbst geärgert
        hat das mal jemand mit chloe gemacht
        bestimmt war mal wer gemein zu ihr

about-maya-on_chloe-always = Bestimmen wollte Chloe schon immer, aber mich hat sie früher in Ruhe gelassen. Das ist erst dieses Jahr anders geworden.
    .asked =
        war chloe immer so gemein zu dir
        war sie immer schon gemein
        war chloe früher nett
        seit wann ist sie so fies
        war sie als ihr klein wart auch so
        wie war chloe vorher

about-maya-on_chloe-good_side = Chloe kann auch nett sein. Sie hat Grace letztes Jahr einen Platz gegeben. Das macht es ja so verwirrend.
    .asked =
        ist chloe auch mal nett
        hat sie eine gute seite
        gibt es was das du an chloe magst
        ist sie zu anderen nett
        kannst du was gutes über sie sagen
        ist chloe tief drin lieb

about-maya-on_chloe-be_friends = Chloes Freundin sein kann ich mir noch nicht vorstellen. Dafür müsste sie erst ziemlich lange nett sein.
    .chloe_sorry = Chloe hat sich entschuldigt, also vielleicht irgendwann. Ich würde mit Hallo anfangen und dann mal sehen.
    .over = Vielleicht irgendwann. Erst mal reicht es mir, dass sie mich in Ruhe lässt.
    .asked =
        könntest du mit chloe befreundet sein
        wärst du gern ihre freundin
        willst du chloes freundin sein
        werdet ihr irgendwann freundinnen
        würdest du mit chloe spielen wenn sie fragt
        könntet ihr euch mal vertragen

about-maya-on_chloe-would_say = Ich würde Chloe gern sagen, dass ich Priya nie jemandem wegnehmen wollte. Für sie war immer auch Platz.
    .asked =
        was würdest du chloe gern sagen
        was würdest du ihr sagen wenn du keine angst hättest
        wenn chloe hier wäre was würdest du sagen
        was soll chloe wissen
        hast du eine botschaft für sie
        was würdest du chloe in einem brief schreiben

about-maya-on_chloe-knows_hurts = Ich weiß nicht, wie viel Chloe davon merkt. Vielleicht guckt sie extra nicht hin.
    .chloe_sorry = Ich glaube, Chloe weiß jetzt, dass es wehgetan hat. Sie hat sich ja entschuldigt.
    .over = Vielleicht ahnt Chloe jetzt, wie das war. Aufgehört hat sie jedenfalls.
    .asked =
        weiß chloe wie weh das tut
        merkt sie dass sie dich verletzt
        meinst du chloe fühlt sich schlecht
        hat die überhaupt ein gewissen
        sind chloe deine gefühle egal
        glaubst du sie hat schuldgefühle

about-maya-on_chloe-enjoys = Vielleicht fühlt Chloe sich kurz groß, wenn sie gemein ist. Ich glaube nicht, dass das dasselbe ist wie froh.
    .asked =
        macht es chloe spaß gemein zu sein
        macht sie das glücklich
        was hat sie davon
        die will nur aufmerksamkeit
        chloe gibt nur an
        sie macht das um sich stark zu fühlen

about-maya-on_chloe-can_change = Ich glaube, Menschen können sich ändern, sogar Chloe. Ich weiß nur nicht, was es dazu braucht.
    .over = Chloe hat aufgehört, das ist schon eine Änderung. Ich hoffe, sie geht ganz durch.
    .asked =
        kann chloe sich ändern
        können mobber sich ändern
        wird sie jemals nett
        solche leute ändern sich nie
        gibt es hoffnung für chloe
        kann aus ihr noch ein netter mensch werden

about-maya-on_chloe-feel_sorry = Ein ganz kleines bisschen tut Chloe mir manchmal leid. Es muss anstrengend sein, den ganzen Tag eine Freundin zu bewachen.
    .asked =
        tut chloe dir leid
        chloe tut mir ein bisschen leid
        arme chloe
        hast du mitleid mit ihr
        ich habe auch mitleid mit chloe
        für chloe ist das irgendwie traurig

about-maya-on_chloe-bossy = Chloe bestimmt wirklich gern. Aber wer mit wem befreundet ist, hat sie nicht zu bestimmen.
    .asked =
        chloe will immer bestimmen
        sie ist nicht die chefin
        für wen hält die sich
        chloe denkt sie ist die königin
        sie kann anderen nichts vorschreiben
        wer hat chloe zur bestimmerin gemacht

about-maya-on_chloe-why_obey = Ich glaube, alle hören auf Chloe, weil sie so sicher klingt. Und keiner will als Nächstes draußen stehen.
    .asked =
        warum machen alle was chloe sagt
        wieso hören die auf sie
        warum ist chloe beliebt obwohl sie gemein ist
        haben alle angst vor chloe
        wie kriegt sie immer ihren willen
        warum laufen ihr alle nach

about-maya-on_chloe-two_faced = Zu Lehrern ist Chloe sehr höflich. Darum können die sich den Rest schwer vorstellen.
    .asked =
        ist chloe nett wenn lehrer da sind
        die ist so falsch
        tut sie vor erwachsenen unschuldig
        chloe ist hinterhältig
        ist sie der liebling der lehrer
        halten die lehrer sie für einen engel

about-maya-on_chloe-punish = Ich brauche keine Strafe für Chloe. Mir ist viel lieber, sie versteht es.
    .asked =
        willst du dass chloe bestraft wird
        soll sie nachsitzen
        welche strafe hat sie verdient
        willst du dass sie ärger kriegt
        soll chloe von der schule fliegen
        hättest du gern dass sie rausgeworfen wird

about-maya-on_chloe-want_sorry = Eine echte Entschuldigung von Chloe wäre schön. Aber Aufhören ist wichtiger.
    .chloe_sorry = Chloe hat sich bei mir entschuldigt. Ich bin froh, das hätte ich nie gedacht.
    .over = Eine Entschuldigung von Chloe wäre schön. Aber sie hat aufgehört, und das ist wichtiger.
    .asked =
        willst du dass chloe sich entschuldigt
        würde eine entschuldigung helfen
        chloe schuldet dir eine entschuldigung
        wartest du auf ihre entschuldigung
        würde ein tut mir leid reichen
        brauchst du eine entschuldigung von ihr

about-maya-on_chloe-share_priya = Ich hätte Priya gern geteilt. Ich musste nie die Einzige sein, nur eine davon.
    .asked =
        könnt ihr priya nicht beide haben
        warum könnt ihr nicht alle freundinnen sein
        wieso kann priya nicht mit euch beiden befreundet sein
        stört es dich dass priya chloe mag
        könntet ihr euch zu dritt verstehen
        warum muss priya sich entscheiden

about-maya-on_chloe-me_jealous = Es zwickt schon ein bisschen, wenn ich an Priya und Chloe zusammen denke. Aber ausschließen würde ich deshalb keinen.
    .asked =
        bist du eifersüchtig auf chloe
        wärst du gern wie chloe
        tut es weh die beiden zusammen zu sehen
        bist du eifersüchtig wenn priya mit ihr spielt
        beneidest du chloe
        wirst du auch mal eifersüchtig

about-maya-on_chloe-seeing_her = Wir sind in einer Klasse, also sehe ich Chloe jeden Schultag. Mein Bauch merkt sie früher als ich.
    .over = Ich sehe Chloe immer noch jeden Schultag. Mein Bauch lernt langsam, dass nichts passiert.
    .asked =
        musst du chloe jeden tag sehen
        wie ist es mit ihr in einer klasse
        ist es komisch sie zu sehen
        wirst du nervös wenn sie reinkommt
        wie ist das wenn du chloe siehst
        ist es blöd im selben raum zu sitzen

about-maya-on_chloe-cross_now = Ich kann nicht in Chloe reingucken. Kann sein, dass sie sauer ist, aber dazugehören wollen darf ich.
    .over = Ich kann nicht in Chloe reingucken. Aber sie lässt mich jetzt in Ruhe, und ich hoffe, es geht ihr gut.
    .warned = Kann gut sein, dass Chloe wegen dem Ärger sauer ist. Aber der kam von dem, was sie gemacht hat, nicht von mir.
    .asked =
        ist chloe sauer auf dich
        ist sie jetzt böse auf dich
        geht es chloe gut
        wie fühlt sich chloe wohl jetzt
        ist chloe beleidigt
        meinst du sie ist wütend auf dich

about-maya-on_chloe-her_parents = Ich weiß nicht, was Chloes Mama dazu sagen würde. Stolz wäre darauf wohl keine Mama.
    .asked =
        was würde chloes mama sagen
        wären ihre eltern sauer auf sie
        was hält ihre mutter davon
        würde chloes papa schimpfen
        erlauben ihre eltern so was
        würde ihre mutter sich schämen

about-maya-on_chloe-whispers = Das Schlimmste am Tuscheln ist das, was man nicht hört. Mein Kopf denkt sich dann noch Schlimmeres aus.
    .asked =
        tuscheln ist so unhöflich
        warum ist tuscheln so schlimm
        ich hasse es wenn leute tuscheln
        hinter dem rücken reden ist gemein
        warum sagt sie es dir nicht ins gesicht
        ist flüstern schlimmer als schreien

about-maya-on_chloe-her_or_me = Jemanden zwischen zwei Freundinnen wählen zu lassen ist unfair. Egal wen man nimmt, eine ist weg.
    .asked =
        es ist unfair priya wählen zu lassen
        das ist erpressung
        chloe hat sie gezwungen
        sie oder ich darf man nicht sagen
        sie hat priya unter druck gesetzt
        jemanden wählen lassen ist fies

about-maya-on_chloe-her_friends = Ich weiß nicht, wie es mit Chloes Freundinnen weitergeht. Ich will nicht, dass jemand allein dasteht, auch sie nicht.
    .asked =
        chloe hat am ende keine freunde mehr
        so mag sie bald keiner mehr
        am schluss ist sie die einsame
        das karma kriegt sie noch
        so verliert sie priya
        irgendwann merken alle wie sie ist

## Maya: what she makes of Priya

about-maya-on_priya = Mit Priya ist es kompliziert. Ich mag sie so, und sie hat mir wehgetan, beides gleichzeitig.
    .again = Zwischen Priya und mir heilt es. Sie hat mir wehgetan, aber sie hat sich entschuldigt und mich wieder eingeladen.
    .asked =
        wie ist es zwischen dir und priya
        wie stehst du zu priya
        ist es jetzt komisch mit priya
        was ist mit dir und priya
        ist es peinlich zwischen euch
        ist mit dir und priya alles okay

about-maya-on_priya-miss = Ich vermisse, wie es mit Priya war. Ich sammle dauernd lustige Sachen, die ich ihr erzählen will.
    .again = Ich habe Priya so vermisst. Ich habe einen ganzen Stapel Sachen gesammelt, die ich ihr erzählen will.
    .asked =
        vermisst du priya
        vermisst du deine beste freundin
        fehlt dir das spielen mit ihr
        priya fehlt dir bestimmt
        vermisst du wie es früher war
        was fehlt dir an priya am meisten

about-maya-on_priya-still_likes = Ich glaube, Priya mag mich noch. Sie hat mich ja eingeladen, bevor Chloe was gesagt hat.
    .again = Ich bin sicher, dass Priya mich mag. Sie hat mich wieder eingeladen, ganz von selbst.
    .asked =
        mag priya dich noch
        priya mag dich bestimmt noch
        meinst du sie will noch deine freundin sein
        du bist priya noch wichtig
        hat priya keine lust mehr auf dich
        vermisst priya dich

about-maya-on_priya-didnt_want = Ich glaube auch nicht, dass Priya das wollte. Das hilft ein bisschen, aber gemacht hat sie es trotzdem.
    .asked =
        priya wollte das eigentlich nicht
        sie hat es nur wegen chloe gemacht
        das war nicht priyas idee
        ich glaube priya wollte dich dabeihaben
        chloe hat sie dazu gebracht
        wollte priya dich wirklich ausladen
        priya hat es nicht so gemeint

about-maya-on_priya-real_friend = Eine echte Freundin hätte zu mir halten sollen, darum tat es so weh. Aber Priya war jahrelang eine echte Freundin, das zählt auch.
    .again = Priya hat mich im Stich gelassen. Aber sie hat es zugegeben und wiedergutgemacht, und das tun echte Freundinnen auch.
    .asked =
        eine echte freundin macht so was nicht
        priya ist keine wahre freundin
        tolle beste freundin
        priya ist eine falsche freundin
        ist priya eine echte freundin
        beste freundinnen laden einen nicht aus
        priya hat dich verraten

about-maya-on_priya-scared = Ich glaube, Priya hatte Angst, vor Chloe und vor Streit. Angst kenne ich, darum verstehe ich es halb.
    .asked =
        hat priya angst vor chloe
        priya hat nur angst
        priya ist feige
        sie traut sich nicht nein zu sagen
        warum ist priya so schwach
        warum lässt priya sich von chloe rumkommandieren

about-maya-on_priya-feels_bad = Ich glaube, Priya fühlt sich schlecht. Ihr tun ja sogar die Eissorten leid, die sie nicht nimmt.
    .again = Priya hat sich schlecht gefühlt und sich entschuldigt. Ich glaube, jetzt ist uns beiden leichter.
    .priya_sorry = Priya hat gesagt, es tut ihr leid, dass sie nicht geholfen hat. Es beschäftigt sie also auch.
    .asked =
        fühlt priya sich schlecht
        priya hat bestimmt ein schlechtes gewissen
        geht es priya gut
        wie fühlt sich priya wohl
        meinst du sie bereut es
        priya sah auch traurig aus

about-maya-on_priya-likes_chloe_more = Ich weiß nicht, wen Priya lieber mag. Ich glaube, sie will das gar nicht so abzählen.
    .again = Priya darf Chloe auch mögen. Sie will mich dabeihaben, mehr musste ich nicht wissen.
    .asked =
        mag priya chloe lieber als dich
        wen mag priya am liebsten
        ist chloe jetzt ihre beste freundin
        hat sie dich ersetzt
        zieht priya chloe vor
        findet sie chloe besser

about-maya-on_priya-want_back = Ich will Priya schon als Freundin. Sie soll es nur auch laut wollen.
    .again = Ich will Priya als Freundin, und ich glaube, ich habe sie wieder.
    .asked =
        willst du noch priyas freundin sein
        willst du priya zurück
        magst du priya trotzdem noch
        warum willst du sie noch als freundin
        ist priya das wert
        willst du dich mit ihr vertragen

about-maya-on_priya-trust = Bis ich Priya wieder ganz vertraue, dauert es. Das ist wie bei einem Knoten, ziehen hilft nicht, nur Geduld.
    .asked =
        kannst du priya je wieder vertrauen
        was wenn priya dich wieder hängen lässt
        wird es mit ihr wieder wie früher
        würdest du ihr noch geheimnisse sagen
        woher weißt du dass sie es nicht wieder tut
        werdet ihr wieder wie vorher

about-maya-on_priya-would_say = Priya soll wissen, dass es mir nie um den Kuchen ging. Ich wollte nur, dass sie sagt: Maya bleibt.
    .asked =
        was würdest du priya gern sagen
        was soll priya wissen
        wenn priya hier wäre was würdest du sagen
        was hätte sie sagen sollen
        was hätte priya tun sollen
        was würdest du priya schreiben

about-maya-on_priya-should_have = Ich wünschte auch, Priya hätte Nein zu Chloe gesagt. Das Wort ist ganz kurz, aber ich weiß, wie schwer es sein kann.
    .asked =
        priya hätte nein sagen sollen
        sie hätte zu dir halten müssen
        priya hätte lieber chloe ausladen sollen
        priya muss sich gegen chloe wehren
        sie hätte nicht auf sie hören sollen
        priya hätte dich nehmen sollen

about-maya-on_priya-in_her_place = Ich hoffe, ich hätte an Priyas Stelle Nein gesagt. Meine Stimme wäre winzig gewesen, aber hoffentlich wäre sie rausgekommen.
    .asked =
        was hättest du an priyas stelle gemacht
        hättest du chloe nachgegeben
        was wenn es andersrum wäre
        hättest du priya ausgeladen
        hättest du zu ihr gehalten
        was wenn es deine feier wäre und chloe das sagt

about-maya-on_priya-looks_away = Wenn eine Freundin wegguckt, kann das mehr wehtun als die gemeinen Worte. Ich glaube, das macht man, wenn man nicht weiterweiß.
    .asked =
        tut es weh wenn priya wegguckt
        wegschauen ist genauso schlimm
        priya steht nur daneben
        sie tut so als sieht sie nichts
        nichts tun ist auch gemein
        wie kann sie einfach zugucken

about-maya-on_priya-need_time = Von einer Entschuldigung geht das Weh nicht sofort weg. Sie ist eher ein Pflaster, darunter muss es noch heilen.
    .asked =
        warum brauchst du zeit zum verzeihen
        reicht eine entschuldigung nicht
        ist verzeihen schwer
        wie lange dauert verzeihen
        du musst ihr nicht gleich verzeihen
        tut es nach einer entschuldigung noch weh

about-maya-on_priya-lose_her = Priya ganz zu verlieren ist meine größte Sorge. Ich wäre lange traurig, aber ich wäre immer noch ich.
    .again = Ich hatte solche Angst, Priya zu verlieren. Jetzt glaube ich das nicht mehr.
    .asked =
        was wenn du priya für immer verlierst
        hast du angst deine beste freundin zu verlieren
        was wenn priya nie zurückkommt
        was wenn sie bei chloe bleibt
        was wenn ihr nie wieder freundinnen seid
        was würdest du ohne priya machen

about-maya-on_priya-her_mum = Ich weiß nicht, was Priya zu Hause erzählt hat. Ihre Mama würde merken, wenn ich fehle, ich nehme immer Nachschlag.
    .asked =
        weiß priyas mama dass du ausgeladen wurdest
        was würden priyas eltern sagen
        wundert sich ihre mutter nicht wo du bist
        was hat priya ihrer familie erzählt
        wäre priyas oma sauer
        wissen ihre eltern was sie gemacht hat

about-maya-on_priya-no_room = Ich glaube nicht, dass es je um Platz ging. Ich bin die Kleinste in der Klasse, ich passe überall hin.
    .asked =
        ist wirklich kein platz mehr
        kein platz ist nur eine ausrede
        war die feier echt voll
        das mit dem platz war gelogen
        wie kann plötzlich kein platz sein
        glaubst du das mit dem platz

## Maya: what she makes of Grace

about-maya-on_grace = Ich glaube nicht, dass Grace innen drin gemein ist. Sie hält sich nur ganz fest an Chloe.
    .grace_sorry = Grace hat sich bei mir entschuldigt, und das war mutig. Ich glaube nicht, dass sie innen drin gemein ist.
    .asked =
        ist grace auch gemein
        ist grace auch eine mobberin
        ist grace so schlimm wie chloe
        wie ist grace in echt
        grace ist genauso fies
        ist grace eigentlich nett

about-maya-on_grace-follows = Ich glaube, Grace hat sich an Chloe gehängt, damit sie nicht wieder allein ist. Das verstehe ich, auch wenn ich es nicht mag.
    .asked =
        warum läuft grace chloe hinterher
        grace macht chloe alles nach
        wieso ist grace mit ihr befreundet
        grace ist nur eine mitläuferin
        sie macht alles was chloe sagt
        warum schleimt grace bei chloe

about-maya-on_grace-scared = Vielleicht hat Grace Angst um ihren Platz neben Chloe. Bequem sitzt man so bestimmt nicht.
    .asked =
        hat grace angst vor chloe
        grace hat angst die nächste zu sein
        ich glaube grace fürchtet sich
        kommandiert chloe grace rum
        ist chloe auch zu grace gemein
        chloe nutzt grace nur aus

about-maya-on_grace-be_friends = Grace und ich könnten uns verstehen, ohne Chloe dazwischen. Sie malt die Pferde und ich die Wale.
    .asked =
        könntest du mit grace befreundet sein
        hättest du grace gern als freundin
        würdest du dich mit grace verstehen
        du und grace seid euch ähnlich
        würdest du mit grace spielen
        wird grace vielleicht mal deine freundin

about-maya-on_grace-feels_bad = Ich kann nur raten, was Grace fühlt. Sie weiß, wie Alleinsein ist, also zwickt es sie vielleicht.
    .grace_sorry = Grace hat sich schlecht gefühlt. Sie hat mir gesagt, dass es ihr leidtut.
    .asked =
        fühlt grace sich schlecht
        geht es grace gut
        ich glaube grace hat ein schlechtes gewissen
        wie findet grace das alles
        findet grace das wirklich lustig
        bereut grace es

about-maya-on_grace-brave = Grace braucht Mut, um sich gegen Chloe zu stellen. Sie hat viel zu verlieren.
    .grace_sorry = Es war mutig von Grace, sich zu entschuldigen. Sie hatte viel zu verlieren.
    .known = Es war mutig von Grace, mir die Wahrheit zu sagen. Sie hatte viel zu verlieren.
    .asked =
        grace war mutig
        das war stark von grace
        gut gemacht von grace
        ist grace mutig
        ich bin stolz auf grace
        grace hat das richtige getan

about-maya-on_grace-would_say = Ich würde Grace sagen, dass es noch andere Stühle gibt. Sie muss für ihren nicht mit Gemeinsein bezahlen.
    .asked =
        was würdest du grace gern sagen
        was soll grace wissen
        wenn grace hier wäre was würdest du sagen
        was wünschst du dir von grace
        hast du eine botschaft für grace
        was sollte grace tun

about-maya-on_grace-likes_me = Ich glaube nicht, dass Grace was gegen mich hat. Wir haben nur nie viel geredet.
    .asked =
        mag grace dich
        hasst grace dich auch
        was hat grace gegen dich
        was denkt grace über dich
        warum mag grace dich nicht
        hast du grace was getan

## Maya: what she makes of Noah

about-maya-on_noah = Ich glaube, Noah wäre ein guter Freund. Ihm ist egal, wer beliebt ist.
    .noah_friend = Mit Noah ist es schön. Er hat mit mir gespielt, und ihm ist egal, wer beliebt ist.
    .asked =
        wäre noah ein guter freund
        ist noah ein guter freund
        noah wirkt wie ein echter freund
        kannst du dich auf noah verlassen
        hält noah zu dir
        noah ist ein besserer freund als priya

about-maya-on_noah-brave = Noah sagt, was er denkt, und so wäre ich auch gern.
    .noah_helped = Noah hat zu mir gehalten, ganz laut. Das vergesse ich nie.
    .asked =
        noah ist so mutig
        noah ist ein held
        hat noah keine angst vor chloe
        noah ist ein ehrenmann
        wieso ist noah so mutig
        ich wünschte alle wären wie noah

about-maya-on_noah-crush = Noah ist einfach nett, mehr nicht! Ein Junge und ein Mädchen können sich auch einfach so verstehen.
    .asked =
        hast du dich in noah verguckt
        ist noah dein fester freund
        noah ist in dich verknallt
        maya liebt noah
        bist du in noah verliebt
        du und noah wärt ein süßes paar

about-maya-on_noah-boy_friend = Mir ist egal, ob ein Freund ein Junge oder ein Mädchen ist. Hauptsache nett, und keine Witze über Wale.
    .asked =
        kannst du mit einem jungen befreundet sein
        ist es komisch mit einem jungen zu spielen
        stört es dich dass noah ein junge ist
        kann ein junge dein bester freund sein
        sind jungs netter als mädchen
        spielst du auch mit jungs

about-maya-on_noah-picked_on = Ich fände es schlimm, wenn Noah wegen mir Ärger kriegt. Aber er entscheidet immer selbst.
    .asked =
        was wenn chloe auch noah ärgert
        kriegt noah ärger wenn er hilft
        geht es noah gut
        machst du dir sorgen um noah
        was wenn sie noah auch ausschließen
        ist noah der nächste

about-maya-on_noah-likes_me = Ich glaube, Noah mag mich. Er zeigt mir Tricks, sogar die, die noch nicht fertig sind.
    .asked =
        mag noah dich
        ich glaube noah mag dich als freundin
        was denkt noah über dich
        will noah dein freund sein
        du bist noah wichtig
        ist noah nur höflich

about-maya-on_noah-new_best = Ich will Priya gegen keinen eintauschen. Aber ich glaube, in mir ist Platz für mehr als eine Freundschaft.
    .asked =
        ist noah dein neuer bester freund
        magst du noah lieber als priya
        wer ist besser noah oder priya
        ersetzt noah priya
        würdest du priya gegen noah tauschen
        wen würdest du nehmen priya oder noah

## Maya: the rest of the class

about-maya-the_class = Ich glaube, die meisten in der Klasse merken kaum was. Ausgeschlossen werden ist sehr leise.
    .asked =
        was denkt der rest der klasse
        merken die anderen kinder das
        was sagen die anderen dazu
        weiß deine klasse was los ist
        auf welcher seite ist die klasse
        interessiert das die anderen

about-maya-the_class-nobody_helps = Ich glaube, jeder wartet, dass ein anderer anfängt. Helfen macht Angst, wenn man als Nächstes dran sein kann.
    .noah_helped = Noah hat zu mir gehalten. Die anderen warten wohl, dass jemand anders anfängt.
    .asked =
        warum hilft dir keiner
        warum gucken alle nur zu
        wieso sagt keiner was
        warum halten die anderen nicht zu dir
        jemand müsste dir helfen
        wie können alle nichts tun

about-maya-the_class-why_laugh = Ich glaube, man lacht mit, damit man nicht selbst dran ist. Das heißt nicht immer, dass es lustig ist.
    .asked =
        warum lachen leute mit
        warum finden die das lustig
        was ist daran so witzig
        warum lachen kinder wenn einer gemein ist
        mitlachen ist auch gemein
        das ist nicht mal lustig

about-maya-the_class-everyone_hates = Es fühlt sich manchmal an wie alle, aber wenn ich nachzähle, stimmt das nicht. Die meisten waren nie gemein zu mir.
    .asked =
        hassen dich alle
        ist die ganze klasse gegen dich
        sind alle gemein zu dir
        mag dich keiner
        bist du unbeliebt
        sind alle auf chloes seite

about-maya-the_class-others_nice = Ich glaube, in meiner Klasse gibt es Nette. Ich kenne sie nur nicht so gut, weil ich immer Priya hatte.
    .asked =
        gibt es nette kinder in deiner klasse
        gibt es keine anderen mädchen zum spielen
        sind die anderen nett zu dir
        magst du sonst wen in der klasse
        was ist mit den anderen kindern
        kennst du kinder aus anderen klassen

about-maya-the_class-want_them = Es reicht schon, wenn einer sagt: Setz dich zu uns. Eine Rede braucht es gar nicht.
    .asked =
        was könnten die anderen tun
        was wünschst du dir von deiner klasse
        wie hilft man einem ausgeschlossenen kind
        was soll ich tun wenn ich sehe dass wer ausgeschlossen wird
        was würde ein guter mitschüler machen
        was hilft am meisten wenn man draußen steht

about-maya-the_class-popular = Beliebt muss ich nicht sein. Zwei oder drei, die sich freuen, wenn ich komme, sind genug.
    .asked =
        willst du beliebt sein
        hättest du gern ganz viele freunde
        wärst du gern bei den coolen
        ist beliebt sein wichtig
        wie viele freunde hättest du gern
        willst du in chloes clique

about-maya-the_class-making_friends = Das erste Hallo ist für mich das Schwere. Danach bin ich eine ziemlich gute Freundin.
    .asked =
        fällt es dir schwer freunde zu finden
        bist du gut im freunde finden
        ist es schwer zu fragen ob du mitspielen darfst
        bist du zu schüchtern zum fragen
        fällt dir mitmachen schwer
        warum ist freunde finden so schwer

about-maya-the_class-break_now = In der Pause mag ich die Bank oder die glatte Stelle zum Seilspringen. Am schönsten ist es, wenn jemand dazukommt.
    .over = Die Pause ist jetzt viel schöner. Ich kann Seil springen oder auf der Bank sitzen, ohne auf Getuschel zu horchen.
    .asked =
        wo sitzt du jetzt in der pause
        was machst du zurzeit in der pause
        wie sind die pausen jetzt
        wie verbringst du jetzt die hofpause
        ist die pause am schlimmsten
        was machst du in der pause ohne priya

about-maya-the_class-lunch_now = Mit dem Tablett reinzukommen ist das Schlimmste. Ich suche ein freundliches Gesicht und versuche, nichts zu verschütten.
    .over = Mittagessen ist wieder einfach Mittagessen. Ich muss nur noch auf Rosinen aufpassen.
    .asked =
        wie ist das mittagessen jetzt
        hast du angst in die mensa zu gehen
        graut es dir vor dem mittagessen
        ist es schwer beim essen einen platz zu finden
        hast du sorge allein zu essen
        wie ist es zurzeit in der mensa

about-maya-the_class-picked_last = Warten, bis einen jemand wählt, ist scheußlich. Ich gucke dann immer ganz genau auf meine Schnürsenkel.
    .asked =
        wirst du als letzte gewählt
        was wenn keiner dein partner sein will
        ist partner suchen schlimm
        was wenn du in sport übrig bleibst
        als letzte gewählt werden ist das schlimmste
        hast du angst keinen partner zu haben

## Maya: the grown-ups

about-maya-grown_ups = Es einem Erwachsenen zu sagen ist schwer, weil es echt wird, wenn man es ausspricht.
    .told = Es Herrn Okafor zu sagen war schwer, aber ich habe es gemacht. Zu zweit trägt es sich leichter.
    .dad_knows = Es Papa zu sagen war schwer, aber ich habe es gemacht. Zu zweit trägt es sich leichter.
    .asked =
        ist es schwer es einem erwachsenen zu sagen
        warum ist erzählen so schwierig
        macht es angst es erwachsenen zu sagen
        braucht man mut um es zu sagen
        ist es peinlich das zu erzählen
        was ist am erzählen das schwerste

about-maya-grown_ups-snitch = Petze genannt zu werden würde wehtun. Aber Hilfe holen ist kein Petzen, auch wenn es jemand so nennt.
    .asked =
        was wenn sie dich petze nennen
        was wenn chloe petze zu dir sagt
        ist das nicht petzen
        hast du angst eine petze zu sein
        ist bescheid sagen dasselbe wie petzen
        sagen die dann nicht du petzt

about-maya-grown_ups-not_believed = Dass mir keiner glaubt, macht mir Angst, weil Tuscheln keine Spuren macht. Aber ich wüsste trotzdem, dass es stimmt.
    .warned = Herr Okafor hat es geglaubt. Er hat mit Chloe geschimpft.
    .asked =
        was wenn dir keiner glaubt
        was wenn der lehrer dir nicht glaubt
        wird herr okafor dir glauben
        was wenn chloe sagt du lügst
        was wenn sie alles abstreitet
        was wenn er lieber chloe glaubt

about-maya-grown_ups-does_nothing = Ich glaube nicht, dass Herr Okafor nur mit den Schultern zuckt. Und wenn ein Erwachsener nicht helfen kann, gibt es noch andere.
    .warned = Herr Okafor hat nicht nur mit den Schultern gezuckt. Er hat mit Chloe geschimpft.
    .asked =
        was wenn der lehrer nichts macht
        lehrer machen eh nie was
        was wenn es herrn okafor egal ist
        was wenn er sagt klärt das selbst
        helfen lehrer überhaupt
        was wenn er keine zeit hat

about-maya-grown_ups-doesnt_see = Lehrer hören Getuschel von Weitem nicht. Und Ausschließen sieht von außen nach gar nichts aus.
    .asked =
        warum merken die lehrer nichts
        wie kann herr okafor das übersehen
        ist der lehrer blind
        warum sehen erwachsene so was nicht
        lehrer sollten besser aufpassen
        warum ist nie ein lehrer da

about-maya-grown_ups-trust_teacher = Herrn Okafor vertraue ich. Er geht in die Hocke und lässt einen ausreden, auch wenn man langsam ist.
    .asked =
        vertraust du herrn okafor
        kann man mit deinem lehrer gut reden
        hört herr okafor gut zu
        kannst du mit ihm über probleme reden
        würde dein lehrer das verstehen
        ist er so ein lehrer der hilft

about-maya-grown_ups-force_invite = Ich will nicht, dass ein Erwachsener Priya zwingt, mich einzuladen. Es zählt nur, wenn sie es will.
    .again = Keiner musste Priya zwingen. Sie hat mich von selbst wieder gefragt, und darum zählt es.
    .asked =
        kann der lehrer priya zwingen dich einzuladen
        kann kein erwachsener bestimmen dass du kommen darfst
        würdest du hingehen wenn sie dich einladen muss
        kann dein papa dir die einladung besorgen
        können lehrer bei einer feier was machen
        gibt es eine regel dass alle eingeladen werden

about-maya-grown_ups-dad_cross = Papa wäre nicht böse auf mich. Ich habe eher Angst, ihn traurig zu machen.
    .dad_knows = Papa war überhaupt nicht böse auf mich. Ich weiß gar nicht, warum ich so aufgeregt war.
    .asked =
        was wenn dein papa sauer ist
        wird dein vater böse auf dich
        kriegst du deswegen ärger mit papa
        hast du angst was dein papa sagt
        würde papa dir die schuld geben
        was wenn dein vater schimpft

about-maya-grown_ups-dad_worry = Ich mache Papa nicht gern Sorgen, er hat den Laden und mich ganz allein. Aber er sagt immer, er weiß lieber Bescheid.
    .asked =
        hast du angst deinem papa sorgen zu machen
        macht das deinen papa traurig
        macht dein vater sich sorgen um dich
        verheimlichst du deinem papa sachen
        willst du deinen papa nicht belasten
        dein papa würde es wissen wollen

about-maya-grown_ups-dad_notices = Papa merkt es, wenn ich still werde. Er sagt, das ist wie ein Fahrrad, das nicht mehr tickt.
    .asked =
        merkt dein papa wenn du traurig bist
        merkt dein vater dass was nicht stimmt
        woher weiß dein papa wenn es dir schlecht geht
        kannst du deinem papa was vormachen
        sieht papa dir das an
        tust du zu hause so als wäre alles gut

about-maya-grown_ups-dad_at_school = Papa in der Schule ist ein bisschen peinlich, mit seinen Öldaumen. Aber vor allem ist es wie eine Mauer im Rücken.
    .asked =
        ist es peinlich wenn dein papa in die schule kommt
        stört es dich wenn dein vater mit dem lehrer redet
        was wenn papa einen aufstand macht
        hast du papa gern in der schule dabei
        was wenn die anderen deinen papa sehen
        ist es peinlich wenn eltern mitkommen

about-maya-grown_ups-mum_would_say = Ich glaube, Mama würde sagen, dass sogar Wale ihre Gruppe brauchen. Und dann würde sie mich drücken, bis ich quietsche.
    .asked =
        was würde deine mama dazu sagen
        was würde deine mutter tun
        wünschst du dir deine mama wäre jetzt da
        wäre es leichter wenn mama zu hause wäre
        was würde deine mama dir raten
        du brauchst jetzt deine mama

about-maya-grown_ups-mum_knows = Mama habe ich nichts davon erzählt. Wir haben sonntags nur zehn Minuten, und die mag ich nicht mit Traurigem füllen.
    .asked =
        weiß deine mama das mit chloe
        weiß deine mutter auf dem schiff bescheid
        hast du mama am telefon was davon gesagt
        weiß mama dass du ausgeladen wurdest
        redest du mit deiner mama darüber
        hat deine mutter davon gehört

about-maya-grown_ups-phone_mum = Mama ruft jeden Sonntag vom Schiff an, zehn Minuten lang. Einfach anrufen kann ich sie nicht, weil sich alle ein Telefon teilen.
    .asked =
        kannst du sie auf dem schiff anrufen
        darfst du mit deiner mama telefonieren
        kannst du mama anrufen wenn du traurig bist
        wie redest du mit deiner mama auf see
        kannst du mama immer erreichen
        gibt es auf dem schiff ein telefon

about-maya-grown_ups-mango_knows = Mango kriegt alles erzählt. Sein Rat ist immer ein Nickerchen.
    .asked =
        weiß mango das mit chloe
        tröstet dich dein kater
        was sagt mango dazu
        hilft kuscheln mit mango dabei
        wenigstens hast du mango
        dein kater hat dich lieb

about-maya-grown_ups-glad_told = Ich glaube, es ist besser, wenn ein Erwachsener Bescheid weiß. Nur der erste Satz ist so schwer.
    .told = Ich bin froh, dass ich es Herrn Okafor gesagt habe. Der erste Satz war das Schlimmste.
    .dad_knows = Ich bin froh, dass ich es Papa gesagt habe. Der erste Satz war das Schlimmste.
    .asked =
        bist du froh dass du es gesagt hast
        hat sich das erzählen gelohnt
        ist es besser wenn ein erwachsener es weiß
        bereust du dass du es erzählt hast
        würdest du es wieder sagen
        ist es eine erleichterung dass es jemand weiß

about-maya-grown_ups-priya_trouble = Ich will nicht, dass Priya Ärger kriegt. Auch deshalb ist es schwer, darüber zu reden.
    .asked =
        kriegt priya auch ärger
        was wenn priya geschimpft kriegt
        willst du dass priya bestraft wird
        nimmst du priya in schutz
        sollte priya auch ärger bekommen
        was wenn priya durchs erzählen ärger kriegt

## Maya: what is to come

about-maya-tomorrow = Vor dem nächsten Schultag bin ich ein bisschen aufgeregt. Aber ich gehe hin, im gelben Pulli.
    .over = Ich glaube, jetzt wird es gut in der Schule. Ich freue mich sogar auf die Pause!
    .asked =
        kommst du morgen in der schule klar
        wird es morgen gehen
        hast du sorge wegen morgen
        bist du bereit für morgen
        wie ist es für dich wieder hinzugehen
        schaffst du das in der schule
        bist du aufgeregt wegen morgen

about-maya-tomorrow-scared_school = Meine Füße werden langsamer, je näher die Schule kommt. Den Unterricht mag ich noch, es ist das Dazwischen.
    .over = Ich habe keine Angst mehr vor der Schule. Meine Füße laufen wieder normal schnell.
    .asked =
        hast du angst in die schule zu gehen
        graut es dir vor der schule
        willst du noch zur schule
        würdest du am liebsten zu hause bleiben
        fällt es dir schwer morgens loszugehen
        hasst du die schule jetzt

about-maya-tomorrow-gets_worse = Davor habe ich auch Angst. Wenn es schlimmer wird, brauche ich mehr Hilfe, nicht weniger.
    .over = Es hat aufgehört, darum denke ich nicht gern an schlimmer. Wenn es wiederkäme, würde ich es nicht für mich behalten.
    .asked =
        was wenn es schlimmer wird
        was wenn chloe noch gemeiner wird
        was wenn sie dann noch wütender ist
        kann es schlimmer werden
        was wenn sie sich dafür rächt
        was wenn das nach hinten losgeht

about-maya-tomorrow-never_stops = Für immer ist ein gruseliger Gedanke. Aber im Ferienlager wurde es auch besser, also kann so was aufhören.
    .over = Es hat sich angefühlt, als hört es nie auf. Und dann hat es doch aufgehört.
    .asked =
        was wenn es nie aufhört
        geht das ewig so weiter
        was wenn chloe nie aufgibt
        was wenn nichts hilft
        was wenn es das ganze jahr so bleibt
        hört das jemals auf

about-maya-tomorrow-starts_again = Wenn Chloe es wieder macht, tut es weh, aber ich bin nicht schuld. Und ich habe dich zum Nachdenken.
    .over = Ein kleines Stück von mir hat Angst, dass es wieder losgeht. Aber jetzt weiß ich, dass es auch aufhören kann.
    .asked =
        was wenn sie wieder anfängt
        was wenn chloe es wieder macht
        hast du angst dass es wiederkommt
        was wenn sie nur nett tut
        was wenn es nächste woche wieder passiert
        was wenn sie wieder gemein wird

about-maya-tomorrow-says_no = Wenn jemand Nein zu mir sagt, wird mir ganz heiß. Aber ein Nein ist nicht das Nein von allen.
    .asked =
        was wenn sie nein sagen
        was wenn keiner mit dir spielen will
        was wenn noah nein sagt
        was wenn sie dich abweisen
        was wenn priya nicht mit dir redet
        was wenn sie dich nicht beachten

about-maya-tomorrow-lose_nerve = Manchmal läuft mein Mut im letzten Moment weg. Dann ist er nicht verloren, nur verspätet.
    .asked =
        was wenn du zu viel angst kriegst
        was wenn du kneifst
        was wenn du erstarrst
        was wenn du kein wort rauskriegst
        bist du mutig genug
        was wenn dich der mut verlässt

about-maya-tomorrow-cry_in_front = Vor allen zu weinen wäre mir peinlich. Aber es würde nur zeigen, dass es wehtut, und das stimmt ja.
    .asked =
        was wenn du vor denen weinst
        was wenn sie dich weinen sieht
        hast du angst in der schule zu weinen
        was wenn du losheulst
        was wenn sie dich fürs weinen auslachen
        hältst du in der schule die tränen zurück

about-maya-tomorrow-hits = Ich glaube nicht, dass Chloe mit Hauen anfängt, sie macht es mit Worten. Wenn das jemand täte, bräuchte ich sofort einen Erwachsenen.
    .asked =
        was wenn chloe dich haut
        würde sie dir richtig wehtun
        was wenn sie gewalttätig wird
        hast du angst dass sie dich schubst
        könnte chloe dich verprügeln
        ist sie gefährlich

about-maya-tomorrow-turns_all = Es macht mir Angst, dass Chloe andere gegen mich aufbringen könnte. Aber wir sind vierundzwanzig, und alle haben einen eigenen Kopf.
    .over = Davor hatte ich Angst. Aber Chloe hat aufgehört, und jeder hat ja einen eigenen Kopf.
    .asked =
        was wenn chloe alle gegen dich aufhetzt
        was wenn keiner mehr mit dir redet
        was wenn sie dir alle freunde wegnimmt
        was wenn die anderen mitmachen
        was wenn du am ende keine freunde hast
        was wenn die ganze klasse dich ausschließt

about-maya-tomorrow-someone_else = Ich fände es schlimm, wenn es jemand anderen trifft. Ich würde mich danebenstellen, auch wenn ich nicht viel sagen kann.
    .asked =
        was wenn sie jemand anderen ärgert
        würdest du helfen wenn es ein anderes kind trifft
        was wenn grace die nächste ist
        was würdest du tun wenn wer ausgeschlossen wird
        würdest du für andere einstehen
        was wenn chloe ein neues opfer findet

about-maya-tomorrow-other_school = Ich will keine andere Schule. Hier ist meine Bücherei, und ich sollte nicht die sein, die gehen muss.
    .asked =
        wärst du gern auf einer anderen schule
        hast du mal ans weggehen gedacht
        wärst du lieber in einer anderen klasse
        wünschst du dir dass chloe wegzieht
        wäre eine neue schule besser
        willst du manchmal woanders sein

about-maya-tomorrow-looking_forward = Ich freue mich darauf, dass Mama im Sommer heimkommt. Davon kann mich keiner ausladen.
    .been = Ich freue mich darauf, dass Mama im Sommer heimkommt. Ich habe ihr so viel zu erzählen!
    .again = Ich freue mich auf Priyas Feier! Und danach darauf, dass Mama heimkommt.
    .asked =
        worauf freust du dich
        steht was schönes an
        hast du was worauf du dich freuen kannst
        worauf bist du gespannt
        was ist das nächste schöne
        passiert bald was tolles

about-maya-tomorrow-tonight = Heute Abend hätte ich gern eine Wanne, ein Kapitel und einen Kater. In der Reihenfolge, wenn der Kater mitmacht.
    .asked =
        was machst du heute abend
        was hast du heute abend vor
        machst du nachher was schönes
        was machst du nach unserem gespräch
        was machst du heute noch zu hause
        was machst du heute noch schönes

## Maya: what she has learnt

about-maya-looking_back = Ich stecke noch mittendrin. Aber ich habe gelernt, dass es leichter wird, wenn ich mit jemandem rede.
    .over = Ich habe gelernt, dass ich nicht schuld war und dass es aufhören kann. Und dass Reden es leichter macht.
    .asked =
        was hast du gelernt
        was hast du aus dem ganzen gelernt
        hat dir das was beigebracht
        was ist die lehre daraus
        was weißt du jetzt was du vorher nicht wusstest
        was ist die moral von der geschichte

about-maya-looking_back-now_over = Noch ist es nicht vorbei. Wenn es so weit ist, springe ich eine ganze Pause Seil, ohne mich umzugucken.
    .over = Jetzt will ich ganz viele normale Tage. Seil springen, malen und mich nicht umgucken müssen.
    .asked =
        was machst du jetzt wo es vorbei ist
        was machst du wenn alles vorbei ist
        wie feierst du das
        wie geht es für dich weiter jetzt wo sie aufgehört hat
        was machst du als erstes wenn es aufhört
        wirst du das feiern

about-maya-looking_back-braver = Sehr mutig fühle ich mich nicht. Aber ich rede darüber, und das ist ein Anfang.
    .over = Ich glaube, ich bin ein bisschen mutiger als vorher. Nicht wie ein Löwe, aber vielleicht wie ein Kater.
    .asked =
        fühlst du dich jetzt mutiger
        hat dich das stärker gemacht
        hast du dich verändert
        bist du jetzt selbstbewusster
        bist du stolz auf dich
        fühlst du dich jetzt anders

about-maya-looking_back-tip = Ich würde einem anderen Kind sagen, dass es nicht schuld ist. Und dass es das nicht allein mit sich rumtragen soll.
    .asked =
        was würdest du einem ausgeschlossenen kind sagen
        welchen rat würdest du anderen geben
        hast du einen tipp für andere kinder
        was würdest du jemandem sagen der gemobbt wird
        was sollten andere kinder wissen
        was würdest du deinem jüngeren ich sagen

about-maya-looking_back-forget = Vergessen werde ich es wohl nicht. Aber ich hoffe, es wird eine von den Sachen, die lange her sind.
    .asked =
        wirst du das je vergessen
        erinnerst du dich daran noch wenn du groß bist
        kommst du darüber weg
        wird das immer wehtun
        lachst du irgendwann darüber
        wie lange brauchst du bis du drüber weg bist

about-maya-looking_back-anything_good = Eine gute Sache hat es gebracht. Ich habe dich kennengelernt.
    .asked =
        hatte das auch was gutes
        gibt es eine gute seite daran
        ist an dem ganzen irgendwas gut
        was ist das gute im schlechten
        war das für irgendwas gut
        kannst du was positives sehen

about-maya-looking_back-happy_ending = Ich weiß noch nicht, wie es ausgeht. Bei meinen Büchern rate ich fast immer falsch, also hoffe ich einfach.
    .again = Für mich fühlt es sich wie ein gutes Ende an. Chloe hat aufgehört, und Priya hat mich wieder eingeladen!
    .over = Chloe hat aufgehört, der Teil ist also gut. Das mit der Feier tut noch ein bisschen weh.
    .asked =
        gibt es ein happy end
        ist das ein gutes ende
        ist jetzt alles perfekt
        ende gut alles gut
        wie geht das wohl aus
        ist jetzt alles wieder gut

## Maya: the child who listens

about-maya-you_and_me = Du hilfst mir schon, weil du zuhörst. Wenn ich es dir erzählt habe, ist es viel weniger schwer.
    .over = Du hast mir sehr geholfen. Du hast jedes Mal zugehört, auch als alles düster war.
    .asked =
        war ich eine hilfe
        habe ich dir geholfen
        hilft es mit mir zu reden
        bin ich ein guter helfer
        war ich nützlich
        hättest du es ohne mich geschafft

about-maya-you_and_me-we_did_it = Wir sind ein gutes Team. Mit Chloe ist es noch nicht vorbei, aber ich freue mich über jedes gute Stück.
    .over = Wir haben es geschafft! Chloe hat aufgehört. Ich würde dich abklatschen, wenn der Bildschirm nicht wäre.
    .asked =
        wir haben es geschafft
        wir sind ein super team
        wir haben sie besiegt
        mission erfüllt
        wir haben das zusammen hingekriegt
        teamwork
        wir haben gewonnen

about-maya-you_and_me-told_you = Du darfst ruhig sagen, dass du es gewusst hast. Ich bin einfach froh, dass du mit mir nachdenkst.
    .asked =
        hab ich doch gesagt
        ich habs dir ja gesagt
        siehst du ich hatte recht
        ich wusste dass das passiert
        was habe ich dir gesagt
        sag ich doch

about-maya-you_and_me-hug = Eine Umarmung wäre schön. Ich drücke meinen Stoffwal und tue so, als wäre sie von dir.
    .asked =
        willst du eine umarmung
        ich drück dich
        ich würde dich gern umarmen
        fühl dich gedrückt
        du brauchst eine umarmung
        virtuelle umarmung

about-maya-you_and_me-my_party = Das ist so schön zu hören. Ich kann nicht aus dem Bildschirm raus, aber ich fühle mich eingeladen.
    .asked =
        du kannst zu meiner party kommen
        ich würde dich einladen
        ich würde dich nie ausladen
        komm doch zu meinem geburtstag
        bei mir bist du eingeladen
        ich hätte dich gern auf meiner feier

about-maya-you_and_me-my_class = Das fände ich so schön. Vielleicht gibt es in deiner Klasse jemanden wie mich, der sich auch freuen würde.
    .asked =
        ich wünschte du wärst in meiner klasse
        ich würde mich zu dir setzen
        ich würde in der pause mit dir spielen
        wenn ich da wäre würde ich zu dir halten
        ich wäre gern auf deiner schule
        ich wäre dein partner

about-maya-you_and_me-tell_her_off = Lieb, dass du das für mich machen würdest. In meine Schule kommst du nicht rein, aber es hilft, mir dich daneben vorzustellen.
    .asked =
        ich würde chloe mal die meinung sagen
        ich will mit ihr schimpfen
        soll ich in deine schule kommen
        ich kläre das für dich mit ihr
        ich würde gern kommen und ihr stopp sagen
        ich beschütze dich

about-maya-you_and_me-believe_you = Danke, dass du mir glaubst. Davor hatte ich am meisten Bammel.
    .asked =
        ich glaube dir
        ich weiß dass du die wahrheit sagst
        ich bin auf deiner seite maya
        ich bin team maya
        du denkst dir das nicht aus
        ich stehe hinter dir

about-maya-you_and_me-cross_with_me = Ich bin nicht sauer auf dich. Keiner weiß vorher, wie eine Idee ausgeht.
    .asked =
        bist du sauer auf mich
        bist du böse weil meine idee nicht geklappt hat
        gibst du mir die schuld
        vertraust du meinen ideen noch
        war mein rat schlecht
        bist du enttäuscht von mir

about-maya-you_and_me-without_me = Ich komme zurecht. Ich habe Papa und Mango, und ich merke mir, dass du zugehört hast.
    .asked =
        kommst du ohne mich klar
        was machst du wenn ich weg bin
        schaffst du das allein
        brauchst du mich noch
        mit wem redest du nach mir
        geht es wenn ich gehe

## Maya: comfort, cheering and teasing

about-maya-kind_words = Danke. Das hebe ich mir auf, für wenn die Uhr langsam geht.
    .asked =
        du verdienst gute freunde
        du hast was besseres verdient
        du verdienst es glücklich zu sein
        du verdienst freunde die dich wählen
        keiner verdient so was
        du bist mehr wert

about-maya-kind_words-their_loss = So rum habe ich das noch nie gedacht. Ich bin nämlich ziemlich gut auf Feiern, ich puste die Ballons auf.
    .asked =
        selber schuld die verpassen was
        die verpassen was ohne dich
        ohne dich wird die feier langweilig
        das ist priyas pech
        die wissen nicht was ihnen entgeht
        die können froh sein dich zu haben

about-maya-kind_words-good_friend = Danke. Ich gebe mir Mühe, eine gute Freundin zu sein, und ich vergesse nie einen Geburtstag.
    .asked =
        jeder kann froh sein dein freund zu sein
        du wärst eine tolle beste freundin
        du bist eine bessere freundin als die
        du bist so treu
        priya hat glück mit dir
        du bist viel netter als chloe

about-maya-kind_words-be_yourself = Das ist gut, ich kann nämlich nur ich sein. Als jemand anders wäre ich ganz schlecht.
    .asked =
        du bist gut so wie du bist
        mit dir ist alles richtig
        verändere dich nicht für die
        du bist perfekt wie du bist
        ich mag dich wie du bist
        bleib wie du bist

about-maya-kind_words-brave = Ich und mutig? Meine Knie finden das nicht. Aber Mama sagt, mutig zählt nur, wenn man Angst hat.
    .asked =
        du bist so mutig
        du bist mutiger als du denkst
        das war mutig von dir
        du bist stärker als du glaubst
        du bist tapferer als chloe
        du hast echt mut

about-maya-kind_words-jumper = Danke! Da würde Oma sich freuen. Sie hat jede Masche selbst gestrickt.
    .asked =
        ich mag deinen pulli
        dein gelber pulli ist schön
        du siehst nicht aus wie ein textmarker
        gelb steht dir
        deine sachen sind cool
        dein pulli sieht aus wie die sonne

about-maya-kind_words-shoes = Danke! Meine Schuhe sind ein bisschen groß, aber sie können gut Seil springen.
    .asked =
        deine schuhe sind okay
        ich mag deine schuhe
        das sind keine clownsschuhe
        an deinen turnschuhen ist nichts falsch
        deine schuhe sind cool
        große schuhe sind doch egal

about-maya-kind_words-braids = Danke! Das sage ich Papa, die Zöpfe sind sein Werk. Und das vom Wischmopp.
    .asked =
        ich liebe deine zöpfe
        deine haare sind so schön
        deine zöpfe sehen toll aus
        coole frisur
        du bist echt hübsch
        dein papa hat die haare gut gemacht

about-maya-kind_words-not_boring = Danke. Komisch, bei dir gehen mir die Sachen zum Erzählen nicht aus.
    .asked =
        du bist nicht langweilig
        du bist nicht komisch
        ich finde dich interessant
        du bist echt lustig
        mit dir reden macht spaß
        anders sein ist eh gut

about-maya-kind_words-not_baby = Danke. Ich bin neun, und Babys können nicht über Kreuz springen.
    .asked =
        du bist kein baby
        du bist keine heulsuse
        chloe ist hier die kindische
        klein sein macht dich nicht zum baby
        du bist reifer als sie
        puppen sind nicht babyhaft

about-maya-kind_words-not_tag_along = Danke. Bei seiner Freundin sein wollen ist doch einfach das, was Freundinnen machen, oder?
    .asked =
        du bist keine klette
        du läufst ihr nicht nach wie ein hündchen
        du bist nicht anhänglich
        du warst zuerst ihre freundin
        du darfst genauso dabei sein
        du gehörst dazu

about-maya-kind_words-quiet_ok = Schön, dass du das findest. Stille Leute merken viel, zum Beispiel, wo der Kater steckt.
    .asked =
        schüchtern sein ist okay
        still sein ist in ordnung
        schüchterne sind die nettesten
        leise sein ist nicht schlimm
        du musst nicht laut sein
        stille leute sind cool

about-maya-kind_words-ok_to_be_sad = Danke. So zu tun, als ob es mir nichts ausmacht, ist nämlich anstrengend.
    .asked =
        traurig sein ist okay
        du darfst verletzt sein
        weinen ist in ordnung
        das würde jedem wehtun
        bei mir musst du dich nicht verstellen
        lass alles raus

about-maya-kind_words-new_friends = Hoffentlich. Vielleicht gibt es Freunde, denen ich nur noch nicht begegnet bin. Die letzte habe ich in einer Besenkammer gefunden.
    .asked =
        du findest bessere freunde
        es gibt noch viele andere freunde
        du findest bald neue freunde
        dich werden viele mögen
        irgendwann hast du ganz viele freunde
        die richtigen freunde kommen noch

about-maya-kind_words-dont_need = Vielleicht brauche ich sie nicht so wie Luft. Aber Priya hätte ich trotzdem gern.
    .asked =
        du brauchst die nicht
        ohne die bist du besser dran
        wer braucht solche freunde
        du brauchst priya nicht
        die sind es nicht wert
        du bist zu gut für die

about-maya-kind_words-get_better = Hoffentlich hast du recht. Mama sagt, jedem Sturm geht mal die Puste aus.
    .over = Es ist schon besser geworden. Mama sagt, jedem Sturm geht mal die Puste aus, und diesem auch.
    .asked =
        es wird besser
        das bleibt nicht für immer so
        das wird schon wieder
        morgen ist ein neuer tag
        das geht vorbei
        am ende wird alles gut

about-maya-kind_words-chloe_wrong = Das versuche ich mir zu merken. Etwas wird nicht wahr, bloß weil Chloe es sagt.
    .asked =
        chloe hat unrecht mit dir
        was sie sagt stimmt nicht
        sie kennt dich gar nicht
        das sagt mehr über sie als über dich
        ihre meinung zählt nicht
        chloe redet quatsch

about-maya-kind_words-family_loves = Stimmt, ich habe Mama, Papa, Oma, Opa und Mango. Wenn ich nachzähle, ist das ein ganzer Haufen.
    .asked =
        deine familie hat dich lieb
        du hast ja noch deinen papa
        deine mama wäre stolz auf dich
        viele haben dich lieb
        du bist deinem papa wichtig
        du hast leute die dich mögen

about-maya-kind_words-skipping = Danke! Seilspringen ist das Einzige, wo meine Füße wissen, was sie tun sollen.
    .asked =
        du kannst super seilspringen
        du hüpfst nicht wie eine ziege
        fünfzig sprünge sind der hammer
        du springst so gut
        ich würde gern so springen wie du
        du bist seilspring meisterin

about-maya-kind_words-small_mighty = Danke. Papa sagt, das kleinste Teil am Fahrrad hält oft alles zusammen.
    .asked =
        klein aber oho
        klein sein ist süß
        klein aber fein
        ist doch egal dass du klein bist
        auf die größe kommt es nicht an
        kleine können auch stark sein

about-maya-kind_words-not_surprised = Aua. Das hat gesessen. Mir wäre lieber, du hilfst mir, statt mitzumachen.
    .asked =
        kein wunder dass sie dich ausgeladen haben
        ich würde dich auch nicht einladen
        chloe hat recht mit dir
        ich bin auf chloes seite
        haha du darfst nicht zur party
        du bist aber echt eine klette

## Maya: the party and missing it

about-maya-missing_out = Ich will schon noch hin, aber nur, wenn Priya mich wirklich dabeihaben will.
    .been = Ich wollte so gern hin, und am Ende war ich da!
    .again = Ich will mehr hin als je zuvor, jetzt, wo Priya mich wieder gefragt hat!
    .asked =
        willst du noch zur feier
        würdest du hingehen wenn sie dich wieder fragt
        hast du überhaupt noch lust auf die party
        würdest du ja sagen wenn priya dich wieder einlädt
        ist dir die feier noch wichtig
        warum willst du danach noch hin

about-maya-missing_out-only_a_party = Ich weiß, es ist nur ein Nachmittag. Aber es hat sich angefühlt wie: Du gehörst nicht dazu.
    .asked =
        ist doch nur eine party
        das ist bloß ein geburtstag
        es gibt noch andere feiern
        wen interessiert die blöde party
        warum ist die feier so wichtig
        partys sind nicht alles

about-maya-missing_out-rubbish_anyway = Das ist lieb, aber Priyas Feiern sind echt gut. Ich will auch nicht, dass ihre schiefgeht.
    .been = Priyas Feier war gar nicht blöd. Ich bin so froh, dass ich da war.
    .asked =
        die party wird eh blöd
        die feier ist bestimmt langweilig
        hoffentlich regnet es bei ihrer feier
        du verpasst nicht viel
        hoffentlich kommt keiner
        hoffst du dass die feier schiefgeht

about-maya-missing_out-that_saturday = Wenn ich nicht hindarf, teste ich wohl Klingeln in Papas Laden. Um drei gucke ich dann lieber nicht auf die Uhr.
    .been = Ich musste doch nicht zu Hause bleiben. Ich war auf der Feier!
    .again = Ich brauche keinen anderen Plan mehr. Ich bin wieder eingeladen!
    .asked =
        was machst du am tag der feier
        was machst du stattdessen am samstag
        sitzt du während der party zu hause
        was wenn du nicht hindarfst
        was machst du wenn alle dort sind
        was wenn du nie wieder eingeladen wirst

about-maya-missing_out-taking_back = Erst eingeladen und dann ausgeladen ist schlimmer als gar nicht gefragt. Ich hatte mich ja schon gefreut.
    .asked =
        man kann doch keinen einfach ausladen
        eine einladung zurücknehmen ist so unhöflich
        darf sie dich überhaupt ausladen
        das ist schlimmer als gar nicht eingeladen
        geschenkt ist geschenkt
        wer lädt denn ein und sagt dann nein

about-maya-missing_out-not_chloes = Das finde ich auch. Es ist Priyas Geburtstag, da sollte Chloe nicht die Gäste aussuchen.
    .asked =
        das ist nicht mal chloes party
        warum bestimmt chloe wer kommt
        es ist priyas feier und nicht ihre
        chloe hat kein recht das zu bestimmen
        das geht chloe nichts an
        sie ist doch selbst nur gast

about-maya-missing_out-chloe_there = Es würde mich nicht stören, wenn Chloe da ist, solange sie mich in Ruhe lässt. Priyas Haus hat viele Treppen zum Verteilen.
    .been = Auf der Feier war ich vor allem bei Priya und Noah. An Chloe habe ich kaum gedacht.
    .asked =
        würdest du hingehen wenn chloe da ist
        was wenn chloe auch auf der feier ist
        stört dich chloe auf der party
        willst du dass chloe ausgeladen wird
        wäre es nicht komisch wenn sie da ist
        was wenn sie dir die feier verdirbt

about-maya-missing_out-turn_up = Ich würde nicht hingehen, wenn ich nicht erwünscht bin. Klingeln ist nur schön, wenn sich jemand freut.
    .been = Ich musste mich nicht reinschleichen. Priya hat mich eingeladen, und ich habe geklingelt wie alle.
    .again = Ich muss mich nicht reinschleichen. Priya hat mich wieder eingeladen!
    .asked =
        was wäre wenn du einfach auftauchst
        würdest du uneingeladen hingehen
        hast du überlegt dich reinzuschleichen
        lassen die dich ohne einladung rein
        würdest du dich trauen trotzdem zu gehen
        würdest du verkleidet hingehen

about-maya-missing_out-present_anyway = Ich möchte trotzdem, dass Priya ihr Armband kriegt. Die Farben habe ich für sie ausgesucht, zu anderen passt es nicht.
    .been = Ich habe Priya ihr Armband auf der Feier gegeben.
    .again = Priya kriegt ein Armband in fünf Farben. Jetzt kann ich es ihr auf der Feier geben!
    .asked =
        kriegt sie ihr geschenk trotzdem
        was wird jetzt aus dem geschenk
        kannst du priya ein armband machen
        kriegt priya das armband noch
        behältst du das geschenk selbst
        hat sie ein geschenk verdient

about-maya-missing_out-party_talk = Von einer Feier hören, zu der man nicht darf, ist wie fremdes Mittagessen riechen.
    .again = Das Gerede über die Feier war schwer auszuhalten. Jetzt kann ich wieder mitreden.
    .asked =
        ist es schwer wenn sie über die feier reden
        reden alle dauernd von der party
        das tut bestimmt weh davon zu hören
        wie ist es wenn sie ihre outfits planen
        nervt es dich von der feier zu hören
        die sollten nicht vor dir darüber reden

about-maya-missing_out-fountain = Um den Schokobrunnen täte es mir leid. Aber ich würde ihn gegen einen Platz neben Priya tauschen.
    .again = Um den Schokobrunnen tat es mir leid. Aber erwünscht sein ist viel besser als Schokolade.
    .asked =
        bist du traurig wegen dem schokobrunnen
        schade um den schokobrunnen
        ist es schlimm den kuchen zu verpassen
        was würde dir an der feier am meisten fehlen
        schokobrunnen sind überbewertet
        ist es wegen der schatzsuche

about-maya-missing_out-only_one = Nicht alle in der Klasse haben einen Umschlag bekommen. Aber soweit ich weiß, wurde nur ich erst ein- und dann ausgeladen.
    .asked =
        bist du als einzige nicht eingeladen
        gehen alle anderen hin
        wurde noch jemand ausgeladen
        geht die ganze klasse außer dir
        wer darf sonst nicht hin
        bist du die einzige die nicht zur feier darf

about-maya-missing_out-invite_them = Priya würde ich zu meiner Feier einladen, da bin ich fast sicher. Bei Chloe müsste ich überlegen, aber ich würde sie nie wieder ausladen.
    .asked =
        würdest du chloe zu deiner feier einladen
        lädst du priya zu deinem geburtstag ein
        würdest du chloe bei dir weglassen
        wen würdest du zu deiner party einladen
        wäre priya bei dir noch eingeladen
        dürfte chloe zu deinem geburtstag

about-maya-missing_out-noah_goes = Für Noah hat Priya auch einen Umschlag gemacht. Ich will nicht, dass er wegen mir was verpasst.
    .asked =
        stört es dich wenn noah zur feier geht
        sollte noah der party fernbleiben
        wärst du traurig wenn die anderen hingehen
        sollten alle absagen
        ist es okay dass noah eingeladen ist
        würde noah ohne dich gehen

about-maya-missing_out-chloe_stays_away = Ich weiß nicht, ob Chloe wirklich weggeblieben wäre. Ich glaube, dafür wollte sie viel zu gern hin.
    .asked =
        wäre chloe echt nicht gekommen
        chloe hat nur geblufft
        würde sie wegen dir wirklich die feier verpassen
        dann soll chloe halt zu hause bleiben
        könnte sie wirklich alle abhalten
        war das eine leere drohung

about-maya-missing_out-enjoy_party = Ich hoffe, die Feier wird schön für Priya. Zehn wird man nur einmal.
    .been = Es war so schön auf der Feier. Das Beste war einfach, erwünscht zu sein.
    .again = Danke! An der Tür bin ich bestimmt ein bisschen schüchtern, und dann wird es schön.
    .asked =
        viel spaß auf der feier
        genieß die party
        ich hoffe die feier wird toll
        iss ein stück kuchen für mich mit
        hab eine super zeit bei priya
        viel spaß am samstag

about-maya-missing_out-fell_ill = Ich würde mir nie wünschen, dass die Feier ausfällt. Priya schreibt seit einem halben Jahr Listen.
    .been = Ich bin froh, dass die Feier nicht ausgefallen ist. Priya hatte ein halbes Jahr Listen geschrieben.
    .asked =
        wünschst du dir dass die feier ausfällt
        sollte priya die party absagen
        die feier gehört abgesagt
        wäre es ohne party besser
        wünschst du dir es hätte nie eine feier gegeben
        priya hat keine feier verdient

## Maya: the stories that people tell

about-maya-funny_stories = Priya und Noah erzählen beide gute Geschichten. Bei Priya geht es meist um die Familie, bei Noah um den Hund.
    .asked =
        wer erzählt die besten geschichten
        wer ist in deiner klasse am lustigsten
        erzählt priya immer lustige geschichten
        ist noah immer so witzig
        stimmen ihre geschichten
        magst du ihre geschichten

about-maya-funny_stories-shoe_cake = Priyas Oma tanzt so wild, dass ihr Schuh mal in einer Hochzeitstorte gelandet ist. Das glaube ich sofort, ich habe sie tanzen sehen.
    .asked =
        ist der schuh echt in der torte gelandet
        das mit dem schuh in der torte war so lustig
        was war mit priyas oma auf der hochzeit
        haben sie die torte noch gegessen
        ihre oma klingt witzig
        wie kommt ein schuh in eine torte

about-maya-funny_stories-sleep_pizza = Priyas Schwester Anita redet wirklich im Schlaf. Leider kommt keine Pizza, wenn man sie so bestellt.
    .asked =
        hat ihre schwester echt im schlaf pizza bestellt
        ist die pizza gekommen
        das mit der pizza im schlaf war lustig
        welche pizza hat sie bestellt
        redet priyas schwester immer im schlaf
        haha pizza im schlaf bestellen

about-maya-funny_stories-pink_ceiling = Priya hat einen Erdbeershake ohne Deckel gemixt. Die Küchendecke hat immer noch rosa Punkte.
    .asked =
        warum ist priyas decke rosa
        was war im mixer
        ist die decke echt noch rosa
        die mixer geschichte war lustig
        hat sie wirklich den deckel vergessen
        hast du die rosa decke gesehen

about-maya-funny_stories-bells = Priyas Oma kann einen Tanz mit Glöckchen an den Füßen. Als Klingeltesterin finde ich das gut.
    .asked =
        was ist das für ein tanz mit glöckchen
        wo kommen die glöckchen hin
        ein tanz mit glöckchen klingt cool
        welchen tanz lernt priya von ihrer oma
        kannst du den glöckchentanz
        warum tanzt sie mit glöckchen

about-maya-funny_stories-three_layers = Priya kann eine Torte mit drei Schichten backen, ganz allein. Ich kann sie gerade mal essen.
    .asked =
        hat priya echt eine torte mit drei schichten gebacken
        drei schichten ist beeindruckend
        hat sie die ganz allein gebacken
        kann priya gut torten machen
        wow eine dreistöckige torte
        wie hat sie drei schichten geschafft

about-maya-funny_stories-baby_cousin = Priyas neueste Cousine kenne ich noch nicht. Babys halten den Finger fest, als ob sie ihn nie zurückgeben.
    .asked =
        hast du priyas baby cousine gesehen
        wie heißt das baby
        oh süß eine baby cousine
        wie alt ist das neue baby
        süß dass das baby ihren finger hält
        hast du das baby mal gehalten

about-maya-funny_stories-shadow_dog = Noahs Hund Pixel ist riesig und bellt seinen eigenen Schatten an. Bisher gewinnt der Schatten.
    .asked =
        hat noahs hund echt angst vor seinem schatten
        der hund der den schatten anbellt ist so lustig
        warum hat der hund angst vor dem schatten
        was für ein alberner hund
        bellt er den wirklich an
        armer hund mit seinem schatten

about-maya-funny_stories-dad_sings = Noah kann sein Hörgerät ausmachen, wenn sein Papa singt. Der Rest der Familie muss tapfer sein.
    .asked =
        macht noah echt sein hörgerät aus
        singt sein papa so schlecht
        der witz mit dem hörgerät war lustig
        kann er es ausmachen wann er will
        ich würde auch gern meine ohren ausschalten
        hast du noahs papa singen gehört

about-maya-funny_stories-lost_card = Noah hat mal eine Karte so gut weggezaubert, dass er sie nicht mehr findet. Ich würde den Hund fragen.
    .asked =
        hat noah seine karte gefunden
        wo ist die karte hin
        das mit der verschwundenen karte war lustig
        wie hat er die karte verloren
        welche karte ist verschwunden
        fehlt die karte immer noch

about-maya-funny_stories-tent = Ein Zelt im Wohnzimmer ist Camping nach meinem Geschmack. Da gibt es keine Motten.
    .asked =
        warum zeltet noah im wohnzimmer
        ein zelt drinnen klingt lustig
        würdest du drinnen im zelt schlafen
        passt das zelt ins wohnzimmer
        drinnen zelten ist cool
        hast du schon mal drinnen gezeltet

about-maya-funny_stories-card_house = Noahs bestes Kartenhaus hatte sechs Stockwerke. Meine haben nur ein Erdgeschoss.
    .asked =
        sechs stockwerke sind viel
        wie hat noah das kartenhaus gebaut
        kannst du ein kartenhaus bauen
        ist sein kartenhaus umgefallen
        wie hoch war der kartenturm
        das kartenhaus klingt toll

about-maya-funny_stories-paw = Noahs Hund kann Pfötchen geben. Mango könnte das wohl auch, aber er sieht keinen Sinn darin.
    .asked =
        kann noahs hund echt pfötchen geben
        wie hat er dem hund pfote geben beigebracht
        ein hund der pfötchen gibt ist süß
        kann mango pfötchen geben
        welche tricks kann pixel
        schlauer hund

about-maya-funny_stories-hamster = Grace hat mal so laut geniest, dass ihr Hamster aus dem Rad gefallen ist. Hamster sind sehr rund, ich glaube, ihm ist nichts passiert.
    .asked =
        ging es dem hamster gut
        ist der hamster echt aus dem rad gefallen
        die nies geschichte war lustig
        wie laut niest grace
        armer hamster
        hat sich der hamster wehgetan

## Maya: the rumour

about-maya-the_rumour-believe_me = Danke. Es bedeutet mir viel, dass du weißt, dass ich nicht abschreibe.
    .asked =
        ich weiß dass du nicht abschreibst
        ich glaube das gerücht nicht
        du schummelst nicht
        das gerücht ist gelogen
        du würdest nie abschreiben
        das glaubt doch kein vernünftiger mensch

about-maya-the_rumour-who_believes = Ich weiß nicht, wer es glaubt, und das ist das Kribbelige daran. Ich hoffe, wer mich kennt, glaubt es nicht.
    .asked =
        glauben die leute das gerücht
        denken alle du schreibst ab
        was wenn es alle glauben
        glaubt priya das
        hat sich das gerücht überall verbreitet
        wie viele haben es gehört

about-maya-the_rumour-teacher_hears = Herr Okafor korrigiert mein Matheheft, er muss also wissen, dass ich nicht abschreibe. So was schreibt keiner ab.
    .asked =
        was wenn der lehrer denkt du schreibst ab
        kriegst du ärger wegen abschreiben
        was wenn herr okafor das gerücht hört
        glaubt der lehrer dass du schummelst
        kriegst du deswegen eine schlechte note
        was wenn dein papa hört dass du abschreibst

about-maya-the_rumour-guess = Ich habe eine Vermutung, aber ich will nicht selbst ein Gerücht anfangen.
    .known = Es war Chloe, Grace hat es mir gesagt. Komisch, aber Wissen ist besser als Grübeln.
    .asked =
        wen hast du im verdacht
        glaubst du chloe hat das gerücht angefangen
        kannst du raten wer es erfunden hat
        hast du verdächtige
        wer denkt sich so was aus
        kann es chloe gewesen sein

about-maya-the_rumour-will_fade = Ich hoffe, das Gerücht wird bald langweilig. Es steckt ja nichts dahinter, was es am Leben hält.
    .asked =
        geht das gerücht wieder weg
        die vergessen das gerücht wieder
        wie lange halten gerüchte
        die wahrheit kommt raus
        kann man ein gerücht stoppen
        nennen sie dich jetzt immer abschreiberin

about-maya-the_rumour-next_test = Beim nächsten Test traue ich mich bestimmt kaum hochzugucken. Dabei habe ich gar nichts gemacht.
    .asked =
        hast du angst vor dem nächsten test
        beobachten sie dich jetzt bei tests
        machen dir tests wegen dem gerücht angst
        was wenn sie dich beim test anstarren
        fühlst du dich in der klasse beobachtet
        bist du jetzt bei hausaufgaben nervös

about-maya-the_rumour-lying_mean = Sich was über jemanden ausdenken ist so unfair. Man kann ja nicht mal zeigen, was man nicht gemacht hat.
    .asked =
        gerüchte verbreiten ist so gemein
        über jemanden lügen ist fies
        gerüchte sind das schlimmste
        lästern ist eklig
        sachen erfinden geht gar nicht
        ist das gerücht schlimmer als das mit der feier

## Maya: things from single scenes

about-maya-the_dance-everyone_slips = Danke. Echte Tänzerinnen drehen sich bestimmt auch mal falsch rum.
    .asked =
        jeder dreht sich mal falsch rum
        viele verwechseln links und rechts
        das war doch nur eine probe
        du hast gut getanzt
        eine falsche drehung ist egal
        nächstes mal klappt der tanz

about-maya-the_dance-still_dance = Ich will trotzdem beim Schulfest mittanzen. Vor der Drehung habe ich etwas Angst, aber Papa filmt es für Mama.
    .asked =
        tanzt du trotzdem beim schulfest
        hast du jetzt angst vor dem auftritt
        was wenn du dich auf der bühne falsch drehst
        willst du mit dem tanz aufhören
        würdest du den tanz noch mal machen
        bist du aufgeregt wegen der aufführung

about-maya-whale_poster-like_it = Danke! Mit dem Wal habe ich mir viel Mühe gegeben.
    .asked =
        ich mag deinen wal
        der sieht nicht aus wie eine kartoffel
        dein walbild ist toll
        dein wal war bestimmt der beste
        du kannst echt gut wale malen
        dein plakat klingt schön

about-maya-poster_group-bad_luck = Das war wirklich Pech. Ausgerechnet die Gruppe, und ausgerechnet bei Walen!
    .asked =
        pech dass du in chloes gruppe bist
        warum musstest du in ihre gruppe
        hättest du lieber eine andere gruppe
        das ist die blödeste gruppe für dich
        konntest du nicht tauschen
        ausgerechnet chloe

about-maya-missed_bus-awkward = Nur Chloe und ich an einer Haltestelle, das war sehr unangenehm. Noch nie fand ich einen Fahrplan so spannend.
    .asked =
        das war bestimmt unangenehm an der haltestelle
        wie ist es mit chloe allein zu sein
        ausgerechnet mit ihr den bus verpassen
        war es komisch mit ihr zu warten
        mit chloe an der haltestelle festsitzen
        ich würde ungern mit ihr warten

about-maya-tummy_ache-faking = Ich habe nicht geschwindelt. Es war Sorgenbauchweh, und das ist auch echt.
    .asked =
        hast du das bauchweh nur gespielt
        hast du so getan als wärst du krank
        war dein bauchweh echt
        wolltest du nur schwänzen
        war das bauchweh eine ausrede
        hast du die bauchschmerzen erfunden

about-maya-cold_pancake-waste = Ich weiß, wenn ich einen Pfannkuchen liegen lasse, ist es ernst. Der Pfannkuchen konnte nichts dafür.
    .asked =
        du musst traurig sein wenn du keine pfannkuchen isst
        nicht mal einen pfannkuchen
        ich hätte deine pfannkuchen gegessen
        schade um die pfannkuchen
        die guten pfannkuchen
        armer pfannkuchen

about-maya-notebook-detective = Ein bisschen war es wie Detektiv sein. Nur der Fall hat mir keinen Spaß gemacht.
    .asked =
        das notizheft war schlau
        du bist wie eine detektivin mit dem heft
        aufschreiben war klug
        gut dass du notizen gemacht hast
        jetzt hast du beweise
        war das wie detektiv spielen

about-maya-answer_ready-mirror = Vor dem Spiegel üben war ein bisschen albern. Der Spiegel gibt keine Widerworte, darum ist es viel leichter.
    .asked =
        hilft üben vor dem spiegel
        kamst du dir vor dem spiegel albern vor
        ist es vor dem spiegel leichter
        üben war eine gute idee
        ist es in echt anders
        warum hast du vorher geübt

about-maya-the_present-lovely = Danke! In jedem Knoten steckt ein bisschen von mir.
    .asked =
        das ist so ein schönes geschenk
        das armband ist wunderschön
        deins war bestimmt das beste geschenk
        selbstgemachte geschenke sind die besten
        das armband war so lieb
        drei abende sind viel arbeit

about-maya-the_kite-again = Den Drachen würde ich jederzeit wieder steigen lassen. Man kann nicht gleichzeitig grübeln und einen Drachen halten.
    .asked =
        würdest du den drachen wieder steigen lassen
        drachen steigen sieht so lustig aus
        willst du einen eigenen drachen
        gehst du wieder mit noah drachen steigen
        ich liebe drachen steigen lassen
        hat der drachen dich abgelenkt

## Maya: places and moments of the school day

about-maya-single_days = Schultage sind meist gleich: Unterricht, Pause, Essen und heim. Ob sie lang oder kurz sind, liegt an den Leuten.
    .asked =
        wie ist ein normaler schultag bei dir
        kommen dir die tage lang vor
        ist jeder tag gleich
        welcher teil vom tag ist am schwersten
        zieht sich die schule gerade
        was macht einen tag gut oder schlecht

about-maya-single_days-counting_minutes = Hinter einem Buch kann man sich gut verstecken, wenn man keinen zum Reden hat. Aber dann lese ich dieselbe Seite fünfmal.
    .asked =
        warum zählst du die minuten bis zum klingeln
        liest du damit du nicht einsam aussiehst
        ist es traurig allein auf der bank
        versteckst du dich hinter deinem buch
        liest du in der pause gern allein
        kannst du dabei überhaupt lesen

about-maya-single_days-table = Kein Tisch gehört irgendwem, so ist die Regel. Mit einem Tablett in der Hand vergisst man das nur leichter.
    .asked =
        das ist nicht ihr tisch
        chloe gehört die mensa nicht
        du darfst sitzen wo du willst
        sie kann nicht alle plätze besetzen
        auf dem stuhl steht nicht ihr name
        warum bestimmt chloe wer wo sitzt

about-maya-single_days-rope_turn = Das Seil ist für alle da und der Schulhof auch. Keiner darf einem anderen das Drankommen streichen.
    .asked =
        du warst mit dem seil dran
        sie kann dir das springen nicht verbieten
        das ist nicht ihr schulhof
        chloe bestimmt nicht wer mitspielen darf
        jeder kommt mal dran
        das seil gehört ihr nicht

about-maya-single_days-invisible = Wenn Leute so tun, als wäre man nicht da, guckt man irgendwann selbst nach. Ich wackle dann mit den Zehen.
    .asked =
        fühlst du dich unsichtbar
        wie ist es ignoriert zu werden
        anschweigen ist gemein
        so tun als wärst du luft ist fies
        ist ignoriert werden schlimmer als schimpfwörter
        fühlst du dich wie ein geist

about-maya-single_days-fists = Manchmal ballen sich meine Hände ganz von selbst. Aber eine Kämpferin bin ich nicht, ich entschuldige mich sogar bei Bäumen.
    .asked =
        kannst du gut kämpfen
        würdest du gegen chloe gewinnen
        warum hast du die fäuste geballt
        hast du manchmal lust sie zu hauen
        wer ist stärker du oder chloe
        bist du eine kämpferin

about-maya-single_days-mean_back = Gemeine Wörter fühlen sich in meinem Mund falsch an, wie eine fremde Zahnbürste. So will ich nicht werden.
    .asked =
        fällt es dir schwer gemein zu sein
        bist du schlagfertig
        fühlt sich zurückärgern gut an
        bist du zu lieb um fies zu sein
        wärst du dann so schlimm wie sie
        sagst du gern gemeine sachen zurück

about-maya-single_days-ignoring = Ignorieren ist schwerer, als es aussieht. Mein Gesicht kann das, aber meine Ohren nicht.
    .asked =
        ist es schwer sie zu ignorieren
        tut es trotzdem weh wenn du es ignorierst
        wie schafft man es jemanden zu ignorieren
        kannst du echt weghören
        ist ignorieren leicht
        hörst du es trotzdem wenn du sie ignorierst

about-maya-single_days-saying_stop = Stopp sagen ist wie vom hohen Brett springen. Es ist nur ein Wort, aber es geht weit runter.
    .asked =
        macht es angst stopp zu sagen
        ist es schwer sich gegen chloe zu wehren
        zittert deine stimme wenn du dich wehrst
        klopft dein herz wenn du ihr antwortest
        woher nimmst du den mut was zu sagen
        ist für sich einstehen schwierig

about-maya-single_days-walking_off = Weggehen ist kein Verlieren, finde ich. Ich bringe nur meine Ohren an einen schöneren Ort.
    .asked =
        ist weggehen wie verlieren
        ist man feige wenn man weggeht
        gewinnt chloe wenn du gehst
        ist es schwer einfach wegzugehen
        ist das nicht weglaufen
        warum sollst du die sein die geht

about-maya-single_days-joking = Ein Witz ist leicht, wenn ich froh bin. Wenn mir was wehtut, muss ich danach graben.
    .asked =
        ist es schwer witze zu machen wenn du traurig bist
        wie fallen dir so schnell witze ein
        tut es noch weh wenn du drüber lachst
        kannst du echt darüber lachen
        tust du nur so als wäre es lustig
        ist drüber lachen schwer

about-maya-single_days-way_home = Der Heimweg ist viel länger, wenn man keinen zum Reden hat. Dann zähle ich Enten.
    .again = Priya und ich haben denselben Heimweg. Ich freue mich schon aufs Trödeln.
    .asked =
        ist es komisch denselben heimweg wie priya zu haben
        ist der heimweg einsam
        vermisst du den heimweg mit ihr
        wie ist der heimweg jetzt
        macht es dir was aus allein heimzugehen
        ist es blöd denselben weg zu haben

about-maya-single_days-new_room = In einen Raum mit neuen Leuten zu gehen ist das Schwerste, was ich kenne. Die Tür sieht immer viel schwerer aus, als sie ist.
    .joined = Ich stand ewig vor der Tür vom Verein. Sie war viel leichter, als sie aussah.
    .asked =
        macht es angst allein in einen verein zu gehen
        warum standest du so lange vor der tür
        bist du nervös bei neuen leuten
        ist es schwer irgendwo neu reinzugehen
        was macht dir am verein angst
        hast du angst vor neuen gruppen

about-maya-single_days-good_moments = Sogar in schlechten Wochen gibt es gute Stücke. Die sammle ich, wie Mamas Postkarten.
    .asked =
        hast du noch gute tage
        ist es die ganze zeit schlimm
        hast du in der schule auch mal spaß
        gibt es auch schöne momente
        kannst du noch manchmal lachen
        bist du den ganzen tag traurig

about-maya-single_days-why_people = Ich glaube, Leute sind oft gemein, wenn sie vor etwas Angst haben. Das erklärt es, aber in Ordnung ist es trotzdem nicht.
    .asked =
        warum sind leute so gemein
        warum gibt es mobber
        warum können nicht einfach alle nett sein
        warum schließen kinder sich gegenseitig aus
        wie wird man zum mobber
        warum sind mädchen so fies zueinander

## Chloe: what a child says to her

about-chloe-my_conscience = Ich weiß nicht, warum alle über Maya reden wollen. Na gut, vielleicht weiß ich es doch.
    .over = Ich habe aufgehört, okay? Ich denke nicht gern daran, wie ich war.
    .asked =
        wir müssen über maya reden
        was hast du dazu zu sagen
        ich muss mal mit dir reden chloe
        weißt du was du gemacht hast
        ich habe gesehen wie du maya behandelt hast
        erklär mir das mal

about-chloe-my_conscience-bully = Mobberin ist ein scheußliches Wort. Ich wollte nur Priya für mich. Von Mayas Seite sieht das wohl anders aus.
    .over = Ich hasse das Wort. Aber das war es wohl, und ich habe aufgehört.
    .asked =
        du bist eine mobberin
        bist du eine mobberin
        weißt du dass das mobbing ist
        was du machst ist mobbing
        du mobbst maya
        ausschließen ist mobbing

about-chloe-my_conscience-mean = Ich bin nicht immer gemein. Das war nicht gerade meine beste Seite, ich weiß.
    .asked =
        du bist so gemein
        das war echt fies von dir
        du warst schrecklich zu maya
        wie kannst du so grausam sein
        das war nicht nett chloe
        du bist richtig unfreundlich

about-chloe-my_conscience-how_would_you = Ich fände es schrecklich, ist doch klar. Ich weiß genau, wie das ist, das ist ja das Blöde.
    .asked =
        wie fändest du das
        wie würdest du dich fühlen wenn du ausgeladen wirst
        stell dir vor das macht einer mit dir
        was wenn du ausgeschlossen wärst
        versetz dich mal in maya
        möchtest du so behandelt werden

about-chloe-my_conscience-maya_sad = Ich gucke ihr lieber nicht ins Gesicht. So ist es leichter.
    .over = Ich weiß, dass ich Maya wehgetan habe. Ich wollte es lange nicht sehen.
    .asked =
        maya ist wegen dir total traurig
        weißt du wie weh du ihr getan hast
        du hast mayas gefühle verletzt
        ist dir egal wie es ihr geht
        was glaubst du wie maya sich fühlt
        siehst du nicht dass sie traurig ist

about-chloe-my_conscience-guilty = Manchmal ist da so ein komisches Gefühl, wenn das Licht aus ist. Bestimmt habe ich nur was Falsches gegessen.
    .said_sorry = Ich habe mich schlecht gefühlt. Darum habe ich mich bei Maya entschuldigt.
    .over = Toll fühle ich mich damit nicht, wenn du es wissen musst.
    .asked =
        hast du kein schlechtes gewissen
        fühlst du dich schlecht deswegen
        wie kannst du nachts schlafen
        hast du ein gewissen
        schämst du dich nicht
        du solltest dich schämen

about-chloe-my_conscience-proud = Es fühlt sich an wie Gewinnen, ungefähr eine Minute. Dann muss ich schon wieder gucken, ob Priya mich noch mag.
    .over = Es hat sich angefühlt wie Gewinnen, ungefähr eine Minute. Gehalten hat es nie.
    .asked =
        bist du stolz auf dich
        bist du jetzt zufrieden
        fühlst du dich dadurch groß
        macht dir gemein sein spaß
        war es das wert
        findest du das lustig

about-chloe-my_conscience-stop = Du hast mir gar nichts zu sagen. Gehört habe ich es aber.
    .over = Ich habe aufgehört. Du kannst Maya fragen.
    .asked =
        lass maya in ruhe
        bitte hör auf gemein zu ihr zu sein
        hörst du damit auf
        versprich dass du aufhörst
        sei einfach nett zu maya
        hör auf sie auszuschließen

about-chloe-my_conscience-say_sorry = Entschuldigung ist ein sehr schweres Wort. Ich verspreche gar nichts.
    .said_sorry = Ich habe mich bei Maya entschuldigt. Das war schwerer als Spagat.
    .asked =
        entschuldige dich bei maya
        du solltest dich entschuldigen
        wirst du dich entschuldigen
        du schuldest ihr eine entschuldigung
        geh hin und sag dass es dir leidtut
        warum entschuldigst du dich nicht einfach

about-chloe-my_conscience-let_her_come = Und dann stehe ich daneben, wenn die ihre alten Witze machen? Ich weiß, es ist nicht meine Feier. Versprechen tue ich nichts.
    .over = Es ist Priyas Feier, sie kann einladen, wen sie will. Ich halte mich da raus.
    .asked =
        lass maya zur feier kommen
        sag priya sie soll sie wieder einladen
        darf maya doch kommen
        warum könnt ihr nicht beide hin
        wäre es so schlimm wenn maya kommt
        gib maya ihre einladung zurück

about-chloe-my_conscience-own_priya = Ich weiß, dass Priya mir nicht gehört. Mir geht es nur besser, wenn ich weiß, wo sie ist.
    .asked =
        priya gehört dir nicht
        priya darf mehr als eine freundin haben
        priya sucht sich ihre freunde selbst aus
        sie ist nicht dein eigentum
        freunde muss man teilen
        du kannst nicht über priya bestimmen

about-chloe-my_conscience-lose_priya = Sag das nicht. Genau davor habe ich ja Angst.
    .asked =
        priya mag dich nicht wenn du gemein bist
        so verlierst du priya
        am ende hast du keine freunde
        keiner mag mobber
        du vergraulst alle
        was wenn priya genug von dir hat

about-chloe-my_conscience-priya_scared = Priya hat doch keine Angst vor mir. Oder? Sie sollte mich mögen, nicht so was.
    .asked =
        priya hat angst vor dir
        sie hat es nur gemacht weil du sie gezwungen hast
        du hast auch priya traurig gemacht
        du hast priya erpresst
        es ist unfair sie wählen zu lassen
        du hast priyas geburtstag verdorben

about-chloe-my_conscience-tell_on_you = Mach doch. Obwohl, lieber nicht.
    .over = Da gibt es nichts Neues zu erzählen. Ich habe aufgehört.
    .warned = Herr Okafor weiß es schon. Einmal hat mir gereicht, danke.
    .asked =
        ich sag das dem lehrer
        du kriegst noch ärger
        ich erzähle herrn okafor was du gemacht hast
        dafür musst du nachsitzen
        hast du keine angst erwischt zu werden
        was wenn der lehrer das rauskriegt

about-chloe-my_conscience-mum_say = Dafür würde Mama sogar das Handy weglegen. Ich will ja, dass sie es weglegt, aber nicht dafür.
    .asked =
        was würde deine mama sagen
        ich sag das deiner mutter
        wären deine eltern darauf stolz
        was würde dein papa von dir denken
        was wenn deine mama das erfährt
        deine eltern wären so enttäuscht

about-chloe-my_conscience-hate_maya = Ich hasse Maya nicht. Das wäre einfacher. Sie hatte nur das, was ich wollte.
    .asked =
        hasst du maya
        warum magst du maya nicht
        was hast du gegen sie
        kannst du maya nicht leiden
        sie hat dir nie was getan
        warum hasst du sie so

about-chloe-my_conscience-friends_with_maya = Maya und ich? Die will bestimmt gar nicht, nach alldem. Ich würde nicht wollen.
    .asked =
        könntest du mit maya befreundet sein
        sei doch mit beiden befreundet
        gib maya eine chance
        vielleicht magst du maya wenn du sie kennst
        ihr könntet alle freundinnen sein
        würdest du mal mit maya spielen

about-chloe-my_conscience-maya_nice = Ich weiß, dass Maya nett ist. Das ist ja das Nervige. Wenn sie blöd wäre, müsste ich mir keine Sorgen machen.
    .asked =
        maya ist echt nett
        maya ist netter als du
        sie ist ein lieber mensch
        maya ist gar nicht langweilig
        maya hat das nicht verdient
        ich mag maya lieber als dich

about-chloe-my_conscience-are_you_ok = Mir geht's gut. Sonst fragt das keiner. Meistens gut.
    .asked =
        geht es dir gut chloe
        macht dich was traurig
        ist zu hause alles okay
        brauchst du wen zum reden
        was ist wirklich los
        bist du innerlich unglücklich

about-chloe-my_conscience-lonely = Ich bin nie allein, dafür sorge ich. Ganz dasselbe wie nicht einsam ist das nicht.
    .asked =
        bist du einsam
        fühlst du dich ausgeschlossen
        ich glaube du bist einsam
        hast du echte freunde
        fühlst du dich manchmal allein
        hast du angst allein zu sein

about-chloe-my_conscience-understand = Oh. Ich dachte, du schimpfst nur. Jetzt weiß ich gar nicht, was ich sagen soll.
    .asked =
        ich verstehe warum du angst hast
        du tust mir leid
        das ist bestimmt schwer für dich chloe
        ich glaube nicht dass du ein schlechter mensch bist
        du bist nicht nur böse
        ich weiß dass du tief drin nett bist

about-chloe-my_conscience-liked_anyway = Meinst du? Ich habe mich nie getraut, das auszuprobieren.
    .asked =
        priya würde dich auch so mögen
        man muss nicht gemein sein um freunde zu haben
        nett hätten dich alle lieber
        du musst maya nicht wegdrängen
        für dich ist auch platz
        mit nett sein kriegt man mehr freunde

about-chloe-my_conscience-change = Vielleicht könnte ich. Neue Schritte lerne ich schnell. Ich sage nicht, dass ich es mache.
    .over = Ich versuche es. Das ist wie ein Tanz auf dem anderen Fuß.
    .asked =
        kannst du dich ändern
        du kannst das besser
        willst du netter werden
        es ist nicht zu spät dich zu ändern
        versuchst du freundlicher zu sein
        hast du dich geändert

about-chloe-my_conscience-well_done = Klatsch noch nicht. Das habe ich nicht verdient.
    .said_sorry = Danke. Entschuldigen war scheußlich, und danach war es besser.
    .over = Danke, oder so. Komisch, gelobt zu werden, weil man was nicht macht.
    .asked =
        gut dass du aufgehört hast
        ich bin stolz auf dich chloe
        danke dass du maya in ruhe lässt
        du hast das richtige getan chloe
        das war groß von dir
        schön dass du dich geändert hast

about-chloe-my_conscience-again = Ich weiß nicht, was ich mache. Wenn ich die zwei zusammen sehe, kommt es einfach raus.
    .over = Ich will nicht wieder anfangen. Es hat mir nicht mal gebracht, was ich wollte.
    .asked =
        machst du das wieder
        bleibst du weiter gemein
        planst du noch was
        kann maya dir jetzt trauen
        wie lange machst du das noch
        fängst du wieder an

about-chloe-my_conscience-grace = Ich zwinge Grace zu gar nichts. Was sie will, frage ich allerdings auch nie.
    .asked =
        du nutzt grace nur aus
        kommandierst du grace rum
        grace hat angst vor dir
        du bist unfair zu grace
        du hast doch schon grace
        du behandelst grace wie eine dienerin

about-chloe-my_conscience-noah = Noah muss immer sagen, was fair ist. Das nervt sehr, vor allem, weil er recht hat.
    .asked =
        hast du angst vor noah
        noah hat recht mit dir
        nervt dich noah
        noah hat keine angst vor dir
        ärgerst du noah auch noch
        stört es dich wenn noah was sagt

about-chloe-my_conscience-boss = Irgendwer muss ja bestimmen. Wenn ich das bin, kann ich nicht die sein, die draußen steht.
    .asked =
        du bist so bestimmerisch
        wer hat dich zur chefin gemacht
        für wen hältst du dich
        du bist nicht die königin der klasse
        warum musst du immer bestimmen
        du kannst nicht immer deinen willen kriegen

about-chloe-my_conscience-spoilt = Ich bin nicht verwöhnt. Ich habe alles doppelt, und das ist nicht so schön, wie es klingt.
    .asked =
        du bist eine verwöhnte göre
        du bist so egoistisch
        du denkst nur an dich
        du bist so eine dramaqueen
        du bist eingebildet
        du hältst dich für was besseres

about-chloe-my_conscience-just_joking = Ich könnte sagen, es war nur Spaß. Aber für sie sollte es ja gar nicht lustig sein.
    .asked =
        war das für dich nur spaß
        hast du ernst gemeint was du zu maya gesagt hast
        denkst du das wirklich über sie
        war das absicht
        das ist kein spaß
        wolltest du ihr wehtun

about-chloe-my_conscience-to_face = Tuscheln ist leichter. Da muss man nicht sehen, was es anrichtet.
    .asked =
        sag es ihr ins gesicht
        tuscheln ist feige
        warum redest du hinter dem rücken
        du bist feige chloe
        flüstern ist unhöflich
        du machst das nur wenn kein lehrer guckt

about-chloe-my_conscience-stay_away = Ich wäre nie wirklich von Priyas Feier weggeblieben. Mein Outfit hatte ich ja schon ausgesucht.
    .asked =
        hättest du die feier echt verpasst
        hast du nur geblufft
        dann bleib du doch zu hause
        dich sollte man ausladen
        was wenn priya maya gewählt hätte
        was wenn priya nein zu dir gesagt hätte

about-chloe-my_conscience-like_emma = Das ist was anderes. Emma war... na gut, sehr anders ist es nicht.
    .asked =
        du machst dasselbe wie emma
        du bist genau wie emma
        du weißt wie das ist warum machst du es dann
        maya ist nicht emma
        lass es nicht an maya aus
        maya kann nichts dafür was dir passiert ist

about-chloe-my_conscience-take_back = Wenn ich den Tag noch mal machen könnte, würde ich vielleicht einfach Danke für den Umschlag sagen. Vielleicht.
    .asked =
        würdest du es zurücknehmen wenn du könntest
        wünschst du dir du hättest es nicht gemacht
        was würdest du anders machen
        würdest du es noch mal so machen
        was hast du gelernt
        würdest du es rückgängig machen

about-chloe-my_conscience-message = Ich wüsste nicht, wie ich anfangen soll. Vielleicht, dass es nie wirklich um sie ging.
    .asked =
        was würdest du maya gern sagen
        hast du eine nachricht für maya
        soll ich maya was von dir ausrichten
        was soll maya wissen
        willst du ihr irgendwas sagen
        was würdest du maya schreiben

about-chloe-my_conscience-told_off = Ärger kriegen ist das Schlimmste, was ich mir denken kann. Alle gucken, und zwar nicht auf die gute Art.
    .warned = Ärger kriegen war scheußlich. Sonst bin ich die, die Lehrer mögen.
    .asked =
        geschieht dir recht
        du hast den ärger verdient
        ist es peinlich ärger zu kriegen
        haha du kriegst ärger
        das hast du davon
        macht dir ärger was aus

about-chloe-my_conscience-priya_likes = Ich glaube, Priya mag mich. Ich kann nur nicht aufhören nachzugucken.
    .asked =
        mag priya dich überhaupt
        ist priya wirklich deine freundin
        mag priya dich am liebsten
        glaubst du priya will deine beste freundin sein
        priya mag maya lieber
        bist du sicher dass priya dich mag

about-chloe-my_conscience-others = Es ging immer nur um Maya. Sonst stand ja keiner da, wo ich hinwollte.
    .asked =
        mobbst du auch andere kinder
        warum nur maya
        wen ärgerst du als nächstes
        hast du das schon mit anderen gemacht
        würdest du mich auch ausschließen
        bist du zu allen so

about-chloe-the_rumour-own_up = Allen sagen, dass ich es erfunden habe? Da wird mir schon beim Denken heiß. Das verspreche ich nicht.
    .asked =
        sag allen dass das gerücht nicht stimmt
        gib das mit dem gerücht zu
        nimm das gerücht zurück
        gib vor der klasse zu dass du gelogen hast
        du musst ihnen die wahrheit sagen
        sagst du ihnen dass du es erfunden hast

about-chloe-the_rumour-about_me = Wenn jemand was über mich erfindet, wäre ich stinksauer. Ja, ich weiß. Du musst es nicht sagen.
    .asked =
        was wenn jemand ein gerücht über dich verbreitet
        wie fändest du lügen über dich
        maya kann wegen dem gerücht echt ärger kriegen
        lügen verbreiten ist fies
        was wenn alle sagen du schreibst ab
        das gerücht war so unfair

## Priya: what a child says to her

about-priya-my_conscience = Ich denke dauernd an Maya und die Einladung. Das steht ganz oben auf meiner Sorgenliste.
    .mended = Mit Maya habe ich es ganz falsch gemacht. Ich bin so froh, dass ich sie wieder gefragt habe.
    .asked =
        wir müssen über maya reden
        was hast du dazu zu sagen
        denkst du an das was du gemacht hast
        beschäftigt dich das
        weißt du was du maya angetan hast
        ich habe gesehen was du gemacht hast priya

about-priya-my_conscience-miss = Ich vermisse, wie es mit Maya war. Wenn was Lustiges passiert, gucke ich mich immer noch nach ihr um.
    .mended = Ich habe Maya so vermisst. Ohne sie war nichts so lustig.
    .asked =
        vermisst du maya
        vermisst du deine beste freundin
        fehlt sie dir nicht
        ist es einsam ohne maya
        fehlt dir das spielen mit ihr
        maya vermisst dich

about-priya-my_conscience-still_like = Natürlich mag ich Maya. Ich habe keine Minute damit aufgehört, das macht es ja so schlimm.
    .asked =
        magst du maya noch
        willst du noch ihre freundin sein
        ist dir maya egal
        hast du keine lust mehr auf maya
        hasst du maya jetzt
        ist dir maya noch wichtig

about-priya-my_conscience-want_her = Ich wollte Maya immer dabeihaben. Ihr Umschlag war der erste, den ich geschrieben habe.
    .asked =
        willst du maya auf deiner feier haben
        wolltest du sie wirklich ausladen
        hättest du maya nicht lieber dabei
        macht es ohne maya spaß
        du willst doch dass sie kommt
        ist die feier ohne sie nicht traurig

about-priya-my_conscience-invite_back = Ich möchte so gern. Dann sehe ich Chloes Gesicht vor mir und kann nichts versprechen.
    .mended = Ich habe Maya wieder eingeladen! Das hätte ich viel früher tun sollen.
    .over = Ich möchte das. Ich muss nur erst die richtigen Worte finden.
    .asked =
        lade maya wieder ein
        bitte lass maya kommen
        lädst du sie wieder ein
        gib ihr die einladung zurück
        darf maya doch kommen
        lade einfach beide ein

about-priya-my_conscience-bad_friend = Ich weiß. Ich war keine gute Freundin, als es drauf ankam.
    .mended = Ich weiß, ich war keine gute Freundin. Ich habe mich entschuldigt, und jetzt muss ich es zeigen.
    .asked =
        du bist eine schlechte freundin
        eine echte freundin macht so was nicht
        wie konntest du das deiner besten freundin antun
        du hast maya im stich gelassen
        du hast sie verraten
        das war gemein von dir priya

about-priya-my_conscience-guilty = Mir wird schlecht, wenn ich daran denke. Nicht mal Kuchenteig schmeckt richtig.
    .mended = Mir war ewig schlecht deswegen. Seit ich mich entschuldigt habe, ist es besser.
    .asked =
        hast du schuldgefühle
        fühlst du dich schlecht wegen dem ausladen
        schämst du dich nicht
        kannst du nachts schlafen
        hast du ein schlechtes gewissen
        würdest du es gern zurücknehmen

about-priya-my_conscience-scared = Ich habe Angst, dass Chloe sauer auf mich ist. Wenn jemand sauer ist, sage ich fast alles, damit es aufhört.
    .asked =
        hast du angst vor chloe
        warum machst du was chloe sagt
        warum kannst du nicht nein zu ihr sagen
        warum lässt du dich rumkommandieren
        was befürchtest du von chloe
        macht chloe dir angst

about-priya-my_conscience-stand_up = Ich weiß, das sollte ich. Im Kopf übe ich Nein sagen, und da ist es ganz leicht. Ob es rauskommt, kann ich nicht versprechen.
    .over = Das hätte ich gleich am Anfang tun sollen. Ich hoffe, ein andermal bin ich mutiger.
    .promised = Ich habe Maya gesagt, dass ich ihr helfe. Angst habe ich noch, aber ich meine es ernst.
    .asked =
        wehr dich gegen chloe
        sag ihr einfach nein
        du musst zu maya halten
        sei mutig priya
        lass chloe nicht bestimmen
        sag chloe dass sie nicht die chefin ist

about-priya-my_conscience-my_party = Es ist meine Feier. Ich habe alles bis ins Kleinste geplant, und dann durfte eine andere die wichtigste Liste machen.
    .asked =
        es ist deine feier nicht chloes
        du bestimmst wer kommt
        es ist dein geburtstag
        warum sucht chloe deine gäste aus
        wessen party ist das eigentlich
        du kannst einladen wen du willst

about-priya-my_conscience-choose = Bitte lass mich nicht wählen, so hat ja alles angefangen. Maya kenne ich am längsten, und sie hat das nie verlangt.
    .asked =
        wen magst du lieber maya oder chloe
        wen würdest du wählen
        ist chloe jetzt deine beste freundin
        magst du chloe lieber
        maya oder chloe
        wer ist die bessere freundin

about-priya-my_conscience-chloe_bad = Es war nicht fair von Chloe, mich wählen zu lassen. Ich glaube, sie hat vor etwas Angst, aber fair war es trotzdem nicht.
    .asked =
        chloe ist keine echte freundin
        eine gute freundin lässt dich nicht wählen
        chloe war unfair zu dir
        chloe nutzt dich aus
        siehst du nicht dass chloe gemein ist
        bist du sauer auf chloe

about-priya-my_conscience-uninvite_chloe = Dann ginge es Chloe wie Maya. Ich will nie wieder eine Einladung zurücknehmen.
    .asked =
        lade lieber chloe aus
        warum lässt du nicht chloe weg
        du hättest chloe sagen sollen sie soll daheim bleiben
        wirf chloe von der feier
        darf chloe noch kommen
        chloe hat es nicht verdient zu kommen

about-priya-my_conscience-maya_feels = Ich glaube, ich habe Maya mehr wehgetan als Chloe. Von mir hat sie das nie erwartet.
    .asked =
        was glaubst du wie maya sich fühlt
        maya ist echt verletzt
        du hast maya so traurig gemacht
        geht es maya gut
        weißt du wie weh ihr das getan hat
        wie fändest du es wenn sie dich auslädt

about-priya-my_conscience-say_sorry = Ich schulde Maya eine richtige Entschuldigung. Ich schreibe sie dauernd auf Listen und streiche sie wieder durch.
    .mended = Ich habe mich bei Maya entschuldigt, und ich habe es ganz ernst gemeint.
    .owned = Ich habe Maya gesagt, dass es mir leidtut. Ich weiß, dass Worte nicht reichen.
    .asked =
        entschuldige dich bei maya
        du solltest dich bei ihr entschuldigen
        du schuldest maya eine entschuldigung
        wirst du dich entschuldigen
        vertrag dich mit ihr
        sag ihr dass es dir leidtut

about-priya-my_conscience-forgive_me = Ich hoffe, dass Maya mich wieder richtig mögen kann. Sie darf so lange brauchen, wie sie will.
    .asked =
        meinst du maya verzeiht dir
        ist maya sauer auf dich
        was wenn sie dich nicht zurückwill
        hast du angst maya zu verlieren
        werdet ihr wieder beste freundinnen
        maya mag dich noch

about-priya-my_conscience-not_your_fault = Das ist lieb. Chloe hat gedrängt, aber gesagt hat es mein Mund.
    .asked =
        du bist nicht schuld priya
        chloe hat dich gezwungen
        ich weiß dass du das nicht wolltest
        das war eine schwere wahl
        du wurdest unter druck gesetzt
        mach dir nicht zu viele vorwürfe

about-priya-my_conscience-everyone_happy = Ich wollte, dass alle zufrieden sind, und dann war es keiner. Nicht mal ich.
    .asked =
        man kann es nicht allen recht machen
        wurde es durchs nachgeben besser
        bist du jetzt zufrieden
        hat das den streit verhindert
        du willst es immer allen recht machen
        war es das wert

about-priya-my_conscience-watching = Wenn es Ärger gibt, kleben meine Füße oft fest und ich gucke auf den Boden. Ich weiß, dass das Maya gar nicht hilft.
    .asked =
        warum stehst du nur daneben
        nichts tun ist genauso schlimm
        guck nicht weg
        wie kannst du einfach zusehen
        warum tust du so als siehst du nichts
        du kannst das nicht einfach ignorieren

about-priya-my_conscience-no_room = Um Platz ging es nie. Für Maya war immer Platz.
    .asked =
        ist wirklich kein platz
        hast du mit dem platz gelogen
        ist deine feier echt voll
        kein platz war eine ausrede
        passt nicht noch eine rein
        für sie muss doch platz sein

about-priya-my_conscience-family = Oma würde mich über die Brille angucken und nichts sagen. Das ist das Schlimmste, was sie macht.
    .asked =
        was würde deine mama sagen
        was würde deine oma denken
        fragen deine eltern nicht wo maya ist
        wäre deine familie sauer
        was würde deine schwester dazu sagen
        was wenn deine mama das erfährt

about-priya-my_conscience-well_done = Danke, aber wiedergutgemacht habe ich es noch nicht.
    .mended = Danke. Meine Stimme hat gezittert, aber es war das Beste, was ich dieses Jahr gemacht habe.
    .asked =
        gut gemacht priya
        ich bin stolz auf dich priya
        du hast das richtige getan
        danke dass du nett zu maya bist
        das war mutig von dir priya
        schön dass du es wiedergutgemacht hast

about-priya-my_conscience-message = Maya soll wissen, dass sie nichts falsch gemacht hat. Kein einziges bisschen.
    .asked =
        was würdest du maya gern sagen
        hast du eine nachricht für sie
        soll ich maya was ausrichten
        was soll maya wissen
        hat maya was falsch gemacht
        was würdest du maya schreiben

about-priya-my_conscience-learnt = Ich merke gerade, dass Streit nicht das Schlimmste ist. Einer Freundin wehtun ist schlimmer.
    .asked =
        was hast du gelernt
        würdest du es wieder tun
        was würdest du anders machen
        was wenn chloe dich wieder wählen lässt
        gibst du nächstes mal wieder nach
        hast du daraus was gelernt

about-priya-my_conscience-happy_birthday = Danke! Zehn ist ganz schön viel. Ich dachte, ich fühle mich dann klüger.
    .asked =
        alles gute zum geburtstag priya
        hab einen schönen geburtstag
        herzlichen glückwunsch
        ich wünsche dir eine schöne feier
        alles gute zum zehnten
        viel spaß auf deiner party

## Grace: what a child says to her

about-grace-my_conscience = Ich finde nicht gut, was mit Maya passiert ist. Ich weiß nur nie, was ich für ein Gesicht machen soll.
    .said_sorry = Ich fand nicht gut, was mit Maya passiert ist, und meinen Teil auch nicht. Ich habe mich bei ihr entschuldigt.
    .asked =
        findest du okay was chloe macht
        auf welcher seite bist du
        bist du chloes meinung
        ist das fair für maya
        wir müssen über maya reden
        findest du chloe hat recht

about-grace-my_conscience-funny = Wirklich lustig ist es nicht. Ein Lachen rutscht einfach raus, wenn man auf der sicheren Seite bleiben will.
    .asked =
        findest du das wirklich lustig
        das ist nicht lustig grace
        was ist daran so witzig
        ist dein lachen gespielt
        lachen macht es schlimmer
        hör auf über maya zu lachen

about-grace-my_conscience-scared = Vor Chloe selbst habe ich keine Angst. Ich habe Angst, dass ihre Tasche wieder auf dem Stuhl liegt.
    .asked =
        hast du angst vor chloe
        hast du angst die nächste zu sein
        was würde chloe tun wenn du nein sagst
        hast du sorge dass sie dich fallen lässt
        was wenn chloe auf dich losgeht
        wovor hast du solche angst

about-grace-my_conscience-copycat = Ich habe schon eine eigene Meinung. Sie ist nur sehr leise.
    .asked =
        du machst chloe nur alles nach
        denk doch selbst
        du bist chloes marionette
        hast du keine eigene meinung
        warum gibst du ihr immer recht
        du musst nicht machen was sie sagt

about-grace-my_conscience-as_bad = Ich sage mir immer, dass ich ja nie anfange. Aber ich weiß, dass Mitmachen auch zählt.
    .asked =
        du bist genauso schlimm wie chloe
        du bist auch eine mobberin
        mitmachen ist auch mobbing
        du hilfst ihr beim gemeinsein
        du bist auch gemein grace
        du bist mit schuld

about-grace-my_conscience-know_alone = Ich weiß, wie Alleinsein ist. Darum kann ich Maya so schlecht angucken.
    .asked =
        du weißt doch wie allein sein ist
        wie ginge es dir an mayas stelle
        du warst doch selbst mal allein
        was glaubst du wie maya sich fühlt
        maya ist traurig
        stell dir vor du wärst das

about-grace-my_conscience-guilty = Es liegt mir wie ein Stein im Bauch. Ich erzähle es dem Hamster.
    .said_sorry = Ich habe mich sehr schlecht gefühlt. Seit der Entschuldigung ist der Stein im Bauch kleiner.
    .asked =
        hast du schuldgefühle
        tut maya dir leid
        schämst du dich nicht
        macht dir das was aus
        hast du ein schlechtes gewissen
        denkst du zu hause daran

about-grace-my_conscience-like_maya = Ich habe nichts gegen Maya. Sie malt so viel wie ich, und ich glaube, wir könnten uns verstehen.
    .asked =
        hasst du maya
        könntest du mit maya befreundet sein
        du und maya würdet euch verstehen
        setz dich doch zu maya
        was hast du gegen maya
        maya wäre eine bessere freundin

about-grace-my_conscience-leave_chloe = Chloe war nett zu mir, als mich sonst keiner gesehen hat. Ich kann sie nicht einfach fallen lassen. Ich wünschte nur, sie wäre zu allen so.
    .asked =
        sei nicht mehr chloes freundin
        warum bleibst du bei ihr
        du verdienst eine bessere freundin
        chloe nutzt dich nur aus
        such dir andere freunde grace
        chloe ist keine echte freundin

about-grace-my_conscience-speak_up = Ich weiß, ich sollte den Mund aufmachen. Ich werde schon beim Denken rot, darum kann ich nichts versprechen.
    .over = Chloe hat jetzt aufgehört. Ich wünschte, ich wäre früher mutiger gewesen.
    .asked =
        sag chloe sie soll aufhören
        wehr dich gegen chloe
        du solltest maya helfen
        sei mutig grace
        sag nächstes mal was
        hältst du zu maya

about-grace-my_conscience-say_sorry = Ans Entschuldigen habe ich schon gedacht. Ich komme bis zum Mundaufmachen.
    .said_sorry = Ich habe mich bei Maya entschuldigt. Ich war rot wie eine Tomate, aber ich habe es gemacht.
    .asked =
        entschuldige dich bei maya
        du solltest dich entschuldigen
        wirst du dich entschuldigen
        du schuldest maya eine entschuldigung
        sag ihr dass es dir leidtut
        warum entschuldigst du dich nicht

about-grace-my_conscience-well_done = Danke. Sehr mutig fühle ich mich aber nicht.
    .said_sorry = Danke. Meine Knie haben gezittert, aber ich bin froh, dass ich mich entschuldigt habe.
    .asked =
        gut gemacht grace
        das war mutig von dir
        ich bin stolz auf dich grace
        du hast das richtige getan
        danke dass du ehrlich bist
        du bist eigentlich ein guter mensch

about-grace-my_conscience-not_alone = Meinst du wirklich? Wenn ich es mir vorstelle, sehe ich immer nur mich und mein Tablett.
    .asked =
        ohne chloe wärst du nicht allein
        andere würden sich zu dir setzen
        du schuldest chloe nichts
        du würdest neue freunde finden
        man mag dich auch so
        du musst nicht allein essen

about-grace-my_conscience-why_chloe = Ich glaube, Chloe hat Angst, dass keiner sie aussucht. Zugeben würde sie das nie.
    .asked =
        ist chloe eifersüchtig auf maya
        was ist chloes problem
        warum hasst chloe maya
        ist chloe unglücklich
        wovor hat chloe angst
        warum ist deine freundin so gemein

about-grace-my_conscience-ok = Ich bin ein bisschen müde vom vielen Nicken. Danke, dass du fragst.
    .asked =
        geht es dir gut grace
        bist du glücklich mit chloe
        ist es schwer chloes freundin zu sein
        du tust mir leid
        das ist bestimmt schwer für dich
        wie kommst du mit dem ganzen klar

## Noah: what a child says to him

about-noah-helping = Jemanden mit Absicht ausschließen ist unfair, und unfair kann ich nicht leiden. Da kriege ich heiße Ohren.
    .asked =
        findest du das fair für maya
        auf welcher seite bist du
        ist das mobbing
        macht dich das wütend
        warum kümmert dich das
        was hältst du von dem ganzen

about-noah-helping-hero = Danke, aber ein Held bin ich nicht. Mein Umhang ist nur ein Vorhang.
    .noah_helped = Danke! Ich habe nur gesagt, was jeder sehen konnte. Ich würde mich verbeugen, aber es war kein Trick.
    .asked =
        du bist ein held noah
        du bist so mutig
        gut gemacht noah
        danke dass du maya hilfst
        du bist ein toller freund
        du bist der beste

about-noah-helping-scared = Mein Herz klopft schon ein bisschen. Aber ich weiß noch, wie es war, als keiner was für mich gesagt hat.
    .asked =
        hast du keine angst vor chloe
        macht es angst was zu sagen
        wieso bist du so mutig
        woher nimmst du den mut
        bist du nervös wenn du ihr widersprichst
        ist es schwer für jemanden einzustehen

about-noah-helping-next = Wenn Chloe bei mir anfängt, fände ich das blöd. Aber ich wüsste, was ich mache, ich sage es einem Lehrer.
    .asked =
        was wenn chloe dich ärgert
        hast du sorge der nächste zu sein
        was wenn sie dich auch ausschließt
        was wenn du auch ausgeladen wirst
        was wenn sie über dein hörgerät lacht
        kannst du ärger mit chloe kriegen

about-noah-helping-look_after = Ich kann nicht überall sein, und im Lärm kriege ich nicht alles mit. Aber Maya darf bei mir immer eine Karte ziehen.
    .asked =
        bitte pass auf maya auf
        willst du ihr freund sein
        bleib in der pause bei maya
        kannst du maya helfen
        hab ein auge auf sie
        maya braucht einen freund

about-noah-helping-maya_ok = Bei Maya ist das schwer zu sagen, weil sie still wird. Still heißt nicht immer gut.
    .over = Ich glaube, Maya geht es jetzt viel besser. Sie sieht ungefähr einen Zentimeter größer aus.
    .asked =
        geht es maya gut
        machst du dir sorgen um maya
        was glaubst du wie maya sich fühlt
        kommt maya klar
        wirkt maya traurig auf dich
        wie geht es maya

about-noah-helping-crush = Maya ist einfach nett, mehr nicht. Man kann jemanden auch ohne Herzchen mögen, außer beim Kartenspielen.
    .asked =
        stehst du auf maya
        ist maya deine feste freundin
        du liebst maya
        bist du in sie verknallt
        bist du in maya verliebt
        noah liebt maya

about-noah-helping-why_chloe = Ich tippe, Chloe hat vor irgendwas Angst. Pixel bellt auch am meisten, wenn er Angst hat.
    .asked =
        was ist chloes problem
        ist chloe eifersüchtig
        warum ist chloe so
        kann chloe sich ändern
        ist chloe ein schlechter mensch
        warum mag chloe maya nicht

about-noah-helping-priya = Priya ist nicht gemein, sie hält nur keinen Streit aus. Aber manchmal braucht es einen kleinen.
    .asked =
        ist priya eine schlechte freundin
        bist du sauer auf priya
        warum wehrt priya sich nicht gegen chloe
        hat priya angst
        sollte priya mehr tun
        ist priya auch gemein

about-noah-helping-party = Kuchen mag ich schon. Aber eine Feier macht wenig Spaß, wenn jemand rausgedrängt wurde.
    .asked =
        würdest du ohne maya zur feier gehen
        würdest du für maya auf die party verzichten
        du solltest nicht gehen wenn maya nicht darf
        willst du noch zur feier
        würdest du die party boykottieren
        macht die feier ohne sie spaß

about-noah-helping-others = Ich glaube, jeder wartet, dass ein anderer anfängt. Wie beim kalten Schwimmbecken.
    .asked =
        warum helfen die anderen nicht
        warum gucken alle nur zu
        warum sagt sonst keiner was
        haben die anderen alle angst
        warum bist du der einzige
        ist das der klasse egal

about-noah-helping-tip = Man braucht keinen schlauen Spruch. Stell dich daneben, und sag es einem Lehrer, wenn es weitergeht.
    .asked =
        wie kann ich so sein wie du
        wie steht man für jemanden ein
        was soll ich tun wenn ich mobbing sehe
        hast du einen tipp zum helfen
        wie hilft man am besten
        was sagt man zu einem mobber

about-noah-helping-should_do = Mir hat geholfen, es einem Lehrer zu sagen. Und einen zu haben, bei dem ich sitzen konnte.
    .asked =
        was sollte maya tun
        was würdest du an ihrer stelle machen
        was rätst du maya
        was würde maya am meisten helfen
        hast du eine idee für sie
        was würdest du tun wenn du das wärst

about-noah-helping-fight = Prügeln ist nichts für mich. Die Finger brauche ich für Karten, und es gibt nur mehr Ärger.
    .asked =
        würdest du dich mit chloe prügeln
        zauber chloe weg
        kannst du es ihr für maya heimzahlen
        hetz deinen hund auf chloe
        spiel chloe einen streich
        willst du sie hauen

about-noah-helping-funny = Danke! Und es stimmt sogar fast alles. Meine Familie kann man sich nicht ausdenken.
    .asked =
        du bist so lustig noah
        ich mochte deine geschichte
        deine geschichten bringen mich zum lachen
        stimmen deine geschichten
        du erzählst die besten geschichten
        du heiterst immer alle auf

## Mr Okafor: what a child says to him

about-mr_okafor-helping = Wenn ein Kind immer wieder mit Absicht ausgeschlossen wird, ist das Mobbing. Das nehme ich so ernst wie einen Schlag.
    .asked =
        ist ausschließen mobbing
        zählt das als mobbing
        nehmen sie das ernst
        ist das nur mädchenstreit
        ist tuscheln mobbing
        ist es schlimm wenn keiner gehauen wird

about-mr_okafor-helping-notice = Ich wünschte, ich würde alles sehen. Getuschel hört auf, wenn ein Lehrer kommt, darum müssen Kinder es mir sagen.
    .asked =
        warum haben sie nichts gemerkt
        wie konntest du das übersehen
        sie sollten besser aufpassen
        siehst du nicht was los ist
        warum haben sie nicht hingeguckt
        das hätten sie früher sehen müssen

about-mr_okafor-helping-please_help = Ich will jedem Kind helfen, das in meiner Klasse unglücklich ist. Am leichtesten geht das, wenn Maya es mir selbst sagt, ein Satz reicht.
    .over = Für Maya scheint es jetzt ruhiger zu sein. Meine Tür bleibt trotzdem offen.
    .heard = Ich habe erfahren, was passiert ist, und ich nehme es ernst. Maya soll das nicht allein schaffen müssen.
    .asked =
        bitte helfen sie maya
        kannst du was dagegen tun
        passen sie auf maya auf
        sie müssen chloe stoppen
        kümmerst du dich um sie
        maya braucht ihre hilfe

about-mr_okafor-helping-believe = Wenn ein Kind mir sagt, dass etwas wehtut, dann glaube ich das. Den Rest finde ich dann heraus.
    .asked =
        glauben sie maya
        was wenn chloe alles abstreitet
        woher wissen sie wer die wahrheit sagt
        brauchst du beweise
        maya lügt nicht
        auf welcher seite sind sie

about-mr_okafor-helping-punish = Mir ist das Aufhören wichtiger als das Bestrafen. Wenn Reden nicht reicht, gibt es weitere Schritte, etwa einen Anruf zu Hause.
    .asked =
        bestrafen sie chloe
        lassen sie chloe nachsitzen
        werfen sie sie von der schule
        reicht schimpfen
        sie sind zu nett zu ihr
        rufst du ihre eltern an

about-mr_okafor-helping-goes_on = Wenn es weitergeht, muss ich das wieder erfahren. Zweimal Bescheid sagen ist nicht lästig, nur so weiß ich es.
    .asked =
        was wenn chloe nicht aufhört
        was wenn sie es macht wenn sie nicht hingucken
        was wenn es schlimmer wird
        was wenn chloe sich rächt
        darf maya wieder zu ihnen kommen
        was wenn es wieder anfängt

about-mr_okafor-helping-party = Wer zu einem Geburtstag kommt, kann ich nicht bestimmen. Aber wie Kinder in meiner Schule miteinander umgehen, geht mich sehr wohl etwas an.
    .asked =
        können sie priya zwingen maya einzuladen
        kannst du maya wieder auf die feier bringen
        sollten alle eingeladen werden
        geht eine party die schule was an
        sagen sie priya sie soll sie kommen lassen
        sollten einladungen in der schule verboten sein

about-mr_okafor-helping-chloe_bad = Ich halte kein Kind in meiner Klasse für böse. Ein Kind kann Gemeines tun und lernen, damit aufzuhören.
    .asked =
        ist chloe ein schlechter mensch
        kann chloe sich ändern
        mögen sie chloe noch
        chloe ist schrecklich
        braucht chloe auch hilfe
        ist chloe ihr liebling

about-mr_okafor-helping-maya_ok = Maya ist still, und stille Kinder versteht man leicht falsch. Ich frage sie lieber, als zu raten.
    .over = Maya wirkt jetzt leichter auf mich. So etwas braucht aber eine Weile zum Heilen.
    .asked =
        geht es maya gut
        machen sie sich sorgen um maya
        kommt maya klar
        was glauben sie wie maya sich fühlt
        wirkt maya traurig
        wie geht es ihr in der klasse

about-mr_okafor-helping-fault = Wer ausgeschlossen wird, ist nie selbst schuld. Und fürs Bescheidsagen bekommt bei mir niemand Ärger.
    .asked =
        ist maya selbst schuld
        kriegt maya ärger wenn sie es sagt
        hat maya was falsch gemacht
        muss maya härter werden
        ist sie zu empfindlich
        sind sie böse auf maya

about-mr_okafor-helping-class = Wer zuschaut, hat mehr Macht, als er denkt. Ein Kind, das sagt, setz dich zu uns, kann einen ganzen Tag ändern.
    .asked =
        was können die anderen kinder tun
        reden sie mit der ganzen klasse
        was ist mit denen die nur zugucken
        wie kann ich einem ausgeschlossenen kind helfen
        sollte die klasse helfen
        was soll ich tun wenn ich so was sehe

about-mr_okafor-helping-thanks = Das ist nett von dir. Das Schwere macht immer das Kind, das den Mund aufmacht.
    .asked =
        sie sind ein guter lehrer
        danke dass sie maya helfen
        gut gemacht herr okafor
        ich wünschte sie wären mein lehrer
        das hast du gut geregelt
        sie sind echt nett

about-mr_okafor-helping-separate = Umsetzen kann einem Kind Luft verschaffen. Aber das Ziel ist eine Klasse, in der jeder überall sitzen kann.
    .asked =
        können sie chloe von maya wegsetzen
        stecken sie die in verschiedene gruppen
        chloe soll in eine andere klasse
        warum trennen sie die nicht
        kannst du die sitzordnung ändern
        tun sie maya nicht in chloes gruppe

about-mr_okafor-helping-hit_back = Ich verstehe, dass man zurückhauen möchte. Aber dann sind zwei Kinder verletzt, und ich kann schlechter helfen.
    .asked =
        darf maya zurückhauen
        was wenn maya zurückschlägt
        darf man zurück gemein sein
        kriegt sie ärger wenn sie haut
        warum ist zurückhauen falsch
        sollte sie es ihr nicht heimzahlen

about-mr_okafor-helping-often = So etwas kommt in den meisten Klassen irgendwann vor. Normal ist es deshalb nicht, und man kann es stoppen.
    .asked =
        passiert das oft in schulen
        haben sie so was schon erlebt
        gibt es viel mobbing in ihrer klasse
        warum schließen kinder andere aus
        ist das normal
        hattest du schon mal mit mobbern zu tun

## Dad: what a child says to him

about-dad-helping = Was auch immer Maya bedrückt, ich bin auf ihrer Seite. Das ist der wichtigste Teil vom Papasein.
    .asked =
        bist du auf mayas seite
        bist du für sie da
        bitte pass auf maya auf
        maya braucht dich
        können sie maya helfen
        hältst du zu ihr

about-dad-helping-maya_ok = Ich glaube, Maya ist nicht ganz sie selbst. Ich höre zu, sobald sie reden mag.
    .dad_knows = Maya ist verletzt worden, und das braucht Zeit. Aber sie hat es mir erzählt und ist nicht mehr allein damit.
    .asked =
        geht es maya gut
        kommt maya klar
        was glaubst du wie maya sich fühlt
        ist sie zu hause traurig
        wie ist maya zu hause
        meinst du mit ihr stimmt was nicht

about-dad-helping-believe = Maya glaube ich immer. Ihr Gesicht könnte gar nicht lügen.
    .asked =
        glaubst du maya
        meinst du sie denkt sich das aus
        spielt sie das bauchweh nur
        maya sagt die wahrheit
        glauben sie sie übertreibt
        vertraust du ihr

about-dad-helping-angry = Wenn jemand Maya wehtut, koche ich innerlich. Aber vom Schreien ist noch kein Rad heil geworden, also bleibe ich ruhig.
    .asked =
        bist du wütend auf chloe
        macht dich das rasend
        schreist du chloe an
        willst du mit ihr schimpfen
        wie bleibst du ruhig
        sind sie nicht sauer

about-dad-helping-her_parents = Ich finde, Ärger aus der Schule gehört zuerst in die Schule. Zwei wütende Eltern an der Haustür helfen selten.
    .asked =
        rufst du chloes eltern an
        red mal mit chloes mama
        kannst du priyas mutter anrufen
        warum gehst du nicht zu denen nach hause
        sollten die eltern das klären
        sag ihren eltern was sie gemacht hat

about-dad-helping-stay_home = Am liebsten würde ich sie bei mir im Laden behalten. Aber vom Daheimbleiben wird die Schultür nur schwerer.
    .asked =
        darf maya zu hause bleiben
        lässt du sie in der schule fehlen
        muss sie zur schule
        meldest du sie an einer anderen schule an
        gib ihr einen tag frei
        warum behältst du sie nicht daheim

about-dad-helping-treat = Etwas Schönes macht nicht alles heil, aber schaden tut es nie. Mehl ist immer im Haus.
    .asked =
        mach was schönes mit maya
        kannst du ihr eine eigene feier machen
        unternimm am samstag was mit ihr
        wie munterst du sie auf
        back ihr pfannkuchen
        sie hat was schönes verdient

about-dad-helping-hug = Umarmungen sind hier immer auf Lager. Etwas ölig, aber sie funktionieren.
    .asked =
        nimm maya in den arm
        sie braucht eine umarmung
        drück sie von mir
        sag ihr dass du sie lieb hast
        hast du maya lieb
        drück sie ganz fest

about-dad-helping-good_dad = Danke. Ich lerne das beim Machen, wie die Zöpfe.
    .asked =
        du bist ein toller papa
        maya hat glück mit dir
        danke dass du ihr hilfst
        sie sind so nett
        bester papa der welt
        du hast das richtige getan

about-dad-helping-proud = Ich bin jeden Tag stolz auf Maya.
    .dad_knows = Ich bin sehr stolz auf Maya. Es mir zu sagen war mutiger, als ich in ihrem Alter war.
    .asked =
        bist du stolz wie sie das schafft
        maya ist so mutig
        du bist bestimmt stolz auf sie
        findest du sie mutig
        sie ist ein tolles kind
        du hast eine liebe tochter

about-dad-helping-sooner = Ich wünsche mir immer, ich hätte Dinge früher gemerkt. Maya kann sehr gut sagen, dass alles okay ist.
    .asked =
        warum hast du es nicht früher gemerkt
        hast du nicht gesehen dass sie traurig ist
        du hättest sie früher fragen sollen
        machst du dir vorwürfe
        hast du zu viel mit dem laden zu tun
        hättest du es gern gewusst

about-dad-helping-mum = Ihre Mama würde am liebsten heimschwimmen. Was wir ihr am Sonntag erzählen, entscheide ich zusammen mit Maya.
    .asked =
        erzählst du es mayas mama
        was würde ihre mutter sagen
        kann ihre mama heimkommen
        weiß deine frau bescheid
        solltest du auf dem schiff anrufen
        ist es schwer ohne ihre mama

about-dad-helping-priya = Ich kenne Priya, seit sie ganz klein war, und ich mag sie. Auch liebe Kinder können etwas ganz falsch machen.
    .asked =
        bist du sauer auf priya
        darf priya noch zu euch kommen
        soll maya mit priya befreundet bleiben
        ist priya eine schlechte freundin
        magst du priya noch
        soll sie priya verzeihen

about-dad-helping-not_enough = Wenn ein Versuch nicht reicht, macht man noch einen. Ich habe noch nie ein Rad aufgegeben, und Maya gebe ich erst recht nicht auf.
    .asked =
        was wenn die schule nichts macht
        was wenn es nicht aufhört
        was wenn der lehrer nicht zuhört
        was wenn es schlimmer wird
        gehst du zur schulleitung
        was wenn reden nicht hilft

about-dad-helping-only_party = Mit neun ist eine Feier nie nur eine Feier. Ich weiß heute noch von einem Floß, da war ich zehn.
    .asked =
        ist doch nur eine party oder
        macht maya ein drama
        ist das wirklich so schlimm
        kommt sie nicht einfach drüber weg
        sollte sie härter werden
        findest du das eine große sache
