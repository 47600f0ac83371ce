//! Singles: a house with one empty cell, a digit with one place, a cell with one candidate.

use crate::sudoku::logic::board::Board;
use crate::sudoku::logic::deductions::{Deductions, Difficulty, Reason};
use crate::sudoku::logic::marks::{Group, Mark};
use crate::sudoku::logic::sets::{BOXES, HOUSES, LINES, Nine, Set, bit};
use crate::sudoku::logic::{Technique, names};

pub(in crate::sudoku::logic) const NAKED_SINGLE: Difficulty = Technique::NakedSingle.at(23);

pub(super) fn last_cell(board: &Board, out: &mut Deductions) {
    for house in BOXES.chain(LINES) {
        let empty = board.empty() & HOUSES[house];
        if empty.is_single() {
            let mark = Mark::new(empty.first(), board.options(empty.first()).first());
            out.place(Technique::LastCell.at(10), mark, || {
                Reason::new(HOUSES[house], format!("Only one cell of {} is empty", names::house(house)))
            });
        }
    }
}

pub(super) fn hidden(board: &Board, out: &mut Deductions) {
    for (houses, price) in [(BOXES, 12), (LINES, 15)] {
        if !out.wants(Technique::HiddenSingle.at(price), 0) {
            return;
        }
        for house in houses {
            let is_single = |digit| Nine::from(board.spots(house, digit).is_single());
            for digit in (0..9).fold(0, |digits, digit| digits | is_single(digit) << digit).members() {
                let mark = Group::of_digit(house, digit).mark(board.spots(house, digit).first());
                out.place(Technique::HiddenSingle.at(price), mark, || {
                    let (name, digit) = (names::house(house), names::digit(digit));
                    Reason::new(HOUSES[house], format!("In {name}, the digit {digit} has only one place"))
                });
            }
        }
    }
}

pub(super) fn naked(board: &Board, out: &mut Deductions) {
    let [singles, ..] = board.cells_by_count();
    for cell in singles.members() {
        out.place(NAKED_SINGLE, Mark::new(cell, board.options(cell).first()), || {
            Reason::new(bit(cell), format!("Every other digit is ruled out of {}", names::cell(cell)))
        });
    }
}
