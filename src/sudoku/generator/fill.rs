//! A random full grid. It does not use the solver, whose order of search may change between releases.

use crate::sudoku::Grid;
use crate::sudoku::logic::sets::{ALL_NINE, Nine, houses_of, size_of_nine};
use crate::support::random::Random;

pub(super) fn full_grid(random: &mut Random) -> Grid {
    let mut grid = Grid::EMPTY;
    let mut used: [Nine; 27] = [0; 27];
    let mut untried: [Nine; 81] = [0; 81];
    let mut cell = 0;
    let mut free = ALL_NINE;
    loop {
        let choice = random.below(size_of_nine(free));
        if free == 0 {
            // Back to the cell before, which gives up its digit.
            cell -= 1;
            houses_of(cell).into_iter().for_each(|house| used[house] ^= 1 << (grid.0[cell] - 1));
            free = untried[cell];
            continue;
        }
        let digit = MEMBERS[usize::from(free)][choice];
        (grid.0[cell], untried[cell]) = (digit + 1, free & !(1 << digit));
        houses_of(cell).into_iter().for_each(|house| used[house] |= 1 << digit);
        cell += 1;
        if cell == 81 {
            return grid;
        }
        free = houses_of(cell).into_iter().fold(ALL_NINE, |free, house| free & !used[house]);
    }
}

/// The members of each set of digits, in order.
static MEMBERS: [[u8; 9]; 512] = {
    let mut table = [[0; 9]; 512];
    let mut at: usize = 0;
    while at < 512 * 9 {
        let (set, digit) = (at / 9, at % 9);
        if set >> digit & 1 == 1 {
            table[set][(set & ((1 << digit) - 1)).count_ones() as usize] = digit as u8;
        }
        at += 1;
    }
    table
};
