//! A whole file in one call: its puzzles, or where they stand in its text.

use std::io::Read;

use serde::Serialize;

use super::{Entry, Format, Found, ReadOptions, Reader, cells};
use crate::Result;
use crate::diagnostic::{Diagnostic, Place};
use crate::spp::{Credits, Location};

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

/// Finds where the entries that a [`Reader`] gives for a text stand in it.
#[derive(Debug)]
pub struct Locator<'a> {
    text: &'a str,
    /// The last place asked for, and its offset. Entries come nearly in order, so the search goes on from there.
    cursor: (Place, usize),
}

impl<'a> Locator<'a> {
    /// For the entries of `text`.
    pub fn new(text: &'a str) -> Self {
        Self { text: text.strip_prefix('\u{FEFF}').unwrap_or(text), cursor: (Place::START, 0) }
    }

    /// The location of a puzzle, faulty or not; `None` for a warning.
    pub fn locate(&mut self, entry: &Entry) -> Option<Location> {
        match entry {
            Entry::Puzzle(found) => Some(self.puzzle(found)),
            Entry::Rejected(rejection) => self.rejected(rejection),
            Entry::Warning(_) => None,
        }
    }

    pub(crate) fn puzzle(&mut self, Found { puzzle, number, place }: &Found) -> Location {
        let offset = self.offset(*place);
        let written = self.text[offset..].chars().take(81).map(cells::value);
        let length = written.eq(puzzle.grid.values().map(Some)).then_some(81);
        Location { number: *number, place: *place, length, grid: Some(puzzle.grid), rating: puzzle.rating }
    }

    /// The word around the place of `rejection`, if it is about as long as a puzzle.
    pub(crate) fn rejected(&mut self, rejection: &Diagnostic) -> Option<Location> {
        let (number, mut place) = rejection.puzzle.zip(rejection.place)?;
        let (before, after) = self.text.split_at(self.offset(place));
        let is_inside = |c: &char| !c.is_whitespace() && !"<>\"',;|".contains(*c);
        let back = before.chars().rev().take(100).take_while(is_inside).count() as u64;
        let length = back + after.chars().take(100).take_while(is_inside).count() as u64;
        let length = (length.abs_diff(81) <= 18).then_some(length);
        place.column = place.column.saturating_sub(length.map_or(0, |_| back));
        Some(Location { number, place, length, grid: None, rating: None })
    }

    fn offset(&mut self, place: Place) -> usize {
        let (mut here, mut offset) =
            Some(self.cursor).filter(|(at, _)| *at <= place).unwrap_or((Place::START, 0));
        while here.line < place.line {
            let rest = &self.text.as_bytes()[offset..];
            let Some(end) = memchr::memchr2(b'\n', b'\r', rest) else { return self.text.len() };
            offset += end + 1 + usize::from(rest[end..].starts_with(b"\r\n"));
            here = Place { line: here.line + 1, column: 1 };
        }
        let skipped = self.text[offset..].chars().take(place.column.saturating_sub(here.column) as usize);
        self.cursor = (place, offset + skipped.map(char::len_utf8).sum::<usize>());
        self.cursor.1
    }
}
