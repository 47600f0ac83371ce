//! How hard a puzzle is, and the rule that makes a rating of it.

use serde::Serialize;

use super::effort::{effort, scan};
use super::flaw::solution_of;
use super::logic::{Peak, climb};
use super::{Flaw, Grid, Rating, Technique};

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
    let Peak { price, technique } = climb(puzzle, u8::MAX);
    let effort = effort(price, scan(puzzle, &solution));
    Ok(Grade { rating: rule(price, || effort), ladder: f64::from(price) / 10.0, effort, hardest: technique })
}

/// The `rating` of [`rate`] alone. It is far quicker on hard puzzles, since it stops once that is 10.
pub(crate) fn rating_of(puzzle: &Grid) -> Result<Rating, Flaw> {
    Ok(rating_up_to(puzzle, &solution_of(puzzle)?, None))
}

/// As [`rating_of`], but for a puzzle that is harder than `most` it gives just some rating over that.
pub(super) fn rating_up_to(puzzle: &Grid, solution: &Grid, most: Option<Rating>) -> Rating {
    let last_cut = most.map_or(9, Rating::get).min(9);
    let price = climb(puzzle, LADDER_CUTS[usize::from(last_cut - 1)]).price;
    rule(price, || effort(price, scan(puzzle, solution)))
}

/// For each rating from 1 to 9, the highest ladder that it allows, in tenths.
const LADDER_CUTS: [u8; 9] = [12, 15, 25, 25, 25, 40, 62, 70, 74];
/// For each rating from 1 to 4, the effort that it stays under.
const EFFORT_CUTS: [f64; 4] = [180.0, 250.0, 350.0, 480.0];

/// The lowest rating that allows both the ladder and the effort.
fn rule(price: u8, effort: impl FnOnce() -> f64) -> Rating {
    let mut passed = LADDER_CUTS.partition_point(|&cut| price > cut);
    if passed < EFFORT_CUTS.len() {
        let effort = effort();
        passed = passed.max(EFFORT_CUTS.partition_point(|&cut| effort >= cut));
    }
    Rating::new(1 + passed as u8).expect("nine cuts make ten ratings")
}
