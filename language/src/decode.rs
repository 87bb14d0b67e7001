//! Turns the bytes of a file, as editors and spreadsheets save it, into clean text.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::{UnicodeNormalization, is_nfc};

/// Why bytes could not be read as text.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{cause}; save the file as UTF-8 text")]
pub struct DecodeError {
    line: usize,
    cause: &'static str,
}

impl DecodeError {
    /// The line, counted from 1, on which the trouble starts.
    pub fn line(&self) -> usize {
        self.line
    }
}

/// Decodes UTF-8, UTF-16 or Windows-1252, drops a byte order mark, ends lines with `\n` and
/// composes accents.
///
/// ```
/// assert_eq!(recount_language::decode(b"K\xe4se\r\n").unwrap(), "Käse\n");
/// ```
pub fn decode(bytes: &[u8]) -> Result<String, DecodeError> {
    let (encoding, mark_length) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let (text, damaged) = encoding.decode_without_bom_handling(&bytes[mark_length..]);
    let text =
        if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into_owned() };
    let refuse = |at: usize, cause| DecodeError { line: text[..at].matches('\n').count() + 1, cause };
    if let Some(at) = text.find('\0') {
        return Err(refuse(at, "this is not a text file"));
    }
    if damaged {
        let at = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
        return Err(refuse(at, "the text is damaged or mixes encodings"));
    }
    Ok(if is_nfc(&text) { text } else { text.nfc().collect() })
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // Our files start with ASCII, which UTF-16 pads with a zero byte.
    match bytes {
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        // One well-formed accent means UTF-8, so that a stray byte is reported instead of garbling the rest.
        _ if bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii()) && !is_windows_prose(bytes) => UTF_8,
        _ if bytes.is_ascii() => UTF_8,
        _ => WINDOWS_1252,
    }
}

/// Windows-1252 pairs such as `ß“` happen to be valid UTF-8, but are then outnumbered by invalid bytes.
fn is_windows_prose(bytes: &[u8]) -> bool {
    let (mut valid, mut invalid) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        valid +=
            chunk.valid().chars().filter(|c| ('\u{80}'..'\u{250}').contains(c) || *c >= '\u{2000}').count();
        invalid += chunk.invalid().len();
    }
    valid == 0 && invalid > 0
}

#[cfg(test)]
mod tests {
    use super::decode;

    const CLEAN: &str = "a = „Spaß“\nb = Käse\n";

    #[test]
    fn every_way_of_saving_gives_the_same_text() {
        let little: Vec<u8> = CLEAN.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = CLEAN.encode_utf16().flat_map(u16::to_be_bytes).collect();
        let saved = [
            format!("\u{feff}{CLEAN}").into_bytes(),
            CLEAN.replace('\n', "\r\n").into_bytes(),
            CLEAN.replace('\n', "\r").into_bytes(),
            CLEAN.replace('ä', "a\u{308}").into_bytes(),
            encoding_rs::WINDOWS_1252.encode(CLEAN).0.into_owned(),
            [&[0xff, 0xfe], &little[..]].concat(),
            little,
            big,
        ];
        for bytes in saved {
            assert_eq!(decode(&bytes).unwrap(), CLEAN, "{bytes:?}");
        }
    }

    #[test]
    fn mixed_encodings_and_binary_files_are_refused_with_a_line() {
        assert_eq!(decode(b"K\xc3\xa4se\nK\xe4se").unwrap_err().line(), 2);
        assert_eq!(decode(b"PK\x03\x04\0\0").unwrap_err().line(), 1);
    }
}
