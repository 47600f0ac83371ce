//! Sudoku itself: grids, the solver, rating and generation. It knows no file format.

mod grid;
mod level;
mod solver;

pub use grid::{Cell, Clash, Digit, Grid, House};
pub use level::Rating;
pub use solver::*;
