//! A part of a text that is a grid, or was meant as one.

use std::ops::Range;

use crate::diagnostic::Diagnostic;
use crate::formats::entries::Entries;
use crate::formats::source::Source;
use crate::spp::{Credits, Puzzle};
use crate::sudoku::Grid;

pub(crate) struct Match {
    pub range: Range<usize>,
    pub grid: Result<Grid, Box<Diagnostic>>,
    /// Those that a link holds.
    pub credits: Credits,
}

impl Match {
    pub fn new(range: Range<usize>, grid: Result<Grid, Box<Diagnostic>>) -> Self {
        Self { range, grid, credits: Credits::default() }
    }

    pub fn valid(range: Range<usize>, grid: Grid) -> Self {
        Self::new(range, Ok(grid))
    }

    pub fn invalid(range: Range<usize>, fault: Diagnostic) -> Self {
        Self::new(range, Err(Box::new(fault)))
    }

    /// Queues it as a puzzle or as a rejection.
    pub(super) fn report(self, source: &mut Source, entries: &mut Entries) {
        match self.grid {
            Ok(grid) => {
                let mut puzzle = Puzzle::new(grid, None);
                puzzle.credits = self.credits;
                entries.puzzle(puzzle, source.place(self.range.start));
            }
            Err(fault) => entries.reject(source.mark(self.range, *fault)),
        }
    }
}
