//! Quick ways to see through the symmetries of Sudoku.
//!
//! Each clue has a colour. A round gives it a new one, made of the colours of the clues that share its lines,
//! box, band, stack or digit. Rows and columns are treated alike, so no symmetry changes a clue's colour.

use super::{Grid, canonical_form};

const ROUNDS: usize = 3;

/// A hash that is equal for equivalent grids, and seldom for others.
pub(crate) fn fingerprint(grid: &Grid) -> u64 {
    coloured_clues(grid).fold(0, |sum, clue| sum.wrapping_add(clue.colour))
}

/// A disguise of a valid `puzzle` that all its disguises share. It serves as [`canonical_form`] does, and takes a
/// small part of the time, since it just sorts the lines by their colours.
pub(crate) fn normal_form(puzzle: &Grid) -> Grid {
    let (mut rows, mut columns) = ([0u64; 9], [0u64; 9]);
    for Clue { row, column, colour, .. } in coloured_clues(puzzle) {
        for sum in [&mut rows[usize::from(row)], &mut columns[usize::from(column)]] {
            *sum = sum.wrapping_add(colour);
        }
    }
    // Where colours tie, they do so in every disguise.
    let sorted = line_order(rows).zip(line_order(columns)).filter(|(down, across)| down.0 != across.0);
    let Some(((bands, rows), (stacks, columns))) = sorted else {
        return canonical_form(puzzle).unwrap_or(*puzzle);
    };
    let (mut labels, mut used) = ([0; 10], 0);
    Grid(std::array::from_fn(|at| {
        let (row, column) = if bands < stacks { (at / 9, at % 9) } else { (at % 9, at / 9) };
        let digit = usize::from(puzzle.0[rows[row] * 9 + columns[column]]);
        if digit != 0 && labels[digit] == 0 {
            used += 1;
            labels[digit] = used;
        }
        labels[digit]
    }))
}

/// The colours of the three groups of parallel `lines`, sorted, and the lines in that order; or `None` for a tie.
fn line_order(lines: [u64; 9]) -> Option<([u64; 3], [usize; 9])> {
    let sorted = |mut three: [(u64, usize); 3]| {
        three.sort_unstable();
        (three[0].0 != three[1].0 && three[1].0 != three[2].0).then_some(three)
    };
    let sum = |first: usize| lines[first..first + 3].iter().fold(0u64, |sum, &line| sum.wrapping_add(line));
    let groups = sorted([0, 3, 6].map(|first| (sum(first), first)))?;
    let mut order = [0; 9];
    for (places, (_, first)) in order.chunks_mut(3).zip(groups) {
        let members = sorted([first, first + 1, first + 2].map(|line| (lines[line], line)))?;
        places.copy_from_slice(&members.map(|(_, line)| line));
    }
    Some((groups.map(|(colour, _)| colour), order))
}

#[inline]
fn coloured_clues(grid: &Grid) -> impl Iterator<Item = Clue> {
    let mut all = [Clue::default(); 81];
    let mut count = 0;
    for (cell, &value) in (0..).zip(&grid.0) {
        all[count] = Clue { row: cell / 9, column: cell % 9, digit: value, colour: 1 };
        count += usize::from(value != 0);
    }
    let clues = &mut all[..count];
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
    all.into_iter().take(count)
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
    use crate::sudoku::{Cell, Generator, Recipe};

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
