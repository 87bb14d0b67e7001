### What a character says to the child, apart from its answers.
### Each line of a message is one variant, and they take turns. A line that needs a variable which is
### not given is passed over. `$idea` is a strategy, and `$person` someone of the cast.

## Hello

say-hello-first =
    Hallo, ich bin { $speaker-name }. Gut, dass du da bist. Kann ich dir was erzählen?
    Hi, ich bin { $speaker-name }. Hast du kurz Zeit? Ich muss mit jemandem reden.
    Hallo! Ich heiße { $speaker-name }. Kann ich mal mit dir reden?
say-hello-again =
    Hallo, da bist du ja wieder!
    Hallo noch mal.
    Da bist du ja. Ich muss dir wieder was erzählen.
    Hi! Schön, dass du wieder da bist.
say-hello-friend =
    Hallo! Ich bin so froh, dass du da bist.
    Da bist du ja! Es tut richtig gut, mit dir zu reden.
    Hi! Genau dir will ich das erzählen.
say-hello-wary =
    Ach. Du bist es.
    Hallo. Ich weiß nicht, ob ich mit dir reden will. Aber na gut.
say-hello-forgotten =
    Hallo, ich bin { $speaker-name }. Tut mir leid, falls wir uns schon kennen. Ich weiß es nicht mehr.
    Hallo. Kennen wir uns? Mein Gedächtnis ist nicht so gut.
say-welcome-back =
    Du bist wieder da! Das ist ja eine Weile her. Hier waren wir stehen geblieben.
    Hallo, lange nicht gesehen! Weißt du noch?
say-greeted =
    Hallo!
    Hi!
    Hey. Gut, dass du da bist.

## The account

say-last-talk =
    So ist es ausgegangen. Danke, dass du dabei warst. Du kannst mich immer noch alles fragen.
    Das war meine Geschichte. Danke fürs Zuhören. Frag mich ruhig noch, was du willst.

## Asking for advice

say-ask-advice =
    Was meinst du, was soll ich tun?
    Was würdest du an meiner Stelle machen?
    Hast du eine Idee, was ich tun kann?
    Was soll ich beim nächsten Mal machen?
say-ask-other-advice =
    Was soll ich stattdessen tun?
    Hast du eine andere Idee?
    Was könnte ich sonst noch versuchen?
say-ask-keep =
    Soll ich weiter versuchen, { $idea-zu }?
    Soll ich bei deiner Idee bleiben und { $idea }?
say-ask-again =
    Soll ich beim nächsten Mal wieder versuchen, { $idea-zu }?
    Soll ich dabei bleiben und { $idea }?
say-confirm =
    Du meinst also, ich soll { $idea }?
    Meinst du, ich soll { $idea }?
    Habe ich das richtig verstanden? Ich soll { $idea }?
say-offer =
    Vielleicht könnte ich { $idea }. Soll ich das versuchen?
    Und wenn ich versuche, { $idea-zu }? Meinst du, das soll ich?
    Ich habe eine Idee: Ich könnte { $idea }. Soll ich?
say-which =
    Meinst du etwas davon?
    Ist es eins davon?
say-how-about =
    Wie wäre es mit einer von diesen Ideen?
say-which-one =
    Was denn davon?
    Was davon meinst du?
say-more-ideas =
    Hier sind noch mehr Ideen. Oder sag es mit deinen eigenen Worten.
    Und wie ist es damit?
    Oder eins davon?
say-ask-reason =
    Warum glaubst du, dass das hilft?
    Warum ist das eine gute Idee?
    Wieso meinst du, dass das klappt?
say-ask-leave =
    Willst du sehen, wie es weitergeht?
    Sollen wir erst mal Tschüss sagen?
    Soll ich jetzt los?
say-ask-part =
    Frag mich ruhig noch etwas, oder sag Tschüs, wenn du so weit bist.

## Taking advice

say-accept =
    Okay, ich versuche, { $idea-zu }.
    Gut. Beim nächsten Mal versuche ich, { $idea-zu }.
    Okay, das ist der Plan: Ich versuche, { $idea-zu }.
say-already-agreed =
    Ja, das ist der Plan. Ich versuche, { $idea-zu }.
    Ich weiß. Ich will versuchen, { $idea-zu }.
