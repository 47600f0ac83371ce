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
        let field = |cell: usize| match puzzle.0[cell] {
            0 => NINE_DIGITS,
            digit => 1u32.wrapping_shl(u32::from(digit) - 1),
        };
        let mut words = [0; WORDS];
        for (at, word) in words.iter_mut().enumerate() {
            *word = field(at) | field(at + WORDS) << FIELD_BITS | field(at + 2 * WORDS) << (2 * FIELD_BITS);
        }
        Self(words)
    }

    /// The grid of a board that has one candidate in each cell.
    pub(super) fn to_grid(self) -> Grid {
        let field = |cell: usize| self.0[cell % WORDS] >> ((cell / WORDS) as u32 * FIELD_BITS);
        Grid(std::array::from_fn(|cell| field(cell).trailing_zeros() as u8 + 1))
    }
}
