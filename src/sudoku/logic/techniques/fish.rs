//! Fish: a digit's places in some lines all lie in as many crossing lines, which then have no others.

use crate::sudoku::logic::board::Board;
use crate::sudoku::logic::deductions::{Deductions, Difficulty, Reason};
use crate::sudoku::logic::names;
use crate::sudoku::logic::sets::{HOUSES, Nine, Set, for_each_tuple};

/// Rows or columns: the first such house, and the word for them.
type Direction = (usize, &'static str);
const ROWS: Direction = (0, "rows");
const COLUMNS: Direction = (9, "columns");

pub(super) fn find(board: &Board, size: usize, difficulty: Difficulty, out: &mut Deductions) {
    let cells_of =
        |(first, _): Direction, lines: Nine| lines.members().fold(0, |all, n| all | HOUSES[first + n]);
    for digit in board.subset_filter().digits() {
        // With fewer lines open, the rest of them are a smaller fish.
        if (0..9).filter(|&row| board.spots(row, digit) != 0).count() < 2 * size {
            continue;
        }
        for (along, across) in [(COLUMNS, ROWS), (ROWS, COLUMNS)] {
            let spots = std::array::from_fn(|line| board.spots(along.0 + line, digit));
            for_each_tuple(&spots, size, |bases, covers| {
                let body = cells_of(along, bases) & board.places(digit);
                out.remove(difficulty, board.marks_in(cells_of(across, covers) & !body, 1 << digit), || {
                    let [bases, covers] = [(along, bases), (across, covers)]
                        .map(|((_, word), lines)| format!("{word} {}", names::digits(lines, "and")));
                    Reason::new(
                        body,
                        format!("In {bases}, the digit {} can only be in {covers}", names::digit(digit)),
                    )
                });
            });
        }
    }
}
