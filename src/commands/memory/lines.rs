//! Reads text of any length one line at a time, in the encodings that `recount_language::decode` knows.

use std::{
    borrow::Cow,
    io::{self, Read},
};

use anyhow::{Result, ensure};

const MAX_LINE_MEBIBYTES: usize = 16;
const READ_BYTES: usize = 64 << 10;

pub(super) struct Lines<R> {
    input: R,
    buffer: Vec<u8>,
    /// Where the next line starts in `buffer`.
    start: usize,
    is_exhausted: bool,
    encoding: Option<Encoding>,
    /// A line feed that comes next belongs to the line before.
    after_return: bool,
}

#[derive(Clone, Copy)]
struct Encoding {
    /// The byte order mark, which is put before each line to tell the decoder.
    mark: &'static [u8],
    line_feed: &'static [u8],
    carriage_return: &'static [u8],
}

const UNMARKED: Encoding = Encoding { mark: b"", line_feed: b"\n", carriage_return: b"\r" };
const UTF_8: Encoding = Encoding { mark: b"\xef\xbb\xbf", ..UNMARKED };
const UTF_16_LITTLE: Encoding = Encoding { mark: b"\xff\xfe", line_feed: b"\n\0", carriage_return: b"\r\0" };
const UTF_16_BIG: Encoding = Encoding { mark: b"\xfe\xff", line_feed: b"\0\n", carriage_return: b"\0\r" };

impl<R: Read> Lines<R> {
    pub(super) fn new(input: R) -> Self {
        Self { input, buffer: Vec::new(), start: 0, is_exhausted: false, encoding: None, after_return: false }
    }

    /// The next line without its ending. `before_read` is called whenever reading might have to wait.
    pub(super) fn next(
        &mut self,
        mut before_read: impl FnMut() -> io::Result<()>,
    ) -> Result<Option<Cow<'_, str>>> {
        while self.encoding.is_none() && self.buffer.len() < UTF_8.mark.len() && !self.is_exhausted {
            self.read_more()?;
        }
        let encoding = *self.encoding.get_or_insert_with(|| Encoding::of(&self.buffer));
        let unit = encoding.line_feed.len();
        let mut searched = 0;
        let (length, ending) = loop {
            let unread = &self.buffer[self.start..];
            if self.after_return && unread.len() >= unit {
                self.start += if unread.starts_with(encoding.line_feed) { unit } else { 0 };
                self.after_return = false;
                continue;
            }
            let end = encoding.line_end(&unread[searched..]).map(|end| searched + end);
            ensure!(
                end.unwrap_or(unread.len()) <= unit * (MAX_LINE_MEBIBYTES << 20),
                "the line is longer than the limit of {MAX_LINE_MEBIBYTES} MiB"
            );
            match end {
                Some(end) => break (end, unit),
                None if self.is_exhausted && unread.is_empty() => return Ok(None),
                None if self.is_exhausted => break (unread.len(), 0),
                None => searched = unread.len() - unread.len() % unit,
            }
            before_read()?;
            self.read_more()?;
        };
        let (line, rest) = self.buffer[self.start..].split_at(length);
        self.after_return = rest.starts_with(encoding.carriage_return);
        self.start += length + ending;
        encoding.decode(line).map(Some)
    }

    fn read_more(&mut self) -> io::Result<()> {
        self.buffer.drain(..std::mem::take(&mut self.start));
        let mut chunk = [0; READ_BYTES];
        match self.input.read(&mut chunk) {
            Ok(0) => self.is_exhausted = true,
            Ok(count) => self.buffer.extend_from_slice(&chunk[..count]),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }
}

impl Encoding {
    fn of(start: &[u8]) -> Self {
        let marked =
            [UTF_8, UTF_16_LITTLE, UTF_16_BIG].into_iter().find(|known| start.starts_with(known.mark));
        marked.unwrap_or(match start {
            [1..=255, 0, ..] => UTF_16_LITTLE,
            [0, 1..=255, ..] => UTF_16_BIG,
            _ => UNMARKED,
        })
    }

    fn line_end(self, bytes: &[u8]) -> Option<usize> {
        let unit = self.line_feed.len();
        let mut candidates = memchr::memchr2_iter(b'\n', b'\r', bytes).map(|at| at - at % unit);
        candidates
            .find(|&at| [self.line_feed, self.carriage_return].iter().any(|end| bytes[at..].starts_with(end)))
    }

    fn decode(self, line: &[u8]) -> Result<Cow<'_, str>> {
        if self.line_feed.len() == 1 && line.is_ascii() && !line.contains(&0) {
            return Ok(str::from_utf8(line)?.into());
        }
        // Any line may have a mark of its own, because files get joined end to end.
        let line = line.strip_prefix(self.mark).unwrap_or(line);
        Ok(recount_language::decode(&[self.mark, line].concat())?.into())
    }
}

#[cfg(test)]
mod tests {
    use std::io::{self, Read};

    use super::Lines;

    /// Delivers one byte per read, as a slow pipe may.
    struct Trickle<'a>(&'a [u8]);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }

    fn all(input: impl Read) -> anyhow::Result<Vec<String>> {
        let (mut lines, mut all) = (Lines::new(input), Vec::new());
        while let Some(line) = lines.next(|| Ok(()))? {
            all.push(line.into_owned());
        }
        Ok(all)
    }

    #[test]
    fn every_encoding_and_line_ending_gives_the_same_lines() {
        // In UTF-16 the third line holds the bytes of a line feed across two characters.
        let expected = ["a Käse", "", "Āਅ Āਅ上Ā", "z"];
        for (mark, ending) in
            ["", "\u{feff}"].into_iter().flat_map(|mark| ["\n", "\r\n", "\r"].map(|end| (mark, end)))
        {
            for last in ["", ending] {
                let text = format!("{mark}{}{last}", expected.join(ending));
                let little = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
                let big = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
                for bytes in [little, big, text.into_bytes()] {
                    assert_eq!(all(&bytes[..]).unwrap(), expected);
                    assert_eq!(all(Trickle(&bytes)).unwrap(), expected);
                }
            }
        }
        assert_eq!(all(&b"a\nK\xe4se"[..]).unwrap(), ["a", "Käse"]);
    }

    #[test]
    fn an_endless_line_is_refused() {
        assert!(all(io::repeat(b' ')).unwrap_err().to_string().contains("limit of 16 MiB"));
    }
}
