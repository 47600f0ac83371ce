//! The publisher or club that registers players.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use super::key_file::{self, KeyStatement};
use super::name::Name;
use super::{Certificate, Certified, KeyRequest, PlayerKey, Registration};
use crate::Result;
use crate::deck::kind::{Kind, Source};
use crate::signing::{PublicKey, SecretKey, Signed, Statement, date};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct NamedKey {
    pub name: Name,
    pub key: PublicKey,
}

impl Statement for NamedKey {
    const TYPE: &'static str = "parlour.issuer.v1";
}

impl KeyStatement for NamedKey {
    fn signer(&self) -> PublicKey {
        self.key
    }

    fn subject(&self) -> PublicKey {
        self.key
    }
}

/// The public half of an issuer, such as `club.pub`. Players add it to their [`Trust`](super::Trust).
#[derive(Clone, Debug, PartialEq)]
pub struct Issuer(pub(super) Signed<NamedKey>);

impl Issuer {
    /// Reads and verifies the file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Source::read(bytes, &[Kind::Issuer], Self::read)
    }

    pub(in crate::deck) fn read(source: &Source) -> Result<Self> {
        key_file::read_public(source).map(Self)
    }

    /// The file.
    pub fn to_bytes(&self) -> Vec<u8> {
        key_file::write(Kind::Issuer, &self.0, None)
    }

    /// The name that the issuer chose. Anybody can choose the same; the key tells them apart.
    pub fn name(&self) -> &str {
        self.0.name.as_str()
    }

    /// Its key.
    pub fn key(&self) -> PublicKey {
        self.0.key
    }
}

/// An issuer with its secret key, such as `club.key`.
#[derive(Clone, Debug)]
pub struct IssuerKey {
    issuer: Issuer,
    secret: SecretKey,
}

impl IssuerKey {
    /// A new issuer, from a name of 1 to 64 characters and fresh `random` bytes fit for a key.
    pub fn new(name: &str, random: [u8; 32]) -> Result<Self> {
        let secret = SecretKey::generate(&random);
        let named = NamedKey { name: name.to_owned().try_into()?, key: secret.public() };
        Ok(Self { issuer: Issuer(Signed::new(named, &secret)), secret })
    }

    /// Reads and verifies the file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Source::read(bytes, &[Kind::IssuerKey], Self::read)
    }

    pub(in crate::deck) fn read(source: &Source) -> Result<Self> {
        key_file::read_private(source).map(|(named, secret)| Self { issuer: Issuer(named), secret })
    }

    /// The file, secret included.
    pub fn to_bytes(&self) -> Vec<u8> {
        key_file::write(Kind::IssuerKey, &self.issuer.0, Some(&self.secret))
    }

    /// The public half.
    pub fn issuer(&self) -> &Issuer {
        &self.issuer
    }

    /// Registers a player under a new key made from `random`. The issuer sees that key's secret.
    pub fn register(&self, name: &str, now: DateTime<Utc>, random: [u8; 32]) -> Result<Registration> {
        let key = PlayerKey::new(random);
        key.install(self.certify(name, key.request(), now)?)
    }

    /// Registers a key that the player made, whose secret the issuer never sees.
    pub fn certify(&self, name: &str, request: &KeyRequest, now: DateTime<Utc>) -> Result<Certificate> {
        let certified = Certified {
            issuer: NamedKey::clone(&self.issuer.0),
            name: name.to_owned().try_into()?,
            key: request.key(),
            date: date::signable(now),
        };
        Ok(Certificate(Signed::new(certified, &self.secret)))
    }
}
