//! The three commands: arguments in, output out. Not part of the library's API.

mod choice;
mod console;
#[cfg(feature = "deck")]
pub mod deck;
mod files;
mod findings;
mod launch;
mod manual;
mod progress;
mod render;
#[cfg(feature = "games")]
pub mod scores;
#[cfg(all(feature = "package", feature = "print"))]
pub mod spp;
mod style;
mod system;
mod table;
mod tally;