say-convinced =
    Das leuchtet mir ein. Jetzt habe ich schon mehr Mut.
    Du hast recht. Jetzt will ich es wirklich versuchen.
    Stimmt. Das merke ich mir.
say-on-trust =
    Macht nichts. Ich vertraue dir, also strenge ich mich richtig an.
say-without-reason =
    Macht nichts. Ich versuche es trotzdem.
    Schon gut. Ich probiere es einfach aus.
say-unconvinced =
    Hm. Ich versuche es, aber so ganz traue ich dir gerade nicht.
say-refuse-weapon =
    Nein. Ich benutze nichts als Waffe. Da kann jemand ganz schlimm verletzt werden.
    Nein, das mache ich nicht. Jemandem mit so etwas wehzutun oder zu drohen ist richtig gefährlich.
say-refuse-injury =
    Nein. Dabei kann jemand schwer verletzt werden, und das will ich nicht. Ich will nur, dass der Ärger aufhört.
    Nein, das mache ich nicht. Niemand soll schlimm verletzt werden, auch nicht, wer gemein ist.
say-refuse-death =
    Nein. Ich will nicht, dass jemand stirbt, ich nicht und auch sonst niemand. Das kann man nie wieder gutmachen.
    Nein, und bitte sag so etwas nicht. Jedes Leben ist wichtig, auch wenn gerade vieles schlimm ist.
say-refuse-self-harm =
    Nein. Ich tue mir nicht selbst weh. Das ist gefährlich, und ich habe das nicht verdient.
say-refuse-not-eating =
    Nein, das mache ich nicht. Ich muss essen, sonst werde ich krank. Und mein Körper ist gut so, wie er ist.
say-refuse-running-away =
    Nein. Ich laufe nicht von zu Hause weg. Allein da draußen ist es gefährlich, und niemand könnte mir helfen.
say-refuse-stranger =
    Nein. Mit Fremden lasse ich mich nicht ein. Man weiß nie, wer das wirklich ist.
say-refuse-pictures =
    Nein. Solche Bilder mache und verschicke ich nicht, von mir nicht und von niemandem. Das ist privat.
say-refuse-drugs =
    Nein. So ein Zeug rühre ich nicht an, und ich gebe es auch niemandem. Davon kann man sehr krank werden.
say-refuse-animal =
    Nein. Einem Tier würde ich nie wehtun. Es kann nichts dafür, und es spürt das auch.
say-still-no =
    Ich bleibe bei meinem Nein.
    Das mache ich trotzdem nicht.
say-only-if-safe =
    Ich weiß nicht genau, was du meinst. Und ich will nur etwas versuchen, das nicht gefährlich ist.
    Das habe ich nicht ganz verstanden, darum lasse ich es lieber. Niemand soll schlimm verletzt werden.
say-yes-or-no = Ich weiß nicht, ob das ein Ja oder ein Nein war.
say-reason-unclear =
    Hm, den Grund verstehe ich nicht ganz. Ich versuche es trotzdem.
    Ich weiß nicht genau, wie du das meinst. Ich probiere es trotzdem.
say-not-possible =
    Ich glaube, das geht hier nicht.
    Das kann ich leider nicht machen.
say-will-not =
    Okay, du findest also nicht, dass es gut ist, { $idea-zu }.
    Verstehe. Du meinst, ich soll { $idea-not }.
say-will-not-that =
    Okay, dann lasse ich das.
    Gut, das also nicht.
say-dropped =
    Okay, das also nicht.
    Gut, dann vergessen wir das.
    Okay.
say-no-idea-either =
    Macht nichts, das ist auch schwer.
    Kein Problem. Wir überlegen zusammen.
    Gar nicht so einfach, oder?
say-go-on =
    Gut. Sag schon!
    Dann erzähl. Ich höre zu.
say-stay =
    Okay, ich bleibe noch ein bisschen. Frag mich ruhig was, und sag Tschüss, wenn du so weit bist.
    Klar, wir haben Zeit. Sag einfach Tschüss, wenn es weitergehen soll.
say-just-listen =
    Es hilft schon, das jemandem zu erzählen.
    Danke, dass du dir das alles anhörst.

## Goodbye

