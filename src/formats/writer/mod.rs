//! The one way out to every format.

mod csv;
mod dropped;
mod ipuz;
mod json;
mod spool;
mod text;
#[cfg(feature = "workbook")]
mod xlsx;
mod xml;

use std::io::Write;

pub(crate) use self::csv::write_record;
pub use self::dropped::Dropped;
#[cfg(feature = "schema")]
pub(crate) use self::json::schemas;
pub(crate) use self::spool::Spool;
pub(crate) use self::spool::{Storage, storage};
use super::{Format, Site, cells, links};
use crate::diagnostic::{Action, Code, Diagnostic};
use crate::spp::{self, Credits, Property, Puzzle};

use crate::{Error, Result};

/// Writes puzzles in a [`Format`], with as much of their ratings and credits as it can hold.
///
/// It does not check them, and does not buffer. A format whose credits come before its puzzles is written at the
/// end, and until then many puzzles wait in a temporary file.
#[derive(Debug)]
pub struct Writer<W>(Kind<W>);

#[derive(Debug)]
enum Kind<W> {
    Pack(spp::Writer<W>),
    Foreign(W, Box<Foreign>),
}

/// It is lent the output for each call, so that it is compiled once for all kinds of output.
#[derive(Debug)]
struct Foreign {
    format: Format,
    /// Where links lead, if not to SudokuPad.
    site: Option<Site>,
    is_first: bool,
    /// For the formats whose credits come first.
    waiting: Spool,
    has_titles: bool,
    has_credits: bool,
    dropped: Dropped,
}

impl<W: Write> Writer<W> {
    /// Starts a file.
    ///
    /// # Errors
    /// `usage` for a format that is only read.
    pub fn new(mut out: W, format: Format) -> Result<Self> {
        match format {
            Format::Spp => return Ok(spp::Writer::new(out)?.into()),
            _ if !format.is_writable() => {
                return Err(Error::usage(format!("`{format}` is only read; write `spp`, `json` or `csv`")));
            }
            Format::Json => out.write_all(json::OPENING.as_bytes())?,
            _ => {}
        }
        Ok(Self::foreign(out, format, None))
    }

    /// Starts a list of links to `site`. Those of [`Writer::new`] lead to SudokuPad.
    pub fn links_to(out: W, site: Site) -> Self {
        Self::foreign(out, Format::Links, Some(site))
    }

    fn foreign(out: W, format: Format, site: Option<Site>) -> Self {
        let (waiting, has_titles, has_credits, dropped) = Default::default();
        let writer = Foreign { format, site, is_first: true, waiting, has_titles, has_credits, dropped };
        Self(Kind::Foreign(out, Box::new(writer)))
    }

    /// Appends a puzzle.
    ///
    /// # Errors
    /// `too-many-puzzles` for the second one in a format that holds one, `solved-grid` for a full grid in a pack,
    /// and `limit-exceeded` past 250,000 in a workbook.
    #[inline]
    pub fn push(&mut self, puzzle: &Puzzle) -> Result<()> {
        match &mut self.0 {
            Kind::Pack(_) if cells::is_full(&puzzle.grid) => Err(solved_grid().into()),
            Kind::Pack(writer) => writer.push(puzzle),
            Kind::Foreign(out, writer) => writer.push(out, puzzle),
        }
    }

    /// The writer of a pack, if it is one.
    pub(crate) fn pack(&mut self) -> Option<&mut spp::Writer<W>> {
        if let Kind::Pack(writer) = &mut self.0 { Some(writer) } else { None }
    }

    /// Whether the format has a place for any credit.
    pub(crate) fn holds_credits(&self) -> bool {
        match &self.0 {
            Kind::Pack(_) => true,
            Kind::Foreign(_, writer) => writer.holds_credits(),
        }
    }

    /// Ends the file with its `credits`, and gives the output back, flushed. They cover each puzzle that has no
    /// value of its own for the property.
    pub fn finish(self, credits: &Credits) -> Result<W> {
        Ok(self.finish_with_report(credits)?.0)
    }

    /// Like [`Writer::finish`], and also tells what the format had no room for.
    pub fn finish_with_report(self, credits: &Credits) -> Result<(W, Dropped)> {
        match self.0 {
            Kind::Pack(writer) => Ok((writer.finish(credits)?, Dropped::default())),
            Kind::Foreign(mut out, writer) => writer.finish(&mut out, credits).map(|dropped| (out, dropped)),
        }
    }
}

/// The whole of `pack` as a file in `format`, with as much of its ratings and credits as that holds.
///
/// # Errors
/// Those of a [`Writer`].
pub fn to_bytes(pack: &spp::Pack, format: Format) -> Result<Vec<u8>> {
    let mut writer = Writer::new(Vec::new(), format)?;
    pack.puzzles.iter().try_for_each(|puzzle| writer.push(puzzle))?;
    writer.finish(&pack.credits)
}

impl<W> From<spp::Writer<W>> for Writer<W> {
    fn from(writer: spp::Writer<W>) -> Self {
        Self(Kind::Pack(writer))
    }
}

