//! Who a player is: issuers, certificates, registration files and trust.

mod issuer;
mod key_file;
mod name;
mod player;
mod registration;

pub use issuer::{Issuer, IssuerKey};
pub use player::{Player, Standing, Trust};
pub(super) use registration::Certified;
pub(crate) use registration::Endorsement;
pub use registration::{Certificate, KeyRequest, PlayerKey, Registration};
