//! The way through a puzzle, whole or from a position in play.

use serde::Serialize;

use super::grade::hardest_step;
use super::logic::{path, to_next_digit};
use super::solve_error::solution_of;
use super::{Cell, Grid, SolveError, Step};

/// What to tell a player who asks for help.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Hint {
    /// Some digits are wrong, and nothing valid follows from them.
    Mistakes {
        /// The cells that hold them.
        cells: Vec<Cell>,
    },
    /// The way to the next digit.
    Next {
        /// The last step places a digit. Any before it remove candidates.
        steps: Vec<Step>,
    },
    /// The grid is full and right.
    Solved,
}

/// The steps that solve `puzzle`, easy ones first. The hardest is the one that [`rate`](super::rate) reports.
///
/// # Errors
/// If the puzzle does not have exactly one solution.
pub fn steps(puzzle: &Grid) -> Result<Vec<Step>, SolveError> {
    let solution = solution_of(puzzle)?;
    Ok(path(puzzle, &solution, hardest_step(puzzle, &solution, u8::MAX).0))
}

/// A hint for a player of `puzzle` who has entered the digits of `position`, which may repeat the clues.
///
/// The steps start from full pencil marks, so a game needs to keep nothing between calls.
///
/// # Errors
/// If the puzzle does not have exactly one solution.
pub fn hint(puzzle: &Grid, position: &Grid) -> Result<Hint, SolveError> {
    let solution = solution_of(puzzle)?;
    let is_wrong = |&cell: &Cell| position.get(cell).is_some_and(|digit| Some(digit) != solution.get(cell));
    let cells: Vec<Cell> = Cell::all().filter(is_wrong).collect();
    let known = Grid(std::array::from_fn(|cell| puzzle.0[cell].max(position.0[cell])));
    Ok(if !cells.is_empty() {
        Hint::Mistakes { cells }
    } else if known == solution {
        Hint::Solved
    } else {
        Hint::Next { steps: to_next_digit(&known, &solution) }
    })
}
