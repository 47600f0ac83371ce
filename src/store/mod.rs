//! Locked, atomic files. No other part of the library touches the disk.

#[cfg(feature = "deck")]
mod decks;
pub(crate) mod file;
mod lock;
#[cfg(feature = "games")]
mod play;
mod scratch;
mod tables;

#[cfg(feature = "deck")]
pub use decks::*;
#[cfg(feature = "games")]
pub use play::*;
pub use tables::*;
