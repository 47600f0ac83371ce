//! Where to guess: in the cell with two candidates that sees the most unsolved cells.
//!
//! That takes about half as many guesses on hard puzzles as the first cell with two candidates does.

use super::board::{Candidate, FIELD_BITS, NINE_DIGITS, WORDS};
use super::lanes::Lanes;
use super::sweep::{occupied, without_lowest};

/// A set of cells. Each row of a band has 32 bits, in which each band has a field with a bit for each column.
type Cells = u128;

const fn place(row: usize, column: usize) -> usize {
    row % 3 * 32 + row / 3 * FIELD_BITS as usize + column
}

/// What a bit of [`Cells`] stands for.
#[derive(Clone, Copy)]
struct Place {
    peers: Cells,
    word: u8,
    /// The lowest bit of its field.
    field: u8,
}

static PLACES: [Place; 128] = {
    let mut places = [Place { peers: 0, word: 0, field: 0 }; 128];
    let mut pair = 0;
    while pair < 81 * 81 {
        let (cell, other) = (pair / 81, pair % 81);
        let (row, column, other_row, other_column) = (cell / 9, cell % 9, other / 9, other % 9);
        let entry = &mut places[place(row, column)];
        entry.word = (cell % WORDS) as u8;
        entry.field = (cell / WORDS) as u8 * FIELD_BITS as u8;
        let same_box = row / 3 == other_row / 3 && column / 3 == other_column / 3;
        if row == other_row || column == other_column || same_box {
            entry.peers |= 1 << place(other_row, other_column);
        }
        pair += 1;
    }
    places
};

/// For every lane at once, the [`Cells`] that have at least two candidates, and at least three.
pub(super) struct CandidateCounts<V> {
    two: [V; 3],
    three: [V; 3],
}

impl<V: Lanes> CandidateCounts<V> {
    #[inline(always)]
    pub(super) fn new(words: &[V; WORDS]) -> Self {
        let (mut two, mut three) = ([V::splat(0); 3], [V::splat(0); 3]);
        for row in 0..3 {
            for column in 0..9 {
                let rest = without_lowest(words[row * 9 + column]);
                two[row] = (two[row] | occupied(rest)) >> 1;
                three[row] = (three[row] | occupied(without_lowest(rest))) >> 1;
            }
        }
        Self { two, three }
    }

    /// The candidate to try in `lane`, if a cell there has several.
    #[inline(always)]
    pub(super) fn choose(&self, words: &[V; WORDS], lane: usize) -> Option<Candidate> {
        let digits = |at: usize| {
            let place = &PLACES[at];
            words[usize::from(place.word)].lanes()[lane] >> place.field & NINE_DIGITS
        };
        let unsolved = cells(&self.two, lane);
        let pairs = unsolved & !cells(&self.three, lane);
        let at = if pairs != 0 {
            best(pairs, |at| (PLACES[at].peers & unsolved).count_ones())
        } else if unsolved != 0 {
            // The fewest candidates, but only in a third of the grid: sparse grids come here at most guesses.
            let some = unsolved & (Cells::from(u32::MAX) << (unsolved.trailing_zeros() / 32 * 32));
            best(some, |at| 9 - digits(at).count_ones())
        } else {
            return None;
        };
        let place = &PLACES[at];
        Some(Candidate { word: place.word.into(), bit: u32::from(place.field) + digits(at).trailing_zeros() })
    }
}

#[inline(always)]
fn cells<V: Lanes>(rows: &[V; 3], lane: usize) -> Cells {
    let row = |row: usize| Cells::from(rows[row].lanes()[lane]) << (32 * row);
    row(0) | row(1) | row(2)
}

/// The place in `cells` with the highest score. Stepping through a `u64` is quicker than through a `u128`.
#[inline(always)]
fn best(cells: Cells, score: impl Fn(usize) -> u32) -> usize {
    let mut best = 0;
    for (start, mut half) in [(0, cells as u64), (64, (cells >> 64) as u64)] {
        while half != 0 {
            let at = start + half.trailing_zeros();
            best = best.max(score(at as usize) * Cells::BITS + at);
            half &= half - 1;
        }
    }
    (best % Cells::BITS) as usize
}
