//! Compresses saves and bundles for storage, with a checksum that exposes damage.

use std::cell::RefCell;

use zstd::{bulk, zstd_safe};

use crate::Problem;

/// The fastest level: a save is packed again on every turn.
const LEVEL: i32 = 1;
/// A damaged header must not make us allocate whatever it claims.
const LARGEST: u64 = 64 << 20;

thread_local! {
    // Each has large tables, which need not be allocated again for every turn.
    static COMPRESSOR: RefCell<bulk::Compressor<'static>> = RefCell::default();
    static DECOMPRESSOR: RefCell<bulk::Decompressor<'static>> = RefCell::default();
}

pub(crate) fn pack(bytes: &[u8]) -> Result<Vec<u8>, Problem> {
    let packed = COMPRESSOR.with_borrow_mut(|compressor| {
        compressor.set_parameter(zstd_safe::CParameter::CompressionLevel(LEVEL))?;
        compressor.include_checksum(true)?;
        compressor.compress(bytes)
    });
    let mut packed = packed.map_err(Problem::internal)?;
    packed.shrink_to_fit();
    Ok(packed)
}

pub(crate) fn unpack(packed: &[u8]) -> Result<Vec<u8>, Problem> {
    let size = zstd_safe::get_frame_content_size(packed).ok().flatten().filter(|size| *size <= LARGEST);
    let size = size.ok_or_else(|| Problem::damaged("the compressed data has no valid header"))?;
    DECOMPRESSOR.with_borrow_mut(|it| it.decompress(packed, size as usize)).map_err(Problem::damaged)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::{pack, unpack};

    proptest! {
        #[test]
        fn a_flipped_bit_never_yields_other_data(text in "[a-f ]{0,400}", place: prop::sample::Index, bit in 0..8) {
            let mut packed = pack(text.as_bytes()).unwrap();
            prop_assert_eq!(unpack(&packed).unwrap(), text.as_bytes());
            *place.get_mut(&mut packed) ^= 1u8 << bit;
            prop_assert!(unpack(&packed).ok().is_none_or(|bytes| bytes == text.as_bytes()));
        }
    }
}
