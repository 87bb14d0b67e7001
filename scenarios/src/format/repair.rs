//! Undoes what word processors and keyboards do to TOML.

const CURLY: [char; 6] = ['“', '”', '„', '‟', '«', '»'];

/// Straightens curly quotes around text, and outside text mends spaces, minus signs and decimal commas.
/// Every line stays where it is.
pub(super) fn repair(text: &str) -> String {
    let (mut mended, mut rest, mut brackets) = (String::with_capacity(text.len()), text, Vec::new());
    while let Some(c) = rest.chars().next() {
        let after = &rest[c.len_utf8()..];
        let verbatim = match c {
            '#' => Some(rest.find('\n').unwrap_or(rest.len())),
            '"' | '\'' => closed_string(rest),
            _ => None,
        };
        if let Some(length) = verbatim {
            mended.push_str(&rest[..length]);
            rest = &rest[length..];
            continue;
        }
        if c == '"' || CURLY.contains(&c) || matches!(c, '‘' | '‚') {
            let (inside, beyond) = until_closing_quote(after);
            mended.extend(["\"", inside, if beyond.is_some() { "\"" } else { "" }]);
            rest = beyond.unwrap_or(&after[inside.len()..]);
            continue;
        }
        match c {
            '[' | '{' => brackets.push(c),
            ']' | '}' => drop(brackets.pop()),
            _ => {}
        }
        let is_digit = |c: char| c.is_ascii_digit();
        match c {
            // In a list, a comma between digits separates two numbers.
            ',' if brackets.last() != Some(&'[') && mended.ends_with(is_digit) && is_decimals(after) => {
                mended.push('.')
            }
            '−' | '–' => mended.push('-'),
            '\u{200b}' | '\u{feff}' => {}
            _ if c.is_whitespace() && !c.is_ascii() => mended.push(' '),
            _ => mended.push(c),
        }
        rest = after;
    }
    mended
}

/// Three digits after a comma could as well be thousands, so they are left for the author to settle.
fn is_decimals(text: &str) -> bool {
    matches!(text.bytes().take_while(u8::is_ascii_digit).count(), 1 | 2 | 4..)
}

/// The length of the well-formed string at the start of `text`.
fn closed_string(text: &str) -> Option<usize> {
    let quote = ["\"\"\"", "'''", "\"", "'"].into_iter().find(|quote| text.starts_with(quote))?;
    let mut chars = text.char_indices().skip(quote.len());
    while let Some((at, c)) = chars.next() {
        let closes = quote == "\"" && CURLY.contains(&c) && ends_value(&text[at + c.len_utf8()..]);
        match c {
            '\\' if quote.starts_with('"') => drop(chars.next()),
            '\n' if quote.len() == 1 => return None,
            _ if closes => return None,
            _ if text[at..].starts_with(quote) => return Some(at + quote.len()),
            _ => {}
        }
    }
    // An unclosed long string takes the rest, so that no stretch is searched twice.
    (quote.len() == 3).then_some(text.len())
}

/// The text up to a quote of any shape that ends a value, and what follows if there is such a quote.
fn until_closing_quote(text: &str) -> (&str, Option<&str>) {
    for (at, c) in text.char_indices() {
        let beyond = &text[at + c.len_utf8()..];
        if c == '\n' {
            return (&text[..at], None);
        }
        if c == '"' || ((CURLY.contains(&c) || matches!(c, '’' | '‘')) && ends_value(beyond)) {
            return (&text[..at], Some(beyond));
        }
    }
    (text, None)
}

/// Whether this is what follows a value or key, rather than more of a sentence with a quotation in it.
fn ends_value(text: &str) -> bool {
    let text = text.trim_start_matches([' ', '\t']);
    let Some(next) = text.strip_prefix(',').map(|next| next.trim_start_matches([' ', '\t'])) else {
        return text.is_empty() || text.starts_with(['\n', '#', ']', '}', '=']);
    };
    let after_key = next.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    after_key.trim_start_matches(' ').starts_with('=')
        || next.is_empty()
        || next.starts_with(['\n', '#', ']', '{', '"', '‘'])
        || next.starts_with(CURLY)
}

#[cfg(test)]
mod tests {
    use super::repair;

    #[test]
    fn mends_what_is_outside_text() {
        for (saved, clean) in [
            ("a = “x”", r#"a = "x""#),
            ("a = [„x“, \"y”, “z\"]", r#"a = ["x", "y", "z"]"#),
            ("a = ‘John’s week’ # ‘b’", "a = \"John’s week\" # ‘b’"),
            ("a = “Say “no”, loudly”", "a = \"Say “no”, loudly\""),
            ("a\u{a0}= { b = –0,5, c = “d”, e = 1 }", r#"a = { b = -0.5, c = "d", e = 1 }"#),
        ] {
            assert_eq!(repair(saved), clean);
        }
    }

    #[test]
    fn leaves_text_lists_and_thousands_alone() {
        for text in ["a = \"„Hi“ – 0,5\"", "a = [0,1]", "a = 1,000", "a = '''\n“x”\n'''", "a = \"open\nb = 1"]
        {
            assert_eq!(repair(text), text);
        }
    }
}
