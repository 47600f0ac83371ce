//! OpenSudoku's collections (version 1) and its backups of games in progress (versions 2 and 3).

use roxmltree::Node;

use super::element::{elements, text_in};
use crate::diagnostic::{Code, Diagnostic};
use crate::formats::entries::Entries;
use crate::formats::labels::Label;
use crate::formats::source::Source;
use crate::formats::text::lines::{self, Piece};
use crate::formats::{cells, labels, messages};
use crate::spp::Property;
use crate::sudoku::Grid;
use crate::words::quoted;

pub(super) fn read(root: Node, source: &mut Source, entries: &mut Entries) {
    for child in root.children() {
        if let Label::Credit(property) = Label::of(child.tag_name().name()) {
            labels::credit(&mut entries.credits, property, &text_in(child));
        }
    }
    // The app needs a name, so we write this one where there is no title.
    if entries.credits.get(Property::Title) == ["Puzzles"] {
        entries.credits.remove(Property::Title);
    }
    // Of several folders, none names the whole file.
    if let [folder] = elements(root, "folder").collect::<Vec<_>>()[..] {
        labels::credit(&mut entries.credits, Property::Title, folder.attribute("name").unwrap_or_default());
    }
    for game in elements(root, "game") {
        let is_data =
            |name: &str| ["data", "cells_data"].iter().any(|known| known.eq_ignore_ascii_case(name));
        let Some(data) = game.attributes().find(|attribute| is_data(attribute.name())) else {
            let fault =
                Diagnostic::error(Code::PuzzleLength, "this game has no `data`, so it holds no puzzle");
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
            entries.reject(source.mark(range, Diagnostic::error(Code::PuzzleLength, message)));
        }
    }
}

/// Reads `version: N` and 81 cells, each from its value to whether it is editable, as the player's own digits are.
fn givens(data: &str) -> Result<Grid, Box<Diagnostic>> {
    let (version, fields) = match data.trim_start().strip_prefix("version:").map(str::trim_start) {
        Some(rest) => rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len())),
        None => ("1", data),
    };
    let width = match version {
        "1" | "2" | "3" => 3,
        "4" => 4,
        "5" => 5,
        _ => {
            let message =
                format!("this game's cells have version {}, and only 1 to 5 are known", quoted(version));
            let help = "export the puzzles from the app as .sdm instead";
            return Err(Box::new(Diagnostic::error(Code::UnknownFormat, message).with_help(help)));
        }
    };
    let fields: Vec<&str> = fields.split('|').map(str::trim).filter(|field| !field.is_empty()).collect();
    let given = |(index, cell): (usize, &[&str])| match (cell[0].as_bytes(), cell[width - 1]) {
        ([digit @ b'0'..=b'9'], "0") => Ok(digit - b'0'),
        ([b'0'..=b'9'], "1") => Ok(0),
        _ => Err(Box::new(messages::stray(index, &cell.join("|")))),
    };
    let values: Vec<u8> = fields.chunks_exact(width).enumerate().map(given).collect::<Result<_, _>>()?;
    cells::grid(&values).ok_or_else(|| Box::new(messages::wrong_size(values.len(), 9)))
}
