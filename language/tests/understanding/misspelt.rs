//! Accuracy on fresh lines, as they were written and misspelt at the rates of pupils' writing (Holbrook; Litkey).
//! `cargo test -p recount-language --test understanding misspelt -- --nocapture` prints the totals.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use recount_language::understand::{Additions, Intent, TrainingLines, Understander};

/// Of the words with three letters or more.
const MISSPELT: f64 = 0.25;
const AT_FIRST_LETTER: f64 = 0.085;
const ROUNDS: usize = 5;

/// The shares of misspellings that are one edit, and that split or join words.
struct Pupils {
    one_edit: f64,
    split_or_joined: f64,
}

fn edit(letters: &mut Vec<char>, random: &mut ChaCha8Rng) {
    let at = if random.random_bool(AT_FIRST_LETTER) { 0 } else { random.random_range(1..letters.len()) };
    let letter = char::from(random.random_range(b'a'..=b'z'));
    match random.random_range(0..4) {
        0 => _ = letters.remove(at),
        1 => letters.insert(at, letter),
        2 => letters[at] = letter,
        _ => letters.swap(at, at.max(2) - 1),
    }
}

fn misspell(line: &str, pupils: &Pupils, random: &mut ChaCha8Rng) -> String {
    let mut typed = String::new();
    for word in line.split(' ') {
        let (mut letters, mut gap): (Vec<_>, _) = (word.chars().collect(), " ");
        if letters.len() >= 3 && word.chars().all(char::is_alphabetic) && random.random_bool(MISSPELT) {
            match (random.random_bool(pupils.split_or_joined), random.random_bool(0.5)) {
                (true, true) => letters.insert(letters.len() / 2, ' '),
                (true, false) => gap = "",
                (false, _) => {
                    let edits = if random.random_bool(pupils.one_edit) { 1 } else { 2 };
                    (0..edits).for_each(|_| edit(&mut letters, random));
                }
            }
        }
        typed.extend(letters.into_iter().chain(gap.chars()));
    }
    typed
}

/// The percentages of right first guesses, spelt rightly and misspelt.
fn accuracy(language: &str, table: &str, pupils: &Pupils) -> (f64, f64) {
    let understander = Understander::new(language, &Additions::default()).expect("it loads");
    let (trained_on, mut random) = (TrainingLines::shipped(language), ChaCha8Rng::seed_from_u64(0));
    let rows = table.lines().filter_map(|row| row.split_once('\t'));
    let rows: Vec<_> = rows.filter(|row| !trained_on.contains(row.1)).collect();
    let is_right = |intent: &str, text: &str| {
        intent.parse::<Intent>().is_ok_and(|it| understander.read(text).intent == it)
    };
    let as_written = rows.iter().filter(|(intent, text)| is_right(intent, text)).count();
    let rounds = rows.iter().cycle().take(ROUNDS * rows.len());
    let misspelt =
        rounds.filter(|(intent, text)| is_right(intent, &misspell(text, pupils, &mut random))).count();
    let percent = |right: usize, all: usize| 100.0 * right as f64 / all as f64;
    let found = (percent(as_written, rows.len()), percent(misspelt, ROUNDS * rows.len()));
    println!(
        "{language}: of {} lines, {:.1}% right as written and {:.1}% misspelt",
        rows.len(),
        found.0,
        found.1
    );
    found
}

#[test]
fn fresh_lines_are_read_rightly_and_most_of_them_when_misspelt() {
    for (language, table, pupils) in [
        ("en", include_str!("fresh-en.tsv"), Pupils { one_edit: 0.6, split_or_joined: 0.0 }),
        ("de", include_str!("fresh-de.tsv"), Pupils { one_edit: 0.76, split_or_joined: 0.14 }),
    ] {
        let (as_written, misspelt) = accuracy(language, table, &pupils);
        assert!(as_written >= 93.0 && misspelt >= 85.0, "{language}: {as_written:.1}, {misspelt:.1}");
    }
}
