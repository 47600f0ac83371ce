//! The candidates of one puzzle, three cells to a word.

use crate::sudoku::Grid;

/// A word has a field for each band: nine bits for the digits, and above them a guard bit to catch carries.
pub(super) const FIELD_BITS: u32 = 10;
/// The lowest bit of each field.
const ONES: u32 = 1 | (1 << FIELD_BITS) | (1 << (2 * FIELD_BITS));
/// All digits in one field.
pub(super) const NINE_DIGITS: u32 = 0x1FF;
/// All digits in all fields.
pub(super) const DIGITS: u32 = NINE_DIGITS * ONES;
/// The guard bit of each field.
pub(super) const GUARDS: u32 = ONES << 9;
/// The cells of a band, and so the words of a board.
pub(super) const WORDS: usize = 27;

/// Word `n` holds the candidates of cells `n`, `n + 27` and `n + 54`.
#[derive(Clone, Copy)]
pub(super) struct Board(pub(super) [u32; WORDS]);

/// One digit in one cell.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) word: usize,
    pub(super) bit: u32,
}

impl Candidate {
    #[inline(always)]
    pub(super) fn mask(self) -> u32 {
        1 << self.bit
    }

    /// The bits of the other digits in its cell.
    #[inline(always)]
    pub(super) fn rivals(self) -> u32 {
        (NINE_DIGITS << (self.bit / FIELD_BITS * FIELD_BITS)) ^ self.mask()
    }
}

impl Board {
    pub(super) const BLANK: Self = Self([0; WORDS]);

    /// A clue has one candidate, and an empty cell all nine.
    #[inline(always)]
    pub(super) fn new(puzzle: &Grid) -> Self {
        let mut words = [0; WORDS];
        for (at, word) in words.iter_mut().enumerate() {
            // At first each digit is one bit too high, and the lowest bit of a field stands for an empty cell.
            let field = |band: usize| {
                (1u32 << (band as u32 * FIELD_BITS)).wrapping_shl(puzzle.0[band * WORDS + at].into())
            };
            let values = field(0) | field(1) | field(2);
            let empty = values & ONES;
            *word = (values ^ empty) >> 1 | ((empty << 9) - empty);
        }
        Self(words)
    }

    /// The grid of a board that has one candidate in each cell.
    #[inline(always)]
    pub(super) fn to_grid(self) -> Grid {
        // For each binary place, the digits that have a 1 there. Unlike counting zeros, this runs in vectors.
        const PLACES: [u32; 4] = [0b1_0101_0101, 0b0_0110_0110, 0b0_0111_1000, 0b1_1000_0000];
        let mut grid = Grid::EMPTY;
        for (at, word) in self.0.into_iter().enumerate() {
            let mut values = 0;
            for (place, digits) in PLACES.into_iter().enumerate() {
                values |= (((word & (digits * ONES)) + DIGITS) & GUARDS) >> (9 - place);
            }
            for band in 0..3 {
                grid.0[band * WORDS + at] = (values >> (band as u32 * FIELD_BITS)) as u8;
            }
        }
        grid
    }
}
