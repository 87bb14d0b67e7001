//! Times reading a line, and loading a scenario's understanding: `cargo bench -p recount-language --bench understand`.

#![allow(missing_docs, reason = "criterion generates a public function")]

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use recount_language::understand::{Additions, Understander};

const LINES: [(&str, &str); 2] = [
    ("en", include_str!("../tests/understanding/dev-en.tsv")),
    ("de", include_str!("../tests/understanding/dev-de.tsv")),
];

fn understand(criterion: &mut Criterion) {
    // A cast makes this the slower case, in which the unaltered language is consulted as well.
    let mut cast = Additions::default();
    cast.name("john", "John").name("luke", "Luke").name("ollie", "Ollie");
    for (language, table) in LINES {
        let load = || Understander::new(language, &cast).expect("the shipped data is sound");
        let understander = load();
        let mut lines = table.lines().filter_map(|row| Some(row.split_once('\t')?.1)).cycle();
        criterion.bench_function(&format!("{language}/one line"), |bencher| {
            bencher.iter(|| understander.read(black_box(lines.next().unwrap_or_default())));
        });
        criterion.bench_function(&format!("{language}/load with a cast"), |bencher| bencher.iter(load));
    }
}

criterion_group!(benches, understand);
criterion_main!(benches);
