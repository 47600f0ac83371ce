//! Puzzles of our own, and ways to spell and read them.

use parlour::diagnostic::Diagnostic;
use parlour::formats::{Entry, Format, Found, Reader};
use parlour::spp::Credits;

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

    pub fn grids(&self) -> Vec<String> {
        self.found.iter().map(|found| found.puzzle.grid.to_string()).collect()
    }
}
