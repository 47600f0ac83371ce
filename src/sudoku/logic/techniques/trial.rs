//! Beyond the ladder: a digit from the solution, so that steps and hints never run out.

use crate::sudoku::logic::board::Board;
use crate::sudoku::logic::deductions::{Deductions, Reason};
use crate::sudoku::logic::marks::Mark;
use crate::sudoku::logic::sets::{Set, bit};
use crate::sudoku::logic::{Technique, names};

/// Sudoku Explainer nests chains from here on, which costs about this much or more.
pub(in crate::sudoku::logic) const PRICE: u8 = 100;

pub(in crate::sudoku::logic) fn find(board: &Board, out: &mut Deductions) {
    let Some(cell) = board.empty().members().min_by_key(|&cell| board.options(cell).size()) else { return };
    let digit = board.answer(cell);
    out.place(Technique::Trial.at(PRICE), Mark::new(cell, digit), || {
        let (name, others) = (names::cell(cell), names::digits(board.options(cell) & !(1 << digit), "or"));
        let premise =
            format!("No technique of the ladder applies, but trying {others} in {name} leads nowhere");
        Reason::new(bit(cell), premise)
    });
}