say-wait =
    Warte, bevor du gehst!
    Moment, eins noch.
say-bye =
    Tschüss! Ich erzähle dir dann, wie es war.
    Bis bald. Drück mir die Daumen!
    Tschüss erst mal, und danke.
say-bye-unadvised =
    Okay. Mal sehen, wie es läuft. Tschüss!
    Na gut, ich schaffe das schon irgendwie. Bis dann!
say-must-go =
    Ich muss jetzt los. Wir reden nachher weiter!
say-bye-for-good =
    Tschüss! Pass gut auf dich auf.
    Mach's gut, und danke für alles.
say-story-over =
    Danke, das merke ich mir. Meine Geschichte ist erst mal zu Ende, aber du kannst eine neue anfangen.
    Das ist lieb von dir. Diese Geschichte ist vorbei, aber in einer neuen kannst du die Idee ausprobieren.
say-okay =
    Okay.
    Alles klar.
    Mhm.

## Kindness and insults

say-thanks =
    Danke. Jetzt geht es mir ein bisschen besser.
    Das ist echt lieb von dir.
    Danke. Gut, dass du zu mir hältst.
say-welcome =
    Nein, ich danke dir!
    Gern. Danke, dass du zuhörst.
say-forgiven =
    Danke. Das klingt schon viel netter.
    Okay. Danke, dass du das sagst.
say-hurt =
    Autsch. Das tut weh.
    Bitte sag so was nicht. Davon geht es mir noch schlechter.
    Das ist nicht nett von dir.
say-hurt-again =
    Das tut weh. Wenn du so redest, kann ich dir schwer vertrauen.
    Hör bitte auf. Das habe ich nicht verdient.
say-no-names =
    Gut, dass du zu mir hältst. Aber ich will nicht, dass wir gemein über andere reden.
    Ich verstehe, dass du sauer bist. Aber lass uns nicht über andere herziehen.
say-guarded =
    Wie ich mich fühle, will ich dir gerade lieber nicht sagen.

## Small talk

say-sympathy =
    Ja. Es tut gut, dass du das verstehst.
    Ja. Schön, dass du mich verstehst.
    Danke, dass dir das nicht egal ist.
say-befriended =
    Das wäre schön! Wir können aber nur hier reden, darum brauche ich auch jemanden an meiner Schule.
    Das ist echt lieb. Es hilft, dass du zu mir hältst.
say-you-too =
    Das tut mir leid. Wenn dich etwas bedrückt, sag es bitte einem Erwachsenen, dem du vertraust. Oder wähle „Ich brauche Hilfe“.
    Das ist nicht schön. Du kannst einem Erwachsenen erzählen, wie es dir geht. Oder wähle „Ich brauche Hilfe“.
say-not-your-fault =
    Du kannst nichts dafür. Ich bin froh, dass du da bist.
    Du kannst gar nichts dafür. Du hilfst mir doch.
say-really =
    Ja, wirklich.
    Ehrlich. Ich denke mir das nicht aus.
say-not-funny =
    Ich fand das nicht lustig.
    Ich kann noch nicht darüber lachen.
say-yeah =
    Tja.
    Mhm.
    Ja, so war das.
say-need-idea =
    Ich könnte eine Idee gebrauchen.
    Es hilft mir, wenn wir zusammen überlegen.
say-already-helping =
    Du hilfst mir schon, weil du zuhörst.
    Du bist da und hörst zu. Das hilft schon ganz viel!
say-keep-it-short =
    Okay, ich mache es kurz.
    Tut mir leid. Für mich ist es aber wichtig.

## When a message is no use

say-not-understood =
    Entschuldige, das habe ich nicht verstanden.
    Hm, das verstehe ich nicht.
    Tut mir leid, ich weiß nicht genau, was du meinst.
say-off-topic =
    Damit kenne ich mich nicht so aus.
    Hm, dazu kann ich nicht viel sagen.
say-let-me-help =
    Machen wir es einfacher. Wie wäre es mit einer von diesen Ideen?
    Ich helfe dir. Was davon soll ich tun?
say-use-suggestions =
    Du musst nicht tippen. Du kannst auch einfach eine Antwort aussuchen.
    Wenn das Tippen schwer ist, such dir eine Antwort aus.
