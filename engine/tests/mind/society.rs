//! Who perceives what.

use recount_appraisal::{EmotionKind, Probability, Rating};
use recount_engine::{
    Dice, Roll,
    character::Tuning,
    memory::{MemoryMode, Source},
    world::{Action, Attribute, Domain, Event},
};

use crate::build::*;

fn four(actions: impl IntoIterator<Item = Action>) -> Play {
    among(domain(actions))
}

fn among(domain: Domain) -> Play {
    let cast = ["ann", "bo", "cy", "di"].map(|name| who(name).judges("anyone mock me", desirable(-6.0)));
    Play::offstage(domain, cast, MemoryMode::Both)
        .with(|play| play.scene("ann at yard; bo at yard; cy at yard; di at gym"))
}

#[test]
fn two_characters_remember_one_event_with_different_emotions() {
    let harm = |own| desirable(own).desirability_for_other(Rating::clamped(-9.0));
    let cast = [
        who("john").judges("anyone push me", desirable(-7.0)),
        who("luke").likes("john", -5.0).judges("i push anyone", harm(2.0)),
        who("ollie").judges("anyone push anyone", desirable(-1.0).praiseworthiness(Rating::clamped(-6.0))),
    ];
    let mut play = Play::new(domain([]), cast);
    let number = play.happen("luke push john").number;
    let memories = ["john", "luke", "ollie"].map(|who| &play.memories(who)[0]);
    assert!(memories.iter().all(|memory| memory.happening == Some(number)));
    let felt = memories.map(|memory| memory.emotion.unwrap().kind);
    assert_eq!(felt, [EmotionKind::Distress, EmotionKind::Gloating, EmotionKind::Reproach]);
}

#[test]
fn only_those_present_perceive() {
    let mut play = four([action("push ?x", "", "?x is hurt"), go_to()]);
    for event in ["bo push ann", "cy go_to gym", "bo push ann", "cy push di"] {
        play.happen(event);
    }
    assert_eq!(play.remembered("ann"), ["bo push ann", "cy go_to gym", "bo push ann"]);
    assert_eq!(play.remembered("cy"), ["bo push ann", "cy go_to gym", "cy push di"]);
    assert_eq!(play.remembered("di"), ["cy push di"]);
    assert!(play.thinks("ann", "cy is at gym; cy is not here; di is not hurt"));
    assert!(play.thinks("di", "cy is here; ann is not hurt"));
    assert!(play.society.holds(&list("ann is hurt; di is hurt; cy believes ann is hurt"), name("ann")));
}

#[test]
fn those_who_are_away_perceive_nothing_and_do_nothing() {
    let cast = ["ann", "bo"].map(|name| who(name).wants(goal("hum", "", "i sing")));
    let mut play = Play::offstage(domain([action("sing", "", "")]), cast, MemoryMode::Both);
    play.scene("");
    play.happen("ann wave");
    assert_eq!((play.run(), play.remembered("bo")), (vec![], vec![]));
}

#[test]
fn a_private_action_reaches_only_its_target() {
    let mut play = four([action("whisper ?x", "", "").with(|whisper| whisper.private = true)]);
    play.happen("ann whisper bo");
    assert_eq!(["ann", "bo", "cy"].map(|who| play.memories(who).len()), [1, 1, 0]);
}

#[test]
fn a_disguised_action_is_put_down_to_another() {
    let mut play = four([
        action("scrawl ?x", "", "").with(|scrawl| scrawl.seems_by = Some(parse("someone"))),
        action("forge ?x ?name", "", "").with(|forge| forge.seems_by = Some(parse("?name"))),
    ]);
    play.happen("bo scrawl ann");
    play.happen("bo forge ann cy");
    assert_eq!(play.remembered("bo"), ["bo scrawl ann", "bo forge ann cy"]);
    assert_eq!(play.remembered("ann"), ["someone scrawl ann", "cy forge ann cy"]);
    assert_eq!(play.remembered("cy"), ["someone scrawl ann", "someone forge ann cy"], "cy knows better");
    assert!(play.thinks("ann", "bo did not forge me"));
}

