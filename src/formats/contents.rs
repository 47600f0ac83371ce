//! A whole file in one call.

use std::io::Read;

use serde::Serialize;

use super::{Entry, Format, Found, ReadOptions, Reader};
use crate::Result;
use crate::diagnostic::Diagnostic;
use crate::spp::Credits;

/// All that a file holds. Its puzzles have the right shape, and have not been solved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Contents {
    /// The file's format.
    pub format: Format,
    /// Its puzzles, in their order.
    pub puzzles: Vec<Found>,
    /// The credits of the whole file.
    pub credits: Credits,
    /// An error for each puzzle that was rejected, and the warnings.
    pub diagnostics: Vec<Diagnostic>,
}

impl Contents {
    /// Reads a file of any format, and goes on past faulty puzzles.
    ///
    /// # Errors
    /// Those of a [`Reader`]: the file is damaged as a whole.
    pub fn read(source: impl Read, options: &ReadOptions) -> Result<Self> {
        let mut reader = Reader::with_options(source, options)?;
        let (mut puzzles, mut diagnostics) = (Vec::new(), Vec::new());
        for entry in &mut reader {
            match entry? {
                Entry::Puzzle(found) => puzzles.push(found),
                Entry::Rejected(diagnostic) | Entry::Warning(diagnostic) => diagnostics.push(diagnostic),
            }
        }
        Ok(Self { format: reader.format(), puzzles, credits: reader.credits().clone(), diagnostics })
    }
}