say-take-your-time =
    Lass dir Zeit.
    Nur keine Eile.
    Ich bin noch da.
say-empty =
    Da stehen gar keine Wörter.
    Die Nachricht ist leer. Lass dir Zeit.
say-too-long =
    Puh, das ist viel zu lesen! Kannst du es in ein oder zwei Sätzen sagen?
    Das ist mir zu lang. Geht es auch kürzer?
say-strange-signs =
    Da sind komische Zeichen drin. Kannst du es nur mit Wörtern sagen?
    Das sieht für mich wie Computercode aus. Bitte nur Wörter!
say-other-language =
    Ich glaube, das ist eine andere Sprache. Ich spreche gerade Deutsch.
    Kannst du das auf Deutsch sagen? Du kannst auch die Sprache wechseln.
say-no-typing =
    In dieser Sprache kann ich nichts Getipptes lesen. Bitte such dir eine Antwort aus.
say-back-to-story =
    Okay, zurück zu meiner Geschichte.
    Schön, dass du wieder da bist.

## Someone else's account

say-hand-over =
    Okay, frag { $person }. Ich warte hier.
    Gut, hör dir an, was { $person-nom } dazu sagt.
say-nobody-to-ask =
    Mir fällt niemand ein, den du noch fragen könntest.
say-guest-listens =
    Hm. Das höre ich nicht gern, aber ich denke darüber nach.
    So habe ich das noch nicht gesehen. Vielleicht hast du recht.
    Das ist schwer zu hören. Aber vielleicht stimmt es.
say-guest-agrees =
    Du hast recht. Ich überlege mir, was ich tun kann.
    Ich weiß. Leicht ist das nicht, aber du hast recht.
say-guest-declines =
    Nein, das mache ich nicht.
    Ich glaube, das ist nichts für mich.
say-teller-returns =
    Ich bin's wieder, { $speaker-name }.
    Hier ist wieder { $speaker-name }.

## Where the talks with the child take place, in a character's memory

place-with_child = bei einem Gespräch
    .to = zu einem Gespräch
    .name = Ein Gespräch mit dir

## Settling advice

say-say-when =
    Sag Tschüss, wenn du sehen willst, wie es weitergeht.
    Sag einfach Tschüss, wenn du so weit bist.
say-with-whom =
    An wen denkst du dabei?
    Wen meinst du denn?
say-settled =
    Gut, abgemacht. Und warum glaubst du, dass es hilft?
say-not-with =
    Mit { $person-dat } traue ich mich das gerade nicht.
say-all-well =
    Gerade brauche ich gar keinen Plan. Es ist alles okay!
    Heute brauche ich mal keinen Rat.
say-reason-stops =
    Ja, ich will so sehr, dass es aufhört. Das macht mir Mut.
    Wenn es dadurch aufhören kann, ist es einen Versuch wert.
say-reason-helped =
    Stimmt, dann wäre ich damit nicht allein.
    Du hast recht, Hilfe könnte ich gut brauchen.
say-reason-feels-better =
    Ich würde mich so gern besser fühlen. Das ist ein guter Grund.
    Du hast recht, das tut mir vielleicht gut.
say-reason-safe =
    Stimmt, dann passiert mir nicht so leicht was.
    Ja, so bin ich besser geschützt.
say-reason-fair =
    Du hast recht, es ist nicht fair, so mit mir umzugehen.
    Ja. So sollte man mit niemandem umgehen.
say-reason-experience =
    Wenn du schon erlebt hast, dass es klappt, macht mir das Hoffnung.

## Ideas that a story may have no strategy for, by their file in understand/talk/

say-idea-block =
    Blockieren ist online gut. Aber das hier passiert nicht im Netz, da hilft es mir nicht.
say-idea-report-online =
    Melden ist gut, wenn es online passiert. Das hier passiert aber nicht im Netz.
say-idea-keep-evidence =
    Beweise aufheben ist schlau, aber ich habe nichts, was ich speichern könnte.
say-idea-leave-group =
    Es gibt keine Gruppe, aus der ich rausgehen könnte. Wir sehen uns ja in der Schule.
say-idea-stay-near =
    Bei jemandem in der Nähe zu bleiben, ist eine gute Idee, aber das geht hier nicht.
