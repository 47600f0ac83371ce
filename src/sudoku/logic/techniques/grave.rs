//! The bivalue universal grave: two candidates in each empty cell, and two places for each digit in each house.
//!
//! Such a grid has no solution or several. So if a grid is one but for a few extra candidates, one of them is true.

use super::extras;
use crate::sudoku::logic::Technique;
use crate::sudoku::logic::board::Board;
use crate::sudoku::logic::deductions::{Deductions, Reason};
use crate::sudoku::logic::marks::{Mark, Marks};
use crate::sudoku::logic::sets::{ALL_NINE, Cells, HOUSES, Nine, Set, bit, houses_holding, seeing_all};

pub(super) fn find(board: &Board, out: &mut Deductions) {
    let [_, pairs, _] = board.cells_by_count();
    let roof = board.empty() & !pairs;
    // Extras that share neither a digit nor a house remove nothing.
    if (0..9).all(|digit| roof & !board.places(digit) != 0) && houses_holding(roof).next().is_none() {
        return;
    }
    let Some(grave) = without_extras(board, pairs) else { return };
    let extras = roof.members().fold(0, |extras, cell| extras | board.options(cell) & !grave.options(cell));
    let mut remove = |price: usize, marks: Marks, also: Marks, rest: &dyn Fn() -> String| {
        out.remove(Technique::BivalueUniversalGrave.at(price as u8), marks, || {
            let danger =
                "Two candidates in every cell and two places for every digit never give just one solution";
            Reason::new(roof, format!("{danger}{}", rest())).resting_on(board.marks_in(roof, extras) | also)
        });
    };
    let one_is_true = || extras::one_is_true(roof, extras);
    if !roof.has_several() {
        return remove(56, board.marks_in(roof, !extras), Marks::default(), &one_is_true);
    }
    if extras.is_single() {
        remove(57, board.marks_in(seeing_all(roof), extras), Marks::default(), &one_is_true);
    }
    for house in houses_holding(roof) {
        let shared = roof.members().fold(!extras, |shared: Nine, cell| shared & grave.options(cell));
        if roof.is_pair() && shared.is_single() {
            let others = roof.members().map(|cell| grave.marks_in(bit(cell), !shared));
            remove(
                57,
                others.fold(Marks::default(), |all, marks| all | marks),
                board.marks_in(roof, shared),
                &|| one_is_true() + &extras::is_confined(house, shared.first(), roof),
            );
        }
        for subset in extras::naked_subsets(board, house, roof, extras) {
            remove(
                57 + subset.cells.size(),
                subset.excluded,
                board.marks_in(subset.cells, ALL_NINE),
                &|| subset.clause(),
            );
        }
    }
}

/// The grave that the board is but for some extra candidates, if there is one.
fn without_extras(board: &Board, pairs: Cells) -> Option<Board> {
    let mut extras = Marks::default();
    for (house, cells) in HOUSES.iter().enumerate() {
        for digit in (0..9).filter(|&digit| board.spots(house, digit).size() > 2) {
            match board.places(digit) & cells & !pairs {
                0 => return None,
                suspects if suspects.is_single() => extras.insert(Mark::new(suspects.first(), digit)),
                _ => {}
            }
        }
    }
    let mut grave = board.clone();
    extras.iter().for_each(|mark| grave.remove(mark));
    let mut groups = board.groups().iter().zip(grave.groups());
    groups.all(|(&before, after)| before == 0 || after.is_pair()).then_some(grave)
}
