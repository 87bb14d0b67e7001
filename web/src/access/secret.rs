//! Unguessable text, and the hash under which it is stored.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use sha2::{Digest, Sha256};

pub(crate) fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the operating system supplies random numbers");
    bytes
}

/// 192 random bits, fit for a URL or a cookie.
pub(crate) fn random() -> String {
    BASE64_URL_SAFE_NO_PAD.encode(random_bytes::<24>())
}

/// A fast hash, which is enough for random secrets. Passwords get Argon2.
pub(crate) fn hash(parts: &[&str]) -> String {
    let mut hasher = Sha256::new();
    for part in parts {
        hasher.update((part.len() as u64).to_le_bytes());
        hasher.update(part);
    }
    BASE64_URL_SAFE_NO_PAD.encode(&hasher.finalize()[..24])
}

/// Compares hashes, so that the time taken says nothing about the secret.
pub(crate) fn same(offered: &str, secret: &str) -> bool {
    hash(&[offered]) == hash(&[secret])
}
