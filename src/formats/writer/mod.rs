//! The one way out to every format.

mod csv;
mod json;
mod text;
mod xml;

use std::io::Write;

use super::Format;
use crate::spp::{self, Credits, Puzzle};
use crate::sudoku::Grid;
use crate::{Error, Result};

/// Writes puzzles in a [`Format`], with as much of their ratings and credits as it can hold.
///
/// It does not solve them, and does not buffer.
#[derive(Debug)]
pub struct Writer<W>(Kind<W>);

#[derive(Debug)]
enum Kind<W> {
    Pack(spp::Writer<W>),
    Foreign(Foreign<W>),
}

#[derive(Debug)]
struct Foreign<W> {
    out: W,
    format: Format,
    is_first: bool,
    /// For the formats whose credits come first.
    waiting: Vec<Grid>,
    first_credits: Credits,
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
                return Err(Error::usage(format!("`{format}` is only read; write `spp`, `csv` or `json`")));
            }
            Format::Csv => out.write_all(csv::HEADER.as_bytes())?,
            Format::Json => out.write_all(json::OPENING.as_bytes())?,
            _ => {}
        }
        let (waiting, first_credits) = Default::default();
        Ok(Self(Kind::Foreign(Foreign { out, format, is_first: true, waiting, first_credits })))
    }

    /// Appends a puzzle.
    ///
    /// # Errors
    /// `too-many-puzzles` for the second one in a format that holds one.
    #[inline]
    pub fn push(&mut self, puzzle: &Puzzle) -> Result<()> {
        match &mut self.0 {
            Kind::Pack(writer) => writer.push(puzzle),
            Kind::Foreign(writer) => writer.push(puzzle),
        }
    }

    /// Whether the format has a place for the whole file's credits.
    pub(crate) fn holds_file_credits(&self) -> bool {
        !matches!(self.0, Kind::Foreign(Foreign { format: Format::Csv | Format::Grid, .. }))
    }

    /// Ends the file with its `credits`, and gives the output back, flushed.
    pub fn finish(self, credits: &Credits) -> Result<W> {
        match self.0 {
            Kind::Pack(writer) => writer.finish(credits),
            Kind::Foreign(writer) => writer.finish(credits),
        }
    }
}

impl<W> From<spp::Writer<W>> for Writer<W> {
    fn from(writer: spp::Writer<W>) -> Self {
        Self(Kind::Pack(writer))
    }
}

impl<W: Write> Foreign<W> {
    fn push(&mut self, puzzle: &Puzzle) -> Result<()> {
        let (out, is_first) = (&mut self.out, std::mem::take(&mut self.is_first));
        match self.format {
            Format::Sdm => text::lines(out, &puzzle.grid, b'0')?,
            Format::Grid => text::grid(out, puzzle, is_first)?,
            Format::Csv => csv::write(out, puzzle)?,
            Format::Json => json::write(out, puzzle, is_first)?,
            Format::Hodoku => text::hodoku(out, &puzzle.grid)?,
            Format::OpenSudoku => self.waiting.push(puzzle.grid),
            Format::Sdk | Format::Ss | Format::Sdx | Format::KSudoku if is_first => {
                self.waiting.push(puzzle.grid);
                self.first_credits = puzzle.credits.clone();
            }
            Format::Sdk | Format::Ss | Format::Sdx | Format::KSudoku => {
                let message = format!("{} holds one puzzle, and there are more", self.format.description());
                return Err(
                    Error::new("too-many-puzzles", message).with_help("`grid` and `sdm` hold any number")
                );
            }
            _ => text::lines(out, &puzzle.grid, b'.')?,
        }
        Ok(())
    }

    fn finish(mut self, credits: &Credits) -> Result<W> {
        let out = &mut self.out;
        match (self.format, self.waiting.first()) {
            (Format::Json, _) => json::finish(out, credits)?,
            (Format::OpenSudoku, _) => xml::opensudoku(out, &self.waiting, credits)?,
            (Format::Sdk, Some(grid)) => {
                text::sdk(
                    out,
                    grid,
                    if self.first_credits.is_empty() { credits } else { &self.first_credits },
                )?;
            }
            (Format::Ss, Some(grid)) => text::ss(out, grid)?,
            (Format::Sdx, Some(grid)) => text::sdx(out, grid)?,
            (Format::KSudoku, Some(grid)) => xml::ksudoku(out, grid)?,
            _ => {}
        }
        out.flush()?;
        Ok(self.out)
    }
}
