//! A step as a game or a reader gets it.

use std::fmt;

use serde::Serialize;

use super::Technique;
use crate::sudoku::{Cell, Digit};

/// One deduction. It prints as its sentence.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Step {
    /// How it is found.
    pub technique: Technique,
    /// How hard it is, on Sudoku Explainer's scale.
    pub ladder: f64,
    /// The digits that it places.
    pub placements: Vec<Candidate>,
    /// The candidates that it removes, apart from those that a placed digit rules out.
    pub eliminations: Vec<Candidate>,
    /// The cells of the pattern, for a game to light up.
    pub cells: Vec<Cell>,
    /// For a technique that follows suppositions: each supposition, and then what follows from it, in order.
    pub chains: Vec<Vec<Statement>>,
    /// The reason and the result, in English.
    pub text: String,
    /// Each cause with its effect, where chains branch.
    #[serde(skip)]
    pub(crate) causes: Vec<[Statement; 2]>,
    /// The candidates that its sentence argues from, where its technique and cells do not tell them.
    #[serde(skip)]
    pub(crate) grounds: Vec<Candidate>,
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Candidate {
    /// The cell.
    pub cell: Cell,
    /// The digit.
    pub digit: Digit,
}

/// A link of a chain: that a cell holds a digit, or that it does not. It prints as `r2c5=7` or `r2c5≠7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Statement {
    /// The cell.
    pub cell: Cell,
    /// The digit.
    pub digit: Digit,
    /// Whether the cell is said to hold the digit.
    pub holds: bool,
}

impl fmt::Display for Statement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.cell, if self.holds { '=' } else { '≠' }, self.digit)
    }
}
