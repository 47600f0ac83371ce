//! Smoresoft Sudoku puzzle packs.

mod credits;
mod layout;
mod model;
mod writer;

pub use credits::{Credits, Property};
pub use model::{Pack, Puzzle};
pub use writer::Writer;
