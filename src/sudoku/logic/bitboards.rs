//! The candidates of a puzzle whose solution is known, in the form that finds and fills all singles at once.
//!
//! A word holds one digit's cells in one band. The loops over the digits have no branch, so the compiler
//! turns them into vector instructions.

use std::array::from_fn;

use super::marks::Marks;
use super::sets::Cells;
use crate::sudoku::Grid;

/// The nine digits, and padding up to whole vectors.
const LANES: usize = 12;
const BAND: u32 = (1 << 27) - 1;
/// The first cell of each row of a band.
const ROW_STARTS: u32 = 0o001_001_001;

#[derive(Clone)]
pub(in crate::sudoku) struct Bitboards {
    empty: Cells,
    /// Each digit's cells in the solution.
    right: [[u32; LANES]; 3],
    /// Its other candidates. A single is a right candidate with no wrong one in its house or cell.
    wrong: [[u32; LANES]; 3],
}

/// The empty cells that are singles. One cell may be of several kinds.
pub(in crate::sudoku) struct Singles {
    pub(in crate::sudoku) in_box: Cells,
    pub(in crate::sudoku) in_line: Cells,
    pub(in crate::sudoku) naked: Cells,
}

impl Bitboards {
    pub(in crate::sudoku) fn new(puzzle: &Grid, solution: &Grid) -> Self {
        let (mut right, mut clues) = ([[0; LANES]; 3], [0; 3]);
        for at in 0..27 {
            for band in 0..3 {
                right[band][usize::from(solution.0[band * 27 + at] - 1)] |= 1 << at;
                clues[band] |= u32::from(puzzle.0[band * 27 + at] != 0) << at;
            }
        }
        let wrong = right.map(|band| from_fn(|digit| if digit < 9 { BAND & !band[digit] } else { 0 }));
        let mut board = Self { empty: join([BAND; 3]), right, wrong };
        board.fill(join(clues));
        board
    }

    #[inline]
    pub(in crate::sudoku) fn empty(&self) -> Cells {
        self.empty
    }

    /// The cells that have `digit` in the solution.
    #[inline]
    pub(in crate::sudoku) fn solution(&self, digit: usize) -> Cells {
        join(from_fn(|band| self.right[band][digit]))
    }

    /// The cells in which `digit` is a candidate.
    #[inline]
    pub(in crate::sudoku) fn places(&self, digit: usize) -> Cells {
        join(from_fn(|band| self.wrong[band][digit])) | self.solution(digit) & self.empty
    }

    /// Gives `cells` their digits from the solution.
    pub(in crate::sudoku) fn fill(&mut self, cells: Cells) {
        self.empty &= !cells;
        let cells = split(cells);
        for digit in 0..LANES {
            let seen = Houses::meeting(from_fn(|band| self.right[band][digit] & cells[band]));
            for (band, cells) in cells.iter().enumerate() {
                self.wrong[band][digit] &= !(cells | seen.boxes[band] | seen.rows[band] | seen.columns);
            }
        }
    }

    /// Fills hidden singles, and naked ones if asked, until none is left.
    pub(super) fn fill_singles(&mut self, with_naked: bool) {
        while self.empty != 0 {
            let Singles { in_box, in_line, naked } = self.singles();
            match in_box | in_line | if with_naked { naked } else { 0 } {
                0 => return,
                cells => self.fill(cells),
            }
        }
    }

    pub(super) fn remove(&mut self, marks: &Marks) {
        for (digit, &cells) in marks.0.iter().enumerate() {
            self.wrong.iter_mut().zip(split(cells)).for_each(|(band, cells)| band[digit] &= !cells);
        }
    }

    pub(in crate::sudoku) fn singles(&self) -> Singles {
        let (mut in_box, mut in_line, mut contested) = ([0; 3], [0; 3], [0; 3]);
        for digit in 0..LANES {
            let rivals = Houses::meeting(from_fn(|band| self.wrong[band][digit]));
            for band in 0..3 {
                in_box[band] |= self.right[band][digit] & !rivals.boxes[band];
                in_line[band] |= self.right[band][digit] & !(rivals.rows[band] & rivals.columns);
                contested[band] |= self.wrong[band][digit];
            }
        }
        Singles {
            in_box: self.empty & join(in_box),
            in_line: self.empty & join(in_line),
            naked: self.empty & !join(contested),
        }
    }
}

/// The cells of some houses, band by band.
struct Houses {
    boxes: [u32; 3],
    rows: [u32; 3],
    /// They are the same in each band.
    columns: u32,
}

impl Houses {
    /// Those that have any of the cells in `bands`.
    #[inline(always)]
    fn meeting(bands: [u32; 3]) -> Self {
        let in_every_row = |row: u32| row | row << 9 | row << 18;
        let columns: [u32; 3] = from_fn(|band| (bands[band] | bands[band] >> 9 | bands[band] >> 18) & 0o777);
        Self {
            boxes: from_fn(|band| in_every_row(whole_fields(columns[band], 0o111, 3))),
            rows: from_fn(|band| whole_fields(bands[band], ROW_STARTS, 9)),
            columns: in_every_row(columns[0] | columns[1] | columns[2]),
        }
    }
}

/// Sets all bits of each field that has any. The fields begin at `starts`.
#[inline(always)]
fn whole_fields(word: u32, starts: u32, width: u32) -> u32 {
    let tops = starts << (width - 1);
    let rest = tops - starts;
    let occupied = ((word & rest).wrapping_add(rest) | word) & tops;
    (occupied << 1).wrapping_sub(occupied >> (width - 1))
}

#[inline]
fn split(cells: Cells) -> [u32; 3] {
    from_fn(|band| (cells >> (27 * band)) as u32 & BAND)
}

#[inline]
fn join([top, middle, bottom]: [u32; 3]) -> Cells {
    Cells::from(top) | Cells::from(middle) << 27 | Cells::from(bottom) << 54
}
