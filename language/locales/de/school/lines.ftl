### What a character says while acting. Each line is a variant, spoken to the action's target.
### `.shy`, `.brash` and `.adult` replace them for that voice. An action with no entry is silent.
### An entry with a label adds lines for the moments in its `.when`, and need not be translated.

line-greet =
    Hallo, { $target-name }!
    Hi, { $target-name }!
    Hallo!
    .shy =
        Oh, hallo, { $target-name }.
        Äh, hallo.
    .brash =
        Na, wen haben wir denn da?
        Na, { $target-name }?
    .adult =
        Hallo, { $target-name }.
        Guten Tag.

line-chat_with =
    Was hast du am Wochenende gemacht?
    Hast du das Spiel gesehen?
    Rate mal, was ich heute gesehen habe!
    .shy =
        Malst du gern?
        Hast du ein Haustier?
    .adult =
        Wie geht es dir, { $target-name }?
        Wie läuft es so?

line-mock =
    Guckt mal, { $target-name }! Was für ein Baby!
    Ziehst du dich immer im Dunkeln an?
    Du bist echt ein Clown, { $target-name }!
line-mock-looks =
    Schöne Schuhe, { $target-name }. Sind die aus dem Müll?
    Du läufst wie eine Ente, { $target-name }!
    .when = not online

line-tease =
    Na, weinst du jetzt gleich?
    Oh, { $target-name }. Eine Runde Mitleid!
    Verstehst du keinen Spaß?
line-tease-blush = Oh, da wird ja jemand rot!
    .when = not online
line-tease-silent = Was ist, { $target-name }? Kannst du nicht reden?
    .when = after ignore

line-insult =
    Du bist so eine Niete.
    Du kannst echt gar nichts, { $target-name }.
    Dich will hier keiner haben.
    Du bist so komisch.

line-threaten =
    Wehe, du sagst was!
    Na warte.
    Pass bloß auf, { $target-name }.

line-push =
    Aus dem Weg!
    Weg da!
    Oh, dich habe ich gar nicht gesehen.
line-push-back =
    Selbst schuld!
    Mach das nie wieder!
    .when = after hit_back or insult_back

line-hit =
    Da hast du's!
    Das hast du davon!

line-trip =
    Pass doch auf, wo du hintrittst!
    Hoppla! Guten Flug!

line-take =
    Her damit!
    Das gehört jetzt mir.
    Guck mal, was ich hier habe!

line-hide =
    Hier sucht bestimmt niemand.
    Schnell, solange keiner guckt.

line-give_back =
    Hier, das gehört dir.
    Das kannst du wiederhaben.
    .brash = Na gut. Dann nimm halt.
    .adult = Bitte schön, { $target-name }.

line-share =
    Hier, wir können teilen.
    Komm, wir teilen, { $target-name }.

line-laugh_at =
    Haha! Guckt euch mal { $target-name } an!
    Ha, ha, ha!
    Ist das lustig!

line-cheer_on =
    Los, { $target-name }!
    Der war gut, { $target-name }!
    Mach das noch mal!

line-join_in =
    Ich mache mit!
    Habt ihr noch Platz für mich?

line-cry =
    Warum immer ich?
    Ich will nur meine Ruhe ...
    .brash = Das ist so unfair!

line-run_away =
    Ich will hier weg!
    Bloß weg hier!

line-fall =
    Aua!
    Au, mein Knie!

line-sulk =
    Das ist unfair.
    Immer ich.

line-walk_away_from =
    Ich gehe jetzt.
    Das muss ich mir nicht anhören.
    .shy = Ich gehe dann lieber.
line-walk_away_from-again =
    Nicht schon wieder. Ich gehe.
    Ich bin neulich gegangen, und ich gehe auch jetzt.
    .when = again

line-joke =
    Du denkst ja oft an mich. Bist du mein größter Fan?
    Wenn du ein Autogramm willst, frag einfach!
    So viel Mühe, nur für mich? Das wäre doch nicht nötig gewesen!
