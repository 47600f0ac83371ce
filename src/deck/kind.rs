//! The eleven kinds of file.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Error;
use crate::diagnostic::Code;
use crate::support::json::Format;
use crate::words::list;

/// The most bytes that a file of any [`Kind`] may have: 16 MiB.
pub const MAX_FILE_BYTES: u64 = 16 << 20;
/// The version of the key files and of a deck's record.
pub(super) const VERSION: u64 = 1;
/// The latest version of the deck files.
pub(super) const DECK_VERSION: u64 = 2;

/// What a file is. It displays with its article: `a swap deck`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Kind {
    /// A player's own deck, which is never mailed.
    Own,
    /// A wish to swap that binds nobody.
    Propose,
    /// A binding offer of one swap.
    Swap,
    /// The acceptance of an offer.
    Swapped,
    /// An acceptance that was turned down for good, and goes back to be undone.
    Return,
    /// `Tralihs.usr`: a certificate with its secret key.
    Registration,
    /// An issuer's word on a player's name and key.
    Certificate,
    /// An issuer's name and public key.
    Issuer,
    /// An issuer's secret key.
    IssuerKey,
    /// A player's public key, for an issuer to certify.
    KeyRequest,
    /// A player's secret key that has no certificate yet.
    PlayerKey,
}

impl Kind {
    pub(super) const MAILED: [Self; 4] = [Self::Propose, Self::Swap, Self::Swapped, Self::Return];
    pub(super) const ALL: [Self; 11] = [
        Self::Own,
        Self::Propose,
        Self::Swap,
        Self::Swapped,
        Self::Return,
        Self::Registration,
        Self::Certificate,
        Self::Issuer,
        Self::IssuerKey,
        Self::KeyRequest,
        Self::PlayerKey,
    ];

    /// Whether such a file must stay with its owner, and cannot be made again if it is lost.
    pub fn is_private(self) -> bool {
        matches!(self, Self::Own | Self::Registration | Self::IssuerKey | Self::PlayerKey)
    }

    pub(super) fn format(self) -> Format {
        let (name, noun) = match self {
            Self::Own => ("parlour-own-deck", "an own deck"),
            Self::Propose => ("parlour-propose-deck", "a propose deck"),
            Self::Swap => ("parlour-swap-deck", "a swap deck"),
            Self::Swapped => ("parlour-swapped-deck", "a swapped deck"),
            Self::Return => ("parlour-return-deck", "a return"),
            Self::Registration => ("parlour-registration", "a registration file"),
            Self::Certificate => ("parlour-certificate", "a certificate"),
            Self::Issuer => ("parlour-issuer", "an issuer's public key"),
            Self::IssuerKey => ("parlour-issuer-key", "an issuer's secret key"),
            Self::KeyRequest => ("parlour-key-request", "a player's public key"),
            Self::PlayerKey => ("parlour-player-key", "a player's secret key"),
        };
        let is_deck = self == Self::Own || Self::MAILED.contains(&self);
        Format { name, noun, version: if is_deck { DECK_VERSION } else { VERSION } }
    }

    pub(super) fn named(format: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.format().name == format)
    }

    /// The error for a file of this kind where one of the `wanted` kinds belongs.
    pub(super) fn misplaced(self, wanted: &[Self]) -> Error {
        let place = if wanted == Self::MAILED { "a mailed file".to_owned() } else { list(wanted, "or") };
        let message = format!("this is {self}, where {place} belongs");
        if self.is_private() && !wanted.iter().any(|kind| kind.is_private()) {
            return Error::new(Code::WrongKind, format!("{message}; it is a secret, and is never mailed"))
                .with_help(self.secrecy_help());
        }
        let error = Error::new(Code::WrongKind, message);
        if Self::MAILED.contains(&self) && wanted == [Self::Own] {
            return error.with_help("this file travels by mail: give your own deck, the one that you keep");
        }
        error
    }

    /// What to tell someone who may have been mailed a private file of this kind.
    pub(super) fn secrecy_help(self) -> String {
        let danger = match self {
            Self::Own => {
                "a guest's own deck holds its secret key, so anyone who has it can give its cards away"
            }
            _ => "it holds a secret key, so anyone who has it can sign as its owner",
        };
        format!("{danger}\nif it came by mail, tell its owner, delete your copy, and ask for the right file")
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.format().noun)
    }
}
