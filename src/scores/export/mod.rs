//! A table for other programs and for people. In each format a name stays text.

mod csv;
mod fourdigits;
mod html;
mod league;
mod markdown;

use serde::{Deserialize, Serialize};

pub(super) use self::csv::HEADINGS as CSV_HEADINGS;
pub(super) use self::fourdigits::{NO_DATE as FOURDIGITS_NO_DATE, line as fourdigits_line};
use super::{Standings, Table, View};
use crate::Result;
use crate::words::count;

/// A form in which a table can be exported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ExportFormat {
    /// The file of the original 4digits: at most ten times, in tenths of a second.
    #[serde(rename = "4digits")]
    FourDigits,
    /// For a spreadsheet. It imports back with its records and signatures.
    Csv,
    /// A table in GitHub's Markdown.
    Markdown,
    /// A page that needs no other file and has no script.
    Html,
}

impl Table {
    /// The entries that `view` shows, as a file's text.
    ///
    /// # Errors
    /// `table-mismatch` for 4digits, unless the table ranks times with the lowest first; `limit-exceeded` for a
    /// CSV file that would be too large to import.
    pub fn export(&self, format: ExportFormat, view: &View) -> Result<String> {
        match format {
            ExportFormat::FourDigits => fourdigits::write(self, view),
            ExportFormat::Csv => csv::write(&self.standings(view)),
            ExportFormat::Markdown => Ok(markdown::write(&self.standings(view))),
            ExportFormat::Html => Ok(html::write(&self.standings(view))),
        }
    }
}

impl Standings<'_> {
    /// `10 of 24 entries, fastest first`.
    pub fn summary(&self) -> String {
        let part =
            if self.rows.len() < self.total { format!("{} of ", self.rows.len()) } else { String::new() };
        format!("{part}{}, {}", count(self.total, "entry"), self.settings.ranking())
    }
}
