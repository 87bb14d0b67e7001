//! Warns of things and places that have no picture.

use std::{collections::BTreeMap, sync::LazyLock};

use recount_engine::world::Name;
use serde::Deserialize;

use super::{
    conditions::Checker,
    names::Kind,
    report::{At, MAX_PROBLEMS},
    slips::suggestion,
};
use crate::play::Bundle;

/// In `drawn_like`, for a thing that is meant to stay out of the picture.
const NO_PICTURE: &str = "none";

#[derive(Deserialize)]
struct Shipped {
    things: Vec<String>,
    backdrops: Vec<String>,
}

static SHIPPED: LazyLock<Shipped> =
    LazyLock::new(|| toml::from_str(include_str!("drawn.toml")).expect("the tests read it"));

impl Checker<'_> {
    pub(super) fn drawn_like(&mut self) -> BTreeMap<Name, Name> {
        let entries = self.file.drawn_like.entries().iter();
        entries
            .filter_map(|(thing, like)| Some((self.name(*thing, &[Kind::Thing])?, like.items.first()?.value)))
            .collect()
    }

    pub(super) fn find_undrawn(&mut self, bundle: &Bundle) {
        let file = self.file;
        let lacks = |name: &At<Name>, shipped: &[String]| {
            bundle.picture(name.as_str()).is_none() && shipped.iter().all(|it| it != name.as_str())
        };
        let given = file.places.entries().iter().filter_map(|(_, place)| place.backdrop.at());
        for backdrop in given.map(|it| At { value: *it.value, spot: it.spot }).take(MAX_PROBLEMS) {
            if lacks(&backdrop, &SHIPPED.backdrops) {
                let remedy = suggestion(backdrop.as_str(), &SHIPPED.backdrops).unwrap_or_default();
                self.report.warn(backdrop.spot, format!("there is no backdrop `{}`", backdrop.value), remedy);
            }
        }
        for like in
            file.drawn_like.entries().iter().filter_map(|(_, like)| like.items.first()).take(MAX_PROBLEMS)
        {
            if like.value != NO_PICTURE && lacks(like, &SHIPPED.things) {
                let remedy = suggestion(like.as_str(), &SHIPPED.things).unwrap_or_default();
                self.report.warn(like.spot, format!("there is no picture `{}`", like.value), remedy);
            }
        }
        if self.is_first_format() {
            return;
        }
        for thing in file.things.items().iter().filter(|it| file.drawn_like.entry(&it.value).is_none()) {
            if lacks(thing, &SHIPPED.things) {
                let name = thing.value;
                self.report.warn(
                    thing.spot,
                    format!("`{name}` has no picture, so it is never drawn"),
                    format!(
                        "add art/{name}.svg, or write `drawn_like = {{ {name} = \"{NO_PICTURE}\" }}`, or there one of: {}",
                        SHIPPED.things.join(", ")
                    ),
                );
            }
        }
        for (place, _) in file.places.entries().iter().filter(|(_, place)| place.backdrop.is_absent()) {
            if lacks(place, &SHIPPED.backdrops) {
                let name = place.value;
                self.report.warn(
                    place.spot,
                    format!("`{name}` has no picture, so it gets a plain one"),
                    format!(
                        "add art/{name}.svg, or give it one of these as its `backdrop`: {}",
                        SHIPPED.backdrops.join(", ")
                    ),
                );
            }
        }
    }
}