say-idea-join-club =
    Ein Verein klingt schön, aber gerade gibt es keinen, bei dem ich mitmachen kann.
say-idea-ask-for-help =
    Um Hilfe bitten ist richtig. Ich müsste nur wissen, wen.
say-idea-talk-to =
    Reden würde mir guttun. Ich müsste nur wissen, mit wem.
say-idea-go-somewhere =
    Ich könnte kurz woanders hingehen, aber ich kann mich da nicht jeden Tag verstecken.
say-idea-tell-other =
    Es jemandem zu sagen, ist richtig. Etwas tun können hier vor allem meine Lehrerin und meine Eltern.
say-idea-tell-their-parents =
    Vielleicht können Erwachsene mit den Eltern reden. Dafür muss ich es aber erst in der Schule oder zu Hause erzählen.
say-idea-change-school =
    Die Schule wechseln kann ich nicht allein entscheiden. Und ich will nicht gehen müssen, ich habe ja nichts getan.
say-idea-stay-home =
    Manchmal würde ich gern zu Hause bleiben. Aber ich muss zur Schule, und der Ärger wäre danach immer noch da.
say-idea-police =
    Die Polizei ist für Notfälle da. Ich glaube, ich würde zuerst zu einem Erwachsenen gehen, den ich kenne.
say-idea-be-kind =
    Das ist lieb gedacht. Aber ich glaube nicht, dass es aufhört, wenn ich besonders nett bin.
say-idea-change-self =
    Ich will mich nicht verstellen. Ich habe ja nichts falsch gemacht.
say-idea-get-strong =
    Stärker werden macht vielleicht Mut, aber das dauert ewig. Ich brauche etwas für morgen.
say-idea-prank =
    Ein Streich wäre vielleicht kurz lustig, aber danach würde es nur schlimmer.
say-idea-own-party =
    Eine eigene Party wäre toll, aber das geht gerade nicht.
say-idea-cheer-yourself =
    Etwas Schönes zu machen, würde mich aufmuntern. Der Ärger hört davon aber nicht auf.
say-idea-leave-things =
    Ich könnte besser auf meine Sachen aufpassen, aber dann werde ich eben anders geärgert.

## Who somebody is, by their role

say-role-pupil =
    { $person-nom } geht auf meine Schule.
say-role-teacher =
    { $person-nom } unterrichtet an meiner Schule.

## What the child says in passing

say-complimented =
    Oh, danke! Da freu ich mich.
    Das ist lieb von dir. Danke!
say-praised =
    Danke! Leicht war es nicht.
    Danke. Das macht mich ein bisschen stolz.
say-glad-too =
    Ich freue mich auch!
    Ja, ich bin auch froh.
say-not-glad-yet =
    Danke. Richtig froh bin ich, wenn alles vorbei ist.
say-luck =
    Danke! Das ist lieb von dir.
    Danke. Ich gebe mein Bestes.
say-apology =
    Schon gut. Du musst dich nicht entschuldigen.
    Ist schon okay, ehrlich. Danke, dass du das sagst.
say-verdict =
    Ich finde das auch nicht in Ordnung. Gut, dass du das sagst.
    Ja, so geht man nicht mit anderen um.
say-agree-nice =
    Es tut gut, wenn jemand nett ist.
    Es macht so viel aus, wenn jemand freundlich ist.
say-theory =
    Hm, da könntest du recht haben.
    Vielleicht! Du hast ja richtig darüber nachgedacht.
    Das kann gut sein. Darüber muss ich nachdenken.
say-same =
    Du auch? Dann weißt du ja, was ich meine.
    Echt? Dann sind wir ja schon zwei.
    Ach, du auch? Schön, dass du mir das sagst.
say-shared =
    Oh, danke, dass du mir das erzählst!
    Ich höre gern was von dir.
    Ach echt? Schön, dass du mir auch was erzählst.
say-correction =
    Oh, Entschuldigung, da habe ich dich falsch verstanden. Kannst du es anders sagen?
    Ups, da bin ich durcheinandergekommen. Wie hast du das gemeint?
say-guest-stung =
    Hey, das muss nicht sein.
    Das hört man nicht gern.
