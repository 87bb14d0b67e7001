story-title = Der Hamster ist weg
story-blurb = Der Klassenhamster ist los, ausgerechnet in Adas Woche.
story-questions =
    Warum hat Ben sich entschuldigt?
    Wann ist es gut, Erwachsene um Hilfe zu bitten?

scene-monday = Montagmorgen
    .intro = Diese Woche kümmert sich Ada um den Klassenhamster.
scene-next_day = Immer noch weg
    .intro = Der Käfig ist immer noch leer. Hinter dem Schrank raschelt es.
ending-found = Wieder da
    .text = Der Hamster sitzt wieder im Käfig, staubig und sehr hungrig.
    .forward = Ada und Ben malen zusammen ein Schild für die Käfigtür.
ending-still_hiding = Gut versteckt
    .text = Der Hamster zeigt sich noch nicht, aber er war an den Sonnenblumenkernen.
    .forward = Morgen hilft die ganze Klasse beim Suchen.

person-caretaker = Herr Okafor
thing-hamster = Hamster
    .gender = masculine
thing-carrot = Karotte
    .gender = feminine

action-let_out = raus|lassen, lässt, gelassen
    .thing = { $thing }
action-look_for = suchen, sucht, gesucht
    .thing = { $thing }
action-put_out = hin|legen, legt, gelegt
    .thing = { $thing }
action-ask_for_help = bitten, bittet, gebeten
    .object = { $target }
    .rest = um Hilfe
action-move_cupboard = weg|schieben, schiebt, geschoben
    .object = den Schrank
action-catch = fangen, fängt, gefangen
    .thing = { $thing }

goal-search = ab|suchen, sucht, gesucht
    .object = das Zimmer
goal-lure = an|locken, lockt, gelockt
    .object = den Hamster
    .rest = mit Futter
goal-rescue = retten, rettet, gerettet
    .object = den Hamster

line-let_out = Ich will ihn nur mal halten. Hoppla!
line-look_for = Wo steckst du denn, Kleiner?
line-put_out = Schau mal, dein Lieblingsessen!
line-ask_for_help = Unser Hamster ist weg. Können Sie uns bitte helfen?
line-move_cupboard = Schauen wir mal hier dahinter.
line-catch = Hab dich!
line-cry = Oh nein! Ich sollte doch auf ihn aufpassen!
line-apologise_to = Tut mir leid, { $target-name }. Ich hätte dich fragen sollen.
