//! A pack as a game sees it.

use serde::{Deserialize, Serialize};

use super::Credits;
use crate::sudoku::{Grid, Rating};

/// A whole pack in memory.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
