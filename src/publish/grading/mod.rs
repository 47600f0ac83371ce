//! Rating whole files, and generating packs.

mod generate;

pub use generate::{GenerateOptions, Tally, generate};
