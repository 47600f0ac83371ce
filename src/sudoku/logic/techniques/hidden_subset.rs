//! Hidden subsets: some digits have only as many places among them in a house.

use crate::sudoku::logic::board::Board;
use crate::sudoku::logic::deductions::{Deductions, Difficulty, Reason};
use crate::sudoku::logic::marks::Group;
use crate::sudoku::logic::names;
use crate::sudoku::logic::sets::{ALL_NINE, Cells, HOUSES, Nine, Set, bit, cells_at, for_each_tuple};

pub(super) fn find(board: &Board, size: usize, difficulty: Difficulty, out: &mut Deductions) {
    // With fewer empty cells, the rest of the house is a naked subset that is no larger.
    for_each_subset(board, size, 2 * size + 1, |house, digits, positions| {
        let cells = cells_at(house, positions);
        out.remove(difficulty, board.marks_in(cells, !digits), || {
            Reason::new(cells, premise(house, digits, cells))
        });
    });
}

/// A hidden subset that leaves another digit one place in the house.
pub(super) fn direct(board: &Board, size: usize, difficulty: Difficulty, out: &mut Deductions) {
    for_each_subset(board, size, size + 1, |house, digits, positions| {
        for digit in (ALL_NINE & !digits).members() {
            let left = board.spots(house, digit) & !positions;
            if left.is_single() {
                let mark = Group::of_digit(house, digit).mark(left.first());
                out.place(difficulty, mark, || {
                    let (cells, digit) = (cells_at(house, positions), names::digit(digit));
                    let premise =
                        format!("{}, which leaves {digit} one place", premise(house, digits, cells));
                    Reason::new(cells | bit(mark.cell()), premise)
                });
            }
        }
    });
}

fn for_each_subset(board: &Board, size: usize, least_empty: usize, mut found: impl FnMut(usize, Nine, Nine)) {
    for house in
        board.subset_filter().houses().filter(|&house| (board.empty() & HOUSES[house]).size() >= least_empty)
    {
        let spots = std::array::from_fn(|digit| board.spots(house, digit));
        for_each_tuple(&spots, size, |digits, positions| found(house, digits, positions));
    }
}

fn premise(house: usize, digits: Nine, cells: Cells) -> String {
    let (house, digits) = (names::house(house), names::digits(digits, "and"));
    format!("In {house}, the digits {digits} can only be in {}", names::cells(cells, "and"))
}
