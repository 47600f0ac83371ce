//! Cells, digits, houses, and a grid of 81 cells.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::Error;
use crate::diagnostic::Code;
use crate::support::schema::describe;
use crate::words::{count, quoted};

/// A digit from 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Digit(u8);

describe!(Digit, {"description": "From 1 to 9.", "type": "integer", "minimum": 1, "maximum": 9});

impl Digit {
    /// The digit `value`, if that is from 1 to 9.
    pub const fn new(value: u8) -> Option<Self> {
        if matches!(value, 1..=9) { Some(Self(value)) } else { None }
    }

    /// Its number, from 1 to 9.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// The nine digits, in order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (1..=9).map(Self)
    }
}

impl TryFrom<u8> for Digit {
    type Error = Error;

    fn try_from(value: u8) -> Result<Self, Error> {
        Self::new(value)
            .ok_or_else(|| Error::new(Code::BadDigit, format!("{value} is not a digit from 1 to 9")))
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One of the 81 cells. It prints as `r2c5`, and is its index in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Cell(u8);

describe!(Cell, {"description": "From 0 to 80, row by row.", "type": "integer", "minimum": 0, "maximum": 80});

impl Cell {
    /// The cell at `index`, counted from 0 row by row, if that is under 81.
    pub const fn new(index: usize) -> Option<Self> {
        if index < 81 { Some(Self(index as u8)) } else { None }
    }

    /// Its index, from 0 to 80.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The 81 cells, row by row.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    /// Its row, column and box.
    pub const fn houses(self) -> [House; 3] {
        let (row, column) = (self.0 / 9, self.0 % 9);
        [House(row), House(9 + column), House(18 + row / 3 * 3 + column / 3)]
    }
}

impl TryFrom<u8> for Cell {
    type Error = Error;

    fn try_from(index: u8) -> Result<Self, Error> {
        Self::new(index.into())
            .ok_or_else(|| Error::new(Code::BadCell, format!("{index} is not a cell from 0 to 80")))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.0 / 9 + 1, self.0 % 9 + 1)
    }
}

/// A row, a column or a box. It prints as `row 2`, `column 5` or `box 9`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay)]
pub struct House(pub(super) u8);

describe!(House, {"description": "Such as `row 3`.", "type": "string"});

impl House {
    /// The nine rows, then the columns, then the boxes.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..27).map(Self)
    }

    /// Its nine cells, in reading order.
    pub fn cells(self) -> [Cell; 9] {
        let n = self.0 % 9;
        std::array::from_fn(|at| {
            let at = at as u8;
            Cell(match self.0 / 9 {
                0 => n * 9 + at,
                1 => at * 9 + n,
                _ => (n / 3 * 3 + at / 3) * 9 + n % 3 * 3 + at % 3,
            })
        })
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", ["row", "column", "box"][usize::from(self.0 / 9)], self.0 % 9 + 1)
    }
}

/// One digit twice in a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Clash {
    /// The repeated digit.
    pub digit: Digit,
    /// A house that holds both cells.
    pub house: House,
    /// The two cells, in reading order.
    pub cells: [Cell; 2],
}

/// 81 cells, each empty or holding a digit: a puzzle, a solution, or anything between.
///
/// It parses from, prints as and is stored in JSON as 81 characters with `.` for an empty cell.
/// The alternate form, `{:#}`, prints nine rows with lines between the boxes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr)]
#[repr(transparent)]
pub struct Grid(pub(super) [u8; 81]);

describe!(Grid, |generator| {
    "description": "81 characters, row by row: a digit, or `.` for an empty cell. `0` is read as empty too.",
    "type": "string",
    "pattern": if generator.contract().is_serialize() { "^[.1-9]{81}$" } else { "^[.0-9]{81}$" },
});

impl Grid {
    /// The grid with no digit in it.
    pub const EMPTY: Self = Self([0; 81]);

