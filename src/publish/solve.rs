//! What an editor shows of a grid as it is typed.

use serde::Serialize;

use crate::sudoku::{Cell, Digit, Grid, Solver};

/// Whether a grid is a puzzle, and why not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Solved {
    /// How many solutions it has.
    pub verdict: Solutions,
    /// How many clues it has.
    pub clues: usize,
    /// None, the only one, or two of several.
    pub solutions: Vec<Grid>,
    /// Each pair of clues that cannot both be right.
    pub clashes: Vec<NamedClash>,
}

/// How many solutions a grid has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Solutions {
    /// None.
    NoSolution,
    /// Exactly one.
    Unique,
    /// More than one.
    Several,
}

/// A digit that stands twice in a row, column or box.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct NamedClash {
    /// The digit.
    pub digit: Digit,
    /// Such as `row 3`.
    pub house: String,
    /// The two cells, in reading order.
    pub cells: [Cell; 2],
}

/// Solves any grid, fast enough for every keystroke.
pub fn solve(grid: &Grid) -> Solved {
    let solutions = Solver::new().solutions(grid);
    let verdict = match solutions.len() {
        0 => Solutions::NoSolution,
        1 => Solutions::Unique,
        _ => Solutions::Several,
    };
    let clashes = grid.clashes().into_iter();
    let clashes = clashes.map(|clash| NamedClash {
        digit: clash.digit,
        house: clash.house.to_string(),
        cells: clash.cells,
    });
    Solved { verdict, clues: grid.clues(), solutions, clashes: clashes.collect() }
}
