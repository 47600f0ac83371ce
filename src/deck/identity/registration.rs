//! A player's key, from its request to the registration file.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use super::key_file::{self, key_file};
use super::statements::{Certified, Requested, holds};
use super::{Player, Trust};
use crate::deck::kind::Kind;
use crate::deck::source::Source;
use crate::diagnostic::Code;
use crate::signing::{PublicKey, SecretKey, Signature, Signed, signed_bytes};
use crate::{Error, Result};

/// A player's public key, such as `ann.pub`, for [`IssuerKey::certify`](super::IssuerKey::certify).
#[derive(Clone, Debug, PartialEq)]
pub struct KeyRequest(Signed<Requested>);

key_file!(KeyRequest);

impl KeyRequest {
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

key_file!(PlayerKey { request: KeyRequest });

impl PlayerKey {
    /// A new key, from fresh `random` bytes fit for one.
    pub fn new(random: [u8; 32]) -> Self {
        let secret = SecretKey::generate(&random);
        Self { request: KeyRequest(Signed::new(Requested { key: secret.public() }, &secret)), secret }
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

/// An issuer's word that a key belongs to a named player, such as `ann.cert`.
#[derive(Clone, Debug, PartialEq)]
pub struct Certificate(pub(in crate::deck) Signed<Certified>);

key_file!(Certificate);

impl Certificate {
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

key_file!(Registration { certificate: Certificate });

impl Registration {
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

impl Trust {
    pub(in crate::deck) fn with_issuer_of(mut self, user: &Registration) -> Self {
        self.0.insert(user.certificate.0.issuer.key);
        self
    }
}

impl From<&Registration> for Trust {
    fn from(user: &Registration) -> Self {
        Self::default().with_issuer_of(user)
    }
}

/// A registered player's signature, with the certificate that says whose it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
        let is_signed = holds(certificate)
            && certificate.key.verifier().signed(&Self::message(kind, certificate, body), signature);
        is_signed.then(|| Player::new(certificate.key, Some(certificate), trust))
    }
}
