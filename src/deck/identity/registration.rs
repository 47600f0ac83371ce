//! A player's key, from its request to the registration file.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use super::issuer::NamedKey;
use super::key_file::{self, KeyStatement};
use super::name::Name;
use super::{Player, Trust};
use crate::deck::kind::{Kind, Source};
use crate::diagnostic::Code;
use crate::signing::{PublicKey, SecretKey, Signature, Signed, Statement, date, signed_bytes};
use crate::{Error, Result};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Requested {
    key: PublicKey,
}

impl Statement for Requested {
    const TYPE: &'static str = "parlour.key-request.v1";
}

impl KeyStatement for Requested {
    fn signer(&self) -> PublicKey {
        self.key
    }

    fn subject(&self) -> PublicKey {
        self.key
    }
}

/// A player's public key, such as `ann.pub`, for [`IssuerKey::certify`](super::IssuerKey::certify).
#[derive(Clone, Debug, PartialEq)]
pub struct KeyRequest(Signed<Requested>);

impl KeyRequest {
    /// Reads and verifies the file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Source::read(bytes, &[Kind::KeyRequest], Self::read)
    }

    pub(in crate::deck) fn read(source: &Source) -> Result<Self> {
        key_file::read_public(source).map(Self)
    }

    /// The file.
    pub fn to_bytes(&self) -> Vec<u8> {
        key_file::write(Kind::KeyRequest, &self.0, None)
    }

    /// The key.
    pub fn key(&self) -> PublicKey {
        self.0.key
    }
}

/// A secret key that a player made, such as `ann.key`, waiting for its certificate.
#[derive(Clone, Debug)]
pub struct PlayerKey {
    request: KeyRequest,
    secret: SecretKey,
}

impl PlayerKey {
    /// A new key, from fresh `random` bytes fit for one.
    pub fn new(random: [u8; 32]) -> Self {
        let secret = SecretKey::generate(&random);
        Self { request: KeyRequest(Signed::new(Requested { key: secret.public() }, &secret)), secret }
    }

    /// Reads and verifies the file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Source::read(bytes, &[Kind::PlayerKey], Self::read)
    }

    pub(in crate::deck) fn read(source: &Source) -> Result<Self> {
        key_file::read_private(source).map(|(request, secret)| Self { request: KeyRequest(request), secret })
    }

    /// The file, secret included.
    pub fn to_bytes(&self) -> Vec<u8> {
        key_file::write(Kind::PlayerKey, &self.request.0, Some(&self.secret))
    }

    /// The public half, to send to an issuer.
    pub fn request(&self) -> &KeyRequest {
        &self.request
    }

    /// Joins the key with the issuer's answer. A certificate of another key is refused with `wrong-key`.
    pub fn install(&self, certificate: Certificate) -> Result<Registration> {
        if certificate.0.key != self.request.key() {
            let (certified, own) = (certificate.0.key.code(), self.request.key().code());
            let message = format!("the certificate is for the key {certified}, and this key is {own}");
            return Err(Error::new(Code::WrongKey, message));
        }
        Ok(Registration { certificate, secret: self.secret.clone() })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::deck) struct Certified {
    pub(super) issuer: NamedKey,
    pub(super) name: Name,
    pub(super) key: PublicKey,
    #[serde(with = "date")]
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

/// An issuer's word that a key belongs to a named player, such as `ann.cert`.
#[derive(Clone, Debug, PartialEq)]
pub struct Certificate(pub(in crate::deck) Signed<Certified>);

impl Certificate {
    /// Reads and verifies the file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Source::read(bytes, &[Kind::Certificate], Self::read)
    }

    pub(in crate::deck) fn read(source: &Source) -> Result<Self> {
        key_file::read_public(source).map(Self)
    }

    /// The file.
    pub fn to_bytes(&self) -> Vec<u8> {
        key_file::write(Kind::Certificate, &self.0, None)
    }

    /// Whom it names.
    pub fn player(&self, trust: &Trust) -> Player {
        Player::new(self.0.key, Some(&self.0), trust)
    }

    /// When it was issued.
    pub fn date(&self) -> DateTime<Utc> {
        self.0.date
    }

    /// The player's key.
    pub fn key(&self) -> PublicKey {
        self.0.key
    }
}

/// `Tralihs.usr`: a registered player's certificate and secret key.
#[derive(Clone, Debug)]
pub struct Registration {
    certificate: Certificate,
    pub(in crate::deck) secret: SecretKey,
}

impl Registration {
    /// Reads and verifies the file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Source::read(bytes, &[Kind::Registration], Self::read)
    }

    pub(in crate::deck) fn read(source: &Source) -> Result<Self> {
        let (certified, secret) = key_file::read_private(source)?;
        Ok(Self { certificate: Certificate(certified), secret })
    }

    /// The file, secret included.
    pub fn to_bytes(&self) -> Vec<u8> {
        key_file::write(Kind::Registration, &self.certificate.0, Some(&self.secret))
    }

    /// The public part.
    pub fn certificate(&self) -> &Certificate {
        &self.certificate
    }

    /// The player, who trusts their own issuer.
    pub fn player(&self) -> Player {
        self.certificate.player(&Trust::from(self))
    }

    /// Signs something other than a deck. `kind` is its versioned type, such as `parlour.score.v1`, and any
    /// whole number in `body` must be below 2⁵³.
    pub(crate) fn endorse(&self, kind: &str, body: &impl Serialize) -> Endorsement {
        let certificate = self.certificate.0.clone();
        let signature = self.secret.sign(&Endorsement::message(kind, &certificate, body));
        Endorsement { certificate, signature }
    }
}

/// A registered player's signature, with the certificate that says whose it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Endorsement {
    certificate: Signed<Certified>,
    signature: Signature,
}

impl Endorsement {
    /// Covers the certificate's id too, so that nobody can put another name to the key afterwards.
    fn message(kind: &str, certificate: &Signed<Certified>, body: &impl Serialize) -> Vec<u8> {
        signed_bytes(kind, &serde_json::json!({ "body": body, "certificate": certificate.id() }))
    }

    /// Who signed `body`, or `None` if a signature does not hold.
    pub(crate) fn verify(&self, kind: &str, body: &impl Serialize, trust: &Trust) -> Option<Player> {
        let Self { certificate, signature } = self;
        let holds = key_file::holds(certificate)
            && certificate.key.verifier().signed(&Self::message(kind, certificate, body), signature);
        holds.then(|| Player::new(certificate.key, Some(certificate), trust))
    }
}
