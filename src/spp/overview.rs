//! A pack in a few figures.

use std::collections::BTreeMap;
use std::io::Read;

use serde::Serialize;

use super::{Credits, Reader};
use crate::Result;
use crate::sudoku::Rating;

/// What a pack holds, found without keeping or solving its puzzles.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Overview {
    /// How many puzzles it has.
    pub puzzles: u64,
    /// How many have each rating.
    pub ratings: BTreeMap<Rating, u64>,
    /// How many have none.
    pub unrated: u64,
    /// The fewest clues in a puzzle.
    pub fewest_clues: usize,
    /// The most clues in a puzzle.
    pub most_clues: usize,
    /// The mean number of clues.
    pub mean_clues: f64,
    /// The pack's own credits.
    pub credits: Credits,
    /// How many puzzles have credits of their own.
    pub credited_puzzles: u64,
}

impl Overview {
    /// Reads a pack to its end.
    ///
    /// # Errors
    /// The first one that a [`Reader`] gives.
    pub fn read(source: impl Read) -> Result<Self> {
        let mut reader = Reader::new(source);
        let mut overview = Self { fewest_clues: 81, ..Self::default() };
        let mut all_clues = 0;
        for puzzle in &mut reader {
            let puzzle = puzzle?;
            *puzzle
                .rating
                .map_or(&mut overview.unrated, |rating| overview.ratings.entry(rating).or_default()) += 1;
            let clues = puzzle.grid.clues();
            overview.puzzles += 1;
            overview.fewest_clues = overview.fewest_clues.min(clues);
            overview.most_clues = overview.most_clues.max(clues);
            all_clues += clues as u64;
        }
        overview.mean_clues = all_clues as f64 / overview.puzzles.max(1) as f64;
        overview.credited_puzzles = reader.puzzle_credits().len() as u64;
        overview.credits = reader.credits().clone();
        Ok(overview)
    }
}
