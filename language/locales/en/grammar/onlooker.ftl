### In place of the answers of the same name, for a teller whose trouble is what is done to `$victim`.

## Another's trouble

onlooker-only-a-jibe = { $person-nom } was still mean afterwards, though.
onlooker-left-off = At least { $person-nom } left { $victim } alone after that.
onlooker-went-on = But { $victim-nom } still got picked on.
onlooker-stopped-at-last = It didn't stop straight away, but now { $person-nom } leaves { $victim } alone!
onlooker-over-anyway = But that's okay. { $person-nom } isn't being mean to { $victim } any more.
onlooker-nobody-mean = But nobody was mean to { $victim } this time.
onlooker-spared = But { $person-nom } left { $victim } alone this time.
onlooker-not-my-fault = I don't know why { $person-nom } did that. But { $victim-nom } did nothing wrong.
onlooker-forgive-maybe = Maybe, if { $person-nom } keeps leaving { $victim } alone. It takes time.
onlooker-is-over = It's over. { $person-nom } leaves { $victim } alone now.
onlooker-expect-peace = I think { $person-nom } will leave { $victim } alone now.
onlooker-hope-stop = I just want { $person } to leave { $victim } alone. And I don't want to be next.
onlooker-hope-stays = I hope it stays like this, and { $person-nom } keeps leaving { $victim } alone.
onlooker-still-trouble = I just hope { $person-nom } leaves { $victim } alone now.

## Replies to reasons

onlooker-reason-feels-better = You're right. I want { $victim } to feel better, and then I would too.
onlooker-reason-helped = True, then nobody would be alone with it.
onlooker-reason-fair = You're right, it isn't fair to treat { $victim } like that.
onlooker-reason-kindly = That's a good reason. { $victim-nom } needs someone right now.
onlooker-reason-safe = True, that would be safer.
