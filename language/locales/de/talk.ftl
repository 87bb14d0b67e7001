choice-advise = { $idea-imperative }!
choice-bye = Tschüss!
