### Statt der gleichnamigen Antworten, wenn es nicht die erzählende Figur trifft, sondern `$victim`.

## Wenn es ein anderes Kind trifft

onlooker-only-a-jibe = { $person-nom } war danach trotzdem noch gemein.
onlooker-left-off = Wenigstens hat { $person-nom } { $victim } danach in Ruhe gelassen.
onlooker-went-on = Aber { $victim-nom } wurde trotzdem geärgert.
onlooker-stopped-at-last = Es hat nicht gleich aufgehört, aber jetzt lässt { $person-nom } { $victim } in Ruhe!
onlooker-over-anyway = Aber das macht nichts. { $person-nom } ist jetzt nicht mehr gemein zu { $victim-dat }.
onlooker-nobody-mean = Aber diesmal war niemand gemein zu { $victim-dat }.
onlooker-spared = Aber { $person-nom } hat { $victim } diesmal in Ruhe gelassen.
onlooker-not-my-fault = Ich weiß nicht, warum { $person-nom } das gemacht hat. Aber { $victim-nom } kann nichts dafür.
onlooker-forgive-maybe = Vielleicht, wenn { $person-nom } { $victim } weiter in Ruhe lässt. Das braucht Zeit.
onlooker-is-over = Es ist vorbei. { $person-nom } lässt { $victim } jetzt in Ruhe.
onlooker-expect-peace = Ich glaube, { $person-nom } lässt { $victim } jetzt in Ruhe.
onlooker-hope-stop = Ich will nur, dass { $person-nom } { $victim } in Ruhe lässt. Und dass es nicht mich trifft.
onlooker-hope-stays = Hoffentlich bleibt es so, und { $person-nom } lässt { $victim } weiter in Ruhe.
onlooker-still-trouble = Hoffentlich lässt { $person-nom } { $victim } jetzt in Ruhe.

## Replies to reasons

onlooker-reason-feels-better = Stimmt. Ich will, dass es { $victim-dat } besser geht. Dann geht es mir auch besser.
onlooker-reason-helped = Stimmt, dann ist niemand damit allein.
onlooker-reason-fair = Du hast recht. Es ist nicht fair, { $victim } so zu behandeln.
onlooker-reason-kindly = Das ist ein guter Grund. { $victim-nom } braucht jetzt jemanden.
onlooker-reason-safe = Stimmt, das ist sicherer.
