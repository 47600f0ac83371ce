//! A plain backtracking solver that shares nothing with the real one.

use parlour::sudoku::{Cell, Digit, Grid, Verdict};

pub fn verdict_of(solutions: usize) -> Verdict {
    [Verdict::NoSolution, Verdict::Unique, Verdict::Several][solutions]
}

/// Whether `solution` is full, breaks no rule and keeps the clues of `puzzle`.
pub fn solves(solution: &Grid, puzzle: &Grid) -> bool {
    let keeps = |cell| puzzle.get(cell).is_none_or(|clue| solution.get(cell) == Some(clue));
    solution.clues() == 81 && solution.clashes().is_empty() && Cell::all().all(keeps)
}

/// Up to two solutions.
pub fn solutions(puzzle: &Grid) -> Vec<Grid> {
    let mut search = Search { grid: *puzzle, used: [0; 27], found: Vec::new() };
    for (cell, digit) in Cell::all().filter_map(|cell| Some((cell, puzzle.get(cell)?))) {
        if search.free(cell) & bit(digit) == 0 {
            return Vec::new();
        }
        search.toggle(cell, digit);
    }
    search.fill(&mut Cell::all().filter(|&cell| puzzle.get(cell).is_none()).collect::<Vec<_>>());
    search.found
}

struct Search {
    grid: Grid,
    /// The digits in each row, column and box.
    used: [u16; 27],
    found: Vec<Grid>,
}

fn bit(digit: Digit) -> u16 {
    1 << (digit.get() - 1)
}

fn houses(cell: Cell) -> [usize; 3] {
    let (row, column) = (cell.index() / 9, cell.index() % 9);
    [row, 9 + column, 18 + row / 3 * 3 + column / 3]
}

impl Search {
    fn free(&self, cell: Cell) -> u16 {
        let [row, column, square] = houses(cell);
        0x1FF & !(self.used[row] | self.used[column] | self.used[square])
    }

    fn toggle(&mut self, cell: Cell, digit: Digit) {
        for house in houses(cell) {
            self.used[house] ^= bit(digit);
        }
    }

    fn fill(&mut self, empty: &mut [Cell]) {
        let Some(tightest) = (0..empty.len()).min_by_key(|&at| self.free(empty[at]).count_ones()) else {
            return self.found.push(self.grid);
        };
        empty.swap(0, tightest);
        let (cell, free) = (empty[0], self.free(empty[0]));
        for digit in Digit::all().filter(|&digit| free & bit(digit) != 0) {
            if self.found.len() < 2 {
                self.grid.set(cell, Some(digit));
                self.toggle(cell, digit);
                self.fill(&mut empty[1..]);
                self.toggle(cell, digit);
            }
        }
    }
}
