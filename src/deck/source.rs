//! The strict reading that all deck and key files share.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::kind::{Kind, MAX_FILE_BYTES};
use crate::diagnostic::Code;
use crate::signing::{PublicKey, SecretKey};
use crate::support::json::{self, Document};
use crate::words::quoted;
use crate::{Encoding, Error, Result};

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
                Err(self.error_at(&pointer, Code::BadField, "this is not written as the format asks"))
            }
        }
    }

    /// The file's `secret_key`, if it is there and belongs to `key`.
    pub fn secret_of(&self, key: PublicKey, secret: Option<SecretKey>) -> Result<SecretKey> {
        let secret = secret.ok_or_else(|| self.error_at("", Code::BadField, "missing field `secret_key`"))?;
        if secret.public() != key {
            return Err(self.altered("/secret_key", "the file's secret key"));
        }
        Ok(secret)
    }

    pub fn error_at(&self, pointer: &str, code: Code, message: impl Into<String>) -> Error {
        self.document.error_at(pointer, code, message)
    }

    /// The error for a signature or a hash that does not fit.
    pub fn altered(&self, pointer: &str, what: &str) -> Error {
        self.error_at(pointer, Code::BadSignature, format!("{what} does not match its signature"))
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
    if error.is_any(&[Code::WrongKind, Code::LaterVersion, Code::LimitExceeded]) {
        return error;
    }
    let text =
        Encoding::default().decode(bytes).0.split_whitespace().collect::<String>().to_ascii_lowercase();
    let named = |is_private| {
        Kind::ALL
            .into_iter()
            .find(|kind| kind.is_private() == is_private && text.contains(kind.format().name))
    };
    if let Some(secret) = named(true) {
        if wanted == [secret] {
            return error;
        }
        let own = error.diagnostic().help.as_ref().map_or_else(String::new, |help| format!("{help}\n"));
        let danger = secret.secrecy_help();
        return error.with_help(format!("{own}this looks like {secret}, which is never mailed: {danger}"));
    }
    let is_mail = named(false).is_some()
        || text.contains("content-transfer-encoding:")
        || (wanted == Kind::MAILED && error.code() != Code::WrongFormat);
    if !is_mail || text.contains("secret_key") {
        return error;
    }
    error.with_help(
        "mail programs change text that is pasted into a message: save the attachment itself, or ask the sender \
         to resend the file as an attachment",
    )
}
