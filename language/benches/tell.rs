//! Paragraphs per second on one core, counted as `rosaenlg_peer.cjs` counts them. `compare.sh` runs both.

use std::{
    error::Error,
    hint::black_box,
    time::{Duration, Instant},
};

use recount_appraisal::EmotionKind;
use recount_language::{
    Account, Cast, Deed, Event, Feeling, Gender, Locales, Person, Sentence, Stance, Variety, When,
};
use time::macros::datetime;

const WARM_UP: u64 = 2000;
const DURATION: Duration = Duration::from_secs(3);

fn main() -> Result<(), Box<dyn Error>> {
    let people = [
        ("john", "John", Gender::Masculine),
        ("luke", "Luke", Gender::Masculine),
        ("mia", "Mia", Gender::Feminine),
    ];
    let cast: Cast = people.into_iter().map(|(id, name, gender)| Person::new(id, name, gender)).collect();
    // The peer's paragraph: an act with time and place, an act with a thing, a feeling, and another's help.
    let done =
        |id, subject, action| Event::new(id, Deed::action(subject, action).target("john"), Stance::Done);
    let took = Event::new(2, Deed::action("luke", "take").target("john").param("ball"), Stance::Done);
    let account = Account {
        place: Some("playground".into()),
        time: Some(When {
            happened_at: datetime!(2026-03-02 09:30 UTC),
            told_at: datetime!(2026-03-02 15:00 UTC),
        }),
        events: vec![
            done(1, "luke", "push"),
            took.feeling(Feeling::new(EmotionKind::Distress, 4.0)),
            done(3, "mia", "help"),
        ],
    };
    for tag in ["de", "en"] {
        let language = Locales::shipped().load(tag)?;
        let tell = |seed| {
            let sentences =
                language.speaker(&cast, "john", &mut Variety::new(seed)).tell(black_box(&account));
            sentences.map(|sentences| black_box(Sentence::paragraph(&sentences)))
        };
        (0..WARM_UP).try_for_each(|seed| tell(seed).map(drop))?;
        let (start, mut count) = (Instant::now(), 0);
        while start.elapsed() < DURATION {
            tell(WARM_UP + count)?;
            count += 1;
        }
        let per_second = (count as f64 / start.elapsed().as_secs_f64()).round() as u64;
        println!("{}", serde_json::json!({"lang": tag, "per_second": per_second, "sample": tell(0)?}));
    }
    Ok(())
}
