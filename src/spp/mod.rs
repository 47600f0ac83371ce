//! Smoresoft Sudoku puzzle packs.

mod credits;
mod model;

pub use credits::{Credits, Property};
pub use model::{Pack, Puzzle};
