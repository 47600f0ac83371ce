//! One form for all the disguises of a puzzle.
//!
//! The solution is brought to its least form, read row by row. Its first row is then 1 to 9, so the second
//! row depends only on the order of the columns, and a small search finds the orders that make it least.

use super::solve_error::solution_of;
use super::{Grid, SolveError};

/// The form that `puzzle` shares with exactly those puzzles that are equivalent to it.
///
/// Two puzzles are equivalent if one becomes the other by relabelling the digits, transposing, and reordering
/// the bands, the stacks, and the lines within each. The canonical form is the equivalent puzzle with the
/// least solution, read row by row, and the least of those if there are several.
///
/// # Errors
/// If the puzzle does not have exactly one solution.
pub fn canonical_form(puzzle: &Grid) -> Result<Grid, SolveError> {
    let upright = Solved { solution: solution_of(puzzle)?.0, clues: puzzle.0 };
    let mut least = Least { second_row: [UNSET; 9], form: Solved { solution: [UNSET; 81], clues: [0; 81] } };
    for source in [&upright, &upright.transposed()] {
        for first in 0..9 {
            for turn in 1..3 {
                let band = [0, turn, 3 - turn].map(|offset| first / 3 * 3 + (first + offset) % 3);
                Search::new(source, band).extend(Columns::OPEN, 0, &mut least);
            }
        }
    }
    Ok(Grid(least.form.clues))
}

const UNSET: u8 = u8::MAX;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Solved {
    solution: [u8; 81],
    clues: [u8; 81],
}

impl Solved {
    fn transposed(&self) -> Self {
        let turn = |cells: &[u8; 81]| std::array::from_fn(|at| cells[at % 9 * 9 + at / 9]);
        Self { solution: turn(&self.solution), clues: turn(&self.clues) }
    }
}

/// The best found so far.
struct Least {
    second_row: [u8; 9],
    form: Solved,
}

/// An order of the columns, partly decided.
#[derive(Clone, Copy)]
struct Columns {
    column_at: [u8; 9],
    position_of: [u8; 9],
    stack_at: [u8; 3],
}

impl Columns {
    const OPEN: Self = Self { column_at: [UNSET; 9], position_of: [UNSET; 9], stack_at: [UNSET; 3] };

    fn fits(&self, column: u8, position: usize) -> bool {
        let stack = column / 3;
        self.column_at[position] == UNSET
            && match self.stack_at[position / 3] {
                UNSET => !self.stack_at.contains(&stack),
                taken => taken == stack,
            }
    }

    fn put(&mut self, column: u8, position: usize) {
        self.column_at[position] = column;
        self.position_of[usize::from(column)] = position as u8;
        self.stack_at[position / 3] = column / 3;
    }

    /// The position of `column`, which takes the first that fits if it has none yet.
    fn settle(&mut self, column: u8) -> u8 {
        if self.position_of[usize::from(column)] == UNSET
            && let Some(position) = (0..9).find(|&position| self.fits(column, position))
        {
            self.put(column, position);
        }
        self.position_of[usize::from(column)]
    }
}

/// The search among the forms that start with the rows of `band`.
struct Search<'a> {
    source: &'a Solved,
    band: [usize; 3],
    /// For each digit, its column in the first row.
    home: [u8; 10],
}

impl<'a> Search<'a> {
    fn new(source: &'a Solved, band: [usize; 3]) -> Self {
        let mut home = [0; 10];
        for column in 0..9 {
            home[usize::from(source.solution[band[0] * 9 + column])] = column as u8;
        }
        Self { source, band, home }
    }

    fn home_of(&self, row: usize, column: u8) -> u8 {
        self.home[usize::from(self.source.solution[row * 9 + usize::from(column)])]
    }

    fn extend(&self, columns: Columns, position: usize, least: &mut Least) {
        if position == 9 {
            self.complete(&columns, &mut least.form);
        } else if columns.column_at[position] != UNSET {
            self.label(columns, position, least);
        } else {
            for column in 0..9 {
                if columns.position_of[usize::from(column)] == UNSET && columns.fits(column, position) {
                    let mut columns = columns;
                    columns.put(column, position);
                    self.label(columns, position, least);
                }
            }
        }
    }

    /// Gives the second row's digit at `position` the least label left, and goes on unless that is too high.
    fn label(&self, mut columns: Columns, position: usize, least: &mut Least) {
        let label = columns.settle(self.home_of(self.band[1], columns.column_at[position]));
        if label < least.second_row[position] {
            least.second_row[position..].fill(UNSET);
            least.second_row[position] = label;
        }
        if label == least.second_row[position] {
            self.extend(columns, position + 1, least);
        }
    }

    /// Sorts the other two bands by their first column, and keeps the result if it is the least so far.
    fn complete(&self, columns: &Columns, least: &mut Solved) {
        let label = |row, position: usize| {
            columns.position_of[usize::from(self.home_of(row, columns.column_at[position]))] + 1
        };
        let mut others = [3, 6].map(|offset| {
            let mut rows = [0, 1, 2].map(|row| (self.band[0] / 3 * 3 + offset) % 9 + row);
            rows.sort_unstable_by_key(|&row| label(row, 0));
            rows
        });
        others.sort_unstable_by_key(|rows| label(rows[0], 0));
        let rows = [self.band, others[0], others[1]];
        let rows = rows.as_flattened();
        let digits = (0..81).map(|at| label(rows[at / 9], at % 9));
        if digits.skip(9).gt(least.solution[9..].iter().copied()) {
            return;
        }
        let solution: [u8; 81] = std::array::from_fn(|at| label(rows[at / 9], at % 9));
        let clues = std::array::from_fn(|at| {
            let clue = self.source.clues[rows[at / 9] * 9 + usize::from(columns.column_at[at % 9])];
            if clue == 0 { 0 } else { solution[at] }
        });
        let form = Solved { solution, clues };
        if form < *least {
            *least = form;
        }
    }
}
