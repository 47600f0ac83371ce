//! Locked candidates: a digit's places in one house all lie in a second, which then has no others.

use std::array::from_fn;
use std::ops::Range;

use crate::sudoku::logic::board::Board;
use crate::sudoku::logic::deductions::{Deductions, Reason};
use crate::sudoku::logic::marks::Mark;
use crate::sudoku::logic::sets::{
    BOXES, CELL_AT, Cells, HOUSES, LINES, Nine, Set, houses_holding, houses_of,
};
use crate::sudoku::logic::{Technique, names};

pub(super) fn find(board: &Board, out: &mut Deductions) {
    let locked = locked_digits(board);
    for (houses, difficulty) in [(BOXES, Technique::Pointing.at(26)), (LINES, Technique::Claiming.at(28))] {
        for_each_lock(board, &locked, houses, |lock| {
            out.remove(difficulty, board.marks_in(lock.excluded, 1 << lock.digit), || {
                Reason::new(lock.cells(board), lock.premise())
            });
        });
    }
}

/// A lock that leaves the digit one place in another house of the same kind.
pub(super) fn direct(board: &Board, out: &mut Deductions) {
    let locked = locked_digits(board);
    let kinds = [(BOXES, Technique::DirectPointing.at(17)), (LINES, Technique::DirectClaiming.at(19))];
    for (houses, difficulty) in kinds {
        for_each_lock(board, &locked, houses, |lock| {
            for house in lock.excluded.members().map(|cell| houses_of(cell)[lock.house / 9]) {
                let left = board.places(lock.digit) & HOUSES[house] & !lock.excluded;
                if left.is_single() {
                    out.place(difficulty, Mark::new(left.first(), lock.digit), || {
                        let name = names::house(house);
                        let premise = format!("{}, which leaves it one place in {name}", lock.premise());
                        Reason::new(lock.cells(board) | left, premise)
                    });
                }
            }
        });
    }
}

struct Lock {
    digit: usize,
    house: usize,
    crossing: usize,
    /// The digit's other places in the crossing house.
    excluded: Cells,
}

impl Lock {
    fn cells(&self, board: &Board) -> Cells {
        board.places(self.digit) & HOUSES[self.house]
    }

    fn premise(&self) -> String {
        let (house, crossing) = (names::house(self.house), names::house(self.crossing));
        format!("In {house}, the digit {} can only be in {crossing}", names::digit(self.digit))
    }
}

fn for_each_lock(board: &Board, locked: &[Nine; 27], houses: Range<usize>, mut found: impl FnMut(Lock)) {
    for house in houses {
        for digit in locked[house].members() {
            let inside = board.places(digit) & HOUSES[house];
            for crossing in houses_holding(inside).filter(|&crossing| crossing != house) {
                found(Lock {
                    digit,
                    house,
                    crossing,
                    excluded: board.places(digit) & HOUSES[crossing] & !inside,
                });
            }
        }
    }
}

/// For each house, the digits that are locked in it and have other places in the crossing house.
fn locked_digits(board: &Board) -> [Nine; 27] {
    let mut locked = [0; 27];
    // The three bands, and then the three stacks.
    for chute in 0..6 {
        // The digits where each of its lines crosses each of its boxes.
        let triads: [[Nine; 3]; 3] = from_fn(|line| {
            let cells = CELL_AT[3 * chute + line].as_chunks::<3>().0;
            from_fn(|at| cells[at].iter().fold(0, |digits, &cell| digits | board.options(cell.into())))
        });
        for line in 0..3 {
            for at in 0..3 {
                let along = triads[line][(at + 1) % 3] | triads[line][(at + 2) % 3];
                let beside = triads[(line + 1) % 3][at] | triads[(line + 2) % 3][at];
                let block = if chute < 3 { 3 * chute + at } else { 3 * at + chute - 3 };
                locked[BOXES.start + block] |= triads[line][at] & along & !beside;
                locked[3 * chute + line] |= triads[line][at] & beside & !along;
            }
        }
    }
    locked
}
