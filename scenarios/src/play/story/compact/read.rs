//! Reads compact values, into whatever could be read from the same JSON.

use serde::de::{
    self, DeserializeOwned, DeserializeSeed, Error as _, Visitor, value::BorrowedStrDeserializer,
};
use serde_json::Error;

use super::{
    END, FALSE, FIRST_TEXT, LIST, LONGEST_NUMBERED, MAP, MARK, NEGATIVE, NEW_TEXT, NULL, OLD_TEXT, REAL,
    Result, THOUSANDTHS, TRUE, WHOLE,
};

const DEEPEST: u8 = 128;

pub(in crate::play::story) fn read<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    let mut reader = Reader { rest: bytes, texts: Vec::with_capacity(512), depth: 0 };
    reader.require(MARK)?;
    let value = T::deserialize(&mut reader)?;
    if reader.rest.is_empty() { Ok(value) } else { Err(malformed()) }
}

#[cold]
fn malformed() -> Error {
    Error::custom("its bytes are malformed")
}

struct Reader<'de> {
    rest: &'de [u8],
    texts: Vec<&'de str>,
    depth: u8,
}

impl<'de> Reader<'de> {
    #[inline]
    fn byte(&mut self) -> Result<u8> {
        self.rest.split_off_first().copied().ok_or_else(malformed)
    }

    #[inline]
    fn skips(&mut self, tag: u8) -> bool {
        self.rest.strip_prefix(&[tag]).map(|rest| self.rest = rest).is_some()
    }

    #[inline]
    fn require(&mut self, tag: u8) -> Result<()> {
        if self.skips(tag) { Ok(()) } else { Err(malformed()) }
    }

    #[inline]
    fn whole(&mut self) -> Result<u64> {
        let mut number = 0;
        for shift in (0..u64::BITS).step_by(7) {
            let byte = self.byte()?;
            number |= u64::from(byte & 0x7F) << shift;
            if byte < 0x80 {
                return Ok(number);
            }
        }
        Err(malformed())
    }

    fn length(&mut self) -> Result<usize> {
        self.whole()?.try_into().map_err(|_| malformed())
    }

    #[inline]
    fn text(&mut self) -> Result<&'de str> {
        let tag = self.byte()?;
        match tag.checked_sub(FIRST_TEXT).and_then(|number| self.texts.get(usize::from(number))) {
            Some(text) => Ok(text),
            None => self.rarer_text(tag),
        }
    }

    fn rarer_text(&mut self, tag: u8) -> Result<&'de str> {
        let number = self.length()?;
        match tag {
            OLD_TEXT => self.texts.get(number).copied().ok_or_else(malformed),
            NEW_TEXT => {
                let bytes = self.rest.split_off(..number).ok_or_else(malformed)?;
                let text = str::from_utf8(bytes).map_err(|_| malformed())?;
                if text.len() <= LONGEST_NUMBERED {
                    self.texts.push(text);
                }
                Ok(text)
            }
            _ => Err(malformed()),
        }
    }

    #[inline]
    fn nested<T>(&mut self, tag: u8, inside: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth == DEEPEST || !self.skips(tag) {
            return Err(malformed());
        }
        self.depth += 1;
        let value = inside(self);
        self.depth -= 1;
        if value.is_ok() && !self.skips(END) { Err(malformed()) } else { value }
    }

    #[inline]
    fn next<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        if self.rest.first() == Some(&END) { Ok(None) } else { seed.deserialize(self).map(Some) }
    }
}

/// A type that says what it expects is spared the code for everything else.
macro_rules! expecting {
    ($way:ident: $($method:ident($($unused:ty),*))*) => {$(
        fn $method<V: Visitor<'de>>(self, $(_: $unused,)* visitor: V) -> Result<V::Value> {
            self.$way(visitor)
        }
    )*};
}

impl<'de> de::Deserializer<'de> for &mut Reader<'de> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match self.rest.first() {
            Some(&LIST) => return self.deserialize_seq(visitor),
            Some(&MAP) => return self.deserialize_map(visitor),
            Some(NEW_TEXT..) => return self.deserialize_str(visitor),
            _ => {}
        }
        match self.byte()? {
            NULL => visitor.visit_unit(),
            tag @ (FALSE | TRUE) => visitor.visit_bool(tag == TRUE),
            WHOLE => visitor.visit_u64(self.whole()?),
            NEGATIVE => visitor.visit_i64(!i64::try_from(self.whole()?).map_err(|_| malformed())?),
            THOUSANDTHS => visitor.visit_f64(self.whole()? as f64 / 1e3),
            REAL => {
                let (bytes, rest) = self.rest.split_first_chunk().ok_or_else(malformed)?;
                self.rest = rest;
                let real = f64::from_le_bytes(*bytes);
                if real.is_finite() { visitor.visit_f64(real) } else { Err(malformed()) }
            }
            _ => Err(malformed()),
        }
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_borrowed_str(self.text()?)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.nested(LIST, |reader| visitor.visit_seq(reader))
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.nested(MAP, |reader| visitor.visit_map(reader))
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        if self.skips(NULL) { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &'static str, visitor: V) -> Result<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        if self.rest.first() == Some(&MAP) {
            self.nested(MAP, |reader| visitor.visit_enum(de::value::MapAccessDeserializer::new(reader)))
        } else {
            visitor.visit_enum(BorrowedStrDeserializer::new(self.text()?))
        }
    }

    expecting!(deserialize_str: deserialize_string() deserialize_identifier() deserialize_char());
    expecting!(deserialize_seq: deserialize_tuple(usize) deserialize_tuple_struct(&'static str, usize));
    expecting!(deserialize_map: deserialize_struct(&'static str, &'static [&'static str]));

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 bytes byte_buf unit unit_struct ignored_any
    }
}

impl<'de> de::SeqAccess<'de> for Reader<'de> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        self.next(seed)
    }
}

impl<'de> de::MapAccess<'de> for Reader<'de> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        self.next(seed)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value> {
        seed.deserialize(self)
    }
}
