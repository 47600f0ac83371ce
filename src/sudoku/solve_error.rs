//! Why a grid is not a puzzle.

use std::fmt;

use super::solver::Solver;
use super::{Cell, Clash, Digit, Grid};
use crate::Error;
use crate::diagnostic::Code;

/// Why a grid does not have exactly one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolveError {
    /// A digit is twice in a row, column or box. This is the first such pair.
    Clash(Clash),
    /// The clues break no rule, but cannot be completed.
    NoSolution,
    /// The clues can be completed in several ways.
    MultipleSolutions {
        /// A cell in which two solutions differ.
        cell: Cell,
        /// What they have there, the lower digit first.
        digits: [Digit; 2],
    },
}

impl SolveError {
    /// The code under which `spp validate` reports it.
    pub fn code(&self) -> &'static str {
        self.kind().name()
    }

    fn kind(&self) -> Code {
        match self {
            Self::Clash(_) => Code::ClueClash,
            Self::NoSolution => Code::NoSolution,
            Self::MultipleSolutions { .. } => Code::MultipleSolutions,
        }
    }
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Clash(Clash { digit, house, cells: [first, second] }) => {
                write!(f, "{digit} is twice in {house}, at {first} and {second}")
            }
            Self::NoSolution => f.write_str("the puzzle has no solution, though no two clues clash"),
            Self::MultipleSolutions { cell, digits: [low, high] } => {
                write!(f, "the puzzle has more than one solution: {cell} can be {low} or {high}")
            }
        }
    }
}

impl std::error::Error for SolveError {}

impl From<SolveError> for Error {
    fn from(error: SolveError) -> Self {
        Self::new(error.kind(), error.to_string())
    }
}

/// The one solution of `puzzle`.
pub(crate) fn solution_of(puzzle: &Grid) -> Result<Grid, SolveError> {
    let solver = Solver::new();
    if let Some(solution) = solver.solve(puzzle) {
        return Ok(solution);
    }
    match solver.solutions(puzzle)[..] {
        [] => Err(puzzle.clashes().first().map_or(SolveError::NoSolution, |&clash| SolveError::Clash(clash))),
        [only] => Ok(only),
        [first, second, ..] => Cell::all()
            .find_map(|cell| {
                let (one, other) = (first.get(cell)?, second.get(cell)?);
                let digits = [one.min(other), one.max(other)];
                (one != other).then_some(SolveError::MultipleSolutions { cell, digits })
            })
            .map_or(Ok(first), Err),
    }
}
