//! Any content of a memory file, under a right checksum.
#![no_main]

use recount_engine::memory::store::{Query, Store};

libfuzzer_sys::fuzz_target!(|content: &[u8]| {
    let sealed = [content, &crc32fast::hash(content).to_le_bytes()].concat();
    let Ok(mut store) = Store::from_bytes(&sealed) else { return };
    drop(store.record([("with", "ann")]));
    store.best(&Query::new().cue("with", "ann").cue_near("at.x", 0.0, 9.0)).expect("the cue is sound");
    assert!(store.ids().all(|id| store.rebuild(id).is_some()));
    assert_eq!(Store::from_bytes(&store.to_bytes()).expect("what was saved opens").len(), store.len());
});