line-joke-words =
    Nicht schlecht. Drei von zehn Punkten.
    Hast du dir das ganz allein ausgedacht?
    .when = after mock or tease or insult
line-joke-again =
    Du schon wieder! Willst du in meinen Fanclub?
    Dieselbe Show wie neulich? Ich will mein Geld zurück!
    Wenn das so weitergeht, verkaufe ich Eintrittskarten.
    .when = again

line-laugh_with =
    Haha, der war gut!
    Du bist lustig, { $target-name }!

line-hit_back =
    Lass mich in Ruhe!
    Mir reicht es!
line-hit_back-blow = Mal sehen, wie dir das gefällt!
    .when = after hit or push or trip

line-insult_back =
    Du bist einfach nur fies!
    Du bist ein Ekel, und alle wissen das!
    .shy = Du ... du bist richtig doof!
line-insult_back-names = Das sagst gerade du, du Niete!
    .when = after insult

line-say_stop =
    Hör auf, { $target-name }. Ich mag das nicht.
    Stopp! Das ist nicht lustig.
    Lass mich in Ruhe, { $target-name }.
    .shy =
        Bitte hör auf. Ich mag das nicht.
        Hör auf. Ich meine es ernst.
    .adult = Jetzt reicht es, { $target-name }.
line-say_stop-again =
    Ich habe es dir schon mal gesagt, { $target-name }. Hör auf!
    Ich habe Stopp gesagt, und das gilt immer noch.
    Ich sage es so oft, wie es sein muss. Hör auf!
    Nicht schon wieder, { $target-name }. Lass mich in Ruhe.
    .adult = Das habe ich dir schon einmal gesagt, { $target-name }. Es reicht.
    .when = again

line-ask_why =
    Warum bist du so gemein zu mir, { $target-name }?
    Was habe ich dir denn getan?
    .adult = Warum hast du das gemacht, { $target-name }?
line-ask_why-again =
    Ich habe dich schon mal gefragt, { $target-name }. Warum ich?
    Ich verstehe es immer noch nicht. Was ist der wahre Grund?
    Wir haben doch darüber geredet. Warum machst du weiter?
    Es ist immer dasselbe. Was hast du davon?
    .when = again, not adult

line-explain_self_to =
    Es tut mir weh, wenn du so zu mir bist.
    Ich mag das nicht. Das macht mich traurig.
line-explain_self_to-excuse =
    Für mich ist das kein Spaß. Es tut weh.
    Für dich ist das vielleicht nichts. Aber ich muss dauernd daran denken.
    .when = after make_excuse, not again
line-explain_self_to-again =
    Ich habe dir gesagt, dass es wehtut. Das ist immer noch so.
    Du weißt jetzt, wie es mir geht. Also ist es kein Spaß mehr.
    Es wird jedes Mal schlimmer. Ich liege nachts wach.
    Ich mag es nicht mehr erklären. Ich will nur, dass es aufhört.
    .when = again

line-ask_to_play =
    Wollen wir spielen, { $target-name }?
    Komm, wir spielen was!
    .shy =
        Äh, wollen wir was spielen?
        Hast du Lust auf ein Spiel?

line-play_with =
    Du darfst anfangen, { $target-name }!
    Wir beide, ein Team!
    Bereit? Los geht es!

line-turn_down =
    Nein, jetzt nicht.
    Tut mir leid, heute nicht.
    .brash =
        Vergiss es!
        Mit dir? Nein danke.

line-exclude =
    Ich will dich nicht dabeihaben, { $target-name }.
    Du gehörst nicht zu uns.
line-exclude-asked =
    Du darfst nicht mitspielen.
    Das ist nur für uns, { $target-name }.
    .when = after ask_to_play or join_in

line-whisper_about =
    Hast du das von { $target-name } gehört?
    Komm mal her. Ich erzähle dir was über { $target-name }.

line-spread_rumour =
    Rate mal, was ich über { $target-name } gehört habe!
    Weißt du, was { $target-name } gemacht hat? Sag es weiter!

