//! The publisher or club that registers players.

use chrono::{DateTime, Utc};

use super::key_file::{self, key_file};
use super::statements::{Certified, NamedKey};
use super::{Certificate, KeyRequest, PlayerKey, Registration, Trust};
use crate::Result;
use crate::deck::kind::Kind;
use crate::deck::source::Source;
use crate::signing::{PublicKey, SecretKey, Signed, date};

/// The public half of an issuer, such as `club.pub`. Players add it to their [`Trust`].
#[derive(Clone, Debug, PartialEq)]
pub struct Issuer(pub(super) Signed<NamedKey>);

key_file!(Issuer);

impl Issuer {
    /// The name that the issuer chose. Anybody can choose the same; the key tells them apart.
    pub fn name(&self) -> &str {
        self.0.name.as_str()
    }

    /// Its key.
    pub fn key(&self) -> PublicKey {
        self.0.key
    }
}

impl Trust {
    /// Trusts `issuer` too.
    pub fn add(&mut self, issuer: &Issuer) {
        self.0.insert(issuer.key());
    }

    pub(in crate::deck) fn contains(&self, issuer: &Issuer) -> bool {
        self.0.contains(&issuer.key())
    }
}

/// An issuer with its secret key, such as `club.key`.
#[derive(Clone, Debug)]
pub struct IssuerKey {
    issuer: Issuer,
    secret: SecretKey,
}

key_file!(IssuerKey { issuer: Issuer });

impl IssuerKey {
    /// A new issuer, from a name of 1 to 64 characters and fresh `random` bytes fit for a key.
    pub fn new(name: &str, random: [u8; 32]) -> Result<Self> {
        let secret = SecretKey::generate(&random);
        let named = NamedKey { name: name.to_owned().try_into()?, key: secret.public() };
        Ok(Self { issuer: Issuer(Signed::new(named, &secret)), secret })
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
