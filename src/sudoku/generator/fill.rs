//! A random full grid. It does not use the solver, whose order of search may change between releases.

use crate::sudoku::Grid;
use crate::sudoku::logic::sets::{ALL_NINE, Nine, Set, houses_of};
use crate::support::random::Random;

pub(super) fn full_grid(random: &mut Random) -> Grid {
    let mut grid = Grid::EMPTY;
    let mut used: [Nine; 27] = [0; 27];
    let mut untried: [Nine; 81] = [ALL_NINE; 81];
    let mut cell = 0;
    while cell < 81 {
        let houses = houses_of(cell);
        // A cell that is met again on the way back gives up its digit first.
        houses.into_iter().for_each(|house| used[house] &= !(1 << grid.0[cell] >> 1));
        let free = houses.into_iter().fold(untried[cell], |free, house| free & !used[house]);
        if let Some(digit) = free.members().nth(random.below(free.size())) {
            grid.0[cell] = digit as u8 + 1;
            untried[cell] &= !(1 << digit);
            houses.into_iter().for_each(|house| used[house] |= 1 << digit);
            cell += 1;
        } else {
            (grid.0[cell], untried[cell]) = (0, ALL_NINE);
            cell -= 1;
        }
    }
    grid
}
