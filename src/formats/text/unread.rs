//! Warns of lines that say something about the puzzles, and are not read.

use std::mem;

use super::Text;
use super::words::{heading, is_numbering, unquoted};
use crate::diagnostic::{Code, Diagnostic};
use crate::formats::entries::Entries;
use crate::formats::labels::{Label, Stated};
use crate::formats::messages;
use crate::formats::source::Source;
use crate::spp::Property;

impl Text {
    /// Forgets what was meant for the next grid, since a one-line puzzle has come instead.
    pub(super) fn end_line_puzzle(&mut self, entries: &mut Entries) {
        if let Some(warning) = self.unread.first_row.take().filter(|_| self.unread.is_in_column) {
            entries.warn(warning);
        }
        let credits = mem::take(&mut self.grids.credits);
        // Above a list, `#Advanced` is more likely a remark than the author `dvanced`.
        if let Some(place) = self.unread.header.take()
            && let Some((property, _)) = credits.iter().find(|(property, _)| *property != Property::Title)
        {
            let warning = messages::lost_credit(property, "is a grid's header above a one-line puzzle");
            entries.warn_once(warning.at(place).with_help("write credits in full, as `# Author: A. Setter`"));
        }
    }

    /// Follows a table of one column, in which `line` is the heading or a row without its puzzle.
    pub(super) fn follow_column(&mut self, line: &str, source: &mut Source, entries: &mut Entries) {
        let word = unquoted(line);
        if word.chars().all(char::is_alphabetic) && Label::of(word).is_surely_a_puzzle() {
            (self.unread.is_in_column, self.unread.first_row) = (true, None);
        // A caller that takes the records gives each its own verdict.
        } else if self.unread.is_in_column
            && entries.records.is_none()
            && !is_numbering(word)
            && heading(word).is_none()
        {
            let warning = source.mark(source.range_of(line), messages::row_without_puzzle());
            match self.scope.follows_puzzle() {
                true => entries.warn(warning),
                false => self.unread.first_row = Some(warning),
            }
        }
    }
}

/// Tells whether `line` is one such as `Rating: 3`. It says neither its scale nor which puzzles it rates.
pub(super) fn rating(line: &str, source: &mut Source, entries: &mut Entries) -> bool {
    const SIGNS: [char; 5] = [':', '=', ',', ';', '\t'];
    let Some((key, rest)) = line.split_once(SIGNS).filter(|(key, _)| key.len() < 20) else { return false };
    let value = unquoted(rest.trim_matches(|c| c == ' ' || SIGNS.contains(&c)));
    let number = value.split([' ', '/']).next().unwrap_or_default();
    let is_rating = Stated::of(number).ours().is_some() && Label::of(key) == Label::Rating;
    if is_rating {
        let message = "a rating outside a table is not read, here or below";
        let warning = Diagnostic::warning(Code::RatingsDropped, message)
            .with_help("to keep ratings, put the puzzles in a table with the header `puzzle,rating`");
        entries.warn_once(source.mark(source.range_of(line.trim()), warning));
    }
    is_rating
}
