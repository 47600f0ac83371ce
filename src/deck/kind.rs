//! The eleven kinds of file, and the strict reading that they share.

use std::fmt;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::diagnostic::Code;
use crate::signing::{PublicKey, SecretKey};
use crate::support::json::{self, Document, Format};
use crate::words::{list, quoted};
use crate::{Encoding, Error, Result};

/// The most bytes that a file of any [`Kind`] may have: 16 MiB.
pub const MAX_FILE_BYTES: u64 = 16 << 20;
/// The version of the key files and of a deck's record.
pub(super) const VERSION: u64 = 1;
/// The latest version of the deck files.
pub(super) const DECK_VERSION: u64 = 2;

/// What a file is. It displays with its article: `a swap deck`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
    /// The kinds that travel by mail.
    pub const MAILED: [Self; 4] = [Self::Propose, Self::Swap, Self::Swapped, Self::Return];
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

    fn named(format: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.format().name == format)
    }

    /// The error for a file of this kind where one of the `wanted` kinds belongs.
    pub fn misplaced(self, wanted: &[Self]) -> Error {
        let place = if wanted == Self::MAILED { "a mailed file".to_owned() } else { list(wanted, "or") };
        let message = format!("this is {self}, where {place} belongs");
        if self.is_private() && !wanted.iter().any(|kind| kind.is_private()) {
            let danger = match self {
                Self::Own => {
                    "a guest's own deck holds its secret key, so anyone who has it can give its cards away"
                }
                _ => "it holds a secret key, so anyone who has it can sign as its owner",
            };
            return Error::new(Code::WrongKind, format!("{message}; it is a secret, and is never mailed")).with_help(
                format!("{danger}\nif it came by mail, tell its owner, delete your copy, and ask for the right file"),
            );
        }
        let error = Error::new(Code::WrongKind, message);
        if Self::MAILED.contains(&self) && wanted == [Self::Own] {
            return error.with_help("this file travels by mail: give your own deck, the one that you keep");
        }
        error
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.format().noun)
    }
}

/// A well-formed file of a known kind and version, of which nothing is verified yet.
pub(super) struct Source<'a> {
    document: Document<'a>,
    pub kind: Kind,
}

impl Source<'_> {
    /// Opens `bytes` as one of the `wanted` kinds and has `verify` read it.
    pub fn read<T>(bytes: &[u8], wanted: &[Kind], verify: impl FnOnce(&Source) -> Result<T>) -> Result<T> {
        let open = || {
            let document = Document::parse(bytes, MAX_FILE_BYTES)?;
            let named = document.format();
            let Some(kind) = named.as_deref().and_then(Kind::named) else {
                let reason = match named {
                    Some(name) => format!("its format is {}", quoted(&name)),
                    None => "it has no `format` field".to_owned(),
                };
                return Err(Error::new(
                    Code::WrongFormat,
                    format!("this is not a deck or key file: {reason}"),
                ));
            };
            if !wanted.contains(&kind) {
                return Err(kind.misplaced(wanted));
            }
            document.expect(&kind.format())?;
            verify(&Source { document, kind })
        };
        open().map_err(|error| without_secrets(with_mail_help(error, bytes, wanted)))
    }

    /// The file as a `T`, if it is spelled just as `T` writes itself. serde alone would also take a list for
    /// an object, `null` for a missing field, and `7-3` for `07-3`.
    pub fn exact<T: Serialize + DeserializeOwned>(&self) -> Result<T> {
        let typed: T = self.document.read()?;
        // Most files are byte for byte as we wrote them, which is far cheaper to see than comparing two trees.
        if json::pretty(&typed) == self.document.text().as_bytes() {
            return Ok(typed);
        }
        let expected = serde_json::to_value(&typed).unwrap_or_default();
        match difference(&self.document.read()?, &expected) {
            None => Ok(typed),
            Some(pointer) => {
                Err(self.fault(&pointer, Code::BadField, "this is not written as the format asks"))
            }
        }
    }

    /// The file's `secret_key`, if it is there and belongs to `key`.
    pub fn secret_of(&self, key: PublicKey, secret: Option<SecretKey>) -> Result<SecretKey> {
        let secret = secret.ok_or_else(|| self.fault("", Code::BadField, "missing field `secret_key`"))?;
        if secret.public() != key {
            return Err(self.altered("/secret_key", "the file's secret key"));
        }
        Ok(secret)
    }

    pub fn fault(&self, pointer: &str, code: Code, message: impl Into<String>) -> Error {
        self.document.error_at(pointer, code, message)
    }

    /// The error for a signature or a hash that does not fit.
    pub fn altered(&self, pointer: &str, what: &str) -> Error {
        self.fault(pointer, Code::BadSignature, format!("{what} does not match its signature"))
            .with_help("the file was changed after it was signed; use an untouched copy")
    }
}

/// A JSON pointer to the first place where two values differ.
fn difference(found: &Value, expected: &Value) -> Option<String> {
    if found == expected {
        return None;
    }
    let within = match (found, expected) {
        (Value::Object(found), Value::Object(_)) => found
            .iter()
            .find_map(|(key, value)| Some(format!("/{key}{}", difference(value, &expected[key])?))),
        (Value::Array(found), Value::Array(_)) => {
            (0..found.len()).find_map(|at| Some(format!("/{at}{}", difference(&found[at], &expected[at])?)))
        }
        _ => None,
    };
    Some(within.unwrap_or_default())
}

/// Drops an excerpt that could show a secret key, as people paste error messages into public places.
fn without_secrets(error: Error) -> Error {
    let mut diagnostic = error.into_diagnostic();
    let is_hex = |letter: char| letter.is_ascii_hexdigit();
    let shows_digits = |text: &str| text.split(|letter| !is_hex(letter)).any(|digits| digits.len() >= 12);
    diagnostic.excerpt.take_if(|excerpt| shows_digits(&excerpt.text));
    if shows_digits(&diagnostic.message) {
        let pieces = diagnostic.message.split_inclusive(|letter| !is_hex(letter));
        let hide = |piece: &str| match shows_digits(piece) {
            true => format!("…{}", piece.trim_start_matches(is_hex)),
            false => piece.to_owned(),
        };
        diagnostic.message = pieces.map(hide).collect();
    }
    diagnostic.into()
}

/// Says what to do about a file that was damaged on its way. Nobody is ever told to mail a secret.
fn with_mail_help(error: Error, bytes: &[u8], wanted: &[Kind]) -> Error {
    if error.code() == Code::WrongKind
        || error.code() == Code::LaterVersion
        || error.code() == Code::LimitExceeded
    {
        return error;
    }
    let text: String = Encoding::default().decode(bytes).0.split_whitespace().collect();
    let names = |kind: &Kind| text.contains(&format!("{}\"", kind.format().name));
    let (secret, public): (Vec<Kind>, Vec<Kind>) = Kind::ALL.into_iter().partition(|kind| kind.is_private());
    let is_secret = text.contains("secret_key") || secret.iter().any(names);
    let is_mail = public.iter().any(names) || (wanted == Kind::MAILED && error.code() != Code::WrongFormat);
    if is_secret || !is_mail {
        return error;
    }
    error.with_help(
        "mail programs change text that is pasted into a message: save the attachment itself, or ask the sender \
         to resend the file as an attachment",
    )
}
