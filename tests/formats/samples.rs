//! Puzzles of our own, and ways to spell and read them.

use parlour::diagnostic::Diagnostic;
use parlour::formats::{Entry, Format, Found, Reader};
use parlour::spp::{Credits, Property};
use parlour::sudoku::{Grid, Solver};

/// All that a file gave.
#[derive(Debug)]
pub struct Reading {
    pub format: Format,
    pub found: Vec<Found>,
    pub rejected: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
    pub credits: Credits,
}

impl Reading {
    pub fn of(file: impl AsRef<[u8]>) -> parlour::Result<Self> {
        Self::from(Reader::new(file.as_ref())?)
    }

    pub fn from(mut reader: Reader) -> parlour::Result<Self> {
        let (mut found, mut rejected, mut warnings) = (Vec::new(), Vec::new(), Vec::new());
        for entry in &mut reader {
            match entry? {
                Entry::Puzzle(puzzle) => found.push(puzzle),
                Entry::Rejected(fault) => rejected.push(fault),
                Entry::Warning(warning) => warnings.push(warning),
                other => panic!("{other:?}"),
            }
        }
        Ok(Self { format: reader.format(), found, rejected, warnings, credits: reader.credits().clone() })
    }

    /// For each puzzle, the values of `property` that cover it: its own, or else the file's.
    pub fn each(&self, property: Property) -> Vec<String> {
        let values = |found: &Found| match found.puzzle.credits.get(property) {
            [] => self.credits.get(property).join(" & "),
            own => own.join(" & "),
        };
        self.found.iter().map(values).collect()
    }

    pub fn grids(&self) -> Vec<String> {
        self.found.iter().map(|found| found.puzzle.grid.to_string()).collect()
    }
}

pub const ONE: &str = "...475....67...54..513.682.6..829..13.4...9.88..643..2.437.219..82...37....531...";
pub const TWO: &str = "7.9....4.......813...516.......7.291...321...421.5.......295...162.......3....4.8";

/// [`TWO`] with another 4 in its first row.
pub const CLASHING: &str =
    "7.94...4.......813...516.......7.291...321...421.5.......295...162.......3....4.8";
/// [`TWO`] with a wrong digit that clashes with nothing.
pub const UNSOLVABLE: &str =
    "759....4.......813...516.......7.291...321...421.5.......295...162.......3....4.8";
/// [`TWO`] without its first three rows.
pub const AMBIGUOUS: &str =
    "...............................7.291...321...421.5.......295...162.......3....4.8";

pub fn grid(puzzle: &str) -> Grid {
    puzzle.parse().unwrap()
}

pub fn zeros(puzzle: &str) -> String {
    puzzle.replace('.', "0")
}

pub fn solved(puzzle: &str) -> String {
    Solver::new().solve(&grid(puzzle)).unwrap().to_string()
}

/// The puzzle with its first two rows filled in.
pub fn played(puzzle: &str) -> String {
    solved(puzzle)[..18].to_owned() + &puzzle[18..]
}

/// The nine rows, each spelled by `spell`.
pub fn rows(puzzle: &str, spell: impl Fn(usize, &str) -> String) -> String {
    (0..9).map(|row| spell(row, &puzzle[row * 9..][..9]) + "\n").collect()
}

pub fn bare_rows(puzzle: &str) -> String {
    rows(puzzle, |_, row| row.to_owned())
}

/// The cells with `separator` between them and `blank` for an empty one.
pub fn joined(cells: &str, separator: &str, blank: &str) -> String {
    let cells: Vec<String> = cells.chars().map(|cell| cell.to_string().replace('.', blank)).collect();
    cells.join(separator)
}

/// Asserts that `file` gives exactly `puzzles`, and no remark.
#[track_caller]
pub fn reads(file: impl AsRef<[u8]>, puzzles: &[&str]) -> Reading {
    let shown = String::from_utf8_lossy(file.as_ref()).into_owned();
    let reading = Reading::of(file).unwrap_or_else(|error| panic!("{error}\n{shown}"));
    assert_eq!((&reading.rejected, &reading.warnings), (&vec![], &vec![]), "\n{shown}");
    assert_eq!(reading.grids(), puzzles, "\n{shown}");
    reading
}

/// Asserts that `file` gives `puzzles` and one rejection, with this code, line and words.
#[track_caller]
pub fn rejects(file: &str, puzzles: &[&str], code: &str, line: u64, words: &str) {
    let reading = Reading::of(file).unwrap_or_else(|error| panic!("{error}\n{file}"));
    assert_eq!(reading.grids(), puzzles, "\n{file}");
    let [fault] = &reading.rejected[..] else { panic!("{:#?}\n{file}", reading.rejected) };
    assert_eq!((fault.code, fault.place.unwrap().line), (code, line), "{fault}\n{file}");
    assert!(fault.message.contains(words), "{fault}\n{file}");
}

/// Asserts that `file` gives `puzzles` and one warning, with this code, line and words.
#[track_caller]
pub fn warns(file: &str, puzzles: &[&str], code: &str, line: u64, words: &str) {
    let reading = Reading::of(file).unwrap();
    assert_eq!(reading.rejected, [], "\n{file}");
    assert_eq!(reading.grids(), puzzles, "\n{file}");
    let [warning] = &reading.warnings[..] else { panic!("{:#?}\n{file}", reading.warnings) };
    assert_eq!((warning.code, warning.place.unwrap().line), (code, line), "{warning}\n{file}");
    assert!(warning.message.contains(words), "{warning}\n{file}");
}
