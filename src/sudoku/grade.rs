//! How hard a puzzle is, and the rule that makes a rating of it.

use serde::Serialize;

use super::effort::{effort, scan};
use super::flaw::solution_of;
use super::logic::{Peak, climb};
use super::{Flaw, Grid, Rating, Technique};

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Grade {
    /// The level from 1 to 10, which follows from `ladder` and `effort`.
    pub rating: Rating,
    /// The hardest step that the puzzle needs, on Sudoku Explainer's scale: 1.0 or more, in tenths.
    pub ladder: f64,
    /// An estimate of the seconds that a person takes, in tenths.
    pub effort: f64,
    /// The technique of the hardest step. [`Technique::Trial`] means that the puzzle is beyond the ladder.
    pub hardest: Technique,
}

/// Rates a puzzle. The result is the same on every run and platform.
///
/// # Errors
/// If the puzzle does not have exactly one solution.
pub fn rate(puzzle: &Grid) -> Result<Grade, Flaw> {
    let solution = solution_of(puzzle)?;
    Ok(grade(climb(puzzle, u8::MAX), scan(puzzle, &solution)))
}

/// For each rating from 1 to 9, the highest ladder that it allows, in tenths.
const LADDER_CUTS: [u8; 9] = [12, 15, 25, 25, 25, 40, 62, 70, 74];
/// For each rating from 1 to 4, the effort that it stays under.
const EFFORT_CUTS: [f64; 4] = [180.0, 250.0, 350.0, 480.0];

fn grade(peak: Peak, scan: f64) -> Grade {
    let effort = effort(peak.price, scan);
    let by_ladder = LADDER_CUTS.iter().filter(|&&cut| peak.price > cut).count();
    let by_effort = EFFORT_CUTS.iter().filter(|&&cut| effort >= cut).count();
    Grade {
        rating: Rating::new(1 + by_ladder.max(by_effort) as u8).expect("nine cuts make ten ratings"),
        ladder: f64::from(peak.price) / 10.0,
        effort,
        hardest: peak.technique,
    }
}
