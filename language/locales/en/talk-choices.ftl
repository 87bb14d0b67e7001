### The suggested replies. The child is the speaker. Typing one of them is the same as picking it, so
### each has one line, and no two may read the same.

choice-advise = { $idea-imperative }.
choice-yes = Yes.
choice-no = No.
choice-something-else = Something else.
choice-dont-know = I don't know.
choice-because-it-stops = Because then it might stop.
choice-because-it-feels-better = Because you'll feel better.
choice-comfort = It's not your fault.
choice-sorry = I'm sorry.
choice-bye = Bye, good luck!
choice-back = Back to { $listener-name }.

choice-ask-what-happened = What happened?
choice-ask-who-did-it = Who did that?
choice-ask-when = When was that?
choice-ask-where = Where was that?
choice-ask-opinion = What do you think of them?
choice-ask-remember-me = Do you remember me?
choice-ask-plan = What are you going to do?
choice-ask-feeling = How did that feel?
choice-ask-why = Why did you do that?
choice-ask-why-not = Why didn't you?
choice-ask-who-was-there = Who was there?
choice-ask-then-what = And then what?
choice-ask-happened-before = Has that happened before?
choice-ask-worst = What was the worst thing?
choice-ask-best = What was the best thing?
choice-ask-what-did-you-do = What did you do?
choice-ask-usually = What do you usually do?
choice-ask-outcome = Did my idea work?
choice-ask-how-do-you-know = How do you know?
choice-ask-friends = Who are your friends?
choice-opinion = What do you think of { $person }?
choice-hear = I want to hear { $person-poss } side.
