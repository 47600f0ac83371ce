//! The files that small games pass around: Sudoku puzzle packs, Tralihs decks and score tables.

#![warn(missing_docs)]

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "deck")]
pub mod deck;
pub mod diagnostic;
pub mod formats;
#[cfg(feature = "games")]
pub mod games;
#[cfg(feature = "package")]
pub mod package;
#[cfg(feature = "print")]
pub mod print;
pub mod publish;
pub mod scores;
#[cfg(feature = "deck")]
mod signing;
pub mod spp;
#[cfg(feature = "store")]
pub mod store;
pub mod sudoku;
mod support;

pub use diagnostic::{Error, Result};

#[cfg(all(doctest, feature = "cli", feature = "deck"))]
#[doc = include_str!("../docs/embedding.md")]
mod embedding {}
