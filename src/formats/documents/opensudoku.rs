//! OpenSudoku's collections (version 1) and its backups of games in progress (version 2).

use roxmltree::Node;

use super::xml;
use crate::diagnostic::Diagnostic;
use crate::formats::entries::Entries;
use crate::formats::source::Source;
use crate::formats::text::lines::{self, Piece};
use crate::formats::{cells, faults, labels};
use crate::spp::Property;
use crate::sudoku::Grid;
use crate::support::words::quoted;

pub(crate) fn read(root: Node, source: &mut Source, entries: &mut Entries) {
    xml::read_credits(root, &mut entries.credits);
    for name in xml::elements(root, "folder").filter_map(|folder| folder.attribute("name")) {
        labels::credit(&mut entries.credits, Property::Title, name);
    }
    for game in xml::elements(root, "game") {
        let Some(data) = game.attributes().find(|attribute| attribute.name().eq_ignore_ascii_case("data"))
        else {
            let fault = Diagnostic::error("puzzle-length", "this game has no `data`, so it holds no puzzle");
            entries.reject(source.mark(game.range(), fault));
            continue;
        };
        let (text, range) = (data.value(), data.range_value());
        if text.contains('|') {
            match givens(text) {
                Ok(grid) => entries.grid(grid, source.place(range.start)),
                Err(fault) => entries.reject(source.mark(range, *fault)),
            }
        } else if !lines::read(&Piece { text, range: range.clone() }, source, entries) {
            let message = format!("the game's data is {}, not 81 cells", quoted(text));
            entries.reject(source.mark(range, Diagnostic::error("puzzle-length", message)));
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
