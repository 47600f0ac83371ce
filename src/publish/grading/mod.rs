//! Rating whole files, and generating packs.

mod generate;
mod rate;

pub use generate::{GenerateOptions, Tally, generate};
pub use rate::{RateOptions, Rated, RatedPuzzle, rate};
