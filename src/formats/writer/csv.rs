//! A table with a puzzle in each row.

use std::io::{self, Write};

use crate::spp::{Property, Puzzle};
use crate::support::spreadsheet::guarded;

pub(super) const HEADER: &str = "puzzle,rating,title,author\n";

pub(super) fn write(out: &mut impl Write, puzzle: &Puzzle) -> io::Result<()> {
    out.write_all(&puzzle.grid.to_ascii(b'.'))?;
    match puzzle.rating {
        Some(rating) => write!(out, ",{rating}")?,
        None => out.write_all(b",")?,
    }
    for property in [Property::Title, Property::Creator] {
        let value = puzzle.credits.get(property).join("; ").replace(char::is_control, " ");
        let value = guarded(&value);
        if value.contains([',', ';', '"']) {
            write!(out, ",\"{}\"", value.replace('"', "\"\""))?;
        } else {
            write!(out, ",{value}")?;
        }
    }
    out.write_all(b"\n")
}