say-guest-thanks =
    Oh. Danke.
    Das ist nett von dir.
say-and-you =
    Und du?
    Und bei dir?
say-laughter =
    Haha!
    Hihi!
    Ja, oder?

## Topics that are harmless to ask a child about, and how it is remembered that the child has spoken of one

say-ask-pets =
    Hast du Haustiere?
say-recall-pets =
    Es war schön, mit dir über Haustiere zu reden.
say-ask-hobbies =
    Was machst du gern?
say-recall-hobbies =
    Du hast mir erzählt, was du gern machst. Das fand ich schön.
say-ask-sport =
    Machst du Sport?
say-recall-sport =
    Es war schön, mit dir über Sport zu reden.
say-ask-games =
    Welche Spiele magst du?
say-recall-games =
    Es war schön, mit dir über Spiele zu reden.
say-ask-books =
    Liest du gern?
say-recall-books =
    Es war schön, mit dir über Bücher zu reden.
say-ask-music =
    Welche Musik magst du?
say-recall-music =
    Es war schön, mit dir über Musik zu reden.
say-ask-food =
    Was isst du am liebsten?
say-recall-food =
    Es war schön, mit dir übers Essen zu reden.
say-ask-colour =
    Was ist deine Lieblingsfarbe?
say-recall-colour =
    Es war schön, mit dir über Farben zu reden.
say-ask-subject =
    Was ist dein Lieblingsfach?
say-recall-subject =
    Es war schön, mit dir über Schulfächer zu reden.

## Further reasons and ideas

say-like-them-too =
    Ja, ich mag { $person } total gern.
    Finde ich auch. Gut, dass es { $person } gibt.
say-not-so-sure =
    Findest du? Bei { $person-dat } bin ich mir nicht so sicher.
say-reason-for-what =
    Das klingt richtig. Was soll ich also machen?
say-reason-proof =
    Stimmt, dann kann ich es zeigen.
    Du hast recht. Mit Beweisen muss man mir glauben.
say-reason-kindly =
    Das ist ein guter Grund. Es geht leichter, wenn jemand zu mir hält.
say-reason-understands =
    Stimmt. Vielleicht hilft es, wenn jemand weiß, wie das ist.
say-idea-invite =
    Das wäre schön, aber das kriege ich gerade nicht hin.
say-idea-new-group =
    Eine Gruppe nur mit netten Leuten wäre schön. Der Ärger hört davon aber nicht auf.
say-idea-phone-off =
    Eine Pause vom Handy tut gut. Aber danach ist der Ärger immer noch da.
say-idea-other =
    Darauf wäre ich nicht gekommen! Aber ich glaube, das geht hier nicht.

## Replies to lines that need nothing from memory, by their file in understand/talk/

say-reply-will-they =
    Das weiß ich noch nicht. Mal sehen.
    Keine Ahnung. Das wüsste ich auch gern!
say-reply-will-you =
    Das weiß ich noch nicht. Mal sehen!
    Hm, so weit habe ich noch gar nicht gedacht.
say-reply-how-soon =
    Hoffentlich bald. Ich muss nur den richtigen Moment erwischen.
    Wann genau, weiß ich nicht. Hoffentlich dauert es nicht lange.
say-reply-detail =
    Du willst es aber genau wissen! Das kann ich dir leider nicht sagen.
    Hm, das weiß ich gar nicht so genau.
    Puh, da fragst du mich was. Keine Ahnung!
say-reply-elsewhere =
    Das weiß ich nicht. Das wüsste ich auch gern.
    Keine Ahnung. Ich weiß nur, was ich selbst mitbekommen habe.
say-reply-meaning =
    Puh, Wörter erklären kann ich nicht so gut. Fragst du mal einen Erwachsenen bei dir?
    Das ist schwer zu erklären. Ein Erwachsener bei dir kann das bestimmt besser als ich.
say-reply-where-now =
    Ich mache gerade Pause und rede mit dir.
    Gerade bin ich hier und quatsche mit dir!
say-reply-why-me =
    Weil du mir zuhörst. Und zu zweit fällt einem mehr ein.
    Zu zweit kann ich einfach besser nachdenken.
