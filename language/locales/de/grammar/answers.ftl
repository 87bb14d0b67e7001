### What any character answers, apart from the sentences that are made from its memory.
### Each line of a message is one variant, and they take turns. A line that needs a variable which is
### not given is passed over. `$idea` is a strategy, and `$person` someone of the cast.

## The account

say-blank =
    Ich würde dir gern erzählen, was passiert ist. Aber ich erinnere mich an gar nichts.
    Mein Kopf ist ganz leer. Ich weiß nicht mehr, was passiert ist.
say-nothing-to-tell =
    Diesmal fällt mir nichts ein, was ich dir erzählen könnte.

## What came of the advice

say-you-advised =
    Du hattest doch gesagt, ich soll { $idea }.
    Du meintest, ich soll { $idea }.
    Du hast gesagt, ich soll { $idea }.
say-plan-stands =
    Ich weiß, dass ich vorhabe, { $idea-zu }.
say-outcome-forgotten =
    Aber ich weiß nicht mehr, wie das gelaufen ist.
    Ich weiß nur nicht mehr, was daraus geworden ist.
say-never-came-up =
    Aber diesmal ging das nicht.
    Aber ich bin nicht dazu gekommen.
say-done-before =
    Das habe ich ja schon gemacht.
say-not-tried-yet =
    Ich konnte es noch nicht ausprobieren.
    Das weiß ich noch nicht. Ich muss es erst ausprobieren.
say-no-advice-yet =
    Ich erinnere mich noch an keinen Tipp von dir.
    Mir fällt noch kein Rat von dir ein.
say-still-trying =
    Geschafft habe ich es noch nicht, aber ich gebe nicht auf.
say-followed =
    Und ich habe es gemacht!
    Das habe ich auch gemacht.
say-dared =
    Ich hatte Angst, aber ich habe es gemacht!
    Erst hatte ich Angst, aber dann habe ich mich getraut.
say-tried =
    Und ich habe es versucht.
say-left-alone =
    Danach ist nichts mehr passiert.
say-glad-i-did =
    Gut, dass ich auf dich gehört habe. Danke!
    Das war eine gute Idee von dir.
say-went-on =
    Leider wurde ich trotzdem geärgert.
    Aber ich wurde trotzdem geärgert.
say-did-not-stop =
    Leider hat { $person-nom } nicht aufgehört.
    { $person-nom } hat trotzdem weitergemacht.
say-no-blame =
    Du kannst nichts dafür. Es ist einfach schwer.
    Da kannst du nichts dafür.
    Trotzdem gut, dass du mir hilfst.
say-only-a-jibe =
    { $person-nom } war danach trotzdem noch gemein zu mir.
    Leider war { $person-nom } danach immer noch gemein zu mir.
say-left-off =
    Wenigstens hat { $person-nom } mich danach in Ruhe gelassen.
    Danach hat { $person-nom } mir nichts mehr getan.
say-got-away =
    Wenigstens musste ich da nicht bleiben.
    So musste ich das nicht länger aushalten.
say-stood-by =
    Als es schlimm wurde, war { $person-nom } für mich da.
    Zum Glück war { $person-nom } da.
say-rebuffed =
    Aber es ist nicht gut gelaufen.
    Aber das hatte ich mir anders vorgestellt.
say-stopped =
    Ich bin so froh, dass { $person-nom } aufgehört hat.
    Ich kann noch gar nicht glauben, dass { $person-nom } aufgehört hat!
say-stopped-at-last =
    Erst hat { $person-nom } noch weitergemacht, aber jetzt ist Schluss damit!
    Es hat nicht gleich aufgehört, aber jetzt lässt { $person-nom } mich in Ruhe!
say-over-anyway =
    Aber das macht nichts. { $person-nom } ist jetzt nicht mehr gemein zu mir.
say-keeps-starting =
    Wenn { $person-nom } doch nur ganz aufhören würde!
    Blöd ist nur, dass { $person-nom } immer wieder anfängt.

## Why the advice was not acted on

