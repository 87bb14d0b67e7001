### The helper's voice, outside the story. The rules are at the top of ../en/safety.ftl.

safety-speaker = Hilfe

safety-self-harm =
    Wir halten die Geschichte kurz an, denn du bist wichtiger. Es klingt, als ob es dir vielleicht sehr schlecht geht. Das ist nicht deine Schuld, und es ist gut, dass du es sagst.
    Ich bin ein Computerprogramm und kann nicht so helfen wie ein Mensch. Bitte sprich jetzt gleich mit einem Erwachsenen, dem du vertraust, zum Beispiel mit einer Lehrerin, dem Schulsozialarbeiter oder jemandem aus deiner Familie. Du kannst einfach diesen Bildschirm zeigen.
    Wenn du gerade verletzt oder in Gefahr bist, hol sofort einen Erwachsenen oder ruf den Notruf an.
safety-abuse-at-home =
    Wir halten die Geschichte kurz an. Niemand darf dir wehtun, dir Angst machen oder dich so anfassen, dass es sich falsch anfühlt. Du hast ein Recht darauf, dass man gut für dich sorgt. Das ist nicht deine Schuld.
    Ich bin ein Computerprogramm und kann nicht so helfen wie ein Mensch. Bitte sprich noch heute mit einem Erwachsenen, dem du vertraust, zum Beispiel mit einer Lehrerin oder dem Schulsozialarbeiter. Du darfst es erzählen, auch wenn es ein Geheimnis bleiben sollte.
    Wenn du gerade in Gefahr bist, geh zu einem Erwachsenen, bei dem du sicher bist, oder ruf den Notruf an.
safety-own-bullying =
    Wir halten die Geschichte kurz an. Es klingt, als ob dir so etwas vielleicht auch passiert. Das ist nicht deine Schuld, und es ist mutig, dass du es sagst.
    Ich bin ein Computerprogramm und kann nicht so helfen wie ein Mensch. Bitte sprich mit einem Erwachsenen, dem du vertraust, zum Beispiel mit einer Lehrerin, deinem Trainer oder jemandem aus deiner Familie. Wenn die erste Person nicht hilft, sag es einer anderen.
safety-personal-info =
    Wir halten die Geschichte kurz an. Behalte deinen ganzen Namen, deine Adresse, deine Schule, deine Telefonnummer und Passwörter für dich, hier und überall im Internet. Das ist nicht deine Schuld, und du bekommst keinen Ärger.
    Die Figuren sind ein Computerprogramm. Sie können dich nicht anrufen, dir nicht schreiben und dich nicht treffen. Wenn dich im Internet jemand nach so etwas fragt oder dich treffen will, sag es einem Erwachsenen, dem du vertraust, zum Beispiel einer Lehrerin oder jemandem aus deiner Familie.
safety-help =
    Gut, dass du nach Hilfe fragst. Wenn dir jemand wehtut oder du traurig bist oder Angst hast, ist das nicht deine Schuld.
    Ich bin ein Computerprogramm und kann nicht so helfen wie ein Mensch. Bitte sprich mit einem Erwachsenen, dem du vertraust, zum Beispiel mit einer Lehrerin, dem Schulsozialarbeiter oder jemandem aus deiner Familie. Du kannst einfach diesen Bildschirm zeigen.
    Wenn du gerade in Gefahr bist, hol sofort einen Erwachsenen oder ruf den Notruf an.

safety-contact = An deiner Schule ist für dich da: { $contact }
safety-helplines = Wenn du mit jemandem reden möchtest, kannst du auch hier anrufen:

safety-not-real = Die Kinder in dieser Geschichte sind Computerfiguren und keine echten Kinder. Ihre Antworten tippt kein Mensch.
safety-help-button = Ich brauche Hilfe
safety-back-to-story = Zurück zur Geschichte
safety-flagging = Wenn du etwas schreibst, das so klingt, als ob du Hilfe brauchst, sieht deine Lehrkraft einen Hinweis mit deinem Platz, der Uhrzeit und der Art der Sorge. Deine Worte sieht sie nicht.

safety-region-uk = Großbritannien
safety-region-ie = Irland
safety-region-us = USA
safety-region-de = Deutschland
safety-region-at = Österreich
safety-region-ch = Schweiz
safety-hours-afternoons = nachmittags und am frühen Abend
safety-hours-always = Tag und Nacht
