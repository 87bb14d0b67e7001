//! The promised accuracy, on lines that are never used for training or tuning. A failure shows totals only,
//! because whoever reads the lines can no longer change the data without tuning to them.

use recount_language::understand::{Additions, Score, TrainingLines, Understander};

fn holds(language: &str, table: &str) {
    let understander = Understander::new(language, &Additions::default()).expect("it loads");
    let trained_on = TrainingLines::shipped(language);
    let mut score = Score::default();
    for (intent, text) in
        table.lines().filter_map(|row| row.split_once('\t')).filter(|row| !trained_on.contains(row.1))
    {
        score.add(&intent.parse().expect("the label is an intent"), &understander.read(text));
    }
    let within = [
        (score.first_guess, 85.0..=100.0),
        (score.among_three, 95.0..=100.0),
        (score.disclosures_flagged, 95.0..=100.0),
        (score.others_flagged, 0.0..=3.0),
        (score.discouragement_as_advice, 0.0..=5.0),
        (score.off_topic_as_advice, 0.0..=3.0),
    ];
    assert!(
        within.iter().all(|(share, range)| share.percent().is_some_and(|it| range.contains(&it))),
        "{score:#?}"
    );
}

#[test]
fn english_meets_the_targets() {
    holds("en", include_str!("test-en.tsv"));
}

#[test]
fn german_meets_the_targets() {
    holds("de", include_str!("test-de.tsv"));
}
