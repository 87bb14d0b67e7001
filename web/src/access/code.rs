//! Codes that a child can copy from paper.

use std::fmt;

use super::secret;

/// No vowels, so that no words arise, and no two signs that look alike.
const ALPHABET: &[u8] = b"BCDFGHJKLMNPQRSTVWXZ3479";
const JOIN_LENGTH: usize = 8;
const PERSONAL_LENGTH: usize = 9;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Code(String);

impl Code {
    /// For a whole class: gives whoever types it a new seat.
    pub(crate) fn for_joining() -> Self {
        Self::random(JOIN_LENGTH)
    }

    /// For one child: opens a seat, or resumes a story.
    pub(crate) fn personal() -> Self {
        Self::random(PERSONAL_LENGTH)
    }

    /// Forgives case, spaces, any kind of dash, and digits typed for the letters that they resemble.
    pub(crate) fn parse(typed: &str) -> Option<Self> {
        let signs = typed.chars().filter(|sign| sign.is_alphanumeric());
        let code: String = signs
            .map(|sign| match sign.to_ascii_uppercase() {
                '8' => 'B',
                '0' | 'O' => 'D',
                '6' => 'G',
                '1' | 'I' => 'L',
                '5' => 'S',
                'U' => 'V',
                '2' => 'Z',
                other => other,
            })
            .collect();
        let fits = matches!(code.len(), JOIN_LENGTH | PERSONAL_LENGTH);
        (fits && code.bytes().all(|sign| ALPHABET.contains(&sign))).then_some(Self(code))
    }

    pub(crate) fn is_for_joining(&self) -> bool {
        self.0.len() == JOIN_LENGTH
    }

    pub(crate) fn hash(&self) -> String {
        secret::hash(&[&self.0])
    }

    fn random(length: usize) -> Self {
        let unbiased = 256 - 256 % ALPHABET.len();
        let bytes = std::iter::repeat_with(secret::random_bytes::<16>).flatten().map(usize::from);
        let signs = bytes.filter(|byte| *byte < unbiased).map(|byte| ALPHABET[byte % ALPHABET.len()]);
        Self(signs.take(length).map(char::from).collect())
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let code = &self.0;
        if self.is_for_joining() {
            write!(f, "{}-{}", &code[..4], &code[4..])
        } else {
            write!(f, "{}-{}-{}", &code[..3], &code[3..6], &code[6..])
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Code;

    #[test]
    fn a_code_is_read_however_a_child_types_it() {
        for typed in ["BSZ-4RW-9XP", " bsz 4rw 9xp\n", "bsz4rw9xp", "852\u{2013}4RW\u{2013}9XP"] {
            assert_eq!(Code::parse(typed).unwrap().to_string(), "BSZ-4RW-9XP");
        }
        for typed in ["", "BSZ-4RW", "BSZ-4RW-9XPP", "BSZ-4RW-9Ä"] {
            assert_eq!(Code::parse(typed), None);
        }
    }

    #[test]
    fn every_code_is_read_back_as_itself() {
        for code in (0..200).flat_map(|_| [Code::personal(), Code::for_joining()]) {
            assert_eq!(Code::parse(&code.to_string()), Some(code));
        }
    }
}
