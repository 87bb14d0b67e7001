//! Saving and loading.

use std::num::NonZeroU32;

use recount_engine::memory::store::{Forget, Limit, LoadError, Query, SnapshotId, Store, Value};

const FORMAT_1: &[u8] = include_bytes!("format-1.memory");

const EVERY_KIND: [(&str, Value<'_>); 7] = [
    ("at.x", Value::Integer(-3)),
    ("at.y", Value::Real(0.5)),
    ("gone", Value::Null),
    ("seen", Value::Flag(false)),
    ("seen", Value::Flag(true)),
    ("with", Value::Text("Jörg")),
    ("with", Value::Text("ann")),
];

/// Snapshot 1 is spared, 2 is forgotten, 3 was recalled twice.
fn example() -> Store {
    let mut store = Store::new();
    store.set_limit(Some(Limit::new(NonZeroU32::new(3).unwrap(), Forget::LeastActivated)));
    let first = store.record(EVERY_KIND).unwrap();
    store.spare(first);
    store.record([("secret", "forgotten words")]).unwrap();
    let third = store.record([("with", "ann")]).unwrap();
    store.recall(third);
    store.record([("with", "bo")]).unwrap();
    store.recall(third);
    store
}

fn sealed(content: &[u8]) -> Vec<u8> {
    [content, &crc32fast::hash(content).to_le_bytes()].concat()
}

#[test]
fn a_file_of_format_1_opens_with_all_its_content() {
    let mut store = Store::from_bytes(FORMAT_1).unwrap();
    assert!(store.ids().eq([1, 3, 4].map(SnapshotId)));
    assert!(store.rebuild(SnapshotId(1)).unwrap().features().eq(EVERY_KIND));
    assert_eq!(store.best(&Query::new().cue("with", "ann")).unwrap().unwrap().id, SnapshotId(3));
    let activation = (2.0 * 2_f64.powf(-0.8) + 1.0).ln();
    assert!((store.activation(SnapshotId(3)).unwrap() - activation).abs() < 1e-12);
    store.record([("with", "cy")]).unwrap();
    assert!(store.ids().eq([1, 3, 5].map(SnapshotId)));
}

#[test]
fn saving_writes_format_1_and_nothing_that_was_forgotten() {
    assert_eq!(example().to_bytes(), FORMAT_1);
    assert!(!String::from_utf8_lossy(FORMAT_1).contains("secret"));
}

#[test]
fn every_cut_and_every_flipped_bit_is_refused() {
    for position in 0..FORMAT_1.len() {
        assert!(Store::from_bytes(&FORMAT_1[..position]).is_err());
        for bit in 0..8 {
            let mut damaged = FORMAT_1.to_vec();
            damaged[position] ^= 1 << bit;
            assert!(Store::from_bytes(&damaged).is_err());
        }
    }
}

#[test]
fn the_error_tells_other_files_from_later_formats_and_damage() {
    assert_eq!(Store::from_bytes(b"{}").unwrap_err(), LoadError::NotAStore);
    assert_eq!(Store::from_bytes(b"recount-memory\0\x02").unwrap_err(), LoadError::Version(2));
    assert_eq!(Store::from_bytes(&FORMAT_1[..40]).unwrap_err(), LoadError::Checksum);
    assert_eq!(Store::from_bytes(&sealed(&FORMAT_1[..40])).unwrap_err(), LoadError::Inconsistent);
}

#[test]
fn wrong_content_under_a_right_checksum_is_refused_or_gives_a_working_store() {
    let content = &FORMAT_1[..FORMAT_1.len() - 4];
    let replacements: [&[u8]; 6] = [&[], &[0], &[1], &[0x7f], &[0xfd, 0xff, 0xff, 0xff, 0x0f], &[0xff; 9]];
    for position in Store::HEADER_BYTES..content.len() {
        for replacement in replacements {
            let bytes = sealed(&[&content[..position], replacement, &content[position + 1..]].concat());
            let Ok(mut store) = Store::from_bytes(&bytes) else { continue };
            store.record([("with", "ann")]).ok();
            store.best(&Query::new().cue("with", "ann").cue_near("at.x", 0.0, 9.0)).unwrap();
            assert!(store.ids().all(|id| store.rebuild(id).is_some()));
            assert_eq!(Store::from_bytes(&store.to_bytes()).unwrap().len(), store.len());
        }
    }
}
