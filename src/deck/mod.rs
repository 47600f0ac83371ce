//! Tralihs cards, registration, decks and swaps.

mod card;
mod identity;
mod kind;
mod play;

pub use crate::signing::Id;
pub use card::{Card, Collection, PathPart};
pub(crate) use identity::Endorsement;
pub use identity::{
    Certificate, Issuer, IssuerKey, KeyRequest, Player, PlayerKey, Registration, Standing, Trust,
};
pub use kind::{Kind, MAX_FILE_SIZE};
pub use play::{BonusCard, PlayDeck};
