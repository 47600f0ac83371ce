//! Naked subsets: some cells of a house have only as many candidates among them.

use crate::sudoku::logic::board::Board;
use crate::sudoku::logic::deductions::{Deductions, Difficulty, Reason};
use crate::sudoku::logic::names;
use crate::sudoku::logic::sets::{CELL_AT, HOUSES, Set, cells_at, for_each_tuple};

pub(super) fn find(board: &Board, size: usize, difficulty: Difficulty, out: &mut Deductions) {
    // With fewer empty cells, the rest of the house is a smaller hidden subset.
    for house in
        board.subset_filter().houses().filter(|&house| (board.empty() & HOUSES[house]).size() >= 2 * size)
    {
        let options = CELL_AT[house].map(|cell| board.options(cell.into()));
        for_each_tuple(&options, size, |positions, digits| {
            let cells = cells_at(house, positions);
            out.remove(difficulty, board.marks_in(HOUSES[house] & !cells, digits), || {
                let (house, digits) = (names::house(house), names::digits(digits, "and"));
                Reason::new(cells, format!("In {house}, {} must hold {digits}", names::cells(cells, "and")))
            });
        });
    }
}
