//! The shape of all six key files: one signed statement, and in three of them the secret of the key it names.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::Result;
use crate::deck::kind::{Kind, Source, VERSION};
use crate::diagnostic::Code;
use crate::signing::{PublicKey, SecretKey, Signed, Statement};
use crate::support::json;

/// A statement about a key that names its own signer.
pub(super) trait KeyStatement: Statement + DeserializeOwned + Clone {
    fn signer(&self) -> PublicKey;
    fn subject(&self) -> PublicKey;
}

pub(super) fn holds<T: KeyStatement>(statement: &Signed<T>) -> bool {
    statement.is_by(&statement.signer().verifier()) && statement.subject().is_valid()
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct KeyFile<T> {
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
            Err(source.fault("/secret_key", Code::BadField, format!("{} holds no secret", source.kind)))
        }
    }
}

pub(super) fn read_private<T: KeyStatement>(source: &Source) -> Result<(Signed<T>, SecretKey)> {
    let file = read::<T>(source)?;
    let secret = source.secret_of(file.statement.subject(), file.secret_key)?;
    Ok((file.statement, secret))
}