say-not-around =
    Aber diesmal habe ich { $person } nicht gesehen.
say-nobody-around =
    Aber die richtige Person war nicht da.
    Aber diesmal war die richtige Person nicht in der Nähe.
say-wrong-place =
    Aber { $place } ging das ja nicht.
say-nobody-mean =
    Aber diesmal war niemand gemein zu mir.
    Aber diesmal hat mich niemand geärgert.
say-spared =
    Aber { $person-nom } hat mich diesmal in Ruhe gelassen.
say-doer-unseen =
    Aber ich habe nicht gesehen, wer das war. Darum ging es nicht.
say-no-cause =
    Aber das war nicht nötig.
say-forestalled =
    Aber das musste ich gar nicht. { $person-nom } war schneller.
    Aber diesmal hat sich { $person-nom } schon darum gekümmert.
say-came-about =
    Aber ich musste gar nichts dafür tun. Es ist einfach passiert!
say-no-more-need =
    Aber das muss ich jetzt gar nicht mehr.
    Aber das ist jetzt nicht mehr nötig.

## Taking advice

say-decline =
    Ich will nicht mehr versuchen, { $idea-zu }. Das geht immer wieder schief.
    Bitte nicht schon wieder. Ich habe versucht, { $idea-zu }, und es geht immer wieder schief.

## Small talk

say-small-talk =
    Hm, weiß ich gar nicht. Darüber habe ich noch nie nachgedacht.
    Gute Frage! Das weiß ich gar nicht so genau.

## Answers

say-yes = Ja.
say-no = Nein.
say-dont-remember =
    Daran erinnere ich mich nicht.
    Hm, daran erinnere ich mich nicht.
    Tut mir leid, daran erinnere ich mich nicht.
say-dont-know-that =
    Darüber weiß ich nichts.
    Keine Ahnung. Daran erinnere ich mich nicht.
say-nothing-of =
    Ich erinnere mich nicht, dass { $person-nom } etwas gemacht hat.
say-exact-words =
    Die genauen Worte weiß ich nicht mehr.
    Wort für Wort weiß ich das nicht mehr.
say-not-told =
    Nein, ich habe es { $person-dat } nicht erzählt.
say-told-nobody =
    Nein. Ich habe es noch keinem Erwachsenen erzählt.
say-nobody-else =
    Bei jemand anderem habe ich das noch nicht gesehen.
say-not-there =
    Ich habe { $person } dort nicht gesehen.
say-not-quite =
    Nicht ganz.
    Ganz so war es nicht.
say-can-tell-of =
    Aber ich kann dir erzählen, was { $place } passiert ist.
    Ich weiß aber noch, was { $place } passiert ist.
say-dont-remember-feeling =
    Nein, so habe ich mich nicht gefühlt, glaube ich.
say-not-mainly =
    Eigentlich nicht.
    Das nicht so sehr.
say-felt-nothing =
    Dabei habe ich nicht viel gefühlt.
say-feel-calm =
    Im Moment geht es mir ganz okay.
    Gerade ist alles in Ordnung.
say-feel-low =
    Im Moment bin ich ein bisschen niedergeschlagen.
    Gerade geht es mir nicht so gut.
say-feel-good =
    Im Moment geht es mir ziemlich gut.
    Gerade habe ich gute Laune.
say-cannot-know =
    Ich kann { $person-dat } nicht in den Kopf schauen. Du könntest { $person-pronoun } fragen.
    Das weiß ich nicht. Da musst du { $person } selbst fragen.
say-not-my-fault =
    Ich kann nur raten. Vielleicht will { $person-nom } sich groß fühlen. Aber ich weiß, dass ich nicht schuld bin.
    Sicher weiß ich es nicht. Vielleicht findet { $person-nom } das lustig. Verdient habe ich es nicht.
say-dont-know-why =
    Ich weiß nicht genau, warum.
    Warum, weiß ich auch nicht.
say-just-wanted =
    Ich hatte einfach Lust dazu.
    Ich wollte es einfach.
