//! Writes compact values, in the shapes that `serde_json` gives them.

use std::{hash::BuildHasher, ops::Range};

use foldhash::fast::FixedState;
use hashbrown::HashTable;
use serde::{Serialize, ser};
use serde_json::Error;

use super::{
    END, FALSE, FIRST_TEXT, LIST, LONGEST_NUMBERED, MAP, MARK, NEGATIVE, NEW_TEXT, NULL, OLD_TEXT, REAL,
    Result, THOUSANDTHS, TRUE, WHOLE,
};

const KEY_SLOTS: usize = 251;

pub(in crate::play::story) fn write(value: &impl Serialize) -> Result<Vec<u8>> {
    let (bytes, texts) = (Vec::with_capacity(32 << 10), HashTable::with_capacity(512));
    let mut writer = Writer { bytes, texts, keys: [None; KEY_SLOTS] };
    writer.bytes.push(MARK);
    value.serialize(&mut writer)?;
    Ok(writer.bytes)
}

struct Writer {
    bytes: Vec<u8>,
    /// Where each numbered text stands in `bytes`, with its number.
    texts: HashTable<(Range<usize>, usize)>,
    /// Most texts are the names of fields, whose numbers are found by their address without reading them.
    keys: [Option<(&'static str, usize)>; KEY_SLOTS],
}

impl Writer {
    #[inline]
    fn tag(&mut self, tag: u8) -> Result<()> {
        self.bytes.push(tag);
        Ok(())
    }

    fn whole(&mut self, tag: u8, mut number: u64) {
        self.bytes.push(tag);
        while number >= 0x80 {
            self.bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.bytes.push(number as u8);
    }

    #[inline]
    fn old_text(&mut self, number: usize) {
        match u8::try_from(number + usize::from(FIRST_TEXT)) {
            Ok(tag) => self.bytes.push(tag),
            Err(_) => self.whole(OLD_TEXT, number as u64),
        }
    }

    /// Returns its number, if it has one.
    fn text(&mut self, text: &str) -> Option<usize> {
        let (text, hash) = (text.as_bytes(), |text: &[u8]| FixedState::default().hash_one(text));
        if let Some(&(_, number)) = self.texts.find(hash(text), |(at, _)| self.bytes[at.clone()] == *text) {
            self.old_text(number);
            return Some(number);
        }
        self.whole(NEW_TEXT, text.len() as u64);
        let (start, number) = (self.bytes.len(), self.texts.len());
        self.bytes.extend(text);
        (text.len() <= LONGEST_NUMBERED).then(|| {
            let entry = (start..self.bytes.len(), number);
            self.texts.insert_unique(hash(text), entry, |(at, _)| hash(&self.bytes[at.clone()]));
            number
        })
    }

    fn key(&mut self, key: &'static str) {
        let slot = key.as_ptr().addr() % KEY_SLOTS;
        match self.keys[slot] {
            Some((known, number)) if std::ptr::eq(known, key) => self.old_text(number),
            _ => self.keys[slot] = self.text(key).map(|number| (key, number)),
        }
    }

    fn open(&mut self, tag: u8) -> Result<&mut Self> {
        self.tag(tag).map(|()| self)
    }

    /// A variant with content is a map with one entry.
    fn variant(&mut self, name: &'static str) -> &mut Self {
        self.bytes.push(MAP);
        self.key(name);
        self
    }
}

macro_rules! widened {
    ($wide:ident: $($method:ident($narrow:ty))*) => {$(
        fn $method(self, value: $narrow) -> Result<()> {
            self.$wide(value.into())
        }
    )*};
}

impl ser::Serializer for &mut Writer {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    widened!(serialize_u64: serialize_u8(u8) serialize_u16(u16) serialize_u32(u32));
    widened!(serialize_i64: serialize_i8(i8) serialize_i16(i16) serialize_i32(i32));
    widened!(serialize_f64: serialize_f32(f32));

    fn serialize_bool(self, truth: bool) -> Result<()> {
        self.tag(if truth { TRUE } else { FALSE })
    }

    fn serialize_u64(self, number: u64) -> Result<()> {
        self.whole(WHOLE, number);
        Ok(())
    }

    fn serialize_i64(self, number: i64) -> Result<()> {
        let (tag, number) = if number < 0 { (NEGATIVE, !number) } else { (WHOLE, number) };
        self.whole(tag, number as u64);
        Ok(())
    }

    fn serialize_f64(self, real: f64) -> Result<()> {
        let thousandths = (real * 1e3 + 0.5) as u32;
        if (f64::from(thousandths) / 1e3).to_bits() == real.to_bits() {
            self.whole(THOUSANDTHS, thousandths.into());
        } else if real.is_finite() {
            self.bytes.push(REAL);
            self.bytes.extend(real.to_le_bytes());
        } else {
            self.bytes.push(NULL);
        }
        Ok(())
    }

    fn serialize_char(self, sign: char) -> Result<()> {
        self.serialize_str(sign.encode_utf8(&mut [0; 4]))
    }

    fn serialize_str(self, text: &str) -> Result<()> {
        self.text(text);
        Ok(())
    }

    fn serialize_bytes(self, bytes: &[u8]) -> Result<()> {
        self.collect_seq(bytes)
    }

    fn serialize_none(self) -> Result<()> {
        self.tag(NULL)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<()> {
        value.serialize(self)
    }

    fn serialize_unit(self) -> Result<()> {
        self.tag(NULL)
    }

    fn serialize_unit_struct(self, _: &'static str) -> Result<()> {
        self.tag(NULL)
    }

    fn serialize_unit_variant(self, _: &'static str, _: u32, name: &'static str) -> Result<()> {
        self.key(name);
        Ok(())
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &'static str, value: &T) -> Result<()> {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &'static str,
        _: u32,
        name: &'static str,
        value: &T,
    ) -> Result<()> {
        value.serialize(self.variant(name))?;
        self.tag(END)
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Self> {
        self.open(LIST)
    }

    fn serialize_tuple(self, _: usize) -> Result<Self> {
        self.open(LIST)
    }

    fn serialize_tuple_struct(self, _: &'static str, _: usize) -> Result<Self> {
        self.open(LIST)
    }

    fn serialize_tuple_variant(self, _: &'static str, _: u32, name: &'static str, _: usize) -> Result<Self> {
        self.variant(name).open(LIST)
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Self> {
        self.open(MAP)
    }

    fn serialize_struct(self, _: &'static str, _: usize) -> Result<Self> {
        self.open(MAP)
    }

    fn serialize_struct_variant(self, _: &'static str, _: u32, name: &'static str, _: usize) -> Result<Self> {
        self.variant(name).open(MAP)
    }
}

/// Lists and maps differ only in the names of their methods, and in how many levels they close.
macro_rules! compound {
    ($kind:ident closes $levels:literal: $($method:ident($($key:ident)?))*) => {
        impl ser::$kind for &mut Writer {
            type Ok = ();
            type Error = Error;

            $(fn $method<T: Serialize + ?Sized>(&mut self, $($key: &'static str,)? value: &T) -> Result<()> {
                $(self.key($key);)?
                value.serialize(&mut **self)
            })*

            fn end(self) -> Result<()> {
                self.bytes.extend([END; $levels]);
                Ok(())
            }
        }
    };
}

compound!(SerializeSeq closes 1: serialize_element());
compound!(SerializeTuple closes 1: serialize_element());
compound!(SerializeTupleStruct closes 1: serialize_field());
compound!(SerializeTupleVariant closes 2: serialize_field());
compound!(SerializeMap closes 1: serialize_key() serialize_value());
compound!(SerializeStruct closes 1: serialize_field(key));
compound!(SerializeStructVariant closes 2: serialize_field(key));
