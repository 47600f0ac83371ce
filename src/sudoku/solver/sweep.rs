//! One round of deductions on a board in each lane, without a branch.
//!
//! A *triad* is the three cells that a box shares with a row or a column. The fields of a word are the three
//! bands, so each operation here works on the three boxes of a stack at once.

use super::board::{DIGITS, FIELD_BITS, GUARDS, ONES, WORDS};
use super::lanes::{LaneSet, Lanes};

/// What a sweep found.
pub(super) struct Outcome {
    /// Lanes that have no solution.
    pub(super) failed: LaneSet,
    /// Lanes that hold a solution, unless they failed.
    pub(super) full: LaneSet,
    /// Lanes in which nothing changed.
    pub(super) stuck: LaneSet,
}

/// Applies naked singles, locked candidates and hidden singles.
#[inline(always)]
pub(super) fn sweep<V: Lanes>(words: &mut [V; WORDS]) -> Outcome {
    let (none, all) = (V::splat(0), V::splat(DIGITS));
    let mut row_triads = [[none; 3]; 3];
    let mut column_triads = [[none; 3]; 3];
    let mut placed_everywhere = all;
    let mut borrows = none;
    for stack in 0..3 {
        let cells = read_stack(words, stack);
        let mut placed = cells;
        for row in 0..3 {
            for column in 0..3 {
                let cell = cells[row][column];
                let less_one = cell - V::splat(ONES);
                borrows = borrows | less_one;
                placed[row][column] = cell & !occupied(cell & less_one);
            }
        }
        let placed_in_rows = unite_rows(placed);
        row_triads[stack] = open_triads(unite_rows(cells), placed_in_rows);
        column_triads[stack] = open_triads(unite_columns(cells), unite_columns(placed));
        placed_everywhere = placed_everywhere & unite(placed_in_rows);
    }

    let mut possible_everywhere = all;
    let mut changes = none;
    for stack in 0..3 {
        let in_rows = completable(row_triads[(stack + 1) % 3], row_triads[(stack + 2) % 3]);
        let in_columns = next_bands(completable(column_triads[stack], next_bands(column_triads[stack])));
        let before = read_stack(words, stack);
        let mut cells = before;
        for row in 0..3 {
            for column in 0..3 {
                cells[row][column] = cells[row][column]
                    & (row_triads[stack][row] & in_rows[row])
                    & (column_triads[stack][column] & in_columns[column]);
            }
        }
        let rows = unite_rows(cells);
        let repeated = twice(rows) | twice(cells[0]) | twice(cells[1]) | twice(cells[2]);
        possible_everywhere = possible_everywhere & unite(rows);
        for row in 0..3 {
            for column in 0..3 {
                let cell = cells[row][column];
                let narrowed = cell & !(repeated & occupied(cell & !repeated));
                changes = changes | (narrowed ^ before[row][column]);
                words[row * 9 + stack * 3 + column] = narrowed;
            }
        }
    }
    Outcome {
        failed: !(possible_everywhere | (borrows & V::splat(GUARDS))).equal_lanes(all),
        full: placed_everywhere.equal_lanes(all),
        stuck: changes.equal_lanes(none),
    }
}

#[inline(always)]
fn read_stack<V: Lanes>(words: &[V; WORDS], stack: usize) -> [[V; 3]; 3] {
    let at = stack * 3;
    [
        [words[at], words[at + 1], words[at + 2]],
        [words[at + 9], words[at + 10], words[at + 11]],
        [words[at + 18], words[at + 19], words[at + 20]],
    ]
}

/// All nine bits of each field that has any.
#[inline(always)]
fn occupied<V: Lanes>(word: V) -> V {
    let guards = (word + V::splat(DIGITS)) & V::splat(GUARDS);
    guards - (guards >> 9)
}

#[inline(always)]
fn unite<V: Lanes>([a, b, c]: [V; 3]) -> V {
    a | b | c
}

/// The digits that at least two of three sets have.
#[inline(always)]
fn twice<V: Lanes>([a, b, c]: [V; 3]) -> V {
    (a & b) | ((a | b) & c)
}

#[inline(always)]
fn unite_rows<V: Lanes>([a, b, c]: [[V; 3]; 3]) -> [V; 3] {
    [unite(a), unite(b), unite(c)]
}

#[inline(always)]
fn unite_columns<V: Lanes>([a, b, c]: [[V; 3]; 3]) -> [V; 3] {
    [a[0] | b[0] | c[0], a[1] | b[1] | c[1], a[2] | b[2] | c[2]]
}

/// The candidates of three parallel triads in a box, less the digits placed in the other two.
#[inline(always)]
fn open_triads<V: Lanes>(candidates: [V; 3], [a, b, c]: [V; 3]) -> [V; 3] {
    [candidates[0] & !(b | c), candidates[1] & !(a | c), candidates[2] & !(a | b)]
}

/// For each of three lines, the digits that two boxes can hold in the other two lines, one in each.
/// No other digit can be in that line of the third box.
#[inline(always)]
fn completable<V: Lanes>(a: [V; 3], b: [V; 3]) -> [V; 3] {
    [(a[1] & b[2]) | (a[2] & b[1]), (a[0] & b[2]) | (a[2] & b[0]), (a[0] & b[1]) | (a[1] & b[0])]
}

/// Gives each band the field of the one below, and the last that of the first. The top two bits are junk.
#[inline(always)]
fn next_bands<V: Lanes>([a, b, c]: [V; 3]) -> [V; 3] {
    let (down, up) = (FIELD_BITS, 2 * FIELD_BITS);
    [a >> down | a << up, b >> down | b << up, c >> down | c << up]
}
