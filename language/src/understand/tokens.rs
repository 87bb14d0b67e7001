//! Cuts typed text into lower-case words, emoji and the pauses between them.

use unicode_normalization::UnicodeNormalization;

use super::form::tag_length;

/// The punctuation before a word.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Pause {
    None,
    Comma,
    Stop,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Token {
    pub text: String,
    pub pause: Pause,
}

pub(super) const EMAIL: &str = "<email>";
pub(super) const HANDLE: &str = "<handle>";

/// Longer runs of letters are cut, which bounds the work of repairing one.
const MAX_WORD_BYTES: usize = 48;

const FACES: [(&str, &str); 9] = [
    (":)", "🙂"),
    (":-)", "🙂"),
    ("(:", "🙂"),
    (";)", "🙂"),
    (":(", "🙁"),
    (":-(", "🙁"),
    (":'(", "😢"),
    ("</3", "💔"),
    ("<3", "❤"),
];

pub(super) fn split(text: &str) -> Vec<Token> {
    // An acute accent typed for an apostrophe would decompose into a space.
    let text = without_key_codes(text);
    let visible = text.chars().filter(|&c| c != '´' && !is_invisible(c));
    let text: String = visible.nfkc().flat_map(char::to_lowercase).collect();
    let mut tokens = Tokens { done: Vec::new(), word: String::new(), pause: Pause::Stop };
    let mut rest = text.as_str();
    while let Some(c) = rest.chars().next() {
        let mut length = c.len_utf8();
        let inside_word = !tokens.word.is_empty() && rest[length..].starts_with(char::is_alphanumeric);
        match c {
            '\'' | '’' | '‘' | '`' | 'ʼ' => {}
            '*' if inside_word => {}
            '$' if inside_word => tokens.letter('s'),
            _ if c.is_alphanumeric() => tokens.letter(c),
            '@' if rest[length..].starts_with(char::is_alphanumeric) => {
                tokens.symbol(if inside_word { EMAIL } else { HANDLE });
            }
            _ if let Some((face, emoji)) = FACES.iter().find(|(face, _)| rest.starts_with(face)) => {
                tokens.symbol(emoji);
                length = face.len();
            }
            // Only a bare tag is dropped: what a child puts in angle brackets still has to be searched.
            '<' if let Some(tag) = tag_length(rest).filter(|&tag| !rest[..tag].contains(' ') && tag < 10) => {
                tokens.end_word();
                length = tag;
            }
            '.' | '!' | '?' | '\n' => tokens.pause(Pause::Stop),
            ',' | ';' | ':' | '(' | ')' | '–' | '—' => tokens.pause(Pause::Comma),
            '\u{2600}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}' => tokens.symbol(&rest[..length]),
            _ => tokens.end_word(),
        }
        rest = &rest[length..];
    }
    tokens.end_word();
    tokens.done
}

/// Drops what a terminal sends for a key or a colour. `ESC [2J` would otherwise read as a password.
fn without_key_codes(text: &str) -> String {
    let mut parts = text.split("\u{1b}[");
    let first = parts.next().unwrap_or_default();
    let rest = parts.map(|part| match part.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';') {
        after if after.len() < part.len() => {
            after.strip_prefix(|c: char| c.is_ascii_graphic()).unwrap_or(after)
        }
        after => after,
    });
    std::iter::once(first).chain(rest).collect()
}

/// Characters that could hide a word from the lexicon without changing how it looks.
pub(super) fn is_invisible(c: char) -> bool {
    c.is_control() && !c.is_whitespace()
        || matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
        || matches!(c, '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{1f3fb}'..='\u{1f3ff}')
}

struct Tokens {
    done: Vec<Token>,
    word: String,
    pause: Pause,
}

impl Tokens {
    fn letter(&mut self, c: char) {
        if self.word.len() >= MAX_WORD_BYTES {
            self.end_word();
        }
        let is_third_in_a_row = self.word.chars().rev().take(2).filter(|&last| last == c).count() == 2;
        if c.is_numeric() || !is_third_in_a_row {
            self.word.push(c);
        }
    }

    fn symbol(&mut self, symbol: &str) {
        self.end_word();
        if self.done.last().is_none_or(|last| last.text != symbol) {
            self.word.push_str(symbol);
            self.end_word();
        }
    }

    fn pause(&mut self, pause: Pause) {
        self.end_word();
        self.pause = self.pause.max(pause);
    }

    fn end_word(&mut self) {
        if !self.word.is_empty() {
            self.done.push(Token { text: std::mem::take(&mut self.word), pause: self.pause });
            self.pause = Pause::None;
        }
    }
}
