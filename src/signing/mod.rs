//! Keys, codes and signed JSON: Ed25519 over the RFC 8785 form of a statement, behind its type.

pub(crate) mod date;
mod hex;
mod keys;
mod signed;
#[cfg(test)]
mod vectors;

pub(crate) use hex::Hex;
pub use keys::PublicKey;
pub(crate) use keys::{SecretKey, Signature, Verifier, derive};
pub use signed::Id;
pub(crate) use signed::{Signed, Statement, signed_bytes};
