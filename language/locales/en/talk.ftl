choice-advise = { $idea-imperative }!
choice-bye = Bye!
