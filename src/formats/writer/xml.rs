//! OpenSudoku's and KSudoku's XML.

use std::io::{self, Write};

use quick_xml::escape::escape;

use super::{Dropped, Spool, label, one_line};
use crate::Result;
use crate::formats::documents::ksudoku::{LETTERS, transposed};
use crate::spp::{Credits, Property};
use crate::sudoku::Grid;

/// Writes version 1, whose credits come before its games and cover them all.
pub(super) fn opensudoku(
    out: &mut dyn Write,
    puzzles: &mut Spool,
    credits: &Credits,
    dropped: &mut Dropped,
) -> Result<()> {
    let mut shared = credits.clone();
    puzzles.replay(&mut |puzzle| {
        for (property, _) in puzzle.credits.iter() {
            if puzzle.credits.get(property) != credits.get(property) {
                dropped.credits.insert(property);
                if property != Property::Title {
                    shared.remove(property);
                }
            }
        }
        Ok(())
    })?;
    // The app refuses a collection with no name, and takes each `name` for another folder.
    let titles = credits.get(Property::Title);
    if titles.len() > 1 {
        dropped.credits.insert(Property::Title);
    }
    shared.remove(Property::Title);
    shared.add(Property::Title, titles.first().map_or("Puzzles", String::as_str));

    writeln!(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>")?;
    for (property, value) in shared.iter() {
        let name = match property {
            Property::Title => "name",
            Property::Date => "created",
            Property::Source if value.starts_with("http") => "sourceURL",
            _ => label(property),
        };
        writeln!(out, "  <{name}>{}</{name}>", escape(one_line(value)))?;
    }
    puzzles.replay(&mut |puzzle| {
        out.write_all(b"  <game data=\"")?;
        out.write_all(&puzzle.grid.to_ascii(b'0'))?;
        Ok(out.write_all(b"\"/>\n")?)
    })?;
    Ok(writeln!(out, "</opensudoku>")?)
}

pub(super) fn ksudoku(out: &mut dyn Write, grid: &Grid) -> io::Result<()> {
    let letter = |index| char::from(LETTERS.as_bytes()[usize::from(grid.values()[transposed(index)])]);
    let values: String = (0..81).map(letter).collect();
    writeln!(out, "<!DOCTYPE ksudoku>\n<ksudoku>\n <game had-help=\"0\" msecs-elapsed=\"0\">\n  <puzzle>")?;
    writeln!(
        out,
        "   <graph order=\"9\" type=\"sudoku\" specific-type=\"Plain\"/>\n   <values>{values}</values>"
    )?;
    writeln!(out, "  </puzzle>\n </game>\n</ksudoku>")
}