    /// Reads `1` to `9` and `.`, without a branch for each cell.
    #[inline]
    pub(crate) fn from_ascii(text: &[u8; 81]) -> Option<Self> {
        let is_stray = |byte: u8| (byte.wrapping_sub(b'1') > 8) & (byte != b'.');
        // Blocks of 16 are what the compiler turns into vectors.
        let mut strays = [0; 16];
        for block in text.as_chunks::<16>().0 {
            (0..16).for_each(|lane| strays[lane] |= u8::from(is_stray(block[lane])));
        }
        if u128::from_ne_bytes(strays) != 0 || is_stray(text[80]) {
            return None;
        }
        let mut cells = [0; 81];
        cells.iter_mut().zip(text).for_each(|(cell, byte)| *cell = byte.saturating_sub(b'0'));
        Some(Self(cells))
    }

    /// Takes 0 for an empty cell, and refuses a value over 9.
    pub(crate) fn from_values(values: [u8; 81]) -> Option<Self> {
        (values.iter().fold(0, |most, &value| value.max(most)) <= 9).then_some(Self(values))
    }

    /// The cells row by row, with 0 for an empty one.
    pub(crate) fn values(&self) -> &[u8; 81] {
        &self.0
    }

    /// The 81 characters, with `blank` for an empty cell.
    #[inline]
    pub(crate) fn to_ascii(self, blank: u8) -> [u8; 81] {
        let mut text = self.0;
        for byte in &mut text {
            *byte = if *byte == 0 { blank } else { *byte + b'0' };
        }
        text
    }

    /// The digit in `cell`, if any.
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0[cell.index()])
    }

    /// Fills or empties `cell`.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.0[cell.index()] = digit.map_or(0, Digit::get);
    }

    /// How many cells hold a digit.
    pub fn clues(&self) -> usize {
        self.0.iter().filter(|&&value| value != 0).count()
    }

    /// Each digit that repeats an earlier one of its row, column or box. A pair of cells is listed once.
    pub fn clashes(&self) -> Vec<Clash> {
        let mut first_in_house = [[None; 10]; 27];
        let mut clashes: Vec<Clash> = Vec::new();
        for (cell, digit) in Cell::all().filter_map(|cell| Some((cell, self.get(cell)?))) {
            for house in cell.houses() {
                let first = *first_in_house[usize::from(house.0)][usize::from(digit.0)].get_or_insert(cell);
                let cells = [first, cell];
                if first != cell && !clashes.iter().rev().take(2).any(|clash| clash.cells == cells) {
                    clashes.push(Clash { digit, house, cells });
                }
            }
        }
        clashes
    }
}

impl FromStr for Grid {
    type Err = Error;

    /// Reads 81 characters: `1` to `9` for a digit, and `.` or `0` for an empty cell.
    fn from_str(text: &str) -> Result<Self, Error> {
        let length = text.chars().count();
        if length != 81 {
            return Err(Error::new(
                Code::PuzzleLength,
                format!("the grid has {}, not 81", count(length, "cell")),
            ));
        }
        let mut grid = Self::EMPTY;
        for (cell, character) in Cell::all().zip(text.chars()) {
            grid.0[cell.index()] = match character {
                '.' => 0,
                '0'..='9' => character as u8 - b'0',
                _ => {
                    let found = quoted(&character.to_string());
                    return Err(Error::new(
                        Code::PuzzleCharacter,
                        format!("{cell} holds {found}, not a digit or `.`"),
                    ));
                }
            };
        }
        Ok(grid)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.to_ascii(b'.');
        if !f.alternate() {
            return f.write_str(str::from_utf8(&text).map_err(|_| fmt::Error)?);
        }
        for (index, &byte) in text.iter().enumerate() {
            let before = match index {
                0 => "",
                27 | 54 => "\n------+-------+------\n",
                _ if index % 9 == 0 => "\n",
                _ if index % 3 == 0 => " | ",
                _ => " ",
            };
            write!(f, "{before}{}", char::from(byte))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({})", self.to_ascii(b'.').escape_ascii())
    }
}
