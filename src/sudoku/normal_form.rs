//! A quick way to see through the symmetries of Sudoku.
//!
//! Each row, column and digit has a colour, at first its number of clues. A round gives it a new one, made of the
//! colours that meet in its clues. Rows and columns are treated alike, so no symmetry changes a colour. Once the
//! colours tell the lines apart, sorting by them undoes any disguise.

use std::array::from_fn;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::{Grid, canonical_form};

/// Nearly all puzzles need one or two. Lines that still tie after these are most likely alike by a symmetry.
const MOST_ROUNDS: usize = 5;

/// A disguise of a valid `puzzle` that all its disguises share. It serves as [`canonical_form`] does, in a small
/// part of the time.
pub(crate) fn normal_form(puzzle: &Grid) -> Grid {
    let mut colours = Colours::of_clues(puzzle, |_, _, _| 1);
    // Where colours tie, they do so in every disguise.
    for _ in 0..MOST_ROUNDS {
        let Colours { rows, columns, digits } = colours;
        colours = Colours::of_clues(puzzle, |row, column, digit| {
            mix(rows[row].wrapping_add(columns[column]) ^ digits[digit])
        });
        if let Some(sorted) = colours.sort(puzzle) {
            return sorted;
        }
    }
    canonical_form(puzzle).unwrap_or(*puzzle)
}

/// A hash that valid puzzles share if they are equivalent.
pub(super) fn fingerprint(puzzle: &Grid) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(normal_form(puzzle))
}

struct Colours {
    rows: [u32; 9],
    columns: [u32; 9],
    /// By a cell's value, so the first is not used.
    digits: [u32; 16],
}

impl Colours {
    /// Adds up the `colour` of each clue in its row, its column and its digit.
    #[inline]
    fn of_clues(puzzle: &Grid, colour: impl Fn(usize, usize, usize) -> u32) -> Self {
        let (mut rows, mut columns, mut digits) = ([0u32; 9], [0u32; 9], [0u32; 16]);
        for (row, values) in puzzle.0.as_chunks::<9>().0.iter().enumerate() {
            for (column, &value) in values.iter().enumerate() {
                let digit = usize::from(value) % 16;
                let colour = std::hint::select_unpredictable(value == 0, 0, colour(row, column, digit));
                for sum in [&mut rows[row], &mut columns[column], &mut digits[digit]] {
                    *sum = sum.wrapping_add(colour);
                }
            }
        }
        Self { rows: with_bands(rows), columns: with_bands(columns), digits: digits.map(|sum| mix(!sum)) }
    }

    /// `puzzle` with its lines in the order of their colours, and its digits numbered as they then appear.
    fn sort(&self, puzzle: &Grid) -> Option<Grid> {
        let ((bands, rows), (stacks, columns)) = (line_order(self.rows)?, line_order(self.columns)?);
        let rows = rows.map(|row| row * 9);
        let (down, across) = if bands < stacks { (rows, columns) } else { (columns, rows) };
        let mut sorted = [[0; 9]; 9];
        for (values, start) in sorted.iter_mut().zip(down) {
            *values = across.map(|offset| puzzle.0[start + offset]);
        }
        (bands != stacks).then(|| relabelled(sorted.as_flattened()))
    }
}

/// Stirs into each of nine parallel lines the colour of its band or stack.
#[inline]
fn with_bands(lines: [u32; 9]) -> [u32; 9] {
    let lines = lines.map(mix);
    let bands = band_colours(lines).map(mix);
    from_fn(|line| lines[line].wrapping_add(bands[line / 3]))
}

#[inline]
fn band_colours(lines: [u32; 9]) -> [u32; 3] {
    from_fn(|band| lines[3 * band].wrapping_add(lines[3 * band + 1]).wrapping_add(lines[3 * band + 2]))
}

/// The least colour of a band of `lines`, and the lines in order; or `None` for a tie.
#[inline]
fn line_order(lines: [u32; 9]) -> Option<(u32, [usize; 9])> {
    let bands = band_colours(lines);
    let mut order = [0; 9];
    for (band, band_rank) in ranks(bands)?.into_iter().enumerate() {
        for (line, rank) in ranks(from_fn(|line| lines[3 * band + line]))?.into_iter().enumerate() {
            order[3 * band_rank + rank] = 3 * band + line;
        }
    }
    Some((bands[0].min(bands[1]).min(bands[2]), order))
}

/// How many of the others each is greater than; or `None` for a tie.
#[inline]
fn ranks([a, b, c]: [u32; 3]) -> Option<[usize; 3]> {
    let above = |own: u32, one: u32, other: u32| usize::from(own > one) + usize::from(own > other);
    (a != b && b != c && a != c).then(|| [above(a, b, c), above(b, a, c), above(c, a, b)])
}

#[inline]
fn relabelled(values: &[u8]) -> Grid {
    let mut first = [u8::MAX; 16];
    for (cell, &value) in values.iter().enumerate().rev() {
        first[usize::from(value) % 16] = cell as u8;
    }
    let mut labels = [0; 16];
    for digit in 1..=9 {
        labels[digit] = first[1..=9].iter().map(|&other| u8::from(other <= first[digit])).sum();
    }
    Grid(from_fn(|cell| labels[usize::from(values[cell]) % 16]))
}

#[inline]
fn mix(colour: u32) -> u32 {
    let product = u64::from(colour ^ 0x9E37_79B9) * 0x85EB_CA6B;
    (product ^ product >> 32) as u32
}