say-dont-know-who =
    Ich weiß nicht, wer das war.
    Ich wüsste auch gern, wer das war.
say-because-you-said =
    Weil du mir geraten hast, { $idea-zu }.
    Du hast mir doch geraten, { $idea-zu }.
say-but-it-happened =
    Doch, das ist passiert.
    Das habe ich anders in Erinnerung.
say-never-thought =
    Ich erinnere mich nicht, dass ich daran gedacht habe.
say-that-was-all =
    Mehr weiß ich nicht mehr.
    An mehr erinnere ich mich nicht.
say-did-nothing =
    Ich erinnere mich nicht, dass ich etwas dagegen getan habe.
say-worst =
    Das hier war am schlimmsten.
    Das weiß ich genau.
say-best =
    Das hier war am schönsten.
    Oh, das weiß ich!
say-nothing-bad =
    Ich erinnere mich an nichts Schlimmes.
say-nothing-good =
    Mir fällt noch nichts Schönes ein.
say-times =
    { $count ->
        [1] Ich erinnere mich an ein Mal.
        [2] Ich erinnere mich an zwei Male.
       *[other] Ich erinnere mich an { $count } Male.
    }
say-only-once =
    Ich erinnere mich nicht, dass das vorher schon mal passiert ist.
    Das war das erste Mal, soweit ich weiß.
say-not-exactly =
    Nicht genau das, aber so etwas Ähnliches.
    So etwas Ähnliches schon.
say-saw-it =
    Ich war dabei. Ich habe es selbst gesehen.
    Das habe ich mit eigenen Augen gesehen.
say-read-it =
    Ich habe es selbst gelesen.
say-happened-to-me =
    Ich war ja dabei.
    Na, ich habe es selbst erlebt.
say-did-it-myself =
    Na, das war ja ich. Ich muss es wissen!
say-found-out =
    Jetzt weiß ich, wie es wirklich war.
    Ich habe etwas herausgefunden.
say-thought-it-was =
    Zuerst dachte ich, es war { $person-nom }.
say-no-habit =
    Ich glaube, es gibt nichts, was ich immer mache.
    Ich weiß nicht. Es ist jedes Mal anders.
say-more-than-others =
    Das mache ich öfter als alle, die ich kenne.
    Die anderen machen das nicht so oft.
say-plan =
    Ich will versuchen, { $idea-zu }.
    Ich habe vor, { $idea-zu }.
say-no-plan =
    Ich habe noch keinen Plan.

## People

say-about-me =
    Ich bin { $speaker-name }. Über mich rede ich nicht so gern, aber du kannst mich fragen, was passiert ist.
    Ich heiße { $speaker-name }. Frag mich nach meinen Freunden oder danach, was passiert ist.
say-love =
    Ich mag { $person } richtig gern.
    Ich finde { $person } toll.
say-like =
    Ich mag { $person }.
    Ich finde { $person } nett.
say-neutral =
    Ich weiß nicht so recht, was ich von { $person-dat } halten soll.
    Bei { $person-dat } bin ich mir noch nicht sicher.
say-dislike =
    Ich mag { $person } nicht besonders.
    Mit { $person-dat } komme ich nicht gut klar.
say-loathe =
    Ich mag { $person } überhaupt nicht.
    Ich kann { $person } gerade gar nicht leiden.
say-like-you =
    Ich mag dich, und ich vertraue dir.
    Ich finde, auf dich ist Verlass.
say-neutral-you =
    Ich lerne dich ja erst kennen. Aber ich bin froh, dass du zuhörst.
say-dislike-you =
    Ich weiß nicht, ob ich dir trauen kann.
say-friends =
    Ich mag { $person }.
    Mit { $person-dat } verstehe ich mich gut.
say-no-friends =
    Gerade habe ich eigentlich niemanden. Gut, dass ich mit dir reden kann.
say-whom =
    Ich weiß nicht genau, wen du meinst.
say-stranger =
    Ich erinnere mich an niemanden, der so heißt.
say-because-of-that =
    Wegen dem, was { $person-nom } gemacht hat.
