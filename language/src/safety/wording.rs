//! The built-in `safety.ftl` files.

use std::sync::LazyLock;

use fluent::{FluentArgs, FluentResource, concurrent::FluentBundle};

use super::primary_language;

/// The first is the fallback.
const FILES: [(&str, &str); 2] = [
    ("en", include_str!("../../locales/en/safety.ftl")),
    ("de", include_str!("../../locales/de/safety.ftl")),
];

static BUNDLES: LazyLock<Vec<(&str, FluentBundle<FluentResource>)>> = LazyLock::new(|| {
    let bundle = |(tag, text): (&'static str, &str)| {
        let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
        bundle.set_use_isolating(false);
        // A test rejects a faulty file. Here, whatever can be said is better than nothing.
        bundle.add_resource_overriding(
            FluentResource::try_new(text.to_owned()).unwrap_or_else(|(rest, _)| rest),
        );
        (tag, bundle)
    };
    FILES.into_iter().map(bundle).collect()
});

pub(super) fn say(language: &str, id: &str, contact: Option<&str>) -> String {
    let primary = primary_language(language);
    let arguments: FluentArgs = contact.map(|contact| ("contact", contact)).into_iter().collect();
    let mut bundles = BUNDLES.iter().filter(|(tag, _)| *tag == primary).chain(BUNDLES.first());
    let said = bundles.find_map(|(_, bundle)| {
        let mut errors = Vec::new();
        let text = bundle.format_pattern(bundle.get_message(id)?.value()?, Some(&arguments), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    });
    said.unwrap_or_default()
}
