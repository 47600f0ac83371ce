//! Who a player is: issuers, certificates, registration files and trust.

mod issuer;
mod key_file;
mod name;
mod player;
mod registration;
mod statements;
mod user;

pub use issuer::{Issuer, IssuerKey};
pub use player::{Player, Standing, Trust};
pub(crate) use registration::Endorsement;
pub use registration::{Certificate, KeyRequest, PlayerKey, Registration};
pub(super) use statements::Certified;
pub use user::User;

/// The schema of a key file with the statement that `kind` has.
#[cfg(feature = "schema")]
pub(super) fn key_file_schema(kind: super::Kind) -> schemars::Schema {
    use super::Kind;
    use crate::support::schema::written;
    match kind {
        Kind::Issuer | Kind::IssuerKey => written::<key_file::KeyFile<statements::NamedKey>>(),
        Kind::KeyRequest | Kind::PlayerKey => written::<key_file::KeyFile<statements::Requested>>(),
        _ => written::<key_file::KeyFile<Certified>>(),
    }
}
