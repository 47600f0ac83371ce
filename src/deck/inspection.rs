//! What there is to see in a file of any kind. It never includes a secret.

use chrono::{DateTime, Utc};
use serde::Serialize;

use super::{
    AnyFile, Certificate, Issuer, Kind, MailSummary, OfferState, OfferStatus, Player, PublicKey, Summary,
    Trust,
};

/// What a deck or key file holds. In JSON, `kind` names the variant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each variant is named for its `Kind`")]
pub enum Inspection {
    Own(DeckSummary),
    Propose(MailSummary),
    Swap(MailSummary),
    Swapped(MailSummary),
    Return(MailSummary),
    Registration(CertificateSummary),
    Certificate(CertificateSummary),
    Issuer(IssuerSummary),
    IssuerKey(IssuerSummary),
    KeyRequest { owner: KeyOwner },
    PlayerKey { owner: KeyOwner },
}

/// An own deck.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct DeckSummary {
    /// Its owner and cards.
    #[serde(flatten)]
    pub summary: Summary,
    /// The offers that reserve its cards.
    pub live_offers: Vec<OfferStatus>,
}

/// A certificate, alone or in a registration file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct CertificateSummary {
    /// Whom it names.
    pub owner: Player,
    /// When it was issued.
    pub date: DateTime<Utc>,
}

/// An issuer's public or secret key.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct IssuerSummary {
    /// The issuer.
    pub owner: KeyOwner,
    /// Whether its certificates count.
    pub trusted: bool,
}

/// The owner of a key that has no certificate.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct KeyOwner {
    /// The key's code, for people to compare.
    pub code: String,
    /// The public key.
    pub key: PublicKey,
    /// The name that an issuer has given itself. A player's key has none.
    pub name: Option<String>,
}

impl AnyFile {
    /// What it holds, as of `now`.
    pub fn inspect(&self, trust: &Trust, now: DateTime<Utc>) -> Inspection {
        let owner = |name| KeyOwner { code: self.key().code(), key: self.key(), name };
        let issuer = |issuer: &Issuer| IssuerSummary {
            owner: owner(Some(issuer.name().to_owned())),
            trusted: trust.contains(issuer),
        };
        let certificate = |certificate: &Certificate| CertificateSummary {
            owner: certificate.player(trust),
            date: certificate.date(),
        };
        match self {
            Self::Deck(deck) => {
                let mut live_offers = deck.offers(trust, now).offers;
                live_offers.retain(|offer| offer.state == OfferState::Live);
                Inspection::Own(DeckSummary { summary: deck.summary(trust), live_offers })
            }
            Self::Mail(mail) => match (mail.kind(), mail.summary(trust, now)) {
                (Kind::Propose, summary) => Inspection::Propose(summary),
                (Kind::Swap, summary) => Inspection::Swap(summary),
                (Kind::Swapped, summary) => Inspection::Swapped(summary),
                (_, summary) => Inspection::Return(summary),
            },
            Self::Registration(user) => Inspection::Registration(certificate(user.certificate())),
            Self::Certificate(found) => Inspection::Certificate(certificate(found)),
            Self::Issuer(found) => Inspection::Issuer(issuer(found)),
            Self::IssuerKey(key) => Inspection::IssuerKey(issuer(key.issuer())),
            Self::KeyRequest(_) => Inspection::KeyRequest { owner: owner(None) },
            Self::PlayerKey(_) => Inspection::PlayerKey { owner: owner(None) },
        }
    }
}
