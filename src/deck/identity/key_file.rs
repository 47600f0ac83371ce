//! The shape of all six key files: one signed statement, and in three of them the secret of the key it names.

use serde::{Deserialize, Serialize};

use super::statements::{KeyStatement, holds};
use crate::Result;
use crate::deck::kind::{Kind, VERSION};
use crate::deck::source::Source;
use crate::diagnostic::Code;
use crate::signing::{SecretKey, Signed};
use crate::support::json;

/// Gives a key file's type its reading and writing. One with a secret names the field of its public half.
macro_rules! key_file {
    ($type:ident) => {
        key_file!($type, |source| key_file::read_public(source).map(Self), |file| (&file.0, None));
    };
    ($type:ident { $public:ident: $half:ident }) => {
        key_file!(
            $type,
            |source| key_file::read_private(source)
                .map(|(half, secret)| Self { $public: $half(half), secret }),
            |file| (&file.$public.0, Some(&file.secret))
        );
    };
    ($type:ident, |$source:ident| $read:expr, |$file:ident| $parts:expr) => {
        impl $type {
            /// Reads and verifies the file.
            pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
                Source::read(bytes, &[Kind::$type], Self::read)
            }

            pub(in crate::deck) fn read($source: &Source) -> Result<Self> {
                $read
            }

            /// The file, with the secret key if it has one.
            pub fn to_bytes(&self) -> Vec<u8> {
                let $file = self;
                let (statement, secret) = $parts;
                key_file::write(Kind::$type, statement, secret)
            }
        }
    };
}

pub(super) use key_file;

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct KeyFile<T> {
    format: String,
    version: u64,
    statement: Signed<T>,
    #[serde(skip_serializing_if = "Option::is_none")]
    secret_key: Option<SecretKey>,
}

pub(super) fn write<T: KeyStatement>(
    kind: Kind,
    statement: &Signed<T>,
    secret: Option<&SecretKey>,
) -> Vec<u8> {
    json::pretty(&KeyFile {
        format: kind.format().name.to_owned(),
        version: VERSION,
        statement: statement.clone(),
        secret_key: secret.cloned(),
    })
}

fn read<T: KeyStatement>(source: &Source) -> Result<KeyFile<T>> {
    let file: KeyFile<T> = source.exact()?;
    if !holds(&file.statement) {
        return Err(source.altered("/statement", "the statement"));
    }
    Ok(file)
}

pub(super) fn read_public<T: KeyStatement>(source: &Source) -> Result<Signed<T>> {
    let file = read(source)?;
    match file.secret_key {
        None => Ok(file.statement),
        Some(_) => {
            Err(source.error_at("/secret_key", Code::BadField, format!("{} holds no secret", source.kind)))
        }
    }
}

pub(super) fn read_private<T: KeyStatement>(source: &Source) -> Result<(Signed<T>, SecretKey)> {
    let file = read::<T>(source)?;
    let secret = source.secret_of(file.statement.subject(), file.secret_key)?;
    Ok((file.statement, secret))
}
