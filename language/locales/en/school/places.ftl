### Places: being there, going there, and a heading.

place-playground = in the playground
    .to = to the playground
    .name = Playground
place-street =
    in the street
    { $daypart ->
        [morning] on the way to school
       *[other] in the street
    }
    .to = out into the street
    .name = Street
place-classroom =
    in the classroom
    in class
    .to = to the classroom
    .name = Classroom
place-corridor = in the corridor
    .to = into the corridor
    .name = Corridor
place-canteen = in the canteen
    .to = to the canteen
    .name = Canteen
place-gym = in the gym
    .to = to the gym
    .name = Gym
place-library = in the library
    .to = to the library
    .name = Library
place-sports_field = on the sports field
    .to = to the sports field
    .name = Sports field
place-school_gate =
    at the school gate
    by the school gate
    .to = to the school gate
    .name = School gate
place-bus_stop = at the bus stop
    .to = to the bus stop
    .name = Bus stop
place-park =
    in the park
    at the park
    .to = to the park
    .name = Park
place-home = at home
    .to = home
    .name = Home
# A child who speaks of it means their own.
place-bedroom =
    { $speaker-voice ->
        [plain] in { $speaker-poss } room
        [shy] in { $speaker-poss } room
        [brash] in { $speaker-poss } room
       *[adult] in the bedroom
    }
    .to =
        { $speaker-voice ->
            [plain] to { $speaker-poss } room
            [shy] to { $speaker-poss } room
            [brash] to { $speaker-poss } room
           *[adult] to the bedroom
        }
    .name = Bedroom
place-party = at the party
    .to = to the party
    .name = Party
place-class_chat = in the class chat
    .to = into the class chat
    .name = Class chat
place-private_chat = in a private chat
    .to = into a private chat
    .name = Private chat
