//! One round of deductions on a board in each lane, without a branch.
//!
//! A *triad* is the three cells that a box shares with a row or a column. The fields of a word are the three
//! bands, so each operation here works on the three boxes of a stack at once.

use super::board::{DIGITS, FIELD_BITS, GUARDS, WORDS};
use super::lanes::{LaneSet, Lanes};

/// The candidates of the three boxes in a stack, by row and column within a box.
type Boxes<V> = [[V; 3]; 3];

/// What a sweep found.
pub(super) struct Outcome {
    /// Lanes that have no solution.
    pub(super) failed: LaneSet,
    /// Lanes that hold a solution, unless they failed.
    pub(super) full: LaneSet,
    /// Lanes that lost nothing, or one digit within one band. There a guess pays better than another sweep.
    pub(super) stuck: LaneSet,
}

/// Applies locked candidates, hidden singles and naked singles, each stack seeing the gains of the last.
///
/// A full board that does not fail is a solution: each box has all nine digits, in columns that the rest of
/// its stack leaves free, and the last stack has them in rows that the others leave free.
#[inline(always)]
pub(super) fn sweep<V: Lanes>(words: &mut [V; WORDS]) -> Outcome {
    let (none, all) = (V::splat(0), V::splat(DIGITS));
    // The row triads of the two stacks other than the one in hand.
    let mut others = [unite_rows(read_stack(words, 1)), unite_rows(read_stack(words, 2))];
    // The digits that every box can still hold, those that every box has placed, and those that any cell lost.
    let (mut possible, mut placed, mut lost) = (all, all, none);
    // A band's guard bit stays set while none of its cells is empty.
    let mut filled = V::splat(GUARDS);
    for stack in 0..3 {
        let before = read_stack(words, stack);
        let cells = restrict(before, completable(others[0], others[1]), [all; 3]);
        let repeated = twice(unite_rows(cells)) | twice(cells[0]) | twice(cells[1]) | twice(cells[2]);
        let cells = hidden_singles(cells, repeated);

        let singles = naked_singles(cells);
        let singles_in_rows = unite_rows(singles);
        let column_triads = open_triads(unite_columns(cells), unite_columns(singles));
        let mut open_columns = next_bands(completable(column_triads, next_bands(column_triads)));
        for column in 0..3 {
            open_columns[column] = open_columns[column] & column_triads[column];
        }
        let after = restrict(cells, open_triads([all; 3], singles_in_rows), open_columns);

        for row in 0..3 {
            for column in 0..3 {
                filled = filled & occupied(cells[row][column]);
                lost = lost | (before[row][column] ^ after[row][column]);
                words[row * 9 + stack * 3 + column] = after[row][column];
            }
        }
        others = [others[1], unite_rows(after)];
        // A digit with one place that is not a single by now shares that cell with another such digit.
        possible = possible & unite(others[1]) & (repeated | unite(singles_in_rows));
        placed = placed & unite(singles_in_rows);
    }
    Outcome {
        failed: !(possible | filled).equal_lanes(V::splat(DIGITS | GUARDS)),
        full: placed.equal_lanes(all),
        stuck: (lost & (lost - V::splat(1))).equal_lanes(none),
    }
}

#[inline(always)]
fn read_stack<V: Lanes>(words: &[V; WORDS], stack: usize) -> Boxes<V> {
    let at = stack * 3;
    [
        [words[at], words[at + 1], words[at + 2]],
        [words[at + 9], words[at + 10], words[at + 11]],
        [words[at + 18], words[at + 19], words[at + 20]],
    ]
}

/// Keeps in each cell the digits that are open in both its row and its column.
#[inline(always)]
fn restrict<V: Lanes>(mut cells: Boxes<V>, rows: [V; 3], columns: [V; 3]) -> Boxes<V> {
    for row in 0..3 {
        for column in 0..3 {
            cells[row][column] = cells[row][column] & rows[row] & columns[column];
        }
    }
    cells
}

/// Narrows each cell that has a digit which is not `repeated` in its box. Locked candidates turn the hidden
/// singles of rows and columns into these.
#[inline(always)]
fn hidden_singles<V: Lanes>(mut cells: Boxes<V>, repeated: V) -> Boxes<V> {
    for cell in cells.as_flattened_mut() {
        *cell = *cell & !(repeated & whole_fields(*cell & !repeated));
    }
    cells
}

/// The cells that have one candidate, with the others emptied.
#[inline(always)]
fn naked_singles<V: Lanes>(mut cells: Boxes<V>) -> Boxes<V> {
    for cell in cells.as_flattened_mut() {
        *cell = *cell & !whole_fields(without_lowest(*cell));
    }
    cells
}

/// Takes the lowest digit from each field.
#[inline(always)]
pub(super) fn without_lowest<V: Lanes>(word: V) -> V {
    word & (word + V::splat(DIGITS))
}

/// The guard bit of each field that has a digit.
#[inline(always)]
pub(super) fn occupied<V: Lanes>(word: V) -> V {
    (word + V::splat(DIGITS)) & V::splat(GUARDS)
}

/// All nine digits in each field that has any.
#[inline(always)]
fn whole_fields<V: Lanes>(word: V) -> V {
    let guards = occupied(word);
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
fn unite_rows<V: Lanes>([a, b, c]: Boxes<V>) -> [V; 3] {
    [unite(a), unite(b), unite(c)]
}

#[inline(always)]
fn unite_columns<V: Lanes>([a, b, c]: Boxes<V>) -> [V; 3] {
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