#[test]
fn what_is_posted_online_is_read_later_and_once() {
    let message = action("message ?x", "", "").with(|message| message.private = true);
    let mut play = among(domain([message]).with(|domain| domain.put_online(name("chat"))));
    play.scene("bo at chat");
    play.happen("bo mock ann");
    play.happen("bo message cy");
    assert_eq!(play.remembered("ann"), NOTHING);
    for _ in 0..2 {
        play.scene("ann at chat; cy at chat");
        assert_eq!(play.remembered("ann"), ["bo mock ann"]);
        assert_eq!(play.remembered("cy"), ["bo mock ann", "bo message cy"]);
    }
    assert_eq!(play.memories("ann")[0].emotion.unwrap().kind, EmotionKind::Distress);
}

#[test]
fn a_telling_is_an_act_from_which_listeners_learn() {
    let mut play =
        four([action("mock ?x", "", ""), action("tell ?x ?about", "", "").with(|tell| tell.recounts = true)]);
    play.happen("bo mock ann");
    play.scene("ann at gym; di at gym");
    let account = play.happen("ann tell di bo").account.unwrap();
    assert_eq!((account.place, &account.details[0].memory.event), (name("yard"), &parse("bo mock ann")));
    assert_eq!(play.remembered("di"), ["ann tell di bo"]);
    let heard = play.mind("di").beliefs().find(|belief| belief.fact == parse("bo mock ann")).unwrap();
    assert_eq!(heard.context.source, Source::Told(name("ann")));
    assert_eq!(play.memories("ann")[0].recalls, 1);
    assert_eq!(play.happen("ann tell di cy").account, None, "cy did nothing to tell of");
}

#[test]
fn a_complaint_tells_the_worst_that_its_subject_did_and_nothing_pleasant() {
    let tell = action("tell ?x ?about", "", "").with(|tell| tell.recounts = true);
    let ann = who("ann").judges("anyone mock me", desirable(-4.0)).judges("anyone give me", desirable(10.0));
    let ann = ann.judges("anyone tease me", desirable(-3.0));
    let mut play = Play::new(domain([tell]), [ann, who("bo"), who("cy"), who("di")]);
    play.happen("bo mock ann");
    for (day, giver) in ["cy", "bo"].into_iter().enumerate() {
        (0..6).for_each(|gift| drop(play.happen(&format!("{giver} give ann gift{day}{gift}"))));
        play.next_day();
    }
    let told = |play: &mut Play, telling| {
        let details = play.happen(telling).account.map(|account| account.details).unwrap_or_default();
        details.iter().map(|detail| detail.memory.event.to_string()).collect::<Vec<_>>()
    };
    assert_eq!(told(&mut play, "ann tell cy bo"), ["bo mock ann"]);
    assert_eq!(told(&mut play, "ann tell bo cy"), NOTHING, "cy was only ever kind");
    play.next_day();
    play.happen("bo tease ann");
    assert_eq!(told(&mut play, "ann tell di bo"), ["bo mock ann", "bo tease ann"], "di needs the history");
    assert_eq!(told(&mut play, "ann tell cy bo"), ["bo tease ann"], "cy has heard of the mocking");
}

#[test]
fn what_is_visible_is_seen_on_meeting() {
    let visible = Attribute::default().with(|attribute| attribute.visible = true);
    let actions =
        [action("trip", "", "i am muddy; i am cross"), action("wash", "", "i am not muddy"), go_to()];
    let mut play = among(domain(actions).with(|domain| domain.declare(name("muddy"), visible)));
    play.happen("di trip");
    play.happen("di go_to yard");
    assert!(play.thinks("ann", "di is muddy; di is not cross"));
    for event in ["di go_to gym", "di wash", "ann go_to gym"] {
        play.happen(event);
    }
    assert!(play.thinks("ann", "di is not muddy") && play.thinks("bo", "di is muddy"));
}

