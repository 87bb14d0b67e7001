### Places: being there, going there, and a heading.

place-playground =
    auf dem Schulhof
    auf dem Pausenhof
    .to = auf den Schulhof
    .name = Schulhof
place-street =
    auf der Straße
    { $daypart ->
        [morning] auf dem Schulweg
       *[other] auf der Straße
    }
    .to = auf die Straße
    .name = Straße
place-classroom =
    in der Klasse
    im Klassenzimmer
    .to = in die Klasse
    .name = Klassenzimmer
place-corridor =
    im Flur
    auf dem Gang
    .to = in den Flur
    .name = Flur
place-canteen = in der Mensa
    .to = in die Mensa
    .name = Mensa
place-gym = in der Turnhalle
    .to = in die Turnhalle
    .name = Turnhalle
place-library = in der Bücherei
    .to = in die Bücherei
    .name = Bücherei
place-sports_field = auf dem Sportplatz
    .to = auf den Sportplatz
    .name = Sportplatz
place-school_gate = am Schultor
    .to = zum Schultor
    .name = Schultor
place-bus_stop =
    an der Bushaltestelle
    an der Haltestelle
    .to = zur Bushaltestelle
    .name = Bushaltestelle
place-park = im Park
    .to = in den Park
    .name = Park
place-home = zu Hause
    .to = nach Hause
    .name = Zuhause
# A child who speaks of it means their own.
place-bedroom =
    { $speaker-voice ->
        [plain] in { $speaker-poss_em } Zimmer
        [shy] in { $speaker-poss_em } Zimmer
        [brash] in { $speaker-poss_em } Zimmer
       *[adult] im Kinderzimmer
    }
    .to =
        { $speaker-voice ->
            [plain] in { $speaker-poss } Zimmer
            [shy] in { $speaker-poss } Zimmer
            [brash] in { $speaker-poss } Zimmer
           *[adult] ins Kinderzimmer
        }
    .name = Kinderzimmer
place-party = auf der Party
    .to = zur Party
    .name = Party
place-class_chat = im Klassenchat
    .to = in den Klassenchat
    .name = Klassenchat
place-private_chat = im Privatchat
    .to = in den Privatchat
    .name = Privatchat
