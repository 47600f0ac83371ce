//! What reading yields, and the queue in which every format leaves it.

use std::collections::VecDeque;

use serde::Serialize;

use super::{Format, cells, faults};
use crate::diagnostic::{Diagnostic, Place};
use crate::spp::{Credits, Puzzle};
use crate::sudoku::Grid;

/// One thing met in a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Entry {
    /// A puzzle of the right shape. It has not been solved.
    Puzzle(Found),
    /// Something that was meant as a puzzle but cannot be read as one.
    Rejected(Diagnostic),
    /// A remark that costs no puzzle.
    Warning(Diagnostic),
}

/// A puzzle, and where it stands in its file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Found {
    /// Its clues, with the rating from 1 to 10 and the credits that the file gives it.
    #[serde(flatten)]
    pub puzzle: Puzzle,
    /// Its position among the file's puzzles, from 1. Rejected ones count.
    pub number: u64,
    /// Where it starts.
    #[serde(flatten)]
    pub place: Place,
}

/// Puzzles whose solutions are still recognised at the back of a file.
const MOST_UNANSWERED: u64 = 10_000;

#[derive(Default)]
pub(super) struct Entries {
    pub queue: VecDeque<Entry>,
    /// The whole file's credits.
    pub credits: Credits,
    /// The layout of the first puzzle.
    pub format: Option<Format>,
    /// Puzzles so far, sound or rejected.
    pub count: u64,
    /// The latest puzzle, unless it was rejected.
    pub previous: Option<Grid>,
    /// Whether the file calls what follows solutions, so that no full grid there is a puzzle.
    pub expects_solutions: bool,
    after_rejection: bool,
    /// The first puzzles, which wait for their solutions in case those stand at the back, in the same order.
    unanswered: VecDeque<Grid>,
}

impl Entries {
    /// Takes a puzzle, unless it is the solution of the one before.
    #[inline]
    pub fn puzzle(&mut self, puzzle: Puzzle, place: Place) {
        let is_full = cells::is_full(&puzzle.grid);
        if is_full && self.takes_as_solution(&puzzle.grid, place) {
            return;
        }
        self.count_in(&puzzle.grid, is_full);
        self.queue.push_back(Entry::Puzzle(Found { puzzle, number: self.count, place }));
        if is_full {
            let message = "this grid has no empty cell, so it seems to be a solution rather than a puzzle";
            self.warn(Diagnostic::warning("solved-grid", message).at(place));
        }
    }

    /// Counts a puzzle, and remembers it in case its solution follows.
    #[inline]
    pub fn count_in(&mut self, grid: &Grid, is_full: bool) {
        self.count += 1;
        if self.count <= MOST_UNANSWERED && !is_full {
            self.unanswered.push_back(*grid);
        }
        (self.previous, self.after_rejection) = (Some(*grid), false);
    }

    pub fn grid(&mut self, grid: Grid, place: Place) {
        self.puzzle(Puzzle::new(grid, None), place);
    }

    pub fn reject(&mut self, fault: Diagnostic) {
        self.count += 1;
        (self.previous, self.after_rejection) = (None, true);
        self.queue.push_back(Entry::Rejected(fault.in_puzzle(self.count)));
    }

    /// A warning about the latest puzzle.
    pub fn warn(&mut self, warning: Diagnostic) {
        self.queue.push_back(Entry::Warning(Diagnostic {
            puzzle: (self.count > 0).then_some(self.count),
            ..warning
        }));
    }

    /// The puzzles queued since the queue had `start` entries.
    pub fn since(&mut self, start: usize) -> impl Iterator<Item = &mut Puzzle> {
        self.queue.range_mut(start..).filter_map(|entry| match entry {
            Entry::Puzzle(found) => Some(&mut found.puzzle),
            _ => None,
        })
    }

    fn takes_as_solution(&mut self, full: &Grid, place: Place) -> bool {
        /// A solution with a slip or two is still no new puzzle.
        const SLIPS: u8 = 2;
        if std::mem::take(&mut self.after_rejection) {
            let message = "this full grid is taken for the solution of the faulty puzzle before it";
            self.warn(Diagnostic::warning("solved-grid", message).at(place));
            return true;
        }
        let solves = |puzzle: &Grid| !cells::is_full(puzzle) && cells::contradictions(full, puzzle) <= SLIPS;
        let answered = self.previous.filter(solves).or_else(|| {
            // A rejected puzzle has no place in the queue, and a solution may be missing.
            let index = self.unanswered.iter().take(4).position(solves)?;
            self.unanswered.drain(..=index).next_back()
        });
        let Some(puzzle) = answered else { return self.expects_solutions };
        if let Some(warning) = faults::in_solution(&puzzle, full) {
            self.warn(warning.at(place));
        }
        true
    }
}