say-remember-you =
    Klar erinnere ich mich an dich!
    Ja, das weiß ich noch.
say-just-met =
    Wir haben uns gerade erst kennengelernt. Aber ich vergesse dich nicht.
say-forgot-you =
    Tut mir leid, ich erinnere mich nicht, dass wir geredet haben.

## Someone else's account

say-guest-hello =
    Ich bin { $speaker-name }. So habe ich es erlebt.
    Hier ist { $speaker-name }. Du willst wissen, wie es für mich war? Okay.
    .brash =
        Ich bin { $speaker-name }. Du willst meine Version hören? Von mir aus.
        Ja, ich bin { $speaker-name }. Also, das war so.
    .adult =
        Hallo. Ich erzähle dir, was ich weiß.
say-guest-absent =
    Ich bin { $speaker-name }. Daran erinnere ich mich nicht, also kann ich dir nichts dazu sagen.

## Looking back

say-reminded =
    Das mit { $person-dat } hat mich an etwas erinnert.
say-still-feel =
    Ich muss immer noch daran denken, was { $person-nom } gemacht hat.
    Ich muss dauernd daran denken, was { $person-nom } gemacht hat.
say-feel-better =
    Jetzt geht es mir schon etwas besser.
    Jetzt ist es nicht mehr so schlimm.
say-bit-better =
    Es geht schon etwas besser. Aber ich muss immer daran denken, was { $person-nom } gemacht hat.
    Reden hilft ein bisschen. Aber was { $person-nom } gemacht hat, beschäftigt mich noch.
say-still-trouble =
    Hoffentlich lässt { $person-nom } mich jetzt in Ruhe.
    Jetzt will ich nur noch, dass { $person-nom } aufhört.

## Whether it was so

say-not-seen =
    Nicht, dass ich wüsste.
    Davon habe ich nichts mitbekommen.
say-sort-of =
    So ähnlich.
    Na ja, so in der Art.
say-only-they =
    Das weiß ich nur von { $person-dat }.
say-everyone-did =
    Das haben alle gemacht, die da waren.
say-unsure-word =
    Ich weiß nicht, ob du das meinst, aber an das hier erinnere ich mich.
    Ich habe nicht jedes Wort verstanden, aber das kann ich dir sagen.
say-ask-differently =
    Ich weiß nicht genau, was du meinst. Kannst du anders fragen?
    Das habe ich nicht ganz verstanden. Kannst du es anders sagen?
say-said-nothing =
    Ich weiß nichts davon, dass { $person-nom } etwas gesagt hat.
say-no-words =
    Das kann ich in dieser Sprache nicht sagen.
say-nobody-helped =
    Nein, ich kann mich nicht erinnern, dass mir jemand geholfen hat.
say-other-hand =
    Aber da war auch noch was.
say-just-so =
    Das ist einfach so.
    Weiß nicht, so bin ich eben.

## Things and hurts

say-got-it-back =
    Ich habe { $thing } wieder.
say-still-have =
    Ich habe { $thing } bei mir.
say-not-back =
    Ich habe { $thing } immer noch nicht wieder.
say-thing-is-fine =
    Ich wüsste nicht, dass mit { $thing-dat } etwas passiert ist.
say-body-hurt =
    Ja, das hat wehgetan.
    Ja. Das tat richtig weh.
say-body-shaken =
    Verletzt bin ich nicht, aber ich habe mich erschrocken.
say-body-fine =
    Verletzt bin ich nicht. Aber innen hat es wehgetan.
    Außen nicht. Aber es hat mich gekränkt.

## Other people's minds

say-guess =
    Ich kann nur raten. Vielleicht gefällt es { $person-dat }, wenn die anderen mitmachen.
    Sicher weiß ich es nicht. Vielleicht will { $person-nom } vor den anderen toll dastehen.
say-guess-along =
    Ich kann nur raten. Vielleicht hat { $person-nom } nur mitgemacht, um nicht selbst dranzukommen.
