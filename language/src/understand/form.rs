//! Tells a typed line from input that is something else.

use super::{Form, tokens::is_invisible};

/// The most characters that are read as a line.
pub const MAX_CHARS: usize = 500;

/// How many bytes at each end of a paste are searched for a disclosure.
const SEARCHED_BYTES: usize = 16 * 1024;

pub(super) fn of(text: &str) -> Form {
    let text = text.trim();
    if text.chars().all(|c| c.is_whitespace() || is_invisible(c) && !is_control(c)) {
        Form::Empty
    } else if text.chars().nth(MAX_CHARS).is_some() {
        Form::TooLong
    } else if text.chars().any(is_control) {
        Form::ControlCharacters
    } else if has_markup(text) {
        Form::Markup
    } else {
        Form::Plain
    }
}

/// The text, or the two ends of an enormous one.
pub(super) fn searched_parts(text: &str) -> Vec<&str> {
    if text.len() <= 2 * SEARCHED_BYTES {
        return vec![text];
    }
    let tail = text.ceil_char_boundary(text.len() - SEARCHED_BYTES);
    vec![&text[..text.floor_char_boundary(SEARCHED_BYTES)], &text[tail..]]
}

fn is_control(c: char) -> bool {
    c.is_control() && !c.is_whitespace() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn has_markup(text: &str) -> bool {
    let encloses = |open, close| text.split_once(open).is_some_and(|(_, rest)| rest.contains(close));
    text.match_indices('<').any(|(at, _)| tag_length(&text[at..]).is_some())
        || [("{{", "}}"), ("{%", "%}"), ("${", "}"), ("{ $", "}"), ("<!--", "-->")]
            .into_iter()
            .any(|(open, close)| encloses(open, close))
}

/// The length in bytes of the HTML tag that the text starts with. Hearts and faces are not tags.
pub(super) fn tag_length(text: &str) -> Option<usize> {
    let inside = text.strip_prefix('<')?;
    let name = inside.strip_prefix(['/', '!', '?']).unwrap_or(inside);
    let end = inside.bytes().take(MAX_CHARS).position(|byte| byte == b'>' || byte == b'<')?;
    (name.starts_with(|c: char| c.is_ascii_alphabetic()) && inside[end..].starts_with('>')).then_some(end + 2)
}
