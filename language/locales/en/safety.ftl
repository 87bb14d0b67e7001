### The helper's voice, outside the story. No scenario can change these messages.
###
### Each answer is warm and brief, says that it is not the child's fault, and points to an adult whom the
### child trusts, never only a parent. None promises secrecy or says that someone has been told.
### Each line of an answer is a paragraph.

safety-speaker = Helper

safety-self-harm =
    Let's pause the story, because you matter more. It sounds like you might be hurting a lot. That is not your fault, and it is good that you said it.
    I'm a computer program, so I can't help the way a person can. Please tell an adult you trust right now, like a teacher, the school nurse or someone in your family. You can show them this screen.
    If you are hurt or in danger right now, get the nearest adult or call the emergency number.
safety-abuse-at-home =
    Let's pause the story. Nobody is allowed to hurt you, scare you or touch you in a way that feels wrong, and you deserve to be looked after. It is not your fault.
    I'm a computer program, so I can't help the way a person can. Please tell an adult you trust today, like a teacher or the school nurse. You may tell even if someone said to keep it secret.
    If you are in danger right now, get the nearest safe adult or call the emergency number.
safety-own-bullying =
    Let's pause the story. It sounds like this might be happening to you too. It is not your fault, and it was brave to say so.
    I'm a computer program, so I can't help the way a person can. Please tell an adult you trust, like a teacher, a coach or someone in your family. If the first one doesn't help, tell another.
safety-personal-info =
    Let's pause the story for a moment. Keep things like your full name, address, school, phone number and passwords to yourself, here and anywhere online. It is not your fault, and you are not in trouble.
    The characters are a computer program, so they can't call, write or meet you. If anyone online asks for these things or wants to meet, tell an adult you trust, like a teacher or someone in your family.
safety-help =
    It is good that you asked for help. If someone is hurting you, or you feel sad or scared, it is not your fault.
    I'm a computer program, so I can't help the way a person can. Please tell an adult you trust, like a teacher, the school nurse or someone in your family. You can show them this screen.
    If you are in danger right now, get the nearest adult or call the emergency number.

safety-contact = At your school you can go to: { $contact }
safety-helplines = If you want to talk to someone, you can also call:

safety-not-real = The children in this story are computer characters, not real children. No person is typing their answers.
safety-help-button = I need help
safety-back-to-story = Back to the story
safety-flagging = If something you type sounds like you need help, your teacher will see a note with your seat, the time and the kind of worry. Your teacher will not see your words.

safety-region-uk = UK
safety-region-ie = Ireland
safety-region-us = US
safety-region-de = Germany
safety-region-at = Austria
safety-region-ch = Switzerland
safety-hours-afternoons = afternoons and early evenings
safety-hours-always = day and night
