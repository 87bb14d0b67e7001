//! Checking takes time in proportion to a scenario's size: the throughputs should be alike.

use std::{fmt::Write, hint::black_box};

use criterion::{BenchmarkId, Criterion, Throughput};
use recount_scenarios::{Bundle, Scenario};

/// One part is about as large as a shipped story together with the school vocabulary.
const ACTIONS: usize = 60;
const GOALS: usize = 40;
const CHARACTERS: usize = 7;
const SCENES: usize = 14;

fn part(p: usize, toml: &mut String, wording: &mut String) -> std::fmt::Result {
    for a in 0..ACTIONS {
        let needed =
            if a % 6 == 0 { "?target is here".to_owned() } else { format!("?target is f{p}_{}", a - 1) };
        writeln!(toml, "[facts.f{p}_{a}]\nlasts = \"scene\"\n[actions.a{p}_{a}]\ngesture = \"speak\"")?;
        writeln!(toml, "needs = [\"{needed}\", \"i am a r{p}\"]\neffects = [\"?target is f{p}_{a} (60%)\"]")?;
        writeln!(wording, "action-a{p}_{a} = nudge, nudged, nudging\n    .rest = {{ $target }}")?;
    }
    for g in 0..GOALS {
        writeln!(toml, "[goals.g{p}_{g}]\nwhen = [\"?other is here\", \"i like ?other > 1\"]")?;
        writeln!(toml, "success = \"?other is f{p}_{g}\"\nimportance = {{ success = 5, failure = 2 }}")?;
        writeln!(wording, "goal-g{p}_{g} = help, helped, helping\n    .rest = {{ $target }}")?;
    }
    let goals: Vec<_> = (0..GOALS).map(|g| format!("g{p}_{g}")).collect();
    writeln!(toml, "[roles.r{p}]\ngoals = {goals:?}\n[roles.r{p}.reactions]")?;
    for a in 0..ACTIONS {
        writeln!(toml, "\"anyone a{p}_{a} me\" = {{ desirability = -3, praiseworthiness = -2 }}")?;
    }
    let cast: Vec<_> = (0..CHARACTERS).map(|c| format!("c{p}_{c}")).chain(["teller".to_owned()]).collect();
    for name in &cast[..CHARACTERS] {
        writeln!(toml, "[characters.{name}]\ninherits = \"r{p}\"\nlikes = {{ teller = 3 }}")?;
    }
    for s in 0..SCENES {
        let when = if s % 4 == 0 { String::new() } else { format!("\"s{p}_{} was played\"", s - 1) };
        writeln!(toml, "[scenes.s{p}_{s}]\nplace = \"park\"\ncast = {cast:?}\nwhen = [{when}]")?;
        writeln!(wording, "scene-s{p}_{s} = In the park\n    .intro = Another day begins.")?;
    }
    writeln!(toml, "[endings.e{p}]\ntext = \"The end.\"\nwhen = \"s{p}_3 was played\"")
}

fn files(parts: usize) -> [(&'static str, String); 2] {
    let mut toml =
        "format = 1\nlanguages = \"en\"\nteller = \"teller\"\nplaces.park = {}\n[characters.teller]\n"
            .to_owned();
    let mut wording = String::new();
    (0..parts).try_for_each(|p| part(p, &mut toml, &mut wording)).expect("strings grow");
    [("scenario.toml", toml + "[endings.other]\ntext = \"The end.\"\n"), ("locales/en/story.ftl", wording)]
}

fn main() {
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    let mut group = criterion.benchmark_group("check");
    for parts in [1, 10, 25] {
        let files = files(parts);
        let check = || {
            Bundle::from_files("large", files.iter().map(|(path, text)| (*path, text)))
                .and_then(Scenario::compile)
        };
        let warnings = check().expect("the scenario is sound").warnings().clone();
        assert!(warnings.is_empty(), "{warnings}");
        group.throughput(Throughput::Bytes(files.iter().map(|(_, text)| text.len() as u64).sum()));
        group.bench_function(BenchmarkId::new("size", parts), |bench| bench.iter(|| black_box(check())));
    }
    group.finish();
    criterion.bench_function("check/playground", |bench| {
        bench.iter(|| Bundle::shipped("playground").and_then(Scenario::compile))
    });
    criterion.final_summary();
}
