//! Where the puzzles of a text stand in it, for an editor.

use super::{Found, cells};
use crate::diagnostic::{Diagnostic, Place};
use crate::spp::Location;

pub(crate) struct Locator<'a> {
    text: &'a str,
    /// The last place asked for, and its offset. Entries come nearly in order, so the search goes on from there.
    cursor: (Place, usize),
}

impl<'a> Locator<'a> {
    /// For the entries of `text`.
    pub fn new(text: &'a str) -> Self {
        Self { text: text.strip_prefix('\u{FEFF}').unwrap_or(text), cursor: (Place::START, 0) }
    }

    pub fn puzzle(&mut self, Found { puzzle, number, place }: &Found) -> Location {
        let offset = self.offset(*place);
        let written = self.text[offset..].chars().take(81).map(cells::value);
        let length = written.eq(puzzle.grid.values().map(Some)).then_some(81);
        Location { number: *number, place: *place, length, grid: Some(puzzle.grid), rating: puzzle.rating }
    }

    /// The word around the place of `rejection`, if it is about as long as a puzzle.
    pub fn rejected(&mut self, rejection: &Diagnostic) -> Option<Location> {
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
