//! What the key files sign. These types are the file format.

use chrono::{DateTime, Utc};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::name::Name;
use crate::signing::{PublicKey, Signed, Statement, date};

/// A statement about a key that names its own signer.
pub(super) trait KeyStatement: Statement + DeserializeOwned + Clone {
    fn subject(&self) -> PublicKey;

    fn signer(&self) -> PublicKey {
        self.subject()
    }
}

pub(super) fn holds<T: KeyStatement>(statement: &Signed<T>) -> bool {
    statement.is_by(&statement.signer().verifier()) && statement.subject().is_valid()
}

/// An issuer's name and key.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct NamedKey {
    pub name: Name,
    pub key: PublicKey,
}

impl Statement for NamedKey {
    const TYPE: &'static str = "parlour.issuer.v1";
}

impl KeyStatement for NamedKey {
    fn subject(&self) -> PublicKey {
        self.key
    }
}

/// A player's key, for an issuer to certify.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct Requested {
    pub key: PublicKey,
}

impl Statement for Requested {
    const TYPE: &'static str = "parlour.key-request.v1";
}

impl KeyStatement for Requested {
    fn subject(&self) -> PublicKey {
        self.key
    }
}

/// An issuer's word on a player's name and key.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(in crate::deck) struct Certified {
    pub(super) issuer: NamedKey,
    pub(super) name: Name,
    pub(super) key: PublicKey,
    #[serde(deserialize_with = "date::deserialize")]
    pub(super) date: DateTime<Utc>,
}

impl Certified {
    /// Whether `certificate` is its issuer's, and names `key`.
    pub(in crate::deck) fn vouches(certificate: &Signed<Self>, key: PublicKey) -> bool {
        certificate.key == key && certificate.is_by(&certificate.issuer.key.verifier())
    }
}

impl Statement for Certified {
    const TYPE: &'static str = "parlour.certificate.v1";
}

impl KeyStatement for Certified {
    fn signer(&self) -> PublicKey {
        self.issuer.key
    }

    fn subject(&self) -> PublicKey {
        self.key
    }
}
