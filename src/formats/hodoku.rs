//! HoDoKu's library lines: `:technique:digits:grid:…`, where `+` marks a digit that is not a given.

use std::io::{self, Write};

use super::harvest::Harvest;
use super::lines::{self, Piece};
use super::source::Source;
use crate::sudoku::Grid;

/// The grid of a library line. The borders of HoDoKu's own grids start with a colon too, but hold no digit.
pub(super) fn grid_field(line: &str) -> Option<&str> {
    let field = line.trim_start().strip_prefix(':')?.split(':').nth(2)?;
    field.contains(|c: char| c.is_ascii_digit()).then_some(field)
}

/// Reads a library line, and tells whether it was one.
pub(super) fn read(source: &mut Source, harvest: &mut Harvest) -> bool {
    let Some(field) = grid_field(source.text) else { return false };
    let mut parts = field.split('+');
    let mut givens = parts.next().unwrap_or_default().to_owned();
    for placed in parts {
        match placed.strip_prefix(|c: char| c.is_ascii_digit()) {
            Some(rest) => givens.extend([".", rest]),
            None => givens.extend(["+", placed]),
        }
    }
    lines::read(&Piece { text: &givens, range: source.range_of(field) }, source, harvest)
}

pub(super) fn write(out: &mut impl Write, grid: &Grid) -> io::Result<()> {
    writeln!(out, ":0000:x:{grid}:::")
}
