//! A file whose kind is not known beforehand.

use super::source::Source;
use super::{
    Addressee, Certificate, Deck, Issuer, IssuerKey, KeyRequest, Kind, Mail, PlayerKey, PublicKey,
    Registration,
};
use crate::Result;

/// A verified deck or key file of any [`Kind`].
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "each variant is named for the type that it holds")]
#[allow(clippy::large_enum_variant, reason = "it is taken apart at once")]
pub enum AnyFile {
    Deck(Deck),
    Mail(Mail),
    Registration(Registration),
    Certificate(Certificate),
    Issuer(Issuer),
    IssuerKey(IssuerKey),
    KeyRequest(KeyRequest),
    PlayerKey(PlayerKey),
}

impl AnyFile {
    /// Reads and verifies a file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Source::read(bytes, &Kind::ALL, |source| match source.kind {
            Kind::Own => Deck::read(source).map(Self::Deck),
            Kind::Propose | Kind::Swap | Kind::Swapped | Kind::Return => Mail::read(source).map(Self::Mail),
            Kind::Registration => Registration::read(source).map(Self::Registration),
            Kind::Certificate => Certificate::read(source).map(Self::Certificate),
            Kind::Issuer => Issuer::read(source).map(Self::Issuer),
            Kind::IssuerKey => IssuerKey::read(source).map(Self::IssuerKey),
            Kind::KeyRequest => KeyRequest::read(source).map(Self::KeyRequest),
            Kind::PlayerKey => PlayerKey::read(source).map(Self::PlayerKey),
        })
    }

    /// The file.
    pub fn to_bytes(&self) -> Vec<u8> {
        match self {
            Self::Deck(file) => file.to_bytes(),
            Self::Mail(file) => file.to_bytes(),
            Self::Registration(file) => file.to_bytes(),
            Self::Certificate(file) => file.to_bytes(),
            Self::Issuer(file) => file.to_bytes(),
            Self::IssuerKey(file) => file.to_bytes(),
            Self::KeyRequest(file) => file.to_bytes(),
            Self::PlayerKey(file) => file.to_bytes(),
        }
    }

    /// What it is.
    pub fn kind(&self) -> Kind {
        match self {
            Self::Deck(_) => Kind::Own,
            Self::Mail(mail) => mail.kind(),
            Self::Registration(_) => Kind::Registration,
            Self::Certificate(_) => Kind::Certificate,
            Self::Issuer(_) => Kind::Issuer,
            Self::IssuerKey(_) => Kind::IssuerKey,
            Self::KeyRequest(_) => Kind::KeyRequest,
            Self::PlayerKey(_) => Kind::PlayerKey,
        }
    }

    /// Whether it holds a secret key, so that only its owner may read it.
    pub fn has_secret(&self) -> bool {
        match self {
            Self::Deck(deck) => deck.is_guest(),
            other => other.kind().is_private(),
        }
    }

    /// The public key of its owner, or of the player who mailed it.
    pub fn key(&self) -> PublicKey {
        match self {
            Self::Deck(deck) => deck.ledger.record.owner,
            Self::Mail(mail) => mail.record.owner,
            Self::Registration(user) => user.certificate().key(),
            Self::Certificate(certificate) => certificate.key(),
            Self::Issuer(issuer) => issuer.key(),
            Self::IssuerKey(key) => key.issuer().key(),
            Self::KeyRequest(request) => request.key(),
            Self::PlayerKey(key) => key.request().key(),
        }
    }

    /// The file that goes with an issuer's or a player's secret key, and is handed out.
    #[cfg(feature = "store")]
    pub(crate) fn public_half(&self) -> Option<Self> {
        match self {
            Self::IssuerKey(key) => Some(Self::Issuer(key.issuer().clone())),
            Self::PlayerKey(key) => Some(Self::KeyRequest(key.request().clone())),
            _ => None,
        }
    }

    /// Addresses an offer to whom the file came from: to the deck that mailed it, unless `any_deck` of that player may
    /// accept, or to the player of a certificate or a public key.
    ///
    /// # Errors
    /// `wrong-kind` for any other file.
    pub fn addressee(&self, any_deck: bool) -> Result<Addressee> {
        match self {
            Self::Mail(mail) if !any_deck => Ok(Addressee::Deck(mail.deck())),
            Self::Mail(_) | Self::Certificate(_) | Self::KeyRequest(_) => Ok(Addressee::Player(self.key())),
            other => Err(other.kind().misplaced(&Kind::MAILED)),
        }
    }
}
