//! Players as a frontend shows them, and the issuers whose word counts.

use std::collections::BTreeSet;
use std::fmt;

use serde::Serialize;

use super::statements::Certified;
use crate::signing::PublicKey;

/// The issuers whose certificates count. `Trust::from(&registration)` starts with one's own issuer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trust(pub(super) BTreeSet<PublicKey>);

impl Trust {
    pub(in crate::deck) fn covers(&self, certificate: &Certified) -> bool {
        self.0.contains(&certificate.issuer.key)
    }
}

/// How far a player's name can be believed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    /// Registered by a trusted issuer.
    Trusted,
    /// Registered by another issuer or an unknown one, and so counted as unregistered.
    Untrusted,
    /// Not registered.
    Guest,
}

/// The owner of a key. It displays as the name with the code, or as a guest's code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Player {
    /// The registration code, which for a guest starts with `GUEST-`. It is for display: compare `key`.
    pub code: String,
    /// The public key.
    pub key: PublicKey,
    /// The name in the certificate.
    pub name: Option<String>,
    /// The name of the certificate's issuer.
    pub issuer: Option<String>,
    /// The code of the issuer's key.
    pub issuer_code: Option<String>,
    /// Whether that issuer is trusted.
    pub standing: Standing,
}

impl Player {
    /// A registered player whose certificate was withheld.
    pub(in crate::deck) fn unnamed(key: PublicKey) -> Self {
        Self { code: key.code(), standing: Standing::Untrusted, ..Self::new(key, None, &Trust::default()) }
    }

    pub(in crate::deck) fn new(key: PublicKey, certificate: Option<&Certified>, trust: &Trust) -> Self {
        let (prefix, standing) = match certificate {
            Some(certificate) if trust.covers(certificate) => ("", Standing::Trusted),
            Some(_) => ("", Standing::Untrusted),
            None => ("GUEST-", Standing::Guest),
        };
        Self {
            code: format!("{prefix}{}", key.code()),
            key,
            name: certificate.map(|certificate| certificate.name.as_str().to_owned()),
            issuer: certificate.map(|certificate| certificate.issuer.name.as_str().to_owned()),
            issuer_code: certificate.map(|certificate| certificate.issuer.key.code()),
            standing,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.name {
            Some(name) => write!(f, "{name} ({})", self.code),
            None => f.write_str(&self.code),
        }
    }
}
