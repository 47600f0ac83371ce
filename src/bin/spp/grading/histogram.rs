//! How many puzzles have each rating.

use std::fmt;

use serde::Serialize;

use crate::common::style::{COMMAND, paint};
use parlour::sudoku::Rating;
use parlour::words::number;

const LONGEST_BAR: u64 = 40;

/// In JSON, ten counts: those of the ratings 1 to 10.
#[derive(Default, Serialize)]
pub struct Histogram([u64; 10]);

impl Histogram {
    pub fn add(&mut self, rating: Rating) {
        self.0[usize::from(rating.get() - 1)] += 1;
    }

    pub fn total(&self) -> u64 {
        self.0.iter().sum()
    }

    /// The ratings that occur, easiest first.
    pub fn ratings(&self) -> Vec<Rating> {
        self.rows().filter(|&(_, count)| count > 0).map(|(rating, _)| rating).collect()
    }

    fn rows(&self) -> impl Iterator<Item = (Rating, u64)> {
        (1..=10).filter_map(Rating::new).zip(self.0)
    }
}

impl fmt::Display for Histogram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let most = self.0.into_iter().max().unwrap_or(0).max(1);
        let width = number(most).len();
        for (rating, count) in self.rows() {
            let separator = if rating.get() == 1 { "" } else { "\n" };
            write!(f, "{separator}{rating:>4} {:<7}  {:>width$}", rating.name(), number(count))?;
            if count > 0 {
                write!(f, " {}", paint(COMMAND, "█".repeat((count * LONGEST_BAR).div_ceil(most) as usize)))?;
            }
        }
        Ok(())
    }
}
