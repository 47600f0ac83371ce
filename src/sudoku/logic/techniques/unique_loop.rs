//! Unique rectangles and loops.
//!
//! Some cells all have `a` and `b`, and each house that they touch has two of them, one of either colour. If they
//! had nothing else, the digits could swap. A puzzle has one solution, so one of the extra candidates is true.

use super::extras;
use crate::sudoku::logic::board::Board;
use crate::sudoku::logic::deductions::{Deductions, Reason};
use crate::sudoku::logic::marks::Marks;
use crate::sudoku::logic::sets::{
    ALL_NINE, Cells, HOUSES, Nine, Set, bit, cells_at, houses_holding, houses_of, seeing_all, subsets,
};
use crate::sudoku::logic::{Technique, names};

pub(super) fn find(board: &Board, out: &mut Deductions) {
    let [_, pairs, _] = board.cells_by_count();
    let mut tried = 0;
    for start in pairs.members() {
        let digits = board.options(start);
        let holders = digits.members().fold(Cells::MAX, |cells, digit| cells & board.places(digit));
        let empty = Loop { digits, cells: 0, coloured: [0; 2], roof: 0, extras: 0 };
        empty.with(board, start, 0).close(board, holders & !tried, out);
        tried |= bit(start);
    }
}

#[derive(Clone, Copy)]
struct Loop {
    digits: Nine,
    cells: Cells,
    /// For each colour, the houses that have a cell of it.
    coloured: [u32; 2],
    /// The cells with extra candidates.
    roof: Cells,
    extras: Nine,
}

fn house_set(cell: usize) -> u32 {
    houses_of(cell).into_iter().fold(0, |houses, house| houses | 1 << house)
}

impl Loop {
    fn with(mut self, board: &Board, cell: usize, colour: usize) -> Self {
        let extras = board.options(cell) & !self.digits;
        self.cells |= bit(cell);
        self.coloured[colour] |= house_set(cell);
        self.roof |= if extras == 0 { 0 } else { bit(cell) };
        self.extras |= extras;
        self
    }

    /// Gives a house that has one cell its second, in each way, until none is left.
    fn close(self, board: &Board, holders: Cells, out: &mut Deductions) {
        let open = self.coloured[0] ^ self.coloured[1];
        if open == 0 {
            return self.conclude(board, out);
        }
        let colour = usize::from(self.coloured[0].has(open.first()));
        for cell in (holders & HOUSES[open.first()] & !self.cells).members() {
            if house_set(cell) & self.coloured[colour] == 0 {
                let longer = self.with(board, cell, colour);
                if longer.extras.is_single() || longer.roof.size() <= 2 {
                    longer.close(board, holders, out);
                }
            }
        }
    }

    fn conclude(&self, board: &Board, out: &mut Deductions) {
        let &Self { digits, cells, roof, extras, .. } = self;
        let (technique, price) = match cells.size() {
            4 => (Technique::UniqueRectangle, 45),
            6 => (Technique::UniqueLoop, 46),
            8 => (Technique::UniqueLoop, 47),
            _ => (Technique::UniqueLoop, 50),
        };
        let mut remove =
            |surcharge: usize, marks: Marks, also: &dyn Fn() -> Marks, rest: &dyn Fn() -> String| {
                out.remove(technique.at(price + surcharge as u8), marks, || {
                    let grounds = board.marks_in(cells, digits) | also();
                    let (names, digits) = (names::cells(cells, "and"), names::digits(digits, "and"));
                    Reason::new(
                        cells,
                        format!("With only {digits} in {names} there would be two solutions{}", rest()),
                    )
                    .resting_on(grounds)
                });
            };
        if !roof.has_several() {
            return remove(0, board.marks_in(roof, digits), &Marks::default, &String::new);
        }
        if extras.is_single() {
            remove(0, board.marks_in(seeing_all(roof), extras), &|| board.marks_in(roof, extras), &|| {
                extras::one_is_true(roof, extras)
            });
        }
        for house in houses_holding(roof) {
            let elsewhere = HOUSES[house] & !roof;
            for digit in digits.members().filter(|&digit| board.places(digit) & elsewhere == 0) {
                remove(0, board.marks_in(roof, digits & !(1 << digit)), &Marks::default, &|| {
                    extras::is_confined(house, digit, roof)
                });
            }
            if extras.is_single() {
                continue;
            }
            for subset in extras::naked_subsets(board, house, roof, extras) {
                remove(
                    subset.cells.size(),
                    subset.excluded,
                    &|| board.marks_in(roof, extras) | board.marks_in(subset.cells, ALL_NINE),
                    &|| subset.clause(),
                );
            }
            // Only one cell of the roof can hold a digit of the loop, so in a hidden subset the two count as one.
            let unplaced = (0..9).filter(|&digit| board.spots(house, digit) != 0);
            let others = unplaced.fold(0, |others: Nine, digit| others | 1 << digit) & !digits;
            for more in subsets(others).filter(|more| 2 * (more.size() + 2) < others.size() + 2) {
                let spots =
                    (digits | more).members().fold(0, |spots, digit| spots | board.spots(house, digit));
                let partners = cells_at(house, spots) & !roof;
                if partners.size() == more.size() + 1 && more & extras == 0 {
                    remove(
                        more.size(),
                        board.marks_in(partners, ALL_NINE & !(digits | more)),
                        &|| board.marks_in(partners, digits | more),
                        &|| {
                            format!(
                                ". That leaves only one of {} for {} in {}, and the rest must fill {}",
                                names::cells(roof, "and"),
                                names::digits(digits | more, "or"),
                                names::house(house),
                                names::cells(partners, "and"),
                            )
                        },
                    );
                }
            }
        }
    }
}
