//! Working-memory activation.

use recount_engine::memory::store::{Store, WorkingMemory};

fn state() -> WorkingMemory {
    let mut state = WorkingMemory::new();
    ["left", "right", "sky"].into_iter().for_each(|path| state.perceive(path, "plain"));
    state
}

#[test]
fn strength_decays_each_cycle_and_only_a_new_value_resets_it() {
    let (mut state, mut store) = (state(), Store::new());
    state.end_cycle(&mut store).unwrap();
    state.perceive("left", "plain");
    state.perceive("right", "odd");
    assert!((state.strength("left").unwrap() - 2_f64.powf(-0.8)).abs() < 1e-12);
    assert_eq!(state.strength("right"), Some(1.0));
}

#[test]
fn testing_a_conclusion_pays_back_to_what_it_rests_on() {
    let mut state = state();
    state.derive("sides", "clear", &["left", "right"]);
    state.derive("safe", true, &["sides", "left"]);
    state.test("safe");
    assert_eq!(["left", "right", "sky"].map(|path| state.strength(path).unwrap()), [2.0, 2.0, 1.0]);
    state.perceive("right", "odd");
    assert_eq!((state.get("sides"), state.get("safe")), (None, None));
}

#[test]
fn a_decision_inherits_the_strength_of_its_support() {
    let mut state = state();
    state.test("left");
    state.test("left");
    state.create("action", "turn", &["left", "right"]);
    assert_eq!(state.strength("action"), Some(3.0));
    state.create("action", "turn", &[]);
    assert_eq!(state.strength("action"), Some(4.0));
}

#[test]
fn attention_changes_which_snapshot_the_state_brings_back() {
    let mut store = Store::new();
    let same_left = store.record([("left", "plain")]).unwrap();
    let same_otherwise = store.record([("right", "plain"), ("sky", "plain")]).unwrap();
    let mut state = state();
    let best = |state: &WorkingMemory| store.best(&state.cue().balance(0.0)).unwrap().unwrap().id;
    assert_eq!(best(&state), same_otherwise);
    state.test("left");
    state.test("left");
    assert_eq!(best(&state), same_left);
}
