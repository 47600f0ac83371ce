//! What unique loops and graves share: one of the extra candidates in some cells, the roof, must be true.

use crate::sudoku::logic::board::Board;
use crate::sudoku::logic::marks::Marks;
use crate::sudoku::logic::names;
use crate::sudoku::logic::sets::{CELL_AT, Cells, HOUSES, Nine, Set, cells_at, subsets};

/// A naked subset in which the roof counts as one cell.
pub(super) struct NakedSubset {
    roof: Cells,
    extras: Nine,
    /// Its other cells.
    pub(super) cells: Cells,
    digits: Nine,
    pub(super) excluded: Marks,
}

impl NakedSubset {
    pub(super) fn clause(&self) -> String {
        let (cells, digits) = (names::cells(self.cells, "and"), names::digits(self.digits, "and"));
        format!("{}, and with {cells} that uses up {digits}", one_is_true(self.roof, self.extras))
    }
}

pub(super) fn naked_subsets(
    board: &Board,
    house: usize,
    roof: Cells,
    extras: Nine,
) -> impl Iterator<Item = NakedSubset> {
    let cell_at = move |position: usize| usize::from(CELL_AT[house][position]);
    let open = (0..9).filter(|&position| (board.empty() & !roof).has(cell_at(position)));
    subsets(open.fold(0, |open, position| open | 1 << position)).skip(1).filter_map(move |positions| {
        let digits = positions.members().fold(extras, |digits, at| digits | board.options(cell_at(at)));
        (digits.size() == positions.size() + 1).then(|| {
            let cells = cells_at(house, positions);
            let excluded = board.marks_in(HOUSES[house] & !roof & !cells, digits);
            NakedSubset { roof, extras, cells, digits, excluded }
        })
    })
}

pub(super) fn one_is_true(roof: Cells, extras: Nine) -> String {
    format!(". Hence {} is {}", names::cells(roof, "or"), names::digits(extras, "or"))
}

pub(super) fn is_confined(house: usize, digit: usize, roof: Cells) -> String {
    let (house, digit) = (names::house(house), names::digit(digit));
    format!(". In {house}, the digit {digit} must be in {}", names::cells(roof, "or"))
}
