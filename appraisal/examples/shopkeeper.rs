//! A shopkeeper whose prices follow what the player does: `cargo run -p recount-appraisal --example shopkeeper`.

use recount_appraisal::{Affect, Appraisal, Personality, Rating};

fn main() {
    let mut shopkeeper = Affect::new("shopkeeper", Personality::default());
    let deeds =
        [("returns a lost purse", 6.0, 7.0), ("breaks a vase", -4.0, -1.0), ("steals a sword", -9.0, -9.0)];

    for (deed, desirability, praiseworthiness) in deeds {
        let appraisal = Appraisal::default()
            .desirability(Rating::clamped(desirability))
            .praiseworthiness(Rating::clamped(praiseworthiness));
        let impact = shopkeeper.appraise(&deed, &"player", Some(&"shopkeeper"), &appraisal);

        println!("The player {deed}.");
        for feeling in &impact.feelings {
            println!("  {} {:.1}", feeling.kind, feeling.intensity);
        }
        // Emotions are gone in minutes, but what they did to the relation stays.
        shopkeeper.advance(3_600.0);
        let price = 100.0 - 5.0 * shopkeeper.relation(&"player").like.get();
        println!("  An hour later, a potion costs {price:.0} coins.");
    }
}