#[test]
fn a_denial_about_anyone_ends_only_what_it_names() {
    let mut play = four([action("grab ?thing", "", "nobody has ?thing; i has ?thing")]);
    play.establish("ann has ball; ann has cap");
    play.happen("bo grab ball");
    let expected = "bo has ball; not ann has ball; ann has cap";
    assert!(play.thinks("cy", expected) && play.society.holds(&list(expected), name("cy")));
}

#[test]
fn leaving_one_place_for_another_is_one_move() {
    let mut play = four([
        action("walk ?from ?to", "", "i am not at ?from; i am at ?to"),
        action("quit ?place", "", "i am not at ?place"),
    ]);
    for event in ["bo walk yard gym", "cy quit gym", "di quit gym"] {
        play.happen(event);
    }
    assert!(play.thinks("ann", "bo is at gym"));
    assert_eq!(
        ["bo", "cy", "di"].map(|who| play.society.world().place_of(name(who))),
        ["gym", "yard", "away"]
    );
}

#[test]
fn recording_dice_keep_each_roll_that_could_have_gone_the_other_way() {
    let mut play = Play::new(domain([action("dig", "", "hole is deep; gold is found (50%)")]), [who("ann")]);
    play.happen("ann dig");
    assert!(play.dice.take_rolls().is_empty(), "plain dice keep nothing");
    play.dice = play.dice.clone().recording();
    let mut outcomes = std::collections::BTreeSet::new();
    for _ in 0..20 {
        let found = play.happen("ann dig").changes.len() == 2;
        let [roll] = &play.dice.take_rolls()[..] else { panic!("one effect is uncertain") };
        assert_eq!((&roll.about, roll.chance.get(), roll.came_up), (&parse("gold is found"), 0.5, found));
        outcomes.insert(found);
    }
    assert_eq!(outcomes.len(), 2);
}

/// The first act for each of many seeds, with the rolls that led to it.
fn first_acts(play: &Play) -> Vec<(Event, Vec<Roll>)> {
    let first = |seed| {
        let mut play = play.clone().with(|play| play.dice = Dice::new(seed, 0).recording());
        (play.deed().unwrap().happening.event, play.dice.take_rolls())
    };
    let acts: Vec<_> = (0..30).map(first).collect();
    assert!(acts.iter().any(|(act, _)| *act != acts[0].0), "chance decides nothing");
    acts
}

#[test]
fn the_recorded_order_says_who_acts() {
    let eager = |text| who(text).wants(goal("be_seen", "", "i wave"));
    let mut play = Play::new(
        domain([action("wave", "", ""), action("call ?target", "", "")]),
        ["ann", "bo", "cy", "di"].map(eager),
    );
    play.happen("ann call bo");
    for (act, rolls) in first_acts(&play) {
        let [reply, order] = &rolls[..] else { panic!("{rolls:?}") };
        assert_eq!((reply.about.to_string(), reply.chance.get()), ("bo replies_first".to_owned(), 0.7));
        assert_eq!(order.chance.get(), if reply.came_up { 1.0 / 2.0 } else { 1.0 / 6.0 });
        assert_eq!((order.about.args[0], order.about.args[3]), (act.subject, name("ann")));
        assert!(!reply.came_up || act.subject == "bo");
    }
}

#[test]
fn the_recorded_whim_or_lot_says_which_of_equal_means_is_taken() {
    for whim in [0.0, 0.5] {
        let mut tuning = Tuning::default();
        tuning.whim = Probability::clamped(whim);
        let mut means = Domain::new(tuning);
        for way in ["run", "jump", "dance"] {
            assert!(means.add(action(way, "", "i am warm")));
        }
        let play = Play::new(means, [who("ann").wants(goal("warm_up", "", "i am warm"))]);
        for (act, rolls) in first_acts(&play) {
            let best =
                rolls.iter().min_by(|one, other| one.amount.partial_cmp(&other.amount).unwrap()).unwrap();
            assert_eq!(best.about.object(), Some(act.action));
            assert_eq!((rolls.len(), best.chance.get()), if whim == 0.0 { (1, 1.0 / 3.0) } else { (3, 1.0) });
        }
    }
}
