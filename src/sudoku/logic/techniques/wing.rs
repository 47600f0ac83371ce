//! Wings: a pivot `xy` or `xyz` sees cells `xz` and `yz`, so one of them is `z`.

use crate::sudoku::logic::board::Board;
use crate::sudoku::logic::deductions::{Deductions, Reason};
use crate::sudoku::logic::sets::{PEERS, Set, bit, seeing_all};
use crate::sudoku::logic::{Technique, names};

pub(super) fn find(board: &Board, out: &mut Deductions) {
    let [_, pairs, triples] = board.cells_by_count();
    for (pivots, difficulty) in [(pairs, Technique::XyWing.at(42)), (triples, Technique::XyzWing.at(44))] {
        for pivot in pivots.members() {
            // A wing has one digit of a pivot `xy`, or two of a pivot `xyz`.
            let places = board.options(pivot).members().map(|digit| board.places(digit));
            let (once, twice) =
                places.fold((0, 0), |(once, twice), cells| (once | cells, twice | once & cells));
            let fitting = if pairs.has(pivot) { once & !twice } else { twice };
            let mut wings = (PEERS[pivot] & pairs & fitting).members();
            while let Some(first) = wings.next() {
                for second in wings.clone() {
                    let (one, other) = (board.options(first), board.options(second));
                    let shared = one & other;
                    if !(shared.is_single() & (board.options(pivot) & !shared == one ^ other)) {
                        continue;
                    }
                    let cells = bit(pivot) | bit(first) | bit(second);
                    let holders = cells & board.places(shared.first());
                    out.remove(difficulty, board.marks_in(seeing_all(holders), shared), || {
                        let (pivot, holders) = (names::cell(pivot), names::cells(holders, "or"));
                        let digit = names::digit(shared.first());
                        Reason::new(cells, format!("Whichever digit {pivot} holds, {holders} is {digit}"))
                    });
                }
            }
        }
    }
}
