//! Tralihs cards, registration, decks and swaps.

mod card;
mod play;

pub use card::{Card, Collection, PathPart};
pub use play::{BonusCard, PlayDeck};
