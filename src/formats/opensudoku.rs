//! OpenSudoku's collections (version 1) and its backups of games in progress (version 2).

use std::io::{self, Write};

use quick_xml::escape::escape;
use roxmltree::Node;

use super::harvest::Harvest;
use super::lines::{self, Piece};
use super::source::Source;
use super::{cells, faults, labels, xml};
use crate::diagnostic::Diagnostic;
use crate::spp::{Credits, Property};
use crate::sudoku::Grid;
use crate::support::words::quoted;

pub(super) fn read(root: Node, source: &mut Source, harvest: &mut Harvest) {
    xml::read_credits(root, &mut harvest.credits);
    for name in xml::elements(root, "folder").filter_map(|folder| folder.attribute("name")) {
        labels::credit(&mut harvest.credits, Property::Title, name);
    }
    for game in xml::elements(root, "game") {
        let Some(data) = game.attributes().find(|attribute| attribute.name().eq_ignore_ascii_case("data"))
        else {
            let fault = Diagnostic::error("puzzle-length", "this game has no `data`, so it holds no puzzle");
            harvest.reject(source.mark(game.range(), fault));
            continue;
        };
        let (text, range) = (data.value(), data.range_value());
        if text.contains('|') {
            match givens(text) {
                Ok(grid) => harvest.grid(grid, source.place(range.start)),
                Err(fault) => harvest.reject(source.mark(range, *fault)),
            }
        } else if !lines::read(&Piece { text, range: range.clone() }, source, harvest) {
            let message = format!("the game's data is {}, not 81 cells", quoted(text));
            harvest.reject(source.mark(range, Diagnostic::error("puzzle-length", message)));
        }
    }
}

/// Reads `version: N` and 81 of `value|notes|editable|`. The player's own digits are the editable ones.
fn givens(data: &str) -> Result<Grid, Box<Diagnostic>> {
    let triples = match data.trim_start().strip_prefix("version:") {
        Some(rest) => rest.trim_start().trim_start_matches(|c: char| c.is_ascii_digit()),
        None => data,
    };
    let pieces: Vec<&str> = triples.split('|').map(str::trim).filter(|piece| !piece.is_empty()).collect();
    let given = |(index, triple): (usize, &[&str])| match (triple[0].as_bytes(), triple[2]) {
        ([digit @ b'0'..=b'9'], "0") => Ok(digit - b'0'),
        ([b'0'..=b'9'], "1") => Ok(0),
        _ => Err(Box::new(faults::stray(index, &triple.join("|")))),
    };
    let values: Vec<u8> = pieces.chunks_exact(3).enumerate().map(given).collect::<Result<_, _>>()?;
    cells::grid(&values).ok_or_else(|| Box::new(faults::wrong_size(values.len(), 9)))
}

/// Writes version 1, whose credits come before its games.
pub(super) fn write(out: &mut impl Write, grids: &[Grid], credits: &Credits) -> io::Result<()> {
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