line-invite_to_party =
    Kommst du zu meiner Party, { $target-name }?
    Ich mache eine Party. Kommst du?

line-sabotage_invitation =
    Wenn { $other-nom } kommt, komme ich nicht.
    Du willst { $other } doch nicht wirklich dabeihaben, oder?

line-withdraw_invitation =
    Tut mir leid, { $target-name }. Du kannst doch nicht kommen.
    Wegen meiner Party ... es ist kein Platz mehr.

line-comfort =
    Du kannst nichts dafür.
    Ich bin da. Du bist nicht allein.
    Ich mag dich so, wie du bist, { $target-name }.
    .adult =
        Das ist nicht deine Schuld, { $target-name }.
        Lass dir Zeit. Ich bin da.
line-comfort-again =
    Ich halte immer noch zu dir, { $target-name }.
    Immer wieder trifft es dich. Das hast du echt nicht verdient.
    .when = again

line-help =
    Warte, ich helfe dir.
    Ich packe mit an, { $target-name }.

line-help_up =
    Hier, nimm meine Hand.
    Komm hoch. Tut dir was weh?

line-defend =
    Lass { $target-name } in Ruhe!
    Hör auf. Das ist nicht lustig!
    He, lass das. Das ist gemein!
line-defend-again =
    Ich habe es dir schon mal gesagt. Hör auf!
    Schon wieder? Lass { $target-name } endlich in Ruhe!
    .when = again

line-tell_on =
    Kann ich etwas sagen? Es geht um { $other }.
    Ich brauche bitte Hilfe.
    { $other-nom } ist richtig gemein.
    .adult =
        Können wir kurz sprechen? Es geht um { $other }.
        Wir müssen über etwas reden.

line-confide_in =
    Können wir reden? Etwas stimmt nicht.
    Ich muss dir was erzählen.
    .shy = Äh ... kann ich dir was erzählen?

line-listen_to =
    Erzähl, ich höre zu.
    Und was war dann?
    .adult =
        Ich höre dir zu, { $target-name }.
        Danke, dass du mir das erzählst.

line-promise_help =
    Ich helfe dir. Versprochen.
    Das schaffen wir zusammen.
    .adult =
        Gut, dass ich das jetzt weiß. Ich helfe dir.
        Das klären wir zusammen, { $target-name }.
line-promise_help-again =
    Es hat also nicht aufgehört. Gut, dass du es mir wieder sagst.
    Ich habe dir Hilfe versprochen, und ich gebe nicht auf.
    Dann hat es noch nicht gereicht. Wir tun jetzt mehr.
    .when = again

line-tell_off =
    Das war gemein, { $target-name }!
    Das kannst du nicht machen!
    .adult =
        Das ist nicht in Ordnung, { $target-name }.
        { $target-name }, so gehen wir nicht miteinander um.
        Das muss aufhören, { $target-name }.

line-warn = Mach das nicht noch mal, { $target-name }.
    .adult =
        Ich behalte dich im Auge, { $target-name }.
        Beim nächsten Mal rufe ich zu Hause an.

line-apologise_to =
    Es tut mir leid, { $target-name }.
    Entschuldigung. Das war gemein von mir.
    .brash =
        Ja, okay. Tut mir leid.
        Tut mir leid. Das ging zu weit.

line-forgive =
    Schon gut.
    Okay. Aber mach das nicht wieder.

line-thank =
    Danke, { $target-name }!
    Danke. Das ist lieb von dir.
    .shy = Oh ... danke.
    .adult = Danke, { $target-name }.

line-praise =
    Gut gemacht, { $target-name }!
    Das war mutig!

line-back_off =
    Ist ja gut. Ich gehe ja schon.
    Egal. Das ist eh langweilig.

line-advise =
    { $goal-imperative }!
    Versuch doch mal, { $goal-zu }.

line-ignore-again =
    Wie beim letzten Mal. Ich gucke gar nicht erst hin.
    Das habe ich schon mal geschafft. Eins, zwei, drei ...
    Es geht wieder los. Zum einen Ohr rein, zum anderen raus.
    .when = again, not online
