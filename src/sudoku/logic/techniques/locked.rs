//! Locked candidates: a digit's places in one house all lie in a second, which then has no others.

use std::ops::Range;

use crate::sudoku::logic::board::Board;
use crate::sudoku::logic::findings::{Findings, Reason};
use crate::sudoku::logic::marks::Mark;
use crate::sudoku::logic::sets::{ALL_NINE, BOXES, CELL_AT, Cells, HOUSES, LINES, Nine, Set, houses_of};
use crate::sudoku::logic::{Technique, names};

pub(super) fn find(board: &Board, out: &mut Findings) {
    for (houses, peak) in [(BOXES, Technique::Pointing.at(26)), (LINES, Technique::Claiming.at(28))] {
        for_each_lock(board, houses, |lock| {
            out.remove(peak, board.marks_in(lock.excluded, 1 << lock.digit), || {
                Reason::new(lock.cells(board), lock.premise())
            });
        });
    }
}

/// A lock that leaves the digit one place in another house of the same kind.
pub(super) fn direct(board: &Board, out: &mut Findings) {
    let kinds = [(BOXES, Technique::DirectPointing.at(17)), (LINES, Technique::DirectClaiming.at(19))];
    for (houses, peak) in kinds {
        for_each_lock(board, houses, |lock| {
            for house in lock.excluded.members().map(|cell| houses_of(cell)[lock.house / 9]) {
                let left = board.places(lock.digit) & HOUSES[house] & !lock.excluded;
                if left.is_single() {
                    out.place(peak, Mark::new(left.first(), lock.digit), || {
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

fn for_each_lock(board: &Board, houses: Range<usize>, mut found: impl FnMut(Lock)) {
    for house in houses {
        let is_locked = |digit| Nine::from(is_aligned(board.spots(house, digit)));
        for digit in (0..9).fold(0, |digits, digit| digits | is_locked(digit) << digit).members() {
            let inside = board.places(digit) & HOUSES[house];
            for crossing in houses_of(CELL_AT[house][board.spots(house, digit).first()].into()) {
                let excluded = board.places(digit) & HOUSES[crossing] & !inside;
                if (inside & !HOUSES[crossing] == 0) & (excluded != 0) {
                    found(Lock { digit, house, crossing, excluded });
                }
            }
        }
    }
}

/// Whether there are several positions, and they would be in one line if their house were a box.
#[inline]
fn is_aligned(positions: Nine) -> bool {
    static ALIGNED: [bool; 512] = {
        let lines = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444];
        let mut table = [false; 512];
        let mut at: usize = 0;
        while at < 512 * 6 {
            let set = at / 6;
            table[set] |= set.count_ones() > 1 && set & !lines[at % 6] == 0;
            at += 1;
        }
        table
    };
    ALIGNED[usize::from(positions & ALL_NINE)]
}
