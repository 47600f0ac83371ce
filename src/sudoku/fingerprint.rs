//! A quick hash that no symmetry of Sudoku changes.

use super::Grid;

const ROUNDS: usize = 3;

/// A hash that is equal for equivalent grids, and seldom for others.
///
/// Each clue has a colour. A round gives it a new one, made of the colours of the clues that share its lines,
/// box, band, stack or digit. Rows and columns are treated alike, so transposing changes nothing. Grids with
/// hardly an empty cell look alike to it: only [`canonical_form`](super::canonical_form) settles a collision.
pub(crate) fn fingerprint(grid: &Grid) -> u64 {
    let mut clues = [Clue::default(); 81];
    let mut count = 0;
    for (cell, &value) in (0..).zip(&grid.0) {
        clues[count] = Clue { row: cell / 9, column: cell % 9, digit: value, colour: 1 };
        count += usize::from(value != 0);
    }
    let clues = &mut clues[..count];
    for _ in 0..ROUNDS {
        let mut sums = [0u64; GROUPS];
        for clue in clues.iter() {
            for group in clue.groups() {
                sums[group] = sums[group].wrapping_add(clue.colour);
            }
        }
        for clue in clues.iter_mut() {
            let [row, band, digit_in_band, column, stack, digit_in_stack, block, digit] =
                clue.groups().map(|group| sums[group]);
            let across = blend(row, band, digit_in_band);
            let down = blend(column, stack, digit_in_stack);
            clue.colour = blend(across.wrapping_add(down) ^ clue.colour, block, digit);
        }
    }
    clues.iter().fold(0, |sum, clue| sum.wrapping_add(clue.colour))
}

#[derive(Clone, Copy, Default)]
struct Clue {
    row: u8,
    column: u8,
    digit: u8,
    colour: u64,
}

const GROUPS: usize = 96;

impl Clue {
    /// The eight groups of clues that this one is in, each as a number under [`GROUPS`].
    #[inline]
    fn groups(&self) -> [usize; 8] {
        let (band, stack, digit) = (self.row / 3, self.column / 3, self.digit - 1);
        [
            self.row,
            9 + band,
            12 + band * 9 + digit,
            39 + self.column,
            48 + stack,
            51 + stack * 9 + digit,
            78 + band * 3 + stack,
            87 + digit,
        ]
        .map(usize::from)
    }
}

#[inline]
fn blend(first: u64, second: u64, third: u64) -> u64 {
    let sum = first.wrapping_add(second.rotate_left(21)).wrapping_add(third.rotate_left(42));
    let product = u128::from(sum ^ 0x9E37_79B9_7F4A_7C15) * u128::from(sum ^ 0xBF58_476D_1CE4_E5B9);
    product as u64 ^ (product >> 64) as u64
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::sudoku::{Cell, Generator, Recipe, canonical_form};

    #[test]
    fn it_survives_every_symmetry_but_not_the_loss_of_a_clue() {
        let mut seen = HashSet::new();
        for new in Generator::new(Recipe::default()).take(200) {
            // The canonical form is as good as a random disguise.
            assert_eq!(fingerprint(&new.puzzle), fingerprint(&canonical_form(&new.puzzle).unwrap()));
            for cell in Cell::all().filter(|&cell| new.puzzle.get(cell).is_some()) {
                let mut fewer = new.puzzle;
                fewer.set(cell, None);
                assert!(seen.insert(fingerprint(&fewer)), "{fewer}");
            }
        }
    }
}
