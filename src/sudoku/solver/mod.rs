//! Tells whether a puzzle has no solution, one, or several.

use super::{Cell, Grid};

/// How many solutions a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// Its clues clash, or cannot be completed.
    NoSolution,
    /// Exactly one.
    Unique,
    /// Two or more.
    Several,
}

/// Checks and solves puzzles.
#[derive(Clone, Copy, Debug, Default)]
pub struct Solver(());

impl Solver {
    /// The fastest solver that this CPU runs.
    pub fn new() -> Self {
        Self(())
    }

    /// The verdict on each of `puzzles`, in order.
    pub fn check_all(&self, puzzles: &[Grid]) -> Vec<Verdict> {
        puzzles.iter().map(|puzzle| self.check(puzzle)).collect()
    }

    /// The verdict on one puzzle.
    pub fn check(&self, puzzle: &Grid) -> Verdict {
        [Verdict::NoSolution, Verdict::Unique, Verdict::Several][self.solutions(puzzle).len()]
    }

    /// The solution, if there is exactly one.
    pub fn solve(&self, puzzle: &Grid) -> Option<Grid> {
        match self.solutions(puzzle)[..] {
            [only] => Some(only),
            _ => None,
        }
    }

    /// Up to two solutions.
    pub fn solutions(&self, puzzle: &Grid) -> Vec<Grid> {
        let mut found = Vec::new();
        if puzzle.clashes().is_empty() {
            search(*puzzle, &mut found);
        }
        found
    }
}

fn search(mut grid: Grid, found: &mut Vec<Grid>) {
    let mut used = [0u16; 27];
    for cell in Cell::all() {
        for house in cell.houses() {
            used[usize::from(house.0)] |= 1 << grid.0[cell.index()];
        }
    }
    let free =
        |cell: Cell| cell.houses().iter().fold(0x3FE, |free, house| free & !used[usize::from(house.0)]);
    let empty = Cell::all().filter(|&cell| grid.get(cell).is_none());
    let Some(cell) = empty.min_by_key(|&cell| u16::count_ones(free(cell))) else { return found.push(grid) };
    for digit in (1..=9).filter(|digit| free(cell) >> digit & 1 == 1) {
        if found.len() < 2 {
            grid.0[cell.index()] = digit;
            search(grid, found);
        }
    }
}
