//! A pack as a game sees it.

use serde::{Deserialize, Serialize};

use super::Credits;
use crate::diagnostic::Place;
use crate::sudoku::{Grid, Rating};

/// A whole pack in memory.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Pack {
    /// The puzzles, in the order in which they are played.
    pub puzzles: Vec<Puzzle>,
    /// Who made the pack.
    #[serde(default)]
    pub credits: Credits,
}

/// One puzzle of a pack.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Puzzle {
    /// The clues.
    pub grid: Grid,
    /// The rating of its group, if the pack gives one.
    #[serde(default)]
    pub rating: Option<Rating>,
    /// Who made this puzzle, where the pack credits it apart.
    #[serde(default)]
    pub credits: Credits,
}

impl Puzzle {
    /// A puzzle with no credits of its own.
    pub fn new(grid: Grid, rating: Option<Rating>) -> Self {
        Self { grid, rating, credits: Credits::default() }
    }
}

/// Where a puzzle stands in its text, so that an editor can show it. A faulty puzzle has one too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Location {
    /// Its position among the file's puzzles, from 1.
    pub number: u64,
    /// Where its first cell is.
    #[serde(flatten)]
    pub place: Place,
    /// The characters of its cells, if they stand there as one word. It is 81 unless the puzzle is faulty.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub length: Option<u64>,
    /// Its clues, if they can be read.
    pub grid: Option<Grid>,
    /// The rating that the file gives it.
    pub rating: Option<Rating>,
}
