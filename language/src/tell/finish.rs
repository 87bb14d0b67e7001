//! Finishing: spaces, punctuation and capital letters.

/// Asks for a capital on the next letter. A noncharacter, so no real text holds it.
pub(super) const CAPITAL: char = '\u{fdd0}';

/// Closes the gaps that empty parts leave, and drops a comma that runs into other punctuation.
pub(super) fn finish(raw: &str) -> String {
    let mut text = String::with_capacity(raw.len());
    let (mut wants_space, mut wants_capital) = (false, false);
    for (at, character) in raw.char_indices() {
        match character {
            ' ' | '\n' => wants_space = !text.is_empty(),
            CAPITAL => wants_capital = true,
            // An ellipsis keeps the space that its author gave it.
            ',' | '.' | '!' | '?' if !raw[at..].starts_with("...") => {
                if text.ends_with(',') {
                    text.pop();
                }
                text.push(character);
                wants_space = false;
            }
            _ => {
                if std::mem::take(&mut wants_space) {
                    text.push(' ');
                }
                if wants_capital && character.is_alphanumeric() {
                    text.extend(character.to_uppercase());
                    wants_capital = false;
                } else {
                    text.push(character);
                }
            }
        }
    }
    text
}

/// Whether what follows `text` starts a sentence.
pub(super) fn ends_sentence(text: &str) -> bool {
    let text = text.trim_end();
    text.ends_with(['.', '!', '?']) && !text.ends_with("..")
}
