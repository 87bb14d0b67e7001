action-ask_back = zurück|verlangen, verlangt, verlangt
    .thing = { $thing-of-subject }
line-ask_back =
    Gib das bitte wieder her!
    Das gehört mir. Kann ich es wiederhaben?
    He, das brauche ich noch!

action-let_be = lassen, lässt, gelassen
    .object = { $target }
    .rest = in Ruhe
line-let_be =
    Na gut. Ich lasse dich ab jetzt in Ruhe.
    Vergiss es. Ich ärgere dich nicht mehr.
    Schon gut. Ich höre auf damit.

action-own_up = sagen, sagt, gesagt
    .rest = die Wahrheit
line-own_up =
    Das war ich. Ich habe deine Sachen versteckt.
    Weißt du noch, als deine Sachen weg waren? Das war ich.

goal-do_right = helfen, hilft, geholfen
    .object = { $target-dat }
goal-avoid_trouble = bleiben, bleibt, geblieben
    .aux = sein
    .rest = brav
goal-save_face = bleiben, bleibt, geblieben
    .aux = sein
    .rest = cool
goal-find_better = machen, macht, gemacht
    .rest = etwas anderes
goal-back_down = nach|geben, gibt, gegeben
goal-avoid_fights = gehen, geht, gegangen
    .aux = sein
    .rest = dem Streit aus dem Weg
goal-step_in = ein|greifen, greift, gegriffen
goal-join_game = spielen, spielt, gespielt
    .rest = mit { $target-dat }
goal-be_friendly = reden, redet, geredet
    .rest = mit jemandem
    .denied = mit niemandem
goal-say_sorry = entschuldigen, entschuldigt, entschuldigt
    .object = { $subject-self }
    .rest = bei { $target-dat }
goal-come_clean = sagen, sagt, gesagt
    .rest = die Wahrheit
goal-lie_low = bleiben, bleibt, geblieben
    .aux = sein
    .rest = brav
