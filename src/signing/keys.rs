//! Ed25519 keys, and the codes that stand for them.

use std::fmt;

use ed25519_dalek::{Signer, SigningKey, VerifyingKey};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use sha2::{Digest, Sha256};
use zeroize::Zeroizing;

use super::Hex;
use crate::support::schema::describe;

pub(crate) type Signature = Hex<64>;

/// Bytes for one `purpose` that give away nothing of `random`, nor of the bytes for another purpose.
pub(crate) fn derive<const N: usize>(purpose: &str, random: &[u8; 32]) -> [u8; N] {
    let digest = Sha256::new().chain_update(purpose).chain_update(random).finalize();
    std::array::from_fn(|at| digest[at])
}

/// A player's or an issuer's Ed25519 key. It is written as 64 hexadecimal digits, in JSON too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PublicKey(pub(super) Hex<32>);

impl PublicKey {
    /// Whether it is a point of the curve, and not one of the few for which anybody can sign.
    pub(crate) fn is_valid(&self) -> bool {
        self.verifier().0.is_some_and(|key| !key.is_weak())
    }

    pub(crate) fn verifier(&self) -> Verifier {
        Verifier(VerifyingKey::from_bytes(&self.0.0).ok())
    }

    /// 80 bits of the key's hash in Crockford's base 32, for people to compare: `7G2K-M0QD-XW41-9ZRB`.
    pub fn code(&self) -> String {
        const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
        let bits = Sha256::digest(self.0.0)[..10].iter().fold(0, |bits, &byte| bits << 8 | u128::from(byte));
        let mut code = String::new();
        for place in (0..16).rev() {
            code.push(char::from(DIGITS[(bits >> (5 * place)) as usize % 32]));
            if place > 0 && place % 4 == 0 {
                code.push('-');
            }
        }
        code
    }
}

impl fmt::Display for PublicKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A public key made ready for checking, which costs a tenth of a check.
pub(crate) struct Verifier(Option<VerifyingKey>);

impl Verifier {
    /// The strict check, which also refuses a key that is not valid.
    pub(crate) fn signed(&self, message: &[u8], signature: &Signature) -> bool {
        let signature = ed25519_dalek::Signature::from_bytes(&signature.0);
        self.0.as_ref().is_some_and(|key| key.verify_strict(message, &signature).is_ok())
    }
}

/// Wiped when dropped, and never shown by `Debug`.
#[derive(Clone)]
pub(crate) struct SecretKey(Box<SigningKey>);

describe!(SecretKey, {"description": "An Ed25519 seed.", "type": "string", "pattern": "^[0-9a-f]{64}$"});

impl SecretKey {
    pub(crate) fn generate(random: &[u8; 32]) -> Self {
        Self::from_seed(derive("parlour key", random))
    }

    pub(super) fn from_seed(seed: [u8; 32]) -> Self {
        Self(Box::new(SigningKey::from_bytes(&Zeroizing::new(seed))))
    }

    pub(crate) fn public(&self) -> PublicKey {
        PublicKey(Hex(self.0.verifying_key().to_bytes()))
    }

    pub(crate) fn sign(&self, message: &[u8]) -> Signature {
        Hex(self.0.sign(message).to_bytes())
    }
}

impl fmt::Debug for SecretKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "SecretKey(of {})", self.public())
    }
}

impl Serialize for SecretKey {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Hex(self.0.to_bytes()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for SecretKey {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Hex::deserialize(deserializer).map(|Hex(seed)| Self::from_seed(seed))
    }
}