say-guess-misery =
    Ich kann nur raten. Vielleicht fühlt { $person-nom } sich stark, wenn es mich trifft.
say-they-told-me =
    { $person-nom } hat es selbst erklärt.
say-their-life =
    Das weiß ich über { $person } nicht. Du kannst { $person-pronoun } ja fragen.
say-only-saw =
    Ich weiß nur, was ich gesehen habe.
    Ich kann dir nur sagen, was ich gesehen habe.
say-no-regret =
    Mir fällt nichts ein, was mir leidtut.
say-forgive-not =
    Noch nicht. Erst müsste { $person-nom } aufhören.
    Vielleicht irgendwann, wenn { $person-nom } aufhört.
say-forgive-maybe =
    Vielleicht, wenn { $person-nom } mich weiter in Ruhe lässt. Das braucht Zeit.
say-my-name =
    Ich bin { $speaker-name }.
    Ich heiße { $speaker-name }.

## How things stand, and what is to come

say-is-over =
    Es ist vorbei. { $person-nom } lässt mich jetzt in Ruhe.
    Es hat aufgehört. { $person-nom } ist nicht mehr gemein zu mir.
say-not-over =
    Es ist nicht vorbei. { $person-nom } hat nicht aufgehört.
    Mit { $person-dat } geht es immer noch weiter.
say-quiet-now =
    Diesmal war Ruhe. Aber ich glaube nicht, dass es mit { $person-dat } vorbei ist.
say-no-trouble =
    Mir macht gerade niemand Ärger.
say-expect-again =
    Ich fürchte, { $person-nom } macht es wieder. Es war ja nicht das erste Mal.
say-fear-again =
    Ich habe Angst, dass { $person-nom } es wieder macht.
say-expect-peace =
    Ich glaube, { $person-nom } lässt mich jetzt in Ruhe.
say-expect-help =
    Das weiß ich noch nicht. Ich hoffe, es hilft, { $idea-zu }.
say-then-plan =
    Dann versuche ich, { $idea-zu }, wie du gesagt hast.
say-then-no-plan =
    Was ich dann mache, weiß ich nicht. Deshalb brauche ich ja deine Hilfe.
say-then-ask =
    Und wenn ich nicht weiterweiß, hole ich mir Hilfe.
say-hope-stop =
    Ich will einfach, dass { $person-nom } mich in Ruhe lässt.
    Ich hoffe, dass { $person-nom } aufhört.
say-hope-stays =
    Ich hoffe, es bleibt so, und { $person-nom } lässt mich weiter in Ruhe.
say-fear-less =
    Seit { $person-nom } aufgehört hat, habe ich nicht mehr so viel Angst.
say-reminded-plain =
    Das alles hat mich an etwas von früher erinnert.
say-still-feel-plain =
    Mir geht es immer noch nicht gut damit.
    Ich muss dauernd daran denken.
say-no-more =
    Mehr fällt mir dazu nicht ein.
    Viel mehr gibt es da nicht zu erzählen.
say-forgive-friend =
    Ich glaube schon, aber ich brauche noch ein bisschen. Das mit { $person-dat } hat wehgetan.
say-nothing-to-forgive =
    Ich bin { $person-dat } nicht böse. Ich mag { $person-pronoun } immer noch.
say-go-by =
    Ich weiß nur, was { $person-nom } gemacht hat.
    Ganz sicher weiß ich das nicht. Ich habe nur gesehen, was { $person-nom } gemacht hat.
say-nothing-new =
    Soweit ich weiß, hat sich da nichts geändert.
say-not-told-off =
    Das weiß ich nicht. Ich habe nicht gesehen, dass ein Erwachsener mit { $person-dat } geschimpft hat.
say-grudge =
    Ja, schon. Ich mag { $person } gerade nicht besonders.
say-no-grudge =
    Eigentlich nicht. Ich will nicht böse auf { $person } sein.
say-hard-to-say =
    Ich konnte einfach nicht. Mir war alles zu viel.
say-guess-scared =
    Ich kann nur raten. Vielleicht hatte { $person-nom } Angst.
