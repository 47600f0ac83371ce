//! A table's ratings.

use std::ops::Range;

use crate::Result;
use crate::diagnostic::Diagnostic;
use crate::formats::labels::{Scale, Stated};
use crate::formats::messages;
use crate::formats::source::Source;
use crate::sudoku::Rating;

/// The `rating` column, which has to be judged before all of it is seen.
#[derive(Default)]
pub(super) struct Ratings {
    pub scale: Scale,
    /// Whether they are from 1 to 10. The start of the file decides, or else the first value.
    pub are_ours: Option<bool>,
    /// The fault in the first value that made the column look like another scale.
    first_foreign: Option<Diagnostic>,
}

impl Ratings {
    /// The rating in `field`, unless it is missing or on another scale.
    pub fn read(
        &mut self,
        field: Range<usize>,
        source: &mut Source,
    ) -> Result<Option<Rating>, Box<Diagnostic>> {
        let text = source.text[field.clone()].trim();
        let stated = self.scale.count(text);
        if stated == Stated::Missing {
            return Ok(None);
        }
        let mut fault = || source.mark(field.clone(), messages::rating(text));
        match (*self.are_ours.get_or_insert(stated != Stated::Foreign), stated.ours()) {
            (true, None) => return Err(fault().into()),
            (true, rating) => return Ok(rating),
            (false, None) => _ = self.first_foreign.get_or_insert_with(fault),
            (false, Some(_)) => {}
        }
        Ok(None)
    }

    /// Fails if the column was ignored for a value that the rest of it has shown to be a mistake.
    pub fn check(self) -> Result<()> {
        self.first_foreign.filter(|_| self.scale.is_ours()).map_or(Ok(()), |fault| Err(fault.into()))
    }
}
