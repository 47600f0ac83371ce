//! Keys, and all else that nobody may guess.

use sha2::{Digest, Sha256};

pub fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system's generator gives random bytes");
    bytes
}

pub fn new_key() -> String {
    hex::encode(random::<16>())
}

/// What is stored of a key. Comparing digests also takes no time that depends on the key.
pub fn digest(key: &str) -> String {
    hex::encode(Sha256::digest(key))
}
