//! OpenSudoku's and KSudoku's XML.

use std::io::{self, Write};

use quick_xml::escape::escape;

use crate::formats::documents::ksudoku::{LETTERS, transposed};
use crate::spp::{Credits, Property};
use crate::sudoku::Grid;

/// Writes version 1, whose credits come before its games.
pub(super) fn opensudoku(out: &mut impl Write, grids: &[Grid], credits: &Credits) -> io::Result<()> {
    let joined = |property| credits.get(property).join(", ");
    let (addresses, sources): (Vec<&str>, Vec<&str>) = credits
        .get(Property::Source)
        .iter()
        .map(String::as_str)
        .partition(|source| source.starts_with("http"));
    let elements = [
        // The app refuses a collection with no name.
        ("name", credits.first(Property::Title).unwrap_or("Puzzles").to_owned()),
        ("author", joined(Property::Creator)),
        ("description", joined(Property::Description)),
        ("comment", joined(Property::Rights)),
        ("created", credits.first(Property::Date).unwrap_or_default().to_owned()),
        ("source", sources.join(", ")),
        ("sourceURL", addresses.first().copied().unwrap_or_default().to_owned()),
    ];
    writeln!(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>")?;
    for (name, value) in elements.iter().filter(|(_, value)| !value.is_empty()) {
        let value = value.replace(|c: char| c.is_control() || matches!(c, '\u{FFFE}' | '\u{FFFF}'), " ");
        writeln!(out, "  <{name}>{}</{name}>", escape(value))?;
    }
    for grid in grids {
        out.write_all(b"  <game data=\"")?;
        out.write_all(&grid.to_ascii(b'0'))?;
        out.write_all(b"\"/>\n")?;
    }
    writeln!(out, "</opensudoku>")
}

pub(super) fn ksudoku(out: &mut impl Write, grid: &Grid) -> io::Result<()> {
    let letter = |index| char::from(LETTERS.as_bytes()[usize::from(grid.values()[transposed(index)])]);
    let values: String = (0..81).map(letter).collect();
    writeln!(out, "<!DOCTYPE ksudoku>\n<ksudoku>\n <game had-help=\"0\" msecs-elapsed=\"0\">\n  <puzzle>")?;
    writeln!(
        out,
        "   <graph order=\"9\" type=\"sudoku\" specific-type=\"Plain\"/>\n   <values>{values}</values>"
    )?;
    writeln!(out, "  </puzzle>\n </game>\n</ksudoku>")
}
