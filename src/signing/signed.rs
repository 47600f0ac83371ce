//! Statements, their ids and their signatures.

use std::fmt;
use std::ops::Deref;
use std::str::FromStr;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Hex, SecretKey, Signature, Verifier};
use crate::diagnostic::Code;
use crate::words::quoted;
use crate::{Error, Result};

/// The hash that names a deck or an offer. It is written as 64 hexadecimal digits, in JSON too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Id(Hex<32>);

impl Id {
    pub(crate) fn of(message: &[u8]) -> Self {
        Self(Hex(Sha256::digest(message).into()))
    }

    /// The first eight digits, by which messages name it.
    pub fn short(&self) -> String {
        format!("{self:.8}")
    }

    pub(crate) fn bytes(&self) -> &[u8; 32] {
        &self.0.0
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Id {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let refusal = || Error::new(Code::BadId, format!("{} is not 64 hexadecimal digits", quoted(text)));
        Hex::parse(&text.to_ascii_lowercase()).map(Self).ok_or_else(refusal)
    }
}

/// What a signature of `body` covers: its canonical JSON, framed with its `kind` as DSSE frames a payload.
///
/// Any whole number in `body` must be below 2⁵³, since the canonical form rounds larger ones.
pub(crate) fn signed_bytes(kind: &str, body: &impl Serialize) -> Vec<u8> {
    let canonical = serde_json_canonicalizer::to_vec(body).expect("a statement is plain JSON");
    [format!("DSSEv1 {} {kind} {} ", kind.len(), canonical.len()).as_bytes(), &canonical].concat()
}

/// Something that is signed or hashed.
pub(crate) trait Statement: Serialize + Sized {
    /// Keeps a signature of one kind of statement from passing for another.
    const TYPE: &'static str;

    fn hash(&self) -> Id {
        Id::of(&signed_bytes(Self::TYPE, self))
    }
}

/// A statement with a signature.
///
/// That is checked only by [`Signed::is_by`].
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", schemars(rename = "Signed{T}"))]
pub(crate) struct Signed<T> {
    body: T,
    signature: Signature,
    #[serde(skip)]
    id: OnceLock<Id>,
}

impl<T: Statement> Signed<T> {
    pub(crate) fn new(body: T, key: &SecretKey) -> Self {
        let message = signed_bytes(T::TYPE, &body);
        Self { body, signature: key.sign(&message), id: Id::of(&message).into() }
    }

    pub(crate) fn is_by(&self, key: &Verifier) -> bool {
        let message = signed_bytes(T::TYPE, &self.body);
        self.id.get_or_init(|| Id::of(&message));
        key.signed(&message, &self.signature)
    }

    /// Leaves the signature out, since a key's owner can make many of one text.
    pub(crate) fn id(&self) -> Id {
        *self.id.get_or_init(|| self.body.hash())
    }
}

impl<T> Deref for Signed<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.body
    }
}

impl<T: PartialEq> PartialEq for Signed<T> {
    fn eq(&self, other: &Self) -> bool {
        self.body == other.body && self.signature == other.signature
    }
}
