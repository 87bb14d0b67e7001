//! JSON's values in fewer bytes, which are several times quicker to write, compress and read.
//!
//! A save says the same few hundred keys, names and facts thousands of times, so each is spelt out once and numbered.
//! After [`MARK`] comes one value, which starts with one of the tags below. They are stored, so none may change.
//! Whole numbers and lengths are LEB128.

mod read;
mod write;

pub(super) use read::read;
pub(super) use write::write;

/// No UTF-8 holds this byte, so it tells these values from JSON.
const MARK: u8 = 0xC1;

const NULL: u8 = 0;
const FALSE: u8 = 1;
const TRUE: u8 = 2;
/// Values follow, up to an [`END`].
const LIST: u8 = 3;
/// Keys and values follow in turn, up to an [`END`].
const MAP: u8 = 4;
const END: u8 = 5;
const WHOLE: u8 = 6;
/// Followed by its complement.
const NEGATIVE: u8 = 7;
/// Eight bytes, the lowest first.
const REAL: u8 = 8;
/// A real number as a count of thousandths, to which memories are rounded.
const THOUSANDTHS: u8 = 9;
/// A length and that much UTF-8. The text gets the next number, unless it is longer than [`LONGEST_NUMBERED`].
const NEW_TEXT: u8 = 10;
/// The number of an earlier text follows.
const OLD_TEXT: u8 = 11;
/// This tag and the higher ones stand for the texts from number 0.
const FIRST_TEXT: u8 = 16;

/// Bounds the memory that one byte can stand for.
const LONGEST_NUMBERED: usize = 64;

/// As in `serde_json`, whose errors hosts already handle.
type Result<T> = serde_json::Result<T>;

pub(super) fn is_compact(bytes: &[u8]) -> bool {
    bytes.first() == Some(&MARK)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::{Value, json};

    use super::*;

    fn any_json() -> impl Strategy<Value = Value> {
        let leaf = prop_oneof![
            any::<Option<bool>>().prop_map(Value::from),
            any::<i64>().prop_map(Value::from),
            any::<u64>().prop_map(Value::from),
            any::<f64>().prop_map(Value::from),
            (-9_999..9_999).prop_map(|count| (f64::from(count) / 1e3).into()),
            "[aä]{0,2}|a{63,66}".prop_map(Value::from),
        ];
        leaf.prop_recursive(3, 60, 6, |inner| {
            prop_oneof![
                prop::collection::vec(inner.clone(), 0..6).prop_map(Value::from),
                prop::collection::vec(("[ab]{0,2}", inner), 0..6).prop_map(Value::from_iter),
            ]
        })
    }

    proptest! {
        #[test]
        fn any_value_comes_back_and_no_part_of_one_is_taken_for_it(value in any_json(), cut: prop::sample::Index) {
            let bytes = write(&value).unwrap();
            prop_assert_eq!(read::<Value>(&bytes).unwrap().to_string(), value.to_string());
            prop_assert!(read::<Value>(&bytes[..cut.index(bytes.len())]).is_err());
            prop_assert!(read::<Value>(&[&bytes[..], &[NULL]].concat()).is_err());
        }
    }

    #[test]
    fn the_stored_bytes_keep_their_meaning() {
        let value = json!({"a": [null, false, true, 300, -2, 0.25, -2.0, "a", "b", "b"]});
        let bytes = b"\xC1\x04\x0A\x01a\x03\0\x01\x02\x06\xAC\x02\x07\x01\x09\xFA\x01\
                      \x08\0\0\0\0\0\0\0\xC0\x10\x0A\x01b\x11\x05\x05";
        assert_eq!(write(&value).unwrap(), bytes);
        assert_eq!(read::<Value>(bytes).unwrap(), value);

        let texts = Vec::from_iter((0..=240).chain([239, 240]).map(|number| number.to_string()));
        let bytes = write(&texts).unwrap();
        assert!(bytes.ends_with(b"240\xFF\x0B\xF0\x01\x05"));
        assert_eq!(read::<Vec<String>>(&bytes).unwrap(), texts);
    }

    #[test]
    fn deep_nesting_and_unknown_texts_are_refused() {
        assert!(read::<Value>(&[&[MARK][..], &[LIST; 100_000], &[END; 100_000]].concat()).is_err());
        assert!(read::<Value>(&[MARK, FIRST_TEXT]).is_err());
    }
}