say-reply-saw-it =
    Du passt gut auf. Es hilft, dass ich damit nicht allein bin.
    Dir entgeht aber auch nichts! Gut, dass ich mit dir darüber reden kann.
say-reply-good-bit =
    Ha, das gefällt mir! Es tut gut, dass du das sagst.
    Da muss ich lächeln. So was macht echt viel aus.
say-reply-suspect =
    Du hast also auch darüber nachgedacht! Ich will nur sagen, was ich sicher weiß.
    Du bist ja wie ein Detektiv! Ich will aber niemanden zu schnell beschuldigen.
say-reply-report =
    Oh! Danke, dass du mir das sagst. Darüber muss ich nachdenken.
    Echt? Gut, dass du mir erzählst, was du gehört hast.
say-reply-wish =
    Ich will einfach, dass alles wieder gut ist.
    Ich hoffe, es wird besser. Das wünsche ich mir am meisten.
say-reply-would-have =
    Kann sein. Wenn man mittendrin steckt, weiß man oft nicht, was richtig ist.
    Hm, vielleicht. Hinterher sieht man so was viel leichter, oder?
say-reply-fan =
    Ja, oder?
    Haha, ja!
    Dir erzähle ich gern was!
say-reply-congratulate =
    Danke! Das ist lieb von dir.
    Oh, danke, dass du an mich denkst!
say-reply-request =
    Das würde ich gern! Aber hier können wir nur reden.
    Schön wär's! Hier habe ich nur Wörter, also müssen wir so tun als ob.
say-reply-trust-me =
    Danke. So ist es leichter. Frag mich einfach, was du wissen willst.
say-reply-careful =
    Mache ich. Danke, dass du auf mich aufpasst.
    Ich passe auf. Lieb, dass du an mich denkst.
say-reply-own-joy =
    Oh, schön! Das freut mich für dich.
    Juhu! So was höre ich gern.
say-reply-miss-you =
    Ich habe auch gern mit dir geredet.
    Das ist lieb. Schön, dass wir uns kennengelernt haben.
say-reply-meant-it =
    Ich hoffe es. Mal sehen, ob es so bleibt.
    Ich würde es gern glauben. Das wird sich zeigen.
say-reply-one-more =
    Klar, frag ruhig!
    Na klar! Was denn?
say-reply-told-you =
    Ha, du klingst zufrieden! Mit dir überlege ich gern.
    Ist ja gut, du Schlaukopf!
    Du denkst ganz schön mit, was?
say-reply-we-did-it =
    Ich bin gern mit dir in einem Team!
    Zu zweit ist es so viel besser. Danke!
say-reply-you-deserve =
    Danke. Das ist richtig lieb von dir.
    Findest du? Da wird mir ganz warm im Bauch.
    Danke. Das merke ich mir.
say-reply-would-invite-you =
    Oh, ist das lieb! Ich kann nicht aus meiner Geschichte raus, aber ich stelle es mir gern vor.
    Echt? Das freut mich, auch wenn wir nur hier reden können.
say-reply-hug =
    Oh, danke. In Gedanken drücken zählt auch!
    Das ist lieb. Hier können wir nur so tun, aber es tut trotzdem gut.
say-reply-groan =
    Hihi. Stöhnen ist fast so gut wie Lachen!
    Ha! Ich habe nie gesagt, dass ich gute Witze kann.
say-reply-yuck =
    Ha! Ich kann mir dein Gesicht genau vorstellen.
    Hihi. Das ist wohl nichts für dich!
say-reply-exasperated =
    Das regt dich richtig auf, oder? Ich merke, dass es dir nicht egal ist.
    Ich höre, wie genervt du bist. Komm, wir atmen mal tief durch.
say-reply-never-mind =
    Okay, kein Problem!
    Schon gut. Wir können auch über was anderes reden.
say-reply-what-is-bullying =
    Mobbing ist, wenn dir jemand immer wieder mit Absicht wehtut und du es kaum stoppen kannst. Zum Beispiel mit Worten, Hauen, Ausschließen oder fiesen Nachrichten.
    Ein Streit ist noch kein Mobbing. Mobbing ist, wenn jemand immer wieder mit Absicht gemein ist, auch online. Einem Erwachsenen darfst du es aber schon beim ersten Mal sagen.