impl Foreign {
    fn holds_credits(&self) -> bool {
        use Format::*;
        matches!(self.format, Json | Csv | Xlsx | Grid | Sdk | OpenSudoku | Ipuz | Links)
    }

    fn push(&mut self, out: &mut dyn Write, puzzle: &Puzzle) -> Result<()> {
        if !matches!(self.format, Format::Json | Format::Csv | Format::Xlsx) {
            self.dropped.ratings += u64::from(puzzle.rating.is_some());
        }
        if !puzzle.credits.is_empty() {
            self.has_credits = true;
            self.has_titles |= puzzle.credits.first(Property::Title).is_some();
            if !self.holds_credits() {
                self.dropped.add_credits(&puzzle.credits);
            }
        }
        let is_first = std::mem::take(&mut self.is_first);
        match self.format {
            format if format.holds_one_puzzle() && !is_first => {
                let message = format!("{} holds one puzzle, and there are more", self.format.description());
                return Err(Error::new(Code::TooManyPuzzles, message).suggesting(
                    Action::WriteFolder,
                    "`grid` and `sdm` hold any number; or write a file for each puzzle",
                ));
            }
            Format::Lines => text::lines(out, &puzzle.grid, b'.')?,
            Format::Sdm => text::lines(out, &puzzle.grid, b'0')?,
            Format::Json => json::write(out, puzzle, is_first)?,
            Format::Hodoku => text::hodoku(out, &puzzle.grid)?,
            #[cfg(feature = "workbook")]
            Format::Xlsx => {
                xlsx::check_room(self.waiting.puzzles()).and_then(|()| self.waiting.push(puzzle))?
            }
            _ => self.waiting.push(puzzle)?,
        }
        Ok(())
    }

    fn finish(mut self, out: &mut dyn Write, credits: &Credits) -> Result<Dropped> {
        if !self.holds_credits() {
            self.dropped.add_credits(credits);
        }
        let Self { format, site, mut waiting, has_titles, has_credits, mut dropped, .. } = self;
        // Beside the titles of single puzzles, that of the file can only say where they came from.
        let covering = |puzzle: &Puzzle| puzzle.credits.under(credits, has_titles);
        match format {
            Format::Json => json::finish(out, credits)?,
            Format::Csv => {
                let mut columns = csv::Columns::default();
                match has_credits {
                    true => waiting.replay(&mut |puzzle| {
                        columns.make_room(&covering(puzzle));
                        Ok(())
                    })?,
                    false => columns.make_room(credits),
                }
                columns.write_header(out)?;
                waiting.replay(&mut |puzzle| match has_credits {
                    true => Ok(columns.write_row(out, puzzle, &covering(puzzle))?),
                    false => Ok(columns.write_row(out, puzzle, credits)?),
                })?;
            }
            Format::Grid => {
                let mut is_first = true;
                waiting.replay(&mut |puzzle| {
                    if !std::mem::take(&mut is_first) {
                        writeln!(out)?;
                    }
                    Ok(text::grid(out, &puzzle.grid, &covering(puzzle), &mut dropped)?)
                })?;
            }
            Format::OpenSudoku => xml::opensudoku(out, &mut waiting, credits, &mut dropped)?,
            Format::Sdk => {
                waiting.replay(&mut |puzzle| Ok(text::sdk(out, &puzzle.grid, &covering(puzzle))?))?
            }
            #[cfg(feature = "workbook")]
            Format::Xlsx => xlsx::write(out, &mut waiting, covering, &mut dropped)?,
            Format::Ipuz => waiting
                .replay(&mut |puzzle| Ok(ipuz::write(out, &puzzle.grid, &covering(puzzle), &mut dropped)?))?,
            Format::Links => waiting.replay(&mut |puzzle| {
                let credits = dropped.one_text_each(&covering(puzzle), [Property::Title, Property::Creator]);
                let link = match &site {
                    Some(site) => site.link(&puzzle.grid, credits),
                    None => links::sudokupad::link(&puzzle.grid, credits),
                };
                Ok(writeln!(out, "{link}")?)
            })?,
            Format::Ss => waiting.replay(&mut |puzzle| Ok(text::ss(out, &puzzle.grid)?))?,
            Format::Sdx => waiting.replay(&mut |puzzle| Ok(text::sdx(out, &puzzle.grid)?))?,
            Format::KSudoku => waiting.replay(&mut |puzzle| Ok(xml::ksudoku(out, &puzzle.grid)?))?,
            _ => {}
        }
        out.flush()?;
        Ok(dropped)
    }
}

/// The error for a grid that would enter a pack with nothing left to solve.
pub(crate) fn solved_grid() -> Diagnostic {
    Diagnostic::error(Code::SolvedGrid, "this grid has no empty cell, so there is nothing to solve")
}

/// What a column, comment or element that holds `property` is called.
fn label(property: Property) -> &'static str {
    match property {
        Property::Creator => "author",
        // Alone, these two words name a puzzle's rules and a file's layout.
        Property::Type => "dc_type",
        Property::Format => "dc_format",
        _ => property.name(),
    }
}

fn one_line(value: &str) -> String {
    value.replace(|c: char| c.is_control() || matches!(c, '\u{FFFE}' | '\u{FFFF}'), " ")
}
