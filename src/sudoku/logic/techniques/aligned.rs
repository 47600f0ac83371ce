//! Aligned exclusion: list the ways to fill two or three cells, and strike those that repeat a digit or empty a
//! cell that sees them all. A candidate that is in no surviving way goes.

use crate::sudoku::logic::board::Board;
use crate::sudoku::logic::deductions::{Deductions, Difficulty, Reason};
use crate::sudoku::logic::marks::Marks;
use crate::sudoku::logic::sets::{ALL_NINE, Cells, Nine, PEERS, Set, bit, seeing};
use crate::sudoku::logic::{Technique, names};

pub(super) fn pair(board: &Board, out: &mut Deductions) {
    let [_, pairs, _] = board.cells_by_count();
    // The digit that goes must be in three cells that could be emptied. With two, the pattern is a wing.
    let crowded = (0..9).map(|digit| (digit, seeing(pairs & board.places(digit))[2] & board.empty()));
    let usable = crowded.filter(|&(digit, cells)| cells.has_several() && cells & board.places(digit) != 0);
    for_each_base(usable.fold(0, |bases, (_, cells)| bases | cells), pairs, |first, second, witnesses| {
        let Some(exposed) = exposed(board, witnesses, board.options(first) | board.options(second)) else {
            return;
        };
        let ways = ways(board, first, second) & !emptying(board, exposed, 0);
        let difficulty = Technique::AlignedPairExclusion.at(62);
        exclude(board, [first, second], digits_in(ways), exposed, difficulty, out);
    });
}

pub(super) fn triple(board: &Board, out: &mut Deductions) {
    let [_, pairs, triples] = board.cells_by_count();
    for_each_base(board.empty(), pairs | triples, |first, second, witnesses| {
        let (offered, ways) = (board.options(first) | board.options(second), ways(board, first, second));
        for third in (seeing(witnesses)[1] & board.empty() & after(second)).members() {
            let Some(exposed) = exposed(board, witnesses & PEERS[third], offered | board.options(third))
            else {
                continue;
            };
            let if_seen = |cell, ways: Ways| if PEERS[third].has(cell) { ways } else { 0 };
            let (mut all_left, mut in_third) = (0, 0);
            for digit in board.options(third).members() {
                let repeating = if_seen(first, with_first(digit)) | if_seen(second, with_second(digit));
                let left = ways & !repeating & !emptying(board, exposed, 1 << digit);
                all_left |= left;
                in_third |= Nine::from(left != 0) << digit;
            }
            let [in_first, in_second] = digits_in(all_left);
            let difficulty = Technique::AlignedTripleExclusion.at(75);
            exclude(board, [first, second, third], [in_first, in_second, in_third], exposed, difficulty, out);
        }
    });
}

fn after(cell: usize) -> Cells {
    Cells::MAX << (cell + 1)
}

/// Each two `bases` that both see several `small` cells, with those.
fn for_each_base(bases: Cells, small: Cells, mut found: impl FnMut(usize, usize, Cells)) {
    for first in bases.members() {
        let witnesses = small & PEERS[first];
        for second in (seeing(witnesses)[1] & bases & after(first)).members() {
            found(first, second, witnesses & PEERS[second]);
        }
    }
}

/// The `witnesses` that could be emptied, since the base is `offered` all their candidates. What one alone would
/// exclude, a subset or a wing has excluded already.
#[inline]
fn exposed(board: &Board, witnesses: Cells, offered: Nine) -> Option<Cells> {
    let others =
        (0..9).fold(0, |cells, digit| cells | if offered.has(digit) { 0 } else { board.places(digit) });
    Some(witnesses & !others).filter(|exposed| exposed.has_several())
}

/// Ways to fill two cells: bit `9 * a + b` stands for digit `a` in the first and `b` in the second.
type Ways = u128;

const fn with_first(digit: usize) -> Ways {
    0o777 << (9 * digit)
}

const fn with_second(digit: usize) -> Ways {
    0o001_001_001_001_001_001_001_001_001 << digit
}

/// The ways to fill two cells without a repeat in a house.
#[inline]
fn ways(board: &Board, first: usize, second: usize) -> Ways {
    let sees = Nine::from(PEERS[first].has(second));
    let after = |digit: usize| Ways::from(board.options(second) & !(sees << digit)) << (9 * digit);
    board.options(first).members().fold(0, |ways, digit| ways | after(digit))
}

/// The ways that leave no digit for one of the `exposed` cells, once those have lost `taken`.
#[inline]
fn emptying(board: &Board, exposed: Cells, taken: Nine) -> Ways {
    static USING_UP: [Ways; 512] = {
        let mut table = [0; 512];
        let mut way = 0;
        while way < 81 {
            let (first, second) = (1 << (way / 9), 1 << (way % 9));
            table[first] |= 1 << way;
            table[second] |= 1 << way;
            table[first | second] |= 1 << way;
            way += 1;
        }
        table
    };
    exposed
        .members()
        .fold(0, |ways, cell| ways | USING_UP[usize::from(board.options(cell) & !taken & ALL_NINE)])
}

/// The digits that `ways` put in the first cell, and in the second.
#[inline]
fn digits_in(ways: Ways) -> [Nine; 2] {
    (0..9).fold([0; 2], |[first, second], digit| {
        let with_digit = (ways >> (9 * digit)) as Nine & ALL_NINE;
        [first | Nine::from(with_digit != 0) << digit, second | with_digit]
    })
}

/// Removes from each cell of `base` the candidates that are not `surviving`.
#[inline]
fn exclude<const N: usize>(
    board: &Board,
    base: [usize; N],
    surviving: [Nine; N],
    exposed: Cells,
    difficulty: Difficulty,
    out: &mut Deductions,
) {
    if surviving == base.map(|cell| board.options(cell)) {
        return;
    }
    let struck = (0..N).map(|at| board.marks_in(bit(base[at]), !surviving[at]));
    out.remove(difficulty, struck.fold(Marks::default(), |all, marks| all | marks), || {
        let cells = base.iter().fold(0, |cells, &cell| cells | bit(cell));
        let (base, emptied) = (names::cells(cells, "and"), names::cells(exposed, "or"));
        let premise =
            format!("{base} must be filled without repeating a digit or leaving none for {emptied}");
        Reason::new(cells | exposed, premise)
    });
}