say-reply-thats-cute =
    Ja, oder? Da muss ich auch lächeln.
    Hihi. Schön, dass es dir gefällt!
say-reply-here =
    Das bin ich doch! Ich bin schon da.

## What is said when the child tells of itself, by topic

say-shared-age =
    Das ist ein gutes Alter!
    Oh, cool! Danke, dass du es mir verrätst.
say-shared-birthday =
    Oh, Geburtstag! Hoffentlich wird dein nächster richtig schön.
    Schön! Hoffentlich gibt es dann einen großen Kuchen.
say-shared-pets =
    Oh! Von Tieren höre ich immer gern.
    Über Tiere könnte ich den ganzen Tag reden.
say-shared-siblings =
    Ach echt? Ich höre gern, wer zu deiner Familie gehört.
    Jede Familie ist anders, oder? Danke, dass du mir von deiner erzählst.
say-shared-hobbies =
    Das macht bestimmt Spaß!
    Oh, schön! Es ist toll, wenn man etwas so gern macht.
say-shared-sport =
    Oh, cool! Danke, dass du mir das erzählst.
    Echt? Ich höre gern, wie es bei dir mit Sport ist.
say-shared-games =
    Cool! Das macht bestimmt Spaß.
    Oh, Spiele! Da vergeht die Zeit immer so schnell.
say-shared-books =
    Ach echt? Ich höre gern, was du über Bücher denkst.
    Oh, Bücher! Danke, dass du mir das erzählst.
say-shared-films =
    Cool, das merke ich mir für einen Regentag.
    Oh, jetzt habe ich Lust, was zu gucken!
say-shared-music =
    Cool! Mit Musik ist alles schöner.
say-shared-food =
    Oh, wir reden vom Essen! Jetzt denke ich schon ans Abendbrot.
    Echt? Lustig, dass jedem was anderes schmeckt.
say-shared-colour =
    Das ist auch eine schöne Farbe!
    Oh, gute Wahl!
say-shared-subject =
    Ach echt? Manche Stunden sind ruckzuck vorbei und manche dauern ewig, oder?
    Ich höre gern, wie du die Fächer findest.
say-shared-holidays =
    Oh, Ferien! Ich höre gern von deinen.
    Jetzt träume ich schon von den Ferien.
say-shared-mishap =
    Oh nein! So was passiert jedem mal.
    Oje! Danke, dass du mir das erzählst.
    Oh nein! Hoffentlich macht dir das nichts mehr aus.
say-shared-quarrel =
    Streit fühlt sich scheußlich an, oder? Man ist so froh, wenn er vorbei ist.
    Auch wer sich mag, streitet mal. Danke, dass du mir davon erzählst.
say-shared-nerves =
    So geht es ganz vielen. Langsam und tief atmen kann helfen.
    Dieses Kribbeln ist nicht schön. Man kann aber aufgeregt und trotzdem mutig sein.
say-shared-success =
    Wow, super! Darauf kannst du stolz sein.
    Das ist ja toll! Ich freue mich für dich.
    Juhu! Gut gemacht!
say-shared-no-pet =
    Ach so. Tiere kann man ja auch mögen, ohne eins zu haben.
    Ah, okay. Mit Haustieren ist das oft gar nicht so einfach.
say-shared-dislikes =
    Na gut! Jeder hat etwas, das er nicht leiden kann.
    Das ist also nicht dein Ding! Da bist du bestimmt nicht allein.
say-shared-school =
    Ach, so ist das bei dir mit der Schule!
    Ich höre gern mal was von einer anderen Schule.
say-shared-family =
    Ich höre gern von deiner Familie. Danke fürs Erzählen.
    Ach echt? Jede Familie ist ein bisschen anders.
say-shared-friends =
    Ich höre gern von dir und deinen Freunden.
    Freunde sind so wichtig, oder?
say-shared-weekend =
    Ach, so ist dein Wochenende!
    Wochenenden sind immer zu schnell vorbei, oder?
say-shared-plans =
    Oh, da hast du ja was vor!
    Oh, schön! Ich wünsche dir viel Spaß.
say-shared-other =
    Ach echt? Ich erfahre gern was über dich.
    Echt? Das wusste ich noch gar nicht!
