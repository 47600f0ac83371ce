//! Where a subset or a fish of any size could remove a candidate. One test spares eleven searches.
//!
//! The solution matches the digits of a house with its positions. Let a position lead to each other place of its
//! digit. Then a set of positions that leads nowhere else is a hidden subset, and it removes a candidate only if
//! something leads into it. So there is nothing to find where every path has a way back, as in Régin's filter for
//! the all-different constraint. The same goes for the rows and columns of one digit.

use super::sets::{CELL_AT, Nine, Set};
use crate::sudoku::Grid;

/// The 27 houses, the nine digits, and padding up to whole vectors.
const GRAPHS: usize = 40;

#[derive(Clone, Copy)]
pub(super) struct SubsetFilter(u64);

impl SubsetFilter {
    /// `spots` gives the positions in a house at which a digit is a candidate.
    pub(super) fn new(solution: &Grid, spots: impl Fn(usize, usize) -> Nine) -> Self {
        // The graphs lie side by side, so that the compiler can work on several with each instruction.
        let mut reach: [[Nine; GRAPHS]; 9] = [[0; GRAPHS]; 9];
        for (house, cells) in CELL_AT.iter().enumerate() {
            for (position, &cell) in cells.iter().enumerate() {
                let digit = usize::from(solution.0[usize::from(cell)] - 1);
                reach[position][house] = spots(house, digit);
                if house < 9 {
                    reach[position][27 + digit] = spots(house, digit);
                }
            }
        }
        for via in 0..9 {
            let onward = reach[via];
            for from in &mut reach {
                for (reached, onward) in from.iter_mut().zip(onward) {
                    *reached |= onward & (*reached >> via & 1).wrapping_neg();
                }
            }
        }
        let mut one_way: [Nine; GRAPHS] = [0; GRAPHS];
        for (position, from) in reach.iter().enumerate() {
            for other in &reach[..position] {
                for graph in 0..GRAPHS {
                    one_way[graph] |=
                        from[graph] & other[graph] & Nine::from(from[graph] != other[graph]).wrapping_neg();
                }
            }
        }
        Self(one_way.iter().rev().fold(0, |graphs, &shared| graphs << 1 | u64::from(shared != 0)))
    }

    /// The houses that have such a subset.
    pub(super) fn houses(self) -> impl Iterator<Item = usize> {
        (self.0 & ((1 << 27) - 1)).members()
    }

    /// The digits that have such a fish.
    pub(super) fn digits(self) -> impl Iterator<Item = usize> {
        (self.0 >> 27).members()
    }
}
