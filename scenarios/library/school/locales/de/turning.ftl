## What bullying brings a bully

action-bask = vor|kommen, kommt, gekommen, kam
    .aux = sein
    .object = { $subject-self_dat }
    .rest = ganz toll
line-bask =
    Seht ihr? Das kommt an.
    Wenigstens findet mich jemand gut.
line-bask-laughed =
    Der war gut, oder?
    Keiner in der Klasse ist so witzig wie ich.
    .when = after laugh_at

action-look_round = warten, wartet, gewartet
    .rest = umsonst
    .tail = , dass jemand lacht
line-look_round =
    Na? Das war doch witzig! Oder?
    Warum lacht denn keiner?
    Hallo? Niemand?
    Oh. Das findet keiner lustig.

action-blush = schämen, schämt, geschämt
    .object = { $subject-self }
line-blush =
    Oh nein. Jetzt halten mich alle für gemein.
    Jetzt stehe ich richtig blöd da.
    Wenn das doch bloß keiner wüsste.

action-hang_head = kapieren, kapiert, kapiert
    .tail = , wie weh das tut
line-hang_head =
    Ich habe nie überlegt, wie es ist, geärgert zu werden.
    Wenn jemand so gemein zu mir wäre, fände ich das auch schlimm.
    Ich dachte nicht, dass ich jemandem so wehtue.

action-hold_off = lassen, lässt, gelassen
    .object = { $target }
    .rest = diesmal in Ruhe
    .denied = nicht in Ruhe
line-hold_off =
    He, { $target-name }, du … nein. Lieber nicht.
    Ich würde ja was sagen. Aber das ist mir zu riskant.
    Glück gehabt. Heute traue ich mich nicht.

action-follow_up = reden, redet, geredet
    .rest = noch mal mit { $target-dat }
line-follow_up =
    Ich frage jetzt öfter nach, { $target-name }. Bist du zu allen fair?
    Ich habe unser Gespräch nicht vergessen, { $target-name }. Nächste Woche frage ich wieder.

## Why a bully stops

action-fear_trouble = denken, denkt, gedacht
    .rest = an den Ärger
    .when = not done
action-fear_trouble-2 = wollen
    .denied = keinen Ärger mehr
    .rest = Ärger
    .negated = yes
line-fear_trouble =
    Die Lehrer wissen es jetzt und passen auf. Ich will nicht noch mehr Ärger.
    Wenn ich weitermache, gibt es wieder Ärger. Davor habe ich Angst.

action-feel_ashamed = nach|denken, denkt, gedacht
    .rest = noch mal über alles
    .setting = apart
line-feel_ashamed =
    Ich soll aufhören, hieß es. Ich wollte es nicht zeigen, aber ich habe mich so geschämt.
    Das lässt sich keiner mehr gefallen. Ich stehe damit nur blöd da.

action-miss_laughs = denken, denkt, gedacht
    .rest = daran
    .tail = , dass keiner mehr lacht
line-miss_laughs =
    Ich wollte, dass die anderen lachen. Aber es lacht keiner mehr.
    Das findet niemand lustig. Wozu dann noch?

action-get_bored = verlieren, verliert, verloren
    .rest = die Lust am Ärgern
    .when = not done
action-get_bored-2 = haben
    .rest = Lust aufs Ärgern
    .denied = keine Lust mehr aufs Ärgern
    .negated = yes
line-get_bored =
    Wenn nichts zurückkommt, macht es keinen Spaß.
    Egal, was ich sage, es prallt einfach ab. Wie langweilig.

action-tire_of_fights = haben
    .rest = genug vom Streiten
line-tire_of_fights =
    Immer gibt es Streit, und ich kriege auch was ab.
    Ich habe den ganzen Streit so satt.

action-feel_sorry = bekommen, bekommt, bekommen
    .rest = ein schlechtes Gewissen
    .denied = kein schlechtes Gewissen
line-feel_sorry =
    Ich denke dauernd daran, wie weh das getan haben muss. Ich fühle mich mies.
    Ich will auch nicht, dass jemand so zu mir ist. Das war falsch.

action-regret_laughing = schämen, schämt, geschämt
    .object = { $subject-self }
    .rest = fürs Mitmachen
line-regret_laughing =
    Ich habe mitgemacht, und seitdem fühle ich mich mies.
    Ich hätte nicht mitmachen sollen. Das war nicht lustig.

## Goals and interests

goal-get_laugh = bringen, bringt, gebracht
    .object = die anderen
    .rest = zum Lachen
goal-make_good = entschuldigen, entschuldigt, entschuldigt
    .object = { $subject-self }
    .rest = bei { $target-dat }
goal-own_part = entschuldigen, entschuldigt, entschuldigt
    .object = { $subject-self }
    .rest = bei { $target-dat }
goal-find_voice = sagen, sagt, gesagt
    .rest = auch mal etwas
    .denied = nichts
    .act = yes
goal-stay_out_of_trouble = vermeiden, vermeidet, vermieden
    .rest = Ärger
    .denied = keinen Ärger
harm-stay_out_of_trouble = bekommen, bekommt, bekommen
    .rest = Ärger
    .denied = keinen Ärger
goal-keep_face = da|stehen, steht, gestanden
    .rest = vor den anderen gut
harm-keep_face = blamieren, blamiert, blamiert
    .object = { $subject-self }
